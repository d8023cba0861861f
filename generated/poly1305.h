/*
 * poly1305: arithmetic modulo p = 2^130 - 5, in the unsaturated representation (3 limbs).
 *
 * Written by Fieldsmith 0.5.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3, zen5
 * The assembly's ABI: System V AMD64; no frame pointer; no red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * Inversion, square roots, poly1305_is_odd, poly1305_from_canonical_bytes and poly1305_reduce_bytes clear the stack
 * that they have used. Any other function may leave there what its kernel spills.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define POLY1305_FORCE_ADX,
 * POLY1305_FORCE_BASELINE or POLY1305_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define POLY1305_PIN_ZEN3 and so on, or POLY1305_PIN_GENERAL; or for every header, FIELDSMITH_PIN_
 * and the same.
 *
 * The checker, extracted from Coq, has certified the machine code that this header embeds: each kernel against its
 * contract below, and each other function, from its entry to its return and with its tables, against its
 * specification. `fieldsmith verify` names those. The stub that picks the code is tested. So is the C that runs in
 * its place on other targets, which is printed from the same proved programs.
 *
 * poly1305_mul
 *   Promises: out = a * b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_square
 *   Promises: out = a * a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_mul_add
 *   Promises: out = a * b + c * d (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b, c, d: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_mul_small
 *   Promises: out = k * a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_add
 *   Promises: out = a + b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_sub
 *   Promises: out = a - b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_neg
 *   Promises: out = -a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44 - 1, [1..2] at most 2^43 - 1
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint64_t[3]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint64_t[3]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint64_t[3]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128
 *   No array that is written overlaps another argument, or is given twice
 *
 * poly1305_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *     if a = p, then out = 1
 *   p = 2^130 - 5
 *   out: output uint64_t[1], at most 1
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = -p, then out = 1
 *     if a - b = 0, then out = 1
 *     if a - b = p, then out = 1
 *   p = 2^130 - 5
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_add_lazy
 *   Promises: out = a + b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_sub_lazy
 *   Promises: out = a - b (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   a, b: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a, b is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_neg_lazy
 *   Promises: out = -a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_carry
 *   Promises: out = a (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   a: input uint64_t[3], [0] at most 3*2^44, [1..2] at most 3*2^43
 *   The value of x = out, a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_from_bytes
 *   Promises: out = bytes (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   bytes: input uint8_t[17]
 *   The value of x = out is x[0] + x[1]*2^44 + x[2]*2^87
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_to_bytes
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^130 - 5
 *   bytes: output uint8_t[17]
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   The value of x = a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_is_canonical
 *   Promises:
 *     if bytes < 2^130 - 5, then out = 1
 *     if 2^130 - 5 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[17]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[16]*2^128
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_from_bytes_be
 *   Promises: out = bytes (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   bytes: input uint8_t[17]
 *   The value of x = out is x[0] + x[1]*2^44 + x[2]*2^87
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_to_bytes_be
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^130 - 5
 *   bytes: output uint8_t[17]
 *   a: input uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   The value of x = a is x[0] + x[1]*2^44 + x[2]*2^87
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_is_canonical_be
 *   Promises:
 *     if bytes < 2^130 - 5, then out = 1
 *     if 2^130 - 5 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[17]
 *   The value of x = bytes is x[0]*2^128 + x[1]*2^120 + ... + x[16]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_reduce_wide
 *   Promises: out = x (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0] at most 2^44, [1..2] at most 2^43
 *   x: input uint64_t[6]
 *   The value of x = out is x[0] + x[1]*2^44 + x[2]*2^87
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[5]*2^320
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * poly1305_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * poly1305_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[6]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[6]
 *   No output overlaps another argument
 *
 * poly1305_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[6]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[6]
 *   No output overlaps another argument
 *
 * poly1305_divsteps_reduce
 *   Promises: out = a (mod p); out < p
 *   Requires: a < 2*p
 *   p = 2^130 - 5
 *   out: output uint64_t[3]
 *   a: input uint64_t[3]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128
 *   No output overlaps another argument
 */

#if !defined(FIELDSMITH_POLY1305_H)
#define FIELDSMITH_POLY1305_H 0x49124d3f60c5

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_LOCAL static __inline__ __attribute__((unused))
#else
#define POLY1305_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define POLY1305_INLINE POLY1305_LOCAL __attribute__((always_inline))
#else
#define POLY1305_INLINE POLY1305_LOCAL
#endif
#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_CHECKED __attribute__((warn_unused_result))
#define POLY1305_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define POLY1305_CHECKED
#define POLY1305_OUT_OF_LINE static __declspec(noinline)
#else
#define POLY1305_CHECKED
#define POLY1305_OUT_OF_LINE static
#endif

/* The size of p in bits, bytes and 64-bit words, and the limbs of an element. */
#define POLY1305_BITS 130
#define POLY1305_BYTES 17
#define POLY1305_WORDS 3
#define POLY1305_LIMBS 3

/* An element. Its limbs need not be unique: compare with poly1305_equal. */
typedef uint64_t poly1305_fe[POLY1305_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  uint64_t limbs[POLY1305_LIMBS];
} poly1305_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define POLY1305_CONST const
#else
#define POLY1305_CONST
#endif

/* out = a. */
POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a);

/* out = 0. */
POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out);

/* out = 1. */
POLY1305_LOCAL void poly1305_set_one(poly1305_fe out);

/* out = a + b. */
POLY1305_LOCAL void poly1305_add(poly1305_fe out, const poly1305_fe a, const poly1305_fe b);

/* out = a - b. */
POLY1305_LOCAL void poly1305_sub(poly1305_fe out, const poly1305_fe a, const poly1305_fe b);

/* out = -a. */
POLY1305_LOCAL void poly1305_neg(poly1305_fe out, const poly1305_fe a);

/* out = a * b. */
POLY1305_LOCAL void poly1305_mul(poly1305_fe out, const poly1305_fe a, const poly1305_fe b);

/* out = a * a. */
POLY1305_LOCAL void poly1305_square(poly1305_fe out, const poly1305_fe a);

/* out = a * b + c * d, with one reduction. */
POLY1305_LOCAL void poly1305_mul_add(
    poly1305_fe out, const poly1305_fe a, const poly1305_fe b, const poly1305_fe c, const poly1305_fe d);

/* out = k * a. */
POLY1305_LOCAL void poly1305_mul_small(poly1305_fe out, const poly1305_fe a, uint32_t k);

/* out = a, in the one form whose limbs are those of a number below p. */
POLY1305_LOCAL void poly1305_reduce(poly1305_fe out, const poly1305_fe a);

/* out = condition ? otherwise : if_zero. */
POLY1305_LOCAL void poly1305_select(
    poly1305_fe out, int condition, const poly1305_fe if_zero, const poly1305_fe otherwise);

/* Swaps a and b unless condition is zero. */
POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b);

/* 1 if a is zero, and else 0. */
POLY1305_LOCAL int poly1305_is_zero(const poly1305_fe a);

/* 1 if a and b are the same element, and else 0. */
POLY1305_LOCAL int poly1305_equal(const poly1305_fe a, const poly1305_fe b);

/* The lowest bit of a, as a number below p. */
POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a);

/* out = a^(2^count). */
POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count);

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. */
POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
POLY1305_LOCAL void poly1305_inv_by_power(poly1305_fe out, const poly1305_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_sqrt(poly1305_fe out, const poly1305_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Writes a as a little-endian number below p. */
POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a);

/* 1 if the little-endian number is below p, and else 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Writes a as a big-endian number below p. */
POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a);

/* 1 if the big-endian number is below p, and else 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes_be(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Reduces any double-width number, given least significant word first. */
POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]);

/* Reduces a little-endian number of any length, such as a hash. */
POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length);

/* Reduces a big-endian number of any length, such as a hash. */
POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length);

/* The element for the number below p that has the limbs a. This field has no factor R, so it is a copy. */
POLY1305_LOCAL void poly1305_to_montgomery(poly1305_fe out, const uint64_t a[POLY1305_LIMBS]);

/* The limbs of the number below p that a stands for. */
POLY1305_LOCAL void poly1305_from_montgomery(uint64_t out[POLY1305_LIMBS], const poly1305_fe a);

/* out = a + b. */
POLY1305_LOCAL void poly1305_add_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b);

/* out = a - b. */
POLY1305_LOCAL void poly1305_sub_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b);

/* out = -a. */
POLY1305_LOCAL void poly1305_neg_lazy(poly1305_lazy out, const poly1305_fe a);

/* out = a. */
POLY1305_LOCAL void poly1305_relax(poly1305_lazy out, const poly1305_fe a);

/* out = a, reduced to an element. */
POLY1305_LOCAL void poly1305_carry(poly1305_fe out, const poly1305_lazy a);

/* out = a * b. */
POLY1305_LOCAL void poly1305_mul_lazy(poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b);

/* out = a * a. */
POLY1305_LOCAL void poly1305_square_lazy(poly1305_fe out, const poly1305_lazy a);

/* out = a * b + c * d. */
POLY1305_LOCAL void poly1305_mul_add_lazy(
    poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b, const poly1305_lazy c, const poly1305_lazy d);

/* out = k * a. */
POLY1305_LOCAL void poly1305_mul_small_lazy(poly1305_fe out, const poly1305_lazy a, uint32_t k);

/* The implementation in use: "adx", "baseline" or "portable". */
POLY1305_LOCAL const char *poly1305_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(POLY1305_FORCE_AVX2) + defined(POLY1305_FORCE_ADX) \
    + defined(POLY1305_FORCE_BASELINE) + defined(POLY1305_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(POLY1305_FORCE_AVX2)
#define POLY1305_USE_AVX2
#elif defined(POLY1305_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(POLY1305_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(POLY1305_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define POLY1305_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define POLY1305_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(POLY1305_EXTERNAL_ASSEMBLY))
#if defined(POLY1305_USE_AVX2) || defined(POLY1305_USE_ADX) || defined(POLY1305_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define POLY1305_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
POLY1305_INLINE uint64_t poly1305_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
POLY1305_INLINE uint64_t poly1305_mask(uint64_t bit) {
  return poly1305_barrier(0 - bit);
}

/* 1 unless the word is zero. */
POLY1305_INLINE uint8_t poly1305_is_nonzero(uint64_t word) {
  return (uint8_t)(poly1305_barrier(word | poly1305_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define POLY1305_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define POLY1305_HAS_INT128
__extension__ typedef unsigned __int128 poly1305_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define POLY1305_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define POLY1305_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
POLY1305_INLINE uint64_t poly1305_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(POLY1305_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(POLY1305_HAS_INT128)
  const poly1305_double_word sum = (poly1305_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = poly1305_barrier(a + b + carry);
  *carry_out = poly1305_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
POLY1305_INLINE uint64_t poly1305_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(POLY1305_SBB)
  unsigned long long difference;
  *borrow_out = POLY1305_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = poly1305_barrier(a - b - borrow);
  *borrow_out = poly1305_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(POLY1305_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define POLY1305_APART(word) poly1305_barrier(word)
#else
#define POLY1305_APART(word) (word)
#endif

#if defined(POLY1305_NO_MULTIPLIER)
POLY1305_LOCAL uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & poly1305_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
POLY1305_LOCAL uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)poly1305_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
POLY1305_INLINE uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)poly1305_barrier(a) * (uint32_t)poly1305_barrier(b);
}
#else
POLY1305_INLINE uint64_t poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
POLY1305_INLINE uint64_t poly1305_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  const poly1305_double_word product = (poly1305_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = poly1305_half_product(a0, b0);
  const uint64_t first = poly1305_half_product(a1, b0) + (low >> 32);
  const uint64_t second = poly1305_half_product(a0, b1) + (uint32_t)first;
  *high = poly1305_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
POLY1305_INLINE uint64_t poly1305_low_product(uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = poly1305_half_product((uint32_t)(a >> 32), (uint32_t)b) + poly1305_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return poly1305_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(POLY1305_HAS_INT128)
#define POLY1305_PORTABLE static __attribute__((noinline, unused))
#else
#define POLY1305_PORTABLE POLY1305_LOCAL
#endif

#if defined(POLY1305_USE_PORTABLE)

POLY1305_PORTABLE void poly1305_mul_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] << 10);
  const uint64_t x1 = POLY1305_APART(b[0] << 10);
  uint64_t h2; const uint64_t x2 = poly1305_mulx(&h2, x0, x1);
  const uint64_t x3 = POLY1305_APART(a[1] << 10);
  const uint64_t x4 = poly1305_low_product(b[2], 0x2800);
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, x3, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, h2, h5);
  const uint64_t x8 = POLY1305_APART(a[2] << 10);
  const uint64_t x9 = poly1305_low_product(b[1], 0x2800);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, x8, x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x6, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, x7, h10);
  const uint64_t x13 = x11 >> 20;
  const uint64_t x14 = POLY1305_APART(b[1] << 11);
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, x0, x14);
  const uint64_t x16 = POLY1305_APART(b[0] << 11);
  uint64_t h17; const uint64_t x17 = poly1305_mulx(&h17, x3, x16);
  uint64_t c18; const uint64_t x18 = poly1305_adc(&c18, 0, x15, x17);
  uint64_t c19; const uint64_t x19 = poly1305_adc(&c19, c18, h15, h17);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x8, x4);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x18, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, x19, h20);
  const uint64_t x23 = x21 >> 21;
  const uint64_t x24 = POLY1305_APART(x12 + x23);
  const uint64_t x25 = x24 >> 43;
  const uint64_t x26 = x24 & UINT64_C(0x7ffffffffff);
  const uint64_t x27 = POLY1305_APART(x22 + x25);
  const uint64_t x28 = POLY1305_APART(b[2] << 11);
  uint64_t h29; const uint64_t x29 = poly1305_mulx(&h29, x0, x28);
  const uint64_t x30 = POLY1305_APART(b[1] << 12);
  uint64_t h31; const uint64_t x31 = poly1305_mulx(&h31, x3, x30);
  uint64_t c32; const uint64_t x32 = poly1305_adc(&c32, 0, x29, x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, c32, h29, h31);
  uint64_t h34; const uint64_t x34 = poly1305_mulx(&h34, x8, x16);
  uint64_t c35; const uint64_t x35 = poly1305_adc(&c35, 0, x32, x34);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, c35, x33, h34);
  const uint64_t x37 = x35 >> 21;
  const uint64_t x38 = POLY1305_APART(x27 + x37);
  const uint64_t x39 = x38 >> 43;
  const uint64_t x40 = x38 & UINT64_C(0x7ffffffffff);
  const uint64_t x41 = POLY1305_APART(x36 + x39);
  const uint64_t x42 = poly1305_low_product(x41, 5);
  const uint64_t x43 = POLY1305_APART(x13 + x42);
  const uint64_t x44 = x43 >> 44;
  const uint64_t x45 = x43 & UINT64_C(0xfffffffffff);
  const uint64_t x46 = POLY1305_APART(x26 + x44);
  const uint64_t x47 = x46 >> 43;
  const uint64_t x48 = x46 & UINT64_C(0x7ffffffffff);
  const uint64_t x49 = POLY1305_APART(x40 + x47);
  out[0] = x45;
  out[1] = x48;
  out[2] = x49;
}

POLY1305_PORTABLE void poly1305_square_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] << 10);
  uint64_t h1; const uint64_t x1 = poly1305_mulx(&h1, x0, x0);
  const uint64_t x2 = POLY1305_APART(a[1] << 11);
  const uint64_t x3 = poly1305_low_product(a[2], 0x2800);
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, x2, x3);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x1, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, c5, h1, h4);
  const uint64_t x7 = x5 >> 20;
  const uint64_t x8 = POLY1305_APART(a[0] << 11);
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, x8, x2);
  const uint64_t x10 = POLY1305_APART(a[2] << 10);
  uint64_t h11; const uint64_t x11 = poly1305_mulx(&h11, x10, x3);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, 0, x9, x11);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, c12, h9, h11);
  const uint64_t x14 = x12 >> 21;
  const uint64_t x15 = POLY1305_APART(x6 + x14);
  const uint64_t x16 = x15 >> 43;
  const uint64_t x17 = x15 & UINT64_C(0x7ffffffffff);
  const uint64_t x18 = POLY1305_APART(x13 + x16);
  const uint64_t x19 = POLY1305_APART(a[2] << 11);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x8, x19);
  const uint64_t x21 = POLY1305_APART(a[1] << 10);
  const uint64_t x22 = POLY1305_APART(a[1] << 12);
  uint64_t h23; const uint64_t x23 = poly1305_mulx(&h23, x21, x22);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, 0, x20, x23);
  uint64_t c25; const uint64_t x25 = poly1305_adc(&c25, c24, h20, h23);
  const uint64_t x26 = x24 >> 21;
  const uint64_t x27 = POLY1305_APART(x18 + x26);
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = POLY1305_APART(x25 + x28);
  const uint64_t x31 = poly1305_low_product(x30, 5);
  const uint64_t x32 = POLY1305_APART(x7 + x31);
  const uint64_t x33 = x32 >> 44;
  const uint64_t x34 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x35 = POLY1305_APART(x17 + x33);
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = POLY1305_APART(x29 + x36);
  out[0] = x34;
  out[1] = x37;
  out[2] = x38;
}

POLY1305_PORTABLE void poly1305_mul_add_portable(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] << 10);
  const uint64_t x1 = POLY1305_APART(b[0] << 10);
  uint64_t h2; const uint64_t x2 = poly1305_mulx(&h2, x0, x1);
  const uint64_t x3 = POLY1305_APART(a[1] << 10);
  const uint64_t x4 = poly1305_low_product(b[2], 0x2800);
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, x3, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, h2, h5);
  const uint64_t x8 = POLY1305_APART(a[2] << 10);
  const uint64_t x9 = poly1305_low_product(b[1], 0x2800);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, x8, x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x6, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, x7, h10);
  const uint64_t x13 = POLY1305_APART(c[0] << 10);
  const uint64_t x14 = POLY1305_APART(d[0] << 10);
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, x13, x14);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x11, x15);
  uint64_t c17; const uint64_t x17 = poly1305_adc(&c17, c16, x12, h15);
  const uint64_t x18 = POLY1305_APART(c[1] << 10);
  const uint64_t x19 = poly1305_low_product(d[2], 0x2800);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x18, x19);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x16, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, x17, h20);
  const uint64_t x23 = POLY1305_APART(c[2] << 10);
  const uint64_t x24 = poly1305_low_product(d[1], 0x2800);
  uint64_t h25; const uint64_t x25 = poly1305_mulx(&h25, x23, x24);
  uint64_t c26; const uint64_t x26 = poly1305_adc(&c26, 0, x21, x25);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, c26, x22, h25);
  const uint64_t x28 = x26 >> 20;
  const uint64_t x29 = POLY1305_APART(b[1] << 11);
  uint64_t h30; const uint64_t x30 = poly1305_mulx(&h30, x0, x29);
  const uint64_t x31 = POLY1305_APART(b[0] << 11);
  uint64_t h32; const uint64_t x32 = poly1305_mulx(&h32, x3, x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, 0, x30, x32);
  uint64_t c34; const uint64_t x34 = poly1305_adc(&c34, c33, h30, h32);
  uint64_t h35; const uint64_t x35 = poly1305_mulx(&h35, x8, x4);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, 0, x33, x35);
  uint64_t c37; const uint64_t x37 = poly1305_adc(&c37, c36, x34, h35);
  const uint64_t x38 = POLY1305_APART(d[1] << 11);
  uint64_t h39; const uint64_t x39 = poly1305_mulx(&h39, x13, x38);
  uint64_t c40; const uint64_t x40 = poly1305_adc(&c40, 0, x36, x39);
  uint64_t c41; const uint64_t x41 = poly1305_adc(&c41, c40, x37, h39);
  const uint64_t x42 = POLY1305_APART(d[0] << 11);
  uint64_t h43; const uint64_t x43 = poly1305_mulx(&h43, x18, x42);
  uint64_t c44; const uint64_t x44 = poly1305_adc(&c44, 0, x40, x43);
  uint64_t c45; const uint64_t x45 = poly1305_adc(&c45, c44, x41, h43);
  uint64_t h46; const uint64_t x46 = poly1305_mulx(&h46, x23, x19);
  uint64_t c47; const uint64_t x47 = poly1305_adc(&c47, 0, x44, x46);
  uint64_t c48; const uint64_t x48 = poly1305_adc(&c48, c47, x45, h46);
  const uint64_t x49 = x47 >> 21;
  const uint64_t x50 = POLY1305_APART(x27 + x49);
  const uint64_t x51 = x50 >> 43;
  const uint64_t x52 = x50 & UINT64_C(0x7ffffffffff);
  const uint64_t x53 = POLY1305_APART(x48 + x51);
  const uint64_t x54 = POLY1305_APART(b[2] << 11);
  uint64_t h55; const uint64_t x55 = poly1305_mulx(&h55, x0, x54);
  const uint64_t x56 = POLY1305_APART(b[1] << 12);
  uint64_t h57; const uint64_t x57 = poly1305_mulx(&h57, x3, x56);
  uint64_t c58; const uint64_t x58 = poly1305_adc(&c58, 0, x55, x57);
  uint64_t c59; const uint64_t x59 = poly1305_adc(&c59, c58, h55, h57);
  uint64_t h60; const uint64_t x60 = poly1305_mulx(&h60, x8, x31);
  uint64_t c61; const uint64_t x61 = poly1305_adc(&c61, 0, x58, x60);
  uint64_t c62; const uint64_t x62 = poly1305_adc(&c62, c61, x59, h60);
  const uint64_t x63 = POLY1305_APART(d[2] << 11);
  uint64_t h64; const uint64_t x64 = poly1305_mulx(&h64, x13, x63);
  uint64_t c65; const uint64_t x65 = poly1305_adc(&c65, 0, x61, x64);
  uint64_t c66; const uint64_t x66 = poly1305_adc(&c66, c65, x62, h64);
  const uint64_t x67 = POLY1305_APART(d[1] << 12);
  uint64_t h68; const uint64_t x68 = poly1305_mulx(&h68, x18, x67);
  uint64_t c69; const uint64_t x69 = poly1305_adc(&c69, 0, x65, x68);
  uint64_t c70; const uint64_t x70 = poly1305_adc(&c70, c69, x66, h68);
  uint64_t h71; const uint64_t x71 = poly1305_mulx(&h71, x23, x42);
  uint64_t c72; const uint64_t x72 = poly1305_adc(&c72, 0, x69, x71);
  uint64_t c73; const uint64_t x73 = poly1305_adc(&c73, c72, x70, h71);
  const uint64_t x74 = x72 >> 21;
  const uint64_t x75 = POLY1305_APART(x53 + x74);
  const uint64_t x76 = x75 >> 43;
  const uint64_t x77 = x75 & UINT64_C(0x7ffffffffff);
  const uint64_t x78 = POLY1305_APART(x73 + x76);
  const uint64_t x79 = poly1305_low_product(x78, 5);
  const uint64_t x80 = POLY1305_APART(x28 + x79);
  const uint64_t x81 = x80 >> 44;
  const uint64_t x82 = x80 & UINT64_C(0xfffffffffff);
  const uint64_t x83 = POLY1305_APART(x52 + x81);
  const uint64_t x84 = x83 >> 43;
  const uint64_t x85 = x83 & UINT64_C(0x7ffffffffff);
  const uint64_t x86 = POLY1305_APART(x77 + x84);
  out[0] = x82;
  out[1] = x85;
  out[2] = x86;
}

POLY1305_PORTABLE void poly1305_mul_small_portable(uint64_t out[3], const uint64_t a[3], uint32_t k) {
  uint64_t h0; const uint64_t x0 = poly1305_mulx(&h0, a[2], (uint64_t)k);
  const uint64_t x1 = POLY1305_APART((x0 >> 43) | (h0 << 21));
  const uint64_t x2 = x0 & UINT64_C(0x7ffffffffff);
  const uint64_t x3 = poly1305_low_product(x1, 5);
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, a[0], (uint64_t)k);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x4, x3);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, c5, h4, 0);
  const uint64_t x7 = POLY1305_APART((x5 >> 44) | (x6 << 20));
  const uint64_t x8 = x5 & UINT64_C(0xfffffffffff);
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, a[1], (uint64_t)k);
  uint64_t c10; const uint64_t x10 = poly1305_adc(&c10, 0, x9, x7);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, c10, h9, 0);
  const uint64_t x12 = POLY1305_APART((x10 >> 43) | (x11 << 21));
  const uint64_t x13 = x10 & UINT64_C(0x7ffffffffff);
  const uint64_t x14 = POLY1305_APART(x2 + x12);
  const uint64_t x15 = x14 >> 43;
  const uint64_t x16 = x14 & UINT64_C(0x7ffffffffff);
  const uint64_t x17 = poly1305_barrier(x15);
  const uint64_t x18 = poly1305_low_product(x17, 5);
  const uint64_t x19 = POLY1305_APART(x8 + x18);
  const uint64_t x20 = x19 >> 44;
  const uint64_t x21 = x19 & UINT64_C(0xfffffffffff);
  const uint64_t x22 = POLY1305_APART(x13 + x20);
  out[0] = x21;
  out[1] = x22;
  out[2] = x16;
}

POLY1305_PORTABLE void poly1305_add_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + b[0]);
  const uint64_t x1 = POLY1305_APART(a[1] + b[1]);
  const uint64_t x2 = POLY1305_APART(a[2] + b[2]);
  const uint64_t x3 = x1 >> 43;
  const uint64_t x4 = x1 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = POLY1305_APART(x2 + x3);
  const uint64_t x6 = x5 >> 43;
  const uint64_t x7 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = poly1305_low_product(x6, 5);
  const uint64_t x9 = POLY1305_APART(x0 + x8);
  const uint64_t x10 = x9 >> 44;
  const uint64_t x11 = x9 & UINT64_C(0xfffffffffff);
  const uint64_t x12 = POLY1305_APART(x4 + x10);
  const uint64_t x13 = x12 >> 43;
  const uint64_t x14 = x12 & UINT64_C(0x7ffffffffff);
  const uint64_t x15 = POLY1305_APART(x7 + x13);
  out[0] = x11;
  out[1] = x14;
  out[2] = x15;
}

POLY1305_PORTABLE void poly1305_sub_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + UINT64_C(0x1ffffffffff6));
  const uint64_t x1 = POLY1305_APART(a[1] + UINT64_C(0xffffffffffe));
  const uint64_t x2 = POLY1305_APART(a[2] + UINT64_C(0xffffffffffe));
  const uint64_t x3 = POLY1305_APART(x0 - b[0]);
  const uint64_t x4 = POLY1305_APART(x1 - b[1]);
  const uint64_t x5 = POLY1305_APART(x2 - b[2]);
  const uint64_t x6 = x4 >> 43;
  const uint64_t x7 = x4 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = POLY1305_APART(x5 + x6);
  const uint64_t x9 = x8 >> 43;
  const uint64_t x10 = x8 & UINT64_C(0x7ffffffffff);
  const uint64_t x11 = poly1305_low_product(x9, 5);
  const uint64_t x12 = POLY1305_APART(x3 + x11);
  const uint64_t x13 = x12 >> 44;
  const uint64_t x14 = x12 & UINT64_C(0xfffffffffff);
  const uint64_t x15 = POLY1305_APART(x7 + x13);
  const uint64_t x16 = x15 >> 43;
  const uint64_t x17 = x15 & UINT64_C(0x7ffffffffff);
  const uint64_t x18 = POLY1305_APART(x10 + x16);
  out[0] = x14;
  out[1] = x17;
  out[2] = x18;
}

POLY1305_PORTABLE void poly1305_neg_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = POLY1305_APART(UINT64_C(0x1ffffffffff6) - a[0]);
  const uint64_t x1 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[1]);
  const uint64_t x2 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[2]);
  const uint64_t x3 = x2 >> 43;
  const uint64_t x4 = x2 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = poly1305_barrier(x3);
  const uint64_t x6 = poly1305_low_product(x5, 5);
  const uint64_t x7 = POLY1305_APART(x0 + x6);
  const uint64_t x8 = x7 >> 44;
  const uint64_t x9 = x7 & UINT64_C(0xfffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = x10 >> 43;
  const uint64_t x12 = x10 & UINT64_C(0x7ffffffffff);
  const uint64_t x13 = POLY1305_APART(x4 + x11);
  out[0] = x9;
  out[1] = x12;
  out[2] = x13;
}

POLY1305_PORTABLE void poly1305_reduce_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_low_product(x0, 5);
  const uint64_t x3 = POLY1305_APART(a[0] + x2);
  const uint64_t x4 = x3 >> 44;
  const uint64_t x5 = x3 & UINT64_C(0xfffffffffff);
  const uint64_t x6 = POLY1305_APART(a[1] + x4);
  const uint64_t x7 = x6 >> 43;
  const uint64_t x8 = x6 & UINT64_C(0x7ffffffffff);
  const uint64_t x9 = POLY1305_APART(x1 + x7);
  const uint64_t x10 = POLY1305_APART(x5 + 5);
  const uint64_t x11 = x10 >> 44;
  const uint64_t x12 = x10 & UINT64_C(0xfffffffffff);
  const uint64_t x13 = POLY1305_APART(x8 + x11);
  const uint64_t x14 = x13 >> 43;
  const uint64_t x15 = x13 & UINT64_C(0x7ffffffffff);
  const uint64_t x16 = POLY1305_APART(x9 + x14);
  const uint64_t x17 = x16 >> 43;
  const uint64_t x18 = x16 & UINT64_C(0x7ffffffffff);
  const uint64_t m19 = poly1305_mask(x17);
  const uint64_t x20 = x5 ^ (m19 & (x5 ^ x12));
  const uint64_t x21 = x8 ^ (m19 & (x8 ^ x15));
  const uint64_t x22 = x9 ^ (m19 & (x9 ^ x18));
  out[0] = x20;
  out[1] = x21;
  out[2] = x22;
}

POLY1305_PORTABLE void poly1305_select_portable(
    uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t m0 = poly1305_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
}

POLY1305_PORTABLE void poly1305_cswap_portable(uint8_t bit, uint64_t a[3], uint64_t b[3]) {
  const uint64_t m0 = poly1305_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = b[0] ^ (m0 & (b[0] ^ a[0]));
  const uint64_t x3 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x4 = b[1] ^ (m0 & (b[1] ^ a[1]));
  const uint64_t x5 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x6 = b[2] ^ (m0 & (b[2] ^ a[2]));
  a[0] = x1;
  a[1] = x3;
  a[2] = x5;
  b[0] = x2;
  b[1] = x4;
  b[2] = x6;
}

POLY1305_PORTABLE void poly1305_is_zero_portable(uint64_t out[1], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = poly1305_low_product(x2, 5);
  const uint64_t x4 = POLY1305_APART(a[0] + x3);
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = POLY1305_APART(a[1] + x5);
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = POLY1305_APART(x9 << 44);
  const uint64_t x12 = POLY1305_APART(x6 + x11);
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = POLY1305_APART(x10 << 23);
  const uint64_t x15 = POLY1305_APART(x13 + x14);
  const uint64_t x16 = x10 >> 41;
  uint64_t c17; const uint64_t x17 = poly1305_sbb(&c17, 0, x12, UINT64_C(0xfffffffffffffffb));
  uint64_t c18; const uint64_t x18 = poly1305_sbb(&c18, c17, x15, UINT64_C(0xffffffffffffffff));
  uint64_t c19; const uint64_t x19 = poly1305_sbb(&c19, c18, x16, 3);
  const uint64_t m20 = poly1305_mask(c19);
  const uint64_t x21 = x17 ^ (m20 & (x17 ^ x12));
  const uint64_t x22 = x18 ^ (m20 & (x18 ^ x15));
  const uint64_t x23 = x19 ^ (m20 & (x19 ^ x16));
  const uint64_t x24 = x21 | x22;
  const uint64_t x25 = x24 | x23;
  const uint64_t x26 = poly1305_is_nonzero(x25);
  const uint64_t m27 = poly1305_mask(x26);
  const uint64_t x28 = 1 ^ (m27 & 1);
  out[0] = x28;
}

POLY1305_PORTABLE void poly1305_equal_portable(uint64_t out[1], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + UINT64_C(0x1ffffffffff6));
  const uint64_t x1 = POLY1305_APART(a[1] + UINT64_C(0xffffffffffe));
  const uint64_t x2 = POLY1305_APART(a[2] + UINT64_C(0xffffffffffe));
  const uint64_t x3 = POLY1305_APART(x0 - b[0]);
  const uint64_t x4 = POLY1305_APART(x1 - b[1]);
  const uint64_t x5 = POLY1305_APART(x2 - b[2]);
  const uint64_t x6 = x5 >> 43;
  const uint64_t x7 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = poly1305_low_product(x6, 5);
  const uint64_t x9 = POLY1305_APART(x3 + x8);
  const uint64_t x10 = x9 >> 44;
  const uint64_t x11 = x9 & UINT64_C(0xfffffffffff);
  const uint64_t x12 = POLY1305_APART(x4 + x10);
  const uint64_t x13 = x12 >> 43;
  const uint64_t x14 = x12 & UINT64_C(0x7ffffffffff);
  const uint64_t x15 = POLY1305_APART(x7 + x13);
  const uint64_t x16 = POLY1305_APART(x14 << 44);
  const uint64_t x17 = POLY1305_APART(x11 + x16);
  const uint64_t x18 = x14 >> 20;
  const uint64_t x19 = POLY1305_APART(x15 << 23);
  const uint64_t x20 = POLY1305_APART(x18 + x19);
  const uint64_t x21 = x15 >> 41;
  uint64_t c22; const uint64_t x22 = poly1305_sbb(&c22, 0, x17, UINT64_C(0xfffffffffffffffb));
  uint64_t c23; const uint64_t x23 = poly1305_sbb(&c23, c22, x20, UINT64_C(0xffffffffffffffff));
  uint64_t c24; const uint64_t x24 = poly1305_sbb(&c24, c23, x21, 3);
  const uint64_t m25 = poly1305_mask(c24);
  const uint64_t x26 = x22 ^ (m25 & (x22 ^ x17));
  const uint64_t x27 = x23 ^ (m25 & (x23 ^ x20));
  const uint64_t x28 = x24 ^ (m25 & (x24 ^ x21));
  const uint64_t x29 = x26 | x27;
  const uint64_t x30 = x29 | x28;
  const uint64_t x31 = poly1305_is_nonzero(x30);
  const uint64_t m32 = poly1305_mask(x31);
  const uint64_t x33 = 1 ^ (m32 & 1);
  out[0] = x33;
}

POLY1305_PORTABLE void poly1305_add_lazy_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + b[0]);
  const uint64_t x1 = POLY1305_APART(a[1] + b[1]);
  const uint64_t x2 = POLY1305_APART(a[2] + b[2]);
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
}

POLY1305_PORTABLE void poly1305_sub_lazy_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = POLY1305_APART(a[0] + UINT64_C(0x1ffffffffff6));
  const uint64_t x1 = POLY1305_APART(a[1] + UINT64_C(0xffffffffffe));
  const uint64_t x2 = POLY1305_APART(a[2] + UINT64_C(0xffffffffffe));
  const uint64_t x3 = POLY1305_APART(x0 - b[0]);
  const uint64_t x4 = POLY1305_APART(x1 - b[1]);
  const uint64_t x5 = POLY1305_APART(x2 - b[2]);
  out[0] = x3;
  out[1] = x4;
  out[2] = x5;
}

POLY1305_PORTABLE void poly1305_neg_lazy_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = POLY1305_APART(UINT64_C(0x1ffffffffff6) - a[0]);
  const uint64_t x1 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[1]);
  const uint64_t x2 = POLY1305_APART(UINT64_C(0xffffffffffe) - a[2]);
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
}

POLY1305_PORTABLE void poly1305_carry_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[1] >> 43;
  const uint64_t x1 = a[1] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = POLY1305_APART(a[2] + x0);
  const uint64_t x3 = x2 >> 43;
  const uint64_t x4 = x2 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = poly1305_low_product(x3, 5);
  const uint64_t x6 = POLY1305_APART(a[0] + x5);
  const uint64_t x7 = x6 >> 44;
  const uint64_t x8 = x6 & UINT64_C(0xfffffffffff);
  const uint64_t x9 = POLY1305_APART(x1 + x7);
  const uint64_t x10 = x9 >> 43;
  const uint64_t x11 = x9 & UINT64_C(0x7ffffffffff);
  const uint64_t x12 = POLY1305_APART(x4 + x10);
  out[0] = x8;
  out[1] = x11;
  out[2] = x12;
}

POLY1305_PORTABLE void poly1305_from_bytes_portable(uint64_t out[3], const uint8_t bytes[17]) {
  const uint64_t x0 = POLY1305_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = POLY1305_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = POLY1305_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = POLY1305_APART(x1 + x2);
  const uint64_t x4 = POLY1305_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = POLY1305_APART(x3 + x4);
  const uint64_t x6 = POLY1305_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = POLY1305_APART(x5 + x6);
  const uint64_t x8 = POLY1305_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = POLY1305_APART(x7 + x8);
  const uint64_t x10 = POLY1305_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = POLY1305_APART(x9 + x10);
  const uint64_t x12 = POLY1305_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = POLY1305_APART(x11 + x12);
  const uint64_t x14 = POLY1305_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = POLY1305_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = POLY1305_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = POLY1305_APART(x15 + x16);
  const uint64_t x18 = POLY1305_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = POLY1305_APART(x17 + x18);
  const uint64_t x20 = POLY1305_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = POLY1305_APART(x19 + x20);
  const uint64_t x22 = POLY1305_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = POLY1305_APART(x21 + x22);
  const uint64_t x24 = POLY1305_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = POLY1305_APART(x23 + x24);
  const uint64_t x26 = POLY1305_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = POLY1305_APART(x25 + x26);
  const uint64_t x28 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x29 = x13 >> 44;
  const uint64_t x30 = x27 & UINT64_C(0x7fffff);
  const uint64_t x31 = POLY1305_APART(x30 << 20);
  const uint64_t x32 = POLY1305_APART(x29 + x31);
  const uint64_t x33 = x27 >> 23;
  const uint64_t x34 = POLY1305_APART((uint64_t)bytes[16] << 41);
  const uint64_t x35 = POLY1305_APART(x33 + x34);
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = poly1305_low_product(x36, 5);
  const uint64_t x39 = POLY1305_APART(x28 + x38);
  const uint64_t x40 = x39 >> 44;
  const uint64_t x41 = x39 & UINT64_C(0xfffffffffff);
  const uint64_t x42 = POLY1305_APART(x32 + x40);
  const uint64_t x43 = x42 >> 43;
  const uint64_t x44 = x42 & UINT64_C(0x7ffffffffff);
  const uint64_t x45 = POLY1305_APART(x37 + x43);
  out[0] = x41;
  out[1] = x44;
  out[2] = x45;
}

POLY1305_PORTABLE void poly1305_to_bytes_portable(uint8_t bytes[17], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = poly1305_low_product(x2, 5);
  const uint64_t x4 = POLY1305_APART(a[0] + x3);
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = POLY1305_APART(a[1] + x5);
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = POLY1305_APART(x9 << 44);
  const uint64_t x12 = POLY1305_APART(x6 + x11);
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = POLY1305_APART(x10 << 23);
  const uint64_t x15 = POLY1305_APART(x13 + x14);
  const uint64_t x16 = x10 >> 41;
  uint64_t c17; const uint64_t x17 = poly1305_sbb(&c17, 0, x12, UINT64_C(0xfffffffffffffffb));
  uint64_t c18; const uint64_t x18 = poly1305_sbb(&c18, c17, x15, UINT64_C(0xffffffffffffffff));
  uint64_t c19; const uint64_t x19 = poly1305_sbb(&c19, c18, x16, 3);
  const uint64_t m20 = poly1305_mask(c19);
  const uint64_t x21 = x17 ^ (m20 & (x17 ^ x12));
  const uint64_t x22 = x18 ^ (m20 & (x18 ^ x15));
  const uint64_t x23 = x19 ^ (m20 & (x19 ^ x16));
  const uint64_t x24 = x21 & 0xff;
  const uint64_t x25 = x21 >> 8;
  const uint64_t x26 = x25 & 0xff;
  const uint64_t x27 = x25 >> 8;
  const uint64_t x28 = x27 & 0xff;
  const uint64_t x29 = x27 >> 8;
  const uint64_t x30 = x29 & 0xff;
  const uint64_t x31 = x29 >> 8;
  const uint64_t x32 = x31 & 0xff;
  const uint64_t x33 = x31 >> 8;
  const uint64_t x34 = x33 & 0xff;
  const uint64_t x35 = x33 >> 8;
  const uint64_t x36 = x35 & 0xff;
  const uint64_t x37 = x35 >> 8;
  const uint64_t x38 = x22 & 0xff;
  const uint64_t x39 = x22 >> 8;
  const uint64_t x40 = x39 & 0xff;
  const uint64_t x41 = x39 >> 8;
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
  bytes[0] = (uint8_t)x24;
  bytes[1] = (uint8_t)x26;
  bytes[2] = (uint8_t)x28;
  bytes[3] = (uint8_t)x30;
  bytes[4] = (uint8_t)x32;
  bytes[5] = (uint8_t)x34;
  bytes[6] = (uint8_t)x36;
  bytes[7] = (uint8_t)x37;
  bytes[8] = (uint8_t)x38;
  bytes[9] = (uint8_t)x40;
  bytes[10] = (uint8_t)x42;
  bytes[11] = (uint8_t)x44;
  bytes[12] = (uint8_t)x46;
  bytes[13] = (uint8_t)x48;
  bytes[14] = (uint8_t)x50;
  bytes[15] = (uint8_t)x51;
  bytes[16] = (uint8_t)x23;
}

POLY1305_PORTABLE void poly1305_is_canonical_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint64_t x0 = POLY1305_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = POLY1305_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = POLY1305_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = POLY1305_APART(x1 + x2);
  const uint64_t x4 = POLY1305_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = POLY1305_APART(x3 + x4);
  const uint64_t x6 = POLY1305_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = POLY1305_APART(x5 + x6);
  const uint64_t x8 = POLY1305_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = POLY1305_APART(x7 + x8);
  const uint64_t x10 = POLY1305_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = POLY1305_APART(x9 + x10);
  const uint64_t x12 = POLY1305_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = POLY1305_APART(x11 + x12);
  const uint64_t x14 = POLY1305_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = POLY1305_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = POLY1305_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = POLY1305_APART(x15 + x16);
  const uint64_t x18 = POLY1305_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = POLY1305_APART(x17 + x18);
  const uint64_t x20 = POLY1305_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = POLY1305_APART(x19 + x20);
  const uint64_t x22 = POLY1305_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = POLY1305_APART(x21 + x22);
  const uint64_t x24 = POLY1305_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = POLY1305_APART(x23 + x24);
  const uint64_t x26 = POLY1305_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = POLY1305_APART(x25 + x26);
  uint64_t c28; (void)poly1305_sbb(&c28, 0, x13, UINT64_C(0xfffffffffffffffb));
  uint64_t c29; (void)poly1305_sbb(&c29, c28, x27, UINT64_C(0xffffffffffffffff));
  uint64_t c30; (void)poly1305_sbb(&c30, c29, (uint64_t)bytes[16], 3);
  out[0] = c30;
}

POLY1305_PORTABLE void poly1305_from_bytes_be_portable(uint64_t out[3], const uint8_t bytes[17]) {
  const uint64_t x0 = POLY1305_APART((uint64_t)bytes[15] << 8);
  const uint64_t x1 = POLY1305_APART((uint64_t)bytes[16] + x0);
  const uint64_t x2 = POLY1305_APART((uint64_t)bytes[14] << 16);
  const uint64_t x3 = POLY1305_APART(x1 + x2);
  const uint64_t x4 = POLY1305_APART((uint64_t)bytes[13] << 24);
  const uint64_t x5 = POLY1305_APART(x3 + x4);
  const uint64_t x6 = POLY1305_APART((uint64_t)bytes[12] << 32);
  const uint64_t x7 = POLY1305_APART(x5 + x6);
  const uint64_t x8 = POLY1305_APART((uint64_t)bytes[11] << 40);
  const uint64_t x9 = POLY1305_APART(x7 + x8);
  const uint64_t x10 = POLY1305_APART((uint64_t)bytes[10] << 48);
  const uint64_t x11 = POLY1305_APART(x9 + x10);
  const uint64_t x12 = POLY1305_APART((uint64_t)bytes[9] << 56);
  const uint64_t x13 = POLY1305_APART(x11 + x12);
  const uint64_t x14 = POLY1305_APART((uint64_t)bytes[7] << 8);
  const uint64_t x15 = POLY1305_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = POLY1305_APART((uint64_t)bytes[6] << 16);
  const uint64_t x17 = POLY1305_APART(x15 + x16);
  const uint64_t x18 = POLY1305_APART((uint64_t)bytes[5] << 24);
  const uint64_t x19 = POLY1305_APART(x17 + x18);
  const uint64_t x20 = POLY1305_APART((uint64_t)bytes[4] << 32);
  const uint64_t x21 = POLY1305_APART(x19 + x20);
  const uint64_t x22 = POLY1305_APART((uint64_t)bytes[3] << 40);
  const uint64_t x23 = POLY1305_APART(x21 + x22);
  const uint64_t x24 = POLY1305_APART((uint64_t)bytes[2] << 48);
  const uint64_t x25 = POLY1305_APART(x23 + x24);
  const uint64_t x26 = POLY1305_APART((uint64_t)bytes[1] << 56);
  const uint64_t x27 = POLY1305_APART(x25 + x26);
  const uint64_t x28 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x29 = x13 >> 44;
  const uint64_t x30 = x27 & UINT64_C(0x7fffff);
  const uint64_t x31 = POLY1305_APART(x30 << 20);
  const uint64_t x32 = POLY1305_APART(x29 + x31);
  const uint64_t x33 = x27 >> 23;
  const uint64_t x34 = POLY1305_APART((uint64_t)bytes[0] << 41);
  const uint64_t x35 = POLY1305_APART(x33 + x34);
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = poly1305_low_product(x36, 5);
  const uint64_t x39 = POLY1305_APART(x28 + x38);
  const uint64_t x40 = x39 >> 44;
  const uint64_t x41 = x39 & UINT64_C(0xfffffffffff);
  const uint64_t x42 = POLY1305_APART(x32 + x40);
  const uint64_t x43 = x42 >> 43;
  const uint64_t x44 = x42 & UINT64_C(0x7ffffffffff);
  const uint64_t x45 = POLY1305_APART(x37 + x43);
  out[0] = x41;
  out[1] = x44;
  out[2] = x45;
}

POLY1305_PORTABLE void poly1305_to_bytes_be_portable(uint8_t bytes[17], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = poly1305_low_product(x2, 5);
  const uint64_t x4 = POLY1305_APART(a[0] + x3);
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = POLY1305_APART(a[1] + x5);
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = POLY1305_APART(x1 + x8);
  const uint64_t x11 = POLY1305_APART(x9 << 44);
  const uint64_t x12 = POLY1305_APART(x6 + x11);
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = POLY1305_APART(x10 << 23);
  const uint64_t x15 = POLY1305_APART(x13 + x14);
  const uint64_t x16 = x10 >> 41;
  uint64_t c17; const uint64_t x17 = poly1305_sbb(&c17, 0, x12, UINT64_C(0xfffffffffffffffb));
  uint64_t c18; const uint64_t x18 = poly1305_sbb(&c18, c17, x15, UINT64_C(0xffffffffffffffff));
  uint64_t c19; const uint64_t x19 = poly1305_sbb(&c19, c18, x16, 3);
  const uint64_t m20 = poly1305_mask(c19);
  const uint64_t x21 = x17 ^ (m20 & (x17 ^ x12));
  const uint64_t x22 = x18 ^ (m20 & (x18 ^ x15));
  const uint64_t x23 = x19 ^ (m20 & (x19 ^ x16));
  const uint64_t x24 = x21 & 0xff;
  const uint64_t x25 = x21 >> 8;
  const uint64_t x26 = x25 & 0xff;
  const uint64_t x27 = x25 >> 8;
  const uint64_t x28 = x27 & 0xff;
  const uint64_t x29 = x27 >> 8;
  const uint64_t x30 = x29 & 0xff;
  const uint64_t x31 = x29 >> 8;
  const uint64_t x32 = x31 & 0xff;
  const uint64_t x33 = x31 >> 8;
  const uint64_t x34 = x33 & 0xff;
  const uint64_t x35 = x33 >> 8;
  const uint64_t x36 = x35 & 0xff;
  const uint64_t x37 = x35 >> 8;
  const uint64_t x38 = x22 & 0xff;
  const uint64_t x39 = x22 >> 8;
  const uint64_t x40 = x39 & 0xff;
  const uint64_t x41 = x39 >> 8;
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
  bytes[0] = (uint8_t)x23;
  bytes[1] = (uint8_t)x51;
  bytes[2] = (uint8_t)x50;
  bytes[3] = (uint8_t)x48;
  bytes[4] = (uint8_t)x46;
  bytes[5] = (uint8_t)x44;
  bytes[6] = (uint8_t)x42;
  bytes[7] = (uint8_t)x40;
  bytes[8] = (uint8_t)x38;
  bytes[9] = (uint8_t)x37;
  bytes[10] = (uint8_t)x36;
  bytes[11] = (uint8_t)x34;
  bytes[12] = (uint8_t)x32;
  bytes[13] = (uint8_t)x30;
  bytes[14] = (uint8_t)x28;
  bytes[15] = (uint8_t)x26;
  bytes[16] = (uint8_t)x24;
}

POLY1305_PORTABLE void poly1305_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint64_t x0 = POLY1305_APART((uint64_t)bytes[15] << 8);
  const uint64_t x1 = POLY1305_APART((uint64_t)bytes[16] + x0);
  const uint64_t x2 = POLY1305_APART((uint64_t)bytes[14] << 16);
  const uint64_t x3 = POLY1305_APART(x1 + x2);
  const uint64_t x4 = POLY1305_APART((uint64_t)bytes[13] << 24);
  const uint64_t x5 = POLY1305_APART(x3 + x4);
  const uint64_t x6 = POLY1305_APART((uint64_t)bytes[12] << 32);
  const uint64_t x7 = POLY1305_APART(x5 + x6);
  const uint64_t x8 = POLY1305_APART((uint64_t)bytes[11] << 40);
  const uint64_t x9 = POLY1305_APART(x7 + x8);
  const uint64_t x10 = POLY1305_APART((uint64_t)bytes[10] << 48);
  const uint64_t x11 = POLY1305_APART(x9 + x10);
  const uint64_t x12 = POLY1305_APART((uint64_t)bytes[9] << 56);
  const uint64_t x13 = POLY1305_APART(x11 + x12);
  const uint64_t x14 = POLY1305_APART((uint64_t)bytes[7] << 8);
  const uint64_t x15 = POLY1305_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = POLY1305_APART((uint64_t)bytes[6] << 16);
  const uint64_t x17 = POLY1305_APART(x15 + x16);
  const uint64_t x18 = POLY1305_APART((uint64_t)bytes[5] << 24);
  const uint64_t x19 = POLY1305_APART(x17 + x18);
  const uint64_t x20 = POLY1305_APART((uint64_t)bytes[4] << 32);
  const uint64_t x21 = POLY1305_APART(x19 + x20);
  const uint64_t x22 = POLY1305_APART((uint64_t)bytes[3] << 40);
  const uint64_t x23 = POLY1305_APART(x21 + x22);
  const uint64_t x24 = POLY1305_APART((uint64_t)bytes[2] << 48);
  const uint64_t x25 = POLY1305_APART(x23 + x24);
  const uint64_t x26 = POLY1305_APART((uint64_t)bytes[1] << 56);
  const uint64_t x27 = POLY1305_APART(x25 + x26);
  uint64_t c28; (void)poly1305_sbb(&c28, 0, x13, UINT64_C(0xfffffffffffffffb));
  uint64_t c29; (void)poly1305_sbb(&c29, c28, x27, UINT64_C(0xffffffffffffffff));
  uint64_t c30; (void)poly1305_sbb(&c30, c29, (uint64_t)bytes[0], 3);
  out[0] = c30;
}

POLY1305_PORTABLE void poly1305_reduce_wide_portable(uint64_t out[3], const uint64_t x[6]) {
  const uint64_t x0 = x[5] >> 27;
  const uint64_t x1 = x[4] >> 4;
  const uint64_t x2 = x1 & UINT64_C(0xfffffffffff);
  const uint64_t x3 = POLY1305_APART((x[4] >> 48) | (x[5] << 16));
  const uint64_t x4 = x3 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = POLY1305_APART((x[3] >> 25) | (x[4] << 39));
  const uint64_t x6 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x7 = poly1305_low_product(x0, 5);
  const uint64_t x8 = POLY1305_APART(x7 + x6);
  const uint64_t x9 = x8 >> 43;
  const uint64_t x10 = x8 & UINT64_C(0x7ffffffffff);
  const uint64_t x11 = poly1305_barrier(x9);
  const uint64_t x12 = poly1305_low_product(x11, 5);
  const uint64_t x13 = x[2] >> 2;
  const uint64_t x14 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x15 = poly1305_low_product(x2, 5);
  const uint64_t x16 = POLY1305_APART(x15 + x14);
  const uint64_t x17 = POLY1305_APART(x16 + x12);
  const uint64_t x18 = x17 >> 44;
  const uint64_t x19 = x17 & UINT64_C(0xfffffffffff);
  const uint64_t x20 = POLY1305_APART((x[2] >> 46) | (x[3] << 18));
  const uint64_t x21 = x20 & UINT64_C(0x7ffffffffff);
  const uint64_t x22 = poly1305_low_product(x4, 5);
  const uint64_t x23 = POLY1305_APART(x22 + x21);
  const uint64_t x24 = POLY1305_APART(x23 + x18);
  const uint64_t x25 = x24 >> 43;
  const uint64_t x26 = x24 & UINT64_C(0x7ffffffffff);
  const uint64_t x27 = POLY1305_APART(x10 + x25);
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = poly1305_barrier(x28);
  const uint64_t x31 = poly1305_low_product(x30, 5);
  const uint64_t x32 = POLY1305_APART(x19 + x31);
  const uint64_t x33 = x32 >> 44;
  const uint64_t x34 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x35 = POLY1305_APART(x26 + x33);
  const uint64_t x36 = POLY1305_APART((x[1] >> 23) | (x[2] << 41));
  const uint64_t x37 = x36 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = poly1305_low_product(x29, 5);
  const uint64_t x39 = POLY1305_APART(x38 + x37);
  const uint64_t x40 = x39 >> 43;
  const uint64_t x41 = x39 & UINT64_C(0x7ffffffffff);
  const uint64_t x42 = poly1305_low_product(x40, 5);
  const uint64_t x43 = x[0] & UINT64_C(0xfffffffffff);
  const uint64_t x44 = poly1305_low_product(x34, 5);
  const uint64_t x45 = POLY1305_APART(x44 + x43);
  const uint64_t x46 = POLY1305_APART(x45 + x42);
  const uint64_t x47 = x46 >> 44;
  const uint64_t x48 = x46 & UINT64_C(0xfffffffffff);
  const uint64_t x49 = POLY1305_APART((x[0] >> 44) | (x[1] << 20));
  const uint64_t x50 = x49 & UINT64_C(0x7ffffffffff);
  const uint64_t x51 = poly1305_low_product(x35, 5);
  const uint64_t x52 = POLY1305_APART(x51 + x50);
  const uint64_t x53 = POLY1305_APART(x52 + x47);
  const uint64_t x54 = x53 >> 43;
  const uint64_t x55 = x53 & UINT64_C(0x7ffffffffff);
  const uint64_t x56 = POLY1305_APART(x41 + x54);
  const uint64_t x57 = x56 >> 43;
  const uint64_t x58 = x56 & UINT64_C(0x7ffffffffff);
  const uint64_t x59 = poly1305_barrier(x57);
  const uint64_t x60 = poly1305_low_product(x59, 5);
  const uint64_t x61 = POLY1305_APART(x48 + x60);
  const uint64_t x62 = x61 >> 44;
  const uint64_t x63 = x61 & UINT64_C(0xfffffffffff);
  const uint64_t x64 = POLY1305_APART(x55 + x62);
  out[0] = x63;
  out[1] = x64;
  out[2] = x58;
}

POLY1305_PORTABLE void poly1305_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = POLY1305_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = POLY1305_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = poly1305_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = poly1305_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = POLY1305_APART((x11 + x9) + x8);
  const uint64_t x13 = POLY1305_APART(0 - state[0]);
  const uint64_t x14 = POLY1305_APART(state[0] + 1);
  const uint64_t x15 = poly1305_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = poly1305_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = poly1305_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = poly1305_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = POLY1305_APART((x27 + x25) + x24);
  const uint64_t x29 = POLY1305_APART(0 - x18);
  const uint64_t x30 = POLY1305_APART(x18 + 1);
  const uint64_t x31 = poly1305_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = poly1305_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = poly1305_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = poly1305_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = POLY1305_APART((x43 + x41) + x40);
  const uint64_t x45 = POLY1305_APART(0 - x34);
  const uint64_t x46 = POLY1305_APART(x34 + 1);
  const uint64_t x47 = poly1305_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = poly1305_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = poly1305_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = poly1305_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = POLY1305_APART((x59 + x57) + x56);
  const uint64_t x61 = POLY1305_APART(0 - x50);
  const uint64_t x62 = POLY1305_APART(x50 + 1);
  const uint64_t x63 = poly1305_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = poly1305_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = poly1305_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = poly1305_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = POLY1305_APART((x75 + x73) + x72);
  const uint64_t x77 = POLY1305_APART(0 - x66);
  const uint64_t x78 = POLY1305_APART(x66 + 1);
  const uint64_t x79 = poly1305_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = poly1305_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = poly1305_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = poly1305_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = POLY1305_APART((x91 + x89) + x88);
  const uint64_t x93 = POLY1305_APART(0 - x82);
  const uint64_t x94 = POLY1305_APART(x82 + 1);
  const uint64_t x95 = poly1305_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = poly1305_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = poly1305_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = poly1305_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = POLY1305_APART((x107 + x105) + x104);
  const uint64_t x109 = POLY1305_APART(0 - x98);
  const uint64_t x110 = POLY1305_APART(x98 + 1);
  const uint64_t x111 = poly1305_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = poly1305_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = poly1305_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = poly1305_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = POLY1305_APART((x123 + x121) + x120);
  const uint64_t x125 = POLY1305_APART(0 - x114);
  const uint64_t x126 = POLY1305_APART(x114 + 1);
  const uint64_t x127 = poly1305_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = poly1305_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = poly1305_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = poly1305_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = POLY1305_APART((x139 + x137) + x136);
  const uint64_t x141 = POLY1305_APART(0 - x130);
  const uint64_t x142 = POLY1305_APART(x130 + 1);
  const uint64_t x143 = poly1305_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = poly1305_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = poly1305_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = poly1305_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = POLY1305_APART((x155 + x153) + x152);
  const uint64_t x157 = POLY1305_APART(0 - x146);
  const uint64_t x158 = POLY1305_APART(x146 + 1);
  const uint64_t x159 = poly1305_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = poly1305_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = poly1305_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = poly1305_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = POLY1305_APART((x171 + x169) + x168);
  const uint64_t x173 = POLY1305_APART(0 - x162);
  const uint64_t x174 = POLY1305_APART(x162 + 1);
  const uint64_t x175 = poly1305_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = poly1305_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = poly1305_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = poly1305_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = POLY1305_APART((x187 + x185) + x184);
  const uint64_t x189 = POLY1305_APART(0 - x178);
  const uint64_t x190 = POLY1305_APART(x178 + 1);
  const uint64_t x191 = poly1305_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = poly1305_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = poly1305_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = poly1305_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = POLY1305_APART((x203 + x201) + x200);
  const uint64_t x205 = POLY1305_APART(0 - x194);
  const uint64_t x206 = POLY1305_APART(x194 + 1);
  const uint64_t x207 = poly1305_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = poly1305_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = poly1305_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = poly1305_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = POLY1305_APART((x219 + x217) + x216);
  const uint64_t x221 = POLY1305_APART(0 - x210);
  const uint64_t x222 = POLY1305_APART(x210 + 1);
  const uint64_t x223 = poly1305_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = poly1305_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = poly1305_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = poly1305_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = POLY1305_APART((x235 + x233) + x232);
  const uint64_t x237 = POLY1305_APART(0 - x226);
  const uint64_t x238 = POLY1305_APART(x226 + 1);
  const uint64_t x239 = poly1305_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = poly1305_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = poly1305_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = poly1305_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = POLY1305_APART((x251 + x249) + x248);
  const uint64_t x253 = POLY1305_APART(0 - x242);
  const uint64_t x254 = POLY1305_APART(x242 + 1);
  const uint64_t x255 = poly1305_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = poly1305_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = poly1305_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = poly1305_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = POLY1305_APART((x267 + x265) + x264);
  const uint64_t x269 = POLY1305_APART(0 - x258);
  const uint64_t x270 = POLY1305_APART(x258 + 1);
  const uint64_t x271 = poly1305_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = poly1305_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = poly1305_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = poly1305_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = POLY1305_APART((x283 + x281) + x280);
  const uint64_t x285 = POLY1305_APART(0 - x274);
  const uint64_t x286 = POLY1305_APART(x274 + 1);
  const uint64_t x287 = poly1305_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = poly1305_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = poly1305_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = poly1305_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = POLY1305_APART((x299 + x297) + x296);
  const uint64_t x301 = POLY1305_APART(0 - x290);
  const uint64_t x302 = POLY1305_APART(x290 + 1);
  const uint64_t x303 = poly1305_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = poly1305_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = POLY1305_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = poly1305_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = poly1305_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = POLY1305_APART((x315 + x313) + x312);
  const uint64_t x317 = POLY1305_APART(0 - x306);
  const uint64_t x318 = POLY1305_APART(x306 + 1);
  const uint64_t x319 = poly1305_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = poly1305_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = POLY1305_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = POLY1305_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = POLY1305_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = POLY1305_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = POLY1305_APART(state[1] << 1);
  const uint64_t x335 = POLY1305_APART(x334 + 1);
  const uint64_t x336 = poly1305_low_product(x326, x335);
  const uint64_t x337 = poly1305_low_product(x328, state[2]);
  const uint64_t x338 = POLY1305_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = poly1305_low_product(x331, x335);
  const uint64_t x341 = poly1305_low_product(x333, state[2]);
  const uint64_t x342 = POLY1305_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = poly1305_low_product(x326, state[3]);
  const uint64_t x345 = poly1305_low_product(x328, state[5]);
  const uint64_t x346 = POLY1305_APART(x344 + x345);
  const uint64_t x347 = poly1305_low_product(x326, state[4]);
  const uint64_t x348 = poly1305_low_product(x328, state[6]);
  const uint64_t x349 = POLY1305_APART(x347 + x348);
  const uint64_t x350 = poly1305_low_product(x331, state[3]);
  const uint64_t x351 = poly1305_low_product(x333, state[5]);
  const uint64_t x352 = POLY1305_APART(x350 + x351);
  const uint64_t x353 = poly1305_low_product(x331, state[4]);
  const uint64_t x354 = poly1305_low_product(x333, state[6]);
  const uint64_t x355 = POLY1305_APART(x353 + x354);
  next[0] = x322;
  next[1] = x339;
  next[2] = x343;
  next[3] = x346;
  next[4] = x349;
  next[5] = x352;
  next[6] = x355;
}

POLY1305_PORTABLE void poly1305_divsteps_fg_portable(
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]) {
  uint64_t c0; const uint64_t x0 = poly1305_adc(&c0, 0, pair[0], pair[3]);
  uint64_t c1; const uint64_t x1 = poly1305_adc(&c1, c0, pair[1], pair[4]);
  uint64_t c2; const uint64_t x2 = poly1305_adc(&c2, c1, pair[2], pair[5]);
  uint64_t h3; const uint64_t x3 = poly1305_mulx(&h3, matrix[0], pair[0]);
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, matrix[0], pair[1]);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x4, h3);
  const uint64_t x6 = POLY1305_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = poly1305_mulx(&h7, matrix[0], pair[2]);
  uint64_t c8; const uint64_t x8 = poly1305_adc(&c8, 0, x7, x6);
  const uint64_t x9 = POLY1305_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, matrix[1], pair[3]);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x10, x3);
  const uint64_t x12 = POLY1305_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = poly1305_mulx(&h13, matrix[1], pair[4]);
  uint64_t c14; const uint64_t x14 = poly1305_adc(&c14, 0, x13, x5);
  const uint64_t x15 = POLY1305_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x14, x12);
  const uint64_t x17 = POLY1305_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = poly1305_mulx(&h18, matrix[1], pair[5]);
  uint64_t c19; const uint64_t x19 = poly1305_adc(&c19, 0, x18, x8);
  const uint64_t x20 = POLY1305_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x19, x17);
  const uint64_t x22 = POLY1305_APART(x20 + c21);
  const uint64_t x23 = POLY1305_APART(x9 + x22);
  const uint64_t x24 = POLY1305_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x25 = POLY1305_APART(x24 - matrix[1]);
  uint64_t h26; const uint64_t x26 = poly1305_mulx(&h26, x25, UINT64_C(0x8000000000000000));
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, 0, x21, x26);
  const uint64_t x28 = POLY1305_APART((x23 + h26) + c27);
  const uint64_t x29 = POLY1305_APART((x11 >> 60) | (x16 << 4));
  const uint64_t x30 = POLY1305_APART((x16 >> 60) | (x27 << 4));
  const uint64_t x31 = POLY1305_APART((x27 >> 60) | (x28 << 4));
  uint64_t c32; const uint64_t x32 = poly1305_sbb(&c32, 0, x29, x0);
  uint64_t c33; const uint64_t x33 = poly1305_sbb(&c33, c32, x30, x1);
  uint64_t c34; const uint64_t x34 = poly1305_sbb(&c34, c33, x31, x2);
  uint64_t h35; const uint64_t x35 = poly1305_mulx(&h35, matrix[2], pair[0]);
  uint64_t h36; const uint64_t x36 = poly1305_mulx(&h36, matrix[2], pair[1]);
  uint64_t c37; const uint64_t x37 = poly1305_adc(&c37, 0, x36, h35);
  const uint64_t x38 = POLY1305_APART(h36 + c37);
  uint64_t h39; const uint64_t x39 = poly1305_mulx(&h39, matrix[2], pair[2]);
  uint64_t c40; const uint64_t x40 = poly1305_adc(&c40, 0, x39, x38);
  const uint64_t x41 = POLY1305_APART(h39 + c40);
  uint64_t h42; const uint64_t x42 = poly1305_mulx(&h42, matrix[3], pair[3]);
  uint64_t c43; const uint64_t x43 = poly1305_adc(&c43, 0, x42, x35);
  const uint64_t x44 = POLY1305_APART(h42 + c43);
  uint64_t h45; const uint64_t x45 = poly1305_mulx(&h45, matrix[3], pair[4]);
  uint64_t c46; const uint64_t x46 = poly1305_adc(&c46, 0, x45, x37);
  const uint64_t x47 = POLY1305_APART(h45 + c46);
  uint64_t c48; const uint64_t x48 = poly1305_adc(&c48, 0, x46, x44);
  const uint64_t x49 = POLY1305_APART(x47 + c48);
  uint64_t h50; const uint64_t x50 = poly1305_mulx(&h50, matrix[3], pair[5]);
  uint64_t c51; const uint64_t x51 = poly1305_adc(&c51, 0, x50, x40);
  const uint64_t x52 = POLY1305_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = poly1305_adc(&c53, 0, x51, x49);
  const uint64_t x54 = POLY1305_APART(x52 + c53);
  const uint64_t x55 = POLY1305_APART(x41 + x54);
  const uint64_t x56 = POLY1305_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x57 = POLY1305_APART(x56 - matrix[3]);
  uint64_t h58; const uint64_t x58 = poly1305_mulx(&h58, x57, UINT64_C(0x8000000000000000));
  uint64_t c59; const uint64_t x59 = poly1305_adc(&c59, 0, x53, x58);
  const uint64_t x60 = POLY1305_APART((x55 + h58) + c59);
  const uint64_t x61 = POLY1305_APART((x43 >> 60) | (x48 << 4));
  const uint64_t x62 = POLY1305_APART((x48 >> 60) | (x59 << 4));
  const uint64_t x63 = POLY1305_APART((x59 >> 60) | (x60 << 4));
  uint64_t c64; const uint64_t x64 = poly1305_sbb(&c64, 0, x61, x0);
  uint64_t c65; const uint64_t x65 = poly1305_sbb(&c65, c64, x62, x1);
  uint64_t c66; const uint64_t x66 = poly1305_sbb(&c66, c65, x63, x2);
  next[0] = x32;
  next[1] = x33;
  next[2] = x34;
  next[3] = x64;
  next[4] = x65;
  next[5] = x66;
}

POLY1305_PORTABLE void poly1305_divsteps_de_portable(
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]) {
  uint64_t c0; const uint64_t x0 = poly1305_adc(&c0, 0, pair[0], pair[3]);
  uint64_t c1; const uint64_t x1 = poly1305_adc(&c1, c0, pair[1], pair[4]);
  uint64_t c2; const uint64_t x2 = poly1305_adc(&c2, c1, pair[2], pair[5]);
  uint64_t c3; const uint64_t x3 = poly1305_sbb(&c3, 0, UINT64_C(0xffffffffffffffec), x0);
  uint64_t c4; const uint64_t x4 = poly1305_sbb(&c4, c3, UINT64_C(0xffffffffffffffff), x1);
  uint64_t c5; const uint64_t x5 = poly1305_sbb(&c5, c4, 15, x2);
  const uint64_t x6 = POLY1305_APART(x3 << 60);
  const uint64_t x7 = POLY1305_APART((x3 >> 4) | (x4 << 60));
  const uint64_t x8 = POLY1305_APART((x4 >> 4) | (x5 << 60));
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, matrix[0], pair[0]);
  uint64_t c10; const uint64_t x10 = poly1305_adc(&c10, 0, x9, x6);
  const uint64_t x11 = POLY1305_APART(h9 + c10);
  uint64_t h12; const uint64_t x12 = poly1305_mulx(&h12, matrix[0], pair[1]);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, 0, x12, x7);
  const uint64_t x14 = POLY1305_APART(h12 + c13);
  uint64_t c15; const uint64_t x15 = poly1305_adc(&c15, 0, x13, x11);
  const uint64_t x16 = POLY1305_APART(x14 + c15);
  const uint64_t x17 = poly1305_low_product(matrix[0], pair[2]);
  uint64_t c18; const uint64_t x18 = poly1305_adc(&c18, 0, x17, x8);
  const uint64_t x19 = poly1305_barrier(c18);
  uint64_t c20; const uint64_t x20 = poly1305_adc(&c20, 0, x18, x16);
  const uint64_t x21 = poly1305_barrier(c20);
  const uint64_t x22 = POLY1305_APART(x19 + x21);
  uint64_t h23; const uint64_t x23 = poly1305_mulx(&h23, matrix[1], pair[3]);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, 0, x23, x10);
  const uint64_t x25 = POLY1305_APART(h23 + c24);
  uint64_t h26; const uint64_t x26 = poly1305_mulx(&h26, matrix[1], pair[4]);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, 0, x26, x15);
  const uint64_t x28 = POLY1305_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = poly1305_adc(&c29, 0, x27, x25);
  const uint64_t x30 = POLY1305_APART(x28 + c29);
  const uint64_t x31 = poly1305_low_product(matrix[1], pair[5]);
  uint64_t c32; const uint64_t x32 = poly1305_adc(&c32, 0, x31, x20);
  const uint64_t x33 = poly1305_barrier(c32);
  uint64_t c34; const uint64_t x34 = poly1305_adc(&c34, 0, x32, x30);
  const uint64_t x35 = poly1305_barrier(c34);
  const uint64_t x36 = POLY1305_APART(x33 + x35);
  const uint64_t x37 = POLY1305_APART(x22 + x36);
  const uint64_t x38 = poly1305_low_product(x24, UINT64_C(0xcccccccccccccccd));
  uint64_t h39; (void)poly1305_mulx(&h39, x38, 5);
  uint64_t h40; const uint64_t x40 = poly1305_mulx(&h40, x38, UINT64_C(0xfffffffffffffffc));
  uint64_t c41; const uint64_t x41 = poly1305_adc(&c41, 0, x38, x37);
  uint64_t c42; const uint64_t x42 = poly1305_sbb(&c42, 0, x29, h39);
  uint64_t c43; const uint64_t x43 = poly1305_sbb(&c43, c42, x34, x40);
  uint64_t c44; const uint64_t x44 = poly1305_sbb(&c44, c43, x41, h40);
  uint64_t h45; const uint64_t x45 = poly1305_mulx(&h45, matrix[2], pair[0]);
  uint64_t c46; const uint64_t x46 = poly1305_adc(&c46, 0, x45, x6);
  const uint64_t x47 = POLY1305_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = poly1305_mulx(&h48, matrix[2], pair[1]);
  uint64_t c49; const uint64_t x49 = poly1305_adc(&c49, 0, x48, x7);
  const uint64_t x50 = POLY1305_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = poly1305_adc(&c51, 0, x49, x47);
  const uint64_t x52 = POLY1305_APART(x50 + c51);
  const uint64_t x53 = poly1305_low_product(matrix[2], pair[2]);
  uint64_t c54; const uint64_t x54 = poly1305_adc(&c54, 0, x53, x8);
  const uint64_t x55 = poly1305_barrier(c54);
  uint64_t c56; const uint64_t x56 = poly1305_adc(&c56, 0, x54, x52);
  const uint64_t x57 = poly1305_barrier(c56);
  const uint64_t x58 = POLY1305_APART(x55 + x57);
  uint64_t h59; const uint64_t x59 = poly1305_mulx(&h59, matrix[3], pair[3]);
  uint64_t c60; const uint64_t x60 = poly1305_adc(&c60, 0, x59, x46);
  const uint64_t x61 = POLY1305_APART(h59 + c60);
  uint64_t h62; const uint64_t x62 = poly1305_mulx(&h62, matrix[3], pair[4]);
  uint64_t c63; const uint64_t x63 = poly1305_adc(&c63, 0, x62, x51);
  const uint64_t x64 = POLY1305_APART(h62 + c63);
  uint64_t c65; const uint64_t x65 = poly1305_adc(&c65, 0, x63, x61);
  const uint64_t x66 = POLY1305_APART(x64 + c65);
  const uint64_t x67 = poly1305_low_product(matrix[3], pair[5]);
  uint64_t c68; const uint64_t x68 = poly1305_adc(&c68, 0, x67, x56);
  const uint64_t x69 = poly1305_barrier(c68);
  uint64_t c70; const uint64_t x70 = poly1305_adc(&c70, 0, x68, x66);
  const uint64_t x71 = poly1305_barrier(c70);
  const uint64_t x72 = POLY1305_APART(x69 + x71);
  const uint64_t x73 = POLY1305_APART(x58 + x72);
  const uint64_t x74 = poly1305_low_product(x60, UINT64_C(0xcccccccccccccccd));
  uint64_t h75; (void)poly1305_mulx(&h75, x74, 5);
  uint64_t h76; const uint64_t x76 = poly1305_mulx(&h76, x74, UINT64_C(0xfffffffffffffffc));
  uint64_t c77; const uint64_t x77 = poly1305_adc(&c77, 0, x74, x73);
  uint64_t c78; const uint64_t x78 = poly1305_sbb(&c78, 0, x65, h75);
  uint64_t c79; const uint64_t x79 = poly1305_sbb(&c79, c78, x70, x76);
  uint64_t c80; const uint64_t x80 = poly1305_sbb(&c80, c79, x77, h76);
  next[0] = x42;
  next[1] = x43;
  next[2] = x44;
  next[3] = x78;
  next[4] = x79;
  next[5] = x80;
}

POLY1305_PORTABLE void poly1305_divsteps_reduce_portable(uint64_t out[3], const uint64_t a[3]) {
  uint64_t c0; const uint64_t x0 = poly1305_sbb(&c0, 0, a[0], UINT64_C(0xfffffffffffffffb));
  uint64_t c1; const uint64_t x1 = poly1305_sbb(&c1, c0, a[1], UINT64_C(0xffffffffffffffff));
  uint64_t c2; const uint64_t x2 = poly1305_sbb(&c2, c1, a[2], 3);
  const uint64_t m3 = poly1305_mask(c2);
  const uint64_t x4 = x0 ^ (m3 & (x0 ^ a[0]));
  const uint64_t x5 = x1 ^ (m3 & (x1 ^ a[1]));
  const uint64_t x6 = x2 ^ (m3 & (x2 ^ a[2]));
  out[0] = x4;
  out[1] = x5;
  out[2] = x6;
}

#else /* assembly */

#if defined(POLY1305_EXTERNAL_ASSEMBLY)
#define POLY1305_PIN 0
#elif defined(POLY1305_PIN_GENERAL)
#define POLY1305_PIN 0
#elif defined(POLY1305_PIN_ZEN3)
#define POLY1305_PIN 1
#elif defined(POLY1305_PIN_ZEN5)
#define POLY1305_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define POLY1305_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define POLY1305_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define POLY1305_PIN 2
#endif

#if defined(POLY1305_PIN)
#define POLY1305_CPU POLY1305_PIN
#define POLY1305_BY_CPU POLY1305_FIXED
#else
/* Negative until CPUID has been asked. */
static int poly1305_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int poly1305_detect_kind(void) {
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
  __atomic_store_n(&poly1305_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

POLY1305_INLINE int poly1305_which_cpu(void) {
  const int known = __atomic_load_n(&poly1305_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : poly1305_detect_kind();
}

#define POLY1305_CPU poly1305_which_cpu()
#define POLY1305_BY_CPU POLY1305_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define POLY1305_HIDDEN __attribute__((visibility("hidden")))
#else
#define POLY1305_HIDDEN
#endif
#if defined(__cplusplus)
#define POLY1305_EXTERN extern "C" POLY1305_HIDDEN
#else
#define POLY1305_EXTERN extern POLY1305_HIDDEN
#endif
#if defined(POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define POLY1305_KERNEL POLY1305_EXTERN __attribute__((ms_abi))
#else
#define POLY1305_KERNEL POLY1305_EXTERN
#endif
#if !defined(POLY1305_EXTERNAL_ASSEMBLY)
#define POLY1305_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define POLY1305_QUOTE(text) #text
#define POLY1305_TEXT(macro) POLY1305_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define POLY1305_FIXED(type, give, name, parameters, arguments) \
  POLY1305_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define POLY1305_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define POLY1305_NO_POINTERS
#endif
#endif
#if defined(POLY1305_NO_POINTERS)
#define POLY1305_DISPATCH(type, give, name, parameters, arguments) \
  POLY1305_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define POLY1305_DISPATCH(type, give, name, parameters, arguments) \
  typedef type name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  POLY1305_INLINE type name parameters { give __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static type name##_first parameters { \
    name##_type *const poly1305_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, poly1305_picked, __ATOMIC_RELAXED); \
    give poly1305_picked arguments; \
  }
#endif

POLY1305_KERNEL void poly1305_mul_adx_zen3(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_0a1585a57f5f);
POLY1305_KERNEL void poly1305_mul_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_8bd728132429);
POLY1305_KERNEL void poly1305_mul_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_67991285ede4);
#define poly1305_mul_adx_pick(call) \
  (POLY1305_CPU == 1 ? poly1305_mul_adx_zen3 call : \
   POLY1305_CPU == 2 ? poly1305_mul_adx_zen5 call : \
   poly1305_mul_adx_general call)
POLY1305_BY_CPU(void, , poly1305_mul_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_mul_baseline_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_61b492424764);
POLY1305_KERNEL void poly1305_mul_baseline_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_c08699957581);
#define poly1305_mul_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_mul_baseline_zen5 call : \
   poly1305_mul_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_mul_baseline, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_square_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_62833e847f7f);
POLY1305_KERNEL void poly1305_square_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_0dc5e50738d5);
#define poly1305_square_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_square_adx_zen5 call : \
   poly1305_square_adx_general call)
POLY1305_BY_CPU(void, , poly1305_square_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_square_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_3fd4443f3197);
POLY1305_KERNEL void poly1305_square_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_47fd8f5c6e8e);
#define poly1305_square_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_square_baseline_zen5 call : \
   poly1305_square_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_square_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_mul_add_adx_zen5(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_e6a4b5e78815);
POLY1305_KERNEL void poly1305_mul_add_adx_general(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_7eb772d7dd87);
#define poly1305_mul_add_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_mul_add_adx_zen5 call : \
   poly1305_mul_add_adx_general call)
POLY1305_BY_CPU(void, , poly1305_mul_add_adx, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3],
    const uint64_t d[3]), (out, a, b, c, d))
POLY1305_KERNEL void poly1305_mul_add_baseline_zen5(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_a925834621e6);
POLY1305_KERNEL void poly1305_mul_add_baseline_general(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_dd4f9e76273b);
#define poly1305_mul_add_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_mul_add_baseline_zen5 call : \
   poly1305_mul_add_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_mul_add_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3],
    const uint64_t d[3]), (out, a, b, c, d))
POLY1305_KERNEL void poly1305_mul_small_adx_zen5(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_155ce4fc1469);
POLY1305_KERNEL void poly1305_mul_small_adx_general(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_0b163e712d0c);
#define poly1305_mul_small_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_mul_small_adx_zen5 call : \
   poly1305_mul_small_adx_general call)
POLY1305_BY_CPU(void, , poly1305_mul_small_adx, (uint64_t out[3], const uint64_t a[3], uint32_t k), (out, a, k))
POLY1305_KERNEL void poly1305_mul_small_baseline(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_baseline, poly1305_mul_small_baseline_33d17dc2972c);
POLY1305_KERNEL void poly1305_add_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_f1d99f0474ee);
POLY1305_KERNEL void poly1305_add_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_7bacd483572e);
#define poly1305_add_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_add_adx_zen5 call : \
   poly1305_add_adx_general call)
POLY1305_BY_CPU(void, , poly1305_add_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_add_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_baseline, poly1305_add_baseline_845d2cb51164);
POLY1305_KERNEL void poly1305_sub_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_4f449c59f57a);
POLY1305_KERNEL void poly1305_sub_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_c3f4db07cf29);
#define poly1305_sub_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_sub_adx_zen5 call : \
   poly1305_sub_adx_general call)
POLY1305_BY_CPU(void, , poly1305_sub_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_sub_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_baseline, poly1305_sub_baseline_fe643cd328c2);
POLY1305_KERNEL void poly1305_neg_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_4fc29609c49b);
POLY1305_KERNEL void poly1305_neg_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_5abebefc24a4);
#define poly1305_neg_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_neg_adx_zen5 call : \
   poly1305_neg_adx_general call)
POLY1305_BY_CPU(void, , poly1305_neg_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_neg_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_9cbc1f8f9c8d);
POLY1305_KERNEL void poly1305_neg_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_cc55d6a31267);
#define poly1305_neg_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_neg_baseline_zen5 call : \
   poly1305_neg_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_neg_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_reduce_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_6801b5fcc77d);
POLY1305_KERNEL void poly1305_reduce_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_726d461789e4);
#define poly1305_reduce_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_reduce_adx_zen5 call : \
   poly1305_reduce_adx_general call)
POLY1305_BY_CPU(void, , poly1305_reduce_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_reduce_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_6730539058fe);
POLY1305_KERNEL void poly1305_reduce_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_d70a16424bb9);
#define poly1305_reduce_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_reduce_baseline_zen5 call : \
   poly1305_reduce_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_reduce_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_select_adx(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_adx, poly1305_select_adx_f43e7740b17d);
POLY1305_KERNEL void poly1305_select_baseline(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_baseline, poly1305_select_baseline_30f794450be4);
POLY1305_KERNEL void poly1305_cswap_adx(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_adx, poly1305_cswap_adx_deb98fa5fe44);
POLY1305_KERNEL void poly1305_cswap_baseline(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_baseline, poly1305_cswap_baseline_09f60dd5700e);
POLY1305_KERNEL void poly1305_is_zero_adx_zen5(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_ad59857cc8d0);
POLY1305_KERNEL void poly1305_is_zero_adx_general(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_d7422c43f58c);
#define poly1305_is_zero_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_is_zero_adx_zen5 call : \
   poly1305_is_zero_adx_general call)
POLY1305_BY_CPU(void, , poly1305_is_zero_adx, (uint64_t out[1], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_is_zero_baseline_zen5(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_f8285987a220);
POLY1305_KERNEL void poly1305_is_zero_baseline_general(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_dd8dacb77c0d);
#define poly1305_is_zero_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_is_zero_baseline_zen5 call : \
   poly1305_is_zero_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_is_zero_baseline, (uint64_t out[1], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_equal_adx_zen5(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_fde64b75130b);
POLY1305_KERNEL void poly1305_equal_adx_general(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_f8d9763e2ead);
#define poly1305_equal_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_equal_adx_zen5 call : \
   poly1305_equal_adx_general call)
POLY1305_BY_CPU(void, , poly1305_equal_adx, (uint64_t out[1], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_equal_baseline_zen5(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_315f6d9e64bc);
POLY1305_KERNEL void poly1305_equal_baseline_general(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_742f921485d5);
#define poly1305_equal_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_equal_baseline_zen5 call : \
   poly1305_equal_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_equal_baseline, (
    uint64_t out[1], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_add_lazy_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_5a3be92829f9);
POLY1305_KERNEL void poly1305_add_lazy_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_cafcd183d0e6);
#define poly1305_add_lazy_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_add_lazy_adx_zen5 call : \
   poly1305_add_lazy_adx_general call)
POLY1305_BY_CPU(void, , poly1305_add_lazy_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_add_lazy_baseline_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_b2b5c7aa4ccf);
POLY1305_KERNEL void poly1305_add_lazy_baseline_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_6de31c64be27);
#define poly1305_add_lazy_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_add_lazy_baseline_zen5 call : \
   poly1305_add_lazy_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_add_lazy_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_sub_lazy_adx_zen5(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_835be52ec62d);
POLY1305_KERNEL void poly1305_sub_lazy_adx_general(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_12a99f0c7bd4);
#define poly1305_sub_lazy_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_sub_lazy_adx_zen5 call : \
   poly1305_sub_lazy_adx_general call)
POLY1305_BY_CPU(void, , poly1305_sub_lazy_adx, (uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
POLY1305_KERNEL void poly1305_sub_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_baseline, poly1305_sub_lazy_baseline_9d5b0a27cf5a);
POLY1305_KERNEL void poly1305_neg_lazy_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_62c7cf896cec);
POLY1305_KERNEL void poly1305_neg_lazy_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_0cf29e7d8131);
#define poly1305_neg_lazy_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_neg_lazy_adx_zen5 call : \
   poly1305_neg_lazy_adx_general call)
POLY1305_BY_CPU(void, , poly1305_neg_lazy_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_neg_lazy_baseline_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_aae4438eaaa0);
POLY1305_KERNEL void poly1305_neg_lazy_baseline_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_05fba4be498a);
#define poly1305_neg_lazy_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_neg_lazy_baseline_zen5 call : \
   poly1305_neg_lazy_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_neg_lazy_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_carry_adx_zen5(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_35d250b58bac);
POLY1305_KERNEL void poly1305_carry_adx_general(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_e6dd5ab930b9);
#define poly1305_carry_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_carry_adx_zen5 call : \
   poly1305_carry_adx_general call)
POLY1305_BY_CPU(void, , poly1305_carry_adx, (uint64_t out[3], const uint64_t a[3]), (out, a))
POLY1305_KERNEL void poly1305_carry_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_baseline, poly1305_carry_baseline_1a6514b51d43);
POLY1305_KERNEL void poly1305_from_bytes_adx_zen5(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_5e184cf89430);
POLY1305_KERNEL void poly1305_from_bytes_adx_general(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_a3e1d98c9838);
#define poly1305_from_bytes_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_from_bytes_adx_zen5 call : \
   poly1305_from_bytes_adx_general call)
POLY1305_BY_CPU(void, , poly1305_from_bytes_adx, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_from_bytes_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_baseline, poly1305_from_bytes_baseline_b424081e9dfe);
POLY1305_KERNEL void poly1305_to_bytes_adx_zen5(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_df5b2097e0d2);
POLY1305_KERNEL void poly1305_to_bytes_adx_general(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_99da0a56b320);
#define poly1305_to_bytes_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_to_bytes_adx_zen5 call : \
   poly1305_to_bytes_adx_general call)
POLY1305_BY_CPU(void, , poly1305_to_bytes_adx, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
POLY1305_KERNEL void poly1305_to_bytes_baseline_zen5(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_69d1d1fa8b84);
POLY1305_KERNEL void poly1305_to_bytes_baseline_general(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_a778eb161e96);
#define poly1305_to_bytes_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_to_bytes_baseline_zen5 call : \
   poly1305_to_bytes_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_to_bytes_baseline, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
POLY1305_KERNEL void poly1305_is_canonical_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_adx, poly1305_is_canonical_adx_f2479047a940);
POLY1305_KERNEL void poly1305_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_baseline, poly1305_is_canonical_baseline_ae2478515b25);
POLY1305_KERNEL void poly1305_from_bytes_be_adx_zen5(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_1ba3c79c9a46);
POLY1305_KERNEL void poly1305_from_bytes_be_adx_general(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_5c81717f7302);
#define poly1305_from_bytes_be_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_from_bytes_be_adx_zen5 call : \
   poly1305_from_bytes_be_adx_general call)
POLY1305_BY_CPU(void, , poly1305_from_bytes_be_adx, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_from_bytes_be_baseline_zen5(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_e2856bd82816);
POLY1305_KERNEL void poly1305_from_bytes_be_baseline_general(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_5035e6fe1aaf);
#define poly1305_from_bytes_be_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_from_bytes_be_baseline_zen5 call : \
   poly1305_from_bytes_be_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_from_bytes_be_baseline, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_to_bytes_be_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_adx, poly1305_to_bytes_be_adx_ad265eacd235);
POLY1305_KERNEL void poly1305_to_bytes_be_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_baseline, poly1305_to_bytes_be_baseline_20bd05e79d7c);
POLY1305_KERNEL void poly1305_is_canonical_be_adx_zen5(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_008d19696573);
POLY1305_KERNEL void poly1305_is_canonical_be_adx_general(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_d80a6f0fd8e0);
#define poly1305_is_canonical_be_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_is_canonical_be_adx_zen5 call : \
   poly1305_is_canonical_be_adx_general call)
POLY1305_BY_CPU(void, , poly1305_is_canonical_be_adx, (uint64_t out[1], const uint8_t bytes[17]), (out, bytes))
POLY1305_KERNEL void poly1305_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_baseline, poly1305_is_canonical_be_baseline_72343e451bf3);
POLY1305_KERNEL void poly1305_reduce_wide_adx_zen5(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_288587582534);
POLY1305_KERNEL void poly1305_reduce_wide_adx_general(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_ea6718cc6d20);
#define poly1305_reduce_wide_adx_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_reduce_wide_adx_zen5 call : \
   poly1305_reduce_wide_adx_general call)
POLY1305_BY_CPU(void, , poly1305_reduce_wide_adx, (uint64_t out[3], const uint64_t x[6]), (out, x))
POLY1305_KERNEL void poly1305_reduce_wide_baseline_zen5(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_db192918acfb);
POLY1305_KERNEL void poly1305_reduce_wide_baseline_general(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_a71b5a18b803);
#define poly1305_reduce_wide_baseline_pick(call) \
  (POLY1305_CPU == 2 ? poly1305_reduce_wide_baseline_zen5 call : \
   poly1305_reduce_wide_baseline_general call)
POLY1305_BY_CPU(void, , poly1305_reduce_wide_baseline, (uint64_t out[3], const uint64_t x[6]), (out, x))
POLY1305_KERNEL void poly1305_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    POLY1305_SYMBOL(poly1305_divsteps_adx, poly1305_divsteps_adx_637c9ab00c95);
POLY1305_KERNEL void poly1305_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    POLY1305_SYMBOL(poly1305_divsteps_baseline, poly1305_divsteps_baseline_9905a08a5811);
POLY1305_KERNEL void poly1305_divsteps_fg_adx(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_fg_adx, poly1305_divsteps_fg_adx_db12b0ff2947);
POLY1305_KERNEL void poly1305_divsteps_fg_baseline(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_fg_baseline, poly1305_divsteps_fg_baseline_cddac68d1785);
POLY1305_KERNEL void poly1305_divsteps_de_adx(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_de_adx, poly1305_divsteps_de_adx_99b2766afa6b);
POLY1305_KERNEL void poly1305_divsteps_de_baseline(uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6])
    POLY1305_SYMBOL(poly1305_divsteps_de_baseline, poly1305_divsteps_de_baseline_072fb47c0b1d);
POLY1305_KERNEL void poly1305_divsteps_reduce_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_divsteps_reduce_adx, poly1305_divsteps_reduce_adx_b52f00a521cb);
POLY1305_KERNEL void poly1305_divsteps_reduce_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_divsteps_reduce_baseline, poly1305_divsteps_reduce_baseline_936dc2b2fc72);

#if !defined(POLY1305_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#define POLY1305_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define POLY1305_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_adx_0a1585a57f5f\n"
    ".pushsection .text.poly1305_mul_adx_0a1585a57f5f,\"axG\",@progbits,poly1305_mul_adx_0a1585a57f5f,comdat\n"
    ".weak poly1305_mul_adx_0a1585a57f5f\n"
    ".hidden poly1305_mul_adx_0a1585a57f5f\n"
    ".type poly1305_mul_adx_0a1585a57f5f, @function\n"
    ".p2align 6\n"
    "poly1305_mul_adx_0a1585a57f5f:\n"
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
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "movq    (%rdx), %rax\n"
    "shlq    $10, %rax\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rax, %rax, %r9\n"
    "movq    (%r8), %r10\n"
    "shlq    $11, %r10\n"
    "movq    8(%r8), %r11\n"
    "imulq   $0x2800, %r11, %rdx\n"
    "movq    8(%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    16(%r8), %rbp\n"
    "imulq   $0x2800, %rbp, %r12\n"
    "movq    16(%rsi), %r8\n"
    "shlq    $10, %r8\n"
    "xorl    %esi, %esi\n"
    "mulxq   %r8, %rsi, %rdx\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rdx, %r9\n"
    "movq    %r11, %rsi\n"
    "shlq    $11, %rsi\n"
    "movq    %r10, %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %r11, 8(%rsp)\n"
    "mulxq   %rbx, %rdi, %r11\n"
    "movq    %rax, %r10\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, 16(%rsp)\n"
    "mulq    %rcx\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rdx, %r11\n"
    "movq    %r8, %rax\n"
    "mulq    %r12\n"
    "clc\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rdx, %r11\n"
    "shlq    $11, %rbp\n"
    "shrq    $21, %rdi\n"
    "movq    %rbx, %rax\n"
    "mulq    %r12\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rdx, %r9\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %r8, %r8, %rax\n"
    "adoxq   %r9, %rdi\n"
    "movq    %rdi, %rsi\n"
    "shrq    $43, %rsi\n"
    "movq    .Lpoly1305_mul_adx_0a1585a57f5f_constants(%rip), %r9\n"
    "andq    %r9, %rdi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    %rdx, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %rbx, %rbx, %rdx\n"
    "movq    .Lpoly1305_mul_adx_0a1585a57f5f_constants+8(%rip), %rcx\n"
    "shrxq   %rcx, %r10, %r10\n"
    "addq    %r8, %rbx\n"
    "adcq    %rax, %rdx\n"
    "shrq    $21, %rbx\n"
    "leaq    (%r11,%rsi,1), %r11\n"
    "leaq    (%rbx,%r11,1), %rbx\n"
    "movl    $43, %eax\n"
    "shrxq   %rax, %rbx, %rcx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    .Lpoly1305_mul_adx_0a1585a57f5f_constants+16(%rip), %rdx\n"
    "shrxq   %rdx, %rcx, %rbp\n"
    "leaq    (%rdi,%rbp,1), %rbp\n"
    "andq    .Lpoly1305_mul_adx_0a1585a57f5f_constants+24(%rip), %rcx\n"
    "andq    %r9, %rbx\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rcx, (%rdx)\n"
    "shrxq   %rax, %rbp, %rcx\n"
    "andq    %r9, %rbp\n"
    "movq    %rbp, 8(%rdx)\n"
    "leaq    (%rbx,%rcx,1), %rbx\n"
    "movq    %rbx, 16(%rdx)\n"
    "addq    $24, %rsp\n"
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
    ".size poly1305_mul_adx_0a1585a57f5f, .-poly1305_mul_adx_0a1585a57f5f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_adx_0a1585a57f5f,\"aG\",@progbits,poly1305_mul_adx_0a1585a57f5f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_0a1585a57f5f_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000014\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_adx_8bd728132429\n"
    ".pushsection .text.poly1305_mul_adx_8bd728132429,\"axG\",@progbits,poly1305_mul_adx_8bd728132429,comdat\n"
    ".weak poly1305_mul_adx_8bd728132429\n"
    ".hidden poly1305_mul_adx_8bd728132429\n"
    ".type poly1305_mul_adx_8bd728132429, @function\n"
    ".p2align 6\n"
    "poly1305_mul_adx_8bd728132429:\n"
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
    "imulq   $0x2800, 16(%rdx), %rax\n"
    "movq    .Lpoly1305_mul_adx_8bd728132429_constants(%rip), %rcx\n"
    "shlxq   %rcx, 16(%rsi), %r8\n"
    "movq    %rdx, %r9\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rax, %r10, %r11\n"
    "shlxq   %rcx, (%r9), %rdx\n"
    "shlxq   %rcx, 8(%rsi), %rbx\n"
    "shlxq   %rcx, (%rsi), %rbp\n"
    "mulxq   %rbp, %rcx, %rsi\n"
    "mulq    %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "imulq   $0x2800, 8(%r9), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "movq    8(%r9), %rdx\n"
    "shlq    $11, %rdx\n"
    "mulxq   %rbp, %rax, %rdx\n"
    "addq    %r10, %rax\n"
    "adcq    %rdx, %r11\n"
    "movq    (%r9), %rdx\n"
    "shlq    $11, %rdx\n"
    "mulxq   %r8, %r8, %r10\n"
    "mulxq   %rbx, %r12, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r11\n"
    "movq    16(%r9), %rax\n"
    "shlq    $11, %rax\n"
    "movq    8(%r9), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "mulq    %rbp\n"
    "shrq    $21, %r12\n"
    "leaq    (%rsi,%r12,1), %rsi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "addq    %r8, %rbx\n"
    "adcq    %r10, %r9\n"
    "shrq    $21, %rbx\n"
    "movq    .Lpoly1305_mul_adx_8bd728132429_constants+8(%rip), %rax\n"
    "shrxq   %rax, %rsi, %rdx\n"
    "addq    %rbx, %r11\n"
    "leaq    (%rdx,%r11,1), %rdx\n"
    "shrxq   %rax, %rdx, %rbx\n"
    "shrq    $20, %rcx\n"
    "addq    %r9, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "addq    %rcx, %rbx\n"
    "andq    .Lpoly1305_mul_adx_8bd728132429_constants+16(%rip), %rdx\n"
    "bzhiq   %rax, %rsi, %rsi\n"
    "movq    %rbx, %rcx\n"
    "shrq    $44, %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "shrxq   %rax, %rcx, %rbp\n"
    "addq    %rbp, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "andq    .Lpoly1305_mul_adx_8bd728132429_constants+24(%rip), %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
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
    ".size poly1305_mul_adx_8bd728132429, .-poly1305_mul_adx_8bd728132429\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_adx_8bd728132429,\"aG\",@progbits,poly1305_mul_adx_8bd728132429,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_8bd728132429_constants:\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_adx_67991285ede4\n"
    ".pushsection .text.poly1305_mul_adx_67991285ede4,\"axG\",@progbits,poly1305_mul_adx_67991285ede4,comdat\n"
    ".weak poly1305_mul_adx_67991285ede4\n"
    ".hidden poly1305_mul_adx_67991285ede4\n"
    ".type poly1305_mul_adx_67991285ede4, @function\n"
    ".p2align 6\n"
    "poly1305_mul_adx_67991285ede4:\n"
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
    "shlq    $10, %rax\n"
    "imulq   $0x2800, 16(%rdx), %rcx\n"
    "movq    (%rdx), %r8\n"
    "shlq    $10, %r8\n"
    "imulq   $0x2800, 8(%rdx), %r9\n"
    "movq    %rdx, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   %r8, %r8, %r11\n"
    "movq    8(%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    16(%rsi), %rbp\n"
    "shlq    $10, %rbp\n"
    "movq    %rcx, %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rbx, %rsi, %r12\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r12, %r11\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %r9, %r9, %rsi\n"
    "adoxq   %r8, %r9\n"
    "adoxq   %r11, %rsi\n"
    "movq    8(%r10), %r8\n"
    "shlq    $11, %r8\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "movq    %rax, %rdx\n"
    "mulxq   %r8, %r8, %r12\n"
    "movq    (%r10), %rdx\n"
    "shlq    $11, %rdx\n"
    "clc\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %r11, %r12\n"
    "mulxq   %rbx, %rcx, %r11\n"
    "addq    %r8, %rcx\n"
    "adcq    %r12, %r11\n"
    "movq    8(%r10), %r8\n"
    "shlq    $12, %r8\n"
    "mulxq   %rbp, %rbp, %r12\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %r8, %r8, %rbx\n"
    "shrq    $21, %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "movq    .Lpoly1305_mul_adx_67991285ede4_constants(%rip), %rsi\n"
    "andq    %rcx, %rsi\n"
    "shrq    $43, %rcx\n"
    "movq    16(%r10), %rdx\n"
    "shlq    $11, %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "addq    %rcx, %r11\n"
    "shrq    $20, %r9\n"
    "addq    %rbp, %r8\n"
    "adcq    %r12, %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "shrq    $21, %r8\n"
    "leaq    (%r8,%r11,1), %r8\n"
    "movq    .Lpoly1305_mul_adx_67991285ede4_constants(%rip), %rax\n"
    "andq    %r8, %rax\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%rbx,1), %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r8, %r9\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %r9, %rcx\n"
    "shrq    $44, %r9\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rsi, %r9\n"
    "movq    .Lpoly1305_mul_adx_67991285ede4_constants(%rip), %rdx\n"
    "andq    %r9, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "shrq    $43, %r9\n"
    "clc\n"
    "adcxq   %rax, %r9\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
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
    ".size poly1305_mul_adx_67991285ede4, .-poly1305_mul_adx_67991285ede4\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_adx_67991285ede4,\"aG\",@progbits,poly1305_mul_adx_67991285ede4,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_67991285ede4_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_baseline_61b492424764\n"
    ".pushsection .text.poly1305_mul_baseline_61b492424764,\"axG\",@progbits,poly1305_mul_baseline_61b492424764,comdat\n"
    ".weak poly1305_mul_baseline_61b492424764\n"
    ".hidden poly1305_mul_baseline_61b492424764\n"
    ".type poly1305_mul_baseline_61b492424764, @function\n"
    ".p2align 6\n"
    "poly1305_mul_baseline_61b492424764:\n"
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
    "movq    (%rdx), %rcx\n"
    "shlq    $11, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "shlq    $12, %rax\n"
    "movq    (%rdx), %r8\n"
    "shlq    $10, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $10, %r9\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "movq    16(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "imulq   $0x2800, 8(%r10), %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r11\n"
    "movq    (%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r8\n"
    "imulq   $0x2800, 16(%r10), %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r13\n"
    "movq    %r11, %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%r10), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    8(%r10), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %rbx\n"
    "movq    %rax, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r13\n"
    "leaq    (%r12,%r12,4), %r12\n"
    "movq    %r11, %rax\n"
    "mulq    %r8\n"
    "shrq    $20, %rsi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "leaq    (%r12,%rsi,1), %r12\n"
    "movq    %r12, %rsi\n"
    "shrq    $44, %rsi\n"
    "movq    %rcx, %rax\n"
    "mulq    %r9\n"
    "addq    %rbx, %rax\n"
    "adcq    %r10, %rdx\n"
    "shrq    $21, %rax\n"
    "addq    %rax, %r13\n"
    "shrq    $21, %rbp\n"
    "leaq    (%rsi,%r13,1), %r13\n"
    "leaq    (%rdx,%rbp,1), %rdx\n"
    "movq    %r13, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rcx, %r12\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r12,%rdx,1), %r12\n"
    "andq    %r12, %rcx\n"
    "andq    .Lpoly1305_mul_baseline_61b492424764_constants(%rip), %r13\n"
    "movq    .Lpoly1305_mul_baseline_61b492424764_constants(%rip), %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $44, %r12\n"
    "addq    %r13, %r12\n"
    "movq    %r12, 8(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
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
    ".size poly1305_mul_baseline_61b492424764, .-poly1305_mul_baseline_61b492424764\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_baseline_61b492424764,\"aG\",@progbits,poly1305_mul_baseline_61b492424764,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_baseline_61b492424764_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_baseline_c08699957581\n"
    ".pushsection .text.poly1305_mul_baseline_c08699957581,\"axG\",@progbits,poly1305_mul_baseline_c08699957581,comdat\n"
    ".weak poly1305_mul_baseline_c08699957581\n"
    ".hidden poly1305_mul_baseline_c08699957581\n"
    ".type poly1305_mul_baseline_c08699957581, @function\n"
    ".p2align 6\n"
    "poly1305_mul_baseline_c08699957581:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "movq    16(%rdx), %rcx\n"
    "imulq   $0x2800, %rcx, %r8\n"
    "movq    (%rsi), %r9\n"
    "shlq    $10, %r9\n"
    "movq    8(%rdx), %rax\n"
    "shlq    $11, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "movq    16(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "movq    %rax, %rbx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r8\n"
    "shlq    $11, %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    8(%r10), %rdi\n"
    "shlq    $12, %rdi\n"
    "movq    (%r10), %rax\n"
    "shlq    $10, %rax\n"
    "mulq    %r9\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    (%r10), %r8\n"
    "shlq    $11, %r8\n"
    "movq    %r11, 16(%rsp)\n"
    "imulq   $0x2800, 8(%r10), %r11\n"
    "movq    %rax, %r10\n"
    "movq    %r9, %rax\n"
    "movq    %r11, 24(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rcx, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %rcx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    24(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %r10, %rax\n"
    "adcq    %r11, %rdx\n"
    "shrq    $21, %rbx\n"
    "addq    %rbx, %rdx\n"
    "shrq    $21, %rsi\n"
    "addq    %rsi, %rbp\n"
    "shrq    $20, %rax\n"
    "addq    %r9, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "addq    %rbp, %rcx\n"
    "andq    .Lpoly1305_mul_baseline_c08699957581_constants(%rip), %rax\n"
    "movq    .Lpoly1305_mul_baseline_c08699957581_constants+8(%rip), %rbx\n"
    "andq    %rcx, %rbx\n"
    "shrq    $43, %rcx\n"
    "movq    (%rsp), %rbp\n"
    "movq    %rbx, 16(%rbp)\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_mul_baseline_c08699957581_constants+8(%rip), %rdx\n"
    "addq    %rcx, %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 8(%rbp)\n"
    "movq    %rcx, (%rbp)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_baseline_c08699957581, .-poly1305_mul_baseline_c08699957581\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_baseline_c08699957581,\"aG\",@progbits,poly1305_mul_baseline_c08699957581,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_baseline_c08699957581_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_adx_62833e847f7f\n"
    ".pushsection .text.poly1305_square_adx_62833e847f7f,\"axG\",@progbits,poly1305_square_adx_62833e847f7f,comdat\n"
    ".weak poly1305_square_adx_62833e847f7f\n"
    ".hidden poly1305_square_adx_62833e847f7f\n"
    ".type poly1305_square_adx_62833e847f7f, @function\n"
    ".p2align 6\n"
    "poly1305_square_adx_62833e847f7f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "imulq   $0x2800, 16(%rsi), %rax\n"
    "movq    16(%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $11, %rdx\n"
    "movq    (%rsi), %r9\n"
    "shlq    $11, %r9\n"
    "mulxq   %rax, %rax, %r10\n"
    "mulxq   %r9, %r11, %rdx\n"
    "addq    %rcx, %r11\n"
    "adcq    %rdx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "addq    %rdx, %rax\n"
    "adcq    %r10, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "shlq    $11, %rdx\n"
    "shrq    $21, %r11\n"
    "leaq    (%rcx,%r11,1), %rcx\n"
    "mulxq   %r9, %r9, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $12, %rdx\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "mulxq   %r11, %r11, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    %rdx, %r10\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "shrq    $20, %rax\n"
    "addq    %r10, %rax\n"
    "movq    .Lpoly1305_square_adx_62833e847f7f_constants(%rip), %rdx\n"
    "shrxq   %rdx, %rax, %rsi\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "shrq    $21, %r9\n"
    "addq    %r8, %r9\n"
    "movq    .Lpoly1305_square_adx_62833e847f7f_constants+8(%rip), %rcx\n"
    "shrxq   %rcx, %rsi, %r8\n"
    "addq    %r8, %r9\n"
    "shrxq   %rcx, %r9, %r8\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+16(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "adcxq   %rax, %r8\n"
    "shrxq   %rdx, %r8, %rax\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+24(%rip), %r9\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+24(%rip), %rsi\n"
    "andq    .Lpoly1305_square_adx_62833e847f7f_constants+16(%rip), %r8\n"
    "adcxq   %rax, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_adx_62833e847f7f, .-poly1305_square_adx_62833e847f7f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_adx_62833e847f7f,\"aG\",@progbits,poly1305_square_adx_62833e847f7f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_adx_62833e847f7f_constants:\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_adx_0dc5e50738d5\n"
    ".pushsection .text.poly1305_square_adx_0dc5e50738d5,\"axG\",@progbits,poly1305_square_adx_0dc5e50738d5,comdat\n"
    ".weak poly1305_square_adx_0dc5e50738d5\n"
    ".hidden poly1305_square_adx_0dc5e50738d5\n"
    ".type poly1305_square_adx_0dc5e50738d5, @function\n"
    ".p2align 6\n"
    "poly1305_square_adx_0dc5e50738d5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    $11, %eax\n"
    "movq    16(%rsi), %rcx\n"
    "shlxq   %rax, %rcx, %r8\n"
    "shlxq   %rax, (%rsi), %rdx\n"
    "mulxq   %r8, %r8, %r9\n"
    "shlxq   %rax, 8(%rsi), %r10\n"
    "movq    8(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "mulxq   %r10, %r11, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "clc\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %rdx, %r9\n"
    "imulq   $0x2800, %rcx, %rdx\n"
    "shlq    $10, %rcx\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "addq    %rcx, %r11\n"
    "adcq    %r8, %rbx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "shrq    $21, %r11\n"
    "mulxq   %r10, %r10, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rdx, %rdx, %rsi\n"
    "addq    %r10, %rdx\n"
    "adcq    %rcx, %rsi\n"
    "shrq    $20, %rdx\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "movl    $44, %ecx\n"
    "shrxq   %rcx, %rdx, %r8\n"
    "bzhiq   %rcx, %rdx, %rdx\n"
    "shrq    $21, %rax\n"
    "addq    %rsi, %r11\n"
    "addq    %r8, %r11\n"
    "movq    .Lpoly1305_square_adx_0dc5e50738d5_constants(%rip), %rsi\n"
    "shrxq   %rsi, %r11, %r8\n"
    "addq    %rbx, %rax\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "shrxq   %rsi, %rax, %rbx\n"
    "bzhiq   %rsi, %r11, %r11\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "addq    %rbx, %rdx\n"
    "bzhiq   %rcx, %rdx, %rbx\n"
    "shrq    $44, %rdx\n"
    "addq    %r11, %rdx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "bzhiq   %rsi, %rax, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_adx_0dc5e50738d5, .-poly1305_square_adx_0dc5e50738d5\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_adx_0dc5e50738d5,\"aG\",@progbits,poly1305_square_adx_0dc5e50738d5,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_adx_0dc5e50738d5_constants:\n"
    ".quad 0x000000000000002b\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_baseline_3fd4443f3197\n"
    ".pushsection .text.poly1305_square_baseline_3fd4443f3197,\"axG\",@progbits,poly1305_square_baseline_3fd4443f3197,comdat\n"
    ".weak poly1305_square_baseline_3fd4443f3197\n"
    ".hidden poly1305_square_baseline_3fd4443f3197\n"
    ".type poly1305_square_baseline_3fd4443f3197, @function\n"
    ".p2align 6\n"
    "poly1305_square_baseline_3fd4443f3197:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $11, %rcx\n"
    "mulq    %rax\n"
    "imulq   $0x2800, 16(%rsi), %r8\n"
    "movq    %rax, %r9\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "mulq    %r8\n"
    "movq    (%rsi), %r8\n"
    "shlq    $11, %r8\n"
    "movq    %rax, %r11\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %r8\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "shlq    $12, %r8\n"
    "shrq    $21, %r11\n"
    "leaq    (%r11,%r10,1), %r11\n"
    "movq    %rax, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rsi, %rax\n"
    "adcq    %r10, %rdx\n"
    "shrq    $20, %r9\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %r9, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    %r11, %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "shrq    $21, %rax\n"
    "leaq    (%rax,%rbx,1), %rax\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rbx\n"
    "shrq    $43, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants(%rip), %rdx\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants+8(%rip), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rbx, %rax\n"
    "shrq    $44, %rax\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants+8(%rip), %rcx\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "andq    .Lpoly1305_square_baseline_3fd4443f3197_constants(%rip), %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_baseline_3fd4443f3197, .-poly1305_square_baseline_3fd4443f3197\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_baseline_3fd4443f3197,\"aG\",@progbits,poly1305_square_baseline_3fd4443f3197,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_baseline_3fd4443f3197_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_baseline_47fd8f5c6e8e\n"
    ".pushsection .text.poly1305_square_baseline_47fd8f5c6e8e,\"axG\",@progbits,poly1305_square_baseline_47fd8f5c6e8e,comdat\n"
    ".weak poly1305_square_baseline_47fd8f5c6e8e\n"
    ".hidden poly1305_square_baseline_47fd8f5c6e8e\n"
    ".type poly1305_square_baseline_47fd8f5c6e8e, @function\n"
    ".p2align 6\n"
    "poly1305_square_baseline_47fd8f5c6e8e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 32\n"
    "movq    8(%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "shlq    $12, %rax\n"
    "movq    16(%rsi), %r8\n"
    "imulq   $0x2800, %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "shlq    $11, %r10\n"
    "mulq    %rcx\n"
    "shlq    $11, %r8\n"
    "movq    %rax, %rcx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r11\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "movq    8(%rsi), %r8\n"
    "shlq    $11, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    %r8\n"
    "shrq    $21, %rcx\n"
    "movq    16(%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %rbx, %rax\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r9\n"
    "movq    (%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rcx\n"
    "shrq    $20, %rdi\n"
    "movq    %r10, %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "shrq    $21, %rsi\n"
    "addq    %rdi, %r11\n"
    "movq    %r11, %rax\n"
    "shrq    $44, %rax\n"
    "addq    %rcx, %rsi\n"
    "addq    %rsi, %rax\n"
    "andq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants(%rip), %r11\n"
    "addq    8(%rsp), %r9\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %r11\n"
    "movq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants(%rip), %rcx\n"
    "andq    %r11, %rcx\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rcx, (%rdx)\n"
    "andq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants+8(%rip), %r9\n"
    "andq    .Lpoly1305_square_baseline_47fd8f5c6e8e_constants+8(%rip), %rax\n"
    "shrq    $44, %r11\n"
    "leaq    (%rax,%r11,1), %rax\n"
    "movq    %r9, 16(%rdx)\n"
    "movq    %rax, 8(%rdx)\n"
    "addq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_baseline_47fd8f5c6e8e, .-poly1305_square_baseline_47fd8f5c6e8e\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_baseline_47fd8f5c6e8e,\"aG\",@progbits,poly1305_square_baseline_47fd8f5c6e8e,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_baseline_47fd8f5c6e8e_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_adx_e6a4b5e78815\n"
    ".pushsection .text.poly1305_mul_add_adx_e6a4b5e78815,\"axG\",@progbits,poly1305_mul_add_adx_e6a4b5e78815,comdat\n"
    ".weak poly1305_mul_add_adx_e6a4b5e78815\n"
    ".hidden poly1305_mul_add_adx_e6a4b5e78815\n"
    ".type poly1305_mul_add_adx_e6a4b5e78815, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_adx_e6a4b5e78815:\n"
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
    "movq    16(%rdx), %rax\n"
    "leaq    (%rax,%rax,4), %r9\n"
    "movq    %rdx, %r10\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%r10), %r11, %rbx\n"
    "mulxq   8(%r10), %rbp, %r12\n"
    "movq    %r9, %rdx\n"
    "mulxq   16(%rsi), %r9, %r13\n"
    "imulq   $10, %rax, %rdx\n"
    "movq    %rdx, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "imulq   $10, 16(%r8), %rax\n"
    "imulq   $10, 8(%r8), %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    %r13, %r12\n"
    "mulxq   16(%rcx), %r9, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   (%r8), %r9, %r13\n"
    "addq    %r11, %r9\n"
    "adcq    %rbx, %r13\n"
    "movq    %rax, %rdx\n"
    "mulxq   8(%rcx), %rax, %rdx\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %r13\n"
    "imulq   $10, 8(%r10), %rbx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    %r13, %r9\n"
    "movq    8(%r8), %rdx\n"
    "mulxq   (%rcx), %r11, %r13\n"
    "addq    %r11, %rbp\n"
    "adcq    %r13, %r12\n"
    "movq    8(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbx, %rax\n"
    "shrq    $44, %rax\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %rax\n"
    "movq    16(%r8), %r9\n"
    "leaq    (%r9,%r9,4), %r11\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   %r11, %r11, %r13\n"
    "addq    %rbp, %r11\n"
    "adcq    %r12, %r13\n"
    "movq    (%r10), %rdx\n"
    "mulxq   8(%rsi), %rbp, %r12\n"
    "addq    %rbp, %r11\n"
    "adcq    %r12, %r13\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %r13\n"
    "movq    8(%r10), %rax\n"
    "leaq    (%rax,%rax,1), %rdx\n"
    "mulxq   8(%rsi), %rbp, %r12\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r10)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r10), %rax, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   (%r8), %r10, %rdx\n"
    "addq    %rbp, %rax\n"
    "adcq    %r12, %rsi\n"
    "addq    %r10, %rax\n"
    "adcq    %rdx, %rsi\n"
    "movq    8(%r8), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rcx), %rbp, %rdx\n"
    "addq    %rbp, %rax\n"
    "adcq    %rdx, %rsi\n"
    "movq    %r11, %rbp\n"
    "shrq    $43, %rbp\n"
    "shlq    $21, %r13\n"
    "addq    %r13, %rbp\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   %r9, %r9, %rdx\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %rsi\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rsi\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "shlq    $21, %rsi\n"
    "addq    %rsi, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    .Lpoly1305_mul_add_adx_e6a4b5e78815_constants(%rip), %rdx\n"
    "andq    %rdx, %rbx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "andq    %rcx, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "shrq    $44, %rcx\n"
    "movq    .Lpoly1305_mul_add_adx_e6a4b5e78815_constants+8(%rip), %rdx\n"
    "bzhiq   %rdx, %r11, %r11\n"
    "addq    %r11, %rcx\n"
    "bzhiq   %rdx, %rcx, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_mul_add_adx_e6a4b5e78815_constants+16(%rip), %rax\n"
    "adcxq   %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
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
    ".size poly1305_mul_add_adx_e6a4b5e78815, .-poly1305_mul_add_adx_e6a4b5e78815\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_adx_e6a4b5e78815,\"aG\",@progbits,poly1305_mul_add_adx_e6a4b5e78815,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_adx_e6a4b5e78815_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_adx_7eb772d7dd87\n"
    ".pushsection .text.poly1305_mul_add_adx_7eb772d7dd87,\"axG\",@progbits,poly1305_mul_add_adx_7eb772d7dd87,comdat\n"
    ".weak poly1305_mul_add_adx_7eb772d7dd87\n"
    ".hidden poly1305_mul_add_adx_7eb772d7dd87\n"
    ".type poly1305_mul_add_adx_7eb772d7dd87, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_adx_7eb772d7dd87:\n"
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
    "movq    %rdx, %r9\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%r9), %r10, %r11\n"
    "movq    8(%r9), %rax\n"
    "mulq    %rdx\n"
    "imulq   $10, 16(%r9), %rbx\n"
    "movq    %rdx, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rbx, %rbx, %r12\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r11, %r12\n"
    "mulxq   (%r9), %r10, %r11\n"
    "adoxq   %r10, %rax\n"
    "adoxq   %r11, %rbp\n"
    "movq    8(%r9), %rdx\n"
    "mulxq   .Lpoly1305_mul_add_adx_7eb772d7dd87_constants(%rip), %r10, %r11\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %r10, %r10, %r11\n"
    "clc\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r11, %r12\n"
    "movq    16(%r9), %r10\n"
    "leaq    (%r10,%r10,4), %r11\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   %r11, %r11, %r10\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %rbp, %r10\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   8(%r8), %rax, %rbp\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %rbp, %r10\n"
    "mulxq   (%r8), %rax, %rbp\n"
    "addq    %rbx, %rax\n"
    "adcq    %r12, %rbp\n"
    "imulq   $10, 16(%r8), %rbx\n"
    "movq    8(%rcx), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rbx, %rbx, %r12\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %rbp, %r12\n"
    "mulxq   (%r8), %rax, %rbp\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %rbp, %r10\n"
    "imulq   $10, 8(%r8), %rax\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   %rax, %rax, %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rbp, %r12\n"
    "movq    16(%r8), %rax\n"
    "leaq    (%rax,%rax,4), %rbp\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $44, %rdx\n"
    "shlq    $20, %r12\n"
    "clc\n"
    "adcxq   %r12, %rdx\n"
    "clc\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r10, %rax\n"
    "andq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+8(%rip), %rbx\n"
    "adcxq   %rdx, %rbp\n"
    "adcxq   .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+16(%rip), %rax\n"
    "movq    %rbp, %r10\n"
    "shrq    $43, %r10\n"
    "shlq    $21, %rax\n"
    "addq    %rax, %r10\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%r9), %r11, %r12\n"
    "andq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+24(%rip), %rbp\n"
    "movq    8(%r9), %rax\n"
    "shlq    $1, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %r11, %rax\n"
    "adcq    %rdx, %r12\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r9), %r11, %rdx\n"
    "clc\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %rdx, %r12\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %rsi, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rdx, %r12\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %r12, %r9\n"
    "movq    8(%r8), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rcx), %rsi, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %rdx, %r9\n"
    "movq    %r10, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r9\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r9, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%rbx,1), %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "movq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+32(%rip), %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rcx, (%rdi)\n"
    "adcxq   %rbp, %rax\n"
    "movl    $43, %ecx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_mul_add_adx_7eb772d7dd87_constants+24(%rip), %r10\n"
    "adcxq   %rdx, %r10\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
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
    ".size poly1305_mul_add_adx_7eb772d7dd87, .-poly1305_mul_add_adx_7eb772d7dd87\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_adx_7eb772d7dd87,\"aG\",@progbits,poly1305_mul_add_adx_7eb772d7dd87,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_adx_7eb772d7dd87_constants:\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_baseline_a925834621e6\n"
    ".pushsection .text.poly1305_mul_add_baseline_a925834621e6,\"axG\",@progbits,poly1305_mul_add_baseline_a925834621e6,comdat\n"
    ".weak poly1305_mul_add_baseline_a925834621e6\n"
    ".hidden poly1305_mul_add_baseline_a925834621e6\n"
    ".type poly1305_mul_add_baseline_a925834621e6, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_baseline_a925834621e6:\n"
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
    "imulq   $10, 8(%r8), %r9\n"
    "movq    16(%rdx), %r10\n"
    "leaq    (%r10,%r10,4), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%r11)\n"
    "movq    16(%r8), %r12\n"
    "leaq    (%r12,%r12,4), %r13\n"
    "movq    %rax, %r14\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rcx)\n"
    "movq    8(%r8), %r9\n"
    "shlq    $1, %r9\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "imulq   $10, %r10, %rax\n"
    "movq    8(%rsi), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "imulq   $10, 8(%r11), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    (%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "imulq   $10, %r12, %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    (%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    8(%r11), %r13\n"
    "shlq    $1, %r13\n"
    "movq    %r14, %r12\n"
    "shrq    $44, %r12\n"
    "shlq    $20, %r15\n"
    "addq    %r15, %r12\n"
    "movq    (%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    %r13\n"
    "movq    %rax, %r13\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    (%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r11)\n"
    "movq    $0x7ffffffffff, %r10\n"
    "andq    %rbx, %r10\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movq    %r9, %rax\n"
    "movq    8(%rcx), %r12\n"
    "mulq    %r12\n"
    "shrq    $43, %rbx\n"
    "shlq    $21, %rbp\n"
    "addq    %rbp, %rbx\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movq    16(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %rbp\n"
    "movq    (%r11), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "addq    %rbp, %r13\n"
    "adcq    %r9, %r15\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r15\n"
    "addq    %r15, %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants(%rip), %r14\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants+8(%rip), %r13\n"
    "leaq    (%rax,%r14,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants(%rip), %rax\n"
    "movq    %r10, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_mul_add_baseline_a925834621e6_constants+8(%rip), %r10\n"
    "movq    %rax, (%rdi)\n"
    "addq    %r13, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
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
    ".size poly1305_mul_add_baseline_a925834621e6, .-poly1305_mul_add_baseline_a925834621e6\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_baseline_a925834621e6,\"aG\",@progbits,poly1305_mul_add_baseline_a925834621e6,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_baseline_a925834621e6_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_baseline_dd4f9e76273b\n"
    ".pushsection .text.poly1305_mul_add_baseline_dd4f9e76273b,\"axG\",@progbits,poly1305_mul_add_baseline_dd4f9e76273b,comdat\n"
    ".weak poly1305_mul_add_baseline_dd4f9e76273b\n"
    ".hidden poly1305_mul_add_baseline_dd4f9e76273b\n"
    ".type poly1305_mul_add_baseline_dd4f9e76273b, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_baseline_dd4f9e76273b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $80, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
    "movq    16(%rdx), %rax\n"
    "shlq    $11, %rax\n"
    "movq    (%rsi), %r9\n"
    "shlq    $10, %r9\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "movq    8(%r10), %rbx\n"
    "shlq    $12, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r11, %rax\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%r8), %rax\n"
    "shlq    $11, %rax\n"
    "movq    (%rcx), %rbx\n"
    "shlq    $10, %rbx\n"
    "mulq    %rbx\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rcx), %rbx\n"
    "shlq    $10, %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "movq    (%r10), %rsi\n"
    "shlq    $11, %rsi\n"
    "movq    %r11, 24(%rsp)\n"
    "movq    16(%rcx), %r11\n"
    "shlq    $10, %r11\n"
    "movq    %rax, %rcx\n"
    "mulq    %rsi\n"
    "movq    %rsi, 32(%rsp)\n"
    "movq    (%r8), %rsi\n"
    "shlq    $11, %rsi\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    8(%r8), %rax\n"
    "shlq    $12, %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    %rsi, %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    %r11, 40(%rsp)\n"
    "movq    (%r10), %r11\n"
    "shlq    $10, %r11\n"
    "shrq    $21, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r11\n"
    "imulq   $0x2800, 16(%r10), %r11\n"
    "movq    %rdi, 48(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r11, %rax\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rbx, 64(%rsp)\n"
    "movq    8(%r10), %rbx\n"
    "shlq    $11, %rbx\n"
    "imulq   $0x2800, 8(%r10), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, 72(%rsp)\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    8(%r8), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rsi, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    (%r8), %rcx\n"
    "shlq    $10, %rcx\n"
    "imulq   $0x2800, 16(%r8), %rsi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rcx\n"
    "addq    8(%rsp), %r10\n"
    "movq    64(%rsp), %rcx\n"
    "adcq    72(%rsp), %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rsi\n"
    "movq    8(%r8), %r11\n"
    "imulq   $0x2800, %r11, %r11\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "movq    %r11, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "shrq    $20, %r10\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rsi\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "addq    %rbx, %rax\n"
    "adcq    %rdi, %rdx\n"
    "movq    %r9, %rbx\n"
    "shrq    $44, %rbx\n"
    "shrq    $21, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    48(%rsp), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants(%rip), %r9\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants+8(%rip), %rcx\n"
    "movq    %rdx, %rbx\n"
    "shrq    $44, %rbx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants(%rip), %rdx\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rdx, (%rbx)\n"
    "movq    %rcx, 8(%rbx)\n"
    "andq    .Lpoly1305_mul_add_baseline_dd4f9e76273b_constants+8(%rip), %rax\n"
    "movq    %rax, 16(%rbx)\n"
    "addq    $80, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_add_baseline_dd4f9e76273b, .-poly1305_mul_add_baseline_dd4f9e76273b\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_baseline_dd4f9e76273b,\"aG\",@progbits,poly1305_mul_add_baseline_dd4f9e76273b,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_baseline_dd4f9e76273b_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_adx_155ce4fc1469\n"
    ".pushsection .text.poly1305_mul_small_adx_155ce4fc1469,\"axG\",@progbits,poly1305_mul_small_adx_155ce4fc1469,comdat\n"
    ".weak poly1305_mul_small_adx_155ce4fc1469\n"
    ".hidden poly1305_mul_small_adx_155ce4fc1469\n"
    ".type poly1305_mul_small_adx_155ce4fc1469, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_adx_155ce4fc1469:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %edx\n"
    "mulxq   16(%rsi), %rax, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %rcx\n"
    "addq    %rcx, %r8\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "mulxq   (%rsi), %rcx, %r9\n"
    "mulxq   8(%rsi), %r10, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %rsi\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $21, %rdx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rdx, %rsi\n"
    "adoxq   %rax, %rsi\n"
    "movq    %rsi, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants+8(%rip), %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %rcx\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants(%rip), %r10\n"
    "movq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants+8(%rip), %rax\n"
    "andq    %rcx, %rax\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_mul_small_adx_155ce4fc1469_constants(%rip), %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "addq    %rcx, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_adx_155ce4fc1469, .-poly1305_mul_small_adx_155ce4fc1469\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_adx_155ce4fc1469,\"aG\",@progbits,poly1305_mul_small_adx_155ce4fc1469,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_adx_155ce4fc1469_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_adx_0b163e712d0c\n"
    ".pushsection .text.poly1305_mul_small_adx_0b163e712d0c,\"axG\",@progbits,poly1305_mul_small_adx_0b163e712d0c,comdat\n"
    ".weak poly1305_mul_small_adx_0b163e712d0c\n"
    ".hidden poly1305_mul_small_adx_0b163e712d0c\n"
    ".type poly1305_mul_small_adx_0b163e712d0c, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_adx_0b163e712d0c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %eax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rax, %rcx, %rdx\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulq    %r10\n"
    "movq    .Lpoly1305_mul_small_adx_0b163e712d0c_constants(%rip), %r10\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "shrq    $44, %rax\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $44, %r11d\n"
    "bzhiq   %r11, %r8, %r8\n"
    "movq    %r9, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "mulxq   %r9, %r9, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "shrxq   %r10, %rax, %rcx\n"
    "bzhiq   %r10, %r9, %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%r8,%rcx,1), %r8\n"
    "shrxq   %r11, %r8, %rcx\n"
    "andq    .Lpoly1305_mul_small_adx_0b163e712d0c_constants+8(%rip), %rax\n"
    "movq    .Lpoly1305_mul_small_adx_0b163e712d0c_constants+16(%rip), %rdx\n"
    "andq    %rdx, %r8\n"
    "movq    %r8, (%rdi)\n"
    "adcxq   %r9, %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_adx_0b163e712d0c, .-poly1305_mul_small_adx_0b163e712d0c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_adx_0b163e712d0c,\"aG\",@progbits,poly1305_mul_small_adx_0b163e712d0c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_adx_0b163e712d0c_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_baseline_33d17dc2972c\n"
    ".pushsection .text.poly1305_mul_small_baseline_33d17dc2972c,\"axG\",@progbits,poly1305_mul_small_baseline_33d17dc2972c,comdat\n"
    ".weak poly1305_mul_small_baseline_33d17dc2972c\n"
    ".hidden poly1305_mul_small_baseline_33d17dc2972c\n"
    ".type poly1305_mul_small_baseline_33d17dc2972c, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_baseline_33d17dc2972c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %ecx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %r8, %r10\n"
    "shrq    $43, %r10\n"
    "shlq    $21, %r9\n"
    "addq    %r9, %r10\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %r9\n"
    "shrq    $44, %r9\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants(%rip), %rcx\n"
    "andq    %rcx, %r10\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "andq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants+8(%rip), %r8\n"
    "movq    %rax, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rsi\n"
    "leaq    (%r8,%rsi,1), %r8\n"
    "andq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants+8(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r10,%rdx,1), %r10\n"
    "andq    .Lpoly1305_mul_small_baseline_33d17dc2972c_constants+8(%rip), %r8\n"
    "andq    %r10, %rcx\n"
    "shrq    $44, %r10\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %r10, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_baseline_33d17dc2972c, .-poly1305_mul_small_baseline_33d17dc2972c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_baseline_33d17dc2972c,\"aG\",@progbits,poly1305_mul_small_baseline_33d17dc2972c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_baseline_33d17dc2972c_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_adx_f1d99f0474ee\n"
    ".pushsection .text.poly1305_add_adx_f1d99f0474ee,\"axG\",@progbits,poly1305_add_adx_f1d99f0474ee,comdat\n"
    ".weak poly1305_add_adx_f1d99f0474ee\n"
    ".hidden poly1305_add_adx_f1d99f0474ee\n"
    ".type poly1305_add_adx_f1d99f0474ee, @function\n"
    ".p2align 6\n"
    "poly1305_add_adx_f1d99f0474ee:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "addq    16(%rsi), %rcx\n"
    "movq    .Lpoly1305_add_adx_f1d99f0474ee_constants(%rip), %r8\n"
    "shrxq   %r8, %rax, %r9\n"
    "addq    %r9, %rcx\n"
    "movq    (%rsi), %r9\n"
    "addq    (%rdx), %r9\n"
    "shrxq   %r8, %rcx, %rdx\n"
    "bzhiq   %r8, %rcx, %rcx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "movq    .Lpoly1305_add_adx_f1d99f0474ee_constants+8(%rip), %rdx\n"
    "shrxq   %rdx, %r9, %rsi\n"
    "bzhiq   %rdx, %r9, %r9\n"
    "andq    .Lpoly1305_add_adx_f1d99f0474ee_constants+16(%rip), %rax\n"
    "addq    %rsi, %rax\n"
    "bzhiq   %r8, %rax, %rdx\n"
    "shrxq   %r8, %rax, %rax\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_adx_f1d99f0474ee, .-poly1305_add_adx_f1d99f0474ee\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_adx_f1d99f0474ee,\"aG\",@progbits,poly1305_add_adx_f1d99f0474ee,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_adx_f1d99f0474ee_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_adx_7bacd483572e\n"
    ".pushsection .text.poly1305_add_adx_7bacd483572e,\"axG\",@progbits,poly1305_add_adx_7bacd483572e,comdat\n"
    ".weak poly1305_add_adx_7bacd483572e\n"
    ".hidden poly1305_add_adx_7bacd483572e\n"
    ".type poly1305_add_adx_7bacd483572e, @function\n"
    ".p2align 6\n"
    "poly1305_add_adx_7bacd483572e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    .Lpoly1305_add_adx_7bacd483572e_constants(%rip), %rax\n"
    "shrxq   %rax, %rcx, %r8\n"
    "movq    16(%rdx), %r9\n"
    "movq    16(%rsi), %r10\n"
    "addq    %r9, %r10\n"
    "addq    %r10, %r8\n"
    "shrxq   %rax, %r8, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    (%rsi), %r10\n"
    "addq    (%rdx), %r10\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $44, %rdx\n"
    "bzhiq   %rax, %r8, %r8\n"
    "andq    .Lpoly1305_add_adx_7bacd483572e_constants+8(%rip), %r10\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "movq    %r10, (%rdi)\n"
    "andq    .Lpoly1305_add_adx_7bacd483572e_constants+16(%rip), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_adx_7bacd483572e, .-poly1305_add_adx_7bacd483572e\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_adx_7bacd483572e,\"aG\",@progbits,poly1305_add_adx_7bacd483572e,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_adx_7bacd483572e_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_baseline_845d2cb51164\n"
    ".pushsection .text.poly1305_add_baseline_845d2cb51164,\"axG\",@progbits,poly1305_add_baseline_845d2cb51164,comdat\n"
    ".weak poly1305_add_baseline_845d2cb51164\n"
    ".hidden poly1305_add_baseline_845d2cb51164\n"
    ".type poly1305_add_baseline_845d2cb51164, @function\n"
    ".p2align 6\n"
    "poly1305_add_baseline_845d2cb51164:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "addq    %r8, %r9\n"
    "addq    %r9, %rax\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants(%rip), %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rdx), %r9\n"
    "addq    (%rsi), %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants+8(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "andq    .Lpoly1305_add_baseline_845d2cb51164_constants(%rip), %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_baseline_845d2cb51164, .-poly1305_add_baseline_845d2cb51164\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_baseline_845d2cb51164,\"aG\",@progbits,poly1305_add_baseline_845d2cb51164,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_baseline_845d2cb51164_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_adx_4f449c59f57a\n"
    ".pushsection .text.poly1305_sub_adx_4f449c59f57a,\"axG\",@progbits,poly1305_sub_adx_4f449c59f57a,comdat\n"
    ".weak poly1305_sub_adx_4f449c59f57a\n"
    ".hidden poly1305_sub_adx_4f449c59f57a\n"
    ".type poly1305_sub_adx_4f449c59f57a, @function\n"
    ".p2align 6\n"
    "poly1305_sub_adx_4f449c59f57a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_adx_4f449c59f57a_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_adx_4f449c59f57a_constants(%rip), %rcx\n"
    "subq    8(%rdx), %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "subq    16(%rdx), %rcx\n"
    "addq    %rcx, %r8\n"
    "movq    $0x7ffffffffff, %rcx\n"
    "andq    %r8, %rcx\n"
    "shrq    $43, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    .Lpoly1305_sub_adx_4f449c59f57a_constants+8(%rip), %r9\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "subq    (%rdx), %r9\n"
    "andq    .Lpoly1305_sub_adx_4f449c59f57a_constants+16(%rip), %rax\n"
    "adcxq   %r9, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_sub_adx_4f449c59f57a_constants+24(%rip), %r8\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %rcx\n"
    "andq    .Lpoly1305_sub_adx_4f449c59f57a_constants+16(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_adx_4f449c59f57a, .-poly1305_sub_adx_4f449c59f57a\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_adx_4f449c59f57a,\"aG\",@progbits,poly1305_sub_adx_4f449c59f57a,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_adx_4f449c59f57a_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_adx_c3f4db07cf29\n"
    ".pushsection .text.poly1305_sub_adx_c3f4db07cf29,\"axG\",@progbits,poly1305_sub_adx_c3f4db07cf29,comdat\n"
    ".weak poly1305_sub_adx_c3f4db07cf29\n"
    ".hidden poly1305_sub_adx_c3f4db07cf29\n"
    ".type poly1305_sub_adx_c3f4db07cf29, @function\n"
    ".p2align 6\n"
    "poly1305_sub_adx_c3f4db07cf29:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_adx_c3f4db07cf29_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_adx_c3f4db07cf29_constants+8(%rip), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "addq    .Lpoly1305_sub_adx_c3f4db07cf29_constants(%rip), %r8\n"
    "movq    8(%rdx), %rsi\n"
    "subq    %rsi, %r8\n"
    "movq    (%rdx), %rsi\n"
    "subq    %rsi, %rcx\n"
    "movl    $43, %esi\n"
    "bzhiq   %rsi, %r8, %r9\n"
    "shrxq   %rsi, %r8, %r8\n"
    "movq    16(%rdx), %r10\n"
    "subq    %r10, %rax\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rax, %r8\n"
    "shrxq   %rsi, %r8, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "adoxq   %rcx, %rax\n"
    "movq    .Lpoly1305_sub_adx_c3f4db07cf29_constants+16(%rip), %rcx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "bzhiq   %rsi, %r8, %r8\n"
    "addq    %r9, %rdx\n"
    "andq    .Lpoly1305_sub_adx_c3f4db07cf29_constants+24(%rip), %rax\n"
    "bzhiq   %rsi, %rdx, %rcx\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_adx_c3f4db07cf29, .-poly1305_sub_adx_c3f4db07cf29\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_adx_c3f4db07cf29,\"aG\",@progbits,poly1305_sub_adx_c3f4db07cf29,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_adx_c3f4db07cf29_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_baseline_fe643cd328c2\n"
    ".pushsection .text.poly1305_sub_baseline_fe643cd328c2,\"axG\",@progbits,poly1305_sub_baseline_fe643cd328c2,comdat\n"
    ".weak poly1305_sub_baseline_fe643cd328c2\n"
    ".hidden poly1305_sub_baseline_fe643cd328c2\n"
    ".type poly1305_sub_baseline_fe643cd328c2, @function\n"
    ".p2align 6\n"
    "poly1305_sub_baseline_fe643cd328c2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_baseline_fe643cd328c2_constants(%rip), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "subq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    $0x1ffffffffff6, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    %r8, %r9\n"
    "movq    $0xffffffffffe, %r8\n"
    "movq    16(%rsi), %r10\n"
    "addq    %r8, %r10\n"
    "movq    16(%rdx), %rsi\n"
    "subq    %rsi, %r10\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    .Lpoly1305_sub_baseline_fe643cd328c2_constants+8(%rip), %rsi\n"
    "andq    %rsi, %rax\n"
    "movq    %rcx, %r8\n"
    "andq    %rsi, %r8\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "subq    (%rdx), %r9\n"
    "leaq    (%r9,%rcx,1), %r9\n"
    "movq    .Lpoly1305_sub_baseline_fe643cd328c2_constants+16(%rip), %rcx\n"
    "andq    %r9, %rcx\n"
    "shrq    $44, %r9\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "andq    %r9, %rsi\n"
    "movq    %rcx, (%rdi)\n"
    "shrq    $43, %r9\n"
    "movq    %rsi, 8(%rdi)\n"
    "addq    %r8, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_baseline_fe643cd328c2, .-poly1305_sub_baseline_fe643cd328c2\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_baseline_fe643cd328c2,\"aG\",@progbits,poly1305_sub_baseline_fe643cd328c2,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_baseline_fe643cd328c2_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_adx_4fc29609c49b\n"
    ".pushsection .text.poly1305_neg_adx_4fc29609c49b,\"axG\",@progbits,poly1305_neg_adx_4fc29609c49b,comdat\n"
    ".weak poly1305_neg_adx_4fc29609c49b\n"
    ".hidden poly1305_neg_adx_4fc29609c49b\n"
    ".type poly1305_neg_adx_4fc29609c49b, @function\n"
    ".p2align 6\n"
    "poly1305_neg_adx_4fc29609c49b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_neg_adx_4fc29609c49b_constants(%rip), %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_adx_4fc29609c49b_constants+8(%rip), %rcx\n"
    "subq    (%rsi), %rcx\n"
    "movq    .Lpoly1305_neg_adx_4fc29609c49b_constants(%rip), %rdx\n"
    "subq    16(%rsi), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "andq    .Lpoly1305_neg_adx_4fc29609c49b_constants+16(%rip), %rdx\n"
    "adcxq   %rcx, %rsi\n"
    "movq    %rsi, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    %rcx, %rax\n"
    "andq    .Lpoly1305_neg_adx_4fc29609c49b_constants+24(%rip), %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_neg_adx_4fc29609c49b_constants+16(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "adcxq   %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_adx_4fc29609c49b, .-poly1305_neg_adx_4fc29609c49b\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_adx_4fc29609c49b,\"aG\",@progbits,poly1305_neg_adx_4fc29609c49b,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_adx_4fc29609c49b_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_adx_5abebefc24a4\n"
    ".pushsection .text.poly1305_neg_adx_5abebefc24a4,\"axG\",@progbits,poly1305_neg_adx_5abebefc24a4,comdat\n"
    ".weak poly1305_neg_adx_5abebefc24a4\n"
    ".hidden poly1305_neg_adx_5abebefc24a4\n"
    ".type poly1305_neg_adx_5abebefc24a4, @function\n"
    ".p2align 6\n"
    "poly1305_neg_adx_5abebefc24a4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    $0x1ffffffffff6, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants+8(%rip), %rax\n"
    "shrxq   %rax, %rcx, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%rdx,%r8,1), %rdx\n"
    "movq    8(%rsi), %r8\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants(%rip), %r9\n"
    "subq    %r8, %r9\n"
    "movq    .Lpoly1305_neg_adx_5abebefc24a4_constants+16(%rip), %rsi\n"
    "shrxq   %rsi, %rdx, %r8\n"
    "andq    .Lpoly1305_neg_adx_5abebefc24a4_constants+24(%rip), %rdx\n"
    "addq    %r9, %r8\n"
    "bzhiq   %rax, %r8, %rsi\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "shrq    $43, %r8\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "addq    %r8, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_adx_5abebefc24a4, .-poly1305_neg_adx_5abebefc24a4\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_adx_5abebefc24a4,\"aG\",@progbits,poly1305_neg_adx_5abebefc24a4,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_adx_5abebefc24a4_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_baseline_9cbc1f8f9c8d\n"
    ".pushsection .text.poly1305_neg_baseline_9cbc1f8f9c8d,\"axG\",@progbits,poly1305_neg_baseline_9cbc1f8f9c8d,comdat\n"
    ".weak poly1305_neg_baseline_9cbc1f8f9c8d\n"
    ".hidden poly1305_neg_baseline_9cbc1f8f9c8d\n"
    ".type poly1305_neg_baseline_9cbc1f8f9c8d, @function\n"
    ".p2align 6\n"
    "poly1305_neg_baseline_9cbc1f8f9c8d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants(%rip), %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants(%rip), %rdx\n"
    "subq    8(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %r8\n"
    "movq    $0x1ffffffffff6, %r9\n"
    "subq    %r8, %r9\n"
    "leaq    (%rcx,%r9,1), %rcx\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants+8(%rip), %rsi\n"
    "andq    %rsi, %rax\n"
    "movq    .Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants+16(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "shrq    $44, %rcx\n"
    "addq    %rdx, %rcx\n"
    "andq    %rcx, %rsi\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "shrq    $43, %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_baseline_9cbc1f8f9c8d, .-poly1305_neg_baseline_9cbc1f8f9c8d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_baseline_9cbc1f8f9c8d,\"aG\",@progbits,poly1305_neg_baseline_9cbc1f8f9c8d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_baseline_9cbc1f8f9c8d_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_baseline_cc55d6a31267\n"
    ".pushsection .text.poly1305_neg_baseline_cc55d6a31267,\"axG\",@progbits,poly1305_neg_baseline_cc55d6a31267,comdat\n"
    ".weak poly1305_neg_baseline_cc55d6a31267\n"
    ".hidden poly1305_neg_baseline_cc55d6a31267\n"
    ".type poly1305_neg_baseline_cc55d6a31267, @function\n"
    ".p2align 6\n"
    "poly1305_neg_baseline_cc55d6a31267:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    .Lpoly1305_neg_baseline_cc55d6a31267_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rdx, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    8(%rsi), %r8\n"
    "movq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+8(%rip), %r9\n"
    "subq    %r8, %r9\n"
    "andq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+16(%rip), %rdx\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+24(%rip), %rax\n"
    "andq    %rcx, %rax\n"
    "shrq    $44, %rcx\n"
    "addq    %r9, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %rax, %rdx\n"
    "andq    .Lpoly1305_neg_baseline_cc55d6a31267_constants+16(%rip), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_baseline_cc55d6a31267, .-poly1305_neg_baseline_cc55d6a31267\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_baseline_cc55d6a31267,\"aG\",@progbits,poly1305_neg_baseline_cc55d6a31267,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_baseline_cc55d6a31267_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_adx_6801b5fcc77d\n"
    ".pushsection .text.poly1305_reduce_adx_6801b5fcc77d,\"axG\",@progbits,poly1305_reduce_adx_6801b5fcc77d,comdat\n"
    ".weak poly1305_reduce_adx_6801b5fcc77d\n"
    ".hidden poly1305_reduce_adx_6801b5fcc77d\n"
    ".type poly1305_reduce_adx_6801b5fcc77d, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_adx_6801b5fcc77d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants(%rip), %rax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "bzhiq   %rax, 16(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    (%rsi), %rcx\n"
    "movq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+8(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "movq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+16(%rip), %r9\n"
    "shrxq   %r9, %rcx, %rcx\n"
    "leaq    5(%r8), %r10\n"
    "shrxq   %r9, %r10, %r11\n"
    "adcxq   8(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rsi\n"
    "addq    %rdx, %rsi\n"
    "andq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+24(%rip), %rcx\n"
    "leaq    (%r11,%rcx,1), %r11\n"
    "andq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+8(%rip), %r10\n"
    "shrxq   %rax, %r11, %rdx\n"
    "andq    .Lpoly1305_reduce_adx_6801b5fcc77d_constants+24(%rip), %r11\n"
    "leaq    (%rdx,%rsi,1), %rdx\n"
    "bzhiq   %rax, %rdx, %r9\n"
    "shrq    $43, %rdx\n"
    "cmovnzq %r9, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovzq  %rcx, %r11\n"
    "movq    %r11, 8(%rdi)\n"
    "cmovnzq %r10, %r8\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_adx_6801b5fcc77d, .-poly1305_reduce_adx_6801b5fcc77d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_adx_6801b5fcc77d,\"aG\",@progbits,poly1305_reduce_adx_6801b5fcc77d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_adx_6801b5fcc77d_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_adx_726d461789e4\n"
    ".pushsection .text.poly1305_reduce_adx_726d461789e4,\"axG\",@progbits,poly1305_reduce_adx_726d461789e4,comdat\n"
    ".weak poly1305_reduce_adx_726d461789e4\n"
    ".hidden poly1305_reduce_adx_726d461789e4\n"
    ".type poly1305_reduce_adx_726d461789e4, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_adx_726d461789e4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_reduce_adx_726d461789e4_constants(%rip), %rax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_reduce_adx_726d461789e4_constants+8(%rip), %rcx\n"
    "leaq    5(%rcx), %r8\n"
    "movq    8(%rsi), %r9\n"
    "addq    %r9, %rdx\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "bzhiq   %rax, %rdx, %r10\n"
    "bzhiq   %rax, 16(%rsi), %r11\n"
    "andq    .Lpoly1305_reduce_adx_726d461789e4_constants+8(%rip), %r8\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "leaq    (%rdx,%r11,1), %rdx\n"
    "shrxq   %rax, %r9, %rsi\n"
    "bzhiq   %rax, %r9, %r9\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "shrxq   %rax, %rsi, %r11\n"
    "bzhiq   %rax, %rsi, %rsi\n"
    "testq   %r11, %r11\n"
    "cmovzq  %rdx, %rsi\n"
    "cmovzq  %r10, %r9\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "cmovnzq %r8, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_adx_726d461789e4, .-poly1305_reduce_adx_726d461789e4\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_adx_726d461789e4,\"aG\",@progbits,poly1305_reduce_adx_726d461789e4,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_adx_726d461789e4_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_baseline_6730539058fe\n"
    ".pushsection .text.poly1305_reduce_baseline_6730539058fe,\"axG\",@progbits,poly1305_reduce_baseline_6730539058fe,comdat\n"
    ".weak poly1305_reduce_baseline_6730539058fe\n"
    ".hidden poly1305_reduce_baseline_6730539058fe\n"
    ".type poly1305_reduce_baseline_6730539058fe, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_baseline_6730539058fe:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants(%rip), %rcx\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "movq    .Lpoly1305_reduce_baseline_6730539058fe_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants+8(%rip), %rax\n"
    "leaq    5(%rax), %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "addq    %rsi, %r9\n"
    "movq    %r9, %r10\n"
    "shrq    $43, %r10\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %rcx\n"
    "addq    %rcx, %r10\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %r10, %rdx\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants+8(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_baseline_6730539058fe_constants(%rip), %r9\n"
    "shrq    $43, %r10\n"
    "cmovzq  %rcx, %rdx\n"
    "cmovnzq %r9, %rsi\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovzq  %rax, %r8\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_baseline_6730539058fe, .-poly1305_reduce_baseline_6730539058fe\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_baseline_6730539058fe,\"aG\",@progbits,poly1305_reduce_baseline_6730539058fe,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_baseline_6730539058fe_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_baseline_d70a16424bb9\n"
    ".pushsection .text.poly1305_reduce_baseline_d70a16424bb9,\"axG\",@progbits,poly1305_reduce_baseline_d70a16424bb9,comdat\n"
    ".weak poly1305_reduce_baseline_d70a16424bb9\n"
    ".hidden poly1305_reduce_baseline_d70a16424bb9\n"
    ".type poly1305_reduce_baseline_d70a16424bb9, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_baseline_d70a16424bb9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants+8(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "leaq    5(%rdx), %r8\n"
    "shrq    $44, %rax\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "movq    8(%rsi), %r10\n"
    "addq    %r10, %rax\n"
    "movq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "shrq    $43, %rax\n"
    "addq    %rsi, %r9\n"
    "addq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %r10\n"
    "shrq    $43, %r10\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %rax\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants+8(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_baseline_d70a16424bb9_constants(%rip), %r9\n"
    "testq   %r10, %r10\n"
    "cmovnzq %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "cmovzq  %rsi, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "cmovnzq %r8, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_baseline_d70a16424bb9, .-poly1305_reduce_baseline_d70a16424bb9\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_baseline_d70a16424bb9,\"aG\",@progbits,poly1305_reduce_baseline_d70a16424bb9,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_baseline_d70a16424bb9_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_select_adx_f43e7740b17d\n"
    ".pushsection .text.poly1305_select_adx_f43e7740b17d,\"axG\",@progbits,poly1305_select_adx_f43e7740b17d,comdat\n"
    ".weak poly1305_select_adx_f43e7740b17d\n"
    ".hidden poly1305_select_adx_f43e7740b17d\n"
    ".type poly1305_select_adx_f43e7740b17d, @function\n"
    ".p2align 6\n"
    "poly1305_select_adx_f43e7740b17d:\n"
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
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_select_adx_f43e7740b17d, .-poly1305_select_adx_f43e7740b17d\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_select_baseline_30f794450be4\n"
    ".pushsection .text.poly1305_select_baseline_30f794450be4,\"axG\",@progbits,poly1305_select_baseline_30f794450be4,comdat\n"
    ".weak poly1305_select_baseline_30f794450be4\n"
    ".hidden poly1305_select_baseline_30f794450be4\n"
    ".type poly1305_select_baseline_30f794450be4, @function\n"
    ".p2align 6\n"
    "poly1305_select_baseline_30f794450be4:\n"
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
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_select_baseline_30f794450be4, .-poly1305_select_baseline_30f794450be4\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_adx_deb98fa5fe44\n"
    ".pushsection .text.poly1305_cswap_adx_deb98fa5fe44,\"axG\",@progbits,poly1305_cswap_adx_deb98fa5fe44,comdat\n"
    ".weak poly1305_cswap_adx_deb98fa5fe44\n"
    ".hidden poly1305_cswap_adx_deb98fa5fe44\n"
    ".type poly1305_cswap_adx_deb98fa5fe44, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_adx_deb98fa5fe44:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    8(%rdx), %r8\n"
    "cmovnzq %r8, %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "movq    (%rdx), %r11\n"
    "cmovzq  %r10, %r11\n"
    "cmovnzq 16(%rsi), %r8\n"
    "movq    %r9, 16(%rsi)\n"
    "cmovzq  (%rdx), %r10\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %r10, (%rdx)\n"
    "movq    %r11, (%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_adx_deb98fa5fe44, .-poly1305_cswap_adx_deb98fa5fe44\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_baseline_09f60dd5700e\n"
    ".pushsection .text.poly1305_cswap_baseline_09f60dd5700e,\"axG\",@progbits,poly1305_cswap_baseline_09f60dd5700e,comdat\n"
    ".weak poly1305_cswap_baseline_09f60dd5700e\n"
    ".hidden poly1305_cswap_baseline_09f60dd5700e\n"
    ".type poly1305_cswap_baseline_09f60dd5700e, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_baseline_09f60dd5700e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "cmovnzq (%rdx), %rax\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovzq  %r8, %r9\n"
    "cmovzq  16(%rsi), %r8\n"
    "movq    %r9, 16(%rdx)\n"
    "movq    8(%rsi), %r9\n"
    "movq    8(%rdx), %r10\n"
    "cmovzq  %r9, %r10\n"
    "cmovzq  8(%rdx), %r9\n"
    "movq    %rax, (%rsi)\n"
    "movq    %r8, 16(%rsi)\n"
    "movq    %r9, 8(%rdx)\n"
    "movq    %r10, 8(%rsi)\n"
    "movq    %rcx, (%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_baseline_09f60dd5700e, .-poly1305_cswap_baseline_09f60dd5700e\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_adx_ad59857cc8d0\n"
    ".pushsection .text.poly1305_is_zero_adx_ad59857cc8d0,\"axG\",@progbits,poly1305_is_zero_adx_ad59857cc8d0,comdat\n"
    ".weak poly1305_is_zero_adx_ad59857cc8d0\n"
    ".hidden poly1305_is_zero_adx_ad59857cc8d0\n"
    ".type poly1305_is_zero_adx_ad59857cc8d0, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_adx_ad59857cc8d0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants(%rip), %rax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "bzhiq   %rax, 16(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "clc\n"
    "adcxq   (%rsi), %rcx\n"
    "movq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+8(%rip), %r8\n"
    "shrxq   %r8, %rcx, %r9\n"
    "addq    8(%rsi), %r9\n"
    "bzhiq   %rax, %r9, %rsi\n"
    "andq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+16(%rip), %rcx\n"
    "shlxq   %r8, %rsi, %r10\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "shrxq   %rax, %r9, %r9\n"
    "addq    %r9, %rdx\n"
    "shrq    $20, %rsi\n"
    "movq    %rdx, %rax\n"
    "shlq    $23, %rax\n"
    "shrq    $41, %rdx\n"
    "leaq    (%rax,%rsi,1), %rax\n"
    "movq    %r10, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rdx, %r8\n"
    "sbbq    $3, %r8\n"
    "cmovcq  %rax, %rsi\n"
    "cmovncq %rcx, %r10\n"
    "cmovcq  %rdx, %r8\n"
    "orq     %rsi, %r10\n"
    "orq     %r10, %r8\n"
    "movq    .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+24(%rip), %rax\n"
    "cmovzq  .Lpoly1305_is_zero_adx_ad59857cc8d0_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_adx_ad59857cc8d0, .-poly1305_is_zero_adx_ad59857cc8d0\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_adx_ad59857cc8d0,\"aG\",@progbits,poly1305_is_zero_adx_ad59857cc8d0,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_adx_ad59857cc8d0_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_adx_d7422c43f58c\n"
    ".pushsection .text.poly1305_is_zero_adx_d7422c43f58c,\"axG\",@progbits,poly1305_is_zero_adx_d7422c43f58c,comdat\n"
    ".weak poly1305_is_zero_adx_d7422c43f58c\n"
    ".hidden poly1305_is_zero_adx_d7422c43f58c\n"
    ".type poly1305_is_zero_adx_d7422c43f58c, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_adx_d7422c43f58c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_is_zero_adx_d7422c43f58c_constants(%rip), %rax\n"
    "bzhiq   %rax, 16(%rsi), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "xorl    %r8d, %r8d\n"
    "movq    (%rsi), %r9\n"
    "adcxq   %r9, %rdx\n"
    "movq    .Lpoly1305_is_zero_adx_d7422c43f58c_constants+8(%rip), %r9\n"
    "shrxq   %r9, %rdx, %r10\n"
    "adoxq   8(%rsi), %r10\n"
    "bzhiq   %rax, %r10, %rsi\n"
    "shrxq   %rax, %r10, %r10\n"
    "clc\n"
    "adcxq   %r10, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $41, %rax\n"
    "movq    %rsi, %r10\n"
    "shrq    $20, %r10\n"
    "shlq    $44, %rsi\n"
    "andq    .Lpoly1305_is_zero_adx_d7422c43f58c_constants+16(%rip), %rdx\n"
    "shlq    $23, %rcx\n"
    "addq    %rdx, %rsi\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "movq    %rsi, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %r10, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %rax, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %r10, %rdx\n"
    "cmovncq %rcx, %rsi\n"
    "cmovcq  %rax, %r9\n"
    "orq     %rsi, %rdx\n"
    "orq     %rdx, %r9\n"
    "testq   %r9, %r9\n"
    "cmovzq  .Lpoly1305_is_zero_adx_d7422c43f58c_constants+24(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_adx_d7422c43f58c, .-poly1305_is_zero_adx_d7422c43f58c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_adx_d7422c43f58c,\"aG\",@progbits,poly1305_is_zero_adx_d7422c43f58c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_adx_d7422c43f58c_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_baseline_f8285987a220\n"
    ".pushsection .text.poly1305_is_zero_baseline_f8285987a220,\"axG\",@progbits,poly1305_is_zero_baseline_f8285987a220,comdat\n"
    ".weak poly1305_is_zero_baseline_f8285987a220\n"
    ".hidden poly1305_is_zero_baseline_f8285987a220\n"
    ".type poly1305_is_zero_baseline_f8285987a220, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_baseline_f8285987a220:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_is_zero_baseline_f8285987a220_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_is_zero_baseline_f8285987a220_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_is_zero_baseline_f8285987a220_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "orq     %rsi, %rdx\n"
    "orq     %r9, %rdx\n"
    "movq    .Lpoly1305_is_zero_baseline_f8285987a220_constants+16(%rip), %rax\n"
    "cmovnzq .Lpoly1305_is_zero_baseline_f8285987a220_constants+24(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_baseline_f8285987a220, .-poly1305_is_zero_baseline_f8285987a220\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_baseline_f8285987a220,\"aG\",@progbits,poly1305_is_zero_baseline_f8285987a220,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_baseline_f8285987a220_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_baseline_dd8dacb77c0d\n"
    ".pushsection .text.poly1305_is_zero_baseline_dd8dacb77c0d,\"axG\",@progbits,poly1305_is_zero_baseline_dd8dacb77c0d,comdat\n"
    ".weak poly1305_is_zero_baseline_dd8dacb77c0d\n"
    ".hidden poly1305_is_zero_baseline_dd8dacb77c0d\n"
    ".type poly1305_is_zero_baseline_dd8dacb77c0d, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_baseline_dd8dacb77c0d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants(%rip), %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "movq    .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    %rsi, %r8\n"
    "shlq    $44, %r8\n"
    "andq    .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants+8(%rip), %rax\n"
    "shrq    $43, %rdx\n"
    "shrq    $20, %rsi\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rcx, %rax\n"
    "shlq    $23, %rax\n"
    "shrq    $41, %rcx\n"
    "leaq    (%rsi,%rax,1), %rsi\n"
    "movq    %r8, %rax\n"
    "subq    $-5, %rax\n"
    "movq    %rsi, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %r8, %rax\n"
    "cmovncq %rdx, %rsi\n"
    "cmovcq  %rcx, %r9\n"
    "orq     %rax, %rsi\n"
    "orq     %rsi, %r9\n"
    "testq   %r9, %r9\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_baseline_dd8dacb77c0d, .-poly1305_is_zero_baseline_dd8dacb77c0d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_baseline_dd8dacb77c0d,\"aG\",@progbits,poly1305_is_zero_baseline_dd8dacb77c0d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_baseline_dd8dacb77c0d_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_adx_fde64b75130b\n"
    ".pushsection .text.poly1305_equal_adx_fde64b75130b,\"axG\",@progbits,poly1305_equal_adx_fde64b75130b,comdat\n"
    ".weak poly1305_equal_adx_fde64b75130b\n"
    ".hidden poly1305_equal_adx_fde64b75130b\n"
    ".type poly1305_equal_adx_fde64b75130b, @function\n"
    ".p2align 6\n"
    "poly1305_equal_adx_fde64b75130b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "xorl    %eax, %eax\n"
    "movq    .Lpoly1305_equal_adx_fde64b75130b_constants(%rip), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "adcxq   %rcx, %r8\n"
    "movq    8(%rdx), %r9\n"
    "subq    %r9, %r8\n"
    "addq    16(%rsi), %rcx\n"
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %r9\n"
    "adcxq   .Lpoly1305_equal_adx_fde64b75130b_constants+8(%rip), %r9\n"
    "subq    16(%rdx), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "subq    (%rdx), %r9\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %r9\n"
    "andq    .Lpoly1305_equal_adx_fde64b75130b_constants+16(%rip), %rcx\n"
    "movq    .Lpoly1305_equal_adx_fde64b75130b_constants+24(%rip), %rdx\n"
    "bzhiq   %rdx, %r9, %rsi\n"
    "shrq    $44, %r9\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $43, %r9\n"
    "andq    .Lpoly1305_equal_adx_fde64b75130b_constants+16(%rip), %r8\n"
    "movq    %r8, %r10\n"
    "shlq    $44, %r10\n"
    "addq    %r10, %rsi\n"
    "leaq    (%r9,%rcx,1), %r9\n"
    "movq    %r9, %rcx\n"
    "shlq    $23, %rcx\n"
    "shrq    $41, %r9\n"
    "shrq    $20, %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %rsi, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %r8, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r9, %r10\n"
    "sbbq    $3, %r10\n"
    "cmovcq  %rsi, %rcx\n"
    "cmovncq %rdx, %r8\n"
    "cmovncq %r10, %r9\n"
    "orq     %rcx, %r8\n"
    "orq     %r8, %r9\n"
    "cmovzq  .Lpoly1305_equal_adx_fde64b75130b_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_adx_fde64b75130b, .-poly1305_equal_adx_fde64b75130b\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_adx_fde64b75130b,\"aG\",@progbits,poly1305_equal_adx_fde64b75130b,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_adx_fde64b75130b_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_adx_f8d9763e2ead\n"
    ".pushsection .text.poly1305_equal_adx_f8d9763e2ead,\"axG\",@progbits,poly1305_equal_adx_f8d9763e2ead,comdat\n"
    ".weak poly1305_equal_adx_f8d9763e2ead\n"
    ".hidden poly1305_equal_adx_f8d9763e2ead\n"
    ".type poly1305_equal_adx_f8d9763e2ead, @function\n"
    ".p2align 6\n"
    "poly1305_equal_adx_f8d9763e2ead:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_equal_adx_f8d9763e2ead_constants(%rip), %rax\n"
    "xorl    %ecx, %ecx\n"
    "movq    $0xffffffffffe, %r8\n"
    "movq    16(%rsi), %r9\n"
    "adcxq   %r8, %r9\n"
    "addq    8(%rsi), %r8\n"
    "subq    16(%rdx), %r9\n"
    "movq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+8(%rip), %rsi\n"
    "bzhiq   %rsi, %r9, %r10\n"
    "subq    8(%rdx), %r8\n"
    "shrxq   %rsi, %r9, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    (%rdx), %r11\n"
    "subq    %r11, %rax\n"
    "addq    %r9, %rax\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %rax, %r9\n"
    "addq    %r9, %r8\n"
    "shrxq   %rsi, %r8, %r9\n"
    "addq    %r10, %r9\n"
    "bzhiq   %rdx, %rax, %rax\n"
    "movq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+16(%rip), %r10\n"
    "shlxq   %r10, %r9, %r11\n"
    "andq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+24(%rip), %r8\n"
    "shlxq   %rdx, %r8, %rsi\n"
    "addq    %rsi, %rax\n"
    "shrq    $20, %r8\n"
    "addq    %r11, %r8\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %r8, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    .Lpoly1305_equal_adx_f8d9763e2ead_constants+32(%rip), %r10\n"
    "shrxq   %r10, %r9, %r9\n"
    "movq    %r9, %r10\n"
    "sbbq    $3, %r10\n"
    "cmovcq  %r8, %rsi\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %r9, %r10\n"
    "orq     %rdx, %rsi\n"
    "orq     %r10, %rsi\n"
    "testq   %rsi, %rsi\n"
    "cmovzq  .Lpoly1305_equal_adx_f8d9763e2ead_constants+40(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_adx_f8d9763e2ead, .-poly1305_equal_adx_f8d9763e2ead\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_adx_f8d9763e2ead,\"aG\",@progbits,poly1305_equal_adx_f8d9763e2ead,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_adx_f8d9763e2ead_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x0000000000000017\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000029\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_baseline_315f6d9e64bc\n"
    ".pushsection .text.poly1305_equal_baseline_315f6d9e64bc,\"axG\",@progbits,poly1305_equal_baseline_315f6d9e64bc,comdat\n"
    ".weak poly1305_equal_baseline_315f6d9e64bc\n"
    ".hidden poly1305_equal_baseline_315f6d9e64bc\n"
    ".type poly1305_equal_baseline_315f6d9e64bc, @function\n"
    ".p2align 6\n"
    "poly1305_equal_baseline_315f6d9e64bc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "subq    16(%rdx), %rcx\n"
    "movq    (%rsi), %r8\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+8(%rip), %r9\n"
    "addq    %r8, %r9\n"
    "subq    (%rdx), %r9\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "addq    8(%rsi), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "subq    8(%rdx), %rax\n"
    "andq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+16(%rip), %rcx\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shlq    $23, %rdx\n"
    "andq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+16(%rip), %rax\n"
    "movq    %rax, %rsi\n"
    "shlq    $44, %rsi\n"
    "shrq    $20, %rax\n"
    "shrq    $41, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+24(%rip), %rdx\n"
    "andq    %rdx, %r8\n"
    "leaq    (%r8,%rsi,1), %r8\n"
    "movq    %r8, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovncq %rsi, %rax\n"
    "cmovncq %rdx, %r8\n"
    "cmovncq %r9, %rcx\n"
    "orq     %r8, %rax\n"
    "orq     %rax, %rcx\n"
    "movq    .Lpoly1305_equal_baseline_315f6d9e64bc_constants+32(%rip), %rax\n"
    "cmovnzq .Lpoly1305_equal_baseline_315f6d9e64bc_constants+40(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_baseline_315f6d9e64bc, .-poly1305_equal_baseline_315f6d9e64bc\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_baseline_315f6d9e64bc,\"aG\",@progbits,poly1305_equal_baseline_315f6d9e64bc,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_baseline_315f6d9e64bc_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_baseline_742f921485d5\n"
    ".pushsection .text.poly1305_equal_baseline_742f921485d5,\"axG\",@progbits,poly1305_equal_baseline_742f921485d5,comdat\n"
    ".weak poly1305_equal_baseline_742f921485d5\n"
    ".hidden poly1305_equal_baseline_742f921485d5\n"
    ".type poly1305_equal_baseline_742f921485d5, @function\n"
    ".p2align 6\n"
    "poly1305_equal_baseline_742f921485d5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_equal_baseline_742f921485d5_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    16(%rdx), %r8\n"
    "subq    %r8, %rcx\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    .Lpoly1305_equal_baseline_742f921485d5_constants+8(%rip), %r9\n"
    "movq    (%rdx), %r10\n"
    "subq    %r10, %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "movq    8(%rsi), %r10\n"
    "addq    %r10, %rax\n"
    "subq    8(%rdx), %rax\n"
    "andq    .Lpoly1305_equal_baseline_742f921485d5_constants+16(%rip), %rcx\n"
    "addq    %rax, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shlq    $23, %rcx\n"
    "movq    .Lpoly1305_equal_baseline_742f921485d5_constants+16(%rip), %rdx\n"
    "andq    %rdx, %r9\n"
    "movq    %r9, %rdx\n"
    "shrq    $20, %rdx\n"
    "addq    %rdx, %rcx\n"
    "shlq    $44, %r9\n"
    "andq    .Lpoly1305_equal_baseline_742f921485d5_constants+24(%rip), %r8\n"
    "addq    %r9, %r8\n"
    "shrq    $41, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rax, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %rax, %r9\n"
    "cmovcq  %r8, %rdx\n"
    "orq     %rdx, %rsi\n"
    "orq     %r9, %rsi\n"
    "testq   %rsi, %rsi\n"
    "movq    .Lpoly1305_equal_baseline_742f921485d5_constants+32(%rip), %rax\n"
    "cmovnzq .Lpoly1305_equal_baseline_742f921485d5_constants+40(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_baseline_742f921485d5, .-poly1305_equal_baseline_742f921485d5\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_baseline_742f921485d5,\"aG\",@progbits,poly1305_equal_baseline_742f921485d5,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_baseline_742f921485d5_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_lazy_adx_5a3be92829f9\n"
    ".pushsection .text.poly1305_add_lazy_adx_5a3be92829f9,\"axG\",@progbits,poly1305_add_lazy_adx_5a3be92829f9,comdat\n"
    ".weak poly1305_add_lazy_adx_5a3be92829f9\n"
    ".hidden poly1305_add_lazy_adx_5a3be92829f9\n"
    ".type poly1305_add_lazy_adx_5a3be92829f9, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_adx_5a3be92829f9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "addq    16(%rdx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_adx_5a3be92829f9, .-poly1305_add_lazy_adx_5a3be92829f9\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_lazy_adx_cafcd183d0e6\n"
    ".pushsection .text.poly1305_add_lazy_adx_cafcd183d0e6,\"axG\",@progbits,poly1305_add_lazy_adx_cafcd183d0e6,comdat\n"
    ".weak poly1305_add_lazy_adx_cafcd183d0e6\n"
    ".hidden poly1305_add_lazy_adx_cafcd183d0e6\n"
    ".type poly1305_add_lazy_adx_cafcd183d0e6, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_adx_cafcd183d0e6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %r8\n"
    "addq    %rax, %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r8\n"
    "addq    %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_adx_cafcd183d0e6, .-poly1305_add_lazy_adx_cafcd183d0e6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_lazy_baseline_b2b5c7aa4ccf\n"
    ".pushsection .text.poly1305_add_lazy_baseline_b2b5c7aa4ccf,\"axG\",@progbits,poly1305_add_lazy_baseline_b2b5c7aa4ccf,comdat\n"
    ".weak poly1305_add_lazy_baseline_b2b5c7aa4ccf\n"
    ".hidden poly1305_add_lazy_baseline_b2b5c7aa4ccf\n"
    ".type poly1305_add_lazy_baseline_b2b5c7aa4ccf, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_baseline_b2b5c7aa4ccf:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    8(%rdx), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    16(%rdx), %rcx\n"
    "addq    16(%rsi), %rcx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_baseline_b2b5c7aa4ccf, .-poly1305_add_lazy_baseline_b2b5c7aa4ccf\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_lazy_baseline_6de31c64be27\n"
    ".pushsection .text.poly1305_add_lazy_baseline_6de31c64be27,\"axG\",@progbits,poly1305_add_lazy_baseline_6de31c64be27,comdat\n"
    ".weak poly1305_add_lazy_baseline_6de31c64be27\n"
    ".hidden poly1305_add_lazy_baseline_6de31c64be27\n"
    ".type poly1305_add_lazy_baseline_6de31c64be27, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_baseline_6de31c64be27:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r8\n"
    "addq    %rax, %r8\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r9\n"
    "addq    %rax, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_baseline_6de31c64be27, .-poly1305_add_lazy_baseline_6de31c64be27\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_adx_835be52ec62d\n"
    ".pushsection .text.poly1305_sub_lazy_adx_835be52ec62d,\"axG\",@progbits,poly1305_sub_lazy_adx_835be52ec62d,comdat\n"
    ".weak poly1305_sub_lazy_adx_835be52ec62d\n"
    ".hidden poly1305_sub_lazy_adx_835be52ec62d\n"
    ".type poly1305_sub_lazy_adx_835be52ec62d, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_adx_835be52ec62d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "xorl    %eax, %eax\n"
    "movq    $0xffffffffffe, %rcx\n"
    "adcxq   8(%rsi), %rcx\n"
    "movq    $0xffffffffffe, %rax\n"
    "adoxq   16(%rsi), %rax\n"
    "movq    16(%rdx), %r8\n"
    "subq    %r8, %rax\n"
    "movq    $0x1ffffffffff6, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    %r8, %r9\n"
    "subq    (%rdx), %r9\n"
    "subq    8(%rdx), %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_adx_835be52ec62d, .-poly1305_sub_lazy_adx_835be52ec62d\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_adx_12a99f0c7bd4\n"
    ".pushsection .text.poly1305_sub_lazy_adx_12a99f0c7bd4,\"axG\",@progbits,poly1305_sub_lazy_adx_12a99f0c7bd4,comdat\n"
    ".weak poly1305_sub_lazy_adx_12a99f0c7bd4\n"
    ".hidden poly1305_sub_lazy_adx_12a99f0c7bd4\n"
    ".type poly1305_sub_lazy_adx_12a99f0c7bd4, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_adx_12a99f0c7bd4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_12a99f0c7bd4_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_lazy_adx_12a99f0c7bd4_constants+8(%rip), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "movq    $0xffffffffffe, %r9\n"
    "addq    %r8, %r9\n"
    "movq    8(%rdx), %rsi\n"
    "subq    %rsi, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    16(%rdx), %rsi\n"
    "subq    %rsi, %rax\n"
    "movq    (%rdx), %rsi\n"
    "subq    %rsi, %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_adx_12a99f0c7bd4, .-poly1305_sub_lazy_adx_12a99f0c7bd4\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_lazy_adx_12a99f0c7bd4,\"aG\",@progbits,poly1305_sub_lazy_adx_12a99f0c7bd4,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_adx_12a99f0c7bd4_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_baseline_9d5b0a27cf5a\n"
    ".pushsection .text.poly1305_sub_lazy_baseline_9d5b0a27cf5a,\"axG\",@progbits,poly1305_sub_lazy_baseline_9d5b0a27cf5a,comdat\n"
    ".weak poly1305_sub_lazy_baseline_9d5b0a27cf5a\n"
    ".hidden poly1305_sub_lazy_baseline_9d5b0a27cf5a\n"
    ".type poly1305_sub_lazy_baseline_9d5b0a27cf5a, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_baseline_9d5b0a27cf5a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_sub_lazy_baseline_9d5b0a27cf5a_constants(%rip), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %r8\n"
    "subq    %r8, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    %r8, %rax\n"
    "subq    16(%rdx), %rax\n"
    "movq    (%rsi), %r8\n"
    "addq    .Lpoly1305_sub_lazy_baseline_9d5b0a27cf5a_constants+8(%rip), %r8\n"
    "subq    (%rdx), %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_baseline_9d5b0a27cf5a, .-poly1305_sub_lazy_baseline_9d5b0a27cf5a\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_lazy_baseline_9d5b0a27cf5a,\"aG\",@progbits,poly1305_sub_lazy_baseline_9d5b0a27cf5a,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_baseline_9d5b0a27cf5a_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_adx_62c7cf896cec\n"
    ".pushsection .text.poly1305_neg_lazy_adx_62c7cf896cec,\"axG\",@progbits,poly1305_neg_lazy_adx_62c7cf896cec,comdat\n"
    ".weak poly1305_neg_lazy_adx_62c7cf896cec\n"
    ".hidden poly1305_neg_lazy_adx_62c7cf896cec\n"
    ".type poly1305_neg_lazy_adx_62c7cf896cec, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_adx_62c7cf896cec:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_adx_62c7cf896cec_constants(%rip), %rcx\n"
    "subq    (%rsi), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    8(%rsi), %rcx\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_adx_62c7cf896cec, .-poly1305_neg_lazy_adx_62c7cf896cec\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_adx_62c7cf896cec,\"aG\",@progbits,poly1305_neg_lazy_adx_62c7cf896cec,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_adx_62c7cf896cec_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_adx_0cf29e7d8131\n"
    ".pushsection .text.poly1305_neg_lazy_adx_0cf29e7d8131,\"axG\",@progbits,poly1305_neg_lazy_adx_0cf29e7d8131,comdat\n"
    ".weak poly1305_neg_lazy_adx_0cf29e7d8131\n"
    ".hidden poly1305_neg_lazy_adx_0cf29e7d8131\n"
    ".type poly1305_neg_lazy_adx_0cf29e7d8131, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_adx_0cf29e7d8131:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    $0x1ffffffffff6, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_adx_0cf29e7d8131_constants(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_adx_0cf29e7d8131, .-poly1305_neg_lazy_adx_0cf29e7d8131\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_adx_0cf29e7d8131,\"aG\",@progbits,poly1305_neg_lazy_adx_0cf29e7d8131,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_adx_0cf29e7d8131_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_baseline_aae4438eaaa0\n"
    ".pushsection .text.poly1305_neg_lazy_baseline_aae4438eaaa0,\"axG\",@progbits,poly1305_neg_lazy_baseline_aae4438eaaa0,comdat\n"
    ".weak poly1305_neg_lazy_baseline_aae4438eaaa0\n"
    ".hidden poly1305_neg_lazy_baseline_aae4438eaaa0\n"
    ".type poly1305_neg_lazy_baseline_aae4438eaaa0, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_baseline_aae4438eaaa0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    $0x1ffffffffff6, %rax\n"
    "subq    (%rsi), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "movq    .Lpoly1305_neg_lazy_baseline_aae4438eaaa0_constants(%rip), %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_baseline_aae4438eaaa0, .-poly1305_neg_lazy_baseline_aae4438eaaa0\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_baseline_aae4438eaaa0,\"aG\",@progbits,poly1305_neg_lazy_baseline_aae4438eaaa0,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_baseline_aae4438eaaa0_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_baseline_05fba4be498a\n"
    ".pushsection .text.poly1305_neg_lazy_baseline_05fba4be498a,\"axG\",@progbits,poly1305_neg_lazy_baseline_05fba4be498a,comdat\n"
    ".weak poly1305_neg_lazy_baseline_05fba4be498a\n"
    ".hidden poly1305_neg_lazy_baseline_05fba4be498a\n"
    ".type poly1305_neg_lazy_baseline_05fba4be498a, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_baseline_05fba4be498a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    $0x1ffffffffff6, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_baseline_05fba4be498a_constants(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_baseline_05fba4be498a_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_baseline_05fba4be498a, .-poly1305_neg_lazy_baseline_05fba4be498a\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_baseline_05fba4be498a,\"aG\",@progbits,poly1305_neg_lazy_baseline_05fba4be498a,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_baseline_05fba4be498a_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_adx_35d250b58bac\n"
    ".pushsection .text.poly1305_carry_adx_35d250b58bac,\"axG\",@progbits,poly1305_carry_adx_35d250b58bac,comdat\n"
    ".weak poly1305_carry_adx_35d250b58bac\n"
    ".hidden poly1305_carry_adx_35d250b58bac\n"
    ".type poly1305_carry_adx_35d250b58bac, @function\n"
    ".p2align 6\n"
    "poly1305_carry_adx_35d250b58bac:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_carry_adx_35d250b58bac_constants(%rip), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "addq    16(%rsi), %rdx\n"
    "movq    %rdx, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_carry_adx_35d250b58bac_constants+8(%rip), %rcx\n"
    "adcxq   (%rsi), %r8\n"
    "movl    $44, %esi\n"
    "shrxq   %rsi, %r8, %r9\n"
    "adoxq   %r9, %rcx\n"
    "andq    .Lpoly1305_carry_adx_35d250b58bac_constants+8(%rip), %rdx\n"
    "shrxq   %rax, %rcx, %r9\n"
    "adcxq   %r9, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "andq    .Lpoly1305_carry_adx_35d250b58bac_constants+16(%rip), %r8\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_adx_35d250b58bac, .-poly1305_carry_adx_35d250b58bac\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_carry_adx_35d250b58bac,\"aG\",@progbits,poly1305_carry_adx_35d250b58bac,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_carry_adx_35d250b58bac_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_adx_e6dd5ab930b9\n"
    ".pushsection .text.poly1305_carry_adx_e6dd5ab930b9,\"axG\",@progbits,poly1305_carry_adx_e6dd5ab930b9,comdat\n"
    ".weak poly1305_carry_adx_e6dd5ab930b9\n"
    ".hidden poly1305_carry_adx_e6dd5ab930b9\n"
    ".type poly1305_carry_adx_e6dd5ab930b9, @function\n"
    ".p2align 6\n"
    "poly1305_carry_adx_e6dd5ab930b9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $43, %eax\n"
    "movq    8(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    %r8, %rdx\n"
    "movq    .Lpoly1305_carry_adx_e6dd5ab930b9_constants(%rip), %r8\n"
    "andq    %rdx, %r8\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "adcxq   (%rsi), %rdx\n"
    "movq    .Lpoly1305_carry_adx_e6dd5ab930b9_constants+8(%rip), %rsi\n"
    "bzhiq   %rsi, %rdx, %r9\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "bzhiq   %rax, %rdx, %rcx\n"
    "movq    %r9, (%rdi)\n"
    "shrq    $43, %rdx\n"
    "movq    %rcx, 8(%rdi)\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_adx_e6dd5ab930b9, .-poly1305_carry_adx_e6dd5ab930b9\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_carry_adx_e6dd5ab930b9,\"aG\",@progbits,poly1305_carry_adx_e6dd5ab930b9,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_carry_adx_e6dd5ab930b9_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_baseline_1a6514b51d43\n"
    ".pushsection .text.poly1305_carry_baseline_1a6514b51d43,\"axG\",@progbits,poly1305_carry_baseline_1a6514b51d43,comdat\n"
    ".weak poly1305_carry_baseline_1a6514b51d43\n"
    ".hidden poly1305_carry_baseline_1a6514b51d43\n"
    ".type poly1305_carry_baseline_1a6514b51d43, @function\n"
    ".p2align 6\n"
    "poly1305_carry_baseline_1a6514b51d43:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    .Lpoly1305_carry_baseline_1a6514b51d43_constants(%rip), %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "andq    .Lpoly1305_carry_baseline_1a6514b51d43_constants(%rip), %rdx\n"
    "movq    %rax, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_carry_baseline_1a6514b51d43_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "movq    %rsi, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "andq    .Lpoly1305_carry_baseline_1a6514b51d43_constants(%rip), %rsi\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_baseline_1a6514b51d43, .-poly1305_carry_baseline_1a6514b51d43\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_carry_baseline_1a6514b51d43,\"aG\",@progbits,poly1305_carry_baseline_1a6514b51d43,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_carry_baseline_1a6514b51d43_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_adx_5e184cf89430\n"
    ".pushsection .text.poly1305_from_bytes_adx_5e184cf89430,\"axG\",@progbits,poly1305_from_bytes_adx_5e184cf89430,comdat\n"
    ".weak poly1305_from_bytes_adx_5e184cf89430\n"
    ".hidden poly1305_from_bytes_adx_5e184cf89430\n"
    ".type poly1305_from_bytes_adx_5e184cf89430, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_adx_5e184cf89430:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  16(%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "xorl    %edx, %edx\n"
    "adcxq   (%rsi), %rdx\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants(%rip), %rsi\n"
    "shrxq   %rsi, %rcx, %r8\n"
    "adoxq   %rax, %r8\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+8(%rip), %rax\n"
    "andq    %rdx, %rax\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+16(%rip), %r9\n"
    "shrxq   %r9, %r8, %r10\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "adcxq   %r10, %rax\n"
    "andq    $0x7fffff, %rcx\n"
    "movq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+24(%rip), %rsi\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "shrxq   %rsi, %rax, %r10\n"
    "andq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+8(%rip), %rax\n"
    "shlq    $20, %rcx\n"
    "andq    .Lpoly1305_from_bytes_adx_5e184cf89430_constants+32(%rip), %r8\n"
    "addq    %rcx, %rdx\n"
    "addq    %rdx, %r10\n"
    "bzhiq   %r9, %r10, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "shrxq   %r9, %r10, %r10\n"
    "addq    %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_adx_5e184cf89430, .-poly1305_from_bytes_adx_5e184cf89430\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_adx_5e184cf89430,\"aG\",@progbits,poly1305_from_bytes_adx_5e184cf89430,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_adx_5e184cf89430_constants:\n"
    ".quad 0x0000000000000017\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_adx_a3e1d98c9838\n"
    ".pushsection .text.poly1305_from_bytes_adx_a3e1d98c9838,\"axG\",@progbits,poly1305_from_bytes_adx_a3e1d98c9838,comdat\n"
    ".weak poly1305_from_bytes_adx_a3e1d98c9838\n"
    ".hidden poly1305_from_bytes_adx_a3e1d98c9838\n"
    ".type poly1305_from_bytes_adx_a3e1d98c9838, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_adx_a3e1d98c9838:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants(%rip), %rcx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "movzbl  16(%rsi), %r8d\n"
    "shlq    $41, %r8\n"
    "addq    %rdx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "movq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+8(%rip), %rsi\n"
    "shrxq   %rsi, %rdx, %r9\n"
    "andq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+16(%rip), %rdx\n"
    "movl    $43, %r10d\n"
    "shrxq   %r10, %r8, %r11\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "adcxq   %r11, %rdx\n"
    "movq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+16(%rip), %r11\n"
    "andq    %rdx, %r11\n"
    "movq    %r11, (%rdi)\n"
    "bzhiq   %rcx, %rax, %rax\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "shlq    $20, %rax\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "andq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+24(%rip), %r8\n"
    "addq    %r9, %rdx\n"
    "shrxq   %r10, %rdx, %rax\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "andq    .Lpoly1305_from_bytes_adx_a3e1d98c9838_constants+24(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_adx_a3e1d98c9838, .-poly1305_from_bytes_adx_a3e1d98c9838\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_adx_a3e1d98c9838,\"aG\",@progbits,poly1305_from_bytes_adx_a3e1d98c9838,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_adx_a3e1d98c9838_constants:\n"
    ".quad 0x0000000000000017\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_baseline_b424081e9dfe\n"
    ".pushsection .text.poly1305_from_bytes_baseline_b424081e9dfe,\"axG\",@progbits,poly1305_from_bytes_baseline_b424081e9dfe,comdat\n"
    ".weak poly1305_from_bytes_baseline_b424081e9dfe\n"
    ".hidden poly1305_from_bytes_baseline_b424081e9dfe\n"
    ".type poly1305_from_bytes_baseline_b424081e9dfe, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_baseline_b424081e9dfe:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  16(%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    %rcx, %rdx\n"
    "andq    $0x7fffff, %rdx\n"
    "shlq    $20, %rdx\n"
    "movq    (%rsi), %r8\n"
    "addq    $0, %r8\n"
    "movq    $0xfffffffffff, %rsi\n"
    "andq    %r8, %rsi\n"
    "shrq    $23, %rcx\n"
    "shrq    $44, %r8\n"
    "addq    %rdx, %r8\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %r8, %rdx\n"
    "andq    .Lpoly1305_from_bytes_baseline_b424081e9dfe_constants(%rip), %rax\n"
    "movq    .Lpoly1305_from_bytes_baseline_b424081e9dfe_constants+8(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "andq    .Lpoly1305_from_bytes_baseline_b424081e9dfe_constants+8(%rip), %rcx\n"
    "shrq    $43, %rdx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_baseline_b424081e9dfe, .-poly1305_from_bytes_baseline_b424081e9dfe\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_baseline_b424081e9dfe,\"aG\",@progbits,poly1305_from_bytes_baseline_b424081e9dfe,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_baseline_b424081e9dfe_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_adx_df5b2097e0d2\n"
    ".pushsection .text.poly1305_to_bytes_adx_df5b2097e0d2,\"axG\",@progbits,poly1305_to_bytes_adx_df5b2097e0d2,comdat\n"
    ".weak poly1305_to_bytes_adx_df5b2097e0d2\n"
    ".hidden poly1305_to_bytes_adx_df5b2097e0d2\n"
    ".type poly1305_to_bytes_adx_df5b2097e0d2, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_adx_df5b2097e0d2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    (%rsi), %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+8(%rip), %rcx\n"
    "movq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+16(%rip), %r8\n"
    "shrxq   %r8, %rdx, %r9\n"
    "adcxq   8(%rsi), %r9\n"
    "shrxq   %rax, %r9, %rsi\n"
    "andq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+8(%rip), %r9\n"
    "adcxq   %rsi, %rcx\n"
    "movq    %r9, %rax\n"
    "shrq    $20, %rax\n"
    "movq    %rcx, %rsi\n"
    "shlq    $23, %rsi\n"
    "shrq    $41, %rcx\n"
    "andq    .Lpoly1305_to_bytes_adx_df5b2097e0d2_constants+24(%rip), %rdx\n"
    "shlxq   %r8, %r9, %r9\n"
    "addq    %r9, %rdx\n"
    "addq    %rsi, %rax\n"
    "movq    %rdx, %rsi\n"
    "subq    $-5, %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rdx, %rsi\n"
    "cmovncq %r9, %rcx\n"
    "cmovcq  %rax, %r8\n"
    "movb    %cl, 16(%rdi)\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_adx_df5b2097e0d2, .-poly1305_to_bytes_adx_df5b2097e0d2\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_adx_df5b2097e0d2,\"aG\",@progbits,poly1305_to_bytes_adx_df5b2097e0d2,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_adx_df5b2097e0d2_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_adx_99da0a56b320\n"
    ".pushsection .text.poly1305_to_bytes_adx_99da0a56b320,\"axG\",@progbits,poly1305_to_bytes_adx_99da0a56b320,comdat\n"
    ".weak poly1305_to_bytes_adx_99da0a56b320\n"
    ".hidden poly1305_to_bytes_adx_99da0a56b320\n"
    ".type poly1305_to_bytes_adx_99da0a56b320, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_adx_99da0a56b320:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_adx_99da0a56b320_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_99da0a56b320_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_adx_99da0a56b320_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_adx_99da0a56b320, .-poly1305_to_bytes_adx_99da0a56b320\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_adx_99da0a56b320,\"aG\",@progbits,poly1305_to_bytes_adx_99da0a56b320,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_adx_99da0a56b320_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_baseline_69d1d1fa8b84\n"
    ".pushsection .text.poly1305_to_bytes_baseline_69d1d1fa8b84,\"axG\",@progbits,poly1305_to_bytes_baseline_69d1d1fa8b84,comdat\n"
    ".weak poly1305_to_bytes_baseline_69d1d1fa8b84\n"
    ".hidden poly1305_to_bytes_baseline_69d1d1fa8b84\n"
    ".type poly1305_to_bytes_baseline_69d1d1fa8b84, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_baseline_69d1d1fa8b84:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants(%rip), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "andq    .Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants(%rip), %rdx\n"
    "movq    %rsi, %rcx\n"
    "shlq    $23, %rcx\n"
    "movq    %rdx, %r8\n"
    "shrq    $20, %r8\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "andq    .Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants+8(%rip), %rax\n"
    "shlq    $44, %rdx\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "shrq    $41, %rsi\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rsi, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovncq %r8, %rcx\n"
    "cmovcq  %rsi, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_baseline_69d1d1fa8b84, .-poly1305_to_bytes_baseline_69d1d1fa8b84\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_baseline_69d1d1fa8b84,\"aG\",@progbits,poly1305_to_bytes_baseline_69d1d1fa8b84,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_baseline_69d1d1fa8b84_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_baseline_a778eb161e96\n"
    ".pushsection .text.poly1305_to_bytes_baseline_a778eb161e96,\"axG\",@progbits,poly1305_to_bytes_baseline_a778eb161e96,comdat\n"
    ".weak poly1305_to_bytes_baseline_a778eb161e96\n"
    ".hidden poly1305_to_bytes_baseline_a778eb161e96\n"
    ".type poly1305_to_bytes_baseline_a778eb161e96, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_baseline_a778eb161e96:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_baseline_a778eb161e96_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_baseline_a778eb161e96_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_baseline_a778eb161e96_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_baseline_a778eb161e96, .-poly1305_to_bytes_baseline_a778eb161e96\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_baseline_a778eb161e96,\"aG\",@progbits,poly1305_to_bytes_baseline_a778eb161e96,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_baseline_a778eb161e96_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_adx_f2479047a940\n"
    ".pushsection .text.poly1305_is_canonical_adx_f2479047a940,\"axG\",@progbits,poly1305_is_canonical_adx_f2479047a940,comdat\n"
    ".weak poly1305_is_canonical_adx_f2479047a940\n"
    ".hidden poly1305_is_canonical_adx_f2479047a940\n"
    ".type poly1305_is_canonical_adx_f2479047a940, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_adx_f2479047a940:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  16(%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_adx_f2479047a940, .-poly1305_is_canonical_adx_f2479047a940\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_baseline_ae2478515b25\n"
    ".pushsection .text.poly1305_is_canonical_baseline_ae2478515b25,\"axG\",@progbits,poly1305_is_canonical_baseline_ae2478515b25,comdat\n"
    ".weak poly1305_is_canonical_baseline_ae2478515b25\n"
    ".hidden poly1305_is_canonical_baseline_ae2478515b25\n"
    ".type poly1305_is_canonical_baseline_ae2478515b25, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_baseline_ae2478515b25:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  16(%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_baseline_ae2478515b25, .-poly1305_is_canonical_baseline_ae2478515b25\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_adx_1ba3c79c9a46\n"
    ".pushsection .text.poly1305_from_bytes_be_adx_1ba3c79c9a46,\"axG\",@progbits,poly1305_from_bytes_be_adx_1ba3c79c9a46,comdat\n"
    ".weak poly1305_from_bytes_be_adx_1ba3c79c9a46\n"
    ".hidden poly1305_from_bytes_be_adx_1ba3c79c9a46\n"
    ".type poly1305_from_bytes_be_adx_1ba3c79c9a46, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_adx_1ba3c79c9a46:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants(%rip), %rax\n"
    "movzbl  (%rsi), %ecx\n"
    "shlxq   %rax, %rcx, %rcx\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    1(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "leaq    (%rax), %rax\n"
    "movq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+8(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "leaq    (%rdx), %rdx\n"
    "movq    %rdx, %r8\n"
    "shrq    $23, %r8\n"
    "addq    %rcx, %r8\n"
    "andq    $0x7fffff, %rdx\n"
    "shlq    $20, %rdx\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "movq    %rsi, %rax\n"
    "shrq    $44, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+16(%rip), %rcx\n"
    "bzhiq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+24(%rip), %r8\n"
    "andq    .Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants+8(%rip), %rsi\n"
    "shrq    $43, %rax\n"
    "movq    %rdx, 8(%rdi)\n"
    "addq    %rax, %r8\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_adx_1ba3c79c9a46, .-poly1305_from_bytes_be_adx_1ba3c79c9a46\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_adx_1ba3c79c9a46,\"aG\",@progbits,poly1305_from_bytes_be_adx_1ba3c79c9a46,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_adx_1ba3c79c9a46_constants:\n"
    ".quad 0x0000000000000029\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_adx_5c81717f7302\n"
    ".pushsection .text.poly1305_from_bytes_be_adx_5c81717f7302,\"axG\",@progbits,poly1305_from_bytes_be_adx_5c81717f7302,comdat\n"
    ".weak poly1305_from_bytes_be_adx_5c81717f7302\n"
    ".hidden poly1305_from_bytes_be_adx_5c81717f7302\n"
    ".type poly1305_from_bytes_be_adx_5c81717f7302, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_adx_5c81717f7302:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "movq    $0xfffffffffff, %rdx\n"
    "andq    %rax, %rdx\n"
    "shrq    $44, %rax\n"
    "movq    %rcx, %r8\n"
    "andq    $0x7fffff, %r8\n"
    "shlq    $20, %r8\n"
    "shrq    $23, %rcx\n"
    "movzbl  (%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_5c81717f7302_constants(%rip), %rcx\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_5c81717f7302_constants+8(%rip), %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "addq    %r8, %rax\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_adx_5c81717f7302_constants(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_adx_5c81717f7302, .-poly1305_from_bytes_be_adx_5c81717f7302\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_adx_5c81717f7302,\"aG\",@progbits,poly1305_from_bytes_be_adx_5c81717f7302,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_adx_5c81717f7302_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_baseline_e2856bd82816\n"
    ".pushsection .text.poly1305_from_bytes_be_baseline_e2856bd82816,\"axG\",@progbits,poly1305_from_bytes_be_baseline_e2856bd82816,comdat\n"
    ".weak poly1305_from_bytes_be_baseline_e2856bd82816\n"
    ".hidden poly1305_from_bytes_be_baseline_e2856bd82816\n"
    ".type poly1305_from_bytes_be_baseline_e2856bd82816, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_baseline_e2856bd82816:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movzbl  (%rsi), %ecx\n"
    "shlq    $41, %rcx\n"
    "movq    9(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "leaq    (%rdx), %rdx\n"
    "movq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    %rax, %r8\n"
    "shrq    $23, %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "shrq    $44, %rdx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    $0x7fffff, %rax\n"
    "shlq    $20, %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "leaq    (%rax,%rsi,1), %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants+8(%rip), %r8\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants+8(%rip), %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants(%rip), %rcx\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %r8, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_baseline_e2856bd82816, .-poly1305_from_bytes_be_baseline_e2856bd82816\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_baseline_e2856bd82816,\"aG\",@progbits,poly1305_from_bytes_be_baseline_e2856bd82816,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_baseline_e2856bd82816_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_baseline_5035e6fe1aaf\n"
    ".pushsection .text.poly1305_from_bytes_be_baseline_5035e6fe1aaf,\"axG\",@progbits,poly1305_from_bytes_be_baseline_5035e6fe1aaf,comdat\n"
    ".weak poly1305_from_bytes_be_baseline_5035e6fe1aaf\n"
    ".hidden poly1305_from_bytes_be_baseline_5035e6fe1aaf\n"
    ".type poly1305_from_bytes_be_baseline_5035e6fe1aaf, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_baseline_5035e6fe1aaf:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  (%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    1(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "addq    $0, %rcx\n"
    "leaq    (%rdx), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $23, %rsi\n"
    "addq    %rsi, %rax\n"
    "andq    $0x7fffff, %rdx\n"
    "movq    %rax, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $20, %rdx\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "movq    %rcx, %r8\n"
    "shrq    $44, %r8\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants(%rip), %rcx\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants+8(%rip), %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %rdx, %r8\n"
    "addq    %r8, %rsi\n"
    "movq    $0x7ffffffffff, %rcx\n"
    "andq    %rsi, %rcx\n"
    "shrq    $43, %rsi\n"
    "movq    %rcx, 8(%rdi)\n"
    "leaq    (%rsi,%rax,1), %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_baseline_5035e6fe1aaf, .-poly1305_from_bytes_be_baseline_5035e6fe1aaf\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_baseline_5035e6fe1aaf,\"aG\",@progbits,poly1305_from_bytes_be_baseline_5035e6fe1aaf,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_baseline_5035e6fe1aaf_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_be_adx_ad265eacd235\n"
    ".pushsection .text.poly1305_to_bytes_be_adx_ad265eacd235,\"axG\",@progbits,poly1305_to_bytes_be_adx_ad265eacd235,comdat\n"
    ".weak poly1305_to_bytes_be_adx_ad265eacd235\n"
    ".hidden poly1305_to_bytes_be_adx_ad265eacd235\n"
    ".type poly1305_to_bytes_be_adx_ad265eacd235, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_be_adx_ad265eacd235:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_be_adx_ad265eacd235_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_be_adx_ad265eacd235_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_be_adx_ad265eacd235_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, (%rdi)\n"
    "bswapq  %rsi\n"
    "movq    %rsi, 1(%rdi)\n"
    "bswapq  %rdx\n"
    "movq    %rdx, 9(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_be_adx_ad265eacd235, .-poly1305_to_bytes_be_adx_ad265eacd235\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_be_adx_ad265eacd235,\"aG\",@progbits,poly1305_to_bytes_be_adx_ad265eacd235,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_be_adx_ad265eacd235_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_be_baseline_20bd05e79d7c\n"
    ".pushsection .text.poly1305_to_bytes_be_baseline_20bd05e79d7c,\"axG\",@progbits,poly1305_to_bytes_be_baseline_20bd05e79d7c,comdat\n"
    ".weak poly1305_to_bytes_be_baseline_20bd05e79d7c\n"
    ".hidden poly1305_to_bytes_be_baseline_20bd05e79d7c\n"
    ".type poly1305_to_bytes_be_baseline_20bd05e79d7c, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_be_baseline_20bd05e79d7c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "shlq    $44, %rdx\n"
    "shrq    $20, %rcx\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "shlq    $23, %rdx\n"
    "shrq    $41, %r8\n"
    "addq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "movb    %r9b, (%rdi)\n"
    "bswapq  %rsi\n"
    "movq    %rsi, 1(%rdi)\n"
    "bswapq  %rdx\n"
    "movq    %rdx, 9(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_be_baseline_20bd05e79d7c, .-poly1305_to_bytes_be_baseline_20bd05e79d7c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_be_baseline_20bd05e79d7c,\"aG\",@progbits,poly1305_to_bytes_be_baseline_20bd05e79d7c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_be_baseline_20bd05e79d7c_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_adx_008d19696573\n"
    ".pushsection .text.poly1305_is_canonical_be_adx_008d19696573,\"axG\",@progbits,poly1305_is_canonical_be_adx_008d19696573,comdat\n"
    ".weak poly1305_is_canonical_be_adx_008d19696573\n"
    ".hidden poly1305_is_canonical_be_adx_008d19696573\n"
    ".type poly1305_is_canonical_be_adx_008d19696573, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_adx_008d19696573:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movq    .Lpoly1305_is_canonical_be_adx_008d19696573_constants(%rip), %rax\n"
    "setc    %al\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_adx_008d19696573, .-poly1305_is_canonical_be_adx_008d19696573\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_canonical_be_adx_008d19696573,\"aG\",@progbits,poly1305_is_canonical_be_adx_008d19696573,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_canonical_be_adx_008d19696573_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_adx_d80a6f0fd8e0\n"
    ".pushsection .text.poly1305_is_canonical_be_adx_d80a6f0fd8e0,\"axG\",@progbits,poly1305_is_canonical_be_adx_d80a6f0fd8e0,comdat\n"
    ".weak poly1305_is_canonical_be_adx_d80a6f0fd8e0\n"
    ".hidden poly1305_is_canonical_be_adx_d80a6f0fd8e0\n"
    ".type poly1305_is_canonical_be_adx_d80a6f0fd8e0, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_adx_d80a6f0fd8e0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rdx, %rax\n"
    "cmpq    $-5, %rax\n"
    "leaq    (%rcx), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_adx_d80a6f0fd8e0, .-poly1305_is_canonical_be_adx_d80a6f0fd8e0\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_baseline_72343e451bf3\n"
    ".pushsection .text.poly1305_is_canonical_be_baseline_72343e451bf3,\"axG\",@progbits,poly1305_is_canonical_be_baseline_72343e451bf3,comdat\n"
    ".weak poly1305_is_canonical_be_baseline_72343e451bf3\n"
    ".hidden poly1305_is_canonical_be_baseline_72343e451bf3\n"
    ".type poly1305_is_canonical_be_baseline_72343e451bf3, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_baseline_72343e451bf3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "cmpq    $-5, %rcx\n"
    "leaq    (%rax), %rax\n"
    "sbbq    $-1, %rax\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movq    .Lpoly1305_is_canonical_be_baseline_72343e451bf3_constants(%rip), %rax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_baseline_72343e451bf3, .-poly1305_is_canonical_be_baseline_72343e451bf3\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_canonical_be_baseline_72343e451bf3,\"aG\",@progbits,poly1305_is_canonical_be_baseline_72343e451bf3,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_canonical_be_baseline_72343e451bf3_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_adx_288587582534\n"
    ".pushsection .text.poly1305_reduce_wide_adx_288587582534,\"axG\",@progbits,poly1305_reduce_wide_adx_288587582534,comdat\n"
    ".weak poly1305_reduce_wide_adx_288587582534\n"
    ".hidden poly1305_reduce_wide_adx_288587582534\n"
    ".type poly1305_reduce_wide_adx_288587582534, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_adx_288587582534:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    40(%rsi), %rax\n"
    "shrq    $27, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "shrq    $25, %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "shlq    $39, %rdx\n"
    "addq    %rdx, %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rcx\n"
    "addq    %rax, %rcx\n"
    "movl    $4, %eax\n"
    "shrxq   %rax, 32(%rsi), %rdx\n"
    "movl    $2, %eax\n"
    "shrxq   %rax, 16(%rsi), %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $46, %rax\n"
    "movq    24(%rsi), %r9\n"
    "shlq    $18, %r9\n"
    "addq    %r9, %rax\n"
    "movq    32(%rsi), %r9\n"
    "shrq    $48, %r9\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r9\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants+16(%rip), %r10\n"
    "shrxq   %r10, %rcx, %r11\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rcx\n"
    "adcxq   %r11, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %r9\n"
    "adcxq   %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "shrxq   %r10, %rax, %rdx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rdx\n"
    "andq    %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "shrxq   %r10, %rcx, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rax\n"
    "shrq    $44, %rcx\n"
    "addq    %rax, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %rax\n"
    "shrq    $44, %rax\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %rax\n"
    "bzhiq   %r10, %rax, %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "shrq    $23, %rcx\n"
    "movq    16(%rsi), %r9\n"
    "shlq    $41, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %rcx\n"
    "movq    (%rsi), %r9\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r9\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "shrxq   %r10, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %r8, %rsi\n"
    "addq    %rsi, %rax\n"
    "shrxq   %r10, %rax, %rsi\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rcx\n"
    "adcxq   %rsi, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %r8\n"
    "shrxq   %r10, %rcx, %rsi\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "leaq    (%rsi,%r8,1), %rsi\n"
    "shrxq   %rdx, %rsi, %r8\n"
    "andq    .Lpoly1305_reduce_wide_adx_288587582534_constants+8(%rip), %rsi\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_288587582534_constants(%rip), %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rsi, (%rdi)\n"
    "adcxq   %rax, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_adx_288587582534, .-poly1305_reduce_wide_adx_288587582534\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_adx_288587582534,\"aG\",@progbits,poly1305_reduce_wide_adx_288587582534,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_adx_288587582534_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002b\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_adx_ea6718cc6d20\n"
    ".pushsection .text.poly1305_reduce_wide_adx_ea6718cc6d20,\"axG\",@progbits,poly1305_reduce_wide_adx_ea6718cc6d20,comdat\n"
    ".weak poly1305_reduce_wide_adx_ea6718cc6d20\n"
    ".hidden poly1305_reduce_wide_adx_ea6718cc6d20\n"
    ".type poly1305_reduce_wide_adx_ea6718cc6d20, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_adx_ea6718cc6d20:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    32(%rsi), %rax\n"
    "shrq    $4, %rax\n"
    "movq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants(%rip), %rcx\n"
    "shrxq   %rcx, 40(%rsi), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+8(%rip), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    24(%rsi), %rcx\n"
    "shrq    $25, %rcx\n"
    "movq    32(%rsi), %r8\n"
    "shlq    $39, %r8\n"
    "addq    %r8, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+16(%rip), %rcx\n"
    "movq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+24(%rip), %r8\n"
    "shrxq   %r8, 16(%rsi), %r9\n"
    "movq    32(%rsi), %r8\n"
    "shrq    $48, %r8\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r8\n"
    "movl    $43, %r10d\n"
    "bzhiq   %r10, %r8, %r8\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movl    $44, %r11d\n"
    "bzhiq   %r11, %r9, %r9\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $46, %rax\n"
    "movq    24(%rsi), %r9\n"
    "shlq    $18, %r9\n"
    "addq    %r9, %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "bzhiq   %r10, %rax, %rax\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "shrxq   %r11, %rdx, %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+8(%rip), %rdx\n"
    "adcxq   %r8, %rax\n"
    "shrxq   %r10, %rax, %r8\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "shrxq   %r10, %rcx, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%rdx,%r8,1), %rdx\n"
    "movq    8(%rsi), %r8\n"
    "shrq    $23, %r8\n"
    "movq    16(%rsi), %r9\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %r8\n"
    "bzhiq   %r11, (%rsi), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "bzhiq   %r10, %r8, %r8\n"
    "bzhiq   %r11, %rdx, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "shrxq   %r10, %rcx, %r8\n"
    "leaq    (%r9,%rbx,1), %r9\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%r9,%r8,1), %r9\n"
    "shrxq   %r11, %rdx, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+16(%rip), %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rdx\n"
    "shrq    $44, %rdx\n"
    "movq    8(%rsi), %rbx\n"
    "shlq    $20, %rbx\n"
    "addq    %rbx, %rdx\n"
    "bzhiq   %r10, %rdx, %rdx\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $44, %rdx\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "shrxq   %r10, %rdx, %rax\n"
    "bzhiq   %r10, %rcx, %rcx\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+8(%rip), %r9\n"
    "bzhiq   %r10, %rax, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants+16(%rip), %rdx\n"
    "shrxq   %r10, %rax, %rax\n"
    "movq    %rcx, 16(%rdi)\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "shrxq   %r11, %r9, %rax\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "bzhiq   %r11, %r9, %r9\n"
    "movq    %r9, (%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_adx_ea6718cc6d20, .-poly1305_reduce_wide_adx_ea6718cc6d20\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_adx_ea6718cc6d20,\"aG\",@progbits,poly1305_reduce_wide_adx_ea6718cc6d20,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_adx_ea6718cc6d20_constants:\n"
    ".quad 0x000000000000001b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000002\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_baseline_db192918acfb\n"
    ".pushsection .text.poly1305_reduce_wide_baseline_db192918acfb,\"axG\",@progbits,poly1305_reduce_wide_baseline_db192918acfb,comdat\n"
    ".weak poly1305_reduce_wide_baseline_db192918acfb\n"
    ".hidden poly1305_reduce_wide_baseline_db192918acfb\n"
    ".type poly1305_reduce_wide_baseline_db192918acfb, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_baseline_db192918acfb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $25, %rax\n"
    "movq    32(%rsi), %rcx\n"
    "shlq    $39, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "shrq    $2, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "movq    32(%rsi), %rdx\n"
    "shrq    $4, %rdx\n"
    "movq    40(%rsi), %r8\n"
    "shrq    $27, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    32(%rsi), %r9\n"
    "shrq    $48, %r9\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r9\n"
    "leaq    (%r8,%rax,1), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %rcx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $46, %rax\n"
    "movq    24(%rsi), %r10\n"
    "shlq    $18, %r10\n"
    "addq    %r10, %rax\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %r9, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %r8, %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    8(%rsi), %r9\n"
    "shrq    $23, %r9\n"
    "movq    16(%rsi), %r10\n"
    "shlq    $41, %r10\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "movq    %rax, %r9\n"
    "shrq    $43, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %rdx\n"
    "leaq    (%rdx,%r8,1), %rdx\n"
    "movq    $0xfffffffffff, %r8\n"
    "andq    %rdx, %r8\n"
    "movq    (%rsi), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %r10\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rcx\n"
    "shrq    $44, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "shrq    $44, %rdx\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $20, %r10\n"
    "addq    %r10, %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rdx\n"
    "addq    %r8, %r9\n"
    "movq    %r9, %rsi\n"
    "shrq    $44, %rsi\n"
    "addq    %rcx, %rdx\n"
    "addq    %rsi, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rdx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants(%rip), %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "andq    .Lpoly1305_reduce_wide_baseline_db192918acfb_constants+8(%rip), %r9\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_baseline_db192918acfb, .-poly1305_reduce_wide_baseline_db192918acfb\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_baseline_db192918acfb,\"aG\",@progbits,poly1305_reduce_wide_baseline_db192918acfb,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_baseline_db192918acfb_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_baseline_a71b5a18b803\n"
    ".pushsection .text.poly1305_reduce_wide_baseline_a71b5a18b803,\"axG\",@progbits,poly1305_reduce_wide_baseline_a71b5a18b803,comdat\n"
    ".weak poly1305_reduce_wide_baseline_a71b5a18b803\n"
    ".hidden poly1305_reduce_wide_baseline_a71b5a18b803\n"
    ".type poly1305_reduce_wide_baseline_a71b5a18b803, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_baseline_a71b5a18b803:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    32(%rsi), %rax\n"
    "shrq    $4, %rax\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "shrq    $25, %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "shlq    $39, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "shrq    $2, %rdx\n"
    "movq    40(%rsi), %r8\n"
    "shrq    $27, %r8\n"
    "movq    32(%rsi), %r9\n"
    "shrq    $48, %r9\n"
    "movq    40(%rsi), %r10\n"
    "shlq    $16, %r10\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %rdx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    16(%rsi), %r10\n"
    "shrq    $46, %r10\n"
    "movq    24(%rsi), %r11\n"
    "shlq    $18, %r11\n"
    "addq    %r11, %r10\n"
    "leaq    (%r8,%rcx,1), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r10\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r8\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %r8, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "shrq    $23, %r9\n"
    "movq    16(%rsi), %r10\n"
    "shlq    $41, %r10\n"
    "addq    %r10, %r9\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r9\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "movq    %rdx, %r9\n"
    "shrq    $43, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "movq    (%rsi), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %r10\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "shrq    $43, %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %rax\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "movq    $0xfffffffffff, %r8\n"
    "andq    %rax, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%r10,%r8,1), %r10\n"
    "movq    (%rsi), %r8\n"
    "shrq    $44, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %r8\n"
    "shrq    $44, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %r10, %rax\n"
    "shrq    $44, %rax\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %r8\n"
    "leaq    (%r8,%rcx,1), %r8\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rdx\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %r10, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants(%rip), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants+8(%rip), %rax\n"
    "movq    %r10, (%rdi)\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_baseline_a71b5a18b803, .-poly1305_reduce_wide_baseline_a71b5a18b803\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_baseline_a71b5a18b803,\"aG\",@progbits,poly1305_reduce_wide_baseline_a71b5a18b803,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_baseline_a71b5a18b803_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_adx_637c9ab00c95\n"
    ".pushsection .text.poly1305_divsteps_adx_637c9ab00c95,\"axG\",@progbits,poly1305_divsteps_adx_637c9ab00c95,comdat\n"
    ".weak poly1305_divsteps_adx_637c9ab00c95\n"
    ".hidden poly1305_divsteps_adx_637c9ab00c95\n"
    ".type poly1305_divsteps_adx_637c9ab00c95, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_adx_637c9ab00c95:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+8(%rip), %rcx\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_adx_637c9ab00c95_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_adx_637c9ab00c95_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovnzq %r10, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $20, %rcx\n"
    "andq    $0x1fffff, %rcx\n"
    "subq    $0xfffff, %rcx\n"
    "shrq    $41, %rax\n"
    "subq    $0x200000, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $21, %rdx\n"
    "andq    $0x1fffff, %rdx\n"
    "subq    $0xfffff, %rdx\n"
    "shrq    $42, %r8\n"
    "subq    $0x200000, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $1, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lpoly1305_divsteps_adx_637c9ab00c95_constants+32(%rip), %r9\n"
    "movq    %rcx, %r10\n"
    "imulq   %r9, %r10\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "clc\n"
    "adcxq   %r11, %r10\n"
    "shrq    $21, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "imulq   %rdx, %r9\n"
    "movq    16(%rsi), %r10\n"
    "imulq   %r8, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %r9\n"
    "shrq    $20, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    24(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "movq    40(%rsi), %r10\n"
    "imulq   %rax, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "imulq   32(%rsi), %rcx\n"
    "imulq   48(%rsi), %rax\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "imulq   %rdx, %rax\n"
    "movq    40(%rsi), %rcx\n"
    "imulq   %r8, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rcx, %rax\n"
    "movq    %rax, 40(%rdi)\n"
    "imulq   32(%rsi), %rdx\n"
    "imulq   48(%rsi), %r8\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r8, %rdx\n"
    "movq    %rdx, 48(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_divsteps_adx_637c9ab00c95, .-poly1305_divsteps_adx_637c9ab00c95\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_divsteps_adx_637c9ab00c95,\"aG\",@progbits,poly1305_divsteps_adx_637c9ab00c95,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_divsteps_adx_637c9ab00c95_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_baseline_9905a08a5811\n"
    ".pushsection .text.poly1305_divsteps_baseline_9905a08a5811,\"axG\",@progbits,poly1305_divsteps_baseline_9905a08a5811,comdat\n"
    ".weak poly1305_divsteps_baseline_9905a08a5811\n"
    ".hidden poly1305_divsteps_baseline_9905a08a5811\n"
    ".type poly1305_divsteps_baseline_9905a08a5811, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_baseline_9905a08a5811:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "addq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+8(%rip), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "addq    $1, %rdx\n"
    "movq    (%rsi), %r8\n"
    "negq    %r8\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %r9\n"
    "subq    %rax, %r9\n"
    "movq    (%rsi), %r10\n"
    "shrq    $63, %r10\n"
    "cmovzq  %rax, %r9\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %r9\n"
    "adcq    %r11, %r9\n"
    "andq    %rcx, %r10\n"
    "cmovnzq %r11, %rax\n"
    "cmovnzq %r8, %rdx\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %rdx, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rcx\n"
    "movq    %r9, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "movq    %rdx, %r11\n"
    "negq    %r11\n"
    "leaq    1(%rdx), %rdx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rdx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rdx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rdx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rdx\n"
    "andq    %rcx, %r9\n"
    "cmovnzq %r10, %rax\n"
    "cmovzq  %rdx, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "andq    %r8, %rdx\n"
    "cmovzq  %rax, %r10\n"
    "leaq    1(%r11), %r11\n"
    "cmovnzq %r9, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r10, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rax\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "leaq    1(%r11), %r11\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r10, %r9\n"
    "cmovnzq %r8, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "movq    %rax, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %r10, %r9\n"
    "leaq    1(%r11), %r11\n"
    "cmovnzq %r8, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "leaq    1(%r11), %r11\n"
    "adcq    %r10, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r8, %r11\n"
    "cmovnzq %r10, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "leaq    1(%r11), %r10\n"
    "negq    %r11\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r11, %r10\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "leaq    1(%r10), %r11\n"
    "negq    %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "andq    %rcx, %rdx\n"
    "leaq    1(%r11), %r11\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovzq  %r9, %r8\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "leaq    1(%r11), %r10\n"
    "negq    %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r9, %r8\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r10), %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r8, %r9\n"
    "cmovnzq %r11, %r10\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "andq    %rdx, %rax\n"
    "leaq    1(%r10), %r10\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  %r10, %r11\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %r11, %r8\n"
    "negq    %r8\n"
    "leaq    1(%r11), %r11\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r10, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r11, %r8\n"
    "cmovnzq %r10, %r9\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "movq    %r8, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r8), %r8\n"
    "andq    %rdx, %rax\n"
    "cmovzq  %r9, %r10\n"
    "cmovnzq %r11, %r8\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rax\n"
    "subq    %r10, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r8, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r8\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r8, %r11\n"
    "cmovnzq %r9, %r10\n"
    "movq    .Lpoly1305_divsteps_baseline_9905a08a5811_constants+16(%rip), %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lpoly1305_divsteps_baseline_9905a08a5811_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "leaq    1(%r11), %r11\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r11, %r9\n"
    "movq    %r9, (%rdi)\n"
    "cmovnzq %r8, %r10\n"
    "movq    %r10, %rax\n"
    "shrq    $20, %rax\n"
    "andq    $0x1fffff, %rax\n"
    "shrq    $41, %r10\n"
    "subq    $0x200000, %r10\n"
    "movq    %rcx, %rdx\n"
    "shrq    $21, %rdx\n"
    "subq    $0xfffff, %rax\n"
    "shrq    $42, %rcx\n"
    "andq    $0x1fffff, %rdx\n"
    "subq    $0xfffff, %rdx\n"
    "movq    8(%rsi), %r8\n"
    "leaq    (%r8,%r8,1), %r8\n"
    "addq    $1, %r8\n"
    "movq    %rax, %r9\n"
    "imulq   %r8, %r9\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %r10, %r11\n"
    "subq    $0x200000, %rcx\n"
    "addq    %r9, %r11\n"
    "shrq    $21, %r11\n"
    "movq    %r11, 8(%rdi)\n"
    "movq    16(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "imulq   %rdx, %r8\n"
    "addq    %r8, %r9\n"
    "shrq    $20, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    24(%rsi), %r8\n"
    "imulq   %rax, %r8\n"
    "movq    40(%rsi), %r9\n"
    "imulq   %r10, %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "imulq   48(%rsi), %r10\n"
    "movq    32(%rsi), %r8\n"
    "imulq   %rdx, %r8\n"
    "movq    48(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "addq    %r9, %r8\n"
    "movq    %r8, 48(%rdi)\n"
    "imulq   32(%rsi), %rax\n"
    "imulq   40(%rsi), %rcx\n"
    "imulq   24(%rsi), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 40(%rdi)\n"
    "addq    %r10, %rax\n"
    "movq    %rax, 32(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_divsteps_baseline_9905a08a5811, .-poly1305_divsteps_baseline_9905a08a5811\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_divsteps_baseline_9905a08a5811,\"aG\",@progbits,poly1305_divsteps_baseline_9905a08a5811,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_divsteps_baseline_9905a08a5811_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_fg_adx_db12b0ff2947\n"
    ".pushsection .text.poly1305_divsteps_fg_adx_db12b0ff2947,\"axG\",@progbits,poly1305_divsteps_fg_adx_db12b0ff2947,comdat\n"
    ".weak poly1305_divsteps_fg_adx_db12b0ff2947\n"
    ".hidden poly1305_divsteps_fg_adx_db12b0ff2947\n"
    ".type poly1305_divsteps_fg_adx_db12b0ff2947, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_fg_adx_db12b0ff2947:\n"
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
    "movq    (%rsi), %rdx\n"
    "movq    (%rax), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "mulxq   8(%rax), %r10, %r11\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   16(%rax), %rbx, %rbp\n"
    "adcxq   %r9, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   24(%rax), %r9, %r12\n"
    "mulxq   32(%rax), %r13, %r14\n"
    "adoxq   %r9, %r8\n"
    "adoxq   %r13, %r10\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants(%rip), %rbp\n"
    "mulxq   40(%rax), %rbx, %r9\n"
    "adoxq   %r11, %rbx\n"
    "adoxq   .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants(%rip), %r9\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+8(%rip), %r11\n"
    "subq    (%rsi), %r11\n"
    "subq    %rdx, %r11\n"
    "addq    %r12, %r10\n"
    "adcxq   %rbx, %r14\n"
    "adcq    %rbp, %r9\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+16(%rip), %rbx, %rdx\n"
    "clc\n"
    "adcxq   %r14, %rbx\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+8(%rip), %rbp\n"
    "subq    16(%rsi), %rbp\n"
    "movq    %r10, %r11\n"
    "shrq    $60, %r11\n"
    "movq    %rbx, %r12\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %r11\n"
    "movq    24(%rax), %r12\n"
    "addq    %rcx, %r12\n"
    "movq    32(%rax), %r13\n"
    "adcq    8(%rax), %r13\n"
    "movq    16(%rax), %r14\n"
    "adcq    40(%rax), %r14\n"
    "shrq    $60, %r8\n"
    "shlq    $4, %r10\n"
    "addq    %r10, %r8\n"
    "subq    24(%rsi), %rbp\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   16(%rsi), %r9, %r10\n"
    "subq    %r12, %r8\n"
    "sbbq    %r13, %r11\n"
    "movq    %r8, (%rdi)\n"
    "movq    %r11, 8(%rdi)\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   16(%rsi), %r8, %r11\n"
    "sbbq    %r14, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   16(%rsi), %rcx, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    %r8, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   24(%rax), %r8, %r15\n"
    "movq    %rbx, 16(%rdi)\n"
    "mulxq   32(%rax), %rbx, %rsi\n"
    "adcq    $0, %r11\n"
    "addq    %rcx, %r8\n"
    "adcq    %r9, %rbx\n"
    "mulxq   40(%rax), %rcx, %r9\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+16(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %r9\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r15, %rbx\n"
    "adcxq   %rcx, %rsi\n"
    "adoxq   %rbp, %rsi\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %r9, %rdx\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+24(%rip), %rax\n"
    "shrxq   %rax, %r8, %r8\n"
    "movq    .Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants+32(%rip), %rcx\n"
    "shlxq   %rcx, %rbx, %rbp\n"
    "addq    %rbp, %r8\n"
    "shrxq   %rax, %rsi, %rbp\n"
    "shlxq   %rcx, %rdx, %rdx\n"
    "addq    %rdx, %rbp\n"
    "subq    %r12, %r8\n"
    "shrxq   %rax, %rbx, %rbx\n"
    "shlxq   %rcx, %rsi, %rsi\n"
    "leaq    (%rbx,%rsi,1), %rbx\n"
    "sbbq    %r13, %rbx\n"
    "sbbq    %r14, %rbp\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %rbx, 32(%rdi)\n"
    "movq    %rbp, 40(%rdi)\n"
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
    ".size poly1305_divsteps_fg_adx_db12b0ff2947, .-poly1305_divsteps_fg_adx_db12b0ff2947\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_divsteps_fg_adx_db12b0ff2947,\"aG\",@progbits,poly1305_divsteps_fg_adx_db12b0ff2947,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_divsteps_fg_adx_db12b0ff2947_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_fg_baseline_cddac68d1785\n"
    ".pushsection .text.poly1305_divsteps_fg_baseline_cddac68d1785,\"axG\",@progbits,poly1305_divsteps_fg_baseline_cddac68d1785,comdat\n"
    ".weak poly1305_divsteps_fg_baseline_cddac68d1785\n"
    ".hidden poly1305_divsteps_fg_baseline_cddac68d1785\n"
    ".type poly1305_divsteps_fg_baseline_cddac68d1785, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_fg_baseline_cddac68d1785:\n"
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
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    8(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    .Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants(%rip), %r10\n"
    "subq    (%rsi), %r10\n"
    "movq    %rax, %r11\n"
    "movq    8(%rsi), %rax\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rsi)\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "subq    8(%rsi), %r10\n"
    "addq    %rdx, %r12\n"
    "movq    %r10, %rbx\n"
    "shlq    $63, %rbx\n"
    "shrq    $1, %r10\n"
    "shrq    $60, %r11\n"
    "movq    %rbp, %r8\n"
    "shlq    $4, %r8\n"
    "addq    %r8, %r11\n"
    "addq    %r9, %rbx\n"
    "adcq    %r10, %r12\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    (%rcx), %r10\n"
    "addq    24(%rcx), %r10\n"
    "movq    8(%rcx), %r13\n"
    "adcq    32(%rcx), %r13\n"
    "movq    16(%rcx), %r14\n"
    "adcq    40(%rcx), %r14\n"
    "shrq    $60, %rbp\n"
    "movq    %rbx, %rdx\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    %rax, %r15\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rcx)\n"
    "subq    %r10, %r11\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    %r14, %rbx\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, 8(%rdi)\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, (%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "shrq    $60, %r15\n"
    "movq    %rbp, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %r15\n"
    "movq    .Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants(%rip), %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "movq    24(%rsi), %r8\n"
    "subq    %r8, %rcx\n"
    "addq    %r12, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants+8(%rip)\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %r11\n"
    "movq    %rax, %rcx\n"
    "shrq    $60, %rcx\n"
    "shlq    $4, %r11\n"
    "addq    %r11, %rcx\n"
    "shrq    $60, %rbp\n"
    "shlq    $4, %rax\n"
    "addq    %rax, %rbp\n"
    "subq    %r10, %r15\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    %r14, %rcx\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    %rcx, 40(%rdi)\n"
    "movq    %r15, 24(%rdi)\n"
    "movq    %rbp, 32(%rdi)\n"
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
    ".size poly1305_divsteps_fg_baseline_cddac68d1785, .-poly1305_divsteps_fg_baseline_cddac68d1785\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_divsteps_fg_baseline_cddac68d1785,\"aG\",@progbits,poly1305_divsteps_fg_baseline_cddac68d1785,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_divsteps_fg_baseline_cddac68d1785_constants:\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_de_adx_99b2766afa6b\n"
    ".pushsection .text.poly1305_divsteps_de_adx_99b2766afa6b,\"axG\",@progbits,poly1305_divsteps_de_adx_99b2766afa6b,comdat\n"
    ".weak poly1305_divsteps_de_adx_99b2766afa6b\n"
    ".hidden poly1305_divsteps_de_adx_99b2766afa6b\n"
    ".type poly1305_divsteps_de_adx_99b2766afa6b, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_de_adx_99b2766afa6b:\n"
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
    "movq    24(%rdx), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    32(%rdx), %rcx\n"
    "adcq    8(%rdx), %rcx\n"
    "movq    16(%rdx), %r8\n"
    "adcq    40(%rdx), %r8\n"
    "movq    .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants(%rip), %r9\n"
    "subq    %rax, %r9\n"
    "movq    %rdx, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   8(%rax), %r10, %r11\n"
    "movq    .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+8(%rip), %rbx\n"
    "sbbq    %rcx, %rbx\n"
    "movq    .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+16(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    16(%rax), %r8\n"
    "imulq   %rdx, %r8\n"
    "movq    %r9, %rbp\n"
    "shrq    $4, %rbp\n"
    "movq    %rbx, %r12\n"
    "shlq    $60, %r12\n"
    "addq    %r12, %rbp\n"
    "mulxq   (%rax), %r12, %r13\n"
    "shrq    $4, %rbx\n"
    "shlq    $60, %rcx\n"
    "addq    %rcx, %rbx\n"
    "shlq    $60, %r9\n"
    "xorl    %ecx, %ecx\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %rbx, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   24(%rax), %r14, %r15\n"
    "adcxq   %r10, %r13\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %rcx, %rcx\n"
    "adcxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+24(%rip), %rcx\n"
    "movq    40(%rax), %r10\n"
    "imulq   %rdx, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r12, %r14\n"
    "mulxq   32(%rax), %r12, %rdx\n"
    "adcxq   %r12, %r13\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %r11, %rcx\n"
    "imulq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+32(%rip), %r14\n"
    "addq    %r13, %r15\n"
    "adcq    %rdx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%rax), %r10, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rax), %r13\n"
    "imulq   %rdx, %r13\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %r10\n"
    "movq    8(%rax), %r9\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcq    %rbp, %r9\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %r11, %r11\n"
    "addq    %r12, %r9\n"
    "adcxq   %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   32(%rax), %rbp, %r12\n"
    "movq    40(%rax), %r13\n"
    "imulq   %rdx, %r13\n"
    "mulxq   24(%rax), %rsi, %rdx\n"
    "addq    %r10, %rsi\n"
    "adcq    %r9, %rbp\n"
    "adcq    %rbx, %r13\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %rbp\n"
    "adcq    %r12, %r13\n"
    "adcxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+24(%rip), %r11\n"
    "imulq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+32(%rip), %rsi\n"
    "leaq    (%rcx,%r14,1), %rcx\n"
    "movq    %r14, %rdx\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+40(%rip), %rax, %rax\n"
    "subq    %rax, %r15\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+48(%rip), %rax, %rbx\n"
    "sbbq    %rax, %r8\n"
    "movq    %r8, 32(%rdi)\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+48(%rip), %rax, %r8\n"
    "sbbq    %rbx, %rcx\n"
    "movq    %rcx, 40(%rdi)\n"
    "mulxq   .Lpoly1305_divsteps_de_adx_99b2766afa6b_constants+40(%rip), %rcx, %rcx\n"
    "addq    %r11, %rsi\n"
    "subq    %rcx, %rbp\n"
    "sbbq    %rax, %r13\n"
    "movq    %r15, 24(%rdi)\n"
    "sbbq    %r8, %rsi\n"
    "movq    %rbp, (%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %r13, 8(%rdi)\n"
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
    ".size poly1305_divsteps_de_adx_99b2766afa6b, .-poly1305_divsteps_de_adx_99b2766afa6b\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_divsteps_de_adx_99b2766afa6b,\"aG\",@progbits,poly1305_divsteps_de_adx_99b2766afa6b,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_divsteps_de_adx_99b2766afa6b_constants:\n"
    ".quad 0xffffffffffffffec\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xcccccccccccccccd\n"
    ".quad 0x0000000000000005\n"
    ".quad 0xfffffffffffffffc\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_de_baseline_072fb47c0b1d\n"
    ".pushsection .text.poly1305_divsteps_de_baseline_072fb47c0b1d,\"axG\",@progbits,poly1305_divsteps_de_baseline_072fb47c0b1d,comdat\n"
    ".weak poly1305_divsteps_de_baseline_072fb47c0b1d\n"
    ".hidden poly1305_divsteps_de_baseline_072fb47c0b1d\n"
    ".type poly1305_divsteps_de_baseline_072fb47c0b1d, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_de_baseline_072fb47c0b1d:\n"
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
    "movq    24(%rdx), %rcx\n"
    "addq    (%rdx), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "adcq    32(%rdx), %r8\n"
    "movq    40(%rdx), %r9\n"
    "adcq    16(%rdx), %r9\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants(%rip), %r10\n"
    "subq    %rcx, %r10\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+8(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+16(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    24(%r9), %r11\n"
    "mulq    %r11\n"
    "movq    %rax, %rbx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%r9)\n"
    "movq    %rax, %r12\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    (%r9)\n"
    "movq    %rcx, %r14\n"
    "shrq    $4, %r14\n"
    "shlq    $60, %r8\n"
    "addq    %r8, %r14\n"
    "movq    16(%rsi), %r8\n"
    "imulq   16(%r9), %r8\n"
    "movq    %r10, %r15\n"
    "shrq    $4, %r15\n"
    "shlq    $60, %rcx\n"
    "addq    %rcx, %r15\n"
    "movq    16(%r9), %rcx\n"
    "imulq   (%rsi), %rcx\n"
    "shlq    $60, %r10\n"
    "addq    %r14, %rcx\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+24(%rip), %r11\n"
    "setc    %r11b\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsi), %rcx\n"
    "imulq   40(%r9), %rcx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    32(%r9)\n"
    "addq    %r13, %rcx\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r13\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r8\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+24(%rip), %rbp\n"
    "setc    %bpl\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+32(%rip), %rbx\n"
    "leaq    (%r11,%rbx,1), %r11\n"
    "addq    %r13, %r11\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbp\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+40(%rip), %rax\n"
    "mulq    %rbx\n"
    "movq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+48(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rbx\n"
    "subq    %r15, %r12\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r11\n"
    "movq    24(%rsi), %rbx\n"
    "imulq   40(%r9), %rbx\n"
    "movq    %r11, 16(%rdi)\n"
    "addq    %rbx, %r8\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "imulq   .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+32(%rip), %r10\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r10, %rax\n"
    "mulq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+40(%rip)\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants+48(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    32(%r9), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, (%rdi)\n"
    "addq    %r13, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "addq    %rbp, %r10\n"
    "subq    %rcx, %r14\n"
    "sbbq    %r11, %r8\n"
    "leaq    (%r10,%rbx,1), %r10\n"
    "sbbq    %r15, %r10\n"
    "movq    %r10, 40(%rdi)\n"
    "movq    %r14, 24(%rdi)\n"
    "movq    %r8, 32(%rdi)\n"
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
    ".size poly1305_divsteps_de_baseline_072fb47c0b1d, .-poly1305_divsteps_de_baseline_072fb47c0b1d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_divsteps_de_baseline_072fb47c0b1d,\"aG\",@progbits,poly1305_divsteps_de_baseline_072fb47c0b1d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_divsteps_de_baseline_072fb47c0b1d_constants:\n"
    ".quad 0xffffffffffffffec\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xcccccccccccccccd\n"
    ".quad 0x0000000000000005\n"
    ".quad 0xfffffffffffffffc\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_reduce_adx_b52f00a521cb\n"
    ".pushsection .text.poly1305_divsteps_reduce_adx_b52f00a521cb,\"axG\",@progbits,poly1305_divsteps_reduce_adx_b52f00a521cb,comdat\n"
    ".weak poly1305_divsteps_reduce_adx_b52f00a521cb\n"
    ".hidden poly1305_divsteps_reduce_adx_b52f00a521cb\n"
    ".type poly1305_divsteps_reduce_adx_b52f00a521cb, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_reduce_adx_b52f00a521cb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-5, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $3, %rdx\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_divsteps_reduce_adx_b52f00a521cb, .-poly1305_divsteps_reduce_adx_b52f00a521cb\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_divsteps_reduce_baseline_936dc2b2fc72\n"
    ".pushsection .text.poly1305_divsteps_reduce_baseline_936dc2b2fc72,\"axG\",@progbits,poly1305_divsteps_reduce_baseline_936dc2b2fc72,comdat\n"
    ".weak poly1305_divsteps_reduce_baseline_936dc2b2fc72\n"
    ".hidden poly1305_divsteps_reduce_baseline_936dc2b2fc72\n"
    ".type poly1305_divsteps_reduce_baseline_936dc2b2fc72, @function\n"
    ".p2align 6\n"
    "poly1305_divsteps_reduce_baseline_936dc2b2fc72:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-5, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $3, %rdx\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_divsteps_reduce_baseline_936dc2b2fc72, .-poly1305_divsteps_reduce_baseline_936dc2b2fc72\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* assembly */

#if defined(POLY1305_USE_PORTABLE)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_portable(__VA_ARGS__)
#define POLY1305_HAS_ADX 0
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "portable"
#elif defined(POLY1305_USE_AVX2)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx(__VA_ARGS__)
#define POLY1305_HAS_ADX 1
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "adx"
#elif defined(POLY1305_USE_ADX)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx(__VA_ARGS__)
#define POLY1305_HAS_ADX 1
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "adx"
#elif defined(POLY1305_USE_BASELINE)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_baseline(__VA_ARGS__)
#define POLY1305_HAS_ADX 0
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
POLY1305_EXTERN int poly1305_cpu_class;
__attribute__((weak)) int poly1305_cpu_class = 0;
#else
static int poly1305_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int poly1305_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  __atomic_store_n(&poly1305_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

POLY1305_INLINE int poly1305_detect_adx(void) {
  return poly1305_detect_class() >= 2;
}

POLY1305_INLINE int poly1305_has_adx(void) {
  const int known = __atomic_load_n(&poly1305_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? poly1305_detect_adx() : 0;
}

#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx_or_baseline(__VA_ARGS__)
#define POLY1305_HAS_ADX poly1305_has_adx()
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN (poly1305_has_adx() ? "adx" : "baseline")

#define poly1305_mul_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_mul_adx_pick(call) : \
   poly1305_mul_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_mul_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_square_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_square_adx_pick(call) : \
   poly1305_square_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_square_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_mul_add_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_mul_add_adx_pick(call) : \
   poly1305_mul_add_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_mul_add_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3],
    const uint64_t d[3]), (out, a, b, c, d))
#define poly1305_mul_small_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_mul_small_adx_pick(call) : \
   poly1305_mul_small_baseline call)
POLY1305_DISPATCH(void, , poly1305_mul_small_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], uint32_t k), (out, a, k))
#define poly1305_add_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_add_adx_pick(call) : \
   poly1305_add_baseline call)
POLY1305_DISPATCH(void, , poly1305_add_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_sub_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_sub_adx_pick(call) : \
   poly1305_sub_baseline call)
POLY1305_DISPATCH(void, , poly1305_sub_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_neg_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_neg_adx_pick(call) : \
   poly1305_neg_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_neg_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_reduce_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_reduce_adx_pick(call) : \
   poly1305_reduce_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_reduce_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_select_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_select_adx call : \
   poly1305_select_baseline call)
POLY1305_DISPATCH(void, , poly1305_select_adx_or_baseline, (
    uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3]), (out, bit, a, b))
#define poly1305_cswap_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_cswap_adx call : \
   poly1305_cswap_baseline call)
POLY1305_DISPATCH(void, , poly1305_cswap_adx_or_baseline, (uint8_t bit, uint64_t a[3], uint64_t b[3]), (bit, a, b))
#define poly1305_is_zero_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_is_zero_adx_pick(call) : \
   poly1305_is_zero_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_is_zero_adx_or_baseline, (uint64_t out[1], const uint64_t a[3]), (out, a))
#define poly1305_equal_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_equal_adx_pick(call) : \
   poly1305_equal_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_equal_adx_or_baseline, (
    uint64_t out[1], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_add_lazy_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_add_lazy_adx_pick(call) : \
   poly1305_add_lazy_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_add_lazy_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_sub_lazy_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_sub_lazy_adx_pick(call) : \
   poly1305_sub_lazy_baseline call)
POLY1305_DISPATCH(void, , poly1305_sub_lazy_adx_or_baseline, (
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3]), (out, a, b))
#define poly1305_neg_lazy_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_neg_lazy_adx_pick(call) : \
   poly1305_neg_lazy_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_neg_lazy_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_carry_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_carry_adx_pick(call) : \
   poly1305_carry_baseline call)
POLY1305_DISPATCH(void, , poly1305_carry_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#define poly1305_from_bytes_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_from_bytes_adx_pick(call) : \
   poly1305_from_bytes_baseline call)
POLY1305_DISPATCH(void, , poly1305_from_bytes_adx_or_baseline, (uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
#define poly1305_to_bytes_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_to_bytes_adx_pick(call) : \
   poly1305_to_bytes_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_to_bytes_adx_or_baseline, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
#define poly1305_is_canonical_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_is_canonical_adx call : \
   poly1305_is_canonical_baseline call)
POLY1305_DISPATCH(void, , poly1305_is_canonical_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[17]), (out, bytes))
#define poly1305_from_bytes_be_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_from_bytes_be_adx_pick(call) : \
   poly1305_from_bytes_be_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_from_bytes_be_adx_or_baseline, (
    uint64_t out[3], const uint8_t bytes[17]), (out, bytes))
#define poly1305_to_bytes_be_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_to_bytes_be_adx call : \
   poly1305_to_bytes_be_baseline call)
POLY1305_DISPATCH(void, , poly1305_to_bytes_be_adx_or_baseline, (uint8_t bytes[17], const uint64_t a[3]), (bytes, a))
#define poly1305_is_canonical_be_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_is_canonical_be_adx_pick(call) : \
   poly1305_is_canonical_be_baseline call)
POLY1305_DISPATCH(void, , poly1305_is_canonical_be_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[17]), (out, bytes))
#define poly1305_reduce_wide_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_reduce_wide_adx_pick(call) : \
   poly1305_reduce_wide_baseline_pick(call))
POLY1305_DISPATCH(void, , poly1305_reduce_wide_adx_or_baseline, (uint64_t out[3], const uint64_t x[6]), (out, x))
#define poly1305_divsteps_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_adx call : \
   poly1305_divsteps_baseline call)
POLY1305_DISPATCH(void, , poly1305_divsteps_adx_or_baseline, (uint64_t next[7], const uint64_t state[7]), (next, state))
#define poly1305_divsteps_fg_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_fg_adx call : \
   poly1305_divsteps_fg_baseline call)
POLY1305_DISPATCH(void, , poly1305_divsteps_fg_adx_or_baseline, (
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]), (next, matrix, pair))
#define poly1305_divsteps_de_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_de_adx call : \
   poly1305_divsteps_de_baseline call)
POLY1305_DISPATCH(void, , poly1305_divsteps_de_adx_or_baseline, (
    uint64_t next[6], const uint64_t matrix[4], const uint64_t pair[6]), (next, matrix, pair))
#define poly1305_divsteps_reduce_adx_or_baseline_pick(call) \
  (POLY1305_HAS_ADX ? poly1305_divsteps_reduce_adx call : \
   poly1305_divsteps_reduce_baseline call)
POLY1305_DISPATCH(void, , poly1305_divsteps_reduce_adx_or_baseline, (uint64_t out[3], const uint64_t a[3]), (out, a))
#endif

#if defined(POLY1305_USE_PORTABLE) || defined(POLY1305_EXTERNAL_ASSEMBLY)

POLY1305_INLINE uint64_t poly1305_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

POLY1305_INLINE uint64_t poly1305_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
POLY1305_INLINE uint64_t poly1305_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? poly1305_barrier(x) : x;
}

/* Comparisons of secrets. */
POLY1305_INLINE uint64_t poly1305_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)poly1305_sbb(&borrow, 0, a, b);
  return borrow;
}

POLY1305_INLINE uint64_t poly1305_secret_same(uint64_t a, uint64_t b) {
  return poly1305_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
POLY1305_LOCAL uint64_t poly1305_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= poly1305_mask(poly1305_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

POLY1305_INLINE uint64_t poly1305_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define POLY1305_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t poly1305_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t poly1305_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t poly1305_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
POLY1305_INLINE size_t poly1305_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
POLY1305_INLINE uint64_t poly1305_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(POLY1305_LOOSE_WORDS)
  if (bytes == 8) return *(const poly1305_loose64 *)(start + at);
  if (bytes == 4) return *(const poly1305_loose32 *)(start + at);
  if (bytes == 2) return *(const poly1305_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[poly1305_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
POLY1305_INLINE void poly1305_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(POLY1305_LOOSE_WORDS)
  if (bytes == 8) *(volatile poly1305_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile poly1305_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile poly1305_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[poly1305_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define POLY1305_ADVANCED(pointer, count) (poly1305_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define POLY1305_TRAP() abort()
#define POLY1305_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define POLY1305_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define POLY1305_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
POLY1305_INLINE void poly1305_wipe_registers(void) {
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
typedef uint64_t poly1305_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t poly1305_chunk;
#endif

/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define POLY1305_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(POLY1305_HAS_INT128) && !defined(__clang__)
#define POLY1305_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(POLY1305_HAS_INT128)
#define POLY1305_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define POLY1305_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif
#if defined(POLY1305_USE_PORTABLE)
#define POLY1305_BY_KERNELS(portable, assembly) portable
#else
#define POLY1305_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
POLY1305_INLINE void poly1305_wipe_chunks(volatile poly1305_chunk *at, size_t count) {
  const poly1305_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  poly1305_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define POLY1305_DEFINE_WIPE(name, bytes) \
  POLY1305_OUT_OF_LINE void name(void) { \
    poly1305_chunk used[(bytes + 63) / 64 * (64 / sizeof(poly1305_chunk))]; \
    poly1305_wipe_chunks(used, sizeof used / sizeof(poly1305_chunk)); \
  }

POLY1305_LOCAL void poly1305_copy_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
}

POLY1305_LOCAL void poly1305_set_zero_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(0);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
}

POLY1305_LOCAL void poly1305_set_one_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(1);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
}

POLY1305_LOCAL void poly1305_select_glue_portable(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise) {
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(poly1305_secret_below(UINT64_C(0), poly1305_barrier((&condition)[0]))), the_if_zero, otherwise);
}

POLY1305_LOCAL void poly1305_cswap_glue_portable(uint32_t condition, uint64_t *a, uint64_t *b) {
  POLY1305_RUN(cswap, (uint8_t)poly1305_barrier(poly1305_secret_below(UINT64_C(0), poly1305_barrier((&condition)[0]))), a, b);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_zero_glue_portable(const uint64_t *a) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(is_zero, answer, a);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_equal_glue_portable(const uint64_t *a, const uint64_t *b) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(equal, answer, a, b);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_odd_glue_portable_unwiped(const uint64_t *a) {
  uint8_t bytes[17];
  POLY1305_KEEP(bytes);
  POLY1305_RUN(to_bytes, bytes, a);
  return poly1305_barrier((poly1305_barrier(bytes[0]) & 1));
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_odd_glue_portable_below_gap(const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_is_odd_glue_portable_unwiped(a);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_is_odd_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(400, 71, 2), POLY1305_STACK(496, 0, 2)))

POLY1305_LOCAL uint64_t poly1305_is_odd_glue_portable(const uint64_t *a) {
  const uint64_t its_result = poly1305_is_odd_glue_portable_below_gap(a);
  poly1305_is_odd_glue_portable_wipe();
  return its_result;
}

POLY1305_LOCAL void poly1305_square_times_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t left = 0;
  if (!poly1305_is_same(count, 0)) {
    POLY1305_RUN(square, out, a);
    left = (count - 1);
    while (poly1305_opaque_if_narrow(!poly1305_is_same(left, 0))) {
      POLY1305_RUN(square, out, out);
      left = (left - 1);
    }
  } else {
    ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
    ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
    ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
  }
}

POLY1305_OUT_OF_LINE void poly1305_invert_words_glue_portable(uint64_t *out, const uint64_t *x) {
  uint64_t start[7];
  uint64_t first[7];
  uint64_t second[7];
  uint64_t third[7];
  uint64_t matrix[4];
  uint64_t negative[1];
  uint64_t fg[12];
  uint64_t de[12];
  uint64_t round = 0;
  uint64_t now = 0;
  uint64_t next = 0;
  POLY1305_KEEP(start);
  POLY1305_KEEP(first);
  POLY1305_KEEP(second);
  POLY1305_KEEP(third);
  POLY1305_KEEP(matrix);
  POLY1305_KEEP(negative);
  POLY1305_KEEP(fg);
  POLY1305_KEEP(de);
  ((volatile uint64_t *)start)[0] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)start)[1] = UINT64_C(0x7ffffffffffffffd);
  ((volatile uint64_t *)start)[2] = poly1305_barrier(x[0]);
  ((volatile uint64_t *)start)[3] = UINT64_C(1);
  ((volatile uint64_t *)start)[4] = UINT64_C(0);
  ((volatile uint64_t *)start)[5] = UINT64_C(0);
  ((volatile uint64_t *)start)[6] = UINT64_C(1);
  POLY1305_RUN(divsteps, first, start);
  ((volatile uint64_t *)fg)[0] = UINT64_C(0xfffffffffffffffb);
  ((volatile uint64_t *)fg)[1] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[2] = UINT64_C(0x8000000000000003);
  ((volatile uint64_t *)fg)[3] = poly1305_barrier(x[0]);
  ((volatile uint64_t *)fg)[4] = poly1305_barrier(x[1]);
  ((volatile uint64_t *)fg)[5] = poly1305_barrier((poly1305_barrier(x[2]) + UINT64_C(0x8000000000000000)));
  POLY1305_RUN(divsteps, second, first);
  ((volatile uint64_t *)de)[0] = UINT64_C(0);
  ((volatile uint64_t *)de)[1] = UINT64_C(0);
  ((volatile uint64_t *)de)[2] = UINT64_C(0);
  ((volatile uint64_t *)de)[3] = UINT64_C(0x100000);
  ((volatile uint64_t *)de)[4] = UINT64_C(0);
  ((volatile uint64_t *)de)[5] = UINT64_C(0);
  POLY1305_RUN(divsteps, third, second);
  next = UINT64_C(48);
  round = UINT64_C(1);
  while (poly1305_opaque_if_narrow(poly1305_is_below(round, 5))) {
    ((volatile uint64_t *)matrix)[0] = poly1305_barrier((poly1305_barrier(third[3]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[1] = poly1305_barrier((poly1305_barrier(third[4]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[2] = poly1305_barrier((poly1305_barrier(third[5]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[3] = poly1305_barrier((poly1305_barrier(third[6]) + UINT64_C(0x1000000000000000)));
    POLY1305_RUN(divsteps_fg, fg + (size_t)next / 8, matrix, fg + (size_t)now / 8);
    ((volatile uint64_t *)start)[0] = poly1305_barrier(third[0]);
    ((volatile uint64_t *)start)[1] = poly1305_barrier((poly1305_barrier(fg[(size_t)next / 8]) >> 1));
    ((volatile uint64_t *)start)[2] = poly1305_barrier(fg[(size_t)(next + 24) / 8]);
    POLY1305_RUN(divsteps, first, start);
    POLY1305_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
    POLY1305_RUN(divsteps, second, first);
    POLY1305_RUN(divsteps, third, second);
    now = next;
    next = (UINT64_C(48) - now);
    round = (round + 1);
  }
  ((volatile uint64_t *)negative)[0] = poly1305_barrier((UINT64_C(0) - poly1305_barrier((poly1305_barrier(third[1]) & 1))));
  ((volatile uint64_t *)matrix)[0] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[3]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[1] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[4]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[2] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[5]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[3] = poly1305_barrier((poly1305_barrier((poly1305_barrier((poly1305_barrier(third[6]) ^ poly1305_barrier(negative[0]))) - poly1305_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  POLY1305_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
  POLY1305_RUN(divsteps_reduce, out, de + (size_t)next / 8);
}

POLY1305_OUT_OF_LINE void poly1305_invert_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t words[3];
  uint8_t copy_0_8[17];
  POLY1305_KEEP(words);
  POLY1305_KEEP(copy_0_8);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  POLY1305_RUN(to_bytes, copy_0_8, a);
  for (size_t copy_at = 0; copy_at < 17; copy_at++)
    poly1305_put(words, 8, 1 * copy_at, 1, copy_0_8[copy_at]);
  poly1305_invert_words_glue_portable(words, words);
  for (size_t copy_at = 0; copy_at < 17; copy_at++)
    ((volatile uint8_t *)copy_0_8)[copy_at] = (uint8_t)poly1305_fetch(words, 8, 1 * copy_at, 1);
  POLY1305_RUN(from_bytes, out, copy_0_8);
}

POLY1305_OUT_OF_LINE void poly1305_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  poly1305_invert_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE void poly1305_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_inv_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_inv_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(1352, 365, 49), POLY1305_STACK(1472, 0, 49)))

POLY1305_LOCAL void poly1305_inv_glue_portable(uint64_t *out, const uint64_t *a) {
  poly1305_inv_glue_portable_below_gap(out, a);
  poly1305_inv_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_inverse_power_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[12];
  POLY1305_KEEP(t);
  ((volatile uint64_t *)t)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = poly1305_barrier(a[2]);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(1));
  poly1305_square_times_glue_portable(t + 6, t + 3, UINT64_C(1));
  poly1305_square_times_glue_portable(t + 6, t + 6, UINT64_C(1));
  POLY1305_RUN(mul, t + 6, t + 6, t);
  POLY1305_RUN(mul, t + 3, t + 6, t + 3);
  poly1305_square_times_glue_portable(t + 3, t + 3, UINT64_C(1));
  POLY1305_RUN(mul, t + 3, t + 3, t + 6);
  poly1305_square_times_glue_portable(t + 9, t + 3, UINT64_C(5));
  POLY1305_RUN(mul, t + 9, t + 9, t + 3);
  poly1305_square_times_glue_portable(t + 3, t + 9, UINT64_C(10));
  POLY1305_RUN(mul, t + 3, t + 3, t + 9);
  poly1305_square_times_glue_portable(t + 3, t + 3, UINT64_C(1));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(21));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(42));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t + 3, t + 3, UINT64_C(42));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(4));
  POLY1305_RUN(mul, t, t, t + 6);
  ((volatile uint64_t *)out)[0] = poly1305_barrier(t[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(t[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(t[2]);
}

POLY1305_OUT_OF_LINE void poly1305_inv_by_power_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  poly1305_inverse_power_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE void poly1305_inv_by_power_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_inv_by_power_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_inv_by_power_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(880, 55, 12), POLY1305_STACK(976, 0, 12)))

POLY1305_LOCAL void poly1305_inv_by_power_glue_portable(uint64_t *out, const uint64_t *a) {
  poly1305_inv_by_power_glue_portable_below_gap(out, a);
  poly1305_inv_by_power_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_way_up_glue_portable(
    uint64_t *products, uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[3];
  uint64_t factor[3];
  uint64_t zero[3];
  uint64_t i = 0;
  POLY1305_KEEP(the_is_zero);
  POLY1305_KEEP(one);
  POLY1305_KEEP(factor);
  POLY1305_KEEP(zero);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  ((volatile uint64_t *)total)[0] = UINT64_C(1);
  ((volatile uint64_t *)total)[1] = UINT64_C(0);
  ((volatile uint64_t *)total)[2] = UINT64_C(0);
  i = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, count))) {
    POLY1305_RUN(is_zero, the_is_zero, POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8));
    POLY1305_RUN(select, POLY1305_ADVANCED(products, (size_t)(UINT64_C(24) * i) / 8), (uint8_t)poly1305_barrier(the_is_zero[0]), total, zero);
    POLY1305_RUN(select, factor, (uint8_t)poly1305_barrier(the_is_zero[0]), POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8), one);
    POLY1305_RUN(mul, total, total, factor);
    i = (i + 1);
  }
}

POLY1305_OUT_OF_LINE void poly1305_way_down_glue_portable(
    uint64_t *out, const uint64_t *products, const uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[3];
  uint64_t factor[3];
  uint64_t running[3];
  uint64_t i = 0;
  POLY1305_KEEP(the_is_zero);
  POLY1305_KEEP(one);
  POLY1305_KEEP(factor);
  POLY1305_KEEP(running);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  poly1305_invert_glue_portable(running, total);
  i = count;
  while (poly1305_opaque_if_narrow(!poly1305_is_same(i, 0))) {
    i = (i - 1);
    POLY1305_RUN(is_zero, the_is_zero, POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8));
    POLY1305_RUN(select, factor, (uint8_t)poly1305_barrier(the_is_zero[0]), POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * i) / 8), one);
    POLY1305_RUN(mul, POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * i) / 8), running, POLY1305_ADVANCED(products, (size_t)(UINT64_C(24) * i) / 8));
    POLY1305_RUN(mul, running, running, factor);
  }
}

POLY1305_OUT_OF_LINE void poly1305_batch_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t total[3];
  uint64_t products[192];
  uint64_t done = 0;
  uint64_t run = 0;
  POLY1305_KEEP(total);
  POLY1305_KEEP(products);
  while (poly1305_opaque_if_narrow(poly1305_is_below(done, count))) {
    run = (count - done);
    if (!poly1305_is_same(poly1305_is_same((uintptr_t)out, (uintptr_t)a), 0)) {
      if (poly1305_is_below(UINT64_C(64), run)) {
        run = UINT64_C(64);
      }
      poly1305_way_up_glue_portable(products, total, POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
      poly1305_way_down_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8), products, total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
    } else {
      poly1305_way_up_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8), total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
      poly1305_way_down_glue_portable(
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8),
          POLY1305_ADVANCED(out, (size_t)(UINT64_C(24) * done) / 8), total,
          POLY1305_ADVANCED(a, (size_t)(UINT64_C(24) * done) / 8), run);
    }
    done = (done + run);
  }
}

POLY1305_OUT_OF_LINE void poly1305_batch_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_batch_inv_glue_portable_unwiped(out, a, count);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_batch_inv_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(3288, 365, 57), POLY1305_STACK(3408, 0, 57)))

POLY1305_LOCAL void poly1305_batch_inv_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  poly1305_batch_inv_glue_portable_below_gap(out, a, count);
  poly1305_batch_inv_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_root_chain_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[6];
  POLY1305_KEEP(t);
  ((volatile uint64_t *)t)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = poly1305_barrier(a[2]);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(1));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(2));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(4));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(8));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(16));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  poly1305_square_times_glue_portable(t, t + 3, UINT64_C(32));
  POLY1305_RUN(mul, t, t, t + 3);
  poly1305_square_times_glue_portable(t + 3, t, UINT64_C(64));
  POLY1305_RUN(mul, t + 3, t + 3, t);
  ((volatile uint64_t *)out)[0] = poly1305_barrier(t[3]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(t[4]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(t[5]);
}

POLY1305_LOCAL void poly1305_root_power_glue_portable(uint64_t *out, const uint64_t *a) {
  poly1305_root_chain_glue_portable(out, a);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_sqrt_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  uint64_t answer[1];
  uint64_t root[3];
  uint64_t t[3];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(root);
  POLY1305_KEEP(t);
  poly1305_root_power_glue_portable(root, a);
  POLY1305_RUN(square, t, root);
  POLY1305_RUN(equal, answer, t, a);
  ((volatile uint64_t *)t)[0] = UINT64_C(0);
  ((volatile uint64_t *)t)[1] = UINT64_C(0);
  ((volatile uint64_t *)t)[2] = UINT64_C(0);
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(answer[0]), t, root);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_sqrt_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_sqrt_glue_portable_unwiped(out, a);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_sqrt_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(1104, 55, 14), POLY1305_STACK(1200, 0, 14)))

POLY1305_LOCAL uint64_t poly1305_sqrt_glue_portable(uint64_t *out, const uint64_t *a) {
  const uint64_t its_result = poly1305_sqrt_glue_portable_below_gap(out, a);
  poly1305_sqrt_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_canonical_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(is_canonical, answer, bytes);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_glue_portable_unwiped(uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[3];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(zero);
  POLY1305_RUN(is_canonical, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  POLY1305_RUN(from_bytes, out, bytes);
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(answer[0]), zero, out);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_from_canonical_bytes_glue_portable_unwiped(out, bytes);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_from_canonical_bytes_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(432, 51, 2), POLY1305_STACK(560, 0, 2)))

POLY1305_LOCAL uint64_t poly1305_from_canonical_bytes_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = poly1305_from_canonical_bytes_glue_portable_below_gap(out, bytes);
  poly1305_from_canonical_bytes_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE uint64_t poly1305_is_canonical_be_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  POLY1305_KEEP(answer);
  POLY1305_RUN(is_canonical_be, answer, bytes);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_be_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[3];
  POLY1305_KEEP(answer);
  POLY1305_KEEP(zero);
  POLY1305_RUN(is_canonical_be, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  POLY1305_RUN(from_bytes_be, out, bytes);
  POLY1305_RUN(select, out, (uint8_t)poly1305_barrier(answer[0]), zero, out);
  return poly1305_barrier(answer[0]);
}

POLY1305_OUT_OF_LINE uint64_t poly1305_from_canonical_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  const uint64_t its_result = poly1305_from_canonical_bytes_be_glue_portable_unwiped(out, bytes);
  POLY1305_KEEP(its_gap);
  return its_result;
}

POLY1305_DEFINE_WIPE(poly1305_from_canonical_bytes_be_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(432, 51, 2), POLY1305_STACK(560, 0, 2)))

POLY1305_LOCAL uint64_t poly1305_from_canonical_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = poly1305_from_canonical_bytes_be_glue_portable_below_gap(out, bytes);
  poly1305_from_canonical_bytes_be_glue_portable_wipe();
  return its_result;
}

POLY1305_OUT_OF_LINE void poly1305_reduce_block_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[6];
  uint64_t i = 0;
  POLY1305_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below((i + 7), length))) {
    poly1305_put(words, 8, (size_t)i, 8, poly1305_barrier(poly1305_fetch(bytes, 1, (size_t)i, 8)));
    i = (i + 8);
  }
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, length))) {
    poly1305_put(words, 8, (size_t)i, 1, poly1305_barrier(bytes[(size_t)i]));
    i = (i + 1);
  }
  POLY1305_RUN(reduce_wide, out, words);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[3];
  uint64_t t[3];
  uint64_t low = 0;
  POLY1305_KEEP(sum);
  POLY1305_KEEP(t);
  while (poly1305_opaque_if_narrow(poly1305_is_below((low + 48), length))) {
    low = (low + 48);
  }
  poly1305_reduce_block_glue_portable(sum, POLY1305_ADVANCED(bytes, (size_t)low), (length - low));
  while (poly1305_opaque_if_narrow(!poly1305_is_same(low, 0))) {
    low = (low - 48);
    ((volatile uint64_t *)t)[0] = UINT64_C(0);
    ((volatile uint64_t *)t)[1] = UINT64_C(0);
    ((volatile uint64_t *)t)[2] = UINT64_C(0x32000000000);
    POLY1305_RUN(mul, sum, sum, t);
    poly1305_reduce_block_glue_portable(t, POLY1305_ADVANCED(bytes, (size_t)low), UINT64_C(48));
    POLY1305_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = poly1305_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(sum[2]);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_reduce_bytes_glue_portable_unwiped(out, bytes, length);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_reduce_bytes_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(728, 70, 16), POLY1305_STACK(824, 0, 16)))

POLY1305_LOCAL void poly1305_reduce_bytes_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  poly1305_reduce_bytes_glue_portable_below_gap(out, bytes, length);
  poly1305_reduce_bytes_glue_portable_wipe();
}

POLY1305_OUT_OF_LINE void poly1305_reduce_block_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[6];
  uint64_t i = 0;
  POLY1305_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  while (poly1305_opaque_if_narrow(poly1305_is_below((i + 7), length))) {
    poly1305_put(words, 8, (size_t)i, 8, poly1305_barrier(poly1305_byte_swap(poly1305_barrier(poly1305_fetch(bytes, 1, (size_t)((length - i) - 8), 8)))));
    i = (i + 8);
  }
  while (poly1305_opaque_if_narrow(poly1305_is_below(i, length))) {
    poly1305_put(words, 8, (size_t)i, 1, poly1305_barrier(bytes[(size_t)((length - i) - 1)]));
    i = (i + 1);
  }
  POLY1305_RUN(reduce_wide, out, words);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[3];
  uint64_t t[3];
  uint64_t low = 0;
  POLY1305_KEEP(sum);
  POLY1305_KEEP(t);
  while (poly1305_opaque_if_narrow(poly1305_is_below((low + 48), length))) {
    low = (low + 48);
  }
  poly1305_reduce_block_be_glue_portable(
      sum, POLY1305_ADVANCED(bytes, (size_t)((length - low) - (length - low))), (length - low));
  while (poly1305_opaque_if_narrow(!poly1305_is_same(low, 0))) {
    low = (low - 48);
    ((volatile uint64_t *)t)[0] = UINT64_C(0);
    ((volatile uint64_t *)t)[1] = UINT64_C(0);
    ((volatile uint64_t *)t)[2] = UINT64_C(0x32000000000);
    POLY1305_RUN(mul, sum, sum, t);
    poly1305_reduce_block_be_glue_portable(t, POLY1305_ADVANCED(bytes, (size_t)((length - low) - 48)), UINT64_C(48));
    POLY1305_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = poly1305_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(sum[2]);
}

POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  POLY1305_KEEP(its_gap);
  poly1305_reduce_bytes_be_glue_portable_unwiped(out, bytes, length);
  POLY1305_KEEP(its_gap);
}

POLY1305_DEFINE_WIPE(poly1305_reduce_bytes_be_glue_portable_wipe, POLY1305_BY_KERNELS(POLY1305_STACK(728, 70, 18), POLY1305_STACK(824, 0, 18)))

POLY1305_LOCAL void poly1305_reduce_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  poly1305_reduce_bytes_be_glue_portable_below_gap(out, bytes, length);
  poly1305_reduce_bytes_be_glue_portable_wipe();
}

POLY1305_LOCAL void poly1305_to_montgomery_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
}

POLY1305_LOCAL void poly1305_relax_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = poly1305_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = poly1305_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = poly1305_barrier(a[2]);
}

#define poly1305_copy_glue poly1305_copy_glue_portable
#define poly1305_set_zero_glue poly1305_set_zero_glue_portable
#define poly1305_set_one_glue poly1305_set_one_glue_portable
#define poly1305_select_glue poly1305_select_glue_portable
#define poly1305_cswap_glue poly1305_cswap_glue_portable
#define poly1305_is_zero_glue poly1305_is_zero_glue_portable
#define poly1305_equal_glue poly1305_equal_glue_portable
#define poly1305_is_odd_glue poly1305_is_odd_glue_portable
#define poly1305_square_times_glue poly1305_square_times_glue_portable
#define poly1305_inv_glue poly1305_inv_glue_portable
#define poly1305_inv_by_power_glue poly1305_inv_by_power_glue_portable
#define poly1305_batch_inv_glue poly1305_batch_inv_glue_portable
#define poly1305_sqrt_glue poly1305_sqrt_glue_portable
#define poly1305_is_canonical_glue poly1305_is_canonical_glue_portable
#define poly1305_from_canonical_bytes_glue poly1305_from_canonical_bytes_glue_portable
#define poly1305_is_canonical_be_glue poly1305_is_canonical_be_glue_portable
#define poly1305_from_canonical_bytes_be_glue poly1305_from_canonical_bytes_be_glue_portable
#define poly1305_reduce_bytes_glue poly1305_reduce_bytes_glue_portable
#define poly1305_reduce_bytes_be_glue poly1305_reduce_bytes_be_glue_portable
#define poly1305_to_montgomery_glue poly1305_to_montgomery_glue_portable
#define poly1305_relax_glue poly1305_relax_glue_portable

#else /* glue */

#if defined(POLY1305_USE_AVX2) || defined(POLY1305_USE_ADX) || defined(POLY1305_USE_BASELINE)
#define POLY1305_BY_SET POLY1305_FIXED
#define POLY1305_BY_SET_AND_CPU POLY1305_BY_CPU
#else
#define POLY1305_BY_SET POLY1305_DISPATCH
#define POLY1305_BY_SET_AND_CPU POLY1305_DISPATCH
#endif

#define POLY1305_LISTED(...) #__VA_ARGS__
#define POLY1305_LIST(elements) POLY1305_LISTED(elements)

POLY1305_EXTERN void poly1305_copy_glue_baseline_c24aa75b5a50(uint64_t *out, const uint64_t *a);
#define poly1305_copy_glue_pick(call) \
  ((poly1305_copy_glue_baseline_c24aa75b5a50 call))
POLY1305_FIXED(void, , poly1305_copy_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_set_zero_glue_baseline_aecbd5809f6f(uint64_t *out);
#define poly1305_set_zero_glue_pick(call) \
  ((poly1305_set_zero_glue_baseline_aecbd5809f6f call))
POLY1305_FIXED(void, , poly1305_set_zero_glue, (uint64_t *out), (out))

POLY1305_EXTERN void poly1305_set_one_glue_baseline_1a279e24c96c(uint64_t *out);
#define poly1305_set_one_glue_pick(call) \
  ((poly1305_set_one_glue_baseline_1a279e24c96c call))
POLY1305_FIXED(void, , poly1305_set_one_glue, (uint64_t *out), (out))

POLY1305_EXTERN void poly1305_select_glue_baseline_bb752da9912e(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
POLY1305_EXTERN void poly1305_select_glue_adx_99aee6a54b3f(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
#define poly1305_select_glue_pick(call) \
  (POLY1305_HAS_ADX ? (poly1305_select_glue_adx_99aee6a54b3f call) : \
   (poly1305_select_glue_baseline_bb752da9912e call))
POLY1305_BY_SET(void, , poly1305_select_glue, (
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero,
    const uint64_t *otherwise), (out, condition, the_if_zero, otherwise))

POLY1305_EXTERN void poly1305_cswap_glue_baseline_f208b622a678(uint32_t condition, uint64_t *a, uint64_t *b);
POLY1305_EXTERN void poly1305_cswap_glue_adx_f397df23d317(uint32_t condition, uint64_t *a, uint64_t *b);
#define poly1305_cswap_glue_pick(call) \
  (POLY1305_HAS_ADX ? (poly1305_cswap_glue_adx_f397df23d317 call) : \
   (poly1305_cswap_glue_baseline_f208b622a678 call))
POLY1305_BY_SET(void, , poly1305_cswap_glue, (uint32_t condition, uint64_t *a, uint64_t *b), (condition, a, b))

POLY1305_EXTERN uint64_t poly1305_is_zero_glue_baseline_5fe074b8a494(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_zero_glue_baseline_b77274a52c46(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_zero_glue_adx_9529b71bdeed(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_zero_glue_adx_ab4c8b425470(const uint64_t *a);
#define poly1305_is_zero_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_is_zero_glue_adx_ab4c8b425470 call : \
     poly1305_is_zero_glue_adx_9529b71bdeed call) : \
   (POLY1305_CPU == 2 ? poly1305_is_zero_glue_baseline_b77274a52c46 call : \
     poly1305_is_zero_glue_baseline_5fe074b8a494 call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_is_zero_glue, (const uint64_t *a), (a))

POLY1305_EXTERN uint64_t poly1305_equal_glue_baseline_8caf3bab21ef(const uint64_t *a, const uint64_t *b);
POLY1305_EXTERN uint64_t poly1305_equal_glue_baseline_c4812a63a15c(const uint64_t *a, const uint64_t *b);
POLY1305_EXTERN uint64_t poly1305_equal_glue_adx_221dcd99fac3(const uint64_t *a, const uint64_t *b);
POLY1305_EXTERN uint64_t poly1305_equal_glue_adx_1f73ada1aae5(const uint64_t *a, const uint64_t *b);
#define poly1305_equal_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_equal_glue_adx_1f73ada1aae5 call : \
     poly1305_equal_glue_adx_221dcd99fac3 call) : \
   (POLY1305_CPU == 2 ? poly1305_equal_glue_baseline_c4812a63a15c call : \
     poly1305_equal_glue_baseline_8caf3bab21ef call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_equal_glue, (const uint64_t *a, const uint64_t *b), (a, b))

POLY1305_EXTERN uint64_t poly1305_is_odd_glue_baseline_912bcb0a2077(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_odd_glue_baseline_7b05685db2f1(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_odd_glue_adx_33d7db15b981(const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_is_odd_glue_adx_f87904e537b3(const uint64_t *a);
#define poly1305_is_odd_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_is_odd_glue_adx_f87904e537b3 call : \
     poly1305_is_odd_glue_adx_33d7db15b981 call) : \
   (POLY1305_CPU == 2 ? poly1305_is_odd_glue_baseline_7b05685db2f1 call : \
     poly1305_is_odd_glue_baseline_912bcb0a2077 call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_is_odd_glue, (const uint64_t *a), (a))

POLY1305_EXTERN void poly1305_square_times_glue_baseline_6c928f2dae4b(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_square_times_glue_baseline_3cceed2851ef(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_square_times_glue_adx_d5fdba05bb5e(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_square_times_glue_adx_6d0ab4f77525(uint64_t *out, const uint64_t *a, uint64_t count);
#define poly1305_square_times_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_square_times_glue_adx_6d0ab4f77525 call : \
     poly1305_square_times_glue_adx_d5fdba05bb5e call) : \
   (POLY1305_CPU == 2 ? poly1305_square_times_glue_baseline_3cceed2851ef call : \
     poly1305_square_times_glue_baseline_6c928f2dae4b call))
POLY1305_BY_SET_AND_CPU(void, , poly1305_square_times_glue, (
    uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

POLY1305_EXTERN void poly1305_inv_glue_baseline_db7ed048d852(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_glue_baseline_1c5f21fb1ebd(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_glue_adx_afc4e11a7b8b(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_glue_adx_0e774c93a587(uint64_t *out, const uint64_t *a);
#define poly1305_inv_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_inv_glue_adx_0e774c93a587 call : \
     poly1305_inv_glue_adx_afc4e11a7b8b call) : \
   (POLY1305_CPU == 2 ? poly1305_inv_glue_baseline_1c5f21fb1ebd call : \
     poly1305_inv_glue_baseline_db7ed048d852 call))
POLY1305_BY_SET_AND_CPU(void, , poly1305_inv_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_inv_by_power_glue_baseline_55bc284f9e84(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_baseline_2451d94b5c27(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_adx_dae9c18a5267(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_adx_3efa55bd5435(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN void poly1305_inv_by_power_glue_adx_c89c230df943(uint64_t *out, const uint64_t *a);
#define poly1305_inv_by_power_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_inv_by_power_glue_adx_c89c230df943 call : \
     POLY1305_CPU == 1 ? poly1305_inv_by_power_glue_adx_3efa55bd5435 call : \
     poly1305_inv_by_power_glue_adx_dae9c18a5267 call) : \
   (POLY1305_CPU == 2 ? poly1305_inv_by_power_glue_baseline_2451d94b5c27 call : \
     poly1305_inv_by_power_glue_baseline_55bc284f9e84 call))
POLY1305_BY_SET_AND_CPU(void, , poly1305_inv_by_power_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_batch_inv_glue_baseline_7af7a682d88a(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_baseline_f71d3d310c23(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_adx_38ef8c997c09(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_adx_05639173e234(uint64_t *out, const uint64_t *a, uint64_t count);
POLY1305_EXTERN void poly1305_batch_inv_glue_adx_2b9f3484da60(uint64_t *out, const uint64_t *a, uint64_t count);
#define poly1305_batch_inv_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_batch_inv_glue_adx_2b9f3484da60 call : \
     POLY1305_CPU == 1 ? poly1305_batch_inv_glue_adx_05639173e234 call : \
     poly1305_batch_inv_glue_adx_38ef8c997c09 call) : \
   (POLY1305_CPU == 2 ? poly1305_batch_inv_glue_baseline_f71d3d310c23 call : \
     poly1305_batch_inv_glue_baseline_7af7a682d88a call))
POLY1305_BY_SET_AND_CPU(void, , poly1305_batch_inv_glue, (
    uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

POLY1305_EXTERN uint64_t poly1305_sqrt_glue_baseline_c9c18661cf7b(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_baseline_6526f846d976(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_adx_96dc39f01148(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_adx_3a8ff3b01ac8(uint64_t *out, const uint64_t *a);
POLY1305_EXTERN uint64_t poly1305_sqrt_glue_adx_2f698029bbed(uint64_t *out, const uint64_t *a);
#define poly1305_sqrt_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_sqrt_glue_adx_2f698029bbed call : \
     POLY1305_CPU == 1 ? poly1305_sqrt_glue_adx_3a8ff3b01ac8 call : \
     poly1305_sqrt_glue_adx_96dc39f01148 call) : \
   (POLY1305_CPU == 2 ? poly1305_sqrt_glue_baseline_6526f846d976 call : \
     poly1305_sqrt_glue_baseline_c9c18661cf7b call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_sqrt_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN uint64_t poly1305_is_canonical_glue_baseline_21b3a4c72ecc(const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_is_canonical_glue_adx_099a0f011174(const uint8_t *bytes);
#define poly1305_is_canonical_glue_pick(call) \
  (POLY1305_HAS_ADX ? (poly1305_is_canonical_glue_adx_099a0f011174 call) : \
   (poly1305_is_canonical_glue_baseline_21b3a4c72ecc call))
POLY1305_BY_SET(uint64_t, return, poly1305_is_canonical_glue, (const uint8_t *bytes), (bytes))

POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_glue_baseline_12e554313bb6(uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36(uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_glue_adx_7d70e87a8471(uint64_t *out, const uint8_t *bytes);
#define poly1305_from_canonical_bytes_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_from_canonical_bytes_glue_adx_7d70e87a8471 call : \
     poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36 call) : \
   (poly1305_from_canonical_bytes_glue_baseline_12e554313bb6 call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_from_canonical_bytes_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

POLY1305_EXTERN uint64_t poly1305_is_canonical_be_glue_baseline_f38e59340862(const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_is_canonical_be_glue_adx_f40bbd4da7fc(const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_is_canonical_be_glue_adx_3e915acce9e6(const uint8_t *bytes);
#define poly1305_is_canonical_be_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_is_canonical_be_glue_adx_3e915acce9e6 call : \
     poly1305_is_canonical_be_glue_adx_f40bbd4da7fc call) : \
   (poly1305_is_canonical_be_glue_baseline_f38e59340862 call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_is_canonical_be_glue, (const uint8_t *bytes), (bytes))

POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c(
    uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_baseline_33865b666231(
    uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933(uint64_t *out, const uint8_t *bytes);
POLY1305_EXTERN uint64_t poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313(uint64_t *out, const uint8_t *bytes);
#define poly1305_from_canonical_bytes_be_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313 call : \
     poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933 call) : \
   (POLY1305_CPU == 2 ? poly1305_from_canonical_bytes_be_glue_baseline_33865b666231 call : \
     poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c call))
POLY1305_BY_SET_AND_CPU(uint64_t, return, poly1305_from_canonical_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

POLY1305_EXTERN void poly1305_reduce_bytes_glue_baseline_fce6d9e548e6(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_baseline_a8b921ba1091(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6(uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_adx_cde3ccf43195(uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_glue_adx_b2217fd02daf(uint64_t *out, const uint8_t *bytes, uint64_t length);
#define poly1305_reduce_bytes_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_reduce_bytes_glue_adx_b2217fd02daf call : \
     POLY1305_CPU == 1 ? poly1305_reduce_bytes_glue_adx_cde3ccf43195 call : \
     poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6 call) : \
   (POLY1305_CPU == 2 ? poly1305_reduce_bytes_glue_baseline_a8b921ba1091 call : \
     poly1305_reduce_bytes_glue_baseline_fce6d9e548e6 call))
POLY1305_BY_SET_AND_CPU(void, , poly1305_reduce_bytes_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_baseline_fb1f25397435(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_adx_18576f4eef36(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
POLY1305_EXTERN void poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
#define poly1305_reduce_bytes_be_glue_pick(call) \
  (POLY1305_HAS_ADX ? (POLY1305_CPU == 2 ? poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a call : \
     POLY1305_CPU == 1 ? poly1305_reduce_bytes_be_glue_adx_18576f4eef36 call : \
     poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f call) : \
   (POLY1305_CPU == 2 ? poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6 call : \
     poly1305_reduce_bytes_be_glue_baseline_fb1f25397435 call))
POLY1305_BY_SET_AND_CPU(void, , poly1305_reduce_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

POLY1305_EXTERN void poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7(uint64_t *out, const uint64_t *a);
#define poly1305_to_montgomery_glue_pick(call) \
  ((poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7 call))
POLY1305_FIXED(void, , poly1305_to_montgomery_glue, (uint64_t *out, const uint64_t *a), (out, a))

POLY1305_EXTERN void poly1305_relax_glue_baseline_bd4a47e6e58f(uint64_t *out, const uint64_t *a);
#define poly1305_relax_glue_pick(call) \
  ((poly1305_relax_glue_baseline_bd4a47e6e58f call))
POLY1305_FIXED(void, , poly1305_relax_glue, (uint64_t *out, const uint64_t *a), (out, a))

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_set_zero_glue_baseline_aecbd5809f6f\n"
    ".pushsection .text.poly1305_set_zero_glue_baseline_aecbd5809f6f,\"axG\",@progbits,poly1305_set_zero_glue_baseline_aecbd5809f6f,comdat\n"
    ".weak poly1305_set_zero_glue_baseline_aecbd5809f6f\n"
    ".hidden poly1305_set_zero_glue_baseline_aecbd5809f6f\n"
    ".type poly1305_set_zero_glue_baseline_aecbd5809f6f, @function\n"
    ".p2align 6\n"
    "poly1305_set_zero_glue_baseline_aecbd5809f6f:\n"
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
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_set_zero_glue_baseline_aecbd5809f6f, .-poly1305_set_zero_glue_baseline_aecbd5809f6f\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_set_one_glue_baseline_1a279e24c96c\n"
    ".pushsection .text.poly1305_set_one_glue_baseline_1a279e24c96c,\"axG\",@progbits,poly1305_set_one_glue_baseline_1a279e24c96c,comdat\n"
    ".weak poly1305_set_one_glue_baseline_1a279e24c96c\n"
    ".hidden poly1305_set_one_glue_baseline_1a279e24c96c\n"
    ".type poly1305_set_one_glue_baseline_1a279e24c96c, @function\n"
    ".p2align 6\n"
    "poly1305_set_one_glue_baseline_1a279e24c96c:\n"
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
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_set_one_glue_baseline_1a279e24c96c, .-poly1305_set_one_glue_baseline_1a279e24c96c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_copy_glue_baseline_c24aa75b5a50\n"
    ".pushsection .text.poly1305_copy_glue_baseline_c24aa75b5a50,\"axG\",@progbits,poly1305_copy_glue_baseline_c24aa75b5a50,comdat\n"
    ".weak poly1305_copy_glue_baseline_c24aa75b5a50\n"
    ".hidden poly1305_copy_glue_baseline_c24aa75b5a50\n"
    ".type poly1305_copy_glue_baseline_c24aa75b5a50, @function\n"
    ".p2align 6\n"
    "poly1305_copy_glue_baseline_c24aa75b5a50:\n"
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
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_copy_glue_baseline_c24aa75b5a50, .-poly1305_copy_glue_baseline_c24aa75b5a50\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_select_glue_baseline_bb752da9912e\n"
    ".pushsection .text.poly1305_select_glue_baseline_bb752da9912e,\"axG\",@progbits,poly1305_select_glue_baseline_bb752da9912e,comdat\n"
    ".weak poly1305_select_glue_baseline_bb752da9912e\n"
    ".hidden poly1305_select_glue_baseline_bb752da9912e\n"
    ".type poly1305_select_glue_baseline_bb752da9912e, @function\n"
    ".p2align 6\n"
    "poly1305_select_glue_baseline_bb752da9912e:\n"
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
    "callq   poly1305_select_baseline_30f794450be4\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_select_glue_baseline_bb752da9912e, .-poly1305_select_glue_baseline_bb752da9912e\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_glue_baseline_f208b622a678\n"
    ".pushsection .text.poly1305_cswap_glue_baseline_f208b622a678,\"axG\",@progbits,poly1305_cswap_glue_baseline_f208b622a678,comdat\n"
    ".weak poly1305_cswap_glue_baseline_f208b622a678\n"
    ".hidden poly1305_cswap_glue_baseline_f208b622a678\n"
    ".type poly1305_cswap_glue_baseline_f208b622a678, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_glue_baseline_f208b622a678:\n"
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
    "callq   poly1305_cswap_baseline_09f60dd5700e\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_glue_baseline_f208b622a678, .-poly1305_cswap_glue_baseline_f208b622a678\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_glue_baseline_5fe074b8a494\n"
    ".pushsection .text.poly1305_is_zero_glue_baseline_5fe074b8a494,\"axG\",@progbits,poly1305_is_zero_glue_baseline_5fe074b8a494,comdat\n"
    ".weak poly1305_is_zero_glue_baseline_5fe074b8a494\n"
    ".hidden poly1305_is_zero_glue_baseline_5fe074b8a494\n"
    ".type poly1305_is_zero_glue_baseline_5fe074b8a494, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_glue_baseline_5fe074b8a494:\n"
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
    "callq   poly1305_is_zero_baseline_dd8dacb77c0d\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_glue_baseline_5fe074b8a494, .-poly1305_is_zero_glue_baseline_5fe074b8a494\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_glue_baseline_8caf3bab21ef\n"
    ".pushsection .text.poly1305_equal_glue_baseline_8caf3bab21ef,\"axG\",@progbits,poly1305_equal_glue_baseline_8caf3bab21ef,comdat\n"
    ".weak poly1305_equal_glue_baseline_8caf3bab21ef\n"
    ".hidden poly1305_equal_glue_baseline_8caf3bab21ef\n"
    ".type poly1305_equal_glue_baseline_8caf3bab21ef, @function\n"
    ".p2align 6\n"
    "poly1305_equal_glue_baseline_8caf3bab21ef:\n"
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
    "callq   poly1305_equal_baseline_742f921485d5\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_glue_baseline_8caf3bab21ef, .-poly1305_equal_glue_baseline_8caf3bab21ef\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_odd_glue_baseline_912bcb0a2077\n"
    ".pushsection .text.poly1305_is_odd_glue_baseline_912bcb0a2077,\"axG\",@progbits,poly1305_is_odd_glue_baseline_912bcb0a2077,comdat\n"
    ".weak poly1305_is_odd_glue_baseline_912bcb0a2077\n"
    ".hidden poly1305_is_odd_glue_baseline_912bcb0a2077\n"
    ".type poly1305_is_odd_glue_baseline_912bcb0a2077, @function\n"
    ".p2align 6\n"
    "poly1305_is_odd_glue_baseline_912bcb0a2077:\n"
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
    "callq   poly1305_to_bytes_baseline_a778eb161e96\n"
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
    ".size poly1305_is_odd_glue_baseline_912bcb0a2077, .-poly1305_is_odd_glue_baseline_912bcb0a2077\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    ".pushsection .text.poly1305_square_times_glue_baseline_6c928f2dae4b,\"axG\",@progbits,poly1305_square_times_glue_baseline_6c928f2dae4b,comdat\n"
    ".weak poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    ".hidden poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    ".type poly1305_square_times_glue_baseline_6c928f2dae4b, @function\n"
    ".p2align 6\n"
    "poly1305_square_times_glue_baseline_6c928f2dae4b:\n"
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
    "callq   poly1305_square_baseline_47fd8f5c6e8e\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   poly1305_square_baseline_47fd8f5c6e8e\n"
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
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_times_glue_baseline_6c928f2dae4b, .-poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_invert_words_glue_baseline_b210c8f9d0f4\n"
    ".pushsection .text.poly1305_invert_words_glue_baseline_b210c8f9d0f4,\"axG\",@progbits,poly1305_invert_words_glue_baseline_b210c8f9d0f4,comdat\n"
    ".weak poly1305_invert_words_glue_baseline_b210c8f9d0f4\n"
    ".hidden poly1305_invert_words_glue_baseline_b210c8f9d0f4\n"
    ".type poly1305_invert_words_glue_baseline_b210c8f9d0f4, @function\n"
    ".p2align 6\n"
    "poly1305_invert_words_glue_baseline_b210c8f9d0f4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x220, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7ffffffffffffffd, %rax\n"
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
    "callq   poly1305_divsteps_baseline_9905a08a5811\n"
    "movq    $-5, 352(%rsp)\n"
    "movq    $-1, 360(%rsp)\n"
    "movq    $-0x7ffffffffffffffd, %rax\n"
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 376(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    $-0x8000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   poly1305_divsteps_baseline_9905a08a5811\n"
    "movq    $0, 448(%rsp)\n"
    "movq    $0, 456(%rsp)\n"
    "movq    $0, 464(%rsp)\n"
    "movq    $0x100000, 472(%rsp)\n"
    "movq    $0, 480(%rsp)\n"
    "movq    $0, 488(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   poly1305_divsteps_baseline_9905a08a5811\n"
    "movq    $48, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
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
    "callq   poly1305_divsteps_fg_baseline_cddac68d1785\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    376(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   poly1305_divsteps_baseline_9905a08a5811\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    "callq   poly1305_divsteps_de_baseline_072fb47c0b1d\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   poly1305_divsteps_baseline_9905a08a5811\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   poly1305_divsteps_baseline_9905a08a5811\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $48, %eax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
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
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    "callq   poly1305_divsteps_de_baseline_072fb47c0b1d\n"
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    448(%rsp,%rsi,1), %rsi\n"
    "callq   poly1305_divsteps_reduce_baseline_936dc2b2fc72\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_invert_words_glue_baseline_b210c8f9d0f4, .-poly1305_invert_words_glue_baseline_b210c8f9d0f4\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_invert_glue_baseline_dee6762a7566\n"
    ".pushsection .text.poly1305_invert_glue_baseline_dee6762a7566,\"axG\",@progbits,poly1305_invert_glue_baseline_dee6762a7566,comdat\n"
    ".weak poly1305_invert_glue_baseline_dee6762a7566\n"
    ".hidden poly1305_invert_glue_baseline_dee6762a7566\n"
    ".type poly1305_invert_glue_baseline_dee6762a7566, @function\n"
    ".p2align 6\n"
    "poly1305_invert_glue_baseline_dee6762a7566:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_to_bytes_baseline_a778eb161e96\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_words_glue_baseline_b210c8f9d0f4\n"
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_baseline_b424081e9dfe\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_invert_glue_baseline_dee6762a7566, .-poly1305_invert_glue_baseline_dee6762a7566\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_glue_baseline_db7ed048d852\n"
    ".pushsection .text.poly1305_inv_glue_baseline_db7ed048d852,\"axG\",@progbits,poly1305_inv_glue_baseline_db7ed048d852,comdat\n"
    ".weak poly1305_inv_glue_baseline_db7ed048d852\n"
    ".hidden poly1305_inv_glue_baseline_db7ed048d852\n"
    ".type poly1305_inv_glue_baseline_db7ed048d852, @function\n"
    ".p2align 6\n"
    "poly1305_inv_glue_baseline_db7ed048d852:\n"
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
    "callq   poly1305_invert_glue_baseline_dee6762a7566\n"
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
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
    ".size poly1305_inv_glue_baseline_db7ed048d852, .-poly1305_inv_glue_baseline_db7ed048d852\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inverse_power_glue_baseline_ba2d4be951b4\n"
    ".pushsection .text.poly1305_inverse_power_glue_baseline_ba2d4be951b4,\"axG\",@progbits,poly1305_inverse_power_glue_baseline_ba2d4be951b4,comdat\n"
    ".weak poly1305_inverse_power_glue_baseline_ba2d4be951b4\n"
    ".hidden poly1305_inverse_power_glue_baseline_ba2d4be951b4\n"
    ".type poly1305_inverse_power_glue_baseline_ba2d4be951b4, @function\n"
    ".p2align 6\n"
    "poly1305_inverse_power_glue_baseline_ba2d4be951b4:\n"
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
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_inverse_power_glue_baseline_ba2d4be951b4, .-poly1305_inverse_power_glue_baseline_ba2d4be951b4\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_by_power_glue_baseline_55bc284f9e84\n"
    ".pushsection .text.poly1305_inv_by_power_glue_baseline_55bc284f9e84,\"axG\",@progbits,poly1305_inv_by_power_glue_baseline_55bc284f9e84,comdat\n"
    ".weak poly1305_inv_by_power_glue_baseline_55bc284f9e84\n"
    ".hidden poly1305_inv_by_power_glue_baseline_55bc284f9e84\n"
    ".type poly1305_inv_by_power_glue_baseline_55bc284f9e84, @function\n"
    ".p2align 6\n"
    "poly1305_inv_by_power_glue_baseline_55bc284f9e84:\n"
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
    "callq   poly1305_inverse_power_glue_baseline_ba2d4be951b4\n"
    "leaq    -224(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_inv_by_power_glue_baseline_55bc284f9e84, .-poly1305_inv_by_power_glue_baseline_55bc284f9e84\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_up_glue_baseline_5c4a7866a9cf\n"
    ".pushsection .text.poly1305_way_up_glue_baseline_5c4a7866a9cf,\"axG\",@progbits,poly1305_way_up_glue_baseline_5c4a7866a9cf,comdat\n"
    ".weak poly1305_way_up_glue_baseline_5c4a7866a9cf\n"
    ".hidden poly1305_way_up_glue_baseline_5c4a7866a9cf\n"
    ".type poly1305_way_up_glue_baseline_5c4a7866a9cf, @function\n"
    ".p2align 6\n"
    "poly1305_way_up_glue_baseline_5c4a7866a9cf:\n"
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
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   poly1305_is_zero_baseline_dd8dacb77c0d\n"
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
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
    ".size poly1305_way_up_glue_baseline_5c4a7866a9cf, .-poly1305_way_up_glue_baseline_5c4a7866a9cf\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_down_glue_baseline_0f448e3b0294\n"
    ".pushsection .text.poly1305_way_down_glue_baseline_0f448e3b0294,\"axG\",@progbits,poly1305_way_down_glue_baseline_0f448e3b0294,comdat\n"
    ".weak poly1305_way_down_glue_baseline_0f448e3b0294\n"
    ".hidden poly1305_way_down_glue_baseline_0f448e3b0294\n"
    ".type poly1305_way_down_glue_baseline_0f448e3b0294, @function\n"
    ".p2align 6\n"
    "poly1305_way_down_glue_baseline_0f448e3b0294:\n"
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
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_glue_baseline_dee6762a7566\n"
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
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   poly1305_is_zero_baseline_dd8dacb77c0d\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_way_down_glue_baseline_0f448e3b0294, .-poly1305_way_down_glue_baseline_0f448e3b0294\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_batch_inv_glue_baseline_7af7a682d88a\n"
    ".pushsection .text.poly1305_batch_inv_glue_baseline_7af7a682d88a,\"axG\",@progbits,poly1305_batch_inv_glue_baseline_7af7a682d88a,comdat\n"
    ".weak poly1305_batch_inv_glue_baseline_7af7a682d88a\n"
    ".hidden poly1305_batch_inv_glue_baseline_7af7a682d88a\n"
    ".type poly1305_batch_inv_glue_baseline_7af7a682d88a, @function\n"
    ".p2align 6\n"
    "poly1305_batch_inv_glue_baseline_7af7a682d88a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x650, %rsp\n"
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
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_baseline_5c4a7866a9cf\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_baseline_0f448e3b0294\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_baseline_5c4a7866a9cf\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_baseline_0f448e3b0294\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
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
    ".size poly1305_batch_inv_glue_baseline_7af7a682d88a, .-poly1305_batch_inv_glue_baseline_7af7a682d88a\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_chain_glue_baseline_edebbdd4ebb0\n"
    ".pushsection .text.poly1305_root_chain_glue_baseline_edebbdd4ebb0,\"axG\",@progbits,poly1305_root_chain_glue_baseline_edebbdd4ebb0,comdat\n"
    ".weak poly1305_root_chain_glue_baseline_edebbdd4ebb0\n"
    ".hidden poly1305_root_chain_glue_baseline_edebbdd4ebb0\n"
    ".type poly1305_root_chain_glue_baseline_edebbdd4ebb0, @function\n"
    ".p2align 6\n"
    "poly1305_root_chain_glue_baseline_edebbdd4ebb0:\n"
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
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   poly1305_square_times_glue_baseline_6c928f2dae4b\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_chain_glue_baseline_edebbdd4ebb0, .-poly1305_root_chain_glue_baseline_edebbdd4ebb0\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_power_glue_baseline_af0e599f90be\n"
    ".pushsection .text.poly1305_root_power_glue_baseline_af0e599f90be,\"axG\",@progbits,poly1305_root_power_glue_baseline_af0e599f90be,comdat\n"
    ".weak poly1305_root_power_glue_baseline_af0e599f90be\n"
    ".hidden poly1305_root_power_glue_baseline_af0e599f90be\n"
    ".type poly1305_root_power_glue_baseline_af0e599f90be, @function\n"
    ".p2align 6\n"
    "poly1305_root_power_glue_baseline_af0e599f90be:\n"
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
    "callq   poly1305_root_chain_glue_baseline_edebbdd4ebb0\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_power_glue_baseline_af0e599f90be, .-poly1305_root_power_glue_baseline_af0e599f90be\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sqrt_glue_baseline_c9c18661cf7b\n"
    ".pushsection .text.poly1305_sqrt_glue_baseline_c9c18661cf7b,\"axG\",@progbits,poly1305_sqrt_glue_baseline_c9c18661cf7b,comdat\n"
    ".weak poly1305_sqrt_glue_baseline_c9c18661cf7b\n"
    ".hidden poly1305_sqrt_glue_baseline_c9c18661cf7b\n"
    ".type poly1305_sqrt_glue_baseline_c9c18661cf7b, @function\n"
    ".p2align 6\n"
    "poly1305_sqrt_glue_baseline_c9c18661cf7b:\n"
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
    "callq   poly1305_root_power_glue_baseline_af0e599f90be\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   poly1305_square_baseline_47fd8f5c6e8e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   poly1305_equal_baseline_742f921485d5\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -288(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 280(%rsp)\n"
    "movq    %rdx, 272(%rsp)\n"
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
    ".size poly1305_sqrt_glue_baseline_c9c18661cf7b, .-poly1305_sqrt_glue_baseline_c9c18661cf7b\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_glue_baseline_21b3a4c72ecc\n"
    ".pushsection .text.poly1305_is_canonical_glue_baseline_21b3a4c72ecc,\"axG\",@progbits,poly1305_is_canonical_glue_baseline_21b3a4c72ecc,comdat\n"
    ".weak poly1305_is_canonical_glue_baseline_21b3a4c72ecc\n"
    ".hidden poly1305_is_canonical_glue_baseline_21b3a4c72ecc\n"
    ".type poly1305_is_canonical_glue_baseline_21b3a4c72ecc, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_glue_baseline_21b3a4c72ecc:\n"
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
    "callq   poly1305_is_canonical_baseline_ae2478515b25\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_glue_baseline_21b3a4c72ecc, .-poly1305_is_canonical_glue_baseline_21b3a4c72ecc\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_glue_baseline_12e554313bb6\n"
    ".pushsection .text.poly1305_from_canonical_bytes_glue_baseline_12e554313bb6,\"axG\",@progbits,poly1305_from_canonical_bytes_glue_baseline_12e554313bb6,comdat\n"
    ".weak poly1305_from_canonical_bytes_glue_baseline_12e554313bb6\n"
    ".hidden poly1305_from_canonical_bytes_glue_baseline_12e554313bb6\n"
    ".type poly1305_from_canonical_bytes_glue_baseline_12e554313bb6, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_glue_baseline_12e554313bb6:\n"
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
    "callq   poly1305_is_canonical_baseline_ae2478515b25\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_baseline_b424081e9dfe\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_glue_baseline_12e554313bb6, .-poly1305_from_canonical_bytes_glue_baseline_12e554313bb6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_glue_baseline_4482d11dc84d\n"
    ".pushsection .text.poly1305_reduce_block_glue_baseline_4482d11dc84d,\"axG\",@progbits,poly1305_reduce_block_glue_baseline_4482d11dc84d,comdat\n"
    ".weak poly1305_reduce_block_glue_baseline_4482d11dc84d\n"
    ".hidden poly1305_reduce_block_glue_baseline_4482d11dc84d\n"
    ".type poly1305_reduce_block_glue_baseline_4482d11dc84d, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_glue_baseline_4482d11dc84d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_baseline_a71b5a18b803\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_glue_baseline_4482d11dc84d, .-poly1305_reduce_block_glue_baseline_4482d11dc84d\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_glue_baseline_fce6d9e548e6\n"
    ".pushsection .text.poly1305_reduce_bytes_glue_baseline_fce6d9e548e6,\"axG\",@progbits,poly1305_reduce_bytes_glue_baseline_fce6d9e548e6,comdat\n"
    ".weak poly1305_reduce_bytes_glue_baseline_fce6d9e548e6\n"
    ".hidden poly1305_reduce_bytes_glue_baseline_fce6d9e548e6\n"
    ".type poly1305_reduce_bytes_glue_baseline_fce6d9e548e6, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_glue_baseline_fce6d9e548e6:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   poly1305_reduce_block_glue_baseline_4482d11dc84d\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_glue_baseline_4482d11dc84d\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_baseline_845d2cb51164\n"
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
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_glue_baseline_fce6d9e548e6, .-poly1305_reduce_bytes_glue_baseline_fce6d9e548e6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_glue_baseline_f38e59340862\n"
    ".pushsection .text.poly1305_is_canonical_be_glue_baseline_f38e59340862,\"axG\",@progbits,poly1305_is_canonical_be_glue_baseline_f38e59340862,comdat\n"
    ".weak poly1305_is_canonical_be_glue_baseline_f38e59340862\n"
    ".hidden poly1305_is_canonical_be_glue_baseline_f38e59340862\n"
    ".type poly1305_is_canonical_be_glue_baseline_f38e59340862, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_glue_baseline_f38e59340862:\n"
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
    "callq   poly1305_is_canonical_be_baseline_72343e451bf3\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_glue_baseline_f38e59340862, .-poly1305_is_canonical_be_glue_baseline_f38e59340862\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c\n"
    ".pushsection .text.poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c,\"axG\",@progbits,poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c,comdat\n"
    ".weak poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c\n"
    ".hidden poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c\n"
    ".type poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c:\n"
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
    "callq   poly1305_is_canonical_be_baseline_72343e451bf3\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_be_baseline_5035e6fe1aaf\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c, .-poly1305_from_canonical_bytes_be_glue_baseline_a56b00c49f2c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_be_glue_baseline_b47722c09cf4\n"
    ".pushsection .text.poly1305_reduce_block_be_glue_baseline_b47722c09cf4,\"axG\",@progbits,poly1305_reduce_block_be_glue_baseline_b47722c09cf4,comdat\n"
    ".weak poly1305_reduce_block_be_glue_baseline_b47722c09cf4\n"
    ".hidden poly1305_reduce_block_be_glue_baseline_b47722c09cf4\n"
    ".type poly1305_reduce_block_be_glue_baseline_b47722c09cf4, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_be_glue_baseline_b47722c09cf4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_baseline_a71b5a18b803\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_be_glue_baseline_b47722c09cf4, .-poly1305_reduce_block_be_glue_baseline_b47722c09cf4\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_be_glue_baseline_fb1f25397435\n"
    ".pushsection .text.poly1305_reduce_bytes_be_glue_baseline_fb1f25397435,\"axG\",@progbits,poly1305_reduce_bytes_be_glue_baseline_fb1f25397435,comdat\n"
    ".weak poly1305_reduce_bytes_be_glue_baseline_fb1f25397435\n"
    ".hidden poly1305_reduce_bytes_be_glue_baseline_fb1f25397435\n"
    ".type poly1305_reduce_bytes_be_glue_baseline_fb1f25397435, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_be_glue_baseline_fb1f25397435:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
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
    "callq   poly1305_reduce_block_be_glue_baseline_b47722c09cf4\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_c08699957581\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_be_glue_baseline_b47722c09cf4\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_baseline_845d2cb51164\n"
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
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_be_glue_baseline_fb1f25397435, .-poly1305_reduce_bytes_be_glue_baseline_fb1f25397435\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7\n"
    ".pushsection .text.poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7,\"axG\",@progbits,poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7,comdat\n"
    ".weak poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7\n"
    ".hidden poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7\n"
    ".type poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7, @function\n"
    ".p2align 6\n"
    "poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7:\n"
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
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7, .-poly1305_to_montgomery_glue_baseline_3f4d8a7eccf7\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_relax_glue_baseline_bd4a47e6e58f\n"
    ".pushsection .text.poly1305_relax_glue_baseline_bd4a47e6e58f,\"axG\",@progbits,poly1305_relax_glue_baseline_bd4a47e6e58f,comdat\n"
    ".weak poly1305_relax_glue_baseline_bd4a47e6e58f\n"
    ".hidden poly1305_relax_glue_baseline_bd4a47e6e58f\n"
    ".type poly1305_relax_glue_baseline_bd4a47e6e58f, @function\n"
    ".p2align 6\n"
    "poly1305_relax_glue_baseline_bd4a47e6e58f:\n"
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
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_relax_glue_baseline_bd4a47e6e58f, .-poly1305_relax_glue_baseline_bd4a47e6e58f\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_glue_baseline_b77274a52c46\n"
    ".pushsection .text.poly1305_is_zero_glue_baseline_b77274a52c46,\"axG\",@progbits,poly1305_is_zero_glue_baseline_b77274a52c46,comdat\n"
    ".weak poly1305_is_zero_glue_baseline_b77274a52c46\n"
    ".hidden poly1305_is_zero_glue_baseline_b77274a52c46\n"
    ".type poly1305_is_zero_glue_baseline_b77274a52c46, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_glue_baseline_b77274a52c46:\n"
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
    "callq   poly1305_is_zero_baseline_f8285987a220\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_glue_baseline_b77274a52c46, .-poly1305_is_zero_glue_baseline_b77274a52c46\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_glue_baseline_c4812a63a15c\n"
    ".pushsection .text.poly1305_equal_glue_baseline_c4812a63a15c,\"axG\",@progbits,poly1305_equal_glue_baseline_c4812a63a15c,comdat\n"
    ".weak poly1305_equal_glue_baseline_c4812a63a15c\n"
    ".hidden poly1305_equal_glue_baseline_c4812a63a15c\n"
    ".type poly1305_equal_glue_baseline_c4812a63a15c, @function\n"
    ".p2align 6\n"
    "poly1305_equal_glue_baseline_c4812a63a15c:\n"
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
    "callq   poly1305_equal_baseline_315f6d9e64bc\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_glue_baseline_c4812a63a15c, .-poly1305_equal_glue_baseline_c4812a63a15c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_odd_glue_baseline_7b05685db2f1\n"
    ".pushsection .text.poly1305_is_odd_glue_baseline_7b05685db2f1,\"axG\",@progbits,poly1305_is_odd_glue_baseline_7b05685db2f1,comdat\n"
    ".weak poly1305_is_odd_glue_baseline_7b05685db2f1\n"
    ".hidden poly1305_is_odd_glue_baseline_7b05685db2f1\n"
    ".type poly1305_is_odd_glue_baseline_7b05685db2f1, @function\n"
    ".p2align 6\n"
    "poly1305_is_odd_glue_baseline_7b05685db2f1:\n"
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
    "callq   poly1305_to_bytes_baseline_69d1d1fa8b84\n"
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
    ".size poly1305_is_odd_glue_baseline_7b05685db2f1, .-poly1305_is_odd_glue_baseline_7b05685db2f1\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_times_glue_baseline_3cceed2851ef\n"
    ".pushsection .text.poly1305_square_times_glue_baseline_3cceed2851ef,\"axG\",@progbits,poly1305_square_times_glue_baseline_3cceed2851ef,comdat\n"
    ".weak poly1305_square_times_glue_baseline_3cceed2851ef\n"
    ".hidden poly1305_square_times_glue_baseline_3cceed2851ef\n"
    ".type poly1305_square_times_glue_baseline_3cceed2851ef, @function\n"
    ".p2align 6\n"
    "poly1305_square_times_glue_baseline_3cceed2851ef:\n"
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
    "callq   poly1305_square_baseline_3fd4443f3197\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   poly1305_square_baseline_3fd4443f3197\n"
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
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_times_glue_baseline_3cceed2851ef, .-poly1305_square_times_glue_baseline_3cceed2851ef\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_invert_glue_baseline_abc0ff92fdf1\n"
    ".pushsection .text.poly1305_invert_glue_baseline_abc0ff92fdf1,\"axG\",@progbits,poly1305_invert_glue_baseline_abc0ff92fdf1,comdat\n"
    ".weak poly1305_invert_glue_baseline_abc0ff92fdf1\n"
    ".hidden poly1305_invert_glue_baseline_abc0ff92fdf1\n"
    ".type poly1305_invert_glue_baseline_abc0ff92fdf1, @function\n"
    ".p2align 6\n"
    "poly1305_invert_glue_baseline_abc0ff92fdf1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_to_bytes_baseline_69d1d1fa8b84\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_words_glue_baseline_b210c8f9d0f4\n"
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_baseline_b424081e9dfe\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_invert_glue_baseline_abc0ff92fdf1, .-poly1305_invert_glue_baseline_abc0ff92fdf1\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_glue_baseline_1c5f21fb1ebd\n"
    ".pushsection .text.poly1305_inv_glue_baseline_1c5f21fb1ebd,\"axG\",@progbits,poly1305_inv_glue_baseline_1c5f21fb1ebd,comdat\n"
    ".weak poly1305_inv_glue_baseline_1c5f21fb1ebd\n"
    ".hidden poly1305_inv_glue_baseline_1c5f21fb1ebd\n"
    ".type poly1305_inv_glue_baseline_1c5f21fb1ebd, @function\n"
    ".p2align 6\n"
    "poly1305_inv_glue_baseline_1c5f21fb1ebd:\n"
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
    "callq   poly1305_invert_glue_baseline_abc0ff92fdf1\n"
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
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
    ".size poly1305_inv_glue_baseline_1c5f21fb1ebd, .-poly1305_inv_glue_baseline_1c5f21fb1ebd\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inverse_power_glue_baseline_42fe9c1be04a\n"
    ".pushsection .text.poly1305_inverse_power_glue_baseline_42fe9c1be04a,\"axG\",@progbits,poly1305_inverse_power_glue_baseline_42fe9c1be04a,comdat\n"
    ".weak poly1305_inverse_power_glue_baseline_42fe9c1be04a\n"
    ".hidden poly1305_inverse_power_glue_baseline_42fe9c1be04a\n"
    ".type poly1305_inverse_power_glue_baseline_42fe9c1be04a, @function\n"
    ".p2align 6\n"
    "poly1305_inverse_power_glue_baseline_42fe9c1be04a:\n"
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
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_inverse_power_glue_baseline_42fe9c1be04a, .-poly1305_inverse_power_glue_baseline_42fe9c1be04a\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_by_power_glue_baseline_2451d94b5c27\n"
    ".pushsection .text.poly1305_inv_by_power_glue_baseline_2451d94b5c27,\"axG\",@progbits,poly1305_inv_by_power_glue_baseline_2451d94b5c27,comdat\n"
    ".weak poly1305_inv_by_power_glue_baseline_2451d94b5c27\n"
    ".hidden poly1305_inv_by_power_glue_baseline_2451d94b5c27\n"
    ".type poly1305_inv_by_power_glue_baseline_2451d94b5c27, @function\n"
    ".p2align 6\n"
    "poly1305_inv_by_power_glue_baseline_2451d94b5c27:\n"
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
    "callq   poly1305_inverse_power_glue_baseline_42fe9c1be04a\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_inv_by_power_glue_baseline_2451d94b5c27, .-poly1305_inv_by_power_glue_baseline_2451d94b5c27\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_up_glue_baseline_60bb3f0090af\n"
    ".pushsection .text.poly1305_way_up_glue_baseline_60bb3f0090af,\"axG\",@progbits,poly1305_way_up_glue_baseline_60bb3f0090af,comdat\n"
    ".weak poly1305_way_up_glue_baseline_60bb3f0090af\n"
    ".hidden poly1305_way_up_glue_baseline_60bb3f0090af\n"
    ".type poly1305_way_up_glue_baseline_60bb3f0090af, @function\n"
    ".p2align 6\n"
    "poly1305_way_up_glue_baseline_60bb3f0090af:\n"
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
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   poly1305_is_zero_baseline_f8285987a220\n"
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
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
    ".size poly1305_way_up_glue_baseline_60bb3f0090af, .-poly1305_way_up_glue_baseline_60bb3f0090af\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_down_glue_baseline_9b7bdb095f05\n"
    ".pushsection .text.poly1305_way_down_glue_baseline_9b7bdb095f05,\"axG\",@progbits,poly1305_way_down_glue_baseline_9b7bdb095f05,comdat\n"
    ".weak poly1305_way_down_glue_baseline_9b7bdb095f05\n"
    ".hidden poly1305_way_down_glue_baseline_9b7bdb095f05\n"
    ".type poly1305_way_down_glue_baseline_9b7bdb095f05, @function\n"
    ".p2align 6\n"
    "poly1305_way_down_glue_baseline_9b7bdb095f05:\n"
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
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_glue_baseline_abc0ff92fdf1\n"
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
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   poly1305_is_zero_baseline_f8285987a220\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_way_down_glue_baseline_9b7bdb095f05, .-poly1305_way_down_glue_baseline_9b7bdb095f05\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_batch_inv_glue_baseline_f71d3d310c23\n"
    ".pushsection .text.poly1305_batch_inv_glue_baseline_f71d3d310c23,\"axG\",@progbits,poly1305_batch_inv_glue_baseline_f71d3d310c23,comdat\n"
    ".weak poly1305_batch_inv_glue_baseline_f71d3d310c23\n"
    ".hidden poly1305_batch_inv_glue_baseline_f71d3d310c23\n"
    ".type poly1305_batch_inv_glue_baseline_f71d3d310c23, @function\n"
    ".p2align 6\n"
    "poly1305_batch_inv_glue_baseline_f71d3d310c23:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x650, %rsp\n"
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
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_baseline_60bb3f0090af\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_baseline_9b7bdb095f05\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_baseline_60bb3f0090af\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_baseline_9b7bdb095f05\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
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
    ".size poly1305_batch_inv_glue_baseline_f71d3d310c23, .-poly1305_batch_inv_glue_baseline_f71d3d310c23\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_chain_glue_baseline_e85c7bc9c6c2\n"
    ".pushsection .text.poly1305_root_chain_glue_baseline_e85c7bc9c6c2,\"axG\",@progbits,poly1305_root_chain_glue_baseline_e85c7bc9c6c2,comdat\n"
    ".weak poly1305_root_chain_glue_baseline_e85c7bc9c6c2\n"
    ".hidden poly1305_root_chain_glue_baseline_e85c7bc9c6c2\n"
    ".type poly1305_root_chain_glue_baseline_e85c7bc9c6c2, @function\n"
    ".p2align 6\n"
    "poly1305_root_chain_glue_baseline_e85c7bc9c6c2:\n"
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
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   poly1305_square_times_glue_baseline_3cceed2851ef\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_chain_glue_baseline_e85c7bc9c6c2, .-poly1305_root_chain_glue_baseline_e85c7bc9c6c2\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_power_glue_baseline_45fc98e46e15\n"
    ".pushsection .text.poly1305_root_power_glue_baseline_45fc98e46e15,\"axG\",@progbits,poly1305_root_power_glue_baseline_45fc98e46e15,comdat\n"
    ".weak poly1305_root_power_glue_baseline_45fc98e46e15\n"
    ".hidden poly1305_root_power_glue_baseline_45fc98e46e15\n"
    ".type poly1305_root_power_glue_baseline_45fc98e46e15, @function\n"
    ".p2align 6\n"
    "poly1305_root_power_glue_baseline_45fc98e46e15:\n"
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
    "callq   poly1305_root_chain_glue_baseline_e85c7bc9c6c2\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_power_glue_baseline_45fc98e46e15, .-poly1305_root_power_glue_baseline_45fc98e46e15\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sqrt_glue_baseline_6526f846d976\n"
    ".pushsection .text.poly1305_sqrt_glue_baseline_6526f846d976,\"axG\",@progbits,poly1305_sqrt_glue_baseline_6526f846d976,comdat\n"
    ".weak poly1305_sqrt_glue_baseline_6526f846d976\n"
    ".hidden poly1305_sqrt_glue_baseline_6526f846d976\n"
    ".type poly1305_sqrt_glue_baseline_6526f846d976, @function\n"
    ".p2align 6\n"
    "poly1305_sqrt_glue_baseline_6526f846d976:\n"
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
    "callq   poly1305_root_power_glue_baseline_45fc98e46e15\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   poly1305_square_baseline_3fd4443f3197\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   poly1305_equal_baseline_315f6d9e64bc\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    16(%rsp), %rax\n"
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
    ".size poly1305_sqrt_glue_baseline_6526f846d976, .-poly1305_sqrt_glue_baseline_6526f846d976\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_glue_baseline_06dd2bef460a\n"
    ".pushsection .text.poly1305_reduce_block_glue_baseline_06dd2bef460a,\"axG\",@progbits,poly1305_reduce_block_glue_baseline_06dd2bef460a,comdat\n"
    ".weak poly1305_reduce_block_glue_baseline_06dd2bef460a\n"
    ".hidden poly1305_reduce_block_glue_baseline_06dd2bef460a\n"
    ".type poly1305_reduce_block_glue_baseline_06dd2bef460a, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_glue_baseline_06dd2bef460a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_baseline_db192918acfb\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_glue_baseline_06dd2bef460a, .-poly1305_reduce_block_glue_baseline_06dd2bef460a\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_glue_baseline_a8b921ba1091\n"
    ".pushsection .text.poly1305_reduce_bytes_glue_baseline_a8b921ba1091,\"axG\",@progbits,poly1305_reduce_bytes_glue_baseline_a8b921ba1091,comdat\n"
    ".weak poly1305_reduce_bytes_glue_baseline_a8b921ba1091\n"
    ".hidden poly1305_reduce_bytes_glue_baseline_a8b921ba1091\n"
    ".type poly1305_reduce_bytes_glue_baseline_a8b921ba1091, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_glue_baseline_a8b921ba1091:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   poly1305_reduce_block_glue_baseline_06dd2bef460a\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_glue_baseline_06dd2bef460a\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_baseline_845d2cb51164\n"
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
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_glue_baseline_a8b921ba1091, .-poly1305_reduce_bytes_glue_baseline_a8b921ba1091\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_be_glue_baseline_33865b666231\n"
    ".pushsection .text.poly1305_from_canonical_bytes_be_glue_baseline_33865b666231,\"axG\",@progbits,poly1305_from_canonical_bytes_be_glue_baseline_33865b666231,comdat\n"
    ".weak poly1305_from_canonical_bytes_be_glue_baseline_33865b666231\n"
    ".hidden poly1305_from_canonical_bytes_be_glue_baseline_33865b666231\n"
    ".type poly1305_from_canonical_bytes_be_glue_baseline_33865b666231, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_be_glue_baseline_33865b666231:\n"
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
    "callq   poly1305_is_canonical_be_baseline_72343e451bf3\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_be_baseline_e2856bd82816\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_baseline_30f794450be4\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_be_glue_baseline_33865b666231, .-poly1305_from_canonical_bytes_be_glue_baseline_33865b666231\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_be_glue_baseline_661b28d78756\n"
    ".pushsection .text.poly1305_reduce_block_be_glue_baseline_661b28d78756,\"axG\",@progbits,poly1305_reduce_block_be_glue_baseline_661b28d78756,comdat\n"
    ".weak poly1305_reduce_block_be_glue_baseline_661b28d78756\n"
    ".hidden poly1305_reduce_block_be_glue_baseline_661b28d78756\n"
    ".type poly1305_reduce_block_be_glue_baseline_661b28d78756, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_be_glue_baseline_661b28d78756:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_baseline_db192918acfb\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_be_glue_baseline_661b28d78756, .-poly1305_reduce_block_be_glue_baseline_661b28d78756\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6\n"
    ".pushsection .text.poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6,\"axG\",@progbits,poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6,comdat\n"
    ".weak poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6\n"
    ".hidden poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6\n"
    ".type poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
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
    "callq   poly1305_reduce_block_be_glue_baseline_661b28d78756\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_baseline_61b492424764\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_be_glue_baseline_661b28d78756\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_baseline_845d2cb51164\n"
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
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6, .-poly1305_reduce_bytes_be_glue_baseline_e75cc4d390d6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_select_glue_adx_99aee6a54b3f\n"
    ".pushsection .text.poly1305_select_glue_adx_99aee6a54b3f,\"axG\",@progbits,poly1305_select_glue_adx_99aee6a54b3f,comdat\n"
    ".weak poly1305_select_glue_adx_99aee6a54b3f\n"
    ".hidden poly1305_select_glue_adx_99aee6a54b3f\n"
    ".type poly1305_select_glue_adx_99aee6a54b3f, @function\n"
    ".p2align 6\n"
    "poly1305_select_glue_adx_99aee6a54b3f:\n"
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
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_select_glue_adx_99aee6a54b3f, .-poly1305_select_glue_adx_99aee6a54b3f\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_glue_adx_f397df23d317\n"
    ".pushsection .text.poly1305_cswap_glue_adx_f397df23d317,\"axG\",@progbits,poly1305_cswap_glue_adx_f397df23d317,comdat\n"
    ".weak poly1305_cswap_glue_adx_f397df23d317\n"
    ".hidden poly1305_cswap_glue_adx_f397df23d317\n"
    ".type poly1305_cswap_glue_adx_f397df23d317, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_glue_adx_f397df23d317:\n"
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
    "callq   poly1305_cswap_adx_deb98fa5fe44\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_glue_adx_f397df23d317, .-poly1305_cswap_glue_adx_f397df23d317\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_glue_adx_9529b71bdeed\n"
    ".pushsection .text.poly1305_is_zero_glue_adx_9529b71bdeed,\"axG\",@progbits,poly1305_is_zero_glue_adx_9529b71bdeed,comdat\n"
    ".weak poly1305_is_zero_glue_adx_9529b71bdeed\n"
    ".hidden poly1305_is_zero_glue_adx_9529b71bdeed\n"
    ".type poly1305_is_zero_glue_adx_9529b71bdeed, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_glue_adx_9529b71bdeed:\n"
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
    "callq   poly1305_is_zero_adx_d7422c43f58c\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_glue_adx_9529b71bdeed, .-poly1305_is_zero_glue_adx_9529b71bdeed\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_glue_adx_221dcd99fac3\n"
    ".pushsection .text.poly1305_equal_glue_adx_221dcd99fac3,\"axG\",@progbits,poly1305_equal_glue_adx_221dcd99fac3,comdat\n"
    ".weak poly1305_equal_glue_adx_221dcd99fac3\n"
    ".hidden poly1305_equal_glue_adx_221dcd99fac3\n"
    ".type poly1305_equal_glue_adx_221dcd99fac3, @function\n"
    ".p2align 6\n"
    "poly1305_equal_glue_adx_221dcd99fac3:\n"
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
    "callq   poly1305_equal_adx_f8d9763e2ead\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_glue_adx_221dcd99fac3, .-poly1305_equal_glue_adx_221dcd99fac3\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_odd_glue_adx_33d7db15b981\n"
    ".pushsection .text.poly1305_is_odd_glue_adx_33d7db15b981,\"axG\",@progbits,poly1305_is_odd_glue_adx_33d7db15b981,comdat\n"
    ".weak poly1305_is_odd_glue_adx_33d7db15b981\n"
    ".hidden poly1305_is_odd_glue_adx_33d7db15b981\n"
    ".type poly1305_is_odd_glue_adx_33d7db15b981, @function\n"
    ".p2align 6\n"
    "poly1305_is_odd_glue_adx_33d7db15b981:\n"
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
    "callq   poly1305_to_bytes_adx_99da0a56b320\n"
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
    ".size poly1305_is_odd_glue_adx_33d7db15b981, .-poly1305_is_odd_glue_adx_33d7db15b981\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    ".pushsection .text.poly1305_square_times_glue_adx_d5fdba05bb5e,\"axG\",@progbits,poly1305_square_times_glue_adx_d5fdba05bb5e,comdat\n"
    ".weak poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    ".hidden poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    ".type poly1305_square_times_glue_adx_d5fdba05bb5e, @function\n"
    ".p2align 6\n"
    "poly1305_square_times_glue_adx_d5fdba05bb5e:\n"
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
    "callq   poly1305_square_adx_0dc5e50738d5\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   poly1305_square_adx_0dc5e50738d5\n"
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
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_times_glue_adx_d5fdba05bb5e, .-poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_invert_words_glue_adx_3817a182fd32\n"
    ".pushsection .text.poly1305_invert_words_glue_adx_3817a182fd32,\"axG\",@progbits,poly1305_invert_words_glue_adx_3817a182fd32,comdat\n"
    ".weak poly1305_invert_words_glue_adx_3817a182fd32\n"
    ".hidden poly1305_invert_words_glue_adx_3817a182fd32\n"
    ".type poly1305_invert_words_glue_adx_3817a182fd32, @function\n"
    ".p2align 6\n"
    "poly1305_invert_words_glue_adx_3817a182fd32:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x220, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7ffffffffffffffd, %rax\n"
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
    "callq   poly1305_divsteps_adx_637c9ab00c95\n"
    "movq    $-5, 352(%rsp)\n"
    "movq    $-1, 360(%rsp)\n"
    "movq    $-0x7ffffffffffffffd, %rax\n"
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 376(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    $-0x8000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   poly1305_divsteps_adx_637c9ab00c95\n"
    "movq    $0, 448(%rsp)\n"
    "movq    $0, 456(%rsp)\n"
    "movq    $0, 464(%rsp)\n"
    "movq    $0x100000, 472(%rsp)\n"
    "movq    $0, 480(%rsp)\n"
    "movq    $0, 488(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   poly1305_divsteps_adx_637c9ab00c95\n"
    "movq    $48, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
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
    "callq   poly1305_divsteps_fg_adx_db12b0ff2947\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    376(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   poly1305_divsteps_adx_637c9ab00c95\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    "callq   poly1305_divsteps_de_adx_99b2766afa6b\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   poly1305_divsteps_adx_637c9ab00c95\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   poly1305_divsteps_adx_637c9ab00c95\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $48, %eax\n"
    "subq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $5, %rax\n"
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
    "leaq    448(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    448(%rsp,%rdx,1), %rdx\n"
    "callq   poly1305_divsteps_de_adx_99b2766afa6b\n"
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    448(%rsp,%rsi,1), %rsi\n"
    "callq   poly1305_divsteps_reduce_adx_b52f00a521cb\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_invert_words_glue_adx_3817a182fd32, .-poly1305_invert_words_glue_adx_3817a182fd32\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_invert_glue_adx_8a458e70a885\n"
    ".pushsection .text.poly1305_invert_glue_adx_8a458e70a885,\"axG\",@progbits,poly1305_invert_glue_adx_8a458e70a885,comdat\n"
    ".weak poly1305_invert_glue_adx_8a458e70a885\n"
    ".hidden poly1305_invert_glue_adx_8a458e70a885\n"
    ".type poly1305_invert_glue_adx_8a458e70a885, @function\n"
    ".p2align 6\n"
    "poly1305_invert_glue_adx_8a458e70a885:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_to_bytes_adx_99da0a56b320\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_words_glue_adx_3817a182fd32\n"
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_adx_a3e1d98c9838\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_invert_glue_adx_8a458e70a885, .-poly1305_invert_glue_adx_8a458e70a885\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_glue_adx_afc4e11a7b8b\n"
    ".pushsection .text.poly1305_inv_glue_adx_afc4e11a7b8b,\"axG\",@progbits,poly1305_inv_glue_adx_afc4e11a7b8b,comdat\n"
    ".weak poly1305_inv_glue_adx_afc4e11a7b8b\n"
    ".hidden poly1305_inv_glue_adx_afc4e11a7b8b\n"
    ".type poly1305_inv_glue_adx_afc4e11a7b8b, @function\n"
    ".p2align 6\n"
    "poly1305_inv_glue_adx_afc4e11a7b8b:\n"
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
    "callq   poly1305_invert_glue_adx_8a458e70a885\n"
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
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
    ".size poly1305_inv_glue_adx_afc4e11a7b8b, .-poly1305_inv_glue_adx_afc4e11a7b8b\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inverse_power_glue_adx_3ea19fc651d9\n"
    ".pushsection .text.poly1305_inverse_power_glue_adx_3ea19fc651d9,\"axG\",@progbits,poly1305_inverse_power_glue_adx_3ea19fc651d9,comdat\n"
    ".weak poly1305_inverse_power_glue_adx_3ea19fc651d9\n"
    ".hidden poly1305_inverse_power_glue_adx_3ea19fc651d9\n"
    ".type poly1305_inverse_power_glue_adx_3ea19fc651d9, @function\n"
    ".p2align 6\n"
    "poly1305_inverse_power_glue_adx_3ea19fc651d9:\n"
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
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_inverse_power_glue_adx_3ea19fc651d9, .-poly1305_inverse_power_glue_adx_3ea19fc651d9\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_by_power_glue_adx_dae9c18a5267\n"
    ".pushsection .text.poly1305_inv_by_power_glue_adx_dae9c18a5267,\"axG\",@progbits,poly1305_inv_by_power_glue_adx_dae9c18a5267,comdat\n"
    ".weak poly1305_inv_by_power_glue_adx_dae9c18a5267\n"
    ".hidden poly1305_inv_by_power_glue_adx_dae9c18a5267\n"
    ".type poly1305_inv_by_power_glue_adx_dae9c18a5267, @function\n"
    ".p2align 6\n"
    "poly1305_inv_by_power_glue_adx_dae9c18a5267:\n"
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
    "callq   poly1305_inverse_power_glue_adx_3ea19fc651d9\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_inv_by_power_glue_adx_dae9c18a5267, .-poly1305_inv_by_power_glue_adx_dae9c18a5267\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_up_glue_adx_9ce69aa27bde\n"
    ".pushsection .text.poly1305_way_up_glue_adx_9ce69aa27bde,\"axG\",@progbits,poly1305_way_up_glue_adx_9ce69aa27bde,comdat\n"
    ".weak poly1305_way_up_glue_adx_9ce69aa27bde\n"
    ".hidden poly1305_way_up_glue_adx_9ce69aa27bde\n"
    ".type poly1305_way_up_glue_adx_9ce69aa27bde, @function\n"
    ".p2align 6\n"
    "poly1305_way_up_glue_adx_9ce69aa27bde:\n"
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
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   poly1305_is_zero_adx_d7422c43f58c\n"
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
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
    ".size poly1305_way_up_glue_adx_9ce69aa27bde, .-poly1305_way_up_glue_adx_9ce69aa27bde\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_down_glue_adx_39799ce9d869\n"
    ".pushsection .text.poly1305_way_down_glue_adx_39799ce9d869,\"axG\",@progbits,poly1305_way_down_glue_adx_39799ce9d869,comdat\n"
    ".weak poly1305_way_down_glue_adx_39799ce9d869\n"
    ".hidden poly1305_way_down_glue_adx_39799ce9d869\n"
    ".type poly1305_way_down_glue_adx_39799ce9d869, @function\n"
    ".p2align 6\n"
    "poly1305_way_down_glue_adx_39799ce9d869:\n"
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
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_glue_adx_8a458e70a885\n"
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
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   poly1305_is_zero_adx_d7422c43f58c\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_way_down_glue_adx_39799ce9d869, .-poly1305_way_down_glue_adx_39799ce9d869\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_batch_inv_glue_adx_38ef8c997c09\n"
    ".pushsection .text.poly1305_batch_inv_glue_adx_38ef8c997c09,\"axG\",@progbits,poly1305_batch_inv_glue_adx_38ef8c997c09,comdat\n"
    ".weak poly1305_batch_inv_glue_adx_38ef8c997c09\n"
    ".hidden poly1305_batch_inv_glue_adx_38ef8c997c09\n"
    ".type poly1305_batch_inv_glue_adx_38ef8c997c09, @function\n"
    ".p2align 6\n"
    "poly1305_batch_inv_glue_adx_38ef8c997c09:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x650, %rsp\n"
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
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_adx_9ce69aa27bde\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_adx_39799ce9d869\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_adx_9ce69aa27bde\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_adx_39799ce9d869\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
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
    ".size poly1305_batch_inv_glue_adx_38ef8c997c09, .-poly1305_batch_inv_glue_adx_38ef8c997c09\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_chain_glue_adx_311a38fa3ec8\n"
    ".pushsection .text.poly1305_root_chain_glue_adx_311a38fa3ec8,\"axG\",@progbits,poly1305_root_chain_glue_adx_311a38fa3ec8,comdat\n"
    ".weak poly1305_root_chain_glue_adx_311a38fa3ec8\n"
    ".hidden poly1305_root_chain_glue_adx_311a38fa3ec8\n"
    ".type poly1305_root_chain_glue_adx_311a38fa3ec8, @function\n"
    ".p2align 6\n"
    "poly1305_root_chain_glue_adx_311a38fa3ec8:\n"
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
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_chain_glue_adx_311a38fa3ec8, .-poly1305_root_chain_glue_adx_311a38fa3ec8\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_power_glue_adx_cdc33300ef66\n"
    ".pushsection .text.poly1305_root_power_glue_adx_cdc33300ef66,\"axG\",@progbits,poly1305_root_power_glue_adx_cdc33300ef66,comdat\n"
    ".weak poly1305_root_power_glue_adx_cdc33300ef66\n"
    ".hidden poly1305_root_power_glue_adx_cdc33300ef66\n"
    ".type poly1305_root_power_glue_adx_cdc33300ef66, @function\n"
    ".p2align 6\n"
    "poly1305_root_power_glue_adx_cdc33300ef66:\n"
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
    "callq   poly1305_root_chain_glue_adx_311a38fa3ec8\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_power_glue_adx_cdc33300ef66, .-poly1305_root_power_glue_adx_cdc33300ef66\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sqrt_glue_adx_96dc39f01148\n"
    ".pushsection .text.poly1305_sqrt_glue_adx_96dc39f01148,\"axG\",@progbits,poly1305_sqrt_glue_adx_96dc39f01148,comdat\n"
    ".weak poly1305_sqrt_glue_adx_96dc39f01148\n"
    ".hidden poly1305_sqrt_glue_adx_96dc39f01148\n"
    ".type poly1305_sqrt_glue_adx_96dc39f01148, @function\n"
    ".p2align 6\n"
    "poly1305_sqrt_glue_adx_96dc39f01148:\n"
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
    "callq   poly1305_root_power_glue_adx_cdc33300ef66\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   poly1305_square_adx_0dc5e50738d5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   poly1305_equal_adx_f8d9763e2ead\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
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
    ".size poly1305_sqrt_glue_adx_96dc39f01148, .-poly1305_sqrt_glue_adx_96dc39f01148\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_glue_adx_099a0f011174\n"
    ".pushsection .text.poly1305_is_canonical_glue_adx_099a0f011174,\"axG\",@progbits,poly1305_is_canonical_glue_adx_099a0f011174,comdat\n"
    ".weak poly1305_is_canonical_glue_adx_099a0f011174\n"
    ".hidden poly1305_is_canonical_glue_adx_099a0f011174\n"
    ".type poly1305_is_canonical_glue_adx_099a0f011174, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_glue_adx_099a0f011174:\n"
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
    "callq   poly1305_is_canonical_adx_f2479047a940\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_glue_adx_099a0f011174, .-poly1305_is_canonical_glue_adx_099a0f011174\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36\n"
    ".pushsection .text.poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36,\"axG\",@progbits,poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36,comdat\n"
    ".weak poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36\n"
    ".hidden poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36\n"
    ".type poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36:\n"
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
    "callq   poly1305_is_canonical_adx_f2479047a940\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_adx_a3e1d98c9838\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36, .-poly1305_from_canonical_bytes_glue_adx_a8c8fed70e36\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    ".pushsection .text.poly1305_reduce_block_glue_adx_57bfd5f2be5d,\"axG\",@progbits,poly1305_reduce_block_glue_adx_57bfd5f2be5d,comdat\n"
    ".weak poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    ".hidden poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    ".type poly1305_reduce_block_glue_adx_57bfd5f2be5d, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_glue_adx_57bfd5f2be5d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_adx_ea6718cc6d20\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_glue_adx_57bfd5f2be5d, .-poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6\n"
    ".pushsection .text.poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6,\"axG\",@progbits,poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6,comdat\n"
    ".weak poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6\n"
    ".hidden poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6\n"
    ".type poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_adx_7bacd483572e\n"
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
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6, .-poly1305_reduce_bytes_glue_adx_f0a2e52fdfb6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_glue_adx_f40bbd4da7fc\n"
    ".pushsection .text.poly1305_is_canonical_be_glue_adx_f40bbd4da7fc,\"axG\",@progbits,poly1305_is_canonical_be_glue_adx_f40bbd4da7fc,comdat\n"
    ".weak poly1305_is_canonical_be_glue_adx_f40bbd4da7fc\n"
    ".hidden poly1305_is_canonical_be_glue_adx_f40bbd4da7fc\n"
    ".type poly1305_is_canonical_be_glue_adx_f40bbd4da7fc, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_glue_adx_f40bbd4da7fc:\n"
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
    "callq   poly1305_is_canonical_be_adx_d80a6f0fd8e0\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_glue_adx_f40bbd4da7fc, .-poly1305_is_canonical_be_glue_adx_f40bbd4da7fc\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933\n"
    ".pushsection .text.poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933,\"axG\",@progbits,poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933,comdat\n"
    ".weak poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933\n"
    ".hidden poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933\n"
    ".type poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933:\n"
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
    "callq   poly1305_is_canonical_be_adx_d80a6f0fd8e0\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_be_adx_5c81717f7302\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933, .-poly1305_from_canonical_bytes_be_glue_adx_69ddf4cb9933\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0 || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    ".pushsection .text.poly1305_reduce_block_be_glue_adx_1a13fbc1bb95,\"axG\",@progbits,poly1305_reduce_block_be_glue_adx_1a13fbc1bb95,comdat\n"
    ".weak poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    ".hidden poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    ".type poly1305_reduce_block_be_glue_adx_1a13fbc1bb95, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_be_glue_adx_1a13fbc1bb95:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_adx_ea6718cc6d20\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_be_glue_adx_1a13fbc1bb95, .-poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f\n"
    ".pushsection .text.poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f,\"axG\",@progbits,poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f,comdat\n"
    ".weak poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f\n"
    ".hidden poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f\n"
    ".type poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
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
    "callq   poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_67991285ede4\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_adx_7bacd483572e\n"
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
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f, .-poly1305_reduce_bytes_be_glue_adx_02e8a4133e0f\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inverse_power_glue_adx_daae2ea2c293\n"
    ".pushsection .text.poly1305_inverse_power_glue_adx_daae2ea2c293,\"axG\",@progbits,poly1305_inverse_power_glue_adx_daae2ea2c293,comdat\n"
    ".weak poly1305_inverse_power_glue_adx_daae2ea2c293\n"
    ".hidden poly1305_inverse_power_glue_adx_daae2ea2c293\n"
    ".type poly1305_inverse_power_glue_adx_daae2ea2c293, @function\n"
    ".p2align 6\n"
    "poly1305_inverse_power_glue_adx_daae2ea2c293:\n"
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
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_inverse_power_glue_adx_daae2ea2c293, .-poly1305_inverse_power_glue_adx_daae2ea2c293\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_by_power_glue_adx_3efa55bd5435\n"
    ".pushsection .text.poly1305_inv_by_power_glue_adx_3efa55bd5435,\"axG\",@progbits,poly1305_inv_by_power_glue_adx_3efa55bd5435,comdat\n"
    ".weak poly1305_inv_by_power_glue_adx_3efa55bd5435\n"
    ".hidden poly1305_inv_by_power_glue_adx_3efa55bd5435\n"
    ".type poly1305_inv_by_power_glue_adx_3efa55bd5435, @function\n"
    ".p2align 6\n"
    "poly1305_inv_by_power_glue_adx_3efa55bd5435:\n"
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
    "callq   poly1305_inverse_power_glue_adx_daae2ea2c293\n"
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_inv_by_power_glue_adx_3efa55bd5435, .-poly1305_inv_by_power_glue_adx_3efa55bd5435\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_up_glue_adx_abbda7dc9ba8\n"
    ".pushsection .text.poly1305_way_up_glue_adx_abbda7dc9ba8,\"axG\",@progbits,poly1305_way_up_glue_adx_abbda7dc9ba8,comdat\n"
    ".weak poly1305_way_up_glue_adx_abbda7dc9ba8\n"
    ".hidden poly1305_way_up_glue_adx_abbda7dc9ba8\n"
    ".type poly1305_way_up_glue_adx_abbda7dc9ba8, @function\n"
    ".p2align 6\n"
    "poly1305_way_up_glue_adx_abbda7dc9ba8:\n"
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
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   poly1305_is_zero_adx_d7422c43f58c\n"
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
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
    ".size poly1305_way_up_glue_adx_abbda7dc9ba8, .-poly1305_way_up_glue_adx_abbda7dc9ba8\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_down_glue_adx_17d71d35d612\n"
    ".pushsection .text.poly1305_way_down_glue_adx_17d71d35d612,\"axG\",@progbits,poly1305_way_down_glue_adx_17d71d35d612,comdat\n"
    ".weak poly1305_way_down_glue_adx_17d71d35d612\n"
    ".hidden poly1305_way_down_glue_adx_17d71d35d612\n"
    ".type poly1305_way_down_glue_adx_17d71d35d612, @function\n"
    ".p2align 6\n"
    "poly1305_way_down_glue_adx_17d71d35d612:\n"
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
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_glue_adx_8a458e70a885\n"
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
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   poly1305_is_zero_adx_d7422c43f58c\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_way_down_glue_adx_17d71d35d612, .-poly1305_way_down_glue_adx_17d71d35d612\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_batch_inv_glue_adx_05639173e234\n"
    ".pushsection .text.poly1305_batch_inv_glue_adx_05639173e234,\"axG\",@progbits,poly1305_batch_inv_glue_adx_05639173e234,comdat\n"
    ".weak poly1305_batch_inv_glue_adx_05639173e234\n"
    ".hidden poly1305_batch_inv_glue_adx_05639173e234\n"
    ".type poly1305_batch_inv_glue_adx_05639173e234, @function\n"
    ".p2align 6\n"
    "poly1305_batch_inv_glue_adx_05639173e234:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x650, %rsp\n"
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
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_adx_abbda7dc9ba8\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_adx_17d71d35d612\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_adx_abbda7dc9ba8\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_adx_17d71d35d612\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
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
    ".size poly1305_batch_inv_glue_adx_05639173e234, .-poly1305_batch_inv_glue_adx_05639173e234\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_chain_glue_adx_3f1d1f16629f\n"
    ".pushsection .text.poly1305_root_chain_glue_adx_3f1d1f16629f,\"axG\",@progbits,poly1305_root_chain_glue_adx_3f1d1f16629f,comdat\n"
    ".weak poly1305_root_chain_glue_adx_3f1d1f16629f\n"
    ".hidden poly1305_root_chain_glue_adx_3f1d1f16629f\n"
    ".type poly1305_root_chain_glue_adx_3f1d1f16629f, @function\n"
    ".p2align 6\n"
    "poly1305_root_chain_glue_adx_3f1d1f16629f:\n"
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
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   poly1305_square_times_glue_adx_d5fdba05bb5e\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_chain_glue_adx_3f1d1f16629f, .-poly1305_root_chain_glue_adx_3f1d1f16629f\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_power_glue_adx_918a7ccd04ff\n"
    ".pushsection .text.poly1305_root_power_glue_adx_918a7ccd04ff,\"axG\",@progbits,poly1305_root_power_glue_adx_918a7ccd04ff,comdat\n"
    ".weak poly1305_root_power_glue_adx_918a7ccd04ff\n"
    ".hidden poly1305_root_power_glue_adx_918a7ccd04ff\n"
    ".type poly1305_root_power_glue_adx_918a7ccd04ff, @function\n"
    ".p2align 6\n"
    "poly1305_root_power_glue_adx_918a7ccd04ff:\n"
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
    "callq   poly1305_root_chain_glue_adx_3f1d1f16629f\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_power_glue_adx_918a7ccd04ff, .-poly1305_root_power_glue_adx_918a7ccd04ff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sqrt_glue_adx_3a8ff3b01ac8\n"
    ".pushsection .text.poly1305_sqrt_glue_adx_3a8ff3b01ac8,\"axG\",@progbits,poly1305_sqrt_glue_adx_3a8ff3b01ac8,comdat\n"
    ".weak poly1305_sqrt_glue_adx_3a8ff3b01ac8\n"
    ".hidden poly1305_sqrt_glue_adx_3a8ff3b01ac8\n"
    ".type poly1305_sqrt_glue_adx_3a8ff3b01ac8, @function\n"
    ".p2align 6\n"
    "poly1305_sqrt_glue_adx_3a8ff3b01ac8:\n"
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
    "callq   poly1305_root_power_glue_adx_918a7ccd04ff\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   poly1305_square_adx_0dc5e50738d5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   poly1305_equal_adx_f8d9763e2ead\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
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
    ".size poly1305_sqrt_glue_adx_3a8ff3b01ac8, .-poly1305_sqrt_glue_adx_3a8ff3b01ac8\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_glue_adx_cde3ccf43195\n"
    ".pushsection .text.poly1305_reduce_bytes_glue_adx_cde3ccf43195,\"axG\",@progbits,poly1305_reduce_bytes_glue_adx_cde3ccf43195,comdat\n"
    ".weak poly1305_reduce_bytes_glue_adx_cde3ccf43195\n"
    ".hidden poly1305_reduce_bytes_glue_adx_cde3ccf43195\n"
    ".type poly1305_reduce_bytes_glue_adx_cde3ccf43195, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_glue_adx_cde3ccf43195:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_glue_adx_57bfd5f2be5d\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_adx_7bacd483572e\n"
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
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_glue_adx_cde3ccf43195, .-poly1305_reduce_bytes_glue_adx_cde3ccf43195\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_be_glue_adx_18576f4eef36\n"
    ".pushsection .text.poly1305_reduce_bytes_be_glue_adx_18576f4eef36,\"axG\",@progbits,poly1305_reduce_bytes_be_glue_adx_18576f4eef36,comdat\n"
    ".weak poly1305_reduce_bytes_be_glue_adx_18576f4eef36\n"
    ".hidden poly1305_reduce_bytes_be_glue_adx_18576f4eef36\n"
    ".type poly1305_reduce_bytes_be_glue_adx_18576f4eef36, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_be_glue_adx_18576f4eef36:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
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
    "callq   poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_0a1585a57f5f\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_be_glue_adx_1a13fbc1bb95\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_adx_7bacd483572e\n"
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
    "leaq    -208(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_be_glue_adx_18576f4eef36, .-poly1305_reduce_bytes_be_glue_adx_18576f4eef36\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_glue_adx_ab4c8b425470\n"
    ".pushsection .text.poly1305_is_zero_glue_adx_ab4c8b425470,\"axG\",@progbits,poly1305_is_zero_glue_adx_ab4c8b425470,comdat\n"
    ".weak poly1305_is_zero_glue_adx_ab4c8b425470\n"
    ".hidden poly1305_is_zero_glue_adx_ab4c8b425470\n"
    ".type poly1305_is_zero_glue_adx_ab4c8b425470, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_glue_adx_ab4c8b425470:\n"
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
    "callq   poly1305_is_zero_adx_ad59857cc8d0\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_glue_adx_ab4c8b425470, .-poly1305_is_zero_glue_adx_ab4c8b425470\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_glue_adx_1f73ada1aae5\n"
    ".pushsection .text.poly1305_equal_glue_adx_1f73ada1aae5,\"axG\",@progbits,poly1305_equal_glue_adx_1f73ada1aae5,comdat\n"
    ".weak poly1305_equal_glue_adx_1f73ada1aae5\n"
    ".hidden poly1305_equal_glue_adx_1f73ada1aae5\n"
    ".type poly1305_equal_glue_adx_1f73ada1aae5, @function\n"
    ".p2align 6\n"
    "poly1305_equal_glue_adx_1f73ada1aae5:\n"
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
    "callq   poly1305_equal_adx_fde64b75130b\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_glue_adx_1f73ada1aae5, .-poly1305_equal_glue_adx_1f73ada1aae5\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_odd_glue_adx_f87904e537b3\n"
    ".pushsection .text.poly1305_is_odd_glue_adx_f87904e537b3,\"axG\",@progbits,poly1305_is_odd_glue_adx_f87904e537b3,comdat\n"
    ".weak poly1305_is_odd_glue_adx_f87904e537b3\n"
    ".hidden poly1305_is_odd_glue_adx_f87904e537b3\n"
    ".type poly1305_is_odd_glue_adx_f87904e537b3, @function\n"
    ".p2align 6\n"
    "poly1305_is_odd_glue_adx_f87904e537b3:\n"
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
    "callq   poly1305_to_bytes_adx_df5b2097e0d2\n"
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
    ".size poly1305_is_odd_glue_adx_f87904e537b3, .-poly1305_is_odd_glue_adx_f87904e537b3\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_times_glue_adx_6d0ab4f77525\n"
    ".pushsection .text.poly1305_square_times_glue_adx_6d0ab4f77525,\"axG\",@progbits,poly1305_square_times_glue_adx_6d0ab4f77525,comdat\n"
    ".weak poly1305_square_times_glue_adx_6d0ab4f77525\n"
    ".hidden poly1305_square_times_glue_adx_6d0ab4f77525\n"
    ".type poly1305_square_times_glue_adx_6d0ab4f77525, @function\n"
    ".p2align 6\n"
    "poly1305_square_times_glue_adx_6d0ab4f77525:\n"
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
    "callq   poly1305_square_adx_62833e847f7f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   poly1305_square_adx_62833e847f7f\n"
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
    "2:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_times_glue_adx_6d0ab4f77525, .-poly1305_square_times_glue_adx_6d0ab4f77525\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_invert_glue_adx_a7bb883a4941\n"
    ".pushsection .text.poly1305_invert_glue_adx_a7bb883a4941,\"axG\",@progbits,poly1305_invert_glue_adx_a7bb883a4941,comdat\n"
    ".weak poly1305_invert_glue_adx_a7bb883a4941\n"
    ".hidden poly1305_invert_glue_adx_a7bb883a4941\n"
    ".type poly1305_invert_glue_adx_a7bb883a4941, @function\n"
    ".p2align 6\n"
    "poly1305_invert_glue_adx_a7bb883a4941:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $48, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "leaq    16(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_to_bytes_adx_df5b2097e0d2\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_words_glue_adx_3817a182fd32\n"
    "movq    (%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_adx_5e184cf89430\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_invert_glue_adx_a7bb883a4941, .-poly1305_invert_glue_adx_a7bb883a4941\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_glue_adx_0e774c93a587\n"
    ".pushsection .text.poly1305_inv_glue_adx_0e774c93a587,\"axG\",@progbits,poly1305_inv_glue_adx_0e774c93a587,comdat\n"
    ".weak poly1305_inv_glue_adx_0e774c93a587\n"
    ".hidden poly1305_inv_glue_adx_0e774c93a587\n"
    ".type poly1305_inv_glue_adx_0e774c93a587, @function\n"
    ".p2align 6\n"
    "poly1305_inv_glue_adx_0e774c93a587:\n"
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
    "callq   poly1305_invert_glue_adx_a7bb883a4941\n"
    "leaq    -696(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 688(%rsp)\n"
    "movq    %rdx, 680(%rsp)\n"
    "movq    %rdx, 672(%rsp)\n"
    "movq    %rdx, 664(%rsp)\n"
    "movq    %rdx, 656(%rsp)\n"
    "movq    %rdx, 648(%rsp)\n"
    "movq    %rdx, 640(%rsp)\n"
    "movl    $0x280, %ecx\n"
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
    ".size poly1305_inv_glue_adx_0e774c93a587, .-poly1305_inv_glue_adx_0e774c93a587\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inverse_power_glue_adx_1c56bb6b5abf\n"
    ".pushsection .text.poly1305_inverse_power_glue_adx_1c56bb6b5abf,\"axG\",@progbits,poly1305_inverse_power_glue_adx_1c56bb6b5abf,comdat\n"
    ".weak poly1305_inverse_power_glue_adx_1c56bb6b5abf\n"
    ".hidden poly1305_inverse_power_glue_adx_1c56bb6b5abf\n"
    ".type poly1305_inverse_power_glue_adx_1c56bb6b5abf, @function\n"
    ".p2align 6\n"
    "poly1305_inverse_power_glue_adx_1c56bb6b5abf:\n"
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
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    88(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    88(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    88(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $21, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $42, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "movq    16(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    32(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_inverse_power_glue_adx_1c56bb6b5abf, .-poly1305_inverse_power_glue_adx_1c56bb6b5abf\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_inv_by_power_glue_adx_c89c230df943\n"
    ".pushsection .text.poly1305_inv_by_power_glue_adx_c89c230df943,\"axG\",@progbits,poly1305_inv_by_power_glue_adx_c89c230df943,comdat\n"
    ".weak poly1305_inv_by_power_glue_adx_c89c230df943\n"
    ".hidden poly1305_inv_by_power_glue_adx_c89c230df943\n"
    ".type poly1305_inv_by_power_glue_adx_c89c230df943, @function\n"
    ".p2align 6\n"
    "poly1305_inv_by_power_glue_adx_c89c230df943:\n"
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
    "callq   poly1305_inverse_power_glue_adx_1c56bb6b5abf\n"
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_inv_by_power_glue_adx_c89c230df943, .-poly1305_inv_by_power_glue_adx_c89c230df943\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_up_glue_adx_4764f0b2b88d\n"
    ".pushsection .text.poly1305_way_up_glue_adx_4764f0b2b88d,\"axG\",@progbits,poly1305_way_up_glue_adx_4764f0b2b88d,comdat\n"
    ".weak poly1305_way_up_glue_adx_4764f0b2b88d\n"
    ".hidden poly1305_way_up_glue_adx_4764f0b2b88d\n"
    ".type poly1305_way_up_glue_adx_4764f0b2b88d, @function\n"
    ".p2align 6\n"
    "poly1305_way_up_glue_adx_4764f0b2b88d:\n"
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
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   poly1305_is_zero_adx_ad59857cc8d0\n"
    "movq    32(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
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
    ".size poly1305_way_up_glue_adx_4764f0b2b88d, .-poly1305_way_up_glue_adx_4764f0b2b88d\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_way_down_glue_adx_c26be2b98e50\n"
    ".pushsection .text.poly1305_way_down_glue_adx_c26be2b98e50,\"axG\",@progbits,poly1305_way_down_glue_adx_c26be2b98e50,comdat\n"
    ".weak poly1305_way_down_glue_adx_c26be2b98e50\n"
    ".hidden poly1305_way_down_glue_adx_c26be2b98e50\n"
    ".type poly1305_way_down_glue_adx_c26be2b98e50, @function\n"
    ".p2align 6\n"
    "poly1305_way_down_glue_adx_c26be2b98e50:\n"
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
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   poly1305_invert_glue_adx_a7bb883a4941\n"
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
    "imulq   $24, %rsi, %rsi\n"
    "addq    24(%rsp), %rsi\n"
    "callq   poly1305_is_zero_adx_ad59857cc8d0\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    40(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_way_down_glue_adx_c26be2b98e50, .-poly1305_way_down_glue_adx_c26be2b98e50\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_batch_inv_glue_adx_2b9f3484da60\n"
    ".pushsection .text.poly1305_batch_inv_glue_adx_2b9f3484da60,\"axG\",@progbits,poly1305_batch_inv_glue_adx_2b9f3484da60,comdat\n"
    ".weak poly1305_batch_inv_glue_adx_2b9f3484da60\n"
    ".hidden poly1305_batch_inv_glue_adx_2b9f3484da60\n"
    ".type poly1305_batch_inv_glue_adx_2b9f3484da60, @function\n"
    ".p2align 6\n"
    "poly1305_batch_inv_glue_adx_2b9f3484da60:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x650, %rsp\n"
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
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_adx_4764f0b2b88d\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_adx_c26be2b98e50\n"
    "jmp     4f\n"
    "3:\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $24, %rdx, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "callq   poly1305_way_up_glue_adx_4764f0b2b88d\n"
    "movq    24(%rsp), %rdi\n"
    "imulq   $24, %rdi, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $24, %rsi, %rsi\n"
    "addq    (%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "imulq   $24, %rcx, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   poly1305_way_down_glue_adx_c26be2b98e50\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -2472(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 2464(%rsp)\n"
    "movq    %rdx, 2456(%rsp)\n"
    "movq    %rdx, 2448(%rsp)\n"
    "movq    %rdx, 2440(%rsp)\n"
    "movq    %rdx, 2432(%rsp)\n"
    "movl    $0x980, %ecx\n"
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
    ".size poly1305_batch_inv_glue_adx_2b9f3484da60, .-poly1305_batch_inv_glue_adx_2b9f3484da60\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_chain_glue_adx_fc116717b0a1\n"
    ".pushsection .text.poly1305_root_chain_glue_adx_fc116717b0a1,\"axG\",@progbits,poly1305_root_chain_glue_adx_fc116717b0a1,comdat\n"
    ".weak poly1305_root_chain_glue_adx_fc116717b0a1\n"
    ".hidden poly1305_root_chain_glue_adx_fc116717b0a1\n"
    ".type poly1305_root_chain_glue_adx_fc116717b0a1, @function\n"
    ".p2align 6\n"
    "poly1305_root_chain_glue_adx_fc116717b0a1:\n"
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
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $4, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $8, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $16, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "movl    $32, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    40(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   poly1305_square_times_glue_adx_6d0ab4f77525\n"
    "leaq    40(%rsp), %rdi\n"
    "leaq    40(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "movq    40(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    56(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_chain_glue_adx_fc116717b0a1, .-poly1305_root_chain_glue_adx_fc116717b0a1\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_root_power_glue_adx_072adc9bcd44\n"
    ".pushsection .text.poly1305_root_power_glue_adx_072adc9bcd44,\"axG\",@progbits,poly1305_root_power_glue_adx_072adc9bcd44,comdat\n"
    ".weak poly1305_root_power_glue_adx_072adc9bcd44\n"
    ".hidden poly1305_root_power_glue_adx_072adc9bcd44\n"
    ".type poly1305_root_power_glue_adx_072adc9bcd44, @function\n"
    ".p2align 6\n"
    "poly1305_root_power_glue_adx_072adc9bcd44:\n"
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
    "callq   poly1305_root_chain_glue_adx_fc116717b0a1\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_root_power_glue_adx_072adc9bcd44, .-poly1305_root_power_glue_adx_072adc9bcd44\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sqrt_glue_adx_2f698029bbed\n"
    ".pushsection .text.poly1305_sqrt_glue_adx_2f698029bbed,\"axG\",@progbits,poly1305_sqrt_glue_adx_2f698029bbed,comdat\n"
    ".weak poly1305_sqrt_glue_adx_2f698029bbed\n"
    ".hidden poly1305_sqrt_glue_adx_2f698029bbed\n"
    ".type poly1305_sqrt_glue_adx_2f698029bbed, @function\n"
    ".p2align 6\n"
    "poly1305_sqrt_glue_adx_2f698029bbed:\n"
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
    "callq   poly1305_root_power_glue_adx_072adc9bcd44\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   poly1305_square_adx_62833e847f7f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   poly1305_equal_adx_fde64b75130b\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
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
    ".size poly1305_sqrt_glue_adx_2f698029bbed, .-poly1305_sqrt_glue_adx_2f698029bbed\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_glue_adx_7d70e87a8471\n"
    ".pushsection .text.poly1305_from_canonical_bytes_glue_adx_7d70e87a8471,\"axG\",@progbits,poly1305_from_canonical_bytes_glue_adx_7d70e87a8471,comdat\n"
    ".weak poly1305_from_canonical_bytes_glue_adx_7d70e87a8471\n"
    ".hidden poly1305_from_canonical_bytes_glue_adx_7d70e87a8471\n"
    ".type poly1305_from_canonical_bytes_glue_adx_7d70e87a8471, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_glue_adx_7d70e87a8471:\n"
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
    "callq   poly1305_is_canonical_adx_f2479047a940\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_adx_5e184cf89430\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_glue_adx_7d70e87a8471, .-poly1305_from_canonical_bytes_glue_adx_7d70e87a8471\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_glue_adx_915cc7c37488\n"
    ".pushsection .text.poly1305_reduce_block_glue_adx_915cc7c37488,\"axG\",@progbits,poly1305_reduce_block_glue_adx_915cc7c37488,comdat\n"
    ".weak poly1305_reduce_block_glue_adx_915cc7c37488\n"
    ".hidden poly1305_reduce_block_glue_adx_915cc7c37488\n"
    ".type poly1305_reduce_block_glue_adx_915cc7c37488, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_glue_adx_915cc7c37488:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_adx_288587582534\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_glue_adx_915cc7c37488, .-poly1305_reduce_block_glue_adx_915cc7c37488\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_glue_adx_b2217fd02daf\n"
    ".pushsection .text.poly1305_reduce_bytes_glue_adx_b2217fd02daf,\"axG\",@progbits,poly1305_reduce_bytes_glue_adx_b2217fd02daf,comdat\n"
    ".weak poly1305_reduce_bytes_glue_adx_b2217fd02daf\n"
    ".hidden poly1305_reduce_bytes_glue_adx_b2217fd02daf\n"
    ".type poly1305_reduce_bytes_glue_adx_b2217fd02daf, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_glue_adx_b2217fd02daf:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "callq   poly1305_reduce_block_glue_adx_915cc7c37488\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_glue_adx_915cc7c37488\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_adx_f1d99f0474ee\n"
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
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_glue_adx_b2217fd02daf, .-poly1305_reduce_bytes_glue_adx_b2217fd02daf\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_glue_adx_3e915acce9e6\n"
    ".pushsection .text.poly1305_is_canonical_be_glue_adx_3e915acce9e6,\"axG\",@progbits,poly1305_is_canonical_be_glue_adx_3e915acce9e6,comdat\n"
    ".weak poly1305_is_canonical_be_glue_adx_3e915acce9e6\n"
    ".hidden poly1305_is_canonical_be_glue_adx_3e915acce9e6\n"
    ".type poly1305_is_canonical_be_glue_adx_3e915acce9e6, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_glue_adx_3e915acce9e6:\n"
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
    "callq   poly1305_is_canonical_be_adx_008d19696573\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_glue_adx_3e915acce9e6, .-poly1305_is_canonical_be_glue_adx_3e915acce9e6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313\n"
    ".pushsection .text.poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313,\"axG\",@progbits,poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313,comdat\n"
    ".weak poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313\n"
    ".hidden poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313\n"
    ".type poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313, @function\n"
    ".p2align 6\n"
    "poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313:\n"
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
    "callq   poly1305_is_canonical_be_adx_008d19696573\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   poly1305_from_bytes_be_adx_1ba3c79c9a46\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   poly1305_select_adx_f43e7740b17d\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -72(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313, .-poly1305_from_canonical_bytes_be_glue_adx_5b6d7860e313\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_block_be_glue_adx_302352b2a7dd\n"
    ".pushsection .text.poly1305_reduce_block_be_glue_adx_302352b2a7dd,\"axG\",@progbits,poly1305_reduce_block_be_glue_adx_302352b2a7dd,comdat\n"
    ".weak poly1305_reduce_block_be_glue_adx_302352b2a7dd\n"
    ".hidden poly1305_reduce_block_be_glue_adx_302352b2a7dd\n"
    ".type poly1305_reduce_block_be_glue_adx_302352b2a7dd, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_block_be_glue_adx_302352b2a7dd:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $80, %rsp\n"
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
    "callq   poly1305_reduce_wide_adx_288587582534\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_block_be_glue_adx_302352b2a7dd, .-poly1305_reduce_block_be_glue_adx_302352b2a7dd\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(POLY1305_PIN) || POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a\n"
    ".pushsection .text.poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a,\"axG\",@progbits,poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a,comdat\n"
    ".weak poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a\n"
    ".hidden poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a\n"
    ".type poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a:\n"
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
    "addq    $48, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $48, %rax\n"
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
    "callq   poly1305_reduce_block_be_glue_adx_302352b2a7dd\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-48, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0x32000000000, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_mul_adx_8bd728132429\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -48(%rsi), %rsi\n"
    "movl    $48, %edx\n"
    "callq   poly1305_reduce_block_be_glue_adx_302352b2a7dd\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   poly1305_add_adx_f1d99f0474ee\n"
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
    "leaq    -200(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a, .-poly1305_reduce_bytes_be_glue_adx_bfcdd5de799a\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif /* glue */

POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a) {
  poly1305_copy_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out) {
  poly1305_set_zero_glue((uint64_t *)out);
}

POLY1305_LOCAL void poly1305_set_one(poly1305_fe out) {
  poly1305_set_one_glue((uint64_t *)out);
}

POLY1305_LOCAL void poly1305_add(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_sub(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(sub, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_neg(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(neg, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_square(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul_add(
    poly1305_fe out, const poly1305_fe a, const poly1305_fe b, const poly1305_fe c, const poly1305_fe d) {
  POLY1305_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

POLY1305_LOCAL void poly1305_mul_small(poly1305_fe out, const poly1305_fe a, uint32_t k) {
  POLY1305_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

POLY1305_LOCAL void poly1305_reduce(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(reduce, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_select(
    poly1305_fe out, int condition, const poly1305_fe if_zero, const poly1305_fe otherwise) {
  poly1305_select_glue((uint64_t *)out, (uint32_t)condition, (const uint64_t *)if_zero, (const uint64_t *)otherwise);
}

POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b) {
  if (a != b) poly1305_cswap_glue((uint32_t)condition, (uint64_t *)a, (uint64_t *)b);
}

POLY1305_LOCAL int poly1305_is_zero(const poly1305_fe a) {
  return (int)poly1305_is_zero_glue((const uint64_t *)a);
}

POLY1305_LOCAL int poly1305_equal(const poly1305_fe a, const poly1305_fe b) {
  return (int)poly1305_equal_glue((const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a) {
  return (int)poly1305_is_odd_glue((const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count) {
  poly1305_square_times_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_inv_by_power(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_by_power_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  poly1305_batch_inv_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_sqrt(poly1305_fe out, const poly1305_fe a) {
  return (int)poly1305_sqrt_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes, (uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes, bytes, (const uint64_t *)a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_is_canonical_glue(bytes);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_from_canonical_bytes_glue((uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes_be, (uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes_be, bytes, (const uint64_t *)a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_is_canonical_be_glue(bytes);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes_be(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  return (int)poly1305_from_canonical_bytes_be_glue((uint64_t *)out, bytes);
}

POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]) {
  POLY1305_RUN(reduce_wide, (uint64_t *)out, x);
}

POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_glue((uint64_t *)out, bytes, (uint64_t)length);
}

POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_be_glue((uint64_t *)out, bytes, (uint64_t)length);
}

POLY1305_LOCAL void poly1305_to_montgomery(poly1305_fe out, const uint64_t a[POLY1305_LIMBS]) {
  poly1305_to_montgomery_glue((uint64_t *)out, a);
}

POLY1305_LOCAL void poly1305_from_montgomery(uint64_t out[POLY1305_LIMBS], const poly1305_fe a) {
  POLY1305_RUN(reduce, out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_add_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(add_lazy, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_sub_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(sub_lazy, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_neg_lazy(poly1305_lazy out, const poly1305_fe a) {
  POLY1305_RUN(neg_lazy, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_relax(poly1305_lazy out, const poly1305_fe a) {
  poly1305_relax_glue((uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_carry(poly1305_fe out, const poly1305_lazy a) {
  POLY1305_RUN(carry, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul_lazy(poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b) {
  POLY1305_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

POLY1305_LOCAL void poly1305_square_lazy(poly1305_fe out, const poly1305_lazy a) {
  POLY1305_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

POLY1305_LOCAL void poly1305_mul_add_lazy(
    poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b, const poly1305_lazy c, const poly1305_lazy d) {
  POLY1305_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

POLY1305_LOCAL void poly1305_mul_small_lazy(poly1305_fe out, const poly1305_lazy a, uint32_t k) {
  POLY1305_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

POLY1305_LOCAL const char *poly1305_implementation(void) {
  return POLY1305_CHOSEN;
}

#elif FIELDSMITH_POLY1305_H != 0x49124d3f60c5
#error "a different library named poly1305 is already included; give one of them another --name"
#endif
