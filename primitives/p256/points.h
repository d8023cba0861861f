/* The field of P-256, and points from bytes. An element is in Montgomery form, and below p. */

#include "../shared/bytes.h"

#pragma fieldsmith divsteps

#pragma fieldsmith curve_constants

typedef uint64_t fs_fe[4];

FS_INLINE void fs_copy(fs_fe out, const fs_fe a) {
  fs_copy_bytes(out, a, sizeof(fs_fe));
}

FS_INLINE void fs_load_number(uint64_t words[4], const uint8_t big_endian[32]) {
  for (int i = 0; i < 4; i++) words[i] = fs_reverse_bytes(fs_load64(big_endian + 24 - 8 * i));
}

/* 1 or 0, without a branch. */
FS_INLINE uint64_t fs_is_below(const uint64_t a[4], const uint64_t b[4]) {
  uint64_t carry = 1;
  for (int i = 0; i < 4; i++) fs_adc(&carry, carry, a[i], ~b[i]);
  return 1 - carry;
}

/* Returns 0 if the number is not below p. */
FS_LOCAL int fs_load_element(fs_fe out, const uint8_t bytes[32]) {
  fs_load_number(out, bytes);
  if (!fs_is_below(out, fs_prime)) return 0;
  fs_to_montgomery(out, out);
  return 1;
}

/* Writes zeros if the mask is zero. */
FS_LOCAL void fs_store_element(uint8_t bytes[32], const fs_fe a, uint64_t mask) {
  fs_fe plain;
  fs_from_montgomery(plain, a);
  for (int i = 0; i < 4; i++) fs_store64(bytes + 24 - 8 * i, fs_reverse_bytes(plain[i] & mask));
}

FS_LOCAL void fs_square_times(fs_fe out, const fs_fe a, int times) {
  fs_square(out, a);
  while (--times > 0) fs_square(out, out);
}

/* out = a^((p + 1) / 4), which is a square root of a if a has one. */
FS_LOCAL void fs_root(fs_fe out, const fs_fe a) {
#pragma fieldsmith root_chain
}

/* Returns 0 unless the bytes, which are public, are a point of the curve. With cofactor 1, that is all to check. */
FS_OUT_OF_LINE int fs_decode_point(fs_fe x, fs_fe y, const uint8_t *bytes, size_t length) {
  const int compressed = length == 33 && (bytes[0] == 2 || bytes[0] == 3);
  fs_fe expected, t;
  if (!(compressed || (length == 65 && bytes[0] == 4)) || !fs_load_element(x, bytes + 1)) return 0;
  fs_right_side(expected, x);
  if (compressed) {
    fs_root(y, expected);
    fs_from_montgomery(t, y);
    if ((t[0] ^ bytes[0]) & 1) fs_neg(y, y);
  } else if (!fs_load_element(y, bytes + 33)) {
    return 0;
  }
  fs_square(t, y);
  return fs_same_32_bytes(t, expected);
}
