/*
 * Multiples of a point of P-256, in constant time. A point is X, Y and Z, with x = X/Z^2 and y = Y/Z^3.
 *
 * The scalar is made odd and written in signed, odd digits of five bits. No digit is zero, and for a scalar from 1 to
 * n - 1 no addition meets equal points, opposite points or infinity: coq/Formula/OddDigitsProof.v proves that of the
 * multipliers. The table's additions, of 2P to P, 3P and so on up to 29P, meet none because n is a large prime.
 */

#include "look-up.h"

enum { FS_X = 0, FS_Y = 4, FS_Z = 8, FS_POINT_WORDS = 12, FS_DIGITS = 51, FS_ODD_MULTIPLES = 16 };

/* Negates y if the mask is all ones. */
FS_INLINE void fs_negate_if(fs_fe y, uint64_t mask) {
  fs_fe negative;
  fs_neg(negative, y);
  for (int i = 0; i < 4; i++) y[i] ^= (y[i] ^ negative[i]) & mask;
}

/* out = scalar * (x, y). */
FS_LOCAL void fs_multiply(uint64_t out[FS_POINT_WORDS], const uint64_t scalar[4], const fs_fe x, const fs_fe y) {
  FS_ALIGNED uint64_t table[FS_ODD_MULTIPLES * FS_POINT_WORDS];
  uint64_t k[5], entry[FS_POINT_WORDS];

  /* If k is even, n - k is odd, and k P = (n - k) (-P). */
  const uint64_t even = fs_mask(~scalar[0] & 1);
  uint64_t carry = even & 1;
  for (int i = 0; i < 4; i++) k[i] = fs_adc(&carry, carry, scalar[i] ^ even, fs_order[i] & even);
  k[4] = 0;
  fs_copy(table + FS_X, x);
  fs_copy(table + FS_Y, y);
  fs_copy(table + FS_Z, fs_one);
  fs_negate_if(table + FS_Y, even);

  fs_double(entry, table);
  for (int i = 1; i < FS_ODD_MULTIPLES; i++) {
    fs_add(table + i * FS_POINT_WORDS, table + (i - 1) * FS_POINT_WORDS, entry);
  }

  memcpy(out, table, sizeof entry);
  for (int bit = 5 * (FS_DIGITS - 1); bit >= 0; bit -= 5) {
    /* The digit is six bits with the lowest one set, less 32. */
    const uint64_t window = k[bit / 64] >> bit % 64 | k[bit / 64 + 1] << 1 << (63 - bit % 64);
    const uint64_t negative = fs_mask(~window >> 5 & 1);
    fs_look_up(entry, table, FS_ODD_MULTIPLES, (window ^ negative) >> 1 & 15);
    fs_negate_if(entry + FS_Y, negative);
    for (int i = 0; i < 5; i++) fs_double(out, out);
    fs_add(out, out, entry);
  }
}
