__attribute__((noinline)) void sort(int *v) {
    for (int pass = 0; pass < 7; pass++) {
        int swapped = 0;
        for (int i = 0; i < 7 - pass; i++) {
            if (v[i] > v[i + 1]) {
                int larger = v[i];
                v[i] = v[i + 1];
                v[i + 1] = larger;
                swapped = 1;
            }
        }
        if (!swapped) break;
    }
}

int entry(int a, int b) {
    int v[8];
    unsigned state = a, hash = 0;
    for (int i = 0; i < 8; i++) {
        state = state * 1103515245u + b;
        v[i] = (int)state >> 20;
    }
    sort(v);
    for (int i = 0; i < 8; i++) hash = hash * 31 + v[i];
    return hash;
}
