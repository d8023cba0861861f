/*
 * poly1305: arithmetic modulo p = 2^130 - 5, in the unsaturated representation (3 limbs).
 *
 * Written by Fieldsmith 0.3.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
 * Command: fieldsmith retune
 * Tuned on: zen3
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
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each ADX and baseline kernel, as this header compiles to it. The portable C is printed from word programs
 * proved to meet them; the printing, and the C around the kernels, are tested and not proved.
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
 */

#if !defined(FIELDSMITH_POLY1305_H)
#define FIELDSMITH_POLY1305_H 0xd3baa0b8e0a1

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
#define POLY1305_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define POLY1305_CHECKED
#define POLY1305_OUT_OF_LINE static __declspec(noinline)
#define POLY1305_ALIGNED __declspec(align(64))
#else
#define POLY1305_CHECKED
#define POLY1305_OUT_OF_LINE static
#define POLY1305_ALIGNED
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

/* out = 1 / a, or zero if a is zero, by a fixed number of divsteps. That they suffice is cited, not proved. */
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

#else /* assembly */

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
#elif defined(FIELDSMITH_PREFIX)
#define POLY1305_QUOTE(text) #text
#define POLY1305_TEXT(macro) POLY1305_QUOTE(macro)
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define POLY1305_SYMBOL(name, embedded)
#endif

POLY1305_KERNEL void poly1305_mul_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_0a1585a57f5f);
POLY1305_KERNEL void poly1305_mul_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_c08699957581);
POLY1305_KERNEL void poly1305_square_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_0dc5e50738d5);
POLY1305_KERNEL void poly1305_square_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_47fd8f5c6e8e);
POLY1305_KERNEL void poly1305_mul_add_adx(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_7eb772d7dd87);
POLY1305_KERNEL void poly1305_mul_add_baseline(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_dd4f9e76273b);
POLY1305_KERNEL void poly1305_mul_small_adx(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_0b163e712d0c);
POLY1305_KERNEL void poly1305_mul_small_baseline(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_baseline, poly1305_mul_small_baseline_33d17dc2972c);
POLY1305_KERNEL void poly1305_add_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_7bacd483572e);
POLY1305_KERNEL void poly1305_add_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_baseline, poly1305_add_baseline_845d2cb51164);
POLY1305_KERNEL void poly1305_sub_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_c3f4db07cf29);
POLY1305_KERNEL void poly1305_sub_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_baseline, poly1305_sub_baseline_fe643cd328c2);
POLY1305_KERNEL void poly1305_neg_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_5abebefc24a4);
POLY1305_KERNEL void poly1305_neg_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_cc55d6a31267);
POLY1305_KERNEL void poly1305_reduce_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_726d461789e4);
POLY1305_KERNEL void poly1305_reduce_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_d70a16424bb9);
POLY1305_KERNEL void poly1305_select_adx(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_adx, poly1305_select_adx_f43e7740b17d);
POLY1305_KERNEL void poly1305_select_baseline(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_baseline, poly1305_select_baseline_30f794450be4);
POLY1305_KERNEL void poly1305_cswap_adx(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_adx, poly1305_cswap_adx_deb98fa5fe44);
POLY1305_KERNEL void poly1305_cswap_baseline(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_baseline, poly1305_cswap_baseline_09f60dd5700e);
POLY1305_KERNEL void poly1305_is_zero_adx(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_d7422c43f58c);
POLY1305_KERNEL void poly1305_is_zero_baseline(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_dd8dacb77c0d);
POLY1305_KERNEL void poly1305_equal_adx(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_f8d9763e2ead);
POLY1305_KERNEL void poly1305_equal_baseline(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_742f921485d5);
POLY1305_KERNEL void poly1305_add_lazy_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_cafcd183d0e6);
POLY1305_KERNEL void poly1305_add_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_6de31c64be27);
POLY1305_KERNEL void poly1305_sub_lazy_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_12a99f0c7bd4);
POLY1305_KERNEL void poly1305_sub_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_baseline, poly1305_sub_lazy_baseline_9d5b0a27cf5a);
POLY1305_KERNEL void poly1305_neg_lazy_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_0cf29e7d8131);
POLY1305_KERNEL void poly1305_neg_lazy_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_05fba4be498a);
POLY1305_KERNEL void poly1305_carry_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_e6dd5ab930b9);
POLY1305_KERNEL void poly1305_carry_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_baseline, poly1305_carry_baseline_1a6514b51d43);
POLY1305_KERNEL void poly1305_from_bytes_adx(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_a3e1d98c9838);
POLY1305_KERNEL void poly1305_from_bytes_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_baseline, poly1305_from_bytes_baseline_b424081e9dfe);
POLY1305_KERNEL void poly1305_to_bytes_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_99da0a56b320);
POLY1305_KERNEL void poly1305_to_bytes_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_a778eb161e96);
POLY1305_KERNEL void poly1305_is_canonical_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_adx, poly1305_is_canonical_adx_f2479047a940);
POLY1305_KERNEL void poly1305_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_baseline, poly1305_is_canonical_baseline_ae2478515b25);
POLY1305_KERNEL void poly1305_from_bytes_be_adx(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_5c81717f7302);
POLY1305_KERNEL void poly1305_from_bytes_be_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_5035e6fe1aaf);
POLY1305_KERNEL void poly1305_to_bytes_be_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_adx, poly1305_to_bytes_be_adx_ad265eacd235);
POLY1305_KERNEL void poly1305_to_bytes_be_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_baseline, poly1305_to_bytes_be_baseline_20bd05e79d7c);
POLY1305_KERNEL void poly1305_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_d80a6f0fd8e0);
POLY1305_KERNEL void poly1305_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_baseline, poly1305_is_canonical_be_baseline_72343e451bf3);
POLY1305_KERNEL void poly1305_reduce_wide_adx(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_ea6718cc6d20);
POLY1305_KERNEL void poly1305_reduce_wide_baseline(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_a71b5a18b803);

#if !defined(POLY1305_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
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

#define POLY1305_RUN(kernel, ...) \
  (poly1305_has_adx() ? poly1305_##kernel##_adx(__VA_ARGS__) : poly1305_##kernel##_baseline(__VA_ARGS__))
#define POLY1305_HAS_ADX poly1305_has_adx()
#define POLY1305_HAS_AVX2 0
#define POLY1305_CHOSEN (poly1305_has_adx() ? "adx" : "baseline")
#endif

/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */
#if defined(POLY1305_USE_PORTABLE)
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define POLY1305_LINE_STACK 20
#elif !defined(POLY1305_HAS_INT128) && !defined(__clang__)
#define POLY1305_LINE_STACK 15
#else
#define POLY1305_LINE_STACK 2
#endif
#define POLY1305_KERNEL_STACK ((size_t)71 * POLY1305_LINE_STACK)
#else
#define POLY1305_LINE_STACK 0
#define POLY1305_KERNEL_STACK ((size_t)56)
#endif

/*
 * Secrets lie in variables, and wherever a compiler or a kernel has spilled them. So a public function leaves its work
 * to a function that is out of line, and then clears the registers and all the stack that this may have used.
 *
 * Nothing here calls the C library, not even memcpy or memset: the first such call runs the dynamic linker, which
 * copies the registers far down the stack. A compiler makes those calls itself out of loops, initialisers and copies of
 * structures, unless the stores are volatile or the values come through poly1305_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t poly1305_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t poly1305_chunk __attribute__((may_alias));
#endif
typedef poly1305_chunk poly1305_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t poly1305_chunk;
typedef uint8_t poly1305_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define POLY1305_KEEP(array) (*(volatile uint64_t *)(array) = 0)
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

/* Not on Windows, where gcc cannot align a frame for such a vector. */
#if !defined(POLY1305_USE_PORTABLE) && defined(__SSE2__) && !defined(__SEH__)
#define POLY1305_WIPES_WIDE
/* Clears 64 bytes or more, in half the stores. All but the first and the last of them are aligned. */
POLY1305_OUT_OF_LINE __attribute__((target("avx"))) void poly1305_wipe_wide(uint8_t *start, uint8_t *end) {
  typedef uint64_t wide __attribute__((vector_size(32), may_alias, aligned(1)));
  const wide zero = {0};
  volatile wide *at = (volatile wide *)start, *const last = (volatile wide *)end - 2;
  at[0] = zero;
  for (at = (volatile wide *)(start + (0 - (uintptr_t)start) % 32); at < last; at += 2) {
    at[0] = zero;
    at[1] = zero;
  }
  last[0] = zero;
  last[1] = zero;
}
#endif

/* Clears a multiple of 64 bytes, and then the registers. */
POLY1305_INLINE void poly1305_wipe_chunks(poly1305_chunk *start, poly1305_chunk *end) {
  const poly1305_chunk zero = {0};
#if defined(POLY1305_WIPES_WIDE)
  if (POLY1305_HAS_AVX2) poly1305_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile poly1305_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  poly1305_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define POLY1305_STACK_MARGIN 2048
#elif defined(POLY1305_USE_PORTABLE)
#define POLY1305_STACK_MARGIN 512
#else
#define POLY1305_STACK_MARGIN 0
#endif

#define POLY1305_STACK_CHUNKS(bytes) (((bytes) + POLY1305_STACK_MARGIN + 63) / 64 * (64 / sizeof(poly1305_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define POLY1305_DEFINE_STACK_WIPE(NAME, MOST) \
  POLY1305_OUT_OF_LINE void NAME(size_t bytes) { \
    poly1305_chunk used[POLY1305_STACK_CHUNKS(MOST)]; \
    poly1305_wipe_chunks(used + (POLY1305_STACK_CHUNKS(MOST) - POLY1305_STACK_CHUNKS(bytes)), used + POLY1305_STACK_CHUNKS(MOST)); \
  }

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

#define POLY1305_DIVSTEP_WORDS 3
#define POLY1305_DIVSTEP_LIMBS 3
#define POLY1305_DIVSTEP_ROUNDS 5 /* of 60 steps; 300 steps suffice */
#define POLY1305_MODULUS_INVERSE UINT64_C(0x333333333333333) /* modulo 2^60 */
static const int64_t poly1305_divstep_modulus[POLY1305_DIVSTEP_LIMBS] = {
    -INT64_C(5), INT64_C(0), INT64_C(0x400)};

#define POLY1305_LOW60 ((UINT64_C(1) << 60) - 1)

/*
 * Stands before a loop of at most 20 turns, whose count is a constant. Where a word takes two registers, gcc gives
 * every turn of an unrolled loop its own spills, which would need wiping.
 */
#if !defined(POLY1305_UNROLL)
#if defined(__clang__)
#define POLY1305_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__)
#define POLY1305_UNROLL _Pragma("GCC unroll 20")
#else
#define POLY1305_UNROLL
#endif
#endif

/* A signed sum of products. */
#if defined(POLY1305_HAS_INT128)
__extension__ typedef __int128 poly1305_gcd_sum;

POLY1305_INLINE void poly1305_gcd_clear(poly1305_gcd_sum *sum) {
  *sum = 0;
}

POLY1305_INLINE void poly1305_gcd_accumulate(poly1305_gcd_sum *sum, int64_t a, int64_t b) {
  *sum += (poly1305_gcd_sum)a * b;
}

POLY1305_INLINE int64_t poly1305_gcd_low_word(const poly1305_gcd_sum *sum) {
  return (int64_t)*sum;
}

POLY1305_INLINE void poly1305_gcd_drop_limb(poly1305_gcd_sum *sum) {
  *sum >>= 60;
}
#else
typedef struct {
  uint64_t low, high;
} poly1305_gcd_sum;

POLY1305_INLINE void poly1305_gcd_clear(poly1305_gcd_sum *sum) {
  sum->low = sum->high = 0;
}

POLY1305_INLINE void poly1305_gcd_accumulate(poly1305_gcd_sum *sum, int64_t a, int64_t b) {
  uint64_t high, carry;
  const uint64_t x = (uint64_t)a, y = (uint64_t)b, low = poly1305_mulx(&high, x, y);
  sum->low = poly1305_adc(&carry, 0, sum->low, low);
  sum->high += high + carry - (x & poly1305_mask(y >> 63)) - (y & poly1305_mask(x >> 63));
}

POLY1305_INLINE int64_t poly1305_gcd_low_word(const poly1305_gcd_sum *sum) {
  return (int64_t)sum->low;
}

POLY1305_INLINE void poly1305_gcd_drop_limb(poly1305_gcd_sum *sum) {
  sum->low = sum->low >> 60 | sum->high << 4;
  sum->high = (uint64_t)((int64_t)sum->high >> 60);
}
#endif

/* u a + v b, modulo 2^64. */
POLY1305_INLINE int64_t poly1305_gcd_dot(int64_t u, int64_t a, int64_t v, int64_t b) {
  return (int64_t)(poly1305_low_product((uint64_t)u, (uint64_t)a) + poly1305_low_product((uint64_t)v, (uint64_t)b));
}

/* n steps take (f, g) to (u f + v g, q f + r g) / 2^n. */
typedef struct {
  int64_t u, v, q, r;
} poly1305_gcd_transition;

/* `twice_g` is 2g, so that its parity need not wait for the halving. `term` is f, negated if zeta < 0. */
POLY1305_INLINE void poly1305_gcd_step(uint64_t *zeta, uint64_t *f, uint64_t *twice_g, uint64_t *term) {
#if !defined(POLY1305_USE_PORTABLE)
  /* Conditional moves, which C cannot ask for, shorten the chain from one step to the next. */
#define POLY1305_OP(mnemonic, to, from) #mnemonic " {%[" #from "], %[" #to "]|%[" #to "], %[" #from "]}\n\t"
  uint64_t odd, flipped;
  __asm__(POLY1305_OP(mov, odd, g) "sar %[g]\n\t"
          POLY1305_OP(mov, flipped, zeta) "not %[flipped]\n\t"
          "shl {$62, %[odd]|%[odd], 62}\n\t"
          POLY1305_OP(cmovns, term, zero)
          POLY1305_OP(test, zeta, odd) POLY1305_OP(cmovs, zeta, flipped) POLY1305_OP(cmovs, f, g)
          POLY1305_OP(add, g, term)
          POLY1305_OP(mov, term, f) "neg %[term]\n\t"
          "dec %[zeta]\n\t"
          POLY1305_OP(cmovns, term, f)
          : [zeta] "+&r"(*zeta), [f] "+&r"(*f), [g] "+&r"(*twice_g), [term] "+&r"(*term), [odd] "=&r"(odd),
            [flipped] "=&r"(flipped)
          : [zero] "r"(UINT64_C(0))
          : "cc");
#else
  const uint64_t g = (uint64_t)((int64_t)*twice_g >> 1), odd = poly1305_mask(g & 1), swap = poly1305_mask(*zeta >> 63) & odd;
  uint64_t sign;
  *twice_g = g + (*term & odd);
  *f ^= (*f ^ g) & swap;
  *zeta = (*zeta ^ swap) - 1;
  sign = poly1305_mask(*zeta >> 63);
  *term = (*f ^ sign) - sign;
#endif
}

/*
 * Twenty steps depend on the low 20 bits of f and g. One word holds those, and from bits 21 and 42 that row of the
 * transition, negated and scaled to lie in [-2^20, 2^20). So one addition and one shift serve all three. After the
 * first step the row of g is strictly inside that range, which keeps 2g within a word.
 */
POLY1305_INLINE void poly1305_twenty_divsteps(poly1305_gcd_transition *t, uint64_t *zeta, uint64_t f, uint64_t g) {
  const uint64_t low = (1u << 20) - 1, bias = (UINT64_C(1) << 20) + (UINT64_C(1) << 41), sign = poly1305_mask(*zeta >> 63);
  uint64_t term;
  f = (f & low) - (UINT64_C(1) << 41);
  g = 2 * ((g & low) - (UINT64_C(1) << 62));
  term = (f ^ sign) - sign;
  POLY1305_UNROLL
  for (int i = 0; i < 20; i++) poly1305_gcd_step(zeta, &f, &g, &term);
  t->u = (int64_t)((f + (1u << 20)) << 22) >> 43;
  t->v = (int64_t)(f + bias) >> 42;
  t->q = (int64_t)((g + (1u << 21)) << 21) >> 43;
  t->r = (int64_t)(g + 2 * bias) >> 43;
}

/* The three negated transitions start from minus the identity. The low bits of f and g may change sign together. */
POLY1305_INLINE void poly1305_sixty_divsteps(poly1305_gcd_transition *all, uint64_t *zeta, uint64_t f, uint64_t g) {
  all->u = all->r = -1;
  all->v = all->q = 0;
  POLY1305_UNROLL
  for (int i = 0; i < 3; i++) {
    const int64_t u = all->u, v = all->v, q = all->q, r = all->r;
    poly1305_gcd_transition t;
    poly1305_twenty_divsteps(&t, zeta, f, g);
    const uint64_t next_f = (uint64_t)poly1305_gcd_dot(t.u, (int64_t)f, t.v, (int64_t)g) >> 20;
    g = (uint64_t)poly1305_gcd_dot(t.q, (int64_t)f, t.r, (int64_t)g) >> 20;
    f = next_f;
    all->u = poly1305_gcd_dot(t.u, u, t.v, q);
    all->v = poly1305_gcd_dot(t.u, v, t.v, r);
    all->q = poly1305_gcd_dot(t.q, u, t.r, q);
    all->r = poly1305_gcd_dot(t.q, v, t.r, r);
  }
}

/* out = (u a + v b + multiple * p) / 2^60, which must be an integer. */
POLY1305_INLINE void poly1305_gcd_combine(
    int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b, int64_t multiple) {
  poly1305_gcd_sum sum;
  poly1305_gcd_clear(&sum);
  POLY1305_UNROLL
  for (int i = 0; i < POLY1305_DIVSTEP_LIMBS; i++) {
    poly1305_gcd_accumulate(&sum, u, a[i]);
    poly1305_gcd_accumulate(&sum, v, b[i]);
    poly1305_gcd_accumulate(&sum, multiple, poly1305_divstep_modulus[i]);
    if (i > 0) out[i - 1] = poly1305_gcd_low_word(&sum) & (int64_t)POLY1305_LOW60;
    poly1305_gcd_drop_limb(&sum);
  }
  out[POLY1305_DIVSTEP_LIMBS - 1] = poly1305_gcd_low_word(&sum);
}

POLY1305_INLINE int64_t poly1305_gcd_sign_mask(const int64_t *a) {
  return (int64_t)poly1305_mask((uint64_t)a[POLY1305_DIVSTEP_LIMBS - 1] >> 63);
}

/*
 * out = (u a + v b) / 2^60 (mod p), for |u| + |v| <= 2^60. All three lie in (-2p, p): adding p to a negative a or b
 * brings it into (-p, p), and then fewer than 2^60 p are taken away to clear the low limb.
 */
POLY1305_INLINE void poly1305_gcd_combine_modulo(int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b) {
  const int64_t added = (u & poly1305_gcd_sign_mask(a)) + (v & poly1305_gcd_sign_mask(b));
  const uint64_t low = poly1305_low_product((uint64_t)poly1305_gcd_dot(u, a[0], v, b[0]), POLY1305_MODULUS_INVERSE);
  poly1305_gcd_combine(out, u, a, v, b, added - (int64_t)((low + (uint64_t)added) & POLY1305_LOW60));
}

/* Adds p to a negative a, and then negates it if `negate` is -1. */
POLY1305_INLINE void poly1305_gcd_lift(int64_t *a, int64_t negate) {
  const int64_t negative = poly1305_gcd_sign_mask(a);
  int64_t carry = 0;
  POLY1305_UNROLL
  for (int i = 0; i < POLY1305_DIVSTEP_LIMBS; i++) {
    carry += ((a[i] + (poly1305_divstep_modulus[i] & negative)) ^ negate) - negate;
    a[i] = i + 1 < POLY1305_DIVSTEP_LIMBS ? carry & (int64_t)POLY1305_LOW60 : carry;
    carry >>= 60;
  }
}

/* x = 1 / x (mod p), or 0 for 0. x is below p before and after, in words with the least significant first. */
POLY1305_LOCAL void poly1305_invert_words(uint64_t x[POLY1305_DIVSTEP_WORDS]) {
  /* Throughout, d x = f and e x = g (mod p). */
  struct {
    int64_t f[POLY1305_DIVSTEP_LIMBS], g[POLY1305_DIVSTEP_LIMBS], d[POLY1305_DIVSTEP_LIMBS], e[POLY1305_DIVSTEP_LIMBS];
  } states[2], *now = &states[0], *next;
  uint64_t zeta = ~UINT64_C(0);
  POLY1305_UNROLL
  for (int i = 0; i < POLY1305_DIVSTEP_LIMBS; i++) {
    const int word = 60 * i / 64, shift = 60 * i % 64;
    uint64_t bits = word < POLY1305_DIVSTEP_WORDS ? x[word] >> shift : 0;
    if (shift > 4 && word + 1 < POLY1305_DIVSTEP_WORDS) bits |= x[word + 1] << (64 - shift);
    now->f[i] = (int64_t)poly1305_barrier((uint64_t)poly1305_divstep_modulus[i]);
    now->g[i] = (int64_t)(bits & POLY1305_LOW60);
    now->d[i] = (int64_t)poly1305_barrier(0);
    now->e[i] = (int64_t)poly1305_barrier(i == 0);
  }
  for (int round = 1;; round++) {
    poly1305_gcd_transition t;
    poly1305_sixty_divsteps(&t, &zeta, (uint64_t)now->f[0], (uint64_t)now->g[0]);
    next = &states[round & 1];
    poly1305_gcd_combine_modulo(next->d, t.u, now->d, t.v, now->e);
    poly1305_gcd_combine(next->f, t.u, now->f, t.v, now->g, 0);
    if (round == POLY1305_DIVSTEP_ROUNDS) break;
    poly1305_gcd_combine(next->g, t.q, now->f, t.r, now->g, 0);
    poly1305_gcd_combine_modulo(next->e, t.q, now->d, t.r, now->e);
    now = next;
  }
  poly1305_gcd_lift(next->d, poly1305_gcd_sign_mask(next->f));
  poly1305_gcd_lift(next->d, 0);
  POLY1305_UNROLL
  for (int i = 0; i < POLY1305_DIVSTEP_WORDS; i++) {
    const int limb = 64 * i / 60, shift = 64 * i % 60;
    x[i] = (uint64_t)next->d[limb] >> shift;
    if (limb + 1 < POLY1305_DIVSTEP_LIMBS) x[i] |= (uint64_t)next->d[limb + 1] << (60 - shift);
  }
}

POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a) {
  out[0] = a[0];
  out[1] = a[1];
  out[2] = a[2];
}

POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out) {
  out[0] = poly1305_barrier(0);
  out[1] = poly1305_barrier(0);
  out[2] = poly1305_barrier(0);
}

POLY1305_LOCAL void poly1305_set_one(poly1305_fe out) {
  static const poly1305_fe one = {
      UINT64_C(1), UINT64_C(0), UINT64_C(0)};
  out[0] = poly1305_barrier(one[0]);
  out[1] = poly1305_barrier(one[1]);
  out[2] = poly1305_barrier(one[2]);
}

POLY1305_LOCAL void poly1305_add(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(add, out, a, b);
}

POLY1305_LOCAL void poly1305_sub(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(sub, out, a, b);
}

POLY1305_LOCAL void poly1305_neg(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(neg, out, a);
}

POLY1305_LOCAL void poly1305_mul(poly1305_fe out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(mul, out, a, b);
}

POLY1305_LOCAL void poly1305_square(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(square, out, a);
}

POLY1305_LOCAL void poly1305_mul_add(
    poly1305_fe out, const poly1305_fe a, const poly1305_fe b, const poly1305_fe c, const poly1305_fe d) {
  POLY1305_RUN(mul_add, out, a, b, c, d);
}

POLY1305_LOCAL void poly1305_mul_small(poly1305_fe out, const poly1305_fe a, uint32_t k) {
  POLY1305_RUN(mul_small, out, a, k);
}

POLY1305_LOCAL void poly1305_reduce(poly1305_fe out, const poly1305_fe a) {
  POLY1305_RUN(reduce, out, a);
}

POLY1305_LOCAL void poly1305_select(
    poly1305_fe out, int condition, const poly1305_fe if_zero, const poly1305_fe otherwise) {
  POLY1305_RUN(select, out, poly1305_is_nonzero((unsigned)condition), if_zero, otherwise);
}

POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b) {
  if (a != b) POLY1305_RUN(cswap, poly1305_is_nonzero((unsigned)condition), a, b);
}

POLY1305_LOCAL int poly1305_is_zero(const poly1305_fe a) {
  uint64_t answer;
  POLY1305_RUN(is_zero, &answer, a);
  return (int)answer;
}

POLY1305_LOCAL int poly1305_equal(const poly1305_fe a, const poly1305_fe b) {
  uint64_t answer;
  POLY1305_RUN(equal, &answer, a, b);
  return (int)answer;
}

/* The work of poly1305_is_odd. */
POLY1305_OUT_OF_LINE int poly1305_is_odd_unwiped(const poly1305_fe a) {
  uint8_t bytes[POLY1305_BYTES];
  poly1305_to_bytes(bytes, a);
  return bytes[0] & 1;
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE int poly1305_is_odd_below_gap(const poly1305_fe a) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  const int result = poly1305_is_odd_unwiped(a);
  POLY1305_KEEP(gap);
  return result;
}

POLY1305_DEFINE_STACK_WIPE(poly1305_is_odd_wipe, POLY1305_BYTES + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a) {
  const int result = poly1305_is_odd_below_gap(a);
  poly1305_is_odd_wipe(POLY1305_BYTES + 384 + POLY1305_KERNEL_STACK);
  return result;
}

POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count) {
  if (count == 0) {
    poly1305_copy(out, a);
    return;
  }
  poly1305_square(out, a);
  while (--count > 0) poly1305_square(out, out);
}

/* Turns little-endian bytes into words, or back. */
POLY1305_LOCAL void poly1305_little_endian(uint64_t words[POLY1305_WORDS]) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  (void)words;
#else
  for (int i = 0; i < POLY1305_WORDS; i++) {
    uint64_t word = 0;
    for (int j = 0; j < 8; j++) word |= (uint64_t)((const uint8_t *)(words + i))[j] << 8 * j;
    words[i] = word;
  }
#endif
}

/* The work of poly1305_inv. */
POLY1305_OUT_OF_LINE void poly1305_inv_unwiped(poly1305_fe out, const poly1305_fe a) {
  uint64_t words[POLY1305_WORDS];
  words[POLY1305_WORDS - 1] = 0;
  poly1305_to_bytes((uint8_t *)words, a);
  poly1305_little_endian(words);
  poly1305_invert_words(words);
  poly1305_little_endian(words);
  poly1305_from_bytes(out, (const uint8_t *)words);
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE void poly1305_inv_below_gap(poly1305_fe out, const poly1305_fe a) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  poly1305_inv_unwiped(out, a);
  POLY1305_KEEP(gap);
}

POLY1305_DEFINE_STACK_WIPE(poly1305_inv_wipe, 144 * POLY1305_DIVSTEP_LIMBS + 512 + 200 * POLY1305_LINE_STACK + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_below_gap(out, a);
  poly1305_inv_wipe(144 * POLY1305_DIVSTEP_LIMBS + 512 + 200 * POLY1305_LINE_STACK + 384 + POLY1305_KERNEL_STACK);
}

/* The work of poly1305_inv_by_power. */
POLY1305_OUT_OF_LINE void poly1305_inv_by_power_unwiped(poly1305_fe out, const poly1305_fe a) {
  poly1305_fe t[4];
  poly1305_copy(t[0], a);
  poly1305_square_times(t[1], t[0], 1);
  poly1305_square_times(t[2], t[1], 1);
  poly1305_square_times(t[2], t[2], 1);
  poly1305_mul(t[2], t[2], t[0]);
  poly1305_mul(t[1], t[2], t[1]);
  poly1305_square_times(t[1], t[1], 1);
  poly1305_mul(t[1], t[1], t[2]);
  poly1305_square_times(t[3], t[1], 5);
  poly1305_mul(t[3], t[3], t[1]);
  poly1305_square_times(t[1], t[3], 10);
  poly1305_mul(t[1], t[1], t[3]);
  poly1305_square_times(t[1], t[1], 1);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_square_times(t[0], t[1], 21);
  poly1305_mul(t[0], t[0], t[1]);
  poly1305_square_times(t[1], t[0], 42);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_square_times(t[1], t[1], 42);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_square_times(t[0], t[1], 4);
  poly1305_mul(t[0], t[0], t[2]);
  poly1305_copy(out, t[0]);
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE void poly1305_inv_by_power_below_gap(poly1305_fe out, const poly1305_fe a) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  poly1305_inv_by_power_unwiped(out, a);
  POLY1305_KEEP(gap);
}

POLY1305_DEFINE_STACK_WIPE(poly1305_inv_by_power_wipe, 4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL void poly1305_inv_by_power(poly1305_fe out, const poly1305_fe a) {
  poly1305_inv_by_power_below_gap(out, a);
  poly1305_inv_by_power_wipe(4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK);
}

/* Montgomery's trick, with one in place of each zero. products may be out if that is not a. */
POLY1305_LOCAL void poly1305_invert_run(
    poly1305_fe *out, POLY1305_CONST poly1305_fe *a, poly1305_fe *products, size_t count) {
  poly1305_fe zero, one, running, factor, inverse;
  size_t i;
  poly1305_set_zero(zero);
  poly1305_set_one(one);
  poly1305_set_one(running);
  for (i = 0; i < count; i++) {
    poly1305_select(factor, poly1305_is_zero(a[i]), a[i], one);
    poly1305_copy(products[i], running);
    poly1305_mul(running, running, factor);
  }
  poly1305_inv_unwiped(running, running);
  while (i-- > 0) {
    const int is_zero = poly1305_is_zero(a[i]);
    poly1305_select(factor, is_zero, a[i], one);
    poly1305_mul(inverse, running, products[i]);
    poly1305_mul(running, running, factor);
    poly1305_select(out[i], is_zero, inverse, zero);
  }
}

/* The work of poly1305_batch_inv. */
POLY1305_OUT_OF_LINE void poly1305_batch_inv_unwiped(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  poly1305_fe products[64];
  const int in_place = (const void *)out == (const void *)a;
  size_t done, run;
  for (done = 0; done < count; done += run) {
    run = in_place && count - done > 64 ? 64 : count - done;
    poly1305_invert_run(out + done, a + done, in_place ? products : out, run);
  }
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE void poly1305_batch_inv_below_gap(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  poly1305_batch_inv_unwiped(out, a, count);
  POLY1305_KEEP(gap);
}

POLY1305_DEFINE_STACK_WIPE(poly1305_batch_inv_wipe, 72 * sizeof(poly1305_fe) + 144 * POLY1305_DIVSTEP_LIMBS + 512 + 200 * POLY1305_LINE_STACK + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  poly1305_batch_inv_below_gap(out, a, count);
  poly1305_batch_inv_wipe(72 * sizeof(poly1305_fe) + 144 * POLY1305_DIVSTEP_LIMBS + 512 + 200 * POLY1305_LINE_STACK + 384 + POLY1305_KERNEL_STACK);
}

/* out = a^((p + 1) / 4). */
POLY1305_LOCAL void poly1305_root_power(poly1305_fe out, const poly1305_fe a) {
  poly1305_fe t[2];
  poly1305_copy(t[0], a);
  poly1305_square_times(t[1], t[0], 1);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_square_times(t[0], t[1], 2);
  poly1305_mul(t[0], t[0], t[1]);
  poly1305_square_times(t[1], t[0], 4);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_square_times(t[0], t[1], 8);
  poly1305_mul(t[0], t[0], t[1]);
  poly1305_square_times(t[1], t[0], 16);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_square_times(t[0], t[1], 32);
  poly1305_mul(t[0], t[0], t[1]);
  poly1305_square_times(t[1], t[0], 64);
  poly1305_mul(t[1], t[1], t[0]);
  poly1305_copy(out, t[1]);
}

/* The work of poly1305_sqrt. */
POLY1305_OUT_OF_LINE int poly1305_sqrt_unwiped(poly1305_fe out, const poly1305_fe a) {
  poly1305_fe root, t;
  int found;
  poly1305_root_power(root, a);
  poly1305_square(t, root);
  found = poly1305_equal(t, a);
  poly1305_set_zero(t);
  poly1305_select(out, found, t, root);
  return found;
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE int poly1305_sqrt_below_gap(poly1305_fe out, const poly1305_fe a) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  const int result = poly1305_sqrt_unwiped(out, a);
  POLY1305_KEEP(gap);
  return result;
}

POLY1305_DEFINE_STACK_WIPE(poly1305_sqrt_wipe, 4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL POLY1305_CHECKED int poly1305_sqrt(poly1305_fe out, const poly1305_fe a) {
  const int result = poly1305_sqrt_below_gap(out, a);
  poly1305_sqrt_wipe(4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK);
  return result;
}

POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes, out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes, bytes, a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]) {
  uint64_t answer;
  POLY1305_RUN(is_canonical, &answer, bytes);
  return (int)answer;
}

/* The work of poly1305_from_canonical_bytes. */
POLY1305_OUT_OF_LINE int poly1305_from_canonical_bytes_unwiped(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  const int canonical = poly1305_is_canonical(bytes);
  poly1305_fe zero;
  poly1305_set_zero(zero);
  poly1305_from_bytes(out, bytes);
  poly1305_select(out, canonical, zero, out);
  return canonical;
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE int poly1305_from_canonical_bytes_below_gap(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  const int result = poly1305_from_canonical_bytes_unwiped(out, bytes);
  POLY1305_KEEP(gap);
  return result;
}

POLY1305_DEFINE_STACK_WIPE(poly1305_from_canonical_bytes_wipe, sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  const int result = poly1305_from_canonical_bytes_below_gap(out, bytes);
  poly1305_from_canonical_bytes_wipe(sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK);
  return result;
}

POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes_be, out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes_be, bytes, a);
}

POLY1305_LOCAL POLY1305_CHECKED int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]) {
  uint64_t answer;
  POLY1305_RUN(is_canonical_be, &answer, bytes);
  return (int)answer;
}

/* The work of poly1305_from_canonical_bytes_be. */
POLY1305_OUT_OF_LINE int poly1305_from_canonical_bytes_be_unwiped(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  const int canonical = poly1305_is_canonical_be(bytes);
  poly1305_fe zero;
  poly1305_set_zero(zero);
  poly1305_from_bytes_be(out, bytes);
  poly1305_select(out, canonical, zero, out);
  return canonical;
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE int poly1305_from_canonical_bytes_be_below_gap(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  const int result = poly1305_from_canonical_bytes_be_unwiped(out, bytes);
  POLY1305_KEEP(gap);
  return result;
}

POLY1305_DEFINE_STACK_WIPE(poly1305_from_canonical_bytes_be_wipe, sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL POLY1305_CHECKED int poly1305_from_canonical_bytes_be(
    poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  const int result = poly1305_from_canonical_bytes_be_below_gap(out, bytes);
  poly1305_from_canonical_bytes_be_wipe(sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK);
  return result;
}

POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]) {
  POLY1305_RUN(reduce_wide, out, x);
}

/* Horner's rule on blocks of 48 bytes, from the most significant down. */
POLY1305_LOCAL void poly1305_reduce_ordered(poly1305_fe out, const uint8_t *bytes, size_t length, int big_endian) {
  static const poly1305_fe block_weight = {
      UINT64_C(0), UINT64_C(0), UINT64_C(0x32000000000)};
  poly1305_fe sum, block;
  size_t start, end, i;
  poly1305_set_zero(sum);
  for (end = length; end > 0; end = start) {
    uint64_t words[2 * POLY1305_WORDS];
    for (i = 0; i < 2 * POLY1305_WORDS; i++) words[i] = poly1305_barrier(0);
    start = (end - 1) / 48 * 48;
    for (i = start; i < end; i++) {
      words[(i - start) / 8] |= (uint64_t)bytes[big_endian ? length - 1 - i : i] << (8 * (i % 8));
    }
    poly1305_reduce_wide(block, words);
    if (end < length) poly1305_mul(sum, sum, block_weight);
    poly1305_add(sum, sum, block);
  }
  poly1305_copy(out, sum);
}

/* The work of poly1305_reduce_bytes. */
POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_unwiped(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_ordered(out, bytes, length, 0);
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_below_gap(poly1305_fe out, const uint8_t *bytes, size_t length) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  poly1305_reduce_bytes_unwiped(out, bytes, length);
  POLY1305_KEEP(gap);
}

POLY1305_DEFINE_STACK_WIPE(poly1305_reduce_bytes_wipe, 4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_below_gap(out, bytes, length);
  poly1305_reduce_bytes_wipe(4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK);
}

/* The work of poly1305_reduce_bytes_be. */
POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_unwiped(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_ordered(out, bytes, length, 1);
}

/* The same, further down the stack. */
POLY1305_OUT_OF_LINE void poly1305_reduce_bytes_be_below_gap(poly1305_fe out, const uint8_t *bytes, size_t length) {
  uint64_t gap[4];
  POLY1305_KEEP(gap);
  poly1305_reduce_bytes_be_unwiped(out, bytes, length);
  POLY1305_KEEP(gap);
}

POLY1305_DEFINE_STACK_WIPE(poly1305_reduce_bytes_be_wipe, 4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK)

POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_bytes_be_below_gap(out, bytes, length);
  poly1305_reduce_bytes_be_wipe(4 * sizeof(poly1305_fe) + 384 + POLY1305_KERNEL_STACK);
}

POLY1305_LOCAL void poly1305_to_montgomery(poly1305_fe out, const uint64_t a[POLY1305_LIMBS]) {
  poly1305_copy(out, a);
}

POLY1305_LOCAL void poly1305_from_montgomery(uint64_t out[POLY1305_LIMBS], const poly1305_fe a) {
  POLY1305_RUN(reduce, out, a);
}

POLY1305_LOCAL void poly1305_add_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(add_lazy, out->limbs, a, b);
}

POLY1305_LOCAL void poly1305_sub_lazy(poly1305_lazy out, const poly1305_fe a, const poly1305_fe b) {
  POLY1305_RUN(sub_lazy, out->limbs, a, b);
}

POLY1305_LOCAL void poly1305_neg_lazy(poly1305_lazy out, const poly1305_fe a) {
  POLY1305_RUN(neg_lazy, out->limbs, a);
}

POLY1305_LOCAL void poly1305_relax(poly1305_lazy out, const poly1305_fe a) {
  poly1305_copy(out->limbs, a);
}

POLY1305_LOCAL void poly1305_carry(poly1305_fe out, const poly1305_lazy a) {
  POLY1305_RUN(carry, out, a->limbs);
}

POLY1305_LOCAL void poly1305_mul_lazy(poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b) {
  POLY1305_RUN(mul, out, a->limbs, b->limbs);
}

POLY1305_LOCAL void poly1305_square_lazy(poly1305_fe out, const poly1305_lazy a) {
  POLY1305_RUN(square, out, a->limbs);
}

POLY1305_LOCAL void poly1305_mul_add_lazy(
    poly1305_fe out, const poly1305_lazy a, const poly1305_lazy b, const poly1305_lazy c, const poly1305_lazy d) {
  POLY1305_RUN(mul_add, out, a->limbs, b->limbs, c->limbs, d->limbs);
}

POLY1305_LOCAL void poly1305_mul_small_lazy(poly1305_fe out, const poly1305_lazy a, uint32_t k) {
  POLY1305_RUN(mul_small, out, a->limbs, k);
}

POLY1305_LOCAL const char *poly1305_implementation(void) {
  return POLY1305_CHOSEN;
}

#elif FIELDSMITH_POLY1305_H != 0xd3baa0b8e0a1
#error "a different library named poly1305 is already included; give one of them another --name"
#endif
