int cell = 42;

__attribute__((noinline)) int load_or(const int *p, int otherwise) { return p ? *p : otherwise; }

int entry(int a, int b) { return load_or(a > 0 ? &cell : 0, b); }
