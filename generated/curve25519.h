/*
 * curve25519: arithmetic modulo p = 2^255 - 19, in the saturated representation (4 limbs).
 *
 * Written by Fieldsmith 0.5.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3, zen5
 * The assembly's ABI: System V AMD64; no frame pointer; no red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * Inversion, square roots, curve25519_is_odd, curve25519_from_canonical_bytes and curve25519_reduce_bytes clear the
 * stack that they have used. Any other function may leave there what its kernel spills.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define CURVE25519_FORCE_ADX,
 * CURVE25519_FORCE_BASELINE or CURVE25519_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define CURVE25519_PIN_ZEN3 and so on, or CURVE25519_PIN_GENERAL; or for every header,
 * FIELDSMITH_PIN_ and the same.
 *
 * The checker, extracted from Coq, has certified the machine code that this header embeds: each kernel against its
 * contract below, and each other function, from its entry to its return and with its tables, against its
 * specification. `fieldsmith verify` names those. The stub that picks the code is tested. So is the C that runs in
 * its place on other targets, which is printed from the same proved programs.
 *
 * curve25519_mul
 *   Promises: out = a * b (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_square
 *   Promises: out = a * a (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_mul_add
 *   Promises: out = a * b + c * d (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b, c, d: input uint64_t[4]
 *   The value of x = out, a, b, c, d is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_mul_small
 *   Promises: out = k * a (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   k: input uint32_t
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_add
 *   Promises: out = a + b (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_sub
 *   Promises: out = a - b (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_neg
 *   Promises: out = -a (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_select
 *   Promises:
 *     if bit = 0, then out = a
 *     if bit = 1, then out = b
 *   out: output uint64_t[4]
 *   bit: input uint8_t, at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_cswap
 *   Promises:
 *     if bit = 0, then new a = a; new b = b
 *     if bit = 1, then new a = b; new b = a
 *   bit: input uint8_t, at most 1
 *   a, b: input and output uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   No array that is written overlaps another argument, or is given twice
 *
 * curve25519_is_zero
 *   Promises:
 *     if out = 1, then a = 0 (mod p)
 *     if a = 0, then out = 1
 *     if a = p, then out = 1
 *     if a = 2*p, then out = 1
 *   p = 2^255 - 19
 *   out: output uint64_t[1], at most 1
 *   a: input uint64_t[4]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_equal
 *   Promises:
 *     if out = 1, then a - b = 0 (mod p)
 *     if a - b = -2*p, then out = 1
 *     if a - b = -p, then out = 1
 *     if a - b = 0, then out = 1
 *     if a - b = p, then out = 1
 *     if a - b = 2*p, then out = 1
 *   p = 2^255 - 19
 *   out: output uint64_t[1], at most 1
 *   a, b: input uint64_t[4]
 *   The value of x = a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_from_bytes
 *   Promises: out = bytes (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_to_bytes
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^255 - 19
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_is_canonical
 *   Promises:
 *     if bytes < 2^255 - 19, then out = 1
 *     if 2^255 - 19 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0] + x[1]*2^8 + ... + x[31]*2^248
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_from_bytes_be
 *   Promises: out = bytes (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   bytes: input uint8_t[32]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_to_bytes_be
 *   Promises: bytes = a (mod p); bytes < p
 *   p = 2^255 - 19
 *   bytes: output uint8_t[32]
 *   a: input uint64_t[4]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   The value of x = a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_is_canonical_be
 *   Promises:
 *     if bytes < 2^255 - 19, then out = 1
 *     if 2^255 - 19 <= bytes, then out = 0
 *   out: output uint64_t[1], at most 1
 *   bytes: input uint8_t[32]
 *   The value of x = bytes is x[0]*2^248 + x[1]*2^240 + ... + x[31]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_reduce_wide
 *   Promises: out = x (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   x: input uint64_t[8]
 *   The value of x = out is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   The value of x = x is x[0] + x[1]*2^64 + ... + x[7]*2^448
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * curve25519_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * curve25519_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[8]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[8]
 *   No output overlaps another argument
 *
 * curve25519_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[8]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[8]
 *   No output overlaps another argument
 *
 * curve25519_divsteps_reduce
 *   Promises: out = a (mod p); out < p
 *   Requires: a < 2*p
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   No output overlaps another argument
 */

#if !defined(FIELDSMITH_CURVE25519_H)
#define FIELDSMITH_CURVE25519_H 0x425b4747cb7b

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
#define CURVE25519_LOCAL static __inline__ __attribute__((unused))
#else
#define CURVE25519_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define CURVE25519_INLINE CURVE25519_LOCAL __attribute__((always_inline))
#else
#define CURVE25519_INLINE CURVE25519_LOCAL
#endif
#if defined(__GNUC__) || defined(__clang__)
#define CURVE25519_CHECKED __attribute__((warn_unused_result))
#define CURVE25519_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define CURVE25519_CHECKED
#define CURVE25519_OUT_OF_LINE static __declspec(noinline)
#else
#define CURVE25519_CHECKED
#define CURVE25519_OUT_OF_LINE static
#endif

/* The size of p in bits, bytes and 64-bit words, and the limbs of an element. */
#define CURVE25519_BITS 255
#define CURVE25519_BYTES 32
#define CURVE25519_WORDS 4
#define CURVE25519_LIMBS 4

/* An element. Its limbs need not be unique: compare with curve25519_equal. */
typedef uint64_t curve25519_fe[CURVE25519_LIMBS];

/* A sum or difference of two elements that is not reduced yet. Declare and pass it just as an element. */
typedef struct {
  uint64_t limbs[CURVE25519_LIMBS];
} curve25519_lazy[1];

/* C before C23 cannot pass an array of elements as an array of const elements. */
#if defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L)
#define CURVE25519_CONST const
#else
#define CURVE25519_CONST
#endif

/* out = a. */
CURVE25519_LOCAL void curve25519_copy(curve25519_fe out, const curve25519_fe a);

/* out = 0. */
CURVE25519_LOCAL void curve25519_set_zero(curve25519_fe out);

/* out = 1. */
CURVE25519_LOCAL void curve25519_set_one(curve25519_fe out);

/* out = a + b. */
CURVE25519_LOCAL void curve25519_add(curve25519_fe out, const curve25519_fe a, const curve25519_fe b);

/* out = a - b. */
CURVE25519_LOCAL void curve25519_sub(curve25519_fe out, const curve25519_fe a, const curve25519_fe b);

/* out = -a. */
CURVE25519_LOCAL void curve25519_neg(curve25519_fe out, const curve25519_fe a);

/* out = a * b. */
CURVE25519_LOCAL void curve25519_mul(curve25519_fe out, const curve25519_fe a, const curve25519_fe b);

/* out = a * a. */
CURVE25519_LOCAL void curve25519_square(curve25519_fe out, const curve25519_fe a);

/* out = a * b + c * d, with one reduction. */
CURVE25519_LOCAL void curve25519_mul_add(
    curve25519_fe out, const curve25519_fe a, const curve25519_fe b, const curve25519_fe c, const curve25519_fe d);

/* out = k * a. */
CURVE25519_LOCAL void curve25519_mul_small(curve25519_fe out, const curve25519_fe a, uint32_t k);

/* out = a, in the one form whose limbs are those of a number below p. */
CURVE25519_LOCAL void curve25519_reduce(curve25519_fe out, const curve25519_fe a);

/* out = condition ? otherwise : if_zero. */
CURVE25519_LOCAL void curve25519_select(
    curve25519_fe out, int condition, const curve25519_fe if_zero, const curve25519_fe otherwise);

/* Swaps a and b unless condition is zero. */
CURVE25519_LOCAL void curve25519_cswap(int condition, curve25519_fe a, curve25519_fe b);

/* 1 if a is zero, and else 0. */
CURVE25519_LOCAL int curve25519_is_zero(const curve25519_fe a);

/* 1 if a and b are the same element, and else 0. */
CURVE25519_LOCAL int curve25519_equal(const curve25519_fe a, const curve25519_fe b);

/* The lowest bit of a, as a number below p. */
CURVE25519_LOCAL int curve25519_is_odd(const curve25519_fe a);

/* out = a^(2^count). */
CURVE25519_LOCAL void curve25519_square_times(curve25519_fe out, const curve25519_fe a, size_t count);

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. */
CURVE25519_LOCAL void curve25519_inv(curve25519_fe out, const curve25519_fe a);

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
CURVE25519_LOCAL void curve25519_inv_by_power(curve25519_fe out, const curve25519_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
CURVE25519_LOCAL void curve25519_batch_inv(curve25519_fe *out, CURVE25519_CONST curve25519_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_sqrt(curve25519_fe out, const curve25519_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
CURVE25519_LOCAL void curve25519_from_bytes(curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]);

/* Writes a as a little-endian number below p. */
CURVE25519_LOCAL void curve25519_to_bytes(uint8_t bytes[CURVE25519_BYTES], const curve25519_fe a);

/* 1 if the little-endian number is below p, and else 0. */
CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_is_canonical(const uint8_t bytes[CURVE25519_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_from_canonical_bytes(
    curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
CURVE25519_LOCAL void curve25519_from_bytes_be(curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]);

/* Writes a as a big-endian number below p. */
CURVE25519_LOCAL void curve25519_to_bytes_be(uint8_t bytes[CURVE25519_BYTES], const curve25519_fe a);

/* 1 if the big-endian number is below p, and else 0. */
CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_is_canonical_be(const uint8_t bytes[CURVE25519_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_from_canonical_bytes_be(
    curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]);

/* Reduces any double-width number, given least significant word first. */
CURVE25519_LOCAL void curve25519_reduce_wide(curve25519_fe out, const uint64_t x[2 * CURVE25519_WORDS]);

/* Reduces a little-endian number of any length, such as a hash. */
CURVE25519_LOCAL void curve25519_reduce_bytes(curve25519_fe out, const uint8_t *bytes, size_t length);

/* Reduces a big-endian number of any length, such as a hash. */
CURVE25519_LOCAL void curve25519_reduce_bytes_be(curve25519_fe out, const uint8_t *bytes, size_t length);

/* The element for the number below p that has the limbs a. This field has no factor R, so it is a copy. */
CURVE25519_LOCAL void curve25519_to_montgomery(curve25519_fe out, const uint64_t a[CURVE25519_LIMBS]);

/* The limbs of the number below p that a stands for. */
CURVE25519_LOCAL void curve25519_from_montgomery(uint64_t out[CURVE25519_LIMBS], const curve25519_fe a);

/* out = a + b. */
CURVE25519_LOCAL void curve25519_add_lazy(curve25519_lazy out, const curve25519_fe a, const curve25519_fe b);

/* out = a - b. */
CURVE25519_LOCAL void curve25519_sub_lazy(curve25519_lazy out, const curve25519_fe a, const curve25519_fe b);

/* out = -a. */
CURVE25519_LOCAL void curve25519_neg_lazy(curve25519_lazy out, const curve25519_fe a);

/* out = a. */
CURVE25519_LOCAL void curve25519_relax(curve25519_lazy out, const curve25519_fe a);

/* out = a, reduced to an element. */
CURVE25519_LOCAL void curve25519_carry(curve25519_fe out, const curve25519_lazy a);

/* out = a * b. */
CURVE25519_LOCAL void curve25519_mul_lazy(curve25519_fe out, const curve25519_lazy a, const curve25519_lazy b);

/* out = a * a. */
CURVE25519_LOCAL void curve25519_square_lazy(curve25519_fe out, const curve25519_lazy a);

/* out = a * b + c * d. */
CURVE25519_LOCAL void curve25519_mul_add_lazy(
    curve25519_fe out, const curve25519_lazy a, const curve25519_lazy b, const curve25519_lazy c,
    const curve25519_lazy d);

/* out = k * a. */
CURVE25519_LOCAL void curve25519_mul_small_lazy(curve25519_fe out, const curve25519_lazy a, uint32_t k);

/* The implementation in use: "adx", "baseline" or "portable". */
CURVE25519_LOCAL const char *curve25519_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(CURVE25519_FORCE_AVX2) + defined(CURVE25519_FORCE_ADX) \
    + defined(CURVE25519_FORCE_BASELINE) + defined(CURVE25519_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(CURVE25519_FORCE_AVX2)
#define CURVE25519_USE_AVX2
#elif defined(CURVE25519_FORCE_ADX)
#define CURVE25519_USE_ADX
#elif defined(CURVE25519_FORCE_BASELINE)
#define CURVE25519_USE_BASELINE
#elif defined(CURVE25519_FORCE_PORTABLE)
#define CURVE25519_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define CURVE25519_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define CURVE25519_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define CURVE25519_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define CURVE25519_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define CURVE25519_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(CURVE25519_EXTERNAL_ASSEMBLY))
#if defined(CURVE25519_USE_AVX2) || defined(CURVE25519_USE_ADX) || defined(CURVE25519_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define CURVE25519_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
CURVE25519_INLINE uint64_t curve25519_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
CURVE25519_INLINE uint64_t curve25519_mask(uint64_t bit) {
  return curve25519_barrier(0 - bit);
}

/* 1 unless the word is zero. */
CURVE25519_INLINE uint8_t curve25519_is_nonzero(uint64_t word) {
  return (uint8_t)(curve25519_barrier(word | curve25519_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define CURVE25519_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define CURVE25519_HAS_INT128
__extension__ typedef unsigned __int128 curve25519_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define CURVE25519_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define CURVE25519_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
CURVE25519_INLINE uint64_t curve25519_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(CURVE25519_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(CURVE25519_HAS_INT128)
  const curve25519_double_word sum = (curve25519_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = curve25519_barrier(a + b + carry);
  *carry_out = curve25519_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
CURVE25519_INLINE uint64_t curve25519_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(CURVE25519_SBB)
  unsigned long long difference;
  *borrow_out = CURVE25519_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = curve25519_barrier(a - b - borrow);
  *borrow_out = curve25519_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(CURVE25519_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define CURVE25519_APART(word) curve25519_barrier(word)
#else
#define CURVE25519_APART(word) (word)
#endif

#if defined(CURVE25519_NO_MULTIPLIER)
CURVE25519_LOCAL uint64_t curve25519_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & curve25519_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
CURVE25519_LOCAL uint64_t curve25519_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)curve25519_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
CURVE25519_INLINE uint64_t curve25519_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)curve25519_barrier(a) * (uint32_t)curve25519_barrier(b);
}
#else
CURVE25519_INLINE uint64_t curve25519_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
CURVE25519_INLINE uint64_t curve25519_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(CURVE25519_HAS_INT128)
  const curve25519_double_word product = (curve25519_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = curve25519_half_product(a0, b0);
  const uint64_t first = curve25519_half_product(a1, b0) + (low >> 32);
  const uint64_t second = curve25519_half_product(a0, b1) + (uint32_t)first;
  *high = curve25519_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
CURVE25519_INLINE uint64_t curve25519_low_product(uint64_t a, uint64_t b) {
#if defined(CURVE25519_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = curve25519_half_product((uint32_t)(a >> 32), (uint32_t)b) + curve25519_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return curve25519_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(CURVE25519_HAS_INT128)
#define CURVE25519_PORTABLE static __attribute__((noinline, unused))
#else
#define CURVE25519_PORTABLE CURVE25519_LOCAL
#endif

#if defined(CURVE25519_USE_PORTABLE)

CURVE25519_PORTABLE void curve25519_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = curve25519_mulx(&h0, a[0], b[0]);
  uint64_t h1; const uint64_t x1 = curve25519_mulx(&h1, a[0], b[1]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, 0, h0, x1);
  const uint64_t x3 = CURVE25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = curve25519_mulx(&h4, a[1], b[0]);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, 0, x2, x4);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, x3, h4);
  const uint64_t x7 = curve25519_barrier(c6);
  uint64_t h8; const uint64_t x8 = curve25519_mulx(&h8, a[0], b[2]);
  uint64_t c9; const uint64_t x9 = curve25519_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = curve25519_adc(&c10, c9, x7, h8);
  const uint64_t x11 = curve25519_barrier(c10);
  uint64_t h12; const uint64_t x12 = curve25519_mulx(&h12, a[1], b[1]);
  uint64_t c13; const uint64_t x13 = curve25519_adc(&c13, 0, x9, x12);
  uint64_t c14; const uint64_t x14 = curve25519_adc(&c14, c13, x10, h12);
  const uint64_t x15 = curve25519_barrier(c14);
  const uint64_t x16 = CURVE25519_APART(x11 + x15);
  uint64_t h17; const uint64_t x17 = curve25519_mulx(&h17, a[2], b[0]);
  uint64_t c18; const uint64_t x18 = curve25519_adc(&c18, 0, x13, x17);
  uint64_t c19; const uint64_t x19 = curve25519_adc(&c19, c18, x14, h17);
  const uint64_t x20 = CURVE25519_APART(x16 + c19);
  uint64_t h21; const uint64_t x21 = curve25519_mulx(&h21, a[0], b[3]);
  uint64_t c22; const uint64_t x22 = curve25519_adc(&c22, 0, x19, x21);
  uint64_t c23; const uint64_t x23 = curve25519_adc(&c23, c22, x20, h21);
  const uint64_t x24 = curve25519_barrier(c23);
  uint64_t h25; const uint64_t x25 = curve25519_mulx(&h25, a[1], b[2]);
  uint64_t c26; const uint64_t x26 = curve25519_adc(&c26, 0, x22, x25);
  uint64_t c27; const uint64_t x27 = curve25519_adc(&c27, c26, x23, h25);
  const uint64_t x28 = curve25519_barrier(c27);
  const uint64_t x29 = CURVE25519_APART(x24 + x28);
  uint64_t h30; const uint64_t x30 = curve25519_mulx(&h30, a[2], b[1]);
  uint64_t c31; const uint64_t x31 = curve25519_adc(&c31, 0, x26, x30);
  uint64_t c32; const uint64_t x32 = curve25519_adc(&c32, c31, x27, h30);
  const uint64_t x33 = CURVE25519_APART(x29 + c32);
  uint64_t h34; const uint64_t x34 = curve25519_mulx(&h34, a[3], b[0]);
  uint64_t c35; const uint64_t x35 = curve25519_adc(&c35, 0, x31, x34);
  uint64_t c36; const uint64_t x36 = curve25519_adc(&c36, c35, x32, h34);
  const uint64_t x37 = CURVE25519_APART(x33 + c36);
  uint64_t h38; const uint64_t x38 = curve25519_mulx(&h38, a[1], b[3]);
  uint64_t c39; const uint64_t x39 = curve25519_adc(&c39, 0, x36, x38);
  uint64_t c40; const uint64_t x40 = curve25519_adc(&c40, c39, x37, h38);
  const uint64_t x41 = curve25519_barrier(c40);
  uint64_t h42; const uint64_t x42 = curve25519_mulx(&h42, a[2], b[2]);
  uint64_t c43; const uint64_t x43 = curve25519_adc(&c43, 0, x39, x42);
  uint64_t c44; const uint64_t x44 = curve25519_adc(&c44, c43, x40, h42);
  const uint64_t x45 = curve25519_barrier(c44);
  const uint64_t x46 = CURVE25519_APART(x41 + x45);
  uint64_t h47; const uint64_t x47 = curve25519_mulx(&h47, a[3], b[1]);
  uint64_t c48; const uint64_t x48 = curve25519_adc(&c48, 0, x43, x47);
  uint64_t c49; const uint64_t x49 = curve25519_adc(&c49, c48, x44, h47);
  const uint64_t x50 = CURVE25519_APART(x46 + c49);
  uint64_t h51; const uint64_t x51 = curve25519_mulx(&h51, a[2], b[3]);
  uint64_t c52; const uint64_t x52 = curve25519_adc(&c52, 0, x49, x51);
  uint64_t c53; const uint64_t x53 = curve25519_adc(&c53, c52, x50, h51);
  const uint64_t x54 = curve25519_barrier(c53);
  uint64_t h55; const uint64_t x55 = curve25519_mulx(&h55, a[3], b[2]);
  uint64_t c56; const uint64_t x56 = curve25519_adc(&c56, 0, x52, x55);
  uint64_t c57; const uint64_t x57 = curve25519_adc(&c57, c56, x53, h55);
  const uint64_t x58 = curve25519_barrier(c57);
  const uint64_t x59 = CURVE25519_APART(x54 + x58);
  uint64_t h60; const uint64_t x60 = curve25519_mulx(&h60, a[3], b[3]);
  uint64_t c61; const uint64_t x61 = curve25519_adc(&c61, 0, x57, x60);
  uint64_t c62; const uint64_t x62 = curve25519_adc(&c62, c61, x59, h60);
  uint64_t h63; const uint64_t x63 = curve25519_mulx(&h63, x62, 38);
  uint64_t c64; const uint64_t x64 = curve25519_adc(&c64, 0, x63, x35);
  const uint64_t x65 = CURVE25519_APART(h63 + c64);
  const uint64_t x66 = CURVE25519_APART((x64 >> 63) | (x65 << 1));
  const uint64_t x67 = x64 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x68 = curve25519_low_product(x66, 19);
  uint64_t h69; const uint64_t x69 = curve25519_mulx(&h69, x48, 38);
  uint64_t c70; const uint64_t x70 = curve25519_adc(&c70, 0, x69, x0);
  const uint64_t x71 = CURVE25519_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = curve25519_adc(&c72, 0, x70, x68);
  const uint64_t x73 = CURVE25519_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = curve25519_mulx(&h74, x56, 38);
  uint64_t c75; const uint64_t x75 = curve25519_adc(&c75, 0, x74, x5);
  const uint64_t x76 = CURVE25519_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = curve25519_adc(&c77, 0, x75, x73);
  const uint64_t x78 = CURVE25519_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = curve25519_mulx(&h79, x61, 38);
  uint64_t c80; const uint64_t x80 = curve25519_adc(&c80, 0, x79, x18);
  const uint64_t x81 = CURVE25519_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = curve25519_adc(&c82, 0, x80, x78);
  const uint64_t x83 = CURVE25519_APART(x81 + c82);
  const uint64_t x84 = CURVE25519_APART(x67 + x83);
  out[0] = x72;
  out[1] = x77;
  out[2] = x82;
  out[3] = x84;
}

CURVE25519_PORTABLE void curve25519_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = curve25519_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = curve25519_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, 0, x1, h0);
  const uint64_t x3 = CURVE25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = curve25519_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, 0, x4, x3);
  const uint64_t x6 = CURVE25519_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = curve25519_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = curve25519_adc(&c8, 0, x7, x5);
  const uint64_t x9 = CURVE25519_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = curve25519_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = curve25519_adc(&c11, 0, x10, x6);
  const uint64_t x12 = CURVE25519_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = curve25519_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = curve25519_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = curve25519_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = curve25519_adc(&c16, 0, x15, x14);
  const uint64_t x17 = CURVE25519_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = curve25519_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = curve25519_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = curve25519_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = curve25519_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = curve25519_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = curve25519_adc(&c23, c22, x17, x17);
  const uint64_t x24 = curve25519_barrier(c23);
  uint64_t h25; const uint64_t x25 = curve25519_mulx(&h25, a[0], a[0]);
  uint64_t c26; const uint64_t x26 = curve25519_adc(&c26, 0, x18, h25);
  const uint64_t x27 = curve25519_barrier(c26);
  uint64_t h28; const uint64_t x28 = curve25519_mulx(&h28, a[1], a[1]);
  uint64_t c29; const uint64_t x29 = curve25519_adc(&c29, 0, x28, x19);
  const uint64_t x30 = CURVE25519_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = curve25519_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = curve25519_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = curve25519_adc(&c33, 0, x20, x32);
  const uint64_t x34 = curve25519_barrier(c33);
  uint64_t h35; const uint64_t x35 = curve25519_mulx(&h35, a[2], a[2]);
  uint64_t c36; const uint64_t x36 = curve25519_adc(&c36, 0, x35, x21);
  const uint64_t x37 = CURVE25519_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = curve25519_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = curve25519_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = curve25519_adc(&c40, 0, x22, x39);
  const uint64_t x41 = curve25519_barrier(c40);
  uint64_t h42; const uint64_t x42 = curve25519_mulx(&h42, a[3], a[3]);
  uint64_t c43; const uint64_t x43 = curve25519_adc(&c43, 0, x42, x23);
  const uint64_t x44 = CURVE25519_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = curve25519_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = curve25519_adc(&c46, c45, x44, 0);
  uint64_t c47; const uint64_t x47 = curve25519_adc(&c47, 0, x24, x46);
  uint64_t h48; const uint64_t x48 = curve25519_mulx(&h48, x47, 38);
  uint64_t c49; const uint64_t x49 = curve25519_adc(&c49, 0, x48, x33);
  const uint64_t x50 = CURVE25519_APART(h48 + c49);
  const uint64_t x51 = CURVE25519_APART((x49 >> 63) | (x50 << 1));
  const uint64_t x52 = x49 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x53 = curve25519_low_product(x51, 19);
  uint64_t h54; const uint64_t x54 = curve25519_mulx(&h54, x38, 38);
  uint64_t c55; const uint64_t x55 = curve25519_adc(&c55, 0, x54, x25);
  const uint64_t x56 = CURVE25519_APART(h54 + c55);
  uint64_t c57; const uint64_t x57 = curve25519_adc(&c57, 0, x55, x53);
  const uint64_t x58 = CURVE25519_APART(x56 + c57);
  uint64_t h59; const uint64_t x59 = curve25519_mulx(&h59, x40, 38);
  uint64_t c60; const uint64_t x60 = curve25519_adc(&c60, 0, x59, x26);
  const uint64_t x61 = CURVE25519_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = curve25519_adc(&c62, 0, x60, x58);
  const uint64_t x63 = CURVE25519_APART(x61 + c62);
  uint64_t h64; const uint64_t x64 = curve25519_mulx(&h64, x45, 38);
  uint64_t c65; const uint64_t x65 = curve25519_adc(&c65, 0, x64, x31);
  const uint64_t x66 = CURVE25519_APART(h64 + c65);
  uint64_t c67; const uint64_t x67 = curve25519_adc(&c67, 0, x65, x63);
  const uint64_t x68 = CURVE25519_APART(x66 + c67);
  const uint64_t x69 = CURVE25519_APART(x52 + x68);
  out[0] = x57;
  out[1] = x62;
  out[2] = x67;
  out[3] = x69;
}

CURVE25519_PORTABLE void curve25519_mul_add_portable(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4]) {
  uint64_t h0; const uint64_t x0 = curve25519_mulx(&h0, a[0], b[0]);
  uint64_t h1; const uint64_t x1 = curve25519_mulx(&h1, a[0], b[1]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, 0, h0, x1);
  const uint64_t x3 = CURVE25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = curve25519_mulx(&h4, a[1], b[0]);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, 0, x2, x4);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, x3, h4);
  const uint64_t x7 = curve25519_barrier(c6);
  uint64_t h8; const uint64_t x8 = curve25519_mulx(&h8, a[0], b[2]);
  uint64_t c9; const uint64_t x9 = curve25519_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = curve25519_adc(&c10, c9, x7, h8);
  const uint64_t x11 = curve25519_barrier(c10);
  uint64_t h12; const uint64_t x12 = curve25519_mulx(&h12, a[1], b[1]);
  uint64_t c13; const uint64_t x13 = curve25519_adc(&c13, 0, x9, x12);
  uint64_t c14; const uint64_t x14 = curve25519_adc(&c14, c13, x10, h12);
  const uint64_t x15 = curve25519_barrier(c14);
  const uint64_t x16 = CURVE25519_APART(x11 + x15);
  uint64_t h17; const uint64_t x17 = curve25519_mulx(&h17, a[2], b[0]);
  uint64_t c18; const uint64_t x18 = curve25519_adc(&c18, 0, x13, x17);
  uint64_t c19; const uint64_t x19 = curve25519_adc(&c19, c18, x14, h17);
  const uint64_t x20 = CURVE25519_APART(x16 + c19);
  uint64_t h21; const uint64_t x21 = curve25519_mulx(&h21, a[0], b[3]);
  uint64_t c22; const uint64_t x22 = curve25519_adc(&c22, 0, x19, x21);
  uint64_t c23; const uint64_t x23 = curve25519_adc(&c23, c22, x20, h21);
  const uint64_t x24 = curve25519_barrier(c23);
  uint64_t h25; const uint64_t x25 = curve25519_mulx(&h25, a[1], b[2]);
  uint64_t c26; const uint64_t x26 = curve25519_adc(&c26, 0, x22, x25);
  uint64_t c27; const uint64_t x27 = curve25519_adc(&c27, c26, x23, h25);
  const uint64_t x28 = curve25519_barrier(c27);
  const uint64_t x29 = CURVE25519_APART(x24 + x28);
  uint64_t h30; const uint64_t x30 = curve25519_mulx(&h30, a[2], b[1]);
  uint64_t c31; const uint64_t x31 = curve25519_adc(&c31, 0, x26, x30);
  uint64_t c32; const uint64_t x32 = curve25519_adc(&c32, c31, x27, h30);
  const uint64_t x33 = CURVE25519_APART(x29 + c32);
  uint64_t h34; const uint64_t x34 = curve25519_mulx(&h34, a[3], b[0]);
  uint64_t c35; const uint64_t x35 = curve25519_adc(&c35, 0, x31, x34);
  uint64_t c36; const uint64_t x36 = curve25519_adc(&c36, c35, x32, h34);
  const uint64_t x37 = CURVE25519_APART(x33 + c36);
  uint64_t h38; const uint64_t x38 = curve25519_mulx(&h38, a[1], b[3]);
  uint64_t c39; const uint64_t x39 = curve25519_adc(&c39, 0, x36, x38);
  uint64_t c40; const uint64_t x40 = curve25519_adc(&c40, c39, x37, h38);
  const uint64_t x41 = curve25519_barrier(c40);
  uint64_t h42; const uint64_t x42 = curve25519_mulx(&h42, a[2], b[2]);
  uint64_t c43; const uint64_t x43 = curve25519_adc(&c43, 0, x39, x42);
  uint64_t c44; const uint64_t x44 = curve25519_adc(&c44, c43, x40, h42);
  const uint64_t x45 = curve25519_barrier(c44);
  const uint64_t x46 = CURVE25519_APART(x41 + x45);
  uint64_t h47; const uint64_t x47 = curve25519_mulx(&h47, a[3], b[1]);
  uint64_t c48; const uint64_t x48 = curve25519_adc(&c48, 0, x43, x47);
  uint64_t c49; const uint64_t x49 = curve25519_adc(&c49, c48, x44, h47);
  const uint64_t x50 = CURVE25519_APART(x46 + c49);
  uint64_t h51; const uint64_t x51 = curve25519_mulx(&h51, a[2], b[3]);
  uint64_t c52; const uint64_t x52 = curve25519_adc(&c52, 0, x49, x51);
  uint64_t c53; const uint64_t x53 = curve25519_adc(&c53, c52, x50, h51);
  const uint64_t x54 = curve25519_barrier(c53);
  uint64_t h55; const uint64_t x55 = curve25519_mulx(&h55, a[3], b[2]);
  uint64_t c56; const uint64_t x56 = curve25519_adc(&c56, 0, x52, x55);
  uint64_t c57; const uint64_t x57 = curve25519_adc(&c57, c56, x53, h55);
  const uint64_t x58 = curve25519_barrier(c57);
  const uint64_t x59 = CURVE25519_APART(x54 + x58);
  uint64_t h60; const uint64_t x60 = curve25519_mulx(&h60, a[3], b[3]);
  uint64_t c61; const uint64_t x61 = curve25519_adc(&c61, 0, x57, x60);
  uint64_t c62; const uint64_t x62 = curve25519_adc(&c62, c61, x59, h60);
  uint64_t h63; const uint64_t x63 = curve25519_mulx(&h63, c[0], d[0]);
  uint64_t h64; const uint64_t x64 = curve25519_mulx(&h64, c[0], d[1]);
  uint64_t c65; const uint64_t x65 = curve25519_adc(&c65, 0, h63, x64);
  const uint64_t x66 = CURVE25519_APART(h64 + c65);
  uint64_t h67; const uint64_t x67 = curve25519_mulx(&h67, c[1], d[0]);
  uint64_t c68; const uint64_t x68 = curve25519_adc(&c68, 0, x65, x67);
  uint64_t c69; const uint64_t x69 = curve25519_adc(&c69, c68, x66, h67);
  const uint64_t x70 = curve25519_barrier(c69);
  uint64_t h71; const uint64_t x71 = curve25519_mulx(&h71, c[0], d[2]);
  uint64_t c72; const uint64_t x72 = curve25519_adc(&c72, 0, x69, x71);
  uint64_t c73; const uint64_t x73 = curve25519_adc(&c73, c72, x70, h71);
  const uint64_t x74 = curve25519_barrier(c73);
  uint64_t h75; const uint64_t x75 = curve25519_mulx(&h75, c[1], d[1]);
  uint64_t c76; const uint64_t x76 = curve25519_adc(&c76, 0, x72, x75);
  uint64_t c77; const uint64_t x77 = curve25519_adc(&c77, c76, x73, h75);
  const uint64_t x78 = curve25519_barrier(c77);
  const uint64_t x79 = CURVE25519_APART(x74 + x78);
  uint64_t h80; const uint64_t x80 = curve25519_mulx(&h80, c[2], d[0]);
  uint64_t c81; const uint64_t x81 = curve25519_adc(&c81, 0, x76, x80);
  uint64_t c82; const uint64_t x82 = curve25519_adc(&c82, c81, x77, h80);
  const uint64_t x83 = CURVE25519_APART(x79 + c82);
  uint64_t h84; const uint64_t x84 = curve25519_mulx(&h84, c[0], d[3]);
  uint64_t c85; const uint64_t x85 = curve25519_adc(&c85, 0, x82, x84);
  uint64_t c86; const uint64_t x86 = curve25519_adc(&c86, c85, x83, h84);
  const uint64_t x87 = curve25519_barrier(c86);
  uint64_t h88; const uint64_t x88 = curve25519_mulx(&h88, c[1], d[2]);
  uint64_t c89; const uint64_t x89 = curve25519_adc(&c89, 0, x85, x88);
  uint64_t c90; const uint64_t x90 = curve25519_adc(&c90, c89, x86, h88);
  const uint64_t x91 = curve25519_barrier(c90);
  const uint64_t x92 = CURVE25519_APART(x87 + x91);
  uint64_t h93; const uint64_t x93 = curve25519_mulx(&h93, c[2], d[1]);
  uint64_t c94; const uint64_t x94 = curve25519_adc(&c94, 0, x89, x93);
  uint64_t c95; const uint64_t x95 = curve25519_adc(&c95, c94, x90, h93);
  const uint64_t x96 = CURVE25519_APART(x92 + c95);
  uint64_t h97; const uint64_t x97 = curve25519_mulx(&h97, c[3], d[0]);
  uint64_t c98; const uint64_t x98 = curve25519_adc(&c98, 0, x94, x97);
  uint64_t c99; const uint64_t x99 = curve25519_adc(&c99, c98, x95, h97);
  const uint64_t x100 = CURVE25519_APART(x96 + c99);
  uint64_t h101; const uint64_t x101 = curve25519_mulx(&h101, c[1], d[3]);
  uint64_t c102; const uint64_t x102 = curve25519_adc(&c102, 0, x99, x101);
  uint64_t c103; const uint64_t x103 = curve25519_adc(&c103, c102, x100, h101);
  const uint64_t x104 = curve25519_barrier(c103);
  uint64_t h105; const uint64_t x105 = curve25519_mulx(&h105, c[2], d[2]);
  uint64_t c106; const uint64_t x106 = curve25519_adc(&c106, 0, x102, x105);
  uint64_t c107; const uint64_t x107 = curve25519_adc(&c107, c106, x103, h105);
  const uint64_t x108 = curve25519_barrier(c107);
  const uint64_t x109 = CURVE25519_APART(x104 + x108);
  uint64_t h110; const uint64_t x110 = curve25519_mulx(&h110, c[3], d[1]);
  uint64_t c111; const uint64_t x111 = curve25519_adc(&c111, 0, x106, x110);
  uint64_t c112; const uint64_t x112 = curve25519_adc(&c112, c111, x107, h110);
  const uint64_t x113 = CURVE25519_APART(x109 + c112);
  uint64_t h114; const uint64_t x114 = curve25519_mulx(&h114, c[2], d[3]);
  uint64_t c115; const uint64_t x115 = curve25519_adc(&c115, 0, x112, x114);
  uint64_t c116; const uint64_t x116 = curve25519_adc(&c116, c115, x113, h114);
  const uint64_t x117 = curve25519_barrier(c116);
  uint64_t h118; const uint64_t x118 = curve25519_mulx(&h118, c[3], d[2]);
  uint64_t c119; const uint64_t x119 = curve25519_adc(&c119, 0, x115, x118);
  uint64_t c120; const uint64_t x120 = curve25519_adc(&c120, c119, x116, h118);
  const uint64_t x121 = curve25519_barrier(c120);
  const uint64_t x122 = CURVE25519_APART(x117 + x121);
  uint64_t h123; const uint64_t x123 = curve25519_mulx(&h123, c[3], d[3]);
  uint64_t c124; const uint64_t x124 = curve25519_adc(&c124, 0, x120, x123);
  uint64_t c125; const uint64_t x125 = curve25519_adc(&c125, c124, x122, h123);
  uint64_t c126; const uint64_t x126 = curve25519_adc(&c126, 0, x0, x63);
  uint64_t c127; const uint64_t x127 = curve25519_adc(&c127, c126, x5, x68);
  uint64_t c128; const uint64_t x128 = curve25519_adc(&c128, c127, x18, x81);
  uint64_t c129; const uint64_t x129 = curve25519_adc(&c129, c128, x35, x98);
  uint64_t c130; const uint64_t x130 = curve25519_adc(&c130, c129, x48, x111);
  uint64_t c131; const uint64_t x131 = curve25519_adc(&c131, c130, x56, x119);
  uint64_t c132; const uint64_t x132 = curve25519_adc(&c132, c131, x61, x124);
  uint64_t c133; const uint64_t x133 = curve25519_adc(&c133, c132, x62, x125);
  const uint64_t x134 = curve25519_barrier(c133);
  uint64_t h135; const uint64_t x135 = curve25519_mulx(&h135, x130, 38);
  uint64_t c136; const uint64_t x136 = curve25519_adc(&c136, 0, x135, x126);
  const uint64_t x137 = CURVE25519_APART(h135 + c136);
  uint64_t h138; const uint64_t x138 = curve25519_mulx(&h138, x131, 38);
  uint64_t c139; const uint64_t x139 = curve25519_adc(&c139, 0, x138, x127);
  const uint64_t x140 = CURVE25519_APART(h138 + c139);
  uint64_t c141; const uint64_t x141 = curve25519_adc(&c141, 0, x139, x137);
  const uint64_t x142 = CURVE25519_APART(x140 + c141);
  uint64_t h143; const uint64_t x143 = curve25519_mulx(&h143, x132, 38);
  uint64_t c144; const uint64_t x144 = curve25519_adc(&c144, 0, x143, x128);
  const uint64_t x145 = CURVE25519_APART(h143 + c144);
  uint64_t c146; const uint64_t x146 = curve25519_adc(&c146, 0, x144, x142);
  const uint64_t x147 = CURVE25519_APART(x145 + c146);
  uint64_t h148; const uint64_t x148 = curve25519_mulx(&h148, x133, 38);
  uint64_t c149; const uint64_t x149 = curve25519_adc(&c149, 0, x148, x129);
  const uint64_t x150 = CURVE25519_APART(h148 + c149);
  uint64_t c151; const uint64_t x151 = curve25519_adc(&c151, 0, x149, x147);
  const uint64_t x152 = CURVE25519_APART(x150 + c151);
  const uint64_t x153 = curve25519_low_product(x134, 38);
  const uint64_t x154 = CURVE25519_APART(x153 + x152);
  const uint64_t x155 = CURVE25519_APART((x151 >> 63) | (x154 << 1));
  const uint64_t x156 = x151 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x157 = curve25519_low_product(x155, 19);
  uint64_t c158; const uint64_t x158 = curve25519_adc(&c158, 0, x136, x157);
  uint64_t c159; const uint64_t x159 = curve25519_adc(&c159, c158, x141, 0);
  uint64_t c160; const uint64_t x160 = curve25519_adc(&c160, c159, x146, 0);
  const uint64_t x161 = CURVE25519_APART(x156 + c160);
  out[0] = x158;
  out[1] = x159;
  out[2] = x160;
  out[3] = x161;
}

CURVE25519_PORTABLE void curve25519_mul_small_portable(uint64_t out[4], const uint64_t a[4], uint32_t k) {
  uint64_t h0; const uint64_t x0 = curve25519_mulx(&h0, (uint64_t)k, a[0]);
  uint64_t h1; const uint64_t x1 = curve25519_mulx(&h1, (uint64_t)k, a[1]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, 0, x1, h0);
  const uint64_t x3 = CURVE25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = curve25519_mulx(&h4, (uint64_t)k, a[2]);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, 0, x4, x3);
  const uint64_t x6 = CURVE25519_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = curve25519_mulx(&h7, (uint64_t)k, a[3]);
  uint64_t c8; const uint64_t x8 = curve25519_adc(&c8, 0, x7, x6);
  const uint64_t x9 = CURVE25519_APART(h7 + c8);
  const uint64_t x10 = CURVE25519_APART((x8 >> 63) | (x9 << 1));
  const uint64_t x11 = x8 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x12 = curve25519_low_product(x10, 19);
  uint64_t c13; const uint64_t x13 = curve25519_adc(&c13, 0, x0, x12);
  uint64_t c14; const uint64_t x14 = curve25519_adc(&c14, c13, x2, 0);
  uint64_t c15; const uint64_t x15 = curve25519_adc(&c15, c14, x5, 0);
  const uint64_t x16 = CURVE25519_APART(x11 + c15);
  out[0] = x13;
  out[1] = x14;
  out[2] = x15;
  out[3] = x16;
}

CURVE25519_PORTABLE void curve25519_add_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = curve25519_adc(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = curve25519_adc(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = curve25519_adc(&c3, c2, a[3], b[3]);
  const uint64_t m4 = curve25519_mask(c3);
  const uint64_t x5 = m4 & 38;
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, 0, x0, x5);
  uint64_t c7; const uint64_t x7 = curve25519_adc(&c7, c6, x1, 0);
  uint64_t c8; const uint64_t x8 = curve25519_adc(&c8, c7, x2, 0);
  uint64_t c9; const uint64_t x9 = curve25519_adc(&c9, c8, x3, 0);
  const uint64_t m10 = curve25519_mask(c9);
  const uint64_t x11 = m10 & 38;
  const uint64_t x12 = CURVE25519_APART(x6 + x11);
  out[0] = x12;
  out[1] = x7;
  out[2] = x8;
  out[3] = x9;
}

CURVE25519_PORTABLE void curve25519_sub_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = curve25519_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = curve25519_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = curve25519_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = curve25519_sbb(&c3, c2, a[3], b[3]);
  const uint64_t m4 = curve25519_mask(c3);
  const uint64_t x5 = m4 & 38;
  uint64_t c6; const uint64_t x6 = curve25519_sbb(&c6, 0, x0, x5);
  uint64_t c7; const uint64_t x7 = curve25519_sbb(&c7, c6, x1, 0);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, c7, x2, 0);
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x3, 0);
  const uint64_t m10 = curve25519_mask(c9);
  const uint64_t x11 = m10 & 38;
  const uint64_t x12 = CURVE25519_APART(x6 - x11);
  out[0] = x12;
  out[1] = x7;
  out[2] = x8;
  out[3] = x9;
}

CURVE25519_PORTABLE void curve25519_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = curve25519_sbb(&c0, 0, 0, a[0]);
  uint64_t c1; const uint64_t x1 = curve25519_sbb(&c1, c0, 0, a[1]);
  uint64_t c2; const uint64_t x2 = curve25519_sbb(&c2, c1, 0, a[2]);
  uint64_t c3; const uint64_t x3 = curve25519_sbb(&c3, c2, 0, a[3]);
  const uint64_t m4 = curve25519_mask(c3);
  const uint64_t x5 = m4 & 38;
  uint64_t c6; const uint64_t x6 = curve25519_sbb(&c6, 0, x0, x5);
  uint64_t c7; const uint64_t x7 = curve25519_sbb(&c7, c6, x1, 0);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, c7, x2, 0);
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x3, 0);
  const uint64_t m10 = curve25519_mask(c9);
  const uint64_t x11 = m10 & 38;
  const uint64_t x12 = CURVE25519_APART(x6 - x11);
  out[0] = x12;
  out[1] = x7;
  out[2] = x8;
  out[3] = x9;
}

CURVE25519_PORTABLE void curve25519_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = a[3] >> 63;
  const uint64_t x1 = a[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x2 = curve25519_barrier(x0);
  const uint64_t x3 = curve25519_low_product(x2, 19);
  uint64_t c4; const uint64_t x4 = curve25519_adc(&c4, 0, a[0], x3);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, c4, a[1], 0);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, a[2], 0);
  const uint64_t x7 = CURVE25519_APART(x1 + c6);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, 0, x4, UINT64_C(0xffffffffffffffed));
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x5, UINT64_C(0xffffffffffffffff));
  uint64_t c10; const uint64_t x10 = curve25519_sbb(&c10, c9, x6, UINT64_C(0xffffffffffffffff));
  uint64_t c11; const uint64_t x11 = curve25519_sbb(&c11, c10, x7, UINT64_C(0x7fffffffffffffff));
  const uint64_t m12 = curve25519_mask(c11);
  const uint64_t x13 = x8 ^ (m12 & (x8 ^ x4));
  const uint64_t x14 = x9 ^ (m12 & (x9 ^ x5));
  const uint64_t x15 = x10 ^ (m12 & (x10 ^ x6));
  const uint64_t x16 = x11 ^ (m12 & (x11 ^ x7));
  out[0] = x13;
  out[1] = x14;
  out[2] = x15;
  out[3] = x16;
}

CURVE25519_PORTABLE void curve25519_select_portable(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]) {
  const uint64_t m0 = curve25519_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  const uint64_t x4 = a[3] ^ (m0 & (a[3] ^ b[3]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
  out[3] = x4;
}

CURVE25519_PORTABLE void curve25519_cswap_portable(uint8_t bit, uint64_t a[4], uint64_t b[4]) {
  const uint64_t m0 = curve25519_mask((uint64_t)bit);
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

CURVE25519_PORTABLE void curve25519_is_zero_portable(uint64_t out[1], const uint64_t a[4]) {
  const uint64_t x0 = a[3] >> 63;
  const uint64_t x1 = a[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x2 = curve25519_barrier(x0);
  const uint64_t x3 = curve25519_low_product(x2, 19);
  uint64_t c4; const uint64_t x4 = curve25519_adc(&c4, 0, a[0], x3);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, c4, a[1], 0);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, a[2], 0);
  const uint64_t x7 = CURVE25519_APART(x1 + c6);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, 0, x4, UINT64_C(0xffffffffffffffed));
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x5, UINT64_C(0xffffffffffffffff));
  uint64_t c10; const uint64_t x10 = curve25519_sbb(&c10, c9, x6, UINT64_C(0xffffffffffffffff));
  uint64_t c11; const uint64_t x11 = curve25519_sbb(&c11, c10, x7, UINT64_C(0x7fffffffffffffff));
  const uint64_t m12 = curve25519_mask(c11);
  const uint64_t x13 = x8 ^ (m12 & (x8 ^ x4));
  const uint64_t x14 = x9 ^ (m12 & (x9 ^ x5));
  const uint64_t x15 = x10 ^ (m12 & (x10 ^ x6));
  const uint64_t x16 = x11 ^ (m12 & (x11 ^ x7));
  const uint64_t x17 = x13 | x14;
  const uint64_t x18 = x17 | x15;
  const uint64_t x19 = x18 | x16;
  const uint64_t x20 = curve25519_is_nonzero(x19);
  const uint64_t m21 = curve25519_mask(x20);
  const uint64_t x22 = 1 ^ (m21 & 1);
  out[0] = x22;
}

CURVE25519_PORTABLE void curve25519_equal_portable(uint64_t out[1], const uint64_t a[4], const uint64_t b[4]) {
  const uint64_t x0 = a[3] >> 63;
  const uint64_t x1 = a[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x2 = curve25519_barrier(x0);
  const uint64_t x3 = curve25519_low_product(x2, 19);
  uint64_t c4; const uint64_t x4 = curve25519_adc(&c4, 0, a[0], x3);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, c4, a[1], 0);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, a[2], 0);
  const uint64_t x7 = CURVE25519_APART(x1 + c6);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, 0, x4, UINT64_C(0xffffffffffffffed));
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x5, UINT64_C(0xffffffffffffffff));
  uint64_t c10; const uint64_t x10 = curve25519_sbb(&c10, c9, x6, UINT64_C(0xffffffffffffffff));
  uint64_t c11; const uint64_t x11 = curve25519_sbb(&c11, c10, x7, UINT64_C(0x7fffffffffffffff));
  const uint64_t m12 = curve25519_mask(c11);
  const uint64_t x13 = x8 ^ (m12 & (x8 ^ x4));
  const uint64_t x14 = x9 ^ (m12 & (x9 ^ x5));
  const uint64_t x15 = x10 ^ (m12 & (x10 ^ x6));
  const uint64_t x16 = x11 ^ (m12 & (x11 ^ x7));
  const uint64_t x17 = b[3] >> 63;
  const uint64_t x18 = b[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x19 = curve25519_barrier(x17);
  const uint64_t x20 = curve25519_low_product(x19, 19);
  uint64_t c21; const uint64_t x21 = curve25519_adc(&c21, 0, b[0], x20);
  uint64_t c22; const uint64_t x22 = curve25519_adc(&c22, c21, b[1], 0);
  uint64_t c23; const uint64_t x23 = curve25519_adc(&c23, c22, b[2], 0);
  const uint64_t x24 = CURVE25519_APART(x18 + c23);
  uint64_t c25; const uint64_t x25 = curve25519_sbb(&c25, 0, x21, UINT64_C(0xffffffffffffffed));
  uint64_t c26; const uint64_t x26 = curve25519_sbb(&c26, c25, x22, UINT64_C(0xffffffffffffffff));
  uint64_t c27; const uint64_t x27 = curve25519_sbb(&c27, c26, x23, UINT64_C(0xffffffffffffffff));
  uint64_t c28; const uint64_t x28 = curve25519_sbb(&c28, c27, x24, UINT64_C(0x7fffffffffffffff));
  const uint64_t m29 = curve25519_mask(c28);
  const uint64_t x30 = x25 ^ (m29 & (x25 ^ x21));
  const uint64_t x31 = x26 ^ (m29 & (x26 ^ x22));
  const uint64_t x32 = x27 ^ (m29 & (x27 ^ x23));
  const uint64_t x33 = x28 ^ (m29 & (x28 ^ x24));
  uint64_t c34; const uint64_t x34 = curve25519_sbb(&c34, 0, x13, x30);
  uint64_t c35; const uint64_t x35 = curve25519_sbb(&c35, c34, x14, x31);
  uint64_t c36; const uint64_t x36 = curve25519_sbb(&c36, c35, x15, x32);
  uint64_t c37; const uint64_t x37 = curve25519_sbb(&c37, c36, x16, x33);
  const uint64_t x38 = x34 | x35;
  const uint64_t x39 = x38 | x36;
  const uint64_t x40 = x39 | x37;
  const uint64_t x41 = curve25519_is_nonzero(x40);
  const uint64_t m42 = curve25519_mask(x41);
  const uint64_t x43 = 1 ^ (m42 & 1);
  out[0] = x43;
}

CURVE25519_PORTABLE void curve25519_from_bytes_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = CURVE25519_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = CURVE25519_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = CURVE25519_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = CURVE25519_APART(x1 + x2);
  const uint64_t x4 = CURVE25519_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = CURVE25519_APART(x3 + x4);
  const uint64_t x6 = CURVE25519_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = CURVE25519_APART(x5 + x6);
  const uint64_t x8 = CURVE25519_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = CURVE25519_APART(x7 + x8);
  const uint64_t x10 = CURVE25519_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = CURVE25519_APART(x9 + x10);
  const uint64_t x12 = CURVE25519_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = CURVE25519_APART(x11 + x12);
  const uint64_t x14 = CURVE25519_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = CURVE25519_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = CURVE25519_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = CURVE25519_APART(x15 + x16);
  const uint64_t x18 = CURVE25519_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = CURVE25519_APART(x17 + x18);
  const uint64_t x20 = CURVE25519_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = CURVE25519_APART(x19 + x20);
  const uint64_t x22 = CURVE25519_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = CURVE25519_APART(x21 + x22);
  const uint64_t x24 = CURVE25519_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = CURVE25519_APART(x23 + x24);
  const uint64_t x26 = CURVE25519_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = CURVE25519_APART(x25 + x26);
  const uint64_t x28 = CURVE25519_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = CURVE25519_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = CURVE25519_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = CURVE25519_APART(x29 + x30);
  const uint64_t x32 = CURVE25519_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = CURVE25519_APART(x31 + x32);
  const uint64_t x34 = CURVE25519_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = CURVE25519_APART(x33 + x34);
  const uint64_t x36 = CURVE25519_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = CURVE25519_APART(x35 + x36);
  const uint64_t x38 = CURVE25519_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = CURVE25519_APART(x37 + x38);
  const uint64_t x40 = CURVE25519_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = CURVE25519_APART(x39 + x40);
  const uint64_t x42 = CURVE25519_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = CURVE25519_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = CURVE25519_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = CURVE25519_APART(x43 + x44);
  const uint64_t x46 = CURVE25519_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = CURVE25519_APART(x45 + x46);
  const uint64_t x48 = CURVE25519_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = CURVE25519_APART(x47 + x48);
  const uint64_t x50 = CURVE25519_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = CURVE25519_APART(x49 + x50);
  const uint64_t x52 = CURVE25519_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = CURVE25519_APART(x51 + x52);
  const uint64_t x54 = CURVE25519_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = CURVE25519_APART(x53 + x54);
  out[0] = x13;
  out[1] = x27;
  out[2] = x41;
  out[3] = x55;
}

CURVE25519_PORTABLE void curve25519_to_bytes_portable(uint8_t bytes[32], const uint64_t a[4]) {
  const uint64_t x0 = a[3] >> 63;
  const uint64_t x1 = a[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x2 = curve25519_barrier(x0);
  const uint64_t x3 = curve25519_low_product(x2, 19);
  uint64_t c4; const uint64_t x4 = curve25519_adc(&c4, 0, a[0], x3);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, c4, a[1], 0);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, a[2], 0);
  const uint64_t x7 = CURVE25519_APART(x1 + c6);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, 0, x4, UINT64_C(0xffffffffffffffed));
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x5, UINT64_C(0xffffffffffffffff));
  uint64_t c10; const uint64_t x10 = curve25519_sbb(&c10, c9, x6, UINT64_C(0xffffffffffffffff));
  uint64_t c11; const uint64_t x11 = curve25519_sbb(&c11, c10, x7, UINT64_C(0x7fffffffffffffff));
  const uint64_t m12 = curve25519_mask(c11);
  const uint64_t x13 = x8 ^ (m12 & (x8 ^ x4));
  const uint64_t x14 = x9 ^ (m12 & (x9 ^ x5));
  const uint64_t x15 = x10 ^ (m12 & (x10 ^ x6));
  const uint64_t x16 = x11 ^ (m12 & (x11 ^ x7));
  const uint64_t x17 = x13 & 0xff;
  const uint64_t x18 = x13 >> 8;
  const uint64_t x19 = x18 & 0xff;
  const uint64_t x20 = x18 >> 8;
  const uint64_t x21 = x20 & 0xff;
  const uint64_t x22 = x20 >> 8;
  const uint64_t x23 = x22 & 0xff;
  const uint64_t x24 = x22 >> 8;
  const uint64_t x25 = x24 & 0xff;
  const uint64_t x26 = x24 >> 8;
  const uint64_t x27 = x26 & 0xff;
  const uint64_t x28 = x26 >> 8;
  const uint64_t x29 = x28 & 0xff;
  const uint64_t x30 = x28 >> 8;
  const uint64_t x31 = x14 & 0xff;
  const uint64_t x32 = x14 >> 8;
  const uint64_t x33 = x32 & 0xff;
  const uint64_t x34 = x32 >> 8;
  const uint64_t x35 = x34 & 0xff;
  const uint64_t x36 = x34 >> 8;
  const uint64_t x37 = x36 & 0xff;
  const uint64_t x38 = x36 >> 8;
  const uint64_t x39 = x38 & 0xff;
  const uint64_t x40 = x38 >> 8;
  const uint64_t x41 = x40 & 0xff;
  const uint64_t x42 = x40 >> 8;
  const uint64_t x43 = x42 & 0xff;
  const uint64_t x44 = x42 >> 8;
  const uint64_t x45 = x15 & 0xff;
  const uint64_t x46 = x15 >> 8;
  const uint64_t x47 = x46 & 0xff;
  const uint64_t x48 = x46 >> 8;
  const uint64_t x49 = x48 & 0xff;
  const uint64_t x50 = x48 >> 8;
  const uint64_t x51 = x50 & 0xff;
  const uint64_t x52 = x50 >> 8;
  const uint64_t x53 = x52 & 0xff;
  const uint64_t x54 = x52 >> 8;
  const uint64_t x55 = x54 & 0xff;
  const uint64_t x56 = x54 >> 8;
  const uint64_t x57 = x56 & 0xff;
  const uint64_t x58 = x56 >> 8;
  const uint64_t x59 = x16 & 0xff;
  const uint64_t x60 = x16 >> 8;
  const uint64_t x61 = x60 & 0xff;
  const uint64_t x62 = x60 >> 8;
  const uint64_t x63 = x62 & 0xff;
  const uint64_t x64 = x62 >> 8;
  const uint64_t x65 = x64 & 0xff;
  const uint64_t x66 = x64 >> 8;
  const uint64_t x67 = x66 & 0xff;
  const uint64_t x68 = x66 >> 8;
  const uint64_t x69 = x68 & 0xff;
  const uint64_t x70 = x68 >> 8;
  const uint64_t x71 = x70 & 0xff;
  const uint64_t x72 = x70 >> 8;
  bytes[0] = (uint8_t)x17;
  bytes[1] = (uint8_t)x19;
  bytes[2] = (uint8_t)x21;
  bytes[3] = (uint8_t)x23;
  bytes[4] = (uint8_t)x25;
  bytes[5] = (uint8_t)x27;
  bytes[6] = (uint8_t)x29;
  bytes[7] = (uint8_t)x30;
  bytes[8] = (uint8_t)x31;
  bytes[9] = (uint8_t)x33;
  bytes[10] = (uint8_t)x35;
  bytes[11] = (uint8_t)x37;
  bytes[12] = (uint8_t)x39;
  bytes[13] = (uint8_t)x41;
  bytes[14] = (uint8_t)x43;
  bytes[15] = (uint8_t)x44;
  bytes[16] = (uint8_t)x45;
  bytes[17] = (uint8_t)x47;
  bytes[18] = (uint8_t)x49;
  bytes[19] = (uint8_t)x51;
  bytes[20] = (uint8_t)x53;
  bytes[21] = (uint8_t)x55;
  bytes[22] = (uint8_t)x57;
  bytes[23] = (uint8_t)x58;
  bytes[24] = (uint8_t)x59;
  bytes[25] = (uint8_t)x61;
  bytes[26] = (uint8_t)x63;
  bytes[27] = (uint8_t)x65;
  bytes[28] = (uint8_t)x67;
  bytes[29] = (uint8_t)x69;
  bytes[30] = (uint8_t)x71;
  bytes[31] = (uint8_t)x72;
}

CURVE25519_PORTABLE void curve25519_is_canonical_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = CURVE25519_APART((uint64_t)bytes[1] << 8);
  const uint64_t x1 = CURVE25519_APART((uint64_t)bytes[0] + x0);
  const uint64_t x2 = CURVE25519_APART((uint64_t)bytes[2] << 16);
  const uint64_t x3 = CURVE25519_APART(x1 + x2);
  const uint64_t x4 = CURVE25519_APART((uint64_t)bytes[3] << 24);
  const uint64_t x5 = CURVE25519_APART(x3 + x4);
  const uint64_t x6 = CURVE25519_APART((uint64_t)bytes[4] << 32);
  const uint64_t x7 = CURVE25519_APART(x5 + x6);
  const uint64_t x8 = CURVE25519_APART((uint64_t)bytes[5] << 40);
  const uint64_t x9 = CURVE25519_APART(x7 + x8);
  const uint64_t x10 = CURVE25519_APART((uint64_t)bytes[6] << 48);
  const uint64_t x11 = CURVE25519_APART(x9 + x10);
  const uint64_t x12 = CURVE25519_APART((uint64_t)bytes[7] << 56);
  const uint64_t x13 = CURVE25519_APART(x11 + x12);
  const uint64_t x14 = CURVE25519_APART((uint64_t)bytes[9] << 8);
  const uint64_t x15 = CURVE25519_APART((uint64_t)bytes[8] + x14);
  const uint64_t x16 = CURVE25519_APART((uint64_t)bytes[10] << 16);
  const uint64_t x17 = CURVE25519_APART(x15 + x16);
  const uint64_t x18 = CURVE25519_APART((uint64_t)bytes[11] << 24);
  const uint64_t x19 = CURVE25519_APART(x17 + x18);
  const uint64_t x20 = CURVE25519_APART((uint64_t)bytes[12] << 32);
  const uint64_t x21 = CURVE25519_APART(x19 + x20);
  const uint64_t x22 = CURVE25519_APART((uint64_t)bytes[13] << 40);
  const uint64_t x23 = CURVE25519_APART(x21 + x22);
  const uint64_t x24 = CURVE25519_APART((uint64_t)bytes[14] << 48);
  const uint64_t x25 = CURVE25519_APART(x23 + x24);
  const uint64_t x26 = CURVE25519_APART((uint64_t)bytes[15] << 56);
  const uint64_t x27 = CURVE25519_APART(x25 + x26);
  const uint64_t x28 = CURVE25519_APART((uint64_t)bytes[17] << 8);
  const uint64_t x29 = CURVE25519_APART((uint64_t)bytes[16] + x28);
  const uint64_t x30 = CURVE25519_APART((uint64_t)bytes[18] << 16);
  const uint64_t x31 = CURVE25519_APART(x29 + x30);
  const uint64_t x32 = CURVE25519_APART((uint64_t)bytes[19] << 24);
  const uint64_t x33 = CURVE25519_APART(x31 + x32);
  const uint64_t x34 = CURVE25519_APART((uint64_t)bytes[20] << 32);
  const uint64_t x35 = CURVE25519_APART(x33 + x34);
  const uint64_t x36 = CURVE25519_APART((uint64_t)bytes[21] << 40);
  const uint64_t x37 = CURVE25519_APART(x35 + x36);
  const uint64_t x38 = CURVE25519_APART((uint64_t)bytes[22] << 48);
  const uint64_t x39 = CURVE25519_APART(x37 + x38);
  const uint64_t x40 = CURVE25519_APART((uint64_t)bytes[23] << 56);
  const uint64_t x41 = CURVE25519_APART(x39 + x40);
  const uint64_t x42 = CURVE25519_APART((uint64_t)bytes[25] << 8);
  const uint64_t x43 = CURVE25519_APART((uint64_t)bytes[24] + x42);
  const uint64_t x44 = CURVE25519_APART((uint64_t)bytes[26] << 16);
  const uint64_t x45 = CURVE25519_APART(x43 + x44);
  const uint64_t x46 = CURVE25519_APART((uint64_t)bytes[27] << 24);
  const uint64_t x47 = CURVE25519_APART(x45 + x46);
  const uint64_t x48 = CURVE25519_APART((uint64_t)bytes[28] << 32);
  const uint64_t x49 = CURVE25519_APART(x47 + x48);
  const uint64_t x50 = CURVE25519_APART((uint64_t)bytes[29] << 40);
  const uint64_t x51 = CURVE25519_APART(x49 + x50);
  const uint64_t x52 = CURVE25519_APART((uint64_t)bytes[30] << 48);
  const uint64_t x53 = CURVE25519_APART(x51 + x52);
  const uint64_t x54 = CURVE25519_APART((uint64_t)bytes[31] << 56);
  const uint64_t x55 = CURVE25519_APART(x53 + x54);
  uint64_t c56; (void)curve25519_sbb(&c56, 0, x13, UINT64_C(0xffffffffffffffed));
  uint64_t c57; (void)curve25519_sbb(&c57, c56, x27, UINT64_C(0xffffffffffffffff));
  uint64_t c58; (void)curve25519_sbb(&c58, c57, x41, UINT64_C(0xffffffffffffffff));
  uint64_t c59; (void)curve25519_sbb(&c59, c58, x55, UINT64_C(0x7fffffffffffffff));
  out[0] = c59;
}

CURVE25519_PORTABLE void curve25519_from_bytes_be_portable(uint64_t out[4], const uint8_t bytes[32]) {
  const uint64_t x0 = CURVE25519_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = CURVE25519_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = CURVE25519_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = CURVE25519_APART(x1 + x2);
  const uint64_t x4 = CURVE25519_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = CURVE25519_APART(x3 + x4);
  const uint64_t x6 = CURVE25519_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = CURVE25519_APART(x5 + x6);
  const uint64_t x8 = CURVE25519_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = CURVE25519_APART(x7 + x8);
  const uint64_t x10 = CURVE25519_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = CURVE25519_APART(x9 + x10);
  const uint64_t x12 = CURVE25519_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = CURVE25519_APART(x11 + x12);
  const uint64_t x14 = CURVE25519_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = CURVE25519_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = CURVE25519_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = CURVE25519_APART(x15 + x16);
  const uint64_t x18 = CURVE25519_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = CURVE25519_APART(x17 + x18);
  const uint64_t x20 = CURVE25519_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = CURVE25519_APART(x19 + x20);
  const uint64_t x22 = CURVE25519_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = CURVE25519_APART(x21 + x22);
  const uint64_t x24 = CURVE25519_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = CURVE25519_APART(x23 + x24);
  const uint64_t x26 = CURVE25519_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = CURVE25519_APART(x25 + x26);
  const uint64_t x28 = CURVE25519_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = CURVE25519_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = CURVE25519_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = CURVE25519_APART(x29 + x30);
  const uint64_t x32 = CURVE25519_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = CURVE25519_APART(x31 + x32);
  const uint64_t x34 = CURVE25519_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = CURVE25519_APART(x33 + x34);
  const uint64_t x36 = CURVE25519_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = CURVE25519_APART(x35 + x36);
  const uint64_t x38 = CURVE25519_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = CURVE25519_APART(x37 + x38);
  const uint64_t x40 = CURVE25519_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = CURVE25519_APART(x39 + x40);
  const uint64_t x42 = CURVE25519_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = CURVE25519_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = CURVE25519_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = CURVE25519_APART(x43 + x44);
  const uint64_t x46 = CURVE25519_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = CURVE25519_APART(x45 + x46);
  const uint64_t x48 = CURVE25519_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = CURVE25519_APART(x47 + x48);
  const uint64_t x50 = CURVE25519_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = CURVE25519_APART(x49 + x50);
  const uint64_t x52 = CURVE25519_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = CURVE25519_APART(x51 + x52);
  const uint64_t x54 = CURVE25519_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = CURVE25519_APART(x53 + x54);
  out[0] = x13;
  out[1] = x27;
  out[2] = x41;
  out[3] = x55;
}

CURVE25519_PORTABLE void curve25519_to_bytes_be_portable(uint8_t bytes[32], const uint64_t a[4]) {
  const uint64_t x0 = a[3] >> 63;
  const uint64_t x1 = a[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x2 = curve25519_barrier(x0);
  const uint64_t x3 = curve25519_low_product(x2, 19);
  uint64_t c4; const uint64_t x4 = curve25519_adc(&c4, 0, a[0], x3);
  uint64_t c5; const uint64_t x5 = curve25519_adc(&c5, c4, a[1], 0);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, c5, a[2], 0);
  const uint64_t x7 = CURVE25519_APART(x1 + c6);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, 0, x4, UINT64_C(0xffffffffffffffed));
  uint64_t c9; const uint64_t x9 = curve25519_sbb(&c9, c8, x5, UINT64_C(0xffffffffffffffff));
  uint64_t c10; const uint64_t x10 = curve25519_sbb(&c10, c9, x6, UINT64_C(0xffffffffffffffff));
  uint64_t c11; const uint64_t x11 = curve25519_sbb(&c11, c10, x7, UINT64_C(0x7fffffffffffffff));
  const uint64_t m12 = curve25519_mask(c11);
  const uint64_t x13 = x8 ^ (m12 & (x8 ^ x4));
  const uint64_t x14 = x9 ^ (m12 & (x9 ^ x5));
  const uint64_t x15 = x10 ^ (m12 & (x10 ^ x6));
  const uint64_t x16 = x11 ^ (m12 & (x11 ^ x7));
  const uint64_t x17 = x13 & 0xff;
  const uint64_t x18 = x13 >> 8;
  const uint64_t x19 = x18 & 0xff;
  const uint64_t x20 = x18 >> 8;
  const uint64_t x21 = x20 & 0xff;
  const uint64_t x22 = x20 >> 8;
  const uint64_t x23 = x22 & 0xff;
  const uint64_t x24 = x22 >> 8;
  const uint64_t x25 = x24 & 0xff;
  const uint64_t x26 = x24 >> 8;
  const uint64_t x27 = x26 & 0xff;
  const uint64_t x28 = x26 >> 8;
  const uint64_t x29 = x28 & 0xff;
  const uint64_t x30 = x28 >> 8;
  const uint64_t x31 = x14 & 0xff;
  const uint64_t x32 = x14 >> 8;
  const uint64_t x33 = x32 & 0xff;
  const uint64_t x34 = x32 >> 8;
  const uint64_t x35 = x34 & 0xff;
  const uint64_t x36 = x34 >> 8;
  const uint64_t x37 = x36 & 0xff;
  const uint64_t x38 = x36 >> 8;
  const uint64_t x39 = x38 & 0xff;
  const uint64_t x40 = x38 >> 8;
  const uint64_t x41 = x40 & 0xff;
  const uint64_t x42 = x40 >> 8;
  const uint64_t x43 = x42 & 0xff;
  const uint64_t x44 = x42 >> 8;
  const uint64_t x45 = x15 & 0xff;
  const uint64_t x46 = x15 >> 8;
  const uint64_t x47 = x46 & 0xff;
  const uint64_t x48 = x46 >> 8;
  const uint64_t x49 = x48 & 0xff;
  const uint64_t x50 = x48 >> 8;
  const uint64_t x51 = x50 & 0xff;
  const uint64_t x52 = x50 >> 8;
  const uint64_t x53 = x52 & 0xff;
  const uint64_t x54 = x52 >> 8;
  const uint64_t x55 = x54 & 0xff;
  const uint64_t x56 = x54 >> 8;
  const uint64_t x57 = x56 & 0xff;
  const uint64_t x58 = x56 >> 8;
  const uint64_t x59 = x16 & 0xff;
  const uint64_t x60 = x16 >> 8;
  const uint64_t x61 = x60 & 0xff;
  const uint64_t x62 = x60 >> 8;
  const uint64_t x63 = x62 & 0xff;
  const uint64_t x64 = x62 >> 8;
  const uint64_t x65 = x64 & 0xff;
  const uint64_t x66 = x64 >> 8;
  const uint64_t x67 = x66 & 0xff;
  const uint64_t x68 = x66 >> 8;
  const uint64_t x69 = x68 & 0xff;
  const uint64_t x70 = x68 >> 8;
  const uint64_t x71 = x70 & 0xff;
  const uint64_t x72 = x70 >> 8;
  bytes[0] = (uint8_t)x72;
  bytes[1] = (uint8_t)x71;
  bytes[2] = (uint8_t)x69;
  bytes[3] = (uint8_t)x67;
  bytes[4] = (uint8_t)x65;
  bytes[5] = (uint8_t)x63;
  bytes[6] = (uint8_t)x61;
  bytes[7] = (uint8_t)x59;
  bytes[8] = (uint8_t)x58;
  bytes[9] = (uint8_t)x57;
  bytes[10] = (uint8_t)x55;
  bytes[11] = (uint8_t)x53;
  bytes[12] = (uint8_t)x51;
  bytes[13] = (uint8_t)x49;
  bytes[14] = (uint8_t)x47;
  bytes[15] = (uint8_t)x45;
  bytes[16] = (uint8_t)x44;
  bytes[17] = (uint8_t)x43;
  bytes[18] = (uint8_t)x41;
  bytes[19] = (uint8_t)x39;
  bytes[20] = (uint8_t)x37;
  bytes[21] = (uint8_t)x35;
  bytes[22] = (uint8_t)x33;
  bytes[23] = (uint8_t)x31;
  bytes[24] = (uint8_t)x30;
  bytes[25] = (uint8_t)x29;
  bytes[26] = (uint8_t)x27;
  bytes[27] = (uint8_t)x25;
  bytes[28] = (uint8_t)x23;
  bytes[29] = (uint8_t)x21;
  bytes[30] = (uint8_t)x19;
  bytes[31] = (uint8_t)x17;
}

CURVE25519_PORTABLE void curve25519_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[32]) {
  const uint64_t x0 = CURVE25519_APART((uint64_t)bytes[30] << 8);
  const uint64_t x1 = CURVE25519_APART((uint64_t)bytes[31] + x0);
  const uint64_t x2 = CURVE25519_APART((uint64_t)bytes[29] << 16);
  const uint64_t x3 = CURVE25519_APART(x1 + x2);
  const uint64_t x4 = CURVE25519_APART((uint64_t)bytes[28] << 24);
  const uint64_t x5 = CURVE25519_APART(x3 + x4);
  const uint64_t x6 = CURVE25519_APART((uint64_t)bytes[27] << 32);
  const uint64_t x7 = CURVE25519_APART(x5 + x6);
  const uint64_t x8 = CURVE25519_APART((uint64_t)bytes[26] << 40);
  const uint64_t x9 = CURVE25519_APART(x7 + x8);
  const uint64_t x10 = CURVE25519_APART((uint64_t)bytes[25] << 48);
  const uint64_t x11 = CURVE25519_APART(x9 + x10);
  const uint64_t x12 = CURVE25519_APART((uint64_t)bytes[24] << 56);
  const uint64_t x13 = CURVE25519_APART(x11 + x12);
  const uint64_t x14 = CURVE25519_APART((uint64_t)bytes[22] << 8);
  const uint64_t x15 = CURVE25519_APART((uint64_t)bytes[23] + x14);
  const uint64_t x16 = CURVE25519_APART((uint64_t)bytes[21] << 16);
  const uint64_t x17 = CURVE25519_APART(x15 + x16);
  const uint64_t x18 = CURVE25519_APART((uint64_t)bytes[20] << 24);
  const uint64_t x19 = CURVE25519_APART(x17 + x18);
  const uint64_t x20 = CURVE25519_APART((uint64_t)bytes[19] << 32);
  const uint64_t x21 = CURVE25519_APART(x19 + x20);
  const uint64_t x22 = CURVE25519_APART((uint64_t)bytes[18] << 40);
  const uint64_t x23 = CURVE25519_APART(x21 + x22);
  const uint64_t x24 = CURVE25519_APART((uint64_t)bytes[17] << 48);
  const uint64_t x25 = CURVE25519_APART(x23 + x24);
  const uint64_t x26 = CURVE25519_APART((uint64_t)bytes[16] << 56);
  const uint64_t x27 = CURVE25519_APART(x25 + x26);
  const uint64_t x28 = CURVE25519_APART((uint64_t)bytes[14] << 8);
  const uint64_t x29 = CURVE25519_APART((uint64_t)bytes[15] + x28);
  const uint64_t x30 = CURVE25519_APART((uint64_t)bytes[13] << 16);
  const uint64_t x31 = CURVE25519_APART(x29 + x30);
  const uint64_t x32 = CURVE25519_APART((uint64_t)bytes[12] << 24);
  const uint64_t x33 = CURVE25519_APART(x31 + x32);
  const uint64_t x34 = CURVE25519_APART((uint64_t)bytes[11] << 32);
  const uint64_t x35 = CURVE25519_APART(x33 + x34);
  const uint64_t x36 = CURVE25519_APART((uint64_t)bytes[10] << 40);
  const uint64_t x37 = CURVE25519_APART(x35 + x36);
  const uint64_t x38 = CURVE25519_APART((uint64_t)bytes[9] << 48);
  const uint64_t x39 = CURVE25519_APART(x37 + x38);
  const uint64_t x40 = CURVE25519_APART((uint64_t)bytes[8] << 56);
  const uint64_t x41 = CURVE25519_APART(x39 + x40);
  const uint64_t x42 = CURVE25519_APART((uint64_t)bytes[6] << 8);
  const uint64_t x43 = CURVE25519_APART((uint64_t)bytes[7] + x42);
  const uint64_t x44 = CURVE25519_APART((uint64_t)bytes[5] << 16);
  const uint64_t x45 = CURVE25519_APART(x43 + x44);
  const uint64_t x46 = CURVE25519_APART((uint64_t)bytes[4] << 24);
  const uint64_t x47 = CURVE25519_APART(x45 + x46);
  const uint64_t x48 = CURVE25519_APART((uint64_t)bytes[3] << 32);
  const uint64_t x49 = CURVE25519_APART(x47 + x48);
  const uint64_t x50 = CURVE25519_APART((uint64_t)bytes[2] << 40);
  const uint64_t x51 = CURVE25519_APART(x49 + x50);
  const uint64_t x52 = CURVE25519_APART((uint64_t)bytes[1] << 48);
  const uint64_t x53 = CURVE25519_APART(x51 + x52);
  const uint64_t x54 = CURVE25519_APART((uint64_t)bytes[0] << 56);
  const uint64_t x55 = CURVE25519_APART(x53 + x54);
  uint64_t c56; (void)curve25519_sbb(&c56, 0, x13, UINT64_C(0xffffffffffffffed));
  uint64_t c57; (void)curve25519_sbb(&c57, c56, x27, UINT64_C(0xffffffffffffffff));
  uint64_t c58; (void)curve25519_sbb(&c58, c57, x41, UINT64_C(0xffffffffffffffff));
  uint64_t c59; (void)curve25519_sbb(&c59, c58, x55, UINT64_C(0x7fffffffffffffff));
  out[0] = c59;
}

CURVE25519_PORTABLE void curve25519_reduce_wide_portable(uint64_t out[4], const uint64_t x[8]) {
  uint64_t h0; const uint64_t x0 = curve25519_mulx(&h0, x[7], 38);
  uint64_t c1; const uint64_t x1 = curve25519_adc(&c1, 0, x0, x[3]);
  const uint64_t x2 = CURVE25519_APART(h0 + c1);
  const uint64_t x3 = CURVE25519_APART((x1 >> 63) | (x2 << 1));
  const uint64_t x4 = x1 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x5 = curve25519_low_product(x3, 19);
  uint64_t h6; const uint64_t x6 = curve25519_mulx(&h6, x[4], 38);
  uint64_t c7; const uint64_t x7 = curve25519_adc(&c7, 0, x6, x[0]);
  const uint64_t x8 = CURVE25519_APART(h6 + c7);
  uint64_t c9; const uint64_t x9 = curve25519_adc(&c9, 0, x7, x5);
  const uint64_t x10 = CURVE25519_APART(x8 + c9);
  uint64_t h11; const uint64_t x11 = curve25519_mulx(&h11, x[5], 38);
  uint64_t c12; const uint64_t x12 = curve25519_adc(&c12, 0, x11, x[1]);
  const uint64_t x13 = CURVE25519_APART(h11 + c12);
  uint64_t c14; const uint64_t x14 = curve25519_adc(&c14, 0, x12, x10);
  const uint64_t x15 = CURVE25519_APART(x13 + c14);
  uint64_t h16; const uint64_t x16 = curve25519_mulx(&h16, x[6], 38);
  uint64_t c17; const uint64_t x17 = curve25519_adc(&c17, 0, x16, x[2]);
  const uint64_t x18 = CURVE25519_APART(h16 + c17);
  uint64_t c19; const uint64_t x19 = curve25519_adc(&c19, 0, x17, x15);
  const uint64_t x20 = CURVE25519_APART(x18 + c19);
  const uint64_t x21 = CURVE25519_APART(x4 + x20);
  out[0] = x9;
  out[1] = x14;
  out[2] = x19;
  out[3] = x21;
}

CURVE25519_PORTABLE void curve25519_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = CURVE25519_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = CURVE25519_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = curve25519_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = curve25519_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = CURVE25519_APART((x11 + x9) + x8);
  const uint64_t x13 = CURVE25519_APART(0 - state[0]);
  const uint64_t x14 = CURVE25519_APART(state[0] + 1);
  const uint64_t x15 = curve25519_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = curve25519_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = curve25519_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = curve25519_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = CURVE25519_APART((x27 + x25) + x24);
  const uint64_t x29 = CURVE25519_APART(0 - x18);
  const uint64_t x30 = CURVE25519_APART(x18 + 1);
  const uint64_t x31 = curve25519_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = curve25519_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = curve25519_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = curve25519_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = CURVE25519_APART((x43 + x41) + x40);
  const uint64_t x45 = CURVE25519_APART(0 - x34);
  const uint64_t x46 = CURVE25519_APART(x34 + 1);
  const uint64_t x47 = curve25519_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = curve25519_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = curve25519_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = curve25519_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = CURVE25519_APART((x59 + x57) + x56);
  const uint64_t x61 = CURVE25519_APART(0 - x50);
  const uint64_t x62 = CURVE25519_APART(x50 + 1);
  const uint64_t x63 = curve25519_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = curve25519_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = curve25519_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = curve25519_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = CURVE25519_APART((x75 + x73) + x72);
  const uint64_t x77 = CURVE25519_APART(0 - x66);
  const uint64_t x78 = CURVE25519_APART(x66 + 1);
  const uint64_t x79 = curve25519_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = curve25519_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = curve25519_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = curve25519_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = CURVE25519_APART((x91 + x89) + x88);
  const uint64_t x93 = CURVE25519_APART(0 - x82);
  const uint64_t x94 = CURVE25519_APART(x82 + 1);
  const uint64_t x95 = curve25519_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = curve25519_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = curve25519_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = curve25519_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = CURVE25519_APART((x107 + x105) + x104);
  const uint64_t x109 = CURVE25519_APART(0 - x98);
  const uint64_t x110 = CURVE25519_APART(x98 + 1);
  const uint64_t x111 = curve25519_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = curve25519_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = curve25519_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = curve25519_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = CURVE25519_APART((x123 + x121) + x120);
  const uint64_t x125 = CURVE25519_APART(0 - x114);
  const uint64_t x126 = CURVE25519_APART(x114 + 1);
  const uint64_t x127 = curve25519_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = curve25519_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = curve25519_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = curve25519_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = CURVE25519_APART((x139 + x137) + x136);
  const uint64_t x141 = CURVE25519_APART(0 - x130);
  const uint64_t x142 = CURVE25519_APART(x130 + 1);
  const uint64_t x143 = curve25519_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = curve25519_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = curve25519_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = curve25519_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = CURVE25519_APART((x155 + x153) + x152);
  const uint64_t x157 = CURVE25519_APART(0 - x146);
  const uint64_t x158 = CURVE25519_APART(x146 + 1);
  const uint64_t x159 = curve25519_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = curve25519_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = curve25519_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = curve25519_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = CURVE25519_APART((x171 + x169) + x168);
  const uint64_t x173 = CURVE25519_APART(0 - x162);
  const uint64_t x174 = CURVE25519_APART(x162 + 1);
  const uint64_t x175 = curve25519_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = curve25519_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = curve25519_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = curve25519_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = CURVE25519_APART((x187 + x185) + x184);
  const uint64_t x189 = CURVE25519_APART(0 - x178);
  const uint64_t x190 = CURVE25519_APART(x178 + 1);
  const uint64_t x191 = curve25519_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = curve25519_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = curve25519_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = curve25519_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = CURVE25519_APART((x203 + x201) + x200);
  const uint64_t x205 = CURVE25519_APART(0 - x194);
  const uint64_t x206 = CURVE25519_APART(x194 + 1);
  const uint64_t x207 = curve25519_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = curve25519_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = curve25519_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = curve25519_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = CURVE25519_APART((x219 + x217) + x216);
  const uint64_t x221 = CURVE25519_APART(0 - x210);
  const uint64_t x222 = CURVE25519_APART(x210 + 1);
  const uint64_t x223 = curve25519_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = curve25519_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = curve25519_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = curve25519_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = CURVE25519_APART((x235 + x233) + x232);
  const uint64_t x237 = CURVE25519_APART(0 - x226);
  const uint64_t x238 = CURVE25519_APART(x226 + 1);
  const uint64_t x239 = curve25519_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = curve25519_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = curve25519_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = curve25519_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = CURVE25519_APART((x251 + x249) + x248);
  const uint64_t x253 = CURVE25519_APART(0 - x242);
  const uint64_t x254 = CURVE25519_APART(x242 + 1);
  const uint64_t x255 = curve25519_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = curve25519_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = curve25519_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = curve25519_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = CURVE25519_APART((x267 + x265) + x264);
  const uint64_t x269 = CURVE25519_APART(0 - x258);
  const uint64_t x270 = CURVE25519_APART(x258 + 1);
  const uint64_t x271 = curve25519_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = curve25519_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = curve25519_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = curve25519_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = CURVE25519_APART((x283 + x281) + x280);
  const uint64_t x285 = CURVE25519_APART(0 - x274);
  const uint64_t x286 = CURVE25519_APART(x274 + 1);
  const uint64_t x287 = curve25519_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = curve25519_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = curve25519_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = curve25519_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = CURVE25519_APART((x299 + x297) + x296);
  const uint64_t x301 = CURVE25519_APART(0 - x290);
  const uint64_t x302 = CURVE25519_APART(x290 + 1);
  const uint64_t x303 = curve25519_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = curve25519_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = CURVE25519_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = curve25519_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = curve25519_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = CURVE25519_APART((x315 + x313) + x312);
  const uint64_t x317 = CURVE25519_APART(0 - x306);
  const uint64_t x318 = CURVE25519_APART(x306 + 1);
  const uint64_t x319 = curve25519_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = curve25519_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = CURVE25519_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = CURVE25519_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = CURVE25519_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = CURVE25519_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = CURVE25519_APART(state[1] << 1);
  const uint64_t x335 = CURVE25519_APART(x334 + 1);
  const uint64_t x336 = curve25519_low_product(x326, x335);
  const uint64_t x337 = curve25519_low_product(x328, state[2]);
  const uint64_t x338 = CURVE25519_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = curve25519_low_product(x331, x335);
  const uint64_t x341 = curve25519_low_product(x333, state[2]);
  const uint64_t x342 = CURVE25519_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = curve25519_low_product(x326, state[3]);
  const uint64_t x345 = curve25519_low_product(x328, state[5]);
  const uint64_t x346 = CURVE25519_APART(x344 + x345);
  const uint64_t x347 = curve25519_low_product(x326, state[4]);
  const uint64_t x348 = curve25519_low_product(x328, state[6]);
  const uint64_t x349 = CURVE25519_APART(x347 + x348);
  const uint64_t x350 = curve25519_low_product(x331, state[3]);
  const uint64_t x351 = curve25519_low_product(x333, state[5]);
  const uint64_t x352 = CURVE25519_APART(x350 + x351);
  const uint64_t x353 = curve25519_low_product(x331, state[4]);
  const uint64_t x354 = curve25519_low_product(x333, state[6]);
  const uint64_t x355 = CURVE25519_APART(x353 + x354);
  next[0] = x322;
  next[1] = x339;
  next[2] = x343;
  next[3] = x346;
  next[4] = x349;
  next[5] = x352;
  next[6] = x355;
}

CURVE25519_PORTABLE void curve25519_divsteps_fg_portable(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]) {
  uint64_t c0; const uint64_t x0 = curve25519_adc(&c0, 0, pair[0], pair[4]);
  uint64_t c1; const uint64_t x1 = curve25519_adc(&c1, c0, pair[1], pair[5]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, c1, pair[2], pair[6]);
  uint64_t c3; const uint64_t x3 = curve25519_adc(&c3, c2, pair[3], pair[7]);
  uint64_t h4; const uint64_t x4 = curve25519_mulx(&h4, matrix[0], pair[0]);
  uint64_t h5; const uint64_t x5 = curve25519_mulx(&h5, matrix[0], pair[1]);
  uint64_t c6; const uint64_t x6 = curve25519_adc(&c6, 0, x5, h4);
  const uint64_t x7 = CURVE25519_APART(h5 + c6);
  uint64_t h8; const uint64_t x8 = curve25519_mulx(&h8, matrix[0], pair[2]);
  uint64_t c9; const uint64_t x9 = curve25519_adc(&c9, 0, x8, x7);
  const uint64_t x10 = CURVE25519_APART(h8 + c9);
  uint64_t h11; const uint64_t x11 = curve25519_mulx(&h11, matrix[0], pair[3]);
  uint64_t c12; const uint64_t x12 = curve25519_adc(&c12, 0, x11, x10);
  const uint64_t x13 = CURVE25519_APART(h11 + c12);
  uint64_t h14; const uint64_t x14 = curve25519_mulx(&h14, matrix[1], pair[4]);
  uint64_t c15; const uint64_t x15 = curve25519_adc(&c15, 0, x14, x4);
  const uint64_t x16 = CURVE25519_APART(h14 + c15);
  uint64_t h17; const uint64_t x17 = curve25519_mulx(&h17, matrix[1], pair[5]);
  uint64_t c18; const uint64_t x18 = curve25519_adc(&c18, 0, x17, x6);
  const uint64_t x19 = CURVE25519_APART(h17 + c18);
  uint64_t c20; const uint64_t x20 = curve25519_adc(&c20, 0, x18, x16);
  const uint64_t x21 = CURVE25519_APART(x19 + c20);
  uint64_t h22; const uint64_t x22 = curve25519_mulx(&h22, matrix[1], pair[6]);
  uint64_t c23; const uint64_t x23 = curve25519_adc(&c23, 0, x22, x9);
  const uint64_t x24 = CURVE25519_APART(h22 + c23);
  uint64_t c25; const uint64_t x25 = curve25519_adc(&c25, 0, x23, x21);
  const uint64_t x26 = CURVE25519_APART(x24 + c25);
  uint64_t h27; const uint64_t x27 = curve25519_mulx(&h27, matrix[1], pair[7]);
  uint64_t c28; const uint64_t x28 = curve25519_adc(&c28, 0, x27, x12);
  const uint64_t x29 = CURVE25519_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = curve25519_adc(&c30, 0, x28, x26);
  const uint64_t x31 = CURVE25519_APART(x29 + c30);
  const uint64_t x32 = CURVE25519_APART(x13 + x31);
  const uint64_t x33 = CURVE25519_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x34 = CURVE25519_APART(x33 - matrix[1]);
  uint64_t h35; const uint64_t x35 = curve25519_mulx(&h35, x34, UINT64_C(0x8000000000000000));
  uint64_t c36; const uint64_t x36 = curve25519_adc(&c36, 0, x30, x35);
  const uint64_t x37 = CURVE25519_APART((x32 + h35) + c36);
  const uint64_t x38 = CURVE25519_APART((x15 >> 60) | (x20 << 4));
  const uint64_t x39 = CURVE25519_APART((x20 >> 60) | (x25 << 4));
  const uint64_t x40 = CURVE25519_APART((x25 >> 60) | (x36 << 4));
  const uint64_t x41 = CURVE25519_APART((x36 >> 60) | (x37 << 4));
  uint64_t c42; const uint64_t x42 = curve25519_sbb(&c42, 0, x38, x0);
  uint64_t c43; const uint64_t x43 = curve25519_sbb(&c43, c42, x39, x1);
  uint64_t c44; const uint64_t x44 = curve25519_sbb(&c44, c43, x40, x2);
  uint64_t c45; const uint64_t x45 = curve25519_sbb(&c45, c44, x41, x3);
  uint64_t h46; const uint64_t x46 = curve25519_mulx(&h46, matrix[2], pair[0]);
  uint64_t h47; const uint64_t x47 = curve25519_mulx(&h47, matrix[2], pair[1]);
  uint64_t c48; const uint64_t x48 = curve25519_adc(&c48, 0, x47, h46);
  const uint64_t x49 = CURVE25519_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = curve25519_mulx(&h50, matrix[2], pair[2]);
  uint64_t c51; const uint64_t x51 = curve25519_adc(&c51, 0, x50, x49);
  const uint64_t x52 = CURVE25519_APART(h50 + c51);
  uint64_t h53; const uint64_t x53 = curve25519_mulx(&h53, matrix[2], pair[3]);
  uint64_t c54; const uint64_t x54 = curve25519_adc(&c54, 0, x53, x52);
  const uint64_t x55 = CURVE25519_APART(h53 + c54);
  uint64_t h56; const uint64_t x56 = curve25519_mulx(&h56, matrix[3], pair[4]);
  uint64_t c57; const uint64_t x57 = curve25519_adc(&c57, 0, x56, x46);
  const uint64_t x58 = CURVE25519_APART(h56 + c57);
  uint64_t h59; const uint64_t x59 = curve25519_mulx(&h59, matrix[3], pair[5]);
  uint64_t c60; const uint64_t x60 = curve25519_adc(&c60, 0, x59, x48);
  const uint64_t x61 = CURVE25519_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = curve25519_adc(&c62, 0, x60, x58);
  const uint64_t x63 = CURVE25519_APART(x61 + c62);
  uint64_t h64; const uint64_t x64 = curve25519_mulx(&h64, matrix[3], pair[6]);
  uint64_t c65; const uint64_t x65 = curve25519_adc(&c65, 0, x64, x51);
  const uint64_t x66 = CURVE25519_APART(h64 + c65);
  uint64_t c67; const uint64_t x67 = curve25519_adc(&c67, 0, x65, x63);
  const uint64_t x68 = CURVE25519_APART(x66 + c67);
  uint64_t h69; const uint64_t x69 = curve25519_mulx(&h69, matrix[3], pair[7]);
  uint64_t c70; const uint64_t x70 = curve25519_adc(&c70, 0, x69, x54);
  const uint64_t x71 = CURVE25519_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = curve25519_adc(&c72, 0, x70, x68);
  const uint64_t x73 = CURVE25519_APART(x71 + c72);
  const uint64_t x74 = CURVE25519_APART(x55 + x73);
  const uint64_t x75 = CURVE25519_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x76 = CURVE25519_APART(x75 - matrix[3]);
  uint64_t h77; const uint64_t x77 = curve25519_mulx(&h77, x76, UINT64_C(0x8000000000000000));
  uint64_t c78; const uint64_t x78 = curve25519_adc(&c78, 0, x72, x77);
  const uint64_t x79 = CURVE25519_APART((x74 + h77) + c78);
  const uint64_t x80 = CURVE25519_APART((x57 >> 60) | (x62 << 4));
  const uint64_t x81 = CURVE25519_APART((x62 >> 60) | (x67 << 4));
  const uint64_t x82 = CURVE25519_APART((x67 >> 60) | (x78 << 4));
  const uint64_t x83 = CURVE25519_APART((x78 >> 60) | (x79 << 4));
  uint64_t c84; const uint64_t x84 = curve25519_sbb(&c84, 0, x80, x0);
  uint64_t c85; const uint64_t x85 = curve25519_sbb(&c85, c84, x81, x1);
  uint64_t c86; const uint64_t x86 = curve25519_sbb(&c86, c85, x82, x2);
  uint64_t c87; const uint64_t x87 = curve25519_sbb(&c87, c86, x83, x3);
  next[0] = x42;
  next[1] = x43;
  next[2] = x44;
  next[3] = x45;
  next[4] = x84;
  next[5] = x85;
  next[6] = x86;
  next[7] = x87;
}

CURVE25519_PORTABLE void curve25519_divsteps_de_portable(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]) {
  uint64_t c0; const uint64_t x0 = curve25519_adc(&c0, 0, pair[0], pair[4]);
  uint64_t c1; const uint64_t x1 = curve25519_adc(&c1, c0, pair[1], pair[5]);
  uint64_t c2; const uint64_t x2 = curve25519_adc(&c2, c1, pair[2], pair[6]);
  uint64_t c3; const uint64_t x3 = curve25519_adc(&c3, c2, pair[3], pair[7]);
  const uint64_t x4 = curve25519_barrier(c3);
  uint64_t c5; const uint64_t x5 = curve25519_sbb(&c5, 0, UINT64_C(0xffffffffffffffb4), x0);
  uint64_t c6; const uint64_t x6 = curve25519_sbb(&c6, c5, UINT64_C(0xffffffffffffffff), x1);
  uint64_t c7; const uint64_t x7 = curve25519_sbb(&c7, c6, UINT64_C(0xffffffffffffffff), x2);
  uint64_t c8; const uint64_t x8 = curve25519_sbb(&c8, c7, UINT64_C(0xffffffffffffffff), x3);
  const uint64_t x9 = curve25519_barrier(c8);
  uint64_t c10; const uint64_t x10 = curve25519_sbb(&c10, x9, 1, x4);
  const uint64_t x11 = CURVE25519_APART(x5 << 60);
  const uint64_t x12 = CURVE25519_APART((x5 >> 4) | (x6 << 60));
  const uint64_t x13 = CURVE25519_APART((x6 >> 4) | (x7 << 60));
  const uint64_t x14 = CURVE25519_APART((x7 >> 4) | (x8 << 60));
  const uint64_t x15 = CURVE25519_APART((x8 >> 4) | (x10 << 60));
  uint64_t h16; const uint64_t x16 = curve25519_mulx(&h16, matrix[0], pair[0]);
  uint64_t c17; const uint64_t x17 = curve25519_adc(&c17, 0, x16, x11);
  const uint64_t x18 = CURVE25519_APART(h16 + c17);
  uint64_t h19; const uint64_t x19 = curve25519_mulx(&h19, matrix[0], pair[1]);
  uint64_t c20; const uint64_t x20 = curve25519_adc(&c20, 0, x19, x12);
  const uint64_t x21 = CURVE25519_APART(h19 + c20);
  uint64_t c22; const uint64_t x22 = curve25519_adc(&c22, 0, x20, x18);
  const uint64_t x23 = CURVE25519_APART(x21 + c22);
  uint64_t h24; const uint64_t x24 = curve25519_mulx(&h24, matrix[0], pair[2]);
  uint64_t c25; const uint64_t x25 = curve25519_adc(&c25, 0, x24, x13);
  const uint64_t x26 = CURVE25519_APART(h24 + c25);
  uint64_t c27; const uint64_t x27 = curve25519_adc(&c27, 0, x25, x23);
  const uint64_t x28 = CURVE25519_APART(x26 + c27);
  uint64_t h29; const uint64_t x29 = curve25519_mulx(&h29, matrix[0], pair[3]);
  uint64_t c30; const uint64_t x30 = curve25519_adc(&c30, 0, x29, x14);
  const uint64_t x31 = CURVE25519_APART(h29 + c30);
  uint64_t c32; const uint64_t x32 = curve25519_adc(&c32, 0, x30, x28);
  const uint64_t x33 = CURVE25519_APART(x31 + c32);
  const uint64_t x34 = CURVE25519_APART(x15 + x33);
  uint64_t h35; const uint64_t x35 = curve25519_mulx(&h35, matrix[1], pair[4]);
  uint64_t c36; const uint64_t x36 = curve25519_adc(&c36, 0, x35, x17);
  const uint64_t x37 = CURVE25519_APART(h35 + c36);
  uint64_t h38; const uint64_t x38 = curve25519_mulx(&h38, matrix[1], pair[5]);
  uint64_t c39; const uint64_t x39 = curve25519_adc(&c39, 0, x38, x22);
  const uint64_t x40 = CURVE25519_APART(h38 + c39);
  uint64_t c41; const uint64_t x41 = curve25519_adc(&c41, 0, x39, x37);
  const uint64_t x42 = CURVE25519_APART(x40 + c41);
  uint64_t h43; const uint64_t x43 = curve25519_mulx(&h43, matrix[1], pair[6]);
  uint64_t c44; const uint64_t x44 = curve25519_adc(&c44, 0, x43, x27);
  const uint64_t x45 = CURVE25519_APART(h43 + c44);
  uint64_t c46; const uint64_t x46 = curve25519_adc(&c46, 0, x44, x42);
  const uint64_t x47 = CURVE25519_APART(x45 + c46);
  uint64_t h48; const uint64_t x48 = curve25519_mulx(&h48, matrix[1], pair[7]);
  uint64_t c49; const uint64_t x49 = curve25519_adc(&c49, 0, x48, x32);
  const uint64_t x50 = CURVE25519_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = curve25519_adc(&c51, 0, x49, x47);
  const uint64_t x52 = CURVE25519_APART(x50 + c51);
  const uint64_t x53 = CURVE25519_APART(x34 + x52);
  const uint64_t x54 = curve25519_low_product(x36, UINT64_C(0x86bca1af286bca1b));
  uint64_t h55; (void)curve25519_mulx(&h55, x54, 19);
  uint64_t h56; const uint64_t x56 = curve25519_mulx(&h56, x54, UINT64_C(0x8000000000000000));
  uint64_t c57; const uint64_t x57 = curve25519_adc(&c57, 0, x54, x53);
  uint64_t c58; const uint64_t x58 = curve25519_sbb(&c58, 0, x41, h55);
  uint64_t c59; const uint64_t x59 = curve25519_sbb(&c59, c58, x46, 0);
  uint64_t c60; const uint64_t x60 = curve25519_sbb(&c60, c59, x51, x56);
  uint64_t c61; const uint64_t x61 = curve25519_sbb(&c61, c60, x57, h56);
  uint64_t h62; const uint64_t x62 = curve25519_mulx(&h62, matrix[2], pair[0]);
  uint64_t c63; const uint64_t x63 = curve25519_adc(&c63, 0, x62, x11);
  const uint64_t x64 = CURVE25519_APART(h62 + c63);
  uint64_t h65; const uint64_t x65 = curve25519_mulx(&h65, matrix[2], pair[1]);
  uint64_t c66; const uint64_t x66 = curve25519_adc(&c66, 0, x65, x12);
  const uint64_t x67 = CURVE25519_APART(h65 + c66);
  uint64_t c68; const uint64_t x68 = curve25519_adc(&c68, 0, x66, x64);
  const uint64_t x69 = CURVE25519_APART(x67 + c68);
  uint64_t h70; const uint64_t x70 = curve25519_mulx(&h70, matrix[2], pair[2]);
  uint64_t c71; const uint64_t x71 = curve25519_adc(&c71, 0, x70, x13);
  const uint64_t x72 = CURVE25519_APART(h70 + c71);
  uint64_t c73; const uint64_t x73 = curve25519_adc(&c73, 0, x71, x69);
  const uint64_t x74 = CURVE25519_APART(x72 + c73);
  uint64_t h75; const uint64_t x75 = curve25519_mulx(&h75, matrix[2], pair[3]);
  uint64_t c76; const uint64_t x76 = curve25519_adc(&c76, 0, x75, x14);
  const uint64_t x77 = CURVE25519_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = curve25519_adc(&c78, 0, x76, x74);
  const uint64_t x79 = CURVE25519_APART(x77 + c78);
  const uint64_t x80 = CURVE25519_APART(x15 + x79);
  uint64_t h81; const uint64_t x81 = curve25519_mulx(&h81, matrix[3], pair[4]);
  uint64_t c82; const uint64_t x82 = curve25519_adc(&c82, 0, x81, x63);
  const uint64_t x83 = CURVE25519_APART(h81 + c82);
  uint64_t h84; const uint64_t x84 = curve25519_mulx(&h84, matrix[3], pair[5]);
  uint64_t c85; const uint64_t x85 = curve25519_adc(&c85, 0, x84, x68);
  const uint64_t x86 = CURVE25519_APART(h84 + c85);
  uint64_t c87; const uint64_t x87 = curve25519_adc(&c87, 0, x85, x83);
  const uint64_t x88 = CURVE25519_APART(x86 + c87);
  uint64_t h89; const uint64_t x89 = curve25519_mulx(&h89, matrix[3], pair[6]);
  uint64_t c90; const uint64_t x90 = curve25519_adc(&c90, 0, x89, x73);
  const uint64_t x91 = CURVE25519_APART(h89 + c90);
  uint64_t c92; const uint64_t x92 = curve25519_adc(&c92, 0, x90, x88);
  const uint64_t x93 = CURVE25519_APART(x91 + c92);
  uint64_t h94; const uint64_t x94 = curve25519_mulx(&h94, matrix[3], pair[7]);
  uint64_t c95; const uint64_t x95 = curve25519_adc(&c95, 0, x94, x78);
  const uint64_t x96 = CURVE25519_APART(h94 + c95);
  uint64_t c97; const uint64_t x97 = curve25519_adc(&c97, 0, x95, x93);
  const uint64_t x98 = CURVE25519_APART(x96 + c97);
  const uint64_t x99 = CURVE25519_APART(x80 + x98);
  const uint64_t x100 = curve25519_low_product(x82, UINT64_C(0x86bca1af286bca1b));
  uint64_t h101; (void)curve25519_mulx(&h101, x100, 19);
  uint64_t h102; const uint64_t x102 = curve25519_mulx(&h102, x100, UINT64_C(0x8000000000000000));
  uint64_t c103; const uint64_t x103 = curve25519_adc(&c103, 0, x100, x99);
  uint64_t c104; const uint64_t x104 = curve25519_sbb(&c104, 0, x87, h101);
  uint64_t c105; const uint64_t x105 = curve25519_sbb(&c105, c104, x92, 0);
  uint64_t c106; const uint64_t x106 = curve25519_sbb(&c106, c105, x97, x102);
  uint64_t c107; const uint64_t x107 = curve25519_sbb(&c107, c106, x103, h102);
  next[0] = x58;
  next[1] = x59;
  next[2] = x60;
  next[3] = x61;
  next[4] = x104;
  next[5] = x105;
  next[6] = x106;
  next[7] = x107;
}

CURVE25519_PORTABLE void curve25519_divsteps_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = curve25519_sbb(&c0, 0, a[0], UINT64_C(0xffffffffffffffed));
  uint64_t c1; const uint64_t x1 = curve25519_sbb(&c1, c0, a[1], UINT64_C(0xffffffffffffffff));
  uint64_t c2; const uint64_t x2 = curve25519_sbb(&c2, c1, a[2], UINT64_C(0xffffffffffffffff));
  uint64_t c3; const uint64_t x3 = curve25519_sbb(&c3, c2, a[3], UINT64_C(0x7fffffffffffffff));
  const uint64_t m4 = curve25519_mask(c3);
  const uint64_t x5 = x0 ^ (m4 & (x0 ^ a[0]));
  const uint64_t x6 = x1 ^ (m4 & (x1 ^ a[1]));
  const uint64_t x7 = x2 ^ (m4 & (x2 ^ a[2]));
  const uint64_t x8 = x3 ^ (m4 & (x3 ^ a[3]));
  out[0] = x5;
  out[1] = x6;
  out[2] = x7;
  out[3] = x8;
}

#else /* assembly */

#if defined(CURVE25519_EXTERNAL_ASSEMBLY)
#define CURVE25519_PIN 0
#elif defined(CURVE25519_PIN_GENERAL)
#define CURVE25519_PIN 0
#elif defined(CURVE25519_PIN_ZEN3)
#define CURVE25519_PIN 1
#elif defined(CURVE25519_PIN_ZEN5)
#define CURVE25519_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define CURVE25519_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define CURVE25519_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define CURVE25519_PIN 2
#endif

#if defined(CURVE25519_PIN)
#define CURVE25519_CPU CURVE25519_PIN
#define CURVE25519_BY_CPU CURVE25519_FIXED
#else
/* Negative until CPUID has been asked. */
static int curve25519_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int curve25519_detect_kind(void) {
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
  __atomic_store_n(&curve25519_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

CURVE25519_INLINE int curve25519_which_cpu(void) {
  const int known = __atomic_load_n(&curve25519_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : curve25519_detect_kind();
}

#define CURVE25519_CPU curve25519_which_cpu()
#define CURVE25519_BY_CPU CURVE25519_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define CURVE25519_HIDDEN __attribute__((visibility("hidden")))
#else
#define CURVE25519_HIDDEN
#endif
#if defined(__cplusplus)
#define CURVE25519_EXTERN extern "C" CURVE25519_HIDDEN
#else
#define CURVE25519_EXTERN extern CURVE25519_HIDDEN
#endif
#if defined(CURVE25519_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define CURVE25519_KERNEL CURVE25519_EXTERN __attribute__((ms_abi))
#else
#define CURVE25519_KERNEL CURVE25519_EXTERN
#endif
#if !defined(CURVE25519_EXTERNAL_ASSEMBLY)
#define CURVE25519_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define CURVE25519_QUOTE(text) #text
#define CURVE25519_TEXT(macro) CURVE25519_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define CURVE25519_SYMBOL(name, embedded) __asm__(CURVE25519_TEXT(__USER_LABEL_PREFIX__) CURVE25519_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define CURVE25519_SYMBOL(name, embedded) __asm__(CURVE25519_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define CURVE25519_FIXED(type, give, name, parameters, arguments) \
  CURVE25519_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(CURVE25519_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define CURVE25519_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define CURVE25519_NO_POINTERS
#endif
#endif
#if defined(CURVE25519_NO_POINTERS)
#define CURVE25519_DISPATCH(type, give, name, parameters, arguments) \
  CURVE25519_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define CURVE25519_DISPATCH(type, give, name, parameters, arguments) \
  typedef type name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  CURVE25519_INLINE type name parameters { give __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static type name##_first parameters { \
    name##_type *const curve25519_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, curve25519_picked, __ATOMIC_RELAXED); \
    give curve25519_picked arguments; \
  }
#endif

CURVE25519_KERNEL void curve25519_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_mul_adx, curve25519_mul_adx_3cf8e83b86e7);
CURVE25519_KERNEL void curve25519_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_mul_adx, curve25519_mul_adx_d7d2613df555);
CURVE25519_KERNEL void curve25519_mul_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_mul_adx, curve25519_mul_adx_be7e4f8d1ee7);
#define curve25519_mul_adx_pick(call) \
  (CURVE25519_CPU == 1 ? curve25519_mul_adx_zen3 call : \
   CURVE25519_CPU == 2 ? curve25519_mul_adx_zen5 call : \
   curve25519_mul_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_mul_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
CURVE25519_KERNEL void curve25519_mul_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_mul_baseline, curve25519_mul_baseline_958078542b0b);
CURVE25519_KERNEL void curve25519_mul_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_mul_baseline, curve25519_mul_baseline_b70f1639e324);
#define curve25519_mul_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_mul_baseline_zen5 call : \
   curve25519_mul_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_mul_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
CURVE25519_KERNEL void curve25519_square_adx_zen3(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_square_adx, curve25519_square_adx_b2409769a5a7);
CURVE25519_KERNEL void curve25519_square_adx_zen5(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_square_adx, curve25519_square_adx_f835e3914c9f);
CURVE25519_KERNEL void curve25519_square_adx_general(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_square_adx, curve25519_square_adx_05e8e7174b5f);
#define curve25519_square_adx_pick(call) \
  (CURVE25519_CPU == 1 ? curve25519_square_adx_zen3 call : \
   CURVE25519_CPU == 2 ? curve25519_square_adx_zen5 call : \
   curve25519_square_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_square_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_square_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_square_baseline, curve25519_square_baseline_b8b3883424de);
CURVE25519_KERNEL void curve25519_square_baseline_general(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_square_baseline, curve25519_square_baseline_c61ca6226817);
#define curve25519_square_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_square_baseline_zen5 call : \
   curve25519_square_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_square_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_mul_add_adx(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    CURVE25519_SYMBOL(curve25519_mul_add_adx, curve25519_mul_add_adx_4cea54d93f61);
CURVE25519_KERNEL void curve25519_mul_add_baseline_zen5(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    CURVE25519_SYMBOL(curve25519_mul_add_baseline, curve25519_mul_add_baseline_7f5fd691771c);
CURVE25519_KERNEL void curve25519_mul_add_baseline_general(
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4], const uint64_t d[4])
    CURVE25519_SYMBOL(curve25519_mul_add_baseline, curve25519_mul_add_baseline_68fb9f56b860);
#define curve25519_mul_add_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_mul_add_baseline_zen5 call : \
   curve25519_mul_add_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_mul_add_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
CURVE25519_KERNEL void curve25519_mul_small_adx_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    CURVE25519_SYMBOL(curve25519_mul_small_adx, curve25519_mul_small_adx_30a0530a85ac);
CURVE25519_KERNEL void curve25519_mul_small_adx_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    CURVE25519_SYMBOL(curve25519_mul_small_adx, curve25519_mul_small_adx_deb40cd470a2);
#define curve25519_mul_small_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_mul_small_adx_zen5 call : \
   curve25519_mul_small_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_mul_small_adx, (uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
CURVE25519_KERNEL void curve25519_mul_small_baseline_zen5(uint64_t out[4], const uint64_t a[4], uint32_t k)
    CURVE25519_SYMBOL(curve25519_mul_small_baseline, curve25519_mul_small_baseline_51e93d77e451);
CURVE25519_KERNEL void curve25519_mul_small_baseline_general(uint64_t out[4], const uint64_t a[4], uint32_t k)
    CURVE25519_SYMBOL(curve25519_mul_small_baseline, curve25519_mul_small_baseline_e336476cebb9);
#define curve25519_mul_small_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_mul_small_baseline_zen5 call : \
   curve25519_mul_small_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_mul_small_baseline, (
    uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
CURVE25519_KERNEL void curve25519_add_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_add_adx, curve25519_add_adx_4af4c6ec4261);
CURVE25519_KERNEL void curve25519_add_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_add_adx, curve25519_add_adx_99533ab21fd8);
#define curve25519_add_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_add_adx_zen5 call : \
   curve25519_add_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_add_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
CURVE25519_KERNEL void curve25519_add_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_add_baseline, curve25519_add_baseline_a2049e117f41);
CURVE25519_KERNEL void curve25519_add_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_add_baseline, curve25519_add_baseline_61a2c0255acb);
#define curve25519_add_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_add_baseline_zen5 call : \
   curve25519_add_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_add_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
CURVE25519_KERNEL void curve25519_sub_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_sub_adx, curve25519_sub_adx_650505af958e);
CURVE25519_KERNEL void curve25519_sub_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_sub_baseline, curve25519_sub_baseline_8bcc313bb737);
CURVE25519_KERNEL void curve25519_neg_adx_zen5(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_neg_adx, curve25519_neg_adx_ae072bf02574);
CURVE25519_KERNEL void curve25519_neg_adx_general(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_neg_adx, curve25519_neg_adx_db302bc2f64a);
#define curve25519_neg_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_neg_adx_zen5 call : \
   curve25519_neg_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_neg_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_neg_baseline(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_neg_baseline, curve25519_neg_baseline_c2b1e35f11d1);
CURVE25519_KERNEL void curve25519_reduce_adx_zen5(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_reduce_adx, curve25519_reduce_adx_1ff8add73284);
CURVE25519_KERNEL void curve25519_reduce_adx_general(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_reduce_adx, curve25519_reduce_adx_e6641eda1fa1);
#define curve25519_reduce_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_reduce_adx_zen5 call : \
   curve25519_reduce_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_reduce_adx, (uint64_t out[4], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_reduce_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_reduce_baseline, curve25519_reduce_baseline_c3f668d7f196);
CURVE25519_KERNEL void curve25519_reduce_baseline_general(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_reduce_baseline, curve25519_reduce_baseline_99657db980a9);
#define curve25519_reduce_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_reduce_baseline_zen5 call : \
   curve25519_reduce_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_reduce_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_select_adx(uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_select_adx, curve25519_select_adx_0f4eed791090);
CURVE25519_KERNEL void curve25519_select_baseline(
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_select_baseline, curve25519_select_baseline_e3e0004630cf);
CURVE25519_KERNEL void curve25519_cswap_adx_zen5(uint8_t bit, uint64_t a[4], uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_cswap_adx, curve25519_cswap_adx_be181d3eb38d);
CURVE25519_KERNEL void curve25519_cswap_adx_general(uint8_t bit, uint64_t a[4], uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_cswap_adx, curve25519_cswap_adx_2db6ee819561);
#define curve25519_cswap_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_cswap_adx_zen5 call : \
   curve25519_cswap_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_cswap_adx, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
CURVE25519_KERNEL void curve25519_cswap_baseline_zen5(uint8_t bit, uint64_t a[4], uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_cswap_baseline, curve25519_cswap_baseline_8620f8570da4);
CURVE25519_KERNEL void curve25519_cswap_baseline_general(uint8_t bit, uint64_t a[4], uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_cswap_baseline, curve25519_cswap_baseline_6d265f04520b);
#define curve25519_cswap_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_cswap_baseline_zen5 call : \
   curve25519_cswap_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_cswap_baseline, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
CURVE25519_KERNEL void curve25519_is_zero_adx_zen5(uint64_t out[1], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_is_zero_adx, curve25519_is_zero_adx_cf40daa983fc);
CURVE25519_KERNEL void curve25519_is_zero_adx_general(uint64_t out[1], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_is_zero_adx, curve25519_is_zero_adx_61f4f9606d1c);
#define curve25519_is_zero_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_is_zero_adx_zen5 call : \
   curve25519_is_zero_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_is_zero_adx, (uint64_t out[1], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_is_zero_baseline_zen5(uint64_t out[1], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_is_zero_baseline, curve25519_is_zero_baseline_52749eb3fdbb);
CURVE25519_KERNEL void curve25519_is_zero_baseline_general(uint64_t out[1], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_is_zero_baseline, curve25519_is_zero_baseline_610e8290bb06);
#define curve25519_is_zero_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_is_zero_baseline_zen5 call : \
   curve25519_is_zero_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_is_zero_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
CURVE25519_KERNEL void curve25519_equal_adx_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_equal_adx, curve25519_equal_adx_834a9674466b);
CURVE25519_KERNEL void curve25519_equal_adx_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_equal_adx, curve25519_equal_adx_5c4f5f95af43);
#define curve25519_equal_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_equal_adx_zen5 call : \
   curve25519_equal_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_equal_adx, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
CURVE25519_KERNEL void curve25519_equal_baseline_zen5(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_equal_baseline, curve25519_equal_baseline_2d0b990f21f9);
CURVE25519_KERNEL void curve25519_equal_baseline_general(uint64_t out[1], const uint64_t a[4], const uint64_t b[4])
    CURVE25519_SYMBOL(curve25519_equal_baseline, curve25519_equal_baseline_562465a437b1);
#define curve25519_equal_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_equal_baseline_zen5 call : \
   curve25519_equal_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_equal_baseline, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
CURVE25519_KERNEL void curve25519_from_bytes_adx(uint64_t out[4], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_from_bytes_adx, curve25519_from_bytes_adx_4b91d46aaf8e);
CURVE25519_KERNEL void curve25519_from_bytes_baseline(uint64_t out[4], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_from_bytes_baseline, curve25519_from_bytes_baseline_407e22946912);
CURVE25519_KERNEL void curve25519_to_bytes_adx_zen5(uint8_t bytes[32], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_to_bytes_adx, curve25519_to_bytes_adx_c58fd55ab213);
CURVE25519_KERNEL void curve25519_to_bytes_adx_general(uint8_t bytes[32], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_to_bytes_adx, curve25519_to_bytes_adx_ee6feb1dc72d);
#define curve25519_to_bytes_adx_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_to_bytes_adx_zen5 call : \
   curve25519_to_bytes_adx_general call)
CURVE25519_BY_CPU(void, , curve25519_to_bytes_adx, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
CURVE25519_KERNEL void curve25519_to_bytes_baseline(uint8_t bytes[32], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_to_bytes_baseline, curve25519_to_bytes_baseline_c55a79bc9328);
CURVE25519_KERNEL void curve25519_is_canonical_adx(uint64_t out[1], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_is_canonical_adx, curve25519_is_canonical_adx_d4838194acb6);
CURVE25519_KERNEL void curve25519_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_is_canonical_baseline, curve25519_is_canonical_baseline_2d68f3bb8589);
CURVE25519_KERNEL void curve25519_from_bytes_be_adx(uint64_t out[4], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_from_bytes_be_adx, curve25519_from_bytes_be_adx_3166e6c6552e);
CURVE25519_KERNEL void curve25519_from_bytes_be_baseline(uint64_t out[4], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_from_bytes_be_baseline, curve25519_from_bytes_be_baseline_6bc46f2ef8ec);
CURVE25519_KERNEL void curve25519_to_bytes_be_adx(uint8_t bytes[32], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_to_bytes_be_adx, curve25519_to_bytes_be_adx_c52b1f36be3f);
CURVE25519_KERNEL void curve25519_to_bytes_be_baseline_zen5(uint8_t bytes[32], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_to_bytes_be_baseline, curve25519_to_bytes_be_baseline_ec8bb6912479);
CURVE25519_KERNEL void curve25519_to_bytes_be_baseline_general(uint8_t bytes[32], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_to_bytes_be_baseline, curve25519_to_bytes_be_baseline_d439dce4cbc9);
#define curve25519_to_bytes_be_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_to_bytes_be_baseline_zen5 call : \
   curve25519_to_bytes_be_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_to_bytes_be_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
CURVE25519_KERNEL void curve25519_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_is_canonical_be_adx, curve25519_is_canonical_be_adx_6f0cc008970d);
CURVE25519_KERNEL void curve25519_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[32])
    CURVE25519_SYMBOL(curve25519_is_canonical_be_baseline, curve25519_is_canonical_be_baseline_5cde60e7efc1);
CURVE25519_KERNEL void curve25519_reduce_wide_adx(uint64_t out[4], const uint64_t x[8])
    CURVE25519_SYMBOL(curve25519_reduce_wide_adx, curve25519_reduce_wide_adx_59e634684b3d);
CURVE25519_KERNEL void curve25519_reduce_wide_baseline_zen5(uint64_t out[4], const uint64_t x[8])
    CURVE25519_SYMBOL(curve25519_reduce_wide_baseline, curve25519_reduce_wide_baseline_3f085d57d680);
CURVE25519_KERNEL void curve25519_reduce_wide_baseline_general(uint64_t out[4], const uint64_t x[8])
    CURVE25519_SYMBOL(curve25519_reduce_wide_baseline, curve25519_reduce_wide_baseline_1495df7c3b25);
#define curve25519_reduce_wide_baseline_pick(call) \
  (CURVE25519_CPU == 2 ? curve25519_reduce_wide_baseline_zen5 call : \
   curve25519_reduce_wide_baseline_general call)
CURVE25519_BY_CPU(void, , curve25519_reduce_wide_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
CURVE25519_KERNEL void curve25519_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    CURVE25519_SYMBOL(curve25519_divsteps_adx, curve25519_divsteps_adx_059032e8fe4a);
CURVE25519_KERNEL void curve25519_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    CURVE25519_SYMBOL(curve25519_divsteps_baseline, curve25519_divsteps_baseline_fbc30e8ec41c);
CURVE25519_KERNEL void curve25519_divsteps_fg_adx(uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    CURVE25519_SYMBOL(curve25519_divsteps_fg_adx, curve25519_divsteps_fg_adx_6c7b74c15862);
CURVE25519_KERNEL void curve25519_divsteps_fg_baseline(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    CURVE25519_SYMBOL(curve25519_divsteps_fg_baseline, curve25519_divsteps_fg_baseline_dc8747de00b4);
CURVE25519_KERNEL void curve25519_divsteps_de_adx(uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    CURVE25519_SYMBOL(curve25519_divsteps_de_adx, curve25519_divsteps_de_adx_bc07d06df2c8);
CURVE25519_KERNEL void curve25519_divsteps_de_baseline(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    CURVE25519_SYMBOL(curve25519_divsteps_de_baseline, curve25519_divsteps_de_baseline_4996f8b8d430);
CURVE25519_KERNEL void curve25519_divsteps_reduce_adx(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_divsteps_reduce_adx, curve25519_divsteps_reduce_adx_2c2aad91493e);
CURVE25519_KERNEL void curve25519_divsteps_reduce_baseline(uint64_t out[4], const uint64_t a[4])
    CURVE25519_SYMBOL(curve25519_divsteps_reduce_baseline, curve25519_divsteps_reduce_baseline_350e520dffab);

#if !defined(CURVE25519_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#define CURVE25519_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define CURVE25519_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_adx_3cf8e83b86e7\n"
    ".pushsection .text.curve25519_mul_adx_3cf8e83b86e7,\"axG\",@progbits,curve25519_mul_adx_3cf8e83b86e7,comdat\n"
    ".weak curve25519_mul_adx_3cf8e83b86e7\n"
    ".hidden curve25519_mul_adx_3cf8e83b86e7\n"
    ".type curve25519_mul_adx_3cf8e83b86e7, @function\n"
    ".p2align 6\n"
    "curve25519_mul_adx_3cf8e83b86e7:\n"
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
    "movq    (%rax), %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulxq   %r10, %r11, %rbx\n"
    "movq    8(%rsi), %rbp\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   %rbp, %r12, %r13\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %r13, %r8\n"
    "movq    24(%rsi), %r12\n"
    "mulxq   %r12, %r13, %r14\n"
    "adcxq   %r13, %r9\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   %r10, %r13, %rsi\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   .Lcurve25519_mul_adx_3cf8e83b86e7_constants(%rip), %r14\n"
    "mulxq   %rbp, %r13, %r15\n"
    "adoxq   %r13, %r8\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rcx, %r13, %rdi\n"
    "adoxq   %r13, %r9\n"
    "mulxq   %r12, %r13, %rdx\n"
    "adoxq   %r13, %r14\n"
    "adoxq   .Lcurve25519_mul_adx_3cf8e83b86e7_constants(%rip), %rdx\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %r15, %r9\n"
    "movq    %rdx, %r8\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   %r10, %r15, %r13\n"
    "adoxq   %rsi, %r15\n"
    "adcxq   %r14, %rdi\n"
    "mulxq   %rcx, %rsi, %r14\n"
    "movq    %r15, 8(%rsp)\n"
    "movq    %rbx, 16(%rsp)\n"
    "mulxq   %rbp, %r15, %rbx\n"
    "adoxq   %r9, %r15\n"
    "adcxq   .Lcurve25519_mul_adx_3cf8e83b86e7_constants(%rip), %r8\n"
    "adoxq   %rsi, %rdi\n"
    "mulxq   %r12, %rsi, %r9\n"
    "adoxq   %r8, %rsi\n"
    "clc\n"
    "adcxq   %r15, %r13\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   %r10, %r10, %r8\n"
    "adoxq   .Lcurve25519_mul_adx_3cf8e83b86e7_constants(%rip), %r9\n"
    "mulxq   %rcx, %rcx, %r15\n"
    "adcq    %rbx, %rdi\n"
    "adcq    %r14, %rsi\n"
    "adcq    $0, %r9\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r10, %r13\n"
    "mulxq   %rbp, %rbp, %r10\n"
    "adcxq   %rbp, %rdi\n"
    "mulxq   %r12, %r12, %rbp\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   %rdi, %r8\n"
    "adoxq   %rcx, %r10\n"
    "adcxq   %r9, %r12\n"
    "adoxq   %r15, %r12\n"
    "movq    .Lcurve25519_mul_adx_3cf8e83b86e7_constants+8(%rip), %rdx\n"
    "mulxq   %r10, %r10, %rax\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %rbx, %rbp\n"
    "mulxq   %r8, %r8, %rcx\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "mulxq   %r12, %r12, %rdx\n"
    "xorl    %ebx, %ebx\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   16(%rsp), %r10\n"
    "adoxq   8(%rsp), %r12\n"
    "adcxq   %rbx, %rsi\n"
    "adoxq   %rdx, %rbx\n"
    "movq    .Lcurve25519_mul_adx_3cf8e83b86e7_constants+16(%rip), %rdx\n"
    "shrxq   %rdx, %rbp, %rdi\n"
    "leaq    (%rdi,%rsi,2), %rdi\n"
    "leaq    (%rdi,%rdi,8), %rsi\n"
    "leaq    (%rdi,%rsi,2), %rsi\n"
    "andq    .Lcurve25519_mul_adx_3cf8e83b86e7_constants+24(%rip), %rbp\n"
    "addq    %rsi, %r8\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %rax, %r12\n"
    "adcxq   %rbx, %rbp\n"
    "movq    (%rsp), %rax\n"
    "movq    %r12, 16(%rax)\n"
    "movq    %rcx, 8(%rax)\n"
    "movq    %r8, (%rax)\n"
    "movq    %rbp, 24(%rax)\n"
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
    ".size curve25519_mul_adx_3cf8e83b86e7, .-curve25519_mul_adx_3cf8e83b86e7\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_adx_3cf8e83b86e7,\"aG\",@progbits,curve25519_mul_adx_3cf8e83b86e7,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_adx_3cf8e83b86e7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_adx_d7d2613df555\n"
    ".pushsection .text.curve25519_mul_adx_d7d2613df555,\"axG\",@progbits,curve25519_mul_adx_d7d2613df555,comdat\n"
    ".weak curve25519_mul_adx_d7d2613df555\n"
    ".hidden curve25519_mul_adx_d7d2613df555\n"
    ".type curve25519_mul_adx_d7d2613df555, @function\n"
    ".p2align 6\n"
    "curve25519_mul_adx_d7d2613df555:\n"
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
    "movq    8(%rax), %rdx\n"
    "mulxq   16(%rsi), %rcx, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rax), %r9, %r10\n"
    "addq    %rcx, %r9\n"
    "mulxq   8(%rax), %rcx, %r11\n"
    "adcq    %r10, %rcx\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   16(%rsi), %r10, %rbx\n"
    "adcq    $0, %r11\n"
    "addq    %r8, %rcx\n"
    "adcxq   .Lcurve25519_mul_adx_d7d2613df555_constants(%rip), %r11\n"
    "mulxq   8(%rsi), %r8, %rbp\n"
    "mulxq   24(%rsi), %r12, %r13\n"
    "addq    %r8, %r9\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r11, %r12\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r8, %r10\n"
    "adcxq   .Lcurve25519_mul_adx_d7d2613df555_constants(%rip), %r13\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r8, %r9\n"
    "adcxq   %rbp, %rcx\n"
    "mulxq   24(%rsi), %rbp, %r8\n"
    "adcxq   %rbx, %r12\n"
    "adcxq   %r11, %r13\n"
    "mulxq   8(%rsi), %rbx, %r14\n"
    "adoxq   %rcx, %rbx\n"
    "mulxq   16(%rsi), %rcx, %rdx\n"
    "adoxq   %r12, %rcx\n"
    "adoxq   %r13, %rbp\n"
    "clc\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %rdx, %rbp\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %rbx, %r12\n"
    "adoxq   %r11, %r8\n"
    "adcq    $0, %r8\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   8(%rsi), %r13, %r14\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %r9\n"
    "mulxq   (%rsi), %r12, %rdx\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %rbx\n"
    "adcxq   %r9, %r14\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %r9, %r13\n"
    "adcq    $0, %r11\n"
    "addq    %r9, %r12\n"
    "mulxq   16(%rsi), %r9, %rax\n"
    "adcxq   %rbx, %r9\n"
    "adcq    $0, %rax\n"
    "mulxq   (%rsi), %rbx, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    %r13, %r9\n"
    "adcxq   %r14, %rax\n"
    "adcq    $0, %r11\n"
    "movq    .Lcurve25519_mul_adx_d7d2613df555_constants+8(%rip), %rdx\n"
    "mulxq   %r8, %r8, %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    %rsi, %r11\n"
    "movq    .Lcurve25519_mul_adx_d7d2613df555_constants+16(%rip), %rax\n"
    "shrxq   %rax, %r8, %rsi\n"
    "leaq    (%rsi,%r11,2), %rsi\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "mulxq   %r10, %r10, %r13\n"
    "addq    %r10, %rbx\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "leaq    (%rsi,%rsi,8), %r10\n"
    "leaq    (%rsi,%r10,2), %r10\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "andq    .Lcurve25519_mul_adx_d7d2613df555_constants+24(%rip), %r8\n"
    "addq    %r10, %rbx\n"
    "adcxq   %rcx, %r13\n"
    "adcq    %r11, %r9\n"
    "adcq    %r8, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %rbx, (%rdi)\n"
    "movq    %r13, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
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
    ".size curve25519_mul_adx_d7d2613df555, .-curve25519_mul_adx_d7d2613df555\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_adx_d7d2613df555,\"aG\",@progbits,curve25519_mul_adx_d7d2613df555,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_adx_d7d2613df555_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_adx_be7e4f8d1ee7\n"
    ".pushsection .text.curve25519_mul_adx_be7e4f8d1ee7,\"axG\",@progbits,curve25519_mul_adx_be7e4f8d1ee7,comdat\n"
    ".weak curve25519_mul_adx_be7e4f8d1ee7\n"
    ".hidden curve25519_mul_adx_be7e4f8d1ee7\n"
    ".type curve25519_mul_adx_be7e4f8d1ee7, @function\n"
    ".p2align 6\n"
    "curve25519_mul_adx_be7e4f8d1ee7:\n"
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
    "movq    24(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "mulxq   %rcx, %rbx, %rbp\n"
    "clc\n"
    "adcxq   %r10, %r8\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   8(%rsi), %r10, %r12\n"
    "adcq    %rbx, %r9\n"
    "adcxq   .Lcurve25519_mul_adx_be7e4f8d1ee7_constants(%rip), %rbp\n"
    "mulxq   16(%rsi), %rbx, %r13\n"
    "addq    %r9, %r11\n"
    "mulxq   %rcx, %r9, %r14\n"
    "adcq    $0, %rbp\n"
    "addq    %r10, %r8\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r10, %r15\n"
    "adcxq   %r11, %rbx\n"
    "adcxq   %r9, %rbp\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %rbx\n"
    "adcq    %rbp, %r13\n"
    "mulxq   8(%rsi), %rbp, %r11\n"
    "movq    .Lcurve25519_mul_adx_be7e4f8d1ee7_constants(%rip), %r12\n"
    "adcxq   %r12, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %r10\n"
    "mulxq   16(%rsi), %r8, %rdx\n"
    "adcq    %rbx, %rbp\n"
    "adcxq   %r13, %r8\n"
    "adcq    %rcx, %r14\n"
    "adcxq   %r12, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r15, %rbp\n"
    "adoxq   %r8, %r11\n"
    "adoxq   %rdx, %r14\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%rax), %rcx, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "movq    8(%rsi), %r8\n"
    "mulxq   %r8, %r13, %r15\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r12, %r15\n"
    "mulxq   (%rsi), %rcx, %rdx\n"
    "adoxq   %r12, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rdx, %r13\n"
    "movq    (%rax), %rdx\n"
    "mulxq   %r8, %r8, %r12\n"
    "adoxq   %r8, %rcx\n"
    "mulxq   16(%rsi), %r8, %rax\n"
    "adoxq   %r13, %r8\n"
    "adoxq   .Lcurve25519_mul_adx_be7e4f8d1ee7_constants(%rip), %rax\n"
    "movl    $1, %r13d\n"
    "decl    %r13d\n"
    "adoxq   %rbx, %r10\n"
    "adcxq   %r10, %r15\n"
    "seto    %r13b\n"
    "mulxq   (%rsi), %rbx, %r10\n"
    "movq    .Lcurve25519_mul_adx_be7e4f8d1ee7_constants+8(%rip), %rdx\n"
    "mulxq   %r9, %r9, %rsi\n"
    "adcq    $0, %r13\n"
    "addq    %rcx, %r10\n"
    "adcq    %r12, %r8\n"
    "mulxq   %rbp, %rbp, %rcx\n"
    "mulxq   %r11, %r11, %r12\n"
    "adcxq   %r15, %rax\n"
    "adcq    $0, %r13\n"
    "mulxq   %r14, %r14, %rdx\n"
    "addq    %r9, %rax\n"
    "adcxq   %rsi, %r13\n"
    "movq    .Lcurve25519_mul_adx_be7e4f8d1ee7_constants+16(%rip), %rsi\n"
    "shrxq   %rsi, %rax, %r9\n"
    "leaq    (%r9,%r13,2), %r9\n"
    "leaq    (%r9,%r9,8), %r13\n"
    "leaq    (%r9,%r13,2), %r13\n"
    "addq    %rbx, %rbp\n"
    "adcxq   %r11, %r10\n"
    "adcxq   %r8, %r14\n"
    "adcxq   .Lcurve25519_mul_adx_be7e4f8d1ee7_constants(%rip), %rdx\n"
    "andq    .Lcurve25519_mul_adx_be7e4f8d1ee7_constants+24(%rip), %rax\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r12, %r14\n"
    "movq    %r13, (%rdi)\n"
    "adcxq   %rax, %rdx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %r14, 16(%rdi)\n"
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
    ".size curve25519_mul_adx_be7e4f8d1ee7, .-curve25519_mul_adx_be7e4f8d1ee7\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_adx_be7e4f8d1ee7,\"aG\",@progbits,curve25519_mul_adx_be7e4f8d1ee7,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_adx_be7e4f8d1ee7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_baseline_958078542b0b\n"
    ".pushsection .text.curve25519_mul_baseline_958078542b0b,\"axG\",@progbits,curve25519_mul_baseline_958078542b0b,comdat\n"
    ".weak curve25519_mul_baseline_958078542b0b\n"
    ".hidden curve25519_mul_baseline_958078542b0b\n"
    ".type curve25519_mul_baseline_958078542b0b, @function\n"
    ".p2align 6\n"
    "curve25519_mul_baseline_958078542b0b:\n"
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
    "movq    %rdx, %rcx\n"
    "mulq    8(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    (%rcx), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lcurve25519_mul_baseline_958078542b0b_constants(%rip), %r11\n"
    "adcq    $0, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "movq    .Lcurve25519_mul_baseline_958078542b0b_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rcx), %rax\n"
    "movq    8(%rsi), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    8(%rcx), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    16(%rcx), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "movq    24(%rsi), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movq    %r12, %rax\n"
    "mulq    .Lcurve25519_mul_baseline_958078542b0b_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lcurve25519_mul_baseline_958078542b0b_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lcurve25519_mul_baseline_958078542b0b_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rsi\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "leaq    (%rax,%rax,8), %rdx\n"
    "leaq    (%rax,%rdx,2), %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %rbx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "adcq    $0, %rbp\n"
    "movq    %r10, (%rdi)\n"
    "andq    .Lcurve25519_mul_baseline_958078542b0b_constants+16(%rip), %r11\n"
    "addq    %r11, %rbp\n"
    "movq    %rbp, 24(%rdi)\n"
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
    ".size curve25519_mul_baseline_958078542b0b, .-curve25519_mul_baseline_958078542b0b\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_baseline_958078542b0b,\"aG\",@progbits,curve25519_mul_baseline_958078542b0b,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_baseline_958078542b0b_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_baseline_b70f1639e324\n"
    ".pushsection .text.curve25519_mul_baseline_b70f1639e324,\"axG\",@progbits,curve25519_mul_baseline_b70f1639e324,comdat\n"
    ".weak curve25519_mul_baseline_b70f1639e324\n"
    ".hidden curve25519_mul_baseline_b70f1639e324\n"
    ".type curve25519_mul_baseline_b70f1639e324, @function\n"
    ".p2align 6\n"
    "curve25519_mul_baseline_b70f1639e324:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    (%rsi), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    8(%rcx), %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r10, 16(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    (%rcx), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, 24(%rsp)\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %r11\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, 40(%rsp)\n"
    "mulq    (%rsi)\n"
    "addq    %r8, %rdi\n"
    "adcq    24(%rsp), %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdi, 24(%rsp)\n"
    "movq    8(%rsi), %rdi\n"
    "mulq    %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %r11\n"
    "movq    %rax, %r11\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    24(%rsi)\n"
    "addq    %r11, %r9\n"
    "adcq    %r10, %rdi\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    24(%rcx), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movq    .Lcurve25519_mul_baseline_b70f1639e324_constants(%rip), %r11\n"
    "setc    %r11b\n"
    "movq    16(%rsi), %rax\n"
    "movq    %r9, 48(%rsp)\n"
    "movq    16(%rcx), %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r11\n"
    "movq    %r10, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    32(%rsp), %rdi\n"
    "adcq    40(%rsp), %r8\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r9, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rcx\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rcx\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lcurve25519_mul_baseline_b70f1639e324_constants+8(%rip)\n"
    "addq    48(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "movq    .Lcurve25519_mul_baseline_b70f1639e324_constants+8(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r8\n"
    "movq    %rcx, %r8\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%rsi,2), %r8\n"
    "addq    16(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rsi\n"
    "movq    .Lcurve25519_mul_baseline_b70f1639e324_constants+8(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rdi\n"
    "andq    .Lcurve25519_mul_baseline_b70f1639e324_constants+16(%rip), %rcx\n"
    "addq    8(%rsp), %rax\n"
    "leaq    (%r8,%r8,8), %rdi\n"
    "leaq    (%r8,%rdi,2), %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    (%rsp), %r8\n"
    "movq    %rsi, 8(%r8)\n"
    "movq    .Lcurve25519_mul_baseline_b70f1639e324_constants+8(%rip), %rax\n"
    "mulq    %r11\n"
    "addq    24(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, (%r8)\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rcx, 24(%r8)\n"
    "movq    %r9, 16(%r8)\n"
    "addq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_mul_baseline_b70f1639e324, .-curve25519_mul_baseline_b70f1639e324\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_baseline_b70f1639e324,\"aG\",@progbits,curve25519_mul_baseline_b70f1639e324,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_baseline_b70f1639e324_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_adx_b2409769a5a7\n"
    ".pushsection .text.curve25519_square_adx_b2409769a5a7,\"axG\",@progbits,curve25519_square_adx_b2409769a5a7,comdat\n"
    ".weak curve25519_square_adx_b2409769a5a7\n"
    ".hidden curve25519_square_adx_b2409769a5a7\n"
    ".type curve25519_square_adx_b2409769a5a7, @function\n"
    ".p2align 6\n"
    "curve25519_square_adx_b2409769a5a7:\n"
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
    "movq    8(%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rdx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rcx, %r9, %r10\n"
    "movq    (%rsi), %r11\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   %r11, %rbx, %rbp\n"
    "adoxq   %rbx, %r8\n"
    "movq    %r11, %rdx\n"
    "movq    24(%rsi), %rbx\n"
    "mulxq   %rbx, %r12, %r13\n"
    "adoxq   %r9, %r12\n"
    "adcxq   %rbp, %r12\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rbx, %rbp, %r9\n"
    "adoxq   %rbp, %r10\n"
    "adcxq   %r10, %r13\n"
    "adoxq   .Lcurve25519_square_adx_b2409769a5a7_constants(%rip), %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rbx, %rbp, %r10\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rdx, %r11, %rdx\n"
    "adcq    %r9, %rbp\n"
    "adcq    $0, %r10\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %rax\n"
    "adoxq   %rdx, %rax\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %r12, %r12\n"
    "adoxq   %rdx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adcxq   %r13, %r13\n"
    "adoxq   %r12, %rcx\n"
    "adcxq   %rbp, %rbp\n"
    "adoxq   %rdx, %r13\n"
    "adcxq   %r10, %r10\n"
    "movq    %r13, %rdx\n"
    "mulxq   .Lcurve25519_square_adx_b2409769a5a7_constants+8(%rip), %r12, %r13\n"
    "adoxq   %r9, %rbp\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %rdx, %rdx, %rbx\n"
    "adcxq   .Lcurve25519_square_adx_b2409769a5a7_constants(%rip), %rbx\n"
    "adoxq   %rdx, %r10\n"
    "adoxq   .Lcurve25519_square_adx_b2409769a5a7_constants(%rip), %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lcurve25519_square_adx_b2409769a5a7_constants+8(%rip)\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    .Lcurve25519_square_adx_b2409769a5a7_constants+16(%rip), %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "addq    %r11, %r12\n"
    "movl    $38, %edx\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcxq   %rbp, %rsi\n"
    "leaq    (%rax,%rax,8), %rbp\n"
    "leaq    (%rax,%rbp,2), %rbp\n"
    "mulxq   %r10, %r10, %rdx\n"
    "adcxq   %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    %rsi, %r13\n"
    "adcxq   %r10, %rbx\n"
    "adcq    %rcx, %rdx\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    %rbp, (%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %r13, 8(%rdi)\n"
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
    ".size curve25519_square_adx_b2409769a5a7, .-curve25519_square_adx_b2409769a5a7\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_square_adx_b2409769a5a7,\"aG\",@progbits,curve25519_square_adx_b2409769a5a7,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_square_adx_b2409769a5a7_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_adx_f835e3914c9f\n"
    ".pushsection .text.curve25519_square_adx_f835e3914c9f,\"axG\",@progbits,curve25519_square_adx_f835e3914c9f,comdat\n"
    ".weak curve25519_square_adx_f835e3914c9f\n"
    ".hidden curve25519_square_adx_f835e3914c9f\n"
    ".type curve25519_square_adx_f835e3914c9f, @function\n"
    ".p2align 6\n"
    "curve25519_square_adx_f835e3914c9f:\n"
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
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rax, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "addq    %rax, %r8\n"
    "mulxq   %rdx, %rax, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "movq    8(%rsi), %r11\n"
    "mulxq   %r11, %rbx, %rbp\n"
    "movq    16(%rsi), %r12\n"
    "mulxq   %r12, %r13, %r14\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   .Lcurve25519_square_adx_f835e3914c9f_constants(%rip), %rbp\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adcxq   %r13, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %rcx, %rcx\n"
    "adcxq   %rbp, %rbp\n"
    "adcq    %r14, %r14\n"
    "adcq    $0, %r9\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %rdx, %r14\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %r12, %r12, %rcx\n"
    "mulxq   %r11, %r10, %r13\n"
    "adoxq   %r13, %r12\n"
    "adoxq   %r8, %rcx\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   %rdx, %r8, %r13\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rdx, %rdx, %r11\n"
    "adoxq   %rbx, %rbx\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %r12, %r12\n"
    "adoxq   %r13, %r10\n"
    "adcxq   %rcx, %rcx\n"
    "adoxq   %rdx, %r12\n"
    "movq    %rsi, %r13\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %rcx, %r11\n"
    "adoxq   %rbx, %r13\n"
    "movq    .Lcurve25519_square_adx_f835e3914c9f_constants+8(%rip), %rdx\n"
    "mulxq   %r9, %r9, %rcx\n"
    "addq    %r11, %r9\n"
    "adcq    %r13, %rcx\n"
    "movq    %r9, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%rcx,2), %rbx\n"
    "mulxq   %rax, %rax, %rcx\n"
    "leaq    (%rbx,%rbx,8), %r11\n"
    "leaq    (%rbx,%r11,2), %r11\n"
    "andq    .Lcurve25519_square_adx_f835e3914c9f_constants+16(%rip), %r9\n"
    "addq    %rax, %r8\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "adcxq   %rbp, %r10\n"
    "mulxq   %r14, %r14, %rdx\n"
    "adcq    %r12, %r14\n"
    "adcq    %rdx, %rsi\n"
    "addq    %r11, %r8\n"
    "adcq    %r10, %rcx\n"
    "adcq    %r14, %rax\n"
    "movq    %r8, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcxq   %rsi, %r9\n"
    "movq    %r9, 24(%rdi)\n"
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
    ".size curve25519_square_adx_f835e3914c9f, .-curve25519_square_adx_f835e3914c9f\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_square_adx_f835e3914c9f,\"aG\",@progbits,curve25519_square_adx_f835e3914c9f,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_square_adx_f835e3914c9f_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_adx_05e8e7174b5f\n"
    ".pushsection .text.curve25519_square_adx_05e8e7174b5f,\"axG\",@progbits,curve25519_square_adx_05e8e7174b5f,comdat\n"
    ".weak curve25519_square_adx_05e8e7174b5f\n"
    ".hidden curve25519_square_adx_05e8e7174b5f\n"
    ".type curve25519_square_adx_05e8e7174b5f, @function\n"
    ".p2align 6\n"
    "curve25519_square_adx_05e8e7174b5f:\n"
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
    "movq    8(%rsi), %rdx\n"
    "mulxq   16(%rsi), %rax, %rcx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %r8, %r9\n"
    "clc\n"
    "adcxq   %rax, %r8\n"
    "mulxq   8(%rsi), %rax, %r10\n"
    "mulxq   16(%rsi), %r11, %rbx\n"
    "adcq    %rcx, %rax\n"
    "mulxq   %rdx, %rcx, %rbp\n"
    "adcq    $0, %r10\n"
    "clc\n"
    "adcxq   %r9, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %r9, %r12\n"
    "adcxq   %r10, %r11\n"
    "adcxq   .Lcurve25519_square_adx_05e8e7174b5f_constants(%rip), %rbx\n"
    "clc\n"
    "adcxq   %rax, %rax\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbx, %rbx\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rsi), %r10, %r13\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r9\n"
    "mulxq   16(%rsi), %rax, %r14\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %rcx, %rbx\n"
    "movl    $0, %ecx\n"
    "adcxq   %rcx, %rbp\n"
    "addq    %r13, %rax\n"
    "mulxq   %rdx, %r11, %r13\n"
    "adcxq   %r14, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r14\n"
    "setc    %cl\n"
    "addq    %r10, %r10\n"
    "adcxq   %rax, %rax\n"
    "adcq    %r8, %r8\n"
    "movq    %rcx, %rsi\n"
    "adcq    $0, %rsi\n"
    "addq    %r13, %r10\n"
    "adcxq   %rdx, %rax\n"
    "movq    .Lcurve25519_square_adx_05e8e7174b5f_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r13\n"
    "adcxq   %r8, %r14\n"
    "mulxq   %r9, %r9, %r8\n"
    "adcq    %rcx, %rsi\n"
    "mulxq   %r12, %r12, %rcx\n"
    "mulxq   %rbx, %rbx, %rdx\n"
    "addq    %rbp, %r14\n"
    "adcxq   %r13, %rsi\n"
    "movq    .Lcurve25519_square_adx_05e8e7174b5f_constants+16(%rip), %rbp\n"
    "andq    %r14, %rbp\n"
    "shrq    $63, %r14\n"
    "leaq    (%r14,%rsi,2), %r14\n"
    "addq    %r11, %r9\n"
    "leaq    (%r14,%r14,8), %rsi\n"
    "leaq    (%r14,%rsi,2), %rsi\n"
    "adcq    %r10, %r12\n"
    "adcq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rsi, %r9\n"
    "adcq    %r12, %r8\n"
    "adcq    %rax, %rcx\n"
    "adcxq   %rdx, %rbp\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rbp, 24(%rdi)\n"
    "movq    %r9, (%rdi)\n"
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
    ".size curve25519_square_adx_05e8e7174b5f, .-curve25519_square_adx_05e8e7174b5f\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_square_adx_05e8e7174b5f,\"aG\",@progbits,curve25519_square_adx_05e8e7174b5f,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_square_adx_05e8e7174b5f_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_baseline_b8b3883424de\n"
    ".pushsection .text.curve25519_square_baseline_b8b3883424de,\"axG\",@progbits,curve25519_square_baseline_b8b3883424de,comdat\n"
    ".weak curve25519_square_baseline_b8b3883424de\n"
    ".hidden curve25519_square_baseline_b8b3883424de\n"
    ".type curve25519_square_baseline_b8b3883424de, @function\n"
    ".p2align 6\n"
    "curve25519_square_baseline_b8b3883424de:\n"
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
    "movq    8(%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rcx, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rcx, %rax\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rax\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r13, %r13\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %rdx, %r8\n"
    "movq    .Lcurve25519_square_baseline_b8b3883424de_constants(%rip), %rcx\n"
    "setc    %cl\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %r11, %r12\n"
    "movq    .Lcurve25519_square_baseline_b8b3883424de_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %r11\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    .Lcurve25519_square_baseline_b8b3883424de_constants+8(%rip), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lcurve25519_square_baseline_b8b3883424de_constants+8(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "leaq    (%r10,%rsi,1), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lcurve25519_square_baseline_b8b3883424de_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rdx,2), %rsi\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lcurve25519_square_baseline_b8b3883424de_constants+8(%rip)\n"
    "andq    .Lcurve25519_square_baseline_b8b3883424de_constants+16(%rip), %r12\n"
    "leaq    (%rsi,%rsi,8), %rbx\n"
    "leaq    (%rsi,%rbx,2), %rbx\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rbp\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rcx\n"
    "leaq    (%rcx,%r12,1), %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rbx, (%rdi)\n"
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
    ".size curve25519_square_baseline_b8b3883424de, .-curve25519_square_baseline_b8b3883424de\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_square_baseline_b8b3883424de,\"aG\",@progbits,curve25519_square_baseline_b8b3883424de,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_square_baseline_b8b3883424de_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_baseline_c61ca6226817\n"
    ".pushsection .text.curve25519_square_baseline_c61ca6226817,\"axG\",@progbits,curve25519_square_baseline_c61ca6226817,comdat\n"
    ".weak curve25519_square_baseline_c61ca6226817\n"
    ".hidden curve25519_square_baseline_c61ca6226817\n"
    ".type curve25519_square_baseline_c61ca6226817, @function\n"
    ".p2align 6\n"
    "curve25519_square_baseline_c61ca6226817:\n"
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
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 48\n"
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %rax, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "movq    %rax, %r12\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    .Lcurve25519_square_baseline_c61ca6226817_constants(%rip), %rcx\n"
    "setc    %cl\n"
    "addq    %r8, %rbp\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rax\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdi\n"
    "addq    %rdi, %r10\n"
    "movq    .Lcurve25519_square_baseline_c61ca6226817_constants(%rip), %rdi\n"
    "setc    %dil\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %r11, %rdi\n"
    "adcq    $0, %r12\n"
    "addq    %rbx, %r12\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rcx,%rdx,1), %rax\n"
    "movl    $38, %ecx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%rdx,2), %rbx\n"
    "movq    %rcx, %rax\n"
    "mulq    %r12\n"
    "leaq    (%rbx,%rbx,8), %rsi\n"
    "leaq    (%rbx,%rsi,2), %rsi\n"
    "movq    %rax, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rdi\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "andq    .Lcurve25519_square_baseline_c61ca6226817_constants+8(%rip), %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r11\n"
    "addq    %r8, %r11\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbp, 8(%rax)\n"
    "movq    %r11, 16(%rax)\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, (%rax)\n"
    "addq    %r10, %rdx\n"
    "movq    %rdx, 24(%rax)\n"
    "addq    $16, %rsp\n"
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
    ".size curve25519_square_baseline_c61ca6226817, .-curve25519_square_baseline_c61ca6226817\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_square_baseline_c61ca6226817,\"aG\",@progbits,curve25519_square_baseline_c61ca6226817,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_square_baseline_c61ca6226817_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_add_adx_4cea54d93f61\n"
    ".pushsection .text.curve25519_mul_add_adx_4cea54d93f61,\"axG\",@progbits,curve25519_mul_add_adx_4cea54d93f61,comdat\n"
    ".weak curve25519_mul_add_adx_4cea54d93f61\n"
    ".hidden curve25519_mul_add_adx_4cea54d93f61\n"
    ".type curve25519_mul_add_adx_4cea54d93f61, @function\n"
    ".p2align 6\n"
    "curve25519_mul_add_adx_4cea54d93f61:\n"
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
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 112\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %r9, %r10\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   (%rsi), %r11, %rbx\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   24(%rsi), %r10, %r12\n"
    "adcxq   %rbp, %r10\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r13\n"
    "adoxq   %rbp, %r9\n"
    "mulxq   8(%rsi), %rbp, %r14\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %r12\n"
    "clc\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   16(%rsi), %rbp, %r13\n"
    "adoxq   %rbp, %r10\n"
    "adcxq   %r14, %r10\n"
    "mulxq   24(%rsi), %rbp, %rdx\n"
    "adoxq   %rbp, %r12\n"
    "adcxq   %r13, %r12\n"
    "adoxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    16(%rax), %rdx\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   (%rsi), %r13, %r14\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   8(%rsi), %r13, %r15\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %r14, %r10\n"
    "mulxq   16(%rsi), %r13, %r14\n"
    "adcxq   %r13, %r12\n"
    "adoxq   %r15, %r12\n"
    "mulxq   24(%rsi), %r13, %rdx\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "adoxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "movq    %rdx, %r13\n"
    "movq    24(%rax), %rdx\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   (%rsi), %r14, %r15\n"
    "adcxq   %r14, %r10\n"
    "mulxq   8(%rsi), %r14, %rax\n"
    "adcxq   %r14, %r12\n"
    "adoxq   %r15, %r12\n"
    "mulxq   16(%rsi), %r14, %r15\n"
    "adcxq   %r14, %rbp\n"
    "adoxq   %rax, %rbp\n"
    "mulxq   24(%rsi), %rax, %r14\n"
    "adcxq   %rax, %r13\n"
    "movq    (%r8), %rdx\n"
    "mulxq   8(%rcx), %rax, %rsi\n"
    "adoxq   %r15, %r13\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %r14\n"
    "adoxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %r14\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   (%rcx), %r15, %rdi\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    %r13, 16(%rsp)\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   16(%rcx), %r14, %r13\n"
    "adcxq   %rdi, %rax\n"
    "adcxq   %rsi, %r14\n"
    "mulxq   24(%rcx), %rsi, %rdx\n"
    "adcxq   %r13, %rsi\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    8(%r8), %rdx\n"
    "movq    %rbp, 24(%rsp)\n"
    "mulxq   8(%rcx), %r13, %rbp\n"
    "movq    %r12, 32(%rsp)\n"
    "movq    %r10, 40(%rsp)\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   (%rcx), %r12, %r10\n"
    "adcxq   %r12, %rax\n"
    "adcxq   %r13, %r14\n"
    "adoxq   %r10, %r14\n"
    "mulxq   16(%rcx), %r10, %r12\n"
    "adcxq   %r10, %rsi\n"
    "adoxq   %rbp, %rsi\n"
    "mulxq   24(%rcx), %rbp, %rdx\n"
    "adcxq   %rbp, %rdi\n"
    "adoxq   %r12, %rdi\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    16(%r8), %rdx\n"
    "mulxq   (%rcx), %r10, %r12\n"
    "adoxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rbp\n"
    "movq    %rbx, 48(%rsp)\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   8(%rcx), %r13, %rbx\n"
    "adcxq   %r10, %r14\n"
    "adcxq   %r13, %rsi\n"
    "adoxq   %r12, %rsi\n"
    "mulxq   16(%rcx), %r10, %r12\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %rbx, %rdi\n"
    "mulxq   24(%rcx), %rbx, %rdx\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "adoxq   .Lcurve25519_mul_add_adx_4cea54d93f61_constants(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    24(%r8), %rdx\n"
    "mulxq   (%rcx), %r10, %r12\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r10, %rsi\n"
    "mulxq   8(%rcx), %r10, %r8\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r12, %rdi\n"
    "mulxq   16(%rcx), %r10, %r12\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   24(%rcx), %r10, %rdx\n"
    "adoxq   %r8, %rbp\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   %rbx, %r12\n"
    "adcxq   %r13, %rdx\n"
    "adoxq   %r13, %rdx\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r15, %r11\n"
    "adcxq   %rax, %r9\n"
    "adcxq   48(%rsp), %r14\n"
    "adcxq   40(%rsp), %rsi\n"
    "adcxq   32(%rsp), %rdi\n"
    "adcxq   24(%rsp), %rbp\n"
    "adcxq   16(%rsp), %r12\n"
    "adcxq   8(%rsp), %rdx\n"
    "movq    %r13, %rax\n"
    "adcxq   %rax, %rax\n"
    "imulq   $38, %rax, %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    .Lcurve25519_mul_add_adx_4cea54d93f61_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rbx\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rdi, %r11\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %rbx, %r9\n"
    "mulxq   %r12, %r12, %rbx\n"
    "adcxq   %r12, %r14\n"
    "adoxq   %rdi, %r14\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adcxq   %rcx, %rsi\n"
    "adcxq   %r13, %rdx\n"
    "adoxq   %rbx, %rsi\n"
    "adoxq   %rax, %rdx\n"
    "movq    %rsi, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "andq    .Lcurve25519_mul_add_adx_4cea54d93f61_constants+16(%rip), %rsi\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "addq    %rcx, %r11\n"
    "movq    (%rsp), %rax\n"
    "movq    %r11, (%rax)\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 8(%rax)\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    %rsi, 24(%rax)\n"
    "movq    %r14, 16(%rax)\n"
    "addq    $56, %rsp\n"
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
    ".size curve25519_mul_add_adx_4cea54d93f61, .-curve25519_mul_add_adx_4cea54d93f61\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_add_adx_4cea54d93f61,\"aG\",@progbits,curve25519_mul_add_adx_4cea54d93f61,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_add_adx_4cea54d93f61_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_add_baseline_7f5fd691771c\n"
    ".pushsection .text.curve25519_mul_add_baseline_7f5fd691771c,\"axG\",@progbits,curve25519_mul_add_baseline_7f5fd691771c,comdat\n"
    ".weak curve25519_mul_add_baseline_7f5fd691771c\n"
    ".hidden curve25519_mul_add_baseline_7f5fd691771c\n"
    ".type curve25519_mul_add_baseline_7f5fd691771c, @function\n"
    ".p2align 6\n"
    "curve25519_mul_add_baseline_7f5fd691771c:\n"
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
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 112\n"
    "movq    (%rdx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants(%rip), %rbp\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %r12\n"
    "movq    8(%r9), %rax\n"
    "mulq    8(%rsi)\n"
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
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %r13\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    (%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %r14\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    (%rcx), %rax\n"
    "mulq    (%r8)\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    (%rcx), %rax\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    %rdx, %r12\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    8(%r8), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rbx, 24(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%r8)\n"
    "movq    %r11, 32(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    (%r8), %rax\n"
    "movq    %rdi, 40(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants(%rip), %rax\n"
    "adcq    $0, %rax\n"
    "addq    %rbx, %r11\n"
    "adcq    %rax, %rdi\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "movq    (%r8), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "movq    24(%r8), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, 48(%rsp)\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    8(%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    (%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    24(%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    24(%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    16(%r8), %rax\n"
    "movq    16(%rcx), %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    %r9, %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rsi\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants(%rip), %rbp\n"
    "setc    %bpl\n"
    "movq    16(%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rbp\n"
    "addq    40(%rsp), %r10\n"
    "adcq    32(%rsp), %r12\n"
    "movq    24(%rsp), %rcx\n"
    "adcq    48(%rsp), %rcx\n"
    "adcq    16(%rsp), %rdi\n"
    "adcq    8(%rsp), %rbx\n"
    "adcq    %r11, %r13\n"
    "adcq    %rsi, %r14\n"
    "adcq    %rbp, %r15\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants+8(%rip), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants+8(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r14\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants+8(%rip)\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %rsi\n"
    "addq    %rcx, %rsi\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "imulq   $38, %rbp, %rbp\n"
    "addq    %r8, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lcurve25519_mul_add_baseline_7f5fd691771c_constants+16(%rip), %rax\n"
    "andq    %rdi, %rax\n"
    "addq    %rbp, %rdx\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rdx,2), %rdi\n"
    "leaq    (%rdi,%rdi,8), %rcx\n"
    "leaq    (%rdi,%rcx,2), %rcx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rsi, 16(%rdx)\n"
    "movq    %rcx, (%rdx)\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    %r12, 8(%rdx)\n"
    "addq    $56, %rsp\n"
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
    ".size curve25519_mul_add_baseline_7f5fd691771c, .-curve25519_mul_add_baseline_7f5fd691771c\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_add_baseline_7f5fd691771c,\"aG\",@progbits,curve25519_mul_add_baseline_7f5fd691771c,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_add_baseline_7f5fd691771c_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_add_baseline_68fb9f56b860\n"
    ".pushsection .text.curve25519_mul_add_baseline_68fb9f56b860,\"axG\",@progbits,curve25519_mul_add_baseline_68fb9f56b860,comdat\n"
    ".weak curve25519_mul_add_baseline_68fb9f56b860\n"
    ".hidden curve25519_mul_add_baseline_68fb9f56b860\n"
    ".type curve25519_mul_add_baseline_68fb9f56b860, @function\n"
    ".p2align 6\n"
    "curve25519_mul_add_baseline_68fb9f56b860:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $88, %rsp\n"
    ".cfi_def_cfa %rsp, 112\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%r9)\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%r9)\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rbx\n"
    "movq    (%r9), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rdi, (%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    8(%r9), %rax\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "addq    %r10, %r11\n"
    "adcq    %rbx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    24(%r9), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    16(%r9), %rax\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %r10\n"
    "movq    16(%rsi), %rax\n"
    "movq    %r11, 24(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%r9)\n"
    "addq    %rbp, %r10\n"
    "adcq    %r11, %rdi\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "movq    (%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "movq    24(%r9), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    16(%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    24(%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r11\n"
    "movq    24(%r9), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "movq    (%rcx), %rax\n"
    "mulq    (%r8)\n"
    "movq    %rax, %rsi\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%r8)\n"
    "movq    %r11, 32(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    (%rcx), %rax\n"
    "movq    %rbp, 40(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    (%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "movq    %rbx, 48(%rsp)\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    8(%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "movq    %rdi, 56(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    16(%rcx), %rax\n"
    "movq    %r10, 64(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    (%r8)\n"
    "addq    %rdi, %rbp\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    (%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    8(%rcx), %rax\n"
    "movq    16(%r8), %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    24(%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "movq    %rbp, 72(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rcx), %rax\n"
    "movq    %r9, 80(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    (%r8), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "addq    %rbp, %rbx\n"
    "adcq    %rdi, %r9\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rcx), %rax\n"
    "mulq    24(%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "addq    16(%rsp), %rsi\n"
    "movq    80(%rsp), %rcx\n"
    "adcq    8(%rsp), %rcx\n"
    "movq    24(%rsp), %r8\n"
    "adcq    72(%rsp), %r8\n"
    "adcq    64(%rsp), %r10\n"
    "adcq    56(%rsp), %rbx\n"
    "adcq    48(%rsp), %r9\n"
    "adcq    40(%rsp), %rbp\n"
    "adcq    32(%rsp), %rdi\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    %r9, %rax\n"
    "mulq    .Lcurve25519_mul_add_baseline_68fb9f56b860_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lcurve25519_mul_add_baseline_68fb9f56b860_constants(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lcurve25519_mul_add_baseline_68fb9f56b860_constants(%rip)\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lcurve25519_mul_add_baseline_68fb9f56b860_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "imulq   $38, %r11, %r11\n"
    "addq    %rdx, %r11\n"
    "movq    %r10, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%r11,2), %rax\n"
    "andq    .Lcurve25519_mul_add_baseline_68fb9f56b860_constants+8(%rip), %r10\n"
    "leaq    (%rax,%rax,8), %rdx\n"
    "leaq    (%rax,%rdx,2), %rdx\n"
    "addq    %rdx, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, (%rax)\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r8, 16(%rax)\n"
    "adcq    $0, %r10\n"
    "movq    %rcx, 8(%rax)\n"
    "movq    %r10, 24(%rax)\n"
    "addq    $88, %rsp\n"
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_mul_add_baseline_68fb9f56b860, .-curve25519_mul_add_baseline_68fb9f56b860\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_add_baseline_68fb9f56b860,\"aG\",@progbits,curve25519_mul_add_baseline_68fb9f56b860,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_add_baseline_68fb9f56b860_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_small_adx_30a0530a85ac\n"
    ".pushsection .text.curve25519_mul_small_adx_30a0530a85ac,\"axG\",@progbits,curve25519_mul_small_adx_30a0530a85ac,comdat\n"
    ".weak curve25519_mul_small_adx_30a0530a85ac\n"
    ".hidden curve25519_mul_small_adx_30a0530a85ac\n"
    ".type curve25519_mul_small_adx_30a0530a85ac, @function\n"
    ".p2align 6\n"
    "curve25519_mul_small_adx_30a0530a85ac:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %edx\n"
    "mulxq   (%rsi), %rax, %rcx\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "addq    %r8, %rcx\n"
    "adcq    %r10, %r9\n"
    "mulxq   24(%rsi), %r8, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adcxq   .Lcurve25519_mul_small_adx_30a0530a85ac_constants(%rip), %rdx\n"
    "movq    %r11, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rdx,2), %rsi\n"
    "andq    .Lcurve25519_mul_small_adx_30a0530a85ac_constants+8(%rip), %r11\n"
    "leaq    (%rsi,%rsi,8), %rdx\n"
    "leaq    (%rsi,%rdx,2), %rdx\n"
    "adcxq   %rax, %rdx\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r9\n"
    "adcxq   .Lcurve25519_mul_small_adx_30a0530a85ac_constants(%rip), %r11\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_mul_small_adx_30a0530a85ac, .-curve25519_mul_small_adx_30a0530a85ac\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_small_adx_30a0530a85ac,\"aG\",@progbits,curve25519_mul_small_adx_30a0530a85ac,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_small_adx_30a0530a85ac_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_small_adx_deb40cd470a2\n"
    ".pushsection .text.curve25519_mul_small_adx_deb40cd470a2,\"axG\",@progbits,curve25519_mul_small_adx_deb40cd470a2,comdat\n"
    ".weak curve25519_mul_small_adx_deb40cd470a2\n"
    ".hidden curve25519_mul_small_adx_deb40cd470a2\n"
    ".type curve25519_mul_small_adx_deb40cd470a2, @function\n"
    ".p2align 6\n"
    "curve25519_mul_small_adx_deb40cd470a2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    %edx, %eax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rax, %r9, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rax, %r11, %rbx\n"
    "clc\n"
    "adcxq   %r11, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adcxq   %rbx, %rcx\n"
    "adcq    %r8, %rax\n"
    "movq    .Lcurve25519_mul_small_adx_deb40cd470a2_constants(%rip), %rbx\n"
    "adcxq   %rbx, %rdx\n"
    "imulq   $38, %rdx, %rdx\n"
    "addq    %r9, %rdx\n"
    "adcxq   %rbx, %r10\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "cmovcq  .Lcurve25519_mul_small_adx_deb40cd470a2_constants+8(%rip), %rbx\n"
    "addq    %rbx, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_mul_small_adx_deb40cd470a2, .-curve25519_mul_small_adx_deb40cd470a2\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_small_adx_deb40cd470a2,\"aG\",@progbits,curve25519_mul_small_adx_deb40cd470a2,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_small_adx_deb40cd470a2_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_small_baseline_51e93d77e451\n"
    ".pushsection .text.curve25519_mul_small_baseline_51e93d77e451,\"axG\",@progbits,curve25519_mul_small_baseline_51e93d77e451,comdat\n"
    ".weak curve25519_mul_small_baseline_51e93d77e451\n"
    ".hidden curve25519_mul_small_baseline_51e93d77e451\n"
    ".type curve25519_mul_small_baseline_51e93d77e451, @function\n"
    ".p2align 6\n"
    "curve25519_mul_small_baseline_51e93d77e451:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %ecx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulq    %r10\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "andq    .Lcurve25519_mul_small_baseline_51e93d77e451_constants(%rip), %r11\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, (%rdi)\n"
    "adcq    $0, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_mul_small_baseline_51e93d77e451, .-curve25519_mul_small_baseline_51e93d77e451\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_small_baseline_51e93d77e451,\"aG\",@progbits,curve25519_mul_small_baseline_51e93d77e451,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_small_baseline_51e93d77e451_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_mul_small_baseline_e336476cebb9\n"
    ".pushsection .text.curve25519_mul_small_baseline_e336476cebb9,\"axG\",@progbits,curve25519_mul_small_baseline_e336476cebb9,comdat\n"
    ".weak curve25519_mul_small_baseline_e336476cebb9\n"
    ".hidden curve25519_mul_small_baseline_e336476cebb9\n"
    ".type curve25519_mul_small_baseline_e336476cebb9, @function\n"
    ".p2align 6\n"
    "curve25519_mul_small_baseline_e336476cebb9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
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
    "movq    24(%rsi), %rax\n"
    "mulq    %rcx\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "imulq   $38, %rdx, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "adcq    $0, %rax\n"
    "movl    $38, %ecx\n"
    "cmovncq .Lcurve25519_mul_small_baseline_e336476cebb9_constants(%rip), %rcx\n"
    "movq    %r9, 8(%rdi)\n"
    "addq    %r8, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rax, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_mul_small_baseline_e336476cebb9, .-curve25519_mul_small_baseline_e336476cebb9\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_mul_small_baseline_e336476cebb9,\"aG\",@progbits,curve25519_mul_small_baseline_e336476cebb9,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_mul_small_baseline_e336476cebb9_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_add_adx_4af4c6ec4261\n"
    ".pushsection .text.curve25519_add_adx_4af4c6ec4261,\"axG\",@progbits,curve25519_add_adx_4af4c6ec4261,comdat\n"
    ".weak curve25519_add_adx_4af4c6ec4261\n"
    ".hidden curve25519_add_adx_4af4c6ec4261\n"
    ".type curve25519_add_adx_4af4c6ec4261, @function\n"
    ".p2align 6\n"
    "curve25519_add_adx_4af4c6ec4261:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "xorl    %eax, %eax\n"
    "movq    (%rsi), %rcx\n"
    "adcxq   (%rdx), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "adcxq   8(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "adcxq   16(%rdx), %r9\n"
    "movq    24(%rdx), %r10\n"
    "adcxq   24(%rsi), %r10\n"
    "movq    %rax, %rdx\n"
    "cmovcq  .Lcurve25519_add_adx_4af4c6ec4261_constants(%rip), %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovcq  .Lcurve25519_add_adx_4af4c6ec4261_constants(%rip), %rax\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_add_adx_4af4c6ec4261, .-curve25519_add_adx_4af4c6ec4261\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_add_adx_4af4c6ec4261,\"aG\",@progbits,curve25519_add_adx_4af4c6ec4261,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_add_adx_4af4c6ec4261_constants:\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_add_adx_99533ab21fd8\n"
    ".pushsection .text.curve25519_add_adx_99533ab21fd8,\"axG\",@progbits,curve25519_add_adx_99533ab21fd8,comdat\n"
    ".weak curve25519_add_adx_99533ab21fd8\n"
    ".hidden curve25519_add_adx_99533ab21fd8\n"
    ".type curve25519_add_adx_99533ab21fd8, @function\n"
    ".p2align 6\n"
    "curve25519_add_adx_99533ab21fd8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "adcxq   8(%rdx), %rax\n"
    "movq    16(%rsi), %r8\n"
    "movq    16(%rdx), %r9\n"
    "adcq    %r8, %r9\n"
    "movq    24(%rdx), %r8\n"
    "adcq    24(%rsi), %r8\n"
    "sbbq    %rdx, %rdx\n"
    "andq    $38, %rdx\n"
    "adcxq   %rcx, %rdx\n"
    "adcxq   .Lcurve25519_add_adx_99533ab21fd8_constants(%rip), %rax\n"
    "adcxq   .Lcurve25519_add_adx_99533ab21fd8_constants(%rip), %r9\n"
    "adcq    $0, %r8\n"
    "sbbq    %rcx, %rcx\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
    "andq    $38, %rcx\n"
    "movq    %rax, 8(%rdi)\n"
    "adcxq   %rcx, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_add_adx_99533ab21fd8, .-curve25519_add_adx_99533ab21fd8\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_add_adx_99533ab21fd8,\"aG\",@progbits,curve25519_add_adx_99533ab21fd8,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_add_adx_99533ab21fd8_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_add_baseline_a2049e117f41\n"
    ".pushsection .text.curve25519_add_baseline_a2049e117f41,\"axG\",@progbits,curve25519_add_baseline_a2049e117f41,comdat\n"
    ".weak curve25519_add_baseline_a2049e117f41\n"
    ".hidden curve25519_add_baseline_a2049e117f41\n"
    ".type curve25519_add_baseline_a2049e117f41, @function\n"
    ".p2align 6\n"
    "curve25519_add_baseline_a2049e117f41:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    24(%rdx), %r9\n"
    "adcq    24(%rsi), %r9\n"
    "movl    $38, %edx\n"
    "cmovncq .Lcurve25519_add_baseline_a2049e117f41_constants(%rip), %rdx\n"
    "addq    %rdx, %rax\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "movl    $0, %edx\n"
    "cmovcq  .Lcurve25519_add_baseline_a2049e117f41_constants+8(%rip), %rdx\n"
    "leaq    (%rdx,%rax,1), %rdx\n"
    "movq    %r9, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_add_baseline_a2049e117f41, .-curve25519_add_baseline_a2049e117f41\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_add_baseline_a2049e117f41,\"aG\",@progbits,curve25519_add_baseline_a2049e117f41,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_add_baseline_a2049e117f41_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_add_baseline_61a2c0255acb\n"
    ".pushsection .text.curve25519_add_baseline_61a2c0255acb,\"axG\",@progbits,curve25519_add_baseline_61a2c0255acb,comdat\n"
    ".weak curve25519_add_baseline_61a2c0255acb\n"
    ".hidden curve25519_add_baseline_61a2c0255acb\n"
    ".type curve25519_add_baseline_61a2c0255acb, @function\n"
    ".p2align 6\n"
    "curve25519_add_baseline_61a2c0255acb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "adcq    8(%rsi), %rax\n"
    "movq    16(%rsi), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    24(%rdx), %r9\n"
    "adcq    24(%rsi), %r9\n"
    "sbbq    %rdx, %rdx\n"
    "andq    $38, %rdx\n"
    "addq    %rcx, %rdx\n"
    "adcq    $0, %rax\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "sbbq    %rax, %rax\n"
    "andq    $38, %rax\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_add_baseline_61a2c0255acb, .-curve25519_add_baseline_61a2c0255acb\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sub_adx_650505af958e\n"
    ".pushsection .text.curve25519_sub_adx_650505af958e,\"axG\",@progbits,curve25519_sub_adx_650505af958e,comdat\n"
    ".weak curve25519_sub_adx_650505af958e\n"
    ".hidden curve25519_sub_adx_650505af958e\n"
    ".type curve25519_sub_adx_650505af958e, @function\n"
    ".p2align 6\n"
    "curve25519_sub_adx_650505af958e:\n"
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
    "movq    .Lcurve25519_sub_adx_650505af958e_constants(%rip), %rdx\n"
    "movq    .Lcurve25519_sub_adx_650505af958e_constants+8(%rip), %rsi\n"
    "cmovncq %rdx, %rsi\n"
    "subq    %rsi, %rcx\n"
    "sbbq    $0, %rax\n"
    "sbbq    $0, %r8\n"
    "sbbq    $0, %r9\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "cmovcq  .Lcurve25519_sub_adx_650505af958e_constants+8(%rip), %rdx\n"
    "subq    %rdx, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_sub_adx_650505af958e, .-curve25519_sub_adx_650505af958e\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_sub_adx_650505af958e,\"aG\",@progbits,curve25519_sub_adx_650505af958e,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_sub_adx_650505af958e_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sub_baseline_8bcc313bb737\n"
    ".pushsection .text.curve25519_sub_baseline_8bcc313bb737,\"axG\",@progbits,curve25519_sub_baseline_8bcc313bb737,comdat\n"
    ".weak curve25519_sub_baseline_8bcc313bb737\n"
    ".hidden curve25519_sub_baseline_8bcc313bb737\n"
    ".type curve25519_sub_baseline_8bcc313bb737, @function\n"
    ".p2align 6\n"
    "curve25519_sub_baseline_8bcc313bb737:\n"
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
    "movl    $0, %edx\n"
    "cmovcq  .Lcurve25519_sub_baseline_8bcc313bb737_constants(%rip), %rdx\n"
    "subq    %rdx, %rcx\n"
    "sbbq    $0, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "sbbq    $0, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "sbbq    $0, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "movl    $0, %eax\n"
    "cmovcq  .Lcurve25519_sub_baseline_8bcc313bb737_constants(%rip), %rax\n"
    "subq    %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_sub_baseline_8bcc313bb737, .-curve25519_sub_baseline_8bcc313bb737\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_sub_baseline_8bcc313bb737,\"aG\",@progbits,curve25519_sub_baseline_8bcc313bb737,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_sub_baseline_8bcc313bb737_constants:\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_neg_adx_ae072bf02574\n"
    ".pushsection .text.curve25519_neg_adx_ae072bf02574,\"axG\",@progbits,curve25519_neg_adx_ae072bf02574,comdat\n"
    ".weak curve25519_neg_adx_ae072bf02574\n"
    ".hidden curve25519_neg_adx_ae072bf02574\n"
    ".type curve25519_neg_adx_ae072bf02574, @function\n"
    ".p2align 6\n"
    "curve25519_neg_adx_ae072bf02574:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movl    $0, %ecx\n"
    "sbbq    8(%rsi), %rcx\n"
    "movq    .Lcurve25519_neg_adx_ae072bf02574_constants(%rip), %rdx\n"
    "sbbq    16(%rsi), %rdx\n"
    "movq    .Lcurve25519_neg_adx_ae072bf02574_constants(%rip), %r8\n"
    "sbbq    24(%rsi), %r8\n"
    "movq    .Lcurve25519_neg_adx_ae072bf02574_constants(%rip), %rsi\n"
    "movq    .Lcurve25519_neg_adx_ae072bf02574_constants+8(%rip), %r9\n"
    "cmovncq %rsi, %r9\n"
    "subq    %r9, %rax\n"
    "sbbq    $0, %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    $0, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  .Lcurve25519_neg_adx_ae072bf02574_constants+8(%rip), %rsi\n"
    "subq    %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_neg_adx_ae072bf02574, .-curve25519_neg_adx_ae072bf02574\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_neg_adx_ae072bf02574,\"aG\",@progbits,curve25519_neg_adx_ae072bf02574,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_neg_adx_ae072bf02574_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_neg_adx_db302bc2f64a\n"
    ".pushsection .text.curve25519_neg_adx_db302bc2f64a,\"axG\",@progbits,curve25519_neg_adx_db302bc2f64a,comdat\n"
    ".weak curve25519_neg_adx_db302bc2f64a\n"
    ".hidden curve25519_neg_adx_db302bc2f64a\n"
    ".type curve25519_neg_adx_db302bc2f64a, @function\n"
    ".p2align 6\n"
    "curve25519_neg_adx_db302bc2f64a:\n"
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
    "movl    $0, %esi\n"
    "cmovcq  .Lcurve25519_neg_adx_db302bc2f64a_constants(%rip), %rsi\n"
    "subq    %rsi, %rax\n"
    "sbbq    $0, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "sbbq    $0, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "sbbq    $0, %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "movl    $0, %ecx\n"
    "cmovcq  .Lcurve25519_neg_adx_db302bc2f64a_constants(%rip), %rcx\n"
    "subq    %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_neg_adx_db302bc2f64a, .-curve25519_neg_adx_db302bc2f64a\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_neg_adx_db302bc2f64a,\"aG\",@progbits,curve25519_neg_adx_db302bc2f64a,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_neg_adx_db302bc2f64a_constants:\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_neg_baseline_c2b1e35f11d1\n"
    ".pushsection .text.curve25519_neg_baseline_c2b1e35f11d1,\"axG\",@progbits,curve25519_neg_baseline_c2b1e35f11d1,comdat\n"
    ".weak curve25519_neg_baseline_c2b1e35f11d1\n"
    ".hidden curve25519_neg_baseline_c2b1e35f11d1\n"
    ".type curve25519_neg_baseline_c2b1e35f11d1, @function\n"
    ".p2align 6\n"
    "curve25519_neg_baseline_c2b1e35f11d1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movq    .Lcurve25519_neg_baseline_c2b1e35f11d1_constants(%rip), %rcx\n"
    "sbbq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    16(%rsi), %rdx\n"
    "movl    $0, %r8d\n"
    "sbbq    24(%rsi), %r8\n"
    "movq    .Lcurve25519_neg_baseline_c2b1e35f11d1_constants+8(%rip), %rsi\n"
    "movq    .Lcurve25519_neg_baseline_c2b1e35f11d1_constants(%rip), %r9\n"
    "cmovcq  %rsi, %r9\n"
    "subq    %r9, %rax\n"
    "sbbq    $0, %rcx\n"
    "sbbq    $0, %rdx\n"
    "sbbq    $0, %r8\n"
    "cmovncq .Lcurve25519_neg_baseline_c2b1e35f11d1_constants(%rip), %rsi\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "subq    %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_neg_baseline_c2b1e35f11d1, .-curve25519_neg_baseline_c2b1e35f11d1\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_neg_baseline_c2b1e35f11d1,\"aG\",@progbits,curve25519_neg_baseline_c2b1e35f11d1,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_neg_baseline_c2b1e35f11d1_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_adx_1ff8add73284\n"
    ".pushsection .text.curve25519_reduce_adx_1ff8add73284,\"axG\",@progbits,curve25519_reduce_adx_1ff8add73284,comdat\n"
    ".weak curve25519_reduce_adx_1ff8add73284\n"
    ".hidden curve25519_reduce_adx_1ff8add73284\n"
    ".type curve25519_reduce_adx_1ff8add73284, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_adx_1ff8add73284:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lcurve25519_reduce_adx_1ff8add73284_constants(%rip), %rax\n"
    "shrxq   %rax, 24(%rsi), %rcx\n"
    "bzhiq   %rax, 24(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,8), %rax\n"
    "leaq    (%rcx,%rax,2), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rdx, %r11\n"
    "sbbq    .Lcurve25519_reduce_adx_1ff8add73284_constants+8(%rip), %r11\n"
    "cmovcq  %rdx, %r11\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovncq %r9, %rcx\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovncq %rsi, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_adx_1ff8add73284, .-curve25519_reduce_adx_1ff8add73284\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_adx_1ff8add73284,\"aG\",@progbits,curve25519_reduce_adx_1ff8add73284,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_adx_1ff8add73284_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_adx_e6641eda1fa1\n"
    ".pushsection .text.curve25519_reduce_adx_e6641eda1fa1,\"axG\",@progbits,curve25519_reduce_adx_e6641eda1fa1,comdat\n"
    ".weak curve25519_reduce_adx_e6641eda1fa1\n"
    ".hidden curve25519_reduce_adx_e6641eda1fa1\n"
    ".type curve25519_reduce_adx_e6641eda1fa1, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_adx_e6641eda1fa1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $63, %eax\n"
    "movq    24(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "imulq   $19, %rdx, %rdx\n"
    "movq    (%rsi), %rax\n"
    "addq    %rax, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "adcxq   .Lcurve25519_reduce_adx_e6641eda1fa1_constants(%rip), %rax\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %rdx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rax, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lcurve25519_reduce_adx_e6641eda1fa1_constants+8(%rip), %r11\n"
    "cmovcq  %rcx, %r11\n"
    "cmovcq  %rax, %r9\n"
    "cmovncq %rsi, %rdx\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "cmovncq %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_adx_e6641eda1fa1, .-curve25519_reduce_adx_e6641eda1fa1\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_adx_e6641eda1fa1,\"aG\",@progbits,curve25519_reduce_adx_e6641eda1fa1,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_adx_e6641eda1fa1_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_baseline_c3f668d7f196\n"
    ".pushsection .text.curve25519_reduce_baseline_c3f668d7f196,\"axG\",@progbits,curve25519_reduce_baseline_c3f668d7f196,comdat\n"
    ".weak curve25519_reduce_baseline_c3f668d7f196\n"
    ".hidden curve25519_reduce_baseline_c3f668d7f196\n"
    ".type curve25519_reduce_baseline_c3f668d7f196, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_baseline_c3f668d7f196:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_reduce_baseline_c3f668d7f196_constants(%rip), %rax\n"
    "addq    (%rsi), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    .Lcurve25519_reduce_baseline_c3f668d7f196_constants(%rip), %r11\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %rax, %r11\n"
    "cmovncq %r10, %r8\n"
    "cmovncq %r9, %rdx\n"
    "movq    %rsi, (%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_baseline_c3f668d7f196, .-curve25519_reduce_baseline_c3f668d7f196\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_baseline_c3f668d7f196,\"aG\",@progbits,curve25519_reduce_baseline_c3f668d7f196,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_baseline_c3f668d7f196_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_baseline_99657db980a9\n"
    ".pushsection .text.curve25519_reduce_baseline_99657db980a9,\"axG\",@progbits,curve25519_reduce_baseline_99657db980a9,comdat\n"
    ".weak curve25519_reduce_baseline_99657db980a9\n"
    ".hidden curve25519_reduce_baseline_99657db980a9\n"
    ".type curve25519_reduce_baseline_99657db980a9, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_baseline_99657db980a9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_reduce_baseline_99657db980a9_constants(%rip), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    $0x7fffffffffffffff, %r11\n"
    "movq    %rax, %rbx\n"
    "sbbq    %r11, %rbx\n"
    "cmovncq %r9, %rdx\n"
    "cmovncq %rbx, %rax\n"
    "cmovncq %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rax, 24(%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovncq %rsi, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_baseline_99657db980a9, .-curve25519_reduce_baseline_99657db980a9\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_baseline_99657db980a9,\"aG\",@progbits,curve25519_reduce_baseline_99657db980a9,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_baseline_99657db980a9_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_select_adx_0f4eed791090\n"
    ".pushsection .text.curve25519_select_adx_0f4eed791090,\"axG\",@progbits,curve25519_select_adx_0f4eed791090,comdat\n"
    ".weak curve25519_select_adx_0f4eed791090\n"
    ".hidden curve25519_select_adx_0f4eed791090\n"
    ".type curve25519_select_adx_0f4eed791090, @function\n"
    ".p2align 6\n"
    "curve25519_select_adx_0f4eed791090:\n"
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
    ".size curve25519_select_adx_0f4eed791090, .-curve25519_select_adx_0f4eed791090\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_select_baseline_e3e0004630cf\n"
    ".pushsection .text.curve25519_select_baseline_e3e0004630cf,\"axG\",@progbits,curve25519_select_baseline_e3e0004630cf,comdat\n"
    ".weak curve25519_select_baseline_e3e0004630cf\n"
    ".hidden curve25519_select_baseline_e3e0004630cf\n"
    ".type curve25519_select_baseline_e3e0004630cf, @function\n"
    ".p2align 6\n"
    "curve25519_select_baseline_e3e0004630cf:\n"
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
    ".size curve25519_select_baseline_e3e0004630cf, .-curve25519_select_baseline_e3e0004630cf\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_adx_be181d3eb38d\n"
    ".pushsection .text.curve25519_cswap_adx_be181d3eb38d,\"axG\",@progbits,curve25519_cswap_adx_be181d3eb38d,comdat\n"
    ".weak curve25519_cswap_adx_be181d3eb38d\n"
    ".hidden curve25519_cswap_adx_be181d3eb38d\n"
    ".type curve25519_cswap_adx_be181d3eb38d, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_adx_be181d3eb38d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "movq    16(%rdx), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  8(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "movq    24(%rdx), %r11\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq 16(%rdx), %r8\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    %rcx, 8(%rsi)\n"
    "movq    %r9, 16(%rdx)\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "cmovnzq 24(%rdx), %r10\n"
    "cmovzq  (%rdx), %rax\n"
    "movq    %r8, 16(%rsi)\n"
    "movq    %rax, (%rdx)\n"
    "movq    %r11, 24(%rdx)\n"
    "movq    %rcx, (%rsi)\n"
    "movq    %r10, 24(%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_adx_be181d3eb38d, .-curve25519_cswap_adx_be181d3eb38d\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_adx_2db6ee819561\n"
    ".pushsection .text.curve25519_cswap_adx_2db6ee819561,\"axG\",@progbits,curve25519_cswap_adx_2db6ee819561,comdat\n"
    ".weak curve25519_cswap_adx_2db6ee819561\n"
    ".hidden curve25519_cswap_adx_2db6ee819561\n"
    ".type curve25519_cswap_adx_2db6ee819561, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_adx_2db6ee819561:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "movq    %rcx, 16(%rdx)\n"
    "movq    8(%rsi), %rcx\n"
    "movq    8(%rdx), %r9\n"
    "cmovzq  %rcx, %r9\n"
    "movq    (%rdx), %r10\n"
    "movq    (%rsi), %r11\n"
    "cmovzq  %r10, %r11\n"
    "cmovzq  (%rsi), %r10\n"
    "cmovzq  %r8, %rax\n"
    "movq    %r11, (%rdx)\n"
    "movq    24(%rdx), %r8\n"
    "movq    24(%rsi), %r11\n"
    "cmovzq  %r8, %r11\n"
    "cmovzq  8(%rdx), %rcx\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    %rax, 16(%rsi)\n"
    "movq    %r9, 8(%rsi)\n"
    "cmovzq  24(%rsi), %r8\n"
    "movq    %r8, 24(%rsi)\n"
    "movq    %r10, (%rsi)\n"
    "movq    %r11, 24(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_adx_2db6ee819561, .-curve25519_cswap_adx_2db6ee819561\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_baseline_8620f8570da4\n"
    ".pushsection .text.curve25519_cswap_baseline_8620f8570da4,\"axG\",@progbits,curve25519_cswap_baseline_8620f8570da4,comdat\n"
    ".weak curve25519_cswap_baseline_8620f8570da4\n"
    ".hidden curve25519_cswap_baseline_8620f8570da4\n"
    ".type curve25519_cswap_baseline_8620f8570da4, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_baseline_8620f8570da4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq 8(%rdx), %rax\n"
    "cmovnzq (%rsi), %r8\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %r9, (%rsi)\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r9\n"
    "cmovnzq %rax, %r9\n"
    "movq    24(%rdx), %r10\n"
    "movq    24(%rsi), %r11\n"
    "cmovzq  %r10, %r11\n"
    "cmovzq  24(%rsi), %r10\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    16(%rdx), %rcx\n"
    "movq    %r9, 16(%rdx)\n"
    "movq    %r10, 24(%rsi)\n"
    "movq    %r11, 24(%rdx)\n"
    "cmovnzq %rcx, %rax\n"
    "movq    %r8, (%rdx)\n"
    "movq    %rax, 16(%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_baseline_8620f8570da4, .-curve25519_cswap_baseline_8620f8570da4\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_baseline_6d265f04520b\n"
    ".pushsection .text.curve25519_cswap_baseline_6d265f04520b,\"axG\",@progbits,curve25519_cswap_baseline_6d265f04520b,comdat\n"
    ".weak curve25519_cswap_baseline_6d265f04520b\n"
    ".hidden curve25519_cswap_baseline_6d265f04520b\n"
    ".type curve25519_cswap_baseline_6d265f04520b, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_baseline_6d265f04520b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq 16(%rsi), %r8\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    8(%rsi), %r8\n"
    "movq    %rcx, 8(%rsi)\n"
    "movq    24(%rdx), %rcx\n"
    "movq    24(%rsi), %r10\n"
    "cmovnzq %rcx, %r10\n"
    "cmovzq  %rax, %r8\n"
    "movq    %r8, 8(%rdx)\n"
    "movq    24(%rsi), %rax\n"
    "movq    %r10, 24(%rsi)\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r10\n"
    "cmovzq  %r8, %r10\n"
    "cmovzq  (%rsi), %r8\n"
    "cmovnzq %rax, %rcx\n"
    "movq    %r10, (%rdx)\n"
    "movq    %rcx, 24(%rdx)\n"
    "movq    %r9, 16(%rsi)\n"
    "movq    %r8, (%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_baseline_6d265f04520b, .-curve25519_cswap_baseline_6d265f04520b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_adx_cf40daa983fc\n"
    ".pushsection .text.curve25519_is_zero_adx_cf40daa983fc,\"axG\",@progbits,curve25519_is_zero_adx_cf40daa983fc,comdat\n"
    ".weak curve25519_is_zero_adx_cf40daa983fc\n"
    ".hidden curve25519_is_zero_adx_cf40daa983fc\n"
    ".type curve25519_is_zero_adx_cf40daa983fc, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_adx_cf40daa983fc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_is_zero_adx_cf40daa983fc_constants(%rip), %rax\n"
    "addq    (%rsi), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    .Lcurve25519_is_zero_adx_cf40daa983fc_constants(%rip), %r11\n"
    "cmovncq %r11, %rax\n"
    "cmovcq  %rdx, %r9\n"
    "cmovncq %rsi, %rcx\n"
    "cmovcq  %r8, %r10\n"
    "orq     %rcx, %r9\n"
    "orq     %r10, %r9\n"
    "orq     %r9, %rax\n"
    "movl    $1, %ecx\n"
    "cmovnzq .Lcurve25519_is_zero_adx_cf40daa983fc_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_adx_cf40daa983fc, .-curve25519_is_zero_adx_cf40daa983fc\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_zero_adx_cf40daa983fc,\"aG\",@progbits,curve25519_is_zero_adx_cf40daa983fc,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_zero_adx_cf40daa983fc_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_adx_61f4f9606d1c\n"
    ".pushsection .text.curve25519_is_zero_adx_61f4f9606d1c,\"axG\",@progbits,curve25519_is_zero_adx_61f4f9606d1c,comdat\n"
    ".weak curve25519_is_zero_adx_61f4f9606d1c\n"
    ".hidden curve25519_is_zero_adx_61f4f9606d1c\n"
    ".type curve25519_is_zero_adx_61f4f9606d1c, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_adx_61f4f9606d1c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "andq    .Lcurve25519_is_zero_adx_61f4f9606d1c_constants(%rip), %rcx\n"
    "imulq   $19, %rax, %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lcurve25519_is_zero_adx_61f4f9606d1c_constants(%rip), %r11\n"
    "cmovcq  %rdx, %r9\n"
    "cmovcq  %rax, %rsi\n"
    "cmovncq %r10, %r8\n"
    "cmovncq %r11, %rcx\n"
    "orq     %rsi, %r9\n"
    "orq     %r9, %r8\n"
    "orq     %rcx, %r8\n"
    "testq   %r8, %r8\n"
    "movq    .Lcurve25519_is_zero_adx_61f4f9606d1c_constants+8(%rip), %rax\n"
    "cmovzq  .Lcurve25519_is_zero_adx_61f4f9606d1c_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_adx_61f4f9606d1c, .-curve25519_is_zero_adx_61f4f9606d1c\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_zero_adx_61f4f9606d1c,\"aG\",@progbits,curve25519_is_zero_adx_61f4f9606d1c,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_zero_adx_61f4f9606d1c_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_baseline_52749eb3fdbb\n"
    ".pushsection .text.curve25519_is_zero_baseline_52749eb3fdbb,\"axG\",@progbits,curve25519_is_zero_baseline_52749eb3fdbb,comdat\n"
    ".weak curve25519_is_zero_baseline_52749eb3fdbb\n"
    ".hidden curve25519_is_zero_baseline_52749eb3fdbb\n"
    ".type curve25519_is_zero_baseline_52749eb3fdbb, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_baseline_52749eb3fdbb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_is_zero_baseline_52749eb3fdbb_constants(%rip), %rax\n"
    "addq    (%rsi), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    .Lcurve25519_is_zero_baseline_52749eb3fdbb_constants(%rip), %r11\n"
    "cmovcq  %rcx, %rsi\n"
    "cmovcq  %rdx, %r9\n"
    "cmovcq  %r8, %r10\n"
    "cmovcq  %rax, %r11\n"
    "orq     %r9, %rsi\n"
    "orq     %r10, %rsi\n"
    "orq     %r11, %rsi\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lcurve25519_is_zero_baseline_52749eb3fdbb_constants+8(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_baseline_52749eb3fdbb, .-curve25519_is_zero_baseline_52749eb3fdbb\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_zero_baseline_52749eb3fdbb,\"aG\",@progbits,curve25519_is_zero_baseline_52749eb3fdbb,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_zero_baseline_52749eb3fdbb_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_baseline_610e8290bb06\n"
    ".pushsection .text.curve25519_is_zero_baseline_610e8290bb06,\"axG\",@progbits,curve25519_is_zero_baseline_610e8290bb06,comdat\n"
    ".weak curve25519_is_zero_baseline_610e8290bb06\n"
    ".hidden curve25519_is_zero_baseline_610e8290bb06\n"
    ".type curve25519_is_zero_baseline_610e8290bb06, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_baseline_610e8290bb06:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "andq    .Lcurve25519_is_zero_baseline_610e8290bb06_constants(%rip), %rcx\n"
    "imulq   $19, %rax, %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lcurve25519_is_zero_baseline_610e8290bb06_constants(%rip), %r11\n"
    "cmovncq %rsi, %rax\n"
    "cmovncq %r9, %rdx\n"
    "cmovncq %r10, %r8\n"
    "cmovcq  %rcx, %r11\n"
    "orq     %rdx, %rax\n"
    "orq     %rax, %r8\n"
    "orq     %r8, %r11\n"
    "testq   %r11, %r11\n"
    "movq    .Lcurve25519_is_zero_baseline_610e8290bb06_constants+8(%rip), %rax\n"
    "cmovzq  .Lcurve25519_is_zero_baseline_610e8290bb06_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_baseline_610e8290bb06, .-curve25519_is_zero_baseline_610e8290bb06\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_zero_baseline_610e8290bb06,\"aG\",@progbits,curve25519_is_zero_baseline_610e8290bb06,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_zero_baseline_610e8290bb06_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_adx_834a9674466b\n"
    ".pushsection .text.curve25519_equal_adx_834a9674466b,\"axG\",@progbits,curve25519_equal_adx_834a9674466b,comdat\n"
    ".weak curve25519_equal_adx_834a9674466b\n"
    ".hidden curve25519_equal_adx_834a9674466b\n"
    ".type curve25519_equal_adx_834a9674466b, @function\n"
    ".p2align 6\n"
    "curve25519_equal_adx_834a9674466b:\n"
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
    "movq    .Lcurve25519_equal_adx_834a9674466b_constants(%rip), %rax\n"
    "shrxq   %rax, 24(%rsi), %rcx\n"
    "movq    24(%rdx), %r8\n"
    "shrxq   %rax, %r8, %r9\n"
    "leaq    (%r9,%r9,8), %r10\n"
    "leaq    (%r9,%r10,2), %r10\n"
    "bzhiq   %rax, %r8, %r8\n"
    "imulq   $19, %rcx, %rcx\n"
    "movq    24(%rsi), %r9\n"
    "andq    .Lcurve25519_equal_adx_834a9674466b_constants+8(%rip), %r9\n"
    "adoxq   (%rsi), %rcx\n"
    "movq    8(%rsi), %rax\n"
    "adoxq   .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %rax\n"
    "movq    16(%rsi), %r11\n"
    "adoxq   .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %r11\n"
    "movq    (%rdx), %rsi\n"
    "adcxq   %rsi, %r10\n"
    "movq    8(%rdx), %rsi\n"
    "adcxq   .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %rsi\n"
    "movq    16(%rdx), %rbx\n"
    "adcxq   .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %rbx\n"
    "adcxq   .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %r8\n"
    "adoxq   .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %r9\n"
    "movq    %rcx, %rdx\n"
    "subq    $-19, %rdx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %r11, %r12\n"
    "sbbq    $-1, %r12\n"
    "movq    %r9, %r13\n"
    "sbbq    .Lcurve25519_equal_adx_834a9674466b_constants+8(%rip), %r13\n"
    "cmovncq %rbp, %rax\n"
    "cmovncq %r13, %r9\n"
    "cmovncq %rdx, %rcx\n"
    "cmovcq  %r11, %r12\n"
    "movq    %r10, %rdx\n"
    "subq    $-19, %rdx\n"
    "movq    %rsi, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %rbx, %r11\n"
    "sbbq    $-1, %r11\n"
    "movq    %r8, %r13\n"
    "sbbq    .Lcurve25519_equal_adx_834a9674466b_constants+8(%rip), %r13\n"
    "cmovcq  %r10, %rdx\n"
    "cmovncq %r11, %rbx\n"
    "cmovcq  %rsi, %rbp\n"
    "cmovncq %r13, %r8\n"
    "subq    %rdx, %rcx\n"
    "sbbq    %rbp, %rax\n"
    "sbbq    %rbx, %r12\n"
    "sbbq    %r8, %r9\n"
    "orq     %rcx, %rax\n"
    "orq     %r12, %rax\n"
    "orq     %rax, %r9\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lcurve25519_equal_adx_834a9674466b_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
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
    ".size curve25519_equal_adx_834a9674466b, .-curve25519_equal_adx_834a9674466b\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_equal_adx_834a9674466b,\"aG\",@progbits,curve25519_equal_adx_834a9674466b,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_equal_adx_834a9674466b_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_adx_5c4f5f95af43\n"
    ".pushsection .text.curve25519_equal_adx_5c4f5f95af43,\"axG\",@progbits,curve25519_equal_adx_5c4f5f95af43,comdat\n"
    ".weak curve25519_equal_adx_5c4f5f95af43\n"
    ".hidden curve25519_equal_adx_5c4f5f95af43\n"
    ".type curve25519_equal_adx_5c4f5f95af43, @function\n"
    ".p2align 6\n"
    "curve25519_equal_adx_5c4f5f95af43:\n"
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
    "movq    .Lcurve25519_equal_adx_5c4f5f95af43_constants(%rip), %rax\n"
    "bzhiq   %rax, 24(%rsi), %rcx\n"
    "shrxq   %rax, 24(%rsi), %r8\n"
    "imulq   $19, %r8, %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    %r9, %r8\n"
    "movq    8(%rsi), %r9\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %r10\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %rcx\n"
    "bzhiq   %rax, 24(%rdx), %rsi\n"
    "shrxq   %rax, 24(%rdx), %r11\n"
    "leaq    (%r11,%r11,8), %rax\n"
    "leaq    (%r11,%rax,2), %rax\n"
    "clc\n"
    "movq    (%rdx), %r11\n"
    "adcxq   %r11, %rax\n"
    "movq    8(%rdx), %r11\n"
    "adcq    $0, %r11\n"
    "movq    16(%rdx), %rbx\n"
    "adcq    $0, %rbx\n"
    "adcxq   .Lcurve25519_equal_adx_5c4f5f95af43_constants+8(%rip), %rsi\n"
    "movq    %rax, %rdx\n"
    "subq    $-19, %rdx\n"
    "movq    %r11, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rbx, %rdi\n"
    "sbbq    $-1, %rdi\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    %rsi, %rcx\n"
    "sbbq    .Lcurve25519_equal_adx_5c4f5f95af43_constants+16(%rip), %rcx\n"
    "cmovcq  %rax, %rdx\n"
    "cmovcq  %rsi, %rcx\n"
    "cmovncq %rbp, %r11\n"
    "cmovcq  %rbx, %rdi\n"
    "movq    %r8, %rax\n"
    "subq    $-19, %rax\n"
    "movq    %r9, %rbx\n"
    "sbbq    $-1, %rbx\n"
    "movq    %r10, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    8(%rsp), %rsi\n"
    "sbbq    .Lcurve25519_equal_adx_5c4f5f95af43_constants+16(%rip), %rsi\n"
    "cmovcq  %r9, %rbx\n"
    "cmovcq  %r8, %rax\n"
    "cmovcq  8(%rsp), %rsi\n"
    "cmovcq  %r10, %rbp\n"
    "subq    %rdx, %rax\n"
    "sbbq    %r11, %rbx\n"
    "sbbq    %rdi, %rbp\n"
    "sbbq    %rcx, %rsi\n"
    "orq     %rbx, %rax\n"
    "orq     %rax, %rbp\n"
    "orq     %rbp, %rsi\n"
    "testq   %rsi, %rsi\n"
    "movl    $0, %eax\n"
    "cmovzq  .Lcurve25519_equal_adx_5c4f5f95af43_constants+24(%rip), %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rax, (%rcx)\n"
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
    ".size curve25519_equal_adx_5c4f5f95af43, .-curve25519_equal_adx_5c4f5f95af43\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_equal_adx_5c4f5f95af43,\"aG\",@progbits,curve25519_equal_adx_5c4f5f95af43,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_equal_adx_5c4f5f95af43_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_baseline_2d0b990f21f9\n"
    ".pushsection .text.curve25519_equal_baseline_2d0b990f21f9,\"axG\",@progbits,curve25519_equal_baseline_2d0b990f21f9,comdat\n"
    ".weak curve25519_equal_baseline_2d0b990f21f9\n"
    ".hidden curve25519_equal_baseline_2d0b990f21f9\n"
    ".type curve25519_equal_baseline_2d0b990f21f9, @function\n"
    ".p2align 6\n"
    "curve25519_equal_baseline_2d0b990f21f9:\n"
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
    "movq    24(%rdx), %rax\n"
    "shrq    $63, %rax\n"
    "movq    24(%rdx), %rcx\n"
    "andq    .Lcurve25519_equal_baseline_2d0b990f21f9_constants(%rip), %rcx\n"
    "movq    24(%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "leaq    (%rax,%rax,8), %r9\n"
    "leaq    (%rax,%r9,2), %r9\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_equal_baseline_2d0b990f21f9_constants(%rip), %rax\n"
    "addq    (%rdx), %r9\n"
    "movq    8(%rdx), %r10\n"
    "adcq    $0, %r10\n"
    "movq    16(%rdx), %r11\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %rcx\n"
    "imulq   $19, %r8, %r8\n"
    "addq    (%rsi), %r8\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rbx\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rax\n"
    "movq    %r8, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %rbp\n"
    "sbbq    $-1, %rbp\n"
    "movq    %rbx, %r12\n"
    "sbbq    $-1, %r12\n"
    "movq    %rax, %r13\n"
    "sbbq    .Lcurve25519_equal_baseline_2d0b990f21f9_constants(%rip), %r13\n"
    "cmovncq %r13, %rax\n"
    "cmovcq  %r8, %rsi\n"
    "cmovcq  %rdx, %rbp\n"
    "cmovcq  %rbx, %r12\n"
    "movq    %r9, %rdx\n"
    "subq    $-19, %rdx\n"
    "movq    %r10, %rbx\n"
    "sbbq    $-1, %rbx\n"
    "movq    %r11, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rcx, %r13\n"
    "sbbq    .Lcurve25519_equal_baseline_2d0b990f21f9_constants(%rip), %r13\n"
    "cmovcq  %r9, %rdx\n"
    "cmovcq  %rcx, %r13\n"
    "cmovncq %rbx, %r10\n"
    "cmovncq %r8, %r11\n"
    "subq    %rdx, %rsi\n"
    "sbbq    %r10, %rbp\n"
    "sbbq    %r11, %r12\n"
    "sbbq    %r13, %rax\n"
    "orq     %rsi, %rbp\n"
    "orq     %rbp, %r12\n"
    "orq     %rax, %r12\n"
    "movq    .Lcurve25519_equal_baseline_2d0b990f21f9_constants+8(%rip), %rax\n"
    "cmovnzq .Lcurve25519_equal_baseline_2d0b990f21f9_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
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
    ".size curve25519_equal_baseline_2d0b990f21f9, .-curve25519_equal_baseline_2d0b990f21f9\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_equal_baseline_2d0b990f21f9,\"aG\",@progbits,curve25519_equal_baseline_2d0b990f21f9,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_equal_baseline_2d0b990f21f9_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_baseline_562465a437b1\n"
    ".pushsection .text.curve25519_equal_baseline_562465a437b1,\"axG\",@progbits,curve25519_equal_baseline_562465a437b1,comdat\n"
    ".weak curve25519_equal_baseline_562465a437b1\n"
    ".hidden curve25519_equal_baseline_562465a437b1\n"
    ".type curve25519_equal_baseline_562465a437b1, @function\n"
    ".p2align 6\n"
    "curve25519_equal_baseline_562465a437b1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
    "movq    24(%rdx), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "movq    24(%rsi), %r8\n"
    "andq    .Lcurve25519_equal_baseline_562465a437b1_constants(%rip), %r8\n"
    "movq    24(%rdx), %r9\n"
    "andq    .Lcurve25519_equal_baseline_562465a437b1_constants(%rip), %r9\n"
    "leaq    (%rax,%rax,8), %r10\n"
    "leaq    (%rax,%r10,2), %r10\n"
    "movq    (%rdx), %rax\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "adcq    $0, %rax\n"
    "movq    16(%rdx), %r11\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %r9\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    16(%rsi), %rdi\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    %rdi, %r11\n"
    "sbbq    $-1, %r11\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    %r8, %rax\n"
    "sbbq    .Lcurve25519_equal_baseline_562465a437b1_constants(%rip), %rax\n"
    "cmovcq  %rdx, %r9\n"
    "cmovncq %rsi, %r10\n"
    "cmovncq %rax, %r8\n"
    "cmovncq %r11, %rdi\n"
    "movq    %rcx, %rax\n"
    "subq    $-19, %rax\n"
    "movq    24(%rsp), %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    16(%rsp), %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    8(%rsp), %r11\n"
    "sbbq    .Lcurve25519_equal_baseline_562465a437b1_constants(%rip), %r11\n"
    "cmovncq %rax, %rcx\n"
    "cmovcq  24(%rsp), %rdx\n"
    "cmovcq  16(%rsp), %rsi\n"
    "cmovcq  8(%rsp), %r11\n"
    "subq    %rcx, %r10\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    %rsi, %rdi\n"
    "sbbq    %r11, %r8\n"
    "orq     %r10, %r9\n"
    "orq     %r9, %rdi\n"
    "orq     %rdi, %r8\n"
    "testq   %r8, %r8\n"
    "movq    .Lcurve25519_equal_baseline_562465a437b1_constants+8(%rip), %rax\n"
    "cmovnzq .Lcurve25519_equal_baseline_562465a437b1_constants+16(%rip), %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rax, (%rcx)\n"
    "addq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_equal_baseline_562465a437b1, .-curve25519_equal_baseline_562465a437b1\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_equal_baseline_562465a437b1,\"aG\",@progbits,curve25519_equal_baseline_562465a437b1,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_equal_baseline_562465a437b1_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_bytes_adx_4b91d46aaf8e\n"
    ".pushsection .text.curve25519_from_bytes_adx_4b91d46aaf8e,\"axG\",@progbits,curve25519_from_bytes_adx_4b91d46aaf8e,comdat\n"
    ".weak curve25519_from_bytes_adx_4b91d46aaf8e\n"
    ".hidden curve25519_from_bytes_adx_4b91d46aaf8e\n"
    ".type curve25519_from_bytes_adx_4b91d46aaf8e, @function\n"
    ".p2align 6\n"
    "curve25519_from_bytes_adx_4b91d46aaf8e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_from_bytes_adx_4b91d46aaf8e, .-curve25519_from_bytes_adx_4b91d46aaf8e\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_bytes_baseline_407e22946912\n"
    ".pushsection .text.curve25519_from_bytes_baseline_407e22946912,\"axG\",@progbits,curve25519_from_bytes_baseline_407e22946912,comdat\n"
    ".weak curve25519_from_bytes_baseline_407e22946912\n"
    ".hidden curve25519_from_bytes_baseline_407e22946912\n"
    ".type curve25519_from_bytes_baseline_407e22946912, @function\n"
    ".p2align 6\n"
    "curve25519_from_bytes_baseline_407e22946912:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_from_bytes_baseline_407e22946912, .-curve25519_from_bytes_baseline_407e22946912\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_bytes_adx_c58fd55ab213\n"
    ".pushsection .text.curve25519_to_bytes_adx_c58fd55ab213,\"axG\",@progbits,curve25519_to_bytes_adx_c58fd55ab213,comdat\n"
    ".weak curve25519_to_bytes_adx_c58fd55ab213\n"
    ".hidden curve25519_to_bytes_adx_c58fd55ab213\n"
    ".type curve25519_to_bytes_adx_c58fd55ab213, @function\n"
    ".p2align 6\n"
    "curve25519_to_bytes_adx_c58fd55ab213:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lcurve25519_to_bytes_adx_c58fd55ab213_constants(%rip), %rax\n"
    "shrxq   %rax, 24(%rsi), %rcx\n"
    "bzhiq   %rax, 24(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,8), %rax\n"
    "leaq    (%rcx,%rax,2), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rdx, %r11\n"
    "sbbq    .Lcurve25519_to_bytes_adx_c58fd55ab213_constants+8(%rip), %r11\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovncq %r11, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "cmovcq  %rcx, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_to_bytes_adx_c58fd55ab213, .-curve25519_to_bytes_adx_c58fd55ab213\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_to_bytes_adx_c58fd55ab213,\"aG\",@progbits,curve25519_to_bytes_adx_c58fd55ab213,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_to_bytes_adx_c58fd55ab213_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_bytes_adx_ee6feb1dc72d\n"
    ".pushsection .text.curve25519_to_bytes_adx_ee6feb1dc72d,\"axG\",@progbits,curve25519_to_bytes_adx_ee6feb1dc72d,comdat\n"
    ".weak curve25519_to_bytes_adx_ee6feb1dc72d\n"
    ".hidden curve25519_to_bytes_adx_ee6feb1dc72d\n"
    ".type curve25519_to_bytes_adx_ee6feb1dc72d, @function\n"
    ".p2align 6\n"
    "curve25519_to_bytes_adx_ee6feb1dc72d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lcurve25519_to_bytes_adx_ee6feb1dc72d_constants(%rip), %rax\n"
    "shrxq   %rax, 24(%rsi), %rcx\n"
    "bzhiq   %rax, 24(%rsi), %rdx\n"
    "leaq    (%rcx,%rcx,8), %rax\n"
    "leaq    (%rcx,%rax,2), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcxq   .Lcurve25519_to_bytes_adx_ee6feb1dc72d_constants+8(%rip), %r8\n"
    "adcxq   .Lcurve25519_to_bytes_adx_ee6feb1dc72d_constants+8(%rip), %rdx\n"
    "movq    %rax, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rdx, %r11\n"
    "sbbq    .Lcurve25519_to_bytes_adx_ee6feb1dc72d_constants+16(%rip), %r11\n"
    "cmovncq %rsi, %rax\n"
    "cmovncq %r11, %rdx\n"
    "cmovncq %r9, %rcx\n"
    "cmovncq %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_to_bytes_adx_ee6feb1dc72d, .-curve25519_to_bytes_adx_ee6feb1dc72d\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_to_bytes_adx_ee6feb1dc72d,\"aG\",@progbits,curve25519_to_bytes_adx_ee6feb1dc72d,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_to_bytes_adx_ee6feb1dc72d_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_bytes_baseline_c55a79bc9328\n"
    ".pushsection .text.curve25519_to_bytes_baseline_c55a79bc9328,\"axG\",@progbits,curve25519_to_bytes_baseline_c55a79bc9328,comdat\n"
    ".weak curve25519_to_bytes_baseline_c55a79bc9328\n"
    ".hidden curve25519_to_bytes_baseline_c55a79bc9328\n"
    ".type curve25519_to_bytes_baseline_c55a79bc9328, @function\n"
    ".p2align 6\n"
    "curve25519_to_bytes_baseline_c55a79bc9328:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_to_bytes_baseline_c55a79bc9328_constants(%rip), %rax\n"
    "addq    (%rsi), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    .Lcurve25519_to_bytes_baseline_c55a79bc9328_constants(%rip), %r11\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "cmovcq  %rdx, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "cmovcq  %r8, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovcq  %rax, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_to_bytes_baseline_c55a79bc9328, .-curve25519_to_bytes_baseline_c55a79bc9328\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_to_bytes_baseline_c55a79bc9328,\"aG\",@progbits,curve25519_to_bytes_baseline_c55a79bc9328,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_to_bytes_baseline_c55a79bc9328_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_adx_d4838194acb6\n"
    ".pushsection .text.curve25519_is_canonical_adx_d4838194acb6,\"axG\",@progbits,curve25519_is_canonical_adx_d4838194acb6,comdat\n"
    ".weak curve25519_is_canonical_adx_d4838194acb6\n"
    ".hidden curve25519_is_canonical_adx_d4838194acb6\n"
    ".type curve25519_is_canonical_adx_d4838194acb6, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_adx_d4838194acb6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-19, %rcx\n"
    "sbbq    $-1, %rax\n"
    "movq    24(%rsi), %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "sbbq    .Lcurve25519_is_canonical_adx_d4838194acb6_constants(%rip), %rax\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_adx_d4838194acb6, .-curve25519_is_canonical_adx_d4838194acb6\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_canonical_adx_d4838194acb6,\"aG\",@progbits,curve25519_is_canonical_adx_d4838194acb6,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_canonical_adx_d4838194acb6_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_baseline_2d68f3bb8589\n"
    ".pushsection .text.curve25519_is_canonical_baseline_2d68f3bb8589,\"axG\",@progbits,curve25519_is_canonical_baseline_2d68f3bb8589,comdat\n"
    ".weak curve25519_is_canonical_baseline_2d68f3bb8589\n"
    ".hidden curve25519_is_canonical_baseline_2d68f3bb8589\n"
    ".type curve25519_is_canonical_baseline_2d68f3bb8589, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_baseline_2d68f3bb8589:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-19, %rcx\n"
    "sbbq    $-1, %rax\n"
    "movq    24(%rsi), %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "sbbq    .Lcurve25519_is_canonical_baseline_2d68f3bb8589_constants(%rip), %rax\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_baseline_2d68f3bb8589, .-curve25519_is_canonical_baseline_2d68f3bb8589\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_canonical_baseline_2d68f3bb8589,\"aG\",@progbits,curve25519_is_canonical_baseline_2d68f3bb8589,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_canonical_baseline_2d68f3bb8589_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_bytes_be_adx_3166e6c6552e\n"
    ".pushsection .text.curve25519_from_bytes_be_adx_3166e6c6552e,\"axG\",@progbits,curve25519_from_bytes_be_adx_3166e6c6552e,comdat\n"
    ".weak curve25519_from_bytes_be_adx_3166e6c6552e\n"
    ".hidden curve25519_from_bytes_be_adx_3166e6c6552e\n"
    ".type curve25519_from_bytes_be_adx_3166e6c6552e, @function\n"
    ".p2align 6\n"
    "curve25519_from_bytes_be_adx_3166e6c6552e:\n"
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
    "movq    %rcx, 8(%rdi)\n"
    "addq    $0, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    (%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    %rax, (%rdi)\n"
    "addq    $0, %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_from_bytes_be_adx_3166e6c6552e, .-curve25519_from_bytes_be_adx_3166e6c6552e\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_bytes_be_baseline_6bc46f2ef8ec\n"
    ".pushsection .text.curve25519_from_bytes_be_baseline_6bc46f2ef8ec,\"axG\",@progbits,curve25519_from_bytes_be_baseline_6bc46f2ef8ec,comdat\n"
    ".weak curve25519_from_bytes_be_baseline_6bc46f2ef8ec\n"
    ".hidden curve25519_from_bytes_be_baseline_6bc46f2ef8ec\n"
    ".type curve25519_from_bytes_be_baseline_6bc46f2ef8ec, @function\n"
    ".p2align 6\n"
    "curve25519_from_bytes_be_baseline_6bc46f2ef8ec:\n"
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
    "movq    %rcx, 8(%rdi)\n"
    "addq    $0, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    (%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    %rax, (%rdi)\n"
    "addq    $0, %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_from_bytes_be_baseline_6bc46f2ef8ec, .-curve25519_from_bytes_be_baseline_6bc46f2ef8ec\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_bytes_be_adx_c52b1f36be3f\n"
    ".pushsection .text.curve25519_to_bytes_be_adx_c52b1f36be3f,\"axG\",@progbits,curve25519_to_bytes_be_adx_c52b1f36be3f,comdat\n"
    ".weak curve25519_to_bytes_be_adx_c52b1f36be3f\n"
    ".hidden curve25519_to_bytes_be_adx_c52b1f36be3f\n"
    ".type curve25519_to_bytes_be_adx_c52b1f36be3f, @function\n"
    ".p2align 6\n"
    "curve25519_to_bytes_be_adx_c52b1f36be3f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lcurve25519_to_bytes_be_adx_c52b1f36be3f_constants(%rip), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,8), %r8\n"
    "leaq    (%rdx,%r8,2), %r8\n"
    "andq    .Lcurve25519_to_bytes_be_adx_c52b1f36be3f_constants+8(%rip), %rcx\n"
    "movq    (%rsi), %rax\n"
    "addq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "adcxq   .Lcurve25519_to_bytes_be_adx_c52b1f36be3f_constants+16(%rip), %rax\n"
    "movq    16(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "adcxq   .Lcurve25519_to_bytes_be_adx_c52b1f36be3f_constants+16(%rip), %rcx\n"
    "movq    %r8, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rax, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %rdx, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lcurve25519_to_bytes_be_adx_c52b1f36be3f_constants+8(%rip), %r11\n"
    "cmovncq %rsi, %r8\n"
    "cmovcq  %rcx, %r11\n"
    "bswapq  %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "cmovncq %r9, %rax\n"
    "bswapq  %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "cmovncq %r10, %rdx\n"
    "bswapq  %r11\n"
    "movq    %r11, (%rdi)\n"
    "bswapq  %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_to_bytes_be_adx_c52b1f36be3f, .-curve25519_to_bytes_be_adx_c52b1f36be3f\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_to_bytes_be_adx_c52b1f36be3f,\"aG\",@progbits,curve25519_to_bytes_be_adx_c52b1f36be3f,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_to_bytes_be_adx_c52b1f36be3f_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_bytes_be_baseline_ec8bb6912479\n"
    ".pushsection .text.curve25519_to_bytes_be_baseline_ec8bb6912479,\"axG\",@progbits,curve25519_to_bytes_be_baseline_ec8bb6912479,comdat\n"
    ".weak curve25519_to_bytes_be_baseline_ec8bb6912479\n"
    ".hidden curve25519_to_bytes_be_baseline_ec8bb6912479\n"
    ".type curve25519_to_bytes_be_baseline_ec8bb6912479, @function\n"
    ".p2align 6\n"
    "curve25519_to_bytes_be_baseline_ec8bb6912479:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lcurve25519_to_bytes_be_baseline_ec8bb6912479_constants(%rip), %rax\n"
    "addq    (%rsi), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rax, %r11\n"
    "sbbq    .Lcurve25519_to_bytes_be_baseline_ec8bb6912479_constants(%rip), %r11\n"
    "cmovcq  %r8, %r10\n"
    "bswapq  %r10\n"
    "cmovncq %rsi, %rcx\n"
    "bswapq  %rcx\n"
    "movq    %r10, 8(%rdi)\n"
    "cmovncq %r9, %rdx\n"
    "cmovncq %r11, %rax\n"
    "bswapq  %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 24(%rdi)\n"
    "bswapq  %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_to_bytes_be_baseline_ec8bb6912479, .-curve25519_to_bytes_be_baseline_ec8bb6912479\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_to_bytes_be_baseline_ec8bb6912479,\"aG\",@progbits,curve25519_to_bytes_be_baseline_ec8bb6912479,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_to_bytes_be_baseline_ec8bb6912479_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_bytes_be_baseline_d439dce4cbc9\n"
    ".pushsection .text.curve25519_to_bytes_be_baseline_d439dce4cbc9,\"axG\",@progbits,curve25519_to_bytes_be_baseline_d439dce4cbc9,comdat\n"
    ".weak curve25519_to_bytes_be_baseline_d439dce4cbc9\n"
    ".hidden curve25519_to_bytes_be_baseline_d439dce4cbc9\n"
    ".type curve25519_to_bytes_be_baseline_d439dce4cbc9, @function\n"
    ".p2align 6\n"
    "curve25519_to_bytes_be_baseline_d439dce4cbc9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "andq    .Lcurve25519_to_bytes_be_baseline_d439dce4cbc9_constants(%rip), %rcx\n"
    "imulq   $19, %rax, %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rsi\n"
    "subq    $-19, %rsi\n"
    "movq    %rdx, %r9\n"
    "sbbq    $-1, %r9\n"
    "movq    %r8, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %rcx, %r11\n"
    "sbbq    .Lcurve25519_to_bytes_be_baseline_d439dce4cbc9_constants(%rip), %r11\n"
    "cmovcq  %r8, %r10\n"
    "bswapq  %r10\n"
    "cmovcq  %rcx, %r11\n"
    "bswapq  %r11\n"
    "cmovncq %r9, %rdx\n"
    "bswapq  %rdx\n"
    "movq    %r11, (%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovncq %rsi, %rax\n"
    "bswapq  %rax\n"
    "movq    %rax, 24(%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_to_bytes_be_baseline_d439dce4cbc9, .-curve25519_to_bytes_be_baseline_d439dce4cbc9\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_to_bytes_be_baseline_d439dce4cbc9,\"aG\",@progbits,curve25519_to_bytes_be_baseline_d439dce4cbc9,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_to_bytes_be_baseline_d439dce4cbc9_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_be_adx_6f0cc008970d\n"
    ".pushsection .text.curve25519_is_canonical_be_adx_6f0cc008970d,\"axG\",@progbits,curve25519_is_canonical_be_adx_6f0cc008970d,comdat\n"
    ".weak curve25519_is_canonical_be_adx_6f0cc008970d\n"
    ".hidden curve25519_is_canonical_be_adx_6f0cc008970d\n"
    ".type curve25519_is_canonical_be_adx_6f0cc008970d, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_be_adx_6f0cc008970d:\n"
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
    "cmpq    $-19, %rax\n"
    "sbbq    $-1, %rcx\n"
    "sbbq    $-1, %rdx\n"
    "sbbq    .Lcurve25519_is_canonical_be_adx_6f0cc008970d_constants(%rip), %r8\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_be_adx_6f0cc008970d, .-curve25519_is_canonical_be_adx_6f0cc008970d\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_canonical_be_adx_6f0cc008970d,\"aG\",@progbits,curve25519_is_canonical_be_adx_6f0cc008970d,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_canonical_be_adx_6f0cc008970d_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_be_baseline_5cde60e7efc1\n"
    ".pushsection .text.curve25519_is_canonical_be_baseline_5cde60e7efc1,\"axG\",@progbits,curve25519_is_canonical_be_baseline_5cde60e7efc1,comdat\n"
    ".weak curve25519_is_canonical_be_baseline_5cde60e7efc1\n"
    ".hidden curve25519_is_canonical_be_baseline_5cde60e7efc1\n"
    ".type curve25519_is_canonical_be_baseline_5cde60e7efc1, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_be_baseline_5cde60e7efc1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    8(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "movq    (%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "movq    24(%rsi), %r8\n"
    "bswapq  %r8\n"
    "leaq    (%rdx), %rdx\n"
    "leaq    (%r8), %r8\n"
    "addq    $0, %rax\n"
    "addq    $0, %rcx\n"
    "cmpq    $-19, %r8\n"
    "sbbq    $-1, %rax\n"
    "sbbq    $-1, %rcx\n"
    "sbbq    .Lcurve25519_is_canonical_be_baseline_5cde60e7efc1_constants(%rip), %rdx\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_be_baseline_5cde60e7efc1, .-curve25519_is_canonical_be_baseline_5cde60e7efc1\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_is_canonical_be_baseline_5cde60e7efc1,\"aG\",@progbits,curve25519_is_canonical_be_baseline_5cde60e7efc1,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_is_canonical_be_baseline_5cde60e7efc1_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_wide_adx_59e634684b3d\n"
    ".pushsection .text.curve25519_reduce_wide_adx_59e634684b3d,\"axG\",@progbits,curve25519_reduce_wide_adx_59e634684b3d,comdat\n"
    ".weak curve25519_reduce_wide_adx_59e634684b3d\n"
    ".hidden curve25519_reduce_wide_adx_59e634684b3d\n"
    ".type curve25519_reduce_wide_adx_59e634684b3d, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_wide_adx_59e634684b3d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lcurve25519_reduce_wide_adx_59e634684b3d_constants(%rip), %rdx\n"
    "mulxq   56(%rsi), %rax, %rcx\n"
    "movq    24(%rsi), %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%rcx,2), %r8\n"
    "andq    .Lcurve25519_reduce_wide_adx_59e634684b3d_constants+8(%rip), %rax\n"
    "leaq    (%r8,%r8,8), %rcx\n"
    "leaq    (%r8,%rcx,2), %rcx\n"
    "mulxq   40(%rsi), %r8, %r9\n"
    "mulxq   32(%rsi), %r10, %r11\n"
    "adoxq   (%rsi), %r10\n"
    "adoxq   8(%rsi), %r8\n"
    "adcxq   %rcx, %r10\n"
    "movq    %r10, (%rdi)\n"
    "mulxq   48(%rsi), %rcx, %rdx\n"
    "adoxq   16(%rsi), %rcx\n"
    "adcxq   %r8, %r11\n"
    "movq    .Lcurve25519_reduce_wide_adx_59e634684b3d_constants+16(%rip), %rsi\n"
    "adoxq   %rsi, %rdx\n"
    "adcxq   %r9, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %r11, 8(%rdi)\n"
    "adcxq   %rax, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_wide_adx_59e634684b3d, .-curve25519_reduce_wide_adx_59e634684b3d\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_wide_adx_59e634684b3d,\"aG\",@progbits,curve25519_reduce_wide_adx_59e634684b3d,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_wide_adx_59e634684b3d_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_wide_baseline_3f085d57d680\n"
    ".pushsection .text.curve25519_reduce_wide_baseline_3f085d57d680,\"axG\",@progbits,curve25519_reduce_wide_baseline_3f085d57d680,comdat\n"
    ".weak curve25519_reduce_wide_baseline_3f085d57d680\n"
    ".hidden curve25519_reduce_wide_baseline_3f085d57d680\n"
    ".type curve25519_reduce_wide_baseline_3f085d57d680, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_wide_baseline_3f085d57d680:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    56(%rsi), %rax\n"
    "movl    $38, %ecx\n"
    "mulq    %rcx\n"
    "movq    24(%rsi), %r8\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r8\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rcx\n"
    "movq    %r8, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%r9,2), %r10\n"
    "addq    8(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r10,%r10,8), %r9\n"
    "leaq    (%r10,%r9,2), %r9\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    32(%rsi)\n"
    "addq    (%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "andq    .Lcurve25519_reduce_wide_baseline_3f085d57d680_constants(%rip), %r8\n"
    "movq    %rcx, %rax\n"
    "mulq    48(%rsi)\n"
    "addq    16(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %r11, 16(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_wide_baseline_3f085d57d680, .-curve25519_reduce_wide_baseline_3f085d57d680\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_wide_baseline_3f085d57d680,\"aG\",@progbits,curve25519_reduce_wide_baseline_3f085d57d680,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_wide_baseline_3f085d57d680_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_wide_baseline_1495df7c3b25\n"
    ".pushsection .text.curve25519_reduce_wide_baseline_1495df7c3b25,\"axG\",@progbits,curve25519_reduce_wide_baseline_1495df7c3b25,comdat\n"
    ".weak curve25519_reduce_wide_baseline_1495df7c3b25\n"
    ".hidden curve25519_reduce_wide_baseline_1495df7c3b25\n"
    ".type curve25519_reduce_wide_baseline_1495df7c3b25, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_wide_baseline_1495df7c3b25:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lcurve25519_reduce_wide_baseline_1495df7c3b25_constants(%rip), %rax\n"
    "mulq    40(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "movl    $38, %r9d\n"
    "mulq    %r9\n"
    "movq    24(%rsi), %r10\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%rdx,2), %r10\n"
    "movq    %rax, %r11\n"
    "movq    32(%rsi), %rax\n"
    "mulq    %r9\n"
    "addq    (%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "imulq   $19, %r10, %r10\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    8(%rsi), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    48(%rsi), %rax\n"
    "mulq    %r9\n"
    "addq    16(%rsi), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r10, (%rdi)\n"
    "andq    .Lcurve25519_reduce_wide_baseline_1495df7c3b25_constants+8(%rip), %r11\n"
    "addq    %rdx, %r11\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r11, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_wide_baseline_1495df7c3b25, .-curve25519_reduce_wide_baseline_1495df7c3b25\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_reduce_wide_baseline_1495df7c3b25,\"aG\",@progbits,curve25519_reduce_wide_baseline_1495df7c3b25,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_reduce_wide_baseline_1495df7c3b25_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_adx_059032e8fe4a\n"
    ".pushsection .text.curve25519_divsteps_adx_059032e8fe4a,\"axG\",@progbits,curve25519_divsteps_adx_059032e8fe4a,comdat\n"
    ".weak curve25519_divsteps_adx_059032e8fe4a\n"
    ".hidden curve25519_divsteps_adx_059032e8fe4a\n"
    ".type curve25519_divsteps_adx_059032e8fe4a, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_adx_059032e8fe4a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    16(%rsi), %rax\n"
    "andq    $0xfffff, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "andq    $0x7ffff, %rcx\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants(%rip), %rcx\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rdx\n"
    "subq    %rcx, %rdx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+16(%rip), %rax\n"
    "movq    (%rsi), %r9\n"
    "adoxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %r9\n"
    "movq    (%rsi), %r10\n"
    "shrq    $63, %r10\n"
    "cmovzq  %rcx, %rdx\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lcurve25519_divsteps_adx_059032e8fe4a_constants+32(%rip), %rdx\n"
    "adcxq   %r11, %rdx\n"
    "movq    (%rsi), %rbx\n"
    "negq    %rbx\n"
    "andq    %r10, %rax\n"
    "cmovzq  %r9, %rbx\n"
    "cmovzq  %rcx, %r11\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %r11, %rax\n"
    "movq    %rbx, %rcx\n"
    "shrq    $63, %rcx\n"
    "cmovzq  %r11, %rax\n"
    "movq    %rdx, %r9\n"
    "shrq    $1, %r9\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+32(%rip), %r10\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %r9, %rax\n"
    "movq    %rbx, %rbp\n"
    "negq    %rbp\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbx\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r11, %r9\n"
    "cmovzq  %rbx, %rbp\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %rbp, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "leaq    1(%rbp), %rbx\n"
    "negq    %rbp\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq %r10, %rcx\n"
    "adcq    %r11, %rcx\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %rbp, %rbx\n"
    "cmovnzq %r11, %r9\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rbx, %rbp\n"
    "negq    %rbp\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %r11, %rax\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbx\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r11, %r9\n"
    "cmovnzq %rbp, %rbx\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %rbp\n"
    "shrq    $1, %rbp\n"
    "cmovncq %r10, %rcx\n"
    "adcq    %rbp, %rcx\n"
    "movq    %rbx, %r11\n"
    "negq    %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbx\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %r9, %rbp\n"
    "cmovzq  %rbx, %r11\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %rbp, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbp, %rax\n"
    "xorl    %r8d, %r8d\n"
    "movq    %r11, %rbx\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbx\n"
    "negq    %r11\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %r9, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r9, %rbp\n"
    "cmovnzq %r11, %rbx\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %rbp, %rcx\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbp, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq %r10, %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    %rbx, %r11\n"
    "negq    %r11\n"
    "leaq    1(%rbx), %rbx\n"
    "andq    %rax, %rdx\n"
    "cmovzq  %rbp, %r9\n"
    "cmovzq  %rbx, %r11\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %rbx\n"
    "shrq    $1, %rbx\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %rbx, %rax\n"
    "movq    %r11, %rbp\n"
    "negq    %rbp\n"
    "leaq    1(%r11), %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r9, %rbx\n"
    "cmovzq  %r11, %rbp\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %rbx, %rcx\n"
    "movq    %rbp, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbx, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq %r10, %rcx\n"
    "adcxq   %r9, %rcx\n"
    "movq    %rbp, %r11\n"
    "negq    %r11\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r9, %rbx\n"
    "leaq    1(%rbp), %rbp\n"
    "cmovnzq %r11, %rbp\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %rbx, %rax\n"
    "movq    %rbp, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbx, %rax\n"
    "xorl    %r8d, %r8d\n"
    "movq    %rbp, %r9\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %r9\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %r11, %rax\n"
    "negq    %rbp\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r9, %rbp\n"
    "cmovzq  %rbx, %r11\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %r11, %rcx\n"
    "movq    %rbp, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %rax, %rbx\n"
    "shrq    $1, %rbx\n"
    "cmovncq %r10, %rcx\n"
    "adcxq   %rbx, %rcx\n"
    "movq    %rbp, %r9\n"
    "negq    %r9\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbp\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %rbx, %r11\n"
    "cmovzq  %rbp, %r9\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %r11, %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rax\n"
    "movq    %rcx, %rbx\n"
    "shrq    $1, %rbx\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %rbx, %rax\n"
    "movq    %r9, %rbp\n"
    "negq    %rbp\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %r9\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r11, %rbx\n"
    "cmovzq  %r9, %rbp\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %rbx, %rcx\n"
    "movq    %rbp, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbx, %rcx\n"
    "movq    %rbp, %r9\n"
    "negq    %r9\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq %r10, %rcx\n"
    "adcxq   %r11, %rcx\n"
    "clc\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbp\n"
    "andq    %rdx, %rax\n"
    "cmovzq  %rbp, %r9\n"
    "cmovnzq %r11, %rbx\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %rbx, %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbx, %rax\n"
    "movq    %r9, %rbp\n"
    "negq    %rbp\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %r9\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq %r10, %rax\n"
    "adcxq   %r11, %rax\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %rbx, %r11\n"
    "cmovzq  %r9, %rbp\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %r11, %rcx\n"
    "xorl    %r8d, %r8d\n"
    "movq    %rbp, %rdx\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rdx\n"
    "movq    %rbp, %rbx\n"
    "shrq    $63, %rbx\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq %r10, %rcx\n"
    "adcq    %r9, %rcx\n"
    "negq    %rbp\n"
    "andq    %rax, %rbx\n"
    "cmovzq  %rdx, %rbp\n"
    "cmovnzq %r9, %r11\n"
    "movq    %rbp, %rax\n"
    "negq    %rax\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rdx\n"
    "subq    %r11, %rdx\n"
    "movq    %rbp, %rbx\n"
    "shrq    $63, %rbx\n"
    "cmovzq  %r11, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq %r10, %rdx\n"
    "adcxq   %r9, %rdx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rbp\n"
    "andq    %rbx, %rcx\n"
    "cmovzq  %rbp, %rax\n"
    "cmovzq  %r11, %r9\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %rax, %rbx\n"
    "shrq    $63, %rbx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rdx, %rbp\n"
    "shrq    $1, %rbp\n"
    "cmovncq %r10, %rcx\n"
    "adcxq   %rbp, %rcx\n"
    "movq    %rax, %r11\n"
    "negq    %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   .Lcurve25519_divsteps_adx_059032e8fe4a_constants+24(%rip), %rax\n"
    "andq    %rdx, %rbx\n"
    "cmovzq  %rax, %r11\n"
    "cmovzq  %r9, %rbp\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %rbp, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rbp, %rax\n"
    "leaq    1(%r11), %rbx\n"
    "negq    %r11\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq %r10, %rax\n"
    "adcq    %r9, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %rbp, %r9\n"
    "cmovzq  %rbx, %r11\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "leaq    1(%r11), %rbx\n"
    "movq    %rax, %rbp\n"
    "shrq    $1, %rbp\n"
    "cmovncq %r10, %rcx\n"
    "adcq    %rbp, %rcx\n"
    "negq    %r11\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r11, %rbx\n"
    "cmovzq  %r9, %rbp\n"
    "movq    .Lcurve25519_divsteps_adx_059032e8fe4a_constants+8(%rip), %rax\n"
    "subq    %rbp, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $63, %rdx\n"
    "leaq    1(%rbx), %r9\n"
    "cmovzq  %rbp, %rax\n"
    "negq    %rbx\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq %r10, %rax\n"
    "adcq    %r8, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %rbp, %r8\n"
    "cmovzq  %r9, %rbx\n"
    "movq    %r8, %rcx\n"
    "shrq    $20, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $1, %rdx\n"
    "shrq    $41, %r8\n"
    "movq    %rax, %rbp\n"
    "shrq    $42, %rbp\n"
    "subq    $0x200000, %r8\n"
    "movq    %rbx, (%rdi)\n"
    "andq    $0x1fffff, %rcx\n"
    "subq    $0xfffff, %rcx\n"
    "leaq    1(%rdx), %rdx\n"
    "movq    32(%rsi), %rbx\n"
    "imulq   %rcx, %rbx\n"
    "shrq    $21, %rax\n"
    "andq    $0x1fffff, %rax\n"
    "movq    %rcx, %r9\n"
    "imulq   %rdx, %r9\n"
    "movq    48(%rsi), %r10\n"
    "imulq   %r8, %r10\n"
    "clc\n"
    "adcxq   %rbx, %r10\n"
    "subq    $0xfffff, %rax\n"
    "movq    16(%rsi), %rbx\n"
    "imulq   %r8, %rbx\n"
    "movq    24(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "leaq    (%r9,%rbx,1), %r9\n"
    "imulq   %rax, %rdx\n"
    "movq    %r10, 32(%rdi)\n"
    "shrq    $21, %r9\n"
    "movq    32(%rsi), %rbx\n"
    "imulq   %rbx, %rax\n"
    "movq    %r9, 8(%rdi)\n"
    "subq    $0x200000, %rbp\n"
    "imulq   24(%rsi), %rcx\n"
    "imulq   40(%rsi), %r8\n"
    "movq    16(%rsi), %rbx\n"
    "imulq   %rbp, %rbx\n"
    "leaq    (%rdx,%rbx,1), %rdx\n"
    "addq    %r8, %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "shrq    $20, %rdx\n"
    "movq    40(%rsi), %rcx\n"
    "imulq   %rbp, %rcx\n"
    "clc\n"
    "adcxq   %rcx, %r11\n"
    "imulq   48(%rsi), %rbp\n"
    "clc\n"
    "adcxq   %rbp, %rax\n"
    "movq    %r11, 40(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rax, 48(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_divsteps_adx_059032e8fe4a, .-curve25519_divsteps_adx_059032e8fe4a\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_adx_059032e8fe4a,\"aG\",@progbits,curve25519_divsteps_adx_059032e8fe4a,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_adx_059032e8fe4a_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x400000fffff80000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_baseline_fbc30e8ec41c\n"
    ".pushsection .text.curve25519_divsteps_baseline_fbc30e8ec41c,\"axG\",@progbits,curve25519_divsteps_baseline_fbc30e8ec41c,comdat\n"
    ".weak curve25519_divsteps_baseline_fbc30e8ec41c\n"
    ".hidden curve25519_divsteps_baseline_fbc30e8ec41c\n"
    ".type curve25519_divsteps_baseline_fbc30e8ec41c, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_baseline_fbc30e8ec41c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "addq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+8(%rip), %rcx\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "addq    $1, %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+16(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants+24(%rip), %r8\n"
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
    "movq    %r8, %rdx\n"
    "shrq    $21, %rdx\n"
    "shrq    $41, %rax\n"
    "subq    $0x200000, %rax\n"
    "shrq    $42, %r8\n"
    "subq    $0xfffff, %rcx\n"
    "movq    16(%rsi), %r9\n"
    "imulq   %rax, %r9\n"
    "subq    $0x200000, %r8\n"
    "andq    $0x1fffff, %rdx\n"
    "subq    $0xfffff, %rdx\n"
    "movq    8(%rsi), %r10\n"
    "leaq    (%r10,%r10,1), %r10\n"
    "addq    $1, %r10\n"
    "movq    %r10, %r11\n"
    "imulq   %rcx, %r11\n"
    "addq    %r11, %r9\n"
    "shrq    $21, %r9\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %r8, %r11\n"
    "imulq   %rdx, %r10\n"
    "addq    %r10, %r11\n"
    "shrq    $20, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "movq    24(%rsi), %r10\n"
    "imulq   %rcx, %r10\n"
    "movq    40(%rsi), %r11\n"
    "imulq   %rax, %r11\n"
    "movq    %r9, 8(%rdi)\n"
    "addq    %r11, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "imulq   48(%rsi), %rax\n"
    "movq    24(%rsi), %r9\n"
    "imulq   %rdx, %r9\n"
    "movq    40(%rsi), %r10\n"
    "imulq   %r8, %r10\n"
    "addq    %r9, %r10\n"
    "imulq   32(%rsi), %rdx\n"
    "imulq   48(%rsi), %r8\n"
    "addq    %r8, %rdx\n"
    "movq    %rdx, 48(%rdi)\n"
    "movq    %r10, 40(%rdi)\n"
    "imulq   32(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_divsteps_baseline_fbc30e8ec41c, .-curve25519_divsteps_baseline_fbc30e8ec41c\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_baseline_fbc30e8ec41c,\"aG\",@progbits,curve25519_divsteps_baseline_fbc30e8ec41c,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_baseline_fbc30e8ec41c_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x800001ffffefffff\n"
    ".quad 0x400000fffff80000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_fg_adx_6c7b74c15862\n"
    ".pushsection .text.curve25519_divsteps_fg_adx_6c7b74c15862,\"axG\",@progbits,curve25519_divsteps_fg_adx_6c7b74c15862,comdat\n"
    ".weak curve25519_divsteps_fg_adx_6c7b74c15862\n"
    ".hidden curve25519_divsteps_fg_adx_6c7b74c15862\n"
    ".type curve25519_divsteps_fg_adx_6c7b74c15862, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_fg_adx_6c7b74c15862:\n"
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
    "subq    $16, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rax), %rcx, %r8\n"
    "mulxq   (%rax), %r9, %r10\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   16(%rax), %r11, %rbx\n"
    "adoxq   %rcx, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   32(%rax), %rcx, %rbp\n"
    "mulxq   40(%rax), %r12, %r13\n"
    "adoxq   %r8, %r11\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %r12, %r10\n"
    "mulxq   48(%rax), %rcx, %r8\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   (%rsi), %r12, %r14\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %rcx, %r11\n"
    "movq    56(%rax), %rdx\n"
    "mulxq   8(%rsi), %rcx, %r12\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants(%rip), %r12\n"
    "adoxq   .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants(%rip), %r14\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+8(%rip), %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "addq    %r10, %rbp\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r14, %r12\n"
    "movq    $0x5000000000000000, %rbx\n"
    "subq    (%rsi), %rbx\n"
    "subq    8(%rsi), %rbx\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+16(%rip), %r10\n"
    "shlxq   %r10, %rbx, %r13\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+24(%rip), %r14\n"
    "shrxq   %r14, %rbx, %rbx\n"
    "addq    %r13, %r8\n"
    "adcq    %r12, %rbx\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+32(%rip), %r12\n"
    "shrxq   %r12, %r8, %r13\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+40(%rip), %r10\n"
    "shlxq   %r10, %rbx, %rbx\n"
    "addq    %rbx, %r13\n"
    "shrxq   %r12, %rbp, %rbx\n"
    "shlxq   %r10, %r11, %r14\n"
    "addq    %r14, %rbx\n"
    "shrq    $60, %r9\n"
    "shlq    $4, %rbp\n"
    "addq    %rbp, %r9\n"
    "shrxq   %r12, %r11, %r11\n"
    "shlxq   %r10, %r8, %r8\n"
    "addq    %r8, %r11\n"
    "movq    32(%rax), %rbp\n"
    "addq    (%rax), %rbp\n"
    "movq    40(%rax), %r8\n"
    "adcxq   8(%rax), %r8\n"
    "movq    48(%rax), %r14\n"
    "adcxq   16(%rax), %r14\n"
    "movq    24(%rax), %r10\n"
    "adcxq   %rdx, %r10\n"
    "movq    24(%rsi), %r12\n"
    "subq    %r12, %rcx\n"
    "subq    %rbp, %r9\n"
    "sbbq    %r8, %rbx\n"
    "sbbq    %r14, %r11\n"
    "movq    16(%rsi), %rdx\n"
    "movq    %r14, (%rsp)\n"
    "movq    %r8, 8(%rsp)\n"
    "mulxq   8(%rax), %r14, %r8\n"
    "sbbq    %r10, %r13\n"
    "movq    %r13, 24(%rdi)\n"
    "movq    %r11, 16(%rdi)\n"
    "mulxq   (%rax), %r11, %r13\n"
    "addq    %r14, %r13\n"
    "mulxq   16(%rax), %r14, %rsi\n"
    "movq    %r9, (%rdi)\n"
    "mulxq   24(%rax), %r9, %rdx\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %rsi, %r9\n"
    "movq    %rbx, 8(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    %r12, %rdx\n"
    "mulxq   32(%rax), %rsi, %r12\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rsi, %r11\n"
    "mulxq   40(%rax), %rsi, %r14\n"
    "adcxq   %r13, %rsi\n"
    "adoxq   %r12, %rsi\n"
    "mulxq   48(%rax), %r12, %r13\n"
    "adcxq   %r8, %r12\n"
    "mulxq   56(%rax), %r8, %rdx\n"
    "adcxq   %r9, %r8\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants(%rip), %rax\n"
    "adcxq   %rax, %rdx\n"
    "adoxq   %r12, %r14\n"
    "adoxq   %r8, %r13\n"
    "adoxq   %rdx, %rbx\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+16(%rip), %rax\n"
    "shlxq   %rax, %rcx, %rdx\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+24(%rip), %r8\n"
    "shrxq   %r8, %rcx, %rcx\n"
    "addq    %r13, %rdx\n"
    "adcq    %rbx, %rcx\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+32(%rip), %rax\n"
    "shrxq   %rax, %rdx, %rbx\n"
    "movq    .Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants+40(%rip), %r8\n"
    "shlxq   %r8, %rcx, %rcx\n"
    "addq    %rcx, %rbx\n"
    "shrxq   %rax, %rsi, %rcx\n"
    "shlxq   %r8, %r14, %r9\n"
    "addq    %r9, %rcx\n"
    "shrq    $60, %r14\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %r14\n"
    "shrxq   %rax, %r11, %r11\n"
    "shlxq   %r8, %rsi, %rsi\n"
    "addq    %rsi, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    8(%rsp), %rcx\n"
    "sbbq    (%rsp), %r14\n"
    "sbbq    %r10, %rbx\n"
    "movq    %rbx, 56(%rdi)\n"
    "movq    %r14, 48(%rdi)\n"
    "movq    %rcx, 40(%rdi)\n"
    "movq    %r11, 32(%rdi)\n"
    "addq    $16, %rsp\n"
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
    ".size curve25519_divsteps_fg_adx_6c7b74c15862, .-curve25519_divsteps_fg_adx_6c7b74c15862\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_fg_adx_6c7b74c15862,\"aG\",@progbits,curve25519_divsteps_fg_adx_6c7b74c15862,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_fg_adx_6c7b74c15862_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_fg_baseline_dc8747de00b4\n"
    ".pushsection .text.curve25519_divsteps_fg_baseline_dc8747de00b4,\"axG\",@progbits,curve25519_divsteps_fg_baseline_dc8747de00b4,comdat\n"
    ".weak curve25519_divsteps_fg_baseline_dc8747de00b4\n"
    ".hidden curve25519_divsteps_fg_baseline_dc8747de00b4\n"
    ".type curve25519_divsteps_fg_baseline_dc8747de00b4, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_fg_baseline_dc8747de00b4:\n"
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
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "movq    %rax, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    32(%rcx)\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    .Lcurve25519_divsteps_fg_baseline_dc8747de00b4_constants(%rip), %rbx\n"
    "subq    (%rsi), %rbx\n"
    "subq    8(%rsi), %rbx\n"
    "movq    %r9, %rax\n"
    "shrq    $60, %rax\n"
    "movq    %r10, %r12\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %rax\n"
    "movq    %rbx, %r12\n"
    "shlq    $63, %r12\n"
    "shrq    $1, %rbx\n"
    "shrq    $60, %r8\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %r8\n"
    "movq    32(%rcx), %r9\n"
    "addq    (%rcx), %r9\n"
    "movq    40(%rcx), %r13\n"
    "adcq    8(%rcx), %r13\n"
    "movq    16(%rcx), %r14\n"
    "adcq    48(%rcx), %r14\n"
    "movq    56(%rcx), %r15\n"
    "adcq    24(%rcx), %r15\n"
    "leaq    (%rdx,%rbp,1), %rbp\n"
    "addq    %r12, %r11\n"
    "adcq    %rbx, %rbp\n"
    "movq    %r11, %rbx\n"
    "shrq    $60, %rbx\n"
    "shlq    $4, %rbp\n"
    "addq    %rbp, %rbx\n"
    "shrq    $60, %r10\n"
    "shlq    $4, %r11\n"
    "addq    %r11, %r10\n"
    "subq    %r9, %r8\n"
    "sbbq    %r13, %rax\n"
    "movq    %r8, (%rdi)\n"
    "sbbq    %r14, %r10\n"
    "movq    %rax, 8(%rdi)\n"
    "sbbq    %r15, %rbx\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    8(%rcx), %rax\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rsi)\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %rax, %r10\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    32(%rcx)\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    56(%rcx)\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rdx\n"
    "movq    .Lcurve25519_divsteps_fg_baseline_dc8747de00b4_constants(%rip), %rax\n"
    "subq    16(%rsi), %rax\n"
    "subq    24(%rsi), %rax\n"
    "shrq    $60, %r8\n"
    "movq    %r10, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %r8\n"
    "shrq    $60, %r10\n"
    "movq    %rbp, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %r10\n"
    "movq    %rax, %rcx\n"
    "shlq    $63, %rcx\n"
    "shrq    $1, %rax\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rax, %rdx\n"
    "movq    %rcx, %rax\n"
    "shrq    $60, %rax\n"
    "shlq    $4, %rdx\n"
    "addq    %rdx, %rax\n"
    "shrq    $60, %rbp\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %rbp\n"
    "subq    %r9, %r8\n"
    "sbbq    %r13, %r10\n"
    "sbbq    %r14, %rbp\n"
    "movq    %r10, 40(%rdi)\n"
    "sbbq    %r15, %rax\n"
    "movq    %rax, 56(%rdi)\n"
    "movq    %rbp, 48(%rdi)\n"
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
    ".size curve25519_divsteps_fg_baseline_dc8747de00b4, .-curve25519_divsteps_fg_baseline_dc8747de00b4\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_fg_baseline_dc8747de00b4,\"aG\",@progbits,curve25519_divsteps_fg_baseline_dc8747de00b4,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_fg_baseline_dc8747de00b4_constants:\n"
    ".quad 0x5000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_de_adx_bc07d06df2c8\n"
    ".pushsection .text.curve25519_divsteps_de_adx_bc07d06df2c8,\"axG\",@progbits,curve25519_divsteps_de_adx_bc07d06df2c8,comdat\n"
    ".weak curve25519_divsteps_de_adx_bc07d06df2c8\n"
    ".hidden curve25519_divsteps_de_adx_bc07d06df2c8\n"
    ".type curve25519_divsteps_de_adx_bc07d06df2c8, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_de_adx_bc07d06df2c8:\n"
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
    "xorl    %eax, %eax\n"
    "movq    (%rdx), %rcx\n"
    "adcxq   32(%rdx), %rcx\n"
    "movq    8(%rdx), %r8\n"
    "adcxq   40(%rdx), %r8\n"
    "movq    48(%rdx), %r9\n"
    "adcxq   16(%rdx), %r9\n"
    "movq    56(%rdx), %r10\n"
    "adcxq   24(%rdx), %r10\n"
    "adcxq   %rax, %rax\n"
    "movq    $-76, %r11\n"
    "subq    %rcx, %r11\n"
    "movq    $-1, %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    $-1, %r9\n"
    "sbbq    %r10, %r9\n"
    "movl    $1, %r10d\n"
    "sbbq    %rax, %r10\n"
    "movq    .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+8(%rip), %rax\n"
    "shrxq   %rax, %r8, %rbx\n"
    "movq    .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+16(%rip), %rbp\n"
    "shlxq   %rbp, %r9, %r12\n"
    "addq    %r12, %rbx\n"
    "shlxq   %rbp, %r11, %r12\n"
    "shrxq   %rax, %r11, %r11\n"
    "shlxq   %rbp, %rcx, %r13\n"
    "addq    %r13, %r11\n"
    "movq    %rdx, %r13\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%r13), %r14, %r15\n"
    "shrxq   %rax, %rcx, %rcx\n"
    "shlxq   %rbp, %r8, %r8\n"
    "addq    %r8, %rcx\n"
    "addq    %r12, %r14\n"
    "shrxq   %rax, %r9, %r9\n"
    "shlxq   %rbp, %r10, %r10\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "mulxq   16(%r13), %rax, %rbp\n"
    "mulxq   8(%r13), %r8, %r10\n"
    "adcq    %r11, %r8\n"
    "adcq    %rcx, %rax\n"
    "movq    %rcx, (%rsp)\n"
    "mulxq   24(%r13), %rcx, %rdx\n"
    "adcq    %rbx, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r8\n"
    "movq    %rdx, %r15\n"
    "movq    32(%r13), %rdx\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    %r11, 16(%rsp)\n"
    "mulxq   8(%rsi), %rbx, %r11\n"
    "adcq    %rax, %r10\n"
    "adcq    %rcx, %rbp\n"
    "adcq    %r9, %r15\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   40(%r13), %rax, %rcx\n"
    "addq    %r14, %rbx\n"
    "adcxq   %r8, %rax\n"
    "mulxq   48(%r13), %r8, %r14\n"
    "adcq    %r10, %r8\n"
    "mulxq   56(%r13), %r10, %rdx\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+24(%rip), %rbx\n"
    "addq    %r11, %rax\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %rdx, %r15\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+32(%rip), %r8, %r8\n"
    "subq    %r8, %rax\n"
    "sbbq    $0, %rcx\n"
    "mulxq   .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+40(%rip), %r8, %r10\n"
    "sbbq    %r8, %rbp\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   24(%r13), %r8, %r11\n"
    "leaq    (%rbx,%r15,1), %rbx\n"
    "sbbq    %r10, %rbx\n"
    "mulxq   (%r13), %r10, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adoxq   %r12, %r10\n"
    "movq    %rbp, 16(%rdi)\n"
    "mulxq   8(%r13), %rbp, %r12\n"
    "mulxq   16(%r13), %r15, %rdx\n"
    "adoxq   16(%rsp), %rbp\n"
    "adcxq   %r14, %rbp\n"
    "adoxq   (%rsp), %r15\n"
    "adoxq   8(%rsp), %r8\n"
    "adcxq   %r15, %r12\n"
    "adcxq   %rdx, %r8\n"
    "adoxq   .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+48(%rip), %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   32(%r13), %r14, %r15\n"
    "adcq    %r11, %r9\n"
    "addq    %r10, %r14\n"
    "movq    40(%r13), %r10\n"
    "mulxq   %r10, %r10, %r11\n"
    "adcq    %rbp, %r10\n"
    "movq    48(%r13), %rbp\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "adcq    %rbp, %r12\n"
    "mulxq   56(%r13), %rbp, %rdx\n"
    "adcq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+24(%rip), %r8\n"
    "imulq   %r8, %r14\n"
    "movq    %rdx, %r8\n"
    "movq    .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+32(%rip), %rdx\n"
    "mulxq   %r14, %r13, %r13\n"
    "addq    %r15, %r10\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcxq   %r11, %r12\n"
    "adcq    %rbp, %rsi\n"
    "adcxq   %r9, %r8\n"
    "movq    %r14, %rdx\n"
    "movq    .Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants+40(%rip), %rax\n"
    "mulxq   %rax, %rax, %rcx\n"
    "subq    %r13, %r10\n"
    "movq    %rbx, 24(%rdi)\n"
    "leaq    (%r14,%r8,1), %r14\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rax, %rsi\n"
    "movq    %r12, 40(%rdi)\n"
    "sbbq    %rcx, %r14\n"
    "movq    %rsi, 48(%rdi)\n"
    "movq    %r10, 32(%rdi)\n"
    "movq    %r14, 56(%rdi)\n"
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
    ".size curve25519_divsteps_de_adx_bc07d06df2c8, .-curve25519_divsteps_de_adx_bc07d06df2c8\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_de_adx_bc07d06df2c8,\"aG\",@progbits,curve25519_divsteps_de_adx_bc07d06df2c8,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_de_adx_bc07d06df2c8_constants:\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x86bca1af286bca1b\n"
    ".quad 0x0000000000000013\n"
    ".quad 0x8000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_de_baseline_4996f8b8d430\n"
    ".pushsection .text.curve25519_divsteps_de_baseline_4996f8b8d430,\"axG\",@progbits,curve25519_divsteps_de_baseline_4996f8b8d430,comdat\n"
    ".weak curve25519_divsteps_de_baseline_4996f8b8d430\n"
    ".hidden curve25519_divsteps_de_baseline_4996f8b8d430\n"
    ".type curve25519_divsteps_de_baseline_4996f8b8d430, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_de_baseline_4996f8b8d430:\n"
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
    "movq    (%rdx), %rcx\n"
    "addq    32(%rdx), %rcx\n"
    "movq    40(%rdx), %r8\n"
    "adcq    8(%rdx), %r8\n"
    "movq    16(%rdx), %r9\n"
    "adcq    48(%rdx), %r9\n"
    "movq    24(%rdx), %r10\n"
    "adcq    56(%rdx), %r10\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    $-76, %rbx\n"
    "subq    %rcx, %rbx\n"
    "movq    .Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    $-1, %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    $-1, %r9\n"
    "sbbq    %r10, %r9\n"
    "movq    .Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants+8(%rip), %r10\n"
    "sbbq    %r11, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%r11)\n"
    "movq    %rax, %rbp\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    (%r11)\n"
    "movq    %rbx, %r13\n"
    "shlq    $60, %r13\n"
    "shrq    $4, %rbx\n"
    "movq    %rcx, %r14\n"
    "shlq    $60, %r14\n"
    "addq    %r14, %rbx\n"
    "addq    %r13, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %r14\n"
    "shrq    $4, %r14\n"
    "movq    %r9, %r15\n"
    "shlq    $60, %r15\n"
    "addq    %r15, %r14\n"
    "shrq    $4, %rcx\n"
    "shlq    $60, %r8\n"
    "addq    %r8, %rcx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %r8\n"
    "movq    16(%r11), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    32(%r11), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %r13, (%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    24(%r11)\n"
    "addq    %r14, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %r9\n"
    "shlq    $60, %r10\n"
    "addq    %r10, %r9\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    40(%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    48(%r11)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    56(%r11), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rsi)\n"
    "addq    %r9, %r10\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "imulq   .Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants+16(%rip), %r8\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r10,%r8,1), %r10\n"
    "leaq    (%r10,%rdx,1), %r10\n"
    "movq    %r8, %rax\n"
    "mulq    .Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants+24(%rip)\n"
    "movq    %r8, %r15\n"
    "shlq    $63, %r15\n"
    "shrq    $1, %r8\n"
    "subq    %rdx, %rbp\n"
    "sbbq    $0, %r13\n"
    "sbbq    %r15, %r12\n"
    "sbbq    %r8, %r10\n"
    "movq    %r13, 8(%rdi)\n"
    "movq    40(%r11), %rax\n"
    "mulq    24(%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%r11)\n"
    "addq    %rax, %rcx\n"
    "movq    %rbp, (%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r11), %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    16(%rsi), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r14\n"
    "movq    %r12, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    (%r11), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r10\n"
    "addq    (%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r15\n"
    "addq    %rcx, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rcx\n"
    "movq    24(%rsi), %rax\n"
    "mulq    32(%r11)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r13\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "imulq   .Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants+16(%rip), %rcx\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    48(%r11), %rax\n"
    "mulq    24(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    56(%r11), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    24(%rsi)\n"
    "addq    %rbx, %r15\n"
    "leaq    (%r9,%rcx,1), %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r13\n"
    "adcq    $0, %r10\n"
    "addq    %r12, %r9\n"
    "addq    %rbp, %r10\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "movq    .Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants+24(%rip), %rax\n"
    "mulq    %rcx\n"
    "movq    %rcx, %rax\n"
    "shlq    $63, %rax\n"
    "shrq    $1, %rcx\n"
    "subq    %rdx, %r8\n"
    "sbbq    $0, %r13\n"
    "sbbq    %rax, %r10\n"
    "movq    %r10, 48(%rdi)\n"
    "movq    %r8, 32(%rdi)\n"
    "sbbq    %rcx, %r9\n"
    "movq    %r13, 40(%rdi)\n"
    "movq    %r9, 56(%rdi)\n"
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
    ".size curve25519_divsteps_de_baseline_4996f8b8d430, .-curve25519_divsteps_de_baseline_4996f8b8d430\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_de_baseline_4996f8b8d430,\"aG\",@progbits,curve25519_divsteps_de_baseline_4996f8b8d430,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_de_baseline_4996f8b8d430_constants:\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x86bca1af286bca1b\n"
    ".quad 0x0000000000000013\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_reduce_adx_2c2aad91493e\n"
    ".pushsection .text.curve25519_divsteps_reduce_adx_2c2aad91493e,\"axG\",@progbits,curve25519_divsteps_reduce_adx_2c2aad91493e,comdat\n"
    ".weak curve25519_divsteps_reduce_adx_2c2aad91493e\n"
    ".hidden curve25519_divsteps_reduce_adx_2c2aad91493e\n"
    ".type curve25519_divsteps_reduce_adx_2c2aad91493e, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_reduce_adx_2c2aad91493e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-19, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lcurve25519_divsteps_reduce_adx_2c2aad91493e_constants(%rip), %r8\n"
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
    ".size curve25519_divsteps_reduce_adx_2c2aad91493e, .-curve25519_divsteps_reduce_adx_2c2aad91493e\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_reduce_adx_2c2aad91493e,\"aG\",@progbits,curve25519_divsteps_reduce_adx_2c2aad91493e,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_reduce_adx_2c2aad91493e_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_divsteps_reduce_baseline_350e520dffab\n"
    ".pushsection .text.curve25519_divsteps_reduce_baseline_350e520dffab,\"axG\",@progbits,curve25519_divsteps_reduce_baseline_350e520dffab,comdat\n"
    ".weak curve25519_divsteps_reduce_baseline_350e520dffab\n"
    ".hidden curve25519_divsteps_reduce_baseline_350e520dffab\n"
    ".type curve25519_divsteps_reduce_baseline_350e520dffab, @function\n"
    ".p2align 6\n"
    "curve25519_divsteps_reduce_baseline_350e520dffab:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "subq    $-19, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lcurve25519_divsteps_reduce_baseline_350e520dffab_constants(%rip), %r8\n"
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
    ".size curve25519_divsteps_reduce_baseline_350e520dffab, .-curve25519_divsteps_reduce_baseline_350e520dffab\n"
    ".popsection\n"
    ".pushsection .rodata.curve25519_divsteps_reduce_baseline_350e520dffab,\"aG\",@progbits,curve25519_divsteps_reduce_baseline_350e520dffab,comdat\n"
    ".p2align 3\n"
    ".Lcurve25519_divsteps_reduce_baseline_350e520dffab_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* assembly */

#if defined(CURVE25519_USE_PORTABLE)
#define CURVE25519_RUN(kernel, ...) curve25519_##kernel##_portable(__VA_ARGS__)
#define CURVE25519_HAS_ADX 0
#define CURVE25519_HAS_AVX2 0
#define CURVE25519_CHOSEN "portable"
#elif defined(CURVE25519_USE_AVX2)
#define CURVE25519_RUN(kernel, ...) curve25519_##kernel##_adx(__VA_ARGS__)
#define CURVE25519_HAS_ADX 1
#define CURVE25519_HAS_AVX2 0
#define CURVE25519_CHOSEN "adx"
#elif defined(CURVE25519_USE_ADX)
#define CURVE25519_RUN(kernel, ...) curve25519_##kernel##_adx(__VA_ARGS__)
#define CURVE25519_HAS_ADX 1
#define CURVE25519_HAS_AVX2 0
#define CURVE25519_CHOSEN "adx"
#elif defined(CURVE25519_USE_BASELINE)
#define CURVE25519_RUN(kernel, ...) curve25519_##kernel##_baseline(__VA_ARGS__)
#define CURVE25519_HAS_ADX 0
#define CURVE25519_HAS_AVX2 0
#define CURVE25519_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
CURVE25519_EXTERN int curve25519_cpu_class;
__attribute__((weak)) int curve25519_cpu_class = 0;
#else
static int curve25519_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int curve25519_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  __atomic_store_n(&curve25519_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

CURVE25519_INLINE int curve25519_detect_adx(void) {
  return curve25519_detect_class() >= 2;
}

CURVE25519_INLINE int curve25519_has_adx(void) {
  const int known = __atomic_load_n(&curve25519_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? curve25519_detect_adx() : 0;
}

#define CURVE25519_RUN(kernel, ...) curve25519_##kernel##_adx_or_baseline(__VA_ARGS__)
#define CURVE25519_HAS_ADX curve25519_has_adx()
#define CURVE25519_HAS_AVX2 0
#define CURVE25519_CHOSEN (curve25519_has_adx() ? "adx" : "baseline")

#define curve25519_mul_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_mul_adx_pick(call) : \
   curve25519_mul_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_mul_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define curve25519_square_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_square_adx_pick(call) : \
   curve25519_square_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_square_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define curve25519_mul_add_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_mul_add_adx call : \
   curve25519_mul_add_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_mul_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4], const uint64_t c[4],
    const uint64_t d[4]), (out, a, b, c, d))
#define curve25519_mul_small_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_mul_small_adx_pick(call) : \
   curve25519_mul_small_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_mul_small_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], uint32_t k), (out, a, k))
#define curve25519_add_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_add_adx_pick(call) : \
   curve25519_add_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define curve25519_sub_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_sub_adx call : \
   curve25519_sub_baseline call)
CURVE25519_DISPATCH(void, , curve25519_sub_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define curve25519_neg_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_neg_adx_pick(call) : \
   curve25519_neg_baseline call)
CURVE25519_DISPATCH(void, , curve25519_neg_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define curve25519_reduce_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_reduce_adx_pick(call) : \
   curve25519_reduce_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define curve25519_select_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_select_adx call : \
   curve25519_select_baseline call)
CURVE25519_DISPATCH(void, , curve25519_select_adx_or_baseline, (
    uint64_t out[4], uint8_t bit, const uint64_t a[4], const uint64_t b[4]), (out, bit, a, b))
#define curve25519_cswap_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_cswap_adx_pick(call) : \
   curve25519_cswap_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_cswap_adx_or_baseline, (uint8_t bit, uint64_t a[4], uint64_t b[4]), (bit, a, b))
#define curve25519_is_zero_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_is_zero_adx_pick(call) : \
   curve25519_is_zero_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_is_zero_adx_or_baseline, (uint64_t out[1], const uint64_t a[4]), (out, a))
#define curve25519_equal_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_equal_adx_pick(call) : \
   curve25519_equal_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_equal_adx_or_baseline, (
    uint64_t out[1], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define curve25519_from_bytes_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_from_bytes_adx call : \
   curve25519_from_bytes_baseline call)
CURVE25519_DISPATCH(void, , curve25519_from_bytes_adx_or_baseline, (
    uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define curve25519_to_bytes_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_to_bytes_adx_pick(call) : \
   curve25519_to_bytes_baseline call)
CURVE25519_DISPATCH(void, , curve25519_to_bytes_adx_or_baseline, (uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define curve25519_is_canonical_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_is_canonical_adx call : \
   curve25519_is_canonical_baseline call)
CURVE25519_DISPATCH(void, , curve25519_is_canonical_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define curve25519_from_bytes_be_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_from_bytes_be_adx call : \
   curve25519_from_bytes_be_baseline call)
CURVE25519_DISPATCH(void, , curve25519_from_bytes_be_adx_or_baseline, (
    uint64_t out[4], const uint8_t bytes[32]), (out, bytes))
#define curve25519_to_bytes_be_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_to_bytes_be_adx call : \
   curve25519_to_bytes_be_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_to_bytes_be_adx_or_baseline, (
    uint8_t bytes[32], const uint64_t a[4]), (bytes, a))
#define curve25519_is_canonical_be_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_is_canonical_be_adx call : \
   curve25519_is_canonical_be_baseline call)
CURVE25519_DISPATCH(void, , curve25519_is_canonical_be_adx_or_baseline, (
    uint64_t out[1], const uint8_t bytes[32]), (out, bytes))
#define curve25519_reduce_wide_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_reduce_wide_adx call : \
   curve25519_reduce_wide_baseline_pick(call))
CURVE25519_DISPATCH(void, , curve25519_reduce_wide_adx_or_baseline, (uint64_t out[4], const uint64_t x[8]), (out, x))
#define curve25519_divsteps_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_divsteps_adx call : \
   curve25519_divsteps_baseline call)
CURVE25519_DISPATCH(void, , curve25519_divsteps_adx_or_baseline, (
    uint64_t next[7], const uint64_t state[7]), (next, state))
#define curve25519_divsteps_fg_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_divsteps_fg_adx call : \
   curve25519_divsteps_fg_baseline call)
CURVE25519_DISPATCH(void, , curve25519_divsteps_fg_adx_or_baseline, (
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]), (next, matrix, pair))
#define curve25519_divsteps_de_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_divsteps_de_adx call : \
   curve25519_divsteps_de_baseline call)
CURVE25519_DISPATCH(void, , curve25519_divsteps_de_adx_or_baseline, (
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]), (next, matrix, pair))
#define curve25519_divsteps_reduce_adx_or_baseline_pick(call) \
  (CURVE25519_HAS_ADX ? curve25519_divsteps_reduce_adx call : \
   curve25519_divsteps_reduce_baseline call)
CURVE25519_DISPATCH(void, , curve25519_divsteps_reduce_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4]), (out, a))
#endif

#if defined(CURVE25519_USE_PORTABLE) || defined(CURVE25519_EXTERNAL_ASSEMBLY)

CURVE25519_INLINE uint64_t curve25519_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

CURVE25519_INLINE uint64_t curve25519_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
CURVE25519_INLINE uint64_t curve25519_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? curve25519_barrier(x) : x;
}

/* Comparisons of secrets. */
CURVE25519_INLINE uint64_t curve25519_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)curve25519_sbb(&borrow, 0, a, b);
  return borrow;
}

CURVE25519_INLINE uint64_t curve25519_secret_same(uint64_t a, uint64_t b) {
  return curve25519_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
CURVE25519_LOCAL uint64_t curve25519_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= curve25519_mask(curve25519_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

CURVE25519_INLINE uint64_t curve25519_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define CURVE25519_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t curve25519_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t curve25519_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t curve25519_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
CURVE25519_INLINE size_t curve25519_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
CURVE25519_INLINE uint64_t curve25519_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(CURVE25519_LOOSE_WORDS)
  if (bytes == 8) return *(const curve25519_loose64 *)(start + at);
  if (bytes == 4) return *(const curve25519_loose32 *)(start + at);
  if (bytes == 2) return *(const curve25519_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[curve25519_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
CURVE25519_INLINE void curve25519_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(CURVE25519_LOOSE_WORDS)
  if (bytes == 8) *(volatile curve25519_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile curve25519_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile curve25519_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[curve25519_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define CURVE25519_ADVANCED(pointer, count) (curve25519_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define CURVE25519_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define CURVE25519_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define CURVE25519_TRAP() abort()
#define CURVE25519_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define CURVE25519_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define CURVE25519_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
CURVE25519_INLINE void curve25519_wipe_registers(void) {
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
typedef uint64_t curve25519_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t curve25519_chunk;
#endif

/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define CURVE25519_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(CURVE25519_HAS_INT128) && !defined(__clang__)
#define CURVE25519_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(CURVE25519_HAS_INT128)
#define CURVE25519_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define CURVE25519_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif
#if defined(CURVE25519_USE_PORTABLE)
#define CURVE25519_BY_KERNELS(portable, assembly) portable
#else
#define CURVE25519_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
CURVE25519_INLINE void curve25519_wipe_chunks(volatile curve25519_chunk *at, size_t count) {
  const curve25519_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  curve25519_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define CURVE25519_DEFINE_WIPE(name, bytes) \
  CURVE25519_OUT_OF_LINE void name(void) { \
    curve25519_chunk used[(bytes + 63) / 64 * (64 / sizeof(curve25519_chunk))]; \
    curve25519_wipe_chunks(used, sizeof used / sizeof(curve25519_chunk)); \
  }

CURVE25519_LOCAL void curve25519_copy_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = curve25519_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(a[3]);
}

CURVE25519_LOCAL void curve25519_set_zero_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(0);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
  ((volatile uint64_t *)out)[3] = UINT64_C(0);
}

CURVE25519_LOCAL void curve25519_set_one_glue_portable(uint64_t *out) {
  ((volatile uint64_t *)out)[0] = UINT64_C(1);
  ((volatile uint64_t *)out)[1] = UINT64_C(0);
  ((volatile uint64_t *)out)[2] = UINT64_C(0);
  ((volatile uint64_t *)out)[3] = UINT64_C(0);
}

CURVE25519_LOCAL void curve25519_select_glue_portable(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise) {
  CURVE25519_RUN(select, out, (uint8_t)curve25519_barrier(curve25519_secret_below(UINT64_C(0), curve25519_barrier((&condition)[0]))), the_if_zero, otherwise);
}

CURVE25519_LOCAL void curve25519_cswap_glue_portable(uint32_t condition, uint64_t *a, uint64_t *b) {
  CURVE25519_RUN(cswap, (uint8_t)curve25519_barrier(curve25519_secret_below(UINT64_C(0), curve25519_barrier((&condition)[0]))), a, b);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_is_zero_glue_portable(const uint64_t *a) {
  uint64_t answer[1];
  CURVE25519_KEEP(answer);
  CURVE25519_RUN(is_zero, answer, a);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_equal_glue_portable(const uint64_t *a, const uint64_t *b) {
  uint64_t answer[1];
  CURVE25519_KEEP(answer);
  CURVE25519_RUN(equal, answer, a, b);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_is_odd_glue_portable_unwiped(const uint64_t *a) {
  uint8_t bytes[32];
  CURVE25519_KEEP(bytes);
  CURVE25519_RUN(to_bytes, bytes, a);
  return curve25519_barrier((curve25519_barrier(bytes[0]) & 1));
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_is_odd_glue_portable_below_gap(const uint64_t *a) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  const uint64_t its_result = curve25519_is_odd_glue_portable_unwiped(a);
  CURVE25519_KEEP(its_gap);
  return its_result;
}

CURVE25519_DEFINE_WIPE(curve25519_is_odd_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(400, 107, 2), CURVE25519_STACK(496, 0, 2)))

CURVE25519_LOCAL uint64_t curve25519_is_odd_glue_portable(const uint64_t *a) {
  const uint64_t its_result = curve25519_is_odd_glue_portable_below_gap(a);
  curve25519_is_odd_glue_portable_wipe();
  return its_result;
}

CURVE25519_LOCAL void curve25519_square_times_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t left = 0;
  if (!curve25519_is_same(count, 0)) {
    CURVE25519_RUN(square, out, a);
    left = (count - 1);
    while (curve25519_opaque_if_narrow(!curve25519_is_same(left, 0))) {
      CURVE25519_RUN(square, out, out);
      left = (left - 1);
    }
  } else {
    ((volatile uint64_t *)out)[0] = curve25519_barrier(a[0]);
    ((volatile uint64_t *)out)[1] = curve25519_barrier(a[1]);
    ((volatile uint64_t *)out)[2] = curve25519_barrier(a[2]);
    ((volatile uint64_t *)out)[3] = curve25519_barrier(a[3]);
  }
}

CURVE25519_OUT_OF_LINE void curve25519_invert_words_glue_portable(uint64_t *out, const uint64_t *x) {
  uint64_t start[7];
  uint64_t first[7];
  uint64_t second[7];
  uint64_t third[7];
  uint64_t matrix[4];
  uint64_t negative[1];
  uint64_t fg[16];
  uint64_t de[16];
  uint64_t round = 0;
  uint64_t now = 0;
  uint64_t next = 0;
  CURVE25519_KEEP(start);
  CURVE25519_KEEP(first);
  CURVE25519_KEEP(second);
  CURVE25519_KEEP(third);
  CURVE25519_KEEP(matrix);
  CURVE25519_KEEP(negative);
  CURVE25519_KEEP(fg);
  CURVE25519_KEEP(de);
  ((volatile uint64_t *)start)[0] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)start)[1] = UINT64_C(0x7ffffffffffffff6);
  ((volatile uint64_t *)start)[2] = curve25519_barrier(x[0]);
  ((volatile uint64_t *)start)[3] = UINT64_C(1);
  ((volatile uint64_t *)start)[4] = UINT64_C(0);
  ((volatile uint64_t *)start)[5] = UINT64_C(0);
  ((volatile uint64_t *)start)[6] = UINT64_C(1);
  CURVE25519_RUN(divsteps, first, start);
  ((volatile uint64_t *)fg)[0] = UINT64_C(0xffffffffffffffed);
  ((volatile uint64_t *)fg)[1] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[2] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[3] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[4] = curve25519_barrier(x[0]);
  ((volatile uint64_t *)fg)[5] = curve25519_barrier(x[1]);
  ((volatile uint64_t *)fg)[6] = curve25519_barrier(x[2]);
  ((volatile uint64_t *)fg)[7] = curve25519_barrier((curve25519_barrier(x[3]) + UINT64_C(0x8000000000000000)));
  CURVE25519_RUN(divsteps, second, first);
  ((volatile uint64_t *)de)[0] = UINT64_C(0);
  ((volatile uint64_t *)de)[1] = UINT64_C(0);
  ((volatile uint64_t *)de)[2] = UINT64_C(0);
  ((volatile uint64_t *)de)[3] = UINT64_C(0);
  ((volatile uint64_t *)de)[4] = UINT64_C(0x10000000000);
  ((volatile uint64_t *)de)[5] = UINT64_C(0);
  ((volatile uint64_t *)de)[6] = UINT64_C(0);
  ((volatile uint64_t *)de)[7] = UINT64_C(0);
  CURVE25519_RUN(divsteps, third, second);
  next = UINT64_C(64);
  round = UINT64_C(1);
  while (curve25519_opaque_if_narrow(curve25519_is_below(round, 10))) {
    ((volatile uint64_t *)matrix)[0] = curve25519_barrier((curve25519_barrier(third[3]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[1] = curve25519_barrier((curve25519_barrier(third[4]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[2] = curve25519_barrier((curve25519_barrier(third[5]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[3] = curve25519_barrier((curve25519_barrier(third[6]) + UINT64_C(0x1000000000000000)));
    CURVE25519_RUN(divsteps_fg, fg + (size_t)next / 8, matrix, fg + (size_t)now / 8);
    ((volatile uint64_t *)start)[0] = curve25519_barrier(third[0]);
    ((volatile uint64_t *)start)[1] = curve25519_barrier((curve25519_barrier(fg[(size_t)next / 8]) >> 1));
    ((volatile uint64_t *)start)[2] = curve25519_barrier(fg[(size_t)(next + 32) / 8]);
    CURVE25519_RUN(divsteps, first, start);
    CURVE25519_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
    CURVE25519_RUN(divsteps, second, first);
    CURVE25519_RUN(divsteps, third, second);
    now = next;
    next = (UINT64_C(64) - now);
    round = (round + 1);
  }
  ((volatile uint64_t *)negative)[0] = curve25519_barrier((UINT64_C(0) - curve25519_barrier((curve25519_barrier(third[1]) & 1))));
  ((volatile uint64_t *)matrix)[0] = curve25519_barrier((curve25519_barrier((curve25519_barrier((curve25519_barrier(third[3]) ^ curve25519_barrier(negative[0]))) - curve25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[1] = curve25519_barrier((curve25519_barrier((curve25519_barrier((curve25519_barrier(third[4]) ^ curve25519_barrier(negative[0]))) - curve25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[2] = curve25519_barrier((curve25519_barrier((curve25519_barrier((curve25519_barrier(third[5]) ^ curve25519_barrier(negative[0]))) - curve25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[3] = curve25519_barrier((curve25519_barrier((curve25519_barrier((curve25519_barrier(third[6]) ^ curve25519_barrier(negative[0]))) - curve25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  CURVE25519_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
  CURVE25519_RUN(divsteps_reduce, out, de + (size_t)next / 8);
}

CURVE25519_LOCAL void curve25519_invert_glue_portable(uint64_t *out, const uint64_t *a) {
  CURVE25519_RUN(reduce, out, a);
  curve25519_invert_words_glue_portable(out, out);
}

CURVE25519_OUT_OF_LINE void curve25519_inv_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  curve25519_invert_glue_portable(out, a);
}

CURVE25519_OUT_OF_LINE void curve25519_inv_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  curve25519_inv_glue_portable_unwiped(out, a);
  CURVE25519_KEEP(its_gap);
}

CURVE25519_DEFINE_WIPE(curve25519_inv_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(1352, 365, 47), CURVE25519_STACK(1496, 0, 47)))

CURVE25519_LOCAL void curve25519_inv_glue_portable(uint64_t *out, const uint64_t *a) {
  curve25519_inv_glue_portable_below_gap(out, a);
  curve25519_inv_glue_portable_wipe();
}

CURVE25519_OUT_OF_LINE void curve25519_inverse_power_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[16];
  CURVE25519_KEEP(t);
  ((volatile uint64_t *)t)[0] = curve25519_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = curve25519_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = curve25519_barrier(a[2]);
  ((volatile uint64_t *)t)[3] = curve25519_barrier(a[3]);
  curve25519_square_times_glue_portable(t + 4, t, UINT64_C(1));
  curve25519_square_times_glue_portable(t + 8, t + 4, UINT64_C(1));
  curve25519_square_times_glue_portable(t + 8, t + 8, UINT64_C(1));
  CURVE25519_RUN(mul, t, t + 8, t);
  CURVE25519_RUN(mul, t + 4, t, t + 4);
  curve25519_square_times_glue_portable(t + 8, t + 4, UINT64_C(1));
  CURVE25519_RUN(mul, t, t + 8, t);
  curve25519_square_times_glue_portable(t + 8, t, UINT64_C(5));
  CURVE25519_RUN(mul, t + 8, t + 8, t);
  curve25519_square_times_glue_portable(t + 8, t + 8, UINT64_C(5));
  CURVE25519_RUN(mul, t + 8, t + 8, t);
  curve25519_square_times_glue_portable(t + 12, t + 8, UINT64_C(15));
  CURVE25519_RUN(mul, t + 12, t + 12, t + 8);
  curve25519_square_times_glue_portable(t + 8, t + 12, UINT64_C(30));
  CURVE25519_RUN(mul, t + 8, t + 8, t + 12);
  curve25519_square_times_glue_portable(t + 12, t + 8, UINT64_C(60));
  CURVE25519_RUN(mul, t + 12, t + 12, t + 8);
  curve25519_square_times_glue_portable(t + 8, t + 12, UINT64_C(5));
  CURVE25519_RUN(mul, t + 8, t + 8, t);
  curve25519_square_times_glue_portable(t, t + 8, UINT64_C(125));
  CURVE25519_RUN(mul, t, t, t + 8);
  curve25519_square_times_glue_portable(t, t, UINT64_C(5));
  CURVE25519_RUN(mul, t, t, t + 4);
  ((volatile uint64_t *)out)[0] = curve25519_barrier(t[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(t[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(t[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(t[3]);
}

CURVE25519_OUT_OF_LINE void curve25519_inv_by_power_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  curve25519_inverse_power_glue_portable(out, a);
}

CURVE25519_OUT_OF_LINE void curve25519_inv_by_power_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  curve25519_inv_by_power_glue_portable_unwiped(out, a);
  CURVE25519_KEEP(its_gap);
}

CURVE25519_DEFINE_WIPE(curve25519_inv_by_power_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(912, 91, 15), CURVE25519_STACK(1008, 0, 15)))

CURVE25519_LOCAL void curve25519_inv_by_power_glue_portable(uint64_t *out, const uint64_t *a) {
  curve25519_inv_by_power_glue_portable_below_gap(out, a);
  curve25519_inv_by_power_glue_portable_wipe();
}

CURVE25519_OUT_OF_LINE void curve25519_way_up_glue_portable(
    uint64_t *products, uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[4];
  uint64_t factor[4];
  uint64_t zero[4];
  uint64_t i = 0;
  CURVE25519_KEEP(the_is_zero);
  CURVE25519_KEEP(one);
  CURVE25519_KEEP(factor);
  CURVE25519_KEEP(zero);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)zero)[3] = UINT64_C(0);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  ((volatile uint64_t *)one)[3] = UINT64_C(0);
  ((volatile uint64_t *)total)[0] = UINT64_C(1);
  ((volatile uint64_t *)total)[1] = UINT64_C(0);
  ((volatile uint64_t *)total)[2] = UINT64_C(0);
  ((volatile uint64_t *)total)[3] = UINT64_C(0);
  i = UINT64_C(0);
  while (curve25519_opaque_if_narrow(curve25519_is_below(i, count))) {
    CURVE25519_RUN(is_zero, the_is_zero, CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8));
    CURVE25519_RUN(select, CURVE25519_ADVANCED(products, (size_t)(UINT64_C(32) * i) / 8), (uint8_t)curve25519_barrier(the_is_zero[0]), total, zero);
    CURVE25519_RUN(select, factor, (uint8_t)curve25519_barrier(the_is_zero[0]), CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8), one);
    CURVE25519_RUN(mul, total, total, factor);
    i = (i + 1);
  }
}

CURVE25519_OUT_OF_LINE void curve25519_way_down_glue_portable(
    uint64_t *out, const uint64_t *products, const uint64_t *total, const uint64_t *a, uint64_t count) {
  uint64_t the_is_zero[1];
  uint64_t one[4];
  uint64_t factor[4];
  uint64_t running[4];
  uint64_t i = 0;
  CURVE25519_KEEP(the_is_zero);
  CURVE25519_KEEP(one);
  CURVE25519_KEEP(factor);
  CURVE25519_KEEP(running);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  ((volatile uint64_t *)one)[3] = UINT64_C(0);
  curve25519_invert_glue_portable(running, total);
  i = count;
  while (curve25519_opaque_if_narrow(!curve25519_is_same(i, 0))) {
    i = (i - 1);
    CURVE25519_RUN(is_zero, the_is_zero, CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8));
    CURVE25519_RUN(select, factor, (uint8_t)curve25519_barrier(the_is_zero[0]), CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * i) / 8), one);
    CURVE25519_RUN(mul, CURVE25519_ADVANCED(out, (size_t)(UINT64_C(32) * i) / 8), running, CURVE25519_ADVANCED(products, (size_t)(UINT64_C(32) * i) / 8));
    CURVE25519_RUN(mul, running, running, factor);
  }
}

CURVE25519_OUT_OF_LINE void curve25519_batch_inv_glue_portable_unwiped(
    uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t total[4];
  uint64_t products[256];
  uint64_t done = 0;
  uint64_t run = 0;
  CURVE25519_KEEP(total);
  CURVE25519_KEEP(products);
  while (curve25519_opaque_if_narrow(curve25519_is_below(done, count))) {
    run = (count - done);
    if (!curve25519_is_same(curve25519_is_same((uintptr_t)out, (uintptr_t)a), 0)) {
      if (curve25519_is_below(UINT64_C(64), run)) {
        run = UINT64_C(64);
      }
      curve25519_way_up_glue_portable(products, total, CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
      curve25519_way_down_glue_portable(
          CURVE25519_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8), products, total,
          CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
    } else {
      curve25519_way_up_glue_portable(
          CURVE25519_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8), total,
          CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
      curve25519_way_down_glue_portable(
          CURVE25519_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8),
          CURVE25519_ADVANCED(out, (size_t)(UINT64_C(32) * done) / 8), total,
          CURVE25519_ADVANCED(a, (size_t)(UINT64_C(32) * done) / 8), run);
    }
    done = (done + run);
  }
}

CURVE25519_OUT_OF_LINE void curve25519_batch_inv_glue_portable_below_gap(
    uint64_t *out, const uint64_t *a, uint64_t count) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  curve25519_batch_inv_glue_portable_unwiped(out, a, count);
  CURVE25519_KEEP(its_gap);
}

CURVE25519_DEFINE_WIPE(curve25519_batch_inv_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(3800, 365, 55), CURVE25519_STACK(3944, 0, 55)))

CURVE25519_LOCAL void curve25519_batch_inv_glue_portable(uint64_t *out, const uint64_t *a, uint64_t count) {
  curve25519_batch_inv_glue_portable_below_gap(out, a, count);
  curve25519_batch_inv_glue_portable_wipe();
}

CURVE25519_OUT_OF_LINE void curve25519_root_chain_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t t[16];
  CURVE25519_KEEP(t);
  ((volatile uint64_t *)t)[0] = curve25519_barrier(a[0]);
  ((volatile uint64_t *)t)[1] = curve25519_barrier(a[1]);
  ((volatile uint64_t *)t)[2] = curve25519_barrier(a[2]);
  ((volatile uint64_t *)t)[3] = curve25519_barrier(a[3]);
  curve25519_square_times_glue_portable(t + 4, t, UINT64_C(1));
  CURVE25519_RUN(mul, t + 4, t + 4, t);
  curve25519_square_times_glue_portable(t + 8, t + 4, UINT64_C(1));
  CURVE25519_RUN(mul, t + 8, t + 8, t);
  curve25519_square_times_glue_portable(t + 8, t + 8, UINT64_C(1));
  curve25519_square_times_glue_portable(t + 8, t + 8, UINT64_C(1));
  CURVE25519_RUN(mul, t + 4, t + 8, t + 4);
  curve25519_square_times_glue_portable(t + 8, t + 4, UINT64_C(5));
  CURVE25519_RUN(mul, t + 8, t + 8, t + 4);
  curve25519_square_times_glue_portable(t + 12, t + 8, UINT64_C(10));
  CURVE25519_RUN(mul, t + 12, t + 12, t + 8);
  curve25519_square_times_glue_portable(t + 8, t + 12, UINT64_C(5));
  CURVE25519_RUN(mul, t + 8, t + 8, t + 4);
  curve25519_square_times_glue_portable(t + 4, t + 8, UINT64_C(25));
  CURVE25519_RUN(mul, t + 4, t + 4, t + 8);
  curve25519_square_times_glue_portable(t + 8, t + 4, UINT64_C(50));
  CURVE25519_RUN(mul, t + 8, t + 8, t + 4);
  curve25519_square_times_glue_portable(t + 12, t + 8, UINT64_C(100));
  CURVE25519_RUN(mul, t + 12, t + 12, t + 8);
  curve25519_square_times_glue_portable(t + 8, t + 12, UINT64_C(50));
  CURVE25519_RUN(mul, t + 8, t + 8, t + 4);
  curve25519_square_times_glue_portable(t + 4, t + 8, UINT64_C(2));
  CURVE25519_RUN(mul, t + 4, t + 4, t);
  ((volatile uint64_t *)out)[0] = curve25519_barrier(t[4]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(t[5]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(t[6]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(t[7]);
}

CURVE25519_LOCAL void curve25519_root_power_glue_portable(uint64_t *out, const uint64_t *a) {
  curve25519_root_chain_glue_portable(out, a);
}

CURVE25519_OUT_OF_LINE void curve25519_times_unless_glue_portable(uint64_t *x, const uint64_t *factor, uint64_t fine) {
  uint64_t t[4];
  CURVE25519_KEEP(t);
  CURVE25519_RUN(mul, t, x, factor);
  CURVE25519_RUN(select, x, (uint8_t)curve25519_barrier((&fine)[0]), t, x);
}

CURVE25519_OUT_OF_LINE void curve25519_tonelli_shanks_glue_portable(uint64_t *out, const uint64_t *a) {
  uint64_t fine[1];
  uint64_t one[4];
  uint64_t t[4];
  uint64_t error[4];
  uint64_t c[4];
  uint64_t the_high_error[4];
  uint64_t the_high_c[4];
  uint64_t order = 0;
  uint64_t skipped = 0;
  CURVE25519_KEEP(fine);
  CURVE25519_KEEP(one);
  CURVE25519_KEEP(t);
  CURVE25519_KEEP(error);
  CURVE25519_KEEP(c);
  CURVE25519_KEEP(the_high_error);
  CURVE25519_KEEP(the_high_c);
  ((volatile uint64_t *)one)[0] = UINT64_C(1);
  ((volatile uint64_t *)one)[1] = UINT64_C(0);
  ((volatile uint64_t *)one)[2] = UINT64_C(0);
  ((volatile uint64_t *)one)[3] = UINT64_C(0);
  ((volatile uint64_t *)c)[0] = UINT64_C(0xc4ee1b274a0ea0b0);
  ((volatile uint64_t *)c)[1] = UINT64_C(0x2f431806ad2fe478);
  ((volatile uint64_t *)c)[2] = UINT64_C(0x2b4d00993dfbd7a7);
  ((volatile uint64_t *)c)[3] = UINT64_C(0x2b8324804fc1df0b);
  curve25519_root_power_glue_portable(t, a);
  CURVE25519_RUN(mul, out, t, a);
  CURVE25519_RUN(mul, error, out, t);
  order = UINT64_C(2);
  while (curve25519_opaque_if_narrow(curve25519_is_below(UINT64_C(1), order))) {
    if (curve25519_is_below(UINT64_C(2), order)) {
      skipped = (order - 2);
      ((volatile uint64_t *)the_high_c)[0] = UINT64_C(0xc4ee1b274a0ea0b0);
      ((volatile uint64_t *)the_high_c)[1] = UINT64_C(0x2f431806ad2fe478);
      ((volatile uint64_t *)the_high_c)[2] = UINT64_C(0x2b4d00993dfbd7a7);
      ((volatile uint64_t *)the_high_c)[3] = UINT64_C(0x2b8324804fc1df0b);
    } else {
      skipped = UINT64_C(0);
      ((volatile uint64_t *)the_high_c)[0] = curve25519_barrier(c[0]);
      ((volatile uint64_t *)the_high_c)[1] = curve25519_barrier(c[1]);
      ((volatile uint64_t *)the_high_c)[2] = curve25519_barrier(c[2]);
      ((volatile uint64_t *)the_high_c)[3] = curve25519_barrier(c[3]);
    }
    curve25519_square_times_glue_portable(the_high_error, error, skipped);
    while (curve25519_opaque_if_narrow(curve25519_is_below((skipped + 1), order))) {
      curve25519_square_times_glue_portable(t, the_high_error, ((order - skipped) - 2));
      CURVE25519_RUN(equal, fine, t, one);
      curve25519_times_unless_glue_portable(out, c, curve25519_barrier(fine[0]));
      CURVE25519_RUN(square, c, c);
      curve25519_times_unless_glue_portable(error, c, curve25519_barrier(fine[0]));
      CURVE25519_RUN(square, the_high_c, the_high_c);
      curve25519_times_unless_glue_portable(the_high_error, the_high_c, curve25519_barrier(fine[0]));
      order = (order - 1);
    }
  }
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_sqrt_glue_portable_unwiped(uint64_t *out, const uint64_t *a) {
  uint64_t answer[1];
  uint64_t root[4];
  uint64_t t[4];
  CURVE25519_KEEP(answer);
  CURVE25519_KEEP(root);
  CURVE25519_KEEP(t);
  curve25519_tonelli_shanks_glue_portable(root, a);
  CURVE25519_RUN(square, t, root);
  CURVE25519_RUN(equal, answer, t, a);
  ((volatile uint64_t *)t)[0] = UINT64_C(0);
  ((volatile uint64_t *)t)[1] = UINT64_C(0);
  ((volatile uint64_t *)t)[2] = UINT64_C(0);
  ((volatile uint64_t *)t)[3] = UINT64_C(0);
  CURVE25519_RUN(select, out, (uint8_t)curve25519_barrier(answer[0]), t, root);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_sqrt_glue_portable_below_gap(uint64_t *out, const uint64_t *a) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  const uint64_t its_result = curve25519_sqrt_glue_portable_unwiped(out, a);
  CURVE25519_KEEP(its_gap);
  return its_result;
}

CURVE25519_DEFINE_WIPE(curve25519_sqrt_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(1600, 91, 29), CURVE25519_STACK(1696, 0, 29)))

CURVE25519_LOCAL uint64_t curve25519_sqrt_glue_portable(uint64_t *out, const uint64_t *a) {
  const uint64_t its_result = curve25519_sqrt_glue_portable_below_gap(out, a);
  curve25519_sqrt_glue_portable_wipe();
  return its_result;
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_is_canonical_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  CURVE25519_KEEP(answer);
  CURVE25519_RUN(is_canonical, answer, bytes);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_from_canonical_bytes_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[4];
  CURVE25519_KEEP(answer);
  CURVE25519_KEEP(zero);
  CURVE25519_RUN(is_canonical, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)zero)[3] = UINT64_C(0);
  CURVE25519_RUN(from_bytes, out, bytes);
  CURVE25519_RUN(select, out, (uint8_t)curve25519_barrier(answer[0]), zero, out);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_from_canonical_bytes_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  const uint64_t its_result = curve25519_from_canonical_bytes_glue_portable_unwiped(out, bytes);
  CURVE25519_KEEP(its_gap);
  return its_result;
}

CURVE25519_DEFINE_WIPE(curve25519_from_canonical_bytes_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(432, 63, 2), CURVE25519_STACK(560, 0, 2)))

CURVE25519_LOCAL uint64_t curve25519_from_canonical_bytes_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = curve25519_from_canonical_bytes_glue_portable_below_gap(out, bytes);
  curve25519_from_canonical_bytes_glue_portable_wipe();
  return its_result;
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_is_canonical_be_glue_portable(const uint8_t *bytes) {
  uint64_t answer[1];
  CURVE25519_KEEP(answer);
  CURVE25519_RUN(is_canonical_be, answer, bytes);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_from_canonical_bytes_be_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t answer[1];
  uint64_t zero[4];
  CURVE25519_KEEP(answer);
  CURVE25519_KEEP(zero);
  CURVE25519_RUN(is_canonical_be, answer, bytes);
  ((volatile uint64_t *)zero)[0] = UINT64_C(0);
  ((volatile uint64_t *)zero)[1] = UINT64_C(0);
  ((volatile uint64_t *)zero)[2] = UINT64_C(0);
  ((volatile uint64_t *)zero)[3] = UINT64_C(0);
  CURVE25519_RUN(from_bytes_be, out, bytes);
  CURVE25519_RUN(select, out, (uint8_t)curve25519_barrier(answer[0]), zero, out);
  return curve25519_barrier(answer[0]);
}

CURVE25519_OUT_OF_LINE uint64_t curve25519_from_canonical_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  const uint64_t its_result = curve25519_from_canonical_bytes_be_glue_portable_unwiped(out, bytes);
  CURVE25519_KEEP(its_gap);
  return its_result;
}

CURVE25519_DEFINE_WIPE(curve25519_from_canonical_bytes_be_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(432, 63, 2), CURVE25519_STACK(560, 0, 2)))

CURVE25519_LOCAL uint64_t curve25519_from_canonical_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes) {
  const uint64_t its_result = curve25519_from_canonical_bytes_be_glue_portable_below_gap(out, bytes);
  curve25519_from_canonical_bytes_be_glue_portable_wipe();
  return its_result;
}

CURVE25519_OUT_OF_LINE void curve25519_reduce_block_glue_portable(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[8];
  uint64_t i = 0;
  CURVE25519_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  ((volatile uint64_t *)words)[6] = UINT64_C(0);
  ((volatile uint64_t *)words)[7] = UINT64_C(0);
  while (curve25519_opaque_if_narrow(curve25519_is_below((i + 7), length))) {
    curve25519_put(words, 8, (size_t)i, 8, curve25519_barrier(curve25519_fetch(bytes, 1, (size_t)i, 8)));
    i = (i + 8);
  }
  while (curve25519_opaque_if_narrow(curve25519_is_below(i, length))) {
    curve25519_put(words, 8, (size_t)i, 1, curve25519_barrier(bytes[(size_t)i]));
    i = (i + 1);
  }
  CURVE25519_RUN(reduce_wide, out, words);
}

CURVE25519_OUT_OF_LINE void curve25519_reduce_bytes_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[4];
  uint64_t t[4];
  uint64_t low = 0;
  CURVE25519_KEEP(sum);
  CURVE25519_KEEP(t);
  while (curve25519_opaque_if_narrow(curve25519_is_below((low + 64), length))) {
    low = (low + 64);
  }
  curve25519_reduce_block_glue_portable(sum, CURVE25519_ADVANCED(bytes, (size_t)low), (length - low));
  while (curve25519_opaque_if_narrow(!curve25519_is_same(low, 0))) {
    low = (low - 64);
    ((volatile uint64_t *)t)[0] = UINT64_C(0x5a4);
    ((volatile uint64_t *)t)[1] = UINT64_C(0);
    ((volatile uint64_t *)t)[2] = UINT64_C(0);
    ((volatile uint64_t *)t)[3] = UINT64_C(0);
    CURVE25519_RUN(mul, sum, sum, t);
    curve25519_reduce_block_glue_portable(t, CURVE25519_ADVANCED(bytes, (size_t)low), UINT64_C(64));
    CURVE25519_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = curve25519_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(sum[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(sum[3]);
}

CURVE25519_OUT_OF_LINE void curve25519_reduce_bytes_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  curve25519_reduce_bytes_glue_portable_unwiped(out, bytes, length);
  CURVE25519_KEEP(its_gap);
}

CURVE25519_DEFINE_WIPE(curve25519_reduce_bytes_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(744, 91, 17), CURVE25519_STACK(840, 0, 17)))

CURVE25519_LOCAL void curve25519_reduce_bytes_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  curve25519_reduce_bytes_glue_portable_below_gap(out, bytes, length);
  curve25519_reduce_bytes_glue_portable_wipe();
}

CURVE25519_OUT_OF_LINE void curve25519_reduce_block_be_glue_portable(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t words[8];
  uint64_t i = 0;
  CURVE25519_KEEP(words);
  ((volatile uint64_t *)words)[0] = UINT64_C(0);
  ((volatile uint64_t *)words)[1] = UINT64_C(0);
  ((volatile uint64_t *)words)[2] = UINT64_C(0);
  ((volatile uint64_t *)words)[3] = UINT64_C(0);
  ((volatile uint64_t *)words)[4] = UINT64_C(0);
  ((volatile uint64_t *)words)[5] = UINT64_C(0);
  ((volatile uint64_t *)words)[6] = UINT64_C(0);
  ((volatile uint64_t *)words)[7] = UINT64_C(0);
  while (curve25519_opaque_if_narrow(curve25519_is_below((i + 7), length))) {
    curve25519_put(words, 8, (size_t)i, 8, curve25519_barrier(curve25519_byte_swap(curve25519_barrier(curve25519_fetch(bytes, 1, (size_t)((length - i) - 8), 8)))));
    i = (i + 8);
  }
  while (curve25519_opaque_if_narrow(curve25519_is_below(i, length))) {
    curve25519_put(words, 8, (size_t)i, 1, curve25519_barrier(bytes[(size_t)((length - i) - 1)]));
    i = (i + 1);
  }
  CURVE25519_RUN(reduce_wide, out, words);
}

CURVE25519_OUT_OF_LINE void curve25519_reduce_bytes_be_glue_portable_unwiped(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t sum[4];
  uint64_t t[4];
  uint64_t low = 0;
  CURVE25519_KEEP(sum);
  CURVE25519_KEEP(t);
  while (curve25519_opaque_if_narrow(curve25519_is_below((low + 64), length))) {
    low = (low + 64);
  }
  curve25519_reduce_block_be_glue_portable(
      sum, CURVE25519_ADVANCED(bytes, (size_t)((length - low) - (length - low))), (length - low));
  while (curve25519_opaque_if_narrow(!curve25519_is_same(low, 0))) {
    low = (low - 64);
    ((volatile uint64_t *)t)[0] = UINT64_C(0x5a4);
    ((volatile uint64_t *)t)[1] = UINT64_C(0);
    ((volatile uint64_t *)t)[2] = UINT64_C(0);
    ((volatile uint64_t *)t)[3] = UINT64_C(0);
    CURVE25519_RUN(mul, sum, sum, t);
    curve25519_reduce_block_be_glue_portable(t, CURVE25519_ADVANCED(bytes, (size_t)((length - low) - 64)), UINT64_C(64));
    CURVE25519_RUN(add, sum, sum, t);
  }
  ((volatile uint64_t *)out)[0] = curve25519_barrier(sum[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(sum[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(sum[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(sum[3]);
}

CURVE25519_OUT_OF_LINE void curve25519_reduce_bytes_be_glue_portable_below_gap(
    uint64_t *out, const uint8_t *bytes, uint64_t length) {
  uint64_t its_gap[4];
  CURVE25519_KEEP(its_gap);
  curve25519_reduce_bytes_be_glue_portable_unwiped(out, bytes, length);
  CURVE25519_KEEP(its_gap);
}

CURVE25519_DEFINE_WIPE(curve25519_reduce_bytes_be_glue_portable_wipe, CURVE25519_BY_KERNELS(CURVE25519_STACK(744, 91, 19), CURVE25519_STACK(840, 0, 19)))

CURVE25519_LOCAL void curve25519_reduce_bytes_be_glue_portable(uint64_t *out, const uint8_t *bytes, uint64_t length) {
  curve25519_reduce_bytes_be_glue_portable_below_gap(out, bytes, length);
  curve25519_reduce_bytes_be_glue_portable_wipe();
}

CURVE25519_LOCAL void curve25519_to_montgomery_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = curve25519_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(a[3]);
}

CURVE25519_LOCAL void curve25519_relax_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = curve25519_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(a[3]);
}

CURVE25519_LOCAL void curve25519_carry_glue_portable(uint64_t *out, const uint64_t *a) {
  ((volatile uint64_t *)out)[0] = curve25519_barrier(a[0]);
  ((volatile uint64_t *)out)[1] = curve25519_barrier(a[1]);
  ((volatile uint64_t *)out)[2] = curve25519_barrier(a[2]);
  ((volatile uint64_t *)out)[3] = curve25519_barrier(a[3]);
}

#define curve25519_copy_glue curve25519_copy_glue_portable
#define curve25519_set_zero_glue curve25519_set_zero_glue_portable
#define curve25519_set_one_glue curve25519_set_one_glue_portable
#define curve25519_select_glue curve25519_select_glue_portable
#define curve25519_cswap_glue curve25519_cswap_glue_portable
#define curve25519_is_zero_glue curve25519_is_zero_glue_portable
#define curve25519_equal_glue curve25519_equal_glue_portable
#define curve25519_is_odd_glue curve25519_is_odd_glue_portable
#define curve25519_square_times_glue curve25519_square_times_glue_portable
#define curve25519_inv_glue curve25519_inv_glue_portable
#define curve25519_inv_by_power_glue curve25519_inv_by_power_glue_portable
#define curve25519_batch_inv_glue curve25519_batch_inv_glue_portable
#define curve25519_sqrt_glue curve25519_sqrt_glue_portable
#define curve25519_is_canonical_glue curve25519_is_canonical_glue_portable
#define curve25519_from_canonical_bytes_glue curve25519_from_canonical_bytes_glue_portable
#define curve25519_is_canonical_be_glue curve25519_is_canonical_be_glue_portable
#define curve25519_from_canonical_bytes_be_glue curve25519_from_canonical_bytes_be_glue_portable
#define curve25519_reduce_bytes_glue curve25519_reduce_bytes_glue_portable
#define curve25519_reduce_bytes_be_glue curve25519_reduce_bytes_be_glue_portable
#define curve25519_to_montgomery_glue curve25519_to_montgomery_glue_portable
#define curve25519_relax_glue curve25519_relax_glue_portable
#define curve25519_carry_glue curve25519_carry_glue_portable

#else /* glue */

#if defined(CURVE25519_USE_AVX2) || defined(CURVE25519_USE_ADX) || defined(CURVE25519_USE_BASELINE)
#define CURVE25519_BY_SET CURVE25519_FIXED
#define CURVE25519_BY_SET_AND_CPU CURVE25519_BY_CPU
#else
#define CURVE25519_BY_SET CURVE25519_DISPATCH
#define CURVE25519_BY_SET_AND_CPU CURVE25519_DISPATCH
#endif

#define CURVE25519_LISTED(...) #__VA_ARGS__
#define CURVE25519_LIST(elements) CURVE25519_LISTED(elements)

CURVE25519_EXTERN void curve25519_copy_glue_baseline_d89352105b80(uint64_t *out, const uint64_t *a);
#define curve25519_copy_glue_pick(call) \
  ((curve25519_copy_glue_baseline_d89352105b80 call))
CURVE25519_FIXED(void, , curve25519_copy_glue, (uint64_t *out, const uint64_t *a), (out, a))

CURVE25519_EXTERN void curve25519_set_zero_glue_baseline_8b77d73b84e5(uint64_t *out);
#define curve25519_set_zero_glue_pick(call) \
  ((curve25519_set_zero_glue_baseline_8b77d73b84e5 call))
CURVE25519_FIXED(void, , curve25519_set_zero_glue, (uint64_t *out), (out))

CURVE25519_EXTERN void curve25519_set_one_glue_baseline_1271f29eb836(uint64_t *out);
#define curve25519_set_one_glue_pick(call) \
  ((curve25519_set_one_glue_baseline_1271f29eb836 call))
CURVE25519_FIXED(void, , curve25519_set_one_glue, (uint64_t *out), (out))

CURVE25519_EXTERN void curve25519_select_glue_baseline_70c4426f1d3c(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
CURVE25519_EXTERN void curve25519_select_glue_adx_2719d6d71687(
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero, const uint64_t *otherwise);
#define curve25519_select_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (curve25519_select_glue_adx_2719d6d71687 call) : \
   (curve25519_select_glue_baseline_70c4426f1d3c call))
CURVE25519_BY_SET(void, , curve25519_select_glue, (
    uint64_t *out, uint32_t condition, const uint64_t *the_if_zero,
    const uint64_t *otherwise), (out, condition, the_if_zero, otherwise))

CURVE25519_EXTERN void curve25519_cswap_glue_baseline_a947adda80c2(uint32_t condition, uint64_t *a, uint64_t *b);
CURVE25519_EXTERN void curve25519_cswap_glue_baseline_399dfb8ca779(uint32_t condition, uint64_t *a, uint64_t *b);
CURVE25519_EXTERN void curve25519_cswap_glue_adx_bce055ec2296(uint32_t condition, uint64_t *a, uint64_t *b);
CURVE25519_EXTERN void curve25519_cswap_glue_adx_55d6877fc927(uint32_t condition, uint64_t *a, uint64_t *b);
#define curve25519_cswap_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_cswap_glue_adx_55d6877fc927 call : \
     curve25519_cswap_glue_adx_bce055ec2296 call) : \
   (CURVE25519_CPU == 2 ? curve25519_cswap_glue_baseline_399dfb8ca779 call : \
     curve25519_cswap_glue_baseline_a947adda80c2 call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_cswap_glue, (
    uint32_t condition, uint64_t *a, uint64_t *b), (condition, a, b))

CURVE25519_EXTERN uint64_t curve25519_is_zero_glue_baseline_d04d2553d0fc(const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_is_zero_glue_baseline_d454c2fdc4cc(const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_is_zero_glue_adx_7d3ac6e0e612(const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_is_zero_glue_adx_099c0e11df12(const uint64_t *a);
#define curve25519_is_zero_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_is_zero_glue_adx_099c0e11df12 call : \
     curve25519_is_zero_glue_adx_7d3ac6e0e612 call) : \
   (CURVE25519_CPU == 2 ? curve25519_is_zero_glue_baseline_d454c2fdc4cc call : \
     curve25519_is_zero_glue_baseline_d04d2553d0fc call))
CURVE25519_BY_SET_AND_CPU(uint64_t, return, curve25519_is_zero_glue, (const uint64_t *a), (a))

CURVE25519_EXTERN uint64_t curve25519_equal_glue_baseline_76aceb77dcd7(const uint64_t *a, const uint64_t *b);
CURVE25519_EXTERN uint64_t curve25519_equal_glue_baseline_2b078476f865(const uint64_t *a, const uint64_t *b);
CURVE25519_EXTERN uint64_t curve25519_equal_glue_adx_056c212017e0(const uint64_t *a, const uint64_t *b);
CURVE25519_EXTERN uint64_t curve25519_equal_glue_adx_50f2da8a0ee1(const uint64_t *a, const uint64_t *b);
#define curve25519_equal_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_equal_glue_adx_50f2da8a0ee1 call : \
     curve25519_equal_glue_adx_056c212017e0 call) : \
   (CURVE25519_CPU == 2 ? curve25519_equal_glue_baseline_2b078476f865 call : \
     curve25519_equal_glue_baseline_76aceb77dcd7 call))
CURVE25519_BY_SET_AND_CPU(uint64_t, return, curve25519_equal_glue, (const uint64_t *a, const uint64_t *b), (a, b))

CURVE25519_EXTERN uint64_t curve25519_is_odd_glue_baseline_89d02e07e48b(const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_is_odd_glue_adx_df64b3b5f8dc(const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_is_odd_glue_adx_d549ef298824(const uint64_t *a);
#define curve25519_is_odd_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_is_odd_glue_adx_d549ef298824 call : \
     curve25519_is_odd_glue_adx_df64b3b5f8dc call) : \
   (curve25519_is_odd_glue_baseline_89d02e07e48b call))
CURVE25519_BY_SET_AND_CPU(uint64_t, return, curve25519_is_odd_glue, (const uint64_t *a), (a))

CURVE25519_EXTERN void curve25519_square_times_glue_baseline_d6b0c4c52b97(
    uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_square_times_glue_baseline_e782a6d92ea5(
    uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_square_times_glue_adx_8420f4176919(uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_square_times_glue_adx_6125881453d3(uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_square_times_glue_adx_b0ec6fd3066b(uint64_t *out, const uint64_t *a, uint64_t count);
#define curve25519_square_times_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_square_times_glue_adx_b0ec6fd3066b call : \
     CURVE25519_CPU == 1 ? curve25519_square_times_glue_adx_6125881453d3 call : \
     curve25519_square_times_glue_adx_8420f4176919 call) : \
   (CURVE25519_CPU == 2 ? curve25519_square_times_glue_baseline_e782a6d92ea5 call : \
     curve25519_square_times_glue_baseline_d6b0c4c52b97 call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_square_times_glue, (
    uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

CURVE25519_EXTERN void curve25519_inv_glue_baseline_6ec8ace5dd04(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_glue_baseline_3e1397092586(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_glue_adx_1adb1bd7342f(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_glue_adx_26c9d99e1ec6(uint64_t *out, const uint64_t *a);
#define curve25519_inv_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_inv_glue_adx_26c9d99e1ec6 call : \
     curve25519_inv_glue_adx_1adb1bd7342f call) : \
   (CURVE25519_CPU == 2 ? curve25519_inv_glue_baseline_3e1397092586 call : \
     curve25519_inv_glue_baseline_6ec8ace5dd04 call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_inv_glue, (uint64_t *out, const uint64_t *a), (out, a))

CURVE25519_EXTERN void curve25519_inv_by_power_glue_baseline_de0a6f71031b(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_by_power_glue_baseline_0803b7a15a77(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_by_power_glue_adx_3a89e024dfa4(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_by_power_glue_adx_21874f464e55(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN void curve25519_inv_by_power_glue_adx_ea305d81e43d(uint64_t *out, const uint64_t *a);
#define curve25519_inv_by_power_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_inv_by_power_glue_adx_ea305d81e43d call : \
     CURVE25519_CPU == 1 ? curve25519_inv_by_power_glue_adx_21874f464e55 call : \
     curve25519_inv_by_power_glue_adx_3a89e024dfa4 call) : \
   (CURVE25519_CPU == 2 ? curve25519_inv_by_power_glue_baseline_0803b7a15a77 call : \
     curve25519_inv_by_power_glue_baseline_de0a6f71031b call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_inv_by_power_glue, (uint64_t *out, const uint64_t *a), (out, a))

CURVE25519_EXTERN void curve25519_batch_inv_glue_baseline_1bb8d6156f53(
    uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_batch_inv_glue_baseline_1e5fdc2716b3(
    uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_batch_inv_glue_adx_983fa0143317(uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_batch_inv_glue_adx_a7b25e4b9e8f(uint64_t *out, const uint64_t *a, uint64_t count);
CURVE25519_EXTERN void curve25519_batch_inv_glue_adx_bf68371ba564(uint64_t *out, const uint64_t *a, uint64_t count);
#define curve25519_batch_inv_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_batch_inv_glue_adx_bf68371ba564 call : \
     CURVE25519_CPU == 1 ? curve25519_batch_inv_glue_adx_a7b25e4b9e8f call : \
     curve25519_batch_inv_glue_adx_983fa0143317 call) : \
   (CURVE25519_CPU == 2 ? curve25519_batch_inv_glue_baseline_1e5fdc2716b3 call : \
     curve25519_batch_inv_glue_baseline_1bb8d6156f53 call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_batch_inv_glue, (
    uint64_t *out, const uint64_t *a, uint64_t count), (out, a, count))

CURVE25519_EXTERN uint64_t curve25519_sqrt_glue_baseline_25ae487f1233(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_sqrt_glue_baseline_079dcc0b0cc0(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_sqrt_glue_adx_83c9d32f1515(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_sqrt_glue_adx_b54b46da62ca(uint64_t *out, const uint64_t *a);
CURVE25519_EXTERN uint64_t curve25519_sqrt_glue_adx_a58a98da78d4(uint64_t *out, const uint64_t *a);
#define curve25519_sqrt_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_sqrt_glue_adx_a58a98da78d4 call : \
     CURVE25519_CPU == 1 ? curve25519_sqrt_glue_adx_b54b46da62ca call : \
     curve25519_sqrt_glue_adx_83c9d32f1515 call) : \
   (CURVE25519_CPU == 2 ? curve25519_sqrt_glue_baseline_079dcc0b0cc0 call : \
     curve25519_sqrt_glue_baseline_25ae487f1233 call))
CURVE25519_BY_SET_AND_CPU(uint64_t, return, curve25519_sqrt_glue, (uint64_t *out, const uint64_t *a), (out, a))

CURVE25519_EXTERN uint64_t curve25519_is_canonical_glue_baseline_b17b02cceae9(const uint8_t *bytes);
CURVE25519_EXTERN uint64_t curve25519_is_canonical_glue_adx_cd079025977c(const uint8_t *bytes);
#define curve25519_is_canonical_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (curve25519_is_canonical_glue_adx_cd079025977c call) : \
   (curve25519_is_canonical_glue_baseline_b17b02cceae9 call))
CURVE25519_BY_SET(uint64_t, return, curve25519_is_canonical_glue, (const uint8_t *bytes), (bytes))

CURVE25519_EXTERN uint64_t curve25519_from_canonical_bytes_glue_baseline_36c644a00af8(
    uint64_t *out, const uint8_t *bytes);
CURVE25519_EXTERN uint64_t curve25519_from_canonical_bytes_glue_adx_3593904cdd02(uint64_t *out, const uint8_t *bytes);
#define curve25519_from_canonical_bytes_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (curve25519_from_canonical_bytes_glue_adx_3593904cdd02 call) : \
   (curve25519_from_canonical_bytes_glue_baseline_36c644a00af8 call))
CURVE25519_BY_SET(uint64_t, return, curve25519_from_canonical_bytes_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

CURVE25519_EXTERN uint64_t curve25519_is_canonical_be_glue_baseline_ef579d93a614(const uint8_t *bytes);
CURVE25519_EXTERN uint64_t curve25519_is_canonical_be_glue_adx_1c5ac79b9467(const uint8_t *bytes);
#define curve25519_is_canonical_be_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (curve25519_is_canonical_be_glue_adx_1c5ac79b9467 call) : \
   (curve25519_is_canonical_be_glue_baseline_ef579d93a614 call))
CURVE25519_BY_SET(uint64_t, return, curve25519_is_canonical_be_glue, (const uint8_t *bytes), (bytes))

CURVE25519_EXTERN uint64_t curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141(
    uint64_t *out, const uint8_t *bytes);
CURVE25519_EXTERN uint64_t curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40(
    uint64_t *out, const uint8_t *bytes);
#define curve25519_from_canonical_bytes_be_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40 call) : \
   (curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141 call))
CURVE25519_BY_SET(uint64_t, return, curve25519_from_canonical_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes), (out, bytes))

CURVE25519_EXTERN void curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_glue_baseline_0534013f10ca(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_glue_adx_f39d10e0a6fd(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_glue_adx_10acb5bc2e12(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
#define curve25519_reduce_bytes_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_reduce_bytes_glue_adx_10acb5bc2e12 call : \
     CURVE25519_CPU == 1 ? curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b call : \
     curve25519_reduce_bytes_glue_adx_f39d10e0a6fd call) : \
   (CURVE25519_CPU == 2 ? curve25519_reduce_bytes_glue_baseline_0534013f10ca call : \
     curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9 call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_reduce_bytes_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

CURVE25519_EXTERN void curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_be_glue_adx_389301740eb7(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_be_glue_adx_47bd019c7364(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
CURVE25519_EXTERN void curve25519_reduce_bytes_be_glue_adx_f607d284f9e1(
    uint64_t *out, const uint8_t *bytes, uint64_t length);
#define curve25519_reduce_bytes_be_glue_pick(call) \
  (CURVE25519_HAS_ADX ? (CURVE25519_CPU == 2 ? curve25519_reduce_bytes_be_glue_adx_f607d284f9e1 call : \
     CURVE25519_CPU == 1 ? curve25519_reduce_bytes_be_glue_adx_47bd019c7364 call : \
     curve25519_reduce_bytes_be_glue_adx_389301740eb7 call) : \
   (CURVE25519_CPU == 2 ? curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11 call : \
     curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445 call))
CURVE25519_BY_SET_AND_CPU(void, , curve25519_reduce_bytes_be_glue, (
    uint64_t *out, const uint8_t *bytes, uint64_t length), (out, bytes, length))

CURVE25519_EXTERN void curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d(uint64_t *out, const uint64_t *a);
#define curve25519_to_montgomery_glue_pick(call) \
  ((curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d call))
CURVE25519_FIXED(void, , curve25519_to_montgomery_glue, (uint64_t *out, const uint64_t *a), (out, a))

CURVE25519_EXTERN void curve25519_relax_glue_baseline_94a1bf52f0a2(uint64_t *out, const uint64_t *a);
#define curve25519_relax_glue_pick(call) \
  ((curve25519_relax_glue_baseline_94a1bf52f0a2 call))
CURVE25519_FIXED(void, , curve25519_relax_glue, (uint64_t *out, const uint64_t *a), (out, a))

CURVE25519_EXTERN void curve25519_carry_glue_baseline_bae96bc6a0d8(uint64_t *out, const uint64_t *a);
#define curve25519_carry_glue_pick(call) \
  ((curve25519_carry_glue_baseline_bae96bc6a0d8 call))
CURVE25519_FIXED(void, , curve25519_carry_glue, (uint64_t *out, const uint64_t *a), (out, a))

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_set_zero_glue_baseline_8b77d73b84e5\n"
    ".pushsection .text.curve25519_set_zero_glue_baseline_8b77d73b84e5,\"axG\",@progbits,curve25519_set_zero_glue_baseline_8b77d73b84e5,comdat\n"
    ".weak curve25519_set_zero_glue_baseline_8b77d73b84e5\n"
    ".hidden curve25519_set_zero_glue_baseline_8b77d73b84e5\n"
    ".type curve25519_set_zero_glue_baseline_8b77d73b84e5, @function\n"
    ".p2align 6\n"
    "curve25519_set_zero_glue_baseline_8b77d73b84e5:\n"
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
    ".size curve25519_set_zero_glue_baseline_8b77d73b84e5, .-curve25519_set_zero_glue_baseline_8b77d73b84e5\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_set_one_glue_baseline_1271f29eb836\n"
    ".pushsection .text.curve25519_set_one_glue_baseline_1271f29eb836,\"axG\",@progbits,curve25519_set_one_glue_baseline_1271f29eb836,comdat\n"
    ".weak curve25519_set_one_glue_baseline_1271f29eb836\n"
    ".hidden curve25519_set_one_glue_baseline_1271f29eb836\n"
    ".type curve25519_set_one_glue_baseline_1271f29eb836, @function\n"
    ".p2align 6\n"
    "curve25519_set_one_glue_baseline_1271f29eb836:\n"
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
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_set_one_glue_baseline_1271f29eb836, .-curve25519_set_one_glue_baseline_1271f29eb836\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_copy_glue_baseline_d89352105b80\n"
    ".pushsection .text.curve25519_copy_glue_baseline_d89352105b80,\"axG\",@progbits,curve25519_copy_glue_baseline_d89352105b80,comdat\n"
    ".weak curve25519_copy_glue_baseline_d89352105b80\n"
    ".hidden curve25519_copy_glue_baseline_d89352105b80\n"
    ".type curve25519_copy_glue_baseline_d89352105b80, @function\n"
    ".p2align 6\n"
    "curve25519_copy_glue_baseline_d89352105b80:\n"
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
    ".size curve25519_copy_glue_baseline_d89352105b80, .-curve25519_copy_glue_baseline_d89352105b80\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_select_glue_baseline_70c4426f1d3c\n"
    ".pushsection .text.curve25519_select_glue_baseline_70c4426f1d3c,\"axG\",@progbits,curve25519_select_glue_baseline_70c4426f1d3c,comdat\n"
    ".weak curve25519_select_glue_baseline_70c4426f1d3c\n"
    ".hidden curve25519_select_glue_baseline_70c4426f1d3c\n"
    ".type curve25519_select_glue_baseline_70c4426f1d3c, @function\n"
    ".p2align 6\n"
    "curve25519_select_glue_baseline_70c4426f1d3c:\n"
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
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_select_glue_baseline_70c4426f1d3c, .-curve25519_select_glue_baseline_70c4426f1d3c\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_glue_baseline_a947adda80c2\n"
    ".pushsection .text.curve25519_cswap_glue_baseline_a947adda80c2,\"axG\",@progbits,curve25519_cswap_glue_baseline_a947adda80c2,comdat\n"
    ".weak curve25519_cswap_glue_baseline_a947adda80c2\n"
    ".hidden curve25519_cswap_glue_baseline_a947adda80c2\n"
    ".type curve25519_cswap_glue_baseline_a947adda80c2, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_glue_baseline_a947adda80c2:\n"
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
    "callq   curve25519_cswap_baseline_6d265f04520b\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_glue_baseline_a947adda80c2, .-curve25519_cswap_glue_baseline_a947adda80c2\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_glue_baseline_d04d2553d0fc\n"
    ".pushsection .text.curve25519_is_zero_glue_baseline_d04d2553d0fc,\"axG\",@progbits,curve25519_is_zero_glue_baseline_d04d2553d0fc,comdat\n"
    ".weak curve25519_is_zero_glue_baseline_d04d2553d0fc\n"
    ".hidden curve25519_is_zero_glue_baseline_d04d2553d0fc\n"
    ".type curve25519_is_zero_glue_baseline_d04d2553d0fc, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_glue_baseline_d04d2553d0fc:\n"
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
    "callq   curve25519_is_zero_baseline_610e8290bb06\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_glue_baseline_d04d2553d0fc, .-curve25519_is_zero_glue_baseline_d04d2553d0fc\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_glue_baseline_76aceb77dcd7\n"
    ".pushsection .text.curve25519_equal_glue_baseline_76aceb77dcd7,\"axG\",@progbits,curve25519_equal_glue_baseline_76aceb77dcd7,comdat\n"
    ".weak curve25519_equal_glue_baseline_76aceb77dcd7\n"
    ".hidden curve25519_equal_glue_baseline_76aceb77dcd7\n"
    ".type curve25519_equal_glue_baseline_76aceb77dcd7, @function\n"
    ".p2align 6\n"
    "curve25519_equal_glue_baseline_76aceb77dcd7:\n"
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
    "callq   curve25519_equal_baseline_562465a437b1\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_equal_glue_baseline_76aceb77dcd7, .-curve25519_equal_glue_baseline_76aceb77dcd7\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_odd_glue_baseline_89d02e07e48b\n"
    ".pushsection .text.curve25519_is_odd_glue_baseline_89d02e07e48b,\"axG\",@progbits,curve25519_is_odd_glue_baseline_89d02e07e48b,comdat\n"
    ".weak curve25519_is_odd_glue_baseline_89d02e07e48b\n"
    ".hidden curve25519_is_odd_glue_baseline_89d02e07e48b\n"
    ".type curve25519_is_odd_glue_baseline_89d02e07e48b, @function\n"
    ".p2align 6\n"
    "curve25519_is_odd_glue_baseline_89d02e07e48b:\n"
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
    "callq   curve25519_to_bytes_baseline_c55a79bc9328\n"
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
    ".size curve25519_is_odd_glue_baseline_89d02e07e48b, .-curve25519_is_odd_glue_baseline_89d02e07e48b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    ".pushsection .text.curve25519_square_times_glue_baseline_d6b0c4c52b97,\"axG\",@progbits,curve25519_square_times_glue_baseline_d6b0c4c52b97,comdat\n"
    ".weak curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    ".hidden curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    ".type curve25519_square_times_glue_baseline_d6b0c4c52b97, @function\n"
    ".p2align 6\n"
    "curve25519_square_times_glue_baseline_d6b0c4c52b97:\n"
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
    "callq   curve25519_square_baseline_c61ca6226817\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_square_baseline_c61ca6226817\n"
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
    ".size curve25519_square_times_glue_baseline_d6b0c4c52b97, .-curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_invert_words_glue_baseline_b3eddea1ea31\n"
    ".pushsection .text.curve25519_invert_words_glue_baseline_b3eddea1ea31,\"axG\",@progbits,curve25519_invert_words_glue_baseline_b3eddea1ea31,comdat\n"
    ".weak curve25519_invert_words_glue_baseline_b3eddea1ea31\n"
    ".hidden curve25519_invert_words_glue_baseline_b3eddea1ea31\n"
    ".type curve25519_invert_words_glue_baseline_b3eddea1ea31, @function\n"
    ".p2align 6\n"
    "curve25519_invert_words_glue_baseline_b3eddea1ea31:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x260, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7ffffffffffffff6, %rax\n"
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
    "callq   curve25519_divsteps_baseline_fbc30e8ec41c\n"
    "movq    $-19, 352(%rsp)\n"
    "movq    $-1, 360(%rsp)\n"
    "movq    $-1, 368(%rsp)\n"
    "movq    $-1, 376(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 400(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    $-0x8000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 408(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   curve25519_divsteps_baseline_fbc30e8ec41c\n"
    "movq    $0, 480(%rsp)\n"
    "movq    $0, 488(%rsp)\n"
    "movq    $0, 496(%rsp)\n"
    "movq    $0, 504(%rsp)\n"
    "movq    $0x10000000000, %rax\n"
    "movq    %rax, 512(%rsp)\n"
    "movq    $0, 520(%rsp)\n"
    "movq    $0, 528(%rsp)\n"
    "movq    $0, 536(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   curve25519_divsteps_baseline_fbc30e8ec41c\n"
    "movq    $64, 32(%rsp)\n"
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
    "callq   curve25519_divsteps_fg_baseline_dc8747de00b4\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    384(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   curve25519_divsteps_baseline_fbc30e8ec41c\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    480(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    480(%rsp,%rdx,1), %rdx\n"
    "callq   curve25519_divsteps_de_baseline_4996f8b8d430\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   curve25519_divsteps_baseline_fbc30e8ec41c\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   curve25519_divsteps_baseline_fbc30e8ec41c\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $64, %eax\n"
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
    "leaq    480(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    480(%rsp,%rdx,1), %rdx\n"
    "callq   curve25519_divsteps_de_baseline_4996f8b8d430\n"
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    480(%rsp,%rsi,1), %rsi\n"
    "callq   curve25519_divsteps_reduce_baseline_350e520dffab\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_invert_words_glue_baseline_b3eddea1ea31, .-curve25519_invert_words_glue_baseline_b3eddea1ea31\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_invert_glue_baseline_1a0f00bb5b74\n"
    ".pushsection .text.curve25519_invert_glue_baseline_1a0f00bb5b74,\"axG\",@progbits,curve25519_invert_glue_baseline_1a0f00bb5b74,comdat\n"
    ".weak curve25519_invert_glue_baseline_1a0f00bb5b74\n"
    ".hidden curve25519_invert_glue_baseline_1a0f00bb5b74\n"
    ".type curve25519_invert_glue_baseline_1a0f00bb5b74, @function\n"
    ".p2align 6\n"
    "curve25519_invert_glue_baseline_1a0f00bb5b74:\n"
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
    "callq   curve25519_reduce_baseline_99657db980a9\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_invert_words_glue_baseline_b3eddea1ea31\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_invert_glue_baseline_1a0f00bb5b74, .-curve25519_invert_glue_baseline_1a0f00bb5b74\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_glue_baseline_6ec8ace5dd04\n"
    ".pushsection .text.curve25519_inv_glue_baseline_6ec8ace5dd04,\"axG\",@progbits,curve25519_inv_glue_baseline_6ec8ace5dd04,comdat\n"
    ".weak curve25519_inv_glue_baseline_6ec8ace5dd04\n"
    ".hidden curve25519_inv_glue_baseline_6ec8ace5dd04\n"
    ".type curve25519_inv_glue_baseline_6ec8ace5dd04, @function\n"
    ".p2align 6\n"
    "curve25519_inv_glue_baseline_6ec8ace5dd04:\n"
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
    "callq   curve25519_invert_glue_baseline_1a0f00bb5b74\n"
    "leaq    -736(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 728(%rsp)\n"
    "movq    %rdx, 720(%rsp)\n"
    "movq    %rdx, 712(%rsp)\n"
    "movq    %rdx, 704(%rsp)\n"
    "movl    $0x2c0, %ecx\n"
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
    ".size curve25519_inv_glue_baseline_6ec8ace5dd04, .-curve25519_inv_glue_baseline_6ec8ace5dd04\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inverse_power_glue_baseline_47cef9629d1c\n"
    ".pushsection .text.curve25519_inverse_power_glue_baseline_47cef9629d1c,\"axG\",@progbits,curve25519_inverse_power_glue_baseline_47cef9629d1c,comdat\n"
    ".weak curve25519_inverse_power_glue_baseline_47cef9629d1c\n"
    ".hidden curve25519_inverse_power_glue_baseline_47cef9629d1c\n"
    ".type curve25519_inverse_power_glue_baseline_47cef9629d1c, @function\n"
    ".p2align 6\n"
    "curve25519_inverse_power_glue_baseline_47cef9629d1c:\n"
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
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $15, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $30, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $60, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $125, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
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
    ".size curve25519_inverse_power_glue_baseline_47cef9629d1c, .-curve25519_inverse_power_glue_baseline_47cef9629d1c\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_by_power_glue_baseline_de0a6f71031b\n"
    ".pushsection .text.curve25519_inv_by_power_glue_baseline_de0a6f71031b,\"axG\",@progbits,curve25519_inv_by_power_glue_baseline_de0a6f71031b,comdat\n"
    ".weak curve25519_inv_by_power_glue_baseline_de0a6f71031b\n"
    ".hidden curve25519_inv_by_power_glue_baseline_de0a6f71031b\n"
    ".type curve25519_inv_by_power_glue_baseline_de0a6f71031b, @function\n"
    ".p2align 6\n"
    "curve25519_inv_by_power_glue_baseline_de0a6f71031b:\n"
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
    "callq   curve25519_inverse_power_glue_baseline_47cef9629d1c\n"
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
    ".size curve25519_inv_by_power_glue_baseline_de0a6f71031b, .-curve25519_inv_by_power_glue_baseline_de0a6f71031b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_up_glue_baseline_b83bad52a376\n"
    ".pushsection .text.curve25519_way_up_glue_baseline_b83bad52a376,\"axG\",@progbits,curve25519_way_up_glue_baseline_b83bad52a376,comdat\n"
    ".weak curve25519_way_up_glue_baseline_b83bad52a376\n"
    ".hidden curve25519_way_up_glue_baseline_b83bad52a376\n"
    ".type curve25519_way_up_glue_baseline_b83bad52a376, @function\n"
    ".p2align 6\n"
    "curve25519_way_up_glue_baseline_b83bad52a376:\n"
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
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   curve25519_is_zero_baseline_610e8290bb06\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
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
    ".size curve25519_way_up_glue_baseline_b83bad52a376, .-curve25519_way_up_glue_baseline_b83bad52a376\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_down_glue_baseline_84a92c6ee270\n"
    ".pushsection .text.curve25519_way_down_glue_baseline_84a92c6ee270,\"axG\",@progbits,curve25519_way_down_glue_baseline_84a92c6ee270,comdat\n"
    ".weak curve25519_way_down_glue_baseline_84a92c6ee270\n"
    ".hidden curve25519_way_down_glue_baseline_84a92c6ee270\n"
    ".type curve25519_way_down_glue_baseline_84a92c6ee270, @function\n"
    ".p2align 6\n"
    "curve25519_way_down_glue_baseline_84a92c6ee270:\n"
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
    "movq    $0, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   curve25519_invert_glue_baseline_1a0f00bb5b74\n"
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
    "callq   curve25519_is_zero_baseline_610e8290bb06\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_way_down_glue_baseline_84a92c6ee270, .-curve25519_way_down_glue_baseline_84a92c6ee270\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_batch_inv_glue_baseline_1bb8d6156f53\n"
    ".pushsection .text.curve25519_batch_inv_glue_baseline_1bb8d6156f53,\"axG\",@progbits,curve25519_batch_inv_glue_baseline_1bb8d6156f53,comdat\n"
    ".weak curve25519_batch_inv_glue_baseline_1bb8d6156f53\n"
    ".hidden curve25519_batch_inv_glue_baseline_1bb8d6156f53\n"
    ".type curve25519_batch_inv_glue_baseline_1bb8d6156f53, @function\n"
    ".p2align 6\n"
    "curve25519_batch_inv_glue_baseline_1bb8d6156f53:\n"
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
    "callq   curve25519_way_up_glue_baseline_b83bad52a376\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   curve25519_way_down_glue_baseline_84a92c6ee270\n"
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
    "callq   curve25519_way_up_glue_baseline_b83bad52a376\n"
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
    "callq   curve25519_way_down_glue_baseline_84a92c6ee270\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3024(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3016(%rsp)\n"
    "movq    %rdx, 3008(%rsp)\n"
    "movl    $0xbc0, %ecx\n"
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
    ".size curve25519_batch_inv_glue_baseline_1bb8d6156f53, .-curve25519_batch_inv_glue_baseline_1bb8d6156f53\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_chain_glue_baseline_13223327c9d4\n"
    ".pushsection .text.curve25519_root_chain_glue_baseline_13223327c9d4,\"axG\",@progbits,curve25519_root_chain_glue_baseline_13223327c9d4,comdat\n"
    ".weak curve25519_root_chain_glue_baseline_13223327c9d4\n"
    ".hidden curve25519_root_chain_glue_baseline_13223327c9d4\n"
    ".type curve25519_root_chain_glue_baseline_13223327c9d4, @function\n"
    ".p2align 6\n"
    "curve25519_root_chain_glue_baseline_13223327c9d4:\n"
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
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $25, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $100, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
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
    ".size curve25519_root_chain_glue_baseline_13223327c9d4, .-curve25519_root_chain_glue_baseline_13223327c9d4\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_power_glue_baseline_290e83254af9\n"
    ".pushsection .text.curve25519_root_power_glue_baseline_290e83254af9,\"axG\",@progbits,curve25519_root_power_glue_baseline_290e83254af9,comdat\n"
    ".weak curve25519_root_power_glue_baseline_290e83254af9\n"
    ".hidden curve25519_root_power_glue_baseline_290e83254af9\n"
    ".type curve25519_root_power_glue_baseline_290e83254af9, @function\n"
    ".p2align 6\n"
    "curve25519_root_power_glue_baseline_290e83254af9:\n"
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
    "callq   curve25519_root_chain_glue_baseline_13223327c9d4\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_root_power_glue_baseline_290e83254af9, .-curve25519_root_power_glue_baseline_290e83254af9\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    ".pushsection .text.curve25519_times_unless_glue_baseline_08fee5b4baef,\"axG\",@progbits,curve25519_times_unless_glue_baseline_08fee5b4baef,comdat\n"
    ".weak curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    ".hidden curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    ".type curve25519_times_unless_glue_baseline_08fee5b4baef, @function\n"
    ".p2align 6\n"
    "curve25519_times_unless_glue_baseline_08fee5b4baef:\n"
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
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_times_unless_glue_baseline_08fee5b4baef, .-curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_tonelli_shanks_glue_baseline_89c773c7eb80\n"
    ".pushsection .text.curve25519_tonelli_shanks_glue_baseline_89c773c7eb80,\"axG\",@progbits,curve25519_tonelli_shanks_glue_baseline_89c773c7eb80,comdat\n"
    ".weak curve25519_tonelli_shanks_glue_baseline_89c773c7eb80\n"
    ".hidden curve25519_tonelli_shanks_glue_baseline_89c773c7eb80\n"
    ".type curve25519_tonelli_shanks_glue_baseline_89c773c7eb80, @function\n"
    ".p2align 6\n"
    "curve25519_tonelli_shanks_glue_baseline_89c773c7eb80:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 160(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 168(%rsp)\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_root_power_glue_baseline_290e83254af9\n"
    "movq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    112(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "movq    $2, 16(%rsp)\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movl    $2, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-2, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "jmp     4f\n"
    "3:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    160(%rsp), %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    168(%rsp), %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "4:\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     5f\n"
    "6:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    $-2, %rdx\n"
    "callq   curve25519_square_times_glue_baseline_d6b0c4c52b97\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_equal_baseline_562465a437b1\n"
    "movq    (%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    "leaq    144(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "callq   curve25519_square_baseline_c61ca6226817\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    "leaq    208(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "callq   curve25519_square_baseline_c61ca6226817\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_baseline_08fee5b4baef\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      6b\n"
    "5:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_tonelli_shanks_glue_baseline_89c773c7eb80, .-curve25519_tonelli_shanks_glue_baseline_89c773c7eb80\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sqrt_glue_baseline_25ae487f1233\n"
    ".pushsection .text.curve25519_sqrt_glue_baseline_25ae487f1233,\"axG\",@progbits,curve25519_sqrt_glue_baseline_25ae487f1233,comdat\n"
    ".weak curve25519_sqrt_glue_baseline_25ae487f1233\n"
    ".hidden curve25519_sqrt_glue_baseline_25ae487f1233\n"
    ".type curve25519_sqrt_glue_baseline_25ae487f1233, @function\n"
    ".p2align 6\n"
    "curve25519_sqrt_glue_baseline_25ae487f1233:\n"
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
    "callq   curve25519_tonelli_shanks_glue_baseline_89c773c7eb80\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   curve25519_square_baseline_c61ca6226817\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_equal_baseline_562465a437b1\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -640(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_sqrt_glue_baseline_25ae487f1233, .-curve25519_sqrt_glue_baseline_25ae487f1233\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_glue_baseline_b17b02cceae9\n"
    ".pushsection .text.curve25519_is_canonical_glue_baseline_b17b02cceae9,\"axG\",@progbits,curve25519_is_canonical_glue_baseline_b17b02cceae9,comdat\n"
    ".weak curve25519_is_canonical_glue_baseline_b17b02cceae9\n"
    ".hidden curve25519_is_canonical_glue_baseline_b17b02cceae9\n"
    ".type curve25519_is_canonical_glue_baseline_b17b02cceae9, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_glue_baseline_b17b02cceae9:\n"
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
    "callq   curve25519_is_canonical_baseline_2d68f3bb8589\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_glue_baseline_b17b02cceae9, .-curve25519_is_canonical_glue_baseline_b17b02cceae9\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_canonical_bytes_glue_baseline_36c644a00af8\n"
    ".pushsection .text.curve25519_from_canonical_bytes_glue_baseline_36c644a00af8,\"axG\",@progbits,curve25519_from_canonical_bytes_glue_baseline_36c644a00af8,comdat\n"
    ".weak curve25519_from_canonical_bytes_glue_baseline_36c644a00af8\n"
    ".hidden curve25519_from_canonical_bytes_glue_baseline_36c644a00af8\n"
    ".type curve25519_from_canonical_bytes_glue_baseline_36c644a00af8, @function\n"
    ".p2align 6\n"
    "curve25519_from_canonical_bytes_glue_baseline_36c644a00af8:\n"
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
    "callq   curve25519_is_canonical_baseline_2d68f3bb8589\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_from_bytes_baseline_407e22946912\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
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
    ".size curve25519_from_canonical_bytes_glue_baseline_36c644a00af8, .-curve25519_from_canonical_bytes_glue_baseline_36c644a00af8\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_block_glue_baseline_afc37f4d2817\n"
    ".pushsection .text.curve25519_reduce_block_glue_baseline_afc37f4d2817,\"axG\",@progbits,curve25519_reduce_block_glue_baseline_afc37f4d2817,comdat\n"
    ".weak curve25519_reduce_block_glue_baseline_afc37f4d2817\n"
    ".hidden curve25519_reduce_block_glue_baseline_afc37f4d2817\n"
    ".type curve25519_reduce_block_glue_baseline_afc37f4d2817, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_block_glue_baseline_afc37f4d2817:\n"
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
    "callq   curve25519_reduce_wide_baseline_1495df7c3b25\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_block_glue_baseline_afc37f4d2817, .-curve25519_reduce_block_glue_baseline_afc37f4d2817\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9\n"
    ".pushsection .text.curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9,\"axG\",@progbits,curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9,comdat\n"
    ".weak curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9\n"
    ".hidden curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9\n"
    ".type curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9:\n"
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
    "callq   curve25519_reduce_block_glue_baseline_afc37f4d2817\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_glue_baseline_afc37f4d2817\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_baseline_61a2c0255acb\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9, .-curve25519_reduce_bytes_glue_baseline_b6eb739fe1f9\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_be_glue_baseline_ef579d93a614\n"
    ".pushsection .text.curve25519_is_canonical_be_glue_baseline_ef579d93a614,\"axG\",@progbits,curve25519_is_canonical_be_glue_baseline_ef579d93a614,comdat\n"
    ".weak curve25519_is_canonical_be_glue_baseline_ef579d93a614\n"
    ".hidden curve25519_is_canonical_be_glue_baseline_ef579d93a614\n"
    ".type curve25519_is_canonical_be_glue_baseline_ef579d93a614, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_be_glue_baseline_ef579d93a614:\n"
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
    "callq   curve25519_is_canonical_be_baseline_5cde60e7efc1\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_be_glue_baseline_ef579d93a614, .-curve25519_is_canonical_be_glue_baseline_ef579d93a614\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141\n"
    ".pushsection .text.curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141,\"axG\",@progbits,curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141,comdat\n"
    ".weak curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141\n"
    ".hidden curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141\n"
    ".type curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141, @function\n"
    ".p2align 6\n"
    "curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141:\n"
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
    "callq   curve25519_is_canonical_be_baseline_5cde60e7efc1\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_from_bytes_be_baseline_6bc46f2ef8ec\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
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
    ".size curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141, .-curve25519_from_canonical_bytes_be_glue_baseline_6201f58eb141\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2\n"
    ".pushsection .text.curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2,\"axG\",@progbits,curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2,comdat\n"
    ".weak curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2\n"
    ".hidden curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2\n"
    ".type curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2:\n"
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
    "callq   curve25519_reduce_wide_baseline_1495df7c3b25\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2, .-curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445\n"
    ".pushsection .text.curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445,\"axG\",@progbits,curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445,comdat\n"
    ".weak curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445\n"
    ".hidden curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445\n"
    ".type curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445:\n"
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
    "callq   curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_b70f1639e324\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_be_glue_baseline_0750a2cbf5a2\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_baseline_61a2c0255acb\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445, .-curve25519_reduce_bytes_be_glue_baseline_1f9cc12dd445\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d\n"
    ".pushsection .text.curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d,\"axG\",@progbits,curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d,comdat\n"
    ".weak curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d\n"
    ".hidden curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d\n"
    ".type curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d, @function\n"
    ".p2align 6\n"
    "curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d:\n"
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
    ".size curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d, .-curve25519_to_montgomery_glue_baseline_3d9a4d62ab5d\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_relax_glue_baseline_94a1bf52f0a2\n"
    ".pushsection .text.curve25519_relax_glue_baseline_94a1bf52f0a2,\"axG\",@progbits,curve25519_relax_glue_baseline_94a1bf52f0a2,comdat\n"
    ".weak curve25519_relax_glue_baseline_94a1bf52f0a2\n"
    ".hidden curve25519_relax_glue_baseline_94a1bf52f0a2\n"
    ".type curve25519_relax_glue_baseline_94a1bf52f0a2, @function\n"
    ".p2align 6\n"
    "curve25519_relax_glue_baseline_94a1bf52f0a2:\n"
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
    ".size curve25519_relax_glue_baseline_94a1bf52f0a2, .-curve25519_relax_glue_baseline_94a1bf52f0a2\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_carry_glue_baseline_bae96bc6a0d8\n"
    ".pushsection .text.curve25519_carry_glue_baseline_bae96bc6a0d8,\"axG\",@progbits,curve25519_carry_glue_baseline_bae96bc6a0d8,comdat\n"
    ".weak curve25519_carry_glue_baseline_bae96bc6a0d8\n"
    ".hidden curve25519_carry_glue_baseline_bae96bc6a0d8\n"
    ".type curve25519_carry_glue_baseline_bae96bc6a0d8, @function\n"
    ".p2align 6\n"
    "curve25519_carry_glue_baseline_bae96bc6a0d8:\n"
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
    ".size curve25519_carry_glue_baseline_bae96bc6a0d8, .-curve25519_carry_glue_baseline_bae96bc6a0d8\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_glue_baseline_399dfb8ca779\n"
    ".pushsection .text.curve25519_cswap_glue_baseline_399dfb8ca779,\"axG\",@progbits,curve25519_cswap_glue_baseline_399dfb8ca779,comdat\n"
    ".weak curve25519_cswap_glue_baseline_399dfb8ca779\n"
    ".hidden curve25519_cswap_glue_baseline_399dfb8ca779\n"
    ".type curve25519_cswap_glue_baseline_399dfb8ca779, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_glue_baseline_399dfb8ca779:\n"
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
    "callq   curve25519_cswap_baseline_8620f8570da4\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_glue_baseline_399dfb8ca779, .-curve25519_cswap_glue_baseline_399dfb8ca779\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_glue_baseline_d454c2fdc4cc\n"
    ".pushsection .text.curve25519_is_zero_glue_baseline_d454c2fdc4cc,\"axG\",@progbits,curve25519_is_zero_glue_baseline_d454c2fdc4cc,comdat\n"
    ".weak curve25519_is_zero_glue_baseline_d454c2fdc4cc\n"
    ".hidden curve25519_is_zero_glue_baseline_d454c2fdc4cc\n"
    ".type curve25519_is_zero_glue_baseline_d454c2fdc4cc, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_glue_baseline_d454c2fdc4cc:\n"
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
    "callq   curve25519_is_zero_baseline_52749eb3fdbb\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_glue_baseline_d454c2fdc4cc, .-curve25519_is_zero_glue_baseline_d454c2fdc4cc\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_glue_baseline_2b078476f865\n"
    ".pushsection .text.curve25519_equal_glue_baseline_2b078476f865,\"axG\",@progbits,curve25519_equal_glue_baseline_2b078476f865,comdat\n"
    ".weak curve25519_equal_glue_baseline_2b078476f865\n"
    ".hidden curve25519_equal_glue_baseline_2b078476f865\n"
    ".type curve25519_equal_glue_baseline_2b078476f865, @function\n"
    ".p2align 6\n"
    "curve25519_equal_glue_baseline_2b078476f865:\n"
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
    "callq   curve25519_equal_baseline_2d0b990f21f9\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_equal_glue_baseline_2b078476f865, .-curve25519_equal_glue_baseline_2b078476f865\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    ".pushsection .text.curve25519_square_times_glue_baseline_e782a6d92ea5,\"axG\",@progbits,curve25519_square_times_glue_baseline_e782a6d92ea5,comdat\n"
    ".weak curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    ".hidden curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    ".type curve25519_square_times_glue_baseline_e782a6d92ea5, @function\n"
    ".p2align 6\n"
    "curve25519_square_times_glue_baseline_e782a6d92ea5:\n"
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
    "callq   curve25519_square_baseline_b8b3883424de\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_square_baseline_b8b3883424de\n"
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
    ".size curve25519_square_times_glue_baseline_e782a6d92ea5, .-curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_invert_glue_baseline_a9f6601299b4\n"
    ".pushsection .text.curve25519_invert_glue_baseline_a9f6601299b4,\"axG\",@progbits,curve25519_invert_glue_baseline_a9f6601299b4,comdat\n"
    ".weak curve25519_invert_glue_baseline_a9f6601299b4\n"
    ".hidden curve25519_invert_glue_baseline_a9f6601299b4\n"
    ".type curve25519_invert_glue_baseline_a9f6601299b4, @function\n"
    ".p2align 6\n"
    "curve25519_invert_glue_baseline_a9f6601299b4:\n"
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
    "callq   curve25519_reduce_baseline_c3f668d7f196\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_invert_words_glue_baseline_b3eddea1ea31\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_invert_glue_baseline_a9f6601299b4, .-curve25519_invert_glue_baseline_a9f6601299b4\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_glue_baseline_3e1397092586\n"
    ".pushsection .text.curve25519_inv_glue_baseline_3e1397092586,\"axG\",@progbits,curve25519_inv_glue_baseline_3e1397092586,comdat\n"
    ".weak curve25519_inv_glue_baseline_3e1397092586\n"
    ".hidden curve25519_inv_glue_baseline_3e1397092586\n"
    ".type curve25519_inv_glue_baseline_3e1397092586, @function\n"
    ".p2align 6\n"
    "curve25519_inv_glue_baseline_3e1397092586:\n"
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
    "callq   curve25519_invert_glue_baseline_a9f6601299b4\n"
    "leaq    -736(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 728(%rsp)\n"
    "movq    %rdx, 720(%rsp)\n"
    "movq    %rdx, 712(%rsp)\n"
    "movq    %rdx, 704(%rsp)\n"
    "movl    $0x2c0, %ecx\n"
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
    ".size curve25519_inv_glue_baseline_3e1397092586, .-curve25519_inv_glue_baseline_3e1397092586\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inverse_power_glue_baseline_5b6cfd842c52\n"
    ".pushsection .text.curve25519_inverse_power_glue_baseline_5b6cfd842c52,\"axG\",@progbits,curve25519_inverse_power_glue_baseline_5b6cfd842c52,comdat\n"
    ".weak curve25519_inverse_power_glue_baseline_5b6cfd842c52\n"
    ".hidden curve25519_inverse_power_glue_baseline_5b6cfd842c52\n"
    ".type curve25519_inverse_power_glue_baseline_5b6cfd842c52, @function\n"
    ".p2align 6\n"
    "curve25519_inverse_power_glue_baseline_5b6cfd842c52:\n"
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
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $15, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $30, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $60, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $125, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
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
    ".size curve25519_inverse_power_glue_baseline_5b6cfd842c52, .-curve25519_inverse_power_glue_baseline_5b6cfd842c52\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_by_power_glue_baseline_0803b7a15a77\n"
    ".pushsection .text.curve25519_inv_by_power_glue_baseline_0803b7a15a77,\"axG\",@progbits,curve25519_inv_by_power_glue_baseline_0803b7a15a77,comdat\n"
    ".weak curve25519_inv_by_power_glue_baseline_0803b7a15a77\n"
    ".hidden curve25519_inv_by_power_glue_baseline_0803b7a15a77\n"
    ".type curve25519_inv_by_power_glue_baseline_0803b7a15a77, @function\n"
    ".p2align 6\n"
    "curve25519_inv_by_power_glue_baseline_0803b7a15a77:\n"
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
    "callq   curve25519_inverse_power_glue_baseline_5b6cfd842c52\n"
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
    ".size curve25519_inv_by_power_glue_baseline_0803b7a15a77, .-curve25519_inv_by_power_glue_baseline_0803b7a15a77\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_up_glue_baseline_d0373f2dda41\n"
    ".pushsection .text.curve25519_way_up_glue_baseline_d0373f2dda41,\"axG\",@progbits,curve25519_way_up_glue_baseline_d0373f2dda41,comdat\n"
    ".weak curve25519_way_up_glue_baseline_d0373f2dda41\n"
    ".hidden curve25519_way_up_glue_baseline_d0373f2dda41\n"
    ".type curve25519_way_up_glue_baseline_d0373f2dda41, @function\n"
    ".p2align 6\n"
    "curve25519_way_up_glue_baseline_d0373f2dda41:\n"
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
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   curve25519_is_zero_baseline_52749eb3fdbb\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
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
    ".size curve25519_way_up_glue_baseline_d0373f2dda41, .-curve25519_way_up_glue_baseline_d0373f2dda41\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_down_glue_baseline_b9705dc4c57a\n"
    ".pushsection .text.curve25519_way_down_glue_baseline_b9705dc4c57a,\"axG\",@progbits,curve25519_way_down_glue_baseline_b9705dc4c57a,comdat\n"
    ".weak curve25519_way_down_glue_baseline_b9705dc4c57a\n"
    ".hidden curve25519_way_down_glue_baseline_b9705dc4c57a\n"
    ".type curve25519_way_down_glue_baseline_b9705dc4c57a, @function\n"
    ".p2align 6\n"
    "curve25519_way_down_glue_baseline_b9705dc4c57a:\n"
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
    "movq    $0, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   curve25519_invert_glue_baseline_a9f6601299b4\n"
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
    "callq   curve25519_is_zero_baseline_52749eb3fdbb\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_way_down_glue_baseline_b9705dc4c57a, .-curve25519_way_down_glue_baseline_b9705dc4c57a\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_batch_inv_glue_baseline_1e5fdc2716b3\n"
    ".pushsection .text.curve25519_batch_inv_glue_baseline_1e5fdc2716b3,\"axG\",@progbits,curve25519_batch_inv_glue_baseline_1e5fdc2716b3,comdat\n"
    ".weak curve25519_batch_inv_glue_baseline_1e5fdc2716b3\n"
    ".hidden curve25519_batch_inv_glue_baseline_1e5fdc2716b3\n"
    ".type curve25519_batch_inv_glue_baseline_1e5fdc2716b3, @function\n"
    ".p2align 6\n"
    "curve25519_batch_inv_glue_baseline_1e5fdc2716b3:\n"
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
    "callq   curve25519_way_up_glue_baseline_d0373f2dda41\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   curve25519_way_down_glue_baseline_b9705dc4c57a\n"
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
    "callq   curve25519_way_up_glue_baseline_d0373f2dda41\n"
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
    "callq   curve25519_way_down_glue_baseline_b9705dc4c57a\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3024(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3016(%rsp)\n"
    "movq    %rdx, 3008(%rsp)\n"
    "movl    $0xbc0, %ecx\n"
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
    ".size curve25519_batch_inv_glue_baseline_1e5fdc2716b3, .-curve25519_batch_inv_glue_baseline_1e5fdc2716b3\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_chain_glue_baseline_1e88ef5ffcff\n"
    ".pushsection .text.curve25519_root_chain_glue_baseline_1e88ef5ffcff,\"axG\",@progbits,curve25519_root_chain_glue_baseline_1e88ef5ffcff,comdat\n"
    ".weak curve25519_root_chain_glue_baseline_1e88ef5ffcff\n"
    ".hidden curve25519_root_chain_glue_baseline_1e88ef5ffcff\n"
    ".type curve25519_root_chain_glue_baseline_1e88ef5ffcff, @function\n"
    ".p2align 6\n"
    "curve25519_root_chain_glue_baseline_1e88ef5ffcff:\n"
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
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $25, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $100, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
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
    ".size curve25519_root_chain_glue_baseline_1e88ef5ffcff, .-curve25519_root_chain_glue_baseline_1e88ef5ffcff\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_power_glue_baseline_d7b019f8ccc1\n"
    ".pushsection .text.curve25519_root_power_glue_baseline_d7b019f8ccc1,\"axG\",@progbits,curve25519_root_power_glue_baseline_d7b019f8ccc1,comdat\n"
    ".weak curve25519_root_power_glue_baseline_d7b019f8ccc1\n"
    ".hidden curve25519_root_power_glue_baseline_d7b019f8ccc1\n"
    ".type curve25519_root_power_glue_baseline_d7b019f8ccc1, @function\n"
    ".p2align 6\n"
    "curve25519_root_power_glue_baseline_d7b019f8ccc1:\n"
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
    "callq   curve25519_root_chain_glue_baseline_1e88ef5ffcff\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_root_power_glue_baseline_d7b019f8ccc1, .-curve25519_root_power_glue_baseline_d7b019f8ccc1\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    ".pushsection .text.curve25519_times_unless_glue_baseline_b307c1b3a4a7,\"axG\",@progbits,curve25519_times_unless_glue_baseline_b307c1b3a4a7,comdat\n"
    ".weak curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    ".hidden curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    ".type curve25519_times_unless_glue_baseline_b307c1b3a4a7, @function\n"
    ".p2align 6\n"
    "curve25519_times_unless_glue_baseline_b307c1b3a4a7:\n"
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
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_times_unless_glue_baseline_b307c1b3a4a7, .-curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3\n"
    ".pushsection .text.curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3,\"axG\",@progbits,curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3,comdat\n"
    ".weak curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3\n"
    ".hidden curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3\n"
    ".type curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3, @function\n"
    ".p2align 6\n"
    "curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 160(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 168(%rsp)\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_root_power_glue_baseline_d7b019f8ccc1\n"
    "movq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    112(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "movq    $2, 16(%rsp)\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movl    $2, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-2, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "jmp     4f\n"
    "3:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    160(%rsp), %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    168(%rsp), %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "4:\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     5f\n"
    "6:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    $-2, %rdx\n"
    "callq   curve25519_square_times_glue_baseline_e782a6d92ea5\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_equal_baseline_2d0b990f21f9\n"
    "movq    (%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    "leaq    144(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "callq   curve25519_square_baseline_b8b3883424de\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    "leaq    208(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "callq   curve25519_square_baseline_b8b3883424de\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_baseline_b307c1b3a4a7\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      6b\n"
    "5:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3, .-curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sqrt_glue_baseline_079dcc0b0cc0\n"
    ".pushsection .text.curve25519_sqrt_glue_baseline_079dcc0b0cc0,\"axG\",@progbits,curve25519_sqrt_glue_baseline_079dcc0b0cc0,comdat\n"
    ".weak curve25519_sqrt_glue_baseline_079dcc0b0cc0\n"
    ".hidden curve25519_sqrt_glue_baseline_079dcc0b0cc0\n"
    ".type curve25519_sqrt_glue_baseline_079dcc0b0cc0, @function\n"
    ".p2align 6\n"
    "curve25519_sqrt_glue_baseline_079dcc0b0cc0:\n"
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
    "callq   curve25519_tonelli_shanks_glue_baseline_2cbdc1081fc3\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   curve25519_square_baseline_b8b3883424de\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_equal_baseline_2d0b990f21f9\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   curve25519_select_baseline_e3e0004630cf\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -632(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 624(%rsp)\n"
    "movq    %rdx, 616(%rsp)\n"
    "movq    %rdx, 608(%rsp)\n"
    "movq    %rdx, 600(%rsp)\n"
    "movq    %rdx, 592(%rsp)\n"
    "movq    %rdx, 584(%rsp)\n"
    "movq    %rdx, 576(%rsp)\n"
    "movl    $0x240, %ecx\n"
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
    ".size curve25519_sqrt_glue_baseline_079dcc0b0cc0, .-curve25519_sqrt_glue_baseline_079dcc0b0cc0\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_block_glue_baseline_78a221d1e003\n"
    ".pushsection .text.curve25519_reduce_block_glue_baseline_78a221d1e003,\"axG\",@progbits,curve25519_reduce_block_glue_baseline_78a221d1e003,comdat\n"
    ".weak curve25519_reduce_block_glue_baseline_78a221d1e003\n"
    ".hidden curve25519_reduce_block_glue_baseline_78a221d1e003\n"
    ".type curve25519_reduce_block_glue_baseline_78a221d1e003, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_block_glue_baseline_78a221d1e003:\n"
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
    "callq   curve25519_reduce_wide_baseline_3f085d57d680\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_block_glue_baseline_78a221d1e003, .-curve25519_reduce_block_glue_baseline_78a221d1e003\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_glue_baseline_0534013f10ca\n"
    ".pushsection .text.curve25519_reduce_bytes_glue_baseline_0534013f10ca,\"axG\",@progbits,curve25519_reduce_bytes_glue_baseline_0534013f10ca,comdat\n"
    ".weak curve25519_reduce_bytes_glue_baseline_0534013f10ca\n"
    ".hidden curve25519_reduce_bytes_glue_baseline_0534013f10ca\n"
    ".type curve25519_reduce_bytes_glue_baseline_0534013f10ca, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_glue_baseline_0534013f10ca:\n"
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
    "callq   curve25519_reduce_block_glue_baseline_78a221d1e003\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_glue_baseline_78a221d1e003\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_baseline_a2049e117f41\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_glue_baseline_0534013f10ca, .-curve25519_reduce_bytes_glue_baseline_0534013f10ca\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da\n"
    ".pushsection .text.curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da,\"axG\",@progbits,curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da,comdat\n"
    ".weak curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da\n"
    ".hidden curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da\n"
    ".type curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da:\n"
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
    "callq   curve25519_reduce_wide_baseline_3f085d57d680\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da, .-curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11\n"
    ".pushsection .text.curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11,\"axG\",@progbits,curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11,comdat\n"
    ".weak curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11\n"
    ".hidden curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11\n"
    ".type curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11:\n"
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
    "callq   curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_baseline_958078542b0b\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_be_glue_baseline_8a3c9f5bb0da\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_baseline_a2049e117f41\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11, .-curve25519_reduce_bytes_be_glue_baseline_b07af6f58b11\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_select_glue_adx_2719d6d71687\n"
    ".pushsection .text.curve25519_select_glue_adx_2719d6d71687,\"axG\",@progbits,curve25519_select_glue_adx_2719d6d71687,comdat\n"
    ".weak curve25519_select_glue_adx_2719d6d71687\n"
    ".hidden curve25519_select_glue_adx_2719d6d71687\n"
    ".type curve25519_select_glue_adx_2719d6d71687, @function\n"
    ".p2align 6\n"
    "curve25519_select_glue_adx_2719d6d71687:\n"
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
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_select_glue_adx_2719d6d71687, .-curve25519_select_glue_adx_2719d6d71687\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_glue_adx_bce055ec2296\n"
    ".pushsection .text.curve25519_cswap_glue_adx_bce055ec2296,\"axG\",@progbits,curve25519_cswap_glue_adx_bce055ec2296,comdat\n"
    ".weak curve25519_cswap_glue_adx_bce055ec2296\n"
    ".hidden curve25519_cswap_glue_adx_bce055ec2296\n"
    ".type curve25519_cswap_glue_adx_bce055ec2296, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_glue_adx_bce055ec2296:\n"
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
    "callq   curve25519_cswap_adx_2db6ee819561\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_glue_adx_bce055ec2296, .-curve25519_cswap_glue_adx_bce055ec2296\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_glue_adx_7d3ac6e0e612\n"
    ".pushsection .text.curve25519_is_zero_glue_adx_7d3ac6e0e612,\"axG\",@progbits,curve25519_is_zero_glue_adx_7d3ac6e0e612,comdat\n"
    ".weak curve25519_is_zero_glue_adx_7d3ac6e0e612\n"
    ".hidden curve25519_is_zero_glue_adx_7d3ac6e0e612\n"
    ".type curve25519_is_zero_glue_adx_7d3ac6e0e612, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_glue_adx_7d3ac6e0e612:\n"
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
    "callq   curve25519_is_zero_adx_61f4f9606d1c\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_glue_adx_7d3ac6e0e612, .-curve25519_is_zero_glue_adx_7d3ac6e0e612\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_glue_adx_056c212017e0\n"
    ".pushsection .text.curve25519_equal_glue_adx_056c212017e0,\"axG\",@progbits,curve25519_equal_glue_adx_056c212017e0,comdat\n"
    ".weak curve25519_equal_glue_adx_056c212017e0\n"
    ".hidden curve25519_equal_glue_adx_056c212017e0\n"
    ".type curve25519_equal_glue_adx_056c212017e0, @function\n"
    ".p2align 6\n"
    "curve25519_equal_glue_adx_056c212017e0:\n"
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
    "callq   curve25519_equal_adx_5c4f5f95af43\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_equal_glue_adx_056c212017e0, .-curve25519_equal_glue_adx_056c212017e0\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_odd_glue_adx_df64b3b5f8dc\n"
    ".pushsection .text.curve25519_is_odd_glue_adx_df64b3b5f8dc,\"axG\",@progbits,curve25519_is_odd_glue_adx_df64b3b5f8dc,comdat\n"
    ".weak curve25519_is_odd_glue_adx_df64b3b5f8dc\n"
    ".hidden curve25519_is_odd_glue_adx_df64b3b5f8dc\n"
    ".type curve25519_is_odd_glue_adx_df64b3b5f8dc, @function\n"
    ".p2align 6\n"
    "curve25519_is_odd_glue_adx_df64b3b5f8dc:\n"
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
    "callq   curve25519_to_bytes_adx_ee6feb1dc72d\n"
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
    ".size curve25519_is_odd_glue_adx_df64b3b5f8dc, .-curve25519_is_odd_glue_adx_df64b3b5f8dc\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_times_glue_adx_8420f4176919\n"
    ".pushsection .text.curve25519_square_times_glue_adx_8420f4176919,\"axG\",@progbits,curve25519_square_times_glue_adx_8420f4176919,comdat\n"
    ".weak curve25519_square_times_glue_adx_8420f4176919\n"
    ".hidden curve25519_square_times_glue_adx_8420f4176919\n"
    ".type curve25519_square_times_glue_adx_8420f4176919, @function\n"
    ".p2align 6\n"
    "curve25519_square_times_glue_adx_8420f4176919:\n"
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
    "callq   curve25519_square_adx_05e8e7174b5f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_square_adx_05e8e7174b5f\n"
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
    ".size curve25519_square_times_glue_adx_8420f4176919, .-curve25519_square_times_glue_adx_8420f4176919\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_invert_words_glue_adx_3357656214be\n"
    ".pushsection .text.curve25519_invert_words_glue_adx_3357656214be,\"axG\",@progbits,curve25519_invert_words_glue_adx_3357656214be,comdat\n"
    ".weak curve25519_invert_words_glue_adx_3357656214be\n"
    ".hidden curve25519_invert_words_glue_adx_3357656214be\n"
    ".type curve25519_invert_words_glue_adx_3357656214be, @function\n"
    ".p2align 6\n"
    "curve25519_invert_words_glue_adx_3357656214be:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $0x260, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $-0x8000000000000000, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0x7ffffffffffffff6, %rax\n"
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
    "callq   curve25519_divsteps_adx_059032e8fe4a\n"
    "movq    $-19, 352(%rsp)\n"
    "movq    $-1, 360(%rsp)\n"
    "movq    $-1, 368(%rsp)\n"
    "movq    $-1, 376(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 384(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 392(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 400(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    $-0x8000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 408(%rsp)\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   curve25519_divsteps_adx_059032e8fe4a\n"
    "movq    $0, 480(%rsp)\n"
    "movq    $0, 488(%rsp)\n"
    "movq    $0, 496(%rsp)\n"
    "movq    $0, 504(%rsp)\n"
    "movq    $0x10000000000, %rax\n"
    "movq    %rax, 512(%rsp)\n"
    "movq    $0, 520(%rsp)\n"
    "movq    $0, 528(%rsp)\n"
    "movq    $0, 536(%rsp)\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   curve25519_divsteps_adx_059032e8fe4a\n"
    "movq    $64, 32(%rsp)\n"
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
    "callq   curve25519_divsteps_fg_adx_6c7b74c15862\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    352(%rsp,%rax,1), %rax\n"
    "shrq    $1, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "movq    384(%rsp,%rax,1), %rax\n"
    "movq    %rax, 64(%rsp)\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "callq   curve25519_divsteps_adx_059032e8fe4a\n"
    "movq    32(%rsp), %rdi\n"
    "leaq    480(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    480(%rsp,%rdx,1), %rdx\n"
    "callq   curve25519_divsteps_de_adx_bc07d06df2c8\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "callq   curve25519_divsteps_adx_059032e8fe4a\n"
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "callq   curve25519_divsteps_adx_059032e8fe4a\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $64, %eax\n"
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
    "leaq    480(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    480(%rsp,%rdx,1), %rdx\n"
    "callq   curve25519_divsteps_de_adx_bc07d06df2c8\n"
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    480(%rsp,%rsi,1), %rsi\n"
    "callq   curve25519_divsteps_reduce_adx_2c2aad91493e\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_invert_words_glue_adx_3357656214be, .-curve25519_invert_words_glue_adx_3357656214be\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_invert_glue_adx_9b42d5ccbd43\n"
    ".pushsection .text.curve25519_invert_glue_adx_9b42d5ccbd43,\"axG\",@progbits,curve25519_invert_glue_adx_9b42d5ccbd43,comdat\n"
    ".weak curve25519_invert_glue_adx_9b42d5ccbd43\n"
    ".hidden curve25519_invert_glue_adx_9b42d5ccbd43\n"
    ".type curve25519_invert_glue_adx_9b42d5ccbd43, @function\n"
    ".p2align 6\n"
    "curve25519_invert_glue_adx_9b42d5ccbd43:\n"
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
    "callq   curve25519_reduce_adx_e6641eda1fa1\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_invert_words_glue_adx_3357656214be\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_invert_glue_adx_9b42d5ccbd43, .-curve25519_invert_glue_adx_9b42d5ccbd43\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0 || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_glue_adx_1adb1bd7342f\n"
    ".pushsection .text.curve25519_inv_glue_adx_1adb1bd7342f,\"axG\",@progbits,curve25519_inv_glue_adx_1adb1bd7342f,comdat\n"
    ".weak curve25519_inv_glue_adx_1adb1bd7342f\n"
    ".hidden curve25519_inv_glue_adx_1adb1bd7342f\n"
    ".type curve25519_inv_glue_adx_1adb1bd7342f, @function\n"
    ".p2align 6\n"
    "curve25519_inv_glue_adx_1adb1bd7342f:\n"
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
    "callq   curve25519_invert_glue_adx_9b42d5ccbd43\n"
    "leaq    -752(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 744(%rsp)\n"
    "movq    %rdx, 736(%rsp)\n"
    "movq    %rdx, 728(%rsp)\n"
    "movq    %rdx, 720(%rsp)\n"
    "movq    %rdx, 712(%rsp)\n"
    "movq    %rdx, 704(%rsp)\n"
    "movl    $0x2c0, %ecx\n"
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
    ".size curve25519_inv_glue_adx_1adb1bd7342f, .-curve25519_inv_glue_adx_1adb1bd7342f\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inverse_power_glue_adx_9eb62b24c9da\n"
    ".pushsection .text.curve25519_inverse_power_glue_adx_9eb62b24c9da,\"axG\",@progbits,curve25519_inverse_power_glue_adx_9eb62b24c9da,comdat\n"
    ".weak curve25519_inverse_power_glue_adx_9eb62b24c9da\n"
    ".hidden curve25519_inverse_power_glue_adx_9eb62b24c9da\n"
    ".type curve25519_inverse_power_glue_adx_9eb62b24c9da, @function\n"
    ".p2align 6\n"
    "curve25519_inverse_power_glue_adx_9eb62b24c9da:\n"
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
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $15, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $30, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $60, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $125, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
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
    ".size curve25519_inverse_power_glue_adx_9eb62b24c9da, .-curve25519_inverse_power_glue_adx_9eb62b24c9da\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_by_power_glue_adx_3a89e024dfa4\n"
    ".pushsection .text.curve25519_inv_by_power_glue_adx_3a89e024dfa4,\"axG\",@progbits,curve25519_inv_by_power_glue_adx_3a89e024dfa4,comdat\n"
    ".weak curve25519_inv_by_power_glue_adx_3a89e024dfa4\n"
    ".hidden curve25519_inv_by_power_glue_adx_3a89e024dfa4\n"
    ".type curve25519_inv_by_power_glue_adx_3a89e024dfa4, @function\n"
    ".p2align 6\n"
    "curve25519_inv_by_power_glue_adx_3a89e024dfa4:\n"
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
    "callq   curve25519_inverse_power_glue_adx_9eb62b24c9da\n"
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
    ".size curve25519_inv_by_power_glue_adx_3a89e024dfa4, .-curve25519_inv_by_power_glue_adx_3a89e024dfa4\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_up_glue_adx_0fa02c6664a5\n"
    ".pushsection .text.curve25519_way_up_glue_adx_0fa02c6664a5,\"axG\",@progbits,curve25519_way_up_glue_adx_0fa02c6664a5,comdat\n"
    ".weak curve25519_way_up_glue_adx_0fa02c6664a5\n"
    ".hidden curve25519_way_up_glue_adx_0fa02c6664a5\n"
    ".type curve25519_way_up_glue_adx_0fa02c6664a5, @function\n"
    ".p2align 6\n"
    "curve25519_way_up_glue_adx_0fa02c6664a5:\n"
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
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   curve25519_is_zero_adx_61f4f9606d1c\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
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
    ".size curve25519_way_up_glue_adx_0fa02c6664a5, .-curve25519_way_up_glue_adx_0fa02c6664a5\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_down_glue_adx_05a2cf4cae30\n"
    ".pushsection .text.curve25519_way_down_glue_adx_05a2cf4cae30,\"axG\",@progbits,curve25519_way_down_glue_adx_05a2cf4cae30,comdat\n"
    ".weak curve25519_way_down_glue_adx_05a2cf4cae30\n"
    ".hidden curve25519_way_down_glue_adx_05a2cf4cae30\n"
    ".type curve25519_way_down_glue_adx_05a2cf4cae30, @function\n"
    ".p2align 6\n"
    "curve25519_way_down_glue_adx_05a2cf4cae30:\n"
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
    "movq    $0, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   curve25519_invert_glue_adx_9b42d5ccbd43\n"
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
    "callq   curve25519_is_zero_adx_61f4f9606d1c\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_way_down_glue_adx_05a2cf4cae30, .-curve25519_way_down_glue_adx_05a2cf4cae30\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_batch_inv_glue_adx_983fa0143317\n"
    ".pushsection .text.curve25519_batch_inv_glue_adx_983fa0143317,\"axG\",@progbits,curve25519_batch_inv_glue_adx_983fa0143317,comdat\n"
    ".weak curve25519_batch_inv_glue_adx_983fa0143317\n"
    ".hidden curve25519_batch_inv_glue_adx_983fa0143317\n"
    ".type curve25519_batch_inv_glue_adx_983fa0143317, @function\n"
    ".p2align 6\n"
    "curve25519_batch_inv_glue_adx_983fa0143317:\n"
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
    "callq   curve25519_way_up_glue_adx_0fa02c6664a5\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   curve25519_way_down_glue_adx_05a2cf4cae30\n"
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
    "callq   curve25519_way_up_glue_adx_0fa02c6664a5\n"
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
    "callq   curve25519_way_down_glue_adx_05a2cf4cae30\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3040(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3032(%rsp)\n"
    "movq    %rdx, 3024(%rsp)\n"
    "movq    %rdx, 3016(%rsp)\n"
    "movq    %rdx, 3008(%rsp)\n"
    "movl    $0xbc0, %ecx\n"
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
    ".size curve25519_batch_inv_glue_adx_983fa0143317, .-curve25519_batch_inv_glue_adx_983fa0143317\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_chain_glue_adx_5b099873791b\n"
    ".pushsection .text.curve25519_root_chain_glue_adx_5b099873791b,\"axG\",@progbits,curve25519_root_chain_glue_adx_5b099873791b,comdat\n"
    ".weak curve25519_root_chain_glue_adx_5b099873791b\n"
    ".hidden curve25519_root_chain_glue_adx_5b099873791b\n"
    ".type curve25519_root_chain_glue_adx_5b099873791b, @function\n"
    ".p2align 6\n"
    "curve25519_root_chain_glue_adx_5b099873791b:\n"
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
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $25, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $100, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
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
    ".size curve25519_root_chain_glue_adx_5b099873791b, .-curve25519_root_chain_glue_adx_5b099873791b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_power_glue_adx_6bacf824f32b\n"
    ".pushsection .text.curve25519_root_power_glue_adx_6bacf824f32b,\"axG\",@progbits,curve25519_root_power_glue_adx_6bacf824f32b,comdat\n"
    ".weak curve25519_root_power_glue_adx_6bacf824f32b\n"
    ".hidden curve25519_root_power_glue_adx_6bacf824f32b\n"
    ".type curve25519_root_power_glue_adx_6bacf824f32b, @function\n"
    ".p2align 6\n"
    "curve25519_root_power_glue_adx_6bacf824f32b:\n"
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
    "callq   curve25519_root_chain_glue_adx_5b099873791b\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_root_power_glue_adx_6bacf824f32b, .-curve25519_root_power_glue_adx_6bacf824f32b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_times_unless_glue_adx_70339cf295eb\n"
    ".pushsection .text.curve25519_times_unless_glue_adx_70339cf295eb,\"axG\",@progbits,curve25519_times_unless_glue_adx_70339cf295eb,comdat\n"
    ".weak curve25519_times_unless_glue_adx_70339cf295eb\n"
    ".hidden curve25519_times_unless_glue_adx_70339cf295eb\n"
    ".type curve25519_times_unless_glue_adx_70339cf295eb, @function\n"
    ".p2align 6\n"
    "curve25519_times_unless_glue_adx_70339cf295eb:\n"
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
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_times_unless_glue_adx_70339cf295eb, .-curve25519_times_unless_glue_adx_70339cf295eb\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_tonelli_shanks_glue_adx_a969e5235e81\n"
    ".pushsection .text.curve25519_tonelli_shanks_glue_adx_a969e5235e81,\"axG\",@progbits,curve25519_tonelli_shanks_glue_adx_a969e5235e81,comdat\n"
    ".weak curve25519_tonelli_shanks_glue_adx_a969e5235e81\n"
    ".hidden curve25519_tonelli_shanks_glue_adx_a969e5235e81\n"
    ".type curve25519_tonelli_shanks_glue_adx_a969e5235e81, @function\n"
    ".p2align 6\n"
    "curve25519_tonelli_shanks_glue_adx_a969e5235e81:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 160(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 168(%rsp)\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_root_power_glue_adx_6bacf824f32b\n"
    "movq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    112(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "movq    $2, 16(%rsp)\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movl    $2, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-2, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "jmp     4f\n"
    "3:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    160(%rsp), %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    168(%rsp), %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "4:\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     5f\n"
    "6:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    $-2, %rdx\n"
    "callq   curve25519_square_times_glue_adx_8420f4176919\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_equal_adx_5c4f5f95af43\n"
    "movq    (%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_70339cf295eb\n"
    "leaq    144(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "callq   curve25519_square_adx_05e8e7174b5f\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_70339cf295eb\n"
    "leaq    208(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "callq   curve25519_square_adx_05e8e7174b5f\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_70339cf295eb\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      6b\n"
    "5:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_tonelli_shanks_glue_adx_a969e5235e81, .-curve25519_tonelli_shanks_glue_adx_a969e5235e81\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sqrt_glue_adx_83c9d32f1515\n"
    ".pushsection .text.curve25519_sqrt_glue_adx_83c9d32f1515,\"axG\",@progbits,curve25519_sqrt_glue_adx_83c9d32f1515,comdat\n"
    ".weak curve25519_sqrt_glue_adx_83c9d32f1515\n"
    ".hidden curve25519_sqrt_glue_adx_83c9d32f1515\n"
    ".type curve25519_sqrt_glue_adx_83c9d32f1515, @function\n"
    ".p2align 6\n"
    "curve25519_sqrt_glue_adx_83c9d32f1515:\n"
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
    "callq   curve25519_tonelli_shanks_glue_adx_a969e5235e81\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   curve25519_square_adx_05e8e7174b5f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_equal_adx_5c4f5f95af43\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -640(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_sqrt_glue_adx_83c9d32f1515, .-curve25519_sqrt_glue_adx_83c9d32f1515\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_glue_adx_cd079025977c\n"
    ".pushsection .text.curve25519_is_canonical_glue_adx_cd079025977c,\"axG\",@progbits,curve25519_is_canonical_glue_adx_cd079025977c,comdat\n"
    ".weak curve25519_is_canonical_glue_adx_cd079025977c\n"
    ".hidden curve25519_is_canonical_glue_adx_cd079025977c\n"
    ".type curve25519_is_canonical_glue_adx_cd079025977c, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_glue_adx_cd079025977c:\n"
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
    "callq   curve25519_is_canonical_adx_d4838194acb6\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_glue_adx_cd079025977c, .-curve25519_is_canonical_glue_adx_cd079025977c\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_canonical_bytes_glue_adx_3593904cdd02\n"
    ".pushsection .text.curve25519_from_canonical_bytes_glue_adx_3593904cdd02,\"axG\",@progbits,curve25519_from_canonical_bytes_glue_adx_3593904cdd02,comdat\n"
    ".weak curve25519_from_canonical_bytes_glue_adx_3593904cdd02\n"
    ".hidden curve25519_from_canonical_bytes_glue_adx_3593904cdd02\n"
    ".type curve25519_from_canonical_bytes_glue_adx_3593904cdd02, @function\n"
    ".p2align 6\n"
    "curve25519_from_canonical_bytes_glue_adx_3593904cdd02:\n"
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
    "callq   curve25519_is_canonical_adx_d4838194acb6\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_from_bytes_adx_4b91d46aaf8e\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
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
    ".size curve25519_from_canonical_bytes_glue_adx_3593904cdd02, .-curve25519_from_canonical_bytes_glue_adx_3593904cdd02\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    ".pushsection .text.curve25519_reduce_block_glue_adx_0f1bdc00f089,\"axG\",@progbits,curve25519_reduce_block_glue_adx_0f1bdc00f089,comdat\n"
    ".weak curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    ".hidden curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    ".type curve25519_reduce_block_glue_adx_0f1bdc00f089, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_block_glue_adx_0f1bdc00f089:\n"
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
    "callq   curve25519_reduce_wide_adx_59e634684b3d\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_block_glue_adx_0f1bdc00f089, .-curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_glue_adx_f39d10e0a6fd\n"
    ".pushsection .text.curve25519_reduce_bytes_glue_adx_f39d10e0a6fd,\"axG\",@progbits,curve25519_reduce_bytes_glue_adx_f39d10e0a6fd,comdat\n"
    ".weak curve25519_reduce_bytes_glue_adx_f39d10e0a6fd\n"
    ".hidden curve25519_reduce_bytes_glue_adx_f39d10e0a6fd\n"
    ".type curve25519_reduce_bytes_glue_adx_f39d10e0a6fd, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_glue_adx_f39d10e0a6fd:\n"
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
    "callq   curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_adx_99533ab21fd8\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_glue_adx_f39d10e0a6fd, .-curve25519_reduce_bytes_glue_adx_f39d10e0a6fd\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_canonical_be_glue_adx_1c5ac79b9467\n"
    ".pushsection .text.curve25519_is_canonical_be_glue_adx_1c5ac79b9467,\"axG\",@progbits,curve25519_is_canonical_be_glue_adx_1c5ac79b9467,comdat\n"
    ".weak curve25519_is_canonical_be_glue_adx_1c5ac79b9467\n"
    ".hidden curve25519_is_canonical_be_glue_adx_1c5ac79b9467\n"
    ".type curve25519_is_canonical_be_glue_adx_1c5ac79b9467, @function\n"
    ".p2align 6\n"
    "curve25519_is_canonical_be_glue_adx_1c5ac79b9467:\n"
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
    "callq   curve25519_is_canonical_be_adx_6f0cc008970d\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_canonical_be_glue_adx_1c5ac79b9467, .-curve25519_is_canonical_be_glue_adx_1c5ac79b9467\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40\n"
    ".pushsection .text.curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40,\"axG\",@progbits,curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40,comdat\n"
    ".weak curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40\n"
    ".hidden curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40\n"
    ".type curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40, @function\n"
    ".p2align 6\n"
    "curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40:\n"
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
    "callq   curve25519_is_canonical_be_adx_6f0cc008970d\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_from_bytes_be_adx_3166e6c6552e\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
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
    ".size curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40, .-curve25519_from_canonical_bytes_be_glue_adx_dddc1cc7db40\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    ".pushsection .text.curve25519_reduce_block_be_glue_adx_f1bfb864d9bf,\"axG\",@progbits,curve25519_reduce_block_be_glue_adx_f1bfb864d9bf,comdat\n"
    ".weak curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    ".hidden curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    ".type curve25519_reduce_block_be_glue_adx_f1bfb864d9bf, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_block_be_glue_adx_f1bfb864d9bf:\n"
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
    "callq   curve25519_reduce_wide_adx_59e634684b3d\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_reduce_block_be_glue_adx_f1bfb864d9bf, .-curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_be_glue_adx_389301740eb7\n"
    ".pushsection .text.curve25519_reduce_bytes_be_glue_adx_389301740eb7,\"axG\",@progbits,curve25519_reduce_bytes_be_glue_adx_389301740eb7,comdat\n"
    ".weak curve25519_reduce_bytes_be_glue_adx_389301740eb7\n"
    ".hidden curve25519_reduce_bytes_be_glue_adx_389301740eb7\n"
    ".type curve25519_reduce_bytes_be_glue_adx_389301740eb7, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_be_glue_adx_389301740eb7:\n"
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
    "callq   curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_be7e4f8d1ee7\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_adx_99533ab21fd8\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_be_glue_adx_389301740eb7, .-curve25519_reduce_bytes_be_glue_adx_389301740eb7\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_times_glue_adx_6125881453d3\n"
    ".pushsection .text.curve25519_square_times_glue_adx_6125881453d3,\"axG\",@progbits,curve25519_square_times_glue_adx_6125881453d3,comdat\n"
    ".weak curve25519_square_times_glue_adx_6125881453d3\n"
    ".hidden curve25519_square_times_glue_adx_6125881453d3\n"
    ".type curve25519_square_times_glue_adx_6125881453d3, @function\n"
    ".p2align 6\n"
    "curve25519_square_times_glue_adx_6125881453d3:\n"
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
    "callq   curve25519_square_adx_b2409769a5a7\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_square_adx_b2409769a5a7\n"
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
    ".size curve25519_square_times_glue_adx_6125881453d3, .-curve25519_square_times_glue_adx_6125881453d3\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inverse_power_glue_adx_36ecd2a00b35\n"
    ".pushsection .text.curve25519_inverse_power_glue_adx_36ecd2a00b35,\"axG\",@progbits,curve25519_inverse_power_glue_adx_36ecd2a00b35,comdat\n"
    ".weak curve25519_inverse_power_glue_adx_36ecd2a00b35\n"
    ".hidden curve25519_inverse_power_glue_adx_36ecd2a00b35\n"
    ".type curve25519_inverse_power_glue_adx_36ecd2a00b35, @function\n"
    ".p2align 6\n"
    "curve25519_inverse_power_glue_adx_36ecd2a00b35:\n"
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
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $15, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $30, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $60, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $125, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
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
    ".size curve25519_inverse_power_glue_adx_36ecd2a00b35, .-curve25519_inverse_power_glue_adx_36ecd2a00b35\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_by_power_glue_adx_21874f464e55\n"
    ".pushsection .text.curve25519_inv_by_power_glue_adx_21874f464e55,\"axG\",@progbits,curve25519_inv_by_power_glue_adx_21874f464e55,comdat\n"
    ".weak curve25519_inv_by_power_glue_adx_21874f464e55\n"
    ".hidden curve25519_inv_by_power_glue_adx_21874f464e55\n"
    ".type curve25519_inv_by_power_glue_adx_21874f464e55, @function\n"
    ".p2align 6\n"
    "curve25519_inv_by_power_glue_adx_21874f464e55:\n"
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
    "callq   curve25519_inverse_power_glue_adx_36ecd2a00b35\n"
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
    ".size curve25519_inv_by_power_glue_adx_21874f464e55, .-curve25519_inv_by_power_glue_adx_21874f464e55\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_up_glue_adx_9ddaed96542c\n"
    ".pushsection .text.curve25519_way_up_glue_adx_9ddaed96542c,\"axG\",@progbits,curve25519_way_up_glue_adx_9ddaed96542c,comdat\n"
    ".weak curve25519_way_up_glue_adx_9ddaed96542c\n"
    ".hidden curve25519_way_up_glue_adx_9ddaed96542c\n"
    ".type curve25519_way_up_glue_adx_9ddaed96542c, @function\n"
    ".p2align 6\n"
    "curve25519_way_up_glue_adx_9ddaed96542c:\n"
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
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   curve25519_is_zero_adx_61f4f9606d1c\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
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
    ".size curve25519_way_up_glue_adx_9ddaed96542c, .-curve25519_way_up_glue_adx_9ddaed96542c\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_down_glue_adx_8e6a80388ea8\n"
    ".pushsection .text.curve25519_way_down_glue_adx_8e6a80388ea8,\"axG\",@progbits,curve25519_way_down_glue_adx_8e6a80388ea8,comdat\n"
    ".weak curve25519_way_down_glue_adx_8e6a80388ea8\n"
    ".hidden curve25519_way_down_glue_adx_8e6a80388ea8\n"
    ".type curve25519_way_down_glue_adx_8e6a80388ea8, @function\n"
    ".p2align 6\n"
    "curve25519_way_down_glue_adx_8e6a80388ea8:\n"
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
    "movq    $0, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   curve25519_invert_glue_adx_9b42d5ccbd43\n"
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
    "callq   curve25519_is_zero_adx_61f4f9606d1c\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_way_down_glue_adx_8e6a80388ea8, .-curve25519_way_down_glue_adx_8e6a80388ea8\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_batch_inv_glue_adx_a7b25e4b9e8f\n"
    ".pushsection .text.curve25519_batch_inv_glue_adx_a7b25e4b9e8f,\"axG\",@progbits,curve25519_batch_inv_glue_adx_a7b25e4b9e8f,comdat\n"
    ".weak curve25519_batch_inv_glue_adx_a7b25e4b9e8f\n"
    ".hidden curve25519_batch_inv_glue_adx_a7b25e4b9e8f\n"
    ".type curve25519_batch_inv_glue_adx_a7b25e4b9e8f, @function\n"
    ".p2align 6\n"
    "curve25519_batch_inv_glue_adx_a7b25e4b9e8f:\n"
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
    "callq   curve25519_way_up_glue_adx_9ddaed96542c\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   curve25519_way_down_glue_adx_8e6a80388ea8\n"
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
    "callq   curve25519_way_up_glue_adx_9ddaed96542c\n"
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
    "callq   curve25519_way_down_glue_adx_8e6a80388ea8\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3040(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3032(%rsp)\n"
    "movq    %rdx, 3024(%rsp)\n"
    "movq    %rdx, 3016(%rsp)\n"
    "movq    %rdx, 3008(%rsp)\n"
    "movl    $0xbc0, %ecx\n"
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
    ".size curve25519_batch_inv_glue_adx_a7b25e4b9e8f, .-curve25519_batch_inv_glue_adx_a7b25e4b9e8f\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_chain_glue_adx_777bed755b20\n"
    ".pushsection .text.curve25519_root_chain_glue_adx_777bed755b20,\"axG\",@progbits,curve25519_root_chain_glue_adx_777bed755b20,comdat\n"
    ".weak curve25519_root_chain_glue_adx_777bed755b20\n"
    ".hidden curve25519_root_chain_glue_adx_777bed755b20\n"
    ".type curve25519_root_chain_glue_adx_777bed755b20, @function\n"
    ".p2align 6\n"
    "curve25519_root_chain_glue_adx_777bed755b20:\n"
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
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $25, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $100, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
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
    ".size curve25519_root_chain_glue_adx_777bed755b20, .-curve25519_root_chain_glue_adx_777bed755b20\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_power_glue_adx_4146024a4d94\n"
    ".pushsection .text.curve25519_root_power_glue_adx_4146024a4d94,\"axG\",@progbits,curve25519_root_power_glue_adx_4146024a4d94,comdat\n"
    ".weak curve25519_root_power_glue_adx_4146024a4d94\n"
    ".hidden curve25519_root_power_glue_adx_4146024a4d94\n"
    ".type curve25519_root_power_glue_adx_4146024a4d94, @function\n"
    ".p2align 6\n"
    "curve25519_root_power_glue_adx_4146024a4d94:\n"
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
    "callq   curve25519_root_chain_glue_adx_777bed755b20\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_root_power_glue_adx_4146024a4d94, .-curve25519_root_power_glue_adx_4146024a4d94\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_times_unless_glue_adx_49fbcec68742\n"
    ".pushsection .text.curve25519_times_unless_glue_adx_49fbcec68742,\"axG\",@progbits,curve25519_times_unless_glue_adx_49fbcec68742,comdat\n"
    ".weak curve25519_times_unless_glue_adx_49fbcec68742\n"
    ".hidden curve25519_times_unless_glue_adx_49fbcec68742\n"
    ".type curve25519_times_unless_glue_adx_49fbcec68742, @function\n"
    ".p2align 6\n"
    "curve25519_times_unless_glue_adx_49fbcec68742:\n"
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
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_times_unless_glue_adx_49fbcec68742, .-curve25519_times_unless_glue_adx_49fbcec68742\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_tonelli_shanks_glue_adx_015b4f597e36\n"
    ".pushsection .text.curve25519_tonelli_shanks_glue_adx_015b4f597e36,\"axG\",@progbits,curve25519_tonelli_shanks_glue_adx_015b4f597e36,comdat\n"
    ".weak curve25519_tonelli_shanks_glue_adx_015b4f597e36\n"
    ".hidden curve25519_tonelli_shanks_glue_adx_015b4f597e36\n"
    ".type curve25519_tonelli_shanks_glue_adx_015b4f597e36, @function\n"
    ".p2align 6\n"
    "curve25519_tonelli_shanks_glue_adx_015b4f597e36:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 160(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 168(%rsp)\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_root_power_glue_adx_4146024a4d94\n"
    "movq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    112(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "movq    $2, 16(%rsp)\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movl    $2, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-2, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "jmp     4f\n"
    "3:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    160(%rsp), %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    168(%rsp), %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "4:\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     5f\n"
    "6:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    $-2, %rdx\n"
    "callq   curve25519_square_times_glue_adx_6125881453d3\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_equal_adx_5c4f5f95af43\n"
    "movq    (%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_49fbcec68742\n"
    "leaq    144(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "callq   curve25519_square_adx_b2409769a5a7\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_49fbcec68742\n"
    "leaq    208(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "callq   curve25519_square_adx_b2409769a5a7\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_49fbcec68742\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      6b\n"
    "5:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_tonelli_shanks_glue_adx_015b4f597e36, .-curve25519_tonelli_shanks_glue_adx_015b4f597e36\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sqrt_glue_adx_b54b46da62ca\n"
    ".pushsection .text.curve25519_sqrt_glue_adx_b54b46da62ca,\"axG\",@progbits,curve25519_sqrt_glue_adx_b54b46da62ca,comdat\n"
    ".weak curve25519_sqrt_glue_adx_b54b46da62ca\n"
    ".hidden curve25519_sqrt_glue_adx_b54b46da62ca\n"
    ".type curve25519_sqrt_glue_adx_b54b46da62ca, @function\n"
    ".p2align 6\n"
    "curve25519_sqrt_glue_adx_b54b46da62ca:\n"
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
    "callq   curve25519_tonelli_shanks_glue_adx_015b4f597e36\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   curve25519_square_adx_b2409769a5a7\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_equal_adx_5c4f5f95af43\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -632(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 624(%rsp)\n"
    "movq    %rdx, 616(%rsp)\n"
    "movq    %rdx, 608(%rsp)\n"
    "movq    %rdx, 600(%rsp)\n"
    "movq    %rdx, 592(%rsp)\n"
    "movq    %rdx, 584(%rsp)\n"
    "movq    %rdx, 576(%rsp)\n"
    "movl    $0x240, %ecx\n"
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
    ".size curve25519_sqrt_glue_adx_b54b46da62ca, .-curve25519_sqrt_glue_adx_b54b46da62ca\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b\n"
    ".pushsection .text.curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b,\"axG\",@progbits,curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b,comdat\n"
    ".weak curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b\n"
    ".hidden curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b\n"
    ".type curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b:\n"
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
    "callq   curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_adx_99533ab21fd8\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b, .-curve25519_reduce_bytes_glue_adx_6ed0d5f2ff7b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_be_glue_adx_47bd019c7364\n"
    ".pushsection .text.curve25519_reduce_bytes_be_glue_adx_47bd019c7364,\"axG\",@progbits,curve25519_reduce_bytes_be_glue_adx_47bd019c7364,comdat\n"
    ".weak curve25519_reduce_bytes_be_glue_adx_47bd019c7364\n"
    ".hidden curve25519_reduce_bytes_be_glue_adx_47bd019c7364\n"
    ".type curve25519_reduce_bytes_be_glue_adx_47bd019c7364, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_be_glue_adx_47bd019c7364:\n"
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
    "callq   curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_3cf8e83b86e7\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_adx_99533ab21fd8\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_be_glue_adx_47bd019c7364, .-curve25519_reduce_bytes_be_glue_adx_47bd019c7364\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_cswap_glue_adx_55d6877fc927\n"
    ".pushsection .text.curve25519_cswap_glue_adx_55d6877fc927,\"axG\",@progbits,curve25519_cswap_glue_adx_55d6877fc927,comdat\n"
    ".weak curve25519_cswap_glue_adx_55d6877fc927\n"
    ".hidden curve25519_cswap_glue_adx_55d6877fc927\n"
    ".type curve25519_cswap_glue_adx_55d6877fc927, @function\n"
    ".p2align 6\n"
    "curve25519_cswap_glue_adx_55d6877fc927:\n"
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
    "callq   curve25519_cswap_adx_be181d3eb38d\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_cswap_glue_adx_55d6877fc927, .-curve25519_cswap_glue_adx_55d6877fc927\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_zero_glue_adx_099c0e11df12\n"
    ".pushsection .text.curve25519_is_zero_glue_adx_099c0e11df12,\"axG\",@progbits,curve25519_is_zero_glue_adx_099c0e11df12,comdat\n"
    ".weak curve25519_is_zero_glue_adx_099c0e11df12\n"
    ".hidden curve25519_is_zero_glue_adx_099c0e11df12\n"
    ".type curve25519_is_zero_glue_adx_099c0e11df12, @function\n"
    ".p2align 6\n"
    "curve25519_is_zero_glue_adx_099c0e11df12:\n"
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
    "callq   curve25519_is_zero_adx_cf40daa983fc\n"
    "movq    8(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_is_zero_glue_adx_099c0e11df12, .-curve25519_is_zero_glue_adx_099c0e11df12\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_equal_glue_adx_50f2da8a0ee1\n"
    ".pushsection .text.curve25519_equal_glue_adx_50f2da8a0ee1,\"axG\",@progbits,curve25519_equal_glue_adx_50f2da8a0ee1,comdat\n"
    ".weak curve25519_equal_glue_adx_50f2da8a0ee1\n"
    ".hidden curve25519_equal_glue_adx_50f2da8a0ee1\n"
    ".type curve25519_equal_glue_adx_50f2da8a0ee1, @function\n"
    ".p2align 6\n"
    "curve25519_equal_glue_adx_50f2da8a0ee1:\n"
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
    "callq   curve25519_equal_adx_834a9674466b\n"
    "movq    16(%rsp), %rax\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_equal_glue_adx_50f2da8a0ee1, .-curve25519_equal_glue_adx_50f2da8a0ee1\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_is_odd_glue_adx_d549ef298824\n"
    ".pushsection .text.curve25519_is_odd_glue_adx_d549ef298824,\"axG\",@progbits,curve25519_is_odd_glue_adx_d549ef298824,comdat\n"
    ".weak curve25519_is_odd_glue_adx_d549ef298824\n"
    ".hidden curve25519_is_odd_glue_adx_d549ef298824\n"
    ".type curve25519_is_odd_glue_adx_d549ef298824, @function\n"
    ".p2align 6\n"
    "curve25519_is_odd_glue_adx_d549ef298824:\n"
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
    "callq   curve25519_to_bytes_adx_c58fd55ab213\n"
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
    ".size curve25519_is_odd_glue_adx_d549ef298824, .-curve25519_is_odd_glue_adx_d549ef298824\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    ".pushsection .text.curve25519_square_times_glue_adx_b0ec6fd3066b,\"axG\",@progbits,curve25519_square_times_glue_adx_b0ec6fd3066b,comdat\n"
    ".weak curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    ".hidden curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    ".type curve25519_square_times_glue_adx_b0ec6fd3066b, @function\n"
    ".p2align 6\n"
    "curve25519_square_times_glue_adx_b0ec6fd3066b:\n"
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
    "callq   curve25519_square_adx_f835e3914c9f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_square_adx_f835e3914c9f\n"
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
    ".size curve25519_square_times_glue_adx_b0ec6fd3066b, .-curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_invert_glue_adx_b88c6c2a63a6\n"
    ".pushsection .text.curve25519_invert_glue_adx_b88c6c2a63a6,\"axG\",@progbits,curve25519_invert_glue_adx_b88c6c2a63a6,comdat\n"
    ".weak curve25519_invert_glue_adx_b88c6c2a63a6\n"
    ".hidden curve25519_invert_glue_adx_b88c6c2a63a6\n"
    ".type curve25519_invert_glue_adx_b88c6c2a63a6, @function\n"
    ".p2align 6\n"
    "curve25519_invert_glue_adx_b88c6c2a63a6:\n"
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
    "callq   curve25519_reduce_adx_1ff8add73284\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "callq   curve25519_invert_words_glue_adx_3357656214be\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_invert_glue_adx_b88c6c2a63a6, .-curve25519_invert_glue_adx_b88c6c2a63a6\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_glue_adx_26c9d99e1ec6\n"
    ".pushsection .text.curve25519_inv_glue_adx_26c9d99e1ec6,\"axG\",@progbits,curve25519_inv_glue_adx_26c9d99e1ec6,comdat\n"
    ".weak curve25519_inv_glue_adx_26c9d99e1ec6\n"
    ".hidden curve25519_inv_glue_adx_26c9d99e1ec6\n"
    ".type curve25519_inv_glue_adx_26c9d99e1ec6, @function\n"
    ".p2align 6\n"
    "curve25519_inv_glue_adx_26c9d99e1ec6:\n"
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
    "callq   curve25519_invert_glue_adx_b88c6c2a63a6\n"
    "leaq    -752(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 744(%rsp)\n"
    "movq    %rdx, 736(%rsp)\n"
    "movq    %rdx, 728(%rsp)\n"
    "movq    %rdx, 720(%rsp)\n"
    "movq    %rdx, 712(%rsp)\n"
    "movq    %rdx, 704(%rsp)\n"
    "movl    $0x2c0, %ecx\n"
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
    ".size curve25519_inv_glue_adx_26c9d99e1ec6, .-curve25519_inv_glue_adx_26c9d99e1ec6\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inverse_power_glue_adx_cf1462140c7b\n"
    ".pushsection .text.curve25519_inverse_power_glue_adx_cf1462140c7b,\"axG\",@progbits,curve25519_inverse_power_glue_adx_cf1462140c7b,comdat\n"
    ".weak curve25519_inverse_power_glue_adx_cf1462140c7b\n"
    ".hidden curve25519_inverse_power_glue_adx_cf1462140c7b\n"
    ".type curve25519_inverse_power_glue_adx_cf1462140c7b, @function\n"
    ".p2align 6\n"
    "curve25519_inverse_power_glue_adx_cf1462140c7b:\n"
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
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $15, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $30, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    112(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $60, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $125, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    16(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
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
    ".size curve25519_inverse_power_glue_adx_cf1462140c7b, .-curve25519_inverse_power_glue_adx_cf1462140c7b\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_inv_by_power_glue_adx_ea305d81e43d\n"
    ".pushsection .text.curve25519_inv_by_power_glue_adx_ea305d81e43d,\"axG\",@progbits,curve25519_inv_by_power_glue_adx_ea305d81e43d,comdat\n"
    ".weak curve25519_inv_by_power_glue_adx_ea305d81e43d\n"
    ".hidden curve25519_inv_by_power_glue_adx_ea305d81e43d\n"
    ".type curve25519_inv_by_power_glue_adx_ea305d81e43d, @function\n"
    ".p2align 6\n"
    "curve25519_inv_by_power_glue_adx_ea305d81e43d:\n"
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
    "callq   curve25519_inverse_power_glue_adx_cf1462140c7b\n"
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
    ".size curve25519_inv_by_power_glue_adx_ea305d81e43d, .-curve25519_inv_by_power_glue_adx_ea305d81e43d\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_up_glue_adx_6974add052b0\n"
    ".pushsection .text.curve25519_way_up_glue_adx_6974add052b0,\"axG\",@progbits,curve25519_way_up_glue_adx_6974add052b0,comdat\n"
    ".weak curve25519_way_up_glue_adx_6974add052b0\n"
    ".hidden curve25519_way_up_glue_adx_6974add052b0\n"
    ".type curve25519_way_up_glue_adx_6974add052b0, @function\n"
    ".p2align 6\n"
    "curve25519_way_up_glue_adx_6974add052b0:\n"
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
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $1, (%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "leaq    40(%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $5, %rsi\n"
    "addq    16(%rsp), %rsi\n"
    "callq   curve25519_is_zero_adx_cf40daa983fc\n"
    "movq    32(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "leaq    112(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    40(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    16(%rsp), %rdx\n"
    "leaq    48(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    8(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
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
    ".size curve25519_way_up_glue_adx_6974add052b0, .-curve25519_way_up_glue_adx_6974add052b0\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_way_down_glue_adx_b511676c3223\n"
    ".pushsection .text.curve25519_way_down_glue_adx_b511676c3223,\"axG\",@progbits,curve25519_way_down_glue_adx_b511676c3223,comdat\n"
    ".weak curve25519_way_down_glue_adx_b511676c3223\n"
    ".hidden curve25519_way_down_glue_adx_b511676c3223\n"
    ".type curve25519_way_down_glue_adx_b511676c3223, @function\n"
    ".p2align 6\n"
    "curve25519_way_down_glue_adx_b511676c3223:\n"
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
    "movq    $0, 88(%rsp)\n"
    "leaq    128(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "callq   curve25519_invert_glue_adx_b88c6c2a63a6\n"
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
    "callq   curve25519_is_zero_adx_cf40daa983fc\n"
    "leaq    96(%rsp), %rdi\n"
    "movq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    24(%rsp), %rdx\n"
    "leaq    64(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    40(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "shlq    $5, %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    128(%rsp), %rdi\n"
    "leaq    128(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "movq    40(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_way_down_glue_adx_b511676c3223, .-curve25519_way_down_glue_adx_b511676c3223\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_batch_inv_glue_adx_bf68371ba564\n"
    ".pushsection .text.curve25519_batch_inv_glue_adx_bf68371ba564,\"axG\",@progbits,curve25519_batch_inv_glue_adx_bf68371ba564,comdat\n"
    ".weak curve25519_batch_inv_glue_adx_bf68371ba564\n"
    ".hidden curve25519_batch_inv_glue_adx_bf68371ba564\n"
    ".type curve25519_batch_inv_glue_adx_bf68371ba564, @function\n"
    ".p2align 6\n"
    "curve25519_batch_inv_glue_adx_bf68371ba564:\n"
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
    "callq   curve25519_way_up_glue_adx_6974add052b0\n"
    "movq    24(%rsp), %rdi\n"
    "shlq    $5, %rdi\n"
    "addq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "movq    32(%rsp), %r8\n"
    "movq    24(%rsp), %rcx\n"
    "shlq    $5, %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "callq   curve25519_way_down_glue_adx_b511676c3223\n"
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
    "callq   curve25519_way_up_glue_adx_6974add052b0\n"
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
    "callq   curve25519_way_down_glue_adx_b511676c3223\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    32(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leaq    -3040(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 3032(%rsp)\n"
    "movq    %rdx, 3024(%rsp)\n"
    "movq    %rdx, 3016(%rsp)\n"
    "movq    %rdx, 3008(%rsp)\n"
    "movl    $0xbc0, %ecx\n"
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
    ".size curve25519_batch_inv_glue_adx_bf68371ba564, .-curve25519_batch_inv_glue_adx_bf68371ba564\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_chain_glue_adx_9727fdee566a\n"
    ".pushsection .text.curve25519_root_chain_glue_adx_9727fdee566a,\"axG\",@progbits,curve25519_root_chain_glue_adx_9727fdee566a,comdat\n"
    ".weak curve25519_root_chain_glue_adx_9727fdee566a\n"
    ".hidden curve25519_root_chain_glue_adx_9727fdee566a\n"
    ".type curve25519_root_chain_glue_adx_9727fdee566a, @function\n"
    ".p2align 6\n"
    "curve25519_root_chain_glue_adx_9727fdee566a:\n"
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
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $1, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $10, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $5, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $25, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $100, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movl    $50, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movl    $2, %edx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    16(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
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
    ".size curve25519_root_chain_glue_adx_9727fdee566a, .-curve25519_root_chain_glue_adx_9727fdee566a\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_root_power_glue_adx_6a409e5027b0\n"
    ".pushsection .text.curve25519_root_power_glue_adx_6a409e5027b0,\"axG\",@progbits,curve25519_root_power_glue_adx_6a409e5027b0,comdat\n"
    ".weak curve25519_root_power_glue_adx_6a409e5027b0\n"
    ".hidden curve25519_root_power_glue_adx_6a409e5027b0\n"
    ".type curve25519_root_power_glue_adx_6a409e5027b0, @function\n"
    ".p2align 6\n"
    "curve25519_root_power_glue_adx_6a409e5027b0:\n"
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
    "callq   curve25519_root_chain_glue_adx_9727fdee566a\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_root_power_glue_adx_6a409e5027b0, .-curve25519_root_power_glue_adx_6a409e5027b0\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    ".pushsection .text.curve25519_times_unless_glue_adx_ef94d57a0b29,\"axG\",@progbits,curve25519_times_unless_glue_adx_ef94d57a0b29,comdat\n"
    ".weak curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    ".hidden curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    ".type curve25519_times_unless_glue_adx_ef94d57a0b29, @function\n"
    ".p2align 6\n"
    "curve25519_times_unless_glue_adx_ef94d57a0b29:\n"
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
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    32(%rsp), %rdx\n"
    "movq    (%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_times_unless_glue_adx_ef94d57a0b29, .-curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_tonelli_shanks_glue_adx_418888689ad4\n"
    ".pushsection .text.curve25519_tonelli_shanks_glue_adx_418888689ad4,\"axG\",@progbits,curve25519_tonelli_shanks_glue_adx_418888689ad4,comdat\n"
    ".weak curve25519_tonelli_shanks_glue_adx_418888689ad4\n"
    ".hidden curve25519_tonelli_shanks_glue_adx_418888689ad4\n"
    ".type curve25519_tonelli_shanks_glue_adx_418888689ad4, @function\n"
    ".p2align 6\n"
    "curve25519_tonelli_shanks_glue_adx_418888689ad4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbp, -16\n"
    "movq    %rsp, %rbp\n"
    ".cfi_def_cfa %rbp, 16\n"
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $1, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 160(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 168(%rsp)\n"
    "leaq    80(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    "callq   curve25519_root_power_glue_adx_6a409e5027b0\n"
    "movq    (%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    112(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    80(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "movq    $2, 16(%rsp)\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     1f\n"
    "2:\n"
    "movl    $2, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     3f\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-2, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $-0x3b11e4d8b5f15f50, %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    $0x2f431806ad2fe478, %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    $0x2b4d00993dfbd7a7, %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    $0x2b8324804fc1df0b, %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "jmp     4f\n"
    "3:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rax, 208(%rsp)\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rax, 216(%rsp)\n"
    "movq    160(%rsp), %rax\n"
    "movq    %rax, 224(%rsp)\n"
    "movq    168(%rsp), %rax\n"
    "movq    %rax, 232(%rsp)\n"
    "4:\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     5f\n"
    "6:\n"
    "leaq    80(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    $-2, %rdx\n"
    "callq   curve25519_square_times_glue_adx_b0ec6fd3066b\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    "callq   curve25519_equal_adx_834a9674466b\n"
    "movq    (%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    "leaq    144(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "callq   curve25519_square_adx_f835e3914c9f\n"
    "leaq    112(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    "leaq    208(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "callq   curve25519_square_adx_f835e3914c9f\n"
    "leaq    176(%rsp), %rdi\n"
    "leaq    208(%rsp), %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "callq   curve25519_times_unless_glue_adx_ef94d57a0b29\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      6b\n"
    "5:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jb      2b\n"
    "1:\n"
    "leave\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbp\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size curve25519_tonelli_shanks_glue_adx_418888689ad4, .-curve25519_tonelli_shanks_glue_adx_418888689ad4\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_sqrt_glue_adx_a58a98da78d4\n"
    ".pushsection .text.curve25519_sqrt_glue_adx_a58a98da78d4,\"axG\",@progbits,curve25519_sqrt_glue_adx_a58a98da78d4,comdat\n"
    ".weak curve25519_sqrt_glue_adx_a58a98da78d4\n"
    ".hidden curve25519_sqrt_glue_adx_a58a98da78d4\n"
    ".type curve25519_sqrt_glue_adx_a58a98da78d4, @function\n"
    ".p2align 6\n"
    "curve25519_sqrt_glue_adx_a58a98da78d4:\n"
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
    "callq   curve25519_tonelli_shanks_glue_adx_418888689ad4\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "callq   curve25519_square_adx_f835e3914c9f\n"
    "leaq    16(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "callq   curve25519_equal_adx_834a9674466b\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "leaq    32(%rsp), %rcx\n"
    "callq   curve25519_select_adx_0f4eed791090\n"
    "movq    16(%rsp), %rax\n"
    "leaq    -640(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_sqrt_glue_adx_a58a98da78d4, .-curve25519_sqrt_glue_adx_a58a98da78d4\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_glue_adx_10acb5bc2e12\n"
    ".pushsection .text.curve25519_reduce_bytes_glue_adx_10acb5bc2e12,\"axG\",@progbits,curve25519_reduce_bytes_glue_adx_10acb5bc2e12,comdat\n"
    ".weak curve25519_reduce_bytes_glue_adx_10acb5bc2e12\n"
    ".hidden curve25519_reduce_bytes_glue_adx_10acb5bc2e12\n"
    ".type curve25519_reduce_bytes_glue_adx_10acb5bc2e12, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_glue_adx_10acb5bc2e12:\n"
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
    "callq   curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_glue_adx_0f1bdc00f089\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_adx_4af4c6ec4261\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_glue_adx_10acb5bc2e12, .-curve25519_reduce_bytes_glue_adx_10acb5bc2e12\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if !defined(CURVE25519_PIN) || CURVE25519_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef curve25519_reduce_bytes_be_glue_adx_f607d284f9e1\n"
    ".pushsection .text.curve25519_reduce_bytes_be_glue_adx_f607d284f9e1,\"axG\",@progbits,curve25519_reduce_bytes_be_glue_adx_f607d284f9e1,comdat\n"
    ".weak curve25519_reduce_bytes_be_glue_adx_f607d284f9e1\n"
    ".hidden curve25519_reduce_bytes_be_glue_adx_f607d284f9e1\n"
    ".type curve25519_reduce_bytes_be_glue_adx_f607d284f9e1, @function\n"
    ".p2align 6\n"
    "curve25519_reduce_bytes_be_glue_adx_f607d284f9e1:\n"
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
    "callq   curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      3f\n"
    "4:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    $0x5a4, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_mul_adx_d7d2613df555\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    "subq    24(%rsp), %rsi\n"
    "addq    8(%rsp), %rsi\n"
    "leaq    -64(%rsi), %rsi\n"
    "movl    $64, %edx\n"
    "callq   curve25519_reduce_block_be_glue_adx_f1bfb864d9bf\n"
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "leaq    64(%rsp), %rdx\n"
    "callq   curve25519_add_adx_4af4c6ec4261\n"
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
    "leaq    -216(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    ".size curve25519_reduce_bytes_be_glue_adx_f607d284f9e1, .-curve25519_reduce_bytes_be_glue_adx_f607d284f9e1\n"
    ".popsection\n"
    ".endif\n"
    CURVE25519_RESTORE_SYNTAX);
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif /* glue */

CURVE25519_LOCAL void curve25519_copy(curve25519_fe out, const curve25519_fe a) {
  curve25519_copy_glue((uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_set_zero(curve25519_fe out) {
  curve25519_set_zero_glue((uint64_t *)out);
}

CURVE25519_LOCAL void curve25519_set_one(curve25519_fe out) {
  curve25519_set_one_glue((uint64_t *)out);
}

CURVE25519_LOCAL void curve25519_add(curve25519_fe out, const curve25519_fe a, const curve25519_fe b) {
  CURVE25519_RUN(add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL void curve25519_sub(curve25519_fe out, const curve25519_fe a, const curve25519_fe b) {
  CURVE25519_RUN(sub, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL void curve25519_neg(curve25519_fe out, const curve25519_fe a) {
  CURVE25519_RUN(neg, (uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_mul(curve25519_fe out, const curve25519_fe a, const curve25519_fe b) {
  CURVE25519_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL void curve25519_square(curve25519_fe out, const curve25519_fe a) {
  CURVE25519_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_mul_add(
    curve25519_fe out, const curve25519_fe a, const curve25519_fe b, const curve25519_fe c, const curve25519_fe d) {
  CURVE25519_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

CURVE25519_LOCAL void curve25519_mul_small(curve25519_fe out, const curve25519_fe a, uint32_t k) {
  CURVE25519_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

CURVE25519_LOCAL void curve25519_reduce(curve25519_fe out, const curve25519_fe a) {
  CURVE25519_RUN(reduce, (uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_select(
    curve25519_fe out, int condition, const curve25519_fe if_zero, const curve25519_fe otherwise) {
  curve25519_select_glue((uint64_t *)out, (uint32_t)condition, (const uint64_t *)if_zero, (const uint64_t *)otherwise);
}

CURVE25519_LOCAL void curve25519_cswap(int condition, curve25519_fe a, curve25519_fe b) {
  if (a != b) curve25519_cswap_glue((uint32_t)condition, (uint64_t *)a, (uint64_t *)b);
}

CURVE25519_LOCAL int curve25519_is_zero(const curve25519_fe a) {
  return (int)curve25519_is_zero_glue((const uint64_t *)a);
}

CURVE25519_LOCAL int curve25519_equal(const curve25519_fe a, const curve25519_fe b) {
  return (int)curve25519_equal_glue((const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL int curve25519_is_odd(const curve25519_fe a) {
  return (int)curve25519_is_odd_glue((const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_square_times(curve25519_fe out, const curve25519_fe a, size_t count) {
  curve25519_square_times_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

CURVE25519_LOCAL void curve25519_inv(curve25519_fe out, const curve25519_fe a) {
  curve25519_inv_glue((uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_inv_by_power(curve25519_fe out, const curve25519_fe a) {
  curve25519_inv_by_power_glue((uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_batch_inv(curve25519_fe *out, CURVE25519_CONST curve25519_fe *a, size_t count) {
  curve25519_batch_inv_glue((uint64_t *)out, (const uint64_t *)a, (uint64_t)count);
}

CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_sqrt(curve25519_fe out, const curve25519_fe a) {
  return (int)curve25519_sqrt_glue((uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_from_bytes(curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]) {
  CURVE25519_RUN(from_bytes, (uint64_t *)out, bytes);
}

CURVE25519_LOCAL void curve25519_to_bytes(uint8_t bytes[CURVE25519_BYTES], const curve25519_fe a) {
  CURVE25519_RUN(to_bytes, bytes, (const uint64_t *)a);
}

CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_is_canonical(const uint8_t bytes[CURVE25519_BYTES]) {
  return (int)curve25519_is_canonical_glue(bytes);
}

CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_from_canonical_bytes(
    curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]) {
  return (int)curve25519_from_canonical_bytes_glue((uint64_t *)out, bytes);
}

CURVE25519_LOCAL void curve25519_from_bytes_be(curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]) {
  CURVE25519_RUN(from_bytes_be, (uint64_t *)out, bytes);
}

CURVE25519_LOCAL void curve25519_to_bytes_be(uint8_t bytes[CURVE25519_BYTES], const curve25519_fe a) {
  CURVE25519_RUN(to_bytes_be, bytes, (const uint64_t *)a);
}

CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_is_canonical_be(const uint8_t bytes[CURVE25519_BYTES]) {
  return (int)curve25519_is_canonical_be_glue(bytes);
}

CURVE25519_LOCAL CURVE25519_CHECKED int curve25519_from_canonical_bytes_be(
    curve25519_fe out, const uint8_t bytes[CURVE25519_BYTES]) {
  return (int)curve25519_from_canonical_bytes_be_glue((uint64_t *)out, bytes);
}

CURVE25519_LOCAL void curve25519_reduce_wide(curve25519_fe out, const uint64_t x[2 * CURVE25519_WORDS]) {
  CURVE25519_RUN(reduce_wide, (uint64_t *)out, x);
}

CURVE25519_LOCAL void curve25519_reduce_bytes(curve25519_fe out, const uint8_t *bytes, size_t length) {
  curve25519_reduce_bytes_glue((uint64_t *)out, bytes, (uint64_t)length);
}

CURVE25519_LOCAL void curve25519_reduce_bytes_be(curve25519_fe out, const uint8_t *bytes, size_t length) {
  curve25519_reduce_bytes_be_glue((uint64_t *)out, bytes, (uint64_t)length);
}

CURVE25519_LOCAL void curve25519_to_montgomery(curve25519_fe out, const uint64_t a[CURVE25519_LIMBS]) {
  curve25519_to_montgomery_glue((uint64_t *)out, a);
}

CURVE25519_LOCAL void curve25519_from_montgomery(uint64_t out[CURVE25519_LIMBS], const curve25519_fe a) {
  CURVE25519_RUN(reduce, out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_add_lazy(curve25519_lazy out, const curve25519_fe a, const curve25519_fe b) {
  CURVE25519_RUN(add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL void curve25519_sub_lazy(curve25519_lazy out, const curve25519_fe a, const curve25519_fe b) {
  CURVE25519_RUN(sub, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL void curve25519_neg_lazy(curve25519_lazy out, const curve25519_fe a) {
  CURVE25519_RUN(neg, (uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_relax(curve25519_lazy out, const curve25519_fe a) {
  curve25519_relax_glue((uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_carry(curve25519_fe out, const curve25519_lazy a) {
  curve25519_carry_glue((uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_mul_lazy(curve25519_fe out, const curve25519_lazy a, const curve25519_lazy b) {
  CURVE25519_RUN(mul, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b);
}

CURVE25519_LOCAL void curve25519_square_lazy(curve25519_fe out, const curve25519_lazy a) {
  CURVE25519_RUN(square, (uint64_t *)out, (const uint64_t *)a);
}

CURVE25519_LOCAL void curve25519_mul_add_lazy(
    curve25519_fe out, const curve25519_lazy a, const curve25519_lazy b, const curve25519_lazy c,
    const curve25519_lazy d) {
  CURVE25519_RUN(mul_add, (uint64_t *)out, (const uint64_t *)a, (const uint64_t *)b, (const uint64_t *)c, (const uint64_t *)d);
}

CURVE25519_LOCAL void curve25519_mul_small_lazy(curve25519_fe out, const curve25519_lazy a, uint32_t k) {
  CURVE25519_RUN(mul_small, (uint64_t *)out, (const uint64_t *)a, k);
}

CURVE25519_LOCAL const char *curve25519_implementation(void) {
  return CURVE25519_CHOSEN;
}

#elif FIELDSMITH_CURVE25519_H != 0x425b4747cb7b
#error "a different library named curve25519 is already included; give one of them another --name"
#endif
