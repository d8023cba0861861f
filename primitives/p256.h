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

#include "curve-wipe.h"

#include "p256-points.h"

#include "p256-multiply.h"

/* Writes the first `count` coordinates of scalar * point. A scalar out of range gives zeros, in the same time. */
FS_OUT_OF_LINE int fs_write_multiple(uint8_t *out, size_t count, const uint8_t scalar[32], const fs_fe x,
                                     const fs_fe y) {
  uint64_t k[4], product[FS_POINT_WORDS];
  fs_fe reciprocal, scale;
  fs_load_number(k, scalar);
  const uint64_t valid = fs_is_below(k, fs_order) & (uint64_t)fs_is_nonzero(k[0] | k[1] | k[2] | k[3]);
  fs_multiply(product, k, x, y);
  fs_invert(reciprocal, product + FS_Z);
  fs_copy(scale, reciprocal);
  for (size_t i = 0; i < count; i++) {
    /* x = X / Z^2 and y = Y / Z^3. */
    fs_mul(scale, scale, reciprocal);
    fs_mul(product + 4 * i, product + 4 * i, scale);
    fs_store_element(out + 32 * i, product + 4 * i, fs_mask(valid));
  }
  return (int)valid;
}

FS_LOCAL int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]) {
  const int valid = fs_write_multiple(out + 1, 2, scalar, fs_base, fs_base + 4);
  out[0] = (uint8_t)(4 * valid);
  fs_wipe_stack();
  return valid;
}

FS_LOCAL int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length) {
  fs_fe x, y;
  return fs_decode_point(x, y, point, length);
}

FS_LOCAL int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point, size_t length) {
  fs_fe x, y;
  if (!fs_decode_point(x, y, point, length)) {
    memset(out, 0, 32);
    return 0;
  }
  const int valid = fs_write_multiple(out, 1, scalar, x, y);
  fs_wipe_stack();
  return valid;
}
