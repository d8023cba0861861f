/*
 * p256: arithmetic modulo p = 2^256 - 2^224 + 2^192 + 2^96 - 1, in the montgomery representation (4 limbs).
 *
 * Written by Fieldsmith 0.5.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3, zen5
 * The assembly's ABI: System V AMD64; no frame pointer; no red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * Inversion, square roots, p256_is_odd, p256_from_canonical_bytes and p256_reduce_bytes clear the stack that they
 * have used. Any other function may leave there what its kernel spills.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define P256_FORCE_ADX, P256_FORCE_BASELINE or
 * P256_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define P256_PIN_ZEN3 and so on, or P256_PIN_GENERAL; or for every header, FIELDSMITH_PIN_ and the
 * same.
 *
 * The checker, extracted from Coq, has certified the machine code that this header embeds: each kernel against its
 * contract below, and each other function, from its entry to its return and with its tables, against its
 * specification. `fieldsmith verify` names those. The stub that picks the code is tested. So is the C that runs in
 * its place on other targets, which is printed from the same proved programs.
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
 *   No array that is written overlaps another argument, or is given twice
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
 *
 * p256_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * p256_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[10]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[10]
 *   No output overlaps another argument
 *
 * p256_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[10]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[10]
 *   No output overlaps another argument
 *
 * p256_divsteps_reduce
 *   Promises: out = a (mod p); out < p
 *   Requires: a < 2*p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[5]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = a is x[0] + x[1]*2^64 + ... + x[4]*2^256
 *   No output overlaps another argument
 */

#if !defined(FIELDSMITH_P256_H)
#define FIELDSMITH_P256_H 0xf4ae3c04f38c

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
#if defined(__GNUC__) || defined(__clang__)
#define P256_CHECKED __attribute__((warn_unused_result))
#define P256_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define P256_CHECKED
#define P256_OUT_OF_LINE static __declspec(noinline)
#else
#define P256_CHECKED
#define P256_OUT_OF_LINE static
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

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. */
P256_LOCAL void p256_inv(p256_fe out, const p256_fe a);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
P256_LOCAL void p256_inv_by_power(p256_fe out, const p256_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
P256_LOCAL void p256_batch_inv(p256_fe *out, P256_CONST p256_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
P256_LOCAL P256_CHECKED int p256_sqrt(p256_fe out, const p256_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
P256_LOCAL void p256_from_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Writes a as a little-endian number below p. */
P256_LOCAL void p256_to_bytes(uint8_t bytes[P256_BYTES], const p256_fe a);

/* 1 if the little-endian number is below p, and else 0. */
P256_LOCAL P256_CHECKED int p256_is_canonical(const uint8_t bytes[P256_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
P256_LOCAL P256_CHECKED int p256_from_canonical_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
P256_LOCAL void p256_from_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]);

/* Writes a as a big-endian number below p. */
P256_LOCAL void p256_to_bytes_be(uint8_t bytes[P256_BYTES], const p256_fe a);

/* 1 if the big-endian number is below p, and else 0. */
P256_LOCAL P256_CHECKED int p256_is_canonical_be(const uint8_t bytes[P256_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
P256_LOCAL P256_CHECKED int p256_from_canonical_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]);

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

#if defined(P256_FORCE_AVX2) + defined(P256_FORCE_ADX) \
    + defined(P256_FORCE_BASELINE) + defined(P256_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(P256_FORCE_AVX2)
#define P256_USE_AVX2
#elif defined(P256_FORCE_ADX)
#define P256_USE_ADX
#elif defined(P256_FORCE_BASELINE)
#define P256_USE_BASELINE
#elif defined(P256_FORCE_PORTABLE)
#define P256_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define P256_USE_AVX2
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
    !(defined(__ELF__) || defined(P256_EXTERNAL_ASSEMBLY))
#if defined(P256_USE_AVX2) || defined(P256_USE_ADX) || defined(P256_USE_BASELINE)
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

/* 1 unless the word is zero. */
P256_INLINE uint8_t p256_is_nonzero(uint64_t word) {
  return (uint8_t)(p256_barrier(word | p256_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define P256_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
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
  const uint64_t sum = p256_barrier(a + b + carry);
  *carry_out = p256_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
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
  const uint64_t difference = p256_barrier(a - b - borrow);
  *borrow_out = p256_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(P256_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define P256_APART(word) p256_barrier(word)
#else
#define P256_APART(word) (word)
#endif

#if defined(P256_NO_MULTIPLIER)
P256_LOCAL uint64_t p256_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & p256_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
P256_LOCAL uint64_t p256_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)p256_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
P256_INLINE uint64_t p256_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)p256_barrier(a) * (uint32_t)p256_barrier(b);
}
#else
P256_INLINE uint64_t p256_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
P256_INLINE uint64_t p256_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(P256_HAS_INT128)
  const p256_double_word product = (p256_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = p256_half_product(a0, b0);
  const uint64_t first = p256_half_product(a1, b0) + (low >> 32);
  const uint64_t second = p256_half_product(a0, b1) + (uint32_t)first;
  *high = p256_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
P256_INLINE uint64_t p256_low_product(uint64_t a, uint64_t b) {
#if defined(P256_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = p256_half_product((uint32_t)(a >> 32), (uint32_t)b) + p256_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return p256_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(P256_HAS_INT128)
#define P256_PORTABLE static __attribute__((noinline, unused))
#else
#define P256_PORTABLE P256_LOCAL
#endif

#if defined(P256_USE_PORTABLE)

P256_PORTABLE void p256_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x0, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_sbb(&c11, 0, x0, x10);
  uint64_t c12; const uint64_t x12 = p256_sbb(&c12, c11, x0, h10);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x2, x10);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, c13, x5, h10);
  uint64_t c15; const uint64_t x15 = p256_adc(&c15, c14, x8, x11);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, c15, x9, x12);
  const uint64_t x17 = p256_barrier(c16);
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, b[1], a[0]);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x13);
  const uint64_t x20 = P256_APART(h18 + c19);
  uint64_t h21; const uint64_t x21 = p256_mulx(&h21, b[1], a[1]);
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, 0, x21, x14);
  const uint64_t x23 = P256_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x22, x20);
  uint64_t c25; const uint64_t x25 = p256_adc(&c25, c24, x23, 0);
  uint64_t h26; const uint64_t x26 = p256_mulx(&h26, b[1], a[2]);
  uint64_t c27; const uint64_t x27 = p256_adc(&c27, 0, x26, x15);
  const uint64_t x28 = P256_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x27, x25);
  uint64_t c30; const uint64_t x30 = p256_adc(&c30, c29, x28, 0);
  uint64_t h31; const uint64_t x31 = p256_mulx(&h31, b[1], a[3]);
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, 0, x31, x16);
  const uint64_t x33 = P256_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, 0, x32, x30);
  uint64_t c35; const uint64_t x35 = p256_adc(&c35, c34, x33, 0);
  const uint64_t x36 = P256_APART(x17 + x35);
  uint64_t h37; const uint64_t x37 = p256_mulx(&h37, x19, UINT64_C(0x100000000));
  uint64_t c38; const uint64_t x38 = p256_sbb(&c38, 0, x19, x37);
  uint64_t c39; const uint64_t x39 = p256_sbb(&c39, c38, x19, h37);
  uint64_t c40; const uint64_t x40 = p256_adc(&c40, 0, x24, x37);
  uint64_t c41; const uint64_t x41 = p256_adc(&c41, c40, x29, h37);
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, c41, x34, x38);
  uint64_t c43; const uint64_t x43 = p256_adc(&c43, c42, x36, x39);
  const uint64_t x44 = p256_barrier(c43);
  uint64_t h45; const uint64_t x45 = p256_mulx(&h45, b[2], a[0]);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, 0, x45, x40);
  const uint64_t x47 = P256_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = p256_mulx(&h48, b[2], a[1]);
  uint64_t c49; const uint64_t x49 = p256_adc(&c49, 0, x48, x41);
  const uint64_t x50 = P256_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, 0, x49, x47);
  uint64_t c52; const uint64_t x52 = p256_adc(&c52, c51, x50, 0);
  uint64_t h53; const uint64_t x53 = p256_mulx(&h53, b[2], a[2]);
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = P256_APART(h53 + c54);
  uint64_t c56; const uint64_t x56 = p256_adc(&c56, 0, x54, x52);
  uint64_t c57; const uint64_t x57 = p256_adc(&c57, c56, x55, 0);
  uint64_t h58; const uint64_t x58 = p256_mulx(&h58, b[2], a[3]);
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, 0, x58, x43);
  const uint64_t x60 = P256_APART(h58 + c59);
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x59, x57);
  uint64_t c62; const uint64_t x62 = p256_adc(&c62, c61, x60, 0);
  const uint64_t x63 = P256_APART(x44 + x62);
  uint64_t h64; const uint64_t x64 = p256_mulx(&h64, x46, UINT64_C(0x100000000));
  uint64_t c65; const uint64_t x65 = p256_sbb(&c65, 0, x46, x64);
  uint64_t c66; const uint64_t x66 = p256_sbb(&c66, c65, x46, h64);
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x51, x64);
  uint64_t c68; const uint64_t x68 = p256_adc(&c68, c67, x56, h64);
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, c68, x61, x65);
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, c69, x63, x66);
  const uint64_t x71 = p256_barrier(c70);
  uint64_t h72; const uint64_t x72 = p256_mulx(&h72, b[3], a[0]);
  uint64_t c73; const uint64_t x73 = p256_adc(&c73, 0, x72, x67);
  const uint64_t x74 = P256_APART(h72 + c73);
  uint64_t h75; const uint64_t x75 = p256_mulx(&h75, b[3], a[1]);
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x75, x68);
  const uint64_t x77 = P256_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x76, x74);
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, c78, x77, 0);
  uint64_t h80; const uint64_t x80 = p256_mulx(&h80, b[3], a[2]);
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, 0, x80, x69);
  const uint64_t x82 = P256_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, 0, x81, x79);
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, c83, x82, 0);
  uint64_t h85; const uint64_t x85 = p256_mulx(&h85, b[3], a[3]);
  uint64_t c86; const uint64_t x86 = p256_adc(&c86, 0, x85, x70);
  const uint64_t x87 = P256_APART(h85 + c86);
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x86, x84);
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, c88, x87, 0);
  const uint64_t x90 = P256_APART(x71 + x89);
  uint64_t h91; const uint64_t x91 = p256_mulx(&h91, x73, UINT64_C(0x100000000));
  uint64_t c92; const uint64_t x92 = p256_sbb(&c92, 0, x73, x91);
  uint64_t c93; const uint64_t x93 = p256_sbb(&c93, c92, x73, h91);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, 0, x78, x91);
  uint64_t c95; const uint64_t x95 = p256_adc(&c95, c94, x83, h91);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, c95, x88, x92);
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, c96, x90, x93);
  const uint64_t x98 = p256_barrier(c97);
  uint64_t c99; const uint64_t x99 = p256_sbb(&c99, 0, x94, UINT64_C(0xffffffffffffffff));
  uint64_t c100; const uint64_t x100 = p256_sbb(&c100, c99, x95, UINT64_C(0xffffffff));
  uint64_t c101; const uint64_t x101 = p256_sbb(&c101, c100, x96, 0);
  uint64_t c102; const uint64_t x102 = p256_sbb(&c102, c101, x97, UINT64_C(0xffffffff00000001));
  const uint64_t x103 = p256_barrier(c102);
  uint64_t c104; (void)p256_sbb(&c104, x103, x98, 0);
  const uint64_t m105 = p256_mask(c104);
  const uint64_t x106 = x99 ^ (m105 & (x99 ^ x94));
  const uint64_t x107 = x100 ^ (m105 & (x100 ^ x95));
  const uint64_t x108 = x101 ^ (m105 & (x101 ^ x96));
  const uint64_t x109 = x102 ^ (m105 & (x102 ^ x97));
  out[0] = x106;
  out[1] = x107;
  out[2] = x108;
  out[3] = x109;
}

P256_PORTABLE void p256_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = P256_APART(h15 + c16);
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
  const uint64_t x30 = P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, a[2], a[2]);
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = p256_mulx(&h42, a[3], a[3]);
  uint64_t c43; const uint64_t x43 = p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = P256_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = p256_sbb(&c49, 0, x25, x48);
  uint64_t c50; const uint64_t x50 = p256_sbb(&c50, c49, x25, h48);
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, 0, x26, x48);
  uint64_t c52; const uint64_t x52 = p256_adc(&c52, c51, x31, h48);
  uint64_t c53; const uint64_t x53 = p256_adc(&c53, c52, x33, x49);
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, c53, 0, x50);
  uint64_t h55; const uint64_t x55 = p256_mulx(&h55, x51, UINT64_C(0x100000000));
  uint64_t c56; const uint64_t x56 = p256_sbb(&c56, 0, x51, x55);
  uint64_t c57; const uint64_t x57 = p256_sbb(&c57, c56, x51, h55);
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, 0, x52, x55);
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, c58, x53, h55);
  uint64_t c60; const uint64_t x60 = p256_adc(&c60, c59, x54, x56);
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, c60, 0, x57);
  uint64_t h62; const uint64_t x62 = p256_mulx(&h62, x58, UINT64_C(0x100000000));
  uint64_t c63; const uint64_t x63 = p256_sbb(&c63, 0, x58, x62);
  uint64_t c64; const uint64_t x64 = p256_sbb(&c64, c63, x58, h62);
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, 0, x59, x62);
  uint64_t c66; const uint64_t x66 = p256_adc(&c66, c65, x60, h62);
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, c66, x61, x63);
  uint64_t c68; const uint64_t x68 = p256_adc(&c68, c67, 0, x64);
  uint64_t h69; const uint64_t x69 = p256_mulx(&h69, x65, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = p256_sbb(&c70, 0, x65, x69);
  uint64_t c71; const uint64_t x71 = p256_sbb(&c71, c70, x65, h69);
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x66, x69);
  uint64_t c73; const uint64_t x73 = p256_adc(&c73, c72, x67, h69);
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, c73, x68, x70);
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, c74, 0, x71);
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x38, 1);
  uint64_t c77; const uint64_t x77 = p256_adc(&c77, c76, x40, UINT64_C(0xffffffff00000000));
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, c77, x45, UINT64_C(0xffffffffffffffff));
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, c78, x47, UINT64_C(0xfffffffe));
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x38, x72);
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, c80, x40, x73);
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, c81, x45, x74);
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, c82, x47, x75);
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x76, x72);
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, c84, x77, x73);
  uint64_t c86; const uint64_t x86 = p256_adc(&c86, c85, x78, x74);
  uint64_t c87; const uint64_t x87 = p256_adc(&c87, c86, x79, x75);
  const uint64_t m88 = p256_mask(c87);
  const uint64_t x89 = x80 ^ (m88 & (x80 ^ x84));
  const uint64_t x90 = x81 ^ (m88 & (x81 ^ x85));
  const uint64_t x91 = x82 ^ (m88 & (x82 ^ x86));
  const uint64_t x92 = x83 ^ (m88 & (x83 ^ x87));
  out[0] = x89;
  out[1] = x90;
  out[2] = x91;
  out[3] = x92;
}

P256_PORTABLE void p256_mul_add_portable(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, d[0], c[0]);
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x0);
  const uint64_t x12 = P256_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = p256_mulx(&h13, d[0], c[1]);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, 0, x13, x2);
  const uint64_t x15 = P256_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x14, x12);
  uint64_t c17; const uint64_t x17 = p256_adc(&c17, c16, x15, 0);
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, d[0], c[2]);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x5);
  const uint64_t x20 = P256_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x19, x17);
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, c21, x20, 0);
  uint64_t h23; const uint64_t x23 = p256_mulx(&h23, d[0], c[3]);
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x23, x8);
  const uint64_t x25 = P256_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x24, x22);
  uint64_t c27; const uint64_t x27 = p256_adc(&c27, c26, x25, 0);
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x9, x27);
  const uint64_t x29 = p256_barrier(c28);
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x11, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_sbb(&c31, 0, x11, x30);
  uint64_t c32; const uint64_t x32 = p256_sbb(&c32, c31, x11, h30);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x16, x30);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, c33, x21, h30);
  uint64_t c35; const uint64_t x35 = p256_adc(&c35, c34, x26, x31);
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, c35, x28, x32);
  const uint64_t x37 = p256_barrier(c36);
  const uint64_t x38 = P256_APART(x29 + x37);
  uint64_t h39; const uint64_t x39 = p256_mulx(&h39, b[1], a[0]);
  uint64_t c40; const uint64_t x40 = p256_adc(&c40, 0, x39, x33);
  const uint64_t x41 = P256_APART(h39 + c40);
  uint64_t h42; const uint64_t x42 = p256_mulx(&h42, b[1], a[1]);
  uint64_t c43; const uint64_t x43 = p256_adc(&c43, 0, x42, x34);
  const uint64_t x44 = P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, c45, x44, 0);
  uint64_t h47; const uint64_t x47 = p256_mulx(&h47, b[1], a[2]);
  uint64_t c48; const uint64_t x48 = p256_adc(&c48, 0, x47, x35);
  const uint64_t x49 = P256_APART(h47 + c48);
  uint64_t c50; const uint64_t x50 = p256_adc(&c50, 0, x48, x46);
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, c50, x49, 0);
  uint64_t h52; const uint64_t x52 = p256_mulx(&h52, b[1], a[3]);
  uint64_t c53; const uint64_t x53 = p256_adc(&c53, 0, x52, x36);
  const uint64_t x54 = P256_APART(h52 + c53);
  uint64_t c55; const uint64_t x55 = p256_adc(&c55, 0, x53, x51);
  uint64_t c56; const uint64_t x56 = p256_adc(&c56, c55, x54, 0);
  const uint64_t x57 = P256_APART(x38 + x56);
  uint64_t h58; const uint64_t x58 = p256_mulx(&h58, d[1], c[0]);
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, 0, x58, x40);
  const uint64_t x60 = P256_APART(h58 + c59);
  uint64_t h61; const uint64_t x61 = p256_mulx(&h61, d[1], c[1]);
  uint64_t c62; const uint64_t x62 = p256_adc(&c62, 0, x61, x45);
  const uint64_t x63 = P256_APART(h61 + c62);
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x62, x60);
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, c64, x63, 0);
  uint64_t h66; const uint64_t x66 = p256_mulx(&h66, d[1], c[2]);
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x66, x50);
  const uint64_t x68 = P256_APART(h66 + c67);
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x67, x65);
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, c69, x68, 0);
  uint64_t h71; const uint64_t x71 = p256_mulx(&h71, d[1], c[3]);
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x71, x55);
  const uint64_t x73 = P256_APART(h71 + c72);
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, 0, x72, x70);
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, c74, x73, 0);
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x57, x75);
  const uint64_t x77 = p256_barrier(c76);
  uint64_t h78; const uint64_t x78 = p256_mulx(&h78, x59, UINT64_C(0x100000000));
  uint64_t c79; const uint64_t x79 = p256_sbb(&c79, 0, x59, x78);
  uint64_t c80; const uint64_t x80 = p256_sbb(&c80, c79, x59, h78);
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, 0, x64, x78);
  uint64_t c82; const uint64_t x82 = p256_adc(&c82, c81, x69, h78);
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, c82, x74, x79);
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, c83, x76, x80);
  const uint64_t x85 = p256_barrier(c84);
  const uint64_t x86 = P256_APART(x77 + x85);
  uint64_t h87; const uint64_t x87 = p256_mulx(&h87, b[2], a[0]);
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x87, x81);
  const uint64_t x89 = P256_APART(h87 + c88);
  uint64_t h90; const uint64_t x90 = p256_mulx(&h90, b[2], a[1]);
  uint64_t c91; const uint64_t x91 = p256_adc(&c91, 0, x90, x82);
  const uint64_t x92 = P256_APART(h90 + c91);
  uint64_t c93; const uint64_t x93 = p256_adc(&c93, 0, x91, x89);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, c93, x92, 0);
  uint64_t h95; const uint64_t x95 = p256_mulx(&h95, b[2], a[2]);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, 0, x95, x83);
  const uint64_t x97 = P256_APART(h95 + c96);
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, 0, x96, x94);
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, c98, x97, 0);
  uint64_t h100; const uint64_t x100 = p256_mulx(&h100, b[2], a[3]);
  uint64_t c101; const uint64_t x101 = p256_adc(&c101, 0, x100, x84);
  const uint64_t x102 = P256_APART(h100 + c101);
  uint64_t c103; const uint64_t x103 = p256_adc(&c103, 0, x101, x99);
  uint64_t c104; const uint64_t x104 = p256_adc(&c104, c103, x102, 0);
  const uint64_t x105 = P256_APART(x86 + x104);
  uint64_t h106; const uint64_t x106 = p256_mulx(&h106, d[2], c[0]);
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x106, x88);
  const uint64_t x108 = P256_APART(h106 + c107);
  uint64_t h109; const uint64_t x109 = p256_mulx(&h109, d[2], c[1]);
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, 0, x109, x93);
  const uint64_t x111 = P256_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = p256_adc(&c112, 0, x110, x108);
  uint64_t c113; const uint64_t x113 = p256_adc(&c113, c112, x111, 0);
  uint64_t h114; const uint64_t x114 = p256_mulx(&h114, d[2], c[2]);
  uint64_t c115; const uint64_t x115 = p256_adc(&c115, 0, x114, x98);
  const uint64_t x116 = P256_APART(h114 + c115);
  uint64_t c117; const uint64_t x117 = p256_adc(&c117, 0, x115, x113);
  uint64_t c118; const uint64_t x118 = p256_adc(&c118, c117, x116, 0);
  uint64_t h119; const uint64_t x119 = p256_mulx(&h119, d[2], c[3]);
  uint64_t c120; const uint64_t x120 = p256_adc(&c120, 0, x119, x103);
  const uint64_t x121 = P256_APART(h119 + c120);
  uint64_t c122; const uint64_t x122 = p256_adc(&c122, 0, x120, x118);
  uint64_t c123; const uint64_t x123 = p256_adc(&c123, c122, x121, 0);
  uint64_t c124; const uint64_t x124 = p256_adc(&c124, 0, x105, x123);
  const uint64_t x125 = p256_barrier(c124);
  uint64_t h126; const uint64_t x126 = p256_mulx(&h126, x107, UINT64_C(0x100000000));
  uint64_t c127; const uint64_t x127 = p256_sbb(&c127, 0, x107, x126);
  uint64_t c128; const uint64_t x128 = p256_sbb(&c128, c127, x107, h126);
  uint64_t c129; const uint64_t x129 = p256_adc(&c129, 0, x112, x126);
  uint64_t c130; const uint64_t x130 = p256_adc(&c130, c129, x117, h126);
  uint64_t c131; const uint64_t x131 = p256_adc(&c131, c130, x122, x127);
  uint64_t c132; const uint64_t x132 = p256_adc(&c132, c131, x124, x128);
  const uint64_t x133 = p256_barrier(c132);
  const uint64_t x134 = P256_APART(x125 + x133);
  uint64_t h135; const uint64_t x135 = p256_mulx(&h135, b[3], a[0]);
  uint64_t c136; const uint64_t x136 = p256_adc(&c136, 0, x135, x129);
  const uint64_t x137 = P256_APART(h135 + c136);
  uint64_t h138; const uint64_t x138 = p256_mulx(&h138, b[3], a[1]);
  uint64_t c139; const uint64_t x139 = p256_adc(&c139, 0, x138, x130);
  const uint64_t x140 = P256_APART(h138 + c139);
  uint64_t c141; const uint64_t x141 = p256_adc(&c141, 0, x139, x137);
  uint64_t c142; const uint64_t x142 = p256_adc(&c142, c141, x140, 0);
  uint64_t h143; const uint64_t x143 = p256_mulx(&h143, b[3], a[2]);
  uint64_t c144; const uint64_t x144 = p256_adc(&c144, 0, x143, x131);
  const uint64_t x145 = P256_APART(h143 + c144);
  uint64_t c146; const uint64_t x146 = p256_adc(&c146, 0, x144, x142);
  uint64_t c147; const uint64_t x147 = p256_adc(&c147, c146, x145, 0);
  uint64_t h148; const uint64_t x148 = p256_mulx(&h148, b[3], a[3]);
  uint64_t c149; const uint64_t x149 = p256_adc(&c149, 0, x148, x132);
  const uint64_t x150 = P256_APART(h148 + c149);
  uint64_t c151; const uint64_t x151 = p256_adc(&c151, 0, x149, x147);
  uint64_t c152; const uint64_t x152 = p256_adc(&c152, c151, x150, 0);
  const uint64_t x153 = P256_APART(x134 + x152);
  uint64_t h154; const uint64_t x154 = p256_mulx(&h154, d[3], c[0]);
  uint64_t c155; const uint64_t x155 = p256_adc(&c155, 0, x154, x136);
  const uint64_t x156 = P256_APART(h154 + c155);
  uint64_t h157; const uint64_t x157 = p256_mulx(&h157, d[3], c[1]);
  uint64_t c158; const uint64_t x158 = p256_adc(&c158, 0, x157, x141);
  const uint64_t x159 = P256_APART(h157 + c158);
  uint64_t c160; const uint64_t x160 = p256_adc(&c160, 0, x158, x156);
  uint64_t c161; const uint64_t x161 = p256_adc(&c161, c160, x159, 0);
  uint64_t h162; const uint64_t x162 = p256_mulx(&h162, d[3], c[2]);
  uint64_t c163; const uint64_t x163 = p256_adc(&c163, 0, x162, x146);
  const uint64_t x164 = P256_APART(h162 + c163);
  uint64_t c165; const uint64_t x165 = p256_adc(&c165, 0, x163, x161);
  uint64_t c166; const uint64_t x166 = p256_adc(&c166, c165, x164, 0);
  uint64_t h167; const uint64_t x167 = p256_mulx(&h167, d[3], c[3]);
  uint64_t c168; const uint64_t x168 = p256_adc(&c168, 0, x167, x151);
  const uint64_t x169 = P256_APART(h167 + c168);
  uint64_t c170; const uint64_t x170 = p256_adc(&c170, 0, x168, x166);
  uint64_t c171; const uint64_t x171 = p256_adc(&c171, c170, x169, 0);
  uint64_t c172; const uint64_t x172 = p256_adc(&c172, 0, x153, x171);
  const uint64_t x173 = p256_barrier(c172);
  uint64_t h174; const uint64_t x174 = p256_mulx(&h174, x155, UINT64_C(0x100000000));
  uint64_t c175; const uint64_t x175 = p256_sbb(&c175, 0, x155, x174);
  uint64_t c176; const uint64_t x176 = p256_sbb(&c176, c175, x155, h174);
  uint64_t c177; const uint64_t x177 = p256_adc(&c177, 0, x160, x174);
  uint64_t c178; const uint64_t x178 = p256_adc(&c178, c177, x165, h174);
  uint64_t c179; const uint64_t x179 = p256_adc(&c179, c178, x170, x175);
  uint64_t c180; const uint64_t x180 = p256_adc(&c180, c179, x172, x176);
  const uint64_t x181 = p256_barrier(c180);
  const uint64_t x182 = P256_APART(x173 + x181);
  uint64_t c183; const uint64_t x183 = p256_sbb(&c183, 0, x177, UINT64_C(0xffffffffffffffff));
  uint64_t c184; const uint64_t x184 = p256_sbb(&c184, c183, x178, UINT64_C(0xffffffff));
  uint64_t c185; const uint64_t x185 = p256_sbb(&c185, c184, x179, 0);
  uint64_t c186; const uint64_t x186 = p256_sbb(&c186, c185, x180, UINT64_C(0xffffffff00000001));
  uint64_t c187; const uint64_t x187 = p256_sbb(&c187, c186, x182, 0);
  const uint64_t m188 = p256_mask(c187);
  const uint64_t x189 = x183 ^ (m188 & (x183 ^ x177));
  const uint64_t x190 = x184 ^ (m188 & (x184 ^ x178));
  const uint64_t x191 = x185 ^ (m188 & (x185 ^ x179));
  const uint64_t x192 = x186 ^ (m188 & (x186 ^ x180));
  const uint64_t x193 = x187 ^ (m188 & (x187 ^ x182));
  uint64_t c194; const uint64_t x194 = p256_sbb(&c194, 0, x189, UINT64_C(0xffffffffffffffff));
  uint64_t c195; const uint64_t x195 = p256_sbb(&c195, c194, x190, UINT64_C(0xffffffff));
  uint64_t c196; const uint64_t x196 = p256_sbb(&c196, c195, x191, 0);
  uint64_t c197; const uint64_t x197 = p256_sbb(&c197, c196, x192, UINT64_C(0xffffffff00000001));
  uint64_t c198; (void)p256_sbb(&c198, c197, x193, 0);
  const uint64_t m199 = p256_mask(c198);
  const uint64_t x200 = x194 ^ (m199 & (x194 ^ x189));
  const uint64_t x201 = x195 ^ (m199 & (x195 ^ x190));
  const uint64_t x202 = x196 ^ (m199 & (x196 ^ x191));
  const uint64_t x203 = x197 ^ (m199 & (x197 ^ x192));
  out[0] = x200;
  out[1] = x201;
  out[2] = x202;
  out[3] = x203;
}

P256_PORTABLE void p256_mul_small_portable(uint64_t out[4], const uint64_t a[4], uint32_t k) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, (uint64_t)k, a[0]);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, (uint64_t)k, a[1]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, (uint64_t)k, a[2]);
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, (uint64_t)k, a[3]);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_APART(h7 + c8);
  const uint64_t x10 = P256_APART((x8 >> 34) | (x9 << 30));
  uint64_t h11; (void)p256_mulx(&h11, x10, UINT64_C(0x400000003));
  uint64_t h12; const uint64_t x12 = p256_mulx(&h12, h11, UINT64_C(0xffffffffffffffff));
  const uint64_t x13 = p256_low_product(h11, UINT64_C(0xffffffff));
  const uint64_t x14 = P256_APART(x13 + h12);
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

P256_PORTABLE void p256_add_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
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

P256_PORTABLE void p256_sub_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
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

P256_PORTABLE void p256_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = P256_APART(UINT64_C(0xffffffffffffffff) - a[0]);
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, 0, UINT64_C(0xffffffff), a[1]);
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, 0, a[2]);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, UINT64_C(0xffffffff00000001), a[3]);
  const uint64_t x4 = a[0] | a[1];
  const uint64_t x5 = x4 | a[2];
  const uint64_t x6 = x5 | a[3];
  const uint64_t x7 = p256_is_nonzero(x6);
  const uint64_t m8 = p256_mask(x7);
  const uint64_t x9 = a[0] ^ (m8 & (a[0] ^ x0));
  const uint64_t x10 = a[1] ^ (m8 & (a[1] ^ x1));
  const uint64_t x11 = a[2] ^ (m8 & (a[2] ^ x2));
  const uint64_t x12 = a[3] ^ (m8 & (a[3] ^ x3));
  out[0] = x9;
  out[1] = x10;
  out[2] = x11;
  out[3] = x12;
}

P256_PORTABLE void p256_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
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

P256_PORTABLE void p256_select_portable(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]) {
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

P256_PORTABLE void p256_cswap_portable(uint8_t bit, uint64_t a[4], uint64_t b[4]) {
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

P256_PORTABLE void p256_is_zero_portable(uint64_t out[1], const uint64_t a[4]) {
  const uint64_t x0 = a[0] | a[1];
  const uint64_t x1 = x0 | a[2];
  const uint64_t x2 = x1 | a[3];
  const uint64_t x3 = p256_is_nonzero(x2);
  const uint64_t m4 = p256_mask(x3);
  const uint64_t x5 = 1 ^ (m4 & 1);
  out[0] = x5;
}

P256_PORTABLE void p256_equal_portable(uint64_t out[1], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = x0 | x1;
  const uint64_t x5 = x4 | x2;
  const uint64_t x6 = x5 | x3;
  const uint64_t x7 = p256_is_nonzero(x6);
  const uint64_t m8 = p256_mask(x7);
  const uint64_t x9 = 1 ^ (m8 & 1);
  out[0] = x9;
}

P256_PORTABLE void p256_to_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], 3);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, a[0], UINT64_C(0xfffffffbffffffff));
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, a[0], UINT64_C(0xfffffffffffffffe));
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, a[0], UINT64_C(0x4fffffffd));
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x0, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_sbb(&c11, 0, x0, x10);
  uint64_t c12; const uint64_t x12 = p256_sbb(&c12, c11, x0, h10);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x2, x10);
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, c13, x5, h10);
  uint64_t c15; const uint64_t x15 = p256_adc(&c15, c14, x8, x11);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, c15, x9, x12);
  const uint64_t x17 = p256_barrier(c16);
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, a[1], 3);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x13);
  const uint64_t x20 = P256_APART(h18 + c19);
  uint64_t h21; const uint64_t x21 = p256_mulx(&h21, a[1], UINT64_C(0xfffffffbffffffff));
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, 0, x21, x14);
  const uint64_t x23 = P256_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x22, x20);
  const uint64_t x25 = P256_APART(x23 + c24);
  uint64_t h26; const uint64_t x26 = p256_mulx(&h26, a[1], UINT64_C(0xfffffffffffffffe));
  uint64_t c27; const uint64_t x27 = p256_adc(&c27, 0, x26, x15);
  const uint64_t x28 = P256_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x27, x25);
  const uint64_t x30 = P256_APART(x28 + c29);
  uint64_t h31; const uint64_t x31 = p256_mulx(&h31, a[1], UINT64_C(0x4fffffffd));
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, 0, x31, x16);
  const uint64_t x33 = P256_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, 0, x32, x30);
  const uint64_t x35 = P256_APART(x33 + c34);
  const uint64_t x36 = P256_APART(x17 + x35);
  uint64_t h37; const uint64_t x37 = p256_mulx(&h37, x19, UINT64_C(0x100000000));
  uint64_t c38; const uint64_t x38 = p256_sbb(&c38, 0, x19, x37);
  uint64_t c39; const uint64_t x39 = p256_sbb(&c39, c38, x19, h37);
  uint64_t c40; const uint64_t x40 = p256_adc(&c40, 0, x24, x37);
  uint64_t c41; const uint64_t x41 = p256_adc(&c41, c40, x29, h37);
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, c41, x34, x38);
  uint64_t c43; const uint64_t x43 = p256_adc(&c43, c42, x36, x39);
  const uint64_t x44 = p256_barrier(c43);
  uint64_t h45; const uint64_t x45 = p256_mulx(&h45, a[2], 3);
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, 0, x45, x40);
  const uint64_t x47 = P256_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = p256_mulx(&h48, a[2], UINT64_C(0xfffffffbffffffff));
  uint64_t c49; const uint64_t x49 = p256_adc(&c49, 0, x48, x41);
  const uint64_t x50 = P256_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, 0, x49, x47);
  const uint64_t x52 = P256_APART(x50 + c51);
  uint64_t h53; const uint64_t x53 = p256_mulx(&h53, a[2], UINT64_C(0xfffffffffffffffe));
  uint64_t c54; const uint64_t x54 = p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = P256_APART(h53 + c54);
  uint64_t c56; const uint64_t x56 = p256_adc(&c56, 0, x54, x52);
  const uint64_t x57 = P256_APART(x55 + c56);
  uint64_t h58; const uint64_t x58 = p256_mulx(&h58, a[2], UINT64_C(0x4fffffffd));
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, 0, x58, x43);
  const uint64_t x60 = P256_APART(h58 + c59);
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x59, x57);
  const uint64_t x62 = P256_APART(x60 + c61);
  const uint64_t x63 = P256_APART(x44 + x62);
  uint64_t h64; const uint64_t x64 = p256_mulx(&h64, x46, UINT64_C(0x100000000));
  uint64_t c65; const uint64_t x65 = p256_sbb(&c65, 0, x46, x64);
  uint64_t c66; const uint64_t x66 = p256_sbb(&c66, c65, x46, h64);
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x51, x64);
  uint64_t c68; const uint64_t x68 = p256_adc(&c68, c67, x56, h64);
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, c68, x61, x65);
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, c69, x63, x66);
  const uint64_t x71 = p256_barrier(c70);
  uint64_t h72; const uint64_t x72 = p256_mulx(&h72, a[3], 3);
  uint64_t c73; const uint64_t x73 = p256_adc(&c73, 0, x72, x67);
  const uint64_t x74 = P256_APART(h72 + c73);
  uint64_t h75; const uint64_t x75 = p256_mulx(&h75, a[3], UINT64_C(0xfffffffbffffffff));
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x75, x68);
  const uint64_t x77 = P256_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x76, x74);
  const uint64_t x79 = P256_APART(x77 + c78);
  uint64_t h80; const uint64_t x80 = p256_mulx(&h80, a[3], UINT64_C(0xfffffffffffffffe));
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, 0, x80, x69);
  const uint64_t x82 = P256_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, 0, x81, x79);
  const uint64_t x84 = P256_APART(x82 + c83);
  uint64_t h85; const uint64_t x85 = p256_mulx(&h85, a[3], UINT64_C(0x4fffffffd));
  uint64_t c86; const uint64_t x86 = p256_adc(&c86, 0, x85, x70);
  const uint64_t x87 = P256_APART(h85 + c86);
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x86, x84);
  const uint64_t x89 = P256_APART(x87 + c88);
  const uint64_t x90 = P256_APART(x71 + x89);
  uint64_t h91; const uint64_t x91 = p256_mulx(&h91, x73, UINT64_C(0x100000000));
  uint64_t c92; const uint64_t x92 = p256_sbb(&c92, 0, x73, x91);
  uint64_t c93; const uint64_t x93 = p256_sbb(&c93, c92, x73, h91);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, 0, x78, x91);
  uint64_t c95; const uint64_t x95 = p256_adc(&c95, c94, x83, h91);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, c95, x88, x92);
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, c96, x90, x93);
  const uint64_t x98 = p256_barrier(c97);
  uint64_t c99; const uint64_t x99 = p256_sbb(&c99, 0, x94, UINT64_C(0xffffffffffffffff));
  uint64_t c100; const uint64_t x100 = p256_sbb(&c100, c99, x95, UINT64_C(0xffffffff));
  uint64_t c101; const uint64_t x101 = p256_sbb(&c101, c100, x96, 0);
  uint64_t c102; const uint64_t x102 = p256_sbb(&c102, c101, x97, UINT64_C(0xffffffff00000001));
  const uint64_t x103 = p256_barrier(c102);
  uint64_t c104; (void)p256_sbb(&c104, x103, x98, 0);
  const uint64_t m105 = p256_mask(c104);
  const uint64_t x106 = x99 ^ (m105 & (x99 ^ x94));
  const uint64_t x107 = x100 ^ (m105 & (x100 ^ x95));
  const uint64_t x108 = x101 ^ (m105 & (x101 ^ x96));
  const uint64_t x109 = x102 ^ (m105 & (x102 ^ x97));
  out[0] = x106;
  out[1] = x107;
  out[2] = x108;
  out[3] = x109;
}

P256_PORTABLE void p256_from_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = P256_APART(h0 + c1);
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = P256_APART(h5 + c6);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = P256_APART(x7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = P256_APART(x17 + c18);
  uint64_t h20; const uint64_t x20 = p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = P256_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = P256_APART(h25 + c26);
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = P256_APART(x27 + c28);
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = P256_APART(h30 + c31);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = P256_APART(x37 + c38);
  out[0] = x31;
  out[1] = x33;
  out[2] = x38;
  out[3] = x39;
}

P256_PORTABLE void p256_from_bytes_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = P256_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = P256_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = P256_APART(x1 + x2);
  const uint64_t x4 = P256_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = P256_APART(x3 + x4);
  const uint64_t x6 = P256_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = P256_APART(x5 + x6);
  const uint64_t x8 = P256_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = P256_APART(x7 + x8);
  const uint64_t x10 = P256_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = P256_APART(x9 + x10);
  const uint64_t x12 = P256_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = P256_APART(x11 + x12);
  const uint64_t x14 = P256_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = P256_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = P256_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = P256_APART(x15 + x16);
  const uint64_t x18 = P256_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = P256_APART(x17 + x18);
  const uint64_t x20 = P256_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = P256_APART(x19 + x20);
  const uint64_t x22 = P256_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = P256_APART(x21 + x22);
  const uint64_t x24 = P256_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = P256_APART(x23 + x24);
  const uint64_t x26 = P256_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = P256_APART(x25 + x26);
  const uint64_t x28 = P256_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = P256_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = P256_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = P256_APART(x29 + x30);
  const uint64_t x32 = P256_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = P256_APART(x31 + x32);
  const uint64_t x34 = P256_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = P256_APART(x33 + x34);
  const uint64_t x36 = P256_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = P256_APART(x35 + x36);
  const uint64_t x38 = P256_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = P256_APART(x37 + x38);
  const uint64_t x40 = P256_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = P256_APART(x39 + x40);
  const uint64_t x42 = P256_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = P256_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = P256_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = P256_APART(x43 + x44);
  const uint64_t x46 = P256_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = P256_APART(x45 + x46);
  const uint64_t x48 = P256_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = P256_APART(x47 + x48);
  const uint64_t x50 = P256_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = P256_APART(x49 + x50);
  const uint64_t x52 = P256_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = P256_APART(x51 + x52);
  const uint64_t x54 = P256_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = P256_APART(x53 + x54);
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, x13, 3);
  uint64_t h57; const uint64_t x57 = p256_mulx(&h57, x13, UINT64_C(0xfffffffbffffffff));
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, 0, x57, h56);
  const uint64_t x59 = P256_APART(h57 + c58);
  uint64_t h60; const uint64_t x60 = p256_mulx(&h60, x13, UINT64_C(0xfffffffffffffffe));
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x60, x59);
  const uint64_t x62 = P256_APART(h60 + c61);
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, x13, UINT64_C(0x4fffffffd));
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x63, x62);
  const uint64_t x65 = P256_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = p256_mulx(&h66, x56, UINT64_C(0x100000000));
  uint64_t c67; const uint64_t x67 = p256_sbb(&c67, 0, x56, x66);
  uint64_t c68; const uint64_t x68 = p256_sbb(&c68, c67, x56, h66);
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x58, x66);
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, c69, x61, h66);
  uint64_t c71; const uint64_t x71 = p256_adc(&c71, c70, x64, x67);
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, c71, x65, x68);
  const uint64_t x73 = p256_barrier(c72);
  uint64_t h74; const uint64_t x74 = p256_mulx(&h74, x27, 3);
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, 0, x74, x69);
  const uint64_t x76 = P256_APART(h74 + c75);
  uint64_t h77; const uint64_t x77 = p256_mulx(&h77, x27, UINT64_C(0xfffffffbffffffff));
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x77, x70);
  const uint64_t x79 = P256_APART(h77 + c78);
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x78, x76);
  const uint64_t x81 = P256_APART(x79 + c80);
  uint64_t h82; const uint64_t x82 = p256_mulx(&h82, x27, UINT64_C(0xfffffffffffffffe));
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, 0, x82, x71);
  const uint64_t x84 = P256_APART(h82 + c83);
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, 0, x83, x81);
  const uint64_t x86 = P256_APART(x84 + c85);
  uint64_t h87; const uint64_t x87 = p256_mulx(&h87, x27, UINT64_C(0x4fffffffd));
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x87, x72);
  const uint64_t x89 = P256_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = p256_adc(&c90, 0, x88, x86);
  const uint64_t x91 = P256_APART(x89 + c90);
  const uint64_t x92 = P256_APART(x73 + x91);
  uint64_t h93; const uint64_t x93 = p256_mulx(&h93, x75, UINT64_C(0x100000000));
  uint64_t c94; const uint64_t x94 = p256_sbb(&c94, 0, x75, x93);
  uint64_t c95; const uint64_t x95 = p256_sbb(&c95, c94, x75, h93);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, 0, x80, x93);
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, c96, x85, h93);
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, c97, x90, x94);
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, c98, x92, x95);
  const uint64_t x100 = p256_barrier(c99);
  uint64_t h101; const uint64_t x101 = p256_mulx(&h101, x41, 3);
  uint64_t c102; const uint64_t x102 = p256_adc(&c102, 0, x101, x96);
  const uint64_t x103 = P256_APART(h101 + c102);
  uint64_t h104; const uint64_t x104 = p256_mulx(&h104, x41, UINT64_C(0xfffffffbffffffff));
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, 0, x104, x97);
  const uint64_t x106 = P256_APART(h104 + c105);
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x105, x103);
  const uint64_t x108 = P256_APART(x106 + c107);
  uint64_t h109; const uint64_t x109 = p256_mulx(&h109, x41, UINT64_C(0xfffffffffffffffe));
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, 0, x109, x98);
  const uint64_t x111 = P256_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = p256_adc(&c112, 0, x110, x108);
  const uint64_t x113 = P256_APART(x111 + c112);
  uint64_t h114; const uint64_t x114 = p256_mulx(&h114, x41, UINT64_C(0x4fffffffd));
  uint64_t c115; const uint64_t x115 = p256_adc(&c115, 0, x114, x99);
  const uint64_t x116 = P256_APART(h114 + c115);
  uint64_t c117; const uint64_t x117 = p256_adc(&c117, 0, x115, x113);
  const uint64_t x118 = P256_APART(x116 + c117);
  const uint64_t x119 = P256_APART(x100 + x118);
  uint64_t h120; const uint64_t x120 = p256_mulx(&h120, x102, UINT64_C(0x100000000));
  uint64_t c121; const uint64_t x121 = p256_sbb(&c121, 0, x102, x120);
  uint64_t c122; const uint64_t x122 = p256_sbb(&c122, c121, x102, h120);
  uint64_t c123; const uint64_t x123 = p256_adc(&c123, 0, x107, x120);
  uint64_t c124; const uint64_t x124 = p256_adc(&c124, c123, x112, h120);
  uint64_t c125; const uint64_t x125 = p256_adc(&c125, c124, x117, x121);
  uint64_t c126; const uint64_t x126 = p256_adc(&c126, c125, x119, x122);
  const uint64_t x127 = p256_barrier(c126);
  uint64_t h128; const uint64_t x128 = p256_mulx(&h128, x55, 3);
  uint64_t c129; const uint64_t x129 = p256_adc(&c129, 0, x128, x123);
  const uint64_t x130 = P256_APART(h128 + c129);
  uint64_t h131; const uint64_t x131 = p256_mulx(&h131, x55, UINT64_C(0xfffffffbffffffff));
  uint64_t c132; const uint64_t x132 = p256_adc(&c132, 0, x131, x124);
  const uint64_t x133 = P256_APART(h131 + c132);
  uint64_t c134; const uint64_t x134 = p256_adc(&c134, 0, x132, x130);
  const uint64_t x135 = P256_APART(x133 + c134);
  uint64_t h136; const uint64_t x136 = p256_mulx(&h136, x55, UINT64_C(0xfffffffffffffffe));
  uint64_t c137; const uint64_t x137 = p256_adc(&c137, 0, x136, x125);
  const uint64_t x138 = P256_APART(h136 + c137);
  uint64_t c139; const uint64_t x139 = p256_adc(&c139, 0, x137, x135);
  const uint64_t x140 = P256_APART(x138 + c139);
  uint64_t h141; const uint64_t x141 = p256_mulx(&h141, x55, UINT64_C(0x4fffffffd));
  uint64_t c142; const uint64_t x142 = p256_adc(&c142, 0, x141, x126);
  const uint64_t x143 = P256_APART(h141 + c142);
  uint64_t c144; const uint64_t x144 = p256_adc(&c144, 0, x142, x140);
  const uint64_t x145 = P256_APART(x143 + c144);
  const uint64_t x146 = P256_APART(x127 + x145);
  uint64_t h147; const uint64_t x147 = p256_mulx(&h147, x129, UINT64_C(0x100000000));
  uint64_t c148; const uint64_t x148 = p256_sbb(&c148, 0, x129, x147);
  uint64_t c149; const uint64_t x149 = p256_sbb(&c149, c148, x129, h147);
  uint64_t c150; const uint64_t x150 = p256_adc(&c150, 0, x134, x147);
  uint64_t c151; const uint64_t x151 = p256_adc(&c151, c150, x139, h147);
  uint64_t c152; const uint64_t x152 = p256_adc(&c152, c151, x144, x148);
  uint64_t c153; const uint64_t x153 = p256_adc(&c153, c152, x146, x149);
  const uint64_t x154 = p256_barrier(c153);
  uint64_t c155; const uint64_t x155 = p256_sbb(&c155, 0, x150, UINT64_C(0xffffffffffffffff));
  uint64_t c156; const uint64_t x156 = p256_sbb(&c156, c155, x151, UINT64_C(0xffffffff));
  uint64_t c157; const uint64_t x157 = p256_sbb(&c157, c156, x152, 0);
  uint64_t c158; const uint64_t x158 = p256_sbb(&c158, c157, x153, UINT64_C(0xffffffff00000001));
  const uint64_t x159 = p256_barrier(c158);
  uint64_t c160; (void)p256_sbb(&c160, x159, x154, 0);
  const uint64_t m161 = p256_mask(c160);
  const uint64_t x162 = x155 ^ (m161 & (x155 ^ x150));
  const uint64_t x163 = x156 ^ (m161 & (x156 ^ x151));
  const uint64_t x164 = x157 ^ (m161 & (x157 ^ x152));
  const uint64_t x165 = x158 ^ (m161 & (x158 ^ x153));
  out[0] = x162;
  out[1] = x163;
  out[2] = x164;
  out[3] = x165;
}

P256_PORTABLE void p256_to_bytes_portable(uint8_t bytes[32], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = P256_APART(h0 + c1);
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = P256_APART(h5 + c6);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = P256_APART(x7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = P256_APART(x17 + c18);
  uint64_t h20; const uint64_t x20 = p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = P256_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = P256_APART(h25 + c26);
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = P256_APART(x27 + c28);
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = P256_APART(h30 + c31);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = P256_APART(x37 + c38);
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

P256_PORTABLE void p256_is_canonical_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = P256_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = P256_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = P256_APART(x1 + x2);
  const uint64_t x4 = P256_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = P256_APART(x3 + x4);
  const uint64_t x6 = P256_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = P256_APART(x5 + x6);
  const uint64_t x8 = P256_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = P256_APART(x7 + x8);
  const uint64_t x10 = P256_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = P256_APART(x9 + x10);
  const uint64_t x12 = P256_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = P256_APART(x11 + x12);
  const uint64_t x14 = P256_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = P256_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = P256_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = P256_APART(x15 + x16);
  const uint64_t x18 = P256_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = P256_APART(x17 + x18);
  const uint64_t x20 = P256_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = P256_APART(x19 + x20);
  const uint64_t x22 = P256_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = P256_APART(x21 + x22);
  const uint64_t x24 = P256_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = P256_APART(x23 + x24);
  const uint64_t x26 = P256_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = P256_APART(x25 + x26);
  const uint64_t x28 = P256_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = P256_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = P256_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = P256_APART(x29 + x30);
  const uint64_t x32 = P256_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = P256_APART(x31 + x32);
  const uint64_t x34 = P256_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = P256_APART(x33 + x34);
  const uint64_t x36 = P256_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = P256_APART(x35 + x36);
  const uint64_t x38 = P256_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = P256_APART(x37 + x38);
  const uint64_t x40 = P256_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = P256_APART(x39 + x40);
  const uint64_t x42 = P256_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = P256_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = P256_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = P256_APART(x43 + x44);
  const uint64_t x46 = P256_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = P256_APART(x45 + x46);
  const uint64_t x48 = P256_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = P256_APART(x47 + x48);
  const uint64_t x50 = P256_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = P256_APART(x49 + x50);
  const uint64_t x52 = P256_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = P256_APART(x51 + x52);
  const uint64_t x54 = P256_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = P256_APART(x53 + x54);
  uint64_t c56; (void)p256_sbb(&c56, 0, x13, UINT64_C(0xffffffffffffffff));
  uint64_t c57; (void)p256_sbb(&c57, c56, x27, UINT64_C(0xffffffff));
  uint64_t c58; (void)p256_sbb(&c58, c57, x41, 0);
  uint64_t c59; (void)p256_sbb(&c59, c58, x55, UINT64_C(0xffffffff00000001));
  out[0] = c59;
}

P256_PORTABLE void p256_from_bytes_be_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = P256_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = P256_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = P256_APART(x1 + x2);
  const uint64_t x4 = P256_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = P256_APART(x3 + x4);
  const uint64_t x6 = P256_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = P256_APART(x5 + x6);
  const uint64_t x8 = P256_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = P256_APART(x7 + x8);
  const uint64_t x10 = P256_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = P256_APART(x9 + x10);
  const uint64_t x12 = P256_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = P256_APART(x11 + x12);
  const uint64_t x14 = P256_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = P256_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = P256_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = P256_APART(x15 + x16);
  const uint64_t x18 = P256_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = P256_APART(x17 + x18);
  const uint64_t x20 = P256_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = P256_APART(x19 + x20);
  const uint64_t x22 = P256_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = P256_APART(x21 + x22);
  const uint64_t x24 = P256_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = P256_APART(x23 + x24);
  const uint64_t x26 = P256_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = P256_APART(x25 + x26);
  const uint64_t x28 = P256_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = P256_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = P256_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = P256_APART(x29 + x30);
  const uint64_t x32 = P256_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = P256_APART(x31 + x32);
  const uint64_t x34 = P256_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = P256_APART(x33 + x34);
  const uint64_t x36 = P256_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = P256_APART(x35 + x36);
  const uint64_t x38 = P256_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = P256_APART(x37 + x38);
  const uint64_t x40 = P256_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = P256_APART(x39 + x40);
  const uint64_t x42 = P256_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = P256_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = P256_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = P256_APART(x43 + x44);
  const uint64_t x46 = P256_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = P256_APART(x45 + x46);
  const uint64_t x48 = P256_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = P256_APART(x47 + x48);
  const uint64_t x50 = P256_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = P256_APART(x49 + x50);
  const uint64_t x52 = P256_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = P256_APART(x51 + x52);
  const uint64_t x54 = P256_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = P256_APART(x53 + x54);
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, x13, 3);
  uint64_t h57; const uint64_t x57 = p256_mulx(&h57, x13, UINT64_C(0xfffffffbffffffff));
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, 0, x57, h56);
  const uint64_t x59 = P256_APART(h57 + c58);
  uint64_t h60; const uint64_t x60 = p256_mulx(&h60, x13, UINT64_C(0xfffffffffffffffe));
  uint64_t c61; const uint64_t x61 = p256_adc(&c61, 0, x60, x59);
  const uint64_t x62 = P256_APART(h60 + c61);
  uint64_t h63; const uint64_t x63 = p256_mulx(&h63, x13, UINT64_C(0x4fffffffd));
  uint64_t c64; const uint64_t x64 = p256_adc(&c64, 0, x63, x62);
  const uint64_t x65 = P256_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = p256_mulx(&h66, x56, UINT64_C(0x100000000));
  uint64_t c67; const uint64_t x67 = p256_sbb(&c67, 0, x56, x66);
  uint64_t c68; const uint64_t x68 = p256_sbb(&c68, c67, x56, h66);
  uint64_t c69; const uint64_t x69 = p256_adc(&c69, 0, x58, x66);
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, c69, x61, h66);
  uint64_t c71; const uint64_t x71 = p256_adc(&c71, c70, x64, x67);
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, c71, x65, x68);
  const uint64_t x73 = p256_barrier(c72);
  uint64_t h74; const uint64_t x74 = p256_mulx(&h74, x27, 3);
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, 0, x74, x69);
  const uint64_t x76 = P256_APART(h74 + c75);
  uint64_t h77; const uint64_t x77 = p256_mulx(&h77, x27, UINT64_C(0xfffffffbffffffff));
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x77, x70);
  const uint64_t x79 = P256_APART(h77 + c78);
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x78, x76);
  const uint64_t x81 = P256_APART(x79 + c80);
  uint64_t h82; const uint64_t x82 = p256_mulx(&h82, x27, UINT64_C(0xfffffffffffffffe));
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, 0, x82, x71);
  const uint64_t x84 = P256_APART(h82 + c83);
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, 0, x83, x81);
  const uint64_t x86 = P256_APART(x84 + c85);
  uint64_t h87; const uint64_t x87 = p256_mulx(&h87, x27, UINT64_C(0x4fffffffd));
  uint64_t c88; const uint64_t x88 = p256_adc(&c88, 0, x87, x72);
  const uint64_t x89 = P256_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = p256_adc(&c90, 0, x88, x86);
  const uint64_t x91 = P256_APART(x89 + c90);
  const uint64_t x92 = P256_APART(x73 + x91);
  uint64_t h93; const uint64_t x93 = p256_mulx(&h93, x75, UINT64_C(0x100000000));
  uint64_t c94; const uint64_t x94 = p256_sbb(&c94, 0, x75, x93);
  uint64_t c95; const uint64_t x95 = p256_sbb(&c95, c94, x75, h93);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, 0, x80, x93);
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, c96, x85, h93);
  uint64_t c98; const uint64_t x98 = p256_adc(&c98, c97, x90, x94);
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, c98, x92, x95);
  const uint64_t x100 = p256_barrier(c99);
  uint64_t h101; const uint64_t x101 = p256_mulx(&h101, x41, 3);
  uint64_t c102; const uint64_t x102 = p256_adc(&c102, 0, x101, x96);
  const uint64_t x103 = P256_APART(h101 + c102);
  uint64_t h104; const uint64_t x104 = p256_mulx(&h104, x41, UINT64_C(0xfffffffbffffffff));
  uint64_t c105; const uint64_t x105 = p256_adc(&c105, 0, x104, x97);
  const uint64_t x106 = P256_APART(h104 + c105);
  uint64_t c107; const uint64_t x107 = p256_adc(&c107, 0, x105, x103);
  const uint64_t x108 = P256_APART(x106 + c107);
  uint64_t h109; const uint64_t x109 = p256_mulx(&h109, x41, UINT64_C(0xfffffffffffffffe));
  uint64_t c110; const uint64_t x110 = p256_adc(&c110, 0, x109, x98);
  const uint64_t x111 = P256_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = p256_adc(&c112, 0, x110, x108);
  const uint64_t x113 = P256_APART(x111 + c112);
  uint64_t h114; const uint64_t x114 = p256_mulx(&h114, x41, UINT64_C(0x4fffffffd));
  uint64_t c115; const uint64_t x115 = p256_adc(&c115, 0, x114, x99);
  const uint64_t x116 = P256_APART(h114 + c115);
  uint64_t c117; const uint64_t x117 = p256_adc(&c117, 0, x115, x113);
  const uint64_t x118 = P256_APART(x116 + c117);
  const uint64_t x119 = P256_APART(x100 + x118);
  uint64_t h120; const uint64_t x120 = p256_mulx(&h120, x102, UINT64_C(0x100000000));
  uint64_t c121; const uint64_t x121 = p256_sbb(&c121, 0, x102, x120);
  uint64_t c122; const uint64_t x122 = p256_sbb(&c122, c121, x102, h120);
  uint64_t c123; const uint64_t x123 = p256_adc(&c123, 0, x107, x120);
  uint64_t c124; const uint64_t x124 = p256_adc(&c124, c123, x112, h120);
  uint64_t c125; const uint64_t x125 = p256_adc(&c125, c124, x117, x121);
  uint64_t c126; const uint64_t x126 = p256_adc(&c126, c125, x119, x122);
  const uint64_t x127 = p256_barrier(c126);
  uint64_t h128; const uint64_t x128 = p256_mulx(&h128, x55, 3);
  uint64_t c129; const uint64_t x129 = p256_adc(&c129, 0, x128, x123);
  const uint64_t x130 = P256_APART(h128 + c129);
  uint64_t h131; const uint64_t x131 = p256_mulx(&h131, x55, UINT64_C(0xfffffffbffffffff));
  uint64_t c132; const uint64_t x132 = p256_adc(&c132, 0, x131, x124);
  const uint64_t x133 = P256_APART(h131 + c132);
  uint64_t c134; const uint64_t x134 = p256_adc(&c134, 0, x132, x130);
  const uint64_t x135 = P256_APART(x133 + c134);
  uint64_t h136; const uint64_t x136 = p256_mulx(&h136, x55, UINT64_C(0xfffffffffffffffe));
  uint64_t c137; const uint64_t x137 = p256_adc(&c137, 0, x136, x125);
  const uint64_t x138 = P256_APART(h136 + c137);
  uint64_t c139; const uint64_t x139 = p256_adc(&c139, 0, x137, x135);
  const uint64_t x140 = P256_APART(x138 + c139);
  uint64_t h141; const uint64_t x141 = p256_mulx(&h141, x55, UINT64_C(0x4fffffffd));
  uint64_t c142; const uint64_t x142 = p256_adc(&c142, 0, x141, x126);
  const uint64_t x143 = P256_APART(h141 + c142);
  uint64_t c144; const uint64_t x144 = p256_adc(&c144, 0, x142, x140);
  const uint64_t x145 = P256_APART(x143 + c144);
  const uint64_t x146 = P256_APART(x127 + x145);
  uint64_t h147; const uint64_t x147 = p256_mulx(&h147, x129, UINT64_C(0x100000000));
  uint64_t c148; const uint64_t x148 = p256_sbb(&c148, 0, x129, x147);
  uint64_t c149; const uint64_t x149 = p256_sbb(&c149, c148, x129, h147);
  uint64_t c150; const uint64_t x150 = p256_adc(&c150, 0, x134, x147);
  uint64_t c151; const uint64_t x151 = p256_adc(&c151, c150, x139, h147);
  uint64_t c152; const uint64_t x152 = p256_adc(&c152, c151, x144, x148);
  uint64_t c153; const uint64_t x153 = p256_adc(&c153, c152, x146, x149);
  const uint64_t x154 = p256_barrier(c153);
  uint64_t c155; const uint64_t x155 = p256_sbb(&c155, 0, x150, UINT64_C(0xffffffffffffffff));
  uint64_t c156; const uint64_t x156 = p256_sbb(&c156, c155, x151, UINT64_C(0xffffffff));
  uint64_t c157; const uint64_t x157 = p256_sbb(&c157, c156, x152, 0);
  uint64_t c158; const uint64_t x158 = p256_sbb(&c158, c157, x153, UINT64_C(0xffffffff00000001));
  const uint64_t x159 = p256_barrier(c158);
  uint64_t c160; (void)p256_sbb(&c160, x159, x154, 0);
  const uint64_t m161 = p256_mask(c160);
  const uint64_t x162 = x155 ^ (m161 & (x155 ^ x150));
  const uint64_t x163 = x156 ^ (m161 & (x156 ^ x151));
  const uint64_t x164 = x157 ^ (m161 & (x157 ^ x152));
  const uint64_t x165 = x158 ^ (m161 & (x158 ^ x153));
  out[0] = x162;
  out[1] = x163;
  out[2] = x164;
  out[3] = x165;
}

P256_PORTABLE void p256_to_bytes_be_portable(uint8_t bytes[32], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = P256_APART(h0 + c1);
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = P256_APART(h5 + c6);
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = P256_APART(x7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = P256_APART(x17 + c18);
  uint64_t h20; const uint64_t x20 = p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = P256_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = P256_APART(h25 + c26);
  uint64_t c28; const uint64_t x28 = p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = P256_APART(x27 + c28);
  uint64_t h30; const uint64_t x30 = p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = P256_APART(h30 + c31);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = P256_APART(x37 + c38);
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

P256_PORTABLE void p256_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = P256_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = P256_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = P256_APART(x1 + x2);
  const uint64_t x4 = P256_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = P256_APART(x3 + x4);
  const uint64_t x6 = P256_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = P256_APART(x5 + x6);
  const uint64_t x8 = P256_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = P256_APART(x7 + x8);
  const uint64_t x10 = P256_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = P256_APART(x9 + x10);
  const uint64_t x12 = P256_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = P256_APART(x11 + x12);
  const uint64_t x14 = P256_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = P256_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = P256_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = P256_APART(x15 + x16);
  const uint64_t x18 = P256_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = P256_APART(x17 + x18);
  const uint64_t x20 = P256_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = P256_APART(x19 + x20);
  const uint64_t x22 = P256_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = P256_APART(x21 + x22);
  const uint64_t x24 = P256_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = P256_APART(x23 + x24);
  const uint64_t x26 = P256_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = P256_APART(x25 + x26);
  const uint64_t x28 = P256_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = P256_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = P256_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = P256_APART(x29 + x30);
  const uint64_t x32 = P256_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = P256_APART(x31 + x32);
  const uint64_t x34 = P256_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = P256_APART(x33 + x34);
  const uint64_t x36 = P256_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = P256_APART(x35 + x36);
  const uint64_t x38 = P256_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = P256_APART(x37 + x38);
  const uint64_t x40 = P256_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = P256_APART(x39 + x40);
  const uint64_t x42 = P256_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = P256_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = P256_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = P256_APART(x43 + x44);
  const uint64_t x46 = P256_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = P256_APART(x45 + x46);
  const uint64_t x48 = P256_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = P256_APART(x47 + x48);
  const uint64_t x50 = P256_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = P256_APART(x49 + x50);
  const uint64_t x52 = P256_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = P256_APART(x51 + x52);
  const uint64_t x54 = P256_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = P256_APART(x53 + x54);
  uint64_t c56; (void)p256_sbb(&c56, 0, x13, UINT64_C(0xffffffffffffffff));
  uint64_t c57; (void)p256_sbb(&c57, c56, x27, UINT64_C(0xffffffff));
  uint64_t c58; (void)p256_sbb(&c58, c57, x41, 0);
  uint64_t c59; (void)p256_sbb(&c59, c58, x55, UINT64_C(0xffffffff00000001));
  out[0] = c59;
}

P256_PORTABLE void p256_reduce_wide_portable(uint64_t out[4], const uint64_t x[8]) {
  uint64_t h0; const uint64_t x0 = p256_mulx(&h0, x[0], 3);
  uint64_t h1; const uint64_t x1 = p256_mulx(&h1, x[0], UINT64_C(0xfffffffbffffffff));
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_mulx(&h4, x[0], UINT64_C(0xfffffffffffffffe));
  uint64_t c5; const uint64_t x5 = p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_mulx(&h7, x[0], UINT64_C(0x4fffffffd));
  uint64_t c8; const uint64_t x8 = p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_mulx(&h10, x[4], UINT64_C(0xfffffffd0000000a));
  uint64_t c11; const uint64_t x11 = p256_adc(&c11, 0, x10, x0);
  const uint64_t x12 = P256_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = p256_mulx(&h13, x[4], UINT64_C(0xffffffedfffffff7));
  uint64_t c14; const uint64_t x14 = p256_adc(&c14, 0, x13, x2);
  const uint64_t x15 = P256_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x14, x12);
  const uint64_t x17 = P256_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, x[4], UINT64_C(0x5fffffffc));
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x5);
  const uint64_t x20 = P256_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x19, x17);
  const uint64_t x22 = P256_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = p256_mulx(&h23, x[4], UINT64_C(0x1800000001));
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x23, x8);
  const uint64_t x25 = P256_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x24, x22);
  const uint64_t x27 = P256_APART(x25 + c26);
  const uint64_t x28 = P256_APART(x9 + x27);
  uint64_t h29; const uint64_t x29 = p256_mulx(&h29, x11, UINT64_C(0x100000000));
  uint64_t c30; const uint64_t x30 = p256_sbb(&c30, 0, x11, x29);
  uint64_t c31; const uint64_t x31 = p256_sbb(&c31, c30, x11, h29);
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, 0, x16, x29);
  uint64_t c33; const uint64_t x33 = p256_adc(&c33, c32, x21, h29);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, c33, x26, x30);
  uint64_t c35; const uint64_t x35 = p256_adc(&c35, c34, x28, x31);
  const uint64_t x36 = p256_barrier(c35);
  uint64_t h37; const uint64_t x37 = p256_mulx(&h37, x[1], 3);
  uint64_t c38; const uint64_t x38 = p256_adc(&c38, 0, x37, x32);
  const uint64_t x39 = P256_APART(h37 + c38);
  uint64_t h40; const uint64_t x40 = p256_mulx(&h40, x[1], UINT64_C(0xfffffffbffffffff));
  uint64_t c41; const uint64_t x41 = p256_adc(&c41, 0, x40, x33);
  const uint64_t x42 = P256_APART(h40 + c41);
  uint64_t c43; const uint64_t x43 = p256_adc(&c43, 0, x41, x39);
  const uint64_t x44 = P256_APART(x42 + c43);
  uint64_t h45; const uint64_t x45 = p256_mulx(&h45, x[1], UINT64_C(0xfffffffffffffffe));
  uint64_t c46; const uint64_t x46 = p256_adc(&c46, 0, x45, x34);
  const uint64_t x47 = P256_APART(h45 + c46);
  uint64_t c48; const uint64_t x48 = p256_adc(&c48, 0, x46, x44);
  const uint64_t x49 = P256_APART(x47 + c48);
  uint64_t h50; const uint64_t x50 = p256_mulx(&h50, x[1], UINT64_C(0x4fffffffd));
  uint64_t c51; const uint64_t x51 = p256_adc(&c51, 0, x50, x35);
  const uint64_t x52 = P256_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = p256_adc(&c53, 0, x51, x49);
  const uint64_t x54 = P256_APART(x52 + c53);
  const uint64_t x55 = P256_APART(x36 + x54);
  uint64_t h56; const uint64_t x56 = p256_mulx(&h56, x[5], UINT64_C(0xfffffffd0000000a));
  uint64_t c57; const uint64_t x57 = p256_adc(&c57, 0, x56, x38);
  const uint64_t x58 = P256_APART(h56 + c57);
  uint64_t h59; const uint64_t x59 = p256_mulx(&h59, x[5], UINT64_C(0xffffffedfffffff7));
  uint64_t c60; const uint64_t x60 = p256_adc(&c60, 0, x59, x43);
  const uint64_t x61 = P256_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = p256_adc(&c62, 0, x60, x58);
  const uint64_t x63 = P256_APART(x61 + c62);
  uint64_t h64; const uint64_t x64 = p256_mulx(&h64, x[5], UINT64_C(0x5fffffffc));
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, 0, x64, x48);
  const uint64_t x66 = P256_APART(h64 + c65);
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x65, x63);
  const uint64_t x68 = P256_APART(x66 + c67);
  uint64_t h69; const uint64_t x69 = p256_mulx(&h69, x[5], UINT64_C(0x1800000001));
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, 0, x69, x53);
  const uint64_t x71 = P256_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = p256_adc(&c72, 0, x70, x68);
  const uint64_t x73 = P256_APART(x71 + c72);
  const uint64_t x74 = P256_APART(x55 + x73);
  uint64_t h75; const uint64_t x75 = p256_mulx(&h75, x57, UINT64_C(0x100000000));
  uint64_t c76; const uint64_t x76 = p256_sbb(&c76, 0, x57, x75);
  uint64_t c77; const uint64_t x77 = p256_sbb(&c77, c76, x57, h75);
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x62, x75);
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, c78, x67, h75);
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, c79, x72, x76);
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, c80, x74, x77);
  const uint64_t x82 = p256_barrier(c81);
  uint64_t h83; const uint64_t x83 = p256_mulx(&h83, x[2], 3);
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x83, x78);
  const uint64_t x85 = P256_APART(h83 + c84);
  uint64_t h86; const uint64_t x86 = p256_mulx(&h86, x[2], UINT64_C(0xfffffffbffffffff));
  uint64_t c87; const uint64_t x87 = p256_adc(&c87, 0, x86, x79);
  const uint64_t x88 = P256_APART(h86 + c87);
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, 0, x87, x85);
  const uint64_t x90 = P256_APART(x88 + c89);
  uint64_t h91; const uint64_t x91 = p256_mulx(&h91, x[2], UINT64_C(0xfffffffffffffffe));
  uint64_t c92; const uint64_t x92 = p256_adc(&c92, 0, x91, x80);
  const uint64_t x93 = P256_APART(h91 + c92);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, 0, x92, x90);
  const uint64_t x95 = P256_APART(x93 + c94);
  uint64_t h96; const uint64_t x96 = p256_mulx(&h96, x[2], UINT64_C(0x4fffffffd));
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, 0, x96, x81);
  const uint64_t x98 = P256_APART(h96 + c97);
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, 0, x97, x95);
  const uint64_t x100 = P256_APART(x98 + c99);
  const uint64_t x101 = P256_APART(x82 + x100);
  uint64_t h102; const uint64_t x102 = p256_mulx(&h102, x[6], UINT64_C(0xfffffffd0000000a));
  uint64_t c103; const uint64_t x103 = p256_adc(&c103, 0, x102, x84);
  const uint64_t x104 = P256_APART(h102 + c103);
  uint64_t h105; const uint64_t x105 = p256_mulx(&h105, x[6], UINT64_C(0xffffffedfffffff7));
  uint64_t c106; const uint64_t x106 = p256_adc(&c106, 0, x105, x89);
  const uint64_t x107 = P256_APART(h105 + c106);
  uint64_t c108; const uint64_t x108 = p256_adc(&c108, 0, x106, x104);
  const uint64_t x109 = P256_APART(x107 + c108);
  uint64_t h110; const uint64_t x110 = p256_mulx(&h110, x[6], UINT64_C(0x5fffffffc));
  uint64_t c111; const uint64_t x111 = p256_adc(&c111, 0, x110, x94);
  const uint64_t x112 = P256_APART(h110 + c111);
  uint64_t c113; const uint64_t x113 = p256_adc(&c113, 0, x111, x109);
  const uint64_t x114 = P256_APART(x112 + c113);
  uint64_t h115; const uint64_t x115 = p256_mulx(&h115, x[6], UINT64_C(0x1800000001));
  uint64_t c116; const uint64_t x116 = p256_adc(&c116, 0, x115, x99);
  const uint64_t x117 = P256_APART(h115 + c116);
  uint64_t c118; const uint64_t x118 = p256_adc(&c118, 0, x116, x114);
  const uint64_t x119 = P256_APART(x117 + c118);
  const uint64_t x120 = P256_APART(x101 + x119);
  uint64_t h121; const uint64_t x121 = p256_mulx(&h121, x103, UINT64_C(0x100000000));
  uint64_t c122; const uint64_t x122 = p256_sbb(&c122, 0, x103, x121);
  uint64_t c123; const uint64_t x123 = p256_sbb(&c123, c122, x103, h121);
  uint64_t c124; const uint64_t x124 = p256_adc(&c124, 0, x108, x121);
  uint64_t c125; const uint64_t x125 = p256_adc(&c125, c124, x113, h121);
  uint64_t c126; const uint64_t x126 = p256_adc(&c126, c125, x118, x122);
  uint64_t c127; const uint64_t x127 = p256_adc(&c127, c126, x120, x123);
  const uint64_t x128 = p256_barrier(c127);
  uint64_t h129; const uint64_t x129 = p256_mulx(&h129, x[3], 3);
  uint64_t c130; const uint64_t x130 = p256_adc(&c130, 0, x129, x124);
  const uint64_t x131 = P256_APART(h129 + c130);
  uint64_t h132; const uint64_t x132 = p256_mulx(&h132, x[3], UINT64_C(0xfffffffbffffffff));
  uint64_t c133; const uint64_t x133 = p256_adc(&c133, 0, x132, x125);
  const uint64_t x134 = P256_APART(h132 + c133);
  uint64_t c135; const uint64_t x135 = p256_adc(&c135, 0, x133, x131);
  const uint64_t x136 = P256_APART(x134 + c135);
  uint64_t h137; const uint64_t x137 = p256_mulx(&h137, x[3], UINT64_C(0xfffffffffffffffe));
  uint64_t c138; const uint64_t x138 = p256_adc(&c138, 0, x137, x126);
  const uint64_t x139 = P256_APART(h137 + c138);
  uint64_t c140; const uint64_t x140 = p256_adc(&c140, 0, x138, x136);
  const uint64_t x141 = P256_APART(x139 + c140);
  uint64_t h142; const uint64_t x142 = p256_mulx(&h142, x[3], UINT64_C(0x4fffffffd));
  uint64_t c143; const uint64_t x143 = p256_adc(&c143, 0, x142, x127);
  const uint64_t x144 = P256_APART(h142 + c143);
  uint64_t c145; const uint64_t x145 = p256_adc(&c145, 0, x143, x141);
  const uint64_t x146 = P256_APART(x144 + c145);
  const uint64_t x147 = P256_APART(x128 + x146);
  uint64_t h148; const uint64_t x148 = p256_mulx(&h148, x[7], UINT64_C(0xfffffffd0000000a));
  uint64_t c149; const uint64_t x149 = p256_adc(&c149, 0, x148, x130);
  const uint64_t x150 = P256_APART(h148 + c149);
  uint64_t h151; const uint64_t x151 = p256_mulx(&h151, x[7], UINT64_C(0xffffffedfffffff7));
  uint64_t c152; const uint64_t x152 = p256_adc(&c152, 0, x151, x135);
  const uint64_t x153 = P256_APART(h151 + c152);
  uint64_t c154; const uint64_t x154 = p256_adc(&c154, 0, x152, x150);
  const uint64_t x155 = P256_APART(x153 + c154);
  uint64_t h156; const uint64_t x156 = p256_mulx(&h156, x[7], UINT64_C(0x5fffffffc));
  uint64_t c157; const uint64_t x157 = p256_adc(&c157, 0, x156, x140);
  const uint64_t x158 = P256_APART(h156 + c157);
  uint64_t c159; const uint64_t x159 = p256_adc(&c159, 0, x157, x155);
  const uint64_t x160 = P256_APART(x158 + c159);
  uint64_t h161; const uint64_t x161 = p256_mulx(&h161, x[7], UINT64_C(0x1800000001));
  uint64_t c162; const uint64_t x162 = p256_adc(&c162, 0, x161, x145);
  const uint64_t x163 = P256_APART(h161 + c162);
  uint64_t c164; const uint64_t x164 = p256_adc(&c164, 0, x162, x160);
  const uint64_t x165 = P256_APART(x163 + c164);
  const uint64_t x166 = P256_APART(x147 + x165);
  uint64_t h167; const uint64_t x167 = p256_mulx(&h167, x149, UINT64_C(0x100000000));
  uint64_t c168; const uint64_t x168 = p256_sbb(&c168, 0, x149, x167);
  uint64_t c169; const uint64_t x169 = p256_sbb(&c169, c168, x149, h167);
  uint64_t c170; const uint64_t x170 = p256_adc(&c170, 0, x154, x167);
  uint64_t c171; const uint64_t x171 = p256_adc(&c171, c170, x159, h167);
  uint64_t c172; const uint64_t x172 = p256_adc(&c172, c171, x164, x168);
  uint64_t c173; const uint64_t x173 = p256_adc(&c173, c172, x166, x169);
  const uint64_t x174 = p256_barrier(c173);
  uint64_t c175; const uint64_t x175 = p256_sbb(&c175, 0, x170, UINT64_C(0xffffffffffffffff));
  uint64_t c176; const uint64_t x176 = p256_sbb(&c176, c175, x171, UINT64_C(0xffffffff));
  uint64_t c177; const uint64_t x177 = p256_sbb(&c177, c176, x172, 0);
  uint64_t c178; const uint64_t x178 = p256_sbb(&c178, c177, x173, UINT64_C(0xffffffff00000001));
  const uint64_t x179 = p256_barrier(c178);
  uint64_t c180; (void)p256_sbb(&c180, x179, x174, 0);
  const uint64_t m181 = p256_mask(c180);
  const uint64_t x182 = x175 ^ (m181 & (x175 ^ x170));
  const uint64_t x183 = x176 ^ (m181 & (x176 ^ x171));
  const uint64_t x184 = x177 ^ (m181 & (x177 ^ x172));
  const uint64_t x185 = x178 ^ (m181 & (x178 ^ x173));
  out[0] = x182;
  out[1] = x183;
  out[2] = x184;
  out[3] = x185;
}

P256_PORTABLE void p256_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = P256_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = P256_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = P256_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = p256_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = p256_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = P256_APART((x11 + x9) + x8);
  const uint64_t x13 = P256_APART(0 - state[0]);
  const uint64_t x14 = P256_APART(state[0] + 1);
  const uint64_t x15 = p256_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = p256_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = P256_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = p256_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = p256_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = P256_APART((x27 + x25) + x24);
  const uint64_t x29 = P256_APART(0 - x18);
  const uint64_t x30 = P256_APART(x18 + 1);
  const uint64_t x31 = p256_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = p256_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = P256_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = p256_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = p256_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = P256_APART((x43 + x41) + x40);
  const uint64_t x45 = P256_APART(0 - x34);
  const uint64_t x46 = P256_APART(x34 + 1);
  const uint64_t x47 = p256_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = p256_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = P256_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = p256_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = p256_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = P256_APART((x59 + x57) + x56);
  const uint64_t x61 = P256_APART(0 - x50);
  const uint64_t x62 = P256_APART(x50 + 1);
  const uint64_t x63 = p256_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = p256_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = P256_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = p256_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = p256_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = P256_APART((x75 + x73) + x72);
  const uint64_t x77 = P256_APART(0 - x66);
  const uint64_t x78 = P256_APART(x66 + 1);
  const uint64_t x79 = p256_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = p256_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = P256_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = p256_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = p256_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = P256_APART((x91 + x89) + x88);
  const uint64_t x93 = P256_APART(0 - x82);
  const uint64_t x94 = P256_APART(x82 + 1);
  const uint64_t x95 = p256_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = p256_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = P256_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = p256_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = p256_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = P256_APART((x107 + x105) + x104);
  const uint64_t x109 = P256_APART(0 - x98);
  const uint64_t x110 = P256_APART(x98 + 1);
  const uint64_t x111 = p256_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = p256_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = P256_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = p256_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = p256_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = P256_APART((x123 + x121) + x120);
  const uint64_t x125 = P256_APART(0 - x114);
  const uint64_t x126 = P256_APART(x114 + 1);
  const uint64_t x127 = p256_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = p256_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = P256_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = p256_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = p256_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = P256_APART((x139 + x137) + x136);
  const uint64_t x141 = P256_APART(0 - x130);
  const uint64_t x142 = P256_APART(x130 + 1);
  const uint64_t x143 = p256_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = p256_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = P256_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = p256_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = p256_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = P256_APART((x155 + x153) + x152);
  const uint64_t x157 = P256_APART(0 - x146);
  const uint64_t x158 = P256_APART(x146 + 1);
  const uint64_t x159 = p256_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = p256_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = P256_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = p256_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = p256_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = P256_APART((x171 + x169) + x168);
  const uint64_t x173 = P256_APART(0 - x162);
  const uint64_t x174 = P256_APART(x162 + 1);
  const uint64_t x175 = p256_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = p256_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = P256_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = p256_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = p256_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = P256_APART((x187 + x185) + x184);
  const uint64_t x189 = P256_APART(0 - x178);
  const uint64_t x190 = P256_APART(x178 + 1);
  const uint64_t x191 = p256_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = p256_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = P256_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = p256_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = p256_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = P256_APART((x203 + x201) + x200);
  const uint64_t x205 = P256_APART(0 - x194);
  const uint64_t x206 = P256_APART(x194 + 1);
  const uint64_t x207 = p256_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = p256_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = P256_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = p256_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = p256_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = P256_APART((x219 + x217) + x216);
  const uint64_t x221 = P256_APART(0 - x210);
  const uint64_t x222 = P256_APART(x210 + 1);
  const uint64_t x223 = p256_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = p256_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = P256_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = p256_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = p256_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = P256_APART((x235 + x233) + x232);
  const uint64_t x237 = P256_APART(0 - x226);
  const uint64_t x238 = P256_APART(x226 + 1);
  const uint64_t x239 = p256_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = p256_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = P256_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = p256_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = p256_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = P256_APART((x251 + x249) + x248);
  const uint64_t x253 = P256_APART(0 - x242);
  const uint64_t x254 = P256_APART(x242 + 1);
  const uint64_t x255 = p256_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = p256_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = P256_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = p256_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = p256_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = P256_APART((x267 + x265) + x264);
  const uint64_t x269 = P256_APART(0 - x258);
  const uint64_t x270 = P256_APART(x258 + 1);
  const uint64_t x271 = p256_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = p256_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = P256_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = p256_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = p256_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = P256_APART((x283 + x281) + x280);
  const uint64_t x285 = P256_APART(0 - x274);
  const uint64_t x286 = P256_APART(x274 + 1);
  const uint64_t x287 = p256_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = p256_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = P256_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = p256_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = p256_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = P256_APART((x299 + x297) + x296);
  const uint64_t x301 = P256_APART(0 - x290);
  const uint64_t x302 = P256_APART(x290 + 1);
  const uint64_t x303 = p256_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = p256_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = P256_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = p256_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = p256_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = P256_APART((x315 + x313) + x312);
  const uint64_t x317 = P256_APART(0 - x306);
  const uint64_t x318 = P256_APART(x306 + 1);
  const uint64_t x319 = p256_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = p256_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = P256_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = P256_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = P256_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = P256_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = P256_APART(state[1] << 1);
  const uint64_t x335 = P256_APART(x334 + 1);
  const uint64_t x336 = p256_low_product(x326, x335);
  const uint64_t x337 = p256_low_product(x328, state[2]);
  const uint64_t x338 = P256_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = p256_low_product(x331, x335);
  const uint64_t x341 = p256_low_product(x333, state[2]);
  const uint64_t x342 = P256_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = p256_low_product(x326, state[3]);
  const uint64_t x345 = p256_low_product(x328, state[5]);
  const uint64_t x346 = P256_APART(x344 + x345);
  const uint64_t x347 = p256_low_product(x326, state[4]);
  const uint64_t x348 = p256_low_product(x328, state[6]);
  const uint64_t x349 = P256_APART(x347 + x348);
  const uint64_t x350 = p256_low_product(x331, state[3]);
  const uint64_t x351 = p256_low_product(x333, state[5]);
  const uint64_t x352 = P256_APART(x350 + x351);
  const uint64_t x353 = p256_low_product(x331, state[4]);
  const uint64_t x354 = p256_low_product(x333, state[6]);
  const uint64_t x355 = P256_APART(x353 + x354);
  next[0] = x322;
  next[1] = x339;
  next[2] = x343;
  next[3] = x346;
  next[4] = x349;
  next[5] = x352;
  next[6] = x355;
}

P256_PORTABLE void p256_divsteps_fg_portable(uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]) {
  uint64_t c0; const uint64_t x0 = p256_adc(&c0, 0, pair[0], pair[5]);
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, c0, pair[1], pair[6]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, c1, pair[2], pair[7]);
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, c2, pair[3], pair[8]);
  uint64_t c4; const uint64_t x4 = p256_adc(&c4, c3, pair[4], pair[9]);
  uint64_t h5; const uint64_t x5 = p256_mulx(&h5, matrix[0], pair[0]);
  uint64_t h6; const uint64_t x6 = p256_mulx(&h6, matrix[0], pair[1]);
  uint64_t c7; const uint64_t x7 = p256_adc(&c7, 0, x6, h5);
  const uint64_t x8 = P256_APART(h6 + c7);
  uint64_t h9; const uint64_t x9 = p256_mulx(&h9, matrix[0], pair[2]);
  uint64_t c10; const uint64_t x10 = p256_adc(&c10, 0, x9, x8);
  const uint64_t x11 = P256_APART(h9 + c10);
  uint64_t h12; const uint64_t x12 = p256_mulx(&h12, matrix[0], pair[3]);
  uint64_t c13; const uint64_t x13 = p256_adc(&c13, 0, x12, x11);
  const uint64_t x14 = P256_APART(h12 + c13);
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, matrix[0], pair[4]);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = P256_APART(h15 + c16);
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, matrix[1], pair[5]);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x5);
  const uint64_t x20 = P256_APART(h18 + c19);
  uint64_t h21; const uint64_t x21 = p256_mulx(&h21, matrix[1], pair[6]);
  uint64_t c22; const uint64_t x22 = p256_adc(&c22, 0, x21, x7);
  const uint64_t x23 = P256_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x22, x20);
  const uint64_t x25 = P256_APART(x23 + c24);
  uint64_t h26; const uint64_t x26 = p256_mulx(&h26, matrix[1], pair[7]);
  uint64_t c27; const uint64_t x27 = p256_adc(&c27, 0, x26, x10);
  const uint64_t x28 = P256_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x27, x25);
  const uint64_t x30 = P256_APART(x28 + c29);
  uint64_t h31; const uint64_t x31 = p256_mulx(&h31, matrix[1], pair[8]);
  uint64_t c32; const uint64_t x32 = p256_adc(&c32, 0, x31, x13);
  const uint64_t x33 = P256_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = p256_adc(&c34, 0, x32, x30);
  const uint64_t x35 = P256_APART(x33 + c34);
  uint64_t h36; const uint64_t x36 = p256_mulx(&h36, matrix[1], pair[9]);
  uint64_t c37; const uint64_t x37 = p256_adc(&c37, 0, x36, x16);
  const uint64_t x38 = P256_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = p256_adc(&c39, 0, x37, x35);
  const uint64_t x40 = P256_APART(x38 + c39);
  const uint64_t x41 = P256_APART(x17 + x40);
  const uint64_t x42 = P256_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x43 = P256_APART(x42 - matrix[1]);
  uint64_t h44; const uint64_t x44 = p256_mulx(&h44, x43, UINT64_C(0x8000000000000000));
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x39, x44);
  const uint64_t x46 = P256_APART((x41 + h44) + c45);
  const uint64_t x47 = P256_APART((x19 >> 60) | (x24 << 4));
  const uint64_t x48 = P256_APART((x24 >> 60) | (x29 << 4));
  const uint64_t x49 = P256_APART((x29 >> 60) | (x34 << 4));
  const uint64_t x50 = P256_APART((x34 >> 60) | (x45 << 4));
  const uint64_t x51 = P256_APART((x45 >> 60) | (x46 << 4));
  uint64_t c52; const uint64_t x52 = p256_sbb(&c52, 0, x47, x0);
  uint64_t c53; const uint64_t x53 = p256_sbb(&c53, c52, x48, x1);
  uint64_t c54; const uint64_t x54 = p256_sbb(&c54, c53, x49, x2);
  uint64_t c55; const uint64_t x55 = p256_sbb(&c55, c54, x50, x3);
  uint64_t c56; const uint64_t x56 = p256_sbb(&c56, c55, x51, x4);
  uint64_t h57; const uint64_t x57 = p256_mulx(&h57, matrix[2], pair[0]);
  uint64_t h58; const uint64_t x58 = p256_mulx(&h58, matrix[2], pair[1]);
  uint64_t c59; const uint64_t x59 = p256_adc(&c59, 0, x58, h57);
  const uint64_t x60 = P256_APART(h58 + c59);
  uint64_t h61; const uint64_t x61 = p256_mulx(&h61, matrix[2], pair[2]);
  uint64_t c62; const uint64_t x62 = p256_adc(&c62, 0, x61, x60);
  const uint64_t x63 = P256_APART(h61 + c62);
  uint64_t h64; const uint64_t x64 = p256_mulx(&h64, matrix[2], pair[3]);
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, 0, x64, x63);
  const uint64_t x66 = P256_APART(h64 + c65);
  uint64_t h67; const uint64_t x67 = p256_mulx(&h67, matrix[2], pair[4]);
  uint64_t c68; const uint64_t x68 = p256_adc(&c68, 0, x67, x66);
  const uint64_t x69 = P256_APART(h67 + c68);
  uint64_t h70; const uint64_t x70 = p256_mulx(&h70, matrix[3], pair[5]);
  uint64_t c71; const uint64_t x71 = p256_adc(&c71, 0, x70, x57);
  const uint64_t x72 = P256_APART(h70 + c71);
  uint64_t h73; const uint64_t x73 = p256_mulx(&h73, matrix[3], pair[6]);
  uint64_t c74; const uint64_t x74 = p256_adc(&c74, 0, x73, x59);
  const uint64_t x75 = P256_APART(h73 + c74);
  uint64_t c76; const uint64_t x76 = p256_adc(&c76, 0, x74, x72);
  const uint64_t x77 = P256_APART(x75 + c76);
  uint64_t h78; const uint64_t x78 = p256_mulx(&h78, matrix[3], pair[7]);
  uint64_t c79; const uint64_t x79 = p256_adc(&c79, 0, x78, x62);
  const uint64_t x80 = P256_APART(h78 + c79);
  uint64_t c81; const uint64_t x81 = p256_adc(&c81, 0, x79, x77);
  const uint64_t x82 = P256_APART(x80 + c81);
  uint64_t h83; const uint64_t x83 = p256_mulx(&h83, matrix[3], pair[8]);
  uint64_t c84; const uint64_t x84 = p256_adc(&c84, 0, x83, x65);
  const uint64_t x85 = P256_APART(h83 + c84);
  uint64_t c86; const uint64_t x86 = p256_adc(&c86, 0, x84, x82);
  const uint64_t x87 = P256_APART(x85 + c86);
  uint64_t h88; const uint64_t x88 = p256_mulx(&h88, matrix[3], pair[9]);
  uint64_t c89; const uint64_t x89 = p256_adc(&c89, 0, x88, x68);
  const uint64_t x90 = P256_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = p256_adc(&c91, 0, x89, x87);
  const uint64_t x92 = P256_APART(x90 + c91);
  const uint64_t x93 = P256_APART(x69 + x92);
  const uint64_t x94 = P256_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x95 = P256_APART(x94 - matrix[3]);
  uint64_t h96; const uint64_t x96 = p256_mulx(&h96, x95, UINT64_C(0x8000000000000000));
  uint64_t c97; const uint64_t x97 = p256_adc(&c97, 0, x91, x96);
  const uint64_t x98 = P256_APART((x93 + h96) + c97);
  const uint64_t x99 = P256_APART((x71 >> 60) | (x76 << 4));
  const uint64_t x100 = P256_APART((x76 >> 60) | (x81 << 4));
  const uint64_t x101 = P256_APART((x81 >> 60) | (x86 << 4));
  const uint64_t x102 = P256_APART((x86 >> 60) | (x97 << 4));
  const uint64_t x103 = P256_APART((x97 >> 60) | (x98 << 4));
  uint64_t c104; const uint64_t x104 = p256_sbb(&c104, 0, x99, x0);
  uint64_t c105; const uint64_t x105 = p256_sbb(&c105, c104, x100, x1);
  uint64_t c106; const uint64_t x106 = p256_sbb(&c106, c105, x101, x2);
  uint64_t c107; const uint64_t x107 = p256_sbb(&c107, c106, x102, x3);
  uint64_t c108; const uint64_t x108 = p256_sbb(&c108, c107, x103, x4);
  next[0] = x52;
  next[1] = x53;
  next[2] = x54;
  next[3] = x55;
  next[4] = x56;
  next[5] = x104;
  next[6] = x105;
  next[7] = x106;
  next[8] = x107;
  next[9] = x108;
}

P256_PORTABLE void p256_divsteps_de_portable(uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]) {
  uint64_t c0; const uint64_t x0 = p256_adc(&c0, 0, pair[0], pair[5]);
  uint64_t c1; const uint64_t x1 = p256_adc(&c1, c0, pair[1], pair[6]);
  uint64_t c2; const uint64_t x2 = p256_adc(&c2, c1, pair[2], pair[7]);
  uint64_t c3; const uint64_t x3 = p256_adc(&c3, c2, pair[3], pair[8]);
  uint64_t c4; const uint64_t x4 = p256_adc(&c4, c3, pair[4], pair[9]);
  uint64_t c5; const uint64_t x5 = p256_sbb(&c5, 0, UINT64_C(0xfffffffffffffffc), x0);
  uint64_t c6; const uint64_t x6 = p256_sbb(&c6, c5, UINT64_C(0x3ffffffff), x1);
  uint64_t c7; const uint64_t x7 = p256_sbb(&c7, c6, 0, x2);
  uint64_t c8; const uint64_t x8 = p256_sbb(&c8, c7, UINT64_C(0xfffffffc00000004), x3);
  uint64_t c9; const uint64_t x9 = p256_sbb(&c9, c8, 3, x4);
  const uint64_t x10 = P256_APART(x5 << 60);
  const uint64_t x11 = P256_APART((x5 >> 4) | (x6 << 60));
  const uint64_t x12 = P256_APART((x6 >> 4) | (x7 << 60));
  const uint64_t x13 = P256_APART((x7 >> 4) | (x8 << 60));
  const uint64_t x14 = P256_APART((x8 >> 4) | (x9 << 60));
  uint64_t h15; const uint64_t x15 = p256_mulx(&h15, matrix[0], pair[0]);
  uint64_t c16; const uint64_t x16 = p256_adc(&c16, 0, x15, x10);
  const uint64_t x17 = P256_APART(h15 + c16);
  uint64_t h18; const uint64_t x18 = p256_mulx(&h18, matrix[0], pair[1]);
  uint64_t c19; const uint64_t x19 = p256_adc(&c19, 0, x18, x11);
  const uint64_t x20 = P256_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_adc(&c21, 0, x19, x17);
  const uint64_t x22 = P256_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = p256_mulx(&h23, matrix[0], pair[2]);
  uint64_t c24; const uint64_t x24 = p256_adc(&c24, 0, x23, x12);
  const uint64_t x25 = P256_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_adc(&c26, 0, x24, x22);
  const uint64_t x27 = P256_APART(x25 + c26);
  uint64_t h28; const uint64_t x28 = p256_mulx(&h28, matrix[0], pair[3]);
  uint64_t c29; const uint64_t x29 = p256_adc(&c29, 0, x28, x13);
  const uint64_t x30 = P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = p256_adc(&c31, 0, x29, x27);
  const uint64_t x32 = P256_APART(x30 + c31);
  const uint64_t x33 = p256_low_product(matrix[0], pair[4]);
  const uint64_t x34 = P256_APART(x33 + x14);
  const uint64_t x35 = P256_APART(x34 + x32);
  uint64_t h36; const uint64_t x36 = p256_mulx(&h36, matrix[1], pair[5]);
  uint64_t c37; const uint64_t x37 = p256_adc(&c37, 0, x36, x16);
  const uint64_t x38 = P256_APART(h36 + c37);
  uint64_t h39; const uint64_t x39 = p256_mulx(&h39, matrix[1], pair[6]);
  uint64_t c40; const uint64_t x40 = p256_adc(&c40, 0, x39, x21);
  const uint64_t x41 = P256_APART(h39 + c40);
  uint64_t c42; const uint64_t x42 = p256_adc(&c42, 0, x40, x38);
  const uint64_t x43 = P256_APART(x41 + c42);
  uint64_t h44; const uint64_t x44 = p256_mulx(&h44, matrix[1], pair[7]);
  uint64_t c45; const uint64_t x45 = p256_adc(&c45, 0, x44, x26);
  const uint64_t x46 = P256_APART(h44 + c45);
  uint64_t c47; const uint64_t x47 = p256_adc(&c47, 0, x45, x43);
  const uint64_t x48 = P256_APART(x46 + c47);
  uint64_t h49; const uint64_t x49 = p256_mulx(&h49, matrix[1], pair[8]);
  uint64_t c50; const uint64_t x50 = p256_adc(&c50, 0, x49, x31);
  const uint64_t x51 = P256_APART(h49 + c50);
  uint64_t c52; const uint64_t x52 = p256_adc(&c52, 0, x50, x48);
  const uint64_t x53 = P256_APART(x51 + c52);
  const uint64_t x54 = p256_low_product(matrix[1], pair[9]);
  const uint64_t x55 = P256_APART(x54 + x35);
  const uint64_t x56 = P256_APART(x55 + x53);
  uint64_t h57; const uint64_t x57 = p256_mulx(&h57, x37, UINT64_C(0x100000000));
  uint64_t c58; const uint64_t x58 = p256_adc(&c58, 0, x57, x42);
  const uint64_t x59 = P256_APART(h57 + c58);
  uint64_t c60; const uint64_t x60 = p256_adc(&c60, 0, x47, x59);
  const uint64_t x61 = p256_barrier(c60);
  uint64_t h62; const uint64_t x62 = p256_mulx(&h62, x37, UINT64_C(0xffffffff00000001));
  uint64_t c63; const uint64_t x63 = p256_adc(&c63, 0, x62, x52);
  const uint64_t x64 = P256_APART(h62 + c63);
  uint64_t c65; const uint64_t x65 = p256_adc(&c65, 0, x63, x61);
  const uint64_t x66 = P256_APART(x64 + c65);
  uint64_t c67; const uint64_t x67 = p256_adc(&c67, 0, x56, x66);
  const uint64_t x68 = p256_barrier(c67);
  uint64_t h69; const uint64_t x69 = p256_mulx(&h69, matrix[2], pair[0]);
  uint64_t c70; const uint64_t x70 = p256_adc(&c70, 0, x69, x10);
  const uint64_t x71 = P256_APART(h69 + c70);
  uint64_t h72; const uint64_t x72 = p256_mulx(&h72, matrix[2], pair[1]);
  uint64_t c73; const uint64_t x73 = p256_adc(&c73, 0, x72, x11);
  const uint64_t x74 = P256_APART(h72 + c73);
  uint64_t c75; const uint64_t x75 = p256_adc(&c75, 0, x73, x71);
  const uint64_t x76 = P256_APART(x74 + c75);
  uint64_t h77; const uint64_t x77 = p256_mulx(&h77, matrix[2], pair[2]);
  uint64_t c78; const uint64_t x78 = p256_adc(&c78, 0, x77, x12);
  const uint64_t x79 = P256_APART(h77 + c78);
  uint64_t c80; const uint64_t x80 = p256_adc(&c80, 0, x78, x76);
  const uint64_t x81 = P256_APART(x79 + c80);
  uint64_t h82; const uint64_t x82 = p256_mulx(&h82, matrix[2], pair[3]);
  uint64_t c83; const uint64_t x83 = p256_adc(&c83, 0, x82, x13);
  const uint64_t x84 = P256_APART(h82 + c83);
  uint64_t c85; const uint64_t x85 = p256_adc(&c85, 0, x83, x81);
  const uint64_t x86 = P256_APART(x84 + c85);
  const uint64_t x87 = p256_low_product(matrix[2], pair[4]);
  const uint64_t x88 = P256_APART(x87 + x14);
  const uint64_t x89 = P256_APART(x88 + x86);
  uint64_t h90; const uint64_t x90 = p256_mulx(&h90, matrix[3], pair[5]);
  uint64_t c91; const uint64_t x91 = p256_adc(&c91, 0, x90, x70);
  const uint64_t x92 = P256_APART(h90 + c91);
  uint64_t h93; const uint64_t x93 = p256_mulx(&h93, matrix[3], pair[6]);
  uint64_t c94; const uint64_t x94 = p256_adc(&c94, 0, x93, x75);
  const uint64_t x95 = P256_APART(h93 + c94);
  uint64_t c96; const uint64_t x96 = p256_adc(&c96, 0, x94, x92);
  const uint64_t x97 = P256_APART(x95 + c96);
  uint64_t h98; const uint64_t x98 = p256_mulx(&h98, matrix[3], pair[7]);
  uint64_t c99; const uint64_t x99 = p256_adc(&c99, 0, x98, x80);
  const uint64_t x100 = P256_APART(h98 + c99);
  uint64_t c101; const uint64_t x101 = p256_adc(&c101, 0, x99, x97);
  const uint64_t x102 = P256_APART(x100 + c101);
  uint64_t h103; const uint64_t x103 = p256_mulx(&h103, matrix[3], pair[8]);
  uint64_t c104; const uint64_t x104 = p256_adc(&c104, 0, x103, x85);
  const uint64_t x105 = P256_APART(h103 + c104);
  uint64_t c106; const uint64_t x106 = p256_adc(&c106, 0, x104, x102);
  const uint64_t x107 = P256_APART(x105 + c106);
  const uint64_t x108 = p256_low_product(matrix[3], pair[9]);
  const uint64_t x109 = P256_APART(x108 + x89);
  const uint64_t x110 = P256_APART(x109 + x107);
  uint64_t h111; const uint64_t x111 = p256_mulx(&h111, x91, UINT64_C(0x100000000));
  uint64_t c112; const uint64_t x112 = p256_adc(&c112, 0, x111, x96);
  const uint64_t x113 = P256_APART(h111 + c112);
  uint64_t c114; const uint64_t x114 = p256_adc(&c114, 0, x101, x113);
  const uint64_t x115 = p256_barrier(c114);
  uint64_t h116; const uint64_t x116 = p256_mulx(&h116, x91, UINT64_C(0xffffffff00000001));
  uint64_t c117; const uint64_t x117 = p256_adc(&c117, 0, x116, x106);
  const uint64_t x118 = P256_APART(h116 + c117);
  uint64_t c119; const uint64_t x119 = p256_adc(&c119, 0, x117, x115);
  const uint64_t x120 = P256_APART(x118 + c119);
  uint64_t c121; const uint64_t x121 = p256_adc(&c121, 0, x110, x120);
  const uint64_t x122 = p256_barrier(c121);
  next[0] = x58;
  next[1] = x60;
  next[2] = x65;
  next[3] = x67;
  next[4] = x68;
  next[5] = x112;
  next[6] = x114;
  next[7] = x119;
  next[8] = x121;
  next[9] = x122;
}

P256_PORTABLE void p256_divsteps_reduce_portable(uint64_t out[4], const uint64_t a[5]) {
  uint64_t c0; const uint64_t x0 = p256_sbb(&c0, 0, a[0], UINT64_C(0xffffffffffffffff));
  uint64_t c1; const uint64_t x1 = p256_sbb(&c1, c0, a[1], UINT64_C(0xffffffff));
  uint64_t c2; const uint64_t x2 = p256_sbb(&c2, c1, a[2], 0);
  uint64_t c3; const uint64_t x3 = p256_sbb(&c3, c2, a[3], UINT64_C(0xffffffff00000001));
  uint64_t c4; (void)p256_sbb(&c4, c3, a[4], 0);
  const uint64_t m5 = p256_mask(c4);
  const uint64_t x6 = x0 ^ (m5 & (x0 ^ a[0]));
  const uint64_t x7 = x1 ^ (m5 & (x1 ^ a[1]));
  const uint64_t x8 = x2 ^ (m5 & (x2 ^ a[2]));
  const uint64_t x9 = x3 ^ (m5 & (x3 ^ a[3]));
  out[0] = x6;
  out[1] = x7;
  out[2] = x8;
  out[3] = x9;
}

#else /* assembly */

#if defined(P256_EXTERNAL_ASSEMBLY)
#define P256_PIN 0
#elif defined(P256_PIN_GENERAL)
#define P256_PIN 0
#elif defined(P256_PIN_ZEN3)
#define P256_PIN 1
#elif defined(P256_PIN_ZEN5)
#define P256_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define P256_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define P256_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define P256_PIN 2
#endif

#if defined(P256_PIN)
#define P256_CPU P256_PIN
#define P256_BY_CPU P256_FIXED
#else
/* Negative until CPUID has been asked. */
static int p256_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int p256_detect_kind(void) {
  uint32_t vendor, family, model, a, b, c, d;
  int found = 0;
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(vendor), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1), "c"(0));
  family = a >> 8 & 15;
  model = (a >> 4 & 15) | (family >= 6 ? a >> 12 & 0xf0 : 0);
  family += family == 15 ? a >> 20 & 0xff : 0;
  (void)model;
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(25) && model - UINT32_C(0) <= UINT32_C(15)) found = 1; /* zen3 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(25) && model - UINT32_C(32) <= UINT32_C(63)) found = 1; /* zen3 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(0) <= UINT32_C(47)) found = 2; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(64) <= UINT32_C(15)) found = 2; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(96) <= UINT32_C(31)) found = 2; /* zen5 */
  __atomic_store_n(&p256_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

P256_INLINE int p256_which_cpu(void) {
  const int known = __atomic_load_n(&p256_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : p256_detect_kind();
}

#define P256_CPU p256_which_cpu()
#define P256_BY_CPU P256_DISPATCH
#endif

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
#if defined(P256_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define P256_KERNEL P256_EXTERN __attribute__((ms_abi))
#else
#define P256_KERNEL P256_EXTERN
#endif
#if !defined(P256_EXTERNAL_ASSEMBLY)
#define P256_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define P256_QUOTE(text) #text
#define P256_TEXT(macro) P256_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define P256_SYMBOL(name, embedded) __asm__(P256_TEXT(__USER_LABEL_PREFIX__) P256_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define P256_SYMBOL(name, embedded) __asm__(P256_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define P256_FIXED(type, give, name, parameters, arguments) \
  P256_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(P256_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define P256_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define P256_NO_POINTERS
#endif
#endif
#if defined(P256_NO_POINTERS)
#define P256_DISPATCH(type, give, name, parameters, arguments) \
  P256_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define P256_DISPATCH(type, give, name, parameters, arguments) \
  typedef type name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  P256_INLINE type name parameters { give __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static type name##_first parameters { \
    name##_type *const p256_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, p256_picked, __ATOMIC_RELAXED); \
    give p256_picked arguments; \
  }
#endif

P256_KERNEL void p256_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_adx, p256_mul_adx_450dbc791653);
P256_KERNEL void p256_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_adx, p256_mul_adx_434e7b97e4b3);
P256_KERNEL void p256_mul_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_adx, p256_mul_adx_0f51e65b14a7);
#define p256_mul_adx_pick(call) \
  (P256_CPU == 1 ? p256_mul_adx_zen3 call : \
   P256_CPU == 2 ? p256_mul_adx_zen5 call : \
   p256_mul_adx_general call)
P256_BY_CPU(void, , p256_mul_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_KERNEL void p256_mul_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_baseline, p256_mul_baseline_ba193a5857d5);
P256_KERNEL void p256_mul_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_mul_baseline, p256_mul_baseline_f4b93edc720f);
#define p256_mul_baseline_pick(call) \
  (P256_CPU == 2 ? p256_mul_baseline_zen5 call : \
   p256_mul_baseline_general call)
P256_BY_CPU(void, , p256_mul_baseline, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_KERNEL void p256_square_adx_zen3(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_adx, p256_square_adx_36e41b763b90);
P256_KERNEL void p256_square_adx_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_adx, p256_square_adx_a0419e73ee65);
P256_KERNEL void p256_square_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_adx, p256_square_adx_3d1097a76c8e);
#define p256_square_adx_pick(call) \
  (P256_CPU == 1 ? p256_square_adx_zen3 call : \
   P256_CPU == 2 ? p256_square_adx_zen5 call : \
   p256_square_adx_general call)
P256_BY_CPU(void, , p256_square_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_square_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_baseline, p256_square_baseline_cc6939fc4a0a);
P256_KERNEL void p256_square_baseline_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_square_baseline, p256_square_baseline_94f55a5a4409);
#define p256_square_baseline_pick(call) \
  (P256_CPU == 2 ? p256_square_baseline_zen5 call : \
   p256_square_baseline_general call)
P256_BY_CPU(void, , p256_square_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_mul_add_adx_zen5(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SYMBOL(p256_mul_add_adx, p256_mul_add_adx_ac072dc0968d);
P256_KERNEL void p256_mul_add_adx_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SYMBOL(p256_mul_add_adx, p256_mul_add_adx_4db4353dd60d);
#define p256_mul_add_adx_pick(call) \
  (P256_CPU == 2 ? p256_mul_add_adx_zen5 call : \
   p256_mul_add_adx_general call)
P256_BY_CPU(void, , p256_mul_add_adx, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
P256_KERNEL void p256_mul_add_baseline_zen5(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SYMBOL(p256_mul_add_baseline, p256_mul_add_baseline_61561a65b7a3);
P256_KERNEL void p256_mul_add_baseline_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SYMBOL(p256_mul_add_baseline, p256_mul_add_baseline_40ad7e7b3f67);
#define p256_mul_add_baseline_pick(call) \
  (P256_CPU == 2 ? p256_mul_add_baseline_zen5 call : \
   p256_mul_add_baseline_general call)
P256_BY_CPU(void, , p256_mul_add_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
P256_KERNEL void p256_mul_small_adx_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SYMBOL(p256_mul_small_adx, p256_mul_small_adx_47f9c3d47a1b);
P256_KERNEL void p256_mul_small_adx_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SYMBOL(p256_mul_small_adx, p256_mul_small_adx_b3718aa30b26);
#define p256_mul_small_adx_pick(call) \
  (P256_CPU == 2 ? p256_mul_small_adx_zen5 call : \
   p256_mul_small_adx_general call)
P256_BY_CPU(void, , p256_mul_small_adx, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
P256_KERNEL void p256_mul_small_baseline_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SYMBOL(p256_mul_small_baseline, p256_mul_small_baseline_a7619b5650f7);
P256_KERNEL void p256_mul_small_baseline_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SYMBOL(p256_mul_small_baseline, p256_mul_small_baseline_8dba79cd7775);
#define p256_mul_small_baseline_pick(call) \
  (P256_CPU == 2 ? p256_mul_small_baseline_zen5 call : \
   p256_mul_small_baseline_general call)
P256_BY_CPU(void, , p256_mul_small_baseline, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
P256_KERNEL void p256_add_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_add_adx, p256_add_adx_bf4707257c49);
P256_KERNEL void p256_add_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_add_adx, p256_add_adx_ebf312c6fcf2);
#define p256_add_adx_pick(call) \
  (P256_CPU == 2 ? p256_add_adx_zen5 call : \
   p256_add_adx_general call)
P256_BY_CPU(void, , p256_add_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_KERNEL void p256_add_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_add_baseline, p256_add_baseline_b3b8895a7db7);
P256_KERNEL void p256_add_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_add_baseline, p256_add_baseline_1b523ecba295);
#define p256_add_baseline_pick(call) \
  (P256_CPU == 2 ? p256_add_baseline_zen5 call : \
   p256_add_baseline_general call)
P256_BY_CPU(void, , p256_add_baseline, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_KERNEL void p256_sub_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_sub_adx, p256_sub_adx_5bee810caa1b);
P256_KERNEL void p256_sub_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_sub_baseline, p256_sub_baseline_83ee20269846);
P256_KERNEL void p256_neg_adx_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_neg_adx, p256_neg_adx_80a0fd3fb27f);
P256_KERNEL void p256_neg_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_neg_adx, p256_neg_adx_23fcc5e7d730);
#define p256_neg_adx_pick(call) \
  (P256_CPU == 2 ? p256_neg_adx_zen5 call : \
   p256_neg_adx_general call)
P256_BY_CPU(void, , p256_neg_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_neg_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_neg_baseline, p256_neg_baseline_7234734d8c73);
P256_KERNEL void p256_neg_baseline_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_neg_baseline, p256_neg_baseline_28bb3d2b65d4);
#define p256_neg_baseline_pick(call) \
  (P256_CPU == 2 ? p256_neg_baseline_zen5 call : \
   p256_neg_baseline_general call)
P256_BY_CPU(void, , p256_neg_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_reduce_adx(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_reduce_adx, p256_reduce_adx_491418694a62);
P256_KERNEL void p256_reduce_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_reduce_baseline, p256_reduce_baseline_076eb72e6053);
P256_KERNEL void p256_select_adx(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_select_adx, p256_select_adx_c19d3028ef8e);
P256_KERNEL void p256_select_baseline(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_select_baseline, p256_select_baseline_7534dea2add8);
P256_KERNEL void p256_cswap_adx(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SYMBOL(p256_cswap_adx, p256_cswap_adx_47e21c75ab97);
P256_KERNEL void p256_cswap_baseline(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SYMBOL(p256_cswap_baseline, p256_cswap_baseline_a24b3063b8b3);
P256_KERNEL void p256_is_zero_adx_zen5(uint64_t out[1], const uint64_t a[4])
    P256_SYMBOL(p256_is_zero_adx, p256_is_zero_adx_b2d1ea428e31);
P256_KERNEL void p256_is_zero_adx_general(uint64_t out[1], const uint64_t a[4])
    P256_SYMBOL(p256_is_zero_adx, p256_is_zero_adx_ee0ac49bd704);
#define p256_is_zero_adx_pick(call) \
  (P256_CPU == 2 ? p256_is_zero_adx_zen5 call : \
   p256_is_zero_adx_general call)
P256_BY_CPU(void, , p256_is_zero_adx, (uint64_t out[1], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_is_zero_baseline_zen5(uint64_t out[1], const uint64_t a[4])
    P256_SYMBOL(p256_is_zero_baseline, p256_is_zero_baseline_152cec8c50db);
P256_KERNEL void p256_is_zero_baseline_general(uint64_t out[1], const uint64_t a[4])
    P256_SYMBOL(p256_is_zero_baseline, p256_is_zero_baseline_f6f79665aae3);
#define p256_is_zero_baseline_pick(call) \
  (P256_CPU == 2 ? p256_is_zero_baseline_zen5 call : \
   p256_is_zero_baseline_general call)
P256_BY_CPU(void, , p256_is_zero_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_equal_adx_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_equal_adx, p256_equal_adx_ec29bfc7b2d7);
P256_KERNEL void p256_equal_adx_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_equal_adx, p256_equal_adx_e6558c741103);
#define p256_equal_adx_pick(call) \
  (P256_CPU == 2 ? p256_equal_adx_zen5 call : \
   p256_equal_adx_general call)
P256_BY_CPU(void, , p256_equal_adx, (uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_KERNEL void p256_equal_baseline_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_equal_baseline, p256_equal_baseline_147ab857fde8);
P256_KERNEL void p256_equal_baseline_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SYMBOL(p256_equal_baseline, p256_equal_baseline_e9b2d866cd42);
#define p256_equal_baseline_pick(call) \
  (P256_CPU == 2 ? p256_equal_baseline_zen5 call : \
   p256_equal_baseline_general call)
P256_BY_CPU(void, , p256_equal_baseline, (uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_KERNEL void p256_to_montgomery_adx_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_to_montgomery_adx, p256_to_montgomery_adx_a2ee3399f18d);
P256_KERNEL void p256_to_montgomery_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_to_montgomery_adx, p256_to_montgomery_adx_8114d2d2810f);
#define p256_to_montgomery_adx_pick(call) \
  (P256_CPU == 2 ? p256_to_montgomery_adx_zen5 call : \
   p256_to_montgomery_adx_general call)
P256_BY_CPU(void, , p256_to_montgomery_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_to_montgomery_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_to_montgomery_baseline, p256_to_montgomery_baseline_ea270292528a);
P256_KERNEL void p256_to_montgomery_baseline_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_to_montgomery_baseline, p256_to_montgomery_baseline_090af8959a4e);
#define p256_to_montgomery_baseline_pick(call) \
  (P256_CPU == 2 ? p256_to_montgomery_baseline_zen5 call : \
   p256_to_montgomery_baseline_general call)
P256_BY_CPU(void, , p256_to_montgomery_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_from_montgomery_adx_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_from_montgomery_adx, p256_from_montgomery_adx_87625700a0ff);
P256_KERNEL void p256_from_montgomery_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_from_montgomery_adx, p256_from_montgomery_adx_ce3be35b2b5f);
#define p256_from_montgomery_adx_pick(call) \
  (P256_CPU == 2 ? p256_from_montgomery_adx_zen5 call : \
   p256_from_montgomery_adx_general call)
P256_BY_CPU(void, , p256_from_montgomery_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_from_montgomery_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_from_montgomery_baseline, p256_from_montgomery_baseline_421bce359d1f);
P256_KERNEL void p256_from_montgomery_baseline_general(uint64_t out[4], const uint64_t a[4])
    P256_SYMBOL(p256_from_montgomery_baseline, p256_from_montgomery_baseline_29e169bb2c88);
#define p256_from_montgomery_baseline_pick(call) \
  (P256_CPU == 2 ? p256_from_montgomery_baseline_zen5 call : \
   p256_from_montgomery_baseline_general call)
P256_BY_CPU(void, , p256_from_montgomery_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_KERNEL void p256_from_bytes_adx_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_adx, p256_from_bytes_adx_853002555cca);
P256_KERNEL void p256_from_bytes_adx_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_adx, p256_from_bytes_adx_1f81f8749685);
#define p256_from_bytes_adx_pick(call) \
  (P256_CPU == 2 ? p256_from_bytes_adx_zen5 call : \
   p256_from_bytes_adx_general call)
P256_BY_CPU(void, , p256_from_bytes_adx, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_KERNEL void p256_from_bytes_baseline_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_baseline, p256_from_bytes_baseline_0c473033a3dc);
P256_KERNEL void p256_from_bytes_baseline_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_baseline, p256_from_bytes_baseline_7d1ad496b680);
#define p256_from_bytes_baseline_pick(call) \
  (P256_CPU == 2 ? p256_from_bytes_baseline_zen5 call : \
   p256_from_bytes_baseline_general call)
P256_BY_CPU(void, , p256_from_bytes_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_KERNEL void p256_to_bytes_adx(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_adx, p256_to_bytes_adx_00e88de417e2);
P256_KERNEL void p256_to_bytes_baseline_zen5(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_baseline, p256_to_bytes_baseline_7e0340f04af7);
P256_KERNEL void p256_to_bytes_baseline_general(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_baseline, p256_to_bytes_baseline_0e75fa1a59c3);
#define p256_to_bytes_baseline_pick(call) \
  (P256_CPU == 2 ? p256_to_bytes_baseline_zen5 call : \
   p256_to_bytes_baseline_general call)
P256_BY_CPU(void, , p256_to_bytes_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
P256_KERNEL void p256_is_canonical_adx(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_adx, p256_is_canonical_adx_f4f684217b57);
P256_KERNEL void p256_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_baseline, p256_is_canonical_baseline_ba1e4197d804);
P256_KERNEL void p256_from_bytes_be_adx_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_be_adx, p256_from_bytes_be_adx_16fbf1376667);
P256_KERNEL void p256_from_bytes_be_adx_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_be_adx, p256_from_bytes_be_adx_39425788a5bc);
#define p256_from_bytes_be_adx_pick(call) \
  (P256_CPU == 2 ? p256_from_bytes_be_adx_zen5 call : \
   p256_from_bytes_be_adx_general call)
P256_BY_CPU(void, , p256_from_bytes_be_adx, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_KERNEL void p256_from_bytes_be_baseline_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_be_baseline, p256_from_bytes_be_baseline_31c2145b3085);
P256_KERNEL void p256_from_bytes_be_baseline_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SYMBOL(p256_from_bytes_be_baseline, p256_from_bytes_be_baseline_63e4483c902c);
#define p256_from_bytes_be_baseline_pick(call) \
  (P256_CPU == 2 ? p256_from_bytes_be_baseline_zen5 call : \
   p256_from_bytes_be_baseline_general call)
P256_BY_CPU(void, , p256_from_bytes_be_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_KERNEL void p256_to_bytes_be_adx(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_be_adx, p256_to_bytes_be_adx_2d4f018de4a0);
P256_KERNEL void p256_to_bytes_be_baseline_zen5(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_be_baseline, p256_to_bytes_be_baseline_a3e39890414c);
P256_KERNEL void p256_to_bytes_be_baseline_general(uint8_t bytes[32], const uint64_t a[4])
    P256_SYMBOL(p256_to_bytes_be_baseline, p256_to_bytes_be_baseline_56bfcd78a4f7);
#define p256_to_bytes_be_baseline_pick(call) \
  (P256_CPU == 2 ? p256_to_bytes_be_baseline_zen5 call : \
   p256_to_bytes_be_baseline_general call)
P256_BY_CPU(void, , p256_to_bytes_be_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
P256_KERNEL void p256_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_be_adx, p256_is_canonical_be_adx_59b40d48b034);
P256_KERNEL void p256_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[32])
    P256_SYMBOL(p256_is_canonical_be_baseline, p256_is_canonical_be_baseline_781df5d23aad);
P256_KERNEL void p256_reduce_wide_adx_zen5(uint64_t out[4], const uint64_t x[8])
    P256_SYMBOL(p256_reduce_wide_adx, p256_reduce_wide_adx_2065b7935362);
P256_KERNEL void p256_reduce_wide_adx_general(uint64_t out[4], const uint64_t x[8])
    P256_SYMBOL(p256_reduce_wide_adx, p256_reduce_wide_adx_b1995e9fcec1);
#define p256_reduce_wide_adx_pick(call) \
  (P256_CPU == 2 ? p256_reduce_wide_adx_zen5 call : \
   p256_reduce_wide_adx_general call)
P256_BY_CPU(void, , p256_reduce_wide_adx, (uint64_t out[4], const uint64_t x[8]), (out, x))
P256_KERNEL void p256_reduce_wide_baseline_zen5(uint64_t out[4], const uint64_t x[8])
    P256_SYMBOL(p256_reduce_wide_baseline, p256_reduce_wide_baseline_7092b05456c4);
P256_KERNEL void p256_reduce_wide_baseline_general(uint64_t out[4], const uint64_t x[8])
    P256_SYMBOL(p256_reduce_wide_baseline, p256_reduce_wide_baseline_598d5a5320ca);
#define p256_reduce_wide_baseline_pick(call) \
  (P256_CPU == 2 ? p256_reduce_wide_baseline_zen5 call : \
   p256_reduce_wide_baseline_general call)
P256_BY_CPU(void, , p256_reduce_wide_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
P256_KERNEL void p256_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    P256_SYMBOL(p256_divsteps_adx, p256_divsteps_adx_165aa35a4593);
P256_KERNEL void p256_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    P256_SYMBOL(p256_divsteps_baseline, p256_divsteps_baseline_7e27a63dc7bd);
P256_KERNEL void p256_divsteps_fg_adx(uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SYMBOL(p256_divsteps_fg_adx, p256_divsteps_fg_adx_f05137e2fd10);
P256_KERNEL void p256_divsteps_fg_baseline(uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SYMBOL(p256_divsteps_fg_baseline, p256_divsteps_fg_baseline_894720e65b04);
P256_KERNEL void p256_divsteps_de_adx(uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SYMBOL(p256_divsteps_de_adx, p256_divsteps_de_adx_eb03c7b68d17);
P256_KERNEL void p256_divsteps_de_baseline(uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SYMBOL(p256_divsteps_de_baseline, p256_divsteps_de_baseline_a5f7f7b8943f);
P256_KERNEL void p256_divsteps_reduce_adx(uint64_t out[4], const uint64_t a[5])
    P256_SYMBOL(p256_divsteps_reduce_adx, p256_divsteps_reduce_adx_fa305bea48ce);
P256_KERNEL void p256_divsteps_reduce_baseline(uint64_t out[4], const uint64_t a[5])
    P256_SYMBOL(p256_divsteps_reduce_baseline, p256_divsteps_reduce_baseline_656246116a07);

#if !defined(P256_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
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

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_adx_450dbc791653\n"
    ".pushsection .text.p256_mul_adx_450dbc791653,\"axG\",@progbits,p256_mul_adx_450dbc791653,comdat\n"
    ".weak p256_mul_adx_450dbc791653\n"
    ".hidden p256_mul_adx_450dbc791653\n"
    ".type p256_mul_adx_450dbc791653, @function\n"
    ".p2align 6\n"
    "p256_mul_adx_450dbc791653:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 72\n"
    "movq    %rdx, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "movq    (%rcx), %r8\n"
    "mulxq   %r8, %r9, %r10\n"
    "movq    (%rsi), %rax\n"
    "mulq    %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdx, %r9\n"
    "movq    (%rsi), %rdx\n"
    "movq    8(%rcx), %rbx\n"
    "mulxq   %rbx, %rbp, %r12\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %r8, %r13, %r14\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %r8, %r8, %r15\n"
    "adcxq   %r8, %r10\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rbx, %r8, %rdi\n"
    "adoxq   %r9, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rbp, 8(%rsp)\n"
    "mulxq   %rbx, %r9, %rbp\n"
    "adcxq   %r13, %r15\n"
    "adoxq   %r9, %r10\n"
    "adcxq   %r11, %r14\n"
    "adoxq   %r15, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "adoxq   %r14, %rbx\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   (%rsi), %r13, %r14\n"
    "adoxq   %r11, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r12, %r10\n"
    "mulxq   8(%rsi), %r12, %r15\n"
    "adcxq   %r10, %r13\n"
    "adoxq   %r8, %rbp\n"
    "mulxq   16(%rsi), %r8, %r10\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   24(%rsi), %rbx, %rbp\n"
    "adoxq   %r11, %r9\n"
    "adcq    %r9, %rbx\n"
    "movq    24(%rcx), %rdx\n"
    "mulxq   8(%rsi), %rdi, %r9\n"
    "adcq    $0, %rbp\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r12, %r14\n"
    "mulxq   (%rsi), %r12, %rcx\n"
    "adcxq   %r12, %r14\n"
    "adoxq   %r15, %r8\n"
    "adoxq   %rbx, %r10\n"
    "adoxq   %r11, %rbp\n"
    "adcxq   %r8, %rdi\n"
    "mulxq   24(%rsi), %rbx, %r8\n"
    "mulxq   16(%rsi), %r12, %rdx\n"
    "adcxq   %r12, %r10\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   %r11, %r8\n"
    "addq    %rdi, %rcx\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    .Lp256_mul_adx_450dbc791653_constants(%rip), %rbx\n"
    "shlxq   %rbx, %rax, %rsi\n"
    "shrxq   %rbx, %rax, %rdi\n"
    "addq    8(%rsp), %rsi\n"
    "adcq    %rdi, %r13\n"
    "shlxq   %rbx, %rsi, %rdi\n"
    "shrxq   %rbx, %rsi, %r10\n"
    "movq    .Lp256_mul_adx_450dbc791653_constants+8(%rip), %rdx\n"
    "mulxq   %rax, %rax, %r12\n"
    "adcxq   %r14, %rax\n"
    "adcq    $0, %r12\n"
    "addq    %r13, %rdi\n"
    "mulxq   %rsi, %rsi, %r13\n"
    "adcxq   %rax, %r10\n"
    "adcq    %r12, %rsi\n"
    "adcq    $0, %r13\n"
    "shlxq   %rbx, %rdi, %rax\n"
    "shrxq   %rbx, %rdi, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %rax\n"
    "shlxq   %rbx, %rax, %r10\n"
    "shrxq   %rbx, %rax, %r14\n"
    "adcxq   %r12, %rsi\n"
    "adoxq   %rsi, %r10\n"
    "mulxq   %rdi, %rdi, %rbx\n"
    "adcxq   %rdi, %r13\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   %rdx, %r11\n"
    "xorl    %edx, %edx\n"
    "movq    %r10, %rbx\n"
    "adcxq   %rcx, %rbx\n"
    "movq    %r9, %rdx\n"
    "adcxq   %r14, %rdx\n"
    "movq    %rbp, %rsi\n"
    "adcxq   %rax, %rsi\n"
    "movq    %r11, %rdi\n"
    "adcxq   %r8, %rdi\n"
    "addq    $1, %rcx\n"
    "adcxq   .Lp256_mul_adx_450dbc791653_constants+16(%rip), %r9\n"
    "adcq    $-1, %rbp\n"
    "adcq    .Lp256_mul_adx_450dbc791653_constants+24(%rip), %r8\n"
    "addq    %rcx, %r10\n"
    "adcq    %r9, %r14\n"
    "adcq    %rax, %rbp\n"
    "adcxq   %r11, %r8\n"
    "cmovncq %rdi, %r8\n"
    "cmovncq %rbx, %r10\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 24(%rax)\n"
    "movq    %r10, (%rax)\n"
    "cmovcq  %r14, %rdx\n"
    "movq    %rdx, 8(%rax)\n"
    "cmovcq  %rbp, %rsi\n"
    "movq    %rsi, 16(%rax)\n"
    "addq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_mul_adx_450dbc791653, .-p256_mul_adx_450dbc791653\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_adx_450dbc791653,\"aG\",@progbits,p256_mul_adx_450dbc791653,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_adx_450dbc791653_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_adx_434e7b97e4b3\n"
    ".pushsection .text.p256_mul_adx_434e7b97e4b3,\"axG\",@progbits,p256_mul_adx_434e7b97e4b3,comdat\n"
    ".weak p256_mul_adx_434e7b97e4b3\n"
    ".hidden p256_mul_adx_434e7b97e4b3\n"
    ".type p256_mul_adx_434e7b97e4b3, @function\n"
    ".p2align 6\n"
    "p256_mul_adx_434e7b97e4b3:\n"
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
    "mulxq   (%rsi), %rcx, %r8\n"
    "mulxq   8(%rsi), %r9, %r10\n"
    "mulxq   16(%rsi), %r11, %rbx\n"
    "addq    %r9, %r8\n"
    "mulxq   24(%rsi), %r9, %rbp\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "adcxq   %r11, %r10\n"
    "adcq    %r9, %rbx\n"
    "adcxq   .Lp256_mul_adx_434e7b97e4b3_constants(%rip), %rbp\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   8(%rsi), %r9, %r11\n"
    "adoxq   %r8, %r12\n"
    "mulxq   16(%rsi), %r8, %r14\n"
    "adoxq   %r9, %r10\n"
    "adoxq   %rbx, %r8\n"
    "mulxq   24(%rsi), %rbx, %r9\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %r8, %r11\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r8\n"
    "adoxq   .Lp256_mul_adx_434e7b97e4b3_constants(%rip), %r9\n"
    "adcxq   %r14, %rbx\n"
    "adcxq   .Lp256_mul_adx_434e7b97e4b3_constants(%rip), %r9\n"
    "addq    %rbp, %r10\n"
    "mulxq   8(%rsi), %rbp, %r13\n"
    "adcxq   %r11, %rbp\n"
    "mulxq   16(%rsi), %r11, %r14\n"
    "adcxq   %rbx, %r11\n"
    "mulxq   24(%rsi), %rbx, %rdx\n"
    "adcxq   %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    %r11, %r13\n"
    "adcq    %r14, %rbx\n"
    "movq    %rdx, %rbp\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   8(%rsi), %r9, %r11\n"
    "adcq    $0, %rbp\n"
    "mulxq   (%rsi), %r14, %rax\n"
    "addq    %r14, %r8\n"
    "adcxq   %r9, %r13\n"
    "mulxq   16(%rsi), %r9, %r14\n"
    "adcq    %r9, %rbx\n"
    "mulxq   24(%rsi), %r9, %rdx\n"
    "adcq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rax\n"
    "adcq    %r11, %rbx\n"
    "adcxq   %r14, %rbp\n"
    "movq    .Lp256_mul_adx_434e7b97e4b3_constants+8(%rip), %rsi\n"
    "shlxq   %rsi, %rcx, %r9\n"
    "shrxq   %rsi, %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r13\n"
    "subq    %r9, %r13\n"
    "sbbq    %r11, %rcx\n"
    "addq    %r12, %r9\n"
    "adcq    %r11, %r10\n"
    "adcq    %r8, %r13\n"
    "adcq    $0, %rcx\n"
    "shlxq   %rsi, %r9, %r8\n"
    "shrxq   %rsi, %r9, %r11\n"
    "movq    %r9, %r12\n"
    "subq    %r8, %r12\n"
    "sbbq    %r11, %r9\n"
    "addq    %r8, %r10\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %rcx, %r12\n"
    "adcq    $0, %r9\n"
    "shlxq   %rsi, %r10, %rcx\n"
    "shrxq   %rsi, %r10, %r8\n"
    "movq    %r10, %r13\n"
    "subq    %rcx, %r13\n"
    "sbbq    %r8, %r10\n"
    "addq    %rcx, %r11\n"
    "adcxq   %r12, %r8\n"
    "adcxq   %r13, %r9\n"
    "adcq    $0, %r10\n"
    "shlxq   %rsi, %r11, %rcx\n"
    "shrxq   %rsi, %r11, %r12\n"
    "movq    %r11, %rsi\n"
    "subq    %rcx, %rsi\n"
    "sbbq    %r12, %r11\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %r9, %r12\n"
    "adcq    %r10, %rsi\n"
    "adcxq   %r13, %r11\n"
    "addq    %rcx, %rax\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbx, %rdx\n"
    "sbbq    .Lp256_mul_adx_434e7b97e4b3_constants+16(%rip), %rdx\n"
    "movq    %rbp, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r11, %r8\n"
    "sbbq    .Lp256_mul_adx_434e7b97e4b3_constants+24(%rip), %r8\n"
    "sbbq    $0, %r13\n"
    "cmovncq %rdx, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovncq %rcx, %rax\n"
    "cmovcq  %r11, %r8\n"
    "cmovncq %rsi, %rbp\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %rbp, 16(%rdi)\n"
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
    ".size p256_mul_adx_434e7b97e4b3, .-p256_mul_adx_434e7b97e4b3\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_adx_434e7b97e4b3,\"aG\",@progbits,p256_mul_adx_434e7b97e4b3,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_adx_434e7b97e4b3_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_adx_0f51e65b14a7\n"
    ".pushsection .text.p256_mul_adx_0f51e65b14a7,\"axG\",@progbits,p256_mul_adx_0f51e65b14a7,comdat\n"
    ".weak p256_mul_adx_0f51e65b14a7\n"
    ".hidden p256_mul_adx_0f51e65b14a7\n"
    ".type p256_mul_adx_0f51e65b14a7, @function\n"
    ".p2align 6\n"
    "p256_mul_adx_0f51e65b14a7:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   (%rsi), %rcx, %r8\n"
    "mulxq   8(%rsi), %r9, %r10\n"
    "mulxq   16(%rsi), %r11, %rbx\n"
    "mulxq   24(%rsi), %rbp, %r12\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r13, %r14\n"
    "addq    %r9, %r8\n"
    "mulxq   16(%rsi), %r9, %r15\n"
    "adcq    %r11, %r10\n"
    "adcq    %rbp, %rbx\n"
    "adcq    $0, %r12\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   8(%rsi), %rbp, %r11\n"
    "adoxq   %r13, %r8\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r14, %r10\n"
    "mulxq   24(%rsi), %rbx, %rbp\n"
    "adcxq   %r9, %r11\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %r9, %r13\n"
    "adoxq   %rbx, %r12\n"
    "adoxq   .Lp256_mul_adx_0f51e65b14a7_constants(%rip), %rbp\n"
    "adcxq   %r15, %r12\n"
    "mulxq   8(%rsi), %rbx, %r14\n"
    "adcxq   .Lp256_mul_adx_0f51e65b14a7_constants(%rip), %rbp\n"
    "addq    %r9, %r10\n"
    "mulxq   24(%rsi), %r9, %r15\n"
    "adcq    %rbx, %r11\n"
    "mulxq   16(%rsi), %rbx, %rdx\n"
    "adcq    %r12, %rbx\n"
    "adcq    %rbp, %r9\n"
    "adcq    $0, %r15\n"
    "addq    %r13, %r11\n"
    "adcxq   %rbx, %r14\n"
    "adcxq   %rdx, %r9\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "adcxq   .Lp256_mul_adx_0f51e65b14a7_constants(%rip), %r15\n"
    "addq    %r11, %rbx\n"
    "movq    8(%rsi), %r11\n"
    "mulxq   %r11, %r11, %r12\n"
    "adcxq   %r14, %r11\n"
    "mulxq   16(%rsi), %r13, %r14\n"
    "adcq    %r9, %r13\n"
    "mulxq   24(%rsi), %r9, %rdx\n"
    "adcxq   %r15, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcxq   %r13, %r12\n"
    "adcq    %r9, %r14\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, %rcx, %rbp\n"
    "shrxq   %rax, %rcx, %rsi\n"
    "movq    %rdx, %r9\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_mul_adx_0f51e65b14a7_constants+8(%rip), %rcx, %r13\n"
    "adcq    $0, %r9\n"
    "addq    %rbp, %r8\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %rcx, %rbx\n"
    "movq    .Lp256_mul_adx_0f51e65b14a7_constants+8(%rip), %rdx\n"
    "mulxq   %r8, %rcx, %rbp\n"
    "adcxq   .Lp256_mul_adx_0f51e65b14a7_constants(%rip), %r13\n"
    "shlxq   %rax, %r8, %rsi\n"
    "shrxq   %rax, %r8, %r8\n"
    "addq    %r10, %rsi\n"
    "adcq    %r8, %rbx\n"
    "adcq    %rcx, %r13\n"
    "shlxq   %rax, %rsi, %rcx\n"
    "shrxq   %rax, %rsi, %r8\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %rbx\n"
    "shlxq   %rax, %rbx, %rcx\n"
    "shrxq   %rax, %rbx, %r10\n"
    "mulxq   %rsi, %rsi, %rax\n"
    "adcq    %r13, %r8\n"
    "mulxq   %rbx, %rbx, %rdx\n"
    "adcxq   %rsi, %rbp\n"
    "adcq    $0, %rax\n"
    "addq    %r8, %rcx\n"
    "adcxq   %r10, %rbp\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "addq    $1, %rax\n"
    "movq    .Lp256_mul_adx_0f51e65b14a7_constants+16(%rip), %rsi\n"
    "adcq    %r12, %rsi\n"
    "movq    %r14, %r8\n"
    "adcq    $-1, %r8\n"
    "movq    .Lp256_mul_adx_0f51e65b14a7_constants+24(%rip), %r10\n"
    "adcq    %r9, %r10\n"
    "addq    %rcx, %r11\n"
    "adcq    %rbp, %r12\n"
    "adcxq   %rbx, %r14\n"
    "adcq    %rdx, %r9\n"
    "addq    %rcx, %rax\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rdx, %r10\n"
    "cmovcq  %rbx, %r14\n"
    "movq    %r14, 16(%rdi)\n"
    "cmovcq  %rsi, %r12\n"
    "movq    %r12, 8(%rdi)\n"
    "cmovncq %r11, %rax\n"
    "cmovcq  %r10, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_mul_adx_0f51e65b14a7, .-p256_mul_adx_0f51e65b14a7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_adx_0f51e65b14a7,\"aG\",@progbits,p256_mul_adx_0f51e65b14a7,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_adx_0f51e65b14a7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_baseline_ba193a5857d5\n"
    ".pushsection .text.p256_mul_baseline_ba193a5857d5,\"axG\",@progbits,p256_mul_baseline_ba193a5857d5,comdat\n"
    ".weak p256_mul_baseline_ba193a5857d5\n"
    ".hidden p256_mul_baseline_ba193a5857d5\n"
    ".type p256_mul_baseline_ba193a5857d5, @function\n"
    ".p2align 6\n"
    "p256_mul_baseline_ba193a5857d5:\n"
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
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "movq    %r8, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r8, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r8, %r12\n"
    "subq    %rbx, %r12\n"
    "sbbq    %rbp, %r8\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    %rbp, %r10\n"
    "adcq    %r12, %r11\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r12\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %r10\n"
    "movq    %rbx, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %r10\n"
    "subq    %r12, %r10\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r9, %r12\n"
    "adcq    %rax, %r11\n"
    "leaq    (%rdx,%rbp,1), %rbp\n"
    "adcq    %r8, %r10\n"
    "adcq    %rbp, %rbx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    16(%rcx), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %r9, %r11\n"
    "leaq    (%r8,%rbp,1), %r8\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %r8, %r12\n"
    "movq    .Lp256_mul_baseline_ba193a5857d5_constants(%rip), %rbp\n"
    "setc    %bpl\n"
    "movq    24(%rcx), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r11, %rcx\n"
    "shrq    $32, %rcx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rdx\n"
    "adcq    $0, %r8\n"
    "leaq    (%r8,%rbp,1), %rbp\n"
    "movq    %r11, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rcx, %r11\n"
    "addq    %r10, %rax\n"
    "adcq    %rcx, %rbx\n"
    "adcq    %rsi, %rdx\n"
    "adcq    %r11, %rbp\n"
    "movq    .Lp256_mul_baseline_ba193a5857d5_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "subq    $-1, %rsi\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lp256_mul_baseline_ba193a5857d5_constants+8(%rip), %r8\n"
    "movq    %rdx, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %rbp, %r10\n"
    "sbbq    .Lp256_mul_baseline_ba193a5857d5_constants+16(%rip), %r10\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %rdx, %r9\n"
    "cmovcq  %rbp, %r10\n"
    "cmovncq %rsi, %rax\n"
    "cmovncq %r8, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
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
    ".size p256_mul_baseline_ba193a5857d5, .-p256_mul_baseline_ba193a5857d5\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_baseline_ba193a5857d5,\"aG\",@progbits,p256_mul_baseline_ba193a5857d5,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_baseline_ba193a5857d5_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_baseline_f4b93edc720f\n"
    ".pushsection .text.p256_mul_baseline_f4b93edc720f,\"axG\",@progbits,p256_mul_baseline_f4b93edc720f,comdat\n"
    ".weak p256_mul_baseline_f4b93edc720f\n"
    ".hidden p256_mul_baseline_f4b93edc720f\n"
    ".type p256_mul_baseline_f4b93edc720f, @function\n"
    ".p2align 6\n"
    "p256_mul_baseline_f4b93edc720f:\n"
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
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
    "movq    8(%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    (%rsi), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %r11\n"
    "movq    8(%rsi), %rax\n"
    "movq    (%rcx), %rbx\n"
    "mulq    %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %r11, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r11, %r13\n"
    "shrq    $32, %r13\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %r12, %r9\n"
    "adcq    %r13, %r10\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    8(%rcx), %rax\n"
    "movq    8(%rsi), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    .Lp256_mul_baseline_f4b93edc720f_constants(%rip), %rdi\n"
    "mulq    %rdi\n"
    "movq    %r9, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %r9, %rdi\n"
    "shrq    $32, %rdi\n"
    "addq    %r11, %r10\n"
    "adcq    %rbp, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    16(%rsi), %rax\n"
    "movq    8(%rcx), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "addq    %rbp, %rdi\n"
    "adcq    %r12, %r11\n"
    "adcq    $0, %r8\n"
    "movq    %r13, %rax\n"
    "movq    24(%rsi), %rbx\n"
    "mulq    %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "movq    24(%rcx), %r13\n"
    "mulq    %r13\n"
    "movq    %r10, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r10, %r13\n"
    "shrq    $32, %r13\n"
    "addq    %rbx, %rdi\n"
    "adcq    %r13, %r11\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "movq    16(%rcx), %rax\n"
    "movq    16(%rsi), %rbx\n"
    "mulq    %rbx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "addq    %r11, %rbp\n"
    "adcq    %r8, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_mul_baseline_f4b93edc720f_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "movq    24(%rcx), %r11\n"
    "mulq    %r11\n"
    "addq    %rbp, %r8\n"
    "adcq    %r12, %r9\n"
    "adcq    $0, %r13\n"
    "movq    %rdi, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rdi, %rbp\n"
    "shrq    $32, %rbp\n"
    "addq    %rbx, %r8\n"
    "adcq    %r9, %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r13\n"
    "movq    %r10, %rax\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "mulq    %rbx\n"
    "movq    %rax, %r9\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r13\n"
    "movq    .Lp256_mul_baseline_f4b93edc720f_constants+8(%rip), %r12\n"
    "adcq    $0, %r12\n"
    "addq    %rbp, %r9\n"
    "adcq    %r13, %r10\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    .Lp256_mul_baseline_f4b93edc720f_constants+8(%rip), %rax\n"
    "setc    %al\n"
    "movq    %r8, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %r9, %rdx\n"
    "sbbq    .Lp256_mul_baseline_f4b93edc720f_constants+16(%rip), %rdx\n"
    "movq    %r10, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r12, %rsi\n"
    "sbbq    %rbx, %rsi\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rsi, %r12\n"
    "movq    (%rsp), %rax\n"
    "movq    %r12, 24(%rax)\n"
    "cmovncq %rcx, %r8\n"
    "cmovcq  %r9, %rdx\n"
    "movq    %r8, (%rax)\n"
    "cmovcq  %r10, %rbp\n"
    "movq    %rbp, 16(%rax)\n"
    "movq    %rdx, 8(%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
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
    ".size p256_mul_baseline_f4b93edc720f, .-p256_mul_baseline_f4b93edc720f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_baseline_f4b93edc720f,\"aG\",@progbits,p256_mul_baseline_f4b93edc720f,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_baseline_f4b93edc720f_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_adx_36e41b763b90\n"
    ".pushsection .text.p256_square_adx_36e41b763b90,\"axG\",@progbits,p256_square_adx_36e41b763b90,comdat\n"
    ".weak p256_square_adx_36e41b763b90\n"
    ".hidden p256_square_adx_36e41b763b90\n"
    ".type p256_square_adx_36e41b763b90, @function\n"
    ".p2align 6\n"
    "p256_square_adx_36e41b763b90:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    8(%rsi), %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rax, %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r8, %r9\n"
    "movq    8(%rsi), %r8\n"
    "mulxq   %r8, %rbx, %rbp\n"
    "movq    24(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rax, %rdi, %r11\n"
    "adoxq   %rbx, %rdi\n"
    "mulxq   %r8, %rbx, %rax\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   .Lp256_square_adx_36e41b763b90_constants(%rip), %rax\n"
    "movq    16(%rsi), %rbp\n"
    "mulxq   %rbp, %r10, %r8\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %r10, %rax\n"
    "adcq    $0, %r8\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rcx, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %r10, %rdx\n"
    "adoxq   %rdx, %rcx\n"
    "adcxq   %r9, %r9\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rbx\n"
    "adoxq   %rdx, %r9\n"
    "adcxq   %rdi, %rdi\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %rax, %rax\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %r8, %r8\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rdx, %rdx, %rbp\n"
    "adoxq   %rdx, %r11\n"
    "adoxq   %rax, %rbp\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "adcxq   .Lp256_square_adx_36e41b763b90_constants(%rip), %rax\n"
    "adoxq   %rdx, %r8\n"
    "adoxq   .Lp256_square_adx_36e41b763b90_constants(%rip), %rax\n"
    "movq    .Lp256_square_adx_36e41b763b90_constants+8(%rip), %rsi\n"
    "shlxq   %rsi, %r10, %rdi\n"
    "shrxq   %rsi, %r10, %rdx\n"
    "addq    %rcx, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lp256_square_adx_36e41b763b90_constants+16(%rip), %rdx\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adcxq   %rbx, %r10\n"
    "shlxq   %rsi, %rdi, %rbx\n"
    "movq    %rax, 8(%rsp)\n"
    "shrxq   %rsi, %rdi, %rax\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %rbx\n"
    "mulxq   %rdi, %rdi, %r9\n"
    "adcxq   %r10, %rax\n"
    "adcxq   %rcx, %rdi\n"
    "shlxq   %rsi, %rbx, %rcx\n"
    "shrxq   %rsi, %rbx, %r10\n"
    "adcq    $0, %r9\n"
    "addq    %rcx, %rax\n"
    "adcq    %r10, %rdi\n"
    "mulxq   %rbx, %rbx, %rcx\n"
    "adcq    %rbx, %r9\n"
    "adcq    $0, %rcx\n"
    "shlxq   %rsi, %rax, %rbx\n"
    "shrxq   %rsi, %rax, %r10\n"
    "mulq    %rdx\n"
    "addq    %rdi, %rbx\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   .Lp256_square_adx_36e41b763b90_constants(%rip), %rdx\n"
    "movq    %r11, %rax\n"
    "addq    $1, %rax\n"
    "movq    .Lp256_square_adx_36e41b763b90_constants+24(%rip), %rsi\n"
    "adcxq   %rbp, %rsi\n"
    "movq    %r8, %rdi\n"
    "adcq    $-1, %rdi\n"
    "movq    8(%rsp), %r10\n"
    "adcxq   .Lp256_square_adx_36e41b763b90_constants+32(%rip), %r10\n"
    "testq   %rax, %rax\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r11, %rbx\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %rbp, %r9\n"
    "adoxq   %rcx, %r8\n"
    "adcxq   %rdx, %r10\n"
    "cmovncq %r8, %rdi\n"
    "cmovncq %rbx, %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rax, (%rcx)\n"
    "adoxq   8(%rsp), %rdx\n"
    "cmovncq %r9, %rsi\n"
    "movq    %rsi, 8(%rcx)\n"
    "cmovncq %rdx, %r10\n"
    "movq    %rdi, 16(%rcx)\n"
    "movq    %r10, 24(%rcx)\n"
    "addq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_adx_36e41b763b90, .-p256_square_adx_36e41b763b90\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_adx_36e41b763b90,\"aG\",@progbits,p256_square_adx_36e41b763b90,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_adx_36e41b763b90_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_adx_a0419e73ee65\n"
    ".pushsection .text.p256_square_adx_a0419e73ee65,\"axG\",@progbits,p256_square_adx_a0419e73ee65,comdat\n"
    ".weak p256_square_adx_a0419e73ee65\n"
    ".hidden p256_square_adx_a0419e73ee65\n"
    ".type p256_square_adx_a0419e73ee65, @function\n"
    ".p2align 6\n"
    "p256_square_adx_a0419e73ee65:\n"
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
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rsi), %rax, %rcx\n"
    "mulxq   16(%rsi), %r8, %r9\n"
    "addq    %r8, %rcx\n"
    "mulxq   %rdx, %r8, %r10\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   8(%rsi), %r11, %rbx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbp, %r12\n"
    "adcxq   %r11, %rbp\n"
    "mulxq   8(%rsi), %r11, %r13\n"
    "adcxq   %r11, %rbx\n"
    "adcq    $0, %r13\n"
    "addq    %rbp, %r9\n"
    "adcq    %rbx, %r12\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "adcq    %r13, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rax\n"
    "adcq    %rcx, %rcx\n"
    "mulxq   %rdx, %r11, %r13\n"
    "adcxq   %r9, %r9\n"
    "adcq    %r12, %r12\n"
    "adcxq   %rbx, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r14\n"
    "adcxq   %rbp, %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r10\n"
    "adcxq   %rdx, %rcx\n"
    "adcxq   %r9, %r14\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "adcq    %rdx, %r12\n"
    "movl    $32, %edx\n"
    "shlxq   %rdx, %r8, %rsi\n"
    "shrxq   %rdx, %r8, %r9\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   .Lp256_square_adx_a0419e73ee65_constants(%rip), %r13\n"
    "movq    %r8, %rax\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r9, %r8\n"
    "addq    %r10, %rsi\n"
    "adcxq   %r9, %rcx\n"
    "shlxq   %rdx, %rsi, %rbp\n"
    "shrxq   %rdx, %rsi, %r9\n"
    "adcq    %r14, %rax\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %r10\n"
    "subq    %rbp, %r10\n"
    "sbbq    %r9, %rsi\n"
    "addq    %rcx, %rbp\n"
    "adcq    %rax, %r9\n"
    "adcq    %r10, %r8\n"
    "adcq    $0, %rsi\n"
    "shlxq   %rdx, %rbp, %rax\n"
    "shrxq   %rdx, %rbp, %rcx\n"
    "movq    %rbp, %r10\n"
    "subq    %rax, %r10\n"
    "sbbq    %rcx, %rbp\n"
    "addq    %r9, %rax\n"
    "adcxq   %r8, %rcx\n"
    "shlxq   %rdx, %rax, %r8\n"
    "shrxq   %rdx, %rax, %r9\n"
    "adcq    %r10, %rsi\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rdx\n"
    "subq    %r8, %rdx\n"
    "sbbq    %r9, %rax\n"
    "addq    %r8, %rcx\n"
    "adcq    %rsi, %r9\n"
    "adcxq   %rbp, %rdx\n"
    "adcq    $0, %rax\n"
    "movq    %r12, %rbp\n"
    "addq    $1, %rbp\n"
    "movq    .Lp256_square_adx_a0419e73ee65_constants+8(%rip), %rsi\n"
    "adcxq   %rbx, %rsi\n"
    "movq    %r11, %r8\n"
    "adcq    $-1, %r8\n"
    "movq    .Lp256_square_adx_a0419e73ee65_constants+16(%rip), %r10\n"
    "adcq    %r13, %r10\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %rcx, %rbp\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   %r9, %rsi\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %rdx, %r8\n"
    "adoxq   %rax, %r10\n"
    "cmovoq  %rsi, %r9\n"
    "adcxq   %rdx, %r11\n"
    "cmovoq  %rbp, %rcx\n"
    "adcxq   %r13, %rax\n"
    "cmovnoq %rax, %r10\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "cmovnoq %r11, %r8\n"
    "movq    %r8, 16(%rdi)\n"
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
    ".size p256_square_adx_a0419e73ee65, .-p256_square_adx_a0419e73ee65\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_adx_a0419e73ee65,\"aG\",@progbits,p256_square_adx_a0419e73ee65,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_adx_a0419e73ee65_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_adx_3d1097a76c8e\n"
    ".pushsection .text.p256_square_adx_3d1097a76c8e,\"axG\",@progbits,p256_square_adx_3d1097a76c8e,comdat\n"
    ".weak p256_square_adx_3d1097a76c8e\n"
    ".hidden p256_square_adx_3d1097a76c8e\n"
    ".type p256_square_adx_3d1097a76c8e, @function\n"
    ".p2align 6\n"
    "p256_square_adx_3d1097a76c8e:\n"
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
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %rax, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "mulxq   %r8, %r9, %r10\n"
    "movq    8(%rsi), %r11\n"
    "mulxq   %r11, %rbx, %rbp\n"
    "movq    %r8, %rdx\n"
    "mulxq   %r11, %r12, %r13\n"
    "addq    %rbp, %r9\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbp, %r14\n"
    "adcq    %r12, %rbp\n"
    "mulxq   %r11, %r12, %rsi\n"
    "adcxq   %r12, %r13\n"
    "adcq    $0, %rsi\n"
    "addq    %r10, %rbp\n"
    "adcq    %r14, %r13\n"
    "mulxq   %r8, %r10, %r12\n"
    "adcq    %r10, %rsi\n"
    "adcq    $0, %r12\n"
    "addq    %rbx, %rbx\n"
    "mulxq   %rdx, %r10, %r14\n"
    "adcq    %r9, %r9\n"
    "adcxq   %rbp, %rbp\n"
    "adcq    %r13, %r13\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rdx, %rdx, %r11\n"
    "adcxq   %rsi, %rsi\n"
    "adcxq   %r12, %r12\n"
    "adcq    $0, %r14\n"
    "addq    %rcx, %rbx\n"
    "adcq    %rdx, %r9\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rdx, %r13\n"
    "adcq    %rcx, %rsi\n"
    "adcq    %r10, %r12\n"
    "adcq    $0, %r14\n"
    "movl    $32, %ecx\n"
    "shlxq   %rcx, %rax, %rdx\n"
    "shrxq   %rcx, %rax, %r8\n"
    "movq    %rax, %r10\n"
    "subq    %rdx, %r10\n"
    "sbbq    %r8, %rax\n"
    "addq    %rdx, %rbx\n"
    "adcq    %r8, %r9\n"
    "shlxq   %rcx, %rbx, %rdx\n"
    "shrxq   %rcx, %rbx, %r8\n"
    "adcq    %rbp, %r10\n"
    "adcq    $0, %rax\n"
    "movq    %rbx, %rbp\n"
    "subq    %rdx, %rbp\n"
    "sbbq    %r8, %rbx\n"
    "addq    %r9, %rdx\n"
    "shlxq   %rcx, %rdx, %r9\n"
    "shrxq   %rcx, %rdx, %r11\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %rax, %rbp\n"
    "adcq    $0, %rbx\n"
    "movq    %rdx, %rax\n"
    "subq    %r9, %rax\n"
    "sbbq    %r11, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rax, %rbx\n"
    "shlxq   %rcx, %r8, %rax\n"
    "shrxq   %rcx, %r8, %r9\n"
    "adcxq   .Lp256_square_adx_3d1097a76c8e_constants(%rip), %rdx\n"
    "movq    %r8, %rcx\n"
    "subq    %rax, %rcx\n"
    "sbbq    %r9, %r8\n"
    "addq    %rax, %rbp\n"
    "adcq    %r9, %rbx\n"
    "adcq    %rcx, %rdx\n"
    "adcq    $0, %r8\n"
    "movq    %r13, %rax\n"
    "addq    $1, %rax\n"
    "movq    .Lp256_square_adx_3d1097a76c8e_constants+8(%rip), %rcx\n"
    "adcq    %rsi, %rcx\n"
    "movq    %r12, %r9\n"
    "adcq    $-1, %r9\n"
    "movq    .Lp256_square_adx_3d1097a76c8e_constants+16(%rip), %r10\n"
    "adcxq   %r14, %r10\n"
    "addq    %rbp, %r13\n"
    "adcq    %rbx, %rsi\n"
    "adcxq   %rdx, %r12\n"
    "adcxq   %r8, %r14\n"
    "addq    %rax, %rbp\n"
    "adcq    %rcx, %rbx\n"
    "adcxq   %rdx, %r9\n"
    "adcxq   %r8, %r10\n"
    "cmovncq %r14, %r10\n"
    "cmovcq  %rbx, %rsi\n"
    "movq    %r10, 24(%rdi)\n"
    "cmovncq %r12, %r9\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovcq  %rbp, %r13\n"
    "movq    %r13, (%rdi)\n"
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
    ".size p256_square_adx_3d1097a76c8e, .-p256_square_adx_3d1097a76c8e\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_adx_3d1097a76c8e,\"aG\",@progbits,p256_square_adx_3d1097a76c8e,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_adx_3d1097a76c8e_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_baseline_cc6939fc4a0a\n"
    ".pushsection .text.p256_square_baseline_cc6939fc4a0a,\"axG\",@progbits,p256_square_baseline_cc6939fc4a0a,comdat\n"
    ".weak p256_square_baseline_cc6939fc4a0a\n"
    ".hidden p256_square_baseline_cc6939fc4a0a\n"
    ".type p256_square_baseline_cc6939fc4a0a, @function\n"
    ".p2align 6\n"
    "p256_square_baseline_cc6939fc4a0a:\n"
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
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "movq    .Lp256_square_baseline_cc6939fc4a0a_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Lp256_square_baseline_cc6939fc4a0a_constants(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %rbp\n"
    "movq    .Lp256_square_baseline_cc6939fc4a0a_constants(%rip), %rsi\n"
    "setc    %sil\n"
    "movq    %rcx, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %rcx, %r14\n"
    "shrq    $32, %r14\n"
    "addq    %r13, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "subq    %r11, %rsi\n"
    "sbbq    %r14, %rcx\n"
    "addq    %rbx, %r11\n"
    "adcq    %r8, %r14\n"
    "adcq    %rsi, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r11, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r11, %r8\n"
    "subq    %rbx, %r8\n"
    "sbbq    %rsi, %r11\n"
    "addq    %r14, %rbx\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r8, %rcx\n"
    "adcq    $0, %r11\n"
    "movq    %rbx, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %rbx, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %rbx, %r13\n"
    "subq    %r8, %r13\n"
    "sbbq    %r10, %rbx\n"
    "addq    %rsi, %r8\n"
    "adcq    %r10, %rcx\n"
    "adcq    %r13, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %r8, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r8, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %r8, %r13\n"
    "subq    %rsi, %r13\n"
    "sbbq    %r10, %r8\n"
    "addq    %rcx, %rsi\n"
    "adcq    %r10, %r11\n"
    "adcq    %rbx, %r13\n"
    "adcq    $0, %r8\n"
    "addq    %rsi, %r9\n"
    "leaq    (%rdx,%r12,1), %rdx\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r9, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbp, %rdx\n"
    "sbbq    .Lp256_square_baseline_cc6939fc4a0a_constants+8(%rip), %rdx\n"
    "movq    %r13, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r8, %rsi\n"
    "sbbq    .Lp256_square_baseline_cc6939fc4a0a_constants+16(%rip), %rsi\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rcx, %r9\n"
    "movq    %r9, (%rdi)\n"
    "cmovcq  %r13, %rbx\n"
    "cmovncq %rsi, %r8\n"
    "movq    %rbx, 16(%rdi)\n"
    "cmovncq %rdx, %rbp\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %rbp, 8(%rdi)\n"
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
    ".size p256_square_baseline_cc6939fc4a0a, .-p256_square_baseline_cc6939fc4a0a\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_baseline_cc6939fc4a0a,\"aG\",@progbits,p256_square_baseline_cc6939fc4a0a,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_baseline_cc6939fc4a0a_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_baseline_94f55a5a4409\n"
    ".pushsection .text.p256_square_baseline_94f55a5a4409,\"axG\",@progbits,p256_square_baseline_94f55a5a4409,comdat\n"
    ".weak p256_square_baseline_94f55a5a4409\n"
    ".hidden p256_square_baseline_94f55a5a4409\n"
    ".type p256_square_baseline_94f55a5a4409, @function\n"
    ".p2align 6\n"
    "p256_square_baseline_94f55a5a4409:\n"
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
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    24(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %rbp\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %r8, %r8\n"
    "adcq    %r12, %r12\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "addq    %r10, %rbp\n"
    "movq    .Lp256_square_baseline_94f55a5a4409_constants(%rip), %r10\n"
    "setc    %r10b\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    .Lp256_square_baseline_94f55a5a4409_constants(%rip), %r11\n"
    "setc    %r11b\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rdi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rax\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %rcx, %r9\n"
    "subq    %rsi, %r9\n"
    "sbbq    %rdi, %rcx\n"
    "addq    %rsi, %rbp\n"
    "adcq    %rdi, %r10\n"
    "adcq    %r8, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rbp, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %rbp, %r8\n"
    "subq    %rsi, %r8\n"
    "sbbq    %rdi, %rbp\n"
    "addq    %r10, %rsi\n"
    "adcq    %r9, %rdi\n"
    "adcq    %rcx, %r8\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %rsi, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %r9, %rsi\n"
    "addq    %rdi, %rcx\n"
    "adcq    %r9, %r8\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rcx, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %rcx, %r10\n"
    "subq    %rdi, %r10\n"
    "sbbq    %r9, %rcx\n"
    "addq    %r8, %rdi\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r10, %rsi\n"
    "adcq    $0, %rcx\n"
    "addq    %r11, %rdi\n"
    "adcq    %rbx, %rbp\n"
    "adcq    %rsi, %rax\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %rbp, %rsi\n"
    "sbbq    .Lp256_square_baseline_94f55a5a4409_constants+8(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rcx, %r9\n"
    "sbbq    .Lp256_square_baseline_94f55a5a4409_constants+16(%rip), %r9\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rcx, %r9\n"
    "cmovncq %rbx, %rdi\n"
    "cmovncq %rsi, %rbp\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rdi, (%rcx)\n"
    "movq    %r9, 24(%rcx)\n"
    "movq    %rbp, 8(%rcx)\n"
    "cmovncq %r8, %rax\n"
    "movq    %rax, 16(%rcx)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 32\n"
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
    ".size p256_square_baseline_94f55a5a4409, .-p256_square_baseline_94f55a5a4409\n"
    ".popsection\n"
    ".pushsection .rodata.p256_square_baseline_94f55a5a4409,\"aG\",@progbits,p256_square_baseline_94f55a5a4409,comdat\n"
    ".p2align 3\n"
    ".Lp256_square_baseline_94f55a5a4409_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_add_adx_ac072dc0968d\n"
    ".pushsection .text.p256_mul_add_adx_ac072dc0968d,\"axG\",@progbits,p256_mul_add_adx_ac072dc0968d,comdat\n"
    ".weak p256_mul_add_adx_ac072dc0968d\n"
    ".hidden p256_mul_add_adx_ac072dc0968d\n"
    ".type p256_mul_add_adx_ac072dc0968d, @function\n"
    ".p2align 6\n"
    "p256_mul_add_adx_ac072dc0968d:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 72\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   8(%rsi), %r11, %rbx\n"
    "adcxq   %r11, %r10\n"
    "movq    16(%rsi), %r11\n"
    "mulxq   %r11, %rbp, %r12\n"
    "mulxq   24(%rsi), %r13, %r14\n"
    "movq    (%r8), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   8(%rcx), %r15, %rdi\n"
    "adcxq   %rbp, %rbx\n"
    "mulxq   (%rcx), %rbp, %r11\n"
    "adoxq   %r9, %rbp\n"
    "adoxq   %r15, %r10\n"
    "mulxq   16(%rcx), %r9, %r15\n"
    "adoxq   %r9, %rbx\n"
    "adcxq   %r12, %r13\n"
    "adcxq   .Lp256_mul_add_adx_ac072dc0968d_constants(%rip), %r14\n"
    "clc\n"
    "adcxq   %r11, %r10\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   24(%rcx), %rbx, %rdx\n"
    "movl    $32, %r9d\n"
    "shlxq   %r9, %rbp, %r11\n"
    "shrxq   %r9, %rbp, %r12\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   %r15, %rbx\n"
    "adoxq   .Lp256_mul_add_adx_ac072dc0968d_constants(%rip), %rdx\n"
    "adcq    %rdx, %r14\n"
    "movq    .Lp256_mul_add_adx_ac072dc0968d_constants(%rip), %r13\n"
    "adcq    $0, %r13\n"
    "addq    %r11, %r10\n"
    "adcq    %r12, %rdi\n"
    "movq    .Lp256_mul_add_adx_ac072dc0968d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "adcq    %rbp, %rbx\n"
    "adcq    %r14, %r11\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r12\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsi), %r14\n"
    "mulxq   %r14, %r15, %r9\n"
    "movq    %rax, 8(%rsp)\n"
    "mulxq   24(%rsi), %r14, %rax\n"
    "addq    %rbp, %r10\n"
    "adcq    %rdi, %r15\n"
    "mulxq   16(%rsi), %rbp, %rdi\n"
    "adcq    %rbx, %rbp\n"
    "adcq    %r11, %r14\n"
    "adcq    $0, %r13\n"
    "addq    %r15, %r12\n"
    "movq    8(%r8), %rdx\n"
    "mulxq   (%rcx), %rbx, %r11\n"
    "adcq    %rbp, %r9\n"
    "adcq    %rdi, %r14\n"
    "adcq    %r13, %rax\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rbx, %r10\n"
    "mulxq   8(%rcx), %rbx, %rdi\n"
    "adcxq   %rbx, %r12\n"
    "mulxq   24(%rcx), %rbx, %r13\n"
    "movq    16(%rcx), %r15\n"
    "mulxq   %r15, %rbp, %rdx\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %r11, %r12\n"
    "adoxq   %rdi, %r9\n"
    "adoxq   %rdx, %r14\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_mul_add_adx_ac072dc0968d_constants+8(%rip), %rbx, %rbp\n"
    "adcxq   .Lp256_mul_add_adx_ac072dc0968d_constants(%rip), %r13\n"
    "movq    .Lp256_mul_add_adx_ac072dc0968d_constants+16(%rip), %rdi\n"
    "shlxq   %rdi, %r10, %r11\n"
    "shrxq   %rdi, %r10, %r10\n"
    "adoxq   %rax, %r13\n"
    "movl    $0, %eax\n"
    "adoxq   %rax, %rax\n"
    "addq    %r11, %r12\n"
    "adcq    %r9, %r10\n"
    "adcxq   %r14, %rbx\n"
    "adcxq   %rbp, %r13\n"
    "adcq    $0, %rax\n"
    "movq    8(%rsp), %rbp\n"
    "movq    16(%rbp), %rdx\n"
    "mulxq   16(%rsi), %r9, %r11\n"
    "mulxq   (%rsi), %r14, %rdi\n"
    "mulxq   24(%rsi), %r15, %rbp\n"
    "addq    %r14, %r12\n"
    "mulxq   8(%rsi), %r14, %rdx\n"
    "adcq    %r14, %r10\n"
    "adcq    %r9, %rbx\n"
    "adcq    %r13, %r15\n"
    "adcq    $0, %rax\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r10, %rdi\n"
    "adcxq   %rdx, %rbx\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %r10, %r13\n"
    "adoxq   %r12, %r10\n"
    "mulxq   24(%rcx), %r12, %r14\n"
    "adcxq   %r11, %r15\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   8(%rcx), %rbp, %r11\n"
    "adoxq   %rbp, %rdi\n"
    "clc\n"
    "adcxq   %rdi, %r13\n"
    "mulxq   16(%rcx), %rbp, %rdx\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %rdx, %r15\n"
    "movq    .Lp256_mul_add_adx_ac072dc0968d_constants+16(%rip), %rbp\n"
    "shlxq   %rbp, %r10, %rdi\n"
    "shrxq   %rbp, %r10, %r11\n"
    "adoxq   %r9, %r14\n"
    "adcq    %rax, %r14\n"
    "movq    %r9, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   %r10, %r10, %r12\n"
    "addq    %rdi, %r13\n"
    "adcxq   %rbx, %r11\n"
    "adcq    %r15, %r10\n"
    "adcxq   %r12, %r14\n"
    "adcq    $0, %rax\n"
    "movq    8(%rsp), %rbx\n"
    "movq    24(%rbx), %rdx\n"
    "mulxq   24(%rsi), %rdi, %r12\n"
    "mulxq   (%rsi), %r15, %rbx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r13, %r15\n"
    "mulxq   8(%rsi), %r13, %rbp\n"
    "adcxq   %r13, %r11\n"
    "adoxq   %rbx, %r11\n"
    "mulxq   16(%rsi), %rbx, %rdx\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r10, %rbp\n"
    "adcxq   %rdi, %r14\n"
    "adoxq   %rdx, %r14\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   (%rcx), %rbx, %rsi\n"
    "adcxq   %r9, %rax\n"
    "mulxq   8(%rcx), %rdi, %r10\n"
    "adoxq   %rax, %r12\n"
    "mulxq   16(%rcx), %rax, %r13\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r15, %rbx\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   24(%rcx), %rbp, %r11\n"
    "adoxq   %rsi, %rdi\n"
    "movl    $32, %ecx\n"
    "shlxq   %rcx, %rbx, %rsi\n"
    "shrxq   %rcx, %rbx, %r8\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_mul_add_adx_ac072dc0968d_constants+8(%rip), %rcx, %rdx\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %r14, %r13\n"
    "adoxq   %r11, %r12\n"
    "movq    %r9, %rax\n"
    "adoxq   %rax, %rax\n"
    "addq    %rsi, %rdi\n"
    "adcq    %r10, %r8\n"
    "adcxq   %r13, %rcx\n"
    "adcq    %r12, %rdx\n"
    "adcq    $0, %rax\n"
    "movq    %rdi, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %r8, %rbp\n"
    "sbbq    .Lp256_mul_add_adx_ac072dc0968d_constants+24(%rip), %rbp\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rdx, %r10\n"
    "sbbq    .Lp256_mul_add_adx_ac072dc0968d_constants+8(%rip), %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    $0, %r11\n"
    "cmovcq  %rdi, %rbx\n"
    "cmovcq  %rax, %r11\n"
    "cmovncq %rbp, %r8\n"
    "cmovncq %r10, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rbx, %rax\n"
    "subq    $-1, %rax\n"
    "movq    %r8, %rcx\n"
    "sbbq    .Lp256_mul_add_adx_ac072dc0968d_constants+24(%rip), %rcx\n"
    "movq    %rsi, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %rdx, %rdi\n"
    "sbbq    .Lp256_mul_add_adx_ac072dc0968d_constants+8(%rip), %rdi\n"
    "sbbq    $0, %r11\n"
    "cmovcq  %rsi, %rbp\n"
    "cmovncq %rcx, %r8\n"
    "cmovncq %rax, %rbx\n"
    "cmovncq %rdi, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbx, (%rax)\n"
    "movq    %rbp, 16(%rax)\n"
    "movq    %r8, 8(%rax)\n"
    "movq    %rdx, 24(%rax)\n"
    "addq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_mul_add_adx_ac072dc0968d, .-p256_mul_add_adx_ac072dc0968d\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_add_adx_ac072dc0968d,\"aG\",@progbits,p256_mul_add_adx_ac072dc0968d,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_add_adx_ac072dc0968d_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_add_adx_4db4353dd60d\n"
    ".pushsection .text.p256_mul_add_adx_4db4353dd60d,\"axG\",@progbits,p256_mul_add_adx_4db4353dd60d,comdat\n"
    ".weak p256_mul_add_adx_4db4353dd60d\n"
    ".hidden p256_mul_add_adx_4db4353dd60d\n"
    ".type p256_mul_add_adx_4db4353dd60d, @function\n"
    ".p2align 6\n"
    "p256_mul_add_adx_4db4353dd60d:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %r9, %r10\n"
    "mulxq   (%rsi), %r11, %rbx\n"
    "mulxq   16(%rsi), %rbp, %r12\n"
    "movq    24(%rsi), %r13\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   %r13, %r14, %r15\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %r12, %r14\n"
    "movq    (%r8), %rdx\n"
    "mulxq   (%rcx), %rbx, %r10\n"
    "adcxq   .Lp256_mul_add_adx_4db4353dd60d_constants(%rip), %r15\n"
    "movq    %rdi, (%rsp)\n"
    "xorl    %edi, %edi\n"
    "mulxq   8(%rcx), %r12, %rdi\n"
    "adcxq   %r11, %rbx\n"
    "adcxq   %r12, %r9\n"
    "adoxq   %r10, %r9\n"
    "mulxq   16(%rcx), %r10, %r11\n"
    "adcxq   %rbp, %r10\n"
    "mulxq   24(%rcx), %rbp, %rdx\n"
    "adoxq   %r10, %rdi\n"
    "adcxq   %rbp, %r14\n"
    "adoxq   %r11, %r14\n"
    "adcxq   .Lp256_mul_add_adx_4db4353dd60d_constants(%rip), %rdx\n"
    "adoxq   %rdx, %r15\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants+8(%rip), %rbp\n"
    "shlxq   %rbp, %rbx, %r10\n"
    "shrxq   %rbp, %rbx, %r11\n"
    "clc\n"
    "adcxq   %r10, %r9\n"
    "movq    %rbx, %rdx\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants+16(%rip), %rbx\n"
    "mulxq   %rbx, %r10, %rdx\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %r14, %r10\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants(%rip), %r11\n"
    "seto    %r11b\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r14\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   8(%rsi), %rbx, %rbp\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %rbx, %rdi\n"
    "adcxq   %rdi, %r14\n"
    "movq    16(%rsi), %rbx\n"
    "mulxq   %rbx, %rdi, %r9\n"
    "adoxq   %rdi, %r10\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   %r13, %rdi, %r10\n"
    "adoxq   %rdi, %r15\n"
    "adcxq   %r9, %r15\n"
    "adoxq   .Lp256_mul_add_adx_4db4353dd60d_constants(%rip), %r11\n"
    "movq    8(%r8), %rdx\n"
    "mulxq   (%rcx), %rdi, %r9\n"
    "mulxq   8(%rcx), %r13, %rbx\n"
    "adcxq   %r10, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rdi, %r12\n"
    "adoxq   %r14, %r13\n"
    "mulxq   16(%rcx), %rdi, %r14\n"
    "adoxq   %rbp, %rdi\n"
    "adcxq   %r13, %r9\n"
    "adcxq   %rbx, %rdi\n"
    "movq    24(%rcx), %rbx\n"
    "mulxq   %rbx, %rbp, %rdx\n"
    "adoxq   %r15, %rbp\n"
    "adcxq   %r14, %rbp\n"
    "adoxq   %r10, %rdx\n"
    "adcxq   %rdx, %r11\n"
    "movq    %r10, %r13\n"
    "setc    %r13b\n"
    "movq    %rax, %r14\n"
    "movq    %r12, %rax\n"
    "mulq    .Lp256_mul_add_adx_4db4353dd60d_constants+24(%rip)\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r9\n"
    "movq    %rdx, %rax\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   %r12, %r12, %r15\n"
    "adcq    %rdi, %rax\n"
    "adcq    %r12, %rbp\n"
    "adcxq   %r15, %r11\n"
    "adcxq   %r10, %r13\n"
    "movq    16(%r14), %rdx\n"
    "mulxq   (%rsi), %rdi, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %r9\n"
    "mulxq   8(%rsi), %rdi, %r15\n"
    "mulxq   16(%rsi), %r10, %rbx\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %rdi, %r12\n"
    "adcxq   %rbp, %r10\n"
    "mulxq   24(%rsi), %rax, %rbp\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %r15, %r10\n"
    "adoxq   %rax, %rbx\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   16(%rcx), %rax, %rdi\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants(%rip), %r11\n"
    "adcxq   %r11, %r13\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   (%rcx), %r13, %r15\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %r13\n"
    "mulxq   8(%rcx), %r9, %r11\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %r10, %rax\n"
    "mulxq   24(%rcx), %r10, %rdx\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r15, %r9\n"
    "adoxq   %r11, %rax\n"
    "adoxq   %r10, %rdi\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants(%rip), %rbx\n"
    "adcxq   %rbx, %rdx\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants+8(%rip), %r10\n"
    "shlxq   %r10, %r13, %r11\n"
    "shrxq   %r10, %r13, %r12\n"
    "adoxq   %rdx, %rbp\n"
    "movq    %rbx, %r15\n"
    "adoxq   %r15, %r15\n"
    "clc\n"
    "adcxq   %r9, %r11\n"
    "movq    %r13, %rdx\n"
    "mulxq   .Lp256_mul_add_adx_4db4353dd60d_constants+16(%rip), %r9, %rdx\n"
    "adcq    %r12, %rax\n"
    "adcq    %r9, %rdi\n"
    "adcxq   %rdx, %rbp\n"
    "movq    24(%r14), %rdx\n"
    "movq    (%rsi), %r9\n"
    "mulxq   %r9, %r9, %r12\n"
    "adcxq   %rbx, %r15\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r9, %r11\n"
    "mulxq   8(%rsi), %r9, %r13\n"
    "adcxq   %rax, %r9\n"
    "mulxq   16(%rsi), %rax, %r14\n"
    "adoxq   %r12, %r9\n"
    "mulxq   24(%rsi), %r12, %rdx\n"
    "adcxq   %rdi, %rax\n"
    "adoxq   %rax, %r13\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %rbx, %r15\n"
    "adoxq   %rdx, %r15\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   16(%rcx), %rax, %rsi\n"
    "mulxq   (%rcx), %rdi, %r12\n"
    "mulxq   8(%rcx), %r14, %r8\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %r9, %r14\n"
    "adcxq   %r13, %rax\n"
    "mulxq   24(%rcx), %r9, %rdx\n"
    "shlxq   %r10, %rdi, %rcx\n"
    "shrxq   %r10, %rdi, %r11\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rbx, %rdx\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r12, %r14\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %rdx, %r15\n"
    "movq    %rbx, %rax\n"
    "adcxq   %rax, %rax\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rcx, %r14\n"
    "movq    .Lp256_mul_add_adx_4db4353dd60d_constants+16(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %r11, %r8\n"
    "adcxq   %rdi, %rsi\n"
    "adcq    %r15, %rcx\n"
    "adcq    $0, %rax\n"
    "movq    %r14, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %r8, %rdi\n"
    "sbbq    .Lp256_mul_add_adx_4db4353dd60d_constants+32(%rip), %rdi\n"
    "movq    %rsi, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %rcx, %r10\n"
    "sbbq    %rdx, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    $0, %r11\n"
    "cmovncq %r10, %rcx\n"
    "cmovcq  %r14, %rbp\n"
    "cmovcq  %r8, %rdi\n"
    "cmovncq %r9, %rsi\n"
    "cmovncq %r11, %rax\n"
    "movq    %rbp, %r8\n"
    "subq    $-1, %r8\n"
    "movq    %rdi, %r9\n"
    "sbbq    .Lp256_mul_add_adx_4db4353dd60d_constants+32(%rip), %r9\n"
    "movq    %rsi, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    %rdx, %r11\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rsi, %r10\n"
    "cmovncq %r8, %rbp\n"
    "cmovncq %r11, %rcx\n"
    "cmovncq %r9, %rdi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbp, (%rax)\n"
    "movq    %rdi, 8(%rax)\n"
    "movq    %r10, 16(%rax)\n"
    "movq    %rcx, 24(%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_mul_add_adx_4db4353dd60d, .-p256_mul_add_adx_4db4353dd60d\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_add_adx_4db4353dd60d,\"aG\",@progbits,p256_mul_add_adx_4db4353dd60d,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_add_adx_4db4353dd60d_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_add_baseline_61561a65b7a3\n"
    ".pushsection .text.p256_mul_add_baseline_61561a65b7a3,\"axG\",@progbits,p256_mul_add_baseline_61561a65b7a3,comdat\n"
    ".weak p256_mul_add_baseline_61561a65b7a3\n"
    ".hidden p256_mul_add_baseline_61561a65b7a3\n"
    ".type p256_mul_add_baseline_61561a65b7a3, @function\n"
    ".p2align 6\n"
    "p256_mul_add_baseline_61561a65b7a3:\n"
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
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r10\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "movq    .Lp256_mul_add_baseline_61561a65b7a3_constants(%rip), %r13\n"
    "setc    %r13b\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_mul_add_baseline_61561a65b7a3_constants+8(%rip)\n"
    "movq    %r10, %r14\n"
    "subq    %rax, %r14\n"
    "sbbq    %rdx, %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %r14, %rbp\n"
    "adcq    %r10, %r12\n"
    "adcq    $0, %r13\n"
    "movq    8(%r9), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    8(%rcx)\n"
    "addq    %r12, %r14\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbx\n"
    "leaq    (%r10,%r13,1), %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    8(%r8), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    .Lp256_mul_add_baseline_61561a65b7a3_constants+8(%rip), %rax\n"
    "mulq    %r11\n"
    "movq    %r11, %r13\n"
    "subq    %rax, %r13\n"
    "sbbq    %rdx, %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "adcq    %r13, %r14\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r13, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %r13\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rcx)\n"
    "addq    %r13, %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %r11\n"
    "movq    16(%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_mul_add_baseline_61561a65b7a3_constants+8(%rip)\n"
    "movq    %rbx, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rdx, %rbx\n"
    "addq    %r10, %rbp\n"
    "movq    .Lp256_mul_add_baseline_61561a65b7a3_constants(%rip), %r10\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    %r11, %r12\n"
    "adcq    %rbx, %rbp\n"
    "adcq    $0, %r10\n"
    "movq    24(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    24(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Lp256_mul_add_baseline_61561a65b7a3_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %r13, %rax\n"
    "movq    .Lp256_mul_add_baseline_61561a65b7a3_constants+8(%rip), %rsi\n"
    "mulq    %rsi\n"
    "movq    %r13, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdx, %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    %r11, %rdx\n"
    "adcq    %rsi, %rbp\n"
    "adcq    %r10, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %rax\n"
    "subq    $-1, %rax\n"
    "movq    %rdx, %rsi\n"
    "sbbq    .Lp256_mul_add_baseline_61561a65b7a3_constants+16(%rip), %rsi\n"
    "movq    %rbp, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %r13, %r9\n"
    "sbbq    .Lp256_mul_add_baseline_61561a65b7a3_constants+24(%rip), %r9\n"
    "movq    %rcx, %r10\n"
    "sbbq    $0, %r10\n"
    "cmovncq %rsi, %rdx\n"
    "cmovcq  %rbp, %r8\n"
    "cmovcq  %r13, %r9\n"
    "cmovcq  %rbx, %rax\n"
    "cmovcq  %rcx, %r10\n"
    "movq    %rax, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rdx, %rbx\n"
    "sbbq    .Lp256_mul_add_baseline_61561a65b7a3_constants+16(%rip), %rbx\n"
    "movq    %r8, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Lp256_mul_add_baseline_61561a65b7a3_constants+24(%rip), %rsi\n"
    "sbbq    $0, %r10\n"
    "cmovcq  %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovcq  %rdx, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovcq  %r8, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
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
    ".size p256_mul_add_baseline_61561a65b7a3, .-p256_mul_add_baseline_61561a65b7a3\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_add_baseline_61561a65b7a3,\"aG\",@progbits,p256_mul_add_baseline_61561a65b7a3,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_add_baseline_61561a65b7a3_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_add_baseline_40ad7e7b3f67\n"
    ".pushsection .text.p256_mul_add_baseline_40ad7e7b3f67,\"axG\",@progbits,p256_mul_add_baseline_40ad7e7b3f67,comdat\n"
    ".weak p256_mul_add_baseline_40ad7e7b3f67\n"
    ".hidden p256_mul_add_baseline_40ad7e7b3f67\n"
    ".type p256_mul_add_baseline_40ad7e7b3f67, @function\n"
    ".p2align 6\n"
    "p256_mul_add_baseline_40ad7e7b3f67:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%r9)\n"
    "movq    %rax, %r10\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    %rdi, (%rsp)\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r10, 8(%rsp)\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    (%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    8(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsp), %rax\n"
    "shlq    $32, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "shrq    $32, %rdx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    16(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    %r11, 16(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    (%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    8(%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "shrq    $32, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    %rdi, 24(%rsp)\n"
    "movq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    (%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    24(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    (%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsp), %rax\n"
    "shlq    $32, %rax\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $32, %rdx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    8(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    16(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    24(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsp), %rax\n"
    "mulq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsp), %rax\n"
    "shlq    $32, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "shrq    $32, %rdx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    24(%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    %r11, 16(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsp), %rax\n"
    "mulq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    24(%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %r11, %rdx\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsp), %rax\n"
    "subq    $-1, %rax\n"
    "movq    %rdi, %rsi\n"
    "sbbq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+16(%rip), %rsi\n"
    "movq    %r10, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rdx, %r9\n"
    "sbbq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+8(%rip), %r9\n"
    "movq    %rcx, %r11\n"
    "sbbq    $0, %r11\n"
    "cmovncq %r9, %rdx\n"
    "cmovcq  16(%rsp), %rax\n"
    "cmovcq  %rdi, %rsi\n"
    "cmovncq %r11, %rcx\n"
    "cmovcq  %r10, %r8\n"
    "movq    %rax, %rdi\n"
    "subq    $-1, %rdi\n"
    "movq    %rsi, %r9\n"
    "sbbq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+16(%rip), %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %rdx, %r11\n"
    "sbbq    .Lp256_mul_add_baseline_40ad7e7b3f67_constants+8(%rip), %r11\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %rax, %rdi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdi, (%rax)\n"
    "cmovncq %r9, %rsi\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 16(%rax)\n"
    "cmovcq  %rdx, %r11\n"
    "movq    %rsi, 8(%rax)\n"
    "movq    %r11, 24(%rax)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_add_baseline_40ad7e7b3f67, .-p256_mul_add_baseline_40ad7e7b3f67\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_add_baseline_40ad7e7b3f67,\"aG\",@progbits,p256_mul_add_baseline_40ad7e7b3f67,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_add_baseline_40ad7e7b3f67_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_small_adx_47f9c3d47a1b\n"
    ".pushsection .text.p256_mul_small_adx_47f9c3d47a1b,\"axG\",@progbits,p256_mul_small_adx_47f9c3d47a1b,comdat\n"
    ".weak p256_mul_small_adx_47f9c3d47a1b\n"
    ".hidden p256_mul_small_adx_47f9c3d47a1b\n"
    ".type p256_mul_small_adx_47f9c3d47a1b, @function\n"
    ".p2align 6\n"
    "p256_mul_small_adx_47f9c3d47a1b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    %edx, %edx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rax, %rcx\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "addq    %rcx, %r8\n"
    "mulxq   24(%rsi), %rcx, %rdx\n"
    "adcq    %r9, %r10\n"
    "adcxq   %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $34, %rsi\n"
    "movq    %rdx, %r9\n"
    "shlq    $30, %r9\n"
    "addq    %r9, %rsi\n"
    "movq    %rdx, %r9\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_mul_small_adx_47f9c3d47a1b_constants(%rip), %rsi, %rsi\n"
    "movl    $0xffffffff, %r11d\n"
    "imulq   %rsi, %r11\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_mul_small_adx_47f9c3d47a1b_constants+8(%rip), %rsi, %rbx\n"
    "addq    %rbx, %r11\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r11, %r8\n"
    "mulxq   .Lp256_mul_small_adx_47f9c3d47a1b_constants+16(%rip), %rbx, %rdx\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rbx, %rcx\n"
    "sbbq    %rdx, %r9\n"
    "movq    %rax, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rbx\n"
    "sbbq    .Lp256_mul_small_adx_47f9c3d47a1b_constants+24(%rip), %rbx\n"
    "movq    %r10, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lp256_mul_small_adx_47f9c3d47a1b_constants+16(%rip), %r11\n"
    "sbbq    $0, %r9\n"
    "cmovcq  %r10, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rcx, %r11\n"
    "cmovcq  %r8, %rbx\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rbx, 8(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_small_adx_47f9c3d47a1b, .-p256_mul_small_adx_47f9c3d47a1b\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_small_adx_47f9c3d47a1b,\"aG\",@progbits,p256_mul_small_adx_47f9c3d47a1b,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_small_adx_47f9c3d47a1b_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_small_adx_b3718aa30b26\n"
    ".pushsection .text.p256_mul_small_adx_b3718aa30b26,\"axG\",@progbits,p256_mul_small_adx_b3718aa30b26,comdat\n"
    ".weak p256_mul_small_adx_b3718aa30b26\n"
    ".hidden p256_mul_small_adx_b3718aa30b26\n"
    ".type p256_mul_small_adx_b3718aa30b26, @function\n"
    ".p2align 6\n"
    "p256_mul_small_adx_b3718aa30b26:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "movl    %edx, %eax\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rax, %r9, %rdx\n"
    "clc\n"
    "adcxq   %rdx, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rax, %r10, %r11\n"
    "adcxq   %r8, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adcxq   %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "shrdq   $34, %rdx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_mul_small_adx_b3718aa30b26_constants(%rip)\n"
    "mulxq   .Lp256_mul_small_adx_b3718aa30b26_constants+8(%rip), %rax, %r8\n"
    "movq    %rdi, (%rsp)\n"
    "movl    $0xffffffff, %edi\n"
    "imulq   %rdx, %rdi\n"
    "subq    %rax, %r9\n"
    "leaq    (%rdi,%r8,1), %rdi\n"
    "mulxq   .Lp256_mul_small_adx_b3718aa30b26_constants+16(%rip), %rax, %rdx\n"
    "sbbq    %rdi, %rcx\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rax, %r11\n"
    "sbbq    %rdx, %rsi\n"
    "movq    %r9, %rax\n"
    "subq    $-1, %rax\n"
    "movq    %rcx, %rdx\n"
    "sbbq    .Lp256_mul_small_adx_b3718aa30b26_constants+24(%rip), %rdx\n"
    "movq    %r10, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %r11, %r8\n"
    "sbbq    .Lp256_mul_small_adx_b3718aa30b26_constants+16(%rip), %r8\n"
    "sbbq    $0, %rsi\n"
    "cmovcq  %r11, %r8\n"
    "movq    (%rsp), %rsi\n"
    "movq    %r8, 24(%rsi)\n"
    "cmovncq %rax, %r9\n"
    "cmovncq %rdi, %r10\n"
    "movq    %r9, (%rsi)\n"
    "cmovcq  %rcx, %rdx\n"
    "movq    %r10, 16(%rsi)\n"
    "movq    %rdx, 8(%rsi)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_small_adx_b3718aa30b26, .-p256_mul_small_adx_b3718aa30b26\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_small_adx_b3718aa30b26,\"aG\",@progbits,p256_mul_small_adx_b3718aa30b26,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_small_adx_b3718aa30b26_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_small_baseline_a7619b5650f7\n"
    ".pushsection .text.p256_mul_small_baseline_a7619b5650f7,\"axG\",@progbits,p256_mul_small_baseline_a7619b5650f7,comdat\n"
    ".weak p256_mul_small_baseline_a7619b5650f7\n"
    ".hidden p256_mul_small_baseline_a7619b5650f7\n"
    ".type p256_mul_small_baseline_a7619b5650f7, @function\n"
    ".p2align 6\n"
    "p256_mul_small_baseline_a7619b5650f7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movl    %edx, %ecx\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "movq    %rax, %r11\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %r11, %rax\n"
    "shrq    $34, %rax\n"
    "movq    %rbx, %rcx\n"
    "shlq    $30, %rcx\n"
    "addq    %rcx, %rax\n"
    "mulq    .Lp256_mul_small_baseline_a7619b5650f7_constants(%rip)\n"
    "movl    $0xffffffff, %ecx\n"
    "imulq   %rdx, %rcx\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_mul_small_baseline_a7619b5650f7_constants+8(%rip)\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rax, %rbp\n"
    "movq    %rsi, %rax\n"
    "mulq    .Lp256_mul_small_baseline_a7619b5650f7_constants+16(%rip)\n"
    "subq    %rbp, %r8\n"
    "sbbq    %rcx, %r9\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rax, %r11\n"
    "sbbq    %rdx, %rbx\n"
    "movq    %r8, %rax\n"
    "subq    $-1, %rax\n"
    "movq    .Lp256_mul_small_baseline_a7619b5650f7_constants+24(%rip), %rcx\n"
    "movq    %r9, %rdx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    %r10, %rcx\n"
    "sbbq    $0, %rcx\n"
    "movq    %r11, %rbp\n"
    "sbbq    .Lp256_mul_small_baseline_a7619b5650f7_constants+16(%rip), %rbp\n"
    "sbbq    $0, %rbx\n"
    "cmovcq  %r8, %rax\n"
    "cmovncq %rbp, %r11\n"
    "cmovcq  %r9, %rdx\n"
    "cmovcq  %r10, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_small_baseline_a7619b5650f7, .-p256_mul_small_baseline_a7619b5650f7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_small_baseline_a7619b5650f7,\"aG\",@progbits,p256_mul_small_baseline_a7619b5650f7,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_small_baseline_a7619b5650f7_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_mul_small_baseline_8dba79cd7775\n"
    ".pushsection .text.p256_mul_small_baseline_8dba79cd7775,\"axG\",@progbits,p256_mul_small_baseline_8dba79cd7775,comdat\n"
    ".weak p256_mul_small_baseline_8dba79cd7775\n"
    ".hidden p256_mul_small_baseline_8dba79cd7775\n"
    ".type p256_mul_small_baseline_8dba79cd7775, @function\n"
    ".p2align 6\n"
    "p256_mul_small_baseline_8dba79cd7775:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "movl    %edx, %ecx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "shrq    $34, %rax\n"
    "movq    %rdx, %rcx\n"
    "shlq    $30, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_mul_small_baseline_8dba79cd7775_constants(%rip)\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_mul_small_baseline_8dba79cd7775_constants+8(%rip)\n"
    "movq    .Lp256_mul_small_baseline_8dba79cd7775_constants+16(%rip), %rbx\n"
    "imulq   %rsi, %rbx\n"
    "addq    %rdx, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    $0xffffffff00000001, %rax\n"
    "mulq    %rsi\n"
    "subq    %rdi, %r10\n"
    "sbbq    %rbx, %r11\n"
    "sbbq    $0, %r8\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %rcx\n"
    "movq    %r10, %rax\n"
    "subq    $-1, %rax\n"
    "movq    .Lp256_mul_small_baseline_8dba79cd7775_constants+16(%rip), %rdx\n"
    "movq    %r11, %rbx\n"
    "sbbq    %rdx, %rbx\n"
    "movq    %r8, %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "movq    %r9, %rdi\n"
    "sbbq    %rsi, %rdi\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %rax, %r10\n"
    "cmovncq %rdx, %r8\n"
    "cmovcq  %r11, %rbx\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 16(%rax)\n"
    "movq    %r10, (%rax)\n"
    "movq    %rbx, 8(%rax)\n"
    "cmovcq  %r9, %rdi\n"
    "movq    %rdi, 24(%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_mul_small_baseline_8dba79cd7775, .-p256_mul_small_baseline_8dba79cd7775\n"
    ".popsection\n"
    ".pushsection .rodata.p256_mul_small_baseline_8dba79cd7775,\"aG\",@progbits,p256_mul_small_baseline_8dba79cd7775,comdat\n"
    ".p2align 3\n"
    ".Lp256_mul_small_baseline_8dba79cd7775_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_add_adx_bf4707257c49\n"
    ".pushsection .text.p256_add_adx_bf4707257c49,\"axG\",@progbits,p256_add_adx_bf4707257c49,comdat\n"
    ".weak p256_add_adx_bf4707257c49\n"
    ".hidden p256_add_adx_bf4707257c49\n"
    ".type p256_add_adx_bf4707257c49, @function\n"
    ".p2align 6\n"
    "p256_add_adx_bf4707257c49:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "xorl    %eax, %eax\n"
    "movq    (%rdx), %rcx\n"
    "adcxq   (%rsi), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "movq    8(%rsi), %r9\n"
    "adcq    %r8, %r9\n"
    "movq    16(%rdx), %r8\n"
    "adcq    16(%rsi), %r8\n"
    "movq    24(%rsi), %r10\n"
    "adcxq   24(%rdx), %r10\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Lp256_add_adx_bf4707257c49_constants(%rip), %rsi\n"
    "movq    %r8, %r11\n"
    "sbbq    $0, %r11\n"
    "movq    %r10, %rbx\n"
    "sbbq    .Lp256_add_adx_bf4707257c49_constants+8(%rip), %rbx\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rdx, %rcx\n"
    "cmovcq  %r8, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "cmovncq %rbx, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_add_adx_bf4707257c49, .-p256_add_adx_bf4707257c49\n"
    ".popsection\n"
    ".pushsection .rodata.p256_add_adx_bf4707257c49,\"aG\",@progbits,p256_add_adx_bf4707257c49,comdat\n"
    ".p2align 3\n"
    ".Lp256_add_adx_bf4707257c49_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_add_adx_ebf312c6fcf2\n"
    ".pushsection .text.p256_add_adx_ebf312c6fcf2,\"axG\",@progbits,p256_add_adx_ebf312c6fcf2,comdat\n"
    ".weak p256_add_adx_ebf312c6fcf2\n"
    ".hidden p256_add_adx_ebf312c6fcf2\n"
    ".type p256_add_adx_ebf312c6fcf2, @function\n"
    ".p2align 6\n"
    "p256_add_adx_ebf312c6fcf2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %rcx\n"
    "movq    (%rdx), %r8\n"
    "adcxq   %rcx, %r8\n"
    "movq    8(%rdx), %rcx\n"
    "movq    8(%rsi), %r9\n"
    "adcq    %rcx, %r9\n"
    "movq    16(%rsi), %rcx\n"
    "movq    16(%rdx), %r10\n"
    "adcq    %rcx, %r10\n"
    "movq    24(%rdx), %rcx\n"
    "movq    24(%rsi), %r11\n"
    "adcxq   %rcx, %r11\n"
    "adcq    $0, %rax\n"
    "movq    %r8, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %r9, %rdx\n"
    "sbbq    .Lp256_add_adx_ebf312c6fcf2_constants(%rip), %rdx\n"
    "movq    %r10, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rdx, (%rsp)\n"
    "movq    %r11, %rdx\n"
    "sbbq    .Lp256_add_adx_ebf312c6fcf2_constants+8(%rip), %rdx\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rdx, %r11\n"
    "cmovncq %rcx, %r8\n"
    "cmovncq %rsi, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovncq (%rsp), %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_add_adx_ebf312c6fcf2, .-p256_add_adx_ebf312c6fcf2\n"
    ".popsection\n"
    ".pushsection .rodata.p256_add_adx_ebf312c6fcf2,\"aG\",@progbits,p256_add_adx_ebf312c6fcf2,comdat\n"
    ".p2align 3\n"
    ".Lp256_add_adx_ebf312c6fcf2_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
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
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_add_baseline_1b523ecba295\n"
    ".pushsection .text.p256_add_baseline_1b523ecba295,\"axG\",@progbits,p256_add_baseline_1b523ecba295,comdat\n"
    ".weak p256_add_baseline_1b523ecba295\n"
    ".hidden p256_add_baseline_1b523ecba295\n"
    ".type p256_add_baseline_1b523ecba295, @function\n"
    ".p2align 6\n"
    "p256_add_baseline_1b523ecba295:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "adcq    %rax, %r8\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r9\n"
    "adcq    %rax, %r9\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "adcq    %rax, %r10\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rcx, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rsi\n"
    "sbbq    .Lp256_add_baseline_1b523ecba295_constants(%rip), %rsi\n"
    "movq    %r9, %r11\n"
    "sbbq    $0, %r11\n"
    "movq    %r10, %rbx\n"
    "sbbq    .Lp256_add_baseline_1b523ecba295_constants+8(%rip), %rbx\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rdx, %rcx\n"
    "cmovncq %rbx, %r10\n"
    "movq    %rcx, (%rdi)\n"
    "cmovncq %rsi, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "cmovncq %r11, %r9\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_add_baseline_1b523ecba295, .-p256_add_baseline_1b523ecba295\n"
    ".popsection\n"
    ".pushsection .rodata.p256_add_baseline_1b523ecba295,\"aG\",@progbits,p256_add_baseline_1b523ecba295,comdat\n"
    ".p2align 3\n"
    ".Lp256_add_baseline_1b523ecba295_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_sub_adx_5bee810caa1b\n"
    ".pushsection .text.p256_sub_adx_5bee810caa1b,\"axG\",@progbits,p256_sub_adx_5bee810caa1b,comdat\n"
    ".weak p256_sub_adx_5bee810caa1b\n"
    ".hidden p256_sub_adx_5bee810caa1b\n"
    ".type p256_sub_adx_5bee810caa1b, @function\n"
    ".p2align 6\n"
    "p256_sub_adx_5bee810caa1b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "sbbq    %rax, %r8\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rax, %rax\n"
    "movq    .Lp256_sub_adx_5bee810caa1b_constants(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "addq    %rax, %rcx\n"
    "movl    %eax, %eax\n"
    "adcxq   %rax, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, (%rdi)\n"
    "adcxq   %rdx, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sub_adx_5bee810caa1b, .-p256_sub_adx_5bee810caa1b\n"
    ".popsection\n"
    ".pushsection .rodata.p256_sub_adx_5bee810caa1b,\"aG\",@progbits,p256_sub_adx_5bee810caa1b,comdat\n"
    ".p2align 3\n"
    ".Lp256_sub_adx_5bee810caa1b_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_sub_baseline_83ee20269846\n"
    ".pushsection .text.p256_sub_baseline_83ee20269846,\"axG\",@progbits,p256_sub_baseline_83ee20269846,comdat\n"
    ".weak p256_sub_baseline_83ee20269846\n"
    ".hidden p256_sub_baseline_83ee20269846\n"
    ".type p256_sub_baseline_83ee20269846, @function\n"
    ".p2align 6\n"
    "p256_sub_baseline_83ee20269846:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "sbbq    %rax, %r8\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %edx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rax, %rsi\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    %rsi, %r10\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sub_baseline_83ee20269846, .-p256_sub_baseline_83ee20269846\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_neg_adx_80a0fd3fb27f\n"
    ".pushsection .text.p256_neg_adx_80a0fd3fb27f,\"axG\",@progbits,p256_neg_adx_80a0fd3fb27f,comdat\n"
    ".weak p256_neg_adx_80a0fd3fb27f\n"
    ".hidden p256_neg_adx_80a0fd3fb27f\n"
    ".type p256_neg_adx_80a0fd3fb27f, @function\n"
    ".p2align 6\n"
    "p256_neg_adx_80a0fd3fb27f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "orq     %rax, %rcx\n"
    "movl    $0xffffffff, %edx\n"
    "subq    %rax, %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    16(%rsi), %r8\n"
    "movq    (%rsi), %r9\n"
    "notq    %r9\n"
    "movq    24(%rsi), %r10\n"
    "movq    .Lp256_neg_adx_80a0fd3fb27f_constants(%rip), %r11\n"
    "sbbq    %r10, %r11\n"
    "orq     16(%rsi), %rcx\n"
    "orq     %r10, %rcx\n"
    "cmovnzq %rdx, %rax\n"
    "cmovzq  %r10, %r11\n"
    "movq    %rax, 8(%rdi)\n"
    "cmovzq  16(%rsi), %r8\n"
    "cmovzq  (%rsi), %r9\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_neg_adx_80a0fd3fb27f, .-p256_neg_adx_80a0fd3fb27f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_neg_adx_80a0fd3fb27f,\"aG\",@progbits,p256_neg_adx_80a0fd3fb27f,comdat\n"
    ".p2align 3\n"
    ".Lp256_neg_adx_80a0fd3fb27f_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_neg_adx_23fcc5e7d730\n"
    ".pushsection .text.p256_neg_adx_23fcc5e7d730,\"axG\",@progbits,p256_neg_adx_23fcc5e7d730,comdat\n"
    ".weak p256_neg_adx_23fcc5e7d730\n"
    ".hidden p256_neg_adx_23fcc5e7d730\n"
    ".type p256_neg_adx_23fcc5e7d730, @function\n"
    ".p2align 6\n"
    "p256_neg_adx_23fcc5e7d730:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "movq    .Lp256_neg_adx_23fcc5e7d730_constants(%rip), %r8\n"
    "sbbq    %rcx, %r8\n"
    "movq    24(%rsi), %rcx\n"
    "movl    $0, %r9d\n"
    "sbbq    %rcx, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movq    .Lp256_neg_adx_23fcc5e7d730_constants+8(%rip), %rsi\n"
    "andq    %rcx, %rsi\n"
    "movl    %ecx, %r10d\n"
    "addq    %rax, %rcx\n"
    "adcq    %r10, %rdx\n"
    "adcq    $0, %r8\n"
    "adcxq   %r9, %rsi\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_neg_adx_23fcc5e7d730, .-p256_neg_adx_23fcc5e7d730\n"
    ".popsection\n"
    ".pushsection .rodata.p256_neg_adx_23fcc5e7d730,\"aG\",@progbits,p256_neg_adx_23fcc5e7d730,comdat\n"
    ".p2align 3\n"
    ".Lp256_neg_adx_23fcc5e7d730_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_neg_baseline_7234734d8c73\n"
    ".pushsection .text.p256_neg_baseline_7234734d8c73,\"axG\",@progbits,p256_neg_baseline_7234734d8c73,comdat\n"
    ".weak p256_neg_baseline_7234734d8c73\n"
    ".hidden p256_neg_baseline_7234734d8c73\n"
    ".type p256_neg_baseline_7234734d8c73, @function\n"
    ".p2align 6\n"
    "p256_neg_baseline_7234734d8c73:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movl    $0xffffffff, %ecx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    %rdx, %r8\n"
    "movq    24(%rsi), %r9\n"
    "movq    .Lp256_neg_baseline_7234734d8c73_constants(%rip), %r10\n"
    "sbbq    %r9, %r10\n"
    "movq    (%rsi), %r11\n"
    "orq     %rax, %r11\n"
    "orq     %rdx, %r11\n"
    "orq     %r9, %r11\n"
    "cmovnzq %r10, %r9\n"
    "cmovzq  %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "notq    %rax\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    (%rsi), %rcx\n"
    "cmovzq  %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovzq  %rdx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_neg_baseline_7234734d8c73, .-p256_neg_baseline_7234734d8c73\n"
    ".popsection\n"
    ".pushsection .rodata.p256_neg_baseline_7234734d8c73,\"aG\",@progbits,p256_neg_baseline_7234734d8c73,comdat\n"
    ".p2align 3\n"
    ".Lp256_neg_baseline_7234734d8c73_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_neg_baseline_28bb3d2b65d4\n"
    ".pushsection .text.p256_neg_baseline_28bb3d2b65d4,\"axG\",@progbits,p256_neg_baseline_28bb3d2b65d4,comdat\n"
    ".weak p256_neg_baseline_28bb3d2b65d4\n"
    ".hidden p256_neg_baseline_28bb3d2b65d4\n"
    ".type p256_neg_baseline_28bb3d2b65d4, @function\n"
    ".p2align 6\n"
    "p256_neg_baseline_28bb3d2b65d4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movl    $0xffffffff, %ecx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    %rdx, %r8\n"
    "movq    24(%rsi), %r9\n"
    "movq    .Lp256_neg_baseline_28bb3d2b65d4_constants(%rip), %r10\n"
    "sbbq    %r9, %r10\n"
    "movq    (%rsi), %r11\n"
    "orq     %rax, %r11\n"
    "orq     %rdx, %r11\n"
    "orq     %r9, %r11\n"
    "testq   %r11, %r11\n"
    "cmovnzq %r10, %r9\n"
    "cmovzq  %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "notq    %rax\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    (%rsi), %rcx\n"
    "cmovzq  %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovzq  %rdx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_neg_baseline_28bb3d2b65d4, .-p256_neg_baseline_28bb3d2b65d4\n"
    ".popsection\n"
    ".pushsection .rodata.p256_neg_baseline_28bb3d2b65d4,\"aG\",@progbits,p256_neg_baseline_28bb3d2b65d4,comdat\n"
    ".p2align 3\n"
    ".Lp256_neg_baseline_28bb3d2b65d4_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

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
    ".ifndef p256_cswap_adx_47e21c75ab97\n"
    ".pushsection .text.p256_cswap_adx_47e21c75ab97,\"axG\",@progbits,p256_cswap_adx_47e21c75ab97,comdat\n"
    ".weak p256_cswap_adx_47e21c75ab97\n"
    ".hidden p256_cswap_adx_47e21c75ab97\n"
    ".type p256_cswap_adx_47e21c75ab97, @function\n"
    ".p2align 6\n"
    "p256_cswap_adx_47e21c75ab97:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "movq    16(%rdx), %r10\n"
    "movq    %rcx, 16(%rdx)\n"
    "cmovzq  %rax, %r10\n"
    "cmovnzq (%rsi), %r8\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "cmovnzq 8(%rsi), %rax\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    %rcx, 8(%rsi)\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    %r8, (%rdx)\n"
    "cmovnzq 24(%rsi), %rax\n"
    "movq    %rcx, 24(%rsi)\n"
    "movq    %r9, (%rsi)\n"
    "movq    %r10, 16(%rsi)\n"
    "movq    %rax, 24(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_cswap_adx_47e21c75ab97, .-p256_cswap_adx_47e21c75ab97\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_cswap_baseline_a24b3063b8b3\n"
    ".pushsection .text.p256_cswap_baseline_a24b3063b8b3,\"axG\",@progbits,p256_cswap_baseline_a24b3063b8b3,comdat\n"
    ".weak p256_cswap_baseline_a24b3063b8b3\n"
    ".hidden p256_cswap_baseline_a24b3063b8b3\n"
    ".type p256_cswap_baseline_a24b3063b8b3, @function\n"
    ".p2align 6\n"
    "p256_cswap_baseline_a24b3063b8b3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq (%rsi), %rax\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %r10\n"
    "cmovzq  %rax, %r10\n"
    "movq    %rcx, (%rsi)\n"
    "cmovnzq 16(%rsi), %r8\n"
    "cmovzq  8(%rdx), %rax\n"
    "movq    24(%rdx), %rcx\n"
    "movq    24(%rsi), %r11\n"
    "cmovzq  %rcx, %r11\n"
    "movq    %r9, 16(%rsi)\n"
    "movq    %r10, 8(%rsi)\n"
    "movq    24(%rsi), %r9\n"
    "movq    %r11, 24(%rdx)\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    %rax, 8(%rdx)\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rcx, 24(%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_cswap_baseline_a24b3063b8b3, .-p256_cswap_baseline_a24b3063b8b3\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_adx_b2d1ea428e31\n"
    ".pushsection .text.p256_is_zero_adx_b2d1ea428e31,\"axG\",@progbits,p256_is_zero_adx_b2d1ea428e31,comdat\n"
    ".weak p256_is_zero_adx_b2d1ea428e31\n"
    ".hidden p256_is_zero_adx_b2d1ea428e31\n"
    ".type p256_is_zero_adx_b2d1ea428e31, @function\n"
    ".p2align 6\n"
    "p256_is_zero_adx_b2d1ea428e31:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "orq     (%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "orq     %rcx, %rax\n"
    "movl    $0, %ecx\n"
    "cmovzq  .Lp256_is_zero_adx_b2d1ea428e31_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_adx_b2d1ea428e31, .-p256_is_zero_adx_b2d1ea428e31\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_zero_adx_b2d1ea428e31,\"aG\",@progbits,p256_is_zero_adx_b2d1ea428e31,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_zero_adx_b2d1ea428e31_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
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
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_baseline_152cec8c50db\n"
    ".pushsection .text.p256_is_zero_baseline_152cec8c50db,\"axG\",@progbits,p256_is_zero_baseline_152cec8c50db,comdat\n"
    ".weak p256_is_zero_baseline_152cec8c50db\n"
    ".hidden p256_is_zero_baseline_152cec8c50db\n"
    ".type p256_is_zero_baseline_152cec8c50db, @function\n"
    ".p2align 6\n"
    "p256_is_zero_baseline_152cec8c50db:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "orq     %rax, %rcx\n"
    "orq     16(%rsi), %rcx\n"
    "orq     24(%rsi), %rcx\n"
    "movl    $0, %eax\n"
    "cmovzq  .Lp256_is_zero_baseline_152cec8c50db_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_baseline_152cec8c50db, .-p256_is_zero_baseline_152cec8c50db\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_zero_baseline_152cec8c50db,\"aG\",@progbits,p256_is_zero_baseline_152cec8c50db,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_zero_baseline_152cec8c50db_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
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
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_adx_ec29bfc7b2d7\n"
    ".pushsection .text.p256_equal_adx_ec29bfc7b2d7,\"axG\",@progbits,p256_equal_adx_ec29bfc7b2d7,comdat\n"
    ".weak p256_equal_adx_ec29bfc7b2d7\n"
    ".hidden p256_equal_adx_ec29bfc7b2d7\n"
    ".type p256_equal_adx_ec29bfc7b2d7, @function\n"
    ".p2align 6\n"
    "p256_equal_adx_ec29bfc7b2d7:\n"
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
    "orq     %rcx, %rax\n"
    "orq     %r8, %rax\n"
    "orq     %r9, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_equal_adx_ec29bfc7b2d7_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_adx_ec29bfc7b2d7, .-p256_equal_adx_ec29bfc7b2d7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_equal_adx_ec29bfc7b2d7,\"aG\",@progbits,p256_equal_adx_ec29bfc7b2d7,comdat\n"
    ".p2align 3\n"
    ".Lp256_equal_adx_ec29bfc7b2d7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_adx_e6558c741103\n"
    ".pushsection .text.p256_equal_adx_e6558c741103,\"axG\",@progbits,p256_equal_adx_e6558c741103,comdat\n"
    ".weak p256_equal_adx_e6558c741103\n"
    ".hidden p256_equal_adx_e6558c741103\n"
    ".type p256_equal_adx_e6558c741103, @function\n"
    ".p2align 6\n"
    "p256_equal_adx_e6558c741103:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "sbbq    8(%rdx), %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "sbbq    %r8, %r9\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    24(%rdx), %r8\n"
    "orq     %rax, %rcx\n"
    "orq     %rcx, %r9\n"
    "orq     %r8, %r9\n"
    "testq   %r9, %r9\n"
    "movq    .Lp256_equal_adx_e6558c741103_constants(%rip), %rax\n"
    "cmovzq  .Lp256_equal_adx_e6558c741103_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_adx_e6558c741103, .-p256_equal_adx_e6558c741103\n"
    ".popsection\n"
    ".pushsection .rodata.p256_equal_adx_e6558c741103,\"aG\",@progbits,p256_equal_adx_e6558c741103,comdat\n"
    ".p2align 3\n"
    ".Lp256_equal_adx_e6558c741103_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_baseline_147ab857fde8\n"
    ".pushsection .text.p256_equal_baseline_147ab857fde8,\"axG\",@progbits,p256_equal_baseline_147ab857fde8,comdat\n"
    ".weak p256_equal_baseline_147ab857fde8\n"
    ".hidden p256_equal_baseline_147ab857fde8\n"
    ".type p256_equal_baseline_147ab857fde8, @function\n"
    ".p2align 6\n"
    "p256_equal_baseline_147ab857fde8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    8(%rdx), %rcx\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "sbbq    %r8, %r9\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    24(%rdx), %r8\n"
    "orq     %rcx, %rax\n"
    "orq     %r9, %rax\n"
    "orq     %r8, %rax\n"
    "movl    $0, %ecx\n"
    "movl    $1, %edx\n"
    "cmovnzq %rcx, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_baseline_147ab857fde8, .-p256_equal_baseline_147ab857fde8\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_baseline_e9b2d866cd42\n"
    ".pushsection .text.p256_equal_baseline_e9b2d866cd42,\"axG\",@progbits,p256_equal_baseline_e9b2d866cd42,comdat\n"
    ".weak p256_equal_baseline_e9b2d866cd42\n"
    ".hidden p256_equal_baseline_e9b2d866cd42\n"
    ".type p256_equal_baseline_e9b2d866cd42, @function\n"
    ".p2align 6\n"
    "p256_equal_baseline_e9b2d866cd42:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "sbbq    8(%rdx), %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "sbbq    %r8, %r9\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    24(%rdx), %r8\n"
    "orq     %rcx, %rax\n"
    "orq     %r9, %rax\n"
    "orq     %rax, %r8\n"
    "testq   %r8, %r8\n"
    "movq    .Lp256_equal_baseline_e9b2d866cd42_constants(%rip), %rax\n"
    "cmovnzq .Lp256_equal_baseline_e9b2d866cd42_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_baseline_e9b2d866cd42, .-p256_equal_baseline_e9b2d866cd42\n"
    ".popsection\n"
    ".pushsection .rodata.p256_equal_baseline_e9b2d866cd42,\"aG\",@progbits,p256_equal_baseline_e9b2d866cd42,comdat\n"
    ".p2align 3\n"
    ".Lp256_equal_baseline_e9b2d866cd42_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_montgomery_adx_a2ee3399f18d\n"
    ".pushsection .text.p256_to_montgomery_adx_a2ee3399f18d,\"axG\",@progbits,p256_to_montgomery_adx_a2ee3399f18d,comdat\n"
    ".weak p256_to_montgomery_adx_a2ee3399f18d\n"
    ".hidden p256_to_montgomery_adx_a2ee3399f18d\n"
    ".type p256_to_montgomery_adx_a2ee3399f18d, @function\n"
    ".p2align 6\n"
    "p256_to_montgomery_adx_a2ee3399f18d:\n"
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
    "movq    .Lp256_to_montgomery_adx_a2ee3399f18d_constants(%rip), %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    .Lp256_to_montgomery_adx_a2ee3399f18d_constants+8(%rip), %r9\n"
    "shlxq   %r9, %rcx, %r10\n"
    "shrxq   %r9, %rcx, %r11\n"
    "movq    %rcx, %rbx\n"
    "subq    %r10, %rbx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+16(%rip), %rax, %rbp\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+24(%rip), %r12, %r13\n"
    "sbbq    %r11, %rcx\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+32(%rip), %r14, %rdx\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %rdx, %r12\n"
    "adoxq   %r10, %r14\n"
    "adcxq   %r13, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants(%rip), %r8, %r10\n"
    "adoxq   %r11, %r12\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+32(%rip), %rax, %r11\n"
    "adcxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+40(%rip), %rbp\n"
    "clc\n"
    "adcxq   %r8, %r14\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+24(%rip), %r8, %r13\n"
    "adcxq   %rax, %r12\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+16(%rip), %rax, %rdx\n"
    "adoxq   %rbp, %rcx\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rcx, %rax\n"
    "movq    .Lp256_to_montgomery_adx_a2ee3399f18d_constants+40(%rip), %rcx\n"
    "seto    %cl\n"
    "adcq    $0, %rcx\n"
    "addq    %r12, %r10\n"
    "adcxq   %rbx, %r11\n"
    "shlxq   %r9, %r14, %rbx\n"
    "shrxq   %r9, %r14, %rbp\n"
    "adcxq   %r13, %rax\n"
    "adcxq   %rdx, %rcx\n"
    "movq    %r14, %r8\n"
    "subq    %rbx, %r8\n"
    "sbbq    %rbp, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r14, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants(%rip), %rax, %rbp\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+32(%rip), %rax, %r10\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+24(%rip), %r13, %r14\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %r13, %r8\n"
    "setc    %r12b\n"
    "clc\n"
    "adcxq   %rbp, %r11\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+16(%rip), %rax, %rdx\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+40(%rip), %r12\n"
    "adcq    %r10, %r8\n"
    "adcq    %rcx, %r14\n"
    "adcq    %rdx, %r12\n"
    "shlxq   %r9, %rbx, %rax\n"
    "shrxq   %r9, %rbx, %rcx\n"
    "movq    %rbx, %rbp\n"
    "subq    %rax, %rbp\n"
    "sbbq    %rcx, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %rcx, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants(%rip), %rcx, %r11\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %r12, %rbx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+32(%rip), %r12, %r13\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+16(%rip), %r14, %rsi\n"
    "adoxq   %rcx, %rax\n"
    "adoxq   %r12, %r8\n"
    "movq    %r10, %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_a2ee3399f18d_constants+24(%rip), %r12, %rdx\n"
    "adoxq   %rbp, %r12\n"
    "adoxq   %rbx, %r14\n"
    "adoxq   %r10, %rcx\n"
    "shlxq   %r9, %rax, %rbx\n"
    "shrxq   %r9, %rax, %rbp\n"
    "clc\n"
    "adcxq   %r11, %r8\n"
    "adcq    %r12, %r13\n"
    "adcxq   %rdx, %r14\n"
    "adcxq   %rcx, %rsi\n"
    "movq    %rax, %rcx\n"
    "subq    %rbx, %rcx\n"
    "sbbq    %rbp, %rax\n"
    "addq    %r8, %rbx\n"
    "adcq    %r13, %rbp\n"
    "adcq    %rcx, %r14\n"
    "adcxq   %rsi, %rax\n"
    "setc    %r10b\n"
    "movq    %rbx, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbp, %rdx\n"
    "sbbq    .Lp256_to_montgomery_adx_a2ee3399f18d_constants+48(%rip), %rdx\n"
    "movq    %r14, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    .Lp256_to_montgomery_adx_a2ee3399f18d_constants+56(%rip), %r8\n"
    "sbbq    $0, %r10\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "cmovncq %rcx, %rbx\n"
    "cmovncq %rsi, %r14\n"
    "cmovcq  %rbp, %rdx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r14, 16(%rdi)\n"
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
    ".size p256_to_montgomery_adx_a2ee3399f18d, .-p256_to_montgomery_adx_a2ee3399f18d\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_montgomery_adx_a2ee3399f18d,\"aG\",@progbits,p256_to_montgomery_adx_a2ee3399f18d,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_montgomery_adx_a2ee3399f18d_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_montgomery_adx_8114d2d2810f\n"
    ".pushsection .text.p256_to_montgomery_adx_8114d2d2810f,\"axG\",@progbits,p256_to_montgomery_adx_8114d2d2810f,comdat\n"
    ".weak p256_to_montgomery_adx_8114d2d2810f\n"
    ".hidden p256_to_montgomery_adx_8114d2d2810f\n"
    ".type p256_to_montgomery_adx_8114d2d2810f, @function\n"
    ".p2align 6\n"
    "p256_to_montgomery_adx_8114d2d2810f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 32\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+8(%rip), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+16(%rip), %r8, %r11\n"
    "adcxq   %r8, %r9\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %r11, %r8\n"
    "adcxq   %r10, %rdx\n"
    "movl    $32, %r11d\n"
    "shlxq   %r11, %rax, %rbx\n"
    "shrxq   %r11, %rax, %rbp\n"
    "movq    %rax, %r11\n"
    "subq    %rbx, %r11\n"
    "sbbq    %rbp, %rax\n"
    "clc\n"
    "adcxq   %rbx, %rcx\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r11, %r8\n"
    "adcxq   %rax, %rdx\n"
    "setc    %r10b\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_to_montgomery_adx_8114d2d2810f_constants(%rip)\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %rcx\n"
    "movq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+8(%rip), %r11, %rdi\n"
    "adcxq   %r11, %rbp\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+16(%rip), %r11, %r9\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %rdi, %r11\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+32(%rip), %r10\n"
    "adoxq   %r9, %rbx\n"
    "adoxq   %rdx, %r10\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+40(%rip), %rbp\n"
    "shlxq   %rbp, %rcx, %rdi\n"
    "shrxq   %rbp, %rcx, %r8\n"
    "movq    %rcx, %r9\n"
    "subq    %rdi, %r9\n"
    "sbbq    %r8, %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    %r11, %r8\n"
    "adcxq   %r9, %rbx\n"
    "adcq    %rcx, %r10\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+32(%rip), %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants(%rip), %rcx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   %rcx, %r9, %r11\n"
    "adoxq   %r9, %rdi\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+8(%rip), %r9, %rbp\n"
    "adoxq   %r9, %r8\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+16(%rip), %r9, %rcx\n"
    "adoxq   %r9, %rbx\n"
    "adcxq   %r8, %r11\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r10, %r8\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+32(%rip), %rbp\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   %rcx, %r8\n"
    "adcq    %rdx, %rax\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants(%rip), %rcx, %r9\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+40(%rip), %r10\n"
    "shlxq   %r10, %rdi, %rsi\n"
    "shrxq   %r10, %rdi, %rbp\n"
    "movq    %rdi, %r10\n"
    "subq    %rsi, %r10\n"
    "sbbq    %rbp, %rdi\n"
    "testq   %r11, %r11\n"
    "adcxq   %rsi, %r11\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %rcx, %r11\n"
    "adcxq   %r10, %r8\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+8(%rip), %rcx, %rbp\n"
    "adoxq   %rcx, %rbx\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+16(%rip), %rcx\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %r8, %rcx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "clc\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %rbp, %rcx\n"
    "mulxq   .Lp256_to_montgomery_adx_8114d2d2810f_constants+24(%rip), %rbx, %rdx\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %rsi, %rbx\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+40(%rip), %rbp\n"
    "shlxq   %rbp, %r11, %rsi\n"
    "shrxq   %rbp, %r11, %rdi\n"
    "movq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+32(%rip), %rbp\n"
    "adoxq   %rbp, %rax\n"
    "adcq    %rdx, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rdi, %r11\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %r9\n"
    "adcxq   %rdi, %rcx\n"
    "adcxq   %rbx, %rdx\n"
    "adcxq   %rax, %r11\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r9, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+48(%rip), %rsi\n"
    "movq    %rdx, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %r11, %r8\n"
    "sbbq    .Lp256_to_montgomery_adx_8114d2d2810f_constants+56(%rip), %r8\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rsi, %rcx\n"
    "cmovcq  %rdx, %rdi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdi, 16(%rax)\n"
    "cmovncq %rbx, %r9\n"
    "cmovncq %r8, %r11\n"
    "movq    %r11, 24(%rax)\n"
    "movq    %rcx, 8(%rax)\n"
    "movq    %r9, (%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_montgomery_adx_8114d2d2810f, .-p256_to_montgomery_adx_8114d2d2810f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_montgomery_adx_8114d2d2810f,\"aG\",@progbits,p256_to_montgomery_adx_8114d2d2810f,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_montgomery_adx_8114d2d2810f_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_montgomery_baseline_ea270292528a\n"
    ".pushsection .text.p256_to_montgomery_baseline_ea270292528a,\"axG\",@progbits,p256_to_montgomery_baseline_ea270292528a,comdat\n"
    ".weak p256_to_montgomery_baseline_ea270292528a\n"
    ".hidden p256_to_montgomery_baseline_ea270292528a\n"
    ".type p256_to_montgomery_baseline_ea270292528a, @function\n"
    ".p2align 6\n"
    "p256_to_montgomery_baseline_ea270292528a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rbx\n"
    "subq    %r11, %rbx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r11, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rbx, %r10\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %rdx, %rbx\n"
    "movq    %r8, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r10, %r9\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %rcx\n"
    "adcq    %r8, %rbx\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_to_montgomery_baseline_ea270292528a_constants+24(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %rdx, %r8\n"
    "movq    %r9, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rcx, %r10\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %r8, %r9\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_to_montgomery_baseline_ea270292528a_constants+24(%rip)\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r10, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r10, %r9\n"
    "subq    %rbx, %r9\n"
    "sbbq    %rsi, %r10\n"
    "addq    %rdx, %rcx\n"
    "addq    %rbx, %r11\n"
    "adcq    %rsi, %r8\n"
    "adcq    %r9, %rax\n"
    "adcq    %rcx, %r10\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r11, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rbx\n"
    "sbbq    .Lp256_to_montgomery_baseline_ea270292528a_constants+32(%rip), %rbx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r10, %r9\n"
    "sbbq    .Lp256_to_montgomery_baseline_ea270292528a_constants+40(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %rdx, %r11\n"
    "cmovcq  %r8, %rbx\n"
    "cmovncq %rsi, %rax\n"
    "movq    %r11, (%rdi)\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovncq %r9, %r10\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_montgomery_baseline_ea270292528a, .-p256_to_montgomery_baseline_ea270292528a\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_montgomery_baseline_ea270292528a,\"aG\",@progbits,p256_to_montgomery_baseline_ea270292528a,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_montgomery_baseline_ea270292528a_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_montgomery_baseline_090af8959a4e\n"
    ".pushsection .text.p256_to_montgomery_baseline_090af8959a4e,\"axG\",@progbits,p256_to_montgomery_baseline_090af8959a4e,comdat\n"
    ".weak p256_to_montgomery_baseline_090af8959a4e\n"
    ".hidden p256_to_montgomery_baseline_090af8959a4e\n"
    ".type p256_to_montgomery_baseline_090af8959a4e, @function\n"
    ".p2align 6\n"
    "p256_to_montgomery_baseline_090af8959a4e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 32\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+8(%rip)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "movl    $3, %ebx\n"
    "mulq    %rbx\n"
    "movq    %r9, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r9, %rbx\n"
    "shrq    $32, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %r9, %rdi\n"
    "subq    %rbp, %rdi\n"
    "sbbq    %rbx, %r9\n"
    "addq    %rbp, %rcx\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rdi, %r10\n"
    "adcq    %r9, %r11\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "movq    %rcx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rcx, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %rcx, %r11\n"
    "subq    %rdi, %r11\n"
    "sbbq    %r9, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants(%rip)\n"
    "addq    %rdi, %r8\n"
    "adcq    %r10, %r9\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rcx, %rbx\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rax, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $-2, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsi)\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %r10\n"
    "addq    %r11, %rdi\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+24(%rip)\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r9\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r8, %r11\n"
    "shrq    $32, %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %r8, %rbx\n"
    "subq    %r10, %rbx\n"
    "sbbq    %r11, %r8\n"
    "addq    %rdi, %r10\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rbx, %r9\n"
    "adcq    %r8, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    $0xfffffffbffffffff, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+24(%rip)\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rdx\n"
    "movq    %r10, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r10, %rcx\n"
    "shrq    $32, %rcx\n"
    "movq    %r10, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rcx, %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    %r9, %rcx\n"
    "adcq    %rbx, %r8\n"
    "adcq    %r10, %rdx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rbp, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+32(%rip), %rsi\n"
    "movq    %r8, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %rdx, %r9\n"
    "sbbq    .Lp256_to_montgomery_baseline_090af8959a4e_constants+40(%rip), %r9\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rbx, %rbp\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbp, (%rax)\n"
    "cmovcq  %r8, %rdi\n"
    "movq    %rsi, 8(%rax)\n"
    "cmovcq  %rdx, %r9\n"
    "movq    %r9, 24(%rax)\n"
    "movq    %rdi, 16(%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_montgomery_baseline_090af8959a4e, .-p256_to_montgomery_baseline_090af8959a4e\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_montgomery_baseline_090af8959a4e,\"aG\",@progbits,p256_to_montgomery_baseline_090af8959a4e,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_montgomery_baseline_090af8959a4e_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_montgomery_adx_87625700a0ff\n"
    ".pushsection .text.p256_from_montgomery_adx_87625700a0ff,\"axG\",@progbits,p256_from_montgomery_adx_87625700a0ff,comdat\n"
    ".weak p256_from_montgomery_adx_87625700a0ff\n"
    ".hidden p256_from_montgomery_adx_87625700a0ff\n"
    ".type p256_from_montgomery_adx_87625700a0ff, @function\n"
    ".p2align 6\n"
    "p256_from_montgomery_adx_87625700a0ff:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lp256_from_montgomery_adx_87625700a0ff_constants(%rip), %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    .Lp256_from_montgomery_adx_87625700a0ff_constants+8(%rip), %r9\n"
    "shlxq   %r9, %rax, %r10\n"
    "shrxq   %r9, %rax, %rax\n"
    "addq    8(%rsi), %r10\n"
    "adcxq   16(%rsi), %rax\n"
    "adcxq   24(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "shlxq   %r9, %r10, %rsi\n"
    "shrxq   %r9, %r10, %r11\n"
    "addq    %rax, %rsi\n"
    "adcq    %rcx, %r11\n"
    "mulxq   %r10, %r10, %rax\n"
    "adcxq   %r10, %r8\n"
    "adcq    $0, %rax\n"
    "shlxq   %r9, %rsi, %rcx\n"
    "shrxq   %r9, %rsi, %r10\n"
    "addq    %r11, %rcx\n"
    "adcxq   %r8, %r10\n"
    "mulxq   %rsi, %rsi, %r8\n"
    "adcq    %rsi, %rax\n"
    "adcq    $0, %r8\n"
    "shlxq   %r9, %rcx, %rsi\n"
    "shrxq   %r9, %rcx, %r11\n"
    "addq    %r10, %rsi\n"
    "adcxq   %r11, %rax\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adcxq   %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rsi, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_montgomery_adx_87625700a0ff, .-p256_from_montgomery_adx_87625700a0ff\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_montgomery_adx_87625700a0ff,\"aG\",@progbits,p256_from_montgomery_adx_87625700a0ff,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_montgomery_adx_87625700a0ff_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000020\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_montgomery_adx_ce3be35b2b5f\n"
    ".pushsection .text.p256_from_montgomery_adx_ce3be35b2b5f,\"axG\",@progbits,p256_from_montgomery_adx_ce3be35b2b5f,comdat\n"
    ".weak p256_from_montgomery_adx_ce3be35b2b5f\n"
    ".hidden p256_from_montgomery_adx_ce3be35b2b5f\n"
    ".type p256_from_montgomery_adx_ce3be35b2b5f, @function\n"
    ".p2align 6\n"
    "p256_from_montgomery_adx_ce3be35b2b5f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lp256_from_montgomery_adx_ce3be35b2b5f_constants(%rip), %rax\n"
    "movq    (%rsi), %rdx\n"
    "shlxq   %rax, %rdx, %rcx\n"
    "shrxq   %rax, %rdx, %r8\n"
    "xorl    %r9d, %r9d\n"
    "movq    8(%rsi), %r10\n"
    "adoxq   %r10, %rcx\n"
    "movq    16(%rsi), %r10\n"
    "adoxq   %r10, %r8\n"
    "mulxq   .Lp256_from_montgomery_adx_ce3be35b2b5f_constants+8(%rip), %r10, %rdx\n"
    "shlxq   %rax, %rcx, %r11\n"
    "shrxq   %rax, %rcx, %r9\n"
    "adcxq   %r8, %r11\n"
    "movq    24(%rsi), %r8\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %r10, %r9\n"
    "adoxq   .Lp256_from_montgomery_adx_ce3be35b2b5f_constants+16(%rip), %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "adcq    %rsi, %rcx\n"
    "adcq    $0, %r8\n"
    "shlxq   %rax, %r11, %rsi\n"
    "shrxq   %rax, %r11, %r10\n"
    "addq    %rsi, %r9\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %rax, %r9, %rsi\n"
    "shrxq   %rax, %r9, %r10\n"
    "mulxq   %r11, %r11, %rax\n"
    "adcq    %r11, %r8\n"
    "adcxq   .Lp256_from_montgomery_adx_ce3be35b2b5f_constants+16(%rip), %rax\n"
    "addq    %rcx, %rsi\n"
    "adcxq   %r10, %r8\n"
    "mulxq   %r9, %r9, %rdx\n"
    "movq    %r8, 8(%rdi)\n"
    "adcxq   %r9, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rsi, (%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_montgomery_adx_ce3be35b2b5f, .-p256_from_montgomery_adx_ce3be35b2b5f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_montgomery_adx_ce3be35b2b5f,\"aG\",@progbits,p256_from_montgomery_adx_ce3be35b2b5f,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_montgomery_adx_ce3be35b2b5f_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_montgomery_baseline_421bce359d1f\n"
    ".pushsection .text.p256_from_montgomery_baseline_421bce359d1f,\"axG\",@progbits,p256_from_montgomery_baseline_421bce359d1f,comdat\n"
    ".weak p256_from_montgomery_baseline_421bce359d1f\n"
    ".hidden p256_from_montgomery_baseline_421bce359d1f\n"
    ".type p256_from_montgomery_baseline_421bce359d1f, @function\n"
    ".p2align 6\n"
    "p256_from_montgomery_baseline_421bce359d1f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_from_montgomery_baseline_421bce359d1f_constants(%rip)\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "addq    24(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movq    .Lp256_from_montgomery_baseline_421bce359d1f_constants+8(%rip), %rsi\n"
    "setc    %sil\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_from_montgomery_baseline_421bce359d1f_constants(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r10\n"
    "shlq    $32, %r10\n"
    "shrq    $32, %rcx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rcx\n"
    "addq    %rsi, %rcx\n"
    "movq    .Lp256_from_montgomery_baseline_421bce359d1f_constants+8(%rip), %rsi\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_from_montgomery_baseline_421bce359d1f_constants(%rip)\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rsi\n"
    "shlq    $32, %rsi\n"
    "shrq    $32, %r10\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    .Lp256_from_montgomery_baseline_421bce359d1f_constants(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rcx\n"
    "movq    %rcx, %r11\n"
    "shlq    $32, %r11\n"
    "shrq    $32, %rcx\n"
    "addq    %r9, %r10\n"
    "movq    .Lp256_from_montgomery_baseline_421bce359d1f_constants+8(%rip), %r9\n"
    "setc    %r9b\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rsi\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, (%rdi)\n"
    "addq    %r8, %rcx\n"
    "movq    .Lp256_from_montgomery_baseline_421bce359d1f_constants+8(%rip), %r8\n"
    "setc    %r8b\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rax\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_montgomery_baseline_421bce359d1f, .-p256_from_montgomery_baseline_421bce359d1f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_montgomery_baseline_421bce359d1f,\"aG\",@progbits,p256_from_montgomery_baseline_421bce359d1f,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_montgomery_baseline_421bce359d1f_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_montgomery_baseline_29e169bb2c88\n"
    ".pushsection .text.p256_from_montgomery_baseline_29e169bb2c88,\"axG\",@progbits,p256_from_montgomery_baseline_29e169bb2c88,comdat\n"
    ".weak p256_from_montgomery_baseline_29e169bb2c88\n"
    ".hidden p256_from_montgomery_baseline_29e169bb2c88\n"
    ".type p256_from_montgomery_baseline_29e169bb2c88, @function\n"
    ".p2align 6\n"
    "p256_from_montgomery_baseline_29e169bb2c88:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "movq    8(%rsi), %r9\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    $0xffffffff00000001, %r9\n"
    "mulq    %r9\n"
    "movq    16(%rsi), %r10\n"
    "addq    %r10, %r8\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    24(%rsi), %r11\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r11\n"
    "shrq    $32, %r11\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r9\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %r10, %r11\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r8\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "shrq    $32, %r8\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %r8\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "movq    .Lp256_from_montgomery_baseline_29e169bb2c88_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r11\n"
    "movq    %r11, %r9\n"
    "shlq    $32, %r9\n"
    "shrq    $32, %r11\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r9, (%rdi)\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_montgomery_baseline_29e169bb2c88, .-p256_from_montgomery_baseline_29e169bb2c88\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_montgomery_baseline_29e169bb2c88,\"aG\",@progbits,p256_from_montgomery_baseline_29e169bb2c88,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_montgomery_baseline_29e169bb2c88_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_adx_853002555cca\n"
    ".pushsection .text.p256_from_bytes_adx_853002555cca,\"axG\",@progbits,p256_from_bytes_adx_853002555cca,comdat\n"
    ".weak p256_from_bytes_adx_853002555cca\n"
    ".hidden p256_from_bytes_adx_853002555cca\n"
    ".type p256_from_bytes_adx_853002555cca, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_adx_853002555cca:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "movq    (%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants(%rip), %rax, %rcx\n"
    "movq    .Lp256_from_bytes_adx_853002555cca_constants+8(%rip), %r8\n"
    "mulxq   %r8, %r9, %r10\n"
    "addq    %r9, %rcx\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants+16(%rip), %r9, %r11\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants+24(%rip), %rbx, %rdx\n"
    "adcq    %rbx, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcxq   .Lp256_from_bytes_adx_853002555cca_constants+32(%rip), %r11\n"
    "movl    $32, %ebx\n"
    "shlxq   %rbx, %rax, %rdx\n"
    "shrxq   %rbx, %rax, %rbp\n"
    "movq    %rax, %r12\n"
    "subq    %rdx, %r12\n"
    "sbbq    %rbp, %rax\n"
    "addq    %rdx, %rcx\n"
    "adcq    %r10, %rbp\n"
    "adcxq   %r9, %r12\n"
    "movq    8(%rsi), %r9\n"
    "leaq    (%r9), %rdx\n"
    "mulxq   %r8, %r9, %r10\n"
    "adcq    %rax, %r11\n"
    "movq    .Lp256_from_bytes_adx_853002555cca_constants+32(%rip), %rax\n"
    "setc    %al\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants(%rip), %r13, %r14\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %rbp, %r14\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants+16(%rip), %rbp, %r9\n"
    "movq    .Lp256_from_bytes_adx_853002555cca_constants+24(%rip), %r13\n"
    "mulxq   %r13, %r15, %rdx\n"
    "adcxq   %r15, %r12\n"
    "adcxq   %rbp, %r11\n"
    "shlxq   %rbx, %rcx, %rbp\n"
    "shrxq   %rbx, %rcx, %r15\n"
    "adcxq   .Lp256_from_bytes_adx_853002555cca_constants+32(%rip), %rax\n"
    "adoxq   %r12, %r10\n"
    "adoxq   %rdx, %r11\n"
    "adoxq   %rax, %r9\n"
    "movq    %rcx, %rax\n"
    "subq    %rbp, %rax\n"
    "sbbq    %r15, %rcx\n"
    "addq    %r14, %rbp\n"
    "adcxq   %r10, %r15\n"
    "adcxq   %rax, %r11\n"
    "adcq    %r9, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "leaq    (%rax), %rdx\n"
    "movl    $0, %eax\n"
    "adcxq   %rax, %rax\n"
    "mulxq   %r8, %r9, %r10\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants(%rip), %r12, %r14\n"
    "clc\n"
    "adcxq   %rbp, %r12\n"
    "mulxq   %r13, %rbp, %r8\n"
    "adcxq   %r9, %r15\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants+16(%rip), %r9, %rdx\n"
    "adcxq   %r11, %rbp\n"
    "adcq    %rcx, %r9\n"
    "adcq    $0, %rax\n"
    "addq    %r14, %r15\n"
    "adcq    %r10, %rbp\n"
    "adcq    %r9, %r8\n"
    "adcxq   %rdx, %rax\n"
    "shlxq   %rbx, %r12, %rcx\n"
    "shrxq   %rbx, %r12, %r9\n"
    "movq    %r12, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %r9, %r12\n"
    "addq    %rcx, %r15\n"
    "movq    24(%rsi), %rcx\n"
    "leaq    (%rcx), %rdx\n"
    "adcxq   %r9, %rbp\n"
    "adcq    %r8, %r10\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants+8(%rip), %rcx, %rsi\n"
    "mulxq   .Lp256_from_bytes_adx_853002555cca_constants(%rip), %r8, %r9\n"
    "adcq    %rax, %r12\n"
    "mulxq   %r13, %r13, %rax\n"
    "movq    .Lp256_from_bytes_adx_853002555cca_constants+32(%rip), %r11\n"
    "setc    %r11b\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r15, %r8\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r10, %r13\n"
    "movq    $0x4fffffffd, %rcx\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adoxq   %r9, %rbp\n"
    "adoxq   %r13, %rsi\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r14, %r11\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   %r11, %rdx\n"
    "shlxq   %rbx, %r8, %rax\n"
    "shrxq   %rbx, %r8, %r9\n"
    "movq    %r8, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %r9, %r8\n"
    "addq    %rbp, %rax\n"
    "adcq    %r9, %rsi\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r8, %rdx\n"
    "movq    %r14, %rbx\n"
    "setc    %bl\n"
    "movq    %rax, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %rsi, %r8\n"
    "sbbq    .Lp256_from_bytes_adx_853002555cca_constants+40(%rip), %r8\n"
    "movq    %rcx, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %rdx, %r10\n"
    "sbbq    .Lp256_from_bytes_adx_853002555cca_constants+48(%rip), %r10\n"
    "sbbq    $0, %rbx\n"
    "cmovncq %r8, %rsi\n"
    "cmovcq  %rcx, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovncq %r10, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rax, %rbp\n"
    "movq    %rbp, (%rdi)\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_from_bytes_adx_853002555cca, .-p256_from_bytes_adx_853002555cca\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_adx_853002555cca,\"aG\",@progbits,p256_from_bytes_adx_853002555cca,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_adx_853002555cca_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_adx_1f81f8749685\n"
    ".pushsection .text.p256_from_bytes_adx_1f81f8749685,\"axG\",@progbits,p256_from_bytes_adx_1f81f8749685,comdat\n"
    ".weak p256_from_bytes_adx_1f81f8749685\n"
    ".hidden p256_from_bytes_adx_1f81f8749685\n"
    ".type p256_from_bytes_adx_1f81f8749685, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_adx_1f81f8749685:\n"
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
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %rdx\n"
    "adcxq   %rax, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants(%rip), %rcx, %r8\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+8(%rip), %r9, %r10\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+16(%rip), %r11, %rbx\n"
    "addq    %rbx, %rcx\n"
    "adcxq   %r8, %r9\n"
    "movl    $32, %ebx\n"
    "shlxq   %rbx, %r11, %r8\n"
    "shrxq   %rbx, %r11, %rbp\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+24(%rip), %r12, %rdx\n"
    "adcxq   %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %r12\n"
    "subq    %r8, %r12\n"
    "sbbq    %rbp, %r11\n"
    "addq    %rcx, %r8\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r10, %r12\n"
    "adcxq   %rdx, %r11\n"
    "setc    %al\n"
    "clc\n"
    "movq    8(%rsi), %rdx\n"
    "adcxq   .Lp256_from_bytes_adx_1f81f8749685_constants+32(%rip), %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+16(%rip), %rcx, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants(%rip), %rcx, %r13\n"
    "adcxq   %rcx, %rbp\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+8(%rip), %rcx, %rdi\n"
    "adcxq   %rcx, %r12\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+24(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r11\n"
    "adcxq   %r10, %rax\n"
    "clc\n"
    "adcxq   %r9, %rbp\n"
    "adcxq   %r12, %r13\n"
    "movq    16(%rsi), %rcx\n"
    "adoxq   %r10, %rcx\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %rdx, %rax\n"
    "shlxq   %rbx, %r8, %rdi\n"
    "shrxq   %rbx, %r8, %r9\n"
    "movq    %r8, %r12\n"
    "subq    %rdi, %r12\n"
    "sbbq    %r9, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %r12, %r11\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+16(%rip), %rcx, %rbp\n"
    "adcxq   %rax, %r8\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants(%rip), %rax, %r9\n"
    "adoxq   %rdi, %rcx\n"
    "adoxq   %rax, %r13\n"
    "movq    .Lp256_from_bytes_adx_1f81f8749685_constants+8(%rip), %rax\n"
    "mulxq   %rax, %rdi, %r12\n"
    "adoxq   %r11, %rdi\n"
    "setc    %r10b\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+24(%rip), %r11, %rdx\n"
    "adoxq   %r11, %r8\n"
    "adoxq   .Lp256_from_bytes_adx_1f81f8749685_constants+32(%rip), %r10\n"
    "addq    %rbp, %r13\n"
    "adcq    %rdi, %r9\n"
    "adcq    %r8, %r12\n"
    "shlxq   %rbx, %rcx, %rbp\n"
    "shrxq   %rbx, %rcx, %rdi\n"
    "adcxq   %rdx, %r10\n"
    "movq    %rcx, %r8\n"
    "subq    %rbp, %r8\n"
    "sbbq    %rdi, %rcx\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r13, %rbp\n"
    "movq    24(%rsi), %r13\n"
    "leaq    (%r13), %rdx\n"
    "movq    .Lp256_from_bytes_adx_1f81f8749685_constants+16(%rip), %rsi\n"
    "mulxq   %rsi, %rsi, %r13\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants(%rip), %rbx, %r11\n"
    "adoxq   %rsi, %rbp\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r12, %r8\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   %rax, %rax, %rsi\n"
    "movq    .Lp256_from_bytes_adx_1f81f8749685_constants+32(%rip), %rdi\n"
    "setc    %dil\n"
    "clc\n"
    "adcxq   %rbx, %r13\n"
    "mulxq   .Lp256_from_bytes_adx_1f81f8749685_constants+24(%rip), %rbx, %rdx\n"
    "adoxq   %rax, %r8\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   .Lp256_from_bytes_adx_1f81f8749685_constants+32(%rip), %rdi\n"
    "adcxq   %rdx, %rdi\n"
    "movq    .Lp256_from_bytes_adx_1f81f8749685_constants+40(%rip), %rax\n"
    "shlxq   %rax, %rbp, %rdx\n"
    "shrxq   %rax, %rbp, %rbx\n"
    "movq    %rbp, %rax\n"
    "subq    %rdx, %rax\n"
    "sbbq    %rbx, %rbp\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r13, %rdx\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rdx, %rdi\n"
    "subq    $-1, %rdi\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lp256_from_bytes_adx_1f81f8749685_constants+48(%rip), %r8\n"
    "movq    %rcx, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %rbp, %r10\n"
    "sbbq    .Lp256_from_bytes_adx_1f81f8749685_constants+56(%rip), %r10\n"
    "sbbq    $0, %rax\n"
    "cmovncq %r9, %rcx\n"
    "cmovncq %rdi, %rdx\n"
    "cmovcq  %rbx, %r8\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 8(%rax)\n"
    "cmovcq  %rbp, %r10\n"
    "movq    %rcx, 16(%rax)\n"
    "movq    %r10, 24(%rax)\n"
    "movq    %rdx, (%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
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
    ".size p256_from_bytes_adx_1f81f8749685, .-p256_from_bytes_adx_1f81f8749685\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_adx_1f81f8749685,\"aG\",@progbits,p256_from_bytes_adx_1f81f8749685,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_adx_1f81f8749685_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_baseline_0c473033a3dc\n"
    ".pushsection .text.p256_from_bytes_baseline_0c473033a3dc,\"axG\",@progbits,p256_from_bytes_baseline_0c473033a3dc,comdat\n"
    ".weak p256_from_bytes_baseline_0c473033a3dc\n"
    ".hidden p256_from_bytes_baseline_0c473033a3dc\n"
    ".type p256_from_bytes_baseline_0c473033a3dc, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_baseline_0c473033a3dc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movl    $3, %eax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rcx, %r9\n"
    "adcq    %rax, %r10\n"
    "adcq    %rbx, %r11\n"
    "adcq    %rdx, %r8\n"
    "movq    8(%rsi), %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rax, %rbx\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+24(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+16(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r9, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r9, %rax\n"
    "subq    %rbx, %rax\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "sbbq    %rbp, %r9\n"
    "addq    %rbx, %r10\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rax, %r8\n"
    "adcq    %rcx, %r9\n"
    "movq    16(%rsi), %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rax, %rbx\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r10, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %r10, %rax\n"
    "subq    %rbx, %rax\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "sbbq    %r9, %r10\n"
    "addq    %rbx, %r11\n"
    "adcq    %rbp, %r9\n"
    "adcq    %rax, %r8\n"
    "movq    24(%rsi), %rbx\n"
    "leaq    (%rbx), %rax\n"
    "adcq    %r10, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    %rax, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rsi\n"
    "movq    $0xfffffffbffffffff, %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants(%rip)\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+16(%rip)\n"
    "movq    %r11, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r11, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r11, %rcx\n"
    "subq    %rbp, %rcx\n"
    "sbbq    %r8, %r11\n"
    "addq    %rbp, %r9\n"
    "adcq    %r8, %r10\n"
    "adcq    %rcx, %rax\n"
    "adcq    %rbx, %r11\n"
    "movq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+32(%rip), %rcx\n"
    "setc    %cl\n"
    "movq    %r9, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+40(%rip), %rbx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r11, %rsi\n"
    "sbbq    .Lp256_from_bytes_baseline_0c473033a3dc_constants+48(%rip), %rsi\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %rsi, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "cmovcq  %r10, %rbx\n"
    "cmovcq  %rax, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovcq  %r9, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_baseline_0c473033a3dc, .-p256_from_bytes_baseline_0c473033a3dc\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_baseline_0c473033a3dc,\"aG\",@progbits,p256_from_bytes_baseline_0c473033a3dc,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_baseline_0c473033a3dc_constants:\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_baseline_7d1ad496b680\n"
    ".pushsection .text.p256_from_bytes_baseline_7d1ad496b680,\"axG\",@progbits,p256_from_bytes_baseline_7d1ad496b680,comdat\n"
    ".weak p256_from_bytes_baseline_7d1ad496b680\n"
    ".hidden p256_from_bytes_baseline_7d1ad496b680\n"
    ".type p256_from_bytes_baseline_7d1ad496b680, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_baseline_7d1ad496b680:\n"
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
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+8(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+24(%rip)\n"
    "movq    %r10, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r10, %rbx\n"
    "shrq    $32, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rbx, %r10\n"
    "addq    %r11, %rcx\n"
    "adcq    %r8, %rbx\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+24(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "movq    16(%rsi), %r10\n"
    "leaq    (%r10), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rcx, %r11\n"
    "shrq    $32, %r11\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %rcx, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %rcx\n"
    "addq    %rbx, %r10\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rdx, %r9\n"
    "adcq    %r8, %rcx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %r8\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r10, %r8\n"
    "shrq    $32, %r8\n"
    "addq    %rdx, %rbx\n"
    "movq    %r10, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %r8, %r10\n"
    "addq    %rcx, %rbp\n"
    "adcq    %r11, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %r10, %rbx\n"
    "movq    24(%rsi), %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rax, %rsi\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    $0xfffffffbffffffff, %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants(%rip)\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbp, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %rbp, %r8\n"
    "subq    %rax, %r8\n"
    "sbbq    %rsi, %rbp\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "addq    %r10, %rax\n"
    "adcq    %r11, %rsi\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rdx, %rbp\n"
    "movq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+32(%rip), %rcx\n"
    "setc    %cl\n"
    "movq    %rax, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rsi, %rbx\n"
    "sbbq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+40(%rip), %rbx\n"
    "movq    %r8, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %rbp, %r10\n"
    "sbbq    .Lp256_from_bytes_baseline_7d1ad496b680_constants+48(%rip), %r10\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %r9, %r8\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rsi, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "cmovncq %r10, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_baseline_7d1ad496b680, .-p256_from_bytes_baseline_7d1ad496b680\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_baseline_7d1ad496b680,\"aG\",@progbits,p256_from_bytes_baseline_7d1ad496b680,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_baseline_7d1ad496b680_constants:\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_adx_00e88de417e2\n"
    ".pushsection .text.p256_to_bytes_adx_00e88de417e2,\"axG\",@progbits,p256_to_bytes_adx_00e88de417e2,comdat\n"
    ".weak p256_to_bytes_adx_00e88de417e2\n"
    ".hidden p256_to_bytes_adx_00e88de417e2\n"
    ".type p256_to_bytes_adx_00e88de417e2, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_adx_00e88de417e2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lp256_to_bytes_adx_00e88de417e2_constants(%rip), %rax\n"
    "movq    (%rsi), %rdx\n"
    "shlxq   %rax, %rdx, %rcx\n"
    "shrxq   %rax, %rdx, %r8\n"
    "xorl    %r9d, %r9d\n"
    "movq    8(%rsi), %r10\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %rax, %rcx, %r10\n"
    "shrxq   %rax, %rcx, %r11\n"
    "movq    16(%rsi), %rax\n"
    "adcxq   %rax, %r8\n"
    "adoxq   %r8, %r10\n"
    "mulxq   .Lp256_to_bytes_adx_00e88de417e2_constants+8(%rip), %rax, %r8\n"
    "movq    24(%rsi), %r9\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %r11, %rax\n"
    "movq    .Lp256_to_bytes_adx_00e88de417e2_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcxq   .Lp256_to_bytes_adx_00e88de417e2_constants+16(%rip), %r8\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   .Lp256_to_bytes_adx_00e88de417e2_constants+16(%rip), %rsi\n"
    "movq    .Lp256_to_bytes_adx_00e88de417e2_constants(%rip), %rcx\n"
    "shlxq   %rcx, %r10, %r9\n"
    "shrxq   %rcx, %r10, %r11\n"
    "addq    %r9, %rax\n"
    "adcq    %r8, %r11\n"
    "mulxq   %r10, %r10, %r8\n"
    "adcxq   %rsi, %r10\n"
    "shlxq   %rcx, %rax, %rsi\n"
    "shrxq   %rcx, %rax, %r9\n"
    "adcq    $0, %r8\n"
    "addq    %rsi, %r11\n"
    "adcq    %r9, %r10\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adcxq   %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "movq    %r11, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_adx_00e88de417e2, .-p256_to_bytes_adx_00e88de417e2\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_adx_00e88de417e2,\"aG\",@progbits,p256_to_bytes_adx_00e88de417e2,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_adx_00e88de417e2_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_baseline_7e0340f04af7\n"
    ".pushsection .text.p256_to_bytes_baseline_7e0340f04af7,\"axG\",@progbits,p256_to_bytes_baseline_7e0340f04af7,comdat\n"
    ".weak p256_to_bytes_baseline_7e0340f04af7\n"
    ".hidden p256_to_bytes_baseline_7e0340f04af7\n"
    ".type p256_to_bytes_baseline_7e0340f04af7, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_baseline_7e0340f04af7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_bytes_baseline_7e0340f04af7_constants(%rip)\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movq    .Lp256_to_bytes_baseline_7e0340f04af7_constants+8(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "addq    24(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r9\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_baseline_7e0340f04af7_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_to_bytes_baseline_7e0340f04af7_constants(%rip)\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rsi\n"
    "shlq    $32, %rsi\n"
    "shrq    $32, %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %rsi, %r9\n"
    "shrq    $32, %r9\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rcx, %r9\n"
    "movq    .Lp256_to_bytes_baseline_7e0340f04af7_constants+8(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_baseline_7e0340f04af7_constants(%rip)\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_baseline_7e0340f04af7, .-p256_to_bytes_baseline_7e0340f04af7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_baseline_7e0340f04af7,\"aG\",@progbits,p256_to_bytes_baseline_7e0340f04af7,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_baseline_7e0340f04af7_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_baseline_0e75fa1a59c3\n"
    ".pushsection .text.p256_to_bytes_baseline_0e75fa1a59c3,\"axG\",@progbits,p256_to_bytes_baseline_0e75fa1a59c3,comdat\n"
    ".weak p256_to_bytes_baseline_0e75fa1a59c3\n"
    ".hidden p256_to_bytes_baseline_0e75fa1a59c3\n"
    ".type p256_to_bytes_baseline_0e75fa1a59c3, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_baseline_0e75fa1a59c3:\n"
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
    "mulq    .Lp256_to_bytes_baseline_0e75fa1a59c3_constants(%rip)\n"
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
    "mulq    .Lp256_to_bytes_baseline_0e75fa1a59c3_constants(%rip)\n"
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
    "mulq    .Lp256_to_bytes_baseline_0e75fa1a59c3_constants(%rip)\n"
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
    "mulq    .Lp256_to_bytes_baseline_0e75fa1a59c3_constants(%rip)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_baseline_0e75fa1a59c3, .-p256_to_bytes_baseline_0e75fa1a59c3\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_baseline_0e75fa1a59c3,\"aG\",@progbits,p256_to_bytes_baseline_0e75fa1a59c3,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_baseline_0e75fa1a59c3_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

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
    ".ifndef p256_is_canonical_baseline_ba1e4197d804\n"
    ".pushsection .text.p256_is_canonical_baseline_ba1e4197d804,\"axG\",@progbits,p256_is_canonical_baseline_ba1e4197d804,comdat\n"
    ".weak p256_is_canonical_baseline_ba1e4197d804\n"
    ".hidden p256_is_canonical_baseline_ba1e4197d804\n"
    ".type p256_is_canonical_baseline_ba1e4197d804, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_baseline_ba1e4197d804:\n"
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
    "sbbq    .Lp256_is_canonical_baseline_ba1e4197d804_constants(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Lp256_is_canonical_baseline_ba1e4197d804_constants+8(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_baseline_ba1e4197d804, .-p256_is_canonical_baseline_ba1e4197d804\n"
    ".popsection\n"
    ".pushsection .rodata.p256_is_canonical_baseline_ba1e4197d804,\"aG\",@progbits,p256_is_canonical_baseline_ba1e4197d804,comdat\n"
    ".p2align 3\n"
    ".Lp256_is_canonical_baseline_ba1e4197d804_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_be_adx_16fbf1376667\n"
    ".pushsection .text.p256_from_bytes_be_adx_16fbf1376667,\"axG\",@progbits,p256_from_bytes_be_adx_16fbf1376667,comdat\n"
    ".weak p256_from_bytes_be_adx_16fbf1376667\n"
    ".hidden p256_from_bytes_be_adx_16fbf1376667\n"
    ".type p256_from_bytes_be_adx_16fbf1376667, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_be_adx_16fbf1376667:\n"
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
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants(%rip), %rax, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "bswapq  %r8\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+8(%rip), %r9\n"
    "shlxq   %r9, %rax, %r10\n"
    "shrxq   %r9, %rax, %r11\n"
    "movq    8(%rsi), %rbx\n"
    "bswapq  %rbx\n"
    "movq    %rax, %rbp\n"
    "subq    %r10, %rbp\n"
    "sbbq    %r11, %rax\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+16(%rip), %r12, %r13\n"
    "adcxq   %rcx, %r12\n"
    "adoxq   %r12, %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+24(%rip), %rcx, %r12\n"
    "adcxq   %rcx, %r13\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+32(%rip), %rcx, %r14\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   %r13, %r11\n"
    "adoxq   %rcx, %rbp\n"
    "leaq    (%r8), %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants(%rip), %rcx, %r8\n"
    "adcxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %r14\n"
    "clc\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %r14, %rax\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+16(%rip), %r10, %r12\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+24(%rip), %r13, %r14\n"
    "adcxq   %r11, %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+32(%rip), %r11, %rdx\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %rax, %r11\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %rax\n"
    "seto    %al\n"
    "adcxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %rax\n"
    "addq    %r10, %r8\n"
    "shlxq   %r9, %rcx, %rbp\n"
    "shrxq   %r9, %rcx, %r10\n"
    "adcq    %r12, %r13\n"
    "adcq    %r11, %r14\n"
    "adcxq   %rdx, %rax\n"
    "movq    %rcx, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    %r10, %rcx\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r8, %rbp\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %r11, %r14\n"
    "adoxq   %rax, %rcx\n"
    "leaq    (%rbx), %rdx\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+16(%rip), %rax\n"
    "mulxq   %rax, %rbx, %r8\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants(%rip), %r10, %r11\n"
    "adcxq   %rbp, %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+24(%rip), %rbp, %rax\n"
    "adcxq   %rbx, %r13\n"
    "movq    (%rsi), %rbx\n"
    "bswapq  %rbx\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+32(%rip), %rsi, %rdx\n"
    "seto    %r12b\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   %rsi, %rcx\n"
    "adcxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %r12\n"
    "clc\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %rdx, %r12\n"
    "leaq    (%rbx), %rdx\n"
    "shlxq   %r9, %r10, %rcx\n"
    "shrxq   %r9, %r10, %rbx\n"
    "movq    %r10, %rbp\n"
    "subq    %rcx, %rbp\n"
    "sbbq    %rbx, %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants(%rip), %rsi, %r13\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+32(%rip), %r14, %r9\n"
    "adcxq   %r11, %rcx\n"
    "adoxq   %rsi, %rcx\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %rax, %rbp\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+24(%rip), %rax, %rbx\n"
    "mulxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+16(%rip), %rsi, %rdx\n"
    "adoxq   %r8, %rsi\n"
    "adcxq   %r12, %r10\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %r8\n"
    "setc    %r8b\n"
    "adoxq   %rbp, %rax\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+8(%rip), %rbp\n"
    "shlxq   %rbp, %rcx, %r11\n"
    "shrxq   %rbp, %rcx, %r12\n"
    "adoxq   %r10, %r14\n"
    "adoxq   .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %r8\n"
    "addq    %rsi, %r13\n"
    "adcq    %rax, %rdx\n"
    "adcq    %rbx, %r14\n"
    "adcq    %r8, %r9\n"
    "movq    %rcx, %rax\n"
    "subq    %r11, %rax\n"
    "sbbq    %r12, %rcx\n"
    "addq    %r13, %r11\n"
    "adcq    %r12, %rdx\n"
    "adcxq   %rax, %r14\n"
    "adcxq   %rcx, %r9\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+40(%rip), %rax\n"
    "setc    %al\n"
    "movq    %r11, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+48(%rip), %rbx\n"
    "movq    %rdx, %rbp\n"
    "sbbq    %rbx, %rbp\n"
    "movq    %r14, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    .Lp256_from_bytes_be_adx_16fbf1376667_constants+56(%rip), %rsi\n"
    "movq    %r9, %r8\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rbp, %rdx\n"
    "cmovcq  %r11, %rcx\n"
    "cmovncq %r8, %r9\n"
    "cmovncq %rbx, %r14\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "movq    %r14, 16(%rdi)\n"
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
    ".size p256_from_bytes_be_adx_16fbf1376667, .-p256_from_bytes_be_adx_16fbf1376667\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_be_adx_16fbf1376667,\"aG\",@progbits,p256_from_bytes_be_adx_16fbf1376667,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_be_adx_16fbf1376667_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_be_adx_39425788a5bc\n"
    ".pushsection .text.p256_from_bytes_be_adx_39425788a5bc,\"axG\",@progbits,p256_from_bytes_be_adx_39425788a5bc,comdat\n"
    ".weak p256_from_bytes_be_adx_39425788a5bc\n"
    ".hidden p256_from_bytes_be_adx_39425788a5bc\n"
    ".type p256_from_bytes_be_adx_39425788a5bc, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_be_adx_39425788a5bc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    8(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r8, %rax\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants(%rip), %rax, %r9\n"
    "movq    (%rsi), %r10\n"
    "bswapq  %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+8(%rip), %r11, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+16(%rip), %rbp, %rdi\n"
    "clc\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r8, %r10\n"
    "adcq    %rdi, %r11\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+24(%rip), %rbp\n"
    "shlxq   %rbp, %rax, %rdi\n"
    "movq    %r10, 8(%rsp)\n"
    "shrxq   %rbp, %rax, %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+32(%rip), %rbp, %rdx\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   %r8, %rdx\n"
    "movq    16(%rsi), %rbx\n"
    "bswapq  %rbx\n"
    "leaq    (%rbx), %rbx\n"
    "movq    %rax, %rsi\n"
    "subq    %rdi, %rsi\n"
    "sbbq    %r10, %rax\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r8, %rcx\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %rdi, %r9\n"
    "adoxq   %r11, %r10\n"
    "adoxq   %rbp, %rsi\n"
    "movq    %rdx, %rbp\n"
    "movq    %rbx, %rdx\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants(%rip), %rbx\n"
    "mulxq   %rbx, %rdi, %r11\n"
    "adoxq   %rax, %rbp\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+16(%rip), %rax, %rbx\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r10, %rax\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+8(%rip), %rdi\n"
    "mulxq   %rdi, %r10, %r8\n"
    "adcxq   %rsi, %r10\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+32(%rip), %rsi\n"
    "mulxq   %rsi, %rdi, %rdx\n"
    "adcxq   %rbp, %rdi\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+40(%rip), %rbp\n"
    "seto    %bpl\n"
    "adcxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+40(%rip), %rbp\n"
    "clc\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %rdx, %rbp\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+24(%rip), %rdi\n"
    "shlxq   %rdi, %r9, %r10\n"
    "shrxq   %rdi, %r9, %r11\n"
    "movq    %r9, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %r9\n"
    "clc\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %rbp, %r9\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+16(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants(%rip), %rbx, %rbp\n"
    "movl    $0, %edi\n"
    "adcxq   %rdi, %rdi\n"
    "clc\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+8(%rip), %r10, %rsi\n"
    "adcq    %rax, %r11\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+32(%rip), %rax, %rdx\n"
    "adcq    %r10, %r8\n"
    "adcxq   %rax, %r9\n"
    "adcxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+40(%rip), %rdi\n"
    "clc\n"
    "adcxq   %r11, %rbp\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+24(%rip), %rax\n"
    "shlxq   %rax, %rbx, %r10\n"
    "shrxq   %rax, %rbx, %r11\n"
    "adcq    %r8, %rcx\n"
    "adcq    %r9, %rsi\n"
    "adcxq   %rdx, %rdi\n"
    "movq    %rbx, %r8\n"
    "subq    %r10, %r8\n"
    "sbbq    %r11, %rbx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %rdi, %rbx\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants(%rip), %rbp, %rsi\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+16(%rip), %rdi, %r11\n"
    "adoxq   %r10, %rbp\n"
    "adoxq   %rdi, %rcx\n"
    "shlxq   %rax, %rbp, %rdi\n"
    "shrxq   %rax, %rbp, %r10\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+8(%rip), %rax, %r9\n"
    "adoxq   %rax, %r8\n"
    "mulxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+32(%rip), %rax, %rdx\n"
    "adoxq   %rbx, %rax\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+40(%rip), %rbx\n"
    "setc    %bl\n"
    "clc\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   .Lp256_from_bytes_be_adx_39425788a5bc_constants+40(%rip), %rbx\n"
    "adcq    %r11, %r8\n"
    "adcq    %r9, %rax\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rbp, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %r10, %rbp\n"
    "addq    %rcx, %rdi\n"
    "adcq    %r10, %r8\n"
    "adcq    %rdx, %rax\n"
    "adcq    %rbp, %rbx\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %rdi, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rbp\n"
    "sbbq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+48(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    .Lp256_from_bytes_be_adx_39425788a5bc_constants+56(%rip), %r9\n"
    "movq    %rbx, %r10\n"
    "sbbq    %r9, %r10\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %rax, %rsi\n"
    "cmovcq  %rbx, %r10\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 16(%rax)\n"
    "cmovncq %rbp, %r8\n"
    "cmovcq  %rdi, %rdx\n"
    "movq    %r10, 24(%rax)\n"
    "movq    %rdx, (%rax)\n"
    "movq    %r8, 8(%rax)\n"
    "addq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_bytes_be_adx_39425788a5bc, .-p256_from_bytes_be_adx_39425788a5bc\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_be_adx_39425788a5bc,\"aG\",@progbits,p256_from_bytes_be_adx_39425788a5bc,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_be_adx_39425788a5bc_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_be_baseline_31c2145b3085\n"
    ".pushsection .text.p256_from_bytes_be_baseline_31c2145b3085,\"axG\",@progbits,p256_from_bytes_be_baseline_31c2145b3085,comdat\n"
    ".weak p256_from_bytes_be_baseline_31c2145b3085\n"
    ".hidden p256_from_bytes_be_baseline_31c2145b3085\n"
    ".type p256_from_bytes_be_baseline_31c2145b3085, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_be_baseline_31c2145b3085:\n"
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
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r8, %r11\n"
    "shrq    $32, %r11\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+16(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+24(%rip)\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    16(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "movq    %r8, %rbx\n"
    "subq    %r10, %rbx\n"
    "sbbq    %r11, %r8\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    %rbp, %r11\n"
    "adcq    %rbx, %r12\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+16(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r9\n"
    "movq    $0xfffffffbffffffff, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+24(%rip)\n"
    "movq    8(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %r9\n"
    "bswapq  %r9\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "movq    %rbp, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rbp, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %rbp, %rax\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r10, %rbp\n"
    "addq    %rsi, %r11\n"
    "adcq    %r12, %r10\n"
    "adcq    %rax, %r8\n"
    "adcq    %rbx, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %rax, %r11\n"
    "leaq    (%rbx,%r12,1), %rbx\n"
    "addq    %rsi, %rcx\n"
    "adcq    %rax, %r8\n"
    "adcq    %r10, %rbp\n"
    "leaq    (%r9), %rax\n"
    "adcq    %rbx, %r11\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rsi\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+24(%rip)\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "subq    %r9, %rax\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "sbbq    %r10, %rcx\n"
    "addq    %r9, %r8\n"
    "adcq    %rbp, %r10\n"
    "adcq    %rax, %r12\n"
    "adcq    %rcx, %rbx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r8, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %r10, %rdx\n"
    "sbbq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+32(%rip), %rdx\n"
    "movq    %r12, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %rbx, %rsi\n"
    "sbbq    .Lp256_from_bytes_be_baseline_31c2145b3085_constants+40(%rip), %rsi\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %r12, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "cmovncq %rdx, %r10\n"
    "cmovncq %rcx, %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "cmovncq %rsi, %rbx\n"
    "movq    %rbx, 24(%rdi)\n"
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
    ".size p256_from_bytes_be_baseline_31c2145b3085, .-p256_from_bytes_be_baseline_31c2145b3085\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_be_baseline_31c2145b3085,\"aG\",@progbits,p256_from_bytes_be_baseline_31c2145b3085,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_be_baseline_31c2145b3085_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_bytes_be_baseline_63e4483c902c\n"
    ".pushsection .text.p256_from_bytes_be_baseline_63e4483c902c,\"axG\",@progbits,p256_from_bytes_be_baseline_63e4483c902c,comdat\n"
    ".weak p256_from_bytes_be_baseline_63e4483c902c\n"
    ".hidden p256_from_bytes_be_baseline_63e4483c902c\n"
    ".type p256_from_bytes_be_baseline_63e4483c902c, @function\n"
    ".p2align 6\n"
    "p256_from_bytes_be_baseline_63e4483c902c:\n"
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
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+8(%rip)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+16(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+24(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %r10, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %r8, %rcx\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    %rbx, %r10\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %r8\n"
    "bswapq  %r8\n"
    "leaq    (%r8), %r8\n"
    "movq    16(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    %rax, %rbp\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %rdx, %rbx\n"
    "movq    %rcx, %rax\n"
    "subq    %rbp, %rax\n"
    "sbbq    %r10, %rcx\n"
    "addq    %rbp, %r12\n"
    "adcq    %r10, %r9\n"
    "adcq    %rax, %r11\n"
    "adcq    %rcx, %rbx\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants(%rip), %rax\n"
    "mulq    %r8\n"
    "movq    %rax, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rbp\n"
    "bswapq  %rbp\n"
    "addq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r12, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r12, %r11\n"
    "subq    %rsi, %r11\n"
    "sbbq    %r8, %r12\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+8(%rip)\n"
    "addq    %r9, %rsi\n"
    "adcq    %r8, %r10\n"
    "adcq    %rbx, %r11\n"
    "adcq    %r12, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $-2, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+16(%rip)\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %rbp\n"
    "shrq    $32, %rbp\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %rsi, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rbp, %rsi\n"
    "addq    %r8, %rcx\n"
    "adcq    %rbp, %r11\n"
    "adcq    %rdx, %rax\n"
    "adcq    %rsi, %rbx\n"
    "movl    $0, %edx\n"
    "setc    %dl\n"
    "movq    %rcx, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %r11, %rsi\n"
    "sbbq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+32(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %r9\n"
    "sbbq    .Lp256_from_bytes_be_baseline_63e4483c902c_constants+40(%rip), %r9\n"
    "sbbq    $0, %rdx\n"
    "cmovncq %r9, %rbx\n"
    "cmovcq  %r11, %rsi\n"
    "movq    %rbx, 24(%rdi)\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rcx, %rbp\n"
    "movq    %rbp, (%rdi)\n"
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
    ".size p256_from_bytes_be_baseline_63e4483c902c, .-p256_from_bytes_be_baseline_63e4483c902c\n"
    ".popsection\n"
    ".pushsection .rodata.p256_from_bytes_be_baseline_63e4483c902c,\"aG\",@progbits,p256_from_bytes_be_baseline_63e4483c902c,comdat\n"
    ".p2align 3\n"
    ".Lp256_from_bytes_be_baseline_63e4483c902c_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_be_adx_2d4f018de4a0\n"
    ".pushsection .text.p256_to_bytes_be_adx_2d4f018de4a0,\"axG\",@progbits,p256_to_bytes_be_adx_2d4f018de4a0,comdat\n"
    ".weak p256_to_bytes_be_adx_2d4f018de4a0\n"
    ".hidden p256_to_bytes_be_adx_2d4f018de4a0\n"
    ".type p256_to_bytes_be_adx_2d4f018de4a0, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_be_adx_2d4f018de4a0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $32, %eax\n"
    "movq    (%rsi), %rcx\n"
    "shlxq   %rax, %rcx, %r8\n"
    "shrxq   %rax, %rcx, %r9\n"
    "movq    .Lp256_to_bytes_be_adx_2d4f018de4a0_constants(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %r10\n"
    "movq    8(%rsi), %r11\n"
    "addq    %r11, %r8\n"
    "movq    16(%rsi), %r11\n"
    "adcq    %r11, %r9\n"
    "adcq    24(%rsi), %rcx\n"
    "shlxq   %rax, %r8, %rsi\n"
    "shrxq   %rax, %r8, %r11\n"
    "adcq    $0, %r10\n"
    "addq    %r9, %rsi\n"
    "mulxq   %r8, %r8, %r9\n"
    "adcxq   %rcx, %r11\n"
    "adcq    %r8, %r10\n"
    "adcq    $0, %r9\n"
    "shlxq   %rax, %rsi, %rcx\n"
    "shrxq   %rax, %rsi, %r8\n"
    "addq    %r11, %rcx\n"
    "adcxq   %r10, %r8\n"
    "mulxq   %rsi, %rsi, %r10\n"
    "adcxq   %r9, %rsi\n"
    "adcq    $0, %r10\n"
    "shlxq   %rax, %rcx, %r9\n"
    "shrxq   %rax, %rcx, %r11\n"
    "addq    %r8, %r9\n"
    "bswapq  %r9\n"
    "adcq    %rsi, %r11\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "bswapq  %r11\n"
    "movq    %r9, 24(%rdi)\n"
    "adcq    %rcx, %r10\n"
    "bswapq  %r10\n"
    "adcxq   .Lp256_to_bytes_be_adx_2d4f018de4a0_constants+8(%rip), %rdx\n"
    "bswapq  %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "movq    %r11, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_be_adx_2d4f018de4a0, .-p256_to_bytes_be_adx_2d4f018de4a0\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_be_adx_2d4f018de4a0,\"aG\",@progbits,p256_to_bytes_be_adx_2d4f018de4a0,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_be_adx_2d4f018de4a0_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_be_baseline_a3e39890414c\n"
    ".pushsection .text.p256_to_bytes_be_baseline_a3e39890414c,\"axG\",@progbits,p256_to_bytes_be_baseline_a3e39890414c,comdat\n"
    ".weak p256_to_bytes_be_baseline_a3e39890414c\n"
    ".hidden p256_to_bytes_be_baseline_a3e39890414c\n"
    ".type p256_to_bytes_be_baseline_a3e39890414c, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_be_baseline_a3e39890414c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants+8(%rip)\n"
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
    "movq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants+8(%rip)\n"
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
    "movq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants+8(%rip)\n"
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
    "movq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_to_bytes_be_baseline_a3e39890414c_constants+8(%rip)\n"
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
    ".size p256_to_bytes_be_baseline_a3e39890414c, .-p256_to_bytes_be_baseline_a3e39890414c\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_be_baseline_a3e39890414c,\"aG\",@progbits,p256_to_bytes_be_baseline_a3e39890414c,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_be_baseline_a3e39890414c_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_to_bytes_be_baseline_56bfcd78a4f7\n"
    ".pushsection .text.p256_to_bytes_be_baseline_56bfcd78a4f7,\"axG\",@progbits,p256_to_bytes_be_baseline_56bfcd78a4f7,comdat\n"
    ".weak p256_to_bytes_be_baseline_56bfcd78a4f7\n"
    ".hidden p256_to_bytes_be_baseline_56bfcd78a4f7\n"
    ".type p256_to_bytes_be_baseline_56bfcd78a4f7, @function\n"
    ".p2align 6\n"
    "p256_to_bytes_be_baseline_56bfcd78a4f7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $32, %r8\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_to_bytes_be_baseline_56bfcd78a4f7_constants(%rip)\n"
    "addq    24(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    16(%rsi), %r8\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %rsi\n"
    "movq    .Lp256_to_bytes_be_baseline_56bfcd78a4f7_constants+8(%rip), %r8\n"
    "setc    %r8b\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    $0xffffffff00000001, %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r11\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %r8\n"
    "shlq    $32, %r8\n"
    "shrq    $32, %r9\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %r9\n"
    "addq    %r10, %r9\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rax\n"
    "addq    %rax, %rcx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r11\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "bswapq  %rdx\n"
    "bswapq  %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "bswapq  %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "bswapq  %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_to_bytes_be_baseline_56bfcd78a4f7, .-p256_to_bytes_be_baseline_56bfcd78a4f7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_to_bytes_be_baseline_56bfcd78a4f7,\"aG\",@progbits,p256_to_bytes_be_baseline_56bfcd78a4f7,comdat\n"
    ".p2align 3\n"
    ".Lp256_to_bytes_be_baseline_56bfcd78a4f7_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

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

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_wide_adx_2065b7935362\n"
    ".pushsection .text.p256_reduce_wide_adx_2065b7935362,\"axG\",@progbits,p256_reduce_wide_adx_2065b7935362,comdat\n"
    ".weak p256_reduce_wide_adx_2065b7935362\n"
    ".hidden p256_reduce_wide_adx_2065b7935362\n"
    ".type p256_reduce_wide_adx_2065b7935362, @function\n"
    ".p2align 6\n"
    "p256_reduce_wide_adx_2065b7935362:\n"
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
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+8(%rip), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+16(%rip), %r9, %r11\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+24(%rip), %rcx, %rdx\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %r11\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+32(%rip), %rbx, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+40(%rip), %rbx, %r12\n"
    "adcxq   %rbx, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+48(%rip), %rbx, %r13\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+56(%rip), %rbx, %rdx\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r10, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %rdx, %r11\n"
    "movq    .Lp256_reduce_wide_adx_2065b7935362_constants+64(%rip), %rbx\n"
    "shlxq   %rbx, %r8, %rbp\n"
    "shrxq   %rbx, %r8, %r12\n"
    "movq    %r8, %r13\n"
    "subq    %rbp, %r13\n"
    "sbbq    %r12, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %r8, %r11\n"
    "movq    %r10, %rbp\n"
    "adcxq   %rbp, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+8(%rip), %r8, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants(%rip), %r8, %r13\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r12, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+16(%rip), %r8, %r12\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r12, %r11\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+32(%rip), %r8, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+40(%rip), %r8, %r13\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r12, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+48(%rip), %r8, %r12\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+56(%rip), %r8, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r12, %r11\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "shlxq   %rbx, %rax, %r8\n"
    "shrxq   %rbx, %rax, %r12\n"
    "movq    %rax, %r13\n"
    "subq    %r8, %r13\n"
    "sbbq    %r12, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %rax, %rbp\n"
    "movq    %r10, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+8(%rip), %r8, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants(%rip), %r8, %r13\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+16(%rip), %r8, %r12\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r13, %r11\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %r8, %rbp\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r10, %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+32(%rip), %r8, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+40(%rip), %r8, %r13\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+48(%rip), %r8, %r12\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r13, %r11\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+56(%rip), %r8, %rdx\n"
    "adcxq   %r8, %rbp\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r10, %rax\n"
    "adoxq   %rdx, %rax\n"
    "shlxq   %rbx, %r9, %r8\n"
    "shrxq   %rbx, %r9, %r12\n"
    "movq    %r9, %r13\n"
    "subq    %r8, %r13\n"
    "sbbq    %r12, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %r12, %r11\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %r9, %rax\n"
    "movq    %r10, %r8\n"
    "adcxq   %r8, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+8(%rip), %r9, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants(%rip), %r9, %r13\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r12, %r11\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+16(%rip), %r9, %r12\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+24(%rip), %r9, %rdx\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %r12, %rax\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %rdx, %r8\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+32(%rip), %r9, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+40(%rip), %r9, %r13\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r12, %r11\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+48(%rip), %r9, %r12\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   .Lp256_reduce_wide_adx_2065b7935362_constants+56(%rip), %r9, %rdx\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %r12, %rax\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %rdx, %r8\n"
    "shlxq   %rbx, %rcx, %rdx\n"
    "shrxq   %rbx, %rcx, %rsi\n"
    "movq    %rcx, %rbx\n"
    "subq    %rdx, %rbx\n"
    "sbbq    %rsi, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdx, %r11\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %rcx, %r8\n"
    "movq    %r10, %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "movq    %r11, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rbp, %rbx\n"
    "sbbq    .Lp256_reduce_wide_adx_2065b7935362_constants+72(%rip), %rbx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    .Lp256_reduce_wide_adx_2065b7935362_constants+80(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r11, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rbp, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %r8, %r9\n"
    "movq    %r9, 24(%rdi)\n"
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
    ".size p256_reduce_wide_adx_2065b7935362, .-p256_reduce_wide_adx_2065b7935362\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_wide_adx_2065b7935362,\"aG\",@progbits,p256_reduce_wide_adx_2065b7935362,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_wide_adx_2065b7935362_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffd0000000a\n"
    ".quad 0xffffffedfffffff7\n"
    ".quad 0x00000005fffffffc\n"
    ".quad 0x0000001800000001\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_wide_adx_b1995e9fcec1\n"
    ".pushsection .text.p256_reduce_wide_adx_b1995e9fcec1,\"axG\",@progbits,p256_reduce_wide_adx_b1995e9fcec1,comdat\n"
    ".weak p256_reduce_wide_adx_b1995e9fcec1\n"
    ".hidden p256_reduce_wide_adx_b1995e9fcec1\n"
    ".type p256_reduce_wide_adx_b1995e9fcec1, @function\n"
    ".p2align 6\n"
    "p256_reduce_wide_adx_b1995e9fcec1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+8(%rip), %r8, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+16(%rip), %r10, %r11\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+24(%rip), %rbx, %rbp\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r11, %rbx\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+32(%rip), %rax, %r10\n"
    "adcxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %rbp\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %rax, %r8\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+48(%rip), %rax, %rdi\n"
    "adoxq   %r9, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+56(%rip), %r9, %r11\n"
    "adcxq   %rax, %r10\n"
    "adoxq   %rcx, %r9\n"
    "adcxq   %rdi, %r9\n"
    "movq    $0x1800000001, %rax\n"
    "mulxq   %rax, %rcx, %rdx\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %rbp\n"
    "movl    $32, %ecx\n"
    "shlxq   %rcx, %r8, %rbx\n"
    "shrxq   %rcx, %r8, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r8, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rdi, %r8\n"
    "clc\n"
    "adcxq   %rbx, %r10\n"
    "adcq    %rdi, %r9\n"
    "adcxq   %rdx, %r11\n"
    "adcxq   %r8, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants(%rip), %rbx, %rdi\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %r8\n"
    "adcxq   %r8, %r8\n"
    "xorl    %eax, %eax\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+8(%rip), %rcx, %rax\n"
    "adoxq   %rcx, %r10\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r9, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+16(%rip), %rcx, %rbx\n"
    "adoxq   %rcx, %r11\n"
    "adcxq   %r11, %rdi\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+24(%rip), %rcx, %r9\n"
    "adoxq   %rcx, %rbp\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %r8\n"
    "movq    40(%rsi), %rdx\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+48(%rip), %rcx\n"
    "mulxq   %rcx, %rbp, %r11\n"
    "adcq    %r8, %r9\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+32(%rip), %r8, %rcx\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+56(%rip), %rbp, %r10\n"
    "adoxq   %rax, %rcx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+64(%rip), %rax, %rdx\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r10, %rax\n"
    "adcxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %r9\n"
    "adoxq   %rdx, %r9\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+72(%rip), %rbx\n"
    "shlxq   %rbx, %r8, %rbp\n"
    "shrxq   %rbx, %r8, %rdi\n"
    "movq    %r8, %r10\n"
    "subq    %rbp, %r10\n"
    "sbbq    %rdi, %r8\n"
    "addq    %rcx, %rbp\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants(%rip), %rcx, %rbx\n"
    "adcq    %r11, %rdi\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+8(%rip), %r11, %rsi\n"
    "adcq    %r10, %rax\n"
    "adcq    %r8, %r9\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rbp, %r11\n"
    "adoxq   %rcx, %rdi\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+16(%rip), %rcx, %rbp\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %rcx, %rax\n"
    "adcxq   %rbx, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+24(%rip), %rcx, %rbx\n"
    "adoxq   %r9, %rcx\n"
    "adoxq   %r10, %r8\n"
    "adcq    %rcx, %rbp\n"
    "movq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+32(%rip), %rsi, %r9\n"
    "adcq    %r8, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+48(%rip), %r8, %r10\n"
    "adoxq   %r11, %rsi\n"
    "adoxq   %r8, %rdi\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+56(%rip), %r8, %r11\n"
    "adoxq   %rax, %r8\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+64(%rip), %rax, %rdx\n"
    "adoxq   %rax, %rbp\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %rbx\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+80(%rip), %rax, %rdi\n"
    "movq    %rsi, %r10\n"
    "subq    %rax, %r10\n"
    "sbbq    %rdi, %rsi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %rsi, %rbx\n"
    "movq    24(%rcx), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants(%rip), %rax, %rsi\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+8(%rip), %rdi, %r10\n"
    "adoxq   %rdi, %r9\n"
    "adcxq   %r11, %r11\n"
    "adoxq   %r8, %rax\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+16(%rip), %rdi, %r8\n"
    "adoxq   %rdi, %rbp\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+24(%rip), %rdi, %rdx\n"
    "adoxq   %rdi, %rbx\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %rdi\n"
    "adoxq   %rdi, %r11\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rsi, %rbp\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rdx, %r11\n"
    "movq    56(%rcx), %rdx\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+32(%rip), %rax, %rbx\n"
    "xorl    %edi, %edi\n"
    "adoxq   %rax, %r9\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+48(%rip), %rax, %rsi\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+56(%rip), %rcx\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adoxq   %rax, %r10\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   %rbp, %rcx\n"
    "adcxq   %rcx, %rsi\n"
    "mulxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+64(%rip), %rax, %rdx\n"
    "adoxq   %r8, %rax\n"
    "adcxq   %rdi, %rax\n"
    "adoxq   .Lp256_reduce_wide_adx_b1995e9fcec1_constants+40(%rip), %r11\n"
    "adcq    %r11, %rdx\n"
    "movq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+72(%rip), %rcx\n"
    "shlxq   %rcx, %r9, %rbp\n"
    "shrxq   %rcx, %r9, %rdi\n"
    "movq    %r9, %rcx\n"
    "subq    %rbp, %rcx\n"
    "sbbq    %rdi, %r9\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %r9, %rdx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rbx, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %rdi, %rsi\n"
    "sbbq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+88(%rip), %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %rdx, %r10\n"
    "sbbq    .Lp256_reduce_wide_adx_b1995e9fcec1_constants+96(%rip), %r10\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rsi, %rdi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdi, 8(%rax)\n"
    "cmovcq  %rcx, %r9\n"
    "movq    %r9, 16(%rax)\n"
    "cmovncq %rbp, %rbx\n"
    "cmovcq  %rdx, %r10\n"
    "movq    %r10, 24(%rax)\n"
    "movq    %rbx, (%rax)\n"
    "addq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_wide_adx_b1995e9fcec1, .-p256_reduce_wide_adx_b1995e9fcec1\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_wide_adx_b1995e9fcec1,\"aG\",@progbits,p256_reduce_wide_adx_b1995e9fcec1,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_wide_adx_b1995e9fcec1_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffd0000000a\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffedfffffff7\n"
    ".quad 0x00000005fffffffc\n"
    ".quad 0x0000001800000001\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_wide_baseline_7092b05456c4\n"
    ".pushsection .text.p256_reduce_wide_baseline_7092b05456c4,\"axG\",@progbits,p256_reduce_wide_baseline_7092b05456c4,comdat\n"
    ".weak p256_reduce_wide_baseline_7092b05456c4\n"
    ".hidden p256_reduce_wide_baseline_7092b05456c4\n"
    ".type p256_reduce_wide_baseline_7092b05456c4, @function\n"
    ".p2align 6\n"
    "p256_reduce_wide_baseline_7092b05456c4:\n"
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
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+8(%rip)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+40(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+48(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+56(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r9, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r9, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rbp, %r9\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "addq    %rax, %rcx\n"
    "adcq    %r8, %rbp\n"
    "adcq    %r12, %r10\n"
    "adcq    %r9, %r11\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+40(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+56(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rbx,%r8,1), %rbx\n"
    "movq    %rcx, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %rcx, %r12\n"
    "shrq    $32, %r12\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "addq    %r9, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants(%rip)\n"
    "movq    %rcx, %r9\n"
    "subq    %r8, %r9\n"
    "sbbq    %r12, %rcx\n"
    "addq    %r8, %rbp\n"
    "adcq    %r10, %r12\n"
    "adcq    %r9, %r11\n"
    "adcq    %rbx, %rcx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %r9\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+40(%rip)\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r9\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+32(%rip)\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    48(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+48(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+56(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rbp, %r12\n"
    "shrq    $32, %r12\n"
    "movq    %rbp, %rax\n"
    "subq    %r10, %rax\n"
    "sbbq    %r12, %rbp\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "addq    %rbx, %r8\n"
    "addq    %r10, %r9\n"
    "adcq    %r12, %r11\n"
    "adcq    %rax, %rcx\n"
    "adcq    %r8, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+56(%rip)\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r9, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %r9, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r9, %rsi\n"
    "subq    %rdx, %rsi\n"
    "sbbq    %rbp, %r9\n"
    "addq    %rdx, %r11\n"
    "adcq    %rbp, %rcx\n"
    "adcq    %rsi, %rax\n"
    "adcq    %r9, %rbx\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+64(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %r9\n"
    "sbbq    .Lp256_reduce_wide_baseline_7092b05456c4_constants+72(%rip), %r9\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %r11, %rbp\n"
    "movq    %rbp, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %rbx, %r9\n"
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
    ".size p256_reduce_wide_baseline_7092b05456c4, .-p256_reduce_wide_baseline_7092b05456c4\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_wide_baseline_7092b05456c4,\"aG\",@progbits,p256_reduce_wide_baseline_7092b05456c4,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_wide_baseline_7092b05456c4_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffd0000000a\n"
    ".quad 0xffffffedfffffff7\n"
    ".quad 0x00000005fffffffc\n"
    ".quad 0x0000001800000001\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_wide_baseline_598d5a5320ca\n"
    ".pushsection .text.p256_reduce_wide_baseline_598d5a5320ca,\"axG\",@progbits,p256_reduce_wide_baseline_598d5a5320ca,comdat\n"
    ".weak p256_reduce_wide_baseline_598d5a5320ca\n"
    ".hidden p256_reduce_wide_baseline_598d5a5320ca\n"
    ".type p256_reduce_wide_baseline_598d5a5320ca, @function\n"
    ".p2align 6\n"
    "p256_reduce_wide_baseline_598d5a5320ca:\n"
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
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+8(%rip)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+16(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+24(%rip)\n"
    "movq    %rax, %rbx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+32(%rip)\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r8\n"
    "movq    $0xfffffffd0000000a, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    32(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+40(%rip)\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %rcx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+48(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+16(%rip)\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %r13\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %r12\n"
    "movq    %r9, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r9, %r10\n"
    "shrq    $32, %r10\n"
    "addq    %r13, %rcx\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r11\n"
    "movq    %r9, %r12\n"
    "subq    %rbp, %r12\n"
    "sbbq    %r10, %r9\n"
    "addq    %r8, %rbp\n"
    "adcq    %r10, %rbx\n"
    "adcq    %r12, %rcx\n"
    "adcq    %r11, %r9\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    40(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+56(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    $0xffffffedfffffff7, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    40(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %rbp, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rbp, %r12\n"
    "shrq    $32, %r12\n"
    "leaq    (%r8,%r10,1), %r8\n"
    "movq    %rbp, %r10\n"
    "subq    %r9, %r10\n"
    "sbbq    %r12, %rbp\n"
    "addq    %rbx, %r9\n"
    "adcq    %r12, %rcx\n"
    "adcq    %r10, %r11\n"
    "adcq    %r8, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+56(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+48(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+40(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rbx,%rcx,1), %rbx\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "movq    %r9, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r9, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r9, %r12\n"
    "subq    %rcx, %r12\n"
    "sbbq    %r8, %r9\n"
    "movl    $3, %eax\n"
    "mulq    24(%rsi)\n"
    "addq    %r10, %rcx\n"
    "adcq    %r11, %r8\n"
    "adcq    %r12, %rbp\n"
    "adcq    %r9, %rbx\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+24(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    56(%rsi), %rax\n"
    "movq    $0xffffffedfffffff7, %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0xfffffffd0000000a, %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    56(%rsi), %r12\n"
    "mulq    %r12\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbp\n"
    "movq    %r12, %rax\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+40(%rip)\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "addq    %rdx, %r11\n"
    "movq    %rcx, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %rcx, %rbx\n"
    "shrq    $32, %rbx\n"
    "movq    %rcx, %rsi\n"
    "subq    %rdx, %rsi\n"
    "sbbq    %rbx, %rcx\n"
    "addq    %rdx, %r8\n"
    "adcq    %rbp, %rbx\n"
    "adcq    %rsi, %rax\n"
    "adcq    %rcx, %r11\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rbx, %rbp\n"
    "sbbq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+64(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r11, %r9\n"
    "sbbq    .Lp256_reduce_wide_baseline_598d5a5320ca_constants+72(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %rbp, %rbx\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovncq %rdx, %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %r11, %r9\n"
    "movq    %r9, 24(%rdi)\n"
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
    ".size p256_reduce_wide_baseline_598d5a5320ca, .-p256_reduce_wide_baseline_598d5a5320ca\n"
    ".popsection\n"
    ".pushsection .rodata.p256_reduce_wide_baseline_598d5a5320ca,\"aG\",@progbits,p256_reduce_wide_baseline_598d5a5320ca,comdat\n"
    ".p2align 3\n"
    ".Lp256_reduce_wide_baseline_598d5a5320ca_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0xffffffedfffffff7\n"
    ".quad 0x0000001800000001\n"
    ".quad 0x00000005fffffffc\n"
    ".quad 0xfffffffd0000000a\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_adx_165aa35a4593\n"
    ".pushsection .text.p256_divsteps_adx_165aa35a4593,\"axG\",@progbits,p256_divsteps_adx_165aa35a4593,comdat\n"
    ".weak p256_divsteps_adx_165aa35a4593\n"
    ".hidden p256_divsteps_adx_165aa35a4593\n"
    ".type p256_divsteps_adx_165aa35a4593, @function\n"
    ".p2align 6\n"
    "p256_divsteps_adx_165aa35a4593:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    16(%rsi), %rax\n"
    "andq    $0xfffff, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "andq    $0x7ffff, %rcx\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants(%rip), %rax\n"
    "adoxq   .Lp256_divsteps_adx_165aa35a4593_constants+8(%rip), %rcx\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rcx, %rdx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rdx\n"
    "adcxq   %r9, %rdx\n"
    "xorl    %r10d, %r10d\n"
    "movq    (%rsi), %r11\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r11\n"
    "movq    (%rsi), %rbx\n"
    "negq    %rbx\n"
    "andq    %r8, %rax\n"
    "cmovnzq %r9, %rcx\n"
    "cmovnzq %rbx, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %rcx, %rax\n"
    "xorl    %r10d, %r10d\n"
    "movq    %r11, %rbx\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %rbx\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "shrq    $63, %r11\n"
    "cmovzq  %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcxq   %r9, %rax\n"
    "andq    %r11, %rdx\n"
    "cmovnzq %r8, %rbx\n"
    "cmovzq  %rcx, %r9\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcxq   %r8, %rcx\n"
    "movq    %rbx, %r11\n"
    "negq    %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %rbx\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq %r11, %rbx\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r9, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rbx, %r8\n"
    "negq    %r8\n"
    "leaq    1(%rbx), %rbx\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcxq   %r11, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovnzq %r8, %rbx\n"
    "cmovnzq %r11, %r9\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "leaq    1(%rbx), %r8\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcq    %r11, %rcx\n"
    "negq    %rbx\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %r11, %r9\n"
    "cmovnzq %rbx, %r8\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r8, %rdx\n"
    "negq    %rdx\n"
    "movq    %r8, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    1(%r8), %r8\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcq    %r11, %rax\n"
    "andq    %rcx, %rbx\n"
    "cmovnzq %r11, %r9\n"
    "cmovnzq %rdx, %r8\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %r8, %rbx\n"
    "negq    %rbx\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcq    %r11, %rcx\n"
    "clc\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r8\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r8, %rbx\n"
    "cmovnzq %r11, %r9\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "leaq    1(%rbx), %r8\n"
    "negq    %rbx\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcxq   %r11, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %rbx, %r8\n"
    "cmovzq  %r9, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rcx\n"
    "subq    %r11, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %r8, %rbx\n"
    "negq    %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r8\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcxq   %r9, %rcx\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %rbx, %r8\n"
    "cmovnzq %r9, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %r11, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rax\n"
    "movq    %r8, %rbx\n"
    "negq    %rbx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcxq   %r9, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r8\n"
    "andq    %rdx, %rcx\n"
    "cmovnzq %rbx, %r8\n"
    "cmovzq  %r11, %r9\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %rbx\n"
    "shrq    $1, %rbx\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcq    %rbx, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "movq    %r8, %r11\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r11\n"
    "negq    %r8\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %r8, %r11\n"
    "cmovzq  %r9, %rbx\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %rbx, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbx, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcxq   %r8, %rax\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r11\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %rbx, %r8\n"
    "cmovnzq %r9, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %r11, %rbx\n"
    "negq    %rbx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %r11\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %r9, %r8\n"
    "cmovzq  %r11, %rbx\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "xorl    %r10d, %r10d\n"
    "movq    %rbx, %rdx\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %rdx\n"
    "movq    %rbx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcxq   %r11, %rax\n"
    "negq    %rbx\n"
    "andq    %rcx, %r9\n"
    "cmovnzq %rbx, %rdx\n"
    "cmovzq  %r8, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rcx\n"
    "subq    %r11, %rcx\n"
    "movq    %rdx, %rbx\n"
    "shrq    $63, %rbx\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %rdx, %r8\n"
    "negq    %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %rdx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcxq   %r9, %rcx\n"
    "andq    %rax, %rbx\n"
    "cmovzq  %rdx, %r8\n"
    "cmovzq  %r11, %r9\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r8, %rdx\n"
    "negq    %rdx\n"
    "movq    %r8, %rbx\n"
    "shrq    $63, %rbx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcq    %r11, %rax\n"
    "andq    %rbx, %rcx\n"
    "leaq    1(%r8), %r8\n"
    "cmovnzq %rdx, %r8\n"
    "cmovzq  %r9, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rcx\n"
    "subq    %r11, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %rax, %rbx\n"
    "shrq    $1, %rbx\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcq    %rbx, %rcx\n"
    "leaq    1(%r8), %r9\n"
    "negq    %r8\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %rbx, %r11\n"
    "cmovzq  %r9, %r8\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %r11, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rax\n"
    "movq    %r8, %rbx\n"
    "negq    %rbx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "leaq    1(%r8), %r8\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r8, %rbx\n"
    "cmovzq  %r11, %r9\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %rbx, %r11\n"
    "negq    %r11\n"
    "andq    %rdx, %rax\n"
    "cmovzq  %r9, %r8\n"
    "leaq    1(%rbx), %rbx\n"
    "cmovzq  %rbx, %r11\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+16(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %rbx\n"
    "shrq    $1, %rbx\n"
    "movq    .Lp256_divsteps_adx_165aa35a4593_constants+24(%rip), %r9\n"
    "cmovncq %r9, %rax\n"
    "adcxq   %rbx, %rax\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "andq    %rdx, %rcx\n"
    "leaq    1(%r11), %r11\n"
    "cmovzq  %r8, %rbx\n"
    "movq    %rbx, %rdx\n"
    "shrq    $20, %rdx\n"
    "testq   %rcx, %rcx\n"
    "cmovnzq %r9, %r11\n"
    "andq    $0x1fffff, %rdx\n"
    "movq    8(%rsi), %rcx\n"
    "leaq    (%rcx,%rcx,1), %rcx\n"
    "subq    $0xfffff, %rdx\n"
    "shrq    $41, %rbx\n"
    "movl    $42, %r8d\n"
    "shrxq   %r8, %rax, %r9\n"
    "shrq    $21, %rax\n"
    "subq    $0x200000, %rbx\n"
    "andq    $0x1fffff, %rax\n"
    "movq    24(%rsi), %r8\n"
    "imulq   %rdx, %r8\n"
    "movq    40(%rsi), %r10\n"
    "imulq   %rbx, %r10\n"
    "clc\n"
    "adcxq   %r10, %r8\n"
    "subq    $0x200000, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lp256_divsteps_adx_165aa35a4593_constants+32(%rip), %rcx\n"
    "movq    %r11, (%rdi)\n"
    "movq    16(%rsi), %r10\n"
    "imulq   %rbx, %r10\n"
    "subq    $0xfffff, %rax\n"
    "movq    32(%rsi), %r11\n"
    "imulq   %rdx, %r11\n"
    "imulq   48(%rsi), %rbx\n"
    "imulq   %rcx, %rdx\n"
    "imulq   %rax, %rcx\n"
    "clc\n"
    "adcxq   %rbx, %r11\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r10, %rdx\n"
    "movq    40(%rsi), %rbx\n"
    "imulq   %r9, %rbx\n"
    "movq    48(%rsi), %r10\n"
    "imulq   %r9, %r10\n"
    "shrq    $21, %rdx\n"
    "imulq   16(%rsi), %r9\n"
    "movq    %rdx, 8(%rdi)\n"
    "xorl    %edx, %edx\n"
    "adcxq   %r9, %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "imulq   %rax, %rdx\n"
    "shrq    $20, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r10, %rdx\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %rdx, 48(%rdi)\n"
    "imulq   24(%rsi), %rax\n"
    "clc\n"
    "adcxq   %rbx, %rax\n"
    "movq    %rax, 40(%rdi)\n"
    "movq    %r11, 32(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_divsteps_adx_165aa35a4593, .-p256_divsteps_adx_165aa35a4593\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_adx_165aa35a4593,\"aG\",@progbits,p256_divsteps_adx_165aa35a4593,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_adx_165aa35a4593_constants:\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_baseline_7e27a63dc7bd\n"
    ".pushsection .text.p256_divsteps_baseline_7e27a63dc7bd,\"axG\",@progbits,p256_divsteps_baseline_7e27a63dc7bd,comdat\n"
    ".weak p256_divsteps_baseline_7e27a63dc7bd\n"
    ".hidden p256_divsteps_baseline_7e27a63dc7bd\n"
    ".type p256_divsteps_baseline_7e27a63dc7bd, @function\n"
    ".p2align 6\n"
    "p256_divsteps_baseline_7e27a63dc7bd:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "addq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+8(%rip), %rcx\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "addq    $1, %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovzq  %rax, %r10\n"
    "cmovnzq %r11, %rcx\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rax\n"
    "subq    %r10, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r8\n"
    "cmovnzq %r9, %r10\n"
    "cmovnzq %r11, %rcx\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rdx\n"
    "subq    %r10, %rdx\n"
    "movq    %rcx, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %r10, %rdx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rdx\n"
    "adcq    %r9, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "leaq    1(%rcx), %rcx\n"
    "andq    %rax, %r8\n"
    "cmovzq  %r10, %r9\n"
    "cmovzq  %rcx, %r11\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rcx\n"
    "shrq    $63, %rcx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "andq    %rcx, %rdx\n"
    "leaq    1(%r11), %r11\n"
    "cmovzq  %r11, %r10\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq %r11, %r10\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r10), %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  %r10, %r11\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lp256_divsteps_baseline_7e27a63dc7bd_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lp256_divsteps_baseline_7e27a63dc7bd_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "movq    %r11, (%rdi)\n"
    "cmovnzq %r8, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $20, %rcx\n"
    "andq    $0x1fffff, %rcx\n"
    "shrq    $41, %r9\n"
    "movq    %rax, %rdx\n"
    "shrq    $21, %rdx\n"
    "subq    $0xfffff, %rcx\n"
    "subq    $0x200000, %r9\n"
    "movq    16(%rsi), %r8\n"
    "imulq   %r9, %r8\n"
    "shrq    $42, %rax\n"
    "subq    $0x200000, %rax\n"
    "andq    $0x1fffff, %rdx\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $1, %r10\n"
    "subq    $0xfffff, %rdx\n"
    "leaq    1(%r10), %r10\n"
    "movq    %r10, %r11\n"
    "imulq   %rcx, %r11\n"
    "addq    %r11, %r8\n"
    "imulq   %rdx, %r10\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "addq    %r11, %r10\n"
    "shrq    $20, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "shrq    $21, %r8\n"
    "movq    24(%rsi), %r10\n"
    "imulq   %rcx, %r10\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    40(%rsi), %r8\n"
    "imulq   %r9, %r8\n"
    "addq    %r8, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "imulq   48(%rsi), %r9\n"
    "movq    40(%rsi), %r8\n"
    "imulq   %rax, %r8\n"
    "imulq   32(%rsi), %rcx\n"
    "imulq   48(%rsi), %rax\n"
    "movq    24(%rsi), %r10\n"
    "imulq   %rdx, %r10\n"
    "addq    %r10, %r8\n"
    "imulq   32(%rsi), %rdx\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "movq    %rdx, 48(%rdi)\n"
    "movq    %r8, 40(%rdi)\n"
    "addq    %r9, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_divsteps_baseline_7e27a63dc7bd, .-p256_divsteps_baseline_7e27a63dc7bd\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_baseline_7e27a63dc7bd,\"aG\",@progbits,p256_divsteps_baseline_7e27a63dc7bd,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_baseline_7e27a63dc7bd_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_fg_adx_f05137e2fd10\n"
    ".pushsection .text.p256_divsteps_fg_adx_f05137e2fd10,\"axG\",@progbits,p256_divsteps_fg_adx_f05137e2fd10,comdat\n"
    ".weak p256_divsteps_fg_adx_f05137e2fd10\n"
    ".hidden p256_divsteps_fg_adx_f05137e2fd10\n"
    ".type p256_divsteps_fg_adx_f05137e2fd10, @function\n"
    ".p2align 6\n"
    "p256_divsteps_fg_adx_f05137e2fd10:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 88\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rax), %rcx, %r8\n"
    "mulxq   (%rax), %r9, %r10\n"
    "mulxq   16(%rax), %r11, %rbx\n"
    "addq    %rcx, %r10\n"
    "mulxq   32(%rax), %rcx, %rbp\n"
    "adcxq   %r8, %r11\n"
    "mulxq   24(%rax), %r8, %r12\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %rcx, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   40(%rax), %rcx, %rbx\n"
    "addq    %rcx, %r9\n"
    "mulxq   48(%rax), %rcx, %r13\n"
    "adcxq   %rcx, %r10\n"
    "movq    64(%rax), %rcx\n"
    "mulxq   %rcx, %r14, %r15\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   56(%rax), %rcx, %rdi\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r14, %r8\n"
    "mulxq   72(%rax), %r11, %r14\n"
    "adcq    %r12, %r11\n"
    "adcxq   .Lp256_divsteps_fg_adx_f05137e2fd10_constants(%rip), %r14\n"
    "addq    %rbx, %r10\n"
    "adcq    %r13, %rcx\n"
    "adcq    %rdi, %r8\n"
    "adcq    %r11, %r15\n"
    "adcxq   %r14, %rbp\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+8(%rip), %rbx\n"
    "subq    (%rsi), %rbx\n"
    "subq    %rdx, %rbx\n"
    "movq    (%rax), %rdi\n"
    "addq    40(%rax), %rdi\n"
    "movq    48(%rax), %r11\n"
    "adcq    8(%rax), %r11\n"
    "movq    56(%rax), %r12\n"
    "adcxq   16(%rax), %r12\n"
    "movq    24(%rax), %r13\n"
    "adcq    64(%rax), %r13\n"
    "movq    32(%rax), %r14\n"
    "adcxq   72(%rax), %r14\n"
    "movq    %rbx, %rdx\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+16(%rip), %rbx\n"
    "movq    %r14, 8(%rsp)\n"
    "mulxq   %rbx, %r14, %rdx\n"
    "addq    %r15, %r14\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+24(%rip), %r15\n"
    "shrxq   %r15, %rcx, %rbx\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+32(%rip), %r13\n"
    "movq    %r12, 24(%rsp)\n"
    "shlxq   %r13, %r8, %r12\n"
    "leaq    (%rbx,%r12,1), %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+8(%rip), %r12\n"
    "subq    16(%rsi), %r12\n"
    "shrxq   %r15, %r9, %r9\n"
    "shlxq   %r13, %r10, %rdx\n"
    "addq    %rdx, %r9\n"
    "shrxq   %r15, %r10, %r10\n"
    "shlxq   %r13, %rcx, %rcx\n"
    "addq    %rcx, %r10\n"
    "shrq    $60, %r8\n"
    "movq    %r14, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%rax), %rcx, %r13\n"
    "shrq    $60, %r14\n"
    "shlq    $4, %rbp\n"
    "addq    %rbp, %r14\n"
    "subq    %rdi, %r9\n"
    "sbbq    %r11, %r10\n"
    "sbbq    24(%rsp), %rbx\n"
    "sbbq    16(%rsp), %r8\n"
    "sbbq    8(%rsp), %r14\n"
    "movq    24(%rsi), %rbp\n"
    "subq    %rbp, %r12\n"
    "movq    (%rsp), %rsi\n"
    "movq    %r8, 24(%rsi)\n"
    "movq    32(%rax), %r8\n"
    "mulxq   %r8, %r8, %r15\n"
    "movq    %rbx, 16(%rsi)\n"
    "movq    %r9, (%rsi)\n"
    "mulxq   8(%rax), %rbx, %r9\n"
    "addq    %rbx, %r13\n"
    "movq    %r10, 8(%rsi)\n"
    "mulxq   24(%rax), %rbx, %r10\n"
    "movq    16(%rax), %rsi\n"
    "mulxq   %rsi, %rsi, %rdx\n"
    "adcq    %rsi, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcxq   %r8, %r10\n"
    "movq    %rbp, %rdx\n"
    "mulxq   40(%rax), %rbp, %rsi\n"
    "adcq    $0, %r15\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbp, %rcx\n"
    "mulxq   48(%rax), %rbp, %r8\n"
    "adcxq   %rbp, %r13\n"
    "adoxq   %rsi, %r13\n"
    "mulxq   56(%rax), %rbp, %rsi\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r8, %r9\n"
    "movq    64(%rax), %rbp\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "movq    (%rsp), %rbp\n"
    "movq    %r14, 32(%rbp)\n"
    "mulxq   72(%rax), %r14, %rdx\n"
    "adcxq   %r14, %r10\n"
    "adcxq   .Lp256_divsteps_fg_adx_f05137e2fd10_constants(%rip), %rdx\n"
    "adoxq   %rbx, %rsi\n"
    "adoxq   %r10, %r8\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+40(%rip), %rax\n"
    "shlxq   %rax, %r12, %rbx\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+48(%rip), %r10\n"
    "shrxq   %r10, %r12, %r12\n"
    "adoxq   %rdx, %r15\n"
    "addq    %r8, %rbx\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+24(%rip), %rax\n"
    "shrxq   %rax, %rcx, %rcx\n"
    "movq    .Lp256_divsteps_fg_adx_f05137e2fd10_constants+32(%rip), %rdx\n"
    "shlxq   %rdx, %r13, %r8\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "shrxq   %rax, %r13, %r13\n"
    "shlxq   %rdx, %r9, %r8\n"
    "leaq    (%r8,%r13,1), %r13\n"
    "adcq    %r12, %r15\n"
    "subq    %rdi, %rcx\n"
    "sbbq    %r11, %r13\n"
    "shrxq   %rax, %rsi, %rdi\n"
    "shlxq   %rdx, %rbx, %r8\n"
    "leaq    (%rdi,%r8,1), %rdi\n"
    "movq    %rcx, 40(%rbp)\n"
    "shrxq   %rax, %rbx, %rbx\n"
    "shlxq   %rdx, %r15, %r15\n"
    "leaq    (%rbx,%r15,1), %rbx\n"
    "shrxq   %rax, %r9, %r9\n"
    "shlxq   %rdx, %rsi, %rsi\n"
    "leaq    (%r9,%rsi,1), %r9\n"
    "sbbq    24(%rsp), %r9\n"
    "movq    %r13, 48(%rbp)\n"
    "sbbq    16(%rsp), %rdi\n"
    "movq    %r9, 56(%rbp)\n"
    "sbbq    8(%rsp), %rbx\n"
    "movq    %rdi, 64(%rbp)\n"
    "movq    %rbx, 72(%rbp)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_divsteps_fg_adx_f05137e2fd10, .-p256_divsteps_fg_adx_f05137e2fd10\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_fg_adx_f05137e2fd10,\"aG\",@progbits,p256_divsteps_fg_adx_f05137e2fd10,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_fg_adx_f05137e2fd10_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_fg_baseline_894720e65b04\n"
    ".pushsection .text.p256_divsteps_fg_baseline_894720e65b04,\"axG\",@progbits,p256_divsteps_fg_baseline_894720e65b04,comdat\n"
    ".weak p256_divsteps_fg_baseline_894720e65b04\n"
    ".hidden p256_divsteps_fg_baseline_894720e65b04\n"
    ".type p256_divsteps_fg_baseline_894720e65b04, @function\n"
    ".p2align 6\n"
    "p256_divsteps_fg_baseline_894720e65b04:\n"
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
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 72\n"
    "movq    8(%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_divsteps_fg_baseline_894720e65b04_constants(%rip), %r12\n"
    "subq    (%rsi), %r12\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%rcx)\n"
    "movq    %rax, %r14\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    72(%rcx)\n"
    "addq    %r11, %r14\n"
    "adcq    $0, %rdi\n"
    "addq    %r8, %r14\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "subq    8(%rsi), %r12\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_divsteps_fg_baseline_894720e65b04_constants+8(%rip)\n"
    "addq    %rdi, %rbx\n"
    "adcq    $0, %r8\n"
    "addq    %r13, %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r8\n"
    "movq    %r9, %rdi\n"
    "shrq    $60, %rdi\n"
    "movq    %r14, %r11\n"
    "shlq    $4, %r11\n"
    "addq    %r11, %rdi\n"
    "shrq    $60, %r10\n"
    "movq    %rbp, %r11\n"
    "shlq    $4, %r11\n"
    "addq    %r11, %r10\n"
    "shrq    $60, %rbp\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %rbp\n"
    "movq    (%rcx), %r9\n"
    "addq    40(%rcx), %r9\n"
    "movq    8(%rcx), %r11\n"
    "adcq    48(%rcx), %r11\n"
    "movq    16(%rcx), %r12\n"
    "adcq    56(%rcx), %r12\n"
    "movq    24(%rcx), %r13\n"
    "adcq    64(%rcx), %r13\n"
    "movq    32(%rcx), %rax\n"
    "adcq    72(%rcx), %rax\n"
    "shrq    $60, %r14\n"
    "movq    %rbx, %rdx\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %r14\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %r8\n"
    "addq    %r8, %rbx\n"
    "subq    %r9, %r10\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    %r12, %rdi\n"
    "movq    (%rsp), %r8\n"
    "movq    %rbp, 8(%r8)\n"
    "sbbq    %r13, %r14\n"
    "movq    %r14, 24(%r8)\n"
    "sbbq    %rax, %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "movq    %rdi, 16(%r8)\n"
    "movq    %r10, (%r8)\n"
    "movq    %rbx, 32(%r8)\n"
    "movq    %rax, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    48(%rcx)\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    32(%rcx)\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_divsteps_fg_baseline_894720e65b04_constants(%rip), %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "subq    24(%rsi), %rcx\n"
    "addq    %r14, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $63, %rsi\n"
    "shrq    $1, %rcx\n"
    "addq    %rsi, %rax\n"
    "adcq    %rcx, %rdx\n"
    "movq    %rax, %rcx\n"
    "shrq    $60, %rcx\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $60, %rdx\n"
    "movq    %r13, %rsi\n"
    "shlq    $4, %rsi\n"
    "addq    %rsi, %rdx\n"
    "movq    %rbp, %rsi\n"
    "shrq    $60, %rsi\n"
    "shlq    $4, %r10\n"
    "addq    %r10, %rsi\n"
    "shrq    $60, %r13\n"
    "shlq    $4, %rax\n"
    "addq    %rax, %r13\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %rbp\n"
    "addq    %rbp, %rbx\n"
    "subq    %r9, %rbx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbx, 40(%rax)\n"
    "sbbq    %r11, %rsi\n"
    "movq    %rsi, 48(%rax)\n"
    "sbbq    %r12, %rdx\n"
    "sbbq    16(%rsp), %r13\n"
    "movq    %r13, 64(%rax)\n"
    "movq    %rdx, 56(%rax)\n"
    "sbbq    8(%rsp), %rcx\n"
    "movq    %rcx, 72(%rax)\n"
    "addq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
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
    ".size p256_divsteps_fg_baseline_894720e65b04, .-p256_divsteps_fg_baseline_894720e65b04\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_fg_baseline_894720e65b04,\"aG\",@progbits,p256_divsteps_fg_baseline_894720e65b04,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_fg_baseline_894720e65b04_constants:\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_de_adx_eb03c7b68d17\n"
    ".pushsection .text.p256_divsteps_de_adx_eb03c7b68d17,\"axG\",@progbits,p256_divsteps_de_adx_eb03c7b68d17,comdat\n"
    ".weak p256_divsteps_de_adx_eb03c7b68d17\n"
    ".hidden p256_divsteps_de_adx_eb03c7b68d17\n"
    ".type p256_divsteps_de_adx_eb03c7b68d17, @function\n"
    ".p2align 6\n"
    "p256_divsteps_de_adx_eb03c7b68d17:\n"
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
    "pushq   %r15\n"
    ".cfi_def_cfa %rsp, 56\n"
    ".cfi_offset %r15, -56\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 88\n"
    "movq    (%rdx), %rax\n"
    "addq    40(%rdx), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "adcq    48(%rdx), %rcx\n"
    "movq    56(%rdx), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    %rdx, %r9\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%r9), %r10, %r11\n"
    "movq    24(%r9), %rbx\n"
    "adcq    64(%r9), %rbx\n"
    "movq    32(%r9), %rbp\n"
    "adcq    72(%r9), %rbp\n"
    "movq    $-4, %r12\n"
    "subq    %rax, %r12\n"
    "movq    .Lp256_divsteps_de_adx_eb03c7b68d17_constants(%rip), %rax\n"
    "sbbq    %rcx, %rax\n"
    "movq    .Lp256_divsteps_de_adx_eb03c7b68d17_constants+8(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    $0xfffffffc00000004, %r8\n"
    "sbbq    %rbx, %r8\n"
    "movq    .Lp256_divsteps_de_adx_eb03c7b68d17_constants+16(%rip), %rbx\n"
    "sbbq    %rbp, %rbx\n"
    "movq    %r8, %rbp\n"
    "shrq    $4, %rbp\n"
    "shlq    $60, %rbx\n"
    "clc\n"
    "adcxq   %rbx, %rbp\n"
    "mulxq   8(%r9), %rbx, %r13\n"
    "movq    %r12, %r14\n"
    "shlq    $60, %r14\n"
    "movq    32(%r9), %r15\n"
    "imulq   %rdx, %r15\n"
    "shrq    $4, %r12\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "shlq    $60, %rdi\n"
    "addq    %rdi, %r12\n"
    "movq    8(%rsi), %rdi\n"
    "imulq   72(%r9), %rdi\n"
    "shrq    $4, %rax\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    %rcx, %rdi\n"
    "shlq    $60, %rdi\n"
    "addq    %rdi, %rax\n"
    "shrq    $4, %rcx\n"
    "shlq    $60, %r8\n"
    "addq    %r8, %rcx\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %r12, %rbx\n"
    "mulxq   16(%r9), %r8, %rdi\n"
    "adoxq   %rbx, %r11\n"
    "adcxq   %rax, %r8\n"
    "adoxq   %r8, %r13\n"
    "mulxq   24(%r9), %rbx, %r8\n"
    "adcxq   %rcx, %rbx\n"
    "adoxq   %rdi, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rcx, 16(%rsp)\n"
    "mulxq   40(%r9), %rdi, %rcx\n"
    "adcxq   %rbp, %r15\n"
    "clc\n"
    "adcxq   %rdi, %r10\n"
    "movq    %rbp, 24(%rsp)\n"
    "mulxq   48(%r9), %rdi, %rbp\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %r8, %r15\n"
    "mulxq   56(%r9), %r8, %r11\n"
    "adcxq   %r13, %r8\n"
    "mulxq   64(%r9), %r13, %rdx\n"
    "adcq    %r13, %rbx\n"
    "adcq    8(%rsp), %r15\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rcx, %rdi\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %rdx, %r15\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_divsteps_de_adx_eb03c7b68d17_constants+24(%rip), %rcx, %rbx\n"
    "addq    %rdi, %rcx\n"
    "mulxq   .Lp256_divsteps_de_adx_eb03c7b68d17_constants+32(%rip), %rdi, %rdx\n"
    "adcq    %rbx, %rbp\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %rdx, %r15\n"
    "movq    %r13, %rbx\n"
    "adcxq   %rbx, %rbx\n"
    "movq    16(%rsi), %rdi\n"
    "imulq   32(%r9), %rdi\n"
    "movq    (%rsp), %r8\n"
    "movq    %rbx, 32(%r8)\n"
    "movq    %rbp, 8(%r8)\n"
    "movq    40(%r9), %rdx\n"
    "mulxq   24(%rsi), %rbx, %rbp\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r9), %r10, %r13\n"
    "movq    %r15, 24(%r8)\n"
    "movq    %r11, 16(%r8)\n"
    "mulxq   8(%r9), %r11, %r15\n"
    "movq    %rcx, (%r8)\n"
    "addq    %r10, %r14\n"
    "adcq    %r11, %r12\n"
    "mulxq   16(%r9), %rcx, %r10\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   24(%r9), %rcx, %r11\n"
    "adcq    16(%rsp), %rcx\n"
    "adcq    24(%rsp), %rdi\n"
    "clc\n"
    "adcxq   %r12, %r13\n"
    "adcxq   %r15, %rax\n"
    "adcq    %rcx, %r10\n"
    "movq    48(%r9), %rdx\n"
    "mulxq   24(%rsi), %rcx, %r12\n"
    "adcq    %rdi, %r11\n"
    "movq    72(%r9), %rdi\n"
    "imulq   24(%rsi), %rdi\n"
    "addq    %r14, %rbx\n"
    "adcq    %rcx, %r13\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   56(%r9), %rcx, %r14\n"
    "adcq    %rax, %rcx\n"
    "mulxq   64(%r9), %rax, %r15\n"
    "adcq    %rax, %r10\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_divsteps_de_adx_eb03c7b68d17_constants+24(%rip), %rax, %rbx\n"
    "adcq    %rdi, %r11\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r14, %r10\n"
    "adoxq   %r13, %rax\n"
    "adoxq   %rcx, %rbx\n"
    "adcxq   %r15, %r11\n"
    "movq    .Lp256_divsteps_de_adx_eb03c7b68d17_constants+32(%rip), %rcx\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adoxq   %r10, %rcx\n"
    "movq    %rbx, 48(%r8)\n"
    "movq    %rax, 40(%r8)\n"
    "adoxq   %r11, %rdx\n"
    "movq    %rcx, 56(%r8)\n"
    "movq    %rdx, 64(%r8)\n"
    "seto    %sil\n"
    "movq    %rsi, 72(%r8)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "popq    %r15\n"
    ".cfi_def_cfa %rsp, 48\n"
    ".cfi_restore %r15\n"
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
    ".size p256_divsteps_de_adx_eb03c7b68d17, .-p256_divsteps_de_adx_eb03c7b68d17\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_de_adx_eb03c7b68d17,\"aG\",@progbits,p256_divsteps_de_adx_eb03c7b68d17,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_de_adx_eb03c7b68d17_constants:\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_de_baseline_a5f7f7b8943f\n"
    ".pushsection .text.p256_divsteps_de_baseline_a5f7f7b8943f,\"axG\",@progbits,p256_divsteps_de_baseline_a5f7f7b8943f,comdat\n"
    ".weak p256_divsteps_de_baseline_a5f7f7b8943f\n"
    ".hidden p256_divsteps_de_baseline_a5f7f7b8943f\n"
    ".type p256_divsteps_de_baseline_a5f7f7b8943f, @function\n"
    ".p2align 6\n"
    "p256_divsteps_de_baseline_a5f7f7b8943f:\n"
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
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 72\n"
    "movq    (%rdx), %rcx\n"
    "addq    40(%rdx), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "adcq    48(%rdx), %r8\n"
    "movq    16(%rdx), %r9\n"
    "adcq    56(%rdx), %r9\n"
    "movq    24(%rdx), %r10\n"
    "adcq    64(%rdx), %r10\n"
    "movq    72(%rdx), %r11\n"
    "adcq    32(%rdx), %r11\n"
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    (%rsi)\n"
    "movq    $-4, %rbp\n"
    "subq    %rcx, %rbp\n"
    "movq    $0x3ffffffff, %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Lp256_divsteps_de_baseline_a5f7f7b8943f_constants(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    $0xfffffffc00000004, %r9\n"
    "sbbq    %r10, %r9\n"
    "movq    .Lp256_divsteps_de_baseline_a5f7f7b8943f_constants+8(%rip), %r10\n"
    "sbbq    %r11, %r10\n"
    "movq    %rbp, %r11\n"
    "shlq    $60, %r11\n"
    "movq    %r9, %r12\n"
    "shrq    $4, %r12\n"
    "shlq    $60, %r10\n"
    "addq    %r10, %r12\n"
    "movq    %r8, %r10\n"
    "shrq    $4, %r10\n"
    "shlq    $60, %r9\n"
    "addq    %r9, %r10\n"
    "shrq    $4, %rbp\n"
    "movq    %rcx, %r9\n"
    "shlq    $60, %r9\n"
    "addq    %r9, %rbp\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r9\n"
    "movq    24(%rbx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    (%rsi)\n"
    "shrq    $4, %rcx\n"
    "shlq    $60, %r8\n"
    "addq    %r8, %rcx\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r8\n"
    "movq    8(%rbx), %rax\n"
    "movq    %r10, (%rsp)\n"
    "movq    %rdx, %r10\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    (%rsi), %rdi\n"
    "mulq    %rdi\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rbx), %rax\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rdi\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rbx), %rax\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    40(%rbx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsi), %rax\n"
    "mulq    56(%rbx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "imulq   32(%rbx), %rdi\n"
    "movq    72(%rbx), %r8\n"
    "imulq   8(%rsi), %r8\n"
    "addq    %r8, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    64(%rbx)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_divsteps_de_baseline_a5f7f7b8943f_constants+16(%rip)\n"
    "addq    %r12, %rdi\n"
    "addq    %rdi, %r10\n"
    "movq    %r9, %rdi\n"
    "shlq    $32, %rdi\n"
    "shrq    $32, %r9\n"
    "addq    %r10, %rcx\n"
    "addq    %r13, %rdi\n"
    "adcq    $0, %r9\n"
    "addq    %rbp, %r9\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    (%rbx)\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r11\n"
    "movq    8(%rsp), %r8\n"
    "movq    %r9, 8(%r8)\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rbx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "movq    %rbp, 16(%r8)\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rbx)\n"
    "addq    %r10, %rcx\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    %rdi, (%r8)\n"
    "movq    %rcx, 24(%r8)\n"
    "movq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rbx)\n"
    "addq    16(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "movq    %r10, 32(%r8)\n"
    "adcq    $0, %rdx\n"
    "addq    24(%rsp), %rcx\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    56(%rbx)\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    (%rsp), %rbp\n"
    "adcq    $0, %r13\n"
    "movq    40(%rbx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    48(%rbx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rbx), %rdi\n"
    "imulq   24(%rsi), %rdi\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    24(%rsi), %rax\n"
    "mulq    64(%rbx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rdi\n"
    "addq    %rdx, %rdi\n"
    "addq    %rdi, %r13\n"
    "movq    16(%rsi), %rbp\n"
    "imulq   32(%rbx), %rbp\n"
    "movq    %r11, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r11, %rsi\n"
    "shrq    $32, %rsi\n"
    "addq    %r13, %rbp\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %rcx, %rsi\n"
    "movq    %r9, 40(%r8)\n"
    "movq    %rsi, 48(%r8)\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_divsteps_de_baseline_a5f7f7b8943f_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rdx\n"
    "movq    %r10, 56(%r8)\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rdx, 64(%r8)\n"
    "movq    %rax, 72(%r8)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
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
    ".size p256_divsteps_de_baseline_a5f7f7b8943f, .-p256_divsteps_de_baseline_a5f7f7b8943f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_de_baseline_a5f7f7b8943f,\"aG\",@progbits,p256_divsteps_de_baseline_a5f7f7b8943f,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_de_baseline_a5f7f7b8943f_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_reduce_adx_fa305bea48ce\n"
    ".pushsection .text.p256_divsteps_reduce_adx_fa305bea48ce,\"axG\",@progbits,p256_divsteps_reduce_adx_fa305bea48ce,comdat\n"
    ".weak p256_divsteps_reduce_adx_fa305bea48ce\n"
    ".hidden p256_divsteps_reduce_adx_fa305bea48ce\n"
    ".type p256_divsteps_reduce_adx_fa305bea48ce, @function\n"
    ".p2align 6\n"
    "p256_divsteps_reduce_adx_fa305bea48ce:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-1, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    .Lp256_divsteps_reduce_adx_fa305bea48ce_constants(%rip), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lp256_divsteps_reduce_adx_fa305bea48ce_constants+8(%rip), %r8\n"
    "movq    32(%rsi), %r9\n"
    "sbbq    $0, %r9\n"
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
    ".size p256_divsteps_reduce_adx_fa305bea48ce, .-p256_divsteps_reduce_adx_fa305bea48ce\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_reduce_adx_fa305bea48ce,\"aG\",@progbits,p256_divsteps_reduce_adx_fa305bea48ce,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_reduce_adx_fa305bea48ce_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_divsteps_reduce_baseline_656246116a07\n"
    ".pushsection .text.p256_divsteps_reduce_baseline_656246116a07,\"axG\",@progbits,p256_divsteps_reduce_baseline_656246116a07,comdat\n"
    ".weak p256_divsteps_reduce_baseline_656246116a07\n"
    ".hidden p256_divsteps_reduce_baseline_656246116a07\n"
    ".type p256_divsteps_reduce_baseline_656246116a07, @function\n"
    ".p2align 6\n"
    "p256_divsteps_reduce_baseline_656246116a07:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-1, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    .Lp256_divsteps_reduce_baseline_656246116a07_constants(%rip), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lp256_divsteps_reduce_baseline_656246116a07_constants+8(%rip), %r8\n"
    "movq    32(%rsi), %r9\n"
    "sbbq    $0, %r9\n"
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
    ".size p256_divsteps_reduce_baseline_656246116a07, .-p256_divsteps_reduce_baseline_656246116a07\n"
    ".popsection\n"
    ".pushsection .rodata.p256_divsteps_reduce_baseline_656246116a07,\"aG\",@progbits,p256_divsteps_reduce_baseline_656246116a07,comdat\n"
    ".p2align 3\n"
    ".Lp256_divsteps_reduce_baseline_656246116a07_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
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
#define P256_HAS_ADX 0
#define P256_HAS_AVX2 0
#define P256_CHOSEN "portable"
#elif defined(P256_USE_AVX2)
#define P256_RUN(kernel, ...) p256_##kernel##_adx(__VA_ARGS__)
#define P256_HAS_ADX 1
#define P256_HAS_AVX2 0
#define P256_CHOSEN "adx"
#elif defined(P256_USE_ADX)
#define P256_RUN(kernel, ...) p256_##kernel##_adx(__VA_ARGS__)
#define P256_HAS_ADX 1
#define P256_HAS_AVX2 0
#define P256_CHOSEN "adx"
#elif defined(P256_USE_BASELINE)
#define P256_RUN(kernel, ...) p256_##kernel##_baseline(__VA_ARGS__)
#define P256_HAS_ADX 0
#define P256_HAS_AVX2 0
#define P256_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
P256_EXTERN int p256_cpu_class;
__attribute__((weak)) int p256_cpu_class = 0;
#else
static int p256_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int p256_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  __atomic_store_n(&p256_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

P256_INLINE int p256_detect_adx(void) {
  return p256_detect_class() >= 2;
}

P256_INLINE int p256_has_adx(void) {
  const int known = __atomic_load_n(&p256_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? p256_detect_adx() : 0;
}

#define P256_RUN(kernel, ...) p256_##kernel##_adx_or_baseline(__VA_ARGS__)
#define P256_HAS_ADX p256_has_adx()
#define P256_HAS_AVX2 0
#define P256_CHOSEN (p256_has_adx() ? "adx" : "baseline")

#define p256_mul_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_mul_adx_pick(call) : \
   p256_mul_baseline_pick(call))
P256_DISPATCH(void, , p256_mul_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_square_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_square_adx_pick(call) : \
   p256_square_baseline_pick(call))
P256_DISPATCH(void, , p256_square_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_mul_add_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_mul_add_adx_pick(call) : \
   p256_mul_add_baseline_pick(call))
P256_DISPATCH(void, , p256_mul_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
#define p256_mul_small_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_mul_small_adx_pick(call) : \
   p256_mul_small_baseline_pick(call))
P256_DISPATCH(void, , p256_mul_small_adx_or_baseline, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
#define p256_add_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_add_adx_pick(call) : \
   p256_add_baseline_pick(call))
P256_DISPATCH(void, , p256_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_sub_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_sub_adx call : \
   p256_sub_baseline call)
P256_DISPATCH(void, , p256_sub_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_neg_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_neg_adx_pick(call) : \
   p256_neg_baseline_pick(call))
P256_DISPATCH(void, , p256_neg_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_reduce_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_reduce_adx call : \
   p256_reduce_baseline call)
P256_DISPATCH(void, , p256_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_select_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_select_adx call : \
   p256_select_baseline call)
P256_DISPATCH(void, , p256_select_adx_or_baseline, (
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]), (out, bit, a, b))
#define p256_cswap_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_cswap_adx call : \
   p256_cswap_baseline call)
P256_DISPATCH(void, , p256_cswap_adx_or_baseline, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
#define p256_is_zero_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_is_zero_adx_pick(call) : \
   p256_is_zero_baseline_pick(call))
P256_DISPATCH(void, , p256_is_zero_adx_or_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
#define p256_equal_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_equal_adx_pick(call) : \
   p256_equal_baseline_pick(call))
P256_DISPATCH(void, , p256_equal_adx_or_baseline, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_to_montgomery_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_to_montgomery_adx_pick(call) : \
   p256_to_montgomery_baseline_pick(call))
P256_DISPATCH(void, , p256_to_montgomery_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_from_montgomery_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_from_montgomery_adx_pick(call) : \
   p256_from_montgomery_baseline_pick(call))
P256_DISPATCH(void, , p256_from_montgomery_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_from_bytes_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_from_bytes_adx_pick(call) : \
   p256_from_bytes_baseline_pick(call))
P256_DISPATCH(void, , p256_from_bytes_adx_or_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define p256_to_bytes_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_to_bytes_adx call : \
   p256_to_bytes_baseline_pick(call))
P256_DISPATCH(void, , p256_to_bytes_adx_or_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define p256_is_canonical_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_is_canonical_adx call : \
   p256_is_canonical_baseline call)
P256_DISPATCH(void, , p256_is_canonical_adx_or_baseline, (uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define p256_from_bytes_be_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_from_bytes_be_adx_pick(call) : \
   p256_from_bytes_be_baseline_pick(call))
P256_DISPATCH(void, , p256_from_bytes_be_adx_or_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define p256_to_bytes_be_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_to_bytes_be_adx call : \
   p256_to_bytes_be_baseline_pick(call))
P256_DISPATCH(void, , p256_to_bytes_be_adx_or_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define p256_is_canonical_be_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_is_canonical_be_adx call : \
   p256_is_canonical_be_baseline call)
P256_DISPATCH(void, , p256_is_canonical_be_adx_or_baseline, (uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define p256_reduce_wide_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_reduce_wide_adx_pick(call) : \
   p256_reduce_wide_baseline_pick(call))
P256_DISPATCH(void, , p256_reduce_wide_adx_or_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
#define p256_divsteps_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_divsteps_adx call : \
   p256_divsteps_baseline call)
P256_DISPATCH(void, , p256_divsteps_adx_or_baseline, (uint64_t next[7], const uint64_t state[7]), (next, state))
#define p256_divsteps_fg_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_divsteps_fg_adx call : \
   p256_divsteps_fg_baseline call)
P256_DISPATCH(void, , p256_divsteps_fg_adx_or_baseline, (
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]), (next, matrix, pair))
#define p256_divsteps_de_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_divsteps_de_adx call : \
   p256_divsteps_de_baseline call)
P256_DISPATCH(void, , p256_divsteps_de_adx_or_baseline, (
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]), (next, matrix, pair))
#define p256_divsteps_reduce_adx_or_baseline_pick(call) \
  (P256_HAS_ADX ? p256_divsteps_reduce_adx call : \
   p256_divsteps_reduce_baseline call)
P256_DISPATCH(void, , p256_divsteps_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[5]), (out, a))
#endif

#if defined(P256_USE_PORTABLE) || defined(P256_EXTERNAL_ASSEMBLY)

P256_INLINE uint64_t p256_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

P256_INLINE uint64_t p256_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
P256_INLINE uint64_t p256_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? p256_barrier(x) : x;
}

/* Comparisons of secrets. */
P256_INLINE uint64_t p256_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)p256_sbb(&borrow, 0, a, b);
  return borrow;
}

P256_INLINE uint64_t p256_secret_same(uint64_t a, uint64_t b) {
  return p256_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
P256_LOCAL uint64_t p256_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= p256_mask(p256_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

P256_INLINE uint64_t p256_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define P256_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t p256_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t p256_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t p256_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
P256_INLINE size_t p256_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
P256_INLINE uint64_t p256_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(P256_LOOSE_WORDS)
  if (bytes == 8) return *(const p256_loose64 *)(start + at);
  if (bytes == 4) return *(const p256_loose32 *)(start + at);
  if (bytes == 2) return *(const p256_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[p256_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
P256_INLINE void p256_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(P256_LOOSE_WORDS)
  if (bytes == 8) *(volatile p256_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile p256_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile p256_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[p256_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define P256_ADVANCED(pointer, count) (p256_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define P256_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define P256_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define P256_TRAP() abort()
#define P256_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define P256_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define P256_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
P256_INLINE void p256_wipe_registers(void) {
#if defined(__x86_64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp r, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d\n"
                       "{xorl %%\\r, %%\\r|xor \\r, \\r}\n.endr"
                       : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#if defined(__SSE2__)
  __asm__ __volatile__(
#if defined(__AVX__)
      "vzeroall"
#else
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
      "{pxor %%xmm\\n, %%xmm\\n|pxor xmm\\n, xmm\\n}\n.endr"
#endif
      : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12",
        "xmm13", "xmm14", "xmm15");
#endif
#if defined(__AVX512F__)
  __asm__ __volatile__(".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "{vmovd %%eax, %%xmm\\n|vmovd xmm\\n, eax}\n.endr\n"
                       ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n{kmovw %%eax, %%k\\n|kmovw k\\n, eax}\n.endr"
                       : : "a"(0)
                       : "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",
                         "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5",
                         "k6", "k7");
#endif
#elif defined(__i386__) && defined(__GNUC__)
  __asm__ __volatile__("" : : "a"(0), "c"(0), "d"(0));
#elif defined(__aarch64__) && defined(__GNUC__)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\nmov x\\n, xzr\n.endr"
                       : : : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13",
                         "x14", "x15", "x16", "x17");
#if defined(__ARM_NEON)
  __asm__ __volatile__(".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
                       "movi v\\n\\().2d, #0\n.endr"
                       : : : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20", "v21",
                         "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");
#endif
#endif
}

/* The most that one instruction stores. */
#if (defined(__GNUC__) || defined(__clang__)) && (defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON)))
typedef uint64_t p256_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t p256_chunk;
#endif

/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define P256_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(P256_HAS_INT128) && !defined(__clang__)
#define P256_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(P256_HAS_INT128)
#define P256_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define P256_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif
#if defined(P256_USE_PORTABLE)
#define P256_BY_KERNELS(portable, assembly) portable
#else
#define P256_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
P256_INLINE void p256_wipe_chunks(volatile p256_chunk *at, size_t count) {
  const p256_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  p256_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define P256_DEFINE_WIPE(name, bytes) \
  P256_OUT_OF_LINE void name(void) { \
    p256_chunk used[(bytes + 63) / 64 * (64 / sizeof(p256_chunk))]; \
    p256_wipe_chunks(used, sizeof used / sizeof(p256_chunk)); \
  }

P256_LOCAL void p256_copy_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = p256_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = p256_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = p256_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = p256_barrier(a[3]);
}

P256_LOCAL void p256_set_zero_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(0);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
  ((volatile uint64_t *)out)[3] = UINT64_C(0);
}

P256_LOCAL void p256_set_one_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(1);
  ((volatile uint64_t *)out)[1] = UINT64_C(0xffffffff00000000);
  ((volatile uint64_t *)out)[2] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)out)[3] = UINT64_C(0xfffffffe);
}

P256_LOCAL void p256_select_glue_portable(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise) {
  P256_RUN(select, out, (uint8_t)p256_barrier(p256_secret_below(UINT64_C(0), p256_barrier((&condition)[0]))), the_if_zero, otherwise);
}

P256_LOCAL void p256_cswap_glue_portable(uint32_t condition, uint64_t *a, uint64_t *b) {
  P256_RUN(cswap, (uint8_t)p256_barrier(p256_secret_below(UINT64_C(0), p256_barrier((&condition)[0]))), a, b);
}

P256_OUT_OF_LINE uint64_t p256_is_zero_glue_portable(const uint64_t *a) {
  uint64_t answer[1];
  P256_KEEP(answer);
  P256_RUN(is_zero, answer, a);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_equal_glue_portable(const uint64_t *a, const uint64_t *b) {
  uint64_t answer[1];
  P256_KEEP(answer);
  P256_RUN(equal, answer, a, b);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_is_odd_glue_portable_unwiped(const uint64_t *a) {
  uint8_t bytes[32];
  P256_KEEP(bytes);
  P256_RUN(to_bytes, bytes, a);
  return p256_barrier((p256_barrier(bytes[0]) & 1));
}

P256_OUT_OF_LINE uint64_t p256_is_odd_glue_portable_below_gap(const uint64_t *a) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  const uint64_t its_result = p256_is_odd_glue_portable_unwiped(a);
  P256_KEEP(its_gap);
  return its_result;
}

P256_DEFINE_WIPE(p256_is_odd_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(400, 130, 2), P256_STACK(496, 0, 2)))

P256_LOCAL uint64_t p256_is_odd_glue_portable(const uint64_t *a) {
  const uint64_t its_result = p256_is_odd_glue_portable_below_gap(a);
  p256_is_odd_glue_portable_wipe();
  return its_result;
}

P256_LOCAL void p256_square_times_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t left = 0;
  if (!p256_is_same(count, 0)) {
    P256_RUN(square, out, a);
    left = (count - 1);
    while (p256_opaque_if_narrow(!p256_is_same(left, 0))) {
      P256_RUN(square, out, out);
      left = (left - 1);
    }
  } else {
    ((volatile uint64_t *)out)[0] = p256_barrier(a[0]);
    ((volatile uint64_t *)out)[1] = p256_barrier(a[1]);
    ((volatile uint64_t *)out)[2] = p256_barrier(a[2]);
    ((volatile uint64_t *)out)[3] = p256_barrier(a[3]);
  }
}

P256_OUT_OF_LINE void p256_invert_words_glue_portable(uint64_t *out, const uint64_t *x) {
  uint64_t start[7];
  uint64_t first[7];
  uint64_t second[7];
  uint64_t third[7];
  uint64_t matrix[4];
  uint64_t negative[1];
  uint64_t fg[20];
  uint64_t de[20];
  uint64_t round = 0;
  uint64_t now = 0;
  uint64_t next = 0;
  P256_KEEP(start);
  P256_KEEP(first);
  P256_KEEP(second);
  P256_KEEP(third);
  P256_KEEP(matrix);
  P256_KEEP(negative);
  P256_KEEP(fg);
  P256_KEEP(de);
  ((volatile uint64_t *)start)[0] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)start)[1] = UINT64_C(0x7fffffffffffffff);
  ((volatile uint64_t *)start)[2] = p256_barrier(x[0]);
  ((volatile uint64_t *)start)[3] = UINT64_C(1);
  ((volatile uint64_t *)start)[4] = UINT64_C(0);
  ((volatile uint64_t *)start)[5] = UINT64_C(0);
  ((volatile uint64_t *)start)[6] = UINT64_C(1);
  P256_RUN(divsteps, first, start);
  ((volatile uint64_t *)fg)[0] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[1] = UINT64_C(0xffffffff);
  ((volatile uint64_t *)fg)[2] = UINT64_C(0);
  ((volatile uint64_t *)fg)[3] = UINT64_C(0xffffffff00000001);
  ((volatile uint64_t *)fg)[4] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)fg)[5] = p256_barrier(x[0]);
  ((volatile uint64_t *)fg)[6] = p256_barrier(x[1]);
  ((volatile uint64_t *)fg)[7] = p256_barrier(x[2]);
  ((volatile uint64_t *)fg)[8] = p256_barrier(x[3]);
  ((volatile uint64_t *)fg)[9] = UINT64_C(0x8000000000000000);
  P256_RUN(divsteps, second, first);
  ((volatile uint64_t *)de)[0] = UINT64_C(0);
  ((volatile uint64_t *)de)[1] = UINT64_C(0);
  ((volatile uint64_t *)de)[2] = UINT64_C(0);
  ((volatile uint64_t *)de)[3] = UINT64_C(0);
  ((volatile uint64_t *)de)[4] = UINT64_C(0);
  ((volatile uint64_t *)de)[5] = UINT64_C(0x30000000500);
  ((volatile uint64_t *)de)[6] = UINT64_C(0xfffffa0000000000);
  ((volatile uint64_t *)de)[7] = UINT64_C(0xfffffefffffffbff);
  ((volatile uint64_t *)de)[8] = UINT64_C(0x2fffffffaff);
  ((volatile uint64_t *)de)[9] = UINT64_C(0);
  P256_RUN(divsteps, third, second);
  next = UINT64_C(80);
  round = UINT64_C(1);
  while (p256_opaque_if_narrow(p256_is_below(round, 10))) {
    ((volatile uint64_t *)matrix)[0] = p256_barrier((p256_barrier(third[3]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[1] = p256_barrier((p256_barrier(third[4]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[2] = p256_barrier((p256_barrier(third[5]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[3] = p256_barrier((p256_barrier(third[6]) + UINT64_C(0x1000000000000000)));
    P256_RUN(divsteps_fg, fg + (size_t)next / 8, matrix, fg + (size_t)now / 8);
    ((volatile uint64_t *)start)[0] = p256_barrier(third[0]);
    ((volatile uint64_t *)start)[1] = p256_barrier((p256_barrier(fg[(size_t)next / 8]) >> 1));
    ((volatile uint64_t *)start)[2] = p256_barrier(fg[(size_t)(next + 40) / 8]);
    P256_RUN(divsteps, first, start);
    P256_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
    P256_RUN(divsteps, second, first);
    P256_RUN(divsteps, third, second);
    now = next;
    next = (UINT64_C(80) - now);
    round = (round + 1);
  }
  ((volatile uint64_t *)negative)[0] = p256_barrier((UINT64_C(0) - p256_barrier((p256_barrier(third[1]) & 1))));
  ((volatile uint64_t *)matrix)[0] = p256_barrier((p256_barrier((p256_barrier((p256_barrier(third[3]) ^ p256_barrier(negative[0]))) - p256_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[1] = p256_barrier((p256_barrier((p256_barrier((p256_barrier(third[4]) ^ p256_barrier(negative[0]))) - p256_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[2] = p256_barrier((p256_barrier((p256_barrier((p256_barrier(third[5]) ^ p256_barrier(negative[0]))) - p256_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[3] = p256_barrier((p256_barrier((p256_barrier((p256_barrier(third[6]) ^ p256_barrier(negative[0]))) - p256_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  P256_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
  P256_RUN(divsteps_reduce, out, de + (size_t)next / 8);
}

P256_LOCAL void p256_invert_glue_portable(uint64_t *out, const uint64_t *a) {
  p256_invert_words_glue_portable(out, a);
}

P256_OUT_OF_LINE void p256_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  p256_invert_glue_portable(out, a);
}

P256_OUT_OF_LINE void p256_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  p256_inv_glue_portable_unwiped(out, a);
  P256_KEEP(its_gap);
}

P256_DEFINE_WIPE(p256_inv_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(1416, 365, 46), P256_STACK(1568, 0, 46)))

P256_LOCAL void p256_inv_glue_portable(uint64_t *out, const uint64_t *a) {
  p256_inv_glue_portable_below_gap(out, a);
  p256_inv_glue_portable_wipe();
}

P256_OUT_OF_LINE void p256_inverse_power_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[16];
  P256_KEEP(t);
  ((volatile uint64_t *)t)[0] = p256_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = p256_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = p256_barrier(a[2]);
  ((volatile uint64_t *)t)[3] = p256_barrier(a[3]);
  p256_square_times_glue_portable(t + 4, t, UINT64_C(1));
  P256_RUN(mul, t + 4, t + 4, t);
  p256_square_times_glue_portable(t + 8, t + 4, UINT64_C(2));
  P256_RUN(mul, t + 8, t + 8, t + 4);
  p256_square_times_glue_portable(t + 8, t + 8, UINT64_C(1));
  P256_RUN(mul, t + 8, t + 8, t);
  p256_square_times_glue_portable(t + 12, t + 8, UINT64_C(5));
  P256_RUN(mul, t + 12, t + 12, t + 8);
  p256_square_times_glue_portable(t + 8, t + 12, UINT64_C(10));
  P256_RUN(mul, t + 8, t + 8, t + 12);
  p256_square_times_glue_portable(t + 8, t + 8, UINT64_C(10));
  P256_RUN(mul, t + 8, t + 8, t + 12);
  p256_square_times_glue_portable(t + 12, t + 8, UINT64_C(2));
  P256_RUN(mul, t + 12, t + 12, t + 4);
  p256_square_times_glue_portable(t + 4, t + 12, UINT64_C(32));
  P256_RUN(mul, t + 4, t + 4, t);
  p256_square_times_glue_portable(t + 4, t + 4, UINT64_C(126));
  P256_RUN(mul, t + 4, t + 4, t + 8);
  p256_square_times_glue_portable(t + 4, t + 4, UINT64_C(32));
  P256_RUN(mul, t + 4, t + 4, t + 12);
  p256_square_times_glue_portable(t + 4, t + 4, UINT64_C(32));
  P256_RUN(mul, t + 4, t + 4, t + 12);
  p256_square_times_glue_portable(t + 4, t + 4, UINT64_C(2));
  P256_RUN(mul, t + 4, t + 4, t);
  ((volatile uint64_t *)out)[0] = p256_barrier(t[4]);
  ((volatile uint64_t *)out)[1] = p256_barrier(t[5]);
  ((volatile uint64_t *)out)[2] = p256_barrier(t[6]);
  ((volatile uint64_t *)out)[3] = p256_barrier(t[7]);
}

P256_OUT_OF_LINE void p256_inv_by_power_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  p256_inverse_power_glue_portable(out, a);
}

P256_OUT_OF_LINE void p256_inv_by_power_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  p256_inv_by_power_glue_portable_unwiped(out, a);
  P256_KEEP(its_gap);
}

P256_DEFINE_WIPE(p256_inv_by_power_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(912, 116, 15), P256_STACK(1008, 0, 15)))

P256_LOCAL void p256_inv_by_power_glue_portable(uint64_t *out, const uint64_t *a) {
  p256_inv_by_power_glue_portable_below_gap(out, a);
  p256_inv_by_power_glue_portable_wipe();
}

P256_OUT_OF_LINE void p256_way_up_glue_portable(
    uint64_t *products, uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[4];
  uint64_t factor[4];
  uint64_t zero[4];
  uint64_t i = 0;
  P256_KEEP(the_is_zero);
  P256_KEEP(one);
  P256_KEEP(factor);
  P256_KEEP(zero);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)zero)[3] = UINT64_C(0);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0xffffffff00000000);
  ((volatile uint64_t *)one)[2] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)one)[3] = UINT64_C(0xfffffffe);
  ((volatile uint64_t *)total)[0] = UINT64_C(1);
  ((volatile uint64_t *)total)[1] = UINT64_C(0xffffffff00000000);
  ((volatile uint64_t *)total)[2] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)total)[3] = UINT64_C(0xfffffffe);
  i = UINT64_C(0);
  while (p256_opaque_if_narrow(p256_is_below(i, count))) {
    P256_RUN(is_zero, the_is_zero, P256_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8));
    P256_RUN(select, P256_ADVANCED(products, (size_t)(UINT64_C(32) * i) / 8), (uint8_t)p256_barrier(the_is_zero[0]), total, zero);
    P256_RUN(select, factor, (uint8_t)p256_barrier(the_is_zero[0]), P256_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8), one);
    P256_RUN(mul, total, total, factor);
    i = (i + 1);
  }
}

P256_OUT_OF_LINE void p256_way_down_glue_portable(
    uint64_t *out, const uint64_t *products, const uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[4];
  uint64_t factor[4];
  uint64_t running[4];
  uint64_t i = 0;
  P256_KEEP(the_is_zero);
  P256_KEEP(one);
  P256_KEEP(factor);
  P256_KEEP(running);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0xffffffff00000000);
  ((volatile uint64_t *)one)[2] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)one)[3] = UINT64_C(0xfffffffe);
  p256_invert_glue_portable(running, total);
  i = count;
  while (p256_opaque_if_narrow(!p256_is_same(i, 0))) {
    i = (i - 1);
    P256_RUN(is_zero, the_is_zero, P256_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8));
    P256_RUN(select, factor, (uint8_t)p256_barrier(the_is_zero[0]), P256_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8), one);
    P256_RUN(mul, P256_ADVANCED(out, (size_t)(UINT64_C(32) * i) / 8), running, P256_ADVANCED(products, (size_t)(UINT64_C(32) * i) / 8));
    P256_RUN(mul, running, running, factor);
  }
}

P256_OUT_OF_LINE void p256_batch_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t total[4];
  uint64_t products[256];
  uint64_t done = 0;
  uint64_t run = 0;
  P256_KEEP(total);
  P256_KEEP(products);
  while (p256_opaque_if_narrow(p256_is_below(done, count))) {
    run = (count - done);
    if (!p256_is_same(p256_is_same((uintptr_t)out, (uintptr_t)a), 0)) {
      if (p256_is_below(UINT64_C(64), run)) {
        run = UINT64_C(64);
      }
      p256_way_up_glue_portable(products, total, P256_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
      p256_way_down_glue_portable(
          P256_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8), products, total,
          P256_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
    } else {
      p256_way_up_glue_portable(
          P256_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8), total, P256_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8),
          run);
      p256_way_down_glue_portable(
          P256_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8), P256_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8),
          total, P256_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
    }
    done = (done + run);
  }
}

P256_OUT_OF_LINE void p256_batch_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  p256_batch_inv_glue_portable_unwiped(out, a, count);
  P256_KEEP(its_gap);
}

P256_DEFINE_WIPE(p256_batch_inv_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(3864, 365, 54), P256_STACK(4016, 0, 54)))

P256_LOCAL void p256_batch_inv_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  p256_batch_inv_glue_portable_below_gap(out, a, count);
  p256_batch_inv_glue_portable_wipe();
}

P256_OUT_OF_LINE void p256_root_chain_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[12];
  P256_KEEP(t);
  ((volatile uint64_t *)t)[0] = p256_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = p256_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = p256_barrier(a[2]);
  ((volatile uint64_t *)t)[3] = p256_barrier(a[3]);
  p256_square_times_glue_portable(t + 4, t, UINT64_C(1));
  P256_RUN(mul, t + 4, t + 4, t);
  p256_square_times_glue_portable(t + 8, t + 4, UINT64_C(2));
  P256_RUN(mul, t + 8, t + 8, t + 4);
  p256_square_times_glue_portable(t + 4, t + 8, UINT64_C(4));
  P256_RUN(mul, t + 4, t + 4, t + 8);
  p256_square_times_glue_portable(t + 8, t + 4, UINT64_C(8));
  P256_RUN(mul, t + 8, t + 8, t + 4);
  p256_square_times_glue_portable(t + 4, t + 8, UINT64_C(16));
  P256_RUN(mul, t + 4, t + 4, t + 8);
  p256_square_times_glue_portable(t + 4, t + 4, UINT64_C(32));
  P256_RUN(mul, t + 4, t + 4, t);
  p256_square_times_glue_portable(t + 4, t + 4, UINT64_C(96));
  P256_RUN(mul, t + 4, t + 4, t);
  p256_square_times_glue_portable(t, t + 4, UINT64_C(94));
  ((volatile uint64_t *)out)[0] = p256_barrier(t[0]);
  ((volatile uint64_t *)out)[1] = p256_barrier(t[1]);
  ((volatile uint64_t *)out)[2] = p256_barrier(t[2]);
  ((volatile uint64_t *)out)[3] = p256_barrier(t[3]);
}

P256_LOCAL void p256_root_power_glue_portable(uint64_t *out, const uint64_t *a) {
  p256_root_chain_glue_portable(out, a);
}

P256_OUT_OF_LINE uint64_t p256_sqrt_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  uint64_t answer[1];
  uint64_t root[4];
  uint64_t t[4];
  P256_KEEP(answer);
  P256_KEEP(root);
  P256_KEEP(t);
  p256_root_power_glue_portable(root, a);
  P256_RUN(square, t, root);
  P256_RUN(equal, answer, t, a);
  ((volatile uint64_t *)t)[0] = UINT64_C(0);
  ((volatile uint64_t *)t)[1] = UINT64_C(0);
  ((volatile uint64_t *)t)[2] = UINT64_C(0);
  ((volatile uint64_t *)t)[3] = UINT64_C(0);
  P256_RUN(select, out, (uint8_t)p256_barrier(answer[0]), t, root);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_sqrt_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  const uint64_t its_result = p256_sqrt_glue_portable_unwiped(out, a);
  P256_KEEP(its_gap);
  return its_result;
}

P256_DEFINE_WIPE(p256_sqrt_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(1152, 116, 17), P256_STACK(1248, 0, 17)))

P256_LOCAL uint64_t p256_sqrt_glue_portable(uint64_t *out, const uint64_t *a) {
  const uint64_t its_result = p256_sqrt_glue_portable_below_gap(out, a);
  p256_sqrt_glue_portable_wipe();
  return its_result;
}

P256_OUT_OF_LINE uint64_t p256_is_canonical_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  P256_KEEP(answer);
  P256_RUN(is_canonical, answer, bytes);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_from_canonical_bytes_glue_portable_unwiped(uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[4];
  P256_KEEP(answer);
  P256_KEEP(zero);
  P256_RUN(is_canonical, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)zero)[3] = UINT64_C(0);
  P256_RUN(from_bytes, out, bytes);
  P256_RUN(select, out, (uint8_t)p256_barrier(answer[0]), zero, out);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_from_canonical_bytes_glue_portable_below_gap(uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  const uint64_t its_result = p256_from_canonical_bytes_glue_portable_unwiped(out, bytes);
  P256_KEEP(its_gap);
  return its_result;
}

P256_DEFINE_WIPE(p256_from_canonical_bytes_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(432, 172, 2), P256_STACK(560, 0, 2)))

P256_LOCAL uint64_t p256_from_canonical_bytes_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = p256_from_canonical_bytes_glue_portable_below_gap(out, bytes);
  p256_from_canonical_bytes_glue_portable_wipe();
  return its_result;
}

P256_OUT_OF_LINE uint64_t p256_is_canonical_be_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  P256_KEEP(answer);
  P256_RUN(is_canonical_be, answer, bytes);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_from_canonical_bytes_be_glue_portable_unwiped(uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[4];
  P256_KEEP(answer);
  P256_KEEP(zero);
  P256_RUN(is_canonical_be, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)zero)[3] = UINT64_C(0);
  P256_RUN(from_bytes_be, out, bytes);
  P256_RUN(select, out, (uint8_t)p256_barrier(answer[0]), zero, out);
  return p256_barrier(answer[0]);
}

P256_OUT_OF_LINE uint64_t p256_from_canonical_bytes_be_glue_portable_below_gap(uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  const uint64_t its_result = p256_from_canonical_bytes_be_glue_portable_unwiped(out, bytes);
  P256_KEEP(its_gap);
  return its_result;
}

P256_DEFINE_WIPE(p256_from_canonical_bytes_be_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(432, 172, 2), P256_STACK(560, 0, 2)))

P256_LOCAL uint64_t p256_from_canonical_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = p256_from_canonical_bytes_be_glue_portable_below_gap(out, bytes);
  p256_from_canonical_bytes_be_glue_portable_wipe();
  return its_result;
}

P256_OUT_OF_LINE void p256_reduce_block_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[8];
  uint64_t i = 0;
  P256_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  ((volatile uint64_t *)words)[6] = UINT64_C(0);
  ((volatile uint64_t *)words)[7] = UINT64_C(0);
  while (p256_opaque_if_narrow(p256_is_below((i + 7), length))) {
    p256_put(words, 8, (size_t)i, 8, p256_barrier(p256_fetch(bytes, 1, (size_t)i, 8)));
    i = (i + 8);
  }
  while (p256_opaque_if_narrow(p256_is_below(i, length))) {
    p256_put(words, 8, (size_t)i, 1, p256_barrier(bytes[(size_t)i]));
    i = (i + 1);
  }
  P256_RUN(reduce_wide, out, words);
}

P256_OUT_OF_LINE void p256_reduce_bytes_glue_portable_unwiped(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[4];
  uint64_t t[4];
  uint64_t low = 0;
  P256_KEEP(sum);
  P256_KEEP(t);
  while (p256_opaque_if_narrow(p256_is_below((low + 64), length))) {
    low = (low + 64);
  }
  p256_reduce_block_glue_portable(sum, P256_ADVANCED(bytes, (size_t)low), (length - low));
  while (p256_opaque_if_narrow(!p256_is_same(low, 0))) {
    low = (low - 64);
    ((volatile uint64_t *)t)[0] = UINT64_C(0xfffffffd0000000a);
    ((volatile uint64_t *)t)[1] = UINT64_C(0xffffffedfffffff7);
    ((volatile uint64_t *)t)[2] = UINT64_C(0x5fffffffc);
    ((volatile uint64_t *)t)[3] = UINT64_C(0x1800000001);
    P256_RUN(mul, sum, sum, t);
    p256_reduce_block_glue_portable(t, P256_ADVANCED(bytes, (size_t)low), UINT64_C(64));
    P256_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = p256_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = p256_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = p256_barrier(sum[2]);
  ((volatile uint64_t *)out)[3] = p256_barrier(sum[3]);
}

P256_OUT_OF_LINE void p256_reduce_bytes_glue_portable_below_gap(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  p256_reduce_bytes_glue_portable_unwiped(out, bytes, length);
  P256_KEEP(its_gap);
}

P256_DEFINE_WIPE(p256_reduce_bytes_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(744, 192, 17), P256_STACK(840, 0, 17)))

P256_LOCAL void p256_reduce_bytes_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  p256_reduce_bytes_glue_portable_below_gap(out, bytes, length);
  p256_reduce_bytes_glue_portable_wipe();
}

P256_OUT_OF_LINE void p256_reduce_block_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[8];
  uint64_t i = 0;
  P256_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  ((volatile uint64_t *)words)[6] = UINT64_C(0);
  ((volatile uint64_t *)words)[7] = UINT64_C(0);
  while (p256_opaque_if_narrow(p256_is_below((i + 7), length))) {
    p256_put(words, 8, (size_t)i, 8, p256_barrier(p256_byte_swap(p256_barrier(p256_fetch(bytes, 1, (size_t)((length - i) - 8), 8)))));
    i = (i + 8);
  }
  while (p256_opaque_if_narrow(p256_is_below(i, length))) {
    p256_put(words, 8, (size_t)i, 1, p256_barrier(bytes[(size_t)((length - i) - 1)]));
    i = (i + 1);
  }
  P256_RUN(reduce_wide, out, words);
}

P256_OUT_OF_LINE void p256_reduce_bytes_be_glue_portable_unwiped(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[4];
  uint64_t t[4];
  uint64_t low = 0;
  P256_KEEP(sum);
  P256_KEEP(t);
  while (p256_opaque_if_narrow(p256_is_below((low + 64), length))) {
    low = (low + 64);
  }
  p256_reduce_block_be_glue_portable(
      sum, P256_ADVANCED(bytes, (size_t)((length - low) - (length - low))), (length - low));
  while (p256_opaque_if_narrow(!p256_is_same(low, 0))) {
    low = (low - 64);
    ((volatile uint64_t *)t)[0] = UINT64_C(0xfffffffd0000000a);
    ((volatile uint64_t *)t)[1] = UINT64_C(0xffffffedfffffff7);
    ((volatile uint64_t *)t)[2] = UINT64_C(0x5fffffffc);
    ((volatile uint64_t *)t)[3] = UINT64_C(0x1800000001);
    P256_RUN(mul, sum, sum, t);
    p256_reduce_block_be_glue_portable(t, P256_ADVANCED(bytes, (size_t)((length - low) - 64)), UINT64_C(64));
    P256_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = p256_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = p256_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = p256_barrier(sum[2]);
  ((volatile uint64_t *)out)[3] = p256_barrier(sum[3]);
}

P256_OUT_OF_LINE void p256_reduce_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  P256_KEEP(its_gap);
  p256_reduce_bytes_be_glue_portable_unwiped(out, bytes, length);
  P256_KEEP(its_gap);
}

P256_DEFINE_WIPE(p256_reduce_bytes_be_glue_portable_wipe, P256_BY_KERNELS(P256_STACK(744, 192, 19), P256_STACK(840, 0, 19)))

P256_LOCAL void p256_reduce_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  p256_reduce_bytes_be_glue_portable_below_gap(out, bytes, length);
  p256_reduce_bytes_be_glue_portable_wipe();
}

P256_LOCAL void p256_relax_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = p256_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = p256_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = p256_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = p256_barrier(a[3]);
}

P256_LOCAL void p256_carry_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = p256_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = p256_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = p256_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = p256_barrier(a[3]);
}

#define p256_copy_glue p256_copy_glue_portable
#define p256_set_zero_glue p256_set_zero_glue_portable
#define p256_set_one_glue p256_set_one_glue_portable
#define p256_select_glue p256_select_glue_portable
#define p256_cswap_glue p256_cswap_glue_portable
#define p256_is_zero_glue p256_is_zero_glue_portable
#define p256_equal_glue p256_equal_glue_portable
#define p256_is_odd_glue p256_is_odd_glue_portable
#define p256_square_times_glue p256_square_times_glue_portable
#define p256_inv_glue p256_inv_glue_portable
#define p256_inv_by_power_glue p256_inv_by_power_glue_portable
#define p256_batch_inv_glue p256_batch_inv_glue_portable
#define p256_sqrt_glue p256_sqrt_glue_portable
#define p256_is_canonical_glue p256_is_canonical_glue_portable
#define p256_from_canonical_bytes_glue p256_from_canonical_bytes_glue_portable
#define p256_is_canonical_be_glue p256_is_canonical_be_glue_portable
#define p256_from_canonical_bytes_be_glue p256_from_canonical_bytes_be_glue_portable
#define p256_reduce_bytes_glue p256_reduce_bytes_glue_portable
#define p256_reduce_bytes_be_glue p256_reduce_bytes_be_glue_portable
#define p256_relax_glue p256_relax_glue_portable
#define p256_carry_glue p256_carry_glue_portable

#else /* glue */

#if defined(P256_USE_AVX2) || defined(P256_USE_ADX) || defined(P256_USE_BASELINE)
#define P256_BY_SET P256_FIXED
#define P256_BY_SET_AND_CPU P256_BY_CPU
#else
#define P256_BY_SET P256_DISPATCH
#define P256_BY_SET_AND_CPU P256_DISPATCH
#endif

#define P256_LISTED(...) #__VA_ARGS__
#define P256_LIST(elements) P256_LISTED(elements)

P256_EXTERN void p256_copy_glue_baseline_b166a6670c91(uint64_t *out, const uint64_t *a);
#define p256_copy_glue_pick(call) \
  ((p256_copy_glue_baseline_b166a6670c91 call))
P256_FIXED(void, , p256_copy_glue, (uint64_t *out, const uint64_t *a), (out, a))

P256_EXTERN void p256_set_zero_glue_baseline_118191826acd(uint64_t *out);
#define p256_set_zero_glue_pick(call) \
  ((p256_set_zero_glue_baseline_118191826acd call))
P256_FIXED(void, , p256_set_zero_glue, (uint64_t *out), (out))

P256_EXTERN void p256_set_one_glue_baseline_06fb558df2af(uint64_t *out);
#define p256_set_one_glue_pick(call) \
  ((p256_set_one_glue_baseline_06fb558df2af call))
P256_FIXED(void, , p256_set_one_glue, (uint64_t *out), (out))

P256_EXTERN void p256_select_glue_baseline_3f674a716fab(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
P256_EXTERN void p256_select_glue_adx_47d4ad601708(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
#define p256_select_glue_pick(call) \
  (P256_HAS_ADX ? (p256_select_glue_adx_47d4ad601708 call) : \
   (p256_select_glue_baseline_3f674a716fab call))
P256_BY_SET(void, , p256_select_glue, (
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero,
    const uint64_t *otherwise), (out, condition, the_if_zero, otherwise))

P256_EXTERN void p256_cswap_glue_baseline_edfdd1147f12(uint32_t condition, uint64_t *a, uint64_t *b);
P256_EXTERN void p256_cswap_glue_adx_caeeaaa8a797(uint32_t condition, uint64_t *a, uint64_t *b);
#define p256_cswap_glue_pick(call) \
  (P256_HAS_ADX ? (p256_cswap_glue_adx_caeeaaa8a797 call) : \
   (p256_cswap_glue_baseline_edfdd1147f12 call))
P256_BY_SET(void, , p256_cswap_glue, (uint32_t condition, uint64_t *a, uint64_t *b), (condition, a, b))

P256_EXTERN uint64_t p256_is_zero_glue_baseline_4910e92162ce(const uint64_t *a);
P256_EXTERN uint64_t p256_is_zero_glue_baseline_764623712006(const uint64_t *a);
P256_EXTERN uint64_t p256_is_zero_glue_adx_2157e384546d(const uint64_t *a);
P256_EXTERN uint64_t p256_is_zero_glue_adx_e0e847ea5943(const uint64_t *a);
#define p256_is_zero_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_is_zero_glue_adx_e0e847ea5943 call : \
     p256_is_zero_glue_adx_2157e384546d call) : \
   (P256_CPU == 2 ? p256_is_zero_glue_baseline_764623712006 call : \
     p256_is_zero_glue_baseline_4910e92162ce call))
P256_BY_SET_AND_CPU(uint64_t, return, p256_is_zero_glue, (const uint64_t *a), (a))

P256_EXTERN uint64_t p256_equal_glue_baseline_d882c33ef94d(const uint64_t *a, const uint64_t *b);
P256_EXTERN uint64_t p256_equal_glue_baseline_463668fa4ba4(const uint64_t *a, const uint64_t *b);
P256_EXTERN uint64_t p256_equal_glue_adx_faf19bcfaf6b(const uint64_t *a, const uint64_t *b);
P256_EXTERN uint64_t p256_equal_glue_adx_2ea3ce06ef9b(const uint64_t *a, const uint64_t *b);
#define p256_equal_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_equal_glue_adx_2ea3ce06ef9b call : \
     p256_equal_glue_adx_faf19bcfaf6b call) : \
   (P256_CPU == 2 ? p256_equal_glue_baseline_463668fa4ba4 call : \
     p256_equal_glue_baseline_d882c33ef94d call))
P256_BY_SET_AND_CPU(uint64_t, return, p256_equal_glue, (const uint64_t *a, const uint64_t *b), (a, b))

P256_EXTERN uint64_t p256_is_odd_glue_baseline_59414e8aa537(const uint64_t *a);
P256_EXTERN uint64_t p256_is_odd_glue_baseline_854cf078d94c(const uint64_t *a);
P256_EXTERN uint64_t p256_is_odd_glue_adx_8525f6bf2ffc(const uint64_t *a);
#define p256_is_odd_glue_pick(call) \
  (P256_HAS_ADX ? (p256_is_odd_glue_adx_8525f6bf2ffc call) : \
   (P256_CPU == 2 ? p256_is_odd_glue_baseline_854cf078d94c call : \
     p256_is_odd_glue_baseline_59414e8aa537 call))
P256_BY_SET_AND_CPU(uint64_t, return, p256_is_odd_glue, (const uint64_t *a), (a))

P256_EXTERN void p256_square_times_glue_baseline_9ef7ee7b65d0(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_square_times_glue_baseline_98002575070f(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_square_times_glue_adx_bcb0dd2c8ed7(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_square_times_glue_adx_16d2e921f242(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_square_times_glue_adx_96eebd527d6b(uint64_t *out, const uint64_t *a, uint64_t count);
#define p256_square_times_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_square_times_glue_adx_96eebd527d6b call : \
     P256_CPU == 1 ? p256_square_times_glue_adx_16d2e921f242 call : \
     p256_square_times_glue_adx_bcb0dd2c8ed7 call) : \
   (P256_CPU == 2 ? p256_square_times_glue_baseline_98002575070f call : \
     p256_square_times_glue_baseline_9ef7ee7b65d0 call))
P256_BY_SET_AND_CPU(void, , p256_square_times_glue, (uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

P256_EXTERN void p256_inv_glue_baseline_dd6eba3a9022(uint64_t *out, const uint64_t *a);
P256_EXTERN void p256_inv_glue_adx_5c1352483a3a(uint64_t *out, const uint64_t *a);
#define p256_inv_glue_pick(call) \
  (P256_HAS_ADX ? (p256_inv_glue_adx_5c1352483a3a call) : \
   (p256_inv_glue_baseline_dd6eba3a9022 call))
P256_BY_SET(void, , p256_inv_glue, (uint64_t *out, const uint64_t *a), (out, a))

P256_EXTERN void p256_inv_by_power_glue_baseline_d72399589169(uint64_t *out, const uint64_t *a);
P256_EXTERN void p256_inv_by_power_glue_baseline_927daaf87729(uint64_t *out, const uint64_t *a);
P256_EXTERN void p256_inv_by_power_glue_adx_48e56622ba4e(uint64_t *out, const uint64_t *a);
P256_EXTERN void p256_inv_by_power_glue_adx_0da9d0cb6bc4(uint64_t *out, const uint64_t *a);
P256_EXTERN void p256_inv_by_power_glue_adx_53bac73ab750(uint64_t *out, const uint64_t *a);
#define p256_inv_by_power_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_inv_by_power_glue_adx_53bac73ab750 call : \
     P256_CPU == 1 ? p256_inv_by_power_glue_adx_0da9d0cb6bc4 call : \
     p256_inv_by_power_glue_adx_48e56622ba4e call) : \
   (P256_CPU == 2 ? p256_inv_by_power_glue_baseline_927daaf87729 call : \
     p256_inv_by_power_glue_baseline_d72399589169 call))
P256_BY_SET_AND_CPU(void, , p256_inv_by_power_glue, (uint64_t *out, const uint64_t *a), (out, a))

P256_EXTERN void p256_batch_inv_glue_baseline_44c051ebc8fa(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_batch_inv_glue_baseline_fb5c53125883(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_batch_inv_glue_adx_4d5f3d907c44(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_batch_inv_glue_adx_ab05eb1efcfa(uint64_t *out, const uint64_t *a, uint64_t count);
P256_EXTERN void p256_batch_inv_glue_adx_6e23cadfe17e(uint64_t *out, const uint64_t *a, uint64_t count);
#define p256_batch_inv_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_batch_inv_glue_adx_6e23cadfe17e call : \
     P256_CPU == 1 ? p256_batch_inv_glue_adx_ab05eb1efcfa call : \
     p256_batch_inv_glue_adx_4d5f3d907c44 call) : \
   (P256_CPU == 2 ? p256_batch_inv_glue_baseline_fb5c53125883 call : \
     p256_batch_inv_glue_baseline_44c051ebc8fa call))
P256_BY_SET_AND_CPU(void, , p256_batch_inv_glue, (uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

P256_EXTERN uint64_t p256_sqrt_glue_baseline_2fa0885b3019(uint64_t *out, const uint64_t *a);
P256_EXTERN uint64_t p256_sqrt_glue_baseline_6e6b14937c69(uint64_t *out, const uint64_t *a);
P256_EXTERN uint64_t p256_sqrt_glue_adx_ccb78f2901a3(uint64_t *out, const uint64_t *a);
P256_EXTERN uint64_t p256_sqrt_glue_adx_eb0104ccf098(uint64_t *out, const uint64_t *a);
P256_EXTERN uint64_t p256_sqrt_glue_adx_9215a41f5ca1(uint64_t *out, const uint64_t *a);
#define p256_sqrt_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_sqrt_glue_adx_9215a41f5ca1 call : \
     P256_CPU == 1 ? p256_sqrt_glue_adx_eb0104ccf098 call : \
     p256_sqrt_glue_adx_ccb78f2901a3 call) : \
   (P256_CPU == 2 ? p256_sqrt_glue_baseline_6e6b14937c69 call : \
     p256_sqrt_glue_baseline_2fa0885b3019 call))
P256_BY_SET_AND_CPU(uint64_t, return, p256_sqrt_glue, (uint64_t *out, const uint64_t *a), (out, a))

P256_EXTERN uint64_t p256_is_canonical_glue_baseline_e0d15c8fd40b(const uint8_t *bytes);
P256_EXTERN uint64_t p256_is_canonical_glue_adx_2179c3d3ad76(const uint8_t *bytes);
#define p256_is_canonical_glue_pick(call) \
  (P256_HAS_ADX ? (p256_is_canonical_glue_adx_2179c3d3ad76 call) : \
   (p256_is_canonical_glue_baseline_e0d15c8fd40b call))
P256_BY_SET(uint64_t, return, p256_is_canonical_glue, (const uint8_t *bytes), (bytes))

P256_EXTERN uint64_t p256_from_canonical_bytes_glue_baseline_be59121dc29c(uint64_t *out, const uint8_t *bytes);
P256_EXTERN uint64_t p256_from_canonical_bytes_glue_baseline_28da1d16b07a(uint64_t *out, const uint8_t *bytes);
P256_EXTERN uint64_t p256_from_canonical_bytes_glue_adx_0975a7f90514(uint64_t *out, const uint8_t *bytes);
P256_EXTERN uint64_t p256_from_canonical_bytes_glue_adx_cfdbdcc8e113(uint64_t *out, const uint8_t *bytes);
#define p256_from_canonical_bytes_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_from_canonical_bytes_glue_adx_cfdbdcc8e113 call : \
     p256_from_canonical_bytes_glue_adx_0975a7f90514 call) : \
   (P256_CPU == 2 ? p256_from_canonical_bytes_glue_baseline_28da1d16b07a call : \
     p256_from_canonical_bytes_glue_baseline_be59121dc29c call))
P256_BY_SET_AND_CPU(uint64_t, return, p256_from_canonical_bytes_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

P256_EXTERN uint64_t p256_is_canonical_be_glue_baseline_044da16fe74c(const uint8_t *bytes);
P256_EXTERN uint64_t p256_is_canonical_be_glue_adx_2631bb83f959(const uint8_t *bytes);
#define p256_is_canonical_be_glue_pick(call) \
  (P256_HAS_ADX ? (p256_is_canonical_be_glue_adx_2631bb83f959 call) : \
   (p256_is_canonical_be_glue_baseline_044da16fe74c call))
P256_BY_SET(uint64_t, return, p256_is_canonical_be_glue, (const uint8_t *bytes), (bytes))

P256_EXTERN uint64_t p256_from_canonical_bytes_be_glue_baseline_349bc6547093(uint64_t *out, const uint8_t *bytes);
P256_EXTERN uint64_t p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d(uint64_t *out, const uint8_t *bytes);
P256_EXTERN uint64_t p256_from_canonical_bytes_be_glue_adx_6dc73598cfda(uint64_t *out, const uint8_t *bytes);
P256_EXTERN uint64_t p256_from_canonical_bytes_be_glue_adx_f505c7e8de48(uint64_t *out, const uint8_t *bytes);
#define p256_from_canonical_bytes_be_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_from_canonical_bytes_be_glue_adx_f505c7e8de48 call : \
     p256_from_canonical_bytes_be_glue_adx_6dc73598cfda call) : \
   (P256_CPU == 2 ? p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d call : \
     p256_from_canonical_bytes_be_glue_baseline_349bc6547093 call))
P256_BY_SET_AND_CPU(uint64_t, return, p256_from_canonical_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

P256_EXTERN void p256_reduce_bytes_glue_baseline_17fe175789d5(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_glue_baseline_b4ebffd9d579(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_glue_adx_7b0f0854aa03(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_glue_adx_868c708e9847(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_glue_adx_a83b6925e323(uint64_t *out, const uint8_t *bytes, uint64_t length);
#define p256_reduce_bytes_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_reduce_bytes_glue_adx_a83b6925e323 call : \
     P256_CPU == 1 ? p256_reduce_bytes_glue_adx_868c708e9847 call : \
     p256_reduce_bytes_glue_adx_7b0f0854aa03 call) : \
   (P256_CPU == 2 ? p256_reduce_bytes_glue_baseline_b4ebffd9d579 call : \
     p256_reduce_bytes_glue_baseline_17fe175789d5 call))
P256_BY_SET_AND_CPU(void, , p256_reduce_bytes_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

P256_EXTERN void p256_reduce_bytes_be_glue_baseline_f4f2f0ead749(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_be_glue_baseline_e816845a64bf(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_be_glue_adx_bd9596b1a7a2(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_be_glue_adx_0a207b8064a0(uint64_t *out, const uint8_t *bytes, uint64_t length);
P256_EXTERN void p256_reduce_bytes_be_glue_adx_ec0f6da04b3d(uint64_t *out, const uint8_t *bytes, uint64_t length);
#define p256_reduce_bytes_be_glue_pick(call) \
  (P256_HAS_ADX ? (P256_CPU == 2 ? p256_reduce_bytes_be_glue_adx_ec0f6da04b3d call : \
     P256_CPU == 1 ? p256_reduce_bytes_be_glue_adx_0a207b8064a0 call : \
     p256_reduce_bytes_be_glue_adx_bd9596b1a7a2 call) : \
   (P256_CPU == 2 ? p256_reduce_bytes_be_glue_baseline_e816845a64bf call : \
     p256_reduce_bytes_be_glue_baseline_f4f2f0ead749 call))
P256_BY_SET_AND_CPU(void, , p256_reduce_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

P256_EXTERN void p256_relax_glue_baseline_40d9e02d71ad(uint64_t *out, const uint64_t *a);
#define p256_relax_glue_pick(call) \
  ((p256_relax_glue_baseline_40d9e02d71ad call))
P256_FIXED(void, , p256_relax_glue, (uint64_t *out, const uint64_t *a), (out, a))

P256_EXTERN void p256_carry_glue_baseline_82d2bbb1a173(uint64_t *out, const uint64_t *a);
#define p256_carry_glue_pick(call) \
  ((p256_carry_glue_baseline_82d2bbb1a173 call))
P256_FIXED(void, , p256_carry_glue, (uint64_t *out, const uint64_t *a), (out, a))

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_set_zero_glue_baseline_118191826acd\n"
    ".pushsection .text.p256_set_zero_glue_baseline_118191826acd,\"axG\",@progbits,p256_set_zero_glue_baseline_118191826acd,comdat\n"
    ".weak p256_set_zero_glue_baseline_118191826acd\n"
    ".hidden p256_set_zero_glue_baseline_118191826acd\n"
    ".type p256_set_zero_glue_baseline_118191826acd, @function\n"
    ".p2align 6\n"
    "p256_set_zero_glue_baseline_118191826acd:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_set_zero_glue_baseline_118191826acd, .-p256_set_zero_glue_baseline_118191826acd\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_set_one_glue_baseline_06fb558df2af\n"
    ".pushsection .text.p256_set_one_glue_baseline_06fb558df2af,\"axG\",@progbits,p256_set_one_glue_baseline_06fb558df2af,comdat\n"
    ".weak p256_set_one_glue_baseline_06fb558df2af\n"
    ".hidden p256_set_one_glue_baseline_06fb558df2af\n"
    ".type p256_set_one_glue_baseline_06fb558df2af, @function\n"
    ".p2align 6\n"
    "p256_set_one_glue_baseline_06fb558df2af:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $-1, 16(%rdx)\n"
    "movl    $-2, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_set_one_glue_baseline_06fb558df2af, .-p256_set_one_glue_baseline_06fb558df2af\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_copy_glue_baseline_b166a6670c91\n"
    ".pushsection .text.p256_copy_glue_baseline_b166a6670c91,\"axG\",@progbits,p256_copy_glue_baseline_b166a6670c91,comdat\n"
    ".weak p256_copy_glue_baseline_b166a6670c91\n"
    ".hidden p256_copy_glue_baseline_b166a6670c91\n"
    ".type p256_copy_glue_baseline_b166a6670c91, @function\n"
    ".p2align 6\n"
    "p256_copy_glue_baseline_b166a6670c91:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_copy_glue_baseline_b166a6670c91, .-p256_copy_glue_baseline_b166a6670c91\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_select_glue_baseline_3f674a716fab\n"
    ".pushsection .text.p256_select_glue_baseline_3f674a716fab,\"axG\",@progbits,p256_select_glue_baseline_3f674a716fab,comdat\n"
    ".weak p256_select_glue_baseline_3f674a716fab\n"
    ".hidden p256_select_glue_baseline_3f674a716fab\n"
    ".type p256_select_glue_baseline_3f674a716fab, @function\n"
    ".p2align 6\n"
    "p256_select_glue_baseline_3f674a716fab:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movl    %esi, %eax\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movl    $0, %esi\n"
    "movl    8(%rsp), %eax\n"
    "cmpq    %rax, %rsi\n"
    "setb    %sil\n"
    "movzbl  %sil, %esi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_select_glue_baseline_3f674a716fab, .-p256_select_glue_baseline_3f674a716fab\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_cswap_glue_baseline_edfdd1147f12\n"
    ".pushsection .text.p256_cswap_glue_baseline_edfdd1147f12,\"axG\",@progbits,p256_cswap_glue_baseline_edfdd1147f12,comdat\n"
    ".weak p256_cswap_glue_baseline_edfdd1147f12\n"
    ".hidden p256_cswap_glue_baseline_edfdd1147f12\n"
    ".type p256_cswap_glue_baseline_edfdd1147f12, @function\n"
    ".p2align 6\n"
    "p256_cswap_glue_baseline_edfdd1147f12:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movl    %edi, %eax\n"
    "movq    %rax, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movl    $0, %edi\n"
    "movl    (%rsp), %eax\n"
    "cmpq    %rax, %rdi\n"
    "setb    %dil\n"
    "movzbl  %dil, %edi\n"
    "movq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "callq   p256_cswap_baseline_a24b3063b8b3\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_cswap_glue_baseline_edfdd1147f12, .-p256_cswap_glue_baseline_edfdd1147f12\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_glue_baseline_4910e92162ce\n"
    ".pushsection .text.p256_is_zero_glue_baseline_4910e92162ce,\"axG\",@progbits,p256_is_zero_glue_baseline_4910e92162ce,comdat\n"
    ".weak p256_is_zero_glue_baseline_4910e92162ce\n"
    ".hidden p256_is_zero_glue_baseline_4910e92162ce\n"
    ".type p256_is_zero_glue_baseline_4910e92162ce, @function\n"
    ".p2align 6\n"
    "p256_is_zero_glue_baseline_4910e92162ce:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_zero_baseline_f6f79665aae3\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_glue_baseline_4910e92162ce, .-p256_is_zero_glue_baseline_4910e92162ce\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_glue_baseline_d882c33ef94d\n"
    ".pushsection .text.p256_equal_glue_baseline_d882c33ef94d,\"axG\",@progbits,p256_equal_glue_baseline_d882c33ef94d,comdat\n"
    ".weak p256_equal_glue_baseline_d882c33ef94d\n"
    ".hidden p256_equal_glue_baseline_d882c33ef94d\n"
    ".type p256_equal_glue_baseline_d882c33ef94d, @function\n"
    ".p2align 6\n"
    "p256_equal_glue_baseline_d882c33ef94d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_baseline_e9b2d866cd42\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_glue_baseline_d882c33ef94d, .-p256_equal_glue_baseline_d882c33ef94d\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_odd_glue_baseline_59414e8aa537\n"
    ".pushsection .text.p256_is_odd_glue_baseline_59414e8aa537,\"axG\",@progbits,p256_is_odd_glue_baseline_59414e8aa537,comdat\n"
    ".weak p256_is_odd_glue_baseline_59414e8aa537\n"
    ".hidden p256_is_odd_glue_baseline_59414e8aa537\n"
    ".type p256_is_odd_glue_baseline_59414e8aa537, @function\n"
    ".p2align 6\n"
    "p256_is_odd_glue_baseline_59414e8aa537:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_to_bytes_baseline_0e75fa1a59c3\n"
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_odd_glue_baseline_59414e8aa537, .-p256_is_odd_glue_baseline_59414e8aa537\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    ".pushsection .text.p256_square_times_glue_baseline_9ef7ee7b65d0,\"axG\",@progbits,p256_square_times_glue_baseline_9ef7ee7b65d0,comdat\n"
    ".weak p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    ".hidden p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    ".type p256_square_times_glue_baseline_9ef7ee7b65d0, @function\n"
    ".p2align 6\n"
    "p256_square_times_glue_baseline_9ef7ee7b65d0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_square_baseline_94f55a5a4409\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_square_baseline_94f55a5a4409\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "jmp     2f\n"
    "1:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_times_glue_baseline_9ef7ee7b65d0, .-p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_invert_words_glue_baseline_f1ef85adc78c\n"
    ".pushsection .text.p256_invert_words_glue_baseline_f1ef85adc78c,\"axG\",@progbits,p256_invert_words_glue_baseline_f1ef85adc78c,comdat\n"
    ".weak p256_invert_words_glue_baseline_f1ef85adc78c\n"
    ".hidden p256_invert_words_glue_baseline_f1ef85adc78c\n"
    ".type p256_invert_words_glue_baseline_f1ef85adc78c, @function\n"
    ".p2align 6\n"
    "p256_invert_words_glue_baseline_f1ef85adc78c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x2a0, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7fffffffffffffff, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $1, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $1, 96(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   p256_divsteps_baseline_7e27a63dc7bd\n"
    "movq    $-1, 352(%rsp)\n"
    "movl    $-1, %eax\n"
    "movq    %rax, 360(%rsp)\n"
    "movq    $0, 368(%rsp)\n"
    "movq    $-0xffffffff, %rax\n"
    "movq    %rax, 376(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 400(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 408(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 416(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 424(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   p256_divsteps_baseline_7e27a63dc7bd\n"
    "movq    $0, 512(%rsp)\n"
    "movq    $0, 520(%rsp)\n"
    "movq    $0, 528(%rsp)\n"
    "movq    $0, 536(%rsp)\n"
    "movq    $0, 544(%rsp)\n"
    "movq    $0x30000000500, %rax\n"
    "movq    %rax, 552(%rsp)\n"
    "movq    $-0x60000000000, %rax\n"
    "movq    %rax, 560(%rsp)\n"
    "movq    $-0x10000000401, %rax\n"
    "movq    %rax, 568(%rsp)\n"
    "movq    $0x2fffffffaff, %rax\n"
    "movq    %rax, 576(%rsp)\n"
    "movq    $0, 584(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   p256_divsteps_baseline_7e27a63dc7bd\n"
    "movq    $80, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $10, %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    264(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    352(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    352(%rsp,%rdx,1), %rdx\n"
    "callq   p256_divsteps_fg_baseline_894720e65b04\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    392(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   p256_divsteps_baseline_7e27a63dc7bd\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    512(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    512(%rsp,%rdx,1), %rdx\n"
    "callq   p256_divsteps_de_baseline_a5f7f7b8943f\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   p256_divsteps_baseline_7e27a63dc7bd\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   p256_divsteps_baseline_7e27a63dc7bd\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $80, %eax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $10, %rax\n"
    "jb      2b\n"
    "1:\n"
    "movl    $0, %eax\n"
    "movq    248(%rsp), %rdx\n"
    "andq    $1, %rdx\n"
    "subq    %rdx, %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    264(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    512(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    512(%rsp,%rdx,1), %rdx\n"
    "callq   p256_divsteps_de_baseline_a5f7f7b8943f\n"
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    512(%rsp,%rsi,1), %rsi\n"
    "callq   p256_divsteps_reduce_baseline_656246116a07\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_invert_words_glue_baseline_f1ef85adc78c, .-p256_invert_words_glue_baseline_f1ef85adc78c\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_invert_glue_baseline_445b385e2a9d\n"
    ".pushsection .text.p256_invert_glue_baseline_445b385e2a9d,\"axG\",@progbits,p256_invert_glue_baseline_445b385e2a9d,comdat\n"
    ".weak p256_invert_glue_baseline_445b385e2a9d\n"
    ".hidden p256_invert_glue_baseline_445b385e2a9d\n"
    ".type p256_invert_glue_baseline_445b385e2a9d, @function\n"
    ".p2align 6\n"
    "p256_invert_glue_baseline_445b385e2a9d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_invert_words_glue_baseline_f1ef85adc78c\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_invert_glue_baseline_445b385e2a9d, .-p256_invert_glue_baseline_445b385e2a9d\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_glue_baseline_dd6eba3a9022\n"
    ".pushsection .text.p256_inv_glue_baseline_dd6eba3a9022,\"axG\",@progbits,p256_inv_glue_baseline_dd6eba3a9022,comdat\n"
    ".weak p256_inv_glue_baseline_dd6eba3a9022\n"
    ".hidden p256_inv_glue_baseline_dd6eba3a9022\n"
    ".type p256_inv_glue_baseline_dd6eba3a9022, @function\n"
    ".p2align 6\n"
    "p256_inv_glue_baseline_dd6eba3a9022:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_invert_glue_baseline_445b385e2a9d\n"
    "leaq    -808(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 800(%rsp)\n"
    "movq    %rdx, 792(%rsp)\n"
    "movq    %rdx, 784(%rsp)\n"
    "movq    %rdx, 776(%rsp)\n"
    "movq    %rdx, 768(%rsp)\n"
    "movl    $0x300, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_glue_baseline_dd6eba3a9022, .-p256_inv_glue_baseline_dd6eba3a9022\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inverse_power_glue_baseline_4504805f7222\n"
    ".pushsection .text.p256_inverse_power_glue_baseline_4504805f7222,\"axG\",@progbits,p256_inverse_power_glue_baseline_4504805f7222,comdat\n"
    ".weak p256_inverse_power_glue_baseline_4504805f7222\n"
    ".hidden p256_inverse_power_glue_baseline_4504805f7222\n"
    ".type p256_inverse_power_glue_baseline_4504805f7222, @function\n"
    ".p2align 6\n"
    "p256_inverse_power_glue_baseline_4504805f7222:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $126, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    64(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    72(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inverse_power_glue_baseline_4504805f7222, .-p256_inverse_power_glue_baseline_4504805f7222\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_by_power_glue_baseline_d72399589169\n"
    ".pushsection .text.p256_inv_by_power_glue_baseline_d72399589169,\"axG\",@progbits,p256_inv_by_power_glue_baseline_d72399589169,comdat\n"
    ".weak p256_inv_by_power_glue_baseline_d72399589169\n"
    ".hidden p256_inv_by_power_glue_baseline_d72399589169\n"
    ".type p256_inv_by_power_glue_baseline_d72399589169, @function\n"
    ".p2align 6\n"
    "p256_inv_by_power_glue_baseline_d72399589169:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_inverse_power_glue_baseline_4504805f7222\n"
    "leaq    -264(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_by_power_glue_baseline_d72399589169, .-p256_inv_by_power_glue_baseline_d72399589169\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_up_glue_baseline_28b605663433\n"
    ".pushsection .text.p256_way_up_glue_baseline_28b605663433,\"axG\",@progbits,p256_way_up_glue_baseline_28b605663433,comdat\n"
    ".weak p256_way_up_glue_baseline_28b605663433\n"
    ".hidden p256_way_up_glue_baseline_28b605663433\n"
    ".type p256_way_up_glue_baseline_28b605663433, @function\n"
    ".p2align 6\n"
    "p256_way_up_glue_baseline_28b605663433:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $0, 136(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $-1, 64(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $-1, 16(%rdx)\n"
    "movl    $-2, %eax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   p256_is_zero_baseline_f6f79665aae3\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_up_glue_baseline_28b605663433, .-p256_way_up_glue_baseline_28b605663433\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_down_glue_baseline_8c6bfcecba21\n"
    ".pushsection .text.p256_way_down_glue_baseline_8c6bfcecba21,\"axG\",@progbits,p256_way_down_glue_baseline_8c6bfcecba21,comdat\n"
    ".weak p256_way_down_glue_baseline_8c6bfcecba21\n"
    ".hidden p256_way_down_glue_baseline_8c6bfcecba21\n"
    ".type p256_way_down_glue_baseline_8c6bfcecba21, @function\n"
    ".p2align 6\n"
    "p256_way_down_glue_baseline_8c6bfcecba21:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $-1, 80(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   p256_invert_glue_baseline_445b385e2a9d\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "2:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   p256_is_zero_baseline_f6f79665aae3\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_down_glue_baseline_8c6bfcecba21, .-p256_way_down_glue_baseline_8c6bfcecba21\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_batch_inv_glue_baseline_44c051ebc8fa\n"
    ".pushsection .text.p256_batch_inv_glue_baseline_44c051ebc8fa,\"axG\",@progbits,p256_batch_inv_glue_baseline_44c051ebc8fa,comdat\n"
    ".weak p256_batch_inv_glue_baseline_44c051ebc8fa\n"
    ".hidden p256_batch_inv_glue_baseline_44c051ebc8fa\n"
    ".type p256_batch_inv_glue_baseline_44c051ebc8fa, @function\n"
    ".p2align 6\n"
    "p256_batch_inv_glue_baseline_44c051ebc8fa:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x850, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     5f\n"
    "movq    $64, 32(%rsp)\n"
    "5:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_baseline_28b605663433\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_baseline_8c6bfcecba21\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_baseline_28b605663433\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_baseline_8c6bfcecba21\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3096(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3088(%rsp)\n"
    "movq    %rdx, 3080(%rsp)\n"
    "movq    %rdx, 3072(%rsp)\n"
    "movl    $0xc00, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_batch_inv_glue_baseline_44c051ebc8fa, .-p256_batch_inv_glue_baseline_44c051ebc8fa\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_chain_glue_baseline_9a466f84228a\n"
    ".pushsection .text.p256_root_chain_glue_baseline_9a466f84228a,\"axG\",@progbits,p256_root_chain_glue_baseline_9a466f84228a,comdat\n"
    ".weak p256_root_chain_glue_baseline_9a466f84228a\n"
    ".hidden p256_root_chain_glue_baseline_9a466f84228a\n"
    ".type p256_root_chain_glue_baseline_9a466f84228a, @function\n"
    ".p2align 6\n"
    "p256_root_chain_glue_baseline_9a466f84228a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $96, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $94, %edx\n"
    "callq   p256_square_times_glue_baseline_9ef7ee7b65d0\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_chain_glue_baseline_9a466f84228a, .-p256_root_chain_glue_baseline_9a466f84228a\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_power_glue_baseline_f6bf8e9c0b5e\n"
    ".pushsection .text.p256_root_power_glue_baseline_f6bf8e9c0b5e,\"axG\",@progbits,p256_root_power_glue_baseline_f6bf8e9c0b5e,comdat\n"
    ".weak p256_root_power_glue_baseline_f6bf8e9c0b5e\n"
    ".hidden p256_root_power_glue_baseline_f6bf8e9c0b5e\n"
    ".type p256_root_power_glue_baseline_f6bf8e9c0b5e, @function\n"
    ".p2align 6\n"
    "p256_root_power_glue_baseline_f6bf8e9c0b5e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_chain_glue_baseline_9a466f84228a\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_power_glue_baseline_f6bf8e9c0b5e, .-p256_root_power_glue_baseline_f6bf8e9c0b5e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_sqrt_glue_baseline_2fa0885b3019\n"
    ".pushsection .text.p256_sqrt_glue_baseline_2fa0885b3019,\"axG\",@progbits,p256_sqrt_glue_baseline_2fa0885b3019,comdat\n"
    ".weak p256_sqrt_glue_baseline_2fa0885b3019\n"
    ".hidden p256_sqrt_glue_baseline_2fa0885b3019\n"
    ".type p256_sqrt_glue_baseline_2fa0885b3019, @function\n"
    ".p2align 6\n"
    "p256_sqrt_glue_baseline_2fa0885b3019:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_power_glue_baseline_f6bf8e9c0b5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_square_baseline_94f55a5a4409\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_baseline_e9b2d866cd42\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -344(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 336(%rsp)\n"
    "movq    %rdx, 328(%rsp)\n"
    "movq    %rdx, 320(%rsp)\n"
    "movl    $0x140, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sqrt_glue_baseline_2fa0885b3019, .-p256_sqrt_glue_baseline_2fa0885b3019\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_glue_baseline_e0d15c8fd40b\n"
    ".pushsection .text.p256_is_canonical_glue_baseline_e0d15c8fd40b,\"axG\",@progbits,p256_is_canonical_glue_baseline_e0d15c8fd40b,comdat\n"
    ".weak p256_is_canonical_glue_baseline_e0d15c8fd40b\n"
    ".hidden p256_is_canonical_glue_baseline_e0d15c8fd40b\n"
    ".type p256_is_canonical_glue_baseline_e0d15c8fd40b, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_glue_baseline_e0d15c8fd40b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_canonical_baseline_ba1e4197d804\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_glue_baseline_e0d15c8fd40b, .-p256_is_canonical_glue_baseline_e0d15c8fd40b\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_glue_baseline_be59121dc29c\n"
    ".pushsection .text.p256_from_canonical_bytes_glue_baseline_be59121dc29c,\"axG\",@progbits,p256_from_canonical_bytes_glue_baseline_be59121dc29c,comdat\n"
    ".weak p256_from_canonical_bytes_glue_baseline_be59121dc29c\n"
    ".hidden p256_from_canonical_bytes_glue_baseline_be59121dc29c\n"
    ".type p256_from_canonical_bytes_glue_baseline_be59121dc29c, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_glue_baseline_be59121dc29c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_baseline_ba1e4197d804\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_baseline_7d1ad496b680\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -88(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_glue_baseline_be59121dc29c, .-p256_from_canonical_bytes_glue_baseline_be59121dc29c\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_glue_baseline_0ece9a812065\n"
    ".pushsection .text.p256_reduce_block_glue_baseline_0ece9a812065,\"axG\",@progbits,p256_reduce_block_glue_baseline_0ece9a812065,comdat\n"
    ".weak p256_reduce_block_glue_baseline_0ece9a812065\n"
    ".hidden p256_reduce_block_glue_baseline_0ece9a812065\n"
    ".type p256_reduce_block_glue_baseline_0ece9a812065, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_glue_baseline_0ece9a812065:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_baseline_598d5a5320ca\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_glue_baseline_0ece9a812065, .-p256_reduce_block_glue_baseline_0ece9a812065\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_glue_baseline_17fe175789d5\n"
    ".pushsection .text.p256_reduce_bytes_glue_baseline_17fe175789d5,\"axG\",@progbits,p256_reduce_bytes_glue_baseline_17fe175789d5,comdat\n"
    ".weak p256_reduce_bytes_glue_baseline_17fe175789d5\n"
    ".hidden p256_reduce_bytes_glue_baseline_17fe175789d5\n"
    ".type p256_reduce_bytes_glue_baseline_17fe175789d5, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_glue_baseline_17fe175789d5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_glue_baseline_0ece9a812065\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_glue_baseline_0ece9a812065\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_baseline_1b523ecba295\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_glue_baseline_17fe175789d5, .-p256_reduce_bytes_glue_baseline_17fe175789d5\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_be_glue_baseline_044da16fe74c\n"
    ".pushsection .text.p256_is_canonical_be_glue_baseline_044da16fe74c,\"axG\",@progbits,p256_is_canonical_be_glue_baseline_044da16fe74c,comdat\n"
    ".weak p256_is_canonical_be_glue_baseline_044da16fe74c\n"
    ".hidden p256_is_canonical_be_glue_baseline_044da16fe74c\n"
    ".type p256_is_canonical_be_glue_baseline_044da16fe74c, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_be_glue_baseline_044da16fe74c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_canonical_be_baseline_781df5d23aad\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_be_glue_baseline_044da16fe74c, .-p256_is_canonical_be_glue_baseline_044da16fe74c\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_be_glue_baseline_349bc6547093\n"
    ".pushsection .text.p256_from_canonical_bytes_be_glue_baseline_349bc6547093,\"axG\",@progbits,p256_from_canonical_bytes_be_glue_baseline_349bc6547093,comdat\n"
    ".weak p256_from_canonical_bytes_be_glue_baseline_349bc6547093\n"
    ".hidden p256_from_canonical_bytes_be_glue_baseline_349bc6547093\n"
    ".type p256_from_canonical_bytes_be_glue_baseline_349bc6547093, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_be_glue_baseline_349bc6547093:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_be_baseline_781df5d23aad\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_be_baseline_63e4483c902c\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -96(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_be_glue_baseline_349bc6547093, .-p256_from_canonical_bytes_be_glue_baseline_349bc6547093\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_be_glue_baseline_158f3c170870\n"
    ".pushsection .text.p256_reduce_block_be_glue_baseline_158f3c170870,\"axG\",@progbits,p256_reduce_block_be_glue_baseline_158f3c170870,comdat\n"
    ".weak p256_reduce_block_be_glue_baseline_158f3c170870\n"
    ".hidden p256_reduce_block_be_glue_baseline_158f3c170870\n"
    ".type p256_reduce_block_be_glue_baseline_158f3c170870, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_be_glue_baseline_158f3c170870:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_baseline_598d5a5320ca\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_be_glue_baseline_158f3c170870, .-p256_reduce_block_be_glue_baseline_158f3c170870\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_be_glue_baseline_f4f2f0ead749\n"
    ".pushsection .text.p256_reduce_bytes_be_glue_baseline_f4f2f0ead749,\"axG\",@progbits,p256_reduce_bytes_be_glue_baseline_f4f2f0ead749,comdat\n"
    ".weak p256_reduce_bytes_be_glue_baseline_f4f2f0ead749\n"
    ".hidden p256_reduce_bytes_be_glue_baseline_f4f2f0ead749\n"
    ".type p256_reduce_bytes_be_glue_baseline_f4f2f0ead749, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_be_glue_baseline_f4f2f0ead749:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_be_glue_baseline_158f3c170870\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_baseline_f4b93edc720f\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_be_glue_baseline_158f3c170870\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_baseline_1b523ecba295\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_be_glue_baseline_f4f2f0ead749, .-p256_reduce_bytes_be_glue_baseline_f4f2f0ead749\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_relax_glue_baseline_40d9e02d71ad\n"
    ".pushsection .text.p256_relax_glue_baseline_40d9e02d71ad,\"axG\",@progbits,p256_relax_glue_baseline_40d9e02d71ad,comdat\n"
    ".weak p256_relax_glue_baseline_40d9e02d71ad\n"
    ".hidden p256_relax_glue_baseline_40d9e02d71ad\n"
    ".type p256_relax_glue_baseline_40d9e02d71ad, @function\n"
    ".p2align 6\n"
    "p256_relax_glue_baseline_40d9e02d71ad:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_relax_glue_baseline_40d9e02d71ad, .-p256_relax_glue_baseline_40d9e02d71ad\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_carry_glue_baseline_82d2bbb1a173\n"
    ".pushsection .text.p256_carry_glue_baseline_82d2bbb1a173,\"axG\",@progbits,p256_carry_glue_baseline_82d2bbb1a173,comdat\n"
    ".weak p256_carry_glue_baseline_82d2bbb1a173\n"
    ".hidden p256_carry_glue_baseline_82d2bbb1a173\n"
    ".type p256_carry_glue_baseline_82d2bbb1a173, @function\n"
    ".p2align 6\n"
    "p256_carry_glue_baseline_82d2bbb1a173:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_carry_glue_baseline_82d2bbb1a173, .-p256_carry_glue_baseline_82d2bbb1a173\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_glue_baseline_764623712006\n"
    ".pushsection .text.p256_is_zero_glue_baseline_764623712006,\"axG\",@progbits,p256_is_zero_glue_baseline_764623712006,comdat\n"
    ".weak p256_is_zero_glue_baseline_764623712006\n"
    ".hidden p256_is_zero_glue_baseline_764623712006\n"
    ".type p256_is_zero_glue_baseline_764623712006, @function\n"
    ".p2align 6\n"
    "p256_is_zero_glue_baseline_764623712006:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_zero_baseline_152cec8c50db\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_glue_baseline_764623712006, .-p256_is_zero_glue_baseline_764623712006\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_glue_baseline_463668fa4ba4\n"
    ".pushsection .text.p256_equal_glue_baseline_463668fa4ba4,\"axG\",@progbits,p256_equal_glue_baseline_463668fa4ba4,comdat\n"
    ".weak p256_equal_glue_baseline_463668fa4ba4\n"
    ".hidden p256_equal_glue_baseline_463668fa4ba4\n"
    ".type p256_equal_glue_baseline_463668fa4ba4, @function\n"
    ".p2align 6\n"
    "p256_equal_glue_baseline_463668fa4ba4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_baseline_147ab857fde8\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_glue_baseline_463668fa4ba4, .-p256_equal_glue_baseline_463668fa4ba4\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_odd_glue_baseline_854cf078d94c\n"
    ".pushsection .text.p256_is_odd_glue_baseline_854cf078d94c,\"axG\",@progbits,p256_is_odd_glue_baseline_854cf078d94c,comdat\n"
    ".weak p256_is_odd_glue_baseline_854cf078d94c\n"
    ".hidden p256_is_odd_glue_baseline_854cf078d94c\n"
    ".type p256_is_odd_glue_baseline_854cf078d94c, @function\n"
    ".p2align 6\n"
    "p256_is_odd_glue_baseline_854cf078d94c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_to_bytes_baseline_7e0340f04af7\n"
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_odd_glue_baseline_854cf078d94c, .-p256_is_odd_glue_baseline_854cf078d94c\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_times_glue_baseline_98002575070f\n"
    ".pushsection .text.p256_square_times_glue_baseline_98002575070f,\"axG\",@progbits,p256_square_times_glue_baseline_98002575070f,comdat\n"
    ".weak p256_square_times_glue_baseline_98002575070f\n"
    ".hidden p256_square_times_glue_baseline_98002575070f\n"
    ".type p256_square_times_glue_baseline_98002575070f, @function\n"
    ".p2align 6\n"
    "p256_square_times_glue_baseline_98002575070f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_square_baseline_cc6939fc4a0a\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_square_baseline_cc6939fc4a0a\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "jmp     2f\n"
    "1:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_times_glue_baseline_98002575070f, .-p256_square_times_glue_baseline_98002575070f\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inverse_power_glue_baseline_37fddaa906a8\n"
    ".pushsection .text.p256_inverse_power_glue_baseline_37fddaa906a8,\"axG\",@progbits,p256_inverse_power_glue_baseline_37fddaa906a8,comdat\n"
    ".weak p256_inverse_power_glue_baseline_37fddaa906a8\n"
    ".hidden p256_inverse_power_glue_baseline_37fddaa906a8\n"
    ".type p256_inverse_power_glue_baseline_37fddaa906a8, @function\n"
    ".p2align 6\n"
    "p256_inverse_power_glue_baseline_37fddaa906a8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $126, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    64(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    72(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inverse_power_glue_baseline_37fddaa906a8, .-p256_inverse_power_glue_baseline_37fddaa906a8\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_by_power_glue_baseline_927daaf87729\n"
    ".pushsection .text.p256_inv_by_power_glue_baseline_927daaf87729,\"axG\",@progbits,p256_inv_by_power_glue_baseline_927daaf87729,comdat\n"
    ".weak p256_inv_by_power_glue_baseline_927daaf87729\n"
    ".hidden p256_inv_by_power_glue_baseline_927daaf87729\n"
    ".type p256_inv_by_power_glue_baseline_927daaf87729, @function\n"
    ".p2align 6\n"
    "p256_inv_by_power_glue_baseline_927daaf87729:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_inverse_power_glue_baseline_37fddaa906a8\n"
    "leaq    -272(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_by_power_glue_baseline_927daaf87729, .-p256_inv_by_power_glue_baseline_927daaf87729\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_up_glue_baseline_d82f970640f9\n"
    ".pushsection .text.p256_way_up_glue_baseline_d82f970640f9,\"axG\",@progbits,p256_way_up_glue_baseline_d82f970640f9,comdat\n"
    ".weak p256_way_up_glue_baseline_d82f970640f9\n"
    ".hidden p256_way_up_glue_baseline_d82f970640f9\n"
    ".type p256_way_up_glue_baseline_d82f970640f9, @function\n"
    ".p2align 6\n"
    "p256_way_up_glue_baseline_d82f970640f9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $0, 136(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $-1, 64(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $-1, 16(%rdx)\n"
    "movl    $-2, %eax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   p256_is_zero_baseline_152cec8c50db\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_up_glue_baseline_d82f970640f9, .-p256_way_up_glue_baseline_d82f970640f9\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_down_glue_baseline_f1bd3559f402\n"
    ".pushsection .text.p256_way_down_glue_baseline_f1bd3559f402,\"axG\",@progbits,p256_way_down_glue_baseline_f1bd3559f402,comdat\n"
    ".weak p256_way_down_glue_baseline_f1bd3559f402\n"
    ".hidden p256_way_down_glue_baseline_f1bd3559f402\n"
    ".type p256_way_down_glue_baseline_f1bd3559f402, @function\n"
    ".p2align 6\n"
    "p256_way_down_glue_baseline_f1bd3559f402:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $-1, 80(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   p256_invert_glue_baseline_445b385e2a9d\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "2:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   p256_is_zero_baseline_152cec8c50db\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_down_glue_baseline_f1bd3559f402, .-p256_way_down_glue_baseline_f1bd3559f402\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_batch_inv_glue_baseline_fb5c53125883\n"
    ".pushsection .text.p256_batch_inv_glue_baseline_fb5c53125883,\"axG\",@progbits,p256_batch_inv_glue_baseline_fb5c53125883,comdat\n"
    ".weak p256_batch_inv_glue_baseline_fb5c53125883\n"
    ".hidden p256_batch_inv_glue_baseline_fb5c53125883\n"
    ".type p256_batch_inv_glue_baseline_fb5c53125883, @function\n"
    ".p2align 6\n"
    "p256_batch_inv_glue_baseline_fb5c53125883:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x850, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     5f\n"
    "movq    $64, 32(%rsp)\n"
    "5:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_baseline_d82f970640f9\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_baseline_f1bd3559f402\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_baseline_d82f970640f9\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_baseline_f1bd3559f402\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3096(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3088(%rsp)\n"
    "movq    %rdx, 3080(%rsp)\n"
    "movq    %rdx, 3072(%rsp)\n"
    "movl    $0xc00, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_batch_inv_glue_baseline_fb5c53125883, .-p256_batch_inv_glue_baseline_fb5c53125883\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_chain_glue_baseline_5fb5af78f8b4\n"
    ".pushsection .text.p256_root_chain_glue_baseline_5fb5af78f8b4,\"axG\",@progbits,p256_root_chain_glue_baseline_5fb5af78f8b4,comdat\n"
    ".weak p256_root_chain_glue_baseline_5fb5af78f8b4\n"
    ".hidden p256_root_chain_glue_baseline_5fb5af78f8b4\n"
    ".type p256_root_chain_glue_baseline_5fb5af78f8b4, @function\n"
    ".p2align 6\n"
    "p256_root_chain_glue_baseline_5fb5af78f8b4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $96, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $94, %edx\n"
    "callq   p256_square_times_glue_baseline_98002575070f\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_chain_glue_baseline_5fb5af78f8b4, .-p256_root_chain_glue_baseline_5fb5af78f8b4\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_power_glue_baseline_6c0330cd7830\n"
    ".pushsection .text.p256_root_power_glue_baseline_6c0330cd7830,\"axG\",@progbits,p256_root_power_glue_baseline_6c0330cd7830,comdat\n"
    ".weak p256_root_power_glue_baseline_6c0330cd7830\n"
    ".hidden p256_root_power_glue_baseline_6c0330cd7830\n"
    ".type p256_root_power_glue_baseline_6c0330cd7830, @function\n"
    ".p2align 6\n"
    "p256_root_power_glue_baseline_6c0330cd7830:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_chain_glue_baseline_5fb5af78f8b4\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_power_glue_baseline_6c0330cd7830, .-p256_root_power_glue_baseline_6c0330cd7830\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_sqrt_glue_baseline_6e6b14937c69\n"
    ".pushsection .text.p256_sqrt_glue_baseline_6e6b14937c69,\"axG\",@progbits,p256_sqrt_glue_baseline_6e6b14937c69,comdat\n"
    ".weak p256_sqrt_glue_baseline_6e6b14937c69\n"
    ".hidden p256_sqrt_glue_baseline_6e6b14937c69\n"
    ".type p256_sqrt_glue_baseline_6e6b14937c69, @function\n"
    ".p2align 6\n"
    "p256_sqrt_glue_baseline_6e6b14937c69:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_power_glue_baseline_6c0330cd7830\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_square_baseline_cc6939fc4a0a\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_baseline_147ab857fde8\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -352(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 344(%rsp)\n"
    "movq    %rdx, 336(%rsp)\n"
    "movq    %rdx, 328(%rsp)\n"
    "movq    %rdx, 320(%rsp)\n"
    "movl    $0x140, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sqrt_glue_baseline_6e6b14937c69, .-p256_sqrt_glue_baseline_6e6b14937c69\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_glue_baseline_28da1d16b07a\n"
    ".pushsection .text.p256_from_canonical_bytes_glue_baseline_28da1d16b07a,\"axG\",@progbits,p256_from_canonical_bytes_glue_baseline_28da1d16b07a,comdat\n"
    ".weak p256_from_canonical_bytes_glue_baseline_28da1d16b07a\n"
    ".hidden p256_from_canonical_bytes_glue_baseline_28da1d16b07a\n"
    ".type p256_from_canonical_bytes_glue_baseline_28da1d16b07a, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_glue_baseline_28da1d16b07a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_baseline_ba1e4197d804\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_baseline_0c473033a3dc\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -88(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_glue_baseline_28da1d16b07a, .-p256_from_canonical_bytes_glue_baseline_28da1d16b07a\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_glue_baseline_b79013f640bf\n"
    ".pushsection .text.p256_reduce_block_glue_baseline_b79013f640bf,\"axG\",@progbits,p256_reduce_block_glue_baseline_b79013f640bf,comdat\n"
    ".weak p256_reduce_block_glue_baseline_b79013f640bf\n"
    ".hidden p256_reduce_block_glue_baseline_b79013f640bf\n"
    ".type p256_reduce_block_glue_baseline_b79013f640bf, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_glue_baseline_b79013f640bf:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_baseline_7092b05456c4\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_glue_baseline_b79013f640bf, .-p256_reduce_block_glue_baseline_b79013f640bf\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_glue_baseline_b4ebffd9d579\n"
    ".pushsection .text.p256_reduce_bytes_glue_baseline_b4ebffd9d579,\"axG\",@progbits,p256_reduce_bytes_glue_baseline_b4ebffd9d579,comdat\n"
    ".weak p256_reduce_bytes_glue_baseline_b4ebffd9d579\n"
    ".hidden p256_reduce_bytes_glue_baseline_b4ebffd9d579\n"
    ".type p256_reduce_bytes_glue_baseline_b4ebffd9d579, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_glue_baseline_b4ebffd9d579:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_glue_baseline_b79013f640bf\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_glue_baseline_b79013f640bf\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_baseline_b3b8895a7db7\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -240(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_glue_baseline_b4ebffd9d579, .-p256_reduce_bytes_glue_baseline_b4ebffd9d579\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d\n"
    ".pushsection .text.p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d,\"axG\",@progbits,p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d,comdat\n"
    ".weak p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d\n"
    ".hidden p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d\n"
    ".type p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_be_baseline_781df5d23aad\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_be_baseline_31c2145b3085\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_baseline_7534dea2add8\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -96(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d, .-p256_from_canonical_bytes_be_glue_baseline_99d86b5e646d\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_be_glue_baseline_3f7afa98b523\n"
    ".pushsection .text.p256_reduce_block_be_glue_baseline_3f7afa98b523,\"axG\",@progbits,p256_reduce_block_be_glue_baseline_3f7afa98b523,comdat\n"
    ".weak p256_reduce_block_be_glue_baseline_3f7afa98b523\n"
    ".hidden p256_reduce_block_be_glue_baseline_3f7afa98b523\n"
    ".type p256_reduce_block_be_glue_baseline_3f7afa98b523, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_be_glue_baseline_3f7afa98b523:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_baseline_7092b05456c4\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_be_glue_baseline_3f7afa98b523, .-p256_reduce_block_be_glue_baseline_3f7afa98b523\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_be_glue_baseline_e816845a64bf\n"
    ".pushsection .text.p256_reduce_bytes_be_glue_baseline_e816845a64bf,\"axG\",@progbits,p256_reduce_bytes_be_glue_baseline_e816845a64bf,comdat\n"
    ".weak p256_reduce_bytes_be_glue_baseline_e816845a64bf\n"
    ".hidden p256_reduce_bytes_be_glue_baseline_e816845a64bf\n"
    ".type p256_reduce_bytes_be_glue_baseline_e816845a64bf, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_be_glue_baseline_e816845a64bf:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_be_glue_baseline_3f7afa98b523\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_baseline_ba193a5857d5\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_be_glue_baseline_3f7afa98b523\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_baseline_b3b8895a7db7\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -240(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_be_glue_baseline_e816845a64bf, .-p256_reduce_bytes_be_glue_baseline_e816845a64bf\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_select_glue_adx_47d4ad601708\n"
    ".pushsection .text.p256_select_glue_adx_47d4ad601708,\"axG\",@progbits,p256_select_glue_adx_47d4ad601708,comdat\n"
    ".weak p256_select_glue_adx_47d4ad601708\n"
    ".hidden p256_select_glue_adx_47d4ad601708\n"
    ".type p256_select_glue_adx_47d4ad601708, @function\n"
    ".p2align 6\n"
    "p256_select_glue_adx_47d4ad601708:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movl    %esi, %eax\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movl    $0, %esi\n"
    "movl    8(%rsp), %eax\n"
    "cmpq    %rax, %rsi\n"
    "setb    %sil\n"
    "movzbl  %sil, %esi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_select_glue_adx_47d4ad601708, .-p256_select_glue_adx_47d4ad601708\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_cswap_glue_adx_caeeaaa8a797\n"
    ".pushsection .text.p256_cswap_glue_adx_caeeaaa8a797,\"axG\",@progbits,p256_cswap_glue_adx_caeeaaa8a797,comdat\n"
    ".weak p256_cswap_glue_adx_caeeaaa8a797\n"
    ".hidden p256_cswap_glue_adx_caeeaaa8a797\n"
    ".type p256_cswap_glue_adx_caeeaaa8a797, @function\n"
    ".p2align 6\n"
    "p256_cswap_glue_adx_caeeaaa8a797:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movl    %edi, %eax\n"
    "movq    %rax, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movl    $0, %edi\n"
    "movl    (%rsp), %eax\n"
    "cmpq    %rax, %rdi\n"
    "setb    %dil\n"
    "movzbl  %dil, %edi\n"
    "movq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "callq   p256_cswap_adx_47e21c75ab97\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_cswap_glue_adx_caeeaaa8a797, .-p256_cswap_glue_adx_caeeaaa8a797\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_glue_adx_2157e384546d\n"
    ".pushsection .text.p256_is_zero_glue_adx_2157e384546d,\"axG\",@progbits,p256_is_zero_glue_adx_2157e384546d,comdat\n"
    ".weak p256_is_zero_glue_adx_2157e384546d\n"
    ".hidden p256_is_zero_glue_adx_2157e384546d\n"
    ".type p256_is_zero_glue_adx_2157e384546d, @function\n"
    ".p2align 6\n"
    "p256_is_zero_glue_adx_2157e384546d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_zero_adx_ee0ac49bd704\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_glue_adx_2157e384546d, .-p256_is_zero_glue_adx_2157e384546d\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_glue_adx_faf19bcfaf6b\n"
    ".pushsection .text.p256_equal_glue_adx_faf19bcfaf6b,\"axG\",@progbits,p256_equal_glue_adx_faf19bcfaf6b,comdat\n"
    ".weak p256_equal_glue_adx_faf19bcfaf6b\n"
    ".hidden p256_equal_glue_adx_faf19bcfaf6b\n"
    ".type p256_equal_glue_adx_faf19bcfaf6b, @function\n"
    ".p2align 6\n"
    "p256_equal_glue_adx_faf19bcfaf6b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_adx_e6558c741103\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_glue_adx_faf19bcfaf6b, .-p256_equal_glue_adx_faf19bcfaf6b\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_odd_glue_adx_8525f6bf2ffc\n"
    ".pushsection .text.p256_is_odd_glue_adx_8525f6bf2ffc,\"axG\",@progbits,p256_is_odd_glue_adx_8525f6bf2ffc,comdat\n"
    ".weak p256_is_odd_glue_adx_8525f6bf2ffc\n"
    ".hidden p256_is_odd_glue_adx_8525f6bf2ffc\n"
    ".type p256_is_odd_glue_adx_8525f6bf2ffc, @function\n"
    ".p2align 6\n"
    "p256_is_odd_glue_adx_8525f6bf2ffc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_to_bytes_adx_00e88de417e2\n"
    "movzbl  16(%rsp), %eax\n"
    "andq    $1, %rax\n"
    "leaq    -56(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_odd_glue_adx_8525f6bf2ffc, .-p256_is_odd_glue_adx_8525f6bf2ffc\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    ".pushsection .text.p256_square_times_glue_adx_bcb0dd2c8ed7,\"axG\",@progbits,p256_square_times_glue_adx_bcb0dd2c8ed7,comdat\n"
    ".weak p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    ".hidden p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    ".type p256_square_times_glue_adx_bcb0dd2c8ed7, @function\n"
    ".p2align 6\n"
    "p256_square_times_glue_adx_bcb0dd2c8ed7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_square_adx_3d1097a76c8e\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_square_adx_3d1097a76c8e\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "jmp     2f\n"
    "1:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_times_glue_adx_bcb0dd2c8ed7, .-p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_invert_words_glue_adx_96ffd2c30df0\n"
    ".pushsection .text.p256_invert_words_glue_adx_96ffd2c30df0,\"axG\",@progbits,p256_invert_words_glue_adx_96ffd2c30df0,comdat\n"
    ".weak p256_invert_words_glue_adx_96ffd2c30df0\n"
    ".hidden p256_invert_words_glue_adx_96ffd2c30df0\n"
    ".type p256_invert_words_glue_adx_96ffd2c30df0, @function\n"
    ".p2align 6\n"
    "p256_invert_words_glue_adx_96ffd2c30df0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x2a0, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7fffffffffffffff, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $1, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $1, 96(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   p256_divsteps_adx_165aa35a4593\n"
    "movq    $-1, 352(%rsp)\n"
    "movl    $-1, %eax\n"
    "movq    %rax, 360(%rsp)\n"
    "movq    $0, 368(%rsp)\n"
    "movq    $-0xffffffff, %rax\n"
    "movq    %rax, 376(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 400(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 408(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 416(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 424(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   p256_divsteps_adx_165aa35a4593\n"
    "movq    $0, 512(%rsp)\n"
    "movq    $0, 520(%rsp)\n"
    "movq    $0, 528(%rsp)\n"
    "movq    $0, 536(%rsp)\n"
    "movq    $0, 544(%rsp)\n"
    "movq    $0x30000000500, %rax\n"
    "movq    %rax, 552(%rsp)\n"
    "movq    $-0x60000000000, %rax\n"
    "movq    %rax, 560(%rsp)\n"
    "movq    $-0x10000000401, %rax\n"
    "movq    %rax, 568(%rsp)\n"
    "movq    $0x2fffffffaff, %rax\n"
    "movq    %rax, 576(%rsp)\n"
    "movq    $0, 584(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   p256_divsteps_adx_165aa35a4593\n"
    "movq    $80, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $10, %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    264(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    352(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    352(%rsp,%rdx,1), %rdx\n"
    "callq   p256_divsteps_fg_adx_f05137e2fd10\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    392(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   p256_divsteps_adx_165aa35a4593\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    512(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    512(%rsp,%rdx,1), %rdx\n"
    "callq   p256_divsteps_de_adx_eb03c7b68d17\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   p256_divsteps_adx_165aa35a4593\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   p256_divsteps_adx_165aa35a4593\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $80, %eax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $10, %rax\n"
    "jb      2b\n"
    "1:\n"
    "movl    $0, %eax\n"
    "movq    248(%rsp), %rdx\n"
    "andq    $1, %rdx\n"
    "subq    %rdx, %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    264(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 304(%rsp)\n"
    "movq    272(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 312(%rsp)\n"
    "movq    280(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "xorq    336(%rsp), %rax\n"
    "subq    336(%rsp), %rax\n"
    "movq    $0x1000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    512(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    512(%rsp,%rdx,1), %rdx\n"
    "callq   p256_divsteps_de_adx_eb03c7b68d17\n"
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    512(%rsp,%rsi,1), %rsi\n"
    "callq   p256_divsteps_reduce_adx_fa305bea48ce\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_invert_words_glue_adx_96ffd2c30df0, .-p256_invert_words_glue_adx_96ffd2c30df0\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_invert_glue_adx_319f946a71e6\n"
    ".pushsection .text.p256_invert_glue_adx_319f946a71e6,\"axG\",@progbits,p256_invert_glue_adx_319f946a71e6,comdat\n"
    ".weak p256_invert_glue_adx_319f946a71e6\n"
    ".hidden p256_invert_glue_adx_319f946a71e6\n"
    ".type p256_invert_glue_adx_319f946a71e6, @function\n"
    ".p2align 6\n"
    "p256_invert_glue_adx_319f946a71e6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_invert_words_glue_adx_96ffd2c30df0\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_invert_glue_adx_319f946a71e6, .-p256_invert_glue_adx_319f946a71e6\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_glue_adx_5c1352483a3a\n"
    ".pushsection .text.p256_inv_glue_adx_5c1352483a3a,\"axG\",@progbits,p256_inv_glue_adx_5c1352483a3a,comdat\n"
    ".weak p256_inv_glue_adx_5c1352483a3a\n"
    ".hidden p256_inv_glue_adx_5c1352483a3a\n"
    ".type p256_inv_glue_adx_5c1352483a3a, @function\n"
    ".p2align 6\n"
    "p256_inv_glue_adx_5c1352483a3a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_invert_glue_adx_319f946a71e6\n"
    "leaq    -824(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 816(%rsp)\n"
    "movq    %rdx, 808(%rsp)\n"
    "movq    %rdx, 800(%rsp)\n"
    "movq    %rdx, 792(%rsp)\n"
    "movq    %rdx, 784(%rsp)\n"
    "movq    %rdx, 776(%rsp)\n"
    "movq    %rdx, 768(%rsp)\n"
    "movl    $0x300, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_glue_adx_5c1352483a3a, .-p256_inv_glue_adx_5c1352483a3a\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inverse_power_glue_adx_72499657bea8\n"
    ".pushsection .text.p256_inverse_power_glue_adx_72499657bea8,\"axG\",@progbits,p256_inverse_power_glue_adx_72499657bea8,comdat\n"
    ".weak p256_inverse_power_glue_adx_72499657bea8\n"
    ".hidden p256_inverse_power_glue_adx_72499657bea8\n"
    ".type p256_inverse_power_glue_adx_72499657bea8, @function\n"
    ".p2align 6\n"
    "p256_inverse_power_glue_adx_72499657bea8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $126, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    64(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    72(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inverse_power_glue_adx_72499657bea8, .-p256_inverse_power_glue_adx_72499657bea8\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_by_power_glue_adx_48e56622ba4e\n"
    ".pushsection .text.p256_inv_by_power_glue_adx_48e56622ba4e,\"axG\",@progbits,p256_inv_by_power_glue_adx_48e56622ba4e,comdat\n"
    ".weak p256_inv_by_power_glue_adx_48e56622ba4e\n"
    ".hidden p256_inv_by_power_glue_adx_48e56622ba4e\n"
    ".type p256_inv_by_power_glue_adx_48e56622ba4e, @function\n"
    ".p2align 6\n"
    "p256_inv_by_power_glue_adx_48e56622ba4e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_inverse_power_glue_adx_72499657bea8\n"
    "leaq    -272(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_by_power_glue_adx_48e56622ba4e, .-p256_inv_by_power_glue_adx_48e56622ba4e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_up_glue_adx_fd35060f0498\n"
    ".pushsection .text.p256_way_up_glue_adx_fd35060f0498,\"axG\",@progbits,p256_way_up_glue_adx_fd35060f0498,comdat\n"
    ".weak p256_way_up_glue_adx_fd35060f0498\n"
    ".hidden p256_way_up_glue_adx_fd35060f0498\n"
    ".type p256_way_up_glue_adx_fd35060f0498, @function\n"
    ".p2align 6\n"
    "p256_way_up_glue_adx_fd35060f0498:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $0, 136(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $-1, 64(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $-1, 16(%rdx)\n"
    "movl    $-2, %eax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   p256_is_zero_adx_ee0ac49bd704\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_up_glue_adx_fd35060f0498, .-p256_way_up_glue_adx_fd35060f0498\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_down_glue_adx_903362a980d4\n"
    ".pushsection .text.p256_way_down_glue_adx_903362a980d4,\"axG\",@progbits,p256_way_down_glue_adx_903362a980d4,comdat\n"
    ".weak p256_way_down_glue_adx_903362a980d4\n"
    ".hidden p256_way_down_glue_adx_903362a980d4\n"
    ".type p256_way_down_glue_adx_903362a980d4, @function\n"
    ".p2align 6\n"
    "p256_way_down_glue_adx_903362a980d4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $-1, 80(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   p256_invert_glue_adx_319f946a71e6\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "2:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   p256_is_zero_adx_ee0ac49bd704\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_down_glue_adx_903362a980d4, .-p256_way_down_glue_adx_903362a980d4\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_batch_inv_glue_adx_4d5f3d907c44\n"
    ".pushsection .text.p256_batch_inv_glue_adx_4d5f3d907c44,\"axG\",@progbits,p256_batch_inv_glue_adx_4d5f3d907c44,comdat\n"
    ".weak p256_batch_inv_glue_adx_4d5f3d907c44\n"
    ".hidden p256_batch_inv_glue_adx_4d5f3d907c44\n"
    ".type p256_batch_inv_glue_adx_4d5f3d907c44, @function\n"
    ".p2align 6\n"
    "p256_batch_inv_glue_adx_4d5f3d907c44:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x850, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     5f\n"
    "movq    $64, 32(%rsp)\n"
    "5:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_adx_fd35060f0498\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_adx_903362a980d4\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_adx_fd35060f0498\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_adx_903362a980d4\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3112(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3104(%rsp)\n"
    "movq    %rdx, 3096(%rsp)\n"
    "movq    %rdx, 3088(%rsp)\n"
    "movq    %rdx, 3080(%rsp)\n"
    "movq    %rdx, 3072(%rsp)\n"
    "movl    $0xc00, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_batch_inv_glue_adx_4d5f3d907c44, .-p256_batch_inv_glue_adx_4d5f3d907c44\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_chain_glue_adx_2f419dffe206\n"
    ".pushsection .text.p256_root_chain_glue_adx_2f419dffe206,\"axG\",@progbits,p256_root_chain_glue_adx_2f419dffe206,comdat\n"
    ".weak p256_root_chain_glue_adx_2f419dffe206\n"
    ".hidden p256_root_chain_glue_adx_2f419dffe206\n"
    ".type p256_root_chain_glue_adx_2f419dffe206, @function\n"
    ".p2align 6\n"
    "p256_root_chain_glue_adx_2f419dffe206:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $96, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $94, %edx\n"
    "callq   p256_square_times_glue_adx_bcb0dd2c8ed7\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_chain_glue_adx_2f419dffe206, .-p256_root_chain_glue_adx_2f419dffe206\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_power_glue_adx_a16504dc334b\n"
    ".pushsection .text.p256_root_power_glue_adx_a16504dc334b,\"axG\",@progbits,p256_root_power_glue_adx_a16504dc334b,comdat\n"
    ".weak p256_root_power_glue_adx_a16504dc334b\n"
    ".hidden p256_root_power_glue_adx_a16504dc334b\n"
    ".type p256_root_power_glue_adx_a16504dc334b, @function\n"
    ".p2align 6\n"
    "p256_root_power_glue_adx_a16504dc334b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_chain_glue_adx_2f419dffe206\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_power_glue_adx_a16504dc334b, .-p256_root_power_glue_adx_a16504dc334b\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_sqrt_glue_adx_ccb78f2901a3\n"
    ".pushsection .text.p256_sqrt_glue_adx_ccb78f2901a3,\"axG\",@progbits,p256_sqrt_glue_adx_ccb78f2901a3,comdat\n"
    ".weak p256_sqrt_glue_adx_ccb78f2901a3\n"
    ".hidden p256_sqrt_glue_adx_ccb78f2901a3\n"
    ".type p256_sqrt_glue_adx_ccb78f2901a3, @function\n"
    ".p2align 6\n"
    "p256_sqrt_glue_adx_ccb78f2901a3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_power_glue_adx_a16504dc334b\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_square_adx_3d1097a76c8e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_adx_e6558c741103\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -352(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 344(%rsp)\n"
    "movq    %rdx, 336(%rsp)\n"
    "movq    %rdx, 328(%rsp)\n"
    "movq    %rdx, 320(%rsp)\n"
    "movl    $0x140, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sqrt_glue_adx_ccb78f2901a3, .-p256_sqrt_glue_adx_ccb78f2901a3\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_glue_adx_2179c3d3ad76\n"
    ".pushsection .text.p256_is_canonical_glue_adx_2179c3d3ad76,\"axG\",@progbits,p256_is_canonical_glue_adx_2179c3d3ad76,comdat\n"
    ".weak p256_is_canonical_glue_adx_2179c3d3ad76\n"
    ".hidden p256_is_canonical_glue_adx_2179c3d3ad76\n"
    ".type p256_is_canonical_glue_adx_2179c3d3ad76, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_glue_adx_2179c3d3ad76:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_canonical_adx_f4f684217b57\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_glue_adx_2179c3d3ad76, .-p256_is_canonical_glue_adx_2179c3d3ad76\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_glue_adx_0975a7f90514\n"
    ".pushsection .text.p256_from_canonical_bytes_glue_adx_0975a7f90514,\"axG\",@progbits,p256_from_canonical_bytes_glue_adx_0975a7f90514,comdat\n"
    ".weak p256_from_canonical_bytes_glue_adx_0975a7f90514\n"
    ".hidden p256_from_canonical_bytes_glue_adx_0975a7f90514\n"
    ".type p256_from_canonical_bytes_glue_adx_0975a7f90514, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_glue_adx_0975a7f90514:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_adx_f4f684217b57\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_adx_1f81f8749685\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -112(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_glue_adx_0975a7f90514, .-p256_from_canonical_bytes_glue_adx_0975a7f90514\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_glue_adx_eaec7481ebf7\n"
    ".pushsection .text.p256_reduce_block_glue_adx_eaec7481ebf7,\"axG\",@progbits,p256_reduce_block_glue_adx_eaec7481ebf7,comdat\n"
    ".weak p256_reduce_block_glue_adx_eaec7481ebf7\n"
    ".hidden p256_reduce_block_glue_adx_eaec7481ebf7\n"
    ".type p256_reduce_block_glue_adx_eaec7481ebf7, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_glue_adx_eaec7481ebf7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_adx_b1995e9fcec1\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_glue_adx_eaec7481ebf7, .-p256_reduce_block_glue_adx_eaec7481ebf7\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_glue_adx_7b0f0854aa03\n"
    ".pushsection .text.p256_reduce_bytes_glue_adx_7b0f0854aa03,\"axG\",@progbits,p256_reduce_bytes_glue_adx_7b0f0854aa03,comdat\n"
    ".weak p256_reduce_bytes_glue_adx_7b0f0854aa03\n"
    ".hidden p256_reduce_bytes_glue_adx_7b0f0854aa03\n"
    ".type p256_reduce_bytes_glue_adx_7b0f0854aa03, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_glue_adx_7b0f0854aa03:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_glue_adx_eaec7481ebf7\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_glue_adx_eaec7481ebf7\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_adx_ebf312c6fcf2\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_glue_adx_7b0f0854aa03, .-p256_reduce_bytes_glue_adx_7b0f0854aa03\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_canonical_be_glue_adx_2631bb83f959\n"
    ".pushsection .text.p256_is_canonical_be_glue_adx_2631bb83f959,\"axG\",@progbits,p256_is_canonical_be_glue_adx_2631bb83f959,comdat\n"
    ".weak p256_is_canonical_be_glue_adx_2631bb83f959\n"
    ".hidden p256_is_canonical_be_glue_adx_2631bb83f959\n"
    ".type p256_is_canonical_be_glue_adx_2631bb83f959, @function\n"
    ".p2align 6\n"
    "p256_is_canonical_be_glue_adx_2631bb83f959:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_canonical_be_adx_59b40d48b034\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_canonical_be_glue_adx_2631bb83f959, .-p256_is_canonical_be_glue_adx_2631bb83f959\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_be_glue_adx_6dc73598cfda\n"
    ".pushsection .text.p256_from_canonical_bytes_be_glue_adx_6dc73598cfda,\"axG\",@progbits,p256_from_canonical_bytes_be_glue_adx_6dc73598cfda,comdat\n"
    ".weak p256_from_canonical_bytes_be_glue_adx_6dc73598cfda\n"
    ".hidden p256_from_canonical_bytes_be_glue_adx_6dc73598cfda\n"
    ".type p256_from_canonical_bytes_be_glue_adx_6dc73598cfda, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_be_glue_adx_6dc73598cfda:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_be_adx_59b40d48b034\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_be_adx_39425788a5bc\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -104(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_be_glue_adx_6dc73598cfda, .-p256_from_canonical_bytes_be_glue_adx_6dc73598cfda\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0 || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_be_glue_adx_e056073602d1\n"
    ".pushsection .text.p256_reduce_block_be_glue_adx_e056073602d1,\"axG\",@progbits,p256_reduce_block_be_glue_adx_e056073602d1,comdat\n"
    ".weak p256_reduce_block_be_glue_adx_e056073602d1\n"
    ".hidden p256_reduce_block_be_glue_adx_e056073602d1\n"
    ".type p256_reduce_block_be_glue_adx_e056073602d1, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_be_glue_adx_e056073602d1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_adx_b1995e9fcec1\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_be_glue_adx_e056073602d1, .-p256_reduce_block_be_glue_adx_e056073602d1\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_be_glue_adx_bd9596b1a7a2\n"
    ".pushsection .text.p256_reduce_bytes_be_glue_adx_bd9596b1a7a2,\"axG\",@progbits,p256_reduce_bytes_be_glue_adx_bd9596b1a7a2,comdat\n"
    ".weak p256_reduce_bytes_be_glue_adx_bd9596b1a7a2\n"
    ".hidden p256_reduce_bytes_be_glue_adx_bd9596b1a7a2\n"
    ".type p256_reduce_bytes_be_glue_adx_bd9596b1a7a2, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_be_glue_adx_bd9596b1a7a2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_be_glue_adx_e056073602d1\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_adx_0f51e65b14a7\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_be_glue_adx_e056073602d1\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_adx_ebf312c6fcf2\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_be_glue_adx_bd9596b1a7a2, .-p256_reduce_bytes_be_glue_adx_bd9596b1a7a2\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_times_glue_adx_16d2e921f242\n"
    ".pushsection .text.p256_square_times_glue_adx_16d2e921f242,\"axG\",@progbits,p256_square_times_glue_adx_16d2e921f242,comdat\n"
    ".weak p256_square_times_glue_adx_16d2e921f242\n"
    ".hidden p256_square_times_glue_adx_16d2e921f242\n"
    ".type p256_square_times_glue_adx_16d2e921f242, @function\n"
    ".p2align 6\n"
    "p256_square_times_glue_adx_16d2e921f242:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_square_adx_36e41b763b90\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_square_adx_36e41b763b90\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "jmp     2f\n"
    "1:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_times_glue_adx_16d2e921f242, .-p256_square_times_glue_adx_16d2e921f242\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inverse_power_glue_adx_b7807cb10dbe\n"
    ".pushsection .text.p256_inverse_power_glue_adx_b7807cb10dbe,\"axG\",@progbits,p256_inverse_power_glue_adx_b7807cb10dbe,comdat\n"
    ".weak p256_inverse_power_glue_adx_b7807cb10dbe\n"
    ".hidden p256_inverse_power_glue_adx_b7807cb10dbe\n"
    ".type p256_inverse_power_glue_adx_b7807cb10dbe, @function\n"
    ".p2align 6\n"
    "p256_inverse_power_glue_adx_b7807cb10dbe:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $126, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    64(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    72(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inverse_power_glue_adx_b7807cb10dbe, .-p256_inverse_power_glue_adx_b7807cb10dbe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_by_power_glue_adx_0da9d0cb6bc4\n"
    ".pushsection .text.p256_inv_by_power_glue_adx_0da9d0cb6bc4,\"axG\",@progbits,p256_inv_by_power_glue_adx_0da9d0cb6bc4,comdat\n"
    ".weak p256_inv_by_power_glue_adx_0da9d0cb6bc4\n"
    ".hidden p256_inv_by_power_glue_adx_0da9d0cb6bc4\n"
    ".type p256_inv_by_power_glue_adx_0da9d0cb6bc4, @function\n"
    ".p2align 6\n"
    "p256_inv_by_power_glue_adx_0da9d0cb6bc4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_inverse_power_glue_adx_b7807cb10dbe\n"
    "leaq    -264(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_by_power_glue_adx_0da9d0cb6bc4, .-p256_inv_by_power_glue_adx_0da9d0cb6bc4\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_up_glue_adx_819196c77f40\n"
    ".pushsection .text.p256_way_up_glue_adx_819196c77f40,\"axG\",@progbits,p256_way_up_glue_adx_819196c77f40,comdat\n"
    ".weak p256_way_up_glue_adx_819196c77f40\n"
    ".hidden p256_way_up_glue_adx_819196c77f40\n"
    ".type p256_way_up_glue_adx_819196c77f40, @function\n"
    ".p2align 6\n"
    "p256_way_up_glue_adx_819196c77f40:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $0, 136(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $-1, 64(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $-1, 16(%rdx)\n"
    "movl    $-2, %eax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   p256_is_zero_adx_ee0ac49bd704\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_up_glue_adx_819196c77f40, .-p256_way_up_glue_adx_819196c77f40\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_down_glue_adx_09107cbe693e\n"
    ".pushsection .text.p256_way_down_glue_adx_09107cbe693e,\"axG\",@progbits,p256_way_down_glue_adx_09107cbe693e,comdat\n"
    ".weak p256_way_down_glue_adx_09107cbe693e\n"
    ".hidden p256_way_down_glue_adx_09107cbe693e\n"
    ".type p256_way_down_glue_adx_09107cbe693e, @function\n"
    ".p2align 6\n"
    "p256_way_down_glue_adx_09107cbe693e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $-1, 80(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   p256_invert_glue_adx_319f946a71e6\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "2:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   p256_is_zero_adx_ee0ac49bd704\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_down_glue_adx_09107cbe693e, .-p256_way_down_glue_adx_09107cbe693e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_batch_inv_glue_adx_ab05eb1efcfa\n"
    ".pushsection .text.p256_batch_inv_glue_adx_ab05eb1efcfa,\"axG\",@progbits,p256_batch_inv_glue_adx_ab05eb1efcfa,comdat\n"
    ".weak p256_batch_inv_glue_adx_ab05eb1efcfa\n"
    ".hidden p256_batch_inv_glue_adx_ab05eb1efcfa\n"
    ".type p256_batch_inv_glue_adx_ab05eb1efcfa, @function\n"
    ".p2align 6\n"
    "p256_batch_inv_glue_adx_ab05eb1efcfa:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x850, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     5f\n"
    "movq    $64, 32(%rsp)\n"
    "5:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_adx_819196c77f40\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_adx_09107cbe693e\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_adx_819196c77f40\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_adx_09107cbe693e\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3112(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3104(%rsp)\n"
    "movq    %rdx, 3096(%rsp)\n"
    "movq    %rdx, 3088(%rsp)\n"
    "movq    %rdx, 3080(%rsp)\n"
    "movq    %rdx, 3072(%rsp)\n"
    "movl    $0xc00, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_batch_inv_glue_adx_ab05eb1efcfa, .-p256_batch_inv_glue_adx_ab05eb1efcfa\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_chain_glue_adx_8f2a489e4c99\n"
    ".pushsection .text.p256_root_chain_glue_adx_8f2a489e4c99,\"axG\",@progbits,p256_root_chain_glue_adx_8f2a489e4c99,comdat\n"
    ".weak p256_root_chain_glue_adx_8f2a489e4c99\n"
    ".hidden p256_root_chain_glue_adx_8f2a489e4c99\n"
    ".type p256_root_chain_glue_adx_8f2a489e4c99, @function\n"
    ".p2align 6\n"
    "p256_root_chain_glue_adx_8f2a489e4c99:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $96, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $94, %edx\n"
    "callq   p256_square_times_glue_adx_16d2e921f242\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_chain_glue_adx_8f2a489e4c99, .-p256_root_chain_glue_adx_8f2a489e4c99\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_power_glue_adx_53bae92ce5fc\n"
    ".pushsection .text.p256_root_power_glue_adx_53bae92ce5fc,\"axG\",@progbits,p256_root_power_glue_adx_53bae92ce5fc,comdat\n"
    ".weak p256_root_power_glue_adx_53bae92ce5fc\n"
    ".hidden p256_root_power_glue_adx_53bae92ce5fc\n"
    ".type p256_root_power_glue_adx_53bae92ce5fc, @function\n"
    ".p2align 6\n"
    "p256_root_power_glue_adx_53bae92ce5fc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_chain_glue_adx_8f2a489e4c99\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_power_glue_adx_53bae92ce5fc, .-p256_root_power_glue_adx_53bae92ce5fc\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_sqrt_glue_adx_eb0104ccf098\n"
    ".pushsection .text.p256_sqrt_glue_adx_eb0104ccf098,\"axG\",@progbits,p256_sqrt_glue_adx_eb0104ccf098,comdat\n"
    ".weak p256_sqrt_glue_adx_eb0104ccf098\n"
    ".hidden p256_sqrt_glue_adx_eb0104ccf098\n"
    ".type p256_sqrt_glue_adx_eb0104ccf098, @function\n"
    ".p2align 6\n"
    "p256_sqrt_glue_adx_eb0104ccf098:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_power_glue_adx_53bae92ce5fc\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_square_adx_36e41b763b90\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_adx_e6558c741103\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -344(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 336(%rsp)\n"
    "movq    %rdx, 328(%rsp)\n"
    "movq    %rdx, 320(%rsp)\n"
    "movl    $0x140, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sqrt_glue_adx_eb0104ccf098, .-p256_sqrt_glue_adx_eb0104ccf098\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_glue_adx_868c708e9847\n"
    ".pushsection .text.p256_reduce_bytes_glue_adx_868c708e9847,\"axG\",@progbits,p256_reduce_bytes_glue_adx_868c708e9847,comdat\n"
    ".weak p256_reduce_bytes_glue_adx_868c708e9847\n"
    ".hidden p256_reduce_bytes_glue_adx_868c708e9847\n"
    ".type p256_reduce_bytes_glue_adx_868c708e9847, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_glue_adx_868c708e9847:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_glue_adx_eaec7481ebf7\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_glue_adx_eaec7481ebf7\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_adx_ebf312c6fcf2\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_glue_adx_868c708e9847, .-p256_reduce_bytes_glue_adx_868c708e9847\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_be_glue_adx_0a207b8064a0\n"
    ".pushsection .text.p256_reduce_bytes_be_glue_adx_0a207b8064a0,\"axG\",@progbits,p256_reduce_bytes_be_glue_adx_0a207b8064a0,comdat\n"
    ".weak p256_reduce_bytes_be_glue_adx_0a207b8064a0\n"
    ".hidden p256_reduce_bytes_be_glue_adx_0a207b8064a0\n"
    ".type p256_reduce_bytes_be_glue_adx_0a207b8064a0, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_be_glue_adx_0a207b8064a0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_be_glue_adx_e056073602d1\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_adx_450dbc791653\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_be_glue_adx_e056073602d1\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_adx_ebf312c6fcf2\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_be_glue_adx_0a207b8064a0, .-p256_reduce_bytes_be_glue_adx_0a207b8064a0\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_is_zero_glue_adx_e0e847ea5943\n"
    ".pushsection .text.p256_is_zero_glue_adx_e0e847ea5943,\"axG\",@progbits,p256_is_zero_glue_adx_e0e847ea5943,comdat\n"
    ".weak p256_is_zero_glue_adx_e0e847ea5943\n"
    ".hidden p256_is_zero_glue_adx_e0e847ea5943\n"
    ".type p256_is_zero_glue_adx_e0e847ea5943, @function\n"
    ".p2align 6\n"
    "p256_is_zero_glue_adx_e0e847ea5943:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "leaq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_is_zero_adx_b2d1ea428e31\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_is_zero_glue_adx_e0e847ea5943, .-p256_is_zero_glue_adx_e0e847ea5943\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_equal_glue_adx_2ea3ce06ef9b\n"
    ".pushsection .text.p256_equal_glue_adx_2ea3ce06ef9b,\"axG\",@progbits,p256_equal_glue_adx_2ea3ce06ef9b,comdat\n"
    ".weak p256_equal_glue_adx_2ea3ce06ef9b\n"
    ".hidden p256_equal_glue_adx_2ea3ce06ef9b\n"
    ".type p256_equal_glue_adx_2ea3ce06ef9b, @function\n"
    ".p2align 6\n"
    "p256_equal_glue_adx_2ea3ce06ef9b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_adx_ec29bfc7b2d7\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_equal_glue_adx_2ea3ce06ef9b, .-p256_equal_glue_adx_2ea3ce06ef9b\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_square_times_glue_adx_96eebd527d6b\n"
    ".pushsection .text.p256_square_times_glue_adx_96eebd527d6b,\"axG\",@progbits,p256_square_times_glue_adx_96eebd527d6b,comdat\n"
    ".weak p256_square_times_glue_adx_96eebd527d6b\n"
    ".hidden p256_square_times_glue_adx_96eebd527d6b\n"
    ".type p256_square_times_glue_adx_96eebd527d6b, @function\n"
    ".p2align 6\n"
    "p256_square_times_glue_adx_96eebd527d6b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_square_adx_a0419e73ee65\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   p256_square_adx_a0419e73ee65\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "jmp     2f\n"
    "1:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_square_times_glue_adx_96eebd527d6b, .-p256_square_times_glue_adx_96eebd527d6b\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inverse_power_glue_adx_cf0a80adc1ae\n"
    ".pushsection .text.p256_inverse_power_glue_adx_cf0a80adc1ae,\"axG\",@progbits,p256_inverse_power_glue_adx_cf0a80adc1ae,comdat\n"
    ".weak p256_inverse_power_glue_adx_cf0a80adc1ae\n"
    ".hidden p256_inverse_power_glue_adx_cf0a80adc1ae\n"
    ".type p256_inverse_power_glue_adx_cf0a80adc1ae, @function\n"
    ".p2align 6\n"
    "p256_inverse_power_glue_adx_cf0a80adc1ae:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $126, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    64(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    72(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inverse_power_glue_adx_cf0a80adc1ae, .-p256_inverse_power_glue_adx_cf0a80adc1ae\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_inv_by_power_glue_adx_53bac73ab750\n"
    ".pushsection .text.p256_inv_by_power_glue_adx_53bac73ab750,\"axG\",@progbits,p256_inv_by_power_glue_adx_53bac73ab750,comdat\n"
    ".weak p256_inv_by_power_glue_adx_53bac73ab750\n"
    ".hidden p256_inv_by_power_glue_adx_53bac73ab750\n"
    ".type p256_inv_by_power_glue_adx_53bac73ab750, @function\n"
    ".p2align 6\n"
    "p256_inv_by_power_glue_adx_53bac73ab750:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_inverse_power_glue_adx_cf0a80adc1ae\n"
    "leaq    -272(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 264(%rsp)\n"
    "movq    %rdx, 256(%rsp)\n"
    "movl    $0x100, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_inv_by_power_glue_adx_53bac73ab750, .-p256_inv_by_power_glue_adx_53bac73ab750\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_up_glue_adx_0d292bea6b15\n"
    ".pushsection .text.p256_way_up_glue_adx_0d292bea6b15,\"axG\",@progbits,p256_way_up_glue_adx_0d292bea6b15,comdat\n"
    ".weak p256_way_up_glue_adx_0d292bea6b15\n"
    ".hidden p256_way_up_glue_adx_0d292bea6b15\n"
    ".type p256_way_up_glue_adx_0d292bea6b15, @function\n"
    ".p2align 6\n"
    "p256_way_up_glue_adx_0d292bea6b15:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $144, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    $0, 128(%rsp)\n"
    "movq    $0, 136(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $-1, 64(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $-1, 16(%rdx)\n"
    "movl    $-2, %eax\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   p256_is_zero_adx_b2d1ea428e31\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "movq    32(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_up_glue_adx_0d292bea6b15, .-p256_way_up_glue_adx_0d292bea6b15\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_way_down_glue_adx_97748e3e70a0\n"
    ".pushsection .text.p256_way_down_glue_adx_97748e3e70a0,\"axG\",@progbits,p256_way_down_glue_adx_97748e3e70a0,comdat\n"
    ".weak p256_way_down_glue_adx_97748e3e70a0\n"
    ".hidden p256_way_down_glue_adx_97748e3e70a0\n"
    ".type p256_way_down_glue_adx_97748e3e70a0, @function\n"
    ".p2align 6\n"
    "p256_way_down_glue_adx_97748e3e70a0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $160, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    $-0x100000000, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $-1, 80(%rsp)\n"
    "movl    $-2, %eax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   p256_invert_glue_adx_319f946a71e6\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      1f\n"
    "2:\n"
    "movq    40(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   p256_is_zero_adx_b2d1ea428e31\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_way_down_glue_adx_97748e3e70a0, .-p256_way_down_glue_adx_97748e3e70a0\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_batch_inv_glue_adx_6e23cadfe17e\n"
    ".pushsection .text.p256_batch_inv_glue_adx_6e23cadfe17e,\"axG\",@progbits,p256_batch_inv_glue_adx_6e23cadfe17e,comdat\n"
    ".weak p256_batch_inv_glue_adx_6e23cadfe17e\n"
    ".hidden p256_batch_inv_glue_adx_6e23cadfe17e\n"
    ".type p256_batch_inv_glue_adx_6e23cadfe17e, @function\n"
    ".p2align 6\n"
    "p256_batch_inv_glue_adx_6e23cadfe17e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x850, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "cmpq    8(%rsp), %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "movl    $64, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     5f\n"
    "movq    $64, 32(%rsp)\n"
    "5:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_adx_0d292bea6b15\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_adx_97748e3e70a0\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   p256_way_up_glue_adx_0d292bea6b15\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   p256_way_down_glue_adx_97748e3e70a0\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3112(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3104(%rsp)\n"
    "movq    %rdx, 3096(%rsp)\n"
    "movq    %rdx, 3088(%rsp)\n"
    "movq    %rdx, 3080(%rsp)\n"
    "movq    %rdx, 3072(%rsp)\n"
    "movl    $0xc00, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_batch_inv_glue_adx_6e23cadfe17e, .-p256_batch_inv_glue_adx_6e23cadfe17e\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_chain_glue_adx_6aa27ec0bfa7\n"
    ".pushsection .text.p256_root_chain_glue_adx_6aa27ec0bfa7,\"axG\",@progbits,p256_root_chain_glue_adx_6aa27ec0bfa7,comdat\n"
    ".weak p256_root_chain_glue_adx_6aa27ec0bfa7\n"
    ".hidden p256_root_chain_glue_adx_6aa27ec0bfa7\n"
    ".type p256_root_chain_glue_adx_6aa27ec0bfa7, @function\n"
    ".p2align 6\n"
    "p256_root_chain_glue_adx_6aa27ec0bfa7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $96, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $94, %edx\n"
    "callq   p256_square_times_glue_adx_96eebd527d6b\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_chain_glue_adx_6aa27ec0bfa7, .-p256_root_chain_glue_adx_6aa27ec0bfa7\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_root_power_glue_adx_d78547296bfe\n"
    ".pushsection .text.p256_root_power_glue_adx_d78547296bfe,\"axG\",@progbits,p256_root_power_glue_adx_d78547296bfe,comdat\n"
    ".weak p256_root_power_glue_adx_d78547296bfe\n"
    ".hidden p256_root_power_glue_adx_d78547296bfe\n"
    ".type p256_root_power_glue_adx_d78547296bfe, @function\n"
    ".p2align 6\n"
    "p256_root_power_glue_adx_d78547296bfe:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_chain_glue_adx_6aa27ec0bfa7\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_root_power_glue_adx_d78547296bfe, .-p256_root_power_glue_adx_d78547296bfe\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_sqrt_glue_adx_9215a41f5ca1\n"
    ".pushsection .text.p256_sqrt_glue_adx_9215a41f5ca1,\"axG\",@progbits,p256_sqrt_glue_adx_9215a41f5ca1,comdat\n"
    ".weak p256_sqrt_glue_adx_9215a41f5ca1\n"
    ".hidden p256_sqrt_glue_adx_9215a41f5ca1\n"
    ".type p256_sqrt_glue_adx_9215a41f5ca1, @function\n"
    ".p2align 6\n"
    "p256_sqrt_glue_adx_9215a41f5ca1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_root_power_glue_adx_d78547296bfe\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_square_adx_a0419e73ee65\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   p256_equal_adx_ec29bfc7b2d7\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -352(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 344(%rsp)\n"
    "movq    %rdx, 336(%rsp)\n"
    "movq    %rdx, 328(%rsp)\n"
    "movq    %rdx, 320(%rsp)\n"
    "movl    $0x140, %ecx\n"
    "0:\n"
    "subq    $64, %rcx\n"
    "movq    %rdx, 56(%rsp,%rcx,1)\n"
    "movq    %rdx, 48(%rsp,%rcx,1)\n"
    "movq    %rdx, 40(%rsp,%rcx,1)\n"
    "movq    %rdx, 32(%rsp,%rcx,1)\n"
    "movq    %rdx, 24(%rsp,%rcx,1)\n"
    "movq    %rdx, 16(%rsp,%rcx,1)\n"
    "movq    %rdx, 8(%rsp,%rcx,1)\n"
    "movq    %rdx, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     0b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_sqrt_glue_adx_9215a41f5ca1, .-p256_sqrt_glue_adx_9215a41f5ca1\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_glue_adx_cfdbdcc8e113\n"
    ".pushsection .text.p256_from_canonical_bytes_glue_adx_cfdbdcc8e113,\"axG\",@progbits,p256_from_canonical_bytes_glue_adx_cfdbdcc8e113,comdat\n"
    ".weak p256_from_canonical_bytes_glue_adx_cfdbdcc8e113\n"
    ".hidden p256_from_canonical_bytes_glue_adx_cfdbdcc8e113\n"
    ".type p256_from_canonical_bytes_glue_adx_cfdbdcc8e113, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_glue_adx_cfdbdcc8e113:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_adx_f4f684217b57\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_adx_853002555cca\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -120(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_glue_adx_cfdbdcc8e113, .-p256_from_canonical_bytes_glue_adx_cfdbdcc8e113\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_glue_adx_486566c5880a\n"
    ".pushsection .text.p256_reduce_block_glue_adx_486566c5880a,\"axG\",@progbits,p256_reduce_block_glue_adx_486566c5880a,comdat\n"
    ".weak p256_reduce_block_glue_adx_486566c5880a\n"
    ".hidden p256_reduce_block_glue_adx_486566c5880a\n"
    ".type p256_reduce_block_glue_adx_486566c5880a, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_glue_adx_486566c5880a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  (%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_adx_2065b7935362\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_glue_adx_486566c5880a, .-p256_reduce_block_glue_adx_486566c5880a\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_glue_adx_a83b6925e323\n"
    ".pushsection .text.p256_reduce_bytes_glue_adx_a83b6925e323,\"axG\",@progbits,p256_reduce_bytes_glue_adx_a83b6925e323,comdat\n"
    ".weak p256_reduce_bytes_glue_adx_a83b6925e323\n"
    ".hidden p256_reduce_bytes_glue_adx_a83b6925e323\n"
    ".type p256_reduce_bytes_glue_adx_a83b6925e323, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_glue_adx_a83b6925e323:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_glue_adx_486566c5880a\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_glue_adx_486566c5880a\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_adx_bf4707257c49\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_glue_adx_a83b6925e323, .-p256_reduce_bytes_glue_adx_a83b6925e323\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_from_canonical_bytes_be_glue_adx_f505c7e8de48\n"
    ".pushsection .text.p256_from_canonical_bytes_be_glue_adx_f505c7e8de48,\"axG\",@progbits,p256_from_canonical_bytes_be_glue_adx_f505c7e8de48,comdat\n"
    ".weak p256_from_canonical_bytes_be_glue_adx_f505c7e8de48\n"
    ".hidden p256_from_canonical_bytes_be_glue_adx_f505c7e8de48\n"
    ".type p256_from_canonical_bytes_be_glue_adx_f505c7e8de48, @function\n"
    ".p2align 6\n"
    "p256_from_canonical_bytes_be_glue_adx_f505c7e8de48:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_is_canonical_be_adx_59b40d48b034\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   p256_from_bytes_be_adx_16fbf1376667\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   p256_select_adx_c19d3028ef8e\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -112(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_from_canonical_bytes_be_glue_adx_f505c7e8de48, .-p256_from_canonical_bytes_be_glue_adx_f505c7e8de48\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_block_be_glue_adx_417b5f0ad4fd\n"
    ".pushsection .text.p256_reduce_block_be_glue_adx_417b5f0ad4fd,\"axG\",@progbits,p256_reduce_block_be_glue_adx_417b5f0ad4fd,comdat\n"
    ".weak p256_reduce_block_be_glue_adx_417b5f0ad4fd\n"
    ".hidden p256_reduce_block_be_glue_adx_417b5f0ad4fd\n"
    ".type p256_reduce_block_be_glue_adx_417b5f0ad4fd, @function\n"
    ".p2align 6\n"
    "p256_reduce_block_be_glue_adx_417b5f0ad4fd:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "bswapq  %rax\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rax, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $8, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $7, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "4:\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "movb    %al, 32(%rsp,%rdx,1)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      4b\n"
    "3:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   p256_reduce_wide_adx_2065b7935362\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_block_be_glue_adx_417b5f0ad4fd, .-p256_reduce_block_be_glue_adx_417b5f0ad4fd\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if !defined(P256_PIN) || P256_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_reduce_bytes_be_glue_adx_ec0f6da04b3d\n"
    ".pushsection .text.p256_reduce_bytes_be_glue_adx_ec0f6da04b3d,\"axG\",@progbits,p256_reduce_bytes_be_glue_adx_ec0f6da04b3d,comdat\n"
    ".weak p256_reduce_bytes_be_glue_adx_ec0f6da04b3d\n"
    ".hidden p256_reduce_bytes_be_glue_adx_ec0f6da04b3d\n"
    ".type p256_reduce_bytes_be_glue_adx_ec0f6da04b3d, @function\n"
    ".p2align 6\n"
    "p256_reduce_bytes_be_glue_adx_ec0f6da04b3d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $96, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $64, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "subq    %rax, %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   p256_reduce_block_be_glue_adx_417b5f0ad4fd\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x2fffffff6, %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "movq    $-0x1200000009, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    $0x5fffffffc, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movq    $0x1800000001, %rax\n"
    "movq    %rax, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_mul_adx_434e7b97e4b3\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   p256_reduce_block_be_glue_adx_417b5f0ad4fd\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   p256_add_adx_bf4707257c49\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     4b\n"
    "3:\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leaq    -248(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 240(%rsp)\n"
    "movq    %rdx, 232(%rsp)\n"
    "movq    %rdx, 224(%rsp)\n"
    "movq    %rdx, 216(%rsp)\n"
    "movq    %rdx, 208(%rsp)\n"
    "movq    %rdx, 200(%rsp)\n"
    "movq    %rdx, 192(%rsp)\n"
    "movq    %rdx, 184(%rsp)\n"
    "movq    %rdx, 176(%rsp)\n"
    "movq    %rdx, 168(%rsp)\n"
    "movq    %rdx, 160(%rsp)\n"
    "movq    %rdx, 152(%rsp)\n"
    "movq    %rdx, 144(%rsp)\n"
    "movq    %rdx, 136(%rsp)\n"
    "movq    %rdx, 128(%rsp)\n"
    "movq    %rdx, 120(%rsp)\n"
    "movq    %rdx, 112(%rsp)\n"
    "movq    %rdx, 104(%rsp)\n"
    "movq    %rdx, 96(%rsp)\n"
    "movq    %rdx, 88(%rsp)\n"
    "movq    %rdx, 80(%rsp)\n"
    "movq    %rdx, 72(%rsp)\n"
    "movq    %rdx, 64(%rsp)\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdx, 40(%rsp)\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %rdx, 24(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rdx, (%rsp)\n"
    "xorl    %eax, %eax\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_reduce_bytes_be_glue_adx_ec0f6da04b3d, .-p256_reduce_bytes_be_glue_adx_ec0f6da04b3d\n"
    ".popsection\n"
    ".endif\n"
    P256_RESTORE_SYNTAX);
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif /* glue */

P256_LOCAL void p256_copy(p256_fe out, const p256_fe a) {
  p256_copy_glue((uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_set_zero(p256_fe out) {
  p256_set_zero_glue((uint64_t *)out);
}

P256_LOCAL void p256_set_one(p256_fe out) {
  p256_set_one_glue((uint64_t *)out);
}

P256_LOCAL void p256_add(p256_fe out, const p256_fe a, const p256_fe b) {
  P256_RUN(add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL void p256_sub(p256_fe out, const p256_fe a, const p256_fe b) {
  P256_RUN(sub, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL void p256_neg(p256_fe out, const p256_fe a) {
  P256_RUN(neg, (uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_mul(p256_fe out, const p256_fe a, const p256_fe b) {
  P256_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL void p256_square(p256_fe out, const p256_fe a) {
  P256_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_mul_add(p256_fe out, const p256_fe a, const p256_fe b, const p256_fe c, const p256_fe d) {
  P256_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

P256_LOCAL void p256_mul_small(p256_fe out, const p256_fe a, uint32_t k) {
  P256_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

P256_LOCAL void p256_reduce(p256_fe out, const p256_fe a) {
  P256_RUN(reduce, (uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_select(p256_fe out, int condition, const p256_fe if_zero, const p256_fe otherwise) {
  p256_select_glue((uint64_t *)out, (uint32_t)condition, (const uint64_t *)if_zero, (const uint64_t *)otherwise);
}

P256_LOCAL void p256_cswap(int condition, p256_fe a, p256_fe b) {
  if (a != b) p256_cswap_glue((uint32_t)condition, (uint64_t *)a, (uint64_t *)b);
}

P256_LOCAL int p256_is_zero(const p256_fe a) {
  return (int)p256_is_zero_glue((const uint64_t *)a);
}

P256_LOCAL int p256_equal(const p256_fe a, const p256_fe b) {
  return (int)p256_equal_glue((const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL int p256_is_odd(const p256_fe a) {
  return (int)p256_is_odd_glue((const uint64_t *)a);
}

P256_LOCAL void p256_square_times(p256_fe out, const p256_fe a, size_t count) {
  p256_square_times_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

P256_LOCAL void p256_inv(p256_fe out, const p256_fe a) {
  p256_inv_glue((uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_inv_by_power(p256_fe out, const p256_fe a) {
  p256_inv_by_power_glue((uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_batch_inv(p256_fe *out, P256_CONST p256_fe *a, size_t count) {
  p256_batch_inv_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

P256_LOCAL P256_CHECKED int p256_sqrt(p256_fe out, const p256_fe a) {
  return (int)p256_sqrt_glue((uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_from_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  P256_RUN(from_bytes, (uint64_t *)out, bytes);
}

P256_LOCAL void p256_to_bytes(uint8_t bytes[P256_BYTES], const p256_fe a) {
  P256_RUN(to_bytes, bytes, (const uint64_t *)a);
}

P256_LOCAL P256_CHECKED int p256_is_canonical(const uint8_t bytes[P256_BYTES]) {
  return (int)p256_is_canonical_glue(bytes);
}

P256_LOCAL P256_CHECKED int p256_from_canonical_bytes(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  return (int)p256_from_canonical_bytes_glue((uint64_t *)out, bytes);
}

P256_LOCAL void p256_from_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  P256_RUN(from_bytes_be, (uint64_t *)out, bytes);
}

P256_LOCAL void p256_to_bytes_be(uint8_t bytes[P256_BYTES], const p256_fe a) {
  P256_RUN(to_bytes_be, bytes, (const uint64_t *)a);
}

P256_LOCAL P256_CHECKED int p256_is_canonical_be(const uint8_t bytes[P256_BYTES]) {
  return (int)p256_is_canonical_be_glue(bytes);
}

P256_LOCAL P256_CHECKED int p256_from_canonical_bytes_be(p256_fe out, const uint8_t bytes[P256_BYTES]) {
  return (int)p256_from_canonical_bytes_be_glue((uint64_t *)out, bytes);
}

P256_LOCAL void p256_reduce_wide(p256_fe out, const uint64_t x[2 * P256_WORDS]) {
  P256_RUN(reduce_wide, (uint64_t *)out, x);
}

P256_LOCAL void p256_reduce_bytes(p256_fe out, const uint8_t *bytes, size_t length) {
  p256_reduce_bytes_glue((uint64_t *)out, bytes, (uint64_t)length);
}

P256_LOCAL void p256_reduce_bytes_be(p256_fe out, const uint8_t *bytes, size_t length) {
  p256_reduce_bytes_be_glue((uint64_t *)out, bytes, (uint64_t)length);
}

P256_LOCAL void p256_to_montgomery(p256_fe out, const uint64_t a[P256_LIMBS]) {
  P256_RUN(to_montgomery, (uint64_t *)out, a);
}

P256_LOCAL void p256_from_montgomery(uint64_t out[P256_LIMBS], const p256_fe a) {
  P256_RUN(from_montgomery, out, (const uint64_t *)a);
}

P256_LOCAL void p256_add_lazy(p256_lazy out, const p256_fe a, const p256_fe b) {
  P256_RUN(add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL void p256_sub_lazy(p256_lazy out, const p256_fe a, const p256_fe b) {
  P256_RUN(sub, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL void p256_neg_lazy(p256_lazy out, const p256_fe a) {
  P256_RUN(neg, (uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_relax(p256_lazy out, const p256_fe a) {
  p256_relax_glue((uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_carry(p256_fe out, const p256_lazy a) {
  p256_carry_glue((uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_mul_lazy(p256_fe out, const p256_lazy a, const p256_lazy b) {
  P256_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

P256_LOCAL void p256_square_lazy(p256_fe out, const p256_lazy a) {
  P256_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

P256_LOCAL void p256_mul_add_lazy(
    p256_fe out, const p256_lazy a, const p256_lazy b, const p256_lazy c, const p256_lazy d) {
  P256_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

P256_LOCAL void p256_mul_small_lazy(p256_fe out, const p256_lazy a, uint32_t k) {
  P256_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

P256_LOCAL const char *p256_implementation(void) {
  return P256_CHOSEN;
}

#elif FIELDSMITH_P256_H != 0xf4ae3c04f38c
#error "a different library named p256 is already included; give one of them another --name"
#endif
