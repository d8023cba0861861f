#define FIELDSMITH_P256_SCALAR_BYTES 32
#define FIELDSMITH_P256_POINT_BYTES 65
#define FIELDSMITH_P256_SECRET_BYTES 32

/*
 * A scalar is a secret number from 1 to n - 1, where n is the order of the curve, in 32 big-endian bytes. To make one,
 * draw random bytes until fieldsmith_p256_public_key returns 1.
 *
 * A point is as SEC 1 has it: the byte 4 and then x and y, or the byte 2 + (y mod 2) and then x.
 */

/* out = the uncompressed public key of the scalar. Returns 1, or 0 with out all zeros if the scalar is out of range. */
FS_LOCAL FS_CHECKED int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]);

/* 1 if the bytes are a point of the curve other than infinity, with coordinates below p, and otherwise 0. */
FS_LOCAL FS_CHECKED int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length);

/*
 * out = the x of scalar * point, in big-endian bytes. Returns 1, or 0 with out all zeros if the point is not valid or
 * the scalar is out of range.
 */
FS_LOCAL FS_CHECKED int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point,
                                             size_t length);

#pragma fieldsmith kernels

/* More than the deepest function takes. */
#define FS_MOST_STACK (3168 + FS_KERNEL_STACK)
FS_DEFINE_STACK_WIPE(fs_wipe_stack, FS_MOST_STACK)

#include "points.h"

#include "multiply.h"

/* 1 or 0, without a branch. A scalar out of range takes the same time as any other, and then gives zeros. */
FS_INLINE uint64_t fs_load_scalar(uint64_t k[4], const uint8_t scalar[32]) {
  fs_load_number(k, scalar);
  return fs_is_below(k, fs_order) & (uint64_t)fs_is_nonzero(k[0] | k[1] | k[2] | k[3]);
}

/* Writes x = X/Z^2, and if `count` is 2 then y = Y/Z^3. */
FS_LOCAL void fs_store_coordinates(uint8_t *out, size_t count, const uint64_t point[FS_POINT_WORDS], uint64_t mask) {
  fs_fe reciprocal, scale, coordinate;
  fs_invert_words(reciprocal, point + FS_Z);
  fs_copy(scale, reciprocal);
  for (size_t i = 0; i < count; i++) {
    fs_mul(scale, scale, reciprocal);
    fs_mul(coordinate, point + 4 * i, scale);
    fs_store_element(out + 32 * i, coordinate, mask);
  }
}

FS_SECRET_WORK int fs_public_key(uint8_t out[65], const uint8_t scalar[32]) {
  uint64_t k[4], product[FS_POINT_WORDS];
  const uint64_t valid = fs_load_scalar(k, scalar);
  fs_multiply_base(product, k);
  out[0] = (uint8_t)(4 * valid);
  fs_store_coordinates(out + 1, 2, product, fs_mask(valid));
  return (int)valid;
}

FS_SECRET_WORK int fs_shared_secret(uint8_t out[32], const uint8_t scalar[32], const uint64_t *point) {
  uint64_t k[4], product[FS_POINT_WORDS];
  const uint64_t valid = fs_load_scalar(k, scalar);
  fs_multiply(product, k, point);
  fs_store_coordinates(out, 1, product, fs_mask(valid));
  return (int)valid;
}

FS_LOCAL int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]) {
  const int valid = fs_public_key(out, scalar);
  fs_wipe_stack(FS_MOST_STACK);
  return valid;
}

FS_LOCAL int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length) {
  fs_fe x, y;
  return fs_decode_point(x, y, point, length);
}

FS_LOCAL int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point, size_t length) {
  uint64_t peer[FS_AFFINE_WORDS];
  int valid = 0;
  if (fs_decode_point(peer + FS_X, peer + FS_Y, point, length)) {
    valid = fs_shared_secret(out, scalar, peer);
    fs_wipe_stack(FS_MOST_STACK);
  } else {
    fs_zero_bytes(out, 32);
  }
  return valid;
}
