// Loops whose bound shows only in the range of a value, or in the distance between two pointers.
#define APART __attribute__((noinline))

unsigned table[8] = {3, 1, 4, 1, 5, 9, 2, 7};

APART unsigned masked(unsigned n) {
    unsigned sum = 0;
    for (unsigned i = 0; i < (n & 7); i++) sum = sum * 3 + table[i];
    return sum;
}

APART unsigned downwards(unsigned n) {
    unsigned sum = 0;
    for (n %= 5; n--;) sum = sum * 5 + table[n];
    return sum;
}

APART unsigned from_two(unsigned n) {
    unsigned sum = 0;
    for (unsigned i = 2; i < n && i < 7; i++) sum = sum * 7 + table[i];
    return sum;
}

APART unsigned shifted_out(unsigned x) {
    unsigned sum = 0;
    for (; x; x >>= 4) sum = sum * 3 + (x & 15);
    return sum;
}

APART const unsigned *find(const unsigned *first, unsigned wanted) {
    const unsigned *p = first;
    while (p != first + 8 && *p != wanted) p++;
    return p;
}

APART unsigned up_to(const unsigned *first, unsigned n) {
    unsigned sum = 0;
    for (const unsigned *p = first; p < first + (n & 3); p++) sum = sum * 3 + *p;
    for (const unsigned *p = first; p != first + (n >> 30); p++) sum = sum * 5 + *p;
    return sum;
}

APART unsigned promised(unsigned n) {
    unsigned sum = 0;
    __builtin_assume(n < 4);
    while (n--) sum = sum * 9 + table[n];
    return sum;
}

int entry(int a, int b) {
    return masked(a) + downwards(a) + from_two(b) + shifted_out(a) + (find(table, b) - table) + up_to(table, a) +
           promised(b & 3);
}
