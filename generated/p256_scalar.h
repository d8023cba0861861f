/*
 * p256_scalar: arithmetic modulo p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551, in the
 * montgomery representation (4 limbs).
 *
 * Written by Fieldsmith 0.4.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3, zen5
 * The assembly's ABI: System V AMD64; no frame pointer; no red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * Inversion, square roots, p256_scalar_is_odd, p256_scalar_from_canonical_bytes and p256_scalar_reduce_bytes clear
 * the stack that they have used. Any other function may leave there what its kernel spills.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define P256_SCALAR_FORCE_ADX,
 * P256_SCALAR_FORCE_BASELINE or P256_SCALAR_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define P256_SCALAR_PIN_ZEN3 and so on, or P256_SCALAR_PIN_GENERAL; or for every header,
 * FIELDSMITH_PIN_ and the same.
 *
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each ADX and baseline kernel, as this header compiles to it. The portable C is printed from word programs
 * proved to meet them; the printing, and the C around the kernels, are tested and not proved.
 *
 * p256_scalar_mul
 *   Promises: out * 2^256 = a * b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_square
 *   Promises: out * 2^256 = a * a (mod p); out < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_mul_add
 *   Promises: out * 2^256 = a * b + c * d (mod p); out < p
 *   Requires: a < p; b < p; c < p; d < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a, b, c, d: input uint64_t[4]
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_mul_small
 *   Promises: out = k * a (mod p); out < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_add
 *   Promises: out = a + b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_sub
 *   Promises: out = a - b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_neg
 *   Promises: out = -a (mod p); out < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint64_t[4]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   No array that is written overlaps another argument, or is given twice
 *
 * p256_scalar_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[1], at most 1
 *   a: input uint64_t[4]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = 0, then out = 1
 *   Requires: a < p; b < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_to_montgomery
 *   Promises: out = a * 2^256 (mod p); out < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_from_montgomery
 *   Promises: out * 2^256 = a (mod p); out < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_from_bytes
 *   Promises: out = bytes * 2^256 (mod p); out < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_to_bytes
 *   Promises: bytes * 2^256 = a (mod p); bytes < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_is_canonical
 *   Promises:
 *     if bytes < 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551, then out = 1
 *     if 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_from_bytes_be
 *   Promises: out = bytes * 2^256 (mod p); out < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_to_bytes_be
 *   Promises: bytes * 2^256 = a (mod p); bytes < p
 *   Requires: a < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_is_canonical_be
 *   Promises:
 *     if bytes < 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551, then out = 1
 *     if 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_reduce_wide
 *   Promises: out = x * 2^256 (mod p); out < p
 *   p = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
 *   out: output uint64_t[4]
 *   x: input uint64_t[8]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[7]*2^448
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * p256_scalar_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * p256_scalar_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[10]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[10]
 *   No output overlaps another argument
 *
 * p256_scalar_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[10]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[10]
 *   No output overlaps another argument
 */

#if !defined(FIELDSMITH_P256_SCALAR_H)
#define FIELDSMITH_P256_SCALAR_H 0xfbd0c1ad7a93

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
#define P256_SCALAR_LOCAL static __inline__ __attribute__((unused))
#else
#define P256_SCALAR_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define P256_SCALAR_INLINE P256_SCALAR_LOCAL __attribute__((always_inline))
#else
#define P256_SCALAR_INLINE P256_SCALAR_LOCAL
#endif

#if defined(__GNUC__) || defined(__clang__)
#define P256_SCALAR_CHECKED __attribute__((warn_unused_result))
#define P256_SCALAR_OUT_OF_LINE static __attribute__((noinline, unused))
#define P256_SCALAR_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define P256_SCALAR_CHECKED
#define P256_SCALAR_OUT_OF_LINE static __declspec(noinline)
#define P256_SCALAR_ALIGNED __declspec(align(64))
#else
#define P256_SCALAR_CHECKED
#define P256_SCALAR_OUT_OF_LINE static
#define P256_SCALAR_ALIGNED
#endif

/* The size of p in bits, bytes and 64-bit words, and the limbs of an element. */
#define P256_SCALAR_BITS 256
#define P256_SCALAR_BYTES 32
#define P256_SCALAR_WORDS 4
#define P256_SCALAR_LIMBS 4

/* An element. Its limbs need not be unique: compare with p256_scalar_equal. */
typedef uint64_t p256_scalar_fe[P256_SCALAR_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  uint64_t limbs[P256_SCALAR_LIMBS];
} p256_scalar_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define P256_SCALAR_CONST const
#else
#define P256_SCALAR_CONST
#endif

/* out = a. */
P256_SCALAR_LOCAL void p256_scalar_copy(p256_scalar_fe out, const p256_scalar_fe a);

/* out = 0. */
P256_SCALAR_LOCAL void p256_scalar_set_zero(p256_scalar_fe out);

/* out = 1. */
P256_SCALAR_LOCAL void p256_scalar_set_one(p256_scalar_fe out);

/* out = a + b. */
P256_SCALAR_LOCAL void p256_scalar_add(p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b);

/* out = a - b. */
P256_SCALAR_LOCAL void p256_scalar_sub(p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b);

/* out = -a. */
P256_SCALAR_LOCAL void p256_scalar_neg(p256_scalar_fe out, const p256_scalar_fe a);

/* out = a * b. */
P256_SCALAR_LOCAL void p256_scalar_mul(p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b);

/* out = a * a. */
P256_SCALAR_LOCAL void p256_scalar_square(p256_scalar_fe out, const p256_scalar_fe a);

/* out = a * b + c * d, with one reduction. */
P256_SCALAR_LOCAL void p256_scalar_mul_add(
    p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b, const p256_scalar_fe c, const p256_scalar_fe d);

/* out = k * a. */
P256_SCALAR_LOCAL void p256_scalar_mul_small(p256_scalar_fe out, const p256_scalar_fe a, uint32_t k);

/* out = a, in the one form whose limbs are those of a number below p. */
P256_SCALAR_LOCAL void p256_scalar_reduce(p256_scalar_fe out, const p256_scalar_fe a);

/* out = condition ? otherwise : if_zero. */
P256_SCALAR_LOCAL void p256_scalar_select(
    p256_scalar_fe out, int condition, const p256_scalar_fe if_zero, const p256_scalar_fe otherwise);

/* Swaps a and b unless condition is zero. */
P256_SCALAR_LOCAL void p256_scalar_cswap(int condition, p256_scalar_fe a, p256_scalar_fe b);

/* 1 if a is zero, and else 0. */
P256_SCALAR_LOCAL int p256_scalar_is_zero(const p256_scalar_fe a);

/* 1 if a and b are the same element, and else 0. */
P256_SCALAR_LOCAL int p256_scalar_equal(const p256_scalar_fe a, const p256_scalar_fe b);

/* The lowest bit of a, as a number below p. */
P256_SCALAR_LOCAL int p256_scalar_is_odd(const p256_scalar_fe a);

/* out = a^(2^count). */
P256_SCALAR_LOCAL void p256_scalar_square_times(p256_scalar_fe out, const p256_scalar_fe a, size_t count);

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. That they suffice is cited, not proved. */
P256_SCALAR_LOCAL void p256_scalar_inv(p256_scalar_fe out, const p256_scalar_fe a);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
P256_SCALAR_LOCAL void p256_scalar_inv_by_power(p256_scalar_fe out, const p256_scalar_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
P256_SCALAR_LOCAL void p256_scalar_batch_inv(p256_scalar_fe *out, P256_SCALAR_CONST p256_scalar_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_sqrt(p256_scalar_fe out, const p256_scalar_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
P256_SCALAR_LOCAL void p256_scalar_from_bytes(p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]);

/* Writes a as a little-endian number below p. */
P256_SCALAR_LOCAL void p256_scalar_to_bytes(uint8_t bytes[P256_SCALAR_BYTES], const p256_scalar_fe a);

/* 1 if the little-endian number is below p, and else 0. */
P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_is_canonical(const uint8_t bytes[P256_SCALAR_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_from_canonical_bytes(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
P256_SCALAR_LOCAL void p256_scalar_from_bytes_be(p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]);

/* Writes a as a big-endian number below p. */
P256_SCALAR_LOCAL void p256_scalar_to_bytes_be(uint8_t bytes[P256_SCALAR_BYTES], const p256_scalar_fe a);

/* 1 if the big-endian number is below p, and else 0. */
P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_is_canonical_be(const uint8_t bytes[P256_SCALAR_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_from_canonical_bytes_be(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]);

/* Reduces any double-width number, given least significant word first. */
P256_SCALAR_LOCAL void p256_scalar_reduce_wide(p256_scalar_fe out, const uint64_t x[2 * P256_SCALAR_WORDS]);

/* Reduces a little-endian number of any length, such as a hash. */
P256_SCALAR_LOCAL void p256_scalar_reduce_bytes(p256_scalar_fe out, const uint8_t *bytes, size_t length);

/* Reduces a big-endian number of any length, such as a hash. */
P256_SCALAR_LOCAL void p256_scalar_reduce_bytes_be(p256_scalar_fe out, const uint8_t *bytes, size_t length);

/* The element for the number below p that has the limbs a. */
P256_SCALAR_LOCAL void p256_scalar_to_montgomery(p256_scalar_fe out, const uint64_t a[P256_SCALAR_LIMBS]);

/* The limbs of the number below p that a stands for. */
P256_SCALAR_LOCAL void p256_scalar_from_montgomery(uint64_t out[P256_SCALAR_LIMBS], const p256_scalar_fe a);

/* out = a + b. */
P256_SCALAR_LOCAL void p256_scalar_add_lazy(p256_scalar_lazy out, const p256_scalar_fe a, const p256_scalar_fe b);

/* out = a - b. */
P256_SCALAR_LOCAL void p256_scalar_sub_lazy(p256_scalar_lazy out, const p256_scalar_fe a, const p256_scalar_fe b);

/* out = -a. */
P256_SCALAR_LOCAL void p256_scalar_neg_lazy(p256_scalar_lazy out, const p256_scalar_fe a);

/* out = a. */
P256_SCALAR_LOCAL void p256_scalar_relax(p256_scalar_lazy out, const p256_scalar_fe a);

/* out = a, reduced to an element. */
P256_SCALAR_LOCAL void p256_scalar_carry(p256_scalar_fe out, const p256_scalar_lazy a);

/* out = a * b. */
P256_SCALAR_LOCAL void p256_scalar_mul_lazy(p256_scalar_fe out, const p256_scalar_lazy a, const p256_scalar_lazy b);

/* out = a * a. */
P256_SCALAR_LOCAL void p256_scalar_square_lazy(p256_scalar_fe out, const p256_scalar_lazy a);

/* out = a * b + c * d. */
P256_SCALAR_LOCAL void p256_scalar_mul_add_lazy(
    p256_scalar_fe out, const p256_scalar_lazy a, const p256_scalar_lazy b, const p256_scalar_lazy c,
    const p256_scalar_lazy d);

/* out = k * a. */
P256_SCALAR_LOCAL void p256_scalar_mul_small_lazy(p256_scalar_fe out, const p256_scalar_lazy a, uint32_t k);

/* The implementation in use: "adx", "baseline" or "portable". */
P256_SCALAR_LOCAL const char *p256_scalar_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(P256_SCALAR_FORCE_AVX2) + defined(P256_SCALAR_FORCE_ADX) \
    + defined(P256_SCALAR_FORCE_BASELINE) + defined(P256_SCALAR_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(P256_SCALAR_FORCE_AVX2)
#define P256_SCALAR_USE_AVX2
#elif defined(P256_SCALAR_FORCE_ADX)
#define P256_SCALAR_USE_ADX
#elif defined(P256_SCALAR_FORCE_BASELINE)
#define P256_SCALAR_USE_BASELINE
#elif defined(P256_SCALAR_FORCE_PORTABLE)
#define P256_SCALAR_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define P256_SCALAR_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define P256_SCALAR_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define P256_SCALAR_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define P256_SCALAR_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define P256_SCALAR_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(P256_SCALAR_EXTERNAL_ASSEMBLY))
#if defined(P256_SCALAR_USE_AVX2) || defined(P256_SCALAR_USE_ADX) || defined(P256_SCALAR_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define P256_SCALAR_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
P256_SCALAR_INLINE uint64_t p256_scalar_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
P256_SCALAR_INLINE uint64_t p256_scalar_mask(uint64_t bit) {
  return p256_scalar_barrier(0 - bit);
}

/* 1 unless the word is zero. */
P256_SCALAR_INLINE uint8_t p256_scalar_is_nonzero(uint64_t word) {
  return (uint8_t)(p256_scalar_barrier(word | p256_scalar_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define P256_SCALAR_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define P256_SCALAR_HAS_INT128
__extension__ typedef unsigned __int128 p256_scalar_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define P256_SCALAR_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define P256_SCALAR_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
P256_SCALAR_INLINE uint64_t p256_scalar_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(P256_SCALAR_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(P256_SCALAR_HAS_INT128)
  const p256_scalar_double_word sum = (p256_scalar_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = p256_scalar_barrier(a + b + carry);
  *carry_out = p256_scalar_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
P256_SCALAR_INLINE uint64_t p256_scalar_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(P256_SCALAR_SBB)
  unsigned long long difference;
  *borrow_out = P256_SCALAR_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = p256_scalar_barrier(a - b - borrow);
  *borrow_out = p256_scalar_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(P256_SCALAR_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define P256_SCALAR_APART(word) p256_scalar_barrier(word)
#else
#define P256_SCALAR_APART(word) (word)
#endif

#if defined(P256_SCALAR_NO_MULTIPLIER)
P256_SCALAR_LOCAL uint64_t p256_scalar_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & p256_scalar_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
P256_SCALAR_LOCAL uint64_t p256_scalar_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)p256_scalar_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
P256_SCALAR_INLINE uint64_t p256_scalar_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)p256_scalar_barrier(a) * (uint32_t)p256_scalar_barrier(b);
}
#else
P256_SCALAR_INLINE uint64_t p256_scalar_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
P256_SCALAR_INLINE uint64_t p256_scalar_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(P256_SCALAR_HAS_INT128)
  const p256_scalar_double_word product = (p256_scalar_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = p256_scalar_half_product(a0, b0);
  const uint64_t first = p256_scalar_half_product(a1, b0) + (low >> 32);
  const uint64_t second = p256_scalar_half_product(a0, b1) + (uint32_t)first;
  *high = p256_scalar_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
P256_SCALAR_INLINE uint64_t p256_scalar_low_product(uint64_t a, uint64_t b) {
#if defined(P256_SCALAR_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = p256_scalar_half_product((uint32_t)(a >> 32), (uint32_t)b) + p256_scalar_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return p256_scalar_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(P256_SCALAR_HAS_INT128)
#define P256_SCALAR_PORTABLE static __attribute__((noinline, unused))
#else
#define P256_SCALAR_PORTABLE P256_SCALAR_LOCAL
#endif

#if defined(P256_SCALAR_USE_PORTABLE)

P256_SCALAR_PORTABLE void p256_scalar_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = p256_scalar_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = p256_scalar_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_scalar_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = p256_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_scalar_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = p256_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_scalar_mulx(&h10, x0, UINT64_C(0x230102a06d6251dc));
  uint64_t c11; const uint64_t x11 = p256_scalar_adc(&c11, 0, x10, x2);
  const uint64_t x12 = P256_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = p256_scalar_mulx(&h13, x0, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c14; const uint64_t x14 = p256_scalar_adc(&c14, 0, x13, x5);
  const uint64_t x15 = P256_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x14, x12);
  const uint64_t x17 = P256_SCALAR_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = p256_scalar_mulx(&h18, x0, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, 0, x18, x8);
  const uint64_t x20 = P256_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = P256_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = p256_scalar_mulx(&h23, x0, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c24; const uint64_t x24 = p256_scalar_adc(&c24, 0, x23, x9);
  const uint64_t x25 = P256_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = P256_SCALAR_APART(x25 + c26);
  uint64_t h28; const uint64_t x28 = p256_scalar_mulx(&h28, b[1], a[0]);
  uint64_t c29; const uint64_t x29 = p256_scalar_adc(&c29, 0, x28, x11);
  const uint64_t x30 = P256_SCALAR_APART(h28 + c29);
  uint64_t h31; const uint64_t x31 = p256_scalar_mulx(&h31, b[1], a[1]);
  uint64_t c32; const uint64_t x32 = p256_scalar_adc(&c32, 0, x31, x16);
  const uint64_t x33 = P256_SCALAR_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = p256_scalar_adc(&c34, 0, x32, x30);
  uint64_t c35; const uint64_t x35 = p256_scalar_adc(&c35, c34, x33, 0);
  uint64_t h36; const uint64_t x36 = p256_scalar_mulx(&h36, b[1], a[2]);
  uint64_t c37; const uint64_t x37 = p256_scalar_adc(&c37, 0, x36, x21);
  const uint64_t x38 = P256_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = p256_scalar_adc(&c39, 0, x37, x35);
  uint64_t c40; const uint64_t x40 = p256_scalar_adc(&c40, c39, x38, 0);
  uint64_t h41; const uint64_t x41 = p256_scalar_mulx(&h41, b[1], a[3]);
  uint64_t c42; const uint64_t x42 = p256_scalar_adc(&c42, 0, x41, x26);
  const uint64_t x43 = P256_SCALAR_APART(h41 + c42);
  uint64_t c44; const uint64_t x44 = p256_scalar_adc(&c44, 0, x42, x40);
  uint64_t c45; const uint64_t x45 = p256_scalar_adc(&c45, c44, x43, 0);
  uint64_t c46; const uint64_t x46 = p256_scalar_adc(&c46, 0, x27, x45);
  const uint64_t x47 = p256_scalar_barrier(c46);
  uint64_t h48; const uint64_t x48 = p256_scalar_mulx(&h48, x29, UINT64_C(0x230102a06d6251dc));
  uint64_t c49; const uint64_t x49 = p256_scalar_adc(&c49, 0, x48, x34);
  const uint64_t x50 = P256_SCALAR_APART(h48 + c49);
  uint64_t h51; const uint64_t x51 = p256_scalar_mulx(&h51, x29, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c52; const uint64_t x52 = p256_scalar_adc(&c52, 0, x51, x39);
  const uint64_t x53 = P256_SCALAR_APART(h51 + c52);
  uint64_t c54; const uint64_t x54 = p256_scalar_adc(&c54, 0, x52, x50);
  const uint64_t x55 = P256_SCALAR_APART(x53 + c54);
  uint64_t h56; const uint64_t x56 = p256_scalar_mulx(&h56, x29, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c57; const uint64_t x57 = p256_scalar_adc(&c57, 0, x56, x44);
  const uint64_t x58 = P256_SCALAR_APART(h56 + c57);
  uint64_t c59; const uint64_t x59 = p256_scalar_adc(&c59, 0, x57, x55);
  const uint64_t x60 = P256_SCALAR_APART(x58 + c59);
  uint64_t h61; const uint64_t x61 = p256_scalar_mulx(&h61, x29, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c62; const uint64_t x62 = p256_scalar_adc(&c62, 0, x61, x46);
  const uint64_t x63 = P256_SCALAR_APART(h61 + c62);
  uint64_t c64; const uint64_t x64 = p256_scalar_adc(&c64, 0, x62, x60);
  const uint64_t x65 = P256_SCALAR_APART(x63 + c64);
  const uint64_t x66 = P256_SCALAR_APART(x47 + x65);
  uint64_t h67; const uint64_t x67 = p256_scalar_mulx(&h67, b[2], a[0]);
  uint64_t c68; const uint64_t x68 = p256_scalar_adc(&c68, 0, x67, x49);
  const uint64_t x69 = P256_SCALAR_APART(h67 + c68);
  uint64_t h70; const uint64_t x70 = p256_scalar_mulx(&h70, b[2], a[1]);
  uint64_t c71; const uint64_t x71 = p256_scalar_adc(&c71, 0, x70, x54);
  const uint64_t x72 = P256_SCALAR_APART(h70 + c71);
  uint64_t c73; const uint64_t x73 = p256_scalar_adc(&c73, 0, x71, x69);
  uint64_t c74; const uint64_t x74 = p256_scalar_adc(&c74, c73, x72, 0);
  uint64_t h75; const uint64_t x75 = p256_scalar_mulx(&h75, b[2], a[2]);
  uint64_t c76; const uint64_t x76 = p256_scalar_adc(&c76, 0, x75, x59);
  const uint64_t x77 = P256_SCALAR_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = p256_scalar_adc(&c78, 0, x76, x74);
  uint64_t c79; const uint64_t x79 = p256_scalar_adc(&c79, c78, x77, 0);
  uint64_t h80; const uint64_t x80 = p256_scalar_mulx(&h80, b[2], a[3]);
  uint64_t c81; const uint64_t x81 = p256_scalar_adc(&c81, 0, x80, x64);
  const uint64_t x82 = P256_SCALAR_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = p256_scalar_adc(&c83, 0, x81, x79);
  uint64_t c84; const uint64_t x84 = p256_scalar_adc(&c84, c83, x82, 0);
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x66, x84);
  const uint64_t x86 = p256_scalar_barrier(c85);
  const uint64_t x87 = p256_scalar_low_product(x68, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h88; (void)p256_scalar_mulx(&h88, x87, UINT64_C(0xc46353d039cdaaf));
  uint64_t h89; const uint64_t x89 = p256_scalar_mulx(&h89, x87, UINT64_C(0x4319055258e8617b));
  uint64_t c90; const uint64_t x90 = p256_scalar_adc(&c90, 0, x89, h88);
  const uint64_t x91 = P256_SCALAR_APART(h89 + c90);
  uint64_t h92; const uint64_t x92 = p256_scalar_mulx(&h92, x87, UINT64_C(0xffffffff));
  uint64_t c93; const uint64_t x93 = p256_scalar_adc(&c93, 0, x87, x85);
  const uint64_t x94 = p256_scalar_barrier(c93);
  const uint64_t x95 = P256_SCALAR_APART(x86 + x94);
  uint64_t c96; const uint64_t x96 = p256_scalar_sbb(&c96, 0, x73, x90);
  uint64_t c97; const uint64_t x97 = p256_scalar_sbb(&c97, c96, x78, x91);
  uint64_t c98; const uint64_t x98 = p256_scalar_sbb(&c98, c97, x83, x92);
  uint64_t c99; const uint64_t x99 = p256_scalar_sbb(&c99, c98, x93, h92);
  uint64_t c100; const uint64_t x100 = p256_scalar_sbb(&c100, c99, x95, 0);
  uint64_t h101; const uint64_t x101 = p256_scalar_mulx(&h101, b[3], a[0]);
  uint64_t c102; const uint64_t x102 = p256_scalar_adc(&c102, 0, x101, x96);
  const uint64_t x103 = P256_SCALAR_APART(h101 + c102);
  uint64_t h104; const uint64_t x104 = p256_scalar_mulx(&h104, b[3], a[1]);
  uint64_t c105; const uint64_t x105 = p256_scalar_adc(&c105, 0, x104, x97);
  const uint64_t x106 = P256_SCALAR_APART(h104 + c105);
  uint64_t c107; const uint64_t x107 = p256_scalar_adc(&c107, 0, x105, x103);
  uint64_t c108; const uint64_t x108 = p256_scalar_adc(&c108, c107, x106, 0);
  uint64_t h109; const uint64_t x109 = p256_scalar_mulx(&h109, b[3], a[2]);
  uint64_t c110; const uint64_t x110 = p256_scalar_adc(&c110, 0, x109, x98);
  const uint64_t x111 = P256_SCALAR_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = p256_scalar_adc(&c112, 0, x110, x108);
  uint64_t c113; const uint64_t x113 = p256_scalar_adc(&c113, c112, x111, 0);
  uint64_t h114; const uint64_t x114 = p256_scalar_mulx(&h114, b[3], a[3]);
  uint64_t c115; const uint64_t x115 = p256_scalar_adc(&c115, 0, x114, x99);
  const uint64_t x116 = P256_SCALAR_APART(h114 + c115);
  uint64_t c117; const uint64_t x117 = p256_scalar_adc(&c117, 0, x115, x113);
  uint64_t c118; const uint64_t x118 = p256_scalar_adc(&c118, c117, x116, 0);
  const uint64_t x119 = P256_SCALAR_APART(x100 + x118);
  const uint64_t x120 = p256_scalar_low_product(x102, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h121; (void)p256_scalar_mulx(&h121, x120, UINT64_C(0xc46353d039cdaaf));
  uint64_t h122; const uint64_t x122 = p256_scalar_mulx(&h122, x120, UINT64_C(0x4319055258e8617b));
  uint64_t c123; const uint64_t x123 = p256_scalar_adc(&c123, 0, x122, h121);
  const uint64_t x124 = P256_SCALAR_APART(h122 + c123);
  uint64_t h125; const uint64_t x125 = p256_scalar_mulx(&h125, x120, UINT64_C(0xffffffff));
  uint64_t c126; const uint64_t x126 = p256_scalar_adc(&c126, 0, x120, x119);
  const uint64_t x127 = p256_scalar_barrier(c126);
  uint64_t c128; const uint64_t x128 = p256_scalar_sbb(&c128, 0, x107, x123);
  uint64_t c129; const uint64_t x129 = p256_scalar_sbb(&c129, c128, x112, x124);
  uint64_t c130; const uint64_t x130 = p256_scalar_sbb(&c130, c129, x117, x125);
  uint64_t c131; const uint64_t x131 = p256_scalar_sbb(&c131, c130, x126, h125);
  const uint64_t x132 = p256_scalar_barrier(c131);
  uint64_t c133; const uint64_t x133 = p256_scalar_sbb(&c133, x132, x127, 0);
  uint64_t c134; const uint64_t x134 = p256_scalar_sbb(&c134, 0, x128, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c135; const uint64_t x135 = p256_scalar_sbb(&c135, c134, x129, UINT64_C(0xbce6faada7179e84));
  uint64_t c136; const uint64_t x136 = p256_scalar_sbb(&c136, c135, x130, UINT64_C(0xffffffffffffffff));
  uint64_t c137; const uint64_t x137 = p256_scalar_sbb(&c137, c136, x131, UINT64_C(0xffffffff00000000));
  uint64_t c138; (void)p256_scalar_sbb(&c138, c137, x133, 0);
  const uint64_t m139 = p256_scalar_mask(c138);
  const uint64_t x140 = x134 ^ (m139 & (x134 ^ x128));
  const uint64_t x141 = x135 ^ (m139 & (x135 ^ x129));
  const uint64_t x142 = x136 ^ (m139 & (x136 ^ x130));
  const uint64_t x143 = x137 ^ (m139 & (x137 ^ x131));
  out[0] = x140;
  out[1] = x141;
  out[2] = x142;
  out[3] = x143;
}

P256_SCALAR_PORTABLE void p256_scalar_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_scalar_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = p256_scalar_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_scalar_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = p256_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_scalar_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = p256_scalar_adc(&c8, 0, x7, x5);
  const uint64_t x9 = P256_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_scalar_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = p256_scalar_adc(&c11, 0, x10, x6);
  const uint64_t x12 = P256_SCALAR_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = p256_scalar_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = p256_scalar_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = p256_scalar_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x15, x14);
  const uint64_t x17 = P256_SCALAR_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = p256_scalar_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = p256_scalar_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = p256_scalar_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = p256_scalar_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = p256_scalar_adc(&c23, c22, x17, x17);
  const uint64_t x24 = p256_scalar_barrier(c23);
  uint64_t h25; const uint64_t x25 = p256_scalar_mulx(&h25, a[0], a[0]);
  uint64_t c26; const uint64_t x26 = p256_scalar_adc(&c26, 0, x18, h25);
  const uint64_t x27 = p256_scalar_barrier(c26);
  uint64_t h28; const uint64_t x28 = p256_scalar_mulx(&h28, a[1], a[1]);
  uint64_t c29; const uint64_t x29 = p256_scalar_adc(&c29, 0, x28, x19);
  const uint64_t x30 = P256_SCALAR_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = p256_scalar_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = p256_scalar_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = p256_scalar_adc(&c33, 0, x20, x32);
  const uint64_t x34 = p256_scalar_barrier(c33);
  uint64_t h35; const uint64_t x35 = p256_scalar_mulx(&h35, a[2], a[2]);
  uint64_t c36; const uint64_t x36 = p256_scalar_adc(&c36, 0, x35, x21);
  const uint64_t x37 = P256_SCALAR_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = p256_scalar_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = p256_scalar_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = p256_scalar_adc(&c40, 0, x22, x39);
  const uint64_t x41 = p256_scalar_barrier(c40);
  uint64_t h42; const uint64_t x42 = p256_scalar_mulx(&h42, a[3], a[3]);
  uint64_t c43; const uint64_t x43 = p256_scalar_adc(&c43, 0, x42, x23);
  const uint64_t x44 = P256_SCALAR_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = p256_scalar_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = p256_scalar_adc(&c46, c45, x44, 0);
  const uint64_t x47 = P256_SCALAR_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = p256_scalar_mulx(&h48, x25, UINT64_C(0x230102a06d6251dc));
  uint64_t c49; const uint64_t x49 = p256_scalar_adc(&c49, 0, x48, x26);
  const uint64_t x50 = P256_SCALAR_APART(h48 + c49);
  uint64_t h51; const uint64_t x51 = p256_scalar_mulx(&h51, x25, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c52; const uint64_t x52 = p256_scalar_adc(&c52, 0, x51, x31);
  const uint64_t x53 = P256_SCALAR_APART(h51 + c52);
  uint64_t c54; const uint64_t x54 = p256_scalar_adc(&c54, 0, x52, x50);
  const uint64_t x55 = P256_SCALAR_APART(x53 + c54);
  uint64_t h56; const uint64_t x56 = p256_scalar_mulx(&h56, x25, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c57; const uint64_t x57 = p256_scalar_adc(&c57, 0, x56, x33);
  const uint64_t x58 = P256_SCALAR_APART(h56 + c57);
  uint64_t c59; const uint64_t x59 = p256_scalar_adc(&c59, 0, x57, x55);
  const uint64_t x60 = P256_SCALAR_APART(x58 + c59);
  uint64_t h61; const uint64_t x61 = p256_scalar_mulx(&h61, x25, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c62; const uint64_t x62 = p256_scalar_adc(&c62, 0, x61, x60);
  const uint64_t x63 = P256_SCALAR_APART(h61 + c62);
  uint64_t h64; const uint64_t x64 = p256_scalar_mulx(&h64, x49, UINT64_C(0x230102a06d6251dc));
  uint64_t c65; const uint64_t x65 = p256_scalar_adc(&c65, 0, x64, x54);
  const uint64_t x66 = P256_SCALAR_APART(h64 + c65);
  uint64_t h67; const uint64_t x67 = p256_scalar_mulx(&h67, x49, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c68; const uint64_t x68 = p256_scalar_adc(&c68, 0, x67, x59);
  const uint64_t x69 = P256_SCALAR_APART(h67 + c68);
  uint64_t c70; const uint64_t x70 = p256_scalar_adc(&c70, 0, x68, x66);
  const uint64_t x71 = P256_SCALAR_APART(x69 + c70);
  uint64_t h72; const uint64_t x72 = p256_scalar_mulx(&h72, x49, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c73; const uint64_t x73 = p256_scalar_adc(&c73, 0, x72, x62);
  const uint64_t x74 = P256_SCALAR_APART(h72 + c73);
  uint64_t c75; const uint64_t x75 = p256_scalar_adc(&c75, 0, x73, x71);
  const uint64_t x76 = P256_SCALAR_APART(x74 + c75);
  uint64_t h77; const uint64_t x77 = p256_scalar_mulx(&h77, x49, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c78; const uint64_t x78 = p256_scalar_adc(&c78, 0, x77, x63);
  const uint64_t x79 = P256_SCALAR_APART(h77 + c78);
  uint64_t c80; const uint64_t x80 = p256_scalar_adc(&c80, 0, x78, x76);
  const uint64_t x81 = P256_SCALAR_APART(x79 + c80);
  const uint64_t x82 = p256_scalar_low_product(x65, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h83; (void)p256_scalar_mulx(&h83, x82, UINT64_C(0xc46353d039cdaaf));
  uint64_t h84; const uint64_t x84 = p256_scalar_mulx(&h84, x82, UINT64_C(0x4319055258e8617b));
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x84, h83);
  const uint64_t x86 = P256_SCALAR_APART(h84 + c85);
  uint64_t h87; const uint64_t x87 = p256_scalar_mulx(&h87, x82, UINT64_C(0xffffffff));
  uint64_t c88; const uint64_t x88 = p256_scalar_adc(&c88, 0, x82, x81);
  const uint64_t x89 = p256_scalar_barrier(c88);
  uint64_t c90; const uint64_t x90 = p256_scalar_sbb(&c90, 0, x70, x85);
  uint64_t c91; const uint64_t x91 = p256_scalar_sbb(&c91, c90, x75, x86);
  uint64_t c92; const uint64_t x92 = p256_scalar_sbb(&c92, c91, x80, x87);
  uint64_t c93; const uint64_t x93 = p256_scalar_sbb(&c93, c92, x88, h87);
  const uint64_t x94 = p256_scalar_barrier(c93);
  uint64_t c95; const uint64_t x95 = p256_scalar_sbb(&c95, x94, x89, 0);
  const uint64_t x96 = p256_scalar_low_product(x90, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h97; (void)p256_scalar_mulx(&h97, x96, UINT64_C(0xc46353d039cdaaf));
  uint64_t h98; const uint64_t x98 = p256_scalar_mulx(&h98, x96, UINT64_C(0x4319055258e8617b));
  uint64_t c99; const uint64_t x99 = p256_scalar_adc(&c99, 0, x98, h97);
  const uint64_t x100 = P256_SCALAR_APART(h98 + c99);
  uint64_t h101; const uint64_t x101 = p256_scalar_mulx(&h101, x96, UINT64_C(0xffffffff));
  uint64_t c102; const uint64_t x102 = p256_scalar_adc(&c102, 0, x96, x95);
  uint64_t c103; const uint64_t x103 = p256_scalar_sbb(&c103, 0, x91, x99);
  uint64_t c104; const uint64_t x104 = p256_scalar_sbb(&c104, c103, x92, x100);
  uint64_t c105; const uint64_t x105 = p256_scalar_sbb(&c105, c104, x93, x101);
  uint64_t c106; const uint64_t x106 = p256_scalar_sbb(&c106, c105, x102, h101);
  uint64_t c107; const uint64_t x107 = p256_scalar_adc(&c107, 0, x38, UINT64_C(0xc46353d039cdaaf));
  uint64_t c108; const uint64_t x108 = p256_scalar_adc(&c108, c107, x40, UINT64_C(0x4319055258e8617b));
  uint64_t c109; const uint64_t x109 = p256_scalar_adc(&c109, c108, x45, 0);
  uint64_t c110; const uint64_t x110 = p256_scalar_adc(&c110, c109, x47, UINT64_C(0xffffffff));
  uint64_t c111; const uint64_t x111 = p256_scalar_adc(&c111, 0, x38, x103);
  uint64_t c112; const uint64_t x112 = p256_scalar_adc(&c112, c111, x40, x104);
  uint64_t c113; const uint64_t x113 = p256_scalar_adc(&c113, c112, x45, x105);
  uint64_t c114; const uint64_t x114 = p256_scalar_adc(&c114, c113, x47, x106);
  uint64_t c115; const uint64_t x115 = p256_scalar_adc(&c115, 0, x107, x103);
  uint64_t c116; const uint64_t x116 = p256_scalar_adc(&c116, c115, x108, x104);
  uint64_t c117; const uint64_t x117 = p256_scalar_adc(&c117, c116, x109, x105);
  uint64_t c118; const uint64_t x118 = p256_scalar_adc(&c118, c117, x110, x106);
  const uint64_t m119 = p256_scalar_mask(c118);
  const uint64_t x120 = x111 ^ (m119 & (x111 ^ x115));
  const uint64_t x121 = x112 ^ (m119 & (x112 ^ x116));
  const uint64_t x122 = x113 ^ (m119 & (x113 ^ x117));
  const uint64_t x123 = x114 ^ (m119 & (x114 ^ x118));
  out[0] = x120;
  out[1] = x121;
  out[2] = x122;
  out[3] = x123;
}

P256_SCALAR_PORTABLE void p256_scalar_mul_add_portable(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4]) {
  uint64_t h0; const uint64_t x0 = p256_scalar_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = p256_scalar_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_scalar_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = p256_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_scalar_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = p256_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_scalar_mulx(&h10, d[0], c[0]);
  uint64_t c11; const uint64_t x11 = p256_scalar_adc(&c11, 0, x10, x0);
  const uint64_t x12 = P256_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = p256_scalar_mulx(&h13, d[0], c[1]);
  uint64_t c14; const uint64_t x14 = p256_scalar_adc(&c14, 0, x13, x2);
  const uint64_t x15 = P256_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x14, x12);
  uint64_t c17; const uint64_t x17 = p256_scalar_adc(&c17, c16, x15, 0);
  uint64_t h18; const uint64_t x18 = p256_scalar_mulx(&h18, d[0], c[2]);
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, 0, x18, x5);
  const uint64_t x20 = P256_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_scalar_adc(&c21, 0, x19, x17);
  uint64_t c22; const uint64_t x22 = p256_scalar_adc(&c22, c21, x20, 0);
  uint64_t h23; const uint64_t x23 = p256_scalar_mulx(&h23, d[0], c[3]);
  uint64_t c24; const uint64_t x24 = p256_scalar_adc(&c24, 0, x23, x8);
  const uint64_t x25 = P256_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_scalar_adc(&c26, 0, x24, x22);
  uint64_t c27; const uint64_t x27 = p256_scalar_adc(&c27, c26, x25, 0);
  uint64_t c28; const uint64_t x28 = p256_scalar_adc(&c28, 0, x9, x27);
  const uint64_t x29 = p256_scalar_barrier(c28);
  uint64_t h30; const uint64_t x30 = p256_scalar_mulx(&h30, x11, UINT64_C(0x230102a06d6251dc));
  uint64_t c31; const uint64_t x31 = p256_scalar_adc(&c31, 0, x30, x16);
  const uint64_t x32 = P256_SCALAR_APART(h30 + c31);
  uint64_t h33; const uint64_t x33 = p256_scalar_mulx(&h33, x11, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c34; const uint64_t x34 = p256_scalar_adc(&c34, 0, x33, x21);
  const uint64_t x35 = P256_SCALAR_APART(h33 + c34);
  uint64_t c36; const uint64_t x36 = p256_scalar_adc(&c36, 0, x34, x32);
  const uint64_t x37 = P256_SCALAR_APART(x35 + c36);
  uint64_t h38; const uint64_t x38 = p256_scalar_mulx(&h38, x11, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c39; const uint64_t x39 = p256_scalar_adc(&c39, 0, x38, x26);
  const uint64_t x40 = P256_SCALAR_APART(h38 + c39);
  uint64_t c41; const uint64_t x41 = p256_scalar_adc(&c41, 0, x39, x37);
  const uint64_t x42 = P256_SCALAR_APART(x40 + c41);
  uint64_t h43; const uint64_t x43 = p256_scalar_mulx(&h43, x11, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c44; const uint64_t x44 = p256_scalar_adc(&c44, 0, x43, x28);
  const uint64_t x45 = P256_SCALAR_APART(h43 + c44);
  uint64_t c46; const uint64_t x46 = p256_scalar_adc(&c46, 0, x44, x42);
  const uint64_t x47 = P256_SCALAR_APART(x45 + c46);
  const uint64_t x48 = P256_SCALAR_APART(x29 + x47);
  uint64_t h49; const uint64_t x49 = p256_scalar_mulx(&h49, b[1], a[0]);
  uint64_t c50; const uint64_t x50 = p256_scalar_adc(&c50, 0, x49, x31);
  const uint64_t x51 = P256_SCALAR_APART(h49 + c50);
  uint64_t h52; const uint64_t x52 = p256_scalar_mulx(&h52, b[1], a[1]);
  uint64_t c53; const uint64_t x53 = p256_scalar_adc(&c53, 0, x52, x36);
  const uint64_t x54 = P256_SCALAR_APART(h52 + c53);
  uint64_t c55; const uint64_t x55 = p256_scalar_adc(&c55, 0, x53, x51);
  uint64_t c56; const uint64_t x56 = p256_scalar_adc(&c56, c55, x54, 0);
  uint64_t h57; const uint64_t x57 = p256_scalar_mulx(&h57, b[1], a[2]);
  uint64_t c58; const uint64_t x58 = p256_scalar_adc(&c58, 0, x57, x41);
  const uint64_t x59 = P256_SCALAR_APART(h57 + c58);
  uint64_t c60; const uint64_t x60 = p256_scalar_adc(&c60, 0, x58, x56);
  uint64_t c61; const uint64_t x61 = p256_scalar_adc(&c61, c60, x59, 0);
  uint64_t h62; const uint64_t x62 = p256_scalar_mulx(&h62, b[1], a[3]);
  uint64_t c63; const uint64_t x63 = p256_scalar_adc(&c63, 0, x62, x46);
  const uint64_t x64 = P256_SCALAR_APART(h62 + c63);
  uint64_t c65; const uint64_t x65 = p256_scalar_adc(&c65, 0, x63, x61);
  uint64_t c66; const uint64_t x66 = p256_scalar_adc(&c66, c65, x64, 0);
  uint64_t c67; const uint64_t x67 = p256_scalar_adc(&c67, 0, x48, x66);
  const uint64_t x68 = p256_scalar_barrier(c67);
  uint64_t h69; const uint64_t x69 = p256_scalar_mulx(&h69, d[1], c[0]);
  uint64_t c70; const uint64_t x70 = p256_scalar_adc(&c70, 0, x69, x50);
  const uint64_t x71 = P256_SCALAR_APART(h69 + c70);
  uint64_t h72; const uint64_t x72 = p256_scalar_mulx(&h72, d[1], c[1]);
  uint64_t c73; const uint64_t x73 = p256_scalar_adc(&c73, 0, x72, x55);
  const uint64_t x74 = P256_SCALAR_APART(h72 + c73);
  uint64_t c75; const uint64_t x75 = p256_scalar_adc(&c75, 0, x73, x71);
  uint64_t c76; const uint64_t x76 = p256_scalar_adc(&c76, c75, x74, 0);
  uint64_t h77; const uint64_t x77 = p256_scalar_mulx(&h77, d[1], c[2]);
  uint64_t c78; const uint64_t x78 = p256_scalar_adc(&c78, 0, x77, x60);
  const uint64_t x79 = P256_SCALAR_APART(h77 + c78);
  uint64_t c80; const uint64_t x80 = p256_scalar_adc(&c80, 0, x78, x76);
  uint64_t c81; const uint64_t x81 = p256_scalar_adc(&c81, c80, x79, 0);
  uint64_t h82; const uint64_t x82 = p256_scalar_mulx(&h82, d[1], c[3]);
  uint64_t c83; const uint64_t x83 = p256_scalar_adc(&c83, 0, x82, x65);
  const uint64_t x84 = P256_SCALAR_APART(h82 + c83);
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x83, x81);
  uint64_t c86; const uint64_t x86 = p256_scalar_adc(&c86, c85, x84, 0);
  uint64_t c87; const uint64_t x87 = p256_scalar_adc(&c87, 0, x67, x86);
  const uint64_t x88 = p256_scalar_barrier(c87);
  const uint64_t x89 = P256_SCALAR_APART(x68 + x88);
  uint64_t h90; const uint64_t x90 = p256_scalar_mulx(&h90, x70, UINT64_C(0x230102a06d6251dc));
  uint64_t c91; const uint64_t x91 = p256_scalar_adc(&c91, 0, x90, x75);
  const uint64_t x92 = P256_SCALAR_APART(h90 + c91);
  uint64_t h93; const uint64_t x93 = p256_scalar_mulx(&h93, x70, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c94; const uint64_t x94 = p256_scalar_adc(&c94, 0, x93, x80);
  const uint64_t x95 = P256_SCALAR_APART(h93 + c94);
  uint64_t c96; const uint64_t x96 = p256_scalar_adc(&c96, 0, x94, x92);
  const uint64_t x97 = P256_SCALAR_APART(x95 + c96);
  uint64_t h98; const uint64_t x98 = p256_scalar_mulx(&h98, x70, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c99; const uint64_t x99 = p256_scalar_adc(&c99, 0, x98, x85);
  const uint64_t x100 = P256_SCALAR_APART(h98 + c99);
  uint64_t c101; const uint64_t x101 = p256_scalar_adc(&c101, 0, x99, x97);
  const uint64_t x102 = P256_SCALAR_APART(x100 + c101);
  uint64_t h103; const uint64_t x103 = p256_scalar_mulx(&h103, x70, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c104; const uint64_t x104 = p256_scalar_adc(&c104, 0, x103, x87);
  const uint64_t x105 = P256_SCALAR_APART(h103 + c104);
  uint64_t c106; const uint64_t x106 = p256_scalar_adc(&c106, 0, x104, x102);
  const uint64_t x107 = P256_SCALAR_APART(x105 + c106);
  const uint64_t x108 = P256_SCALAR_APART(x89 + x107);
  uint64_t h109; const uint64_t x109 = p256_scalar_mulx(&h109, b[2], a[0]);
  uint64_t c110; const uint64_t x110 = p256_scalar_adc(&c110, 0, x109, x91);
  const uint64_t x111 = P256_SCALAR_APART(h109 + c110);
  uint64_t h112; const uint64_t x112 = p256_scalar_mulx(&h112, b[2], a[1]);
  uint64_t c113; const uint64_t x113 = p256_scalar_adc(&c113, 0, x112, x96);
  const uint64_t x114 = P256_SCALAR_APART(h112 + c113);
  uint64_t c115; const uint64_t x115 = p256_scalar_adc(&c115, 0, x113, x111);
  uint64_t c116; const uint64_t x116 = p256_scalar_adc(&c116, c115, x114, 0);
  uint64_t h117; const uint64_t x117 = p256_scalar_mulx(&h117, b[2], a[2]);
  uint64_t c118; const uint64_t x118 = p256_scalar_adc(&c118, 0, x117, x101);
  const uint64_t x119 = P256_SCALAR_APART(h117 + c118);
  uint64_t c120; const uint64_t x120 = p256_scalar_adc(&c120, 0, x118, x116);
  uint64_t c121; const uint64_t x121 = p256_scalar_adc(&c121, c120, x119, 0);
  uint64_t h122; const uint64_t x122 = p256_scalar_mulx(&h122, b[2], a[3]);
  uint64_t c123; const uint64_t x123 = p256_scalar_adc(&c123, 0, x122, x106);
  const uint64_t x124 = P256_SCALAR_APART(h122 + c123);
  uint64_t c125; const uint64_t x125 = p256_scalar_adc(&c125, 0, x123, x121);
  uint64_t c126; const uint64_t x126 = p256_scalar_adc(&c126, c125, x124, 0);
  uint64_t c127; const uint64_t x127 = p256_scalar_adc(&c127, 0, x108, x126);
  const uint64_t x128 = p256_scalar_barrier(c127);
  uint64_t h129; const uint64_t x129 = p256_scalar_mulx(&h129, d[2], c[0]);
  uint64_t c130; const uint64_t x130 = p256_scalar_adc(&c130, 0, x129, x110);
  const uint64_t x131 = P256_SCALAR_APART(h129 + c130);
  uint64_t h132; const uint64_t x132 = p256_scalar_mulx(&h132, d[2], c[1]);
  uint64_t c133; const uint64_t x133 = p256_scalar_adc(&c133, 0, x132, x115);
  const uint64_t x134 = P256_SCALAR_APART(h132 + c133);
  uint64_t c135; const uint64_t x135 = p256_scalar_adc(&c135, 0, x133, x131);
  uint64_t c136; const uint64_t x136 = p256_scalar_adc(&c136, c135, x134, 0);
  uint64_t h137; const uint64_t x137 = p256_scalar_mulx(&h137, d[2], c[2]);
  uint64_t c138; const uint64_t x138 = p256_scalar_adc(&c138, 0, x137, x120);
  const uint64_t x139 = P256_SCALAR_APART(h137 + c138);
  uint64_t c140; const uint64_t x140 = p256_scalar_adc(&c140, 0, x138, x136);
  uint64_t c141; const uint64_t x141 = p256_scalar_adc(&c141, c140, x139, 0);
  uint64_t h142; const uint64_t x142 = p256_scalar_mulx(&h142, d[2], c[3]);
  uint64_t c143; const uint64_t x143 = p256_scalar_adc(&c143, 0, x142, x125);
  const uint64_t x144 = P256_SCALAR_APART(h142 + c143);
  uint64_t c145; const uint64_t x145 = p256_scalar_adc(&c145, 0, x143, x141);
  uint64_t c146; const uint64_t x146 = p256_scalar_adc(&c146, c145, x144, 0);
  uint64_t c147; const uint64_t x147 = p256_scalar_adc(&c147, 0, x127, x146);
  const uint64_t x148 = p256_scalar_barrier(c147);
  const uint64_t x149 = P256_SCALAR_APART(x128 + x148);
  const uint64_t x150 = p256_scalar_low_product(x130, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h151; (void)p256_scalar_mulx(&h151, x150, UINT64_C(0xc46353d039cdaaf));
  uint64_t h152; const uint64_t x152 = p256_scalar_mulx(&h152, x150, UINT64_C(0x4319055258e8617b));
  uint64_t c153; const uint64_t x153 = p256_scalar_adc(&c153, 0, x152, h151);
  const uint64_t x154 = P256_SCALAR_APART(h152 + c153);
  uint64_t h155; const uint64_t x155 = p256_scalar_mulx(&h155, x150, UINT64_C(0xffffffff));
  uint64_t c156; const uint64_t x156 = p256_scalar_adc(&c156, 0, x150, x147);
  const uint64_t x157 = p256_scalar_barrier(c156);
  const uint64_t x158 = P256_SCALAR_APART(x149 + x157);
  uint64_t c159; const uint64_t x159 = p256_scalar_sbb(&c159, 0, x135, x153);
  uint64_t c160; const uint64_t x160 = p256_scalar_sbb(&c160, c159, x140, x154);
  uint64_t c161; const uint64_t x161 = p256_scalar_sbb(&c161, c160, x145, x155);
  uint64_t c162; const uint64_t x162 = p256_scalar_sbb(&c162, c161, x156, h155);
  uint64_t c163; const uint64_t x163 = p256_scalar_sbb(&c163, c162, x158, 0);
  uint64_t h164; const uint64_t x164 = p256_scalar_mulx(&h164, b[3], a[0]);
  uint64_t c165; const uint64_t x165 = p256_scalar_adc(&c165, 0, x164, x159);
  const uint64_t x166 = P256_SCALAR_APART(h164 + c165);
  uint64_t h167; const uint64_t x167 = p256_scalar_mulx(&h167, b[3], a[1]);
  uint64_t c168; const uint64_t x168 = p256_scalar_adc(&c168, 0, x167, x160);
  const uint64_t x169 = P256_SCALAR_APART(h167 + c168);
  uint64_t c170; const uint64_t x170 = p256_scalar_adc(&c170, 0, x168, x166);
  uint64_t c171; const uint64_t x171 = p256_scalar_adc(&c171, c170, x169, 0);
  uint64_t h172; const uint64_t x172 = p256_scalar_mulx(&h172, b[3], a[2]);
  uint64_t c173; const uint64_t x173 = p256_scalar_adc(&c173, 0, x172, x161);
  const uint64_t x174 = P256_SCALAR_APART(h172 + c173);
  uint64_t c175; const uint64_t x175 = p256_scalar_adc(&c175, 0, x173, x171);
  uint64_t c176; const uint64_t x176 = p256_scalar_adc(&c176, c175, x174, 0);
  uint64_t h177; const uint64_t x177 = p256_scalar_mulx(&h177, b[3], a[3]);
  uint64_t c178; const uint64_t x178 = p256_scalar_adc(&c178, 0, x177, x162);
  const uint64_t x179 = P256_SCALAR_APART(h177 + c178);
  uint64_t c180; const uint64_t x180 = p256_scalar_adc(&c180, 0, x178, x176);
  uint64_t c181; const uint64_t x181 = p256_scalar_adc(&c181, c180, x179, 0);
  const uint64_t x182 = P256_SCALAR_APART(x163 + x181);
  uint64_t h183; const uint64_t x183 = p256_scalar_mulx(&h183, d[3], c[0]);
  uint64_t c184; const uint64_t x184 = p256_scalar_adc(&c184, 0, x183, x165);
  const uint64_t x185 = P256_SCALAR_APART(h183 + c184);
  uint64_t h186; const uint64_t x186 = p256_scalar_mulx(&h186, d[3], c[1]);
  uint64_t c187; const uint64_t x187 = p256_scalar_adc(&c187, 0, x186, x170);
  const uint64_t x188 = P256_SCALAR_APART(h186 + c187);
  uint64_t c189; const uint64_t x189 = p256_scalar_adc(&c189, 0, x187, x185);
  uint64_t c190; const uint64_t x190 = p256_scalar_adc(&c190, c189, x188, 0);
  uint64_t h191; const uint64_t x191 = p256_scalar_mulx(&h191, d[3], c[2]);
  uint64_t c192; const uint64_t x192 = p256_scalar_adc(&c192, 0, x191, x175);
  const uint64_t x193 = P256_SCALAR_APART(h191 + c192);
  uint64_t c194; const uint64_t x194 = p256_scalar_adc(&c194, 0, x192, x190);
  uint64_t c195; const uint64_t x195 = p256_scalar_adc(&c195, c194, x193, 0);
  uint64_t h196; const uint64_t x196 = p256_scalar_mulx(&h196, d[3], c[3]);
  uint64_t c197; const uint64_t x197 = p256_scalar_adc(&c197, 0, x196, x180);
  const uint64_t x198 = P256_SCALAR_APART(h196 + c197);
  uint64_t c199; const uint64_t x199 = p256_scalar_adc(&c199, 0, x197, x195);
  uint64_t c200; const uint64_t x200 = p256_scalar_adc(&c200, c199, x198, 0);
  uint64_t c201; const uint64_t x201 = p256_scalar_adc(&c201, 0, x182, x200);
  const uint64_t x202 = p256_scalar_barrier(c201);
  const uint64_t x203 = p256_scalar_low_product(x184, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h204; (void)p256_scalar_mulx(&h204, x203, UINT64_C(0xc46353d039cdaaf));
  uint64_t h205; const uint64_t x205 = p256_scalar_mulx(&h205, x203, UINT64_C(0x4319055258e8617b));
  uint64_t c206; const uint64_t x206 = p256_scalar_adc(&c206, 0, x205, h204);
  const uint64_t x207 = P256_SCALAR_APART(h205 + c206);
  uint64_t h208; const uint64_t x208 = p256_scalar_mulx(&h208, x203, UINT64_C(0xffffffff));
  uint64_t c209; const uint64_t x209 = p256_scalar_adc(&c209, 0, x203, x201);
  const uint64_t x210 = p256_scalar_barrier(c209);
  const uint64_t x211 = P256_SCALAR_APART(x202 + x210);
  uint64_t c212; const uint64_t x212 = p256_scalar_sbb(&c212, 0, x189, x206);
  uint64_t c213; const uint64_t x213 = p256_scalar_sbb(&c213, c212, x194, x207);
  uint64_t c214; const uint64_t x214 = p256_scalar_sbb(&c214, c213, x199, x208);
  uint64_t c215; const uint64_t x215 = p256_scalar_sbb(&c215, c214, x209, h208);
  uint64_t c216; const uint64_t x216 = p256_scalar_sbb(&c216, c215, x211, 0);
  uint64_t c217; const uint64_t x217 = p256_scalar_sbb(&c217, 0, x212, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c218; const uint64_t x218 = p256_scalar_sbb(&c218, c217, x213, UINT64_C(0xbce6faada7179e84));
  uint64_t c219; const uint64_t x219 = p256_scalar_sbb(&c219, c218, x214, UINT64_C(0xffffffffffffffff));
  uint64_t c220; const uint64_t x220 = p256_scalar_sbb(&c220, c219, x215, UINT64_C(0xffffffff00000000));
  uint64_t c221; const uint64_t x221 = p256_scalar_sbb(&c221, c220, x216, 0);
  const uint64_t m222 = p256_scalar_mask(c221);
  const uint64_t x223 = x217 ^ (m222 & (x217 ^ x212));
  const uint64_t x224 = x218 ^ (m222 & (x218 ^ x213));
  const uint64_t x225 = x219 ^ (m222 & (x219 ^ x214));
  const uint64_t x226 = x220 ^ (m222 & (x220 ^ x215));
  const uint64_t x227 = x221 ^ (m222 & (x221 ^ x216));
  uint64_t c228; const uint64_t x228 = p256_scalar_sbb(&c228, 0, x223, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c229; const uint64_t x229 = p256_scalar_sbb(&c229, c228, x224, UINT64_C(0xbce6faada7179e84));
  uint64_t c230; const uint64_t x230 = p256_scalar_sbb(&c230, c229, x225, UINT64_C(0xffffffffffffffff));
  uint64_t c231; const uint64_t x231 = p256_scalar_sbb(&c231, c230, x226, UINT64_C(0xffffffff00000000));
  uint64_t c232; (void)p256_scalar_sbb(&c232, c231, x227, 0);
  const uint64_t m233 = p256_scalar_mask(c232);
  const uint64_t x234 = x228 ^ (m233 & (x228 ^ x223));
  const uint64_t x235 = x229 ^ (m233 & (x229 ^ x224));
  const uint64_t x236 = x230 ^ (m233 & (x230 ^ x225));
  const uint64_t x237 = x231 ^ (m233 & (x231 ^ x226));
  out[0] = x234;
  out[1] = x235;
  out[2] = x236;
  out[3] = x237;
}

P256_SCALAR_PORTABLE void p256_scalar_mul_small_portable(uint64_t out[4], const uint64_t a[4], uint32_t k) {
  uint64_t h0; const uint64_t x0 = p256_scalar_mulx(&h0, (uint64_t)k, a[0]);
  uint64_t h1; const uint64_t x1 = p256_scalar_mulx(&h1, (uint64_t)k, a[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_scalar_mulx(&h4, (uint64_t)k, a[2]);
  uint64_t c5; const uint64_t x5 = p256_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_scalar_mulx(&h7, (uint64_t)k, a[3]);
  uint64_t c8; const uint64_t x8 = p256_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_SCALAR_APART(h7 + c8);
  const uint64_t x10 = P256_SCALAR_APART((x8 >> 34) | (x9 << 30));
  uint64_t h11; (void)p256_scalar_mulx(&h11, x10, UINT64_C(0x400000003));
  uint64_t h12; const uint64_t x12 = p256_scalar_mulx(&h12, h11, UINT64_C(0xf3b9cac2fc632551));
  uint64_t h13; const uint64_t x13 = p256_scalar_mulx(&h13, h11, UINT64_C(0xbce6faada7179e84));
  uint64_t c14; const uint64_t x14 = p256_scalar_adc(&c14, 0, x13, h12);
  const uint64_t x15 = P256_SCALAR_APART(h13 + c14);
  uint64_t h16; const uint64_t x16 = p256_scalar_mulx(&h16, h11, UINT64_C(0xffffffffffffffff));
  uint64_t c17; const uint64_t x17 = p256_scalar_adc(&c17, 0, x16, x15);
  const uint64_t x18 = P256_SCALAR_APART(h16 + c17);
  uint64_t h19; const uint64_t x19 = p256_scalar_mulx(&h19, h11, UINT64_C(0xffffffff00000000));
  uint64_t c20; const uint64_t x20 = p256_scalar_adc(&c20, 0, x19, x18);
  const uint64_t x21 = P256_SCALAR_APART(h19 + c20);
  uint64_t c22; const uint64_t x22 = p256_scalar_sbb(&c22, 0, x0, x12);
  uint64_t c23; const uint64_t x23 = p256_scalar_sbb(&c23, c22, x2, x14);
  uint64_t c24; const uint64_t x24 = p256_scalar_sbb(&c24, c23, x5, x17);
  uint64_t c25; const uint64_t x25 = p256_scalar_sbb(&c25, c24, x8, x20);
  uint64_t c26; const uint64_t x26 = p256_scalar_sbb(&c26, c25, x9, x21);
  uint64_t c27; const uint64_t x27 = p256_scalar_sbb(&c27, 0, x22, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c28; const uint64_t x28 = p256_scalar_sbb(&c28, c27, x23, UINT64_C(0xbce6faada7179e84));
  uint64_t c29; const uint64_t x29 = p256_scalar_sbb(&c29, c28, x24, UINT64_C(0xffffffffffffffff));
  uint64_t c30; const uint64_t x30 = p256_scalar_sbb(&c30, c29, x25, UINT64_C(0xffffffff00000000));
  uint64_t c31; (void)p256_scalar_sbb(&c31, c30, x26, 0);
  const uint64_t m32 = p256_scalar_mask(c31);
  const uint64_t x33 = x27 ^ (m32 & (x27 ^ x22));
  const uint64_t x34 = x28 ^ (m32 & (x28 ^ x23));
  const uint64_t x35 = x29 ^ (m32 & (x29 ^ x24));
  const uint64_t x36 = x30 ^ (m32 & (x30 ^ x25));
  out[0] = x33;
  out[1] = x34;
  out[2] = x35;
  out[3] = x36;
}

P256_SCALAR_PORTABLE void p256_scalar_add_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_adc(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_scalar_adc(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_scalar_adc(&c3, c2, a[3], b[3]);
  const uint64_t x4 = p256_scalar_barrier(c3);
  uint64_t c5; const uint64_t x5 = p256_scalar_sbb(&c5, 0, x0, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c6; const uint64_t x6 = p256_scalar_sbb(&c6, c5, x1, UINT64_C(0xbce6faada7179e84));
  uint64_t c7; const uint64_t x7 = p256_scalar_sbb(&c7, c6, x2, UINT64_C(0xffffffffffffffff));
  uint64_t c8; const uint64_t x8 = p256_scalar_sbb(&c8, c7, x3, UINT64_C(0xffffffff00000000));
  const uint64_t x9 = p256_scalar_barrier(c8);
  uint64_t c10; (void)p256_scalar_sbb(&c10, x9, x4, 0);
  const uint64_t m11 = p256_scalar_mask(c10);
  const uint64_t x12 = x5 ^ (m11 & (x5 ^ x0));
  const uint64_t x13 = x6 ^ (m11 & (x6 ^ x1));
  const uint64_t x14 = x7 ^ (m11 & (x7 ^ x2));
  const uint64_t x15 = x8 ^ (m11 & (x8 ^ x3));
  out[0] = x12;
  out[1] = x13;
  out[2] = x14;
  out[3] = x15;
}

P256_SCALAR_PORTABLE void p256_scalar_sub_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_scalar_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_scalar_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = p256_scalar_barrier(c3);
  uint64_t c5; const uint64_t x5 = p256_scalar_sbb(&c5, x4, 0, 0);
  const uint64_t x6 = x5 & UINT64_C(0xf3b9cac2fc632551);
  const uint64_t x7 = x5 & UINT64_C(0xbce6faada7179e84);
  const uint64_t x8 = x5 & UINT64_C(0xffffffff00000000);
  uint64_t c9; const uint64_t x9 = p256_scalar_adc(&c9, 0, x0, x6);
  uint64_t c10; const uint64_t x10 = p256_scalar_adc(&c10, c9, x1, x7);
  uint64_t c11; const uint64_t x11 = p256_scalar_adc(&c11, c10, x2, x5);
  uint64_t c12; const uint64_t x12 = p256_scalar_adc(&c12, c11, x3, x8);
  out[0] = x9;
  out[1] = x10;
  out[2] = x11;
  out[3] = x12;
}

P256_SCALAR_PORTABLE void p256_scalar_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_sbb(&c0, 0, UINT64_C(0xf3b9cac2fc632551), a[0]);
  uint64_t c1; const uint64_t x1 = p256_scalar_sbb(&c1, c0, UINT64_C(0xbce6faada7179e84), a[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_sbb(&c2, c1, UINT64_C(0xffffffffffffffff), a[2]);
  uint64_t c3; const uint64_t x3 = p256_scalar_sbb(&c3, c2, UINT64_C(0xffffffff00000000), a[3]);
  const uint64_t x4 = a[0] | a[1];
  const uint64_t x5 = x4 | a[2];
  const uint64_t x6 = x5 | a[3];
  const uint64_t x7 = p256_scalar_is_nonzero(x6);
  const uint64_t m8 = p256_scalar_mask(x7);
  const uint64_t x9 = a[0] ^ (m8 & (a[0] ^ x0));
  const uint64_t x10 = a[1] ^ (m8 & (a[1] ^ x1));
  const uint64_t x11 = a[2] ^ (m8 & (a[2] ^ x2));
  const uint64_t x12 = a[3] ^ (m8 & (a[3] ^ x3));
  out[0] = x9;
  out[1] = x10;
  out[2] = x11;
  out[3] = x12;
}

P256_SCALAR_PORTABLE void p256_scalar_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_sbb(&c0, 0, a[0], UINT64_C(0xf3b9cac2fc632551));
  uint64_t c1; const uint64_t x1 = p256_scalar_sbb(&c1, c0, a[1], UINT64_C(0xbce6faada7179e84));
  uint64_t c2; const uint64_t x2 = p256_scalar_sbb(&c2, c1, a[2], UINT64_C(0xffffffffffffffff));
  uint64_t c3; const uint64_t x3 = p256_scalar_sbb(&c3, c2, a[3], UINT64_C(0xffffffff00000000));
  const uint64_t m4 = p256_scalar_mask(c3);
  const uint64_t x5 = x0 ^ (m4 & (x0 ^ a[0]));
  const uint64_t x6 = x1 ^ (m4 & (x1 ^ a[1]));
  const uint64_t x7 = x2 ^ (m4 & (x2 ^ a[2]));
  const uint64_t x8 = x3 ^ (m4 & (x3 ^ a[3]));
  out[0] = x5;
  out[1] = x6;
  out[2] = x7;
  out[3] = x8;
}

P256_SCALAR_PORTABLE void p256_scalar_select_portable(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]) {
  const uint64_t m0 = p256_scalar_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x4 = a[3] ^ (m0 & (a[3] ^ b[3]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
  out[3] = x4;
}

P256_SCALAR_PORTABLE void p256_scalar_cswap_portable(uint8_t bit, uint64_t a[4], uint64_t b[4]) {
  const uint64_t m0 = p256_scalar_mask((uint64_t)bit);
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

P256_SCALAR_PORTABLE void p256_scalar_is_zero_portable(uint64_t out[1], const uint64_t a[4]) {
  const uint64_t x0 = a[0] | a[1];
  const uint64_t x1 = x0 | a[2];
  const uint64_t x2 = x1 | a[3];
  const uint64_t x3 = p256_scalar_is_nonzero(x2);
  const uint64_t m4 = p256_scalar_mask(x3);
  const uint64_t x5 = 1 ^ (m4 & 1);
  out[0] = x5;
}

P256_SCALAR_PORTABLE void p256_scalar_equal_portable(uint64_t out[1], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = p256_scalar_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = p256_scalar_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = p256_scalar_sbb(&c3, c2, a[3], b[3]);
  const uint64_t x4 = x0 | x1;
  const uint64_t x5 = x4 | x2;
  const uint64_t x6 = x5 | x3;
  const uint64_t x7 = p256_scalar_is_nonzero(x6);
  const uint64_t m8 = p256_scalar_mask(x7);
  const uint64_t x9 = 1 ^ (m8 & 1);
  out[0] = x9;
}

P256_SCALAR_PORTABLE void p256_scalar_to_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = p256_scalar_mulx(&h0, a[0], UINT64_C(0x83244c95be79eea2));
  uint64_t h1; const uint64_t x1 = p256_scalar_mulx(&h1, a[0], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_scalar_mulx(&h4, a[0], UINT64_C(0x2845b2392b6bec59));
  uint64_t c5; const uint64_t x5 = p256_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_scalar_mulx(&h7, a[0], UINT64_C(0x66e12d94f3d95620));
  uint64_t c8; const uint64_t x8 = p256_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_scalar_mulx(&h10, x0, UINT64_C(0x230102a06d6251dc));
  uint64_t c11; const uint64_t x11 = p256_scalar_adc(&c11, 0, x10, x2);
  const uint64_t x12 = P256_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = p256_scalar_mulx(&h13, x0, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c14; const uint64_t x14 = p256_scalar_adc(&c14, 0, x13, x5);
  const uint64_t x15 = P256_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x14, x12);
  const uint64_t x17 = P256_SCALAR_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = p256_scalar_mulx(&h18, x0, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, 0, x18, x8);
  const uint64_t x20 = P256_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = P256_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = p256_scalar_mulx(&h23, x0, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c24; const uint64_t x24 = p256_scalar_adc(&c24, 0, x23, x9);
  const uint64_t x25 = P256_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = P256_SCALAR_APART(x25 + c26);
  uint64_t h28; const uint64_t x28 = p256_scalar_mulx(&h28, a[1], UINT64_C(0x83244c95be79eea2));
  uint64_t c29; const uint64_t x29 = p256_scalar_adc(&c29, 0, x28, x11);
  const uint64_t x30 = P256_SCALAR_APART(h28 + c29);
  uint64_t h31; const uint64_t x31 = p256_scalar_mulx(&h31, a[1], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c32; const uint64_t x32 = p256_scalar_adc(&c32, 0, x31, x16);
  const uint64_t x33 = P256_SCALAR_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = p256_scalar_adc(&c34, 0, x32, x30);
  const uint64_t x35 = P256_SCALAR_APART(x33 + c34);
  uint64_t h36; const uint64_t x36 = p256_scalar_mulx(&h36, a[1], UINT64_C(0x2845b2392b6bec59));
  uint64_t c37; const uint64_t x37 = p256_scalar_adc(&c37, 0, x36, x21);
  const uint64_t x38 = P256_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = p256_scalar_adc(&c39, 0, x37, x35);
  const uint64_t x40 = P256_SCALAR_APART(x38 + c39);
  uint64_t h41; const uint64_t x41 = p256_scalar_mulx(&h41, a[1], UINT64_C(0x66e12d94f3d95620));
  uint64_t c42; const uint64_t x42 = p256_scalar_adc(&c42, 0, x41, x26);
  const uint64_t x43 = P256_SCALAR_APART(h41 + c42);
  uint64_t c44; const uint64_t x44 = p256_scalar_adc(&c44, 0, x42, x40);
  const uint64_t x45 = P256_SCALAR_APART(x43 + c44);
  uint64_t c46; const uint64_t x46 = p256_scalar_adc(&c46, 0, x27, x45);
  const uint64_t x47 = p256_scalar_barrier(c46);
  uint64_t h48; const uint64_t x48 = p256_scalar_mulx(&h48, x29, UINT64_C(0x230102a06d6251dc));
  uint64_t c49; const uint64_t x49 = p256_scalar_adc(&c49, 0, x48, x34);
  const uint64_t x50 = P256_SCALAR_APART(h48 + c49);
  uint64_t h51; const uint64_t x51 = p256_scalar_mulx(&h51, x29, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c52; const uint64_t x52 = p256_scalar_adc(&c52, 0, x51, x39);
  const uint64_t x53 = P256_SCALAR_APART(h51 + c52);
  uint64_t c54; const uint64_t x54 = p256_scalar_adc(&c54, 0, x52, x50);
  const uint64_t x55 = P256_SCALAR_APART(x53 + c54);
  uint64_t h56; const uint64_t x56 = p256_scalar_mulx(&h56, x29, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c57; const uint64_t x57 = p256_scalar_adc(&c57, 0, x56, x44);
  const uint64_t x58 = P256_SCALAR_APART(h56 + c57);
  uint64_t c59; const uint64_t x59 = p256_scalar_adc(&c59, 0, x57, x55);
  const uint64_t x60 = P256_SCALAR_APART(x58 + c59);
  uint64_t h61; const uint64_t x61 = p256_scalar_mulx(&h61, x29, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c62; const uint64_t x62 = p256_scalar_adc(&c62, 0, x61, x46);
  const uint64_t x63 = P256_SCALAR_APART(h61 + c62);
  uint64_t c64; const uint64_t x64 = p256_scalar_adc(&c64, 0, x62, x60);
  const uint64_t x65 = P256_SCALAR_APART(x63 + c64);
  const uint64_t x66 = P256_SCALAR_APART(x47 + x65);
  uint64_t h67; const uint64_t x67 = p256_scalar_mulx(&h67, a[2], UINT64_C(0x83244c95be79eea2));
  uint64_t c68; const uint64_t x68 = p256_scalar_adc(&c68, 0, x67, x49);
  const uint64_t x69 = P256_SCALAR_APART(h67 + c68);
  uint64_t h70; const uint64_t x70 = p256_scalar_mulx(&h70, a[2], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c71; const uint64_t x71 = p256_scalar_adc(&c71, 0, x70, x54);
  const uint64_t x72 = P256_SCALAR_APART(h70 + c71);
  uint64_t c73; const uint64_t x73 = p256_scalar_adc(&c73, 0, x71, x69);
  const uint64_t x74 = P256_SCALAR_APART(x72 + c73);
  uint64_t h75; const uint64_t x75 = p256_scalar_mulx(&h75, a[2], UINT64_C(0x2845b2392b6bec59));
  uint64_t c76; const uint64_t x76 = p256_scalar_adc(&c76, 0, x75, x59);
  const uint64_t x77 = P256_SCALAR_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = p256_scalar_adc(&c78, 0, x76, x74);
  const uint64_t x79 = P256_SCALAR_APART(x77 + c78);
  uint64_t h80; const uint64_t x80 = p256_scalar_mulx(&h80, a[2], UINT64_C(0x66e12d94f3d95620));
  uint64_t c81; const uint64_t x81 = p256_scalar_adc(&c81, 0, x80, x64);
  const uint64_t x82 = P256_SCALAR_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = p256_scalar_adc(&c83, 0, x81, x79);
  const uint64_t x84 = P256_SCALAR_APART(x82 + c83);
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x66, x84);
  const uint64_t x86 = p256_scalar_barrier(c85);
  const uint64_t x87 = p256_scalar_low_product(x68, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h88; (void)p256_scalar_mulx(&h88, x87, UINT64_C(0xc46353d039cdaaf));
  uint64_t h89; const uint64_t x89 = p256_scalar_mulx(&h89, x87, UINT64_C(0x4319055258e8617b));
  uint64_t c90; const uint64_t x90 = p256_scalar_adc(&c90, 0, x89, h88);
  const uint64_t x91 = P256_SCALAR_APART(h89 + c90);
  uint64_t h92; const uint64_t x92 = p256_scalar_mulx(&h92, x87, UINT64_C(0xffffffff));
  uint64_t c93; const uint64_t x93 = p256_scalar_adc(&c93, 0, x87, x85);
  const uint64_t x94 = p256_scalar_barrier(c93);
  const uint64_t x95 = P256_SCALAR_APART(x86 + x94);
  uint64_t c96; const uint64_t x96 = p256_scalar_sbb(&c96, 0, x73, x90);
  uint64_t c97; const uint64_t x97 = p256_scalar_sbb(&c97, c96, x78, x91);
  uint64_t c98; const uint64_t x98 = p256_scalar_sbb(&c98, c97, x83, x92);
  uint64_t c99; const uint64_t x99 = p256_scalar_sbb(&c99, c98, x93, h92);
  uint64_t c100; const uint64_t x100 = p256_scalar_sbb(&c100, c99, x95, 0);
  uint64_t h101; const uint64_t x101 = p256_scalar_mulx(&h101, a[3], UINT64_C(0x83244c95be79eea2));
  uint64_t c102; const uint64_t x102 = p256_scalar_adc(&c102, 0, x101, x96);
  const uint64_t x103 = P256_SCALAR_APART(h101 + c102);
  uint64_t h104; const uint64_t x104 = p256_scalar_mulx(&h104, a[3], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c105; const uint64_t x105 = p256_scalar_adc(&c105, 0, x104, x97);
  const uint64_t x106 = P256_SCALAR_APART(h104 + c105);
  uint64_t c107; const uint64_t x107 = p256_scalar_adc(&c107, 0, x105, x103);
  const uint64_t x108 = P256_SCALAR_APART(x106 + c107);
  uint64_t h109; const uint64_t x109 = p256_scalar_mulx(&h109, a[3], UINT64_C(0x2845b2392b6bec59));
  uint64_t c110; const uint64_t x110 = p256_scalar_adc(&c110, 0, x109, x98);
  const uint64_t x111 = P256_SCALAR_APART(h109 + c110);
  uint64_t c112; const uint64_t x112 = p256_scalar_adc(&c112, 0, x110, x108);
  const uint64_t x113 = P256_SCALAR_APART(x111 + c112);
  uint64_t h114; const uint64_t x114 = p256_scalar_mulx(&h114, a[3], UINT64_C(0x66e12d94f3d95620));
  uint64_t c115; const uint64_t x115 = p256_scalar_adc(&c115, 0, x114, x99);
  const uint64_t x116 = P256_SCALAR_APART(h114 + c115);
  uint64_t c117; const uint64_t x117 = p256_scalar_adc(&c117, 0, x115, x113);
  const uint64_t x118 = P256_SCALAR_APART(x116 + c117);
  const uint64_t x119 = P256_SCALAR_APART(x100 + x118);
  const uint64_t x120 = p256_scalar_low_product(x102, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h121; (void)p256_scalar_mulx(&h121, x120, UINT64_C(0xc46353d039cdaaf));
  uint64_t h122; const uint64_t x122 = p256_scalar_mulx(&h122, x120, UINT64_C(0x4319055258e8617b));
  uint64_t c123; const uint64_t x123 = p256_scalar_adc(&c123, 0, x122, h121);
  const uint64_t x124 = P256_SCALAR_APART(h122 + c123);
  uint64_t h125; const uint64_t x125 = p256_scalar_mulx(&h125, x120, UINT64_C(0xffffffff));
  uint64_t c126; const uint64_t x126 = p256_scalar_adc(&c126, 0, x120, x119);
  const uint64_t x127 = p256_scalar_barrier(c126);
  uint64_t c128; const uint64_t x128 = p256_scalar_sbb(&c128, 0, x107, x123);
  uint64_t c129; const uint64_t x129 = p256_scalar_sbb(&c129, c128, x112, x124);
  uint64_t c130; const uint64_t x130 = p256_scalar_sbb(&c130, c129, x117, x125);
  uint64_t c131; const uint64_t x131 = p256_scalar_sbb(&c131, c130, x126, h125);
  const uint64_t x132 = p256_scalar_barrier(c131);
  uint64_t c133; const uint64_t x133 = p256_scalar_sbb(&c133, x132, x127, 0);
  uint64_t c134; const uint64_t x134 = p256_scalar_sbb(&c134, 0, x128, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c135; const uint64_t x135 = p256_scalar_sbb(&c135, c134, x129, UINT64_C(0xbce6faada7179e84));
  uint64_t c136; const uint64_t x136 = p256_scalar_sbb(&c136, c135, x130, UINT64_C(0xffffffffffffffff));
  uint64_t c137; const uint64_t x137 = p256_scalar_sbb(&c137, c136, x131, UINT64_C(0xffffffff00000000));
  uint64_t c138; (void)p256_scalar_sbb(&c138, c137, x133, 0);
  const uint64_t m139 = p256_scalar_mask(c138);
  const uint64_t x140 = x134 ^ (m139 & (x134 ^ x128));
  const uint64_t x141 = x135 ^ (m139 & (x135 ^ x129));
  const uint64_t x142 = x136 ^ (m139 & (x136 ^ x130));
  const uint64_t x143 = x137 ^ (m139 & (x137 ^ x131));
  out[0] = x140;
  out[1] = x141;
  out[2] = x142;
  out[3] = x143;
}

P256_SCALAR_PORTABLE void p256_scalar_from_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = p256_scalar_low_product(a[0], UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h1; (void)p256_scalar_mulx(&h1, x0, UINT64_C(0xc46353d039cdaaf));
  uint64_t h2; const uint64_t x2 = p256_scalar_mulx(&h2, x0, UINT64_C(0x4319055258e8617b));
  uint64_t c3; const uint64_t x3 = p256_scalar_adc(&c3, 0, x2, h1);
  const uint64_t x4 = P256_SCALAR_APART(h2 + c3);
  uint64_t h5; const uint64_t x5 = p256_scalar_mulx(&h5, x0, UINT64_C(0xffffffff));
  uint64_t c6; const uint64_t x6 = p256_scalar_sbb(&c6, 0, a[1], x3);
  uint64_t c7; const uint64_t x7 = p256_scalar_sbb(&c7, c6, a[2], x4);
  uint64_t c8; const uint64_t x8 = p256_scalar_sbb(&c8, c7, a[3], x5);
  uint64_t c9; const uint64_t x9 = p256_scalar_sbb(&c9, c8, x0, h5);
  const uint64_t x10 = p256_scalar_low_product(x6, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h11; (void)p256_scalar_mulx(&h11, x10, UINT64_C(0xc46353d039cdaaf));
  uint64_t h12; const uint64_t x12 = p256_scalar_mulx(&h12, x10, UINT64_C(0x4319055258e8617b));
  uint64_t c13; const uint64_t x13 = p256_scalar_adc(&c13, 0, x12, h11);
  const uint64_t x14 = P256_SCALAR_APART(h12 + c13);
  uint64_t h15; const uint64_t x15 = p256_scalar_mulx(&h15, x10, UINT64_C(0xffffffff));
  uint64_t c16; const uint64_t x16 = p256_scalar_sbb(&c16, 0, x7, x13);
  uint64_t c17; const uint64_t x17 = p256_scalar_sbb(&c17, c16, x8, x14);
  uint64_t c18; const uint64_t x18 = p256_scalar_sbb(&c18, c17, x9, x15);
  uint64_t c19; const uint64_t x19 = p256_scalar_sbb(&c19, c18, x10, h15);
  const uint64_t x20 = p256_scalar_low_product(x16, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h21; (void)p256_scalar_mulx(&h21, x20, UINT64_C(0xc46353d039cdaaf));
  uint64_t h22; const uint64_t x22 = p256_scalar_mulx(&h22, x20, UINT64_C(0x4319055258e8617b));
  uint64_t c23; const uint64_t x23 = p256_scalar_adc(&c23, 0, x22, h21);
  const uint64_t x24 = P256_SCALAR_APART(h22 + c23);
  uint64_t h25; const uint64_t x25 = p256_scalar_mulx(&h25, x20, UINT64_C(0xffffffff));
  uint64_t c26; const uint64_t x26 = p256_scalar_sbb(&c26, 0, x17, x23);
  uint64_t c27; const uint64_t x27 = p256_scalar_sbb(&c27, c26, x18, x24);
  uint64_t c28; const uint64_t x28 = p256_scalar_sbb(&c28, c27, x19, x25);
  uint64_t c29; const uint64_t x29 = p256_scalar_sbb(&c29, c28, x20, h25);
  const uint64_t x30 = p256_scalar_low_product(x26, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h31; (void)p256_scalar_mulx(&h31, x30, UINT64_C(0xc46353d039cdaaf));
  uint64_t h32; const uint64_t x32 = p256_scalar_mulx(&h32, x30, UINT64_C(0x4319055258e8617b));
  uint64_t c33; const uint64_t x33 = p256_scalar_adc(&c33, 0, x32, h31);
  const uint64_t x34 = P256_SCALAR_APART(h32 + c33);
  uint64_t h35; const uint64_t x35 = p256_scalar_mulx(&h35, x30, UINT64_C(0xffffffff));
  uint64_t c36; const uint64_t x36 = p256_scalar_sbb(&c36, 0, x27, x33);
  uint64_t c37; const uint64_t x37 = p256_scalar_sbb(&c37, c36, x28, x34);
  uint64_t c38; const uint64_t x38 = p256_scalar_sbb(&c38, c37, x29, x35);
  uint64_t c39; const uint64_t x39 = p256_scalar_sbb(&c39, c38, x30, h35);
  out[0] = x36;
  out[1] = x37;
  out[2] = x38;
  out[3] = x39;
}

P256_SCALAR_PORTABLE void p256_scalar_from_bytes_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_SCALAR_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = P256_SCALAR_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = P256_SCALAR_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = P256_SCALAR_APART(x1 + x2);
  const uint64_t x4 = P256_SCALAR_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = P256_SCALAR_APART(x3 + x4);
  const uint64_t x6 = P256_SCALAR_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = P256_SCALAR_APART(x5 + x6);
  const uint64_t x8 = P256_SCALAR_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = P256_SCALAR_APART(x7 + x8);
  const uint64_t x10 = P256_SCALAR_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = P256_SCALAR_APART(x9 + x10);
  const uint64_t x12 = P256_SCALAR_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = P256_SCALAR_APART(x11 + x12);
  const uint64_t x14 = P256_SCALAR_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = P256_SCALAR_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = P256_SCALAR_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = P256_SCALAR_APART(x15 + x16);
  const uint64_t x18 = P256_SCALAR_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = P256_SCALAR_APART(x17 + x18);
  const uint64_t x20 = P256_SCALAR_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = P256_SCALAR_APART(x19 + x20);
  const uint64_t x22 = P256_SCALAR_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = P256_SCALAR_APART(x21 + x22);
  const uint64_t x24 = P256_SCALAR_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = P256_SCALAR_APART(x23 + x24);
  const uint64_t x26 = P256_SCALAR_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = P256_SCALAR_APART(x25 + x26);
  const uint64_t x28 = P256_SCALAR_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = P256_SCALAR_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = P256_SCALAR_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = P256_SCALAR_APART(x29 + x30);
  const uint64_t x32 = P256_SCALAR_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = P256_SCALAR_APART(x31 + x32);
  const uint64_t x34 = P256_SCALAR_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = P256_SCALAR_APART(x33 + x34);
  const uint64_t x36 = P256_SCALAR_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = P256_SCALAR_APART(x35 + x36);
  const uint64_t x38 = P256_SCALAR_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = P256_SCALAR_APART(x37 + x38);
  const uint64_t x40 = P256_SCALAR_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = P256_SCALAR_APART(x39 + x40);
  const uint64_t x42 = P256_SCALAR_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = P256_SCALAR_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = P256_SCALAR_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = P256_SCALAR_APART(x43 + x44);
  const uint64_t x46 = P256_SCALAR_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = P256_SCALAR_APART(x45 + x46);
  const uint64_t x48 = P256_SCALAR_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = P256_SCALAR_APART(x47 + x48);
  const uint64_t x50 = P256_SCALAR_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = P256_SCALAR_APART(x49 + x50);
  const uint64_t x52 = P256_SCALAR_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = P256_SCALAR_APART(x51 + x52);
  const uint64_t x54 = P256_SCALAR_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = P256_SCALAR_APART(x53 + x54);
  uint64_t h56; const uint64_t x56 = p256_scalar_mulx(&h56, x13, UINT64_C(0x83244c95be79eea2));
  uint64_t h57; const uint64_t x57 = p256_scalar_mulx(&h57, x13, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c58; const uint64_t x58 = p256_scalar_adc(&c58, 0, x57, h56);
  const uint64_t x59 = P256_SCALAR_APART(h57 + c58);
  uint64_t h60; const uint64_t x60 = p256_scalar_mulx(&h60, x13, UINT64_C(0x2845b2392b6bec59));
  uint64_t c61; const uint64_t x61 = p256_scalar_adc(&c61, 0, x60, x59);
  const uint64_t x62 = P256_SCALAR_APART(h60 + c61);
  uint64_t h63; const uint64_t x63 = p256_scalar_mulx(&h63, x13, UINT64_C(0x66e12d94f3d95620));
  uint64_t c64; const uint64_t x64 = p256_scalar_adc(&c64, 0, x63, x62);
  const uint64_t x65 = P256_SCALAR_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = p256_scalar_mulx(&h66, x56, UINT64_C(0x230102a06d6251dc));
  uint64_t c67; const uint64_t x67 = p256_scalar_adc(&c67, 0, x66, x58);
  const uint64_t x68 = P256_SCALAR_APART(h66 + c67);
  uint64_t h69; const uint64_t x69 = p256_scalar_mulx(&h69, x56, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c70; const uint64_t x70 = p256_scalar_adc(&c70, 0, x69, x61);
  const uint64_t x71 = P256_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = p256_scalar_adc(&c72, 0, x70, x68);
  const uint64_t x73 = P256_SCALAR_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = p256_scalar_mulx(&h74, x56, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c75; const uint64_t x75 = p256_scalar_adc(&c75, 0, x74, x64);
  const uint64_t x76 = P256_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = p256_scalar_adc(&c77, 0, x75, x73);
  const uint64_t x78 = P256_SCALAR_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = p256_scalar_mulx(&h79, x56, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c80; const uint64_t x80 = p256_scalar_adc(&c80, 0, x79, x65);
  const uint64_t x81 = P256_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = p256_scalar_adc(&c82, 0, x80, x78);
  const uint64_t x83 = P256_SCALAR_APART(x81 + c82);
  uint64_t h84; const uint64_t x84 = p256_scalar_mulx(&h84, x27, UINT64_C(0x83244c95be79eea2));
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x84, x67);
  const uint64_t x86 = P256_SCALAR_APART(h84 + c85);
  uint64_t h87; const uint64_t x87 = p256_scalar_mulx(&h87, x27, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c88; const uint64_t x88 = p256_scalar_adc(&c88, 0, x87, x72);
  const uint64_t x89 = P256_SCALAR_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = p256_scalar_adc(&c90, 0, x88, x86);
  const uint64_t x91 = P256_SCALAR_APART(x89 + c90);
  uint64_t h92; const uint64_t x92 = p256_scalar_mulx(&h92, x27, UINT64_C(0x2845b2392b6bec59));
  uint64_t c93; const uint64_t x93 = p256_scalar_adc(&c93, 0, x92, x77);
  const uint64_t x94 = P256_SCALAR_APART(h92 + c93);
  uint64_t c95; const uint64_t x95 = p256_scalar_adc(&c95, 0, x93, x91);
  const uint64_t x96 = P256_SCALAR_APART(x94 + c95);
  uint64_t h97; const uint64_t x97 = p256_scalar_mulx(&h97, x27, UINT64_C(0x66e12d94f3d95620));
  uint64_t c98; const uint64_t x98 = p256_scalar_adc(&c98, 0, x97, x82);
  const uint64_t x99 = P256_SCALAR_APART(h97 + c98);
  uint64_t c100; const uint64_t x100 = p256_scalar_adc(&c100, 0, x98, x96);
  const uint64_t x101 = P256_SCALAR_APART(x99 + c100);
  uint64_t c102; const uint64_t x102 = p256_scalar_adc(&c102, 0, x83, x101);
  const uint64_t x103 = p256_scalar_barrier(c102);
  uint64_t h104; const uint64_t x104 = p256_scalar_mulx(&h104, x85, UINT64_C(0x230102a06d6251dc));
  uint64_t c105; const uint64_t x105 = p256_scalar_adc(&c105, 0, x104, x90);
  const uint64_t x106 = P256_SCALAR_APART(h104 + c105);
  uint64_t h107; const uint64_t x107 = p256_scalar_mulx(&h107, x85, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c108; const uint64_t x108 = p256_scalar_adc(&c108, 0, x107, x95);
  const uint64_t x109 = P256_SCALAR_APART(h107 + c108);
  uint64_t c110; const uint64_t x110 = p256_scalar_adc(&c110, 0, x108, x106);
  const uint64_t x111 = P256_SCALAR_APART(x109 + c110);
  uint64_t h112; const uint64_t x112 = p256_scalar_mulx(&h112, x85, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c113; const uint64_t x113 = p256_scalar_adc(&c113, 0, x112, x100);
  const uint64_t x114 = P256_SCALAR_APART(h112 + c113);
  uint64_t c115; const uint64_t x115 = p256_scalar_adc(&c115, 0, x113, x111);
  const uint64_t x116 = P256_SCALAR_APART(x114 + c115);
  uint64_t h117; const uint64_t x117 = p256_scalar_mulx(&h117, x85, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c118; const uint64_t x118 = p256_scalar_adc(&c118, 0, x117, x102);
  const uint64_t x119 = P256_SCALAR_APART(h117 + c118);
  uint64_t c120; const uint64_t x120 = p256_scalar_adc(&c120, 0, x118, x116);
  const uint64_t x121 = P256_SCALAR_APART(x119 + c120);
  const uint64_t x122 = P256_SCALAR_APART(x103 + x121);
  uint64_t h123; const uint64_t x123 = p256_scalar_mulx(&h123, x41, UINT64_C(0x83244c95be79eea2));
  uint64_t c124; const uint64_t x124 = p256_scalar_adc(&c124, 0, x123, x105);
  const uint64_t x125 = P256_SCALAR_APART(h123 + c124);
  uint64_t h126; const uint64_t x126 = p256_scalar_mulx(&h126, x41, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c127; const uint64_t x127 = p256_scalar_adc(&c127, 0, x126, x110);
  const uint64_t x128 = P256_SCALAR_APART(h126 + c127);
  uint64_t c129; const uint64_t x129 = p256_scalar_adc(&c129, 0, x127, x125);
  const uint64_t x130 = P256_SCALAR_APART(x128 + c129);
  uint64_t h131; const uint64_t x131 = p256_scalar_mulx(&h131, x41, UINT64_C(0x2845b2392b6bec59));
  uint64_t c132; const uint64_t x132 = p256_scalar_adc(&c132, 0, x131, x115);
  const uint64_t x133 = P256_SCALAR_APART(h131 + c132);
  uint64_t c134; const uint64_t x134 = p256_scalar_adc(&c134, 0, x132, x130);
  const uint64_t x135 = P256_SCALAR_APART(x133 + c134);
  uint64_t h136; const uint64_t x136 = p256_scalar_mulx(&h136, x41, UINT64_C(0x66e12d94f3d95620));
  uint64_t c137; const uint64_t x137 = p256_scalar_adc(&c137, 0, x136, x120);
  const uint64_t x138 = P256_SCALAR_APART(h136 + c137);
  uint64_t c139; const uint64_t x139 = p256_scalar_adc(&c139, 0, x137, x135);
  const uint64_t x140 = P256_SCALAR_APART(x138 + c139);
  uint64_t c141; const uint64_t x141 = p256_scalar_adc(&c141, 0, x122, x140);
  const uint64_t x142 = p256_scalar_barrier(c141);
  const uint64_t x143 = p256_scalar_low_product(x124, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h144; (void)p256_scalar_mulx(&h144, x143, UINT64_C(0xc46353d039cdaaf));
  uint64_t h145; const uint64_t x145 = p256_scalar_mulx(&h145, x143, UINT64_C(0x4319055258e8617b));
  uint64_t c146; const uint64_t x146 = p256_scalar_adc(&c146, 0, x145, h144);
  const uint64_t x147 = P256_SCALAR_APART(h145 + c146);
  uint64_t h148; const uint64_t x148 = p256_scalar_mulx(&h148, x143, UINT64_C(0xffffffff));
  uint64_t c149; const uint64_t x149 = p256_scalar_adc(&c149, 0, x143, x141);
  const uint64_t x150 = p256_scalar_barrier(c149);
  const uint64_t x151 = P256_SCALAR_APART(x142 + x150);
  uint64_t c152; const uint64_t x152 = p256_scalar_sbb(&c152, 0, x129, x146);
  uint64_t c153; const uint64_t x153 = p256_scalar_sbb(&c153, c152, x134, x147);
  uint64_t c154; const uint64_t x154 = p256_scalar_sbb(&c154, c153, x139, x148);
  uint64_t c155; const uint64_t x155 = p256_scalar_sbb(&c155, c154, x149, h148);
  uint64_t c156; const uint64_t x156 = p256_scalar_sbb(&c156, c155, x151, 0);
  uint64_t h157; const uint64_t x157 = p256_scalar_mulx(&h157, x55, UINT64_C(0x83244c95be79eea2));
  uint64_t c158; const uint64_t x158 = p256_scalar_adc(&c158, 0, x157, x152);
  const uint64_t x159 = P256_SCALAR_APART(h157 + c158);
  uint64_t h160; const uint64_t x160 = p256_scalar_mulx(&h160, x55, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c161; const uint64_t x161 = p256_scalar_adc(&c161, 0, x160, x153);
  const uint64_t x162 = P256_SCALAR_APART(h160 + c161);
  uint64_t c163; const uint64_t x163 = p256_scalar_adc(&c163, 0, x161, x159);
  const uint64_t x164 = P256_SCALAR_APART(x162 + c163);
  uint64_t h165; const uint64_t x165 = p256_scalar_mulx(&h165, x55, UINT64_C(0x2845b2392b6bec59));
  uint64_t c166; const uint64_t x166 = p256_scalar_adc(&c166, 0, x165, x154);
  const uint64_t x167 = P256_SCALAR_APART(h165 + c166);
  uint64_t c168; const uint64_t x168 = p256_scalar_adc(&c168, 0, x166, x164);
  const uint64_t x169 = P256_SCALAR_APART(x167 + c168);
  uint64_t h170; const uint64_t x170 = p256_scalar_mulx(&h170, x55, UINT64_C(0x66e12d94f3d95620));
  uint64_t c171; const uint64_t x171 = p256_scalar_adc(&c171, 0, x170, x155);
  const uint64_t x172 = P256_SCALAR_APART(h170 + c171);
  uint64_t c173; const uint64_t x173 = p256_scalar_adc(&c173, 0, x171, x169);
  const uint64_t x174 = P256_SCALAR_APART(x172 + c173);
  const uint64_t x175 = P256_SCALAR_APART(x156 + x174);
  const uint64_t x176 = p256_scalar_low_product(x158, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h177; (void)p256_scalar_mulx(&h177, x176, UINT64_C(0xc46353d039cdaaf));
  uint64_t h178; const uint64_t x178 = p256_scalar_mulx(&h178, x176, UINT64_C(0x4319055258e8617b));
  uint64_t c179; const uint64_t x179 = p256_scalar_adc(&c179, 0, x178, h177);
  const uint64_t x180 = P256_SCALAR_APART(h178 + c179);
  uint64_t h181; const uint64_t x181 = p256_scalar_mulx(&h181, x176, UINT64_C(0xffffffff));
  uint64_t c182; const uint64_t x182 = p256_scalar_adc(&c182, 0, x176, x175);
  const uint64_t x183 = p256_scalar_barrier(c182);
  uint64_t c184; const uint64_t x184 = p256_scalar_sbb(&c184, 0, x163, x179);
  uint64_t c185; const uint64_t x185 = p256_scalar_sbb(&c185, c184, x168, x180);
  uint64_t c186; const uint64_t x186 = p256_scalar_sbb(&c186, c185, x173, x181);
  uint64_t c187; const uint64_t x187 = p256_scalar_sbb(&c187, c186, x182, h181);
  const uint64_t x188 = p256_scalar_barrier(c187);
  uint64_t c189; const uint64_t x189 = p256_scalar_sbb(&c189, x188, x183, 0);
  uint64_t c190; const uint64_t x190 = p256_scalar_sbb(&c190, 0, x184, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c191; const uint64_t x191 = p256_scalar_sbb(&c191, c190, x185, UINT64_C(0xbce6faada7179e84));
  uint64_t c192; const uint64_t x192 = p256_scalar_sbb(&c192, c191, x186, UINT64_C(0xffffffffffffffff));
  uint64_t c193; const uint64_t x193 = p256_scalar_sbb(&c193, c192, x187, UINT64_C(0xffffffff00000000));
  uint64_t c194; (void)p256_scalar_sbb(&c194, c193, x189, 0);
  const uint64_t m195 = p256_scalar_mask(c194);
  const uint64_t x196 = x190 ^ (m195 & (x190 ^ x184));
  const uint64_t x197 = x191 ^ (m195 & (x191 ^ x185));
  const uint64_t x198 = x192 ^ (m195 & (x192 ^ x186));
  const uint64_t x199 = x193 ^ (m195 & (x193 ^ x187));
  out[0] = x196;
  out[1] = x197;
  out[2] = x198;
  out[3] = x199;
}

P256_SCALAR_PORTABLE void p256_scalar_to_bytes_portable(uint8_t bytes[32], const uint64_t a[4]) {
  const uint64_t x0 = p256_scalar_low_product(a[0], UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h1; (void)p256_scalar_mulx(&h1, x0, UINT64_C(0xc46353d039cdaaf));
  uint64_t h2; const uint64_t x2 = p256_scalar_mulx(&h2, x0, UINT64_C(0x4319055258e8617b));
  uint64_t c3; const uint64_t x3 = p256_scalar_adc(&c3, 0, x2, h1);
  const uint64_t x4 = P256_SCALAR_APART(h2 + c3);
  uint64_t h5; const uint64_t x5 = p256_scalar_mulx(&h5, x0, UINT64_C(0xffffffff));
  uint64_t c6; const uint64_t x6 = p256_scalar_sbb(&c6, 0, a[1], x3);
  uint64_t c7; const uint64_t x7 = p256_scalar_sbb(&c7, c6, a[2], x4);
  uint64_t c8; const uint64_t x8 = p256_scalar_sbb(&c8, c7, a[3], x5);
  uint64_t c9; const uint64_t x9 = p256_scalar_sbb(&c9, c8, x0, h5);
  const uint64_t x10 = p256_scalar_low_product(x6, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h11; (void)p256_scalar_mulx(&h11, x10, UINT64_C(0xc46353d039cdaaf));
  uint64_t h12; const uint64_t x12 = p256_scalar_mulx(&h12, x10, UINT64_C(0x4319055258e8617b));
  uint64_t c13; const uint64_t x13 = p256_scalar_adc(&c13, 0, x12, h11);
  const uint64_t x14 = P256_SCALAR_APART(h12 + c13);
  uint64_t h15; const uint64_t x15 = p256_scalar_mulx(&h15, x10, UINT64_C(0xffffffff));
  uint64_t c16; const uint64_t x16 = p256_scalar_sbb(&c16, 0, x7, x13);
  uint64_t c17; const uint64_t x17 = p256_scalar_sbb(&c17, c16, x8, x14);
  uint64_t c18; const uint64_t x18 = p256_scalar_sbb(&c18, c17, x9, x15);
  uint64_t c19; const uint64_t x19 = p256_scalar_sbb(&c19, c18, x10, h15);
  const uint64_t x20 = p256_scalar_low_product(x16, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h21; (void)p256_scalar_mulx(&h21, x20, UINT64_C(0xc46353d039cdaaf));
  uint64_t h22; const uint64_t x22 = p256_scalar_mulx(&h22, x20, UINT64_C(0x4319055258e8617b));
  uint64_t c23; const uint64_t x23 = p256_scalar_adc(&c23, 0, x22, h21);
  const uint64_t x24 = P256_SCALAR_APART(h22 + c23);
  uint64_t h25; const uint64_t x25 = p256_scalar_mulx(&h25, x20, UINT64_C(0xffffffff));
  uint64_t c26; const uint64_t x26 = p256_scalar_sbb(&c26, 0, x17, x23);
  uint64_t c27; const uint64_t x27 = p256_scalar_sbb(&c27, c26, x18, x24);
  uint64_t c28; const uint64_t x28 = p256_scalar_sbb(&c28, c27, x19, x25);
  uint64_t c29; const uint64_t x29 = p256_scalar_sbb(&c29, c28, x20, h25);
  const uint64_t x30 = p256_scalar_low_product(x26, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h31; (void)p256_scalar_mulx(&h31, x30, UINT64_C(0xc46353d039cdaaf));
  uint64_t h32; const uint64_t x32 = p256_scalar_mulx(&h32, x30, UINT64_C(0x4319055258e8617b));
  uint64_t c33; const uint64_t x33 = p256_scalar_adc(&c33, 0, x32, h31);
  const uint64_t x34 = P256_SCALAR_APART(h32 + c33);
  uint64_t h35; const uint64_t x35 = p256_scalar_mulx(&h35, x30, UINT64_C(0xffffffff));
  uint64_t c36; const uint64_t x36 = p256_scalar_sbb(&c36, 0, x27, x33);
  uint64_t c37; const uint64_t x37 = p256_scalar_sbb(&c37, c36, x28, x34);
  uint64_t c38; const uint64_t x38 = p256_scalar_sbb(&c38, c37, x29, x35);
  uint64_t c39; const uint64_t x39 = p256_scalar_sbb(&c39, c38, x30, h35);
  const uint64_t x40 = x36 & 0xff;
  const uint64_t x41 = x36 >> 8;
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
  const uint64_t x54 = x37 & 0xff;
  const uint64_t x55 = x37 >> 8;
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

P256_SCALAR_PORTABLE void p256_scalar_is_canonical_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_SCALAR_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = P256_SCALAR_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = P256_SCALAR_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = P256_SCALAR_APART(x1 + x2);
  const uint64_t x4 = P256_SCALAR_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = P256_SCALAR_APART(x3 + x4);
  const uint64_t x6 = P256_SCALAR_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = P256_SCALAR_APART(x5 + x6);
  const uint64_t x8 = P256_SCALAR_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = P256_SCALAR_APART(x7 + x8);
  const uint64_t x10 = P256_SCALAR_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = P256_SCALAR_APART(x9 + x10);
  const uint64_t x12 = P256_SCALAR_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = P256_SCALAR_APART(x11 + x12);
  const uint64_t x14 = P256_SCALAR_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = P256_SCALAR_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = P256_SCALAR_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = P256_SCALAR_APART(x15 + x16);
  const uint64_t x18 = P256_SCALAR_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = P256_SCALAR_APART(x17 + x18);
  const uint64_t x20 = P256_SCALAR_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = P256_SCALAR_APART(x19 + x20);
  const uint64_t x22 = P256_SCALAR_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = P256_SCALAR_APART(x21 + x22);
  const uint64_t x24 = P256_SCALAR_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = P256_SCALAR_APART(x23 + x24);
  const uint64_t x26 = P256_SCALAR_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = P256_SCALAR_APART(x25 + x26);
  const uint64_t x28 = P256_SCALAR_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = P256_SCALAR_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = P256_SCALAR_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = P256_SCALAR_APART(x29 + x30);
  const uint64_t x32 = P256_SCALAR_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = P256_SCALAR_APART(x31 + x32);
  const uint64_t x34 = P256_SCALAR_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = P256_SCALAR_APART(x33 + x34);
  const uint64_t x36 = P256_SCALAR_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = P256_SCALAR_APART(x35 + x36);
  const uint64_t x38 = P256_SCALAR_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = P256_SCALAR_APART(x37 + x38);
  const uint64_t x40 = P256_SCALAR_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = P256_SCALAR_APART(x39 + x40);
  const uint64_t x42 = P256_SCALAR_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = P256_SCALAR_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = P256_SCALAR_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = P256_SCALAR_APART(x43 + x44);
  const uint64_t x46 = P256_SCALAR_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = P256_SCALAR_APART(x45 + x46);
  const uint64_t x48 = P256_SCALAR_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = P256_SCALAR_APART(x47 + x48);
  const uint64_t x50 = P256_SCALAR_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = P256_SCALAR_APART(x49 + x50);
  const uint64_t x52 = P256_SCALAR_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = P256_SCALAR_APART(x51 + x52);
  const uint64_t x54 = P256_SCALAR_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = P256_SCALAR_APART(x53 + x54);
  uint64_t c56; (void)p256_scalar_sbb(&c56, 0, x13, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c57; (void)p256_scalar_sbb(&c57, c56, x27, UINT64_C(0xbce6faada7179e84));
  uint64_t c58; (void)p256_scalar_sbb(&c58, c57, x41, UINT64_C(0xffffffffffffffff));
  uint64_t c59; (void)p256_scalar_sbb(&c59, c58, x55, UINT64_C(0xffffffff00000000));
  out[0] = c59;
}

P256_SCALAR_PORTABLE void p256_scalar_from_bytes_be_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_SCALAR_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = P256_SCALAR_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = P256_SCALAR_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = P256_SCALAR_APART(x1 + x2);
  const uint64_t x4 = P256_SCALAR_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = P256_SCALAR_APART(x3 + x4);
  const uint64_t x6 = P256_SCALAR_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = P256_SCALAR_APART(x5 + x6);
  const uint64_t x8 = P256_SCALAR_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = P256_SCALAR_APART(x7 + x8);
  const uint64_t x10 = P256_SCALAR_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = P256_SCALAR_APART(x9 + x10);
  const uint64_t x12 = P256_SCALAR_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = P256_SCALAR_APART(x11 + x12);
  const uint64_t x14 = P256_SCALAR_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = P256_SCALAR_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = P256_SCALAR_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = P256_SCALAR_APART(x15 + x16);
  const uint64_t x18 = P256_SCALAR_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = P256_SCALAR_APART(x17 + x18);
  const uint64_t x20 = P256_SCALAR_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = P256_SCALAR_APART(x19 + x20);
  const uint64_t x22 = P256_SCALAR_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = P256_SCALAR_APART(x21 + x22);
  const uint64_t x24 = P256_SCALAR_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = P256_SCALAR_APART(x23 + x24);
  const uint64_t x26 = P256_SCALAR_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = P256_SCALAR_APART(x25 + x26);
  const uint64_t x28 = P256_SCALAR_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = P256_SCALAR_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = P256_SCALAR_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = P256_SCALAR_APART(x29 + x30);
  const uint64_t x32 = P256_SCALAR_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = P256_SCALAR_APART(x31 + x32);
  const uint64_t x34 = P256_SCALAR_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = P256_SCALAR_APART(x33 + x34);
  const uint64_t x36 = P256_SCALAR_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = P256_SCALAR_APART(x35 + x36);
  const uint64_t x38 = P256_SCALAR_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = P256_SCALAR_APART(x37 + x38);
  const uint64_t x40 = P256_SCALAR_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = P256_SCALAR_APART(x39 + x40);
  const uint64_t x42 = P256_SCALAR_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = P256_SCALAR_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = P256_SCALAR_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = P256_SCALAR_APART(x43 + x44);
  const uint64_t x46 = P256_SCALAR_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = P256_SCALAR_APART(x45 + x46);
  const uint64_t x48 = P256_SCALAR_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = P256_SCALAR_APART(x47 + x48);
  const uint64_t x50 = P256_SCALAR_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = P256_SCALAR_APART(x49 + x50);
  const uint64_t x52 = P256_SCALAR_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = P256_SCALAR_APART(x51 + x52);
  const uint64_t x54 = P256_SCALAR_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = P256_SCALAR_APART(x53 + x54);
  uint64_t h56; const uint64_t x56 = p256_scalar_mulx(&h56, x13, UINT64_C(0x83244c95be79eea2));
  uint64_t h57; const uint64_t x57 = p256_scalar_mulx(&h57, x13, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c58; const uint64_t x58 = p256_scalar_adc(&c58, 0, x57, h56);
  const uint64_t x59 = P256_SCALAR_APART(h57 + c58);
  uint64_t h60; const uint64_t x60 = p256_scalar_mulx(&h60, x13, UINT64_C(0x2845b2392b6bec59));
  uint64_t c61; const uint64_t x61 = p256_scalar_adc(&c61, 0, x60, x59);
  const uint64_t x62 = P256_SCALAR_APART(h60 + c61);
  uint64_t h63; const uint64_t x63 = p256_scalar_mulx(&h63, x13, UINT64_C(0x66e12d94f3d95620));
  uint64_t c64; const uint64_t x64 = p256_scalar_adc(&c64, 0, x63, x62);
  const uint64_t x65 = P256_SCALAR_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = p256_scalar_mulx(&h66, x56, UINT64_C(0x230102a06d6251dc));
  uint64_t c67; const uint64_t x67 = p256_scalar_adc(&c67, 0, x66, x58);
  const uint64_t x68 = P256_SCALAR_APART(h66 + c67);
  uint64_t h69; const uint64_t x69 = p256_scalar_mulx(&h69, x56, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c70; const uint64_t x70 = p256_scalar_adc(&c70, 0, x69, x61);
  const uint64_t x71 = P256_SCALAR_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = p256_scalar_adc(&c72, 0, x70, x68);
  const uint64_t x73 = P256_SCALAR_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = p256_scalar_mulx(&h74, x56, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c75; const uint64_t x75 = p256_scalar_adc(&c75, 0, x74, x64);
  const uint64_t x76 = P256_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = p256_scalar_adc(&c77, 0, x75, x73);
  const uint64_t x78 = P256_SCALAR_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = p256_scalar_mulx(&h79, x56, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c80; const uint64_t x80 = p256_scalar_adc(&c80, 0, x79, x65);
  const uint64_t x81 = P256_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = p256_scalar_adc(&c82, 0, x80, x78);
  const uint64_t x83 = P256_SCALAR_APART(x81 + c82);
  uint64_t h84; const uint64_t x84 = p256_scalar_mulx(&h84, x27, UINT64_C(0x83244c95be79eea2));
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x84, x67);
  const uint64_t x86 = P256_SCALAR_APART(h84 + c85);
  uint64_t h87; const uint64_t x87 = p256_scalar_mulx(&h87, x27, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c88; const uint64_t x88 = p256_scalar_adc(&c88, 0, x87, x72);
  const uint64_t x89 = P256_SCALAR_APART(h87 + c88);
  uint64_t c90; const uint64_t x90 = p256_scalar_adc(&c90, 0, x88, x86);
  const uint64_t x91 = P256_SCALAR_APART(x89 + c90);
  uint64_t h92; const uint64_t x92 = p256_scalar_mulx(&h92, x27, UINT64_C(0x2845b2392b6bec59));
  uint64_t c93; const uint64_t x93 = p256_scalar_adc(&c93, 0, x92, x77);
  const uint64_t x94 = P256_SCALAR_APART(h92 + c93);
  uint64_t c95; const uint64_t x95 = p256_scalar_adc(&c95, 0, x93, x91);
  const uint64_t x96 = P256_SCALAR_APART(x94 + c95);
  uint64_t h97; const uint64_t x97 = p256_scalar_mulx(&h97, x27, UINT64_C(0x66e12d94f3d95620));
  uint64_t c98; const uint64_t x98 = p256_scalar_adc(&c98, 0, x97, x82);
  const uint64_t x99 = P256_SCALAR_APART(h97 + c98);
  uint64_t c100; const uint64_t x100 = p256_scalar_adc(&c100, 0, x98, x96);
  const uint64_t x101 = P256_SCALAR_APART(x99 + c100);
  uint64_t c102; const uint64_t x102 = p256_scalar_adc(&c102, 0, x83, x101);
  const uint64_t x103 = p256_scalar_barrier(c102);
  uint64_t h104; const uint64_t x104 = p256_scalar_mulx(&h104, x85, UINT64_C(0x230102a06d6251dc));
  uint64_t c105; const uint64_t x105 = p256_scalar_adc(&c105, 0, x104, x90);
  const uint64_t x106 = P256_SCALAR_APART(h104 + c105);
  uint64_t h107; const uint64_t x107 = p256_scalar_mulx(&h107, x85, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c108; const uint64_t x108 = p256_scalar_adc(&c108, 0, x107, x95);
  const uint64_t x109 = P256_SCALAR_APART(h107 + c108);
  uint64_t c110; const uint64_t x110 = p256_scalar_adc(&c110, 0, x108, x106);
  const uint64_t x111 = P256_SCALAR_APART(x109 + c110);
  uint64_t h112; const uint64_t x112 = p256_scalar_mulx(&h112, x85, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c113; const uint64_t x113 = p256_scalar_adc(&c113, 0, x112, x100);
  const uint64_t x114 = P256_SCALAR_APART(h112 + c113);
  uint64_t c115; const uint64_t x115 = p256_scalar_adc(&c115, 0, x113, x111);
  const uint64_t x116 = P256_SCALAR_APART(x114 + c115);
  uint64_t h117; const uint64_t x117 = p256_scalar_mulx(&h117, x85, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c118; const uint64_t x118 = p256_scalar_adc(&c118, 0, x117, x102);
  const uint64_t x119 = P256_SCALAR_APART(h117 + c118);
  uint64_t c120; const uint64_t x120 = p256_scalar_adc(&c120, 0, x118, x116);
  const uint64_t x121 = P256_SCALAR_APART(x119 + c120);
  const uint64_t x122 = P256_SCALAR_APART(x103 + x121);
  uint64_t h123; const uint64_t x123 = p256_scalar_mulx(&h123, x41, UINT64_C(0x83244c95be79eea2));
  uint64_t c124; const uint64_t x124 = p256_scalar_adc(&c124, 0, x123, x105);
  const uint64_t x125 = P256_SCALAR_APART(h123 + c124);
  uint64_t h126; const uint64_t x126 = p256_scalar_mulx(&h126, x41, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c127; const uint64_t x127 = p256_scalar_adc(&c127, 0, x126, x110);
  const uint64_t x128 = P256_SCALAR_APART(h126 + c127);
  uint64_t c129; const uint64_t x129 = p256_scalar_adc(&c129, 0, x127, x125);
  const uint64_t x130 = P256_SCALAR_APART(x128 + c129);
  uint64_t h131; const uint64_t x131 = p256_scalar_mulx(&h131, x41, UINT64_C(0x2845b2392b6bec59));
  uint64_t c132; const uint64_t x132 = p256_scalar_adc(&c132, 0, x131, x115);
  const uint64_t x133 = P256_SCALAR_APART(h131 + c132);
  uint64_t c134; const uint64_t x134 = p256_scalar_adc(&c134, 0, x132, x130);
  const uint64_t x135 = P256_SCALAR_APART(x133 + c134);
  uint64_t h136; const uint64_t x136 = p256_scalar_mulx(&h136, x41, UINT64_C(0x66e12d94f3d95620));
  uint64_t c137; const uint64_t x137 = p256_scalar_adc(&c137, 0, x136, x120);
  const uint64_t x138 = P256_SCALAR_APART(h136 + c137);
  uint64_t c139; const uint64_t x139 = p256_scalar_adc(&c139, 0, x137, x135);
  const uint64_t x140 = P256_SCALAR_APART(x138 + c139);
  uint64_t c141; const uint64_t x141 = p256_scalar_adc(&c141, 0, x122, x140);
  const uint64_t x142 = p256_scalar_barrier(c141);
  const uint64_t x143 = p256_scalar_low_product(x124, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h144; (void)p256_scalar_mulx(&h144, x143, UINT64_C(0xc46353d039cdaaf));
  uint64_t h145; const uint64_t x145 = p256_scalar_mulx(&h145, x143, UINT64_C(0x4319055258e8617b));
  uint64_t c146; const uint64_t x146 = p256_scalar_adc(&c146, 0, x145, h144);
  const uint64_t x147 = P256_SCALAR_APART(h145 + c146);
  uint64_t h148; const uint64_t x148 = p256_scalar_mulx(&h148, x143, UINT64_C(0xffffffff));
  uint64_t c149; const uint64_t x149 = p256_scalar_adc(&c149, 0, x143, x141);
  const uint64_t x150 = p256_scalar_barrier(c149);
  const uint64_t x151 = P256_SCALAR_APART(x142 + x150);
  uint64_t c152; const uint64_t x152 = p256_scalar_sbb(&c152, 0, x129, x146);
  uint64_t c153; const uint64_t x153 = p256_scalar_sbb(&c153, c152, x134, x147);
  uint64_t c154; const uint64_t x154 = p256_scalar_sbb(&c154, c153, x139, x148);
  uint64_t c155; const uint64_t x155 = p256_scalar_sbb(&c155, c154, x149, h148);
  uint64_t c156; const uint64_t x156 = p256_scalar_sbb(&c156, c155, x151, 0);
  uint64_t h157; const uint64_t x157 = p256_scalar_mulx(&h157, x55, UINT64_C(0x83244c95be79eea2));
  uint64_t c158; const uint64_t x158 = p256_scalar_adc(&c158, 0, x157, x152);
  const uint64_t x159 = P256_SCALAR_APART(h157 + c158);
  uint64_t h160; const uint64_t x160 = p256_scalar_mulx(&h160, x55, UINT64_C(0x4699799c49bd6fa6));
  uint64_t c161; const uint64_t x161 = p256_scalar_adc(&c161, 0, x160, x153);
  const uint64_t x162 = P256_SCALAR_APART(h160 + c161);
  uint64_t c163; const uint64_t x163 = p256_scalar_adc(&c163, 0, x161, x159);
  const uint64_t x164 = P256_SCALAR_APART(x162 + c163);
  uint64_t h165; const uint64_t x165 = p256_scalar_mulx(&h165, x55, UINT64_C(0x2845b2392b6bec59));
  uint64_t c166; const uint64_t x166 = p256_scalar_adc(&c166, 0, x165, x154);
  const uint64_t x167 = P256_SCALAR_APART(h165 + c166);
  uint64_t c168; const uint64_t x168 = p256_scalar_adc(&c168, 0, x166, x164);
  const uint64_t x169 = P256_SCALAR_APART(x167 + c168);
  uint64_t h170; const uint64_t x170 = p256_scalar_mulx(&h170, x55, UINT64_C(0x66e12d94f3d95620));
  uint64_t c171; const uint64_t x171 = p256_scalar_adc(&c171, 0, x170, x155);
  const uint64_t x172 = P256_SCALAR_APART(h170 + c171);
  uint64_t c173; const uint64_t x173 = p256_scalar_adc(&c173, 0, x171, x169);
  const uint64_t x174 = P256_SCALAR_APART(x172 + c173);
  const uint64_t x175 = P256_SCALAR_APART(x156 + x174);
  const uint64_t x176 = p256_scalar_low_product(x158, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h177; (void)p256_scalar_mulx(&h177, x176, UINT64_C(0xc46353d039cdaaf));
  uint64_t h178; const uint64_t x178 = p256_scalar_mulx(&h178, x176, UINT64_C(0x4319055258e8617b));
  uint64_t c179; const uint64_t x179 = p256_scalar_adc(&c179, 0, x178, h177);
  const uint64_t x180 = P256_SCALAR_APART(h178 + c179);
  uint64_t h181; const uint64_t x181 = p256_scalar_mulx(&h181, x176, UINT64_C(0xffffffff));
  uint64_t c182; const uint64_t x182 = p256_scalar_adc(&c182, 0, x176, x175);
  const uint64_t x183 = p256_scalar_barrier(c182);
  uint64_t c184; const uint64_t x184 = p256_scalar_sbb(&c184, 0, x163, x179);
  uint64_t c185; const uint64_t x185 = p256_scalar_sbb(&c185, c184, x168, x180);
  uint64_t c186; const uint64_t x186 = p256_scalar_sbb(&c186, c185, x173, x181);
  uint64_t c187; const uint64_t x187 = p256_scalar_sbb(&c187, c186, x182, h181);
  const uint64_t x188 = p256_scalar_barrier(c187);
  uint64_t c189; const uint64_t x189 = p256_scalar_sbb(&c189, x188, x183, 0);
  uint64_t c190; const uint64_t x190 = p256_scalar_sbb(&c190, 0, x184, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c191; const uint64_t x191 = p256_scalar_sbb(&c191, c190, x185, UINT64_C(0xbce6faada7179e84));
  uint64_t c192; const uint64_t x192 = p256_scalar_sbb(&c192, c191, x186, UINT64_C(0xffffffffffffffff));
  uint64_t c193; const uint64_t x193 = p256_scalar_sbb(&c193, c192, x187, UINT64_C(0xffffffff00000000));
  uint64_t c194; (void)p256_scalar_sbb(&c194, c193, x189, 0);
  const uint64_t m195 = p256_scalar_mask(c194);
  const uint64_t x196 = x190 ^ (m195 & (x190 ^ x184));
  const uint64_t x197 = x191 ^ (m195 & (x191 ^ x185));
  const uint64_t x198 = x192 ^ (m195 & (x192 ^ x186));
  const uint64_t x199 = x193 ^ (m195 & (x193 ^ x187));
  out[0] = x196;
  out[1] = x197;
  out[2] = x198;
  out[3] = x199;
}

P256_SCALAR_PORTABLE void p256_scalar_to_bytes_be_portable(uint8_t bytes[32], const uint64_t a[4]) {
  const uint64_t x0 = p256_scalar_low_product(a[0], UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h1; (void)p256_scalar_mulx(&h1, x0, UINT64_C(0xc46353d039cdaaf));
  uint64_t h2; const uint64_t x2 = p256_scalar_mulx(&h2, x0, UINT64_C(0x4319055258e8617b));
  uint64_t c3; const uint64_t x3 = p256_scalar_adc(&c3, 0, x2, h1);
  const uint64_t x4 = P256_SCALAR_APART(h2 + c3);
  uint64_t h5; const uint64_t x5 = p256_scalar_mulx(&h5, x0, UINT64_C(0xffffffff));
  uint64_t c6; const uint64_t x6 = p256_scalar_sbb(&c6, 0, a[1], x3);
  uint64_t c7; const uint64_t x7 = p256_scalar_sbb(&c7, c6, a[2], x4);
  uint64_t c8; const uint64_t x8 = p256_scalar_sbb(&c8, c7, a[3], x5);
  uint64_t c9; const uint64_t x9 = p256_scalar_sbb(&c9, c8, x0, h5);
  const uint64_t x10 = p256_scalar_low_product(x6, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h11; (void)p256_scalar_mulx(&h11, x10, UINT64_C(0xc46353d039cdaaf));
  uint64_t h12; const uint64_t x12 = p256_scalar_mulx(&h12, x10, UINT64_C(0x4319055258e8617b));
  uint64_t c13; const uint64_t x13 = p256_scalar_adc(&c13, 0, x12, h11);
  const uint64_t x14 = P256_SCALAR_APART(h12 + c13);
  uint64_t h15; const uint64_t x15 = p256_scalar_mulx(&h15, x10, UINT64_C(0xffffffff));
  uint64_t c16; const uint64_t x16 = p256_scalar_sbb(&c16, 0, x7, x13);
  uint64_t c17; const uint64_t x17 = p256_scalar_sbb(&c17, c16, x8, x14);
  uint64_t c18; const uint64_t x18 = p256_scalar_sbb(&c18, c17, x9, x15);
  uint64_t c19; const uint64_t x19 = p256_scalar_sbb(&c19, c18, x10, h15);
  const uint64_t x20 = p256_scalar_low_product(x16, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h21; (void)p256_scalar_mulx(&h21, x20, UINT64_C(0xc46353d039cdaaf));
  uint64_t h22; const uint64_t x22 = p256_scalar_mulx(&h22, x20, UINT64_C(0x4319055258e8617b));
  uint64_t c23; const uint64_t x23 = p256_scalar_adc(&c23, 0, x22, h21);
  const uint64_t x24 = P256_SCALAR_APART(h22 + c23);
  uint64_t h25; const uint64_t x25 = p256_scalar_mulx(&h25, x20, UINT64_C(0xffffffff));
  uint64_t c26; const uint64_t x26 = p256_scalar_sbb(&c26, 0, x17, x23);
  uint64_t c27; const uint64_t x27 = p256_scalar_sbb(&c27, c26, x18, x24);
  uint64_t c28; const uint64_t x28 = p256_scalar_sbb(&c28, c27, x19, x25);
  uint64_t c29; const uint64_t x29 = p256_scalar_sbb(&c29, c28, x20, h25);
  const uint64_t x30 = p256_scalar_low_product(x26, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h31; (void)p256_scalar_mulx(&h31, x30, UINT64_C(0xc46353d039cdaaf));
  uint64_t h32; const uint64_t x32 = p256_scalar_mulx(&h32, x30, UINT64_C(0x4319055258e8617b));
  uint64_t c33; const uint64_t x33 = p256_scalar_adc(&c33, 0, x32, h31);
  const uint64_t x34 = P256_SCALAR_APART(h32 + c33);
  uint64_t h35; const uint64_t x35 = p256_scalar_mulx(&h35, x30, UINT64_C(0xffffffff));
  uint64_t c36; const uint64_t x36 = p256_scalar_sbb(&c36, 0, x27, x33);
  uint64_t c37; const uint64_t x37 = p256_scalar_sbb(&c37, c36, x28, x34);
  uint64_t c38; const uint64_t x38 = p256_scalar_sbb(&c38, c37, x29, x35);
  uint64_t c39; const uint64_t x39 = p256_scalar_sbb(&c39, c38, x30, h35);
  const uint64_t x40 = x36 & 0xff;
  const uint64_t x41 = x36 >> 8;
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
  const uint64_t x54 = x37 & 0xff;
  const uint64_t x55 = x37 >> 8;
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

P256_SCALAR_PORTABLE void p256_scalar_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = P256_SCALAR_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = P256_SCALAR_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = P256_SCALAR_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = P256_SCALAR_APART(x1 + x2);
  const uint64_t x4 = P256_SCALAR_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = P256_SCALAR_APART(x3 + x4);
  const uint64_t x6 = P256_SCALAR_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = P256_SCALAR_APART(x5 + x6);
  const uint64_t x8 = P256_SCALAR_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = P256_SCALAR_APART(x7 + x8);
  const uint64_t x10 = P256_SCALAR_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = P256_SCALAR_APART(x9 + x10);
  const uint64_t x12 = P256_SCALAR_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = P256_SCALAR_APART(x11 + x12);
  const uint64_t x14 = P256_SCALAR_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = P256_SCALAR_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = P256_SCALAR_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = P256_SCALAR_APART(x15 + x16);
  const uint64_t x18 = P256_SCALAR_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = P256_SCALAR_APART(x17 + x18);
  const uint64_t x20 = P256_SCALAR_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = P256_SCALAR_APART(x19 + x20);
  const uint64_t x22 = P256_SCALAR_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = P256_SCALAR_APART(x21 + x22);
  const uint64_t x24 = P256_SCALAR_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = P256_SCALAR_APART(x23 + x24);
  const uint64_t x26 = P256_SCALAR_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = P256_SCALAR_APART(x25 + x26);
  const uint64_t x28 = P256_SCALAR_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = P256_SCALAR_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = P256_SCALAR_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = P256_SCALAR_APART(x29 + x30);
  const uint64_t x32 = P256_SCALAR_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = P256_SCALAR_APART(x31 + x32);
  const uint64_t x34 = P256_SCALAR_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = P256_SCALAR_APART(x33 + x34);
  const uint64_t x36 = P256_SCALAR_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = P256_SCALAR_APART(x35 + x36);
  const uint64_t x38 = P256_SCALAR_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = P256_SCALAR_APART(x37 + x38);
  const uint64_t x40 = P256_SCALAR_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = P256_SCALAR_APART(x39 + x40);
  const uint64_t x42 = P256_SCALAR_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = P256_SCALAR_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = P256_SCALAR_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = P256_SCALAR_APART(x43 + x44);
  const uint64_t x46 = P256_SCALAR_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = P256_SCALAR_APART(x45 + x46);
  const uint64_t x48 = P256_SCALAR_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = P256_SCALAR_APART(x47 + x48);
  const uint64_t x50 = P256_SCALAR_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = P256_SCALAR_APART(x49 + x50);
  const uint64_t x52 = P256_SCALAR_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = P256_SCALAR_APART(x51 + x52);
  const uint64_t x54 = P256_SCALAR_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = P256_SCALAR_APART(x53 + x54);
  uint64_t c56; (void)p256_scalar_sbb(&c56, 0, x13, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c57; (void)p256_scalar_sbb(&c57, c56, x27, UINT64_C(0xbce6faada7179e84));
  uint64_t c58; (void)p256_scalar_sbb(&c58, c57, x41, UINT64_C(0xffffffffffffffff));
  uint64_t c59; (void)p256_scalar_sbb(&c59, c58, x55, UINT64_C(0xffffffff00000000));
  out[0] = c59;
}

P256_SCALAR_PORTABLE void p256_scalar_reduce_wide_portable(uint64_t out[4], const uint64_t x[8]) {
  uint64_t h0; const uint64_t x0 = p256_scalar_mulx(&h0, x[0], UINT64_C(0x83244c95be79eea2));
  uint64_t h1; const uint64_t x1 = p256_scalar_mulx(&h1, x[0], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, 0, x1, h0);
  const uint64_t x3 = P256_SCALAR_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = p256_scalar_mulx(&h4, x[0], UINT64_C(0x2845b2392b6bec59));
  uint64_t c5; const uint64_t x5 = p256_scalar_adc(&c5, 0, x4, x3);
  const uint64_t x6 = P256_SCALAR_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = p256_scalar_mulx(&h7, x[0], UINT64_C(0x66e12d94f3d95620));
  uint64_t c8; const uint64_t x8 = p256_scalar_adc(&c8, 0, x7, x6);
  const uint64_t x9 = P256_SCALAR_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = p256_scalar_mulx(&h10, x[4], UINT64_C(0xac8ebec90b65a624));
  uint64_t c11; const uint64_t x11 = p256_scalar_adc(&c11, 0, x10, x0);
  const uint64_t x12 = P256_SCALAR_APART(h10 + c11);
  uint64_t h13; const uint64_t x13 = p256_scalar_mulx(&h13, x[4], UINT64_C(0x111f28ae0c0555c9));
  uint64_t c14; const uint64_t x14 = p256_scalar_adc(&c14, 0, x13, x2);
  const uint64_t x15 = P256_SCALAR_APART(h13 + c14);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x14, x12);
  const uint64_t x17 = P256_SCALAR_APART(x15 + c16);
  uint64_t h18; const uint64_t x18 = p256_scalar_mulx(&h18, x[4], UINT64_C(0x2543b9246ba5e93f));
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, 0, x18, x5);
  const uint64_t x20 = P256_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = P256_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = p256_scalar_mulx(&h23, x[4], UINT64_C(0x503a54e76407be65));
  uint64_t c24; const uint64_t x24 = p256_scalar_adc(&c24, 0, x23, x8);
  const uint64_t x25 = P256_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = P256_SCALAR_APART(x25 + c26);
  const uint64_t x28 = P256_SCALAR_APART(x9 + x27);
  uint64_t h29; const uint64_t x29 = p256_scalar_mulx(&h29, x11, UINT64_C(0x230102a06d6251dc));
  uint64_t c30; const uint64_t x30 = p256_scalar_adc(&c30, 0, x29, x16);
  const uint64_t x31 = P256_SCALAR_APART(h29 + c30);
  uint64_t h32; const uint64_t x32 = p256_scalar_mulx(&h32, x11, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c33; const uint64_t x33 = p256_scalar_adc(&c33, 0, x32, x21);
  const uint64_t x34 = P256_SCALAR_APART(h32 + c33);
  uint64_t c35; const uint64_t x35 = p256_scalar_adc(&c35, 0, x33, x31);
  const uint64_t x36 = P256_SCALAR_APART(x34 + c35);
  uint64_t h37; const uint64_t x37 = p256_scalar_mulx(&h37, x11, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c38; const uint64_t x38 = p256_scalar_adc(&c38, 0, x37, x26);
  const uint64_t x39 = P256_SCALAR_APART(h37 + c38);
  uint64_t c40; const uint64_t x40 = p256_scalar_adc(&c40, 0, x38, x36);
  const uint64_t x41 = P256_SCALAR_APART(x39 + c40);
  uint64_t h42; const uint64_t x42 = p256_scalar_mulx(&h42, x11, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c43; const uint64_t x43 = p256_scalar_adc(&c43, 0, x42, x28);
  const uint64_t x44 = P256_SCALAR_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = p256_scalar_adc(&c45, 0, x43, x41);
  const uint64_t x46 = P256_SCALAR_APART(x44 + c45);
  uint64_t h47; const uint64_t x47 = p256_scalar_mulx(&h47, x[1], UINT64_C(0x83244c95be79eea2));
  uint64_t c48; const uint64_t x48 = p256_scalar_adc(&c48, 0, x47, x30);
  const uint64_t x49 = P256_SCALAR_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = p256_scalar_mulx(&h50, x[1], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c51; const uint64_t x51 = p256_scalar_adc(&c51, 0, x50, x35);
  const uint64_t x52 = P256_SCALAR_APART(h50 + c51);
  uint64_t c53; const uint64_t x53 = p256_scalar_adc(&c53, 0, x51, x49);
  const uint64_t x54 = P256_SCALAR_APART(x52 + c53);
  uint64_t h55; const uint64_t x55 = p256_scalar_mulx(&h55, x[1], UINT64_C(0x2845b2392b6bec59));
  uint64_t c56; const uint64_t x56 = p256_scalar_adc(&c56, 0, x55, x40);
  const uint64_t x57 = P256_SCALAR_APART(h55 + c56);
  uint64_t c58; const uint64_t x58 = p256_scalar_adc(&c58, 0, x56, x54);
  const uint64_t x59 = P256_SCALAR_APART(x57 + c58);
  uint64_t h60; const uint64_t x60 = p256_scalar_mulx(&h60, x[1], UINT64_C(0x66e12d94f3d95620));
  uint64_t c61; const uint64_t x61 = p256_scalar_adc(&c61, 0, x60, x45);
  const uint64_t x62 = P256_SCALAR_APART(h60 + c61);
  uint64_t c63; const uint64_t x63 = p256_scalar_adc(&c63, 0, x61, x59);
  const uint64_t x64 = P256_SCALAR_APART(x62 + c63);
  uint64_t c65; const uint64_t x65 = p256_scalar_adc(&c65, 0, x46, x64);
  const uint64_t x66 = p256_scalar_barrier(c65);
  uint64_t h67; const uint64_t x67 = p256_scalar_mulx(&h67, x[5], UINT64_C(0xac8ebec90b65a624));
  uint64_t c68; const uint64_t x68 = p256_scalar_adc(&c68, 0, x67, x48);
  const uint64_t x69 = P256_SCALAR_APART(h67 + c68);
  uint64_t h70; const uint64_t x70 = p256_scalar_mulx(&h70, x[5], UINT64_C(0x111f28ae0c0555c9));
  uint64_t c71; const uint64_t x71 = p256_scalar_adc(&c71, 0, x70, x53);
  const uint64_t x72 = P256_SCALAR_APART(h70 + c71);
  uint64_t c73; const uint64_t x73 = p256_scalar_adc(&c73, 0, x71, x69);
  const uint64_t x74 = P256_SCALAR_APART(x72 + c73);
  uint64_t h75; const uint64_t x75 = p256_scalar_mulx(&h75, x[5], UINT64_C(0x2543b9246ba5e93f));
  uint64_t c76; const uint64_t x76 = p256_scalar_adc(&c76, 0, x75, x58);
  const uint64_t x77 = P256_SCALAR_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = p256_scalar_adc(&c78, 0, x76, x74);
  const uint64_t x79 = P256_SCALAR_APART(x77 + c78);
  uint64_t h80; const uint64_t x80 = p256_scalar_mulx(&h80, x[5], UINT64_C(0x503a54e76407be65));
  uint64_t c81; const uint64_t x81 = p256_scalar_adc(&c81, 0, x80, x63);
  const uint64_t x82 = P256_SCALAR_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = p256_scalar_adc(&c83, 0, x81, x79);
  const uint64_t x84 = P256_SCALAR_APART(x82 + c83);
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x65, x84);
  const uint64_t x86 = p256_scalar_barrier(c85);
  const uint64_t x87 = P256_SCALAR_APART(x66 + x86);
  uint64_t h88; const uint64_t x88 = p256_scalar_mulx(&h88, x68, UINT64_C(0x230102a06d6251dc));
  uint64_t c89; const uint64_t x89 = p256_scalar_adc(&c89, 0, x88, x73);
  const uint64_t x90 = P256_SCALAR_APART(h88 + c89);
  uint64_t h91; const uint64_t x91 = p256_scalar_mulx(&h91, x68, UINT64_C(0xca5113bcafc4ea28));
  uint64_t c92; const uint64_t x92 = p256_scalar_adc(&c92, 0, x91, x78);
  const uint64_t x93 = P256_SCALAR_APART(h91 + c92);
  uint64_t c94; const uint64_t x94 = p256_scalar_adc(&c94, 0, x92, x90);
  const uint64_t x95 = P256_SCALAR_APART(x93 + c94);
  uint64_t h96; const uint64_t x96 = p256_scalar_mulx(&h96, x68, UINT64_C(0xded10c5bee00bc4e));
  uint64_t c97; const uint64_t x97 = p256_scalar_adc(&c97, 0, x96, x83);
  const uint64_t x98 = P256_SCALAR_APART(h96 + c97);
  uint64_t c99; const uint64_t x99 = p256_scalar_adc(&c99, 0, x97, x95);
  const uint64_t x100 = P256_SCALAR_APART(x98 + c99);
  uint64_t h101; const uint64_t x101 = p256_scalar_mulx(&h101, x68, UINT64_C(0xccd1c8aa212ef3a4));
  uint64_t c102; const uint64_t x102 = p256_scalar_adc(&c102, 0, x101, x85);
  const uint64_t x103 = P256_SCALAR_APART(h101 + c102);
  uint64_t c104; const uint64_t x104 = p256_scalar_adc(&c104, 0, x102, x100);
  const uint64_t x105 = P256_SCALAR_APART(x103 + c104);
  const uint64_t x106 = P256_SCALAR_APART(x87 + x105);
  uint64_t h107; const uint64_t x107 = p256_scalar_mulx(&h107, x[2], UINT64_C(0x83244c95be79eea2));
  uint64_t c108; const uint64_t x108 = p256_scalar_adc(&c108, 0, x107, x89);
  const uint64_t x109 = P256_SCALAR_APART(h107 + c108);
  uint64_t h110; const uint64_t x110 = p256_scalar_mulx(&h110, x[2], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c111; const uint64_t x111 = p256_scalar_adc(&c111, 0, x110, x94);
  const uint64_t x112 = P256_SCALAR_APART(h110 + c111);
  uint64_t c113; const uint64_t x113 = p256_scalar_adc(&c113, 0, x111, x109);
  const uint64_t x114 = P256_SCALAR_APART(x112 + c113);
  uint64_t h115; const uint64_t x115 = p256_scalar_mulx(&h115, x[2], UINT64_C(0x2845b2392b6bec59));
  uint64_t c116; const uint64_t x116 = p256_scalar_adc(&c116, 0, x115, x99);
  const uint64_t x117 = P256_SCALAR_APART(h115 + c116);
  uint64_t c118; const uint64_t x118 = p256_scalar_adc(&c118, 0, x116, x114);
  const uint64_t x119 = P256_SCALAR_APART(x117 + c118);
  uint64_t h120; const uint64_t x120 = p256_scalar_mulx(&h120, x[2], UINT64_C(0x66e12d94f3d95620));
  uint64_t c121; const uint64_t x121 = p256_scalar_adc(&c121, 0, x120, x104);
  const uint64_t x122 = P256_SCALAR_APART(h120 + c121);
  uint64_t c123; const uint64_t x123 = p256_scalar_adc(&c123, 0, x121, x119);
  const uint64_t x124 = P256_SCALAR_APART(x122 + c123);
  uint64_t c125; const uint64_t x125 = p256_scalar_adc(&c125, 0, x106, x124);
  const uint64_t x126 = p256_scalar_barrier(c125);
  uint64_t h127; const uint64_t x127 = p256_scalar_mulx(&h127, x[6], UINT64_C(0xac8ebec90b65a624));
  uint64_t c128; const uint64_t x128 = p256_scalar_adc(&c128, 0, x127, x108);
  const uint64_t x129 = P256_SCALAR_APART(h127 + c128);
  uint64_t h130; const uint64_t x130 = p256_scalar_mulx(&h130, x[6], UINT64_C(0x111f28ae0c0555c9));
  uint64_t c131; const uint64_t x131 = p256_scalar_adc(&c131, 0, x130, x113);
  const uint64_t x132 = P256_SCALAR_APART(h130 + c131);
  uint64_t c133; const uint64_t x133 = p256_scalar_adc(&c133, 0, x131, x129);
  const uint64_t x134 = P256_SCALAR_APART(x132 + c133);
  uint64_t h135; const uint64_t x135 = p256_scalar_mulx(&h135, x[6], UINT64_C(0x2543b9246ba5e93f));
  uint64_t c136; const uint64_t x136 = p256_scalar_adc(&c136, 0, x135, x118);
  const uint64_t x137 = P256_SCALAR_APART(h135 + c136);
  uint64_t c138; const uint64_t x138 = p256_scalar_adc(&c138, 0, x136, x134);
  const uint64_t x139 = P256_SCALAR_APART(x137 + c138);
  uint64_t h140; const uint64_t x140 = p256_scalar_mulx(&h140, x[6], UINT64_C(0x503a54e76407be65));
  uint64_t c141; const uint64_t x141 = p256_scalar_adc(&c141, 0, x140, x123);
  const uint64_t x142 = P256_SCALAR_APART(h140 + c141);
  uint64_t c143; const uint64_t x143 = p256_scalar_adc(&c143, 0, x141, x139);
  const uint64_t x144 = P256_SCALAR_APART(x142 + c143);
  uint64_t c145; const uint64_t x145 = p256_scalar_adc(&c145, 0, x125, x144);
  const uint64_t x146 = p256_scalar_barrier(c145);
  const uint64_t x147 = P256_SCALAR_APART(x126 + x146);
  const uint64_t x148 = p256_scalar_low_product(x128, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h149; (void)p256_scalar_mulx(&h149, x148, UINT64_C(0xc46353d039cdaaf));
  uint64_t h150; const uint64_t x150 = p256_scalar_mulx(&h150, x148, UINT64_C(0x4319055258e8617b));
  uint64_t c151; const uint64_t x151 = p256_scalar_adc(&c151, 0, x150, h149);
  const uint64_t x152 = P256_SCALAR_APART(h150 + c151);
  uint64_t h153; const uint64_t x153 = p256_scalar_mulx(&h153, x148, UINT64_C(0xffffffff));
  uint64_t c154; const uint64_t x154 = p256_scalar_adc(&c154, 0, x148, x145);
  const uint64_t x155 = p256_scalar_barrier(c154);
  const uint64_t x156 = P256_SCALAR_APART(x147 + x155);
  uint64_t c157; const uint64_t x157 = p256_scalar_sbb(&c157, 0, x133, x151);
  uint64_t c158; const uint64_t x158 = p256_scalar_sbb(&c158, c157, x138, x152);
  uint64_t c159; const uint64_t x159 = p256_scalar_sbb(&c159, c158, x143, x153);
  uint64_t c160; const uint64_t x160 = p256_scalar_sbb(&c160, c159, x154, h153);
  uint64_t c161; const uint64_t x161 = p256_scalar_sbb(&c161, c160, x156, 0);
  uint64_t h162; const uint64_t x162 = p256_scalar_mulx(&h162, x[3], UINT64_C(0x83244c95be79eea2));
  uint64_t c163; const uint64_t x163 = p256_scalar_adc(&c163, 0, x162, x157);
  const uint64_t x164 = P256_SCALAR_APART(h162 + c163);
  uint64_t h165; const uint64_t x165 = p256_scalar_mulx(&h165, x[3], UINT64_C(0x4699799c49bd6fa6));
  uint64_t c166; const uint64_t x166 = p256_scalar_adc(&c166, 0, x165, x158);
  const uint64_t x167 = P256_SCALAR_APART(h165 + c166);
  uint64_t c168; const uint64_t x168 = p256_scalar_adc(&c168, 0, x166, x164);
  const uint64_t x169 = P256_SCALAR_APART(x167 + c168);
  uint64_t h170; const uint64_t x170 = p256_scalar_mulx(&h170, x[3], UINT64_C(0x2845b2392b6bec59));
  uint64_t c171; const uint64_t x171 = p256_scalar_adc(&c171, 0, x170, x159);
  const uint64_t x172 = P256_SCALAR_APART(h170 + c171);
  uint64_t c173; const uint64_t x173 = p256_scalar_adc(&c173, 0, x171, x169);
  const uint64_t x174 = P256_SCALAR_APART(x172 + c173);
  uint64_t h175; const uint64_t x175 = p256_scalar_mulx(&h175, x[3], UINT64_C(0x66e12d94f3d95620));
  uint64_t c176; const uint64_t x176 = p256_scalar_adc(&c176, 0, x175, x160);
  const uint64_t x177 = P256_SCALAR_APART(h175 + c176);
  uint64_t c178; const uint64_t x178 = p256_scalar_adc(&c178, 0, x176, x174);
  const uint64_t x179 = P256_SCALAR_APART(x177 + c178);
  const uint64_t x180 = P256_SCALAR_APART(x161 + x179);
  uint64_t h181; const uint64_t x181 = p256_scalar_mulx(&h181, x[7], UINT64_C(0xac8ebec90b65a624));
  uint64_t c182; const uint64_t x182 = p256_scalar_adc(&c182, 0, x181, x163);
  const uint64_t x183 = P256_SCALAR_APART(h181 + c182);
  uint64_t h184; const uint64_t x184 = p256_scalar_mulx(&h184, x[7], UINT64_C(0x111f28ae0c0555c9));
  uint64_t c185; const uint64_t x185 = p256_scalar_adc(&c185, 0, x184, x168);
  const uint64_t x186 = P256_SCALAR_APART(h184 + c185);
  uint64_t c187; const uint64_t x187 = p256_scalar_adc(&c187, 0, x185, x183);
  const uint64_t x188 = P256_SCALAR_APART(x186 + c187);
  uint64_t h189; const uint64_t x189 = p256_scalar_mulx(&h189, x[7], UINT64_C(0x2543b9246ba5e93f));
  uint64_t c190; const uint64_t x190 = p256_scalar_adc(&c190, 0, x189, x173);
  const uint64_t x191 = P256_SCALAR_APART(h189 + c190);
  uint64_t c192; const uint64_t x192 = p256_scalar_adc(&c192, 0, x190, x188);
  const uint64_t x193 = P256_SCALAR_APART(x191 + c192);
  uint64_t h194; const uint64_t x194 = p256_scalar_mulx(&h194, x[7], UINT64_C(0x503a54e76407be65));
  uint64_t c195; const uint64_t x195 = p256_scalar_adc(&c195, 0, x194, x178);
  const uint64_t x196 = P256_SCALAR_APART(h194 + c195);
  uint64_t c197; const uint64_t x197 = p256_scalar_adc(&c197, 0, x195, x193);
  const uint64_t x198 = P256_SCALAR_APART(x196 + c197);
  const uint64_t x199 = P256_SCALAR_APART(x180 + x198);
  const uint64_t x200 = p256_scalar_low_product(x182, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h201; (void)p256_scalar_mulx(&h201, x200, UINT64_C(0xc46353d039cdaaf));
  uint64_t h202; const uint64_t x202 = p256_scalar_mulx(&h202, x200, UINT64_C(0x4319055258e8617b));
  uint64_t c203; const uint64_t x203 = p256_scalar_adc(&c203, 0, x202, h201);
  const uint64_t x204 = P256_SCALAR_APART(h202 + c203);
  uint64_t h205; const uint64_t x205 = p256_scalar_mulx(&h205, x200, UINT64_C(0xffffffff));
  uint64_t c206; const uint64_t x206 = p256_scalar_adc(&c206, 0, x200, x199);
  const uint64_t x207 = p256_scalar_barrier(c206);
  uint64_t c208; const uint64_t x208 = p256_scalar_sbb(&c208, 0, x187, x203);
  uint64_t c209; const uint64_t x209 = p256_scalar_sbb(&c209, c208, x192, x204);
  uint64_t c210; const uint64_t x210 = p256_scalar_sbb(&c210, c209, x197, x205);
  uint64_t c211; const uint64_t x211 = p256_scalar_sbb(&c211, c210, x206, h205);
  const uint64_t x212 = p256_scalar_barrier(c211);
  uint64_t c213; const uint64_t x213 = p256_scalar_sbb(&c213, x212, x207, 0);
  uint64_t c214; const uint64_t x214 = p256_scalar_sbb(&c214, 0, x208, UINT64_C(0xf3b9cac2fc632551));
  uint64_t c215; const uint64_t x215 = p256_scalar_sbb(&c215, c214, x209, UINT64_C(0xbce6faada7179e84));
  uint64_t c216; const uint64_t x216 = p256_scalar_sbb(&c216, c215, x210, UINT64_C(0xffffffffffffffff));
  uint64_t c217; const uint64_t x217 = p256_scalar_sbb(&c217, c216, x211, UINT64_C(0xffffffff00000000));
  uint64_t c218; (void)p256_scalar_sbb(&c218, c217, x213, 0);
  const uint64_t m219 = p256_scalar_mask(c218);
  const uint64_t x220 = x214 ^ (m219 & (x214 ^ x208));
  const uint64_t x221 = x215 ^ (m219 & (x215 ^ x209));
  const uint64_t x222 = x216 ^ (m219 & (x216 ^ x210));
  const uint64_t x223 = x217 ^ (m219 & (x217 ^ x211));
  out[0] = x220;
  out[1] = x221;
  out[2] = x222;
  out[3] = x223;
}

P256_SCALAR_PORTABLE void p256_scalar_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = P256_SCALAR_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = P256_SCALAR_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = p256_scalar_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = p256_scalar_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = P256_SCALAR_APART((x11 + x9) + x8);
  const uint64_t x13 = P256_SCALAR_APART(0 - state[0]);
  const uint64_t x14 = P256_SCALAR_APART(state[0] + 1);
  const uint64_t x15 = p256_scalar_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = p256_scalar_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = p256_scalar_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = p256_scalar_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = P256_SCALAR_APART((x27 + x25) + x24);
  const uint64_t x29 = P256_SCALAR_APART(0 - x18);
  const uint64_t x30 = P256_SCALAR_APART(x18 + 1);
  const uint64_t x31 = p256_scalar_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = p256_scalar_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = p256_scalar_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = p256_scalar_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = P256_SCALAR_APART((x43 + x41) + x40);
  const uint64_t x45 = P256_SCALAR_APART(0 - x34);
  const uint64_t x46 = P256_SCALAR_APART(x34 + 1);
  const uint64_t x47 = p256_scalar_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = p256_scalar_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = p256_scalar_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = p256_scalar_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = P256_SCALAR_APART((x59 + x57) + x56);
  const uint64_t x61 = P256_SCALAR_APART(0 - x50);
  const uint64_t x62 = P256_SCALAR_APART(x50 + 1);
  const uint64_t x63 = p256_scalar_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = p256_scalar_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = p256_scalar_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = p256_scalar_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = P256_SCALAR_APART((x75 + x73) + x72);
  const uint64_t x77 = P256_SCALAR_APART(0 - x66);
  const uint64_t x78 = P256_SCALAR_APART(x66 + 1);
  const uint64_t x79 = p256_scalar_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = p256_scalar_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = p256_scalar_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = p256_scalar_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = P256_SCALAR_APART((x91 + x89) + x88);
  const uint64_t x93 = P256_SCALAR_APART(0 - x82);
  const uint64_t x94 = P256_SCALAR_APART(x82 + 1);
  const uint64_t x95 = p256_scalar_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = p256_scalar_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = p256_scalar_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = p256_scalar_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = P256_SCALAR_APART((x107 + x105) + x104);
  const uint64_t x109 = P256_SCALAR_APART(0 - x98);
  const uint64_t x110 = P256_SCALAR_APART(x98 + 1);
  const uint64_t x111 = p256_scalar_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = p256_scalar_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = p256_scalar_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = p256_scalar_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = P256_SCALAR_APART((x123 + x121) + x120);
  const uint64_t x125 = P256_SCALAR_APART(0 - x114);
  const uint64_t x126 = P256_SCALAR_APART(x114 + 1);
  const uint64_t x127 = p256_scalar_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = p256_scalar_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = p256_scalar_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = p256_scalar_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = P256_SCALAR_APART((x139 + x137) + x136);
  const uint64_t x141 = P256_SCALAR_APART(0 - x130);
  const uint64_t x142 = P256_SCALAR_APART(x130 + 1);
  const uint64_t x143 = p256_scalar_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = p256_scalar_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = p256_scalar_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = p256_scalar_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = P256_SCALAR_APART((x155 + x153) + x152);
  const uint64_t x157 = P256_SCALAR_APART(0 - x146);
  const uint64_t x158 = P256_SCALAR_APART(x146 + 1);
  const uint64_t x159 = p256_scalar_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = p256_scalar_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = p256_scalar_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = p256_scalar_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = P256_SCALAR_APART((x171 + x169) + x168);
  const uint64_t x173 = P256_SCALAR_APART(0 - x162);
  const uint64_t x174 = P256_SCALAR_APART(x162 + 1);
  const uint64_t x175 = p256_scalar_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = p256_scalar_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = p256_scalar_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = p256_scalar_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = P256_SCALAR_APART((x187 + x185) + x184);
  const uint64_t x189 = P256_SCALAR_APART(0 - x178);
  const uint64_t x190 = P256_SCALAR_APART(x178 + 1);
  const uint64_t x191 = p256_scalar_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = p256_scalar_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = p256_scalar_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = p256_scalar_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = P256_SCALAR_APART((x203 + x201) + x200);
  const uint64_t x205 = P256_SCALAR_APART(0 - x194);
  const uint64_t x206 = P256_SCALAR_APART(x194 + 1);
  const uint64_t x207 = p256_scalar_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = p256_scalar_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = p256_scalar_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = p256_scalar_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = P256_SCALAR_APART((x219 + x217) + x216);
  const uint64_t x221 = P256_SCALAR_APART(0 - x210);
  const uint64_t x222 = P256_SCALAR_APART(x210 + 1);
  const uint64_t x223 = p256_scalar_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = p256_scalar_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = p256_scalar_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = p256_scalar_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = P256_SCALAR_APART((x235 + x233) + x232);
  const uint64_t x237 = P256_SCALAR_APART(0 - x226);
  const uint64_t x238 = P256_SCALAR_APART(x226 + 1);
  const uint64_t x239 = p256_scalar_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = p256_scalar_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = p256_scalar_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = p256_scalar_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = P256_SCALAR_APART((x251 + x249) + x248);
  const uint64_t x253 = P256_SCALAR_APART(0 - x242);
  const uint64_t x254 = P256_SCALAR_APART(x242 + 1);
  const uint64_t x255 = p256_scalar_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = p256_scalar_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = p256_scalar_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = p256_scalar_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = P256_SCALAR_APART((x267 + x265) + x264);
  const uint64_t x269 = P256_SCALAR_APART(0 - x258);
  const uint64_t x270 = P256_SCALAR_APART(x258 + 1);
  const uint64_t x271 = p256_scalar_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = p256_scalar_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = p256_scalar_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = p256_scalar_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = P256_SCALAR_APART((x283 + x281) + x280);
  const uint64_t x285 = P256_SCALAR_APART(0 - x274);
  const uint64_t x286 = P256_SCALAR_APART(x274 + 1);
  const uint64_t x287 = p256_scalar_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = p256_scalar_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = p256_scalar_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = p256_scalar_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = P256_SCALAR_APART((x299 + x297) + x296);
  const uint64_t x301 = P256_SCALAR_APART(0 - x290);
  const uint64_t x302 = P256_SCALAR_APART(x290 + 1);
  const uint64_t x303 = p256_scalar_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = p256_scalar_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = P256_SCALAR_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = p256_scalar_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = p256_scalar_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = P256_SCALAR_APART((x315 + x313) + x312);
  const uint64_t x317 = P256_SCALAR_APART(0 - x306);
  const uint64_t x318 = P256_SCALAR_APART(x306 + 1);
  const uint64_t x319 = p256_scalar_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = p256_scalar_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = P256_SCALAR_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = P256_SCALAR_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = P256_SCALAR_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = P256_SCALAR_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = P256_SCALAR_APART(state[1] << 1);
  const uint64_t x335 = P256_SCALAR_APART(x334 + 1);
  const uint64_t x336 = p256_scalar_low_product(x326, x335);
  const uint64_t x337 = p256_scalar_low_product(x328, state[2]);
  const uint64_t x338 = P256_SCALAR_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = p256_scalar_low_product(x331, x335);
  const uint64_t x341 = p256_scalar_low_product(x333, state[2]);
  const uint64_t x342 = P256_SCALAR_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = p256_scalar_low_product(x326, state[3]);
  const uint64_t x345 = p256_scalar_low_product(x328, state[5]);
  const uint64_t x346 = P256_SCALAR_APART(x344 + x345);
  const uint64_t x347 = p256_scalar_low_product(x326, state[4]);
  const uint64_t x348 = p256_scalar_low_product(x328, state[6]);
  const uint64_t x349 = P256_SCALAR_APART(x347 + x348);
  const uint64_t x350 = p256_scalar_low_product(x331, state[3]);
  const uint64_t x351 = p256_scalar_low_product(x333, state[5]);
  const uint64_t x352 = P256_SCALAR_APART(x350 + x351);
  const uint64_t x353 = p256_scalar_low_product(x331, state[4]);
  const uint64_t x354 = p256_scalar_low_product(x333, state[6]);
  const uint64_t x355 = P256_SCALAR_APART(x353 + x354);
  next[0] = x322;
  next[1] = x339;
  next[2] = x343;
  next[3] = x346;
  next[4] = x349;
  next[5] = x352;
  next[6] = x355;
}

P256_SCALAR_PORTABLE void p256_scalar_divsteps_fg_portable(
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_adc(&c0, 0, pair[0], pair[5]);
  uint64_t c1; const uint64_t x1 = p256_scalar_adc(&c1, c0, pair[1], pair[6]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, c1, pair[2], pair[7]);
  uint64_t c3; const uint64_t x3 = p256_scalar_adc(&c3, c2, pair[3], pair[8]);
  uint64_t c4; const uint64_t x4 = p256_scalar_adc(&c4, c3, pair[4], pair[9]);
  uint64_t h5; const uint64_t x5 = p256_scalar_mulx(&h5, matrix[0], pair[0]);
  uint64_t h6; const uint64_t x6 = p256_scalar_mulx(&h6, matrix[0], pair[1]);
  uint64_t c7; const uint64_t x7 = p256_scalar_adc(&c7, 0, x6, h5);
  const uint64_t x8 = P256_SCALAR_APART(h6 + c7);
  uint64_t h9; const uint64_t x9 = p256_scalar_mulx(&h9, matrix[0], pair[2]);
  uint64_t c10; const uint64_t x10 = p256_scalar_adc(&c10, 0, x9, x8);
  const uint64_t x11 = P256_SCALAR_APART(h9 + c10);
  uint64_t h12; const uint64_t x12 = p256_scalar_mulx(&h12, matrix[0], pair[3]);
  uint64_t c13; const uint64_t x13 = p256_scalar_adc(&c13, 0, x12, x11);
  const uint64_t x14 = P256_SCALAR_APART(h12 + c13);
  uint64_t h15; const uint64_t x15 = p256_scalar_mulx(&h15, matrix[0], pair[4]);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x15, x14);
  const uint64_t x17 = P256_SCALAR_APART(h15 + c16);
  uint64_t h18; const uint64_t x18 = p256_scalar_mulx(&h18, matrix[1], pair[5]);
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, 0, x18, x5);
  const uint64_t x20 = P256_SCALAR_APART(h18 + c19);
  uint64_t h21; const uint64_t x21 = p256_scalar_mulx(&h21, matrix[1], pair[6]);
  uint64_t c22; const uint64_t x22 = p256_scalar_adc(&c22, 0, x21, x7);
  const uint64_t x23 = P256_SCALAR_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = p256_scalar_adc(&c24, 0, x22, x20);
  const uint64_t x25 = P256_SCALAR_APART(x23 + c24);
  uint64_t h26; const uint64_t x26 = p256_scalar_mulx(&h26, matrix[1], pair[7]);
  uint64_t c27; const uint64_t x27 = p256_scalar_adc(&c27, 0, x26, x10);
  const uint64_t x28 = P256_SCALAR_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = p256_scalar_adc(&c29, 0, x27, x25);
  const uint64_t x30 = P256_SCALAR_APART(x28 + c29);
  uint64_t h31; const uint64_t x31 = p256_scalar_mulx(&h31, matrix[1], pair[8]);
  uint64_t c32; const uint64_t x32 = p256_scalar_adc(&c32, 0, x31, x13);
  const uint64_t x33 = P256_SCALAR_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = p256_scalar_adc(&c34, 0, x32, x30);
  const uint64_t x35 = P256_SCALAR_APART(x33 + c34);
  uint64_t h36; const uint64_t x36 = p256_scalar_mulx(&h36, matrix[1], pair[9]);
  uint64_t c37; const uint64_t x37 = p256_scalar_adc(&c37, 0, x36, x16);
  const uint64_t x38 = P256_SCALAR_APART(h36 + c37);
  uint64_t c39; const uint64_t x39 = p256_scalar_adc(&c39, 0, x37, x35);
  const uint64_t x40 = P256_SCALAR_APART(x38 + c39);
  const uint64_t x41 = P256_SCALAR_APART(x17 + x40);
  const uint64_t x42 = P256_SCALAR_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x43 = P256_SCALAR_APART(x42 - matrix[1]);
  uint64_t h44; const uint64_t x44 = p256_scalar_mulx(&h44, x43, UINT64_C(0x8000000000000000));
  uint64_t c45; const uint64_t x45 = p256_scalar_adc(&c45, 0, x39, x44);
  const uint64_t x46 = P256_SCALAR_APART((x41 + h44) + c45);
  const uint64_t x47 = P256_SCALAR_APART((x19 >> 60) | (x24 << 4));
  const uint64_t x48 = P256_SCALAR_APART((x24 >> 60) | (x29 << 4));
  const uint64_t x49 = P256_SCALAR_APART((x29 >> 60) | (x34 << 4));
  const uint64_t x50 = P256_SCALAR_APART((x34 >> 60) | (x45 << 4));
  const uint64_t x51 = P256_SCALAR_APART((x45 >> 60) | (x46 << 4));
  uint64_t c52; const uint64_t x52 = p256_scalar_sbb(&c52, 0, x47, x0);
  uint64_t c53; const uint64_t x53 = p256_scalar_sbb(&c53, c52, x48, x1);
  uint64_t c54; const uint64_t x54 = p256_scalar_sbb(&c54, c53, x49, x2);
  uint64_t c55; const uint64_t x55 = p256_scalar_sbb(&c55, c54, x50, x3);
  uint64_t c56; const uint64_t x56 = p256_scalar_sbb(&c56, c55, x51, x4);
  uint64_t h57; const uint64_t x57 = p256_scalar_mulx(&h57, matrix[2], pair[0]);
  uint64_t h58; const uint64_t x58 = p256_scalar_mulx(&h58, matrix[2], pair[1]);
  uint64_t c59; const uint64_t x59 = p256_scalar_adc(&c59, 0, x58, h57);
  const uint64_t x60 = P256_SCALAR_APART(h58 + c59);
  uint64_t h61; const uint64_t x61 = p256_scalar_mulx(&h61, matrix[2], pair[2]);
  uint64_t c62; const uint64_t x62 = p256_scalar_adc(&c62, 0, x61, x60);
  const uint64_t x63 = P256_SCALAR_APART(h61 + c62);
  uint64_t h64; const uint64_t x64 = p256_scalar_mulx(&h64, matrix[2], pair[3]);
  uint64_t c65; const uint64_t x65 = p256_scalar_adc(&c65, 0, x64, x63);
  const uint64_t x66 = P256_SCALAR_APART(h64 + c65);
  uint64_t h67; const uint64_t x67 = p256_scalar_mulx(&h67, matrix[2], pair[4]);
  uint64_t c68; const uint64_t x68 = p256_scalar_adc(&c68, 0, x67, x66);
  const uint64_t x69 = P256_SCALAR_APART(h67 + c68);
  uint64_t h70; const uint64_t x70 = p256_scalar_mulx(&h70, matrix[3], pair[5]);
  uint64_t c71; const uint64_t x71 = p256_scalar_adc(&c71, 0, x70, x57);
  const uint64_t x72 = P256_SCALAR_APART(h70 + c71);
  uint64_t h73; const uint64_t x73 = p256_scalar_mulx(&h73, matrix[3], pair[6]);
  uint64_t c74; const uint64_t x74 = p256_scalar_adc(&c74, 0, x73, x59);
  const uint64_t x75 = P256_SCALAR_APART(h73 + c74);
  uint64_t c76; const uint64_t x76 = p256_scalar_adc(&c76, 0, x74, x72);
  const uint64_t x77 = P256_SCALAR_APART(x75 + c76);
  uint64_t h78; const uint64_t x78 = p256_scalar_mulx(&h78, matrix[3], pair[7]);
  uint64_t c79; const uint64_t x79 = p256_scalar_adc(&c79, 0, x78, x62);
  const uint64_t x80 = P256_SCALAR_APART(h78 + c79);
  uint64_t c81; const uint64_t x81 = p256_scalar_adc(&c81, 0, x79, x77);
  const uint64_t x82 = P256_SCALAR_APART(x80 + c81);
  uint64_t h83; const uint64_t x83 = p256_scalar_mulx(&h83, matrix[3], pair[8]);
  uint64_t c84; const uint64_t x84 = p256_scalar_adc(&c84, 0, x83, x65);
  const uint64_t x85 = P256_SCALAR_APART(h83 + c84);
  uint64_t c86; const uint64_t x86 = p256_scalar_adc(&c86, 0, x84, x82);
  const uint64_t x87 = P256_SCALAR_APART(x85 + c86);
  uint64_t h88; const uint64_t x88 = p256_scalar_mulx(&h88, matrix[3], pair[9]);
  uint64_t c89; const uint64_t x89 = p256_scalar_adc(&c89, 0, x88, x68);
  const uint64_t x90 = P256_SCALAR_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = p256_scalar_adc(&c91, 0, x89, x87);
  const uint64_t x92 = P256_SCALAR_APART(x90 + c91);
  const uint64_t x93 = P256_SCALAR_APART(x69 + x92);
  const uint64_t x94 = P256_SCALAR_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x95 = P256_SCALAR_APART(x94 - matrix[3]);
  uint64_t h96; const uint64_t x96 = p256_scalar_mulx(&h96, x95, UINT64_C(0x8000000000000000));
  uint64_t c97; const uint64_t x97 = p256_scalar_adc(&c97, 0, x91, x96);
  const uint64_t x98 = P256_SCALAR_APART((x93 + h96) + c97);
  const uint64_t x99 = P256_SCALAR_APART((x71 >> 60) | (x76 << 4));
  const uint64_t x100 = P256_SCALAR_APART((x76 >> 60) | (x81 << 4));
  const uint64_t x101 = P256_SCALAR_APART((x81 >> 60) | (x86 << 4));
  const uint64_t x102 = P256_SCALAR_APART((x86 >> 60) | (x97 << 4));
  const uint64_t x103 = P256_SCALAR_APART((x97 >> 60) | (x98 << 4));
  uint64_t c104; const uint64_t x104 = p256_scalar_sbb(&c104, 0, x99, x0);
  uint64_t c105; const uint64_t x105 = p256_scalar_sbb(&c105, c104, x100, x1);
  uint64_t c106; const uint64_t x106 = p256_scalar_sbb(&c106, c105, x101, x2);
  uint64_t c107; const uint64_t x107 = p256_scalar_sbb(&c107, c106, x102, x3);
  uint64_t c108; const uint64_t x108 = p256_scalar_sbb(&c108, c107, x103, x4);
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

P256_SCALAR_PORTABLE void p256_scalar_divsteps_de_portable(
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]) {
  uint64_t c0; const uint64_t x0 = p256_scalar_adc(&c0, 0, pair[0], pair[5]);
  uint64_t c1; const uint64_t x1 = p256_scalar_adc(&c1, c0, pair[1], pair[6]);
  uint64_t c2; const uint64_t x2 = p256_scalar_adc(&c2, c1, pair[2], pair[7]);
  uint64_t c3; const uint64_t x3 = p256_scalar_adc(&c3, c2, pair[3], pair[8]);
  uint64_t c4; const uint64_t x4 = p256_scalar_adc(&c4, c3, pair[4], pair[9]);
  uint64_t c5; const uint64_t x5 = p256_scalar_sbb(&c5, 0, UINT64_C(0xcee72b0bf18c9544), x0);
  uint64_t c6; const uint64_t x6 = p256_scalar_sbb(&c6, c5, UINT64_C(0xf39beab69c5e7a13), x1);
  uint64_t c7; const uint64_t x7 = p256_scalar_sbb(&c7, c6, UINT64_C(0xfffffffffffffffe), x2);
  uint64_t c8; const uint64_t x8 = p256_scalar_sbb(&c8, c7, UINT64_C(0xfffffffc00000003), x3);
  uint64_t c9; const uint64_t x9 = p256_scalar_sbb(&c9, c8, 3, x4);
  const uint64_t x10 = P256_SCALAR_APART(x5 << 60);
  const uint64_t x11 = P256_SCALAR_APART((x5 >> 4) | (x6 << 60));
  const uint64_t x12 = P256_SCALAR_APART((x6 >> 4) | (x7 << 60));
  const uint64_t x13 = P256_SCALAR_APART((x7 >> 4) | (x8 << 60));
  const uint64_t x14 = P256_SCALAR_APART((x8 >> 4) | (x9 << 60));
  uint64_t h15; const uint64_t x15 = p256_scalar_mulx(&h15, matrix[0], pair[0]);
  uint64_t c16; const uint64_t x16 = p256_scalar_adc(&c16, 0, x15, x10);
  const uint64_t x17 = P256_SCALAR_APART(h15 + c16);
  uint64_t h18; const uint64_t x18 = p256_scalar_mulx(&h18, matrix[0], pair[1]);
  uint64_t c19; const uint64_t x19 = p256_scalar_adc(&c19, 0, x18, x11);
  const uint64_t x20 = P256_SCALAR_APART(h18 + c19);
  uint64_t c21; const uint64_t x21 = p256_scalar_adc(&c21, 0, x19, x17);
  const uint64_t x22 = P256_SCALAR_APART(x20 + c21);
  uint64_t h23; const uint64_t x23 = p256_scalar_mulx(&h23, matrix[0], pair[2]);
  uint64_t c24; const uint64_t x24 = p256_scalar_adc(&c24, 0, x23, x12);
  const uint64_t x25 = P256_SCALAR_APART(h23 + c24);
  uint64_t c26; const uint64_t x26 = p256_scalar_adc(&c26, 0, x24, x22);
  const uint64_t x27 = P256_SCALAR_APART(x25 + c26);
  uint64_t h28; const uint64_t x28 = p256_scalar_mulx(&h28, matrix[0], pair[3]);
  uint64_t c29; const uint64_t x29 = p256_scalar_adc(&c29, 0, x28, x13);
  const uint64_t x30 = P256_SCALAR_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = p256_scalar_adc(&c31, 0, x29, x27);
  const uint64_t x32 = P256_SCALAR_APART(x30 + c31);
  const uint64_t x33 = p256_scalar_low_product(matrix[0], pair[4]);
  const uint64_t x34 = P256_SCALAR_APART(x33 + x14);
  const uint64_t x35 = P256_SCALAR_APART(x34 + x32);
  uint64_t h36; const uint64_t x36 = p256_scalar_mulx(&h36, matrix[1], pair[5]);
  uint64_t c37; const uint64_t x37 = p256_scalar_adc(&c37, 0, x36, x16);
  const uint64_t x38 = P256_SCALAR_APART(h36 + c37);
  uint64_t h39; const uint64_t x39 = p256_scalar_mulx(&h39, matrix[1], pair[6]);
  uint64_t c40; const uint64_t x40 = p256_scalar_adc(&c40, 0, x39, x21);
  const uint64_t x41 = P256_SCALAR_APART(h39 + c40);
  uint64_t c42; const uint64_t x42 = p256_scalar_adc(&c42, 0, x40, x38);
  const uint64_t x43 = P256_SCALAR_APART(x41 + c42);
  uint64_t h44; const uint64_t x44 = p256_scalar_mulx(&h44, matrix[1], pair[7]);
  uint64_t c45; const uint64_t x45 = p256_scalar_adc(&c45, 0, x44, x26);
  const uint64_t x46 = P256_SCALAR_APART(h44 + c45);
  uint64_t c47; const uint64_t x47 = p256_scalar_adc(&c47, 0, x45, x43);
  const uint64_t x48 = P256_SCALAR_APART(x46 + c47);
  uint64_t h49; const uint64_t x49 = p256_scalar_mulx(&h49, matrix[1], pair[8]);
  uint64_t c50; const uint64_t x50 = p256_scalar_adc(&c50, 0, x49, x31);
  const uint64_t x51 = P256_SCALAR_APART(h49 + c50);
  uint64_t c52; const uint64_t x52 = p256_scalar_adc(&c52, 0, x50, x48);
  const uint64_t x53 = P256_SCALAR_APART(x51 + c52);
  const uint64_t x54 = p256_scalar_low_product(matrix[1], pair[9]);
  const uint64_t x55 = P256_SCALAR_APART(x54 + x35);
  const uint64_t x56 = P256_SCALAR_APART(x55 + x53);
  const uint64_t x57 = p256_scalar_low_product(x37, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h58; (void)p256_scalar_mulx(&h58, x57, UINT64_C(0xc46353d039cdaaf));
  uint64_t h59; const uint64_t x59 = p256_scalar_mulx(&h59, x57, UINT64_C(0x4319055258e8617b));
  uint64_t c60; const uint64_t x60 = p256_scalar_adc(&c60, 0, x59, h58);
  const uint64_t x61 = P256_SCALAR_APART(h59 + c60);
  uint64_t h62; const uint64_t x62 = p256_scalar_mulx(&h62, x57, UINT64_C(0xffffffff));
  uint64_t c63; const uint64_t x63 = p256_scalar_adc(&c63, 0, x57, x56);
  const uint64_t x64 = p256_scalar_barrier(c63);
  uint64_t c65; const uint64_t x65 = p256_scalar_sbb(&c65, 0, x42, x60);
  uint64_t c66; const uint64_t x66 = p256_scalar_sbb(&c66, c65, x47, x61);
  uint64_t c67; const uint64_t x67 = p256_scalar_sbb(&c67, c66, x52, x62);
  uint64_t c68; const uint64_t x68 = p256_scalar_sbb(&c68, c67, x63, h62);
  const uint64_t x69 = p256_scalar_barrier(c68);
  uint64_t c70; const uint64_t x70 = p256_scalar_sbb(&c70, x69, x64, 0);
  uint64_t h71; const uint64_t x71 = p256_scalar_mulx(&h71, matrix[2], pair[0]);
  uint64_t c72; const uint64_t x72 = p256_scalar_adc(&c72, 0, x71, x10);
  const uint64_t x73 = P256_SCALAR_APART(h71 + c72);
  uint64_t h74; const uint64_t x74 = p256_scalar_mulx(&h74, matrix[2], pair[1]);
  uint64_t c75; const uint64_t x75 = p256_scalar_adc(&c75, 0, x74, x11);
  const uint64_t x76 = P256_SCALAR_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = p256_scalar_adc(&c77, 0, x75, x73);
  const uint64_t x78 = P256_SCALAR_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = p256_scalar_mulx(&h79, matrix[2], pair[2]);
  uint64_t c80; const uint64_t x80 = p256_scalar_adc(&c80, 0, x79, x12);
  const uint64_t x81 = P256_SCALAR_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = p256_scalar_adc(&c82, 0, x80, x78);
  const uint64_t x83 = P256_SCALAR_APART(x81 + c82);
  uint64_t h84; const uint64_t x84 = p256_scalar_mulx(&h84, matrix[2], pair[3]);
  uint64_t c85; const uint64_t x85 = p256_scalar_adc(&c85, 0, x84, x13);
  const uint64_t x86 = P256_SCALAR_APART(h84 + c85);
  uint64_t c87; const uint64_t x87 = p256_scalar_adc(&c87, 0, x85, x83);
  const uint64_t x88 = P256_SCALAR_APART(x86 + c87);
  const uint64_t x89 = p256_scalar_low_product(matrix[2], pair[4]);
  const uint64_t x90 = P256_SCALAR_APART(x89 + x14);
  const uint64_t x91 = P256_SCALAR_APART(x90 + x88);
  uint64_t h92; const uint64_t x92 = p256_scalar_mulx(&h92, matrix[3], pair[5]);
  uint64_t c93; const uint64_t x93 = p256_scalar_adc(&c93, 0, x92, x72);
  const uint64_t x94 = P256_SCALAR_APART(h92 + c93);
  uint64_t h95; const uint64_t x95 = p256_scalar_mulx(&h95, matrix[3], pair[6]);
  uint64_t c96; const uint64_t x96 = p256_scalar_adc(&c96, 0, x95, x77);
  const uint64_t x97 = P256_SCALAR_APART(h95 + c96);
  uint64_t c98; const uint64_t x98 = p256_scalar_adc(&c98, 0, x96, x94);
  const uint64_t x99 = P256_SCALAR_APART(x97 + c98);
  uint64_t h100; const uint64_t x100 = p256_scalar_mulx(&h100, matrix[3], pair[7]);
  uint64_t c101; const uint64_t x101 = p256_scalar_adc(&c101, 0, x100, x82);
  const uint64_t x102 = P256_SCALAR_APART(h100 + c101);
  uint64_t c103; const uint64_t x103 = p256_scalar_adc(&c103, 0, x101, x99);
  const uint64_t x104 = P256_SCALAR_APART(x102 + c103);
  uint64_t h105; const uint64_t x105 = p256_scalar_mulx(&h105, matrix[3], pair[8]);
  uint64_t c106; const uint64_t x106 = p256_scalar_adc(&c106, 0, x105, x87);
  const uint64_t x107 = P256_SCALAR_APART(h105 + c106);
  uint64_t c108; const uint64_t x108 = p256_scalar_adc(&c108, 0, x106, x104);
  const uint64_t x109 = P256_SCALAR_APART(x107 + c108);
  const uint64_t x110 = p256_scalar_low_product(matrix[3], pair[9]);
  const uint64_t x111 = P256_SCALAR_APART(x110 + x91);
  const uint64_t x112 = P256_SCALAR_APART(x111 + x109);
  const uint64_t x113 = p256_scalar_low_product(x93, UINT64_C(0xccd1c8aaee00bc4f));
  uint64_t h114; (void)p256_scalar_mulx(&h114, x113, UINT64_C(0xc46353d039cdaaf));
  uint64_t h115; const uint64_t x115 = p256_scalar_mulx(&h115, x113, UINT64_C(0x4319055258e8617b));
  uint64_t c116; const uint64_t x116 = p256_scalar_adc(&c116, 0, x115, h114);
  const uint64_t x117 = P256_SCALAR_APART(h115 + c116);
  uint64_t h118; const uint64_t x118 = p256_scalar_mulx(&h118, x113, UINT64_C(0xffffffff));
  uint64_t c119; const uint64_t x119 = p256_scalar_adc(&c119, 0, x113, x112);
  const uint64_t x120 = p256_scalar_barrier(c119);
  uint64_t c121; const uint64_t x121 = p256_scalar_sbb(&c121, 0, x98, x116);
  uint64_t c122; const uint64_t x122 = p256_scalar_sbb(&c122, c121, x103, x117);
  uint64_t c123; const uint64_t x123 = p256_scalar_sbb(&c123, c122, x108, x118);
  uint64_t c124; const uint64_t x124 = p256_scalar_sbb(&c124, c123, x119, h118);
  const uint64_t x125 = p256_scalar_barrier(c124);
  uint64_t c126; const uint64_t x126 = p256_scalar_sbb(&c126, x125, x120, 0);
  next[0] = x65;
  next[1] = x66;
  next[2] = x67;
  next[3] = x68;
  next[4] = x70;
  next[5] = x121;
  next[6] = x122;
  next[7] = x123;
  next[8] = x124;
  next[9] = x126;
}

#else /* assembly */

#if defined(P256_SCALAR_EXTERNAL_ASSEMBLY)
#define P256_SCALAR_PIN 0
#elif defined(P256_SCALAR_PIN_GENERAL)
#define P256_SCALAR_PIN 0
#elif defined(P256_SCALAR_PIN_ZEN3)
#define P256_SCALAR_PIN 1
#elif defined(P256_SCALAR_PIN_ZEN5)
#define P256_SCALAR_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define P256_SCALAR_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define P256_SCALAR_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define P256_SCALAR_PIN 2
#endif

#if defined(P256_SCALAR_PIN)
#define P256_SCALAR_CPU P256_SCALAR_PIN
#define P256_SCALAR_BY_CPU P256_SCALAR_FIXED
#else
/* Negative until CPUID has been asked. */
static int p256_scalar_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int p256_scalar_detect_kind(void) {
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
  __atomic_store_n(&p256_scalar_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

P256_SCALAR_INLINE int p256_scalar_which_cpu(void) {
  const int known = __atomic_load_n(&p256_scalar_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : p256_scalar_detect_kind();
}

#define P256_SCALAR_CPU p256_scalar_which_cpu()
#define P256_SCALAR_BY_CPU P256_SCALAR_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define P256_SCALAR_HIDDEN __attribute__((visibility("hidden")))
#else
#define P256_SCALAR_HIDDEN
#endif
#if defined(__cplusplus)
#define P256_SCALAR_EXTERN extern "C" P256_SCALAR_HIDDEN
#else
#define P256_SCALAR_EXTERN extern P256_SCALAR_HIDDEN
#endif
#if defined(P256_SCALAR_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define P256_SCALAR_KERNEL P256_SCALAR_EXTERN __attribute__((ms_abi))
#else
#define P256_SCALAR_KERNEL P256_SCALAR_EXTERN
#endif
#if !defined(P256_SCALAR_EXTERNAL_ASSEMBLY)
#define P256_SCALAR_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define P256_SCALAR_QUOTE(text) #text
#define P256_SCALAR_TEXT(macro) P256_SCALAR_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define P256_SCALAR_SYMBOL(name, embedded) __asm__(P256_SCALAR_TEXT(__USER_LABEL_PREFIX__) P256_SCALAR_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define P256_SCALAR_SYMBOL(name, embedded) __asm__(P256_SCALAR_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/* Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it. */
#define P256_SCALAR_FIXED(name, parameters, arguments) P256_SCALAR_INLINE void name parameters { name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(P256_SCALAR_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define P256_SCALAR_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define P256_SCALAR_NO_POINTERS
#endif
#endif
#if defined(P256_SCALAR_NO_POINTERS)
#define P256_SCALAR_DISPATCH(name, parameters, arguments) P256_SCALAR_LOCAL void name parameters { name##_pick(arguments); }
#else
#define P256_SCALAR_DISPATCH(name, parameters, arguments) \
  typedef void name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  P256_SCALAR_INLINE void name parameters { __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static void name##_first parameters { \
    name##_type *const p256_scalar_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, p256_scalar_picked, __ATOMIC_RELAXED); \
    p256_scalar_picked arguments; \
  }
#endif

P256_SCALAR_KERNEL void p256_scalar_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_adx, p256_scalar_mul_adx_4370239555b7);
P256_SCALAR_KERNEL void p256_scalar_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_adx, p256_scalar_mul_adx_5372533de371);
P256_SCALAR_KERNEL void p256_scalar_mul_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_adx, p256_scalar_mul_adx_622f1ec01e15);
#define p256_scalar_mul_adx_pick(call) \
  (P256_SCALAR_CPU == 1 ? p256_scalar_mul_adx_zen3 call : \
   P256_SCALAR_CPU == 2 ? p256_scalar_mul_adx_zen5 call : \
   p256_scalar_mul_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_mul_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_SCALAR_KERNEL void p256_scalar_mul_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_baseline, p256_scalar_mul_baseline_9364633c226f);
P256_SCALAR_KERNEL void p256_scalar_mul_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_baseline, p256_scalar_mul_baseline_0cc282aafec6);
#define p256_scalar_mul_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_mul_baseline_zen5 call : \
   p256_scalar_mul_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_mul_baseline, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_SCALAR_KERNEL void p256_scalar_square_adx_zen3(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_square_adx, p256_scalar_square_adx_bfba153bd351);
P256_SCALAR_KERNEL void p256_scalar_square_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_square_adx, p256_scalar_square_adx_2ba3d8b97015);
#define p256_scalar_square_adx_pick(call) \
  (P256_SCALAR_CPU == 1 ? p256_scalar_square_adx_zen3 call : \
   p256_scalar_square_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_square_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_square_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_square_baseline, p256_scalar_square_baseline_01ab5c87d0d0);
P256_SCALAR_KERNEL void p256_scalar_square_baseline_general(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_square_baseline, p256_scalar_square_baseline_fbc58a20dd34);
#define p256_scalar_square_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_square_baseline_zen5 call : \
   p256_scalar_square_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_square_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_mul_add_adx(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_add_adx, p256_scalar_mul_add_adx_d77c00d8a873);
P256_SCALAR_KERNEL void p256_scalar_mul_add_baseline_zen5(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_add_baseline, p256_scalar_mul_add_baseline_679be42098dc);
P256_SCALAR_KERNEL void p256_scalar_mul_add_baseline_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    P256_SCALAR_SYMBOL(p256_scalar_mul_add_baseline, p256_scalar_mul_add_baseline_60190a14b47b);
#define p256_scalar_mul_add_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_mul_add_baseline_zen5 call : \
   p256_scalar_mul_add_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_mul_add_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
P256_SCALAR_KERNEL void p256_scalar_mul_small_adx_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SCALAR_SYMBOL(p256_scalar_mul_small_adx, p256_scalar_mul_small_adx_2c62c775eec6);
P256_SCALAR_KERNEL void p256_scalar_mul_small_adx_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SCALAR_SYMBOL(p256_scalar_mul_small_adx, p256_scalar_mul_small_adx_b4f078aec34a);
#define p256_scalar_mul_small_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_mul_small_adx_zen5 call : \
   p256_scalar_mul_small_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_mul_small_adx, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
P256_SCALAR_KERNEL void p256_scalar_mul_small_baseline_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SCALAR_SYMBOL(p256_scalar_mul_small_baseline, p256_scalar_mul_small_baseline_a5ccecbb3213);
P256_SCALAR_KERNEL void p256_scalar_mul_small_baseline_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    P256_SCALAR_SYMBOL(p256_scalar_mul_small_baseline, p256_scalar_mul_small_baseline_4d4c45e34958);
#define p256_scalar_mul_small_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_mul_small_baseline_zen5 call : \
   p256_scalar_mul_small_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_mul_small_baseline, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
P256_SCALAR_KERNEL void p256_scalar_add_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_add_adx, p256_scalar_add_adx_86b7d3e14a6b);
P256_SCALAR_KERNEL void p256_scalar_add_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_add_adx, p256_scalar_add_adx_80f6717ae94f);
#define p256_scalar_add_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_add_adx_zen5 call : \
   p256_scalar_add_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_add_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_SCALAR_KERNEL void p256_scalar_add_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_add_baseline, p256_scalar_add_baseline_4a20d73b028c);
P256_SCALAR_KERNEL void p256_scalar_add_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_add_baseline, p256_scalar_add_baseline_d974d244a817);
#define p256_scalar_add_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_add_baseline_zen5 call : \
   p256_scalar_add_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_add_baseline, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_SCALAR_KERNEL void p256_scalar_sub_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_sub_adx, p256_scalar_sub_adx_0c473b36466d);
P256_SCALAR_KERNEL void p256_scalar_sub_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_sub_baseline, p256_scalar_sub_baseline_7b887a316660);
P256_SCALAR_KERNEL void p256_scalar_neg_adx_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_neg_adx, p256_scalar_neg_adx_c31ecbf0824f);
P256_SCALAR_KERNEL void p256_scalar_neg_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_neg_adx, p256_scalar_neg_adx_efb7d48725e9);
#define p256_scalar_neg_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_neg_adx_zen5 call : \
   p256_scalar_neg_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_neg_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_neg_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_neg_baseline, p256_scalar_neg_baseline_5aaf7a925ca2);
P256_SCALAR_KERNEL void p256_scalar_neg_baseline_general(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_neg_baseline, p256_scalar_neg_baseline_46edb369b729);
#define p256_scalar_neg_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_neg_baseline_zen5 call : \
   p256_scalar_neg_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_neg_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_reduce_adx(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_reduce_adx, p256_scalar_reduce_adx_b465c5765a86);
P256_SCALAR_KERNEL void p256_scalar_reduce_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_reduce_baseline, p256_scalar_reduce_baseline_8b6a1eefada9);
P256_SCALAR_KERNEL void p256_scalar_select_adx(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_select_adx, p256_scalar_select_adx_09a652cd69f1);
P256_SCALAR_KERNEL void p256_scalar_select_baseline(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_select_baseline, p256_scalar_select_baseline_df64f7cda66e);
P256_SCALAR_KERNEL void p256_scalar_cswap_adx(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_cswap_adx, p256_scalar_cswap_adx_ca44915c79f2);
P256_SCALAR_KERNEL void p256_scalar_cswap_baseline_zen5(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_cswap_baseline, p256_scalar_cswap_baseline_3021af0f6b60);
P256_SCALAR_KERNEL void p256_scalar_cswap_baseline_general(uint8_t bit, uint64_t a[4], uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_cswap_baseline, p256_scalar_cswap_baseline_461702e3203f);
#define p256_scalar_cswap_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_cswap_baseline_zen5 call : \
   p256_scalar_cswap_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_cswap_baseline, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
P256_SCALAR_KERNEL void p256_scalar_is_zero_adx_zen5(uint64_t out[1], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_is_zero_adx, p256_scalar_is_zero_adx_5f6c403b1d9d);
P256_SCALAR_KERNEL void p256_scalar_is_zero_adx_general(uint64_t out[1], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_is_zero_adx, p256_scalar_is_zero_adx_c12c272778fb);
#define p256_scalar_is_zero_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_is_zero_adx_zen5 call : \
   p256_scalar_is_zero_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_is_zero_adx, (uint64_t out[1], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_is_zero_baseline_zen5(uint64_t out[1], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_is_zero_baseline, p256_scalar_is_zero_baseline_9e40607aa308);
P256_SCALAR_KERNEL void p256_scalar_is_zero_baseline_general(uint64_t out[1], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_is_zero_baseline, p256_scalar_is_zero_baseline_b90649db0986);
#define p256_scalar_is_zero_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_is_zero_baseline_zen5 call : \
   p256_scalar_is_zero_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_is_zero_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_equal_adx_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_equal_adx, p256_scalar_equal_adx_23ced332bf93);
P256_SCALAR_KERNEL void p256_scalar_equal_adx_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_equal_adx, p256_scalar_equal_adx_e789c66fd6a7);
#define p256_scalar_equal_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_equal_adx_zen5 call : \
   p256_scalar_equal_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_equal_adx, (uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_SCALAR_KERNEL void p256_scalar_equal_baseline_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_equal_baseline, p256_scalar_equal_baseline_55cd9727cd8a);
P256_SCALAR_KERNEL void p256_scalar_equal_baseline_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    P256_SCALAR_SYMBOL(p256_scalar_equal_baseline, p256_scalar_equal_baseline_0d763b4e0439);
#define p256_scalar_equal_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_equal_baseline_zen5 call : \
   p256_scalar_equal_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_equal_baseline, (uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
P256_SCALAR_KERNEL void p256_scalar_to_montgomery_adx_zen5(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_montgomery_adx, p256_scalar_to_montgomery_adx_e57a2d72ef18);
P256_SCALAR_KERNEL void p256_scalar_to_montgomery_adx_general(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_montgomery_adx, p256_scalar_to_montgomery_adx_30c109fd79c7);
#define p256_scalar_to_montgomery_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_to_montgomery_adx_zen5 call : \
   p256_scalar_to_montgomery_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_to_montgomery_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
P256_SCALAR_KERNEL void p256_scalar_to_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_montgomery_baseline, p256_scalar_to_montgomery_baseline_0951c3ee5241);
P256_SCALAR_KERNEL void p256_scalar_from_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_from_montgomery_adx, p256_scalar_from_montgomery_adx_6fa947aad17c);
P256_SCALAR_KERNEL void p256_scalar_from_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_from_montgomery_baseline, p256_scalar_from_montgomery_baseline_388a4e488b21);
P256_SCALAR_KERNEL void p256_scalar_from_bytes_adx_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_adx, p256_scalar_from_bytes_adx_04cd764dee34);
P256_SCALAR_KERNEL void p256_scalar_from_bytes_adx_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_adx, p256_scalar_from_bytes_adx_0c8da2657823);
#define p256_scalar_from_bytes_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_from_bytes_adx_zen5 call : \
   p256_scalar_from_bytes_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_from_bytes_adx, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_SCALAR_KERNEL void p256_scalar_from_bytes_baseline_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_baseline, p256_scalar_from_bytes_baseline_adfc92e23f29);
P256_SCALAR_KERNEL void p256_scalar_from_bytes_baseline_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_baseline, p256_scalar_from_bytes_baseline_219292213f15);
#define p256_scalar_from_bytes_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_from_bytes_baseline_zen5 call : \
   p256_scalar_from_bytes_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_from_bytes_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_SCALAR_KERNEL void p256_scalar_to_bytes_adx(uint8_t bytes[32], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_bytes_adx, p256_scalar_to_bytes_adx_fe3136181b58);
P256_SCALAR_KERNEL void p256_scalar_to_bytes_baseline(uint8_t bytes[32], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_bytes_baseline, p256_scalar_to_bytes_baseline_ae8843990e2f);
P256_SCALAR_KERNEL void p256_scalar_is_canonical_adx(uint64_t out[1], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_is_canonical_adx, p256_scalar_is_canonical_adx_8d9f79e2227a);
P256_SCALAR_KERNEL void p256_scalar_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_is_canonical_baseline, p256_scalar_is_canonical_baseline_e769944f4778);
P256_SCALAR_KERNEL void p256_scalar_from_bytes_be_adx_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_be_adx, p256_scalar_from_bytes_be_adx_a028ebc45dad);
P256_SCALAR_KERNEL void p256_scalar_from_bytes_be_adx_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_be_adx, p256_scalar_from_bytes_be_adx_d2e27315b62e);
#define p256_scalar_from_bytes_be_adx_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_from_bytes_be_adx_zen5 call : \
   p256_scalar_from_bytes_be_adx_general call)
P256_SCALAR_BY_CPU(p256_scalar_from_bytes_be_adx, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_SCALAR_KERNEL void p256_scalar_from_bytes_be_baseline_zen5(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_be_baseline, p256_scalar_from_bytes_be_baseline_b67d8f6b53e1);
P256_SCALAR_KERNEL void p256_scalar_from_bytes_be_baseline_general(uint64_t out[4], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_from_bytes_be_baseline, p256_scalar_from_bytes_be_baseline_37000f2c796a);
#define p256_scalar_from_bytes_be_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_from_bytes_be_baseline_zen5 call : \
   p256_scalar_from_bytes_be_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_from_bytes_be_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
P256_SCALAR_KERNEL void p256_scalar_to_bytes_be_adx(uint8_t bytes[32], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_bytes_be_adx, p256_scalar_to_bytes_be_adx_4dfa9ea36fce);
P256_SCALAR_KERNEL void p256_scalar_to_bytes_be_baseline(uint8_t bytes[32], const uint64_t a[4])
    P256_SCALAR_SYMBOL(p256_scalar_to_bytes_be_baseline, p256_scalar_to_bytes_be_baseline_9065dec911d5);
P256_SCALAR_KERNEL void p256_scalar_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_is_canonical_be_adx, p256_scalar_is_canonical_be_adx_50c9aeaf4cd0);
P256_SCALAR_KERNEL void p256_scalar_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[32])
    P256_SCALAR_SYMBOL(p256_scalar_is_canonical_be_baseline, p256_scalar_is_canonical_be_baseline_190a9f051db4);
P256_SCALAR_KERNEL void p256_scalar_reduce_wide_adx(uint64_t out[4], const uint64_t x[8])
    P256_SCALAR_SYMBOL(p256_scalar_reduce_wide_adx, p256_scalar_reduce_wide_adx_514c697d9841);
P256_SCALAR_KERNEL void p256_scalar_reduce_wide_baseline_zen5(uint64_t out[4], const uint64_t x[8])
    P256_SCALAR_SYMBOL(p256_scalar_reduce_wide_baseline, p256_scalar_reduce_wide_baseline_845fdae0b547);
P256_SCALAR_KERNEL void p256_scalar_reduce_wide_baseline_general(uint64_t out[4], const uint64_t x[8])
    P256_SCALAR_SYMBOL(p256_scalar_reduce_wide_baseline, p256_scalar_reduce_wide_baseline_92af7baef65b);
#define p256_scalar_reduce_wide_baseline_pick(call) \
  (P256_SCALAR_CPU == 2 ? p256_scalar_reduce_wide_baseline_zen5 call : \
   p256_scalar_reduce_wide_baseline_general call)
P256_SCALAR_BY_CPU(p256_scalar_reduce_wide_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
P256_SCALAR_KERNEL void p256_scalar_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    P256_SCALAR_SYMBOL(p256_scalar_divsteps_adx, p256_scalar_divsteps_adx_4252c5b3b8ab);
P256_SCALAR_KERNEL void p256_scalar_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    P256_SCALAR_SYMBOL(p256_scalar_divsteps_baseline, p256_scalar_divsteps_baseline_5ba7c767abe5);
P256_SCALAR_KERNEL void p256_scalar_divsteps_fg_adx(
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SCALAR_SYMBOL(p256_scalar_divsteps_fg_adx, p256_scalar_divsteps_fg_adx_dad01f1a390d);
P256_SCALAR_KERNEL void p256_scalar_divsteps_fg_baseline(
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SCALAR_SYMBOL(p256_scalar_divsteps_fg_baseline, p256_scalar_divsteps_fg_baseline_250832be7bf6);
P256_SCALAR_KERNEL void p256_scalar_divsteps_de_adx(
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SCALAR_SYMBOL(p256_scalar_divsteps_de_adx, p256_scalar_divsteps_de_adx_5de5130f1c11);
P256_SCALAR_KERNEL void p256_scalar_divsteps_de_baseline(
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10])
    P256_SCALAR_SYMBOL(p256_scalar_divsteps_de_baseline, p256_scalar_divsteps_de_baseline_2fae2d13c1b0);

#if !defined(P256_SCALAR_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#define P256_SCALAR_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define P256_SCALAR_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_adx_4370239555b7\n"
    ".pushsection .text.p256_scalar_mul_adx_4370239555b7,\"axG\",@progbits,p256_scalar_mul_adx_4370239555b7,comdat\n"
    ".weak p256_scalar_mul_adx_4370239555b7\n"
    ".hidden p256_scalar_mul_adx_4370239555b7\n"
    ".type p256_scalar_mul_adx_4370239555b7, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_adx_4370239555b7:\n"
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
    "movq    (%rax), %rdx\n"
    "movq    24(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulxq   %r10, %r11, %rbx\n"
    "movq    8(%rsi), %rbp\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   %rbp, %r12, %r13\n"
    "adcxq   %rbx, %r12\n"
    "movq    16(%rsi), %rbx\n"
    "mulxq   %rbx, %r14, %r15\n"
    "adcxq   %r14, %r13\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   %r10, %r14, %rsi\n"
    "adoxq   %r14, %r12\n"
    "adcxq   %r8, %r15\n"
    "mulxq   %rbp, %r8, %r14\n"
    "adoxq   %r13, %r8\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rbx, %r13, %rdi\n"
    "adcxq   .Lp256_scalar_mul_adx_4370239555b7_constants(%rip), %r9\n"
    "clc\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %r15, %r13\n"
    "mulxq   %rcx, %rsi, %r15\n"
    "adcxq   %r14, %r13\n"
    "adoxq   %r9, %rsi\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   %rbp, %r9, %r14\n"
    "adcxq   %rsi, %rdi\n"
    "movq    %r11, 8(%rsp)\n"
    "mulxq   %r10, %rsi, %r11\n"
    "movq    %r12, 16(%rsp)\n"
    "movq    .Lp256_scalar_mul_adx_4370239555b7_constants(%rip), %r12\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %r12, %r15\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %r13, %r9\n"
    "mulxq   %rbx, %r8, %r13\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %r11, %r9\n"
    "mulxq   %rcx, %r8, %r11\n"
    "adoxq   %rdi, %r14\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   %rbx, %rbx, %rdi\n"
    "adcxq   %r15, %r8\n"
    "adcxq   %r12, %r11\n"
    "mulxq   %r10, %r10, %r15\n"
    "clc\n"
    "adcxq   %r10, %r9\n"
    "mulxq   %rbp, %rbp, %r10\n"
    "adoxq   %r8, %r13\n"
    "adoxq   %r12, %r11\n"
    "adcxq   %rbp, %r14\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %rcx, %r11\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+8(%rip), %rax, %rcx\n"
    "adcxq   %r12, %rbp\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r15, %r14\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+16(%rip), %r8, %r13\n"
    "movq    %r14, 24(%rsp)\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+24(%rip), %r15, %r14\n"
    "adoxq   %r15, %rsi\n"
    "adoxq   %r9, %r8\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %rdi, %r11\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+32(%rip), %rdi, %r9\n"
    "adcxq   %r12, %rbp\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+40(%rip), %r10, %r15\n"
    "adoxq   %r12, %r13\n"
    "movq    16(%rsp), %rdx\n"
    "movq    %rbp, 8(%rsp)\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+48(%rip), %r12, %rbp\n"
    "adoxq   %rax, %rsi\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+56(%rip), %rax, %r8\n"
    "adcxq   %r9, %r10\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+64(%rip), %r9, %r13\n"
    "adoxq   %r9, %r14\n"
    "adoxq   %rdi, %r12\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+72(%rip), %rdi, %r9\n"
    "adcxq   .Lp256_scalar_mul_adx_4370239555b7_constants(%rip), %r15\n"
    "clc\n"
    "adcxq   %rcx, %r14\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %rax, %r10\n"
    "adoxq   .Lp256_scalar_mul_adx_4370239555b7_constants(%rip), %r15\n"
    "adcxq   %rbp, %r10\n"
    "adcq    %r15, %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "imulq   .Lp256_scalar_mul_adx_4370239555b7_constants+72(%rip), %r14\n"
    "addq    %rdi, %r8\n"
    "adcq    $0, %rax\n"
    "movq    .Lp256_scalar_mul_adx_4370239555b7_constants+80(%rip), %rdx\n"
    "mulxq   %rdi, %rcx, %rcx\n"
    "imulq   .Lp256_scalar_mul_adx_4370239555b7_constants+88(%rip), %rsi\n"
    "leaq    (%r9,%rsi,1), %r9\n"
    "movq    %rdi, %rdx\n"
    "movq    .Lp256_scalar_mul_adx_4370239555b7_constants+96(%rip), %rbp\n"
    "mulxq   %rbp, %rsi, %r12\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r9, %r14\n"
    "movq    %r14, %rdx\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   .Lp256_scalar_mul_adx_4370239555b7_constants+80(%rip), %r9, %r15\n"
    "adoxq   %rcx, %rsi\n"
    "adcxq   %rsi, %r9\n"
    "mulxq   %rbp, %rcx, %rsi\n"
    "adoxq   .Lp256_scalar_mul_adx_4370239555b7_constants(%rip), %r12\n"
    "adcxq   %r12, %rcx\n"
    "movq    .Lp256_scalar_mul_adx_4370239555b7_constants+104(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %r9\n"
    "adcxq   .Lp256_scalar_mul_adx_4370239555b7_constants(%rip), %rsi\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r15, %rcx\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %r14, %rax\n"
    "mulxq   %r14, %r14, %rsi\n"
    "adcxq   %r14, %r9\n"
    "adcxq   %r12, %rsi\n"
    "subq    %rcx, %r13\n"
    "sbbq    %rdi, %r10\n"
    "sbbq    %r9, %r8\n"
    "sbbq    %rsi, %rax\n"
    "movq    24(%rsp), %rcx\n"
    "addq    .Lp256_scalar_mul_adx_4370239555b7_constants+80(%rip), %rcx\n"
    "adcxq   %rbx, %rbp\n"
    "adcq    %r11, %r12\n"
    "movq    8(%rsp), %rsi\n"
    "adcxq   %rsi, %rdx\n"
    "xorl    %edi, %edi\n"
    "adoxq   %r13, %rcx\n"
    "adoxq   %r10, %rbp\n"
    "adcxq   24(%rsp), %r13\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r8, %r12\n"
    "adoxq   %rax, %rdx\n"
    "cmovoq  %rcx, %r13\n"
    "cmovoq  %rdx, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %r13, (%rax)\n"
    "movq    %rsi, 24(%rax)\n"
    "cmovoq  %r12, %r11\n"
    "movq    %r11, 16(%rax)\n"
    "cmovoq  %rbp, %r10\n"
    "movq    %r10, 8(%rax)\n"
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
    ".size p256_scalar_mul_adx_4370239555b7, .-p256_scalar_mul_adx_4370239555b7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_adx_4370239555b7,\"aG\",@progbits,p256_scalar_mul_adx_4370239555b7,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_adx_4370239555b7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xcbbd4262b843b209\n"
    ".quad 0x3cb8eb5da1d57e2a\n"
    ".quad 0x982639ce9ea3c688\n"
    ".quad 0x48c9440834ab8edc\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x48c944087d74d2e4\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_adx_5372533de371\n"
    ".pushsection .text.p256_scalar_mul_adx_5372533de371,\"axG\",@progbits,p256_scalar_mul_adx_5372533de371,comdat\n"
    ".weak p256_scalar_mul_adx_5372533de371\n"
    ".hidden p256_scalar_mul_adx_5372533de371\n"
    ".type p256_scalar_mul_adx_5372533de371, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_adx_5372533de371:\n"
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
    "mulxq   24(%rsi), %r11, %rbx\n"
    "addq    %r9, %r8\n"
    "mulxq   16(%rsi), %r9, %rbp\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "mulxq   8(%rsi), %r14, %r15\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   .Lp256_scalar_mul_adx_5372533de371_constants(%rip), %rbx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   24(%rsi), %r10, %r11\n"
    "adoxq   %r12, %r8\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %r13, %r9\n"
    "mulxq   16(%rsi), %r12, %r13\n"
    "adoxq   %r12, %rbp\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+8(%rip), %rcx, %r12\n"
    "adcxq   %r15, %rbp\n"
    "adoxq   %rbx, %r10\n"
    "adcxq   %r13, %r10\n"
    "adoxq   .Lp256_scalar_mul_adx_5372533de371_constants(%rip), %r11\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+16(%rip), %rbx, %r13\n"
    "adcq    $0, %r11\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+24(%rip), %r14, %r15\n"
    "addq    %r14, %r9\n"
    "adcq    %rcx, %rbp\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+32(%rip), %rcx, %r14\n"
    "adcq    %rcx, %r10\n"
    "adcq    %r11, %rbx\n"
    "adcq    $0, %r13\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r15, %rbp\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+40(%rip), %r8, %r11\n"
    "adcxq   %r12, %r10\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %r9, %r8\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+48(%rip), %rbx, %r9\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+56(%rip), %r12, %r15\n"
    "adoxq   %r12, %rbp\n"
    "adoxq   %rbx, %r10\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+64(%rip), %rbx, %rdx\n"
    "adoxq   %r14, %rbx\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   %rcx, %r13\n"
    "addq    %r11, %rbp\n"
    "adcq    %r10, %r15\n"
    "adcxq   %rbx, %r9\n"
    "adcq    %rdx, %r13\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   16(%rsi), %rbx, %r10\n"
    "adcxq   %rcx, %rcx\n"
    "mulxq   (%rsi), %r11, %r12\n"
    "addq    %r8, %r11\n"
    "mulxq   8(%rsi), %r8, %r14\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r15, %rbx\n"
    "mulxq   24(%rsi), %r8, %rdx\n"
    "adcq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcxq   %rbx, %r14\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %rdx, %r13\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "adcq    $0, %rcx\n"
    "mulxq   16(%rsi), %r9, %r10\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbx, %r12\n"
    "mulxq   8(%rsi), %rbx, %rax\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %r8, %r9\n"
    "mulxq   24(%rsi), %rbx, %r8\n"
    "adcxq   %r13, %rbx\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+72(%rip), %rsi, %r13\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %r15, %rcx\n"
    "adoxq   %rbx, %r10\n"
    "adoxq   %r8, %rcx\n"
    "imulq   .Lp256_scalar_mul_adx_5372533de371_constants+72(%rip), %r12\n"
    "imulq   .Lp256_scalar_mul_adx_5372533de371_constants+80(%rip), %r11\n"
    "addq    %rsi, %r10\n"
    "movq    %rsi, %rdx\n"
    "movl    $0xffffffff, %ebx\n"
    "mulxq   %rbx, %rsi, %r8\n"
    "adcxq   %r15, %rcx\n"
    "leaq    (%r11,%r13,1), %r13\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+88(%rip), %r9, %r9\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+96(%rip), %r11, %r14\n"
    "clc\n"
    "adcxq   %r11, %r9\n"
    "leaq    (%r12,%r13,1), %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+88(%rip), %r11, %r12\n"
    "adcxq   %r15, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r11, %r9\n"
    "mulxq   .Lp256_scalar_mul_adx_5372533de371_constants+96(%rip), %r9, %r11\n"
    "mulxq   %rbx, %rbx, %r13\n"
    "adcxq   %r9, %r14\n"
    "adoxq   %r12, %r14\n"
    "adcxq   %r15, %r11\n"
    "adoxq   %r11, %rsi\n"
    "adoxq   %r8, %rbx\n"
    "adoxq   %r15, %r13\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r15\n"
    "subq    %r14, %rbp\n"
    "sbbq    %rsi, %rax\n"
    "sbbq    %rbx, %r10\n"
    "sbbq    %r13, %rcx\n"
    "sbbq    $0, %r15\n"
    "movq    %rbp, %rdx\n"
    "subq    .Lp256_scalar_mul_adx_5372533de371_constants+104(%rip), %rdx\n"
    "movq    %rax, %rbx\n"
    "sbbq    .Lp256_scalar_mul_adx_5372533de371_constants+112(%rip), %rbx\n"
    "movq    %r10, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rcx, %r8\n"
    "sbbq    .Lp256_scalar_mul_adx_5372533de371_constants+120(%rip), %r8\n"
    "sbbq    $0, %r15\n"
    "cmovncq %rdx, %rbp\n"
    "cmovncq %rbx, %rax\n"
    "cmovncq %rsi, %r10\n"
    "cmovcq  %rcx, %r8\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %rbp, (%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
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
    ".size p256_scalar_mul_adx_5372533de371, .-p256_scalar_mul_adx_5372533de371\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_adx_5372533de371,\"aG\",@progbits,p256_scalar_mul_adx_5372533de371,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_adx_5372533de371_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xcbbd4262b843b209\n"
    ".quad 0x48c9440834ab8edc\n"
    ".quad 0x3cb8eb5da1d57e2a\n"
    ".quad 0x982639ce9ea3c688\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x48c944087d74d2e4\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_adx_622f1ec01e15\n"
    ".pushsection .text.p256_scalar_mul_adx_622f1ec01e15,\"axG\",@progbits,p256_scalar_mul_adx_622f1ec01e15,comdat\n"
    ".weak p256_scalar_mul_adx_622f1ec01e15\n"
    ".hidden p256_scalar_mul_adx_622f1ec01e15\n"
    ".type p256_scalar_mul_adx_622f1ec01e15, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_adx_622f1ec01e15:\n"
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
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %r8\n"
    "mulxq   16(%rsi), %r9, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r12\n"
    "adcxq   %r10, %r9\n"
    "mulxq   8(%rsi), %r10, %r13\n"
    "adoxq   %r8, %rbp\n"
    "mulxq   16(%rsi), %r8, %r14\n"
    "adoxq   %r9, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rax), %r9, %r15\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r9, %r8\n"
    "adcxq   %r11, %r15\n"
    "mulxq   8(%rax), %rbx, %r9\n"
    "adoxq   %rbx, %r15\n"
    "adoxq   %r11, %r9\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants(%rip), %rcx, %rbx\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r10, %r12\n"
    "adoxq   %r8, %r13\n"
    "adcxq   %rcx, %r12\n"
    "adoxq   %r15, %r14\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+8(%rip), %rcx, %r8\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+16(%rip), %r10, %r15\n"
    "adoxq   %r11, %r9\n"
    "adcxq   %rcx, %r13\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+24(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r14\n"
    "adcxq   %r10, %r9\n"
    "adcq    $0, %r15\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %rdx, %r9\n"
    "adcxq   %r11, %r15\n"
    "movq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+32(%rip), %rdx\n"
    "mulxq   %rbp, %rcx, %r10\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+40(%rip), %rbp, %r13\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r12, %rbp\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+48(%rip), %r12, %r14\n"
    "adoxq   %r12, %rbx\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+56(%rip), %r12, %rdx\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   %r9, %r12\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %r11, %r15\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %r10, %r12\n"
    "adcq    %rdx, %r15\n"
    "setc    %r11b\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %rcx, %rbx\n"
    "movq    8(%rsi), %r8\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   %r8, %r9, %r10\n"
    "adoxq   %rcx, %rbp\n"
    "adoxq   %r13, %r9\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   16(%rsi), %rcx, %rbx\n"
    "mulxq   24(%rsi), %r13, %rdx\n"
    "adoxq   %r14, %rcx\n"
    "adoxq   %r13, %r12\n"
    "adoxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+64(%rip), %rdx\n"
    "adcq    %rcx, %r10\n"
    "adcq    %r12, %rbx\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %rcx, %r12\n"
    "mulxq   16(%rsi), %r13, %r14\n"
    "addq    %r9, %rcx\n"
    "mulxq   %r8, %r8, %r9\n"
    "adcq    %r8, %r10\n"
    "adcxq   %rbx, %r13\n"
    "mulxq   24(%rsi), %rbx, %r8\n"
    "adcxq   %rbx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+72(%rip), %rax, %rbx\n"
    "imulq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+72(%rip), %rcx\n"
    "addq    %r10, %r12\n"
    "movq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+80(%rip), %rdx\n"
    "mulxq   %rax, %rsi, %r10\n"
    "adcq    %r13, %r9\n"
    "adcq    %r14, %r15\n"
    "adcxq   %r8, %r11\n"
    "movq    %rax, %rdx\n"
    "movq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+88(%rip), %r8\n"
    "mulxq   %r8, %r13, %r14\n"
    "imulq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+96(%rip), %rbp\n"
    "addq    %rbx, %rbp\n"
    "movq    $0xc46353d039cdaaf, %rbx\n"
    "mulxq   %rbx, %r8, %r8\n"
    "leaq    (%rcx,%rbp,1), %rdx\n"
    "mulxq   %rbx, %rbx, %rcx\n"
    "addq    %r8, %rsi\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+80(%rip), %rbp, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %r15, %rax\n"
    "adcq    $0, %r11\n"
    "addq    %rsi, %rbx\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %r8\n"
    "mulxq   .Lp256_scalar_mul_adx_622f1ec01e15_constants+88(%rip), %rbx, %rsi\n"
    "addq    %rcx, %rbp\n"
    "adcq    %r13, %r8\n"
    "adcxq   %r14, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %r11, %rdx\n"
    "movq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+64(%rip), %rcx\n"
    "setc    %cl\n"
    "subq    %rbp, %r12\n"
    "sbbq    %r8, %r9\n"
    "sbbq    %rbx, %rax\n"
    "sbbq    %rsi, %rdx\n"
    "sbbq    $0, %rcx\n"
    "movq    %r12, %rbx\n"
    "subq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+104(%rip), %rbx\n"
    "movq    %r9, %rbp\n"
    "sbbq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+112(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rdx, %r8\n"
    "sbbq    .Lp256_scalar_mul_adx_622f1ec01e15_constants+120(%rip), %r8\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %rax, %rsi\n"
    "cmovcq  %r9, %rbp\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %rdx, %r8\n"
    "cmovncq %rbx, %r12\n"
    "movq    %rbp, 8(%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %r12, (%rdi)\n"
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
    ".size p256_scalar_mul_adx_622f1ec01e15, .-p256_scalar_mul_adx_622f1ec01e15\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_adx_622f1ec01e15,\"aG\",@progbits,p256_scalar_mul_adx_622f1ec01e15,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_adx_622f1ec01e15_constants:\n"
    ".quad 0x3cb8eb5da1d57e2a\n"
    ".quad 0xcbbd4262b843b209\n"
    ".quad 0x48c9440834ab8edc\n"
    ".quad 0x982639ce9ea3c688\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0x48c944087d74d2e4\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_baseline_9364633c226f\n"
    ".pushsection .text.p256_scalar_mul_baseline_9364633c226f,\"axG\",@progbits,p256_scalar_mul_baseline_9364633c226f,comdat\n"
    ".weak p256_scalar_mul_baseline_9364633c226f\n"
    ".hidden p256_scalar_mul_baseline_9364633c226f\n"
    ".type p256_scalar_mul_baseline_9364633c226f, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_baseline_9364633c226f:\n"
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
    "mulq    (%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_mul_baseline_9364633c226f_constants(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r10\n"
    "movq    $0x230102a06d6251dc, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xca5113bcafc4ea28, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r8\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rcx)\n"
    "addq    %r14, %r12\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    $0xded10c5bee00bc4e, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r8\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rcx)\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_mul_baseline_9364633c226f_constants+8(%rip), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r10\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r12\n"
    "movq    .Lp256_scalar_mul_baseline_9364633c226f_constants+16(%rip), %r14\n"
    "mulq    %r14\n"
    "movq    %rax, %r14\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_mul_baseline_9364633c226f_constants+24(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r12\n"
    "movq    .Lp256_scalar_mul_baseline_9364633c226f_constants+32(%rip), %r11\n"
    "adcq    $0, %r11\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_mul_baseline_9364633c226f_constants+40(%rip), %r13\n"
    "addq    %rbx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0xccd1c8aa212ef3a4, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r10\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_mul_baseline_9364633c226f_constants+48(%rip)\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %r10\n"
    "movq    .Lp256_scalar_mul_baseline_9364633c226f_constants+56(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r13\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "leaq    (%r11,%r10,1), %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    %r13, %rax\n"
    "mulq    .Lp256_scalar_mul_baseline_9364633c226f_constants+64(%rip)\n"
    "addq    %r11, %r13\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "subq    %r14, %r8\n"
    "sbbq    %r9, %rbx\n"
    "leaq    (%r10,%r11,1), %r10\n"
    "sbbq    %rax, %rbp\n"
    "sbbq    %rdx, %r13\n"
    "sbbq    $0, %r10\n"
    "movq    24(%rcx), %rax\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r9\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %r11\n"
    "imulq   .Lp256_scalar_mul_baseline_9364633c226f_constants+40(%rip), %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_mul_baseline_9364633c226f_constants+48(%rip)\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    $0x4319055258e8617b, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r9\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rcx\n"
    "movq    .Lp256_scalar_mul_baseline_9364633c226f_constants+64(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r9\n"
    "addq    %r11, %r10\n"
    "addq    %r10, %r9\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %rcx, %r12\n"
    "adcq    $0, %rsi\n"
    "subq    %r12, %rbx\n"
    "sbbq    %rsi, %rbp\n"
    "sbbq    %rax, %r13\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %rax\n"
    "subq    .Lp256_scalar_mul_baseline_9364633c226f_constants+72(%rip), %rax\n"
    "movq    %rbp, %rcx\n"
    "sbbq    .Lp256_scalar_mul_baseline_9364633c226f_constants+80(%rip), %rcx\n"
    "movq    %r13, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Lp256_scalar_mul_baseline_9364633c226f_constants+88(%rip), %rsi\n"
    "sbbq    $0, %r8\n"
    "cmovncq %rax, %rbx\n"
    "cmovcq  %r9, %rsi\n"
    "cmovncq %rdx, %r13\n"
    "cmovncq %rcx, %rbp\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %r13, 16(%rdi)\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rbp, 8(%rdi)\n"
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
    ".size p256_scalar_mul_baseline_9364633c226f, .-p256_scalar_mul_baseline_9364633c226f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_baseline_9364633c226f,\"aG\",@progbits,p256_scalar_mul_baseline_9364633c226f,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_baseline_9364633c226f_constants:\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_baseline_0cc282aafec6\n"
    ".pushsection .text.p256_scalar_mul_baseline_0cc282aafec6,\"axG\",@progbits,p256_scalar_mul_baseline_0cc282aafec6,comdat\n"
    ".weak p256_scalar_mul_baseline_0cc282aafec6\n"
    ".hidden p256_scalar_mul_baseline_0cc282aafec6\n"
    ".type p256_scalar_mul_baseline_0cc282aafec6, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_baseline_0cc282aafec6:\n"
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
    "subq    $40, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    (%rcx), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "movq    %rax, %r11\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r8\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %r10\n"
    "movq    $0xca5113bcafc4ea28, %rax\n"
    "mulq    %r11\n"
    "movq    %rax, %r8\n"
    "movq    $0x230102a06d6251dc, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%rcx)\n"
    "movq    %rax, %r13\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants(%rip)\n"
    "movq    %rax, %r15\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    8(%rcx), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %rdi\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r10\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0x230102a06d6251dc, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+8(%rip)\n"
    "movq    %rax, %r12\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+16(%rip)\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants(%rip), %rax\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rbx\n"
    "addq    %rbp, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %rax, %rbx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    %r15, 32(%rsp)\n"
    "movq    $0xccd1c8aa212ef3a4, %r15\n"
    "mulq    %r15\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %rcx\n"
    "addq    %rdi, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %r11, %r12\n"
    "movq    32(%rsp), %rcx\n"
    "adcq    $0, %rcx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    24(%rsp), %rdi\n"
    "mulq    16(%rdi)\n"
    "addq    16(%rsp), %rax\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r9\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "movq    16(%rdi), %r11\n"
    "mulq    %r11\n"
    "movq    %rax, %r12\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r13\n"
    "movq    24(%rsi), %r14\n"
    "mulq    %r14\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r11\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rbp, %r13\n"
    "adcq    $0, %rbx\n"
    "addq    %rcx, %rbx\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "imulq   .Lp256_scalar_mul_baseline_0cc282aafec6_constants+24(%rip), %r9\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+32(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+40(%rip)\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+48(%rip)\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %r10\n"
    "addq    %r9, %rbx\n"
    "movq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+56(%rip), %rbp\n"
    "adcq    $0, %rbp\n"
    "subq    %r11, %r8\n"
    "sbbq    %r10, %r12\n"
    "sbbq    %rax, %r13\n"
    "sbbq    %rdx, %rbx\n"
    "leaq    (%rcx,%rbp,1), %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "movq    24(%rdi), %rcx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    16(%rsi)\n"
    "addq    %r10, %r12\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r14\n"
    "imulq   .Lp256_scalar_mul_baseline_0cc282aafec6_constants+24(%rip), %r8\n"
    "addq    %rbp, %r14\n"
    "addq    %r8, %r14\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+40(%rip), %rax\n"
    "mulq    %r8\n"
    "movq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+32(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r8\n"
    "movq    %rax, %rsi\n"
    "movl    $0xffffffff, %eax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r8\n"
    "addq    %rsi, %rbp\n"
    "adcq    $0, %rdi\n"
    "subq    %rbp, %r9\n"
    "sbbq    %rdi, %r13\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rdx, %r14\n"
    "sbbq    $0, %rcx\n"
    "movq    %r9, %rax\n"
    "subq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+64(%rip), %rax\n"
    "movq    %r13, %rdx\n"
    "sbbq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+72(%rip), %rdx\n"
    "movq    %rbx, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %r14, %rsi\n"
    "sbbq    .Lp256_scalar_mul_baseline_0cc282aafec6_constants+80(%rip), %rsi\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %rsi, %r14\n"
    "cmovcq  %r13, %rdx\n"
    "movq    (%rsp), %rcx\n"
    "movq    %r14, 24(%rcx)\n"
    "cmovcq  %rbx, %rbp\n"
    "cmovcq  %r9, %rax\n"
    "movq    %rax, (%rcx)\n"
    "movq    %rbp, 16(%rcx)\n"
    "movq    %rdx, 8(%rcx)\n"
    "addq    $40, %rsp\n"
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
    ".size p256_scalar_mul_baseline_0cc282aafec6, .-p256_scalar_mul_baseline_0cc282aafec6\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_baseline_0cc282aafec6,\"aG\",@progbits,p256_scalar_mul_baseline_0cc282aafec6,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_baseline_0cc282aafec6_constants:\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_square_adx_bfba153bd351\n"
    ".pushsection .text.p256_scalar_square_adx_bfba153bd351,\"axG\",@progbits,p256_scalar_square_adx_bfba153bd351,comdat\n"
    ".weak p256_scalar_square_adx_bfba153bd351\n"
    ".hidden p256_scalar_square_adx_bfba153bd351\n"
    ".type p256_scalar_square_adx_bfba153bd351, @function\n"
    ".p2align 6\n"
    "p256_scalar_square_adx_bfba153bd351:\n"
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
    "movq    (%rsi), %rdx\n"
    "movq    8(%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    16(%rsi), %r9\n"
    "mulxq   %r9, %r10, %r11\n"
    "movq    24(%rsi), %rbx\n"
    "mulxq   %rbx, %rbp, %r12\n"
    "mulq    %r9\n"
    "testq   %r10, %r10\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %rax, %rbp\n"
    "adcxq   %r11, %rbp\n"
    "movq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rbx, %r8, %r11\n"
    "adoxq   %rax, %r8\n"
    "adcxq   %r8, %r12\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %r9, %rax, %r8\n"
    "adoxq   .Lp256_scalar_square_adx_bfba153bd351_constants(%rip), %r11\n"
    "adcxq   %rax, %r11\n"
    "adcq    $0, %r8\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r12, %r12\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %r13, %r14\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r15\n"
    "adcxq   %r11, %r11\n"
    "adoxq   %rcx, %r14\n"
    "adoxq   %rdx, %r10\n"
    "adcxq   %r8, %r8\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rdx, %rcx, %r9\n"
    "adoxq   %rbp, %r15\n"
    "movq    .Lp256_scalar_square_adx_bfba153bd351_constants+8(%rip), %rdx\n"
    "mulxq   %r13, %rbp, %rdx\n"
    "adoxq   %r12, %rcx\n"
    "movq    %rdx, %r12\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %rdx, %rdx, %rbx\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %rdx, %r8\n"
    "movq    %r13, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+16(%rip), %rsi, %r9\n"
    "adcxq   %rax, %rbx\n"
    "movq    %r14, %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %r8, 8(%rsp)\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+24(%rip), %rdi, %r8\n"
    "adoxq   %rax, %rbx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+32(%rip), %rbp, %r10\n"
    "adcxq   %r15, %rsi\n"
    "adcxq   %rax, %r9\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+40(%rip), %r15, %rax\n"
    "clc\n"
    "adcxq   %r12, %rsi\n"
    "movq    %r13, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+48(%rip), %r12, %r13\n"
    "movq    %rbx, 16(%rsp)\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+56(%rip), %rbx, %rdx\n"
    "adoxq   %rsi, %rbp\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r9, %r15\n"
    "movq    %rdx, %rbx\n"
    "movq    %r14, %rdx\n"
    "movq    .Lp256_scalar_square_adx_bfba153bd351_constants+64(%rip), %rsi\n"
    "mulxq   %rsi, %rsi, %rdx\n"
    "adcxq   %rbx, %r12\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   .Lp256_scalar_square_adx_bfba153bd351_constants(%rip), %r13\n"
    "adoxq   .Lp256_scalar_square_adx_bfba153bd351_constants(%rip), %r13\n"
    "addq    %r8, %rbp\n"
    "adcq    %r10, %r15\n"
    "adcq    %r12, %rax\n"
    "adcxq   %rdx, %r13\n"
    "movq    .Lp256_scalar_square_adx_bfba153bd351_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    .Lp256_scalar_square_adx_bfba153bd351_constants+72(%rip), %rdx\n"
    "imulq   %rdx, %rbp\n"
    "mulxq   %rdi, %rsi, %r8\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+80(%rip), %r9, %r9\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+88(%rip), %r10, %r12\n"
    "addq    %r8, %rbp\n"
    "movq    .Lp256_scalar_square_adx_bfba153bd351_constants+96(%rip), %r8\n"
    "imulq   %r8, %rdi\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %rdi, %rbp\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+80(%rip), %rdi, %r10\n"
    "adcxq   %r8, %r12\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r9, %rdi\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+88(%rip), %rdi, %r9\n"
    "adcxq   %r12, %rdi\n"
    "adcxq   %r8, %r9\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+104(%rip), %r12, %r14\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rdi, %r10\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_bfba153bd351_constants+104(%rip), %rdi, %r8\n"
    "adcxq   %r9, %rdi\n"
    "adoxq   %rsi, %r13\n"
    "adcxq   %r12, %r8\n"
    "movq    .Lp256_scalar_square_adx_bfba153bd351_constants(%rip), %rdx\n"
    "adoxq   %rdx, %rbx\n"
    "leaq    (%rbx,%rbp,1), %rbx\n"
    "adcq    $0, %r14\n"
    "subq    %r10, %r15\n"
    "sbbq    %rdi, %rax\n"
    "sbbq    %r8, %r13\n"
    "sbbq    %r14, %rbx\n"
    "xorl    %edx, %edx\n"
    "adcxq   %r15, %rcx\n"
    "adcxq   %r11, %rax\n"
    "adcxq   8(%rsp), %r13\n"
    "adcq    16(%rsp), %rbx\n"
    "adcxq   %rdx, %rdx\n"
    "movq    %rcx, %rbp\n"
    "subq    .Lp256_scalar_square_adx_bfba153bd351_constants+112(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    .Lp256_scalar_square_adx_bfba153bd351_constants+120(%rip), %rsi\n"
    "movq    %r13, %rdi\n"
    "sbbq    $-1, %rdi\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lp256_scalar_square_adx_bfba153bd351_constants+128(%rip), %r8\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rcx, %rbp\n"
    "cmovncq %rsi, %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rbp, (%rcx)\n"
    "cmovcq  %r13, %rdi\n"
    "movq    %rax, 8(%rcx)\n"
    "movq    %rdi, 16(%rcx)\n"
    "cmovcq  %rbx, %r8\n"
    "movq    %r8, 24(%rcx)\n"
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
    ".size p256_scalar_square_adx_bfba153bd351, .-p256_scalar_square_adx_bfba153bd351\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_square_adx_bfba153bd351,\"aG\",@progbits,p256_scalar_square_adx_bfba153bd351,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_square_adx_bfba153bd351_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x3cb8eb5da1d57e2a\n"
    ".quad 0xcbbd4262b843b209\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0x48c9440834ab8edc\n"
    ".quad 0x982639ce9ea3c688\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x48c944087d74d2e4\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_square_adx_2ba3d8b97015\n"
    ".pushsection .text.p256_scalar_square_adx_2ba3d8b97015,\"axG\",@progbits,p256_scalar_square_adx_2ba3d8b97015,comdat\n"
    ".weak p256_scalar_square_adx_2ba3d8b97015\n"
    ".hidden p256_scalar_square_adx_2ba3d8b97015\n"
    ".type p256_scalar_square_adx_2ba3d8b97015, @function\n"
    ".p2align 6\n"
    "p256_scalar_square_adx_2ba3d8b97015:\n"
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
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rsi), %rax, %rcx\n"
    "mulxq   %rdx, %r8, %r9\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "mulxq   24(%rsi), %rbx, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "movq    16(%rsi), %r12\n"
    "mulxq   %r12, %r13, %r14\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   24(%rsi), %r15, %rdi\n"
    "addq    %rcx, %r10\n"
    "adcq    %rbx, %r13\n"
    "adcq    %r14, %r15\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %rcx, %rbx\n"
    "adcq    $0, %rdi\n"
    "addq    %r11, %r13\n"
    "mulxq   %r12, %r11, %r14\n"
    "adcq    %rbp, %r15\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rbp\n"
    "adcq    %r11, %rdi\n"
    "adcq    $0, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %rax, %rax\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r10, %r10\n"
    "adcxq   %rdx, %r10\n"
    "adoxq   %r13, %r13\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %r15, %r15\n"
    "adoxq   %rdi, %rdi\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdx, %rax, %r12\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants(%rip), %rsi, %r8\n"
    "adcxq   %rax, %r15\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+8(%rip), %rax, %r13\n"
    "adoxq   %r14, %r14\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %r14, %rcx\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+16(%rip), %rdi, %r14\n"
    "adoxq   %r11, %rbx\n"
    "adcq    $0, %rbx\n"
    "addq    %rsi, %r10\n"
    "adcxq   %rdi, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %rbp, %r8\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %r14, %rbp\n"
    "adcq    %rdx, %rax\n"
    "adcq    $0, %r13\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+32(%rip), %rsi, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r10, %rsi\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+40(%rip), %r9, %r10\n"
    "adoxq   %r8, %r9\n"
    "adcxq   %r9, %rdi\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+48(%rip), %r8, %r9\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   %r10, %r8\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+56(%rip), %rbp, %rdx\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %r11, %r13\n"
    "adcxq   %rdx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    .Lp256_scalar_square_adx_2ba3d8b97015_constants+64(%rip), %rbp\n"
    "imulq   %rsi, %rbp\n"
    "movq    $0xccd1c8aaee00bc4f, %rdx\n"
    "mulxq   %rsi, %rsi, %r9\n"
    "imulq   %rdx, %rdi\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+72(%rip), %r10, %r10\n"
    "leaq    (%r9,%rbp,1), %rbp\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+80(%rip), %r9, %r14\n"
    "leaq    (%rdi,%rbp,1), %rdx\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+72(%rip), %rbp, %rdi\n"
    "addq    %rsi, %r13\n"
    "adcq    $0, %r11\n"
    "clc\n"
    "adcxq   %r9, %r10\n"
    "adcq    $0, %r14\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %r10, %rbp\n"
    "mulxq   .Lp256_scalar_square_adx_2ba3d8b97015_constants+80(%rip), %rbp, %r10\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %rbp, %rdi\n"
    "adoxq   %r9, %r10\n"
    "movq    %rdx, %rbp\n"
    "movq    .Lp256_scalar_square_adx_2ba3d8b97015_constants+88(%rip), %rdx\n"
    "mulxq   %rsi, %rsi, %r14\n"
    "adcq    %rsi, %r10\n"
    "leaq    (%r11,%rbp,1), %r11\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "adcq    %r14, %rbp\n"
    "adcxq   %r9, %rsi\n"
    "subq    %rdi, %r8\n"
    "sbbq    %r10, %rax\n"
    "sbbq    %rbp, %r13\n"
    "sbbq    %rsi, %r11\n"
    "movq    $0xc46353d039cdaaf, %rbp\n"
    "addq    %r15, %rbp\n"
    "movq    .Lp256_scalar_square_adx_2ba3d8b97015_constants+80(%rip), %rsi\n"
    "adcxq   %r12, %rsi\n"
    "adcq    %rcx, %r9\n"
    "adcxq   %rbx, %rdx\n"
    "xorl    %edi, %edi\n"
    "adoxq   %r8, %r15\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %rax, %rsi\n"
    "adcxq   %r13, %r9\n"
    "adcxq   %r11, %rdx\n"
    "adoxq   %r12, %rax\n"
    "cmovcq  %r8, %r15\n"
    "cmovcq  %rsi, %rax\n"
    "adoxq   %rcx, %r13\n"
    "cmovncq %r13, %r9\n"
    "adoxq   %rbx, %r11\n"
    "cmovncq %r11, %rdx\n"
    "movq    (%rsp), %rcx\n"
    "movq    %r9, 16(%rcx)\n"
    "movq    %rdx, 24(%rcx)\n"
    "movq    %rax, 8(%rcx)\n"
    "movq    %r15, (%rcx)\n"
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
    ".size p256_scalar_square_adx_2ba3d8b97015, .-p256_scalar_square_adx_2ba3d8b97015\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_square_adx_2ba3d8b97015,\"aG\",@progbits,p256_scalar_square_adx_2ba3d8b97015,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_square_adx_2ba3d8b97015_constants:\n"
    ".quad 0x3cb8eb5da1d57e2a\n"
    ".quad 0x48c9440834ab8edc\n"
    ".quad 0xcbbd4262b843b209\n"
    ".quad 0x982639ce9ea3c688\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x48c944087d74d2e4\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_square_baseline_01ab5c87d0d0\n"
    ".pushsection .text.p256_scalar_square_baseline_01ab5c87d0d0,\"axG\",@progbits,p256_scalar_square_baseline_01ab5c87d0d0,comdat\n"
    ".weak p256_scalar_square_baseline_01ab5c87d0d0\n"
    ".hidden p256_scalar_square_baseline_01ab5c87d0d0\n"
    ".type p256_scalar_square_baseline_01ab5c87d0d0, @function\n"
    ".p2align 6\n"
    "p256_scalar_square_baseline_01ab5c87d0d0:\n"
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
    "mulq    8(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "movq    (%rsi), %r9\n"
    "mulq    %r9\n"
    "movq    %rax, %r10\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r11\n"
    "movq    16(%rsi), %rbx\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "movq    %rax, %r9\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rbx\n"
    "movq    %rax, %r13\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "addq    %rbp, %r13\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %r13, %r13\n"
    "adcq    %r14, %r14\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r12\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+8(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r9\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+16(%rip)\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r13\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+24(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r11\n"
    "movq    %r12, %rax\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+8(%rip), %r15\n"
    "mulq    %r15\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "imulq   .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+32(%rip), %r8\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+24(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r12\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+40(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r9\n"
    "addq    %rbp, %rsi\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+48(%rip)\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+40(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r12\n"
    "addq    %r15, %rcx\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+56(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r11\n"
    "adcq    $0, %r12\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+64(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r8\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %r15\n"
    "addq    %r15, %r8\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants(%rip), %rbp\n"
    "setc    %bpl\n"
    "subq    %r9, %rcx\n"
    "sbbq    %r14, %r11\n"
    "sbbq    %rax, %r12\n"
    "sbbq    %rdx, %r8\n"
    "sbbq    $0, %rbp\n"
    "imulq   .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+32(%rip), %rcx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+48(%rip)\n"
    "movq    $0x4319055258e8617b, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rcx,%rbp,1), %rbp\n"
    "movq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+64(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rcx\n"
    "subq    %r9, %r11\n"
    "sbbq    %r14, %r12\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %rdx, %rbp\n"
    "movq    %rbx, %rax\n"
    "addq    %r11, %rax\n"
    "movq    %r12, %rcx\n"
    "adcq    %r13, %rcx\n"
    "movq    %r8, %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rbp, %r9\n"
    "adcq    %rsi, %r9\n"
    "addq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+48(%rip), %rbx\n"
    "adcq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+56(%rip), %r13\n"
    "adcq    $0, %r10\n"
    "adcq    .Lp256_scalar_square_baseline_01ab5c87d0d0_constants+64(%rip), %rsi\n"
    "addq    %r11, %rbx\n"
    "adcq    %r12, %r13\n"
    "adcq    %r8, %r10\n"
    "adcq    %rbp, %rsi\n"
    "cmovcq  %rbx, %rax\n"
    "cmovncq %rcx, %r13\n"
    "cmovncq %rdx, %r10\n"
    "cmovncq %r9, %rsi\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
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
    ".size p256_scalar_square_baseline_01ab5c87d0d0, .-p256_scalar_square_baseline_01ab5c87d0d0\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_square_baseline_01ab5c87d0d0,\"aG\",@progbits,p256_scalar_square_baseline_01ab5c87d0d0,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_square_baseline_01ab5c87d0d0_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_square_baseline_fbc58a20dd34\n"
    ".pushsection .text.p256_scalar_square_baseline_fbc58a20dd34,\"axG\",@progbits,p256_scalar_square_baseline_fbc58a20dd34,comdat\n"
    ".weak p256_scalar_square_baseline_fbc58a20dd34\n"
    ".hidden p256_scalar_square_baseline_fbc58a20dd34\n"
    ".type p256_scalar_square_baseline_fbc58a20dd34, @function\n"
    ".p2align 6\n"
    "p256_scalar_square_baseline_fbc58a20dd34:\n"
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
    "subq    $40, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
    "movq    16(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    24(%rsi), %r10\n"
    "mulq    %r10\n"
    "movq    %rax, %r11\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r10\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rcx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    16(%rsi), %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %r10, %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbp\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r12, %r12\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants(%rip), %r13\n"
    "adcq    $0, %r13\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rax, %r15\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r15, %rax\n"
    "mulq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+8(%rip)\n"
    "movq    %rax, %rsi\n"
    "movq    %r15, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+16(%rip), %r13\n"
    "mulq    %r13\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    %r13, %rax\n"
    "mulq    %rbp\n"
    "movq    %rax, %rsi\n"
    "movq    $0xca5113bcafc4ea28, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rbp\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rsi\n"
    "movq    %rbp, %rax\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    %rdx, %r14\n"
    "movq    %r10, 24(%rsp)\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+24(%rip), %r10\n"
    "mulq    %r10\n"
    "movq    %rax, %r10\n"
    "movq    %r15, %rax\n"
    "movq    %rbx, 32(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %r14\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+24(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r15\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %r14\n"
    "imulq   .Lp256_scalar_square_baseline_fbc58a20dd34_constants+40(%rip), %r8\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+32(%rip), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    %r8, %rax\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+48(%rip), %rbp\n"
    "mulq    %rbp\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+56(%rip), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r8\n"
    "movq    %rax, %r13\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+64(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r8\n"
    "addq    %r8, %rbx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "subq    %rdi, %r9\n"
    "sbbq    %rdx, %rsi\n"
    "sbbq    %r13, %r10\n"
    "sbbq    %r14, %rbx\n"
    "sbbq    $0, %r8\n"
    "movq    %r11, %rax\n"
    "mulq    %rax\n"
    "imulq   .Lp256_scalar_square_baseline_fbc58a20dd34_constants+40(%rip), %r9\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+64(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r9\n"
    "movq    %rax, %rdi\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rbp\n"
    "addq    32(%rsp), %rcx\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "addq    %rdx, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+56(%rip)\n"
    "subq    %rdi, %rsi\n"
    "leaq    (%r9,%r8,1), %r9\n"
    "sbbq    %r11, %r10\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rdx, %r9\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    16(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "movq    8(%rsp), %rdi\n"
    "leaq    (%rdx,%rdi,1), %rdx\n"
    "movq    .Lp256_scalar_square_baseline_fbc58a20dd34_constants+64(%rip), %rdi\n"
    "adcq    %rcx, %rdi\n"
    "movq    %rax, %r8\n"
    "adcq    $0, %r8\n"
    "movl    $0xffffffff, %r11d\n"
    "adcq    %rdx, %r11\n"
    "addq    %rsi, %r12\n"
    "adcq    %r10, %rcx\n"
    "adcq    %rbx, %rax\n"
    "adcq    %r9, %rdx\n"
    "addq    %rsi, %rbp\n"
    "adcq    %r10, %rdi\n"
    "adcq    %rbx, %r8\n"
    "adcq    %r9, %r11\n"
    "cmovncq %r12, %rbp\n"
    "cmovcq  %r11, %rdx\n"
    "cmovcq  %rdi, %rcx\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rcx, 8(%rbx)\n"
    "movq    %rdx, 24(%rbx)\n"
    "movq    %rbp, (%rbx)\n"
    "cmovcq  %r8, %rax\n"
    "movq    %rax, 16(%rbx)\n"
    "addq    $40, %rsp\n"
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
    ".size p256_scalar_square_baseline_fbc58a20dd34, .-p256_scalar_square_baseline_fbc58a20dd34\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_square_baseline_fbc58a20dd34,\"aG\",@progbits,p256_scalar_square_baseline_fbc58a20dd34,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_square_baseline_fbc58a20dd34_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0x4319055258e8617b\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_add_adx_d77c00d8a873\n"
    ".pushsection .text.p256_scalar_mul_add_adx_d77c00d8a873,\"axG\",@progbits,p256_scalar_mul_add_adx_d77c00d8a873,comdat\n"
    ".weak p256_scalar_mul_add_adx_d77c00d8a873\n"
    ".hidden p256_scalar_mul_add_adx_d77c00d8a873\n"
    ".type p256_scalar_mul_add_adx_d77c00d8a873, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_add_adx_d77c00d8a873:\n"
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
    "xorl    %ebx, %ebx\n"
    "mulxq   (%rsi), %r11, %rbx\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   24(%rsi), %r10, %rdx\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants(%rip), %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    8(%rax), %rdx\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   (%rsi), %r12, %r13\n"
    "adcxq   %r12, %r9\n"
    "mulxq   8(%rsi), %r12, %r14\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "mulxq   16(%rsi), %r12, %r13\n"
    "adcxq   %r12, %r10\n"
    "adoxq   %r14, %r10\n"
    "mulxq   24(%rsi), %r12, %rdx\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "adcxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants(%rip), %rdx\n"
    "adoxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants(%rip), %rdx\n"
    "movq    %rdx, %r12\n"
    "movq    (%r8), %rdx\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   (%rcx), %r13, %r14\n"
    "adcxq   %r13, %r11\n"
    "mulxq   8(%rcx), %r13, %r15\n"
    "adcxq   %r13, %r9\n"
    "adoxq   %r14, %r9\n"
    "mulxq   16(%rcx), %r13, %r14\n"
    "adcxq   %r13, %rbx\n"
    "adoxq   %r15, %rbx\n"
    "mulxq   24(%rcx), %r13, %rdx\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %r14, %r10\n"
    "adcxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants(%rip), %rdx\n"
    "adoxq   %rdx, %rbp\n"
    "adoxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants(%rip), %r12\n"
    "movq    8(%r8), %rdx\n"
    "mulxq   (%rcx), %r13, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r13, %r9\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   8(%rcx), %r13, %rdi\n"
    "adcxq   %r13, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "mulxq   16(%rcx), %r13, %r14\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %rdi, %r10\n"
    "mulxq   24(%rcx), %rdi, %rdx\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %r15, %rdx\n"
    "adoxq   %rdx, %r12\n"
    "movq    %r15, %rdi\n"
    "adoxq   %rdi, %rdi\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+8(%rip), %r11, %r13\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+16(%rip), %r11, %r14\n"
    "adcxq   %r11, %r10\n"
    "adoxq   %r13, %r10\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+24(%rip), %r11, %r13\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %r14, %rbp\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+32(%rip), %r11, %rdx\n"
    "adcxq   %r11, %r12\n"
    "adoxq   %r13, %r12\n"
    "adcxq   %r15, %rdi\n"
    "adoxq   %rdx, %rdi\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+40(%rip), %r9, %r11\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r9, %rbx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+48(%rip), %r9, %r13\n"
    "adcxq   %r9, %r10\n"
    "adoxq   %r11, %r10\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+56(%rip), %r9, %r11\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+64(%rip), %r9, %rdx\n"
    "adcxq   %r9, %r12\n"
    "adoxq   %r11, %r12\n"
    "adcxq   %r15, %rdi\n"
    "adoxq   %rdx, %rdi\n"
    "movq    %r15, %r9\n"
    "adoxq   %r9, %r9\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %r11, %r13\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   8(%rsi), %r11, %r14\n"
    "adcxq   %r11, %r10\n"
    "adoxq   %r13, %r10\n"
    "mulxq   16(%rsi), %r11, %r13\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %r14, %rbp\n"
    "mulxq   24(%rsi), %r11, %rdx\n"
    "adcxq   %r11, %r12\n"
    "adoxq   %r13, %r12\n"
    "adcxq   %r15, %rdx\n"
    "adoxq   %rdx, %rdi\n"
    "adoxq   %r15, %r9\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r11, %r13\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r11, %r10\n"
    "mulxq   8(%rsi), %r11, %r14\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   16(%rsi), %r11, %r13\n"
    "adcxq   %r11, %r12\n"
    "adoxq   %r14, %r12\n"
    "mulxq   24(%rsi), %r11, %rdx\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %r13, %rdi\n"
    "adcxq   %r15, %r9\n"
    "adoxq   %rdx, %r9\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %rax, %rsi\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   8(%rcx), %rax, %r11\n"
    "adcxq   %rax, %r10\n"
    "adoxq   %rsi, %r10\n"
    "mulxq   16(%rcx), %rax, %rsi\n"
    "adcxq   %rax, %rbp\n"
    "adoxq   %r11, %rbp\n"
    "mulxq   24(%rcx), %rax, %rdx\n"
    "adcxq   %rax, %r12\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   %r15, %rdx\n"
    "adoxq   %rdx, %rdi\n"
    "adoxq   %r15, %r9\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   (%rcx), %rax, %rsi\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rax, %r10\n"
    "mulxq   8(%rcx), %rax, %r11\n"
    "adcxq   %rax, %rbp\n"
    "adoxq   %rsi, %rbp\n"
    "mulxq   16(%rcx), %rax, %rsi\n"
    "adcxq   %rax, %r12\n"
    "adoxq   %r11, %r12\n"
    "mulxq   24(%rcx), %rax, %rdx\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %rsi, %rdi\n"
    "adcxq   %r15, %rdx\n"
    "adoxq   %rdx, %r9\n"
    "movq    %r15, %rax\n"
    "adoxq   %rax, %rax\n"
    "movq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+72(%rip), %rcx\n"
    "imulq   %rbx, %rcx\n"
    "imulq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+80(%rip), %r10\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+80(%rip), %rbx, %rdx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rdx, %rcx\n"
    "adoxq   %r10, %rcx\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+88(%rip), %rsi, %r8\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+96(%rip), %r10, %r10\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r10, %rsi\n"
    "adcxq   %r15, %r8\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+96(%rip), %r10, %r11\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r10, %rsi\n"
    "mulxq   .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+88(%rip), %rsi, %r10\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %r15, %r10\n"
    "movq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+104(%rip), %rdx\n"
    "mulxq   %rbx, %rsi, %r11\n"
    "adoxq   %rsi, %r10\n"
    "mulxq   %rcx, %rsi, %rdx\n"
    "adoxq   %rsi, %r11\n"
    "adoxq   %r15, %rdx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbx, %rdi\n"
    "adcxq   %r15, %r9\n"
    "adcxq   %r15, %rax\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %r15, %rax\n"
    "subq    %r8, %rbp\n"
    "sbbq    %r10, %r12\n"
    "sbbq    %r11, %rdi\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    $0, %rax\n"
    "movq    %rbp, %rcx\n"
    "subq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+112(%rip), %rcx\n"
    "movq    %r12, %rdx\n"
    "sbbq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+120(%rip), %rdx\n"
    "movq    %rdi, %rbx\n"
    "sbbq    $-1, %rbx\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+128(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "cmovcq  %rbp, %rcx\n"
    "cmovcq  %r12, %rdx\n"
    "cmovcq  %rdi, %rbx\n"
    "cmovcq  %r9, %rsi\n"
    "cmovcq  %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "subq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+112(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "sbbq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+120(%rip), %rbp\n"
    "movq    %rbx, %rdi\n"
    "sbbq    $-1, %rdi\n"
    "movq    %rsi, %r9\n"
    "sbbq    .Lp256_scalar_mul_add_adx_d77c00d8a873_constants+128(%rip), %r9\n"
    "sbbq    $0, %r8\n"
    "cmovcq  %rcx, %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rax, (%rcx)\n"
    "cmovcq  %rdx, %rbp\n"
    "movq    %rbp, 8(%rcx)\n"
    "cmovcq  %rbx, %rdi\n"
    "movq    %rdi, 16(%rcx)\n"
    "cmovcq  %rsi, %r9\n"
    "movq    %r9, 24(%rcx)\n"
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
    ".size p256_scalar_mul_add_adx_d77c00d8a873, .-p256_scalar_mul_add_adx_d77c00d8a873\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_add_adx_d77c00d8a873,\"aG\",@progbits,p256_scalar_mul_add_adx_d77c00d8a873,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_add_adx_d77c00d8a873_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x3cb8eb5da1d57e2a\n"
    ".quad 0xcbbd4262b843b209\n"
    ".quad 0x982639ce9ea3c688\n"
    ".quad 0x48c9440834ab8edc\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x48c944087d74d2e4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_add_baseline_679be42098dc\n"
    ".pushsection .text.p256_scalar_mul_add_baseline_679be42098dc,\"axG\",@progbits,p256_scalar_mul_add_baseline_679be42098dc,comdat\n"
    ".weak p256_scalar_mul_add_baseline_679be42098dc\n"
    ".hidden p256_scalar_mul_add_baseline_679be42098dc\n"
    ".type p256_scalar_mul_add_baseline_679be42098dc, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_add_baseline_679be42098dc:\n"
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
    "movq    (%r8), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    (%r8), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants(%rip), %r12\n"
    "setc    %r12b\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+32(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "movq    8(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r9), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants(%rip), %r10\n"
    "adcq    $0, %r10\n"
    "movq    8(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%r8), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rcx)\n"
    "addq    %rbp, %r13\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+32(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+16(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %r15\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+8(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r15\n"
    "movq    16(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r11\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rsi)\n"
    "leaq    (%r15,%r10,1), %r15\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rsi)\n"
    "addq    %r11, %r14\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r9), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    16(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_mul_add_baseline_679be42098dc_constants+40(%rip), %r14\n"
    "movq    16(%r8), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %r13\n"
    "addq    %r13, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "adcq    $0, %r10\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+48(%rip), %rax\n"
    "mulq    %r14\n"
    "movq    %rax, %r12\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+56(%rip), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r14\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r14, %r15\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants(%rip), %rax\n"
    "setc    %al\n"
    "addq    %rax, %r10\n"
    "movq    %r14, %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+64(%rip)\n"
    "subq    %r12, %r11\n"
    "sbbq    %r13, %rbx\n"
    "sbbq    %rax, %rbp\n"
    "sbbq    %rdx, %r15\n"
    "sbbq    $0, %r10\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "movq    %rax, %r12\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rsi)\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%r9)\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r9), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rbx\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    (%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rcx)\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r8), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_mul_add_baseline_679be42098dc_constants+40(%rip), %r11\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "addq    %r11, %r10\n"
    "movq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants(%rip), %rbp\n"
    "adcq    $0, %rbp\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+56(%rip)\n"
    "leaq    (%rcx,%rbp,1), %rcx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+48(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+64(%rip)\n"
    "subq    %rbp, %rbx\n"
    "sbbq    %rsi, %r12\n"
    "sbbq    %rax, %r15\n"
    "sbbq    %rdx, %r10\n"
    "sbbq    $0, %rcx\n"
    "movq    %rbx, %rax\n"
    "subq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+72(%rip), %rax\n"
    "movq    %r12, %rdx\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+80(%rip), %rdx\n"
    "movq    %r15, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %r10, %rsi\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+88(%rip), %rsi\n"
    "movq    %rcx, %r8\n"
    "sbbq    $0, %r8\n"
    "cmovcq  %rbx, %rax\n"
    "cmovcq  %rcx, %r8\n"
    "cmovcq  %r10, %rsi\n"
    "cmovncq %rbp, %r15\n"
    "cmovcq  %r12, %rdx\n"
    "movq    %rax, %rcx\n"
    "subq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+72(%rip), %rcx\n"
    "movq    %rdx, %rbx\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+80(%rip), %rbx\n"
    "movq    %r15, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %rsi, %r9\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_679be42098dc_constants+88(%rip), %r9\n"
    "sbbq    $0, %r8\n"
    "cmovncq %rbx, %rdx\n"
    "cmovncq %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %r15, %rbp\n"
    "movq    %rbp, 16(%rdi)\n"
    "cmovcq  %rax, %rcx\n"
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
    ".size p256_scalar_mul_add_baseline_679be42098dc, .-p256_scalar_mul_add_baseline_679be42098dc\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_add_baseline_679be42098dc,\"aG\",@progbits,p256_scalar_mul_add_baseline_679be42098dc,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_add_baseline_679be42098dc_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_add_baseline_60190a14b47b\n"
    ".pushsection .text.p256_scalar_mul_add_baseline_60190a14b47b,\"axG\",@progbits,p256_scalar_mul_add_baseline_60190a14b47b,comdat\n"
    ".weak p256_scalar_mul_add_baseline_60190a14b47b\n"
    ".hidden p256_scalar_mul_add_baseline_60190a14b47b\n"
    ".type p256_scalar_mul_add_baseline_60190a14b47b, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_add_baseline_60190a14b47b:\n"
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
    "adcq    $0, %rdi\n"
    "movq    $0xccd1c8aaee00bc4f, %rax\n"
    "imulq   %r10, %rax\n"
    "movq    %rax, 8(%rsp)\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants(%rip)\n"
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
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    $0xccd1c8aaee00bc4f, %rax\n"
    "imulq   %r11, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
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
    "movq    8(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+16(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    $0xccd1c8aaee00bc4f, %rax\n"
    "imulq   %rdi, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    (%rcx), %rax\n"
    "mulq    24(%r8)\n"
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
    "movq    24(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    $0xccd1c8aaee00bc4f, %rax\n"
    "imulq   %r10, %rax\n"
    "movq    %rax, 8(%rsp)\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants(%rip)\n"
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
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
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
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+24(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    24(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%r9)\n"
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
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+24(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+16(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    24(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsp), %rax\n"
    "mulq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsp), %rax\n"
    "subq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants(%rip), %rax\n"
    "movq    %rdi, %rdx\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+8(%rip), %rdx\n"
    "movq    %r10, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r11, %r8\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+24(%rip), %r8\n"
    "movq    %rcx, %r9\n"
    "sbbq    $0, %r9\n"
    "cmovcq  16(%rsp), %rax\n"
    "cmovcq  %rdi, %rdx\n"
    "cmovcq  %r10, %rsi\n"
    "cmovcq  %r11, %r8\n"
    "cmovcq  %rcx, %r9\n"
    "movq    %rax, %rcx\n"
    "subq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants(%rip), %rcx\n"
    "movq    %rdx, %rdi\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+8(%rip), %rdi\n"
    "movq    %rsi, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    .Lp256_scalar_mul_add_baseline_60190a14b47b_constants+24(%rip), %r11\n"
    "sbbq    $0, %r9\n"
    "cmovcq  %rax, %rcx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rcx, (%rax)\n"
    "cmovcq  %rdx, %rdi\n"
    "movq    %rdi, 8(%rax)\n"
    "cmovcq  %rsi, %r10\n"
    "cmovcq  %r8, %r11\n"
    "movq    %r10, 16(%rax)\n"
    "movq    %r11, 24(%rax)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_mul_add_baseline_60190a14b47b, .-p256_scalar_mul_add_baseline_60190a14b47b\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_add_baseline_60190a14b47b,\"aG\",@progbits,p256_scalar_mul_add_baseline_60190a14b47b,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_add_baseline_60190a14b47b_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_small_adx_2c62c775eec6\n"
    ".pushsection .text.p256_scalar_mul_small_adx_2c62c775eec6,\"axG\",@progbits,p256_scalar_mul_small_adx_2c62c775eec6,comdat\n"
    ".weak p256_scalar_mul_small_adx_2c62c775eec6\n"
    ".hidden p256_scalar_mul_small_adx_2c62c775eec6\n"
    ".type p256_scalar_mul_small_adx_2c62c775eec6, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_small_adx_2c62c775eec6:\n"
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
    "movl    %edx, %edx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rax, %rcx\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "mulxq   24(%rsi), %rbx, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    %r9, %r10\n"
    "adcxq   %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_mul_small_adx_2c62c775eec6_constants(%rip), %rcx\n"
    "shrxq   %rcx, %rbx, %rsi\n"
    "movq    .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+8(%rip), %r9\n"
    "shlxq   %r9, %rdx, %r11\n"
    "clc\n"
    "adcxq   %r11, %rsi\n"
    "movq    %rdx, %rcx\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+16(%rip), %rsi, %rsi\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+24(%rip), %rsi, %r9\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+32(%rip), %r11, %rbp\n"
    "adcxq   %rbp, %rsi\n"
    "mulxq   .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+40(%rip), %rbp, %r12\n"
    "adcxq   %r9, %rbp\n"
    "mulxq   .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+48(%rip), %r9, %rdx\n"
    "adcxq   %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "subq    %r11, %rax\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    %rbp, %r10\n"
    "sbbq    %r9, %rbx\n"
    "sbbq    %rdx, %rcx\n"
    "movq    %rax, %rdx\n"
    "subq    .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+32(%rip), %rdx\n"
    "movq    %r8, %rbp\n"
    "sbbq    .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+24(%rip), %rbp\n"
    "movq    %r10, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rbx, %r9\n"
    "sbbq    .Lp256_scalar_mul_small_adx_2c62c775eec6_constants+48(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %r9, %rbx\n"
    "cmovcq  %r10, %rsi\n"
    "cmovncq %rbp, %r8\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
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
    ".size p256_scalar_mul_small_adx_2c62c775eec6, .-p256_scalar_mul_small_adx_2c62c775eec6\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_small_adx_2c62c775eec6,\"aG\",@progbits,p256_scalar_mul_small_adx_2c62c775eec6,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_small_adx_2c62c775eec6_constants:\n"
    ".quad 0x0000000000000022\n"
    ".quad 0x000000000000001e\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_small_adx_b4f078aec34a\n"
    ".pushsection .text.p256_scalar_mul_small_adx_b4f078aec34a,\"axG\",@progbits,p256_scalar_mul_small_adx_b4f078aec34a,comdat\n"
    ".weak p256_scalar_mul_small_adx_b4f078aec34a\n"
    ".hidden p256_scalar_mul_small_adx_b4f078aec34a\n"
    ".type p256_scalar_mul_small_adx_b4f078aec34a, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_small_adx_b4f078aec34a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "movl    %edx, %edx\n"
    "movq    16(%rsi), %rax\n"
    "mulxq   %rax, %rax, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "mulxq   %r8, %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulxq   %r10, %r10, %r11\n"
    "addq    %r8, %r11\n"
    "mulxq   24(%rsi), %r8, %rdx\n"
    "adcq    %rax, %r9\n"
    "adcxq   %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "shrq    $34, %rax\n"
    "movq    %rdx, %rcx\n"
    "shlq    $30, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_mul_small_adx_b4f078aec34a_constants(%rip)\n"
    "mulxq   .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+8(%rip), %rax, %rsi\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+16(%rip), %rbx, %rdi\n"
    "subq    %rax, %r10\n"
    "movl    $1, %eax\n"
    "decl    %eax\n"
    "adoxq   %rbx, %rsi\n"
    "mulxq   .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+24(%rip), %rbx, %rax\n"
    "adoxq   %rbx, %rdi\n"
    "mulxq   .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+32(%rip), %rbx, %rdx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+40(%rip), %rdx\n"
    "sbbq    %rsi, %r11\n"
    "sbbq    %rdi, %r9\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %rdx, %rcx\n"
    "movq    %r10, %rax\n"
    "subq    .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+8(%rip), %rax\n"
    "movq    .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+16(%rip), %rdx\n"
    "movq    %r11, %rbx\n"
    "sbbq    %rdx, %rbx\n"
    "movq    %r9, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r8, %rsi\n"
    "sbbq    .Lp256_scalar_mul_small_adx_b4f078aec34a_constants+32(%rip), %rsi\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r8, %rsi\n"
    "cmovncq %rax, %r10\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 24(%rax)\n"
    "movq    %r10, (%rax)\n"
    "cmovncq %rbx, %r11\n"
    "cmovcq  %r9, %rdx\n"
    "movq    %r11, 8(%rax)\n"
    "movq    %rdx, 16(%rax)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_mul_small_adx_b4f078aec34a, .-p256_scalar_mul_small_adx_b4f078aec34a\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_small_adx_b4f078aec34a,\"aG\",@progbits,p256_scalar_mul_small_adx_b4f078aec34a,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_small_adx_b4f078aec34a_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_small_baseline_a5ccecbb3213\n"
    ".pushsection .text.p256_scalar_mul_small_baseline_a5ccecbb3213,\"axG\",@progbits,p256_scalar_mul_small_baseline_a5ccecbb3213,comdat\n"
    ".weak p256_scalar_mul_small_baseline_a5ccecbb3213\n"
    ".hidden p256_scalar_mul_small_baseline_a5ccecbb3213\n"
    ".type p256_scalar_mul_small_baseline_a5ccecbb3213, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_small_baseline_a5ccecbb3213:\n"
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
    "movl    %edx, %ecx\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "movq    %rax, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "shrq    $34, %rax\n"
    "movq    %rdx, %rcx\n"
    "shlq    $30, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants(%rip)\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants+8(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    $-1, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rsi\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants+24(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "subq    %r9, %r8\n"
    "sbbq    %r11, %r10\n"
    "sbbq    %r12, %rbx\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    %rdx, %rcx\n"
    "movq    %r8, %rax\n"
    "subq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants+8(%rip), %rax\n"
    "movq    %r10, %rdx\n"
    "sbbq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants+16(%rip), %rdx\n"
    "movq    %rbx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rbp, %r9\n"
    "sbbq    .Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants+24(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %rbx, %rsi\n"
    "cmovncq %rax, %r8\n"
    "cmovcq  %r10, %rdx\n"
    "cmovncq %r9, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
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
    ".size p256_scalar_mul_small_baseline_a5ccecbb3213, .-p256_scalar_mul_small_baseline_a5ccecbb3213\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_small_baseline_a5ccecbb3213,\"aG\",@progbits,p256_scalar_mul_small_baseline_a5ccecbb3213,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_small_baseline_a5ccecbb3213_constants:\n"
    ".quad 0x0000000400000003\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_mul_small_baseline_4d4c45e34958\n"
    ".pushsection .text.p256_scalar_mul_small_baseline_4d4c45e34958,\"axG\",@progbits,p256_scalar_mul_small_baseline_4d4c45e34958,comdat\n"
    ".weak p256_scalar_mul_small_baseline_4d4c45e34958\n"
    ".hidden p256_scalar_mul_small_baseline_4d4c45e34958\n"
    ".type p256_scalar_mul_small_baseline_4d4c45e34958, @function\n"
    ".p2align 6\n"
    "p256_scalar_mul_small_baseline_4d4c45e34958:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movl    %edx, %ecx\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "shrq    $34, %rax\n"
    "movq    %rdx, %rcx\n"
    "shlq    $30, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    $0x400000003, %rsi\n"
    "mulq    %rsi\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_mul_small_baseline_4d4c45e34958_constants(%rip)\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    .Lp256_scalar_mul_small_baseline_4d4c45e34958_constants+8(%rip), %rax\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rsi\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    .Lp256_scalar_mul_small_baseline_4d4c45e34958_constants+16(%rip), %rax\n"
    "movq    %r10, 24(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    %rsi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    $0xffffffff00000000, %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "subq    %rdi, %r8\n"
    "sbbq    %rcx, %r9\n"
    "movq    24(%rsp), %rax\n"
    "sbbq    %r11, %rax\n"
    "movq    16(%rsp), %rcx\n"
    "sbbq    %r10, %rcx\n"
    "movq    8(%rsp), %rsi\n"
    "sbbq    %rdx, %rsi\n"
    "movq    %r8, %rdx\n"
    "subq    .Lp256_scalar_mul_small_baseline_4d4c45e34958_constants(%rip), %rdx\n"
    "movq    %r9, %rdi\n"
    "sbbq    .Lp256_scalar_mul_small_baseline_4d4c45e34958_constants+16(%rip), %rdi\n"
    "movq    %rax, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lp256_scalar_mul_small_baseline_4d4c45e34958_constants+24(%rip), %r11\n"
    "sbbq    $0, %rsi\n"
    "cmovncq %r11, %rcx\n"
    "movq    (%rsp), %rsi\n"
    "movq    %rcx, 24(%rsi)\n"
    "cmovcq  %rax, %r10\n"
    "movq    %r10, 16(%rsi)\n"
    "cmovncq %rdi, %r9\n"
    "cmovncq %rdx, %r8\n"
    "movq    %r8, (%rsi)\n"
    "movq    %r9, 8(%rsi)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_mul_small_baseline_4d4c45e34958, .-p256_scalar_mul_small_baseline_4d4c45e34958\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_mul_small_baseline_4d4c45e34958,\"aG\",@progbits,p256_scalar_mul_small_baseline_4d4c45e34958,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_mul_small_baseline_4d4c45e34958_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_add_adx_86b7d3e14a6b\n"
    ".pushsection .text.p256_scalar_add_adx_86b7d3e14a6b,\"axG\",@progbits,p256_scalar_add_adx_86b7d3e14a6b,comdat\n"
    ".weak p256_scalar_add_adx_86b7d3e14a6b\n"
    ".hidden p256_scalar_add_adx_86b7d3e14a6b\n"
    ".type p256_scalar_add_adx_86b7d3e14a6b, @function\n"
    ".p2align 6\n"
    "p256_scalar_add_adx_86b7d3e14a6b:\n"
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
    "subq    .Lp256_scalar_add_adx_86b7d3e14a6b_constants(%rip), %rsi\n"
    "movq    %rcx, %r10\n"
    "sbbq    .Lp256_scalar_add_adx_86b7d3e14a6b_constants+8(%rip), %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    $-1, %r11\n"
    "movq    %r9, %rbx\n"
    "sbbq    .Lp256_scalar_add_adx_86b7d3e14a6b_constants+16(%rip), %rbx\n"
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
    ".size p256_scalar_add_adx_86b7d3e14a6b, .-p256_scalar_add_adx_86b7d3e14a6b\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_add_adx_86b7d3e14a6b,\"aG\",@progbits,p256_scalar_add_adx_86b7d3e14a6b,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_add_adx_86b7d3e14a6b_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_add_adx_80f6717ae94f\n"
    ".pushsection .text.p256_scalar_add_adx_80f6717ae94f,\"axG\",@progbits,p256_scalar_add_adx_80f6717ae94f,comdat\n"
    ".weak p256_scalar_add_adx_80f6717ae94f\n"
    ".hidden p256_scalar_add_adx_80f6717ae94f\n"
    ".type p256_scalar_add_adx_80f6717ae94f, @function\n"
    ".p2align 6\n"
    "p256_scalar_add_adx_80f6717ae94f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %rcx\n"
    "movq    (%rdx), %r8\n"
    "adcxq   %rcx, %r8\n"
    "movq    8(%rsi), %rcx\n"
    "movq    8(%rdx), %r9\n"
    "adcq    %rcx, %r9\n"
    "movq    16(%rdx), %rcx\n"
    "movq    16(%rsi), %r10\n"
    "adcq    %rcx, %r10\n"
    "movq    24(%rsi), %rcx\n"
    "movq    24(%rdx), %r11\n"
    "adcxq   %rcx, %r11\n"
    "adcxq   %rax, %rax\n"
    "movq    %r8, %rcx\n"
    "subq    .Lp256_scalar_add_adx_80f6717ae94f_constants(%rip), %rcx\n"
    "movq    %r9, %rdx\n"
    "sbbq    .Lp256_scalar_add_adx_80f6717ae94f_constants+8(%rip), %rdx\n"
    "movq    %r10, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rdx, (%rsp)\n"
    "movq    %r11, %rdx\n"
    "sbbq    .Lp256_scalar_add_adx_80f6717ae94f_constants+16(%rip), %rdx\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rcx, %r8\n"
    "cmovcq  %r10, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "cmovncq (%rsp), %r9\n"
    "cmovcq  %r11, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_add_adx_80f6717ae94f, .-p256_scalar_add_adx_80f6717ae94f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_add_adx_80f6717ae94f,\"aG\",@progbits,p256_scalar_add_adx_80f6717ae94f,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_add_adx_80f6717ae94f_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_add_baseline_4a20d73b028c\n"
    ".pushsection .text.p256_scalar_add_baseline_4a20d73b028c,\"axG\",@progbits,p256_scalar_add_baseline_4a20d73b028c,comdat\n"
    ".weak p256_scalar_add_baseline_4a20d73b028c\n"
    ".hidden p256_scalar_add_baseline_4a20d73b028c\n"
    ".type p256_scalar_add_baseline_4a20d73b028c, @function\n"
    ".p2align 6\n"
    "p256_scalar_add_baseline_4a20d73b028c:\n"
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
    "subq    .Lp256_scalar_add_baseline_4a20d73b028c_constants(%rip), %rsi\n"
    "movq    %rcx, %r10\n"
    "sbbq    .Lp256_scalar_add_baseline_4a20d73b028c_constants+8(%rip), %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    $-1, %r11\n"
    "movq    %r9, %rbx\n"
    "sbbq    .Lp256_scalar_add_baseline_4a20d73b028c_constants+16(%rip), %rbx\n"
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
    ".size p256_scalar_add_baseline_4a20d73b028c, .-p256_scalar_add_baseline_4a20d73b028c\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_add_baseline_4a20d73b028c,\"aG\",@progbits,p256_scalar_add_baseline_4a20d73b028c,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_add_baseline_4a20d73b028c_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_add_baseline_d974d244a817\n"
    ".pushsection .text.p256_scalar_add_baseline_d974d244a817,\"axG\",@progbits,p256_scalar_add_baseline_d974d244a817,comdat\n"
    ".weak p256_scalar_add_baseline_d974d244a817\n"
    ".hidden p256_scalar_add_baseline_d974d244a817\n"
    ".type p256_scalar_add_baseline_d974d244a817, @function\n"
    ".p2align 6\n"
    "p256_scalar_add_baseline_d974d244a817:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "adcq    %rax, %r8\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %r9\n"
    "adcq    %rax, %r9\n"
    "movq    24(%rsi), %rax\n"
    "movq    24(%rdx), %r10\n"
    "adcq    %rax, %r10\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    .Lp256_scalar_add_baseline_d974d244a817_constants(%rip), %rdx\n"
    "movq    %r8, %rsi\n"
    "sbbq    .Lp256_scalar_add_baseline_d974d244a817_constants+8(%rip), %rsi\n"
    "movq    %r9, %r11\n"
    "sbbq    $-1, %r11\n"
    "movq    %r9, (%rsp)\n"
    "movq    %r10, %r9\n"
    "sbbq    .Lp256_scalar_add_baseline_d974d244a817_constants+16(%rip), %r9\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rcx, %rdx\n"
    "cmovncq %r9, %r10\n"
    "movq    %rdx, (%rdi)\n"
    "cmovncq %rsi, %r8\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "cmovcq  (%rsp), %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "addq    $8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_add_baseline_d974d244a817, .-p256_scalar_add_baseline_d974d244a817\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_add_baseline_d974d244a817,\"aG\",@progbits,p256_scalar_add_baseline_d974d244a817,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_add_baseline_d974d244a817_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_sub_adx_0c473b36466d\n"
    ".pushsection .text.p256_scalar_sub_adx_0c473b36466d,\"axG\",@progbits,p256_scalar_sub_adx_0c473b36466d,comdat\n"
    ".weak p256_scalar_sub_adx_0c473b36466d\n"
    ".hidden p256_scalar_sub_adx_0c473b36466d\n"
    ".type p256_scalar_sub_adx_0c473b36466d, @function\n"
    ".p2align 6\n"
    "p256_scalar_sub_adx_0c473b36466d:\n"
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
    "movq    .Lp256_scalar_sub_adx_0c473b36466d_constants(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "movq    .Lp256_scalar_sub_adx_0c473b36466d_constants+8(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "movq    $0xffffffff00000000, %r11\n"
    "andq    %rax, %r11\n"
    "addq    %rcx, %rdx\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %rax, %r9\n"
    "movq    %rdx, (%rdi)\n"
    "adcxq   %r10, %r11\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_sub_adx_0c473b36466d, .-p256_scalar_sub_adx_0c473b36466d\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_sub_adx_0c473b36466d,\"aG\",@progbits,p256_scalar_sub_adx_0c473b36466d,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_sub_adx_0c473b36466d_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_sub_baseline_7b887a316660\n"
    ".pushsection .text.p256_scalar_sub_baseline_7b887a316660,\"axG\",@progbits,p256_scalar_sub_baseline_7b887a316660,comdat\n"
    ".weak p256_scalar_sub_baseline_7b887a316660\n"
    ".hidden p256_scalar_sub_baseline_7b887a316660\n"
    ".type p256_scalar_sub_baseline_7b887a316660, @function\n"
    ".p2align 6\n"
    "p256_scalar_sub_baseline_7b887a316660:\n"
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
    "movq    $0xffffffff00000000, %rdx\n"
    "andq    %rax, %rdx\n"
    "movq    .Lp256_scalar_sub_baseline_7b887a316660_constants(%rip), %rsi\n"
    "andq    %rax, %rsi\n"
    "movq    .Lp256_scalar_sub_baseline_7b887a316660_constants+8(%rip), %r11\n"
    "andq    %rax, %r11\n"
    "addq    %r11, %rcx\n"
    "adcq    %r8, %rsi\n"
    "adcq    %r9, %rax\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_sub_baseline_7b887a316660, .-p256_scalar_sub_baseline_7b887a316660\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_sub_baseline_7b887a316660,\"aG\",@progbits,p256_scalar_sub_baseline_7b887a316660,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_sub_baseline_7b887a316660_constants:\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_neg_adx_c31ecbf0824f\n"
    ".pushsection .text.p256_scalar_neg_adx_c31ecbf0824f,\"axG\",@progbits,p256_scalar_neg_adx_c31ecbf0824f,comdat\n"
    ".weak p256_scalar_neg_adx_c31ecbf0824f\n"
    ".hidden p256_scalar_neg_adx_c31ecbf0824f\n"
    ".type p256_scalar_neg_adx_c31ecbf0824f, @function\n"
    ".p2align 6\n"
    "p256_scalar_neg_adx_c31ecbf0824f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "movq    .Lp256_scalar_neg_adx_c31ecbf0824f_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "movq    .Lp256_scalar_neg_adx_c31ecbf0824f_constants+8(%rip), %r8\n"
    "sbbq    %rdx, %r8\n"
    "movq    16(%rsi), %r9\n"
    "movq    $-1, %r10\n"
    "sbbq    %r9, %r10\n"
    "movq    24(%rsi), %r11\n"
    "movq    .Lp256_scalar_neg_adx_c31ecbf0824f_constants+16(%rip), %rbx\n"
    "sbbq    %r11, %rbx\n"
    "movq    %rdx, %rsi\n"
    "orq     %rax, %rsi\n"
    "orq     %r9, %rsi\n"
    "orq     %r11, %rsi\n"
    "cmovzq  %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovnzq %r8, %rdx\n"
    "cmovzq  %r9, %r10\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovnzq %rbx, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_neg_adx_c31ecbf0824f, .-p256_scalar_neg_adx_c31ecbf0824f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_neg_adx_c31ecbf0824f,\"aG\",@progbits,p256_scalar_neg_adx_c31ecbf0824f,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_neg_adx_c31ecbf0824f_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_neg_adx_efb7d48725e9\n"
    ".pushsection .text.p256_scalar_neg_adx_efb7d48725e9,\"axG\",@progbits,p256_scalar_neg_adx_efb7d48725e9,comdat\n"
    ".weak p256_scalar_neg_adx_efb7d48725e9\n"
    ".hidden p256_scalar_neg_adx_efb7d48725e9\n"
    ".type p256_scalar_neg_adx_efb7d48725e9, @function\n"
    ".p2align 6\n"
    "p256_scalar_neg_adx_efb7d48725e9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "movq    .Lp256_scalar_neg_adx_efb7d48725e9_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "movq    .Lp256_scalar_neg_adx_efb7d48725e9_constants+8(%rip), %r8\n"
    "sbbq    %rdx, %r8\n"
    "movq    16(%rsi), %r9\n"
    "movq    $-1, %r10\n"
    "sbbq    %r9, %r10\n"
    "movq    24(%rsi), %r11\n"
    "movq    .Lp256_scalar_neg_adx_efb7d48725e9_constants+16(%rip), %rbx\n"
    "sbbq    %r11, %rbx\n"
    "movq    %rdx, %rsi\n"
    "orq     %rax, %rsi\n"
    "orq     %r9, %rsi\n"
    "orq     %r11, %rsi\n"
    "testq   %rsi, %rsi\n"
    "cmovzq  %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovnzq %r8, %rdx\n"
    "cmovzq  %r9, %r10\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovnzq %rbx, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_neg_adx_efb7d48725e9, .-p256_scalar_neg_adx_efb7d48725e9\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_neg_adx_efb7d48725e9,\"aG\",@progbits,p256_scalar_neg_adx_efb7d48725e9,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_neg_adx_efb7d48725e9_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_neg_baseline_5aaf7a925ca2\n"
    ".pushsection .text.p256_scalar_neg_baseline_5aaf7a925ca2,\"axG\",@progbits,p256_scalar_neg_baseline_5aaf7a925ca2,comdat\n"
    ".weak p256_scalar_neg_baseline_5aaf7a925ca2\n"
    ".hidden p256_scalar_neg_baseline_5aaf7a925ca2\n"
    ".type p256_scalar_neg_baseline_5aaf7a925ca2, @function\n"
    ".p2align 6\n"
    "p256_scalar_neg_baseline_5aaf7a925ca2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "orq     %rax, %rcx\n"
    "orq     16(%rsi), %rcx\n"
    "movq    $0xf3b9cac2fc632551, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    .Lp256_scalar_neg_baseline_5aaf7a925ca2_constants(%rip), %r8\n"
    "sbbq    8(%rsi), %r8\n"
    "movq    $-1, %r9\n"
    "sbbq    16(%rsi), %r9\n"
    "movq    24(%rsi), %r10\n"
    "movq    $0xffffffff00000000, %r11\n"
    "sbbq    %r10, %r11\n"
    "orq     %r10, %rcx\n"
    "cmovzq  %r10, %r11\n"
    "cmovzq  16(%rsi), %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovzq  8(%rsi), %r8\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_neg_baseline_5aaf7a925ca2, .-p256_scalar_neg_baseline_5aaf7a925ca2\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_neg_baseline_5aaf7a925ca2,\"aG\",@progbits,p256_scalar_neg_baseline_5aaf7a925ca2,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_neg_baseline_5aaf7a925ca2_constants:\n"
    ".quad 0xbce6faada7179e84\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_neg_baseline_46edb369b729\n"
    ".pushsection .text.p256_scalar_neg_baseline_46edb369b729,\"axG\",@progbits,p256_scalar_neg_baseline_46edb369b729,comdat\n"
    ".weak p256_scalar_neg_baseline_46edb369b729\n"
    ".hidden p256_scalar_neg_baseline_46edb369b729\n"
    ".type p256_scalar_neg_baseline_46edb369b729, @function\n"
    ".p2align 6\n"
    "p256_scalar_neg_baseline_46edb369b729:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "movq    .Lp256_scalar_neg_baseline_46edb369b729_constants(%rip), %r8\n"
    "sbbq    %rcx, %r8\n"
    "movq    24(%rsi), %rcx\n"
    "movl    $0, %r9d\n"
    "sbbq    %rcx, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movq    $0xbce6faada7179e84, %rsi\n"
    "andq    %rcx, %rsi\n"
    "movq    $0xf3b9cac2fc632551, %r10\n"
    "andq    %rcx, %r10\n"
    "movq    .Lp256_scalar_neg_baseline_46edb369b729_constants+8(%rip), %r11\n"
    "andq    %rcx, %r11\n"
    "addq    %r10, %rax\n"
    "adcq    %rdx, %rsi\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "adcq    %r8, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "adcq    %r9, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_neg_baseline_46edb369b729, .-p256_scalar_neg_baseline_46edb369b729\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_neg_baseline_46edb369b729,\"aG\",@progbits,p256_scalar_neg_baseline_46edb369b729,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_neg_baseline_46edb369b729_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_reduce_adx_b465c5765a86\n"
    ".pushsection .text.p256_scalar_reduce_adx_b465c5765a86,\"axG\",@progbits,p256_scalar_reduce_adx_b465c5765a86,comdat\n"
    ".weak p256_scalar_reduce_adx_b465c5765a86\n"
    ".hidden p256_scalar_reduce_adx_b465c5765a86\n"
    ".type p256_scalar_reduce_adx_b465c5765a86, @function\n"
    ".p2align 6\n"
    "p256_scalar_reduce_adx_b465c5765a86:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0xf3b9cac2fc632551, %rax\n"
    "movq    (%rsi), %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    $0xbce6faada7179e84, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "sbbq    %rax, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "sbbq    $-1, %rax\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lp256_scalar_reduce_adx_b465c5765a86_constants(%rip), %r8\n"
    "cmovcq  (%rsi), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovcq  24(%rsi), %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "cmovcq  16(%rsi), %rax\n"
    "cmovcq  8(%rsi), %rdx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_reduce_adx_b465c5765a86, .-p256_scalar_reduce_adx_b465c5765a86\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_reduce_adx_b465c5765a86,\"aG\",@progbits,p256_scalar_reduce_adx_b465c5765a86,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_reduce_adx_b465c5765a86_constants:\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_reduce_baseline_8b6a1eefada9\n"
    ".pushsection .text.p256_scalar_reduce_baseline_8b6a1eefada9,\"axG\",@progbits,p256_scalar_reduce_baseline_8b6a1eefada9,comdat\n"
    ".weak p256_scalar_reduce_baseline_8b6a1eefada9\n"
    ".hidden p256_scalar_reduce_baseline_8b6a1eefada9\n"
    ".type p256_scalar_reduce_baseline_8b6a1eefada9, @function\n"
    ".p2align 6\n"
    "p256_scalar_reduce_baseline_8b6a1eefada9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    .Lp256_scalar_reduce_baseline_8b6a1eefada9_constants(%rip), %rax\n"
    "movq    .Lp256_scalar_reduce_baseline_8b6a1eefada9_constants+8(%rip), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    $0xffffffff00000000, %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    %r8, %r9\n"
    "movq    16(%rsi), %r8\n"
    "cmovcq  %r8, %rcx\n"
    "cmovcq  8(%rsi), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "cmovcq  (%rsi), %rax\n"
    "cmovcq  24(%rsi), %r9\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_reduce_baseline_8b6a1eefada9, .-p256_scalar_reduce_baseline_8b6a1eefada9\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_reduce_baseline_8b6a1eefada9,\"aG\",@progbits,p256_scalar_reduce_baseline_8b6a1eefada9,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_reduce_baseline_8b6a1eefada9_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_select_adx_09a652cd69f1\n"
    ".pushsection .text.p256_scalar_select_adx_09a652cd69f1,\"axG\",@progbits,p256_scalar_select_adx_09a652cd69f1,comdat\n"
    ".weak p256_scalar_select_adx_09a652cd69f1\n"
    ".hidden p256_scalar_select_adx_09a652cd69f1\n"
    ".type p256_scalar_select_adx_09a652cd69f1, @function\n"
    ".p2align 6\n"
    "p256_scalar_select_adx_09a652cd69f1:\n"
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
    ".size p256_scalar_select_adx_09a652cd69f1, .-p256_scalar_select_adx_09a652cd69f1\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_select_baseline_df64f7cda66e\n"
    ".pushsection .text.p256_scalar_select_baseline_df64f7cda66e,\"axG\",@progbits,p256_scalar_select_baseline_df64f7cda66e,comdat\n"
    ".weak p256_scalar_select_baseline_df64f7cda66e\n"
    ".hidden p256_scalar_select_baseline_df64f7cda66e\n"
    ".type p256_scalar_select_baseline_df64f7cda66e, @function\n"
    ".p2align 6\n"
    "p256_scalar_select_baseline_df64f7cda66e:\n"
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
    ".size p256_scalar_select_baseline_df64f7cda66e, .-p256_scalar_select_baseline_df64f7cda66e\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_cswap_adx_ca44915c79f2\n"
    ".pushsection .text.p256_scalar_cswap_adx_ca44915c79f2,\"axG\",@progbits,p256_scalar_cswap_adx_ca44915c79f2,comdat\n"
    ".weak p256_scalar_cswap_adx_ca44915c79f2\n"
    ".hidden p256_scalar_cswap_adx_ca44915c79f2\n"
    ".type p256_scalar_cswap_adx_ca44915c79f2, @function\n"
    ".p2align 6\n"
    "p256_scalar_cswap_adx_ca44915c79f2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "movq    24(%rdx), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "cmovzq  24(%rdx), %rax\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r10\n"
    "cmovzq  %rax, %r10\n"
    "movq    %rcx, 24(%rsi)\n"
    "movq    16(%rdx), %rcx\n"
    "movq    16(%rsi), %r11\n"
    "cmovzq  %rcx, %r11\n"
    "cmovzq  8(%rsi), %rax\n"
    "movq    %r10, 8(%rdx)\n"
    "cmovnzq (%rsi), %r8\n"
    "cmovzq  16(%rsi), %rcx\n"
    "movq    %r11, 16(%rdx)\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %rcx, 16(%rsi)\n"
    "movq    %r9, (%rsi)\n"
    "movq    %r8, (%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_cswap_adx_ca44915c79f2, .-p256_scalar_cswap_adx_ca44915c79f2\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_cswap_baseline_3021af0f6b60\n"
    ".pushsection .text.p256_scalar_cswap_baseline_3021af0f6b60,\"axG\",@progbits,p256_scalar_cswap_baseline_3021af0f6b60,comdat\n"
    ".weak p256_scalar_cswap_baseline_3021af0f6b60\n"
    ".hidden p256_scalar_cswap_baseline_3021af0f6b60\n"
    ".type p256_scalar_cswap_baseline_3021af0f6b60, @function\n"
    ".p2align 6\n"
    "p256_scalar_cswap_baseline_3021af0f6b60:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "cmovnzq 16(%rdx), %rax\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "movq    %rax, 16(%rsi)\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "cmovzq  %rax, %r10\n"
    "cmovzq  24(%rsi), %rax\n"
    "cmovnzq (%rsi), %r8\n"
    "movq    %r8, (%rdx)\n"
    "movq    %rax, 24(%rsi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %r8\n"
    "cmovzq  %rax, %r8\n"
    "cmovzq  8(%rdx), %rax\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    %r9, (%rsi)\n"
    "movq    %r8, 8(%rsi)\n"
    "movq    %rcx, 16(%rdx)\n"
    "movq    %r10, 24(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_cswap_baseline_3021af0f6b60, .-p256_scalar_cswap_baseline_3021af0f6b60\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_cswap_baseline_461702e3203f\n"
    ".pushsection .text.p256_scalar_cswap_baseline_461702e3203f,\"axG\",@progbits,p256_scalar_cswap_baseline_461702e3203f,comdat\n"
    ".weak p256_scalar_cswap_baseline_461702e3203f\n"
    ".hidden p256_scalar_cswap_baseline_461702e3203f\n"
    ".type p256_scalar_cswap_baseline_461702e3203f, @function\n"
    ".p2align 6\n"
    "p256_scalar_cswap_baseline_461702e3203f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "movq    %rcx, 8(%rsi)\n"
    "movq    (%rsi), %rcx\n"
    "movq    (%rdx), %r9\n"
    "cmovnzq %rcx, %r9\n"
    "cmovzq  %rax, %r8\n"
    "cmovnzq (%rdx), %rcx\n"
    "movq    %r8, 8(%rdx)\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r8\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rcx, (%rsi)\n"
    "movq    24(%rdx), %rcx\n"
    "movq    24(%rsi), %r10\n"
    "cmovzq  %rcx, %r10\n"
    "movq    24(%rsi), %r11\n"
    "movq    %r10, 24(%rdx)\n"
    "movq    16(%rdx), %r10\n"
    "movq    %r8, 16(%rsi)\n"
    "movq    %r9, (%rdx)\n"
    "cmovzq  %r10, %rax\n"
    "movq    %rax, 16(%rdx)\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %rcx, 24(%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_cswap_baseline_461702e3203f, .-p256_scalar_cswap_baseline_461702e3203f\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_zero_adx_5f6c403b1d9d\n"
    ".pushsection .text.p256_scalar_is_zero_adx_5f6c403b1d9d,\"axG\",@progbits,p256_scalar_is_zero_adx_5f6c403b1d9d,comdat\n"
    ".weak p256_scalar_is_zero_adx_5f6c403b1d9d\n"
    ".hidden p256_scalar_is_zero_adx_5f6c403b1d9d\n"
    ".type p256_scalar_is_zero_adx_5f6c403b1d9d, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_zero_adx_5f6c403b1d9d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_scalar_is_zero_adx_5f6c403b1d9d_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_zero_adx_5f6c403b1d9d, .-p256_scalar_is_zero_adx_5f6c403b1d9d\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_zero_adx_5f6c403b1d9d,\"aG\",@progbits,p256_scalar_is_zero_adx_5f6c403b1d9d,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_zero_adx_5f6c403b1d9d_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_zero_adx_c12c272778fb\n"
    ".pushsection .text.p256_scalar_is_zero_adx_c12c272778fb,\"axG\",@progbits,p256_scalar_is_zero_adx_c12c272778fb,comdat\n"
    ".weak p256_scalar_is_zero_adx_c12c272778fb\n"
    ".hidden p256_scalar_is_zero_adx_c12c272778fb\n"
    ".type p256_scalar_is_zero_adx_c12c272778fb, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_zero_adx_c12c272778fb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_scalar_is_zero_adx_c12c272778fb_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_zero_adx_c12c272778fb, .-p256_scalar_is_zero_adx_c12c272778fb\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_zero_adx_c12c272778fb,\"aG\",@progbits,p256_scalar_is_zero_adx_c12c272778fb,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_zero_adx_c12c272778fb_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_zero_baseline_9e40607aa308\n"
    ".pushsection .text.p256_scalar_is_zero_baseline_9e40607aa308,\"axG\",@progbits,p256_scalar_is_zero_baseline_9e40607aa308,comdat\n"
    ".weak p256_scalar_is_zero_baseline_9e40607aa308\n"
    ".hidden p256_scalar_is_zero_baseline_9e40607aa308\n"
    ".type p256_scalar_is_zero_baseline_9e40607aa308, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_zero_baseline_9e40607aa308:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "orq     %rcx, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "orq     %rcx, %rax\n"
    "movl    $0, %ecx\n"
    "cmovzq  .Lp256_scalar_is_zero_baseline_9e40607aa308_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_zero_baseline_9e40607aa308, .-p256_scalar_is_zero_baseline_9e40607aa308\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_zero_baseline_9e40607aa308,\"aG\",@progbits,p256_scalar_is_zero_baseline_9e40607aa308,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_zero_baseline_9e40607aa308_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_zero_baseline_b90649db0986\n"
    ".pushsection .text.p256_scalar_is_zero_baseline_b90649db0986,\"axG\",@progbits,p256_scalar_is_zero_baseline_b90649db0986,comdat\n"
    ".weak p256_scalar_is_zero_baseline_b90649db0986\n"
    ".hidden p256_scalar_is_zero_baseline_b90649db0986\n"
    ".type p256_scalar_is_zero_baseline_b90649db0986, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_zero_baseline_b90649db0986:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "orq     8(%rsi), %rax\n"
    "orq     16(%rsi), %rax\n"
    "orq     24(%rsi), %rax\n"
    "testq   %rax, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lp256_scalar_is_zero_baseline_b90649db0986_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_zero_baseline_b90649db0986, .-p256_scalar_is_zero_baseline_b90649db0986\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_zero_baseline_b90649db0986,\"aG\",@progbits,p256_scalar_is_zero_baseline_b90649db0986,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_zero_baseline_b90649db0986_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_equal_adx_23ced332bf93\n"
    ".pushsection .text.p256_scalar_equal_adx_23ced332bf93,\"axG\",@progbits,p256_scalar_equal_adx_23ced332bf93,comdat\n"
    ".weak p256_scalar_equal_adx_23ced332bf93\n"
    ".hidden p256_scalar_equal_adx_23ced332bf93\n"
    ".type p256_scalar_equal_adx_23ced332bf93, @function\n"
    ".p2align 6\n"
    "p256_scalar_equal_adx_23ced332bf93:\n"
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
    "orq     %r8, %rcx\n"
    "orq     %r9, %rcx\n"
    "movl    $0, %eax\n"
    "cmovzq  .Lp256_scalar_equal_adx_23ced332bf93_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_equal_adx_23ced332bf93, .-p256_scalar_equal_adx_23ced332bf93\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_equal_adx_23ced332bf93,\"aG\",@progbits,p256_scalar_equal_adx_23ced332bf93,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_equal_adx_23ced332bf93_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_equal_adx_e789c66fd6a7\n"
    ".pushsection .text.p256_scalar_equal_adx_e789c66fd6a7,\"axG\",@progbits,p256_scalar_equal_adx_e789c66fd6a7,comdat\n"
    ".weak p256_scalar_equal_adx_e789c66fd6a7\n"
    ".hidden p256_scalar_equal_adx_e789c66fd6a7\n"
    ".type p256_scalar_equal_adx_e789c66fd6a7, @function\n"
    ".p2align 6\n"
    "p256_scalar_equal_adx_e789c66fd6a7:\n"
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
    "movq    .Lp256_scalar_equal_adx_e789c66fd6a7_constants(%rip), %rax\n"
    "cmovnzq .Lp256_scalar_equal_adx_e789c66fd6a7_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_equal_adx_e789c66fd6a7, .-p256_scalar_equal_adx_e789c66fd6a7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_equal_adx_e789c66fd6a7,\"aG\",@progbits,p256_scalar_equal_adx_e789c66fd6a7,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_equal_adx_e789c66fd6a7_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_equal_baseline_55cd9727cd8a\n"
    ".pushsection .text.p256_scalar_equal_baseline_55cd9727cd8a,\"axG\",@progbits,p256_scalar_equal_baseline_55cd9727cd8a,comdat\n"
    ".weak p256_scalar_equal_baseline_55cd9727cd8a\n"
    ".hidden p256_scalar_equal_baseline_55cd9727cd8a\n"
    ".type p256_scalar_equal_baseline_55cd9727cd8a, @function\n"
    ".p2align 6\n"
    "p256_scalar_equal_baseline_55cd9727cd8a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "sbbq    %rcx, %r8\n"
    "movq    16(%rsi), %rcx\n"
    "sbbq    16(%rdx), %rcx\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    24(%rdx), %r9\n"
    "orq     %r8, %rax\n"
    "orq     %rax, %rcx\n"
    "orq     %rcx, %r9\n"
    "movl    $0, %eax\n"
    "cmovzq  .Lp256_scalar_equal_baseline_55cd9727cd8a_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_equal_baseline_55cd9727cd8a, .-p256_scalar_equal_baseline_55cd9727cd8a\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_equal_baseline_55cd9727cd8a,\"aG\",@progbits,p256_scalar_equal_baseline_55cd9727cd8a,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_equal_baseline_55cd9727cd8a_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_equal_baseline_0d763b4e0439\n"
    ".pushsection .text.p256_scalar_equal_baseline_0d763b4e0439,\"axG\",@progbits,p256_scalar_equal_baseline_0d763b4e0439,comdat\n"
    ".weak p256_scalar_equal_baseline_0d763b4e0439\n"
    ".hidden p256_scalar_equal_baseline_0d763b4e0439\n"
    ".type p256_scalar_equal_baseline_0d763b4e0439, @function\n"
    ".p2align 6\n"
    "p256_scalar_equal_baseline_0d763b4e0439:\n"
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
    "orq     %rcx, %r8\n"
    "orq     %r8, %r9\n"
    "orq     %r10, %r9\n"
    "testq   %r9, %r9\n"
    "movl    $0, %eax\n"
    "cmovzq  .Lp256_scalar_equal_baseline_0d763b4e0439_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_equal_baseline_0d763b4e0439, .-p256_scalar_equal_baseline_0d763b4e0439\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_equal_baseline_0d763b4e0439,\"aG\",@progbits,p256_scalar_equal_baseline_0d763b4e0439,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_equal_baseline_0d763b4e0439_constants:\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_montgomery_adx_e57a2d72ef18\n"
    ".pushsection .text.p256_scalar_to_montgomery_adx_e57a2d72ef18,\"axG\",@progbits,p256_scalar_to_montgomery_adx_e57a2d72ef18,comdat\n"
    ".weak p256_scalar_to_montgomery_adx_e57a2d72ef18\n"
    ".hidden p256_scalar_to_montgomery_adx_e57a2d72ef18\n"
    ".type p256_scalar_to_montgomery_adx_e57a2d72ef18, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_montgomery_adx_e57a2d72ef18:\n"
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
    "movq    (%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+8(%rip), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rcx, %r8\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+16(%rip), %rcx, %r11\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+24(%rip), %rbx, %rbp\n"
    "adoxq   %r9, %rcx\n"
    "adoxq   %r11, %rbx\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+32(%rip), %rax, %r9\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+40(%rip), %r11, %r12\n"
    "adcxq   %r11, %r8\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+48(%rip), %r11, %r13\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+56(%rip), %rcx, %r14\n"
    "adoxq   %r10, %rbp\n"
    "adcq    %rbx, %r11\n"
    "adcq    %rcx, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+24(%rip), %rcx, %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants(%rip), %r15, %rdi\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %rax\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+8(%rip), %r12, %r10\n"
    "adcxq   %r9, %r11\n"
    "adcq    %r13, %rbp\n"
    "adcq    $0, %r14\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r15, %r8\n"
    "adcxq   %rax, %r12\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+16(%rip), %rax, %r13\n"
    "adoxq   %r12, %rdi\n"
    "movq    .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+40(%rip), %rdx\n"
    "mulxq   %r8, %r12, %r15\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %rcx, %rbp\n"
    "adoxq   %r10, %r11\n"
    "adoxq   %r13, %rbp\n"
    "adcxq   %r9, %rbx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+32(%rip), %rax, %rcx\n"
    "clc\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %rax, %r11\n"
    "adoxq   %r14, %rbx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+48(%rip), %rax, %rdi\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+56(%rip), %rbp, %r8\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %r9, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+8(%rip), %rbx, %r10\n"
    "adcxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+64(%rip), %r9\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r15, %r11\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants(%rip), %r14, %r15\n"
    "adoxq   %r14, %r12\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   %r11, %rbx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+16(%rip), %rcx, %r11\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r9, %r8\n"
    "clc\n"
    "adcxq   %rbx, %r15\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+24(%rip), %rbx, %rdx\n"
    "adoxq   %rcx, %rax\n"
    "adoxq   %rbp, %rbx\n"
    "adoxq   %r13, %rdx\n"
    "adcxq   %r10, %rax\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %r13, %r13\n"
    "imulq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+72(%rip), %r12\n"
    "xorl    %ecx, %ecx\n"
    "adoxq   %r12, %r8\n"
    "movq    .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+80(%rip), %rdx\n"
    "mulxq   %r12, %rbx, %rbx\n"
    "movq    %r12, %rdx\n"
    "movq    .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+88(%rip), %rbp\n"
    "mulxq   %rbp, %rdi, %r9\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+96(%rip), %rbx, %r10\n"
    "adcxq   %rcx, %r9\n"
    "adoxq   %rcx, %r13\n"
    "subq    %rdi, %r15\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants(%rip), %rdi, %r12\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+8(%rip), %r14, %rsi\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+16(%rip), %rbp, %rcx\n"
    "sbbq    %r9, %rax\n"
    "sbbq    %rbx, %r11\n"
    "sbbq    %r10, %r8\n"
    "sbbq    $0, %r13\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r15, %rdi\n"
    "adcxq   %rax, %r14\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+24(%rip), %rax, %r9\n"
    "adcq    %r11, %rbp\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %rbx, %r13\n"
    "imulq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+72(%rip), %rdi\n"
    "movq    %rdi, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+80(%rip), %r8, %r8\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+88(%rip), %r10, %r11\n"
    "addq    %r8, %r10\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+96(%rip), %r8, %r15\n"
    "adcxq   %rbx, %r11\n"
    "addq    %r14, %r12\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %rcx, %rax\n"
    "adcq    %r13, %r9\n"
    "addq    %r9, %rdi\n"
    "movq    %rbx, %rcx\n"
    "adcq    $0, %rcx\n"
    "subq    %r10, %r12\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    %r8, %rax\n"
    "sbbq    %r15, %rdi\n"
    "sbbq    $0, %rcx\n"
    "movq    %r12, %rdx\n"
    "subq    .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+104(%rip), %rdx\n"
    "movq    %rbp, %rsi\n"
    "sbbq    .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+112(%rip), %rsi\n"
    "movq    %rax, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rdi, %r9\n"
    "sbbq    .Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants+120(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %r9, %rdi\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rdi, 24(%rcx)\n"
    "cmovcq  %r12, %rdx\n"
    "cmovcq  %rbp, %rsi\n"
    "movq    %rsi, 8(%rcx)\n"
    "cmovncq %r8, %rax\n"
    "movq    %rax, 16(%rcx)\n"
    "movq    %rdx, (%rcx)\n"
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
    ".size p256_scalar_to_montgomery_adx_e57a2d72ef18, .-p256_scalar_to_montgomery_adx_e57a2d72ef18\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_montgomery_adx_e57a2d72ef18,\"aG\",@progbits,p256_scalar_to_montgomery_adx_e57a2d72ef18,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_montgomery_adx_e57a2d72ef18_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_montgomery_adx_30c109fd79c7\n"
    ".pushsection .text.p256_scalar_to_montgomery_adx_30c109fd79c7,\"axG\",@progbits,p256_scalar_to_montgomery_adx_30c109fd79c7,comdat\n"
    ".weak p256_scalar_to_montgomery_adx_30c109fd79c7\n"
    ".hidden p256_scalar_to_montgomery_adx_30c109fd79c7\n"
    ".type p256_scalar_to_montgomery_adx_30c109fd79c7, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_montgomery_adx_30c109fd79c7:\n"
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
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+8(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+16(%rip), %r10, %r11\n"
    "adoxq   %r11, %rax\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+24(%rip), %r11, %rbx\n"
    "adoxq   %r11, %rcx\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+32(%rip), %r10, %r11\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   %r10, %rax\n"
    "adoxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+40(%rip), %r9\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+48(%rip), %r8, %r10\n"
    "adcq    %r8, %rcx\n"
    "movl    $1, %r8d\n"
    "decl    %r8d\n"
    "adoxq   %rcx, %r11\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+56(%rip), %rcx, %rbp\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %r10, %rcx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+64(%rip), %rbx, %r10\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r9, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+16(%rip), %rbx, %r9\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r8, %r10\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbx, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+24(%rip), %rbx, %rdi\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants(%rip), %r8, %rsi\n"
    "adcxq   %r11, %r8\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %r9, %r8\n"
    "adoxq   %rsi, %rcx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+8(%rip), %rbx, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %rbx, %rdi\n"
    "movq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+40(%rip), %rbx\n"
    "adcxq   %rbx, %rdx\n"
    "adoxq   %rdx, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+32(%rip), %rax, %rbp\n"
    "adoxq   %rbx, %rbx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+48(%rip), %rsi, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %rcx, %rsi\n"
    "adoxq   %rbp, %rsi\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+56(%rip), %rax, %rcx\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %rdi, %r9\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+64(%rip), %rax, %rbp\n"
    "adcxq   %r10, %rax\n"
    "adoxq   %rcx, %rax\n"
    "adcxq   %r11, %rbx\n"
    "movq    8(%rsp), %rcx\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+16(%rip), %rdi, %r10\n"
    "adoxq   %rbx, %rbp\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %r8\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants(%rip), %rbx, %rdi\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+24(%rip), %rsi, %r10\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   %rdi, %rsi\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+8(%rip), %rdi, %rdx\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %r11, %rdx\n"
    "adoxq   %r10, %rdi\n"
    "adoxq   %rdx, %rbp\n"
    "movl    $0, %eax\n"
    "seto    %al\n"
    "imulq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+72(%rip), %r8\n"
    "movq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+80(%rip), %rdx\n"
    "mulxq   %r8, %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rbp\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+88(%rip), %r8, %r8\n"
    "adoxq   %r9, %r8\n"
    "adoxq   %r11, %r10\n"
    "adcq    $0, %rax\n"
    "subq    %r8, %rbx\n"
    "sbbq    %r10, %rsi\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+96(%rip), %r8, %rdx\n"
    "sbbq    %r8, %rdi\n"
    "sbbq    %rdx, %rbp\n"
    "sbbq    $0, %rax\n"
    "movq    24(%rcx), %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+16(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %rbx, %r8\n"
    "movq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants(%rip), %rbx\n"
    "mulxq   %rbx, %rbx, %r10\n"
    "adoxq   %rbx, %rsi\n"
    "movq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+24(%rip), %rbx\n"
    "mulxq   %rbx, %rbx, %rcx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+8(%rip), %r11, %rdx\n"
    "adoxq   %rdi, %rbx\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+40(%rip), %rax\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %rdx, %rax\n"
    "imulq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+72(%rip), %r8\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r8, %rax\n"
    "movq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+88(%rip), %rdx\n"
    "mulxq   %r8, %rdi, %rdi\n"
    "movq    $0x4319055258e8617b, %rdx\n"
    "mulxq   %r8, %r9, %rdx\n"
    "adoxq   %r9, %rdi\n"
    "adoxq   %rbp, %rdx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "subq    %rdi, %rsi\n"
    "sbbq    %rdx, %rbx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+96(%rip), %rdi, %rdx\n"
    "sbbq    %rdi, %rcx\n"
    "sbbq    %rdx, %rax\n"
    "sbbq    $0, %r9\n"
    "movq    %rsi, %rdx\n"
    "subq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+104(%rip), %rdx\n"
    "movq    %rbx, %rdi\n"
    "sbbq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+112(%rip), %rdi\n"
    "movq    %rcx, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    .Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants+120(%rip), %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    %r10, %r11\n"
    "sbbq    $0, %r9\n"
    "cmovcq  %rsi, %rdx\n"
    "cmovncq %rdi, %rbx\n"
    "cmovcq  %rax, %r11\n"
    "cmovncq %r8, %rcx\n"
    "movq    (%rsp), %rax\n"
    "movq    %r11, 24(%rax)\n"
    "movq    %rcx, 16(%rax)\n"
    "movq    %rbx, 8(%rax)\n"
    "movq    %rdx, (%rax)\n"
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
    ".size p256_scalar_to_montgomery_adx_30c109fd79c7, .-p256_scalar_to_montgomery_adx_30c109fd79c7\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_montgomery_adx_30c109fd79c7,\"aG\",@progbits,p256_scalar_to_montgomery_adx_30c109fd79c7,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_montgomery_adx_30c109fd79c7_constants:\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_montgomery_baseline_0951c3ee5241\n"
    ".pushsection .text.p256_scalar_to_montgomery_baseline_0951c3ee5241,\"axG\",@progbits,p256_scalar_to_montgomery_baseline_0951c3ee5241,comdat\n"
    ".weak p256_scalar_to_montgomery_baseline_0951c3ee5241\n"
    ".hidden p256_scalar_to_montgomery_baseline_0951c3ee5241\n"
    ".type p256_scalar_to_montgomery_baseline_0951c3ee5241, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_montgomery_baseline_0951c3ee5241:\n"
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
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+32(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+48(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+56(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+8(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+16(%rip)\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+48(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+56(%rip)\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r13\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+16(%rip)\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r8,%rbp,1), %rbp\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "imulq   .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+64(%rip), %r11\n"
    "addq    %r11, %rbp\n"
    "movq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+72(%rip), %r10\n"
    "setc    %r10b\n"
    "addq    %rcx, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+80(%rip)\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+88(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movl    $0xffffffff, %eax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r11\n"
    "movq    %rax, %r11\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants(%rip)\n"
    "subq    %rcx, %r9\n"
    "sbbq    %r12, %rbx\n"
    "sbbq    %r11, %r8\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    $0, %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+64(%rip), %r9\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+16(%rip)\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    $0x66e12d94f3d95620, %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    24(%rsi), %r12\n"
    "mulq    %r12\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r10,%rdx,1), %r10\n"
    "addq    %r9, %r10\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+80(%rip)\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+88(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+96(%rip)\n"
    "subq    %rsi, %rbx\n"
    "sbbq    %r8, %r11\n"
    "sbbq    %rax, %rbp\n"
    "sbbq    %rdx, %r10\n"
    "sbbq    $0, %rcx\n"
    "movq    %rbx, %rax\n"
    "subq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+104(%rip), %rax\n"
    "movq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+112(%rip), %rdx\n"
    "movq    %r11, %rsi\n"
    "sbbq    %rdx, %rsi\n"
    "movq    %rbp, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r10, %r8\n"
    "sbbq    .Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants+120(%rip), %r8\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r10, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "cmovncq %rsi, %r11\n"
    "movq    %r11, 8(%rdi)\n"
    "cmovcq  %rbp, %rdx\n"
    "cmovncq %rax, %rbx\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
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
    ".size p256_scalar_to_montgomery_baseline_0951c3ee5241, .-p256_scalar_to_montgomery_baseline_0951c3ee5241\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_montgomery_baseline_0951c3ee5241,\"aG\",@progbits,p256_scalar_to_montgomery_baseline_0951c3ee5241,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_montgomery_baseline_0951c3ee5241_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_montgomery_adx_6fa947aad17c\n"
    ".pushsection .text.p256_scalar_from_montgomery_adx_6fa947aad17c,\"axG\",@progbits,p256_scalar_from_montgomery_adx_6fa947aad17c,comdat\n"
    ".weak p256_scalar_from_montgomery_adx_6fa947aad17c\n"
    ".hidden p256_scalar_from_montgomery_adx_6fa947aad17c\n"
    ".type p256_scalar_from_montgomery_adx_6fa947aad17c, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_montgomery_adx_6fa947aad17c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rdx\n"
    "imulq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants(%rip), %rdx\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+8(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+16(%rip), %r8, %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "subq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "sbbq    %rcx, %rax\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+24(%rip), %rcx, %r9\n"
    "movq    24(%rsi), %r10\n"
    "sbbq    %rcx, %r10\n"
    "sbbq    %r9, %rdx\n"
    "imulq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants(%rip), %r8\n"
    "movq    %rdx, %rcx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r9, %r10\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %rcx\n"
    "sbbq    %r9, %r8\n"
    "imulq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants(%rip), %rax\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %r10\n"
    "sbbq    %r9, %rcx\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    %r9, %rax\n"
    "imulq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants(%rip), %r10\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "sbbq    %r9, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "mulxq   .Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants+24(%rip), %rcx, %rsi\n"
    "sbbq    %rcx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "sbbq    %rsi, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_from_montgomery_adx_6fa947aad17c, .-p256_scalar_from_montgomery_adx_6fa947aad17c\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_montgomery_adx_6fa947aad17c,\"aG\",@progbits,p256_scalar_from_montgomery_adx_6fa947aad17c,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_montgomery_adx_6fa947aad17c_constants:\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_montgomery_baseline_388a4e488b21\n"
    ".pushsection .text.p256_scalar_from_montgomery_baseline_388a4e488b21,\"axG\",@progbits,p256_scalar_from_montgomery_baseline_388a4e488b21,comdat\n"
    ".weak p256_scalar_from_montgomery_baseline_388a4e488b21\n"
    ".hidden p256_scalar_from_montgomery_baseline_388a4e488b21\n"
    ".type p256_scalar_from_montgomery_baseline_388a4e488b21, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_montgomery_baseline_388a4e488b21:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "imulq   .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants(%rip), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+8(%rip)\n"
    "movq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+16(%rip), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movl    $0xffffffff, %eax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    8(%rsi), %r10\n"
    "subq    %r8, %r10\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %rcx\n"
    "imulq   .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants(%rip), %r10\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+8(%rip)\n"
    "movq    $0x4319055258e8617b, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r10\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+24(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r10\n"
    "subq    %rsi, %r8\n"
    "sbbq    %r11, %r9\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r10\n"
    "imulq   .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants(%rip), %r8\n"
    "movq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+8(%rip), %rax\n"
    "mulq    %r8\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+24(%rip)\n"
    "subq    %rsi, %r9\n"
    "sbbq    %r11, %rcx\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rdx, %r8\n"
    "imulq   .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants(%rip), %r9\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+8(%rip)\n"
    "movq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+16(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants+24(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r9\n"
    "subq    %rsi, %rcx\n"
    "sbbq    %r11, %r10\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %rdx, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_from_montgomery_baseline_388a4e488b21, .-p256_scalar_from_montgomery_baseline_388a4e488b21\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_montgomery_baseline_388a4e488b21,\"aG\",@progbits,p256_scalar_from_montgomery_baseline_388a4e488b21,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_montgomery_baseline_388a4e488b21_constants:\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_adx_04cd764dee34\n"
    ".pushsection .text.p256_scalar_from_bytes_adx_04cd764dee34,\"axG\",@progbits,p256_scalar_from_bytes_adx_04cd764dee34,comdat\n"
    ".weak p256_scalar_from_bytes_adx_04cd764dee34\n"
    ".hidden p256_scalar_from_bytes_adx_04cd764dee34\n"
    ".type p256_scalar_from_bytes_adx_04cd764dee34, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_adx_04cd764dee34:\n"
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
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+8(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+16(%rip), %r10, %r11\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+24(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %rdx, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+32(%rip), %rax, %rcx\n"
    "adoxq   %rax, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+40(%rip), %rax, %rbx\n"
    "adoxq   %rax, %r9\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+48(%rip), %rax, %rbp\n"
    "adoxq   %r10, %rax\n"
    "adcxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+56(%rip), %r11\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+64(%rip), %r10, %r12\n"
    "adoxq   %r11, %r10\n"
    "clc\n"
    "adcxq   %r9, %rcx\n"
    "movq    8(%rsi), %r9\n"
    "leaq    (%r9), %rdx\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+16(%rip), %rax, %r9\n"
    "adoxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+56(%rip), %r12\n"
    "adcq    %rbp, %r10\n"
    "adcq    $0, %r12\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants(%rip), %rbp, %r11\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+8(%rip), %r13, %r14\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   %r13, %r11\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+24(%rip), %rcx, %rbp\n"
    "adcxq   %rbx, %rcx\n"
    "movq    $0x230102a06d6251dc, %rdx\n"
    "mulxq   %r8, %rbx, %r13\n"
    "adcxq   %rax, %r10\n"
    "adcxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+56(%rip), %r9\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+64(%rip), %rax, %r8\n"
    "clc\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rcx, %r14\n"
    "adoxq   %r10, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+40(%rip), %rcx, %r10\n"
    "adcxq   %rcx, %r14\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+48(%rip), %rcx, %r11\n"
    "adoxq   %r9, %r12\n"
    "adcxq   %rcx, %rbp\n"
    "movl    $0, %ecx\n"
    "seto    %cl\n"
    "movl    $1, %r9d\n"
    "decl    %r9d\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r12, %rax\n"
    "movq    16(%rsi), %r12\n"
    "leaq    (%r12), %rdx\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+8(%rip), %r12, %r13\n"
    "adoxq   %r10, %rbp\n"
    "adoxq   %rax, %r11\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants(%rip), %rax, %r10\n"
    "adoxq   %r8, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %rax, %rbx\n"
    "adoxq   %r14, %r12\n"
    "adcxq   %r12, %r10\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+24(%rip), %rax, %r8\n"
    "adoxq   %rax, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+16(%rip), %rax, %rdx\n"
    "adoxq   %r11, %rax\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r9, %rdx\n"
    "adcxq   %rdx, %rcx\n"
    "movq    %r9, %rbp\n"
    "adcxq   %rbp, %rbp\n"
    "imulq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+72(%rip), %rbx\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+80(%rip), %r8, %r11\n"
    "addq    %rbx, %rcx\n"
    "adcxq   %r9, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+88(%rip), %r12, %r12\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %r11\n"
    "subq    %r8, %r10\n"
    "sbbq    %r11, %r13\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+96(%rip), %r8, %rdx\n"
    "sbbq    %r8, %rax\n"
    "sbbq    %rdx, %rcx\n"
    "movq    24(%rsi), %rbx\n"
    "leaq    (%rbx), %rbx\n"
    "movq    .Lp256_scalar_from_bytes_adx_04cd764dee34_constants(%rip), %rdx\n"
    "mulxq   %rbx, %rsi, %r8\n"
    "sbbq    $0, %rbp\n"
    "clc\n"
    "adcxq   %rsi, %r10\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+24(%rip), %rbx, %rsi\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+8(%rip), %r11, %r12\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+16(%rip), %r14, %rdx\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %r9, %rbp\n"
    "imulq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+72(%rip), %r10\n"
    "movq    %rdx, %rax\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+88(%rip), %r13, %r13\n"
    "addq    %r11, %r8\n"
    "adcxq   %r12, %rbx\n"
    "adcq    %rcx, %rsi\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+80(%rip), %rcx, %r11\n"
    "adcq    %rbp, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+96(%rip), %rbp, %r12\n"
    "addq    %rcx, %r13\n"
    "adcq    $0, %r11\n"
    "clc\n"
    "adcxq   %r10, %rax\n"
    "movq    %r9, %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "subq    %r13, %r8\n"
    "sbbq    %r11, %rbx\n"
    "sbbq    %rbp, %rsi\n"
    "sbbq    %r12, %rax\n"
    "sbbq    $0, %rcx\n"
    "movq    %r8, %rdx\n"
    "subq    .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+104(%rip), %rdx\n"
    "movq    %rbx, %rbp\n"
    "sbbq    .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+112(%rip), %rbp\n"
    "movq    %rsi, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    .Lp256_scalar_from_bytes_adx_04cd764dee34_constants+120(%rip), %r11\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %r10, %rsi\n"
    "cmovncq %r11, %rax\n"
    "cmovncq %rdx, %r8\n"
    "movq    %rax, 24(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "cmovncq %rbp, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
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
    ".size p256_scalar_from_bytes_adx_04cd764dee34, .-p256_scalar_from_bytes_adx_04cd764dee34\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_adx_04cd764dee34,\"aG\",@progbits,p256_scalar_from_bytes_adx_04cd764dee34,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_adx_04cd764dee34_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_adx_0c8da2657823\n"
    ".pushsection .text.p256_scalar_from_bytes_adx_0c8da2657823,\"axG\",@progbits,p256_scalar_from_bytes_adx_0c8da2657823,comdat\n"
    ".weak p256_scalar_from_bytes_adx_0c8da2657823\n"
    ".hidden p256_scalar_from_bytes_adx_0c8da2657823\n"
    ".type p256_scalar_from_bytes_adx_0c8da2657823, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_adx_0c8da2657823:\n"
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
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants(%rip), %rcx, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+8(%rip), %r9, %r10\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+16(%rip), %r11, %rbx\n"
    "clc\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %r11, %r10\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+24(%rip), %r8, %r11\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+32(%rip), %rcx, %rbp\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %rax, %r11\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rcx, %r9\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+40(%rip), %rcx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rcx, %rbx, %rdi\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r10, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+48(%rip), %rbx, %r10\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+56(%rip), %rcx, %rdx\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %rdi, %r8\n"
    "adcxq   %rax, %rdx\n"
    "adoxq   %r11, %r10\n"
    "adoxq   %rax, %rdx\n"
    "clc\n"
    "movq    8(%rsi), %rcx\n"
    "adcxq   %rax, %rcx\n"
    "movq    %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+8(%rip), %rcx, %rdi\n"
    "xorl    %eax, %eax\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants(%rip), %r11, %rax\n"
    "adcxq   %r11, %r9\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+16(%rip), %r11, %rsi\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r11, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+24(%rip), %rcx, %rdx\n"
    "adoxq   %rbp, %rax\n"
    "adoxq   %rdi, %r8\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %rsi, %rcx\n"
    "adcxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+64(%rip), %rdx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+32(%rip), %rdx\n"
    "mulxq   %r9, %rbp, %rsi\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+64(%rip), %rdi\n"
    "adoxq   %rdi, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rbp\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+40(%rip), %rax, %r9\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %rsi, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+48(%rip), %rsi, %r8\n"
    "adcxq   %rsi, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+56(%rip), %rsi, %rdx\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %rcx, %r9\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r8, %rbx\n"
    "adoxq   %rdx, %rdi\n"
    "movq    8(%rsp), %rcx\n"
    "movq    16(%rcx), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants(%rip), %rsi, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rsi, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+8(%rip), %rsi, %r11\n"
    "adoxq   %rax, %rsi\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+16(%rip), %rax, %r10\n"
    "adcxq   %r8, %rsi\n"
    "adoxq   %rax, %r9\n"
    "adcxq   %r11, %r9\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+24(%rip), %rax, %rdx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+64(%rip), %rdx\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rdx, %rdi\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "imulq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+72(%rip), %rbp\n"
    "movq    %rbp, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+80(%rip), %rbx, %r8\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+88(%rip), %r11, %r11\n"
    "adcxq   %rbp, %rdi\n"
    "adoxq   %r11, %rbx\n"
    "adoxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+64(%rip), %r8\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+96(%rip), %r11\n"
    "mulxq   %r11, %rcx, %rdx\n"
    "adcq    $0, %rax\n"
    "subq    %rbx, %rsi\n"
    "sbbq    %r8, %r9\n"
    "sbbq    %rcx, %r10\n"
    "sbbq    %rdx, %rdi\n"
    "sbbq    $0, %rax\n"
    "movq    8(%rsp), %rcx\n"
    "movq    24(%rcx), %rdx\n"
    "addq    $0, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants(%rip), %rcx, %rbx\n"
    "xorl    %r8d, %r8d\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+8(%rip), %rbp, %r8\n"
    "adcxq   %rsi, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+16(%rip), %rsi, %r11\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r9, %rbx\n"
    "mulxq   .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+24(%rip), %rbp, %r9\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+72(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %rbp, %rdi\n"
    "movl    $0, %ebp\n"
    "adcxq   %rbp, %rax\n"
    "adoxq   %r11, %rdi\n"
    "adoxq   %r9, %rax\n"
    "movq    $0xc46353d039cdaaf, %rdx\n"
    "mulxq   %rcx, %rsi, %rsi\n"
    "movq    %rcx, %rdx\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+80(%rip), %r8\n"
    "mulxq   %r8, %r8, %r9\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   %r8, %rsi\n"
    "movq    %rbp, %r8\n"
    "setc    %r8b\n"
    "adoxq   %rbp, %r9\n"
    "subq    %rsi, %rbx\n"
    "sbbq    %r9, %r10\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+96(%rip), %rsi\n"
    "mulxq   %rsi, %rsi, %rdx\n"
    "sbbq    %rsi, %rdi\n"
    "sbbq    %rdx, %rax\n"
    "sbbq    $0, %r8\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+104(%rip), %rcx\n"
    "movq    %rbx, %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    %r10, %rcx\n"
    "sbbq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+112(%rip), %rcx\n"
    "movq    %rdi, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    .Lp256_scalar_from_bytes_adx_0c8da2657823_constants+120(%rip), %r9\n"
    "movq    %rax, %r11\n"
    "sbbq    %r9, %r11\n"
    "sbbq    $0, %r8\n"
    "cmovncq %rdx, %rbx\n"
    "cmovcq  %rdi, %rsi\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rbx, (%rdx)\n"
    "movq    %rsi, 16(%rdx)\n"
    "cmovcq  %rax, %r11\n"
    "cmovncq %rcx, %r10\n"
    "movq    %r11, 24(%rdx)\n"
    "movq    %r10, 8(%rdx)\n"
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
    ".size p256_scalar_from_bytes_adx_0c8da2657823, .-p256_scalar_from_bytes_adx_0c8da2657823\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_adx_0c8da2657823,\"aG\",@progbits,p256_scalar_from_bytes_adx_0c8da2657823,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_adx_0c8da2657823_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_baseline_adfc92e23f29\n"
    ".pushsection .text.p256_scalar_from_bytes_baseline_adfc92e23f29,\"axG\",@progbits,p256_scalar_from_bytes_baseline_adfc92e23f29,comdat\n"
    ".weak p256_scalar_from_bytes_baseline_adfc92e23f29\n"
    ".hidden p256_scalar_from_bytes_baseline_adfc92e23f29\n"
    ".type p256_scalar_from_bytes_baseline_adfc92e23f29, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_baseline_adfc92e23f29:\n"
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
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+8(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+24(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    $0x230102a06d6251dc, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+32(%rip)\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "movq    8(%rsi), %r10\n"
    "leaq    (%r10), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r10\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants(%rip)\n"
    "movq    %rax, %r13\n"
    "movq    $0xded10c5bee00bc4e, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r8\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+24(%rip)\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %r9, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %rbx, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+48(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+32(%rip)\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    $0xded10c5bee00bc4e, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r13\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    $0xccd1c8aa212ef3a4, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r13\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "movq    16(%rsi), %r8\n"
    "leaq    (%r8), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r8\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+56(%rip), %r14\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+16(%rip)\n"
    "addq    %rbp, %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "addq    %r9, %r10\n"
    "movq    24(%rsi), %rbx\n"
    "leaq    (%rbx), %rbx\n"
    "movq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+64(%rip), %rsi\n"
    "setc    %sil\n"
    "movq    $0x4319055258e8617b, %rax\n"
    "mulq    %r14\n"
    "addq    %r14, %r10\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rax, %r9\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+72(%rip)\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movl    $0xffffffff, %eax\n"
    "mulq    %r14\n"
    "addq    %rsi, %r8\n"
    "subq    %r9, %rcx\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    %rax, %r12\n"
    "sbbq    %rdx, %r10\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+56(%rip), %rcx\n"
    "movq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+24(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rbx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r9\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+80(%rip)\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+72(%rip)\n"
    "addq    %rdx, %rsi\n"
    "leaq    (%rbx,%r8,1), %rbx\n"
    "adcq    $0, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+88(%rip)\n"
    "addq    %rcx, %rbx\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "subq    %rsi, %rbp\n"
    "sbbq    %r10, %r12\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %rbx\n"
    "sbbq    $0, %rcx\n"
    "movq    %rbp, %rax\n"
    "subq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+96(%rip), %rax\n"
    "movq    %r12, %rdx\n"
    "sbbq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+104(%rip), %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants+112(%rip), %r8\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %r8, %rbx\n"
    "cmovncq %rax, %rbp\n"
    "movq    %rbx, 24(%rdi)\n"
    "cmovcq  %r12, %rdx\n"
    "cmovncq %rsi, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %rbp, (%rdi)\n"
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
    ".size p256_scalar_from_bytes_baseline_adfc92e23f29, .-p256_scalar_from_bytes_baseline_adfc92e23f29\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_baseline_adfc92e23f29,\"aG\",@progbits,p256_scalar_from_bytes_baseline_adfc92e23f29,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_baseline_adfc92e23f29_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_baseline_219292213f15\n"
    ".pushsection .text.p256_scalar_from_bytes_baseline_219292213f15,\"axG\",@progbits,p256_scalar_from_bytes_baseline_219292213f15,comdat\n"
    ".weak p256_scalar_from_bytes_baseline_219292213f15\n"
    ".hidden p256_scalar_from_bytes_baseline_219292213f15\n"
    ".type p256_scalar_from_bytes_baseline_219292213f15, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_baseline_219292213f15:\n"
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
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+8(%rip)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+16(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+24(%rip)\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %r9\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+32(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rbp\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rsi), %r11\n"
    "leaq    (%r11), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r11\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+16(%rip)\n"
    "movq    %rax, %r14\n"
    "movq    $0xded10c5bee00bc4e, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r12\n"
    "addq    %rbp, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %r13, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+24(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r12\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+56(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+48(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+32(%rip)\n"
    "movq    %rax, %r10\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+16(%rip)\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants(%rip)\n"
    "imulq   .Lp256_scalar_from_bytes_baseline_219292213f15_constants+64(%rip), %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "adcq    $0, %r12\n"
    "addq    %r10, %r12\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %rcx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+72(%rip)\n"
    "movq    $0x4319055258e8617b, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r9\n"
    "addq    %r9, %rcx\n"
    "movq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+80(%rip), %r10\n"
    "setc    %r10b\n"
    "movq    %rax, %r11\n"
    "movl    $0xffffffff, %eax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r9\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %r13\n"
    "subq    %r11, %rbx\n"
    "sbbq    %r13, %r15\n"
    "sbbq    %rax, %r12\n"
    "sbbq    %rdx, %rcx\n"
    "leaq    (%r10,%rbp,1), %r10\n"
    "sbbq    $0, %r10\n"
    "movq    24(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+16(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_from_bytes_baseline_219292213f15_constants+64(%rip), %rbx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+72(%rip)\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+88(%rip)\n"
    "addq    %rax, %r8\n"
    "leaq    (%r10,%rbp,1), %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+96(%rip)\n"
    "subq    %r8, %rsi\n"
    "sbbq    %r10, %r12\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %rbp\n"
    "sbbq    $0, %r9\n"
    "movq    %rsi, %rax\n"
    "subq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+104(%rip), %rax\n"
    "movq    %r12, %rdx\n"
    "sbbq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+112(%rip), %rdx\n"
    "movq    %rcx, %rbx\n"
    "sbbq    $-1, %rbx\n"
    "movq    %rbp, %r8\n"
    "sbbq    .Lp256_scalar_from_bytes_baseline_219292213f15_constants+120(%rip), %r8\n"
    "sbbq    $0, %r9\n"
    "cmovcq  %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  %r12, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %rcx, %rbx\n"
    "movq    %rbx, 16(%rdi)\n"
    "cmovncq %r8, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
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
    ".size p256_scalar_from_bytes_baseline_219292213f15, .-p256_scalar_from_bytes_baseline_219292213f15\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_baseline_219292213f15,\"aG\",@progbits,p256_scalar_from_bytes_baseline_219292213f15,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_baseline_219292213f15_constants:\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_bytes_adx_fe3136181b58\n"
    ".pushsection .text.p256_scalar_to_bytes_adx_fe3136181b58,\"axG\",@progbits,p256_scalar_to_bytes_adx_fe3136181b58,comdat\n"
    ".weak p256_scalar_to_bytes_adx_fe3136181b58\n"
    ".hidden p256_scalar_to_bytes_adx_fe3136181b58\n"
    ".type p256_scalar_to_bytes_adx_fe3136181b58, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_bytes_adx_fe3136181b58:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rdx\n"
    "imulq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants(%rip), %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+8(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+16(%rip), %r8, %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "subq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "sbbq    %rcx, %rax\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+24(%rip), %rcx, %r9\n"
    "movq    24(%rsi), %r10\n"
    "sbbq    %rcx, %r10\n"
    "sbbq    %r9, %rdx\n"
    "imulq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants(%rip), %r8\n"
    "movq    %rdx, %rcx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r9, %r10\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %rcx\n"
    "sbbq    %r9, %r8\n"
    "imulq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants(%rip), %rax\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %r10\n"
    "sbbq    %r9, %rcx\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    %r9, %rax\n"
    "imulq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants(%rip), %r10\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "sbbq    %r9, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "mulxq   .Lp256_scalar_to_bytes_adx_fe3136181b58_constants+24(%rip), %rcx, %rsi\n"
    "sbbq    %rcx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "sbbq    %rsi, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_to_bytes_adx_fe3136181b58, .-p256_scalar_to_bytes_adx_fe3136181b58\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_bytes_adx_fe3136181b58,\"aG\",@progbits,p256_scalar_to_bytes_adx_fe3136181b58,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_bytes_adx_fe3136181b58_constants:\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_bytes_baseline_ae8843990e2f\n"
    ".pushsection .text.p256_scalar_to_bytes_baseline_ae8843990e2f,\"axG\",@progbits,p256_scalar_to_bytes_baseline_ae8843990e2f,comdat\n"
    ".weak p256_scalar_to_bytes_baseline_ae8843990e2f\n"
    ".hidden p256_scalar_to_bytes_baseline_ae8843990e2f\n"
    ".type p256_scalar_to_bytes_baseline_ae8843990e2f, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_bytes_baseline_ae8843990e2f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "imulq   .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants(%rip), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+8(%rip)\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+24(%rip)\n"
    "movq    8(%rsi), %r10\n"
    "subq    %r8, %r10\n"
    "movq    16(%rsi), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %rcx\n"
    "imulq   .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants(%rip), %r10\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+8(%rip)\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+24(%rip)\n"
    "subq    %rsi, %r8\n"
    "sbbq    %r11, %r9\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r10\n"
    "imulq   .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants(%rip), %r8\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+8(%rip)\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+24(%rip)\n"
    "subq    %rsi, %r9\n"
    "sbbq    %r11, %rcx\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rdx, %r8\n"
    "imulq   .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants(%rip), %r9\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+8(%rip)\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants+24(%rip)\n"
    "subq    %rsi, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "sbbq    %r11, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "sbbq    %rax, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "sbbq    %rdx, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_to_bytes_baseline_ae8843990e2f, .-p256_scalar_to_bytes_baseline_ae8843990e2f\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_bytes_baseline_ae8843990e2f,\"aG\",@progbits,p256_scalar_to_bytes_baseline_ae8843990e2f,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_bytes_baseline_ae8843990e2f_constants:\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_canonical_adx_8d9f79e2227a\n"
    ".pushsection .text.p256_scalar_is_canonical_adx_8d9f79e2227a,\"axG\",@progbits,p256_scalar_is_canonical_adx_8d9f79e2227a,comdat\n"
    ".weak p256_scalar_is_canonical_adx_8d9f79e2227a\n"
    ".hidden p256_scalar_is_canonical_adx_8d9f79e2227a\n"
    ".type p256_scalar_is_canonical_adx_8d9f79e2227a, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_canonical_adx_8d9f79e2227a:\n"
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
    "cmpq    .Lp256_scalar_is_canonical_adx_8d9f79e2227a_constants(%rip), %rax\n"
    "sbbq    .Lp256_scalar_is_canonical_adx_8d9f79e2227a_constants+8(%rip), %rcx\n"
    "sbbq    $-1, %rdx\n"
    "sbbq    .Lp256_scalar_is_canonical_adx_8d9f79e2227a_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_canonical_adx_8d9f79e2227a, .-p256_scalar_is_canonical_adx_8d9f79e2227a\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_canonical_adx_8d9f79e2227a,\"aG\",@progbits,p256_scalar_is_canonical_adx_8d9f79e2227a,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_canonical_adx_8d9f79e2227a_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_canonical_baseline_e769944f4778\n"
    ".pushsection .text.p256_scalar_is_canonical_baseline_e769944f4778,\"axG\",@progbits,p256_scalar_is_canonical_baseline_e769944f4778,comdat\n"
    ".weak p256_scalar_is_canonical_baseline_e769944f4778\n"
    ".hidden p256_scalar_is_canonical_baseline_e769944f4778\n"
    ".type p256_scalar_is_canonical_baseline_e769944f4778, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_canonical_baseline_e769944f4778:\n"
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
    "cmpq    .Lp256_scalar_is_canonical_baseline_e769944f4778_constants(%rip), %rax\n"
    "sbbq    .Lp256_scalar_is_canonical_baseline_e769944f4778_constants+8(%rip), %rcx\n"
    "sbbq    $-1, %rdx\n"
    "sbbq    .Lp256_scalar_is_canonical_baseline_e769944f4778_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_canonical_baseline_e769944f4778, .-p256_scalar_is_canonical_baseline_e769944f4778\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_canonical_baseline_e769944f4778,\"aG\",@progbits,p256_scalar_is_canonical_baseline_e769944f4778,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_canonical_baseline_e769944f4778_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_be_adx_a028ebc45dad\n"
    ".pushsection .text.p256_scalar_from_bytes_be_adx_a028ebc45dad,\"axG\",@progbits,p256_scalar_from_bytes_be_adx_a028ebc45dad,comdat\n"
    ".weak p256_scalar_from_bytes_be_adx_a028ebc45dad\n"
    ".hidden p256_scalar_from_bytes_be_adx_a028ebc45dad\n"
    ".type p256_scalar_from_bytes_be_adx_a028ebc45dad, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_be_adx_a028ebc45dad:\n"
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
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+8(%rip), %r8, %r9\n"
    "addq    %rcx, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+16(%rip), %rcx, %r10\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+24(%rip), %r11, %rdx\n"
    "adcq    %rcx, %r9\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    %rdx, %r11\n"
    "movq    %rax, %rdx\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+32(%rip), %rax, %rbx\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+40(%rip), %r8, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+48(%rip), %r12, %r13\n"
    "adcxq   %r9, %r8\n"
    "adcxq   %r10, %r12\n"
    "adoxq   %rbx, %r8\n"
    "movq    $0xccd1c8aa212ef3a4, %rbx\n"
    "mulxq   %rbx, %r9, %r10\n"
    "leaq    (%rcx), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants(%rip), %rcx, %rbx\n"
    "adcxq   %r9, %r11\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+56(%rip), %r10\n"
    "clc\n"
    "adcxq   %rax, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+8(%rip), %rax, %r9\n"
    "adoxq   %r12, %rbp\n"
    "adoxq   %r13, %r11\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+16(%rip), %r12, %r13\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %r8, %r11\n"
    "adoxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+56(%rip), %r10\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+56(%rip), %rdx\n"
    "addq    %rbx, %rax\n"
    "adcq    %r12, %r9\n"
    "adcxq   %r11, %r13\n"
    "adcxq   %rdx, %r10\n"
    "movq    .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+56(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+32(%rip), %rcx, %rbp\n"
    "clc\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+48(%rip), %rcx, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+40(%rip), %r11, %r12\n"
    "adcxq   %r11, %r9\n"
    "movq    8(%rsi), %r11\n"
    "bswapq  %r11\n"
    "adcxq   %r13, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+64(%rip), %r13, %rdx\n"
    "adcxq   %r10, %r13\n"
    "leaq    (%r11), %r11\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+56(%rip), %rbx\n"
    "addq    %r9, %rbp\n"
    "adcq    %r12, %rcx\n"
    "movq    %rdx, %r9\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants(%rip), %r10, %r11\n"
    "adcq    %r8, %r13\n"
    "adcq    %r9, %rbx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+8(%rip), %r8, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   %r8, %r11\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+16(%rip), %rax, %rbp\n"
    "adoxq   %rcx, %rax\n"
    "adcxq   %rax, %r9\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+24(%rip), %rax, %rdx\n"
    "adoxq   %r13, %rax\n"
    "adoxq   %r12, %rdx\n"
    "adcq    %rbp, %rax\n"
    "adcq    %rdx, %rbx\n"
    "setc    %r12b\n"
    "imulq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+72(%rip), %r10\n"
    "addq    %r10, %rbx\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+80(%rip), %rcx, %rcx\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+56(%rip), %r12\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+88(%rip), %rbp, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r10, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+96(%rip), %rcx, %rdx\n"
    "subq    %rbp, %r11\n"
    "sbbq    %r8, %r9\n"
    "sbbq    %rcx, %rax\n"
    "sbbq    %rdx, %rbx\n"
    "sbbq    $0, %r12\n"
    "movq    (%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants(%rip), %rcx, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+8(%rip), %rsi, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rcx, %r11\n"
    "adoxq   %r9, %rsi\n"
    "adcxq   %rbp, %rsi\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+24(%rip), %rcx, %rbp\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+16(%rip), %r9, %rdx\n"
    "adoxq   %r9, %rax\n"
    "adoxq   %rcx, %rbx\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %rdx, %rbx\n"
    "adoxq   %r10, %r12\n"
    "adcxq   %r12, %rbp\n"
    "imulq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+72(%rip), %r11\n"
    "addq    %r11, %rbp\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+80(%rip), %rax, %rax\n"
    "movq    %r10, %rcx\n"
    "setc    %cl\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+88(%rip), %r9, %r11\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %r11\n"
    "subq    %r9, %rsi\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+96(%rip), %rax, %rdx\n"
    "sbbq    %r11, %r8\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rdx, %rbp\n"
    "sbbq    $0, %rcx\n"
    "movq    %rsi, %rax\n"
    "subq    .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+104(%rip), %rax\n"
    "movq    %r8, %rdx\n"
    "sbbq    .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+112(%rip), %rdx\n"
    "movq    %rbx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %rbp, %r11\n"
    "sbbq    .Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants+120(%rip), %r11\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %r11, %rbp\n"
    "cmovcq  %rsi, %rax\n"
    "cmovncq %rdx, %r8\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "cmovncq %r9, %rbx\n"
    "movq    %rbp, 24(%rdi)\n"
    "movq    %rbx, 16(%rdi)\n"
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
    ".size p256_scalar_from_bytes_be_adx_a028ebc45dad, .-p256_scalar_from_bytes_be_adx_a028ebc45dad\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_be_adx_a028ebc45dad,\"aG\",@progbits,p256_scalar_from_bytes_be_adx_a028ebc45dad,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_be_adx_a028ebc45dad_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_be_adx_d2e27315b62e\n"
    ".pushsection .text.p256_scalar_from_bytes_be_adx_d2e27315b62e,\"axG\",@progbits,p256_scalar_from_bytes_be_adx_d2e27315b62e,comdat\n"
    ".weak p256_scalar_from_bytes_be_adx_d2e27315b62e\n"
    ".hidden p256_scalar_from_bytes_be_adx_d2e27315b62e\n"
    ".type p256_scalar_from_bytes_be_adx_d2e27315b62e, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_be_adx_d2e27315b62e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $48, %rsp\n"
    ".cfi_def_cfa %rsp, 56\n"
    "movq    24(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    (%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r8, %rcx\n"
    "movq    8(%rsi), %r9\n"
    "bswapq  %r9\n"
    "movq    16(%rsi), %r10\n"
    "bswapq  %r10\n"
    "adoxq   %r8, %rax\n"
    "clc\n"
    "adcxq   %r8, %r10\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants(%rip), %rax, %rsi\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+8(%rip), %r11, %rdi\n"
    "movq    %rcx, 8(%rsp)\n"
    "xorl    %r8d, %r8d\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+16(%rip), %rcx, %r8\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %r9\n"
    "clc\n"
    "adcxq   %r8, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+32(%rip), %r8, %rdx\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    %rdx, %r9\n"
    "movq    %rcx, %rdx\n"
    "movq    %r10, 24(%rsp)\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+40(%rip), %rcx, %r10\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r9, %r11\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %rdi\n"
    "xorl    %esi, %esi\n"
    "adoxq   %rcx, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+48(%rip), %rcx, %r9\n"
    "adoxq   %r8, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+56(%rip), %r8, %rsi\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %r11, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+64(%rip), %r10, %r11\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r10, %rdi\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+8(%rip), %r8, %r10\n"
    "adoxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %r11\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %r11\n"
    "movq    %r11, 32(%rsp)\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+16(%rip), %rsi, %r11\n"
    "adcxq   %rsi, %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants(%rip), %rsi, %rax\n"
    "adcxq   %rsi, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+32(%rip), %rsi, %rdx\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %rsi, %rax\n"
    "movq    .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %rsi\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %rdx, %rdi\n"
    "adoxq   32(%rsp), %r10\n"
    "seto    %sil\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+40(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+48(%rip), %rcx, %r11\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   %r9, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+56(%rip), %rcx, %r9\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %r11, %rdi\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+64(%rip), %rcx, %r11\n"
    "adcxq   %rcx, %r10\n"
    "movq    .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %rcx\n"
    "adcxq   %rcx, %rsi\n"
    "adoxq   %r9, %r10\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+16(%rip), %r9, %rcx\n"
    "adoxq   %rsi, %r11\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r9, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants(%rip), %r9, %rsi\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %rcx, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+32(%rip), %rcx, %r9\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+8(%rip), %rdi, %rdx\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %rsi, %rcx\n"
    "adoxq   %rdi, %r9\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %rdx\n"
    "adoxq   %rdx, %r11\n"
    "movl    $0, %esi\n"
    "seto    %sil\n"
    "imulq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+72(%rip), %r8\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+80(%rip), %rdi, %r10\n"
    "movq    %r9, 16(%rsp)\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+88(%rip), %r9, %r9\n"
    "adoxq   %r9, %rdi\n"
    "adcxq   %r8, %r11\n"
    "adoxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %r10\n"
    "adcq    $0, %rsi\n"
    "subq    %rdi, %rax\n"
    "sbbq    %r10, %rcx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+96(%rip), %rdi, %rdx\n"
    "movq    16(%rsp), %r8\n"
    "sbbq    %rdi, %r8\n"
    "sbbq    %rdx, %r11\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+16(%rip), %rdi, %r9\n"
    "sbbq    $0, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rdi\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants(%rip), %rax, %r10\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+32(%rip), %rax, %rcx\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r10, %rax\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+8(%rip), %r8, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+24(%rip), %rsi\n"
    "adoxq   %rdx, %rsi\n"
    "movq    $0xccd1c8aaee00bc4f, %r8\n"
    "imulq   %r8, %rdi\n"
    "movq    %rax, %r8\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+88(%rip)\n"
    "xorl    %eax, %eax\n"
    "adoxq   %rdi, %rsi\n"
    "movq    %rdx, %r10\n"
    "movq    %rdi, %rdx\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+80(%rip), %rdi, %r11\n"
    "adcxq   %r10, %rdi\n"
    "adcxq   %rax, %r11\n"
    "movq    %rax, %r10\n"
    "adoxq   %r10, %r10\n"
    "subq    %rdi, %r9\n"
    "sbbq    %r11, %r8\n"
    "mulxq   .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+96(%rip), %rdi, %rdx\n"
    "sbbq    %rdi, %rcx\n"
    "sbbq    %rdx, %rsi\n"
    "sbbq    $0, %r10\n"
    "movq    %r9, %rdx\n"
    "subq    .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+104(%rip), %rdx\n"
    "movq    %r8, %rdi\n"
    "sbbq    .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+112(%rip), %rdi\n"
    "movq    %rcx, %r11\n"
    "sbbq    $-1, %r11\n"
    "movq    %rsi, %rax\n"
    "sbbq    .Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants+120(%rip), %rax\n"
    "sbbq    $0, %r10\n"
    "cmovcq  %r9, %rdx\n"
    "cmovncq %rax, %rsi\n"
    "cmovcq  %r8, %rdi\n"
    "cmovcq  %rcx, %r11\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 24(%rax)\n"
    "movq    %r11, 16(%rax)\n"
    "movq    %rdi, 8(%rax)\n"
    "movq    %rdx, (%rax)\n"
    "addq    $48, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_from_bytes_be_adx_d2e27315b62e, .-p256_scalar_from_bytes_be_adx_d2e27315b62e\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_be_adx_d2e27315b62e,\"aG\",@progbits,p256_scalar_from_bytes_be_adx_d2e27315b62e,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_be_adx_d2e27315b62e_constants:\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_be_baseline_b67d8f6b53e1\n"
    ".pushsection .text.p256_scalar_from_bytes_be_baseline_b67d8f6b53e1,\"axG\",@progbits,p256_scalar_from_bytes_be_baseline_b67d8f6b53e1,comdat\n"
    ".weak p256_scalar_from_bytes_be_baseline_b67d8f6b53e1\n"
    ".hidden p256_scalar_from_bytes_be_baseline_b67d8f6b53e1\n"
    ".type p256_scalar_from_bytes_be_baseline_b67d8f6b53e1, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_be_baseline_b67d8f6b53e1:\n"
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
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    16(%rsi), %r8\n"
    "bswapq  %r8\n"
    "leaq    (%rcx), %rax\n"
    "movq    %rax, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants(%rip)\n"
    "movq    8(%rsi), %r9\n"
    "bswapq  %r9\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "leaq    (%r8), %r8\n"
    "movq    (%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%r9), %r9\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+32(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r10\n"
    "movq    %rax, %r12\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+40(%rip), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r10\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %r13\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+48(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "leaq    (%rcx), %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %r14\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+56(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r11\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+24(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+64(%rip), %rbx\n"
    "setc    %bl\n"
    "movq    %r12, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+48(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+32(%rip)\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r10\n"
    "movq    %r12, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+56(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %r8\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rsi\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+72(%rip), %r13\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+16(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+24(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r9\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %r11, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "addq    %r13, %rbx\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    %r10, %r9\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+80(%rip), %rax\n"
    "mulq    %r13\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+88(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+96(%rip)\n"
    "subq    %r10, %rsi\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %rdx, %rbx\n"
    "sbbq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+16(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+24(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "imulq   .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+72(%rip), %rsi\n"
    "movq    %rsi, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+80(%rip)\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+88(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r9\n"
    "movq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+64(%rip), %r10\n"
    "setc    %r10b\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+96(%rip)\n"
    "subq    %rcx, %rbp\n"
    "sbbq    %r11, %r8\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    $0, %r10\n"
    "movq    %rbp, %rax\n"
    "subq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+104(%rip), %rax\n"
    "movq    %r8, %rcx\n"
    "sbbq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+112(%rip), %rcx\n"
    "movq    %rbx, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r9, %rsi\n"
    "sbbq    .Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants+120(%rip), %rsi\n"
    "sbbq    $0, %r10\n"
    "cmovcq  %r8, %rcx\n"
    "cmovcq  %rbp, %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  %rbx, %rdx\n"
    "cmovcq  %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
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
    ".size p256_scalar_from_bytes_be_baseline_b67d8f6b53e1, .-p256_scalar_from_bytes_be_baseline_b67d8f6b53e1\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_be_baseline_b67d8f6b53e1,\"aG\",@progbits,p256_scalar_from_bytes_be_baseline_b67d8f6b53e1,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_be_baseline_b67d8f6b53e1_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_from_bytes_be_baseline_37000f2c796a\n"
    ".pushsection .text.p256_scalar_from_bytes_be_baseline_37000f2c796a,\"axG\",@progbits,p256_scalar_from_bytes_be_baseline_37000f2c796a,comdat\n"
    ".weak p256_scalar_from_bytes_be_baseline_37000f2c796a\n"
    ".hidden p256_scalar_from_bytes_be_baseline_37000f2c796a\n"
    ".type p256_scalar_from_bytes_be_baseline_37000f2c796a, @function\n"
    ".p2align 6\n"
    "p256_scalar_from_bytes_be_baseline_37000f2c796a:\n"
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
    "movq    24(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "bswapq  %r8\n"
    "addq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+48(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+56(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+8(%rip)\n"
    "movq    8(%rsi), %r12\n"
    "bswapq  %r12\n"
    "leaq    (%r12), %r12\n"
    "movq    (%rsi), %r13\n"
    "bswapq  %r13\n"
    "addq    $0, %r13\n"
    "movq    %rax, %rsi\n"
    "movq    $0x2845b2392b6bec59, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r8\n"
    "addq    %rsi, %r11\n"
    "adcq    $0, %r14\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+48(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+40(%rip)\n"
    "addq    %rbp, %rcx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %rax, %r8\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+32(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r14\n"
    "adcq    $0, %r9\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    $0xccd1c8aa212ef3a4, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rsi\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rdx,%rbp,1), %rbp\n"
    "movq    %r12, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+8(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+24(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+64(%rip), %r11\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %r11, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+72(%rip)\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+80(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbp\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+88(%rip)\n"
    "addq    %r9, %rsi\n"
    "subq    %r8, %r14\n"
    "sbbq    %r10, %rcx\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rdx, %rbp\n"
    "sbbq    $0, %rsi\n"
    "movq    %r13, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+24(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+64(%rip), %r14\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rsi, %r10\n"
    "movq    %r14, %rax\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+72(%rip)\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+80(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r10\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+88(%rip)\n"
    "subq    %rbx, %r8\n"
    "sbbq    %rsi, %rcx\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %r10\n"
    "sbbq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "subq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+96(%rip), %rax\n"
    "movq    %rcx, %rdx\n"
    "sbbq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+104(%rip), %rdx\n"
    "movq    %r9, %rbx\n"
    "sbbq    $-1, %rbx\n"
    "movq    %r10, %rsi\n"
    "sbbq    .Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants+112(%rip), %rsi\n"
    "sbbq    $0, %rbp\n"
    "cmovncq %rbx, %r9\n"
    "cmovcq  %r10, %rsi\n"
    "cmovncq %rax, %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovncq %rdx, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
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
    ".size p256_scalar_from_bytes_be_baseline_37000f2c796a, .-p256_scalar_from_bytes_be_baseline_37000f2c796a\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_from_bytes_be_baseline_37000f2c796a,\"aG\",@progbits,p256_scalar_from_bytes_be_baseline_37000f2c796a,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_from_bytes_be_baseline_37000f2c796a_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_bytes_be_adx_4dfa9ea36fce\n"
    ".pushsection .text.p256_scalar_to_bytes_be_adx_4dfa9ea36fce,\"axG\",@progbits,p256_scalar_to_bytes_be_adx_4dfa9ea36fce,comdat\n"
    ".weak p256_scalar_to_bytes_be_adx_4dfa9ea36fce\n"
    ".hidden p256_scalar_to_bytes_be_adx_4dfa9ea36fce\n"
    ".type p256_scalar_to_bytes_be_adx_4dfa9ea36fce, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_bytes_be_adx_4dfa9ea36fce:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rdx\n"
    "imulq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants(%rip), %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+8(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+16(%rip), %r8, %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "subq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "sbbq    %rcx, %rax\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+24(%rip), %rcx, %r9\n"
    "movq    24(%rsi), %r10\n"
    "sbbq    %rcx, %r10\n"
    "sbbq    %r9, %rdx\n"
    "imulq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants(%rip), %r8\n"
    "movq    %rdx, %rcx\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r9, %r10\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %rcx\n"
    "sbbq    %r9, %r8\n"
    "imulq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants(%rip), %rax\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %r10\n"
    "sbbq    %r9, %rcx\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    %r9, %rax\n"
    "imulq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants(%rip), %r10\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+8(%rip), %rsi, %r9\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+16(%rip), %r11, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r9\n"
    "subq    %rsi, %rcx\n"
    "sbbq    %r9, %r8\n"
    "mulxq   .Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants+24(%rip), %rsi, %r9\n"
    "sbbq    %rsi, %rax\n"
    "sbbq    %r9, %r10\n"
    "bswapq  %r10\n"
    "movq    %r10, (%rdi)\n"
    "bswapq  %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "bswapq  %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "bswapq  %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_to_bytes_be_adx_4dfa9ea36fce, .-p256_scalar_to_bytes_be_adx_4dfa9ea36fce\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_bytes_be_adx_4dfa9ea36fce,\"aG\",@progbits,p256_scalar_to_bytes_be_adx_4dfa9ea36fce,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_bytes_be_adx_4dfa9ea36fce_constants:\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_to_bytes_be_baseline_9065dec911d5\n"
    ".pushsection .text.p256_scalar_to_bytes_be_baseline_9065dec911d5,\"axG\",@progbits,p256_scalar_to_bytes_be_baseline_9065dec911d5,comdat\n"
    ".weak p256_scalar_to_bytes_be_baseline_9065dec911d5\n"
    ".hidden p256_scalar_to_bytes_be_baseline_9065dec911d5\n"
    ".type p256_scalar_to_bytes_be_baseline_9065dec911d5, @function\n"
    ".p2align 6\n"
    "p256_scalar_to_bytes_be_baseline_9065dec911d5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "movq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants(%rip), %r8\n"
    "imulq   %rcx, %r8\n"
    "movq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+8(%rip), %rax\n"
    "mulq    %r8\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+24(%rip)\n"
    "movq    8(%rsi), %r10\n"
    "subq    %rcx, %r10\n"
    "movq    16(%rsi), %rcx\n"
    "sbbq    %r9, %rcx\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rdx, %r8\n"
    "movq    $0xccd1c8aaee00bc4f, %rsi\n"
    "imulq   %rsi, %r10\n"
    "movq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+16(%rip), %rax\n"
    "mulq    %r10\n"
    "movq    %rax, %r11\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+8(%rip)\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+24(%rip)\n"
    "subq    %r11, %rcx\n"
    "sbbq    %rsi, %r9\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %rdx, %r10\n"
    "imulq   .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants(%rip), %rcx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+8(%rip)\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+24(%rip)\n"
    "subq    %rsi, %r9\n"
    "sbbq    %r11, %r8\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rdx, %rcx\n"
    "imulq   .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants(%rip), %r9\n"
    "movq    %r9, %rax\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+8(%rip)\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+16(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants+24(%rip)\n"
    "subq    %rsi, %r8\n"
    "sbbq    %r11, %r10\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r9\n"
    "bswapq  %r9\n"
    "bswapq  %r8\n"
    "bswapq  %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
    "bswapq  %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_to_bytes_be_baseline_9065dec911d5, .-p256_scalar_to_bytes_be_baseline_9065dec911d5\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_to_bytes_be_baseline_9065dec911d5,\"aG\",@progbits,p256_scalar_to_bytes_be_baseline_9065dec911d5,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_to_bytes_be_baseline_9065dec911d5_constants:\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_canonical_be_adx_50c9aeaf4cd0\n"
    ".pushsection .text.p256_scalar_is_canonical_be_adx_50c9aeaf4cd0,\"axG\",@progbits,p256_scalar_is_canonical_be_adx_50c9aeaf4cd0,comdat\n"
    ".weak p256_scalar_is_canonical_be_adx_50c9aeaf4cd0\n"
    ".hidden p256_scalar_is_canonical_be_adx_50c9aeaf4cd0\n"
    ".type p256_scalar_is_canonical_be_adx_50c9aeaf4cd0, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_canonical_be_adx_50c9aeaf4cd0:\n"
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
    "cmpq    .Lp256_scalar_is_canonical_be_adx_50c9aeaf4cd0_constants(%rip), %rax\n"
    "sbbq    .Lp256_scalar_is_canonical_be_adx_50c9aeaf4cd0_constants+8(%rip), %rcx\n"
    "sbbq    $-1, %rdx\n"
    "sbbq    .Lp256_scalar_is_canonical_be_adx_50c9aeaf4cd0_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_canonical_be_adx_50c9aeaf4cd0, .-p256_scalar_is_canonical_be_adx_50c9aeaf4cd0\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_canonical_be_adx_50c9aeaf4cd0,\"aG\",@progbits,p256_scalar_is_canonical_be_adx_50c9aeaf4cd0,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_canonical_be_adx_50c9aeaf4cd0_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_is_canonical_be_baseline_190a9f051db4\n"
    ".pushsection .text.p256_scalar_is_canonical_be_baseline_190a9f051db4,\"axG\",@progbits,p256_scalar_is_canonical_be_baseline_190a9f051db4,comdat\n"
    ".weak p256_scalar_is_canonical_be_baseline_190a9f051db4\n"
    ".hidden p256_scalar_is_canonical_be_baseline_190a9f051db4\n"
    ".type p256_scalar_is_canonical_be_baseline_190a9f051db4, @function\n"
    ".p2align 6\n"
    "p256_scalar_is_canonical_be_baseline_190a9f051db4:\n"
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
    "cmpq    .Lp256_scalar_is_canonical_be_baseline_190a9f051db4_constants(%rip), %rax\n"
    "sbbq    .Lp256_scalar_is_canonical_be_baseline_190a9f051db4_constants+8(%rip), %rcx\n"
    "sbbq    $-1, %rdx\n"
    "sbbq    .Lp256_scalar_is_canonical_be_baseline_190a9f051db4_constants+16(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_is_canonical_be_baseline_190a9f051db4, .-p256_scalar_is_canonical_be_baseline_190a9f051db4\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_is_canonical_be_baseline_190a9f051db4,\"aG\",@progbits,p256_scalar_is_canonical_be_baseline_190a9f051db4,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_is_canonical_be_baseline_190a9f051db4_constants:\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_reduce_wide_adx_514c697d9841\n"
    ".pushsection .text.p256_scalar_reduce_wide_adx_514c697d9841,\"axG\",@progbits,p256_scalar_reduce_wide_adx_514c697d9841,comdat\n"
    ".weak p256_scalar_reduce_wide_adx_514c697d9841\n"
    ".hidden p256_scalar_reduce_wide_adx_514c697d9841\n"
    ".type p256_scalar_reduce_wide_adx_514c697d9841, @function\n"
    ".p2align 6\n"
    "p256_scalar_reduce_wide_adx_514c697d9841:\n"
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
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+8(%rip), %r8, %r9\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+16(%rip), %r10, %r11\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %rcx, %r10\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+24(%rip), %rax, %rcx\n"
    "adcxq   %r11, %rax\n"
    "movq    $0x111f28ae0c0555c9, %rdx\n"
    "mulxq   32(%rsi), %r11, %rbx\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "xorl    %edi, %edi\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+40(%rip), %rbp, %rdi\n"
    "adoxq   %rbp, %r8\n"
    "adoxq   %r9, %r11\n"
    "adcxq   %rdi, %r11\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+48(%rip), %rbp, %rdi\n"
    "adoxq   %rbp, %r10\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+56(%rip), %rbp, %rdx\n"
    "adoxq   %rax, %rbp\n"
    "adoxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rdx\n"
    "adcxq   %rbx, %r10\n"
    "movq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+64(%rip), %rbx, %r8\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %rax, %rcx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rbx, %r11\n"
    "movq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+72(%rip), %rbx\n"
    "mulxq   %rbx, %rbp, %r9\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rbp, %r8\n"
    "movq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+80(%rip), %rbp\n"
    "mulxq   %rbp, %r10, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r9, %rdi\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+88(%rip), %r9, %r10\n"
    "adcxq   %rcx, %r9\n"
    "adoxq   %rbx, %r9\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+8(%rip), %rcx, %rbx\n"
    "adcxq   %rax, %r10\n"
    "adoxq   %rax, %r10\n"
    "xorl    %eax, %eax\n"
    "adoxq   %rcx, %r11\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants(%rip), %rcx, %rbp\n"
    "adoxq   %rcx, %r8\n"
    "adcxq   %r8, %rbx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+16(%rip), %rcx, %r8\n"
    "adoxq   %rcx, %rdi\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+24(%rip), %rcx, %rdx\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %rax, %rdx\n"
    "adcxq   %rdx, %r10\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+40(%rip), %rbp, %r8\n"
    "adcxq   %rax, %rax\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbp, %r11\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+96(%rip), %rbp, %r9\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %rbp, %r8\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+48(%rip), %rbx, %rbp\n"
    "adcxq   %rbx, %rdi\n"
    "adoxq   %rdi, %r9\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+56(%rip), %rbx, %rdx\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rbp, %rcx\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rdx\n"
    "adoxq   %rdx, %r10\n"
    "movq    %r11, %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+64(%rip), %rbx, %rbp\n"
    "adoxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rax\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r8, %rbx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+72(%rip), %r8, %r11\n"
    "adcxq   %r8, %r9\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+80(%rip), %r8, %rdi\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %rbp, %r9\n"
    "adoxq   %rcx, %r11\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+88(%rip), %rcx, %rbp\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %rdi, %r10\n"
    "movq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+16(%rip), %rdx\n"
    "mulxq   16(%rsi), %rcx, %rdi\n"
    "movq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+8(%rip), %rdx\n"
    "movq    %rdi, 8(%rsp)\n"
    "mulxq   16(%rsi), %r8, %rdi\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rax\n"
    "adoxq   %rbp, %rax\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r8, %rbx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants(%rip), %r8, %rbp\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r8, %rdi\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+24(%rip), %r8, %rdx\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r10, %r8\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rdx\n"
    "adoxq   %rcx, %rbp\n"
    "movq    %rdx, %rcx\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+40(%rip), %r9, %r10\n"
    "adoxq   8(%rsp), %r8\n"
    "adoxq   %rax, %rcx\n"
    "movq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rax\n"
    "seto    %al\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %rbx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+96(%rip), %r9, %r11\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r10, %r9\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+48(%rip), %rdi, %r10\n"
    "adcxq   %rbp, %rdi\n"
    "adoxq   %rdi, %r11\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+56(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rdx\n"
    "adoxq   %r10, %r8\n"
    "adoxq   %rdx, %rcx\n"
    "adoxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rax\n"
    "imulq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+104(%rip), %rbx\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+112(%rip), %rbp, %rbp\n"
    "addq    %rbx, %rcx\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rax\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+120(%rip), %rdi, %r10\n"
    "clc\n"
    "adcxq   %rbp, %rdi\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+128(%rip), %rbp, %rdx\n"
    "adcq    $0, %r10\n"
    "subq    %rdi, %r9\n"
    "sbbq    %r10, %r11\n"
    "sbbq    %rbp, %r8\n"
    "sbbq    %rdx, %rcx\n"
    "sbbq    $0, %rax\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants(%rip), %rbx, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+8(%rip), %rdi, %r10\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+16(%rip), %rdi, %r11\n"
    "adoxq   %r10, %rbx\n"
    "adcxq   %rdi, %r8\n"
    "adoxq   %r8, %rbp\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+24(%rip), %rdi, %r8\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+32(%rip), %rax\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+40(%rip), %rdi, %r10\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+96(%rip), %r11, %rsi\n"
    "adoxq   %rax, %r8\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %rbx, %r11\n"
    "adoxq   %r10, %r11\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+48(%rip), %rbx, %rdi\n"
    "adcxq   %rbx, %rbp\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+56(%rip), %rbx, %rdx\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %rax, %rdx\n"
    "adoxq   %rbp, %rsi\n"
    "adoxq   %rbx, %rdi\n"
    "adoxq   %rdx, %r8\n"
    "imulq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+104(%rip), %r9\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r9, %r8\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+120(%rip), %rcx, %rbx\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+112(%rip), %rbp, %rbp\n"
    "adoxq   %rbp, %rcx\n"
    "adoxq   %rax, %rbx\n"
    "movq    %rax, %rbp\n"
    "setc    %bpl\n"
    "mulxq   .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+128(%rip), %r9, %rdx\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rbx, %rsi\n"
    "sbbq    %r9, %rdi\n"
    "sbbq    %rdx, %r8\n"
    "sbbq    $0, %rbp\n"
    "movq    %r11, %rcx\n"
    "subq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+136(%rip), %rcx\n"
    "movq    %rsi, %rdx\n"
    "sbbq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+144(%rip), %rdx\n"
    "movq    %rdi, %rbx\n"
    "sbbq    $-1, %rbx\n"
    "movq    %r8, %r9\n"
    "sbbq    .Lp256_scalar_reduce_wide_adx_514c697d9841_constants+152(%rip), %r9\n"
    "sbbq    $0, %rbp\n"
    "cmovcq  %r8, %r9\n"
    "cmovcq  %r11, %rcx\n"
    "cmovncq %rdx, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %r9, 24(%rax)\n"
    "movq    %rcx, (%rax)\n"
    "cmovcq  %rdi, %rbx\n"
    "movq    %rbx, 16(%rax)\n"
    "movq    %rsi, 8(%rax)\n"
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
    ".size p256_scalar_reduce_wide_adx_514c697d9841, .-p256_scalar_reduce_wide_adx_514c697d9841\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_reduce_wide_adx_514c697d9841,\"aG\",@progbits,p256_scalar_reduce_wide_adx_514c697d9841,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_reduce_wide_adx_514c697d9841_constants:\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xac8ebec90b65a624\n"
    ".quad 0x2543b9246ba5e93f\n"
    ".quad 0x503a54e76407be65\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x111f28ae0c0555c9\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_reduce_wide_baseline_845fdae0b547\n"
    ".pushsection .text.p256_scalar_reduce_wide_baseline_845fdae0b547,\"axG\",@progbits,p256_scalar_reduce_wide_baseline_845fdae0b547,comdat\n"
    ".weak p256_scalar_reduce_wide_baseline_845fdae0b547\n"
    ".hidden p256_scalar_reduce_wide_baseline_845fdae0b547\n"
    ".type p256_scalar_reduce_wide_baseline_845fdae0b547, @function\n"
    ".p2align 6\n"
    "p256_scalar_reduce_wide_baseline_845fdae0b547:\n"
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
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+32(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+40(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+48(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+56(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+64(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+72(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+80(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+88(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+8(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "movq    8(%rsi), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+24(%rip)\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %r11\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %r13\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    40(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+48(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rcx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+40(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+32(%rip), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %r10\n"
    "movq    40(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+56(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    $0x230102a06d6251dc, %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+72(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+80(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+88(%rip), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rdx,%rbp,1), %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+16(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+24(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %rbp\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+96(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    48(%rsi), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+48(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+104(%rip), %rbx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+40(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+56(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+112(%rip)\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+120(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %rcx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+128(%rip)\n"
    "subq    %r11, %r8\n"
    "sbbq    %r12, %r9\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rdx, %rbp\n"
    "sbbq    $0, %rcx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants(%rip), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+48(%rip)\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+56(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %rbp, %r12\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+104(%rip), %r8\n"
    "addq    %rdx, %r10\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+120(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+112(%rip)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %r8, %r10\n"
    "movq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+96(%rip), %rbp\n"
    "setc    %bpl\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+128(%rip)\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rbx, %r11\n"
    "sbbq    %rax, %r12\n"
    "sbbq    %rdx, %r10\n"
    "sbbq    $0, %rbp\n"
    "movq    %r9, %rax\n"
    "subq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+136(%rip), %rax\n"
    "movq    %r11, %rcx\n"
    "sbbq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+144(%rip), %rcx\n"
    "movq    %r12, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    .Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants+152(%rip), %rbx\n"
    "sbbq    $0, %rbp\n"
    "cmovcq  %r12, %rdx\n"
    "cmovcq  %r11, %rcx\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovcq  %r9, %rax\n"
    "cmovcq  %r10, %rbx\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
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
    ".size p256_scalar_reduce_wide_baseline_845fdae0b547, .-p256_scalar_reduce_wide_baseline_845fdae0b547\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_reduce_wide_baseline_845fdae0b547,\"aG\",@progbits,p256_scalar_reduce_wide_baseline_845fdae0b547,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_reduce_wide_baseline_845fdae0b547_constants:\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0xac8ebec90b65a624\n"
    ".quad 0x111f28ae0c0555c9\n"
    ".quad 0x2543b9246ba5e93f\n"
    ".quad 0x503a54e76407be65\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

#if !defined(P256_SCALAR_PIN) || P256_SCALAR_PIN == 0 || P256_SCALAR_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_reduce_wide_baseline_92af7baef65b\n"
    ".pushsection .text.p256_scalar_reduce_wide_baseline_92af7baef65b,\"axG\",@progbits,p256_scalar_reduce_wide_baseline_92af7baef65b,comdat\n"
    ".weak p256_scalar_reduce_wide_baseline_92af7baef65b\n"
    ".hidden p256_scalar_reduce_wide_baseline_92af7baef65b\n"
    ".type p256_scalar_reduce_wide_baseline_92af7baef65b, @function\n"
    ".p2align 6\n"
    "p256_scalar_reduce_wide_baseline_92af7baef65b:\n"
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
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+8(%rip)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+16(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+24(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+32(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+40(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rbx\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    32(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+56(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants(%rip)\n"
    "movq    %rax, %r11\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+64(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+56(%rip)\n"
    "addq    %rbx, %rbp\n"
    "movq    %rax, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+8(%rip)\n"
    "movq    %rax, %r15\n"
    "movq    %r9, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+72(%rip)\n"
    "addq    %rcx, %r15\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+80(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %rdi, %r11\n"
    "adcq    $0, %r12\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+88(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+32(%rip)\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+40(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %r9, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+48(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r15, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+64(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+72(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+80(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+88(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r9\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+16(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+32(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $0x111f28ae0c0555c9, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+40(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+96(%rip), %r11\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+104(%rip)\n"
    "movq    %rax, %r12\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+56(%rip)\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %rcx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+24(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %r14\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %rdi\n"
    "addq    %r11, %rbx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+112(%rip)\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "subq    %r12, %r10\n"
    "sbbq    %r13, %rbp\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r14\n"
    "movl    $0xffffffff, %eax\n"
    "mulq    %r11\n"
    "btl     $0, %r12d\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %rbx\n"
    "leaq    (%r8,%rdi,1), %r8\n"
    "sbbq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+16(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdi\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+32(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "movq    $0xac8ebec90b65a624, %r12\n"
    "mulq    %r12\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+48(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+24(%rip)\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %r11\n"
    "addq    %rdi, %rcx\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+56(%rip)\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r11,%r8,1), %r11\n"
    "imulq   .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+96(%rip), %r10\n"
    "leaq    (%r11,%rdx,1), %r11\n"
    "addq    %r10, %r11\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+104(%rip)\n"
    "movq    %rax, %rsi\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+112(%rip)\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    %r10, %rax\n"
    "mulq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+120(%rip)\n"
    "subq    %rsi, %r9\n"
    "sbbq    %rdi, %rbp\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rdx, %r11\n"
    "sbbq    $0, %rcx\n"
    "movq    %r9, %rax\n"
    "subq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+128(%rip), %rax\n"
    "movq    %rbp, %rdx\n"
    "sbbq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+136(%rip), %rdx\n"
    "movq    %rbx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r11, %rdi\n"
    "sbbq    .Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants+144(%rip), %rdi\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r11, %rdi\n"
    "cmovncq %rsi, %rbx\n"
    "cmovncq %rdx, %rbp\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rbx, 16(%rcx)\n"
    "movq    %rbp, 8(%rcx)\n"
    "cmovncq %rax, %r9\n"
    "movq    %rdi, 24(%rcx)\n"
    "movq    %r9, (%rcx)\n"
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
    ".size p256_scalar_reduce_wide_baseline_92af7baef65b, .-p256_scalar_reduce_wide_baseline_92af7baef65b\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_reduce_wide_baseline_92af7baef65b,\"aG\",@progbits,p256_scalar_reduce_wide_baseline_92af7baef65b,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_reduce_wide_baseline_92af7baef65b_constants:\n"
    ".quad 0x4699799c49bd6fa6\n"
    ".quad 0x83244c95be79eea2\n"
    ".quad 0x2845b2392b6bec59\n"
    ".quad 0x2543b9246ba5e93f\n"
    ".quad 0x66e12d94f3d95620\n"
    ".quad 0xac8ebec90b65a624\n"
    ".quad 0x111f28ae0c0555c9\n"
    ".quad 0x503a54e76407be65\n"
    ".quad 0x230102a06d6251dc\n"
    ".quad 0xca5113bcafc4ea28\n"
    ".quad 0xded10c5bee00bc4e\n"
    ".quad 0xccd1c8aa212ef3a4\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xf3b9cac2fc632551\n"
    ".quad 0xbce6faada7179e84\n"
    ".quad 0xffffffff00000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_divsteps_adx_4252c5b3b8ab\n"
    ".pushsection .text.p256_scalar_divsteps_adx_4252c5b3b8ab,\"axG\",@progbits,p256_scalar_divsteps_adx_4252c5b3b8ab,comdat\n"
    ".weak p256_scalar_divsteps_adx_4252c5b3b8ab\n"
    ".hidden p256_scalar_divsteps_adx_4252c5b3b8ab\n"
    ".type p256_scalar_divsteps_adx_4252c5b3b8ab, @function\n"
    ".p2align 6\n"
    "p256_scalar_divsteps_adx_4252c5b3b8ab:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+8(%rip), %rcx\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %rdx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+24(%rip), %r8\n"
    "adcxq   %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "clc\n"
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %rcx\n"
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
    "adcxq   .Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants+32(%rip), %r9\n"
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
    ".size p256_scalar_divsteps_adx_4252c5b3b8ab, .-p256_scalar_divsteps_adx_4252c5b3b8ab\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_divsteps_adx_4252c5b3b8ab,\"aG\",@progbits,p256_scalar_divsteps_adx_4252c5b3b8ab,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_divsteps_adx_4252c5b3b8ab_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_divsteps_baseline_5ba7c767abe5\n"
    ".pushsection .text.p256_scalar_divsteps_baseline_5ba7c767abe5,\"axG\",@progbits,p256_scalar_divsteps_baseline_5ba7c767abe5,comdat\n"
    ".weak p256_scalar_divsteps_baseline_5ba7c767abe5\n"
    ".hidden p256_scalar_divsteps_baseline_5ba7c767abe5\n"
    ".type p256_scalar_divsteps_baseline_5ba7c767abe5, @function\n"
    ".p2align 6\n"
    "p256_scalar_divsteps_baseline_5ba7c767abe5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "addq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants(%rip), %rax\n"
    "addq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+8(%rip), %rcx\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "addq    $1, %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r9, %rdx\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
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
    "shrq    $42, %r8\n"
    "subq    $0xfffff, %rdx\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $1, %r9\n"
    "subq    $0x200000, %r8\n"
    "addq    $1, %r9\n"
    "movq    %rcx, %r10\n"
    "imulq   %r9, %r10\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "addq    %r11, %r10\n"
    "shrq    $21, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "imulq   %rdx, %r9\n"
    "movq    16(%rsi), %r10\n"
    "imulq   %r8, %r10\n"
    "addq    %r9, %r10\n"
    "shrq    $20, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    32(%rsi), %r9\n"
    "imulq   %rdx, %r9\n"
    "movq    24(%rsi), %r10\n"
    "imulq   %rcx, %r10\n"
    "movq    40(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "addq    %r11, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "imulq   32(%rsi), %rcx\n"
    "imulq   48(%rsi), %rax\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "imulq   24(%rsi), %rdx\n"
    "movq    40(%rsi), %rax\n"
    "imulq   %r8, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 40(%rdi)\n"
    "imulq   48(%rsi), %r8\n"
    "addq    %r8, %r9\n"
    "movq    %r9, 48(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size p256_scalar_divsteps_baseline_5ba7c767abe5, .-p256_scalar_divsteps_baseline_5ba7c767abe5\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_divsteps_baseline_5ba7c767abe5,\"aG\",@progbits,p256_scalar_divsteps_baseline_5ba7c767abe5,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_divsteps_baseline_5ba7c767abe5_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_divsteps_fg_adx_dad01f1a390d\n"
    ".pushsection .text.p256_scalar_divsteps_fg_adx_dad01f1a390d,\"axG\",@progbits,p256_scalar_divsteps_fg_adx_dad01f1a390d,comdat\n"
    ".weak p256_scalar_divsteps_fg_adx_dad01f1a390d\n"
    ".hidden p256_scalar_divsteps_fg_adx_dad01f1a390d\n"
    ".type p256_scalar_divsteps_fg_adx_dad01f1a390d, @function\n"
    ".p2align 6\n"
    "p256_scalar_divsteps_fg_adx_dad01f1a390d:\n"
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
    "subq    $64, %rsp\n"
    ".cfi_def_cfa %rsp, 112\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rax), %rcx, %r8\n"
    "mulxq   (%rax), %r9, %r10\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   16(%rax), %r11, %rbx\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r8, %r11\n"
    "movq    24(%rax), %r8\n"
    "mulxq   %r8, %r10, %rbp\n"
    "adcxq   %rbx, %r10\n"
    "movq    32(%rax), %rbx\n"
    "mulxq   %rbx, %r12, %r13\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   48(%rax), %r14, %rbx\n"
    "movq    40(%rax), %r8\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   %r8, %rdi, %rsi\n"
    "adoxq   %rdi, %r9\n"
    "mulxq   56(%rax), %rdi, %r8\n"
    "adoxq   %r14, %rcx\n"
    "adoxq   %r11, %rdi\n"
    "adcxq   %r12, %rbp\n"
    "mulxq   64(%rax), %r11, %r12\n"
    "adoxq   %r11, %r10\n"
    "mulxq   72(%rax), %r11, %r14\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants(%rip), %r14\n"
    "adcq    $0, %r13\n"
    "addq    %rcx, %rsi\n"
    "adcq    %rbx, %rdi\n"
    "adcq    %r8, %r10\n"
    "adcq    %r12, %rbp\n"
    "adcq    %r13, %r14\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+8(%rip), %rcx\n"
    "shrxq   %rcx, %rdi, %rbx\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+16(%rip), %r8\n"
    "shlxq   %r8, %r10, %r11\n"
    "addq    %r11, %rbx\n"
    "movq    (%rax), %r11\n"
    "addq    40(%rax), %r11\n"
    "movq    48(%rax), %r12\n"
    "adcxq   8(%rax), %r12\n"
    "movq    16(%rax), %r13\n"
    "adcq    56(%rax), %r13\n"
    "movq    24(%rax), %rcx\n"
    "movq    64(%rax), %r8\n"
    "adcq    %rcx, %r8\n"
    "movq    72(%rax), %rcx\n"
    "adcxq   32(%rax), %rcx\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "movq    %r8, 24(%rsp)\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+24(%rip), %r8\n"
    "subq    (%rcx), %r8\n"
    "subq    %rdx, %r8\n"
    "shrq    $60, %r9\n"
    "movq    %rsi, %rdx\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+32(%rip), %r8, %rdx\n"
    "subq    %r11, %r9\n"
    "movq    %r11, 32(%rsp)\n"
    "movl    $1, %r11d\n"
    "decl    %r11d\n"
    "adoxq   %rbp, %r8\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+8(%rip), %rbp\n"
    "shrxq   %rbp, %rsi, %rsi\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+16(%rip), %r11\n"
    "shlxq   %r11, %rdi, %rdi\n"
    "leaq    (%rsi,%rdi,1), %rsi\n"
    "adoxq   %rdx, %r14\n"
    "shrxq   %rbp, %r10, %r10\n"
    "shlxq   %r11, %r8, %rdi\n"
    "leaq    (%r10,%rdi,1), %r10\n"
    "sbbq    %r12, %rsi\n"
    "movq    16(%rcx), %rdx\n"
    "movq    %r12, 40(%rsp)\n"
    "mulxq   24(%rax), %rdi, %r12\n"
    "sbbq    %r13, %rbx\n"
    "sbbq    24(%rsp), %r10\n"
    "movq    %r13, 48(%rsp)\n"
    "movq    (%rsp), %r13\n"
    "movq    %rbx, 16(%r13)\n"
    "shrxq   %rbp, %r8, %r8\n"
    "shlxq   %r11, %r14, %r14\n"
    "leaq    (%r8,%r14,1), %r8\n"
    "movq    %r10, 24(%r13)\n"
    "movq    %r9, (%r13)\n"
    "sbbq    16(%rsp), %r8\n"
    "mulxq   (%rax), %rbx, %r9\n"
    "mulxq   8(%rax), %r10, %r14\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   16(%rax), %rbp, %r11\n"
    "adoxq   %r9, %r10\n"
    "adoxq   %r14, %rbp\n"
    "adoxq   %rdi, %r11\n"
    "mulxq   32(%rax), %rdi, %r9\n"
    "adoxq   %r12, %rdi\n"
    "movq    40(%rax), %rdx\n"
    "mulxq   24(%rcx), %r12, %r14\n"
    "movq    %r8, 32(%r13)\n"
    "movq    24(%rcx), %rdx\n"
    "movq    56(%rax), %r8\n"
    "movq    %r14, 56(%rsp)\n"
    "mulxq   %r8, %r8, %r14\n"
    "adcxq   %r12, %rbx\n"
    "movq    %rsi, 8(%r13)\n"
    "mulxq   48(%rax), %rsi, %r12\n"
    "adcxq   %r10, %rsi\n"
    "mulxq   64(%rax), %r10, %r13\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r10, %r11\n"
    "mulxq   72(%rax), %r8, %r10\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants(%rip), %r9\n"
    "adcq    $0, %r10\n"
    "movq    16(%rcx), %rax\n"
    "movq    $0x5000000000000000, %r8\n"
    "subq    %rax, %r8\n"
    "subq    %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+32(%rip), %rax, %rdx\n"
    "addq    56(%rsp), %rsi\n"
    "adcq    %r12, %rbp\n"
    "adcq    %r11, %r14\n"
    "adcxq   %r13, %rdi\n"
    "adcq    %r9, %r10\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+8(%rip), %rcx\n"
    "shrxq   %rcx, %rbx, %rbx\n"
    "movq    .Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants+16(%rip), %r8\n"
    "shlxq   %r8, %rsi, %r9\n"
    "addq    %r9, %rbx\n"
    "shrxq   %rcx, %rsi, %rsi\n"
    "shlxq   %r8, %rbp, %r9\n"
    "addq    %r9, %rsi\n"
    "addq    %rax, %rdi\n"
    "adcxq   %rdx, %r10\n"
    "shrxq   %rcx, %rdi, %rax\n"
    "shlxq   %r8, %r10, %r10\n"
    "addq    %r10, %rax\n"
    "shrxq   %rcx, %r14, %rdx\n"
    "shlxq   %r8, %rdi, %rdi\n"
    "addq    %rdi, %rdx\n"
    "subq    32(%rsp), %rbx\n"
    "movq    (%rsp), %rdi\n"
    "movq    %rbx, 40(%rdi)\n"
    "sbbq    40(%rsp), %rsi\n"
    "shrxq   %rcx, %rbp, %rbp\n"
    "shlxq   %r8, %r14, %r14\n"
    "leaq    (%r14,%rbp,1), %rbp\n"
    "movq    %rsi, 48(%rdi)\n"
    "sbbq    48(%rsp), %rbp\n"
    "sbbq    24(%rsp), %rdx\n"
    "movq    %rdx, 64(%rdi)\n"
    "sbbq    16(%rsp), %rax\n"
    "movq    %rax, 72(%rdi)\n"
    "movq    %rbp, 56(%rdi)\n"
    "addq    $64, %rsp\n"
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
    ".size p256_scalar_divsteps_fg_adx_dad01f1a390d, .-p256_scalar_divsteps_fg_adx_dad01f1a390d\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_divsteps_fg_adx_dad01f1a390d,\"aG\",@progbits,p256_scalar_divsteps_fg_adx_dad01f1a390d,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_divsteps_fg_adx_dad01f1a390d_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_divsteps_fg_baseline_250832be7bf6\n"
    ".pushsection .text.p256_scalar_divsteps_fg_baseline_250832be7bf6,\"axG\",@progbits,p256_scalar_divsteps_fg_baseline_250832be7bf6,comdat\n"
    ".weak p256_scalar_divsteps_fg_baseline_250832be7bf6\n"
    ".hidden p256_scalar_divsteps_fg_baseline_250832be7bf6\n"
    ".type p256_scalar_divsteps_fg_baseline_250832be7bf6, @function\n"
    ".p2align 6\n"
    "p256_scalar_divsteps_fg_baseline_250832be7bf6:\n"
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
    "mulq    40(%rcx)\n"
    "movq    %rax, %r11\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r12\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsi), %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rbx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %r10\n"
    "addq    40(%rcx), %r10\n"
    "movq    8(%rcx), %r11\n"
    "adcq    48(%rcx), %r11\n"
    "movq    16(%rcx), %r14\n"
    "adcq    56(%rcx), %r14\n"
    "movq    %r14, (%rsp)\n"
    "movq    24(%rcx), %r14\n"
    "adcq    64(%rcx), %r14\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    72(%rcx), %r14\n"
    "adcq    32(%rcx), %r14\n"
    "movq    64(%rcx), %rax\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_divsteps_fg_baseline_250832be7bf6_constants(%rip), %r12\n"
    "subq    (%rsi), %r12\n"
    "addq    %rdx, %r13\n"
    "subq    8(%rsi), %r12\n"
    "movq    %r12, %rax\n"
    "shlq    $63, %rax\n"
    "shrq    $1, %r12\n"
    "addq    %rax, %r14\n"
    "adcq    %r13, %r12\n"
    "shrq    $60, %r8\n"
    "movq    %rbx, %r13\n"
    "shlq    $4, %r13\n"
    "addq    %r13, %r8\n"
    "movq    %r9, %r13\n"
    "shrq    $60, %r13\n"
    "movq    %rbp, %rax\n"
    "shlq    $4, %rax\n"
    "addq    %rax, %r13\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %rbx\n"
    "shrq    $60, %rbp\n"
    "movq    %r14, %r9\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %rbp\n"
    "shrq    $60, %r14\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %r14\n"
    "movq    (%rcx), %rax\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %r9\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "subq    %r10, %r8\n"
    "sbbq    %r11, %rbx\n"
    "movq    %rbx, 8(%rdi)\n"
    "sbbq    (%rsp), %r13\n"
    "sbbq    8(%rsp), %rbp\n"
    "sbbq    16(%rsp), %r14\n"
    "movq    %r13, 16(%rdi)\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "movq    %r8, (%rdi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, 32(%rdi)\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r9\n"
    "movq    %rbp, 24(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lp256_scalar_divsteps_fg_baseline_250832be7bf6_constants(%rip), %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "leaq    (%r14,%rdx,1), %r14\n"
    "subq    24(%rsi), %rcx\n"
    "movq    .Lp256_scalar_divsteps_fg_baseline_250832be7bf6_constants+8(%rip), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r14\n"
    "shrq    $60, %r9\n"
    "movq    %rbp, %rax\n"
    "shlq    $4, %rax\n"
    "addq    %rax, %r9\n"
    "movq    %r12, %rax\n"
    "shrq    $60, %rax\n"
    "movq    %r8, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rbx, %rcx\n"
    "shrq    $60, %rcx\n"
    "shlq    $4, %r14\n"
    "addq    %r14, %rcx\n"
    "shrq    $60, %r8\n"
    "shlq    $4, %rbx\n"
    "addq    %rbx, %r8\n"
    "shrq    $60, %rbp\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %rbp\n"
    "subq    %r10, %r9\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    (%rsp), %rax\n"
    "sbbq    8(%rsp), %r8\n"
    "movq    %r8, 64(%rdi)\n"
    "movq    %r9, 40(%rdi)\n"
    "sbbq    16(%rsp), %rcx\n"
    "movq    %rbp, 48(%rdi)\n"
    "movq    %rcx, 72(%rdi)\n"
    "movq    %rax, 56(%rdi)\n"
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
    ".size p256_scalar_divsteps_fg_baseline_250832be7bf6, .-p256_scalar_divsteps_fg_baseline_250832be7bf6\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_divsteps_fg_baseline_250832be7bf6,\"aG\",@progbits,p256_scalar_divsteps_fg_baseline_250832be7bf6,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_divsteps_fg_baseline_250832be7bf6_constants:\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_divsteps_de_adx_5de5130f1c11\n"
    ".pushsection .text.p256_scalar_divsteps_de_adx_5de5130f1c11,\"axG\",@progbits,p256_scalar_divsteps_de_adx_5de5130f1c11,comdat\n"
    ".weak p256_scalar_divsteps_de_adx_5de5130f1c11\n"
    ".hidden p256_scalar_divsteps_de_adx_5de5130f1c11\n"
    ".type p256_scalar_divsteps_de_adx_5de5130f1c11, @function\n"
    ".p2align 6\n"
    "p256_scalar_divsteps_de_adx_5de5130f1c11:\n"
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
    "xorl    %eax, %eax\n"
    "movq    (%rdx), %rcx\n"
    "adcxq   40(%rdx), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "adcxq   48(%rdx), %r8\n"
    "movq    16(%rdx), %r9\n"
    "adcxq   56(%rdx), %r9\n"
    "movq    64(%rdx), %r10\n"
    "adcxq   24(%rdx), %r10\n"
    "movq    32(%rdx), %r11\n"
    "adcxq   72(%rdx), %r11\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants(%rip), %rbx\n"
    "subq    %rcx, %rbx\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+8(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+16(%rip), %r8\n"
    "shlxq   %r8, %rbx, %rbp\n"
    "movq    %rdx, %r12\n"
    "movq    (%rsi), %rdx\n"
    "movq    8(%r12), %r13\n"
    "mulxq   %r13, %r14, %r15\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+24(%rip), %rax\n"
    "shrxq   %rax, %rbx, %rbx\n"
    "shlxq   %r8, %rcx, %r13\n"
    "leaq    (%rbx,%r13,1), %rbx\n"
    "movq    $-2, %r13\n"
    "sbbq    %r9, %r13\n"
    "movq    $0xfffffffc00000003, %r9\n"
    "sbbq    %r10, %r9\n"
    "shrxq   %rax, %r13, %r10\n"
    "movq    %rdi, (%rsp)\n"
    "shlxq   %r8, %r9, %rdi\n"
    "leaq    (%r10,%rdi,1), %r10\n"
    "shrxq   %rax, %rcx, %rcx\n"
    "shlxq   %r8, %r13, %r13\n"
    "leaq    (%rcx,%r13,1), %rcx\n"
    "movl    $3, %edi\n"
    "sbbq    %r11, %rdi\n"
    "movq    32(%r12), %r11\n"
    "imulq   %rdx, %r11\n"
    "xorl    %eax, %eax\n"
    "mulxq   (%r12), %r13, %rax\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %r14, %rax\n"
    "movq    %rbx, 8(%rsp)\n"
    "mulxq   16(%r12), %r14, %rbx\n"
    "adcxq   %rcx, %r14\n"
    "movq    %rcx, 16(%rsp)\n"
    "mulxq   24(%r12), %rcx, %rdx\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %r15, %r14\n"
    "adoxq   %rbx, %rcx\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+24(%rip), %rbx\n"
    "shrxq   %rbx, %r9, %r9\n"
    "shlxq   %r8, %rdi, %rdi\n"
    "leaq    (%r9,%rdi,1), %r9\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %rdx, %r11\n"
    "movq    72(%r12), %rbx\n"
    "movq    8(%rsi), %rdi\n"
    "imulq   %rbx, %rdi\n"
    "movq    8(%rsi), %rdx\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   40(%r12), %r8, %r15\n"
    "adcxq   %r13, %r8\n"
    "mulxq   48(%r12), %r13, %rbx\n"
    "adcxq   %r13, %rax\n"
    "adoxq   %rax, %r15\n"
    "mulxq   56(%r12), %rax, %r13\n"
    "movq    %r9, 24(%rsp)\n"
    "mulxq   64(%r12), %r9, %rdx\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %r9, %rcx\n"
    "adoxq   %rax, %rbx\n"
    "adoxq   %r13, %rcx\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %rdx, %rdi\n"
    "imulq   .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+32(%rip), %r8\n"
    "clc\n"
    "adcxq   %r8, %rdi\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+40(%rip), %rax, %r8\n"
    "mulxq   .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+48(%rip), %r9, %r11\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+56(%rip), %r13\n"
    "setc    %r13b\n"
    "mulxq   .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+64(%rip), %r14, %r14\n"
    "addq    %r14, %rax\n"
    "adcq    $0, %r8\n"
    "subq    %rax, %r15\n"
    "sbbq    %r8, %rbx\n"
    "sbbq    %r9, %rcx\n"
    "sbbq    %r11, %rdi\n"
    "sbbq    $0, %r13\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%r12), %rax, %r8\n"
    "movq    8(%r12), %r9\n"
    "mulxq   %r9, %r9, %r11\n"
    "movq    (%rsp), %r14\n"
    "movq    %r13, 32(%r14)\n"
    "movq    %rbx, 8(%r14)\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   16(%r12), %rbx, %r13\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   8(%rsp), %r9\n"
    "adoxq   %r9, %r8\n"
    "adcxq   16(%rsp), %rbx\n"
    "adoxq   %r11, %rbx\n"
    "movq    %rcx, 16(%r14)\n"
    "movq    %r15, (%r14)\n"
    "mulxq   24(%r12), %rax, %rcx\n"
    "movq    32(%r12), %r9\n"
    "mulxq   %r9, %r9, %rdx\n"
    "adcxq   %r10, %rax\n"
    "adcxq   24(%rsp), %r9\n"
    "adoxq   %r13, %rax\n"
    "adoxq   %rcx, %r9\n"
    "movq    24(%rsi), %rcx\n"
    "imulq   72(%r12), %rcx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   40(%r12), %r10, %r11\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   48(%r12), %r13, %r15\n"
    "adoxq   %r10, %rbp\n"
    "adoxq   %r8, %r13\n"
    "mulxq   56(%r12), %r8, %r10\n"
    "adcxq   %r13, %r11\n"
    "mulxq   64(%r12), %r13, %rdx\n"
    "adoxq   %rbx, %r8\n"
    "adoxq   %rax, %r13\n"
    "adoxq   %rcx, %r9\n"
    "adcxq   %r8, %r15\n"
    "adcxq   %r10, %r13\n"
    "adcxq   %rdx, %r9\n"
    "imulq   .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+32(%rip), %rbp\n"
    "movq    %rdi, 24(%r14)\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+40(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+64(%rip), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rbp\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %rbp, %r9\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+48(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "movq    .Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants+56(%rip), %rax\n"
    "setc    %al\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rbx, %r15\n"
    "sbbq    %rbp, %r13\n"
    "movq    %r15, 48(%r14)\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    $0, %rax\n"
    "movq    %r9, 64(%r14)\n"
    "movq    %r13, 56(%r14)\n"
    "movq    %rax, 72(%r14)\n"
    "movq    %r11, 40(%r14)\n"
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
    ".size p256_scalar_divsteps_de_adx_5de5130f1c11, .-p256_scalar_divsteps_de_adx_5de5130f1c11\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_divsteps_de_adx_5de5130f1c11,\"aG\",@progbits,p256_scalar_divsteps_de_adx_5de5130f1c11,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_divsteps_de_adx_5de5130f1c11_constants:\n"
    ".quad 0xcee72b0bf18c9544\n"
    ".quad 0xf39beab69c5e7a13\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef p256_scalar_divsteps_de_baseline_2fae2d13c1b0\n"
    ".pushsection .text.p256_scalar_divsteps_de_baseline_2fae2d13c1b0,\"axG\",@progbits,p256_scalar_divsteps_de_baseline_2fae2d13c1b0,comdat\n"
    ".weak p256_scalar_divsteps_de_baseline_2fae2d13c1b0\n"
    ".hidden p256_scalar_divsteps_de_baseline_2fae2d13c1b0\n"
    ".type p256_scalar_divsteps_de_baseline_2fae2d13c1b0, @function\n"
    ".p2align 6\n"
    "p256_scalar_divsteps_de_baseline_2fae2d13c1b0:\n"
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
    "movq    (%rdx), %rcx\n"
    "movq    40(%rdx), %r8\n"
    "addq    %rcx, %r8\n"
    "movq    48(%rdx), %r9\n"
    "adcq    8(%rdx), %r9\n"
    "movq    16(%rdx), %r10\n"
    "adcq    56(%rdx), %r10\n"
    "movq    24(%rdx), %r11\n"
    "adcq    64(%rdx), %r11\n"
    "movq    72(%rdx), %rax\n"
    "adcq    32(%rdx), %rax\n"
    "movq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants(%rip), %rbx\n"
    "subq    %r8, %rbx\n"
    "movq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+8(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    $-2, %r9\n"
    "sbbq    %r10, %r9\n"
    "movq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+16(%rip), %r10\n"
    "sbbq    %r11, %r10\n"
    "movq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+24(%rip), %r11\n"
    "sbbq    %rax, %r11\n"
    "movq    %r8, %rbp\n"
    "shrq    $4, %rbp\n"
    "movq    %r9, %rax\n"
    "shlq    $60, %rax\n"
    "addq    %rax, %rbp\n"
    "movq    %rbx, %r12\n"
    "shlq    $60, %r12\n"
    "movq    %r10, %r13\n"
    "shrq    $4, %r13\n"
    "shlq    $60, %r11\n"
    "addq    %r11, %r13\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "movq    8(%r11), %r14\n"
    "mulq    %r14\n"
    "movq    %rax, %r15\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rcx\n"
    "addq    %r12, %rax\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %rbx\n"
    "shlq    $60, %r8\n"
    "addq    %r8, %rbx\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %r14\n"
    "shrq    $4, %r9\n"
    "shlq    $60, %r10\n"
    "addq    %r10, %r9\n"
    "addq    %rdx, %r15\n"
    "adcq    $0, %r14\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r11)\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    24(%r11)\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rcx\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    40(%r11)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %r12, (%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    48(%r11)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    64(%r11), %rax\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsi)\n"
    "addq    %r12, %r15\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    56(%r11)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "imulq   72(%r11), %rax\n"
    "addq    %r9, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %r9\n"
    "imulq   32(%r11), %r9\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r12\n"
    "addq    %r13, %r9\n"
    "leaq    (%r10,%r9,1), %r10\n"
    "addq    %r12, %r10\n"
    "leaq    (%r10,%rax,1), %r10\n"
    "imulq   .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+32(%rip), %r8\n"
    "movq    %r8, %rax\n"
    "mulq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+40(%rip)\n"
    "movq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+48(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    %r8, %rax\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+56(%rip)\n"
    "subq    %r9, %r15\n"
    "sbbq    %r13, %r14\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rdx, %r10\n"
    "sbbq    $0, %r12\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%r11)\n"
    "movq    %rax, %r8\n"
    "movq    (%r11), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "movq    %r14, 8(%rdi)\n"
    "movq    %r15, (%rdi)\n"
    "movq    %rax, %r13\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r11), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    8(%rsp), %r8\n"
    "adcq    $0, %r9\n"
    "addq    (%rsp), %r13\n"
    "adcq    $0, %r14\n"
    "movq    %rcx, 16(%rdi)\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %r15\n"
    "addq    %rbp, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r12, 32(%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "mulq    64(%r11)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    56(%r11)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %r12\n"
    "imulq   72(%r11), %r12\n"
    "movq    32(%r11), %r14\n"
    "imulq   16(%rsi), %r14\n"
    "leaq    (%r12,%r14,1), %r12\n"
    "movq    40(%r11), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %r15\n"
    "adcq    $0, %rbp\n"
    "addq    16(%rsp), %r12\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %r12\n"
    "leaq    (%r12,%rcx,1), %r12\n"
    "imulq   .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+32(%rip), %r13\n"
    "movq    %r13, %rax\n"
    "mulq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+40(%rip)\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+48(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r12\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %rbp\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants+56(%rip)\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rsi, %r15\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %rdx, %r12\n"
    "movq    %r12, 64(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r15, 48(%rdi)\n"
    "movq    %rbx, 40(%rdi)\n"
    "sbbq    $0, %rbp\n"
    "movq    %rbp, 72(%rdi)\n"
    "movq    %r8, 56(%rdi)\n"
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
    ".size p256_scalar_divsteps_de_baseline_2fae2d13c1b0, .-p256_scalar_divsteps_de_baseline_2fae2d13c1b0\n"
    ".popsection\n"
    ".pushsection .rodata.p256_scalar_divsteps_de_baseline_2fae2d13c1b0,\"aG\",@progbits,p256_scalar_divsteps_de_baseline_2fae2d13c1b0,comdat\n"
    ".p2align 3\n"
    ".Lp256_scalar_divsteps_de_baseline_2fae2d13c1b0_constants:\n"
    ".quad 0xcee72b0bf18c9544\n"
    ".quad 0xf39beab69c5e7a13\n"
    ".quad 0xfffffffc00000003\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xccd1c8aaee00bc4f\n"
    ".quad 0x0c46353d039cdaaf\n"
    ".quad 0x4319055258e8617b\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    P256_SCALAR_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif
#endif

#endif /* assembly */

#if defined(P256_SCALAR_USE_PORTABLE)
#define P256_SCALAR_RUN(kernel, ...) p256_scalar_##kernel##_portable(__VA_ARGS__)
#define P256_SCALAR_HAS_ADX 0
#define P256_SCALAR_HAS_AVX2 0
#define P256_SCALAR_CHOSEN "portable"
#elif defined(P256_SCALAR_USE_AVX2)
#define P256_SCALAR_RUN(kernel, ...) p256_scalar_##kernel##_adx(__VA_ARGS__)
#define P256_SCALAR_HAS_ADX 1
#define P256_SCALAR_HAS_AVX2 0
#define P256_SCALAR_CHOSEN "adx"
#elif defined(P256_SCALAR_USE_ADX)
#define P256_SCALAR_RUN(kernel, ...) p256_scalar_##kernel##_adx(__VA_ARGS__)
#define P256_SCALAR_HAS_ADX 1
#define P256_SCALAR_HAS_AVX2 0
#define P256_SCALAR_CHOSEN "adx"
#elif defined(P256_SCALAR_USE_BASELINE)
#define P256_SCALAR_RUN(kernel, ...) p256_scalar_##kernel##_baseline(__VA_ARGS__)
#define P256_SCALAR_HAS_ADX 0
#define P256_SCALAR_HAS_AVX2 0
#define P256_SCALAR_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
P256_SCALAR_EXTERN int p256_scalar_cpu_class;
__attribute__((weak)) int p256_scalar_cpu_class = 0;
#else
static int p256_scalar_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int p256_scalar_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  __atomic_store_n(&p256_scalar_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

P256_SCALAR_INLINE int p256_scalar_detect_adx(void) {
  return p256_scalar_detect_class() >= 2;
}

P256_SCALAR_INLINE int p256_scalar_has_adx(void) {
  const int known = __atomic_load_n(&p256_scalar_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? p256_scalar_detect_adx() : 0;
}

#define P256_SCALAR_RUN(kernel, ...) p256_scalar_##kernel##_adx_or_baseline(__VA_ARGS__)
#define P256_SCALAR_HAS_ADX p256_scalar_has_adx()
#define P256_SCALAR_HAS_AVX2 0
#define P256_SCALAR_CHOSEN (p256_scalar_has_adx() ? "adx" : "baseline")

#define p256_scalar_mul_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_mul_adx_pick(call) : \
   p256_scalar_mul_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_mul_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_scalar_square_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_square_adx_pick(call) : \
   p256_scalar_square_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_square_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_scalar_mul_add_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_mul_add_adx call : \
   p256_scalar_mul_add_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_mul_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
#define p256_scalar_mul_small_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_mul_small_adx_pick(call) : \
   p256_scalar_mul_small_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_mul_small_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
#define p256_scalar_add_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_add_adx_pick(call) : \
   p256_scalar_add_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_scalar_sub_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_sub_adx call : \
   p256_scalar_sub_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_sub_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_scalar_neg_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_neg_adx_pick(call) : \
   p256_scalar_neg_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_neg_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_scalar_reduce_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_reduce_adx call : \
   p256_scalar_reduce_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_scalar_select_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_select_adx call : \
   p256_scalar_select_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_select_adx_or_baseline, (
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]), (out, bit, a, b))
#define p256_scalar_cswap_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_cswap_adx call : \
   p256_scalar_cswap_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_cswap_adx_or_baseline, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
#define p256_scalar_is_zero_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_is_zero_adx_pick(call) : \
   p256_scalar_is_zero_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_is_zero_adx_or_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
#define p256_scalar_equal_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_equal_adx_pick(call) : \
   p256_scalar_equal_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_equal_adx_or_baseline, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define p256_scalar_to_montgomery_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_to_montgomery_adx_pick(call) : \
   p256_scalar_to_montgomery_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_to_montgomery_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_scalar_from_montgomery_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_from_montgomery_adx call : \
   p256_scalar_from_montgomery_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_from_montgomery_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define p256_scalar_from_bytes_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_from_bytes_adx_pick(call) : \
   p256_scalar_from_bytes_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_from_bytes_adx_or_baseline, (uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define p256_scalar_to_bytes_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_to_bytes_adx call : \
   p256_scalar_to_bytes_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_to_bytes_adx_or_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define p256_scalar_is_canonical_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_is_canonical_adx call : \
   p256_scalar_is_canonical_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_is_canonical_adx_or_baseline, (uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define p256_scalar_from_bytes_be_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_from_bytes_be_adx_pick(call) : \
   p256_scalar_from_bytes_be_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_from_bytes_be_adx_or_baseline, (
    uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define p256_scalar_to_bytes_be_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_to_bytes_be_adx call : \
   p256_scalar_to_bytes_be_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_to_bytes_be_adx_or_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define p256_scalar_is_canonical_be_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_is_canonical_be_adx call : \
   p256_scalar_is_canonical_be_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_is_canonical_be_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define p256_scalar_reduce_wide_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_reduce_wide_adx call : \
   p256_scalar_reduce_wide_baseline_pick(call))
P256_SCALAR_DISPATCH(p256_scalar_reduce_wide_adx_or_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
#define p256_scalar_divsteps_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_divsteps_adx call : \
   p256_scalar_divsteps_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_divsteps_adx_or_baseline, (uint64_t next[7], const uint64_t state[7]), (next, state))
#define p256_scalar_divsteps_fg_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_divsteps_fg_adx call : \
   p256_scalar_divsteps_fg_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_divsteps_fg_adx_or_baseline, (
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]), (next, matrix, pair))
#define p256_scalar_divsteps_de_adx_or_baseline_pick(call) \
  (P256_SCALAR_HAS_ADX ? p256_scalar_divsteps_de_adx call : \
   p256_scalar_divsteps_de_baseline call)
P256_SCALAR_DISPATCH(p256_scalar_divsteps_de_adx_or_baseline, (
    uint64_t next[10], const uint64_t matrix[4], const uint64_t pair[10]), (next, matrix, pair))
#endif

/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */
#if defined(P256_SCALAR_USE_PORTABLE)
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define P256_SCALAR_LINE_STACK 20
#elif !defined(P256_SCALAR_HAS_INT128) && !defined(__clang__)
#define P256_SCALAR_LINE_STACK 15
#else
#define P256_SCALAR_LINE_STACK 2
#endif
#define P256_SCALAR_KERNEL_STACK ((size_t)365 * P256_SCALAR_LINE_STACK)
#else
#define P256_SCALAR_LINE_STACK 0
#define P256_SCALAR_KERNEL_STACK ((size_t)176)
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
 * structures, unless the stores are volatile or the values come through p256_scalar_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t p256_scalar_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t p256_scalar_chunk __attribute__((may_alias));
#endif
typedef p256_scalar_chunk p256_scalar_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t p256_scalar_chunk;
typedef uint8_t p256_scalar_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define P256_SCALAR_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define P256_SCALAR_KEEP(array) (*(volatile uint64_t *)(array) = 0)
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
P256_SCALAR_INLINE void p256_scalar_wipe_registers(void) {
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

#if !defined(P256_SCALAR_USE_PORTABLE) && defined(__SSE2__)
#define P256_SCALAR_WIPES_WIDE
/*
 * Clears 128 bytes or more, in half the stores. All but the first and the last two are aligned. As C this would be a
 * call, since its caller may not use AVX. No upper half of a register is written, so SSE code pays nothing afterwards.
 */
P256_SCALAR_INLINE void p256_scalar_wipe_wide(uint8_t *start, uint8_t *end) {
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
P256_SCALAR_INLINE void p256_scalar_wipe_chunks(p256_scalar_chunk *start, p256_scalar_chunk *end) {
  const p256_scalar_chunk zero = {0};
#if defined(P256_SCALAR_WIPES_WIDE)
  if (P256_SCALAR_HAS_AVX2) p256_scalar_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile p256_scalar_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  p256_scalar_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define P256_SCALAR_STACK_MARGIN 2048
#elif defined(P256_SCALAR_USE_PORTABLE)
#define P256_SCALAR_STACK_MARGIN 512
#else
#define P256_SCALAR_STACK_MARGIN 0
#endif

#define P256_SCALAR_STACK_CHUNKS(bytes) (((bytes) + P256_SCALAR_STACK_MARGIN + 63) / 64 * (64 / sizeof(p256_scalar_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define P256_SCALAR_DEFINE_STACK_WIPE(NAME, MOST) \
  P256_SCALAR_OUT_OF_LINE void NAME(size_t bytes) { \
    p256_scalar_chunk used[P256_SCALAR_STACK_CHUNKS(MOST)]; \
    p256_scalar_wipe_chunks(used + (P256_SCALAR_STACK_CHUNKS(MOST) - P256_SCALAR_STACK_CHUNKS(bytes)), used + P256_SCALAR_STACK_CHUNKS(MOST)); \
  }

/*
 * Inversion by the divsteps of Bernstein and Yang, over three kernels: a batch of 20 steps, which multiplies their
 * transition into a matrix; that matrix applied to f and g; and the same applied to d and e, modulo p.
 *
 * From delta = 1/2, f = p and g = x, a fixed number of steps gives g = 0 and, unless x is 0, f = 1 or -1. That number
 * is cited, and not proved here: n steps suffice for p <= 2^b if 9437 b + 1 <= 4096 n (HOL Light,
 * Divstep/divstep_bounds.ml).
 */

#define P256_SCALAR_DIVSTEP_WORDS 4
#define P256_SCALAR_DIVSTEP_LIMBS 5
#define P256_SCALAR_DIVSTEP_ROUNDS 10 /* of 60 steps; 590 steps suffice */
static const uint64_t p256_scalar_divstep_modulus[P256_SCALAR_DIVSTEP_LIMBS] = {
    UINT64_C(0xf3b9cac2fc632551), UINT64_C(0xbce6faada7179e84), UINT64_C(0xffffffffffffffff),
    UINT64_C(0xffffffff00000000), UINT64_C(0)};
/* 16^rounds c mod p */
static const uint64_t p256_scalar_divstep_scale[P256_SCALAR_DIVSTEP_LIMBS] = {
    UINT64_C(0x13ff7d0dd02fbc86), UINT64_C(0xa08928c2d31f8c97), UINT64_C(0x6bec59619076ab51),
    UINT64_C(0xba83b51b6484a3d1), UINT64_C(0)};

/*
 * Stands before a loop of at most 20 turns, whose count is a constant. Where a word takes two registers, gcc gives
 * every turn of an unrolled loop its own spills, which would need wiping.
 */
#if !defined(P256_SCALAR_UNROLL)
#if defined(__clang__)
#define P256_SCALAR_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__)
#define P256_SCALAR_UNROLL _Pragma("GCC unroll 20")
#else
#define P256_SCALAR_UNROLL
#endif
#endif

/* Where the state of a batch has delta, the low bits of (f - 1) / 2 and of g, and its matrix. */
enum { P256_SCALAR_AT_DELTA, P256_SCALAR_AT_F, P256_SCALAR_AT_G, P256_SCALAR_AT_MATRIX, P256_SCALAR_STATE_WORDS = P256_SCALAR_AT_MATRIX + 4 };

/* The other two kernels take the entries of a matrix with this added. */
#define P256_SCALAR_ENTRY_BIAS (UINT64_C(1) << 60)

/* delta, f and g are signed, and stored with the top bit flipped. */
#define P256_SCALAR_TOP_BIT (UINT64_C(1) << 63)

typedef uint64_t p256_scalar_number_pair[2 * P256_SCALAR_DIVSTEP_LIMBS];

/* x = a mod p, for an a below 2p. */
P256_SCALAR_INLINE void p256_scalar_reduce_once(uint64_t x[P256_SCALAR_DIVSTEP_WORDS], const uint64_t a[P256_SCALAR_DIVSTEP_LIMBS]) {
  uint64_t less[P256_SCALAR_DIVSTEP_LIMBS], borrow = 0, keep;
  P256_SCALAR_UNROLL
  for (int i = 0; i < P256_SCALAR_DIVSTEP_LIMBS; i++) less[i] = p256_scalar_sbb(&borrow, borrow, a[i], p256_scalar_divstep_modulus[i]);
  keep = p256_scalar_mask(borrow);
  P256_SCALAR_UNROLL
  for (int i = 0; i < P256_SCALAR_DIVSTEP_WORDS; i++) x[i] = p256_scalar_barrier(less[i] ^ ((less[i] ^ a[i]) & keep));
}

/*
 * out = c / x (mod p), or 0 for 0. Both are below p, in words with the least significant first, and may be one array.
 * The constant c is 1, or R^2 for elements in Montgomery form.
 *
 * A round of 60 steps divides f and g by 2^60, and d and e by 2^64. With k rounds to go, d x = 16^k c f and
 * e x = 16^k c g (mod p). The next steps do not wait for d and e, so those are kept a round behind.
 */
P256_SCALAR_LOCAL void p256_scalar_invert_words(uint64_t out[P256_SCALAR_DIVSTEP_WORDS], const uint64_t x[P256_SCALAR_DIVSTEP_WORDS]) {
  struct {
    p256_scalar_number_pair fg, de;
  } numbers[2], *now = &numbers[0], *other = &numbers[1], *spare;
  uint64_t start[P256_SCALAR_STATE_WORDS], first[P256_SCALAR_STATE_WORDS], second[P256_SCALAR_STATE_WORDS], all[P256_SCALAR_STATE_WORDS];
  uint64_t matrix[4], negative;
  P256_SCALAR_UNROLL
  for (int i = 0; i < P256_SCALAR_DIVSTEP_LIMBS; i++) {
    const uint64_t flip = i == P256_SCALAR_DIVSTEP_LIMBS - 1 ? P256_SCALAR_TOP_BIT : 0;
    now->fg[i] = p256_scalar_barrier(p256_scalar_divstep_modulus[i] ^ flip);
    now->fg[P256_SCALAR_DIVSTEP_LIMBS + i] = p256_scalar_barrier((i < P256_SCALAR_DIVSTEP_WORDS ? x[i] : 0) ^ flip);
    now->de[i] = p256_scalar_barrier(0);
    now->de[P256_SCALAR_DIVSTEP_LIMBS + i] = p256_scalar_barrier(p256_scalar_divstep_scale[i]);
  }
  start[P256_SCALAR_AT_DELTA] = P256_SCALAR_TOP_BIT;
  start[P256_SCALAR_AT_MATRIX] = start[P256_SCALAR_AT_MATRIX + 3] = p256_scalar_barrier(1);
  start[P256_SCALAR_AT_MATRIX + 1] = start[P256_SCALAR_AT_MATRIX + 2] = p256_scalar_barrier(0);
  for (int round = 1;; round++) {
    start[P256_SCALAR_AT_F] = p256_scalar_barrier(now->fg[0] >> 1);
    start[P256_SCALAR_AT_G] = p256_scalar_barrier(now->fg[P256_SCALAR_DIVSTEP_LIMBS]);
    P256_SCALAR_RUN(divsteps, first, start);
    if (round > 1) P256_SCALAR_RUN(divsteps_de, now->de, matrix, other->de);
    P256_SCALAR_RUN(divsteps, second, first);
    P256_SCALAR_RUN(divsteps, all, second);
    if (round == P256_SCALAR_DIVSTEP_ROUNDS) break;
    P256_SCALAR_UNROLL
    for (int i = 0; i < 4; i++) matrix[i] = p256_scalar_barrier(all[P256_SCALAR_AT_MATRIX + i]) + P256_SCALAR_ENTRY_BIAS;
    P256_SCALAR_RUN(divsteps_fg, other->fg, matrix, now->fg);
    start[P256_SCALAR_AT_DELTA] = all[P256_SCALAR_AT_DELTA];
    spare = now, now = other, other = spare;
  }
  /* Three batches leave three bits of f, which tell -1 from 1. For -1 the last matrix is negated. */
  negative = p256_scalar_mask(all[P256_SCALAR_AT_F] & 1);
  P256_SCALAR_UNROLL
  for (int i = 0; i < 4; i++) matrix[i] = p256_scalar_barrier((all[P256_SCALAR_AT_MATRIX + i] ^ negative) - negative) + P256_SCALAR_ENTRY_BIAS;
  P256_SCALAR_RUN(divsteps_de, other->de, matrix, now->de);
  p256_scalar_reduce_once(out, other->de);
}

P256_SCALAR_LOCAL void p256_scalar_copy(p256_scalar_fe out, const p256_scalar_fe a) {
  out[0] = a[0];
  out[1] = a[1];
  out[2] = a[2];
  out[3] = a[3];
}

P256_SCALAR_LOCAL void p256_scalar_set_zero(p256_scalar_fe out) {
  out[0] = p256_scalar_barrier(0);
  out[1] = p256_scalar_barrier(0);
  out[2] = p256_scalar_barrier(0);
  out[3] = p256_scalar_barrier(0);
}

P256_SCALAR_LOCAL void p256_scalar_set_one(p256_scalar_fe out) {
  static const p256_scalar_fe one = {
      UINT64_C(0xc46353d039cdaaf), UINT64_C(0x4319055258e8617b), UINT64_C(0),
      UINT64_C(0xffffffff)};
  out[0] = p256_scalar_barrier(one[0]);
  out[1] = p256_scalar_barrier(one[1]);
  out[2] = p256_scalar_barrier(one[2]);
  out[3] = p256_scalar_barrier(one[3]);
}

P256_SCALAR_LOCAL void p256_scalar_add(p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b) {
  P256_SCALAR_RUN(add, out, a, b);
}

P256_SCALAR_LOCAL void p256_scalar_sub(p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b) {
  P256_SCALAR_RUN(sub, out, a, b);
}

P256_SCALAR_LOCAL void p256_scalar_neg(p256_scalar_fe out, const p256_scalar_fe a) {
  P256_SCALAR_RUN(neg, out, a);
}

P256_SCALAR_LOCAL void p256_scalar_mul(p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b) {
  P256_SCALAR_RUN(mul, out, a, b);
}

P256_SCALAR_LOCAL void p256_scalar_square(p256_scalar_fe out, const p256_scalar_fe a) {
  P256_SCALAR_RUN(square, out, a);
}

P256_SCALAR_LOCAL void p256_scalar_mul_add(
    p256_scalar_fe out, const p256_scalar_fe a, const p256_scalar_fe b, const p256_scalar_fe c,
    const p256_scalar_fe d) {
  P256_SCALAR_RUN(mul_add, out, a, b, c, d);
}

P256_SCALAR_LOCAL void p256_scalar_mul_small(p256_scalar_fe out, const p256_scalar_fe a, uint32_t k) {
  P256_SCALAR_RUN(mul_small, out, a, k);
}

P256_SCALAR_LOCAL void p256_scalar_reduce(p256_scalar_fe out, const p256_scalar_fe a) {
  P256_SCALAR_RUN(reduce, out, a);
}

P256_SCALAR_LOCAL void p256_scalar_select(
    p256_scalar_fe out, int condition, const p256_scalar_fe if_zero, const p256_scalar_fe otherwise) {
  P256_SCALAR_RUN(select, out, p256_scalar_is_nonzero((unsigned)condition), if_zero, otherwise);
}

P256_SCALAR_LOCAL void p256_scalar_cswap(int condition, p256_scalar_fe a, p256_scalar_fe b) {
  if (a != b) P256_SCALAR_RUN(cswap, p256_scalar_is_nonzero((unsigned)condition), a, b);
}

P256_SCALAR_LOCAL int p256_scalar_is_zero(const p256_scalar_fe a) {
  uint64_t answer;
  P256_SCALAR_RUN(is_zero, &answer, a);
  return (int)answer;
}

P256_SCALAR_LOCAL int p256_scalar_equal(const p256_scalar_fe a, const p256_scalar_fe b) {
  uint64_t answer;
  P256_SCALAR_RUN(equal, &answer, a, b);
  return (int)answer;
}

/* The work of p256_scalar_is_odd. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_is_odd_unwiped(const p256_scalar_fe a) {
  uint8_t bytes[P256_SCALAR_BYTES];
  p256_scalar_to_bytes(bytes, a);
  return bytes[0] & 1;
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_is_odd_below_gap(const p256_scalar_fe a) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  const int result = p256_scalar_is_odd_unwiped(a);
  P256_SCALAR_KEEP(gap);
  return result;
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_is_odd_wipe, P256_SCALAR_BYTES + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL int p256_scalar_is_odd(const p256_scalar_fe a) {
  const int result = p256_scalar_is_odd_below_gap(a);
  p256_scalar_is_odd_wipe(P256_SCALAR_BYTES + 384 + P256_SCALAR_KERNEL_STACK);
  return result;
}

P256_SCALAR_LOCAL void p256_scalar_square_times(p256_scalar_fe out, const p256_scalar_fe a, size_t count) {
  if (count == 0) {
    p256_scalar_copy(out, a);
    return;
  }
  p256_scalar_square(out, a);
  while (--count > 0) p256_scalar_square(out, out);
}

/* The work of p256_scalar_inv. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_inv_unwiped(p256_scalar_fe out, const p256_scalar_fe a) {
  p256_scalar_invert_words(out, a);
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_inv_below_gap(p256_scalar_fe out, const p256_scalar_fe a) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  p256_scalar_inv_unwiped(out, a);
  P256_SCALAR_KEEP(gap);
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_inv_wipe, 80 * P256_SCALAR_DIVSTEP_LIMBS + 256 + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL void p256_scalar_inv(p256_scalar_fe out, const p256_scalar_fe a) {
  p256_scalar_inv_below_gap(out, a);
  p256_scalar_inv_wipe(80 * P256_SCALAR_DIVSTEP_LIMBS + 256 + 384 + P256_SCALAR_KERNEL_STACK);
}

/* The work of p256_scalar_inv_by_power. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_inv_by_power_unwiped(p256_scalar_fe out, const p256_scalar_fe a) {
  p256_scalar_fe t[12];
  p256_scalar_copy(t[0], a);
  p256_scalar_square_times(t[1], t[0], 1);
  p256_scalar_mul(t[2], t[1], t[0]);
  p256_scalar_mul(t[3], t[2], t[1]);
  p256_scalar_square_times(t[4], t[3], 1);
  p256_scalar_square_times(t[5], t[4], 1);
  p256_scalar_mul(t[6], t[5], t[2]);
  p256_scalar_mul(t[7], t[6], t[1]);
  p256_scalar_mul(t[8], t[7], t[1]);
  p256_scalar_mul(t[1], t[8], t[1]);
  p256_scalar_mul(t[4], t[1], t[4]);
  p256_scalar_mul(t[9], t[6], t[5]);
  p256_scalar_mul(t[5], t[9], t[5]);
  p256_scalar_square_times(t[10], t[5], 2);
  p256_scalar_mul(t[10], t[10], t[2]);
  p256_scalar_square_times(t[11], t[10], 8);
  p256_scalar_mul(t[11], t[11], t[10]);
  p256_scalar_square_times(t[10], t[11], 16);
  p256_scalar_mul(t[10], t[10], t[11]);
  p256_scalar_square_times(t[11], t[10], 64);
  p256_scalar_mul(t[11], t[11], t[10]);
  p256_scalar_square_times(t[11], t[11], 32);
  p256_scalar_mul(t[11], t[11], t[10]);
  p256_scalar_square_times(t[10], t[11], 5);
  p256_scalar_mul(t[10], t[10], t[6]);
  p256_scalar_square_times(t[10], t[10], 6);
  p256_scalar_mul(t[10], t[10], t[4]);
  p256_scalar_square_times(t[10], t[10], 7);
  p256_scalar_mul(t[10], t[10], t[8]);
  p256_scalar_square_times(t[10], t[10], 5);
  p256_scalar_mul(t[10], t[10], t[1]);
  p256_scalar_square_times(t[1], t[10], 4);
  p256_scalar_mul(t[1], t[1], t[3]);
  p256_scalar_square_times(t[1], t[1], 6);
  p256_scalar_mul(t[1], t[1], t[8]);
  p256_scalar_square_times(t[1], t[1], 7);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 8);
  p256_scalar_mul(t[1], t[1], t[6]);
  p256_scalar_square_times(t[1], t[1], 6);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 3);
  p256_scalar_mul(t[1], t[1], t[3]);
  p256_scalar_square_times(t[1], t[1], 10);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 6);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 3);
  p256_scalar_mul(t[1], t[1], t[2]);
  p256_scalar_square_times(t[1], t[1], 6);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 8);
  p256_scalar_mul(t[1], t[1], t[9]);
  p256_scalar_square_times(t[1], t[1], 5);
  p256_scalar_mul(t[1], t[1], t[0]);
  p256_scalar_square_times(t[1], t[1], 7);
  p256_scalar_mul(t[1], t[1], t[5]);
  p256_scalar_square_times(t[1], t[1], 5);
  p256_scalar_mul(t[1], t[1], t[2]);
  p256_scalar_square_times(t[1], t[1], 8);
  p256_scalar_mul(t[1], t[1], t[7]);
  p256_scalar_square_times(t[1], t[1], 5);
  p256_scalar_mul(t[1], t[1], t[3]);
  p256_scalar_square_times(t[1], t[1], 7);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 1);
  p256_scalar_mul(t[1], t[1], t[0]);
  p256_scalar_copy(out, t[1]);
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_inv_by_power_below_gap(p256_scalar_fe out, const p256_scalar_fe a) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  p256_scalar_inv_by_power_unwiped(out, a);
  P256_SCALAR_KEEP(gap);
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_inv_by_power_wipe, 12 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL void p256_scalar_inv_by_power(p256_scalar_fe out, const p256_scalar_fe a) {
  p256_scalar_inv_by_power_below_gap(out, a);
  p256_scalar_inv_by_power_wipe(12 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK);
}

/* Montgomery's trick, with one in place of each zero. products may be out if that is not a. */
P256_SCALAR_LOCAL void p256_scalar_invert_run(
    p256_scalar_fe *out, P256_SCALAR_CONST p256_scalar_fe *a, p256_scalar_fe *products, size_t count) {
  p256_scalar_fe zero, one, running, factor, inverse;
  size_t i;
  p256_scalar_set_zero(zero);
  p256_scalar_set_one(one);
  p256_scalar_set_one(running);
  for (i = 0; i < count; i++) {
    p256_scalar_select(factor, p256_scalar_is_zero(a[i]), a[i], one);
    p256_scalar_copy(products[i], running);
    p256_scalar_mul(running, running, factor);
  }
  p256_scalar_inv_unwiped(running, running);
  while (i-- > 0) {
    const int is_zero = p256_scalar_is_zero(a[i]);
    p256_scalar_select(factor, is_zero, a[i], one);
    p256_scalar_mul(inverse, running, products[i]);
    p256_scalar_mul(running, running, factor);
    p256_scalar_select(out[i], is_zero, inverse, zero);
  }
}

/* The work of p256_scalar_batch_inv. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_batch_inv_unwiped(
    p256_scalar_fe *out, P256_SCALAR_CONST p256_scalar_fe *a, size_t count) {
  p256_scalar_fe products[64];
  const int in_place = (const void *)out == (const void *)a;
  size_t done, run;
  for (done = 0; done < count; done += run) {
    run = in_place && count - done > 64 ? 64 : count - done;
    p256_scalar_invert_run(out + done, a + done, in_place ? products : out, run);
  }
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_batch_inv_below_gap(
    p256_scalar_fe *out, P256_SCALAR_CONST p256_scalar_fe *a, size_t count) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  p256_scalar_batch_inv_unwiped(out, a, count);
  P256_SCALAR_KEEP(gap);
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_batch_inv_wipe, 72 * sizeof(p256_scalar_fe) + 80 * P256_SCALAR_DIVSTEP_LIMBS + 256 + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL void p256_scalar_batch_inv(p256_scalar_fe *out, P256_SCALAR_CONST p256_scalar_fe *a, size_t count) {
  p256_scalar_batch_inv_below_gap(out, a, count);
  p256_scalar_batch_inv_wipe(72 * sizeof(p256_scalar_fe) + 80 * P256_SCALAR_DIVSTEP_LIMBS + 256 + 384 + P256_SCALAR_KERNEL_STACK);
}

/* out = a^((q - 1) / 2), where p - 1 = q * 2^4. */
P256_SCALAR_LOCAL void p256_scalar_root_power(p256_scalar_fe out, const p256_scalar_fe a) {
  p256_scalar_fe t[10];
  p256_scalar_copy(t[0], a);
  p256_scalar_square_times(t[1], t[0], 1);
  p256_scalar_square_times(t[2], t[1], 1);
  p256_scalar_mul(t[3], t[2], t[0]);
  p256_scalar_mul(t[4], t[3], t[1]);
  p256_scalar_square_times(t[5], t[2], 1);
  p256_scalar_square_times(t[5], t[5], 1);
  p256_scalar_mul(t[6], t[5], t[3]);
  p256_scalar_mul(t[1], t[6], t[1]);
  p256_scalar_mul(t[2], t[1], t[2]);
  p256_scalar_mul(t[5], t[1], t[5]);
  p256_scalar_square_times(t[7], t[5], 1);
  p256_scalar_mul(t[8], t[7], t[6]);
  p256_scalar_square_times(t[7], t[7], 1);
  p256_scalar_mul(t[7], t[7], t[8]);
  p256_scalar_square_times(t[9], t[7], 8);
  p256_scalar_mul(t[9], t[9], t[7]);
  p256_scalar_square_times(t[7], t[9], 16);
  p256_scalar_mul(t[7], t[7], t[9]);
  p256_scalar_square_times(t[9], t[7], 64);
  p256_scalar_mul(t[9], t[9], t[7]);
  p256_scalar_square_times(t[9], t[9], 32);
  p256_scalar_mul(t[9], t[9], t[7]);
  p256_scalar_square_times(t[7], t[9], 5);
  p256_scalar_mul(t[7], t[7], t[1]);
  p256_scalar_square_times(t[7], t[7], 6);
  p256_scalar_mul(t[7], t[7], t[5]);
  p256_scalar_square_times(t[7], t[7], 7);
  p256_scalar_mul(t[7], t[7], t[2]);
  p256_scalar_square_times(t[7], t[7], 3);
  p256_scalar_mul(t[7], t[7], t[4]);
  p256_scalar_square_times(t[7], t[7], 6);
  p256_scalar_mul(t[7], t[7], t[6]);
  p256_scalar_square_times(t[7], t[7], 6);
  p256_scalar_mul(t[7], t[7], t[2]);
  p256_scalar_square_times(t[2], t[7], 7);
  p256_scalar_mul(t[2], t[2], t[5]);
  p256_scalar_square_times(t[2], t[2], 8);
  p256_scalar_mul(t[2], t[2], t[1]);
  p256_scalar_square_times(t[2], t[2], 6);
  p256_scalar_mul(t[2], t[2], t[5]);
  p256_scalar_square_times(t[2], t[2], 3);
  p256_scalar_mul(t[2], t[2], t[3]);
  p256_scalar_square_times(t[2], t[2], 10);
  p256_scalar_mul(t[2], t[2], t[5]);
  p256_scalar_square_times(t[2], t[2], 6);
  p256_scalar_mul(t[2], t[2], t[5]);
  p256_scalar_square_times(t[2], t[2], 4);
  p256_scalar_mul(t[2], t[2], t[4]);
  p256_scalar_square_times(t[2], t[2], 5);
  p256_scalar_mul(t[2], t[2], t[4]);
  p256_scalar_square_times(t[2], t[2], 7);
  p256_scalar_mul(t[2], t[2], t[6]);
  p256_scalar_square_times(t[2], t[2], 1);
  p256_scalar_mul(t[2], t[2], t[0]);
  p256_scalar_square_times(t[2], t[2], 9);
  p256_scalar_mul(t[2], t[2], t[1]);
  p256_scalar_square_times(t[1], t[2], 3);
  p256_scalar_mul(t[1], t[1], t[4]);
  p256_scalar_square_times(t[1], t[1], 10);
  p256_scalar_mul(t[1], t[1], t[8]);
  p256_scalar_square_times(t[1], t[1], 3);
  p256_scalar_mul(t[1], t[1], t[0]);
  p256_scalar_square_times(t[0], t[1], 7);
  p256_scalar_mul(t[0], t[0], t[6]);
  p256_scalar_square_times(t[0], t[0], 1);
  p256_scalar_copy(out, t[0]);
}

/* A square root of a, if it has one. The two arguments must not overlap. */
P256_SCALAR_LOCAL void p256_scalar_tonelli_shanks(p256_scalar_fe root, const p256_scalar_fe a) {
  static const p256_scalar_fe root_of_unity = {
      UINT64_C(0x1015708f7e368fe1), UINT64_C(0x31c6c5456ecc4511), UINT64_C(0x5281fe8998a19ea1),
      UINT64_C(0x279089e10c63fe8)};
  static const p256_scalar_fe window_root = {
      UINT64_C(0x3ebab2f3e3586b4d), UINT64_C(0x7475f8a6cf78b96b), UINT64_C(0x90fc04be656f07c1),
      UINT64_C(0xe7e1efbc43ad12ae)};
  p256_scalar_fe one, error, c, high_error, high_c, t;
  int order = 4;
  p256_scalar_set_one(one);
  p256_scalar_copy(c, root_of_unity);
  p256_scalar_root_power(t, a);
  p256_scalar_mul(root, t, a);
  p256_scalar_mul(error, root, t);
  /* Throughout, root^2 = a * error and c has order 2^order. If a is a square, error has a smaller order. */
  while (order > 1) {
    const int skipped = order > 3 ? order - 3 : 0;
    p256_scalar_square_times(high_error, error, (size_t)skipped);
    p256_scalar_copy(high_c, skipped > 0 ? window_root : c);
    for (; order > skipped + 1; order--) {
      int fine;
      p256_scalar_square_times(t, high_error, (size_t)(order - skipped - 2));
      fine = p256_scalar_equal(t, one);
      p256_scalar_mul(t, root, c);
      p256_scalar_select(root, fine, t, root);
      p256_scalar_square(c, c);
      p256_scalar_mul(t, error, c);
      p256_scalar_select(error, fine, t, error);
      p256_scalar_square(high_c, high_c);
      p256_scalar_mul(t, high_error, high_c);
      p256_scalar_select(high_error, fine, t, high_error);
    }
  }
}

/* The work of p256_scalar_sqrt. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_sqrt_unwiped(p256_scalar_fe out, const p256_scalar_fe a) {
  p256_scalar_fe root, t;
  int found;
  p256_scalar_tonelli_shanks(root, a);
  p256_scalar_square(t, root);
  found = p256_scalar_equal(t, a);
  p256_scalar_set_zero(t);
  p256_scalar_select(out, found, t, root);
  return found;
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_sqrt_below_gap(p256_scalar_fe out, const p256_scalar_fe a) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  const int result = p256_scalar_sqrt_unwiped(out, a);
  P256_SCALAR_KEEP(gap);
  return result;
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_sqrt_wipe, 18 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_sqrt(p256_scalar_fe out, const p256_scalar_fe a) {
  const int result = p256_scalar_sqrt_below_gap(out, a);
  p256_scalar_sqrt_wipe(18 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK);
  return result;
}

P256_SCALAR_LOCAL void p256_scalar_from_bytes(p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  P256_SCALAR_RUN(from_bytes, out, bytes);
}

P256_SCALAR_LOCAL void p256_scalar_to_bytes(uint8_t bytes[P256_SCALAR_BYTES], const p256_scalar_fe a) {
  P256_SCALAR_RUN(to_bytes, bytes, a);
}

P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_is_canonical(const uint8_t bytes[P256_SCALAR_BYTES]) {
  uint64_t answer;
  P256_SCALAR_RUN(is_canonical, &answer, bytes);
  return (int)answer;
}

/* The work of p256_scalar_from_canonical_bytes. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_from_canonical_bytes_unwiped(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  const int canonical = p256_scalar_is_canonical(bytes);
  p256_scalar_fe zero;
  p256_scalar_set_zero(zero);
  p256_scalar_from_bytes(out, bytes);
  p256_scalar_select(out, canonical, zero, out);
  return canonical;
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_from_canonical_bytes_below_gap(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  const int result = p256_scalar_from_canonical_bytes_unwiped(out, bytes);
  P256_SCALAR_KEEP(gap);
  return result;
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_from_canonical_bytes_wipe, sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_from_canonical_bytes(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  const int result = p256_scalar_from_canonical_bytes_below_gap(out, bytes);
  p256_scalar_from_canonical_bytes_wipe(sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK);
  return result;
}

P256_SCALAR_LOCAL void p256_scalar_from_bytes_be(p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  P256_SCALAR_RUN(from_bytes_be, out, bytes);
}

P256_SCALAR_LOCAL void p256_scalar_to_bytes_be(uint8_t bytes[P256_SCALAR_BYTES], const p256_scalar_fe a) {
  P256_SCALAR_RUN(to_bytes_be, bytes, a);
}

P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_is_canonical_be(const uint8_t bytes[P256_SCALAR_BYTES]) {
  uint64_t answer;
  P256_SCALAR_RUN(is_canonical_be, &answer, bytes);
  return (int)answer;
}

/* The work of p256_scalar_from_canonical_bytes_be. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_from_canonical_bytes_be_unwiped(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  const int canonical = p256_scalar_is_canonical_be(bytes);
  p256_scalar_fe zero;
  p256_scalar_set_zero(zero);
  p256_scalar_from_bytes_be(out, bytes);
  p256_scalar_select(out, canonical, zero, out);
  return canonical;
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE int p256_scalar_from_canonical_bytes_be_below_gap(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  const int result = p256_scalar_from_canonical_bytes_be_unwiped(out, bytes);
  P256_SCALAR_KEEP(gap);
  return result;
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_from_canonical_bytes_be_wipe, sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL P256_SCALAR_CHECKED int p256_scalar_from_canonical_bytes_be(
    p256_scalar_fe out, const uint8_t bytes[P256_SCALAR_BYTES]) {
  const int result = p256_scalar_from_canonical_bytes_be_below_gap(out, bytes);
  p256_scalar_from_canonical_bytes_be_wipe(sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK);
  return result;
}

P256_SCALAR_LOCAL void p256_scalar_reduce_wide(p256_scalar_fe out, const uint64_t x[2 * P256_SCALAR_WORDS]) {
  P256_SCALAR_RUN(reduce_wide, out, x);
}

/* Horner's rule on blocks of 64 bytes, from the most significant down. */
P256_SCALAR_LOCAL void p256_scalar_reduce_ordered(
    p256_scalar_fe out, const uint8_t *bytes, size_t length, int big_endian) {
  static const p256_scalar_fe block_weight = {
      UINT64_C(0xac8ebec90b65a624), UINT64_C(0x111f28ae0c0555c9), UINT64_C(0x2543b9246ba5e93f),
      UINT64_C(0x503a54e76407be65)};
  p256_scalar_fe sum, block;
  size_t start, end, i;
  p256_scalar_set_zero(sum);
  for (end = length; end > 0; end = start) {
    uint64_t words[2 * P256_SCALAR_WORDS];
    for (i = 0; i < 2 * P256_SCALAR_WORDS; i++) words[i] = p256_scalar_barrier(0);
    start = (end - 1) / 64 * 64;
    for (i = start; i < end; i++) {
      words[(i - start) / 8] |= (uint64_t)bytes[big_endian ? length - 1 - i : i] << (8 * (i % 8));
    }
    p256_scalar_reduce_wide(block, words);
    if (end < length) p256_scalar_mul(sum, sum, block_weight);
    p256_scalar_add(sum, sum, block);
  }
  p256_scalar_copy(out, sum);
}

/* The work of p256_scalar_reduce_bytes. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_reduce_bytes_unwiped(p256_scalar_fe out, const uint8_t *bytes, size_t length) {
  p256_scalar_reduce_ordered(out, bytes, length, 0);
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_reduce_bytes_below_gap(
    p256_scalar_fe out, const uint8_t *bytes, size_t length) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  p256_scalar_reduce_bytes_unwiped(out, bytes, length);
  P256_SCALAR_KEEP(gap);
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_reduce_bytes_wipe, 4 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL void p256_scalar_reduce_bytes(p256_scalar_fe out, const uint8_t *bytes, size_t length) {
  p256_scalar_reduce_bytes_below_gap(out, bytes, length);
  p256_scalar_reduce_bytes_wipe(4 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK);
}

/* The work of p256_scalar_reduce_bytes_be. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_reduce_bytes_be_unwiped(
    p256_scalar_fe out, const uint8_t *bytes, size_t length) {
  p256_scalar_reduce_ordered(out, bytes, length, 1);
}

/* The same, further down the stack. */
P256_SCALAR_OUT_OF_LINE void p256_scalar_reduce_bytes_be_below_gap(
    p256_scalar_fe out, const uint8_t *bytes, size_t length) {
  uint64_t gap[4];
  P256_SCALAR_KEEP(gap);
  p256_scalar_reduce_bytes_be_unwiped(out, bytes, length);
  P256_SCALAR_KEEP(gap);
}

P256_SCALAR_DEFINE_STACK_WIPE(p256_scalar_reduce_bytes_be_wipe, 4 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK)

P256_SCALAR_LOCAL void p256_scalar_reduce_bytes_be(p256_scalar_fe out, const uint8_t *bytes, size_t length) {
  p256_scalar_reduce_bytes_be_below_gap(out, bytes, length);
  p256_scalar_reduce_bytes_be_wipe(4 * sizeof(p256_scalar_fe) + 384 + P256_SCALAR_KERNEL_STACK);
}

P256_SCALAR_LOCAL void p256_scalar_to_montgomery(p256_scalar_fe out, const uint64_t a[P256_SCALAR_LIMBS]) {
  P256_SCALAR_RUN(to_montgomery, out, a);
}

P256_SCALAR_LOCAL void p256_scalar_from_montgomery(uint64_t out[P256_SCALAR_LIMBS], const p256_scalar_fe a) {
  P256_SCALAR_RUN(from_montgomery, out, a);
}

P256_SCALAR_LOCAL void p256_scalar_add_lazy(p256_scalar_lazy out, const p256_scalar_fe a, const p256_scalar_fe b) {
  P256_SCALAR_RUN(add, out->limbs, a, b);
}

P256_SCALAR_LOCAL void p256_scalar_sub_lazy(p256_scalar_lazy out, const p256_scalar_fe a, const p256_scalar_fe b) {
  P256_SCALAR_RUN(sub, out->limbs, a, b);
}

P256_SCALAR_LOCAL void p256_scalar_neg_lazy(p256_scalar_lazy out, const p256_scalar_fe a) {
  P256_SCALAR_RUN(neg, out->limbs, a);
}

P256_SCALAR_LOCAL void p256_scalar_relax(p256_scalar_lazy out, const p256_scalar_fe a) {
  p256_scalar_copy(out->limbs, a);
}

P256_SCALAR_LOCAL void p256_scalar_carry(p256_scalar_fe out, const p256_scalar_lazy a) {
  p256_scalar_copy(out, a->limbs);
}

P256_SCALAR_LOCAL void p256_scalar_mul_lazy(p256_scalar_fe out, const p256_scalar_lazy a, const p256_scalar_lazy b) {
  P256_SCALAR_RUN(mul, out, a->limbs, b->limbs);
}

P256_SCALAR_LOCAL void p256_scalar_square_lazy(p256_scalar_fe out, const p256_scalar_lazy a) {
  P256_SCALAR_RUN(square, out, a->limbs);
}

P256_SCALAR_LOCAL void p256_scalar_mul_add_lazy(
    p256_scalar_fe out, const p256_scalar_lazy a, const p256_scalar_lazy b, const p256_scalar_lazy c,
    const p256_scalar_lazy d) {
  P256_SCALAR_RUN(mul_add, out, a->limbs, b->limbs, c->limbs, d->limbs);
}

P256_SCALAR_LOCAL void p256_scalar_mul_small_lazy(p256_scalar_fe out, const p256_scalar_lazy a, uint32_t k) {
  P256_SCALAR_RUN(mul_small, out, a->limbs, k);
}

P256_SCALAR_LOCAL const char *p256_scalar_implementation(void) {
  return P256_SCALAR_CHOSEN;
}

#elif FIELDSMITH_P256_SCALAR_H != 0xfbd0c1ad7a93
#error "a different library named p256_scalar is already included; give one of them another --name"
#endif
