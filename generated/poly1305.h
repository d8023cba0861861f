/*
 * poly1305: arithmetic modulo p = 2^130 - 5, in the unsaturated representation (3 limbs).
 *
 * Written by Fieldsmith 0.1.0. Do not edit: `fieldsmith verify` certifies it again with poly1305.json.
 * Command: fieldsmith lib poly1305 --strategy unsaturated --time 24s --seed 1 --other-time 0.5s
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
#define FIELDSMITH_POLY1305_H 0x0ffc7b81d270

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
  const uint64_t x0 = a[0] << 10;
  const uint64_t x1 = b[0] << 10;
  uint64_t h2; const uint64_t x2 = poly1305_mulx(&h2, x0, x1);
  const uint64_t x3 = a[1] << 10;
  const uint64_t x4 = b[2] * 0x2800;
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, x3, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, h2, h5);
  const uint64_t x8 = a[2] << 10;
  const uint64_t x9 = b[1] * 0x2800;
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, x8, x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x6, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, x7, h10);
  const uint64_t x13 = x11 >> 20;
  const uint64_t x14 = b[1] << 11;
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, x0, x14);
  const uint64_t x16 = b[0] << 11;
  uint64_t h17; const uint64_t x17 = poly1305_mulx(&h17, x3, x16);
  uint64_t c18; const uint64_t x18 = poly1305_adc(&c18, 0, x15, x17);
  uint64_t c19; const uint64_t x19 = poly1305_adc(&c19, c18, h15, h17);
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x8, x4);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x18, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, x19, h20);
  const uint64_t x23 = x21 >> 21;
  const uint64_t x24 = x12 + x23;
  const uint64_t x25 = x24 >> 43;
  const uint64_t x26 = x24 & UINT64_C(0x7ffffffffff);
  const uint64_t x27 = x22 + x25;
  const uint64_t x28 = b[2] << 11;
  uint64_t h29; const uint64_t x29 = poly1305_mulx(&h29, x0, x28);
  const uint64_t x30 = b[1] << 12;
  uint64_t h31; const uint64_t x31 = poly1305_mulx(&h31, x3, x30);
  uint64_t c32; const uint64_t x32 = poly1305_adc(&c32, 0, x29, x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, c32, h29, h31);
  uint64_t h34; const uint64_t x34 = poly1305_mulx(&h34, x8, x16);
  uint64_t c35; const uint64_t x35 = poly1305_adc(&c35, 0, x32, x34);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, c35, x33, h34);
  const uint64_t x37 = x35 >> 21;
  const uint64_t x38 = x27 + x37;
  const uint64_t x39 = x38 >> 43;
  const uint64_t x40 = x38 & UINT64_C(0x7ffffffffff);
  const uint64_t x41 = x36 + x39;
  const uint64_t x42 = x41 * 5;
  const uint64_t x43 = x13 + x42;
  const uint64_t x44 = x43 >> 44;
  const uint64_t x45 = x43 & UINT64_C(0xfffffffffff);
  const uint64_t x46 = x26 + x44;
  const uint64_t x47 = x46 >> 43;
  const uint64_t x48 = x46 & UINT64_C(0x7ffffffffff);
  const uint64_t x49 = x40 + x47;
  out[0] = x45;
  out[1] = x48;
  out[2] = x49;
}

POLY1305_LOCAL void poly1305_square_portable(uint64_t out[3], const uint64_t a[3]) {
  const uint64_t x0 = a[0] << 10;
  uint64_t h1; const uint64_t x1 = poly1305_mulx(&h1, x0, x0);
  const uint64_t x2 = a[1] << 11;
  const uint64_t x3 = a[2] * 0x2800;
  uint64_t h4; const uint64_t x4 = poly1305_mulx(&h4, x2, x3);
  uint64_t c5; const uint64_t x5 = poly1305_adc(&c5, 0, x1, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, c5, h1, h4);
  const uint64_t x7 = x5 >> 20;
  const uint64_t x8 = a[0] << 11;
  uint64_t h9; const uint64_t x9 = poly1305_mulx(&h9, x8, x2);
  const uint64_t x10 = a[2] << 10;
  uint64_t h11; const uint64_t x11 = poly1305_mulx(&h11, x10, x3);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, 0, x9, x11);
  uint64_t c13; const uint64_t x13 = poly1305_adc(&c13, c12, h9, h11);
  const uint64_t x14 = x12 >> 21;
  const uint64_t x15 = x6 + x14;
  const uint64_t x16 = x15 >> 43;
  const uint64_t x17 = x15 & UINT64_C(0x7ffffffffff);
  const uint64_t x18 = x13 + x16;
  const uint64_t x19 = a[2] << 11;
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x8, x19);
  const uint64_t x21 = a[1] << 10;
  const uint64_t x22 = a[1] << 12;
  uint64_t h23; const uint64_t x23 = poly1305_mulx(&h23, x21, x22);
  uint64_t c24; const uint64_t x24 = poly1305_adc(&c24, 0, x20, x23);
  uint64_t c25; const uint64_t x25 = poly1305_adc(&c25, c24, h20, h23);
  const uint64_t x26 = x24 >> 21;
  const uint64_t x27 = x18 + x26;
  const uint64_t x28 = x27 >> 43;
  const uint64_t x29 = x27 & UINT64_C(0x7ffffffffff);
  const uint64_t x30 = x25 + x28;
  const uint64_t x31 = x30 * 5;
  const uint64_t x32 = x7 + x31;
  const uint64_t x33 = x32 >> 44;
  const uint64_t x34 = x32 & UINT64_C(0xfffffffffff);
  const uint64_t x35 = x17 + x33;
  const uint64_t x36 = x35 >> 43;
  const uint64_t x37 = x35 & UINT64_C(0x7ffffffffff);
  const uint64_t x38 = x29 + x36;
  out[0] = x34;
  out[1] = x37;
  out[2] = x38;
}

POLY1305_LOCAL void poly1305_mul_add_portable(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3]) {
  const uint64_t x0 = a[0] << 10;
  const uint64_t x1 = b[0] << 10;
  uint64_t h2; const uint64_t x2 = poly1305_mulx(&h2, x0, x1);
  const uint64_t x3 = a[1] << 10;
  const uint64_t x4 = b[2] * 0x2800;
  uint64_t h5; const uint64_t x5 = poly1305_mulx(&h5, x3, x4);
  uint64_t c6; const uint64_t x6 = poly1305_adc(&c6, 0, x2, x5);
  uint64_t c7; const uint64_t x7 = poly1305_adc(&c7, c6, h2, h5);
  const uint64_t x8 = a[2] << 10;
  const uint64_t x9 = b[1] * 0x2800;
  uint64_t h10; const uint64_t x10 = poly1305_mulx(&h10, x8, x9);
  uint64_t c11; const uint64_t x11 = poly1305_adc(&c11, 0, x6, x10);
  uint64_t c12; const uint64_t x12 = poly1305_adc(&c12, c11, x7, h10);
  const uint64_t x13 = c[0] << 10;
  const uint64_t x14 = d[0] << 10;
  uint64_t h15; const uint64_t x15 = poly1305_mulx(&h15, x13, x14);
  uint64_t c16; const uint64_t x16 = poly1305_adc(&c16, 0, x11, x15);
  uint64_t c17; const uint64_t x17 = poly1305_adc(&c17, c16, x12, h15);
  const uint64_t x18 = c[1] << 10;
  const uint64_t x19 = d[2] * 0x2800;
  uint64_t h20; const uint64_t x20 = poly1305_mulx(&h20, x18, x19);
  uint64_t c21; const uint64_t x21 = poly1305_adc(&c21, 0, x16, x20);
  uint64_t c22; const uint64_t x22 = poly1305_adc(&c22, c21, x17, h20);
  const uint64_t x23 = c[2] << 10;
  const uint64_t x24 = d[1] * 0x2800;
  uint64_t h25; const uint64_t x25 = poly1305_mulx(&h25, x23, x24);
  uint64_t c26; const uint64_t x26 = poly1305_adc(&c26, 0, x21, x25);
  uint64_t c27; const uint64_t x27 = poly1305_adc(&c27, c26, x22, h25);
  const uint64_t x28 = x26 >> 20;
  const uint64_t x29 = b[1] << 11;
  uint64_t h30; const uint64_t x30 = poly1305_mulx(&h30, x0, x29);
  const uint64_t x31 = b[0] << 11;
  uint64_t h32; const uint64_t x32 = poly1305_mulx(&h32, x3, x31);
  uint64_t c33; const uint64_t x33 = poly1305_adc(&c33, 0, x30, x32);
  uint64_t c34; const uint64_t x34 = poly1305_adc(&c34, c33, h30, h32);
  uint64_t h35; const uint64_t x35 = poly1305_mulx(&h35, x8, x4);
  uint64_t c36; const uint64_t x36 = poly1305_adc(&c36, 0, x33, x35);
  uint64_t c37; const uint64_t x37 = poly1305_adc(&c37, c36, x34, h35);
  const uint64_t x38 = d[1] << 11;
  uint64_t h39; const uint64_t x39 = poly1305_mulx(&h39, x13, x38);
  uint64_t c40; const uint64_t x40 = poly1305_adc(&c40, 0, x36, x39);
  uint64_t c41; const uint64_t x41 = poly1305_adc(&c41, c40, x37, h39);
  const uint64_t x42 = d[0] << 11;
  uint64_t h43; const uint64_t x43 = poly1305_mulx(&h43, x18, x42);
  uint64_t c44; const uint64_t x44 = poly1305_adc(&c44, 0, x40, x43);
  uint64_t c45; const uint64_t x45 = poly1305_adc(&c45, c44, x41, h43);
  uint64_t h46; const uint64_t x46 = poly1305_mulx(&h46, x23, x19);
  uint64_t c47; const uint64_t x47 = poly1305_adc(&c47, 0, x44, x46);
  uint64_t c48; const uint64_t x48 = poly1305_adc(&c48, c47, x45, h46);
  const uint64_t x49 = x47 >> 21;
  const uint64_t x50 = x27 + x49;
  const uint64_t x51 = x50 >> 43;
  const uint64_t x52 = x50 & UINT64_C(0x7ffffffffff);
  const uint64_t x53 = x48 + x51;
  const uint64_t x54 = b[2] << 11;
  uint64_t h55; const uint64_t x55 = poly1305_mulx(&h55, x0, x54);
  const uint64_t x56 = b[1] << 12;
  uint64_t h57; const uint64_t x57 = poly1305_mulx(&h57, x3, x56);
  uint64_t c58; const uint64_t x58 = poly1305_adc(&c58, 0, x55, x57);
  uint64_t c59; const uint64_t x59 = poly1305_adc(&c59, c58, h55, h57);
  uint64_t h60; const uint64_t x60 = poly1305_mulx(&h60, x8, x31);
  uint64_t c61; const uint64_t x61 = poly1305_adc(&c61, 0, x58, x60);
  uint64_t c62; const uint64_t x62 = poly1305_adc(&c62, c61, x59, h60);
  const uint64_t x63 = d[2] << 11;
  uint64_t h64; const uint64_t x64 = poly1305_mulx(&h64, x13, x63);
  uint64_t c65; const uint64_t x65 = poly1305_adc(&c65, 0, x61, x64);
  uint64_t c66; const uint64_t x66 = poly1305_adc(&c66, c65, x62, h64);
  const uint64_t x67 = d[1] << 12;
  uint64_t h68; const uint64_t x68 = poly1305_mulx(&h68, x18, x67);
  uint64_t c69; const uint64_t x69 = poly1305_adc(&c69, 0, x65, x68);
  uint64_t c70; const uint64_t x70 = poly1305_adc(&c70, c69, x66, h68);
  uint64_t h71; const uint64_t x71 = poly1305_mulx(&h71, x23, x42);
  uint64_t c72; const uint64_t x72 = poly1305_adc(&c72, 0, x69, x71);
  uint64_t c73; const uint64_t x73 = poly1305_adc(&c73, c72, x70, h71);
  const uint64_t x74 = x72 >> 21;
  const uint64_t x75 = x53 + x74;
  const uint64_t x76 = x75 >> 43;
  const uint64_t x77 = x75 & UINT64_C(0x7ffffffffff);
  const uint64_t x78 = x73 + x76;
  const uint64_t x79 = x78 * 5;
  const uint64_t x80 = x28 + x79;
  const uint64_t x81 = x80 >> 44;
  const uint64_t x82 = x80 & UINT64_C(0xfffffffffff);
  const uint64_t x83 = x52 + x81;
  const uint64_t x84 = x83 >> 43;
  const uint64_t x85 = x83 & UINT64_C(0x7ffffffffff);
  const uint64_t x86 = x77 + x84;
  out[0] = x82;
  out[1] = x85;
  out[2] = x86;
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
    POLY1305_SYMBOL(poly1305_mul_adx, poly1305_mul_adx_be43e2faac95);
POLY1305_KERNEL void poly1305_mul_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_mul_baseline, poly1305_mul_baseline_e55fedf8f054);
POLY1305_KERNEL void poly1305_square_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_adx, poly1305_square_adx_a208271f6c1e);
POLY1305_KERNEL void poly1305_square_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_square_baseline, poly1305_square_baseline_45cf434f2240);
POLY1305_KERNEL void poly1305_mul_add_adx(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_adx, poly1305_mul_add_adx_9406f6b94465);
POLY1305_KERNEL void poly1305_mul_add_baseline(
    uint64_t out[3], const uint64_t a[3], const uint64_t b[3], const uint64_t c[3], const uint64_t d[3])
    POLY1305_SYMBOL(poly1305_mul_add_baseline, poly1305_mul_add_baseline_c5abec8f8ed0);
POLY1305_KERNEL void poly1305_mul_small_adx(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_adx, poly1305_mul_small_adx_7003ddd267e9);
POLY1305_KERNEL void poly1305_mul_small_baseline(uint64_t out[3], const uint64_t a[3], uint32_t k)
    POLY1305_SYMBOL(poly1305_mul_small_baseline, poly1305_mul_small_baseline_58d2e2795aa1);
POLY1305_KERNEL void poly1305_add_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_adx, poly1305_add_adx_b7d6c82324f5);
POLY1305_KERNEL void poly1305_add_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_baseline, poly1305_add_baseline_681017b358e9);
POLY1305_KERNEL void poly1305_sub_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_adx, poly1305_sub_adx_696b9b447272);
POLY1305_KERNEL void poly1305_sub_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_baseline, poly1305_sub_baseline_2086b85b8021);
POLY1305_KERNEL void poly1305_neg_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_adx, poly1305_neg_adx_e84c9d664462);
POLY1305_KERNEL void poly1305_neg_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_baseline, poly1305_neg_baseline_e43bc5371134);
POLY1305_KERNEL void poly1305_reduce_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_adx, poly1305_reduce_adx_7d7885f23dc4);
POLY1305_KERNEL void poly1305_reduce_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_reduce_baseline, poly1305_reduce_baseline_e08fe9986684);
POLY1305_KERNEL void poly1305_select_adx(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_adx, poly1305_select_adx_f43e7740b17d);
POLY1305_KERNEL void poly1305_select_baseline(uint64_t out[3], uint8_t bit, const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_select_baseline, poly1305_select_baseline_c74e9fe9c498);
POLY1305_KERNEL void poly1305_cswap_adx(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_adx, poly1305_cswap_adx_0f66892f51de);
POLY1305_KERNEL void poly1305_cswap_baseline(uint8_t bit, uint64_t a[3], uint64_t b[3])
    POLY1305_SYMBOL(poly1305_cswap_baseline, poly1305_cswap_baseline_2c878ecfdb2a);
POLY1305_KERNEL void poly1305_is_zero_adx(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_adx, poly1305_is_zero_adx_9e82c1533af0);
POLY1305_KERNEL void poly1305_is_zero_baseline(uint64_t out[1], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_is_zero_baseline, poly1305_is_zero_baseline_ffd0b44ef669);
POLY1305_KERNEL void poly1305_equal_adx(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_adx, poly1305_equal_adx_b23bfeb150f5);
POLY1305_KERNEL void poly1305_equal_baseline(uint64_t out[1], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_equal_baseline, poly1305_equal_baseline_d3f9ad5c4a5c);
POLY1305_KERNEL void poly1305_add_lazy_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_adx, poly1305_add_lazy_adx_979943bc9ce4);
POLY1305_KERNEL void poly1305_add_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_add_lazy_baseline, poly1305_add_lazy_baseline_c36773c44359);
POLY1305_KERNEL void poly1305_sub_lazy_adx(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_adx, poly1305_sub_lazy_adx_584c9de18f12);
POLY1305_KERNEL void poly1305_sub_lazy_baseline(uint64_t out[3], const uint64_t a[3], const uint64_t b[3])
    POLY1305_SYMBOL(poly1305_sub_lazy_baseline, poly1305_sub_lazy_baseline_50ba906a9b38);
POLY1305_KERNEL void poly1305_neg_lazy_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_adx, poly1305_neg_lazy_adx_d3b4063dc08f);
POLY1305_KERNEL void poly1305_neg_lazy_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_neg_lazy_baseline, poly1305_neg_lazy_baseline_079ede9753de);
POLY1305_KERNEL void poly1305_carry_adx(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_adx, poly1305_carry_adx_50162f2eb70f);
POLY1305_KERNEL void poly1305_carry_baseline(uint64_t out[3], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_carry_baseline, poly1305_carry_baseline_93e9a1f9ef7a);
POLY1305_KERNEL void poly1305_from_bytes_adx(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_adx, poly1305_from_bytes_adx_504688cb1288);
POLY1305_KERNEL void poly1305_from_bytes_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_baseline, poly1305_from_bytes_baseline_68d521b589e8);
POLY1305_KERNEL void poly1305_to_bytes_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_adx, poly1305_to_bytes_adx_96c84de0ba5d);
POLY1305_KERNEL void poly1305_to_bytes_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_baseline, poly1305_to_bytes_baseline_061e55374060);
POLY1305_KERNEL void poly1305_is_canonical_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_adx, poly1305_is_canonical_adx_f2479047a940);
POLY1305_KERNEL void poly1305_is_canonical_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_baseline, poly1305_is_canonical_baseline_79dd2d11ca05);
POLY1305_KERNEL void poly1305_from_bytes_be_adx(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_adx, poly1305_from_bytes_be_adx_71c47738fae9);
POLY1305_KERNEL void poly1305_from_bytes_be_baseline(uint64_t out[3], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_from_bytes_be_baseline, poly1305_from_bytes_be_baseline_5cc7aace6ea8);
POLY1305_KERNEL void poly1305_to_bytes_be_adx(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_adx, poly1305_to_bytes_be_adx_ad265eacd235);
POLY1305_KERNEL void poly1305_to_bytes_be_baseline(uint8_t bytes[17], const uint64_t a[3])
    POLY1305_SYMBOL(poly1305_to_bytes_be_baseline, poly1305_to_bytes_be_baseline_98361c4a6698);
POLY1305_KERNEL void poly1305_is_canonical_be_adx(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_adx, poly1305_is_canonical_be_adx_b610438cfc69);
POLY1305_KERNEL void poly1305_is_canonical_be_baseline(uint64_t out[1], const uint8_t bytes[17])
    POLY1305_SYMBOL(poly1305_is_canonical_be_baseline, poly1305_is_canonical_be_baseline_c732300191b5);
POLY1305_KERNEL void poly1305_reduce_wide_adx(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_adx, poly1305_reduce_wide_adx_848f8b7aff76);
POLY1305_KERNEL void poly1305_reduce_wide_baseline(uint64_t out[3], const uint64_t x[6])
    POLY1305_SYMBOL(poly1305_reduce_wide_baseline, poly1305_reduce_wide_baseline_772277affd4c);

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
    ".ifndef poly1305_mul_adx_be43e2faac95\n"
    ".pushsection .text.poly1305_mul_adx_be43e2faac95,\"axG\",@progbits,poly1305_mul_adx_be43e2faac95,comdat\n"
    ".weak poly1305_mul_adx_be43e2faac95\n"
    ".hidden poly1305_mul_adx_be43e2faac95\n"
    ".type poly1305_mul_adx_be43e2faac95, @function\n"
    ".p2align 6\n"
    "poly1305_mul_adx_be43e2faac95:\n"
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
    "movq    .Lpoly1305_mul_adx_be43e2faac95_constants(%rip), %rax\n"
    "shlxq   %rax, 16(%rdx), %rcx\n"
    "movq    .Lpoly1305_mul_adx_be43e2faac95_constants+8(%rip), %r8\n"
    "shlxq   %r8, (%rsi), %r9\n"
    "movq    %rdx, %r10\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "shlxq   %r8, 8(%rsi), %rbx\n"
    "movq    .Lpoly1305_mul_adx_be43e2faac95_constants+16(%rip), %rbp\n"
    "movq    8(%r10), %r12\n"
    "shlxq   %rbp, %r12, %rdx\n"
    "mulxq   %rbx, %rbp, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    %rdx, %r11\n"
    "shlxq   %rax, (%r10), %rdx\n"
    "shlxq   %r8, 16(%rsi), %rcx\n"
    "shlxq   %r8, (%r10), %rsi\n"
    "mulxq   %rcx, %r8, %r13\n"
    "clc\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r13, %r11\n"
    "shlxq   %rax, %r12, %r8\n"
    "movq    %rdx, %rax\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rsi, %rsi, %r9\n"
    "imulq   $0x2800, 16(%r10), %r13\n"
    "mulxq   %r8, %r8, %r10\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %rax, %rax, %rbx\n"
    "clc\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %r10, %rbx\n"
    "imulq   $0x2800, %r12, %r12\n"
    "mulxq   %r13, %r8, %rdx\n"
    "addq    %r8, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %r12, %r12, %rcx\n"
    "leaq    (%r11,%r11,4), %r11\n"
    "addq    %rsi, %r12\n"
    "adcq    %r9, %rcx\n"
    "mulxq   %r13, %r13, %rdx\n"
    "shrq    $20, %r12\n"
    "leaq    (%r12,%r11,1), %r12\n"
    "movl    $44, %esi\n"
    "bzhiq   %rsi, %r12, %r8\n"
    "addq    %r13, %rax\n"
    "adcq    %rdx, %rbx\n"
    "shrq    $44, %r12\n"
    "shrq    $21, %rbp\n"
    "shrq    $21, %rax\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "leaq    (%rcx,%r12,1), %rcx\n"
    "leaq    (%rbx,%rbp,1), %rbp\n"
    "movq    .Lpoly1305_mul_adx_be43e2faac95_constants+24(%rip), %rax\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rbp,1), %rdx\n"
    "shrxq   %rax, %rdx, %rbx\n"
    "andq    .Lpoly1305_mul_adx_be43e2faac95_constants+32(%rip), %rcx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "adcxq   %r8, %rbx\n"
    "shrxq   %rsi, %rbx, %rbp\n"
    "leaq    (%rcx,%rbp,1), %rbp\n"
    "andq    .Lpoly1305_mul_adx_be43e2faac95_constants+40(%rip), %rbx\n"
    "movq    %rbp, 8(%rdi)\n"
    "andq    .Lpoly1305_mul_adx_be43e2faac95_constants+32(%rip), %rdx\n"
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
    ".size poly1305_mul_adx_be43e2faac95, .-poly1305_mul_adx_be43e2faac95\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_adx_be43e2faac95,\"aG\",@progbits,poly1305_mul_adx_be43e2faac95,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_adx_be43e2faac95_constants:\n"
    ".quad 0x000000000000000b\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000000c\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_baseline_e55fedf8f054\n"
    ".pushsection .text.poly1305_mul_baseline_e55fedf8f054,\"axG\",@progbits,poly1305_mul_baseline_e55fedf8f054,comdat\n"
    ".weak poly1305_mul_baseline_e55fedf8f054\n"
    ".hidden poly1305_mul_baseline_e55fedf8f054\n"
    ".type poly1305_mul_baseline_e55fedf8f054, @function\n"
    ".p2align 6\n"
    "poly1305_mul_baseline_e55fedf8f054:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    (%rdx), %rax\n"
    "shlq    $10, %rax\n"
    "movq    16(%rdx), %r8\n"
    "imulq   $0x2800, %r8, %r9\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $10, %r10\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %r10, %rax\n"
    "movq    %rdi, -32(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "imulq   $0x2800, 8(%r11), %rsi\n"
    "movq    %rax, -24(%rsp)\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "shrq    $20, %r8\n"
    "movq    (%r11), %rsi\n"
    "shlq    $11, %rsi\n"
    "movq    8(%r11), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %rcx\n"
    "movq    %r8, -16(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    %r10, %rax\n"
    "movq    %rcx, -8(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rcx\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rcx\n"
    "shrq    $21, %r8\n"
    "leaq    (%rdi,%r8,1), %rdi\n"
    "movq    %rdi, %r8\n"
    "shrq    $43, %r8\n"
    "addq    %rcx, %r8\n"
    "movq    8(%r11), %rax\n"
    "shlq    $12, %rax\n"
    "mulq    %r10\n"
    "movq    %rax, %rcx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%r11), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    -8(%rsp)\n"
    "addq    %rcx, %rax\n"
    "adcq    %r9, %rdx\n"
    "shrq    $21, %rax\n"
    "andq    .Lpoly1305_mul_baseline_e55fedf8f054_constants(%rip), %rdi\n"
    "addq    %r8, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "addq    %rdx, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    -16(%rsp), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movq    %rdi, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_mul_baseline_e55fedf8f054_constants(%rip), %rdi\n"
    "movq    -32(%rsp), %rsi\n"
    "movq    %rdi, 8(%rsi)\n"
    "andq    .Lpoly1305_mul_baseline_e55fedf8f054_constants(%rip), %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %rax, 16(%rsi)\n"
    "andq    .Lpoly1305_mul_baseline_e55fedf8f054_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_baseline_e55fedf8f054, .-poly1305_mul_baseline_e55fedf8f054\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_baseline_e55fedf8f054,\"aG\",@progbits,poly1305_mul_baseline_e55fedf8f054,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_baseline_e55fedf8f054_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_adx_a208271f6c1e\n"
    ".pushsection .text.poly1305_square_adx_a208271f6c1e,\"axG\",@progbits,poly1305_square_adx_a208271f6c1e,comdat\n"
    ".weak poly1305_square_adx_a208271f6c1e\n"
    ".hidden poly1305_square_adx_a208271f6c1e\n"
    ".type poly1305_square_adx_a208271f6c1e, @function\n"
    ".p2align 6\n"
    "poly1305_square_adx_a208271f6c1e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    .Lpoly1305_square_adx_a208271f6c1e_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "shlxq   %rax, %rcx, %rdx\n"
    "shlxq   %rax, (%rsi), %r8\n"
    "mulxq   %r8, %r9, %r10\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $10, %r11\n"
    "movq    8(%rsi), %rdx\n"
    "shlq    $12, %rdx\n"
    "mulxq   %r11, %r11, %rdx\n"
    "clc\n"
    "adcxq   %r9, %r11\n"
    "adcxq   %rdx, %r10\n"
    "movq    (%rsi), %rdx\n"
    "shlq    $10, %rdx\n"
    "mulxq   %rdx, %r9, %rbx\n"
    "shlxq   %rax, 8(%rsi), %rdx\n"
    "imulq   $0x2800, %rcx, %rax\n"
    "movq    %rdi, -8(%rsp)\n"
    "mulxq   %rax, %rsi, %rdi\n"
    "leaq    (%r10,%r10,4), %r10\n"
    "addq    %r9, %rsi\n"
    "adcq    %rbx, %rdi\n"
    "mulxq   %r8, %r8, %rbx\n"
    "shlq    $10, %rcx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "shrq    $20, %rsi\n"
    "addq    %r10, %rsi\n"
    "shrq    $21, %r8\n"
    "movl    $44, %eax\n"
    "shrxq   %rax, %rsi, %rcx\n"
    "shrq    $21, %r11\n"
    "addq    %rdi, %r8\n"
    "addq    %rcx, %r8\n"
    "movl    $43, %ecx\n"
    "shrxq   %rcx, %r8, %rdx\n"
    "bzhiq   %rcx, %r8, %r8\n"
    "movq    $0xfffffffffff, %rdi\n"
    "andq    %rdi, %rsi\n"
    "adcxq   %rbx, %r11\n"
    "addq    %rdx, %r11\n"
    "shrxq   %rcx, %r11, %rdx\n"
    "andq    .Lpoly1305_square_adx_a208271f6c1e_constants+8(%rip), %r11\n"
    "movq    -8(%rsp), %rcx\n"
    "movq    %r11, 16(%rcx)\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "adcxq   %rdx, %rsi\n"
    "andq    %rsi, %rdi\n"
    "movq    %rdi, (%rcx)\n"
    "shrxq   %rax, %rsi, %rsi\n"
    "addq    %rsi, %r8\n"
    "movq    %r8, 8(%rcx)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_adx_a208271f6c1e, .-poly1305_square_adx_a208271f6c1e\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_adx_a208271f6c1e,\"aG\",@progbits,poly1305_square_adx_a208271f6c1e,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_adx_a208271f6c1e_constants:\n"
    ".quad 0x000000000000000b\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_square_baseline_45cf434f2240\n"
    ".pushsection .text.poly1305_square_baseline_45cf434f2240,\"axG\",@progbits,poly1305_square_baseline_45cf434f2240,comdat\n"
    ".weak poly1305_square_baseline_45cf434f2240\n"
    ".hidden poly1305_square_baseline_45cf434f2240\n"
    ".type poly1305_square_baseline_45cf434f2240, @function\n"
    ".p2align 6\n"
    "poly1305_square_baseline_45cf434f2240:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    16(%rsi), %rcx\n"
    "imulq   $0x2800, %rcx, %r8\n"
    "movq    (%rsi), %r9\n"
    "shlq    $11, %r9\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $11, %r10\n"
    "movq    (%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "mulq    %rax\n"
    "movq    %rax, %r11\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r10\n"
    "shlq    $10, %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r8, %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $11, %rax\n"
    "shrq    $20, %r11\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $10, %r10\n"
    "mulq    %r9\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $12, %r9\n"
    "movq    %rax, %rsi\n"
    "movq    %r10, %rax\n"
    "movq    %rdi, -8(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r9\n"
    "addq    %rsi, %rax\n"
    "adcq    %rdi, %rdx\n"
    "shrq    $21, %rcx\n"
    "leaq    (%rcx,%rbx,1), %rcx\n"
    "shrq    $21, %rax\n"
    "movq    $0x7ffffffffff, %rbx\n"
    "andq    %rcx, %rbx\n"
    "leaq    (%rax,%r8,1), %rax\n"
    "shrq    $43, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    .Lpoly1305_square_baseline_45cf434f2240_constants(%rip), %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %r11, %rax\n"
    "movq    .Lpoly1305_square_baseline_45cf434f2240_constants+8(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "shrq    $44, %rax\n"
    "leaq    (%rbx,%rax,1), %rbx\n"
    "movq    %rbx, %rax\n"
    "shrq    $43, %rax\n"
    "movq    -8(%rsp), %rsi\n"
    "movq    %rdx, (%rsi)\n"
    "andq    .Lpoly1305_square_baseline_45cf434f2240_constants(%rip), %rbx\n"
    "leaq    (%rcx,%rax,1), %rcx\n"
    "movq    %rcx, 16(%rsi)\n"
    "movq    %rbx, 8(%rsi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_square_baseline_45cf434f2240, .-poly1305_square_baseline_45cf434f2240\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_square_baseline_45cf434f2240,\"aG\",@progbits,poly1305_square_baseline_45cf434f2240,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_square_baseline_45cf434f2240_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_adx_9406f6b94465\n"
    ".pushsection .text.poly1305_mul_add_adx_9406f6b94465,\"axG\",@progbits,poly1305_mul_add_adx_9406f6b94465,comdat\n"
    ".weak poly1305_mul_add_adx_9406f6b94465\n"
    ".hidden poly1305_mul_add_adx_9406f6b94465\n"
    ".type poly1305_mul_add_adx_9406f6b94465, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_adx_9406f6b94465:\n"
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
    "mulxq   8(%rax), %r9, %r10\n"
    "mulxq   (%rax), %r11, %rbx\n"
    "movq    16(%rax), %rbp\n"
    "leaq    (%rbp,%rbp,4), %rdx\n"
    "movq    %rdi, -16(%rsp)\n"
    "mulxq   16(%rsi), %rdi, %rdx\n"
    "addq    %r9, %rdi\n"
    "adcq    %rdx, %r10\n"
    "imulq   $10, %rbp, %r9\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rcx, -8(%rsp)\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   (%rax), %rbp, %rcx\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %rcx, %r10\n"
    "mulxq   %r9, %r9, %rcx\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %rcx, %rbx\n"
    "imulq   $10, 8(%rax), %rdx\n"
    "mulxq   16(%rsi), %rcx, %rdx\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %rdx, %rbx\n"
    "movq    -8(%rsp), %r9\n"
    "movq    (%r9), %rdx\n"
    "mulxq   (%r8), %r11, %rbp\n"
    "adoxq   %r11, %rcx\n"
    "adoxq   %rbp, %rbx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   8(%r8), %rbp, %r11\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r11, %r10\n"
    "imulq   $10, 16(%r8), %rbp\n"
    "movq    8(%r9), %rdx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r11, %rbx\n"
    "mulxq   (%r8), %rbp, %r11\n"
    "adoxq   %rbp, %rdi\n"
    "adoxq   %r11, %r10\n"
    "imulq   $10, 8(%r8), %rbp\n"
    "movq    16(%r9), %rdx\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "addq    %rbp, %rcx\n"
    "adcq    %r11, %rbx\n"
    "movq    16(%r8), %rbp\n"
    "leaq    (%rbp,%rbp,4), %r11\n"
    "mulxq   %r11, %r11, %rbp\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "shlq    $20, %rbx\n"
    "clc\n"
    "adcxq   %rbx, %rdx\n"
    "addq    %rdi, %r11\n"
    "adcq    %r10, %rbp\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    %r11, %rbx\n"
    "shrq    $43, %rbx\n"
    "shlq    $21, %rbp\n"
    "addq    %rbp, %rbx\n"
    "andq    .Lpoly1305_mul_add_adx_9406f6b94465_constants(%rip), %r11\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %rdi\n"
    "andq    .Lpoly1305_mul_add_adx_9406f6b94465_constants+8(%rip), %rcx\n"
    "movq    8(%rax), %rdx\n"
    "shlq    $1, %rdx\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   8(%rsi), %r10, %rdx\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   %rdx, %rdi\n"
    "movq    (%rax), %rdx\n"
    "mulxq   16(%rsi), %rbp, %rdx\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %rdx, %rdi\n"
    "movq    8(%r8), %rdx\n"
    "shlq    $1, %rdx\n"
    "mulxq   8(%r9), %rax, %rbp\n"
    "movq    16(%r9), %rdx\n"
    "xorl    %esi, %esi\n"
    "mulxq   (%r8), %rsi, %rdx\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %r10, %rsi\n"
    "adoxq   %rdx, %rbp\n"
    "movq    16(%r8), %rax\n"
    "mulq    (%r9)\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rbp, %rdx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   %rdi, %rdx\n"
    "movq    %rax, %rbx\n"
    "shrq    $43, %rbx\n"
    "shlq    $21, %rdx\n"
    "clc\n"
    "adcxq   %rdx, %rbx\n"
    "andq    .Lpoly1305_mul_add_adx_9406f6b94465_constants(%rip), %rax\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "addq    %rcx, %rbx\n"
    "movq    .Lpoly1305_mul_add_adx_9406f6b94465_constants+16(%rip), %rcx\n"
    "shrxq   %rcx, %rbx, %rdx\n"
    "andq    .Lpoly1305_mul_add_adx_9406f6b94465_constants+8(%rip), %rbx\n"
    "movq    -16(%rsp), %rcx\n"
    "movq    %rbx, (%rcx)\n"
    "adcxq   %rdx, %r11\n"
    "movq    .Lpoly1305_mul_add_adx_9406f6b94465_constants+24(%rip), %rdx\n"
    "shrxq   %rdx, %r11, %rbx\n"
    "andq    .Lpoly1305_mul_add_adx_9406f6b94465_constants(%rip), %r11\n"
    "movq    %r11, 8(%rcx)\n"
    "adcxq   %rbx, %rax\n"
    "movq    %rax, 16(%rcx)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_add_adx_9406f6b94465, .-poly1305_mul_add_adx_9406f6b94465\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_adx_9406f6b94465,\"aG\",@progbits,poly1305_mul_add_adx_9406f6b94465,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_adx_9406f6b94465_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000000000000002b\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_add_baseline_c5abec8f8ed0\n"
    ".pushsection .text.poly1305_mul_add_baseline_c5abec8f8ed0,\"axG\",@progbits,poly1305_mul_add_baseline_c5abec8f8ed0,comdat\n"
    ".weak poly1305_mul_add_baseline_c5abec8f8ed0\n"
    ".hidden poly1305_mul_add_baseline_c5abec8f8ed0\n"
    ".type poly1305_mul_add_baseline_c5abec8f8ed0, @function\n"
    ".p2align 6\n"
    "poly1305_mul_add_baseline_c5abec8f8ed0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    8(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "movq    8(%rdx), %r9\n"
    "shlq    $12, %r9\n"
    "movq    %rax, %r10\n"
    "movq    %rdx, %r11\n"
    "mulq    %r9\n"
    "movq    16(%r11), %r9\n"
    "shlq    $11, %r9\n"
    "movq    (%rsi), %rbx\n"
    "shlq    $10, %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    %rbx, %rax\n"
    "movq    %rdi, -80(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "shlq    $10, %rax\n"
    "movq    (%r11), %rsi\n"
    "shlq    $11, %rsi\n"
    "movq    %rax, %r9\n"
    "mulq    %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rsi, -72(%rsp)\n"
    "movq    (%rcx), %rsi\n"
    "shlq    $10, %rsi\n"
    "movq    16(%r8), %rax\n"
    "shlq    $11, %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    8(%rcx), %rax\n"
    "shlq    $10, %rax\n"
    "movq    %rsi, -64(%rsp)\n"
    "movq    8(%r8), %rsi\n"
    "shlq    $12, %rsi\n"
    "movq    %rax, -56(%rsp)\n"
    "mulq    %rsi\n"
    "movq    16(%rcx), %rsi\n"
    "shlq    $10, %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    (%r8), %rcx\n"
    "shlq    $11, %rcx\n"
    "movq    %rsi, %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "shrq    $21, %rbp\n"
    "leaq    (%rdi,%rdi,4), %rdi\n"
    "movq    %rbp, -48(%rsp)\n"
    "movq    (%r8), %rbp\n"
    "shlq    $10, %rbp\n"
    "movq    %rcx, -40(%rsp)\n"
    "movq    (%r11), %rcx\n"
    "shlq    $10, %rcx\n"
    "movq    %rbx, %rax\n"
    "mulq    %rcx\n"
    "movq    16(%r11), %rcx\n"
    "imulq   $0x2800, %rcx, %rcx\n"
    "movq    %rbx, -32(%rsp)\n"
    "imulq   $0x2800, 16(%r8), %rbx\n"
    "movq    %rdi, -24(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r10, %rax\n"
    "movq    %rsi, -16(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    %rcx, -8(%rsp)\n"
    "imulq   $0x2800, 8(%r11), %rcx\n"
    "movq    %r9, %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "imulq   $0x2800, 8(%r8), %rcx\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "shrq    $20, %rdi\n"
    "addq    -24(%rsp), %rdi\n"
    "movq    %rdi, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_mul_add_baseline_c5abec8f8ed0_constants(%rip), %rdi\n"
    "movq    8(%r11), %rbp\n"
    "shlq    $11, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    -72(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    -32(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    %r9\n"
    "movq    8(%r8), %rbx\n"
    "shlq    $11, %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    -40(%rsp)\n"
    "addq    %r10, %rax\n"
    "adcq    %r11, %rdx\n"
    "shrq    $21, %rax\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "leaq    (%rax,%rsi,1), %rax\n"
    "movq    $0x7ffffffffff, %rcx\n"
    "andq    %rax, %rcx\n"
    "shrq    $43, %rax\n"
    "addq    -48(%rsp), %rdx\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_c5abec8f8ed0_constants+8(%rip), %rdx\n"
    "movq    -80(%rsp), %rbx\n"
    "movq    %rdx, 16(%rbx)\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "leaq    (%rdi,%rax,1), %rdi\n"
    "movq    %rdi, %rax\n"
    "shrq    $44, %rax\n"
    "andq    .Lpoly1305_mul_add_baseline_c5abec8f8ed0_constants(%rip), %rdi\n"
    "movq    %rdi, (%rbx)\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 8(%rbx)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_add_baseline_c5abec8f8ed0, .-poly1305_mul_add_baseline_c5abec8f8ed0\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_add_baseline_c5abec8f8ed0,\"aG\",@progbits,poly1305_mul_add_baseline_c5abec8f8ed0,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_add_baseline_c5abec8f8ed0_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_adx_7003ddd267e9\n"
    ".pushsection .text.poly1305_mul_small_adx_7003ddd267e9,\"axG\",@progbits,poly1305_mul_small_adx_7003ddd267e9,comdat\n"
    ".weak poly1305_mul_small_adx_7003ddd267e9\n"
    ".hidden poly1305_mul_small_adx_7003ddd267e9\n"
    ".type poly1305_mul_small_adx_7003ddd267e9, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_adx_7003ddd267e9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %edx\n"
    "movq    16(%rsi), %rax\n"
    "mulxq   %rax, %rax, %rcx\n"
    "movq    $0x7ffffffffff, %r8\n"
    "andq    %rax, %r8\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %rcx\n"
    "addq    %rcx, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "mulxq   8(%rsi), %rcx, %r9\n"
    "movq    (%rsi), %r10\n"
    "mulxq   %r10, %r10, %rdx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "shrq    $44, %rax\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %r9\n"
    "addq    %r9, %rax\n"
    "addq    %r8, %rax\n"
    "movq    .Lpoly1305_mul_small_adx_7003ddd267e9_constants(%rip), %rdx\n"
    "shrxq   %rdx, %rax, %rsi\n"
    "andq    .Lpoly1305_mul_small_adx_7003ddd267e9_constants+8(%rip), %rax\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "movq    $0xfffffffffff, %r8\n"
    "andq    %r8, %r10\n"
    "addq    %r10, %rsi\n"
    "andq    %rsi, %r8\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_mul_small_adx_7003ddd267e9_constants+8(%rip), %rcx\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_adx_7003ddd267e9, .-poly1305_mul_small_adx_7003ddd267e9\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_adx_7003ddd267e9,\"aG\",@progbits,poly1305_mul_small_adx_7003ddd267e9,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_adx_7003ddd267e9_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_mul_small_baseline_58d2e2795aa1\n"
    ".pushsection .text.poly1305_mul_small_baseline_58d2e2795aa1,\"axG\",@progbits,poly1305_mul_small_baseline_58d2e2795aa1,comdat\n"
    ".weak poly1305_mul_small_baseline_58d2e2795aa1\n"
    ".hidden poly1305_mul_small_baseline_58d2e2795aa1\n"
    ".type poly1305_mul_small_baseline_58d2e2795aa1, @function\n"
    ".p2align 6\n"
    "poly1305_mul_small_baseline_58d2e2795aa1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    %edx, %ecx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    .Lpoly1305_mul_small_baseline_58d2e2795aa1_constants(%rip), %r8\n"
    "andq    %rax, %r8\n"
    "shrq    $43, %rax\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rax\n"
    "leaq    (%rax,%rax,4), %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %r10\n"
    "shrq    $44, %r10\n"
    "shlq    $20, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rcx\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "shlq    $21, %rdx\n"
    "addq    %rdx, %rcx\n"
    "addq    %r8, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_mul_small_baseline_58d2e2795aa1_constants+8(%rip), %r9\n"
    "addq    %rdx, %r9\n"
    "movq    %r9, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_mul_small_baseline_58d2e2795aa1_constants(%rip), %rax\n"
    "addq    %rax, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "andq    .Lpoly1305_mul_small_baseline_58d2e2795aa1_constants(%rip), %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "andq    .Lpoly1305_mul_small_baseline_58d2e2795aa1_constants+8(%rip), %r9\n"
    "movq    %r9, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_mul_small_baseline_58d2e2795aa1, .-poly1305_mul_small_baseline_58d2e2795aa1\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_mul_small_baseline_58d2e2795aa1,\"aG\",@progbits,poly1305_mul_small_baseline_58d2e2795aa1,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_mul_small_baseline_58d2e2795aa1_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_adx_b7d6c82324f5\n"
    ".pushsection .text.poly1305_add_adx_b7d6c82324f5,\"axG\",@progbits,poly1305_add_adx_b7d6c82324f5,comdat\n"
    ".weak poly1305_add_adx_b7d6c82324f5\n"
    ".hidden poly1305_add_adx_b7d6c82324f5\n"
    ".type poly1305_add_adx_b7d6c82324f5, @function\n"
    ".p2align 6\n"
    "poly1305_add_adx_b7d6c82324f5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    .Lpoly1305_add_adx_b7d6c82324f5_constants(%rip), %rax\n"
    "bzhiq   %rax, %rcx, %r8\n"
    "movq    16(%rsi), %r9\n"
    "movq    16(%rdx), %r10\n"
    "addq    %r9, %r10\n"
    "shrxq   %rax, %rcx, %rcx\n"
    "leaq    (%rcx,%r10,1), %rcx\n"
    "bzhiq   %rax, %rcx, %r9\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "movq    (%rsi), %r10\n"
    "movq    (%rdx), %r11\n"
    "addq    %r10, %r11\n"
    "clc\n"
    "adcxq   %r11, %rcx\n"
    "movq    .Lpoly1305_add_adx_b7d6c82324f5_constants+8(%rip), %rdx\n"
    "shrxq   %rdx, %rcx, %rsi\n"
    "bzhiq   %rdx, %rcx, %rcx\n"
    "addq    %rsi, %r8\n"
    "bzhiq   %rax, %r8, %rdx\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_adx_b7d6c82324f5, .-poly1305_add_adx_b7d6c82324f5\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_adx_b7d6c82324f5,\"aG\",@progbits,poly1305_add_adx_b7d6c82324f5,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_adx_b7d6c82324f5_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000000000000002c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_baseline_681017b358e9\n"
    ".pushsection .text.poly1305_add_baseline_681017b358e9,\"axG\",@progbits,poly1305_add_baseline_681017b358e9,comdat\n"
    ".weak poly1305_add_baseline_681017b358e9\n"
    ".hidden poly1305_add_baseline_681017b358e9\n"
    ".type poly1305_add_baseline_681017b358e9, @function\n"
    ".p2align 6\n"
    "poly1305_add_baseline_681017b358e9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, %rax\n"
    "shrq    $43, %rax\n"
    "addq    16(%rsi), %rax\n"
    "addq    16(%rdx), %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    (%rdx), %r9\n"
    "addq    %r8, %r9\n"
    "andq    .Lpoly1305_add_baseline_681017b358e9_constants(%rip), %rcx\n"
    "andq    .Lpoly1305_add_baseline_681017b358e9_constants(%rip), %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    %rcx, %rdx\n"
    "andq    .Lpoly1305_add_baseline_681017b358e9_constants+8(%rip), %r9\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    %r9, (%rdi)\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "andq    .Lpoly1305_add_baseline_681017b358e9_constants(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_baseline_681017b358e9, .-poly1305_add_baseline_681017b358e9\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_add_baseline_681017b358e9,\"aG\",@progbits,poly1305_add_baseline_681017b358e9,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_add_baseline_681017b358e9_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_adx_696b9b447272\n"
    ".pushsection .text.poly1305_sub_adx_696b9b447272,\"axG\",@progbits,poly1305_sub_adx_696b9b447272,comdat\n"
    ".weak poly1305_sub_adx_696b9b447272\n"
    ".hidden poly1305_sub_adx_696b9b447272\n"
    ".type poly1305_sub_adx_696b9b447272, @function\n"
    ".p2align 6\n"
    "poly1305_sub_adx_696b9b447272:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_adx_696b9b447272_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_adx_696b9b447272_constants+8(%rip), %rcx\n"
    "subq    (%rdx), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "addq    .Lpoly1305_sub_adx_696b9b447272_constants(%rip), %r8\n"
    "subq    8(%rdx), %r8\n"
    "movl    $43, %esi\n"
    "shrxq   %rsi, %r8, %r9\n"
    "subq    16(%rdx), %rax\n"
    "andq    .Lpoly1305_sub_adx_696b9b447272_constants+16(%rip), %r8\n"
    "addq    %r9, %rax\n"
    "shrxq   %rsi, %rax, %rdx\n"
    "bzhiq   %rsi, %rax, %rax\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_sub_adx_696b9b447272_constants+24(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "shrxq   %rsi, %r8, %rcx\n"
    "adcxq   %rcx, %rax\n"
    "andq    .Lpoly1305_sub_adx_696b9b447272_constants+16(%rip), %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_adx_696b9b447272, .-poly1305_sub_adx_696b9b447272\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_adx_696b9b447272,\"aG\",@progbits,poly1305_sub_adx_696b9b447272,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_adx_696b9b447272_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_baseline_2086b85b8021\n"
    ".pushsection .text.poly1305_sub_baseline_2086b85b8021,\"axG\",@progbits,poly1305_sub_baseline_2086b85b8021,comdat\n"
    ".weak poly1305_sub_baseline_2086b85b8021\n"
    ".hidden poly1305_sub_baseline_2086b85b8021\n"
    ".type poly1305_sub_baseline_2086b85b8021, @function\n"
    ".p2align 6\n"
    "poly1305_sub_baseline_2086b85b8021:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_baseline_2086b85b8021_constants(%rip), %rax\n"
    "subq    8(%rdx), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "addq    .Lpoly1305_sub_baseline_2086b85b8021_constants(%rip), %r8\n"
    "subq    16(%rdx), %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_2086b85b8021_constants+8(%rip), %r8\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "andq    .Lpoly1305_sub_baseline_2086b85b8021_constants+8(%rip), %rax\n"
    "movq    (%rsi), %r9\n"
    "addq    .Lpoly1305_sub_baseline_2086b85b8021_constants+16(%rip), %r9\n"
    "subq    (%rdx), %r9\n"
    "addq    %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $44, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_2086b85b8021_constants+24(%rip), %r9\n"
    "addq    %rcx, %rax\n"
    "movq    %r9, (%rdi)\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_sub_baseline_2086b85b8021_constants+8(%rip), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_baseline_2086b85b8021, .-poly1305_sub_baseline_2086b85b8021\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_baseline_2086b85b8021,\"aG\",@progbits,poly1305_sub_baseline_2086b85b8021,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_baseline_2086b85b8021_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_adx_e84c9d664462\n"
    ".pushsection .text.poly1305_neg_adx_e84c9d664462,\"axG\",@progbits,poly1305_neg_adx_e84c9d664462,comdat\n"
    ".weak poly1305_neg_adx_e84c9d664462\n"
    ".hidden poly1305_neg_adx_e84c9d664462\n"
    ".type poly1305_neg_adx_e84c9d664462, @function\n"
    ".p2align 6\n"
    "poly1305_neg_adx_e84c9d664462:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_adx_e84c9d664462_constants(%rip), %rcx\n"
    "subq    %rax, %rcx\n"
    "movl    $43, %eax\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    .Lpoly1305_neg_adx_e84c9d664462_constants+8(%rip), %r8\n"
    "subq    (%rsi), %r8\n"
    "movq    8(%rsi), %r9\n"
    "movq    .Lpoly1305_neg_adx_e84c9d664462_constants(%rip), %r10\n"
    "subq    %r9, %r10\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_neg_adx_e84c9d664462_constants+16(%rip), %r8\n"
    "leaq    (%rdx,%r10,1), %rdx\n"
    "shrxq   %rax, %rdx, %rsi\n"
    "movq    %r8, (%rdi)\n"
    "andq    .Lpoly1305_neg_adx_e84c9d664462_constants+24(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "addq    %rsi, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_adx_e84c9d664462, .-poly1305_neg_adx_e84c9d664462\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_adx_e84c9d664462,\"aG\",@progbits,poly1305_neg_adx_e84c9d664462,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_adx_e84c9d664462_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_baseline_e43bc5371134\n"
    ".pushsection .text.poly1305_neg_baseline_e43bc5371134,\"axG\",@progbits,poly1305_neg_baseline_e43bc5371134,comdat\n"
    ".weak poly1305_neg_baseline_e43bc5371134\n"
    ".hidden poly1305_neg_baseline_e43bc5371134\n"
    ".type poly1305_neg_baseline_e43bc5371134, @function\n"
    ".p2align 6\n"
    "poly1305_neg_baseline_e43bc5371134:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    $0x1ffffffffff6, %rax\n"
    "subq    (%rsi), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "movq    $0xffffffffffe, %rdx\n"
    "subq    %rcx, %rdx\n"
    "movq    %rdx, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_neg_baseline_e43bc5371134_constants(%rip), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "movq    .Lpoly1305_neg_baseline_e43bc5371134_constants+8(%rip), %r8\n"
    "subq    8(%rsi), %r8\n"
    "andq    .Lpoly1305_neg_baseline_e43bc5371134_constants+16(%rip), %rax\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "movq    %rax, (%rdi)\n"
    "andq    .Lpoly1305_neg_baseline_e43bc5371134_constants(%rip), %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "addq    %rcx, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_baseline_e43bc5371134, .-poly1305_neg_baseline_e43bc5371134\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_baseline_e43bc5371134,\"aG\",@progbits,poly1305_neg_baseline_e43bc5371134,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_baseline_e43bc5371134_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_adx_7d7885f23dc4\n"
    ".pushsection .text.poly1305_reduce_adx_7d7885f23dc4,\"axG\",@progbits,poly1305_reduce_adx_7d7885f23dc4,comdat\n"
    ".weak poly1305_reduce_adx_7d7885f23dc4\n"
    ".hidden poly1305_reduce_adx_7d7885f23dc4\n"
    ".type poly1305_reduce_adx_7d7885f23dc4, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_adx_7d7885f23dc4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $43, %eax\n"
    "movq    16(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    (%rsi), %r8\n"
    "addq    %r8, %rdx\n"
    "movq    .Lpoly1305_reduce_adx_7d7885f23dc4_constants(%rip), %r8\n"
    "bzhiq   %r8, %rdx, %r9\n"
    "shrxq   %r8, %rdx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "addq    8(%rsi), %rdx\n"
    "leaq    5(%r9), %rsi\n"
    "shrxq   %r8, %rsi, %r10\n"
    "shrxq   %rax, %rdx, %r11\n"
    "leaq    (%r11,%rcx,1), %r11\n"
    "andq    .Lpoly1305_reduce_adx_7d7885f23dc4_constants+8(%rip), %rsi\n"
    "bzhiq   %rax, %rdx, %rdx\n"
    "leaq    (%r10,%rdx,1), %r10\n"
    "shrxq   %rax, %r10, %rcx\n"
    "andq    .Lpoly1305_reduce_adx_7d7885f23dc4_constants+16(%rip), %r10\n"
    "leaq    (%rcx,%r11,1), %rcx\n"
    "shrxq   %rax, %rcx, %r8\n"
    "testq   %r8, %r8\n"
    "cmovzq  %r9, %rsi\n"
    "cmovnzq %r10, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "testq   %r8, %r8\n"
    "cmovnzq %rcx, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "movq    %rsi, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_adx_7d7885f23dc4, .-poly1305_reduce_adx_7d7885f23dc4\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_adx_7d7885f23dc4,\"aG\",@progbits,poly1305_reduce_adx_7d7885f23dc4,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_adx_7d7885f23dc4_constants:\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_baseline_e08fe9986684\n"
    ".pushsection .text.poly1305_reduce_baseline_e08fe9986684,\"axG\",@progbits,poly1305_reduce_baseline_e08fe9986684,comdat\n"
    ".weak poly1305_reduce_baseline_e08fe9986684\n"
    ".hidden poly1305_reduce_baseline_e08fe9986684\n"
    ".type poly1305_reduce_baseline_e08fe9986684, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_baseline_e08fe9986684:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_e08fe9986684_constants(%rip), %rcx\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "addq    8(%rsi), %rdx\n"
    "andq    .Lpoly1305_reduce_baseline_e08fe9986684_constants+8(%rip), %rax\n"
    "leaq    5(%rax), %rsi\n"
    "movq    %rsi, %r8\n"
    "shrq    $44, %r8\n"
    "movq    %rdx, %r9\n"
    "shrq    $43, %r9\n"
    "andq    .Lpoly1305_reduce_baseline_e08fe9986684_constants(%rip), %rdx\n"
    "addq    %rdx, %r8\n"
    "andq    .Lpoly1305_reduce_baseline_e08fe9986684_constants+8(%rip), %rsi\n"
    "addq    %rcx, %r9\n"
    "movq    %r8, %rcx\n"
    "shrq    $43, %rcx\n"
    "leaq    (%rcx,%r9,1), %rcx\n"
    "andq    .Lpoly1305_reduce_baseline_e08fe9986684_constants(%rip), %r8\n"
    "movq    %rcx, %r10\n"
    "shrq    $43, %r10\n"
    "andq    .Lpoly1305_reduce_baseline_e08fe9986684_constants(%rip), %rcx\n"
    "testq   %r10, %r10\n"
    "cmovzq  %r9, %rcx\n"
    "cmovzq  %rax, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "cmovzq  %rdx, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_baseline_e08fe9986684, .-poly1305_reduce_baseline_e08fe9986684\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_baseline_e08fe9986684,\"aG\",@progbits,poly1305_reduce_baseline_e08fe9986684,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_baseline_e08fe9986684_constants:\n"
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
    ".ifndef poly1305_select_baseline_c74e9fe9c498\n"
    ".pushsection .text.poly1305_select_baseline_c74e9fe9c498,\"axG\",@progbits,poly1305_select_baseline_c74e9fe9c498,comdat\n"
    ".weak poly1305_select_baseline_c74e9fe9c498\n"
    ".hidden poly1305_select_baseline_c74e9fe9c498\n"
    ".type poly1305_select_baseline_c74e9fe9c498, @function\n"
    ".p2align 6\n"
    "poly1305_select_baseline_c74e9fe9c498:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %sil, %esi\n"
    "testq   %rsi, %rsi\n"
    "movq    (%rdx), %rax\n"
    "cmovnzq (%rcx), %rax\n"
    "movq    16(%rdx), %r8\n"
    "cmovnzq 16(%rcx), %r8\n"
    "movq    8(%rcx), %r9\n"
    "movq    8(%rdx), %r10\n"
    "cmovnzq %r9, %r10\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_select_baseline_c74e9fe9c498, .-poly1305_select_baseline_c74e9fe9c498\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_adx_0f66892f51de\n"
    ".pushsection .text.poly1305_cswap_adx_0f66892f51de,\"axG\",@progbits,poly1305_cswap_adx_0f66892f51de,comdat\n"
    ".weak poly1305_cswap_adx_0f66892f51de\n"
    ".hidden poly1305_cswap_adx_0f66892f51de\n"
    ".type poly1305_cswap_adx_0f66892f51de, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_adx_0f66892f51de:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "cmovnzq %rax, %rcx\n"
    "movq    (%rdx), %r8\n"
    "movq    (%rsi), %r9\n"
    "cmovzq  %r8, %r9\n"
    "cmovzq  (%rsi), %r8\n"
    "cmovnzq 8(%rdx), %rax\n"
    "movq    %r9, (%rdx)\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r9\n"
    "cmovzq  %rax, %r9\n"
    "cmovzq  16(%rdx), %rax\n"
    "movq    %rcx, 8(%rdx)\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    %r9, 16(%rsi)\n"
    "movq    %r8, (%rsi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_adx_0f66892f51de, .-poly1305_cswap_adx_0f66892f51de\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_cswap_baseline_2c878ecfdb2a\n"
    ".pushsection .text.poly1305_cswap_baseline_2c878ecfdb2a,\"axG\",@progbits,poly1305_cswap_baseline_2c878ecfdb2a,comdat\n"
    ".weak poly1305_cswap_baseline_2c878ecfdb2a\n"
    ".hidden poly1305_cswap_baseline_2c878ecfdb2a\n"
    ".type poly1305_cswap_baseline_2c878ecfdb2a, @function\n"
    ".p2align 6\n"
    "poly1305_cswap_baseline_2c878ecfdb2a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  %dil, %edi\n"
    "testq   %rdi, %rdi\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "cmovzq  (%rdx), %rax\n"
    "movq    %rax, (%rdx)\n"
    "movq    %rcx, (%rsi)\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    16(%rdx), %r8\n"
    "movq    16(%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  8(%rsi), %rax\n"
    "cmovnzq 16(%rsi), %r8\n"
    "movq    %r9, 16(%rsi)\n"
    "movq    %rax, 8(%rsi)\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    %rcx, 8(%rdx)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_cswap_baseline_2c878ecfdb2a, .-poly1305_cswap_baseline_2c878ecfdb2a\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_adx_9e82c1533af0\n"
    ".pushsection .text.poly1305_is_zero_adx_9e82c1533af0,\"axG\",@progbits,poly1305_is_zero_adx_9e82c1533af0,comdat\n"
    ".weak poly1305_is_zero_adx_9e82c1533af0\n"
    ".hidden poly1305_is_zero_adx_9e82c1533af0\n"
    ".type poly1305_is_zero_adx_9e82c1533af0, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_adx_9e82c1533af0:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    .Lpoly1305_is_zero_adx_9e82c1533af0_constants(%rip), %rcx\n"
    "shrxq   %rcx, %rax, %rdx\n"
    "bzhiq   %rcx, %rax, %rax\n"
    "movq    16(%rsi), %r8\n"
    "andq    .Lpoly1305_is_zero_adx_9e82c1533af0_constants+8(%rip), %r8\n"
    "adcxq   8(%rsi), %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%r8,1), %rsi\n"
    "andq    .Lpoly1305_is_zero_adx_9e82c1533af0_constants+8(%rip), %rdx\n"
    "shlxq   %rcx, %rdx, %r8\n"
    "movq    %rsi, %rcx\n"
    "shlq    $23, %rcx\n"
    "addq    %rax, %r8\n"
    "shrq    $20, %rdx\n"
    "shrq    $41, %rsi\n"
    "movq    %r8, %rax\n"
    "subq    $-5, %rax\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "movq    %rdx, %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    %rsi, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovncq %rcx, %rdx\n"
    "cmovncq %rax, %r8\n"
    "cmovncq %r9, %rsi\n"
    "orq     %r8, %rdx\n"
    "orq     %rsi, %rdx\n"
    "testq   %rdx, %rdx\n"
    "movq    .Lpoly1305_is_zero_adx_9e82c1533af0_constants+16(%rip), %rax\n"
    "cmovnzq .Lpoly1305_is_zero_adx_9e82c1533af0_constants+24(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_adx_9e82c1533af0, .-poly1305_is_zero_adx_9e82c1533af0\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_adx_9e82c1533af0,\"aG\",@progbits,poly1305_is_zero_adx_9e82c1533af0,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_adx_9e82c1533af0_constants:\n"
    ".quad 0x000000000000002c\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_zero_baseline_ffd0b44ef669\n"
    ".pushsection .text.poly1305_is_zero_baseline_ffd0b44ef669,\"axG\",@progbits,poly1305_is_zero_baseline_ffd0b44ef669,comdat\n"
    ".weak poly1305_is_zero_baseline_ffd0b44ef669\n"
    ".hidden poly1305_is_zero_baseline_ffd0b44ef669\n"
    ".type poly1305_is_zero_baseline_ffd0b44ef669, @function\n"
    ".p2align 6\n"
    "poly1305_is_zero_baseline_ffd0b44ef669:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "addq    8(%rsi), %rcx\n"
    "movq    $0x7ffffffffff, %rdx\n"
    "andq    %rcx, %rdx\n"
    "movq    %rdx, %r8\n"
    "shlq    $44, %r8\n"
    "shrq    $20, %rdx\n"
    "andq    .Lpoly1305_is_zero_baseline_ffd0b44ef669_constants(%rip), %rax\n"
    "addq    %rax, %r8\n"
    "shrq    $43, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "andq    .Lpoly1305_is_zero_baseline_ffd0b44ef669_constants+8(%rip), %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $41, %rcx\n"
    "shlq    $23, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    $-5, %rdx\n"
    "movq    %rax, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %r8, %rdx\n"
    "cmovcq  %rax, %rsi\n"
    "cmovcq  %rcx, %r9\n"
    "orq     %rsi, %rdx\n"
    "orq     %r9, %rdx\n"
    "testq   %rdx, %rdx\n"
    "movq    .Lpoly1305_is_zero_baseline_ffd0b44ef669_constants+16(%rip), %rax\n"
    "cmovnzq .Lpoly1305_is_zero_baseline_ffd0b44ef669_constants+24(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_zero_baseline_ffd0b44ef669, .-poly1305_is_zero_baseline_ffd0b44ef669\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_zero_baseline_ffd0b44ef669,\"aG\",@progbits,poly1305_is_zero_baseline_ffd0b44ef669,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_zero_baseline_ffd0b44ef669_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_adx_b23bfeb150f5\n"
    ".pushsection .text.poly1305_equal_adx_b23bfeb150f5,\"axG\",@progbits,poly1305_equal_adx_b23bfeb150f5,comdat\n"
    ".weak poly1305_equal_adx_b23bfeb150f5\n"
    ".hidden poly1305_equal_adx_b23bfeb150f5\n"
    ".type poly1305_equal_adx_b23bfeb150f5, @function\n"
    ".p2align 6\n"
    "poly1305_equal_adx_b23bfeb150f5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_equal_adx_b23bfeb150f5_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_equal_adx_b23bfeb150f5_constants+8(%rip), %rcx\n"
    "subq    16(%rdx), %rax\n"
    "movq    %rax, %r8\n"
    "shrq    $43, %r8\n"
    "movq    (%rdx), %r9\n"
    "subq    %r9, %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %rcx, %r8\n"
    "movq    %r8, %rcx\n"
    "shrq    $44, %rcx\n"
    "movq    .Lpoly1305_equal_adx_b23bfeb150f5_constants(%rip), %r9\n"
    "addq    8(%rsi), %r9\n"
    "subq    8(%rdx), %r9\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rcx, %r9\n"
    "movq    %r9, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_equal_adx_b23bfeb150f5_constants+16(%rip), %r9\n"
    "andq    .Lpoly1305_equal_adx_b23bfeb150f5_constants+16(%rip), %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shlq    $23, %rcx\n"
    "andq    .Lpoly1305_equal_adx_b23bfeb150f5_constants+24(%rip), %r8\n"
    "movq    %r9, %rsi\n"
    "shlq    $44, %rsi\n"
    "addq    %rsi, %r8\n"
    "shrq    $20, %r9\n"
    "addq    %rcx, %r9\n"
    "shrq    $41, %rax\n"
    "movq    %r8, %rcx\n"
    "subq    $-5, %rcx\n"
    "movq    %r9, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %rax, %r10\n"
    "sbbq    $3, %r10\n"
    "cmovcq  %r9, %rsi\n"
    "cmovcq  %r8, %rcx\n"
    "cmovcq  %rax, %r10\n"
    "orq     %rcx, %rsi\n"
    "orq     %rsi, %r10\n"
    "testq   %r10, %r10\n"
    "cmovzq  .Lpoly1305_equal_adx_b23bfeb150f5_constants+32(%rip), %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_adx_b23bfeb150f5, .-poly1305_equal_adx_b23bfeb150f5\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_adx_b23bfeb150f5,\"aG\",@progbits,poly1305_equal_adx_b23bfeb150f5,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_adx_b23bfeb150f5_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_equal_baseline_d3f9ad5c4a5c\n"
    ".pushsection .text.poly1305_equal_baseline_d3f9ad5c4a5c,\"axG\",@progbits,poly1305_equal_baseline_d3f9ad5c4a5c,comdat\n"
    ".weak poly1305_equal_baseline_d3f9ad5c4a5c\n"
    ".hidden poly1305_equal_baseline_d3f9ad5c4a5c\n"
    ".type poly1305_equal_baseline_d3f9ad5c4a5c, @function\n"
    ".p2align 6\n"
    "poly1305_equal_baseline_d3f9ad5c4a5c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants(%rip), %rax\n"
    "movq    (%rdx), %rcx\n"
    "subq    %rcx, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants+8(%rip), %rcx\n"
    "subq    16(%rdx), %rcx\n"
    "movq    %rcx, %r8\n"
    "shrq    $43, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r8, %rax\n"
    "andq    .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants+16(%rip), %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $44, %r8\n"
    "movq    8(%rsi), %r9\n"
    "addq    .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants+8(%rip), %r9\n"
    "subq    8(%rdx), %r9\n"
    "addq    %r8, %r9\n"
    "andq    .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants+24(%rip), %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $43, %rdx\n"
    "leaq    (%rdx,%rcx,1), %rdx\n"
    "andq    .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants+16(%rip), %r9\n"
    "movq    %rdx, %rcx\n"
    "shrq    $41, %rcx\n"
    "movq    %r9, %rsi\n"
    "shlq    $44, %rsi\n"
    "shrq    $20, %r9\n"
    "addq    %rax, %rsi\n"
    "shlq    $23, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    %rsi, %rax\n"
    "subq    $-5, %rax\n"
    "movq    %r9, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %rcx, %r8\n"
    "sbbq    $3, %r8\n"
    "cmovcq  %r9, %rdx\n"
    "cmovcq  %rsi, %rax\n"
    "cmovcq  %rcx, %r8\n"
    "orq     %rax, %rdx\n"
    "orq     %r8, %rdx\n"
    "testq   %rdx, %rdx\n"
    "movl    $1, %eax\n"
    "cmovnzq .Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants+32(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_equal_baseline_d3f9ad5c4a5c, .-poly1305_equal_baseline_d3f9ad5c4a5c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_equal_baseline_d3f9ad5c4a5c,\"aG\",@progbits,poly1305_equal_baseline_d3f9ad5c4a5c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_equal_baseline_d3f9ad5c4a5c_constants:\n"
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
    ".ifndef poly1305_add_lazy_adx_979943bc9ce4\n"
    ".pushsection .text.poly1305_add_lazy_adx_979943bc9ce4,\"axG\",@progbits,poly1305_add_lazy_adx_979943bc9ce4,comdat\n"
    ".weak poly1305_add_lazy_adx_979943bc9ce4\n"
    ".hidden poly1305_add_lazy_adx_979943bc9ce4\n"
    ".type poly1305_add_lazy_adx_979943bc9ce4, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_adx_979943bc9ce4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rdx), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_adx_979943bc9ce4, .-poly1305_add_lazy_adx_979943bc9ce4\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_add_lazy_baseline_c36773c44359\n"
    ".pushsection .text.poly1305_add_lazy_baseline_c36773c44359,\"axG\",@progbits,poly1305_add_lazy_baseline_c36773c44359,comdat\n"
    ".weak poly1305_add_lazy_baseline_c36773c44359\n"
    ".hidden poly1305_add_lazy_baseline_c36773c44359\n"
    ".type poly1305_add_lazy_baseline_c36773c44359, @function\n"
    ".p2align 6\n"
    "poly1305_add_lazy_baseline_c36773c44359:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rdx), %rax\n"
    "addq    8(%rsi), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    16(%rdx), %rcx\n"
    "movq    %rax, 8(%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    (%rsi), %rax\n"
    "addq    (%rdx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_add_lazy_baseline_c36773c44359, .-poly1305_add_lazy_baseline_c36773c44359\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_adx_584c9de18f12\n"
    ".pushsection .text.poly1305_sub_lazy_adx_584c9de18f12,\"axG\",@progbits,poly1305_sub_lazy_adx_584c9de18f12,comdat\n"
    ".weak poly1305_sub_lazy_adx_584c9de18f12\n"
    ".hidden poly1305_sub_lazy_adx_584c9de18f12\n"
    ".type poly1305_sub_lazy_adx_584c9de18f12, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_adx_584c9de18f12:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_584c9de18f12_constants(%rip), %rax\n"
    "subq    16(%rdx), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_lazy_adx_584c9de18f12_constants(%rip), %rcx\n"
    "subq    8(%rdx), %rcx\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    (%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_adx_584c9de18f12_constants+8(%rip), %rax\n"
    "subq    (%rdx), %rax\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_adx_584c9de18f12, .-poly1305_sub_lazy_adx_584c9de18f12\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_lazy_adx_584c9de18f12,\"aG\",@progbits,poly1305_sub_lazy_adx_584c9de18f12,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_adx_584c9de18f12_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_sub_lazy_baseline_50ba906a9b38\n"
    ".pushsection .text.poly1305_sub_lazy_baseline_50ba906a9b38,\"axG\",@progbits,poly1305_sub_lazy_baseline_50ba906a9b38,comdat\n"
    ".weak poly1305_sub_lazy_baseline_50ba906a9b38\n"
    ".hidden poly1305_sub_lazy_baseline_50ba906a9b38\n"
    ".type poly1305_sub_lazy_baseline_50ba906a9b38, @function\n"
    ".p2align 6\n"
    "poly1305_sub_lazy_baseline_50ba906a9b38:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "addq    .Lpoly1305_sub_lazy_baseline_50ba906a9b38_constants(%rip), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_lazy_baseline_50ba906a9b38_constants(%rip), %rcx\n"
    "subq    8(%rdx), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "subq    16(%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    .Lpoly1305_sub_lazy_baseline_50ba906a9b38_constants+8(%rip), %rcx\n"
    "subq    (%rdx), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_sub_lazy_baseline_50ba906a9b38, .-poly1305_sub_lazy_baseline_50ba906a9b38\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_sub_lazy_baseline_50ba906a9b38,\"aG\",@progbits,poly1305_sub_lazy_baseline_50ba906a9b38,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_sub_lazy_baseline_50ba906a9b38_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_adx_d3b4063dc08f\n"
    ".pushsection .text.poly1305_neg_lazy_adx_d3b4063dc08f,\"axG\",@progbits,poly1305_neg_lazy_adx_d3b4063dc08f,comdat\n"
    ".weak poly1305_neg_lazy_adx_d3b4063dc08f\n"
    ".hidden poly1305_neg_lazy_adx_d3b4063dc08f\n"
    ".type poly1305_neg_lazy_adx_d3b4063dc08f, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_adx_d3b4063dc08f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "movq    $0xffffffffffe, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_adx_d3b4063dc08f_constants(%rip), %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    .Lpoly1305_neg_lazy_adx_d3b4063dc08f_constants+8(%rip), %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rdx, 16(%rdi)\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r8, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_adx_d3b4063dc08f, .-poly1305_neg_lazy_adx_d3b4063dc08f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_adx_d3b4063dc08f,\"aG\",@progbits,poly1305_neg_lazy_adx_d3b4063dc08f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_adx_d3b4063dc08f_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_neg_lazy_baseline_079ede9753de\n"
    ".pushsection .text.poly1305_neg_lazy_baseline_079ede9753de,\"axG\",@progbits,poly1305_neg_lazy_baseline_079ede9753de,comdat\n"
    ".weak poly1305_neg_lazy_baseline_079ede9753de\n"
    ".hidden poly1305_neg_lazy_baseline_079ede9753de\n"
    ".type poly1305_neg_lazy_baseline_079ede9753de, @function\n"
    ".p2align 6\n"
    "poly1305_neg_lazy_baseline_079ede9753de:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_neg_lazy_baseline_079ede9753de_constants(%rip), %rax\n"
    "subq    8(%rsi), %rax\n"
    "movq    $0xffffffffffe, %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "movq    .Lpoly1305_neg_lazy_baseline_079ede9753de_constants+8(%rip), %rdx\n"
    "subq    (%rsi), %rdx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_neg_lazy_baseline_079ede9753de, .-poly1305_neg_lazy_baseline_079ede9753de\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_neg_lazy_baseline_079ede9753de,\"aG\",@progbits,poly1305_neg_lazy_baseline_079ede9753de,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_neg_lazy_baseline_079ede9753de_constants:\n"
    ".quad 0x00000ffffffffffe\n"
    ".quad 0x00001ffffffffff6\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_adx_50162f2eb70f\n"
    ".pushsection .text.poly1305_carry_adx_50162f2eb70f,\"axG\",@progbits,poly1305_carry_adx_50162f2eb70f,comdat\n"
    ".weak poly1305_carry_adx_50162f2eb70f\n"
    ".hidden poly1305_carry_adx_50162f2eb70f\n"
    ".type poly1305_carry_adx_50162f2eb70f, @function\n"
    ".p2align 6\n"
    "poly1305_carry_adx_50162f2eb70f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lpoly1305_carry_adx_50162f2eb70f_constants(%rip), %rax\n"
    "shrxq   %rax, 8(%rsi), %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "addq    %rdx, %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "bzhiq   %rax, 8(%rsi), %r8\n"
    "movq    (%rsi), %r9\n"
    "addq    %r9, %rdx\n"
    "andq    .Lpoly1305_carry_adx_50162f2eb70f_constants+8(%rip), %rcx\n"
    "movq    .Lpoly1305_carry_adx_50162f2eb70f_constants+16(%rip), %rsi\n"
    "bzhiq   %rsi, %rdx, %r9\n"
    "shrxq   %rsi, %rdx, %rdx\n"
    "addq    %r8, %rdx\n"
    "shrxq   %rax, %rdx, %rsi\n"
    "andq    .Lpoly1305_carry_adx_50162f2eb70f_constants+8(%rip), %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "movq    %r9, (%rdi)\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_adx_50162f2eb70f, .-poly1305_carry_adx_50162f2eb70f\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_carry_adx_50162f2eb70f,\"aG\",@progbits,poly1305_carry_adx_50162f2eb70f,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_carry_adx_50162f2eb70f_constants:\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x000000000000002c\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_carry_baseline_93e9a1f9ef7a\n"
    ".pushsection .text.poly1305_carry_baseline_93e9a1f9ef7a,\"axG\",@progbits,poly1305_carry_baseline_93e9a1f9ef7a,comdat\n"
    ".weak poly1305_carry_baseline_93e9a1f9ef7a\n"
    ".hidden poly1305_carry_baseline_93e9a1f9ef7a\n"
    ".type poly1305_carry_baseline_93e9a1f9ef7a, @function\n"
    ".p2align 6\n"
    "poly1305_carry_baseline_93e9a1f9ef7a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $43, %rcx\n"
    "andq    .Lpoly1305_carry_baseline_93e9a1f9ef7a_constants(%rip), %rax\n"
    "movq    8(%rsi), %rdx\n"
    "andq    .Lpoly1305_carry_baseline_93e9a1f9ef7a_constants(%rip), %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    (%rsi), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "addq    %rdx, %rsi\n"
    "movq    %rsi, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_carry_baseline_93e9a1f9ef7a_constants+8(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "leaq    (%rax,%rdx,1), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "andq    .Lpoly1305_carry_baseline_93e9a1f9ef7a_constants(%rip), %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_carry_baseline_93e9a1f9ef7a, .-poly1305_carry_baseline_93e9a1f9ef7a\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_carry_baseline_93e9a1f9ef7a,\"aG\",@progbits,poly1305_carry_baseline_93e9a1f9ef7a,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_carry_baseline_93e9a1f9ef7a_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_adx_504688cb1288\n"
    ".pushsection .text.poly1305_from_bytes_adx_504688cb1288,\"axG\",@progbits,poly1305_from_bytes_adx_504688cb1288,comdat\n"
    ".weak poly1305_from_bytes_adx_504688cb1288\n"
    ".hidden poly1305_from_bytes_adx_504688cb1288\n"
    ".type poly1305_from_bytes_adx_504688cb1288, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_adx_504688cb1288:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $23, %rcx\n"
    "movzbl  16(%rsi), %edx\n"
    "shlq    $41, %rdx\n"
    "movq    (%rsi), %r8\n"
    "addq    $0, %r8\n"
    "andq    $0x7fffff, %rax\n"
    "movq    $0xfffffffffff, %rsi\n"
    "andq    %r8, %rsi\n"
    "adcxq   %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "shrq    $44, %r8\n"
    "shlq    $20, %rax\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    .Lpoly1305_from_bytes_adx_504688cb1288_constants(%rip), %rcx\n"
    "adcxq   %rsi, %rdx\n"
    "movq    %rdx, %rsi\n"
    "shrq    $44, %rsi\n"
    "addq    %r8, %rax\n"
    "addq    %rax, %rsi\n"
    "andq    .Lpoly1305_from_bytes_adx_504688cb1288_constants+8(%rip), %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "movq    .Lpoly1305_from_bytes_adx_504688cb1288_constants(%rip), %rax\n"
    "andq    %rsi, %rax\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "movq    %rax, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_adx_504688cb1288, .-poly1305_from_bytes_adx_504688cb1288\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_adx_504688cb1288,\"aG\",@progbits,poly1305_from_bytes_adx_504688cb1288,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_adx_504688cb1288_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_baseline_68d521b589e8\n"
    ".pushsection .text.poly1305_from_bytes_baseline_68d521b589e8,\"axG\",@progbits,poly1305_from_bytes_baseline_68d521b589e8,comdat\n"
    ".weak poly1305_from_bytes_baseline_68d521b589e8\n"
    ".hidden poly1305_from_bytes_baseline_68d521b589e8\n"
    ".type poly1305_from_bytes_baseline_68d521b589e8, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_baseline_68d521b589e8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_from_bytes_baseline_68d521b589e8_constants(%rip), %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $23, %r8\n"
    "movzbl  16(%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r8, %r9\n"
    "movq    %r9, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %rax\n"
    "andq    .Lpoly1305_from_bytes_baseline_68d521b589e8_constants+8(%rip), %r9\n"
    "movq    %rax, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_baseline_68d521b589e8_constants(%rip), %rax\n"
    "andq    $0x7fffff, %rcx\n"
    "shlq    $20, %rcx\n"
    "addq    %rdx, %rsi\n"
    "addq    %rcx, %rsi\n"
    "movq    %rax, (%rdi)\n"
    "movq    %rsi, %rax\n"
    "shrq    $43, %rax\n"
    "andq    .Lpoly1305_from_bytes_baseline_68d521b589e8_constants+8(%rip), %rsi\n"
    "leaq    (%rax,%r9,1), %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_baseline_68d521b589e8, .-poly1305_from_bytes_baseline_68d521b589e8\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_baseline_68d521b589e8,\"aG\",@progbits,poly1305_from_bytes_baseline_68d521b589e8,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_baseline_68d521b589e8_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_adx_96c84de0ba5d\n"
    ".pushsection .text.poly1305_to_bytes_adx_96c84de0ba5d,\"axG\",@progbits,poly1305_to_bytes_adx_96c84de0ba5d,comdat\n"
    ".weak poly1305_to_bytes_adx_96c84de0ba5d\n"
    ".hidden poly1305_to_bytes_adx_96c84de0ba5d\n"
    ".type poly1305_to_bytes_adx_96c84de0ba5d, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_adx_96c84de0ba5d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_96c84de0ba5d_constants(%rip), %rdx\n"
    "adcxq   8(%rsi), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rdx,%rsi,1), %rdx\n"
    "andq    .Lpoly1305_to_bytes_adx_96c84de0ba5d_constants(%rip), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $20, %rsi\n"
    "shlq    $44, %rcx\n"
    "andq    .Lpoly1305_to_bytes_adx_96c84de0ba5d_constants+8(%rip), %rax\n"
    "leaq    (%rax,%rcx,1), %rax\n"
    "movq    %rdx, %rcx\n"
    "shlq    $23, %rcx\n"
    "shrq    $41, %rdx\n"
    "movq    %rax, %r8\n"
    "subq    $-5, %r8\n"
    "leaq    (%rsi,%rcx,1), %rsi\n"
    "movq    %rsi, %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    %rdx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rsi, %rcx\n"
    "cmovcq  %rax, %r8\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  %rdx, %r9\n"
    "movq    %r8, (%rdi)\n"
    "movb    %r9b, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_adx_96c84de0ba5d, .-poly1305_to_bytes_adx_96c84de0ba5d\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_adx_96c84de0ba5d,\"aG\",@progbits,poly1305_to_bytes_adx_96c84de0ba5d,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_adx_96c84de0ba5d_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_to_bytes_baseline_061e55374060\n"
    ".pushsection .text.poly1305_to_bytes_baseline_061e55374060,\"axG\",@progbits,poly1305_to_bytes_baseline_061e55374060,comdat\n"
    ".weak poly1305_to_bytes_baseline_061e55374060\n"
    ".hidden poly1305_to_bytes_baseline_061e55374060\n"
    ".type poly1305_to_bytes_baseline_061e55374060, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_baseline_061e55374060:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    $0x7ffffffffff, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "andq    %rcx, %rdx\n"
    "movq    .Lpoly1305_to_bytes_baseline_061e55374060_constants(%rip), %r8\n"
    "andq    %rax, %r8\n"
    "shrq    $44, %rax\n"
    "addq    8(%rsi), %rax\n"
    "movq    %rax, %rsi\n"
    "shrq    $43, %rsi\n"
    "addq    %rdx, %rsi\n"
    "andq    %rcx, %rax\n"
    "movq    %rax, %rcx\n"
    "shlq    $44, %rcx\n"
    "shrq    $20, %rax\n"
    "addq    %rcx, %r8\n"
    "movq    %rsi, %rcx\n"
    "shrq    $41, %rcx\n"
    "shlq    $23, %rsi\n"
    "leaq    (%rsi,%rax,1), %rsi\n"
    "movq    %r8, %rax\n"
    "subq    $-5, %rax\n"
    "movq    %rsi, %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    %rcx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %r8, %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovncq %rdx, %rsi\n"
    "cmovcq  %rcx, %r9\n"
    "movb    %r9b, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_baseline_061e55374060, .-poly1305_to_bytes_baseline_061e55374060\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_baseline_061e55374060,\"aG\",@progbits,poly1305_to_bytes_baseline_061e55374060,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_baseline_061e55374060_constants:\n"
    ".quad 0x00000fffffffffff\n"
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
    ".ifndef poly1305_is_canonical_baseline_79dd2d11ca05\n"
    ".pushsection .text.poly1305_is_canonical_baseline_79dd2d11ca05,\"axG\",@progbits,poly1305_is_canonical_baseline_79dd2d11ca05,comdat\n"
    ".weak poly1305_is_canonical_baseline_79dd2d11ca05\n"
    ".hidden poly1305_is_canonical_baseline_79dd2d11ca05\n"
    ".type poly1305_is_canonical_baseline_79dd2d11ca05, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_baseline_79dd2d11ca05:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    8(%rsi), %rax\n"
    "addq    $0, %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rcx\n"
    "sbbq    $-1, %rax\n"
    "movzbl  16(%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_baseline_79dd2d11ca05, .-poly1305_is_canonical_baseline_79dd2d11ca05\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_adx_71c47738fae9\n"
    ".pushsection .text.poly1305_from_bytes_be_adx_71c47738fae9,\"axG\",@progbits,poly1305_from_bytes_be_adx_71c47738fae9,comdat\n"
    ".weak poly1305_from_bytes_be_adx_71c47738fae9\n"
    ".hidden poly1305_from_bytes_be_adx_71c47738fae9\n"
    ".type poly1305_from_bytes_be_adx_71c47738fae9, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_adx_71c47738fae9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movzbl  (%rsi), %eax\n"
    "shlq    $41, %rax\n"
    "movq    1(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "leaq    (%rcx), %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $23, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $43, %edx\n"
    "shrxq   %rdx, %rax, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    $0x7fffff, %rcx\n"
    "movq    9(%rsi), %r9\n"
    "bswapq  %r9\n"
    "leaq    (%r9), %r9\n"
    "movq    %r9, %rsi\n"
    "shrq    $44, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_adx_71c47738fae9_constants(%rip), %r9\n"
    "shlq    $20, %rcx\n"
    "leaq    (%r8,%r9,1), %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $44, %r9\n"
    "andq    .Lpoly1305_from_bytes_be_adx_71c47738fae9_constants+8(%rip), %rax\n"
    "addq    %rsi, %rcx\n"
    "andq    .Lpoly1305_from_bytes_be_adx_71c47738fae9_constants(%rip), %r8\n"
    "addq    %rcx, %r9\n"
    "shrxq   %rdx, %r9, %rcx\n"
    "movq    %r8, (%rdi)\n"
    "andq    .Lpoly1305_from_bytes_be_adx_71c47738fae9_constants+8(%rip), %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_adx_71c47738fae9, .-poly1305_from_bytes_be_adx_71c47738fae9\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_adx_71c47738fae9,\"aG\",@progbits,poly1305_from_bytes_be_adx_71c47738fae9,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_adx_71c47738fae9_constants:\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_from_bytes_be_baseline_5cc7aace6ea8\n"
    ".pushsection .text.poly1305_from_bytes_be_baseline_5cc7aace6ea8,\"axG\",@progbits,poly1305_from_bytes_be_baseline_5cc7aace6ea8,comdat\n"
    ".weak poly1305_from_bytes_be_baseline_5cc7aace6ea8\n"
    ".hidden poly1305_from_bytes_be_baseline_5cc7aace6ea8\n"
    ".type poly1305_from_bytes_be_baseline_5cc7aace6ea8, @function\n"
    ".p2align 6\n"
    "poly1305_from_bytes_be_baseline_5cc7aace6ea8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "leaq    (%rax), %rax\n"
    "movq    %rax, %rdx\n"
    "andq    $0x7fffff, %rdx\n"
    "movq    %rcx, %r8\n"
    "shrq    $44, %r8\n"
    "shlq    $20, %rdx\n"
    "shrq    $23, %rax\n"
    "movzbl  (%rsi), %r9d\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rax\n"
    "movq    %rax, %rsi\n"
    "shrq    $43, %rsi\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %r8, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5cc7aace6ea8_constants(%rip), %rcx\n"
    "addq    %rsi, %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $44, %rsi\n"
    "addq    %rsi, %rdx\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5cc7aace6ea8_constants+8(%rip), %rax\n"
    "movq    $0x7ffffffffff, %rsi\n"
    "andq    %rdx, %rsi\n"
    "andq    .Lpoly1305_from_bytes_be_baseline_5cc7aace6ea8_constants(%rip), %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "shrq    $43, %rdx\n"
    "movq    %rsi, 8(%rdi)\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_from_bytes_be_baseline_5cc7aace6ea8, .-poly1305_from_bytes_be_baseline_5cc7aace6ea8\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_from_bytes_be_baseline_5cc7aace6ea8,\"aG\",@progbits,poly1305_from_bytes_be_baseline_5cc7aace6ea8,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_from_bytes_be_baseline_5cc7aace6ea8_constants:\n"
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
    ".ifndef poly1305_to_bytes_be_baseline_98361c4a6698\n"
    ".pushsection .text.poly1305_to_bytes_be_baseline_98361c4a6698,\"axG\",@progbits,poly1305_to_bytes_be_baseline_98361c4a6698,comdat\n"
    ".weak poly1305_to_bytes_be_baseline_98361c4a6698\n"
    ".hidden poly1305_to_bytes_be_baseline_98361c4a6698\n"
    ".type poly1305_to_bytes_be_baseline_98361c4a6698, @function\n"
    ".p2align 6\n"
    "poly1305_to_bytes_be_baseline_98361c4a6698:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    16(%rsi), %rax\n"
    "shrq    $43, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    %rax, %rcx\n"
    "shrq    $44, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_98361c4a6698_constants(%rip), %rdx\n"
    "addq    8(%rsi), %rcx\n"
    "movq    %rcx, %rsi\n"
    "shrq    $43, %rsi\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_98361c4a6698_constants(%rip), %rcx\n"
    "movq    %rcx, %r8\n"
    "shlq    $44, %r8\n"
    "shrq    $20, %rcx\n"
    "addq    %rsi, %rdx\n"
    "andq    .Lpoly1305_to_bytes_be_baseline_98361c4a6698_constants+8(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "shlq    $23, %rsi\n"
    "shrq    $41, %rdx\n"
    "addq    %r8, %rax\n"
    "leaq    (%rcx,%rsi,1), %rcx\n"
    "movq    %rax, %rsi\n"
    "subq    $-5, %rsi\n"
    "movq    %rcx, %r8\n"
    "sbbq    $-1, %r8\n"
    "movq    %rdx, %r9\n"
    "sbbq    $3, %r9\n"
    "cmovcq  %rcx, %r8\n"
    "bswapq  %r8\n"
    "movq    %r8, 1(%rdi)\n"
    "cmovcq  %rdx, %r9\n"
    "cmovcq  %rax, %rsi\n"
    "bswapq  %rsi\n"
    "movb    %r9b, (%rdi)\n"
    "movq    %rsi, 9(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_to_bytes_be_baseline_98361c4a6698, .-poly1305_to_bytes_be_baseline_98361c4a6698\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_to_bytes_be_baseline_98361c4a6698,\"aG\",@progbits,poly1305_to_bytes_be_baseline_98361c4a6698,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_to_bytes_be_baseline_98361c4a6698_constants:\n"
    ".quad 0x000007ffffffffff\n"
    ".quad 0x00000fffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_adx_b610438cfc69\n"
    ".pushsection .text.poly1305_is_canonical_be_adx_b610438cfc69,\"axG\",@progbits,poly1305_is_canonical_be_adx_b610438cfc69,comdat\n"
    ".weak poly1305_is_canonical_be_adx_b610438cfc69\n"
    ".hidden poly1305_is_canonical_be_adx_b610438cfc69\n"
    ".type poly1305_is_canonical_be_adx_b610438cfc69, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_adx_b610438cfc69:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "xorl    %edx, %edx\n"
    "adcxq   %rdx, %rcx\n"
    "cmpq    $-5, %rcx\n"
    "sbbq    $-1, %rax\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_adx_b610438cfc69, .-poly1305_is_canonical_be_adx_b610438cfc69\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_is_canonical_be_baseline_c732300191b5\n"
    ".pushsection .text.poly1305_is_canonical_be_baseline_c732300191b5,\"axG\",@progbits,poly1305_is_canonical_be_baseline_c732300191b5,comdat\n"
    ".weak poly1305_is_canonical_be_baseline_c732300191b5\n"
    ".hidden poly1305_is_canonical_be_baseline_c732300191b5\n"
    ".type poly1305_is_canonical_be_baseline_c732300191b5, @function\n"
    ".p2align 6\n"
    "poly1305_is_canonical_be_baseline_c732300191b5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    1(%rsi), %rax\n"
    "bswapq  %rax\n"
    "leaq    (%rax), %rax\n"
    "movq    9(%rsi), %rcx\n"
    "bswapq  %rcx\n"
    "addq    $0, %rcx\n"
    "cmpq    $-5, %rcx\n"
    "sbbq    $-1, %rax\n"
    "movzbl  (%rsi), %eax\n"
    "sbbq    $3, %rax\n"
    "movq    .Lpoly1305_is_canonical_be_baseline_c732300191b5_constants(%rip), %rax\n"
    "setc    %al\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_is_canonical_be_baseline_c732300191b5, .-poly1305_is_canonical_be_baseline_c732300191b5\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_is_canonical_be_baseline_c732300191b5,\"aG\",@progbits,poly1305_is_canonical_be_baseline_c732300191b5,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_is_canonical_be_baseline_c732300191b5_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_adx_848f8b7aff76\n"
    ".pushsection .text.poly1305_reduce_wide_adx_848f8b7aff76,\"axG\",@progbits,poly1305_reduce_wide_adx_848f8b7aff76,comdat\n"
    ".weak poly1305_reduce_wide_adx_848f8b7aff76\n"
    ".hidden poly1305_reduce_wide_adx_848f8b7aff76\n"
    ".type poly1305_reduce_wide_adx_848f8b7aff76, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_adx_848f8b7aff76:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movl    $4, %eax\n"
    "movq    32(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "movq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants(%rip), %rax\n"
    "shrxq   %rax, 40(%rsi), %r8\n"
    "movq    24(%rsi), %rax\n"
    "shrq    $25, %rax\n"
    "movq    %rcx, %r9\n"
    "shlq    $39, %r9\n"
    "addq    %r9, %rax\n"
    "movq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants+8(%rip), %r9\n"
    "bzhiq   %r9, %rax, %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r8, %rax\n"
    "andq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants+16(%rip), %rdx\n"
    "shrxq   %r9, %rax, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "movq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants+24(%rip), %r10\n"
    "shrxq   %r10, 16(%rsi), %r11\n"
    "movl    $44, %r10d\n"
    "bzhiq   %r10, %r11, %r11\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %r11, %rdx\n"
    "shrq    $48, %rcx\n"
    "movq    40(%rsi), %r11\n"
    "shlq    $16, %r11\n"
    "addq    %r11, %rcx\n"
    "bzhiq   %r9, %rcx, %rcx\n"
    "addq    %rdx, %r8\n"
    "movq    16(%rsi), %rdx\n"
    "shrq    $46, %rdx\n"
    "movq    24(%rsi), %r11\n"
    "shlq    $18, %r11\n"
    "addq    %r11, %rdx\n"
    "bzhiq   %r9, %rdx, %rdx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "bzhiq   %r9, %rax, %rax\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "shrxq   %r10, %r8, %rdx\n"
    "addq    %rdx, %rcx\n"
    "bzhiq   %r10, %r8, %r8\n"
    "movq    (%rsi), %rdx\n"
    "andq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants+16(%rip), %rdx\n"
    "movq    8(%rsi), %r11\n"
    "shrq    $23, %r11\n"
    "movq    16(%rsi), %rbx\n"
    "shlq    $41, %rbx\n"
    "addq    %rbx, %r11\n"
    "shrxq   %r9, %rcx, %rbx\n"
    "addq    %rbx, %rax\n"
    "shrxq   %r9, %rax, %rbx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "andq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants+32(%rip), %rcx\n"
    "leaq    (%r8,%rbx,1), %r8\n"
    "bzhiq   %r10, %r8, %rbx\n"
    "shrxq   %r10, %r8, %r8\n"
    "addq    %r8, %rcx\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "bzhiq   %r9, %rax, %rax\n"
    "bzhiq   %r9, %r11, %r11\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %r11, %rax\n"
    "shrxq   %r9, %rax, %r8\n"
    "bzhiq   %r9, %rax, %rax\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %rdx, %rbx\n"
    "leaq    (%r8,%rbx,1), %r8\n"
    "bzhiq   %r10, %r8, %rdx\n"
    "movq    (%rsi), %rbx\n"
    "shrq    $44, %rbx\n"
    "movq    8(%rsi), %r11\n"
    "shlq    $20, %r11\n"
    "addq    %r11, %rbx\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "bzhiq   %r9, %rbx, %rbx\n"
    "shrq    $44, %r8\n"
    "addq    %rbx, %rcx\n"
    "leaq    (%rcx,%r8,1), %rcx\n"
    "shrxq   %r9, %rcx, %rbx\n"
    "andq    .Lpoly1305_reduce_wide_adx_848f8b7aff76_constants+32(%rip), %rcx\n"
    "adcxq   %rax, %rbx\n"
    "shrxq   %r9, %rbx, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "adoxq   %rax, %rdx\n"
    "shrxq   %r10, %rdx, %rax\n"
    "bzhiq   %r10, %rdx, %rdx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "bzhiq   %r9, %rbx, %rbx\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_adx_848f8b7aff76, .-poly1305_reduce_wide_adx_848f8b7aff76\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_adx_848f8b7aff76,\"aG\",@progbits,poly1305_reduce_wide_adx_848f8b7aff76,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_adx_848f8b7aff76_constants:\n"
    ".quad 0x000000000000001b\n"
    ".quad 0x000000000000002b\n"
    ".quad 0x00000fffffffffff\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x000007ffffffffff\n"
    ".popsection\n"
    ".endif\n"
    POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef poly1305_reduce_wide_baseline_772277affd4c\n"
    ".pushsection .text.poly1305_reduce_wide_baseline_772277affd4c,\"axG\",@progbits,poly1305_reduce_wide_baseline_772277affd4c,comdat\n"
    ".weak poly1305_reduce_wide_baseline_772277affd4c\n"
    ".hidden poly1305_reduce_wide_baseline_772277affd4c\n"
    ".type poly1305_reduce_wide_baseline_772277affd4c, @function\n"
    ".p2align 6\n"
    "poly1305_reduce_wide_baseline_772277affd4c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    32(%rsi), %rax\n"
    "shrq    $4, %rax\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %rax\n"
    "movq    32(%rsi), %rcx\n"
    "shrq    $48, %rcx\n"
    "movq    40(%rsi), %rdx\n"
    "shlq    $16, %rdx\n"
    "addq    %rdx, %rcx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %rcx\n"
    "movq    24(%rsi), %rdx\n"
    "shrq    $25, %rdx\n"
    "movq    32(%rsi), %r8\n"
    "shlq    $39, %r8\n"
    "addq    %r8, %rdx\n"
    "movq    40(%rsi), %r8\n"
    "shrq    $27, %r8\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "movq    16(%rsi), %r9\n"
    "shrq    $2, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %r9\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %r9, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %rax\n"
    "movq    16(%rsi), %r9\n"
    "shrq    $46, %r9\n"
    "movq    24(%rsi), %r10\n"
    "shlq    $18, %r10\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %r9, %rcx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %rcx\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %rax\n"
    "addq    %rdx, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "shrq    $23, %rdx\n"
    "movq    16(%rsi), %r9\n"
    "shlq    $41, %r9\n"
    "addq    %r9, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %rdx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %r8\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "movq    (%rsi), %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %r9\n"
    "addq    %r9, %rax\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %rax\n"
    "movq    (%rsi), %r9\n"
    "shrq    $44, %r9\n"
    "movq    8(%rsi), %r10\n"
    "shlq    $20, %r10\n"
    "addq    %r10, %r9\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %r9\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %r9, %rcx\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %rcx\n"
    "addq    %rdx, %r8\n"
    "movq    %r8, %rdx\n"
    "shrq    $43, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants+8(%rip), %r8\n"
    "movq    %r8, 16(%rdi)\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, %rdx\n"
    "shrq    $44, %rdx\n"
    "andq    .Lpoly1305_reduce_wide_baseline_772277affd4c_constants(%rip), %rax\n"
    "movq    %rax, (%rdi)\n"
    "addq    %rdx, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size poly1305_reduce_wide_baseline_772277affd4c, .-poly1305_reduce_wide_baseline_772277affd4c\n"
    ".popsection\n"
    ".pushsection .rodata.poly1305_reduce_wide_baseline_772277affd4c,\"aG\",@progbits,poly1305_reduce_wide_baseline_772277affd4c,comdat\n"
    ".p2align 3\n"
    ".Lpoly1305_reduce_wide_baseline_772277affd4c_constants:\n"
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
  out[0] = a[0];
  out[1] = a[1];
  out[2] = a[2];
}

POLY1305_LOCAL void poly1305_set_zero(poly1305_fe out) {
  out[0] = 0;
  out[1] = 0;
  out[2] = 0;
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

#elif FIELDSMITH_POLY1305_H != 0x0ffc7b81d270
#error "a different library named poly1305 is already included; give one of them another --name"
#endif
