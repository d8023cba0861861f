/*
 * Inversion by the divsteps of Bernstein and Yang, from delta = 1/2. With zeta = -(delta + 1/2), one step is
 *
 *   (zeta, f, g) -> (-zeta - 2, g, (g - f) / 2)            if zeta < 0 and g is odd
 *                   (zeta - 1, f, (g + f * (g & 1)) / 2)   otherwise.
 *
 * From f = p and g = x, a fixed number of steps gives g = 0 and, unless x is 0, f = 1 or -1. That number is cited, and
 * not proved here: n steps suffice for p <= 2^b if 9437 b + 1 <= 4096 n (HOL Light, Divstep/divstep_bounds.ml).
 *
 * Numbers have limbs of 60 bits, of which the last has a sign; in p any may. Right shifts are taken to be arithmetic.
 */

#pragma fieldsmith divstep_constants

#define FS_LOW60 ((UINT64_C(1) << 60) - 1)

#include "unroll.h"

/* A signed sum of products. */
#if defined(FS_HAS_INT128)
__extension__ typedef __int128 fs_gcd_sum;

FS_INLINE void fs_gcd_clear(fs_gcd_sum *sum) {
  *sum = 0;
}

FS_INLINE void fs_gcd_accumulate(fs_gcd_sum *sum, int64_t a, int64_t b) {
  *sum += (fs_gcd_sum)a * b;
}

FS_INLINE int64_t fs_gcd_low_word(const fs_gcd_sum *sum) {
  return (int64_t)*sum;
}

FS_INLINE void fs_gcd_drop_limb(fs_gcd_sum *sum) {
  *sum >>= 60;
}
#else
typedef struct {
  uint64_t low, high;
} fs_gcd_sum;

FS_INLINE void fs_gcd_clear(fs_gcd_sum *sum) {
  sum->low = sum->high = 0;
}

FS_INLINE void fs_gcd_accumulate(fs_gcd_sum *sum, int64_t a, int64_t b) {
  uint64_t high, carry;
  const uint64_t x = (uint64_t)a, y = (uint64_t)b, low = fs_mulx(&high, x, y);
  sum->low = fs_adc(&carry, 0, sum->low, low);
  sum->high += high + carry - (x & fs_mask(y >> 63)) - (y & fs_mask(x >> 63));
}

FS_INLINE int64_t fs_gcd_low_word(const fs_gcd_sum *sum) {
  return (int64_t)sum->low;
}

FS_INLINE void fs_gcd_drop_limb(fs_gcd_sum *sum) {
  sum->low = sum->low >> 60 | sum->high << 4;
  sum->high = (uint64_t)((int64_t)sum->high >> 60);
}
#endif

/* u a + v b, modulo 2^64. */
FS_INLINE int64_t fs_gcd_dot(int64_t u, int64_t a, int64_t v, int64_t b) {
  return (int64_t)(fs_low_product((uint64_t)u, (uint64_t)a) + fs_low_product((uint64_t)v, (uint64_t)b));
}

/* n steps take (f, g) to (u f + v g, q f + r g) / 2^n. */
typedef struct {
  int64_t u, v, q, r;
} fs_gcd_transition;

/* `twice_g` is 2g, so that its parity need not wait for the halving. `term` is f, negated if zeta < 0. */
FS_INLINE void fs_gcd_step(uint64_t *zeta, uint64_t *f, uint64_t *twice_g, uint64_t *term) {
#if !defined(FS_USE_PORTABLE)
  /* Conditional moves, which C cannot ask for, shorten the chain from one step to the next. */
#define FS_OP(mnemonic, to, from) #mnemonic " {%[" #from "], %[" #to "]|%[" #to "], %[" #from "]}\n\t"
  uint64_t odd, flipped;
  __asm__(FS_OP(mov, odd, g) "sar %[g]\n\t"
          FS_OP(mov, flipped, zeta) "not %[flipped]\n\t"
          "shl {$62, %[odd]|%[odd], 62}\n\t"
          FS_OP(cmovns, term, zero)
          FS_OP(test, zeta, odd) FS_OP(cmovs, zeta, flipped) FS_OP(cmovs, f, g)
          FS_OP(add, g, term)
          FS_OP(mov, term, f) "neg %[term]\n\t"
          "dec %[zeta]\n\t"
          FS_OP(cmovns, term, f)
          : [zeta] "+&r"(*zeta), [f] "+&r"(*f), [g] "+&r"(*twice_g), [term] "+&r"(*term), [odd] "=&r"(odd),
            [flipped] "=&r"(flipped)
          : [zero] "r"(UINT64_C(0))
          : "cc");
#else
  const uint64_t g = (uint64_t)((int64_t)*twice_g >> 1), odd = fs_mask(g & 1), swap = fs_mask(*zeta >> 63) & odd;
  uint64_t sign;
  *twice_g = g + (*term & odd);
  *f ^= (*f ^ g) & swap;
  *zeta = (*zeta ^ swap) - 1;
  sign = fs_mask(*zeta >> 63);
  *term = (*f ^ sign) - sign;
#endif
}

/*
 * Twenty steps depend on the low 20 bits of f and g. One word holds those, and from bits 21 and 42 that row of the
 * transition, negated and scaled to lie in [-2^20, 2^20). So one addition and one shift serve all three. After the
 * first step the row of g is strictly inside that range, which keeps 2g within a word.
 */
FS_INLINE void fs_twenty_divsteps(fs_gcd_transition *t, uint64_t *zeta, uint64_t f, uint64_t g) {
  const uint64_t low = (1u << 20) - 1, bias = (UINT64_C(1) << 20) + (UINT64_C(1) << 41), sign = fs_mask(*zeta >> 63);
  uint64_t term;
  f = (f & low) - (UINT64_C(1) << 41);
  g = 2 * ((g & low) - (UINT64_C(1) << 62));
  term = (f ^ sign) - sign;
  FS_UNROLL
  for (int i = 0; i < 20; i++) fs_gcd_step(zeta, &f, &g, &term);
  t->u = (int64_t)((f + (1u << 20)) << 22) >> 43;
  t->v = (int64_t)(f + bias) >> 42;
  t->q = (int64_t)((g + (1u << 21)) << 21) >> 43;
  t->r = (int64_t)(g + 2 * bias) >> 43;
}

/* The three negated transitions start from minus the identity. The low bits of f and g may change sign together. */
FS_INLINE void fs_sixty_divsteps(fs_gcd_transition *all, uint64_t *zeta, uint64_t f, uint64_t g) {
  all->u = all->r = -1;
  all->v = all->q = 0;
  FS_UNROLL
  for (int i = 0; i < 3; i++) {
    const int64_t u = all->u, v = all->v, q = all->q, r = all->r;
    fs_gcd_transition t;
    fs_twenty_divsteps(&t, zeta, f, g);
    const uint64_t next_f = (uint64_t)fs_gcd_dot(t.u, (int64_t)f, t.v, (int64_t)g) >> 20;
    g = (uint64_t)fs_gcd_dot(t.q, (int64_t)f, t.r, (int64_t)g) >> 20;
    f = next_f;
    all->u = fs_gcd_dot(t.u, u, t.v, q);
    all->v = fs_gcd_dot(t.u, v, t.v, r);
    all->q = fs_gcd_dot(t.q, u, t.r, q);
    all->r = fs_gcd_dot(t.q, v, t.r, r);
  }
}

/* out = (u a + v b + multiple * p) / 2^60, which must be an integer. */
FS_INLINE void fs_gcd_combine(
    int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b, int64_t multiple) {
  fs_gcd_sum sum;
  fs_gcd_clear(&sum);
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_LIMBS; i++) {
    fs_gcd_accumulate(&sum, u, a[i]);
    fs_gcd_accumulate(&sum, v, b[i]);
    fs_gcd_accumulate(&sum, multiple, fs_divstep_modulus[i]);
    if (i > 0) out[i - 1] = fs_gcd_low_word(&sum) & (int64_t)FS_LOW60;
    fs_gcd_drop_limb(&sum);
  }
  out[FS_DIVSTEP_LIMBS - 1] = fs_gcd_low_word(&sum);
}

FS_INLINE int64_t fs_gcd_sign_mask(const int64_t *a) {
  return (int64_t)fs_mask((uint64_t)a[FS_DIVSTEP_LIMBS - 1] >> 63);
}

/*
 * out = (u a + v b) / 2^60 (mod p), for |u| + |v| <= 2^60. All three lie in (-2p, p): adding p to a negative a or b
 * brings it into (-p, p), and then fewer than 2^60 p are taken away to clear the low limb.
 */
FS_INLINE void fs_gcd_combine_modulo(int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b) {
  const int64_t added = (u & fs_gcd_sign_mask(a)) + (v & fs_gcd_sign_mask(b));
  const uint64_t low = fs_low_product((uint64_t)fs_gcd_dot(u, a[0], v, b[0]), FS_MODULUS_INVERSE);
  fs_gcd_combine(out, u, a, v, b, added - (int64_t)((low + (uint64_t)added) & FS_LOW60));
}

/* Adds p to a negative a, and then negates it if `negate` is -1. */
FS_INLINE void fs_gcd_lift(int64_t *a, int64_t negate) {
  const int64_t negative = fs_gcd_sign_mask(a);
  int64_t carry = 0;
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_LIMBS; i++) {
    carry += ((a[i] + (fs_divstep_modulus[i] & negative)) ^ negate) - negate;
    a[i] = i + 1 < FS_DIVSTEP_LIMBS ? carry & (int64_t)FS_LOW60 : carry;
    carry >>= 60;
  }
}

/* x = 1 / x (mod p), or 0 for 0. x is below p before and after, in words with the least significant first. */
FS_LOCAL void fs_invert_words(uint64_t x[FS_DIVSTEP_WORDS]) {
  /* Throughout, d x = f and e x = g (mod p). */
  struct {
    int64_t f[FS_DIVSTEP_LIMBS], g[FS_DIVSTEP_LIMBS], d[FS_DIVSTEP_LIMBS], e[FS_DIVSTEP_LIMBS];
  } states[2], *now = &states[0], *next;
  uint64_t zeta = ~UINT64_C(0);
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_LIMBS; i++) {
    const int word = 60 * i / 64, shift = 60 * i % 64;
    uint64_t bits = word < FS_DIVSTEP_WORDS ? x[word] >> shift : 0;
    if (shift > 4 && word + 1 < FS_DIVSTEP_WORDS) bits |= x[word + 1] << (64 - shift);
    now->f[i] = (int64_t)fs_barrier((uint64_t)fs_divstep_modulus[i]);
    now->g[i] = (int64_t)(bits & FS_LOW60);
    now->d[i] = (int64_t)fs_barrier(0);
    now->e[i] = (int64_t)fs_barrier(i == 0);
  }
  for (int round = 1;; round++) {
    fs_gcd_transition t;
    fs_sixty_divsteps(&t, &zeta, (uint64_t)now->f[0], (uint64_t)now->g[0]);
    next = &states[round & 1];
    fs_gcd_combine_modulo(next->d, t.u, now->d, t.v, now->e);
    fs_gcd_combine(next->f, t.u, now->f, t.v, now->g, 0);
    if (round == FS_DIVSTEP_ROUNDS) break;
    fs_gcd_combine(next->g, t.q, now->f, t.r, now->g, 0);
    fs_gcd_combine_modulo(next->e, t.q, now->d, t.r, now->e);
    now = next;
  }
  fs_gcd_lift(next->d, fs_gcd_sign_mask(next->f));
  fs_gcd_lift(next->d, 0);
  FS_UNROLL
  for (int i = 0; i < FS_DIVSTEP_WORDS; i++) {
    const int limb = 64 * i / 60, shift = 64 * i % 60;
    x[i] = (uint64_t)next->d[limb] >> shift;
    if (limb + 1 < FS_DIVSTEP_LIMBS) x[i] |= (uint64_t)next->d[limb + 1] << (60 - shift);
  }
}
