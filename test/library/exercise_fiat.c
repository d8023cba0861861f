/* Calls the functions of Fiat's API on each case, in place too. See transcript.h. */

#include "transcript.h"

#if defined(STRATEGY_montgomery) || defined(STRATEGY_unsaturated)
static void select_and_bytes(test_case *x, const char *to_bytes, const char *from_bytes) {
  const F(uint1) bit = (F(uint1))((x->t | (0 - x->t)) >> 63);
  F(selectznz)(out, bit, x->a, x->b), SHOW(select, "tab");
  PLACE(x->b), F(selectznz)(out, bit, x->a, out), SHOW(select, "tab");
  F(cmovznz_u64)(out, bit, x->a[0], x->b[0]), show_word("cmovznz", "tab", out[0]);
  PLACE(x->a), F(to_bytes)(out_bytes, out), show_bytes(to_bytes, "a", out_bytes, BYTES);
  F(from_bytes)(out, out_bytes), show_words(from_bytes, "a", out, LIMBS);
}
#endif

#if defined(STRATEGY_montgomery)
/* Bernstein and Yang's inversion, as the clients of Fiat's divstep write it. */
static void invert(const uint64_t a[LIMBS]) {
  uint64_t d = 1, f[LIMBS + 1], g[LIMBS + 1] = {0}, v[LIMBS] = {0}, r[LIMBS], t[LIMBS];
  F(msat)(f);
  F(from_montgomery)(g, a);
  F(set_one)(r);
  for (int i = 0; i < (49 * BITS + (BITS < 46 ? 80 : 57)) / 17; i++) F(divstep)(&d, f, g, v, r, d, f, g, v, r);
  F(opp)(t, v);
  F(selectznz)(v, (F(uint1))(f[LIMBS] >> 63), v, t);
  F(divstep_precomp)(t);
  F(mul)(out, v, t);
}

static void word_primitives(test_case *x) {
  F(uint1) carry;
  F(addcarryx_u64)(out, &carry, (F(uint1))(x->t & 1), x->a[0], x->b[0]);
  out[1] = carry, show_words("addcarryx", "tab", out, 2);
  F(subborrowx_u64)(out, &carry, (F(uint1))(x->t & 1), x->a[0], x->b[0]);
  out[1] = carry, show_words("subborrowx", "tab", out, 2);
  F(mulx_u64)(out, out + 1, x->a[0], F(value_barrier_u64)(x->b[0])), show_words("mulx", "ab", out, 2);
}

static void exercise(test_case *x) {
  BINARY(mul, PLAIN, PLAIN, a, b);
  BINARY(add, PLAIN, PLAIN, a, b);
  BINARY(sub, PLAIN, PLAIN, a, b);
  UNARY(square, PLAIN, PLAIN, a);
  UNARY(opp, PLAIN, PLAIN, a);
  UNARY(to_montgomery, PLAIN, PLAIN, r);
  UNARY(from_montgomery, PLAIN, PLAIN, a);
  F(nonzero)(out, x->a), show_word("is_zero", "a", 1 ^ ((out[0] | (0 - out[0])) >> 63));
  invert(x->a), SHOW(inv, "a");
  select_and_bytes(x, "limbs_to_bytes", "copy");
  word_primitives(x);
}
#elif defined(STRATEGY_unsaturated)
static void exercise(test_case *x) {
  BINARY(carry_mul, PLAIN, PLAIN, A, B);
  UNARY(carry_square, PLAIN, PLAIN, A);
  UNARY(carry, PLAIN, PLAIN, A);
  BINARY(carry_add, PLAIN, PLAIN, a, b);
  BINARY(carry_sub, PLAIN, PLAIN, a, b);
  UNARY(carry_opp, PLAIN, PLAIN, a);
  UNARY(relax, PLAIN, PLAIN, a);
  F(add)(out, x->a, x->b), SHOW(add_lazy, "ab");
  PLACE(x->b), F(sub)(out, x->a, out), SHOW(sub_lazy, "ab");
  PLACE(x->a), F(opp)(out, out), SHOW(neg_lazy, "a");
#if BITS == 255
  UNARY(carry_scmul_121666, PLAIN, PLAIN, A);
#endif
  select_and_bytes(x, "to_bytes", "reduce");
}
#else
static void exercise(test_case *x) {
  BINARY(mul, PLAIN, PLAIN, A, B);
  UNARY(square, PLAIN, PLAIN, A);
  (void)show_word, (void)show_bytes, (void)out_bytes;
}
#endif

int main(void) {
  static test_case x;
  announce(F(implementation)());
  for (;;) {
    read_case(&x);
    exercise(&x);
  }
}
