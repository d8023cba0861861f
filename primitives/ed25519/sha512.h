/* SHA-512 (FIPS 180-4), in C: plain, and with vectors for a CPU that has AVX2. */

#include "../shared/bytes.h"

#include "../shared/unroll.h"

#pragma fieldsmith sha512_constants

typedef struct {
  uint64_t state[8], length;
  uint8_t block[128];
} fs_sha512;

FS_INLINE uint64_t fs_rotate(uint64_t x, int count) {
  return x >> count | x << (64 - count);
}

/* Nested rotations need no copies of x. BMI2's need none anyway, so there they run side by side. */
FS_INLINE uint64_t fs_three_rotations(uint64_t x, int a, int b, int c, int bmi2) {
  if (bmi2) return fs_rotate(x, a) ^ fs_rotate(x, b) ^ fs_rotate(x, c);
  return fs_rotate(x ^ fs_rotate(x ^ fs_rotate(x, c - b), b - a), a);
}

/* Round i of sixteen. The working variables stay in place, and their roles move on by one each round. */
FS_INLINE void fs_sha512_round(uint64_t v[8], int i, uint64_t input, int bmi2) {
  const uint64_t a = v[(16 - i) % 8], b = v[(17 - i) % 8], c = v[(18 - i) % 8];
  const uint64_t e = v[(20 - i) % 8], f = v[(21 - i) % 8], g = v[(22 - i) % 8];
  const uint64_t t = v[(23 - i) % 8] + input + (g ^ (e & (f ^ g))) + fs_three_rotations(e, 14, 18, 41, bmi2);
  v[(19 - i) % 8] += t;
  v[(23 - i) % 8] = t + (b ^ ((a ^ b) & (b ^ c))) + fs_three_rotations(a, 28, 34, 39, bmi2);
}

FS_OUT_OF_LINE void fs_sha512_compress_plain(uint64_t state[8], const uint8_t block[128]) {
  uint64_t v[8], w[16];
  FS_UNROLL
  for (int i = 0; i < 8; i++) v[i] = fs_barrier(state[i]);
  FS_UNROLL
  for (int i = 0; i < 16; i++) {
    w[i] = fs_reverse_bytes(fs_load64(block + 8 * i));
    fs_sha512_round(v, i, w[i] + fs_sha512_rounds[i], 0);
  }
  for (const uint64_t *k = fs_sha512_rounds + 16; k < fs_sha512_rounds + 80; k += 16) {
    FS_UNROLL
    for (int i = 0; i < 16; i++) {
      const uint64_t x = w[(i + 1) % 16], y = w[(i + 14) % 16];
      w[i] += (fs_rotate(x ^ fs_rotate(x, 7), 1) ^ x >> 7) + w[(i + 9) % 16];
      w[i] += fs_rotate(y ^ fs_rotate(y, 42), 19) ^ y >> 6;
      fs_sha512_round(v, i, w[i] + k[i], 0);
    }
  }
  FS_UNROLL
  for (int i = 0; i < 8; i++) state[i] += v[i];
}

#if !defined(FS_USE_PORTABLE) && defined(__SSE2__)
#define FS_SHA512_HAS_VECTORS

typedef uint64_t fs_pair __attribute__((vector_size(16)));
typedef uint64_t fs_loose_pair __attribute__((vector_size(16), may_alias, aligned(8)));

/* Keeps a tree of operations from being made into a chain, whose latency would exceed that of the rounds. */
FS_INLINE fs_pair fs_pair_barrier(fs_pair x) {
  __asm__("" : "+x"(x));
  return x;
}

/* Words 2i and 2i + 1 of the next sixteen. Only y comes from the step before. */
FS_INLINE fs_pair fs_sha512_next_pair(const fs_pair w[8], int i) {
  const fs_pair x = {w[i][1], w[(i + 1) % 8][0]}, z = {w[(i + 4) % 8][1], w[(i + 5) % 8][0]}, y = w[(i + 7) % 8];
  const fs_pair early = fs_pair_barrier(w[i] + z + (x >> 1 ^ x << 63 ^ x >> 8 ^ x << 56 ^ x >> 7));
  return early + (fs_pair_barrier(fs_pair_barrier(y >> 19 ^ y << 45) ^ y >> 6) ^ fs_pair_barrier(y >> 61 ^ y << 3));
}

/* The vector units make the words, sixteen rounds ahead of the integer units. */
FS_OUT_OF_LINE __attribute__((target("avx,bmi2"))) void fs_sha512_compress_vectors(
    uint64_t state[8], const uint8_t block[128]) {
  const fs_loose_pair *const constants = (const fs_loose_pair *)(const void *)fs_sha512_rounds;
  uint64_t v[8], inputs[16];
  fs_loose_pair *const input_pairs = (fs_loose_pair *)(void *)inputs;
  fs_pair w[8];
  FS_UNROLL
  for (int i = 0; i < 8; i++) {
    const fs_pair words = {fs_reverse_bytes(fs_load64(block + 16 * i)), fs_reverse_bytes(fs_load64(block + 16 * i + 8))};
    v[i] = fs_barrier(state[i]);
    w[i] = words;
    input_pairs[i] = words + constants[i];
  }
  for (const fs_loose_pair *k = constants + 8; k < constants + 40; k += 8) {
    FS_UNROLL
    for (int i = 0; i < 8; i++) {
      /* A round adds its input from memory, which is cheaper than taking it out of a vector. */
      __asm__("" : "+m"(inputs));
      fs_sha512_round(v, 2 * i, inputs[2 * i], 1);
      fs_sha512_round(v, 2 * i + 1, inputs[2 * i + 1], 1);
      w[i] = fs_sha512_next_pair(w, i);
      input_pairs[i] = w[i] + k[i];
    }
  }
  __asm__("" : "+m"(inputs));
  FS_UNROLL
  for (int i = 0; i < 16; i++) fs_sha512_round(v, i, inputs[i], 1);
  FS_UNROLL
  for (int i = 0; i < 8; i++) state[i] += v[i];
}
#endif

FS_INLINE void fs_sha512_compress(uint64_t state[8], const uint8_t block[128]) {
#if defined(FS_SHA512_HAS_VECTORS)
  if (FS_HAS_AVX2) fs_sha512_compress_vectors(state, block);
  else
#endif
  fs_sha512_compress_plain(state, block);
}

FS_INLINE void fs_sha512_start(fs_sha512 *hash) {
  fs_copy_bytes(hash->state, fs_sha512_first_state, sizeof hash->state);
  hash->length = 0;
}

FS_LOCAL void fs_sha512_absorb(fs_sha512 *hash, const uint8_t *bytes, size_t length) {
  while (length > 0) {
    const size_t held = (size_t)(hash->length % 128), taken = length < 128 - held ? length : 128 - held;
    if (taken < 128) fs_copy_bytes(hash->block + held, bytes, taken);
    if (held + taken == 128) fs_sha512_compress(hash->state, held > 0 ? hash->block : bytes);
    hash->length += taken;
    bytes += taken;
    length -= taken;
  }
}

FS_LOCAL void fs_sha512_finish(fs_sha512 *hash, uint8_t digest[64]) {
  const size_t held = (size_t)(hash->length % 128);
  hash->block[held] = 0x80;
  fs_zero_bytes(hash->block + held + 1, 127 - held);
  if (held >= 112) {
    fs_sha512_compress(hash->state, hash->block);
    fs_zero_bytes(hash->block, 112);
  }
  fs_store64(hash->block + 112, fs_reverse_bytes(hash->length >> 61));
  fs_store64(hash->block + 120, fs_reverse_bytes(hash->length << 3));
  fs_sha512_compress(hash->state, hash->block);
  for (int i = 0; i < 8; i++) fs_store64(digest + 8 * i, fs_reverse_bytes(hash->state[i]));
}
