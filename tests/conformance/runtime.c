// Just enough for a Csmith program to run on Linux without a C library. Compile it without optimization.

typedef __SIZE_TYPE__ size_t;

#define SYSTEM_CALL(code) \
    __attribute__((naked)) static void system_call(long first, const void *second, long third, long number) { \
        __asm__(code); \
    }

#if defined(__riscv)
enum { WRITE = 64, EXIT = 93 };
SYSTEM_CALL("mv a7, a3; ecall; ret")
#elif defined(__mips__)
enum { WRITE = 4004, EXIT = 4001 };
SYSTEM_CALL("move $2, $7; syscall; jr $31; nop")
#else
enum { WRITE = 1, EXIT = 60 };
SYSTEM_CALL("mov %rcx, %rax; syscall; ret")
#endif

int main(void);

#ifdef __x86_64__
__attribute__((force_align_arg_pointer))
#endif
void _start(void) { system_call(main(), 0, 0, EXIT); }

// The only thing printed is the checksum. It goes out in binary.
int printf(const char *format, unsigned checksum) {
    for (int bit = 31; bit >= 0; bit--) system_call(1, &"01"[checksum >> bit & 1], 1, WRITE);
    return 0;
}

void *memmove(char *to, const char *from, size_t size) {
    for (size_t done = 0; done < size; done++) {
        size_t at = to < from ? done : size - 1 - done;
        to[at] = from[at];
    }
    return to;
}

void *memcpy(char *to, const char *from, size_t size) __attribute__((alias("memmove")));

void *memset(char *to, int byte, size_t size) {
    while (size > 0) to[--size] = byte;
    return to;
}

#if __SIZEOF_POINTER__ == 4
typedef unsigned long long wide;

wide __udivdi3(wide a, wide b) {
    wide quotient = 0;
    for (int bit = 63; bit >= 0; bit--) {
        if (a >> bit >= b) {
            a -= b << bit;
            quotient |= 1ULL << bit;
        }
    }
    return quotient;
}

long long __divdi3(long long a, long long b) {
    wide quotient = __udivdi3(a < 0 ? -(wide)a : a, b < 0 ? -(wide)b : b);
    return (a < 0) != (b < 0) ? -quotient : quotient;
}

wide __umoddi3(wide a, wide b) { return a - __udivdi3(a, b) * b; }

long long __moddi3(long long a, long long b) { return a - __divdi3(a, b) * b; }
#endif
