/* SHA-512 (FIPS 180-4), in plain C. */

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

/* Nested rotations need no copies of x. */
FS_INLINE uint64_t fs_three_rotations(uint64_t x, int a, int b, int c) {
  return fs_rotate(x ^ fs_rotate(x ^ fs_rotate(x, c - b), b - a), a);
}

/* Round i of sixteen. The working variables stay in place, and their roles move on by one each round. */
FS_INLINE void fs_sha512_round(uint64_t v[8], int i, uint64_t input) {
  const uint64_t a = v[(16 - i) % 8], b = v[(17 - i) % 8], c = v[(18 - i) % 8];
  const uint64_t e = v[(20 - i) % 8], f = v[(21 - i) % 8], g = v[(22 - i) % 8];
  const uint64_t t = v[(23 - i) % 8] + input + (g ^ (e & (f ^ g))) + fs_three_rotations(e, 14, 18, 41);
  v[(19 - i) % 8] += t;
  v[(23 - i) % 8] = t + (b ^ ((a ^ b) & (b ^ c))) + fs_three_rotations(a, 28, 34, 39);
}

FS_OUT_OF_LINE void fs_sha512_compress(uint64_t state[8], const uint8_t block[128]) {
  uint64_t v[8], w[16];
  FS_UNROLL
  for (int i = 0; i < 8; i++) v[i] = fs_barrier(state[i]);
  FS_UNROLL
  for (int i = 0; i < 16; i++) {
    w[i] = fs_reverse_bytes(fs_load64(block + 8 * i));
    fs_sha512_round(v, i, w[i] + fs_sha512_rounds[i]);
  }
  for (const uint64_t *k = fs_sha512_rounds + 16; k < fs_sha512_rounds + 80; k += 16) {
    FS_UNROLL
    for (int i = 0; i < 16; i++) {
      const uint64_t x = w[(i + 1) % 16], y = w[(i + 14) % 16];
      w[i] += (fs_rotate(x ^ fs_rotate(x, 7), 1) ^ x >> 7) + w[(i + 9) % 16];
      w[i] += fs_rotate(y ^ fs_rotate(y, 42), 19) ^ y >> 6;
      fs_sha512_round(v, i, w[i] + k[i]);
    }
  }
  FS_UNROLL
  for (int i = 0; i < 8; i++) state[i] += v[i];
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
