/*
 * poly1305: arithmetic modulo p = 2^130 - 5, in the unsaturated representation (3 limbs).
 *
 * Written by Fieldsmith 0.1.0. Do not edit: `fieldsmith verify` certifies it again with poly1305.json.
 * Command: fieldsmith lib poly1305 --strategy unsaturated --time 4s --seed 1 --other-time 0.1s
 * Tuned on: AMD EPYC
 * The assembly's ABI: System V AMD64; no frame pointer; may use the red zone.
 *
 * Any result is a valid input to any function that takes its type. Timing depends on nothing but lengths, counts and
 * addresses. An output may be the same array as an input; it must not overlap one otherwise.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the ADX or the
 * baseline assembly. Everywhere else the portable C is used. To force one, define POLY1305_FORCE_ADX,
 * POLY1305_FORCE_BASELINE or POLY1305_FORCE_PORTABLE, or for every field FIELDSMITH_FORCE_ADX and so on.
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
 *   An output may start at the address of an input; otherwise no output overlaps an argument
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
#define FIELDSMITH_POLY1305_H 0xfc6d91ff3aff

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

/* out = a^(p - 2). As p is prime, that is 1 / a, or zero if a is zero. */
POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a);

/*
 * out[i] = 1 / a[i] for each i below count, and zero where a[i] is zero. It takes three products an element and one
 * inversion; in place, one inversion for every 64 elements.
 */
POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count);

/* If a is a square, sets out to one of its roots and returns 1. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL int poly1305_sqrt(poly1305_fe out, const poly1305_fe a);

/* Reads a little-endian number. Every bit counts, and a number that is not below p is reduced. */
POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Writes a as a little-endian number below p. */
POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a);

/* 1 if the little-endian number is below p, and else 0. */
POLY1305_LOCAL int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]);

/* Reads a little-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL int poly1305_from_canonical_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Reads a big-endian number. Every bit counts, and a number that is not below p is reduced. */
POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

/* Writes a as a big-endian number below p. */
POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a);

/* 1 if the big-endian number is below p, and else 0. */
POLY1305_LOCAL int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]);

/* Reads a big-endian number and returns 1 if it is below p. Otherwise sets out to zero and returns 0. */
POLY1305_LOCAL int poly1305_from_canonical_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]);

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

#if defined(POLY1305_FORCE_ADX) + defined(POLY1305_FORCE_BASELINE) + defined(POLY1305_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_ADX) + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(POLY1305_FORCE_ADX)
#define POLY1305_USE_ADX
#elif defined(POLY1305_FORCE_BASELINE)
#define POLY1305_USE_BASELINE
#elif defined(POLY1305_FORCE_PORTABLE)
#define POLY1305_USE_PORTABLE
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
    !(defined(__ELF__) || defined(FIELDSMITH_EXTERNAL_ASSEMBLY))
#if defined(POLY1305_USE_ADX) || defined(POLY1305_USE_BASELINE)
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

#if defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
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
  const uint64_t sum = a + b + carry;
  *carry_out = ((a & b) | ((a | b) & ~sum)) >> 63;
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
  const uint64_t difference = a - b - borrow;
  *borrow_out = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
#endif
}

/* The low word of a * b. */
POLY1305_INLINE uint64_t poly1305_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(POLY1305_HAS_INT128)
  const poly1305_double_word product = (poly1305_double_word)a * b;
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

#if defined(POLY1305_USE_PORTABLE)

POLY1305_LOCAL void poly1305_mul_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  uint64_t h0; const uint64_t x0 = poly1305_mulx(&h0, a[0], b[1]);
  uint64_t h1; const uint64_t x1 = poly1305_mulx(&h1, a[1], b[0]);
  uint64_t c2; const uint64_t x2 = poly1305_adc(&c2, 0, x0, x1);
  uint64_t c3; const uint64_t x3 = poly1305_adc(&c3, c2, h0, h1);
  const uint64_t x4 = b[2] * 5;
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, a[2], x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, x3, h5);
  const uint64_t x8 = (x6 >> 43) | (x7 << 21);
  const uint64_t x9 = x6 & UINT64_C(0x7ffffffffff);
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, a[0], b[2]);
  const uint64_t x11 = b[1] << 1;
  uint64_t h12; const uint64_t x12 = poly1305_mulx(&h12, a[1], x11);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, 0, x10, x12);
  uint64_t c14; const uint64_t x14 = poly1305_adc(&c14, c13, h10, h12);
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, a[2], b[0]);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x13, x15);
  uint64_t c17; const uint64_t x17 = poly1305_adc(&c17, c16, x14, h15);
  uint64_t c18; const uint64_t x18 = poly1305_adc(&c18, 0, x16, x8);
  uint64_t c19; const uint64_t x19 = poly1305_adc(&c19, c18, x17, 0);
  const uint64_t x20 = (x18 >> 43) | (x19 << 21);
  const uint64_t x21 = x18 & UINT64_C(0x7ffffffffff);
  const uint64_t x22 = x20 * 5;
  uint64_t h23; const uint64_t x23 = poly1305_mulx(&h23, a[0], b[0]);
  const uint64_t x24 = b[2] * 10;
  uint64_t h25; const uint64_t x25 = poly1305_mulx(&h25, a[1], x24);
  uint64_t c26; const uint64_t x26 = poly1305_adc(&c26, 0, x23, x25);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, c26, h23, h25);
  const uint64_t x28 = b[1] * 10;
  uint64_t h29; const uint64_t x29 = poly1305_mulx(&h29, a[2], x28);
  uint64_t c30; const uint64_t x30 = poly1305_adc(&c30, 0, x26, x29);
  uint64_t c31; const uint64_t x31 = poly1305_adc(&c31, c30, x27, h29);
  uint64_t c32; const uint64_t x32 = poly1305_adc(&c32, 0, x30, x22);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, c32, x31, 0);
  const uint64_t x34 = (x32 >> 44) | (x33 << 20);
  const uint64_t x35 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x36 = x9 + x34;
  const uint64_t x37 = x36 >> 43;
  const uint64_t x38 = x36 & UINT64_C(0x7ffffffffff);
  const uint64_t x39 = x21 + x37;
  const uint64_t x40 = x39 >> 43;
  const uint64_t x41 = x39 & UINT64_C(0x7ffffffffff);
  const uint64_t x42 = poly1305_barrier(x40);
  const uint64_t x43 = x42 * 5;
  const uint64_t x44 = x35 + x43;
  const uint64_t x45 = x44 >> 44;
  const uint64_t x46 = x44 & UINT64_C(0xfffffffffff);
  const uint64_t x47 = x38 + x45;
  out[0] = x46;
  out[1] = x47;
  out[2] = x41;
}

POLY1305_LOCAL void poly1305_square_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[0] << 1;
  uint64_t h1; const uint64_t x1 = poly1305_mulx(&h1, x0, a[1]);
  const uint64_t x2 = a[2] * 5;
  uint64_t h3; const uint64_t x3 = poly1305_mulx(&h3, a[2], x2);
  uint64_t c4; const uint64_t x4 = poly1305_adc(&c4, 0, x1, x3);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, c4, h1, h3);
  const uint64_t x6 = (x4 >> 43) | (x5 << 21);
  const uint64_t x7 = x4 & UINT64_C(0x7ffffffffff);
  uint64_t h8; const uint64_t x8 = poly1305_mulx(&h8, x0, a[2]);
  const uint64_t x9 = a[1] << 1;
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, a[1], x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x8, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, h8, h10);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, 0, x11, x6);
  uint64_t c14; const uint64_t x14 = poly1305_adc(&c14, c13, x12, 0);
  const uint64_t x15 = (x13 >> 43) | (x14 << 21);
  const uint64_t x16 = x13 & UINT64_C(0x7ffffffffff);
  const uint64_t x17 = x15 * 5;
  uint64_t h18; const uint64_t x18 = poly1305_mulx(&h18, a[0], a[0]);
  const uint64_t x19 = a[2] * 10;
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x9, x19);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x18, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, h18, h20);
  uint64_t c23; const uint64_t x23 = poly1305_adc(&c23, 0, x21, x17);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, c23, x22, 0);
  const uint64_t x25 = (x23 >> 44) | (x24 << 20);
  const uint64_t x26 = x23 & UINT64_C(0xfffffffffff);
  const uint64_t x27 = x7 + x25;
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = x16 + x28;
  const uint64_t x31 = x30 >> 43;
  const uint64_t x32 = x30 & UINT64_C(0x7ffffffffff);
  const uint64_t x33 = poly1305_barrier(x31);
  const uint64_t x34 = x33 * 5;
  const uint64_t x35 = x26 + x34;
  const uint64_t x36 = x35 >> 44;
  const uint64_t x37 = x35 & UINT64_C(0xfffffffffff);
  const uint64_t x38 = x29 + x36;
  out[0] = x37;
  out[1] = x38;
  out[2] = x32;
}

POLY1305_LOCAL void poly1305_mul_add_portable(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3]) {
  uint64_t h0; const uint64_t x0 = poly1305_mulx(&h0, a[0], b[1]);
  uint64_t h1; const uint64_t x1 = poly1305_mulx(&h1, a[1], b[0]);
  uint64_t c2; const uint64_t x2 = poly1305_adc(&c2, 0, x0, x1);
  uint64_t c3; const uint64_t x3 = poly1305_adc(&c3, c2, h0, h1);
  const uint64_t x4 = b[2] * 5;
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, a[2], x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, x3, h5);
  uint64_t h8; const uint64_t x8 = poly1305_mulx(&h8, c[0], d[1]);
  uint64_t c9; const uint64_t x9 = poly1305_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = poly1305_adc(&c10, c9, x7, h8);
  uint64_t h11; const uint64_t x11 = poly1305_mulx(&h11, c[1], d[0]);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, 0, x9, x11);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, c12, x10, h11);
  const uint64_t x14 = d[2] * 5;
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, c[2], x14);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x12, x15);
  uint64_t c17; const uint64_t x17 = poly1305_adc(&c17, c16, x13, h15);
  const uint64_t x18 = (x16 >> 43) | (x17 << 21);
  const uint64_t x19 = x16 & UINT64_C(0x7ffffffffff);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, a[0], b[2]);
  const uint64_t x21 = b[1] << 1;
  uint64_t h22; const uint64_t x22 = poly1305_mulx(&h22, a[1], x21);
  uint64_t c23; const uint64_t x23 = poly1305_adc(&c23, 0, x20, x22);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, c23, h20, h22);
  uint64_t h25; const uint64_t x25 = poly1305_mulx(&h25, a[2], b[0]);
  uint64_t c26; const uint64_t x26 = poly1305_adc(&c26, 0, x23, x25);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, c26, x24, h25);
  uint64_t h28; const uint64_t x28 = poly1305_mulx(&h28, c[0], d[2]);
  uint64_t c29; const uint64_t x29 = poly1305_adc(&c29, 0, x26, x28);
  uint64_t c30; const uint64_t x30 = poly1305_adc(&c30, c29, x27, h28);
  const uint64_t x31 = d[1] << 1;
  uint64_t h32; const uint64_t x32 = poly1305_mulx(&h32, c[1], x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, 0, x29, x32);
  uint64_t c34; const uint64_t x34 = poly1305_adc(&c34, c33, x30, h32);
  uint64_t h35; const uint64_t x35 = poly1305_mulx(&h35, c[2], d[0]);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, 0, x33, x35);
  uint64_t c37; const uint64_t x37 = poly1305_adc(&c37, c36, x34, h35);
  uint64_t c38; const uint64_t x38 = poly1305_adc(&c38, 0, x36, x18);
  uint64_t c39; const uint64_t x39 = poly1305_adc(&c39, c38, x37, 0);
  const uint64_t x40 = (x38 >> 43) | (x39 << 21);
  const uint64_t x41 = x38 & UINT64_C(0x7ffffffffff);
  const uint64_t x42 = x40 * 5;
  uint64_t h43; const uint64_t x43 = poly1305_mulx(&h43, a[0], b[0]);
  const uint64_t x44 = b[2] * 10;
  uint64_t h45; const uint64_t x45 = poly1305_mulx(&h45, a[1], x44);
  uint64_t c46; const uint64_t x46 = poly1305_adc(&c46, 0, x43, x45);
  uint64_t c47; const uint64_t x47 = poly1305_adc(&c47, c46, h43, h45);
  const uint64_t x48 = b[1] * 10;
  uint64_t h49; const uint64_t x49 = poly1305_mulx(&h49, a[2], x48);
  uint64_t c50; const uint64_t x50 = poly1305_adc(&c50, 0, x46, x49);
  uint64_t c51; const uint64_t x51 = poly1305_adc(&c51, c50, x47, h49);
  uint64_t h52; const uint64_t x52 = poly1305_mulx(&h52, c[0], d[0]);
  uint64_t c53; const uint64_t x53 = poly1305_adc(&c53, 0, x50, x52);
  uint64_t c54; const uint64_t x54 = poly1305_adc(&c54, c53, x51, h52);
  const uint64_t x55 = d[2] * 10;
  uint64_t h56; const uint64_t x56 = poly1305_mulx(&h56, c[1], x55);
  uint64_t c57; const uint64_t x57 = poly1305_adc(&c57, 0, x53, x56);
  uint64_t c58; const uint64_t x58 = poly1305_adc(&c58, c57, x54, h56);
  const uint64_t x59 = d[1] * 10;
  uint64_t h60; const uint64_t x60 = poly1305_mulx(&h60, c[2], x59);
  uint64_t c61; const uint64_t x61 = poly1305_adc(&c61, 0, x57, x60);
  uint64_t c62; const uint64_t x62 = poly1305_adc(&c62, c61, x58, h60);
  uint64_t c63; const uint64_t x63 = poly1305_adc(&c63, 0, x61, x42);
  uint64_t c64; const uint64_t x64 = poly1305_adc(&c64, c63, x62, 0);
  const uint64_t x65 = (x63 >> 44) | (x64 << 20);
  const uint64_t x66 = x63 & UINT64_C(0xfffffffffff);
  const uint64_t x67 = x19 + x65;
  const uint64_t x68 = x67 >> 43;
  const uint64_t x69 = x67 & UINT64_C(0x7ffffffffff);
  const uint64_t x70 = x41 + x68;
  const uint64_t x71 = x70 >> 43;
  const uint64_t x72 = x70 & UINT64_C(0x7ffffffffff);
  const uint64_t x73 = poly1305_barrier(x71);
  const uint64_t x74 = x73 * 5;
  const uint64_t x75 = x66 + x74;
  const uint64_t x76 = x75 >> 44;
  const uint64_t x77 = x75 & UINT64_C(0xfffffffffff);
  const uint64_t x78 = x69 + x76;
  out[0] = x77;
  out[1] = x78;
  out[2] = x72;
}

POLY1305_LOCAL void poly1305_mul_small_portable(uint64_t out[3], const uint64_t a[3], uint32_t k) {
  uint64_t h0; const uint64_t x0 = poly1305_mulx(&h0, a[2], (uint64_t)k);
  const uint64_t x1 = (x0 >> 43) | (h0 << 21);
  const uint64_t x2 = x0 & UINT64_C(0x7ffffffffff);
  const uint64_t x3 = x1 * 5;
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, a[0], (uint64_t)k);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x4, x3);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, c5, h4, 0);
  const uint64_t x7 = (x5 >> 44) | (x6 << 20);
  const uint64_t x8 = x5 & UINT64_C(0xfffffffffff);
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, a[1], (uint64_t)k);
  uint64_t c10; const uint64_t x10 = poly1305_adc(&c10, 0, x9, x7);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, c10, h9, 0);
  const uint64_t x12 = (x10 >> 43) | (x11 << 21);
  const uint64_t x13 = x10 & UINT64_C(0x7ffffffffff);
  const uint64_t x14 = x2 + x12;
  const uint64_t x15 = x14 >> 43;
  const uint64_t x16 = x14 & UINT64_C(0x7ffffffffff);
  const uint64_t x17 = poly1305_barrier(x15);
  const uint64_t x18 = x17 * 5;
  const uint64_t x19 = x8 + x18;
  const uint64_t x20 = x19 >> 44;
  const uint64_t x21 = x19 & UINT64_C(0xfffffffffff);
  const uint64_t x22 = x13 + x20;
  out[0] = x21;
  out[1] = x22;
  out[2] = x16;
}

POLY1305_LOCAL void poly1305_add_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = a[0] + b[0];
  const uint64_t x1 = a[1] + b[1];
  const uint64_t x2 = a[2] + b[2];
  const uint64_t x3 = x1 >> 43;
  const uint64_t x4 = x1 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = x2 + x3;
  const uint64_t x6 = x5 >> 43;
  const uint64_t x7 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = x6 * 5;
  const uint64_t x9 = x0 + x8;
  const uint64_t x10 = x9 >> 44;
  const uint64_t x11 = x9 & UINT64_C(0xfffffffffff);
  const uint64_t x12 = x4 + x10;
  const uint64_t x13 = x12 >> 43;
  const uint64_t x14 = x12 & UINT64_C(0x7ffffffffff);
  const uint64_t x15 = x7 + x13;
  out[0] = x11;
  out[1] = x14;
  out[2] = x15;
}

POLY1305_LOCAL void poly1305_sub_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = a[0] + UINT64_C(0x1ffffffffff6);
  const uint64_t x1 = a[1] + UINT64_C(0xffffffffffe);
  const uint64_t x2 = a[2] + UINT64_C(0xffffffffffe);
  const uint64_t x3 = x0 - b[0];
  const uint64_t x4 = x1 - b[1];
  const uint64_t x5 = x2 - b[2];
  const uint64_t x6 = x4 >> 43;
  const uint64_t x7 = x4 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = x5 + x6;
  const uint64_t x9 = x8 >> 43;
  const uint64_t x10 = x8 & UINT64_C(0x7ffffffffff);
  const uint64_t x11 = x9 * 5;
  const uint64_t x12 = x3 + x11;
  const uint64_t x13 = x12 >> 44;
  const uint64_t x14 = x12 & UINT64_C(0xfffffffffff);
  const uint64_t x15 = x7 + x13;
  const uint64_t x16 = x15 >> 43;
  const uint64_t x17 = x15 & UINT64_C(0x7ffffffffff);
  const uint64_t x18 = x10 + x16;
  out[0] = x14;
  out[1] = x17;
  out[2] = x18;
}

POLY1305_LOCAL void poly1305_neg_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = UINT64_C(0x1ffffffffff6) - a[0];
  const uint64_t x1 = UINT64_C(0xffffffffffe) - a[1];
  const uint64_t x2 = UINT64_C(0xffffffffffe) - a[2];
  const uint64_t x3 = x2 >> 43;
  const uint64_t x4 = x2 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = poly1305_barrier(x3);
  const uint64_t x6 = x5 * 5;
  const uint64_t x7 = x0 + x6;
  const uint64_t x8 = x7 >> 44;
  const uint64_t x9 = x7 & UINT64_C(0xfffffffffff);
  const uint64_t x10 = x1 + x8;
  const uint64_t x11 = x10 >> 43;
  const uint64_t x12 = x10 & UINT64_C(0x7ffffffffff);
  const uint64_t x13 = x4 + x11;
  out[0] = x9;
  out[1] = x12;
  out[2] = x13;
}

POLY1305_LOCAL void poly1305_reduce_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = x0 * 5;
  const uint64_t x3 = a[0] + x2;
  const uint64_t x4 = x3 >> 44;
  const uint64_t x5 = x3 & UINT64_C(0xfffffffffff);
  const uint64_t x6 = a[1] + x4;
  const uint64_t x7 = x6 >> 43;
  const uint64_t x8 = x6 & UINT64_C(0x7ffffffffff);
  const uint64_t x9 = x1 + x7;
  const uint64_t x10 = x5 + 5;
  const uint64_t x11 = x10 >> 44;
  const uint64_t x12 = x10 & UINT64_C(0xfffffffffff);
  const uint64_t x13 = x8 + x11;
  const uint64_t x14 = x13 >> 43;
  const uint64_t x15 = x13 & UINT64_C(0x7ffffffffff);
  const uint64_t x16 = x9 + x14;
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

POLY1305_LOCAL void poly1305_select_portable(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t m0 = poly1305_mask((uint64_t)bit);
  const uint64_t x1 = a[0] ^ (m0 & (a[0] ^ b[0]));
  const uint64_t x2 = a[1] ^ (m0 & (a[1] ^ b[1]));
  const uint64_t x3 = a[2] ^ (m0 & (a[2] ^ b[2]));
  out[0] = x1;
  out[1] = x2;
  out[2] = x3;
}

POLY1305_LOCAL void poly1305_cswap_portable(uint8_t bit, uint64_t a[3], uint64_t b[3]) {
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

POLY1305_LOCAL void poly1305_is_zero_portable(uint64_t out[1], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = x2 * 5;
  const uint64_t x4 = a[0] + x3;
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = a[1] + x5;
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = x1 + x8;
  const uint64_t x11 = x9 << 44;
  const uint64_t x12 = x6 + x11;
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = x10 << 23;
  const uint64_t x15 = x13 + x14;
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
  const uint64_t m26 = poly1305_mask((x25 | (0 - x25)) >> 63);
  const uint64_t x27 = 1 ^ (m26 & 1);
  out[0] = x27;
}

POLY1305_LOCAL void poly1305_equal_portable(uint64_t out[1], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = a[0] + UINT64_C(0x1ffffffffff6);
  const uint64_t x1 = a[1] + UINT64_C(0xffffffffffe);
  const uint64_t x2 = a[2] + UINT64_C(0xffffffffffe);
  const uint64_t x3 = x0 - b[0];
  const uint64_t x4 = x1 - b[1];
  const uint64_t x5 = x2 - b[2];
  const uint64_t x6 = x5 >> 43;
  const uint64_t x7 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x8 = x6 * 5;
  const uint64_t x9 = x3 + x8;
  const uint64_t x10 = x9 >> 44;
  const uint64_t x11 = x9 & UINT64_C(0xfffffffffff);
  const uint64_t x12 = x4 + x10;
  const uint64_t x13 = x12 >> 43;
  const uint64_t x14 = x12 & UINT64_C(0x7ffffffffff);
  const uint64_t x15 = x7 + x13;
  const uint64_t x16 = x14 << 44;
  const uint64_t x17 = x11 + x16;
  const uint64_t x18 = x14 >> 20;
  const uint64_t x19 = x15 << 23;
  const uint64_t x20 = x18 + x19;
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
  const uint64_t m31 = poly1305_mask((x30 | (0 - x30)) >> 63);
  const uint64_t x32 = 1 ^ (m31 & 1);
  out[0] = x32;
}

POLY1305_LOCAL void poly1305_add_lazy_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = a[0] + b[0];
  const uint64_t x1 = a[1] + b[1];
  const uint64_t x2 = a[2] + b[2];
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
}

POLY1305_LOCAL void poly1305_sub_lazy_portable(uint64_t out[3], const uint64_t a[3], const uint64_t b[3]) {
  const uint64_t x0 = a[0] + UINT64_C(0x1ffffffffff6);
  const uint64_t x1 = a[1] + UINT64_C(0xffffffffffe);
  const uint64_t x2 = a[2] + UINT64_C(0xffffffffffe);
  const uint64_t x3 = x0 - b[0];
  const uint64_t x4 = x1 - b[1];
  const uint64_t x5 = x2 - b[2];
  out[0] = x3;
  out[1] = x4;
  out[2] = x5;
}

POLY1305_LOCAL void poly1305_neg_lazy_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = UINT64_C(0x1ffffffffff6) - a[0];
  const uint64_t x1 = UINT64_C(0xffffffffffe) - a[1];
  const uint64_t x2 = UINT64_C(0xffffffffffe) - a[2];
  out[0] = x0;
  out[1] = x1;
  out[2] = x2;
}

POLY1305_LOCAL void poly1305_carry_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[1] >> 43;
  const uint64_t x1 = a[1] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = a[2] + x0;
  const uint64_t x3 = x2 >> 43;
  const uint64_t x4 = x2 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = x3 * 5;
  const uint64_t x6 = a[0] + x5;
  const uint64_t x7 = x6 >> 44;
  const uint64_t x8 = x6 & UINT64_C(0xfffffffffff);
  const uint64_t x9 = x1 + x7;
  const uint64_t x10 = x9 >> 43;
  const uint64_t x11 = x9 & UINT64_C(0x7ffffffffff);
  const uint64_t x12 = x4 + x10;
  out[0] = x8;
  out[1] = x11;
  out[2] = x12;
}

POLY1305_LOCAL void poly1305_from_bytes_portable(uint64_t out[3], const uint8_t bytes[17]) {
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
  const uint64_t x28 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x29 = x13 >> 44;
  const uint64_t x30 = x27 & 0x7fffff;
  const uint64_t x31 = x30 << 20;
  const uint64_t x32 = x29 + x31;
  const uint64_t x33 = x27 >> 23;
  const uint64_t x34 = (uint64_t)bytes[16] << 41;
  const uint64_t x35 = x33 + x34;
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = x36 * 5;
  const uint64_t x39 = x28 + x38;
  const uint64_t x40 = x39 >> 44;
  const uint64_t x41 = x39 & UINT64_C(0xfffffffffff);
  const uint64_t x42 = x32 + x40;
  const uint64_t x43 = x42 >> 43;
  const uint64_t x44 = x42 & UINT64_C(0x7ffffffffff);
  const uint64_t x45 = x37 + x43;
  out[0] = x41;
  out[1] = x44;
  out[2] = x45;
}

POLY1305_LOCAL void poly1305_to_bytes_portable(uint8_t bytes[17], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = x2 * 5;
  const uint64_t x4 = a[0] + x3;
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = a[1] + x5;
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = x1 + x8;
  const uint64_t x11 = x9 << 44;
  const uint64_t x12 = x6 + x11;
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = x10 << 23;
  const uint64_t x15 = x13 + x14;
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

POLY1305_LOCAL void poly1305_is_canonical_portable(uint64_t out[1], const uint8_t bytes[17]) {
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
  uint64_t c28; (void)poly1305_sbb(&c28, 0, x13, UINT64_C(0xfffffffffffffffb));
  uint64_t c29; (void)poly1305_sbb(&c29, c28, x27, UINT64_C(0xffffffffffffffff));
  uint64_t c30; (void)poly1305_sbb(&c30, c29, (uint64_t)bytes[16], 3);
  out[0] = c30;
}

POLY1305_LOCAL void poly1305_from_bytes_be_portable(uint64_t out[3], const uint8_t bytes[17]) {
  const uint64_t x0 = (uint64_t)bytes[15] << 8;
  const uint64_t x1 = (uint64_t)bytes[16] + x0;
  const uint64_t x2 = (uint64_t)bytes[14] << 16;
  const uint64_t x3 = x1 + x2;
  const uint64_t x4 = (uint64_t)bytes[13] << 24;
  const uint64_t x5 = x3 + x4;
  const uint64_t x6 = (uint64_t)bytes[12] << 32;
  const uint64_t x7 = x5 + x6;
  const uint64_t x8 = (uint64_t)bytes[11] << 40;
  const uint64_t x9 = x7 + x8;
  const uint64_t x10 = (uint64_t)bytes[10] << 48;
  const uint64_t x11 = x9 + x10;
  const uint64_t x12 = (uint64_t)bytes[9] << 56;
  const uint64_t x13 = x11 + x12;
  const uint64_t x14 = (uint64_t)bytes[7] << 8;
  const uint64_t x15 = (uint64_t)bytes[8] + x14;
  const uint64_t x16 = (uint64_t)bytes[6] << 16;
  const uint64_t x17 = x15 + x16;
  const uint64_t x18 = (uint64_t)bytes[5] << 24;
  const uint64_t x19 = x17 + x18;
  const uint64_t x20 = (uint64_t)bytes[4] << 32;
  const uint64_t x21 = x19 + x20;
  const uint64_t x22 = (uint64_t)bytes[3] << 40;
  const uint64_t x23 = x21 + x22;
  const uint64_t x24 = (uint64_t)bytes[2] << 48;
  const uint64_t x25 = x23 + x24;
  const uint64_t x26 = (uint64_t)bytes[1] << 56;
  const uint64_t x27 = x25 + x26;
  const uint64_t x28 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x29 = x13 >> 44;
  const uint64_t x30 = x27 & 0x7fffff;
  const uint64_t x31 = x30 << 20;
  const uint64_t x32 = x29 + x31;
  const uint64_t x33 = x27 >> 23;
  const uint64_t x34 = (uint64_t)bytes[0] << 41;
  const uint64_t x35 = x33 + x34;
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = x36 * 5;
  const uint64_t x39 = x28 + x38;
  const uint64_t x40 = x39 >> 44;
  const uint64_t x41 = x39 & UINT64_C(0xfffffffffff);
  const uint64_t x42 = x32 + x40;
  const uint64_t x43 = x42 >> 43;
  const uint64_t x44 = x42 & UINT64_C(0x7ffffffffff);
  const uint64_t x45 = x37 + x43;
  out[0] = x41;
  out[1] = x44;
  out[2] = x45;
}

POLY1305_LOCAL void poly1305_to_bytes_be_portable(uint8_t bytes[17], const uint64_t a[3]) {
  const uint64_t x0 = a[2] >> 43;
  const uint64_t x1 = a[2] & UINT64_C(0x7ffffffffff);
  const uint64_t x2 = poly1305_barrier(x0);
  const uint64_t x3 = x2 * 5;
  const uint64_t x4 = a[0] + x3;
  const uint64_t x5 = x4 >> 44;
  const uint64_t x6 = x4 & UINT64_C(0xfffffffffff);
  const uint64_t x7 = a[1] + x5;
  const uint64_t x8 = x7 >> 43;
  const uint64_t x9 = x7 & UINT64_C(0x7ffffffffff);
  const uint64_t x10 = x1 + x8;
  const uint64_t x11 = x9 << 44;
  const uint64_t x12 = x6 + x11;
  const uint64_t x13 = x9 >> 20;
  const uint64_t x14 = x10 << 23;
  const uint64_t x15 = x13 + x14;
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

POLY1305_LOCAL void poly1305_is_canonical_be_portable(uint64_t out[1], const uint8_t bytes[17]) {
  const uint64_t x0 = (uint64_t)bytes[15] << 8;
  const uint64_t x1 = (uint64_t)bytes[16] + x0;
  const uint64_t x2 = (uint64_t)bytes[14] << 16;
  const uint64_t x3 = x1 + x2;
  const uint64_t x4 = (uint64_t)bytes[13] << 24;
  const uint64_t x5 = x3 + x4;
  const uint64_t x6 = (uint64_t)bytes[12] << 32;
  const uint64_t x7 = x5 + x6;
  const uint64_t x8 = (uint64_t)bytes[11] << 40;
  const uint64_t x9 = x7 + x8;
  const uint64_t x10 = (uint64_t)bytes[10] << 48;
  const uint64_t x11 = x9 + x10;
  const uint64_t x12 = (uint64_t)bytes[9] << 56;
  const uint64_t x13 = x11 + x12;
  const uint64_t x14 = (uint64_t)bytes[7] << 8;
  const uint64_t x15 = (uint64_t)bytes[8] + x14;
  const uint64_t x16 = (uint64_t)bytes[6] << 16;
  const uint64_t x17 = x15 + x16;
  const uint64_t x18 = (uint64_t)bytes[5] << 24;
  const uint64_t x19 = x17 + x18;
  const uint64_t x20 = (uint64_t)bytes[4] << 32;
  const uint64_t x21 = x19 + x20;
  const uint64_t x22 = (uint64_t)bytes[3] << 40;
  const uint64_t x23 = x21 + x22;
  const uint64_t x24 = (uint64_t)bytes[2] << 48;
  const uint64_t x25 = x23 + x24;
  const uint64_t x26 = (uint64_t)bytes[1] << 56;
  const uint64_t x27 = x25 + x26;
  uint64_t c28; (void)poly1305_sbb(&c28, 0, x13, UINT64_C(0xfffffffffffffffb));
  uint64_t c29; (void)poly1305_sbb(&c29, c28, x27, UINT64_C(0xffffffffffffffff));
  uint64_t c30; (void)poly1305_sbb(&c30, c29, (uint64_t)bytes[0], 3);
  out[0] = c30;
}

POLY1305_LOCAL void poly1305_reduce_wide_portable(uint64_t out[3], const uint64_t x[6]) {
  const uint64_t x0 = x[5] >> 27;
  const uint64_t x1 = x[4] >> 4;
  const uint64_t x2 = x1 & UINT64_C(0xfffffffffff);
  const uint64_t x3 = (x[4] >> 48) | (x[5] << 16);
  const uint64_t x4 = x3 & UINT64_C(0x7ffffffffff);
  const uint64_t x5 = (x[3] >> 25) | (x[4] << 39);
  const uint64_t x6 = x5 & UINT64_C(0x7ffffffffff);
  const uint64_t x7 = x0 * 5;
  const uint64_t x8 = x7 + x6;
  const uint64_t x9 = x8 >> 43;
  const uint64_t x10 = x8 & UINT64_C(0x7ffffffffff);
  const uint64_t x11 = poly1305_barrier(x9);
  const uint64_t x12 = x11 * 5;
  const uint64_t x13 = x[2] >> 2;
  const uint64_t x14 = x13 & UINT64_C(0xfffffffffff);
  const uint64_t x15 = x2 * 5;
  const uint64_t x16 = x15 + x14;
  const uint64_t x17 = x16 + x12;
  const uint64_t x18 = x17 >> 44;
  const uint64_t x19 = x17 & UINT64_C(0xfffffffffff);
  const uint64_t x20 = (x[2] >> 46) | (x[3] << 18);
  const uint64_t x21 = x20 & UINT64_C(0x7ffffffffff);
  const uint64_t x22 = x4 * 5;
  const uint64_t x23 = x22 + x21;
  const uint64_t x24 = x23 + x18;
  const uint64_t x25 = x24 >> 43;
  const uint64_t x26 = x24 & UINT64_C(0x7ffffffffff);
  const uint64_t x27 = x10 + x25;
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = poly1305_barrier(x28);
  const uint64_t x31 = x30 * 5;
  const uint64_t x32 = x19 + x31;
  const uint64_t x33 = x32 >> 44;
  const uint64_t x34 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x35 = x26 + x33;
  const uint64_t x36 = (x[1] >> 23) | (x[2] << 41);
  const uint64_t x37 = x36 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = x29 * 5;
  const uint64_t x39 = x38 + x37;
  const uint64_t x40 = x39 >> 43;
  const uint64_t x41 = x39 & UINT64_C(0x7ffffffffff);
  const uint64_t x42 = x40 * 5;
  const uint64_t x43 = x[0] & UINT64_C(0xfffffffffff);
  const uint64_t x44 = x34 * 5;
  const uint64_t x45 = x44 + x43;
  const uint64_t x46 = x45 + x42;
  const uint64_t x47 = x46 >> 44;
  const uint64_t x48 = x46 & UINT64_C(0xfffffffffff);
  const uint64_t x49 = (x[0] >> 44) | (x[1] << 20);
  const uint64_t x50 = x49 & UINT64_C(0x7ffffffffff);
  const uint64_t x51 = x35 * 5;
  const uint64_t x52 = x51 + x50;
  const uint64_t x53 = x52 + x47;
  const uint64_t x54 = x53 >> 43;
  const uint64_t x55 = x53 & UINT64_C(0x7ffffffffff);
  const uint64_t x56 = x41 + x54;
  const uint64_t x57 = x56 >> 43;
  const uint64_t x58 = x56 & UINT64_C(0x7ffffffffff);
  const uint64_t x59 = poly1305_barrier(x57);
  const uint64_t x60 = x59 * 5;
  const uint64_t x61 = x48 + x60;
  const uint64_t x62 = x61 >> 44;
  const uint64_t x63 = x61 & UINT64_C(0xfffffffffff);
  const uint64_t x64 = x55 + x62;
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
#if defined(FIELDSMITH_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define POLY1305_KERNEL POLY1305_EXTERN __attribute__((ms_abi))
#else
#define POLY1305_KERNEL POLY1305_EXTERN
#endif
#if !defined(FIELDSMITH_EXTERNAL_ASSEMBLY)
#define POLY1305_SYMBOL(name, embedded) __asm__(#embedded)
#elif defined(FIELDSMITH_PREFIX)
#define POLY1305_QUOTE(text) #text
#define POLY1305_TEXT(macro) POLY1305_QUOTE(macro)
#define POLY1305_SYMBOL(name, embedded) __asm__(POLY1305_TEXT(__USER_LABEL_PREFIX__) POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define POLY1305_SYMBOL(name, embedded)
#endif

POLY1305_KERNEL void poly1305_mul_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_0ceee239d941);
POLY1305_KERNEL void poly1305_mul_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_5f52886779ff);
POLY1305_KERNEL void poly1305_square_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_dbe853224c4b);
POLY1305_KERNEL void poly1305_square_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_5a174faccd8e);
POLY1305_KERNEL void poly1305_mul_add_adx(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_0de6cafb53a3);
POLY1305_KERNEL void poly1305_mul_add_baseline(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_890eb35bc0d7);
POLY1305_KERNEL void poly1305_mul_small_adx(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_fa45e122da33);
POLY1305_KERNEL void poly1305_mul_small_baseline(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_baseline, poly1305_mul_small_baseline_777fcc48acb5);
POLY1305_KERNEL void poly1305_add_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_00ea040d3839);
POLY1305_KERNEL void poly1305_add_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_baseline, poly1305_add_baseline_b23df677021f);
POLY1305_KERNEL void poly1305_sub_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_412c2ce547e9);
POLY1305_KERNEL void poly1305_sub_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_baseline, poly1305_sub_baseline_e4c58681d1a2);
POLY1305_KERNEL void poly1305_neg_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_87131b947826);
POLY1305_KERNEL void poly1305_neg_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_133d9616b908);
POLY1305_KERNEL void poly1305_reduce_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_7995589f9e06);
POLY1305_KERNEL void poly1305_reduce_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_114a4fa60758);
POLY1305_KERNEL void poly1305_select_adx(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_adx, poly1305_select_adx_f43e7740b17d);
POLY1305_KERNEL void poly1305_select_baseline(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_baseline, poly1305_select_baseline_30f794450be4);
POLY1305_KERNEL void poly1305_cswap_adx(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_adx, poly1305_cswap_adx_193ed6566cb6);
POLY1305_KERNEL void poly1305_cswap_baseline(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_baseline, poly1305_cswap_baseline_9f0215c4e0e6);
POLY1305_KERNEL void poly1305_is_zero_adx(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_676a04b18e3d);
POLY1305_KERNEL void poly1305_is_zero_baseline(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_313ce8d01f6c);
POLY1305_KERNEL void poly1305_equal_adx(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_aa9ee3f3cac7);
POLY1305_KERNEL void poly1305_equal_baseline(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_bd4aafeb8407);
POLY1305_KERNEL void poly1305_add_lazy_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_5a3be92829f9);
POLY1305_KERNEL void poly1305_add_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_832bb387f3be);
POLY1305_KERNEL void poly1305_sub_lazy_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_1d679118c3aa);
POLY1305_KERNEL void poly1305_sub_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_baseline, poly1305_sub_lazy_baseline_e9e88d103eef);
POLY1305_KERNEL void poly1305_neg_lazy_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_e8ab8118a087);
POLY1305_KERNEL void poly1305_neg_lazy_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_f2f0fb95693c);
POLY1305_KERNEL void poly1305_carry_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_7fc2cb6c2a55);
POLY1305_KERNEL void poly1305_carry_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_baseline, poly1305_carry_baseline_6c2b81612ade);
POLY1305_KERNEL void poly1305_from_bytes_adx(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_d27422f990cb);
POLY1305_KERNEL void poly1305_from_bytes_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_baseline, poly1305_from_bytes_baseline_510e518e0e9d);
POLY1305_KERNEL void poly1305_to_bytes_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_c55725a5b91f);
POLY1305_KERNEL void poly1305_to_bytes_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_a778eb161e96);
POLY1305_KERNEL void poly1305_is_canonical_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_adx, poly1305_is_canonical_adx_f2479047a940);
POLY1305_KERNEL void poly1305_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_baseline, poly1305_is_canonical_baseline_ae2478515b25);
POLY1305_KERNEL void poly1305_from_bytes_be_adx(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_54d0325576c8);
POLY1305_KERNEL void poly1305_from_bytes_be_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_c55da1e71f7f);
POLY1305_KERNEL void poly1305_to_bytes_be_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_adx, poly1305_to_bytes_be_adx_ad265eacd235);
POLY1305_KERNEL void poly1305_to_bytes_be_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_baseline, poly1305_to_bytes_be_baseline_20bd05e79d7c);
POLY1305_KERNEL void poly1305_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_9a93c129bd42);
POLY1305_KERNEL void poly1305_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_baseline, poly1305_is_canonical_be_baseline_638cb2e75961);
POLY1305_KERNEL void poly1305_reduce_wide_adx(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_4870605898f3);
POLY1305_KERNEL void poly1305_reduce_wide_baseline(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_b5f5c274b5c3);

#if !defined(FIELDSMITH_EXTERNAL_ASSEMBLY)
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
    ".ifndef poly1305_mul_adx_0ceee239d941\n"
    ".pushsection .text.poly1305_mul_adx_0ceee239d941,\"axG\",@progbits,poly1305_mul_adx_0ceee239d941,comdat\n"
    ".weak poly1305_mul_adx_0ceee239d941\n"
    ".hidden poly1305_mul_adx_0ceee239d941\n"
    ".type poly1305_mul_adx_0ceee239d941, @function\n"
    ".p2align 6\n"
    "poly1305_mul_adx_0ceee239d941:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%rax), %rcx, %r8\n"
    "movq    16(%rax), %r9\n"
    "imulq   $10, %r9, %rdx\n"
    "mulxq   8(%rsi), %r10, %rdx\n"
    "addq    %rcx, %r10\n"
    "adcq    %rdx, %r8\n"
    "imulq   $10, 8(%rax), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "addq    %rcx, %r10\n"
    "adcq    %r11, %r8\n"
    "leaq    (%r9,%r9,4), %rcx\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "movq    %r10, %rbx\n"
    "shrq    $44, %rbx\n"
    "shlq    $20, %r8\n"
    "addq    %r8, %rbx\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rax), %r8, %rbp\n"
    "addq    %rcx, %r8\n"
    "adcq    %r11, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   (%rax), %rcx, %r11\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r8\n"
    "adcq    %r11, %rbp\n"
    "andq    .Lpoly1305_mul_adx_0ceee239d941_constants(%rip), %r10\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "shlq    $21, %rbp\n"
    "addq    %rbp, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %r9, %r9, %rbx\n"
    "movq    8(%rax), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rsi), %rbp, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    %rdx, %rbx\n"
    "movq    16(%rsi), %rdx\n"
    "movq    (%rax), %rbp\n"
    "mulxq   %rbp, %rbp, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    %rdx, %rbx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rbx\n"
    "andq    .Lpoly1305_mul_adx_0ceee239d941_constants+8(%rip), %r8\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %rbx\n"
    "addq    %rbx, %rax\n"
    "andq    .Lpoly1305_mul_adx_0ceee239d941_constants+8(%rip), %r9\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %r10, %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "shrq    $44, %rax\n"
    "addq    %rax, %r8\n"
    "movq    %r8, %rax\n"
    "shrq    $43, %rax\n"
    "addq    %rax, %r9\n"
    "andq    .Lpoly1305_mul_adx_0ceee239d941_constants+8(%rip), %r8\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_adx_0ceee239d941, .-poly1305_mul_adx_0ceee239d941\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_adx_0ceee239d941,\"aG\",@progbits,poly1305_mul_adx_0ceee239d941,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_0ceee239d941_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_baseline_5f52886779ff\n"
    ".pushsection .text.poly1305_mul_baseline_5f52886779ff,\"axG\",@progbits,poly1305_mul_baseline_5f52886779ff,comdat\n"
    ".weak poly1305_mul_baseline_5f52886779ff\n"
    ".hidden poly1305_mul_baseline_5f52886779ff\n"
    ".type poly1305_mul_baseline_5f52886779ff, @function\n"
    ".p2align 6\n"
    "poly1305_mul_baseline_5f52886779ff:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    16(%rcx)\n"
    "movq    8(%rcx), %r8\n"
    "shlq    $1, %r8\n"
    "movq    %rax, %r9\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    8(%rsi), %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "imulq   $10, 8(%rcx), %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdi, -16(%rsp)\n"
    "movq    (%rcx), %rdi\n"
    "mulq    %rdi\n"
    "movq    %rax, %rdi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "movq    %r9, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %r10\n"
    "addq    %r10, %r8\n"
    "imulq   $10, 16(%rcx), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "addq    %r8, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "andq    .Lpoly1305_mul_baseline_5f52886779ff_constants(%rip), %r9\n"
    "movq    %rdi, %r8\n"
    "shrq    $44, %r8\n"
    "shlq    $20, %r11\n"
    "addq    %r11, %r8\n"
    "movq    %rax, %r10\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rcx)\n"
    "andq    .Lpoly1305_mul_baseline_5f52886779ff_constants+8(%rip), %rdi\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    %rdi, -8(%rsp)\n"
    "movq    16(%rcx), %rdi\n"
    "leaq    (%rdi,%rdi,4), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %r10, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r11\n"
    "addq    %r11, %rax\n"
    "andq    .Lpoly1305_mul_baseline_5f52886779ff_constants(%rip), %r10\n"
    "addq    %rax, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    -8(%rsp), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_mul_baseline_5f52886779ff_constants+8(%rip), %rax\n"
    "movq    -16(%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "leaq    (%r10,%rcx,1), %r10\n"
    "movq    %r10, 8(%rdx)\n"
    "andq    .Lpoly1305_mul_baseline_5f52886779ff_constants(%rip), %r9\n"
    "movq    %r9, 16(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_baseline_5f52886779ff, .-poly1305_mul_baseline_5f52886779ff\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_baseline_5f52886779ff,\"aG\",@progbits,poly1305_mul_baseline_5f52886779ff,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_baseline_5f52886779ff_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_adx_dbe853224c4b\n"
    ".pushsection .text.poly1305_square_adx_dbe853224c4b,\"axG\",@progbits,poly1305_square_adx_dbe853224c4b,comdat\n"
    ".weak poly1305_square_adx_dbe853224c4b\n"
    ".hidden poly1305_square_adx_dbe853224c4b\n"
    ".type poly1305_square_adx_dbe853224c4b, @function\n"
    ".p2align 6\n"
    "poly1305_square_adx_dbe853224c4b:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    16(%rsi), %rax\n"
    "leaq    (%rax,%rax,4), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "shlq    $1, %r8\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %r9, %r10\n"
    "imulq   $10, %rax, %rdx\n"
    "mulxq   %r8, %r11, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    %rdx, %r10\n"
    "movl    $44, %r9d\n"
    "bzhiq   %r9, %r11, %rbx\n"
    "movq    %rdi, -8(%rsp)\n"
    "movq    (%rsi), %rdi\n"
    "shlq    $1, %rdi\n"
    "shrq    $44, %r11\n"
    "shlq    $20, %r10\n"
    "addq    %r10, %r11\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdi, %r10, %r9\n"
    "mulxq   %r8, %r8, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    %rax, %rdx\n"
    "mulxq   %rcx, %rcx, %rax\n"
    "addq    %rcx, %r10\n"
    "adcq    %rax, %r9\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r9\n"
    "addq    %r9, %rax\n"
    "mulxq   %rdi, %rdi, %rdx\n"
    "addq    %rdi, %r8\n"
    "adcq    %rdx, %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %rsi\n"
    "addq    %rsi, %rax\n"
    "andq    .Lpoly1305_square_adx_dbe853224c4b_constants(%rip), %r10\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rbx,%rax,1), %rbx\n"
    "andq    .Lpoly1305_square_adx_dbe853224c4b_constants(%rip), %r8\n"
    "movl    $44, %eax\n"
    "bzhiq   %rax, %rbx, %rcx\n"
    "shrxq   %rax, %rbx, %rbx\n"
    "addq    %rbx, %r10\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rcx, (%rax)\n"
    "movq    .Lpoly1305_square_adx_dbe853224c4b_constants(%rip), %rcx\n"
    "andq    %r10, %rcx\n"
    "shrq    $43, %r10\n"
    "addq    %r10, %r8\n"
    "movq    %r8, 16(%rax)\n"
    "movq    %rcx, 8(%rax)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_adx_dbe853224c4b, .-poly1305_square_adx_dbe853224c4b\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_adx_dbe853224c4b,\"aG\",@progbits,poly1305_square_adx_dbe853224c4b,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_adx_dbe853224c4b_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_baseline_5a174faccd8e\n"
    ".pushsection .text.poly1305_square_baseline_5a174faccd8e,\"axG\",@progbits,poly1305_square_baseline_5a174faccd8e,comdat\n"
    ".weak poly1305_square_baseline_5a174faccd8e\n"
    ".hidden poly1305_square_baseline_5a174faccd8e\n"
    ".type poly1305_square_baseline_5a174faccd8e, @function\n"
    ".p2align 6\n"
    "poly1305_square_baseline_5a174faccd8e:\n"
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
    "movq    16(%rsi), %rcx\n"
    "leaq    (%rcx,%rcx,4), %rax\n"
    "imulq   $10, %rcx, %r8\n"
    "mulq    %rcx\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rax\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $1, %r11\n"
    "movq    %rax, %rbx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    (%rsi), %r8\n"
    "leaq    (%r8,%r8,1), %rax\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %r12\n"
    "mulq    %r12\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    %rbx, %rsi\n"
    "shrq    $44, %rsi\n"
    "shlq    $20, %rbp\n"
    "addq    %rbp, %rsi\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %rsi, %rbp\n"
    "shrdq   $43, %r10, %rbp\n"
    "movq    %r8, %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %rcx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r11\n"
    "andq    .Lpoly1305_square_baseline_5a174faccd8e_constants(%rip), %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r8\n"
    "addq    %r8, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rax,%rbx,1), %rax\n"
    "movq    .Lpoly1305_square_baseline_5a174faccd8e_constants(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "andq    .Lpoly1305_square_baseline_5a174faccd8e_constants+8(%rip), %rsi\n"
    "shrq    $44, %rax\n"
    "andq    .Lpoly1305_square_baseline_5a174faccd8e_constants+8(%rip), %rcx\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "addq    %rcx, %rdx\n"
    "andq    .Lpoly1305_square_baseline_5a174faccd8e_constants+8(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rdx, 16(%rdi)\n"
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
    ".size poly1305_square_baseline_5a174faccd8e, .-poly1305_square_baseline_5a174faccd8e\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_baseline_5a174faccd8e,\"aG\",@progbits,poly1305_square_baseline_5a174faccd8e,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_baseline_5a174faccd8e_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_adx_0de6cafb53a3\n"
    ".pushsection .text.poly1305_mul_add_adx_0de6cafb53a3,\"axG\",@progbits,poly1305_mul_add_adx_0de6cafb53a3,comdat\n"
    ".weak poly1305_mul_add_adx_0de6cafb53a3\n"
    ".hidden poly1305_mul_add_adx_0de6cafb53a3\n"
    ".type poly1305_mul_add_adx_0de6cafb53a3, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_adx_0de6cafb53a3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   (%rax), %r9, %r10\n"
    "mulxq   8(%rax), %r11, %rbx\n"
    "imulq   $10, 16(%rax), %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rdi, -8(%rsp)\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "addq    %rbp, %r9\n"
    "adcq    %rdi, %r10\n"
    "mulxq   (%rax), %rbp, %rdi\n"
    "addq    %rbp, %r11\n"
    "adcq    %rdi, %rbx\n"
    "imulq   $10, 8(%rax), %rbp\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "addq    %rbp, %r9\n"
    "adcq    %rdi, %r10\n"
    "movq    16(%rax), %rbp\n"
    "leaq    (%rbp,%rbp,4), %rdi\n"
    "mulxq   %rdi, %rdi, %rbp\n"
    "addq    %rdi, %r11\n"
    "adcq    %rbp, %rbx\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   (%r8), %rbp, %rdi\n"
    "addq    %r9, %rbp\n"
    "adcq    %r10, %rdi\n"
    "mulxq   8(%r8), %r9, %r10\n"
    "addq    %r9, %r11\n"
    "adcq    %r10, %rbx\n"
    "imulq   $10, 16(%r8), %r9\n"
    "movq    8(%rcx), %rdx\n"
    "mulxq   %r9, %r9, %r10\n"
    "addq    %r9, %rbp\n"
    "adcq    %r10, %rdi\n"
    "mulxq   (%r8), %r9, %r10\n"
    "addq    %r11, %r9\n"
    "adcq    %rbx, %r10\n"
    "imulq   $10, 8(%r8), %rbx\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   %rbx, %rbx, %r11\n"
    "addq    %rbx, %rbp\n"
    "adcq    %r11, %rdi\n"
    "movq    16(%r8), %rbx\n"
    "leaq    (%rbx,%rbx,4), %r11\n"
    "mulxq   %r11, %r11, %rbx\n"
    "addq    %r11, %r9\n"
    "adcq    %rbx, %r10\n"
    "movq    %rbp, %rbx\n"
    "shrq    $44, %rbx\n"
    "shlq    $20, %rdi\n"
    "addq    %rdi, %rbx\n"
    "andq    .Lpoly1305_mul_add_adx_0de6cafb53a3_constants(%rip), %rbp\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %r9, %rbx\n"
    "shrq    $43, %rbx\n"
    "shlq    $21, %r10\n"
    "addq    %r10, %rbx\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%rax), %rdi, %r10\n"
    "movq    8(%rax), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rsi), %r11, %rdx\n"
    "addq    %r11, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%rax), %r11, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    (%rcx), %rdx\n"
    "mulxq   16(%r8), %rsi, %rdx\n"
    "addq    %r11, %rdi\n"
    "adcq    %rax, %r10\n"
    "addq    %rsi, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    8(%r8), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%rcx), %rax, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%rcx), %rdx\n"
    "mulxq   (%r8), %rax, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "addq    %rbx, %rdi\n"
    "adcq    $0, %r10\n"
    "andq    .Lpoly1305_mul_add_adx_0de6cafb53a3_constants+8(%rip), %r9\n"
    "movq    %rdi, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r10\n"
    "addq    %r10, %rax\n"
    "andq    .Lpoly1305_mul_add_adx_0de6cafb53a3_constants+8(%rip), %rdi\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %rbp\n"
    "movq    %rbp, %rax\n"
    "shrq    $44, %rax\n"
    "andq    .Lpoly1305_mul_add_adx_0de6cafb53a3_constants(%rip), %rbp\n"
    "movq    -8(%rsp), %rcx\n"
    "movq    %rbp, (%rcx)\n"
    "addq    %rax, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_mul_add_adx_0de6cafb53a3_constants+8(%rip), %r9\n"
    "movq    %r9, 8(%rcx)\n"
    "addq    %rax, %rdi\n"
    "movq    %rdi, 16(%rcx)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_add_adx_0de6cafb53a3, .-poly1305_mul_add_adx_0de6cafb53a3\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_adx_0de6cafb53a3,\"aG\",@progbits,poly1305_mul_add_adx_0de6cafb53a3,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_adx_0de6cafb53a3_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_baseline_890eb35bc0d7\n"
    ".pushsection .text.poly1305_mul_add_baseline_890eb35bc0d7,\"axG\",@progbits,poly1305_mul_add_baseline_890eb35bc0d7,comdat\n"
    ".weak poly1305_mul_add_baseline_890eb35bc0d7\n"
    ".hidden poly1305_mul_add_baseline_890eb35bc0d7\n"
    ".type poly1305_mul_add_baseline_890eb35bc0d7, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_baseline_890eb35bc0d7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%r9)\n"
    "movq    8(%r9), %r10\n"
    "shlq    $1, %r10\n"
    "movq    %rax, %r11\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    (%rcx), %rax\n"
    "mulq    16(%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    8(%r8), %rax\n"
    "shlq    $1, %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, %r10\n"
    "shrq    $43, %r10\n"
    "shlq    $21, %rbx\n"
    "addq    %rbx, %r10\n"
    "andq    .Lpoly1305_mul_add_baseline_890eb35bc0d7_constants(%rip), %r11\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "movq    (%rsi), %rax\n"
    "mulq    (%r9)\n"
    "imulq   $10, 16(%r9), %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    %rbx, %rax\n"
    "movq    %rdi, -16(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "imulq   $10, 8(%r9), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    (%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "imulq   $10, 16(%r8), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "imulq   $10, 8(%r8), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %rbp, %rbx\n"
    "shrq    $44, %rbx\n"
    "shlq    $20, %rdi\n"
    "addq    %rdi, %rbx\n"
    "andq    .Lpoly1305_mul_add_baseline_890eb35bc0d7_constants+8(%rip), %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    8(%r9)\n"
    "movq    %rax, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    (%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    %rbp, -8(%rsp)\n"
    "movq    16(%r9), %rbp\n"
    "leaq    (%rbp,%rbp,4), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    (%rcx), %rax\n"
    "mulq    8(%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    8(%rcx), %rax\n"
    "mulq    (%r8)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    16(%r8), %rbp\n"
    "leaq    (%rbp,%rbp,4), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "addq    %rbx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %rdi, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r10\n"
    "addq    %r10, %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_890eb35bc0d7_constants(%rip), %rdi\n"
    "addq    %rax, %r11\n"
    "movq    %r11, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_890eb35bc0d7_constants(%rip), %r11\n"
    "movq    -16(%rsp), %rcx\n"
    "movq    %r11, 16(%rcx)\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    -8(%rsp), %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_mul_add_baseline_890eb35bc0d7_constants+8(%rip), %rax\n"
    "movq    %rax, (%rcx)\n"
    "addq    %rdx, %rdi\n"
    "movq    %rdi, 8(%rcx)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_add_baseline_890eb35bc0d7, .-poly1305_mul_add_baseline_890eb35bc0d7\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_baseline_890eb35bc0d7,\"aG\",@progbits,poly1305_mul_add_baseline_890eb35bc0d7,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_baseline_890eb35bc0d7_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_adx_fa45e122da33\n"
    ".pushsection .text.poly1305_mul_small_adx_fa45e122da33,\"axG\",@progbits,poly1305_mul_small_adx_fa45e122da33,comdat\n"
    ".weak poly1305_mul_small_adx_fa45e122da33\n"
    ".hidden poly1305_mul_small_adx_fa45e122da33\n"
    ".type poly1305_mul_small_adx_fa45e122da33, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_adx_fa45e122da33:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %edx\n"
    "mulxq   16(%rsi), %rax, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %rcx\n"
    "addq    %rcx, %r8\n"
    "andq    .Lpoly1305_mul_small_adx_fa45e122da33_constants(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "mulxq   (%rsi), %rcx, %r9\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %r8\n"
    "shrq    $44, %r8\n"
    "shlq    $20, %r9\n"
    "addq    %r9, %r8\n"
    "andq    .Lpoly1305_mul_small_adx_fa45e122da33_constants+8(%rip), %rcx\n"
    "mulxq   8(%rsi), %r9, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rsi\n"
    "shrq    $43, %rsi\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rsi\n"
    "andq    .Lpoly1305_mul_small_adx_fa45e122da33_constants(%rip), %r9\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_mul_small_adx_fa45e122da33_constants(%rip), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $44, %rax\n"
    "andq    .Lpoly1305_mul_small_adx_fa45e122da33_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "leaq    (%r9,%rax,1), %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_adx_fa45e122da33, .-poly1305_mul_small_adx_fa45e122da33\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_adx_fa45e122da33,\"aG\",@progbits,poly1305_mul_small_adx_fa45e122da33,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_adx_fa45e122da33_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_baseline_777fcc48acb5\n"
    ".pushsection .text.poly1305_mul_small_baseline_777fcc48acb5,\"axG\",@progbits,poly1305_mul_small_baseline_777fcc48acb5,comdat\n"
    ".weak poly1305_mul_small_baseline_777fcc48acb5\n"
    ".hidden poly1305_mul_small_baseline_777fcc48acb5\n"
    ".type poly1305_mul_small_baseline_777fcc48acb5, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_baseline_777fcc48acb5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %edx\n"
    "movq    %rdx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %r8\n"
    "andq    .Lpoly1305_mul_small_baseline_777fcc48acb5_constants(%rip), %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    %rax, %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $44, %r10\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %r10\n"
    "andq    .Lpoly1305_mul_small_baseline_777fcc48acb5_constants+8(%rip), %r8\n"
    "movq    %rcx, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rcx\n"
    "andq    .Lpoly1305_mul_small_baseline_777fcc48acb5_constants(%rip), %rax\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_mul_small_baseline_777fcc48acb5_constants(%rip), %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_mul_small_baseline_777fcc48acb5_constants+8(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_baseline_777fcc48acb5, .-poly1305_mul_small_baseline_777fcc48acb5\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_baseline_777fcc48acb5,\"aG\",@progbits,poly1305_mul_small_baseline_777fcc48acb5,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_baseline_777fcc48acb5_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_adx_00ea040d3839\n"
    ".pushsection .text.poly1305_add_adx_00ea040d3839,\"axG\",@progbits,poly1305_add_adx_00ea040d3839,comdat\n"
    ".weak poly1305_add_adx_00ea040d3839\n"
    ".hidden poly1305_add_adx_00ea040d3839\n"
    ".type poly1305_add_adx_00ea040d3839, @function\n"
    ".p2align 6\n"
    "poly1305_add_adx_00ea040d3839:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movl    $43, %ecx\n"
    "shrxq   %rcx, %rax, %r8\n"
    "andq    .Lpoly1305_add_adx_00ea040d3839_constants(%rip), %rax\n"
    "movq    16(%rsi), %r9\n"
    "addq    16(%rdx), %r9\n"
    "addq    %r8, %r9\n"
    "shrxq   %rcx, %r9, %r8\n"
    "andq    .Lpoly1305_add_adx_00ea040d3839_constants(%rip), %r9\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rsi), %r10\n"
    "addq    (%rdx), %r10\n"
    "addq    %r8, %r10\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %r10, %rsi\n"
    "andq    .Lpoly1305_add_adx_00ea040d3839_constants+8(%rip), %r10\n"
    "movq    %r10, (%rdi)\n"
    "addq    %rsi, %rax\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_add_adx_00ea040d3839_constants(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rdx, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_adx_00ea040d3839, .-poly1305_add_adx_00ea040d3839\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_adx_00ea040d3839,\"aG\",@progbits,poly1305_add_adx_00ea040d3839,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_adx_00ea040d3839_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_baseline_b23df677021f\n"
    ".pushsection .text.poly1305_add_baseline_b23df677021f,\"axG\",@progbits,poly1305_add_baseline_b23df677021f,comdat\n"
    ".weak poly1305_add_baseline_b23df677021f\n"
    ".hidden poly1305_add_baseline_b23df677021f\n"
    ".type poly1305_add_baseline_b23df677021f, @function\n"
    ".p2align 6\n"
    "poly1305_add_baseline_b23df677021f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_add_baseline_b23df677021f_constants(%rip), %rax\n"
    "addq    16(%rsi), %rcx\n"
    "addq    16(%rdx), %rcx\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "andq    .Lpoly1305_add_baseline_b23df677021f_constants(%rip), %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    (%rdx), %r9\n"
    "addq    %r8, %r9\n"
    "movq    %r9, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_add_baseline_b23df677021f_constants+8(%rip), %r9\n"
    "movq    %r9, (%rdi)\n"
    "andq    .Lpoly1305_add_baseline_b23df677021f_constants(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_baseline_b23df677021f, .-poly1305_add_baseline_b23df677021f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_baseline_b23df677021f,\"aG\",@progbits,poly1305_add_baseline_b23df677021f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_baseline_b23df677021f_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_adx_412c2ce547e9\n"
    ".pushsection .text.poly1305_sub_adx_412c2ce547e9,\"axG\",@progbits,poly1305_sub_adx_412c2ce547e9,comdat\n"
    ".weak poly1305_sub_adx_412c2ce547e9\n"
    ".hidden poly1305_sub_adx_412c2ce547e9\n"
    ".type poly1305_sub_adx_412c2ce547e9, @function\n"
    ".p2align 6\n"
    "poly1305_sub_adx_412c2ce547e9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_adx_412c2ce547e9_constants(%rip), %rax\n"
    "subq    8(%rdx), %rax\n"
    "movl    $43, %ecx\n"
    "shrxq   %rcx, %rax, %r8\n"
    "andq    .Lpoly1305_sub_adx_412c2ce547e9_constants+8(%rip), %rax\n"
    "movq    (%rsi), %r9\n"
    "addq    .Lpoly1305_sub_adx_412c2ce547e9_constants+16(%rip), %r9\n"
    "subq    (%rdx), %r9\n"
    "movq    16(%rsi), %r10\n"
    "addq    .Lpoly1305_sub_adx_412c2ce547e9_constants(%rip), %r10\n"
    "subq    16(%rdx), %r10\n"
    "addq    %r8, %r10\n"
    "shrxq   %rcx, %r10, %rdx\n"
    "andq    .Lpoly1305_sub_adx_412c2ce547e9_constants+8(%rip), %r10\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %r9, %rsi\n"
    "andq    .Lpoly1305_sub_adx_412c2ce547e9_constants+24(%rip), %r9\n"
    "movq    %r9, (%rdi)\n"
    "addq    %rsi, %rax\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_sub_adx_412c2ce547e9_constants+8(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rdx, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_adx_412c2ce547e9, .-poly1305_sub_adx_412c2ce547e9\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_adx_412c2ce547e9,\"aG\",@progbits,poly1305_sub_adx_412c2ce547e9,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_adx_412c2ce547e9_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_baseline_e4c58681d1a2\n"
    ".pushsection .text.poly1305_sub_baseline_e4c58681d1a2,\"axG\",@progbits,poly1305_sub_baseline_e4c58681d1a2,comdat\n"
    ".weak poly1305_sub_baseline_e4c58681d1a2\n"
    ".hidden poly1305_sub_baseline_e4c58681d1a2\n"
    ".type poly1305_sub_baseline_e4c58681d1a2, @function\n"
    ".p2align 6\n"
    "poly1305_sub_baseline_e4c58681d1a2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants(%rip), %rax\n"
    "subq    8(%rdx), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants+8(%rip), %rax\n"
    "movq    (%rsi), %r8\n"
    "addq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants+16(%rip), %r8\n"
    "subq    (%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "addq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants(%rip), %r9\n"
    "subq    16(%rdx), %r9\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants+8(%rip), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants+24(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_e4c58681d1a2_constants+8(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_baseline_e4c58681d1a2, .-poly1305_sub_baseline_e4c58681d1a2\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_baseline_e4c58681d1a2,\"aG\",@progbits,poly1305_sub_baseline_e4c58681d1a2,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_baseline_e4c58681d1a2_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_adx_87131b947826\n"
    ".pushsection .text.poly1305_neg_adx_87131b947826,\"axG\",@progbits,poly1305_neg_adx_87131b947826,comdat\n"
    ".weak poly1305_neg_adx_87131b947826\n"
    ".hidden poly1305_neg_adx_87131b947826\n"
    ".type poly1305_neg_adx_87131b947826, @function\n"
    ".p2align 6\n"
    "poly1305_neg_adx_87131b947826:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    16(%rsi), %rax\n"
    "movl    $43, %ecx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "andq    .Lpoly1305_neg_adx_87131b947826_constants(%rip), %rax\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    $0x1ffffffffff6, %r8\n"
    "subq    (%rsi), %r8\n"
    "addq    %rdx, %r8\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %r8, %r9\n"
    "andq    .Lpoly1305_neg_adx_87131b947826_constants+8(%rip), %r8\n"
    "movq    %r8, (%rdi)\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    8(%rsi), %rdx\n"
    "addq    %r9, %rdx\n"
    "shrxq   %rcx, %rdx, %rsi\n"
    "andq    .Lpoly1305_neg_adx_87131b947826_constants(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_adx_87131b947826, .-poly1305_neg_adx_87131b947826\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_adx_87131b947826,\"aG\",@progbits,poly1305_neg_adx_87131b947826,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_adx_87131b947826_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_baseline_133d9616b908\n"
    ".pushsection .text.poly1305_neg_baseline_133d9616b908,\"axG\",@progbits,poly1305_neg_baseline_133d9616b908,comdat\n"
    ".weak poly1305_neg_baseline_133d9616b908\n"
    ".hidden poly1305_neg_baseline_133d9616b908\n"
    ".type poly1305_neg_baseline_133d9616b908, @function\n"
    ".p2align 6\n"
    "poly1305_neg_baseline_133d9616b908:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_neg_baseline_133d9616b908_constants(%rip), %rax\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    $0x1ffffffffff6, %rdx\n"
    "subq    (%rsi), %rdx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_neg_baseline_133d9616b908_constants+8(%rip), %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    8(%rsi), %rdx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_neg_baseline_133d9616b908_constants(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_baseline_133d9616b908, .-poly1305_neg_baseline_133d9616b908\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_baseline_133d9616b908,\"aG\",@progbits,poly1305_neg_baseline_133d9616b908,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_baseline_133d9616b908_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_adx_7995589f9e06\n"
    ".pushsection .text.poly1305_reduce_adx_7995589f9e06,\"axG\",@progbits,poly1305_reduce_adx_7995589f9e06,comdat\n"
    ".weak poly1305_reduce_adx_7995589f9e06\n"
    ".hidden poly1305_reduce_adx_7995589f9e06\n"
    ".type poly1305_reduce_adx_7995589f9e06, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_adx_7995589f9e06:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $43, %eax\n"
    "shrxq   %rax, 16(%rsi), %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    (%rsi), %rcx\n"
    "movl    $44, %edx\n"
    "shrxq   %rdx, %rcx, %r8\n"
    "bzhiq   %rdx, %rcx, %rcx\n"
    "addq    8(%rsi), %r8\n"
    "shrxq   %rax, %r8, %r9\n"
    "bzhiq   %rax, %r8, %r8\n"
    "bzhiq   %rax, 16(%rsi), %r10\n"
    "addq    %r9, %r10\n"
    "leaq    5(%rcx), %rsi\n"
    "shrxq   %rdx, %rsi, %r9\n"
    "bzhiq   %rdx, %rsi, %rsi\n"
    "addq    %r8, %r9\n"
    "shrxq   %rax, %r9, %rdx\n"
    "bzhiq   %rax, %r9, %r9\n"
    "addq    %r10, %rdx\n"
    "shrxq   %rax, %rdx, %r11\n"
    "bzhiq   %rax, %rdx, %rdx\n"
    "testq   %r11, %r11\n"
    "cmovnzq %rsi, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovnzq %r9, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "cmovnzq %rdx, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_adx_7995589f9e06, .-poly1305_reduce_adx_7995589f9e06\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_baseline_114a4fa60758\n"
    ".pushsection .text.poly1305_reduce_baseline_114a4fa60758,\"axG\",@progbits,poly1305_reduce_baseline_114a4fa60758,comdat\n"
    ".weak poly1305_reduce_baseline_114a4fa60758\n"
    ".hidden poly1305_reduce_baseline_114a4fa60758\n"
    ".type poly1305_reduce_baseline_114a4fa60758, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_baseline_114a4fa60758:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_114a4fa60758_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_baseline_114a4fa60758_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_reduce_baseline_114a4fa60758_constants+8(%rip), %r8\n"
    "addq    %rdx, %r8\n"
    "leaq    5(%rax), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_reduce_baseline_114a4fa60758_constants(%rip), %rdx\n"
    "addq    %rcx, %rsi\n"
    "movq    %rsi, %r9\n"
    "shrq    $43, %r9\n"
    "andq    .Lpoly1305_reduce_baseline_114a4fa60758_constants+8(%rip), %rsi\n"
    "addq    %r8, %r9\n"
    "movq    %r9, %r10\n"
    "shrq    $43, %r10\n"
    "andq    .Lpoly1305_reduce_baseline_114a4fa60758_constants+8(%rip), %r9\n"
    "testq   %r10, %r10\n"
    "cmovnzq %rdx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovnzq %rsi, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovnzq %r9, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_baseline_114a4fa60758, .-poly1305_reduce_baseline_114a4fa60758\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_baseline_114a4fa60758,\"aG\",@progbits,poly1305_reduce_baseline_114a4fa60758,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_baseline_114a4fa60758_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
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
    ".ifndef poly1305_cswap_adx_193ed6566cb6\n"
    ".pushsection .text.poly1305_cswap_adx_193ed6566cb6,\"axG\",@progbits,poly1305_cswap_adx_193ed6566cb6,comdat\n"
    ".weak poly1305_cswap_adx_193ed6566cb6\n"
    ".hidden poly1305_cswap_adx_193ed6566cb6\n"
    ".type poly1305_cswap_adx_193ed6566cb6, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_adx_193ed6566cb6:\n"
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
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_adx_193ed6566cb6, .-poly1305_cswap_adx_193ed6566cb6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_baseline_9f0215c4e0e6\n"
    ".pushsection .text.poly1305_cswap_baseline_9f0215c4e0e6,\"axG\",@progbits,poly1305_cswap_baseline_9f0215c4e0e6,comdat\n"
    ".weak poly1305_cswap_baseline_9f0215c4e0e6\n"
    ".hidden poly1305_cswap_baseline_9f0215c4e0e6\n"
    ".type poly1305_cswap_baseline_9f0215c4e0e6, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_baseline_9f0215c4e0e6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rsi), %rax\n"
    "cmovnzq (%rdx), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovnzq (%rsi), %rcx\n"
    "movq    %rcx, (%rdx)\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq 8(%rsi), %rcx\n"
    "movq    %rax, (%rsi)\n"
    "movq    8(%rsi), %rax\n"
    "cmovnzq 8(%rdx), %rax\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    16(%rsi), %rax\n"
    "cmovnzq 16(%rdx), %rax\n"
    "movq    16(%rdx), %rcx\n"
    "cmovnzq 16(%rsi), %rcx\n"
    "movq    %rax, 16(%rsi)\n"
    "movq    %rcx, 16(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_baseline_9f0215c4e0e6, .-poly1305_cswap_baseline_9f0215c4e0e6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_adx_676a04b18e3d\n"
    ".pushsection .text.poly1305_is_zero_adx_676a04b18e3d,\"axG\",@progbits,poly1305_is_zero_adx_676a04b18e3d,comdat\n"
    ".weak poly1305_is_zero_adx_676a04b18e3d\n"
    ".hidden poly1305_is_zero_adx_676a04b18e3d\n"
    ".type poly1305_is_zero_adx_676a04b18e3d, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_adx_676a04b18e3d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_is_zero_adx_676a04b18e3d_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %rcx, %rdx\n"
    "movq    %rdx, %r8\n"
    "shlq    $44, %r8\n"
    "shrq    $20, %rdx\n"
    "addq    %r8, %rax\n"
    "shrq    $43, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_is_zero_adx_676a04b18e3d_constants+8(%rip), %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shlq    $23, %rcx\n"
    "shrq    $41, %r8\n"
    "addq    %rcx, %rdx\n"
    "movq    %rax, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %rdx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r8, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rax, %rcx\n"
    "cmovcq  %rdx, %rsi\n"
    "cmovcq  %r8, %r9\n"
    "orq     %rsi, %rcx\n"
    "orq     %r9, %rcx\n"
    "testq   %rcx, %rcx\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_is_zero_adx_676a04b18e3d_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_adx_676a04b18e3d, .-poly1305_is_zero_adx_676a04b18e3d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_adx_676a04b18e3d,\"aG\",@progbits,poly1305_is_zero_adx_676a04b18e3d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_adx_676a04b18e3d_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_baseline_313ce8d01f6c\n"
    ".pushsection .text.poly1305_is_zero_baseline_313ce8d01f6c,\"axG\",@progbits,poly1305_is_zero_baseline_313ce8d01f6c,comdat\n"
    ".weak poly1305_is_zero_baseline_313ce8d01f6c\n"
    ".hidden poly1305_is_zero_baseline_313ce8d01f6c\n"
    ".type poly1305_is_zero_baseline_313ce8d01f6c, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_baseline_313ce8d01f6c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_is_zero_baseline_313ce8d01f6c_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_is_zero_baseline_313ce8d01f6c_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_is_zero_baseline_313ce8d01f6c_constants+8(%rip), %r8\n"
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
    "testq   %rdx, %rdx\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_is_zero_baseline_313ce8d01f6c_constants+16(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_baseline_313ce8d01f6c, .-poly1305_is_zero_baseline_313ce8d01f6c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_baseline_313ce8d01f6c,\"aG\",@progbits,poly1305_is_zero_baseline_313ce8d01f6c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_baseline_313ce8d01f6c_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_adx_aa9ee3f3cac7\n"
    ".pushsection .text.poly1305_equal_adx_aa9ee3f3cac7,\"axG\",@progbits,poly1305_equal_adx_aa9ee3f3cac7,comdat\n"
    ".weak poly1305_equal_adx_aa9ee3f3cac7\n"
    ".hidden poly1305_equal_adx_aa9ee3f3cac7\n"
    ".type poly1305_equal_adx_aa9ee3f3cac7, @function\n"
    ".p2align 6\n"
    "poly1305_equal_adx_aa9ee3f3cac7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_equal_adx_aa9ee3f3cac7_constants(%rip), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    .Lpoly1305_equal_adx_aa9ee3f3cac7_constants+8(%rip), %rcx\n"
    "subq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    .Lpoly1305_equal_adx_aa9ee3f3cac7_constants+8(%rip), %r8\n"
    "subq    16(%rdx), %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_equal_adx_aa9ee3f3cac7_constants+16(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_equal_adx_aa9ee3f3cac7_constants+24(%rip), %rax\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_equal_adx_aa9ee3f3cac7_constants+16(%rip), %rcx\n"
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
    "testq   %rdx, %rdx\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_equal_adx_aa9ee3f3cac7_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_adx_aa9ee3f3cac7, .-poly1305_equal_adx_aa9ee3f3cac7\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_adx_aa9ee3f3cac7,\"aG\",@progbits,poly1305_equal_adx_aa9ee3f3cac7,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_adx_aa9ee3f3cac7_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_baseline_bd4aafeb8407\n"
    ".pushsection .text.poly1305_equal_baseline_bd4aafeb8407,\"axG\",@progbits,poly1305_equal_baseline_bd4aafeb8407,comdat\n"
    ".weak poly1305_equal_baseline_bd4aafeb8407\n"
    ".hidden poly1305_equal_baseline_bd4aafeb8407\n"
    ".type poly1305_equal_baseline_bd4aafeb8407, @function\n"
    ".p2align 6\n"
    "poly1305_equal_baseline_bd4aafeb8407:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_equal_baseline_bd4aafeb8407_constants(%rip), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    .Lpoly1305_equal_baseline_bd4aafeb8407_constants+8(%rip), %rcx\n"
    "subq    8(%rdx), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    .Lpoly1305_equal_baseline_bd4aafeb8407_constants+8(%rip), %r8\n"
    "subq    16(%rdx), %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_equal_baseline_bd4aafeb8407_constants+16(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_equal_baseline_bd4aafeb8407_constants+24(%rip), %rax\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_equal_baseline_bd4aafeb8407_constants+16(%rip), %rcx\n"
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
    "testq   %rdx, %rdx\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_equal_baseline_bd4aafeb8407_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_baseline_bd4aafeb8407, .-poly1305_equal_baseline_bd4aafeb8407\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_baseline_bd4aafeb8407,\"aG\",@progbits,poly1305_equal_baseline_bd4aafeb8407,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_baseline_bd4aafeb8407_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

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

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_lazy_baseline_832bb387f3be\n"
    ".pushsection .text.poly1305_add_lazy_baseline_832bb387f3be,\"axG\",@progbits,poly1305_add_lazy_baseline_832bb387f3be,comdat\n"
    ".weak poly1305_add_lazy_baseline_832bb387f3be\n"
    ".hidden poly1305_add_lazy_baseline_832bb387f3be\n"
    ".type poly1305_add_lazy_baseline_832bb387f3be, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_baseline_832bb387f3be:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    16(%rdx), %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    8(%rdx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_baseline_832bb387f3be, .-poly1305_add_lazy_baseline_832bb387f3be\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_adx_1d679118c3aa\n"
    ".pushsection .text.poly1305_sub_lazy_adx_1d679118c3aa,\"axG\",@progbits,poly1305_sub_lazy_adx_1d679118c3aa,comdat\n"
    ".weak poly1305_sub_lazy_adx_1d679118c3aa\n"
    ".hidden poly1305_sub_lazy_adx_1d679118c3aa\n"
    ".type poly1305_sub_lazy_adx_1d679118c3aa, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_adx_1d679118c3aa:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_1d679118c3aa_constants(%rip), %rax\n"
    "subq    16(%rdx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_1d679118c3aa_constants+8(%rip), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_1d679118c3aa_constants(%rip), %rax\n"
    "subq    8(%rdx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_adx_1d679118c3aa, .-poly1305_sub_lazy_adx_1d679118c3aa\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_lazy_adx_1d679118c3aa,\"aG\",@progbits,poly1305_sub_lazy_adx_1d679118c3aa,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_adx_1d679118c3aa_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_baseline_e9e88d103eef\n"
    ".pushsection .text.poly1305_sub_lazy_baseline_e9e88d103eef,\"axG\",@progbits,poly1305_sub_lazy_baseline_e9e88d103eef,comdat\n"
    ".weak poly1305_sub_lazy_baseline_e9e88d103eef\n"
    ".hidden poly1305_sub_lazy_baseline_e9e88d103eef\n"
    ".type poly1305_sub_lazy_baseline_e9e88d103eef, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_baseline_e9e88d103eef:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_baseline_e9e88d103eef_constants(%rip), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_baseline_e9e88d103eef_constants+8(%rip), %rax\n"
    "subq    8(%rdx), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_baseline_e9e88d103eef_constants+8(%rip), %rax\n"
    "subq    16(%rdx), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_baseline_e9e88d103eef, .-poly1305_sub_lazy_baseline_e9e88d103eef\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_lazy_baseline_e9e88d103eef,\"aG\",@progbits,poly1305_sub_lazy_baseline_e9e88d103eef,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_baseline_e9e88d103eef_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000ffffffffffe\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_adx_e8ab8118a087\n"
    ".pushsection .text.poly1305_neg_lazy_adx_e8ab8118a087,\"axG\",@progbits,poly1305_neg_lazy_adx_e8ab8118a087,comdat\n"
    ".weak poly1305_neg_lazy_adx_e8ab8118a087\n"
    ".hidden poly1305_neg_lazy_adx_e8ab8118a087\n"
    ".type poly1305_neg_lazy_adx_e8ab8118a087, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_adx_e8ab8118a087:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0x1ffffffffff6, %rax\n"
    "subq    (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_adx_e8ab8118a087, .-poly1305_neg_lazy_adx_e8ab8118a087\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_baseline_f2f0fb95693c\n"
    ".pushsection .text.poly1305_neg_lazy_baseline_f2f0fb95693c,\"axG\",@progbits,poly1305_neg_lazy_baseline_f2f0fb95693c,comdat\n"
    ".weak poly1305_neg_lazy_baseline_f2f0fb95693c\n"
    ".hidden poly1305_neg_lazy_baseline_f2f0fb95693c\n"
    ".type poly1305_neg_lazy_baseline_f2f0fb95693c, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_baseline_f2f0fb95693c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_neg_lazy_baseline_f2f0fb95693c_constants(%rip), %rax\n"
    "subq    (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    $0xffffffffffe, %rax\n"
    "subq    16(%rsi), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_baseline_f2f0fb95693c, .-poly1305_neg_lazy_baseline_f2f0fb95693c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_baseline_f2f0fb95693c,\"aG\",@progbits,poly1305_neg_lazy_baseline_f2f0fb95693c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_baseline_f2f0fb95693c_constants:\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_adx_7fc2cb6c2a55\n"
    ".pushsection .text.poly1305_carry_adx_7fc2cb6c2a55,\"axG\",@progbits,poly1305_carry_adx_7fc2cb6c2a55,comdat\n"
    ".weak poly1305_carry_adx_7fc2cb6c2a55\n"
    ".hidden poly1305_carry_adx_7fc2cb6c2a55\n"
    ".type poly1305_carry_adx_7fc2cb6c2a55, @function\n"
    ".p2align 6\n"
    "poly1305_carry_adx_7fc2cb6c2a55:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $43, %eax\n"
    "shrxq   %rax, 8(%rsi), %rcx\n"
    "addq    16(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "bzhiq   %rax, 8(%rsi), %r8\n"
    "addq    (%rsi), %rdx\n"
    "movl    $44, %esi\n"
    "shrxq   %rsi, %rdx, %r9\n"
    "bzhiq   %rsi, %rdx, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "addq    %r9, %r8\n"
    "shrxq   %rax, %r8, %rdx\n"
    "bzhiq   %rax, %r8, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_adx_7fc2cb6c2a55, .-poly1305_carry_adx_7fc2cb6c2a55\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_baseline_6c2b81612ade\n"
    ".pushsection .text.poly1305_carry_baseline_6c2b81612ade,\"axG\",@progbits,poly1305_carry_baseline_6c2b81612ade,comdat\n"
    ".weak poly1305_carry_baseline_6c2b81612ade\n"
    ".hidden poly1305_carry_baseline_6c2b81612ade\n"
    ".type poly1305_carry_baseline_6c2b81612ade, @function\n"
    ".p2align 6\n"
    "poly1305_carry_baseline_6c2b81612ade:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "addq    16(%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_carry_baseline_6c2b81612ade_constants(%rip), %rax\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "andq    .Lpoly1305_carry_baseline_6c2b81612ade_constants(%rip), %rdx\n"
    "addq    (%rsi), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_carry_baseline_6c2b81612ade_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %rsi, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_carry_baseline_6c2b81612ade_constants(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_baseline_6c2b81612ade, .-poly1305_carry_baseline_6c2b81612ade\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_carry_baseline_6c2b81612ade,\"aG\",@progbits,poly1305_carry_baseline_6c2b81612ade,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_carry_baseline_6c2b81612ade_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_adx_d27422f990cb\n"
    ".pushsection .text.poly1305_from_bytes_adx_d27422f990cb,\"axG\",@progbits,poly1305_from_bytes_adx_d27422f990cb,comdat\n"
    ".weak poly1305_from_bytes_adx_d27422f990cb\n"
    ".hidden poly1305_from_bytes_adx_d27422f990cb\n"
    ".type poly1305_from_bytes_adx_d27422f990cb, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_adx_d27422f990cb:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $44, %rax\n"
    "movzbl  16(%rsi), %edx\n"
    "shlq    $41, %rdx\n"
    "movq    8(%rsi), %r8\n"
    "addq    $0, %r8\n"
    "movq    %r8, %rsi\n"
    "andq    $0x7fffff, %rsi\n"
    "shlq    $20, %rsi\n"
    "shrq    $23, %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_from_bytes_adx_d27422f990cb_constants(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_from_bytes_adx_d27422f990cb_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %rsi, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_from_bytes_adx_d27422f990cb_constants(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_adx_d27422f990cb, .-poly1305_from_bytes_adx_d27422f990cb\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_adx_d27422f990cb,\"aG\",@progbits,poly1305_from_bytes_adx_d27422f990cb,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_adx_d27422f990cb_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_baseline_510e518e0e9d\n"
    ".pushsection .text.poly1305_from_bytes_baseline_510e518e0e9d,\"axG\",@progbits,poly1305_from_bytes_baseline_510e518e0e9d,comdat\n"
    ".weak poly1305_from_bytes_baseline_510e518e0e9d\n"
    ".hidden poly1305_from_bytes_baseline_510e518e0e9d\n"
    ".type poly1305_from_bytes_baseline_510e518e0e9d, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_baseline_510e518e0e9d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    $0xfffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $44, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "addq    $0, %rdx\n"
    "movq    %rdx, %r8\n"
    "andq    $0x7fffff, %r8\n"
    "shlq    $20, %r8\n"
    "shrq    $23, %rdx\n"
    "movzbl  16(%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rdx\n"
    "movq    $0x7ffffffffff, %rsi\n"
    "andq    %rdx, %rsi\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_from_bytes_baseline_510e518e0e9d_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "addq    %r8, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_from_bytes_baseline_510e518e0e9d_constants+8(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_baseline_510e518e0e9d, .-poly1305_from_bytes_baseline_510e518e0e9d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_baseline_510e518e0e9d,\"aG\",@progbits,poly1305_from_bytes_baseline_510e518e0e9d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_baseline_510e518e0e9d_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_adx_c55725a5b91f\n"
    ".pushsection .text.poly1305_to_bytes_adx_c55725a5b91f,\"axG\",@progbits,poly1305_to_bytes_adx_c55725a5b91f,comdat\n"
    ".weak poly1305_to_bytes_adx_c55725a5b91f\n"
    ".hidden poly1305_to_bytes_adx_c55725a5b91f\n"
    ".type poly1305_to_bytes_adx_c55725a5b91f, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_adx_c55725a5b91f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_adx_c55725a5b91f_constants(%rip), %rax\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_c55725a5b91f_constants+8(%rip), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_to_bytes_adx_c55725a5b91f_constants+8(%rip), %r8\n"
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
    ".size poly1305_to_bytes_adx_c55725a5b91f, .-poly1305_to_bytes_adx_c55725a5b91f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_adx_c55725a5b91f,\"aG\",@progbits,poly1305_to_bytes_adx_c55725a5b91f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_adx_c55725a5b91f_constants:\n"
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
    ".ifndef poly1305_from_bytes_be_adx_54d0325576c8\n"
    ".pushsection .text.poly1305_from_bytes_be_adx_54d0325576c8,\"axG\",@progbits,poly1305_from_bytes_be_adx_54d0325576c8,comdat\n"
    ".weak poly1305_from_bytes_be_adx_54d0325576c8\n"
    ".hidden poly1305_from_bytes_be_adx_54d0325576c8\n"
    ".type poly1305_from_bytes_be_adx_54d0325576c8, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_adx_54d0325576c8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "movq    1(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "addq    $0, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_adx_54d0325576c8_constants(%rip), %rax\n"
    "movq    %rdx, %r8\n"
    "andq    $0x7fffff, %r8\n"
    "shlq    $20, %r8\n"
    "shrq    $23, %rdx\n"
    "movzbl  (%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_54d0325576c8_constants+8(%rip), %rdx\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_54d0325576c8_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "addq    %r8, %rcx\n"
    "addq    %rsi, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_from_bytes_be_adx_54d0325576c8_constants+8(%rip), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_adx_54d0325576c8, .-poly1305_from_bytes_be_adx_54d0325576c8\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_adx_54d0325576c8,\"aG\",@progbits,poly1305_from_bytes_be_adx_54d0325576c8,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_adx_54d0325576c8_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_baseline_c55da1e71f7f\n"
    ".pushsection .text.poly1305_from_bytes_be_baseline_c55da1e71f7f,\"axG\",@progbits,poly1305_from_bytes_be_baseline_c55da1e71f7f,comdat\n"
    ".weak poly1305_from_bytes_be_baseline_c55da1e71f7f\n"
    ".hidden poly1305_from_bytes_be_baseline_c55da1e71f7f\n"
    ".type poly1305_from_bytes_be_baseline_c55da1e71f7f, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_baseline_c55da1e71f7f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "movq    1(%rsi), %rdx\n"
    "bswapq  %rdx\n"
    "addq    $0, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_c55da1e71f7f_constants(%rip), %rax\n"
    "movq    %rdx, %r8\n"
    "andq    $0x7fffff, %r8\n"
    "shlq    $20, %r8\n"
    "shrq    $23, %rdx\n"
    "movzbl  (%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_c55da1e71f7f_constants+8(%rip), %rdx\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_c55da1e71f7f_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "addq    %r8, %rcx\n"
    "addq    %rsi, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_c55da1e71f7f_constants+8(%rip), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_baseline_c55da1e71f7f, .-poly1305_from_bytes_be_baseline_c55da1e71f7f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_baseline_c55da1e71f7f,\"aG\",@progbits,poly1305_from_bytes_be_baseline_c55da1e71f7f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_baseline_c55da1e71f7f_constants:\n"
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
    ".ifndef poly1305_is_canonical_be_adx_9a93c129bd42\n"
    ".pushsection .text.poly1305_is_canonical_be_adx_9a93c129bd42,\"axG\",@progbits,poly1305_is_canonical_be_adx_9a93c129bd42,comdat\n"
    ".weak poly1305_is_canonical_be_adx_9a93c129bd42\n"
    ".hidden poly1305_is_canonical_be_adx_9a93c129bd42\n"
    ".type poly1305_is_canonical_be_adx_9a93c129bd42, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_adx_9a93c129bd42:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rax\n"
    "sbbq    $-1, %rcx\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_adx_9a93c129bd42, .-poly1305_is_canonical_be_adx_9a93c129bd42\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_baseline_638cb2e75961\n"
    ".pushsection .text.poly1305_is_canonical_be_baseline_638cb2e75961,\"axG\",@progbits,poly1305_is_canonical_be_baseline_638cb2e75961,comdat\n"
    ".weak poly1305_is_canonical_be_baseline_638cb2e75961\n"
    ".hidden poly1305_is_canonical_be_baseline_638cb2e75961\n"
    ".type poly1305_is_canonical_be_baseline_638cb2e75961, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_baseline_638cb2e75961:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    9(%rsi), %rax\n"
    "bswapq  %rax\n"
    "addq    $0, %rax\n"
    "cmpq    $-5, %rax\n"
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "sbbq    $-1, %rax\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_baseline_638cb2e75961, .-poly1305_is_canonical_be_baseline_638cb2e75961\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_adx_4870605898f3\n"
    ".pushsection .text.poly1305_reduce_wide_adx_4870605898f3,\"axG\",@progbits,poly1305_reduce_wide_adx_4870605898f3,comdat\n"
    ".weak poly1305_reduce_wide_adx_4870605898f3\n"
    ".hidden poly1305_reduce_wide_adx_4870605898f3\n"
    ".type poly1305_reduce_wide_adx_4870605898f3, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_adx_4870605898f3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $4, %eax\n"
    "shrxq   %rax, 32(%rsi), %rcx\n"
    "movl    $44, %eax\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    32(%rsi), %rdx\n"
    "movq    40(%rsi), %r8\n"
    "shldq   $16, %rdx, %r8\n"
    "movl    $43, %r9d\n"
    "bzhiq   %r9, %r8, %r8\n"
    "movq    24(%rsi), %r10\n"
    "shldq   $39, %r10, %rdx\n"
    "bzhiq   %r9, %rdx, %rdx\n"
    "movl    $27, %r11d\n"
    "movq    %rdi, -8(%rsp)\n"
    "shrxq   %r11, 40(%rsi), %rdi\n"
    "leaq    (%rdi,%rdi,4), %rdi\n"
    "addq    %rdx, %rdi\n"
    "shrxq   %r9, %rdi, %rdx\n"
    "bzhiq   %r9, %rdi, %rdi\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movl    $2, %r11d\n"
    "shrxq   %r11, 16(%rsi), %r9\n"
    "bzhiq   %rax, %r9, %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %r9, %rcx\n"
    "addq    %rdx, %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    16(%rsi), %r9\n"
    "shldq   $18, %r9, %r10\n"
    "movl    $43, %r11d\n"
    "bzhiq   %r11, %r10, %r10\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r10, %r8\n"
    "addq    %rdx, %r8\n"
    "shrxq   %r11, %r8, %rdx\n"
    "bzhiq   %r11, %r8, %r8\n"
    "addq    %rdx, %rdi\n"
    "shrxq   %r11, %rdi, %rdx\n"
    "bzhiq   %r11, %rdi, %rdi\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "addq    %rdx, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "shldq   $41, %rdx, %r9\n"
    "bzhiq   %r11, %r9, %r9\n"
    "leaq    (%rdi,%rdi,4), %rdi\n"
    "addq    %r9, %rdi\n"
    "shrxq   %r11, %rdi, %r9\n"
    "bzhiq   %r11, %rdi, %rdi\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "bzhiq   %rax, (%rsi), %r10\n"
    "addq    %r10, %rcx\n"
    "addq    %r9, %rcx\n"
    "shrxq   %rax, %rcx, %r9\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    (%rsi), %r10\n"
    "shldq   $20, %r10, %rdx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "bzhiq   %r11, %rdx, %rdx\n"
    "addq    %rdx, %r8\n"
    "addq    %r9, %r8\n"
    "shrxq   %r11, %r8, %rdx\n"
    "bzhiq   %r11, %r8, %r8\n"
    "addq    %rdx, %rdi\n"
    "shrxq   %r11, %rdi, %rdx\n"
    "bzhiq   %r11, %rdi, %rdi\n"
    "movq    -8(%rsp), %rsi\n"
    "movq    %rdi, 16(%rsi)\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    %rcx, (%rsi)\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, 8(%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_adx_4870605898f3, .-poly1305_reduce_wide_adx_4870605898f3\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_baseline_b5f5c274b5c3\n"
    ".pushsection .text.poly1305_reduce_wide_baseline_b5f5c274b5c3,\"axG\",@progbits,poly1305_reduce_wide_baseline_b5f5c274b5c3,comdat\n"
    ".weak poly1305_reduce_wide_baseline_b5f5c274b5c3\n"
    ".hidden poly1305_reduce_wide_baseline_b5f5c274b5c3\n"
    ".type poly1305_reduce_wide_baseline_b5f5c274b5c3, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_baseline_b5f5c274b5c3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    32(%rsi), %rax\n"
    "shrq    $4, %rax\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %rax\n"
    "movq    32(%rsi), %rcx\n"
    "movq    40(%rsi), %rdx\n"
    "shldq   $16, %rcx, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %rdx\n"
    "movq    24(%rsi), %r8\n"
    "shldq   $39, %r8, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %rcx\n"
    "movq    40(%rsi), %r9\n"
    "shrq    $27, %r9\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    16(%rsi), %r10\n"
    "shrq    $2, %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %r10\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %r10, %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %rax\n"
    "movq    16(%rsi), %r10\n"
    "shldq   $18, %r10, %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %r8, %rdx\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %rdx\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %rax\n"
    "addq    %rcx, %rdx\n"
    "movq    8(%rsi), %rcx\n"
    "shldq   $41, %rcx, %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %r10\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %r10, %r9\n"
    "movq    %r9, %r8\n"
    "shrq    $43, %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %r9\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %r10\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %r10\n"
    "addq    %r10, %rax\n"
    "addq    %r8, %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $44, %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %rax\n"
    "movq    (%rsi), %r10\n"
    "shldq   $20, %r10, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %rcx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rcx, %rdx\n"
    "addq    %r8, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %rdx\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants+8(%rip), %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_baseline_b5f5c274b5c3, .-poly1305_reduce_wide_baseline_b5f5c274b5c3\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_baseline_b5f5c274b5c3,\"aG\",@progbits,poly1305_reduce_wide_baseline_b5f5c274b5c3,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_baseline_b5f5c274b5c3_constants:\n"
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
#define POLY1305_CHOSEN "portable"
#elif defined(POLY1305_USE_ADX)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_adx(__VA_ARGS__)
#define POLY1305_CHOSEN "adx"
#elif defined(POLY1305_USE_BASELINE)
#define POLY1305_RUN(kernel, ...) poly1305_##kernel##_baseline(__VA_ARGS__)
#define POLY1305_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
POLY1305_EXTERN int poly1305_cpu_class;
__attribute__((weak)) int poly1305_cpu_class = 0;
#else
static int poly1305_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int poly1305_detect_adx(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = last_leaf >= 7 && (features & needed) == needed;
  __atomic_store_n(&poly1305_cpu_class, 1 + found, __ATOMIC_RELAXED);
  return found;
}

POLY1305_INLINE int poly1305_has_adx(void) {
  const int known = __atomic_load_n(&poly1305_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known == 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? poly1305_detect_adx() : 0;
}

#define POLY1305_RUN(kernel, ...) \
  (poly1305_has_adx() ? poly1305_##kernel##_adx(__VA_ARGS__) : poly1305_##kernel##_baseline(__VA_ARGS__))
#define POLY1305_CHOSEN (poly1305_has_adx() ? "adx" : "baseline")
#endif

POLY1305_LOCAL void poly1305_copy(poly1305_fe out, const poly1305_fe a) {
  for (int i = 0; i < POLY1305_LIMBS; i++) out[i] = a[i];
}

POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out) {
  for (int i = 0; i < POLY1305_LIMBS; i++) out[i] = 0;
}

POLY1305_LOCAL void poly1305_set_one(poly1305_fe out) {
  static const poly1305_fe one = {
      UINT64_C(0x1), UINT64_C(0x0), UINT64_C(0x0)};
  poly1305_copy(out, one);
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
  POLY1305_RUN(select, out, condition != 0, if_zero, otherwise);
}

POLY1305_LOCAL void poly1305_cswap(int condition, poly1305_fe a, poly1305_fe b) {
  if (a != b) POLY1305_RUN(cswap, condition != 0, a, b);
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

POLY1305_LOCAL int poly1305_is_odd(const poly1305_fe a) {
  uint8_t bytes[POLY1305_BYTES];
  poly1305_to_bytes(bytes, a);
  return bytes[0] & 1;
}

POLY1305_LOCAL void poly1305_square_times(poly1305_fe out, const poly1305_fe a, size_t count) {
  if (count == 0) {
    poly1305_copy(out, a);
    return;
  }
  poly1305_square(out, a);
  while (--count > 0) poly1305_square(out, out);
}

POLY1305_LOCAL void poly1305_inv(poly1305_fe out, const poly1305_fe a) {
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
  poly1305_inv(running, running);
  while (i-- > 0) {
    const int is_zero = poly1305_is_zero(a[i]);
    poly1305_select(factor, is_zero, a[i], one);
    poly1305_mul(inverse, running, products[i]);
    poly1305_mul(running, running, factor);
    poly1305_select(out[i], is_zero, inverse, zero);
  }
}

POLY1305_LOCAL void poly1305_batch_inv(poly1305_fe *out, POLY1305_CONST poly1305_fe *a, size_t count) {
  poly1305_fe products[64];
  const int in_place = (const void *)out == (const void *)a;
  size_t done, run;
  for (done = 0; done < count; done += run) {
    run = in_place && count - done > 64 ? 64 : count - done;
    poly1305_invert_run(out + done, a + done, in_place ? products : out, run);
  }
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

POLY1305_LOCAL int poly1305_sqrt(poly1305_fe out, const poly1305_fe a) {
  poly1305_fe root, t;
  int found;
  poly1305_root_power(root, a);
  poly1305_square(t, root);
  found = poly1305_equal(t, a);
  poly1305_set_zero(t);
  poly1305_select(out, found, t, root);
  return found;
}

POLY1305_LOCAL void poly1305_from_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes, out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes, bytes, a);
}

POLY1305_LOCAL int poly1305_is_canonical(const uint8_t bytes[POLY1305_BYTES]) {
  uint64_t answer;
  POLY1305_RUN(is_canonical, &answer, bytes);
  return (int)answer;
}

POLY1305_LOCAL int poly1305_from_canonical_bytes(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  const int canonical = poly1305_is_canonical(bytes);
  poly1305_fe zero;
  poly1305_set_zero(zero);
  poly1305_from_bytes(out, bytes);
  poly1305_select(out, canonical, zero, out);
  return canonical;
}

POLY1305_LOCAL void poly1305_from_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  POLY1305_RUN(from_bytes_be, out, bytes);
}

POLY1305_LOCAL void poly1305_to_bytes_be(uint8_t bytes[POLY1305_BYTES], const poly1305_fe a) {
  POLY1305_RUN(to_bytes_be, bytes, a);
}

POLY1305_LOCAL int poly1305_is_canonical_be(const uint8_t bytes[POLY1305_BYTES]) {
  uint64_t answer;
  POLY1305_RUN(is_canonical_be, &answer, bytes);
  return (int)answer;
}

POLY1305_LOCAL int poly1305_from_canonical_bytes_be(poly1305_fe out, const uint8_t bytes[POLY1305_BYTES]) {
  const int canonical = poly1305_is_canonical_be(bytes);
  poly1305_fe zero;
  poly1305_set_zero(zero);
  poly1305_from_bytes_be(out, bytes);
  poly1305_select(out, canonical, zero, out);
  return canonical;
}

POLY1305_LOCAL void poly1305_reduce_wide(poly1305_fe out, const uint64_t x[2 * POLY1305_WORDS]) {
  POLY1305_RUN(reduce_wide, out, x);
}

/* Horner's rule on blocks of 48 bytes, from the most significant down. */
POLY1305_LOCAL void poly1305_reduce_ordered(poly1305_fe out, const uint8_t *bytes, size_t length, int big_endian) {
  static const poly1305_fe block_weight = {
      UINT64_C(0x0), UINT64_C(0x0), UINT64_C(0x32000000000)};
  poly1305_fe sum, block;
  size_t start, end, i;
  poly1305_set_zero(sum);
  for (end = length; end > 0; end = start) {
    uint64_t words[2 * POLY1305_WORDS] = {0};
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

POLY1305_LOCAL void poly1305_reduce_bytes(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_ordered(out, bytes, length, 0);
}

POLY1305_LOCAL void poly1305_reduce_bytes_be(poly1305_fe out, const uint8_t *bytes, size_t length) {
  poly1305_reduce_ordered(out, bytes, length, 1);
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

#elif FIELDSMITH_POLY1305_H != 0xfc6d91ff3aff
#error "a different library named poly1305 is already included; give one of them another --name"
#endif
