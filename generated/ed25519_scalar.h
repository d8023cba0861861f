/*
 * ed25519_scalar: arithmetic modulo p = 2^252 + 27742317777372353535851937790883648493, in the montgomery
 * representation (4 limbs).
 *
 * Written by Fieldsmith 0.4.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3, zen5
 * The assembly's ABI: System V AMD64; no frame pointer; no red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * Inversion, square roots, ed25519_scalar_is_odd, ed25519_scalar_from_canonical_bytes and
 * ed25519_scalar_reduce_bytes clear the stack that they have used. Any other function may leave there what its
 * kernel spills.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define ED25519_SCALAR_FORCE_ADX,
 * ED25519_SCALAR_FORCE_BASELINE or ED25519_SCALAR_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so
 * on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define ED25519_SCALAR_PIN_ZEN3 and so on, or ED25519_SCALAR_PIN_GENERAL; or for every header,
 * FIELDSMITH_PIN_ and the same.
 *
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each ADX and baseline kernel, as this header compiles to it. The portable C is printed from word programs
 * proved to meet them; the printing, and the C around the kernels, are tested and not proved.
 *
 * ed25519_scalar_mul
 *   Promises: out * 2^256 = a * b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_square
 *   Promises: out * 2^256 = a * a (mod p); out < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_mul_add
 *   Promises: out * 2^256 = a * b + c * d (mod p); out < p
 *   Requires: a < p; b < p; c < p; d < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a, b, c, d: input uint64_t[4]
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_mul_small
 *   Promises: out = k * a (mod p); out < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_add
 *   Promises: out = a + b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_sub
 *   Promises: out = a - b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_neg
 *   Promises: out = -a (mod p); out < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint64_t[4]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   No array that is written overlaps another argument, or is given twice
 *
 * ed25519_scalar_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[1], at most 1
 *   a: input uint64_t[4]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = 0, then out = 1
 *   Requires: a < p; b < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_to_montgomery
 *   Promises: out = a * 2^256 (mod p); out < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_from_montgomery
 *   Promises: out * 2^256 = a (mod p); out < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_from_bytes
 *   Promises: out = bytes * 2^256 (mod p); out < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_to_bytes
 *   Promises: bytes * 2^256 = a (mod p); bytes < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_is_canonical
 *   Promises:
 *     if bytes < 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed, then out = 1
 *     if 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_from_bytes_be
 *   Promises: out = bytes * 2^256 (mod p); out < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_to_bytes_be
 *   Promises: bytes * 2^256 = a (mod p); bytes < p
 *   Requires: a < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_is_canonical_be
 *   Promises:
 *     if bytes < 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed, then out = 1
 *     if 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_reduce_wide
 *   Promises: out = x * 2^256 (mod p); out < p
 *   p = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed
 *   out: output uint64_t[4]
 *   x: input uint64_t[8]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[7]*2^448
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * ed25519_scalar_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * ed25519_scalar_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[8]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[8]
 *   No output overlaps another argument
 *
 * ed25519_scalar_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[8]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[8]
 *   No output overlaps another argument
 */

#if !defined(FIELDSMITH_ED25519_SCALAR_H)
#define FIELDSMITH_ED25519_SCALAR_H 0xff954a7da0c9

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
#define ED25519_SCALAR_LOCAL static __inline__ __attribute__((unused))
#else
#define ED25519_SCALAR_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define ED25519_SCALAR_INLINE ED25519_SCALAR_LOCAL __attribute__((always_inline))
#else
#define ED25519_SCALAR_INLINE ED25519_SCALAR_LOCAL
#endif

#if defined(__GNUC__) || defined(__clang__)
#define ED25519_SCALAR_CHECKED __attribute__((warn_unused_result))
#define ED25519_SCALAR_OUT_OF_LINE static __attribute__((noinline, unused))
#define ED25519_SCALAR_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define ED25519_SCALAR_CHECKED
#define ED25519_SCALAR_OUT_OF_LINE static __declspec(noinline)
#define ED25519_SCALAR_ALIGNED __declspec(align(64))
#else
#define ED25519_SCALAR_CHECKED
#define ED25519_SCALAR_OUT_OF_LINE static
#define ED25519_SCALAR_ALIGNED
#endif

/* The size of p in bits, bytes and 64-bit words, and the limbs of an element. */
#define ED25519_SCALAR_BITS 253
#define ED25519_SCALAR_BYTES 32
#define ED25519_SCALAR_WORDS 4
#define ED25519_SCALAR_LIMBS 4

/* An element. Its limbs need not be unique: compare with ed25519_scalar_equal. */
typedef uint64_t ed25519_scalar_fe[ED25519_SCALAR_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  uint64_t limbs[ED25519_SCALAR_LIMBS];
} ed25519_scalar_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define ED25519_SCALAR_CONST const
#else
#define ED25519_SCALAR_CONST
#endif

/* out = a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_copy(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/* out = 0. */
ED25519_SCALAR_LOCAL void ed25519_scalar_set_zero(ed25519_scalar_fe out);

/* out = 1. */
ED25519_SCALAR_LOCAL void ed25519_scalar_set_one(ed25519_scalar_fe out);

/* out = a + b. */
ED25519_SCALAR_LOCAL void ed25519_scalar_add(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b);

/* out = a - b. */
ED25519_SCALAR_LOCAL void ed25519_scalar_sub(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b);

/* out = -a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_neg(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/* out = a * b. */
ED25519_SCALAR_LOCAL void ed25519_scalar_mul(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b);

/* out = a * a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_square(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/* out = a * b + c * d, with one reduction. */
ED25519_SCALAR_LOCAL void ed25519_scalar_mul_add(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b, const ed25519_scalar_fe c,
    const ed25519_scalar_fe d);

/* out = k * a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_mul_small(ed25519_scalar_fe out, const ed25519_scalar_fe a, uint32_t k);

/* out = a, in the one form whose limbs are those of a number below p. */
ED25519_SCALAR_LOCAL void ed25519_scalar_reduce(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/* out = condition ? otherwise : if_zero. */
ED25519_SCALAR_LOCAL void ed25519_scalar_select(
    ed25519_scalar_fe out, int condition, const ed25519_scalar_fe if_zero, const ed25519_scalar_fe otherwise);

/* Swaps a and b unless condition is zero. */
ED25519_SCALAR_LOCAL void ed25519_scalar_cswap(int condition, ed25519_scalar_fe a, ed25519_scalar_fe b);

/* 1 if a is zero, and else 0. */
ED25519_SCALAR_LOCAL int ed25519_scalar_is_zero(const ed25519_scalar_fe a);

/* 1 if a and b are the same element, and else 0. */
ED25519_SCALAR_LOCAL int ed25519_scalar_equal(const ed25519_scalar_fe a, const ed25519_scalar_fe b);

/* The lowest bit of a, as a number below p. */
ED25519_SCALAR_LOCAL int ed25519_scalar_is_odd(const ed25519_scalar_fe a);

/* out = a^(2^count). */
ED25519_SCALAR_LOCAL void ed25519_scalar_square_times(ed25519_scalar_fe out, const ed25519_scalar_fe a, size_t count);

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. That they suffice is cited, not proved. */
ED25519_SCALAR_LOCAL void ed25519_scalar_inv(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
ED25519_SCALAR_LOCAL void ed25519_scalar_inv_by_power(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
ED25519_SCALAR_LOCAL void ed25519_scalar_batch_inv(
    ed25519_scalar_fe *out, ED25519_SCALAR_CONST ed25519_scalar_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_sqrt(ed25519_scalar_fe out, const ed25519_scalar_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
ED25519_SCALAR_LOCAL void ed25519_scalar_from_bytes(ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]);

/* Writes a as a little-endian number below p. */
ED25519_SCALAR_LOCAL void ed25519_scalar_to_bytes(uint8_t bytes[ED25519_SCALAR_BYTES], const ed25519_scalar_fe a);

/* 1 if the little-endian number is below p, and else 0. */
ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_is_canonical(const uint8_t bytes[ED25519_SCALAR_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_from_canonical_bytes(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
ED25519_SCALAR_LOCAL void ed25519_scalar_from_bytes_be(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]);

/* Writes a as a big-endian number below p. */
ED25519_SCALAR_LOCAL void ed25519_scalar_to_bytes_be(uint8_t bytes[ED25519_SCALAR_BYTES], const ed25519_scalar_fe a);

/* 1 if the big-endian number is below p, and else 0. */
ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_is_canonical_be(
    const uint8_t bytes[ED25519_SCALAR_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_from_canonical_bytes_be(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]);

/* Reduces any double-width number, given least significant word first. */
ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_wide(ed25519_scalar_fe out, const uint64_t x[2 * ED25519_SCALAR_WORDS]);

/* Reduces a little-endian number of any length, such as a hash. */
ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_bytes(ed25519_scalar_fe out, const uint8_t *bytes, size_t length);

/* Reduces a big-endian number of any length, such as a hash. */
ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_bytes_be(ed25519_scalar_fe out, const uint8_t *bytes, size_t length);

/* The element for the number below p that has the limbs a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_to_montgomery(ed25519_scalar_fe out, const uint64_t a[ED25519_SCALAR_LIMBS]);

/* The limbs of the number below p that a stands for. */
ED25519_SCALAR_LOCAL void ed25519_scalar_from_montgomery(uint64_t out[ED25519_SCALAR_LIMBS], const ed25519_scalar_fe a);

/* out = a + b. */
ED25519_SCALAR_LOCAL void ed25519_scalar_add_lazy(
    ed25519_scalar_lazy out, const ed25519_scalar_fe a, const ed25519_scalar_fe b);

/* out = a - b. */
ED25519_SCALAR_LOCAL void ed25519_scalar_sub_lazy(
    ed25519_scalar_lazy out, const ed25519_scalar_fe a, const ed25519_scalar_fe b);

/* out = -a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_neg_lazy(ed25519_scalar_lazy out, const ed25519_scalar_fe a);

/* out = a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_relax(ed25519_scalar_lazy out, const ed25519_scalar_fe a);

/* out = a, reduced to an element. */
ED25519_SCALAR_LOCAL void ed25519_scalar_carry(ed25519_scalar_fe out, const ed25519_scalar_lazy a);

/* out = a * b. */
ED25519_SCALAR_LOCAL void ed25519_scalar_mul_lazy(
    ed25519_scalar_fe out, const ed25519_scalar_lazy a, const ed25519_scalar_lazy b);

/* out = a * a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_square_lazy(ed25519_scalar_fe out, const ed25519_scalar_lazy a);

/* out = a * b + c * d. */
ED25519_SCALAR_LOCAL void ed25519_scalar_mul_add_lazy(
    ed25519_scalar_fe out, const ed25519_scalar_lazy a, const ed25519_scalar_lazy b, const ed25519_scalar_lazy c,
    const ed25519_scalar_lazy d);

/* out = k * a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_mul_small_lazy(ed25519_scalar_fe out, const ed25519_scalar_lazy a, uint32_t k);

/* The implementation in use: "adx", "baseline" or "portable". */
ED25519_SCALAR_LOCAL const char *ed25519_scalar_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(ED25519_SCALAR_FORCE_AVX2) + defined(ED25519_SCALAR_FORCE_ADX) \
    + defined(ED25519_SCALAR_FORCE_BASELINE) + defined(ED25519_SCALAR_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(ED25519_SCALAR_FORCE_AVX2)
#define ED25519_SCALAR_USE_AVX2
#elif defined(ED25519_SCALAR_FORCE_ADX)
#define ED25519_SCALAR_USE_ADX
#elif defined(ED25519_SCALAR_FORCE_BASELINE)
#define ED25519_SCALAR_USE_BASELINE
#elif defined(ED25519_SCALAR_FORCE_PORTABLE)
#define ED25519_SCALAR_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define ED25519_SCALAR_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define ED25519_SCALAR_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define ED25519_SCALAR_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define ED25519_SCALAR_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define ED25519_SCALAR_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(ED25519_SCALAR_EXTERNAL_ASSEMBLY))
#if defined(ED25519_SCALAR_USE_AVX2) || defined(ED25519_SCALAR_USE_ADX) || defined(ED25519_SCALAR_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define ED25519_SCALAR_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_mask(uint64_t bit) {
  return ed25519_scalar_barrier(0 - bit);
}

/* 1 unless the word is zero. */
ED25519_SCALAR_INLINE uint8_t ed25519_scalar_is_nonzero(uint64_t word) {
  return (uint8_t)(ed25519_scalar_barrier(word | ed25519_scalar_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define ED25519_SCALAR_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define ED25519_SCALAR_HAS_INT128
__extension__ typedef unsigned __int128 ed25519_scalar_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define ED25519_SCALAR_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define ED25519_SCALAR_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(ED25519_SCALAR_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(ED25519_SCALAR_HAS_INT128)
  const ed25519_scalar_double_word sum = (ed25519_scalar_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = ed25519_scalar_barrier(a + b + carry);
  *carry_out = ed25519_scalar_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(ED25519_SCALAR_SBB)
  unsigned long long difference;
  *borrow_out = ED25519_SCALAR_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = ed25519_scalar_barrier(a - b - borrow);
  *borrow_out = ed25519_scalar_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(ED25519_SCALAR_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define ED25519_SCALAR_APART(word) ed25519_scalar_barrier(word)
#else
#define ED25519_SCALAR_APART(word) (word)
#endif

#if defined(ED25519_SCALAR_NO_MULTIPLIER)
ED25519_SCALAR_LOCAL uint64_t ed25519_scalar_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & ed25519_scalar_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
ED25519_SCALAR_LOCAL uint64_t ed25519_scalar_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)ed25519_scalar_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)ed25519_scalar_barrier(a) * (uint32_t)ed25519_scalar_barrier(b);
}
#else
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(ED25519_SCALAR_HAS_INT128)
  const ed25519_scalar_double_word product = (ed25519_scalar_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = ed25519_scalar_half_product(a0, b0);
  const uint64_t first = ed25519_scalar_half_product(a1, b0) + (low >> 32);
  const uint64_t second = ed25519_scalar_half_product(a0, b1) + (uint32_t)first;
  *high = ed25519_scalar_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
ED25519_SCALAR_INLINE uint64_t ed25519_scalar_low_product(uint64_t a, uint64_t b) {
#if defined(ED25519_SCALAR_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = ed25519_scalar_half_product((uint32_t)(a >> 32), (uint32_t)b) + ed25519_scalar_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return ed25519_scalar_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(ED25519_SCALAR_HAS_INT128)
#define ED25519_SCALAR_PORTABLE static __attribute__((noinline, unused))
#else
#define ED25519_SCALAR_PORTABLE ED25519_SCALAR_LOCAL
#endif

#if defined(ED25519_SCALAR_USE_PORTABLE)

ED25519_SCALAR_PORTABLE void ed25519_scalar_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = ed25519_scalar_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = ed25519_scalar_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = ed25519_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = ED25519_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = ed25519_scalar_mulx(&h10, x0, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c11; const uint64_t x11 = ed25519_scalar_adc(&c11, 0, x10, x2);
  const uint64_t x12 = ED25519_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = ed25519_scalar_mulx(&h13, x0, UINT64_C(0x112dad09d9de39f5));
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x13, x5);
  const uint64_t x15 = ED25519_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = ed25519_scalar_adc(&c16, 0, x14, x12);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = ed25519_scalar_mulx(&h18, x0, UINT64_C(0xb000000000000000));
  uint64_t c19; const uint64_t x19 = ed25519_scalar_adc(&c19, 0, x18, x8);
  const uint64_t x20 = ED25519_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = ED25519_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = ed25519_scalar_mulx(&h23, x0, UINT64_C(0xd2b51da312547e1));
  uint64_t c24; const uint64_t x24 = ed25519_scalar_adc(&c24, 0, x23, x9);
  const uint64_t x25 = ED25519_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = ed25519_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + c26);
  uint64_t h28; const uint64_t x28 = ed25519_scalar_mulx(&h28, b[1], a[0]);
  uint64_t c29; const uint64_t x29 = ed25519_scalar_adc(&c29, 0, x28, x11);
  const uint64_t x30 = ED25519_SCALAR_APART(h28 + c29);
  uint64_t h31; const uint64_t x31 = ed25519_scalar_mulx(&h31, b[1], a[1]);
  uint64_t c32; const uint64_t x32 = ed25519_scalar_adc(&c32, 0, x31, x16);
  const uint64_t x33 = ED25519_SCALAR_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = ed25519_scalar_adc(&c34, 0, x32, x30);
  uint64_t c35; const uint64_t x35 = ed25519_scalar_adc(&c35, c34, x33, 0);
  uint64_t h36; const uint64_t x36 = ed25519_scalar_mulx(&h36, b[1], a[2]);
  uint64_t c37; const uint64_t x37 = ed25519_scalar_adc(&c37, 0, x36, x21);
  const uint64_t x38 = ED25519_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = ed25519_scalar_adc(&c39, 0, x37, x35);
  uint64_t c40; const uint64_t x40 = ed25519_scalar_adc(&c40, c39, x38, 0);
  uint64_t h41; const uint64_t x41 = ed25519_scalar_mulx(&h41, b[1], a[3]);
  uint64_t c42; const uint64_t x42 = ed25519_scalar_adc(&c42, 0, x41, x26);
  const uint64_t x43 = ED25519_SCALAR_APART(h41 + c42);
  uint64_t c44; const uint64_t x44 = ed25519_scalar_adc(&c44, 0, x42, x40);
  uint64_t c45; const uint64_t x45 = ed25519_scalar_adc(&c45, c44, x43, 0);
  const uint64_t x46 = ED25519_SCALAR_APART(x27 + x45);
  uint64_t h47; const uint64_t x47 = ed25519_scalar_mulx(&h47, x29, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c48; const uint64_t x48 = ed25519_scalar_adc(&c48, 0, x47, x34);
  const uint64_t x49 = ED25519_SCALAR_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = ed25519_scalar_mulx(&h50, x29, UINT64_C(0x112dad09d9de39f5));
  uint64_t c51; const uint64_t x51 = ed25519_scalar_adc(&c51, 0, x50, x39);
  const uint64_t x52 = ED25519_SCALAR_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x51, x49);
  const uint64_t x54 = ED25519_SCALAR_APART(x52 + c53);
  uint64_t h55; const uint64_t x55 = ed25519_scalar_mulx(&h55, x29, UINT64_C(0xb000000000000000));
  uint64_t c56; const uint64_t x56 = ed25519_scalar_adc(&c56, 0, x55, x44);
  const uint64_t x57 = ED25519_SCALAR_APART(h55 + c56);
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x56, x54);
  const uint64_t x59 = ED25519_SCALAR_APART(x57 + c58);
  uint64_t h60; const uint64_t x60 = ed25519_scalar_mulx(&h60, x29, UINT64_C(0xd2b51da312547e1));
  uint64_t c61; const uint64_t x61 = ed25519_scalar_adc(&c61, 0, x60, x46);
  const uint64_t x62 = ED25519_SCALAR_APART(h60 + c61);
  uint64_t c63; const uint64_t x63 = ed25519_scalar_adc(&c63, 0, x61, x59);
  const uint64_t x64 = ED25519_SCALAR_APART(x62 + c63);
  uint64_t h65; const uint64_t x65 = ed25519_scalar_mulx(&h65, b[2], a[0]);
  uint64_t c66; const uint64_t x66 = ed25519_scalar_adc(&c66, 0, x65, x48);
  const uint64_t x67 = ED25519_SCALAR_APART(h65 + c66);
  uint64_t h68; const uint64_t x68 = ed25519_scalar_mulx(&h68, b[2], a[1]);
  uint64_t c69; const uint64_t x69 = ed25519_scalar_adc(&c69, 0, x68, x53);
  const uint64_t x70 = ED25519_SCALAR_APART(h68 + c69);
  uint64_t c71; const uint64_t x71 = ed25519_scalar_adc(&c71, 0, x69, x67);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, c71, x70, 0);
  uint64_t h73; const uint64_t x73 = ed25519_scalar_mulx(&h73, b[2], a[2]);
  uint64_t c74; const uint64_t x74 = ed25519_scalar_adc(&c74, 0, x73, x58);
  const uint64_t x75 = ED25519_SCALAR_APART(h73 + c74);
  uint64_t c76; const uint64_t x76 = ed25519_scalar_adc(&c76, 0, x74, x72);
  uint64_t c77; const uint64_t x77 = ed25519_scalar_adc(&c77, c76, x75, 0);
  uint64_t h78; const uint64_t x78 = ed25519_scalar_mulx(&h78, b[2], a[3]);
  uint64_t c79; const uint64_t x79 = ed25519_scalar_adc(&c79, 0, x78, x63);
  const uint64_t x80 = ED25519_SCALAR_APART(h78 + c79);
  uint64_t c81; const uint64_t x81 = ed25519_scalar_adc(&c81, 0, x79, x77);
  uint64_t c82; const uint64_t x82 = ed25519_scalar_adc(&c82, c81, x80, 0);
  const uint64_t x83 = ED25519_SCALAR_APART(x64 + x82);
  uint64_t h84; const uint64_t x84 = ed25519_scalar_mulx(&h84, x66, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c85; const uint64_t x85 = ed25519_scalar_adc(&c85, 0, x84, x71);
  const uint64_t x86 = ED25519_SCALAR_APART(h84 + c85);
  uint64_t h87; const uint64_t x87 = ed25519_scalar_mulx(&h87, x66, UINT64_C(0x112dad09d9de39f5));
  uint64_t c88; const uint64_t x88 = ed25519_scalar_adc(&c88, 0, x87, x76);
  const uint64_t x89 = ED25519_SCALAR_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = ed25519_scalar_adc(&c90, 0, x88, x86);
  const uint64_t x91 = ED25519_SCALAR_APART(x89 + c90);
  uint64_t h92; const uint64_t x92 = ed25519_scalar_mulx(&h92, x66, UINT64_C(0xb000000000000000));
  uint64_t c93; const uint64_t x93 = ed25519_scalar_adc(&c93, 0, x92, x81);
  const uint64_t x94 = ED25519_SCALAR_APART(h92 + c93);
  uint64_t c95; const uint64_t x95 = ed25519_scalar_adc(&c95, 0, x93, x91);
  const uint64_t x96 = ED25519_SCALAR_APART(x94 + c95);
  uint64_t h97; const uint64_t x97 = ed25519_scalar_mulx(&h97, x66, UINT64_C(0xd2b51da312547e1));
  uint64_t c98; const uint64_t x98 = ed25519_scalar_adc(&c98, 0, x97, x83);
  const uint64_t x99 = ED25519_SCALAR_APART(h97 + c98);
  uint64_t c100; const uint64_t x100 = ed25519_scalar_adc(&c100, 0, x98, x96);
  const uint64_t x101 = ED25519_SCALAR_APART(x99 + c100);
  uint64_t h102; const uint64_t x102 = ed25519_scalar_mulx(&h102, b[3], a[0]);
  uint64_t c103; const uint64_t x103 = ed25519_scalar_adc(&c103, 0, x102, x85);
  const uint64_t x104 = ED25519_SCALAR_APART(h102 + c103);
  uint64_t h105; const uint64_t x105 = ed25519_scalar_mulx(&h105, b[3], a[1]);
  uint64_t c106; const uint64_t x106 = ed25519_scalar_adc(&c106, 0, x105, x90);
  const uint64_t x107 = ED25519_SCALAR_APART(h105 + c106);
  uint64_t c108; const uint64_t x108 = ed25519_scalar_adc(&c108, 0, x106, x104);
  uint64_t c109; const uint64_t x109 = ed25519_scalar_adc(&c109, c108, x107, 0);
  uint64_t h110; const uint64_t x110 = ed25519_scalar_mulx(&h110, b[3], a[2]);
  uint64_t c111; const uint64_t x111 = ed25519_scalar_adc(&c111, 0, x110, x95);
  const uint64_t x112 = ED25519_SCALAR_APART(h110 + c111);
  uint64_t c113; const uint64_t x113 = ed25519_scalar_adc(&c113, 0, x111, x109);
  uint64_t c114; const uint64_t x114 = ed25519_scalar_adc(&c114, c113, x112, 0);
  uint64_t h115; const uint64_t x115 = ed25519_scalar_mulx(&h115, b[3], a[3]);
  uint64_t c116; const uint64_t x116 = ed25519_scalar_adc(&c116, 0, x115, x100);
  const uint64_t x117 = ED25519_SCALAR_APART(h115 + c116);
  uint64_t c118; const uint64_t x118 = ed25519_scalar_adc(&c118, 0, x116, x114);
  uint64_t c119; const uint64_t x119 = ed25519_scalar_adc(&c119, c118, x117, 0);
  const uint64_t x120 = ED25519_SCALAR_APART(x101 + x119);
  const uint64_t x121 = ed25519_scalar_low_product(x103, UINT64_C(0xd2b51da312547e1b));
  uint64_t h122; const uint64_t x122 = ed25519_scalar_mulx(&h122, x121, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c123; (void)ed25519_scalar_adc(&c123, 0, x122, x103);
  const uint64_t x124 = ED25519_SCALAR_APART(h122 + c123);
  uint64_t h125; const uint64_t x125 = ed25519_scalar_mulx(&h125, x121, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c126; const uint64_t x126 = ed25519_scalar_adc(&c126, 0, x125, x108);
  const uint64_t x127 = ED25519_SCALAR_APART(h125 + c126);
  uint64_t c128; const uint64_t x128 = ed25519_scalar_adc(&c128, 0, x126, x124);
  const uint64_t x129 = ED25519_SCALAR_APART(x127 + c128);
  uint64_t c130; const uint64_t x130 = ed25519_scalar_adc(&c130, 0, x113, x129);
  const uint64_t x131 = ed25519_scalar_barrier(c130);
  uint64_t h132; const uint64_t x132 = ed25519_scalar_mulx(&h132, x121, UINT64_C(0x1000000000000000));
  uint64_t c133; const uint64_t x133 = ed25519_scalar_adc(&c133, 0, x132, x118);
  const uint64_t x134 = ED25519_SCALAR_APART(h132 + c133);
  uint64_t c135; const uint64_t x135 = ed25519_scalar_adc(&c135, 0, x133, x131);
  const uint64_t x136 = ED25519_SCALAR_APART(x134 + c135);
  const uint64_t x137 = ED25519_SCALAR_APART(x120 + x136);
  uint64_t c138; const uint64_t x138 = ed25519_scalar_sbb(&c138, 0, x128, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c139; const uint64_t x139 = ed25519_scalar_sbb(&c139, c138, x130, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c140; const uint64_t x140 = ed25519_scalar_sbb(&c140, c139, x135, 0);
  uint64_t c141; const uint64_t x141 = ed25519_scalar_sbb(&c141, c140, x137, UINT64_C(0x1000000000000000));
  const uint64_t m142 = ed25519_scalar_mask(c141);
  const uint64_t x143 = x138 ^ (m142 & (x138 ^ x128));
  const uint64_t x144 = x139 ^ (m142 & (x139 ^ x130));
  const uint64_t x145 = x140 ^ (m142 & (x140 ^ x135));
  const uint64_t x146 = x141 ^ (m142 & (x141 ^ x137));
  out[0] = x143;
  out[1] = x144;
  out[2] = x145;
  out[3] = x146;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = ed25519_scalar_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = ed25519_scalar_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = ed25519_scalar_adc(&c8, 0, x7, x5);
  const uint64_t x9 = ED25519_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = ed25519_scalar_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = ed25519_scalar_adc(&c11, 0, x10, x6);
  const uint64_t x12 = ED25519_SCALAR_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = ed25519_scalar_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = ed25519_scalar_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = ed25519_scalar_adc(&c16, 0, x15, x14);
  const uint64_t x17 = ED25519_SCALAR_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = ed25519_scalar_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = ed25519_scalar_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = ed25519_scalar_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = ed25519_scalar_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = ed25519_scalar_adc(&c23, c22, x17, x17);
  uint64_t h24; const uint64_t x24 = ed25519_scalar_mulx(&h24, a[0], a[0]);
  uint64_t c25; const uint64_t x25 = ed25519_scalar_adc(&c25, 0, x18, h24);
  const uint64_t x26 = ed25519_scalar_barrier(c25);
  uint64_t h27; const uint64_t x27 = ed25519_scalar_mulx(&h27, a[1], a[1]);
  uint64_t c28; const uint64_t x28 = ed25519_scalar_adc(&c28, 0, x27, x19);
  const uint64_t x29 = ED25519_SCALAR_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x28, x26);
  uint64_t c31; const uint64_t x31 = ed25519_scalar_adc(&c31, c30, x29, 0);
  uint64_t c32; const uint64_t x32 = ed25519_scalar_adc(&c32, 0, x20, x31);
  const uint64_t x33 = ed25519_scalar_barrier(c32);
  uint64_t h34; const uint64_t x34 = ed25519_scalar_mulx(&h34, a[2], a[2]);
  uint64_t c35; const uint64_t x35 = ed25519_scalar_adc(&c35, 0, x34, x21);
  const uint64_t x36 = ED25519_SCALAR_APART(h34 + c35);
  uint64_t c37; const uint64_t x37 = ed25519_scalar_adc(&c37, 0, x35, x33);
  uint64_t c38; const uint64_t x38 = ed25519_scalar_adc(&c38, c37, x36, 0);
  uint64_t c39; const uint64_t x39 = ed25519_scalar_adc(&c39, 0, x22, x38);
  const uint64_t x40 = ed25519_scalar_barrier(c39);
  uint64_t h41; const uint64_t x41 = ed25519_scalar_mulx(&h41, a[3], a[3]);
  uint64_t c42; const uint64_t x42 = ed25519_scalar_adc(&c42, 0, x41, x23);
  const uint64_t x43 = ED25519_SCALAR_APART(h41 + c42);
  uint64_t c44; const uint64_t x44 = ed25519_scalar_adc(&c44, 0, x42, x40);
  uint64_t c45; const uint64_t x45 = ed25519_scalar_adc(&c45, c44, x43, 0);
  uint64_t h46; const uint64_t x46 = ed25519_scalar_mulx(&h46, x24, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c47; const uint64_t x47 = ed25519_scalar_adc(&c47, 0, x46, x25);
  const uint64_t x48 = ED25519_SCALAR_APART(h46 + c47);
  uint64_t h49; const uint64_t x49 = ed25519_scalar_mulx(&h49, x24, UINT64_C(0x112dad09d9de39f5));
  uint64_t c50; const uint64_t x50 = ed25519_scalar_adc(&c50, 0, x49, x30);
  const uint64_t x51 = ED25519_SCALAR_APART(h49 + c50);
  uint64_t c52; const uint64_t x52 = ed25519_scalar_adc(&c52, 0, x50, x48);
  const uint64_t x53 = ED25519_SCALAR_APART(x51 + c52);
  uint64_t h54; const uint64_t x54 = ed25519_scalar_mulx(&h54, x24, UINT64_C(0xb000000000000000));
  uint64_t c55; const uint64_t x55 = ed25519_scalar_adc(&c55, 0, x54, x32);
  const uint64_t x56 = ED25519_SCALAR_APART(h54 + c55);
  uint64_t c57; const uint64_t x57 = ed25519_scalar_adc(&c57, 0, x55, x53);
  const uint64_t x58 = ED25519_SCALAR_APART(x56 + c57);
  uint64_t h59; const uint64_t x59 = ed25519_scalar_mulx(&h59, x24, UINT64_C(0xd2b51da312547e1));
  uint64_t c60; const uint64_t x60 = ed25519_scalar_adc(&c60, 0, x59, x58);
  const uint64_t x61 = ED25519_SCALAR_APART(h59 + c60);
  uint64_t h62; const uint64_t x62 = ed25519_scalar_mulx(&h62, x47, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c63; const uint64_t x63 = ed25519_scalar_adc(&c63, 0, x62, x52);
  const uint64_t x64 = ED25519_SCALAR_APART(h62 + c63);
  uint64_t h65; const uint64_t x65 = ed25519_scalar_mulx(&h65, x47, UINT64_C(0x112dad09d9de39f5));
  uint64_t c66; const uint64_t x66 = ed25519_scalar_adc(&c66, 0, x65, x57);
  const uint64_t x67 = ED25519_SCALAR_APART(h65 + c66);
  uint64_t c68; const uint64_t x68 = ed25519_scalar_adc(&c68, 0, x66, x64);
  const uint64_t x69 = ED25519_SCALAR_APART(x67 + c68);
  uint64_t h70; const uint64_t x70 = ed25519_scalar_mulx(&h70, x47, UINT64_C(0xb000000000000000));
  uint64_t c71; const uint64_t x71 = ed25519_scalar_adc(&c71, 0, x70, x60);
  const uint64_t x72 = ED25519_SCALAR_APART(h70 + c71);
  uint64_t c73; const uint64_t x73 = ed25519_scalar_adc(&c73, 0, x71, x69);
  const uint64_t x74 = ED25519_SCALAR_APART(x72 + c73);
  uint64_t h75; const uint64_t x75 = ed25519_scalar_mulx(&h75, x47, UINT64_C(0xd2b51da312547e1));
  uint64_t c76; const uint64_t x76 = ed25519_scalar_adc(&c76, 0, x75, x61);
  const uint64_t x77 = ED25519_SCALAR_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = ed25519_scalar_adc(&c78, 0, x76, x74);
  const uint64_t x79 = ED25519_SCALAR_APART(x77 + c78);
  uint64_t h80; const uint64_t x80 = ed25519_scalar_mulx(&h80, x63, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c81; const uint64_t x81 = ed25519_scalar_adc(&c81, 0, x80, x68);
  const uint64_t x82 = ED25519_SCALAR_APART(h80 + c81);
  uint64_t h83; const uint64_t x83 = ed25519_scalar_mulx(&h83, x63, UINT64_C(0x112dad09d9de39f5));
  uint64_t c84; const uint64_t x84 = ed25519_scalar_adc(&c84, 0, x83, x73);
  const uint64_t x85 = ED25519_SCALAR_APART(h83 + c84);
  uint64_t c86; const uint64_t x86 = ed25519_scalar_adc(&c86, 0, x84, x82);
  const uint64_t x87 = ED25519_SCALAR_APART(x85 + c86);
  uint64_t h88; const uint64_t x88 = ed25519_scalar_mulx(&h88, x63, UINT64_C(0xb000000000000000));
  uint64_t c89; const uint64_t x89 = ed25519_scalar_adc(&c89, 0, x88, x78);
  const uint64_t x90 = ED25519_SCALAR_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = ed25519_scalar_adc(&c91, 0, x89, x87);
  const uint64_t x92 = ED25519_SCALAR_APART(x90 + c91);
  uint64_t h93; const uint64_t x93 = ed25519_scalar_mulx(&h93, x63, UINT64_C(0xd2b51da312547e1));
  uint64_t c94; const uint64_t x94 = ed25519_scalar_adc(&c94, 0, x93, x79);
  const uint64_t x95 = ED25519_SCALAR_APART(h93 + c94);
  uint64_t c96; const uint64_t x96 = ed25519_scalar_adc(&c96, 0, x94, x92);
  const uint64_t x97 = ED25519_SCALAR_APART(x95 + c96);
  const uint64_t x98 = ed25519_scalar_low_product(x81, UINT64_C(0xd2b51da312547e1b));
  uint64_t h99; const uint64_t x99 = ed25519_scalar_mulx(&h99, x98, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c100; (void)ed25519_scalar_adc(&c100, 0, x99, x81);
  const uint64_t x101 = ED25519_SCALAR_APART(h99 + c100);
  uint64_t h102; const uint64_t x102 = ed25519_scalar_mulx(&h102, x98, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c103; const uint64_t x103 = ed25519_scalar_adc(&c103, 0, x102, x86);
  const uint64_t x104 = ED25519_SCALAR_APART(h102 + c103);
  uint64_t c105; const uint64_t x105 = ed25519_scalar_adc(&c105, 0, x103, x101);
  const uint64_t x106 = ED25519_SCALAR_APART(x104 + c105);
  uint64_t c107; const uint64_t x107 = ed25519_scalar_adc(&c107, 0, x91, x106);
  const uint64_t x108 = ed25519_scalar_barrier(c107);
  uint64_t h109; const uint64_t x109 = ed25519_scalar_mulx(&h109, x98, UINT64_C(0x1000000000000000));
  uint64_t c110; const uint64_t x110 = ed25519_scalar_adc(&c110, 0, x109, x96);
  const uint64_t x111 = ED25519_SCALAR_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = ed25519_scalar_adc(&c112, 0, x110, x108);
  const uint64_t x113 = ED25519_SCALAR_APART(x111 + c112);
  const uint64_t x114 = ED25519_SCALAR_APART(x97 + x113);
  uint64_t c115; const uint64_t x115 = ed25519_scalar_adc(&c115, 0, x37, x105);
  uint64_t c116; const uint64_t x116 = ed25519_scalar_adc(&c116, c115, x39, x107);
  uint64_t c117; const uint64_t x117 = ed25519_scalar_adc(&c117, c116, x44, x112);
  uint64_t c118; const uint64_t x118 = ed25519_scalar_adc(&c118, c117, x45, x114);
  uint64_t c119; const uint64_t x119 = ed25519_scalar_sbb(&c119, 0, x115, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c120; const uint64_t x120 = ed25519_scalar_sbb(&c120, c119, x116, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c121; const uint64_t x121 = ed25519_scalar_sbb(&c121, c120, x117, 0);
  uint64_t c122; const uint64_t x122 = ed25519_scalar_sbb(&c122, c121, x118, UINT64_C(0x1000000000000000));
  const uint64_t m123 = ed25519_scalar_mask(c122);
  const uint64_t x124 = x119 ^ (m123 & (x119 ^ x115));
  const uint64_t x125 = x120 ^ (m123 & (x120 ^ x116));
  const uint64_t x126 = x121 ^ (m123 & (x121 ^ x117));
  const uint64_t x127 = x122 ^ (m123 & (x122 ^ x118));
  out[0] = x124;
  out[1] = x125;
  out[2] = x126;
  out[3] = x127;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_mul_add_portable(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4]) {
  uint64_t h0; const uint64_t x0 = ed25519_scalar_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = ed25519_scalar_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = ed25519_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = ED25519_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = ed25519_scalar_mulx(&h10, d[0], c[0]);
  uint64_t c11; const uint64_t x11 = ed25519_scalar_adc(&c11, 0, x10, x0);
  const uint64_t x12 = ED25519_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = ed25519_scalar_mulx(&h13, d[0], c[1]);
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x13, x2);
  const uint64_t x15 = ED25519_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = ed25519_scalar_adc(&c16, 0, x14, x12);
  uint64_t c17; const uint64_t x17 = ed25519_scalar_adc(&c17, c16, x15, 0);
  uint64_t h18; const uint64_t x18 = ed25519_scalar_mulx(&h18, d[0], c[2]);
  uint64_t c19; const uint64_t x19 = ed25519_scalar_adc(&c19, 0, x18, x5);
  const uint64_t x20 = ED25519_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x19, x17);
  uint64_t c22; const uint64_t x22 = ed25519_scalar_adc(&c22, c21, x20, 0);
  uint64_t h23; const uint64_t x23 = ed25519_scalar_mulx(&h23, d[0], c[3]);
  uint64_t c24; const uint64_t x24 = ed25519_scalar_adc(&c24, 0, x23, x8);
  const uint64_t x25 = ED25519_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = ed25519_scalar_adc(&c26, 0, x24, x22);
  uint64_t c27; const uint64_t x27 = ed25519_scalar_adc(&c27, c26, x25, 0);
  const uint64_t x28 = ED25519_SCALAR_APART(x9 + x27);
  uint64_t h29; const uint64_t x29 = ed25519_scalar_mulx(&h29, x11, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x29, x16);
  const uint64_t x31 = ED25519_SCALAR_APART(h29 + c30);
  uint64_t h32; const uint64_t x32 = ed25519_scalar_mulx(&h32, x11, UINT64_C(0x112dad09d9de39f5));
  uint64_t c33; const uint64_t x33 = ed25519_scalar_adc(&c33, 0, x32, x21);
  const uint64_t x34 = ED25519_SCALAR_APART(h32 + c33);
  uint64_t c35; const uint64_t x35 = ed25519_scalar_adc(&c35, 0, x33, x31);
  const uint64_t x36 = ED25519_SCALAR_APART(x34 + c35);
  uint64_t h37; const uint64_t x37 = ed25519_scalar_mulx(&h37, x11, UINT64_C(0xb000000000000000));
  uint64_t c38; const uint64_t x38 = ed25519_scalar_adc(&c38, 0, x37, x26);
  const uint64_t x39 = ED25519_SCALAR_APART(h37 + c38);
  uint64_t c40; const uint64_t x40 = ed25519_scalar_adc(&c40, 0, x38, x36);
  const uint64_t x41 = ED25519_SCALAR_APART(x39 + c40);
  uint64_t h42; const uint64_t x42 = ed25519_scalar_mulx(&h42, x11, UINT64_C(0xd2b51da312547e1));
  uint64_t c43; const uint64_t x43 = ed25519_scalar_adc(&c43, 0, x42, x28);
  const uint64_t x44 = ED25519_SCALAR_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = ed25519_scalar_adc(&c45, 0, x43, x41);
  const uint64_t x46 = ED25519_SCALAR_APART(x44 + c45);
  uint64_t h47; const uint64_t x47 = ed25519_scalar_mulx(&h47, b[1], a[0]);
  uint64_t c48; const uint64_t x48 = ed25519_scalar_adc(&c48, 0, x47, x30);
  const uint64_t x49 = ED25519_SCALAR_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = ed25519_scalar_mulx(&h50, b[1], a[1]);
  uint64_t c51; const uint64_t x51 = ed25519_scalar_adc(&c51, 0, x50, x35);
  const uint64_t x52 = ED25519_SCALAR_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x51, x49);
  uint64_t c54; const uint64_t x54 = ed25519_scalar_adc(&c54, c53, x52, 0);
  uint64_t h55; const uint64_t x55 = ed25519_scalar_mulx(&h55, b[1], a[2]);
  uint64_t c56; const uint64_t x56 = ed25519_scalar_adc(&c56, 0, x55, x40);
  const uint64_t x57 = ED25519_SCALAR_APART(h55 + c56);
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x56, x54);
  uint64_t c59; const uint64_t x59 = ed25519_scalar_adc(&c59, c58, x57, 0);
  uint64_t h60; const uint64_t x60 = ed25519_scalar_mulx(&h60, b[1], a[3]);
  uint64_t c61; const uint64_t x61 = ed25519_scalar_adc(&c61, 0, x60, x45);
  const uint64_t x62 = ED25519_SCALAR_APART(h60 + c61);
  uint64_t c63; const uint64_t x63 = ed25519_scalar_adc(&c63, 0, x61, x59);
  uint64_t c64; const uint64_t x64 = ed25519_scalar_adc(&c64, c63, x62, 0);
  const uint64_t x65 = ED25519_SCALAR_APART(x46 + x64);
  uint64_t h66; const uint64_t x66 = ed25519_scalar_mulx(&h66, d[1], c[0]);
  uint64_t c67; const uint64_t x67 = ed25519_scalar_adc(&c67, 0, x66, x48);
  const uint64_t x68 = ED25519_SCALAR_APART(h66 + c67);
  uint64_t h69; const uint64_t x69 = ed25519_scalar_mulx(&h69, d[1], c[1]);
  uint64_t c70; const uint64_t x70 = ed25519_scalar_adc(&c70, 0, x69, x53);
  const uint64_t x71 = ED25519_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, 0, x70, x68);
  uint64_t c73; const uint64_t x73 = ed25519_scalar_adc(&c73, c72, x71, 0);
  uint64_t h74; const uint64_t x74 = ed25519_scalar_mulx(&h74, d[1], c[2]);
  uint64_t c75; const uint64_t x75 = ed25519_scalar_adc(&c75, 0, x74, x58);
  const uint64_t x76 = ED25519_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = ed25519_scalar_adc(&c77, 0, x75, x73);
  uint64_t c78; const uint64_t x78 = ed25519_scalar_adc(&c78, c77, x76, 0);
  uint64_t h79; const uint64_t x79 = ed25519_scalar_mulx(&h79, d[1], c[3]);
  uint64_t c80; const uint64_t x80 = ed25519_scalar_adc(&c80, 0, x79, x63);
  const uint64_t x81 = ED25519_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = ed25519_scalar_adc(&c82, 0, x80, x78);
  uint64_t c83; const uint64_t x83 = ed25519_scalar_adc(&c83, c82, x81, 0);
  const uint64_t x84 = ED25519_SCALAR_APART(x65 + x83);
  uint64_t h85; const uint64_t x85 = ed25519_scalar_mulx(&h85, x67, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c86; const uint64_t x86 = ed25519_scalar_adc(&c86, 0, x85, x72);
  const uint64_t x87 = ED25519_SCALAR_APART(h85 + c86);
  uint64_t h88; const uint64_t x88 = ed25519_scalar_mulx(&h88, x67, UINT64_C(0x112dad09d9de39f5));
  uint64_t c89; const uint64_t x89 = ed25519_scalar_adc(&c89, 0, x88, x77);
  const uint64_t x90 = ED25519_SCALAR_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = ed25519_scalar_adc(&c91, 0, x89, x87);
  const uint64_t x92 = ED25519_SCALAR_APART(x90 + c91);
  uint64_t h93; const uint64_t x93 = ed25519_scalar_mulx(&h93, x67, UINT64_C(0xb000000000000000));
  uint64_t c94; const uint64_t x94 = ed25519_scalar_adc(&c94, 0, x93, x82);
  const uint64_t x95 = ED25519_SCALAR_APART(h93 + c94);
  uint64_t c96; const uint64_t x96 = ed25519_scalar_adc(&c96, 0, x94, x92);
  const uint64_t x97 = ED25519_SCALAR_APART(x95 + c96);
  uint64_t h98; const uint64_t x98 = ed25519_scalar_mulx(&h98, x67, UINT64_C(0xd2b51da312547e1));
  uint64_t c99; const uint64_t x99 = ed25519_scalar_adc(&c99, 0, x98, x84);
  const uint64_t x100 = ED25519_SCALAR_APART(h98 + c99);
  uint64_t c101; const uint64_t x101 = ed25519_scalar_adc(&c101, 0, x99, x97);
  const uint64_t x102 = ED25519_SCALAR_APART(x100 + c101);
  uint64_t h103; const uint64_t x103 = ed25519_scalar_mulx(&h103, b[2], a[0]);
  uint64_t c104; const uint64_t x104 = ed25519_scalar_adc(&c104, 0, x103, x86);
  const uint64_t x105 = ED25519_SCALAR_APART(h103 + c104);
  uint64_t h106; const uint64_t x106 = ed25519_scalar_mulx(&h106, b[2], a[1]);
  uint64_t c107; const uint64_t x107 = ed25519_scalar_adc(&c107, 0, x106, x91);
  const uint64_t x108 = ED25519_SCALAR_APART(h106 + c107);
  uint64_t c109; const uint64_t x109 = ed25519_scalar_adc(&c109, 0, x107, x105);
  uint64_t c110; const uint64_t x110 = ed25519_scalar_adc(&c110, c109, x108, 0);
  uint64_t h111; const uint64_t x111 = ed25519_scalar_mulx(&h111, b[2], a[2]);
  uint64_t c112; const uint64_t x112 = ed25519_scalar_adc(&c112, 0, x111, x96);
  const uint64_t x113 = ED25519_SCALAR_APART(h111 + c112);
  uint64_t c114; const uint64_t x114 = ed25519_scalar_adc(&c114, 0, x112, x110);
  uint64_t c115; const uint64_t x115 = ed25519_scalar_adc(&c115, c114, x113, 0);
  uint64_t h116; const uint64_t x116 = ed25519_scalar_mulx(&h116, b[2], a[3]);
  uint64_t c117; const uint64_t x117 = ed25519_scalar_adc(&c117, 0, x116, x101);
  const uint64_t x118 = ED25519_SCALAR_APART(h116 + c117);
  uint64_t c119; const uint64_t x119 = ed25519_scalar_adc(&c119, 0, x117, x115);
  uint64_t c120; const uint64_t x120 = ed25519_scalar_adc(&c120, c119, x118, 0);
  const uint64_t x121 = ED25519_SCALAR_APART(x102 + x120);
  uint64_t h122; const uint64_t x122 = ed25519_scalar_mulx(&h122, d[2], c[0]);
  uint64_t c123; const uint64_t x123 = ed25519_scalar_adc(&c123, 0, x122, x104);
  const uint64_t x124 = ED25519_SCALAR_APART(h122 + c123);
  uint64_t h125; const uint64_t x125 = ed25519_scalar_mulx(&h125, d[2], c[1]);
  uint64_t c126; const uint64_t x126 = ed25519_scalar_adc(&c126, 0, x125, x109);
  const uint64_t x127 = ED25519_SCALAR_APART(h125 + c126);
  uint64_t c128; const uint64_t x128 = ed25519_scalar_adc(&c128, 0, x126, x124);
  uint64_t c129; const uint64_t x129 = ed25519_scalar_adc(&c129, c128, x127, 0);
  uint64_t h130; const uint64_t x130 = ed25519_scalar_mulx(&h130, d[2], c[2]);
  uint64_t c131; const uint64_t x131 = ed25519_scalar_adc(&c131, 0, x130, x114);
  const uint64_t x132 = ED25519_SCALAR_APART(h130 + c131);
  uint64_t c133; const uint64_t x133 = ed25519_scalar_adc(&c133, 0, x131, x129);
  uint64_t c134; const uint64_t x134 = ed25519_scalar_adc(&c134, c133, x132, 0);
  uint64_t h135; const uint64_t x135 = ed25519_scalar_mulx(&h135, d[2], c[3]);
  uint64_t c136; const uint64_t x136 = ed25519_scalar_adc(&c136, 0, x135, x119);
  const uint64_t x137 = ED25519_SCALAR_APART(h135 + c136);
  uint64_t c138; const uint64_t x138 = ed25519_scalar_adc(&c138, 0, x136, x134);
  uint64_t c139; const uint64_t x139 = ed25519_scalar_adc(&c139, c138, x137, 0);
  const uint64_t x140 = ED25519_SCALAR_APART(x121 + x139);
  uint64_t h141; const uint64_t x141 = ed25519_scalar_mulx(&h141, x123, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c142; const uint64_t x142 = ed25519_scalar_adc(&c142, 0, x141, x128);
  const uint64_t x143 = ED25519_SCALAR_APART(h141 + c142);
  uint64_t h144; const uint64_t x144 = ed25519_scalar_mulx(&h144, x123, UINT64_C(0x112dad09d9de39f5));
  uint64_t c145; const uint64_t x145 = ed25519_scalar_adc(&c145, 0, x144, x133);
  const uint64_t x146 = ED25519_SCALAR_APART(h144 + c145);
  uint64_t c147; const uint64_t x147 = ed25519_scalar_adc(&c147, 0, x145, x143);
  const uint64_t x148 = ED25519_SCALAR_APART(x146 + c147);
  uint64_t h149; const uint64_t x149 = ed25519_scalar_mulx(&h149, x123, UINT64_C(0xb000000000000000));
  uint64_t c150; const uint64_t x150 = ed25519_scalar_adc(&c150, 0, x149, x138);
  const uint64_t x151 = ED25519_SCALAR_APART(h149 + c150);
  uint64_t c152; const uint64_t x152 = ed25519_scalar_adc(&c152, 0, x150, x148);
  const uint64_t x153 = ED25519_SCALAR_APART(x151 + c152);
  uint64_t h154; const uint64_t x154 = ed25519_scalar_mulx(&h154, x123, UINT64_C(0xd2b51da312547e1));
  uint64_t c155; const uint64_t x155 = ed25519_scalar_adc(&c155, 0, x154, x140);
  const uint64_t x156 = ED25519_SCALAR_APART(h154 + c155);
  uint64_t c157; const uint64_t x157 = ed25519_scalar_adc(&c157, 0, x155, x153);
  const uint64_t x158 = ED25519_SCALAR_APART(x156 + c157);
  uint64_t h159; const uint64_t x159 = ed25519_scalar_mulx(&h159, b[3], a[0]);
  uint64_t c160; const uint64_t x160 = ed25519_scalar_adc(&c160, 0, x159, x142);
  const uint64_t x161 = ED25519_SCALAR_APART(h159 + c160);
  uint64_t h162; const uint64_t x162 = ed25519_scalar_mulx(&h162, b[3], a[1]);
  uint64_t c163; const uint64_t x163 = ed25519_scalar_adc(&c163, 0, x162, x147);
  const uint64_t x164 = ED25519_SCALAR_APART(h162 + c163);
  uint64_t c165; const uint64_t x165 = ed25519_scalar_adc(&c165, 0, x163, x161);
  uint64_t c166; const uint64_t x166 = ed25519_scalar_adc(&c166, c165, x164, 0);
  uint64_t h167; const uint64_t x167 = ed25519_scalar_mulx(&h167, b[3], a[2]);
  uint64_t c168; const uint64_t x168 = ed25519_scalar_adc(&c168, 0, x167, x152);
  const uint64_t x169 = ED25519_SCALAR_APART(h167 + c168);
  uint64_t c170; const uint64_t x170 = ed25519_scalar_adc(&c170, 0, x168, x166);
  uint64_t c171; const uint64_t x171 = ed25519_scalar_adc(&c171, c170, x169, 0);
  uint64_t h172; const uint64_t x172 = ed25519_scalar_mulx(&h172, b[3], a[3]);
  uint64_t c173; const uint64_t x173 = ed25519_scalar_adc(&c173, 0, x172, x157);
  const uint64_t x174 = ED25519_SCALAR_APART(h172 + c173);
  uint64_t c175; const uint64_t x175 = ed25519_scalar_adc(&c175, 0, x173, x171);
  uint64_t c176; const uint64_t x176 = ed25519_scalar_adc(&c176, c175, x174, 0);
  const uint64_t x177 = ED25519_SCALAR_APART(x158 + x176);
  uint64_t h178; const uint64_t x178 = ed25519_scalar_mulx(&h178, d[3], c[0]);
  uint64_t c179; const uint64_t x179 = ed25519_scalar_adc(&c179, 0, x178, x160);
  const uint64_t x180 = ED25519_SCALAR_APART(h178 + c179);
  uint64_t h181; const uint64_t x181 = ed25519_scalar_mulx(&h181, d[3], c[1]);
  uint64_t c182; const uint64_t x182 = ed25519_scalar_adc(&c182, 0, x181, x165);
  const uint64_t x183 = ED25519_SCALAR_APART(h181 + c182);
  uint64_t c184; const uint64_t x184 = ed25519_scalar_adc(&c184, 0, x182, x180);
  uint64_t c185; const uint64_t x185 = ed25519_scalar_adc(&c185, c184, x183, 0);
  uint64_t h186; const uint64_t x186 = ed25519_scalar_mulx(&h186, d[3], c[2]);
  uint64_t c187; const uint64_t x187 = ed25519_scalar_adc(&c187, 0, x186, x170);
  const uint64_t x188 = ED25519_SCALAR_APART(h186 + c187);
  uint64_t c189; const uint64_t x189 = ed25519_scalar_adc(&c189, 0, x187, x185);
  uint64_t c190; const uint64_t x190 = ed25519_scalar_adc(&c190, c189, x188, 0);
  uint64_t h191; const uint64_t x191 = ed25519_scalar_mulx(&h191, d[3], c[3]);
  uint64_t c192; const uint64_t x192 = ed25519_scalar_adc(&c192, 0, x191, x175);
  const uint64_t x193 = ED25519_SCALAR_APART(h191 + c192);
  uint64_t c194; const uint64_t x194 = ed25519_scalar_adc(&c194, 0, x192, x190);
  uint64_t c195; const uint64_t x195 = ed25519_scalar_adc(&c195, c194, x193, 0);
  const uint64_t x196 = ED25519_SCALAR_APART(x177 + x195);
  const uint64_t x197 = ed25519_scalar_low_product(x179, UINT64_C(0xd2b51da312547e1b));
  uint64_t h198; const uint64_t x198 = ed25519_scalar_mulx(&h198, x197, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c199; (void)ed25519_scalar_adc(&c199, 0, x198, x179);
  const uint64_t x200 = ED25519_SCALAR_APART(h198 + c199);
  uint64_t h201; const uint64_t x201 = ed25519_scalar_mulx(&h201, x197, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c202; const uint64_t x202 = ed25519_scalar_adc(&c202, 0, x201, x184);
  const uint64_t x203 = ED25519_SCALAR_APART(h201 + c202);
  uint64_t c204; const uint64_t x204 = ed25519_scalar_adc(&c204, 0, x202, x200);
  const uint64_t x205 = ED25519_SCALAR_APART(x203 + c204);
  uint64_t c206; const uint64_t x206 = ed25519_scalar_adc(&c206, 0, x189, x205);
  const uint64_t x207 = ed25519_scalar_barrier(c206);
  uint64_t h208; const uint64_t x208 = ed25519_scalar_mulx(&h208, x197, UINT64_C(0x1000000000000000));
  uint64_t c209; const uint64_t x209 = ed25519_scalar_adc(&c209, 0, x208, x194);
  const uint64_t x210 = ED25519_SCALAR_APART(h208 + c209);
  uint64_t c211; const uint64_t x211 = ed25519_scalar_adc(&c211, 0, x209, x207);
  const uint64_t x212 = ED25519_SCALAR_APART(x210 + c211);
  const uint64_t x213 = ED25519_SCALAR_APART(x196 + x212);
  uint64_t c214; const uint64_t x214 = ed25519_scalar_sbb(&c214, 0, x204, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c215; const uint64_t x215 = ed25519_scalar_sbb(&c215, c214, x206, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c216; const uint64_t x216 = ed25519_scalar_sbb(&c216, c215, x211, 0);
  uint64_t c217; const uint64_t x217 = ed25519_scalar_sbb(&c217, c216, x213, UINT64_C(0x1000000000000000));
  const uint64_t m218 = ed25519_scalar_mask(c217);
  const uint64_t x219 = x214 ^ (m218 & (x214 ^ x204));
  const uint64_t x220 = x215 ^ (m218 & (x215 ^ x206));
  const uint64_t x221 = x216 ^ (m218 & (x216 ^ x211));
  const uint64_t x222 = x217 ^ (m218 & (x217 ^ x213));
  out[0] = x219;
  out[1] = x220;
  out[2] = x221;
  out[3] = x222;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_mul_small_portable(uint64_t out[4], const uint64_t a[4], uint32_t k) {
  uint64_t h0; const uint64_t x0 = ed25519_scalar_mulx(&h0, (uint64_t)k, a[0]);
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, (uint64_t)k, a[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, (uint64_t)k, a[2]);
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = ed25519_scalar_mulx(&h7, (uint64_t)k, a[3]);
  uint64_t c8; const uint64_t x8 = ed25519_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = ED25519_SCALAR_APART(h7 + c8);
  const uint64_t x10 = ED25519_SCALAR_APART((x8 >> 30) | (x9 << 34));
  uint64_t h11; (void)ed25519_scalar_mulx(&h11, x10, UINT64_C(0x3ffffffff));
  uint64_t h12; const uint64_t x12 = ed25519_scalar_mulx(&h12, h11, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t h13; const uint64_t x13 = ed25519_scalar_mulx(&h13, h11, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x13, h12);
  const uint64_t x15 = ED25519_SCALAR_APART(h13 + c14);
  uint64_t h16; const uint64_t x16 = ed25519_scalar_mulx(&h16, h11, UINT64_C(0x1000000000000000));
  uint64_t c17; const uint64_t x17 = ed25519_scalar_sbb(&c17, 0, x0, x12);
  uint64_t c18; const uint64_t x18 = ed25519_scalar_sbb(&c18, c17, x2, x14);
  uint64_t c19; const uint64_t x19 = ed25519_scalar_sbb(&c19, c18, x5, x15);
  uint64_t c20; const uint64_t x20 = ed25519_scalar_sbb(&c20, c19, x8, x16);
  uint64_t c21; const uint64_t x21 = ed25519_scalar_sbb(&c21, 0, x17, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c22; const uint64_t x22 = ed25519_scalar_sbb(&c22, c21, x18, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c23; const uint64_t x23 = ed25519_scalar_sbb(&c23, c22, x19, 0);
  uint64_t c24; const uint64_t x24 = ed25519_scalar_sbb(&c24, c23, x20, UINT64_C(0x1000000000000000));
  const uint64_t m25 = ed25519_scalar_mask(c24);
  const uint64_t x26 = x21 ^ (m25 & (x21 ^ x17));
  const uint64_t x27 = x22 ^ (m25 & (x22 ^ x18));
  const uint64_t x28 = x23 ^ (m25 & (x23 ^ x19));
  const uint64_t x29 = x24 ^ (m25 & (x24 ^ x20));
  out[0] = x26;
  out[1] = x27;
  out[2] = x28;
  out[3] = x29;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_add_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = ed25519_scalar_adc(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = ed25519_scalar_adc(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = ed25519_scalar_adc(&c3, c2, a[3], b[3]);
  uint64_t c4; const uint64_t x4 = ed25519_scalar_sbb(&c4, 0, x0, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c5; const uint64_t x5 = ed25519_scalar_sbb(&c5, c4, x1, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c6; const uint64_t x6 = ed25519_scalar_sbb(&c6, c5, x2, 0);
  uint64_t c7; const uint64_t x7 = ed25519_scalar_sbb(&c7, c6, x3, UINT64_C(0x1000000000000000));
  const uint64_t m8 = ed25519_scalar_mask(c7);
  const uint64_t x9 = x4 ^ (m8 & (x4 ^ x0));
  const uint64_t x10 = x5 ^ (m8 & (x5 ^ x1));
  const uint64_t x11 = x6 ^ (m8 & (x6 ^ x2));
  const uint64_t x12 = x7 ^ (m8 & (x7 ^ x3));
  out[0] = x9;
  out[1] = x10;
  out[2] = x11;
  out[3] = x12;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_sub_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = ed25519_scalar_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = ed25519_scalar_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = ed25519_scalar_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = ed25519_scalar_barrier(c3);
  uint64_t c5; const uint64_t x5 = ed25519_scalar_sbb(&c5, x4, 0, 0);
  const uint64_t x6 = x5 & UINT64_C(0x5812631a5cf5d3ed);
  const uint64_t x7 = x5 & UINT64_C(0x14def9dea2f79cd6);
  const uint64_t x8 = x5 & UINT64_C(0x1000000000000000);
  const uint64_t x9 = ed25519_scalar_barrier(x8);
  uint64_t c10; const uint64_t x10 = ed25519_scalar_adc(&c10, 0, x0, x6);
  uint64_t c11; const uint64_t x11 = ed25519_scalar_adc(&c11, c10, x1, x7);
  uint64_t c12; const uint64_t x12 = ed25519_scalar_adc(&c12, c11, x2, 0);
  uint64_t c13; const uint64_t x13 = ed25519_scalar_adc(&c13, c12, x3, x9);
  out[0] = x10;
  out[1] = x11;
  out[2] = x12;
  out[3] = x13;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = ed25519_scalar_sbb(&c0, 0, UINT64_C(0x5812631a5cf5d3ed), a[0]);
  uint64_t c1; const uint64_t x1 = ed25519_scalar_sbb(&c1, c0, UINT64_C(0x14def9dea2f79cd6), a[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_sbb(&c2, c1, 0, a[2]);
  uint64_t c3; const uint64_t x3 = ed25519_scalar_sbb(&c3, c2, UINT64_C(0x1000000000000000), a[3]);
  const uint64_t x4 = a[0] | a[1];
  const uint64_t x5 = x4 | a[2];
  const uint64_t x6 = x5 | a[3];
  const uint64_t x7 = ed25519_scalar_is_nonzero(x6);
  const uint64_t m8 = ed25519_scalar_mask(x7);
  const uint64_t x9 = a[0] ^ (m8 & (a[0] ^ x0));
  const uint64_t x10 = a[1] ^ (m8 & (a[1] ^ x1));
  const uint64_t x11 = a[2] ^ (m8 & (a[2] ^ x2));
  const uint64_t x12 = a[3] ^ (m8 & (a[3] ^ x3));
  out[0] = x9;
  out[1] = x10;
  out[2] = x11;
  out[3] = x12;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; (void)ed25519_scalar_mulx(&h0, a[3], 15);
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, h0, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t h2; const uint64_t x2 = ed25519_scalar_mulx(&h2, h0, UINT64_C(0x14def9dea2f79cd6));
  const uint64_t x3 = ED25519_SCALAR_APART(h0 << 60);
  uint64_t c4; const uint64_t x4 = ed25519_scalar_adc(&c4, 0, x2, h1);
  const uint64_t x5 = ed25519_scalar_barrier(c4);
  const uint64_t x6 = ed25519_scalar_barrier(h2);
  const uint64_t x7 = ED25519_SCALAR_APART(x6 + x5);
  uint64_t c8; const uint64_t x8 = ed25519_scalar_sbb(&c8, 0, a[0], x1);
  uint64_t c9; const uint64_t x9 = ed25519_scalar_sbb(&c9, c8, a[1], x4);
  uint64_t c10; const uint64_t x10 = ed25519_scalar_sbb(&c10, c9, a[2], x7);
  uint64_t c11; const uint64_t x11 = ed25519_scalar_sbb(&c11, c10, a[3], x3);
  uint64_t c12; const uint64_t x12 = ed25519_scalar_sbb(&c12, 0, x8, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c13; const uint64_t x13 = ed25519_scalar_sbb(&c13, c12, x9, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c14; const uint64_t x14 = ed25519_scalar_sbb(&c14, c13, x10, 0);
  uint64_t c15; const uint64_t x15 = ed25519_scalar_sbb(&c15, c14, x11, UINT64_C(0x1000000000000000));
  const uint64_t m16 = ed25519_scalar_mask(c15);
  const uint64_t x17 = x12 ^ (m16 & (x12 ^ x8));
  const uint64_t x18 = x13 ^ (m16 & (x13 ^ x9));
  const uint64_t x19 = x14 ^ (m16 & (x14 ^ x10));
  const uint64_t x20 = x15 ^ (m16 & (x15 ^ x11));
  uint64_t c21; const uint64_t x21 = ed25519_scalar_sbb(&c21, 0, x17, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c22; const uint64_t x22 = ed25519_scalar_sbb(&c22, c21, x18, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c23; const uint64_t x23 = ed25519_scalar_sbb(&c23, c22, x19, 0);
  uint64_t c24; const uint64_t x24 = ed25519_scalar_sbb(&c24, c23, x20, UINT64_C(0x1000000000000000));
  const uint64_t m25 = ed25519_scalar_mask(c24);
  const uint64_t x26 = x21 ^ (m25 & (x21 ^ x17));
  const uint64_t x27 = x22 ^ (m25 & (x22 ^ x18));
  const uint64_t x28 = x23 ^ (m25 & (x23 ^ x19));
  const uint64_t x29 = x24 ^ (m25 & (x24 ^ x20));
  out[0] = x26;
  out[1] = x27;
  out[2] = x28;
  out[3] = x29;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_select_portable(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]) {
  const uint64_t m0 = ed25519_scalar_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x4 = a[3] ^ (m0 & (a[3] ^ b[3]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
  out[3] = x4;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_cswap_portable(uint8_t bit, uint64_t a[4], uint64_t b[4]) {
  const uint64_t m0 = ed25519_scalar_mask((uint64_t)bit);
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

ED25519_SCALAR_PORTABLE void ed25519_scalar_is_zero_portable(uint64_t out[1], const uint64_t a[4]) {
  const uint64_t x0 = a[0] | a[1];
  const uint64_t x1 = x0 | a[2];
  const uint64_t x2 = x1 | a[3];
  const uint64_t x3 = ed25519_scalar_is_nonzero(x2);
  const uint64_t m4 = ed25519_scalar_mask(x3);
  const uint64_t x5 = 1 ^ (m4 & 1);
  out[0] = x5;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_equal_portable(uint64_t out[1], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = ed25519_scalar_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = ed25519_scalar_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = ed25519_scalar_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = x0 | x1;
  const uint64_t x5 = x4 | x2;
  const uint64_t x6 = x5 | x3;
  const uint64_t x7 = ed25519_scalar_is_nonzero(x6);
  const uint64_t m8 = ed25519_scalar_mask(x7);
  const uint64_t x9 = 1 ^ (m8 & 1);
  out[0] = x9;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_to_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = ed25519_scalar_mulx(&h0, a[0], UINT64_C(0xa40611e3449c0f01));
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, a[0], UINT64_C(0xd00e1ba768859347));
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, a[0], UINT64_C(0xceec73d217f5be65));
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = ed25519_scalar_mulx(&h7, a[0], UINT64_C(0x399411b7c309a3d));
  uint64_t c8; const uint64_t x8 = ed25519_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = ED25519_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = ed25519_scalar_mulx(&h10, x0, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c11; const uint64_t x11 = ed25519_scalar_adc(&c11, 0, x10, x2);
  const uint64_t x12 = ED25519_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = ed25519_scalar_mulx(&h13, x0, UINT64_C(0x112dad09d9de39f5));
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x13, x5);
  const uint64_t x15 = ED25519_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = ed25519_scalar_adc(&c16, 0, x14, x12);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = ed25519_scalar_mulx(&h18, x0, UINT64_C(0xb000000000000000));
  uint64_t c19; const uint64_t x19 = ed25519_scalar_adc(&c19, 0, x18, x8);
  const uint64_t x20 = ED25519_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = ED25519_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = ed25519_scalar_mulx(&h23, x0, UINT64_C(0xd2b51da312547e1));
  uint64_t c24; const uint64_t x24 = ed25519_scalar_adc(&c24, 0, x23, x9);
  const uint64_t x25 = ED25519_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = ed25519_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + c26);
  uint64_t h28; const uint64_t x28 = ed25519_scalar_mulx(&h28, a[1], UINT64_C(0xa40611e3449c0f01));
  uint64_t c29; const uint64_t x29 = ed25519_scalar_adc(&c29, 0, x28, x11);
  const uint64_t x30 = ED25519_SCALAR_APART(h28 + c29);
  uint64_t h31; const uint64_t x31 = ed25519_scalar_mulx(&h31, a[1], UINT64_C(0xd00e1ba768859347));
  uint64_t c32; const uint64_t x32 = ed25519_scalar_adc(&c32, 0, x31, x16);
  const uint64_t x33 = ED25519_SCALAR_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = ed25519_scalar_adc(&c34, 0, x32, x30);
  const uint64_t x35 = ED25519_SCALAR_APART(x33 + c34);
  uint64_t h36; const uint64_t x36 = ed25519_scalar_mulx(&h36, a[1], UINT64_C(0xceec73d217f5be65));
  uint64_t c37; const uint64_t x37 = ed25519_scalar_adc(&c37, 0, x36, x21);
  const uint64_t x38 = ED25519_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = ed25519_scalar_adc(&c39, 0, x37, x35);
  const uint64_t x40 = ED25519_SCALAR_APART(x38 + c39);
  uint64_t h41; const uint64_t x41 = ed25519_scalar_mulx(&h41, a[1], UINT64_C(0x399411b7c309a3d));
  uint64_t c42; const uint64_t x42 = ed25519_scalar_adc(&c42, 0, x41, x26);
  const uint64_t x43 = ED25519_SCALAR_APART(h41 + c42);
  uint64_t c44; const uint64_t x44 = ed25519_scalar_adc(&c44, 0, x42, x40);
  const uint64_t x45 = ED25519_SCALAR_APART(x43 + c44);
  const uint64_t x46 = ED25519_SCALAR_APART(x27 + x45);
  uint64_t h47; const uint64_t x47 = ed25519_scalar_mulx(&h47, x29, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c48; const uint64_t x48 = ed25519_scalar_adc(&c48, 0, x47, x34);
  const uint64_t x49 = ED25519_SCALAR_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = ed25519_scalar_mulx(&h50, x29, UINT64_C(0x112dad09d9de39f5));
  uint64_t c51; const uint64_t x51 = ed25519_scalar_adc(&c51, 0, x50, x39);
  const uint64_t x52 = ED25519_SCALAR_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x51, x49);
  const uint64_t x54 = ED25519_SCALAR_APART(x52 + c53);
  uint64_t h55; const uint64_t x55 = ed25519_scalar_mulx(&h55, x29, UINT64_C(0xb000000000000000));
  uint64_t c56; const uint64_t x56 = ed25519_scalar_adc(&c56, 0, x55, x44);
  const uint64_t x57 = ED25519_SCALAR_APART(h55 + c56);
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x56, x54);
  const uint64_t x59 = ED25519_SCALAR_APART(x57 + c58);
  uint64_t h60; const uint64_t x60 = ed25519_scalar_mulx(&h60, x29, UINT64_C(0xd2b51da312547e1));
  uint64_t c61; const uint64_t x61 = ed25519_scalar_adc(&c61, 0, x60, x46);
  const uint64_t x62 = ED25519_SCALAR_APART(h60 + c61);
  uint64_t c63; const uint64_t x63 = ed25519_scalar_adc(&c63, 0, x61, x59);
  const uint64_t x64 = ED25519_SCALAR_APART(x62 + c63);
  uint64_t h65; const uint64_t x65 = ed25519_scalar_mulx(&h65, a[2], UINT64_C(0xa40611e3449c0f01));
  uint64_t c66; const uint64_t x66 = ed25519_scalar_adc(&c66, 0, x65, x48);
  const uint64_t x67 = ED25519_SCALAR_APART(h65 + c66);
  uint64_t h68; const uint64_t x68 = ed25519_scalar_mulx(&h68, a[2], UINT64_C(0xd00e1ba768859347));
  uint64_t c69; const uint64_t x69 = ed25519_scalar_adc(&c69, 0, x68, x53);
  const uint64_t x70 = ED25519_SCALAR_APART(h68 + c69);
  uint64_t c71; const uint64_t x71 = ed25519_scalar_adc(&c71, 0, x69, x67);
  const uint64_t x72 = ED25519_SCALAR_APART(x70 + c71);
  uint64_t h73; const uint64_t x73 = ed25519_scalar_mulx(&h73, a[2], UINT64_C(0xceec73d217f5be65));
  uint64_t c74; const uint64_t x74 = ed25519_scalar_adc(&c74, 0, x73, x58);
  const uint64_t x75 = ED25519_SCALAR_APART(h73 + c74);
  uint64_t c76; const uint64_t x76 = ed25519_scalar_adc(&c76, 0, x74, x72);
  const uint64_t x77 = ED25519_SCALAR_APART(x75 + c76);
  uint64_t h78; const uint64_t x78 = ed25519_scalar_mulx(&h78, a[2], UINT64_C(0x399411b7c309a3d));
  uint64_t c79; const uint64_t x79 = ed25519_scalar_adc(&c79, 0, x78, x63);
  const uint64_t x80 = ED25519_SCALAR_APART(h78 + c79);
  uint64_t c81; const uint64_t x81 = ed25519_scalar_adc(&c81, 0, x79, x77);
  const uint64_t x82 = ED25519_SCALAR_APART(x80 + c81);
  const uint64_t x83 = ED25519_SCALAR_APART(x64 + x82);
  const uint64_t x84 = ed25519_scalar_low_product(x66, UINT64_C(0xd2b51da312547e1b));
  uint64_t h85; const uint64_t x85 = ed25519_scalar_mulx(&h85, x84, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c86; (void)ed25519_scalar_adc(&c86, 0, x85, x66);
  const uint64_t x87 = ED25519_SCALAR_APART(h85 + c86);
  uint64_t h88; const uint64_t x88 = ed25519_scalar_mulx(&h88, x84, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c89; const uint64_t x89 = ed25519_scalar_adc(&c89, 0, x88, x71);
  const uint64_t x90 = ED25519_SCALAR_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = ed25519_scalar_adc(&c91, 0, x89, x87);
  const uint64_t x92 = ED25519_SCALAR_APART(x90 + c91);
  uint64_t c93; const uint64_t x93 = ed25519_scalar_adc(&c93, 0, x76, x92);
  const uint64_t x94 = ed25519_scalar_barrier(c93);
  uint64_t h95; const uint64_t x95 = ed25519_scalar_mulx(&h95, x84, UINT64_C(0x1000000000000000));
  uint64_t c96; const uint64_t x96 = ed25519_scalar_adc(&c96, 0, x95, x81);
  const uint64_t x97 = ED25519_SCALAR_APART(h95 + c96);
  uint64_t c98; const uint64_t x98 = ed25519_scalar_adc(&c98, 0, x96, x94);
  const uint64_t x99 = ED25519_SCALAR_APART(x97 + c98);
  const uint64_t x100 = ED25519_SCALAR_APART(x83 + x99);
  uint64_t h101; const uint64_t x101 = ed25519_scalar_mulx(&h101, a[3], UINT64_C(0xa40611e3449c0f01));
  uint64_t c102; const uint64_t x102 = ed25519_scalar_adc(&c102, 0, x101, x91);
  const uint64_t x103 = ED25519_SCALAR_APART(h101 + c102);
  uint64_t h104; const uint64_t x104 = ed25519_scalar_mulx(&h104, a[3], UINT64_C(0xd00e1ba768859347));
  uint64_t c105; const uint64_t x105 = ed25519_scalar_adc(&c105, 0, x104, x93);
  const uint64_t x106 = ED25519_SCALAR_APART(h104 + c105);
  uint64_t c107; const uint64_t x107 = ed25519_scalar_adc(&c107, 0, x105, x103);
  const uint64_t x108 = ED25519_SCALAR_APART(x106 + c107);
  uint64_t h109; const uint64_t x109 = ed25519_scalar_mulx(&h109, a[3], UINT64_C(0xceec73d217f5be65));
  uint64_t c110; const uint64_t x110 = ed25519_scalar_adc(&c110, 0, x109, x98);
  const uint64_t x111 = ED25519_SCALAR_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = ed25519_scalar_adc(&c112, 0, x110, x108);
  const uint64_t x113 = ED25519_SCALAR_APART(x111 + c112);
  uint64_t h114; const uint64_t x114 = ed25519_scalar_mulx(&h114, a[3], UINT64_C(0x399411b7c309a3d));
  uint64_t c115; const uint64_t x115 = ed25519_scalar_adc(&c115, 0, x114, x100);
  const uint64_t x116 = ED25519_SCALAR_APART(h114 + c115);
  uint64_t c117; const uint64_t x117 = ed25519_scalar_adc(&c117, 0, x115, x113);
  const uint64_t x118 = ED25519_SCALAR_APART(x116 + c117);
  const uint64_t x119 = ed25519_scalar_low_product(x102, UINT64_C(0xd2b51da312547e1b));
  uint64_t h120; const uint64_t x120 = ed25519_scalar_mulx(&h120, x119, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c121; (void)ed25519_scalar_adc(&c121, 0, x120, x102);
  const uint64_t x122 = ED25519_SCALAR_APART(h120 + c121);
  uint64_t h123; const uint64_t x123 = ed25519_scalar_mulx(&h123, x119, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c124; const uint64_t x124 = ed25519_scalar_adc(&c124, 0, x123, x107);
  const uint64_t x125 = ED25519_SCALAR_APART(h123 + c124);
  uint64_t c126; const uint64_t x126 = ed25519_scalar_adc(&c126, 0, x124, x122);
  const uint64_t x127 = ED25519_SCALAR_APART(x125 + c126);
  uint64_t c128; const uint64_t x128 = ed25519_scalar_adc(&c128, 0, x112, x127);
  const uint64_t x129 = ed25519_scalar_barrier(c128);
  uint64_t h130; const uint64_t x130 = ed25519_scalar_mulx(&h130, x119, UINT64_C(0x1000000000000000));
  uint64_t c131; const uint64_t x131 = ed25519_scalar_adc(&c131, 0, x130, x117);
  const uint64_t x132 = ED25519_SCALAR_APART(h130 + c131);
  uint64_t c133; const uint64_t x133 = ed25519_scalar_adc(&c133, 0, x131, x129);
  const uint64_t x134 = ED25519_SCALAR_APART(x132 + c133);
  const uint64_t x135 = ED25519_SCALAR_APART(x118 + x134);
  uint64_t c136; const uint64_t x136 = ed25519_scalar_sbb(&c136, 0, x126, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c137; const uint64_t x137 = ed25519_scalar_sbb(&c137, c136, x128, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c138; const uint64_t x138 = ed25519_scalar_sbb(&c138, c137, x133, 0);
  uint64_t c139; const uint64_t x139 = ed25519_scalar_sbb(&c139, c138, x135, UINT64_C(0x1000000000000000));
  const uint64_t m140 = ed25519_scalar_mask(c139);
  const uint64_t x141 = x136 ^ (m140 & (x136 ^ x126));
  const uint64_t x142 = x137 ^ (m140 & (x137 ^ x128));
  const uint64_t x143 = x138 ^ (m140 & (x138 ^ x133));
  const uint64_t x144 = x139 ^ (m140 & (x139 ^ x135));
  out[0] = x141;
  out[1] = x142;
  out[2] = x143;
  out[3] = x144;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_from_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = ed25519_scalar_low_product(a[0], UINT64_C(0xd2b51da312547e1b));
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, x0, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c2; (void)ed25519_scalar_adc(&c2, 0, x1, a[0]);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, x0, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, a[1]);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t c7; const uint64_t x7 = ed25519_scalar_adc(&c7, 0, x5, x3);
  const uint64_t x8 = ED25519_SCALAR_APART(x6 + c7);
  uint64_t c9; const uint64_t x9 = ed25519_scalar_adc(&c9, 0, a[2], x8);
  const uint64_t x10 = ed25519_scalar_barrier(c9);
  uint64_t h11; const uint64_t x11 = ed25519_scalar_mulx(&h11, x0, UINT64_C(0x1000000000000000));
  uint64_t c12; const uint64_t x12 = ed25519_scalar_adc(&c12, 0, x11, a[3]);
  const uint64_t x13 = ED25519_SCALAR_APART(h11 + c12);
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x12, x10);
  const uint64_t x15 = ED25519_SCALAR_APART(x13 + c14);
  const uint64_t x16 = ed25519_scalar_low_product(x7, UINT64_C(0xd2b51da312547e1b));
  uint64_t h17; const uint64_t x17 = ed25519_scalar_mulx(&h17, x16, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c18; (void)ed25519_scalar_adc(&c18, 0, x17, x7);
  const uint64_t x19 = ED25519_SCALAR_APART(h17 + c18);
  uint64_t h20; const uint64_t x20 = ed25519_scalar_mulx(&h20, x16, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x20, x9);
  const uint64_t x22 = ED25519_SCALAR_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = ed25519_scalar_adc(&c23, 0, x21, x19);
  const uint64_t x24 = ED25519_SCALAR_APART(x22 + c23);
  uint64_t c25; const uint64_t x25 = ed25519_scalar_adc(&c25, 0, x14, x24);
  const uint64_t x26 = ed25519_scalar_barrier(c25);
  uint64_t h27; const uint64_t x27 = ed25519_scalar_mulx(&h27, x16, UINT64_C(0x1000000000000000));
  uint64_t c28; const uint64_t x28 = ed25519_scalar_adc(&c28, 0, x27, x15);
  const uint64_t x29 = ED25519_SCALAR_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x28, x26);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + c30);
  const uint64_t x32 = ed25519_scalar_low_product(x23, UINT64_C(0xd2b51da312547e1b));
  uint64_t h33; const uint64_t x33 = ed25519_scalar_mulx(&h33, x32, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c34; (void)ed25519_scalar_adc(&c34, 0, x33, x23);
  const uint64_t x35 = ED25519_SCALAR_APART(h33 + c34);
  uint64_t h36; const uint64_t x36 = ed25519_scalar_mulx(&h36, x32, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c37; const uint64_t x37 = ed25519_scalar_adc(&c37, 0, x36, x25);
  const uint64_t x38 = ED25519_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = ed25519_scalar_adc(&c39, 0, x37, x35);
  const uint64_t x40 = ED25519_SCALAR_APART(x38 + c39);
  uint64_t c41; const uint64_t x41 = ed25519_scalar_adc(&c41, 0, x30, x40);
  const uint64_t x42 = ed25519_scalar_barrier(c41);
  uint64_t h43; const uint64_t x43 = ed25519_scalar_mulx(&h43, x32, UINT64_C(0x1000000000000000));
  uint64_t c44; const uint64_t x44 = ed25519_scalar_adc(&c44, 0, x43, x31);
  const uint64_t x45 = ED25519_SCALAR_APART(h43 + c44);
  uint64_t c46; const uint64_t x46 = ed25519_scalar_adc(&c46, 0, x44, x42);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + c46);
  const uint64_t x48 = ed25519_scalar_low_product(x39, UINT64_C(0xd2b51da312547e1b));
  uint64_t h49; const uint64_t x49 = ed25519_scalar_mulx(&h49, x48, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c50; (void)ed25519_scalar_adc(&c50, 0, x49, x39);
  const uint64_t x51 = ED25519_SCALAR_APART(h49 + c50);
  uint64_t h52; const uint64_t x52 = ed25519_scalar_mulx(&h52, x48, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x52, x41);
  const uint64_t x54 = ED25519_SCALAR_APART(h52 + c53);
  uint64_t c55; const uint64_t x55 = ed25519_scalar_adc(&c55, 0, x53, x51);
  const uint64_t x56 = ED25519_SCALAR_APART(x54 + c55);
  uint64_t c57; const uint64_t x57 = ed25519_scalar_adc(&c57, 0, x46, x56);
  const uint64_t x58 = ed25519_scalar_barrier(c57);
  uint64_t h59; const uint64_t x59 = ed25519_scalar_mulx(&h59, x48, UINT64_C(0x1000000000000000));
  uint64_t c60; const uint64_t x60 = ed25519_scalar_adc(&c60, 0, x59, x47);
  const uint64_t x61 = ED25519_SCALAR_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = ed25519_scalar_adc(&c62, 0, x60, x58);
  const uint64_t x63 = ED25519_SCALAR_APART(x61 + c62);
  out[0] = x55;
  out[1] = x57;
  out[2] = x62;
  out[3] = x63;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_from_bytes_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = ED25519_SCALAR_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = ED25519_SCALAR_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = ED25519_SCALAR_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = ED25519_SCALAR_APART(x1 + x2);
  const uint64_t x4 = ED25519_SCALAR_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = ED25519_SCALAR_APART(x3 + x4);
  const uint64_t x6 = ED25519_SCALAR_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = ED25519_SCALAR_APART(x5 + x6);
  const uint64_t x8 = ED25519_SCALAR_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = ED25519_SCALAR_APART(x7 + x8);
  const uint64_t x10 = ED25519_SCALAR_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = ED25519_SCALAR_APART(x9 + x10);
  const uint64_t x12 = ED25519_SCALAR_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = ED25519_SCALAR_APART(x11 + x12);
  const uint64_t x14 = ED25519_SCALAR_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = ED25519_SCALAR_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = ED25519_SCALAR_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + x16);
  const uint64_t x18 = ED25519_SCALAR_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = ED25519_SCALAR_APART(x17 + x18);
  const uint64_t x20 = ED25519_SCALAR_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = ED25519_SCALAR_APART(x19 + x20);
  const uint64_t x22 = ED25519_SCALAR_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = ED25519_SCALAR_APART(x21 + x22);
  const uint64_t x24 = ED25519_SCALAR_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = ED25519_SCALAR_APART(x23 + x24);
  const uint64_t x26 = ED25519_SCALAR_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + x26);
  const uint64_t x28 = ED25519_SCALAR_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = ED25519_SCALAR_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = ED25519_SCALAR_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + x30);
  const uint64_t x32 = ED25519_SCALAR_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = ED25519_SCALAR_APART(x31 + x32);
  const uint64_t x34 = ED25519_SCALAR_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = ED25519_SCALAR_APART(x33 + x34);
  const uint64_t x36 = ED25519_SCALAR_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = ED25519_SCALAR_APART(x35 + x36);
  const uint64_t x38 = ED25519_SCALAR_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = ED25519_SCALAR_APART(x37 + x38);
  const uint64_t x40 = ED25519_SCALAR_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = ED25519_SCALAR_APART(x39 + x40);
  const uint64_t x42 = ED25519_SCALAR_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = ED25519_SCALAR_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = ED25519_SCALAR_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = ED25519_SCALAR_APART(x43 + x44);
  const uint64_t x46 = ED25519_SCALAR_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + x46);
  const uint64_t x48 = ED25519_SCALAR_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = ED25519_SCALAR_APART(x47 + x48);
  const uint64_t x50 = ED25519_SCALAR_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = ED25519_SCALAR_APART(x49 + x50);
  const uint64_t x52 = ED25519_SCALAR_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = ED25519_SCALAR_APART(x51 + x52);
  const uint64_t x54 = ED25519_SCALAR_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = ED25519_SCALAR_APART(x53 + x54);
  uint64_t h56; const uint64_t x56 = ed25519_scalar_mulx(&h56, x13, UINT64_C(0xa40611e3449c0f01));
  uint64_t h57; const uint64_t x57 = ed25519_scalar_mulx(&h57, x13, UINT64_C(0xd00e1ba768859347));
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x57, h56);
  const uint64_t x59 = ED25519_SCALAR_APART(h57 + c58);
  uint64_t h60; const uint64_t x60 = ed25519_scalar_mulx(&h60, x13, UINT64_C(0xceec73d217f5be65));
  uint64_t c61; const uint64_t x61 = ed25519_scalar_adc(&c61, 0, x60, x59);
  const uint64_t x62 = ED25519_SCALAR_APART(h60 + c61);
  uint64_t h63; const uint64_t x63 = ed25519_scalar_mulx(&h63, x13, UINT64_C(0x399411b7c309a3d));
  uint64_t c64; const uint64_t x64 = ed25519_scalar_adc(&c64, 0, x63, x62);
  const uint64_t x65 = ED25519_SCALAR_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = ed25519_scalar_mulx(&h66, x56, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c67; const uint64_t x67 = ed25519_scalar_adc(&c67, 0, x66, x58);
  const uint64_t x68 = ED25519_SCALAR_APART(h66 + c67);
  uint64_t h69; const uint64_t x69 = ed25519_scalar_mulx(&h69, x56, UINT64_C(0x112dad09d9de39f5));
  uint64_t c70; const uint64_t x70 = ed25519_scalar_adc(&c70, 0, x69, x61);
  const uint64_t x71 = ED25519_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, 0, x70, x68);
  const uint64_t x73 = ED25519_SCALAR_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = ed25519_scalar_mulx(&h74, x56, UINT64_C(0xb000000000000000));
  uint64_t c75; const uint64_t x75 = ed25519_scalar_adc(&c75, 0, x74, x64);
  const uint64_t x76 = ED25519_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = ed25519_scalar_adc(&c77, 0, x75, x73);
  const uint64_t x78 = ED25519_SCALAR_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = ed25519_scalar_mulx(&h79, x56, UINT64_C(0xd2b51da312547e1));
  uint64_t c80; const uint64_t x80 = ed25519_scalar_adc(&c80, 0, x79, x65);
  const uint64_t x81 = ED25519_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = ed25519_scalar_adc(&c82, 0, x80, x78);
  const uint64_t x83 = ED25519_SCALAR_APART(x81 + c82);
  uint64_t h84; const uint64_t x84 = ed25519_scalar_mulx(&h84, x27, UINT64_C(0xa40611e3449c0f01));
  uint64_t c85; const uint64_t x85 = ed25519_scalar_adc(&c85, 0, x84, x67);
  const uint64_t x86 = ED25519_SCALAR_APART(h84 + c85);
  uint64_t h87; const uint64_t x87 = ed25519_scalar_mulx(&h87, x27, UINT64_C(0xd00e1ba768859347));
  uint64_t c88; const uint64_t x88 = ed25519_scalar_adc(&c88, 0, x87, x72);
  const uint64_t x89 = ED25519_SCALAR_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = ed25519_scalar_adc(&c90, 0, x88, x86);
  const uint64_t x91 = ED25519_SCALAR_APART(x89 + c90);
  uint64_t h92; const uint64_t x92 = ed25519_scalar_mulx(&h92, x27, UINT64_C(0xceec73d217f5be65));
  uint64_t c93; const uint64_t x93 = ed25519_scalar_adc(&c93, 0, x92, x77);
  const uint64_t x94 = ED25519_SCALAR_APART(h92 + c93);
  uint64_t c95; const uint64_t x95 = ed25519_scalar_adc(&c95, 0, x93, x91);
  const uint64_t x96 = ED25519_SCALAR_APART(x94 + c95);
  uint64_t h97; const uint64_t x97 = ed25519_scalar_mulx(&h97, x27, UINT64_C(0x399411b7c309a3d));
  uint64_t c98; const uint64_t x98 = ed25519_scalar_adc(&c98, 0, x97, x82);
  const uint64_t x99 = ED25519_SCALAR_APART(h97 + c98);
  uint64_t c100; const uint64_t x100 = ed25519_scalar_adc(&c100, 0, x98, x96);
  const uint64_t x101 = ED25519_SCALAR_APART(x99 + c100);
  const uint64_t x102 = ED25519_SCALAR_APART(x83 + x101);
  uint64_t h103; const uint64_t x103 = ed25519_scalar_mulx(&h103, x85, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c104; const uint64_t x104 = ed25519_scalar_adc(&c104, 0, x103, x90);
  const uint64_t x105 = ED25519_SCALAR_APART(h103 + c104);
  uint64_t h106; const uint64_t x106 = ed25519_scalar_mulx(&h106, x85, UINT64_C(0x112dad09d9de39f5));
  uint64_t c107; const uint64_t x107 = ed25519_scalar_adc(&c107, 0, x106, x95);
  const uint64_t x108 = ED25519_SCALAR_APART(h106 + c107);
  uint64_t c109; const uint64_t x109 = ed25519_scalar_adc(&c109, 0, x107, x105);
  const uint64_t x110 = ED25519_SCALAR_APART(x108 + c109);
  uint64_t h111; const uint64_t x111 = ed25519_scalar_mulx(&h111, x85, UINT64_C(0xb000000000000000));
  uint64_t c112; const uint64_t x112 = ed25519_scalar_adc(&c112, 0, x111, x100);
  const uint64_t x113 = ED25519_SCALAR_APART(h111 + c112);
  uint64_t c114; const uint64_t x114 = ed25519_scalar_adc(&c114, 0, x112, x110);
  const uint64_t x115 = ED25519_SCALAR_APART(x113 + c114);
  uint64_t h116; const uint64_t x116 = ed25519_scalar_mulx(&h116, x85, UINT64_C(0xd2b51da312547e1));
  uint64_t c117; const uint64_t x117 = ed25519_scalar_adc(&c117, 0, x116, x102);
  const uint64_t x118 = ED25519_SCALAR_APART(h116 + c117);
  uint64_t c119; const uint64_t x119 = ed25519_scalar_adc(&c119, 0, x117, x115);
  const uint64_t x120 = ED25519_SCALAR_APART(x118 + c119);
  uint64_t h121; const uint64_t x121 = ed25519_scalar_mulx(&h121, x41, UINT64_C(0xa40611e3449c0f01));
  uint64_t c122; const uint64_t x122 = ed25519_scalar_adc(&c122, 0, x121, x104);
  const uint64_t x123 = ED25519_SCALAR_APART(h121 + c122);
  uint64_t h124; const uint64_t x124 = ed25519_scalar_mulx(&h124, x41, UINT64_C(0xd00e1ba768859347));
  uint64_t c125; const uint64_t x125 = ed25519_scalar_adc(&c125, 0, x124, x109);
  const uint64_t x126 = ED25519_SCALAR_APART(h124 + c125);
  uint64_t c127; const uint64_t x127 = ed25519_scalar_adc(&c127, 0, x125, x123);
  const uint64_t x128 = ED25519_SCALAR_APART(x126 + c127);
  uint64_t h129; const uint64_t x129 = ed25519_scalar_mulx(&h129, x41, UINT64_C(0xceec73d217f5be65));
  uint64_t c130; const uint64_t x130 = ed25519_scalar_adc(&c130, 0, x129, x114);
  const uint64_t x131 = ED25519_SCALAR_APART(h129 + c130);
  uint64_t c132; const uint64_t x132 = ed25519_scalar_adc(&c132, 0, x130, x128);
  const uint64_t x133 = ED25519_SCALAR_APART(x131 + c132);
  uint64_t h134; const uint64_t x134 = ed25519_scalar_mulx(&h134, x41, UINT64_C(0x399411b7c309a3d));
  uint64_t c135; const uint64_t x135 = ed25519_scalar_adc(&c135, 0, x134, x119);
  const uint64_t x136 = ED25519_SCALAR_APART(h134 + c135);
  uint64_t c137; const uint64_t x137 = ed25519_scalar_adc(&c137, 0, x135, x133);
  const uint64_t x138 = ED25519_SCALAR_APART(x136 + c137);
  const uint64_t x139 = ED25519_SCALAR_APART(x120 + x138);
  const uint64_t x140 = ed25519_scalar_low_product(x122, UINT64_C(0xd2b51da312547e1b));
  uint64_t h141; const uint64_t x141 = ed25519_scalar_mulx(&h141, x140, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c142; (void)ed25519_scalar_adc(&c142, 0, x141, x122);
  const uint64_t x143 = ED25519_SCALAR_APART(h141 + c142);
  uint64_t h144; const uint64_t x144 = ed25519_scalar_mulx(&h144, x140, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c145; const uint64_t x145 = ed25519_scalar_adc(&c145, 0, x144, x127);
  const uint64_t x146 = ED25519_SCALAR_APART(h144 + c145);
  uint64_t c147; const uint64_t x147 = ed25519_scalar_adc(&c147, 0, x145, x143);
  const uint64_t x148 = ED25519_SCALAR_APART(x146 + c147);
  uint64_t c149; const uint64_t x149 = ed25519_scalar_adc(&c149, 0, x132, x148);
  const uint64_t x150 = ed25519_scalar_barrier(c149);
  uint64_t h151; const uint64_t x151 = ed25519_scalar_mulx(&h151, x140, UINT64_C(0x1000000000000000));
  uint64_t c152; const uint64_t x152 = ed25519_scalar_adc(&c152, 0, x151, x137);
  const uint64_t x153 = ED25519_SCALAR_APART(h151 + c152);
  uint64_t c154; const uint64_t x154 = ed25519_scalar_adc(&c154, 0, x152, x150);
  const uint64_t x155 = ED25519_SCALAR_APART(x153 + c154);
  const uint64_t x156 = ED25519_SCALAR_APART(x139 + x155);
  uint64_t h157; const uint64_t x157 = ed25519_scalar_mulx(&h157, x55, UINT64_C(0xa40611e3449c0f01));
  uint64_t c158; const uint64_t x158 = ed25519_scalar_adc(&c158, 0, x157, x147);
  const uint64_t x159 = ED25519_SCALAR_APART(h157 + c158);
  uint64_t h160; const uint64_t x160 = ed25519_scalar_mulx(&h160, x55, UINT64_C(0xd00e1ba768859347));
  uint64_t c161; const uint64_t x161 = ed25519_scalar_adc(&c161, 0, x160, x149);
  const uint64_t x162 = ED25519_SCALAR_APART(h160 + c161);
  uint64_t c163; const uint64_t x163 = ed25519_scalar_adc(&c163, 0, x161, x159);
  const uint64_t x164 = ED25519_SCALAR_APART(x162 + c163);
  uint64_t h165; const uint64_t x165 = ed25519_scalar_mulx(&h165, x55, UINT64_C(0xceec73d217f5be65));
  uint64_t c166; const uint64_t x166 = ed25519_scalar_adc(&c166, 0, x165, x154);
  const uint64_t x167 = ED25519_SCALAR_APART(h165 + c166);
  uint64_t c168; const uint64_t x168 = ed25519_scalar_adc(&c168, 0, x166, x164);
  const uint64_t x169 = ED25519_SCALAR_APART(x167 + c168);
  uint64_t h170; const uint64_t x170 = ed25519_scalar_mulx(&h170, x55, UINT64_C(0x399411b7c309a3d));
  uint64_t c171; const uint64_t x171 = ed25519_scalar_adc(&c171, 0, x170, x156);
  const uint64_t x172 = ED25519_SCALAR_APART(h170 + c171);
  uint64_t c173; const uint64_t x173 = ed25519_scalar_adc(&c173, 0, x171, x169);
  const uint64_t x174 = ED25519_SCALAR_APART(x172 + c173);
  const uint64_t x175 = ed25519_scalar_low_product(x158, UINT64_C(0xd2b51da312547e1b));
  uint64_t h176; const uint64_t x176 = ed25519_scalar_mulx(&h176, x175, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c177; (void)ed25519_scalar_adc(&c177, 0, x176, x158);
  const uint64_t x178 = ED25519_SCALAR_APART(h176 + c177);
  uint64_t h179; const uint64_t x179 = ed25519_scalar_mulx(&h179, x175, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c180; const uint64_t x180 = ed25519_scalar_adc(&c180, 0, x179, x163);
  const uint64_t x181 = ED25519_SCALAR_APART(h179 + c180);
  uint64_t c182; const uint64_t x182 = ed25519_scalar_adc(&c182, 0, x180, x178);
  const uint64_t x183 = ED25519_SCALAR_APART(x181 + c182);
  uint64_t c184; const uint64_t x184 = ed25519_scalar_adc(&c184, 0, x168, x183);
  const uint64_t x185 = ed25519_scalar_barrier(c184);
  uint64_t h186; const uint64_t x186 = ed25519_scalar_mulx(&h186, x175, UINT64_C(0x1000000000000000));
  uint64_t c187; const uint64_t x187 = ed25519_scalar_adc(&c187, 0, x186, x173);
  const uint64_t x188 = ED25519_SCALAR_APART(h186 + c187);
  uint64_t c189; const uint64_t x189 = ed25519_scalar_adc(&c189, 0, x187, x185);
  const uint64_t x190 = ED25519_SCALAR_APART(x188 + c189);
  const uint64_t x191 = ED25519_SCALAR_APART(x174 + x190);
  uint64_t c192; const uint64_t x192 = ed25519_scalar_sbb(&c192, 0, x182, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c193; const uint64_t x193 = ed25519_scalar_sbb(&c193, c192, x184, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c194; const uint64_t x194 = ed25519_scalar_sbb(&c194, c193, x189, 0);
  uint64_t c195; const uint64_t x195 = ed25519_scalar_sbb(&c195, c194, x191, UINT64_C(0x1000000000000000));
  const uint64_t m196 = ed25519_scalar_mask(c195);
  const uint64_t x197 = x192 ^ (m196 & (x192 ^ x182));
  const uint64_t x198 = x193 ^ (m196 & (x193 ^ x184));
  const uint64_t x199 = x194 ^ (m196 & (x194 ^ x189));
  const uint64_t x200 = x195 ^ (m196 & (x195 ^ x191));
  out[0] = x197;
  out[1] = x198;
  out[2] = x199;
  out[3] = x200;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_to_bytes_portable(uint8_t bytes[32], const uint64_t a[4]) {
  const uint64_t x0 = ed25519_scalar_low_product(a[0], UINT64_C(0xd2b51da312547e1b));
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, x0, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c2; (void)ed25519_scalar_adc(&c2, 0, x1, a[0]);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, x0, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, a[1]);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t c7; const uint64_t x7 = ed25519_scalar_adc(&c7, 0, x5, x3);
  const uint64_t x8 = ED25519_SCALAR_APART(x6 + c7);
  uint64_t c9; const uint64_t x9 = ed25519_scalar_adc(&c9, 0, a[2], x8);
  const uint64_t x10 = ed25519_scalar_barrier(c9);
  uint64_t h11; const uint64_t x11 = ed25519_scalar_mulx(&h11, x0, UINT64_C(0x1000000000000000));
  uint64_t c12; const uint64_t x12 = ed25519_scalar_adc(&c12, 0, x11, a[3]);
  const uint64_t x13 = ED25519_SCALAR_APART(h11 + c12);
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x12, x10);
  const uint64_t x15 = ED25519_SCALAR_APART(x13 + c14);
  const uint64_t x16 = ed25519_scalar_low_product(x7, UINT64_C(0xd2b51da312547e1b));
  uint64_t h17; const uint64_t x17 = ed25519_scalar_mulx(&h17, x16, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c18; (void)ed25519_scalar_adc(&c18, 0, x17, x7);
  const uint64_t x19 = ED25519_SCALAR_APART(h17 + c18);
  uint64_t h20; const uint64_t x20 = ed25519_scalar_mulx(&h20, x16, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x20, x9);
  const uint64_t x22 = ED25519_SCALAR_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = ed25519_scalar_adc(&c23, 0, x21, x19);
  const uint64_t x24 = ED25519_SCALAR_APART(x22 + c23);
  uint64_t c25; const uint64_t x25 = ed25519_scalar_adc(&c25, 0, x14, x24);
  const uint64_t x26 = ed25519_scalar_barrier(c25);
  uint64_t h27; const uint64_t x27 = ed25519_scalar_mulx(&h27, x16, UINT64_C(0x1000000000000000));
  uint64_t c28; const uint64_t x28 = ed25519_scalar_adc(&c28, 0, x27, x15);
  const uint64_t x29 = ED25519_SCALAR_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x28, x26);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + c30);
  const uint64_t x32 = ed25519_scalar_low_product(x23, UINT64_C(0xd2b51da312547e1b));
  uint64_t h33; const uint64_t x33 = ed25519_scalar_mulx(&h33, x32, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c34; (void)ed25519_scalar_adc(&c34, 0, x33, x23);
  const uint64_t x35 = ED25519_SCALAR_APART(h33 + c34);
  uint64_t h36; const uint64_t x36 = ed25519_scalar_mulx(&h36, x32, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c37; const uint64_t x37 = ed25519_scalar_adc(&c37, 0, x36, x25);
  const uint64_t x38 = ED25519_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = ed25519_scalar_adc(&c39, 0, x37, x35);
  const uint64_t x40 = ED25519_SCALAR_APART(x38 + c39);
  uint64_t c41; const uint64_t x41 = ed25519_scalar_adc(&c41, 0, x30, x40);
  const uint64_t x42 = ed25519_scalar_barrier(c41);
  uint64_t h43; const uint64_t x43 = ed25519_scalar_mulx(&h43, x32, UINT64_C(0x1000000000000000));
  uint64_t c44; const uint64_t x44 = ed25519_scalar_adc(&c44, 0, x43, x31);
  const uint64_t x45 = ED25519_SCALAR_APART(h43 + c44);
  uint64_t c46; const uint64_t x46 = ed25519_scalar_adc(&c46, 0, x44, x42);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + c46);
  const uint64_t x48 = ed25519_scalar_low_product(x39, UINT64_C(0xd2b51da312547e1b));
  uint64_t h49; const uint64_t x49 = ed25519_scalar_mulx(&h49, x48, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c50; (void)ed25519_scalar_adc(&c50, 0, x49, x39);
  const uint64_t x51 = ED25519_SCALAR_APART(h49 + c50);
  uint64_t h52; const uint64_t x52 = ed25519_scalar_mulx(&h52, x48, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x52, x41);
  const uint64_t x54 = ED25519_SCALAR_APART(h52 + c53);
  uint64_t c55; const uint64_t x55 = ed25519_scalar_adc(&c55, 0, x53, x51);
  const uint64_t x56 = ED25519_SCALAR_APART(x54 + c55);
  uint64_t c57; const uint64_t x57 = ed25519_scalar_adc(&c57, 0, x46, x56);
  const uint64_t x58 = ed25519_scalar_barrier(c57);
  uint64_t h59; const uint64_t x59 = ed25519_scalar_mulx(&h59, x48, UINT64_C(0x1000000000000000));
  uint64_t c60; const uint64_t x60 = ed25519_scalar_adc(&c60, 0, x59, x47);
  const uint64_t x61 = ED25519_SCALAR_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = ed25519_scalar_adc(&c62, 0, x60, x58);
  const uint64_t x63 = ED25519_SCALAR_APART(x61 + c62);
  const uint64_t x64 = x55 & 0xff;
  const uint64_t x65 = x55 >> 8;
  const uint64_t x66 = x65 & 0xff;
  const uint64_t x67 = x65 >> 8;
  const uint64_t x68 = x67 & 0xff;
  const uint64_t x69 = x67 >> 8;
  const uint64_t x70 = x69 & 0xff;
  const uint64_t x71 = x69 >> 8;
  const uint64_t x72 = x71 & 0xff;
  const uint64_t x73 = x71 >> 8;
  const uint64_t x74 = x73 & 0xff;
  const uint64_t x75 = x73 >> 8;
  const uint64_t x76 = x75 & 0xff;
  const uint64_t x77 = x75 >> 8;
  const uint64_t x78 = x57 & 0xff;
  const uint64_t x79 = x57 >> 8;
  const uint64_t x80 = x79 & 0xff;
  const uint64_t x81 = x79 >> 8;
  const uint64_t x82 = x81 & 0xff;
  const uint64_t x83 = x81 >> 8;
  const uint64_t x84 = x83 & 0xff;
  const uint64_t x85 = x83 >> 8;
  const uint64_t x86 = x85 & 0xff;
  const uint64_t x87 = x85 >> 8;
  const uint64_t x88 = x87 & 0xff;
  const uint64_t x89 = x87 >> 8;
  const uint64_t x90 = x89 & 0xff;
  const uint64_t x91 = x89 >> 8;
  const uint64_t x92 = x62 & 0xff;
  const uint64_t x93 = x62 >> 8;
  const uint64_t x94 = x93 & 0xff;
  const uint64_t x95 = x93 >> 8;
  const uint64_t x96 = x95 & 0xff;
  const uint64_t x97 = x95 >> 8;
  const uint64_t x98 = x97 & 0xff;
  const uint64_t x99 = x97 >> 8;
  const uint64_t x100 = x99 & 0xff;
  const uint64_t x101 = x99 >> 8;
  const uint64_t x102 = x101 & 0xff;
  const uint64_t x103 = x101 >> 8;
  const uint64_t x104 = x103 & 0xff;
  const uint64_t x105 = x103 >> 8;
  const uint64_t x106 = x63 & 0xff;
  const uint64_t x107 = x63 >> 8;
  const uint64_t x108 = x107 & 0xff;
  const uint64_t x109 = x107 >> 8;
  const uint64_t x110 = x109 & 0xff;
  const uint64_t x111 = x109 >> 8;
  const uint64_t x112 = x111 & 0xff;
  const uint64_t x113 = x111 >> 8;
  const uint64_t x114 = x113 & 0xff;
  const uint64_t x115 = x113 >> 8;
  const uint64_t x116 = x115 & 0xff;
  const uint64_t x117 = x115 >> 8;
  const uint64_t x118 = x117 & 0xff;
  const uint64_t x119 = x117 >> 8;
  bytes[0] = (uint8_t)x64;
  bytes[1] = (uint8_t)x66;
  bytes[2] = (uint8_t)x68;
  bytes[3] = (uint8_t)x70;
  bytes[4] = (uint8_t)x72;
  bytes[5] = (uint8_t)x74;
  bytes[6] = (uint8_t)x76;
  bytes[7] = (uint8_t)x77;
  bytes[8] = (uint8_t)x78;
  bytes[9] = (uint8_t)x80;
  bytes[10] = (uint8_t)x82;
  bytes[11] = (uint8_t)x84;
  bytes[12] = (uint8_t)x86;
  bytes[13] = (uint8_t)x88;
  bytes[14] = (uint8_t)x90;
  bytes[15] = (uint8_t)x91;
  bytes[16] = (uint8_t)x92;
  bytes[17] = (uint8_t)x94;
  bytes[18] = (uint8_t)x96;
  bytes[19] = (uint8_t)x98;
  bytes[20] = (uint8_t)x100;
  bytes[21] = (uint8_t)x102;
  bytes[22] = (uint8_t)x104;
  bytes[23] = (uint8_t)x105;
  bytes[24] = (uint8_t)x106;
  bytes[25] = (uint8_t)x108;
  bytes[26] = (uint8_t)x110;
  bytes[27] = (uint8_t)x112;
  bytes[28] = (uint8_t)x114;
  bytes[29] = (uint8_t)x116;
  bytes[30] = (uint8_t)x118;
  bytes[31] = (uint8_t)x119;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_is_canonical_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = ED25519_SCALAR_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = ED25519_SCALAR_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = ED25519_SCALAR_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = ED25519_SCALAR_APART(x1 + x2);
  const uint64_t x4 = ED25519_SCALAR_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = ED25519_SCALAR_APART(x3 + x4);
  const uint64_t x6 = ED25519_SCALAR_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = ED25519_SCALAR_APART(x5 + x6);
  const uint64_t x8 = ED25519_SCALAR_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = ED25519_SCALAR_APART(x7 + x8);
  const uint64_t x10 = ED25519_SCALAR_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = ED25519_SCALAR_APART(x9 + x10);
  const uint64_t x12 = ED25519_SCALAR_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = ED25519_SCALAR_APART(x11 + x12);
  const uint64_t x14 = ED25519_SCALAR_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = ED25519_SCALAR_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = ED25519_SCALAR_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + x16);
  const uint64_t x18 = ED25519_SCALAR_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = ED25519_SCALAR_APART(x17 + x18);
  const uint64_t x20 = ED25519_SCALAR_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = ED25519_SCALAR_APART(x19 + x20);
  const uint64_t x22 = ED25519_SCALAR_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = ED25519_SCALAR_APART(x21 + x22);
  const uint64_t x24 = ED25519_SCALAR_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = ED25519_SCALAR_APART(x23 + x24);
  const uint64_t x26 = ED25519_SCALAR_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + x26);
  const uint64_t x28 = ED25519_SCALAR_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = ED25519_SCALAR_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = ED25519_SCALAR_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + x30);
  const uint64_t x32 = ED25519_SCALAR_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = ED25519_SCALAR_APART(x31 + x32);
  const uint64_t x34 = ED25519_SCALAR_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = ED25519_SCALAR_APART(x33 + x34);
  const uint64_t x36 = ED25519_SCALAR_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = ED25519_SCALAR_APART(x35 + x36);
  const uint64_t x38 = ED25519_SCALAR_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = ED25519_SCALAR_APART(x37 + x38);
  const uint64_t x40 = ED25519_SCALAR_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = ED25519_SCALAR_APART(x39 + x40);
  const uint64_t x42 = ED25519_SCALAR_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = ED25519_SCALAR_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = ED25519_SCALAR_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = ED25519_SCALAR_APART(x43 + x44);
  const uint64_t x46 = ED25519_SCALAR_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + x46);
  const uint64_t x48 = ED25519_SCALAR_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = ED25519_SCALAR_APART(x47 + x48);
  const uint64_t x50 = ED25519_SCALAR_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = ED25519_SCALAR_APART(x49 + x50);
  const uint64_t x52 = ED25519_SCALAR_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = ED25519_SCALAR_APART(x51 + x52);
  const uint64_t x54 = ED25519_SCALAR_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = ED25519_SCALAR_APART(x53 + x54);
  uint64_t c56; (void)ed25519_scalar_sbb(&c56, 0, x13, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c57; (void)ed25519_scalar_sbb(&c57, c56, x27, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c58; (void)ed25519_scalar_sbb(&c58, c57, x41, 0);
  uint64_t c59; (void)ed25519_scalar_sbb(&c59, c58, x55, UINT64_C(0x1000000000000000));
  out[0] = c59;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_from_bytes_be_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = ED25519_SCALAR_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = ED25519_SCALAR_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = ED25519_SCALAR_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = ED25519_SCALAR_APART(x1 + x2);
  const uint64_t x4 = ED25519_SCALAR_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = ED25519_SCALAR_APART(x3 + x4);
  const uint64_t x6 = ED25519_SCALAR_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = ED25519_SCALAR_APART(x5 + x6);
  const uint64_t x8 = ED25519_SCALAR_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = ED25519_SCALAR_APART(x7 + x8);
  const uint64_t x10 = ED25519_SCALAR_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = ED25519_SCALAR_APART(x9 + x10);
  const uint64_t x12 = ED25519_SCALAR_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = ED25519_SCALAR_APART(x11 + x12);
  const uint64_t x14 = ED25519_SCALAR_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = ED25519_SCALAR_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = ED25519_SCALAR_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + x16);
  const uint64_t x18 = ED25519_SCALAR_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = ED25519_SCALAR_APART(x17 + x18);
  const uint64_t x20 = ED25519_SCALAR_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = ED25519_SCALAR_APART(x19 + x20);
  const uint64_t x22 = ED25519_SCALAR_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = ED25519_SCALAR_APART(x21 + x22);
  const uint64_t x24 = ED25519_SCALAR_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = ED25519_SCALAR_APART(x23 + x24);
  const uint64_t x26 = ED25519_SCALAR_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + x26);
  const uint64_t x28 = ED25519_SCALAR_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = ED25519_SCALAR_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = ED25519_SCALAR_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + x30);
  const uint64_t x32 = ED25519_SCALAR_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = ED25519_SCALAR_APART(x31 + x32);
  const uint64_t x34 = ED25519_SCALAR_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = ED25519_SCALAR_APART(x33 + x34);
  const uint64_t x36 = ED25519_SCALAR_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = ED25519_SCALAR_APART(x35 + x36);
  const uint64_t x38 = ED25519_SCALAR_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = ED25519_SCALAR_APART(x37 + x38);
  const uint64_t x40 = ED25519_SCALAR_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = ED25519_SCALAR_APART(x39 + x40);
  const uint64_t x42 = ED25519_SCALAR_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = ED25519_SCALAR_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = ED25519_SCALAR_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = ED25519_SCALAR_APART(x43 + x44);
  const uint64_t x46 = ED25519_SCALAR_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + x46);
  const uint64_t x48 = ED25519_SCALAR_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = ED25519_SCALAR_APART(x47 + x48);
  const uint64_t x50 = ED25519_SCALAR_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = ED25519_SCALAR_APART(x49 + x50);
  const uint64_t x52 = ED25519_SCALAR_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = ED25519_SCALAR_APART(x51 + x52);
  const uint64_t x54 = ED25519_SCALAR_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = ED25519_SCALAR_APART(x53 + x54);
  uint64_t h56; const uint64_t x56 = ed25519_scalar_mulx(&h56, x13, UINT64_C(0xa40611e3449c0f01));
  uint64_t h57; const uint64_t x57 = ed25519_scalar_mulx(&h57, x13, UINT64_C(0xd00e1ba768859347));
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x57, h56);
  const uint64_t x59 = ED25519_SCALAR_APART(h57 + c58);
  uint64_t h60; const uint64_t x60 = ed25519_scalar_mulx(&h60, x13, UINT64_C(0xceec73d217f5be65));
  uint64_t c61; const uint64_t x61 = ed25519_scalar_adc(&c61, 0, x60, x59);
  const uint64_t x62 = ED25519_SCALAR_APART(h60 + c61);
  uint64_t h63; const uint64_t x63 = ed25519_scalar_mulx(&h63, x13, UINT64_C(0x399411b7c309a3d));
  uint64_t c64; const uint64_t x64 = ed25519_scalar_adc(&c64, 0, x63, x62);
  const uint64_t x65 = ED25519_SCALAR_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = ed25519_scalar_mulx(&h66, x56, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c67; const uint64_t x67 = ed25519_scalar_adc(&c67, 0, x66, x58);
  const uint64_t x68 = ED25519_SCALAR_APART(h66 + c67);
  uint64_t h69; const uint64_t x69 = ed25519_scalar_mulx(&h69, x56, UINT64_C(0x112dad09d9de39f5));
  uint64_t c70; const uint64_t x70 = ed25519_scalar_adc(&c70, 0, x69, x61);
  const uint64_t x71 = ED25519_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, 0, x70, x68);
  const uint64_t x73 = ED25519_SCALAR_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = ed25519_scalar_mulx(&h74, x56, UINT64_C(0xb000000000000000));
  uint64_t c75; const uint64_t x75 = ed25519_scalar_adc(&c75, 0, x74, x64);
  const uint64_t x76 = ED25519_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = ed25519_scalar_adc(&c77, 0, x75, x73);
  const uint64_t x78 = ED25519_SCALAR_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = ed25519_scalar_mulx(&h79, x56, UINT64_C(0xd2b51da312547e1));
  uint64_t c80; const uint64_t x80 = ed25519_scalar_adc(&c80, 0, x79, x65);
  const uint64_t x81 = ED25519_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = ed25519_scalar_adc(&c82, 0, x80, x78);
  const uint64_t x83 = ED25519_SCALAR_APART(x81 + c82);
  uint64_t h84; const uint64_t x84 = ed25519_scalar_mulx(&h84, x27, UINT64_C(0xa40611e3449c0f01));
  uint64_t c85; const uint64_t x85 = ed25519_scalar_adc(&c85, 0, x84, x67);
  const uint64_t x86 = ED25519_SCALAR_APART(h84 + c85);
  uint64_t h87; const uint64_t x87 = ed25519_scalar_mulx(&h87, x27, UINT64_C(0xd00e1ba768859347));
  uint64_t c88; const uint64_t x88 = ed25519_scalar_adc(&c88, 0, x87, x72);
  const uint64_t x89 = ED25519_SCALAR_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = ed25519_scalar_adc(&c90, 0, x88, x86);
  const uint64_t x91 = ED25519_SCALAR_APART(x89 + c90);
  uint64_t h92; const uint64_t x92 = ed25519_scalar_mulx(&h92, x27, UINT64_C(0xceec73d217f5be65));
  uint64_t c93; const uint64_t x93 = ed25519_scalar_adc(&c93, 0, x92, x77);
  const uint64_t x94 = ED25519_SCALAR_APART(h92 + c93);
  uint64_t c95; const uint64_t x95 = ed25519_scalar_adc(&c95, 0, x93, x91);
  const uint64_t x96 = ED25519_SCALAR_APART(x94 + c95);
  uint64_t h97; const uint64_t x97 = ed25519_scalar_mulx(&h97, x27, UINT64_C(0x399411b7c309a3d));
  uint64_t c98; const uint64_t x98 = ed25519_scalar_adc(&c98, 0, x97, x82);
  const uint64_t x99 = ED25519_SCALAR_APART(h97 + c98);
  uint64_t c100; const uint64_t x100 = ed25519_scalar_adc(&c100, 0, x98, x96);
  const uint64_t x101 = ED25519_SCALAR_APART(x99 + c100);
  const uint64_t x102 = ED25519_SCALAR_APART(x83 + x101);
  uint64_t h103; const uint64_t x103 = ed25519_scalar_mulx(&h103, x85, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c104; const uint64_t x104 = ed25519_scalar_adc(&c104, 0, x103, x90);
  const uint64_t x105 = ED25519_SCALAR_APART(h103 + c104);
  uint64_t h106; const uint64_t x106 = ed25519_scalar_mulx(&h106, x85, UINT64_C(0x112dad09d9de39f5));
  uint64_t c107; const uint64_t x107 = ed25519_scalar_adc(&c107, 0, x106, x95);
  const uint64_t x108 = ED25519_SCALAR_APART(h106 + c107);
  uint64_t c109; const uint64_t x109 = ed25519_scalar_adc(&c109, 0, x107, x105);
  const uint64_t x110 = ED25519_SCALAR_APART(x108 + c109);
  uint64_t h111; const uint64_t x111 = ed25519_scalar_mulx(&h111, x85, UINT64_C(0xb000000000000000));
  uint64_t c112; const uint64_t x112 = ed25519_scalar_adc(&c112, 0, x111, x100);
  const uint64_t x113 = ED25519_SCALAR_APART(h111 + c112);
  uint64_t c114; const uint64_t x114 = ed25519_scalar_adc(&c114, 0, x112, x110);
  const uint64_t x115 = ED25519_SCALAR_APART(x113 + c114);
  uint64_t h116; const uint64_t x116 = ed25519_scalar_mulx(&h116, x85, UINT64_C(0xd2b51da312547e1));
  uint64_t c117; const uint64_t x117 = ed25519_scalar_adc(&c117, 0, x116, x102);
  const uint64_t x118 = ED25519_SCALAR_APART(h116 + c117);
  uint64_t c119; const uint64_t x119 = ed25519_scalar_adc(&c119, 0, x117, x115);
  const uint64_t x120 = ED25519_SCALAR_APART(x118 + c119);
  uint64_t h121; const uint64_t x121 = ed25519_scalar_mulx(&h121, x41, UINT64_C(0xa40611e3449c0f01));
  uint64_t c122; const uint64_t x122 = ed25519_scalar_adc(&c122, 0, x121, x104);
  const uint64_t x123 = ED25519_SCALAR_APART(h121 + c122);
  uint64_t h124; const uint64_t x124 = ed25519_scalar_mulx(&h124, x41, UINT64_C(0xd00e1ba768859347));
  uint64_t c125; const uint64_t x125 = ed25519_scalar_adc(&c125, 0, x124, x109);
  const uint64_t x126 = ED25519_SCALAR_APART(h124 + c125);
  uint64_t c127; const uint64_t x127 = ed25519_scalar_adc(&c127, 0, x125, x123);
  const uint64_t x128 = ED25519_SCALAR_APART(x126 + c127);
  uint64_t h129; const uint64_t x129 = ed25519_scalar_mulx(&h129, x41, UINT64_C(0xceec73d217f5be65));
  uint64_t c130; const uint64_t x130 = ed25519_scalar_adc(&c130, 0, x129, x114);
  const uint64_t x131 = ED25519_SCALAR_APART(h129 + c130);
  uint64_t c132; const uint64_t x132 = ed25519_scalar_adc(&c132, 0, x130, x128);
  const uint64_t x133 = ED25519_SCALAR_APART(x131 + c132);
  uint64_t h134; const uint64_t x134 = ed25519_scalar_mulx(&h134, x41, UINT64_C(0x399411b7c309a3d));
  uint64_t c135; const uint64_t x135 = ed25519_scalar_adc(&c135, 0, x134, x119);
  const uint64_t x136 = ED25519_SCALAR_APART(h134 + c135);
  uint64_t c137; const uint64_t x137 = ed25519_scalar_adc(&c137, 0, x135, x133);
  const uint64_t x138 = ED25519_SCALAR_APART(x136 + c137);
  const uint64_t x139 = ED25519_SCALAR_APART(x120 + x138);
  const uint64_t x140 = ed25519_scalar_low_product(x122, UINT64_C(0xd2b51da312547e1b));
  uint64_t h141; const uint64_t x141 = ed25519_scalar_mulx(&h141, x140, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c142; (void)ed25519_scalar_adc(&c142, 0, x141, x122);
  const uint64_t x143 = ED25519_SCALAR_APART(h141 + c142);
  uint64_t h144; const uint64_t x144 = ed25519_scalar_mulx(&h144, x140, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c145; const uint64_t x145 = ed25519_scalar_adc(&c145, 0, x144, x127);
  const uint64_t x146 = ED25519_SCALAR_APART(h144 + c145);
  uint64_t c147; const uint64_t x147 = ed25519_scalar_adc(&c147, 0, x145, x143);
  const uint64_t x148 = ED25519_SCALAR_APART(x146 + c147);
  uint64_t c149; const uint64_t x149 = ed25519_scalar_adc(&c149, 0, x132, x148);
  const uint64_t x150 = ed25519_scalar_barrier(c149);
  uint64_t h151; const uint64_t x151 = ed25519_scalar_mulx(&h151, x140, UINT64_C(0x1000000000000000));
  uint64_t c152; const uint64_t x152 = ed25519_scalar_adc(&c152, 0, x151, x137);
  const uint64_t x153 = ED25519_SCALAR_APART(h151 + c152);
  uint64_t c154; const uint64_t x154 = ed25519_scalar_adc(&c154, 0, x152, x150);
  const uint64_t x155 = ED25519_SCALAR_APART(x153 + c154);
  const uint64_t x156 = ED25519_SCALAR_APART(x139 + x155);
  uint64_t h157; const uint64_t x157 = ed25519_scalar_mulx(&h157, x55, UINT64_C(0xa40611e3449c0f01));
  uint64_t c158; const uint64_t x158 = ed25519_scalar_adc(&c158, 0, x157, x147);
  const uint64_t x159 = ED25519_SCALAR_APART(h157 + c158);
  uint64_t h160; const uint64_t x160 = ed25519_scalar_mulx(&h160, x55, UINT64_C(0xd00e1ba768859347));
  uint64_t c161; const uint64_t x161 = ed25519_scalar_adc(&c161, 0, x160, x149);
  const uint64_t x162 = ED25519_SCALAR_APART(h160 + c161);
  uint64_t c163; const uint64_t x163 = ed25519_scalar_adc(&c163, 0, x161, x159);
  const uint64_t x164 = ED25519_SCALAR_APART(x162 + c163);
  uint64_t h165; const uint64_t x165 = ed25519_scalar_mulx(&h165, x55, UINT64_C(0xceec73d217f5be65));
  uint64_t c166; const uint64_t x166 = ed25519_scalar_adc(&c166, 0, x165, x154);
  const uint64_t x167 = ED25519_SCALAR_APART(h165 + c166);
  uint64_t c168; const uint64_t x168 = ed25519_scalar_adc(&c168, 0, x166, x164);
  const uint64_t x169 = ED25519_SCALAR_APART(x167 + c168);
  uint64_t h170; const uint64_t x170 = ed25519_scalar_mulx(&h170, x55, UINT64_C(0x399411b7c309a3d));
  uint64_t c171; const uint64_t x171 = ed25519_scalar_adc(&c171, 0, x170, x156);
  const uint64_t x172 = ED25519_SCALAR_APART(h170 + c171);
  uint64_t c173; const uint64_t x173 = ed25519_scalar_adc(&c173, 0, x171, x169);
  const uint64_t x174 = ED25519_SCALAR_APART(x172 + c173);
  const uint64_t x175 = ed25519_scalar_low_product(x158, UINT64_C(0xd2b51da312547e1b));
  uint64_t h176; const uint64_t x176 = ed25519_scalar_mulx(&h176, x175, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c177; (void)ed25519_scalar_adc(&c177, 0, x176, x158);
  const uint64_t x178 = ED25519_SCALAR_APART(h176 + c177);
  uint64_t h179; const uint64_t x179 = ed25519_scalar_mulx(&h179, x175, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c180; const uint64_t x180 = ed25519_scalar_adc(&c180, 0, x179, x163);
  const uint64_t x181 = ED25519_SCALAR_APART(h179 + c180);
  uint64_t c182; const uint64_t x182 = ed25519_scalar_adc(&c182, 0, x180, x178);
  const uint64_t x183 = ED25519_SCALAR_APART(x181 + c182);
  uint64_t c184; const uint64_t x184 = ed25519_scalar_adc(&c184, 0, x168, x183);
  const uint64_t x185 = ed25519_scalar_barrier(c184);
  uint64_t h186; const uint64_t x186 = ed25519_scalar_mulx(&h186, x175, UINT64_C(0x1000000000000000));
  uint64_t c187; const uint64_t x187 = ed25519_scalar_adc(&c187, 0, x186, x173);
  const uint64_t x188 = ED25519_SCALAR_APART(h186 + c187);
  uint64_t c189; const uint64_t x189 = ed25519_scalar_adc(&c189, 0, x187, x185);
  const uint64_t x190 = ED25519_SCALAR_APART(x188 + c189);
  const uint64_t x191 = ED25519_SCALAR_APART(x174 + x190);
  uint64_t c192; const uint64_t x192 = ed25519_scalar_sbb(&c192, 0, x182, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c193; const uint64_t x193 = ed25519_scalar_sbb(&c193, c192, x184, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c194; const uint64_t x194 = ed25519_scalar_sbb(&c194, c193, x189, 0);
  uint64_t c195; const uint64_t x195 = ed25519_scalar_sbb(&c195, c194, x191, UINT64_C(0x1000000000000000));
  const uint64_t m196 = ed25519_scalar_mask(c195);
  const uint64_t x197 = x192 ^ (m196 & (x192 ^ x182));
  const uint64_t x198 = x193 ^ (m196 & (x193 ^ x184));
  const uint64_t x199 = x194 ^ (m196 & (x194 ^ x189));
  const uint64_t x200 = x195 ^ (m196 & (x195 ^ x191));
  out[0] = x197;
  out[1] = x198;
  out[2] = x199;
  out[3] = x200;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_to_bytes_be_portable(uint8_t bytes[32], const uint64_t a[4]) {
  const uint64_t x0 = ed25519_scalar_low_product(a[0], UINT64_C(0xd2b51da312547e1b));
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, x0, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c2; (void)ed25519_scalar_adc(&c2, 0, x1, a[0]);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, x0, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, a[1]);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t c7; const uint64_t x7 = ed25519_scalar_adc(&c7, 0, x5, x3);
  const uint64_t x8 = ED25519_SCALAR_APART(x6 + c7);
  uint64_t c9; const uint64_t x9 = ed25519_scalar_adc(&c9, 0, a[2], x8);
  const uint64_t x10 = ed25519_scalar_barrier(c9);
  uint64_t h11; const uint64_t x11 = ed25519_scalar_mulx(&h11, x0, UINT64_C(0x1000000000000000));
  uint64_t c12; const uint64_t x12 = ed25519_scalar_adc(&c12, 0, x11, a[3]);
  const uint64_t x13 = ED25519_SCALAR_APART(h11 + c12);
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x12, x10);
  const uint64_t x15 = ED25519_SCALAR_APART(x13 + c14);
  const uint64_t x16 = ed25519_scalar_low_product(x7, UINT64_C(0xd2b51da312547e1b));
  uint64_t h17; const uint64_t x17 = ed25519_scalar_mulx(&h17, x16, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c18; (void)ed25519_scalar_adc(&c18, 0, x17, x7);
  const uint64_t x19 = ED25519_SCALAR_APART(h17 + c18);
  uint64_t h20; const uint64_t x20 = ed25519_scalar_mulx(&h20, x16, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x20, x9);
  const uint64_t x22 = ED25519_SCALAR_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = ed25519_scalar_adc(&c23, 0, x21, x19);
  const uint64_t x24 = ED25519_SCALAR_APART(x22 + c23);
  uint64_t c25; const uint64_t x25 = ed25519_scalar_adc(&c25, 0, x14, x24);
  const uint64_t x26 = ed25519_scalar_barrier(c25);
  uint64_t h27; const uint64_t x27 = ed25519_scalar_mulx(&h27, x16, UINT64_C(0x1000000000000000));
  uint64_t c28; const uint64_t x28 = ed25519_scalar_adc(&c28, 0, x27, x15);
  const uint64_t x29 = ED25519_SCALAR_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x28, x26);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + c30);
  const uint64_t x32 = ed25519_scalar_low_product(x23, UINT64_C(0xd2b51da312547e1b));
  uint64_t h33; const uint64_t x33 = ed25519_scalar_mulx(&h33, x32, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c34; (void)ed25519_scalar_adc(&c34, 0, x33, x23);
  const uint64_t x35 = ED25519_SCALAR_APART(h33 + c34);
  uint64_t h36; const uint64_t x36 = ed25519_scalar_mulx(&h36, x32, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c37; const uint64_t x37 = ed25519_scalar_adc(&c37, 0, x36, x25);
  const uint64_t x38 = ED25519_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = ed25519_scalar_adc(&c39, 0, x37, x35);
  const uint64_t x40 = ED25519_SCALAR_APART(x38 + c39);
  uint64_t c41; const uint64_t x41 = ed25519_scalar_adc(&c41, 0, x30, x40);
  const uint64_t x42 = ed25519_scalar_barrier(c41);
  uint64_t h43; const uint64_t x43 = ed25519_scalar_mulx(&h43, x32, UINT64_C(0x1000000000000000));
  uint64_t c44; const uint64_t x44 = ed25519_scalar_adc(&c44, 0, x43, x31);
  const uint64_t x45 = ED25519_SCALAR_APART(h43 + c44);
  uint64_t c46; const uint64_t x46 = ed25519_scalar_adc(&c46, 0, x44, x42);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + c46);
  const uint64_t x48 = ed25519_scalar_low_product(x39, UINT64_C(0xd2b51da312547e1b));
  uint64_t h49; const uint64_t x49 = ed25519_scalar_mulx(&h49, x48, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c50; (void)ed25519_scalar_adc(&c50, 0, x49, x39);
  const uint64_t x51 = ED25519_SCALAR_APART(h49 + c50);
  uint64_t h52; const uint64_t x52 = ed25519_scalar_mulx(&h52, x48, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x52, x41);
  const uint64_t x54 = ED25519_SCALAR_APART(h52 + c53);
  uint64_t c55; const uint64_t x55 = ed25519_scalar_adc(&c55, 0, x53, x51);
  const uint64_t x56 = ED25519_SCALAR_APART(x54 + c55);
  uint64_t c57; const uint64_t x57 = ed25519_scalar_adc(&c57, 0, x46, x56);
  const uint64_t x58 = ed25519_scalar_barrier(c57);
  uint64_t h59; const uint64_t x59 = ed25519_scalar_mulx(&h59, x48, UINT64_C(0x1000000000000000));
  uint64_t c60; const uint64_t x60 = ed25519_scalar_adc(&c60, 0, x59, x47);
  const uint64_t x61 = ED25519_SCALAR_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = ed25519_scalar_adc(&c62, 0, x60, x58);
  const uint64_t x63 = ED25519_SCALAR_APART(x61 + c62);
  const uint64_t x64 = x55 & 0xff;
  const uint64_t x65 = x55 >> 8;
  const uint64_t x66 = x65 & 0xff;
  const uint64_t x67 = x65 >> 8;
  const uint64_t x68 = x67 & 0xff;
  const uint64_t x69 = x67 >> 8;
  const uint64_t x70 = x69 & 0xff;
  const uint64_t x71 = x69 >> 8;
  const uint64_t x72 = x71 & 0xff;
  const uint64_t x73 = x71 >> 8;
  const uint64_t x74 = x73 & 0xff;
  const uint64_t x75 = x73 >> 8;
  const uint64_t x76 = x75 & 0xff;
  const uint64_t x77 = x75 >> 8;
  const uint64_t x78 = x57 & 0xff;
  const uint64_t x79 = x57 >> 8;
  const uint64_t x80 = x79 & 0xff;
  const uint64_t x81 = x79 >> 8;
  const uint64_t x82 = x81 & 0xff;
  const uint64_t x83 = x81 >> 8;
  const uint64_t x84 = x83 & 0xff;
  const uint64_t x85 = x83 >> 8;
  const uint64_t x86 = x85 & 0xff;
  const uint64_t x87 = x85 >> 8;
  const uint64_t x88 = x87 & 0xff;
  const uint64_t x89 = x87 >> 8;
  const uint64_t x90 = x89 & 0xff;
  const uint64_t x91 = x89 >> 8;
  const uint64_t x92 = x62 & 0xff;
  const uint64_t x93 = x62 >> 8;
  const uint64_t x94 = x93 & 0xff;
  const uint64_t x95 = x93 >> 8;
  const uint64_t x96 = x95 & 0xff;
  const uint64_t x97 = x95 >> 8;
  const uint64_t x98 = x97 & 0xff;
  const uint64_t x99 = x97 >> 8;
  const uint64_t x100 = x99 & 0xff;
  const uint64_t x101 = x99 >> 8;
  const uint64_t x102 = x101 & 0xff;
  const uint64_t x103 = x101 >> 8;
  const uint64_t x104 = x103 & 0xff;
  const uint64_t x105 = x103 >> 8;
  const uint64_t x106 = x63 & 0xff;
  const uint64_t x107 = x63 >> 8;
  const uint64_t x108 = x107 & 0xff;
  const uint64_t x109 = x107 >> 8;
  const uint64_t x110 = x109 & 0xff;
  const uint64_t x111 = x109 >> 8;
  const uint64_t x112 = x111 & 0xff;
  const uint64_t x113 = x111 >> 8;
  const uint64_t x114 = x113 & 0xff;
  const uint64_t x115 = x113 >> 8;
  const uint64_t x116 = x115 & 0xff;
  const uint64_t x117 = x115 >> 8;
  const uint64_t x118 = x117 & 0xff;
  const uint64_t x119 = x117 >> 8;
  bytes[0] = (uint8_t)x119;
  bytes[1] = (uint8_t)x118;
  bytes[2] = (uint8_t)x116;
  bytes[3] = (uint8_t)x114;
  bytes[4] = (uint8_t)x112;
  bytes[5] = (uint8_t)x110;
  bytes[6] = (uint8_t)x108;
  bytes[7] = (uint8_t)x106;
  bytes[8] = (uint8_t)x105;
  bytes[9] = (uint8_t)x104;
  bytes[10] = (uint8_t)x102;
  bytes[11] = (uint8_t)x100;
  bytes[12] = (uint8_t)x98;
  bytes[13] = (uint8_t)x96;
  bytes[14] = (uint8_t)x94;
  bytes[15] = (uint8_t)x92;
  bytes[16] = (uint8_t)x91;
  bytes[17] = (uint8_t)x90;
  bytes[18] = (uint8_t)x88;
  bytes[19] = (uint8_t)x86;
  bytes[20] = (uint8_t)x84;
  bytes[21] = (uint8_t)x82;
  bytes[22] = (uint8_t)x80;
  bytes[23] = (uint8_t)x78;
  bytes[24] = (uint8_t)x77;
  bytes[25] = (uint8_t)x76;
  bytes[26] = (uint8_t)x74;
  bytes[27] = (uint8_t)x72;
  bytes[28] = (uint8_t)x70;
  bytes[29] = (uint8_t)x68;
  bytes[30] = (uint8_t)x66;
  bytes[31] = (uint8_t)x64;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = ED25519_SCALAR_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = ED25519_SCALAR_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = ED25519_SCALAR_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = ED25519_SCALAR_APART(x1 + x2);
  const uint64_t x4 = ED25519_SCALAR_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = ED25519_SCALAR_APART(x3 + x4);
  const uint64_t x6 = ED25519_SCALAR_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = ED25519_SCALAR_APART(x5 + x6);
  const uint64_t x8 = ED25519_SCALAR_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = ED25519_SCALAR_APART(x7 + x8);
  const uint64_t x10 = ED25519_SCALAR_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = ED25519_SCALAR_APART(x9 + x10);
  const uint64_t x12 = ED25519_SCALAR_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = ED25519_SCALAR_APART(x11 + x12);
  const uint64_t x14 = ED25519_SCALAR_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = ED25519_SCALAR_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = ED25519_SCALAR_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + x16);
  const uint64_t x18 = ED25519_SCALAR_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = ED25519_SCALAR_APART(x17 + x18);
  const uint64_t x20 = ED25519_SCALAR_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = ED25519_SCALAR_APART(x19 + x20);
  const uint64_t x22 = ED25519_SCALAR_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = ED25519_SCALAR_APART(x21 + x22);
  const uint64_t x24 = ED25519_SCALAR_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = ED25519_SCALAR_APART(x23 + x24);
  const uint64_t x26 = ED25519_SCALAR_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + x26);
  const uint64_t x28 = ED25519_SCALAR_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = ED25519_SCALAR_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = ED25519_SCALAR_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + x30);
  const uint64_t x32 = ED25519_SCALAR_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = ED25519_SCALAR_APART(x31 + x32);
  const uint64_t x34 = ED25519_SCALAR_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = ED25519_SCALAR_APART(x33 + x34);
  const uint64_t x36 = ED25519_SCALAR_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = ED25519_SCALAR_APART(x35 + x36);
  const uint64_t x38 = ED25519_SCALAR_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = ED25519_SCALAR_APART(x37 + x38);
  const uint64_t x40 = ED25519_SCALAR_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = ED25519_SCALAR_APART(x39 + x40);
  const uint64_t x42 = ED25519_SCALAR_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = ED25519_SCALAR_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = ED25519_SCALAR_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = ED25519_SCALAR_APART(x43 + x44);
  const uint64_t x46 = ED25519_SCALAR_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = ED25519_SCALAR_APART(x45 + x46);
  const uint64_t x48 = ED25519_SCALAR_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = ED25519_SCALAR_APART(x47 + x48);
  const uint64_t x50 = ED25519_SCALAR_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = ED25519_SCALAR_APART(x49 + x50);
  const uint64_t x52 = ED25519_SCALAR_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = ED25519_SCALAR_APART(x51 + x52);
  const uint64_t x54 = ED25519_SCALAR_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = ED25519_SCALAR_APART(x53 + x54);
  uint64_t c56; (void)ed25519_scalar_sbb(&c56, 0, x13, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c57; (void)ed25519_scalar_sbb(&c57, c56, x27, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c58; (void)ed25519_scalar_sbb(&c58, c57, x41, 0);
  uint64_t c59; (void)ed25519_scalar_sbb(&c59, c58, x55, UINT64_C(0x1000000000000000));
  out[0] = c59;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_reduce_wide_portable(uint64_t out[4], const uint64_t x[8]) {
  uint64_t h0; const uint64_t x0 = ed25519_scalar_mulx(&h0, x[0], UINT64_C(0xa40611e3449c0f01));
  uint64_t h1; const uint64_t x1 = ed25519_scalar_mulx(&h1, x[0], UINT64_C(0xd00e1ba768859347));
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = ED25519_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, x[0], UINT64_C(0xceec73d217f5be65));
  uint64_t c5; const uint64_t x5 = ed25519_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = ED25519_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = ed25519_scalar_mulx(&h7, x[0], UINT64_C(0x399411b7c309a3d));
  uint64_t c8; const uint64_t x8 = ed25519_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = ED25519_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = ed25519_scalar_mulx(&h10, x[4], UINT64_C(0x2a9e49687b83a2db));
  uint64_t c11; const uint64_t x11 = ed25519_scalar_adc(&c11, 0, x10, x0);
  const uint64_t x12 = ED25519_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = ed25519_scalar_mulx(&h13, x[4], UINT64_C(0x278324e6aef7f3ec));
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x13, x2);
  const uint64_t x15 = ED25519_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = ed25519_scalar_adc(&c16, 0, x14, x12);
  const uint64_t x17 = ED25519_SCALAR_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = ed25519_scalar_mulx(&h18, x[4], UINT64_C(0x8065dc6c04ec5b65));
  uint64_t c19; const uint64_t x19 = ed25519_scalar_adc(&c19, 0, x18, x5);
  const uint64_t x20 = ED25519_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = ed25519_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = ED25519_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = ed25519_scalar_mulx(&h23, x[4], UINT64_C(0xe530b773599cec7));
  uint64_t c24; const uint64_t x24 = ed25519_scalar_adc(&c24, 0, x23, x8);
  const uint64_t x25 = ED25519_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = ed25519_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = ED25519_SCALAR_APART(x25 + c26);
  const uint64_t x28 = ED25519_SCALAR_APART(x9 + x27);
  uint64_t h29; const uint64_t x29 = ed25519_scalar_mulx(&h29, x11, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x29, x16);
  const uint64_t x31 = ED25519_SCALAR_APART(h29 + c30);
  uint64_t h32; const uint64_t x32 = ed25519_scalar_mulx(&h32, x11, UINT64_C(0x112dad09d9de39f5));
  uint64_t c33; const uint64_t x33 = ed25519_scalar_adc(&c33, 0, x32, x21);
  const uint64_t x34 = ED25519_SCALAR_APART(h32 + c33);
  uint64_t c35; const uint64_t x35 = ed25519_scalar_adc(&c35, 0, x33, x31);
  const uint64_t x36 = ED25519_SCALAR_APART(x34 + c35);
  uint64_t h37; const uint64_t x37 = ed25519_scalar_mulx(&h37, x11, UINT64_C(0xb000000000000000));
  uint64_t c38; const uint64_t x38 = ed25519_scalar_adc(&c38, 0, x37, x26);
  const uint64_t x39 = ED25519_SCALAR_APART(h37 + c38);
  uint64_t c40; const uint64_t x40 = ed25519_scalar_adc(&c40, 0, x38, x36);
  const uint64_t x41 = ED25519_SCALAR_APART(x39 + c40);
  uint64_t h42; const uint64_t x42 = ed25519_scalar_mulx(&h42, x11, UINT64_C(0xd2b51da312547e1));
  uint64_t c43; const uint64_t x43 = ed25519_scalar_adc(&c43, 0, x42, x28);
  const uint64_t x44 = ED25519_SCALAR_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = ed25519_scalar_adc(&c45, 0, x43, x41);
  const uint64_t x46 = ED25519_SCALAR_APART(x44 + c45);
  uint64_t h47; const uint64_t x47 = ed25519_scalar_mulx(&h47, x[1], UINT64_C(0xa40611e3449c0f01));
  uint64_t c48; const uint64_t x48 = ed25519_scalar_adc(&c48, 0, x47, x30);
  const uint64_t x49 = ED25519_SCALAR_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = ed25519_scalar_mulx(&h50, x[1], UINT64_C(0xd00e1ba768859347));
  uint64_t c51; const uint64_t x51 = ed25519_scalar_adc(&c51, 0, x50, x35);
  const uint64_t x52 = ED25519_SCALAR_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = ed25519_scalar_adc(&c53, 0, x51, x49);
  const uint64_t x54 = ED25519_SCALAR_APART(x52 + c53);
  uint64_t h55; const uint64_t x55 = ed25519_scalar_mulx(&h55, x[1], UINT64_C(0xceec73d217f5be65));
  uint64_t c56; const uint64_t x56 = ed25519_scalar_adc(&c56, 0, x55, x40);
  const uint64_t x57 = ED25519_SCALAR_APART(h55 + c56);
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x56, x54);
  const uint64_t x59 = ED25519_SCALAR_APART(x57 + c58);
  uint64_t h60; const uint64_t x60 = ed25519_scalar_mulx(&h60, x[1], UINT64_C(0x399411b7c309a3d));
  uint64_t c61; const uint64_t x61 = ed25519_scalar_adc(&c61, 0, x60, x45);
  const uint64_t x62 = ED25519_SCALAR_APART(h60 + c61);
  uint64_t c63; const uint64_t x63 = ed25519_scalar_adc(&c63, 0, x61, x59);
  const uint64_t x64 = ED25519_SCALAR_APART(x62 + c63);
  const uint64_t x65 = ED25519_SCALAR_APART(x46 + x64);
  uint64_t h66; const uint64_t x66 = ed25519_scalar_mulx(&h66, x[5], UINT64_C(0x2a9e49687b83a2db));
  uint64_t c67; const uint64_t x67 = ed25519_scalar_adc(&c67, 0, x66, x48);
  const uint64_t x68 = ED25519_SCALAR_APART(h66 + c67);
  uint64_t h69; const uint64_t x69 = ed25519_scalar_mulx(&h69, x[5], UINT64_C(0x278324e6aef7f3ec));
  uint64_t c70; const uint64_t x70 = ed25519_scalar_adc(&c70, 0, x69, x53);
  const uint64_t x71 = ED25519_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, 0, x70, x68);
  const uint64_t x73 = ED25519_SCALAR_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = ed25519_scalar_mulx(&h74, x[5], UINT64_C(0x8065dc6c04ec5b65));
  uint64_t c75; const uint64_t x75 = ed25519_scalar_adc(&c75, 0, x74, x58);
  const uint64_t x76 = ED25519_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = ed25519_scalar_adc(&c77, 0, x75, x73);
  const uint64_t x78 = ED25519_SCALAR_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = ed25519_scalar_mulx(&h79, x[5], UINT64_C(0xe530b773599cec7));
  uint64_t c80; const uint64_t x80 = ed25519_scalar_adc(&c80, 0, x79, x63);
  const uint64_t x81 = ED25519_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = ed25519_scalar_adc(&c82, 0, x80, x78);
  const uint64_t x83 = ED25519_SCALAR_APART(x81 + c82);
  const uint64_t x84 = ED25519_SCALAR_APART(x65 + x83);
  uint64_t h85; const uint64_t x85 = ed25519_scalar_mulx(&h85, x67, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c86; const uint64_t x86 = ed25519_scalar_adc(&c86, 0, x85, x72);
  const uint64_t x87 = ED25519_SCALAR_APART(h85 + c86);
  uint64_t h88; const uint64_t x88 = ed25519_scalar_mulx(&h88, x67, UINT64_C(0x112dad09d9de39f5));
  uint64_t c89; const uint64_t x89 = ed25519_scalar_adc(&c89, 0, x88, x77);
  const uint64_t x90 = ED25519_SCALAR_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = ed25519_scalar_adc(&c91, 0, x89, x87);
  const uint64_t x92 = ED25519_SCALAR_APART(x90 + c91);
  uint64_t h93; const uint64_t x93 = ed25519_scalar_mulx(&h93, x67, UINT64_C(0xb000000000000000));
  uint64_t c94; const uint64_t x94 = ed25519_scalar_adc(&c94, 0, x93, x82);
  const uint64_t x95 = ED25519_SCALAR_APART(h93 + c94);
  uint64_t c96; const uint64_t x96 = ed25519_scalar_adc(&c96, 0, x94, x92);
  const uint64_t x97 = ED25519_SCALAR_APART(x95 + c96);
  uint64_t h98; const uint64_t x98 = ed25519_scalar_mulx(&h98, x67, UINT64_C(0xd2b51da312547e1));
  uint64_t c99; const uint64_t x99 = ed25519_scalar_adc(&c99, 0, x98, x84);
  const uint64_t x100 = ED25519_SCALAR_APART(h98 + c99);
  uint64_t c101; const uint64_t x101 = ed25519_scalar_adc(&c101, 0, x99, x97);
  const uint64_t x102 = ED25519_SCALAR_APART(x100 + c101);
  uint64_t h103; const uint64_t x103 = ed25519_scalar_mulx(&h103, x[2], UINT64_C(0xa40611e3449c0f01));
  uint64_t c104; const uint64_t x104 = ed25519_scalar_adc(&c104, 0, x103, x86);
  const uint64_t x105 = ED25519_SCALAR_APART(h103 + c104);
  uint64_t h106; const uint64_t x106 = ed25519_scalar_mulx(&h106, x[2], UINT64_C(0xd00e1ba768859347));
  uint64_t c107; const uint64_t x107 = ed25519_scalar_adc(&c107, 0, x106, x91);
  const uint64_t x108 = ED25519_SCALAR_APART(h106 + c107);
  uint64_t c109; const uint64_t x109 = ed25519_scalar_adc(&c109, 0, x107, x105);
  const uint64_t x110 = ED25519_SCALAR_APART(x108 + c109);
  uint64_t h111; const uint64_t x111 = ed25519_scalar_mulx(&h111, x[2], UINT64_C(0xceec73d217f5be65));
  uint64_t c112; const uint64_t x112 = ed25519_scalar_adc(&c112, 0, x111, x96);
  const uint64_t x113 = ED25519_SCALAR_APART(h111 + c112);
  uint64_t c114; const uint64_t x114 = ed25519_scalar_adc(&c114, 0, x112, x110);
  const uint64_t x115 = ED25519_SCALAR_APART(x113 + c114);
  uint64_t h116; const uint64_t x116 = ed25519_scalar_mulx(&h116, x[2], UINT64_C(0x399411b7c309a3d));
  uint64_t c117; const uint64_t x117 = ed25519_scalar_adc(&c117, 0, x116, x101);
  const uint64_t x118 = ED25519_SCALAR_APART(h116 + c117);
  uint64_t c119; const uint64_t x119 = ed25519_scalar_adc(&c119, 0, x117, x115);
  const uint64_t x120 = ED25519_SCALAR_APART(x118 + c119);
  const uint64_t x121 = ED25519_SCALAR_APART(x102 + x120);
  uint64_t h122; const uint64_t x122 = ed25519_scalar_mulx(&h122, x[6], UINT64_C(0x2a9e49687b83a2db));
  uint64_t c123; const uint64_t x123 = ed25519_scalar_adc(&c123, 0, x122, x104);
  const uint64_t x124 = ED25519_SCALAR_APART(h122 + c123);
  uint64_t h125; const uint64_t x125 = ed25519_scalar_mulx(&h125, x[6], UINT64_C(0x278324e6aef7f3ec));
  uint64_t c126; const uint64_t x126 = ed25519_scalar_adc(&c126, 0, x125, x109);
  const uint64_t x127 = ED25519_SCALAR_APART(h125 + c126);
  uint64_t c128; const uint64_t x128 = ed25519_scalar_adc(&c128, 0, x126, x124);
  const uint64_t x129 = ED25519_SCALAR_APART(x127 + c128);
  uint64_t h130; const uint64_t x130 = ed25519_scalar_mulx(&h130, x[6], UINT64_C(0x8065dc6c04ec5b65));
  uint64_t c131; const uint64_t x131 = ed25519_scalar_adc(&c131, 0, x130, x114);
  const uint64_t x132 = ED25519_SCALAR_APART(h130 + c131);
  uint64_t c133; const uint64_t x133 = ed25519_scalar_adc(&c133, 0, x131, x129);
  const uint64_t x134 = ED25519_SCALAR_APART(x132 + c133);
  uint64_t h135; const uint64_t x135 = ed25519_scalar_mulx(&h135, x[6], UINT64_C(0xe530b773599cec7));
  uint64_t c136; const uint64_t x136 = ed25519_scalar_adc(&c136, 0, x135, x119);
  const uint64_t x137 = ED25519_SCALAR_APART(h135 + c136);
  uint64_t c138; const uint64_t x138 = ed25519_scalar_adc(&c138, 0, x136, x134);
  const uint64_t x139 = ED25519_SCALAR_APART(x137 + c138);
  const uint64_t x140 = ED25519_SCALAR_APART(x121 + x139);
  uint64_t h141; const uint64_t x141 = ed25519_scalar_mulx(&h141, x123, UINT64_C(0x1f3b4fb772a9b2ed));
  uint64_t c142; const uint64_t x142 = ed25519_scalar_adc(&c142, 0, x141, x128);
  const uint64_t x143 = ED25519_SCALAR_APART(h141 + c142);
  uint64_t h144; const uint64_t x144 = ed25519_scalar_mulx(&h144, x123, UINT64_C(0x112dad09d9de39f5));
  uint64_t c145; const uint64_t x145 = ed25519_scalar_adc(&c145, 0, x144, x133);
  const uint64_t x146 = ED25519_SCALAR_APART(h144 + c145);
  uint64_t c147; const uint64_t x147 = ed25519_scalar_adc(&c147, 0, x145, x143);
  const uint64_t x148 = ED25519_SCALAR_APART(x146 + c147);
  uint64_t h149; const uint64_t x149 = ed25519_scalar_mulx(&h149, x123, UINT64_C(0xb000000000000000));
  uint64_t c150; const uint64_t x150 = ed25519_scalar_adc(&c150, 0, x149, x138);
  const uint64_t x151 = ED25519_SCALAR_APART(h149 + c150);
  uint64_t c152; const uint64_t x152 = ed25519_scalar_adc(&c152, 0, x150, x148);
  const uint64_t x153 = ED25519_SCALAR_APART(x151 + c152);
  uint64_t h154; const uint64_t x154 = ed25519_scalar_mulx(&h154, x123, UINT64_C(0xd2b51da312547e1));
  uint64_t c155; const uint64_t x155 = ed25519_scalar_adc(&c155, 0, x154, x140);
  const uint64_t x156 = ED25519_SCALAR_APART(h154 + c155);
  uint64_t c157; const uint64_t x157 = ed25519_scalar_adc(&c157, 0, x155, x153);
  const uint64_t x158 = ED25519_SCALAR_APART(x156 + c157);
  uint64_t h159; const uint64_t x159 = ed25519_scalar_mulx(&h159, x[3], UINT64_C(0xa40611e3449c0f01));
  uint64_t c160; const uint64_t x160 = ed25519_scalar_adc(&c160, 0, x159, x142);
  const uint64_t x161 = ED25519_SCALAR_APART(h159 + c160);
  uint64_t h162; const uint64_t x162 = ed25519_scalar_mulx(&h162, x[3], UINT64_C(0xd00e1ba768859347));
  uint64_t c163; const uint64_t x163 = ed25519_scalar_adc(&c163, 0, x162, x147);
  const uint64_t x164 = ED25519_SCALAR_APART(h162 + c163);
  uint64_t c165; const uint64_t x165 = ed25519_scalar_adc(&c165, 0, x163, x161);
  const uint64_t x166 = ED25519_SCALAR_APART(x164 + c165);
  uint64_t h167; const uint64_t x167 = ed25519_scalar_mulx(&h167, x[3], UINT64_C(0xceec73d217f5be65));
  uint64_t c168; const uint64_t x168 = ed25519_scalar_adc(&c168, 0, x167, x152);
  const uint64_t x169 = ED25519_SCALAR_APART(h167 + c168);
  uint64_t c170; const uint64_t x170 = ed25519_scalar_adc(&c170, 0, x168, x166);
  const uint64_t x171 = ED25519_SCALAR_APART(x169 + c170);
  uint64_t h172; const uint64_t x172 = ed25519_scalar_mulx(&h172, x[3], UINT64_C(0x399411b7c309a3d));
  uint64_t c173; const uint64_t x173 = ed25519_scalar_adc(&c173, 0, x172, x157);
  const uint64_t x174 = ED25519_SCALAR_APART(h172 + c173);
  uint64_t c175; const uint64_t x175 = ed25519_scalar_adc(&c175, 0, x173, x171);
  const uint64_t x176 = ED25519_SCALAR_APART(x174 + c175);
  const uint64_t x177 = ED25519_SCALAR_APART(x158 + x176);
  uint64_t h178; const uint64_t x178 = ed25519_scalar_mulx(&h178, x[7], UINT64_C(0x2a9e49687b83a2db));
  uint64_t c179; const uint64_t x179 = ed25519_scalar_adc(&c179, 0, x178, x160);
  const uint64_t x180 = ED25519_SCALAR_APART(h178 + c179);
  uint64_t h181; const uint64_t x181 = ed25519_scalar_mulx(&h181, x[7], UINT64_C(0x278324e6aef7f3ec));
  uint64_t c182; const uint64_t x182 = ed25519_scalar_adc(&c182, 0, x181, x165);
  const uint64_t x183 = ED25519_SCALAR_APART(h181 + c182);
  uint64_t c184; const uint64_t x184 = ed25519_scalar_adc(&c184, 0, x182, x180);
  const uint64_t x185 = ED25519_SCALAR_APART(x183 + c184);
  uint64_t h186; const uint64_t x186 = ed25519_scalar_mulx(&h186, x[7], UINT64_C(0x8065dc6c04ec5b65));
  uint64_t c187; const uint64_t x187 = ed25519_scalar_adc(&c187, 0, x186, x170);
  const uint64_t x188 = ED25519_SCALAR_APART(h186 + c187);
  uint64_t c189; const uint64_t x189 = ed25519_scalar_adc(&c189, 0, x187, x185);
  const uint64_t x190 = ED25519_SCALAR_APART(x188 + c189);
  uint64_t h191; const uint64_t x191 = ed25519_scalar_mulx(&h191, x[7], UINT64_C(0xe530b773599cec7));
  uint64_t c192; const uint64_t x192 = ed25519_scalar_adc(&c192, 0, x191, x175);
  const uint64_t x193 = ED25519_SCALAR_APART(h191 + c192);
  uint64_t c194; const uint64_t x194 = ed25519_scalar_adc(&c194, 0, x192, x190);
  const uint64_t x195 = ED25519_SCALAR_APART(x193 + c194);
  const uint64_t x196 = ED25519_SCALAR_APART(x177 + x195);
  const uint64_t x197 = ed25519_scalar_low_product(x179, UINT64_C(0xd2b51da312547e1b));
  uint64_t h198; const uint64_t x198 = ed25519_scalar_mulx(&h198, x197, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c199; (void)ed25519_scalar_adc(&c199, 0, x198, x179);
  const uint64_t x200 = ED25519_SCALAR_APART(h198 + c199);
  uint64_t h201; const uint64_t x201 = ed25519_scalar_mulx(&h201, x197, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c202; const uint64_t x202 = ed25519_scalar_adc(&c202, 0, x201, x184);
  const uint64_t x203 = ED25519_SCALAR_APART(h201 + c202);
  uint64_t c204; const uint64_t x204 = ed25519_scalar_adc(&c204, 0, x202, x200);
  const uint64_t x205 = ED25519_SCALAR_APART(x203 + c204);
  uint64_t c206; const uint64_t x206 = ed25519_scalar_adc(&c206, 0, x189, x205);
  const uint64_t x207 = ed25519_scalar_barrier(c206);
  uint64_t h208; const uint64_t x208 = ed25519_scalar_mulx(&h208, x197, UINT64_C(0x1000000000000000));
  uint64_t c209; const uint64_t x209 = ed25519_scalar_adc(&c209, 0, x208, x194);
  const uint64_t x210 = ED25519_SCALAR_APART(h208 + c209);
  uint64_t c211; const uint64_t x211 = ed25519_scalar_adc(&c211, 0, x209, x207);
  const uint64_t x212 = ED25519_SCALAR_APART(x210 + c211);
  const uint64_t x213 = ED25519_SCALAR_APART(x196 + x212);
  uint64_t c214; const uint64_t x214 = ed25519_scalar_sbb(&c214, 0, x204, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c215; const uint64_t x215 = ed25519_scalar_sbb(&c215, c214, x206, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c216; const uint64_t x216 = ed25519_scalar_sbb(&c216, c215, x211, 0);
  uint64_t c217; const uint64_t x217 = ed25519_scalar_sbb(&c217, c216, x213, UINT64_C(0x1000000000000000));
  const uint64_t m218 = ed25519_scalar_mask(c217);
  const uint64_t x219 = x214 ^ (m218 & (x214 ^ x204));
  const uint64_t x220 = x215 ^ (m218 & (x215 ^ x206));
  const uint64_t x221 = x216 ^ (m218 & (x216 ^ x211));
  const uint64_t x222 = x217 ^ (m218 & (x217 ^ x213));
  uint64_t c223; const uint64_t x223 = ed25519_scalar_sbb(&c223, 0, x219, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c224; const uint64_t x224 = ed25519_scalar_sbb(&c224, c223, x220, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c225; const uint64_t x225 = ed25519_scalar_sbb(&c225, c224, x221, 0);
  uint64_t c226; const uint64_t x226 = ed25519_scalar_sbb(&c226, c225, x222, UINT64_C(0x1000000000000000));
  const uint64_t m227 = ed25519_scalar_mask(c226);
  const uint64_t x228 = x223 ^ (m227 & (x223 ^ x219));
  const uint64_t x229 = x224 ^ (m227 & (x224 ^ x220));
  const uint64_t x230 = x225 ^ (m227 & (x225 ^ x221));
  const uint64_t x231 = x226 ^ (m227 & (x226 ^ x222));
  out[0] = x228;
  out[1] = x229;
  out[2] = x230;
  out[3] = x231;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = ED25519_SCALAR_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = ED25519_SCALAR_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = ed25519_scalar_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = ed25519_scalar_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = ED25519_SCALAR_APART((x11 + x9) + x8);
  const uint64_t x13 = ED25519_SCALAR_APART(0 - state[0]);
  const uint64_t x14 = ED25519_SCALAR_APART(state[0] + 1);
  const uint64_t x15 = ed25519_scalar_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = ed25519_scalar_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = ed25519_scalar_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = ed25519_scalar_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = ED25519_SCALAR_APART((x27 + x25) + x24);
  const uint64_t x29 = ED25519_SCALAR_APART(0 - x18);
  const uint64_t x30 = ED25519_SCALAR_APART(x18 + 1);
  const uint64_t x31 = ed25519_scalar_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = ed25519_scalar_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = ed25519_scalar_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = ed25519_scalar_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = ED25519_SCALAR_APART((x43 + x41) + x40);
  const uint64_t x45 = ED25519_SCALAR_APART(0 - x34);
  const uint64_t x46 = ED25519_SCALAR_APART(x34 + 1);
  const uint64_t x47 = ed25519_scalar_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = ed25519_scalar_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = ed25519_scalar_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = ed25519_scalar_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = ED25519_SCALAR_APART((x59 + x57) + x56);
  const uint64_t x61 = ED25519_SCALAR_APART(0 - x50);
  const uint64_t x62 = ED25519_SCALAR_APART(x50 + 1);
  const uint64_t x63 = ed25519_scalar_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = ed25519_scalar_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = ed25519_scalar_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = ed25519_scalar_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = ED25519_SCALAR_APART((x75 + x73) + x72);
  const uint64_t x77 = ED25519_SCALAR_APART(0 - x66);
  const uint64_t x78 = ED25519_SCALAR_APART(x66 + 1);
  const uint64_t x79 = ed25519_scalar_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = ed25519_scalar_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = ed25519_scalar_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = ed25519_scalar_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = ED25519_SCALAR_APART((x91 + x89) + x88);
  const uint64_t x93 = ED25519_SCALAR_APART(0 - x82);
  const uint64_t x94 = ED25519_SCALAR_APART(x82 + 1);
  const uint64_t x95 = ed25519_scalar_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = ed25519_scalar_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = ed25519_scalar_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = ed25519_scalar_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = ED25519_SCALAR_APART((x107 + x105) + x104);
  const uint64_t x109 = ED25519_SCALAR_APART(0 - x98);
  const uint64_t x110 = ED25519_SCALAR_APART(x98 + 1);
  const uint64_t x111 = ed25519_scalar_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = ed25519_scalar_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = ed25519_scalar_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = ed25519_scalar_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = ED25519_SCALAR_APART((x123 + x121) + x120);
  const uint64_t x125 = ED25519_SCALAR_APART(0 - x114);
  const uint64_t x126 = ED25519_SCALAR_APART(x114 + 1);
  const uint64_t x127 = ed25519_scalar_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = ed25519_scalar_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = ed25519_scalar_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = ed25519_scalar_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = ED25519_SCALAR_APART((x139 + x137) + x136);
  const uint64_t x141 = ED25519_SCALAR_APART(0 - x130);
  const uint64_t x142 = ED25519_SCALAR_APART(x130 + 1);
  const uint64_t x143 = ed25519_scalar_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = ed25519_scalar_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = ed25519_scalar_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = ed25519_scalar_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = ED25519_SCALAR_APART((x155 + x153) + x152);
  const uint64_t x157 = ED25519_SCALAR_APART(0 - x146);
  const uint64_t x158 = ED25519_SCALAR_APART(x146 + 1);
  const uint64_t x159 = ed25519_scalar_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = ed25519_scalar_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = ed25519_scalar_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = ed25519_scalar_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = ED25519_SCALAR_APART((x171 + x169) + x168);
  const uint64_t x173 = ED25519_SCALAR_APART(0 - x162);
  const uint64_t x174 = ED25519_SCALAR_APART(x162 + 1);
  const uint64_t x175 = ed25519_scalar_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = ed25519_scalar_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = ed25519_scalar_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = ed25519_scalar_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = ED25519_SCALAR_APART((x187 + x185) + x184);
  const uint64_t x189 = ED25519_SCALAR_APART(0 - x178);
  const uint64_t x190 = ED25519_SCALAR_APART(x178 + 1);
  const uint64_t x191 = ed25519_scalar_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = ed25519_scalar_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = ed25519_scalar_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = ed25519_scalar_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = ED25519_SCALAR_APART((x203 + x201) + x200);
  const uint64_t x205 = ED25519_SCALAR_APART(0 - x194);
  const uint64_t x206 = ED25519_SCALAR_APART(x194 + 1);
  const uint64_t x207 = ed25519_scalar_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = ed25519_scalar_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = ed25519_scalar_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = ed25519_scalar_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = ED25519_SCALAR_APART((x219 + x217) + x216);
  const uint64_t x221 = ED25519_SCALAR_APART(0 - x210);
  const uint64_t x222 = ED25519_SCALAR_APART(x210 + 1);
  const uint64_t x223 = ed25519_scalar_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = ed25519_scalar_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = ed25519_scalar_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = ed25519_scalar_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = ED25519_SCALAR_APART((x235 + x233) + x232);
  const uint64_t x237 = ED25519_SCALAR_APART(0 - x226);
  const uint64_t x238 = ED25519_SCALAR_APART(x226 + 1);
  const uint64_t x239 = ed25519_scalar_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = ed25519_scalar_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = ed25519_scalar_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = ed25519_scalar_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = ED25519_SCALAR_APART((x251 + x249) + x248);
  const uint64_t x253 = ED25519_SCALAR_APART(0 - x242);
  const uint64_t x254 = ED25519_SCALAR_APART(x242 + 1);
  const uint64_t x255 = ed25519_scalar_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = ed25519_scalar_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = ed25519_scalar_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = ed25519_scalar_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = ED25519_SCALAR_APART((x267 + x265) + x264);
  const uint64_t x269 = ED25519_SCALAR_APART(0 - x258);
  const uint64_t x270 = ED25519_SCALAR_APART(x258 + 1);
  const uint64_t x271 = ed25519_scalar_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = ed25519_scalar_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = ed25519_scalar_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = ed25519_scalar_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = ED25519_SCALAR_APART((x283 + x281) + x280);
  const uint64_t x285 = ED25519_SCALAR_APART(0 - x274);
  const uint64_t x286 = ED25519_SCALAR_APART(x274 + 1);
  const uint64_t x287 = ed25519_scalar_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = ed25519_scalar_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = ed25519_scalar_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = ed25519_scalar_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = ED25519_SCALAR_APART((x299 + x297) + x296);
  const uint64_t x301 = ED25519_SCALAR_APART(0 - x290);
  const uint64_t x302 = ED25519_SCALAR_APART(x290 + 1);
  const uint64_t x303 = ed25519_scalar_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = ed25519_scalar_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = ED25519_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = ed25519_scalar_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = ed25519_scalar_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = ED25519_SCALAR_APART((x315 + x313) + x312);
  const uint64_t x317 = ED25519_SCALAR_APART(0 - x306);
  const uint64_t x318 = ED25519_SCALAR_APART(x306 + 1);
  const uint64_t x319 = ed25519_scalar_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = ed25519_scalar_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = ED25519_SCALAR_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = ED25519_SCALAR_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = ED25519_SCALAR_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = ED25519_SCALAR_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = ED25519_SCALAR_APART(state[1] << 1);
  const uint64_t x335 = ED25519_SCALAR_APART(x334 + 1);
  const uint64_t x336 = ed25519_scalar_low_product(x326, x335);
  const uint64_t x337 = ed25519_scalar_low_product(x328, state[2]);
  const uint64_t x338 = ED25519_SCALAR_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = ed25519_scalar_low_product(x331, x335);
  const uint64_t x341 = ed25519_scalar_low_product(x333, state[2]);
  const uint64_t x342 = ED25519_SCALAR_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = ed25519_scalar_low_product(x326, state[3]);
  const uint64_t x345 = ed25519_scalar_low_product(x328, state[5]);
  const uint64_t x346 = ED25519_SCALAR_APART(x344 + x345);
  const uint64_t x347 = ed25519_scalar_low_product(x326, state[4]);
  const uint64_t x348 = ed25519_scalar_low_product(x328, state[6]);
  const uint64_t x349 = ED25519_SCALAR_APART(x347 + x348);
  const uint64_t x350 = ed25519_scalar_low_product(x331, state[3]);
  const uint64_t x351 = ed25519_scalar_low_product(x333, state[5]);
  const uint64_t x352 = ED25519_SCALAR_APART(x350 + x351);
  const uint64_t x353 = ed25519_scalar_low_product(x331, state[4]);
  const uint64_t x354 = ed25519_scalar_low_product(x333, state[6]);
  const uint64_t x355 = ED25519_SCALAR_APART(x353 + x354);
  next[0] = x322;
  next[1] = x339;
  next[2] = x343;
  next[3] = x346;
  next[4] = x349;
  next[5] = x352;
  next[6] = x355;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_divsteps_fg_portable(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]) {
  uint64_t c0; const uint64_t x0 = ed25519_scalar_adc(&c0, 0, pair[0], pair[4]);
  uint64_t c1; const uint64_t x1 = ed25519_scalar_adc(&c1, c0, pair[1], pair[5]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, c1, pair[2], pair[6]);
  uint64_t c3; const uint64_t x3 = ed25519_scalar_adc(&c3, c2, pair[3], pair[7]);
  uint64_t h4; const uint64_t x4 = ed25519_scalar_mulx(&h4, matrix[0], pair[0]);
  uint64_t h5; const uint64_t x5 = ed25519_scalar_mulx(&h5, matrix[0], pair[1]);
  uint64_t c6; const uint64_t x6 = ed25519_scalar_adc(&c6, 0, x5, h4);
  const uint64_t x7 = ED25519_SCALAR_APART(h5 + c6);
  uint64_t h8; const uint64_t x8 = ed25519_scalar_mulx(&h8, matrix[0], pair[2]);
  uint64_t c9; const uint64_t x9 = ed25519_scalar_adc(&c9, 0, x8, x7);
  const uint64_t x10 = ED25519_SCALAR_APART(h8 + c9);
  uint64_t h11; const uint64_t x11 = ed25519_scalar_mulx(&h11, matrix[0], pair[3]);
  uint64_t c12; const uint64_t x12 = ed25519_scalar_adc(&c12, 0, x11, x10);
  const uint64_t x13 = ED25519_SCALAR_APART(h11 + c12);
  uint64_t h14; const uint64_t x14 = ed25519_scalar_mulx(&h14, matrix[1], pair[4]);
  uint64_t c15; const uint64_t x15 = ed25519_scalar_adc(&c15, 0, x14, x4);
  const uint64_t x16 = ED25519_SCALAR_APART(h14 + c15);
  uint64_t h17; const uint64_t x17 = ed25519_scalar_mulx(&h17, matrix[1], pair[5]);
  uint64_t c18; const uint64_t x18 = ed25519_scalar_adc(&c18, 0, x17, x6);
  const uint64_t x19 = ED25519_SCALAR_APART(h17 + c18);
  uint64_t c20; const uint64_t x20 = ed25519_scalar_adc(&c20, 0, x18, x16);
  const uint64_t x21 = ED25519_SCALAR_APART(x19 + c20);
  uint64_t h22; const uint64_t x22 = ed25519_scalar_mulx(&h22, matrix[1], pair[6]);
  uint64_t c23; const uint64_t x23 = ed25519_scalar_adc(&c23, 0, x22, x9);
  const uint64_t x24 = ED25519_SCALAR_APART(h22 + c23);
  uint64_t c25; const uint64_t x25 = ed25519_scalar_adc(&c25, 0, x23, x21);
  const uint64_t x26 = ED25519_SCALAR_APART(x24 + c25);
  uint64_t h27; const uint64_t x27 = ed25519_scalar_mulx(&h27, matrix[1], pair[7]);
  uint64_t c28; const uint64_t x28 = ed25519_scalar_adc(&c28, 0, x27, x12);
  const uint64_t x29 = ED25519_SCALAR_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = ed25519_scalar_adc(&c30, 0, x28, x26);
  const uint64_t x31 = ED25519_SCALAR_APART(x29 + c30);
  const uint64_t x32 = ED25519_SCALAR_APART(x13 + x31);
  const uint64_t x33 = ED25519_SCALAR_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x34 = ED25519_SCALAR_APART(x33 - matrix[1]);
  uint64_t h35; const uint64_t x35 = ed25519_scalar_mulx(&h35, x34, UINT64_C(0x8000000000000000));
  uint64_t c36; const uint64_t x36 = ed25519_scalar_adc(&c36, 0, x30, x35);
  const uint64_t x37 = ED25519_SCALAR_APART((x32 + h35) + c36);
  const uint64_t x38 = ED25519_SCALAR_APART((x15 >> 60) | (x20 << 4));
  const uint64_t x39 = ED25519_SCALAR_APART((x20 >> 60) | (x25 << 4));
  const uint64_t x40 = ED25519_SCALAR_APART((x25 >> 60) | (x36 << 4));
  const uint64_t x41 = ED25519_SCALAR_APART((x36 >> 60) | (x37 << 4));
  uint64_t c42; const uint64_t x42 = ed25519_scalar_sbb(&c42, 0, x38, x0);
  uint64_t c43; const uint64_t x43 = ed25519_scalar_sbb(&c43, c42, x39, x1);
  uint64_t c44; const uint64_t x44 = ed25519_scalar_sbb(&c44, c43, x40, x2);
  uint64_t c45; const uint64_t x45 = ed25519_scalar_sbb(&c45, c44, x41, x3);
  uint64_t h46; const uint64_t x46 = ed25519_scalar_mulx(&h46, matrix[2], pair[0]);
  uint64_t h47; const uint64_t x47 = ed25519_scalar_mulx(&h47, matrix[2], pair[1]);
  uint64_t c48; const uint64_t x48 = ed25519_scalar_adc(&c48, 0, x47, h46);
  const uint64_t x49 = ED25519_SCALAR_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = ed25519_scalar_mulx(&h50, matrix[2], pair[2]);
  uint64_t c51; const uint64_t x51 = ed25519_scalar_adc(&c51, 0, x50, x49);
  const uint64_t x52 = ED25519_SCALAR_APART(h50 + c51);
  uint64_t h53; const uint64_t x53 = ed25519_scalar_mulx(&h53, matrix[2], pair[3]);
  uint64_t c54; const uint64_t x54 = ed25519_scalar_adc(&c54, 0, x53, x52);
  const uint64_t x55 = ED25519_SCALAR_APART(h53 + c54);
  uint64_t h56; const uint64_t x56 = ed25519_scalar_mulx(&h56, matrix[3], pair[4]);
  uint64_t c57; const uint64_t x57 = ed25519_scalar_adc(&c57, 0, x56, x46);
  const uint64_t x58 = ED25519_SCALAR_APART(h56 + c57);
  uint64_t h59; const uint64_t x59 = ed25519_scalar_mulx(&h59, matrix[3], pair[5]);
  uint64_t c60; const uint64_t x60 = ed25519_scalar_adc(&c60, 0, x59, x48);
  const uint64_t x61 = ED25519_SCALAR_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = ed25519_scalar_adc(&c62, 0, x60, x58);
  const uint64_t x63 = ED25519_SCALAR_APART(x61 + c62);
  uint64_t h64; const uint64_t x64 = ed25519_scalar_mulx(&h64, matrix[3], pair[6]);
  uint64_t c65; const uint64_t x65 = ed25519_scalar_adc(&c65, 0, x64, x51);
  const uint64_t x66 = ED25519_SCALAR_APART(h64 + c65);
  uint64_t c67; const uint64_t x67 = ed25519_scalar_adc(&c67, 0, x65, x63);
  const uint64_t x68 = ED25519_SCALAR_APART(x66 + c67);
  uint64_t h69; const uint64_t x69 = ed25519_scalar_mulx(&h69, matrix[3], pair[7]);
  uint64_t c70; const uint64_t x70 = ed25519_scalar_adc(&c70, 0, x69, x54);
  const uint64_t x71 = ED25519_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, 0, x70, x68);
  const uint64_t x73 = ED25519_SCALAR_APART(x71 + c72);
  const uint64_t x74 = ED25519_SCALAR_APART(x55 + x73);
  const uint64_t x75 = ED25519_SCALAR_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x76 = ED25519_SCALAR_APART(x75 - matrix[3]);
  uint64_t h77; const uint64_t x77 = ed25519_scalar_mulx(&h77, x76, UINT64_C(0x8000000000000000));
  uint64_t c78; const uint64_t x78 = ed25519_scalar_adc(&c78, 0, x72, x77);
  const uint64_t x79 = ED25519_SCALAR_APART((x74 + h77) + c78);
  const uint64_t x80 = ED25519_SCALAR_APART((x57 >> 60) | (x62 << 4));
  const uint64_t x81 = ED25519_SCALAR_APART((x62 >> 60) | (x67 << 4));
  const uint64_t x82 = ED25519_SCALAR_APART((x67 >> 60) | (x78 << 4));
  const uint64_t x83 = ED25519_SCALAR_APART((x78 >> 60) | (x79 << 4));
  uint64_t c84; const uint64_t x84 = ed25519_scalar_sbb(&c84, 0, x80, x0);
  uint64_t c85; const uint64_t x85 = ed25519_scalar_sbb(&c85, c84, x81, x1);
  uint64_t c86; const uint64_t x86 = ed25519_scalar_sbb(&c86, c85, x82, x2);
  uint64_t c87; const uint64_t x87 = ed25519_scalar_sbb(&c87, c86, x83, x3);
  next[0] = x42;
  next[1] = x43;
  next[2] = x44;
  next[3] = x45;
  next[4] = x84;
  next[5] = x85;
  next[6] = x86;
  next[7] = x87;
}

ED25519_SCALAR_PORTABLE void ed25519_scalar_divsteps_de_portable(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]) {
  uint64_t c0; const uint64_t x0 = ed25519_scalar_adc(&c0, 0, pair[0], pair[4]);
  uint64_t c1; const uint64_t x1 = ed25519_scalar_adc(&c1, c0, pair[1], pair[5]);
  uint64_t c2; const uint64_t x2 = ed25519_scalar_adc(&c2, c1, pair[2], pair[6]);
  uint64_t c3; const uint64_t x3 = ed25519_scalar_adc(&c3, c2, pair[3], pair[7]);
  uint64_t c4; const uint64_t x4 = ed25519_scalar_sbb(&c4, 0, UINT64_C(0x60498c6973d74fb4), x0);
  uint64_t c5; const uint64_t x5 = ed25519_scalar_sbb(&c5, c4, UINT64_C(0x537be77a8bde7359), x1);
  uint64_t c6; const uint64_t x6 = ed25519_scalar_sbb(&c6, c5, 0, x2);
  uint64_t c7; const uint64_t x7 = ed25519_scalar_sbb(&c7, c6, UINT64_C(0x4000000000000000), x3);
  const uint64_t x8 = ED25519_SCALAR_APART(x4 << 60);
  const uint64_t x9 = ED25519_SCALAR_APART((x4 >> 4) | (x5 << 60));
  const uint64_t x10 = ED25519_SCALAR_APART((x5 >> 4) | (x6 << 60));
  const uint64_t x11 = ED25519_SCALAR_APART((x6 >> 4) | (x7 << 60));
  const uint64_t x12 = x7 >> 4;
  uint64_t h13; const uint64_t x13 = ed25519_scalar_mulx(&h13, matrix[0], pair[0]);
  uint64_t c14; const uint64_t x14 = ed25519_scalar_adc(&c14, 0, x13, x8);
  const uint64_t x15 = ED25519_SCALAR_APART(h13 + c14);
  uint64_t h16; const uint64_t x16 = ed25519_scalar_mulx(&h16, matrix[0], pair[1]);
  uint64_t c17; const uint64_t x17 = ed25519_scalar_adc(&c17, 0, x16, x9);
  const uint64_t x18 = ED25519_SCALAR_APART(h16 + c17);
  uint64_t c19; const uint64_t x19 = ed25519_scalar_adc(&c19, 0, x17, x15);
  const uint64_t x20 = ED25519_SCALAR_APART(x18 + c19);
  uint64_t h21; const uint64_t x21 = ed25519_scalar_mulx(&h21, matrix[0], pair[2]);
  uint64_t c22; const uint64_t x22 = ed25519_scalar_adc(&c22, 0, x21, x10);
  const uint64_t x23 = ED25519_SCALAR_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = ed25519_scalar_adc(&c24, 0, x22, x20);
  const uint64_t x25 = ED25519_SCALAR_APART(x23 + c24);
  uint64_t h26; const uint64_t x26 = ed25519_scalar_mulx(&h26, matrix[0], pair[3]);
  uint64_t c27; const uint64_t x27 = ed25519_scalar_adc(&c27, 0, x26, x11);
  const uint64_t x28 = ED25519_SCALAR_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = ed25519_scalar_adc(&c29, 0, x27, x25);
  const uint64_t x30 = ED25519_SCALAR_APART(x28 + c29);
  const uint64_t x31 = ED25519_SCALAR_APART(x12 + x30);
  uint64_t h32; const uint64_t x32 = ed25519_scalar_mulx(&h32, matrix[1], pair[4]);
  uint64_t c33; const uint64_t x33 = ed25519_scalar_adc(&c33, 0, x32, x14);
  const uint64_t x34 = ED25519_SCALAR_APART(h32 + c33);
  uint64_t h35; const uint64_t x35 = ed25519_scalar_mulx(&h35, matrix[1], pair[5]);
  uint64_t c36; const uint64_t x36 = ed25519_scalar_adc(&c36, 0, x35, x19);
  const uint64_t x37 = ED25519_SCALAR_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = ed25519_scalar_adc(&c38, 0, x36, x34);
  const uint64_t x39 = ED25519_SCALAR_APART(x37 + c38);
  uint64_t h40; const uint64_t x40 = ed25519_scalar_mulx(&h40, matrix[1], pair[6]);
  uint64_t c41; const uint64_t x41 = ed25519_scalar_adc(&c41, 0, x40, x24);
  const uint64_t x42 = ED25519_SCALAR_APART(h40 + c41);
  uint64_t c43; const uint64_t x43 = ed25519_scalar_adc(&c43, 0, x41, x39);
  const uint64_t x44 = ED25519_SCALAR_APART(x42 + c43);
  uint64_t h45; const uint64_t x45 = ed25519_scalar_mulx(&h45, matrix[1], pair[7]);
  uint64_t c46; const uint64_t x46 = ed25519_scalar_adc(&c46, 0, x45, x29);
  const uint64_t x47 = ED25519_SCALAR_APART(h45 + c46);
  uint64_t c48; const uint64_t x48 = ed25519_scalar_adc(&c48, 0, x46, x44);
  const uint64_t x49 = ED25519_SCALAR_APART(x47 + c48);
  const uint64_t x50 = ED25519_SCALAR_APART(x31 + x49);
  const uint64_t x51 = ed25519_scalar_low_product(x33, UINT64_C(0xd2b51da312547e1b));
  uint64_t h52; const uint64_t x52 = ed25519_scalar_mulx(&h52, x51, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c53; (void)ed25519_scalar_adc(&c53, 0, x52, x33);
  const uint64_t x54 = ED25519_SCALAR_APART(h52 + c53);
  uint64_t h55; const uint64_t x55 = ed25519_scalar_mulx(&h55, x51, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c56; const uint64_t x56 = ed25519_scalar_adc(&c56, 0, x55, x38);
  const uint64_t x57 = ED25519_SCALAR_APART(h55 + c56);
  uint64_t c58; const uint64_t x58 = ed25519_scalar_adc(&c58, 0, x56, x54);
  const uint64_t x59 = ED25519_SCALAR_APART(x57 + c58);
  uint64_t c60; const uint64_t x60 = ed25519_scalar_adc(&c60, 0, x43, x59);
  const uint64_t x61 = ed25519_scalar_barrier(c60);
  uint64_t h62; const uint64_t x62 = ed25519_scalar_mulx(&h62, x51, UINT64_C(0x1000000000000000));
  uint64_t c63; const uint64_t x63 = ed25519_scalar_adc(&c63, 0, x62, x48);
  const uint64_t x64 = ED25519_SCALAR_APART(h62 + c63);
  uint64_t c65; const uint64_t x65 = ed25519_scalar_adc(&c65, 0, x63, x61);
  const uint64_t x66 = ED25519_SCALAR_APART(x64 + c65);
  const uint64_t x67 = ED25519_SCALAR_APART(x50 + x66);
  uint64_t h68; const uint64_t x68 = ed25519_scalar_mulx(&h68, matrix[2], pair[0]);
  uint64_t c69; const uint64_t x69 = ed25519_scalar_adc(&c69, 0, x68, x8);
  const uint64_t x70 = ED25519_SCALAR_APART(h68 + c69);
  uint64_t h71; const uint64_t x71 = ed25519_scalar_mulx(&h71, matrix[2], pair[1]);
  uint64_t c72; const uint64_t x72 = ed25519_scalar_adc(&c72, 0, x71, x9);
  const uint64_t x73 = ED25519_SCALAR_APART(h71 + c72);
  uint64_t c74; const uint64_t x74 = ed25519_scalar_adc(&c74, 0, x72, x70);
  const uint64_t x75 = ED25519_SCALAR_APART(x73 + c74);
  uint64_t h76; const uint64_t x76 = ed25519_scalar_mulx(&h76, matrix[2], pair[2]);
  uint64_t c77; const uint64_t x77 = ed25519_scalar_adc(&c77, 0, x76, x10);
  const uint64_t x78 = ED25519_SCALAR_APART(h76 + c77);
  uint64_t c79; const uint64_t x79 = ed25519_scalar_adc(&c79, 0, x77, x75);
  const uint64_t x80 = ED25519_SCALAR_APART(x78 + c79);
  uint64_t h81; const uint64_t x81 = ed25519_scalar_mulx(&h81, matrix[2], pair[3]);
  uint64_t c82; const uint64_t x82 = ed25519_scalar_adc(&c82, 0, x81, x11);
  const uint64_t x83 = ED25519_SCALAR_APART(h81 + c82);
  uint64_t c84; const uint64_t x84 = ed25519_scalar_adc(&c84, 0, x82, x80);
  const uint64_t x85 = ED25519_SCALAR_APART(x83 + c84);
  const uint64_t x86 = ED25519_SCALAR_APART(x12 + x85);
  uint64_t h87; const uint64_t x87 = ed25519_scalar_mulx(&h87, matrix[3], pair[4]);
  uint64_t c88; const uint64_t x88 = ed25519_scalar_adc(&c88, 0, x87, x69);
  const uint64_t x89 = ED25519_SCALAR_APART(h87 + c88);
  uint64_t h90; const uint64_t x90 = ed25519_scalar_mulx(&h90, matrix[3], pair[5]);
  uint64_t c91; const uint64_t x91 = ed25519_scalar_adc(&c91, 0, x90, x74);
  const uint64_t x92 = ED25519_SCALAR_APART(h90 + c91);
  uint64_t c93; const uint64_t x93 = ed25519_scalar_adc(&c93, 0, x91, x89);
  const uint64_t x94 = ED25519_SCALAR_APART(x92 + c93);
  uint64_t h95; const uint64_t x95 = ed25519_scalar_mulx(&h95, matrix[3], pair[6]);
  uint64_t c96; const uint64_t x96 = ed25519_scalar_adc(&c96, 0, x95, x79);
  const uint64_t x97 = ED25519_SCALAR_APART(h95 + c96);
  uint64_t c98; const uint64_t x98 = ed25519_scalar_adc(&c98, 0, x96, x94);
  const uint64_t x99 = ED25519_SCALAR_APART(x97 + c98);
  uint64_t h100; const uint64_t x100 = ed25519_scalar_mulx(&h100, matrix[3], pair[7]);
  uint64_t c101; const uint64_t x101 = ed25519_scalar_adc(&c101, 0, x100, x84);
  const uint64_t x102 = ED25519_SCALAR_APART(h100 + c101);
  uint64_t c103; const uint64_t x103 = ed25519_scalar_adc(&c103, 0, x101, x99);
  const uint64_t x104 = ED25519_SCALAR_APART(x102 + c103);
  const uint64_t x105 = ED25519_SCALAR_APART(x86 + x104);
  const uint64_t x106 = ed25519_scalar_low_product(x88, UINT64_C(0xd2b51da312547e1b));
  uint64_t h107; const uint64_t x107 = ed25519_scalar_mulx(&h107, x106, UINT64_C(0x5812631a5cf5d3ed));
  uint64_t c108; (void)ed25519_scalar_adc(&c108, 0, x107, x88);
  const uint64_t x109 = ED25519_SCALAR_APART(h107 + c108);
  uint64_t h110; const uint64_t x110 = ed25519_scalar_mulx(&h110, x106, UINT64_C(0x14def9dea2f79cd6));
  uint64_t c111; const uint64_t x111 = ed25519_scalar_adc(&c111, 0, x110, x93);
  const uint64_t x112 = ED25519_SCALAR_APART(h110 + c111);
  uint64_t c113; const uint64_t x113 = ed25519_scalar_adc(&c113, 0, x111, x109);
  const uint64_t x114 = ED25519_SCALAR_APART(x112 + c113);
  uint64_t c115; const uint64_t x115 = ed25519_scalar_adc(&c115, 0, x98, x114);
  const uint64_t x116 = ed25519_scalar_barrier(c115);
  uint64_t h117; const uint64_t x117 = ed25519_scalar_mulx(&h117, x106, UINT64_C(0x1000000000000000));
  uint64_t c118; const uint64_t x118 = ed25519_scalar_adc(&c118, 0, x117, x103);
  const uint64_t x119 = ED25519_SCALAR_APART(h117 + c118);
  uint64_t c120; const uint64_t x120 = ed25519_scalar_adc(&c120, 0, x118, x116);
  const uint64_t x121 = ED25519_SCALAR_APART(x119 + c120);
  const uint64_t x122 = ED25519_SCALAR_APART(x105 + x121);
  next[0] = x58;
  next[1] = x60;
  next[2] = x65;
  next[3] = x67;
  next[4] = x113;
  next[5] = x115;
  next[6] = x120;
  next[7] = x122;
}

#else /* assembly */

#if defined(ED25519_SCALAR_EXTERNAL_ASSEMBLY)
#define ED25519_SCALAR_PIN 0
#elif defined(ED25519_SCALAR_PIN_GENERAL)
#define ED25519_SCALAR_PIN 0
#elif defined(ED25519_SCALAR_PIN_ZEN3)
#define ED25519_SCALAR_PIN 1
#elif defined(ED25519_SCALAR_PIN_ZEN5)
#define ED25519_SCALAR_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define ED25519_SCALAR_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define ED25519_SCALAR_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define ED25519_SCALAR_PIN 2
#endif

#if defined(ED25519_SCALAR_PIN)
#define ED25519_SCALAR_CPU ED25519_SCALAR_PIN
#define ED25519_SCALAR_BY_CPU ED25519_SCALAR_FIXED
#else
/* Negative until CPUID has been asked. */
static int ed25519_scalar_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int ed25519_scalar_detect_kind(void) {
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
  __atomic_store_n(&ed25519_scalar_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

ED25519_SCALAR_INLINE int ed25519_scalar_which_cpu(void) {
  const int known = __atomic_load_n(&ed25519_scalar_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : ed25519_scalar_detect_kind();
}

#define ED25519_SCALAR_CPU ed25519_scalar_which_cpu()
#define ED25519_SCALAR_BY_CPU ED25519_SCALAR_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define ED25519_SCALAR_HIDDEN __attribute__((visibility("hidden")))
#else
#define ED25519_SCALAR_HIDDEN
#endif
#if defined(__cplusplus)
#define ED25519_SCALAR_EXTERN extern "C" ED25519_SCALAR_HIDDEN
#else
#define ED25519_SCALAR_EXTERN extern ED25519_SCALAR_HIDDEN
#endif
#if defined(ED25519_SCALAR_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define ED25519_SCALAR_KERNEL ED25519_SCALAR_EXTERN __attribute__((ms_abi))
#else
#define ED25519_SCALAR_KERNEL ED25519_SCALAR_EXTERN
#endif
#if !defined(ED25519_SCALAR_EXTERNAL_ASSEMBLY)
#define ED25519_SCALAR_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define ED25519_SCALAR_QUOTE(text) #text
#define ED25519_SCALAR_TEXT(macro) ED25519_SCALAR_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define ED25519_SCALAR_SYMBOL(name, embedded) __asm__(ED25519_SCALAR_TEXT(__USER_LABEL_PREFIX__) ED25519_SCALAR_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define ED25519_SCALAR_SYMBOL(name, embedded) __asm__(ED25519_SCALAR_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/* Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it. */
#define ED25519_SCALAR_FIXED(name, parameters, arguments) ED25519_SCALAR_INLINE void name parameters { name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(ED25519_SCALAR_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define ED25519_SCALAR_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define ED25519_SCALAR_NO_POINTERS
#endif
#endif
#if defined(ED25519_SCALAR_NO_POINTERS)
#define ED25519_SCALAR_DISPATCH(name, parameters, arguments) ED25519_SCALAR_LOCAL void name parameters { name##_pick(arguments); }
#else
#define ED25519_SCALAR_DISPATCH(name, parameters, arguments) \
  typedef void name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  ED25519_SCALAR_INLINE void name parameters { __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static void name##_first parameters { \
    name##_type *const ed25519_scalar_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, ed25519_scalar_picked, __ATOMIC_RELAXED); \
    ed25519_scalar_picked arguments; \
  }
#endif

ED25519_SCALAR_KERNEL void ed25519_scalar_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_adx, ed25519_scalar_mul_adx_793bfe1edd17);
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_adx, ed25519_scalar_mul_adx_5b1696d21cc1);
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_adx, ed25519_scalar_mul_adx_fbc4c531ce72);
#define ed25519_scalar_mul_adx_pick(call) \
  (ED25519_SCALAR_CPU == 1 ? ed25519_scalar_mul_adx_zen3 call : \
   ED25519_SCALAR_CPU == 2 ? ed25519_scalar_mul_adx_zen5 call : \
   ed25519_scalar_mul_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_mul_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_baseline, ed25519_scalar_mul_baseline_4976c95dbaeb);
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_baseline_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_baseline, ed25519_scalar_mul_baseline_920e744f08ac);
#define ed25519_scalar_mul_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_mul_baseline_zen5 call : \
   ed25519_scalar_mul_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_mul_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_square_adx_zen3(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_square_adx, ed25519_scalar_square_adx_ddd7a28ed939);
ED25519_SCALAR_KERNEL void ed25519_scalar_square_adx_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_square_adx, ed25519_scalar_square_adx_693cccc8da82);
#define ed25519_scalar_square_adx_pick(call) \
  (ED25519_SCALAR_CPU == 1 ? ed25519_scalar_square_adx_zen3 call : \
   ed25519_scalar_square_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_square_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_square_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_square_baseline, ed25519_scalar_square_baseline_8cdaf3788502);
ED25519_SCALAR_KERNEL void ed25519_scalar_square_baseline_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_square_baseline, ed25519_scalar_square_baseline_7411d908c53a);
#define ed25519_scalar_square_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_square_baseline_zen5 call : \
   ed25519_scalar_square_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_square_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_add_adx_zen5(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_add_adx, ed25519_scalar_mul_add_adx_d9eab48f6d86);
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_add_adx_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_add_adx, ed25519_scalar_mul_add_adx_adde2d62d447);
#define ed25519_scalar_mul_add_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_mul_add_adx_zen5 call : \
   ed25519_scalar_mul_add_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_mul_add_adx, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_add_baseline_zen5(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_add_baseline, ed25519_scalar_mul_add_baseline_effa00b77f7f);
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_add_baseline_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_add_baseline, ed25519_scalar_mul_add_baseline_32b755604284);
#define ed25519_scalar_mul_add_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_mul_add_baseline_zen5 call : \
   ed25519_scalar_mul_add_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_mul_add_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_small_adx_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_small_adx, ed25519_scalar_mul_small_adx_7effe3c46290);
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_small_adx_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_small_adx, ed25519_scalar_mul_small_adx_323799fdfb73);
#define ed25519_scalar_mul_small_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_mul_small_adx_zen5 call : \
   ed25519_scalar_mul_small_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_mul_small_adx, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
ED25519_SCALAR_KERNEL void ed25519_scalar_mul_small_baseline(uint64_t out[4], const uint64_t a[4], uint32_t k)
    ED25519_SCALAR_SYMBOL(ed25519_scalar_mul_small_baseline, ed25519_scalar_mul_small_baseline_22edff20e861);
ED25519_SCALAR_KERNEL void ed25519_scalar_add_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_add_adx, ed25519_scalar_add_adx_72891937f8f0);
ED25519_SCALAR_KERNEL void ed25519_scalar_add_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_add_adx, ed25519_scalar_add_adx_a41573c03beb);
#define ed25519_scalar_add_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_add_adx_zen5 call : \
   ed25519_scalar_add_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_add_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_add_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_add_baseline, ed25519_scalar_add_baseline_b64b13be4eab);
ED25519_SCALAR_KERNEL void ed25519_scalar_add_baseline_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_add_baseline, ed25519_scalar_add_baseline_ab78d386c106);
#define ed25519_scalar_add_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_add_baseline_zen5 call : \
   ed25519_scalar_add_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_add_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_sub_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_sub_adx, ed25519_scalar_sub_adx_38b8a026bd61);
ED25519_SCALAR_KERNEL void ed25519_scalar_sub_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_sub_adx, ed25519_scalar_sub_adx_8980a21d0581);
#define ed25519_scalar_sub_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_sub_adx_zen5 call : \
   ed25519_scalar_sub_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_sub_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_sub_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_sub_baseline, ed25519_scalar_sub_baseline_32b218e1d3b0);
ED25519_SCALAR_KERNEL void ed25519_scalar_neg_adx_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_neg_adx, ed25519_scalar_neg_adx_734260da3805);
ED25519_SCALAR_KERNEL void ed25519_scalar_neg_adx_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_neg_adx, ed25519_scalar_neg_adx_48a567723ae0);
#define ed25519_scalar_neg_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_neg_adx_zen5 call : \
   ed25519_scalar_neg_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_neg_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_neg_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_neg_baseline, ed25519_scalar_neg_baseline_edf2eb00318e);
ED25519_SCALAR_KERNEL void ed25519_scalar_neg_baseline_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_neg_baseline, ed25519_scalar_neg_baseline_b1687ff8274f);
#define ed25519_scalar_neg_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_neg_baseline_zen5 call : \
   ed25519_scalar_neg_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_neg_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_adx_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_adx, ed25519_scalar_reduce_adx_775e133e45b7);
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_adx_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_adx, ed25519_scalar_reduce_adx_cd019ce1d493);
#define ed25519_scalar_reduce_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_reduce_adx_zen5 call : \
   ed25519_scalar_reduce_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_reduce_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_baseline(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_baseline, ed25519_scalar_reduce_baseline_62336fab65e7);
ED25519_SCALAR_KERNEL void ed25519_scalar_select_adx(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_select_adx, ed25519_scalar_select_adx_38196f3534d0);
ED25519_SCALAR_KERNEL void ed25519_scalar_select_baseline(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_select_baseline, ed25519_scalar_select_baseline_ffd0eb91a5e0);
ED25519_SCALAR_KERNEL void ed25519_scalar_cswap_adx(uint8_t bit, uint64_t a[4], uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_cswap_adx, ed25519_scalar_cswap_adx_57b2b672abc2);
ED25519_SCALAR_KERNEL void ed25519_scalar_cswap_baseline(uint8_t bit, uint64_t a[4], uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_cswap_baseline, ed25519_scalar_cswap_baseline_02f481ce4130);
ED25519_SCALAR_KERNEL void ed25519_scalar_is_zero_adx_zen5(uint64_t out[1], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_zero_adx, ed25519_scalar_is_zero_adx_348ee28a0bbe);
ED25519_SCALAR_KERNEL void ed25519_scalar_is_zero_adx_general(uint64_t out[1], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_zero_adx, ed25519_scalar_is_zero_adx_e5af7fdfddb6);
#define ed25519_scalar_is_zero_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_is_zero_adx_zen5 call : \
   ed25519_scalar_is_zero_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_is_zero_adx, (uint64_t out[1], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_is_zero_baseline_zen5(uint64_t out[1], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_zero_baseline, ed25519_scalar_is_zero_baseline_493c30bbc7c6);
ED25519_SCALAR_KERNEL void ed25519_scalar_is_zero_baseline_general(uint64_t out[1], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_zero_baseline, ed25519_scalar_is_zero_baseline_f50084561007);
#define ed25519_scalar_is_zero_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_is_zero_baseline_zen5 call : \
   ed25519_scalar_is_zero_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_is_zero_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_equal_adx_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_equal_adx, ed25519_scalar_equal_adx_0b7e76333be1);
ED25519_SCALAR_KERNEL void ed25519_scalar_equal_adx_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_equal_adx, ed25519_scalar_equal_adx_b830860d91e0);
#define ed25519_scalar_equal_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_equal_adx_zen5 call : \
   ed25519_scalar_equal_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_equal_adx, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_equal_baseline_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_equal_baseline, ed25519_scalar_equal_baseline_9fff7e37ae7f);
ED25519_SCALAR_KERNEL void ed25519_scalar_equal_baseline_general(
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_equal_baseline, ed25519_scalar_equal_baseline_84add4b79dad);
#define ed25519_scalar_equal_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_equal_baseline_zen5 call : \
   ed25519_scalar_equal_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_equal_baseline, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
ED25519_SCALAR_KERNEL void ed25519_scalar_to_montgomery_adx_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_montgomery_adx, ed25519_scalar_to_montgomery_adx_0c193a055da9);
ED25519_SCALAR_KERNEL void ed25519_scalar_to_montgomery_adx_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_montgomery_adx, ed25519_scalar_to_montgomery_adx_1d5f4b60d053);
#define ed25519_scalar_to_montgomery_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_to_montgomery_adx_zen5 call : \
   ed25519_scalar_to_montgomery_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_to_montgomery_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_to_montgomery_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_montgomery_baseline, ed25519_scalar_to_montgomery_baseline_012ff59e55c6);
ED25519_SCALAR_KERNEL void ed25519_scalar_to_montgomery_baseline_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_montgomery_baseline, ed25519_scalar_to_montgomery_baseline_36691ac670fc);
#define ed25519_scalar_to_montgomery_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_to_montgomery_baseline_zen5 call : \
   ed25519_scalar_to_montgomery_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_to_montgomery_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_from_montgomery_adx_zen5(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_montgomery_adx, ed25519_scalar_from_montgomery_adx_aaedf202b984);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_montgomery_adx_general(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_montgomery_adx, ed25519_scalar_from_montgomery_adx_4211cd25424b);
#define ed25519_scalar_from_montgomery_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_from_montgomery_adx_zen5 call : \
   ed25519_scalar_from_montgomery_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_from_montgomery_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_from_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_montgomery_baseline, ed25519_scalar_from_montgomery_baseline_429cadc73c91);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_adx_zen5(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_adx, ed25519_scalar_from_bytes_adx_05ec67200a46);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_adx_general(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_adx, ed25519_scalar_from_bytes_adx_b82e99169a41);
#define ed25519_scalar_from_bytes_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_from_bytes_adx_zen5 call : \
   ed25519_scalar_from_bytes_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_from_bytes_adx, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_baseline_zen5(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_baseline, ed25519_scalar_from_bytes_baseline_113fc54370bd);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_baseline_general(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_baseline, ed25519_scalar_from_bytes_baseline_e6f60ae7668a);
#define ed25519_scalar_from_bytes_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_from_bytes_baseline_zen5 call : \
   ed25519_scalar_from_bytes_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_from_bytes_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
ED25519_SCALAR_KERNEL void ed25519_scalar_to_bytes_adx(uint8_t bytes[32], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_bytes_adx, ed25519_scalar_to_bytes_adx_44238eb0b374);
ED25519_SCALAR_KERNEL void ed25519_scalar_to_bytes_baseline_zen5(uint8_t bytes[32], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_bytes_baseline, ed25519_scalar_to_bytes_baseline_4fe455b04e69);
ED25519_SCALAR_KERNEL void ed25519_scalar_to_bytes_baseline_general(uint8_t bytes[32], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_bytes_baseline, ed25519_scalar_to_bytes_baseline_0666514a4a75);
#define ed25519_scalar_to_bytes_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_to_bytes_baseline_zen5 call : \
   ed25519_scalar_to_bytes_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_to_bytes_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
ED25519_SCALAR_KERNEL void ed25519_scalar_is_canonical_adx(uint64_t out[1], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_canonical_adx, ed25519_scalar_is_canonical_adx_3033a5c73a32);
ED25519_SCALAR_KERNEL void ed25519_scalar_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_canonical_baseline, ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_be_adx_zen5(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_be_adx, ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_be_adx_general(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_be_adx, ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6);
#define ed25519_scalar_from_bytes_be_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_from_bytes_be_adx_zen5 call : \
   ed25519_scalar_from_bytes_be_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_from_bytes_be_adx, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_be_baseline_zen5(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_be_baseline, ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7);
ED25519_SCALAR_KERNEL void ed25519_scalar_from_bytes_be_baseline_general(uint64_t out[4], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_from_bytes_be_baseline, ed25519_scalar_from_bytes_be_baseline_b3c65c793d96);
#define ed25519_scalar_from_bytes_be_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_from_bytes_be_baseline_zen5 call : \
   ed25519_scalar_from_bytes_be_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_from_bytes_be_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
ED25519_SCALAR_KERNEL void ed25519_scalar_to_bytes_be_adx(uint8_t bytes[32], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_bytes_be_adx, ed25519_scalar_to_bytes_be_adx_cca8f4248c69);
ED25519_SCALAR_KERNEL void ed25519_scalar_to_bytes_be_baseline(uint8_t bytes[32], const uint64_t a[4])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_to_bytes_be_baseline, ed25519_scalar_to_bytes_be_baseline_7e02329fb82d);
ED25519_SCALAR_KERNEL void ed25519_scalar_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_canonical_be_adx, ed25519_scalar_is_canonical_be_adx_cb816ca02fc1);
ED25519_SCALAR_KERNEL void ed25519_scalar_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[32])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_is_canonical_be_baseline, ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3);
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_wide_adx_zen5(uint64_t out[4], const uint64_t x[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_wide_adx, ed25519_scalar_reduce_wide_adx_7d695631e7db);
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_wide_adx_general(uint64_t out[4], const uint64_t x[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_wide_adx, ed25519_scalar_reduce_wide_adx_c945c2e5d816);
#define ed25519_scalar_reduce_wide_adx_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_reduce_wide_adx_zen5 call : \
   ed25519_scalar_reduce_wide_adx_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_reduce_wide_adx, (uint64_t out[4], const uint64_t x[8]), (out, x))
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_wide_baseline_zen5(uint64_t out[4], const uint64_t x[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_wide_baseline, ed25519_scalar_reduce_wide_baseline_17d0aafb691e);
ED25519_SCALAR_KERNEL void ed25519_scalar_reduce_wide_baseline_general(uint64_t out[4], const uint64_t x[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_reduce_wide_baseline, ed25519_scalar_reduce_wide_baseline_b746304ae12a);
#define ed25519_scalar_reduce_wide_baseline_pick(call) \
  (ED25519_SCALAR_CPU == 2 ? ed25519_scalar_reduce_wide_baseline_zen5 call : \
   ed25519_scalar_reduce_wide_baseline_general call)
ED25519_SCALAR_BY_CPU(ed25519_scalar_reduce_wide_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
ED25519_SCALAR_KERNEL void ed25519_scalar_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_divsteps_adx, ed25519_scalar_divsteps_adx_ca3519ba2ad8);
ED25519_SCALAR_KERNEL void ed25519_scalar_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_divsteps_baseline, ed25519_scalar_divsteps_baseline_7e71c6cd1265);
ED25519_SCALAR_KERNEL void ed25519_scalar_divsteps_fg_adx(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_divsteps_fg_adx, ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d);
ED25519_SCALAR_KERNEL void ed25519_scalar_divsteps_fg_baseline(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_divsteps_fg_baseline, ed25519_scalar_divsteps_fg_baseline_6ad96e37539d);
ED25519_SCALAR_KERNEL void ed25519_scalar_divsteps_de_adx(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_divsteps_de_adx, ed25519_scalar_divsteps_de_adx_d9f306da6461);
ED25519_SCALAR_KERNEL void ed25519_scalar_divsteps_de_baseline(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    ED25519_SCALAR_SYMBOL(ed25519_scalar_divsteps_de_baseline, ed25519_scalar_divsteps_de_baseline_5070312185a0);

#if !defined(ED25519_SCALAR_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#define ED25519_SCALAR_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define ED25519_SCALAR_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_adx_793bfe1edd17\n"
    ".pushsection .text.ed25519_scalar_mul_adx_793bfe1edd17,\"axG\",@progbits,ed25519_scalar_mul_adx_793bfe1edd17,comdat\n"
    ".weak ed25519_scalar_mul_adx_793bfe1edd17\n"
    ".hidden ed25519_scalar_mul_adx_793bfe1edd17\n"
    ".type ed25519_scalar_mul_adx_793bfe1edd17, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_adx_793bfe1edd17:\n"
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
    "subq    $40, %rsp\n"
    ".cfi_def_cfa %rsp, 88\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    8(%rsi), %r10\n"
    "mulxq   %r10, %r11, %rbx\n"
    "movq    (%rsi), %rbp\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   %rbp, %r12, %r13\n"
    "adcxq   %r13, %r11\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   %rbp, %r13, %r14\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r13, %r11\n"
    "mulxq   %r10, %r8, %r13\n"
    "adoxq   %rbx, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "movq    (%rax), %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rbx, %rbx, %rdi\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants(%rip), %rdi\n"
    "mulxq   8(%rax), %r9, %rsi\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    %rcx, %rdx\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    %r10, 24(%rsp)\n"
    "mulxq   8(%rax), %rbp, %r10\n"
    "adoxq   %rbp, %rbx\n"
    "adoxq   %rdi, %r9\n"
    "movq    %r12, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+8(%rip), %rbp, %rdi\n"
    "adoxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants(%rip), %rsi\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %rbp, %r14\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+16(%rip), %rbx, %rbp\n"
    "adcxq   %r9, %r10\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+24(%rip), %r8, %r9\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   %r12, %rsi\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+32(%rip), %r13, %rdx\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %rsi, %r8\n"
    "movq    %rdx, %rsi\n"
    "movq    %r11, %rdx\n"
    "movq    $0x1f3b4fb772a9b2ed, %r10\n"
    "movq    %rcx, 32(%rsp)\n"
    "mulxq   %r10, %r11, %rcx\n"
    "adoxq   %r12, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %rdi\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %r8, %rsi\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+40(%rip), %rbx, %r8\n"
    "adoxq   %r11, %r14\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+48(%rip), %r11, %r13\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   %rbx, %rbp\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+56(%rip), %rbx, %rdi\n"
    "adoxq   %rsi, %rbx\n"
    "adcxq   %r12, %r9\n"
    "adoxq   %r12, %r9\n"
    "movq    16(%rax), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   24(%rsp), %rsi, %r12\n"
    "adoxq   %rcx, %r11\n"
    "mulxq   16(%rsp), %rcx, %r10\n"
    "adcxq   %rcx, %r14\n"
    "adoxq   %r13, %rbp\n"
    "adcxq   %rsi, %r11\n"
    "mulxq   32(%rsp), %rcx, %rsi\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   %rcx, %rbp\n"
    "mulxq   8(%rsp), %rcx, %r8\n"
    "movq    %r14, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+64(%rip), %r13, %r14\n"
    "adoxq   %rdi, %r9\n"
    "adcxq   %rcx, %rbx\n"
    "adcq    $0, %r8\n"
    "addq    %r10, %r11\n"
    "adcxq   %r12, %rbp\n"
    "adcq    %rbx, %rsi\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+48(%rip), %rcx, %rbx\n"
    "adcq    %r9, %r8\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+40(%rip), %rdi, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %r13\n"
    "adcxq   %rcx, %rbp\n"
    "adoxq   %rbp, %r14\n"
    "adcxq   %rdi, %rsi\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+56(%rip), %rcx, %rbp\n"
    "adoxq   %rsi, %rbx\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   16(%rsp), %rsi, %rdi\n"
    "adcxq   %rcx, %r8\n"
    "adoxq   %r9, %r8\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   24(%rsp), %rcx, %r9\n"
    "mulxq   8(%rsp), %r11, %r12\n"
    "clc\n"
    "adcxq   %rsi, %r13\n"
    "adcxq   %r14, %rcx\n"
    "adoxq   %r10, %rbp\n"
    "mulxq   32(%rsp), %rsi, %r14\n"
    "adcxq   %rbx, %rsi\n"
    "adcq    %r11, %r8\n"
    "adcq    $0, %r12\n"
    "movq    .Led25519_scalar_mul_adx_793bfe1edd17_constants+72(%rip), %rdx\n"
    "imulq   %r13, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+80(%rip), %rax, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rax, %r13\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+88(%rip), %rax, %rdi\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   %rax, %rcx\n"
    "adcxq   %r8, %r14\n"
    "mulxq   .Led25519_scalar_mul_adx_793bfe1edd17_constants+96(%rip), %rax, %rdx\n"
    "adoxq   %r10, %rdi\n"
    "adcxq   %r12, %rbp\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rdi, %rsi\n"
    "adcq    %r14, %rax\n"
    "adcxq   %rdx, %rbp\n"
    "movq    %rcx, %rdx\n"
    "subq    .Led25519_scalar_mul_adx_793bfe1edd17_constants+80(%rip), %rdx\n"
    "movq    %rsi, %rbx\n"
    "sbbq    .Led25519_scalar_mul_adx_793bfe1edd17_constants+88(%rip), %rbx\n"
    "movq    %rax, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %rbp, %r8\n"
    "sbbq    .Led25519_scalar_mul_adx_793bfe1edd17_constants+96(%rip), %r8\n"
    "cmovncq %rbx, %rsi\n"
    "cmovncq %rdx, %rcx\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rsi, 8(%rdx)\n"
    "movq    %rcx, (%rdx)\n"
    "cmovncq %rdi, %rax\n"
    "movq    %rax, 16(%rdx)\n"
    "cmovncq %r8, %rbp\n"
    "movq    %rbp, 24(%rdx)\n"
    "addq    $40, %rsp\n"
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
    ".size ed25519_scalar_mul_adx_793bfe1edd17, .-ed25519_scalar_mul_adx_793bfe1edd17\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_adx_793bfe1edd17,\"aG\",@progbits,ed25519_scalar_mul_adx_793bfe1edd17,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_adx_793bfe1edd17_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0x0b1a206f2fdba84f\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_adx_5b1696d21cc1\n"
    ".pushsection .text.ed25519_scalar_mul_adx_5b1696d21cc1,\"axG\",@progbits,ed25519_scalar_mul_adx_5b1696d21cc1,comdat\n"
    ".weak ed25519_scalar_mul_adx_5b1696d21cc1\n"
    ".hidden ed25519_scalar_mul_adx_5b1696d21cc1\n"
    ".type ed25519_scalar_mul_adx_5b1696d21cc1, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_adx_5b1696d21cc1:\n"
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
    "mulxq   16(%rsi), %r9, %r10\n"
    "mulxq   8(%rsi), %r11, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   24(%rsi), %rbp, %r12\n"
    "adoxq   %r8, %r11\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r8, %r13\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %rbx, %r9\n"
    "adoxq   %r10, %rbp\n"
    "mulxq   8(%rsi), %rbx, %r8\n"
    "mulxq   24(%rsi), %r10, %r14\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants(%rip), %r12\n"
    "mulxq   16(%rsi), %r9, %r15\n"
    "adcxq   %rbp, %r9\n"
    "adcq    %r12, %r10\n"
    "adcq    $0, %r14\n"
    "addq    %r13, %rbx\n"
    "adcq    %r8, %r9\n"
    "movq    .Led25519_scalar_mul_adx_5b1696d21cc1_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rbp, %r8\n"
    "adcq    %r15, %r10\n"
    "adcq    $0, %r14\n"
    "addq    %rbx, %rbp\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+16(%rip), %rcx, %rbx\n"
    "adcq    %rcx, %r9\n"
    "movq    $0xb1a206f2fdba84f, %rcx\n"
    "mulxq   %rcx, %rcx, %r12\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+24(%rip), %r13, %r15\n"
    "adcq    %r10, %r13\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants(%rip), %r12\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+32(%rip), %r10, %r11\n"
    "addq    %r8, %r9\n"
    "adcxq   %r13, %rbx\n"
    "adcq    %rcx, %r15\n"
    "movq    $0xb000000000000000, %rcx\n"
    "mulxq   %rcx, %r8, %r13\n"
    "adcq    $0, %r12\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+40(%rip), %r14, %rcx\n"
    "addq    %r14, %rbp\n"
    "adcxq   %r9, %r10\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+48(%rip), %r9, %r14\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r9, %r15\n"
    "adcq    $0, %r12\n"
    "addq    %r10, %rcx\n"
    "adcxq   %r8, %r11\n"
    "adcq    %r15, %r13\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   8(%rsi), %rbx, %r8\n"
    "adcxq   %r14, %r12\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "addq    %rbp, %r9\n"
    "adcq    %rbx, %rcx\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "mulxq   24(%rsi), %r14, %r15\n"
    "adcxq   %rbx, %r11\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+48(%rip), %rbx, %r9\n"
    "adcxq   %r13, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %rcx, %r10\n"
    "adcq    %r8, %r11\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %r15, %r12\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+40(%rip), %rcx, %r8\n"
    "addq    %rcx, %r10\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+32(%rip), %rcx, %r13\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+56(%rip), %r14, %rdx\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r14, %rbp\n"
    "adcq    %r12, %rbx\n"
    "adcq    $0, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %rdx, %rbx\n"
    "adcxq   %r11, %r9\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   8(%rsi), %rbp, %r8\n"
    "mulxq   16(%rsi), %r12, %r14\n"
    "mulxq   (%rsi), %r15, %rax\n"
    "movq    24(%rsi), %r11\n"
    "mulxq   %r11, %r11, %rdx\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r10, %r15\n"
    "adoxq   %rcx, %rbp\n"
    "adoxq   %r13, %r12\n"
    "adoxq   %r11, %rbx\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r8, %r12\n"
    "adcxq   %r14, %rbx\n"
    "adoxq   %rsi, %rdx\n"
    "adcxq   %rdx, %r9\n"
    "movq    .Led25519_scalar_mul_adx_5b1696d21cc1_constants+64(%rip), %rdx\n"
    "imulq   %r15, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+72(%rip), %rcx, %rbp\n"
    "addq    %r15, %rcx\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+80(%rip), %rcx, %r8\n"
    "adcq    %rax, %rcx\n"
    "adcq    $0, %r8\n"
    "mulxq   .Led25519_scalar_mul_adx_5b1696d21cc1_constants+88(%rip), %rax, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcxq   %r8, %r12\n"
    "adcq    %rbx, %rax\n"
    "adcq    %rdx, %r9\n"
    "movq    %rcx, %rdx\n"
    "subq    .Led25519_scalar_mul_adx_5b1696d21cc1_constants+72(%rip), %rdx\n"
    "movq    %r12, %rbx\n"
    "sbbq    .Led25519_scalar_mul_adx_5b1696d21cc1_constants+80(%rip), %rbx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Led25519_scalar_mul_adx_5b1696d21cc1_constants+88(%rip), %rsi\n"
    "cmovcq  %rax, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "cmovcq  %rcx, %rdx\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %r12, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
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
    ".size ed25519_scalar_mul_adx_5b1696d21cc1, .-ed25519_scalar_mul_adx_5b1696d21cc1\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_adx_5b1696d21cc1,\"aG\",@progbits,ed25519_scalar_mul_adx_5b1696d21cc1,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_adx_5b1696d21cc1_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_adx_fbc4c531ce72\n"
    ".pushsection .text.ed25519_scalar_mul_adx_fbc4c531ce72,\"axG\",@progbits,ed25519_scalar_mul_adx_fbc4c531ce72,comdat\n"
    ".weak ed25519_scalar_mul_adx_fbc4c531ce72\n"
    ".hidden ed25519_scalar_mul_adx_fbc4c531ce72\n"
    ".type ed25519_scalar_mul_adx_fbc4c531ce72, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_adx_fbc4c531ce72:\n"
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
    "movq    8(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "mulxq   (%rsi), %r10, %r11\n"
    "addq    %r11, %r8\n"
    "mulxq   16(%rsi), %r11, %rbx\n"
    "adcxq   %r9, %r11\n"
    "mulxq   24(%rsi), %r9, %rbp\n"
    "adcq    %r9, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r9, %r12\n"
    "movq    24(%rsi), %r13\n"
    "mulxq   %r13, %r14, %r15\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rcx, %r13, %rdi\n"
    "mulxq   16(%rsi), %rcx, %rdx\n"
    "adcq    $0, %rbp\n"
    "addq    %r8, %r9\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r14, %rbp\n"
    "adcq    $0, %r15\n"
    "addq    %r12, %r11\n"
    "adcxq   %rdi, %rcx\n"
    "adcxq   %rdx, %rbp\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants(%rip), %rbx, %rdi\n"
    "adcq    $0, %r15\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+8(%rip), %r8, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   %rcx, %r8\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+16(%rip), %rcx, %rbx\n"
    "adcxq   %rdi, %r8\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+24(%rip), %rdi, %r13\n"
    "adoxq   %rcx, %rbp\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+32(%rip), %rcx, %r9\n"
    "adoxq   %rdi, %r15\n"
    "adcxq   %rbp, %r10\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+40(%rip), %rbp, %rdi\n"
    "adoxq   %r12, %r13\n"
    "adcxq   %rbx, %r15\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+48(%rip), %rbx, %r14\n"
    "adcxq   %r12, %r13\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   %rbx, %r8\n"
    "adcxq   %rdi, %r8\n"
    "adoxq   %r10, %rcx\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+56(%rip), %rbx, %rdi\n"
    "adoxq   %r15, %rbx\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   8(%rsi), %r10, %r11\n"
    "adoxq   %r12, %r13\n"
    "adcq    %rcx, %r14\n"
    "mulxq   (%rsi), %rcx, %r15\n"
    "adcq    %r9, %rbx\n"
    "adcq    %rdi, %r13\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rbp, %rcx\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %r10, %r15\n"
    "mulxq   16(%rsi), %rbp, %rdi\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %r11, %rbp\n"
    "mulxq   24(%rsi), %r8, %r9\n"
    "movq    .Led25519_scalar_mul_adx_fbc4c531ce72_constants+40(%rip), %rdx\n"
    "mulxq   %rcx, %r10, %r11\n"
    "adoxq   %rbx, %r8\n"
    "movq    %rcx, %rdx\n"
    "movq    $0x112dad09d9de39f5, %rcx\n"
    "mulxq   %rcx, %rcx, %rbx\n"
    "adoxq   %r12, %r9\n"
    "adcq    %r8, %rdi\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+56(%rip), %r8, %r14\n"
    "adcxq   %r13, %r9\n"
    "addq    %r15, %r10\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+32(%rip), %r13, %r15\n"
    "adcxq   %rbp, %rcx\n"
    "adcq    %r13, %rdi\n"
    "adcq    %r8, %r9\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r8\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsi), %r13\n"
    "mulxq   %r13, %r13, %rax\n"
    "addq    %r11, %rcx\n"
    "adcxq   %rdi, %rbx\n"
    "adcxq   %r15, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r10, %rbp\n"
    "mulxq   8(%rsi), %rdi, %r10\n"
    "mulxq   24(%rsi), %r11, %rdx\n"
    "adcq    %rdi, %rcx\n"
    "adcq    %rbx, %r13\n"
    "adcxq   %r11, %r9\n"
    "adcxq   %r12, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    %r13, %r10\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %rdx, %r14\n"
    "movq    .Led25519_scalar_mul_adx_fbc4c531ce72_constants+64(%rip), %rdx\n"
    "imulq   %rbp, %rdx\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+72(%rip), %rax, %rcx\n"
    "addq    %rax, %rbp\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+80(%rip), %rax, %rbx\n"
    "adcq    %r8, %rax\n"
    "adcxq   %r12, %rbx\n"
    "clc\n"
    "adcxq   %rax, %rcx\n"
    "mulxq   .Led25519_scalar_mul_adx_fbc4c531ce72_constants+88(%rip), %rax, %rdx\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %rdx, %r14\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_mul_adx_fbc4c531ce72_constants+72(%rip), %rax\n"
    "movq    %r10, %rdx\n"
    "sbbq    .Led25519_scalar_mul_adx_fbc4c531ce72_constants+80(%rip), %rdx\n"
    "movq    %r9, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r14, %rbp\n"
    "sbbq    .Led25519_scalar_mul_adx_fbc4c531ce72_constants+88(%rip), %rbp\n"
    "cmovcq  %r10, %rdx\n"
    "cmovcq  %rcx, %rax\n"
    "cmovncq %rbx, %r9\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rdx, 8(%rcx)\n"
    "movq    %rax, (%rcx)\n"
    "movq    %r9, 16(%rcx)\n"
    "cmovncq %rbp, %r14\n"
    "movq    %r14, 24(%rcx)\n"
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
    ".size ed25519_scalar_mul_adx_fbc4c531ce72, .-ed25519_scalar_mul_adx_fbc4c531ce72\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_adx_fbc4c531ce72,\"aG\",@progbits,ed25519_scalar_mul_adx_fbc4c531ce72,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_adx_fbc4c531ce72_constants:\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0x0b1a206f2fdba84f\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_baseline_4976c95dbaeb\n"
    ".pushsection .text.ed25519_scalar_mul_baseline_4976c95dbaeb,\"axG\",@progbits,ed25519_scalar_mul_baseline_4976c95dbaeb,comdat\n"
    ".weak ed25519_scalar_mul_baseline_4976c95dbaeb\n"
    ".hidden ed25519_scalar_mul_baseline_4976c95dbaeb\n"
    ".type ed25519_scalar_mul_baseline_4976c95dbaeb, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_baseline_4976c95dbaeb:\n"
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
    "movq    (%rcx), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "movq    %rax, %r11\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r8\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants(%rip), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r9\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %r8\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r13\n"
    "movq    $0x1f3b4fb772a9b2ed, %r14\n"
    "mulq    %r14\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r13\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "movq    (%rsi), %rax\n"
    "movq    8(%rcx), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+16(%rip)\n"
    "addq    %r13, %r12\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %r9\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants(%rip)\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r14\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+16(%rip)\n"
    "addq    %r11, %r15\n"
    "adcq    $0, %r12\n"
    "addq    %r13, %rbp\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "movq    8(%rsi), %r11\n"
    "mulq    %r11\n"
    "movq    %rax, %r13\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    (%rsi)\n"
    "addq    %r15, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %r9\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "movq    16(%rcx), %r15\n"
    "mulq    %r15\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %r14, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+24(%rip), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r8\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "leaq    (%rbx,%r10,1), %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+8(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "movq    (%rsi), %r15\n"
    "mulq    %r15\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r12\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+32(%rip), %r9\n"
    "imulq   %r13, %r9\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+16(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "movq    %rax, %r8\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %r11\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+40(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r9\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+48(%rip)\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %r11\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    24(%rsi)\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %r13\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %r13\n"
    "addq    %r8, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %r14, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rcx\n"
    "shlq    $60, %rcx\n"
    "shrq    $4, %r9\n"
    "addq    %r12, %r13\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %r9\n"
    "leaq    (%rdx,%r15,1), %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %r9\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "movq    %r11, %rax\n"
    "subq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+40(%rip), %rax\n"
    "movq    $0x14def9dea2f79cd6, %rcx\n"
    "movq    %r13, %rdx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    %rbx, %rcx\n"
    "sbbq    $0, %rcx\n"
    "movq    .Led25519_scalar_mul_baseline_4976c95dbaeb_constants+56(%rip), %rbp\n"
    "movq    %r9, %rsi\n"
    "sbbq    %rbp, %rsi\n"
    "cmovcq  %r11, %rax\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "cmovncq %rcx, %rbx\n"
    "cmovncq %rdx, %r13\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r13, 8(%rdi)\n"
    "movq    %rbx, 16(%rdi)\n"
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
    ".size ed25519_scalar_mul_baseline_4976c95dbaeb, .-ed25519_scalar_mul_baseline_4976c95dbaeb\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_baseline_4976c95dbaeb,\"aG\",@progbits,ed25519_scalar_mul_baseline_4976c95dbaeb,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_baseline_4976c95dbaeb_constants:\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_baseline_920e744f08ac\n"
    ".pushsection .text.ed25519_scalar_mul_baseline_920e744f08ac,\"axG\",@progbits,ed25519_scalar_mul_baseline_920e744f08ac,comdat\n"
    ".weak ed25519_scalar_mul_baseline_920e744f08ac\n"
    ".hidden ed25519_scalar_mul_baseline_920e744f08ac\n"
    ".type ed25519_scalar_mul_baseline_920e744f08ac, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_baseline_920e744f08ac:\n"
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
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rsi)\n"
    "movq    $0xd2b51da312547e1b, %r8\n"
    "imulq   %rax, %r8\n"
    "movq    %rax, %r9\n"
    "movq    $0x5812631a5cf5d3ed, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "movq    8(%rcx), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    8(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+8(%rip), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+16(%rip), %rbx\n"
    "imulq   %r10, %rbx\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+24(%rip), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+8(%rip), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+16(%rip), %rbp\n"
    "imulq   %r9, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "movq    %rax, %r12\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+24(%rip), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    24(%rcx), %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "addq    %r12, %r11\n"
    "adcq    %r10, %r13\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants(%rip), %r10\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r10\n"
    "movq    (%rcx), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r10\n"
    "movq    %rbp, %rax\n"
    "mulq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+8(%rip)\n"
    "movq    %r8, %r12\n"
    "shlq    $60, %r12\n"
    "shrq    $4, %r8\n"
    "addq    %r12, %r11\n"
    "adcq    %r13, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+16(%rip), %r12\n"
    "imulq   %r11, %r12\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+24(%rip), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rcx), %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants(%rip), %r13\n"
    "setc    %r13b\n"
    "movq    8(%rcx), %rax\n"
    "mulq    24(%rsi)\n"
    "movq    %rbx, %rcx\n"
    "shlq    $60, %rcx\n"
    "shrq    $4, %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r13\n"
    "addq    %r8, %rcx\n"
    "adcq    %rbx, %r10\n"
    "adcq    $0, %r13\n"
    "movq    %r12, %rax\n"
    "mulq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r13\n"
    "movq    %r9, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r13\n"
    "movq    %r11, %rax\n"
    "movq    24(%rsi), %rbx\n"
    "mulq    %rbx\n"
    "movq    %rbp, %r8\n"
    "shlq    $60, %r8\n"
    "shrq    $4, %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r13\n"
    "addq    %r8, %r10\n"
    "adcq    %r13, %rbp\n"
    "movq    %rbx, %rax\n"
    "mulq    %r9\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rbx\n"
    "shlq    $60, %rbx\n"
    "shrq    $4, %r12\n"
    "addq    %rbx, %rax\n"
    "adcq    %rdx, %r12\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+24(%rip), %rdx\n"
    "movq    %rcx, %rbx\n"
    "subq    %rdx, %rbx\n"
    "movq    %r10, %rdx\n"
    "sbbq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+8(%rip), %rdx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    .Led25519_scalar_mul_baseline_920e744f08ac_constants+32(%rip), %rsi\n"
    "movq    %r12, %r8\n"
    "sbbq    %rsi, %r8\n"
    "cmovncq %rbx, %rcx\n"
    "cmovncq %rdx, %r10\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "cmovncq %r8, %r12\n"
    "cmovcq  %rax, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "movq    %r12, 24(%rdi)\n"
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
    ".size ed25519_scalar_mul_baseline_920e744f08ac, .-ed25519_scalar_mul_baseline_920e744f08ac\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_baseline_920e744f08ac,\"aG\",@progbits,ed25519_scalar_mul_baseline_920e744f08ac,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_baseline_920e744f08ac_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_square_adx_ddd7a28ed939\n"
    ".pushsection .text.ed25519_scalar_square_adx_ddd7a28ed939,\"axG\",@progbits,ed25519_scalar_square_adx_ddd7a28ed939,comdat\n"
    ".weak ed25519_scalar_square_adx_ddd7a28ed939\n"
    ".hidden ed25519_scalar_square_adx_ddd7a28ed939\n"
    ".type ed25519_scalar_square_adx_ddd7a28ed939, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_square_adx_ddd7a28ed939:\n"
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
    "movq    8(%rsi), %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rax, %r9, %r10\n"
    "movq    8(%rsi), %r11\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   %r11, %rbx, %rbp\n"
    "adoxq   %r9, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rax, %r9, %r12\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r10, %r9\n"
    "mulxq   %r11, %rbx, %r10\n"
    "movq    16(%rsi), %r13\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %r13, %r14, %rdi\n"
    "adoxq   %rbx, %rbp\n"
    "adoxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants(%rip), %r10\n"
    "adcxq   %r12, %rbp\n"
    "adcxq   %r14, %r10\n"
    "adcxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants(%rip), %rdi\n"
    "mulq    %rax\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rcx, %rcx\n"
    "adoxq   %rdx, %rcx\n"
    "adcxq   %r8, %r8\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rdx, %rdx, %r11\n"
    "adcxq   %r9, %r9\n"
    "adoxq   %rdx, %r8\n"
    "adoxq   %r11, %r9\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rdx, %rdx, %r11\n"
    "adcxq   %rbp, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+8(%rip), %r12, %r13\n"
    "movq    %rbp, 8(%rsp)\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+16(%rip), %r14, %rbp\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rdi, %rdi\n"
    "clc\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r11, %r10\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+24(%rip), %r8, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "movq    %r10, 16(%rsp)\n"
    "mulxq   %rdx, %rdx, %r10\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %rdx, %rdi\n"
    "adcxq   %rbx, %r11\n"
    "adoxq   %rbx, %r10\n"
    "mulq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+32(%rip)\n"
    "movq    %rdx, %rsi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+40(%rip), %rcx, %r9\n"
    "xorl    %ebx, %ebx\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+48(%rip), %rbp, %r14\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   %r12, %r11\n"
    "adcxq   %rax, %r13\n"
    "adcxq   %rbx, %rsi\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+56(%rip), %rax, %rbp\n"
    "clc\n"
    "adcxq   %r9, %r8\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+64(%rip), %r9, %r12\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %rax, %r13\n"
    "adoxq   %rbx, %rsi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+40(%rip), %rax, %rcx\n"
    "adcxq   %r11, %r14\n"
    "adcq    %r13, %r12\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+56(%rip), %r9, %r11\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+48(%rip), %r13, %rbx\n"
    "adcq    %rsi, %rbp\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+64(%rip), %rsi, %rdx\n"
    "clc\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r13, %r14\n"
    "adcxq   %r12, %rsi\n"
    "adcxq   %r9, %rbp\n"
    "adcxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants(%rip), %r11\n"
    "movq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+72(%rip), %rax\n"
    "imulq   %r8, %rax\n"
    "addq    %rcx, %r14\n"
    "adcq    %rbx, %rsi\n"
    "adcxq   %rdx, %rbp\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+80(%rip), %rcx, %rbx\n"
    "clc\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Led25519_scalar_square_adx_ddd7a28ed939_constants+88(%rip), %rcx, %r8\n"
    "adcq    %rcx, %r14\n"
    "adcq    $0, %r8\n"
    "movq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+96(%rip), %rcx\n"
    "shlxq   %rcx, %rax, %r9\n"
    "movq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+104(%rip), %r12\n"
    "shrxq   %r12, %rax, %rax\n"
    "addq    %rbx, %r14\n"
    "adcq    %rsi, %r8\n"
    "adcq    %rbp, %r9\n"
    "adcq    %r11, %rax\n"
    "addq    8(%rsp), %r14\n"
    "adcq    16(%rsp), %r8\n"
    "adcq    %rdi, %r9\n"
    "adcq    %r10, %rax\n"
    "movq    %r14, %rcx\n"
    "subq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+80(%rip), %rcx\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+88(%rip), %rdx\n"
    "movq    %r9, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %rax, %rbp\n"
    "sbbq    .Led25519_scalar_square_adx_ddd7a28ed939_constants+112(%rip), %rbp\n"
    "cmovcq  %rax, %rbp\n"
    "cmovcq  %r9, %rbx\n"
    "cmovncq %rcx, %r14\n"
    "cmovcq  %r8, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdx, 8(%rax)\n"
    "movq    %r14, (%rax)\n"
    "movq    %rbp, 24(%rax)\n"
    "movq    %rbx, 16(%rax)\n"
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
    ".size ed25519_scalar_square_adx_ddd7a28ed939, .-ed25519_scalar_square_adx_ddd7a28ed939\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_square_adx_ddd7a28ed939,\"aG\",@progbits,ed25519_scalar_square_adx_ddd7a28ed939,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_square_adx_ddd7a28ed939_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0x0b1a206f2fdba84f\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_square_adx_693cccc8da82\n"
    ".pushsection .text.ed25519_scalar_square_adx_693cccc8da82,\"axG\",@progbits,ed25519_scalar_square_adx_693cccc8da82,comdat\n"
    ".weak ed25519_scalar_square_adx_693cccc8da82\n"
    ".hidden ed25519_scalar_square_adx_693cccc8da82\n"
    ".type ed25519_scalar_square_adx_693cccc8da82, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_square_adx_693cccc8da82:\n"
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
    "movq    8(%rsi), %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %r9, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   %rdx, %r11, %rbx\n"
    "mulxq   16(%rsi), %rbp, %r12\n"
    "addq    %r8, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   16(%rsi), %r8, %r13\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rax, %rax, %r14\n"
    "adcxq   %r8, %rax\n"
    "mulxq   8(%rsi), %r8, %r15\n"
    "adcxq   %r8, %r13\n"
    "adcq    $0, %r15\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %rbp, %rbp\n"
    "adoxq   %rax, %r12\n"
    "adcxq   %r12, %r12\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r14, %r14\n"
    "mulxq   16(%rsi), %rax, %r13\n"
    "adoxq   %rax, %r15\n"
    "adcxq   %r15, %r15\n"
    "adoxq   %r8, %r13\n"
    "adcxq   %r13, %r13\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "addq    %rcx, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    %r12, %rax\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adcq    %r9, %r14\n"
    "adcxq   %r15, %r10\n"
    "adcxq   %rdx, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants(%rip), %rsi, %r9\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+8(%rip), %r11, %r12\n"
    "addq    %rbp, %r11\n"
    "adcxq   %rax, %rsi\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+16(%rip), %rax, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %r12, %rsi\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+24(%rip), %r12, %rdx\n"
    "adcxq   %rax, %r9\n"
    "adcq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+32(%rip), %rbx, %r12\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+40(%rip), %r11, %r15\n"
    "adcxq   %r11, %rsi\n"
    "adoxq   %rsi, %r12\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+48(%rip), %rsi, %r11\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   %r15, %rsi\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+56(%rip), %r9, %r15\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %r11, %rbp\n"
    "movq    %rbx, %rdx\n"
    "movq    $0x1f3b4fb772a9b2ed, %rbx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+40(%rip), %r11, %r8\n"
    "clc\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %rsi, %r11\n"
    "adoxq   %rax, %r15\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+56(%rip), %rax, %rsi\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+48(%rip), %r12, %rdx\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %r15, %rax\n"
    "adcq    $0, %rsi\n"
    "addq    %r9, %r11\n"
    "adcxq   %r12, %r8\n"
    "adcq    %rdx, %rax\n"
    "adcxq   .Led25519_scalar_square_adx_693cccc8da82_constants+64(%rip), %rsi\n"
    "movq    .Led25519_scalar_square_adx_693cccc8da82_constants+72(%rip), %rdx\n"
    "imulq   %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+80(%rip), %rbp, %r9\n"
    "addq    %rbp, %rbx\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+88(%rip), %rbx, %rbp\n"
    "adcxq   %rbx, %r11\n"
    "adcq    $0, %rbp\n"
    "mulxq   .Led25519_scalar_square_adx_693cccc8da82_constants+96(%rip), %rbx, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    %r8, %rbp\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "clc\n"
    "adcxq   %r14, %r11\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   %rbx, %r13\n"
    "adcxq   %rcx, %rsi\n"
    "movq    %r11, %rax\n"
    "subq    .Led25519_scalar_square_adx_693cccc8da82_constants+80(%rip), %rax\n"
    "movq    %r10, %rcx\n"
    "sbbq    .Led25519_scalar_square_adx_693cccc8da82_constants+88(%rip), %rcx\n"
    "movq    %r13, %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    %rsi, %rbx\n"
    "sbbq    .Led25519_scalar_square_adx_693cccc8da82_constants+96(%rip), %rbx\n"
    "cmovcq  %r13, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovncq %rcx, %r10\n"
    "cmovcq  %r11, %rax\n"
    "cmovcq  %rsi, %rbx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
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
    ".size ed25519_scalar_square_adx_693cccc8da82, .-ed25519_scalar_square_adx_693cccc8da82\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_square_adx_693cccc8da82,\"aG\",@progbits,ed25519_scalar_square_adx_693cccc8da82,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_square_adx_693cccc8da82_constants:\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0x0b1a206f2fdba84f\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_square_baseline_8cdaf3788502\n"
    ".pushsection .text.ed25519_scalar_square_baseline_8cdaf3788502,\"axG\",@progbits,ed25519_scalar_square_baseline_8cdaf3788502,comdat\n"
    ".weak ed25519_scalar_square_baseline_8cdaf3788502\n"
    ".hidden ed25519_scalar_square_baseline_8cdaf3788502\n"
    ".type ed25519_scalar_square_baseline_8cdaf3788502, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_square_baseline_8cdaf3788502:\n"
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
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %r11\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_square_baseline_8cdaf3788502_constants(%rip)\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "addq    %r8, %r12\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+8(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r13\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+8(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+16(%rip), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+24(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "addq    %r13, %r15\n"
    "adcq    $0, %r14\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+32(%rip), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    $0x1f3b4fb772a9b2ed, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r12\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0x112dad09d9de39f5, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r12\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+40(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+48(%rip), %rbx\n"
    "mulq    %rbx\n"
    "movq    %rax, %r12\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %rbx\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %rbx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+56(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+64(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+72(%rip), %rsi\n"
    "imulq   %r10, %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+80(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rsi\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+88(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rsi\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rcx,%rdi,1), %rcx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "addq    8(%rsp), %r9\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+8(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+40(%rip), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rdi\n"
    "adcq    $0, %r14\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+48(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r8\n"
    "movq    %rsi, %r8\n"
    "shlq    $60, %r8\n"
    "shrq    $4, %rsi\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rdx\n"
    "adcq    $0, %rbp\n"
    "addq    %r15, %r12\n"
    "movq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+8(%rip), %rax\n"
    "setc    %al\n"
    "addq    %r8, %rdx\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %rdx\n"
    "adcq    $0, %rsi\n"
    "addq    %r13, %r11\n"
    "leaq    (%rsi,%rbp,1), %rsi\n"
    "adcq    %r12, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    %r14, %rsi\n"
    "movq    %r11, %rax\n"
    "subq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+88(%rip), %rax\n"
    "movq    %r9, %rcx\n"
    "sbbq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+80(%rip), %rcx\n"
    "movq    %rdi, %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    %rsi, %rbx\n"
    "sbbq    .Led25519_scalar_square_baseline_8cdaf3788502_constants+96(%rip), %rbx\n"
    "cmovncq %rcx, %r9\n"
    "cmovncq %rbx, %rsi\n"
    "cmovncq %rax, %r11\n"
    "cmovcq  %rdi, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 24(%rax)\n"
    "movq    %r11, (%rax)\n"
    "movq    %rdx, 16(%rax)\n"
    "movq    %r9, 8(%rax)\n"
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
    ".size ed25519_scalar_square_baseline_8cdaf3788502, .-ed25519_scalar_square_baseline_8cdaf3788502\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_square_baseline_8cdaf3788502,\"aG\",@progbits,ed25519_scalar_square_baseline_8cdaf3788502,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_square_baseline_8cdaf3788502_constants:\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0x0b1a206f2fdba84f\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_square_baseline_7411d908c53a\n"
    ".pushsection .text.ed25519_scalar_square_baseline_7411d908c53a,\"axG\",@progbits,ed25519_scalar_square_baseline_7411d908c53a,comdat\n"
    ".weak ed25519_scalar_square_baseline_7411d908c53a\n"
    ".hidden ed25519_scalar_square_baseline_7411d908c53a\n"
    ".type ed25519_scalar_square_baseline_7411d908c53a, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_square_baseline_7411d908c53a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 80\n"
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    24(%rsi), %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdx, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "movq    %rax, %r11\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, 8(%rsp)\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rdi, %r8\n"
    "movq    .Led25519_scalar_square_baseline_7411d908c53a_constants(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    %rcx, %rax\n"
    "movq    .Led25519_scalar_square_baseline_7411d908c53a_constants+8(%rip), %rsi\n"
    "mulq    %rsi\n"
    "movq    %rbp, 24(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    %rcx, %rax\n"
    "movq    %r9, 32(%rsp)\n"
    "movq    %rdx, %r9\n"
    "movq    .Led25519_scalar_square_baseline_7411d908c53a_constants+16(%rip), %rsi\n"
    "mulq    %rsi\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    $0x112dad09d9de39f5, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    %rbp, %rax\n"
    "mulq    .Led25519_scalar_square_baseline_7411d908c53a_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rcx\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_square_baseline_7411d908c53a_constants+16(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rbp\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    $0x112dad09d9de39f5, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    .Led25519_scalar_square_baseline_7411d908c53a_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rbp\n"
    "movq    %rax, %rbp\n"
    "movq    %r9, %rax\n"
    "movq    %rbx, 40(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "movq    %r11, 48(%rsp)\n"
    "movq    $0x1f3b4fb772a9b2ed, %r11\n"
    "mulq    %r11\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    $0xb000000000000000, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_square_baseline_7411d908c53a_constants+32(%rip), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %rdi, %rax\n"
    "addq    %rbp, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %rbp\n"
    "movq    %rdx, %r9\n"
    "movq    $0x14def9dea2f79cd6, %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_square_baseline_7411d908c53a_constants+40(%rip)\n"
    "addq    %rdi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %r8\n"
    "addq    %rsi, %rdx\n"
    "adcq    $0, %r11\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %r11, %r10\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    48(%rsp), %rcx\n"
    "addq    16(%rsp), %rcx\n"
    "movq    8(%rsp), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %rsi\n"
    "shlq    $60, %rsi\n"
    "shrq    $4, %rbp\n"
    "addq    40(%rsp), %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rbp\n"
    "leaq    (%r9,%rbp,1), %r9\n"
    "addq    32(%rsp), %rdx\n"
    "adcq    24(%rsp), %r10\n"
    "adcq    %r8, %rcx\n"
    "adcq    %r9, %rbx\n"
    "movq    %rdx, %rax\n"
    "subq    .Led25519_scalar_square_baseline_7411d908c53a_constants+40(%rip), %rax\n"
    "movq    %r10, %rbp\n"
    "sbbq    .Led25519_scalar_square_baseline_7411d908c53a_constants+48(%rip), %rbp\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    .Led25519_scalar_square_baseline_7411d908c53a_constants+56(%rip), %rdi\n"
    "movq    %rbx, %r8\n"
    "sbbq    %rdi, %r8\n"
    "cmovncq %r8, %rbx\n"
    "cmovcq  %rdx, %rax\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovncq %rbp, %r10\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rsi, 16(%rcx)\n"
    "movq    %rbx, 24(%rcx)\n"
    "movq    %r10, 8(%rcx)\n"
    "movq    %rax, (%rcx)\n"
    "addq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_square_baseline_7411d908c53a, .-ed25519_scalar_square_baseline_7411d908c53a\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_square_baseline_7411d908c53a,\"aG\",@progbits,ed25519_scalar_square_baseline_7411d908c53a,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_square_baseline_7411d908c53a_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_add_adx_d9eab48f6d86\n"
    ".pushsection .text.ed25519_scalar_mul_add_adx_d9eab48f6d86,\"axG\",@progbits,ed25519_scalar_mul_add_adx_d9eab48f6d86,comdat\n"
    ".weak ed25519_scalar_mul_add_adx_d9eab48f6d86\n"
    ".hidden ed25519_scalar_mul_add_adx_d9eab48f6d86\n"
    ".type ed25519_scalar_mul_add_adx_d9eab48f6d86, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_add_adx_d9eab48f6d86:\n"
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
    "mulxq   8(%rsi), %r9, %r10\n"
    "mulxq   (%rsi), %r11, %rbx\n"
    "addq    %rbx, %r9\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "adcq    %r10, %rbx\n"
    "mulxq   24(%rsi), %r10, %rdx\n"
    "adcq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    (%r8), %rdx\n"
    "mulxq   (%rcx), %r12, %r13\n"
    "addq    %r12, %r11\n"
    "mulxq   8(%rcx), %r12, %r14\n"
    "adcq    %r12, %r9\n"
    "mulxq   16(%rcx), %r12, %r15\n"
    "adcq    %r12, %rbx\n"
    "mulxq   24(%rcx), %r12, %rdx\n"
    "adcq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    %r14, %rbx\n"
    "adcq    %r15, %r10\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants(%rip), %r11, %r12\n"
    "addq    %r11, %r9\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+8(%rip), %r11, %r13\n"
    "adcq    %r11, %rbx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+16(%rip), %r11, %r14\n"
    "adcq    %r11, %r10\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+24(%rip), %r11, %rdx\n"
    "adcq    %r11, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    %r13, %r10\n"
    "adcq    %r14, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r11\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "addq    %r12, %r9\n"
    "mulxq   8(%rsi), %r12, %r14\n"
    "adcq    %r12, %rbx\n"
    "mulxq   16(%rsi), %r12, %r15\n"
    "adcq    %r12, %r10\n"
    "mulxq   24(%rsi), %r12, %rdx\n"
    "adcq    %r12, %rbp\n"
    "adcq    $0, %r11\n"
    "addq    %r13, %rbx\n"
    "adcq    %r14, %r10\n"
    "adcq    %r15, %rbp\n"
    "adcq    %rdx, %r11\n"
    "movq    8(%r8), %rdx\n"
    "mulxq   (%rcx), %r12, %r13\n"
    "addq    %r12, %r9\n"
    "mulxq   8(%rcx), %r12, %r14\n"
    "adcq    %r12, %rbx\n"
    "mulxq   16(%rcx), %r12, %r15\n"
    "adcq    %r12, %r10\n"
    "mulxq   24(%rcx), %r12, %rdx\n"
    "adcq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbx\n"
    "adcq    %r14, %r10\n"
    "adcq    %r15, %rbp\n"
    "adcq    %rdx, %r11\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants(%rip), %r9, %r12\n"
    "addq    %r9, %rbx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+8(%rip), %r9, %r13\n"
    "adcq    %r9, %r10\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+16(%rip), %r9, %r14\n"
    "adcq    %r9, %rbp\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+24(%rip), %r9, %rdx\n"
    "adcq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r10\n"
    "adcq    %r13, %rbp\n"
    "adcq    %r14, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "addq    %r12, %rbx\n"
    "mulxq   8(%rsi), %r12, %r14\n"
    "adcq    %r12, %r10\n"
    "mulxq   16(%rsi), %r12, %r15\n"
    "adcq    %r12, %rbp\n"
    "mulxq   24(%rsi), %r12, %rdx\n"
    "adcq    %r12, %r11\n"
    "adcq    $0, %r9\n"
    "addq    %r13, %r10\n"
    "adcq    %r14, %rbp\n"
    "adcq    %r15, %r11\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %r12, %r13\n"
    "addq    %r12, %rbx\n"
    "mulxq   8(%rcx), %r12, %r14\n"
    "adcq    %r12, %r10\n"
    "mulxq   16(%rcx), %r12, %r15\n"
    "adcq    %r12, %rbp\n"
    "mulxq   24(%rcx), %r12, %rdx\n"
    "adcq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r10\n"
    "adcq    %r14, %rbp\n"
    "adcq    %r15, %r11\n"
    "adcq    %rdx, %r9\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants(%rip), %rbx, %r12\n"
    "addq    %rbx, %r10\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+8(%rip), %rbx, %r13\n"
    "adcq    %rbx, %rbp\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+16(%rip), %rbx, %r14\n"
    "adcq    %rbx, %r11\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+24(%rip), %rbx, %rdx\n"
    "adcq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    %r13, %r11\n"
    "adcq    %r14, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "addq    %r12, %r10\n"
    "mulxq   8(%rsi), %r12, %r14\n"
    "adcq    %r12, %rbp\n"
    "mulxq   16(%rsi), %r12, %r15\n"
    "adcq    %r12, %r11\n"
    "mulxq   24(%rsi), %r12, %rdx\n"
    "adcq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbp\n"
    "adcq    %r14, %r11\n"
    "adcq    %r15, %r9\n"
    "adcq    %rdx, %rbx\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   (%rcx), %rax, %rsi\n"
    "addq    %rax, %r10\n"
    "mulxq   8(%rcx), %rax, %r12\n"
    "adcq    %rax, %rbp\n"
    "mulxq   16(%rcx), %rax, %r13\n"
    "adcq    %rax, %r11\n"
    "mulxq   24(%rcx), %rax, %rdx\n"
    "adcq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbp\n"
    "adcq    %r12, %r11\n"
    "adcq    %r13, %r9\n"
    "adcq    %rdx, %rbx\n"
    "movq    $0xd2b51da312547e1b, %rdx\n"
    "imulq   %r10, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+32(%rip), %rax, %rcx\n"
    "addq    %rax, %r10\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+40(%rip), %rax, %rsi\n"
    "adcq    %rax, %rbp\n"
    "adcq    $0, %rsi\n"
    "addq    %rcx, %rbp\n"
    "adcq    %r11, %rsi\n"
    "mulxq   .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+48(%rip), %rax, %rdx\n"
    "adcq    %r9, %rax\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rbp, %rcx\n"
    "subq    .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+32(%rip), %rcx\n"
    "movq    %rsi, %rdx\n"
    "sbbq    .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+40(%rip), %rdx\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %r9\n"
    "sbbq    .Led25519_scalar_mul_add_adx_d9eab48f6d86_constants+48(%rip), %r9\n"
    "cmovcq  %rbp, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovcq  %rsi, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %rbx, %r9\n"
    "movq    %r9, 24(%rdi)\n"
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
    ".size ed25519_scalar_mul_add_adx_d9eab48f6d86, .-ed25519_scalar_mul_add_adx_d9eab48f6d86\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_add_adx_d9eab48f6d86,\"aG\",@progbits,ed25519_scalar_mul_add_adx_d9eab48f6d86,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_add_adx_d9eab48f6d86_constants:\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_add_adx_adde2d62d447\n"
    ".pushsection .text.ed25519_scalar_mul_add_adx_adde2d62d447,\"axG\",@progbits,ed25519_scalar_mul_add_adx_adde2d62d447,comdat\n"
    ".weak ed25519_scalar_mul_add_adx_adde2d62d447\n"
    ".hidden ed25519_scalar_mul_add_adx_adde2d62d447\n"
    ".type ed25519_scalar_mul_add_adx_adde2d62d447, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_add_adx_adde2d62d447:\n"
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
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %r9, %r10\n"
    "mulxq   24(%rsi), %r11, %rbx\n"
    "mulxq   (%rsi), %rbp, %r12\n"
    "mulxq   16(%rsi), %r13, %rdx\n"
    "clc\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %r13, %r10\n"
    "adcxq   %rdx, %r11\n"
    "adcxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %rbx\n"
    "movq    8(%rax), %rdx\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "adcxq   %r12, %r9\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   8(%rsi), %r12, %rdi\n"
    "adcxq   %r10, %r12\n"
    "movq    %rax, 8(%rsp)\n"
    "mulxq   16(%rsi), %r10, %rax\n"
    "adoxq   %r13, %r12\n"
    "adcxq   %r10, %r11\n"
    "adoxq   %r11, %rdi\n"
    "mulxq   24(%rsi), %r10, %rdx\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %rdx\n"
    "adoxq   %rax, %rbx\n"
    "movq    %rdx, %rax\n"
    "movq    (%r8), %rdx\n"
    "mulxq   (%rcx), %r10, %r11\n"
    "adoxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %rax\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r10, %rbp\n"
    "movq    %rsi, 16(%rsp)\n"
    "mulxq   8(%rcx), %r10, %rsi\n"
    "adcxq   %r9, %r10\n"
    "adoxq   %r11, %r10\n"
    "mulxq   16(%rcx), %r9, %r11\n"
    "adcxq   %r9, %r12\n"
    "adoxq   %r12, %rsi\n"
    "mulxq   24(%rcx), %r9, %rdx\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r13, %rdx\n"
    "adoxq   %r11, %rdi\n"
    "adoxq   %rdx, %rbx\n"
    "adoxq   %r13, %rax\n"
    "movq    8(%r8), %rdx\n"
    "movq    (%rcx), %r9\n"
    "mulxq   %r9, %r11, %r12\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   8(%rcx), %r9, %r13\n"
    "adcxq   %r10, %r11\n"
    "adcxq   %r9, %rsi\n"
    "mulxq   16(%rcx), %r9, %r10\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r9, %r13\n"
    "mulxq   24(%rcx), %rsi, %rdi\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %rbx, %r10\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+8(%rip), %rbx, %rbp\n"
    "adcxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %rdi\n"
    "adoxq   %rdi, %rax\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r12, %rbx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+16(%rip), %rdi, %r9\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+24(%rip), %r12, %r13\n"
    "adoxq   %rdi, %rbp\n"
    "adcxq   %r10, %r12\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+32(%rip), %rdi, %r10\n"
    "adcxq   %rax, %rdi\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+40(%rip), %rax, %r11\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %rdi, %r13\n"
    "adoxq   %rsi, %r10\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+48(%rip), %rdi, %r9\n"
    "movq    %rcx, 24(%rsp)\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+56(%rip), %rsi, %rcx\n"
    "adcxq   %rsi, %rbx\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r12, %rdi\n"
    "movq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants+64(%rip), %rbp\n"
    "mulxq   %rbp, %rsi, %r12\n"
    "adoxq   %rax, %rcx\n"
    "adcxq   %rsi, %r13\n"
    "adoxq   %rdi, %r11\n"
    "adcxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %r10\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rdx\n"
    "movq    16(%rsp), %rsi\n"
    "mulxq   8(%rsi), %rdi, %rbp\n"
    "adoxq   %r13, %r9\n"
    "adoxq   %r10, %r12\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   (%rsi), %r10, %r13\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %rdi, %r13\n"
    "mulxq   16(%rsi), %rcx, %rdi\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %r11, %rbp\n"
    "mulxq   24(%rsi), %rcx, %r10\n"
    "adcxq   %r9, %rcx\n"
    "movq    16(%r8), %rdx\n"
    "movq    24(%rsp), %r9\n"
    "mulxq   (%r9), %r11, %rax\n"
    "adcxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %r10\n"
    "adoxq   %rdi, %rcx\n"
    "adoxq   %r12, %r10\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   8(%r9), %rdi, %r12\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   %rdi, %r13\n"
    "mulxq   16(%r9), %rbx, %rdi\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   24(%r9), %rbp, %rdx\n"
    "adoxq   %rbp, %rcx\n"
    "adcxq   %r13, %rax\n"
    "adcxq   %r12, %rbx\n"
    "movq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %rbp\n"
    "adoxq   %rbp, %rdx\n"
    "adcxq   %rdi, %rcx\n"
    "movq    %rdx, %rdi\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+56(%rip), %r11, %r12\n"
    "movq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants+40(%rip), %r13\n"
    "mulxq   %r13, %r13, %rbp\n"
    "adcxq   %rdi, %r10\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %r12, %r13\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+48(%rip), %rbx, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rcx, %rbp\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+64(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %r11, %r10\n"
    "adcxq   %rdi, %rdx\n"
    "adoxq   %rdi, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "movq    8(%rsp), %rbx\n"
    "mulxq   24(%rbx), %r11, %r12\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r11, %rax\n"
    "movq    24(%rbx), %rdx\n"
    "mulxq   8(%rsi), %r11, %rdi\n"
    "adcxq   %r11, %r13\n"
    "mulxq   16(%rsi), %r11, %rbx\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %r13, %r12\n"
    "adoxq   %rbp, %rdi\n"
    "mulxq   24(%rsi), %rbp, %r11\n"
    "adcxq   %r10, %rbp\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   8(%r9), %rsi, %r10\n"
    "adcxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants(%rip), %r11\n"
    "adoxq   %rbx, %rbp\n"
    "movq    (%r9), %rbx\n"
    "mulxq   %rbx, %rbx, %r13\n"
    "adoxq   %rcx, %r11\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   16(%r9), %rax, %r8\n"
    "adcxq   %r12, %rsi\n"
    "adcxq   %rdi, %rax\n"
    "adoxq   %rsi, %r13\n"
    "mulxq   24(%r9), %rsi, %rdx\n"
    "adcxq   %rsi, %rbp\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   %rcx, %rdx\n"
    "adoxq   %rdx, %r11\n"
    "movq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants+72(%rip), %rdx\n"
    "imulq   %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+80(%rip), %rax, %rbp\n"
    "clc\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+88(%rip), %rax, %rbx\n"
    "adcxq   %rax, %r13\n"
    "adcxq   %rcx, %rbx\n"
    "mulxq   .Led25519_scalar_mul_add_adx_adde2d62d447_constants+96(%rip), %rax, %rdx\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rbp, %r13\n"
    "adcq    %r10, %rbx\n"
    "adcq    %rax, %r8\n"
    "adcxq   %r11, %rdx\n"
    "movq    %r13, %rax\n"
    "subq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants+80(%rip), %rax\n"
    "movq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants+88(%rip), %rbp\n"
    "movq    %rbx, %rsi\n"
    "sbbq    %rbp, %rsi\n"
    "movq    %r8, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    .Led25519_scalar_mul_add_adx_adde2d62d447_constants+96(%rip), %rcx\n"
    "movq    %rdx, %rdi\n"
    "sbbq    %rcx, %rdi\n"
    "cmovncq %rbp, %r8\n"
    "cmovncq %rsi, %rbx\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rbx, 8(%rcx)\n"
    "cmovcq  %rdx, %rdi\n"
    "cmovncq %rax, %r13\n"
    "movq    %rdi, 24(%rcx)\n"
    "movq    %r8, 16(%rcx)\n"
    "movq    %r13, (%rcx)\n"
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
    ".size ed25519_scalar_mul_add_adx_adde2d62d447, .-ed25519_scalar_mul_add_adx_adde2d62d447\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_add_adx_adde2d62d447,\"aG\",@progbits,ed25519_scalar_mul_add_adx_adde2d62d447,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_add_adx_adde2d62d447_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xb538369544d13a5e\n"
    ".quad 0xbe7b606e16e35233\n"
    ".quad 0xfd2b51da312547e1\n"
    ".quad 0x0b1a206f2fdba84f\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_add_baseline_effa00b77f7f\n"
    ".pushsection .text.ed25519_scalar_mul_add_baseline_effa00b77f7f,\"axG\",@progbits,ed25519_scalar_mul_add_baseline_effa00b77f7f,comdat\n"
    ".weak ed25519_scalar_mul_add_baseline_effa00b77f7f\n"
    ".hidden ed25519_scalar_mul_add_baseline_effa00b77f7f\n"
    ".type ed25519_scalar_mul_add_baseline_effa00b77f7f, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_add_baseline_effa00b77f7f:\n"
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
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %r10\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rbx\n"
    "movq    (%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movq    %rbx, %rax\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+8(%rip)\n"
    "movq    %rax, %r14\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+16(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "movq    %rax, %rbx\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    8(%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %r13, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+8(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+24(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r14\n"
    "addq    %rax, %rbx\n"
    "leaq    (%r10,%rbp,1), %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r14\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%r8)\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r11\n"
    "addq    %rdx, %r11\n"
    "movq    %r13, %rax\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %r13\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    (%rsi)\n"
    "addq    %r10, %r13\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    24(%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+32(%rip), %r10\n"
    "imulq   %r12, %r10\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+40(%rip)\n"
    "addq    %r11, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %r13, %r15\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+48(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+56(%rip), %rcx\n"
    "setc    %cl\n"
    "movq    %r10, %rax\n"
    "mulq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+64(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbp\n"
    "addq    %r9, %rbp\n"
    "addq    %rbp, %rdx\n"
    "movq    %r14, %rax\n"
    "subq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+40(%rip), %rax\n"
    "movq    %r15, %rcx\n"
    "sbbq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+48(%rip), %rcx\n"
    "movq    %rbx, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %rdx, %rsi\n"
    "sbbq    .Led25519_scalar_mul_add_baseline_effa00b77f7f_constants+64(%rip), %rsi\n"
    "cmovcq  %r14, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovncq %rcx, %r15\n"
    "movq    %r15, 8(%rdi)\n"
    "cmovcq  %rbx, %rbp\n"
    "cmovcq  %rdx, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rbp, 16(%rdi)\n"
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
    ".size ed25519_scalar_mul_add_baseline_effa00b77f7f, .-ed25519_scalar_mul_add_baseline_effa00b77f7f\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_add_baseline_effa00b77f7f,\"aG\",@progbits,ed25519_scalar_mul_add_baseline_effa00b77f7f,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_add_baseline_effa00b77f7f_constants:\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_add_baseline_32b755604284\n"
    ".pushsection .text.ed25519_scalar_mul_add_baseline_32b755604284,\"axG\",@progbits,ed25519_scalar_mul_add_baseline_32b755604284,comdat\n"
    ".weak ed25519_scalar_mul_add_baseline_32b755604284\n"
    ".hidden ed25519_scalar_mul_add_baseline_32b755604284\n"
    ".type ed25519_scalar_mul_add_baseline_32b755604284, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_add_baseline_32b755604284:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $40, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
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
    "adcq    $0, %rdi\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r10, %rax\n"
    "movq    %rax, 8(%rsp)\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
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
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+16(%rip), %rax\n"
    "imulq   %r11, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    16(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "btl     $0, %r11d\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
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
    "movq    8(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    (%r8), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsp), %rax\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %rdi, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    16(%r9), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    8(%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    (%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    24(%r8), %rax\n"
    "movq    %rsi, 32(%rsp)\n"
    "movq    (%rcx), %rsi\n"
    "mulq    %rsi\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    16(%r8), %rax\n"
    "mulq    8(%rcx)\n"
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
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsp), %rax\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r10, %rax\n"
    "movq    %rax, %rsi\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    32(%rsp), %r10\n"
    "movq    8(%r10), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movq    16(%r10), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rsi, 8(%rsp)\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    8(%r9), %rax\n"
    "mulq    24(%r10)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    8(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    16(%r8), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    8(%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $60, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "shrq    $4, %rdx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    16(%r10), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    16(%r9), %rax\n"
    "mulq    24(%r10)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    16(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    16(%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    24(%rsp), %rax\n"
    "shlq    $60, %rax\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $4, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    24(%r10), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rcx)\n"
    "movq    8(%rsp), %rcx\n"
    "shlq    $60, %rcx\n"
    "movq    8(%rsp), %r8\n"
    "shrq    $4, %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %r9, %rdx\n"
    "addq    %rsi, %rcx\n"
    "adcq    %r8, %rdx\n"
    "movq    %r11, %rax\n"
    "subq    .Led25519_scalar_mul_add_baseline_32b755604284_constants(%rip), %rax\n"
    "movq    %rdi, %rsi\n"
    "sbbq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+8(%rip), %rsi\n"
    "movq    %rcx, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rdx, %r9\n"
    "sbbq    .Led25519_scalar_mul_add_baseline_32b755604284_constants+24(%rip), %r9\n"
    "cmovcq  %rdi, %rsi\n"
    "cmovncq %rax, %r11\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 8(%rax)\n"
    "cmovcq  %rdx, %r9\n"
    "cmovcq  %rcx, %r8\n"
    "movq    %r8, 16(%rax)\n"
    "movq    %r11, (%rax)\n"
    "movq    %r9, 24(%rax)\n"
    "addq    $40, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_mul_add_baseline_32b755604284, .-ed25519_scalar_mul_add_baseline_32b755604284\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_add_baseline_32b755604284,\"aG\",@progbits,ed25519_scalar_mul_add_baseline_32b755604284,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_add_baseline_32b755604284_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_small_adx_7effe3c46290\n"
    ".pushsection .text.ed25519_scalar_mul_small_adx_7effe3c46290,\"axG\",@progbits,ed25519_scalar_mul_small_adx_7effe3c46290,comdat\n"
    ".weak ed25519_scalar_mul_small_adx_7effe3c46290\n"
    ".hidden ed25519_scalar_mul_small_adx_7effe3c46290\n"
    ".type ed25519_scalar_mul_small_adx_7effe3c46290, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_small_adx_7effe3c46290:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    %edx, %edx\n"
    "mulxq   (%rsi), %rax, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "mulxq   %r8, %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   24(%rsi), %rcx, %rdx\n"
    "adcq    %r10, %r9\n"
    "adcq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants(%rip), %rsi\n"
    "shrxq   %rsi, %rcx, %r10\n"
    "movq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants+8(%rip), %r11\n"
    "shlxq   %r11, %rdx, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Led25519_scalar_mul_small_adx_7effe3c46290_constants+16(%rip), %rsi, %rsi\n"
    "movq    %rax, %r10\n"
    "movq    %rsi, %rax\n"
    "mulq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants+24(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants+32(%rip)\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "imulq   .Led25519_scalar_mul_small_adx_7effe3c46290_constants+40(%rip), %rsi\n"
    "subq    %rax, %r10\n"
    "sbbq    %r11, %r8\n"
    "sbbq    %rbx, %r9\n"
    "sbbq    %rsi, %rcx\n"
    "movq    %r10, %rax\n"
    "subq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants+32(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants+24(%rip), %rdx\n"
    "movq    %r9, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Led25519_scalar_mul_small_adx_7effe3c46290_constants+40(%rip), %rsi\n"
    "cmovcq  %r10, %rax\n"
    "cmovcq  %r9, %rbx\n"
    "cmovncq %rsi, %rcx\n"
    "cmovcq  %r8, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 24(%rdi)\n"
    "movq    %rbx, 16(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_mul_small_adx_7effe3c46290, .-ed25519_scalar_mul_small_adx_7effe3c46290\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_small_adx_7effe3c46290,\"aG\",@progbits,ed25519_scalar_mul_small_adx_7effe3c46290,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_small_adx_7effe3c46290_constants:\n"
    ".quad 0x000000000000001e\n"
    ".quad 0x0000000000000022\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_small_adx_323799fdfb73\n"
    ".pushsection .text.ed25519_scalar_mul_small_adx_323799fdfb73,\"axG\",@progbits,ed25519_scalar_mul_small_adx_323799fdfb73,comdat\n"
    ".weak ed25519_scalar_mul_small_adx_323799fdfb73\n"
    ".hidden ed25519_scalar_mul_small_adx_323799fdfb73\n"
    ".type ed25519_scalar_mul_small_adx_323799fdfb73, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_small_adx_323799fdfb73:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    %edx, %edx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rax, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "mulxq   %r8, %r8, %r9\n"
    "movq    24(%rsi), %r10\n"
    "mulxq   %r10, %r10, %r11\n"
    "clc\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   .Led25519_scalar_mul_small_adx_323799fdfb73_constants(%rip), %r9\n"
    "movq    16(%rsi), %r8\n"
    "mulxq   %r8, %r8, %rdx\n"
    "addq    %r8, %r9\n"
    "adcxq   .Led25519_scalar_mul_small_adx_323799fdfb73_constants(%rip), %rdx\n"
    "addq    %rdx, %r10\n"
    "adcxq   .Led25519_scalar_mul_small_adx_323799fdfb73_constants(%rip), %r11\n"
    "shldq   $34, %r10, %r11\n"
    "movq    .Led25519_scalar_mul_small_adx_323799fdfb73_constants+8(%rip), %rdx\n"
    "mulxq   %r11, %r11, %r11\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Led25519_scalar_mul_small_adx_323799fdfb73_constants+16(%rip), %rsi, %r8\n"
    "movq    %rax, %rbx\n"
    "movq    .Led25519_scalar_mul_small_adx_323799fdfb73_constants+24(%rip), %rax\n"
    "mulq    %rdx\n"
    "clc\n"
    "adcxq   %r8, %rax\n"
    "adcxq   .Led25519_scalar_mul_small_adx_323799fdfb73_constants(%rip), %rdx\n"
    "imulq   .Led25519_scalar_mul_small_adx_323799fdfb73_constants+32(%rip), %r11\n"
    "subq    %rsi, %rbx\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    %r11, %r10\n"
    "movq    %rbx, %rax\n"
    "subq    .Led25519_scalar_mul_small_adx_323799fdfb73_constants+16(%rip), %rax\n"
    "movq    %rcx, %rdx\n"
    "sbbq    .Led25519_scalar_mul_small_adx_323799fdfb73_constants+24(%rip), %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r10, %r8\n"
    "sbbq    .Led25519_scalar_mul_small_adx_323799fdfb73_constants+32(%rip), %r8\n"
    "cmovncq %rax, %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "cmovcq  %rcx, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovncq %r8, %r10\n"
    "cmovncq %rsi, %r9\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_mul_small_adx_323799fdfb73, .-ed25519_scalar_mul_small_adx_323799fdfb73\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_small_adx_323799fdfb73,\"aG\",@progbits,ed25519_scalar_mul_small_adx_323799fdfb73,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_small_adx_323799fdfb73_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_mul_small_baseline_22edff20e861\n"
    ".pushsection .text.ed25519_scalar_mul_small_baseline_22edff20e861,\"axG\",@progbits,ed25519_scalar_mul_small_baseline_22edff20e861,comdat\n"
    ".weak ed25519_scalar_mul_small_baseline_22edff20e861\n"
    ".hidden ed25519_scalar_mul_small_baseline_22edff20e861\n"
    ".type ed25519_scalar_mul_small_baseline_22edff20e861, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_mul_small_baseline_22edff20e861:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    %edx, %ecx\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "shrq    $30, %rax\n"
    "shlq    $34, %rdx\n"
    "addq    %rdx, %rax\n"
    "mulq    .Led25519_scalar_mul_small_baseline_22edff20e861_constants(%rip)\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_mul_small_baseline_22edff20e861_constants+8(%rip)\n"
    "movq    %rax, %rsi\n"
    "movq    $0x14def9dea2f79cd6, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rcx\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "imulq   .Led25519_scalar_mul_small_baseline_22edff20e861_constants+16(%rip), %rcx\n"
    "subq    %rsi, %r8\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %r11\n"
    "sbbq    %rcx, %r10\n"
    "movq    %r8, %rax\n"
    "subq    .Led25519_scalar_mul_small_baseline_22edff20e861_constants+8(%rip), %rax\n"
    "movq    %r9, %rcx\n"
    "sbbq    .Led25519_scalar_mul_small_baseline_22edff20e861_constants+24(%rip), %rcx\n"
    "movq    %r11, %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    .Led25519_scalar_mul_small_baseline_22edff20e861_constants+16(%rip), %rbx\n"
    "cmovncq %rdx, %r11\n"
    "cmovcq  %r8, %rax\n"
    "movq    %r11, 16(%rdi)\n"
    "cmovcq  %r9, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovncq %rbx, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_mul_small_baseline_22edff20e861, .-ed25519_scalar_mul_small_baseline_22edff20e861\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_mul_small_baseline_22edff20e861,\"aG\",@progbits,ed25519_scalar_mul_small_baseline_22edff20e861,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_mul_small_baseline_22edff20e861_constants:\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_add_adx_72891937f8f0\n"
    ".pushsection .text.ed25519_scalar_add_adx_72891937f8f0,\"axG\",@progbits,ed25519_scalar_add_adx_72891937f8f0,comdat\n"
    ".weak ed25519_scalar_add_adx_72891937f8f0\n"
    ".hidden ed25519_scalar_add_adx_72891937f8f0\n"
    ".type ed25519_scalar_add_adx_72891937f8f0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_add_adx_72891937f8f0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "adcq    8(%rsi), %rcx\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "adcq    %r8, %r9\n"
    "movq    24(%rsi), %r8\n"
    "adcq    24(%rdx), %r8\n"
    "movq    %rax, %rdx\n"
    "subq    .Led25519_scalar_add_adx_72891937f8f0_constants(%rip), %rdx\n"
    "movq    $0x14def9dea2f79cd6, %rsi\n"
    "movq    %rcx, %r10\n"
    "sbbq    %rsi, %r10\n"
    "movq    %r9, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r8, %r11\n"
    "sbbq    .Led25519_scalar_add_adx_72891937f8f0_constants+8(%rip), %r11\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %r8, %r11\n"
    "movq    %rdx, (%rdi)\n"
    "cmovncq %r10, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_add_adx_72891937f8f0, .-ed25519_scalar_add_adx_72891937f8f0\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_add_adx_72891937f8f0,\"aG\",@progbits,ed25519_scalar_add_adx_72891937f8f0,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_add_adx_72891937f8f0_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_add_adx_a41573c03beb\n"
    ".pushsection .text.ed25519_scalar_add_adx_a41573c03beb,\"axG\",@progbits,ed25519_scalar_add_adx_a41573c03beb,comdat\n"
    ".weak ed25519_scalar_add_adx_a41573c03beb\n"
    ".hidden ed25519_scalar_add_adx_a41573c03beb\n"
    ".type ed25519_scalar_add_adx_a41573c03beb, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_add_adx_a41573c03beb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "adcq    %rax, %r8\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r9\n"
    "adcq    %rax, %r9\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "adcxq   %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_add_adx_a41573c03beb_constants(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Led25519_scalar_add_adx_a41573c03beb_constants+8(%rip), %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r10, %r11\n"
    "sbbq    .Led25519_scalar_add_adx_a41573c03beb_constants+16(%rip), %r11\n"
    "cmovcq  %r8, %rdx\n"
    "cmovncq %r11, %r10\n"
    "cmovcq  %rcx, %rax\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_add_adx_a41573c03beb, .-ed25519_scalar_add_adx_a41573c03beb\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_add_adx_a41573c03beb,\"aG\",@progbits,ed25519_scalar_add_adx_a41573c03beb,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_add_adx_a41573c03beb_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_add_baseline_b64b13be4eab\n"
    ".pushsection .text.ed25519_scalar_add_baseline_b64b13be4eab,\"axG\",@progbits,ed25519_scalar_add_baseline_b64b13be4eab,comdat\n"
    ".weak ed25519_scalar_add_baseline_b64b13be4eab\n"
    ".hidden ed25519_scalar_add_baseline_b64b13be4eab\n"
    ".type ed25519_scalar_add_baseline_b64b13be4eab, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_add_baseline_b64b13be4eab:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    24(%rsi), %r9\n"
    "adcq    24(%rdx), %r9\n"
    "movq    %rax, %rdx\n"
    "subq    .Led25519_scalar_add_baseline_b64b13be4eab_constants(%rip), %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Led25519_scalar_add_baseline_b64b13be4eab_constants+8(%rip), %rsi\n"
    "movq    %r8, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %r9, %r11\n"
    "sbbq    .Led25519_scalar_add_baseline_b64b13be4eab_constants+16(%rip), %r11\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovcq  %r9, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_add_baseline_b64b13be4eab, .-ed25519_scalar_add_baseline_b64b13be4eab\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_add_baseline_b64b13be4eab,\"aG\",@progbits,ed25519_scalar_add_baseline_b64b13be4eab,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_add_baseline_b64b13be4eab_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_add_baseline_ab78d386c106\n"
    ".pushsection .text.ed25519_scalar_add_baseline_ab78d386c106,\"axG\",@progbits,ed25519_scalar_add_baseline_ab78d386c106,comdat\n"
    ".weak ed25519_scalar_add_baseline_ab78d386c106\n"
    ".hidden ed25519_scalar_add_baseline_ab78d386c106\n"
    ".type ed25519_scalar_add_baseline_ab78d386c106, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_add_baseline_ab78d386c106:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "adcq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r9\n"
    "adcq    %rax, %r9\n"
    "movq    24(%rsi), %rax\n"
    "movq    24(%rdx), %r10\n"
    "adcq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_add_baseline_ab78d386c106_constants(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Led25519_scalar_add_baseline_ab78d386c106_constants+8(%rip), %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r10, %r11\n"
    "sbbq    .Led25519_scalar_add_baseline_ab78d386c106_constants+16(%rip), %r11\n"
    "cmovncq %rax, %rcx\n"
    "cmovcq  %r10, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "cmovcq  %r8, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_add_baseline_ab78d386c106, .-ed25519_scalar_add_baseline_ab78d386c106\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_add_baseline_ab78d386c106,\"aG\",@progbits,ed25519_scalar_add_baseline_ab78d386c106,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_add_baseline_ab78d386c106_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_sub_adx_38b8a026bd61\n"
    ".pushsection .text.ed25519_scalar_sub_adx_38b8a026bd61,\"axG\",@progbits,ed25519_scalar_sub_adx_38b8a026bd61,comdat\n"
    ".weak ed25519_scalar_sub_adx_38b8a026bd61\n"
    ".hidden ed25519_scalar_sub_adx_38b8a026bd61\n"
    ".type ed25519_scalar_sub_adx_38b8a026bd61, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_sub_adx_38b8a026bd61:\n"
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
    "movq    .Led25519_scalar_sub_adx_38b8a026bd61_constants(%rip), %rsi\n"
    "andq    %rdx, %rsi\n"
    "movq    $0x1000000000000000, %r10\n"
    "andq    %rdx, %r10\n"
    "andq    .Led25519_scalar_sub_adx_38b8a026bd61_constants+8(%rip), %rdx\n"
    "addq    %rsi, %rax\n"
    "adcq    %rdx, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "adcq    $0, %r8\n"
    "adcxq   %r9, %r10\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_sub_adx_38b8a026bd61, .-ed25519_scalar_sub_adx_38b8a026bd61\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_sub_adx_38b8a026bd61,\"aG\",@progbits,ed25519_scalar_sub_adx_38b8a026bd61,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_sub_adx_38b8a026bd61_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_sub_adx_8980a21d0581\n"
    ".pushsection .text.ed25519_scalar_sub_adx_8980a21d0581,\"axG\",@progbits,ed25519_scalar_sub_adx_8980a21d0581,comdat\n"
    ".weak ed25519_scalar_sub_adx_8980a21d0581\n"
    ".hidden ed25519_scalar_sub_adx_8980a21d0581\n"
    ".type ed25519_scalar_sub_adx_8980a21d0581, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_sub_adx_8980a21d0581:\n"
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
    "movq    $0x14def9dea2f79cd6, %rdx\n"
    "andq    %rax, %rdx\n"
    "movq    .Led25519_scalar_sub_adx_8980a21d0581_constants(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "andq    .Led25519_scalar_sub_adx_8980a21d0581_constants+8(%rip), %rax\n"
    "addq    %rcx, %rsi\n"
    "adcq    %r8, %rdx\n"
    "adcq    $0, %r9\n"
    "movq    %rsi, (%rdi)\n"
    "adcq    %rax, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_sub_adx_8980a21d0581, .-ed25519_scalar_sub_adx_8980a21d0581\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_sub_adx_8980a21d0581,\"aG\",@progbits,ed25519_scalar_sub_adx_8980a21d0581,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_sub_adx_8980a21d0581_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_sub_baseline_32b218e1d3b0\n"
    ".pushsection .text.ed25519_scalar_sub_baseline_32b218e1d3b0,\"axG\",@progbits,ed25519_scalar_sub_baseline_32b218e1d3b0,comdat\n"
    ".weak ed25519_scalar_sub_baseline_32b218e1d3b0\n"
    ".hidden ed25519_scalar_sub_baseline_32b218e1d3b0\n"
    ".type ed25519_scalar_sub_baseline_32b218e1d3b0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_sub_baseline_32b218e1d3b0:\n"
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
    "movq    .Led25519_scalar_sub_baseline_32b218e1d3b0_constants(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "movq    .Led25519_scalar_sub_baseline_32b218e1d3b0_constants+8(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "andq    .Led25519_scalar_sub_baseline_32b218e1d3b0_constants+16(%rip), %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    %r8, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "adcq    %rsi, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_sub_baseline_32b218e1d3b0, .-ed25519_scalar_sub_baseline_32b218e1d3b0\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_sub_baseline_32b218e1d3b0,\"aG\",@progbits,ed25519_scalar_sub_baseline_32b218e1d3b0,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_sub_baseline_32b218e1d3b0_constants:\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_neg_adx_734260da3805\n"
    ".pushsection .text.ed25519_scalar_neg_adx_734260da3805,\"axG\",@progbits,ed25519_scalar_neg_adx_734260da3805,comdat\n"
    ".weak ed25519_scalar_neg_adx_734260da3805\n"
    ".hidden ed25519_scalar_neg_adx_734260da3805\n"
    ".type ed25519_scalar_neg_adx_734260da3805, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_neg_adx_734260da3805:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    $0x5812631a5cf5d3ed, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "movq    $0x14def9dea2f79cd6, %r8\n"
    "sbbq    %rdx, %r8\n"
    "movq    16(%rsi), %r9\n"
    "movq    .Led25519_scalar_neg_adx_734260da3805_constants(%rip), %r10\n"
    "sbbq    %r9, %r10\n"
    "movq    $0x1000000000000000, %r11\n"
    "sbbq    24(%rsi), %r11\n"
    "orq     %rax, %rdx\n"
    "orq     %r9, %rdx\n"
    "orq     24(%rsi), %rdx\n"
    "cmovzq  24(%rsi), %r11\n"
    "cmovnzq %r10, %r9\n"
    "movq    %r11, 24(%rdi)\n"
    "cmovzq  8(%rsi), %r8\n"
    "cmovnzq %rcx, %rax\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_neg_adx_734260da3805, .-ed25519_scalar_neg_adx_734260da3805\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_neg_adx_734260da3805,\"aG\",@progbits,ed25519_scalar_neg_adx_734260da3805,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_neg_adx_734260da3805_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_neg_adx_48a567723ae0\n"
    ".pushsection .text.ed25519_scalar_neg_adx_48a567723ae0,\"axG\",@progbits,ed25519_scalar_neg_adx_48a567723ae0,comdat\n"
    ".weak ed25519_scalar_neg_adx_48a567723ae0\n"
    ".hidden ed25519_scalar_neg_adx_48a567723ae0\n"
    ".type ed25519_scalar_neg_adx_48a567723ae0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_neg_adx_48a567723ae0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "orq     %rax, %rcx\n"
    "movq    $0x5812631a5cf5d3ed, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    8(%rsi), %r8\n"
    "movq    .Led25519_scalar_neg_adx_48a567723ae0_constants(%rip), %r9\n"
    "sbbq    %r8, %r9\n"
    "movq    16(%rsi), %r10\n"
    "movq    .Led25519_scalar_neg_adx_48a567723ae0_constants+8(%rip), %r11\n"
    "sbbq    %r10, %r11\n"
    "movq    24(%rsi), %r8\n"
    "movq    $0x1000000000000000, %rax\n"
    "sbbq    %r8, %rax\n"
    "orq     %r10, %rcx\n"
    "orq     %r8, %rcx\n"
    "testq   %rcx, %rcx\n"
    "cmovzq  (%rsi), %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovzq  %r8, %rax\n"
    "cmovzq  8(%rsi), %r9\n"
    "movq    %rax, 24(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_neg_adx_48a567723ae0, .-ed25519_scalar_neg_adx_48a567723ae0\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_neg_adx_48a567723ae0,\"aG\",@progbits,ed25519_scalar_neg_adx_48a567723ae0,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_neg_adx_48a567723ae0_constants:\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_neg_baseline_edf2eb00318e\n"
    ".pushsection .text.ed25519_scalar_neg_baseline_edf2eb00318e,\"axG\",@progbits,ed25519_scalar_neg_baseline_edf2eb00318e,comdat\n"
    ".weak ed25519_scalar_neg_baseline_edf2eb00318e\n"
    ".hidden ed25519_scalar_neg_baseline_edf2eb00318e\n"
    ".type ed25519_scalar_neg_baseline_edf2eb00318e, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_neg_baseline_edf2eb00318e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0x5812631a5cf5d3ed, %rax\n"
    "subq    (%rsi), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "movq    $0x14def9dea2f79cd6, %rdx\n"
    "sbbq    %rcx, %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    16(%rsi), %r8\n"
    "movq    24(%rsi), %r9\n"
    "movq    $0x1000000000000000, %r10\n"
    "sbbq    %r9, %r10\n"
    "movq    (%rsi), %r11\n"
    "orq     %rcx, %r11\n"
    "orq     16(%rsi), %r11\n"
    "orq     %r9, %r11\n"
    "cmovzq  %r9, %r10\n"
    "cmovzq  (%rsi), %rax\n"
    "cmovnzq %rdx, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "cmovzq  16(%rsi), %r8\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_neg_baseline_edf2eb00318e, .-ed25519_scalar_neg_baseline_edf2eb00318e\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_neg_baseline_b1687ff8274f\n"
    ".pushsection .text.ed25519_scalar_neg_baseline_b1687ff8274f,\"axG\",@progbits,ed25519_scalar_neg_baseline_b1687ff8274f,comdat\n"
    ".weak ed25519_scalar_neg_baseline_b1687ff8274f\n"
    ".hidden ed25519_scalar_neg_baseline_b1687ff8274f\n"
    ".type ed25519_scalar_neg_baseline_b1687ff8274f, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_neg_baseline_b1687ff8274f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "orq     %rax, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "orq     %rdx, %rcx\n"
    "movq    24(%rsi), %r8\n"
    "orq     %r8, %rcx\n"
    "movq    (%rsi), %r9\n"
    "movq    $0x5812631a5cf5d3ed, %r10\n"
    "subq    %r9, %r10\n"
    "movq    .Led25519_scalar_neg_baseline_b1687ff8274f_constants(%rip), %r11\n"
    "sbbq    %rax, %r11\n"
    "movq    .Led25519_scalar_neg_baseline_b1687ff8274f_constants+8(%rip), %rsi\n"
    "sbbq    %rdx, %rsi\n"
    "movq    .Led25519_scalar_neg_baseline_b1687ff8274f_constants+16(%rip), %rbx\n"
    "sbbq    %r8, %rbx\n"
    "testq   %rcx, %rcx\n"
    "cmovzq  %r9, %r10\n"
    "cmovnzq %rsi, %rdx\n"
    "cmovnzq %r11, %rax\n"
    "cmovzq  %r8, %rbx\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %r10, (%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_neg_baseline_b1687ff8274f, .-ed25519_scalar_neg_baseline_b1687ff8274f\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_neg_baseline_b1687ff8274f,\"aG\",@progbits,ed25519_scalar_neg_baseline_b1687ff8274f,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_neg_baseline_b1687ff8274f_constants:\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_adx_775e133e45b7\n"
    ".pushsection .text.ed25519_scalar_reduce_adx_775e133e45b7,\"axG\",@progbits,ed25519_scalar_reduce_adx_775e133e45b7,comdat\n"
    ".weak ed25519_scalar_reduce_adx_775e133e45b7\n"
    ".hidden ed25519_scalar_reduce_adx_775e133e45b7\n"
    ".type ed25519_scalar_reduce_adx_775e133e45b7, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_adx_775e133e45b7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_adx_775e133e45b7_constants(%rip), %rax, %rax\n"
    "movq    %rax, %rcx\n"
    "shlq    $60, %rcx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_adx_775e133e45b7_constants+8(%rip), %rax, %r8\n"
    "mulxq   .Led25519_scalar_reduce_adx_775e133e45b7_constants+16(%rip), %r9, %rdx\n"
    "addq    %rdx, %rax\n"
    "adcq    $0, %r8\n"
    "movq    (%rsi), %rdx\n"
    "subq    %r9, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "movq    16(%rsi), %rax\n"
    "sbbq    %r8, %rax\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    %rcx, %r8\n"
    "movq    %rdx, %rcx\n"
    "subq    .Led25519_scalar_reduce_adx_775e133e45b7_constants+16(%rip), %rcx\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Led25519_scalar_reduce_adx_775e133e45b7_constants+8(%rip), %rsi\n"
    "movq    %rax, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    .Led25519_scalar_reduce_adx_775e133e45b7_constants+24(%rip), %r11\n"
    "cmovcq  %rdx, %rcx\n"
    "cmovcq  %r9, %rsi\n"
    "cmovcq  %rax, %r10\n"
    "cmovcq  %r8, %r11\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_reduce_adx_775e133e45b7_constants+16(%rip), %rax\n"
    "movq    %rsi, %rdx\n"
    "sbbq    .Led25519_scalar_reduce_adx_775e133e45b7_constants+8(%rip), %rdx\n"
    "movq    %r10, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %r11, %r9\n"
    "sbbq    .Led25519_scalar_reduce_adx_775e133e45b7_constants+24(%rip), %r9\n"
    "cmovcq  %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %rsi, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %r11, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_reduce_adx_775e133e45b7, .-ed25519_scalar_reduce_adx_775e133e45b7\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_adx_775e133e45b7,\"aG\",@progbits,ed25519_scalar_reduce_adx_775e133e45b7,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_adx_775e133e45b7_constants:\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_adx_cd019ce1d493\n"
    ".pushsection .text.ed25519_scalar_reduce_adx_cd019ce1d493,\"axG\",@progbits,ed25519_scalar_reduce_adx_cd019ce1d493,comdat\n"
    ".weak ed25519_scalar_reduce_adx_cd019ce1d493\n"
    ".hidden ed25519_scalar_reduce_adx_cd019ce1d493\n"
    ".type ed25519_scalar_reduce_adx_cd019ce1d493, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_adx_cd019ce1d493:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_adx_cd019ce1d493_constants(%rip), %rax, %rax\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_adx_cd019ce1d493_constants+8(%rip), %rcx, %r8\n"
    "movq    .Led25519_scalar_reduce_adx_cd019ce1d493_constants+16(%rip), %r9\n"
    "mulxq   %r9, %r10, %r11\n"
    "clc\n"
    "adcxq   %r10, %r8\n"
    "adcxq   .Led25519_scalar_reduce_adx_cd019ce1d493_constants+24(%rip), %r11\n"
    "movq    (%rsi), %r10\n"
    "subq    %rcx, %r10\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    %r11, %r8\n"
    "movl    $60, %r11d\n"
    "shlxq   %r11, %rax, %rax\n"
    "movq    24(%rsi), %rdx\n"
    "sbbq    %rax, %rdx\n"
    "movq    %r10, %rax\n"
    "subq    .Led25519_scalar_reduce_adx_cd019ce1d493_constants+8(%rip), %rax\n"
    "movq    %rcx, %rsi\n"
    "sbbq    %r9, %rsi\n"
    "movq    %r8, %r11\n"
    "sbbq    $0, %r11\n"
    "movq    %rdx, %rbx\n"
    "sbbq    .Led25519_scalar_reduce_adx_cd019ce1d493_constants+32(%rip), %rbx\n"
    "cmovncq %rsi, %rcx\n"
    "cmovcq  %r10, %rax\n"
    "cmovcq  %r8, %r11\n"
    "cmovcq  %rdx, %rbx\n"
    "movq    %rax, %rdx\n"
    "subq    .Led25519_scalar_reduce_adx_cd019ce1d493_constants+8(%rip), %rdx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    %r9, %rsi\n"
    "movq    %r11, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %r9\n"
    "sbbq    .Led25519_scalar_reduce_adx_cd019ce1d493_constants+32(%rip), %r9\n"
    "cmovncq %rdx, %rax\n"
    "cmovncq %r9, %rbx\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovncq %r8, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_reduce_adx_cd019ce1d493, .-ed25519_scalar_reduce_adx_cd019ce1d493\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_adx_cd019ce1d493,\"aG\",@progbits,ed25519_scalar_reduce_adx_cd019ce1d493,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_adx_cd019ce1d493_constants:\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_baseline_62336fab65e7\n"
    ".pushsection .text.ed25519_scalar_reduce_baseline_62336fab65e7,\"axG\",@progbits,ed25519_scalar_reduce_baseline_62336fab65e7,comdat\n"
    ".weak ed25519_scalar_reduce_baseline_62336fab65e7\n"
    ".hidden ed25519_scalar_reduce_baseline_62336fab65e7\n"
    ".type ed25519_scalar_reduce_baseline_62336fab65e7, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_baseline_62336fab65e7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants(%rip)\n"
    "movq    %rdx, %rcx\n"
    "shlq    $60, %rcx\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+8(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+16(%rip)\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %r8\n"
    "subq    %r9, %r8\n"
    "movq    8(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "movq    16(%rsi), %rax\n"
    "sbbq    %rdx, %rax\n"
    "movq    24(%rsi), %rdx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    %r8, %rcx\n"
    "subq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+8(%rip), %rcx\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+16(%rip), %rsi\n"
    "movq    %rax, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %rdx, %r11\n"
    "sbbq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+24(%rip), %r11\n"
    "cmovcq  %r8, %rcx\n"
    "cmovcq  %r9, %rsi\n"
    "cmovcq  %rax, %r10\n"
    "cmovcq  %rdx, %r11\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+8(%rip), %rax\n"
    "movq    %rsi, %rdx\n"
    "sbbq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+16(%rip), %rdx\n"
    "movq    %r10, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %r11, %r9\n"
    "sbbq    .Led25519_scalar_reduce_baseline_62336fab65e7_constants+24(%rip), %r9\n"
    "cmovcq  %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %rsi, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %r11, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_reduce_baseline_62336fab65e7, .-ed25519_scalar_reduce_baseline_62336fab65e7\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_baseline_62336fab65e7,\"aG\",@progbits,ed25519_scalar_reduce_baseline_62336fab65e7,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_baseline_62336fab65e7_constants:\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_select_adx_38196f3534d0\n"
    ".pushsection .text.ed25519_scalar_select_adx_38196f3534d0,\"axG\",@progbits,ed25519_scalar_select_adx_38196f3534d0,comdat\n"
    ".weak ed25519_scalar_select_adx_38196f3534d0\n"
    ".hidden ed25519_scalar_select_adx_38196f3534d0\n"
    ".type ed25519_scalar_select_adx_38196f3534d0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_select_adx_38196f3534d0:\n"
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
    ".size ed25519_scalar_select_adx_38196f3534d0, .-ed25519_scalar_select_adx_38196f3534d0\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_select_baseline_ffd0eb91a5e0\n"
    ".pushsection .text.ed25519_scalar_select_baseline_ffd0eb91a5e0,\"axG\",@progbits,ed25519_scalar_select_baseline_ffd0eb91a5e0,comdat\n"
    ".weak ed25519_scalar_select_baseline_ffd0eb91a5e0\n"
    ".hidden ed25519_scalar_select_baseline_ffd0eb91a5e0\n"
    ".type ed25519_scalar_select_baseline_ffd0eb91a5e0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_select_baseline_ffd0eb91a5e0:\n"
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
    ".size ed25519_scalar_select_baseline_ffd0eb91a5e0, .-ed25519_scalar_select_baseline_ffd0eb91a5e0\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_cswap_adx_57b2b672abc2\n"
    ".pushsection .text.ed25519_scalar_cswap_adx_57b2b672abc2,\"axG\",@progbits,ed25519_scalar_cswap_adx_57b2b672abc2,comdat\n"
    ".weak ed25519_scalar_cswap_adx_57b2b672abc2\n"
    ".hidden ed25519_scalar_cswap_adx_57b2b672abc2\n"
    ".type ed25519_scalar_cswap_adx_57b2b672abc2, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_cswap_adx_57b2b672abc2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "cmovzq  16(%rdx), %rax\n"
    "movq    (%rsi), %r8\n"
    "movq    (%rdx), %r9\n"
    "cmovnzq %r8, %r9\n"
    "movq    %rcx, 16(%rsi)\n"
    "movq    8(%rdx), %rcx\n"
    "movq    8(%rsi), %r10\n"
    "cmovnzq %rcx, %r10\n"
    "cmovnzq (%rdx), %r8\n"
    "cmovnzq 8(%rsi), %rcx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    24(%rsi), %rax\n"
    "movq    24(%rdx), %r11\n"
    "cmovnzq %rax, %r11\n"
    "cmovnzq 24(%rdx), %rax\n"
    "movq    %r11, 24(%rdx)\n"
    "movq    %r10, 8(%rsi)\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    %rax, 24(%rsi)\n"
    "movq    %r9, (%rdx)\n"
    "movq    %r8, (%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_cswap_adx_57b2b672abc2, .-ed25519_scalar_cswap_adx_57b2b672abc2\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_cswap_baseline_02f481ce4130\n"
    ".pushsection .text.ed25519_scalar_cswap_baseline_02f481ce4130,\"axG\",@progbits,ed25519_scalar_cswap_baseline_02f481ce4130,comdat\n"
    ".weak ed25519_scalar_cswap_baseline_02f481ce4130\n"
    ".hidden ed25519_scalar_cswap_baseline_02f481ce4130\n"
    ".type ed25519_scalar_cswap_baseline_02f481ce4130, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_cswap_baseline_02f481ce4130:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq (%rsi), %r8\n"
    "movq    %r9, (%rsi)\n"
    "movq    24(%rsi), %r9\n"
    "movq    24(%rdx), %r10\n"
    "cmovnzq %r9, %r10\n"
    "movq    %r8, (%rdx)\n"
    "movq    16(%rdx), %r8\n"
    "movq    %rcx, 16(%rsi)\n"
    "cmovnzq %rax, %r8\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "cmovnzq 24(%rdx), %r9\n"
    "movq    8(%rsi), %r8\n"
    "cmovnzq %r8, %rax\n"
    "movq    %r10, 24(%rdx)\n"
    "movq    %r9, 24(%rsi)\n"
    "movq    %rcx, 8(%rsi)\n"
    "movq    %rax, 8(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_cswap_baseline_02f481ce4130, .-ed25519_scalar_cswap_baseline_02f481ce4130\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_zero_adx_348ee28a0bbe\n"
    ".pushsection .text.ed25519_scalar_is_zero_adx_348ee28a0bbe,\"axG\",@progbits,ed25519_scalar_is_zero_adx_348ee28a0bbe,comdat\n"
    ".weak ed25519_scalar_is_zero_adx_348ee28a0bbe\n"
    ".hidden ed25519_scalar_is_zero_adx_348ee28a0bbe\n"
    ".type ed25519_scalar_is_zero_adx_348ee28a0bbe, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_zero_adx_348ee28a0bbe:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "orq     %rcx, %rax\n"
    "movq    .Led25519_scalar_is_zero_adx_348ee28a0bbe_constants(%rip), %rcx\n"
    "cmovzq  .Led25519_scalar_is_zero_adx_348ee28a0bbe_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_zero_adx_348ee28a0bbe, .-ed25519_scalar_is_zero_adx_348ee28a0bbe\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_zero_adx_348ee28a0bbe,\"aG\",@progbits,ed25519_scalar_is_zero_adx_348ee28a0bbe,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_zero_adx_348ee28a0bbe_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_zero_adx_e5af7fdfddb6\n"
    ".pushsection .text.ed25519_scalar_is_zero_adx_e5af7fdfddb6,\"axG\",@progbits,ed25519_scalar_is_zero_adx_e5af7fdfddb6,comdat\n"
    ".weak ed25519_scalar_is_zero_adx_e5af7fdfddb6\n"
    ".hidden ed25519_scalar_is_zero_adx_e5af7fdfddb6\n"
    ".type ed25519_scalar_is_zero_adx_e5af7fdfddb6, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_zero_adx_e5af7fdfddb6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Led25519_scalar_is_zero_adx_e5af7fdfddb6_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_zero_adx_e5af7fdfddb6, .-ed25519_scalar_is_zero_adx_e5af7fdfddb6\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_zero_adx_e5af7fdfddb6,\"aG\",@progbits,ed25519_scalar_is_zero_adx_e5af7fdfddb6,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_zero_adx_e5af7fdfddb6_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_zero_baseline_493c30bbc7c6\n"
    ".pushsection .text.ed25519_scalar_is_zero_baseline_493c30bbc7c6,\"axG\",@progbits,ed25519_scalar_is_zero_baseline_493c30bbc7c6,comdat\n"
    ".weak ed25519_scalar_is_zero_baseline_493c30bbc7c6\n"
    ".hidden ed25519_scalar_is_zero_baseline_493c30bbc7c6\n"
    ".type ed25519_scalar_is_zero_baseline_493c30bbc7c6, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_zero_baseline_493c30bbc7c6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "movq    .Led25519_scalar_is_zero_baseline_493c30bbc7c6_constants(%rip), %rcx\n"
    "cmovzq  .Led25519_scalar_is_zero_baseline_493c30bbc7c6_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_zero_baseline_493c30bbc7c6, .-ed25519_scalar_is_zero_baseline_493c30bbc7c6\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_zero_baseline_493c30bbc7c6,\"aG\",@progbits,ed25519_scalar_is_zero_baseline_493c30bbc7c6,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_zero_baseline_493c30bbc7c6_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_zero_baseline_f50084561007\n"
    ".pushsection .text.ed25519_scalar_is_zero_baseline_f50084561007,\"axG\",@progbits,ed25519_scalar_is_zero_baseline_f50084561007,comdat\n"
    ".weak ed25519_scalar_is_zero_baseline_f50084561007\n"
    ".hidden ed25519_scalar_is_zero_baseline_f50084561007\n"
    ".type ed25519_scalar_is_zero_baseline_f50084561007, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_zero_baseline_f50084561007:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Led25519_scalar_is_zero_baseline_f50084561007_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_zero_baseline_f50084561007, .-ed25519_scalar_is_zero_baseline_f50084561007\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_zero_baseline_f50084561007,\"aG\",@progbits,ed25519_scalar_is_zero_baseline_f50084561007,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_zero_baseline_f50084561007_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_equal_adx_0b7e76333be1\n"
    ".pushsection .text.ed25519_scalar_equal_adx_0b7e76333be1,\"axG\",@progbits,ed25519_scalar_equal_adx_0b7e76333be1,comdat\n"
    ".weak ed25519_scalar_equal_adx_0b7e76333be1\n"
    ".hidden ed25519_scalar_equal_adx_0b7e76333be1\n"
    ".type ed25519_scalar_equal_adx_0b7e76333be1, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_equal_adx_0b7e76333be1:\n"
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
    "orq     %rax, %r8\n"
    "orq     %r8, %r9\n"
    "movl    $0, %eax\n"
    "movl    $1, %ecx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_equal_adx_0b7e76333be1, .-ed25519_scalar_equal_adx_0b7e76333be1\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_equal_adx_b830860d91e0\n"
    ".pushsection .text.ed25519_scalar_equal_adx_b830860d91e0,\"axG\",@progbits,ed25519_scalar_equal_adx_b830860d91e0,comdat\n"
    ".weak ed25519_scalar_equal_adx_b830860d91e0\n"
    ".hidden ed25519_scalar_equal_adx_b830860d91e0\n"
    ".type ed25519_scalar_equal_adx_b830860d91e0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_equal_adx_b830860d91e0:\n"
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
    "movq    24(%rsi), %rax\n"
    "sbbq    24(%rdx), %rax\n"
    "orq     %rcx, %r8\n"
    "orq     %r8, %r9\n"
    "orq     %rax, %r9\n"
    "testq   %r9, %r9\n"
    "movq    .Led25519_scalar_equal_adx_b830860d91e0_constants(%rip), %rax\n"
    "movq    .Led25519_scalar_equal_adx_b830860d91e0_constants+8(%rip), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_equal_adx_b830860d91e0, .-ed25519_scalar_equal_adx_b830860d91e0\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_equal_adx_b830860d91e0,\"aG\",@progbits,ed25519_scalar_equal_adx_b830860d91e0,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_equal_adx_b830860d91e0_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_equal_baseline_9fff7e37ae7f\n"
    ".pushsection .text.ed25519_scalar_equal_baseline_9fff7e37ae7f,\"axG\",@progbits,ed25519_scalar_equal_baseline_9fff7e37ae7f,comdat\n"
    ".weak ed25519_scalar_equal_baseline_9fff7e37ae7f\n"
    ".hidden ed25519_scalar_equal_baseline_9fff7e37ae7f\n"
    ".type ed25519_scalar_equal_baseline_9fff7e37ae7f, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_equal_baseline_9fff7e37ae7f:\n"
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
    "orq     %rax, %rcx\n"
    "orq     %rcx, %r8\n"
    "orq     %r8, %r9\n"
    "movl    $0, %eax\n"
    "cmovzq  .Led25519_scalar_equal_baseline_9fff7e37ae7f_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_equal_baseline_9fff7e37ae7f, .-ed25519_scalar_equal_baseline_9fff7e37ae7f\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_equal_baseline_9fff7e37ae7f,\"aG\",@progbits,ed25519_scalar_equal_baseline_9fff7e37ae7f,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_equal_baseline_9fff7e37ae7f_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_equal_baseline_84add4b79dad\n"
    ".pushsection .text.ed25519_scalar_equal_baseline_84add4b79dad,\"axG\",@progbits,ed25519_scalar_equal_baseline_84add4b79dad,comdat\n"
    ".weak ed25519_scalar_equal_baseline_84add4b79dad\n"
    ".hidden ed25519_scalar_equal_baseline_84add4b79dad\n"
    ".type ed25519_scalar_equal_baseline_84add4b79dad, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_equal_baseline_84add4b79dad:\n"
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
    "orq     %rax, %r9\n"
    "orq     %r9, %r8\n"
    "testq   %r8, %r8\n"
    "movq    .Led25519_scalar_equal_baseline_84add4b79dad_constants(%rip), %rax\n"
    "cmovzq  .Led25519_scalar_equal_baseline_84add4b79dad_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_equal_baseline_84add4b79dad, .-ed25519_scalar_equal_baseline_84add4b79dad\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_equal_baseline_84add4b79dad,\"aG\",@progbits,ed25519_scalar_equal_baseline_84add4b79dad,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_equal_baseline_84add4b79dad_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_montgomery_adx_0c193a055da9\n"
    ".pushsection .text.ed25519_scalar_to_montgomery_adx_0c193a055da9,\"axG\",@progbits,ed25519_scalar_to_montgomery_adx_0c193a055da9,comdat\n"
    ".weak ed25519_scalar_to_montgomery_adx_0c193a055da9\n"
    ".hidden ed25519_scalar_to_montgomery_adx_0c193a055da9\n"
    ".type ed25519_scalar_to_montgomery_adx_0c193a055da9, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_montgomery_adx_0c193a055da9:\n"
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
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+8(%rip), %r8, %r9\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+16(%rip), %r10, %r11\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+24(%rip), %rbx, %rbp\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+32(%rip), %r12, %r13\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %r11, %rax\n"
    "movq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+40(%rip), %rdx\n"
    "mulxq   (%rsi), %r9, %r11\n"
    "adcxq   %r9, %rcx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+48(%rip), %r8, %r9\n"
    "adoxq   %r12, %r10\n"
    "adoxq   %rbx, %rax\n"
    "adcxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+56(%rip), %r11\n"
    "adoxq   %r8, %rcx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+64(%rip), %rbx, %rdx\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+56(%rip), %rdx\n"
    "addq    %r13, %rax\n"
    "adcq    %rcx, %rbp\n"
    "adcxq   %r9, %r11\n"
    "movq    %rdx, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+8(%rip), %rbx, %r8\n"
    "adcq    $0, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbx, %r10\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+16(%rip), %rbx, %r12\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+40(%rip), %rax, %r13\n"
    "adoxq   %rbx, %r8\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants(%rip), %rbx, %r14\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %rbp, %r12\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %r9, %r13\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+24(%rip), %rbx, %rbp\n"
    "adoxq   %rax, %r14\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+32(%rip), %rax, %r10\n"
    "adoxq   %rcx, %r13\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %r8, %rax\n"
    "adoxq   %r12, %rbx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+48(%rip), %rcx, %r8\n"
    "adoxq   %rcx, %r14\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+64(%rip), %rcx, %r10\n"
    "adoxq   %rcx, %r13\n"
    "adcxq   %r8, %r13\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+16(%rip), %rcx, %r8\n"
    "adoxq   %r9, %r10\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+8(%rip), %r11, %r12\n"
    "adcq    $0, %r10\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants(%rip), %rax, %rbx\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+40(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %r13\n"
    "adoxq   %r12, %rcx\n"
    "adoxq   %r8, %rax\n"
    "adcxq   %r9, %rdx\n"
    "adoxq   %rbx, %r13\n"
    "adoxq   %rdx, %r10\n"
    "movq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+72(%rip), %rdx\n"
    "imulq   %r11, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+80(%rip), %rbx, %rbp\n"
    "addq    %r11, %rbx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+88(%rip), %rbx, %r8\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+96(%rip), %rbx, %r11\n"
    "adcxq   %r9, %r8\n"
    "addq    %rcx, %rbp\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %r13, %rbx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+16(%rip), %rcx, %r8\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants(%rip), %r12, %r13\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+8(%rip), %r14, %rsi\n"
    "adcq    %r11, %r10\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r12, %rbx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+40(%rip), %rcx, %r11\n"
    "adcq    %r10, %rcx\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+72(%rip), %r10, %r12\n"
    "adcxq   %r9, %r11\n"
    "addq    %rsi, %rax\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+80(%rip), %rsi, %r12\n"
    "adcq    %r8, %rbx\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %r9, %r11\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+88(%rip), %r8, %r13\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %rax, %r8\n"
    "adoxq   %r8, %r12\n"
    "movq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+104(%rip), %rax\n"
    "shlxq   %rax, %r10, %rbp\n"
    "movq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+112(%rip), %rsi\n"
    "shrxq   %rsi, %r10, %r10\n"
    "adcxq   %r9, %r13\n"
    "adoxq   %rbx, %r13\n"
    "adoxq   %rbp, %rcx\n"
    "adoxq   %r10, %r11\n"
    "movq    %r12, %rax\n"
    "subq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+80(%rip), %rax\n"
    "movq    %r13, %rdx\n"
    "sbbq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+88(%rip), %rdx\n"
    "movq    %rcx, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r11, %rbp\n"
    "sbbq    .Led25519_scalar_to_montgomery_adx_0c193a055da9_constants+96(%rip), %rbp\n"
    "cmovcq  %r13, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovncq %rbp, %r11\n"
    "cmovncq %rax, %r12\n"
    "cmovncq %rbx, %rcx\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r12, (%rdi)\n"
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
    ".size ed25519_scalar_to_montgomery_adx_0c193a055da9, .-ed25519_scalar_to_montgomery_adx_0c193a055da9\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_montgomery_adx_0c193a055da9,\"aG\",@progbits,ed25519_scalar_to_montgomery_adx_0c193a055da9,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_montgomery_adx_0c193a055da9_constants:\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_montgomery_adx_1d5f4b60d053\n"
    ".pushsection .text.ed25519_scalar_to_montgomery_adx_1d5f4b60d053,\"axG\",@progbits,ed25519_scalar_to_montgomery_adx_1d5f4b60d053,comdat\n"
    ".weak ed25519_scalar_to_montgomery_adx_1d5f4b60d053\n"
    ".hidden ed25519_scalar_to_montgomery_adx_1d5f4b60d053\n"
    ".type ed25519_scalar_to_montgomery_adx_1d5f4b60d053, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_montgomery_adx_1d5f4b60d053:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    $0xd00e1ba768859347, %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants(%rip), %rax, %r9\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+8(%rip), %r10, %r11\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %r8, %r10\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+16(%rip), %rcx, %r8\n"
    "adcxq   %r11, %rcx\n"
    "movq    $0x1f3b4fb772a9b2ed, %rdx\n"
    "mulxq   %rax, %r11, %rbx\n"
    "adoxq   %r11, %r9\n"
    "adcxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+24(%rip), %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+32(%rip), %rax, %r11\n"
    "adoxq   %r10, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+40(%rip), %r10, %rdi\n"
    "adoxq   %r10, %rcx\n"
    "clc\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %rcx, %r11\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+48(%rip), %rcx, %rbx\n"
    "adoxq   %r8, %rcx\n"
    "adcxq   %rdi, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+56(%rip), %rdi, %r8\n"
    "adoxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+24(%rip), %rbx\n"
    "adcxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+24(%rip), %rbx\n"
    "movq    %rsi, 8(%rsp)\n"
    "xorl    %esi, %esi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants(%rip), %r10, %rsi\n"
    "adoxq   %r10, %r9\n"
    "adoxq   %rdi, %rax\n"
    "adcxq   %rsi, %rax\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+8(%rip), %rsi, %rdi\n"
    "adoxq   %r11, %rsi\n"
    "adcxq   %r8, %rsi\n"
    "movq    $0x399411b7c309a3d, %r8\n"
    "mulxq   %r8, %r10, %rdx\n"
    "adoxq   %r10, %rcx\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+24(%rip), %rdx\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+64(%rip), %rdi, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rdi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+32(%rip), %rax, %r11\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r9, %rsi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+40(%rip), %rax, %r9\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+48(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %rbx\n"
    "adoxq   %r11, %rax\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    8(%rsp), %rbx\n"
    "movq    16(%rbx), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants(%rip), %r11, %r10\n"
    "addq    %r11, %rdi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+56(%rip), %r11, %r8\n"
    "adcq    %r11, %rsi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+8(%rip), %r11, %rbx\n"
    "movq    %rdi, 16(%rsp)\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+16(%rip), %rdi, %rdx\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+24(%rip), %rdx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r10, %rsi\n"
    "adcq    %r8, %r11\n"
    "adcxq   %rdi, %rbx\n"
    "adcxq   %rdx, %rcx\n"
    "movq    16(%rsp), %rdx\n"
    "imulq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+72(%rip), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+80(%rip), %rdi, %r8\n"
    "xorl    %eax, %eax\n"
    "adcxq   16(%rsp), %rdi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+88(%rip), %rdi, %r9\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %r8, %rdi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+96(%rip), %rsi, %r8\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r11, %r9\n"
    "adoxq   %rbx, %rsi\n"
    "movq    8(%rsp), %rbx\n"
    "movq    24(%rbx), %rdx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants(%rip), %r10, %r11\n"
    "adoxq   %rcx, %r8\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rdi, %r10\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+56(%rip), %rcx, %rdi\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+8(%rip), %r9, %rbx\n"
    "adcxq   %rsi, %r9\n"
    "adoxq   %rcx, %r11\n"
    "adoxq   %r9, %rdi\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+16(%rip), %rcx, %rdx\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %rax, %rdx\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %rax, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rcx\n"
    "imulq   %r10, %rcx\n"
    "movq    %rdx, %rsi\n"
    "movq    %rcx, %rdx\n"
    "movq    $0x5812631a5cf5d3ed, %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "xorl    %eax, %eax\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+88(%rip), %rcx, %rax\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %r9, %r11\n"
    "adcxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+24(%rip), %rax\n"
    "adoxq   %rdi, %rax\n"
    "mulxq   .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+96(%rip), %rcx, %rdx\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %rdx, %rsi\n"
    "movq    %r11, %rcx\n"
    "subq    .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+80(%rip), %rcx\n"
    "movq    .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+88(%rip), %rdx\n"
    "movq    %rax, %rdi\n"
    "sbbq    %rdx, %rdi\n"
    "movq    %rbx, %rdx\n"
    "sbbq    $0, %rdx\n"
    "movq    %rsi, %r8\n"
    "sbbq    .Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants+96(%rip), %r8\n"
    "cmovcq  %rsi, %r8\n"
    "cmovcq  %rax, %rdi\n"
    "cmovncq %rdx, %rbx\n"
    "cmovncq %rcx, %r11\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdi, 8(%rax)\n"
    "movq    %r8, 24(%rax)\n"
    "movq    %rbx, 16(%rax)\n"
    "movq    %r11, (%rax)\n"
    "addq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_to_montgomery_adx_1d5f4b60d053, .-ed25519_scalar_to_montgomery_adx_1d5f4b60d053\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_montgomery_adx_1d5f4b60d053,\"aG\",@progbits,ed25519_scalar_to_montgomery_adx_1d5f4b60d053,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_montgomery_adx_1d5f4b60d053_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_montgomery_baseline_012ff59e55c6\n"
    ".pushsection .text.ed25519_scalar_to_montgomery_baseline_012ff59e55c6,\"axG\",@progbits,ed25519_scalar_to_montgomery_baseline_012ff59e55c6,comdat\n"
    ".weak ed25519_scalar_to_montgomery_baseline_012ff59e55c6\n"
    ".hidden ed25519_scalar_to_montgomery_baseline_012ff59e55c6\n"
    ".type ed25519_scalar_to_montgomery_baseline_012ff59e55c6, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_montgomery_baseline_012ff59e55c6:\n"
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
    "movq    (%rsi), %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+8(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+16(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+32(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+8(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+40(%rip)\n"
    "movq    %rax, %r13\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %r9, %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+56(%rip)\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+48(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants(%rip)\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %r11\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+56(%rip)\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %rbx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+16(%rip)\n"
    "leaq    (%r12,%r14,1), %r12\n"
    "movq    %rax, %r13\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+40(%rip)\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rbp\n"
    "imulq   %r9, %rbp\n"
    "addq    %rcx, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %r13, %r10\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %r12\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+64(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+72(%rip)\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %r13\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %r13\n"
    "addq    %r13, %r12\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %r8\n"
    "shlq    $60, %r8\n"
    "shrq    $4, %rbp\n"
    "addq    %r8, %r11\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rbp\n"
    "leaq    (%rbx,%rbp,1), %rbx\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+8(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+24(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r8\n"
    "movq    $0xd2b51da312547e1b, %rbp\n"
    "imulq   %r9, %rbp\n"
    "movq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+64(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %r10\n"
    "movq    $0x14def9dea2f79cd6, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+32(%rip)\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rdx\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %r10\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rbp, %rbx\n"
    "shlq    $60, %rbx\n"
    "shrq    $4, %rbp\n"
    "addq    %rbx, %rdx\n"
    "adcq    $0, %rbp\n"
    "addq    %rdx, %rax\n"
    "adcq    $0, %rbp\n"
    "addq    %rbp, %rcx\n"
    "movq    %r8, %rdx\n"
    "subq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+64(%rip), %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+72(%rip), %rbx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %rcx, %rsi\n"
    "sbbq    .Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants+80(%rip), %rsi\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovncq %rbp, %rax\n"
    "cmovncq %rdx, %r8\n"
    "movq    %rsi, 24(%rdi)\n"
    "cmovcq  %r10, %rbx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rbx, 8(%rdi)\n"
    "movq    %r8, (%rdi)\n"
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
    ".size ed25519_scalar_to_montgomery_baseline_012ff59e55c6, .-ed25519_scalar_to_montgomery_baseline_012ff59e55c6\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_montgomery_baseline_012ff59e55c6,\"aG\",@progbits,ed25519_scalar_to_montgomery_baseline_012ff59e55c6,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_montgomery_baseline_012ff59e55c6_constants:\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_montgomery_baseline_36691ac670fc\n"
    ".pushsection .text.ed25519_scalar_to_montgomery_baseline_36691ac670fc,\"axG\",@progbits,ed25519_scalar_to_montgomery_baseline_36691ac670fc,comdat\n"
    ".weak ed25519_scalar_to_montgomery_baseline_36691ac670fc\n"
    ".hidden ed25519_scalar_to_montgomery_baseline_36691ac670fc\n"
    ".type ed25519_scalar_to_montgomery_baseline_36691ac670fc, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_montgomery_baseline_36691ac670fc:\n"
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
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+32(%rip)\n"
    "movq    %rax, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rbp\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %rcx, %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+56(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "movq    $0x399411b7c309a3d, %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %r8, %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+32(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+48(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+56(%rip)\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+16(%rip)\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r9, %rax\n"
    "movq    %rax, %r8\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+64(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+72(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %r8\n"
    "movq    $0xd00e1ba768859347, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+16(%rip)\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r10\n"
    "addq    %r8, %rbx\n"
    "addq    %r9, %r13\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+80(%rip), %rcx\n"
    "imulq   %rbp, %rcx\n"
    "movq    %rcx, %rsi\n"
    "shlq    $60, %rsi\n"
    "movq    %rcx, %r8\n"
    "shrq    $4, %r8\n"
    "movq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+64(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+72(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %r12\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rdx\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %r8\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r9\n"
    "movq    %r12, %rcx\n"
    "subq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+64(%rip), %rcx\n"
    "movq    %rdx, %rbx\n"
    "sbbq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+72(%rip), %rbx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants+88(%rip), %rsi\n"
    "cmovcq  %r12, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovcq  %rdx, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "cmovncq %rbp, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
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
    ".size ed25519_scalar_to_montgomery_baseline_36691ac670fc, .-ed25519_scalar_to_montgomery_baseline_36691ac670fc\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_montgomery_baseline_36691ac670fc,\"aG\",@progbits,ed25519_scalar_to_montgomery_baseline_36691ac670fc,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_montgomery_baseline_36691ac670fc_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_montgomery_adx_aaedf202b984\n"
    ".pushsection .text.ed25519_scalar_from_montgomery_adx_aaedf202b984,\"axG\",@progbits,ed25519_scalar_from_montgomery_adx_aaedf202b984,comdat\n"
    ".weak ed25519_scalar_from_montgomery_adx_aaedf202b984\n"
    ".hidden ed25519_scalar_from_montgomery_adx_aaedf202b984\n"
    ".type ed25519_scalar_from_montgomery_adx_aaedf202b984, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_montgomery_adx_aaedf202b984:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rdx\n"
    "imulq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants(%rip), %rdx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+8(%rip), %rax, %rcx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   (%rsi), %rax\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+16(%rip), %rax, %r9\n"
    "adcxq   8(%rsi), %rax\n"
    "adoxq   %rcx, %rax\n"
    "adcxq   %r8, %r9\n"
    "adoxq   16(%rsi), %r9\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+24(%rip), %rcx, %rdx\n"
    "adoxq   24(%rsi), %rcx\n"
    "adoxq   %r8, %rdx\n"
    "movq    .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants(%rip), %rsi\n"
    "imulq   %rax, %rsi\n"
    "movq    %rdx, %r10\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+8(%rip), %rsi, %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rsi, %rax\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+16(%rip), %rax, %rsi\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r11, %r9\n"
    "adcxq   %r8, %rsi\n"
    "adoxq   %rcx, %rsi\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+24(%rip), %rax, %rdx\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %r8, %rdx\n"
    "movq    .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants(%rip), %rax\n"
    "imulq   %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+8(%rip), %rax, %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rax, %r9\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+16(%rip), %rax, %r9\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r11, %rsi\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r10, %r9\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+24(%rip), %rax, %rdx\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   %r8, %rdx\n"
    "movq    .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants(%rip), %rax\n"
    "imulq   %rsi, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+8(%rip), %rax, %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rax, %rsi\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+16(%rip), %rax, %rsi\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r11, %r9\n"
    "movq    %r9, (%rdi)\n"
    "adcxq   %r8, %rsi\n"
    "adoxq   %rcx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_aaedf202b984_constants+24(%rip), %rax, %rdx\n"
    "adoxq   %rax, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "adoxq   %r8, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_from_montgomery_adx_aaedf202b984, .-ed25519_scalar_from_montgomery_adx_aaedf202b984\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_montgomery_adx_aaedf202b984,\"aG\",@progbits,ed25519_scalar_from_montgomery_adx_aaedf202b984,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_montgomery_adx_aaedf202b984_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_montgomery_adx_4211cd25424b\n"
    ".pushsection .text.ed25519_scalar_from_montgomery_adx_4211cd25424b,\"axG\",@progbits,ed25519_scalar_from_montgomery_adx_4211cd25424b,comdat\n"
    ".weak ed25519_scalar_from_montgomery_adx_4211cd25424b\n"
    ".hidden ed25519_scalar_from_montgomery_adx_4211cd25424b\n"
    ".type ed25519_scalar_from_montgomery_adx_4211cd25424b, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_montgomery_adx_4211cd25424b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "movq    (%rsi), %rdx\n"
    "imulq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants(%rip), %rdx\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+8(%rip), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "xorl    %r9d, %r9d\n"
    "movq    (%rsi), %r10\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+16(%rip), %rcx, %r10\n"
    "movq    8(%rsi), %r11\n"
    "adcxq   %r11, %rcx\n"
    "adoxq   %rcx, %r8\n"
    "adcxq   %r9, %r10\n"
    "movq    16(%rsi), %rcx\n"
    "adoxq   %rcx, %r10\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+24(%rip), %rcx, %rdx\n"
    "adoxq   24(%rsi), %rcx\n"
    "adoxq   %r9, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rsi\n"
    "imulq   %r8, %rsi\n"
    "movq    %rdx, %r11\n"
    "movq    %rsi, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   %rax, %rsi, %r9\n"
    "adcxq   %r8, %rsi\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+16(%rip), %rsi\n"
    "mulxq   %rsi, %r8, %rax\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r10, %r9\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+24(%rip), %r8, %r10\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants(%rip), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %r9, %rsi, %rdi\n"
    "adcxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+32(%rip), %rax\n"
    "adoxq   %rcx, %rax\n"
    "adoxq   %r8, %r11\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+8(%rip), %rdx\n"
    "mulxq   %rsi, %rcx, %rdi\n"
    "adoxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+32(%rip), %r10\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %r9, %rcx\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+16(%rip), %rdx\n"
    "mulxq   %rsi, %rcx, %r9\n"
    "adoxq   %rax, %rcx\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   %r8, %r9\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+24(%rip), %rdx\n"
    "mulxq   %rsi, %rsi, %rax\n"
    "adcq    %r11, %r9\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %r8, %rax\n"
    "movq    .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants(%rip), %rdx\n"
    "imulq   %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+8(%rip), %rsi, %rdi\n"
    "addq    %rsi, %rcx\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+16(%rip), %rcx, %rsi\n"
    "adcq    %rcx, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %rdi, %r9\n"
    "mulxq   .Led25519_scalar_from_montgomery_adx_4211cd25424b_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %r10, %rsi\n"
    "adcxq   %rcx, %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rsi, 8(%rcx)\n"
    "adcxq   %rdx, %r8\n"
    "movq    %r8, 24(%rcx)\n"
    "movq    %rax, 16(%rcx)\n"
    "movq    %r9, (%rcx)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_from_montgomery_adx_4211cd25424b, .-ed25519_scalar_from_montgomery_adx_4211cd25424b\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_montgomery_adx_4211cd25424b,\"aG\",@progbits,ed25519_scalar_from_montgomery_adx_4211cd25424b,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_montgomery_adx_4211cd25424b_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_montgomery_baseline_429cadc73c91\n"
    ".pushsection .text.ed25519_scalar_from_montgomery_baseline_429cadc73c91,\"axG\",@progbits,ed25519_scalar_from_montgomery_baseline_429cadc73c91,comdat\n"
    ".weak ed25519_scalar_from_montgomery_baseline_429cadc73c91\n"
    ".hidden ed25519_scalar_from_montgomery_baseline_429cadc73c91\n"
    ".type ed25519_scalar_from_montgomery_baseline_429cadc73c91, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_montgomery_baseline_429cadc73c91:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rcx\n"
    "imulq   .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants(%rip), %rcx\n"
    "movq    $0x5812631a5cf5d3ed, %rax\n"
    "mulq    %rcx\n"
    "addq    (%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants+8(%rip)\n"
    "addq    8(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    16(%rsi), %rdx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %rcx, %r10\n"
    "shlq    $60, %r10\n"
    "shrq    $4, %rcx\n"
    "movq    24(%rsi), %r11\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r8, %rax\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0x5812631a5cf5d3ed, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %r8\n"
    "shlq    $60, %r8\n"
    "shrq    $4, %rsi\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r9, %rax\n"
    "addq    %r10, %r11\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rax, %r10\n"
    "mulq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %r11\n"
    "shlq    $60, %r11\n"
    "shrq    $4, %r10\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants(%rip), %rax\n"
    "imulq   %r9, %rax\n"
    "movq    %rax, %r8\n"
    "shlq    $60, %r8\n"
    "movq    %rax, %r11\n"
    "shrq    $4, %r11\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r10\n"
    "movq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants+16(%rip), %rbx\n"
    "mulq    %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "addq    %rax, %r8\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "adcq    $0, %r11\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_from_montgomery_baseline_429cadc73c91, .-ed25519_scalar_from_montgomery_baseline_429cadc73c91\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_montgomery_baseline_429cadc73c91,\"aG\",@progbits,ed25519_scalar_from_montgomery_baseline_429cadc73c91,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_montgomery_baseline_429cadc73c91_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_adx_05ec67200a46\n"
    ".pushsection .text.ed25519_scalar_from_bytes_adx_05ec67200a46,\"axG\",@progbits,ed25519_scalar_from_bytes_adx_05ec67200a46,comdat\n"
    ".weak ed25519_scalar_from_bytes_adx_05ec67200a46\n"
    ".hidden ed25519_scalar_from_bytes_adx_05ec67200a46\n"
    ".type ed25519_scalar_from_bytes_adx_05ec67200a46, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_adx_05ec67200a46:\n"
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
    "addq    $0, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+8(%rip), %r8, %r9\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+16(%rip), %r10, %r11\n"
    "addq    %rcx, %r8\n"
    "adcq    %r9, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+32(%rip), %rax, %r9\n"
    "adcxq   %rax, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+40(%rip), %rax, %rbx\n"
    "adcxq   %rax, %r10\n"
    "adoxq   %r9, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+48(%rip), %rax, %r9\n"
    "adcxq   %rax, %r11\n"
    "adoxq   %rbx, %r11\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+56(%rip), %rax, %rdx\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+64(%rip), %rdx\n"
    "adoxq   %r9, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "adoxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+64(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants(%rip), %rcx, %r9\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+8(%rip), %rcx, %rbp\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+16(%rip), %r10, %r12\n"
    "adcxq   %r11, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+24(%rip), %r11, %rdx\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %r9, %rcx\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %r12, %rax\n"
    "adcxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+64(%rip), %rdx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+32(%rip), %rbp, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+40(%rip), %r9, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rbp, %rcx\n"
    "adoxq   %r9, %r10\n"
    "adcxq   %r8, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+48(%rip), %rbp, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+56(%rip), %r9, %rdx\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r9, %r8\n"
    "movq    16(%rsi), %rbx\n"
    "leaq    (%rbx), %rbx\n"
    "adoxq   %r12, %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants(%rip), %rbx, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+8(%rip), %rbx, %r11\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r10, %r9\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+16(%rip), %rbx, %r10\n"
    "adcxq   %rbx, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+24(%rip), %rbx, %rdx\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %r12, %rdx\n"
    "adoxq   %r11, %rax\n"
    "adoxq   %rbx, %r10\n"
    "adoxq   %rdx, %rbp\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+72(%rip), %rbx, %r8\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+80(%rip), %rbx, %r8\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+88(%rip), %rcx, %rbx\n"
    "adcxq   %r9, %rcx\n"
    "adoxq   %r8, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+96(%rip), %r8, %r9\n"
    "movq    24(%rsi), %r11\n"
    "leaq    (%r11), %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants(%rip), %rsi, %r11\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   %r10, %r8\n"
    "adoxq   %rbp, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rsi, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+8(%rip), %rbx, %rbp\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %rax, %r11\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+16(%rip), %rax, %rbx\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+24(%rip), %rsi, %rdx\n"
    "adcxq   %rsi, %r9\n"
    "adcxq   %r12, %rdx\n"
    "adoxq   %rbp, %rax\n"
    "adoxq   %r9, %rbx\n"
    "adoxq   %r12, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rbp\n"
    "imulq   %rcx, %rbp\n"
    "movq    %rdx, %rsi\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+88(%rip), %rbp, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+80(%rip), %r9, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r9, %rcx\n"
    "adcxq   %rbp, %r11\n"
    "adoxq   %r10, %r11\n"
    "adcxq   %r12, %r8\n"
    "adoxq   %rax, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+96(%rip), %rax, %rdx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   %rdx, %rsi\n"
    "movq    %r11, %rcx\n"
    "subq    .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+80(%rip), %rcx\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+88(%rip), %rdx\n"
    "movq    %rax, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %rsi, %rbp\n"
    "sbbq    .Led25519_scalar_from_bytes_adx_05ec67200a46_constants+96(%rip), %rbp\n"
    "cmovncq %rbx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "cmovncq %rcx, %r11\n"
    "cmovcq  %r8, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %rsi, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
    "movq    %r11, (%rdi)\n"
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
    ".size ed25519_scalar_from_bytes_adx_05ec67200a46, .-ed25519_scalar_from_bytes_adx_05ec67200a46\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_adx_05ec67200a46,\"aG\",@progbits,ed25519_scalar_from_bytes_adx_05ec67200a46,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_adx_05ec67200a46_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_adx_b82e99169a41\n"
    ".pushsection .text.ed25519_scalar_from_bytes_adx_b82e99169a41,\"axG\",@progbits,ed25519_scalar_from_bytes_adx_b82e99169a41,comdat\n"
    ".weak ed25519_scalar_from_bytes_adx_b82e99169a41\n"
    ".hidden ed25519_scalar_from_bytes_adx_b82e99169a41\n"
    ".type ed25519_scalar_from_bytes_adx_b82e99169a41, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_adx_b82e99169a41:\n"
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
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %rdx\n"
    "adcxq   %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants(%rip), %rcx, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+8(%rip), %r9, %r10\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rcx, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+16(%rip), %rcx, %r11\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+24(%rip), %rcx, %rbx\n"
    "adcxq   %r11, %rcx\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+32(%rip), %r9, %r11\n"
    "adcxq   %rax, %rbx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r9, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+40(%rip), %r9, %rbp\n"
    "adcxq   %r9, %r8\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+48(%rip), %r9, %rdi\n"
    "adoxq   %r11, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+56(%rip), %r11, %rdx\n"
    "adcxq   %rcx, %r11\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %rbp, %r11\n"
    "adoxq   %rdx, %rbx\n"
    "adoxq   %rax, %rdi\n"
    "clc\n"
    "movq    8(%rsi), %rdx\n"
    "adcxq   %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants(%rip), %rcx, %rbp\n"
    "xorl    %eax, %eax\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+8(%rip), %r9, %rax\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %rcx, %r8\n"
    "adoxq   %rax, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+16(%rip), %rax, %rcx\n"
    "adcxq   %r11, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+24(%rip), %r9, %r11\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %rax, %rbp\n"
    "movq    %r10, %rdx\n"
    "movq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+40(%rip), %rax\n"
    "mulxq   %rax, %rax, %r9\n"
    "movq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+64(%rip), %r10\n"
    "adcxq   %r10, %r11\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+56(%rip), %r10, %rsi\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %rdi, %r11\n"
    "xorl    %edi, %edi\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+32(%rip), %rcx, %rdi\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r10, %rbx\n"
    "movq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+48(%rip), %rcx\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adcxq   %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rax\n"
    "adcq    %r9, %rbx\n"
    "adcxq   %rsi, %r11\n"
    "adcq    $0, %rdx\n"
    "xorl    %ecx, %ecx\n"
    "movq    8(%rsp), %rbp\n"
    "movq    16(%rbp), %rsi\n"
    "adcxq   %rcx, %rsi\n"
    "movq    %rdx, %rdi\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+8(%rip), %rsi, %r9\n"
    "xorl    %ecx, %ecx\n"
    "adoxq   %rsi, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants(%rip), %rsi, %r10\n"
    "adoxq   %rsi, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+16(%rip), %rsi, %rcx\n"
    "adoxq   %rbx, %rsi\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+24(%rip), %rbx, %rdx\n"
    "adoxq   %rbx, %r11\n"
    "adcxq   %r9, %rax\n"
    "adcxq   %r10, %rsi\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+64(%rip), %rdx\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+72(%rip), %rdx\n"
    "imulq   %r8, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+80(%rip), %rcx, %rbx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+88(%rip), %rcx, %r8\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r9, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %r8, %rsi\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+96(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r11\n"
    "adcxq   %rdx, %rdi\n"
    "movq    24(%rbp), %rdx\n"
    "adoxq   %r9, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+8(%rip), %rcx, %rbx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants(%rip), %rbp, %r8\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+16(%rip), %r10, %r9\n"
    "adcxq   %rax, %rcx\n"
    "adcq    %rbp, %rsi\n"
    "adcq    %r11, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+24(%rip), %rax, %rdx\n"
    "adcq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rsi\n"
    "adcq    %r10, %r8\n"
    "adcq    %r9, %rdi\n"
    "adcxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+64(%rip), %rdx\n"
    "movq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+72(%rip), %rax\n"
    "imulq   %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+88(%rip), %rax, %rbp\n"
    "mulxq   .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+80(%rip), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %r9\n"
    "adcq    %rax, %rsi\n"
    "adcxq   %r11, %rbp\n"
    "addq    %rsi, %r10\n"
    "movq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+96(%rip), %rax\n"
    "mulxq   %rax, %rcx, %rdx\n"
    "adcq    %r8, %rbp\n"
    "adcxq   %rcx, %rdi\n"
    "adcxq   %rdx, %rbx\n"
    "movq    %r10, %rcx\n"
    "subq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+80(%rip), %rcx\n"
    "movq    %rbp, %rdx\n"
    "sbbq    .Led25519_scalar_from_bytes_adx_b82e99169a41_constants+88(%rip), %rdx\n"
    "movq    %rdi, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rbx, %r8\n"
    "sbbq    %rax, %r8\n"
    "cmovncq %rdx, %rbp\n"
    "cmovcq  %rdi, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbp, 8(%rax)\n"
    "movq    %rsi, 16(%rax)\n"
    "cmovcq  %rbx, %r8\n"
    "movq    %r8, 24(%rax)\n"
    "cmovncq %rcx, %r10\n"
    "movq    %r10, (%rax)\n"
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
    ".size ed25519_scalar_from_bytes_adx_b82e99169a41, .-ed25519_scalar_from_bytes_adx_b82e99169a41\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_adx_b82e99169a41,\"aG\",@progbits,ed25519_scalar_from_bytes_adx_b82e99169a41,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_adx_b82e99169a41_constants:\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_baseline_113fc54370bd\n"
    ".pushsection .text.ed25519_scalar_from_bytes_baseline_113fc54370bd,\"axG\",@progbits,ed25519_scalar_from_bytes_baseline_113fc54370bd,comdat\n"
    ".weak ed25519_scalar_from_bytes_baseline_113fc54370bd\n"
    ".hidden ed25519_scalar_from_bytes_baseline_113fc54370bd\n"
    ".type ed25519_scalar_from_bytes_baseline_113fc54370bd, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_baseline_113fc54370bd:\n"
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
    "movq    (%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants(%rip), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+8(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+16(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %r8, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+24(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+48(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+56(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+40(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "leaq    (%rbx,%r12,1), %rbx\n"
    "movq    %r9, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+48(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+56(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "movq    16(%rsi), %r8\n"
    "leaq    (%r8), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r8\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+16(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+40(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+64(%rip), %rax\n"
    "imulq   %r10, %rax\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+72(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+80(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "leaq    (%r9,%r8,1), %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rsi, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+88(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants(%rip), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+8(%rip)\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+64(%rip), %r8\n"
    "imulq   %r10, %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+40(%rip)\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+72(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+80(%rip)\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+96(%rip), %rax\n"
    "setc    %al\n"
    "movq    %r8, %rdx\n"
    "shlq    $60, %rdx\n"
    "shrq    $4, %r8\n"
    "addq    %r9, %rdx\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rdx\n"
    "adcq    $0, %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %rsi, %rax\n"
    "subq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+72(%rip), %rax\n"
    "movq    %rbx, %rcx\n"
    "sbbq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+80(%rip), %rcx\n"
    "movq    %rdx, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r8, %r9\n"
    "sbbq    .Led25519_scalar_from_bytes_baseline_113fc54370bd_constants+88(%rip), %r9\n"
    "cmovcq  %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %rbx, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  %rdx, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "cmovcq  %r8, %r9\n"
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
    ".size ed25519_scalar_from_bytes_baseline_113fc54370bd, .-ed25519_scalar_from_bytes_baseline_113fc54370bd\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_baseline_113fc54370bd,\"aG\",@progbits,ed25519_scalar_from_bytes_baseline_113fc54370bd,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_baseline_113fc54370bd_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_baseline_e6f60ae7668a\n"
    ".pushsection .text.ed25519_scalar_from_bytes_baseline_e6f60ae7668a,\"axG\",@progbits,ed25519_scalar_from_bytes_baseline_e6f60ae7668a,comdat\n"
    ".weak ed25519_scalar_from_bytes_baseline_e6f60ae7668a\n"
    ".hidden ed25519_scalar_from_bytes_baseline_e6f60ae7668a\n"
    ".type ed25519_scalar_from_bytes_baseline_e6f60ae7668a, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_baseline_e6f60ae7668a:\n"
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
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+8(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+24(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+32(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %r8, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+40(%rip)\n"
    "addq    %rax, %rbx\n"
    "movq    8(%rsi), %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+48(%rip)\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+56(%rip)\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd00e1ba768859347, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    $0xceec73d217f5be65, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants(%rip)\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r8\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %r13\n"
    "movq    $0x399411b7c309a3d, %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "leaq    (%rcx,%rbp,1), %rcx\n"
    "movq    %r10, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+48(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rbx\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+56(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+16(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+32(%rip)\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %r13\n"
    "addq    %r10, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r11, %rax\n"
    "movq    %rax, %rbx\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+64(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+72(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "addq    %r9, %r10\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rbx, %r11\n"
    "shlq    $60, %r11\n"
    "shrq    $4, %rbx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rbx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rbx\n"
    "leaq    (%rcx,%rbp,1), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "movq    %rax, %rbx\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+32(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+24(%rip)\n"
    "movq    $0xd2b51da312547e1b, %rbx\n"
    "imulq   %r12, %rbx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+64(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+72(%rip)\n"
    "addq    %r12, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    %rbx, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %rbx\n"
    "addq    %r8, %r9\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rbx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %rax\n"
    "subq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+72(%rip), %rax\n"
    "movq    %r9, %rdx\n"
    "sbbq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+64(%rip), %rdx\n"
    "movq    %rcx, %r8\n"
    "sbbq    $0, %r8\n"
    "leaq    (%rbx,%rsi,1), %rbx\n"
    "movq    .Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants+80(%rip), %rsi\n"
    "movq    %rbx, %r10\n"
    "sbbq    %rsi, %r10\n"
    "cmovcq  %rbp, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %r9, %rdx\n"
    "cmovcq  %rcx, %r8\n"
    "cmovcq  %rbx, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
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
    ".size ed25519_scalar_from_bytes_baseline_e6f60ae7668a, .-ed25519_scalar_from_bytes_baseline_e6f60ae7668a\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_baseline_e6f60ae7668a,\"aG\",@progbits,ed25519_scalar_from_bytes_baseline_e6f60ae7668a,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_baseline_e6f60ae7668a_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_bytes_adx_44238eb0b374\n"
    ".pushsection .text.ed25519_scalar_to_bytes_adx_44238eb0b374,\"axG\",@progbits,ed25519_scalar_to_bytes_adx_44238eb0b374,comdat\n"
    ".weak ed25519_scalar_to_bytes_adx_44238eb0b374\n"
    ".hidden ed25519_scalar_to_bytes_adx_44238eb0b374\n"
    ".type ed25519_scalar_to_bytes_adx_44238eb0b374, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_bytes_adx_44238eb0b374:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Led25519_scalar_to_bytes_adx_44238eb0b374_constants(%rip), %rcx\n"
    "movq    (%rsi), %rax\n"
    "imulq   %rcx, %rax\n"
    "movq    %rax, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+8(%rip)\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   (%rsi), %rax\n"
    "movq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+16(%rip), %r8, %r10\n"
    "adcxq   8(%rsi), %r8\n"
    "adoxq   %rax, %r8\n"
    "adcxq   %r9, %r10\n"
    "adoxq   16(%rsi), %r10\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+24(%rip), %r11, %rdx\n"
    "adoxq   24(%rsi), %r11\n"
    "adoxq   %r9, %rdx\n"
    "imulq   %r8, %rcx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+8(%rip)\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r8, %rax\n"
    "movq    %rdx, %rax\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+16(%rip), %rcx, %r8\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %rax, %r10\n"
    "adcxq   %r9, %r8\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+24(%rip), %rax, %rcx\n"
    "adoxq   %r8, %r11\n"
    "adoxq   %rax, %rsi\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants(%rip), %rax, %r8\n"
    "adoxq   %r9, %rcx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+8(%rip), %rax, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r10, %rax\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+16(%rip), %rax, %r10\n"
    "adcq    %r11, %rax\n"
    "adcq    $0, %r10\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %rsi, %r10\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+24(%rip), %rax, %rdx\n"
    "adcxq   %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_to_bytes_adx_44238eb0b374_constants(%rip), %rax\n"
    "imulq   %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+8(%rip), %rax, %r11\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r8, %rax\n"
    "movq    .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+16(%rip), %rax\n"
    "mulxq   %rax, %rax, %r8\n"
    "adcxq   %rax, %r10\n"
    "adoxq   %r10, %r11\n"
    "adcxq   %r9, %r8\n"
    "movq    .Led25519_scalar_to_bytes_adx_44238eb0b374_constants+24(%rip), %rax\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   %rsi, %rax\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %r11, (%rdi)\n"
    "adoxq   %rdx, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_to_bytes_adx_44238eb0b374, .-ed25519_scalar_to_bytes_adx_44238eb0b374\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_bytes_adx_44238eb0b374,\"aG\",@progbits,ed25519_scalar_to_bytes_adx_44238eb0b374,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_bytes_adx_44238eb0b374_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_bytes_baseline_4fe455b04e69\n"
    ".pushsection .text.ed25519_scalar_to_bytes_baseline_4fe455b04e69,\"axG\",@progbits,ed25519_scalar_to_bytes_baseline_4fe455b04e69,comdat\n"
    ".weak ed25519_scalar_to_bytes_baseline_4fe455b04e69\n"
    ".hidden ed25519_scalar_to_bytes_baseline_4fe455b04e69\n"
    ".type ed25519_scalar_to_bytes_baseline_4fe455b04e69, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_bytes_baseline_4fe455b04e69:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "imulq   .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants(%rip), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants+8(%rip)\n"
    "addq    (%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants+16(%rip)\n"
    "addq    8(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r9\n"
    "addq    %r9, %rdx\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %r10\n"
    "shlq    $60, %r10\n"
    "shrq    $4, %rcx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r8, %rax\n"
    "addq    24(%rsi), %r10\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rsi, %r11\n"
    "shlq    $60, %r11\n"
    "shrq    $4, %rsi\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rsi\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r9, %rax\n"
    "movq    %rax, %rcx\n"
    "movq    $0x5812631a5cf5d3ed, %r8\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r10, %rax\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rdx\n"
    "shlq    $60, %rdx\n"
    "shrq    $4, %rcx\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %r9\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants+16(%rip)\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %r9, %rdx\n"
    "shlq    $60, %rdx\n"
    "shrq    $4, %r9\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_to_bytes_baseline_4fe455b04e69, .-ed25519_scalar_to_bytes_baseline_4fe455b04e69\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_bytes_baseline_4fe455b04e69,\"aG\",@progbits,ed25519_scalar_to_bytes_baseline_4fe455b04e69,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_bytes_baseline_4fe455b04e69_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_bytes_baseline_0666514a4a75\n"
    ".pushsection .text.ed25519_scalar_to_bytes_baseline_0666514a4a75,\"axG\",@progbits,ed25519_scalar_to_bytes_baseline_0666514a4a75,comdat\n"
    ".weak ed25519_scalar_to_bytes_baseline_0666514a4a75\n"
    ".hidden ed25519_scalar_to_bytes_baseline_0666514a4a75\n"
    ".type ed25519_scalar_to_bytes_baseline_0666514a4a75, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_bytes_baseline_0666514a4a75:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "imulq   .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants(%rip), %rcx\n"
    "movq    $0x5812631a5cf5d3ed, %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+8(%rip)\n"
    "addq    (%rsi), %r8\n"
    "adcq    $0, %r9\n"
    "movq    8(%rsi), %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    16(%rsi), %rdx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %r10\n"
    "shlq    $60, %r10\n"
    "shrq    $4, %rcx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r9, %rax\n"
    "addq    24(%rsi), %r10\n"
    "adcq    $0, %rcx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0x14def9dea2f79cd6, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %rsi, %rax\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+24(%rip)\n"
    "movq    $0xd2b51da312547e1b, %rsi\n"
    "imulq   %r8, %rsi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+8(%rip)\n"
    "movq    %rsi, %r11\n"
    "shlq    $60, %r11\n"
    "shrq    $4, %rsi\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r8, %rax\n"
    "movq    %rax, %r10\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %rcx\n"
    "movq    %r10, %rax\n"
    "mulq    .Led25519_scalar_to_bytes_baseline_0666514a4a75_constants+24(%rip)\n"
    "addq    %rsi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_to_bytes_baseline_0666514a4a75, .-ed25519_scalar_to_bytes_baseline_0666514a4a75\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_bytes_baseline_0666514a4a75,\"aG\",@progbits,ed25519_scalar_to_bytes_baseline_0666514a4a75,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_bytes_baseline_0666514a4a75_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_canonical_adx_3033a5c73a32\n"
    ".pushsection .text.ed25519_scalar_is_canonical_adx_3033a5c73a32,\"axG\",@progbits,ed25519_scalar_is_canonical_adx_3033a5c73a32,comdat\n"
    ".weak ed25519_scalar_is_canonical_adx_3033a5c73a32\n"
    ".hidden ed25519_scalar_is_canonical_adx_3033a5c73a32\n"
    ".type ed25519_scalar_is_canonical_adx_3033a5c73a32, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_canonical_adx_3033a5c73a32:\n"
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
    "cmpq    .Led25519_scalar_is_canonical_adx_3033a5c73a32_constants(%rip), %rax\n"
    "sbbq    .Led25519_scalar_is_canonical_adx_3033a5c73a32_constants+8(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Led25519_scalar_is_canonical_adx_3033a5c73a32_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_canonical_adx_3033a5c73a32, .-ed25519_scalar_is_canonical_adx_3033a5c73a32\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_canonical_adx_3033a5c73a32,\"aG\",@progbits,ed25519_scalar_is_canonical_adx_3033a5c73a32,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_canonical_adx_3033a5c73a32_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2\n"
    ".pushsection .text.ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2,\"axG\",@progbits,ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2,comdat\n"
    ".weak ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2\n"
    ".hidden ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2\n"
    ".type ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2:\n"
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
    "cmpq    .Led25519_scalar_is_canonical_baseline_8dc0abb4f0c2_constants(%rip), %rax\n"
    "sbbq    .Led25519_scalar_is_canonical_baseline_8dc0abb4f0c2_constants+8(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Led25519_scalar_is_canonical_baseline_8dc0abb4f0c2_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2, .-ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2,\"aG\",@progbits,ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_canonical_baseline_8dc0abb4f0c2_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc\n"
    ".pushsection .text.ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc,\"axG\",@progbits,ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc,comdat\n"
    ".weak ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc\n"
    ".hidden ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc\n"
    ".type ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc:\n"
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
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+8(%rip), %r8, %r9\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+16(%rip), %r10, %r11\n"
    "clc\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %r9, %r8\n"
    "movq    16(%rsi), %r9\n"
    "bswapq  %r9\n"
    "leaq    (%r9), %r9\n"
    "adcxq   %rdx, %r10\n"
    "movq    .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+32(%rip), %rbx\n"
    "adcxq   %rbx, %r11\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+40(%rip), %rax, %rbp\n"
    "xorl    %ebx, %ebx\n"
    "adoxq   %rcx, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+48(%rip), %rcx, %r12\n"
    "adoxq   %r8, %rcx\n"
    "adcxq   %rcx, %rbp\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+56(%rip), %rcx, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+64(%rip), %r13, %rdx\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %rcx, %r11\n"
    "adoxq   %rbx, %r8\n"
    "adcq    %r13, %r12\n"
    "adcq    %rdx, %r11\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants(%rip), %rcx, %r9\n"
    "adcq    $0, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+8(%rip), %r10, %r13\n"
    "xorl    %ebx, %ebx\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   %r10, %rbp\n"
    "adcxq   %r9, %rbp\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+24(%rip), %rax, %r9\n"
    "adoxq   %rax, %r12\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+16(%rip), %rax, %rdx\n"
    "adoxq   %r11, %rax\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %rbx, %rdx\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %rdx, %r8\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+48(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+40(%rip), %r10, %r11\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %r13, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+64(%rip), %r10, %r12\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+56(%rip), %r13, %r14\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %r8, %r13\n"
    "movq    8(%rsi), %r8\n"
    "bswapq  %r8\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %rcx, %r9\n"
    "leaq    (%r8), %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants(%rip), %rax, %rcx\n"
    "adoxq   %r12, %r13\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+8(%rip), %r8, %r10\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %rbx, %r14\n"
    "addq    %rax, %rbp\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+24(%rip), %rax, %r12\n"
    "adcq    %r11, %r8\n"
    "adcq    %r9, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+16(%rip), %r9, %rdx\n"
    "adcq    %r9, %r13\n"
    "adcq    $0, %rdx\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r8, %rcx\n"
    "adcq    %r10, %rax\n"
    "adcq    %r13, %r12\n"
    "adcq    %rdx, %r14\n"
    "movq    .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+72(%rip), %rdx\n"
    "imulq   %rbp, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+80(%rip), %r8, %r9\n"
    "movq    $0x14def9dea2f79cd6, %r10\n"
    "mulxq   %r10, %r11, %r13\n"
    "addq    %r8, %rbp\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+88(%rip), %rbp, %rdx\n"
    "adcxq   %r11, %rcx\n"
    "adcq    $0, %r13\n"
    "addq    %rcx, %r9\n"
    "adcq    %rax, %r13\n"
    "adcq    %r12, %rbp\n"
    "adcxq   %rdx, %r14\n"
    "movq    (%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+8(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+16(%rip), %rsi, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants(%rip), %r11, %r12\n"
    "addq    %r11, %r9\n"
    "adcxq   %rax, %r13\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+24(%rip), %rax, %r11\n"
    "adcq    %rbp, %rax\n"
    "adcq    %r14, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    $0xd2b51da312547e1b, %rdx\n"
    "imulq   %r9, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+80(%rip), %rbp, %r14\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r13, %r12\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %rsi, %r11\n"
    "movl    $60, %ecx\n"
    "shlxq   %rcx, %rdx, %rsi\n"
    "movl    $4, %r13d\n"
    "shrxq   %r13, %rdx, %r10\n"
    "adoxq   %rbp, %r9\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+96(%rip), %rcx, %rdx\n"
    "adoxq   %rcx, %r12\n"
    "clc\n"
    "adcxq   %r12, %r14\n"
    "adoxq   %rbx, %rdx\n"
    "adcq    %rdx, %rax\n"
    "adcq    %r11, %rsi\n"
    "adcxq   %r10, %r8\n"
    "movq    %r14, %rcx\n"
    "subq    .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+80(%rip), %rcx\n"
    "movq    %rax, %rdx\n"
    "sbbq    .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+96(%rip), %rdx\n"
    "movq    %rsi, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r8, %rbx\n"
    "sbbq    .Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants+88(%rip), %rbx\n"
    "cmovncq %rdx, %rax\n"
    "cmovcq  %r8, %rbx\n"
    "cmovncq %rbp, %rsi\n"
    "cmovncq %rcx, %r14\n"
    "movq    %r14, (%rdi)\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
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
    ".size ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc, .-ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc,\"aG\",@progbits,ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_be_adx_81d4b2ce9adc_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x1000000000000000\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6\n"
    ".pushsection .text.ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6,\"axG\",@progbits,ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6,comdat\n"
    ".weak ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6\n"
    ".hidden ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6\n"
    ".type ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    16(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rax\n"
    "movq    .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants(%rip), %rdx\n"
    "mulxq   %rax, %r8, %r9\n"
    "leaq    (%rcx), %rcx\n"
    "movq    (%rsi), %r10\n"
    "bswapq  %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+8(%rip), %rax, %r11\n"
    "movq    8(%rsi), %rbx\n"
    "bswapq  %rbx\n"
    "leaq    (%r10), %r10\n"
    "leaq    (%rbx), %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "xorl    %edi, %edi\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+16(%rip), %rsi, %rdi\n"
    "adcxq   %rsi, %r11\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+24(%rip), %rsi, %rdx\n"
    "adcxq   %rdi, %r8\n"
    "movq    %rdx, %rdi\n"
    "movq    %rax, %rdx\n"
    "movq    %r10, 8(%rsp)\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+32(%rip), %rax, %r10\n"
    "adoxq   %r11, %rax\n"
    "movq    %rbx, 16(%rsp)\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+40(%rip), %r11, %rbx\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %rsi, %r9\n"
    "adcxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+48(%rip), %rdi\n"
    "clc\n"
    "adcxq   %r8, %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+56(%rip), %rsi, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+64(%rip), %r11, %rdx\n"
    "adoxq   %rsi, %r9\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %rdi, %r11\n"
    "adcxq   %r11, %r8\n"
    "adoxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+48(%rip), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants(%rip), %rcx, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+8(%rip), %r9, %r11\n"
    "adoxq   %r9, %rax\n"
    "movq    %rsi, 24(%rsp)\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+16(%rip), %r9, %rsi\n"
    "adoxq   %r10, %r9\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %rbx, %rcx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+24(%rip), %rbx, %r10\n"
    "adcxq   %rcx, %rsi\n"
    "adoxq   %rbx, %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+40(%rip), %rax, %rcx\n"
    "adcxq   %rdi, %r8\n"
    "adoxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+48(%rip), %r10\n"
    "adcq    24(%rsp), %r10\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+32(%rip), %rbx, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r9, %rbx\n"
    "adoxq   %rsi, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+56(%rip), %rsi, %r9\n"
    "adoxq   %rsi, %r8\n"
    "adcxq   %rdi, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+64(%rip), %rsi, %rdx\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %rsi, %r10\n"
    "adoxq   %r11, %rdx\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %r11, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+8(%rip), %rdi, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rbx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+16(%rip), %rdi, %r9\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %rdi, %r8\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants(%rip), %rax, %rdi\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+24(%rip), %rcx, %rdx\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %r10, %rdi\n"
    "adcxq   %r11, %rdx\n"
    "adoxq   %rdx, %rsi\n"
    "movq    .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+72(%rip), %rdx\n"
    "imulq   %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+80(%rip), %rcx, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %rbx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+88(%rip), %rcx, %rbx\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %rcx, %r9\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+96(%rip), %rax, %rcx\n"
    "adoxq   %rax, %rdi\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+8(%rip), %rax, %r8\n"
    "adoxq   %rcx, %rsi\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+16(%rip), %rcx, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %rcx, %rbx\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants(%rip), %rax, %rcx\n"
    "adcxq   %rax, %rdi\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+24(%rip), %rax, %r8\n"
    "adcxq   %rsi, %rax\n"
    "adoxq   %r10, %rdi\n"
    "adoxq   %rcx, %rax\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+72(%rip), %rcx, %rsi\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %r11, %r8\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+80(%rip), %rcx, %rsi\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+88(%rip), %r10, %r11\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   %rsi, %rbx\n"
    "adcxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+48(%rip), %r11\n"
    "mulxq   .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+96(%rip), %rcx, %rdx\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   %rcx, %rax\n"
    "adoxq   %r8, %rdx\n"
    "movq    %rbx, %rcx\n"
    "subq    .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+80(%rip), %rcx\n"
    "movq    %r11, %rsi\n"
    "sbbq    .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+88(%rip), %rsi\n"
    "movq    %rax, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %rdx, %r8\n"
    "sbbq    .Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants+96(%rip), %r8\n"
    "cmovcq  %rdx, %r8\n"
    "cmovcq  %rax, %rdi\n"
    "cmovcq  %rbx, %rcx\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 24(%rax)\n"
    "cmovncq %rsi, %r11\n"
    "movq    %r11, 8(%rax)\n"
    "movq    %rcx, (%rax)\n"
    "movq    %rdi, 16(%rax)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6, .-ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6,\"aG\",@progbits,ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_constants:\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7\n"
    ".pushsection .text.ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7,\"axG\",@progbits,ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7,comdat\n"
    ".weak ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7\n"
    ".hidden ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7\n"
    ".type ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 32\n"
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+8(%rip)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %r10\n"
    "bswapq  %r10\n"
    "leaq    (%r10), %r10\n"
    "movq    8(%rsi), %r11\n"
    "bswapq  %r11\n"
    "movq    (%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "leaq    (%rdx), %rsi\n"
    "leaq    (%r11), %r11\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %rcx, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+48(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    $0xceec73d217f5be65, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "movq    %r8, %rax\n"
    "movq    $0xd2b51da312547e1, %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+40(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+8(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants(%rip)\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+16(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %r8\n"
    "imulq   %rcx, %r8\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+56(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+64(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r8, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %r8\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %r8\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+8(%rip)\n"
    "addq    %r8, %r9\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %rdi, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rdi\n"
    "imulq   %r8, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r9,%rsi,1), %r9\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+24(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+64(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+56(%rip)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rdx\n"
    "adcq    $0, %r10\n"
    "addq    %rcx, %r10\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rdi, %rcx\n"
    "shlq    $60, %rcx\n"
    "shrq    $4, %rdi\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdi\n"
    "leaq    (%r9,%rdi,1), %r9\n"
    "movq    %rdx, %rax\n"
    "subq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+56(%rip), %rax\n"
    "movq    %r10, %rsi\n"
    "sbbq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+64(%rip), %rsi\n"
    "movq    %rcx, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %r9, %r8\n"
    "sbbq    .Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants+72(%rip), %r8\n"
    "cmovcq  %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "cmovcq  %rcx, %rdi\n"
    "movq    %rdi, 16(%rdx)\n"
    "cmovcq  %r9, %r8\n"
    "movq    %r8, 24(%rdx)\n"
    "cmovcq  %r10, %rsi\n"
    "movq    %rsi, 8(%rdx)\n"
    "addq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7, .-ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7,\"aG\",@progbits,ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_be_baseline_01a38e01d8a7_constants:\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_from_bytes_be_baseline_b3c65c793d96\n"
    ".pushsection .text.ed25519_scalar_from_bytes_be_baseline_b3c65c793d96,\"axG\",@progbits,ed25519_scalar_from_bytes_be_baseline_b3c65c793d96,comdat\n"
    ".weak ed25519_scalar_from_bytes_be_baseline_b3c65c793d96\n"
    ".hidden ed25519_scalar_from_bytes_be_baseline_b3c65c793d96\n"
    ".type ed25519_scalar_from_bytes_be_baseline_b3c65c793d96, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_from_bytes_be_baseline_b3c65c793d96:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 32\n"
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+8(%rip)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %r10\n"
    "bswapq  %r10\n"
    "leaq    (%r10), %r10\n"
    "movq    8(%rsi), %r11\n"
    "bswapq  %r11\n"
    "movq    (%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "leaq    (%rdx), %rsi\n"
    "leaq    (%r11), %r11\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %rcx, %rax\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+48(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    $0xceec73d217f5be65, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "movq    %r8, %rax\n"
    "movq    $0xd2b51da312547e1, %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+40(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+8(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants(%rip)\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+16(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %r11\n"
    "imulq   %rcx, %r11\n"
    "addq    %r10, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+56(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+64(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %r8\n"
    "shlq    $60, %r8\n"
    "shrq    $4, %r11\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %r11\n"
    "leaq    (%r9,%r11,1), %r9\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+24(%rip)\n"
    "addq    %r10, %r9\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %rcx, %rax\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+64(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+56(%rip)\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rdx\n"
    "adcq    $0, %r11\n"
    "addq    %r8, %r11\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rsi, %rcx\n"
    "shlq    $60, %rcx\n"
    "shrq    $4, %rsi\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rsi\n"
    "leaq    (%r10,%rsi,1), %r10\n"
    "movq    %rdx, %rax\n"
    "subq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+56(%rip), %rax\n"
    "movq    %r11, %rsi\n"
    "sbbq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+64(%rip), %rsi\n"
    "movq    %rcx, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %r10, %r8\n"
    "sbbq    .Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants+72(%rip), %r8\n"
    "cmovcq  %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "cmovcq  %rcx, %rdi\n"
    "movq    %rdi, 16(%rdx)\n"
    "cmovcq  %r10, %r8\n"
    "movq    %r8, 24(%rdx)\n"
    "cmovcq  %r11, %rsi\n"
    "movq    %rsi, 8(%rdx)\n"
    "addq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_from_bytes_be_baseline_b3c65c793d96, .-ed25519_scalar_from_bytes_be_baseline_b3c65c793d96\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_from_bytes_be_baseline_b3c65c793d96,\"aG\",@progbits,ed25519_scalar_from_bytes_be_baseline_b3c65c793d96,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_from_bytes_be_baseline_b3c65c793d96_constants:\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_bytes_be_adx_cca8f4248c69\n"
    ".pushsection .text.ed25519_scalar_to_bytes_be_adx_cca8f4248c69,\"axG\",@progbits,ed25519_scalar_to_bytes_be_adx_cca8f4248c69,comdat\n"
    ".weak ed25519_scalar_to_bytes_be_adx_cca8f4248c69\n"
    ".hidden ed25519_scalar_to_bytes_be_adx_cca8f4248c69\n"
    ".type ed25519_scalar_to_bytes_be_adx_cca8f4248c69, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_bytes_be_adx_cca8f4248c69:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "imulq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants(%rip), %rax\n"
    "movq    .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+8(%rip), %rdx\n"
    "mulxq   %rax, %rcx, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   (%rsi), %rcx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+16(%rip), %rax, %rcx\n"
    "movq    8(%rsi), %r10\n"
    "adcxq   %r10, %rax\n"
    "adoxq   %rax, %r8\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+24(%rip), %r10, %rdx\n"
    "adoxq   16(%rsi), %rcx\n"
    "movq    24(%rsi), %r11\n"
    "adoxq   %r11, %r10\n"
    "adoxq   %r9, %rdx\n"
    "movq    .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants(%rip), %rax\n"
    "imulq   %r8, %rax\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+8(%rip)\n"
    "clc\n"
    "adcxq   %r8, %rax\n"
    "movq    %rdx, %rax\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+16(%rip), %rsi, %r8\n"
    "adcq    %rsi, %rcx\n"
    "adcq    $0, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %r10, %r8\n"
    "adcq    %rcx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants(%rip), %rcx\n"
    "imulq   %rax, %rcx\n"
    "movq    %rdx, %rsi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+8(%rip), %rcx, %r10\n"
    "clc\n"
    "adcxq   %rax, %rcx\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+16(%rip), %rax, %rcx\n"
    "adcxq   %r8, %rax\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r10\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+24(%rip), %rax, %rdx\n"
    "adcq    %r11, %rcx\n"
    "adcq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+8(%rip), %rax, %r11\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r10, %rax\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+16(%rip), %rax, %r10\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   .Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants+24(%rip), %rcx, %rdx\n"
    "adoxq   %r11, %rax\n"
    "adcxq   %r9, %r10\n"
    "adoxq   %r10, %rsi\n"
    "bswapq  %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "bswapq  %rsi\n"
    "adoxq   %r8, %rcx\n"
    "movq    %rsi, 16(%rdi)\n"
    "bswapq  %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "adoxq   %r9, %rdx\n"
    "bswapq  %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_to_bytes_be_adx_cca8f4248c69, .-ed25519_scalar_to_bytes_be_adx_cca8f4248c69\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_bytes_be_adx_cca8f4248c69,\"aG\",@progbits,ed25519_scalar_to_bytes_be_adx_cca8f4248c69,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_bytes_be_adx_cca8f4248c69_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_to_bytes_be_baseline_7e02329fb82d\n"
    ".pushsection .text.ed25519_scalar_to_bytes_be_baseline_7e02329fb82d,\"axG\",@progbits,ed25519_scalar_to_bytes_be_baseline_7e02329fb82d,comdat\n"
    ".weak ed25519_scalar_to_bytes_be_baseline_7e02329fb82d\n"
    ".hidden ed25519_scalar_to_bytes_be_baseline_7e02329fb82d\n"
    ".type ed25519_scalar_to_bytes_be_baseline_7e02329fb82d, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_to_bytes_be_baseline_7e02329fb82d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "imulq   .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants(%rip), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants+8(%rip)\n"
    "addq    (%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    $0x14def9dea2f79cd6, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rcx\n"
    "addq    8(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants(%rip), %rax\n"
    "imulq   %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shlq    $60, %r9\n"
    "shrq    $4, %rcx\n"
    "addq    16(%rsi), %rdx\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    24(%rsi), %r9\n"
    "adcq    $0, %rcx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0x14def9dea2f79cd6, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rsi\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants+16(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %r11\n"
    "shlq    $60, %r11\n"
    "shrq    $4, %rsi\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r10, %rax\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rsi\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    %rax, %rcx\n"
    "mulq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    $0x14def9dea2f79cd6, %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %rcx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    $0xd2b51da312547e1b, %rdx\n"
    "imulq   %r10, %rdx\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %rcx\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "bswapq  %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r9, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %r9\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %r9\n"
    "addq    %rsi, %rdx\n"
    "movq    .Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants+16(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "bswapq  %rdx\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %r9\n"
    "bswapq  %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "bswapq  %r9\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_to_bytes_be_baseline_7e02329fb82d, .-ed25519_scalar_to_bytes_be_baseline_7e02329fb82d\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_to_bytes_be_baseline_7e02329fb82d,\"aG\",@progbits,ed25519_scalar_to_bytes_be_baseline_7e02329fb82d,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_to_bytes_be_baseline_7e02329fb82d_constants:\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_canonical_be_adx_cb816ca02fc1\n"
    ".pushsection .text.ed25519_scalar_is_canonical_be_adx_cb816ca02fc1,\"axG\",@progbits,ed25519_scalar_is_canonical_be_adx_cb816ca02fc1,comdat\n"
    ".weak ed25519_scalar_is_canonical_be_adx_cb816ca02fc1\n"
    ".hidden ed25519_scalar_is_canonical_be_adx_cb816ca02fc1\n"
    ".type ed25519_scalar_is_canonical_be_adx_cb816ca02fc1, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_canonical_be_adx_cb816ca02fc1:\n"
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
    "cmpq    .Led25519_scalar_is_canonical_be_adx_cb816ca02fc1_constants(%rip), %rax\n"
    "sbbq    .Led25519_scalar_is_canonical_be_adx_cb816ca02fc1_constants+8(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Led25519_scalar_is_canonical_be_adx_cb816ca02fc1_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_canonical_be_adx_cb816ca02fc1, .-ed25519_scalar_is_canonical_be_adx_cb816ca02fc1\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_canonical_be_adx_cb816ca02fc1,\"aG\",@progbits,ed25519_scalar_is_canonical_be_adx_cb816ca02fc1,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_canonical_be_adx_cb816ca02fc1_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3\n"
    ".pushsection .text.ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3,\"axG\",@progbits,ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3,comdat\n"
    ".weak ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3\n"
    ".hidden ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3\n"
    ".type ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3:\n"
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
    "cmpq    .Led25519_scalar_is_canonical_be_baseline_e19a7f9a91a3_constants(%rip), %rax\n"
    "sbbq    .Led25519_scalar_is_canonical_be_baseline_e19a7f9a91a3_constants+8(%rip), %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    .Led25519_scalar_is_canonical_be_baseline_e19a7f9a91a3_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3, .-ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3,\"aG\",@progbits,ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_is_canonical_be_baseline_e19a7f9a91a3_constants:\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_wide_adx_7d695631e7db\n"
    ".pushsection .text.ed25519_scalar_reduce_wide_adx_7d695631e7db,\"axG\",@progbits,ed25519_scalar_reduce_wide_adx_7d695631e7db,comdat\n"
    ".weak ed25519_scalar_reduce_wide_adx_7d695631e7db\n"
    ".hidden ed25519_scalar_reduce_wide_adx_7d695631e7db\n"
    ".type ed25519_scalar_reduce_wide_adx_7d695631e7db, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_wide_adx_7d695631e7db:\n"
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
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+8(%rip), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r9, %rax\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+16(%rip), %r9, %r11\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+24(%rip), %rcx, %rbx\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+32(%rip), %rbp, %r12\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+40(%rip), %r13, %r14\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %r11, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+48(%rip), %rbp, %r11\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   %r13, %r9\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+56(%rip), %rax, %r13\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %r10, %rbx\n"
    "adcxq   %r10, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %rbp\n"
    "adcxq   %r11, %r9\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+64(%rip), %rax, %r8\n"
    "adoxq   %rax, %rbp\n"
    "adcxq   %rcx, %r14\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+72(%rip), %rax, %rcx\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %rax, %r9\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+80(%rip), %rax, %rbx\n"
    "clc\n"
    "adcxq   %r9, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+88(%rip), %r9, %rdx\n"
    "adoxq   %r14, %r9\n"
    "adoxq   %rax, %r13\n"
    "adoxq   %r10, %rbx\n"
    "adcq    %r9, %rcx\n"
    "adcq    %rdx, %r13\n"
    "movq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+8(%rip), %rdx\n"
    "movq    8(%rsi), %rax\n"
    "mulxq   %rax, %r9, %r11\n"
    "adcq    $0, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants(%rip)\n"
    "addq    %rbp, %r9\n"
    "adcxq   %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+16(%rip), %r8, %r12\n"
    "adcq    %r8, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+24(%rip), %r8, %r14\n"
    "adcq    %r8, %r13\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+32(%rip), %r8, %r15\n"
    "adcq    $0, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %r8, %r9\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r13, %r12\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+48(%rip), %rbp, %r8\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %rax, %rbp\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+40(%rip), %rax, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+56(%rip), %r11, %r13\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   %r12, %r11\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+80(%rip), %rax, %r9\n"
    "adoxq   %r10, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %r15\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %rbx, %r11\n"
    "movq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+72(%rip), %rcx\n"
    "mulxq   %rcx, %rbx, %rbp\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+64(%rip), %r12, %rcx\n"
    "adoxq   %r12, %r15\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+88(%rip), %r8, %rdx\n"
    "adcxq   %r13, %r14\n"
    "adoxq   %r8, %r11\n"
    "adoxq   %rax, %r14\n"
    "clc\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %rdx, %r14\n"
    "adoxq   %r10, %r9\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+16(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+8(%rip), %rbp, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+24(%rip), %r12, %r13\n"
    "addq    %rbp, %r15\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants(%rip), %rbp, %rdx\n"
    "adcq    %rbp, %rbx\n"
    "adcxq   %r11, %rax\n"
    "adcq    %r14, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rbx, %r8\n"
    "adcq    %rdx, %rax\n"
    "adcq    %r12, %rcx\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+32(%rip), %rbx, %rbp\n"
    "adcq    %r9, %r13\n"
    "addq    %r15, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+48(%rip), %r9, %r11\n"
    "adcq    %r9, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+40(%rip), %r9, %r12\n"
    "adcq    %r9, %rax\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+56(%rip), %r9, %r14\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+72(%rip), %rbx, %r15\n"
    "adcq    %r9, %rcx\n"
    "adcxq   %r10, %r14\n"
    "addq    %rbp, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+80(%rip), %rbp, %r9\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %r12, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+64(%rip), %rax, %r12\n"
    "adcq    %r14, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+88(%rip), %rax, %rdx\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %r15, %rcx\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+8(%rip), %rax, %r11\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+24(%rip), %r12, %r13\n"
    "adcxq   %r10, %r9\n"
    "clc\n"
    "adcxq   %rax, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants(%rip), %rax, %r14\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+16(%rip), %rax, %r15\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r12, %rbp\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+32(%rip), %rcx, %r12\n"
    "adoxq   %r10, %r9\n"
    "adcxq   %r10, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %r11\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+56(%rip), %rbx, %rsi\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %rbp, %r15\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+48(%rip), %rbp, %r14\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+40(%rip), %r10, %rdx\n"
    "adoxq   %r8, %rcx\n"
    "adoxq   %rbp, %r11\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %r15, %rbx\n"
    "adcxq   %r9, %r13\n"
    "adoxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+96(%rip), %rsi\n"
    "movq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+104(%rip), %rax\n"
    "imulq   %rcx, %rax\n"
    "xorl    %ebp, %ebp\n"
    "adoxq   %r11, %r12\n"
    "adoxq   %r10, %r14\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+112(%rip), %r8, %r9\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+120(%rip), %rcx, %r8\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   %rsi, %r13\n"
    "adcxq   %rbp, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+128(%rip)\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r9, %rcx\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %rdx, %r13\n"
    "movq    %rcx, %rdx\n"
    "subq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+112(%rip), %rdx\n"
    "movq    %r8, %rbx\n"
    "sbbq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+120(%rip), %rbx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r13, %r9\n"
    "sbbq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+128(%rip), %r9\n"
    "cmovncq %rdx, %rcx\n"
    "cmovcq  %rax, %rsi\n"
    "cmovncq %rbx, %r8\n"
    "cmovncq %r9, %r13\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+112(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+120(%rip), %rdx\n"
    "movq    %rsi, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r13, %rbp\n"
    "sbbq    .Led25519_scalar_reduce_wide_adx_7d695631e7db_constants+128(%rip), %rbp\n"
    "cmovncq %rbx, %rsi\n"
    "cmovncq %rax, %rcx\n"
    "cmovcq  %r8, %rdx\n"
    "cmovcq  %r13, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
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
    ".size ed25519_scalar_reduce_wide_adx_7d695631e7db, .-ed25519_scalar_reduce_wide_adx_7d695631e7db\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_wide_adx_7d695631e7db,\"aG\",@progbits,ed25519_scalar_reduce_wide_adx_7d695631e7db,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_wide_adx_7d695631e7db_constants:\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x2a9e49687b83a2db\n"
    ".quad 0x8065dc6c04ec5b65\n"
    ".quad 0x278324e6aef7f3ec\n"
    ".quad 0x0e530b773599cec7\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_wide_adx_c945c2e5d816\n"
    ".pushsection .text.ed25519_scalar_reduce_wide_adx_c945c2e5d816,\"axG\",@progbits,ed25519_scalar_reduce_wide_adx_c945c2e5d816,comdat\n"
    ".weak ed25519_scalar_reduce_wide_adx_c945c2e5d816\n"
    ".hidden ed25519_scalar_reduce_wide_adx_c945c2e5d816\n"
    ".type ed25519_scalar_reduce_wide_adx_c945c2e5d816, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_wide_adx_c945c2e5d816:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants(%rip), %rax, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+8(%rip), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+16(%rip), %rcx, %r11\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+24(%rip), %rbx, %rbp\n"
    "movq    32(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+32(%rip), %rdi, %r10\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %r11\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+48(%rip), %rbp, %r9\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+56(%rip), %rax, %rbp\n"
    "adoxq   %r10, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+64(%rip), %r10, %rdx\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %r11\n"
    "adoxq   %rbx, %r9\n"
    "adoxq   %rdx, %rcx\n"
    "adoxq   %rbp, %r11\n"
    "movq    %rdi, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+72(%rip), %rax, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+80(%rip), %rbp, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rbp\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+88(%rip), %r8\n"
    "movq    %rbp, 8(%rsp)\n"
    "mulxq   %r8, %r10, %rbp\n"
    "adcxq   %r10, %r9\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+96(%rip), %r10, %rdx\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r11, %rax\n"
    "adcxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %rdx, %rax\n"
    "adcxq   %r10, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants(%rip), %rbp, %rdi\n"
    "movq    $0xd00e1ba768859347, %r11\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   %r11, %r8, %r10\n"
    "adoxq   8(%rsp), %rbp\n"
    "adoxq   %r9, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+24(%rip), %r9, %r11\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+16(%rip), %rdi, %rdx\n"
    "adoxq   %rdi, %rax\n"
    "adoxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rdx\n"
    "adcxq   %r11, %rax\n"
    "movq    %rdx, %rdi\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+48(%rip), %r9, %r10\n"
    "adcxq   %rbx, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+32(%rip), %rbx, %r11\n"
    "adoxq   %rbx, %rbp\n"
    "adoxq   %r9, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+64(%rip), %rbx, %r9\n"
    "adoxq   %rcx, %rbx\n"
    "adcxq   %r11, %r8\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+56(%rip), %rcx, %r11\n"
    "adoxq   %rax, %rcx\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+80(%rip), %rax, %rbp\n"
    "adoxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %r11\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+96(%rip), %rcx, %rbx\n"
    "adcxq   %rdi, %r11\n"
    "xorl    %edi, %edi\n"
    "adoxq   %r8, %rax\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+88(%rip), %r8, %rdi\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %rbp, %r10\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+72(%rip), %rbp, %rdx\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rdx\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants(%rip), %rbx, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+8(%rip), %rax, %r11\n"
    "adoxq   %rax, %r10\n"
    "adcxq   %r8, %r10\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+24(%rip), %rax, %r8\n"
    "adoxq   %rdi, %rax\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+16(%rip), %rdi\n"
    "mulxq   %rdi, %r9, %rdx\n"
    "adoxq   %r9, %rbp\n"
    "adoxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rdx\n"
    "adcxq   %r11, %rax\n"
    "adcq    %r8, %rbp\n"
    "movq    %rdx, %r8\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+48(%rip), %r9, %r11\n"
    "adcxq   %rcx, %r8\n"
    "xorl    %edi, %edi\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+32(%rip), %rcx, %rdi\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r9, %r10\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+64(%rip), %rbx, %r9\n"
    "adcxq   %rax, %rbx\n"
    "adoxq   %r10, %rdi\n"
    "adoxq   %r11, %rbx\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+56(%rip), %rax\n"
    "mulxq   %rax, %r10, %r11\n"
    "adcxq   %rbp, %r10\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+80(%rip), %rcx, %rbp\n"
    "adcxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %r11\n"
    "adoxq   %r10, %r9\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+72(%rip), %r10, %rax\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rbp, 16(%rsp)\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+88(%rip), %rsi, %rbp\n"
    "clc\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %r8, %r11\n"
    "adcxq   %rsi, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+96(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %r11, %r10\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rcx\n"
    "adcxq   %rcx, %rax\n"
    "xorl    %ecx, %ecx\n"
    "adoxq   16(%rsp), %rbx\n"
    "adoxq   %r9, %rbp\n"
    "adoxq   %rdx, %r10\n"
    "movq    8(%rsp), %rsi\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants(%rip), %r8, %r9\n"
    "adcxq   %r8, %rdi\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+8(%rip), %r8, %r11\n"
    "adoxq   %rcx, %rax\n"
    "adcq    %r8, %rbx\n"
    "movl    $1, %r8d\n"
    "decl    %r8d\n"
    "adoxq   %rbx, %r9\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+24(%rip), %rbx\n"
    "mulxq   %rbx, %rbx, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r11, %rbx\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+16(%rip), %rbp\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "adcxq   %rbp, %r10\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+32(%rip), %rbp, %rcx\n"
    "adoxq   %r8, %r10\n"
    "adcxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %r11\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+64(%rip), %r8, %rsi\n"
    "adoxq   %rax, %r11\n"
    "xorl    %eax, %eax\n"
    "adoxq   %rbp, %rdi\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+48(%rip), %rbp, %rax\n"
    "adoxq   %rbp, %r9\n"
    "adcxq   %r9, %rcx\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+56(%rip), %rbp, %rdx\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+40(%rip), %rdx\n"
    "adcq    %rbx, %rax\n"
    "adcq    %rsi, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+104(%rip), %rdx\n"
    "imulq   %rdi, %rdx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+112(%rip), %rbx, %rbp\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rdi, %rbx\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+120(%rip), %rbx, %rdi\n"
    "adcxq   %rcx, %rbx\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %rax, %rdi\n"
    "mulxq   .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+128(%rip), %rax, %rdx\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %rdx, %r11\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+112(%rip), %rax\n"
    "movq    %rbx, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    %rdi, %rdx\n"
    "sbbq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+120(%rip), %rdx\n"
    "movq    %r10, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+128(%rip), %r8\n"
    "movq    %r11, %r9\n"
    "sbbq    %r8, %r9\n"
    "cmovcq  %rbx, %rcx\n"
    "cmovcq  %r11, %r9\n"
    "cmovcq  %rdi, %rdx\n"
    "cmovncq %rbp, %r10\n"
    "movq    %rcx, %rbx\n"
    "subq    %rax, %rbx\n"
    "movq    %rdx, %rax\n"
    "sbbq    .Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants+120(%rip), %rax\n"
    "movq    %r10, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r9, %rsi\n"
    "sbbq    %r8, %rsi\n"
    "cmovcq  %rcx, %rbx\n"
    "cmovcq  %r9, %rsi\n"
    "cmovcq  %r10, %rbp\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rbx, (%rcx)\n"
    "movq    %rbp, 16(%rcx)\n"
    "movq    %rsi, 24(%rcx)\n"
    "cmovncq %rax, %rdx\n"
    "movq    %rdx, 8(%rcx)\n"
    "addq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_reduce_wide_adx_c945c2e5d816, .-ed25519_scalar_reduce_wide_adx_c945c2e5d816\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_wide_adx_c945c2e5d816,\"aG\",@progbits,ed25519_scalar_reduce_wide_adx_c945c2e5d816,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_wide_adx_c945c2e5d816_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x2a9e49687b83a2db\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x278324e6aef7f3ec\n"
    ".quad 0x0e530b773599cec7\n"
    ".quad 0x8065dc6c04ec5b65\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_wide_baseline_17d0aafb691e\n"
    ".pushsection .text.ed25519_scalar_reduce_wide_baseline_17d0aafb691e,\"axG\",@progbits,ed25519_scalar_reduce_wide_baseline_17d0aafb691e,comdat\n"
    ".weak ed25519_scalar_reduce_wide_baseline_17d0aafb691e\n"
    ".hidden ed25519_scalar_reduce_wide_baseline_17d0aafb691e\n"
    ".type ed25519_scalar_reduce_wide_baseline_17d0aafb691e, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_wide_baseline_17d0aafb691e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+48(%rip)\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+56(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    32(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+64(%rip), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+72(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+80(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+88(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rcx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    8(%rsi)\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+24(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+32(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+40(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+48(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+56(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+64(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "addq    %r8, %r10\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+72(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+80(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+88(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+16(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+48(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+56(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "addq    %rdx, %rbp\n"
    "movq    %r11, %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+64(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+72(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+80(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+88(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+32(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+40(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+56(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+96(%rip), %rax\n"
    "imulq   %r8, %rax\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+104(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+112(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+120(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+128(%rip)\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "addq    %r11, %rcx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rbx, %rdx\n"
    "subq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+104(%rip), %rdx\n"
    "movq    %r10, %rbp\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+112(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rcx, %r8\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+128(%rip), %r8\n"
    "cmovcq  %rbx, %rdx\n"
    "cmovcq  %r10, %rbp\n"
    "cmovcq  %rax, %rsi\n"
    "cmovcq  %rcx, %r8\n"
    "movq    %rdx, %rax\n"
    "subq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+104(%rip), %rax\n"
    "movq    %rbp, %rcx\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+112(%rip), %rcx\n"
    "movq    %rsi, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r8, %r9\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants+128(%rip), %r9\n"
    "cmovcq  %rdx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %rbp, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  %rsi, %rbx\n"
    "movq    %rbx, 16(%rdi)\n"
    "cmovcq  %r8, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_reduce_wide_baseline_17d0aafb691e, .-ed25519_scalar_reduce_wide_baseline_17d0aafb691e\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_wide_baseline_17d0aafb691e,\"aG\",@progbits,ed25519_scalar_reduce_wide_baseline_17d0aafb691e,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_wide_baseline_17d0aafb691e_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0x2a9e49687b83a2db\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x278324e6aef7f3ec\n"
    ".quad 0x8065dc6c04ec5b65\n"
    ".quad 0x0e530b773599cec7\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(ED25519_SCALAR_PIN) || ED25519_SCALAR_PIN == 0 || ED25519_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_reduce_wide_baseline_b746304ae12a\n"
    ".pushsection .text.ed25519_scalar_reduce_wide_baseline_b746304ae12a,\"axG\",@progbits,ed25519_scalar_reduce_wide_baseline_b746304ae12a,comdat\n"
    ".weak ed25519_scalar_reduce_wide_baseline_b746304ae12a\n"
    ".hidden ed25519_scalar_reduce_wide_baseline_b746304ae12a\n"
    ".type ed25519_scalar_reduce_wide_baseline_b746304ae12a, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_reduce_wide_baseline_b746304ae12a:\n"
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
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+48(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+56(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %rcx, %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+64(%rip)\n"
    "addq    %r11, %r12\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+72(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+80(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+88(%rip)\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+16(%rip)\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+24(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+40(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r12\n"
    "movq    40(%rsi), %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+56(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+48(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r10,%rdx,1), %r10\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "movq    %r8, %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+72(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+88(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+80(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+64(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+56(%rip)\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r13\n"
    "addq    %r10, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+32(%rip)\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %rbp\n"
    "movq    $0x399411b7c309a3d, %rax\n"
    "movq    %rdx, %r13\n"
    "movq    16(%rsi), %r15\n"
    "mulq    %r15\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+40(%rip)\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %r14\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %r14\n"
    "leaq    (%r9,%r15,1), %r9\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    %rbp, %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+88(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+72(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    $0x112dad09d9de39f5, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0xb000000000000000, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rbp\n"
    "movq    %rax, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+8(%rip)\n"
    "movq    %rax, %r13\n"
    "movq    $0xceec73d217f5be65, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rsi)\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %r15\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %r8\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+24(%rip)\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %r10\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rcx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %r13\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rbx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+32(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rsi), %rax\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+56(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+48(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    $0xd2b51da312547e1b, %rax\n"
    "imulq   %r12, %rax\n"
    "movq    %rax, %rsi\n"
    "movq    %rdx, %r8\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+96(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+104(%rip)\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %r10\n"
    "shlq    $60, %r10\n"
    "shrq    $4, %rsi\n"
    "addq    %rbx, %r10\n"
    "leaq    (%rcx,%rbp,1), %rbp\n"
    "adcq    $0, %rsi\n"
    "leaq    (%r8,%rbp,1), %rbp\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rsi\n"
    "leaq    (%rsi,%rbp,1), %rsi\n"
    "movq    %rax, %rcx\n"
    "subq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+96(%rip), %rcx\n"
    "movq    %r15, %rdx\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+104(%rip), %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %rsi, %rbp\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+112(%rip), %rbp\n"
    "cmovcq  %rax, %rcx\n"
    "cmovcq  %r15, %rdx\n"
    "cmovcq  %r10, %rbx\n"
    "cmovcq  %rsi, %rbp\n"
    "movq    %rcx, %rax\n"
    "subq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+96(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+104(%rip), %rsi\n"
    "movq    %rbx, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbp, %r9\n"
    "sbbq    .Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants+112(%rip), %r9\n"
    "cmovcq  %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %rdx, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovcq  %rbx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  %rbp, %r9\n"
    "movq    %r9, 24(%rdi)\n"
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
    ".size ed25519_scalar_reduce_wide_baseline_b746304ae12a, .-ed25519_scalar_reduce_wide_baseline_b746304ae12a\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_reduce_wide_baseline_b746304ae12a,\"aG\",@progbits,ed25519_scalar_reduce_wide_baseline_b746304ae12a,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_reduce_wide_baseline_b746304ae12a_constants:\n"
    ".quad 0xa40611e3449c0f01\n"
    ".quad 0xd00e1ba768859347\n"
    ".quad 0xceec73d217f5be65\n"
    ".quad 0x0399411b7c309a3d\n"
    ".quad 0x2a9e49687b83a2db\n"
    ".quad 0x278324e6aef7f3ec\n"
    ".quad 0x0e530b773599cec7\n"
    ".quad 0x8065dc6c04ec5b65\n"
    ".quad 0xb000000000000000\n"
    ".quad 0x1f3b4fb772a9b2ed\n"
    ".quad 0x112dad09d9de39f5\n"
    ".quad 0x0d2b51da312547e1\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".quad 0x1000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_divsteps_adx_ca3519ba2ad8\n"
    ".pushsection .text.ed25519_scalar_divsteps_adx_ca3519ba2ad8,\"axG\",@progbits,ed25519_scalar_divsteps_adx_ca3519ba2ad8,comdat\n"
    ".weak ed25519_scalar_divsteps_adx_ca3519ba2ad8\n"
    ".hidden ed25519_scalar_divsteps_adx_ca3519ba2ad8\n"
    ".type ed25519_scalar_divsteps_adx_ca3519ba2ad8, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_divsteps_adx_ca3519ba2ad8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+8(%rip), %rcx\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %rcx\n"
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
    "adcxq   .Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants+32(%rip), %r9\n"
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
    ".size ed25519_scalar_divsteps_adx_ca3519ba2ad8, .-ed25519_scalar_divsteps_adx_ca3519ba2ad8\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_divsteps_adx_ca3519ba2ad8,\"aG\",@progbits,ed25519_scalar_divsteps_adx_ca3519ba2ad8,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_divsteps_adx_ca3519ba2ad8_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_divsteps_baseline_7e71c6cd1265\n"
    ".pushsection .text.ed25519_scalar_divsteps_baseline_7e71c6cd1265,\"axG\",@progbits,ed25519_scalar_divsteps_baseline_7e71c6cd1265,comdat\n"
    ".weak ed25519_scalar_divsteps_baseline_7e71c6cd1265\n"
    ".hidden ed25519_scalar_divsteps_baseline_7e71c6cd1265\n"
    ".type ed25519_scalar_divsteps_baseline_7e71c6cd1265, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_divsteps_baseline_7e71c6cd1265:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "addq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+16(%rip), %rcx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rdx\n"
    "adcq    %r9, %rdx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "movq    (%rsi), %r11\n"
    "addq    $1, %r11\n"
    "andq    %rcx, %r8\n"
    "cmovzq  %r11, %r10\n"
    "cmovzq  %rax, %r9\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r10, %rcx\n"
    "shrq    $63, %rcx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r10), %r10\n"
    "andq    %rdx, %rcx\n"
    "cmovnzq %r11, %r10\n"
    "cmovzq  %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "andq    %rax, %rdx\n"
    "leaq    1(%r10), %r10\n"
    "cmovzq  %r10, %r11\n"
    "cmovnzq %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "leaq    1(%r11), %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r11, %r10\n"
    "cmovnzq %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rdx, %rcx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %r10, %r9\n"
    "negq    %r9\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r11, %rcx\n"
    "addq    $1, %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r9, %r10\n"
    "cmovnzq %r11, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r10, %r11\n"
    "cmovzq  %r8, %r9\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "negq    %rdx\n"
    "movq    %r11, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "addq    $1, %r11\n"
    "andq    %r8, %rax\n"
    "cmovnzq %r10, %r9\n"
    "cmovnzq %rdx, %r11\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "addq    $1, %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  %r11, %r10\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r8, %r9\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r10), %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  %r10, %r11\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "leaq    1(%r11), %r8\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r10, %rax\n"
    "negq    %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r9, %r10\n"
    "cmovnzq %r11, %r8\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "leaq    1(%r8), %r11\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "negq    %r8\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r11, %r8\n"
    "cmovnzq %r9, %r10\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r10, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r8, %r11\n"
    "negq    %r11\n"
    "andq    %rcx, %rdx\n"
    "leaq    1(%r8), %r8\n"
    "cmovnzq %r11, %r8\n"
    "cmovnzq %r9, %r10\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %r8, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r8), %r8\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r10, %r9\n"
    "cmovzq  %r8, %r11\n"
    "movq    .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants+24(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r11, %r10\n"
    "negq    %r10\n"
    "leaq    1(%r11), %r11\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r11, %r10\n"
    "cmovzq  %r9, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $20, %rcx\n"
    "movq    %r10, (%rdi)\n"
    "andq    $0x1fffff, %rcx\n"
    "shrq    $41, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "leaq    (%rdx,%rdx,1), %rdx\n"
    "subq    $0xfffff, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $21, %r9\n"
    "subq    $0x200000, %r8\n"
    "addq    $1, %rdx\n"
    "movq    %rcx, %r10\n"
    "imulq   %rdx, %r10\n"
    "shrq    $42, %rax\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %r8, %r11\n"
    "addq    %r10, %r11\n"
    "movq    32(%rsi), %r10\n"
    "imulq   %rcx, %r10\n"
    "andq    $0x1fffff, %r9\n"
    "shrq    $21, %r11\n"
    "subq    $0xfffff, %r9\n"
    "movq    %r11, 8(%rdi)\n"
    "subq    $0x200000, %rax\n"
    "imulq   %r9, %rdx\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "addq    %rdx, %r11\n"
    "imulq   24(%rsi), %rcx\n"
    "shrq    $20, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "movq    40(%rsi), %rdx\n"
    "imulq   %r8, %rdx\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "movq    40(%rsi), %rcx\n"
    "imulq   %rax, %rcx\n"
    "movq    32(%rsi), %r11\n"
    "imulq   %r9, %r11\n"
    "movq    %rdx, 24(%rdi)\n"
    "imulq   48(%rsi), %rax\n"
    "imulq   24(%rsi), %r9\n"
    "addq    %rcx, %r9\n"
    "imulq   48(%rsi), %r8\n"
    "movq    %r9, 40(%rdi)\n"
    "addq    %r11, %rax\n"
    "movq    %rax, 48(%rdi)\n"
    "addq    %r8, %r10\n"
    "movq    %r10, 32(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size ed25519_scalar_divsteps_baseline_7e71c6cd1265, .-ed25519_scalar_divsteps_baseline_7e71c6cd1265\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_divsteps_baseline_7e71c6cd1265,\"aG\",@progbits,ed25519_scalar_divsteps_baseline_7e71c6cd1265,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_divsteps_baseline_7e71c6cd1265_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x400000fffff80000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d\n"
    ".pushsection .text.ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d,\"axG\",@progbits,ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d,comdat\n"
    ".weak ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d\n"
    ".hidden ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d\n"
    ".type ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d:\n"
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
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 80\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "movq    16(%rax), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    (%rax), %r10\n"
    "mulxq   %r10, %r11, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   8(%rax), %rbp, %r12\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   %r8, %r12\n"
    "movq    24(%rax), %rbx\n"
    "mulxq   %rbx, %r8, %r13\n"
    "adcxq   %r8, %r9\n"
    "movq    8(%rsi), %rdx\n"
    "movq    32(%rax), %r8\n"
    "mulxq   %r8, %r14, %r15\n"
    "adoxq   %r11, %r14\n"
    "movq    40(%rax), %r11\n"
    "mulxq   %r11, %rbx, %rcx\n"
    "adcxq   .Led25519_scalar_divsteps_fg_adx_a3a8adc6c05d_constants(%rip), %r13\n"
    "mulxq   56(%rax), %r11, %r8\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   48(%rax), %rbp, %r10\n"
    "adoxq   %rbp, %r12\n"
    "adoxq   %r9, %r11\n"
    "adoxq   .Led25519_scalar_divsteps_fg_adx_a3a8adc6c05d_constants(%rip), %r8\n"
    "addq    %rbx, %r15\n"
    "adcxq   %r12, %rcx\n"
    "movl    $60, %ebx\n"
    "shrxq   %rbx, %r14, %r14\n"
    "movl    $4, %ebp\n"
    "shlxq   %rbp, %r15, %r9\n"
    "leaq    (%r14,%r9,1), %r14\n"
    "adcq    %r10, %r11\n"
    "adcq    %r13, %r8\n"
    "shrq    $60, %r15\n"
    "movq    %rcx, %r9\n"
    "shlq    $4, %r9\n"
    "clc\n"
    "adcxq   %r9, %r15\n"
    "movq    .Led25519_scalar_divsteps_fg_adx_a3a8adc6c05d_constants+8(%rip), %r9\n"
    "subq    16(%rsi), %r9\n"
    "movq    $0x5000000000000000, %r10\n"
    "subq    (%rsi), %r10\n"
    "movq    24(%rsi), %r12\n"
    "subq    %r12, %r9\n"
    "subq    %rdx, %r10\n"
    "movq    $0x8000000000000000, %rdx\n"
    "mulxq   %r10, %r10, %r13\n"
    "addq    %r10, %r11\n"
    "shrxq   %rbx, %rcx, %rcx\n"
    "shlxq   %rbp, %r11, %r10\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "adcq    %r13, %r8\n"
    "movq    (%rax), %r10\n"
    "addq    32(%rax), %r10\n"
    "movq    8(%rax), %r13\n"
    "adcxq   40(%rax), %r13\n"
    "shrxq   %rbx, %r11, %r11\n"
    "shlxq   %rbp, %r8, %r8\n"
    "leaq    (%r11,%r8,1), %r11\n"
    "movq    48(%rax), %r8\n"
    "adcq    16(%rax), %r8\n"
    "movq    24(%rax), %rbx\n"
    "adcxq   56(%rax), %rbx\n"
    "subq    %r10, %r14\n"
    "mulxq   %r9, %r9, %rdx\n"
    "sbbq    %r13, %r15\n"
    "sbbq    %r8, %rcx\n"
    "movq    %rdx, %rbp\n"
    "movq    16(%rsi), %rdx\n"
    "movq    %r8, (%rsp)\n"
    "movq    %r13, 8(%rsp)\n"
    "mulxq   16(%rax), %r8, %r13\n"
    "movq    %r10, 16(%rsp)\n"
    "mulxq   (%rax), %rsi, %r10\n"
    "movq    %r15, 8(%rdi)\n"
    "movq    %r14, (%rdi)\n"
    "sbbq    %rbx, %r11\n"
    "mulxq   24(%rax), %r14, %r15\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "mulxq   8(%rax), %rcx, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcxq   %r14, %r13\n"
    "adcq    $0, %r15\n"
    "movq    32(%rax), %rdx\n"
    "mulxq   %r12, %r10, %r11\n"
    "addq    %rsi, %r10\n"
    "movq    %r12, %rdx\n"
    "mulxq   40(%rax), %rsi, %r12\n"
    "adcxq   %rcx, %rsi\n"
    "movq    48(%rax), %rcx\n"
    "mulxq   %rcx, %rcx, %r14\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   56(%rax), %rcx, %rdx\n"
    "adcq    %r13, %rcx\n"
    "adcq    $0, %rdx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r11, %rsi\n"
    "adcxq   %r12, %r8\n"
    "adcxq   %rcx, %r14\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %rdx, %r15\n"
    "adoxq   %rbp, %r15\n"
    "movq    .Led25519_scalar_divsteps_fg_adx_a3a8adc6c05d_constants+16(%rip), %rax\n"
    "shrxq   %rax, %r9, %rcx\n"
    "movq    .Led25519_scalar_divsteps_fg_adx_a3a8adc6c05d_constants+24(%rip), %rdx\n"
    "shlxq   %rdx, %r15, %r15\n"
    "addq    %r15, %rcx\n"
    "shrxq   %rax, %rsi, %rbp\n"
    "shlxq   %rdx, %r8, %r11\n"
    "addq    %r11, %rbp\n"
    "shrxq   %rax, %r8, %r8\n"
    "shlxq   %rdx, %r9, %r9\n"
    "addq    %r9, %r8\n"
    "shrxq   %rax, %r10, %r10\n"
    "shlxq   %rdx, %rsi, %rsi\n"
    "addq    %rsi, %r10\n"
    "subq    16(%rsp), %r10\n"
    "sbbq    8(%rsp), %rbp\n"
    "movq    %rbp, 40(%rdi)\n"
    "sbbq    (%rsp), %r8\n"
    "sbbq    %rbx, %rcx\n"
    "movq    %r10, 32(%rdi)\n"
    "movq    %rcx, 56(%rdi)\n"
    "movq    %r8, 48(%rdi)\n"
    "addq    $24, %rsp\n"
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
    ".size ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d, .-ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d,\"aG\",@progbits,ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_divsteps_fg_adx_a3a8adc6c05d_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_divsteps_fg_baseline_6ad96e37539d\n"
    ".pushsection .text.ed25519_scalar_divsteps_fg_baseline_6ad96e37539d,\"axG\",@progbits,ed25519_scalar_divsteps_fg_baseline_6ad96e37539d,comdat\n"
    ".weak ed25519_scalar_divsteps_fg_baseline_6ad96e37539d\n"
    ".hidden ed25519_scalar_divsteps_fg_baseline_6ad96e37539d\n"
    ".type ed25519_scalar_divsteps_fg_baseline_6ad96e37539d, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_divsteps_fg_baseline_6ad96e37539d:\n"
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
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    (%rsi), %r12\n"
    "mulq    %r12\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    8(%rsi), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %rbx, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    $0x5000000000000000, %rbx\n"
    "subq    %r12, %rbx\n"
    "subq    %r13, %rbx\n"
    "movq    %rbx, %r10\n"
    "shlq    $63, %r10\n"
    "shrq    $1, %rbx\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "addq    %r10, %r14\n"
    "adcq    %rbx, %r9\n"
    "shrq    $60, %r8\n"
    "movq    %r11, %rbx\n"
    "shlq    $4, %rbx\n"
    "addq    %rbx, %r8\n"
    "movq    %rbp, %rbx\n"
    "shrq    $60, %rbx\n"
    "movq    %r14, %r10\n"
    "shlq    $4, %r10\n"
    "addq    %r10, %rbx\n"
    "shrq    $60, %r11\n"
    "shlq    $4, %rbp\n"
    "addq    %rbp, %r11\n"
    "shrq    $60, %r14\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %r14\n"
    "movq    (%rcx), %rbp\n"
    "addq    32(%rcx), %rbp\n"
    "movq    40(%rcx), %r9\n"
    "adcq    8(%rcx), %r9\n"
    "movq    16(%rcx), %r10\n"
    "adcq    48(%rcx), %r10\n"
    "movq    24(%rcx), %r12\n"
    "adcq    56(%rcx), %r12\n"
    "subq    %rbp, %r8\n"
    "sbbq    %r9, %r11\n"
    "sbbq    %r10, %rbx\n"
    "sbbq    %r12, %r14\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "movq    %r11, 8(%rdi)\n"
    "movq    %rax, %r11\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    32(%rcx)\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %r15\n"
    "movq    %r14, 24(%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movq    $0x5000000000000000, %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "subq    24(%rsi), %rcx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Led25519_scalar_divsteps_fg_baseline_6ad96e37539d_constants(%rip)\n"
    "addq    %r11, %rax\n"
    "adcq    %r13, %rdx\n"
    "movq    %r15, %rcx\n"
    "shrq    $60, %rcx\n"
    "movq    %rbx, %rsi\n"
    "shlq    $4, %rsi\n"
    "addq    %rsi, %rcx\n"
    "shrq    $60, %rbx\n"
    "movq    %rax, %rsi\n"
    "shlq    $4, %rsi\n"
    "addq    %rsi, %rbx\n"
    "shrq    $60, %r8\n"
    "shlq    $4, %r15\n"
    "addq    %r15, %r8\n"
    "shrq    $60, %rax\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %rax\n"
    "subq    %rbp, %r8\n"
    "sbbq    %r9, %rcx\n"
    "sbbq    %r10, %rbx\n"
    "movq    %rbx, 48(%rdi)\n"
    "movq    %r8, 32(%rdi)\n"
    "sbbq    %r12, %rax\n"
    "movq    %rcx, 40(%rdi)\n"
    "movq    %rax, 56(%rdi)\n"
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
    ".size ed25519_scalar_divsteps_fg_baseline_6ad96e37539d, .-ed25519_scalar_divsteps_fg_baseline_6ad96e37539d\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_divsteps_fg_baseline_6ad96e37539d,\"aG\",@progbits,ed25519_scalar_divsteps_fg_baseline_6ad96e37539d,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_divsteps_fg_baseline_6ad96e37539d_constants:\n"
    ".quad 0x8000000000000000\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_divsteps_de_adx_d9f306da6461\n"
    ".pushsection .text.ed25519_scalar_divsteps_de_adx_d9f306da6461,\"axG\",@progbits,ed25519_scalar_divsteps_de_adx_d9f306da6461,comdat\n"
    ".weak ed25519_scalar_divsteps_de_adx_d9f306da6461\n"
    ".hidden ed25519_scalar_divsteps_de_adx_d9f306da6461\n"
    ".type ed25519_scalar_divsteps_de_adx_d9f306da6461, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_divsteps_de_adx_d9f306da6461:\n"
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
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 80\n"
    "movq    (%rdx), %rax\n"
    "addq    32(%rdx), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "adcq    40(%rdx), %rcx\n"
    "movq    48(%rdx), %r8\n"
    "adcxq   16(%rdx), %r8\n"
    "movq    24(%rdx), %r9\n"
    "adcq    56(%rdx), %r9\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants(%rip), %r10\n"
    "subq    %rax, %r10\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+8(%rip), %rax\n"
    "sbbq    %rcx, %rax\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+16(%rip), %rcx\n"
    "shrxq   %rcx, %r10, %r11\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+24(%rip), %rbx\n"
    "shlxq   %rbx, %rax, %rbp\n"
    "leaq    (%r11,%rbp,1), %r11\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+32(%rip), %rbp\n"
    "sbbq    %r8, %rbp\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+40(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "shlq    $60, %r10\n"
    "movq    %rdx, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r9), %r12, %r13\n"
    "shrxq   %rcx, %rax, %rax\n"
    "shlxq   %rbx, %rbp, %r14\n"
    "addq    %r14, %rax\n"
    "shrq    $4, %rbp\n"
    "movq    %r8, %r14\n"
    "shlq    $60, %r14\n"
    "addq    %r14, %rbp\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %r10, %r12\n"
    "movq    8(%r9), %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rbx, %rdi, %rcx\n"
    "adoxq   %r11, %rdi\n"
    "mulxq   24(%r9), %rbx, %r14\n"
    "movq    %r11, 8(%rsp)\n"
    "mulxq   16(%r9), %r11, %rdx\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+32(%rip), %r14\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+16(%rip), %rcx\n"
    "shrxq   %rcx, %r8, %r8\n"
    "adcxq   %rdx, %rbx\n"
    "adcxq   %r8, %r14\n"
    "movq    32(%r9), %rdx\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   24(%rsi), %rdi, %rcx\n"
    "adoxq   %r12, %rdi\n"
    "movq    24(%rsi), %rdx\n"
    "movq    %rdi, 16(%rsp)\n"
    "mulxq   40(%r9), %r12, %rdi\n"
    "adoxq   %r12, %r13\n"
    "adcxq   %rcx, %r13\n"
    "movq    48(%r9), %rcx\n"
    "movq    %r13, 24(%rsp)\n"
    "mulxq   %rcx, %r12, %r13\n"
    "mulxq   56(%r9), %rcx, %rdx\n"
    "adoxq   %r12, %r11\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+32(%rip), %rdx\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %rdx, %r14\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%r9), %rcx, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   (%r9), %r11, %r12\n"
    "adoxq   %r10, %r11\n"
    "adoxq   8(%rsp), %rcx\n"
    "adcxq   %rcx, %r12\n"
    "mulxq   16(%r9), %rcx, %r10\n"
    "adoxq   %rcx, %rax\n"
    "adcxq   %rbx, %rax\n"
    "mulxq   24(%r9), %rcx, %rdx\n"
    "adoxq   %rbp, %rcx\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+32(%rip), %rdx\n"
    "adcxq   %rdx, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   32(%r9), %rcx, %rbx\n"
    "xorl    %ebp, %ebp\n"
    "adoxq   %r11, %rcx\n"
    "mulxq   40(%r9), %r11, %rsi\n"
    "adoxq   %r12, %r11\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   56(%r9), %r11, %r12\n"
    "movq    48(%r9), %rbp\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r11, %r10\n"
    "adoxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+32(%rip), %r12\n"
    "adcq    %rdx, %r10\n"
    "adcq    %r8, %r12\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+48(%rip), %rdx\n"
    "imulq   %rcx, %rdx\n"
    "mulxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+56(%rip), %rax, %rbp\n"
    "addq    %rcx, %rax\n"
    "mulxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+64(%rip), %rax, %rcx\n"
    "adcxq   %rbx, %rax\n"
    "adcq    $0, %rcx\n"
    "addq    %rbp, %rax\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+24(%rip), %rbx\n"
    "shlxq   %rbx, %rdx, %rbp\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+16(%rip), %r8\n"
    "shrxq   %r8, %rdx, %rdx\n"
    "adcq    %rsi, %rcx\n"
    "movq    (%rsp), %rsi\n"
    "movq    %rcx, 8(%rsi)\n"
    "adcq    %r10, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+48(%rip), %rdx\n"
    "imulq   16(%rsp), %rdx\n"
    "mulxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+56(%rip), %rcx, %r9\n"
    "shlxq   %rbx, %rdx, %r10\n"
    "shrxq   %r8, %rdx, %r11\n"
    "mulxq   .Led25519_scalar_divsteps_de_adx_d9f306da6461_constants+64(%rip), %rbx, %rdx\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   16(%rsp), %rcx\n"
    "adoxq   24(%rsp), %rbx\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %rdx, %r8\n"
    "adcxq   %r8, %rdi\n"
    "adcq    %r10, %r13\n"
    "adcxq   %r11, %r14\n"
    "movq    %r13, 48(%rsi)\n"
    "movq    %r14, 56(%rsi)\n"
    "movq    %r9, 32(%rsi)\n"
    "movq    %rdi, 40(%rsi)\n"
    "movq    %rax, (%rsi)\n"
    "movq    %r12, 24(%rsi)\n"
    "movq    %rbp, 16(%rsi)\n"
    "addq    $32, %rsp\n"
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
    ".size ed25519_scalar_divsteps_de_adx_d9f306da6461, .-ed25519_scalar_divsteps_de_adx_d9f306da6461\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_divsteps_de_adx_d9f306da6461,\"aG\",@progbits,ed25519_scalar_divsteps_de_adx_d9f306da6461,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_divsteps_de_adx_d9f306da6461_constants:\n"
    ".quad 0x60498c6973d74fb4\n"
    ".quad 0x537be77a8bde7359\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x4000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef ed25519_scalar_divsteps_de_baseline_5070312185a0\n"
    ".pushsection .text.ed25519_scalar_divsteps_de_baseline_5070312185a0,\"axG\",@progbits,ed25519_scalar_divsteps_de_baseline_5070312185a0,comdat\n"
    ".weak ed25519_scalar_divsteps_de_baseline_5070312185a0\n"
    ".hidden ed25519_scalar_divsteps_de_baseline_5070312185a0\n"
    ".type ed25519_scalar_divsteps_de_baseline_5070312185a0, @function\n"
    ".p2align 6\n"
    "ed25519_scalar_divsteps_de_baseline_5070312185a0:\n"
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
    "movq    (%rdx), %rcx\n"
    "addq    32(%rdx), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "adcq    40(%rdx), %r8\n"
    "movq    16(%rdx), %r9\n"
    "adcq    48(%rdx), %r9\n"
    "movq    24(%rdx), %r10\n"
    "adcq    56(%rdx), %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%r11)\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants(%rip), %rbx\n"
    "subq    %rcx, %rbx\n"
    "movq    $0x537be77a8bde7359, %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+8(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+16(%rip), %r9\n"
    "sbbq    %r10, %r9\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%r11)\n"
    "movq    %rbx, %r12\n"
    "shrq    $4, %r12\n"
    "movq    %rcx, %r13\n"
    "shlq    $60, %r13\n"
    "addq    %r13, %r12\n"
    "movq    %rax, %r13\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%r11)\n"
    "addq    %r12, %rax\n"
    "adcq    $0, %rdx\n"
    "shlq    $60, %rbx\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %r14\n"
    "shrq    $4, %rcx\n"
    "movq    %r8, %r15\n"
    "shlq    $60, %r15\n"
    "addq    %r15, %rcx\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %r8\n"
    "movq    %r9, %r15\n"
    "shlq    $60, %r15\n"
    "addq    %r15, %r8\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rbp\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %rbp\n"
    "movq    24(%r11), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    32(%r11), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %r8, (%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    40(%r11)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    48(%r11)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %r9\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    56(%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+24(%rip), %rbp\n"
    "imulq   %r13, %rbp\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+32(%rip), %rax\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    %rbp\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+40(%rip), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rbp\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rbp\n"
    "addq    %r13, %r14\n"
    "leaq    (%r9,%r15,1), %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+8(%rip), %r13\n"
    "setc    %r13b\n"
    "addq    %r8, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    16(%r11)\n"
    "addq    %rax, %rcx\n"
    "movq    %r14, (%rdi)\n"
    "leaq    (%r9,%rbp,1), %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%r11)\n"
    "movq    %rax, %r14\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    32(%r11), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%r11), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r11), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsi)\n"
    "addq    (%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %r14, %r12\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    56(%r11), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    24(%rsi)\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+24(%rip), %rsi\n"
    "imulq   %rbx, %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbp\n"
    "movq    %r13, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+32(%rip)\n"
    "addq    8(%rsp), %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rbx\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+40(%rip), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, 8(%rdi)\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "shlq    $60, %rax\n"
    "shrq    $4, %rsi\n"
    "addq    %rcx, %r11\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rsi\n"
    "addq    8(%rsp), %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "addq    %rdx, %r12\n"
    "movq    .Led25519_scalar_divsteps_de_baseline_5070312185a0_constants+8(%rip), %rcx\n"
    "setc    %cl\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rsi\n"
    "movq    %rbx, 32(%rdi)\n"
    "movq    %rcx, 48(%rdi)\n"
    "addq    %rsi, %r11\n"
    "movq    %r12, 40(%rdi)\n"
    "movq    %r11, 56(%rdi)\n"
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
    ".size ed25519_scalar_divsteps_de_baseline_5070312185a0, .-ed25519_scalar_divsteps_de_baseline_5070312185a0\n"
    ".popsection\n"
    ".pushsection .rodata.ed25519_scalar_divsteps_de_baseline_5070312185a0,\"aG\",@progbits,ed25519_scalar_divsteps_de_baseline_5070312185a0,comdat\n"
    ".p2align 3\n"
    ".Led25519_scalar_divsteps_de_baseline_5070312185a0_constants:\n"
    ".quad 0x60498c6973d74fb4\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x4000000000000000\n"
    ".quad 0xd2b51da312547e1b\n"
    ".quad 0x5812631a5cf5d3ed\n"
    ".quad 0x14def9dea2f79cd6\n"
    ".popsection\n"
    ".endif\n"
    ED25519_SCALAR_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif
#endif

#endif /* assembly */

#if defined(ED25519_SCALAR_USE_PORTABLE)
#define ED25519_SCALAR_RUN(kernel, ...) ed25519_scalar_##kernel##_portable(__VA_ARGS__)
#define ED25519_SCALAR_HAS_ADX 0
#define ED25519_SCALAR_HAS_AVX2 0
#define ED25519_SCALAR_CHOSEN "portable"
#elif defined(ED25519_SCALAR_USE_AVX2)
#define ED25519_SCALAR_RUN(kernel, ...) ed25519_scalar_##kernel##_adx(__VA_ARGS__)
#define ED25519_SCALAR_HAS_ADX 1
#define ED25519_SCALAR_HAS_AVX2 0
#define ED25519_SCALAR_CHOSEN "adx"
#elif defined(ED25519_SCALAR_USE_ADX)
#define ED25519_SCALAR_RUN(kernel, ...) ed25519_scalar_##kernel##_adx(__VA_ARGS__)
#define ED25519_SCALAR_HAS_ADX 1
#define ED25519_SCALAR_HAS_AVX2 0
#define ED25519_SCALAR_CHOSEN "adx"
#elif defined(ED25519_SCALAR_USE_BASELINE)
#define ED25519_SCALAR_RUN(kernel, ...) ed25519_scalar_##kernel##_baseline(__VA_ARGS__)
#define ED25519_SCALAR_HAS_ADX 0
#define ED25519_SCALAR_HAS_AVX2 0
#define ED25519_SCALAR_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
ED25519_SCALAR_EXTERN int ed25519_scalar_cpu_class;
__attribute__((weak)) int ed25519_scalar_cpu_class = 0;
#else
static int ed25519_scalar_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int ed25519_scalar_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  __atomic_store_n(&ed25519_scalar_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

ED25519_SCALAR_INLINE int ed25519_scalar_detect_adx(void) {
  return ed25519_scalar_detect_class() >= 2;
}

ED25519_SCALAR_INLINE int ed25519_scalar_has_adx(void) {
  const int known = __atomic_load_n(&ed25519_scalar_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? ed25519_scalar_detect_adx() : 0;
}

#define ED25519_SCALAR_RUN(kernel, ...) ed25519_scalar_##kernel##_adx_or_baseline(__VA_ARGS__)
#define ED25519_SCALAR_HAS_ADX ed25519_scalar_has_adx()
#define ED25519_SCALAR_HAS_AVX2 0
#define ED25519_SCALAR_CHOSEN (ed25519_scalar_has_adx() ? "adx" : "baseline")

#define ed25519_scalar_mul_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_mul_adx_pick(call) : \
   ed25519_scalar_mul_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_mul_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define ed25519_scalar_square_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_square_adx_pick(call) : \
   ed25519_scalar_square_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_square_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define ed25519_scalar_mul_add_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_mul_add_adx_pick(call) : \
   ed25519_scalar_mul_add_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_mul_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
#define ed25519_scalar_mul_small_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_mul_small_adx_pick(call) : \
   ed25519_scalar_mul_small_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_mul_small_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
#define ed25519_scalar_add_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_add_adx_pick(call) : \
   ed25519_scalar_add_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define ed25519_scalar_sub_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_sub_adx_pick(call) : \
   ed25519_scalar_sub_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_sub_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define ed25519_scalar_neg_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_neg_adx_pick(call) : \
   ed25519_scalar_neg_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_neg_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define ed25519_scalar_reduce_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_reduce_adx_pick(call) : \
   ed25519_scalar_reduce_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define ed25519_scalar_select_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_select_adx call : \
   ed25519_scalar_select_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_select_adx_or_baseline, (
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]), (out, bit, a, b))
#define ed25519_scalar_cswap_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_cswap_adx call : \
   ed25519_scalar_cswap_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_cswap_adx_or_baseline, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
#define ed25519_scalar_is_zero_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_is_zero_adx_pick(call) : \
   ed25519_scalar_is_zero_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_is_zero_adx_or_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
#define ed25519_scalar_equal_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_equal_adx_pick(call) : \
   ed25519_scalar_equal_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_equal_adx_or_baseline, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define ed25519_scalar_to_montgomery_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_to_montgomery_adx_pick(call) : \
   ed25519_scalar_to_montgomery_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_to_montgomery_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define ed25519_scalar_from_montgomery_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_from_montgomery_adx_pick(call) : \
   ed25519_scalar_from_montgomery_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_from_montgomery_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4]), (out, a))
#define ed25519_scalar_from_bytes_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_from_bytes_adx_pick(call) : \
   ed25519_scalar_from_bytes_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_from_bytes_adx_or_baseline, (
    uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define ed25519_scalar_to_bytes_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_to_bytes_adx call : \
   ed25519_scalar_to_bytes_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_to_bytes_adx_or_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define ed25519_scalar_is_canonical_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_is_canonical_adx call : \
   ed25519_scalar_is_canonical_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_is_canonical_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define ed25519_scalar_from_bytes_be_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_from_bytes_be_adx_pick(call) : \
   ed25519_scalar_from_bytes_be_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_from_bytes_be_adx_or_baseline, (
    uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define ed25519_scalar_to_bytes_be_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_to_bytes_be_adx call : \
   ed25519_scalar_to_bytes_be_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_to_bytes_be_adx_or_baseline, (
    uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define ed25519_scalar_is_canonical_be_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_is_canonical_be_adx call : \
   ed25519_scalar_is_canonical_be_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_is_canonical_be_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define ed25519_scalar_reduce_wide_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_reduce_wide_adx_pick(call) : \
   ed25519_scalar_reduce_wide_baseline_pick(call))
ED25519_SCALAR_DISPATCH(ed25519_scalar_reduce_wide_adx_or_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
#define ed25519_scalar_divsteps_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_divsteps_adx call : \
   ed25519_scalar_divsteps_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_divsteps_adx_or_baseline, (
    uint64_t next[7], const uint64_t state[7]), (next, state))
#define ed25519_scalar_divsteps_fg_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_divsteps_fg_adx call : \
   ed25519_scalar_divsteps_fg_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_divsteps_fg_adx_or_baseline, (
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]), (next, matrix, pair))
#define ed25519_scalar_divsteps_de_adx_or_baseline_pick(call) \
  (ED25519_SCALAR_HAS_ADX ? ed25519_scalar_divsteps_de_adx call : \
   ed25519_scalar_divsteps_de_baseline call)
ED25519_SCALAR_DISPATCH(ed25519_scalar_divsteps_de_adx_or_baseline, (
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]), (next, matrix, pair))
#endif

/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */
#if defined(ED25519_SCALAR_USE_PORTABLE)
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define ED25519_SCALAR_LINE_STACK 20
#elif !defined(ED25519_SCALAR_HAS_INT128) && !defined(__clang__)
#define ED25519_SCALAR_LINE_STACK 15
#else
#define ED25519_SCALAR_LINE_STACK 2
#endif
#define ED25519_SCALAR_KERNEL_STACK ((size_t)365 * ED25519_SCALAR_LINE_STACK)
#else
#define ED25519_SCALAR_LINE_STACK 0
#define ED25519_SCALAR_KERNEL_STACK ((size_t)152)
#endif

/*
 * Secrets lie in variables, and wherever a compiler or a kernel has spilled them. So a public function leaves its work
 * to a function that is out of line, and then clears the registers and all the stack that this may have used.
 *
 * Nothing may come between the work and the clearing, so how much to clear is reckoned first. gcc can make such code a
 * function of its own, which pads its frame with a register that still holds a secret, above all that is cleared.
 *
 * Nothing here calls the C library, not even memcpy or memset: the first such call runs the dynamic linker, which
 * copies the registers far down the stack. A compiler makes those calls itself out of loops, initialisers and copies of
 * structures, unless the stores are volatile or the values come through ed25519_scalar_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t ed25519_scalar_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t ed25519_scalar_chunk __attribute__((may_alias));
#endif
typedef ed25519_scalar_chunk ed25519_scalar_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t ed25519_scalar_chunk;
typedef uint8_t ed25519_scalar_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define ED25519_SCALAR_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define ED25519_SCALAR_KEEP(array) (*(volatile uint64_t *)(array) = 0)
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
ED25519_SCALAR_INLINE void ed25519_scalar_wipe_registers(void) {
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

#if !defined(ED25519_SCALAR_USE_PORTABLE) && defined(__SSE2__)
#define ED25519_SCALAR_WIPES_WIDE
/*
 * Clears 128 bytes or more, in half the stores. All but the first and the last two are aligned. As C this would be a
 * call, since its caller may not use AVX. No upper half of a register is written, so SSE code pays nothing afterwards.
 */
ED25519_SCALAR_INLINE void ed25519_scalar_wipe_wide(uint8_t *start, uint8_t *end) {
  uint8_t *at = start + (0 - (uintptr_t)start) % 32;
  __asm__ __volatile__("{vpxor %%xmm0, %%xmm0, %%xmm0|vpxor xmm0, xmm0, xmm0}\n"
                       "{vmovdqu %%ymm0, (%1)|vmovdqu [%1], ymm0}\n"
                       ".Lfieldsmith_wipe%=:\n"
                       "{vmovdqa %%ymm0, (%0)|vmovdqa [%0], ymm0}\n"
                       "{vmovdqa %%ymm0, 32(%0)|vmovdqa [%0 + 32], ymm0}\n"
                       "{addq $64, %0|add %0, 64}\n"
                       "{cmpq %2, %0|cmp %0, %2}\n"
                       "jb .Lfieldsmith_wipe%=\n"
                       "{vmovdqu %%ymm0, (%2)|vmovdqu [%2], ymm0}\n"
                       "{vmovdqu %%ymm0, 32(%2)|vmovdqu [%2 + 32], ymm0}"
                       : "+&r"(at) : "r"(start), "r"(end - 64) : "xmm0", "cc", "memory");
}
#endif

/* Clears a multiple of 64 bytes, at least 128, and then the registers. */
ED25519_SCALAR_INLINE void ed25519_scalar_wipe_chunks(ed25519_scalar_chunk *start, ed25519_scalar_chunk *end) {
  const ed25519_scalar_chunk zero = {0};
#if defined(ED25519_SCALAR_WIPES_WIDE)
  if (ED25519_SCALAR_HAS_AVX2) ed25519_scalar_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile ed25519_scalar_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  ed25519_scalar_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define ED25519_SCALAR_STACK_MARGIN 2048
#elif defined(ED25519_SCALAR_USE_PORTABLE)
#define ED25519_SCALAR_STACK_MARGIN 512
#else
#define ED25519_SCALAR_STACK_MARGIN 0
#endif

#define ED25519_SCALAR_STACK_CHUNKS(bytes) (((bytes) + ED25519_SCALAR_STACK_MARGIN + 63) / 64 * (64 / sizeof(ed25519_scalar_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define ED25519_SCALAR_DEFINE_STACK_WIPE(NAME, MOST) \
  ED25519_SCALAR_OUT_OF_LINE void NAME(size_t bytes) { \
    ed25519_scalar_chunk used[ED25519_SCALAR_STACK_CHUNKS(MOST)]; \
    ed25519_scalar_wipe_chunks(used + (ED25519_SCALAR_STACK_CHUNKS(MOST) - ED25519_SCALAR_STACK_CHUNKS(bytes)), used + ED25519_SCALAR_STACK_CHUNKS(MOST)); \
  }

/*
 * Inversion by the divsteps of Bernstein and Yang, over three kernels: a batch of 20 steps, which multiplies their
 * transition into a matrix; that matrix applied to f and g; and the same applied to d and e, modulo p.
 *
 * From delta = 1/2, f = p and g = x, a fixed number of steps gives g = 0 and, unless x is 0, f = 1 or -1. That number
 * is cited, and not proved here: n steps suffice for p <= 2^b if 9437 b + 1 <= 4096 n (HOL Light,
 * Divstep/divstep_bounds.ml).
 */

#define ED25519_SCALAR_DIVSTEP_WORDS 4
#define ED25519_SCALAR_DIVSTEP_LIMBS 4
#define ED25519_SCALAR_DIVSTEP_ROUNDS 10 /* of 60 steps; 583 steps suffice */
static const uint64_t ed25519_scalar_divstep_modulus[ED25519_SCALAR_DIVSTEP_LIMBS] = {
    UINT64_C(0x5812631a5cf5d3ed), UINT64_C(0x14def9dea2f79cd6), UINT64_C(0),
    UINT64_C(0x1000000000000000)};
/* 16^rounds c mod p */
static const uint64_t ed25519_scalar_divstep_scale[ED25519_SCALAR_DIVSTEP_LIMBS] = {
    UINT64_C(0xdbfb30da5f842779), UINT64_C(0xa3fae7b7f119a7a7), UINT64_C(0xf5be65cb5c63aa97),
    UINT64_C(0x9a3dceec73d217)};

/*
 * Stands before a loop of at most 20 turns, whose count is a constant. Where a word takes two registers, gcc gives
 * every turn of an unrolled loop its own spills, which would need wiping.
 */
#if !defined(ED25519_SCALAR_UNROLL)
#if defined(__clang__)
#define ED25519_SCALAR_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__)
#define ED25519_SCALAR_UNROLL _Pragma("GCC unroll 20")
#else
#define ED25519_SCALAR_UNROLL
#endif
#endif

/* Where the state of a batch has delta, the low bits of (f - 1) / 2 and of g, and its matrix. */
enum { ED25519_SCALAR_AT_DELTA, ED25519_SCALAR_AT_F, ED25519_SCALAR_AT_G, ED25519_SCALAR_AT_MATRIX, ED25519_SCALAR_STATE_WORDS = ED25519_SCALAR_AT_MATRIX + 4 };

/* The other two kernels take the entries of a matrix with this added. */
#define ED25519_SCALAR_ENTRY_BIAS (UINT64_C(1) << 60)

/* delta, f and g are signed, and stored with the top bit flipped. */
#define ED25519_SCALAR_TOP_BIT (UINT64_C(1) << 63)

typedef uint64_t ed25519_scalar_number_pair[2 * ED25519_SCALAR_DIVSTEP_LIMBS];

/* x = a mod p, for an a below 2p. */
ED25519_SCALAR_INLINE void ed25519_scalar_reduce_once(uint64_t x[ED25519_SCALAR_DIVSTEP_WORDS], const uint64_t a[ED25519_SCALAR_DIVSTEP_LIMBS]) {
  uint64_t less[ED25519_SCALAR_DIVSTEP_LIMBS], borrow = 0, keep;
  ED25519_SCALAR_UNROLL
  for (int i = 0; i < ED25519_SCALAR_DIVSTEP_LIMBS; i++) less[i] = ed25519_scalar_sbb(&borrow, borrow, a[i], ed25519_scalar_divstep_modulus[i]);
  keep = ed25519_scalar_mask(borrow);
  ED25519_SCALAR_UNROLL
  for (int i = 0; i < ED25519_SCALAR_DIVSTEP_WORDS; i++) x[i] = ed25519_scalar_barrier(less[i] ^ ((less[i] ^ a[i]) & keep));
}

/*
 * out = c / x (mod p), or 0 for 0. Both are below p, in words with the least significant first, and may be one array.
 * The constant c is 1, or R^2 for elements in Montgomery form.
 *
 * A round of 60 steps divides f and g by 2^60, and d and e by 2^64. With k rounds to go, d x = 16^k c f and
 * e x = 16^k c g (mod p). The next steps do not wait for d and e, so those are kept a round behind.
 */
ED25519_SCALAR_LOCAL void ed25519_scalar_invert_words(uint64_t out[ED25519_SCALAR_DIVSTEP_WORDS], const uint64_t x[ED25519_SCALAR_DIVSTEP_WORDS]) {
  struct {
    ed25519_scalar_number_pair fg, de;
  } numbers[2], *now = &numbers[0], *other = &numbers[1], *spare;
  uint64_t start[ED25519_SCALAR_STATE_WORDS], first[ED25519_SCALAR_STATE_WORDS], second[ED25519_SCALAR_STATE_WORDS], all[ED25519_SCALAR_STATE_WORDS];
  uint64_t matrix[4], negative;
  ED25519_SCALAR_UNROLL
  for (int i = 0; i < ED25519_SCALAR_DIVSTEP_LIMBS; i++) {
    const uint64_t flip = i == ED25519_SCALAR_DIVSTEP_LIMBS - 1 ? ED25519_SCALAR_TOP_BIT : 0;
    now->fg[i] = ed25519_scalar_barrier(ed25519_scalar_divstep_modulus[i] ^ flip);
    now->fg[ED25519_SCALAR_DIVSTEP_LIMBS + i] = ed25519_scalar_barrier((i < ED25519_SCALAR_DIVSTEP_WORDS ? x[i] : 0) ^ flip);
    now->de[i] = ed25519_scalar_barrier(0);
    now->de[ED25519_SCALAR_DIVSTEP_LIMBS + i] = ed25519_scalar_barrier(ed25519_scalar_divstep_scale[i]);
  }
  start[ED25519_SCALAR_AT_DELTA] = ED25519_SCALAR_TOP_BIT;
  start[ED25519_SCALAR_AT_MATRIX] = start[ED25519_SCALAR_AT_MATRIX + 3] = ed25519_scalar_barrier(1);
  start[ED25519_SCALAR_AT_MATRIX + 1] = start[ED25519_SCALAR_AT_MATRIX + 2] = ed25519_scalar_barrier(0);
  for (int round = 1;; round++) {
    start[ED25519_SCALAR_AT_F] = ed25519_scalar_barrier(now->fg[0] >> 1);
    start[ED25519_SCALAR_AT_G] = ed25519_scalar_barrier(now->fg[ED25519_SCALAR_DIVSTEP_LIMBS]);
    ED25519_SCALAR_RUN(divsteps, first, start);
    if (round > 1) ED25519_SCALAR_RUN(divsteps_de, now->de, matrix, other->de);
    ED25519_SCALAR_RUN(divsteps, second, first);
    ED25519_SCALAR_RUN(divsteps, all, second);
    if (round == ED25519_SCALAR_DIVSTEP_ROUNDS) break;
    ED25519_SCALAR_UNROLL
    for (int i = 0; i < 4; i++) matrix[i] = ed25519_scalar_barrier(all[ED25519_SCALAR_AT_MATRIX + i]) + ED25519_SCALAR_ENTRY_BIAS;
    ED25519_SCALAR_RUN(divsteps_fg, other->fg, matrix, now->fg);
    start[ED25519_SCALAR_AT_DELTA] = all[ED25519_SCALAR_AT_DELTA];
    spare = now, now = other, other = spare;
  }
  /* Three batches leave three bits of f, which tell -1 from 1. For -1 the last matrix is negated. */
  negative = ed25519_scalar_mask(all[ED25519_SCALAR_AT_F] & 1);
  ED25519_SCALAR_UNROLL
  for (int i = 0; i < 4; i++) matrix[i] = ed25519_scalar_barrier((all[ED25519_SCALAR_AT_MATRIX + i] ^ negative) - negative) + ED25519_SCALAR_ENTRY_BIAS;
  ED25519_SCALAR_RUN(divsteps_de, other->de, matrix, now->de);
  ed25519_scalar_reduce_once(out, other->de);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_copy(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  out[0] = a[0];
  out[1] = a[1];
  out[2] = a[2];
  out[3] = a[3];
}

ED25519_SCALAR_LOCAL void ed25519_scalar_set_zero(ed25519_scalar_fe out) {
  out[0] = ed25519_scalar_barrier(0);
  out[1] = ed25519_scalar_barrier(0);
  out[2] = ed25519_scalar_barrier(0);
  out[3] = ed25519_scalar_barrier(0);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_set_one(ed25519_scalar_fe out) {
  static const ed25519_scalar_fe one = {
      UINT64_C(0xd6ec31748d98951d), UINT64_C(0xc6ef5bf4737dcf70), UINT64_C(0xfffffffffffffffe),
      UINT64_C(0xfffffffffffffff)};
  out[0] = ed25519_scalar_barrier(one[0]);
  out[1] = ed25519_scalar_barrier(one[1]);
  out[2] = ed25519_scalar_barrier(one[2]);
  out[3] = ed25519_scalar_barrier(one[3]);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_add(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b) {
  ED25519_SCALAR_RUN(add, out, a, b);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_sub(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b) {
  ED25519_SCALAR_RUN(sub, out, a, b);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_neg(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(neg, out, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_mul(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b) {
  ED25519_SCALAR_RUN(mul, out, a, b);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_square(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(square, out, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_mul_add(
    ed25519_scalar_fe out, const ed25519_scalar_fe a, const ed25519_scalar_fe b, const ed25519_scalar_fe c,
    const ed25519_scalar_fe d) {
  ED25519_SCALAR_RUN(mul_add, out, a, b, c, d);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_mul_small(ed25519_scalar_fe out, const ed25519_scalar_fe a, uint32_t k) {
  ED25519_SCALAR_RUN(mul_small, out, a, k);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_reduce(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(reduce, out, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_select(
    ed25519_scalar_fe out, int condition, const ed25519_scalar_fe if_zero, const ed25519_scalar_fe otherwise) {
  ED25519_SCALAR_RUN(select, out, ed25519_scalar_is_nonzero((unsigned)condition), if_zero, otherwise);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_cswap(int condition, ed25519_scalar_fe a, ed25519_scalar_fe b) {
  if (a != b) ED25519_SCALAR_RUN(cswap, ed25519_scalar_is_nonzero((unsigned)condition), a, b);
}

ED25519_SCALAR_LOCAL int ed25519_scalar_is_zero(const ed25519_scalar_fe a) {
  uint64_t answer;
  ED25519_SCALAR_RUN(is_zero, &answer, a);
  return (int)answer;
}

ED25519_SCALAR_LOCAL int ed25519_scalar_equal(const ed25519_scalar_fe a, const ed25519_scalar_fe b) {
  uint64_t answer;
  ED25519_SCALAR_RUN(equal, &answer, a, b);
  return (int)answer;
}

/* The work of ed25519_scalar_is_odd. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_is_odd_unwiped(const ed25519_scalar_fe a) {
  uint8_t bytes[ED25519_SCALAR_BYTES];
  ed25519_scalar_to_bytes(bytes, a);
  return bytes[0] & 1;
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_is_odd_below_gap(const ed25519_scalar_fe a) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  const int result = ed25519_scalar_is_odd_unwiped(a);
  ED25519_SCALAR_KEEP(gap);
  return result;
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_is_odd_wipe, ED25519_SCALAR_BYTES + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL int ed25519_scalar_is_odd(const ed25519_scalar_fe a) {
  const int result = ed25519_scalar_is_odd_below_gap(a);
  ed25519_scalar_is_odd_wipe(ED25519_SCALAR_BYTES + 384 + ED25519_SCALAR_KERNEL_STACK);
  return result;
}

ED25519_SCALAR_LOCAL void ed25519_scalar_square_times(ed25519_scalar_fe out, const ed25519_scalar_fe a, size_t count) {
  if (count == 0) {
    ed25519_scalar_copy(out, a);
    return;
  }
  ed25519_scalar_square(out, a);
  while (--count > 0) ed25519_scalar_square(out, out);
}

/* The work of ed25519_scalar_inv. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_inv_unwiped(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ed25519_scalar_invert_words(out, a);
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_inv_below_gap(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  ed25519_scalar_inv_unwiped(out, a);
  ED25519_SCALAR_KEEP(gap);
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_inv_wipe, 80 * ED25519_SCALAR_DIVSTEP_LIMBS + 256 + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL void ed25519_scalar_inv(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ed25519_scalar_inv_below_gap(out, a);
  ed25519_scalar_inv_wipe(80 * ED25519_SCALAR_DIVSTEP_LIMBS + 256 + 384 + ED25519_SCALAR_KERNEL_STACK);
}

/* The work of ed25519_scalar_inv_by_power. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_inv_by_power_unwiped(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ed25519_scalar_fe t[9];
  ed25519_scalar_copy(t[0], a);
  ed25519_scalar_square_times(t[1], t[0], 1);
  ed25519_scalar_square_times(t[2], t[1], 1);
  ed25519_scalar_mul(t[3], t[2], t[1]);
  ed25519_scalar_mul(t[4], t[3], t[0]);
  ed25519_scalar_mul(t[5], t[4], t[2]);
  ed25519_scalar_mul(t[6], t[5], t[1]);
  ed25519_scalar_mul(t[1], t[6], t[1]);
  ed25519_scalar_mul(t[7], t[1], t[2]);
  ed25519_scalar_mul(t[2], t[7], t[2]);
  ed25519_scalar_mul(t[8], t[7], t[6]);
  ed25519_scalar_square_times(t[8], t[8], 123);
  ed25519_scalar_mul(t[8], t[8], t[0]);
  ed25519_scalar_square_times(t[8], t[8], 6);
  ed25519_scalar_mul(t[8], t[8], t[7]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[1]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[1]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[7]);
  ed25519_scalar_square_times(t[8], t[8], 4);
  ed25519_scalar_mul(t[8], t[8], t[5]);
  ed25519_scalar_square_times(t[8], t[8], 4);
  ed25519_scalar_mul(t[8], t[8], t[6]);
  ed25519_scalar_square_times(t[8], t[8], 2);
  ed25519_scalar_mul(t[8], t[8], t[0]);
  ed25519_scalar_square_times(t[8], t[8], 8);
  ed25519_scalar_mul(t[8], t[8], t[2]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[2]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[7]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[7]);
  ed25519_scalar_square_times(t[8], t[8], 5);
  ed25519_scalar_mul(t[8], t[8], t[5]);
  ed25519_scalar_square_times(t[8], t[8], 6);
  ed25519_scalar_mul(t[8], t[8], t[5]);
  ed25519_scalar_square_times(t[8], t[8], 7);
  ed25519_scalar_mul(t[8], t[8], t[0]);
  ed25519_scalar_square_times(t[0], t[8], 7);
  ed25519_scalar_mul(t[0], t[0], t[7]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[3]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[6]);
  ed25519_scalar_square_times(t[0], t[0], 7);
  ed25519_scalar_mul(t[0], t[0], t[2]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[1]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[2]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[7]);
  ed25519_scalar_square_times(t[0], t[0], 3);
  ed25519_scalar_mul(t[0], t[0], t[4]);
  ed25519_scalar_square_times(t[0], t[0], 5);
  ed25519_scalar_mul(t[0], t[0], t[5]);
  ed25519_scalar_copy(out, t[0]);
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_inv_by_power_below_gap(
    ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  ed25519_scalar_inv_by_power_unwiped(out, a);
  ED25519_SCALAR_KEEP(gap);
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_inv_by_power_wipe, 9 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL void ed25519_scalar_inv_by_power(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ed25519_scalar_inv_by_power_below_gap(out, a);
  ed25519_scalar_inv_by_power_wipe(9 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK);
}

/* Montgomery's trick, with one in place of each zero. products may be out if that is not a. */
ED25519_SCALAR_LOCAL void ed25519_scalar_invert_run(
    ed25519_scalar_fe *out, ED25519_SCALAR_CONST ed25519_scalar_fe *a, ed25519_scalar_fe *products, size_t count) {
  ed25519_scalar_fe zero, one, running, factor, inverse;
  size_t i;
  ed25519_scalar_set_zero(zero);
  ed25519_scalar_set_one(one);
  ed25519_scalar_set_one(running);
  for (i = 0; i < count; i++) {
    ed25519_scalar_select(factor, ed25519_scalar_is_zero(a[i]), a[i], one);
    ed25519_scalar_copy(products[i], running);
    ed25519_scalar_mul(running, running, factor);
  }
  ed25519_scalar_inv_unwiped(running, running);
  while (i-- > 0) {
    const int is_zero = ed25519_scalar_is_zero(a[i]);
    ed25519_scalar_select(factor, is_zero, a[i], one);
    ed25519_scalar_mul(inverse, running, products[i]);
    ed25519_scalar_mul(running, running, factor);
    ed25519_scalar_select(out[i], is_zero, inverse, zero);
  }
}

/* The work of ed25519_scalar_batch_inv. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_batch_inv_unwiped(
    ed25519_scalar_fe *out, ED25519_SCALAR_CONST ed25519_scalar_fe *a, size_t count) {
  ed25519_scalar_fe products[64];
  const int in_place = (const void *)out == (const void *)a;
  size_t done, run;
  for (done = 0; done < count; done += run) {
    run = in_place && count - done > 64 ? 64 : count - done;
    ed25519_scalar_invert_run(out + done, a + done, in_place ? products : out, run);
  }
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_batch_inv_below_gap(
    ed25519_scalar_fe *out, ED25519_SCALAR_CONST ed25519_scalar_fe *a, size_t count) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  ed25519_scalar_batch_inv_unwiped(out, a, count);
  ED25519_SCALAR_KEEP(gap);
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_batch_inv_wipe, 72 * sizeof(ed25519_scalar_fe) + 80 * ED25519_SCALAR_DIVSTEP_LIMBS + 256 + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL void ed25519_scalar_batch_inv(
    ed25519_scalar_fe *out, ED25519_SCALAR_CONST ed25519_scalar_fe *a, size_t count) {
  ed25519_scalar_batch_inv_below_gap(out, a, count);
  ed25519_scalar_batch_inv_wipe(72 * sizeof(ed25519_scalar_fe) + 80 * ED25519_SCALAR_DIVSTEP_LIMBS + 256 + 384 + ED25519_SCALAR_KERNEL_STACK);
}

/* out = a^((q - 1) / 2), where p - 1 = q * 2^2. */
ED25519_SCALAR_LOCAL void ed25519_scalar_root_power(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ed25519_scalar_fe t[10];
  ed25519_scalar_copy(t[0], a);
  ed25519_scalar_square_times(t[1], t[0], 1);
  ed25519_scalar_mul(t[2], t[1], t[0]);
  ed25519_scalar_mul(t[3], t[2], t[1]);
  ed25519_scalar_square_times(t[4], t[3], 1);
  ed25519_scalar_mul(t[5], t[4], t[2]);
  ed25519_scalar_mul(t[1], t[5], t[1]);
  ed25519_scalar_mul(t[6], t[1], t[0]);
  ed25519_scalar_mul(t[7], t[6], t[2]);
  ed25519_scalar_mul(t[8], t[7], t[2]);
  ed25519_scalar_mul(t[9], t[8], t[0]);
  ed25519_scalar_mul(t[4], t[7], t[4]);
  ed25519_scalar_square_times(t[6], t[6], 126);
  ed25519_scalar_mul(t[6], t[6], t[3]);
  ed25519_scalar_square_times(t[3], t[6], 6);
  ed25519_scalar_mul(t[3], t[3], t[5]);
  ed25519_scalar_square_times(t[3], t[3], 5);
  ed25519_scalar_mul(t[3], t[3], t[4]);
  ed25519_scalar_square_times(t[3], t[3], 4);
  ed25519_scalar_mul(t[3], t[3], t[1]);
  ed25519_scalar_square_times(t[3], t[3], 7);
  ed25519_scalar_mul(t[3], t[3], t[4]);
  ed25519_scalar_square_times(t[3], t[3], 5);
  ed25519_scalar_mul(t[3], t[3], t[4]);
  ed25519_scalar_square_times(t[3], t[3], 2);
  ed25519_scalar_mul(t[3], t[3], t[0]);
  ed25519_scalar_square_times(t[3], t[3], 8);
  ed25519_scalar_mul(t[3], t[3], t[9]);
  ed25519_scalar_square_times(t[3], t[3], 5);
  ed25519_scalar_mul(t[3], t[3], t[9]);
  ed25519_scalar_square_times(t[3], t[3], 5);
  ed25519_scalar_mul(t[3], t[3], t[7]);
  ed25519_scalar_square_times(t[3], t[3], 5);
  ed25519_scalar_mul(t[3], t[3], t[7]);
  ed25519_scalar_square_times(t[3], t[3], 6);
  ed25519_scalar_mul(t[3], t[3], t[8]);
  ed25519_scalar_square_times(t[3], t[3], 6);
  ed25519_scalar_mul(t[3], t[3], t[8]);
  ed25519_scalar_square_times(t[3], t[3], 6);
  ed25519_scalar_mul(t[3], t[3], t[0]);
  ed25519_scalar_square_times(t[0], t[3], 7);
  ed25519_scalar_mul(t[0], t[0], t[7]);
  ed25519_scalar_square_times(t[0], t[0], 5);
  ed25519_scalar_mul(t[0], t[0], t[2]);
  ed25519_scalar_square_times(t[0], t[0], 7);
  ed25519_scalar_mul(t[0], t[0], t[5]);
  ed25519_scalar_square_times(t[0], t[0], 7);
  ed25519_scalar_mul(t[0], t[0], t[9]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[1]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[9]);
  ed25519_scalar_square_times(t[0], t[0], 6);
  ed25519_scalar_mul(t[0], t[0], t[7]);
  ed25519_scalar_square_times(t[0], t[0], 5);
  ed25519_scalar_mul(t[0], t[0], t[4]);
  ed25519_scalar_copy(out, t[0]);
}

/* A square root of a, if it has one. The two arguments must not overlap. */
ED25519_SCALAR_LOCAL void ed25519_scalar_tonelli_shanks(ed25519_scalar_fe root, const ed25519_scalar_fe a) {
  static const ed25519_scalar_fe root_of_unity = {
      UINT64_C(0x7c790e32b42f0e7d), UINT64_C(0x4c8ce706a7ae2cc8), UINT64_C(0xd73823cc921779ad),
      UINT64_C(0x5599959893f562a)};
  static const ed25519_scalar_fe window_root = {
      UINT64_C(0x7c790e32b42f0e7d), UINT64_C(0x4c8ce706a7ae2cc8), UINT64_C(0xd73823cc921779ad),
      UINT64_C(0x5599959893f562a)};
  ed25519_scalar_fe one, error, c, high_error, high_c, t;
  int order = 2;
  ed25519_scalar_set_one(one);
  ed25519_scalar_copy(c, root_of_unity);
  ed25519_scalar_root_power(t, a);
  ed25519_scalar_mul(root, t, a);
  ed25519_scalar_mul(error, root, t);
  /* Throughout, root^2 = a * error and c has order 2^order. If a is a square, error has a smaller order. */
  while (order > 1) {
    const int skipped = order > 3 ? order - 3 : 0;
    ed25519_scalar_square_times(high_error, error, (size_t)skipped);
    ed25519_scalar_copy(high_c, skipped > 0 ? window_root : c);
    for (; order > skipped + 1; order--) {
      int fine;
      ed25519_scalar_square_times(t, high_error, (size_t)(order - skipped - 2));
      fine = ed25519_scalar_equal(t, one);
      ed25519_scalar_mul(t, root, c);
      ed25519_scalar_select(root, fine, t, root);
      ed25519_scalar_square(c, c);
      ed25519_scalar_mul(t, error, c);
      ed25519_scalar_select(error, fine, t, error);
      ed25519_scalar_square(high_c, high_c);
      ed25519_scalar_mul(t, high_error, high_c);
      ed25519_scalar_select(high_error, fine, t, high_error);
    }
  }
}

/* The work of ed25519_scalar_sqrt. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_sqrt_unwiped(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  ed25519_scalar_fe root, t;
  int found;
  ed25519_scalar_tonelli_shanks(root, a);
  ed25519_scalar_square(t, root);
  found = ed25519_scalar_equal(t, a);
  ed25519_scalar_set_zero(t);
  ed25519_scalar_select(out, found, t, root);
  return found;
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_sqrt_below_gap(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  const int result = ed25519_scalar_sqrt_unwiped(out, a);
  ED25519_SCALAR_KEEP(gap);
  return result;
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_sqrt_wipe, 18 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_sqrt(ed25519_scalar_fe out, const ed25519_scalar_fe a) {
  const int result = ed25519_scalar_sqrt_below_gap(out, a);
  ed25519_scalar_sqrt_wipe(18 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK);
  return result;
}

ED25519_SCALAR_LOCAL void ed25519_scalar_from_bytes(ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  ED25519_SCALAR_RUN(from_bytes, out, bytes);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_to_bytes(uint8_t bytes[ED25519_SCALAR_BYTES], const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(to_bytes, bytes, a);
}

ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_is_canonical(const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  uint64_t answer;
  ED25519_SCALAR_RUN(is_canonical, &answer, bytes);
  return (int)answer;
}

/* The work of ed25519_scalar_from_canonical_bytes. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_from_canonical_bytes_unwiped(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  const int canonical = ed25519_scalar_is_canonical(bytes);
  ed25519_scalar_fe zero;
  ed25519_scalar_set_zero(zero);
  ed25519_scalar_from_bytes(out, bytes);
  ed25519_scalar_select(out, canonical, zero, out);
  return canonical;
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_from_canonical_bytes_below_gap(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  const int result = ed25519_scalar_from_canonical_bytes_unwiped(out, bytes);
  ED25519_SCALAR_KEEP(gap);
  return result;
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_from_canonical_bytes_wipe, sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_from_canonical_bytes(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  const int result = ed25519_scalar_from_canonical_bytes_below_gap(out, bytes);
  ed25519_scalar_from_canonical_bytes_wipe(sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK);
  return result;
}

ED25519_SCALAR_LOCAL void ed25519_scalar_from_bytes_be(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  ED25519_SCALAR_RUN(from_bytes_be, out, bytes);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_to_bytes_be(uint8_t bytes[ED25519_SCALAR_BYTES], const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(to_bytes_be, bytes, a);
}

ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_is_canonical_be(
    const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  uint64_t answer;
  ED25519_SCALAR_RUN(is_canonical_be, &answer, bytes);
  return (int)answer;
}

/* The work of ed25519_scalar_from_canonical_bytes_be. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_from_canonical_bytes_be_unwiped(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  const int canonical = ed25519_scalar_is_canonical_be(bytes);
  ed25519_scalar_fe zero;
  ed25519_scalar_set_zero(zero);
  ed25519_scalar_from_bytes_be(out, bytes);
  ed25519_scalar_select(out, canonical, zero, out);
  return canonical;
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE int ed25519_scalar_from_canonical_bytes_be_below_gap(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  const int result = ed25519_scalar_from_canonical_bytes_be_unwiped(out, bytes);
  ED25519_SCALAR_KEEP(gap);
  return result;
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_from_canonical_bytes_be_wipe, sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL ED25519_SCALAR_CHECKED int ed25519_scalar_from_canonical_bytes_be(
    ed25519_scalar_fe out, const uint8_t bytes[ED25519_SCALAR_BYTES]) {
  const int result = ed25519_scalar_from_canonical_bytes_be_below_gap(out, bytes);
  ed25519_scalar_from_canonical_bytes_be_wipe(sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK);
  return result;
}

ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_wide(
    ed25519_scalar_fe out, const uint64_t x[2 * ED25519_SCALAR_WORDS]) {
  ED25519_SCALAR_RUN(reduce_wide, out, x);
}

/* Horner's rule on blocks of 64 bytes, from the most significant down. */
ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_ordered(
    ed25519_scalar_fe out, const uint8_t *bytes, size_t length, int big_endian) {
  static const ed25519_scalar_fe block_weight = {
      UINT64_C(0x2a9e49687b83a2db), UINT64_C(0x278324e6aef7f3ec), UINT64_C(0x8065dc6c04ec5b65),
      UINT64_C(0xe530b773599cec7)};
  ed25519_scalar_fe sum, block;
  size_t start, end, i;
  ed25519_scalar_set_zero(sum);
  for (end = length; end > 0; end = start) {
    uint64_t words[2 * ED25519_SCALAR_WORDS];
    for (i = 0; i < 2 * ED25519_SCALAR_WORDS; i++) words[i] = ed25519_scalar_barrier(0);
    start = (end - 1) / 64 * 64;
    for (i = start; i < end; i++) {
      words[(i - start) / 8] |= (uint64_t)bytes[big_endian ? length - 1 - i : i] << (8 * (i % 8));
    }
    ed25519_scalar_reduce_wide(block, words);
    if (end < length) ed25519_scalar_mul(sum, sum, block_weight);
    ed25519_scalar_add(sum, sum, block);
  }
  ed25519_scalar_copy(out, sum);
}

/* The work of ed25519_scalar_reduce_bytes. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_reduce_bytes_unwiped(
    ed25519_scalar_fe out, const uint8_t *bytes, size_t length) {
  ed25519_scalar_reduce_ordered(out, bytes, length, 0);
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_reduce_bytes_below_gap(
    ed25519_scalar_fe out, const uint8_t *bytes, size_t length) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  ed25519_scalar_reduce_bytes_unwiped(out, bytes, length);
  ED25519_SCALAR_KEEP(gap);
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_reduce_bytes_wipe, 4 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_bytes(ed25519_scalar_fe out, const uint8_t *bytes, size_t length) {
  ed25519_scalar_reduce_bytes_below_gap(out, bytes, length);
  ed25519_scalar_reduce_bytes_wipe(4 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK);
}

/* The work of ed25519_scalar_reduce_bytes_be. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_reduce_bytes_be_unwiped(
    ed25519_scalar_fe out, const uint8_t *bytes, size_t length) {
  ed25519_scalar_reduce_ordered(out, bytes, length, 1);
}

/* The same, further down the stack. */
ED25519_SCALAR_OUT_OF_LINE void ed25519_scalar_reduce_bytes_be_below_gap(
    ed25519_scalar_fe out, const uint8_t *bytes, size_t length) {
  uint64_t gap[4];
  ED25519_SCALAR_KEEP(gap);
  ed25519_scalar_reduce_bytes_be_unwiped(out, bytes, length);
  ED25519_SCALAR_KEEP(gap);
}

ED25519_SCALAR_DEFINE_STACK_WIPE(ed25519_scalar_reduce_bytes_be_wipe, 4 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK)

ED25519_SCALAR_LOCAL void ed25519_scalar_reduce_bytes_be(ed25519_scalar_fe out, const uint8_t *bytes, size_t length) {
  ed25519_scalar_reduce_bytes_be_below_gap(out, bytes, length);
  ed25519_scalar_reduce_bytes_be_wipe(4 * sizeof(ed25519_scalar_fe) + 384 + ED25519_SCALAR_KERNEL_STACK);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_to_montgomery(ed25519_scalar_fe out, const uint64_t a[ED25519_SCALAR_LIMBS]) {
  ED25519_SCALAR_RUN(to_montgomery, out, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_from_montgomery(
    uint64_t out[ED25519_SCALAR_LIMBS], const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(from_montgomery, out, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_add_lazy(
    ed25519_scalar_lazy out, const ed25519_scalar_fe a, const ed25519_scalar_fe b) {
  ED25519_SCALAR_RUN(add, out->limbs, a, b);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_sub_lazy(
    ed25519_scalar_lazy out, const ed25519_scalar_fe a, const ed25519_scalar_fe b) {
  ED25519_SCALAR_RUN(sub, out->limbs, a, b);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_neg_lazy(ed25519_scalar_lazy out, const ed25519_scalar_fe a) {
  ED25519_SCALAR_RUN(neg, out->limbs, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_relax(ed25519_scalar_lazy out, const ed25519_scalar_fe a) {
  ed25519_scalar_copy(out->limbs, a);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_carry(ed25519_scalar_fe out, const ed25519_scalar_lazy a) {
  ed25519_scalar_copy(out, a->limbs);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_mul_lazy(
    ed25519_scalar_fe out, const ed25519_scalar_lazy a, const ed25519_scalar_lazy b) {
  ED25519_SCALAR_RUN(mul, out, a->limbs, b->limbs);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_square_lazy(ed25519_scalar_fe out, const ed25519_scalar_lazy a) {
  ED25519_SCALAR_RUN(square, out, a->limbs);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_mul_add_lazy(
    ed25519_scalar_fe out, const ed25519_scalar_lazy a, const ed25519_scalar_lazy b, const ed25519_scalar_lazy c,
    const ed25519_scalar_lazy d) {
  ED25519_SCALAR_RUN(mul_add, out, a->limbs, b->limbs, c->limbs, d->limbs);
}

ED25519_SCALAR_LOCAL void ed25519_scalar_mul_small_lazy(
    ed25519_scalar_fe out, const ed25519_scalar_lazy a, uint32_t k) {
  ED25519_SCALAR_RUN(mul_small, out, a->limbs, k);
}

ED25519_SCALAR_LOCAL const char *ed25519_scalar_implementation(void) {
  return ED25519_SCALAR_CHOSEN;
}

#elif FIELDSMITH_ED25519_SCALAR_H != 0xff954a7da0c9
#error "a different library named ed25519_scalar is already included; give one of them another --name"
#endif
