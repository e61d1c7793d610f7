__attribute__((noinline)) int divide(int a, int b) {
    if (b == 0) return -1;
    if (a == -2147483647 - 1 && b == -1) return a;
    return a / b;
}

int entry(int a, int b) { return divide(a, b); }
