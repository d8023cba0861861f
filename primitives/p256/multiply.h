/*
 * Multiples of a point of P-256, in constant time. A point is X, Y and Z, with x = X/Z^2 and y = Y/Z^3.
 *
 * The scalar is made odd and written in signed, odd digits of five bits. No digit is zero, and for a scalar from 1 to
 * n - 1 no addition meets equal points, opposite points or infinity: OddDigitsProof.v proves that of the
 * multipliers. The table's additions, of 2P to P, 3P and so on up to 29P, meet none because n is a large prime.
 */

#include "../shared/look-up.h"

enum { FS_X = 0, FS_Y = 4, FS_Z = 8, FS_AFFINE_WORDS = 8, FS_POINT_WORDS = 12, FS_DIGITS = 51, FS_ODD_MULTIPLES = 16 };

/* Negates y if the mask is all ones. */
FS_INLINE void fs_negate_if(fs_fe y, uint64_t mask) {
  fs_fe negative;
  fs_neg(negative, y);
  for (int i = 0; i < 4; i++) y[i] ^= (y[i] ^ negative[i]) & mask;
}

/* k = the scalar if that is odd, and otherwise n less the scalar. Returns all ones in the second case. */
FS_INLINE uint64_t fs_make_odd(uint64_t k[5], const uint64_t scalar[4]) {
  const uint64_t even = fs_mask(~scalar[0] & 1);
  uint64_t carry = even & 1;
  for (int i = 0; i < 4; i++) k[i] = fs_adc(&carry, carry, scalar[i] ^ even, fs_order[i] & even);
  k[4] = 0;
  return even;
}

/* From a table of odd multiples, that of a digit of k: six bits with the lowest one set, less 32. */
FS_INLINE void fs_digit_multiple(uint64_t *entry, const uint64_t *table, int words, const uint64_t k[5], int digit) {
  const int word = 5 * digit / 64, shift = 5 * digit % 64;
  const uint64_t window = k[word] >> shift | k[word + 1] << 1 << (63 - shift);
  const uint64_t negative = fs_mask(~window >> 5 & 1);
  const uint64_t index = (window ^ negative) >> 1 & 15;
#if !defined(FS_USE_PORTABLE)
  if (FS_HAS_AVX2 && words == FS_AFFINE_WORDS) fs_look_up_affine_avx2(entry, table, &index);
  else if (FS_HAS_AVX2) fs_look_up_avx2(entry, table, &index);
  else
#endif
  fs_look_up(entry, table, FS_ODD_MULTIPLES, words, index);
  fs_negate_if(entry + FS_Y, negative);
}

FS_INLINE void fs_from_affine(uint64_t out[FS_POINT_WORDS], const uint64_t point[FS_AFFINE_WORDS]) {
  fs_copy_bytes(out, point, 8 * FS_AFFINE_WORDS);
  fs_copy(out + FS_Z, fs_one);
}

/* out = scalar * point. */
FS_LOCAL void fs_multiply(uint64_t out[FS_POINT_WORDS], const uint64_t scalar[4], const uint64_t *point) {
  FS_ALIGNED uint64_t table[FS_ODD_MULTIPLES * FS_POINT_WORDS], entry[FS_POINT_WORDS];
  uint64_t k[5];
  const uint64_t negated = fs_make_odd(k, scalar);
  fs_from_affine(table, point);
  fs_double(entry, table);
  for (int i = 1; i < FS_ODD_MULTIPLES; i++) {
    fs_add(table + i * FS_POINT_WORDS, table + (i - 1) * FS_POINT_WORDS, entry);
  }
  fs_from_affine(out, point);
  for (int digit = FS_DIGITS - 1; digit >= 0; digit--) {
    fs_digit_multiple(entry, table, FS_POINT_WORDS, k, digit);
    for (int i = 0; i < 5; i++) fs_double(out, out);
    fs_add(out, out, entry);
  }
  fs_negate_if(out + FS_Y, negated);
}

/* out = scalar * G. The sums are those above, times the power of 32 that the table has in place of the doublings. */
FS_LOCAL void fs_multiply_base(uint64_t out[FS_POINT_WORDS], const uint64_t scalar[4]) {
  enum { BLOCK_WORDS = FS_ODD_MULTIPLES * FS_AFFINE_WORDS };
  FS_ALIGNED uint64_t entries[2][FS_AFFINE_WORDS];
  uint64_t k[5];
  const uint64_t negated = fs_make_odd(k, scalar);
  fs_from_affine(out, fs_base_table + FS_DIGITS * BLOCK_WORDS);
  /* Each entry is fetched a step early, so that the CPU can read the table while it adds. */
  for (int digit = FS_DIGITS; digit >= 0; digit--) {
    const int next = digit - 1;
    if (next >= 0) fs_digit_multiple(entries[next % 2], fs_base_table + next * BLOCK_WORDS, FS_AFFINE_WORDS, k, next);
    if (digit < FS_DIGITS) fs_add_affine(out, out, entries[digit % 2]);
  }
  fs_negate_if(out + FS_Y, negated);
}
