/* What verification does with public points of edwards25519. Timing depends on the data. */

#include "../shared/curve25519/edwards-base.h"

#pragma fieldsmith verification_constants

FS_INLINE void fs_copy(fs_fe out, const fs_fe a) {
  fs_copy_bytes(out, a, sizeof(fs_fe));
}

FS_LOCAL void fs_square_times(fs_fe out, const fs_fe a, int count) {
  fs_square(out, a);
  while (--count > 0) fs_square(out, out);
}

/* out = a^((p - 5) / 8), along a chain whose exponent the checker has confirmed. */
FS_LOCAL void fs_root_power(fs_fe out, const fs_fe a) {
#pragma fieldsmith root_chain
}

FS_LOCAL int fs_is_zero(const fs_fe a) {
  fs_fe reduced;
  fs_reduce(reduced, a);
  return (reduced[0] | reduced[1] | reduced[2] | reduced[3]) == 0;
}

/* out = -a, below p. */
FS_LOCAL void fs_negate(fs_fe out, const fs_fe a) {
  static const fs_fe zero = {0};
  fs_sub(out, zero, a);
  fs_reduce(out, out);
}

/* Whether a y below p is that of a point of order 1, 2, 4 or 8. */
FS_LOCAL int fs_has_small_order(const fs_fe y) {
  for (size_t i = 0; i < sizeof fs_small_order_y / 8; i += 4) {
    if (fs_same_32_bytes(y, fs_small_order_y + i)) return 1;
  }
  return 0;
}

/*
 * Decodes a point as RFC 8032, section 5.1.3, does, and negates it. Returns 0 if there is none, or if it has small
 * order; that covers the two points whose x is 0.
 */
FS_LOCAL int fs_decode_negated(uint64_t point[FS_POINT_WORDS], const uint8_t bytes[32]) {
  static const fs_fe one = {1};
  uint64_t *const x = point + FS_X, *const y = point + FS_Y;
  fs_fe u, v, t;
  fs_load_element(t, bytes);
  fs_reduce(y, t);
  if (!fs_same_32_bytes(y, t) || fs_has_small_order(y)) return 0;
  /* x^2 = u / v. The square of u (uv)^((p - 5) / 8) is that times a fourth root of 1. */
  fs_square(u, y);
  fs_mul(v, u, fs_curve_d);
  fs_sub(u, u, one);
  fs_add(v, v, one);
  fs_mul(t, u, v);
  fs_root_power(t, t);
  fs_mul_reduced(x, t, u);
  fs_square(t, x);
  fs_mul(v, v, t);
  fs_sub(t, v, u);
  if (!fs_is_zero(t)) {
    fs_add(t, v, u);
    if (!fs_is_zero(t)) return 0;
    fs_mul_reduced(x, x, fs_root_of_minus_one);
  }
  if ((x[0] & 1) == (uint64_t)(bytes[31] >> 7)) fs_negate(x, x);
  fs_copy(point + FS_Z, one);
  fs_mul_reduced(point + FS_T, x, y);
  return 1;
}

FS_INLINE int fs_trailing_zeros(uint32_t word) {
  if (word == 0) return 32;
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_ctz(word);
#else
  int count = 0;
  while ((word >> count & 1) == 0) count++;
  return count;
#endif
}

/* Writes a scalar below 2^253 as the sum of digits[i] 2^i. Digits are 0, or odd and within 2^(width - 1) of 0. */
FS_LOCAL void fs_sparse_digits(int8_t digits[256], const uint64_t scalar[4], int width) {
  uint64_t carry = 0;
  fs_zero_bytes(digits, 256);
  for (int i = 0; i < 254;) {
    const int word = i / 64, shift = i % 64;
    const uint64_t window = scalar[word] >> shift | (word < 3 ? scalar[word + 1] << 1 << (63 - shift) : 0);
    /* Bits that equal the carry give zeros. Skipping at most 32 keeps a whole digit within the window. */
    const int skipped = fs_trailing_zeros((uint32_t)(window ^ (0 - carry)));
    i += skipped;
    if (skipped < 32) {
      const uint64_t odd = (window >> skipped & ((1u << width) - 1)) + carry;
      carry = odd >> (width - 1);
      digits[i] = (int8_t)((int)odd - (int)(carry << width));
      i += width;
    }
  }
}

enum { FS_POINT_WIDTH = 5, FS_POINT_MULTIPLES = 1 << (FS_POINT_WIDTH - 2) };

/* The multiples -15, -13, ..., 15 of a point, each as Y + X, Y - X, 2Z and 2dT. */
FS_LOCAL void fs_odd_multiples(uint64_t (*multiples)[FS_POINT_WORDS], const uint64_t point[FS_POINT_WORDS]) {
  uint64_t sum[FS_POINT_WORDS], twice[FS_POINT_WORDS];
  fs_edwards_double(sum, point);
  fs_edwards_cache(twice, sum);
  fs_copy_bytes(sum, point, sizeof sum);
  for (int i = 0; i < FS_POINT_MULTIPLES; i++) {
    uint64_t *const plus = multiples[FS_POINT_MULTIPLES + i], *const minus = multiples[FS_POINT_MULTIPLES - 1 - i];
    if (i > 0) fs_edwards_add_cached(sum, sum, twice);
    fs_edwards_cache(plus, sum);
    fs_copy(minus + FS_X, plus + FS_Y);
    fs_copy(minus + FS_Y, plus + FS_X);
    fs_copy(minus + FS_Z, plus + FS_Z);
    fs_negate(minus + FS_T, plus + FS_T);
  }
}

/* point = a * point + b * B, without T. Both scalars are below 2^253, and share their doublings. */
FS_LOCAL void fs_multiply_two(uint64_t point[FS_POINT_WORDS], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t multiples[2 * FS_POINT_MULTIPLES][FS_POINT_WORDS], entry[FS_ENTRY_WORDS];
  int8_t a_digits[256], b_digits[256];
  int i = 255;
  fs_odd_multiples(multiples, point);
  fs_sparse_digits(a_digits, a, FS_POINT_WIDTH);
  fs_sparse_digits(b_digits, b, FS_BASE_WIDTH);
  fs_zero_bytes(point, 8 * FS_POINT_WORDS);
  point[FS_Y] = point[FS_Z] = 1;
  while (i >= 0 && (a_digits[i] | b_digits[i]) == 0) i--;
  for (; i >= 0; i--) {
    const int digit = b_digits[i];
    if ((a_digits[i] | digit) == 0) {
      fs_edwards_double_projective(point, point);
      continue;
    }
    fs_edwards_double(point, point);
    if (a_digits[i] != 0) fs_edwards_add_cached(point, point, multiples[FS_POINT_MULTIPLES + (a_digits[i] - 1) / 2]);
    if (digit != 0) {
      const int index = (digit < 0 ? -digit : digit) / 2;
      fs_negate_entry(entry, fs_base_multiples + index * FS_ENTRY_WORDS, 0 - (uint64_t)(digit < 0));
      fs_edwards_add_affine(point, point, entry);
    }
  }
}
