/*
 * Inversion by the divsteps of Bernstein and Yang, over three kernels: a batch of 20 steps, which multiplies their
 * transition into a matrix; that matrix applied to f and g; and the same applied to d and e, modulo p.
 *
 * From delta = 1/2, f = p and g = x, a fixed number of steps gives g = 0 and, unless x is 0, f = 1 or -1. That number
 * is cited, and not proved here: n steps suffice for p <= 2^b if 9437 b + 1 <= 4096 n (HOL Light,
 * Divstep/divstep_bounds.ml).
 */

#pragma fieldsmith divstep_constants

#include "unroll.h"

/* Where the state of a batch has delta, the low bits of (f - 1) / 2 and of g, and its matrix. */
enum { FS_AT_DELTA, FS_AT_F, FS_AT_G, FS_AT_MATRIX, FS_STATE_WORDS = FS_AT_MATRIX + 4 };

/* The other two kernels take the entries of a matrix with this added. */
#define FS_ENTRY_BIAS (UINT64_C(1) << 60)

/* delta, f and g are signed, and stored with the top bit flipped. */
#define FS_TOP_BIT (UINT64_C(1) << 63)

typedef uint64_t fs_number_pair[2 * FS_DIVSTEP_LIMBS];

/* x = a mod p, for an a below 2p. */
FS_INLINE void fs_reduce_once(uint64_t x[FS_DIVSTEP_WORDS], const uint64_t a[FS_DIVSTEP_LIMBS]) {
  uint64_t less[FS_DIVSTEP_LIMBS], borrow = 0, keep;
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_LIMBS; i++) less[i] = fs_sbb(&borrow, borrow, a[i], fs_divstep_modulus[i]);
  keep = fs_mask(borrow);
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_WORDS; i++) x[i] = fs_barrier(less[i] ^ ((less[i] ^ a[i]) & keep));
}

/*
 * out = c / x (mod p), or 0 for 0. Both are below p, in words with the least significant first, and may be one array.
 * The constant c is 1, or R^2 for elements in Montgomery form.
 *
 * A round of 60 steps divides f and g by 2^60, and d and e by 2^64. With k rounds to go, d x = 16^k c f and
 * e x = 16^k c g (mod p). The next steps do not wait for d and e, so those are kept a round behind.
 */
FS_LOCAL void fs_invert_words(uint64_t out[FS_DIVSTEP_WORDS], const uint64_t x[FS_DIVSTEP_WORDS]) {
  struct {
    fs_number_pair fg, de;
  } numbers[2], *now = &numbers[0], *other = &numbers[1], *spare;
  uint64_t start[FS_STATE_WORDS], first[FS_STATE_WORDS], second[FS_STATE_WORDS], all[FS_STATE_WORDS];
  uint64_t matrix[4], negative;
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_LIMBS; i++) {
    const uint64_t flip = i == FS_DIVSTEP_LIMBS - 1 ? FS_TOP_BIT : 0;
    now->fg[i] = fs_barrier(fs_divstep_modulus[i] ^ flip);
    now->fg[FS_DIVSTEP_LIMBS + i] = fs_barrier((i < FS_DIVSTEP_WORDS ? x[i] : 0) ^ flip);
    now->de[i] = fs_barrier(0);
    now->de[FS_DIVSTEP_LIMBS + i] = fs_barrier(fs_divstep_scale[i]);
  }
  start[FS_AT_DELTA] = FS_TOP_BIT;
  start[FS_AT_MATRIX] = start[FS_AT_MATRIX + 3] = fs_barrier(1);
  start[FS_AT_MATRIX + 1] = start[FS_AT_MATRIX + 2] = fs_barrier(0);
  for (int round = 1;; round++) {
    start[FS_AT_F] = fs_barrier(now->fg[0] >> 1);
    start[FS_AT_G] = fs_barrier(now->fg[FS_DIVSTEP_LIMBS]);
    FS_RUN(divsteps, first, start);
    if (round > 1) FS_RUN(divsteps_de, now->de, matrix, other->de);
    FS_RUN(divsteps, second, first);
    FS_RUN(divsteps, all, second);
    if (round == FS_DIVSTEP_ROUNDS) break;
    FS_UNROLL
    for (int i = 0; i < 4; i++) matrix[i] = fs_barrier(all[FS_AT_MATRIX + i]) + FS_ENTRY_BIAS;
    FS_RUN(divsteps_fg, other->fg, matrix, now->fg);
    start[FS_AT_DELTA] = all[FS_AT_DELTA];
    spare = now, now = other, other = spare;
  }
  /* Three batches leave three bits of f, which tell -1 from 1. For -1 the last matrix is negated. */
  negative = fs_mask(all[FS_AT_F] & 1);
  FS_UNROLL
  for (int i = 0; i < 4; i++) matrix[i] = fs_barrier((all[FS_AT_MATRIX + i] ^ negative) - negative) + FS_ENTRY_BIAS;
  FS_RUN(divsteps_de, other->de, matrix, now->de);
  fs_reduce_once(out, other->de);
}
