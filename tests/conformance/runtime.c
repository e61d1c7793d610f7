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
// There is no routine for dividing more than 64 bits, so LLVM writes out a loop instead of calling these again.
#define DIVISION(name, sign, operator) \
    sign long long name(sign long long a, sign long long b) { return (_BitInt(66))a operator (_BitInt(66))b; }

DIVISION(__divdi3, signed, /)
DIVISION(__moddi3, signed, %)
DIVISION(__udivdi3, unsigned, /)
DIVISION(__umoddi3, unsigned, %)
#endif
