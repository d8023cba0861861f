/*
 * p256: arithmetic modulo p = 2^256 - 2^224 + 2^192 + 2^96 - 1, in the montgomery representation (4 limbs).
 *
 * Written by Fieldsmith 0.1.0. Do not edit: `fieldsmith verify` certifies it again with p256.json.
 * Command: fieldsmith lib p256 --strategy montgomery --time 4s --seed 1 --other-time 0.1s
 * Tuned on: AMD EPYC
 * The assembly's ABI: System V AMD64; no frame pointer; may use the red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the ADX or the
 * baseline assembly. Everywhere else the portable C is used. To force one, define P256_FORCE_ADX,
 * P256_FORCE_BASELINE or P256_FORCE_PORTABLE, or for every field FIELDSMITH_FORCE_ADX and so on.
 *
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each ADX and baseline kernel, as this header compiles to it. The portable C is printed from word programs
 * proved to meet them; the printing, and the C around the kernels, are tested and not proved.
 *
 * p256_mul
 *   Promises: out * 2^256 = a * b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_square
 *   Promises: out * 2^256 = a * a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_mul_add
 *   Promises: out * 2^256 = a * b + c * d (mod p); out < p
 *   Requires: a < p; b < p; c < p; d < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a, b, c, d: input uint64_t[4]
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_mul_small
 *   Promises: out = k * a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_add
 *   Promises: out = a + b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_sub
 *   Promises: out = a - b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_neg
 *   Promises: out = -a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint64_t[4]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[1], at most 1
 *   a: input uint64_t[4]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = 0, then out = 1
 *   Requires: a < p; b < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_to_montgomery
 *   Promises: out = a * 2^256 (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_from_montgomery
 *   Promises: out * 2^256 = a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_from_bytes
 *   Promises: out = bytes * 2^256 (mod p); out < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_to_bytes
 *   Promises: bytes * 2^256 = a (mod p); bytes < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_is_canonical
 *   Promises:
 *     if bytes < 2^256 - 2^224 + 2^192 + 2^96 - 1, then out = 1
 *     if 2^256 - 2^224 + 2^192 + 2^96 - 1 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_from_bytes_be
 *   Promises: out = bytes * 2^256 (mod p); out < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_to_bytes_be
 *   Promises: bytes * 2^256 = a (mod p); bytes < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_is_canonical_be
 *   Promises:
 *     if bytes < 2^256 - 2^224 + 2^192 + 2^96 - 1, then out = 1
 *     if 2^256 - 2^224 + 2^192 + 2^96 - 1 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_reduce_wide
 *   Promises: out = x * 2^256 (mod p); out < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   x: input uint64_t[8]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[7]*2^448
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 */

#if !defined(FIELDSMITH_P256_H)
#define FIELDSMITH_P256_H 0x34aca49f6d58

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
#define P256_LOCAL static __inline__ __attribute__((unused))
#else
#define P256_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define P256_INLINE P256_LOCAL __attribute__((always_inline))
#else
#define P256_INLINE P256_LOCAL
#endif

/* The size of p in bits, bytes and 64-bit words, and the limbs of an element. */
#define P256_BITS 256
#define P256_BYTES 32
#define P256_WORDS 4
#define P256_LIMBS 4

/* An element. Its limbs need not be unique: compare with p256_equal. */
typedef uint64_t p256_fe[P256_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  uint64_t limbs[P256_LIMBS];
} p256_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define P256_CONST const
#else
#define P256_CONST
#endif

/* out = a. */
P256_LOCAL void p256_copy(p256_fe out, const p256_fe a);

/* out = 0. */
P256_LOCAL void p256_set_zero(p256_fe out);

/* out = 1. */
P256_LOCAL void p256_set_one(p256_fe out);

/* out = a + b. */
P256_LOCAL void p256_add(p256_fe out, const p256_fe a, const p256_fe b);

/* out = a - b. */
P256_LOCAL void p256_sub(p256_fe out, const p256_fe a, const p256_fe b);

/* out = -a. */
P256_LOCAL void p256_neg(p256_fe out, const p256_fe a);

/* out = a * b. */
P256_LOCAL void p256_mul(p256_fe out, const p256_fe a, const p256_fe b);

/* out = a * a. */
P256_LOCAL void p256_square(p256_fe out, const p256_fe a);

/* out = a * b + c * d, with one reduction. */
P256_LOCAL void p256_mul_add(p256_fe out, const p256_fe a, const p256_fe b, const p256_fe c, const p256_fe d);

/* out = k * a. */
P256_LOCAL void p256_mul_small(p256_fe out, const p256_fe a, uint32_t k);

/* out = a, in the one form whose limbs are those of a number below p. */
P256_LOCAL void p256_reduce(p256_fe out, const p256_fe a);

/* out = condition ? otherwise : if_zero. */
P256_LOCAL void p256_select(p256_fe out, int condition, const p256_fe if_zero, const p256_fe otherwise);

/* Swaps a and b unless condition is zero. */
P256_LOCAL void p256_cswap(int condition, p256_fe a, p256_fe b);

/* 1 if a is zero, and else 0. */
P256_LOCAL int p256_is_zero(const p256_fe a);

/* 1 if a and b are the same element, and else 0. */
P256_LOCAL int p256_equal(const p256_fe a, const p256_fe b);

/* The lowest bit of a, as a number below p. */
P256_LOCAL int p256_is_odd(const p256_fe a);

/* out = a^(2^count). */
P256_LOCAL void p256_square_times(p256_fe out, const p256_fe a, size_t count);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
P256_LOCAL void p256_inv(p256_fe out, const p256_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
P256_LOCAL void p256_batch_inv(p256_fe *out, P256_CONST p256_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
P256_LOCAL int p256_sqrt(p256_fe out, const p256_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
P256_LOCAL void p256_from_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Writes a as a little-endian number below p. */
P256_LOCAL void p256_to_bytes(uint8_t bytes[P256_BYTES], const p256_fe a);

/* 1 if the little-endian number is below p, and else 0. */
P256_LOCAL int p256_is_canonical(const uint8_t bytes[P256_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
P256_LOCAL int p256_from_canonical_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
P256_LOCAL void p256_from_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Writes a as a big-endian number below p. */
P256_LOCAL void p256_to_bytes_be(uint8_t bytes[P256_BYTES], const p256_fe a);

/* 1 if the big-endian number is below p, and else 0. */
P256_LOCAL int p256_is_canonical_be(const uint8_t bytes[P256_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
P256_LOCAL int p256_from_canonical_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Reduces any double-width number, given least significant word first. */
P256_LOCAL void p256_reduce_wide(p256_fe out, const uint64_t x[2 * P256_WORDS]);

/* Reduces a little-endian number of any length, such as a hash. */
P256_LOCAL void p256_reduce_bytes(p256_fe out, const uint8_t *bytes, size_t length);

/* Reduces a big-endian number of any length, such as a hash. */
P256_LOCAL void p256_reduce_bytes_be(p256_fe out, const uint8_t *bytes, size_t length);

/* The element for the number below p that has the limbs a. */
P256_LOCAL void p256_to_montgomery(p256_fe out, const uint64_t a[P256_LIMBS]);

/* The limbs of the number below p that a stands for. */
P256_LOCAL void p256_from_montgomery(uint64_t out[P256_LIMBS], const p256_fe a);

/* out = a + b. */
P256_LOCAL void p256_add_lazy(p256_lazy out, const p256_fe a, const p256_fe b);

/* out = a - b. */
P256_LOCAL void p256_sub_lazy(p256_lazy out, const p256_fe a, const p256_fe b);

/* out = -a. */
P256_LOCAL void p256_neg_lazy(p256_lazy out, const p256_fe a);

/* out = a. */
P256_LOCAL void p256_relax(p256_lazy out, const p256_fe a);

/* out = a, reduced to an element. */
P256_LOCAL void p256_carry(p256_fe out, const p256_lazy a);

/* out = a * b. */
P256_LOCAL void p256_mul_lazy(p256_fe out, const p256_lazy a, const p256_lazy b);

/* out = a * a. */
P256_LOCAL void p256_square_lazy(p256_fe out, const p256_lazy a);

/* out = a * b + c * d. */
P256_LOCAL void p256_mul_add_lazy(
    p256_fe out, const p256_lazy a, const p256_lazy b, const p256_lazy c, const p256_lazy d);

/* out = k * a. */
P256_LOCAL void p256_mul_small_lazy(p256_fe out, const p256_lazy a, uint32_t k);

/* The implementation in use: "adx", "baseline" or "portable". */
P256_LOCAL const char *p256_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(P256_FORCE_ADX) + defined(P256_FORCE_BASELINE) + defined(P256_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_ADX) + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(P256_FORCE_ADX)
#define P256_USE_ADX
#elif defined(P256_FORCE_BASELINE)
#define P256_USE_BASELINE
#elif defined(P256_FORCE_PORTABLE)
#define P256_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_ADX)
#define P256_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define P256_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define P256_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define P256_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(FIELDSMITH_EXTERNAL_ASSEMBLY))
#if defined(P256_USE_ADX) || defined(P256_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define P256_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
P256_INLINE uint64_t p256_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
P256_INLINE uint64_t p256_mask(uint64_t bit) {
  return p256_barrier(0 - bit);
}

#if defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define P256_HAS_INT128
__extension__ typedef unsigned __int128 p256_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define P256_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define P256_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
P256_INLINE uint64_t p256_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(P256_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(P256_HAS_INT128)
  const p256_double_word sum = (p256_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = a + b + carry;
  *carry_out = ((a & b) | ((a | b) & ~sum)) >> 63;
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
P256_INLINE uint64_t p256_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(P256_SBB)
  unsigned long long difference;
  *borrow_out = P256_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = a - b - borrow;
  *borrow_out = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
#endif
}

/* The low word of a * b. */
P256_INLINE uint64_t p256_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(P256_HAS_INT128)
  const p256_double_word product = (p256_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  const uint64_t low = a0 * b0;
  const uint64_t first = a1 * b0 + (low >> 32);
  const uint64_t second = a0 * b1 + (uint32_t)first;
  *high = a1 * b1 + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

#if defined(P256_USE_PORTABLE)

P256_LOCAL void p256_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], b[0]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, a[0], b[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, h0, x1);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, a[1], b[0]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x2, x4);
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, c5, x3, h4);
  const uint64_t x7 = p256_barrier(c6);
  uint64_t h8; const uint64_t x8 = p256_mulx(&h8, a[0], b[2]);
  uint64_t c9; const uint64_t x9 = p256_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = p256_adc(&c10, c9, x7, h8);
  const uint64_t x11 = p256_barrier(c10);
  uint64_t h12; const uint64_t x12 = p256_mulx(&h12, a[1], b[1]);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x9, x12);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, c13, x10, h12);
  const uint64_t x15 = p256_barrier(c14);
  const uint64_t x16 = x11 + x15;
  uint64_t h17; const uint64_t x17 = p256_mulx(&h17, a[2], b[0]);
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x13, x17);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, c18, x14, h17);
  const uint64_t x20 = x16 + c19;
  uint64_t h21; const uint64_t x21 = p256_mulx(&h21, a[0], b[3]);
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, 0, x19, x21);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, c22, x20, h21);
  uint64_t h24; const uint64_t x24 = p256_mulx(&h24, a[1], b[2]);
  uint64_t c25; const uint64_t x25 = p256_adc(&c25, 0, x22, x24);
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, c25, x23, h24);
  const uint64_t x27 = p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = p256_mulx(&h28, a[2], b[1]);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x25, x28);
  uint64_t c30; const uint64_t x30 = p256_adc(&c30, c29, x26, h28);
  const uint64_t x31 = p256_barrier(c30);
  const uint64_t x32 = x27 + x31;
  uint64_t h33; const uint64_t x33 = p256_mulx(&h33, a[3], b[0]);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, 0, x29, x33);
  uint64_t c35; const uint64_t x35 = p256_adc(&c35, c34, x30, h33);
  const uint64_t x36 = x32 + c35;
  uint64_t h37; const uint64_t x37 = p256_mulx(&h37, a[1], b[3]);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x35, x37);
  uint64_t c39; const uint64_t x39 = p256_adc(&c39, c38, x36, h37);
  uint64_t h40; const uint64_t x40 = p256_mulx(&h40, a[2], b[2]);
  uint64_t c41; const uint64_t x41 = p256_adc(&c41, 0, x38, x40);
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, c41, x39, h40);
  const uint64_t x43 = p256_barrier(c42);
  uint64_t h44; const uint64_t x44 = p256_mulx(&h44, a[3], b[1]);
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x41, x44);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, c45, x42, h44);
  const uint64_t x47 = p256_barrier(c46);
  const uint64_t x48 = x43 + x47;
  uint64_t h49; const uint64_t x49 = p256_mulx(&h49, a[2], b[3]);
  uint64_t c50; const uint64_t x50 = p256_adc(&c50, 0, x46, x49);
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, c50, x48, h49);
  uint64_t h52; const uint64_t x52 = p256_mulx(&h52, a[3], b[2]);
  uint64_t c53; const uint64_t x53 = p256_adc(&c53, 0, x50, x52);
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, c53, x51, h52);
  const uint64_t x55 = p256_barrier(c54);
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, a[3], b[3]);
  uint64_t c57; const uint64_t x57 = p256_adc(&c57, 0, x54, x56);
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, c57, x55, h56);
  uint64_t h59; const uint64_t x59 = p256_mulx(&h59, x0, UINT64_C(0x100000000));
  uint64_t c60; const uint64_t x60 = p256_adc(&c60, 0, x59, x5);
  const uint64_t x61 = h59 + c60;
  uint64_t c62; const uint64_t x62 = p256_adc(&c62, 0, x18, x61);
  const uint64_t x63 = p256_barrier(c62);
  uint64_t h64; const uint64_t x64 = p256_mulx(&h64, x0, UINT64_C(0xffffffff00000001));
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, 0, x64, x34);
  const uint64_t x66 = h64 + c65;
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x65, x63);
  const uint64_t x68 = x66 + c67;
  uint64_t h69; const uint64_t x69 = p256_mulx(&h69, x60, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, 0, x69, x62);
  const uint64_t x71 = h69 + c70;
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x67, x71);
  const uint64_t x73 = p256_barrier(c72);
  uint64_t h74; const uint64_t x74 = p256_mulx(&h74, x60, UINT64_C(0xffffffff00000001));
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, 0, x74, x68);
  const uint64_t x76 = h74 + c75;
  uint64_t c77; const uint64_t x77 = p256_adc(&c77, 0, x75, x73);
  const uint64_t x78 = x76 + c77;
  uint64_t h79; const uint64_t x79 = p256_mulx(&h79, x70, UINT64_C(0x100000000));
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x79, x72);
  const uint64_t x81 = h79 + c80;
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, 0, x77, x81);
  const uint64_t x83 = p256_barrier(c82);
  uint64_t h84; const uint64_t x84 = p256_mulx(&h84, x70, UINT64_C(0xffffffff00000001));
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, 0, x84, x78);
  const uint64_t x86 = h84 + c85;
  uint64_t c87; const uint64_t x87 = p256_adc(&c87, 0, x85, x83);
  const uint64_t x88 = x86 + c87;
  uint64_t h89; const uint64_t x89 = p256_mulx(&h89, x80, UINT64_C(0x100000000));
  uint64_t c90; const uint64_t x90 = p256_adc(&c90, 0, x89, x82);
  const uint64_t x91 = h89 + c90;
  uint64_t c92; const uint64_t x92 = p256_adc(&c92, 0, x87, x91);
  const uint64_t x93 = p256_barrier(c92);
  uint64_t h94; const uint64_t x94 = p256_mulx(&h94, x80, UINT64_C(0xffffffff00000001));
  uint64_t c95; const uint64_t x95 = p256_adc(&c95, 0, x94, x88);
  const uint64_t x96 = h94 + c95;
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, 0, x95, x93);
  const uint64_t x98 = x96 + c97;
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, 0, x45, 1);
  uint64_t c100; const uint64_t x100 = p256_adc(&c100, c99, x53, UINT64_C(0xffffffff00000000));
  uint64_t c101; const uint64_t x101 = p256_adc(&c101, c100, x57, UINT64_C(0xffffffffffffffff));
  uint64_t c102; const uint64_t x102 = p256_adc(&c102, c101, x58, UINT64_C(0xfffffffe));
  uint64_t c103; const uint64_t x103 = p256_adc(&c103, 0, x45, x90);
  uint64_t c104; const uint64_t x104 = p256_adc(&c104, c103, x53, x92);
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, c104, x57, x97);
  uint64_t c106; const uint64_t x106 = p256_adc(&c106, c105, x58, x98);
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x99, x90);
  uint64_t c108; const uint64_t x108 = p256_adc(&c108, c107, x100, x92);
  uint64_t c109; const uint64_t x109 = p256_adc(&c109, c108, x101, x97);
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, c109, x102, x98);
  const uint64_t m111 = p256_mask(c110);
  const uint64_t x112 = x103 ^ (m111 & (x103 ^ x107));
  const uint64_t x113 = x104 ^ (m111 & (x104 ^ x108));
  const uint64_t x114 = x105 ^ (m111 & (x105 ^ x109));
  const uint64_t x115 = x106 ^ (m111 & (x106 ^ x110));
  out[0] = x112;
  out[1] = x113;
  out[2] = x114;
  out[3] = x115;
}

P256_LOCAL void p256_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = h15 + c16;
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = p256_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, c22, x17, x17);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, a[0], a[0]);
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x18, h25);
  const uint64_t x27 = p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = p256_mulx(&h28, a[1], a[1]);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x28, x19);
  const uint64_t x30 = h28 + c29;
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, a[2], a[2]);
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = p256_mulx(&h42, a[3], a[3]);
  uint64_t c43; const uint64_t x43 = p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = h42 + c43;
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = x24 + x46;
  uint64_t h48; const uint64_t x48 = p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = p256_adc(&c49, 0, x48, x26);
  const uint64_t x50 = h48 + c49;
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, 0, x31, x50);
  const uint64_t x52 = p256_barrier(c51);
  uint64_t h53; const uint64_t x53 = p256_mulx(&h53, x25, UINT64_C(0xffffffff00000001));
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, 0, x53, x33);
  const uint64_t x55 = h53 + c54;
  uint64_t c56; const uint64_t x56 = p256_adc(&c56, 0, x54, x52);
  const uint64_t x57 = x55 + c56;
  uint64_t h58; const uint64_t x58 = p256_mulx(&h58, x49, UINT64_C(0x100000000));
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, 0, x58, x51);
  const uint64_t x60 = h58 + c59;
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x56, x60);
  const uint64_t x62 = p256_barrier(c61);
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, x49, UINT64_C(0xffffffff00000001));
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x63, x57);
  const uint64_t x65 = h63 + c64;
  uint64_t c66; const uint64_t x66 = p256_adc(&c66, 0, x64, x62);
  const uint64_t x67 = x65 + c66;
  uint64_t h68; const uint64_t x68 = p256_mulx(&h68, x59, UINT64_C(0x100000000));
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x68, x61);
  const uint64_t x70 = h68 + c69;
  uint64_t c71; const uint64_t x71 = p256_adc(&c71, 0, x66, x70);
  const uint64_t x72 = p256_barrier(c71);
  uint64_t h73; const uint64_t x73 = p256_mulx(&h73, x59, UINT64_C(0xffffffff00000001));
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, 0, x73, x67);
  const uint64_t x75 = h73 + c74;
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x74, x72);
  const uint64_t x77 = x75 + c76;
  uint64_t h78; const uint64_t x78 = p256_mulx(&h78, x69, UINT64_C(0x100000000));
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, 0, x78, x71);
  const uint64_t x80 = h78 + c79;
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, 0, x76, x80);
  const uint64_t x82 = p256_barrier(c81);
  uint64_t h83; const uint64_t x83 = p256_mulx(&h83, x69, UINT64_C(0xffffffff00000001));
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x83, x77);
  const uint64_t x85 = h83 + c84;
  uint64_t c86; const uint64_t x86 = p256_adc(&c86, 0, x84, x82);
  const uint64_t x87 = x85 + c86;
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x38, 1);
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, c88, x40, UINT64_C(0xffffffff00000000));
  uint64_t c90; const uint64_t x90 = p256_adc(&c90, c89, x45, UINT64_C(0xffffffffffffffff));
  uint64_t c91; const uint64_t x91 = p256_adc(&c91, c90, x47, UINT64_C(0xfffffffe));
  uint64_t c92; const uint64_t x92 = p256_adc(&c92, 0, x38, x79);
  uint64_t c93; const uint64_t x93 = p256_adc(&c93, c92, x40, x81);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, c93, x45, x86);
  uint64_t c95; const uint64_t x95 = p256_adc(&c95, c94, x47, x87);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, 0, x88, x79);
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, c96, x89, x81);
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, c97, x90, x86);
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, c98, x91, x87);
  const uint64_t m100 = p256_mask(c99);
  const uint64_t x101 = x92 ^ (m100 & (x92 ^ x96));
  const uint64_t x102 = x93 ^ (m100 & (x93 ^ x97));
  const uint64_t x103 = x94 ^ (m100 & (x94 ^ x98));
  const uint64_t x104 = x95 ^ (m100 & (x95 ^ x99));
  out[0] = x101;
  out[1] = x102;
  out[2] = x103;
  out[3] = x104;
}

P256_LOCAL void p256_mul_add_portable(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], b[0]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, a[0], b[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, h0, x1);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, a[1], b[0]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x2, x4);
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, c5, x3, h4);
  const uint64_t x7 = p256_barrier(c6);
  uint64_t h8; const uint64_t x8 = p256_mulx(&h8, a[0], b[2]);
  uint64_t c9; const uint64_t x9 = p256_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = p256_adc(&c10, c9, x7, h8);
  const uint64_t x11 = p256_barrier(c10);
  uint64_t h12; const uint64_t x12 = p256_mulx(&h12, a[1], b[1]);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x9, x12);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, c13, x10, h12);
  const uint64_t x15 = p256_barrier(c14);
  const uint64_t x16 = x11 + x15;
  uint64_t h17; const uint64_t x17 = p256_mulx(&h17, a[2], b[0]);
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x13, x17);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, c18, x14, h17);
  const uint64_t x20 = x16 + c19;
  uint64_t h21; const uint64_t x21 = p256_mulx(&h21, a[0], b[3]);
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, 0, x19, x21);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, c22, x20, h21);
  uint64_t h24; const uint64_t x24 = p256_mulx(&h24, a[1], b[2]);
  uint64_t c25; const uint64_t x25 = p256_adc(&c25, 0, x22, x24);
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, c25, x23, h24);
  const uint64_t x27 = p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = p256_mulx(&h28, a[2], b[1]);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x25, x28);
  uint64_t c30; const uint64_t x30 = p256_adc(&c30, c29, x26, h28);
  const uint64_t x31 = p256_barrier(c30);
  const uint64_t x32 = x27 + x31;
  uint64_t h33; const uint64_t x33 = p256_mulx(&h33, a[3], b[0]);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, 0, x29, x33);
  uint64_t c35; const uint64_t x35 = p256_adc(&c35, c34, x30, h33);
  const uint64_t x36 = x32 + c35;
  uint64_t h37; const uint64_t x37 = p256_mulx(&h37, a[1], b[3]);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x35, x37);
  uint64_t c39; const uint64_t x39 = p256_adc(&c39, c38, x36, h37);
  uint64_t h40; const uint64_t x40 = p256_mulx(&h40, a[2], b[2]);
  uint64_t c41; const uint64_t x41 = p256_adc(&c41, 0, x38, x40);
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, c41, x39, h40);
  const uint64_t x43 = p256_barrier(c42);
  uint64_t h44; const uint64_t x44 = p256_mulx(&h44, a[3], b[1]);
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x41, x44);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, c45, x42, h44);
  const uint64_t x47 = p256_barrier(c46);
  const uint64_t x48 = x43 + x47;
  uint64_t h49; const uint64_t x49 = p256_mulx(&h49, a[2], b[3]);
  uint64_t c50; const uint64_t x50 = p256_adc(&c50, 0, x46, x49);
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, c50, x48, h49);
  uint64_t h52; const uint64_t x52 = p256_mulx(&h52, a[3], b[2]);
  uint64_t c53; const uint64_t x53 = p256_adc(&c53, 0, x50, x52);
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, c53, x51, h52);
  const uint64_t x55 = p256_barrier(c54);
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, a[3], b[3]);
  uint64_t c57; const uint64_t x57 = p256_adc(&c57, 0, x54, x56);
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, c57, x55, h56);
  uint64_t h59; const uint64_t x59 = p256_mulx(&h59, c[0], d[0]);
  uint64_t h60; const uint64_t x60 = p256_mulx(&h60, c[0], d[1]);
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, h59, x60);
  const uint64_t x62 = h60 + c61;
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, c[1], d[0]);
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x61, x63);
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, c64, x62, h63);
  const uint64_t x66 = p256_barrier(c65);
  uint64_t h67; const uint64_t x67 = p256_mulx(&h67, c[0], d[2]);
  uint64_t c68; const uint64_t x68 = p256_adc(&c68, 0, x65, x67);
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, c68, x66, h67);
  const uint64_t x70 = p256_barrier(c69);
  uint64_t h71; const uint64_t x71 = p256_mulx(&h71, c[1], d[1]);
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x68, x71);
  uint64_t c73; const uint64_t x73 = p256_adc(&c73, c72, x69, h71);
  const uint64_t x74 = p256_barrier(c73);
  const uint64_t x75 = x70 + x74;
  uint64_t h76; const uint64_t x76 = p256_mulx(&h76, c[2], d[0]);
  uint64_t c77; const uint64_t x77 = p256_adc(&c77, 0, x72, x76);
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, c77, x73, h76);
  const uint64_t x79 = x75 + c78;
  uint64_t h80; const uint64_t x80 = p256_mulx(&h80, c[0], d[3]);
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, 0, x78, x80);
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, c81, x79, h80);
  uint64_t h83; const uint64_t x83 = p256_mulx(&h83, c[1], d[2]);
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x81, x83);
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, c84, x82, h83);
  const uint64_t x86 = p256_barrier(c85);
  uint64_t h87; const uint64_t x87 = p256_mulx(&h87, c[2], d[1]);
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x84, x87);
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, c88, x85, h87);
  const uint64_t x90 = p256_barrier(c89);
  const uint64_t x91 = x86 + x90;
  uint64_t h92; const uint64_t x92 = p256_mulx(&h92, c[3], d[0]);
  uint64_t c93; const uint64_t x93 = p256_adc(&c93, 0, x88, x92);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, c93, x89, h92);
  const uint64_t x95 = x91 + c94;
  uint64_t h96; const uint64_t x96 = p256_mulx(&h96, c[1], d[3]);
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, 0, x94, x96);
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, c97, x95, h96);
  uint64_t h99; const uint64_t x99 = p256_mulx(&h99, c[2], d[2]);
  uint64_t c100; const uint64_t x100 = p256_adc(&c100, 0, x97, x99);
  uint64_t c101; const uint64_t x101 = p256_adc(&c101, c100, x98, h99);
  const uint64_t x102 = p256_barrier(c101);
  uint64_t h103; const uint64_t x103 = p256_mulx(&h103, c[3], d[1]);
  uint64_t c104; const uint64_t x104 = p256_adc(&c104, 0, x100, x103);
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, c104, x101, h103);
  const uint64_t x106 = p256_barrier(c105);
  const uint64_t x107 = x102 + x106;
  uint64_t h108; const uint64_t x108 = p256_mulx(&h108, c[2], d[3]);
  uint64_t c109; const uint64_t x109 = p256_adc(&c109, 0, x105, x108);
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, c109, x107, h108);
  uint64_t h111; const uint64_t x111 = p256_mulx(&h111, c[3], d[2]);
  uint64_t c112; const uint64_t x112 = p256_adc(&c112, 0, x109, x111);
  uint64_t c113; const uint64_t x113 = p256_adc(&c113, c112, x110, h111);
  const uint64_t x114 = p256_barrier(c113);
  uint64_t h115; const uint64_t x115 = p256_mulx(&h115, c[3], d[3]);
  uint64_t c116; const uint64_t x116 = p256_adc(&c116, 0, x113, x115);
  uint64_t c117; const uint64_t x117 = p256_adc(&c117, c116, x114, h115);
  uint64_t c118; const uint64_t x118 = p256_adc(&c118, 0, x0, x59);
  uint64_t c119; const uint64_t x119 = p256_adc(&c119, c118, x5, x64);
  uint64_t c120; const uint64_t x120 = p256_adc(&c120, c119, x18, x77);
  uint64_t c121; const uint64_t x121 = p256_adc(&c121, c120, x34, x93);
  uint64_t c122; const uint64_t x122 = p256_adc(&c122, c121, x45, x104);
  uint64_t c123; const uint64_t x123 = p256_adc(&c123, c122, x53, x112);
  uint64_t c124; const uint64_t x124 = p256_adc(&c124, c123, x57, x116);
  uint64_t c125; const uint64_t x125 = p256_adc(&c125, c124, x58, x117);
  const uint64_t x126 = p256_barrier(c125);
  uint64_t h127; const uint64_t x127 = p256_mulx(&h127, x118, UINT64_C(0x100000000));
  uint64_t c128; const uint64_t x128 = p256_adc(&c128, 0, x127, x119);
  const uint64_t x129 = h127 + c128;
  uint64_t c130; const uint64_t x130 = p256_adc(&c130, 0, x120, x129);
  const uint64_t x131 = p256_barrier(c130);
  uint64_t h132; const uint64_t x132 = p256_mulx(&h132, x118, UINT64_C(0xffffffff00000001));
  uint64_t c133; const uint64_t x133 = p256_adc(&c133, 0, x132, x121);
  const uint64_t x134 = h132 + c133;
  uint64_t c135; const uint64_t x135 = p256_adc(&c135, 0, x133, x131);
  const uint64_t x136 = x134 + c135;
  uint64_t h137; const uint64_t x137 = p256_mulx(&h137, x128, UINT64_C(0x100000000));
  uint64_t c138; const uint64_t x138 = p256_adc(&c138, 0, x137, x130);
  const uint64_t x139 = h137 + c138;
  uint64_t c140; const uint64_t x140 = p256_adc(&c140, 0, x135, x139);
  const uint64_t x141 = p256_barrier(c140);
  uint64_t h142; const uint64_t x142 = p256_mulx(&h142, x128, UINT64_C(0xffffffff00000001));
  uint64_t c143; const uint64_t x143 = p256_adc(&c143, 0, x142, x136);
  const uint64_t x144 = h142 + c143;
  uint64_t c145; const uint64_t x145 = p256_adc(&c145, 0, x143, x141);
  const uint64_t x146 = x144 + c145;
  uint64_t h147; const uint64_t x147 = p256_mulx(&h147, x138, UINT64_C(0x100000000));
  uint64_t c148; const uint64_t x148 = p256_adc(&c148, 0, x147, x140);
  const uint64_t x149 = h147 + c148;
  uint64_t c150; const uint64_t x150 = p256_adc(&c150, 0, x145, x149);
  const uint64_t x151 = p256_barrier(c150);
  uint64_t h152; const uint64_t x152 = p256_mulx(&h152, x138, UINT64_C(0xffffffff00000001));
  uint64_t c153; const uint64_t x153 = p256_adc(&c153, 0, x152, x146);
  const uint64_t x154 = h152 + c153;
  uint64_t c155; const uint64_t x155 = p256_adc(&c155, 0, x153, x151);
  const uint64_t x156 = x154 + c155;
  uint64_t h157; const uint64_t x157 = p256_mulx(&h157, x148, UINT64_C(0x100000000));
  uint64_t c158; const uint64_t x158 = p256_adc(&c158, 0, x157, x150);
  const uint64_t x159 = h157 + c158;
  uint64_t c160; const uint64_t x160 = p256_adc(&c160, 0, x155, x159);
  const uint64_t x161 = p256_barrier(c160);
  uint64_t h162; const uint64_t x162 = p256_mulx(&h162, x148, UINT64_C(0xffffffff00000001));
  uint64_t c163; const uint64_t x163 = p256_adc(&c163, 0, x162, x156);
  const uint64_t x164 = h162 + c163;
  uint64_t c165; const uint64_t x165 = p256_adc(&c165, 0, x163, x161);
  const uint64_t x166 = x164 + c165;
  uint64_t c167; const uint64_t x167 = p256_adc(&c167, 0, x122, x158);
  uint64_t c168; const uint64_t x168 = p256_adc(&c168, c167, x123, x160);
  uint64_t c169; const uint64_t x169 = p256_adc(&c169, c168, x124, x165);
  uint64_t c170; const uint64_t x170 = p256_adc(&c170, c169, x125, x166);
  const uint64_t x171 = p256_barrier(c170);
  const uint64_t x172 = x126 + x171;
  uint64_t c173; const uint64_t x173 = p256_sbb(&c173, 0, x167, UINT64_C(0xffffffffffffffff));
  uint64_t c174; const uint64_t x174 = p256_sbb(&c174, c173, x168, UINT64_C(0xffffffff));
  uint64_t c175; const uint64_t x175 = p256_sbb(&c175, c174, x169, 0);
  uint64_t c176; const uint64_t x176 = p256_sbb(&c176, c175, x170, UINT64_C(0xffffffff00000001));
  uint64_t c177; const uint64_t x177 = p256_sbb(&c177, c176, x172, 0);
  const uint64_t m178 = p256_mask(c177);
  const uint64_t x179 = x173 ^ (m178 & (x173 ^ x167));
  const uint64_t x180 = x174 ^ (m178 & (x174 ^ x168));
  const uint64_t x181 = x175 ^ (m178 & (x175 ^ x169));
  const uint64_t x182 = x176 ^ (m178 & (x176 ^ x170));
  const uint64_t x183 = x177 ^ (m178 & (x177 ^ x172));
  uint64_t c184; const uint64_t x184 = p256_sbb(&c184, 0, x179, UINT64_C(0xffffffffffffffff));
  uint64_t c185; const uint64_t x185 = p256_sbb(&c185, c184, x180, UINT64_C(0xffffffff));
  uint64_t c186; const uint64_t x186 = p256_sbb(&c186, c185, x181, 0);
  uint64_t c187; const uint64_t x187 = p256_sbb(&c187, c186, x182, UINT64_C(0xffffffff00000001));
  uint64_t c188; (void)p256_sbb(&c188, c187, x183, 0);
  const uint64_t m189 = p256_mask(c188);
  const uint64_t x190 = x184 ^ (m189 & (x184 ^ x179));
  const uint64_t x191 = x185 ^ (m189 & (x185 ^ x180));
  const uint64_t x192 = x186 ^ (m189 & (x186 ^ x181));
  const uint64_t x193 = x187 ^ (m189 & (x187 ^ x182));
  out[0] = x190;
  out[1] = x191;
  out[2] = x192;
  out[3] = x193;
}

P256_LOCAL void p256_mul_small_portable(uint64_t out[4], const uint64_t a[4], uint32_t k) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, (uint64_t)k, a[0]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, (uint64_t)k, a[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, (uint64_t)k, a[2]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, (uint64_t)k, a[3]);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = h7 + c8;
  const uint64_t x10 = (x8 >> 34) | (x9 << 30);
  uint64_t h11; (void)p256_mulx(&h11, x10, UINT64_C(0x400000003));
  uint64_t h12; const uint64_t x12 = p256_mulx(&h12, h11, UINT64_C(0xffffffffffffffff));
  const uint64_t x13 = h11 * UINT64_C(0xffffffff);
  const uint64_t x14 = x13 + h12;
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, h11, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_sbb(&c16, 0, x0, x12);
  uint64_t c17; const uint64_t x17 = p256_sbb(&c17, c16, x2, x14);
  uint64_t c18; const uint64_t x18 = p256_sbb(&c18, c17, x5, 0);
  uint64_t c19; const uint64_t x19 = p256_sbb(&c19, c18, x8, x15);
  uint64_t c20; const uint64_t x20 = p256_sbb(&c20, c19, x9, h15);
  uint64_t c21; const uint64_t x21 = p256_sbb(&c21, 0, x16, UINT64_C(0xffffffffffffffff));
  uint64_t c22; const uint64_t x22 = p256_sbb(&c22, c21, x17, UINT64_C(0xffffffff));
  uint64_t c23; const uint64_t x23 = p256_sbb(&c23, c22, x18, 0);
  uint64_t c24; const uint64_t x24 = p256_sbb(&c24, c23, x19, UINT64_C(0xffffffff00000001));
  uint64_t c25; (void)p256_sbb(&c25, c24, x20, 0);
  const uint64_t m26 = p256_mask(c25);
  const uint64_t x27 = x21 ^ (m26 & (x21 ^ x16));
  const uint64_t x28 = x22 ^ (m26 & (x22 ^ x17));
  const uint64_t x29 = x23 ^ (m26 & (x23 ^ x18));
  const uint64_t x30 = x24 ^ (m26 & (x24 ^ x19));
  out[0] = x27;
  out[1] = x28;
  out[2] = x29;
  out[3] = x30;
}

P256_LOCAL void p256_add_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_adc(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, c2, a[3], b[3]);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t c5; const uint64_t x5 = p256_sbb(&c5, 0, x0, UINT64_C(0xffffffffffffffff));
  uint64_t c6; const uint64_t x6 = p256_sbb(&c6, c5, x1, UINT64_C(0xffffffff));
  uint64_t c7; const uint64_t x7 = p256_sbb(&c7, c6, x2, 0);
  uint64_t c8; const uint64_t x8 = p256_sbb(&c8, c7, x3, UINT64_C(0xffffffff00000001));
  const uint64_t x9 = p256_barrier(c8);
  uint64_t c10; (void)p256_sbb(&c10, x9, x4, 0);
  const uint64_t m11 = p256_mask(c10);
  const uint64_t x12 = x5 ^ (m11 & (x5 ^ x0));
  const uint64_t x13 = x6 ^ (m11 & (x6 ^ x1));
  const uint64_t x14 = x7 ^ (m11 & (x7 ^ x2));
  const uint64_t x15 = x8 ^ (m11 & (x8 ^ x3));
  out[0] = x12;
  out[1] = x13;
  out[2] = x14;
  out[3] = x15;
}

P256_LOCAL void p256_sub_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t c5; const uint64_t x5 = p256_sbb(&c5, x4, 0, 0);
  const uint64_t x6 = x5 & UINT64_C(0xffffffff);
  const uint64_t x7 = x5 & UINT64_C(0xffffffff00000001);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x0, x5);
  uint64_t c9; const uint64_t x9 = p256_adc(&c9, c8, x1, x6);
  uint64_t c10; const uint64_t x10 = p256_adc(&c10, c9, x2, 0);
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, c10, x3, x7);
  out[0] = x8;
  out[1] = x9;
  out[2] = x10;
  out[3] = x11;
}

P256_LOCAL void p256_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = UINT64_C(0xffffffffffffffff) - a[0];
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, 0, UINT64_C(0xffffffff), a[1]);
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, 0, a[2]);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, UINT64_C(0xffffffff00000001), a[3]);
  const uint64_t x4 = a[0] | a[1];
  const uint64_t x5 = x4 | a[2];
  const uint64_t x6 = x5 | a[3];
  const uint64_t m7 = p256_mask((x6 | (0 - x6)) >> 63);
  const uint64_t x8 = a[0] ^ (m7 & (a[0] ^ x0));
  const uint64_t x9 = a[1] ^ (m7 & (a[1] ^ x1));
  const uint64_t x10 = a[2] ^ (m7 & (a[2] ^ x2));
  const uint64_t x11 = a[3] ^ (m7 & (a[3] ^ x3));
  out[0] = x8;
  out[1] = x9;
  out[2] = x10;
  out[3] = x11;
}

P256_LOCAL void p256_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = p256_sbb(&c0, 0, a[0], UINT64_C(0xffffffffffffffff));
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, c0, a[1], UINT64_C(0xffffffff));
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, a[2], 0);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, a[3], UINT64_C(0xffffffff00000001));
  const uint64_t m4 = p256_mask(c3);
  const uint64_t x5 = x0 ^ (m4 & (x0 ^ a[0]));
  const uint64_t x6 = x1 ^ (m4 & (x1 ^ a[1]));
  const uint64_t x7 = x2 ^ (m4 & (x2 ^ a[2]));
  const uint64_t x8 = x3 ^ (m4 & (x3 ^ a[3]));
  out[0] = x5;
  out[1] = x6;
  out[2] = x7;
  out[3] = x8;
}

P256_LOCAL void p256_select_portable(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]) {
  const uint64_t m0 = p256_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x4 = a[3] ^ (m0 & (a[3] ^ b[3]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
  out[3] = x4;
}

P256_LOCAL void p256_cswap_portable(uint8_t bit, uint64_t a[4], uint64_t b[4]) {
  const uint64_t m0 = p256_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = b[0] ^ (m0 & (b[0] ^ a[0]));
  const uint64_t x3 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x4 = b[1] ^ (m0 & (b[1] ^ a[1]));
  const uint64_t x5 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x6 = b[2] ^ (m0 & (b[2] ^ a[2]));
  const uint64_t x7 = a[3] ^ (m0 & (a[3] ^ b[3]));
  const uint64_t x8 = b[3] ^ (m0 & (b[3] ^ a[3]));
  a[0] = x1;
  a[1] = x3;
  a[2] = x5;
  a[3] = x7;
  b[0] = x2;
  b[1] = x4;
  b[2] = x6;
  b[3] = x8;
}

P256_LOCAL void p256_is_zero_portable(uint64_t out[1], const uint64_t a[4]) {
  const uint64_t x0 = a[0] | a[1];
  const uint64_t x1 = x0 | a[2];
  const uint64_t x2 = x1 | a[3];
  const uint64_t m3 = p256_mask((x2 | (0 - x2)) >> 63);
  const uint64_t x4 = 1 ^ (m3 & 1);
  out[0] = x4;
}

P256_LOCAL void p256_equal_portable(uint64_t out[1], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = x0 | x1;
  const uint64_t x5 = x4 | x2;
  const uint64_t x6 = x5 | x3;
  const uint64_t m7 = p256_mask((x6 | (0 - x6)) >> 63);
  const uint64_t x8 = 1 ^ (m7 & 1);
  out[0] = x8;
}

P256_LOCAL void p256_to_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], 3);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, a[0], UINT64_C(0xfffffffbffffffff));
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, a[0], UINT64_C(0xfffffffffffffffe));
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, a[0], UINT64_C(0x4fffffffd));
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x0, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x2);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x5, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x0, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x8);
  const uint64_t x17 = h15 + c16;
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = x17 + c18;
  uint64_t c20; const uint64_t x20 = p256_adc(&c20, 0, x9, x19);
  const uint64_t x21 = p256_barrier(c20);
  uint64_t h22; const uint64_t x22 = p256_mulx(&h22, a[1], 3);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x22, x11);
  const uint64_t x24 = h22 + c23;
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, a[1], UINT64_C(0xfffffffbffffffff));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x13);
  const uint64_t x27 = h25 + c26;
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = x27 + c28;
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, a[1], UINT64_C(0xfffffffffffffffe));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x18);
  const uint64_t x32 = h30 + c31;
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x31, x29);
  const uint64_t x34 = x32 + c33;
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, a[1], UINT64_C(0x4fffffffd));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x20);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = x37 + c38;
  const uint64_t x40 = x21 + x39;
  uint64_t h41; const uint64_t x41 = p256_mulx(&h41, x23, UINT64_C(0x100000000));
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, 0, x41, x28);
  const uint64_t x43 = h41 + c42;
  uint64_t c44; const uint64_t x44 = p256_adc(&c44, 0, x33, x43);
  const uint64_t x45 = p256_barrier(c44);
  uint64_t h46; const uint64_t x46 = p256_mulx(&h46, x23, UINT64_C(0xffffffff00000001));
  uint64_t c47; const uint64_t x47 = p256_adc(&c47, 0, x46, x38);
  const uint64_t x48 = h46 + c47;
  uint64_t c49; const uint64_t x49 = p256_adc(&c49, 0, x47, x45);
  const uint64_t x50 = x48 + c49;
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, 0, x40, x50);
  const uint64_t x52 = p256_barrier(c51);
  uint64_t h53; const uint64_t x53 = p256_mulx(&h53, a[2], 3);
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = h53 + c54;
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, a[2], UINT64_C(0xfffffffbffffffff));
  uint64_t c57; const uint64_t x57 = p256_adc(&c57, 0, x56, x44);
  const uint64_t x58 = h56 + c57;
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, 0, x57, x55);
  const uint64_t x60 = x58 + c59;
  uint64_t h61; const uint64_t x61 = p256_mulx(&h61, a[2], UINT64_C(0xfffffffffffffffe));
  uint64_t c62; const uint64_t x62 = p256_adc(&c62, 0, x61, x49);
  const uint64_t x63 = h61 + c62;
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x62, x60);
  const uint64_t x65 = x63 + c64;
  uint64_t h66; const uint64_t x66 = p256_mulx(&h66, a[2], UINT64_C(0x4fffffffd));
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x66, x51);
  const uint64_t x68 = h66 + c67;
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x67, x65);
  const uint64_t x70 = x68 + c69;
  const uint64_t x71 = x52 + x70;
  uint64_t h72; const uint64_t x72 = p256_mulx(&h72, x54, UINT64_C(0x100000000));
  uint64_t c73; const uint64_t x73 = p256_adc(&c73, 0, x72, x59);
  const uint64_t x74 = h72 + c73;
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, 0, x64, x74);
  const uint64_t x76 = p256_barrier(c75);
  uint64_t h77; const uint64_t x77 = p256_mulx(&h77, x54, UINT64_C(0xffffffff00000001));
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x77, x69);
  const uint64_t x79 = h77 + c78;
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x78, x76);
  const uint64_t x81 = x79 + c80;
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, 0, x71, x81);
  const uint64_t x83 = p256_barrier(c82);
  uint64_t h84; const uint64_t x84 = p256_mulx(&h84, a[3], 3);
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, 0, x84, x73);
  const uint64_t x86 = h84 + c85;
  uint64_t h87; const uint64_t x87 = p256_mulx(&h87, a[3], UINT64_C(0xfffffffbffffffff));
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x87, x75);
  const uint64_t x89 = h87 + c88;
  uint64_t c90; const uint64_t x90 = p256_adc(&c90, 0, x88, x86);
  const uint64_t x91 = x89 + c90;
  uint64_t h92; const uint64_t x92 = p256_mulx(&h92, a[3], UINT64_C(0xfffffffffffffffe));
  uint64_t c93; const uint64_t x93 = p256_adc(&c93, 0, x92, x80);
  const uint64_t x94 = h92 + c93;
  uint64_t c95; const uint64_t x95 = p256_adc(&c95, 0, x93, x91);
  const uint64_t x96 = x94 + c95;
  uint64_t h97; const uint64_t x97 = p256_mulx(&h97, a[3], UINT64_C(0x4fffffffd));
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, 0, x97, x82);
  const uint64_t x99 = h97 + c98;
  uint64_t c100; const uint64_t x100 = p256_adc(&c100, 0, x98, x96);
  const uint64_t x101 = x99 + c100;
  const uint64_t x102 = x83 + x101;
  uint64_t h103; const uint64_t x103 = p256_mulx(&h103, x85, UINT64_C(0x100000000));
  uint64_t c104; const uint64_t x104 = p256_adc(&c104, 0, x103, x90);
  const uint64_t x105 = h103 + c104;
  uint64_t c106; const uint64_t x106 = p256_adc(&c106, 0, x95, x105);
  const uint64_t x107 = p256_barrier(c106);
  uint64_t h108; const uint64_t x108 = p256_mulx(&h108, x85, UINT64_C(0xffffffff00000001));
  uint64_t c109; const uint64_t x109 = p256_adc(&c109, 0, x108, x100);
  const uint64_t x110 = h108 + c109;
  uint64_t c111; const uint64_t x111 = p256_adc(&c111, 0, x109, x107);
  const uint64_t x112 = x110 + c111;
  uint64_t c113; const uint64_t x113 = p256_adc(&c113, 0, x102, x112);
  const uint64_t x114 = p256_barrier(c113);
  uint64_t c115; const uint64_t x115 = p256_sbb(&c115, 0, x104, UINT64_C(0xffffffffffffffff));
  uint64_t c116; const uint64_t x116 = p256_sbb(&c116, c115, x106, UINT64_C(0xffffffff));
  uint64_t c117; const uint64_t x117 = p256_sbb(&c117, c116, x111, 0);
  uint64_t c118; const uint64_t x118 = p256_sbb(&c118, c117, x113, UINT64_C(0xffffffff00000001));
  const uint64_t x119 = p256_barrier(c118);
  uint64_t c120; (void)p256_sbb(&c120, x119, x114, 0);
  const uint64_t m121 = p256_mask(c120);
  const uint64_t x122 = x115 ^ (m121 & (x115 ^ x104));
  const uint64_t x123 = x116 ^ (m121 & (x116 ^ x106));
  const uint64_t x124 = x117 ^ (m121 & (x117 ^ x111));
  const uint64_t x125 = x118 ^ (m121 & (x118 ^ x113));
  out[0] = x122;
  out[1] = x123;
  out[2] = x124;
  out[3] = x125;
}

P256_LOCAL void p256_from_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = h0 + c1;
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = h5 + c6;
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = x7 + c8;
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = h15 + c16;
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = x17 + c18;
  uint64_t h20; const uint64_t x20 = p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = h20 + c21;
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = h25 + c26;
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = x27 + c28;
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = h30 + c31;
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = x37 + c38;
  out[0] = x31;
  out[1] = x33;
  out[2] = x38;
  out[3] = x39;
}

P256_LOCAL void p256_from_bytes_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = (uint64_t)bytes[1] << 8;
  const uint64_t x1 = (uint64_t)bytes[0] + x0;
  const uint64_t x2 = (uint64_t)bytes[2] << 16;
  const uint64_t x3 = x1 + x2;
  const uint64_t x4 = (uint64_t)bytes[3] << 24;
  const uint64_t x5 = x3 + x4;
  const uint64_t x6 = (uint64_t)bytes[4] << 32;
  const uint64_t x7 = x5 + x6;
  const uint64_t x8 = (uint64_t)bytes[5] << 40;
  const uint64_t x9 = x7 + x8;
  const uint64_t x10 = (uint64_t)bytes[6] << 48;
  const uint64_t x11 = x9 + x10;
  const uint64_t x12 = (uint64_t)bytes[7] << 56;
  const uint64_t x13 = x11 + x12;
  const uint64_t x14 = (uint64_t)bytes[9] << 8;
  const uint64_t x15 = (uint64_t)bytes[8] + x14;
  const uint64_t x16 = (uint64_t)bytes[10] << 16;
  const uint64_t x17 = x15 + x16;
  const uint64_t x18 = (uint64_t)bytes[11] << 24;
  const uint64_t x19 = x17 + x18;
  const uint64_t x20 = (uint64_t)bytes[12] << 32;
  const uint64_t x21 = x19 + x20;
  const uint64_t x22 = (uint64_t)bytes[13] << 40;
  const uint64_t x23 = x21 + x22;
  const uint64_t x24 = (uint64_t)bytes[14] << 48;
  const uint64_t x25 = x23 + x24;
  const uint64_t x26 = (uint64_t)bytes[15] << 56;
  const uint64_t x27 = x25 + x26;
  const uint64_t x28 = (uint64_t)bytes[17] << 8;
  const uint64_t x29 = (uint64_t)bytes[16] + x28;
  const uint64_t x30 = (uint64_t)bytes[18] << 16;
  const uint64_t x31 = x29 + x30;
  const uint64_t x32 = (uint64_t)bytes[19] << 24;
  const uint64_t x33 = x31 + x32;
  const uint64_t x34 = (uint64_t)bytes[20] << 32;
  const uint64_t x35 = x33 + x34;
  const uint64_t x36 = (uint64_t)bytes[21] << 40;
  const uint64_t x37 = x35 + x36;
  const uint64_t x38 = (uint64_t)bytes[22] << 48;
  const uint64_t x39 = x37 + x38;
  const uint64_t x40 = (uint64_t)bytes[23] << 56;
  const uint64_t x41 = x39 + x40;
  const uint64_t x42 = (uint64_t)bytes[25] << 8;
  const uint64_t x43 = (uint64_t)bytes[24] + x42;
  const uint64_t x44 = (uint64_t)bytes[26] << 16;
  const uint64_t x45 = x43 + x44;
  const uint64_t x46 = (uint64_t)bytes[27] << 24;
  const uint64_t x47 = x45 + x46;
  const uint64_t x48 = (uint64_t)bytes[28] << 32;
  const uint64_t x49 = x47 + x48;
  const uint64_t x50 = (uint64_t)bytes[29] << 40;
  const uint64_t x51 = x49 + x50;
  const uint64_t x52 = (uint64_t)bytes[30] << 48;
  const uint64_t x53 = x51 + x52;
  const uint64_t x54 = (uint64_t)bytes[31] << 56;
  const uint64_t x55 = x53 + x54;
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, x13, 3);
  uint64_t h57; const uint64_t x57 = p256_mulx(&h57, x13, UINT64_C(0xfffffffbffffffff));
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, 0, x57, h56);
  const uint64_t x59 = h57 + c58;
  uint64_t h60; const uint64_t x60 = p256_mulx(&h60, x13, UINT64_C(0xfffffffffffffffe));
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x60, x59);
  const uint64_t x62 = h60 + c61;
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, x13, UINT64_C(0x4fffffffd));
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x63, x62);
  const uint64_t x65 = h63 + c64;
  uint64_t h66; const uint64_t x66 = p256_mulx(&h66, x56, UINT64_C(0x100000000));
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x66, x58);
  const uint64_t x68 = h66 + c67;
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x61, x68);
  const uint64_t x70 = p256_barrier(c69);
  uint64_t h71; const uint64_t x71 = p256_mulx(&h71, x56, UINT64_C(0xffffffff00000001));
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x71, x64);
  const uint64_t x73 = h71 + c72;
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, 0, x72, x70);
  const uint64_t x75 = x73 + c74;
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x65, x75);
  const uint64_t x77 = p256_barrier(c76);
  uint64_t h78; const uint64_t x78 = p256_mulx(&h78, x27, 3);
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, 0, x78, x67);
  const uint64_t x80 = h78 + c79;
  uint64_t h81; const uint64_t x81 = p256_mulx(&h81, x27, UINT64_C(0xfffffffbffffffff));
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, 0, x81, x69);
  const uint64_t x83 = h81 + c82;
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x82, x80);
  const uint64_t x85 = x83 + c84;
  uint64_t h86; const uint64_t x86 = p256_mulx(&h86, x27, UINT64_C(0xfffffffffffffffe));
  uint64_t c87; const uint64_t x87 = p256_adc(&c87, 0, x86, x74);
  const uint64_t x88 = h86 + c87;
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, 0, x87, x85);
  const uint64_t x90 = x88 + c89;
  uint64_t h91; const uint64_t x91 = p256_mulx(&h91, x27, UINT64_C(0x4fffffffd));
  uint64_t c92; const uint64_t x92 = p256_adc(&c92, 0, x91, x76);
  const uint64_t x93 = h91 + c92;
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, 0, x92, x90);
  const uint64_t x95 = x93 + c94;
  const uint64_t x96 = x77 + x95;
  uint64_t h97; const uint64_t x97 = p256_mulx(&h97, x79, UINT64_C(0x100000000));
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, 0, x97, x84);
  const uint64_t x99 = h97 + c98;
  uint64_t c100; const uint64_t x100 = p256_adc(&c100, 0, x89, x99);
  const uint64_t x101 = p256_barrier(c100);
  uint64_t h102; const uint64_t x102 = p256_mulx(&h102, x79, UINT64_C(0xffffffff00000001));
  uint64_t c103; const uint64_t x103 = p256_adc(&c103, 0, x102, x94);
  const uint64_t x104 = h102 + c103;
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, 0, x103, x101);
  const uint64_t x106 = x104 + c105;
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x96, x106);
  const uint64_t x108 = p256_barrier(c107);
  uint64_t h109; const uint64_t x109 = p256_mulx(&h109, x41, 3);
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, 0, x109, x98);
  const uint64_t x111 = h109 + c110;
  uint64_t h112; const uint64_t x112 = p256_mulx(&h112, x41, UINT64_C(0xfffffffbffffffff));
  uint64_t c113; const uint64_t x113 = p256_adc(&c113, 0, x112, x100);
  const uint64_t x114 = h112 + c113;
  uint64_t c115; const uint64_t x115 = p256_adc(&c115, 0, x113, x111);
  const uint64_t x116 = x114 + c115;
  uint64_t h117; const uint64_t x117 = p256_mulx(&h117, x41, UINT64_C(0xfffffffffffffffe));
  uint64_t c118; const uint64_t x118 = p256_adc(&c118, 0, x117, x105);
  const uint64_t x119 = h117 + c118;
  uint64_t c120; const uint64_t x120 = p256_adc(&c120, 0, x118, x116);
  const uint64_t x121 = x119 + c120;
  uint64_t h122; const uint64_t x122 = p256_mulx(&h122, x41, UINT64_C(0x4fffffffd));
  uint64_t c123; const uint64_t x123 = p256_adc(&c123, 0, x122, x107);
  const uint64_t x124 = h122 + c123;
  uint64_t c125; const uint64_t x125 = p256_adc(&c125, 0, x123, x121);
  const uint64_t x126 = x124 + c125;
  const uint64_t x127 = x108 + x126;
  uint64_t h128; const uint64_t x128 = p256_mulx(&h128, x110, UINT64_C(0x100000000));
  uint64_t c129; const uint64_t x129 = p256_adc(&c129, 0, x128, x115);
  const uint64_t x130 = h128 + c129;
  uint64_t c131; const uint64_t x131 = p256_adc(&c131, 0, x120, x130);
  const uint64_t x132 = p256_barrier(c131);
  uint64_t h133; const uint64_t x133 = p256_mulx(&h133, x110, UINT64_C(0xffffffff00000001));
  uint64_t c134; const uint64_t x134 = p256_adc(&c134, 0, x133, x125);
  const uint64_t x135 = h133 + c134;
  uint64_t c136; const uint64_t x136 = p256_adc(&c136, 0, x134, x132);
  const uint64_t x137 = x135 + c136;
  uint64_t c138; const uint64_t x138 = p256_adc(&c138, 0, x127, x137);
  const uint64_t x139 = p256_barrier(c138);
  uint64_t h140; const uint64_t x140 = p256_mulx(&h140, x55, 3);
  uint64_t c141; const uint64_t x141 = p256_adc(&c141, 0, x140, x129);
  const uint64_t x142 = h140 + c141;
  uint64_t h143; const uint64_t x143 = p256_mulx(&h143, x55, UINT64_C(0xfffffffbffffffff));
  uint64_t c144; const uint64_t x144 = p256_adc(&c144, 0, x143, x131);
  const uint64_t x145 = h143 + c144;
  uint64_t c146; const uint64_t x146 = p256_adc(&c146, 0, x144, x142);
  const uint64_t x147 = x145 + c146;
  uint64_t h148; const uint64_t x148 = p256_mulx(&h148, x55, UINT64_C(0xfffffffffffffffe));
  uint64_t c149; const uint64_t x149 = p256_adc(&c149, 0, x148, x136);
  const uint64_t x150 = h148 + c149;
  uint64_t c151; const uint64_t x151 = p256_adc(&c151, 0, x149, x147);
  const uint64_t x152 = x150 + c151;
  uint64_t h153; const uint64_t x153 = p256_mulx(&h153, x55, UINT64_C(0x4fffffffd));
  uint64_t c154; const uint64_t x154 = p256_adc(&c154, 0, x153, x138);
  const uint64_t x155 = h153 + c154;
  uint64_t c156; const uint64_t x156 = p256_adc(&c156, 0, x154, x152);
  const uint64_t x157 = x155 + c156;
  const uint64_t x158 = x139 + x157;
  uint64_t h159; const uint64_t x159 = p256_mulx(&h159, x141, UINT64_C(0x100000000));
  uint64_t c160; const uint64_t x160 = p256_adc(&c160, 0, x159, x146);
  const uint64_t x161 = h159 + c160;
  uint64_t c162; const uint64_t x162 = p256_adc(&c162, 0, x151, x161);
  const uint64_t x163 = p256_barrier(c162);
  uint64_t h164; const uint64_t x164 = p256_mulx(&h164, x141, UINT64_C(0xffffffff00000001));
  uint64_t c165; const uint64_t x165 = p256_adc(&c165, 0, x164, x156);
  const uint64_t x166 = h164 + c165;
  uint64_t c167; const uint64_t x167 = p256_adc(&c167, 0, x165, x163);
  const uint64_t x168 = x166 + c167;
  uint64_t c169; const uint64_t x169 = p256_adc(&c169, 0, x158, x168);
  const uint64_t x170 = p256_barrier(c169);
  uint64_t c171; const uint64_t x171 = p256_sbb(&c171, 0, x160, UINT64_C(0xffffffffffffffff));
  uint64_t c172; const uint64_t x172 = p256_sbb(&c172, c171, x162, UINT64_C(0xffffffff));
  uint64_t c173; const uint64_t x173 = p256_sbb(&c173, c172, x167, 0);
  uint64_t c174; const uint64_t x174 = p256_sbb(&c174, c173, x169, UINT64_C(0xffffffff00000001));
  const uint64_t x175 = p256_barrier(c174);
  uint64_t c176; (void)p256_sbb(&c176, x175, x170, 0);
  const uint64_t m177 = p256_mask(c176);
  const uint64_t x178 = x171 ^ (m177 & (x171 ^ x160));
  const uint64_t x179 = x172 ^ (m177 & (x172 ^ x162));
  const uint64_t x180 = x173 ^ (m177 & (x173 ^ x167));
  const uint64_t x181 = x174 ^ (m177 & (x174 ^ x169));
  out[0] = x178;
  out[1] = x179;
  out[2] = x180;
  out[3] = x181;
}

P256_LOCAL void p256_to_bytes_portable(uint8_t bytes[32], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = h0 + c1;
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = h5 + c6;
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = x7 + c8;
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = h15 + c16;
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = x17 + c18;
  uint64_t h20; const uint64_t x20 = p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = h20 + c21;
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = h25 + c26;
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = x27 + c28;
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = h30 + c31;
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = x37 + c38;
  const uint64_t x40 = x31 & 0xff;
  const uint64_t x41 = x31 >> 8;
  const uint64_t x42 = x41 & 0xff;
  const uint64_t x43 = x41 >> 8;
  const uint64_t x44 = x43 & 0xff;
  const uint64_t x45 = x43 >> 8;
  const uint64_t x46 = x45 & 0xff;
  const uint64_t x47 = x45 >> 8;
  const uint64_t x48 = x47 & 0xff;
  const uint64_t x49 = x47 >> 8;
  const uint64_t x50 = x49 & 0xff;
  const uint64_t x51 = x49 >> 8;
  const uint64_t x52 = x51 & 0xff;
  const uint64_t x53 = x51 >> 8;
  const uint64_t x54 = x33 & 0xff;
  const uint64_t x55 = x33 >> 8;
  const uint64_t x56 = x55 & 0xff;
  const uint64_t x57 = x55 >> 8;
  const uint64_t x58 = x57 & 0xff;
  const uint64_t x59 = x57 >> 8;
  const uint64_t x60 = x59 & 0xff;
  const uint64_t x61 = x59 >> 8;
  const uint64_t x62 = x61 & 0xff;
  const uint64_t x63 = x61 >> 8;
  const uint64_t x64 = x63 & 0xff;
  const uint64_t x65 = x63 >> 8;
  const uint64_t x66 = x65 & 0xff;
  const uint64_t x67 = x65 >> 8;
  const uint64_t x68 = x38 & 0xff;
  const uint64_t x69 = x38 >> 8;
  const uint64_t x70 = x69 & 0xff;
  const uint64_t x71 = x69 >> 8;
  const uint64_t x72 = x71 & 0xff;
  const uint64_t x73 = x71 >> 8;
  const uint64_t x74 = x73 & 0xff;
  const uint64_t x75 = x73 >> 8;
  const uint64_t x76 = x75 & 0xff;
  const uint64_t x77 = x75 >> 8;
  const uint64_t x78 = x77 & 0xff;
  const uint64_t x79 = x77 >> 8;
  const uint64_t x80 = x79 & 0xff;
  const uint64_t x81 = x79 >> 8;
  const uint64_t x82 = x39 & 0xff;
  const uint64_t x83 = x39 >> 8;
  const uint64_t x84 = x83 & 0xff;
  const uint64_t x85 = x83 >> 8;
  const uint64_t x86 = x85 & 0xff;
  const uint64_t x87 = x85 >> 8;
  const uint64_t x88 = x87 & 0xff;
  const uint64_t x89 = x87 >> 8;
  const uint64_t x90 = x89 & 0xff;
  const uint64_t x91 = x89 >> 8;
  const uint64_t x92 = x91 & 0xff;
  const uint64_t x93 = x91 >> 8;
  const uint64_t x94 = x93 & 0xff;
  const uint64_t x95 = x93 >> 8;
  bytes[0] = (uint8_t)x40;
  bytes[1] = (uint8_t)x42;
  bytes[2] = (uint8_t)x44;
  bytes[3] = (uint8_t)x46;
  bytes[4] = (uint8_t)x48;
  bytes[5] = (uint8_t)x50;
  bytes[6] = (uint8_t)x52;
  bytes[7] = (uint8_t)x53;
  bytes[8] = (uint8_t)x54;
  bytes[9] = (uint8_t)x56;
  bytes[10] = (uint8_t)x58;
  bytes[11] = (uint8_t)x60;
  bytes[12] = (uint8_t)x62;
  bytes[13] = (uint8_t)x64;
  bytes[14] = (uint8_t)x66;
  bytes[15] = (uint8_t)x67;
  bytes[16] = (uint8_t)x68;
  bytes[17] = (uint8_t)x70;
  bytes[18] = (uint8_t)x72;
  bytes[19] = (uint8_t)x74;
  bytes[20] = (uint8_t)x76;
  bytes[21] = (uint8_t)x78;
  bytes[22] = (uint8_t)x80;
  bytes[23] = (uint8_t)x81;
  bytes[24] = (uint8_t)x82;
  bytes[25] = (uint8_t)x84;
  bytes[26] = (uint8_t)x86;
  bytes[27] = (uint8_t)x88;
  bytes[28] = (uint8_t)x90;
  bytes[29] = (uint8_t)x92;
  bytes[30] = (uint8_t)x94;
  bytes[31] = (uint8_t)x95;
}

P256_LOCAL void p256_is_canonical_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = (uint64_t)bytes[1] << 8;
  const uint64_t x1 = (uint64_t)bytes[0] + x0;
  const uint64_t x2 = (uint64_t)bytes[2] << 16;
  const uint64_t x3 = x1 + x2;
  const uint64_t x4 = (uint64_t)bytes[3] << 24;
  const uint64_t x5 = x3 + x4;
  const uint64_t x6 = (uint64_t)bytes[4] << 32;
  const uint64_t x7 = x5 + x6;
  const uint64_t x8 = (uint64_t)bytes[5] << 40;
  const uint64_t x9 = x7 + x8;
  const uint64_t x10 = (uint64_t)bytes[6] << 48;
  const uint64_t x11 = x9 + x10;
  const uint64_t x12 = (uint64_t)bytes[7] << 56;
  const uint64_t x13 = x11 + x12;
  const uint64_t x14 = (uint64_t)bytes[9] << 8;
  const uint64_t x15 = (uint64_t)bytes[8] + x14;
  const uint64_t x16 = (uint64_t)bytes[10] << 16;
  const uint64_t x17 = x15 + x16;
  const uint64_t x18 = (uint64_t)bytes[11] << 24;
  const uint64_t x19 = x17 + x18;
  const uint64_t x20 = (uint64_t)bytes[12] << 32;
  const uint64_t x21 = x19 + x20;
  const uint64_t x22 = (uint64_t)bytes[13] << 40;
  const uint64_t x23 = x21 + x22;
  const uint64_t x24 = (uint64_t)bytes[14] << 48;
  const uint64_t x25 = x23 + x24;
  const uint64_t x26 = (uint64_t)bytes[15] << 56;
  const uint64_t x27 = x25 + x26;
  const uint64_t x28 = (uint64_t)bytes[17] << 8;
  const uint64_t x29 = (uint64_t)bytes[16] + x28;
  const uint64_t x30 = (uint64_t)bytes[18] << 16;
  const uint64_t x31 = x29 + x30;
  const uint64_t x32 = (uint64_t)bytes[19] << 24;
  const uint64_t x33 = x31 + x32;
  const uint64_t x34 = (uint64_t)bytes[20] << 32;
  const uint64_t x35 = x33 + x34;
  const uint64_t x36 = (uint64_t)bytes[21] << 40;
  const uint64_t x37 = x35 + x36;
  const uint64_t x38 = (uint64_t)bytes[22] << 48;
  const uint64_t x39 = x37 + x38;
  const uint64_t x40 = (uint64_t)bytes[23] << 56;
  const uint64_t x41 = x39 + x40;
  const uint64_t x42 = (uint64_t)bytes[25] << 8;
  const uint64_t x43 = (uint64_t)bytes[24] + x42;
  const uint64_t x44 = (uint64_t)bytes[26] << 16;
  const uint64_t x45 = x43 + x44;
  const uint64_t x46 = (uint64_t)bytes[27] << 24;
  const uint64_t x47 = x45 + x46;
  const uint64_t x48 = (uint64_t)bytes[28] << 32;
  const uint64_t x49 = x47 + x48;
  const uint64_t x50 = (uint64_t)bytes[29] << 40;
  const uint64_t x51 = x49 + x50;
  const uint64_t x52 = (uint64_t)bytes[30] << 48;
  const uint64_t x53 = x51 + x52;
  const uint64_t x54 = (uint64_t)bytes[31] << 56;
  const uint64_t x55 = x53 + x54;
  uint64_t c56; (void)p256_sbb(&c56, 0, x13, UINT64_C(0xffffffffffffffff));
  uint64_t c57; (void)p256_sbb(&c57, c56, x27, UINT64_C(0xffffffff));
  uint64_t c58; (void)p256_sbb(&c58, c57, x41, 0);
  uint64_t c59; (void)p256_sbb(&c59, c58, x55, UINT64_C(0xffffffff00000001));
  out[0] = c59;
}

P256_LOCAL void p256_from_bytes_be_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = (uint64_t)bytes[30] << 8;
  const uint64_t x1 = (uint64_t)bytes[31] + x0;
  const uint64_t x2 = (uint64_t)bytes[29] << 16;
  const uint64_t x3 = x1 + x2;
  const uint64_t x4 = (uint64_t)bytes[28] << 24;
  const uint64_t x5 = x3 + x4;
  const uint64_t x6 = (uint64_t)bytes[27] << 32;
  const uint64_t x7 = x5 + x6;
  const uint64_t x8 = (uint64_t)bytes[26] << 40;
  const uint64_t x9 = x7 + x8;
  const uint64_t x10 = (uint64_t)bytes[25] << 48;
  const uint64_t x11 = x9 + x10;
  const uint64_t x12 = (uint64_t)bytes[24] << 56;
  const uint64_t x13 = x11 + x12;
  const uint64_t x14 = (uint64_t)bytes[22] << 8;
  const uint64_t x15 = (uint64_t)bytes[23] + x14;
  const uint64_t x16 = (uint64_t)bytes[21] << 16;
  const uint64_t x17 = x15 + x16;
  const uint64_t x18 = (uint64_t)bytes[20] << 24;
  const uint64_t x19 = x17 + x18;
  const uint64_t x20 = (uint64_t)bytes[19] << 32;
  const uint64_t x21 = x19 + x20;
  const uint64_t x22 = (uint64_t)bytes[18] << 40;
  const uint64_t x23 = x21 + x22;
  const uint64_t x24 = (uint64_t)bytes[17] << 48;
  const uint64_t x25 = x23 + x24;
  const uint64_t x26 = (uint64_t)bytes[16] << 56;
  const uint64_t x27 = x25 + x26;
  const uint64_t x28 = (uint64_t)bytes[14] << 8;
  const uint64_t x29 = (uint64_t)bytes[15] + x28;
  const uint64_t x30 = (uint64_t)bytes[13] << 16;
  const uint64_t x31 = x29 + x30;
  const uint64_t x32 = (uint64_t)bytes[12] << 24;
  const uint64_t x33 = x31 + x32;
  const uint64_t x34 = (uint64_t)bytes[11] << 32;
  const uint64_t x35 = x33 + x34;
  const uint64_t x36 = (uint64_t)bytes[10] << 40;
  const uint64_t x37 = x35 + x36;
  const uint64_t x38 = (uint64_t)bytes[9] << 48;
  const uint64_t x39 = x37 + x38;
  const uint64_t x40 = (uint64_t)bytes[8] << 56;
  const uint64_t x41 = x39 + x40;
  const uint64_t x42 = (uint64_t)bytes[6] << 8;
  const uint64_t x43 = (uint64_t)bytes[7] + x42;
  const uint64_t x44 = (uint64_t)bytes[5] << 16;
  const uint64_t x45 = x43 + x44;
  const uint64_t x46 = (uint64_t)bytes[4] << 24;
  const uint64_t x47 = x45 + x46;
  const uint64_t x48 = (uint64_t)bytes[3] << 32;
  const uint64_t x49 = x47 + x48;
  const uint64_t x50 = (uint64_t)bytes[2] << 40;
  const uint64_t x51 = x49 + x50;
  const uint64_t x52 = (uint64_t)bytes[1] << 48;
  const uint64_t x53 = x51 + x52;
  const uint64_t x54 = (uint64_t)bytes[0] << 56;
  const uint64_t x55 = x53 + x54;
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, x13, 3);
  uint64_t h57; const uint64_t x57 = p256_mulx(&h57, x13, UINT64_C(0xfffffffbffffffff));
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, 0, x57, h56);
  const uint64_t x59 = h57 + c58;
  uint64_t h60; const uint64_t x60 = p256_mulx(&h60, x13, UINT64_C(0xfffffffffffffffe));
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x60, x59);
  const uint64_t x62 = h60 + c61;
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, x13, UINT64_C(0x4fffffffd));
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x63, x62);
  const uint64_t x65 = h63 + c64;
  uint64_t h66; const uint64_t x66 = p256_mulx(&h66, x56, UINT64_C(0x100000000));
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x66, x58);
  const uint64_t x68 = h66 + c67;
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x61, x68);
  const uint64_t x70 = p256_barrier(c69);
  uint64_t h71; const uint64_t x71 = p256_mulx(&h71, x56, UINT64_C(0xffffffff00000001));
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x71, x64);
  const uint64_t x73 = h71 + c72;
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, 0, x72, x70);
  const uint64_t x75 = x73 + c74;
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x65, x75);
  const uint64_t x77 = p256_barrier(c76);
  uint64_t h78; const uint64_t x78 = p256_mulx(&h78, x27, 3);
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, 0, x78, x67);
  const uint64_t x80 = h78 + c79;
  uint64_t h81; const uint64_t x81 = p256_mulx(&h81, x27, UINT64_C(0xfffffffbffffffff));
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, 0, x81, x69);
  const uint64_t x83 = h81 + c82;
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x82, x80);
  const uint64_t x85 = x83 + c84;
  uint64_t h86; const uint64_t x86 = p256_mulx(&h86, x27, UINT64_C(0xfffffffffffffffe));
  uint64_t c87; const uint64_t x87 = p256_adc(&c87, 0, x86, x74);
  const uint64_t x88 = h86 + c87;
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, 0, x87, x85);
  const uint64_t x90 = x88 + c89;
  uint64_t h91; const uint64_t x91 = p256_mulx(&h91, x27, UINT64_C(0x4fffffffd));
  uint64_t c92; const uint64_t x92 = p256_adc(&c92, 0, x91, x76);
  const uint64_t x93 = h91 + c92;
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, 0, x92, x90);
  const uint64_t x95 = x93 + c94;
  const uint64_t x96 = x77 + x95;
  uint64_t h97; const uint64_t x97 = p256_mulx(&h97, x79, UINT64_C(0x100000000));
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, 0, x97, x84);
  const uint64_t x99 = h97 + c98;
  uint64_t c100; const uint64_t x100 = p256_adc(&c100, 0, x89, x99);
  const uint64_t x101 = p256_barrier(c100);
  uint64_t h102; const uint64_t x102 = p256_mulx(&h102, x79, UINT64_C(0xffffffff00000001));
  uint64_t c103; const uint64_t x103 = p256_adc(&c103, 0, x102, x94);
  const uint64_t x104 = h102 + c103;
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, 0, x103, x101);
  const uint64_t x106 = x104 + c105;
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x96, x106);
  const uint64_t x108 = p256_barrier(c107);
  uint64_t h109; const uint64_t x109 = p256_mulx(&h109, x41, 3);
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, 0, x109, x98);
  const uint64_t x111 = h109 + c110;
  uint64_t h112; const uint64_t x112 = p256_mulx(&h112, x41, UINT64_C(0xfffffffbffffffff));
  uint64_t c113; const uint64_t x113 = p256_adc(&c113, 0, x112, x100);
  const uint64_t x114 = h112 + c113;
  uint64_t c115; const uint64_t x115 = p256_adc(&c115, 0, x113, x111);
  const uint64_t x116 = x114 + c115;
  uint64_t h117; const uint64_t x117 = p256_mulx(&h117, x41, UINT64_C(0xfffffffffffffffe));
  uint64_t c118; const uint64_t x118 = p256_adc(&c118, 0, x117, x105);
  const uint64_t x119 = h117 + c118;
  uint64_t c120; const uint64_t x120 = p256_adc(&c120, 0, x118, x116);
  const uint64_t x121 = x119 + c120;
  uint64_t h122; const uint64_t x122 = p256_mulx(&h122, x41, UINT64_C(0x4fffffffd));
  uint64_t c123; const uint64_t x123 = p256_adc(&c123, 0, x122, x107);
  const uint64_t x124 = h122 + c123;
  uint64_t c125; const uint64_t x125 = p256_adc(&c125, 0, x123, x121);
  const uint64_t x126 = x124 + c125;
  const uint64_t x127 = x108 + x126;
  uint64_t h128; const uint64_t x128 = p256_mulx(&h128, x110, UINT64_C(0x100000000));
  uint64_t c129; const uint64_t x129 = p256_adc(&c129, 0, x128, x115);
  const uint64_t x130 = h128 + c129;
  uint64_t c131; const uint64_t x131 = p256_adc(&c131, 0, x120, x130);
  const uint64_t x132 = p256_barrier(c131);
  uint64_t h133; const uint64_t x133 = p256_mulx(&h133, x110, UINT64_C(0xffffffff00000001));
  uint64_t c134; const uint64_t x134 = p256_adc(&c134, 0, x133, x125);
  const uint64_t x135 = h133 + c134;
  uint64_t c136; const uint64_t x136 = p256_adc(&c136, 0, x134, x132);
  const uint64_t x137 = x135 + c136;
  uint64_t c138; const uint64_t x138 = p256_adc(&c138, 0, x127, x137);
  const uint64_t x139 = p256_barrier(c138);
  uint64_t h140; const uint64_t x140 = p256_mulx(&h140, x55, 3);
  uint64_t c141; const uint64_t x141 = p256_adc(&c141, 0, x140, x129);
  const uint64_t x142 = h140 + c141;
  uint64_t h143; const uint64_t x143 = p256_mulx(&h143, x55, UINT64_C(0xfffffffbffffffff));
  uint64_t c144; const uint64_t x144 = p256_adc(&c144, 0, x143, x131);
  const uint64_t x145 = h143 + c144;
  uint64_t c146; const uint64_t x146 = p256_adc(&c146, 0, x144, x142);
  const uint64_t x147 = x145 + c146;
  uint64_t h148; const uint64_t x148 = p256_mulx(&h148, x55, UINT64_C(0xfffffffffffffffe));
  uint64_t c149; const uint64_t x149 = p256_adc(&c149, 0, x148, x136);
  const uint64_t x150 = h148 + c149;
  uint64_t c151; const uint64_t x151 = p256_adc(&c151, 0, x149, x147);
  const uint64_t x152 = x150 + c151;
  uint64_t h153; const uint64_t x153 = p256_mulx(&h153, x55, UINT64_C(0x4fffffffd));
  uint64_t c154; const uint64_t x154 = p256_adc(&c154, 0, x153, x138);
  const uint64_t x155 = h153 + c154;
  uint64_t c156; const uint64_t x156 = p256_adc(&c156, 0, x154, x152);
  const uint64_t x157 = x155 + c156;
  const uint64_t x158 = x139 + x157;
  uint64_t h159; const uint64_t x159 = p256_mulx(&h159, x141, UINT64_C(0x100000000));
  uint64_t c160; const uint64_t x160 = p256_adc(&c160, 0, x159, x146);
  const uint64_t x161 = h159 + c160;
  uint64_t c162; const uint64_t x162 = p256_adc(&c162, 0, x151, x161);
  const uint64_t x163 = p256_barrier(c162);
  uint64_t h164; const uint64_t x164 = p256_mulx(&h164, x141, UINT64_C(0xffffffff00000001));
  uint64_t c165; const uint64_t x165 = p256_adc(&c165, 0, x164, x156);
  const uint64_t x166 = h164 + c165;
  uint64_t c167; const uint64_t x167 = p256_adc(&c167, 0, x165, x163);
  const uint64_t x168 = x166 + c167;
  uint64_t c169; const uint64_t x169 = p256_adc(&c169, 0, x158, x168);
  const uint64_t x170 = p256_barrier(c169);
  uint64_t c171; const uint64_t x171 = p256_sbb(&c171, 0, x160, UINT64_C(0xffffffffffffffff));
  uint64_t c172; const uint64_t x172 = p256_sbb(&c172, c171, x162, UINT64_C(0xffffffff));
  uint64_t c173; const uint64_t x173 = p256_sbb(&c173, c172, x167, 0);
  uint64_t c174; const uint64_t x174 = p256_sbb(&c174, c173, x169, UINT64_C(0xffffffff00000001));
  const uint64_t x175 = p256_barrier(c174);
  uint64_t c176; (void)p256_sbb(&c176, x175, x170, 0);
  const uint64_t m177 = p256_mask(c176);
  const uint64_t x178 = x171 ^ (m177 & (x171 ^ x160));
  const uint64_t x179 = x172 ^ (m177 & (x172 ^ x162));
  const uint64_t x180 = x173 ^ (m177 & (x173 ^ x167));
  const uint64_t x181 = x174 ^ (m177 & (x174 ^ x169));
  out[0] = x178;
  out[1] = x179;
  out[2] = x180;
  out[3] = x181;
}

P256_LOCAL void p256_to_bytes_be_portable(uint8_t bytes[32], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = h0 + c1;
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = h5 + c6;
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = x7 + c8;
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = h15 + c16;
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = x17 + c18;
  uint64_t h20; const uint64_t x20 = p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = h20 + c21;
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = h25 + c26;
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = x27 + c28;
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = h30 + c31;
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = x37 + c38;
  const uint64_t x40 = x31 & 0xff;
  const uint64_t x41 = x31 >> 8;
  const uint64_t x42 = x41 & 0xff;
  const uint64_t x43 = x41 >> 8;
  const uint64_t x44 = x43 & 0xff;
  const uint64_t x45 = x43 >> 8;
  const uint64_t x46 = x45 & 0xff;
  const uint64_t x47 = x45 >> 8;
  const uint64_t x48 = x47 & 0xff;
  const uint64_t x49 = x47 >> 8;
  const uint64_t x50 = x49 & 0xff;
  const uint64_t x51 = x49 >> 8;
  const uint64_t x52 = x51 & 0xff;
  const uint64_t x53 = x51 >> 8;
  const uint64_t x54 = x33 & 0xff;
  const uint64_t x55 = x33 >> 8;
  const uint64_t x56 = x55 & 0xff;
  const uint64_t x57 = x55 >> 8;
  const uint64_t x58 = x57 & 0xff;
  const uint64_t x59 = x57 >> 8;
  const uint64_t x60 = x59 & 0xff;
  const uint64_t x61 = x59 >> 8;
  const uint64_t x62 = x61 & 0xff;
  const uint64_t x63 = x61 >> 8;
  const uint64_t x64 = x63 & 0xff;
  const uint64_t x65 = x63 >> 8;
  const uint64_t x66 = x65 & 0xff;
  const uint64_t x67 = x65 >> 8;
  const uint64_t x68 = x38 & 0xff;
  const uint64_t x69 = x38 >> 8;
  const uint64_t x70 = x69 & 0xff;
  const uint64_t x71 = x69 >> 8;
  const uint64_t x72 = x71 & 0xff;
  const uint64_t x73 = x71 >> 8;
  const uint64_t x74 = x73 & 0xff;
  const uint64_t x75 = x73 >> 8;
  const uint64_t x76 = x75 & 0xff;
  const uint64_t x77 = x75 >> 8;
  const uint64_t x78 = x77 & 0xff;
  const uint64_t x79 = x77 >> 8;
  const uint64_t x80 = x79 & 0xff;
  const uint64_t x81 = x79 >> 8;
  const uint64_t x82 = x39 & 0xff;
  const uint64_t x83 = x39 >> 8;
  const uint64_t x84 = x83 & 0xff;
  const uint64_t x85 = x83 >> 8;
  const uint64_t x86 = x85 & 0xff;
  const uint64_t x87 = x85 >> 8;
  const uint64_t x88 = x87 & 0xff;
  const uint64_t x89 = x87 >> 8;
  const uint64_t x90 = x89 & 0xff;
  const uint64_t x91 = x89 >> 8;
  const uint64_t x92 = x91 & 0xff;
  const uint64_t x93 = x91 >> 8;
  const uint64_t x94 = x93 & 0xff;
  const uint64_t x95 = x93 >> 8;
  bytes[0] = (uint8_t)x95;
  bytes[1] = (uint8_t)x94;
  bytes[2] = (uint8_t)x92;
  bytes[3] = (uint8_t)x90;
  bytes[4] = (uint8_t)x88;
  bytes[5] = (uint8_t)x86;
  bytes[6] = (uint8_t)x84;
  bytes[7] = (uint8_t)x82;
  bytes[8] = (uint8_t)x81;
  bytes[9] = (uint8_t)x80;
  bytes[10] = (uint8_t)x78;
  bytes[11] = (uint8_t)x76;
  bytes[12] = (uint8_t)x74;
  bytes[13] = (uint8_t)x72;
  bytes[14] = (uint8_t)x70;
  bytes[15] = (uint8_t)x68;
  bytes[16] = (uint8_t)x67;
  bytes[17] = (uint8_t)x66;
  bytes[18] = (uint8_t)x64;
  bytes[19] = (uint8_t)x62;
  bytes[20] = (uint8_t)x60;
  bytes[21] = (uint8_t)x58;
  bytes[22] = (uint8_t)x56;
  bytes[23] = (uint8_t)x54;
  bytes[24] = (uint8_t)x53;
  bytes[25] = (uint8_t)x52;
  bytes[26] = (uint8_t)x50;
  bytes[27] = (uint8_t)x48;
  bytes[28] = (uint8_t)x46;
  bytes[29] = (uint8_t)x44;
  bytes[30] = (uint8_t)x42;
  bytes[31] = (uint8_t)x40;
}

P256_LOCAL void p256_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = (uint64_t)bytes[30] << 8;
  const uint64_t x1 = (uint64_t)bytes[31] + x0;
  const uint64_t x2 = (uint64_t)bytes[29] << 16;
  const uint64_t x3 = x1 + x2;
  const uint64_t x4 = (uint64_t)bytes[28] << 24;
  const uint64_t x5 = x3 + x4;
  const uint64_t x6 = (uint64_t)bytes[27] << 32;
  const uint64_t x7 = x5 + x6;
  const uint64_t x8 = (uint64_t)bytes[26] << 40;
  const uint64_t x9 = x7 + x8;
  const uint64_t x10 = (uint64_t)bytes[25] << 48;
  const uint64_t x11 = x9 + x10;
  const uint64_t x12 = (uint64_t)bytes[24] << 56;
  const uint64_t x13 = x11 + x12;
  const uint64_t x14 = (uint64_t)bytes[22] << 8;
  const uint64_t x15 = (uint64_t)bytes[23] + x14;
  const uint64_t x16 = (uint64_t)bytes[21] << 16;
  const uint64_t x17 = x15 + x16;
  const uint64_t x18 = (uint64_t)bytes[20] << 24;
  const uint64_t x19 = x17 + x18;
  const uint64_t x20 = (uint64_t)bytes[19] << 32;
  const uint64_t x21 = x19 + x20;
  const uint64_t x22 = (uint64_t)bytes[18] << 40;
  const uint64_t x23 = x21 + x22;
  const uint64_t x24 = (uint64_t)bytes[17] << 48;
  const uint64_t x25 = x23 + x24;
  const uint64_t x26 = (uint64_t)bytes[16] << 56;
  const uint64_t x27 = x25 + x26;
  const uint64_t x28 = (uint64_t)bytes[14] << 8;
  const uint64_t x29 = (uint64_t)bytes[15] + x28;
  const uint64_t x30 = (uint64_t)bytes[13] << 16;
  const uint64_t x31 = x29 + x30;
  const uint64_t x32 = (uint64_t)bytes[12] << 24;
  const uint64_t x33 = x31 + x32;
  const uint64_t x34 = (uint64_t)bytes[11] << 32;
  const uint64_t x35 = x33 + x34;
  const uint64_t x36 = (uint64_t)bytes[10] << 40;
  const uint64_t x37 = x35 + x36;
  const uint64_t x38 = (uint64_t)bytes[9] << 48;
  const uint64_t x39 = x37 + x38;
  const uint64_t x40 = (uint64_t)bytes[8] << 56;
  const uint64_t x41 = x39 + x40;
  const uint64_t x42 = (uint64_t)bytes[6] << 8;
  const uint64_t x43 = (uint64_t)bytes[7] + x42;
  const uint64_t x44 = (uint64_t)bytes[5] << 16;
  const uint64_t x45 = x43 + x44;
  const uint64_t x46 = (uint64_t)bytes[4] << 24;
  const uint64_t x47 = x45 + x46;
  const uint64_t x48 = (uint64_t)bytes[3] << 32;
  const uint64_t x49 = x47 + x48;
  const uint64_t x50 = (uint64_t)bytes[2] << 40;
  const uint64_t x51 = x49 + x50;
  const uint64_t x52 = (uint64_t)bytes[1] << 48;
  const uint64_t x53 = x51 + x52;
  const uint64_t x54 = (uint64_t)bytes[0] << 56;
  const uint64_t x55 = x53 + x54;
  uint64_t c56; (void)p256_sbb(&c56, 0, x13, UINT64_C(0xffffffffffffffff));
  uint64_t c57; (void)p256_sbb(&c57, c56, x27, UINT64_C(0xffffffff));
  uint64_t c58; (void)p256_sbb(&c58, c57, x41, 0);
  uint64_t c59; (void)p256_sbb(&c59, c58, x55, UINT64_C(0xffffffff00000001));
  out[0] = c59;
}

P256_LOCAL void p256_reduce_wide_portable(uint64_t out[4], const uint64_t x[8]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, x[0], 3);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, x[0], UINT64_C(0xfffffffbffffffff));
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, x[0], UINT64_C(0xfffffffffffffffe));
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, x[0], UINT64_C(0x4fffffffd));
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x[4], UINT64_C(0xfffffffd0000000a));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x0);
  const uint64_t x12 = h10 + c11;
  uint64_t h13; const uint64_t x13 = p256_mulx(&h13, x[4], UINT64_C(0xffffffedfffffff7));
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, 0, x13, x2);
  const uint64_t x15 = h13 + c14;
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x14, x12);
  const uint64_t x17 = x15 + c16;
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, x[4], UINT64_C(0x5fffffffc));
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x5);
  const uint64_t x20 = h18 + c19;
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x19, x17);
  const uint64_t x22 = x20 + c21;
  uint64_t h23; const uint64_t x23 = p256_mulx(&h23, x[4], UINT64_C(0x1800000001));
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x23, x8);
  const uint64_t x25 = h23 + c24;
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x24, x22);
  const uint64_t x27 = x25 + c26;
  const uint64_t x28 = x9 + x27;
  uint64_t h29; const uint64_t x29 = p256_mulx(&h29, x11, UINT64_C(0x100000000));
  uint64_t c30; const uint64_t x30 = p256_adc(&c30, 0, x29, x16);
  const uint64_t x31 = h29 + c30;
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, 0, x21, x31);
  const uint64_t x33 = p256_barrier(c32);
  uint64_t h34; const uint64_t x34 = p256_mulx(&h34, x11, UINT64_C(0xffffffff00000001));
  uint64_t c35; const uint64_t x35 = p256_adc(&c35, 0, x34, x26);
  const uint64_t x36 = h34 + c35;
  uint64_t c37; const uint64_t x37 = p256_adc(&c37, 0, x35, x33);
  const uint64_t x38 = x36 + c37;
  uint64_t c39; const uint64_t x39 = p256_adc(&c39, 0, x28, x38);
  const uint64_t x40 = p256_barrier(c39);
  uint64_t h41; const uint64_t x41 = p256_mulx(&h41, x[1], 3);
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, 0, x41, x30);
  const uint64_t x43 = h41 + c42;
  uint64_t h44; const uint64_t x44 = p256_mulx(&h44, x[1], UINT64_C(0xfffffffbffffffff));
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x44, x32);
  const uint64_t x46 = h44 + c45;
  uint64_t c47; const uint64_t x47 = p256_adc(&c47, 0, x45, x43);
  const uint64_t x48 = x46 + c47;
  uint64_t h49; const uint64_t x49 = p256_mulx(&h49, x[1], UINT64_C(0xfffffffffffffffe));
  uint64_t c50; const uint64_t x50 = p256_adc(&c50, 0, x49, x37);
  const uint64_t x51 = h49 + c50;
  uint64_t c52; const uint64_t x52 = p256_adc(&c52, 0, x50, x48);
  const uint64_t x53 = x51 + c52;
  uint64_t h54; const uint64_t x54 = p256_mulx(&h54, x[1], UINT64_C(0x4fffffffd));
  uint64_t c55; const uint64_t x55 = p256_adc(&c55, 0, x54, x39);
  const uint64_t x56 = h54 + c55;
  uint64_t c57; const uint64_t x57 = p256_adc(&c57, 0, x55, x53);
  const uint64_t x58 = x56 + c57;
  const uint64_t x59 = x40 + x58;
  uint64_t h60; const uint64_t x60 = p256_mulx(&h60, x[5], UINT64_C(0xfffffffd0000000a));
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x60, x42);
  const uint64_t x62 = h60 + c61;
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, x[5], UINT64_C(0xffffffedfffffff7));
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x63, x47);
  const uint64_t x65 = h63 + c64;
  uint64_t c66; const uint64_t x66 = p256_adc(&c66, 0, x64, x62);
  const uint64_t x67 = x65 + c66;
  uint64_t h68; const uint64_t x68 = p256_mulx(&h68, x[5], UINT64_C(0x5fffffffc));
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x68, x52);
  const uint64_t x70 = h68 + c69;
  uint64_t c71; const uint64_t x71 = p256_adc(&c71, 0, x69, x67);
  const uint64_t x72 = x70 + c71;
  uint64_t h73; const uint64_t x73 = p256_mulx(&h73, x[5], UINT64_C(0x1800000001));
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, 0, x73, x57);
  const uint64_t x75 = h73 + c74;
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x74, x72);
  const uint64_t x77 = x75 + c76;
  const uint64_t x78 = x59 + x77;
  uint64_t h79; const uint64_t x79 = p256_mulx(&h79, x61, UINT64_C(0x100000000));
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x79, x66);
  const uint64_t x81 = h79 + c80;
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, 0, x71, x81);
  const uint64_t x83 = p256_barrier(c82);
  uint64_t h84; const uint64_t x84 = p256_mulx(&h84, x61, UINT64_C(0xffffffff00000001));
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, 0, x84, x76);
  const uint64_t x86 = h84 + c85;
  uint64_t c87; const uint64_t x87 = p256_adc(&c87, 0, x85, x83);
  const uint64_t x88 = x86 + c87;
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, 0, x78, x88);
  const uint64_t x90 = p256_barrier(c89);
  uint64_t h91; const uint64_t x91 = p256_mulx(&h91, x[2], 3);
  uint64_t c92; const uint64_t x92 = p256_adc(&c92, 0, x91, x80);
  const uint64_t x93 = h91 + c92;
  uint64_t h94; const uint64_t x94 = p256_mulx(&h94, x[2], UINT64_C(0xfffffffbffffffff));
  uint64_t c95; const uint64_t x95 = p256_adc(&c95, 0, x94, x82);
  const uint64_t x96 = h94 + c95;
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, 0, x95, x93);
  const uint64_t x98 = x96 + c97;
  uint64_t h99; const uint64_t x99 = p256_mulx(&h99, x[2], UINT64_C(0xfffffffffffffffe));
  uint64_t c100; const uint64_t x100 = p256_adc(&c100, 0, x99, x87);
  const uint64_t x101 = h99 + c100;
  uint64_t c102; const uint64_t x102 = p256_adc(&c102, 0, x100, x98);
  const uint64_t x103 = x101 + c102;
  uint64_t h104; const uint64_t x104 = p256_mulx(&h104, x[2], UINT64_C(0x4fffffffd));
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, 0, x104, x89);
  const uint64_t x106 = h104 + c105;
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x105, x103);
  const uint64_t x108 = x106 + c107;
  const uint64_t x109 = x90 + x108;
  uint64_t h110; const uint64_t x110 = p256_mulx(&h110, x[6], UINT64_C(0xfffffffd0000000a));
  uint64_t c111; const uint64_t x111 = p256_adc(&c111, 0, x110, x92);
  const uint64_t x112 = h110 + c111;
  uint64_t h113; const uint64_t x113 = p256_mulx(&h113, x[6], UINT64_C(0xffffffedfffffff7));
  uint64_t c114; const uint64_t x114 = p256_adc(&c114, 0, x113, x97);
  const uint64_t x115 = h113 + c114;
  uint64_t c116; const uint64_t x116 = p256_adc(&c116, 0, x114, x112);
  const uint64_t x117 = x115 + c116;
  uint64_t h118; const uint64_t x118 = p256_mulx(&h118, x[6], UINT64_C(0x5fffffffc));
  uint64_t c119; const uint64_t x119 = p256_adc(&c119, 0, x118, x102);
  const uint64_t x120 = h118 + c119;
  uint64_t c121; const uint64_t x121 = p256_adc(&c121, 0, x119, x117);
  const uint64_t x122 = x120 + c121;
  uint64_t h123; const uint64_t x123 = p256_mulx(&h123, x[6], UINT64_C(0x1800000001));
  uint64_t c124; const uint64_t x124 = p256_adc(&c124, 0, x123, x107);
  const uint64_t x125 = h123 + c124;
  uint64_t c126; const uint64_t x126 = p256_adc(&c126, 0, x124, x122);
  const uint64_t x127 = x125 + c126;
  const uint64_t x128 = x109 + x127;
  uint64_t h129; const uint64_t x129 = p256_mulx(&h129, x111, UINT64_C(0x100000000));
  uint64_t c130; const uint64_t x130 = p256_adc(&c130, 0, x129, x116);
  const uint64_t x131 = h129 + c130;
  uint64_t c132; const uint64_t x132 = p256_adc(&c132, 0, x121, x131);
  const uint64_t x133 = p256_barrier(c132);
  uint64_t h134; const uint64_t x134 = p256_mulx(&h134, x111, UINT64_C(0xffffffff00000001));
  uint64_t c135; const uint64_t x135 = p256_adc(&c135, 0, x134, x126);
  const uint64_t x136 = h134 + c135;
  uint64_t c137; const uint64_t x137 = p256_adc(&c137, 0, x135, x133);
  const uint64_t x138 = x136 + c137;
  uint64_t c139; const uint64_t x139 = p256_adc(&c139, 0, x128, x138);
  const uint64_t x140 = p256_barrier(c139);
  uint64_t h141; const uint64_t x141 = p256_mulx(&h141, x[3], 3);
  uint64_t c142; const uint64_t x142 = p256_adc(&c142, 0, x141, x130);
  const uint64_t x143 = h141 + c142;
  uint64_t h144; const uint64_t x144 = p256_mulx(&h144, x[3], UINT64_C(0xfffffffbffffffff));
  uint64_t c145; const uint64_t x145 = p256_adc(&c145, 0, x144, x132);
  const uint64_t x146 = h144 + c145;
  uint64_t c147; const uint64_t x147 = p256_adc(&c147, 0, x145, x143);
  const uint64_t x148 = x146 + c147;
  uint64_t h149; const uint64_t x149 = p256_mulx(&h149, x[3], UINT64_C(0xfffffffffffffffe));
  uint64_t c150; const uint64_t x150 = p256_adc(&c150, 0, x149, x137);
  const uint64_t x151 = h149 + c150;
  uint64_t c152; const uint64_t x152 = p256_adc(&c152, 0, x150, x148);
  const uint64_t x153 = x151 + c152;
  uint64_t h154; const uint64_t x154 = p256_mulx(&h154, x[3], UINT64_C(0x4fffffffd));
  uint64_t c155; const uint64_t x155 = p256_adc(&c155, 0, x154, x139);
  const uint64_t x156 = h154 + c155;
  uint64_t c157; const uint64_t x157 = p256_adc(&c157, 0, x155, x153);
  const uint64_t x158 = x156 + c157;
  const uint64_t x159 = x140 + x158;
  uint64_t h160; const uint64_t x160 = p256_mulx(&h160, x[7], UINT64_C(0xfffffffd0000000a));
  uint64_t c161; const uint64_t x161 = p256_adc(&c161, 0, x160, x142);
  const uint64_t x162 = h160 + c161;
  uint64_t h163; const uint64_t x163 = p256_mulx(&h163, x[7], UINT64_C(0xffffffedfffffff7));
  uint64_t c164; const uint64_t x164 = p256_adc(&c164, 0, x163, x147);
  const uint64_t x165 = h163 + c164;
  uint64_t c166; const uint64_t x166 = p256_adc(&c166, 0, x164, x162);
  const uint64_t x167 = x165 + c166;
  uint64_t h168; const uint64_t x168 = p256_mulx(&h168, x[7], UINT64_C(0x5fffffffc));
  uint64_t c169; const uint64_t x169 = p256_adc(&c169, 0, x168, x152);
  const uint64_t x170 = h168 + c169;
  uint64_t c171; const uint64_t x171 = p256_adc(&c171, 0, x169, x167);
  const uint64_t x172 = x170 + c171;
  uint64_t h173; const uint64_t x173 = p256_mulx(&h173, x[7], UINT64_C(0x1800000001));
  uint64_t c174; const uint64_t x174 = p256_adc(&c174, 0, x173, x157);
  const uint64_t x175 = h173 + c174;
  uint64_t c176; const uint64_t x176 = p256_adc(&c176, 0, x174, x172);
  const uint64_t x177 = x175 + c176;
  const uint64_t x178 = x159 + x177;
  uint64_t h179; const uint64_t x179 = p256_mulx(&h179, x161, UINT64_C(0x100000000));
  uint64_t c180; const uint64_t x180 = p256_adc(&c180, 0, x179, x166);
  const uint64_t x181 = h179 + c180;
  uint64_t c182; const uint64_t x182 = p256_adc(&c182, 0, x171, x181);
  const uint64_t x183 = p256_barrier(c182);
  uint64_t h184; const uint64_t x184 = p256_mulx(&h184, x161, UINT64_C(0xffffffff00000001));
  uint64_t c185; const uint64_t x185 = p256_adc(&c185, 0, x184, x176);
  const uint64_t x186 = h184 + c185;
  uint64_t c187; const uint64_t x187 = p256_adc(&c187, 0, x185, x183);
  const uint64_t x188 = x186 + c187;
  uint64_t c189; const uint64_t x189 = p256_adc(&c189, 0, x178, x188);
  const uint64_t x190 = p256_barrier(c189);
  uint64_t c191; const uint64_t x191 = p256_sbb(&c191, 0, x180, UINT64_C(0xffffffffffffffff));
  uint64_t c192; const uint64_t x192 = p256_sbb(&c192, c191, x182, UINT64_C(0xffffffff));
  uint64_t c193; const uint64_t x193 = p256_sbb(&c193, c192, x187, 0);
  uint64_t c194; const uint64_t x194 = p256_sbb(&c194, c193, x189, UINT64_C(0xffffffff00000001));
  const uint64_t x195 = p256_barrier(c194);
  uint64_t c196; (void)p256_sbb(&c196, x195, x190, 0);
  const uint64_t m197 = p256_mask(c196);
  const uint64_t x198 = x191 ^ (m197 & (x191 ^ x180));
  const uint64_t x199 = x192 ^ (m197 & (x192 ^ x182));
  const uint64_t x200 = x193 ^ (m197 & (x193 ^ x187));
  const uint64_t x201 = x194 ^ (m197 & (x194 ^ x189));
  out[0] = x198;
  out[1] = x199;
  out[2] = x200;
  out[3] = x201;
}

#else /* assembly */

#if defined(__ELF__) || defined(__APPLE__)
#define P256_HIDDEN __attribute__((visibility("hidden")))
#else
#define P256_HIDDEN
#endif
#if defined(__cplusplus)
#define P256_EXTERN extern "C" P256_HIDDEN
#else
#define P256_EXTERN extern P256_HIDDEN
#endif
#if defined(FIELDSMITH_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define P256_KERNEL P256_EXTERN __attribute__((ms_abi))
#else
#define P256_KERNEL P256_EXTERN
#endif
#if !defined(FIELDSMITH_EXTERNAL_ASSEMBLY)
#define P256_SYMBOL(name, embedded) __asm__(#embedded)
#elif defined(FIELDSMITH_PREFIX)
#define P256_QUOTE(text) #text
#define P256_TEXT(macro) P256_QUOTE(macro)
#define P256_SYMBOL(name, embedded) __asm__(P256_TEXT(__USER_LABEL_PREFIX__) P256_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define P256_SYMBOL(name, embedded)
#endif

P256_KERNEL void p256_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_adx, p256_mul_adx_2fb0b4934406);
P256_KERNEL void p256_mul_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_baseline, p256_mul_baseline_f89439a15e18);
P256_KERNEL void p256_square_adx(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_adx, p256_square_adx_9e3e6b208759);
P256_KERNEL void p256_square_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_baseline, p256_square_baseline_9739180f9876);
P256_KERNEL void p256_mul_add_adx(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SYMBOL(p256_mul_add_adx, p256_mul_add_adx_bfa598821fa0);
P256_KERNEL void p256_mul_add_baseline(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SYMBOL(p256_mul_add_baseline, p256_mul_add_baseline_fb1bb4125998);
P256_KERNEL void p256_mul_small_adx(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SYMBOL(p256_mul_small_adx, p256_mul_small_adx_afb6cff676b4);
P256_KERNEL void p256_mul_small_baseline(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SYMBOL(p256_mul_small_baseline, p256_mul_small_baseline_4124299de809);
P256_KERNEL void p256_add_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_add_adx, p256_add_adx_e26d84bd1d15);
P256_KERNEL void p256_add_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_add_baseline, p256_add_baseline_b3b8895a7db7);
P256_KERNEL void p256_sub_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_sub_adx, p256_sub_adx_466b7336f17e);
P256_KERNEL void p256_sub_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_sub_baseline, p256_sub_baseline_6061bac25bcb);
P256_KERNEL void p256_neg_adx(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_neg_adx, p256_neg_adx_7f4f490dc2d0);
P256_KERNEL void p256_neg_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_neg_baseline, p256_neg_baseline_21b839fba306);
P256_KERNEL void p256_reduce_adx(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_reduce_adx, p256_reduce_adx_491418694a62);
P256_KERNEL void p256_reduce_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_reduce_baseline, p256_reduce_baseline_076eb72e6053);
P256_KERNEL void p256_select_adx(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_select_adx, p256_select_adx_c19d3028ef8e);
P256_KERNEL void p256_select_baseline(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_select_baseline, p256_select_baseline_7534dea2add8);
P256_KERNEL void p256_cswap_adx(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SYMBOL(p256_cswap_adx, p256_cswap_adx_41fec6f4642c);
P256_KERNEL void p256_cswap_baseline(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SYMBOL(p256_cswap_baseline, p256_cswap_baseline_5183a67664eb);
P256_KERNEL void p256_is_zero_adx(uint64_t out[1], const uint64_t a[4])
    P256_SYMBOL(p256_is_zero_adx, p256_is_zero_adx_ee0ac49bd704);
P256_KERNEL void p256_is_zero_baseline(uint64_t out[1], const uint64_t a[4])
    P256_SYMBOL(p256_is_zero_baseline, p256_is_zero_baseline_f6f79665aae3);
P256_KERNEL void p256_equal_adx(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_equal_adx, p256_equal_adx_fbd172c0a9d7);
P256_KERNEL void p256_equal_baseline(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_equal_baseline, p256_equal_baseline_6eb2dc0c3618);
P256_KERNEL void p256_to_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_to_montgomery_adx, p256_to_montgomery_adx_2a168687931f);
P256_KERNEL void p256_to_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_to_montgomery_baseline, p256_to_montgomery_baseline_1ef78212c4cd);
P256_KERNEL void p256_from_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_from_montgomery_adx, p256_from_montgomery_adx_c333b9d70b0e);
P256_KERNEL void p256_from_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_from_montgomery_baseline, p256_from_montgomery_baseline_2d3ecee396d2);
P256_KERNEL void p256_from_bytes_adx(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_adx, p256_from_bytes_adx_18d1d0ea2ce7);
P256_KERNEL void p256_from_bytes_baseline(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_baseline, p256_from_bytes_baseline_3ba517f3d992);
P256_KERNEL void p256_to_bytes_adx(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_adx, p256_to_bytes_adx_4645f011e882);
P256_KERNEL void p256_to_bytes_baseline(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_baseline, p256_to_bytes_baseline_8b6d6a088b6c);
P256_KERNEL void p256_is_canonical_adx(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_adx, p256_is_canonical_adx_f4f684217b57);
P256_KERNEL void p256_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_baseline, p256_is_canonical_baseline_a7d7f69ba403);
P256_KERNEL void p256_from_bytes_be_adx(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_be_adx, p256_from_bytes_be_adx_0ccf0d7e3033);
P256_KERNEL void p256_from_bytes_be_baseline(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_be_baseline, p256_from_bytes_be_baseline_afda890181ed);
P256_KERNEL void p256_to_bytes_be_adx(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_be_adx, p256_to_bytes_be_adx_d9505b79c730);
P256_KERNEL void p256_to_bytes_be_baseline(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_be_baseline, p256_to_bytes_be_baseline_1d9d60d7559f);
P256_KERNEL void p256_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_be_adx, p256_is_canonical_be_adx_59b40d48b034);
P256_KERNEL void p256_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_be_baseline, p256_is_canonical_be_baseline_781df5d23aad);
P256_KERNEL void p256_reduce_wide_adx(uint64_t out[4], const uint64_t x[8])
    P256_SYMBOL(p256_reduce_wide_adx, p256_reduce_wide_adx_a82d8f354daa);
P256_KERNEL void p256_reduce_wide_baseline(uint64_t out[4], const uint64_t x[8])
    P256_SYMBOL(p256_reduce_wide_baseline, p256_reduce_wide_baseline_0ae0e275f753);

#if !defined(FIELDSMITH_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#define P256_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define P256_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_adx_2fb0b4934406\n"
    ".pushsection .text.p256_mul_adx_2fb0b4934406,\"axG\",@progbits,p256_mul_adx_2fb0b4934406,comdat\n"
    ".weak p256_mul_adx_2fb0b4934406\n"
    ".hidden p256_mul_adx_2fb0b4934406\n"
    ".type p256_mul_adx_2fb0b4934406, @function\n"
    ".p2align 6\n"
    "p256_mul_adx_2fb0b4934406:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "pushq   %r12\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_offset %r12, -32\n"
    "pushq   %r13\n"
    ".cfi_def_cfa %rsp, 40\n"
    ".cfi_offset %r13, -40\n"
    "pushq   %r14\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_offset %r14, -48\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %rcx, %r8\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   16(%rsi), %r10, %rbx\n"
    "mulxq   24(%rsi), %rbp, %r12\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r10\n"
    "adoxq   %rbp, %rcx\n"
    "adcxq   %r11, %r12\n"
    "mulxq   8(%rsi), %rbp, %r13\n"
    "adoxq   %rbp, %r8\n"
    "clc\n"
    "adcxq   %r10, %r8\n"
    "mulxq   16(%rsi), %rbp, %r10\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   24(%rsi), %rbp, %rdx\n"
    "adoxq   %rbp, %r12\n"
    "adoxq   %r11, %rdx\n"
    "adcq    %r10, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%rax), %r10, %r13\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %r8\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   8(%rsi), %r10, %r14\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "mulxq   16(%rsi), %r10, %r13\n"
    "adcxq   %r10, %r12\n"
    "adoxq   %r14, %r12\n"
    "mulxq   24(%rsi), %r10, %rdx\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rbp, %r13\n"
    "adcxq   %r11, %rdx\n"
    "adoxq   %r11, %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r10, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   8(%rsi), %r10, %rax\n"
    "adoxq   %r12, %r10\n"
    "adcxq   %r14, %r10\n"
    "mulxq   16(%rsi), %r12, %r14\n"
    "adoxq   %r12, %r13\n"
    "mulxq   24(%rsi), %r12, %rdx\n"
    "adcxq   %rax, %r13\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r14, %rbp\n"
    "adoxq   %r11, %rdx\n"
    "adcq    $0, %rdx\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, %r9, %rsi\n"
    "shrxq   %rax, %r9, %r12\n"
    "addq    %rsi, %rcx\n"
    "adcq    %r12, %r8\n"
    "movq    %rdx, %rsi\n"
    "movq    .Lp256_mul_adx_2fb0b4934406_constants(%rip), %rdx\n"
    "mulxq   %r9, %r9, %r12\n"
    "adcq    %rbx, %r9\n"
    "shlxq   %rax, %rcx, %rbx\n"
    "shrxq   %rax, %rcx, %r14\n"
    "adcq    $0, %r12\n"
    "addq    %r8, %rbx\n"
    "adcq    %r14, %r9\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "adcq    %rcx, %r12\n"
    "adcxq   %r11, %r8\n"
    "shlxq   %rax, %rbx, %rcx\n"
    "shrxq   %rax, %rbx, %r14\n"
    "addq    %rcx, %r9\n"
    "mulxq   %rbx, %rbx, %rcx\n"
    "adcq    %r14, %r12\n"
    "adcq    %rbx, %r8\n"
    "adcq    $0, %rcx\n"
    "shlxq   %rax, %r9, %rbx\n"
    "shrxq   %rax, %r9, %r14\n"
    "addq    %rbx, %r12\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcq    %r14, %r8\n"
    "adcxq   %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "addq    $1, %rax\n"
    "movq    $0xffffffff00000000, %rbx\n"
    "adcq    %r13, %rbx\n"
    "movq    %rbp, %r9\n"
    "adcq    $-1, %r9\n"
    "movl    $0xfffffffe, %r11d\n"
    "adcq    %rsi, %r11\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r12, %rax\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r12, %r10\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %rdx, %r11\n"
    "cmovcq  %rax, %r10\n"
    "adoxq   %r8, %r13\n"
    "adoxq   %rcx, %rbp\n"
    "cmovncq %rbp, %r9\n"
    "movq    %r10, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "adoxq   %rdx, %rsi\n"
    "cmovcq  %r11, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "cmovcq  %rbx, %r13\n"
    "movq    %r13, 8(%rdi)\n"
    "popq    %r14\n"
    ".cfi_def_cfa %rsp, 40\n"
    ".cfi_restore %r14\n"
    "popq    %r13\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_restore %r13\n"
    "popq    %r12\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_restore %r12\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_adx_2fb0b4934406, .-p256_mul_adx_2fb0b4934406\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_adx_2fb0b4934406,\"aG\",@progbits,p256_mul_adx_2fb0b4934406,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_adx_2fb0b4934406_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_baseline_f89439a15e18\n"
    ".pushsection .text.p256_mul_baseline_f89439a15e18,\"axG\",@progbits,p256_mul_baseline_f89439a15e18,comdat\n"
    ".weak p256_mul_baseline_f89439a15e18\n"
    ".hidden p256_mul_baseline_f89439a15e18\n"
    ".type p256_mul_baseline_f89439a15e18, @function\n"
    ".p2align 6\n"
    "p256_mul_baseline_f89439a15e18:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rdi, -16(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rbp, -8(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rsi\n"
    "shrq    $32, %rsi\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %r10\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_mul_baseline_f89439a15e18_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r11\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_mul_baseline_f89439a15e18_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_mul_baseline_f89439a15e18_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_mul_baseline_f89439a15e18_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_mul_baseline_f89439a15e18_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_mul_baseline_f89439a15e18_constants(%rip)\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    -8(%rsp), %rcx\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_mul_baseline_f89439a15e18_constants+16(%rip), %rsi\n"
    "movq    %rdi, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbp, %r9\n"
    "sbbq    .Lp256_mul_baseline_f89439a15e18_constants(%rip), %r9\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    -16(%rsp), %rax\n"
    "movq    %rsi, 8(%rax)\n"
    "cmovcq  %rbx, %rdx\n"
    "movq    %rdx, (%rax)\n"
    "cmovcq  %rdi, %r8\n"
    "movq    %r8, 16(%rax)\n"
    "cmovcq  %rbp, %r9\n"
    "movq    %r9, 24(%rax)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_baseline_f89439a15e18, .-p256_mul_baseline_f89439a15e18\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_baseline_f89439a15e18,\"aG\",@progbits,p256_mul_baseline_f89439a15e18,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_baseline_f89439a15e18_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_adx_9e3e6b208759\n"
    ".pushsection .text.p256_square_adx_9e3e6b208759,\"axG\",@progbits,p256_square_adx_9e3e6b208759,comdat\n"
    ".weak p256_square_adx_9e3e6b208759\n"
    ".hidden p256_square_adx_9e3e6b208759\n"
    ".type p256_square_adx_9e3e6b208759, @function\n"
    ".p2align 6\n"
    "p256_square_adx_9e3e6b208759:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "pushq   %r12\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_offset %r12, -32\n"
    "pushq   %r13\n"
    ".cfi_def_cfa %rsp, 40\n"
    ".cfi_offset %r13, -40\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rsi), %rax, %rcx\n"
    "mulxq   16(%rsi), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rcx, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   16(%rsi), %rcx, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   8(%rsi), %rbx, %r9\n"
    "adoxq   %r11, %rbx\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %r10, %r9\n"
    "mulxq   16(%rsi), %rbx, %r11\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %r10, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r9, %r9\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %rbx, %rdx\n"
    "adoxq   %rdx, %rax\n"
    "adcxq   %r11, %r11\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adoxq   %rdx, %r8\n"
    "adoxq   %r12, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adoxq   %rdx, %rbp\n"
    "adoxq   %r9, %r12\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adoxq   %rdx, %r11\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r10, %r9\n"
    "movl    $32, %esi\n"
    "shlxq   %rsi, %rbx, %rdx\n"
    "shrxq   %rsi, %rbx, %r13\n"
    "addq    %rdx, %rax\n"
    "adcxq   %r13, %r8\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   %rbx, %rbx, %r13\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r10, %r13\n"
    "shlxq   %rsi, %rax, %rcx\n"
    "shrxq   %rsi, %rax, %r10\n"
    "addq    %rcx, %r8\n"
    "adcxq   %rbx, %r10\n"
    "mulxq   %rax, %rax, %rcx\n"
    "adcxq   %rax, %r13\n"
    "adcxq   .Lp256_square_adx_9e3e6b208759_constants(%rip), %rcx\n"
    "shlxq   %rsi, %r8, %rax\n"
    "shrxq   %rsi, %r8, %rbx\n"
    "addq    %r10, %rax\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   %r8, %r8, %r10\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   .Lp256_square_adx_9e3e6b208759_constants(%rip), %r10\n"
    "shlxq   %rsi, %rax, %r8\n"
    "shrxq   %rsi, %rax, %r13\n"
    "addq    %rbx, %r8\n"
    "adcxq   %r13, %rcx\n"
    "mulxq   %rax, %rax, %rbx\n"
    "adcxq   %rax, %r10\n"
    "adcxq   .Lp256_square_adx_9e3e6b208759_constants(%rip), %rbx\n"
    "addq    %rbp, %r8\n"
    "adcq    %rcx, %r12\n"
    "adcxq   %r10, %r11\n"
    "adcq    %r9, %rbx\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %r8, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %r12, %rbp\n"
    "sbbq    .Lp256_square_adx_9e3e6b208759_constants+8(%rip), %rbp\n"
    "movq    %r11, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rbx, %r9\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rcx, %r8\n"
    "cmovncq %r9, %rbx\n"
    "cmovcq  %r12, %rbp\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %rbp, 8(%rdi)\n"
    "cmovcq  %r11, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "popq    %r13\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_restore %r13\n"
    "popq    %r12\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_restore %r12\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_adx_9e3e6b208759, .-p256_square_adx_9e3e6b208759\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_adx_9e3e6b208759,\"aG\",@progbits,p256_square_adx_9e3e6b208759,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_adx_9e3e6b208759_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_baseline_9739180f9876\n"
    ".pushsection .text.p256_square_baseline_9739180f9876,\"axG\",@progbits,p256_square_baseline_9739180f9876,comdat\n"
    ".weak p256_square_baseline_9739180f9876\n"
    ".hidden p256_square_baseline_9739180f9876\n"
    ".type p256_square_baseline_9739180f9876, @function\n"
    ".p2align 6\n"
    "p256_square_baseline_9739180f9876:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "pushq   %r12\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_offset %r12, -32\n"
    "pushq   %r13\n"
    ".cfi_def_cfa %rsp, 40\n"
    ".cfi_offset %r13, -40\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r11, %r11\n"
    "adcq    %r10, %r10\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %r13\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r13, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r13, %rsi\n"
    "shrq    $32, %rsi\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %r12\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r13, %rax\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants+8(%rip)\n"
    "addq    %rcx, %rsi\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r12, %rax\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants+8(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_square_baseline_9739180f9876_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r11\n"
    "adcq    %r10, %rbp\n"
    "adcq    %rcx, %r8\n"
    "adcq    %rbx, %rdx\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %r11, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbp, %rbx\n"
    "sbbq    .Lp256_square_baseline_9739180f9876_constants+16(%rip), %rbx\n"
    "movq    %r8, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    .Lp256_square_baseline_9739180f9876_constants(%rip), %r9\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rcx, %r11\n"
    "movq    %r11, (%rdi)\n"
    "cmovcq  %rbp, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovncq %r9, %rdx\n"
    "cmovcq  %r8, %rsi\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "popq    %r13\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_restore %r13\n"
    "popq    %r12\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_restore %r12\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_baseline_9739180f9876, .-p256_square_baseline_9739180f9876\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_baseline_9739180f9876,\"aG\",@progbits,p256_square_baseline_9739180f9876,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_baseline_9739180f9876_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_add_adx_bfa598821fa0\n"
    ".pushsection .text.p256_mul_add_adx_bfa598821fa0,\"axG\",@progbits,p256_mul_add_adx_bfa598821fa0,comdat\n"
    ".weak p256_mul_add_adx_bfa598821fa0\n"
    ".hidden p256_mul_add_adx_bfa598821fa0\n"
    ".type p256_mul_add_adx_bfa598821fa0, @function\n"
    ".p2align 6\n"
    "p256_mul_add_adx_bfa598821fa0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "pushq   %r12\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_offset %r12, -32\n"
    "pushq   %r13\n"
    ".cfi_def_cfa %rsp, 40\n"
    ".cfi_offset %r13, -40\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %r9, %r10\n"
    "mulxq   (%rsi), %r11, %rbx\n"
    "addq    %rbx, %r9\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "adcq    %r10, %rbx\n"
    "mulxq   24(%rsi), %r10, %rdx\n"
    "adcq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "testq   %r9, %r9\n"
    "adcxq   %r12, %r9\n"
    "movq    %rdi, -64(%rsp)\n"
    "mulxq   8(%rsi), %r12, %rdi\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "mulxq   16(%rsi), %r12, %r13\n"
    "adcxq   %r12, %r10\n"
    "adoxq   %rdi, %r10\n"
    "mulxq   24(%rsi), %rdi, %rdx\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "adcxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "adoxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "testq   %rbx, %rbx\n"
    "adcxq   %r12, %rbx\n"
    "movq    %rbx, -56(%rsp)\n"
    "mulxq   8(%rsi), %r12, %rbx\n"
    "adcxq   %r12, %r10\n"
    "adoxq   %r13, %r10\n"
    "mulxq   16(%rsi), %r12, %r13\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %rbx, %rbp\n"
    "mulxq   24(%rsi), %rbx, %rdx\n"
    "adcxq   %rbx, %rdi\n"
    "adoxq   %r13, %rdi\n"
    "adcxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "adoxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "testq   %r10, %r10\n"
    "adcxq   %r12, %r10\n"
    "mulxq   8(%rsi), %r12, %rax\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   16(%rsi), %r12, %r13\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %rax, %rdi\n"
    "mulxq   24(%rsi), %rax, %rdx\n"
    "adcxq   %rax, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "adoxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    (%r8), %rdx\n"
    "mulxq   8(%rcx), %rsi, %r12\n"
    "movq    %rax, -48(%rsp)\n"
    "mulxq   (%rcx), %r13, %rax\n"
    "addq    %rax, %rsi\n"
    "movq    %rbx, -40(%rsp)\n"
    "mulxq   16(%rcx), %rax, %rbx\n"
    "adcq    %r12, %rax\n"
    "mulxq   24(%rcx), %r12, %rdx\n"
    "adcq    %rbx, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    8(%r8), %rdx\n"
    "movq    %rdi, -32(%rsp)\n"
    "movq    %rbp, -24(%rsp)\n"
    "mulxq   (%rcx), %rdi, %rbp\n"
    "testq   %rsi, %rsi\n"
    "adcxq   %rdi, %rsi\n"
    "movq    %r10, -16(%rsp)\n"
    "mulxq   8(%rcx), %rdi, %r10\n"
    "adcxq   %rdi, %rax\n"
    "adoxq   %rbp, %rax\n"
    "mulxq   16(%rcx), %rbp, %rdi\n"
    "adcxq   %rbp, %r12\n"
    "adoxq   %r10, %r12\n"
    "mulxq   24(%rcx), %rbp, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "adoxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %rdi, %r10\n"
    "testq   %rax, %rax\n"
    "adcxq   %rdi, %rax\n"
    "movq    %rax, -8(%rsp)\n"
    "mulxq   8(%rcx), %rdi, %rax\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %r10, %r12\n"
    "mulxq   16(%rcx), %rdi, %r10\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   24(%rcx), %rax, %rdx\n"
    "adcxq   %rax, %rbp\n"
    "adoxq   %r10, %rbp\n"
    "adcxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "adoxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   (%rcx), %rdi, %r10\n"
    "testq   %r12, %r12\n"
    "adcxq   %rdi, %r12\n"
    "mulxq   8(%rcx), %rdi, %r8\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   16(%rcx), %rdi, %r10\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %r8, %rbp\n"
    "mulxq   24(%rcx), %rdi, %rdx\n"
    "adcxq   %rdi, %rax\n"
    "adoxq   %r10, %rax\n"
    "adcxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "adoxq   .Lp256_mul_add_adx_bfa598821fa0_constants(%rip), %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    %rsi, %r9\n"
    "movq    -56(%rsp), %rcx\n"
    "adcq    -8(%rsp), %rcx\n"
    "adcq    -16(%rsp), %r12\n"
    "adcq    -24(%rsp), %rbx\n"
    "adcq    -32(%rsp), %rbp\n"
    "adcq    -40(%rsp), %rax\n"
    "adcq    -48(%rsp), %rdx\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movl    $32, %edi\n"
    "shlxq   %rdi, %r11, %r8\n"
    "shrxq   %rdi, %r11, %r10\n"
    "addq    %r8, %r9\n"
    "adcq    %r10, %rcx\n"
    "movq    %rdx, %r8\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   %r11, %r11, %r10\n"
    "adcq    %r11, %r12\n"
    "adcq    $0, %r10\n"
    "shlxq   %rdi, %r9, %r11\n"
    "shrxq   %rdi, %r9, %r13\n"
    "addq    %r11, %rcx\n"
    "adcq    %r13, %r12\n"
    "mulxq   %r9, %r9, %r11\n"
    "adcq    %r9, %r10\n"
    "adcq    $0, %r11\n"
    "shlxq   %rdi, %rcx, %r9\n"
    "shrxq   %rdi, %rcx, %r13\n"
    "addq    %r9, %r12\n"
    "adcq    %r13, %r10\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "adcq    %rcx, %r11\n"
    "adcq    $0, %r9\n"
    "shlxq   %rdi, %r12, %rcx\n"
    "shrxq   %rdi, %r12, %r13\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rcx, %r10\n"
    "adcxq   %r13, %r11\n"
    "adoxq   %r10, %rbx\n"
    "adoxq   %r11, %rbp\n"
    "mulxq   %r12, %r12, %rcx\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   %r9, %rax\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   %rdi, %rsi\n"
    "movq    %rbx, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbp, %r9\n"
    "sbbq    .Lp256_mul_add_adx_bfa598821fa0_constants+8(%rip), %r9\n"
    "movq    %rax, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    %rdx, %r11\n"
    "movq    %rsi, %r12\n"
    "sbbq    $0, %r12\n"
    "cmovcq  %rbx, %rcx\n"
    "cmovcq  %rbp, %r9\n"
    "cmovcq  %rax, %r10\n"
    "cmovcq  %r8, %r11\n"
    "cmovcq  %rsi, %r12\n"
    "movq    %rcx, %rax\n"
    "subq    $-1, %rax\n"
    "movq    %r9, %rbx\n"
    "sbbq    .Lp256_mul_add_adx_bfa598821fa0_constants+8(%rip), %rbx\n"
    "movq    %r10, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r11, %rsi\n"
    "sbbq    %rdx, %rsi\n"
    "sbbq    $0, %r12\n"
    "cmovcq  %rcx, %rax\n"
    "movq    -64(%rsp), %rcx\n"
    "movq    %rax, (%rcx)\n"
    "cmovcq  %r9, %rbx\n"
    "movq    %rbx, 8(%rcx)\n"
    "cmovcq  %r10, %rbp\n"
    "movq    %rbp, 16(%rcx)\n"
    "cmovcq  %r11, %rsi\n"
    "movq    %rsi, 24(%rcx)\n"
    "popq    %r13\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_restore %r13\n"
    "popq    %r12\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_restore %r12\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_add_adx_bfa598821fa0, .-p256_mul_add_adx_bfa598821fa0\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_add_adx_bfa598821fa0,\"aG\",@progbits,p256_mul_add_adx_bfa598821fa0,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_add_adx_bfa598821fa0_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_add_baseline_fb1bb4125998\n"
    ".pushsection .text.p256_mul_add_baseline_fb1bb4125998,\"axG\",@progbits,p256_mul_add_baseline_fb1bb4125998,comdat\n"
    ".weak p256_mul_add_baseline_fb1bb4125998\n"
    ".hidden p256_mul_add_baseline_fb1bb4125998\n"
    ".type p256_mul_add_baseline_fb1bb4125998, @function\n"
    ".p2align 6\n"
    "p256_mul_add_baseline_fb1bb4125998:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "pushq   %r12\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_offset %r12, -32\n"
    "pushq   %r13\n"
    ".cfi_def_cfa %rsp, 40\n"
    ".cfi_offset %r13, -40\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%r9)\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    %rdi, -64(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r13, -56(%rsp)\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "movq    (%rcx), %rax\n"
    "mulq    (%r8)\n"
    "movq    %rax, %rsi\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %r13, -48(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "movq    %rdi, -40(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    (%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r12, -32(%rsp)\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    8(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    (%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "movq    8(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbp, -24(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbp\n"
    "movq    16(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rdi, -16(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    24(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rbp, -8(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "addq    %rsi, %r10\n"
    "adcq    %r9, %r11\n"
    "adcq    %r13, %rbx\n"
    "movq    -24(%rsp), %rcx\n"
    "adcq    -16(%rsp), %rcx\n"
    "adcq    -32(%rsp), %r12\n"
    "movq    -56(%rsp), %rsi\n"
    "adcq    -8(%rsp), %rsi\n"
    "adcq    -40(%rsp), %rdi\n"
    "adcq    -48(%rsp), %rbp\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_mul_add_baseline_fb1bb4125998_constants+8(%rip)\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    %r10, %rsi\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rax\n"
    "subq    $-1, %rax\n"
    "movq    %rsi, %rcx\n"
    "sbbq    .Lp256_mul_add_baseline_fb1bb4125998_constants+16(%rip), %rcx\n"
    "movq    %rdi, %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    %rbp, %rbx\n"
    "sbbq    .Lp256_mul_add_baseline_fb1bb4125998_constants+8(%rip), %rbx\n"
    "movq    %r8, %r9\n"
    "sbbq    $0, %r9\n"
    "cmovcq  %r12, %rax\n"
    "cmovcq  %rsi, %rcx\n"
    "cmovcq  %rdi, %rdx\n"
    "cmovcq  %rbp, %rbx\n"
    "cmovcq  %r8, %r9\n"
    "movq    %rax, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_mul_add_baseline_fb1bb4125998_constants+16(%rip), %rsi\n"
    "movq    %rdx, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lp256_mul_add_baseline_fb1bb4125998_constants+8(%rip), %r8\n"
    "sbbq    $0, %r9\n"
    "cmovcq  %rax, %rbp\n"
    "movq    -64(%rsp), %rax\n"
    "movq    %rbp, (%rax)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rax)\n"
    "cmovcq  %rdx, %rdi\n"
    "movq    %rdi, 16(%rax)\n"
    "cmovcq  %rbx, %r8\n"
    "movq    %r8, 24(%rax)\n"
    "popq    %r13\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_restore %r13\n"
    "popq    %r12\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_restore %r12\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_add_baseline_fb1bb4125998, .-p256_mul_add_baseline_fb1bb4125998\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_add_baseline_fb1bb4125998,\"aG\",@progbits,p256_mul_add_baseline_fb1bb4125998,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_add_baseline_fb1bb4125998_constants:\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_small_adx_afb6cff676b4\n"
    ".pushsection .text.p256_mul_small_adx_afb6cff676b4,\"axG\",@progbits,p256_mul_small_adx_afb6cff676b4,comdat\n"
    ".weak p256_mul_small_adx_afb6cff676b4\n"
    ".hidden p256_mul_small_adx_afb6cff676b4\n"
    ".type p256_mul_small_adx_afb6cff676b4, @function\n"
    ".p2align 6\n"
    "p256_mul_small_adx_afb6cff676b4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    %edx, %edx\n"
    "mulxq   8(%rsi), %rax, %rcx\n"
    "mulxq   (%rsi), %r8, %r9\n"
    "addq    %r9, %rax\n"
    "mulxq   16(%rsi), %r9, %r10\n"
    "adcq    %rcx, %r9\n"
    "mulxq   24(%rsi), %rcx, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $34, %rsi\n"
    "movq    %rdx, %r10\n"
    "shlq    $30, %r10\n"
    "addq    %r10, %rsi\n"
    "movq    %rdx, %r10\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_mul_small_adx_afb6cff676b4_constants(%rip), %rsi, %rsi\n"
    "movl    $0xffffffff, %r11d\n"
    "imulq   %rsi, %r11\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_mul_small_adx_afb6cff676b4_constants+8(%rip), %rsi, %rbx\n"
    "addq    %rbx, %r11\n"
    "subq    %rsi, %r8\n"
    "sbbq    %r11, %rax\n"
    "sbbq    $0, %r9\n"
    "mulxq   .Lp256_mul_small_adx_afb6cff676b4_constants+16(%rip), %rbx, %rdx\n"
    "sbbq    %rbx, %rcx\n"
    "sbbq    %rdx, %r10\n"
    "movq    %r8, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rax, %rbx\n"
    "sbbq    .Lp256_mul_small_adx_afb6cff676b4_constants+24(%rip), %rbx\n"
    "movq    %r9, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lp256_mul_small_adx_afb6cff676b4_constants+16(%rip), %r11\n"
    "sbbq    $0, %r10\n"
    "cmovcq  %r8, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rax, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %rcx, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_small_adx_afb6cff676b4, .-p256_mul_small_adx_afb6cff676b4\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_small_adx_afb6cff676b4,\"aG\",@progbits,p256_mul_small_adx_afb6cff676b4,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_small_adx_afb6cff676b4_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_small_baseline_4124299de809\n"
    ".pushsection .text.p256_mul_small_baseline_4124299de809,\"axG\",@progbits,p256_mul_small_baseline_4124299de809,comdat\n"
    ".weak p256_mul_small_baseline_4124299de809\n"
    ".hidden p256_mul_small_baseline_4124299de809\n"
    ".type p256_mul_small_baseline_4124299de809, @function\n"
    ".p2align 6\n"
    "p256_mul_small_baseline_4124299de809:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movl    %edx, %edx\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "shrq    $34, %rax\n"
    "movq    %rdx, %rcx\n"
    "shlq    $30, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_mul_small_baseline_4124299de809_constants(%rip)\n"
    "movl    $0xffffffff, %esi\n"
    "imulq   %rdx, %rsi\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_mul_small_baseline_4124299de809_constants+8(%rip)\n"
    "addq    %rdx, %rsi\n"
    "movq    %rax, %rbp\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lp256_mul_small_baseline_4124299de809_constants+16(%rip)\n"
    "subq    %rbp, %r8\n"
    "sbbq    %rsi, %r9\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rax, %r11\n"
    "sbbq    %rdx, %rcx\n"
    "movq    %r8, %rax\n"
    "subq    $-1, %rax\n"
    "movq    %r9, %rdx\n"
    "sbbq    .Lp256_mul_small_baseline_4124299de809_constants+24(%rip), %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r11, %rbp\n"
    "sbbq    .Lp256_mul_small_baseline_4124299de809_constants+16(%rip), %rbp\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r8, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %r9, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %r10, %rbx\n"
    "movq    %rbx, 16(%rdi)\n"
    "cmovcq  %r11, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_small_baseline_4124299de809, .-p256_mul_small_baseline_4124299de809\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_small_baseline_4124299de809,\"aG\",@progbits,p256_mul_small_baseline_4124299de809,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_small_baseline_4124299de809_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_add_adx_e26d84bd1d15\n"
    ".pushsection .text.p256_add_adx_e26d84bd1d15,\"axG\",@progbits,p256_add_adx_e26d84bd1d15,comdat\n"
    ".weak p256_add_adx_e26d84bd1d15\n"
    ".hidden p256_add_adx_e26d84bd1d15\n"
    ".type p256_add_adx_e26d84bd1d15, @function\n"
    ".p2align 6\n"
    "p256_add_adx_e26d84bd1d15:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "adcq    24(%rdx), %r9\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rsi\n"
    "subq    $-1, %rsi\n"
    "movq    %rcx, %r10\n"
    "sbbq    .Lp256_add_adx_e26d84bd1d15_constants(%rip), %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    $0, %r11\n"
    "movq    %r9, %rbx\n"
    "sbbq    .Lp256_add_adx_e26d84bd1d15_constants+8(%rip), %rbx\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "cmovcq  %rcx, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "cmovcq  %r8, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "cmovcq  %r9, %rbx\n"
    "movq    %rbx, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_add_adx_e26d84bd1d15, .-p256_add_adx_e26d84bd1d15\n"
    ".popsection\n"
    ".pushsection .rodata.p256_add_adx_e26d84bd1d15,\"aG\",@progbits,p256_add_adx_e26d84bd1d15,comdat\n"
    ".p2align 3\n"
    ".Lp256_add_adx_e26d84bd1d15_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_add_baseline_b3b8895a7db7\n"
    ".pushsection .text.p256_add_baseline_b3b8895a7db7,\"axG\",@progbits,p256_add_baseline_b3b8895a7db7,comdat\n"
    ".weak p256_add_baseline_b3b8895a7db7\n"
    ".hidden p256_add_baseline_b3b8895a7db7\n"
    ".type p256_add_baseline_b3b8895a7db7, @function\n"
    ".p2align 6\n"
    "p256_add_baseline_b3b8895a7db7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "adcq    24(%rdx), %r9\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rsi\n"
    "subq    $-1, %rsi\n"
    "movq    %rcx, %r10\n"
    "sbbq    .Lp256_add_baseline_b3b8895a7db7_constants(%rip), %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    $0, %r11\n"
    "movq    %r9, %rbx\n"
    "sbbq    .Lp256_add_baseline_b3b8895a7db7_constants+8(%rip), %rbx\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "cmovcq  %rcx, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "cmovcq  %r8, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "cmovcq  %r9, %rbx\n"
    "movq    %rbx, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_add_baseline_b3b8895a7db7, .-p256_add_baseline_b3b8895a7db7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_add_baseline_b3b8895a7db7,\"aG\",@progbits,p256_add_baseline_b3b8895a7db7,comdat\n"
    ".p2align 3\n"
    ".Lp256_add_baseline_b3b8895a7db7_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_sub_adx_466b7336f17e\n"
    ".pushsection .text.p256_sub_adx_466b7336f17e,\"axG\",@progbits,p256_sub_adx_466b7336f17e,comdat\n"
    ".weak p256_sub_adx_466b7336f17e\n"
    ".hidden p256_sub_adx_466b7336f17e\n"
    ".type p256_sub_adx_466b7336f17e, @function\n"
    ".p2align 6\n"
    "p256_sub_adx_466b7336f17e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    24(%rdx), %r9\n"
    "sbbq    %rdx, %rdx\n"
    "movl    %edx, %esi\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rdx, %r10\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    %rsi, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcq    $0, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "adcq    %r10, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sub_adx_466b7336f17e, .-p256_sub_adx_466b7336f17e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_sub_baseline_6061bac25bcb\n"
    ".pushsection .text.p256_sub_baseline_6061bac25bcb,\"axG\",@progbits,p256_sub_baseline_6061bac25bcb,comdat\n"
    ".weak p256_sub_baseline_6061bac25bcb\n"
    ".hidden p256_sub_baseline_6061bac25bcb\n"
    ".type p256_sub_baseline_6061bac25bcb, @function\n"
    ".p2align 6\n"
    "p256_sub_baseline_6061bac25bcb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    24(%rdx), %r9\n"
    "sbbq    %rdx, %rdx\n"
    "movl    %edx, %esi\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rdx, %r10\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    %rsi, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcq    $0, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "adcq    %r10, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sub_baseline_6061bac25bcb, .-p256_sub_baseline_6061bac25bcb\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_neg_adx_7f4f490dc2d0\n"
    ".pushsection .text.p256_neg_adx_7f4f490dc2d0,\"axG\",@progbits,p256_neg_adx_7f4f490dc2d0,comdat\n"
    ".weak p256_neg_adx_7f4f490dc2d0\n"
    ".hidden p256_neg_adx_7f4f490dc2d0\n"
    ".type p256_neg_adx_7f4f490dc2d0, @function\n"
    ".p2align 6\n"
    "p256_neg_adx_7f4f490dc2d0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movl    $0, %ecx\n"
    "sbbq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    16(%rsi), %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    24(%rsi), %r8\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %r9d\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rsi, %r10\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    %r9, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "adcq    %r10, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_neg_adx_7f4f490dc2d0, .-p256_neg_adx_7f4f490dc2d0\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_neg_baseline_21b839fba306\n"
    ".pushsection .text.p256_neg_baseline_21b839fba306,\"axG\",@progbits,p256_neg_baseline_21b839fba306,comdat\n"
    ".weak p256_neg_baseline_21b839fba306\n"
    ".hidden p256_neg_baseline_21b839fba306\n"
    ".type p256_neg_baseline_21b839fba306, @function\n"
    ".p2align 6\n"
    "p256_neg_baseline_21b839fba306:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movl    $0, %ecx\n"
    "sbbq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    16(%rsi), %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    24(%rsi), %r8\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %r9d\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rsi, %r10\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    %r9, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "adcq    %r10, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_neg_baseline_21b839fba306, .-p256_neg_baseline_21b839fba306\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_adx_491418694a62\n"
    ".pushsection .text.p256_reduce_adx_491418694a62,\"axG\",@progbits,p256_reduce_adx_491418694a62,comdat\n"
    ".weak p256_reduce_adx_491418694a62\n"
    ".hidden p256_reduce_adx_491418694a62\n"
    ".type p256_reduce_adx_491418694a62, @function\n"
    ".p2align 6\n"
    "p256_reduce_adx_491418694a62:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-1, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    .Lp256_reduce_adx_491418694a62_constants(%rip), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lp256_reduce_adx_491418694a62_constants+8(%rip), %r8\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovcq  24(%rsi), %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_adx_491418694a62, .-p256_reduce_adx_491418694a62\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_adx_491418694a62,\"aG\",@progbits,p256_reduce_adx_491418694a62,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_adx_491418694a62_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_baseline_076eb72e6053\n"
    ".pushsection .text.p256_reduce_baseline_076eb72e6053,\"axG\",@progbits,p256_reduce_baseline_076eb72e6053,comdat\n"
    ".weak p256_reduce_baseline_076eb72e6053\n"
    ".hidden p256_reduce_baseline_076eb72e6053\n"
    ".type p256_reduce_baseline_076eb72e6053, @function\n"
    ".p2align 6\n"
    "p256_reduce_baseline_076eb72e6053:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-1, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    .Lp256_reduce_baseline_076eb72e6053_constants(%rip), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lp256_reduce_baseline_076eb72e6053_constants+8(%rip), %r8\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovcq  24(%rsi), %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_baseline_076eb72e6053, .-p256_reduce_baseline_076eb72e6053\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_baseline_076eb72e6053,\"aG\",@progbits,p256_reduce_baseline_076eb72e6053,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_baseline_076eb72e6053_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_select_adx_c19d3028ef8e\n"
    ".pushsection .text.p256_select_adx_c19d3028ef8e,\"axG\",@progbits,p256_select_adx_c19d3028ef8e,comdat\n"
    ".weak p256_select_adx_c19d3028ef8e\n"
    ".hidden p256_select_adx_c19d3028ef8e\n"
    ".type p256_select_adx_c19d3028ef8e, @function\n"
    ".p2align 6\n"
    "p256_select_adx_c19d3028ef8e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %sil, %esi\n"
    "testq   %rsi, %rsi\n"
    "movq    (%rdx), %rax\n"
    "cmovnzq (%rcx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rdx), %rax\n"
    "cmovnzq 8(%rcx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rdx), %rax\n"
    "cmovnzq 16(%rcx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    24(%rdx), %rax\n"
    "cmovnzq 24(%rcx), %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_select_adx_c19d3028ef8e, .-p256_select_adx_c19d3028ef8e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_select_baseline_7534dea2add8\n"
    ".pushsection .text.p256_select_baseline_7534dea2add8,\"axG\",@progbits,p256_select_baseline_7534dea2add8,comdat\n"
    ".weak p256_select_baseline_7534dea2add8\n"
    ".hidden p256_select_baseline_7534dea2add8\n"
    ".type p256_select_baseline_7534dea2add8, @function\n"
    ".p2align 6\n"
    "p256_select_baseline_7534dea2add8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %sil, %esi\n"
    "testq   %rsi, %rsi\n"
    "movq    (%rdx), %rax\n"
    "cmovnzq (%rcx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rdx), %rax\n"
    "cmovnzq 8(%rcx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rdx), %rax\n"
    "cmovnzq 16(%rcx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    24(%rdx), %rax\n"
    "cmovnzq 24(%rcx), %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_select_baseline_7534dea2add8, .-p256_select_baseline_7534dea2add8\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_cswap_adx_41fec6f4642c\n"
    ".pushsection .text.p256_cswap_adx_41fec6f4642c,\"axG\",@progbits,p256_cswap_adx_41fec6f4642c,comdat\n"
    ".weak p256_cswap_adx_41fec6f4642c\n"
    ".hidden p256_cswap_adx_41fec6f4642c\n"
    ".type p256_cswap_adx_41fec6f4642c, @function\n"
    ".p2align 6\n"
    "p256_cswap_adx_41fec6f4642c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rsi), %rax\n"
    "cmovnzq (%rdx), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovnzq (%rsi), %rcx\n"
    "movq    %rax, (%rsi)\n"
    "movq    %rcx, (%rdx)\n"
    "movq    8(%rsi), %rax\n"
    "cmovnzq 8(%rdx), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq 8(%rsi), %rcx\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    16(%rsi), %rax\n"
    "cmovnzq 16(%rdx), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovnzq 16(%rsi), %rcx\n"
    "movq    %rax, 16(%rsi)\n"
    "movq    %rcx, 16(%rdx)\n"
    "movq    24(%rsi), %rax\n"
    "cmovnzq 24(%rdx), %rax\n"
    "movq    24(%rdx), %rcx\n"
    "cmovnzq 24(%rsi), %rcx\n"
    "movq    %rax, 24(%rsi)\n"
    "movq    %rcx, 24(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_cswap_adx_41fec6f4642c, .-p256_cswap_adx_41fec6f4642c\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_cswap_baseline_5183a67664eb\n"
    ".pushsection .text.p256_cswap_baseline_5183a67664eb,\"axG\",@progbits,p256_cswap_baseline_5183a67664eb,comdat\n"
    ".weak p256_cswap_baseline_5183a67664eb\n"
    ".hidden p256_cswap_baseline_5183a67664eb\n"
    ".type p256_cswap_baseline_5183a67664eb, @function\n"
    ".p2align 6\n"
    "p256_cswap_baseline_5183a67664eb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rsi), %rax\n"
    "cmovnzq (%rdx), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovnzq (%rsi), %rcx\n"
    "movq    %rax, (%rsi)\n"
    "movq    %rcx, (%rdx)\n"
    "movq    8(%rsi), %rax\n"
    "cmovnzq 8(%rdx), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq 8(%rsi), %rcx\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    16(%rsi), %rax\n"
    "cmovnzq 16(%rdx), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovnzq 16(%rsi), %rcx\n"
    "movq    %rax, 16(%rsi)\n"
    "movq    %rcx, 16(%rdx)\n"
    "movq    24(%rsi), %rax\n"
    "cmovnzq 24(%rdx), %rax\n"
    "movq    24(%rdx), %rcx\n"
    "cmovnzq 24(%rsi), %rcx\n"
    "movq    %rax, 24(%rsi)\n"
    "movq    %rcx, 24(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_cswap_baseline_5183a67664eb, .-p256_cswap_baseline_5183a67664eb\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_adx_ee0ac49bd704\n"
    ".pushsection .text.p256_is_zero_adx_ee0ac49bd704,\"axG\",@progbits,p256_is_zero_adx_ee0ac49bd704,comdat\n"
    ".weak p256_is_zero_adx_ee0ac49bd704\n"
    ".hidden p256_is_zero_adx_ee0ac49bd704\n"
    ".type p256_is_zero_adx_ee0ac49bd704, @function\n"
    ".p2align 6\n"
    "p256_is_zero_adx_ee0ac49bd704:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_is_zero_adx_ee0ac49bd704_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_adx_ee0ac49bd704, .-p256_is_zero_adx_ee0ac49bd704\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_zero_adx_ee0ac49bd704,\"aG\",@progbits,p256_is_zero_adx_ee0ac49bd704,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_zero_adx_ee0ac49bd704_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_baseline_f6f79665aae3\n"
    ".pushsection .text.p256_is_zero_baseline_f6f79665aae3,\"axG\",@progbits,p256_is_zero_baseline_f6f79665aae3,comdat\n"
    ".weak p256_is_zero_baseline_f6f79665aae3\n"
    ".hidden p256_is_zero_baseline_f6f79665aae3\n"
    ".type p256_is_zero_baseline_f6f79665aae3, @function\n"
    ".p2align 6\n"
    "p256_is_zero_baseline_f6f79665aae3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_is_zero_baseline_f6f79665aae3_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_baseline_f6f79665aae3, .-p256_is_zero_baseline_f6f79665aae3\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_zero_baseline_f6f79665aae3,\"aG\",@progbits,p256_is_zero_baseline_f6f79665aae3,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_zero_baseline_f6f79665aae3_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_adx_fbd172c0a9d7\n"
    ".pushsection .text.p256_equal_adx_fbd172c0a9d7,\"axG\",@progbits,p256_equal_adx_fbd172c0a9d7,comdat\n"
    ".weak p256_equal_adx_fbd172c0a9d7\n"
    ".hidden p256_equal_adx_fbd172c0a9d7\n"
    ".type p256_equal_adx_fbd172c0a9d7, @function\n"
    ".p2align 6\n"
    "p256_equal_adx_fbd172c0a9d7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "sbbq    8(%rdx), %rax\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    24(%rdx), %r9\n"
    "orq     %rcx, %rax\n"
    "orq     %r8, %rax\n"
    "orq     %r9, %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_equal_adx_fbd172c0a9d7_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_adx_fbd172c0a9d7, .-p256_equal_adx_fbd172c0a9d7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_equal_adx_fbd172c0a9d7,\"aG\",@progbits,p256_equal_adx_fbd172c0a9d7,comdat\n"
    ".p2align 3\n"
    ".Lp256_equal_adx_fbd172c0a9d7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_baseline_6eb2dc0c3618\n"
    ".pushsection .text.p256_equal_baseline_6eb2dc0c3618,\"axG\",@progbits,p256_equal_baseline_6eb2dc0c3618,comdat\n"
    ".weak p256_equal_baseline_6eb2dc0c3618\n"
    ".hidden p256_equal_baseline_6eb2dc0c3618\n"
    ".type p256_equal_baseline_6eb2dc0c3618, @function\n"
    ".p2align 6\n"
    "p256_equal_baseline_6eb2dc0c3618:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "sbbq    8(%rdx), %rax\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    24(%rdx), %r9\n"
    "orq     %rax, %rcx\n"
    "orq     %r8, %rcx\n"
    "orq     %r9, %rcx\n"
    "testq   %rcx, %rcx\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lp256_equal_baseline_6eb2dc0c3618_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_baseline_6eb2dc0c3618, .-p256_equal_baseline_6eb2dc0c3618\n"
    ".popsection\n"
    ".pushsection .rodata.p256_equal_baseline_6eb2dc0c3618,\"aG\",@progbits,p256_equal_baseline_6eb2dc0c3618,comdat\n"
    ".p2align 3\n"
    ".Lp256_equal_baseline_6eb2dc0c3618_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_montgomery_adx_2a168687931f\n"
    ".pushsection .text.p256_to_montgomery_adx_2a168687931f,\"axG\",@progbits,p256_to_montgomery_adx_2a168687931f,comdat\n"
    ".weak p256_to_montgomery_adx_2a168687931f\n"
    ".hidden p256_to_montgomery_adx_2a168687931f\n"
    ".type p256_to_montgomery_adx_2a168687931f, @function\n"
    ".p2align 6\n"
    "p256_to_montgomery_adx_2a168687931f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+8(%rip), %r8, %r9\n"
    "addq    %r9, %rax\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+16(%rip), %r9, %r10\n"
    "adcq    %rcx, %r9\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r10\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+32(%rip), %r8, %r11\n"
    "addq    %r8, %rax\n"
    "adcq    %r11, %r9\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+40(%rip), %r8, %rdx\n"
    "adcq    %r8, %rcx\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+8(%rip), %r11, %rbx\n"
    "testq   %rax, %rax\n"
    "adcxq   %r11, %rax\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants(%rip), %r11, %rbp\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %rbx, %r9\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+16(%rip), %rbx, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rbp, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+24(%rip), %rbx, %rdx\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r11, %r10\n"
    "adcxq   .Lp256_to_montgomery_adx_2a168687931f_constants+48(%rip), %r8\n"
    "adoxq   %rdx, %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+32(%rip), %rax, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rbx, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+40(%rip), %rax, %rdx\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+8(%rip), %rbx, %rbp\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants(%rip), %rbx, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rbp, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+16(%rip), %rbx, %rbp\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r11, %r10\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+24(%rip), %rbx, %rdx\n"
    "adcxq   %rbx, %r8\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   .Lp256_to_montgomery_adx_2a168687931f_constants+48(%rip), %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+32(%rip), %rbx, %rbp\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rbp, %r10\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+40(%rip), %rbx, %rdx\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rdx, %rax\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+8(%rip), %rbp, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants(%rip), %rbp, %rsi\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r9, %r10\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+16(%rip), %rbp, %r9\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %rsi, %r8\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %rax\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+32(%rip), %rcx, %rbp\n"
    "addq    %rcx, %r10\n"
    "adcq    %rbp, %r8\n"
    "mulxq   .Lp256_to_montgomery_adx_2a168687931f_constants+40(%rip), %rcx, %rdx\n"
    "adcq    %rcx, %rax\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rbp\n"
    "sbbq    .Lp256_to_montgomery_adx_2a168687931f_constants+56(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rbx, %r9\n"
    "sbbq    .Lp256_to_montgomery_adx_2a168687931f_constants+40(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r10, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %r8, %rbp\n"
    "movq    %rbp, 8(%rdi)\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %rbx, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_montgomery_adx_2a168687931f, .-p256_to_montgomery_adx_2a168687931f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_montgomery_adx_2a168687931f,\"aG\",@progbits,p256_to_montgomery_adx_2a168687931f,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_montgomery_adx_2a168687931f_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_montgomery_baseline_1ef78212c4cd\n"
    ".pushsection .text.p256_to_montgomery_baseline_1ef78212c4cd,\"axG\",@progbits,p256_to_montgomery_baseline_1ef78212c4cd,comdat\n"
    ".weak p256_to_montgomery_baseline_1ef78212c4cd\n"
    ".hidden p256_to_montgomery_baseline_1ef78212c4cd\n"
    ".type p256_to_montgomery_baseline_1ef78212c4cd, @function\n"
    ".p2align 6\n"
    "p256_to_montgomery_baseline_1ef78212c4cd:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+40(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+40(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+40(%rip)\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+48(%rip), %rsi\n"
    "movq    %rax, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    .Lp256_to_montgomery_baseline_1ef78212c4cd_constants+40(%rip), %r10\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %r11, %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rax, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_montgomery_baseline_1ef78212c4cd, .-p256_to_montgomery_baseline_1ef78212c4cd\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_montgomery_baseline_1ef78212c4cd,\"aG\",@progbits,p256_to_montgomery_baseline_1ef78212c4cd,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_montgomery_baseline_1ef78212c4cd_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_montgomery_adx_c333b9d70b0e\n"
    ".pushsection .text.p256_from_montgomery_adx_c333b9d70b0e,\"axG\",@progbits,p256_from_montgomery_adx_c333b9d70b0e,comdat\n"
    ".weak p256_from_montgomery_adx_c333b9d70b0e\n"
    ".hidden p256_from_montgomery_adx_c333b9d70b0e\n"
    ".type p256_from_montgomery_adx_c333b9d70b0e, @function\n"
    ".p2align 6\n"
    "p256_from_montgomery_adx_c333b9d70b0e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, (%rsi), %rcx\n"
    "shrxq   %rax, (%rsi), %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    16(%rsi), %r8\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "adcq    24(%rsi), %r9\n"
    "adcq    $0, %r10\n"
    "shlxq   %rax, %rcx, %rsi\n"
    "shrxq   %rax, %rcx, %r11\n"
    "addq    %rsi, %r8\n"
    "adcq    %r11, %r9\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcq    %rcx, %r10\n"
    "adcq    $0, %rsi\n"
    "shlxq   %rax, %r8, %rcx\n"
    "shrxq   %rax, %r8, %r11\n"
    "addq    %rcx, %r9\n"
    "adcq    %r11, %r10\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcq    %r8, %rsi\n"
    "adcq    $0, %rcx\n"
    "shlxq   %rax, %r9, %r8\n"
    "shrxq   %rax, %r9, %r11\n"
    "addq    %r8, %r10\n"
    "movq    %r10, (%rdi)\n"
    "adcq    %r11, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcq    %r9, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_montgomery_adx_c333b9d70b0e, .-p256_from_montgomery_adx_c333b9d70b0e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_montgomery_baseline_2d3ecee396d2\n"
    ".pushsection .text.p256_from_montgomery_baseline_2d3ecee396d2,\"axG\",@progbits,p256_from_montgomery_baseline_2d3ecee396d2,comdat\n"
    ".weak p256_from_montgomery_baseline_2d3ecee396d2\n"
    ".hidden p256_from_montgomery_baseline_2d3ecee396d2\n"
    ".type p256_from_montgomery_baseline_2d3ecee396d2, @function\n"
    ".p2align 6\n"
    "p256_from_montgomery_baseline_2d3ecee396d2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_from_montgomery_baseline_2d3ecee396d2_constants(%rip)\n"
    "addq    24(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r9\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_from_montgomery_baseline_2d3ecee396d2_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_montgomery_baseline_2d3ecee396d2_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %r10, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_from_montgomery_baseline_2d3ecee396d2_constants(%rip)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_montgomery_baseline_2d3ecee396d2, .-p256_from_montgomery_baseline_2d3ecee396d2\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_montgomery_baseline_2d3ecee396d2,\"aG\",@progbits,p256_from_montgomery_baseline_2d3ecee396d2,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_montgomery_baseline_2d3ecee396d2_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_adx_18d1d0ea2ce7\n"
    ".pushsection .text.p256_from_bytes_adx_18d1d0ea2ce7,\"axG\",@progbits,p256_from_bytes_adx_18d1d0ea2ce7,comdat\n"
    ".weak p256_from_bytes_adx_18d1d0ea2ce7\n"
    ".hidden p256_from_bytes_adx_18d1d0ea2ce7\n"
    ".type p256_from_bytes_adx_18d1d0ea2ce7, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_adx_18d1d0ea2ce7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+8(%rip), %r8, %r9\n"
    "addq    %r9, %rax\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+16(%rip), %r9, %r10\n"
    "adcq    %rcx, %r9\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r10\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+32(%rip), %r8, %r11\n"
    "addq    %r8, %rax\n"
    "adcq    %r11, %r9\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+40(%rip), %r8, %rdx\n"
    "adcq    %r8, %rcx\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+8(%rip), %r11, %rbx\n"
    "testq   %rax, %rax\n"
    "adcxq   %r11, %rax\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants(%rip), %r11, %rbp\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %rbx, %r9\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+16(%rip), %rbx, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rbp, %rcx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+24(%rip), %rbx, %rdx\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r11, %r10\n"
    "adcxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+48(%rip), %r8\n"
    "adoxq   %rdx, %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+32(%rip), %rax, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rbx, %rcx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+40(%rip), %rax, %rdx\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+8(%rip), %rbx, %rbp\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants(%rip), %rbx, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rbp, %rcx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+16(%rip), %rbx, %rbp\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r11, %r10\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+24(%rip), %rbx, %rdx\n"
    "adcxq   %rbx, %r8\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+48(%rip), %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+32(%rip), %rbx, %rbp\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rbp, %r10\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+40(%rip), %rbx, %rdx\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rdx, %rax\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    24(%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+8(%rip), %rbp, %rsi\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbp, %rcx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants(%rip), %rbp, %r11\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %rsi, %r10\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+16(%rip), %rbp, %rsi\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %rax\n"
    "adoxq   %rsi, %rax\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+32(%rip), %rcx, %rbp\n"
    "addq    %rcx, %r10\n"
    "adcq    %rbp, %r8\n"
    "mulxq   .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+40(%rip), %rcx, %rdx\n"
    "adcq    %rcx, %rax\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r9, %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rbp\n"
    "sbbq    .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+56(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rbx, %r11\n"
    "sbbq    .Lp256_from_bytes_adx_18d1d0ea2ce7_constants+40(%rip), %r11\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r10, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %r8, %rbp\n"
    "movq    %rbp, 8(%rdi)\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %rbx, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_adx_18d1d0ea2ce7, .-p256_from_bytes_adx_18d1d0ea2ce7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_adx_18d1d0ea2ce7,\"aG\",@progbits,p256_from_bytes_adx_18d1d0ea2ce7,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_adx_18d1d0ea2ce7_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_baseline_3ba517f3d992\n"
    ".pushsection .text.p256_from_bytes_baseline_3ba517f3d992,\"axG\",@progbits,p256_from_bytes_baseline_3ba517f3d992,comdat\n"
    ".weak p256_from_bytes_baseline_3ba517f3d992\n"
    ".hidden p256_from_bytes_baseline_3ba517f3d992\n"
    ".type p256_from_bytes_baseline_3ba517f3d992, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_baseline_3ba517f3d992:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %r8\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+40(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %r8\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+40(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rsi\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+40(%rip)\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %rbx, %rsi\n"
    "sbbq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+48(%rip), %rsi\n"
    "movq    %rax, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    .Lp256_from_bytes_baseline_3ba517f3d992_constants+40(%rip), %r10\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rcx, %rbp\n"
    "movq    %rbp, (%rdi)\n"
    "cmovcq  %rbx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rax, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_baseline_3ba517f3d992, .-p256_from_bytes_baseline_3ba517f3d992\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_baseline_3ba517f3d992,\"aG\",@progbits,p256_from_bytes_baseline_3ba517f3d992,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_baseline_3ba517f3d992_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_adx_4645f011e882\n"
    ".pushsection .text.p256_to_bytes_adx_4645f011e882,\"axG\",@progbits,p256_to_bytes_adx_4645f011e882,comdat\n"
    ".weak p256_to_bytes_adx_4645f011e882\n"
    ".hidden p256_to_bytes_adx_4645f011e882\n"
    ".type p256_to_bytes_adx_4645f011e882, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_adx_4645f011e882:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, (%rsi), %rcx\n"
    "shrxq   %rax, (%rsi), %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    16(%rsi), %r8\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "adcq    24(%rsi), %r9\n"
    "adcq    $0, %r10\n"
    "shlxq   %rax, %rcx, %rsi\n"
    "shrxq   %rax, %rcx, %r11\n"
    "addq    %rsi, %r8\n"
    "adcq    %r11, %r9\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcq    %rcx, %r10\n"
    "adcq    $0, %rsi\n"
    "shlxq   %rax, %r8, %rcx\n"
    "shrxq   %rax, %r8, %r11\n"
    "addq    %rcx, %r9\n"
    "adcq    %r11, %r10\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcq    %r8, %rsi\n"
    "adcq    $0, %rcx\n"
    "shlxq   %rax, %r9, %r8\n"
    "shrxq   %rax, %r9, %r11\n"
    "addq    %r8, %r10\n"
    "movq    %r10, (%rdi)\n"
    "adcq    %r11, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcq    %r9, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_adx_4645f011e882, .-p256_to_bytes_adx_4645f011e882\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_baseline_8b6d6a088b6c\n"
    ".pushsection .text.p256_to_bytes_baseline_8b6d6a088b6c,\"axG\",@progbits,p256_to_bytes_baseline_8b6d6a088b6c,comdat\n"
    ".weak p256_to_bytes_baseline_8b6d6a088b6c\n"
    ".hidden p256_to_bytes_baseline_8b6d6a088b6c\n"
    ".type p256_to_bytes_baseline_8b6d6a088b6c, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_baseline_8b6d6a088b6c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_bytes_baseline_8b6d6a088b6c_constants(%rip)\n"
    "addq    24(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r9\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_baseline_8b6d6a088b6c_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rcx, %r11\n"
    "shrq    $32, %r11\n"
    "addq    %r8, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_to_bytes_baseline_8b6d6a088b6c_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "movq    %r9, (%rdi)\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_to_bytes_baseline_8b6d6a088b6c_constants(%rip)\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_baseline_8b6d6a088b6c, .-p256_to_bytes_baseline_8b6d6a088b6c\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_baseline_8b6d6a088b6c,\"aG\",@progbits,p256_to_bytes_baseline_8b6d6a088b6c,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_baseline_8b6d6a088b6c_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_adx_f4f684217b57\n"
    ".pushsection .text.p256_is_canonical_adx_f4f684217b57,\"axG\",@progbits,p256_is_canonical_adx_f4f684217b57,comdat\n"
    ".weak p256_is_canonical_adx_f4f684217b57\n"
    ".hidden p256_is_canonical_adx_f4f684217b57\n"
    ".type p256_is_canonical_adx_f4f684217b57, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_adx_f4f684217b57:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "addq    $0, %r8\n"
    "cmpq    $-1, %rax\n"
    "sbbq    .Lp256_is_canonical_adx_f4f684217b57_constants(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Lp256_is_canonical_adx_f4f684217b57_constants+8(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_adx_f4f684217b57, .-p256_is_canonical_adx_f4f684217b57\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_canonical_adx_f4f684217b57,\"aG\",@progbits,p256_is_canonical_adx_f4f684217b57,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_canonical_adx_f4f684217b57_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_baseline_a7d7f69ba403\n"
    ".pushsection .text.p256_is_canonical_baseline_a7d7f69ba403,\"axG\",@progbits,p256_is_canonical_baseline_a7d7f69ba403,comdat\n"
    ".weak p256_is_canonical_baseline_a7d7f69ba403\n"
    ".hidden p256_is_canonical_baseline_a7d7f69ba403\n"
    ".type p256_is_canonical_baseline_a7d7f69ba403, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_baseline_a7d7f69ba403:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-1, %rax\n"
    "movq    8(%rsi), %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    16(%rsi), %rdx\n"
    "leaq    (%rdx), %rdx\n"
    "sbbq    .Lp256_is_canonical_baseline_a7d7f69ba403_constants(%rip), %rax\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Lp256_is_canonical_baseline_a7d7f69ba403_constants+8(%rip), %rcx\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_baseline_a7d7f69ba403, .-p256_is_canonical_baseline_a7d7f69ba403\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_canonical_baseline_a7d7f69ba403,\"aG\",@progbits,p256_is_canonical_baseline_a7d7f69ba403,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_canonical_baseline_a7d7f69ba403_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_be_adx_0ccf0d7e3033\n"
    ".pushsection .text.p256_from_bytes_be_adx_0ccf0d7e3033,\"axG\",@progbits,p256_from_bytes_be_adx_0ccf0d7e3033,comdat\n"
    ".weak p256_from_bytes_be_adx_0ccf0d7e3033\n"
    ".hidden p256_from_bytes_be_adx_0ccf0d7e3033\n"
    ".type p256_from_bytes_be_adx_0ccf0d7e3033, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_be_adx_0ccf0d7e3033:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "movq    (%rsi), %r8\n"
    "bswapq  %r8\n"
    "leaq    (%r8), %r8\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+8(%rip), %r10, %r11\n"
    "addq    %r11, %rsi\n"
    "movq    %rdi, -24(%rsp)\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+16(%rip), %r11, %rdi\n"
    "adcq    %r9, %r11\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+24(%rip), %r9, %rdx\n"
    "adcq    %rdi, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    %r10, %rdx\n"
    "movq    %r8, -16(%rsp)\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+32(%rip), %r10, %r8\n"
    "addq    %r10, %rsi\n"
    "adcq    %r8, %r11\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+40(%rip), %r8, %rdx\n"
    "adcq    %r8, %r9\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+8(%rip), %rax, %r10\n"
    "testq   %rsi, %rsi\n"
    "adcxq   %rax, %rsi\n"
    "movq    %rcx, -8(%rsp)\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants(%rip), %rax, %rcx\n"
    "adcxq   %rax, %r11\n"
    "adoxq   %r10, %r11\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+16(%rip), %rax, %r10\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+24(%rip), %rax, %rdx\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "adcxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+48(%rip), %r8\n"
    "adoxq   %rdx, %r8\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+32(%rip), %rax, %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    %rcx, %r9\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+40(%rip), %rax, %rdx\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    -8(%rsp), %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+8(%rip), %rcx, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %r11\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants(%rip), %rcx, %r10\n"
    "adcxq   %rcx, %r9\n"
    "adoxq   %rsi, %r9\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+16(%rip), %rcx, %rsi\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+24(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r8\n"
    "adoxq   %rsi, %r8\n"
    "adcxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+48(%rip), %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+32(%rip), %rcx, %rsi\n"
    "addq    %rcx, %r9\n"
    "adcq    %rsi, %rdi\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+40(%rip), %rcx, %rdx\n"
    "adcq    %rcx, %r8\n"
    "adcq    %rdx, %rax\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    -16(%rsp), %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+8(%rip), %rsi, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rsi, %r9\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants(%rip), %rsi, %r11\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+16(%rip), %rsi, %r10\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+24(%rip), %rsi, %r11\n"
    "adcxq   %rsi, %rax\n"
    "adoxq   %r10, %rax\n"
    "adcxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+48(%rip), %rcx\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+32(%rip), %rsi, %r9\n"
    "clc\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r11, %rcx\n"
    "mulxq   .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+40(%rip), %rsi, %rdx\n"
    "adcq    %rsi, %rax\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rsi\n"
    "subq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+56(%rip), %r9\n"
    "movq    %rax, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lp256_from_bytes_be_adx_0ccf0d7e3033_constants+40(%rip), %r11\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rdi, %rsi\n"
    "movq    -24(%rsp), %rdx\n"
    "movq    %rsi, (%rdx)\n"
    "cmovcq  %r8, %r9\n"
    "movq    %r9, 8(%rdx)\n"
    "cmovcq  %rax, %r10\n"
    "movq    %r10, 16(%rdx)\n"
    "cmovcq  %rcx, %r11\n"
    "movq    %r11, 24(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_be_adx_0ccf0d7e3033, .-p256_from_bytes_be_adx_0ccf0d7e3033\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_be_adx_0ccf0d7e3033,\"aG\",@progbits,p256_from_bytes_be_adx_0ccf0d7e3033,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_be_adx_0ccf0d7e3033_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_be_baseline_afda890181ed\n"
    ".pushsection .text.p256_from_bytes_be_baseline_afda890181ed,\"axG\",@progbits,p256_from_bytes_be_baseline_afda890181ed,comdat\n"
    ".weak p256_from_bytes_be_baseline_afda890181ed\n"
    ".hidden p256_from_bytes_be_baseline_afda890181ed\n"
    ".type p256_from_bytes_be_baseline_afda890181ed, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_be_baseline_afda890181ed:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "bswapq  %r8\n"
    "addq    $0, %r8\n"
    "movq    8(%rsi), %r9\n"
    "bswapq  %r9\n"
    "addq    $0, %r9\n"
    "movq    (%rsi), %r10\n"
    "bswapq  %r10\n"
    "addq    $0, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants(%rip)\n"
    "movq    %rax, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdi, -24(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+16(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %r10, -16(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movq    %r9, -8(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rsi, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+40(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+32(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+40(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+40(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    -16(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    -16(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    -16(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+24(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+40(%rip)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r8\n"
    "subq    $-1, %r8\n"
    "movq    %rsi, %r9\n"
    "sbbq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+48(%rip), %r9\n"
    "movq    %rax, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %rdi, %r11\n"
    "sbbq    .Lp256_from_bytes_be_baseline_afda890181ed_constants+40(%rip), %r11\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rcx, %r8\n"
    "movq    -24(%rsp), %rcx\n"
    "movq    %r8, (%rcx)\n"
    "cmovcq  %rsi, %r9\n"
    "movq    %r9, 8(%rcx)\n"
    "cmovcq  %rax, %r10\n"
    "movq    %r10, 16(%rcx)\n"
    "cmovcq  %rdi, %r11\n"
    "movq    %r11, 24(%rcx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_be_baseline_afda890181ed, .-p256_from_bytes_be_baseline_afda890181ed\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_be_baseline_afda890181ed,\"aG\",@progbits,p256_from_bytes_be_baseline_afda890181ed,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_be_baseline_afda890181ed_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_be_adx_d9505b79c730\n"
    ".pushsection .text.p256_to_bytes_be_adx_d9505b79c730,\"axG\",@progbits,p256_to_bytes_be_adx_d9505b79c730,comdat\n"
    ".weak p256_to_bytes_be_adx_d9505b79c730\n"
    ".hidden p256_to_bytes_be_adx_d9505b79c730\n"
    ".type p256_to_bytes_be_adx_d9505b79c730, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_be_adx_d9505b79c730:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, (%rsi), %rcx\n"
    "shrxq   %rax, (%rsi), %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    16(%rsi), %r8\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "adcq    24(%rsi), %r9\n"
    "adcq    $0, %r10\n"
    "shlxq   %rax, %rcx, %rsi\n"
    "shrxq   %rax, %rcx, %r11\n"
    "addq    %rsi, %r8\n"
    "adcq    %r11, %r9\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcq    %rcx, %r10\n"
    "adcq    $0, %rsi\n"
    "shlxq   %rax, %r8, %rcx\n"
    "shrxq   %rax, %r8, %r11\n"
    "addq    %rcx, %r9\n"
    "adcq    %r11, %r10\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcq    %r8, %rsi\n"
    "adcq    $0, %rcx\n"
    "shlxq   %rax, %r9, %r8\n"
    "shrxq   %rax, %r9, %r11\n"
    "addq    %r8, %r10\n"
    "adcq    %r11, %rsi\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "bswapq  %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "bswapq  %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "bswapq  %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "bswapq  %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_be_adx_d9505b79c730, .-p256_to_bytes_be_adx_d9505b79c730\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_be_baseline_1d9d60d7559f\n"
    ".pushsection .text.p256_to_bytes_be_baseline_1d9d60d7559f,\"axG\",@progbits,p256_to_bytes_be_baseline_1d9d60d7559f,comdat\n"
    ".weak p256_to_bytes_be_baseline_1d9d60d7559f\n"
    ".hidden p256_to_bytes_be_baseline_1d9d60d7559f\n"
    ".type p256_to_bytes_be_baseline_1d9d60d7559f, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_be_baseline_1d9d60d7559f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_bytes_be_baseline_1d9d60d7559f_constants(%rip)\n"
    "addq    24(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r9\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_be_baseline_1d9d60d7559f_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_bytes_be_baseline_1d9d60d7559f_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r9\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_be_baseline_1d9d60d7559f_constants(%rip)\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "bswapq  %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "bswapq  %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "bswapq  %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "bswapq  %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_be_baseline_1d9d60d7559f, .-p256_to_bytes_be_baseline_1d9d60d7559f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_be_baseline_1d9d60d7559f,\"aG\",@progbits,p256_to_bytes_be_baseline_1d9d60d7559f,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_be_baseline_1d9d60d7559f_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_be_adx_59b40d48b034\n"
    ".pushsection .text.p256_is_canonical_be_adx_59b40d48b034,\"axG\",@progbits,p256_is_canonical_be_adx_59b40d48b034,comdat\n"
    ".weak p256_is_canonical_be_adx_59b40d48b034\n"
    ".hidden p256_is_canonical_be_adx_59b40d48b034\n"
    ".type p256_is_canonical_be_adx_59b40d48b034, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_be_adx_59b40d48b034:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "addq    $0, %rdx\n"
    "movq    (%rsi), %r8\n"
    "bswapq  %r8\n"
    "addq    $0, %r8\n"
    "cmpq    $-1, %rax\n"
    "sbbq    .Lp256_is_canonical_be_adx_59b40d48b034_constants(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Lp256_is_canonical_be_adx_59b40d48b034_constants+8(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_be_adx_59b40d48b034, .-p256_is_canonical_be_adx_59b40d48b034\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_canonical_be_adx_59b40d48b034,\"aG\",@progbits,p256_is_canonical_be_adx_59b40d48b034,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_canonical_be_adx_59b40d48b034_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_be_baseline_781df5d23aad\n"
    ".pushsection .text.p256_is_canonical_be_baseline_781df5d23aad,\"axG\",@progbits,p256_is_canonical_be_baseline_781df5d23aad,comdat\n"
    ".weak p256_is_canonical_be_baseline_781df5d23aad\n"
    ".hidden p256_is_canonical_be_baseline_781df5d23aad\n"
    ".type p256_is_canonical_be_baseline_781df5d23aad, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_be_baseline_781df5d23aad:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "addq    $0, %rdx\n"
    "movq    (%rsi), %r8\n"
    "bswapq  %r8\n"
    "addq    $0, %r8\n"
    "cmpq    $-1, %rax\n"
    "sbbq    .Lp256_is_canonical_be_baseline_781df5d23aad_constants(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Lp256_is_canonical_be_baseline_781df5d23aad_constants+8(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_be_baseline_781df5d23aad, .-p256_is_canonical_be_baseline_781df5d23aad\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_canonical_be_baseline_781df5d23aad,\"aG\",@progbits,p256_is_canonical_be_baseline_781df5d23aad,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_canonical_be_baseline_781df5d23aad_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_wide_adx_a82d8f354daa\n"
    ".pushsection .text.p256_reduce_wide_adx_a82d8f354daa,\"axG\",@progbits,p256_reduce_wide_adx_a82d8f354daa,comdat\n"
    ".weak p256_reduce_wide_adx_a82d8f354daa\n"
    ".hidden p256_reduce_wide_adx_a82d8f354daa\n"
    ".type p256_reduce_wide_adx_a82d8f354daa, @function\n"
    ".p2align 6\n"
    "p256_reduce_wide_adx_a82d8f354daa:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "pushq   %r12\n"
    ".cfi_def_cfa %rsp, 32\n"
    ".cfi_offset %r12, -32\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+8(%rip), %r8, %r9\n"
    "addq    %r9, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+16(%rip), %r9, %r10\n"
    "adcq    %rcx, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r10\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+32(%rip), %r11, %rbx\n"
    "addq    %r11, %r8\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+40(%rip), %r11, %rbp\n"
    "adcq    %r11, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+48(%rip), %r11, %r12\n"
    "adcq    %r11, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+56(%rip), %r11, %rdx\n"
    "adcq    %r11, %rcx\n"
    "adcq    $0, %r10\n"
    "addq    %rbx, %rax\n"
    "adcq    %rbp, %r9\n"
    "adcq    %r12, %rcx\n"
    "adcq    %rdx, %r10\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+64(%rip), %rbx, %rbp\n"
    "addq    %rbx, %rax\n"
    "adcq    %rbp, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+72(%rip), %rbx, %rdx\n"
    "adcq    %rbx, %rcx\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+8(%rip), %rbp, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants(%rip), %rbp, %r12\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r8, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+16(%rip), %rbp, %r8\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+32(%rip), %rbp, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+40(%rip), %rbp, %r12\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r8, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+48(%rip), %rbp, %r8\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+56(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+64(%rip), %rax, %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    %rbp, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+72(%rip), %rax, %rdx\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, %rax\n"
    "adcq    $0, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+8(%rip), %rbp, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants(%rip), %rbp, %r12\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %r8, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+16(%rip), %rbp, %r8\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r12, %r10\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+32(%rip), %rbp, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+40(%rip), %rbp, %r12\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %r8, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+48(%rip), %rbp, %r8\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r12, %r10\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+56(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+64(%rip), %rbp, %r8\n"
    "addq    %rbp, %rcx\n"
    "adcq    %r8, %r10\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+72(%rip), %rbp, %rdx\n"
    "adcq    %rbp, %rbx\n"
    "adcq    %rdx, %rax\n"
    "movq    %r11, %rbp\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+8(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants(%rip), %r8, %r12\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r9, %r10\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+16(%rip), %r8, %r9\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r12, %rbx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+32(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+40(%rip), %r8, %r12\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r9, %r10\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+48(%rip), %r8, %r9\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r12, %rbx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+56(%rip), %r8, %rdx\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+64(%rip), %rcx, %rsi\n"
    "addq    %rcx, %r10\n"
    "adcq    %rsi, %rbx\n"
    "mulxq   .Lp256_reduce_wide_adx_a82d8f354daa_constants+72(%rip), %rcx, %rdx\n"
    "adcq    %rcx, %rax\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r11, %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rbx, %rsi\n"
    "sbbq    .Lp256_reduce_wide_adx_a82d8f354daa_constants+80(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbp, %r9\n"
    "sbbq    .Lp256_reduce_wide_adx_a82d8f354daa_constants+72(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r10, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rbx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %rbp, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "popq    %r12\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_restore %r12\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_wide_adx_a82d8f354daa, .-p256_reduce_wide_adx_a82d8f354daa\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_wide_adx_a82d8f354daa,\"aG\",@progbits,p256_reduce_wide_adx_a82d8f354daa,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_wide_adx_a82d8f354daa_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffd0000000a\n"
    ".quad 0xffffffedfffffff7\n"
    ".quad 0x00000005fffffffc\n"
    ".quad 0x0000001800000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_wide_baseline_0ae0e275f753\n"
    ".pushsection .text.p256_reduce_wide_baseline_0ae0e275f753,\"axG\",@progbits,p256_reduce_wide_baseline_0ae0e275f753,comdat\n"
    ".weak p256_reduce_wide_baseline_0ae0e275f753\n"
    ".hidden p256_reduce_wide_baseline_0ae0e275f753\n"
    ".type p256_reduce_wide_baseline_0ae0e275f753, @function\n"
    ".p2align 6\n"
    "p256_reduce_wide_baseline_0ae0e275f753:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+48(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+56(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+64(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+72(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+56(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "addq    %rdx, %rcx\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+64(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+72(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+40(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+48(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+56(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+64(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+72(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+56(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "addq    %rdx, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+64(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+72(%rip)\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+80(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbp, %r9\n"
    "sbbq    .Lp256_reduce_wide_baseline_0ae0e275f753_constants+72(%rip), %r9\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %r11, %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %rbp, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_wide_baseline_0ae0e275f753, .-p256_reduce_wide_baseline_0ae0e275f753\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_wide_baseline_0ae0e275f753,\"aG\",@progbits,p256_reduce_wide_baseline_0ae0e275f753,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_wide_baseline_0ae0e275f753_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffd0000000a\n"
    ".quad 0xffffffedfffffff7\n"
    ".quad 0x00000005fffffffc\n"
    ".quad 0x0000001800000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif
#endif

#endif /* assembly */

#if defined(P256_USE_PORTABLE)
#define P256_RUN(kernel, ...) p256_##kernel##_portable(__VA_ARGS__)
#define P256_CHOSEN "portable"
#elif defined(P256_USE_ADX)
#define P256_RUN(kernel, ...) p256_##kernel##_adx(__VA_ARGS__)
#define P256_CHOSEN "adx"
#elif defined(P256_USE_BASELINE)
#define P256_RUN(kernel, ...) p256_##kernel##_baseline(__VA_ARGS__)
#define P256_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
P256_EXTERN int p256_cpu_class;
__attribute__((weak)) int p256_cpu_class = 0;
#else
static int p256_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int p256_detect_adx(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = last_leaf >= 7 && (features & needed) == needed;
  __atomic_store_n(&p256_cpu_class, 1 + found, __ATOMIC_RELAXED);
  return found;
}

P256_INLINE int p256_has_adx(void) {
  const int known = __atomic_load_n(&p256_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known == 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? p256_detect_adx() : 0;
}

#define P256_RUN(kernel, ...) \
  (p256_has_adx() ? p256_##kernel##_adx(__VA_ARGS__) : p256_##kernel##_baseline(__VA_ARGS__))
#define P256_CHOSEN (p256_has_adx() ? "adx" : "baseline")
#endif

P256_LOCAL void p256_copy(p256_fe out, const p256_fe a) {
  for (int i = 0; i < P256_LIMBS; i++) out[i] = a[i];
}

P256_LOCAL void p256_set_zero(p256_fe out) {
  for (int i = 0; i < P256_LIMBS; i++) out[i] = 0;
}

P256_LOCAL void p256_set_one(p256_fe out) {
  static const p256_fe one = {
      UINT64_C(0x1), UINT64_C(0xffffffff00000000), UINT64_C(0xffffffffffffffff),
      UINT64_C(0xfffffffe)};
  p256_copy(out, one);
}

P256_LOCAL void p256_add(p256_fe out, const p256_fe a, const p256_fe b) {
  P256_RUN(add, out, a, b);
}

P256_LOCAL void p256_sub(p256_fe out, const p256_fe a, const p256_fe b) {
  P256_RUN(sub, out, a, b);
}

P256_LOCAL void p256_neg(p256_fe out, const p256_fe a) {
  P256_RUN(neg, out, a);
}

P256_LOCAL void p256_mul(p256_fe out, const p256_fe a, const p256_fe b) {
  P256_RUN(mul, out, a, b);
}

P256_LOCAL void p256_square(p256_fe out, const p256_fe a) {
  P256_RUN(square, out, a);
}

P256_LOCAL void p256_mul_add(p256_fe out, const p256_fe a, const p256_fe b, const p256_fe c, const p256_fe d) {
  P256_RUN(mul_add, out, a, b, c, d);
}

P256_LOCAL void p256_mul_small(p256_fe out, const p256_fe a, uint32_t k) {
  P256_RUN(mul_small, out, a, k);
}

P256_LOCAL void p256_reduce(p256_fe out, const p256_fe a) {
  P256_RUN(reduce, out, a);
}

P256_LOCAL void p256_select(p256_fe out, int condition, const p256_fe if_zero, const p256_fe otherwise) {
  P256_RUN(select, out, condition != 0, if_zero, otherwise);
}

P256_LOCAL void p256_cswap(int condition, p256_fe a, p256_fe b) {
  if (a != b) P256_RUN(cswap, condition != 0, a, b);
}

P256_LOCAL int p256_is_zero(const p256_fe a) {
  uint64_t answer;
  P256_RUN(is_zero, &answer, a);
  return (int)answer;
}

P256_LOCAL int p256_equal(const p256_fe a, const p256_fe b) {
  uint64_t answer;
  P256_RUN(equal, &answer, a, b);
  return (int)answer;
}

P256_LOCAL int p256_is_odd(const p256_fe a) {
  uint8_t bytes[P256_BYTES];
  p256_to_bytes(bytes, a);
  return bytes[0] & 1;
}

P256_LOCAL void p256_square_times(p256_fe out, const p256_fe a, size_t count) {
  if (count == 0) {
    p256_copy(out, a);
    return;
  }
  p256_square(out, a);
  while (--count > 0) p256_square(out, out);
}

P256_LOCAL void p256_inv(p256_fe out, const p256_fe a) {
  p256_fe t[4];
  p256_copy(t[0], a);
  p256_square_times(t[1], t[0], 1);
  p256_mul(t[1], t[1], t[0]);
  p256_square_times(t[2], t[1], 2);
  p256_mul(t[2], t[2], t[1]);
  p256_square_times(t[2], t[2], 1);
  p256_mul(t[2], t[2], t[0]);
  p256_square_times(t[3], t[2], 5);
  p256_mul(t[3], t[3], t[2]);
  p256_square_times(t[2], t[3], 10);
  p256_mul(t[2], t[2], t[3]);
  p256_square_times(t[2], t[2], 10);
  p256_mul(t[2], t[2], t[3]);
  p256_square_times(t[3], t[2], 2);
  p256_mul(t[3], t[3], t[1]);
  p256_square_times(t[1], t[3], 32);
  p256_mul(t[1], t[1], t[0]);
  p256_square_times(t[1], t[1], 126);
  p256_mul(t[1], t[1], t[2]);
  p256_square_times(t[1], t[1], 32);
  p256_mul(t[1], t[1], t[3]);
  p256_square_times(t[1], t[1], 32);
  p256_mul(t[1], t[1], t[3]);
  p256_square_times(t[1], t[1], 2);
  p256_mul(t[1], t[1], t[0]);
  p256_copy(out, t[1]);
}

/* Montgomery's trick, with one in place of each zero. products may be out if that is not a. */
P256_LOCAL void p256_invert_run(p256_fe *out, P256_CONST p256_fe *a, p256_fe *products, size_t count) {
  p256_fe zero, one, running, factor, inverse;
  size_t i;
  p256_set_zero(zero);
  p256_set_one(one);
  p256_set_one(running);
  for (i = 0; i < count; i++) {
    p256_select(factor, p256_is_zero(a[i]), a[i], one);
    p256_copy(products[i], running);
    p256_mul(running, running, factor);
  }
  p256_inv(running, running);
  while (i-- > 0) {
    const int is_zero = p256_is_zero(a[i]);
    p256_select(factor, is_zero, a[i], one);
    p256_mul(inverse, running, products[i]);
    p256_mul(running, running, factor);
    p256_select(out[i], is_zero, inverse, zero);
  }
}

P256_LOCAL void p256_batch_inv(p256_fe *out, P256_CONST p256_fe *a, size_t count) {
  p256_fe products[64];
  const int in_place = (const void *)out == (const void *)a;
  size_t done, run;
  for (done = 0; done < count; done += run) {
    run = in_place && count - done > 64 ? 64 : count - done;
    p256_invert_run(out + done, a + done, in_place ? products : out, run);
  }
}

/* out = a^((p + 1) / 4). */
P256_LOCAL void p256_root_power(p256_fe out, const p256_fe a) {
  p256_fe t[3];
  p256_copy(t[0], a);
  p256_square_times(t[1], t[0], 1);
  p256_mul(t[1], t[1], t[0]);
  p256_square_times(t[2], t[1], 2);
  p256_mul(t[2], t[2], t[1]);
  p256_square_times(t[1], t[2], 4);
  p256_mul(t[1], t[1], t[2]);
  p256_square_times(t[2], t[1], 8);
  p256_mul(t[2], t[2], t[1]);
  p256_square_times(t[1], t[2], 16);
  p256_mul(t[1], t[1], t[2]);
  p256_square_times(t[1], t[1], 32);
  p256_mul(t[1], t[1], t[0]);
  p256_square_times(t[1], t[1], 96);
  p256_mul(t[1], t[1], t[0]);
  p256_square_times(t[0], t[1], 94);
  p256_copy(out, t[0]);
}

P256_LOCAL int p256_sqrt(p256_fe out, const p256_fe a) {
  p256_fe root, t;
  int found;
  p256_root_power(root, a);
  p256_square(t, root);
  found = p256_equal(t, a);
  p256_set_zero(t);
  p256_select(out, found, t, root);
  return found;
}

P256_LOCAL void p256_from_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  P256_RUN(from_bytes, out, bytes);
}

P256_LOCAL void p256_to_bytes(uint8_t bytes[P256_BYTES], const p256_fe a) {
  P256_RUN(to_bytes, bytes, a);
}

P256_LOCAL int p256_is_canonical(const uint8_t bytes[P256_BYTES]) {
  uint64_t answer;
  P256_RUN(is_canonical, &answer, bytes);
  return (int)answer;
}

P256_LOCAL int p256_from_canonical_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  const int canonical = p256_is_canonical(bytes);
  p256_fe zero;
  p256_set_zero(zero);
  p256_from_bytes(out, bytes);
  p256_select(out, canonical, zero, out);
  return canonical;
}

P256_LOCAL void p256_from_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  P256_RUN(from_bytes_be, out, bytes);
}

P256_LOCAL void p256_to_bytes_be(uint8_t bytes[P256_BYTES], const p256_fe a) {
  P256_RUN(to_bytes_be, bytes, a);
}

P256_LOCAL int p256_is_canonical_be(const uint8_t bytes[P256_BYTES]) {
  uint64_t answer;
  P256_RUN(is_canonical_be, &answer, bytes);
  return (int)answer;
}

P256_LOCAL int p256_from_canonical_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  const int canonical = p256_is_canonical_be(bytes);
  p256_fe zero;
  p256_set_zero(zero);
  p256_from_bytes_be(out, bytes);
  p256_select(out, canonical, zero, out);
  return canonical;
}

P256_LOCAL void p256_reduce_wide(p256_fe out, const uint64_t x[2 * P256_WORDS]) {
  P256_RUN(reduce_wide, out, x);
}

/* Horner's rule on blocks of 64 bytes, from the most significant down. */
P256_LOCAL void p256_reduce_ordered(p256_fe out, const uint8_t *bytes, size_t length, int big_endian) {
  static const p256_fe block_weight = {
      UINT64_C(0xfffffffd0000000a), UINT64_C(0xffffffedfffffff7), UINT64_C(0x5fffffffc),
      UINT64_C(0x1800000001)};
  p256_fe sum, block;
  size_t start, end, i;
  p256_set_zero(sum);
  for (end = length; end > 0; end = start) {
    uint64_t words[2 * P256_WORDS] = {0};
    start = (end - 1) / 64 * 64;
    for (i = start; i < end; i++) {
      words[(i - start) / 8] |= (uint64_t)bytes[big_endian ? length - 1 - i : i] << (8 * (i % 8));
    }
    p256_reduce_wide(block, words);
    if (end < length) p256_mul(sum, sum, block_weight);
    p256_add(sum, sum, block);
  }
  p256_copy(out, sum);
}

P256_LOCAL void p256_reduce_bytes(p256_fe out, const uint8_t *bytes, size_t length) {
  p256_reduce_ordered(out, bytes, length, 0);
}

P256_LOCAL void p256_reduce_bytes_be(p256_fe out, const uint8_t *bytes, size_t length) {
  p256_reduce_ordered(out, bytes, length, 1);
}

P256_LOCAL void p256_to_montgomery(p256_fe out, const uint64_t a[P256_LIMBS]) {
  P256_RUN(to_montgomery, out, a);
}

P256_LOCAL void p256_from_montgomery(uint64_t out[P256_LIMBS], const p256_fe a) {
  P256_RUN(from_montgomery, out, a);
}

P256_LOCAL void p256_add_lazy(p256_lazy out, const p256_fe a, const p256_fe b) {
  P256_RUN(add, out->limbs, a, b);
}

P256_LOCAL void p256_sub_lazy(p256_lazy out, const p256_fe a, const p256_fe b) {
  P256_RUN(sub, out->limbs, a, b);
}

P256_LOCAL void p256_neg_lazy(p256_lazy out, const p256_fe a) {
  P256_RUN(neg, out->limbs, a);
}

P256_LOCAL void p256_relax(p256_lazy out, const p256_fe a) {
  p256_copy(out->limbs, a);
}

P256_LOCAL void p256_carry(p256_fe out, const p256_lazy a) {
  p256_copy(out, a->limbs);
}

P256_LOCAL void p256_mul_lazy(p256_fe out, const p256_lazy a, const p256_lazy b) {
  P256_RUN(mul, out, a->limbs, b->limbs);
}

P256_LOCAL void p256_square_lazy(p256_fe out, const p256_lazy a) {
  P256_RUN(square, out, a->limbs);
}

P256_LOCAL void p256_mul_add_lazy(
    p256_fe out, const p256_lazy a, const p256_lazy b, const p256_lazy c, const p256_lazy d) {
  P256_RUN(mul_add, out, a->limbs, b->limbs, c->limbs, d->limbs);
}

P256_LOCAL void p256_mul_small_lazy(p256_fe out, const p256_lazy a, uint32_t k) {
  P256_RUN(mul_small, out, a->limbs, k);
}

P256_LOCAL const char *p256_implementation(void) {
  return P256_CHOSEN;
}

#elif FIELDSMITH_P256_H != 0x34aca49f6d58
#error "a different library named p256 is already included; give one of them another --name"
#endif
