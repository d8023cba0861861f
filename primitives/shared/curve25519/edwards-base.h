/*
 * Multiples of the base point B of edwards25519, in constant time, by a comb with signed digits.
 *
 * A point is X, Y, Z and T, with x = X/Z, y = Y/Z and xy = T/Z. A table's entry is y + x, y - x and 2dxy.
 *
 * With n = BLOCKS * TEETH * SPACING and s = k + (2^n - 1)/2 (mod l), kB is the sum of (2 s_i - 1) 2^i B/2 over the n
 * bits s_i of s. A block of the table has the sums for TEETH of those bits, SPACING apart, of which the last is 1; the
 * other sums are their negatives. No digit is zero, so every step adds one entry.
 */

#include "field.h"

#include "../look-up.h"

enum { FS_X = 0, FS_Y = 4, FS_Z = 8, FS_T = 12, FS_POINT_WORDS = 16 };

#pragma fieldsmith comb

enum { FS_BLOCK_ENTRIES = 1 << (FS_COMB_TEETH - 1) };

/*
 * Negates the entry if the mask is all ones. p - t is t with 255 bits flipped, less 18; the generator has made sure
 * that in no entry this borrows from the second word.
 */
FS_INLINE void fs_negate_entry(uint64_t out[FS_ENTRY_WORDS], const uint64_t entry[FS_ENTRY_WORDS], uint64_t mask) {
  FS_UNROLL
  for (int i = 0; i < 4; i++) {
    const uint64_t difference = (entry[i] ^ entry[4 + i]) & mask;
    out[i] = entry[i] ^ difference;
    out[4 + i] = entry[4 + i] ^ difference;
    out[8 + i] = (entry[8 + i] ^ (i == 3 ? mask >> 1 : mask)) - (i == 0 ? mask & 18 : 0);
  }
}

/* Steps go through the blocks SPACING times. Each time the teeth stand one bit lower. */
FS_LOCAL void fs_comb_entry(uint64_t entry[FS_ENTRY_WORDS], const uint64_t bits[5], unsigned step) {
  const unsigned block = step % FS_COMB_BLOCKS, first = FS_COMB_SPACING - 1 - step / FS_COMB_BLOCKS;
  const unsigned start = block * FS_COMB_TEETH * FS_COMB_SPACING + first, word = start / 64, shift = start % 64;
  const uint64_t window = bits[word] >> shift | bits[word + 1] << 1 << (63 - shift);
  const uint64_t negative = fs_mask(~window >> FS_COMB_SPACING * (FS_COMB_TEETH - 1) & 1);
  const uint64_t *const table = fs_comb_table + block * FS_BLOCK_ENTRIES * FS_ENTRY_WORDS;
  uint64_t index = 0;
  FS_UNROLL
  for (int tooth = 0; tooth < FS_COMB_TEETH - 1; tooth++) {
    index |= ((window ^ negative) >> FS_COMB_SPACING * tooth & 1) << tooth;
  }
#if !defined(FS_USE_PORTABLE)
  if (FS_HAS_AVX2) fs_look_up_avx2(entry, table, &index);
#endif
  if (!FS_HAS_AVX2) fs_look_up(entry, table, FS_BLOCK_ENTRIES, FS_ENTRY_WORDS, index);
  fs_negate_entry(entry, entry, negative);
}

/* point = scalar * B, for a scalar below 2^255. */
FS_LOCAL void fs_multiply_base(uint64_t point[FS_POINT_WORDS], const uint64_t scalar[4]) {
  enum { STEPS = FS_COMB_BLOCKS * FS_COMB_SPACING };
  FS_ALIGNED uint64_t entries[2][FS_ENTRY_WORDS];
  uint64_t bits[5], carry = 0;
  for (int i = 0; i < 4; i++) bits[i] = fs_adc(&carry, carry, scalar[i], fs_comb_offset[i]);
  bits[4] = 0;
  fs_zero_bytes(point, 8 * FS_POINT_WORDS);
  point[FS_Y] = point[FS_Z] = 1;
  /* Each entry is fetched a step early, so that the CPU can read the table while it adds. */
  fs_comb_entry(entries[0], bits, 0);
  for (unsigned step = 0; step < STEPS; step++) {
    if (step + 1 < STEPS) fs_comb_entry(entries[(step + 1) % 2], bits, step + 1);
    if (step > 0 && step % FS_COMB_BLOCKS == 0) fs_edwards_double(point, point);
    fs_edwards_add_affine(point, point, entries[step % 2]);
  }
}
