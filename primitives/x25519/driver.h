#define FIELDSMITH_X25519_BYTES 32

/*
 * out = X25519(scalar, point). The scalar is any 32 secret, random bytes, and the point is the peer's public key.
 * Returns 1, or 0 if out is all zeros: the point then has small order, and the exchange must be abandoned.
 */
FS_LOCAL FS_CHECKED int fieldsmith_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t point[32]);

/* out = X25519(scalar, 9), the public key of the scalar. */
FS_LOCAL void fieldsmith_x25519_base(uint8_t out[32], const uint8_t scalar[32]);

#pragma fieldsmith kernels

/* More than the deepest function takes. */
#define FS_MOST_STACK (2144 + FS_KERNEL_STACK)
FS_DEFINE_STACK_WIPE(fs_wipe_stack, FS_MOST_STACK)

#include "../shared/curve25519/edwards-base.h"

/* Writes x / z, and says whether that is not zero. */
FS_LOCAL int fs_store_quotient(uint8_t out[32], const fs_fe x, const fs_fe z) {
  fs_fe u;
  fs_invert(u, z);
  fs_mul_reduced(u, u, x);
  fs_store_words(out, u, 4);
  return fs_is_nonzero(u[0] | u[1] | u[2] | u[3]);
}

/* The ladder of RFC 7748, section 5. Bit 0 of the scalar is clear, so no swap is left to do at the end. */
FS_SECRET_WORK int fs_ladder(uint8_t out[32], const uint8_t scalar[32], const uint8_t point[32]) {
  enum { X2 = 0, Z2 = 4, X3 = 8, Z3 = 12 };
  FS_ALIGNED uint64_t state[16];
  uint64_t k[5];
  fs_fe x1;
  fs_clamp(k, scalar);
  k[4] = 0;
  fs_load_element(x1, point);
  fs_zero_bytes(state, sizeof state);
  fs_copy_bytes(state + X3, x1, sizeof x1);
  state[X2] = state[Z3] = 1;
  for (int word = 3; word >= 0; word--) {
    /* A step swaps if its bit differs from the one before. */
    const uint64_t swaps = k[word] ^ (k[word] >> 1 | k[word + 1] << 63);
    for (int bit = word == 3 ? 62 : 63; bit >= 0; bit--) fs_ladder_step(state, x1, swaps >> bit & 1);
  }
  return fs_store_quotient(out, state + X2, state + Z2);
}

/* The Edwards curve's base point maps to u = 9 under u = (1 + y) / (1 - y). */
FS_SECRET_WORK void fs_public_key(uint8_t out[32], const uint8_t scalar[32]) {
  uint64_t k[4], point[FS_POINT_WORDS];
  fs_fe sum, difference;
  fs_clamp(k, scalar);
  fs_multiply_base(point, k);
  fs_add(sum, point + FS_Z, point + FS_Y);
  fs_sub(difference, point + FS_Z, point + FS_Y);
  fs_store_quotient(out, sum, difference);
}

FS_LOCAL int fieldsmith_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t point[32]) {
  const int contributory = fs_ladder(out, scalar, point);
  fs_wipe_stack(FS_MOST_STACK);
  return contributory;
}

FS_LOCAL void fieldsmith_x25519_base(uint8_t out[32], const uint8_t scalar[32]) {
  fs_public_key(out, scalar);
  fs_wipe_stack(FS_MOST_STACK);
}
