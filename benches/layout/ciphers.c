// Two ciphers, unrolled into one block each, as fast implementations are.

typedef unsigned word;

static inline word left(word x, int by) { return x << by | x >> (32 - by); }
static inline word right(word x, int by) { return left(x, 32 - by); }

#define HALF(a, b, d, by) x[a] += x[b], x[d] = left(x[d] ^ x[a], by)
#define QUARTER(a, b, c, d) HALF(a, b, d, 16), HALF(c, d, b, 12), HALF(a, b, d, 8), HALF(c, d, b, 7)

static inline __attribute__((always_inline)) void chacha(word *restrict out, const word *restrict in, int rounds) {
  word x[16];
#pragma unroll
  for (int i = 0; i < 16; i++) x[i] = in[i];
#pragma unroll
  for (int round = 0; round < rounds; round += 2) {
    QUARTER(0, 4, 8, 12), QUARTER(1, 5, 9, 13), QUARTER(2, 6, 10, 14), QUARTER(3, 7, 11, 15);
    QUARTER(0, 5, 10, 15), QUARTER(1, 6, 11, 12), QUARTER(2, 7, 8, 13), QUARTER(3, 4, 9, 14);
  }
#pragma unroll
  for (int i = 0; i < 16; i++) out[i] = x[i] + in[i];
}

void chacha8(word *restrict out, const word *restrict in) { chacha(out, in, 8); }
void chacha20(word *restrict out, const word *restrict in) { chacha(out, in, 20); }

// The block cipher inside SHA-256.
void shacal2(word *restrict block, const word *restrict key, const word *restrict constants) {
  word w[64], a = block[0], b = block[1], c = block[2], d = block[3];
  word e = block[4], f = block[5], g = block[6], h = block[7];
#pragma unroll
  for (int i = 0; i < 64; i++) {
    if (i < 16) {
      w[i] = key[i];
    } else {
      word p = w[i - 15], q = w[i - 2];
      w[i] = w[i - 16] + (right(p, 7) ^ right(p, 18) ^ p >> 3) + w[i - 7] + (right(q, 17) ^ right(q, 19) ^ q >> 10);
    }
    word t1 = h + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + ((e & f) ^ (~e & g)) + constants[i] + w[i];
    word t2 = (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
  }
  block[0] = a, block[1] = b, block[2] = c, block[3] = d, block[4] = e, block[5] = f, block[6] = g, block[7] = h;
}
