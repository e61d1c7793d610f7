// header.ll is what clang 22 makes of this, with --target=riscv32 -march=rv32im -mabi=ilp32 -O2 -S -emit-llvm.

struct header { unsigned char version, flags, kind, length; } __attribute__((aligned(4)));

void send(struct header *, int);

int announce(struct header *h, int port) {
  h->version = 1;
  h->flags = 2;
  h->kind = 3;
  h->length = 4;
  send(h, port);
  return port + 1;
}

int clamp(int x, int low, int high) {
  if (x < low) { send(0, x); return low; }
  return x > high ? high : x;
}
