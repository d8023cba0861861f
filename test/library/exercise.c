/* Calls every function of the default API on each case, in place too. See transcript.h. */

#include "transcript.h"

typedef F(fe) fe;
typedef F(lazy) lazy;

#define LAZY *(lazy *)(void *)

/* More than an inversion in place takes at once. */
#define BATCH 70

#define MUL_ADD(function, FROM, s, t, u, v)                                                              \
  F(function)(out, FROM x->s, FROM x->t, FROM x->u, FROM x->v), SHOW(function, #s #t #u #v);             \
  PLACE(x->s), F(function)(out, FROM out, FROM x->t, FROM x->u, FROM x->v), SHOW(function, #s #t #u #v); \
  PLACE(x->t), F(function)(out, FROM x->s, FROM out, FROM out, FROM x->v), SHOW(function, #s #t #t #v);  \
  PLACE(x->v), F(function)(out, FROM x->s, FROM x->t, FROM x->u, FROM out), SHOW(function, #s #t #u #v)

#define MUL_SMALL(function, FROM, u)                                  \
  F(function)(out, FROM x->u, (uint32_t)x->k), SHOW(function, #u "k"); \
  PLACE(x->u), F(function)(out, FROM out, (uint32_t)x->k), SHOW(function, #u "k")

static void arithmetic(test_case *x) {
  F(set_zero)(out), SHOW(set_zero, "-");
  F(set_one)(out), SHOW(set_one, "-");
  UNARY(copy, PLAIN, PLAIN, a);
  UNARY(neg, PLAIN, PLAIN, a);
  UNARY(square, PLAIN, PLAIN, a);
  UNARY(reduce, PLAIN, PLAIN, a);
  UNARY(to_montgomery, PLAIN, PLAIN, r);
  UNARY(from_montgomery, PLAIN, PLAIN, a);
  BINARY(add, PLAIN, PLAIN, a, b);
  BINARY(sub, PLAIN, PLAIN, a, b);
  BINARY(mul, PLAIN, PLAIN, a, b);
  MUL_ADD(mul_add, PLAIN, a, b, c, d);
  MUL_SMALL(mul_small, PLAIN, a);
  F(square_times)(out, x->a, 0), SHOW(square_times, "a0");
  PLACE(x->a), F(square_times)(out, out, 3), SHOW(square_times, "a3");
}

static void lazy_arithmetic(test_case *x) {
  UNARY(relax, LAZY, PLAIN, a);
  UNARY(neg_lazy, LAZY, PLAIN, a);
  BINARY(add_lazy, LAZY, PLAIN, a, b);
  BINARY(sub_lazy, LAZY, PLAIN, a, b);
  UNARY(carry, PLAIN, LAZY, A);
  UNARY(square_lazy, PLAIN, LAZY, A);
  BINARY(mul_lazy, PLAIN, LAZY, A, B);
  MUL_ADD(mul_add_lazy, LAZY, A, B, C, D);
  MUL_SMALL(mul_small_lazy, LAZY, A);
}

static void choices(test_case *x) {
  const int condition = (int)x->t;
  fe other;
  F(select)(out, condition, x->a, x->b), SHOW(select, "tab");
  PLACE(x->a), F(select)(out, condition, out, x->b), SHOW(select, "tab");
  PLACE(x->b), F(select)(out, condition, x->a, out), SHOW(select, "tab");
  PLACE(x->a), F(copy)(other, x->b), F(cswap)(condition, out, other), SHOW(cswap, "tab");
  show_words("cswap", "tba", other, LIMBS);
  PLACE(x->a), F(cswap)(condition, out, out), SHOW(cswap, "taa");
  show_word("is_zero", "a", (uint64_t)F(is_zero)(x->a));
  show_word("is_odd", "a", (uint64_t)F(is_odd)(x->a));
  show_word("equal", "ab", (uint64_t)F(equal)(x->a, x->b));
  F(reduce)(other, x->a);
  show_word("equal", "aa", (uint64_t)F(equal)(other, x->a));
#if defined(PLANT_BRANCH)
  if (F(is_zero)(x->a)) show_word("is_zero", "a", 1);
#elif defined(PLANT_ADDRESS)
  show_word("is_zero", "a", out[x->t & 1]);
#endif
}

#define ENCODINGS(from, to, is_canonical, checked, reduce)                        \
  F(from)(out, x->s), SHOW(from, "s");                                            \
  PLACE(x->s), F(from)(out, out_bytes), SHOW(from, "s");                          \
  F(to)(out_bytes, x->a), show_bytes(#to, "a", out_bytes, BYTES);                 \
  PLACE(x->a), F(to)(out_bytes, out), show_bytes(#to, "a", out_bytes, BYTES);     \
  show_word(#is_canonical, "s", (uint64_t)F(is_canonical)(x->s));                 \
  PLACE(x->s), show_word(#is_canonical, "s", (uint64_t)F(checked)(out, out_bytes)); \
  SHOW(checked, "s");                                                             \
  F(reduce)(out, x->m, x->length), SHOW(reduce, "m");                             \
  PLACE(x->m), F(reduce)(out, out_bytes, x->length), SHOW(reduce, "m")

static void encodings(test_case *x) {
  ENCODINGS(from_bytes, to_bytes, is_canonical, from_canonical_bytes, reduce_bytes);
  ENCODINGS(from_bytes_be, to_bytes_be, is_canonical_be, from_canonical_bytes_be, reduce_bytes_be);
  UNARY(reduce_wide, PLAIN, PLAIN, w);
}

static void powers(test_case *x) {
  UNARY(inv, PLAIN, PLAIN, a);
  UNARY(inv_by_power, PLAIN, PLAIN, a);
  show_word("is_square", "a", (uint64_t)F(sqrt)(out, x->a)), SHOW(sqrt, "a");
  F(square)(out, x->b), F(sqrt)(out, out), SHOW(sqrt, "bb");
}

static void batch(test_case *x, size_t count) {
  static const char *const letters[] = {"a", "b", "0", "c", "d"};
  const fe zero = {0};
  const uint64_t *const elements[] = {x->a, x->b, zero, x->c, x->d};
  fe given[BATCH], inverses[BATCH];
  for (size_t i = 0; i < BATCH; i++) F(copy)(given[i], elements[i % 5]);
  F(batch_inv)(inverses, given, count);
  F(batch_inv)(given, given, count);
  for (size_t i = 0; i < count; i++) show_words("batch_inv", letters[i % 5], inverses[i], LIMBS);
  for (size_t i = 0; i < BATCH; i++) show_words(i < count ? "batch_inv" : "copy", letters[i % 5], given[i], LIMBS);
}

int main(void) {
  static const size_t batch_sizes[] = {BATCH, 0, 1, 64, 65};
  static test_case x;
  announce(F(implementation)());
  for (size_t i = 0;; i++) {
    read_case(&x);
    arithmetic(&x);
    lazy_arithmetic(&x);
    choices(&x);
    encodings(&x);
    powers(&x);
    if (i % 8 == 0) batch(&x, batch_sizes[i / 8 % 5]);
  }
}
