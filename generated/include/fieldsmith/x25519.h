/*
 * X25519, the key exchange of RFC 7748.
 *
 * No branch or address depends on a secret, and each function clears the stack that it has used for secrets. An
 * output may be the same array as an input.
 *
 * Written by Fieldsmith 0.6.0 from primitives/x25519. Do not edit: `fieldsmith retune` makes it.
 *
 * No function uses the heap, or needs initialisation, and threads may call them all at once.
 *
 * On x86-64 under gcc, clang or clang-cl (Linux, the BSDs, macOS, Windows), the first call asks CPUID and picks the
 * best assembly that can run. So it does under MSVC, if the header came with a file *_msvc.asm: link that, and
 * define FS_X25519_FORCE_AVX2, FIELDSMITH_EXTERNAL_ASSEMBLY. Everywhere else the portable C is used. To force one,
 * define FS_X25519_FORCE_ADX, FS_X25519_FORCE_BASELINE or FS_X25519_FORCE_PORTABLE, or for every header
 * FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define FS_X25519_PIN_ZEN3 and so on, or FS_X25519_PIN_GENERAL; or for every header, FIELDSMITH_PIN_
 * and the same.
 *
 * This header's assembly is certified as an ELF object has it, Win64 entries included. Builds for Windows and macOS
 * assemble the same instructions as COFF and Mach-O, and `fieldsmith verify --program` certifies what they make.
 *
 * The checker, extracted from Coq, has certified the machine code that this header embeds: each kernel against its
 * contract below, and each other function, from its entry to its return and with its tables, against its
 * specification. `fieldsmith verify` names those. The stub that picks the code is tested. So is the C that runs in
 * its place on other targets, which is printed from the same proved programs.
 *
 * fs_x25519_look_up
 *   In full: look_up_contract in the Coq module LookUp
 *   For an index below 16, out is that entry of 12 words in the table
 *
 * fs_x25519_look_up_scalar
 *   In full: look_up_contract in the Coq module LookUp
 *   For an index below 16, out is that entry of 12 words in the table
 *
 * fs_x25519_ladder_step
 *   Promises, modulo p:
 *     reads x2 in state[0..3], z2 in state[4..7], x3 in state[8..11], z3 in state[12..15], x1 in x1[0..3], swap
 *     A = x2 + z2
 *     B = x2 - z2
 *     C = x3 + z3
 *     D = x3 - z3
 *     DA = D * A
 *     CB = C * B
 *     A = swap ? C : A
 *     B = swap ? D : B
 *     AA = A * A
 *     BB = B * B
 *     F = DA - CB
 *     G = DA + CB
 *     E = AA - BB
 *     FF = F * F
 *     x3 = G * G
 *     H = AA + 121665 * E
 *     x2 = AA * BB
 *     z3 = x1 * FF
 *     z2 = E * H
 *     writes x2 in state[0..3], z2 in state[4..7], x3 in state[8..11], z3 in state[12..15]
 *   Promises of what is written: x2 < 2^255 + 2^224; z2 < 2^255 + 2^224; x3 < 2^255 + 2^224; z3 < 2^255 + 2^224
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   Requires: x2 < 2^255 + 2^224; z2 < 2^255 + 2^224; x3 < 2^255 + 2^224; z3 < 2^255 + 2^224
 *   p = 2^255 - 19
 *   state: input and output uint64_t[16]
 *   x1: input uint64_t[4]
 *   swap: input uint64_t, at most 1
 *   No output overlaps another argument
 *
 * fs_x25519_edwards_add_affine
 *   Promises, modulo p:
 *     reads X1 in point[0..3], Y1 in point[4..7], Z1 in point[8..11], T1 in point[12..15], yplusx in other[0..3],
 *       yminusx in other[4..7], xy2d in other[8..11]
 *     C = T1 * xy2d
 *     A = (Y1 - X1) * yminusx
 *     B = (Y1 + X1) * yplusx
 *     D = 2 * Z1
 *     E = B - A
 *     H = B + A
 *     F = D - C
 *     G = D + C
 *     X3 = E * F
 *     Y3 = G * H
 *     Z3 = F * G
 *     T3 = E * H
 *     writes X3 in result[0..3], Y3 in result[4..7], Z3 in result[8..11], T3 in result[12..15]
 *   Promises of what is written: X3 < 2^255 + 2^224; Y3 < 2^255 + 2^224; Z3 < 2^255 + 2^224; T3 < 2^255 + 2^224
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   Requires: X1 < 2^255 + 2^224; Y1 < 2^255 + 2^224; Z1 < 2^255 + 2^224; T1 < 2^255 + 2^224; yplusx < 2^255 +
 *     2^224; yminusx < 2^255 + 2^224; xy2d < 2^255 + 2^224
 *   p = 2^255 - 19
 *   result: output uint64_t[16]
 *   point: input uint64_t[16]
 *   other: input uint64_t[12]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_edwards_negate_affine
 *   Promises, modulo p:
 *     reads yplusx in entry[0..3], yminusx in entry[4..7], xy2d in entry[8..11], negative
 *     opposite = 0 - xy2d
 *     sum = negative ? yminusx : yplusx
 *     difference = negative ? yplusx : yminusx
 *     product = negative ? opposite : xy2d
 *     writes sum in result[0..3], difference in result[4..7], product in result[8..11]
 *   Promises of what is written: sum < 2^255 + 2^224; difference < 2^255 + 2^224; product < 2^255 + 2^224
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   Requires: yplusx < 2^255 + 2^224; yminusx < 2^255 + 2^224; xy2d < 2^255 + 2^224
 *   p = 2^255 - 19
 *   result: output uint64_t[12]
 *   entry: input uint64_t[12]
 *   negative: input uint64_t, at most 1
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_edwards_double
 *   Promises, modulo p:
 *     reads X1 in point[0..3], Y1 in point[4..7], Z1 in point[8..11]
 *     A = X1 * X1
 *     B = Y1 * Y1
 *     S = X1 + Y1
 *     ZZ = Z1 * Z1
 *     SS = S * S
 *     H = A + B
 *     G = A - B
 *     E = H - SS
 *     F = 2 * ZZ + G
 *     X3 = E * F
 *     Y3 = G * H
 *     Z3 = F * G
 *     T3 = E * H
 *     writes X3 in result[0..3], Y3 in result[4..7], Z3 in result[8..11], T3 in result[12..15]
 *   Promises of what is written: X3 < 2^255 + 2^224; Y3 < 2^255 + 2^224; Z3 < 2^255 + 2^224; T3 < 2^255 + 2^224
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   Requires: X1 < 2^255 + 2^224; Y1 < 2^255 + 2^224; Z1 < 2^255 + 2^224
 *   p = 2^255 - 19
 *   result: output uint64_t[16]
 *   point: input uint64_t[12]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_mul
 *   Promises: out = a * b (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_add
 *   Promises: out = a + b (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_sub
 *   Promises: out = a - b (mod p)
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_reduce
 *   Promises: out = a (mod p); out < p
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_x25519_divsteps
 *   Promises: next is state after 20 divsteps, whose transition has multiplied the matrix
 *   A state is delta - 1/2 + 2^63, the low bits of (f - 1) / 2 and of g, and a matrix modulo 2^64
 *   In full: batch_contract in the Coq module Divsteps
 *   next: output uint64_t[7]
 *   state: input uint64_t[7], [0] from 2^62 to 3*2^62, [1..6] at most 2^64 - 1
 *   No output overlaps another argument
 *
 * fs_x25519_divsteps_fg
 *   Promises: next = matrix * pair / 2^60, rounded down, provided that it fits
 *   A pair is two signed numbers with their top bits flipped, and 2^60 is added to each entry of the matrix
 *   In full: exact_contract in the Coq module Divsteps
 *   next: output uint64_t[8]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[8]
 *   No output overlaps another argument
 *
 * fs_x25519_divsteps_de
 *   Promises: next * 2^64 = matrix * pair (mod p)
 *   A pair is two numbers below 2*p, and 2^60 is added to each entry of the matrix
 *   In full: modular_contract in the Coq module Divsteps
 *   next: output uint64_t[8]
 *   matrix: input uint64_t[4], each at most 2^61
 *   pair: input uint64_t[8]
 *   No output overlaps another argument
 *
 * fs_x25519_divsteps_reduce
 *   Promises: out = a (mod p); out < p
 *   Requires: a < 2*p
 *   p = 2^255 - 19
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   No output overlaps another argument
 */

#if !defined(FS_X25519_INCLUDED)
#define FS_X25519_INCLUDED 0xa4c1d299c18d

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) || defined(__clang__)
#define FS_X25519_LOCAL static __inline__ __attribute__((unused))
#else
#define FS_X25519_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define FS_X25519_INLINE FS_X25519_LOCAL __attribute__((always_inline))
#else
#define FS_X25519_INLINE FS_X25519_LOCAL
#endif
#if defined(__GNUC__) || defined(__clang__)
#define FS_X25519_CHECKED __attribute__((warn_unused_result))
#define FS_X25519_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define FS_X25519_CHECKED
#define FS_X25519_OUT_OF_LINE static __declspec(noinline)
#else
#define FS_X25519_CHECKED
#define FS_X25519_OUT_OF_LINE static
#endif

#define FIELDSMITH_X25519_BYTES 32

/*
 * out = X25519(scalar, point). The scalar is any 32 secret, random bytes, and the point is the peer's public key.
 * Returns 1, or 0 if out is all zeros: the point then has small order, and the exchange must be abandoned.
 */
FS_X25519_LOCAL FS_X25519_CHECKED int fieldsmith_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t point[32]);

/* out = X25519(scalar, 9), the public key of the scalar. */
FS_X25519_LOCAL void fieldsmith_x25519_base(uint8_t out[32], const uint8_t scalar[32]);

/* The code in use: "avx2", "adx", "baseline" or "portable". */
FS_X25519_LOCAL const char *fieldsmith_x25519_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(_MSC_VER) && !defined(__clang__) && defined(_M_X64) && !defined(_M_ARM64EC) && \
    (defined(FIELDSMITH_EXTERNAL_ASSEMBLY) || defined(FS_X25519_EXTERNAL_ASSEMBLY))
#undef FS_X25519_EXTERNAL_ASSEMBLY
#define FS_X25519_MSVC_FILE
#endif

#if defined(FS_X25519_FORCE_AVX2) + defined(FS_X25519_FORCE_ADX) \
    + defined(FS_X25519_FORCE_BASELINE) + defined(FS_X25519_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FS_X25519_FORCE_AVX2)
#define FS_X25519_USE_AVX2
#elif defined(FS_X25519_FORCE_ADX)
#define FS_X25519_USE_ADX
#elif defined(FS_X25519_FORCE_BASELINE)
#define FS_X25519_USE_BASELINE
#elif defined(FS_X25519_FORCE_PORTABLE)
#define FS_X25519_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define FS_X25519_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define FS_X25519_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define FS_X25519_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define FS_X25519_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define FS_X25519_USE_PORTABLE
#endif
#endif

#if defined(_WIN64) && !defined(FS_X25519_EXTERNAL_ASSEMBLY)
#define FS_X25519_ENTRIES
#endif
#if !defined(FS_X25519_MSVC_FILE) && \
    (!defined(__x86_64__) || defined(__ILP32__) || defined(__arm64ec__) || !(defined(__GNUC__) || defined(__clang__)) || \
     !(defined(__ELF__) || defined(__APPLE__) || defined(FS_X25519_ENTRIES) || defined(FS_X25519_EXTERNAL_ASSEMBLY)))
#if defined(FS_X25519_USE_AVX2) || defined(FS_X25519_USE_ADX) || defined(FS_X25519_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define FS_X25519_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
FS_X25519_INLINE uint64_t fs_x25519_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
FS_X25519_INLINE uint64_t fs_x25519_mask(uint64_t bit) {
  return fs_x25519_barrier(0 - bit);
}

/* 1 unless the word is zero. */
FS_X25519_INLINE uint8_t fs_x25519_is_nonzero(uint64_t word) {
  return (uint8_t)(fs_x25519_barrier(word | fs_x25519_barrier(0 - word)) >> 63);
}

/* gcc would work out an operand in the middle of a chain of carries, and have to save the flag. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__x86_64__) || defined(__i386__))
#define FS_X25519_EARLY(word) fs_x25519_barrier(word)
#else
#define FS_X25519_EARLY(word) (word)
#endif

/* gcc would gather results from registers into a vector, which delays whatever reads them next. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2__)
#define FS_X25519_ALONE(element) (*(volatile __typeof__(element) *)&(element))
#else
#define FS_X25519_ALONE(element) element
#endif

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__))
typedef uint64_t fs_x25519_unaligned __attribute__((may_alias, aligned(1)));
FS_X25519_INLINE uint64_t fs_x25519_load_bytes(const uint8_t *at, int big_endian) {
  return big_endian ? __builtin_bswap64(*(const fs_x25519_unaligned *)at) : *(const fs_x25519_unaligned *)at;
}
FS_X25519_INLINE void fs_x25519_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  *(fs_x25519_unaligned *)at = big_endian ? __builtin_bswap64(x) : x;
}
#else
FS_X25519_INLINE uint64_t fs_x25519_load_bytes(const uint8_t *at, int big_endian) {
  uint64_t x = 0;
  for (int i = 0; i <= 7; i++) x = x << 8 | at[big_endian ? i : 7 - i];
  return x;
}
FS_X25519_INLINE void fs_x25519_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  for (int i = 0; i <= 7; i++, x >>= 8) at[big_endian ? 7 - i : i] = (uint8_t)x;
}
#endif

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define FS_X25519_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define FS_X25519_HAS_INT128
__extension__ typedef unsigned __int128 fs_x25519_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define FS_X25519_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define FS_X25519_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
FS_X25519_INLINE uint64_t fs_x25519_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(FS_X25519_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(FS_X25519_HAS_INT128)
  const fs_x25519_double_word sum = (fs_x25519_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = fs_x25519_barrier(a + b + carry);
  *carry_out = fs_x25519_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
FS_X25519_INLINE uint64_t fs_x25519_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(FS_X25519_SBB)
  unsigned long long difference;
  *borrow_out = FS_X25519_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = fs_x25519_barrier(a - b - borrow);
  *borrow_out = fs_x25519_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(FS_X25519_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define FS_X25519_APART(word) fs_x25519_barrier(word)
#else
#define FS_X25519_APART(word) (word)
#endif

#if defined(FS_X25519_NO_MULTIPLIER)
FS_X25519_LOCAL uint64_t fs_x25519_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & fs_x25519_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
FS_X25519_LOCAL uint64_t fs_x25519_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)fs_x25519_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
FS_X25519_INLINE uint64_t fs_x25519_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)fs_x25519_barrier(a) * (uint32_t)fs_x25519_barrier(b);
}
#else
FS_X25519_INLINE uint64_t fs_x25519_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
FS_X25519_INLINE uint64_t fs_x25519_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(FS_X25519_HAS_INT128)
  const fs_x25519_double_word product = (fs_x25519_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = fs_x25519_half_product(a0, b0);
  const uint64_t first = fs_x25519_half_product(a1, b0) + (low >> 32);
  const uint64_t second = fs_x25519_half_product(a0, b1) + (uint32_t)first;
  *high = fs_x25519_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
FS_X25519_INLINE uint64_t fs_x25519_low_product(uint64_t a, uint64_t b) {
#if defined(FS_X25519_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = fs_x25519_half_product((uint32_t)(a >> 32), (uint32_t)b) + fs_x25519_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return fs_x25519_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(FS_X25519_HAS_INT128)
#define FS_X25519_PORTABLE static __attribute__((noinline, unused))
#else
#define FS_X25519_PORTABLE FS_X25519_LOCAL
#endif

#if defined(FS_X25519_USE_PORTABLE)

FS_X25519_PORTABLE void fs_x25519_look_up_scalar_portable(
    uint64_t out[12], const uint64_t table[192], const uint64_t index[1]) {
  const uint64_t x0 = index[0] & 1;
  const uint64_t x1 = fs_x25519_barrier(x0);
  const uint64_t x2 = index[0] & 2;
  const uint64_t x3 = fs_x25519_barrier(x2);
  const uint64_t x4 = index[0] & 4;
  const uint64_t x5 = fs_x25519_barrier(x4);
  const uint64_t x6 = index[0] & 8;
  const uint64_t x7 = fs_x25519_barrier(x6);
  const uint64_t m8 = fs_x25519_mask(x1);
  const uint64_t x9 = table[0] ^ (m8 & (table[0] ^ table[12]));
  const uint64_t x10 = table[24] ^ (m8 & (table[24] ^ table[36]));
  const uint64_t x11 = table[48] ^ (m8 & (table[48] ^ table[60]));
  const uint64_t x12 = table[72] ^ (m8 & (table[72] ^ table[84]));
  const uint64_t x13 = table[96] ^ (m8 & (table[96] ^ table[108]));
  const uint64_t x14 = table[120] ^ (m8 & (table[120] ^ table[132]));
  const uint64_t x15 = table[144] ^ (m8 & (table[144] ^ table[156]));
  const uint64_t x16 = table[168] ^ (m8 & (table[168] ^ table[180]));
  const uint64_t x17 = fs_x25519_is_nonzero(x3);
  const uint64_t m18 = fs_x25519_mask(x17);
  const uint64_t x19 = x9 ^ (m18 & (x9 ^ x10));
  const uint64_t x20 = x11 ^ (m18 & (x11 ^ x12));
  const uint64_t x21 = x13 ^ (m18 & (x13 ^ x14));
  const uint64_t x22 = x15 ^ (m18 & (x15 ^ x16));
  const uint64_t x23 = fs_x25519_is_nonzero(x5);
  const uint64_t m24 = fs_x25519_mask(x23);
  const uint64_t x25 = x19 ^ (m24 & (x19 ^ x20));
  const uint64_t x26 = x21 ^ (m24 & (x21 ^ x22));
  const uint64_t x27 = fs_x25519_is_nonzero(x7);
  const uint64_t m28 = fs_x25519_mask(x27);
  const uint64_t x29 = x25 ^ (m28 & (x25 ^ x26));
  const uint64_t x30 = table[1] ^ (m8 & (table[1] ^ table[13]));
  const uint64_t x31 = table[25] ^ (m8 & (table[25] ^ table[37]));
  const uint64_t x32 = table[49] ^ (m8 & (table[49] ^ table[61]));
  const uint64_t x33 = table[73] ^ (m8 & (table[73] ^ table[85]));
  const uint64_t x34 = table[97] ^ (m8 & (table[97] ^ table[109]));
  const uint64_t x35 = table[121] ^ (m8 & (table[121] ^ table[133]));
  const uint64_t x36 = table[145] ^ (m8 & (table[145] ^ table[157]));
  const uint64_t x37 = table[169] ^ (m8 & (table[169] ^ table[181]));
  const uint64_t x38 = x30 ^ (m18 & (x30 ^ x31));
  const uint64_t x39 = x32 ^ (m18 & (x32 ^ x33));
  const uint64_t x40 = x34 ^ (m18 & (x34 ^ x35));
  const uint64_t x41 = x36 ^ (m18 & (x36 ^ x37));
  const uint64_t x42 = x38 ^ (m24 & (x38 ^ x39));
  const uint64_t x43 = x40 ^ (m24 & (x40 ^ x41));
  const uint64_t x44 = x42 ^ (m28 & (x42 ^ x43));
  const uint64_t x45 = table[2] ^ (m8 & (table[2] ^ table[14]));
  const uint64_t x46 = table[26] ^ (m8 & (table[26] ^ table[38]));
  const uint64_t x47 = table[50] ^ (m8 & (table[50] ^ table[62]));
  const uint64_t x48 = table[74] ^ (m8 & (table[74] ^ table[86]));
  const uint64_t x49 = table[98] ^ (m8 & (table[98] ^ table[110]));
  const uint64_t x50 = table[122] ^ (m8 & (table[122] ^ table[134]));
  const uint64_t x51 = table[146] ^ (m8 & (table[146] ^ table[158]));
  const uint64_t x52 = table[170] ^ (m8 & (table[170] ^ table[182]));
  const uint64_t x53 = x45 ^ (m18 & (x45 ^ x46));
  const uint64_t x54 = x47 ^ (m18 & (x47 ^ x48));
  const uint64_t x55 = x49 ^ (m18 & (x49 ^ x50));
  const uint64_t x56 = x51 ^ (m18 & (x51 ^ x52));
  const uint64_t x57 = x53 ^ (m24 & (x53 ^ x54));
  const uint64_t x58 = x55 ^ (m24 & (x55 ^ x56));
  const uint64_t x59 = x57 ^ (m28 & (x57 ^ x58));
  const uint64_t x60 = table[3] ^ (m8 & (table[3] ^ table[15]));
  const uint64_t x61 = table[27] ^ (m8 & (table[27] ^ table[39]));
  const uint64_t x62 = table[51] ^ (m8 & (table[51] ^ table[63]));
  const uint64_t x63 = table[75] ^ (m8 & (table[75] ^ table[87]));
  const uint64_t x64 = table[99] ^ (m8 & (table[99] ^ table[111]));
  const uint64_t x65 = table[123] ^ (m8 & (table[123] ^ table[135]));
  const uint64_t x66 = table[147] ^ (m8 & (table[147] ^ table[159]));
  const uint64_t x67 = table[171] ^ (m8 & (table[171] ^ table[183]));
  const uint64_t x68 = x60 ^ (m18 & (x60 ^ x61));
  const uint64_t x69 = x62 ^ (m18 & (x62 ^ x63));
  const uint64_t x70 = x64 ^ (m18 & (x64 ^ x65));
  const uint64_t x71 = x66 ^ (m18 & (x66 ^ x67));
  const uint64_t x72 = x68 ^ (m24 & (x68 ^ x69));
  const uint64_t x73 = x70 ^ (m24 & (x70 ^ x71));
  const uint64_t x74 = x72 ^ (m28 & (x72 ^ x73));
  const uint64_t x75 = table[4] ^ (m8 & (table[4] ^ table[16]));
  const uint64_t x76 = table[28] ^ (m8 & (table[28] ^ table[40]));
  const uint64_t x77 = table[52] ^ (m8 & (table[52] ^ table[64]));
  const uint64_t x78 = table[76] ^ (m8 & (table[76] ^ table[88]));
  const uint64_t x79 = table[100] ^ (m8 & (table[100] ^ table[112]));
  const uint64_t x80 = table[124] ^ (m8 & (table[124] ^ table[136]));
  const uint64_t x81 = table[148] ^ (m8 & (table[148] ^ table[160]));
  const uint64_t x82 = table[172] ^ (m8 & (table[172] ^ table[184]));
  const uint64_t x83 = x75 ^ (m18 & (x75 ^ x76));
  const uint64_t x84 = x77 ^ (m18 & (x77 ^ x78));
  const uint64_t x85 = x79 ^ (m18 & (x79 ^ x80));
  const uint64_t x86 = x81 ^ (m18 & (x81 ^ x82));
  const uint64_t x87 = x83 ^ (m24 & (x83 ^ x84));
  const uint64_t x88 = x85 ^ (m24 & (x85 ^ x86));
  const uint64_t x89 = x87 ^ (m28 & (x87 ^ x88));
  const uint64_t x90 = table[5] ^ (m8 & (table[5] ^ table[17]));
  const uint64_t x91 = table[29] ^ (m8 & (table[29] ^ table[41]));
  const uint64_t x92 = table[53] ^ (m8 & (table[53] ^ table[65]));
  const uint64_t x93 = table[77] ^ (m8 & (table[77] ^ table[89]));
  const uint64_t x94 = table[101] ^ (m8 & (table[101] ^ table[113]));
  const uint64_t x95 = table[125] ^ (m8 & (table[125] ^ table[137]));
  const uint64_t x96 = table[149] ^ (m8 & (table[149] ^ table[161]));
  const uint64_t x97 = table[173] ^ (m8 & (table[173] ^ table[185]));
  const uint64_t x98 = x90 ^ (m18 & (x90 ^ x91));
  const uint64_t x99 = x92 ^ (m18 & (x92 ^ x93));
  const uint64_t x100 = x94 ^ (m18 & (x94 ^ x95));
  const uint64_t x101 = x96 ^ (m18 & (x96 ^ x97));
  const uint64_t x102 = x98 ^ (m24 & (x98 ^ x99));
  const uint64_t x103 = x100 ^ (m24 & (x100 ^ x101));
  const uint64_t x104 = x102 ^ (m28 & (x102 ^ x103));
  const uint64_t x105 = table[6] ^ (m8 & (table[6] ^ table[18]));
  const uint64_t x106 = table[30] ^ (m8 & (table[30] ^ table[42]));
  const uint64_t x107 = table[54] ^ (m8 & (table[54] ^ table[66]));
  const uint64_t x108 = table[78] ^ (m8 & (table[78] ^ table[90]));
  const uint64_t x109 = table[102] ^ (m8 & (table[102] ^ table[114]));
  const uint64_t x110 = table[126] ^ (m8 & (table[126] ^ table[138]));
  const uint64_t x111 = table[150] ^ (m8 & (table[150] ^ table[162]));
  const uint64_t x112 = table[174] ^ (m8 & (table[174] ^ table[186]));
  const uint64_t x113 = x105 ^ (m18 & (x105 ^ x106));
  const uint64_t x114 = x107 ^ (m18 & (x107 ^ x108));
  const uint64_t x115 = x109 ^ (m18 & (x109 ^ x110));
  const uint64_t x116 = x111 ^ (m18 & (x111 ^ x112));
  const uint64_t x117 = x113 ^ (m24 & (x113 ^ x114));
  const uint64_t x118 = x115 ^ (m24 & (x115 ^ x116));
  const uint64_t x119 = x117 ^ (m28 & (x117 ^ x118));
  const uint64_t x120 = table[7] ^ (m8 & (table[7] ^ table[19]));
  const uint64_t x121 = table[31] ^ (m8 & (table[31] ^ table[43]));
  const uint64_t x122 = table[55] ^ (m8 & (table[55] ^ table[67]));
  const uint64_t x123 = table[79] ^ (m8 & (table[79] ^ table[91]));
  const uint64_t x124 = table[103] ^ (m8 & (table[103] ^ table[115]));
  const uint64_t x125 = table[127] ^ (m8 & (table[127] ^ table[139]));
  const uint64_t x126 = table[151] ^ (m8 & (table[151] ^ table[163]));
  const uint64_t x127 = table[175] ^ (m8 & (table[175] ^ table[187]));
  const uint64_t x128 = x120 ^ (m18 & (x120 ^ x121));
  const uint64_t x129 = x122 ^ (m18 & (x122 ^ x123));
  const uint64_t x130 = x124 ^ (m18 & (x124 ^ x125));
  const uint64_t x131 = x126 ^ (m18 & (x126 ^ x127));
  const uint64_t x132 = x128 ^ (m24 & (x128 ^ x129));
  const uint64_t x133 = x130 ^ (m24 & (x130 ^ x131));
  const uint64_t x134 = x132 ^ (m28 & (x132 ^ x133));
  const uint64_t x135 = table[8] ^ (m8 & (table[8] ^ table[20]));
  const uint64_t x136 = table[32] ^ (m8 & (table[32] ^ table[44]));
  const uint64_t x137 = table[56] ^ (m8 & (table[56] ^ table[68]));
  const uint64_t x138 = table[80] ^ (m8 & (table[80] ^ table[92]));
  const uint64_t x139 = table[104] ^ (m8 & (table[104] ^ table[116]));
  const uint64_t x140 = table[128] ^ (m8 & (table[128] ^ table[140]));
  const uint64_t x141 = table[152] ^ (m8 & (table[152] ^ table[164]));
  const uint64_t x142 = table[176] ^ (m8 & (table[176] ^ table[188]));
  const uint64_t x143 = x135 ^ (m18 & (x135 ^ x136));
  const uint64_t x144 = x137 ^ (m18 & (x137 ^ x138));
  const uint64_t x145 = x139 ^ (m18 & (x139 ^ x140));
  const uint64_t x146 = x141 ^ (m18 & (x141 ^ x142));
  const uint64_t x147 = x143 ^ (m24 & (x143 ^ x144));
  const uint64_t x148 = x145 ^ (m24 & (x145 ^ x146));
  const uint64_t x149 = x147 ^ (m28 & (x147 ^ x148));
  const uint64_t x150 = table[9] ^ (m8 & (table[9] ^ table[21]));
  const uint64_t x151 = table[33] ^ (m8 & (table[33] ^ table[45]));
  const uint64_t x152 = table[57] ^ (m8 & (table[57] ^ table[69]));
  const uint64_t x153 = table[81] ^ (m8 & (table[81] ^ table[93]));
  const uint64_t x154 = table[105] ^ (m8 & (table[105] ^ table[117]));
  const uint64_t x155 = table[129] ^ (m8 & (table[129] ^ table[141]));
  const uint64_t x156 = table[153] ^ (m8 & (table[153] ^ table[165]));
  const uint64_t x157 = table[177] ^ (m8 & (table[177] ^ table[189]));
  const uint64_t x158 = x150 ^ (m18 & (x150 ^ x151));
  const uint64_t x159 = x152 ^ (m18 & (x152 ^ x153));
  const uint64_t x160 = x154 ^ (m18 & (x154 ^ x155));
  const uint64_t x161 = x156 ^ (m18 & (x156 ^ x157));
  const uint64_t x162 = x158 ^ (m24 & (x158 ^ x159));
  const uint64_t x163 = x160 ^ (m24 & (x160 ^ x161));
  const uint64_t x164 = x162 ^ (m28 & (x162 ^ x163));
  const uint64_t x165 = table[10] ^ (m8 & (table[10] ^ table[22]));
  const uint64_t x166 = table[34] ^ (m8 & (table[34] ^ table[46]));
  const uint64_t x167 = table[58] ^ (m8 & (table[58] ^ table[70]));
  const uint64_t x168 = table[82] ^ (m8 & (table[82] ^ table[94]));
  const uint64_t x169 = table[106] ^ (m8 & (table[106] ^ table[118]));
  const uint64_t x170 = table[130] ^ (m8 & (table[130] ^ table[142]));
  const uint64_t x171 = table[154] ^ (m8 & (table[154] ^ table[166]));
  const uint64_t x172 = table[178] ^ (m8 & (table[178] ^ table[190]));
  const uint64_t x173 = x165 ^ (m18 & (x165 ^ x166));
  const uint64_t x174 = x167 ^ (m18 & (x167 ^ x168));
  const uint64_t x175 = x169 ^ (m18 & (x169 ^ x170));
  const uint64_t x176 = x171 ^ (m18 & (x171 ^ x172));
  const uint64_t x177 = x173 ^ (m24 & (x173 ^ x174));
  const uint64_t x178 = x175 ^ (m24 & (x175 ^ x176));
  const uint64_t x179 = x177 ^ (m28 & (x177 ^ x178));
  const uint64_t x180 = table[11] ^ (m8 & (table[11] ^ table[23]));
  const uint64_t x181 = table[35] ^ (m8 & (table[35] ^ table[47]));
  const uint64_t x182 = table[59] ^ (m8 & (table[59] ^ table[71]));
  const uint64_t x183 = table[83] ^ (m8 & (table[83] ^ table[95]));
  const uint64_t x184 = table[107] ^ (m8 & (table[107] ^ table[119]));
  const uint64_t x185 = table[131] ^ (m8 & (table[131] ^ table[143]));
  const uint64_t x186 = table[155] ^ (m8 & (table[155] ^ table[167]));
  const uint64_t x187 = table[179] ^ (m8 & (table[179] ^ table[191]));
  const uint64_t x188 = x180 ^ (m18 & (x180 ^ x181));
  const uint64_t x189 = x182 ^ (m18 & (x182 ^ x183));
  const uint64_t x190 = x184 ^ (m18 & (x184 ^ x185));
  const uint64_t x191 = x186 ^ (m18 & (x186 ^ x187));
  const uint64_t x192 = x188 ^ (m24 & (x188 ^ x189));
  const uint64_t x193 = x190 ^ (m24 & (x190 ^ x191));
  const uint64_t x194 = x192 ^ (m28 & (x192 ^ x193));
  out[0] = x29;
  out[1] = x44;
  out[2] = x59;
  out[3] = x74;
  out[4] = x89;
  out[5] = x104;
  out[6] = x119;
  out[7] = x134;
  out[8] = x149;
  out[9] = x164;
  out[10] = x179;
  out[11] = x194;
}

FS_X25519_PORTABLE void fs_x25519_ladder_step_portable(uint64_t arg1[16], const uint64_t arg2[4], uint64_t arg3) {
  uint64_t c0; const uint64_t x0 = fs_x25519_adc(&c0, 0, arg1[0], arg1[4]);
  uint64_t c1; const uint64_t x1 = fs_x25519_adc(&c1, c0, arg1[1], arg1[5]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, c1, arg1[2], arg1[6]);
  uint64_t c3; const uint64_t x3 = fs_x25519_adc(&c3, c2, arg1[3], arg1[7]);
  const uint64_t x4 = fs_x25519_barrier(c3);
  uint64_t c5; const uint64_t x5 = fs_x25519_sbb(&c5, x4, 0, 0);
  const uint64_t x6 = x5 & 38;
  uint64_t c7; const uint64_t x7 = fs_x25519_adc(&c7, 0, x0, x6);
  uint64_t c8; const uint64_t x8 = fs_x25519_adc(&c8, c7, x1, 0);
  uint64_t c9; const uint64_t x9 = fs_x25519_adc(&c9, c8, x2, 0);
  uint64_t c10; const uint64_t x10 = fs_x25519_adc(&c10, c9, x3, 0);
  uint64_t c11; const uint64_t x11 = fs_x25519_sbb(&c11, 0, arg1[0], arg1[4]);
  uint64_t c12; const uint64_t x12 = fs_x25519_sbb(&c12, c11, arg1[1], arg1[5]);
  uint64_t c13; const uint64_t x13 = fs_x25519_sbb(&c13, c12, arg1[2], arg1[6]);
  uint64_t c14; const uint64_t x14 = fs_x25519_sbb(&c14, c13, arg1[3], arg1[7]);
  const uint64_t x15 = fs_x25519_barrier(c14);
  uint64_t c16; const uint64_t x16 = fs_x25519_sbb(&c16, x15, 0, 0);
  const uint64_t x17 = x16 & UINT64_C(0xffffffffffffffda);
  uint64_t c18; const uint64_t x18 = fs_x25519_adc(&c18, 0, x11, x17);
  uint64_t c19; const uint64_t x19 = fs_x25519_adc(&c19, c18, x12, x16);
  uint64_t c20; const uint64_t x20 = fs_x25519_adc(&c20, c19, x13, x16);
  uint64_t c21; const uint64_t x21 = fs_x25519_adc(&c21, c20, x14, x16);
  uint64_t c22; const uint64_t x22 = fs_x25519_adc(&c22, 0, arg1[8], arg1[12]);
  uint64_t c23; const uint64_t x23 = fs_x25519_adc(&c23, c22, arg1[9], arg1[13]);
  uint64_t c24; const uint64_t x24 = fs_x25519_adc(&c24, c23, arg1[10], arg1[14]);
  uint64_t c25; const uint64_t x25 = fs_x25519_adc(&c25, c24, arg1[11], arg1[15]);
  const uint64_t x26 = fs_x25519_barrier(c25);
  uint64_t c27; const uint64_t x27 = fs_x25519_sbb(&c27, x26, 0, 0);
  const uint64_t x28 = x27 & 38;
  uint64_t c29; const uint64_t x29 = fs_x25519_adc(&c29, 0, x22, x28);
  uint64_t c30; const uint64_t x30 = fs_x25519_adc(&c30, c29, x23, 0);
  uint64_t c31; const uint64_t x31 = fs_x25519_adc(&c31, c30, x24, 0);
  uint64_t c32; const uint64_t x32 = fs_x25519_adc(&c32, c31, x25, 0);
  uint64_t c33; const uint64_t x33 = fs_x25519_sbb(&c33, 0, arg1[8], arg1[12]);
  uint64_t c34; const uint64_t x34 = fs_x25519_sbb(&c34, c33, arg1[9], arg1[13]);
  uint64_t c35; const uint64_t x35 = fs_x25519_sbb(&c35, c34, arg1[10], arg1[14]);
  uint64_t c36; const uint64_t x36 = fs_x25519_sbb(&c36, c35, arg1[11], arg1[15]);
  const uint64_t x37 = fs_x25519_barrier(c36);
  uint64_t c38; const uint64_t x38 = fs_x25519_sbb(&c38, x37, 0, 0);
  const uint64_t x39 = x38 & UINT64_C(0xffffffffffffffda);
  uint64_t c40; const uint64_t x40 = fs_x25519_adc(&c40, 0, x33, x39);
  uint64_t c41; const uint64_t x41 = fs_x25519_adc(&c41, c40, x34, x38);
  uint64_t c42; const uint64_t x42 = fs_x25519_adc(&c42, c41, x35, x38);
  uint64_t c43; const uint64_t x43 = fs_x25519_adc(&c43, c42, x36, x38);
  uint64_t h44; const uint64_t x44 = fs_x25519_mulx(&h44, x40, x7);
  uint64_t h45; const uint64_t x45 = fs_x25519_mulx(&h45, x40, x8);
  uint64_t c46; const uint64_t x46 = fs_x25519_adc(&c46, 0, h44, x45);
  const uint64_t x47 = FS_X25519_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = fs_x25519_mulx(&h48, x41, x7);
  uint64_t c49; const uint64_t x49 = fs_x25519_adc(&c49, 0, x46, x48);
  uint64_t c50; const uint64_t x50 = fs_x25519_adc(&c50, c49, x47, h48);
  const uint64_t x51 = fs_x25519_barrier(c50);
  uint64_t h52; const uint64_t x52 = fs_x25519_mulx(&h52, x40, x9);
  uint64_t c53; const uint64_t x53 = fs_x25519_adc(&c53, 0, x50, x52);
  uint64_t c54; const uint64_t x54 = fs_x25519_adc(&c54, c53, x51, h52);
  const uint64_t x55 = fs_x25519_barrier(c54);
  uint64_t h56; const uint64_t x56 = fs_x25519_mulx(&h56, x41, x8);
  uint64_t c57; const uint64_t x57 = fs_x25519_adc(&c57, 0, x53, x56);
  uint64_t c58; const uint64_t x58 = fs_x25519_adc(&c58, c57, x54, h56);
  const uint64_t x59 = fs_x25519_barrier(c58);
  const uint64_t x60 = FS_X25519_APART(x55 + x59);
  uint64_t h61; const uint64_t x61 = fs_x25519_mulx(&h61, x42, x7);
  uint64_t c62; const uint64_t x62 = fs_x25519_adc(&c62, 0, x57, x61);
  uint64_t c63; const uint64_t x63 = fs_x25519_adc(&c63, c62, x58, h61);
  const uint64_t x64 = FS_X25519_APART(x60 + c63);
  uint64_t h65; const uint64_t x65 = fs_x25519_mulx(&h65, x40, x10);
  uint64_t c66; const uint64_t x66 = fs_x25519_adc(&c66, 0, x63, x65);
  uint64_t c67; const uint64_t x67 = fs_x25519_adc(&c67, c66, x64, h65);
  const uint64_t x68 = fs_x25519_barrier(c67);
  uint64_t h69; const uint64_t x69 = fs_x25519_mulx(&h69, x41, x9);
  uint64_t c70; const uint64_t x70 = fs_x25519_adc(&c70, 0, x66, x69);
  uint64_t c71; const uint64_t x71 = fs_x25519_adc(&c71, c70, x67, h69);
  const uint64_t x72 = fs_x25519_barrier(c71);
  const uint64_t x73 = FS_X25519_APART(x68 + x72);
  uint64_t h74; const uint64_t x74 = fs_x25519_mulx(&h74, x42, x8);
  uint64_t c75; const uint64_t x75 = fs_x25519_adc(&c75, 0, x70, x74);
  uint64_t c76; const uint64_t x76 = fs_x25519_adc(&c76, c75, x71, h74);
  const uint64_t x77 = FS_X25519_APART(x73 + c76);
  uint64_t h78; const uint64_t x78 = fs_x25519_mulx(&h78, x43, x7);
  uint64_t c79; const uint64_t x79 = fs_x25519_adc(&c79, 0, x75, x78);
  uint64_t c80; const uint64_t x80 = fs_x25519_adc(&c80, c79, x76, h78);
  const uint64_t x81 = FS_X25519_APART(x77 + c80);
  uint64_t h82; const uint64_t x82 = fs_x25519_mulx(&h82, x41, x10);
  uint64_t c83; const uint64_t x83 = fs_x25519_adc(&c83, 0, x80, x82);
  uint64_t c84; const uint64_t x84 = fs_x25519_adc(&c84, c83, x81, h82);
  const uint64_t x85 = fs_x25519_barrier(c84);
  uint64_t h86; const uint64_t x86 = fs_x25519_mulx(&h86, x42, x9);
  uint64_t c87; const uint64_t x87 = fs_x25519_adc(&c87, 0, x83, x86);
  uint64_t c88; const uint64_t x88 = fs_x25519_adc(&c88, c87, x84, h86);
  const uint64_t x89 = fs_x25519_barrier(c88);
  const uint64_t x90 = FS_X25519_APART(x85 + x89);
  uint64_t h91; const uint64_t x91 = fs_x25519_mulx(&h91, x43, x8);
  uint64_t c92; const uint64_t x92 = fs_x25519_adc(&c92, 0, x87, x91);
  uint64_t c93; const uint64_t x93 = fs_x25519_adc(&c93, c92, x88, h91);
  const uint64_t x94 = FS_X25519_APART(x90 + c93);
  uint64_t h95; const uint64_t x95 = fs_x25519_mulx(&h95, x42, x10);
  uint64_t c96; const uint64_t x96 = fs_x25519_adc(&c96, 0, x93, x95);
  uint64_t c97; const uint64_t x97 = fs_x25519_adc(&c97, c96, x94, h95);
  const uint64_t x98 = fs_x25519_barrier(c97);
  uint64_t h99; const uint64_t x99 = fs_x25519_mulx(&h99, x43, x9);
  uint64_t c100; const uint64_t x100 = fs_x25519_adc(&c100, 0, x96, x99);
  uint64_t c101; const uint64_t x101 = fs_x25519_adc(&c101, c100, x97, h99);
  const uint64_t x102 = fs_x25519_barrier(c101);
  const uint64_t x103 = FS_X25519_APART(x98 + x102);
  uint64_t h104; const uint64_t x104 = fs_x25519_mulx(&h104, x43, x10);
  uint64_t c105; const uint64_t x105 = fs_x25519_adc(&c105, 0, x101, x104);
  uint64_t c106; const uint64_t x106 = fs_x25519_adc(&c106, c105, x103, h104);
  uint64_t h107; const uint64_t x107 = fs_x25519_mulx(&h107, x92, 38);
  uint64_t c108; const uint64_t x108 = fs_x25519_adc(&c108, 0, x107, x44);
  const uint64_t x109 = FS_X25519_APART(h107 + c108);
  uint64_t h110; const uint64_t x110 = fs_x25519_mulx(&h110, x100, 38);
  uint64_t c111; const uint64_t x111 = fs_x25519_adc(&c111, 0, x110, x49);
  const uint64_t x112 = FS_X25519_APART(h110 + c111);
  uint64_t c113; const uint64_t x113 = fs_x25519_adc(&c113, 0, x111, x109);
  const uint64_t x114 = FS_X25519_APART(x112 + c113);
  uint64_t h115; const uint64_t x115 = fs_x25519_mulx(&h115, x105, 38);
  uint64_t c116; const uint64_t x116 = fs_x25519_adc(&c116, 0, x115, x62);
  const uint64_t x117 = FS_X25519_APART(h115 + c116);
  uint64_t c118; const uint64_t x118 = fs_x25519_adc(&c118, 0, x116, x114);
  const uint64_t x119 = FS_X25519_APART(x117 + c118);
  uint64_t h120; const uint64_t x120 = fs_x25519_mulx(&h120, x106, 38);
  uint64_t c121; const uint64_t x121 = fs_x25519_adc(&c121, 0, x120, x79);
  const uint64_t x122 = FS_X25519_APART(h120 + c121);
  uint64_t c123; const uint64_t x123 = fs_x25519_adc(&c123, 0, x121, x119);
  const uint64_t x124 = FS_X25519_APART(x122 + c123);
  const uint64_t x125 = FS_X25519_APART((x123 >> 63) | (x124 << 1));
  const uint64_t x126 = x123 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x127 = fs_x25519_low_product(x125, 19);
  uint64_t c128; const uint64_t x128 = fs_x25519_adc(&c128, 0, x108, x127);
  uint64_t c129; const uint64_t x129 = fs_x25519_adc(&c129, c128, x113, 0);
  uint64_t c130; const uint64_t x130 = fs_x25519_adc(&c130, c129, x118, 0);
  const uint64_t x131 = FS_X25519_APART(x126 + c130);
  uint64_t h132; const uint64_t x132 = fs_x25519_mulx(&h132, x29, x18);
  uint64_t h133; const uint64_t x133 = fs_x25519_mulx(&h133, x29, x19);
  uint64_t c134; const uint64_t x134 = fs_x25519_adc(&c134, 0, h132, x133);
  const uint64_t x135 = FS_X25519_APART(h133 + c134);
  uint64_t h136; const uint64_t x136 = fs_x25519_mulx(&h136, x30, x18);
  uint64_t c137; const uint64_t x137 = fs_x25519_adc(&c137, 0, x134, x136);
  uint64_t c138; const uint64_t x138 = fs_x25519_adc(&c138, c137, x135, h136);
  const uint64_t x139 = fs_x25519_barrier(c138);
  uint64_t h140; const uint64_t x140 = fs_x25519_mulx(&h140, x29, x20);
  uint64_t c141; const uint64_t x141 = fs_x25519_adc(&c141, 0, x138, x140);
  uint64_t c142; const uint64_t x142 = fs_x25519_adc(&c142, c141, x139, h140);
  const uint64_t x143 = fs_x25519_barrier(c142);
  uint64_t h144; const uint64_t x144 = fs_x25519_mulx(&h144, x30, x19);
  uint64_t c145; const uint64_t x145 = fs_x25519_adc(&c145, 0, x141, x144);
  uint64_t c146; const uint64_t x146 = fs_x25519_adc(&c146, c145, x142, h144);
  const uint64_t x147 = fs_x25519_barrier(c146);
  const uint64_t x148 = FS_X25519_APART(x143 + x147);
  uint64_t h149; const uint64_t x149 = fs_x25519_mulx(&h149, x31, x18);
  uint64_t c150; const uint64_t x150 = fs_x25519_adc(&c150, 0, x145, x149);
  uint64_t c151; const uint64_t x151 = fs_x25519_adc(&c151, c150, x146, h149);
  const uint64_t x152 = FS_X25519_APART(x148 + c151);
  uint64_t h153; const uint64_t x153 = fs_x25519_mulx(&h153, x29, x21);
  uint64_t c154; const uint64_t x154 = fs_x25519_adc(&c154, 0, x151, x153);
  uint64_t c155; const uint64_t x155 = fs_x25519_adc(&c155, c154, x152, h153);
  const uint64_t x156 = fs_x25519_barrier(c155);
  uint64_t h157; const uint64_t x157 = fs_x25519_mulx(&h157, x30, x20);
  uint64_t c158; const uint64_t x158 = fs_x25519_adc(&c158, 0, x154, x157);
  uint64_t c159; const uint64_t x159 = fs_x25519_adc(&c159, c158, x155, h157);
  const uint64_t x160 = fs_x25519_barrier(c159);
  const uint64_t x161 = FS_X25519_APART(x156 + x160);
  uint64_t h162; const uint64_t x162 = fs_x25519_mulx(&h162, x31, x19);
  uint64_t c163; const uint64_t x163 = fs_x25519_adc(&c163, 0, x158, x162);
  uint64_t c164; const uint64_t x164 = fs_x25519_adc(&c164, c163, x159, h162);
  const uint64_t x165 = FS_X25519_APART(x161 + c164);
  uint64_t h166; const uint64_t x166 = fs_x25519_mulx(&h166, x32, x18);
  uint64_t c167; const uint64_t x167 = fs_x25519_adc(&c167, 0, x163, x166);
  uint64_t c168; const uint64_t x168 = fs_x25519_adc(&c168, c167, x164, h166);
  const uint64_t x169 = FS_X25519_APART(x165 + c168);
  uint64_t h170; const uint64_t x170 = fs_x25519_mulx(&h170, x30, x21);
  uint64_t c171; const uint64_t x171 = fs_x25519_adc(&c171, 0, x168, x170);
  uint64_t c172; const uint64_t x172 = fs_x25519_adc(&c172, c171, x169, h170);
  const uint64_t x173 = fs_x25519_barrier(c172);
  uint64_t h174; const uint64_t x174 = fs_x25519_mulx(&h174, x31, x20);
  uint64_t c175; const uint64_t x175 = fs_x25519_adc(&c175, 0, x171, x174);
  uint64_t c176; const uint64_t x176 = fs_x25519_adc(&c176, c175, x172, h174);
  const uint64_t x177 = fs_x25519_barrier(c176);
  const uint64_t x178 = FS_X25519_APART(x173 + x177);
  uint64_t h179; const uint64_t x179 = fs_x25519_mulx(&h179, x32, x19);
  uint64_t c180; const uint64_t x180 = fs_x25519_adc(&c180, 0, x175, x179);
  uint64_t c181; const uint64_t x181 = fs_x25519_adc(&c181, c180, x176, h179);
  const uint64_t x182 = FS_X25519_APART(x178 + c181);
  uint64_t h183; const uint64_t x183 = fs_x25519_mulx(&h183, x31, x21);
  uint64_t c184; const uint64_t x184 = fs_x25519_adc(&c184, 0, x181, x183);
  uint64_t c185; const uint64_t x185 = fs_x25519_adc(&c185, c184, x182, h183);
  const uint64_t x186 = fs_x25519_barrier(c185);
  uint64_t h187; const uint64_t x187 = fs_x25519_mulx(&h187, x32, x20);
  uint64_t c188; const uint64_t x188 = fs_x25519_adc(&c188, 0, x184, x187);
  uint64_t c189; const uint64_t x189 = fs_x25519_adc(&c189, c188, x185, h187);
  const uint64_t x190 = fs_x25519_barrier(c189);
  const uint64_t x191 = FS_X25519_APART(x186 + x190);
  uint64_t h192; const uint64_t x192 = fs_x25519_mulx(&h192, x32, x21);
  uint64_t c193; const uint64_t x193 = fs_x25519_adc(&c193, 0, x189, x192);
  uint64_t c194; const uint64_t x194 = fs_x25519_adc(&c194, c193, x191, h192);
  uint64_t h195; const uint64_t x195 = fs_x25519_mulx(&h195, x180, 38);
  uint64_t c196; const uint64_t x196 = fs_x25519_adc(&c196, 0, x195, x132);
  const uint64_t x197 = FS_X25519_APART(h195 + c196);
  uint64_t h198; const uint64_t x198 = fs_x25519_mulx(&h198, x188, 38);
  uint64_t c199; const uint64_t x199 = fs_x25519_adc(&c199, 0, x198, x137);
  const uint64_t x200 = FS_X25519_APART(h198 + c199);
  uint64_t c201; const uint64_t x201 = fs_x25519_adc(&c201, 0, x199, x197);
  const uint64_t x202 = FS_X25519_APART(x200 + c201);
  uint64_t h203; const uint64_t x203 = fs_x25519_mulx(&h203, x193, 38);
  uint64_t c204; const uint64_t x204 = fs_x25519_adc(&c204, 0, x203, x150);
  const uint64_t x205 = FS_X25519_APART(h203 + c204);
  uint64_t c206; const uint64_t x206 = fs_x25519_adc(&c206, 0, x204, x202);
  const uint64_t x207 = FS_X25519_APART(x205 + c206);
  uint64_t h208; const uint64_t x208 = fs_x25519_mulx(&h208, x194, 38);
  uint64_t c209; const uint64_t x209 = fs_x25519_adc(&c209, 0, x208, x167);
  const uint64_t x210 = FS_X25519_APART(h208 + c209);
  uint64_t c211; const uint64_t x211 = fs_x25519_adc(&c211, 0, x209, x207);
  const uint64_t x212 = FS_X25519_APART(x210 + c211);
  const uint64_t x213 = FS_X25519_APART((x211 >> 63) | (x212 << 1));
  const uint64_t x214 = x211 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x215 = fs_x25519_low_product(x213, 19);
  uint64_t c216; const uint64_t x216 = fs_x25519_adc(&c216, 0, x196, x215);
  uint64_t c217; const uint64_t x217 = fs_x25519_adc(&c217, c216, x201, 0);
  uint64_t c218; const uint64_t x218 = fs_x25519_adc(&c218, c217, x206, 0);
  const uint64_t x219 = FS_X25519_APART(x214 + c218);
  const uint64_t m220 = fs_x25519_mask(arg3);
  const uint64_t x221 = x7 ^ (m220 & (x7 ^ x29));
  const uint64_t x222 = x8 ^ (m220 & (x8 ^ x30));
  const uint64_t x223 = x9 ^ (m220 & (x9 ^ x31));
  const uint64_t x224 = x10 ^ (m220 & (x10 ^ x32));
  const uint64_t x225 = x18 ^ (m220 & (x18 ^ x40));
  const uint64_t x226 = x19 ^ (m220 & (x19 ^ x41));
  const uint64_t x227 = x20 ^ (m220 & (x20 ^ x42));
  const uint64_t x228 = x21 ^ (m220 & (x21 ^ x43));
  uint64_t h229; const uint64_t x229 = fs_x25519_mulx(&h229, x221, x222);
  uint64_t h230; const uint64_t x230 = fs_x25519_mulx(&h230, x221, x223);
  uint64_t c231; const uint64_t x231 = fs_x25519_adc(&c231, 0, x230, h229);
  const uint64_t x232 = FS_X25519_APART(h230 + c231);
  uint64_t h233; const uint64_t x233 = fs_x25519_mulx(&h233, x221, x224);
  uint64_t c234; const uint64_t x234 = fs_x25519_adc(&c234, 0, x233, x232);
  const uint64_t x235 = FS_X25519_APART(h233 + c234);
  uint64_t h236; const uint64_t x236 = fs_x25519_mulx(&h236, x222, x223);
  uint64_t c237; const uint64_t x237 = fs_x25519_adc(&c237, 0, x236, x234);
  const uint64_t x238 = FS_X25519_APART(h236 + c237);
  uint64_t h239; const uint64_t x239 = fs_x25519_mulx(&h239, x222, x224);
  uint64_t c240; const uint64_t x240 = fs_x25519_adc(&c240, 0, x239, x235);
  const uint64_t x241 = FS_X25519_APART(h239 + c240);
  uint64_t c242; const uint64_t x242 = fs_x25519_adc(&c242, 0, x240, x238);
  uint64_t c243; const uint64_t x243 = fs_x25519_adc(&c243, c242, x241, 0);
  uint64_t h244; const uint64_t x244 = fs_x25519_mulx(&h244, x223, x224);
  uint64_t c245; const uint64_t x245 = fs_x25519_adc(&c245, 0, x244, x243);
  const uint64_t x246 = FS_X25519_APART(h244 + c245);
  uint64_t c247; const uint64_t x247 = fs_x25519_adc(&c247, 0, x229, x229);
  uint64_t c248; const uint64_t x248 = fs_x25519_adc(&c248, c247, x231, x231);
  uint64_t c249; const uint64_t x249 = fs_x25519_adc(&c249, c248, x237, x237);
  uint64_t c250; const uint64_t x250 = fs_x25519_adc(&c250, c249, x242, x242);
  uint64_t c251; const uint64_t x251 = fs_x25519_adc(&c251, c250, x245, x245);
  uint64_t c252; const uint64_t x252 = fs_x25519_adc(&c252, c251, x246, x246);
  const uint64_t x253 = fs_x25519_barrier(c252);
  uint64_t h254; const uint64_t x254 = fs_x25519_mulx(&h254, x221, x221);
  uint64_t c255; const uint64_t x255 = fs_x25519_adc(&c255, 0, x247, h254);
  const uint64_t x256 = fs_x25519_barrier(c255);
  uint64_t h257; const uint64_t x257 = fs_x25519_mulx(&h257, x222, x222);
  uint64_t c258; const uint64_t x258 = fs_x25519_adc(&c258, 0, x257, x248);
  const uint64_t x259 = FS_X25519_APART(h257 + c258);
  uint64_t c260; const uint64_t x260 = fs_x25519_adc(&c260, 0, x258, x256);
  uint64_t c261; const uint64_t x261 = fs_x25519_adc(&c261, c260, x259, 0);
  uint64_t c262; const uint64_t x262 = fs_x25519_adc(&c262, 0, x249, x261);
  const uint64_t x263 = fs_x25519_barrier(c262);
  uint64_t h264; const uint64_t x264 = fs_x25519_mulx(&h264, x223, x223);
  uint64_t c265; const uint64_t x265 = fs_x25519_adc(&c265, 0, x264, x250);
  const uint64_t x266 = FS_X25519_APART(h264 + c265);
  uint64_t c267; const uint64_t x267 = fs_x25519_adc(&c267, 0, x265, x263);
  uint64_t c268; const uint64_t x268 = fs_x25519_adc(&c268, c267, x266, 0);
  uint64_t c269; const uint64_t x269 = fs_x25519_adc(&c269, 0, x251, x268);
  const uint64_t x270 = fs_x25519_barrier(c269);
  uint64_t h271; const uint64_t x271 = fs_x25519_mulx(&h271, x224, x224);
  uint64_t c272; const uint64_t x272 = fs_x25519_adc(&c272, 0, x271, x252);
  const uint64_t x273 = FS_X25519_APART(h271 + c272);
  uint64_t c274; const uint64_t x274 = fs_x25519_adc(&c274, 0, x272, x270);
  uint64_t c275; const uint64_t x275 = fs_x25519_adc(&c275, c274, x273, 0);
  uint64_t c276; const uint64_t x276 = fs_x25519_adc(&c276, 0, x253, x275);
  uint64_t h277; const uint64_t x277 = fs_x25519_mulx(&h277, x267, 38);
  uint64_t c278; const uint64_t x278 = fs_x25519_adc(&c278, 0, x277, x254);
  const uint64_t x279 = FS_X25519_APART(h277 + c278);
  uint64_t h280; const uint64_t x280 = fs_x25519_mulx(&h280, x269, 38);
  uint64_t c281; const uint64_t x281 = fs_x25519_adc(&c281, 0, x280, x255);
  const uint64_t x282 = FS_X25519_APART(h280 + c281);
  uint64_t c283; const uint64_t x283 = fs_x25519_adc(&c283, 0, x281, x279);
  const uint64_t x284 = FS_X25519_APART(x282 + c283);
  uint64_t h285; const uint64_t x285 = fs_x25519_mulx(&h285, x274, 38);
  uint64_t c286; const uint64_t x286 = fs_x25519_adc(&c286, 0, x285, x260);
  const uint64_t x287 = FS_X25519_APART(h285 + c286);
  uint64_t c288; const uint64_t x288 = fs_x25519_adc(&c288, 0, x286, x284);
  const uint64_t x289 = FS_X25519_APART(x287 + c288);
  uint64_t h290; const uint64_t x290 = fs_x25519_mulx(&h290, x276, 38);
  uint64_t c291; const uint64_t x291 = fs_x25519_adc(&c291, 0, x290, x262);
  const uint64_t x292 = FS_X25519_APART(h290 + c291);
  uint64_t c293; const uint64_t x293 = fs_x25519_adc(&c293, 0, x291, x289);
  const uint64_t x294 = FS_X25519_APART(x292 + c293);
  const uint64_t x295 = FS_X25519_APART((x293 >> 63) | (x294 << 1));
  const uint64_t x296 = x293 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x297 = fs_x25519_low_product(x295, 19);
  uint64_t c298; const uint64_t x298 = fs_x25519_adc(&c298, 0, x278, x297);
  uint64_t c299; const uint64_t x299 = fs_x25519_adc(&c299, c298, x283, 0);
  uint64_t c300; const uint64_t x300 = fs_x25519_adc(&c300, c299, x288, 0);
  const uint64_t x301 = FS_X25519_APART(x296 + c300);
  uint64_t h302; const uint64_t x302 = fs_x25519_mulx(&h302, x225, x226);
  uint64_t h303; const uint64_t x303 = fs_x25519_mulx(&h303, x225, x227);
  uint64_t c304; const uint64_t x304 = fs_x25519_adc(&c304, 0, x303, h302);
  const uint64_t x305 = FS_X25519_APART(h303 + c304);
  uint64_t h306; const uint64_t x306 = fs_x25519_mulx(&h306, x225, x228);
  uint64_t c307; const uint64_t x307 = fs_x25519_adc(&c307, 0, x306, x305);
  const uint64_t x308 = FS_X25519_APART(h306 + c307);
  uint64_t h309; const uint64_t x309 = fs_x25519_mulx(&h309, x226, x227);
  uint64_t c310; const uint64_t x310 = fs_x25519_adc(&c310, 0, x309, x307);
  const uint64_t x311 = FS_X25519_APART(h309 + c310);
  uint64_t h312; const uint64_t x312 = fs_x25519_mulx(&h312, x226, x228);
  uint64_t c313; const uint64_t x313 = fs_x25519_adc(&c313, 0, x312, x308);
  const uint64_t x314 = FS_X25519_APART(h312 + c313);
  uint64_t c315; const uint64_t x315 = fs_x25519_adc(&c315, 0, x313, x311);
  uint64_t c316; const uint64_t x316 = fs_x25519_adc(&c316, c315, x314, 0);
  uint64_t h317; const uint64_t x317 = fs_x25519_mulx(&h317, x227, x228);
  uint64_t c318; const uint64_t x318 = fs_x25519_adc(&c318, 0, x317, x316);
  const uint64_t x319 = FS_X25519_APART(h317 + c318);
  uint64_t c320; const uint64_t x320 = fs_x25519_adc(&c320, 0, x302, x302);
  uint64_t c321; const uint64_t x321 = fs_x25519_adc(&c321, c320, x304, x304);
  uint64_t c322; const uint64_t x322 = fs_x25519_adc(&c322, c321, x310, x310);
  uint64_t c323; const uint64_t x323 = fs_x25519_adc(&c323, c322, x315, x315);
  uint64_t c324; const uint64_t x324 = fs_x25519_adc(&c324, c323, x318, x318);
  uint64_t c325; const uint64_t x325 = fs_x25519_adc(&c325, c324, x319, x319);
  const uint64_t x326 = fs_x25519_barrier(c325);
  uint64_t h327; const uint64_t x327 = fs_x25519_mulx(&h327, x225, x225);
  uint64_t c328; const uint64_t x328 = fs_x25519_adc(&c328, 0, x320, h327);
  const uint64_t x329 = fs_x25519_barrier(c328);
  uint64_t h330; const uint64_t x330 = fs_x25519_mulx(&h330, x226, x226);
  uint64_t c331; const uint64_t x331 = fs_x25519_adc(&c331, 0, x330, x321);
  const uint64_t x332 = FS_X25519_APART(h330 + c331);
  uint64_t c333; const uint64_t x333 = fs_x25519_adc(&c333, 0, x331, x329);
  uint64_t c334; const uint64_t x334 = fs_x25519_adc(&c334, c333, x332, 0);
  uint64_t c335; const uint64_t x335 = fs_x25519_adc(&c335, 0, x322, x334);
  const uint64_t x336 = fs_x25519_barrier(c335);
  uint64_t h337; const uint64_t x337 = fs_x25519_mulx(&h337, x227, x227);
  uint64_t c338; const uint64_t x338 = fs_x25519_adc(&c338, 0, x337, x323);
  const uint64_t x339 = FS_X25519_APART(h337 + c338);
  uint64_t c340; const uint64_t x340 = fs_x25519_adc(&c340, 0, x338, x336);
  uint64_t c341; const uint64_t x341 = fs_x25519_adc(&c341, c340, x339, 0);
  uint64_t c342; const uint64_t x342 = fs_x25519_adc(&c342, 0, x324, x341);
  const uint64_t x343 = fs_x25519_barrier(c342);
  uint64_t h344; const uint64_t x344 = fs_x25519_mulx(&h344, x228, x228);
  uint64_t c345; const uint64_t x345 = fs_x25519_adc(&c345, 0, x344, x325);
  const uint64_t x346 = FS_X25519_APART(h344 + c345);
  uint64_t c347; const uint64_t x347 = fs_x25519_adc(&c347, 0, x345, x343);
  uint64_t c348; const uint64_t x348 = fs_x25519_adc(&c348, c347, x346, 0);
  uint64_t c349; const uint64_t x349 = fs_x25519_adc(&c349, 0, x326, x348);
  uint64_t h350; const uint64_t x350 = fs_x25519_mulx(&h350, x340, 38);
  uint64_t c351; const uint64_t x351 = fs_x25519_adc(&c351, 0, x350, x327);
  const uint64_t x352 = FS_X25519_APART(h350 + c351);
  uint64_t h353; const uint64_t x353 = fs_x25519_mulx(&h353, x342, 38);
  uint64_t c354; const uint64_t x354 = fs_x25519_adc(&c354, 0, x353, x328);
  const uint64_t x355 = FS_X25519_APART(h353 + c354);
  uint64_t c356; const uint64_t x356 = fs_x25519_adc(&c356, 0, x354, x352);
  const uint64_t x357 = FS_X25519_APART(x355 + c356);
  uint64_t h358; const uint64_t x358 = fs_x25519_mulx(&h358, x347, 38);
  uint64_t c359; const uint64_t x359 = fs_x25519_adc(&c359, 0, x358, x333);
  const uint64_t x360 = FS_X25519_APART(h358 + c359);
  uint64_t c361; const uint64_t x361 = fs_x25519_adc(&c361, 0, x359, x357);
  const uint64_t x362 = FS_X25519_APART(x360 + c361);
  uint64_t h363; const uint64_t x363 = fs_x25519_mulx(&h363, x349, 38);
  uint64_t c364; const uint64_t x364 = fs_x25519_adc(&c364, 0, x363, x335);
  const uint64_t x365 = FS_X25519_APART(h363 + c364);
  uint64_t c366; const uint64_t x366 = fs_x25519_adc(&c366, 0, x364, x362);
  const uint64_t x367 = FS_X25519_APART(x365 + c366);
  const uint64_t x368 = FS_X25519_APART((x366 >> 63) | (x367 << 1));
  const uint64_t x369 = x366 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x370 = fs_x25519_low_product(x368, 19);
  uint64_t c371; const uint64_t x371 = fs_x25519_adc(&c371, 0, x351, x370);
  uint64_t c372; const uint64_t x372 = fs_x25519_adc(&c372, c371, x356, 0);
  uint64_t c373; const uint64_t x373 = fs_x25519_adc(&c373, c372, x361, 0);
  const uint64_t x374 = FS_X25519_APART(x369 + c373);
  uint64_t c375; const uint64_t x375 = fs_x25519_sbb(&c375, 0, x128, x216);
  uint64_t c376; const uint64_t x376 = fs_x25519_sbb(&c376, c375, x129, x217);
  uint64_t c377; const uint64_t x377 = fs_x25519_sbb(&c377, c376, x130, x218);
  uint64_t c378; const uint64_t x378 = fs_x25519_sbb(&c378, c377, x131, x219);
  const uint64_t x379 = fs_x25519_barrier(c378);
  uint64_t c380; const uint64_t x380 = fs_x25519_sbb(&c380, x379, 0, 0);
  const uint64_t x381 = x380 & UINT64_C(0xffffffffffffffda);
  uint64_t c382; const uint64_t x382 = fs_x25519_adc(&c382, 0, x375, x381);
  uint64_t c383; const uint64_t x383 = fs_x25519_adc(&c383, c382, x376, x380);
  uint64_t c384; const uint64_t x384 = fs_x25519_adc(&c384, c383, x377, x380);
  uint64_t c385; const uint64_t x385 = fs_x25519_adc(&c385, c384, x378, x380);
  uint64_t c386; const uint64_t x386 = fs_x25519_adc(&c386, 0, x128, x216);
  uint64_t c387; const uint64_t x387 = fs_x25519_adc(&c387, c386, x129, x217);
  uint64_t c388; const uint64_t x388 = fs_x25519_adc(&c388, c387, x130, x218);
  uint64_t c389; const uint64_t x389 = fs_x25519_adc(&c389, c388, x131, x219);
  const uint64_t x390 = fs_x25519_barrier(c389);
  uint64_t c391; const uint64_t x391 = fs_x25519_sbb(&c391, x390, 0, 0);
  const uint64_t x392 = x391 & 38;
  uint64_t c393; const uint64_t x393 = fs_x25519_adc(&c393, 0, x386, x392);
  uint64_t c394; const uint64_t x394 = fs_x25519_sbb(&c394, 0, x298, x371);
  uint64_t c395; const uint64_t x395 = fs_x25519_sbb(&c395, c394, x299, x372);
  uint64_t c396; const uint64_t x396 = fs_x25519_sbb(&c396, c395, x300, x373);
  uint64_t c397; const uint64_t x397 = fs_x25519_sbb(&c397, c396, x301, x374);
  const uint64_t x398 = fs_x25519_barrier(c397);
  uint64_t c399; const uint64_t x399 = fs_x25519_sbb(&c399, x398, 0, 0);
  const uint64_t x400 = x399 & UINT64_C(0xffffffffffffffda);
  uint64_t c401; const uint64_t x401 = fs_x25519_adc(&c401, 0, x394, x400);
  uint64_t c402; const uint64_t x402 = fs_x25519_adc(&c402, c401, x395, x399);
  uint64_t c403; const uint64_t x403 = fs_x25519_adc(&c403, c402, x396, x399);
  uint64_t c404; const uint64_t x404 = fs_x25519_adc(&c404, c403, x397, x399);
  uint64_t h405; const uint64_t x405 = fs_x25519_mulx(&h405, x382, x383);
  uint64_t h406; const uint64_t x406 = fs_x25519_mulx(&h406, x382, x384);
  uint64_t c407; const uint64_t x407 = fs_x25519_adc(&c407, 0, x406, h405);
  const uint64_t x408 = FS_X25519_APART(h406 + c407);
  uint64_t h409; const uint64_t x409 = fs_x25519_mulx(&h409, x382, x385);
  uint64_t c410; const uint64_t x410 = fs_x25519_adc(&c410, 0, x409, x408);
  const uint64_t x411 = FS_X25519_APART(h409 + c410);
  uint64_t h412; const uint64_t x412 = fs_x25519_mulx(&h412, x383, x384);
  uint64_t c413; const uint64_t x413 = fs_x25519_adc(&c413, 0, x412, x410);
  const uint64_t x414 = FS_X25519_APART(h412 + c413);
  uint64_t h415; const uint64_t x415 = fs_x25519_mulx(&h415, x383, x385);
  uint64_t c416; const uint64_t x416 = fs_x25519_adc(&c416, 0, x415, x411);
  const uint64_t x417 = FS_X25519_APART(h415 + c416);
  uint64_t c418; const uint64_t x418 = fs_x25519_adc(&c418, 0, x416, x414);
  uint64_t c419; const uint64_t x419 = fs_x25519_adc(&c419, c418, x417, 0);
  uint64_t h420; const uint64_t x420 = fs_x25519_mulx(&h420, x384, x385);
  uint64_t c421; const uint64_t x421 = fs_x25519_adc(&c421, 0, x420, x419);
  const uint64_t x422 = FS_X25519_APART(h420 + c421);
  uint64_t c423; const uint64_t x423 = fs_x25519_adc(&c423, 0, x405, x405);
  uint64_t c424; const uint64_t x424 = fs_x25519_adc(&c424, c423, x407, x407);
  uint64_t c425; const uint64_t x425 = fs_x25519_adc(&c425, c424, x413, x413);
  uint64_t c426; const uint64_t x426 = fs_x25519_adc(&c426, c425, x418, x418);
  uint64_t c427; const uint64_t x427 = fs_x25519_adc(&c427, c426, x421, x421);
  uint64_t c428; const uint64_t x428 = fs_x25519_adc(&c428, c427, x422, x422);
  const uint64_t x429 = fs_x25519_barrier(c428);
  uint64_t h430; const uint64_t x430 = fs_x25519_mulx(&h430, x382, x382);
  uint64_t c431; const uint64_t x431 = fs_x25519_adc(&c431, 0, x423, h430);
  const uint64_t x432 = fs_x25519_barrier(c431);
  uint64_t h433; const uint64_t x433 = fs_x25519_mulx(&h433, x383, x383);
  uint64_t c434; const uint64_t x434 = fs_x25519_adc(&c434, 0, x433, x424);
  const uint64_t x435 = FS_X25519_APART(h433 + c434);
  uint64_t c436; const uint64_t x436 = fs_x25519_adc(&c436, 0, x434, x432);
  uint64_t c437; const uint64_t x437 = fs_x25519_adc(&c437, c436, x435, 0);
  uint64_t c438; const uint64_t x438 = fs_x25519_adc(&c438, 0, x425, x437);
  const uint64_t x439 = fs_x25519_barrier(c438);
  uint64_t h440; const uint64_t x440 = fs_x25519_mulx(&h440, x384, x384);
  uint64_t c441; const uint64_t x441 = fs_x25519_adc(&c441, 0, x440, x426);
  const uint64_t x442 = FS_X25519_APART(h440 + c441);
  uint64_t c443; const uint64_t x443 = fs_x25519_adc(&c443, 0, x441, x439);
  uint64_t c444; const uint64_t x444 = fs_x25519_adc(&c444, c443, x442, 0);
  uint64_t c445; const uint64_t x445 = fs_x25519_adc(&c445, 0, x427, x444);
  const uint64_t x446 = fs_x25519_barrier(c445);
  uint64_t h447; const uint64_t x447 = fs_x25519_mulx(&h447, x385, x385);
  uint64_t c448; const uint64_t x448 = fs_x25519_adc(&c448, 0, x447, x428);
  const uint64_t x449 = FS_X25519_APART(h447 + c448);
  uint64_t c450; const uint64_t x450 = fs_x25519_adc(&c450, 0, x448, x446);
  uint64_t c451; const uint64_t x451 = fs_x25519_adc(&c451, c450, x449, 0);
  uint64_t c452; const uint64_t x452 = fs_x25519_adc(&c452, 0, x429, x451);
  uint64_t h453; const uint64_t x453 = fs_x25519_mulx(&h453, x443, 38);
  uint64_t c454; const uint64_t x454 = fs_x25519_adc(&c454, 0, x453, x430);
  const uint64_t x455 = FS_X25519_APART(h453 + c454);
  uint64_t h456; const uint64_t x456 = fs_x25519_mulx(&h456, x445, 38);
  uint64_t c457; const uint64_t x457 = fs_x25519_adc(&c457, 0, x456, x431);
  const uint64_t x458 = FS_X25519_APART(h456 + c457);
  uint64_t c459; const uint64_t x459 = fs_x25519_adc(&c459, 0, x457, x455);
  const uint64_t x460 = FS_X25519_APART(x458 + c459);
  uint64_t h461; const uint64_t x461 = fs_x25519_mulx(&h461, x450, 38);
  uint64_t c462; const uint64_t x462 = fs_x25519_adc(&c462, 0, x461, x436);
  const uint64_t x463 = FS_X25519_APART(h461 + c462);
  uint64_t c464; const uint64_t x464 = fs_x25519_adc(&c464, 0, x462, x460);
  const uint64_t x465 = FS_X25519_APART(x463 + c464);
  uint64_t h466; const uint64_t x466 = fs_x25519_mulx(&h466, x452, 38);
  uint64_t c467; const uint64_t x467 = fs_x25519_adc(&c467, 0, x466, x438);
  const uint64_t x468 = FS_X25519_APART(h466 + c467);
  uint64_t c469; const uint64_t x469 = fs_x25519_adc(&c469, 0, x467, x465);
  const uint64_t x470 = FS_X25519_APART(x468 + c469);
  const uint64_t x471 = FS_X25519_APART((x469 >> 63) | (x470 << 1));
  const uint64_t x472 = x469 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x473 = fs_x25519_low_product(x471, 19);
  uint64_t c474; const uint64_t x474 = fs_x25519_adc(&c474, 0, x454, x473);
  uint64_t c475; const uint64_t x475 = fs_x25519_adc(&c475, c474, x459, 0);
  uint64_t c476; const uint64_t x476 = fs_x25519_adc(&c476, c475, x464, 0);
  const uint64_t x477 = FS_X25519_APART(x472 + c476);
  uint64_t h478; const uint64_t x478 = fs_x25519_mulx(&h478, x393, x387);
  uint64_t h479; const uint64_t x479 = fs_x25519_mulx(&h479, x393, x388);
  uint64_t c480; const uint64_t x480 = fs_x25519_adc(&c480, 0, x479, h478);
  const uint64_t x481 = FS_X25519_APART(h479 + c480);
  uint64_t h482; const uint64_t x482 = fs_x25519_mulx(&h482, x393, x389);
  uint64_t c483; const uint64_t x483 = fs_x25519_adc(&c483, 0, x482, x481);
  const uint64_t x484 = FS_X25519_APART(h482 + c483);
  uint64_t h485; const uint64_t x485 = fs_x25519_mulx(&h485, x387, x388);
  uint64_t c486; const uint64_t x486 = fs_x25519_adc(&c486, 0, x485, x483);
  const uint64_t x487 = FS_X25519_APART(h485 + c486);
  uint64_t h488; const uint64_t x488 = fs_x25519_mulx(&h488, x387, x389);
  uint64_t c489; const uint64_t x489 = fs_x25519_adc(&c489, 0, x488, x484);
  const uint64_t x490 = FS_X25519_APART(h488 + c489);
  uint64_t c491; const uint64_t x491 = fs_x25519_adc(&c491, 0, x489, x487);
  uint64_t c492; const uint64_t x492 = fs_x25519_adc(&c492, c491, x490, 0);
  uint64_t h493; const uint64_t x493 = fs_x25519_mulx(&h493, x388, x389);
  uint64_t c494; const uint64_t x494 = fs_x25519_adc(&c494, 0, x493, x492);
  const uint64_t x495 = FS_X25519_APART(h493 + c494);
  uint64_t c496; const uint64_t x496 = fs_x25519_adc(&c496, 0, x478, x478);
  uint64_t c497; const uint64_t x497 = fs_x25519_adc(&c497, c496, x480, x480);
  uint64_t c498; const uint64_t x498 = fs_x25519_adc(&c498, c497, x486, x486);
  uint64_t c499; const uint64_t x499 = fs_x25519_adc(&c499, c498, x491, x491);
  uint64_t c500; const uint64_t x500 = fs_x25519_adc(&c500, c499, x494, x494);
  uint64_t c501; const uint64_t x501 = fs_x25519_adc(&c501, c500, x495, x495);
  const uint64_t x502 = fs_x25519_barrier(c501);
  uint64_t h503; const uint64_t x503 = fs_x25519_mulx(&h503, x393, x393);
  uint64_t c504; const uint64_t x504 = fs_x25519_adc(&c504, 0, x496, h503);
  const uint64_t x505 = fs_x25519_barrier(c504);
  uint64_t h506; const uint64_t x506 = fs_x25519_mulx(&h506, x387, x387);
  uint64_t c507; const uint64_t x507 = fs_x25519_adc(&c507, 0, x506, x497);
  const uint64_t x508 = FS_X25519_APART(h506 + c507);
  uint64_t c509; const uint64_t x509 = fs_x25519_adc(&c509, 0, x507, x505);
  uint64_t c510; const uint64_t x510 = fs_x25519_adc(&c510, c509, x508, 0);
  uint64_t c511; const uint64_t x511 = fs_x25519_adc(&c511, 0, x498, x510);
  const uint64_t x512 = fs_x25519_barrier(c511);
  uint64_t h513; const uint64_t x513 = fs_x25519_mulx(&h513, x388, x388);
  uint64_t c514; const uint64_t x514 = fs_x25519_adc(&c514, 0, x513, x499);
  const uint64_t x515 = FS_X25519_APART(h513 + c514);
  uint64_t c516; const uint64_t x516 = fs_x25519_adc(&c516, 0, x514, x512);
  uint64_t c517; const uint64_t x517 = fs_x25519_adc(&c517, c516, x515, 0);
  uint64_t c518; const uint64_t x518 = fs_x25519_adc(&c518, 0, x500, x517);
  const uint64_t x519 = fs_x25519_barrier(c518);
  uint64_t h520; const uint64_t x520 = fs_x25519_mulx(&h520, x389, x389);
  uint64_t c521; const uint64_t x521 = fs_x25519_adc(&c521, 0, x520, x501);
  const uint64_t x522 = FS_X25519_APART(h520 + c521);
  uint64_t c523; const uint64_t x523 = fs_x25519_adc(&c523, 0, x521, x519);
  uint64_t c524; const uint64_t x524 = fs_x25519_adc(&c524, c523, x522, 0);
  uint64_t c525; const uint64_t x525 = fs_x25519_adc(&c525, 0, x502, x524);
  uint64_t h526; const uint64_t x526 = fs_x25519_mulx(&h526, x516, 38);
  uint64_t c527; const uint64_t x527 = fs_x25519_adc(&c527, 0, x526, x503);
  const uint64_t x528 = FS_X25519_APART(h526 + c527);
  uint64_t h529; const uint64_t x529 = fs_x25519_mulx(&h529, x518, 38);
  uint64_t c530; const uint64_t x530 = fs_x25519_adc(&c530, 0, x529, x504);
  const uint64_t x531 = FS_X25519_APART(h529 + c530);
  uint64_t c532; const uint64_t x532 = fs_x25519_adc(&c532, 0, x530, x528);
  const uint64_t x533 = FS_X25519_APART(x531 + c532);
  uint64_t h534; const uint64_t x534 = fs_x25519_mulx(&h534, x523, 38);
  uint64_t c535; const uint64_t x535 = fs_x25519_adc(&c535, 0, x534, x509);
  const uint64_t x536 = FS_X25519_APART(h534 + c535);
  uint64_t c537; const uint64_t x537 = fs_x25519_adc(&c537, 0, x535, x533);
  const uint64_t x538 = FS_X25519_APART(x536 + c537);
  uint64_t h539; const uint64_t x539 = fs_x25519_mulx(&h539, x525, 38);
  uint64_t c540; const uint64_t x540 = fs_x25519_adc(&c540, 0, x539, x511);
  const uint64_t x541 = FS_X25519_APART(h539 + c540);
  uint64_t c542; const uint64_t x542 = fs_x25519_adc(&c542, 0, x540, x538);
  const uint64_t x543 = FS_X25519_APART(x541 + c542);
  const uint64_t x544 = FS_X25519_APART((x542 >> 63) | (x543 << 1));
  const uint64_t x545 = x542 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x546 = fs_x25519_low_product(x544, 19);
  uint64_t c547; const uint64_t x547 = fs_x25519_adc(&c547, 0, x527, x546);
  uint64_t c548; const uint64_t x548 = fs_x25519_adc(&c548, c547, x532, 0);
  uint64_t c549; const uint64_t x549 = fs_x25519_adc(&c549, c548, x537, 0);
  const uint64_t x550 = FS_X25519_APART(x545 + c549);
  uint64_t h551; const uint64_t x551 = fs_x25519_mulx(&h551, UINT64_C(0x1db41), x401);
  uint64_t c552; const uint64_t x552 = fs_x25519_adc(&c552, 0, x551, x298);
  const uint64_t x553 = FS_X25519_APART(h551 + c552);
  uint64_t h554; const uint64_t x554 = fs_x25519_mulx(&h554, UINT64_C(0x1db41), x402);
  uint64_t c555; const uint64_t x555 = fs_x25519_adc(&c555, 0, x554, x299);
  const uint64_t x556 = FS_X25519_APART(h554 + c555);
  uint64_t c557; const uint64_t x557 = fs_x25519_adc(&c557, 0, x555, x553);
  const uint64_t x558 = FS_X25519_APART(x556 + c557);
  uint64_t h559; const uint64_t x559 = fs_x25519_mulx(&h559, UINT64_C(0x1db41), x403);
  uint64_t c560; const uint64_t x560 = fs_x25519_adc(&c560, 0, x559, x300);
  const uint64_t x561 = FS_X25519_APART(h559 + c560);
  uint64_t c562; const uint64_t x562 = fs_x25519_adc(&c562, 0, x560, x558);
  const uint64_t x563 = FS_X25519_APART(x561 + c562);
  uint64_t h564; const uint64_t x564 = fs_x25519_mulx(&h564, UINT64_C(0x1db41), x404);
  uint64_t c565; const uint64_t x565 = fs_x25519_adc(&c565, 0, x564, x301);
  const uint64_t x566 = FS_X25519_APART(h564 + c565);
  uint64_t c567; const uint64_t x567 = fs_x25519_adc(&c567, 0, x565, x563);
  const uint64_t x568 = FS_X25519_APART(x566 + c567);
  const uint64_t x569 = FS_X25519_APART((x567 >> 63) | (x568 << 1));
  const uint64_t x570 = x567 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x571 = fs_x25519_low_product(x569, 19);
  uint64_t c572; const uint64_t x572 = fs_x25519_adc(&c572, 0, x552, x571);
  uint64_t c573; const uint64_t x573 = fs_x25519_adc(&c573, c572, x557, 0);
  uint64_t c574; const uint64_t x574 = fs_x25519_adc(&c574, c573, x562, 0);
  const uint64_t x575 = FS_X25519_APART(x570 + c574);
  uint64_t h576; const uint64_t x576 = fs_x25519_mulx(&h576, x298, x371);
  uint64_t h577; const uint64_t x577 = fs_x25519_mulx(&h577, x298, x372);
  uint64_t c578; const uint64_t x578 = fs_x25519_adc(&c578, 0, h576, x577);
  const uint64_t x579 = FS_X25519_APART(h577 + c578);
  uint64_t h580; const uint64_t x580 = fs_x25519_mulx(&h580, x299, x371);
  uint64_t c581; const uint64_t x581 = fs_x25519_adc(&c581, 0, x578, x580);
  uint64_t c582; const uint64_t x582 = fs_x25519_adc(&c582, c581, x579, h580);
  const uint64_t x583 = fs_x25519_barrier(c582);
  uint64_t h584; const uint64_t x584 = fs_x25519_mulx(&h584, x298, x373);
  uint64_t c585; const uint64_t x585 = fs_x25519_adc(&c585, 0, x582, x584);
  uint64_t c586; const uint64_t x586 = fs_x25519_adc(&c586, c585, x583, h584);
  const uint64_t x587 = fs_x25519_barrier(c586);
  uint64_t h588; const uint64_t x588 = fs_x25519_mulx(&h588, x299, x372);
  uint64_t c589; const uint64_t x589 = fs_x25519_adc(&c589, 0, x585, x588);
  uint64_t c590; const uint64_t x590 = fs_x25519_adc(&c590, c589, x586, h588);
  const uint64_t x591 = fs_x25519_barrier(c590);
  const uint64_t x592 = FS_X25519_APART(x587 + x591);
  uint64_t h593; const uint64_t x593 = fs_x25519_mulx(&h593, x300, x371);
  uint64_t c594; const uint64_t x594 = fs_x25519_adc(&c594, 0, x589, x593);
  uint64_t c595; const uint64_t x595 = fs_x25519_adc(&c595, c594, x590, h593);
  const uint64_t x596 = FS_X25519_APART(x592 + c595);
  uint64_t h597; const uint64_t x597 = fs_x25519_mulx(&h597, x298, x374);
  uint64_t c598; const uint64_t x598 = fs_x25519_adc(&c598, 0, x595, x597);
  const uint64_t x599 = FS_X25519_APART((x596 + h597) + c598);
  uint64_t h600; const uint64_t x600 = fs_x25519_mulx(&h600, x299, x373);
  uint64_t c601; const uint64_t x601 = fs_x25519_adc(&c601, 0, x598, x600);
  uint64_t c602; const uint64_t x602 = fs_x25519_adc(&c602, c601, x599, h600);
  const uint64_t x603 = fs_x25519_barrier(c602);
  uint64_t h604; const uint64_t x604 = fs_x25519_mulx(&h604, x300, x372);
  uint64_t c605; const uint64_t x605 = fs_x25519_adc(&c605, 0, x601, x604);
  uint64_t c606; const uint64_t x606 = fs_x25519_adc(&c606, c605, x602, h604);
  const uint64_t x607 = fs_x25519_barrier(c606);
  const uint64_t x608 = FS_X25519_APART(x603 + x607);
  uint64_t h609; const uint64_t x609 = fs_x25519_mulx(&h609, x301, x371);
  uint64_t c610; const uint64_t x610 = fs_x25519_adc(&c610, 0, x605, x609);
  uint64_t c611; const uint64_t x611 = fs_x25519_adc(&c611, c610, x606, h609);
  const uint64_t x612 = FS_X25519_APART(x608 + c611);
  uint64_t h613; const uint64_t x613 = fs_x25519_mulx(&h613, x299, x374);
  uint64_t c614; const uint64_t x614 = fs_x25519_adc(&c614, 0, x611, x613);
  const uint64_t x615 = FS_X25519_APART((x612 + h613) + c614);
  uint64_t h616; const uint64_t x616 = fs_x25519_mulx(&h616, x300, x373);
  uint64_t c617; const uint64_t x617 = fs_x25519_adc(&c617, 0, x614, x616);
  uint64_t c618; const uint64_t x618 = fs_x25519_adc(&c618, c617, x615, h616);
  const uint64_t x619 = fs_x25519_barrier(c618);
  uint64_t h620; const uint64_t x620 = fs_x25519_mulx(&h620, x301, x372);
  uint64_t c621; const uint64_t x621 = fs_x25519_adc(&c621, 0, x617, x620);
  uint64_t c622; const uint64_t x622 = fs_x25519_adc(&c622, c621, x618, h620);
  const uint64_t x623 = fs_x25519_barrier(c622);
  const uint64_t x624 = FS_X25519_APART(x619 + x623);
  uint64_t h625; const uint64_t x625 = fs_x25519_mulx(&h625, x300, x374);
  uint64_t c626; const uint64_t x626 = fs_x25519_adc(&c626, 0, x622, x625);
  const uint64_t x627 = FS_X25519_APART((x624 + h625) + c626);
  uint64_t h628; const uint64_t x628 = fs_x25519_mulx(&h628, x301, x373);
  uint64_t c629; const uint64_t x629 = fs_x25519_adc(&c629, 0, x626, x628);
  uint64_t c630; const uint64_t x630 = fs_x25519_adc(&c630, c629, x627, h628);
  const uint64_t x631 = fs_x25519_barrier(c630);
  uint64_t h632; const uint64_t x632 = fs_x25519_mulx(&h632, x301, x374);
  uint64_t c633; const uint64_t x633 = fs_x25519_adc(&c633, 0, x630, x632);
  const uint64_t x634 = FS_X25519_APART((x631 + h632) + c633);
  uint64_t h635; const uint64_t x635 = fs_x25519_mulx(&h635, x621, 38);
  uint64_t c636; const uint64_t x636 = fs_x25519_adc(&c636, 0, x635, x576);
  const uint64_t x637 = FS_X25519_APART(h635 + c636);
  uint64_t h638; const uint64_t x638 = fs_x25519_mulx(&h638, x629, 38);
  uint64_t c639; const uint64_t x639 = fs_x25519_adc(&c639, 0, x638, x581);
  const uint64_t x640 = FS_X25519_APART(h638 + c639);
  uint64_t c641; const uint64_t x641 = fs_x25519_adc(&c641, 0, x639, x637);
  const uint64_t x642 = FS_X25519_APART(x640 + c641);
  uint64_t h643; const uint64_t x643 = fs_x25519_mulx(&h643, x633, 38);
  uint64_t c644; const uint64_t x644 = fs_x25519_adc(&c644, 0, x643, x594);
  const uint64_t x645 = FS_X25519_APART(h643 + c644);
  uint64_t c646; const uint64_t x646 = fs_x25519_adc(&c646, 0, x644, x642);
  const uint64_t x647 = FS_X25519_APART(x645 + c646);
  uint64_t h648; const uint64_t x648 = fs_x25519_mulx(&h648, x634, 38);
  uint64_t c649; const uint64_t x649 = fs_x25519_adc(&c649, 0, x648, x610);
  const uint64_t x650 = FS_X25519_APART(h648 + c649);
  uint64_t c651; const uint64_t x651 = fs_x25519_adc(&c651, 0, x649, x647);
  const uint64_t x652 = FS_X25519_APART(x650 + c651);
  const uint64_t x653 = FS_X25519_APART((x651 >> 63) | (x652 << 1));
  const uint64_t x654 = x651 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x655 = fs_x25519_low_product(x653, 19);
  uint64_t c656; const uint64_t x656 = fs_x25519_adc(&c656, 0, x636, x655);
  uint64_t c657; const uint64_t x657 = fs_x25519_adc(&c657, c656, x641, 0);
  uint64_t c658; const uint64_t x658 = fs_x25519_adc(&c658, c657, x646, 0);
  const uint64_t x659 = FS_X25519_APART(x654 + c658);
  uint64_t h660; const uint64_t x660 = fs_x25519_mulx(&h660, arg2[0], x474);
  uint64_t h661; const uint64_t x661 = fs_x25519_mulx(&h661, arg2[0], x475);
  uint64_t c662; const uint64_t x662 = fs_x25519_adc(&c662, 0, h660, x661);
  const uint64_t x663 = FS_X25519_APART(h661 + c662);
  uint64_t h664; const uint64_t x664 = fs_x25519_mulx(&h664, arg2[1], x474);
  uint64_t c665; const uint64_t x665 = fs_x25519_adc(&c665, 0, x662, x664);
  uint64_t c666; const uint64_t x666 = fs_x25519_adc(&c666, c665, x663, h664);
  const uint64_t x667 = fs_x25519_barrier(c666);
  uint64_t h668; const uint64_t x668 = fs_x25519_mulx(&h668, arg2[0], x476);
  uint64_t c669; const uint64_t x669 = fs_x25519_adc(&c669, 0, x666, x668);
  uint64_t c670; const uint64_t x670 = fs_x25519_adc(&c670, c669, x667, h668);
  const uint64_t x671 = fs_x25519_barrier(c670);
  uint64_t h672; const uint64_t x672 = fs_x25519_mulx(&h672, arg2[1], x475);
  uint64_t c673; const uint64_t x673 = fs_x25519_adc(&c673, 0, x669, x672);
  uint64_t c674; const uint64_t x674 = fs_x25519_adc(&c674, c673, x670, h672);
  const uint64_t x675 = fs_x25519_barrier(c674);
  const uint64_t x676 = FS_X25519_APART(x671 + x675);
  uint64_t h677; const uint64_t x677 = fs_x25519_mulx(&h677, arg2[2], x474);
  uint64_t c678; const uint64_t x678 = fs_x25519_adc(&c678, 0, x673, x677);
  uint64_t c679; const uint64_t x679 = fs_x25519_adc(&c679, c678, x674, h677);
  const uint64_t x680 = FS_X25519_APART(x676 + c679);
  uint64_t h681; const uint64_t x681 = fs_x25519_mulx(&h681, arg2[0], x477);
  uint64_t c682; const uint64_t x682 = fs_x25519_adc(&c682, 0, x679, x681);
  const uint64_t x683 = FS_X25519_APART((x680 + h681) + c682);
  uint64_t h684; const uint64_t x684 = fs_x25519_mulx(&h684, arg2[1], x476);
  uint64_t c685; const uint64_t x685 = fs_x25519_adc(&c685, 0, x682, x684);
  uint64_t c686; const uint64_t x686 = fs_x25519_adc(&c686, c685, x683, h684);
  const uint64_t x687 = fs_x25519_barrier(c686);
  uint64_t h688; const uint64_t x688 = fs_x25519_mulx(&h688, arg2[2], x475);
  uint64_t c689; const uint64_t x689 = fs_x25519_adc(&c689, 0, x685, x688);
  uint64_t c690; const uint64_t x690 = fs_x25519_adc(&c690, c689, x686, h688);
  const uint64_t x691 = fs_x25519_barrier(c690);
  const uint64_t x692 = FS_X25519_APART(x687 + x691);
  uint64_t h693; const uint64_t x693 = fs_x25519_mulx(&h693, arg2[3], x474);
  uint64_t c694; const uint64_t x694 = fs_x25519_adc(&c694, 0, x689, x693);
  uint64_t c695; const uint64_t x695 = fs_x25519_adc(&c695, c694, x690, h693);
  const uint64_t x696 = FS_X25519_APART(x692 + c695);
  uint64_t h697; const uint64_t x697 = fs_x25519_mulx(&h697, arg2[1], x477);
  uint64_t c698; const uint64_t x698 = fs_x25519_adc(&c698, 0, x695, x697);
  const uint64_t x699 = FS_X25519_APART((x696 + h697) + c698);
  uint64_t h700; const uint64_t x700 = fs_x25519_mulx(&h700, arg2[2], x476);
  uint64_t c701; const uint64_t x701 = fs_x25519_adc(&c701, 0, x698, x700);
  uint64_t c702; const uint64_t x702 = fs_x25519_adc(&c702, c701, x699, h700);
  const uint64_t x703 = fs_x25519_barrier(c702);
  uint64_t h704; const uint64_t x704 = fs_x25519_mulx(&h704, arg2[3], x475);
  uint64_t c705; const uint64_t x705 = fs_x25519_adc(&c705, 0, x701, x704);
  uint64_t c706; const uint64_t x706 = fs_x25519_adc(&c706, c705, x702, h704);
  const uint64_t x707 = fs_x25519_barrier(c706);
  const uint64_t x708 = FS_X25519_APART(x703 + x707);
  uint64_t h709; const uint64_t x709 = fs_x25519_mulx(&h709, arg2[2], x477);
  uint64_t c710; const uint64_t x710 = fs_x25519_adc(&c710, 0, x706, x709);
  const uint64_t x711 = FS_X25519_APART((x708 + h709) + c710);
  uint64_t h712; const uint64_t x712 = fs_x25519_mulx(&h712, arg2[3], x476);
  uint64_t c713; const uint64_t x713 = fs_x25519_adc(&c713, 0, x710, x712);
  uint64_t c714; const uint64_t x714 = fs_x25519_adc(&c714, c713, x711, h712);
  const uint64_t x715 = fs_x25519_barrier(c714);
  uint64_t h716; const uint64_t x716 = fs_x25519_mulx(&h716, arg2[3], x477);
  uint64_t c717; const uint64_t x717 = fs_x25519_adc(&c717, 0, x714, x716);
  const uint64_t x718 = FS_X25519_APART((x715 + h716) + c717);
  uint64_t h719; const uint64_t x719 = fs_x25519_mulx(&h719, x705, 38);
  uint64_t c720; const uint64_t x720 = fs_x25519_adc(&c720, 0, x719, x660);
  const uint64_t x721 = FS_X25519_APART(h719 + c720);
  uint64_t h722; const uint64_t x722 = fs_x25519_mulx(&h722, x713, 38);
  uint64_t c723; const uint64_t x723 = fs_x25519_adc(&c723, 0, x722, x665);
  const uint64_t x724 = FS_X25519_APART(h722 + c723);
  uint64_t c725; const uint64_t x725 = fs_x25519_adc(&c725, 0, x723, x721);
  const uint64_t x726 = FS_X25519_APART(x724 + c725);
  uint64_t h727; const uint64_t x727 = fs_x25519_mulx(&h727, x717, 38);
  uint64_t c728; const uint64_t x728 = fs_x25519_adc(&c728, 0, x727, x678);
  const uint64_t x729 = FS_X25519_APART(h727 + c728);
  uint64_t c730; const uint64_t x730 = fs_x25519_adc(&c730, 0, x728, x726);
  const uint64_t x731 = FS_X25519_APART(x729 + c730);
  uint64_t h732; const uint64_t x732 = fs_x25519_mulx(&h732, x718, 38);
  uint64_t c733; const uint64_t x733 = fs_x25519_adc(&c733, 0, x732, x694);
  const uint64_t x734 = FS_X25519_APART(h732 + c733);
  uint64_t c735; const uint64_t x735 = fs_x25519_adc(&c735, 0, x733, x731);
  const uint64_t x736 = FS_X25519_APART(x734 + c735);
  const uint64_t x737 = FS_X25519_APART((x735 >> 63) | (x736 << 1));
  const uint64_t x738 = x735 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x739 = fs_x25519_low_product(x737, 19);
  uint64_t c740; const uint64_t x740 = fs_x25519_adc(&c740, 0, x720, x739);
  uint64_t c741; const uint64_t x741 = fs_x25519_adc(&c741, c740, x725, 0);
  uint64_t c742; const uint64_t x742 = fs_x25519_adc(&c742, c741, x730, 0);
  const uint64_t x743 = FS_X25519_APART(x738 + c742);
  uint64_t h744; const uint64_t x744 = fs_x25519_mulx(&h744, x401, x572);
  uint64_t h745; const uint64_t x745 = fs_x25519_mulx(&h745, x401, x573);
  uint64_t c746; const uint64_t x746 = fs_x25519_adc(&c746, 0, h744, x745);
  const uint64_t x747 = FS_X25519_APART(h745 + c746);
  uint64_t h748; const uint64_t x748 = fs_x25519_mulx(&h748, x402, x572);
  uint64_t c749; const uint64_t x749 = fs_x25519_adc(&c749, 0, x746, x748);
  uint64_t c750; const uint64_t x750 = fs_x25519_adc(&c750, c749, x747, h748);
  const uint64_t x751 = fs_x25519_barrier(c750);
  uint64_t h752; const uint64_t x752 = fs_x25519_mulx(&h752, x401, x574);
  uint64_t c753; const uint64_t x753 = fs_x25519_adc(&c753, 0, x750, x752);
  uint64_t c754; const uint64_t x754 = fs_x25519_adc(&c754, c753, x751, h752);
  const uint64_t x755 = fs_x25519_barrier(c754);
  uint64_t h756; const uint64_t x756 = fs_x25519_mulx(&h756, x402, x573);
  uint64_t c757; const uint64_t x757 = fs_x25519_adc(&c757, 0, x753, x756);
  uint64_t c758; const uint64_t x758 = fs_x25519_adc(&c758, c757, x754, h756);
  const uint64_t x759 = fs_x25519_barrier(c758);
  const uint64_t x760 = FS_X25519_APART(x755 + x759);
  uint64_t h761; const uint64_t x761 = fs_x25519_mulx(&h761, x403, x572);
  uint64_t c762; const uint64_t x762 = fs_x25519_adc(&c762, 0, x757, x761);
  uint64_t c763; const uint64_t x763 = fs_x25519_adc(&c763, c762, x758, h761);
  const uint64_t x764 = FS_X25519_APART(x760 + c763);
  uint64_t h765; const uint64_t x765 = fs_x25519_mulx(&h765, x401, x575);
  uint64_t c766; const uint64_t x766 = fs_x25519_adc(&c766, 0, x763, x765);
  const uint64_t x767 = FS_X25519_APART((x764 + h765) + c766);
  uint64_t h768; const uint64_t x768 = fs_x25519_mulx(&h768, x402, x574);
  uint64_t c769; const uint64_t x769 = fs_x25519_adc(&c769, 0, x766, x768);
  uint64_t c770; const uint64_t x770 = fs_x25519_adc(&c770, c769, x767, h768);
  const uint64_t x771 = fs_x25519_barrier(c770);
  uint64_t h772; const uint64_t x772 = fs_x25519_mulx(&h772, x403, x573);
  uint64_t c773; const uint64_t x773 = fs_x25519_adc(&c773, 0, x769, x772);
  uint64_t c774; const uint64_t x774 = fs_x25519_adc(&c774, c773, x770, h772);
  const uint64_t x775 = fs_x25519_barrier(c774);
  const uint64_t x776 = FS_X25519_APART(x771 + x775);
  uint64_t h777; const uint64_t x777 = fs_x25519_mulx(&h777, x404, x572);
  uint64_t c778; const uint64_t x778 = fs_x25519_adc(&c778, 0, x773, x777);
  uint64_t c779; const uint64_t x779 = fs_x25519_adc(&c779, c778, x774, h777);
  const uint64_t x780 = FS_X25519_APART(x776 + c779);
  uint64_t h781; const uint64_t x781 = fs_x25519_mulx(&h781, x402, x575);
  uint64_t c782; const uint64_t x782 = fs_x25519_adc(&c782, 0, x779, x781);
  const uint64_t x783 = FS_X25519_APART((x780 + h781) + c782);
  uint64_t h784; const uint64_t x784 = fs_x25519_mulx(&h784, x403, x574);
  uint64_t c785; const uint64_t x785 = fs_x25519_adc(&c785, 0, x782, x784);
  uint64_t c786; const uint64_t x786 = fs_x25519_adc(&c786, c785, x783, h784);
  const uint64_t x787 = fs_x25519_barrier(c786);
  uint64_t h788; const uint64_t x788 = fs_x25519_mulx(&h788, x404, x573);
  uint64_t c789; const uint64_t x789 = fs_x25519_adc(&c789, 0, x785, x788);
  uint64_t c790; const uint64_t x790 = fs_x25519_adc(&c790, c789, x786, h788);
  const uint64_t x791 = fs_x25519_barrier(c790);
  const uint64_t x792 = FS_X25519_APART(x787 + x791);
  uint64_t h793; const uint64_t x793 = fs_x25519_mulx(&h793, x403, x575);
  uint64_t c794; const uint64_t x794 = fs_x25519_adc(&c794, 0, x790, x793);
  const uint64_t x795 = FS_X25519_APART((x792 + h793) + c794);
  uint64_t h796; const uint64_t x796 = fs_x25519_mulx(&h796, x404, x574);
  uint64_t c797; const uint64_t x797 = fs_x25519_adc(&c797, 0, x794, x796);
  uint64_t c798; const uint64_t x798 = fs_x25519_adc(&c798, c797, x795, h796);
  const uint64_t x799 = fs_x25519_barrier(c798);
  uint64_t h800; const uint64_t x800 = fs_x25519_mulx(&h800, x404, x575);
  uint64_t c801; const uint64_t x801 = fs_x25519_adc(&c801, 0, x798, x800);
  const uint64_t x802 = FS_X25519_APART((x799 + h800) + c801);
  uint64_t h803; const uint64_t x803 = fs_x25519_mulx(&h803, x789, 38);
  uint64_t c804; const uint64_t x804 = fs_x25519_adc(&c804, 0, x803, x744);
  const uint64_t x805 = FS_X25519_APART(h803 + c804);
  uint64_t h806; const uint64_t x806 = fs_x25519_mulx(&h806, x797, 38);
  uint64_t c807; const uint64_t x807 = fs_x25519_adc(&c807, 0, x806, x749);
  const uint64_t x808 = FS_X25519_APART(h806 + c807);
  uint64_t c809; const uint64_t x809 = fs_x25519_adc(&c809, 0, x807, x805);
  const uint64_t x810 = FS_X25519_APART(x808 + c809);
  uint64_t h811; const uint64_t x811 = fs_x25519_mulx(&h811, x801, 38);
  uint64_t c812; const uint64_t x812 = fs_x25519_adc(&c812, 0, x811, x762);
  const uint64_t x813 = FS_X25519_APART(h811 + c812);
  uint64_t c814; const uint64_t x814 = fs_x25519_adc(&c814, 0, x812, x810);
  const uint64_t x815 = FS_X25519_APART(x813 + c814);
  uint64_t h816; const uint64_t x816 = fs_x25519_mulx(&h816, x802, 38);
  uint64_t c817; const uint64_t x817 = fs_x25519_adc(&c817, 0, x816, x778);
  const uint64_t x818 = FS_X25519_APART(h816 + c817);
  uint64_t c819; const uint64_t x819 = fs_x25519_adc(&c819, 0, x817, x815);
  const uint64_t x820 = FS_X25519_APART(x818 + c819);
  const uint64_t x821 = FS_X25519_APART((x819 >> 63) | (x820 << 1));
  const uint64_t x822 = x819 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x823 = fs_x25519_low_product(x821, 19);
  uint64_t c824; const uint64_t x824 = fs_x25519_adc(&c824, 0, x804, x823);
  uint64_t c825; const uint64_t x825 = fs_x25519_adc(&c825, c824, x809, 0);
  uint64_t c826; const uint64_t x826 = fs_x25519_adc(&c826, c825, x814, 0);
  const uint64_t x827 = FS_X25519_APART(x822 + c826);
  FS_X25519_ALONE(arg1[0]) = x656;
  FS_X25519_ALONE(arg1[1]) = x657;
  FS_X25519_ALONE(arg1[2]) = x658;
  FS_X25519_ALONE(arg1[3]) = x659;
  FS_X25519_ALONE(arg1[4]) = x824;
  FS_X25519_ALONE(arg1[5]) = x825;
  FS_X25519_ALONE(arg1[6]) = x826;
  FS_X25519_ALONE(arg1[7]) = x827;
  FS_X25519_ALONE(arg1[8]) = x547;
  FS_X25519_ALONE(arg1[9]) = x548;
  FS_X25519_ALONE(arg1[10]) = x549;
  FS_X25519_ALONE(arg1[11]) = x550;
  FS_X25519_ALONE(arg1[12]) = x740;
  FS_X25519_ALONE(arg1[13]) = x741;
  FS_X25519_ALONE(arg1[14]) = x742;
  FS_X25519_ALONE(arg1[15]) = x743;
}

FS_X25519_PORTABLE void fs_x25519_edwards_add_affine_portable(
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12]) {
  uint64_t h0; const uint64_t x0 = fs_x25519_mulx(&h0, point[12], other[8]);
  uint64_t h1; const uint64_t x1 = fs_x25519_mulx(&h1, point[12], other[9]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, 0, h0, x1);
  const uint64_t x3 = FS_X25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_x25519_mulx(&h4, point[13], other[8]);
  uint64_t c5; const uint64_t x5 = fs_x25519_adc(&c5, 0, x2, x4);
  uint64_t c6; const uint64_t x6 = fs_x25519_adc(&c6, c5, x3, h4);
  const uint64_t x7 = fs_x25519_barrier(c6);
  uint64_t h8; const uint64_t x8 = fs_x25519_mulx(&h8, point[12], other[10]);
  uint64_t c9; const uint64_t x9 = fs_x25519_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = fs_x25519_adc(&c10, c9, x7, h8);
  const uint64_t x11 = fs_x25519_barrier(c10);
  uint64_t h12; const uint64_t x12 = fs_x25519_mulx(&h12, point[13], other[9]);
  uint64_t c13; const uint64_t x13 = fs_x25519_adc(&c13, 0, x9, x12);
  uint64_t c14; const uint64_t x14 = fs_x25519_adc(&c14, c13, x10, h12);
  const uint64_t x15 = fs_x25519_barrier(c14);
  const uint64_t x16 = FS_X25519_APART(x11 + x15);
  uint64_t h17; const uint64_t x17 = fs_x25519_mulx(&h17, point[14], other[8]);
  uint64_t c18; const uint64_t x18 = fs_x25519_adc(&c18, 0, x13, x17);
  uint64_t c19; const uint64_t x19 = fs_x25519_adc(&c19, c18, x14, h17);
  const uint64_t x20 = FS_X25519_APART(x16 + c19);
  uint64_t h21; const uint64_t x21 = fs_x25519_mulx(&h21, point[12], other[11]);
  uint64_t c22; const uint64_t x22 = fs_x25519_adc(&c22, 0, x19, x21);
  uint64_t c23; const uint64_t x23 = fs_x25519_adc(&c23, c22, x20, h21);
  const uint64_t x24 = fs_x25519_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_x25519_mulx(&h25, point[13], other[10]);
  uint64_t c26; const uint64_t x26 = fs_x25519_adc(&c26, 0, x22, x25);
  uint64_t c27; const uint64_t x27 = fs_x25519_adc(&c27, c26, x23, h25);
  const uint64_t x28 = fs_x25519_barrier(c27);
  const uint64_t x29 = FS_X25519_APART(x24 + x28);
  uint64_t h30; const uint64_t x30 = fs_x25519_mulx(&h30, point[14], other[9]);
  uint64_t c31; const uint64_t x31 = fs_x25519_adc(&c31, 0, x26, x30);
  uint64_t c32; const uint64_t x32 = fs_x25519_adc(&c32, c31, x27, h30);
  const uint64_t x33 = FS_X25519_APART(x29 + c32);
  uint64_t h34; const uint64_t x34 = fs_x25519_mulx(&h34, point[15], other[8]);
  uint64_t c35; const uint64_t x35 = fs_x25519_adc(&c35, 0, x31, x34);
  uint64_t c36; const uint64_t x36 = fs_x25519_adc(&c36, c35, x32, h34);
  const uint64_t x37 = FS_X25519_APART(x33 + c36);
  uint64_t h38; const uint64_t x38 = fs_x25519_mulx(&h38, point[13], other[11]);
  uint64_t c39; const uint64_t x39 = fs_x25519_adc(&c39, 0, x36, x38);
  uint64_t c40; const uint64_t x40 = fs_x25519_adc(&c40, c39, x37, h38);
  const uint64_t x41 = fs_x25519_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_x25519_mulx(&h42, point[14], other[10]);
  uint64_t c43; const uint64_t x43 = fs_x25519_adc(&c43, 0, x39, x42);
  uint64_t c44; const uint64_t x44 = fs_x25519_adc(&c44, c43, x40, h42);
  const uint64_t x45 = fs_x25519_barrier(c44);
  const uint64_t x46 = FS_X25519_APART(x41 + x45);
  uint64_t h47; const uint64_t x47 = fs_x25519_mulx(&h47, point[15], other[9]);
  uint64_t c48; const uint64_t x48 = fs_x25519_adc(&c48, 0, x43, x47);
  uint64_t c49; const uint64_t x49 = fs_x25519_adc(&c49, c48, x44, h47);
  const uint64_t x50 = FS_X25519_APART(x46 + c49);
  uint64_t h51; const uint64_t x51 = fs_x25519_mulx(&h51, point[14], other[11]);
  uint64_t c52; const uint64_t x52 = fs_x25519_adc(&c52, 0, x49, x51);
  uint64_t c53; const uint64_t x53 = fs_x25519_adc(&c53, c52, x50, h51);
  const uint64_t x54 = fs_x25519_barrier(c53);
  uint64_t h55; const uint64_t x55 = fs_x25519_mulx(&h55, point[15], other[10]);
  uint64_t c56; const uint64_t x56 = fs_x25519_adc(&c56, 0, x52, x55);
  uint64_t c57; const uint64_t x57 = fs_x25519_adc(&c57, c56, x53, h55);
  const uint64_t x58 = fs_x25519_barrier(c57);
  const uint64_t x59 = FS_X25519_APART(x54 + x58);
  uint64_t h60; const uint64_t x60 = fs_x25519_mulx(&h60, point[15], other[11]);
  uint64_t c61; const uint64_t x61 = fs_x25519_adc(&c61, 0, x57, x60);
  uint64_t c62; const uint64_t x62 = fs_x25519_adc(&c62, c61, x59, h60);
  uint64_t h63; const uint64_t x63 = fs_x25519_mulx(&h63, x48, 38);
  uint64_t c64; const uint64_t x64 = fs_x25519_adc(&c64, 0, x63, x0);
  const uint64_t x65 = FS_X25519_APART(h63 + c64);
  uint64_t h66; const uint64_t x66 = fs_x25519_mulx(&h66, x56, 38);
  uint64_t c67; const uint64_t x67 = fs_x25519_adc(&c67, 0, x66, x5);
  const uint64_t x68 = FS_X25519_APART(h66 + c67);
  uint64_t c69; const uint64_t x69 = fs_x25519_adc(&c69, 0, x67, x65);
  const uint64_t x70 = FS_X25519_APART(x68 + c69);
  uint64_t h71; const uint64_t x71 = fs_x25519_mulx(&h71, x61, 38);
  uint64_t c72; const uint64_t x72 = fs_x25519_adc(&c72, 0, x71, x18);
  const uint64_t x73 = FS_X25519_APART(h71 + c72);
  uint64_t c74; const uint64_t x74 = fs_x25519_adc(&c74, 0, x72, x70);
  const uint64_t x75 = FS_X25519_APART(x73 + c74);
  uint64_t h76; const uint64_t x76 = fs_x25519_mulx(&h76, x62, 38);
  uint64_t c77; const uint64_t x77 = fs_x25519_adc(&c77, 0, x76, x35);
  const uint64_t x78 = FS_X25519_APART(h76 + c77);
  uint64_t c79; const uint64_t x79 = fs_x25519_adc(&c79, 0, x77, x75);
  const uint64_t x80 = FS_X25519_APART(x78 + c79);
  const uint64_t x81 = FS_X25519_APART((x79 >> 63) | (x80 << 1));
  const uint64_t x82 = x79 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x83 = fs_x25519_low_product(x81, 19);
  uint64_t c84; const uint64_t x84 = fs_x25519_adc(&c84, 0, x64, x83);
  uint64_t c85; const uint64_t x85 = fs_x25519_adc(&c85, c84, x69, 0);
  uint64_t c86; const uint64_t x86 = fs_x25519_adc(&c86, c85, x74, 0);
  const uint64_t x87 = FS_X25519_APART(x82 + c86);
  uint64_t c88; const uint64_t x88 = fs_x25519_sbb(&c88, 0, point[4], point[0]);
  uint64_t c89; const uint64_t x89 = fs_x25519_sbb(&c89, c88, point[5], point[1]);
  uint64_t c90; const uint64_t x90 = fs_x25519_sbb(&c90, c89, point[6], point[2]);
  uint64_t c91; const uint64_t x91 = fs_x25519_sbb(&c91, c90, point[7], point[3]);
  const uint64_t x92 = fs_x25519_barrier(c91);
  uint64_t c93; const uint64_t x93 = fs_x25519_sbb(&c93, x92, 0, 0);
  const uint64_t x94 = x93 & UINT64_C(0xffffffffffffffda);
  uint64_t c95; const uint64_t x95 = fs_x25519_adc(&c95, 0, x88, x94);
  uint64_t c96; const uint64_t x96 = fs_x25519_adc(&c96, c95, x89, x93);
  uint64_t c97; const uint64_t x97 = fs_x25519_adc(&c97, c96, x90, x93);
  uint64_t c98; const uint64_t x98 = fs_x25519_adc(&c98, c97, x91, x93);
  uint64_t h99; const uint64_t x99 = fs_x25519_mulx(&h99, x95, other[4]);
  uint64_t h100; const uint64_t x100 = fs_x25519_mulx(&h100, x95, other[5]);
  uint64_t c101; const uint64_t x101 = fs_x25519_adc(&c101, 0, h99, x100);
  const uint64_t x102 = FS_X25519_APART(h100 + c101);
  uint64_t h103; const uint64_t x103 = fs_x25519_mulx(&h103, x96, other[4]);
  uint64_t c104; const uint64_t x104 = fs_x25519_adc(&c104, 0, x101, x103);
  uint64_t c105; const uint64_t x105 = fs_x25519_adc(&c105, c104, x102, h103);
  const uint64_t x106 = fs_x25519_barrier(c105);
  uint64_t h107; const uint64_t x107 = fs_x25519_mulx(&h107, x95, other[6]);
  uint64_t c108; const uint64_t x108 = fs_x25519_adc(&c108, 0, x105, x107);
  uint64_t c109; const uint64_t x109 = fs_x25519_adc(&c109, c108, x106, h107);
  const uint64_t x110 = fs_x25519_barrier(c109);
  uint64_t h111; const uint64_t x111 = fs_x25519_mulx(&h111, x96, other[5]);
  uint64_t c112; const uint64_t x112 = fs_x25519_adc(&c112, 0, x108, x111);
  uint64_t c113; const uint64_t x113 = fs_x25519_adc(&c113, c112, x109, h111);
  const uint64_t x114 = fs_x25519_barrier(c113);
  const uint64_t x115 = FS_X25519_APART(x110 + x114);
  uint64_t h116; const uint64_t x116 = fs_x25519_mulx(&h116, x97, other[4]);
  uint64_t c117; const uint64_t x117 = fs_x25519_adc(&c117, 0, x112, x116);
  uint64_t c118; const uint64_t x118 = fs_x25519_adc(&c118, c117, x113, h116);
  const uint64_t x119 = FS_X25519_APART(x115 + c118);
  uint64_t h120; const uint64_t x120 = fs_x25519_mulx(&h120, x95, other[7]);
  uint64_t c121; const uint64_t x121 = fs_x25519_adc(&c121, 0, x118, x120);
  uint64_t c122; const uint64_t x122 = fs_x25519_adc(&c122, c121, x119, h120);
  const uint64_t x123 = fs_x25519_barrier(c122);
  uint64_t h124; const uint64_t x124 = fs_x25519_mulx(&h124, x96, other[6]);
  uint64_t c125; const uint64_t x125 = fs_x25519_adc(&c125, 0, x121, x124);
  uint64_t c126; const uint64_t x126 = fs_x25519_adc(&c126, c125, x122, h124);
  const uint64_t x127 = fs_x25519_barrier(c126);
  const uint64_t x128 = FS_X25519_APART(x123 + x127);
  uint64_t h129; const uint64_t x129 = fs_x25519_mulx(&h129, x97, other[5]);
  uint64_t c130; const uint64_t x130 = fs_x25519_adc(&c130, 0, x125, x129);
  uint64_t c131; const uint64_t x131 = fs_x25519_adc(&c131, c130, x126, h129);
  const uint64_t x132 = FS_X25519_APART(x128 + c131);
  uint64_t h133; const uint64_t x133 = fs_x25519_mulx(&h133, x98, other[4]);
  uint64_t c134; const uint64_t x134 = fs_x25519_adc(&c134, 0, x130, x133);
  uint64_t c135; const uint64_t x135 = fs_x25519_adc(&c135, c134, x131, h133);
  const uint64_t x136 = FS_X25519_APART(x132 + c135);
  uint64_t h137; const uint64_t x137 = fs_x25519_mulx(&h137, x96, other[7]);
  uint64_t c138; const uint64_t x138 = fs_x25519_adc(&c138, 0, x135, x137);
  uint64_t c139; const uint64_t x139 = fs_x25519_adc(&c139, c138, x136, h137);
  const uint64_t x140 = fs_x25519_barrier(c139);
  uint64_t h141; const uint64_t x141 = fs_x25519_mulx(&h141, x97, other[6]);
  uint64_t c142; const uint64_t x142 = fs_x25519_adc(&c142, 0, x138, x141);
  uint64_t c143; const uint64_t x143 = fs_x25519_adc(&c143, c142, x139, h141);
  const uint64_t x144 = fs_x25519_barrier(c143);
  const uint64_t x145 = FS_X25519_APART(x140 + x144);
  uint64_t h146; const uint64_t x146 = fs_x25519_mulx(&h146, x98, other[5]);
  uint64_t c147; const uint64_t x147 = fs_x25519_adc(&c147, 0, x142, x146);
  uint64_t c148; const uint64_t x148 = fs_x25519_adc(&c148, c147, x143, h146);
  const uint64_t x149 = FS_X25519_APART(x145 + c148);
  uint64_t h150; const uint64_t x150 = fs_x25519_mulx(&h150, x97, other[7]);
  uint64_t c151; const uint64_t x151 = fs_x25519_adc(&c151, 0, x148, x150);
  uint64_t c152; const uint64_t x152 = fs_x25519_adc(&c152, c151, x149, h150);
  const uint64_t x153 = fs_x25519_barrier(c152);
  uint64_t h154; const uint64_t x154 = fs_x25519_mulx(&h154, x98, other[6]);
  uint64_t c155; const uint64_t x155 = fs_x25519_adc(&c155, 0, x151, x154);
  uint64_t c156; const uint64_t x156 = fs_x25519_adc(&c156, c155, x152, h154);
  const uint64_t x157 = fs_x25519_barrier(c156);
  const uint64_t x158 = FS_X25519_APART(x153 + x157);
  uint64_t h159; const uint64_t x159 = fs_x25519_mulx(&h159, x98, other[7]);
  uint64_t c160; const uint64_t x160 = fs_x25519_adc(&c160, 0, x156, x159);
  uint64_t c161; const uint64_t x161 = fs_x25519_adc(&c161, c160, x158, h159);
  uint64_t h162; const uint64_t x162 = fs_x25519_mulx(&h162, x147, 38);
  uint64_t c163; const uint64_t x163 = fs_x25519_adc(&c163, 0, x162, x99);
  const uint64_t x164 = FS_X25519_APART(h162 + c163);
  uint64_t h165; const uint64_t x165 = fs_x25519_mulx(&h165, x155, 38);
  uint64_t c166; const uint64_t x166 = fs_x25519_adc(&c166, 0, x165, x104);
  const uint64_t x167 = FS_X25519_APART(h165 + c166);
  uint64_t c168; const uint64_t x168 = fs_x25519_adc(&c168, 0, x166, x164);
  const uint64_t x169 = FS_X25519_APART(x167 + c168);
  uint64_t h170; const uint64_t x170 = fs_x25519_mulx(&h170, x160, 38);
  uint64_t c171; const uint64_t x171 = fs_x25519_adc(&c171, 0, x170, x117);
  const uint64_t x172 = FS_X25519_APART(h170 + c171);
  uint64_t c173; const uint64_t x173 = fs_x25519_adc(&c173, 0, x171, x169);
  const uint64_t x174 = FS_X25519_APART(x172 + c173);
  uint64_t h175; const uint64_t x175 = fs_x25519_mulx(&h175, x161, 38);
  uint64_t c176; const uint64_t x176 = fs_x25519_adc(&c176, 0, x175, x134);
  const uint64_t x177 = FS_X25519_APART(h175 + c176);
  uint64_t c178; const uint64_t x178 = fs_x25519_adc(&c178, 0, x176, x174);
  const uint64_t x179 = FS_X25519_APART(x177 + c178);
  const uint64_t x180 = FS_X25519_APART((x178 >> 63) | (x179 << 1));
  const uint64_t x181 = x178 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x182 = fs_x25519_low_product(x180, 19);
  uint64_t c183; const uint64_t x183 = fs_x25519_adc(&c183, 0, x163, x182);
  uint64_t c184; const uint64_t x184 = fs_x25519_adc(&c184, c183, x168, 0);
  uint64_t c185; const uint64_t x185 = fs_x25519_adc(&c185, c184, x173, 0);
  const uint64_t x186 = FS_X25519_APART(x181 + c185);
  uint64_t c187; const uint64_t x187 = fs_x25519_adc(&c187, 0, point[4], point[0]);
  uint64_t c188; const uint64_t x188 = fs_x25519_adc(&c188, c187, point[5], point[1]);
  uint64_t c189; const uint64_t x189 = fs_x25519_adc(&c189, c188, point[6], point[2]);
  uint64_t c190; const uint64_t x190 = fs_x25519_adc(&c190, c189, point[7], point[3]);
  const uint64_t x191 = fs_x25519_barrier(c190);
  uint64_t c192; const uint64_t x192 = fs_x25519_sbb(&c192, x191, 0, 0);
  const uint64_t x193 = x192 & 38;
  uint64_t c194; const uint64_t x194 = fs_x25519_adc(&c194, 0, x187, x193);
  uint64_t c195; const uint64_t x195 = fs_x25519_adc(&c195, c194, x188, 0);
  uint64_t c196; const uint64_t x196 = fs_x25519_adc(&c196, c195, x189, 0);
  uint64_t c197; const uint64_t x197 = fs_x25519_adc(&c197, c196, x190, 0);
  uint64_t h198; const uint64_t x198 = fs_x25519_mulx(&h198, x194, other[0]);
  uint64_t h199; const uint64_t x199 = fs_x25519_mulx(&h199, x194, other[1]);
  uint64_t c200; const uint64_t x200 = fs_x25519_adc(&c200, 0, h198, x199);
  const uint64_t x201 = FS_X25519_APART(h199 + c200);
  uint64_t h202; const uint64_t x202 = fs_x25519_mulx(&h202, x195, other[0]);
  uint64_t c203; const uint64_t x203 = fs_x25519_adc(&c203, 0, x200, x202);
  uint64_t c204; const uint64_t x204 = fs_x25519_adc(&c204, c203, x201, h202);
  const uint64_t x205 = fs_x25519_barrier(c204);
  uint64_t h206; const uint64_t x206 = fs_x25519_mulx(&h206, x194, other[2]);
  uint64_t c207; const uint64_t x207 = fs_x25519_adc(&c207, 0, x204, x206);
  uint64_t c208; const uint64_t x208 = fs_x25519_adc(&c208, c207, x205, h206);
  const uint64_t x209 = fs_x25519_barrier(c208);
  uint64_t h210; const uint64_t x210 = fs_x25519_mulx(&h210, x195, other[1]);
  uint64_t c211; const uint64_t x211 = fs_x25519_adc(&c211, 0, x207, x210);
  uint64_t c212; const uint64_t x212 = fs_x25519_adc(&c212, c211, x208, h210);
  const uint64_t x213 = fs_x25519_barrier(c212);
  const uint64_t x214 = FS_X25519_APART(x209 + x213);
  uint64_t h215; const uint64_t x215 = fs_x25519_mulx(&h215, x196, other[0]);
  uint64_t c216; const uint64_t x216 = fs_x25519_adc(&c216, 0, x211, x215);
  uint64_t c217; const uint64_t x217 = fs_x25519_adc(&c217, c216, x212, h215);
  const uint64_t x218 = FS_X25519_APART(x214 + c217);
  uint64_t h219; const uint64_t x219 = fs_x25519_mulx(&h219, x194, other[3]);
  uint64_t c220; const uint64_t x220 = fs_x25519_adc(&c220, 0, x217, x219);
  uint64_t c221; const uint64_t x221 = fs_x25519_adc(&c221, c220, x218, h219);
  const uint64_t x222 = fs_x25519_barrier(c221);
  uint64_t h223; const uint64_t x223 = fs_x25519_mulx(&h223, x195, other[2]);
  uint64_t c224; const uint64_t x224 = fs_x25519_adc(&c224, 0, x220, x223);
  uint64_t c225; const uint64_t x225 = fs_x25519_adc(&c225, c224, x221, h223);
  const uint64_t x226 = fs_x25519_barrier(c225);
  const uint64_t x227 = FS_X25519_APART(x222 + x226);
  uint64_t h228; const uint64_t x228 = fs_x25519_mulx(&h228, x196, other[1]);
  uint64_t c229; const uint64_t x229 = fs_x25519_adc(&c229, 0, x224, x228);
  uint64_t c230; const uint64_t x230 = fs_x25519_adc(&c230, c229, x225, h228);
  const uint64_t x231 = FS_X25519_APART(x227 + c230);
  uint64_t h232; const uint64_t x232 = fs_x25519_mulx(&h232, x197, other[0]);
  uint64_t c233; const uint64_t x233 = fs_x25519_adc(&c233, 0, x229, x232);
  uint64_t c234; const uint64_t x234 = fs_x25519_adc(&c234, c233, x230, h232);
  const uint64_t x235 = FS_X25519_APART(x231 + c234);
  uint64_t h236; const uint64_t x236 = fs_x25519_mulx(&h236, x195, other[3]);
  uint64_t c237; const uint64_t x237 = fs_x25519_adc(&c237, 0, x234, x236);
  uint64_t c238; const uint64_t x238 = fs_x25519_adc(&c238, c237, x235, h236);
  const uint64_t x239 = fs_x25519_barrier(c238);
  uint64_t h240; const uint64_t x240 = fs_x25519_mulx(&h240, x196, other[2]);
  uint64_t c241; const uint64_t x241 = fs_x25519_adc(&c241, 0, x237, x240);
  uint64_t c242; const uint64_t x242 = fs_x25519_adc(&c242, c241, x238, h240);
  const uint64_t x243 = fs_x25519_barrier(c242);
  const uint64_t x244 = FS_X25519_APART(x239 + x243);
  uint64_t h245; const uint64_t x245 = fs_x25519_mulx(&h245, x197, other[1]);
  uint64_t c246; const uint64_t x246 = fs_x25519_adc(&c246, 0, x241, x245);
  uint64_t c247; const uint64_t x247 = fs_x25519_adc(&c247, c246, x242, h245);
  const uint64_t x248 = FS_X25519_APART(x244 + c247);
  uint64_t h249; const uint64_t x249 = fs_x25519_mulx(&h249, x196, other[3]);
  uint64_t c250; const uint64_t x250 = fs_x25519_adc(&c250, 0, x247, x249);
  uint64_t c251; const uint64_t x251 = fs_x25519_adc(&c251, c250, x248, h249);
  const uint64_t x252 = fs_x25519_barrier(c251);
  uint64_t h253; const uint64_t x253 = fs_x25519_mulx(&h253, x197, other[2]);
  uint64_t c254; const uint64_t x254 = fs_x25519_adc(&c254, 0, x250, x253);
  uint64_t c255; const uint64_t x255 = fs_x25519_adc(&c255, c254, x251, h253);
  const uint64_t x256 = fs_x25519_barrier(c255);
  const uint64_t x257 = FS_X25519_APART(x252 + x256);
  uint64_t h258; const uint64_t x258 = fs_x25519_mulx(&h258, x197, other[3]);
  uint64_t c259; const uint64_t x259 = fs_x25519_adc(&c259, 0, x255, x258);
  uint64_t c260; const uint64_t x260 = fs_x25519_adc(&c260, c259, x257, h258);
  uint64_t h261; const uint64_t x261 = fs_x25519_mulx(&h261, x246, 38);
  uint64_t c262; const uint64_t x262 = fs_x25519_adc(&c262, 0, x261, x198);
  const uint64_t x263 = FS_X25519_APART(h261 + c262);
  uint64_t h264; const uint64_t x264 = fs_x25519_mulx(&h264, x254, 38);
  uint64_t c265; const uint64_t x265 = fs_x25519_adc(&c265, 0, x264, x203);
  const uint64_t x266 = FS_X25519_APART(h264 + c265);
  uint64_t c267; const uint64_t x267 = fs_x25519_adc(&c267, 0, x265, x263);
  const uint64_t x268 = FS_X25519_APART(x266 + c267);
  uint64_t h269; const uint64_t x269 = fs_x25519_mulx(&h269, x259, 38);
  uint64_t c270; const uint64_t x270 = fs_x25519_adc(&c270, 0, x269, x216);
  const uint64_t x271 = FS_X25519_APART(h269 + c270);
  uint64_t c272; const uint64_t x272 = fs_x25519_adc(&c272, 0, x270, x268);
  const uint64_t x273 = FS_X25519_APART(x271 + c272);
  uint64_t h274; const uint64_t x274 = fs_x25519_mulx(&h274, x260, 38);
  uint64_t c275; const uint64_t x275 = fs_x25519_adc(&c275, 0, x274, x233);
  const uint64_t x276 = FS_X25519_APART(h274 + c275);
  uint64_t c277; const uint64_t x277 = fs_x25519_adc(&c277, 0, x275, x273);
  const uint64_t x278 = FS_X25519_APART(x276 + c277);
  const uint64_t x279 = FS_X25519_APART((x277 >> 63) | (x278 << 1));
  const uint64_t x280 = x277 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x281 = fs_x25519_low_product(x279, 19);
  uint64_t c282; const uint64_t x282 = fs_x25519_adc(&c282, 0, x262, x281);
  uint64_t c283; const uint64_t x283 = fs_x25519_adc(&c283, c282, x267, 0);
  uint64_t c284; const uint64_t x284 = fs_x25519_adc(&c284, c283, x272, 0);
  const uint64_t x285 = FS_X25519_APART(x280 + c284);
  uint64_t c286; const uint64_t x286 = fs_x25519_adc(&c286, 0, point[8], point[8]);
  uint64_t c287; const uint64_t x287 = fs_x25519_adc(&c287, c286, point[9], point[9]);
  uint64_t c288; const uint64_t x288 = fs_x25519_adc(&c288, c287, point[10], point[10]);
  uint64_t c289; const uint64_t x289 = fs_x25519_adc(&c289, c288, point[11], point[11]);
  const uint64_t x290 = fs_x25519_barrier(c289);
  const uint64_t x291 = FS_X25519_APART((x289 >> 63) | (x290 << 1));
  const uint64_t x292 = x289 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x293 = fs_x25519_low_product(x291, 19);
  uint64_t c294; const uint64_t x294 = fs_x25519_adc(&c294, 0, x286, x293);
  uint64_t c295; const uint64_t x295 = fs_x25519_adc(&c295, c294, x287, 0);
  uint64_t c296; const uint64_t x296 = fs_x25519_adc(&c296, c295, x288, 0);
  const uint64_t x297 = FS_X25519_APART(x292 + c296);
  uint64_t c298; const uint64_t x298 = fs_x25519_sbb(&c298, 0, x282, x183);
  uint64_t c299; const uint64_t x299 = fs_x25519_sbb(&c299, c298, x283, x184);
  uint64_t c300; const uint64_t x300 = fs_x25519_sbb(&c300, c299, x284, x185);
  uint64_t c301; const uint64_t x301 = fs_x25519_sbb(&c301, c300, x285, x186);
  const uint64_t x302 = fs_x25519_barrier(c301);
  uint64_t c303; const uint64_t x303 = fs_x25519_sbb(&c303, x302, 0, 0);
  const uint64_t x304 = x303 & UINT64_C(0xffffffffffffffda);
  uint64_t c305; const uint64_t x305 = fs_x25519_adc(&c305, 0, x298, x304);
  uint64_t c306; const uint64_t x306 = fs_x25519_adc(&c306, c305, x299, x303);
  uint64_t c307; const uint64_t x307 = fs_x25519_adc(&c307, c306, x300, x303);
  uint64_t c308; const uint64_t x308 = fs_x25519_adc(&c308, c307, x301, x303);
  uint64_t c309; const uint64_t x309 = fs_x25519_adc(&c309, 0, x282, x183);
  uint64_t c310; const uint64_t x310 = fs_x25519_adc(&c310, c309, x283, x184);
  uint64_t c311; const uint64_t x311 = fs_x25519_adc(&c311, c310, x284, x185);
  uint64_t c312; const uint64_t x312 = fs_x25519_adc(&c312, c311, x285, x186);
  const uint64_t x313 = fs_x25519_barrier(c312);
  uint64_t c314; const uint64_t x314 = fs_x25519_sbb(&c314, x313, 0, 0);
  const uint64_t x315 = x314 & 38;
  uint64_t c316; const uint64_t x316 = fs_x25519_adc(&c316, 0, x309, x315);
  uint64_t c317; const uint64_t x317 = fs_x25519_sbb(&c317, 0, x294, x84);
  uint64_t c318; const uint64_t x318 = fs_x25519_sbb(&c318, c317, x295, x85);
  uint64_t c319; const uint64_t x319 = fs_x25519_sbb(&c319, c318, x296, x86);
  uint64_t c320; const uint64_t x320 = fs_x25519_sbb(&c320, c319, x297, x87);
  const uint64_t x321 = fs_x25519_barrier(c320);
  uint64_t c322; const uint64_t x322 = fs_x25519_sbb(&c322, x321, 0, 0);
  const uint64_t x323 = x322 & UINT64_C(0xffffffffffffffda);
  uint64_t c324; const uint64_t x324 = fs_x25519_adc(&c324, 0, x317, x323);
  uint64_t c325; const uint64_t x325 = fs_x25519_adc(&c325, c324, x318, x322);
  uint64_t c326; const uint64_t x326 = fs_x25519_adc(&c326, c325, x319, x322);
  uint64_t c327; const uint64_t x327 = fs_x25519_adc(&c327, c326, x320, x322);
  uint64_t c328; const uint64_t x328 = fs_x25519_adc(&c328, 0, x294, x84);
  uint64_t c329; const uint64_t x329 = fs_x25519_adc(&c329, c328, x295, x85);
  uint64_t c330; const uint64_t x330 = fs_x25519_adc(&c330, c329, x296, x86);
  uint64_t c331; const uint64_t x331 = fs_x25519_adc(&c331, c330, x297, x87);
  const uint64_t x332 = fs_x25519_barrier(c331);
  uint64_t c333; const uint64_t x333 = fs_x25519_sbb(&c333, x332, 0, 0);
  const uint64_t x334 = x333 & 38;
  uint64_t c335; const uint64_t x335 = fs_x25519_adc(&c335, 0, x328, x334);
  uint64_t h336; const uint64_t x336 = fs_x25519_mulx(&h336, x305, x324);
  uint64_t h337; const uint64_t x337 = fs_x25519_mulx(&h337, x305, x325);
  uint64_t c338; const uint64_t x338 = fs_x25519_adc(&c338, 0, h336, x337);
  const uint64_t x339 = FS_X25519_APART(h337 + c338);
  uint64_t h340; const uint64_t x340 = fs_x25519_mulx(&h340, x306, x324);
  uint64_t c341; const uint64_t x341 = fs_x25519_adc(&c341, 0, x338, x340);
  uint64_t c342; const uint64_t x342 = fs_x25519_adc(&c342, c341, x339, h340);
  const uint64_t x343 = fs_x25519_barrier(c342);
  uint64_t h344; const uint64_t x344 = fs_x25519_mulx(&h344, x305, x326);
  uint64_t c345; const uint64_t x345 = fs_x25519_adc(&c345, 0, x342, x344);
  uint64_t c346; const uint64_t x346 = fs_x25519_adc(&c346, c345, x343, h344);
  const uint64_t x347 = fs_x25519_barrier(c346);
  uint64_t h348; const uint64_t x348 = fs_x25519_mulx(&h348, x306, x325);
  uint64_t c349; const uint64_t x349 = fs_x25519_adc(&c349, 0, x345, x348);
  uint64_t c350; const uint64_t x350 = fs_x25519_adc(&c350, c349, x346, h348);
  const uint64_t x351 = fs_x25519_barrier(c350);
  const uint64_t x352 = FS_X25519_APART(x347 + x351);
  uint64_t h353; const uint64_t x353 = fs_x25519_mulx(&h353, x307, x324);
  uint64_t c354; const uint64_t x354 = fs_x25519_adc(&c354, 0, x349, x353);
  uint64_t c355; const uint64_t x355 = fs_x25519_adc(&c355, c354, x350, h353);
  const uint64_t x356 = FS_X25519_APART(x352 + c355);
  uint64_t h357; const uint64_t x357 = fs_x25519_mulx(&h357, x305, x327);
  uint64_t c358; const uint64_t x358 = fs_x25519_adc(&c358, 0, x355, x357);
  uint64_t c359; const uint64_t x359 = fs_x25519_adc(&c359, c358, x356, h357);
  const uint64_t x360 = fs_x25519_barrier(c359);
  uint64_t h361; const uint64_t x361 = fs_x25519_mulx(&h361, x306, x326);
  uint64_t c362; const uint64_t x362 = fs_x25519_adc(&c362, 0, x358, x361);
  uint64_t c363; const uint64_t x363 = fs_x25519_adc(&c363, c362, x359, h361);
  const uint64_t x364 = fs_x25519_barrier(c363);
  const uint64_t x365 = FS_X25519_APART(x360 + x364);
  uint64_t h366; const uint64_t x366 = fs_x25519_mulx(&h366, x307, x325);
  uint64_t c367; const uint64_t x367 = fs_x25519_adc(&c367, 0, x362, x366);
  uint64_t c368; const uint64_t x368 = fs_x25519_adc(&c368, c367, x363, h366);
  const uint64_t x369 = FS_X25519_APART(x365 + c368);
  uint64_t h370; const uint64_t x370 = fs_x25519_mulx(&h370, x308, x324);
  uint64_t c371; const uint64_t x371 = fs_x25519_adc(&c371, 0, x367, x370);
  uint64_t c372; const uint64_t x372 = fs_x25519_adc(&c372, c371, x368, h370);
  const uint64_t x373 = FS_X25519_APART(x369 + c372);
  uint64_t h374; const uint64_t x374 = fs_x25519_mulx(&h374, x306, x327);
  uint64_t c375; const uint64_t x375 = fs_x25519_adc(&c375, 0, x372, x374);
  uint64_t c376; const uint64_t x376 = fs_x25519_adc(&c376, c375, x373, h374);
  const uint64_t x377 = fs_x25519_barrier(c376);
  uint64_t h378; const uint64_t x378 = fs_x25519_mulx(&h378, x307, x326);
  uint64_t c379; const uint64_t x379 = fs_x25519_adc(&c379, 0, x375, x378);
  uint64_t c380; const uint64_t x380 = fs_x25519_adc(&c380, c379, x376, h378);
  const uint64_t x381 = fs_x25519_barrier(c380);
  const uint64_t x382 = FS_X25519_APART(x377 + x381);
  uint64_t h383; const uint64_t x383 = fs_x25519_mulx(&h383, x308, x325);
  uint64_t c384; const uint64_t x384 = fs_x25519_adc(&c384, 0, x379, x383);
  uint64_t c385; const uint64_t x385 = fs_x25519_adc(&c385, c384, x380, h383);
  const uint64_t x386 = FS_X25519_APART(x382 + c385);
  uint64_t h387; const uint64_t x387 = fs_x25519_mulx(&h387, x307, x327);
  uint64_t c388; const uint64_t x388 = fs_x25519_adc(&c388, 0, x385, x387);
  uint64_t c389; const uint64_t x389 = fs_x25519_adc(&c389, c388, x386, h387);
  const uint64_t x390 = fs_x25519_barrier(c389);
  uint64_t h391; const uint64_t x391 = fs_x25519_mulx(&h391, x308, x326);
  uint64_t c392; const uint64_t x392 = fs_x25519_adc(&c392, 0, x388, x391);
  uint64_t c393; const uint64_t x393 = fs_x25519_adc(&c393, c392, x389, h391);
  const uint64_t x394 = fs_x25519_barrier(c393);
  const uint64_t x395 = FS_X25519_APART(x390 + x394);
  uint64_t h396; const uint64_t x396 = fs_x25519_mulx(&h396, x308, x327);
  uint64_t c397; const uint64_t x397 = fs_x25519_adc(&c397, 0, x393, x396);
  uint64_t c398; const uint64_t x398 = fs_x25519_adc(&c398, c397, x395, h396);
  uint64_t h399; const uint64_t x399 = fs_x25519_mulx(&h399, x384, 38);
  uint64_t c400; const uint64_t x400 = fs_x25519_adc(&c400, 0, x399, x336);
  const uint64_t x401 = FS_X25519_APART(h399 + c400);
  uint64_t h402; const uint64_t x402 = fs_x25519_mulx(&h402, x392, 38);
  uint64_t c403; const uint64_t x403 = fs_x25519_adc(&c403, 0, x402, x341);
  const uint64_t x404 = FS_X25519_APART(h402 + c403);
  uint64_t c405; const uint64_t x405 = fs_x25519_adc(&c405, 0, x403, x401);
  const uint64_t x406 = FS_X25519_APART(x404 + c405);
  uint64_t h407; const uint64_t x407 = fs_x25519_mulx(&h407, x397, 38);
  uint64_t c408; const uint64_t x408 = fs_x25519_adc(&c408, 0, x407, x354);
  const uint64_t x409 = FS_X25519_APART(h407 + c408);
  uint64_t c410; const uint64_t x410 = fs_x25519_adc(&c410, 0, x408, x406);
  const uint64_t x411 = FS_X25519_APART(x409 + c410);
  uint64_t h412; const uint64_t x412 = fs_x25519_mulx(&h412, x398, 38);
  uint64_t c413; const uint64_t x413 = fs_x25519_adc(&c413, 0, x412, x371);
  const uint64_t x414 = FS_X25519_APART(h412 + c413);
  uint64_t c415; const uint64_t x415 = fs_x25519_adc(&c415, 0, x413, x411);
  const uint64_t x416 = FS_X25519_APART(x414 + c415);
  const uint64_t x417 = FS_X25519_APART((x415 >> 63) | (x416 << 1));
  const uint64_t x418 = x415 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x419 = fs_x25519_low_product(x417, 19);
  uint64_t c420; const uint64_t x420 = fs_x25519_adc(&c420, 0, x400, x419);
  uint64_t c421; const uint64_t x421 = fs_x25519_adc(&c421, c420, x405, 0);
  uint64_t c422; const uint64_t x422 = fs_x25519_adc(&c422, c421, x410, 0);
  const uint64_t x423 = FS_X25519_APART(x418 + c422);
  uint64_t h424; const uint64_t x424 = fs_x25519_mulx(&h424, x335, x316);
  uint64_t h425; const uint64_t x425 = fs_x25519_mulx(&h425, x335, x310);
  uint64_t c426; const uint64_t x426 = fs_x25519_adc(&c426, 0, h424, x425);
  const uint64_t x427 = FS_X25519_APART(h425 + c426);
  uint64_t h428; const uint64_t x428 = fs_x25519_mulx(&h428, x329, x316);
  uint64_t c429; const uint64_t x429 = fs_x25519_adc(&c429, 0, x426, x428);
  uint64_t c430; const uint64_t x430 = fs_x25519_adc(&c430, c429, x427, h428);
  const uint64_t x431 = fs_x25519_barrier(c430);
  uint64_t h432; const uint64_t x432 = fs_x25519_mulx(&h432, x335, x311);
  uint64_t c433; const uint64_t x433 = fs_x25519_adc(&c433, 0, x430, x432);
  uint64_t c434; const uint64_t x434 = fs_x25519_adc(&c434, c433, x431, h432);
  const uint64_t x435 = fs_x25519_barrier(c434);
  uint64_t h436; const uint64_t x436 = fs_x25519_mulx(&h436, x329, x310);
  uint64_t c437; const uint64_t x437 = fs_x25519_adc(&c437, 0, x433, x436);
  uint64_t c438; const uint64_t x438 = fs_x25519_adc(&c438, c437, x434, h436);
  const uint64_t x439 = fs_x25519_barrier(c438);
  const uint64_t x440 = FS_X25519_APART(x435 + x439);
  uint64_t h441; const uint64_t x441 = fs_x25519_mulx(&h441, x330, x316);
  uint64_t c442; const uint64_t x442 = fs_x25519_adc(&c442, 0, x437, x441);
  uint64_t c443; const uint64_t x443 = fs_x25519_adc(&c443, c442, x438, h441);
  const uint64_t x444 = FS_X25519_APART(x440 + c443);
  uint64_t h445; const uint64_t x445 = fs_x25519_mulx(&h445, x335, x312);
  uint64_t c446; const uint64_t x446 = fs_x25519_adc(&c446, 0, x443, x445);
  uint64_t c447; const uint64_t x447 = fs_x25519_adc(&c447, c446, x444, h445);
  const uint64_t x448 = fs_x25519_barrier(c447);
  uint64_t h449; const uint64_t x449 = fs_x25519_mulx(&h449, x329, x311);
  uint64_t c450; const uint64_t x450 = fs_x25519_adc(&c450, 0, x446, x449);
  uint64_t c451; const uint64_t x451 = fs_x25519_adc(&c451, c450, x447, h449);
  const uint64_t x452 = fs_x25519_barrier(c451);
  const uint64_t x453 = FS_X25519_APART(x448 + x452);
  uint64_t h454; const uint64_t x454 = fs_x25519_mulx(&h454, x330, x310);
  uint64_t c455; const uint64_t x455 = fs_x25519_adc(&c455, 0, x450, x454);
  uint64_t c456; const uint64_t x456 = fs_x25519_adc(&c456, c455, x451, h454);
  const uint64_t x457 = FS_X25519_APART(x453 + c456);
  uint64_t h458; const uint64_t x458 = fs_x25519_mulx(&h458, x331, x316);
  uint64_t c459; const uint64_t x459 = fs_x25519_adc(&c459, 0, x455, x458);
  uint64_t c460; const uint64_t x460 = fs_x25519_adc(&c460, c459, x456, h458);
  const uint64_t x461 = FS_X25519_APART(x457 + c460);
  uint64_t h462; const uint64_t x462 = fs_x25519_mulx(&h462, x329, x312);
  uint64_t c463; const uint64_t x463 = fs_x25519_adc(&c463, 0, x460, x462);
  uint64_t c464; const uint64_t x464 = fs_x25519_adc(&c464, c463, x461, h462);
  const uint64_t x465 = fs_x25519_barrier(c464);
  uint64_t h466; const uint64_t x466 = fs_x25519_mulx(&h466, x330, x311);
  uint64_t c467; const uint64_t x467 = fs_x25519_adc(&c467, 0, x463, x466);
  uint64_t c468; const uint64_t x468 = fs_x25519_adc(&c468, c467, x464, h466);
  const uint64_t x469 = fs_x25519_barrier(c468);
  const uint64_t x470 = FS_X25519_APART(x465 + x469);
  uint64_t h471; const uint64_t x471 = fs_x25519_mulx(&h471, x331, x310);
  uint64_t c472; const uint64_t x472 = fs_x25519_adc(&c472, 0, x467, x471);
  uint64_t c473; const uint64_t x473 = fs_x25519_adc(&c473, c472, x468, h471);
  const uint64_t x474 = FS_X25519_APART(x470 + c473);
  uint64_t h475; const uint64_t x475 = fs_x25519_mulx(&h475, x330, x312);
  uint64_t c476; const uint64_t x476 = fs_x25519_adc(&c476, 0, x473, x475);
  uint64_t c477; const uint64_t x477 = fs_x25519_adc(&c477, c476, x474, h475);
  const uint64_t x478 = fs_x25519_barrier(c477);
  uint64_t h479; const uint64_t x479 = fs_x25519_mulx(&h479, x331, x311);
  uint64_t c480; const uint64_t x480 = fs_x25519_adc(&c480, 0, x476, x479);
  uint64_t c481; const uint64_t x481 = fs_x25519_adc(&c481, c480, x477, h479);
  const uint64_t x482 = fs_x25519_barrier(c481);
  const uint64_t x483 = FS_X25519_APART(x478 + x482);
  uint64_t h484; const uint64_t x484 = fs_x25519_mulx(&h484, x331, x312);
  uint64_t c485; const uint64_t x485 = fs_x25519_adc(&c485, 0, x481, x484);
  uint64_t c486; const uint64_t x486 = fs_x25519_adc(&c486, c485, x483, h484);
  uint64_t h487; const uint64_t x487 = fs_x25519_mulx(&h487, x472, 38);
  uint64_t c488; const uint64_t x488 = fs_x25519_adc(&c488, 0, x487, x424);
  const uint64_t x489 = FS_X25519_APART(h487 + c488);
  uint64_t h490; const uint64_t x490 = fs_x25519_mulx(&h490, x480, 38);
  uint64_t c491; const uint64_t x491 = fs_x25519_adc(&c491, 0, x490, x429);
  const uint64_t x492 = FS_X25519_APART(h490 + c491);
  uint64_t c493; const uint64_t x493 = fs_x25519_adc(&c493, 0, x491, x489);
  const uint64_t x494 = FS_X25519_APART(x492 + c493);
  uint64_t h495; const uint64_t x495 = fs_x25519_mulx(&h495, x485, 38);
  uint64_t c496; const uint64_t x496 = fs_x25519_adc(&c496, 0, x495, x442);
  const uint64_t x497 = FS_X25519_APART(h495 + c496);
  uint64_t c498; const uint64_t x498 = fs_x25519_adc(&c498, 0, x496, x494);
  const uint64_t x499 = FS_X25519_APART(x497 + c498);
  uint64_t h500; const uint64_t x500 = fs_x25519_mulx(&h500, x486, 38);
  uint64_t c501; const uint64_t x501 = fs_x25519_adc(&c501, 0, x500, x459);
  const uint64_t x502 = FS_X25519_APART(h500 + c501);
  uint64_t c503; const uint64_t x503 = fs_x25519_adc(&c503, 0, x501, x499);
  const uint64_t x504 = FS_X25519_APART(x502 + c503);
  const uint64_t x505 = FS_X25519_APART((x503 >> 63) | (x504 << 1));
  const uint64_t x506 = x503 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x507 = fs_x25519_low_product(x505, 19);
  uint64_t c508; const uint64_t x508 = fs_x25519_adc(&c508, 0, x488, x507);
  uint64_t c509; const uint64_t x509 = fs_x25519_adc(&c509, c508, x493, 0);
  uint64_t c510; const uint64_t x510 = fs_x25519_adc(&c510, c509, x498, 0);
  const uint64_t x511 = FS_X25519_APART(x506 + c510);
  uint64_t h512; const uint64_t x512 = fs_x25519_mulx(&h512, x324, x335);
  uint64_t h513; const uint64_t x513 = fs_x25519_mulx(&h513, x324, x329);
  uint64_t c514; const uint64_t x514 = fs_x25519_adc(&c514, 0, h512, x513);
  const uint64_t x515 = FS_X25519_APART(h513 + c514);
  uint64_t h516; const uint64_t x516 = fs_x25519_mulx(&h516, x325, x335);
  uint64_t c517; const uint64_t x517 = fs_x25519_adc(&c517, 0, x514, x516);
  uint64_t c518; const uint64_t x518 = fs_x25519_adc(&c518, c517, x515, h516);
  const uint64_t x519 = fs_x25519_barrier(c518);
  uint64_t h520; const uint64_t x520 = fs_x25519_mulx(&h520, x324, x330);
  uint64_t c521; const uint64_t x521 = fs_x25519_adc(&c521, 0, x518, x520);
  uint64_t c522; const uint64_t x522 = fs_x25519_adc(&c522, c521, x519, h520);
  const uint64_t x523 = fs_x25519_barrier(c522);
  uint64_t h524; const uint64_t x524 = fs_x25519_mulx(&h524, x325, x329);
  uint64_t c525; const uint64_t x525 = fs_x25519_adc(&c525, 0, x521, x524);
  uint64_t c526; const uint64_t x526 = fs_x25519_adc(&c526, c525, x522, h524);
  const uint64_t x527 = fs_x25519_barrier(c526);
  const uint64_t x528 = FS_X25519_APART(x523 + x527);
  uint64_t h529; const uint64_t x529 = fs_x25519_mulx(&h529, x326, x335);
  uint64_t c530; const uint64_t x530 = fs_x25519_adc(&c530, 0, x525, x529);
  uint64_t c531; const uint64_t x531 = fs_x25519_adc(&c531, c530, x526, h529);
  const uint64_t x532 = FS_X25519_APART(x528 + c531);
  uint64_t h533; const uint64_t x533 = fs_x25519_mulx(&h533, x324, x331);
  uint64_t c534; const uint64_t x534 = fs_x25519_adc(&c534, 0, x531, x533);
  uint64_t c535; const uint64_t x535 = fs_x25519_adc(&c535, c534, x532, h533);
  const uint64_t x536 = fs_x25519_barrier(c535);
  uint64_t h537; const uint64_t x537 = fs_x25519_mulx(&h537, x325, x330);
  uint64_t c538; const uint64_t x538 = fs_x25519_adc(&c538, 0, x534, x537);
  uint64_t c539; const uint64_t x539 = fs_x25519_adc(&c539, c538, x535, h537);
  const uint64_t x540 = fs_x25519_barrier(c539);
  const uint64_t x541 = FS_X25519_APART(x536 + x540);
  uint64_t h542; const uint64_t x542 = fs_x25519_mulx(&h542, x326, x329);
  uint64_t c543; const uint64_t x543 = fs_x25519_adc(&c543, 0, x538, x542);
  uint64_t c544; const uint64_t x544 = fs_x25519_adc(&c544, c543, x539, h542);
  const uint64_t x545 = FS_X25519_APART(x541 + c544);
  uint64_t h546; const uint64_t x546 = fs_x25519_mulx(&h546, x327, x335);
  uint64_t c547; const uint64_t x547 = fs_x25519_adc(&c547, 0, x543, x546);
  uint64_t c548; const uint64_t x548 = fs_x25519_adc(&c548, c547, x544, h546);
  const uint64_t x549 = FS_X25519_APART(x545 + c548);
  uint64_t h550; const uint64_t x550 = fs_x25519_mulx(&h550, x325, x331);
  uint64_t c551; const uint64_t x551 = fs_x25519_adc(&c551, 0, x548, x550);
  uint64_t c552; const uint64_t x552 = fs_x25519_adc(&c552, c551, x549, h550);
  const uint64_t x553 = fs_x25519_barrier(c552);
  uint64_t h554; const uint64_t x554 = fs_x25519_mulx(&h554, x326, x330);
  uint64_t c555; const uint64_t x555 = fs_x25519_adc(&c555, 0, x551, x554);
  uint64_t c556; const uint64_t x556 = fs_x25519_adc(&c556, c555, x552, h554);
  const uint64_t x557 = fs_x25519_barrier(c556);
  const uint64_t x558 = FS_X25519_APART(x553 + x557);
  uint64_t h559; const uint64_t x559 = fs_x25519_mulx(&h559, x327, x329);
  uint64_t c560; const uint64_t x560 = fs_x25519_adc(&c560, 0, x555, x559);
  uint64_t c561; const uint64_t x561 = fs_x25519_adc(&c561, c560, x556, h559);
  const uint64_t x562 = FS_X25519_APART(x558 + c561);
  uint64_t h563; const uint64_t x563 = fs_x25519_mulx(&h563, x326, x331);
  uint64_t c564; const uint64_t x564 = fs_x25519_adc(&c564, 0, x561, x563);
  uint64_t c565; const uint64_t x565 = fs_x25519_adc(&c565, c564, x562, h563);
  const uint64_t x566 = fs_x25519_barrier(c565);
  uint64_t h567; const uint64_t x567 = fs_x25519_mulx(&h567, x327, x330);
  uint64_t c568; const uint64_t x568 = fs_x25519_adc(&c568, 0, x564, x567);
  uint64_t c569; const uint64_t x569 = fs_x25519_adc(&c569, c568, x565, h567);
  const uint64_t x570 = fs_x25519_barrier(c569);
  const uint64_t x571 = FS_X25519_APART(x566 + x570);
  uint64_t h572; const uint64_t x572 = fs_x25519_mulx(&h572, x327, x331);
  uint64_t c573; const uint64_t x573 = fs_x25519_adc(&c573, 0, x569, x572);
  uint64_t c574; const uint64_t x574 = fs_x25519_adc(&c574, c573, x571, h572);
  uint64_t h575; const uint64_t x575 = fs_x25519_mulx(&h575, x560, 38);
  uint64_t c576; const uint64_t x576 = fs_x25519_adc(&c576, 0, x575, x512);
  const uint64_t x577 = FS_X25519_APART(h575 + c576);
  uint64_t h578; const uint64_t x578 = fs_x25519_mulx(&h578, x568, 38);
  uint64_t c579; const uint64_t x579 = fs_x25519_adc(&c579, 0, x578, x517);
  const uint64_t x580 = FS_X25519_APART(h578 + c579);
  uint64_t c581; const uint64_t x581 = fs_x25519_adc(&c581, 0, x579, x577);
  const uint64_t x582 = FS_X25519_APART(x580 + c581);
  uint64_t h583; const uint64_t x583 = fs_x25519_mulx(&h583, x573, 38);
  uint64_t c584; const uint64_t x584 = fs_x25519_adc(&c584, 0, x583, x530);
  const uint64_t x585 = FS_X25519_APART(h583 + c584);
  uint64_t c586; const uint64_t x586 = fs_x25519_adc(&c586, 0, x584, x582);
  const uint64_t x587 = FS_X25519_APART(x585 + c586);
  uint64_t h588; const uint64_t x588 = fs_x25519_mulx(&h588, x574, 38);
  uint64_t c589; const uint64_t x589 = fs_x25519_adc(&c589, 0, x588, x547);
  const uint64_t x590 = FS_X25519_APART(h588 + c589);
  uint64_t c591; const uint64_t x591 = fs_x25519_adc(&c591, 0, x589, x587);
  const uint64_t x592 = FS_X25519_APART(x590 + c591);
  const uint64_t x593 = FS_X25519_APART((x591 >> 63) | (x592 << 1));
  const uint64_t x594 = x591 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x595 = fs_x25519_low_product(x593, 19);
  uint64_t c596; const uint64_t x596 = fs_x25519_adc(&c596, 0, x576, x595);
  uint64_t c597; const uint64_t x597 = fs_x25519_adc(&c597, c596, x581, 0);
  uint64_t c598; const uint64_t x598 = fs_x25519_adc(&c598, c597, x586, 0);
  const uint64_t x599 = FS_X25519_APART(x594 + c598);
  uint64_t h600; const uint64_t x600 = fs_x25519_mulx(&h600, x305, x316);
  uint64_t h601; const uint64_t x601 = fs_x25519_mulx(&h601, x305, x310);
  uint64_t c602; const uint64_t x602 = fs_x25519_adc(&c602, 0, h600, x601);
  const uint64_t x603 = FS_X25519_APART(h601 + c602);
  uint64_t h604; const uint64_t x604 = fs_x25519_mulx(&h604, x306, x316);
  uint64_t c605; const uint64_t x605 = fs_x25519_adc(&c605, 0, x602, x604);
  uint64_t c606; const uint64_t x606 = fs_x25519_adc(&c606, c605, x603, h604);
  const uint64_t x607 = fs_x25519_barrier(c606);
  uint64_t h608; const uint64_t x608 = fs_x25519_mulx(&h608, x305, x311);
  uint64_t c609; const uint64_t x609 = fs_x25519_adc(&c609, 0, x606, x608);
  uint64_t c610; const uint64_t x610 = fs_x25519_adc(&c610, c609, x607, h608);
  const uint64_t x611 = fs_x25519_barrier(c610);
  uint64_t h612; const uint64_t x612 = fs_x25519_mulx(&h612, x306, x310);
  uint64_t c613; const uint64_t x613 = fs_x25519_adc(&c613, 0, x609, x612);
  uint64_t c614; const uint64_t x614 = fs_x25519_adc(&c614, c613, x610, h612);
  const uint64_t x615 = fs_x25519_barrier(c614);
  const uint64_t x616 = FS_X25519_APART(x611 + x615);
  uint64_t h617; const uint64_t x617 = fs_x25519_mulx(&h617, x307, x316);
  uint64_t c618; const uint64_t x618 = fs_x25519_adc(&c618, 0, x613, x617);
  uint64_t c619; const uint64_t x619 = fs_x25519_adc(&c619, c618, x614, h617);
  const uint64_t x620 = FS_X25519_APART(x616 + c619);
  uint64_t h621; const uint64_t x621 = fs_x25519_mulx(&h621, x305, x312);
  uint64_t c622; const uint64_t x622 = fs_x25519_adc(&c622, 0, x619, x621);
  uint64_t c623; const uint64_t x623 = fs_x25519_adc(&c623, c622, x620, h621);
  const uint64_t x624 = fs_x25519_barrier(c623);
  uint64_t h625; const uint64_t x625 = fs_x25519_mulx(&h625, x306, x311);
  uint64_t c626; const uint64_t x626 = fs_x25519_adc(&c626, 0, x622, x625);
  uint64_t c627; const uint64_t x627 = fs_x25519_adc(&c627, c626, x623, h625);
  const uint64_t x628 = fs_x25519_barrier(c627);
  const uint64_t x629 = FS_X25519_APART(x624 + x628);
  uint64_t h630; const uint64_t x630 = fs_x25519_mulx(&h630, x307, x310);
  uint64_t c631; const uint64_t x631 = fs_x25519_adc(&c631, 0, x626, x630);
  uint64_t c632; const uint64_t x632 = fs_x25519_adc(&c632, c631, x627, h630);
  const uint64_t x633 = FS_X25519_APART(x629 + c632);
  uint64_t h634; const uint64_t x634 = fs_x25519_mulx(&h634, x308, x316);
  uint64_t c635; const uint64_t x635 = fs_x25519_adc(&c635, 0, x631, x634);
  uint64_t c636; const uint64_t x636 = fs_x25519_adc(&c636, c635, x632, h634);
  const uint64_t x637 = FS_X25519_APART(x633 + c636);
  uint64_t h638; const uint64_t x638 = fs_x25519_mulx(&h638, x306, x312);
  uint64_t c639; const uint64_t x639 = fs_x25519_adc(&c639, 0, x636, x638);
  uint64_t c640; const uint64_t x640 = fs_x25519_adc(&c640, c639, x637, h638);
  const uint64_t x641 = fs_x25519_barrier(c640);
  uint64_t h642; const uint64_t x642 = fs_x25519_mulx(&h642, x307, x311);
  uint64_t c643; const uint64_t x643 = fs_x25519_adc(&c643, 0, x639, x642);
  uint64_t c644; const uint64_t x644 = fs_x25519_adc(&c644, c643, x640, h642);
  const uint64_t x645 = fs_x25519_barrier(c644);
  const uint64_t x646 = FS_X25519_APART(x641 + x645);
  uint64_t h647; const uint64_t x647 = fs_x25519_mulx(&h647, x308, x310);
  uint64_t c648; const uint64_t x648 = fs_x25519_adc(&c648, 0, x643, x647);
  uint64_t c649; const uint64_t x649 = fs_x25519_adc(&c649, c648, x644, h647);
  const uint64_t x650 = FS_X25519_APART(x646 + c649);
  uint64_t h651; const uint64_t x651 = fs_x25519_mulx(&h651, x307, x312);
  uint64_t c652; const uint64_t x652 = fs_x25519_adc(&c652, 0, x649, x651);
  uint64_t c653; const uint64_t x653 = fs_x25519_adc(&c653, c652, x650, h651);
  const uint64_t x654 = fs_x25519_barrier(c653);
  uint64_t h655; const uint64_t x655 = fs_x25519_mulx(&h655, x308, x311);
  uint64_t c656; const uint64_t x656 = fs_x25519_adc(&c656, 0, x652, x655);
  uint64_t c657; const uint64_t x657 = fs_x25519_adc(&c657, c656, x653, h655);
  const uint64_t x658 = fs_x25519_barrier(c657);
  const uint64_t x659 = FS_X25519_APART(x654 + x658);
  uint64_t h660; const uint64_t x660 = fs_x25519_mulx(&h660, x308, x312);
  uint64_t c661; const uint64_t x661 = fs_x25519_adc(&c661, 0, x657, x660);
  uint64_t c662; const uint64_t x662 = fs_x25519_adc(&c662, c661, x659, h660);
  uint64_t h663; const uint64_t x663 = fs_x25519_mulx(&h663, x648, 38);
  uint64_t c664; const uint64_t x664 = fs_x25519_adc(&c664, 0, x663, x600);
  const uint64_t x665 = FS_X25519_APART(h663 + c664);
  uint64_t h666; const uint64_t x666 = fs_x25519_mulx(&h666, x656, 38);
  uint64_t c667; const uint64_t x667 = fs_x25519_adc(&c667, 0, x666, x605);
  const uint64_t x668 = FS_X25519_APART(h666 + c667);
  uint64_t c669; const uint64_t x669 = fs_x25519_adc(&c669, 0, x667, x665);
  const uint64_t x670 = FS_X25519_APART(x668 + c669);
  uint64_t h671; const uint64_t x671 = fs_x25519_mulx(&h671, x661, 38);
  uint64_t c672; const uint64_t x672 = fs_x25519_adc(&c672, 0, x671, x618);
  const uint64_t x673 = FS_X25519_APART(h671 + c672);
  uint64_t c674; const uint64_t x674 = fs_x25519_adc(&c674, 0, x672, x670);
  const uint64_t x675 = FS_X25519_APART(x673 + c674);
  uint64_t h676; const uint64_t x676 = fs_x25519_mulx(&h676, x662, 38);
  uint64_t c677; const uint64_t x677 = fs_x25519_adc(&c677, 0, x676, x635);
  const uint64_t x678 = FS_X25519_APART(h676 + c677);
  uint64_t c679; const uint64_t x679 = fs_x25519_adc(&c679, 0, x677, x675);
  const uint64_t x680 = FS_X25519_APART(x678 + c679);
  const uint64_t x681 = FS_X25519_APART((x679 >> 63) | (x680 << 1));
  const uint64_t x682 = x679 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x683 = fs_x25519_low_product(x681, 19);
  uint64_t c684; const uint64_t x684 = fs_x25519_adc(&c684, 0, x664, x683);
  uint64_t c685; const uint64_t x685 = fs_x25519_adc(&c685, c684, x669, 0);
  uint64_t c686; const uint64_t x686 = fs_x25519_adc(&c686, c685, x674, 0);
  const uint64_t x687 = FS_X25519_APART(x682 + c686);
  FS_X25519_ALONE(result[0]) = x420;
  FS_X25519_ALONE(result[1]) = x421;
  FS_X25519_ALONE(result[2]) = x422;
  FS_X25519_ALONE(result[3]) = x423;
  FS_X25519_ALONE(result[4]) = x508;
  FS_X25519_ALONE(result[5]) = x509;
  FS_X25519_ALONE(result[6]) = x510;
  FS_X25519_ALONE(result[7]) = x511;
  FS_X25519_ALONE(result[8]) = x596;
  FS_X25519_ALONE(result[9]) = x597;
  FS_X25519_ALONE(result[10]) = x598;
  FS_X25519_ALONE(result[11]) = x599;
  FS_X25519_ALONE(result[12]) = x684;
  FS_X25519_ALONE(result[13]) = x685;
  FS_X25519_ALONE(result[14]) = x686;
  FS_X25519_ALONE(result[15]) = x687;
}

FS_X25519_PORTABLE void fs_x25519_edwards_negate_affine_portable(
    uint64_t result[12], const uint64_t entry[12], uint64_t negative) {
  uint64_t c0; const uint64_t x0 = fs_x25519_sbb(&c0, 0, UINT64_C(0xffffffffffffffda), entry[8]);
  uint64_t c1; const uint64_t x1 = fs_x25519_sbb(&c1, c0, UINT64_C(0xffffffffffffffff), entry[9]);
  uint64_t c2; const uint64_t x2 = fs_x25519_sbb(&c2, c1, UINT64_C(0xffffffffffffffff), entry[10]);
  uint64_t c3; const uint64_t x3 = fs_x25519_sbb(&c3, c2, UINT64_C(0xffffffffffffffff), entry[11]);
  const uint64_t x4 = x3 >> 63;
  const uint64_t x5 = x3 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x6 = fs_x25519_barrier(x4);
  const uint64_t x7 = fs_x25519_low_product(x6, 19);
  uint64_t c8; const uint64_t x8 = fs_x25519_adc(&c8, 0, x0, x7);
  uint64_t c9; const uint64_t x9 = fs_x25519_adc(&c9, c8, x1, 0);
  uint64_t c10; const uint64_t x10 = fs_x25519_adc(&c10, c9, x2, 0);
  const uint64_t x11 = FS_X25519_APART(x5 + c10);
  const uint64_t m12 = fs_x25519_mask(negative);
  const uint64_t x13 = entry[0] ^ (m12 & (entry[0] ^ entry[4]));
  const uint64_t x14 = entry[1] ^ (m12 & (entry[1] ^ entry[5]));
  const uint64_t x15 = entry[2] ^ (m12 & (entry[2] ^ entry[6]));
  const uint64_t x16 = entry[3] ^ (m12 & (entry[3] ^ entry[7]));
  const uint64_t x17 = entry[4] ^ (m12 & (entry[4] ^ entry[0]));
  const uint64_t x18 = entry[5] ^ (m12 & (entry[5] ^ entry[1]));
  const uint64_t x19 = entry[6] ^ (m12 & (entry[6] ^ entry[2]));
  const uint64_t x20 = entry[7] ^ (m12 & (entry[7] ^ entry[3]));
  const uint64_t x21 = entry[8] ^ (m12 & (entry[8] ^ x8));
  const uint64_t x22 = entry[9] ^ (m12 & (entry[9] ^ x9));
  const uint64_t x23 = entry[10] ^ (m12 & (entry[10] ^ x10));
  const uint64_t x24 = entry[11] ^ (m12 & (entry[11] ^ x11));
  FS_X25519_ALONE(result[0]) = x13;
  FS_X25519_ALONE(result[1]) = x14;
  FS_X25519_ALONE(result[2]) = x15;
  FS_X25519_ALONE(result[3]) = x16;
  FS_X25519_ALONE(result[4]) = x17;
  FS_X25519_ALONE(result[5]) = x18;
  FS_X25519_ALONE(result[6]) = x19;
  FS_X25519_ALONE(result[7]) = x20;
  FS_X25519_ALONE(result[8]) = x21;
  FS_X25519_ALONE(result[9]) = x22;
  FS_X25519_ALONE(result[10]) = x23;
  FS_X25519_ALONE(result[11]) = x24;
}

FS_X25519_PORTABLE void fs_x25519_edwards_double_portable(uint64_t result[16], const uint64_t point[12]) {
  uint64_t h0; const uint64_t x0 = fs_x25519_mulx(&h0, point[0], point[1]);
  uint64_t h1; const uint64_t x1 = fs_x25519_mulx(&h1, point[0], point[2]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_X25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_x25519_mulx(&h4, point[0], point[3]);
  uint64_t c5; const uint64_t x5 = fs_x25519_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_X25519_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_x25519_mulx(&h7, point[1], point[2]);
  uint64_t c8; const uint64_t x8 = fs_x25519_adc(&c8, 0, x7, x5);
  const uint64_t x9 = FS_X25519_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_x25519_mulx(&h10, point[1], point[3]);
  uint64_t c11; const uint64_t x11 = fs_x25519_adc(&c11, 0, x10, x6);
  const uint64_t x12 = FS_X25519_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_x25519_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_x25519_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_x25519_mulx(&h15, point[2], point[3]);
  uint64_t c16; const uint64_t x16 = fs_x25519_adc(&c16, 0, x15, x14);
  const uint64_t x17 = FS_X25519_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_x25519_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = fs_x25519_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = fs_x25519_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = fs_x25519_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = fs_x25519_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = fs_x25519_adc(&c23, c22, x17, x17);
  const uint64_t x24 = fs_x25519_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_x25519_mulx(&h25, point[0], point[0]);
  uint64_t c26; const uint64_t x26 = fs_x25519_adc(&c26, 0, x18, h25);
  const uint64_t x27 = fs_x25519_barrier(c26);
  uint64_t h28; const uint64_t x28 = fs_x25519_mulx(&h28, point[1], point[1]);
  uint64_t c29; const uint64_t x29 = fs_x25519_adc(&c29, 0, x28, x19);
  const uint64_t x30 = FS_X25519_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = fs_x25519_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_x25519_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_x25519_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_x25519_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_x25519_mulx(&h35, point[2], point[2]);
  uint64_t c36; const uint64_t x36 = fs_x25519_adc(&c36, 0, x35, x21);
  const uint64_t x37 = FS_X25519_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_x25519_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_x25519_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_x25519_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_x25519_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_x25519_mulx(&h42, point[3], point[3]);
  uint64_t c43; const uint64_t x43 = fs_x25519_adc(&c43, 0, x42, x23);
  const uint64_t x44 = FS_X25519_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = fs_x25519_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_x25519_adc(&c46, c45, x44, 0);
  uint64_t c47; const uint64_t x47 = fs_x25519_adc(&c47, 0, x24, x46);
  uint64_t h48; const uint64_t x48 = fs_x25519_mulx(&h48, x38, 38);
  uint64_t c49; const uint64_t x49 = fs_x25519_adc(&c49, 0, x48, x25);
  const uint64_t x50 = FS_X25519_APART(h48 + c49);
  uint64_t h51; const uint64_t x51 = fs_x25519_mulx(&h51, x40, 38);
  uint64_t c52; const uint64_t x52 = fs_x25519_adc(&c52, 0, x51, x26);
  const uint64_t x53 = FS_X25519_APART(h51 + c52);
  uint64_t c54; const uint64_t x54 = fs_x25519_adc(&c54, 0, x52, x50);
  const uint64_t x55 = FS_X25519_APART(x53 + c54);
  uint64_t h56; const uint64_t x56 = fs_x25519_mulx(&h56, x45, 38);
  uint64_t c57; const uint64_t x57 = fs_x25519_adc(&c57, 0, x56, x31);
  const uint64_t x58 = FS_X25519_APART(h56 + c57);
  uint64_t c59; const uint64_t x59 = fs_x25519_adc(&c59, 0, x57, x55);
  const uint64_t x60 = FS_X25519_APART(x58 + c59);
  uint64_t h61; const uint64_t x61 = fs_x25519_mulx(&h61, x47, 38);
  uint64_t c62; const uint64_t x62 = fs_x25519_adc(&c62, 0, x61, x33);
  const uint64_t x63 = FS_X25519_APART(h61 + c62);
  uint64_t c64; const uint64_t x64 = fs_x25519_adc(&c64, 0, x62, x60);
  const uint64_t x65 = FS_X25519_APART(x63 + c64);
  const uint64_t x66 = FS_X25519_APART((x64 >> 63) | (x65 << 1));
  const uint64_t x67 = x64 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x68 = fs_x25519_low_product(x66, 19);
  uint64_t c69; const uint64_t x69 = fs_x25519_adc(&c69, 0, x49, x68);
  uint64_t c70; const uint64_t x70 = fs_x25519_adc(&c70, c69, x54, 0);
  uint64_t c71; const uint64_t x71 = fs_x25519_adc(&c71, c70, x59, 0);
  const uint64_t x72 = FS_X25519_APART(x67 + c71);
  uint64_t h73; const uint64_t x73 = fs_x25519_mulx(&h73, point[4], point[5]);
  uint64_t h74; const uint64_t x74 = fs_x25519_mulx(&h74, point[4], point[6]);
  uint64_t c75; const uint64_t x75 = fs_x25519_adc(&c75, 0, x74, h73);
  const uint64_t x76 = FS_X25519_APART(h74 + c75);
  uint64_t h77; const uint64_t x77 = fs_x25519_mulx(&h77, point[4], point[7]);
  uint64_t c78; const uint64_t x78 = fs_x25519_adc(&c78, 0, x77, x76);
  const uint64_t x79 = FS_X25519_APART(h77 + c78);
  uint64_t h80; const uint64_t x80 = fs_x25519_mulx(&h80, point[5], point[6]);
  uint64_t c81; const uint64_t x81 = fs_x25519_adc(&c81, 0, x80, x78);
  const uint64_t x82 = FS_X25519_APART(h80 + c81);
  uint64_t h83; const uint64_t x83 = fs_x25519_mulx(&h83, point[5], point[7]);
  uint64_t c84; const uint64_t x84 = fs_x25519_adc(&c84, 0, x83, x79);
  const uint64_t x85 = FS_X25519_APART(h83 + c84);
  uint64_t c86; const uint64_t x86 = fs_x25519_adc(&c86, 0, x84, x82);
  uint64_t c87; const uint64_t x87 = fs_x25519_adc(&c87, c86, x85, 0);
  uint64_t h88; const uint64_t x88 = fs_x25519_mulx(&h88, point[6], point[7]);
  uint64_t c89; const uint64_t x89 = fs_x25519_adc(&c89, 0, x88, x87);
  const uint64_t x90 = FS_X25519_APART(h88 + c89);
  uint64_t c91; const uint64_t x91 = fs_x25519_adc(&c91, 0, x73, x73);
  uint64_t c92; const uint64_t x92 = fs_x25519_adc(&c92, c91, x75, x75);
  uint64_t c93; const uint64_t x93 = fs_x25519_adc(&c93, c92, x81, x81);
  uint64_t c94; const uint64_t x94 = fs_x25519_adc(&c94, c93, x86, x86);
  uint64_t c95; const uint64_t x95 = fs_x25519_adc(&c95, c94, x89, x89);
  uint64_t c96; const uint64_t x96 = fs_x25519_adc(&c96, c95, x90, x90);
  const uint64_t x97 = fs_x25519_barrier(c96);
  uint64_t h98; const uint64_t x98 = fs_x25519_mulx(&h98, point[4], point[4]);
  uint64_t c99; const uint64_t x99 = fs_x25519_adc(&c99, 0, x91, h98);
  const uint64_t x100 = fs_x25519_barrier(c99);
  uint64_t h101; const uint64_t x101 = fs_x25519_mulx(&h101, point[5], point[5]);
  uint64_t c102; const uint64_t x102 = fs_x25519_adc(&c102, 0, x101, x92);
  const uint64_t x103 = FS_X25519_APART(h101 + c102);
  uint64_t c104; const uint64_t x104 = fs_x25519_adc(&c104, 0, x102, x100);
  uint64_t c105; const uint64_t x105 = fs_x25519_adc(&c105, c104, x103, 0);
  uint64_t c106; const uint64_t x106 = fs_x25519_adc(&c106, 0, x93, x105);
  const uint64_t x107 = fs_x25519_barrier(c106);
  uint64_t h108; const uint64_t x108 = fs_x25519_mulx(&h108, point[6], point[6]);
  uint64_t c109; const uint64_t x109 = fs_x25519_adc(&c109, 0, x108, x94);
  const uint64_t x110 = FS_X25519_APART(h108 + c109);
  uint64_t c111; const uint64_t x111 = fs_x25519_adc(&c111, 0, x109, x107);
  uint64_t c112; const uint64_t x112 = fs_x25519_adc(&c112, c111, x110, 0);
  uint64_t c113; const uint64_t x113 = fs_x25519_adc(&c113, 0, x95, x112);
  const uint64_t x114 = fs_x25519_barrier(c113);
  uint64_t h115; const uint64_t x115 = fs_x25519_mulx(&h115, point[7], point[7]);
  uint64_t c116; const uint64_t x116 = fs_x25519_adc(&c116, 0, x115, x96);
  const uint64_t x117 = FS_X25519_APART(h115 + c116);
  uint64_t c118; const uint64_t x118 = fs_x25519_adc(&c118, 0, x116, x114);
  uint64_t c119; const uint64_t x119 = fs_x25519_adc(&c119, c118, x117, 0);
  uint64_t c120; const uint64_t x120 = fs_x25519_adc(&c120, 0, x97, x119);
  uint64_t h121; const uint64_t x121 = fs_x25519_mulx(&h121, x111, 38);
  uint64_t c122; const uint64_t x122 = fs_x25519_adc(&c122, 0, x121, x98);
  const uint64_t x123 = FS_X25519_APART(h121 + c122);
  uint64_t h124; const uint64_t x124 = fs_x25519_mulx(&h124, x113, 38);
  uint64_t c125; const uint64_t x125 = fs_x25519_adc(&c125, 0, x124, x99);
  const uint64_t x126 = FS_X25519_APART(h124 + c125);
  uint64_t c127; const uint64_t x127 = fs_x25519_adc(&c127, 0, x125, x123);
  const uint64_t x128 = FS_X25519_APART(x126 + c127);
  uint64_t h129; const uint64_t x129 = fs_x25519_mulx(&h129, x118, 38);
  uint64_t c130; const uint64_t x130 = fs_x25519_adc(&c130, 0, x129, x104);
  const uint64_t x131 = FS_X25519_APART(h129 + c130);
  uint64_t c132; const uint64_t x132 = fs_x25519_adc(&c132, 0, x130, x128);
  const uint64_t x133 = FS_X25519_APART(x131 + c132);
  uint64_t h134; const uint64_t x134 = fs_x25519_mulx(&h134, x120, 38);
  uint64_t c135; const uint64_t x135 = fs_x25519_adc(&c135, 0, x134, x106);
  const uint64_t x136 = FS_X25519_APART(h134 + c135);
  uint64_t c137; const uint64_t x137 = fs_x25519_adc(&c137, 0, x135, x133);
  const uint64_t x138 = FS_X25519_APART(x136 + c137);
  const uint64_t x139 = FS_X25519_APART((x137 >> 63) | (x138 << 1));
  const uint64_t x140 = x137 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x141 = fs_x25519_low_product(x139, 19);
  uint64_t c142; const uint64_t x142 = fs_x25519_adc(&c142, 0, x122, x141);
  uint64_t c143; const uint64_t x143 = fs_x25519_adc(&c143, c142, x127, 0);
  uint64_t c144; const uint64_t x144 = fs_x25519_adc(&c144, c143, x132, 0);
  const uint64_t x145 = FS_X25519_APART(x140 + c144);
  uint64_t c146; const uint64_t x146 = fs_x25519_adc(&c146, 0, point[0], point[4]);
  uint64_t c147; const uint64_t x147 = fs_x25519_adc(&c147, c146, point[1], point[5]);
  uint64_t c148; const uint64_t x148 = fs_x25519_adc(&c148, c147, point[2], point[6]);
  uint64_t c149; const uint64_t x149 = fs_x25519_adc(&c149, c148, point[3], point[7]);
  const uint64_t x150 = fs_x25519_barrier(c149);
  uint64_t c151; const uint64_t x151 = fs_x25519_sbb(&c151, x150, 0, 0);
  const uint64_t x152 = x151 & 38;
  uint64_t c153; const uint64_t x153 = fs_x25519_adc(&c153, 0, x146, x152);
  uint64_t c154; const uint64_t x154 = fs_x25519_adc(&c154, c153, x147, 0);
  uint64_t c155; const uint64_t x155 = fs_x25519_adc(&c155, c154, x148, 0);
  uint64_t c156; const uint64_t x156 = fs_x25519_adc(&c156, c155, x149, 0);
  uint64_t h157; const uint64_t x157 = fs_x25519_mulx(&h157, x153, x154);
  uint64_t h158; const uint64_t x158 = fs_x25519_mulx(&h158, x153, x155);
  uint64_t c159; const uint64_t x159 = fs_x25519_adc(&c159, 0, x158, h157);
  const uint64_t x160 = FS_X25519_APART(h158 + c159);
  uint64_t h161; const uint64_t x161 = fs_x25519_mulx(&h161, x153, x156);
  uint64_t c162; const uint64_t x162 = fs_x25519_adc(&c162, 0, x161, x160);
  const uint64_t x163 = FS_X25519_APART(h161 + c162);
  uint64_t h164; const uint64_t x164 = fs_x25519_mulx(&h164, x154, x155);
  uint64_t c165; const uint64_t x165 = fs_x25519_adc(&c165, 0, x164, x162);
  const uint64_t x166 = FS_X25519_APART(h164 + c165);
  uint64_t h167; const uint64_t x167 = fs_x25519_mulx(&h167, x154, x156);
  uint64_t c168; const uint64_t x168 = fs_x25519_adc(&c168, 0, x167, x163);
  const uint64_t x169 = FS_X25519_APART(h167 + c168);
  uint64_t c170; const uint64_t x170 = fs_x25519_adc(&c170, 0, x168, x166);
  uint64_t c171; const uint64_t x171 = fs_x25519_adc(&c171, c170, x169, 0);
  uint64_t h172; const uint64_t x172 = fs_x25519_mulx(&h172, x155, x156);
  uint64_t c173; const uint64_t x173 = fs_x25519_adc(&c173, 0, x172, x171);
  const uint64_t x174 = FS_X25519_APART(h172 + c173);
  uint64_t c175; const uint64_t x175 = fs_x25519_adc(&c175, 0, x157, x157);
  uint64_t c176; const uint64_t x176 = fs_x25519_adc(&c176, c175, x159, x159);
  uint64_t c177; const uint64_t x177 = fs_x25519_adc(&c177, c176, x165, x165);
  uint64_t c178; const uint64_t x178 = fs_x25519_adc(&c178, c177, x170, x170);
  uint64_t c179; const uint64_t x179 = fs_x25519_adc(&c179, c178, x173, x173);
  uint64_t c180; const uint64_t x180 = fs_x25519_adc(&c180, c179, x174, x174);
  const uint64_t x181 = fs_x25519_barrier(c180);
  uint64_t h182; const uint64_t x182 = fs_x25519_mulx(&h182, x153, x153);
  uint64_t c183; const uint64_t x183 = fs_x25519_adc(&c183, 0, x175, h182);
  const uint64_t x184 = fs_x25519_barrier(c183);
  uint64_t h185; const uint64_t x185 = fs_x25519_mulx(&h185, x154, x154);
  uint64_t c186; const uint64_t x186 = fs_x25519_adc(&c186, 0, x185, x176);
  const uint64_t x187 = FS_X25519_APART(h185 + c186);
  uint64_t c188; const uint64_t x188 = fs_x25519_adc(&c188, 0, x186, x184);
  uint64_t c189; const uint64_t x189 = fs_x25519_adc(&c189, c188, x187, 0);
  uint64_t c190; const uint64_t x190 = fs_x25519_adc(&c190, 0, x177, x189);
  const uint64_t x191 = fs_x25519_barrier(c190);
  uint64_t h192; const uint64_t x192 = fs_x25519_mulx(&h192, x155, x155);
  uint64_t c193; const uint64_t x193 = fs_x25519_adc(&c193, 0, x192, x178);
  const uint64_t x194 = FS_X25519_APART(h192 + c193);
  uint64_t c195; const uint64_t x195 = fs_x25519_adc(&c195, 0, x193, x191);
  uint64_t c196; const uint64_t x196 = fs_x25519_adc(&c196, c195, x194, 0);
  uint64_t c197; const uint64_t x197 = fs_x25519_adc(&c197, 0, x179, x196);
  const uint64_t x198 = fs_x25519_barrier(c197);
  uint64_t h199; const uint64_t x199 = fs_x25519_mulx(&h199, x156, x156);
  uint64_t c200; const uint64_t x200 = fs_x25519_adc(&c200, 0, x199, x180);
  const uint64_t x201 = FS_X25519_APART(h199 + c200);
  uint64_t c202; const uint64_t x202 = fs_x25519_adc(&c202, 0, x200, x198);
  uint64_t c203; const uint64_t x203 = fs_x25519_adc(&c203, c202, x201, 0);
  uint64_t c204; const uint64_t x204 = fs_x25519_adc(&c204, 0, x181, x203);
  uint64_t h205; const uint64_t x205 = fs_x25519_mulx(&h205, x195, 38);
  uint64_t c206; const uint64_t x206 = fs_x25519_adc(&c206, 0, x205, x182);
  const uint64_t x207 = FS_X25519_APART(h205 + c206);
  uint64_t h208; const uint64_t x208 = fs_x25519_mulx(&h208, x197, 38);
  uint64_t c209; const uint64_t x209 = fs_x25519_adc(&c209, 0, x208, x183);
  const uint64_t x210 = FS_X25519_APART(h208 + c209);
  uint64_t c211; const uint64_t x211 = fs_x25519_adc(&c211, 0, x209, x207);
  const uint64_t x212 = FS_X25519_APART(x210 + c211);
  uint64_t h213; const uint64_t x213 = fs_x25519_mulx(&h213, x202, 38);
  uint64_t c214; const uint64_t x214 = fs_x25519_adc(&c214, 0, x213, x188);
  const uint64_t x215 = FS_X25519_APART(h213 + c214);
  uint64_t c216; const uint64_t x216 = fs_x25519_adc(&c216, 0, x214, x212);
  const uint64_t x217 = FS_X25519_APART(x215 + c216);
  uint64_t h218; const uint64_t x218 = fs_x25519_mulx(&h218, x204, 38);
  uint64_t c219; const uint64_t x219 = fs_x25519_adc(&c219, 0, x218, x190);
  const uint64_t x220 = FS_X25519_APART(h218 + c219);
  uint64_t c221; const uint64_t x221 = fs_x25519_adc(&c221, 0, x219, x217);
  const uint64_t x222 = FS_X25519_APART(x220 + c221);
  const uint64_t x223 = FS_X25519_APART((x221 >> 63) | (x222 << 1));
  const uint64_t x224 = x221 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x225 = fs_x25519_low_product(x223, 19);
  uint64_t c226; const uint64_t x226 = fs_x25519_adc(&c226, 0, x206, x225);
  uint64_t c227; const uint64_t x227 = fs_x25519_adc(&c227, c226, x211, 0);
  uint64_t c228; const uint64_t x228 = fs_x25519_adc(&c228, c227, x216, 0);
  const uint64_t x229 = FS_X25519_APART(x224 + c228);
  uint64_t c230; const uint64_t x230 = fs_x25519_adc(&c230, 0, x69, x142);
  uint64_t c231; const uint64_t x231 = fs_x25519_adc(&c231, c230, x70, x143);
  uint64_t c232; const uint64_t x232 = fs_x25519_adc(&c232, c231, x71, x144);
  uint64_t c233; const uint64_t x233 = fs_x25519_adc(&c233, c232, x72, x145);
  const uint64_t x234 = fs_x25519_barrier(c233);
  uint64_t c235; const uint64_t x235 = fs_x25519_sbb(&c235, x234, 0, 0);
  const uint64_t x236 = x235 & 38;
  uint64_t c237; const uint64_t x237 = fs_x25519_adc(&c237, 0, x230, x236);
  uint64_t c238; const uint64_t x238 = fs_x25519_sbb(&c238, 0, x69, x142);
  uint64_t c239; const uint64_t x239 = fs_x25519_sbb(&c239, c238, x70, x143);
  uint64_t c240; const uint64_t x240 = fs_x25519_sbb(&c240, c239, x71, x144);
  uint64_t c241; const uint64_t x241 = fs_x25519_sbb(&c241, c240, x72, x145);
  const uint64_t x242 = fs_x25519_barrier(c241);
  uint64_t c243; const uint64_t x243 = fs_x25519_sbb(&c243, x242, 0, 0);
  const uint64_t x244 = x243 & UINT64_C(0xffffffffffffffda);
  uint64_t c245; const uint64_t x245 = fs_x25519_adc(&c245, 0, x238, x244);
  uint64_t c246; const uint64_t x246 = fs_x25519_adc(&c246, c245, x239, x243);
  uint64_t c247; const uint64_t x247 = fs_x25519_adc(&c247, c246, x240, x243);
  uint64_t c248; const uint64_t x248 = fs_x25519_adc(&c248, c247, x241, x243);
  uint64_t c249; const uint64_t x249 = fs_x25519_sbb(&c249, 0, x237, x226);
  uint64_t c250; const uint64_t x250 = fs_x25519_sbb(&c250, c249, x231, x227);
  uint64_t c251; const uint64_t x251 = fs_x25519_sbb(&c251, c250, x232, x228);
  uint64_t c252; const uint64_t x252 = fs_x25519_sbb(&c252, c251, x233, x229);
  const uint64_t x253 = fs_x25519_barrier(c252);
  uint64_t c254; const uint64_t x254 = fs_x25519_sbb(&c254, x253, 0, 0);
  const uint64_t x255 = x254 & UINT64_C(0xffffffffffffffda);
  uint64_t c256; const uint64_t x256 = fs_x25519_adc(&c256, 0, x249, x255);
  uint64_t c257; const uint64_t x257 = fs_x25519_adc(&c257, c256, x250, x254);
  uint64_t c258; const uint64_t x258 = fs_x25519_adc(&c258, c257, x251, x254);
  uint64_t c259; const uint64_t x259 = fs_x25519_adc(&c259, c258, x252, x254);
  uint64_t h260; const uint64_t x260 = fs_x25519_mulx(&h260, point[8], point[9]);
  uint64_t h261; const uint64_t x261 = fs_x25519_mulx(&h261, point[8], point[10]);
  uint64_t c262; const uint64_t x262 = fs_x25519_adc(&c262, 0, x261, h260);
  const uint64_t x263 = FS_X25519_APART(h261 + c262);
  uint64_t h264; const uint64_t x264 = fs_x25519_mulx(&h264, point[8], point[11]);
  uint64_t c265; const uint64_t x265 = fs_x25519_adc(&c265, 0, x264, x263);
  const uint64_t x266 = FS_X25519_APART(h264 + c265);
  uint64_t h267; const uint64_t x267 = fs_x25519_mulx(&h267, point[9], point[10]);
  uint64_t c268; const uint64_t x268 = fs_x25519_adc(&c268, 0, x267, x265);
  const uint64_t x269 = FS_X25519_APART(h267 + c268);
  uint64_t h270; const uint64_t x270 = fs_x25519_mulx(&h270, point[9], point[11]);
  uint64_t c271; const uint64_t x271 = fs_x25519_adc(&c271, 0, x270, x266);
  const uint64_t x272 = FS_X25519_APART(h270 + c271);
  uint64_t c273; const uint64_t x273 = fs_x25519_adc(&c273, 0, x271, x269);
  uint64_t c274; const uint64_t x274 = fs_x25519_adc(&c274, c273, x272, 0);
  uint64_t h275; const uint64_t x275 = fs_x25519_mulx(&h275, point[10], point[11]);
  uint64_t c276; const uint64_t x276 = fs_x25519_adc(&c276, 0, x275, x274);
  const uint64_t x277 = FS_X25519_APART(h275 + c276);
  uint64_t c278; const uint64_t x278 = fs_x25519_adc(&c278, 0, x260, x260);
  uint64_t c279; const uint64_t x279 = fs_x25519_adc(&c279, c278, x262, x262);
  uint64_t c280; const uint64_t x280 = fs_x25519_adc(&c280, c279, x268, x268);
  uint64_t c281; const uint64_t x281 = fs_x25519_adc(&c281, c280, x273, x273);
  uint64_t c282; const uint64_t x282 = fs_x25519_adc(&c282, c281, x276, x276);
  uint64_t c283; const uint64_t x283 = fs_x25519_adc(&c283, c282, x277, x277);
  const uint64_t x284 = fs_x25519_barrier(c283);
  uint64_t h285; const uint64_t x285 = fs_x25519_mulx(&h285, point[8], point[8]);
  uint64_t c286; const uint64_t x286 = fs_x25519_adc(&c286, 0, x278, h285);
  const uint64_t x287 = fs_x25519_barrier(c286);
  uint64_t h288; const uint64_t x288 = fs_x25519_mulx(&h288, point[9], point[9]);
  uint64_t c289; const uint64_t x289 = fs_x25519_adc(&c289, 0, x288, x279);
  const uint64_t x290 = FS_X25519_APART(h288 + c289);
  uint64_t c291; const uint64_t x291 = fs_x25519_adc(&c291, 0, x289, x287);
  uint64_t c292; const uint64_t x292 = fs_x25519_adc(&c292, c291, x290, 0);
  uint64_t c293; const uint64_t x293 = fs_x25519_adc(&c293, 0, x280, x292);
  const uint64_t x294 = fs_x25519_barrier(c293);
  uint64_t h295; const uint64_t x295 = fs_x25519_mulx(&h295, point[10], point[10]);
  uint64_t c296; const uint64_t x296 = fs_x25519_adc(&c296, 0, x295, x281);
  const uint64_t x297 = FS_X25519_APART(h295 + c296);
  uint64_t c298; const uint64_t x298 = fs_x25519_adc(&c298, 0, x296, x294);
  uint64_t c299; const uint64_t x299 = fs_x25519_adc(&c299, c298, x297, 0);
  uint64_t c300; const uint64_t x300 = fs_x25519_adc(&c300, 0, x282, x299);
  const uint64_t x301 = fs_x25519_barrier(c300);
  uint64_t h302; const uint64_t x302 = fs_x25519_mulx(&h302, point[11], point[11]);
  uint64_t c303; const uint64_t x303 = fs_x25519_adc(&c303, 0, x302, x283);
  const uint64_t x304 = FS_X25519_APART(h302 + c303);
  uint64_t c305; const uint64_t x305 = fs_x25519_adc(&c305, 0, x303, x301);
  uint64_t c306; const uint64_t x306 = fs_x25519_adc(&c306, c305, x304, 0);
  uint64_t c307; const uint64_t x307 = fs_x25519_adc(&c307, 0, x284, x306);
  uint64_t c308; const uint64_t x308 = fs_x25519_adc(&c308, 0, x285, x285);
  uint64_t c309; const uint64_t x309 = fs_x25519_adc(&c309, c308, x286, x286);
  uint64_t c310; const uint64_t x310 = fs_x25519_adc(&c310, c309, x291, x291);
  uint64_t c311; const uint64_t x311 = fs_x25519_adc(&c311, c310, x293, x293);
  uint64_t c312; const uint64_t x312 = fs_x25519_adc(&c312, c311, x298, x298);
  uint64_t c313; const uint64_t x313 = fs_x25519_adc(&c313, c312, x300, x300);
  uint64_t c314; const uint64_t x314 = fs_x25519_adc(&c314, c313, x305, x305);
  uint64_t c315; const uint64_t x315 = fs_x25519_adc(&c315, c314, x307, x307);
  uint64_t h316; const uint64_t x316 = fs_x25519_mulx(&h316, x312, 38);
  uint64_t c317; const uint64_t x317 = fs_x25519_adc(&c317, 0, x316, x308);
  const uint64_t x318 = FS_X25519_APART(h316 + c317);
  uint64_t h319; const uint64_t x319 = fs_x25519_mulx(&h319, x313, 38);
  uint64_t c320; const uint64_t x320 = fs_x25519_adc(&c320, 0, x319, x309);
  const uint64_t x321 = FS_X25519_APART(h319 + c320);
  uint64_t c322; const uint64_t x322 = fs_x25519_adc(&c322, 0, x320, x318);
  const uint64_t x323 = FS_X25519_APART(x321 + c322);
  uint64_t h324; const uint64_t x324 = fs_x25519_mulx(&h324, x314, 38);
  uint64_t c325; const uint64_t x325 = fs_x25519_adc(&c325, 0, x324, x310);
  const uint64_t x326 = FS_X25519_APART(h324 + c325);
  uint64_t c327; const uint64_t x327 = fs_x25519_adc(&c327, 0, x325, x323);
  const uint64_t x328 = FS_X25519_APART(x326 + c327);
  uint64_t h329; const uint64_t x329 = fs_x25519_mulx(&h329, x315, 38);
  uint64_t c330; const uint64_t x330 = fs_x25519_adc(&c330, 0, x329, x311);
  const uint64_t x331 = FS_X25519_APART(h329 + c330);
  uint64_t c332; const uint64_t x332 = fs_x25519_adc(&c332, 0, x330, x328);
  const uint64_t x333 = FS_X25519_APART(x331 + c332);
  const uint64_t x334 = fs_x25519_barrier(c315);
  const uint64_t x335 = fs_x25519_low_product(x334, 38);
  const uint64_t x336 = FS_X25519_APART(x335 + x333);
  uint64_t c337; const uint64_t x337 = fs_x25519_adc(&c337, 0, x317, x245);
  uint64_t c338; const uint64_t x338 = fs_x25519_adc(&c338, c337, x322, x246);
  uint64_t c339; const uint64_t x339 = fs_x25519_adc(&c339, c338, x327, x247);
  uint64_t c340; const uint64_t x340 = fs_x25519_adc(&c340, c339, x332, x248);
  const uint64_t x341 = FS_X25519_APART(x336 + c340);
  const uint64_t x342 = FS_X25519_APART((x340 >> 63) | (x341 << 1));
  const uint64_t x343 = x340 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x344 = fs_x25519_low_product(x342, 19);
  uint64_t c345; const uint64_t x345 = fs_x25519_adc(&c345, 0, x337, x344);
  uint64_t c346; const uint64_t x346 = fs_x25519_adc(&c346, c345, x338, 0);
  uint64_t c347; const uint64_t x347 = fs_x25519_adc(&c347, c346, x339, 0);
  const uint64_t x348 = FS_X25519_APART(x343 + c347);
  uint64_t h349; const uint64_t x349 = fs_x25519_mulx(&h349, x256, x345);
  uint64_t h350; const uint64_t x350 = fs_x25519_mulx(&h350, x256, x346);
  uint64_t c351; const uint64_t x351 = fs_x25519_adc(&c351, 0, h349, x350);
  const uint64_t x352 = FS_X25519_APART(h350 + c351);
  uint64_t h353; const uint64_t x353 = fs_x25519_mulx(&h353, x257, x345);
  uint64_t c354; const uint64_t x354 = fs_x25519_adc(&c354, 0, x351, x353);
  uint64_t c355; const uint64_t x355 = fs_x25519_adc(&c355, c354, x352, h353);
  const uint64_t x356 = fs_x25519_barrier(c355);
  uint64_t h357; const uint64_t x357 = fs_x25519_mulx(&h357, x256, x347);
  uint64_t c358; const uint64_t x358 = fs_x25519_adc(&c358, 0, x355, x357);
  uint64_t c359; const uint64_t x359 = fs_x25519_adc(&c359, c358, x356, h357);
  const uint64_t x360 = fs_x25519_barrier(c359);
  uint64_t h361; const uint64_t x361 = fs_x25519_mulx(&h361, x257, x346);
  uint64_t c362; const uint64_t x362 = fs_x25519_adc(&c362, 0, x358, x361);
  uint64_t c363; const uint64_t x363 = fs_x25519_adc(&c363, c362, x359, h361);
  const uint64_t x364 = fs_x25519_barrier(c363);
  const uint64_t x365 = FS_X25519_APART(x360 + x364);
  uint64_t h366; const uint64_t x366 = fs_x25519_mulx(&h366, x258, x345);
  uint64_t c367; const uint64_t x367 = fs_x25519_adc(&c367, 0, x362, x366);
  uint64_t c368; const uint64_t x368 = fs_x25519_adc(&c368, c367, x363, h366);
  const uint64_t x369 = FS_X25519_APART(x365 + c368);
  uint64_t h370; const uint64_t x370 = fs_x25519_mulx(&h370, x256, x348);
  uint64_t c371; const uint64_t x371 = fs_x25519_adc(&c371, 0, x368, x370);
  const uint64_t x372 = FS_X25519_APART((x369 + h370) + c371);
  uint64_t h373; const uint64_t x373 = fs_x25519_mulx(&h373, x257, x347);
  uint64_t c374; const uint64_t x374 = fs_x25519_adc(&c374, 0, x371, x373);
  uint64_t c375; const uint64_t x375 = fs_x25519_adc(&c375, c374, x372, h373);
  const uint64_t x376 = fs_x25519_barrier(c375);
  uint64_t h377; const uint64_t x377 = fs_x25519_mulx(&h377, x258, x346);
  uint64_t c378; const uint64_t x378 = fs_x25519_adc(&c378, 0, x374, x377);
  uint64_t c379; const uint64_t x379 = fs_x25519_adc(&c379, c378, x375, h377);
  const uint64_t x380 = fs_x25519_barrier(c379);
  const uint64_t x381 = FS_X25519_APART(x376 + x380);
  uint64_t h382; const uint64_t x382 = fs_x25519_mulx(&h382, x259, x345);
  uint64_t c383; const uint64_t x383 = fs_x25519_adc(&c383, 0, x378, x382);
  uint64_t c384; const uint64_t x384 = fs_x25519_adc(&c384, c383, x379, h382);
  const uint64_t x385 = FS_X25519_APART(x381 + c384);
  uint64_t h386; const uint64_t x386 = fs_x25519_mulx(&h386, x257, x348);
  uint64_t c387; const uint64_t x387 = fs_x25519_adc(&c387, 0, x384, x386);
  const uint64_t x388 = FS_X25519_APART((x385 + h386) + c387);
  uint64_t h389; const uint64_t x389 = fs_x25519_mulx(&h389, x258, x347);
  uint64_t c390; const uint64_t x390 = fs_x25519_adc(&c390, 0, x387, x389);
  uint64_t c391; const uint64_t x391 = fs_x25519_adc(&c391, c390, x388, h389);
  const uint64_t x392 = fs_x25519_barrier(c391);
  uint64_t h393; const uint64_t x393 = fs_x25519_mulx(&h393, x259, x346);
  uint64_t c394; const uint64_t x394 = fs_x25519_adc(&c394, 0, x390, x393);
  uint64_t c395; const uint64_t x395 = fs_x25519_adc(&c395, c394, x391, h393);
  const uint64_t x396 = fs_x25519_barrier(c395);
  const uint64_t x397 = FS_X25519_APART(x392 + x396);
  uint64_t h398; const uint64_t x398 = fs_x25519_mulx(&h398, x258, x348);
  uint64_t c399; const uint64_t x399 = fs_x25519_adc(&c399, 0, x395, x398);
  const uint64_t x400 = FS_X25519_APART((x397 + h398) + c399);
  uint64_t h401; const uint64_t x401 = fs_x25519_mulx(&h401, x259, x347);
  uint64_t c402; const uint64_t x402 = fs_x25519_adc(&c402, 0, x399, x401);
  uint64_t c403; const uint64_t x403 = fs_x25519_adc(&c403, c402, x400, h401);
  const uint64_t x404 = fs_x25519_barrier(c403);
  uint64_t h405; const uint64_t x405 = fs_x25519_mulx(&h405, x259, x348);
  uint64_t c406; const uint64_t x406 = fs_x25519_adc(&c406, 0, x403, x405);
  const uint64_t x407 = FS_X25519_APART((x404 + h405) + c406);
  uint64_t h408; const uint64_t x408 = fs_x25519_mulx(&h408, x394, 38);
  uint64_t c409; const uint64_t x409 = fs_x25519_adc(&c409, 0, x408, x349);
  const uint64_t x410 = FS_X25519_APART(h408 + c409);
  uint64_t h411; const uint64_t x411 = fs_x25519_mulx(&h411, x402, 38);
  uint64_t c412; const uint64_t x412 = fs_x25519_adc(&c412, 0, x411, x354);
  const uint64_t x413 = FS_X25519_APART(h411 + c412);
  uint64_t c414; const uint64_t x414 = fs_x25519_adc(&c414, 0, x412, x410);
  const uint64_t x415 = FS_X25519_APART(x413 + c414);
  uint64_t h416; const uint64_t x416 = fs_x25519_mulx(&h416, x406, 38);
  uint64_t c417; const uint64_t x417 = fs_x25519_adc(&c417, 0, x416, x367);
  const uint64_t x418 = FS_X25519_APART(h416 + c417);
  uint64_t c419; const uint64_t x419 = fs_x25519_adc(&c419, 0, x417, x415);
  const uint64_t x420 = FS_X25519_APART(x418 + c419);
  uint64_t h421; const uint64_t x421 = fs_x25519_mulx(&h421, x407, 38);
  uint64_t c422; const uint64_t x422 = fs_x25519_adc(&c422, 0, x421, x383);
  const uint64_t x423 = FS_X25519_APART(h421 + c422);
  uint64_t c424; const uint64_t x424 = fs_x25519_adc(&c424, 0, x422, x420);
  const uint64_t x425 = FS_X25519_APART(x423 + c424);
  const uint64_t x426 = FS_X25519_APART((x424 >> 63) | (x425 << 1));
  const uint64_t x427 = x424 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x428 = fs_x25519_low_product(x426, 19);
  uint64_t c429; const uint64_t x429 = fs_x25519_adc(&c429, 0, x409, x428);
  uint64_t c430; const uint64_t x430 = fs_x25519_adc(&c430, c429, x414, 0);
  uint64_t c431; const uint64_t x431 = fs_x25519_adc(&c431, c430, x419, 0);
  const uint64_t x432 = FS_X25519_APART(x427 + c431);
  uint64_t h433; const uint64_t x433 = fs_x25519_mulx(&h433, x245, x237);
  uint64_t h434; const uint64_t x434 = fs_x25519_mulx(&h434, x245, x231);
  uint64_t c435; const uint64_t x435 = fs_x25519_adc(&c435, 0, h433, x434);
  const uint64_t x436 = FS_X25519_APART(h434 + c435);
  uint64_t h437; const uint64_t x437 = fs_x25519_mulx(&h437, x246, x237);
  uint64_t c438; const uint64_t x438 = fs_x25519_adc(&c438, 0, x435, x437);
  uint64_t c439; const uint64_t x439 = fs_x25519_adc(&c439, c438, x436, h437);
  const uint64_t x440 = fs_x25519_barrier(c439);
  uint64_t h441; const uint64_t x441 = fs_x25519_mulx(&h441, x245, x232);
  uint64_t c442; const uint64_t x442 = fs_x25519_adc(&c442, 0, x439, x441);
  uint64_t c443; const uint64_t x443 = fs_x25519_adc(&c443, c442, x440, h441);
  const uint64_t x444 = fs_x25519_barrier(c443);
  uint64_t h445; const uint64_t x445 = fs_x25519_mulx(&h445, x246, x231);
  uint64_t c446; const uint64_t x446 = fs_x25519_adc(&c446, 0, x442, x445);
  uint64_t c447; const uint64_t x447 = fs_x25519_adc(&c447, c446, x443, h445);
  const uint64_t x448 = fs_x25519_barrier(c447);
  const uint64_t x449 = FS_X25519_APART(x444 + x448);
  uint64_t h450; const uint64_t x450 = fs_x25519_mulx(&h450, x247, x237);
  uint64_t c451; const uint64_t x451 = fs_x25519_adc(&c451, 0, x446, x450);
  uint64_t c452; const uint64_t x452 = fs_x25519_adc(&c452, c451, x447, h450);
  const uint64_t x453 = FS_X25519_APART(x449 + c452);
  uint64_t h454; const uint64_t x454 = fs_x25519_mulx(&h454, x245, x233);
  uint64_t c455; const uint64_t x455 = fs_x25519_adc(&c455, 0, x452, x454);
  uint64_t c456; const uint64_t x456 = fs_x25519_adc(&c456, c455, x453, h454);
  const uint64_t x457 = fs_x25519_barrier(c456);
  uint64_t h458; const uint64_t x458 = fs_x25519_mulx(&h458, x246, x232);
  uint64_t c459; const uint64_t x459 = fs_x25519_adc(&c459, 0, x455, x458);
  uint64_t c460; const uint64_t x460 = fs_x25519_adc(&c460, c459, x456, h458);
  const uint64_t x461 = fs_x25519_barrier(c460);
  const uint64_t x462 = FS_X25519_APART(x457 + x461);
  uint64_t h463; const uint64_t x463 = fs_x25519_mulx(&h463, x247, x231);
  uint64_t c464; const uint64_t x464 = fs_x25519_adc(&c464, 0, x459, x463);
  uint64_t c465; const uint64_t x465 = fs_x25519_adc(&c465, c464, x460, h463);
  const uint64_t x466 = FS_X25519_APART(x462 + c465);
  uint64_t h467; const uint64_t x467 = fs_x25519_mulx(&h467, x248, x237);
  uint64_t c468; const uint64_t x468 = fs_x25519_adc(&c468, 0, x464, x467);
  uint64_t c469; const uint64_t x469 = fs_x25519_adc(&c469, c468, x465, h467);
  const uint64_t x470 = FS_X25519_APART(x466 + c469);
  uint64_t h471; const uint64_t x471 = fs_x25519_mulx(&h471, x246, x233);
  uint64_t c472; const uint64_t x472 = fs_x25519_adc(&c472, 0, x469, x471);
  uint64_t c473; const uint64_t x473 = fs_x25519_adc(&c473, c472, x470, h471);
  const uint64_t x474 = fs_x25519_barrier(c473);
  uint64_t h475; const uint64_t x475 = fs_x25519_mulx(&h475, x247, x232);
  uint64_t c476; const uint64_t x476 = fs_x25519_adc(&c476, 0, x472, x475);
  uint64_t c477; const uint64_t x477 = fs_x25519_adc(&c477, c476, x473, h475);
  const uint64_t x478 = fs_x25519_barrier(c477);
  const uint64_t x479 = FS_X25519_APART(x474 + x478);
  uint64_t h480; const uint64_t x480 = fs_x25519_mulx(&h480, x248, x231);
  uint64_t c481; const uint64_t x481 = fs_x25519_adc(&c481, 0, x476, x480);
  uint64_t c482; const uint64_t x482 = fs_x25519_adc(&c482, c481, x477, h480);
  const uint64_t x483 = FS_X25519_APART(x479 + c482);
  uint64_t h484; const uint64_t x484 = fs_x25519_mulx(&h484, x247, x233);
  uint64_t c485; const uint64_t x485 = fs_x25519_adc(&c485, 0, x482, x484);
  uint64_t c486; const uint64_t x486 = fs_x25519_adc(&c486, c485, x483, h484);
  const uint64_t x487 = fs_x25519_barrier(c486);
  uint64_t h488; const uint64_t x488 = fs_x25519_mulx(&h488, x248, x232);
  uint64_t c489; const uint64_t x489 = fs_x25519_adc(&c489, 0, x485, x488);
  uint64_t c490; const uint64_t x490 = fs_x25519_adc(&c490, c489, x486, h488);
  const uint64_t x491 = fs_x25519_barrier(c490);
  const uint64_t x492 = FS_X25519_APART(x487 + x491);
  uint64_t h493; const uint64_t x493 = fs_x25519_mulx(&h493, x248, x233);
  uint64_t c494; const uint64_t x494 = fs_x25519_adc(&c494, 0, x490, x493);
  uint64_t c495; const uint64_t x495 = fs_x25519_adc(&c495, c494, x492, h493);
  uint64_t h496; const uint64_t x496 = fs_x25519_mulx(&h496, x481, 38);
  uint64_t c497; const uint64_t x497 = fs_x25519_adc(&c497, 0, x496, x433);
  const uint64_t x498 = FS_X25519_APART(h496 + c497);
  uint64_t h499; const uint64_t x499 = fs_x25519_mulx(&h499, x489, 38);
  uint64_t c500; const uint64_t x500 = fs_x25519_adc(&c500, 0, x499, x438);
  const uint64_t x501 = FS_X25519_APART(h499 + c500);
  uint64_t c502; const uint64_t x502 = fs_x25519_adc(&c502, 0, x500, x498);
  const uint64_t x503 = FS_X25519_APART(x501 + c502);
  uint64_t h504; const uint64_t x504 = fs_x25519_mulx(&h504, x494, 38);
  uint64_t c505; const uint64_t x505 = fs_x25519_adc(&c505, 0, x504, x451);
  const uint64_t x506 = FS_X25519_APART(h504 + c505);
  uint64_t c507; const uint64_t x507 = fs_x25519_adc(&c507, 0, x505, x503);
  const uint64_t x508 = FS_X25519_APART(x506 + c507);
  uint64_t h509; const uint64_t x509 = fs_x25519_mulx(&h509, x495, 38);
  uint64_t c510; const uint64_t x510 = fs_x25519_adc(&c510, 0, x509, x468);
  const uint64_t x511 = FS_X25519_APART(h509 + c510);
  uint64_t c512; const uint64_t x512 = fs_x25519_adc(&c512, 0, x510, x508);
  const uint64_t x513 = FS_X25519_APART(x511 + c512);
  const uint64_t x514 = FS_X25519_APART((x512 >> 63) | (x513 << 1));
  const uint64_t x515 = x512 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x516 = fs_x25519_low_product(x514, 19);
  uint64_t c517; const uint64_t x517 = fs_x25519_adc(&c517, 0, x497, x516);
  uint64_t c518; const uint64_t x518 = fs_x25519_adc(&c518, c517, x502, 0);
  uint64_t c519; const uint64_t x519 = fs_x25519_adc(&c519, c518, x507, 0);
  const uint64_t x520 = FS_X25519_APART(x515 + c519);
  uint64_t h521; const uint64_t x521 = fs_x25519_mulx(&h521, x345, x245);
  uint64_t h522; const uint64_t x522 = fs_x25519_mulx(&h522, x345, x246);
  uint64_t c523; const uint64_t x523 = fs_x25519_adc(&c523, 0, h521, x522);
  const uint64_t x524 = FS_X25519_APART(h522 + c523);
  uint64_t h525; const uint64_t x525 = fs_x25519_mulx(&h525, x346, x245);
  uint64_t c526; const uint64_t x526 = fs_x25519_adc(&c526, 0, x523, x525);
  uint64_t c527; const uint64_t x527 = fs_x25519_adc(&c527, c526, x524, h525);
  const uint64_t x528 = fs_x25519_barrier(c527);
  uint64_t h529; const uint64_t x529 = fs_x25519_mulx(&h529, x345, x247);
  uint64_t c530; const uint64_t x530 = fs_x25519_adc(&c530, 0, x527, x529);
  uint64_t c531; const uint64_t x531 = fs_x25519_adc(&c531, c530, x528, h529);
  const uint64_t x532 = fs_x25519_barrier(c531);
  uint64_t h533; const uint64_t x533 = fs_x25519_mulx(&h533, x346, x246);
  uint64_t c534; const uint64_t x534 = fs_x25519_adc(&c534, 0, x530, x533);
  uint64_t c535; const uint64_t x535 = fs_x25519_adc(&c535, c534, x531, h533);
  const uint64_t x536 = fs_x25519_barrier(c535);
  const uint64_t x537 = FS_X25519_APART(x532 + x536);
  uint64_t h538; const uint64_t x538 = fs_x25519_mulx(&h538, x347, x245);
  uint64_t c539; const uint64_t x539 = fs_x25519_adc(&c539, 0, x534, x538);
  uint64_t c540; const uint64_t x540 = fs_x25519_adc(&c540, c539, x535, h538);
  const uint64_t x541 = FS_X25519_APART(x537 + c540);
  uint64_t h542; const uint64_t x542 = fs_x25519_mulx(&h542, x345, x248);
  uint64_t c543; const uint64_t x543 = fs_x25519_adc(&c543, 0, x540, x542);
  uint64_t c544; const uint64_t x544 = fs_x25519_adc(&c544, c543, x541, h542);
  const uint64_t x545 = fs_x25519_barrier(c544);
  uint64_t h546; const uint64_t x546 = fs_x25519_mulx(&h546, x346, x247);
  uint64_t c547; const uint64_t x547 = fs_x25519_adc(&c547, 0, x543, x546);
  uint64_t c548; const uint64_t x548 = fs_x25519_adc(&c548, c547, x544, h546);
  const uint64_t x549 = fs_x25519_barrier(c548);
  const uint64_t x550 = FS_X25519_APART(x545 + x549);
  uint64_t h551; const uint64_t x551 = fs_x25519_mulx(&h551, x347, x246);
  uint64_t c552; const uint64_t x552 = fs_x25519_adc(&c552, 0, x547, x551);
  uint64_t c553; const uint64_t x553 = fs_x25519_adc(&c553, c552, x548, h551);
  const uint64_t x554 = FS_X25519_APART(x550 + c553);
  uint64_t h555; const uint64_t x555 = fs_x25519_mulx(&h555, x348, x245);
  uint64_t c556; const uint64_t x556 = fs_x25519_adc(&c556, 0, x552, x555);
  uint64_t c557; const uint64_t x557 = fs_x25519_adc(&c557, c556, x553, h555);
  const uint64_t x558 = FS_X25519_APART(x554 + c557);
  uint64_t h559; const uint64_t x559 = fs_x25519_mulx(&h559, x346, x248);
  uint64_t c560; const uint64_t x560 = fs_x25519_adc(&c560, 0, x557, x559);
  uint64_t c561; const uint64_t x561 = fs_x25519_adc(&c561, c560, x558, h559);
  const uint64_t x562 = fs_x25519_barrier(c561);
  uint64_t h563; const uint64_t x563 = fs_x25519_mulx(&h563, x347, x247);
  uint64_t c564; const uint64_t x564 = fs_x25519_adc(&c564, 0, x560, x563);
  uint64_t c565; const uint64_t x565 = fs_x25519_adc(&c565, c564, x561, h563);
  const uint64_t x566 = fs_x25519_barrier(c565);
  const uint64_t x567 = FS_X25519_APART(x562 + x566);
  uint64_t h568; const uint64_t x568 = fs_x25519_mulx(&h568, x348, x246);
  uint64_t c569; const uint64_t x569 = fs_x25519_adc(&c569, 0, x564, x568);
  uint64_t c570; const uint64_t x570 = fs_x25519_adc(&c570, c569, x565, h568);
  const uint64_t x571 = FS_X25519_APART(x567 + c570);
  uint64_t h572; const uint64_t x572 = fs_x25519_mulx(&h572, x347, x248);
  uint64_t c573; const uint64_t x573 = fs_x25519_adc(&c573, 0, x570, x572);
  uint64_t c574; const uint64_t x574 = fs_x25519_adc(&c574, c573, x571, h572);
  const uint64_t x575 = fs_x25519_barrier(c574);
  uint64_t h576; const uint64_t x576 = fs_x25519_mulx(&h576, x348, x247);
  uint64_t c577; const uint64_t x577 = fs_x25519_adc(&c577, 0, x573, x576);
  uint64_t c578; const uint64_t x578 = fs_x25519_adc(&c578, c577, x574, h576);
  const uint64_t x579 = fs_x25519_barrier(c578);
  const uint64_t x580 = FS_X25519_APART(x575 + x579);
  uint64_t h581; const uint64_t x581 = fs_x25519_mulx(&h581, x348, x248);
  uint64_t c582; const uint64_t x582 = fs_x25519_adc(&c582, 0, x578, x581);
  const uint64_t x583 = FS_X25519_APART((x580 + h581) + c582);
  uint64_t h584; const uint64_t x584 = fs_x25519_mulx(&h584, x569, 38);
  uint64_t c585; const uint64_t x585 = fs_x25519_adc(&c585, 0, x584, x521);
  const uint64_t x586 = FS_X25519_APART(h584 + c585);
  uint64_t h587; const uint64_t x587 = fs_x25519_mulx(&h587, x577, 38);
  uint64_t c588; const uint64_t x588 = fs_x25519_adc(&c588, 0, x587, x526);
  const uint64_t x589 = FS_X25519_APART(h587 + c588);
  uint64_t c590; const uint64_t x590 = fs_x25519_adc(&c590, 0, x588, x586);
  const uint64_t x591 = FS_X25519_APART(x589 + c590);
  uint64_t h592; const uint64_t x592 = fs_x25519_mulx(&h592, x582, 38);
  uint64_t c593; const uint64_t x593 = fs_x25519_adc(&c593, 0, x592, x539);
  const uint64_t x594 = FS_X25519_APART(h592 + c593);
  uint64_t c595; const uint64_t x595 = fs_x25519_adc(&c595, 0, x593, x591);
  const uint64_t x596 = FS_X25519_APART(x594 + c595);
  uint64_t h597; const uint64_t x597 = fs_x25519_mulx(&h597, x583, 38);
  uint64_t c598; const uint64_t x598 = fs_x25519_adc(&c598, 0, x597, x556);
  const uint64_t x599 = FS_X25519_APART(h597 + c598);
  uint64_t c600; const uint64_t x600 = fs_x25519_adc(&c600, 0, x598, x596);
  const uint64_t x601 = FS_X25519_APART(x599 + c600);
  const uint64_t x602 = FS_X25519_APART((x600 >> 63) | (x601 << 1));
  const uint64_t x603 = x600 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x604 = fs_x25519_low_product(x602, 19);
  uint64_t c605; const uint64_t x605 = fs_x25519_adc(&c605, 0, x585, x604);
  uint64_t c606; const uint64_t x606 = fs_x25519_adc(&c606, c605, x590, 0);
  uint64_t c607; const uint64_t x607 = fs_x25519_adc(&c607, c606, x595, 0);
  const uint64_t x608 = FS_X25519_APART(x603 + c607);
  uint64_t h609; const uint64_t x609 = fs_x25519_mulx(&h609, x256, x237);
  uint64_t h610; const uint64_t x610 = fs_x25519_mulx(&h610, x256, x231);
  uint64_t c611; const uint64_t x611 = fs_x25519_adc(&c611, 0, h609, x610);
  const uint64_t x612 = FS_X25519_APART(h610 + c611);
  uint64_t h613; const uint64_t x613 = fs_x25519_mulx(&h613, x257, x237);
  uint64_t c614; const uint64_t x614 = fs_x25519_adc(&c614, 0, x611, x613);
  uint64_t c615; const uint64_t x615 = fs_x25519_adc(&c615, c614, x612, h613);
  const uint64_t x616 = fs_x25519_barrier(c615);
  uint64_t h617; const uint64_t x617 = fs_x25519_mulx(&h617, x256, x232);
  uint64_t c618; const uint64_t x618 = fs_x25519_adc(&c618, 0, x615, x617);
  uint64_t c619; const uint64_t x619 = fs_x25519_adc(&c619, c618, x616, h617);
  const uint64_t x620 = fs_x25519_barrier(c619);
  uint64_t h621; const uint64_t x621 = fs_x25519_mulx(&h621, x257, x231);
  uint64_t c622; const uint64_t x622 = fs_x25519_adc(&c622, 0, x618, x621);
  uint64_t c623; const uint64_t x623 = fs_x25519_adc(&c623, c622, x619, h621);
  const uint64_t x624 = fs_x25519_barrier(c623);
  const uint64_t x625 = FS_X25519_APART(x620 + x624);
  uint64_t h626; const uint64_t x626 = fs_x25519_mulx(&h626, x258, x237);
  uint64_t c627; const uint64_t x627 = fs_x25519_adc(&c627, 0, x622, x626);
  uint64_t c628; const uint64_t x628 = fs_x25519_adc(&c628, c627, x623, h626);
  const uint64_t x629 = FS_X25519_APART(x625 + c628);
  uint64_t h630; const uint64_t x630 = fs_x25519_mulx(&h630, x256, x233);
  uint64_t c631; const uint64_t x631 = fs_x25519_adc(&c631, 0, x628, x630);
  uint64_t c632; const uint64_t x632 = fs_x25519_adc(&c632, c631, x629, h630);
  const uint64_t x633 = fs_x25519_barrier(c632);
  uint64_t h634; const uint64_t x634 = fs_x25519_mulx(&h634, x257, x232);
  uint64_t c635; const uint64_t x635 = fs_x25519_adc(&c635, 0, x631, x634);
  uint64_t c636; const uint64_t x636 = fs_x25519_adc(&c636, c635, x632, h634);
  const uint64_t x637 = fs_x25519_barrier(c636);
  const uint64_t x638 = FS_X25519_APART(x633 + x637);
  uint64_t h639; const uint64_t x639 = fs_x25519_mulx(&h639, x258, x231);
  uint64_t c640; const uint64_t x640 = fs_x25519_adc(&c640, 0, x635, x639);
  uint64_t c641; const uint64_t x641 = fs_x25519_adc(&c641, c640, x636, h639);
  const uint64_t x642 = FS_X25519_APART(x638 + c641);
  uint64_t h643; const uint64_t x643 = fs_x25519_mulx(&h643, x259, x237);
  uint64_t c644; const uint64_t x644 = fs_x25519_adc(&c644, 0, x640, x643);
  uint64_t c645; const uint64_t x645 = fs_x25519_adc(&c645, c644, x641, h643);
  const uint64_t x646 = FS_X25519_APART(x642 + c645);
  uint64_t h647; const uint64_t x647 = fs_x25519_mulx(&h647, x257, x233);
  uint64_t c648; const uint64_t x648 = fs_x25519_adc(&c648, 0, x645, x647);
  uint64_t c649; const uint64_t x649 = fs_x25519_adc(&c649, c648, x646, h647);
  const uint64_t x650 = fs_x25519_barrier(c649);
  uint64_t h651; const uint64_t x651 = fs_x25519_mulx(&h651, x258, x232);
  uint64_t c652; const uint64_t x652 = fs_x25519_adc(&c652, 0, x648, x651);
  uint64_t c653; const uint64_t x653 = fs_x25519_adc(&c653, c652, x649, h651);
  const uint64_t x654 = fs_x25519_barrier(c653);
  const uint64_t x655 = FS_X25519_APART(x650 + x654);
  uint64_t h656; const uint64_t x656 = fs_x25519_mulx(&h656, x259, x231);
  uint64_t c657; const uint64_t x657 = fs_x25519_adc(&c657, 0, x652, x656);
  uint64_t c658; const uint64_t x658 = fs_x25519_adc(&c658, c657, x653, h656);
  const uint64_t x659 = FS_X25519_APART(x655 + c658);
  uint64_t h660; const uint64_t x660 = fs_x25519_mulx(&h660, x258, x233);
  uint64_t c661; const uint64_t x661 = fs_x25519_adc(&c661, 0, x658, x660);
  uint64_t c662; const uint64_t x662 = fs_x25519_adc(&c662, c661, x659, h660);
  const uint64_t x663 = fs_x25519_barrier(c662);
  uint64_t h664; const uint64_t x664 = fs_x25519_mulx(&h664, x259, x232);
  uint64_t c665; const uint64_t x665 = fs_x25519_adc(&c665, 0, x661, x664);
  uint64_t c666; const uint64_t x666 = fs_x25519_adc(&c666, c665, x662, h664);
  const uint64_t x667 = fs_x25519_barrier(c666);
  const uint64_t x668 = FS_X25519_APART(x663 + x667);
  uint64_t h669; const uint64_t x669 = fs_x25519_mulx(&h669, x259, x233);
  uint64_t c670; const uint64_t x670 = fs_x25519_adc(&c670, 0, x666, x669);
  uint64_t c671; const uint64_t x671 = fs_x25519_adc(&c671, c670, x668, h669);
  uint64_t h672; const uint64_t x672 = fs_x25519_mulx(&h672, x657, 38);
  uint64_t c673; const uint64_t x673 = fs_x25519_adc(&c673, 0, x672, x609);
  const uint64_t x674 = FS_X25519_APART(h672 + c673);
  uint64_t h675; const uint64_t x675 = fs_x25519_mulx(&h675, x665, 38);
  uint64_t c676; const uint64_t x676 = fs_x25519_adc(&c676, 0, x675, x614);
  const uint64_t x677 = FS_X25519_APART(h675 + c676);
  uint64_t c678; const uint64_t x678 = fs_x25519_adc(&c678, 0, x676, x674);
  const uint64_t x679 = FS_X25519_APART(x677 + c678);
  uint64_t h680; const uint64_t x680 = fs_x25519_mulx(&h680, x670, 38);
  uint64_t c681; const uint64_t x681 = fs_x25519_adc(&c681, 0, x680, x627);
  const uint64_t x682 = FS_X25519_APART(h680 + c681);
  uint64_t c683; const uint64_t x683 = fs_x25519_adc(&c683, 0, x681, x679);
  const uint64_t x684 = FS_X25519_APART(x682 + c683);
  uint64_t h685; const uint64_t x685 = fs_x25519_mulx(&h685, x671, 38);
  uint64_t c686; const uint64_t x686 = fs_x25519_adc(&c686, 0, x685, x644);
  const uint64_t x687 = FS_X25519_APART(h685 + c686);
  uint64_t c688; const uint64_t x688 = fs_x25519_adc(&c688, 0, x686, x684);
  const uint64_t x689 = FS_X25519_APART(x687 + c688);
  const uint64_t x690 = FS_X25519_APART((x688 >> 63) | (x689 << 1));
  const uint64_t x691 = x688 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x692 = fs_x25519_low_product(x690, 19);
  uint64_t c693; const uint64_t x693 = fs_x25519_adc(&c693, 0, x673, x692);
  uint64_t c694; const uint64_t x694 = fs_x25519_adc(&c694, c693, x678, 0);
  uint64_t c695; const uint64_t x695 = fs_x25519_adc(&c695, c694, x683, 0);
  const uint64_t x696 = FS_X25519_APART(x691 + c695);
  FS_X25519_ALONE(result[0]) = x429;
  FS_X25519_ALONE(result[1]) = x430;
  FS_X25519_ALONE(result[2]) = x431;
  FS_X25519_ALONE(result[3]) = x432;
  FS_X25519_ALONE(result[4]) = x517;
  FS_X25519_ALONE(result[5]) = x518;
  FS_X25519_ALONE(result[6]) = x519;
  FS_X25519_ALONE(result[7]) = x520;
  FS_X25519_ALONE(result[8]) = x605;
  FS_X25519_ALONE(result[9]) = x606;
  FS_X25519_ALONE(result[10]) = x607;
  FS_X25519_ALONE(result[11]) = x608;
  FS_X25519_ALONE(result[12]) = x693;
  FS_X25519_ALONE(result[13]) = x694;
  FS_X25519_ALONE(result[14]) = x695;
  FS_X25519_ALONE(result[15]) = x696;
}

FS_X25519_PORTABLE void fs_x25519_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = fs_x25519_mulx(&h0, a[0], b[0]);
  uint64_t h1; const uint64_t x1 = fs_x25519_mulx(&h1, a[0], b[1]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, 0, h0, x1);
  const uint64_t x3 = FS_X25519_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_x25519_mulx(&h4, a[1], b[0]);
  uint64_t c5; const uint64_t x5 = fs_x25519_adc(&c5, 0, x2, x4);
  uint64_t c6; const uint64_t x6 = fs_x25519_adc(&c6, c5, x3, h4);
  const uint64_t x7 = fs_x25519_barrier(c6);
  uint64_t h8; const uint64_t x8 = fs_x25519_mulx(&h8, a[0], b[2]);
  uint64_t c9; const uint64_t x9 = fs_x25519_adc(&c9, 0, x6, x8);
  uint64_t c10; const uint64_t x10 = fs_x25519_adc(&c10, c9, x7, h8);
  const uint64_t x11 = fs_x25519_barrier(c10);
  uint64_t h12; const uint64_t x12 = fs_x25519_mulx(&h12, a[1], b[1]);
  uint64_t c13; const uint64_t x13 = fs_x25519_adc(&c13, 0, x9, x12);
  uint64_t c14; const uint64_t x14 = fs_x25519_adc(&c14, c13, x10, h12);
  const uint64_t x15 = fs_x25519_barrier(c14);
  const uint64_t x16 = FS_X25519_APART(x11 + x15);
  uint64_t h17; const uint64_t x17 = fs_x25519_mulx(&h17, a[2], b[0]);
  uint64_t c18; const uint64_t x18 = fs_x25519_adc(&c18, 0, x13, x17);
  uint64_t c19; const uint64_t x19 = fs_x25519_adc(&c19, c18, x14, h17);
  const uint64_t x20 = FS_X25519_APART(x16 + c19);
  uint64_t h21; const uint64_t x21 = fs_x25519_mulx(&h21, a[0], b[3]);
  uint64_t c22; const uint64_t x22 = fs_x25519_adc(&c22, 0, x19, x21);
  uint64_t c23; const uint64_t x23 = fs_x25519_adc(&c23, c22, x20, h21);
  const uint64_t x24 = fs_x25519_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_x25519_mulx(&h25, a[1], b[2]);
  uint64_t c26; const uint64_t x26 = fs_x25519_adc(&c26, 0, x22, x25);
  uint64_t c27; const uint64_t x27 = fs_x25519_adc(&c27, c26, x23, h25);
  const uint64_t x28 = fs_x25519_barrier(c27);
  const uint64_t x29 = FS_X25519_APART(x24 + x28);
  uint64_t h30; const uint64_t x30 = fs_x25519_mulx(&h30, a[2], b[1]);
  uint64_t c31; const uint64_t x31 = fs_x25519_adc(&c31, 0, x26, x30);
  uint64_t c32; const uint64_t x32 = fs_x25519_adc(&c32, c31, x27, h30);
  const uint64_t x33 = FS_X25519_APART(x29 + c32);
  uint64_t h34; const uint64_t x34 = fs_x25519_mulx(&h34, a[3], b[0]);
  uint64_t c35; const uint64_t x35 = fs_x25519_adc(&c35, 0, x31, x34);
  uint64_t c36; const uint64_t x36 = fs_x25519_adc(&c36, c35, x32, h34);
  const uint64_t x37 = FS_X25519_APART(x33 + c36);
  uint64_t h38; const uint64_t x38 = fs_x25519_mulx(&h38, a[1], b[3]);
  uint64_t c39; const uint64_t x39 = fs_x25519_adc(&c39, 0, x36, x38);
  uint64_t c40; const uint64_t x40 = fs_x25519_adc(&c40, c39, x37, h38);
  const uint64_t x41 = fs_x25519_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_x25519_mulx(&h42, a[2], b[2]);
  uint64_t c43; const uint64_t x43 = fs_x25519_adc(&c43, 0, x39, x42);
  uint64_t c44; const uint64_t x44 = fs_x25519_adc(&c44, c43, x40, h42);
  const uint64_t x45 = fs_x25519_barrier(c44);
  const uint64_t x46 = FS_X25519_APART(x41 + x45);
  uint64_t h47; const uint64_t x47 = fs_x25519_mulx(&h47, a[3], b[1]);
  uint64_t c48; const uint64_t x48 = fs_x25519_adc(&c48, 0, x43, x47);
  uint64_t c49; const uint64_t x49 = fs_x25519_adc(&c49, c48, x44, h47);
  const uint64_t x50 = FS_X25519_APART(x46 + c49);
  uint64_t h51; const uint64_t x51 = fs_x25519_mulx(&h51, a[2], b[3]);
  uint64_t c52; const uint64_t x52 = fs_x25519_adc(&c52, 0, x49, x51);
  uint64_t c53; const uint64_t x53 = fs_x25519_adc(&c53, c52, x50, h51);
  const uint64_t x54 = fs_x25519_barrier(c53);
  uint64_t h55; const uint64_t x55 = fs_x25519_mulx(&h55, a[3], b[2]);
  uint64_t c56; const uint64_t x56 = fs_x25519_adc(&c56, 0, x52, x55);
  uint64_t c57; const uint64_t x57 = fs_x25519_adc(&c57, c56, x53, h55);
  const uint64_t x58 = fs_x25519_barrier(c57);
  const uint64_t x59 = FS_X25519_APART(x54 + x58);
  uint64_t h60; const uint64_t x60 = fs_x25519_mulx(&h60, a[3], b[3]);
  uint64_t c61; const uint64_t x61 = fs_x25519_adc(&c61, 0, x57, x60);
  uint64_t c62; const uint64_t x62 = fs_x25519_adc(&c62, c61, x59, h60);
  uint64_t h63; const uint64_t x63 = fs_x25519_mulx(&h63, x62, 38);
  uint64_t c64; const uint64_t x64 = fs_x25519_adc(&c64, 0, x63, x35);
  const uint64_t x65 = FS_X25519_APART(h63 + c64);
  const uint64_t x66 = FS_X25519_APART((x64 >> 63) | (x65 << 1));
  const uint64_t x67 = x64 & UINT64_C(0x7fffffffffffffff);
  const uint64_t x68 = fs_x25519_low_product(x66, 19);
  uint64_t h69; const uint64_t x69 = fs_x25519_mulx(&h69, x48, 38);
  uint64_t c70; const uint64_t x70 = fs_x25519_adc(&c70, 0, x69, x0);
  const uint64_t x71 = FS_X25519_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = fs_x25519_adc(&c72, 0, x70, x68);
  const uint64_t x73 = FS_X25519_APART(x71 + c72);
  uint64_t h74; const uint64_t x74 = fs_x25519_mulx(&h74, x56, 38);
  uint64_t c75; const uint64_t x75 = fs_x25519_adc(&c75, 0, x74, x5);
  const uint64_t x76 = FS_X25519_APART(h74 + c75);
  uint64_t c77; const uint64_t x77 = fs_x25519_adc(&c77, 0, x75, x73);
  const uint64_t x78 = FS_X25519_APART(x76 + c77);
  uint64_t h79; const uint64_t x79 = fs_x25519_mulx(&h79, x61, 38);
  uint64_t c80; const uint64_t x80 = fs_x25519_adc(&c80, 0, x79, x18);
  const uint64_t x81 = FS_X25519_APART(h79 + c80);
  uint64_t c82; const uint64_t x82 = fs_x25519_adc(&c82, 0, x80, x78);
  const uint64_t x83 = FS_X25519_APART(x81 + c82);
  const uint64_t x84 = FS_X25519_APART(x67 + x83);
  FS_X25519_ALONE(out[0]) = x72;
  FS_X25519_ALONE(out[1]) = x77;
  FS_X25519_ALONE(out[2]) = x82;
  FS_X25519_ALONE(out[3]) = x84;
}

FS_X25519_PORTABLE void fs_x25519_add_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = fs_x25519_adc(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = fs_x25519_adc(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = fs_x25519_adc(&c3, c2, a[3], b[3]);
  const uint64_t m4 = fs_x25519_mask(c3);
  const uint64_t x5 = m4 & 38;
  uint64_t c6; const uint64_t x6 = fs_x25519_adc(&c6, 0, x0, x5);
  uint64_t c7; const uint64_t x7 = fs_x25519_adc(&c7, c6, x1, 0);
  uint64_t c8; const uint64_t x8 = fs_x25519_adc(&c8, c7, x2, 0);
  uint64_t c9; const uint64_t x9 = fs_x25519_adc(&c9, c8, x3, 0);
  const uint64_t m10 = fs_x25519_mask(c9);
  const uint64_t x11 = m10 & 38;
  const uint64_t x12 = FS_X25519_APART(x6 + x11);
  FS_X25519_ALONE(out[0]) = x12;
  FS_X25519_ALONE(out[1]) = x7;
  FS_X25519_ALONE(out[2]) = x8;
  FS_X25519_ALONE(out[3]) = x9;
}

FS_X25519_PORTABLE void fs_x25519_sub_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t c0; const uint64_t x0 = fs_x25519_sbb(&c0, 0, a[0], b[0]);
  uint64_t c1; const uint64_t x1 = fs_x25519_sbb(&c1, c0, a[1], b[1]);
  uint64_t c2; const uint64_t x2 = fs_x25519_sbb(&c2, c1, a[2], b[2]);
  uint64_t c3; const uint64_t x3 = fs_x25519_sbb(&c3, c2, a[3], b[3]);
  const uint64_t m4 = fs_x25519_mask(c3);
  const uint64_t x5 = m4 & 38;
  uint64_t c6; const uint64_t x6 = fs_x25519_sbb(&c6, 0, x0, x5);
  uint64_t c7; const uint64_t x7 = fs_x25519_sbb(&c7, c6, x1, 0);
  uint64_t c8; const uint64_t x8 = fs_x25519_sbb(&c8, c7, x2, 0);
  uint64_t c9; const uint64_t x9 = fs_x25519_sbb(&c9, c8, x3, 0);
  const uint64_t m10 = fs_x25519_mask(c9);
  const uint64_t x11 = m10 & 38;
  const uint64_t x12 = FS_X25519_APART(x6 - x11);
  FS_X25519_ALONE(out[0]) = x12;
  FS_X25519_ALONE(out[1]) = x7;
  FS_X25519_ALONE(out[2]) = x8;
  FS_X25519_ALONE(out[3]) = x9;
}

FS_X25519_PORTABLE void fs_x25519_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = a[3] >> 63;
  const uint64_t x1 = a[3] & UINT64_C(0x7fffffffffffffff);
  const uint64_t x2 = fs_x25519_barrier(x0);
  const uint64_t x3 = fs_x25519_low_product(x2, 19);
  uint64_t c4; const uint64_t x4 = fs_x25519_adc(&c4, 0, a[0], x3);
  uint64_t c5; const uint64_t x5 = fs_x25519_adc(&c5, c4, a[1], 0);
  uint64_t c6; const uint64_t x6 = fs_x25519_adc(&c6, c5, a[2], 0);
  const uint64_t x7 = FS_X25519_APART(x1 + c6);
  uint64_t c8; const uint64_t x8 = fs_x25519_sbb(&c8, 0, x4, UINT64_C(0xffffffffffffffed));
  uint64_t c9; const uint64_t x9 = fs_x25519_sbb(&c9, c8, x5, UINT64_C(0xffffffffffffffff));
  uint64_t c10; const uint64_t x10 = fs_x25519_sbb(&c10, c9, x6, UINT64_C(0xffffffffffffffff));
  uint64_t c11; const uint64_t x11 = fs_x25519_sbb(&c11, c10, x7, UINT64_C(0x7fffffffffffffff));
  const uint64_t m12 = fs_x25519_mask(c11);
  const uint64_t x13 = x8 ^ (m12 & (x8 ^ x4));
  const uint64_t x14 = x9 ^ (m12 & (x9 ^ x5));
  const uint64_t x15 = x10 ^ (m12 & (x10 ^ x6));
  const uint64_t x16 = x11 ^ (m12 & (x11 ^ x7));
  FS_X25519_ALONE(out[0]) = x13;
  FS_X25519_ALONE(out[1]) = x14;
  FS_X25519_ALONE(out[2]) = x15;
  FS_X25519_ALONE(out[3]) = x16;
}

FS_X25519_PORTABLE void fs_x25519_divsteps_portable(uint64_t next[7], const uint64_t state[7]) {
  const uint64_t x0 = state[1] & UINT64_C(0x7ffff);
  const uint64_t x1 = FS_X25519_APART(x0 + UINT64_C(0x400001fffff80000));
  const uint64_t x2 = state[2] & UINT64_C(0xfffff);
  const uint64_t x3 = FS_X25519_APART(x2 + UINT64_C(0xc00001fffff00000));
  const uint64_t x4 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x1);
  const uint64_t x5 = state[0] >> 63;
  const uint64_t m6 = fs_x25519_mask(x5);
  const uint64_t x7 = x1 ^ (m6 & (x1 ^ x4));
  const uint64_t x8 = x3 & 1;
  const uint64_t x9 = x3 >> 1;
  const uint64_t m10 = fs_x25519_mask(x8);
  const uint64_t x11 = UINT64_C(0x400000fffff80000) ^ (m10 & (UINT64_C(0x400000fffff80000) ^ x7));
  const uint64_t x12 = FS_X25519_APART((x11 + x9) + x8);
  const uint64_t x13 = FS_X25519_APART(0 - state[0]);
  const uint64_t x14 = FS_X25519_APART(state[0] + 1);
  const uint64_t x15 = fs_x25519_barrier(x5);
  const uint64_t x16 = x15 & x3;
  const uint64_t m17 = fs_x25519_mask(x16);
  const uint64_t x18 = x14 ^ (m17 & (x14 ^ x13));
  const uint64_t x19 = x1 ^ (m17 & (x1 ^ x9));
  const uint64_t x20 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x19);
  const uint64_t x21 = x18 >> 63;
  const uint64_t m22 = fs_x25519_mask(x21);
  const uint64_t x23 = x19 ^ (m22 & (x19 ^ x20));
  const uint64_t x24 = x12 & 1;
  const uint64_t x25 = x12 >> 1;
  const uint64_t m26 = fs_x25519_mask(x24);
  const uint64_t x27 = UINT64_C(0x400000fffff80000) ^ (m26 & (UINT64_C(0x400000fffff80000) ^ x23));
  const uint64_t x28 = FS_X25519_APART((x27 + x25) + x24);
  const uint64_t x29 = FS_X25519_APART(0 - x18);
  const uint64_t x30 = FS_X25519_APART(x18 + 1);
  const uint64_t x31 = fs_x25519_barrier(x21);
  const uint64_t x32 = x31 & x12;
  const uint64_t m33 = fs_x25519_mask(x32);
  const uint64_t x34 = x30 ^ (m33 & (x30 ^ x29));
  const uint64_t x35 = x19 ^ (m33 & (x19 ^ x25));
  const uint64_t x36 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x35);
  const uint64_t x37 = x34 >> 63;
  const uint64_t m38 = fs_x25519_mask(x37);
  const uint64_t x39 = x35 ^ (m38 & (x35 ^ x36));
  const uint64_t x40 = x28 & 1;
  const uint64_t x41 = x28 >> 1;
  const uint64_t m42 = fs_x25519_mask(x40);
  const uint64_t x43 = UINT64_C(0x400000fffff80000) ^ (m42 & (UINT64_C(0x400000fffff80000) ^ x39));
  const uint64_t x44 = FS_X25519_APART((x43 + x41) + x40);
  const uint64_t x45 = FS_X25519_APART(0 - x34);
  const uint64_t x46 = FS_X25519_APART(x34 + 1);
  const uint64_t x47 = fs_x25519_barrier(x37);
  const uint64_t x48 = x47 & x28;
  const uint64_t m49 = fs_x25519_mask(x48);
  const uint64_t x50 = x46 ^ (m49 & (x46 ^ x45));
  const uint64_t x51 = x35 ^ (m49 & (x35 ^ x41));
  const uint64_t x52 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x51);
  const uint64_t x53 = x50 >> 63;
  const uint64_t m54 = fs_x25519_mask(x53);
  const uint64_t x55 = x51 ^ (m54 & (x51 ^ x52));
  const uint64_t x56 = x44 & 1;
  const uint64_t x57 = x44 >> 1;
  const uint64_t m58 = fs_x25519_mask(x56);
  const uint64_t x59 = UINT64_C(0x400000fffff80000) ^ (m58 & (UINT64_C(0x400000fffff80000) ^ x55));
  const uint64_t x60 = FS_X25519_APART((x59 + x57) + x56);
  const uint64_t x61 = FS_X25519_APART(0 - x50);
  const uint64_t x62 = FS_X25519_APART(x50 + 1);
  const uint64_t x63 = fs_x25519_barrier(x53);
  const uint64_t x64 = x63 & x44;
  const uint64_t m65 = fs_x25519_mask(x64);
  const uint64_t x66 = x62 ^ (m65 & (x62 ^ x61));
  const uint64_t x67 = x51 ^ (m65 & (x51 ^ x57));
  const uint64_t x68 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x67);
  const uint64_t x69 = x66 >> 63;
  const uint64_t m70 = fs_x25519_mask(x69);
  const uint64_t x71 = x67 ^ (m70 & (x67 ^ x68));
  const uint64_t x72 = x60 & 1;
  const uint64_t x73 = x60 >> 1;
  const uint64_t m74 = fs_x25519_mask(x72);
  const uint64_t x75 = UINT64_C(0x400000fffff80000) ^ (m74 & (UINT64_C(0x400000fffff80000) ^ x71));
  const uint64_t x76 = FS_X25519_APART((x75 + x73) + x72);
  const uint64_t x77 = FS_X25519_APART(0 - x66);
  const uint64_t x78 = FS_X25519_APART(x66 + 1);
  const uint64_t x79 = fs_x25519_barrier(x69);
  const uint64_t x80 = x79 & x60;
  const uint64_t m81 = fs_x25519_mask(x80);
  const uint64_t x82 = x78 ^ (m81 & (x78 ^ x77));
  const uint64_t x83 = x67 ^ (m81 & (x67 ^ x73));
  const uint64_t x84 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x83);
  const uint64_t x85 = x82 >> 63;
  const uint64_t m86 = fs_x25519_mask(x85);
  const uint64_t x87 = x83 ^ (m86 & (x83 ^ x84));
  const uint64_t x88 = x76 & 1;
  const uint64_t x89 = x76 >> 1;
  const uint64_t m90 = fs_x25519_mask(x88);
  const uint64_t x91 = UINT64_C(0x400000fffff80000) ^ (m90 & (UINT64_C(0x400000fffff80000) ^ x87));
  const uint64_t x92 = FS_X25519_APART((x91 + x89) + x88);
  const uint64_t x93 = FS_X25519_APART(0 - x82);
  const uint64_t x94 = FS_X25519_APART(x82 + 1);
  const uint64_t x95 = fs_x25519_barrier(x85);
  const uint64_t x96 = x95 & x76;
  const uint64_t m97 = fs_x25519_mask(x96);
  const uint64_t x98 = x94 ^ (m97 & (x94 ^ x93));
  const uint64_t x99 = x83 ^ (m97 & (x83 ^ x89));
  const uint64_t x100 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x99);
  const uint64_t x101 = x98 >> 63;
  const uint64_t m102 = fs_x25519_mask(x101);
  const uint64_t x103 = x99 ^ (m102 & (x99 ^ x100));
  const uint64_t x104 = x92 & 1;
  const uint64_t x105 = x92 >> 1;
  const uint64_t m106 = fs_x25519_mask(x104);
  const uint64_t x107 = UINT64_C(0x400000fffff80000) ^ (m106 & (UINT64_C(0x400000fffff80000) ^ x103));
  const uint64_t x108 = FS_X25519_APART((x107 + x105) + x104);
  const uint64_t x109 = FS_X25519_APART(0 - x98);
  const uint64_t x110 = FS_X25519_APART(x98 + 1);
  const uint64_t x111 = fs_x25519_barrier(x101);
  const uint64_t x112 = x111 & x92;
  const uint64_t m113 = fs_x25519_mask(x112);
  const uint64_t x114 = x110 ^ (m113 & (x110 ^ x109));
  const uint64_t x115 = x99 ^ (m113 & (x99 ^ x105));
  const uint64_t x116 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x115);
  const uint64_t x117 = x114 >> 63;
  const uint64_t m118 = fs_x25519_mask(x117);
  const uint64_t x119 = x115 ^ (m118 & (x115 ^ x116));
  const uint64_t x120 = x108 & 1;
  const uint64_t x121 = x108 >> 1;
  const uint64_t m122 = fs_x25519_mask(x120);
  const uint64_t x123 = UINT64_C(0x400000fffff80000) ^ (m122 & (UINT64_C(0x400000fffff80000) ^ x119));
  const uint64_t x124 = FS_X25519_APART((x123 + x121) + x120);
  const uint64_t x125 = FS_X25519_APART(0 - x114);
  const uint64_t x126 = FS_X25519_APART(x114 + 1);
  const uint64_t x127 = fs_x25519_barrier(x117);
  const uint64_t x128 = x127 & x108;
  const uint64_t m129 = fs_x25519_mask(x128);
  const uint64_t x130 = x126 ^ (m129 & (x126 ^ x125));
  const uint64_t x131 = x115 ^ (m129 & (x115 ^ x121));
  const uint64_t x132 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x131);
  const uint64_t x133 = x130 >> 63;
  const uint64_t m134 = fs_x25519_mask(x133);
  const uint64_t x135 = x131 ^ (m134 & (x131 ^ x132));
  const uint64_t x136 = x124 & 1;
  const uint64_t x137 = x124 >> 1;
  const uint64_t m138 = fs_x25519_mask(x136);
  const uint64_t x139 = UINT64_C(0x400000fffff80000) ^ (m138 & (UINT64_C(0x400000fffff80000) ^ x135));
  const uint64_t x140 = FS_X25519_APART((x139 + x137) + x136);
  const uint64_t x141 = FS_X25519_APART(0 - x130);
  const uint64_t x142 = FS_X25519_APART(x130 + 1);
  const uint64_t x143 = fs_x25519_barrier(x133);
  const uint64_t x144 = x143 & x124;
  const uint64_t m145 = fs_x25519_mask(x144);
  const uint64_t x146 = x142 ^ (m145 & (x142 ^ x141));
  const uint64_t x147 = x131 ^ (m145 & (x131 ^ x137));
  const uint64_t x148 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x147);
  const uint64_t x149 = x146 >> 63;
  const uint64_t m150 = fs_x25519_mask(x149);
  const uint64_t x151 = x147 ^ (m150 & (x147 ^ x148));
  const uint64_t x152 = x140 & 1;
  const uint64_t x153 = x140 >> 1;
  const uint64_t m154 = fs_x25519_mask(x152);
  const uint64_t x155 = UINT64_C(0x400000fffff80000) ^ (m154 & (UINT64_C(0x400000fffff80000) ^ x151));
  const uint64_t x156 = FS_X25519_APART((x155 + x153) + x152);
  const uint64_t x157 = FS_X25519_APART(0 - x146);
  const uint64_t x158 = FS_X25519_APART(x146 + 1);
  const uint64_t x159 = fs_x25519_barrier(x149);
  const uint64_t x160 = x159 & x140;
  const uint64_t m161 = fs_x25519_mask(x160);
  const uint64_t x162 = x158 ^ (m161 & (x158 ^ x157));
  const uint64_t x163 = x147 ^ (m161 & (x147 ^ x153));
  const uint64_t x164 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x163);
  const uint64_t x165 = x162 >> 63;
  const uint64_t m166 = fs_x25519_mask(x165);
  const uint64_t x167 = x163 ^ (m166 & (x163 ^ x164));
  const uint64_t x168 = x156 & 1;
  const uint64_t x169 = x156 >> 1;
  const uint64_t m170 = fs_x25519_mask(x168);
  const uint64_t x171 = UINT64_C(0x400000fffff80000) ^ (m170 & (UINT64_C(0x400000fffff80000) ^ x167));
  const uint64_t x172 = FS_X25519_APART((x171 + x169) + x168);
  const uint64_t x173 = FS_X25519_APART(0 - x162);
  const uint64_t x174 = FS_X25519_APART(x162 + 1);
  const uint64_t x175 = fs_x25519_barrier(x165);
  const uint64_t x176 = x175 & x156;
  const uint64_t m177 = fs_x25519_mask(x176);
  const uint64_t x178 = x174 ^ (m177 & (x174 ^ x173));
  const uint64_t x179 = x163 ^ (m177 & (x163 ^ x169));
  const uint64_t x180 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x179);
  const uint64_t x181 = x178 >> 63;
  const uint64_t m182 = fs_x25519_mask(x181);
  const uint64_t x183 = x179 ^ (m182 & (x179 ^ x180));
  const uint64_t x184 = x172 & 1;
  const uint64_t x185 = x172 >> 1;
  const uint64_t m186 = fs_x25519_mask(x184);
  const uint64_t x187 = UINT64_C(0x400000fffff80000) ^ (m186 & (UINT64_C(0x400000fffff80000) ^ x183));
  const uint64_t x188 = FS_X25519_APART((x187 + x185) + x184);
  const uint64_t x189 = FS_X25519_APART(0 - x178);
  const uint64_t x190 = FS_X25519_APART(x178 + 1);
  const uint64_t x191 = fs_x25519_barrier(x181);
  const uint64_t x192 = x191 & x172;
  const uint64_t m193 = fs_x25519_mask(x192);
  const uint64_t x194 = x190 ^ (m193 & (x190 ^ x189));
  const uint64_t x195 = x179 ^ (m193 & (x179 ^ x185));
  const uint64_t x196 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x195);
  const uint64_t x197 = x194 >> 63;
  const uint64_t m198 = fs_x25519_mask(x197);
  const uint64_t x199 = x195 ^ (m198 & (x195 ^ x196));
  const uint64_t x200 = x188 & 1;
  const uint64_t x201 = x188 >> 1;
  const uint64_t m202 = fs_x25519_mask(x200);
  const uint64_t x203 = UINT64_C(0x400000fffff80000) ^ (m202 & (UINT64_C(0x400000fffff80000) ^ x199));
  const uint64_t x204 = FS_X25519_APART((x203 + x201) + x200);
  const uint64_t x205 = FS_X25519_APART(0 - x194);
  const uint64_t x206 = FS_X25519_APART(x194 + 1);
  const uint64_t x207 = fs_x25519_barrier(x197);
  const uint64_t x208 = x207 & x188;
  const uint64_t m209 = fs_x25519_mask(x208);
  const uint64_t x210 = x206 ^ (m209 & (x206 ^ x205));
  const uint64_t x211 = x195 ^ (m209 & (x195 ^ x201));
  const uint64_t x212 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x211);
  const uint64_t x213 = x210 >> 63;
  const uint64_t m214 = fs_x25519_mask(x213);
  const uint64_t x215 = x211 ^ (m214 & (x211 ^ x212));
  const uint64_t x216 = x204 & 1;
  const uint64_t x217 = x204 >> 1;
  const uint64_t m218 = fs_x25519_mask(x216);
  const uint64_t x219 = UINT64_C(0x400000fffff80000) ^ (m218 & (UINT64_C(0x400000fffff80000) ^ x215));
  const uint64_t x220 = FS_X25519_APART((x219 + x217) + x216);
  const uint64_t x221 = FS_X25519_APART(0 - x210);
  const uint64_t x222 = FS_X25519_APART(x210 + 1);
  const uint64_t x223 = fs_x25519_barrier(x213);
  const uint64_t x224 = x223 & x204;
  const uint64_t m225 = fs_x25519_mask(x224);
  const uint64_t x226 = x222 ^ (m225 & (x222 ^ x221));
  const uint64_t x227 = x211 ^ (m225 & (x211 ^ x217));
  const uint64_t x228 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x227);
  const uint64_t x229 = x226 >> 63;
  const uint64_t m230 = fs_x25519_mask(x229);
  const uint64_t x231 = x227 ^ (m230 & (x227 ^ x228));
  const uint64_t x232 = x220 & 1;
  const uint64_t x233 = x220 >> 1;
  const uint64_t m234 = fs_x25519_mask(x232);
  const uint64_t x235 = UINT64_C(0x400000fffff80000) ^ (m234 & (UINT64_C(0x400000fffff80000) ^ x231));
  const uint64_t x236 = FS_X25519_APART((x235 + x233) + x232);
  const uint64_t x237 = FS_X25519_APART(0 - x226);
  const uint64_t x238 = FS_X25519_APART(x226 + 1);
  const uint64_t x239 = fs_x25519_barrier(x229);
  const uint64_t x240 = x239 & x220;
  const uint64_t m241 = fs_x25519_mask(x240);
  const uint64_t x242 = x238 ^ (m241 & (x238 ^ x237));
  const uint64_t x243 = x227 ^ (m241 & (x227 ^ x233));
  const uint64_t x244 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x243);
  const uint64_t x245 = x242 >> 63;
  const uint64_t m246 = fs_x25519_mask(x245);
  const uint64_t x247 = x243 ^ (m246 & (x243 ^ x244));
  const uint64_t x248 = x236 & 1;
  const uint64_t x249 = x236 >> 1;
  const uint64_t m250 = fs_x25519_mask(x248);
  const uint64_t x251 = UINT64_C(0x400000fffff80000) ^ (m250 & (UINT64_C(0x400000fffff80000) ^ x247));
  const uint64_t x252 = FS_X25519_APART((x251 + x249) + x248);
  const uint64_t x253 = FS_X25519_APART(0 - x242);
  const uint64_t x254 = FS_X25519_APART(x242 + 1);
  const uint64_t x255 = fs_x25519_barrier(x245);
  const uint64_t x256 = x255 & x236;
  const uint64_t m257 = fs_x25519_mask(x256);
  const uint64_t x258 = x254 ^ (m257 & (x254 ^ x253));
  const uint64_t x259 = x243 ^ (m257 & (x243 ^ x249));
  const uint64_t x260 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x259);
  const uint64_t x261 = x258 >> 63;
  const uint64_t m262 = fs_x25519_mask(x261);
  const uint64_t x263 = x259 ^ (m262 & (x259 ^ x260));
  const uint64_t x264 = x252 & 1;
  const uint64_t x265 = x252 >> 1;
  const uint64_t m266 = fs_x25519_mask(x264);
  const uint64_t x267 = UINT64_C(0x400000fffff80000) ^ (m266 & (UINT64_C(0x400000fffff80000) ^ x263));
  const uint64_t x268 = FS_X25519_APART((x267 + x265) + x264);
  const uint64_t x269 = FS_X25519_APART(0 - x258);
  const uint64_t x270 = FS_X25519_APART(x258 + 1);
  const uint64_t x271 = fs_x25519_barrier(x261);
  const uint64_t x272 = x271 & x252;
  const uint64_t m273 = fs_x25519_mask(x272);
  const uint64_t x274 = x270 ^ (m273 & (x270 ^ x269));
  const uint64_t x275 = x259 ^ (m273 & (x259 ^ x265));
  const uint64_t x276 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x275);
  const uint64_t x277 = x274 >> 63;
  const uint64_t m278 = fs_x25519_mask(x277);
  const uint64_t x279 = x275 ^ (m278 & (x275 ^ x276));
  const uint64_t x280 = x268 & 1;
  const uint64_t x281 = x268 >> 1;
  const uint64_t m282 = fs_x25519_mask(x280);
  const uint64_t x283 = UINT64_C(0x400000fffff80000) ^ (m282 & (UINT64_C(0x400000fffff80000) ^ x279));
  const uint64_t x284 = FS_X25519_APART((x283 + x281) + x280);
  const uint64_t x285 = FS_X25519_APART(0 - x274);
  const uint64_t x286 = FS_X25519_APART(x274 + 1);
  const uint64_t x287 = fs_x25519_barrier(x277);
  const uint64_t x288 = x287 & x268;
  const uint64_t m289 = fs_x25519_mask(x288);
  const uint64_t x290 = x286 ^ (m289 & (x286 ^ x285));
  const uint64_t x291 = x275 ^ (m289 & (x275 ^ x281));
  const uint64_t x292 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x291);
  const uint64_t x293 = x290 >> 63;
  const uint64_t m294 = fs_x25519_mask(x293);
  const uint64_t x295 = x291 ^ (m294 & (x291 ^ x292));
  const uint64_t x296 = x284 & 1;
  const uint64_t x297 = x284 >> 1;
  const uint64_t m298 = fs_x25519_mask(x296);
  const uint64_t x299 = UINT64_C(0x400000fffff80000) ^ (m298 & (UINT64_C(0x400000fffff80000) ^ x295));
  const uint64_t x300 = FS_X25519_APART((x299 + x297) + x296);
  const uint64_t x301 = FS_X25519_APART(0 - x290);
  const uint64_t x302 = FS_X25519_APART(x290 + 1);
  const uint64_t x303 = fs_x25519_barrier(x293);
  const uint64_t x304 = x303 & x284;
  const uint64_t m305 = fs_x25519_mask(x304);
  const uint64_t x306 = x302 ^ (m305 & (x302 ^ x301));
  const uint64_t x307 = x291 ^ (m305 & (x291 ^ x297));
  const uint64_t x308 = FS_X25519_APART(UINT64_C(0x800001ffffefffff) - x307);
  const uint64_t x309 = x306 >> 63;
  const uint64_t m310 = fs_x25519_mask(x309);
  const uint64_t x311 = x307 ^ (m310 & (x307 ^ x308));
  const uint64_t x312 = x300 & 1;
  const uint64_t x313 = x300 >> 1;
  const uint64_t m314 = fs_x25519_mask(x312);
  const uint64_t x315 = UINT64_C(0x400000fffff80000) ^ (m314 & (UINT64_C(0x400000fffff80000) ^ x311));
  const uint64_t x316 = FS_X25519_APART((x315 + x313) + x312);
  const uint64_t x317 = FS_X25519_APART(0 - x306);
  const uint64_t x318 = FS_X25519_APART(x306 + 1);
  const uint64_t x319 = fs_x25519_barrier(x309);
  const uint64_t x320 = x319 & x300;
  const uint64_t m321 = fs_x25519_mask(x320);
  const uint64_t x322 = x318 ^ (m321 & (x318 ^ x317));
  const uint64_t x323 = x307 ^ (m321 & (x307 ^ x313));
  const uint64_t x324 = x323 >> 20;
  const uint64_t x325 = x324 & UINT64_C(0x1fffff);
  const uint64_t x326 = FS_X25519_APART(x325 - UINT64_C(0xfffff));
  const uint64_t x327 = x323 >> 41;
  const uint64_t x328 = FS_X25519_APART(x327 - UINT64_C(0x200000));
  const uint64_t x329 = x316 >> 21;
  const uint64_t x330 = x329 & UINT64_C(0x1fffff);
  const uint64_t x331 = FS_X25519_APART(x330 - UINT64_C(0xfffff));
  const uint64_t x332 = x316 >> 42;
  const uint64_t x333 = FS_X25519_APART(x332 - UINT64_C(0x200000));
  const uint64_t x334 = FS_X25519_APART(state[1] << 1);
  const uint64_t x335 = FS_X25519_APART(x334 + 1);
  const uint64_t x336 = fs_x25519_low_product(x326, x335);
  const uint64_t x337 = fs_x25519_low_product(x328, state[2]);
  const uint64_t x338 = FS_X25519_APART(x336 + x337);
  const uint64_t x339 = x338 >> 21;
  const uint64_t x340 = fs_x25519_low_product(x331, x335);
  const uint64_t x341 = fs_x25519_low_product(x333, state[2]);
  const uint64_t x342 = FS_X25519_APART(x340 + x341);
  const uint64_t x343 = x342 >> 20;
  const uint64_t x344 = fs_x25519_low_product(x326, state[3]);
  const uint64_t x345 = fs_x25519_low_product(x328, state[5]);
  const uint64_t x346 = FS_X25519_APART(x344 + x345);
  const uint64_t x347 = fs_x25519_low_product(x326, state[4]);
  const uint64_t x348 = fs_x25519_low_product(x328, state[6]);
  const uint64_t x349 = FS_X25519_APART(x347 + x348);
  const uint64_t x350 = fs_x25519_low_product(x331, state[3]);
  const uint64_t x351 = fs_x25519_low_product(x333, state[5]);
  const uint64_t x352 = FS_X25519_APART(x350 + x351);
  const uint64_t x353 = fs_x25519_low_product(x331, state[4]);
  const uint64_t x354 = fs_x25519_low_product(x333, state[6]);
  const uint64_t x355 = FS_X25519_APART(x353 + x354);
  FS_X25519_ALONE(next[0]) = x322;
  FS_X25519_ALONE(next[1]) = x339;
  FS_X25519_ALONE(next[2]) = x343;
  FS_X25519_ALONE(next[3]) = x346;
  FS_X25519_ALONE(next[4]) = x349;
  FS_X25519_ALONE(next[5]) = x352;
  FS_X25519_ALONE(next[6]) = x355;
}

FS_X25519_PORTABLE void fs_x25519_divsteps_fg_portable(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]) {
  uint64_t c0; const uint64_t x0 = fs_x25519_adc(&c0, 0, pair[0], pair[4]);
  uint64_t c1; const uint64_t x1 = fs_x25519_adc(&c1, c0, pair[1], pair[5]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, c1, pair[2], pair[6]);
  uint64_t c3; const uint64_t x3 = fs_x25519_adc(&c3, c2, pair[3], pair[7]);
  uint64_t h4; const uint64_t x4 = fs_x25519_mulx(&h4, matrix[0], pair[0]);
  uint64_t h5; const uint64_t x5 = fs_x25519_mulx(&h5, matrix[0], pair[1]);
  uint64_t c6; const uint64_t x6 = fs_x25519_adc(&c6, 0, x5, h4);
  const uint64_t x7 = FS_X25519_APART(h5 + c6);
  uint64_t h8; const uint64_t x8 = fs_x25519_mulx(&h8, matrix[0], pair[2]);
  uint64_t c9; const uint64_t x9 = fs_x25519_adc(&c9, 0, x8, x7);
  const uint64_t x10 = FS_X25519_APART(h8 + c9);
  uint64_t h11; const uint64_t x11 = fs_x25519_mulx(&h11, matrix[0], pair[3]);
  uint64_t c12; const uint64_t x12 = fs_x25519_adc(&c12, 0, x11, x10);
  const uint64_t x13 = FS_X25519_APART(h11 + c12);
  uint64_t h14; const uint64_t x14 = fs_x25519_mulx(&h14, matrix[1], pair[4]);
  uint64_t c15; const uint64_t x15 = fs_x25519_adc(&c15, 0, x14, x4);
  const uint64_t x16 = FS_X25519_APART(h14 + c15);
  uint64_t h17; const uint64_t x17 = fs_x25519_mulx(&h17, matrix[1], pair[5]);
  uint64_t c18; const uint64_t x18 = fs_x25519_adc(&c18, 0, x17, x6);
  const uint64_t x19 = FS_X25519_APART(h17 + c18);
  uint64_t c20; const uint64_t x20 = fs_x25519_adc(&c20, 0, x18, x16);
  const uint64_t x21 = FS_X25519_APART(x19 + c20);
  uint64_t h22; const uint64_t x22 = fs_x25519_mulx(&h22, matrix[1], pair[6]);
  uint64_t c23; const uint64_t x23 = fs_x25519_adc(&c23, 0, x22, x9);
  const uint64_t x24 = FS_X25519_APART(h22 + c23);
  uint64_t c25; const uint64_t x25 = fs_x25519_adc(&c25, 0, x23, x21);
  const uint64_t x26 = FS_X25519_APART(x24 + c25);
  uint64_t h27; const uint64_t x27 = fs_x25519_mulx(&h27, matrix[1], pair[7]);
  uint64_t c28; const uint64_t x28 = fs_x25519_adc(&c28, 0, x27, x12);
  const uint64_t x29 = FS_X25519_APART(h27 + c28);
  uint64_t c30; const uint64_t x30 = fs_x25519_adc(&c30, 0, x28, x26);
  const uint64_t x31 = FS_X25519_APART(x29 + c30);
  const uint64_t x32 = FS_X25519_APART(x13 + x31);
  const uint64_t x33 = FS_X25519_APART(UINT64_C(0x5000000000000000) - matrix[0]);
  const uint64_t x34 = FS_X25519_APART(x33 - matrix[1]);
  uint64_t h35; const uint64_t x35 = fs_x25519_mulx(&h35, x34, UINT64_C(0x8000000000000000));
  uint64_t c36; const uint64_t x36 = fs_x25519_adc(&c36, 0, x30, x35);
  const uint64_t x37 = FS_X25519_APART((x32 + h35) + c36);
  const uint64_t x38 = FS_X25519_APART((x15 >> 60) | (x20 << 4));
  const uint64_t x39 = FS_X25519_EARLY(FS_X25519_APART((x20 >> 60) | (x25 << 4)));
  const uint64_t x40 = FS_X25519_EARLY(FS_X25519_APART((x25 >> 60) | (x36 << 4)));
  const uint64_t x41 = FS_X25519_EARLY(FS_X25519_APART((x36 >> 60) | (x37 << 4)));
  uint64_t c42; const uint64_t x42 = fs_x25519_sbb(&c42, 0, x38, x0);
  uint64_t c43; const uint64_t x43 = fs_x25519_sbb(&c43, c42, x39, x1);
  uint64_t c44; const uint64_t x44 = fs_x25519_sbb(&c44, c43, x40, x2);
  uint64_t c45; const uint64_t x45 = fs_x25519_sbb(&c45, c44, x41, x3);
  uint64_t h46; const uint64_t x46 = fs_x25519_mulx(&h46, matrix[2], pair[0]);
  uint64_t h47; const uint64_t x47 = fs_x25519_mulx(&h47, matrix[2], pair[1]);
  uint64_t c48; const uint64_t x48 = fs_x25519_adc(&c48, 0, x47, h46);
  const uint64_t x49 = FS_X25519_APART(h47 + c48);
  uint64_t h50; const uint64_t x50 = fs_x25519_mulx(&h50, matrix[2], pair[2]);
  uint64_t c51; const uint64_t x51 = fs_x25519_adc(&c51, 0, x50, x49);
  const uint64_t x52 = FS_X25519_APART(h50 + c51);
  uint64_t h53; const uint64_t x53 = fs_x25519_mulx(&h53, matrix[2], pair[3]);
  uint64_t c54; const uint64_t x54 = fs_x25519_adc(&c54, 0, x53, x52);
  const uint64_t x55 = FS_X25519_APART(h53 + c54);
  uint64_t h56; const uint64_t x56 = fs_x25519_mulx(&h56, matrix[3], pair[4]);
  uint64_t c57; const uint64_t x57 = fs_x25519_adc(&c57, 0, x56, x46);
  const uint64_t x58 = FS_X25519_APART(h56 + c57);
  uint64_t h59; const uint64_t x59 = fs_x25519_mulx(&h59, matrix[3], pair[5]);
  uint64_t c60; const uint64_t x60 = fs_x25519_adc(&c60, 0, x59, x48);
  const uint64_t x61 = FS_X25519_APART(h59 + c60);
  uint64_t c62; const uint64_t x62 = fs_x25519_adc(&c62, 0, x60, x58);
  const uint64_t x63 = FS_X25519_APART(x61 + c62);
  uint64_t h64; const uint64_t x64 = fs_x25519_mulx(&h64, matrix[3], pair[6]);
  uint64_t c65; const uint64_t x65 = fs_x25519_adc(&c65, 0, x64, x51);
  const uint64_t x66 = FS_X25519_APART(h64 + c65);
  uint64_t c67; const uint64_t x67 = fs_x25519_adc(&c67, 0, x65, x63);
  const uint64_t x68 = FS_X25519_APART(x66 + c67);
  uint64_t h69; const uint64_t x69 = fs_x25519_mulx(&h69, matrix[3], pair[7]);
  uint64_t c70; const uint64_t x70 = fs_x25519_adc(&c70, 0, x69, x54);
  const uint64_t x71 = FS_X25519_APART(h69 + c70);
  uint64_t c72; const uint64_t x72 = fs_x25519_adc(&c72, 0, x70, x68);
  const uint64_t x73 = FS_X25519_APART(x71 + c72);
  const uint64_t x74 = FS_X25519_APART(x55 + x73);
  const uint64_t x75 = FS_X25519_APART(UINT64_C(0x5000000000000000) - matrix[2]);
  const uint64_t x76 = FS_X25519_APART(x75 - matrix[3]);
  uint64_t h77; const uint64_t x77 = fs_x25519_mulx(&h77, x76, UINT64_C(0x8000000000000000));
  uint64_t c78; const uint64_t x78 = fs_x25519_adc(&c78, 0, x72, x77);
  const uint64_t x79 = FS_X25519_APART((x74 + h77) + c78);
  const uint64_t x80 = FS_X25519_APART((x57 >> 60) | (x62 << 4));
  const uint64_t x81 = FS_X25519_EARLY(FS_X25519_APART((x62 >> 60) | (x67 << 4)));
  const uint64_t x82 = FS_X25519_EARLY(FS_X25519_APART((x67 >> 60) | (x78 << 4)));
  const uint64_t x83 = FS_X25519_EARLY(FS_X25519_APART((x78 >> 60) | (x79 << 4)));
  uint64_t c84; const uint64_t x84 = fs_x25519_sbb(&c84, 0, x80, x0);
  uint64_t c85; const uint64_t x85 = fs_x25519_sbb(&c85, c84, x81, x1);
  uint64_t c86; const uint64_t x86 = fs_x25519_sbb(&c86, c85, x82, x2);
  uint64_t c87; const uint64_t x87 = fs_x25519_sbb(&c87, c86, x83, x3);
  FS_X25519_ALONE(next[0]) = x42;
  FS_X25519_ALONE(next[1]) = x43;
  FS_X25519_ALONE(next[2]) = x44;
  FS_X25519_ALONE(next[3]) = x45;
  FS_X25519_ALONE(next[4]) = x84;
  FS_X25519_ALONE(next[5]) = x85;
  FS_X25519_ALONE(next[6]) = x86;
  FS_X25519_ALONE(next[7]) = x87;
}

FS_X25519_PORTABLE void fs_x25519_divsteps_de_portable(
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]) {
  uint64_t c0; const uint64_t x0 = fs_x25519_adc(&c0, 0, pair[0], pair[4]);
  uint64_t c1; const uint64_t x1 = fs_x25519_adc(&c1, c0, pair[1], pair[5]);
  uint64_t c2; const uint64_t x2 = fs_x25519_adc(&c2, c1, pair[2], pair[6]);
  uint64_t c3; const uint64_t x3 = fs_x25519_adc(&c3, c2, pair[3], pair[7]);
  const uint64_t x4 = fs_x25519_barrier(c3);
  uint64_t c5; const uint64_t x5 = fs_x25519_sbb(&c5, 0, UINT64_C(0xffffffffffffffb4), x0);
  uint64_t c6; const uint64_t x6 = fs_x25519_sbb(&c6, c5, UINT64_C(0xffffffffffffffff), x1);
  uint64_t c7; const uint64_t x7 = fs_x25519_sbb(&c7, c6, UINT64_C(0xffffffffffffffff), x2);
  uint64_t c8; const uint64_t x8 = fs_x25519_sbb(&c8, c7, UINT64_C(0xffffffffffffffff), x3);
  const uint64_t x9 = fs_x25519_barrier(c8);
  uint64_t c10; const uint64_t x10 = fs_x25519_sbb(&c10, x9, 1, x4);
  const uint64_t x11 = FS_X25519_APART(x5 << 60);
  const uint64_t x12 = FS_X25519_APART((x5 >> 4) | (x6 << 60));
  const uint64_t x13 = FS_X25519_APART((x6 >> 4) | (x7 << 60));
  const uint64_t x14 = FS_X25519_APART((x7 >> 4) | (x8 << 60));
  const uint64_t x15 = FS_X25519_APART((x8 >> 4) | (x10 << 60));
  uint64_t h16; const uint64_t x16 = fs_x25519_mulx(&h16, matrix[0], pair[0]);
  uint64_t c17; const uint64_t x17 = fs_x25519_adc(&c17, 0, x16, x11);
  const uint64_t x18 = FS_X25519_APART(h16 + c17);
  uint64_t h19; const uint64_t x19 = fs_x25519_mulx(&h19, matrix[0], pair[1]);
  uint64_t c20; const uint64_t x20 = fs_x25519_adc(&c20, 0, x19, x12);
  const uint64_t x21 = FS_X25519_APART(h19 + c20);
  uint64_t c22; const uint64_t x22 = fs_x25519_adc(&c22, 0, x20, x18);
  const uint64_t x23 = FS_X25519_APART(x21 + c22);
  uint64_t h24; const uint64_t x24 = fs_x25519_mulx(&h24, matrix[0], pair[2]);
  uint64_t c25; const uint64_t x25 = fs_x25519_adc(&c25, 0, x24, x13);
  const uint64_t x26 = FS_X25519_APART(h24 + c25);
  uint64_t c27; const uint64_t x27 = fs_x25519_adc(&c27, 0, x25, x23);
  const uint64_t x28 = FS_X25519_APART(x26 + c27);
  uint64_t h29; const uint64_t x29 = fs_x25519_mulx(&h29, matrix[0], pair[3]);
  uint64_t c30; const uint64_t x30 = fs_x25519_adc(&c30, 0, x29, x14);
  const uint64_t x31 = FS_X25519_APART(h29 + c30);
  uint64_t c32; const uint64_t x32 = fs_x25519_adc(&c32, 0, x30, x28);
  const uint64_t x33 = FS_X25519_APART(x31 + c32);
  const uint64_t x34 = FS_X25519_APART(x15 + x33);
  uint64_t h35; const uint64_t x35 = fs_x25519_mulx(&h35, matrix[1], pair[4]);
  uint64_t c36; const uint64_t x36 = fs_x25519_adc(&c36, 0, x35, x17);
  const uint64_t x37 = FS_X25519_APART(h35 + c36);
  uint64_t h38; const uint64_t x38 = fs_x25519_mulx(&h38, matrix[1], pair[5]);
  uint64_t c39; const uint64_t x39 = fs_x25519_adc(&c39, 0, x38, x22);
  const uint64_t x40 = FS_X25519_APART(h38 + c39);
  uint64_t c41; const uint64_t x41 = fs_x25519_adc(&c41, 0, x39, x37);
  const uint64_t x42 = FS_X25519_APART(x40 + c41);
  uint64_t h43; const uint64_t x43 = fs_x25519_mulx(&h43, matrix[1], pair[6]);
  uint64_t c44; const uint64_t x44 = fs_x25519_adc(&c44, 0, x43, x27);
  const uint64_t x45 = FS_X25519_APART(h43 + c44);
  uint64_t c46; const uint64_t x46 = fs_x25519_adc(&c46, 0, x44, x42);
  const uint64_t x47 = FS_X25519_APART(x45 + c46);
  uint64_t h48; const uint64_t x48 = fs_x25519_mulx(&h48, matrix[1], pair[7]);
  uint64_t c49; const uint64_t x49 = fs_x25519_adc(&c49, 0, x48, x32);
  const uint64_t x50 = FS_X25519_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = fs_x25519_adc(&c51, 0, x49, x47);
  const uint64_t x52 = FS_X25519_APART(x50 + c51);
  const uint64_t x53 = FS_X25519_APART(x34 + x52);
  const uint64_t x54 = fs_x25519_low_product(x36, UINT64_C(0x86bca1af286bca1b));
  uint64_t h55; (void)fs_x25519_mulx(&h55, x54, 19);
  uint64_t h56; const uint64_t x56 = fs_x25519_mulx(&h56, x54, UINT64_C(0x8000000000000000));
  uint64_t c57; const uint64_t x57 = fs_x25519_adc(&c57, 0, x54, x53);
  uint64_t c58; const uint64_t x58 = fs_x25519_sbb(&c58, 0, x41, h55);
  uint64_t c59; const uint64_t x59 = fs_x25519_sbb(&c59, c58, x46, 0);
  uint64_t c60; const uint64_t x60 = fs_x25519_sbb(&c60, c59, x51, x56);
  uint64_t c61; const uint64_t x61 = fs_x25519_sbb(&c61, c60, x57, h56);
  uint64_t h62; const uint64_t x62 = fs_x25519_mulx(&h62, matrix[2], pair[0]);
  uint64_t c63; const uint64_t x63 = fs_x25519_adc(&c63, 0, x62, x11);
  const uint64_t x64 = FS_X25519_APART(h62 + c63);
  uint64_t h65; const uint64_t x65 = fs_x25519_mulx(&h65, matrix[2], pair[1]);
  uint64_t c66; const uint64_t x66 = fs_x25519_adc(&c66, 0, x65, x12);
  const uint64_t x67 = FS_X25519_APART(h65 + c66);
  uint64_t c68; const uint64_t x68 = fs_x25519_adc(&c68, 0, x66, x64);
  const uint64_t x69 = FS_X25519_APART(x67 + c68);
  uint64_t h70; const uint64_t x70 = fs_x25519_mulx(&h70, matrix[2], pair[2]);
  uint64_t c71; const uint64_t x71 = fs_x25519_adc(&c71, 0, x70, x13);
  const uint64_t x72 = FS_X25519_APART(h70 + c71);
  uint64_t c73; const uint64_t x73 = fs_x25519_adc(&c73, 0, x71, x69);
  const uint64_t x74 = FS_X25519_APART(x72 + c73);
  uint64_t h75; const uint64_t x75 = fs_x25519_mulx(&h75, matrix[2], pair[3]);
  uint64_t c76; const uint64_t x76 = fs_x25519_adc(&c76, 0, x75, x14);
  const uint64_t x77 = FS_X25519_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = fs_x25519_adc(&c78, 0, x76, x74);
  const uint64_t x79 = FS_X25519_APART(x77 + c78);
  const uint64_t x80 = FS_X25519_APART(x15 + x79);
  uint64_t h81; const uint64_t x81 = fs_x25519_mulx(&h81, matrix[3], pair[4]);
  uint64_t c82; const uint64_t x82 = fs_x25519_adc(&c82, 0, x81, x63);
  const uint64_t x83 = FS_X25519_APART(h81 + c82);
  uint64_t h84; const uint64_t x84 = fs_x25519_mulx(&h84, matrix[3], pair[5]);
  uint64_t c85; const uint64_t x85 = fs_x25519_adc(&c85, 0, x84, x68);
  const uint64_t x86 = FS_X25519_APART(h84 + c85);
  uint64_t c87; const uint64_t x87 = fs_x25519_adc(&c87, 0, x85, x83);
  const uint64_t x88 = FS_X25519_APART(x86 + c87);
  uint64_t h89; const uint64_t x89 = fs_x25519_mulx(&h89, matrix[3], pair[6]);
  uint64_t c90; const uint64_t x90 = fs_x25519_adc(&c90, 0, x89, x73);
  const uint64_t x91 = FS_X25519_APART(h89 + c90);
  uint64_t c92; const uint64_t x92 = fs_x25519_adc(&c92, 0, x90, x88);
  const uint64_t x93 = FS_X25519_APART(x91 + c92);
  uint64_t h94; const uint64_t x94 = fs_x25519_mulx(&h94, matrix[3], pair[7]);
  uint64_t c95; const uint64_t x95 = fs_x25519_adc(&c95, 0, x94, x78);
  const uint64_t x96 = FS_X25519_APART(h94 + c95);
  uint64_t c97; const uint64_t x97 = fs_x25519_adc(&c97, 0, x95, x93);
  const uint64_t x98 = FS_X25519_APART(x96 + c97);
  const uint64_t x99 = FS_X25519_APART(x80 + x98);
  const uint64_t x100 = fs_x25519_low_product(x82, UINT64_C(0x86bca1af286bca1b));
  uint64_t h101; (void)fs_x25519_mulx(&h101, x100, 19);
  uint64_t h102; const uint64_t x102 = fs_x25519_mulx(&h102, x100, UINT64_C(0x8000000000000000));
  uint64_t c103; const uint64_t x103 = fs_x25519_adc(&c103, 0, x100, x99);
  uint64_t c104; const uint64_t x104 = fs_x25519_sbb(&c104, 0, x87, h101);
  uint64_t c105; const uint64_t x105 = fs_x25519_sbb(&c105, c104, x92, 0);
  uint64_t c106; const uint64_t x106 = fs_x25519_sbb(&c106, c105, x97, x102);
  uint64_t c107; const uint64_t x107 = fs_x25519_sbb(&c107, c106, x103, h102);
  FS_X25519_ALONE(next[0]) = x58;
  FS_X25519_ALONE(next[1]) = x59;
  FS_X25519_ALONE(next[2]) = x60;
  FS_X25519_ALONE(next[3]) = x61;
  FS_X25519_ALONE(next[4]) = x104;
  FS_X25519_ALONE(next[5]) = x105;
  FS_X25519_ALONE(next[6]) = x106;
  FS_X25519_ALONE(next[7]) = x107;
}

FS_X25519_PORTABLE void fs_x25519_divsteps_reduce_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t c0; const uint64_t x0 = fs_x25519_sbb(&c0, 0, a[0], UINT64_C(0xffffffffffffffed));
  uint64_t c1; const uint64_t x1 = fs_x25519_sbb(&c1, c0, a[1], UINT64_C(0xffffffffffffffff));
  uint64_t c2; const uint64_t x2 = fs_x25519_sbb(&c2, c1, a[2], UINT64_C(0xffffffffffffffff));
  uint64_t c3; const uint64_t x3 = fs_x25519_sbb(&c3, c2, a[3], UINT64_C(0x7fffffffffffffff));
  const uint64_t m4 = fs_x25519_mask(c3);
  const uint64_t x5 = x0 ^ (m4 & (x0 ^ a[0]));
  const uint64_t x6 = x1 ^ (m4 & (x1 ^ a[1]));
  const uint64_t x7 = x2 ^ (m4 & (x2 ^ a[2]));
  const uint64_t x8 = x3 ^ (m4 & (x3 ^ a[3]));
  FS_X25519_ALONE(out[0]) = x5;
  FS_X25519_ALONE(out[1]) = x6;
  FS_X25519_ALONE(out[2]) = x7;
  FS_X25519_ALONE(out[3]) = x8;
}

#else /* assembly */

#if defined(FS_X25519_MSVC_FILE)
#include <intrin.h>
#define FS_X25519_SHARED volatile
#define FS_X25519_LOAD(word) (word)
#define FS_X25519_STORE(word, value) (void)((word) = (value))
#define FS_X25519_EXPECT(condition, truth) (condition)
#define FS_X25519_RARE static __declspec(noinline)
#define FS_X25519_CPUID(leaf, a, b, c, d) do { \
    int fs_x25519_words[4]; \
    __cpuidex(fs_x25519_words, leaf, 0); \
    a = (uint32_t)fs_x25519_words[0], b = (uint32_t)fs_x25519_words[1]; \
    c = (uint32_t)fs_x25519_words[2], d = (uint32_t)fs_x25519_words[3]; \
    (void)a, (void)b, (void)c, (void)d; \
  } while (0)
#define FS_X25519_XGETBV(a, d) (void)(a = (uint32_t)_xgetbv(0))
#else
#define FS_X25519_SHARED
#define FS_X25519_LOAD(word) __atomic_load_n(&word, __ATOMIC_RELAXED)
#define FS_X25519_STORE(word, value) __atomic_store_n(&word, value, __ATOMIC_RELAXED)
#define FS_X25519_EXPECT(condition, truth) __builtin_expect(condition, truth)
#define FS_X25519_RARE static __attribute__((noinline, cold, unused))
#define FS_X25519_CPUID(leaf, a, b, c, d) \
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0))
#define FS_X25519_XGETBV(a, d) __asm__ __volatile__("xgetbv" : "=a"(a), "=d"(d) : "c"(0))
#endif

#if defined(FS_X25519_EXTERNAL_ASSEMBLY)
#define FS_X25519_PIN 0
#elif defined(FS_X25519_PIN_GENERAL)
#define FS_X25519_PIN 0
#elif defined(FS_X25519_PIN_ZEN3)
#define FS_X25519_PIN 1
#elif defined(FS_X25519_PIN_ZEN5)
#define FS_X25519_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define FS_X25519_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define FS_X25519_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define FS_X25519_PIN 2
#endif

#if defined(FS_X25519_PIN)
#define FS_X25519_CPU FS_X25519_PIN
#define FS_X25519_BY_CPU FS_X25519_FIXED
#else
/* Negative until CPUID has been asked. */
static FS_X25519_SHARED int fs_x25519_cpu_kind = -1;

FS_X25519_RARE int fs_x25519_detect_kind(void) {
  uint32_t vendor, family, model, a, b, c, d;
  int found = 0;
  FS_X25519_CPUID(0, a, vendor, c, d);
  FS_X25519_CPUID(1, a, b, c, d);
  family = a >> 8 & 15;
  model = (a >> 4 & 15) | (family >= 6 ? a >> 12 & 0xf0 : 0);
  family += family == 15 ? a >> 20 & 0xff : 0;
  (void)model;
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(25) && model - UINT32_C(0) <= UINT32_C(15)) found = 1; /* zen3 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(25) && model - UINT32_C(32) <= UINT32_C(63)) found = 1; /* zen3 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(0) <= UINT32_C(47)) found = 2; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(64) <= UINT32_C(15)) found = 2; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(96) <= UINT32_C(31)) found = 2; /* zen5 */
  FS_X25519_STORE(fs_x25519_cpu_kind, found);
  return found;
}

FS_X25519_INLINE int fs_x25519_which_cpu(void) {
  const int known = FS_X25519_LOAD(fs_x25519_cpu_kind);
  return FS_X25519_EXPECT(known >= 0, 1) ? known : fs_x25519_detect_kind();
}

#define FS_X25519_CPU fs_x25519_which_cpu()
#define FS_X25519_BY_CPU FS_X25519_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define FS_X25519_HIDDEN __attribute__((visibility("hidden")))
#else
#define FS_X25519_HIDDEN
#endif
#if defined(__cplusplus)
#define FS_X25519_EXTERN extern "C" FS_X25519_HIDDEN
#else
#define FS_X25519_EXTERN extern FS_X25519_HIDDEN
#endif
#if defined(FS_X25519_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define FS_X25519_KERNEL FS_X25519_EXTERN __attribute__((ms_abi))
#else
#define FS_X25519_KERNEL FS_X25519_EXTERN
#endif
#define FS_X25519_QUOTE(text) #text
#define FS_X25519_TEXT(macro) FS_X25519_QUOTE(macro)
#if defined(FS_X25519_ENTRIES)
#define FS_X25519_SYMBOL(name, embedded)
#elif !defined(FS_X25519_EXTERNAL_ASSEMBLY)
#define FS_X25519_SYMBOL(name, embedded) __asm__(FS_X25519_TEXT(__USER_LABEL_PREFIX__) #embedded)
#elif defined(FIELDSMITH_PREFIX)
#define FS_X25519_SYMBOL(name, embedded) __asm__(FS_X25519_TEXT(__USER_LABEL_PREFIX__) FS_X25519_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FS_X25519_SYMBOL(name, embedded) __asm__(FS_X25519_TEXT(__USER_LABEL_PREFIX__) #name)
#endif

/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define FS_X25519_FIXED(type, give, name, parameters, arguments) \
  FS_X25519_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(FS_X25519_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define FS_X25519_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define FS_X25519_NO_POINTERS
#endif
#endif
#if defined(FS_X25519_NO_POINTERS)
#define FS_X25519_DISPATCH(type, give, name, parameters, arguments) \
  FS_X25519_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define FS_X25519_DISPATCH(type, give, name, parameters, arguments) \
  typedef type name##_type parameters; \
  FS_X25519_RARE name##_type name##_first; \
  static name##_type *FS_X25519_SHARED name##_pointer = name##_first; \
  FS_X25519_INLINE type name parameters { give FS_X25519_LOAD(name##_pointer) arguments; } \
  static type name##_first parameters { \
    name##_type *const fs_x25519_picked = name##_pick(); \
    FS_X25519_STORE(name##_pointer, fs_x25519_picked); \
    give fs_x25519_picked arguments; \
  }
#endif

#if defined(FS_X25519_ENTRIES)
#endif

#if !defined(FS_X25519_ENTRIES)
FS_X25519_KERNEL void fs_x25519_look_up_avx2_zen5(uint64_t out[12], const uint64_t table[192], const uint64_t index[1])
    FS_X25519_SYMBOL(fs_x25519_look_up_avx2, fs_x25519_look_up_avx2_83179ca047de);
FS_X25519_KERNEL void fs_x25519_look_up_avx2_general(
    uint64_t out[12], const uint64_t table[192], const uint64_t index[1])
    FS_X25519_SYMBOL(fs_x25519_look_up_avx2, fs_x25519_look_up_avx2_d9af6195aed4);
#define fs_x25519_look_up_avx2_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_look_up_avx2_zen5 __VA_ARGS__ : \
   fs_x25519_look_up_avx2_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_look_up_avx2, (
    uint64_t out[12], const uint64_t table[192], const uint64_t index[1]), (out, table, index))
FS_X25519_KERNEL void fs_x25519_look_up_scalar_adx(uint64_t out[12], const uint64_t table[192], const uint64_t index[1])
    FS_X25519_SYMBOL(fs_x25519_look_up_scalar_adx, fs_x25519_look_up_scalar_adx_6c0384cef019);
FS_X25519_KERNEL void fs_x25519_look_up_scalar_baseline(
    uint64_t out[12], const uint64_t table[192], const uint64_t index[1])
    FS_X25519_SYMBOL(fs_x25519_look_up_scalar_baseline, fs_x25519_look_up_scalar_baseline_76b05a599831);
FS_X25519_KERNEL void fs_x25519_ladder_step_adx_zen3(uint64_t state[16], const uint64_t x1[4], uint64_t swap)
    FS_X25519_SYMBOL(fs_x25519_ladder_step_adx, fs_x25519_ladder_step_adx_4c123ecaf7e9);
FS_X25519_KERNEL void fs_x25519_ladder_step_adx_general(uint64_t state[16], const uint64_t x1[4], uint64_t swap)
    FS_X25519_SYMBOL(fs_x25519_ladder_step_adx, fs_x25519_ladder_step_adx_c6944cff4680);
#define fs_x25519_ladder_step_adx_pick(...) \
  (FS_X25519_CPU == 1 ? fs_x25519_ladder_step_adx_zen3 __VA_ARGS__ : \
   fs_x25519_ladder_step_adx_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_ladder_step_adx, (
    uint64_t state[16], const uint64_t x1[4], uint64_t swap), (state, x1, swap))
FS_X25519_KERNEL void fs_x25519_ladder_step_baseline_zen5(uint64_t state[16], const uint64_t x1[4], uint64_t swap)
    FS_X25519_SYMBOL(fs_x25519_ladder_step_baseline, fs_x25519_ladder_step_baseline_c6975c59a761);
FS_X25519_KERNEL void fs_x25519_ladder_step_baseline_general(uint64_t state[16], const uint64_t x1[4], uint64_t swap)
    FS_X25519_SYMBOL(fs_x25519_ladder_step_baseline, fs_x25519_ladder_step_baseline_2c7a4ab0960c);
#define fs_x25519_ladder_step_baseline_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_ladder_step_baseline_zen5 __VA_ARGS__ : \
   fs_x25519_ladder_step_baseline_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_ladder_step_baseline, (
    uint64_t state[16], const uint64_t x1[4], uint64_t swap), (state, x1, swap))
FS_X25519_KERNEL void fs_x25519_edwards_add_affine_adx_zen3(
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_add_affine_adx, fs_x25519_edwards_add_affine_adx_c3627a684627);
FS_X25519_KERNEL void fs_x25519_edwards_add_affine_adx_zen5(
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_add_affine_adx, fs_x25519_edwards_add_affine_adx_4e4b43160666);
FS_X25519_KERNEL void fs_x25519_edwards_add_affine_adx_general(
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_add_affine_adx, fs_x25519_edwards_add_affine_adx_1d04a6421188);
#define fs_x25519_edwards_add_affine_adx_pick(...) \
  (FS_X25519_CPU == 1 ? fs_x25519_edwards_add_affine_adx_zen3 __VA_ARGS__ : \
   FS_X25519_CPU == 2 ? fs_x25519_edwards_add_affine_adx_zen5 __VA_ARGS__ : \
   fs_x25519_edwards_add_affine_adx_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_edwards_add_affine_adx, (
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12]), (result, point, other))
FS_X25519_KERNEL void fs_x25519_edwards_add_affine_baseline_zen5(
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_add_affine_baseline, fs_x25519_edwards_add_affine_baseline_2154f3086e88);
FS_X25519_KERNEL void fs_x25519_edwards_add_affine_baseline_general(
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_add_affine_baseline, fs_x25519_edwards_add_affine_baseline_e82829ed1c8f);
#define fs_x25519_edwards_add_affine_baseline_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_edwards_add_affine_baseline_zen5 __VA_ARGS__ : \
   fs_x25519_edwards_add_affine_baseline_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_edwards_add_affine_baseline, (
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12]), (result, point, other))
FS_X25519_KERNEL void fs_x25519_edwards_negate_affine_adx(
    uint64_t result[12], const uint64_t entry[12], uint64_t negative)
    FS_X25519_SYMBOL(fs_x25519_edwards_negate_affine_adx, fs_x25519_edwards_negate_affine_adx_73f003b2fd63);
FS_X25519_KERNEL void fs_x25519_edwards_negate_affine_baseline(
    uint64_t result[12], const uint64_t entry[12], uint64_t negative)
    FS_X25519_SYMBOL(fs_x25519_edwards_negate_affine_baseline, fs_x25519_edwards_negate_affine_baseline_763f8828fda2);
FS_X25519_KERNEL void fs_x25519_edwards_double_adx_zen3(uint64_t result[16], const uint64_t point[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_double_adx, fs_x25519_edwards_double_adx_e1718b9d2a92);
FS_X25519_KERNEL void fs_x25519_edwards_double_adx_general(uint64_t result[16], const uint64_t point[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_double_adx, fs_x25519_edwards_double_adx_edf8be8b2827);
#define fs_x25519_edwards_double_adx_pick(...) \
  (FS_X25519_CPU == 1 || FS_X25519_CPU == 2 ? fs_x25519_edwards_double_adx_zen3 __VA_ARGS__ : \
   fs_x25519_edwards_double_adx_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_edwards_double_adx, (uint64_t result[16], const uint64_t point[12]), (result, point))
FS_X25519_KERNEL void fs_x25519_edwards_double_baseline_zen5(uint64_t result[16], const uint64_t point[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_double_baseline, fs_x25519_edwards_double_baseline_c8aac72524fa);
FS_X25519_KERNEL void fs_x25519_edwards_double_baseline_general(uint64_t result[16], const uint64_t point[12])
    FS_X25519_SYMBOL(fs_x25519_edwards_double_baseline, fs_x25519_edwards_double_baseline_8dec26678667);
#define fs_x25519_edwards_double_baseline_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_edwards_double_baseline_zen5 __VA_ARGS__ : \
   fs_x25519_edwards_double_baseline_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_edwards_double_baseline, (
    uint64_t result[16], const uint64_t point[12]), (result, point))
FS_X25519_KERNEL void fs_x25519_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_mul_adx, fs_x25519_mul_adx_ea50e5219ddb);
FS_X25519_KERNEL void fs_x25519_mul_adx_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_mul_adx, fs_x25519_mul_adx_498cdad52c58);
#define fs_x25519_mul_adx_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_mul_adx_zen5 __VA_ARGS__ : \
   fs_x25519_mul_adx_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_mul_adx, (uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
FS_X25519_KERNEL void fs_x25519_mul_baseline_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_mul_baseline, fs_x25519_mul_baseline_a9c0ecab37ec);
FS_X25519_KERNEL void fs_x25519_mul_baseline_general(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_mul_baseline, fs_x25519_mul_baseline_c80623845492);
#define fs_x25519_mul_baseline_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_mul_baseline_zen5 __VA_ARGS__ : \
   fs_x25519_mul_baseline_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_mul_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
FS_X25519_KERNEL void fs_x25519_add_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_add_adx, fs_x25519_add_adx_cf1d1ee77a9e);
FS_X25519_KERNEL void fs_x25519_add_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_add_baseline, fs_x25519_add_baseline_63f0d7fc7dc1);
FS_X25519_KERNEL void fs_x25519_sub_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_sub_adx, fs_x25519_sub_adx_2d5820aed83f);
FS_X25519_KERNEL void fs_x25519_sub_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_X25519_SYMBOL(fs_x25519_sub_baseline, fs_x25519_sub_baseline_b3723e797578);
FS_X25519_KERNEL void fs_x25519_reduce_adx(uint64_t out[4], const uint64_t a[4])
    FS_X25519_SYMBOL(fs_x25519_reduce_adx, fs_x25519_reduce_adx_d67a7805212a);
FS_X25519_KERNEL void fs_x25519_reduce_baseline_zen5(uint64_t out[4], const uint64_t a[4])
    FS_X25519_SYMBOL(fs_x25519_reduce_baseline, fs_x25519_reduce_baseline_96b61cfa7145);
FS_X25519_KERNEL void fs_x25519_reduce_baseline_general(uint64_t out[4], const uint64_t a[4])
    FS_X25519_SYMBOL(fs_x25519_reduce_baseline, fs_x25519_reduce_baseline_514107bde644);
#define fs_x25519_reduce_baseline_pick(...) \
  (FS_X25519_CPU == 2 ? fs_x25519_reduce_baseline_zen5 __VA_ARGS__ : \
   fs_x25519_reduce_baseline_general __VA_ARGS__)
FS_X25519_BY_CPU(void, , fs_x25519_reduce_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
FS_X25519_KERNEL void fs_x25519_divsteps_adx(uint64_t next[7], const uint64_t state[7])
    FS_X25519_SYMBOL(fs_x25519_divsteps_adx, fs_x25519_divsteps_adx_07c77d7d6642);
FS_X25519_KERNEL void fs_x25519_divsteps_baseline(uint64_t next[7], const uint64_t state[7])
    FS_X25519_SYMBOL(fs_x25519_divsteps_baseline, fs_x25519_divsteps_baseline_89220803e466);
FS_X25519_KERNEL void fs_x25519_divsteps_fg_adx(uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    FS_X25519_SYMBOL(fs_x25519_divsteps_fg_adx, fs_x25519_divsteps_fg_adx_c70e9676feef);
FS_X25519_KERNEL void fs_x25519_divsteps_fg_baseline(uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    FS_X25519_SYMBOL(fs_x25519_divsteps_fg_baseline, fs_x25519_divsteps_fg_baseline_0500beee82ea);
FS_X25519_KERNEL void fs_x25519_divsteps_de_adx(uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    FS_X25519_SYMBOL(fs_x25519_divsteps_de_adx, fs_x25519_divsteps_de_adx_6b55d4ccd943);
FS_X25519_KERNEL void fs_x25519_divsteps_de_baseline(uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8])
    FS_X25519_SYMBOL(fs_x25519_divsteps_de_baseline, fs_x25519_divsteps_de_baseline_3d98da3804f6);
FS_X25519_KERNEL void fs_x25519_divsteps_reduce_adx(uint64_t out[4], const uint64_t a[4])
    FS_X25519_SYMBOL(fs_x25519_divsteps_reduce_adx, fs_x25519_divsteps_reduce_adx_bcb6468d4b76);
FS_X25519_KERNEL void fs_x25519_divsteps_reduce_baseline(uint64_t out[4], const uint64_t a[4])
    FS_X25519_SYMBOL(fs_x25519_divsteps_reduce_baseline, fs_x25519_divsteps_reduce_baseline_0ae41af5b925);
#endif

#if !defined(FS_X25519_EXTERNAL_ASSEMBLY) && !defined(FS_X25519_MSVC_FILE)
#if defined(__ELF__)
#define FS_X25519_ASM_FUNCTION(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .text." symbol ",\"axG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @function\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".cfi_startproc\n"
#define FS_X25519_ASM_ENTRY(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .text." symbol ",\"axG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @function\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".cfi_startproc\n"
#define FS_X25519_ASM_END_FUNCTION(symbol) \
  ".cfi_endproc\n" \
  ".size " symbol ", .-" symbol "\n" \
  ".popsection\n"
#define FS_X25519_ASM_CONSTANTS(symbol) ".pushsection .rodata." symbol ",\"aG\",@progbits," symbol ",comdat\n"
#define FS_X25519_ASM_END_CONSTANTS() ".popsection\n"
#define FS_X25519_ASM_TABLE(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .rodata." symbol ",\"aG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @object\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define FS_X25519_ASM_END_TABLE(symbol) \
  ".size " symbol ", .-" symbol "\n" \
  ".popsection\n"
#define FS_X25519_ASM_END() ".endif\n"
#define FS_X25519_ASM_UNWIND(dwarf, seh) dwarf "\n"
#define FS_X25519_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#elif defined(__APPLE__)
#define FS_X25519_ASM_FUNCTION(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__text,regular,pure_instructions\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n" \
  ".cfi_startproc\n"
#define FS_X25519_ASM_ENTRY(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__text,regular,pure_instructions\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n" \
  ".cfi_startproc\n"
#define FS_X25519_ASM_END_FUNCTION(symbol) \
  ".cfi_endproc\n" \
  ".popsection\n"
#define FS_X25519_ASM_CONSTANTS(symbol) ".pushsection __TEXT,__const\n"
#define FS_X25519_ASM_END_CONSTANTS() ".popsection\n"
#define FS_X25519_ASM_TABLE(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__const\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n"
#define FS_X25519_ASM_END_TABLE(symbol) ".popsection\n"
#define FS_X25519_ASM_END() ".endif\n"
#define FS_X25519_ASM_UNWIND(dwarf, seh) dwarf "\n"
#define FS_X25519_ASM_USE(before, symbol, after) before "_" symbol "" after "\n"
#elif defined(__clang__)
#define FS_X25519_ASM_FUNCTION(symbol, alignment) \
  ".ifdef \"@feat.00\"\n" \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\",discard," symbol "\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_X25519_ASM_ENTRY(symbol, alignment) \
  ".ifndef \"@feat.00\"\n" \
  ".weak " symbol "\n" \
  ".set " symbol ", 0\n" \
  ".endif\n" \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\",discard," symbol ".leader\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".ifdef " symbol "\n" \
  ".globl " symbol ".leader\n" \
  symbol ".leader:\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_X25519_ASM_END_FUNCTION(symbol) \
  ".seh_endproc\n" \
  ".text\n"
#define FS_X25519_ASM_CONSTANTS(symbol) ".section .rdata$" symbol ",\"dr\",associative," symbol "\n"
#define FS_X25519_ASM_END_CONSTANTS() ".text\n"
#define FS_X25519_ASM_TABLE(symbol, alignment) \
  ".ifdef \"@feat.00\"\n" \
  ".ifndef " symbol "\n" \
  ".section .rdata$" symbol ",\"dr\",discard," symbol "\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define FS_X25519_ASM_END_TABLE(symbol) ".text\n"
#define FS_X25519_ASM_END() \
  ".endif\n" \
  ".endif\n"
#define FS_X25519_ASM_UNWIND(dwarf, seh) seh "\n"
#define FS_X25519_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#else
#define FS_X25519_ASM_FUNCTION(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_X25519_ASM_ENTRY(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_X25519_ASM_END_FUNCTION(symbol) \
  ".seh_endproc\n" \
  ".text\n"
#define FS_X25519_ASM_CONSTANTS(symbol) \
  ".section .rdata$" symbol ",\"dr\"\n" \
  ".linkonce discard\n"
#define FS_X25519_ASM_END_CONSTANTS() ".text\n"
#define FS_X25519_ASM_TABLE(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .rdata$" symbol ",\"dr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define FS_X25519_ASM_END_TABLE(symbol) ".text\n"
#define FS_X25519_ASM_END() ".endif\n"
#define FS_X25519_ASM_UNWIND(dwarf, seh) seh "\n"
#define FS_X25519_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#endif

#if defined(__clang__) || defined(__ELF__) || defined(__APPLE__)
#define FS_X25519_ENTER_TEXT(name)
#else
#define FS_X25519_ENTER_TEXT(name) static __attribute__((used, no_reorder)) void name(void) {}
#endif
#if defined(__clang__) || defined(__APPLE__)
#define FS_X25519_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
FS_X25519_ENTER_TEXT(fs_x25519_before_probe)
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
#if defined(__ELF__)
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
#else
    ".section .fieldsmith.probe,\"e\"\n"
#endif
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    FS_X25519_ASM_END_CONSTANTS()
    ".endif\n");
#define FS_X25519_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if defined(FS_X25519_ENTRIES) || defined(FIELDSMITH_KEEP_ENTRIES)
#define FS_X25519_ENTRY(text) __asm__(".att_syntax\n" text FS_X25519_RESTORE_SYNTAX);
#else
#define FS_X25519_ENTRY(text)
#endif

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
FS_X25519_ENTER_TEXT(fs_x25519_before_kernels)

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_look_up_avx2_83179ca047de", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "vpbroadcastq (%rdx), %ymm0\n"
    "vpxor   .Lfs_x25519_look_up_avx2_83179ca047de_constants+32(%rip), %ymm0, %ymm1\n"
    "vpsubq  .Lfs_x25519_look_up_avx2_83179ca047de_constants(%rip), %ymm1, %ymm1\n"
    "vpxor   .Lfs_x25519_look_up_avx2_83179ca047de_constants+64(%rip), %ymm0, %ymm2\n"
    "vmovdqu .Lfs_x25519_look_up_avx2_83179ca047de_constants(%rip), %ymm3\n"
    "vpsubq  %ymm3, %ymm2, %ymm2\n"
    "vpshufd $85, %ymm1, %ymm4\n"
    "vpand   (%rsi), %ymm4, %ymm5\n"
    "vpshufd $255, %ymm2, %ymm6\n"
    "vpshufd $255, %ymm1, %ymm1\n"
    "vpand   96(%rsi), %ymm1, %ymm7\n"
    "vpshufd $85, %ymm2, %ymm2\n"
    "vpor    %ymm5, %ymm7, %ymm5\n"
    "vpand   192(%rsi), %ymm2, %ymm7\n"
    "vpor    %ymm5, %ymm7, %ymm5\n"
    "vpxor   .Lfs_x25519_look_up_avx2_83179ca047de_constants+96(%rip), %ymm0, %ymm7\n"
    "vpand   256(%rsi), %ymm2, %ymm8\n"
    "vpand   288(%rsi), %ymm6, %ymm9\n"
    "vmovdqu .Lfs_x25519_look_up_avx2_83179ca047de_constants+128(%rip), %ymm10\n"
    "vpxor   %ymm0, %ymm10, %ymm10\n"
    "vpor    %ymm5, %ymm9, %ymm5\n"
    "vpsubq  %ymm3, %ymm7, %ymm7\n"
    "vpshufd $85, %ymm7, %ymm9\n"
    "vpand   384(%rsi), %ymm9, %ymm11\n"
    "vpor    %ymm5, %ymm11, %ymm5\n"
    "vpshufd $255, %ymm7, %ymm7\n"
    "vpsubq  %ymm3, %ymm10, %ymm10\n"
    "vpshufd $85, %ymm10, %ymm11\n"
    "vpand   416(%rsi), %ymm9, %ymm12\n"
    "vmovdqu 480(%rsi), %ymm13\n"
    "vpand   %ymm7, %ymm13, %ymm13\n"
    "vpor    %ymm5, %ymm13, %ymm5\n"
    "vmovdqu 128(%rsi), %ymm13\n"
    "vpand   %ymm1, %ymm13, %ymm13\n"
    "vmovdqu 576(%rsi), %ymm14\n"
    "vpand   %ymm11, %ymm14, %ymm14\n"
    "vpor    %ymm5, %ymm14, %ymm5\n"
    "vpxor   .Lfs_x25519_look_up_avx2_83179ca047de_constants+160(%rip), %ymm0, %ymm14\n"
    "vpand   32(%rsi), %ymm4, %ymm15\n"
    "vpand   160(%rsi), %ymm1, %ymm1\n"
    "vpand   64(%rsi), %ymm4, %ymm4\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpand   224(%rsi), %ymm2, %ymm2\n"
    "vpor    %ymm13, %ymm15, %ymm4\n"
    "vpand   320(%rsi), %ymm6, %ymm8\n"
    "vpor    %ymm2, %ymm4, %ymm2\n"
    "vmovdqu 608(%rsi), %ymm4\n"
    "vpand   %ymm4, %ymm11, %ymm4\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vpor    %ymm2, %ymm12, %ymm2\n"
    "vpand   512(%rsi), %ymm7, %ymm8\n"
    "vpxor   .Lfs_x25519_look_up_avx2_83179ca047de_constants+192(%rip), %ymm0, %ymm12\n"
    "vpshufd $255, %ymm10, %ymm10\n"
    "vpand   448(%rsi), %ymm9, %ymm9\n"
    "vpand   544(%rsi), %ymm7, %ymm7\n"
    "vpand   672(%rsi), %ymm10, %ymm13\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vpsubq  %ymm3, %ymm14, %ymm8\n"
    "vpshufd $85, %ymm8, %ymm14\n"
    "vpor    %ymm5, %ymm13, %ymm5\n"
    "vpand   768(%rsi), %ymm14, %ymm13\n"
    "vpand   800(%rsi), %ymm14, %ymm15\n"
    "vpor    %ymm5, %ymm13, %ymm5\n"
    "vpsubq  %ymm3, %ymm12, %ymm12\n"
    "vpand   352(%rsi), %ymm6, %ymm6\n"
    "vpand   704(%rsi), %ymm10, %ymm13\n"
    "vmovdqu .Lfs_x25519_look_up_avx2_83179ca047de_constants+224(%rip), %ymm3\n"
    "vpxor   %ymm0, %ymm3, %ymm3\n"
    "vpshufd $255, %ymm8, %ymm8\n"
    "vpor    %ymm2, %ymm4, %ymm2\n"
    "vpor    %ymm1, %ymm6, %ymm1\n"
    "vpand   864(%rsi), %ymm8, %ymm4\n"
    "vpor    %ymm1, %ymm9, %ymm1\n"
    "vpshufd $85, %ymm12, %ymm6\n"
    "vpor    %ymm2, %ymm13, %ymm2\n"
    "vpand   896(%rsi), %ymm8, %ymm9\n"
    "vpor    %ymm1, %ymm7, %ymm1\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpor    %ymm2, %ymm9, %ymm2\n"
    "vmovdqu 640(%rsi), %ymm7\n"
    "vpand   %ymm7, %ymm11, %ymm7\n"
    "vpand   960(%rsi), %ymm6, %ymm9\n"
    "vpsubq  .Lfs_x25519_look_up_avx2_83179ca047de_constants(%rip), %ymm3, %ymm3\n"
    "vpshufd $255, %ymm12, %ymm11\n"
    "vpand   1056(%rsi), %ymm11, %ymm12\n"
    "vpshufd $85, %ymm3, %ymm13\n"
    "vpxor   .Lfs_x25519_look_up_avx2_83179ca047de_constants+256(%rip), %ymm0, %ymm0\n"
    "vpsubq  .Lfs_x25519_look_up_avx2_83179ca047de_constants(%rip), %ymm0, %ymm0\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpor    %ymm4, %ymm9, %ymm4\n"
    "vpor    %ymm4, %ymm12, %ymm4\n"
    "vpand   1152(%rsi), %ymm13, %ymm5\n"
    "vpand   992(%rsi), %ymm6, %ymm9\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpand   736(%rsi), %ymm10, %ymm5\n"
    "vpshufd $255, %ymm3, %ymm3\n"
    "vpand   1312(%rsi), %ymm3, %ymm10\n"
    "vpor    %ymm2, %ymm9, %ymm2\n"
    "vpand   1184(%rsi), %ymm13, %ymm9\n"
    "vpand   1088(%rsi), %ymm11, %ymm12\n"
    "vpor    %ymm2, %ymm12, %ymm2\n"
    "vpshufd $85, %ymm0, %ymm12\n"
    "vpand   1216(%rsi), %ymm13, %ymm13\n"
    "vpand   832(%rsi), %ymm14, %ymm14\n"
    "vpor    %ymm2, %ymm9, %ymm2\n"
    "vpand   1248(%rsi), %ymm3, %ymm9\n"
    "vpor    %ymm4, %ymm9, %ymm4\n"
    "vpand   1344(%rsi), %ymm12, %ymm9\n"
    "vpor    %ymm1, %ymm7, %ymm1\n"
    "vpshufd $255, %ymm0, %ymm0\n"
    "vpor    %ymm4, %ymm9, %ymm4\n"
    "vpor    %ymm1, %ymm5, %ymm1\n"
    "vpand   1440(%rsi), %ymm0, %ymm5\n"
    "vpand   1280(%rsi), %ymm3, %ymm3\n"
    "vpand   1504(%rsi), %ymm0, %ymm7\n"
    "vpand   1120(%rsi), %ymm11, %ymm9\n"
    "vpor    %ymm1, %ymm14, %ymm1\n"
    "vpand   1376(%rsi), %ymm12, %ymm11\n"
    "vpand   928(%rsi), %ymm8, %ymm8\n"
    "vpand   1472(%rsi), %ymm0, %ymm0\n"
    "vpor    %ymm2, %ymm3, %ymm2\n"
    "vpor    %ymm2, %ymm11, %ymm2\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpor    %ymm4, %ymm5, %ymm3\n"
    "vmovdqu 1408(%rsi), %ymm4\n"
    "vpand   %ymm4, %ymm12, %ymm4\n"
    "vmovdqu 1024(%rsi), %ymm5\n"
    "vpand   %ymm5, %ymm6, %ymm5\n"
    "vmovdqu %ymm3, (%rdi)\n"
    "vpor    %ymm0, %ymm2, %ymm0\n"
    "vpor    %ymm1, %ymm5, %ymm1\n"
    "vpor    %ymm1, %ymm9, %ymm1\n"
    "vpor    %ymm1, %ymm13, %ymm1\n"
    "vpor    %ymm1, %ymm10, %ymm1\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpor    %ymm1, %ymm7, %ymm1\n"
    "vmovdqu %ymm1, 64(%rdi)\n"
    "vmovdqu %ymm0, 32(%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_look_up_avx2_83179ca047de")
    FS_X25519_ASM_CONSTANTS("fs_x25519_look_up_avx2_83179ca047de")
    ".p2align 5\n"
    ".Lfs_x25519_look_up_avx2_83179ca047de_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x0000000000000005\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x0000000000000005\n"
    ".quad 0x0000000000000006\n"
    ".quad 0x0000000000000007\n"
    ".quad 0x0000000000000006\n"
    ".quad 0x0000000000000007\n"
    ".quad 0x0000000000000008\n"
    ".quad 0x0000000000000009\n"
    ".quad 0x0000000000000008\n"
    ".quad 0x0000000000000009\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000000b\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000000b\n"
    ".quad 0x000000000000000c\n"
    ".quad 0x000000000000000d\n"
    ".quad 0x000000000000000c\n"
    ".quad 0x000000000000000d\n"
    ".quad 0x000000000000000e\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x000000000000000e\n"
    ".quad 0x000000000000000f\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_look_up_avx2_d9af6195aed4", "6")
    "endbr64\n"
    "subq    $88, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 96", ".seh_stackalloc 88")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "vpbroadcastq (%rdx), %ymm0\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+32(%rip), %ymm0, %ymm1\n"
    "vmovdqu .Lfs_x25519_look_up_avx2_d9af6195aed4_constants(%rip), %ymm2\n"
    "vpsubq  %ymm2, %ymm1, %ymm1\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+64(%rip), %ymm0, %ymm3\n"
    "vpshufd $255, %ymm1, %ymm4\n"
    "vpand   96(%rsi), %ymm4, %ymm5\n"
    "vpsubq  %ymm2, %ymm3, %ymm3\n"
    "vpshufd $85, %ymm1, %ymm1\n"
    "vpand   (%rsi), %ymm1, %ymm6\n"
    "vpshufd $85, %ymm3, %ymm7\n"
    "vpand   192(%rsi), %ymm7, %ymm8\n"
    "vpor    %ymm5, %ymm6, %ymm5\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+160(%rip), %ymm0, %ymm6\n"
    "vpor    %ymm5, %ymm8, %ymm5\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+96(%rip), %ymm0, %ymm8\n"
    "vpsubq  %ymm2, %ymm8, %ymm8\n"
    "vpshufd $255, %ymm3, %ymm3\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+128(%rip), %ymm0, %ymm9\n"
    "vpsubq  %ymm2, %ymm9, %ymm9\n"
    "vpand   288(%rsi), %ymm3, %ymm10\n"
    "vpshufd $85, %ymm8, %ymm11\n"
    "vpand   384(%rsi), %ymm11, %ymm12\n"
    "vpshufd $255, %ymm8, %ymm8\n"
    "vpshufd $85, %ymm9, %ymm13\n"
    "vpand   480(%rsi), %ymm8, %ymm14\n"
    "vpand   576(%rsi), %ymm13, %ymm15\n"
    "vpor    %ymm5, %ymm10, %ymm5\n"
    "vpor    %ymm5, %ymm12, %ymm5\n"
    "vpshufd $255, %ymm9, %ymm9\n"
    "vpor    %ymm5, %ymm14, %ymm5\n"
    "vpor    %ymm5, %ymm15, %ymm5\n"
    "vpsubq  %ymm2, %ymm6, %ymm6\n"
    "vpand   672(%rsi), %ymm9, %ymm10\n"
    "vpshufd $85, %ymm6, %ymm12\n"
    "vpand   768(%rsi), %ymm12, %ymm14\n"
    "vpor    %ymm5, %ymm10, %ymm5\n"
    "vpshufd $255, %ymm6, %ymm6\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+192(%rip), %ymm0, %ymm10\n"
    "vpand   864(%rsi), %ymm6, %ymm15\n"
    "vpor    %ymm5, %ymm14, %ymm5\n"
    "vpsubq  %ymm2, %ymm10, %ymm10\n"
    "vpshufd $85, %ymm10, %ymm14\n"
    "vpshufd $255, %ymm10, %ymm10\n"
    "vpor    %ymm5, %ymm15, %ymm5\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+224(%rip), %ymm0, %ymm15\n"
    "vpsubq  %ymm2, %ymm15, %ymm15\n"
    "vpxor   .Lfs_x25519_look_up_avx2_d9af6195aed4_constants+256(%rip), %ymm0, %ymm0\n"
    "vpsubq  %ymm2, %ymm0, %ymm0\n"
    "vpand   960(%rsi), %ymm14, %ymm2\n"
    "vpor    %ymm2, %ymm5, %ymm2\n"
    "vpand   1056(%rsi), %ymm10, %ymm5\n"
    "vpor    %ymm2, %ymm5, %ymm2\n"
    "vpshufd $85, %ymm15, %ymm5\n"
    "vmovdqu %ymm5, (%rsp)\n"
    "vpand   1152(%rsi), %ymm5, %ymm5\n"
    "vpor    %ymm2, %ymm5, %ymm2\n"
    "vpshufd $255, %ymm15, %ymm5\n"
    "vpand   1248(%rsi), %ymm5, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpshufd $85, %ymm0, %ymm15\n"
    "vpshufd $255, %ymm0, %ymm0\n"
    "vmovdqu %ymm15, 32(%rsp)\n"
    "vpand   1344(%rsi), %ymm15, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   1440(%rsi), %ymm0, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vmovdqu %ymm2, (%rdi)\n"
    "vpand   128(%rsi), %ymm4, %ymm2\n"
    "vpand   32(%rsi), %ymm1, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   224(%rsi), %ymm7, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   320(%rsi), %ymm3, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   416(%rsi), %ymm11, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   512(%rsi), %ymm8, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   608(%rsi), %ymm13, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   704(%rsi), %ymm9, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   800(%rsi), %ymm12, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   896(%rsi), %ymm6, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpand   992(%rsi), %ymm14, %ymm15\n"
    "vpand   160(%rsi), %ymm4, %ymm4\n"
    "vpand   64(%rsi), %ymm1, %ymm1\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpand   256(%rsi), %ymm7, %ymm4\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpand   352(%rsi), %ymm3, %ymm3\n"
    "vpand   448(%rsi), %ymm11, %ymm4\n"
    "vpand   1088(%rsi), %ymm10, %ymm7\n"
    "vpor    %ymm2, %ymm15, %ymm2\n"
    "vpor    %ymm1, %ymm3, %ymm1\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpand   640(%rsi), %ymm13, %ymm3\n"
    "vpand   832(%rsi), %ymm12, %ymm4\n"
    "vmovdqu 544(%rsi), %ymm11\n"
    "vpand   %ymm8, %ymm11, %ymm8\n"
    "vmovdqu (%rsp), %ymm11\n"
    "vpand   1184(%rsi), %ymm11, %ymm12\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpand   1280(%rsi), %ymm5, %ymm8\n"
    "vpand   928(%rsi), %ymm6, %ymm6\n"
    "vpor    %ymm2, %ymm7, %ymm2\n"
    "vpand   1024(%rsi), %ymm14, %ymm7\n"
    "vpand   1216(%rsi), %ymm11, %ymm11\n"
    "vpor    %ymm1, %ymm3, %ymm1\n"
    "vpor    %ymm2, %ymm12, %ymm2\n"
    "vmovdqu 736(%rsi), %ymm3\n"
    "vpand   %ymm3, %ymm9, %ymm3\n"
    "vpor    %ymm1, %ymm3, %ymm1\n"
    "vpand   1312(%rsi), %ymm5, %ymm3\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vpand   1120(%rsi), %ymm10, %ymm5\n"
    "vmovdqu 32(%rsp), %ymm8\n"
    "vpand   1376(%rsi), %ymm8, %ymm9\n"
    "vpor    %ymm2, %ymm9, %ymm2\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpand   1408(%rsi), %ymm8, %ymm4\n"
    "vpand   1472(%rsi), %ymm0, %ymm8\n"
    "vpor    %ymm1, %ymm6, %ymm1\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vmovdqu %ymm2, 32(%rdi)\n"
    "vpor    %ymm1, %ymm7, %ymm1\n"
    "vpand   1504(%rsi), %ymm0, %ymm0\n"
    "vpor    %ymm1, %ymm5, %ymm1\n"
    "vpor    %ymm1, %ymm11, %ymm1\n"
    "vpor    %ymm1, %ymm3, %ymm1\n"
    "vpor    %ymm1, %ymm4, %ymm1\n"
    "vpor    %ymm0, %ymm1, %ymm0\n"
    "vmovdqu %ymm0, 64(%rdi)\n"
    "vzeroupper\n"
    "addq    $88, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_look_up_avx2_d9af6195aed4")
    FS_X25519_ASM_CONSTANTS("fs_x25519_look_up_avx2_d9af6195aed4")
    ".p2align 5\n"
    ".Lfs_x25519_look_up_avx2_d9af6195aed4_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x0000000000000005\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x0000000000000005\n"
    ".quad 0x0000000000000006\n"
    ".quad 0x0000000000000007\n"
    ".quad 0x0000000000000006\n"
    ".quad 0x0000000000000007\n"
    ".quad 0x0000000000000008\n"
    ".quad 0x0000000000000009\n"
    ".quad 0x0000000000000008\n"
    ".quad 0x0000000000000009\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000000b\n"
    ".quad 0x000000000000000a\n"
    ".quad 0x000000000000000b\n"
    ".quad 0x000000000000000c\n"
    ".quad 0x000000000000000d\n"
    ".quad 0x000000000000000c\n"
    ".quad 0x000000000000000d\n"
    ".quad 0x000000000000000e\n"
    ".quad 0x000000000000000f\n"
    ".quad 0x000000000000000e\n"
    ".quad 0x000000000000000f\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_look_up_scalar_adx_6c0384cef019", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rax\n"
    "andq    $1, %rax\n"
    "movq    (%rsi), %rcx\n"
    "cmovnzq 96(%rsi), %rcx\n"
    "movq    192(%rsi), %r8\n"
    "cmovnzq 288(%rsi), %r8\n"
    "movq    384(%rsi), %r9\n"
    "cmovnzq 480(%rsi), %r9\n"
    "movq    576(%rsi), %r10\n"
    "cmovnzq 672(%rsi), %r10\n"
    "movq    768(%rsi), %r11\n"
    "cmovnzq 864(%rsi), %r11\n"
    "movq    960(%rsi), %rbx\n"
    "cmovnzq 1056(%rsi), %rbx\n"
    "movq    1152(%rsi), %rbp\n"
    "cmovnzq 1248(%rsi), %rbp\n"
    "movq    1344(%rsi), %r12\n"
    "cmovnzq 1440(%rsi), %r12\n"
    "movq    (%rdx), %r13\n"
    "andq    $2, %r13\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r10, %r9\n"
    "cmovnzq %rbx, %r11\n"
    "cmovnzq %r12, %rbp\n"
    "movq    (%rdx), %rbx\n"
    "andq    $4, %rbx\n"
    "cmovnzq %r9, %rcx\n"
    "cmovnzq %rbp, %r11\n"
    "movq    (%rdx), %rbp\n"
    "andq    $8, %rbp\n"
    "cmovnzq %r11, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovnzq 104(%rsi), %rcx\n"
    "movq    200(%rsi), %rdx\n"
    "cmovnzq 296(%rsi), %rdx\n"
    "movq    392(%rsi), %r8\n"
    "cmovnzq 488(%rsi), %r8\n"
    "movq    584(%rsi), %r9\n"
    "cmovnzq 680(%rsi), %r9\n"
    "movq    776(%rsi), %r10\n"
    "cmovnzq 872(%rsi), %r10\n"
    "movq    968(%rsi), %r11\n"
    "cmovnzq 1064(%rsi), %r11\n"
    "movq    1160(%rsi), %r12\n"
    "cmovnzq 1256(%rsi), %r12\n"
    "movq    1352(%rsi), %r14\n"
    "cmovnzq 1448(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "cmovnzq 112(%rsi), %rcx\n"
    "movq    208(%rsi), %rdx\n"
    "cmovnzq 304(%rsi), %rdx\n"
    "movq    400(%rsi), %r8\n"
    "cmovnzq 496(%rsi), %r8\n"
    "movq    592(%rsi), %r9\n"
    "cmovnzq 688(%rsi), %r9\n"
    "movq    784(%rsi), %r10\n"
    "cmovnzq 880(%rsi), %r10\n"
    "movq    976(%rsi), %r11\n"
    "cmovnzq 1072(%rsi), %r11\n"
    "movq    1168(%rsi), %r12\n"
    "cmovnzq 1264(%rsi), %r12\n"
    "movq    1360(%rsi), %r14\n"
    "cmovnzq 1456(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "cmovnzq 120(%rsi), %rcx\n"
    "movq    216(%rsi), %rdx\n"
    "cmovnzq 312(%rsi), %rdx\n"
    "movq    408(%rsi), %r8\n"
    "cmovnzq 504(%rsi), %r8\n"
    "movq    600(%rsi), %r9\n"
    "cmovnzq 696(%rsi), %r9\n"
    "movq    792(%rsi), %r10\n"
    "cmovnzq 888(%rsi), %r10\n"
    "movq    984(%rsi), %r11\n"
    "cmovnzq 1080(%rsi), %r11\n"
    "movq    1176(%rsi), %r12\n"
    "cmovnzq 1272(%rsi), %r12\n"
    "movq    1368(%rsi), %r14\n"
    "cmovnzq 1464(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    32(%rsi), %rcx\n"
    "cmovnzq 128(%rsi), %rcx\n"
    "movq    224(%rsi), %rdx\n"
    "cmovnzq 320(%rsi), %rdx\n"
    "movq    416(%rsi), %r8\n"
    "cmovnzq 512(%rsi), %r8\n"
    "movq    608(%rsi), %r9\n"
    "cmovnzq 704(%rsi), %r9\n"
    "movq    800(%rsi), %r10\n"
    "cmovnzq 896(%rsi), %r10\n"
    "movq    992(%rsi), %r11\n"
    "cmovnzq 1088(%rsi), %r11\n"
    "movq    1184(%rsi), %r12\n"
    "cmovnzq 1280(%rsi), %r12\n"
    "movq    1376(%rsi), %r14\n"
    "cmovnzq 1472(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    40(%rsi), %rcx\n"
    "cmovnzq 136(%rsi), %rcx\n"
    "movq    232(%rsi), %rdx\n"
    "cmovnzq 328(%rsi), %rdx\n"
    "movq    424(%rsi), %r8\n"
    "cmovnzq 520(%rsi), %r8\n"
    "movq    616(%rsi), %r9\n"
    "cmovnzq 712(%rsi), %r9\n"
    "movq    808(%rsi), %r10\n"
    "cmovnzq 904(%rsi), %r10\n"
    "movq    1000(%rsi), %r11\n"
    "cmovnzq 1096(%rsi), %r11\n"
    "movq    1192(%rsi), %r12\n"
    "cmovnzq 1288(%rsi), %r12\n"
    "movq    1384(%rsi), %r14\n"
    "cmovnzq 1480(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 40(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    48(%rsi), %rcx\n"
    "cmovnzq 144(%rsi), %rcx\n"
    "movq    240(%rsi), %rdx\n"
    "cmovnzq 336(%rsi), %rdx\n"
    "movq    432(%rsi), %r8\n"
    "cmovnzq 528(%rsi), %r8\n"
    "movq    624(%rsi), %r9\n"
    "cmovnzq 720(%rsi), %r9\n"
    "movq    816(%rsi), %r10\n"
    "cmovnzq 912(%rsi), %r10\n"
    "movq    1008(%rsi), %r11\n"
    "cmovnzq 1104(%rsi), %r11\n"
    "movq    1200(%rsi), %r12\n"
    "cmovnzq 1296(%rsi), %r12\n"
    "movq    1392(%rsi), %r14\n"
    "cmovnzq 1488(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 48(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    56(%rsi), %rcx\n"
    "cmovnzq 152(%rsi), %rcx\n"
    "movq    248(%rsi), %rdx\n"
    "cmovnzq 344(%rsi), %rdx\n"
    "movq    440(%rsi), %r8\n"
    "cmovnzq 536(%rsi), %r8\n"
    "movq    632(%rsi), %r9\n"
    "cmovnzq 728(%rsi), %r9\n"
    "movq    824(%rsi), %r10\n"
    "cmovnzq 920(%rsi), %r10\n"
    "movq    1016(%rsi), %r11\n"
    "cmovnzq 1112(%rsi), %r11\n"
    "movq    1208(%rsi), %r12\n"
    "cmovnzq 1304(%rsi), %r12\n"
    "movq    1400(%rsi), %r14\n"
    "cmovnzq 1496(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 56(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    64(%rsi), %rcx\n"
    "cmovnzq 160(%rsi), %rcx\n"
    "movq    256(%rsi), %rdx\n"
    "cmovnzq 352(%rsi), %rdx\n"
    "movq    448(%rsi), %r8\n"
    "cmovnzq 544(%rsi), %r8\n"
    "movq    640(%rsi), %r9\n"
    "cmovnzq 736(%rsi), %r9\n"
    "movq    832(%rsi), %r10\n"
    "cmovnzq 928(%rsi), %r10\n"
    "movq    1024(%rsi), %r11\n"
    "cmovnzq 1120(%rsi), %r11\n"
    "movq    1216(%rsi), %r12\n"
    "cmovnzq 1312(%rsi), %r12\n"
    "movq    1408(%rsi), %r14\n"
    "cmovnzq 1504(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 64(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    72(%rsi), %rcx\n"
    "cmovnzq 168(%rsi), %rcx\n"
    "movq    264(%rsi), %rdx\n"
    "cmovnzq 360(%rsi), %rdx\n"
    "movq    456(%rsi), %r8\n"
    "cmovnzq 552(%rsi), %r8\n"
    "movq    648(%rsi), %r9\n"
    "cmovnzq 744(%rsi), %r9\n"
    "movq    840(%rsi), %r10\n"
    "cmovnzq 936(%rsi), %r10\n"
    "movq    1032(%rsi), %r11\n"
    "cmovnzq 1128(%rsi), %r11\n"
    "movq    1224(%rsi), %r12\n"
    "cmovnzq 1320(%rsi), %r12\n"
    "movq    1416(%rsi), %r14\n"
    "cmovnzq 1512(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 72(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    80(%rsi), %rcx\n"
    "cmovnzq 176(%rsi), %rcx\n"
    "movq    272(%rsi), %rdx\n"
    "cmovnzq 368(%rsi), %rdx\n"
    "movq    464(%rsi), %r8\n"
    "cmovnzq 560(%rsi), %r8\n"
    "movq    656(%rsi), %r9\n"
    "cmovnzq 752(%rsi), %r9\n"
    "movq    848(%rsi), %r10\n"
    "cmovnzq 944(%rsi), %r10\n"
    "movq    1040(%rsi), %r11\n"
    "cmovnzq 1136(%rsi), %r11\n"
    "movq    1232(%rsi), %r12\n"
    "cmovnzq 1328(%rsi), %r12\n"
    "movq    1424(%rsi), %r14\n"
    "cmovnzq 1520(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 80(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    88(%rsi), %rcx\n"
    "cmovnzq 184(%rsi), %rcx\n"
    "movq    280(%rsi), %rdx\n"
    "cmovnzq 376(%rsi), %rdx\n"
    "movq    472(%rsi), %r8\n"
    "cmovnzq 568(%rsi), %r8\n"
    "movq    664(%rsi), %r9\n"
    "cmovnzq 760(%rsi), %r9\n"
    "movq    856(%rsi), %r10\n"
    "cmovnzq 952(%rsi), %r10\n"
    "movq    1048(%rsi), %r11\n"
    "cmovnzq 1144(%rsi), %r11\n"
    "movq    1240(%rsi), %r12\n"
    "cmovnzq 1336(%rsi), %r12\n"
    "movq    1432(%rsi), %r14\n"
    "cmovnzq 1528(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 88(%rdi)\n"
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_look_up_scalar_adx_6c0384cef019")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_look_up_scalar_baseline_76b05a599831", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rax\n"
    "andq    $1, %rax\n"
    "movq    (%rsi), %rcx\n"
    "cmovnzq 96(%rsi), %rcx\n"
    "movq    192(%rsi), %r8\n"
    "cmovnzq 288(%rsi), %r8\n"
    "movq    384(%rsi), %r9\n"
    "cmovnzq 480(%rsi), %r9\n"
    "movq    768(%rsi), %r10\n"
    "cmovnzq 864(%rsi), %r10\n"
    "movq    960(%rsi), %r11\n"
    "cmovnzq 1056(%rsi), %r11\n"
    "movq    1152(%rsi), %rbx\n"
    "cmovnzq 1248(%rsi), %rbx\n"
    "movq    1344(%rsi), %rbp\n"
    "cmovnzq 1440(%rsi), %rbp\n"
    "movq    576(%rsi), %r12\n"
    "cmovnzq 672(%rsi), %r12\n"
    "movq    (%rdx), %r13\n"
    "andq    $2, %r13\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r9\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %rbp, %rbx\n"
    "movq    (%rdx), %rbp\n"
    "andq    $4, %rbp\n"
    "cmovnzq %r9, %rcx\n"
    "cmovnzq %rbx, %r10\n"
    "movq    (%rdx), %rbx\n"
    "andq    $8, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "cmovnzq 104(%rsi), %rcx\n"
    "movq    200(%rsi), %rdx\n"
    "cmovnzq 296(%rsi), %rdx\n"
    "movq    392(%rsi), %r8\n"
    "cmovnzq 488(%rsi), %r8\n"
    "movq    584(%rsi), %r9\n"
    "cmovnzq 680(%rsi), %r9\n"
    "movq    776(%rsi), %r10\n"
    "cmovnzq 872(%rsi), %r10\n"
    "movq    968(%rsi), %r11\n"
    "cmovnzq 1064(%rsi), %r11\n"
    "movq    1160(%rsi), %r12\n"
    "cmovnzq 1256(%rsi), %r12\n"
    "movq    1352(%rsi), %r14\n"
    "cmovnzq 1448(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r14, %r12\n"
    "cmovnzq %r11, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbx, %rbx\n"
    "cmovzq  %rcx, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    16(%rsi), %rcx\n"
    "cmovnzq 112(%rsi), %rcx\n"
    "movq    208(%rsi), %rdx\n"
    "cmovnzq 304(%rsi), %rdx\n"
    "movq    400(%rsi), %r8\n"
    "cmovnzq 496(%rsi), %r8\n"
    "movq    592(%rsi), %r9\n"
    "cmovnzq 688(%rsi), %r9\n"
    "movq    1072(%rsi), %r10\n"
    "cmovzq  976(%rsi), %r10\n"
    "movq    784(%rsi), %r11\n"
    "cmovnzq 880(%rsi), %r11\n"
    "movq    1264(%rsi), %r12\n"
    "cmovzq  1168(%rsi), %r12\n"
    "movq    1360(%rsi), %r14\n"
    "cmovnzq 1456(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %r9, %r8\n"
    "cmovzq  %rcx, %rdx\n"
    "cmovnzq %r10, %r11\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r8, %rdx\n"
    "cmovnzq %r12, %r11\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r11, %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    24(%rsi), %rcx\n"
    "cmovnzq 120(%rsi), %rcx\n"
    "movq    216(%rsi), %rdx\n"
    "cmovnzq 312(%rsi), %rdx\n"
    "movq    408(%rsi), %r8\n"
    "cmovnzq 504(%rsi), %r8\n"
    "movq    600(%rsi), %r9\n"
    "cmovnzq 696(%rsi), %r9\n"
    "movq    792(%rsi), %r10\n"
    "cmovnzq 888(%rsi), %r10\n"
    "movq    984(%rsi), %r11\n"
    "cmovnzq 1080(%rsi), %r11\n"
    "movq    1176(%rsi), %r12\n"
    "cmovnzq 1272(%rsi), %r12\n"
    "movq    1368(%rsi), %r14\n"
    "cmovnzq 1464(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovzq  %r8, %r9\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r12, %r10\n"
    "cmovnzq %r9, %rcx\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 24(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    32(%rsi), %rcx\n"
    "cmovnzq 128(%rsi), %rcx\n"
    "movq    224(%rsi), %rdx\n"
    "cmovnzq 320(%rsi), %rdx\n"
    "movq    416(%rsi), %r8\n"
    "cmovnzq 512(%rsi), %r8\n"
    "movq    608(%rsi), %r9\n"
    "cmovnzq 704(%rsi), %r9\n"
    "movq    800(%rsi), %r10\n"
    "cmovnzq 896(%rsi), %r10\n"
    "movq    992(%rsi), %r11\n"
    "cmovnzq 1088(%rsi), %r11\n"
    "movq    1184(%rsi), %r12\n"
    "cmovnzq 1280(%rsi), %r12\n"
    "movq    1376(%rsi), %r14\n"
    "cmovnzq 1472(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r12, %r10\n"
    "cmovnzq %r8, %rcx\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    232(%rsi), %rcx\n"
    "cmovnzq 328(%rsi), %rcx\n"
    "movq    40(%rsi), %rdx\n"
    "cmovnzq 136(%rsi), %rdx\n"
    "movq    424(%rsi), %r8\n"
    "cmovnzq 520(%rsi), %r8\n"
    "movq    616(%rsi), %r9\n"
    "cmovnzq 712(%rsi), %r9\n"
    "movq    808(%rsi), %r10\n"
    "cmovnzq 904(%rsi), %r10\n"
    "movq    1000(%rsi), %r11\n"
    "cmovnzq 1096(%rsi), %r11\n"
    "movq    1192(%rsi), %r12\n"
    "cmovnzq 1288(%rsi), %r12\n"
    "movq    1384(%rsi), %r14\n"
    "cmovnzq 1480(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rcx, %rdx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovzq  %rdx, %r8\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %r8\n"
    "movq    %r8, 40(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    48(%rsi), %rcx\n"
    "cmovnzq 144(%rsi), %rcx\n"
    "movq    240(%rsi), %rdx\n"
    "cmovnzq 336(%rsi), %rdx\n"
    "movq    432(%rsi), %r8\n"
    "cmovnzq 528(%rsi), %r8\n"
    "movq    624(%rsi), %r9\n"
    "cmovnzq 720(%rsi), %r9\n"
    "movq    816(%rsi), %r10\n"
    "cmovnzq 912(%rsi), %r10\n"
    "movq    1008(%rsi), %r11\n"
    "cmovnzq 1104(%rsi), %r11\n"
    "movq    1200(%rsi), %r12\n"
    "cmovnzq 1296(%rsi), %r12\n"
    "movq    1392(%rsi), %r14\n"
    "cmovnzq 1488(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 48(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    56(%rsi), %rcx\n"
    "cmovnzq 152(%rsi), %rcx\n"
    "movq    632(%rsi), %rdx\n"
    "cmovnzq 728(%rsi), %rdx\n"
    "movq    440(%rsi), %r8\n"
    "cmovnzq 536(%rsi), %r8\n"
    "movq    1016(%rsi), %r9\n"
    "cmovnzq 1112(%rsi), %r9\n"
    "movq    1304(%rsi), %r10\n"
    "cmovzq  1208(%rsi), %r10\n"
    "movq    1400(%rsi), %r11\n"
    "cmovnzq 1496(%rsi), %r11\n"
    "movq    248(%rsi), %r12\n"
    "cmovnzq 344(%rsi), %r12\n"
    "movq    824(%rsi), %r14\n"
    "cmovnzq 920(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %r9, %r14\n"
    "cmovnzq %r12, %rcx\n"
    "cmovnzq %rdx, %r8\n"
    "cmovnzq %r11, %r10\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r10, %r14\n"
    "cmovnzq %r8, %rcx\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r14, %rcx\n"
    "testq   %rax, %rax\n"
    "movq    160(%rsi), %rdx\n"
    "cmovzq  64(%rsi), %rdx\n"
    "movq    256(%rsi), %r8\n"
    "cmovnzq 352(%rsi), %r8\n"
    "movq    832(%rsi), %r9\n"
    "cmovnzq 928(%rsi), %r9\n"
    "movq    448(%rsi), %r10\n"
    "cmovnzq 544(%rsi), %r10\n"
    "movq    1024(%rsi), %r11\n"
    "cmovnzq 1120(%rsi), %r11\n"
    "movq    %rcx, 56(%rdi)\n"
    "movq    640(%rsi), %rcx\n"
    "cmovnzq 736(%rsi), %rcx\n"
    "movq    1216(%rsi), %r12\n"
    "cmovnzq 1312(%rsi), %r12\n"
    "movq    1504(%rsi), %r14\n"
    "cmovzq  1408(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %r8, %rdx\n"
    "cmovnzq %rcx, %r10\n"
    "cmovnzq %r11, %r9\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovzq  %rdx, %r10\n"
    "cmovnzq %r12, %r9\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r9, %r10\n"
    "testq   %rax, %rax\n"
    "movq    72(%rsi), %rcx\n"
    "cmovnzq 168(%rsi), %rcx\n"
    "movq    264(%rsi), %rdx\n"
    "cmovnzq 360(%rsi), %rdx\n"
    "movq    648(%rsi), %r8\n"
    "cmovnzq 744(%rsi), %r8\n"
    "movq    %r10, 64(%rdi)\n"
    "movq    456(%rsi), %r9\n"
    "cmovnzq 552(%rsi), %r9\n"
    "movq    840(%rsi), %r10\n"
    "cmovnzq 936(%rsi), %r10\n"
    "movq    1032(%rsi), %r11\n"
    "cmovnzq 1128(%rsi), %r11\n"
    "movq    1224(%rsi), %r12\n"
    "cmovnzq 1320(%rsi), %r12\n"
    "movq    1416(%rsi), %r14\n"
    "cmovnzq 1512(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r9, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 72(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    80(%rsi), %rcx\n"
    "cmovnzq 176(%rsi), %rcx\n"
    "movq    272(%rsi), %rdx\n"
    "cmovnzq 368(%rsi), %rdx\n"
    "movq    464(%rsi), %r8\n"
    "cmovnzq 560(%rsi), %r8\n"
    "movq    656(%rsi), %r9\n"
    "cmovnzq 752(%rsi), %r9\n"
    "movq    848(%rsi), %r10\n"
    "cmovnzq 944(%rsi), %r10\n"
    "movq    1040(%rsi), %r11\n"
    "cmovnzq 1136(%rsi), %r11\n"
    "movq    1232(%rsi), %r12\n"
    "cmovnzq 1328(%rsi), %r12\n"
    "movq    1424(%rsi), %r14\n"
    "cmovnzq 1520(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 80(%rdi)\n"
    "testq   %rax, %rax\n"
    "movq    88(%rsi), %rcx\n"
    "cmovnzq 184(%rsi), %rcx\n"
    "movq    280(%rsi), %rdx\n"
    "cmovnzq 376(%rsi), %rdx\n"
    "movq    472(%rsi), %r8\n"
    "cmovnzq 568(%rsi), %r8\n"
    "movq    664(%rsi), %r9\n"
    "cmovnzq 760(%rsi), %r9\n"
    "movq    856(%rsi), %r10\n"
    "cmovnzq 952(%rsi), %r10\n"
    "movq    1048(%rsi), %r11\n"
    "cmovnzq 1144(%rsi), %r11\n"
    "movq    1240(%rsi), %r12\n"
    "cmovnzq 1336(%rsi), %r12\n"
    "movq    1432(%rsi), %r14\n"
    "cmovnzq 1528(%rsi), %r14\n"
    "testq   %r13, %r13\n"
    "cmovnzq %rdx, %rcx\n"
    "cmovnzq %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "cmovnzq %r14, %r12\n"
    "testq   %rbp, %rbp\n"
    "cmovnzq %r8, %rcx\n"
    "cmovnzq %r12, %r10\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq %r10, %rcx\n"
    "movq    %rcx, 88(%rdi)\n"
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_look_up_scalar_baseline_76b05a599831")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_ladder_step_adx_4c123ecaf7e9", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $184, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 240", ".seh_stackalloc 184")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    64(%rdi), %rax\n"
    "subq    96(%rdi), %rax\n"
    "movq    72(%rdi), %rcx\n"
    "sbbq    104(%rdi), %rcx\n"
    "movq    112(%rdi), %r8\n"
    "movq    80(%rdi), %r9\n"
    "sbbq    %r8, %r9\n"
    "movq    88(%rdi), %r10\n"
    "sbbq    120(%rdi), %r10\n"
    "sbbq    %r11, %r11\n"
    "movq    %r11, %rbx\n"
    "andq    $-38, %rbx\n"
    "movq    96(%rdi), %rbp\n"
    "addq    64(%rdi), %rbp\n"
    "movq    72(%rdi), %r12\n"
    "adcq    104(%rdi), %r12\n"
    "adcxq   80(%rdi), %r8\n"
    "movq    120(%rdi), %r13\n"
    "adcxq   88(%rdi), %r13\n"
    "sbbq    %r14, %r14\n"
    "andq    $38, %r14\n"
    "adcxq   %r14, %rbp\n"
    "adcq    $0, %r12\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r8\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r13\n"
    "movq    (%rdi), %r14\n"
    "subq    32(%rdi), %r14\n"
    "movq    40(%rdi), %r15\n"
    "movq    %rsi, (%rsp)\n"
    "movq    8(%rdi), %rsi\n"
    "sbbq    %r15, %rsi\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rdi), %rbp\n"
    "sbbq    48(%rdi), %rbp\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    24(%rdi), %r8\n"
    "sbbq    56(%rdi), %r8\n"
    "movq    %r13, 24(%rsp)\n"
    "sbbq    %r13, %r13\n"
    "movq    %rdx, 32(%rsp)\n"
    "movq    %r13, %rdx\n"
    "andq    $-38, %rdx\n"
    "adcxq   %rdx, %r14\n"
    "adcxq   %r13, %rsi\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %r8, %r13\n"
    "xorl    %r8d, %r8d\n"
    "movq    32(%rdi), %rdx\n"
    "adcxq   (%rdi), %rdx\n"
    "adoxq   %rbx, %rax\n"
    "adoxq   %r11, %rcx\n"
    "adoxq   %r11, %r9\n"
    "adoxq   %r10, %r11\n"
    "adcq    8(%rdi), %r15\n"
    "movq    16(%rdi), %rbx\n"
    "movq    48(%rdi), %r10\n"
    "adcq    %rbx, %r10\n"
    "movq    24(%rdi), %rbx\n"
    "movq    %rsi, 40(%rsp)\n"
    "movq    56(%rdi), %rsi\n"
    "adcq    %rbx, %rsi\n"
    "sbbq    %rbx, %rbx\n"
    "andq    $38, %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %rbx, %rdx\n"
    "movq    %rdi, 48(%rsp)\n"
    "movq    %rbp, 56(%rsp)\n"
    "mulxq   %r9, %rdi, %rbp\n"
    "movq    %r13, 64(%rsp)\n"
    "movq    %r14, 72(%rsp)\n"
    "mulxq   %rax, %r13, %r14\n"
    "movq    %r12, 80(%rsp)\n"
    "movq    %r13, 88(%rsp)\n"
    "mulxq   %rcx, %r12, %r13\n"
    "adcxq   %r14, %r12\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   %r11, %r13, %r14\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r8, %r15\n"
    "movq    %rcx, %rdx\n"
    "movq    %rbx, 96(%rsp)\n"
    "mulxq   %r15, %r13, %rbx\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %r8, %rsi\n"
    "movq    %rax, %r8\n"
    "mulq    %r15\n"
    "testq   %r12, %r12\n"
    "adcxq   %r12, %rax\n"
    "adcxq   %rdi, %r13\n"
    "movq    %rdx, %rdi\n"
    "movq    %r9, %rdx\n"
    "movq    %rax, 104(%rsp)\n"
    "mulxq   %r15, %r12, %rax\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %r13, %rdi\n"
    "movq    %r11, %rdx\n"
    "mulxq   %r15, %r12, %r13\n"
    "adcxq   %r12, %r14\n"
    "adoxq   %rbp, %rbx\n"
    "movq    %r10, %rdx\n"
    "mulxq   %r8, %rbp, %r12\n"
    "adoxq   %rax, %r14\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %rax\n"
    "adcxq   %rax, %r13\n"
    "adoxq   %rax, %r13\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rdi, %rbp\n"
    "mulxq   %rcx, %rdi, %rax\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %r12, %rbx\n"
    "mulxq   %r9, %rdi, %r12\n"
    "adcxq   %rdi, %r14\n"
    "adoxq   %r14, %rax\n"
    "mulxq   %r11, %rdi, %r14\n"
    "adcxq   %rdi, %r13\n"
    "movl    $0, %edi\n"
    "adcxq   %rdi, %r14\n"
    "adoxq   %r12, %r13\n"
    "adoxq   %rdi, %r14\n"
    "movq    %r8, %rdx\n"
    "xorl    %edi, %edi\n"
    "mulxq   %rsi, %r12, %rdi\n"
    "adoxq   %r12, %rbx\n"
    "movq    %rcx, %rdx\n"
    "movq    %r8, 112(%rsp)\n"
    "mulxq   %rsi, %r12, %r8\n"
    "adoxq   %rax, %r12\n"
    "adcxq   %r12, %rdi\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %r9, %rax, %r12\n"
    "adoxq   %rax, %r13\n"
    "adcxq   %r8, %r13\n"
    "mulxq   %r11, %r8, %rax\n"
    "adoxq   %r8, %r14\n"
    "adcxq   %r14, %r12\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r8\n"
    "adoxq   %r8, %rax\n"
    "adcxq   %r8, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip)\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+16(%rip), %rax\n"
    "shrxq   %rax, %rbx, %r14\n"
    "leaq    (%r14,%rdx,2), %r14\n"
    "movq    %rcx, 120(%rsp)\n"
    "leaq    (%r14,%r14,8), %rcx\n"
    "leaq    (%r14,%rcx,2), %rcx\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %r14\n"
    "andq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %rbx\n"
    "mulxq   %r12, %r12, %rax\n"
    "adcxq   88(%rsp), %rdi\n"
    "adoxq   %rdi, %rcx\n"
    "mulxq   %r13, %r13, %rdi\n"
    "adcxq   104(%rsp), %r13\n"
    "adcxq   %r12, %rbp\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r14, %r13\n"
    "adoxq   %rdi, %rbp\n"
    "adoxq   %rbx, %rax\n"
    "movq    32(%rsp), %rbx\n"
    "testq   %rbx, %rbx\n"
    "cmovnzq 80(%rsp), %r15\n"
    "movq    24(%rsp), %rdi\n"
    "cmovnzq %rdi, %rsi\n"
    "cmovnzq 16(%rsp), %r10\n"
    "movq    8(%rsp), %r12\n"
    "movq    96(%rsp), %rdx\n"
    "cmovnzq %r12, %rdx\n"
    "mulxq   %rsi, %r14, %rdi\n"
    "movq    %rax, 88(%rsp)\n"
    "mulxq   %r10, %r12, %rax\n"
    "movq    %rbp, 96(%rsp)\n"
    "movq    %r13, 104(%rsp)\n"
    "mulxq   %r15, %rbp, %r13\n"
    "adoxq   %r12, %r13\n"
    "movq    %rdx, %r12\n"
    "movq    %r15, %rdx\n"
    "movq    %rcx, 128(%rsp)\n"
    "mulxq   %r10, %rcx, %rbx\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   %rsi, %rcx, %r14\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %r8, %r14\n"
    "movq    %r10, %rdx\n"
    "mulxq   %rsi, %rcx, %rbx\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %r8, %rbx\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %rbp, %rbp\n"
    "adoxq   %r13, %r13\n"
    "adoxq   %rax, %rax\n"
    "adoxq   %rdi, %rdi\n"
    "adoxq   %rcx, %rcx\n"
    "adoxq   %rbx, %rbx\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdx, %r12, %r14\n"
    "movq    %r15, %rdx\n"
    "mulxq   %rdx, %rdx, %r15\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %rdx, %r13\n"
    "adcxq   %rax, %r15\n"
    "movq    %r10, %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "adcxq   %rdx, %rdi\n"
    "adcxq   %rcx, %rax\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adcxq   %rdx, %rbx\n"
    "adoxq   %r8, %rcx\n"
    "adcxq   %r8, %rcx\n"
    "movq    %rax, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movl    $63, %eax\n"
    "shrxq   %rax, %r15, %rcx\n"
    "leaq    (%rcx,%rdx,2), %rcx\n"
    "andq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %r15\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %r10\n"
    "adcxq   %rdi, %r12\n"
    "mulxq   %rsi, %rsi, %rdi\n"
    "adcxq   %rsi, %rbp\n"
    "leaq    (%rcx,%rcx,8), %rsi\n"
    "leaq    (%rcx,%rsi,2), %rsi\n"
    "mulxq   %rbx, %rbx, %rcx\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %r8, %rcx\n"
    "movq    32(%rsp), %r13\n"
    "testq   %r13, %r13\n"
    "movq    112(%rsp), %r14\n"
    "movq    72(%rsp), %rdx\n"
    "cmovnzq %r14, %rdx\n"
    "adcxq   %r12, %rsi\n"
    "adcq    %r10, %rbp\n"
    "adcq    %rdi, %rbx\n"
    "adcq    %r15, %rcx\n"
    "testq   %r13, %r13\n"
    "movq    64(%rsp), %rdi\n"
    "cmovzq  %rdi, %r11\n"
    "cmovzq  56(%rsp), %r9\n"
    "movq    120(%rsp), %r10\n"
    "cmovzq  40(%rsp), %r10\n"
    "mulxq   %r9, %r12, %r13\n"
    "mulxq   %r10, %r14, %r15\n"
    "adoxq   %r15, %r12\n"
    "movq    %rdx, %r15\n"
    "movq    %r10, %rdx\n"
    "mulxq   %r9, %rdi, %rax\n"
    "movq    %r11, %rdx\n"
    "movq    %rcx, 32(%rsp)\n"
    "mulxq   %r15, %r11, %rcx\n"
    "adoxq   %r11, %rdi\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   %rdx, %r11, %r13\n"
    "movq    %rbx, 112(%rsp)\n"
    "movq    %rbp, 120(%rsp)\n"
    "mulxq   %r10, %rbx, %rbp\n"
    "movq    %rsi, 136(%rsp)\n"
    "mulxq   %r9, %rsi, %rdx\n"
    "adoxq   %rax, %rbx\n"
    "adcxq   %rbx, %rcx\n"
    "movq    %rdx, %rax\n"
    "movq    %r10, %rdx\n"
    "mulxq   %rdx, %rbx, %r10\n"
    "adoxq   %r8, %rbp\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %r8, %rax\n"
    "clc\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %r12, %r12\n"
    "adcxq   %rdi, %rdi\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r8, %r13\n"
    "movq    %r15, %rdx\n"
    "mulxq   %rdx, %rsi, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcxq   %r12, %rbx\n"
    "adcq    %r10, %rdi\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adcq    %rdx, %rcx\n"
    "adcq    %r9, %rbp\n"
    "adcq    %rax, %r11\n"
    "adcxq   %r8, %r13\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %r13, %r13, %rax\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r13, %rdi\n"
    "adcq    $0, %rax\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "movq    %rdi, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%rax,2), %r10\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "mulxq   %r11, %r11, %r12\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r13, %r15\n"
    "andq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %rdi\n"
    "imulq   $19, %r10, %r10\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %rcx, %rsi\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %r14, %rbp\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   %r8, %r12\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %r11, %rax\n"
    "adcq    %r12, %rdi\n"
    "mulxq   8(%rsp), %rcx, %rbx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbx, %r13\n"
    "mulxq   16(%rsp), %rbx, %rbp\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rsi, %r11\n"
    "adcxq   %rbx, %r15\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   24(%rsp), %rbx, %r12\n"
    "adcxq   %rbx, %rbp\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   8(%rsp), %rbx, %r14\n"
    "adoxq   %rbx, %r13\n"
    "adoxq   %r15, %rsi\n"
    "mulxq   16(%rsp), %rbx, %r15\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %r8, %r12\n"
    "clc\n"
    "adcxq   %r14, %rsi\n"
    "mulxq   24(%rsp), %rbp, %r14\n"
    "adoxq   %rbp, %r12\n"
    "adcxq   %rbx, %r11\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   8(%rsp), %rbx, %rbp\n"
    "adcxq   %r12, %r15\n"
    "adoxq   %r8, %r14\n"
    "adcxq   %r8, %r14\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbx, %rsi\n"
    "mulxq   80(%rsp), %rbx, %r12\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   16(%rsp), %rbp, %r11\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   24(%rsp), %r15, %rdx\n"
    "adcxq   %r14, %r15\n"
    "adoxq   %r12, %rbp\n"
    "adoxq   %r11, %r15\n"
    "adcxq   %r8, %rdx\n"
    "adoxq   %r8, %rdx\n"
    "movq    %rax, %r11\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    64(%rsp)\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rax, %rbx\n"
    "movq    %rdx, %rax\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r14, %r8\n"
    "adcxq   %r14, %rbp\n"
    "adoxq   %rbp, %rax\n"
    "mulxq   24(%rsp), %rbp, %r14\n"
    "movq    %rdi, 8(%rsp)\n"
    "mulxq   16(%rsp), %rdi, %rdx\n"
    "adcxq   %r15, %rdi\n"
    "adcxq   %rbp, %r12\n"
    "adoxq   %rdi, %r8\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r14\n"
    "adoxq   %rdx, %r12\n"
    "adoxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r14\n"
    "movq    %rax, %rbp\n"
    "movq    %r14, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip)\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %rdi, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r14\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+16(%rip), %r15\n"
    "shrxq   %r15, %rax, %rdi\n"
    "leaq    (%rdi,%rbx,2), %rdi\n"
    "andq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %rax\n"
    "adoxq   %rcx, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+32(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %r8, %r8, %rcx\n"
    "mulxq   %r12, %r12, %rbx\n"
    "adoxq   %r13, %r8\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   %r8, %r14\n"
    "adoxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %rbx\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %rbx, %rax\n"
    "movq    128(%rsp), %rbx\n"
    "subq    %rbp, %rbx\n"
    "movq    104(%rsp), %rsi\n"
    "sbbq    %r14, %rsi\n"
    "movq    96(%rsp), %rdi\n"
    "sbbq    %rcx, %rdi\n"
    "movq    88(%rsp), %r8\n"
    "sbbq    %rax, %r8\n"
    "sbbq    %r12, %r12\n"
    "movq    %r12, %r13\n"
    "andq    $-38, %r13\n"
    "addq    %rbx, %r13\n"
    "adcq    %r12, %rsi\n"
    "adcq    %r12, %rdi\n"
    "adcq    %r8, %r12\n"
    "movq    136(%rsp), %rbx\n"
    "subq    %r10, %rbx\n"
    "movq    120(%rsp), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    112(%rsp), %r15\n"
    "sbbq    %r11, %r15\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    32(%rsp), %r11\n"
    "sbbq    8(%rsp), %r11\n"
    "movq    %r9, 24(%rsp)\n"
    "sbbq    %r9, %r9\n"
    "movq    %r10, 40(%rsp)\n"
    "movq    %r9, %r10\n"
    "andq    $-38, %r10\n"
    "adcxq   128(%rsp), %rbp\n"
    "adoxq   %rbx, %r10\n"
    "adoxq   %r9, %r8\n"
    "adoxq   %r9, %r15\n"
    "adoxq   %r11, %r9\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+40(%rip), %rdx\n"
    "mulxq   %r8, %rbx, %r11\n"
    "adcxq   104(%rsp), %r14\n"
    "adcq    96(%rsp), %rcx\n"
    "adcxq   88(%rsp), %rax\n"
    "movq    %r8, 56(%rsp)\n"
    "sbbq    %r8, %r8\n"
    "andq    $38, %r8\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r14\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %rcx\n"
    "movq    %r14, 64(%rsp)\n"
    "mulxq   %r10, %r8, %r14\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %rax\n"
    "clc\n"
    "adcxq   %r14, %rbx\n"
    "movq    %r10, 72(%rsp)\n"
    "mulxq   %r15, %r14, %r10\n"
    "adcq    %r14, %r11\n"
    "mulxq   %r9, %r14, %rdx\n"
    "adcxq   %r10, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+16(%rip), %r10\n"
    "movq    %r9, 80(%rsp)\n"
    "shrxq   %r10, %r14, %r9\n"
    "leaq    (%r9,%rdx,2), %r9\n"
    "leaq    (%r9,%r9,8), %rdx\n"
    "leaq    (%r9,%rdx,2), %rdx\n"
    "bzhiq   %r10, %r14, %r14\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   %r9, %r11\n"
    "adcxq   %r9, %r14\n"
    "addq    136(%rsp), %r8\n"
    "adcq    120(%rsp), %rbx\n"
    "adcxq   112(%rsp), %r11\n"
    "adcxq   32(%rsp), %r14\n"
    "sbbq    %rdx, %rdx\n"
    "andq    $38, %rdx\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   %r9, %r11\n"
    "adcxq   %r9, %r14\n"
    "movq    %r13, %rdx\n"
    "movq    %r14, 88(%rsp)\n"
    "movq    %r11, 96(%rsp)\n"
    "mulxq   %rdi, %r14, %r11\n"
    "movq    %rbx, 104(%rsp)\n"
    "movq    %r15, 128(%rsp)\n"
    "mulxq   %r12, %rbx, %r15\n"
    "movq    %rsi, %rdx\n"
    "movq    %r8, 144(%rsp)\n"
    "mulxq   %rdi, %r8, %r10\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    %rcx, 160(%rsp)\n"
    "mulxq   %r13, %rax, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %rcx, %r14\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   %rbx, %r11\n"
    "mulxq   %r12, %rcx, %rbx\n"
    "adoxq   %r10, %rcx\n"
    "adoxq   %r9, %rbx\n"
    "adcq    %r15, %rcx\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdi, %r8, %r10\n"
    "adcq    %rbx, %r8\n"
    "adcxq   %r9, %r10\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %rax, %rax\n"
    "adoxq   %r14, %r14\n"
    "adoxq   %r11, %r11\n"
    "adoxq   %rcx, %rcx\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rdx, %rbx, %r13\n"
    "adoxq   %r8, %r8\n"
    "adoxq   %r10, %r10\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %rdx, %rdx, %rsi\n"
    "adcxq   %r13, %rax\n"
    "adcxq   %rdx, %r14\n"
    "adcxq   %r11, %rsi\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %rdx, %rdx, %rdi\n"
    "adcxq   %rdx, %rcx\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdx, %rdx, %r11\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %rdx, %r10\n"
    "adoxq   %r9, %r11\n"
    "adcxq   %r9, %r11\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %r11, %r11, %r8\n"
    "clc\n"
    "adcxq   %rsi, %r11\n"
    "mulxq   %rdi, %rdi, %rsi\n"
    "mulxq   %rcx, %rcx, %r12\n"
    "adcxq   %r9, %r8\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %r13\n"
    "andq    %r11, %r13\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+16(%rip), %r15\n"
    "shrxq   %r15, %r11, %r11\n"
    "leaq    (%r11,%r8,2), %r11\n"
    "adoxq   %rbx, %rcx\n"
    "adoxq   %rax, %rdi\n"
    "leaq    (%r11,%r11,8), %rax\n"
    "leaq    (%r11,%rax,2), %rax\n"
    "adcxq   %rcx, %rax\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %r14, %r10\n"
    "adcxq   %r10, %rsi\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %rcx, %r13\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   120(%rsp), %rcx, %rbx\n"
    "mulxq   136(%rsp), %rdi, %r8\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   112(%rsp), %r10, %r11\n"
    "mulxq   120(%rsp), %r14, %r15\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %rcx, %r8\n"
    "movq    40(%rsp), %rdx\n"
    "movq    %r13, 168(%rsp)\n"
    "mulxq   32(%rsp), %rcx, %r13\n"
    "movq    %rsi, 176(%rsp)\n"
    "mulxq   112(%rsp), %rsi, %rdx\n"
    "adoxq   %rbx, %rsi\n"
    "adoxq   %rdx, %rcx\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %r12, 40(%rsp)\n"
    "mulxq   136(%rsp), %rbx, %r12\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r14, %rsi\n"
    "adcxq   %rcx, %r10\n"
    "mulxq   32(%rsp), %rcx, %rdx\n"
    "adoxq   %r9, %r13\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r9, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r12, %rsi\n"
    "adcxq   %r15, %r10\n"
    "movq    %rdx, %rcx\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   136(%rsp), %rbx, %r12\n"
    "adoxq   %rsi, %rbx\n"
    "mulxq   120(%rsp), %rsi, %r14\n"
    "adcxq   %r11, %r13\n"
    "adcxq   %r9, %rcx\n"
    "adoxq   %rsi, %r10\n"
    "clc\n"
    "adcxq   %r12, %r10\n"
    "mulxq   112(%rsp), %rsi, %r11\n"
    "mulxq   32(%rsp), %r12, %r15\n"
    "adoxq   %r13, %rsi\n"
    "adoxq   %r12, %rcx\n"
    "adcxq   %rsi, %r14\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   136(%rsp), %rsi, %r12\n"
    "adcxq   %r11, %rcx\n"
    "mulxq   120(%rsp), %r11, %r13\n"
    "adoxq   %r9, %r15\n"
    "adcxq   %r9, %r15\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %rsi, %r10\n"
    "adoxq   %r11, %r14\n"
    "mulxq   112(%rsp), %rsi, %r11\n"
    "adoxq   %rsi, %rcx\n"
    "adcxq   %r14, %r12\n"
    "adcxq   %rcx, %r13\n"
    "mulxq   32(%rsp), %rcx, %rdx\n"
    "adoxq   %r15, %rcx\n"
    "adoxq   %r9, %rdx\n"
    "adcq    %r11, %rcx\n"
    "adcxq   %r9, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %r11\n"
    "mulxq   %rsi, %rsi, %r14\n"
    "clc\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %r9, %r14\n"
    "movq    %r10, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%r14,2), %rsi\n"
    "mulxq   %r12, %r12, %r14\n"
    "andq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %r10\n"
    "leaq    (%rsi,%rsi,8), %r15\n"
    "leaq    (%rsi,%r15,2), %r15\n"
    "mulxq   %r13, %r13, %rsi\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %r13, %r8\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %r14, %r8\n"
    "movq    48(%rsp), %rbx\n"
    "movq    %r8, 8(%rbx)\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %rsi, %rcx\n"
    "movq    %rcx, 16(%rbx)\n"
    "movq    %rbp, %rdx\n"
    "mulxq   160(%rsp), %rcx, %rsi\n"
    "movq    %r15, (%rbx)\n"
    "adoxq   %r11, %r10\n"
    "movq    %rax, %rdi\n"
    "movq    152(%rsp), %rax\n"
    "mulq    %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rbp, %r11, %r12\n"
    "addq    %rcx, %r12\n"
    "mulxq   152(%rsp), %rcx, %r13\n"
    "mulxq   160(%rsp), %r14, %r15\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %rcx, %r15\n"
    "adcq    $0, %r13\n"
    "clc\n"
    "adcxq   %rsi, %rax\n"
    "movq    160(%rsp), %rdx\n"
    "mulxq   152(%rsp), %rcx, %rsi\n"
    "adcq    %r8, %r15\n"
    "adcq    %r13, %rcx\n"
    "adcq    $0, %rsi\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rdx, %rbp, %rdx\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %r11, %r11\n"
    "adoxq   %r12, %r12\n"
    "adcxq   %rdx, %r11\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %r8\n"
    "adcxq   %rdx, %r12\n"
    "adoxq   %rax, %rax\n"
    "adoxq   %r15, %r15\n"
    "adoxq   %rcx, %rcx\n"
    "movq    160(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %r13\n"
    "adoxq   %rsi, %rsi\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %rdx, %r15\n"
    "adcxq   %rcx, %r13\n"
    "movq    152(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "adcxq   %rdx, %rsi\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %r9, %rax\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %r15, %r15, %rcx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   %r13, %r13, %r14\n"
    "adcxq   %r13, %r11\n"
    "mulxq   %rsi, %rsi, %r13\n"
    "adcxq   %rsi, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r10, 24(%rbx)\n"
    "mulxq   %rax, %rax, %rsi\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r9, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %rax\n"
    "andq    %r8, %rax\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%rsi,2), %r8\n"
    "imulq   $19, %r8, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r12, %r14\n"
    "adcxq   %rax, %r13\n"
    "movq    %r13, 88(%rbx)\n"
    "movq    %r8, 64(%rbx)\n"
    "movq    %rdi, %rdx\n"
    "movq    (%rsp), %rax\n"
    "mulxq   8(%rax), %rbp, %rsi\n"
    "mulxq   24(%rax), %rdi, %r8\n"
    "mulxq   (%rax), %r10, %r11\n"
    "clc\n"
    "adcxq   %rbp, %r11\n"
    "mulxq   16(%rax), %rbp, %r12\n"
    "adcxq   %rsi, %rbp\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   (%rax), %rsi, %r13\n"
    "adcxq   %r12, %rdi\n"
    "movq    %r14, 80(%rbx)\n"
    "movq    16(%rax), %r12\n"
    "mulxq   %r12, %r14, %r15\n"
    "adcxq   %r9, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rsi, %r11\n"
    "mulxq   8(%rax), %rsi, %r9\n"
    "adcxq   %rbp, %rsi\n"
    "movq    %rcx, 72(%rbx)\n"
    "adcxq   %rdi, %r14\n"
    "adoxq   %r13, %rsi\n"
    "adoxq   %r14, %r9\n"
    "mulxq   24(%rax), %rcx, %rbp\n"
    "adcxq   %rcx, %r8\n"
    "movq    176(%rsp), %rdx\n"
    "mulxq   8(%rax), %rcx, %rdi\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants(%rip), %r13\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %r15, %r8\n"
    "mulxq   (%rax), %r14, %r15\n"
    "adoxq   %r13, %rbp\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r14, %rsi\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   %r12, %rcx, %r14\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r15, %r9\n"
    "mulxq   24(%rax), %r8, %rdx\n"
    "adcxq   %r8, %rbp\n"
    "adoxq   %rdi, %rcx\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %r13, %rdx\n"
    "adoxq   %r13, %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    168(%rsp), %rdx\n"
    "mulxq   (%rax), %r8, %r14\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %r9, %r8\n"
    "movq    8(%rax), %r9\n"
    "mulxq   %r9, %r9, %r15\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   %r12, %r12, %rcx\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   24(%rax), %r12, %r14\n"
    "adoxq   %rdi, %r12\n"
    "adcxq   %r12, %rcx\n"
    "movl    $38, %edx\n"
    "mulxq   %rcx, %rcx, %rax\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r13, %r14\n"
    "mulxq   %r14, %r14, %rdi\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r8, %r14\n"
    "mulxq   %r9, %r9, %r8\n"
    "adcxq   %r13, %rdi\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+16(%rip), %r12\n"
    "shrxq   %r12, %r14, %r15\n"
    "leaq    (%r15,%rdi,2), %r15\n"
    "andq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %r14\n"
    "adcxq   %r9, %r10\n"
    "leaq    (%r15,%r15,8), %rdi\n"
    "leaq    (%r15,%rdi,2), %rdi\n"
    "mulxq   %rbp, %rbp, %r9\n"
    "adoxq   %rdi, %r10\n"
    "adcxq   %rbp, %r11\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %rsi, %rcx\n"
    "adcxq   %r13, %rax\n"
    "movq    %r10, 96(%rbx)\n"
    "movq    144(%rsp), %rdx\n"
    "mulxq   56(%rsp), %rbp, %rsi\n"
    "adoxq   %r9, %rcx\n"
    "mulxq   128(%rsp), %rdi, %r9\n"
    "adoxq   %rax, %r14\n"
    "mulxq   72(%rsp), %rax, %r10\n"
    "mulxq   80(%rsp), %r11, %r15\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %rdi, %rsi\n"
    "adoxq   %r11, %r9\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   56(%rsp), %rbp, %rdi\n"
    "mulxq   72(%rsp), %r11, %r12\n"
    "adcxq   %r11, %r10\n"
    "adcxq   %rsi, %rbp\n"
    "mulxq   128(%rsp), %rsi, %r11\n"
    "adoxq   %r13, %r15\n"
    "movq    %r10, (%rsp)\n"
    "mulxq   80(%rsp), %r10, %rdx\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %r10, %r15\n"
    "adcxq   %r13, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r11, %r15\n"
    "movq    %rdx, %rdi\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   72(%rsp), %r9, %r10\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   56(%rsp), %r11, %r12\n"
    "movq    %rax, 8(%rsp)\n"
    "mulxq   128(%rsp), %r13, %rax\n"
    "movq    %r14, 120(%rbx)\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rbp, %r9\n"
    "mulxq   80(%rsp), %rbp, %rdx\n"
    "adcxq   %rsi, %r11\n"
    "adcxq   %r15, %r13\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %r10, %r11\n"
    "adoxq   %r12, %r13\n"
    "adoxq   %rax, %rbp\n"
    "movq    %rdx, %rax\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   72(%rsp), %rsi, %rdi\n"
    "movq    %rcx, 112(%rbx)\n"
    "adcxq   %r14, %rax\n"
    "adoxq   %r14, %rax\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %rsi, %r11\n"
    "mulxq   56(%rsp), %rcx, %rsi\n"
    "adoxq   %rcx, %r13\n"
    "mulxq   80(%rsp), %rcx, %r10\n"
    "adcxq   %rdi, %r13\n"
    "mulxq   128(%rsp), %rdi, %r12\n"
    "adoxq   %rdi, %rbp\n"
    "adoxq   %rax, %rcx\n"
    "adcxq   %rsi, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+8(%rip), %rdx\n"
    "mulxq   %r13, %r13, %rax\n"
    "adoxq   %r14, %r10\n"
    "adcxq   %r12, %rcx\n"
    "movq    %r8, 104(%rbx)\n"
    "adcxq   %r14, %r10\n"
    "mulxq   %r10, %r10, %rsi\n"
    "addq    %r10, %r11\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+24(%rip), %r8\n"
    "andq    %r11, %r8\n"
    "adcxq   8(%rsp), %r13\n"
    "movq    .Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants+16(%rip), %r10\n"
    "shrxq   %r10, %r11, %r11\n"
    "leaq    (%r11,%rsi,2), %r11\n"
    "adcxq   (%rsp), %rbp\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adcq    %rcx, %r9\n"
    "adcxq   %rdx, %r14\n"
    "leaq    (%r11,%r11,8), %rcx\n"
    "leaq    (%r11,%rcx,2), %rcx\n"
    "clc\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %rdi, %r9\n"
    "movq    %r9, 48(%rbx)\n"
    "movq    %rax, 40(%rbx)\n"
    "movq    %r13, 32(%rbx)\n"
    "adcq    %r8, %r14\n"
    "movq    %r14, 56(%rbx)\n"
    "addq    $184, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_ladder_step_adx_4c123ecaf7e9")
    FS_X25519_ASM_CONSTANTS("fs_x25519_ladder_step_adx_4c123ecaf7e9")
    ".p2align 3\n"
    ".Lfs_x25519_ladder_step_adx_4c123ecaf7e9_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000013\n"
    ".quad 0x000000000001db41\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_ladder_step_adx_c6944cff4680", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $160, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 216", ".seh_stackalloc 160")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "xorl    %eax, %eax\n"
    "movq    (%rdi), %rcx\n"
    "adcxq   32(%rdi), %rcx\n"
    "movq    40(%rdi), %r8\n"
    "movq    8(%rdi), %r9\n"
    "adcq    %r8, %r9\n"
    "movq    16(%rdi), %r10\n"
    "movq    48(%rdi), %r11\n"
    "adcq    %r10, %r11\n"
    "movq    24(%rdi), %rbx\n"
    "adcq    56(%rdi), %rbx\n"
    "movl    $38, %ebp\n"
    "movq    %rax, %r12\n"
    "cmovcq  %rbp, %r12\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r11\n"
    "adcxq   %rax, %rbx\n"
    "movq    (%rdi), %r12\n"
    "subq    32(%rdi), %r12\n"
    "movq    8(%rdi), %r13\n"
    "sbbq    %r8, %r13\n"
    "movq    48(%rdi), %r8\n"
    "sbbq    %r8, %r10\n"
    "movq    24(%rdi), %r8\n"
    "sbbq    56(%rdi), %r8\n"
    "sbbq    %r14, %r14\n"
    "movq    %r14, %r15\n"
    "andq    $-38, %r15\n"
    "addq    %r15, %r12\n"
    "adcq    %r14, %r13\n"
    "adcxq   %r14, %r10\n"
    "adcq    %r14, %r8\n"
    "movq    64(%rdi), %r14\n"
    "addq    96(%rdi), %r14\n"
    "movq    104(%rdi), %r15\n"
    "adcq    72(%rdi), %r15\n"
    "movq    %rsi, (%rsp)\n"
    "movq    80(%rdi), %rsi\n"
    "adcq    112(%rdi), %rsi\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    88(%rdi), %r8\n"
    "adcq    120(%rdi), %r8\n"
    "cmovncq %rax, %rbp\n"
    "movq    %r10, 16(%rsp)\n"
    "movq    96(%rdi), %r10\n"
    "movq    64(%rdi), %rax\n"
    "subq    %r10, %rax\n"
    "movq    72(%rdi), %r10\n"
    "sbbq    104(%rdi), %r10\n"
    "movq    %r13, 24(%rsp)\n"
    "movq    80(%rdi), %r13\n"
    "sbbq    112(%rdi), %r13\n"
    "movq    %rcx, 32(%rsp)\n"
    "movq    120(%rdi), %rcx\n"
    "movq    %rbx, 40(%rsp)\n"
    "movq    88(%rdi), %rbx\n"
    "sbbq    %rcx, %rbx\n"
    "sbbq    %rcx, %rcx\n"
    "movq    %rdi, 48(%rsp)\n"
    "movq    %rcx, %rdi\n"
    "andq    $-38, %rdi\n"
    "addq    %r14, %rbp\n"
    "adcq    $0, %r15\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %rsi\n"
    "adcq    $0, %r8\n"
    "testq   %rdx, %rdx\n"
    "movq    %rsi, %r14\n"
    "cmovzq  %r11, %r14\n"
    "adcxq   %rdi, %rax\n"
    "movq    %rdx, %rdi\n"
    "movq    %r12, %rdx\n"
    "movq    %r11, 56(%rsp)\n"
    "movq    %r14, 64(%rsp)\n"
    "mulxq   %r15, %r11, %r14\n"
    "adcxq   %rcx, %r10\n"
    "adcxq   %rcx, %r13\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    %r13, 80(%rsp)\n"
    "mulxq   %rsi, %rax, %r13\n"
    "adcxq   %rcx, %rbx\n"
    "testq   %rdi, %rdi\n"
    "movq    %r9, %rcx\n"
    "cmovnzq %r15, %rcx\n"
    "movq    %r9, 88(%rsp)\n"
    "movq    %rcx, 96(%rsp)\n"
    "mulxq   %rbp, %r9, %rcx\n"
    "movq    %rbx, 104(%rsp)\n"
    "movq    40(%rsp), %rbx\n"
    "cmovnzq %r8, %rbx\n"
    "movq    %rbx, 112(%rsp)\n"
    "movq    32(%rsp), %rbx\n"
    "cmovnzq %rbp, %rbx\n"
    "adcxq   %r11, %rcx\n"
    "adcq    %r14, %rax\n"
    "mulxq   %r8, %r11, %r14\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rbx, 120(%rsp)\n"
    "movq    %r12, 128(%rsp)\n"
    "mulxq   %rsi, %rbx, %r12\n"
    "adcxq   %r11, %r13\n"
    "movq    %rdi, 136(%rsp)\n"
    "mulxq   %rbp, %r11, %rdi\n"
    "movq    %r10, 144(%rsp)\n"
    "movq    %r9, 152(%rsp)\n"
    "mulxq   %r15, %r10, %r9\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %r14\n"
    "addq    %r11, %rcx\n"
    "adcq    %r10, %rax\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   %r8, %r10, %r11\n"
    "adcxq   %r10, %r14\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %r9, %rbx\n"
    "adcq    %r12, %r14\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %rbp, %rax, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rdi\n"
    "mulxq   %r15, %rax, %r12\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r9, %rax\n"
    "mulxq   %rsi, %rbx, %r9\n"
    "adcxq   %r14, %rbx\n"
    "mulxq   %r8, %r13, %r14\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %r13, %r11\n"
    "adoxq   %r11, %r9\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r10, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   %r15, %r15, %rbp\n"
    "mulxq   %rsi, %rsi, %r12\n"
    "adcxq   %r15, %rbx\n"
    "mulxq   %r8, %r8, %r13\n"
    "adoxq   %rbx, %r11\n"
    "adcxq   %rsi, %r9\n"
    "adoxq   %r9, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %r10, %r13\n"
    "mulxq   %r11, %r11, %rsi\n"
    "clc\n"
    "adcxq   152(%rsp), %r11\n"
    "adoxq   %r14, %r12\n"
    "mulxq   %r12, %r12, %r8\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %r10, %r13\n"
    "mulxq   %r13, %r13, %rbp\n"
    "adcq    $0, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %rax\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rbp,2), %r9\n"
    "imulq   $19, %r9, %r9\n"
    "andq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %rax\n"
    "adcxq   %r11, %r9\n"
    "adcxq   %rsi, %rcx\n"
    "adcq    %rbx, %rdi\n"
    "adcxq   %r8, %rax\n"
    "movq    136(%rsp), %rbx\n"
    "testq   %rbx, %rbx\n"
    "movq    24(%rsp), %rbp\n"
    "cmovnzq 144(%rsp), %rbp\n"
    "movq    16(%rsp), %rsi\n"
    "cmovnzq 80(%rsp), %rsi\n"
    "movq    128(%rsp), %rdx\n"
    "cmovnzq 72(%rsp), %rdx\n"
    "mulxq   %rsi, %r8, %r11\n"
    "movq    104(%rsp), %r12\n"
    "cmovzq  8(%rsp), %r12\n"
    "mulxq   %rbp, %rbx, %r13\n"
    "adcxq   %r13, %r8\n"
    "movq    %rdx, %r13\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rsi, %r14, %r15\n"
    "movq    %r12, %rdx\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %rdi, 16(%rsp)\n"
    "mulxq   %r13, %rax, %rdi\n"
    "adcxq   %r14, %rax\n"
    "adoxq   %rax, %r11\n"
    "mulxq   %rbp, %rax, %r14\n"
    "adcxq   %r15, %rax\n"
    "adcxq   %r10, %r14\n"
    "movq    %rcx, 24(%rsp)\n"
    "mulxq   %rsi, %r15, %rcx\n"
    "adoxq   %rax, %rdi\n"
    "adoxq   %r14, %r15\n"
    "adoxq   %r10, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rbx\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rdx, %rax, %rbp\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rdx, %r13, %rdx\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %rdi, %rdi\n"
    "adoxq   %rdx, %rbx\n"
    "adoxq   %r8, %rax\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %rdx, %rdx, %rsi\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   %rdx, %rdi\n"
    "adcxq   %r15, %r15\n"
    "adoxq   %rsi, %r15\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdx, %rdx, %rsi\n"
    "adcxq   %rcx, %rcx\n"
    "adoxq   %rdx, %rcx\n"
    "adcxq   %r10, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "adoxq   %r10, %rsi\n"
    "mulxq   %rdi, %rdi, %r11\n"
    "mulxq   %rsi, %rsi, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %r10, %r12\n"
    "movq    %rbp, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%r12,2), %rsi\n"
    "mulxq   %r15, %r15, %r12\n"
    "andq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %rbp\n"
    "imulq   $19, %rsi, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r13, %rdi\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %rbx, %r15\n"
    "adoxq   %rcx, %rax\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %r10, %r8\n"
    "adcxq   %rax, %r12\n"
    "adcq    %r8, %rbp\n"
    "movq    120(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rax, %rcx\n"
    "mulxq   96(%rsp), %rbx, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rsi\n"
    "mulxq   112(%rsp), %rax, %r8\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   96(%rsp), %r11, %r13\n"
    "movq    112(%rsp), %rdx\n"
    "movq    %r9, 128(%rsp)\n"
    "mulxq   96(%rsp), %r14, %r9\n"
    "adcxq   %rax, %r11\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   %r13, %r14\n"
    "mulxq   64(%rsp), %r11, %r13\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r8, %r14\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %r10, %r13\n"
    "movq    120(%rsp), %rax\n"
    "mulq    %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rbx\n"
    "movq    %rdx, %r8\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   %rsi, %rsi\n"
    "adcxq   %rcx, %rcx\n"
    "adoxq   %rdx, %rsi\n"
    "adoxq   %rcx, %r9\n"
    "adcxq   %r14, %r14\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adcxq   %r11, %r11\n"
    "adoxq   %rdx, %r14\n"
    "adoxq   %rcx, %r11\n"
    "adcxq   %r13, %r13\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %rdx, %r13\n"
    "adoxq   %r10, %rcx\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "movq    %rbp, 64(%rsp)\n"
    "mulxq   %r14, %r14, %rbp\n"
    "clc\n"
    "adcxq   %rcx, %r9\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%r8,2), %rcx\n"
    "imulq   $19, %rcx, %rcx\n"
    "andq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %r9\n"
    "adoxq   %r14, %rax\n"
    "mulxq   %r11, %r11, %r8\n"
    "mulxq   %r13, %r13, %r14\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   %rsi, %r13\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r13, %r8\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   144(%rsp), %rax, %rbx\n"
    "adoxq   %r10, %r14\n"
    "adcq    %r14, %r9\n"
    "mulxq   72(%rsp), %rsi, %r11\n"
    "clc\n"
    "adcxq   %r11, %rax\n"
    "mulxq   80(%rsp), %r11, %r13\n"
    "adcq    %r11, %rbx\n"
    "mulxq   104(%rsp), %r11, %rdx\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %r13\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   72(%rsp), %r14, %r10\n"
    "movq    %r9, 32(%rsp)\n"
    "movq    %r8, 96(%rsp)\n"
    "mulxq   80(%rsp), %r9, %r8\n"
    "movq    %r12, 112(%rsp)\n"
    "movq    %rbp, 120(%rsp)\n"
    "mulxq   144(%rsp), %r12, %rbp\n"
    "movq    %r15, 136(%rsp)\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   104(%rsp), %r15, %rdx\n"
    "adoxq   %r14, %rax\n"
    "adoxq   %r12, %rbx\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %r15, %r13\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r13, %r8\n"
    "adoxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %rdx\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   72(%rsp), %r10, %r11\n"
    "mulxq   144(%rsp), %r12, %r13\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   80(%rsp), %r10, %r15\n"
    "adoxq   %rbp, %r12\n"
    "adoxq   %r10, %r8\n"
    "mulxq   104(%rsp), %rbp, %rdx\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %r8, %r13\n"
    "adoxq   %rbp, %r9\n"
    "adoxq   %r14, %rdx\n"
    "adcxq   %r15, %r9\n"
    "movq    %rdx, %rbp\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   40(%rsp), %r8, %r10\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   144(%rsp), %r11, %r15\n"
    "adcxq   %r14, %rbp\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r8, %r12\n"
    "adcxq   %r11, %r13\n"
    "mulxq   80(%rsp), %r8, %r11\n"
    "adoxq   %r13, %r10\n"
    "mulxq   104(%rsp), %r13, %rdx\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %r14, %rdx\n"
    "adoxq   %r15, %r9\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   %r14, %rdx\n"
    "movq    %rax, %r8\n"
    "movq    %rdx, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip)\n"
    "clc\n"
    "adcxq   %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %r10, %r10, %r11\n"
    "mulxq   %r9, %r9, %r13\n"
    "movq    %r12, %r15\n"
    "shrq    $63, %r15\n"
    "leaq    (%r15,%rax,2), %r15\n"
    "andq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %r12\n"
    "imulq   $19, %r15, %r15\n"
    "addq    %r10, %rsi\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "adcxq   %r8, %r9\n"
    "adcq    %rbx, %rbp\n"
    "adcxq   %r14, %rax\n"
    "addq    %r15, %rsi\n"
    "adcq    %r9, %r11\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %rax, %r12\n"
    "movq    %rcx, %rax\n"
    "subq    %rdi, %rax\n"
    "movq    120(%rsp), %rbx\n"
    "sbbq    136(%rsp), %rbx\n"
    "movq    96(%rsp), %r8\n"
    "sbbq    112(%rsp), %r8\n"
    "movq    32(%rsp), %r9\n"
    "sbbq    64(%rsp), %r9\n"
    "sbbq    %r10, %r10\n"
    "movq    %r10, %r13\n"
    "andq    $-38, %r13\n"
    "adcxq   %r13, %rax\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %rcx, %r13, %r15\n"
    "adcq    %r10, %rbx\n"
    "adcq    %r10, %r8\n"
    "adcq    %r9, %r10\n"
    "movq    %r10, 40(%rsp)\n"
    "mulxq   96(%rsp), %r9, %r10\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    %rdi, %rax\n"
    "mulq    120(%rsp)\n"
    "addq    %r15, %rax\n"
    "adcq    %rdx, %r9\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   %rdi, %rdi, %r15\n"
    "adcq    %r10, %rdi\n"
    "movq    136(%rsp), %rdx\n"
    "movq    %r8, 72(%rsp)\n"
    "mulxq   %rcx, %r10, %r8\n"
    "adcq    $0, %r15\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r10, %rax\n"
    "movq    %rbx, 80(%rsp)\n"
    "mulxq   120(%rsp), %r10, %rbx\n"
    "adcxq   %r9, %r10\n"
    "adoxq   %r8, %r10\n"
    "mulxq   32(%rsp), %r8, %r9\n"
    "movq    %r12, 88(%rsp)\n"
    "mulxq   96(%rsp), %r12, %rdx\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %rbx, %r12\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %rdx, %r15\n"
    "adcxq   %r14, %r9\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   %rcx, %rbx, %rdi\n"
    "adoxq   %r14, %r9\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rbx, %r10\n"
    "mulxq   120(%rsp), %rbx, %r8\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %rbx, %rdi\n"
    "mulxq   96(%rsp), %rbx, %r12\n"
    "adcxq   %rbx, %r15\n"
    "mulxq   32(%rsp), %rbx, %rdx\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r8, %r15\n"
    "adoxq   %r12, %r9\n"
    "adcxq   %r14, %rdx\n"
    "adoxq   %r14, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rcx, %r8, %r12\n"
    "movq    %rcx, 104(%rsp)\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   120(%rsp), %rcx, %r14\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r15, %rcx\n"
    "mulxq   96(%rsp), %rdi, %r15\n"
    "adoxq   %r12, %rcx\n"
    "adcxq   %r9, %rdi\n"
    "mulxq   32(%rsp), %r9, %rdx\n"
    "adoxq   %r14, %rdi\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %rdx\n"
    "adoxq   %r9, %r15\n"
    "adoxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r12, %r9\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %rbx\n"
    "andq    %r8, %rbx\n"
    "mulxq   %rdi, %rdi, %r14\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%r9,2), %r8\n"
    "imulq   $19, %r8, %r8\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %r8, %r13\n"
    "mulxq   %r15, %r15, %rax\n"
    "adoxq   %rdi, %r9\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %r14, %r15\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %rbx, %rax\n"
    "clc\n"
    "movq    128(%rsp), %rcx\n"
    "adcxq   %rsi, %rcx\n"
    "movq    48(%rsp), %rbx\n"
    "movq    %rax, 24(%rbx)\n"
    "movq    24(%rsp), %rax\n"
    "adcxq   %r11, %rax\n"
    "movq    16(%rsp), %rdi\n"
    "adcxq   %rbp, %rdi\n"
    "movq    8(%rsp), %r8\n"
    "adcxq   88(%rsp), %r8\n"
    "cmovcq  %rdx, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r10, %rax\n"
    "adcxq   %r10, %rdi\n"
    "adcxq   %r10, %r8\n"
    "movq    %r15, 16(%rbx)\n"
    "subq    128(%rsp), %rsi\n"
    "movq    %r13, (%rbx)\n"
    "movq    %r9, 8(%rbx)\n"
    "sbbq    24(%rsp), %r11\n"
    "sbbq    16(%rsp), %rbp\n"
    "movq    88(%rsp), %r9\n"
    "sbbq    8(%rsp), %r9\n"
    "sbbq    %r12, %r12\n"
    "movq    %r12, %r13\n"
    "andq    $-38, %r13\n"
    "addq    %rsi, %r13\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %r8, %rsi, %r14\n"
    "adcq    %r12, %r11\n"
    "adcq    %r12, %rbp\n"
    "adcq    %r12, %r9\n"
    "mulxq   %rax, %r12, %r15\n"
    "movq    %r9, 8(%rsp)\n"
    "mulxq   %rdi, %rbx, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r15, %rbx\n"
    "movq    %rax, %rdx\n"
    "movq    %rbp, 16(%rsp)\n"
    "mulxq   %rdi, %r15, %rbp\n"
    "adcxq   %rsi, %r15\n"
    "adoxq   %r9, %r15\n"
    "mulxq   %r8, %rsi, %r9\n"
    "adcxq   %rsi, %rbp\n"
    "adoxq   %rbp, %r14\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %r8, %rbp, %rsi\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %rbp, %r9\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdx, %rcx, %rdx\n"
    "adoxq   %r10, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r12, %r12\n"
    "adcxq   %rdx, %r12\n"
    "adoxq   %rbx, %rbx\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %rdx, %rbp, %rdi\n"
    "adoxq   %r15, %r15\n"
    "movq    %rax, %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "adoxq   %r14, %r14\n"
    "adcxq   %rdx, %rbx\n"
    "adoxq   %r9, %r9\n"
    "adcxq   %rax, %r15\n"
    "adcxq   %rbp, %r14\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rdx, %rdx, %rax\n"
    "adoxq   %rsi, %rsi\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r10, %rax\n"
    "adcxq   %rdx, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %r9, %r9, %rbp\n"
    "adcxq   %r10, %rax\n"
    "mulxq   %rax, %rax, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r15, %rax\n"
    "mulxq   %r14, %r14, %r8\n"
    "adcxq   %r10, %rdi\n"
    "mulxq   %rsi, %rsi, %r15\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdi,2), %rax\n"
    "imulq   $19, %rax, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rcx\n"
    "adoxq   %rax, %rcx\n"
    "adcxq   %r12, %r9\n"
    "adoxq   %r8, %r9\n"
    "adcxq   %rbx, %rsi\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %rbp, %rsi\n"
    "adoxq   %rdx, %r15\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+24(%rip), %rdx\n"
    "mulxq   80(%rsp), %rax, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   104(%rsp), %rax\n"
    "mulxq   72(%rsp), %rbp, %rdi\n"
    "mulxq   56(%rsp), %r8, %r12\n"
    "adcxq   120(%rsp), %r8\n"
    "mulxq   40(%rsp), %r14, %rdx\n"
    "adoxq   %rbx, %r8\n"
    "movq    48(%rsp), %rbx\n"
    "movq    %rsi, 80(%rbx)\n"
    "adcxq   96(%rsp), %rbp\n"
    "adcxq   32(%rsp), %r14\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %rbp, %r12\n"
    "adoxq   %rdi, %r14\n"
    "adoxq   %r10, %rdx\n"
    "movl    $63, %ebp\n"
    "bzhiq   %rbp, %r14, %rsi\n"
    "shrq    $63, %r14\n"
    "leaq    (%r14,%rdx,2), %r14\n"
    "imulq   $19, %r14, %r14\n"
    "addq    %r14, %rax\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %r10, %r12\n"
    "movq    %rcx, 64(%rbx)\n"
    "movq    %r11, %rdx\n"
    "mulxq   %r13, %rcx, %rdi\n"
    "movq    %r15, 88(%rbx)\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %r13, %r14, %r15\n"
    "adcxq   %r10, %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rsi, 24(%rsp)\n"
    "mulxq   %r13, %rbp, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r14, %rdi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    %r12, 32(%rsp)\n"
    "mulxq   %r11, %r14, %r12\n"
    "adoxq   %rbp, %r14\n"
    "adcxq   %r15, %r14\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   %r11, %rbp, %r15\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %rsi, %rbp\n"
    "mulxq   16(%rsp), %rsi, %r12\n"
    "adoxq   %r10, %r15\n"
    "adcq    %rsi, %r15\n"
    "movq    %r9, 72(%rbx)\n"
    "adcq    $0, %r12\n"
    "addq    %rcx, %rcx\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %r14, %r14\n"
    "mulxq   %rdx, %rsi, %r9\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r15, %r15\n"
    "adcxq   %r12, %r12\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rdx, %r11, %rdx\n"
    "adcxq   %r10, %r9\n"
    "movq    %rdx, %rbx\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rdx, %r13, %rdx\n"
    "addq    %rdx, %rcx\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %r10\n"
    "adcq    %r11, %rdi\n"
    "adcxq   %rbx, %r14\n"
    "adcxq   %rdx, %rbp\n"
    "adcxq   %r10, %r15\n"
    "adcxq   %rsi, %r12\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %rsi\n"
    "adcxq   %rsi, %r9\n"
    "mulxq   %r9, %r9, %r10\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r9, %r14\n"
    "adcxq   %rsi, %r10\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %r9\n"
    "andq    %r14, %r9\n"
    "shrq    $63, %r14\n"
    "leaq    (%r14,%r10,2), %r14\n"
    "imulq   $19, %r14, %r14\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rbp, %r13\n"
    "adoxq   %r14, %r13\n"
    "mulxq   %r15, %r15, %rbp\n"
    "mulxq   %r12, %r12, %r10\n"
    "adcxq   %r15, %rcx\n"
    "adoxq   %rcx, %rbx\n"
    "movq    %rax, %rdx\n"
    "mulxq   40(%rsp), %rax, %rcx\n"
    "mulxq   80(%rsp), %r11, %r14\n"
    "adcxq   %r12, %rdi\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %rbp, %rdi\n"
    "adoxq   %r10, %r9\n"
    "mulxq   56(%rsp), %rbp, %r10\n"
    "mulxq   72(%rsp), %r12, %r15\n"
    "addq    %rbp, %r14\n"
    "movq    %r8, %rdx\n"
    "mulxq   80(%rsp), %rbp, %r8\n"
    "adcq    %r12, %r10\n"
    "adcq    %r15, %rax\n"
    "adcq    $0, %rcx\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   72(%rsp), %r12, %r14\n"
    "movq    %r9, 8(%rsp)\n"
    "mulxq   56(%rsp), %r15, %r9\n"
    "adcxq   %r15, %r10\n"
    "adcxq   %rax, %r12\n"
    "mulxq   40(%rsp), %rax, %rdx\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %rsi, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    %r9, %r12\n"
    "movq    %rdx, %rax\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   56(%rsp), %r9, %r10\n"
    "movq    %rdi, 16(%rsp)\n"
    "mulxq   80(%rsp), %r15, %rdi\n"
    "adcq    %r14, %rcx\n"
    "adcq    $0, %rax\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r8, %r15\n"
    "adoxq   %r12, %r9\n"
    "adcxq   %rdi, %r9\n"
    "mulxq   72(%rsp), %rdi, %r8\n"
    "adoxq   %rcx, %rdi\n"
    "mulxq   40(%rsp), %rcx, %rdx\n"
    "adcxq   %rdi, %r10\n"
    "adoxq   %rax, %rcx\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %rsi, %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rdi, %r8\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rdi, %r9\n"
    "mulxq   56(%rsp), %rdi, %r12\n"
    "adcxq   %rdi, %r10\n"
    "mulxq   72(%rsp), %rdi, %r14\n"
    "adoxq   %r8, %r10\n"
    "mulxq   40(%rsp), %r8, %rdx\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   %rcx, %r12\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r14, %rax\n"
    "adcxq   %rsi, %rdx\n"
    "adoxq   %rsi, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "addq    %rcx, %r9\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adcq    $0, %rdi\n"
    "mulxq   %r12, %r12, %r8\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+16(%rip), %r14\n"
    "andq    %r9, %r14\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rdi,2), %r9\n"
    "imulq   $19, %r9, %r9\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r11, %r10\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r10, %r9\n"
    "mulxq   %rax, %rax, %rdi\n"
    "adcxq   %rcx, %rbp\n"
    "adoxq   %rax, %r15\n"
    "movq    %r13, %rdx\n"
    "movq    (%rsp), %rax\n"
    "mulxq   (%rax), %rcx, %r10\n"
    "adoxq   %rsi, %rdi\n"
    "adcxq   %r8, %r15\n"
    "adcq    %rdi, %r14\n"
    "mulxq   8(%rax), %rdi, %r8\n"
    "mulxq   16(%rax), %r11, %r12\n"
    "addq    %rdi, %r10\n"
    "adcxq   %r11, %r8\n"
    "movq    48(%rsp), %rdi\n"
    "movq    %r14, 56(%rdi)\n"
    "mulxq   24(%rax), %r11, %r13\n"
    "movq    %r15, 48(%rdi)\n"
    "movq    %rbx, %rdx\n"
    "mulxq   (%rax), %rbx, %r14\n"
    "adcq    %r11, %r12\n"
    "mulxq   24(%rax), %r11, %r15\n"
    "adcxq   %rsi, %r13\n"
    "movq    %rcx, 24(%rsp)\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   8(%rax), %rsi, %rcx\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   16(%rax), %r10, %rdx\n"
    "adoxq   %rsi, %r8\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r10, %r12\n"
    "adoxq   %r11, %r13\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   .Lfs_x25519_ladder_step_adx_c6944cff4680_constants(%rip), %r15\n"
    "adcq    %rdx, %r13\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   (%rax), %rsi, %r8\n"
    "adcq    $0, %r15\n"
    "clc\n"
    "adcxq   %rsi, %r14\n"
    "mulxq   8(%rax), %rsi, %r10\n"
    "movq    %r9, 32(%rdi)\n"
    "adcq    %rcx, %rsi\n"
    "mulxq   16(%rax), %rcx, %r9\n"
    "adcxq   %r13, %rcx\n"
    "mulxq   24(%rax), %r11, %rdx\n"
    "adcq    %r15, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rsi\n"
    "adcq    %r10, %rcx\n"
    "adcq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   (%rax), %r10, %r11\n"
    "mulxq   8(%rax), %r12, %r13\n"
    "addq    %rsi, %r10\n"
    "mulxq   24(%rax), %rsi, %r15\n"
    "adcq    %rcx, %r12\n"
    "mulxq   16(%rax), %rcx, %rdx\n"
    "adcq    %rcx, %r9\n"
    "adcq    %rsi, %r8\n"
    "adcq    $0, %r15\n"
    "addq    %r11, %r12\n"
    "adcq    %r13, %r9\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+8(%rip), %rdx\n"
    "mulxq   %r15, %r15, %rax\n"
    "addq    %r10, %r15\n"
    "adcq    $0, %rax\n"
    "movq    .Lfs_x25519_ladder_step_adx_c6944cff4680_constants+32(%rip), %rcx\n"
    "bzhiq   %rcx, %r15, %rsi\n"
    "mulxq   %r8, %r8, %r10\n"
    "shrq    $63, %r15\n"
    "leaq    (%r15,%rax,2), %r15\n"
    "mulxq   %r9, %r9, %rax\n"
    "movq    %rbp, 40(%rdi)\n"
    "mulxq   %r12, %r12, %rdx\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   24(%rsp), %r12\n"
    "leaq    (%r15,%r15,8), %rbp\n"
    "leaq    (%r15,%rbp,2), %rbp\n"
    "adcxq   %r9, %rbx\n"
    "adcq    %r8, %r14\n"
    "adcxq   %r10, %rcx\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %rbx, %rdx\n"
    "adcxq   %r14, %rax\n"
    "movq    %rdx, 104(%rdi)\n"
    "adcxq   %rsi, %rcx\n"
    "movq    %r12, 96(%rdi)\n"
    "movq    %rcx, 120(%rdi)\n"
    "movq    %rax, 112(%rdi)\n"
    "addq    $160, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_ladder_step_adx_c6944cff4680")
    FS_X25519_ASM_CONSTANTS("fs_x25519_ladder_step_adx_c6944cff4680")
    ".p2align 3\n"
    ".Lfs_x25519_ladder_step_adx_c6944cff4680_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x000000000001db41\n"
    ".quad 0x000000000000003f\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_ladder_step_baseline_c6975c59a761", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $168, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 224", ".seh_stackalloc 168")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    64(%rdi), %rcx\n"
    "addq    96(%rdi), %rcx\n"
    "movq    72(%rdi), %r8\n"
    "adcq    104(%rdi), %r8\n"
    "movq    80(%rdi), %r9\n"
    "adcq    112(%rdi), %r9\n"
    "movq    88(%rdi), %r10\n"
    "movq    120(%rdi), %r11\n"
    "adcq    %r10, %r11\n"
    "sbbq    %rax, %rax\n"
    "movq    32(%rdi), %rbx\n"
    "movq    (%rdi), %rbp\n"
    "subq    %rbx, %rbp\n"
    "movq    8(%rdi), %r12\n"
    "sbbq    40(%rdi), %r12\n"
    "movq    16(%rdi), %r13\n"
    "sbbq    48(%rdi), %r13\n"
    "movq    24(%rdi), %r14\n"
    "sbbq    56(%rdi), %r14\n"
    "sbbq    %r15, %r15\n"
    "movq    %rsi, (%rsp)\n"
    "movq    %r15, %rsi\n"
    "andq    $-38, %rsi\n"
    "addq    %rsi, %rbp\n"
    "adcq    %r15, %r12\n"
    "adcq    %r15, %r13\n"
    "adcq    %r15, %r14\n"
    "movq    64(%rdi), %rsi\n"
    "subq    96(%rdi), %rsi\n"
    "movq    72(%rdi), %r15\n"
    "sbbq    104(%rdi), %r15\n"
    "movq    80(%rdi), %rbx\n"
    "sbbq    112(%rdi), %rbx\n"
    "sbbq    120(%rdi), %r10\n"
    "movq    %r12, 8(%rsp)\n"
    "sbbq    %r12, %r12\n"
    "andq    $38, %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r11\n"
    "movq    %r12, %rax\n"
    "andq    $-38, %rax\n"
    "addq    %rax, %rsi\n"
    "adcq    %r12, %r15\n"
    "adcq    %r12, %rbx\n"
    "adcq    %r10, %r12\n"
    "movq    32(%rdi), %r10\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    (%rdi), %r11\n"
    "addq    %r10, %r11\n"
    "movq    8(%rdi), %r10\n"
    "adcq    40(%rdi), %r10\n"
    "movq    %r9, 24(%rsp)\n"
    "movq    16(%rdi), %r9\n"
    "adcq    48(%rdi), %r9\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    24(%rdi), %r8\n"
    "adcq    56(%rdi), %r8\n"
    "movq    %rdi, 40(%rsp)\n"
    "sbbq    %rdi, %rdi\n"
    "testq   %rdx, %rdx\n"
    "movq    %r15, 48(%rsp)\n"
    "movq    %rbp, %r15\n"
    "cmovnzq %rsi, %r15\n"
    "movq    %r15, 56(%rsp)\n"
    "movq    %r12, %r15\n"
    "cmovzq  %r14, %r15\n"
    "movq    %rbp, %rax\n"
    "movq    %r15, 64(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    %rcx\n"
    "testq   %r15, %r15\n"
    "movq    %r12, 72(%rsp)\n"
    "movq    %rbx, %r12\n"
    "cmovzq  %r13, %r12\n"
    "andq    $38, %rdi\n"
    "movq    %r12, 80(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    %rcx, %rax\n"
    "movq    %rbx, 88(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsp)\n"
    "addq    %r11, %rdi\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "testq   %r15, %r15\n"
    "movq    48(%rsp), %r11\n"
    "cmovzq  8(%rsp), %r11\n"
    "movq    32(%rsp), %rax\n"
    "movq    %r11, 96(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movq    %r15, 104(%rsp)\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r15\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movq    %r8, 112(%rsp)\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    32(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r8\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsp)\n"
    "movq    %rbx, 120(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %r12, 128(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    %r14\n"
    "addq    %rbx, %r11\n"
    "adcq    %r15, %r12\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r13, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    %r14, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    %rsi\n"
    "movq    %rax, %r15\n"
    "movq    %rdi, %rax\n"
    "movq    %rcx, 136(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rsi\n"
    "addq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    %r13, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "movq    %r15, 152(%rsp)\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    8(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r14, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rdi, 8(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    %r13, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %rsi, %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r15\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r13\n"
    "setc    %r13b\n"
    "movl    $38, %eax\n"
    "mulq    %rbx\n"
    "movq    %rax, %rbx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %r9, 160(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    %r14\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rbp\n"
    "addq    128(%rsp), %r8\n"
    "adcq    $0, %r14\n"
    "addq    120(%rsp), %rbx\n"
    "adcq    $0, %r9\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%rsp)\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r13\n"
    "movq    %rsi, %rax\n"
    "mulq    112(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r13\n"
    "addq    %r15, %rsi\n"
    "adcq    %r13, %r11\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r13\n"
    "adcq    $0, %r13\n"
    "movq    48(%rsp), %rax\n"
    "mulq    160(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    %r10, %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    112(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    160(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %r10, %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    112(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    160(%rsp)\n"
    "movq    %rsi, 48(%rsp)\n"
    "movq    %rbp, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rdi,2), %rsi\n"
    "addq    %r13, %r12\n"
    "adcq    %r14, %r15\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rdi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rdi\n"
    "movq    104(%rsp), %r13\n"
    "testq   %r13, %r13\n"
    "movq    136(%rsp), %r14\n"
    "cmovzq  8(%rsp), %r14\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %rbp\n"
    "imulq   $19, %rsi, %rsi\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r11\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %rbp\n"
    "addq    144(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r8\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r12\n"
    "testq   %r13, %r13\n"
    "movq    112(%rsp), %r12\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    16(%rsp), %r14\n"
    "cmovzq  %r12, %r14\n"
    "addq    152(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r15\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "testq   %r13, %r13\n"
    "movq    160(%rsp), %rdi\n"
    "cmovnzq 24(%rsp), %rdi\n"
    "cmovnzq 32(%rsp), %r10\n"
    "movq    %rax, %r12\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%rsp)\n"
    "addq    48(%rsp), %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r15, %r12\n"
    "adcq    $0, %r13\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %r15\n"
    "andq    %r12, %r15\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%r13,2), %r12\n"
    "leaq    (%r12,%r12,8), %r13\n"
    "leaq    (%r12,%r13,2), %r13\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r15\n"
    "movq    %r8, %r12\n"
    "subq    %rsi, %r12\n"
    "movq    %r11, %r13\n"
    "sbbq    %rbx, %r13\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    %rcx, %r14\n"
    "sbbq    %r9, %r14\n"
    "movq    %r10, 24(%rsp)\n"
    "movq    %r15, %r10\n"
    "sbbq    %rbp, %r10\n"
    "movq    %rdi, 32(%rsp)\n"
    "sbbq    %rdi, %rdi\n"
    "movq    %rdx, 48(%rsp)\n"
    "movq    %rdi, %rdx\n"
    "andq    $-38, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    %rdi, %r13\n"
    "adcq    %rdi, %r14\n"
    "adcq    %rdi, %r10\n"
    "movq    %rax, %rdi\n"
    "movq    80(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "movq    %r10, 72(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    56(%rsp), %rax\n"
    "movq    %r14, 88(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "movq    %r12, 104(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    96(%rsp), %rax\n"
    "movq    %r13, 112(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    56(%rsp)\n"
    "addq    %rsi, %r8\n"
    "adcq    %r11, %rbx\n"
    "adcq    %rcx, %r9\n"
    "adcq    %rbp, %r15\n"
    "sbbq    %rcx, %rcx\n"
    "andq    $38, %rcx\n"
    "addq    %rcx, %r8\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    %rax, %rcx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movq    48(%rsp), %rbp\n"
    "adcq    $0, %rbp\n"
    "movq    96(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "adcq    $0, %rbp\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %rax\n"
    "movq    %rax, %rsi\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rax\n"
    "addq    %rcx, %rcx\n"
    "adcq    %r10, %r10\n"
    "adcq    %r14, %r14\n"
    "adcq    %rdi, %rdi\n"
    "movq    %r15, 48(%rsp)\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "addq    %rcx, %r13\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    %rdi, %rsi\n"
    "adcq    $0, %r11\n"
    "movq    80(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "btl     $0, %r15d\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r10\n"
    "addq    %r11, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r10\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %r11\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rbp\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movq    %rsi, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "movq    %rax, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    32(%rsp)\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    %rdi, %rax\n"
    "movq    %r8, 64(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %r14, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %rdi\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    24(%rsp), %rax\n"
    "movq    %r9, 80(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsp)\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r8\n"
    "addq    %r13, %r15\n"
    "adcq    $0, %rbp\n"
    "addq    %rdi, %rcx\n"
    "adcq    $0, %r12\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %rcx\n"
    "movq    16(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsp)\n"
    "addq    %r8, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %r8\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsp)\n"
    "addq    %rdi, %r14\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "addq    %rcx, %rcx\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %r14, %r14\n"
    "adcq    %r12, %r12\n"
    "adcq    %r8, %r8\n"
    "adcq    %r13, %r13\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %rdi\n"
    "setc    %dil\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %r9\n"
    "andq    %rsi, %r9\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %rax\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%r10,2), %rsi\n"
    "imulq   $19, %rsi, %rsi\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r15\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rax\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rbp, 24(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r11\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rbp, %r14\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    64(%rsp)\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %r8, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r8\n"
    "setc    %r8b\n"
    "movq    %rax, %r12\n"
    "movq    64(%rsp), %rax\n"
    "movq    %r15, 16(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    56(%rsp)\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %r13\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    64(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rsi, 32(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rsi\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    56(%rsp)\n"
    "addq    %rdi, %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdi\n"
    "movq    %rax, %r8\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, 64(%rsp)\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rsi\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rbp,2), %r9\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %rsi\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "imulq   $19, %r9, %r9\n"
    "addq    %r13, %r13\n"
    "adcq    %r12, %r12\n"
    "adcq    %r15, %r15\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %rbp, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r14\n"
    "setc    %r14b\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    64(%rsp), %r13\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r9\n"
    "setc    %r9b\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rsi, 48(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r9\n"
    "setc    %r9b\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %r14, %rsi\n"
    "movq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %r13, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %r14\n"
    "movq    112(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    104(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rsi\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    104(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    88(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    112(%rsp), %rax\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    72(%rsp)\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %r13\n"
    "movq    72(%rsp), %rax\n"
    "movq    %r11, 64(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    104(%rsp)\n"
    "addq    %rdi, %r12\n"
    "adcq    $0, %r14\n"
    "addq    %r15, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    %r14, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rsi,2), %rdi\n"
    "imulq   $19, %rdi, %rdi\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %r14\n"
    "addq    %rdi, %rcx\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    88(%rsp)\n"
    "movq    40(%rsp), %rdi\n"
    "movq    %rbp, 72(%rdi)\n"
    "movq    %r14, 88(%rdi)\n"
    "movq    %rax, %rbp\n"
    "movq    88(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r13\n"
    "adcq    $0, %r11\n"
    "movq    %rcx, 64(%rdi)\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r11\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %r14\n"
    "movq    72(%rsp), %rax\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    104(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "movq    %rax, %rsi\n"
    "movq    112(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %r13, %r13\n"
    "adcq    %r11, %r11\n"
    "adcq    %r14, %r14\n"
    "movq    %rsi, 72(%rsp)\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r8\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r15\n"
    "adcq    $0, %r15\n"
    "addq    %r9, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r9\n"
    "setc    %r9b\n"
    "movq    88(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %r14, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r13\n"
    "movq    %r12, 80(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    64(%rsp)\n"
    "movq    %r14, 80(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %r10, %rax\n"
    "movq    %rbx, 88(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r11\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "addq    %rdi, %r14\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r13\n"
    "adcq    $0, %r13\n"
    "movq    16(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r13\n"
    "movq    32(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "movq    %r14, 96(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %r10, %rax\n"
    "movq    %r15, 104(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    8(%rsp)\n"
    "addq    %rbx, %r14\n"
    "adcq    %r15, %rdi\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "movq    24(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rbx\n"
    "movq    32(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rbx\n"
    "movq    24(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r15\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r15\n"
    "leaq    (%rsi,%rbp,1), %rsi\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "mulq    %r11\n"
    "movq    %rax, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r9\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r11\n"
    "addq    72(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rbp\n"
    "movq    %rsi, %rax\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %r9\n"
    "mulq    %r9\n"
    "movq    %rax, %rsi\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rcx\n"
    "addq    104(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    88(%rsp), %rsi\n"
    "adcq    $0, %r12\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r12\n"
    "movq    48(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r15\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %rcx\n"
    "setc    %cl\n"
    "movq    48(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "movq    %rsi, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%r12,2), %r9\n"
    "movq    %rbx, %rax\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %r12\n"
    "mulq    %r12\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %rsi\n"
    "movq    %rax, %rbx\n"
    "movq    %r15, %rax\n"
    "movq    %r10, 72(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    %r12\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r13\n"
    "addq    96(%rsp), %rbx\n"
    "adcq    $0, %r10\n"
    "imulq   $19, %r9, %r9\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %rsi\n"
    "addq    80(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsp), %rbp\n"
    "subq    32(%rsp), %rbp\n"
    "movq    64(%rsp), %r13\n"
    "sbbq    16(%rsp), %r13\n"
    "movq    56(%rsp), %r12\n"
    "sbbq    24(%rsp), %r12\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    48(%rsp), %rsi\n"
    "sbbq    8(%rsp), %rsi\n"
    "movq    %r11, 8(%rsp)\n"
    "sbbq    %r11, %r11\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r11, %r10\n"
    "andq    $-38, %r10\n"
    "addq    %rbp, %r10\n"
    "adcq    %r11, %r13\n"
    "adcq    %r11, %r12\n"
    "adcq    %r11, %rsi\n"
    "movq    %rax, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    (%rsp), %r11\n"
    "movq    %rsi, 24(%rsp)\n"
    "movq    8(%r11), %rsi\n"
    "mulq    %rsi\n"
    "movq    %rax, %rsi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, 32(%rsp)\n"
    "mulq    (%r11)\n"
    "addq    %r15, %rdi\n"
    "adcq    $0, %rcx\n"
    "movq    $0x7fffffffffffffff, %r15\n"
    "andq    %rdi, %r15\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rcx,2), %rdi\n"
    "leaq    (%rdi,%rdi,8), %rcx\n"
    "leaq    (%rdi,%rcx,2), %rcx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %rcx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rdi\n"
    "movq    %r8, 80(%rsp)\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+24(%rip), %r8\n"
    "mulq    %r8\n"
    "movq    %r13, 88(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    %r10, %rax\n"
    "movq    %rbp, 96(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r8\n"
    "addq    64(%rsp), %r13\n"
    "adcq    $0, %rbp\n"
    "addq    72(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    %r10, 64(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    %r12, %rax\n"
    "mulq    %r8\n"
    "addq    56(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, 56(%rsp)\n"
    "movq    40(%rsp), %r12\n"
    "movq    %rbx, 8(%r12)\n"
    "movq    %rax, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %r13, 72(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    (%r11)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rdi\n"
    "addq    %rbp, %rbx\n"
    "movq    %r15, 24(%r12)\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rbp\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    48(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    (%r11)\n"
    "movq    %rax, %r15\n"
    "movq    8(%r11), %rax\n"
    "movq    %rbp, 48(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r15, %rdi\n"
    "adcq    %rax, %rbp\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r15\n"
    "adcq    $0, %r15\n"
    "movq    %r9, %rax\n"
    "mulq    16(%r11)\n"
    "addq    %rsi, %rdi\n"
    "adcq    32(%rsp), %rbp\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r15\n"
    "movq    16(%rsp), %rax\n"
    "mulq    (%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r15\n"
    "movq    8(%rsp), %rax\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r15\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %rsi\n"
    "adcq    $0, %rsi\n"
    "movq    %r14, 16(%r12)\n"
    "movq    96(%rsp), %r14\n"
    "movq    %r14, (%r12)\n"
    "movq    %r13, %r14\n"
    "shrq    $63, %r14\n"
    "leaq    (%r14,%r8,2), %r14\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %r13\n"
    "movq    8(%rsp), %rax\n"
    "mulq    16(%r11)\n"
    "movq    %rax, %r8\n"
    "movq    16(%r11), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    %r9, %rax\n"
    "mulq    24(%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    24(%r11), %rax\n"
    "movq    80(%rsp), %r9\n"
    "mulq    %r9\n"
    "movq    %rax, %r9\n"
    "movq    8(%r11), %rax\n"
    "movq    %rbp, 32(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rsi\n"
    "addq    %r8, %r15\n"
    "adcq    %r12, %rsi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %r15, %r9\n"
    "adcq    %rsi, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsp), %rax\n"
    "mulq    16(%r11)\n"
    "addq    %rax, %rbp\n"
    "leaq    (%r14,%r14,8), %rsi\n"
    "leaq    (%r14,%rsi,2), %rsi\n"
    "adcq    %rdx, %r8\n"
    "movq    24(%r11), %rax\n"
    "mulq    16(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r11\n"
    "adcq    $0, %r11\n"
    "addq    %r8, %r12\n"
    "adcq    %r11, %r14\n"
    "movq    %r9, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %rsi, %r10\n"
    "movq    72(%rsp), %rsi\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %r8\n"
    "movq    88(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rsi\n"
    "movq    %rax, %r11\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rsi\n"
    "movq    %r14, (%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %r10, %rax\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    64(%rsp)\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    88(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r14, 72(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    64(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r11, %rsi\n"
    "adcq    %r14, %r15\n"
    "adcq    $0, %rax\n"
    "movq    %rax, %r11\n"
    "movq    %r10, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    64(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "addq    48(%rsp), %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r12, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    24(%rsp)\n"
    "addq    %rcx, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %rcx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    88(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%rsp)\n"
    "addq    %r10, %r15\n"
    "adcq    %r14, %r11\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants(%rip), %r10\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "mulq    (%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %r13, %rax\n"
    "movq    %rsi, (%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    88(%rsp)\n"
    "addq    %rcx, %r15\n"
    "adcq    %rbp, %r11\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "addq    32(%rsp), %r14\n"
    "adcq    $0, %rsi\n"
    "addq    %r14, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    %r12, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rsi,2), %rcx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r13, %rax\n"
    "mulq    56(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rbp\n"
    "addq    %rsi, %r10\n"
    "adcq    %r14, %rbp\n"
    "movq    %rbx, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rbx\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "mulq    %rbx\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %r12\n"
    "leaq    (%rcx,%rcx,8), %rbx\n"
    "leaq    (%rcx,%rbx,2), %rbx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    40(%rsp), %rcx\n"
    "movq    %r8, 96(%rcx)\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %rbx\n"
    "movq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r11\n"
    "movq    %r9, 104(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    16(%rsp), %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rdi, 112(%rcx)\n"
    "movq    %rax, %rbp\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+8(%rip)\n"
    "addq    (%rsp), %rbp\n"
    "adcq    $0, %rdi\n"
    "addq    72(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rdx\n"
    "adcq    $0, %rdi\n"
    "movq    %r12, 120(%rcx)\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %rdi, %rbx\n"
    "adcq    $0, %rsi\n"
    "movq    %rbx, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rsi,2), %rax\n"
    "andq    .Lfs_x25519_ladder_step_baseline_c6975c59a761_constants+16(%rip), %rbx\n"
    "leaq    (%rax,%rax,8), %rbp\n"
    "leaq    (%rax,%rbp,2), %rbp\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r8, 32(%rcx)\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, 40(%rcx)\n"
    "adcq    $0, %rbx\n"
    "movq    %rdx, 48(%rcx)\n"
    "movq    %rbx, 56(%rcx)\n"
    "addq    $168, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_ladder_step_baseline_c6975c59a761")
    FS_X25519_ASM_CONSTANTS("fs_x25519_ladder_step_baseline_c6975c59a761")
    ".p2align 3\n"
    ".Lfs_x25519_ladder_step_baseline_c6975c59a761_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x000000000001db41\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_ladder_step_baseline_2c7a4ab0960c", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $168, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 224", ".seh_stackalloc 168")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdi), %rcx\n"
    "subq    32(%rdi), %rcx\n"
    "movq    8(%rdi), %r8\n"
    "sbbq    40(%rdi), %r8\n"
    "movq    16(%rdi), %r9\n"
    "sbbq    48(%rdi), %r9\n"
    "movq    24(%rdi), %r10\n"
    "sbbq    56(%rdi), %r10\n"
    "sbbq    %r11, %r11\n"
    "movq    %r11, %rax\n"
    "andq    $-38, %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    %r11, %r8\n"
    "adcq    %r11, %r9\n"
    "adcq    %r11, %r10\n"
    "movq    (%rdi), %r11\n"
    "addq    32(%rdi), %r11\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    64(%rdi), %rbx\n"
    "subq    96(%rdi), %rbx\n"
    "movq    72(%rdi), %rbp\n"
    "sbbq    104(%rdi), %rbp\n"
    "movq    80(%rdi), %r12\n"
    "sbbq    112(%rdi), %r12\n"
    "movq    120(%rdi), %r13\n"
    "movq    88(%rdi), %r14\n"
    "sbbq    %r13, %r14\n"
    "sbbq    %r15, %r15\n"
    "btl     $0, %eax\n"
    "movq    %rsi, (%rsp)\n"
    "movq    8(%rdi), %rsi\n"
    "adcq    40(%rdi), %rsi\n"
    "movq    16(%rdi), %rax\n"
    "adcq    48(%rdi), %rax\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    24(%rdi), %r10\n"
    "adcq    56(%rdi), %r10\n"
    "movq    %r9, 16(%rsp)\n"
    "sbbq    %r9, %r9\n"
    "andq    $38, %r9\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %rax\n"
    "adcq    $0, %r10\n"
    "movq    %r15, %r11\n"
    "andq    $-38, %r11\n"
    "movq    %r9, 24(%rsp)\n"
    "movq    96(%rdi), %r9\n"
    "addq    64(%rdi), %r9\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    72(%rdi), %rax\n"
    "adcq    104(%rdi), %rax\n"
    "movq    %r10, 40(%rsp)\n"
    "movq    80(%rdi), %r10\n"
    "adcq    112(%rdi), %r10\n"
    "adcq    88(%rdi), %r13\n"
    "movq    %rdi, 48(%rsp)\n"
    "sbbq    %rdi, %rdi\n"
    "andq    $38, %rdi\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %rax\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %r13\n"
    "addq    %rbx, %r11\n"
    "adcq    %r15, %rbp\n"
    "adcq    %r15, %r12\n"
    "adcq    %r14, %r15\n"
    "testq   %rdx, %rdx\n"
    "movq    %r11, %rbx\n"
    "cmovzq  %rcx, %rbx\n"
    "movq    %r8, %r9\n"
    "cmovnzq %rbp, %r9\n"
    "movq    %rax, %r14\n"
    "cmovzq  %rsi, %r14\n"
    "movq    %rbp, 56(%rsp)\n"
    "movq    40(%rsp), %rbp\n"
    "cmovnzq %r13, %rbp\n"
    "movq    %rsi, 64(%rsp)\n"
    "movq    32(%rsp), %rsi\n"
    "cmovnzq %r10, %rsi\n"
    "movq    %r11, 72(%rsp)\n"
    "movq    16(%rsp), %r11\n"
    "cmovnzq %r12, %r11\n"
    "movq    %r12, 80(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    %r9, %rax\n"
    "movq    %r13, 88(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    %rbx\n"
    "testq   %r13, %r13\n"
    "movq    %r10, 96(%rsp)\n"
    "movq    8(%rsp), %r10\n"
    "cmovnzq %r15, %r10\n"
    "movq    %r15, 104(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    %rbx, %rax\n"
    "movq    %r12, 112(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    %r11\n"
    "testq   %r13, %r13\n"
    "movq    %r8, 120(%rsp)\n"
    "movq    24(%rsp), %r8\n"
    "cmovnzq %rdi, %r8\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r10\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rcx, 128(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdi, 136(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r11\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rbp, 144(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %rax, %rcx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rsi, 152(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %r15, %r15\n"
    "adcq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %rsi, %rsi\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "addq    %r15, %rbx\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rbp\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "addq    %rdi, %rsi\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r12\n"
    "leaq    (%rdi,%r9,1), %rdi\n"
    "movq    %rax, %r9\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rcx\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rdi\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rdx,2), %rsi\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %rbp\n"
    "leaq    (%rsi,%rsi,8), %rdi\n"
    "leaq    (%rsi,%rdi,2), %rdi\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %rax\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %rax, %rdi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r14\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "btl     $0, %esi\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rbp, 160(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    %r14, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    152(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rax\n"
    "addq    %r8, %r11\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    144(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movl    $38, %eax\n"
    "mulq    %r12\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    136(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    128(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    120(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %r13\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    128(%rsp), %rax\n"
    "movq    %rcx, 144(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    112(%rsp)\n"
    "btl     $0, %r14d\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    16(%rsp), %rax\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r14\n"
    "movq    %rbx, 152(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    120(%rsp), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    96(%rsp), %rax\n"
    "mulq    128(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    136(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r9, 136(%rsp)\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %r15, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    %r11, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%rsi,2), %r10\n"
    "imulq   $19, %r10, %r10\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %r11\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsp), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    96(%rsp), %rax\n"
    "mulq    120(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    88(%rsp), %rax\n"
    "mulq    128(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "addq    %rsi, %rbx\n"
    "adcq    %r10, %r9\n"
    "adcq    $0, %r15\n"
    "movq    88(%rsp), %rax\n"
    "mulq    120(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r15\n"
    "movq    8(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    16(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rsi\n"
    "movl    $38, %eax\n"
    "mulq    %rbx\n"
    "movq    %rax, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r9\n"
    "movq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip), %r12\n"
    "mulq    %r12\n"
    "addq    %r10, %r13\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r12\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    %r14, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rsi,2), %r9\n"
    "leaq    (%r9,%r9,8), %rsi\n"
    "leaq    (%r9,%rsi,2), %rsi\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %r14\n"
    "addq    %rbx, %rsi\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r14\n"
    "movq    64(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rsp)\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    64(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    56(%rsp)\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    32(%rsp)\n"
    "movq    %r13, 88(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rsi, 96(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    32(%rsp)\n"
    "addq    %rbx, %r14\n"
    "adcq    %rcx, %r9\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %r14, 112(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    40(%rsp)\n"
    "addq    %rbx, %r9\n"
    "adcq    %r14, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %r15, %r9\n"
    "adcq    %rcx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rcx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    40(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "addq    %r13, %r12\n"
    "adcq    %rbx, %rsi\n"
    "adcq    $0, %r15\n"
    "movq    80(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r15\n"
    "movq    104(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r15\n"
    "addq    %rcx, %rsi\n"
    "adcq    %r14, %r15\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rbp, %rbx\n"
    "subq    136(%rsp), %rbx\n"
    "movq    %rdi, %r13\n"
    "sbbq    152(%rsp), %r13\n"
    "movq    %r8, %r14\n"
    "sbbq    144(%rsp), %r14\n"
    "movq    %r11, %rax\n"
    "sbbq    160(%rsp), %rax\n"
    "sbbq    %rdx, %rdx\n"
    "movq    %r11, 24(%rsp)\n"
    "movq    %rdx, %r11\n"
    "andq    $-38, %r11\n"
    "addq    %r11, %rbx\n"
    "adcq    %rdx, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    %rdx, %rax\n"
    "movq    %rax, %r11\n"
    "movq    80(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %r11, 56(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    104(%rsp), %rax\n"
    "movq    %r14, 72(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    64(%rsp)\n"
    "movq    %r13, 64(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rbx, 120(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "addq    %rsi, %r13\n"
    "adcq    %rbx, %r15\n"
    "adcq    $0, %rcx\n"
    "addq    %r11, %r15\n"
    "adcq    %r14, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    104(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    104(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %r13, %rax\n"
    "movq    %r8, 32(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rsi\n"
    "adcq    %r11, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %r14, %rcx\n"
    "adcq    %rbx, %r8\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    112(%rsp), %rsi\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r11\n"
    "movq    %r8, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%r11,2), %rcx\n"
    "leaq    (%rcx,%rcx,8), %rsi\n"
    "leaq    (%rcx,%rsi,2), %rsi\n"
    "movq    %rbp, %rax\n"
    "mulq    152(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    136(%rsp)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r12\n"
    "movq    %rdi, %rax\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %rbp, %rax\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    %rdi, %rax\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    32(%rsp), %rax\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %rbp, %rax\n"
    "mulq    160(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rbp, 40(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    32(%rsp)\n"
    "addq    %r13, %r15\n"
    "adcq    %rbp, %r14\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %r8\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %rbp\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    152(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsp), %rax\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r13\n"
    "movq    %rdi, %rax\n"
    "mulq    160(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r13\n"
    "movq    160(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rbp, %r14\n"
    "adcq    %r10, %r13\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %rax, %r10\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdi, 80(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rbp\n"
    "addq    %r10, %r13\n"
    "adcq    %rbp, %rdi\n"
    "movq    24(%rsp), %rax\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    24(%rsp), %rax\n"
    "mulq    160(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "movl    $38, %eax\n"
    "mulq    %r14\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rbp\n"
    "shrq    $63, %rbp\n"
    "leaq    (%rbp,%rdx,2), %rbp\n"
    "imulq   $19, %rbp, %rbp\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %rdi\n"
    "addq    %r12, %rbp\n"
    "movq    48(%rsp), %r11\n"
    "movq    %rbp, (%r11)\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    %r10, 16(%r11)\n"
    "adcq    $0, %rdi\n"
    "movq    %rdi, 24(%r11)\n"
    "movq    %rsi, %rbp\n"
    "subq    96(%rsp), %rbp\n"
    "movq    %rbx, %rdi\n"
    "sbbq    88(%rsp), %rdi\n"
    "movq    %r9, %r10\n"
    "sbbq    16(%rsp), %r10\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    120(%rsp), %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+16(%rip)\n"
    "movq    %rcx, 8(%r11)\n"
    "addq    40(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+16(%rip)\n"
    "btl     $0, %r12d\n"
    "movq    %r8, %r14\n"
    "sbbq    8(%rsp), %r14\n"
    "sbbq    %r12, %r12\n"
    "movq    %r12, %r15\n"
    "andq    $-38, %r15\n"
    "addq    %r15, %rbp\n"
    "adcq    %r12, %rdi\n"
    "adcq    %r12, %r10\n"
    "adcq    %r12, %r14\n"
    "addq    80(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+16(%rip)\n"
    "addq    32(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+16(%rip)\n"
    "addq    24(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    $0x7fffffffffffffff, %rax\n"
    "andq    %r15, %rax\n"
    "shrq    $63, %r15\n"
    "leaq    (%r15,%rdx,2), %r15\n"
    "leaq    (%r15,%r15,8), %rdx\n"
    "leaq    (%r15,%rdx,2), %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rax\n"
    "addq    96(%rsp), %rsi\n"
    "adcq    88(%rsp), %rbx\n"
    "adcq    16(%rsp), %r9\n"
    "adcq    8(%rsp), %r8\n"
    "sbbq    %r15, %r15\n"
    "andq    $38, %r15\n"
    "movq    %rax, %r11\n"
    "movq    %rbp, %rax\n"
    "mulq    %rdi\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    %r10, %rax\n"
    "movq    %r12, 16(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rsi\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r14\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %r13, 24(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    %r14\n"
    "movq    %rcx, 32(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %rdi, %rax\n"
    "movq    %r8, 40(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    %r10\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r14, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rax\n"
    "addq    %r11, %r11\n"
    "adcq    %r12, %r12\n"
    "adcq    %r15, %r15\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r13, %r13\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    %r9, 80(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    %rbp, %rax\n"
    "movq    %rbx, 88(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rax\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %rsi, 96(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    %rdi, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rbx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %rbx, %r8\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "movq    %rax, %rbx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rsi\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %rdi\n"
    "addq    %rsi, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %rcx, %rdi\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rsi\n"
    "adcq    $0, %rdx\n"
    "shldq   $1, %rsi, %rdx\n"
    "leaq    (%rdx,%rdx,8), %rcx\n"
    "leaq    (%rdx,%rcx,2), %rcx\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %rsi\n"
    "addq    %rbx, %rcx\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    96(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    80(%rsp)\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r10\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    88(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    $0, %r14\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r14\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %r12\n"
    "addq    %rbx, %rbx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r11, %r11\n"
    "adcq    %r14, %r14\n"
    "adcq    %r12, %r12\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %rax, %r15\n"
    "movq    88(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rsi, 88(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %r9\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r14, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rsi, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r13, %r10\n"
    "movq    %rax, %rsi\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rbx, %rsi\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rbx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %rsi\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %r10\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    %r9, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%r11,2), %r10\n"
    "leaq    (%r10,%r10,8), %r11\n"
    "leaq    (%r10,%r11,2), %r11\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %r9\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "movq    32(%rsp), %rax\n"
    "mulq    120(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    120(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsp), %r12\n"
    "movq    %r8, 80(%r12)\n"
    "movq    120(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    16(%rsp)\n"
    "movq    %rbx, 64(%r12)\n"
    "movq    %rsi, 72(%r12)\n"
    "movq    %rax, %rbx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "addq    %r8, %rbx\n"
    "adcq    %r13, %rsi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    64(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    72(%rsp)\n"
    "addq    %r13, %rbx\n"
    "adcq    %r14, %rsi\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rbx\n"
    "movq    %r9, 88(%r12)\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    120(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%rsp)\n"
    "addq    %r9, %rsi\n"
    "adcq    %r13, %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    72(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    56(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    64(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+24(%rip), %r13\n"
    "setc    %r13b\n"
    "movq    24(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r13\n"
    "movq    72(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "movq    16(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    %r8, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    %r13, %rax\n"
    "mulq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %rbx\n"
    "movl    $38, %r11d\n"
    "mulq    %r11\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rsi\n"
    "shrdq   $63, %rdx, %rsi\n"
    "imulq   $19, %rsi, %rsi\n"
    "movq    (%rsp), %r13\n"
    "movq    8(%r13), %rax\n"
    "mulq    %rcx\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %rbx\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %r8\n"
    "movq    %r10, 32(%r12)\n"
    "movq    %r8, 40(%r12)\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 48(%r12)\n"
    "adcq    $0, %rbx\n"
    "movq    %rbx, 56(%r12)\n"
    "movq    %rax, %rbx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    (%r13)\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%r13)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %r8, %rbx\n"
    "adcq    %r9, %rsi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rax, %r9\n"
    "movq    (%r13), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    %rbp, %rax\n"
    "mulq    8(%r13)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    16(%r13)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %rdi, %rax\n"
    "mulq    8(%r13)\n"
    "movq    %rax, %r14\n"
    "movq    88(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    (%r13)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "addq    %r14, %r8\n"
    "adcq    %r15, %r10\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    %rbp, %rax\n"
    "mulq    16(%r13)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    %rcx, %rax\n"
    "mulq    24(%r13)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    88(%rsp), %rax\n"
    "movq    8(%r13), %rcx\n"
    "mulq    %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movq    %rdi, %rax\n"
    "mulq    16(%r13)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%r13)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rcx\n"
    "movq    88(%rsp), %rax\n"
    "movq    16(%r13), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rcx\n"
    "movq    24(%r13), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %r10, %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%r13), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rcx, %rax\n"
    "mulq    %r11\n"
    "movq    %rax, %rcx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r11\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rbp\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %r10\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "andq    .Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants+8(%rip), %r10\n"
    "leaq    (%rax,%rax,8), %rdx\n"
    "leaq    (%rax,%rdx,2), %rdx\n"
    "addq    %r9, %rdx\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    %rcx, 112(%r12)\n"
    "movq    %rdx, 96(%r12)\n"
    "adcq    $0, %r10\n"
    "movq    %r10, 120(%r12)\n"
    "movq    %rbx, 104(%r12)\n"
    "addq    $168, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_ladder_step_baseline_2c7a4ab0960c")
    FS_X25519_ASM_CONSTANTS("fs_x25519_ladder_step_baseline_2c7a4ab0960c")
    ".p2align 3\n"
    ".Lfs_x25519_ladder_step_baseline_2c7a4ab0960c_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x000000000001db41\n"
    ".quad 0x0000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_add_affine_adx_c3627a684627", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 184", ".seh_stackalloc 128")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    96(%rsi), %rdx\n"
    "mulxq   72(%rax), %rcx, %r8\n"
    "movq    120(%rsi), %rdx\n"
    "mulxq   72(%rax), %r9, %r10\n"
    "movq    64(%rax), %rdx\n"
    "mulxq   96(%rsi), %r11, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   104(%rsi), %rbp, %r12\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %rbx, %rcx\n"
    "mulxq   120(%rsi), %rbx, %rbp\n"
    "movq    112(%rsi), %r13\n"
    "mulxq   %r13, %r14, %rdx\n"
    "adcxq   %r14, %r12\n"
    "adcxq   %rdx, %rbx\n"
    "movq    72(%rax), %rdx\n"
    "mulxq   %r13, %r14, %r15\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   104(%rsi), %rdi, %rdx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rbp\n"
    "adoxq   %r12, %rdi\n"
    "adoxq   %r14, %rbx\n"
    "adoxq   %rbp, %r9\n"
    "clc\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %rdx, %rbx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r10\n"
    "adcq    %r9, %r15\n"
    "adcq    $0, %r10\n"
    "movq    80(%rax), %rdx\n"
    "mulxq   96(%rsi), %rbp, %rdi\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r8, %rbp\n"
    "mulxq   104(%rsi), %r8, %r12\n"
    "adcxq   %r8, %rbx\n"
    "mulxq   120(%rsi), %r8, %r14\n"
    "mulxq   %r13, %r9, %rdx\n"
    "adcxq   %r15, %r9\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %r12, %r9\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r14\n"
    "adoxq   %rdx, %r8\n"
    "movq    88(%rax), %rdx\n"
    "mulxq   96(%rsi), %rdi, %r10\n"
    "clc\n"
    "adcxq   %rdi, %rbx\n"
    "mulxq   104(%rsi), %rdi, %r12\n"
    "adcxq   %r9, %rdi\n"
    "movq    120(%rsi), %r9\n"
    "mulxq   %r9, %r9, %r15\n"
    "mulxq   %r13, %r13, %rdx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r14\n"
    "adcxq   %r13, %r8\n"
    "adcq    %r9, %r14\n"
    "movl    $1, %r9d\n"
    "decl    %r9d\n"
    "adoxq   %rdi, %r10\n"
    "adoxq   %r12, %r8\n"
    "adoxq   %rdx, %r14\n"
    "adcxq   %r9, %r15\n"
    "adoxq   %r9, %r15\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %rdx\n"
    "mulxq   %r15, %r15, %rdi\n"
    "addq    %rbx, %r15\n"
    "adcxq   %r9, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+16(%rip), %rbx\n"
    "shrxq   %rbx, %r15, %r12\n"
    "leaq    (%r12,%rdi,2), %r12\n"
    "mulxq   %r10, %r10, %rdi\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+24(%rip), %r15\n"
    "mulxq   %r8, %r8, %r13\n"
    "imulq   $19, %r12, %r12\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r10, %r11\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r12, %r11\n"
    "mulxq   %r14, %r14, %r8\n"
    "adoxq   %rcx, %rdi\n"
    "adcxq   %rbp, %r14\n"
    "adoxq   %r14, %r13\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r15, %r8\n"
    "movq    32(%rsi), %rcx\n"
    "subq    (%rsi), %rcx\n"
    "movq    40(%rsi), %rbp\n"
    "sbbq    8(%rsi), %rbp\n"
    "movq    48(%rsi), %r10\n"
    "sbbq    16(%rsi), %r10\n"
    "movq    56(%rsi), %r12\n"
    "sbbq    24(%rsi), %r12\n"
    "sbbq    %r14, %r14\n"
    "movq    %r14, %r15\n"
    "andq    $-38, %r15\n"
    "adcxq   %r15, %rcx\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %r12, %r14\n"
    "movq    32(%rsi), %r12\n"
    "addq    (%rsi), %r12\n"
    "movq    8(%rsi), %r15\n"
    "adcq    40(%rsi), %r15\n"
    "movq    48(%rsi), %rbx\n"
    "adcq    16(%rsi), %rbx\n"
    "movq    32(%rax), %rdx\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    %r13, 16(%rsp)\n"
    "mulxq   %rcx, %r8, %r13\n"
    "movq    %rdi, 24(%rsp)\n"
    "movq    56(%rsi), %rdi\n"
    "adcq    24(%rsi), %rdi\n"
    "movq    %r11, 32(%rsp)\n"
    "sbbq    %r11, %r11\n"
    "andq    $38, %r11\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %r9, %r15\n"
    "adcq    $0, %rbx\n"
    "adcxq   %r9, %rdi\n"
    "movq    %rax, %r11\n"
    "movq    %rdx, %rax\n"
    "mulq    %rbp\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %r13, %rax\n"
    "movq    %rdx, %r13\n"
    "movq    32(%r11), %rdx\n"
    "movq    %rsi, 40(%rsp)\n"
    "movq    %rdi, 48(%rsp)\n"
    "mulxq   %r10, %rsi, %rdi\n"
    "adoxq   %r13, %rsi\n"
    "mulxq   %r14, %r13, %rdx\n"
    "adoxq   %r13, %rdi\n"
    "movq    %rdx, %r13\n"
    "movq    40(%r11), %rdx\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %r12, 64(%rsp)\n"
    "mulxq   %rcx, %rbx, %r12\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r9, %r13\n"
    "movq    %r15, 72(%rsp)\n"
    "mulxq   %rbp, %rbx, %r15\n"
    "adcxq   %rbx, %rsi\n"
    "movq    %rax, 80(%rsp)\n"
    "mulxq   %r14, %rbx, %rax\n"
    "movq    %r8, 88(%rsp)\n"
    "mulxq   %r10, %r8, %rdx\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r13, %rbx\n"
    "movq    %rdx, %rdi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   48(%r11), %r13, %r9\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rax\n"
    "addq    %rsi, %r12\n"
    "adcxq   %r8, %r15\n"
    "movq    48(%r11), %rdx\n"
    "mulxq   %rbp, %rsi, %r8\n"
    "adcxq   %rdi, %rbx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rax\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r13, %r12\n"
    "adcxq   %r15, %rsi\n"
    "mulxq   %r10, %r13, %r15\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   %r14, %r13, %rdx\n"
    "adoxq   %r9, %rsi\n"
    "movq    %rdx, %r9\n"
    "movq    56(%r11), %rdx\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adcxq   %rax, %r13\n"
    "adoxq   %r8, %rbx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r9\n"
    "adoxq   %r15, %r13\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r9\n"
    "xorl    %eax, %eax\n"
    "adoxq   %rsi, %rcx\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   %r10, %r10, %rbp\n"
    "adoxq   %r13, %r10\n"
    "adcxq   %rdi, %rbx\n"
    "mulxq   %r14, %r14, %rdx\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %rax, %rdx\n"
    "adcq    $0, %rdx\n"
    "mulxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %rbp, %rsi\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rbp, %rcx\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %rbp\n"
    "adoxq   88(%rsp), %rbx\n"
    "mulxq   %r10, %r10, %rdi\n"
    "adcxq   %rax, %rsi\n"
    "movl    $63, %r8d\n"
    "shrxq   %r8, %rcx, %r13\n"
    "leaq    (%r13,%rsi,2), %r13\n"
    "mulxq   %r9, %r9, %rsi\n"
    "adoxq   80(%rsp), %r10\n"
    "adoxq   %r12, %r9\n"
    "adoxq   %rax, %rsi\n"
    "imulq   $19, %r13, %r13\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+24(%rip), %rcx\n"
    "addq    %r13, %rbx\n"
    "adcq    %r10, %rbp\n"
    "adcq    %rdi, %r9\n"
    "adcxq   %rsi, %rcx\n"
    "movq    72(%rsp), %rax\n"
    "mulq    (%r11)\n"
    "movq    %rdx, %rsi\n"
    "movq    (%r11), %rdx\n"
    "mulxq   64(%rsp), %rdi, %r10\n"
    "addq    %rax, %r10\n"
    "mulxq   56(%rsp), %rax, %r12\n"
    "mulxq   48(%rsp), %r13, %r14\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   8(%r11), %r15, %r8\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %r13, %r12\n"
    "movq    8(%r11), %rdx\n"
    "mulxq   72(%rsp), %rsi, %r13\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r14\n"
    "testq   %r10, %r10\n"
    "adoxq   %r15, %r10\n"
    "adoxq   %rsi, %rax\n"
    "mulxq   56(%rsp), %rsi, %r15\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r12, %rsi\n"
    "adcxq   %r13, %rsi\n"
    "mulxq   48(%rsp), %r8, %r12\n"
    "adoxq   %r8, %r14\n"
    "adcxq   %r15, %r14\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   16(%r11), %r8, %r13\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r12\n"
    "movq    72(%rsp), %rdx\n"
    "movq    %rcx, 80(%rsp)\n"
    "mulxq   16(%r11), %r15, %rcx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r12\n"
    "testq   %rax, %rax\n"
    "adoxq   %rax, %r8\n"
    "adoxq   %rsi, %r15\n"
    "movq    16(%r11), %rdx\n"
    "mulxq   48(%rsp), %rax, %rsi\n"
    "movq    %r9, 88(%rsp)\n"
    "mulxq   56(%rsp), %r9, %rdx\n"
    "adoxq   %r9, %r14\n"
    "adcxq   %r13, %r15\n"
    "adcxq   %rcx, %r14\n"
    "adoxq   %r12, %rax\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rsi\n"
    "adcq    %rdx, %rax\n"
    "movq    24(%r11), %rdx\n"
    "mulxq   64(%rsp), %rcx, %r9\n"
    "adcq    $0, %rsi\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   72(%rsp), %r12, %r13\n"
    "adoxq   %r15, %rcx\n"
    "mulxq   56(%rsp), %r15, %r11\n"
    "adoxq   %r12, %r14\n"
    "mulxq   48(%rsp), %r12, %rdx\n"
    "adoxq   %r15, %rax\n"
    "adcxq   %r9, %r14\n"
    "adoxq   %r12, %rsi\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    %r14, %rdx\n"
    "mulxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %r12, %r14\n"
    "adcq    %rax, %r13\n"
    "adcq    %r11, %rsi\n"
    "movl    $0, %eax\n"
    "adcxq   %rax, %r9\n"
    "movl    $38, %edx\n"
    "mulxq   %r9, %r9, %r11\n"
    "addq    %rcx, %r9\n"
    "adcxq   %rax, %r11\n"
    "movl    $63, %ecx\n"
    "bzhiq   %rcx, %r9, %r15\n"
    "mulxq   %r13, %r13, %rax\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%r11,2), %r9\n"
    "leaq    (%r9,%r9,8), %r11\n"
    "leaq    (%r9,%r11,2), %r11\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %r11, %rdi\n"
    "adcxq   %r13, %r10\n"
    "mulxq   %rsi, %rsi, %r11\n"
    "adoxq   %r10, %r14\n"
    "adcxq   %r8, %rsi\n"
    "adoxq   %rsi, %rax\n"
    "adcxq   %r9, %r11\n"
    "clc\n"
    "movq    40(%rsp), %rsi\n"
    "movq    64(%rsi), %r8\n"
    "adcxq   64(%rsi), %r8\n"
    "movq    72(%rsi), %r10\n"
    "adcxq   72(%rsi), %r10\n"
    "adoxq   %r11, %r15\n"
    "movq    80(%rsi), %r11\n"
    "adcxq   80(%rsi), %r11\n"
    "movq    88(%rsi), %r12\n"
    "adcq    %r12, %r12\n"
    "sbbq    %rsi, %rsi\n"
    "andq    $38, %rsi\n"
    "movq    %rdi, %r13\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %r8, %rsi\n"
    "adoxq   %r9, %r10\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %r9, %r12\n"
    "movq    %rbp, %r8\n"
    "adcq    %r14, %r8\n"
    "movq    88(%rsp), %rcx\n"
    "adcxq   %rax, %rcx\n"
    "movq    80(%rsp), %rdx\n"
    "adcq    %r15, %rdx\n"
    "movq    %r12, 40(%rsp)\n"
    "sbbq    %r12, %r12\n"
    "subq    %rbx, %rdi\n"
    "sbbq    %rbp, %r14\n"
    "sbbq    88(%rsp), %rax\n"
    "sbbq    80(%rsp), %r15\n"
    "sbbq    %rbx, %rbx\n"
    "andq    $38, %r12\n"
    "movq    %rbx, %rbp\n"
    "andq    $-38, %rbp\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rdi\n"
    "adcq    %rbx, %r14\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %r15, %rbx\n"
    "movq    %rsi, %rbp\n"
    "subq    32(%rsp), %rbp\n"
    "movq    %r10, %r12\n"
    "sbbq    24(%rsp), %r12\n"
    "movq    %r11, %r15\n"
    "sbbq    16(%rsp), %r15\n"
    "movq    %rcx, 48(%rsp)\n"
    "movq    40(%rsp), %rcx\n"
    "sbbq    8(%rsp), %rcx\n"
    "movq    %rdx, 56(%rsp)\n"
    "sbbq    %rdx, %rdx\n"
    "movq    %r8, 64(%rsp)\n"
    "movq    %rdx, %r8\n"
    "andq    $-38, %r8\n"
    "addq    %rbp, %r8\n"
    "movq    %rdx, %rbp\n"
    "movq    %r8, %rdx\n"
    "movq    %r13, 72(%rsp)\n"
    "mulxq   %rbx, %r13, %r9\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %rbp, %r15\n"
    "adcxq   %rcx, %rbp\n"
    "clc\n"
    "adcxq   32(%rsp), %rsi\n"
    "adcxq   24(%rsp), %r10\n"
    "adcxq   16(%rsp), %r11\n"
    "movq    40(%rsp), %rcx\n"
    "adcq    8(%rsp), %rcx\n"
    "movq    %rbp, 8(%rsp)\n"
    "sbbq    %rbp, %rbp\n"
    "andq    $38, %rbp\n"
    "adcxq   %rbp, %rsi\n"
    "movq    %rsi, 16(%rsp)\n"
    "mulxq   %rdi, %rbp, %rsi\n"
    "movq    %r12, %rdx\n"
    "movq    %rbp, 24(%rsp)\n"
    "movq    %r15, 32(%rsp)\n"
    "mulxq   %rdi, %rbp, %r15\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r10\n"
    "movq    %r8, %rdx\n"
    "movq    %r10, 40(%rsp)\n"
    "movq    %r15, 80(%rsp)\n"
    "mulxq   %r14, %r10, %r15\n"
    "adoxq   %rsi, %r10\n"
    "movl    $0, %esi\n"
    "adcxq   %rsi, %r11\n"
    "movq    %r11, 88(%rsp)\n"
    "mulxq   %rax, %r11, %rsi\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rcx\n"
    "adoxq   %r15, %r11\n"
    "clc\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rsi, %r13\n"
    "movq    %r12, %rdx\n"
    "mulxq   %r14, %rsi, %r10\n"
    "movq    %rcx, 96(%rsp)\n"
    "mulxq   %rax, %r15, %rcx\n"
    "adcxq   %r11, %rsi\n"
    "adcxq   %r15, %r13\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r9\n"
    "mulxq   %rbx, %r11, %r15\n"
    "adcxq   %r11, %r9\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r11\n"
    "adcxq   %r11, %r15\n"
    "movq    32(%rsp), %rdx\n"
    "movq    %r12, 104(%rsp)\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   %rdi, %r11, %r12\n"
    "adcxq   80(%rsp), %rsi\n"
    "adcxq   %r13, %r10\n"
    "movq    %r8, 80(%rsp)\n"
    "mulxq   %rbx, %r13, %r8\n"
    "adoxq   %rsi, %r11\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   %r14, %rcx, %rsi\n"
    "movq    %r11, 112(%rsp)\n"
    "movq    %rbp, 120(%rsp)\n"
    "mulxq   %rax, %r11, %rbp\n"
    "adoxq   %r10, %rcx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r15\n"
    "adoxq   %r11, %r9\n"
    "adoxq   %r15, %r13\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   %rdi, %r10, %r11\n"
    "clc\n"
    "adcxq   %r12, %rcx\n"
    "mulxq   %r14, %r12, %r15\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r8\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r8\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   %rax, %r9, %r13\n"
    "adoxq   %rcx, %r10\n"
    "adoxq   %r12, %rsi\n"
    "adcxq   %rsi, %r11\n"
    "adoxq   %r9, %rbp\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   %rbx, %rcx, %rsi\n"
    "adoxq   %r8, %rcx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rsi\n"
    "adcq    %r13, %rcx\n"
    "adcq    $0, %rsi\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %rdx\n"
    "mulxq   %r11, %r11, %r8\n"
    "mulxq   %rsi, %rsi, %r9\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %r9\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+16(%rip), %rsi\n"
    "shrxq   %rsi, %r10, %r12\n"
    "leaq    (%r12,%r9,2), %r12\n"
    "mulxq   %rbp, %rbp, %r9\n"
    "imulq   $19, %r12, %r12\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+24(%rip), %r10\n"
    "adcxq   24(%rsp), %r11\n"
    "adcxq   120(%rsp), %rbp\n"
    "adoxq   %r12, %r11\n"
    "mulxq   %rcx, %rcx, %r12\n"
    "adoxq   %rbp, %r8\n"
    "movq    (%rsp), %rbp\n"
    "movq    %r8, 8(%rbp)\n"
    "adcxq   112(%rsp), %rcx\n"
    "movq    %r11, (%rbp)\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r12\n"
    "adoxq   %r9, %rcx\n"
    "adoxq   %r10, %r12\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r8, %r9\n"
    "mulxq   104(%rsp), %r10, %r11\n"
    "addq    %r9, %r10\n"
    "mulxq   32(%rsp), %r9, %r13\n"
    "mulxq   8(%rsp), %r15, %rsi\n"
    "adcq    %r9, %r11\n"
    "movq    40(%rsp), %rdx\n"
    "movq    %r14, 24(%rsp)\n"
    "mulxq   80(%rsp), %r9, %r14\n"
    "adcq    %r13, %r15\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rsi\n"
    "movq    %rbx, 112(%rsp)\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   104(%rsp), %r13, %rbx\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %r11, %r13\n"
    "movq    %r12, 24(%rbp)\n"
    "mulxq   32(%rsp), %r9, %r11\n"
    "adoxq   %r14, %r13\n"
    "adcxq   %r9, %r15\n"
    "adoxq   %rbx, %r15\n"
    "mulxq   8(%rsp), %rbx, %r9\n"
    "adcxq   %rbx, %rsi\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r9\n"
    "movq    %rcx, 16(%rbp)\n"
    "adoxq   %r11, %rsi\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rcx, %rbx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r9\n"
    "xorl    %r11d, %r11d\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   104(%rsp), %r12, %r13\n"
    "adoxq   %r12, %r15\n"
    "mulxq   32(%rsp), %r12, %r14\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   %r15, %rbx\n"
    "mulxq   8(%rsp), %rsi, %r15\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %rsi, %r9\n"
    "adcxq   %r9, %r14\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rsi, %r9\n"
    "adoxq   %r11, %r15\n"
    "adcxq   %r11, %r15\n"
    "mulxq   80(%rsp), %r12, %rbp\n"
    "movq    %rax, 32(%rsp)\n"
    "xorl    %eax, %eax\n"
    "mulxq   104(%rsp), %r11, %rax\n"
    "adoxq   %r12, %rbx\n"
    "adoxq   %r11, %r13\n"
    "adoxq   %rsi, %r14\n"
    "mulxq   8(%rsp), %rsi, %r11\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %rsi, %r15\n"
    "movl    $38, %edx\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "adcxq   %rax, %r14\n"
    "adcxq   %r9, %r15\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rax\n"
    "adoxq   %rax, %r11\n"
    "adcq    $0, %r11\n"
    "mulxq   %r15, %r15, %r9\n"
    "mulxq   %r11, %r11, %r12\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %rax, %r12\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+16(%rip), %rbx\n"
    "shrxq   %rbx, %r11, %r13\n"
    "leaq    (%r13,%r12,2), %r13\n"
    "mulxq   %r14, %r14, %r12\n"
    "movq    %rdi, %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rbp, %r8\n"
    "adcq    %r14, %r10\n"
    "adcq    %rcx, %r15\n"
    "leaq    (%r13,%r13,8), %rcx\n"
    "leaq    (%r13,%rcx,2), %rcx\n"
    "movq    %rdx, %rbp\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   32(%rsp), %r13, %r14\n"
    "adcq    $0, %r9\n"
    "bzhiq   %rbx, %r11, %r11\n"
    "addq    %rcx, %r8\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r12, %r15\n"
    "movq    (%rsp), %rcx\n"
    "movq    %r8, 64(%rcx)\n"
    "movq    %rsi, 72(%rcx)\n"
    "mulxq   112(%rsp), %rsi, %r8\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    %rax, %r12\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rdx\n"
    "btl     $0, %r10d\n"
    "adcq    %r11, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   %rdx, %r13\n"
    "adcxq   %r14, %rsi\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rdi, %rax, %r11\n"
    "mulxq   24(%rsp), %r14, %rbx\n"
    "adcxq   %r10, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rbp, %rax\n"
    "mulxq   32(%rsp), %rbp, %r10\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r11, %r14\n"
    "adoxq   %rsi, %rbp\n"
    "adcxq   %rbp, %rbx\n"
    "movq    %r15, 80(%rcx)\n"
    "mulxq   112(%rsp), %rbp, %rsi\n"
    "adoxq   %rbp, %r8\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   48(%rsp), %rbp, %r11\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r13\n"
    "adoxq   %r13, %rsi\n"
    "movq    %rdi, %rdx\n"
    "mulxq   48(%rsp), %r15, %rcx\n"
    "adcq    %r10, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   48(%rsp), %r10, %r13\n"
    "adoxq   %r14, %r15\n"
    "adoxq   %rbx, %r10\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   %rcx, %r10\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   48(%rsp), %rcx, %rbx\n"
    "adcxq   %r8, %r13\n"
    "adoxq   %rcx, %rsi\n"
    "adcxq   %r11, %rsi\n"
    "mulxq   56(%rsp), %rcx, %rbp\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rbx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rbx\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   32(%rsp), %r8, %r11\n"
    "movq    %rax, %r14\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rdx\n"
    "movq    %r15, 8(%rsp)\n"
    "movq    (%rsp), %r15\n"
    "movq    %r9, 88(%r15)\n"
    "movq    %rdx, %r9\n"
    "movq    %rdi, %rdx\n"
    "xorl    %edi, %edi\n"
    "mulxq   56(%rsp), %rdi, %rdx\n"
    "adcxq   %r10, %rdi\n"
    "adcxq   %rax, %r13\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rbp\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rdx, %r13\n"
    "adcq    %rsi, %r9\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %rdx\n"
    "mulxq   %r9, %r9, %rcx\n"
    "adcxq   %r11, %rbx\n"
    "adcq    $0, %rbp\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "addq    %rbp, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+16(%rip), %rbp\n"
    "shrxq   %rbp, %rdi, %r8\n"
    "leaq    (%r8,%rsi,2), %r8\n"
    "mulxq   %r13, %r13, %rsi\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+24(%rip), %rdi\n"
    "mulxq   %rbx, %rbx, %r10\n"
    "adoxq   %r12, %r13\n"
    "adoxq   %r14, %r9\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   88(%rsp), %r11, %r12\n"
    "leaq    (%r8,%r8,8), %r14\n"
    "leaq    (%r8,%r14,2), %r14\n"
    "adcxq   %r14, %r13\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   8(%rsp), %rbx\n"
    "adcxq   %rbx, %rcx\n"
    "movq    %r13, 96(%r15)\n"
    "movq    %rsi, 104(%r15)\n"
    "adoxq   %rax, %r10\n"
    "mulxq   40(%rsp), %rbx, %rsi\n"
    "mulxq   16(%rsp), %r8, %r9\n"
    "mulxq   96(%rsp), %r13, %r14\n"
    "movl    $1, %edx\n"
    "decl    %edx\n"
    "adoxq   %rbx, %r9\n"
    "adoxq   %rsi, %r11\n"
    "adoxq   %r12, %r13\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   40(%rsp), %rbx, %rsi\n"
    "adoxq   %rax, %r14\n"
    "adcq    %rdi, %r10\n"
    "mulxq   16(%rsp), %rdi, %r12\n"
    "xorl    %eax, %eax\n"
    "mulxq   88(%rsp), %rbp, %rax\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %r12, %rbx\n"
    "movq    %r10, 120(%r15)\n"
    "adcxq   %r13, %rbp\n"
    "mulxq   96(%rsp), %rdi, %r10\n"
    "adcxq   %r14, %rdi\n"
    "adoxq   %rbp, %rsi\n"
    "movq    %rcx, 112(%r15)\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rcx, %rbp\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r10\n"
    "mulxq   88(%rsp), %r11, %r12\n"
    "mulxq   16(%rsp), %r13, %r14\n"
    "adoxq   %rdi, %rax\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %r10\n"
    "xorl    %edi, %edi\n"
    "mulxq   40(%rsp), %rdi, %rdx\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %rsi, %r14\n"
    "adoxq   %rdx, %rax\n"
    "adoxq   %r12, %rcx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rbp\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   16(%rsp), %rsi, %rdi\n"
    "clc\n"
    "adcxq   %rsi, %r14\n"
    "mulxq   40(%rsp), %rsi, %r10\n"
    "adcxq   %rax, %rsi\n"
    "mulxq   88(%rsp), %rax, %r11\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rbp\n"
    "mulxq   96(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rdx\n"
    "addq    %rdi, %rsi\n"
    "movq    %rdx, %rcx\n"
    "movq    %rsi, %rdx\n"
    "mulxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %rsi, %rdi\n"
    "adcq    %r10, %rax\n"
    "adcq    %rbp, %r11\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants(%rip), %rcx\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "addq    %r14, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rcx, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%rbp,2), %r10\n"
    "mulxq   %r11, %r11, %rbp\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants+24(%rip), %rcx\n"
    "adcxq   %rsi, %r8\n"
    "leaq    (%r10,%r10,8), %rsi\n"
    "leaq    (%r10,%rsi,2), %rsi\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adcxq   %r9, %rax\n"
    "adcxq   %r11, %rbx\n"
    "adcq    $0, %rbp\n"
    "clc\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %rdi, %rax\n"
    "adcxq   %rbx, %rdx\n"
    "movq    %rsi, 32(%r15)\n"
    "adcq    %rbp, %rcx\n"
    "movq    %rax, 40(%r15)\n"
    "movq    %rcx, 56(%r15)\n"
    "movq    %rdx, 48(%r15)\n"
    "addq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_add_affine_adx_c3627a684627")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_add_affine_adx_c3627a684627")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_add_affine_adx_c3627a684627_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_add_affine_adx_4e4b43160666", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 184", ".seh_stackalloc 128")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    64(%rax), %rdx\n"
    "mulxq   104(%rsi), %rcx, %r8\n"
    "mulxq   96(%rsi), %r9, %r10\n"
    "addq    %r10, %rcx\n"
    "mulxq   112(%rsi), %r10, %r11\n"
    "adcq    %r8, %r10\n"
    "mulxq   120(%rsi), %r8, %rdx\n"
    "adcq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r11\n"
    "movq    72(%rax), %rdx\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   96(%rsi), %rbx, %rbp\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   104(%rsi), %rbx, %r12\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %rbp, %r10\n"
    "mulxq   112(%rsi), %rbx, %rbp\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   120(%rsi), %rbx, %rdx\n"
    "adoxq   %r12, %r8\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    80(%rax), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   96(%rsi), %r11, %r12\n"
    "adcxq   %r11, %r10\n"
    "mulxq   104(%rsi), %r11, %r13\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %r8, %r12\n"
    "mulxq   112(%rsi), %r8, %r11\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %r13, %r8\n"
    "mulxq   120(%rsi), %rbp, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r11, %rbx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    88(%rax), %rdx\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   96(%rsi), %r11, %r13\n"
    "adcxq   %r11, %r12\n"
    "mulxq   104(%rsi), %r11, %r14\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %r13, %r8\n"
    "mulxq   112(%rsi), %r11, %r13\n"
    "adcxq   %rbx, %r11\n"
    "adoxq   %r14, %r11\n"
    "mulxq   120(%rsi), %rbx, %rdx\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   %r13, %rbp\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %r13\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    %rbx, %r12\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%r13,2), %r12\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants+8(%rip), %rbx\n"
    "imulq   $19, %r12, %r12\n"
    "mulxq   %r8, %r8, %r13\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r12, %r9\n"
    "mulxq   %r11, %r11, %r8\n"
    "adcxq   %r11, %rcx\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %r14, %r11\n"
    "adoxq   %rbx, %r11\n"
    "movq    32(%rsi), %rbx\n"
    "subq    (%rsi), %rbx\n"
    "movq    40(%rsi), %rbp\n"
    "sbbq    8(%rsi), %rbp\n"
    "movq    48(%rsi), %r8\n"
    "sbbq    16(%rsi), %r8\n"
    "movq    56(%rsi), %r12\n"
    "sbbq    24(%rsi), %r12\n"
    "sbbq    %r13, %r13\n"
    "movq    %r13, %r15\n"
    "andq    $-38, %r15\n"
    "addq    %r15, %rbx\n"
    "adcq    %r13, %rbp\n"
    "adcq    %r13, %r8\n"
    "adcq    %r13, %r12\n"
    "movq    64(%rsi), %r13\n"
    "addq    64(%rsi), %r13\n"
    "movq    72(%rsi), %r15\n"
    "adcxq   72(%rsi), %r15\n"
    "movq    %rdi, (%rsp)\n"
    "movq    80(%rsi), %rdi\n"
    "adcq    80(%rsi), %rdi\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    88(%rsi), %r11\n"
    "adcq    88(%rsi), %r11\n"
    "cmovcq  %rdx, %r14\n"
    "movq    %r10, 16(%rsp)\n"
    "movq    (%rsi), %r10\n"
    "testq   %r10, %r10\n"
    "adcxq   32(%rsi), %r10\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    40(%rsi), %rcx\n"
    "adcxq   8(%rsi), %rcx\n"
    "movq    %r9, 32(%rsp)\n"
    "movq    48(%rsi), %r9\n"
    "adcxq   16(%rsi), %r9\n"
    "adoxq   %r14, %r13\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r15\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdi\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r11\n"
    "movq    56(%rsi), %r14\n"
    "adcq    24(%rsi), %r14\n"
    "movq    %rdx, %rsi\n"
    "cmovncq .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rsi\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    32(%rax), %rdx\n"
    "movq    %r10, 40(%rsp)\n"
    "mulxq   %rbx, %rsi, %r10\n"
    "movq    %rcx, 48(%rsp)\n"
    "movq    %r11, 56(%rsp)\n"
    "mulxq   %rbp, %rcx, %r11\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r10, %rcx\n"
    "movq    %r14, 64(%rsp)\n"
    "mulxq   %r8, %r10, %r14\n"
    "movq    %r9, 72(%rsp)\n"
    "mulxq   %r12, %r9, %rdx\n"
    "adcq    %r11, %r10\n"
    "adcq    %r9, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    40(%rax), %rdx\n"
    "movq    %rdi, 80(%rsp)\n"
    "xorl    %edi, %edi\n"
    "mulxq   %rbx, %r11, %rdi\n"
    "adcxq   %r11, %rcx\n"
    "movq    %r15, 88(%rsp)\n"
    "mulxq   %rbp, %r11, %r15\n"
    "adcxq   %r11, %r10\n"
    "movq    %r13, 96(%rsp)\n"
    "mulxq   %r8, %r11, %r13\n"
    "adcxq   %r14, %r11\n"
    "mulxq   %r12, %r14, %rdx\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %rdi, %r10\n"
    "adoxq   %r15, %r11\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   %r9, %r13\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    48(%rax), %rdx\n"
    "mulxq   %rbx, %r9, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r9, %r10\n"
    "mulxq   %rbp, %r9, %r15\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r11, %r14\n"
    "mulxq   %r8, %r9, %r11\n"
    "adcxq   %r9, %r13\n"
    "mulxq   %r12, %r9, %rdx\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   %r15, %r13\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    56(%rax), %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "addq    %rbx, %r14\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcq    %r13, %rbp\n"
    "mulxq   %r8, %r8, %r13\n"
    "adcq    %r11, %r8\n"
    "mulxq   %r12, %r12, %rdx\n"
    "adcq    %r12, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    %rbx, %r8\n"
    "adcq    %r13, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %rbp\n"
    "mulxq   %r9, %r9, %r11\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rbx, %r12\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%rbp,2), %r12\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants+8(%rip), %rbx\n"
    "imulq   $19, %r12, %r12\n"
    "mulxq   %r8, %r8, %rbp\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   %r12, %rsi\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   %rdi, %rdi, %r8\n"
    "adoxq   %rcx, %r11\n"
    "adcxq   %rdi, %r10\n"
    "adcxq   %r13, %r8\n"
    "adoxq   %rbp, %r10\n"
    "adoxq   %r8, %rbx\n"
    "movq    96(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "movq    88(%rsp), %rbp\n"
    "sbbq    24(%rsp), %rbp\n"
    "movq    80(%rsp), %rdi\n"
    "sbbq    16(%rsp), %rdi\n"
    "movq    56(%rsp), %r8\n"
    "sbbq    8(%rsp), %r8\n"
    "sbbq    %r9, %r9\n"
    "movq    %r9, %r12\n"
    "andq    $-38, %r12\n"
    "addq    %r12, %rcx\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r9, %rdi\n"
    "adcq    %r9, %r8\n"
    "movq    96(%rsp), %r9\n"
    "addq    32(%rsp), %r9\n"
    "movq    88(%rsp), %r12\n"
    "adcq    24(%rsp), %r12\n"
    "movq    80(%rsp), %r14\n"
    "adcq    16(%rsp), %r14\n"
    "movq    8(%rsp), %r15\n"
    "adcq    56(%rsp), %r15\n"
    "cmovcq  %rdx, %r13\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %r15\n"
    "movq    (%rax), %rdx\n"
    "movq    %r15, 8(%rsp)\n"
    "mulxq   48(%rsp), %r13, %r15\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    %r12, 24(%rsp)\n"
    "mulxq   40(%rsp), %r14, %r12\n"
    "addq    %r12, %r13\n"
    "movq    %r8, 32(%rsp)\n"
    "mulxq   72(%rsp), %r12, %r8\n"
    "adcq    %r15, %r12\n"
    "mulxq   64(%rsp), %r15, %rdx\n"
    "adcq    %r8, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    8(%rax), %rdx\n"
    "movq    %rbp, 56(%rsp)\n"
    "movq    %rcx, 80(%rsp)\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   40(%rsp), %rbp, %rcx\n"
    "adcxq   %rbp, %r13\n"
    "movq    %rdi, 88(%rsp)\n"
    "mulxq   48(%rsp), %rbp, %rdi\n"
    "adcxq   %r12, %rbp\n"
    "movq    %r9, 96(%rsp)\n"
    "mulxq   72(%rsp), %r12, %r9\n"
    "adcxq   %r12, %r15\n"
    "adoxq   %rcx, %rbp\n"
    "adoxq   %rdi, %r15\n"
    "mulxq   64(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %r8\n"
    "adoxq   %r8, %r9\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   16(%rax), %rdi, %r8\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rdi, %rbp\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   48(%rsp), %rdi, %r12\n"
    "adcxq   %rdi, %r15\n"
    "adoxq   %r8, %r15\n"
    "mulxq   72(%rsp), %rdi, %r8\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r12, %r9\n"
    "mulxq   64(%rsp), %rdi, %rdx\n"
    "adcxq   %rcx, %rdi\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   %r8, %rdi\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    24(%rax), %rdx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   40(%rsp), %r8, %r12\n"
    "adcxq   %r8, %r15\n"
    "mulxq   48(%rsp), %r8, %rax\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r12, %r8\n"
    "mulxq   72(%rsp), %r9, %r12\n"
    "adcxq   %r9, %rdi\n"
    "adoxq   %rax, %rdi\n"
    "mulxq   64(%rsp), %rax, %rdx\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %rcx, %r12\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %rdx\n"
    "movq    %rdx, %rax\n"
    "movl    $38, %edx\n"
    "mulxq   %rax, %rax, %rcx\n"
    "addq    %r15, %rax\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rcx,2), %r9\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants+8(%rip), %rax\n"
    "imulq   $19, %r9, %r9\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   %r8, %r8, %r15\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r9, %r14\n"
    "mulxq   %r12, %r12, %r8\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %r15, %r13\n"
    "adoxq   %rcx, %rbp\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r8\n"
    "adoxq   %r8, %rax\n"
    "movq    %r14, %rcx\n"
    "addq    %rsi, %rcx\n"
    "movq    %r13, %rdi\n"
    "adcq    %r11, %rdi\n"
    "movq    %rbp, %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rbx, %r9\n"
    "adcq    %rax, %r9\n"
    "movq    %rdx, %r12\n"
    "cmovncq .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r12\n"
    "subq    %rsi, %r14\n"
    "sbbq    %r11, %r13\n"
    "sbbq    %r10, %rbp\n"
    "sbbq    %rbx, %rax\n"
    "sbbq    %rbx, %rbx\n"
    "movq    %rbx, %rsi\n"
    "andq    $-38, %rsi\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rsi, %r14\n"
    "adcq    %rbx, %r13\n"
    "adcq    %rbx, %rbp\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rsi, %r10\n"
    "adcq    %rbx, %rax\n"
    "mulxq   80(%rsp), %rbx, %r11\n"
    "mulxq   56(%rsp), %r12, %r15\n"
    "addq    %r11, %r12\n"
    "adcq    %r15, %rsi\n"
    "mulxq   32(%rsp), %r11, %r15\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %r15\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %r9, 40(%rsp)\n"
    "mulxq   80(%rsp), %r11, %r9\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    %r8, 64(%rsp)\n"
    "xorl    %r8d, %r8d\n"
    "mulxq   56(%rsp), %rax, %r8\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r9, %rsi\n"
    "mulxq   32(%rsp), %rax, %r9\n"
    "movq    %rbp, 72(%rsp)\n"
    "mulxq   88(%rsp), %r11, %rbp\n"
    "adcxq   %r10, %r11\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %rax, %r15\n"
    "adoxq   %rbp, %r15\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r9\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r9\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rax, %rbp\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   56(%rsp), %r10, %r11\n"
    "adcxq   %rax, %rsi\n"
    "adcxq   %r8, %r10\n"
    "mulxq   88(%rsp), %rax, %r8\n"
    "adoxq   %rbp, %r10\n"
    "movq    %r14, 104(%rsp)\n"
    "mulxq   32(%rsp), %rbp, %r14\n"
    "adcxq   %r15, %rax\n"
    "adoxq   %r11, %rax\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r11, %r15\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r14\n"
    "adoxq   %r9, %r8\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r14\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r11, %r10\n"
    "mulxq   56(%rsp), %r9, %r11\n"
    "movq    %rdi, 112(%rsp)\n"
    "mulxq   88(%rsp), %rbp, %rdi\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %r15, %rax\n"
    "adcxq   %r8, %rbp\n"
    "mulxq   32(%rsp), %r8, %r9\n"
    "adoxq   %r11, %rbp\n"
    "movl    $38, %edx\n"
    "mulxq   %rax, %rax, %r11\n"
    "adcxq   %r14, %r8\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r9\n"
    "adoxq   %rdi, %r8\n"
    "adoxq   .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants(%rip), %r9\n"
    "mulxq   %r9, %r9, %rdi\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %rdi\n"
    "movq    %r9, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%rdi,2), %r10\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants+8(%rip), %r9\n"
    "mulxq   %r8, %r8, %rdi\n"
    "imulq   $19, %r10, %r10\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rax, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "adcxq   %rbp, %r12\n"
    "adoxq   %r11, %r12\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rcx, %rbp, %r10\n"
    "adcxq   %r8, %rsi\n"
    "adoxq   %rax, %rsi\n"
    "adcxq   %r14, %rdi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 80(%rax)\n"
    "adoxq   %rdi, %r9\n"
    "movq    %r9, 88(%rax)\n"
    "mulxq   112(%rsp), %rsi, %rdi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   104(%rsp), %r8, %r9\n"
    "addq    %r9, %rbp\n"
    "movq    %rbx, 64(%rax)\n"
    "movq    %r12, 72(%rax)\n"
    "mulxq   72(%rsp), %rbx, %r9\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %r13, %r11, %r12\n"
    "adcq    %r10, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   48(%rsp), %r10, %r15\n"
    "adcq    %r9, %r10\n"
    "adcq    $0, %r15\n"
    "movq    112(%rsp), %rdx\n"
    "movq    %rcx, 120(%rsp)\n"
    "mulxq   104(%rsp), %r9, %rcx\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r9, %rbp\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %rcx, %rbx\n"
    "mulxq   72(%rsp), %rcx, %rsi\n"
    "adcxq   %rcx, %r10\n"
    "mulxq   48(%rsp), %rcx, %r9\n"
    "adoxq   %r10, %rdi\n"
    "adcxq   %r15, %rcx\n"
    "adoxq   %rsi, %rcx\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %r14, %r9\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rsi, %r10\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rsi, %rbx\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %rdi, %r10\n"
    "mulxq   48(%rsp), %rsi, %rdi\n"
    "mulxq   72(%rsp), %r11, %r15\n"
    "adcxq   %r11, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "adcxq   %rsi, %r9\n"
    "adoxq   %r15, %r9\n"
    "adcxq   %r14, %rdi\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   %r13, %rsi, %r11\n"
    "mulxq   104(%rsp), %r12, %r15\n"
    "adoxq   %r14, %rdi\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r10, %r12\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   %r15, %rcx\n"
    "mulxq   72(%rsp), %rsi, %r10\n"
    "adcxq   %rsi, %r9\n"
    "adoxq   %r9, %r11\n"
    "mulxq   48(%rsp), %rsi, %r9\n"
    "adcxq   %rdi, %rsi\n"
    "adoxq   %r10, %rsi\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %r14, %r9\n"
    "movl    $38, %edx\n"
    "mulxq   %r9, %r9, %rdi\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdi\n"
    "movq    $0x7fffffffffffffff, %r9\n"
    "andq    %r12, %r9\n"
    "mulxq   %rcx, %rcx, %r10\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%rdi,2), %r12\n"
    "mulxq   %rsi, %rsi, %rdi\n"
    "imulq   $19, %r12, %r12\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rcx, %r8\n"
    "mulxq   %r11, %r11, %rcx\n"
    "adoxq   %r8, %r12\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %rbp, %r10\n"
    "adcxq   %rsi, %rbx\n"
    "adcxq   %r14, %rdi\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rbp, %rsi\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %r9, %rdi\n"
    "movq    %r12, 96(%rax)\n"
    "mulxq   72(%rsp), %rcx, %r8\n"
    "mulxq   %r13, %r9, %r11\n"
    "mulxq   48(%rsp), %r12, %rdx\n"
    "addq    %rsi, %r9\n"
    "movq    %rdi, 120(%rax)\n"
    "adcq    %r11, %rcx\n"
    "adcq    %r8, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, 104(%rax)\n"
    "movq    %rdx, %rsi\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rdi, %r8\n"
    "mulxq   %r13, %r10, %r11\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rdi, %r9\n"
    "mulxq   72(%rsp), %rdi, %r15\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %r8, %rcx\n"
    "adoxq   %r11, %rdi\n"
    "mulxq   48(%rsp), %r8, %rdx\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %r15, %r8\n"
    "adcxq   %r14, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   104(%rsp), %r10, %r11\n"
    "adoxq   %r14, %rsi\n"
    "movq    %rbx, 112(%rax)\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   %r13, %rbx, %r10\n"
    "mulxq   72(%rsp), %r12, %r15\n"
    "adcxq   %rbx, %rdi\n"
    "adoxq   %rdi, %r11\n"
    "adcxq   %r12, %r8\n"
    "mulxq   48(%rsp), %rbx, %rdx\n"
    "adoxq   %r10, %r8\n"
    "adcxq   %rsi, %rbx\n"
    "adcxq   %r14, %rdx\n"
    "adoxq   %r15, %rbx\n"
    "adoxq   %r14, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rdi, %r10\n"
    "mulxq   %r13, %r13, %r12\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rdi, %r11\n"
    "mulxq   72(%rsp), %rdi, %r15\n"
    "adcxq   %r8, %r13\n"
    "adcxq   %rdi, %rbx\n"
    "mulxq   48(%rsp), %rdi, %rdx\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %r14, %rdx\n"
    "adoxq   %r15, %rdi\n"
    "adoxq   %r14, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movl    $38, %edx\n"
    "mulxq   %rsi, %rsi, %r8\n"
    "addq    %r11, %rsi\n"
    "mulxq   %r13, %r13, %r10\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, %r11\n"
    "shrq    $63, %r11\n"
    "leaq    (%r11,%r8,2), %r11\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants+8(%rip), %rsi\n"
    "mulxq   %rdi, %rdi, %r8\n"
    "imulq   $19, %r11, %r11\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r13, %rbp\n"
    "mulxq   %rbx, %rbx, %r12\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r11, %rbp\n"
    "adoxq   %r10, %r9\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "movq    %rbp, (%rax)\n"
    "movq    %r9, 8(%rax)\n"
    "movq    %rcx, 16(%rax)\n"
    "adcxq   %r14, %r8\n"
    "adoxq   %rsi, %r8\n"
    "movq    %r8, 24(%rax)\n"
    "movq    120(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rcx, %rbx\n"
    "mulxq   24(%rsp), %rbp, %rsi\n"
    "addq    %rbx, %rbp\n"
    "mulxq   16(%rsp), %rbx, %rdi\n"
    "adcq    %rsi, %rbx\n"
    "mulxq   8(%rsp), %rsi, %r8\n"
    "adcq    %rdi, %rsi\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rdi, %r9\n"
    "adcq    $0, %r8\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rdi, %rbp\n"
    "mulxq   24(%rsp), %rdi, %r10\n"
    "mulxq   16(%rsp), %r11, %r12\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %r9, %rbx\n"
    "adcxq   %r11, %rsi\n"
    "adoxq   %r10, %rsi\n"
    "mulxq   8(%rsp), %rdi, %rdx\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r14, %rdx\n"
    "adoxq   %r12, %r8\n"
    "adoxq   %r14, %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   96(%rsp), %r9, %r10\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   24(%rsp), %rbx, %r11\n"
    "adcxq   %rbx, %rsi\n"
    "adoxq   %rsi, %r10\n"
    "mulxq   16(%rsp), %rbx, %rsi\n"
    "adcxq   %rbx, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   8(%rsp), %rbx, %rdx\n"
    "adcxq   %rbx, %rdi\n"
    "adcxq   %r14, %rdx\n"
    "adoxq   %rsi, %rdi\n"
    "movq    %rdx, %rbx\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rsi, %r11\n"
    "adoxq   %r14, %rbx\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rsi, %r10\n"
    "mulxq   24(%rsp), %rsi, %r12\n"
    "adcxq   %rsi, %r8\n"
    "mulxq   16(%rsp), %rsi, %r13\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %r12, %rdi\n"
    "mulxq   8(%rsp), %rsi, %rdx\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   %r14, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %r11\n"
    "adoxq   %r14, %rsi\n"
    "mulxq   %rsi, %rsi, %r12\n"
    "mulxq   %r8, %r8, %r13\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %r12\n"
    "movq    %rsi, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%r12,2), %r10\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants+8(%rip), %rsi\n"
    "imulq   $19, %r10, %r10\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %r10, %rcx\n"
    "mulxq   %rdi, %rdi, %rdx\n"
    "movq    %rcx, 32(%rax)\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %rdx, %r9\n"
    "movq    %r9, 48(%rax)\n"
    "adcxq   %r14, %r11\n"
    "movq    %rbp, 40(%rax)\n"
    "adoxq   %rsi, %r11\n"
    "movq    %r11, 56(%rax)\n"
    "addq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_add_affine_adx_4e4b43160666")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_add_affine_adx_4e4b43160666")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_add_affine_adx_4e4b43160666_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_add_affine_adx_1d04a6421188", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $120, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 176", ".seh_stackalloc 120")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    64(%rax), %rdx\n"
    "movq    96(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    104(%rsi), %r10\n"
    "mulxq   %r10, %r11, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   112(%rsi), %rbp, %r12\n"
    "adcxq   %r11, %r9\n"
    "movq    72(%rax), %rdx\n"
    "mulxq   %rcx, %r11, %r13\n"
    "adcxq   %rbp, %rbx\n"
    "mulxq   %r10, %rbp, %r14\n"
    "adoxq   %r11, %r9\n"
    "mulxq   112(%rsi), %r11, %r15\n"
    "adoxq   %rbx, %rbp\n"
    "movq    120(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   64(%rax), %rbx, %rdi\n"
    "adcxq   %rbx, %r12\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants(%rip), %rdi\n"
    "adoxq   %r11, %r12\n"
    "mulxq   72(%rax), %rbx, %r11\n"
    "clc\n"
    "adcxq   %rbp, %r13\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %r14, %r12\n"
    "movl    $0, %ebp\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %rbp, %r11\n"
    "movq    80(%rax), %rdx\n"
    "mulxq   %r10, %rbx, %rdi\n"
    "xorl    %ebp, %ebp\n"
    "mulxq   %rcx, %r14, %rbp\n"
    "adcxq   %r14, %r13\n"
    "adcq    %rbx, %r12\n"
    "mulxq   112(%rsi), %rbx, %r14\n"
    "adcq    %rbx, %r15\n"
    "mulxq   120(%rsi), %rbx, %rdx\n"
    "adcq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcxq   %rdi, %r15\n"
    "adcq    %r11, %r14\n"
    "movq    %rdx, %rbx\n"
    "movq    88(%rax), %rdx\n"
    "mulxq   %r10, %r10, %rbp\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adcq    $0, %rbx\n"
    "addq    %rcx, %r12\n"
    "adcxq   %r10, %r15\n"
    "mulxq   112(%rsi), %rcx, %r10\n"
    "adcxq   %rcx, %r14\n"
    "mulxq   120(%rsi), %rcx, %rdx\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants(%rip), %rdx\n"
    "addq    %rdi, %r15\n"
    "adcq    %rbp, %r14\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+8(%rip), %rdx\n"
    "mulxq   %rbx, %rbx, %rbp\n"
    "addq    %rbx, %r12\n"
    "mulxq   %r15, %r15, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r12, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rbp,2), %rdi\n"
    "mulxq   %r14, %r14, %rbp\n"
    "movq    $0x7fffffffffffffff, %r10\n"
    "andq    %r10, %r12\n"
    "imulq   $19, %rdi, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %r15, %rdi\n"
    "adcxq   %r14, %r9\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "adcxq   %r13, %rcx\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %rcx, %rbp\n"
    "adoxq   %r12, %r8\n"
    "movq    32(%rsi), %rcx\n"
    "subq    (%rsi), %rcx\n"
    "movq    40(%rsi), %rbx\n"
    "sbbq    8(%rsi), %rbx\n"
    "movq    48(%rsi), %r12\n"
    "sbbq    16(%rsi), %r12\n"
    "movq    56(%rsi), %r13\n"
    "sbbq    24(%rsi), %r13\n"
    "sbbq    %r14, %r14\n"
    "movq    64(%rsi), %r15\n"
    "addq    %r15, %r15\n"
    "movq    72(%rsi), %r10\n"
    "adcxq   %r10, %r10\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    80(%rsi), %r8\n"
    "adcxq   80(%rsi), %r8\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    88(%rsi), %rbp\n"
    "adcxq   88(%rsi), %rbp\n"
    "cmovcq  %rdx, %r11\n"
    "movq    %r9, 24(%rsp)\n"
    "movq    %r14, %r9\n"
    "andq    $-38, %r9\n"
    "addq    %rcx, %r9\n"
    "adcq    %r14, %rbx\n"
    "adcxq   %r14, %r12\n"
    "adcq    %r13, %r14\n"
    "clc\n"
    "movq    (%rsi), %rcx\n"
    "adcxq   32(%rsi), %rcx\n"
    "movq    8(%rsi), %r13\n"
    "movq    %rdi, 32(%rsp)\n"
    "movq    40(%rsi), %rdi\n"
    "adcq    %r13, %rdi\n"
    "movq    16(%rsi), %r13\n"
    "movq    %r12, 40(%rsp)\n"
    "movq    48(%rsi), %r12\n"
    "adcq    %r13, %r12\n"
    "movq    56(%rsi), %r13\n"
    "adcq    24(%rsi), %r13\n"
    "cmovncq .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants(%rip), %rdx\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r11, %r15\n"
    "adcxq   %rsi, %r10\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %rdx, %rcx\n"
    "adoxq   %rsi, %rdi\n"
    "movq    32(%rax), %rdx\n"
    "movq    %rcx, 48(%rsp)\n"
    "mulxq   %r14, %r11, %rcx\n"
    "adcxq   %rsi, %rbp\n"
    "movq    %rbp, 56(%rsp)\n"
    "movq    %r8, 64(%rsp)\n"
    "mulxq   %r9, %rbp, %r8\n"
    "movq    40(%rax), %rdx\n"
    "movq    %rdi, 72(%rsp)\n"
    "movq    %r10, 80(%rsp)\n"
    "mulxq   %rbx, %rdi, %r10\n"
    "movq    32(%rax), %rdx\n"
    "movq    %r15, 88(%rsp)\n"
    "movq    %rbp, 96(%rsp)\n"
    "mulxq   %rbx, %r15, %rbp\n"
    "adoxq   %rsi, %r12\n"
    "clc\n"
    "adcxq   %r15, %r8\n"
    "mulxq   40(%rsp), %r15, %rdx\n"
    "adcxq   %rbp, %r15\n"
    "adcxq   %rdx, %r11\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   %rsi, %r13\n"
    "movq    40(%rax), %rdx\n"
    "movq    %r12, 104(%rsp)\n"
    "mulxq   %r9, %rbp, %r12\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r8, %rbp\n"
    "adoxq   %rdi, %r15\n"
    "adcxq   %r15, %r12\n"
    "mulxq   40(%rsp), %rdi, %r8\n"
    "mulxq   %r14, %r15, %rdx\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   %rcx, %r15\n"
    "adcxq   %r11, %r10\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %rsi, %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    48(%rax), %rdx\n"
    "mulxq   %r9, %rdi, %r8\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r12, %rdi\n"
    "mulxq   %rbx, %r11, %r12\n"
    "adcxq   %r10, %r11\n"
    "adoxq   %r8, %r11\n"
    "mulxq   40(%rsp), %r8, %r10\n"
    "adcxq   %r15, %r8\n"
    "mulxq   %r14, %r15, %rdx\n"
    "adoxq   %r12, %r8\n"
    "adcxq   %rcx, %r15\n"
    "adoxq   %r15, %r10\n"
    "adcxq   %rsi, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    56(%rax), %rdx\n"
    "mulxq   %rbx, %rbx, %r12\n"
    "adoxq   %rsi, %rcx\n"
    "mulxq   %r9, %r9, %r15\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r11, %r9\n"
    "adoxq   %rbx, %r8\n"
    "mulxq   40(%rsp), %rbx, %r11\n"
    "adcxq   %r15, %r8\n"
    "adoxq   %r10, %rbx\n"
    "adcxq   %rbx, %r12\n"
    "mulxq   %r14, %r14, %rdx\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %rsi, %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movl    $38, %edx\n"
    "mulxq   %rcx, %rcx, %rbx\n"
    "addq    %rcx, %r9\n"
    "adcxq   %rsi, %rbx\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+16(%rip), %rcx\n"
    "bzhiq   %rcx, %r9, %r10\n"
    "shrxq   %rcx, %r9, %r9\n"
    "leaq    (%r9,%rbx,2), %r9\n"
    "mulxq   %r11, %r11, %rbx\n"
    "imulq   $19, %r9, %r9\n"
    "mulxq   %r12, %r12, %r14\n"
    "mulxq   %r8, %r8, %r15\n"
    "addq    96(%rsp), %r8\n"
    "adcq    %r12, %rbp\n"
    "adcq    %rdi, %r11\n"
    "adcq    $0, %rbx\n"
    "addq    %r8, %r9\n"
    "adcq    %rbp, %r15\n"
    "adcxq   %r14, %r11\n"
    "adcxq   %r10, %rbx\n"
    "movq    88(%rsp), %rbp\n"
    "subq    32(%rsp), %rbp\n"
    "movq    80(%rsp), %rdi\n"
    "sbbq    24(%rsp), %rdi\n"
    "movq    (%rax), %rdx\n"
    "mulxq   72(%rsp), %r8, %r10\n"
    "movq    64(%rsp), %r12\n"
    "sbbq    16(%rsp), %r12\n"
    "movq    56(%rsp), %r14\n"
    "sbbq    8(%rsp), %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movq    %rbx, 40(%rsp)\n"
    "movq    %rcx, %rbx\n"
    "andq    $-38, %rbx\n"
    "adcxq   %rbx, %rbp\n"
    "adcq    %rcx, %rdi\n"
    "adcq    %rcx, %r12\n"
    "adcq    %rcx, %r14\n"
    "movq    88(%rsp), %rcx\n"
    "addq    32(%rsp), %rcx\n"
    "movq    80(%rsp), %rbx\n"
    "adcq    24(%rsp), %rbx\n"
    "movq    %r14, 24(%rsp)\n"
    "movq    64(%rsp), %r14\n"
    "adcq    16(%rsp), %r14\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    56(%rsp), %rdi\n"
    "adcq    8(%rsp), %rdi\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    %rbp, 32(%rsp)\n"
    "mulxq   48(%rsp), %r12, %rbp\n"
    "cmovcq  .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+8(%rip), %rsi\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r14\n"
    "adcxq   .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants(%rip), %rdi\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rbp, %r8\n"
    "movq    %rdi, 56(%rsp)\n"
    "mulxq   %r13, %rbp, %rdi\n"
    "movq    %r14, 64(%rsp)\n"
    "mulxq   104(%rsp), %r14, %rdx\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %rdx, %rbp\n"
    "movq    8(%rax), %rdx\n"
    "movq    %rbx, 80(%rsp)\n"
    "mulxq   48(%rsp), %r14, %rbx\n"
    "adoxq   %r14, %r8\n"
    "movq    %rcx, 88(%rsp)\n"
    "mulxq   72(%rsp), %r14, %rcx\n"
    "adoxq   %r10, %r14\n"
    "adcxq   %rsi, %rdi\n"
    "movq    %r11, 96(%rsp)\n"
    "mulxq   104(%rsp), %r10, %r11\n"
    "adoxq   %r10, %rbp\n"
    "mulxq   %r13, %r10, %rdx\n"
    "adoxq   %r10, %rdi\n"
    "clc\n"
    "adcxq   %rbx, %r14\n"
    "adcxq   %rbp, %rcx\n"
    "movq    %rdx, %rbx\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   72(%rsp), %rbp, %r10\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %rsi, %rbx\n"
    "adcxq   %rsi, %rbx\n"
    "xorl    %esi, %esi\n"
    "mulxq   48(%rsp), %r11, %rsi\n"
    "adcxq   %r11, %r14\n"
    "movq    %r15, 112(%rsp)\n"
    "mulxq   %r13, %r11, %r15\n"
    "adcq    %rcx, %rbp\n"
    "mulxq   104(%rsp), %rcx, %rdx\n"
    "adcq    %rcx, %rdi\n"
    "adcq    %rbx, %r11\n"
    "adcq    $0, %r15\n"
    "addq    %rbp, %rsi\n"
    "adcq    %r10, %rdi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   48(%rsp), %rcx, %rbx\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %rcx\n"
    "mulxq   72(%rsp), %rsi, %r10\n"
    "adcxq   %rdi, %rsi\n"
    "adoxq   %rsi, %rbx\n"
    "mulxq   %r13, %r13, %rsi\n"
    "mulxq   104(%rsp), %rdi, %rdx\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %r13, %r15\n"
    "adoxq   %r10, %r11\n"
    "adoxq   %rdx, %r15\n"
    "adcxq   %rbp, %rsi\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %rax\n"
    "adoxq   %rbp, %rsi\n"
    "mulxq   %r11, %r11, %rdi\n"
    "addq    %rbx, %r12\n"
    "mulxq   %r15, %r15, %rbx\n"
    "adcq    %r11, %r8\n"
    "adcq    %r14, %r15\n"
    "adcq    $0, %rbx\n"
    "mulxq   %rsi, %rsi, %r10\n"
    "addq    %rcx, %rsi\n"
    "adcxq   %rbp, %r10\n"
    "movq    $0x7fffffffffffffff, %rcx\n"
    "andq    %rsi, %rcx\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%r10,2), %rsi\n"
    "imulq   $19, %rsi, %rsi\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %r12\n"
    "adcxq   %r8, %rax\n"
    "movq    %r9, %rsi\n"
    "adoxq   %r12, %rsi\n"
    "movq    112(%rsp), %r8\n"
    "adoxq   %rax, %r8\n"
    "adcxq   %r15, %rdi\n"
    "movq    96(%rsp), %r10\n"
    "adoxq   %rdi, %r10\n"
    "adcxq   %rcx, %rbx\n"
    "movq    40(%rsp), %rcx\n"
    "adoxq   %rbx, %rcx\n"
    "movq    %rbp, %r11\n"
    "cmovoq  %rdx, %r11\n"
    "addq    %rsi, %r11\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r10\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rsi, %r13\n"
    "adcxq   %rbp, %rcx\n"
    "mulxq   8(%rsp), %r14, %r15\n"
    "subq    %r9, %r12\n"
    "sbbq    112(%rsp), %rax\n"
    "sbbq    96(%rsp), %rdi\n"
    "sbbq    40(%rsp), %rbx\n"
    "sbbq    %r9, %r9\n"
    "movq    %rcx, 40(%rsp)\n"
    "movq    %r9, %rcx\n"
    "andq    $-38, %rcx\n"
    "addq    %rcx, %r12\n"
    "adcxq   %r9, %rax\n"
    "adcq    %r9, %rdi\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   16(%rsp), %rcx, %rbx\n"
    "movq    %r10, 48(%rsp)\n"
    "movq    %r8, 72(%rsp)\n"
    "mulxq   24(%rsp), %r10, %r8\n"
    "movq    80(%rsp), %rdx\n"
    "movq    %r9, 96(%rsp)\n"
    "movq    %r12, 104(%rsp)\n"
    "mulxq   32(%rsp), %r9, %r12\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r14, %rbx\n"
    "adoxq   %r9, %r13\n"
    "mulxq   16(%rsp), %rcx, %r9\n"
    "adcxq   %r15, %r10\n"
    "mulxq   8(%rsp), %r14, %r15\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %r10, %r14\n"
    "mulxq   24(%rsp), %rcx, %r10\n"
    "clc\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   %rbp, %r10\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   16(%rsp), %rcx, %r12\n"
    "adcxq   %r15, %r8\n"
    "mulxq   32(%rsp), %r14, %r15\n"
    "adcxq   %rbp, %r10\n"
    "xorl    %ebp, %ebp\n"
    "adoxq   %rbx, %r14\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %r15, %rcx\n"
    "mulxq   8(%rsp), %rbx, %r9\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   24(%rsp), %r8, %r15\n"
    "adcxq   %rbx, %r12\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %rbp, %r15\n"
    "adcq    %r9, %r10\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rbx, %r8\n"
    "adcq    $0, %r15\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   16(%rsp), %rbx, %r9\n"
    "adcxq   %rbx, %r12\n"
    "adoxq   %r8, %r12\n"
    "mulxq   8(%rsp), %rbx, %r8\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r9, %r10\n"
    "mulxq   24(%rsp), %rbx, %r9\n"
    "adcxq   %rbx, %r15\n"
    "adoxq   %r8, %r15\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %rbp, %r9\n"
    "movl    $38, %edx\n"
    "mulxq   %r9, %r9, %rbx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rbx\n"
    "mulxq   %r10, %r10, %rcx\n"
    "movq    %r9, %r8\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%rbx,2), %r8\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+24(%rip), %r9\n"
    "imulq   $19, %r8, %r8\n"
    "mulxq   %r12, %r12, %rbx\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %r12\n"
    "mulxq   %r15, %r15, %rsi\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %r8, %r12\n"
    "adoxq   %rbx, %r10\n"
    "adcxq   %r14, %r15\n"
    "adcxq   %rbp, %rsi\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rax, %rbx, %r8\n"
    "adoxq   %rcx, %r15\n"
    "movq    (%rsp), %rcx\n"
    "movq    %r12, 64(%rcx)\n"
    "adoxq   %r9, %rsi\n"
    "movq    %rsi, 88(%rcx)\n"
    "mulxq   %rdi, %rsi, %r9\n"
    "movq    %r10, 72(%rcx)\n"
    "mulxq   104(%rsp), %r10, %r12\n"
    "mulxq   96(%rsp), %r13, %r14\n"
    "addq    %r12, %rbx\n"
    "adcq    %rsi, %r8\n"
    "adcq    %r9, %r13\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rsi, %r9\n"
    "adcq    $0, %r14\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %rbx\n"
    "mulxq   %rax, %rsi, %r12\n"
    "adcxq   %r8, %rsi\n"
    "adoxq   %r9, %rsi\n"
    "mulxq   %rdi, %r8, %r9\n"
    "adcxq   %r13, %r8\n"
    "movq    %r11, 112(%rsp)\n"
    "mulxq   96(%rsp), %r13, %r11\n"
    "adcxq   %r14, %r13\n"
    "adoxq   %r12, %r8\n"
    "adoxq   %r13, %r9\n"
    "adcxq   %rbp, %r11\n"
    "movq    %r15, 80(%rcx)\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   104(%rsp), %r12, %r13\n"
    "mulxq   %rax, %r14, %r15\n"
    "adoxq   %rbp, %r11\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %r12\n"
    "adcxq   %r14, %r8\n"
    "mulxq   %rdi, %rsi, %r14\n"
    "adoxq   %r13, %r8\n"
    "adcxq   %rsi, %r9\n"
    "mulxq   96(%rsp), %rsi, %r13\n"
    "adcxq   %rsi, %r11\n"
    "adoxq   %r9, %r15\n"
    "adoxq   %r11, %r14\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rsi, %r9\n"
    "adcxq   %rbp, %r13\n"
    "adoxq   %rbp, %r13\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %r8\n"
    "mulxq   %rax, %rsi, %r11\n"
    "adcxq   %r15, %rsi\n"
    "adoxq   %r9, %rsi\n"
    "mulxq   %rdi, %r9, %r15\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %r9, %r11\n"
    "mulxq   96(%rsp), %r9, %r14\n"
    "adcxq   %r9, %r13\n"
    "adoxq   %r13, %r15\n"
    "adcxq   %rbp, %r14\n"
    "adoxq   %rbp, %r14\n"
    "movl    $38, %edx\n"
    "mulxq   %r15, %r15, %r9\n"
    "mulxq   %r14, %r14, %r13\n"
    "mulxq   %rsi, %rsi, %rcx\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %rbp, %r13\n"
    "movq    .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+24(%rip), %r8\n"
    "andq    %r14, %r8\n"
    "shrq    $63, %r14\n"
    "leaq    (%r14,%r13,2), %r14\n"
    "mulxq   %r11, %r11, %r13\n"
    "imulq   $19, %r14, %r14\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %r10, %r14\n"
    "adcxq   %r11, %rbx\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   %rax, %rsi, %r10\n"
    "adoxq   %rbx, %rcx\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rcx, 104(%rbx)\n"
    "adcxq   %r12, %r15\n"
    "adoxq   %r15, %r13\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r8, %r9\n"
    "movq    %r9, 120(%rbx)\n"
    "mulxq   104(%rsp), %rcx, %r8\n"
    "movq    %r13, 112(%rbx)\n"
    "movq    %r14, 96(%rbx)\n"
    "mulxq   %rdi, %r9, %r11\n"
    "mulxq   96(%rsp), %r12, %r13\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   104(%rsp), %r14, %r15\n"
    "movq    %rcx, 32(%rsp)\n"
    "mulxq   %rax, %rbx, %rcx\n"
    "addq    %r8, %rsi\n"
    "adcq    %r10, %r9\n"
    "mulxq   %rdi, %r8, %r10\n"
    "adcq    %r11, %r12\n"
    "adcq    $0, %r13\n"
    "mulxq   96(%rsp), %r11, %rdx\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r14, %rsi\n"
    "adcxq   %r9, %rbx\n"
    "adcq    %r12, %r8\n"
    "adcxq   %r11, %r13\n"
    "adcxq   %rbp, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   %rax, %r11, %r12\n"
    "addq    %r15, %rbx\n"
    "adcq    %r8, %rcx\n"
    "adcq    %r13, %r10\n"
    "adcq    $0, %r9\n"
    "mulxq   104(%rsp), %r8, %r13\n"
    "addq    %r8, %rbx\n"
    "mulxq   %rdi, %r8, %r14\n"
    "adcq    %rcx, %r11\n"
    "adcq    %r10, %r8\n"
    "mulxq   96(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    %r8, %r12\n"
    "adcq    %r14, %r9\n"
    "movq    %rdx, %rcx\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   104(%rsp), %r8, %r10\n"
    "mulxq   %rax, %rax, %r13\n"
    "mulxq   96(%rsp), %r14, %r15\n"
    "adcxq   %rbp, %rcx\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %rax, %r12\n"
    "adoxq   %r10, %r12\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %rbp, %r15\n"
    "adoxq   %r9, %r13\n"
    "movl    $38, %edx\n"
    "mulxq   %r12, %r12, %rdi\n"
    "adoxq   %rax, %rcx\n"
    "mulxq   %rcx, %rcx, %rax\n"
    "adoxq   %rbp, %r15\n"
    "mulxq   %r15, %r15, %r8\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r11, %r15\n"
    "adcxq   %rbp, %r8\n"
    "movq    %r15, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%r8,2), %r9\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+24(%rip), %r15\n"
    "imulq   $19, %r9, %r9\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   32(%rsp), %r12\n"
    "mulxq   %r13, %r13, %r8\n"
    "adcxq   %r13, %rsi\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %rsi, %rdi\n"
    "adcxq   %rcx, %rbx\n"
    "adoxq   %rbx, %r8\n"
    "adcxq   %rbp, %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %r12, (%rcx)\n"
    "adoxq   %rax, %r15\n"
    "movq    %r8, 16(%rcx)\n"
    "movq    %rdi, 8(%rcx)\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   112(%rsp), %rax, %rbx\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rsi, %rdi\n"
    "addq    %rbx, %rsi\n"
    "mulxq   64(%rsp), %rbx, %r8\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r9, %r10\n"
    "mulxq   88(%rsp), %r11, %r12\n"
    "movq    %r15, 24(%rcx)\n"
    "mulxq   64(%rsp), %r13, %r14\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   112(%rsp), %r15, %rcx\n"
    "adcq    %rdi, %rbx\n"
    "adcq    %r15, %r8\n"
    "adcq    $0, %rcx\n"
    "mulxq   72(%rsp), %rdi, %r15\n"
    "addq    %rsi, %r11\n"
    "adcxq   %rbx, %r9\n"
    "adcq    %r8, %r13\n"
    "adcq    %rdi, %rcx\n"
    "adcq    $0, %r15\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   48(%rsp), %rbx, %rsi\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rdi, %r8\n"
    "addq    %r12, %r9\n"
    "adcxq   %r13, %r10\n"
    "adcq    %r14, %rcx\n"
    "adcq    $0, %r15\n"
    "addq    %rdi, %r9\n"
    "mulxq   64(%rsp), %rdi, %r12\n"
    "adcq    %rbx, %r10\n"
    "adcxq   %rcx, %rdi\n"
    "mulxq   56(%rsp), %rcx, %rbx\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r13, %r14\n"
    "adcq    %r15, %rcx\n"
    "adcq    $0, %rbx\n"
    "mulxq   88(%rsp), %r15, %rbp\n"
    "addq    %r8, %r10\n"
    "adcq    %rsi, %rdi\n"
    "mulxq   64(%rsp), %rsi, %r8\n"
    "adcxq   %r12, %rcx\n"
    "mulxq   56(%rsp), %r12, %rdx\n"
    "adcq    $0, %rbx\n"
    "addq    %r10, %r15\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rsi, %rcx\n"
    "adcq    %rbx, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rbp\n"
    "adcq    %rcx, %r14\n"
    "adcq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %ecx\n"
    "mulxq   %rcx, %rbx, %rsi\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rbp, %rbp, %rcx\n"
    "mulxq   %r14, %r14, %rdi\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %rsi\n"
    "mulxq   %r8, %r8, %rdx\n"
    "movq    %rbx, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%rsi,2), %r10\n"
    "addq    %rbp, %rax\n"
    "leaq    (%r10,%r10,8), %rbp\n"
    "leaq    (%r10,%rbp,2), %rbp\n"
    "adcq    %r11, %r14\n"
    "adcq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "andq    .Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants+24(%rip), %rbx\n"
    "addq    %rbp, %rax\n"
    "movq    (%rsp), %rbp\n"
    "movq    %rax, 32(%rbp)\n"
    "adcq    %r14, %rcx\n"
    "adcq    %rdi, %r8\n"
    "adcxq   %rbx, %rdx\n"
    "movq    %rcx, 40(%rbp)\n"
    "movq    %r8, 48(%rbp)\n"
    "movq    %rdx, 56(%rbp)\n"
    "addq    $120, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_add_affine_adx_1d04a6421188")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_add_affine_adx_1d04a6421188")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_add_affine_adx_1d04a6421188_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_add_affine_baseline_2154f3086e88", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 184", ".seh_stackalloc 128")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    64(%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    96(%rsi), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    88(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r8\n"
    "movq    %rax, %rbx\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    104(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %r12\n"
    "adcq    $0, %r12\n"
    "movq    80(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    104(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    80(%rcx), %rax\n"
    "mulq    104(%rsi)\n"
    "movq    %rax, %r13\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    112(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "addq    %rbx, %r12\n"
    "adcq    %r8, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %r12, %r13\n"
    "adcq    %rbp, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    112(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    120(%rsi), %rax\n"
    "movq    64(%rcx), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    104(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "movq    %rax, %rbp\n"
    "movq    80(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    112(%rsi)\n"
    "addq    %rbp, %r14\n"
    "adcq    %rbx, %r8\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    120(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    112(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "mulq    %r14\n"
    "movq    %rax, %r12\n"
    "movq    88(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "movq    120(%rsi), %r15\n"
    "mulq    %r15\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %r14\n"
    "movq    %rax, %r9\n"
    "movq    80(%rcx), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r15\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movl    $38, %eax\n"
    "mulq    %r8\n"
    "addq    %rbx, %r9\n"
    "adcq    %rbp, %rdi\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r9\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rbp\n"
    "subq    (%rsi), %rbp\n"
    "movq    40(%rsi), %r8\n"
    "sbbq    8(%rsi), %r8\n"
    "movq    48(%rsi), %r9\n"
    "sbbq    16(%rsi), %r9\n"
    "movq    56(%rsi), %r10\n"
    "sbbq    24(%rsi), %r10\n"
    "sbbq    %r11, %r11\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rdi\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rdi\n"
    "andq    $-38, %rdi\n"
    "addq    %rbp, %rdi\n"
    "adcq    %r11, %r8\n"
    "adcq    %r11, %r9\n"
    "adcq    %r10, %r11\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    40(%rcx)\n"
    "movq    %rax, %r10\n"
    "movq    48(%rcx), %rax\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rdi\n"
    "addq    %r15, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    %r13, %r15\n"
    "shrq    $63, %r15\n"
    "leaq    (%r15,%rbp,2), %r15\n"
    "leaq    (%r15,%r15,8), %rbp\n"
    "leaq    (%r15,%rbp,2), %rbp\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %r13\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rbp\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    32(%rcx)\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rbx, 24(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rdi\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %r14, 32(%rsp)\n"
    "movq    %rdx, %r14\n"
    "movq    %r12, 40(%rsp)\n"
    "movq    32(%rcx), %r12\n"
    "mulq    %r12\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "addq    %rbp, %r14\n"
    "adcq    %rax, %r15\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "addq    %r14, %r10\n"
    "adcq    %r15, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    %r12, %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    56(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rdi\n"
    "setc    %dil\n"
    "movq    48(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %r9, %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    64(%rsi), %r14\n"
    "addq    64(%rsi), %r14\n"
    "movq    72(%rsi), %r15\n"
    "adcq    %r15, %r15\n"
    "movq    %r10, 48(%rsp)\n"
    "movq    80(%rsi), %r10\n"
    "adcq    %r10, %r10\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    88(%rsi), %rbx\n"
    "adcq    %rbx, %rbx\n"
    "movq    %r13, 64(%rsp)\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    56(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rbx, %r12\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%r13,2), %r12\n"
    "leaq    (%r12,%r12,8), %r13\n"
    "leaq    (%r12,%r13,2), %r13\n"
    "movq    %r9, %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %rbx\n"
    "movq    40(%rcx), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    8(%rsp), %rax\n"
    "movq    48(%rcx), %r12\n"
    "mulq    %r12\n"
    "movq    %rax, %r12\n"
    "movq    8(%rsp), %rax\n"
    "movq    %r11, 72(%rsp)\n"
    "movq    %rdx, %r11\n"
    "movq    %rbp, 80(%rsp)\n"
    "movq    56(%rcx), %rbp\n"
    "mulq    %rbp\n"
    "addq    %r14, %r13\n"
    "adcq    $0, %r15\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %rbx\n"
    "addq    %rdi, %r12\n"
    "adcq    %r8, %r11\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r9\n"
    "movq    32(%rsi), %rbp\n"
    "addq    (%rsi), %rbp\n"
    "movq    40(%rsi), %rdi\n"
    "adcq    8(%rsi), %rdi\n"
    "movq    48(%rsi), %r8\n"
    "adcq    16(%rsi), %r8\n"
    "movq    56(%rsi), %r14\n"
    "adcq    24(%rsi), %r14\n"
    "sbbq    %rsi, %rsi\n"
    "movq    80(%rsp), %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "andq    $38, %rsi\n"
    "addq    %rbp, %rsi\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r14\n"
    "addq    64(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rbp\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    %r11\n"
    "movq    %rax, %r11\n"
    "movq    %r12, %rax\n"
    "movq    %r8, 64(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    56(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsp), %r12\n"
    "addq    %r13, %r12\n"
    "movq    %r13, 56(%rsp)\n"
    "movq    32(%rsp), %r13\n"
    "adcq    %r15, %r13\n"
    "movq    %r13, 80(%rsp)\n"
    "movq    24(%rsp), %r13\n"
    "adcq    %r10, %r13\n"
    "movq    %r13, 88(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "adcq    %rbx, %r13\n"
    "movq    %r13, 96(%rsp)\n"
    "sbbq    %r13, %r13\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    48(%rsp), %r11\n"
    "adcq    $0, %r8\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r8\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "mulq    %r9\n"
    "addq    72(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rdx,2), %r9\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %r8\n"
    "imulq   $19, %r9, %r9\n"
    "andq    $38, %r13\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %r8\n"
    "movq    (%rcx), %rax\n"
    "mulq    %rsi\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "movq    %r8, 48(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rcx), %rax\n"
    "movq    %r11, 72(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "movq    %r14, 104(%rsp)\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "movq    %r9, 112(%rsp)\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %r9\n"
    "setc    %r9b\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    64(%rsp), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rsi\n"
    "setc    %sil\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    64(%rsp), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rsi\n"
    "leaq    (%r12,%r13,1), %r13\n"
    "movq    56(%rsp), %r12\n"
    "subq    40(%rsp), %r12\n"
    "sbbq    32(%rsp), %r15\n"
    "sbbq    24(%rsp), %r10\n"
    "sbbq    16(%rsp), %rbx\n"
    "sbbq    %rax, %rax\n"
    "movq    %rax, %rdx\n"
    "andq    $-38, %rdx\n"
    "addq    %rdx, %r12\n"
    "adcq    %rax, %r15\n"
    "adcq    %rax, %r10\n"
    "adcq    %rax, %rbx\n"
    "movq    (%rcx), %rax\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "mulq    %rbx\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    16(%rcx), %rax\n"
    "movq    %r10, 24(%rsp)\n"
    "movq    64(%rsp), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %rbx\n"
    "movq    %rbp, 32(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    24(%rcx), %rax\n"
    "movq    %r8, 40(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    %r10\n"
    "addq    %r9, %rbp\n"
    "adcq    %rsi, %r8\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    %rbx, %rax\n"
    "movq    24(%rcx), %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rsi\n"
    "movq    %rsi, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r12\n"
    "movq    %rax, %rsi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rdi\n"
    "movq    %rax, %rdi\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r12\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %r8, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "movq    %rax, %r8\n"
    "movq    %r15, %rax\n"
    "movq    %r12, 56(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    %r13\n"
    "addq    %rdi, %r11\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rdi\n"
    "setc    %dil\n"
    "addq    %r14, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    40(%rsp), %r8\n"
    "adcq    $0, %r12\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    32(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %rbp\n"
    "movq    %r15, %rax\n"
    "mulq    88(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    88(%rsp)\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %r10\n"
    "setc    %r10b\n"
    "movq    %r15, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %rsi, 32(%rsp)\n"
    "movq    %rcx, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rbx,2), %rsi\n"
    "movq    96(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "addq    %rdi, %r11\n"
    "adcq    %r14, %r10\n"
    "adcq    $0, %rbx\n"
    "leaq    (%rsi,%rsi,8), %rdi\n"
    "leaq    (%rsi,%rdi,2), %rdi\n"
    "movq    24(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    88(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r10, %rsi\n"
    "adcq    %r14, %rbx\n"
    "adcq    $0, %rax\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %rcx\n"
    "movq    %rax, %r10\n"
    "movq    80(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "addq    %rbp, %rdi\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    96(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    32(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rbx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rsi\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r14\n"
    "movq    %rax, %rsi\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r14\n"
    "adcq    $0, %r10\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rbp\n"
    "subq    112(%rsp), %rbp\n"
    "movq    %r8, %r9\n"
    "sbbq    104(%rsp), %r9\n"
    "movq    %r12, %r11\n"
    "sbbq    72(%rsp), %r11\n"
    "movq    %rcx, %rax\n"
    "sbbq    48(%rsp), %rax\n"
    "movq    %r13, 8(%rsp)\n"
    "sbbq    %r13, %r13\n"
    "addq    112(%rsp), %rdi\n"
    "adcq    104(%rsp), %r8\n"
    "adcq    72(%rsp), %r12\n"
    "adcq    48(%rsp), %rcx\n"
    "movq    %rcx, 32(%rsp)\n"
    "sbbq    %rcx, %rcx\n"
    "movq    %r12, 40(%rsp)\n"
    "movq    %r13, %r12\n"
    "andq    $-38, %r12\n"
    "movq    %r8, 48(%rsp)\n"
    "movq    %r10, %r8\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%rdx,2), %r8\n"
    "addq    %r12, %rbp\n"
    "adcq    %r13, %r9\n"
    "adcq    %r13, %r11\n"
    "adcq    %rax, %r13\n"
    "imulq   $19, %r8, %r8\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %r10\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %rbx\n"
    "movq    (%rsp), %r8\n"
    "movq    %rsi, 64(%r8)\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %r10\n"
    "andq    $38, %rcx\n"
    "movq    %r14, 80(%r8)\n"
    "movq    %r10, 88(%r8)\n"
    "movq    %rax, %rsi\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rbp\n"
    "movq    %rax, %r12\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    56(%rsp)\n"
    "addq    %r10, %r12\n"
    "leaq    (%rdi,%rcx,1), %rdi\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rcx\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %r10\n"
    "setc    %r10b\n"
    "movq    %r9, %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r14, 64(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    %r11, %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    %r13, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    %rbp, %rax\n"
    "mulq    48(%rsp)\n"
    "movq    %rcx, 56(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rdi\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    %r9, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "movq    %rcx, 104(%rsp)\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r9, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rdi, 112(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r11, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    %r13, %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r14\n"
    "movq    (%rsp), %r15\n"
    "movq    %rbx, 72(%r15)\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rbx\n"
    "setc    %bl\n"
    "movq    %r13, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "movl    $38, %eax\n"
    "mulq    %r10\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    %r14, %rax\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r15\n"
    "adcq    %rsi, %rbx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    48(%rsp)\n"
    "addq    %r8, %rdi\n"
    "adcq    %rcx, %r12\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %r11, %rax\n"
    "mulq    48(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r9\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    112(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %r8, %r12\n"
    "adcq    %rcx, %r14\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rbp\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "mulq    %r15\n"
    "movq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    112(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    8(%rsp)\n"
    "addq    64(%rsp), %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %r14, %r9\n"
    "adcq    %r15, %rbp\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    %rax, %r15\n"
    "movq    %r11, %rax\n"
    "movq    %r12, 24(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    112(%rsp)\n"
    "movq    %r15, 64(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    %rbx, %rax\n"
    "movq    %rdi, 120(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    %r15, %r12\n"
    "adcq    %rsi, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rbx\n"
    "adcq    $0, %rbx\n"
    "addq    56(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %r11\n"
    "adcq    $0, %r11\n"
    "movq    %r12, 56(%rsp)\n"
    "movq    %r8, %r12\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%rsi,2), %r12\n"
    "movl    $38, %eax\n"
    "mulq    %r9\n"
    "movq    %rax, %rsi\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r15\n"
    "addq    72(%rsp), %rsi\n"
    "adcq    $0, %r9\n"
    "movq    112(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r11\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r11\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "mulq    %rbp\n"
    "leaq    (%r12,%r12,8), %rbp\n"
    "leaq    (%r12,%rbp,2), %rbp\n"
    "movq    %rax, %r12\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rsp)\n"
    "addq    104(%rsp), %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r15\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "movq    80(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rdi\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %r8\n"
    "movq    88(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rdi\n"
    "addq    16(%rsp), %rbp\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r11, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "addq    %r12, %r9\n"
    "movq    (%rsp), %r11\n"
    "movq    %rcx, 16(%r11)\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rcx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r14\n"
    "addq    120(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    24(%rsp), %rcx\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r12\n"
    "movq    112(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, 24(%r11)\n"
    "movq    80(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %r10, 8(%r11)\n"
    "movq    %rcx, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%r12,2), %r10\n"
    "movq    40(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "imulq   $19, %r10, %r10\n"
    "movq    48(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    32(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    40(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %rcx\n"
    "addq    %rsi, %r10\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %rdi\n"
    "movq    %r9, 104(%r11)\n"
    "adcq    %rdx, %r8\n"
    "movq    %rbp, (%r11)\n"
    "adcq    $0, %r12\n"
    "movq    96(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "mulq    %rdi\n"
    "movq    %rax, %rbp\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r12\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, 112(%r11)\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+8(%rip), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r8\n"
    "addq    56(%rsp), %rbp\n"
    "adcq    $0, %rsi\n"
    "addq    64(%rsp), %r9\n"
    "adcq    $0, %r12\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %rax\n"
    "movq    %rcx, 120(%r11)\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants+16(%rip), %rcx\n"
    "andq    %rbx, %rcx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%rdi,2), %rbx\n"
    "imulq   $19, %rbx, %rbx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rax\n"
    "adcq    $0, %rcx\n"
    "movq    %rcx, 56(%r11)\n"
    "movq    %rax, 48(%r11)\n"
    "movq    %r10, 96(%r11)\n"
    "movq    %r12, 40(%r11)\n"
    "movq    %rbx, 32(%r11)\n"
    "addq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_add_affine_baseline_2154f3086e88")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_add_affine_baseline_2154f3086e88")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_add_affine_baseline_2154f3086e88_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_add_affine_baseline_e82829ed1c8f", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $112, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 168", ".seh_stackalloc 112")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    72(%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    96(%rsi), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r8\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %rax, %r11\n"
    "movq    64(%rcx), %rax\n"
    "mulq    104(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %rbx\n"
    "setc    %bl\n"
    "movq    80(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    104(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    112(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    80(%rcx), %rax\n"
    "mulq    104(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    72(%rcx), %rax\n"
    "mulq    112(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    72(%rcx), %rax\n"
    "mulq    120(%rsi)\n"
    "movq    %rax, %r12\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    120(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    88(%rcx), %rax\n"
    "mulq    104(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %r14\n"
    "adcq    $0, %r14\n"
    "movq    80(%rcx), %rax\n"
    "mulq    112(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %rbp\n"
    "adcq    %r13, %r8\n"
    "adcq    $0, %r14\n"
    "movq    112(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    80(%rcx), %rax\n"
    "mulq    120(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r12\n"
    "movq    88(%rcx), %rax\n"
    "mulq    120(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "movl    $38, %eax\n"
    "mulq    %r12\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r14\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    $0x7fffffffffffffff, %r8\n"
    "andq    %rbx, %r8\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%r12,2), %rbx\n"
    "movq    32(%rsi), %r9\n"
    "subq    (%rsi), %r9\n"
    "leaq    (%rbx,%rbx,8), %r12\n"
    "leaq    (%rbx,%r12,2), %r12\n"
    "movq    8(%rsi), %rbx\n"
    "movq    40(%rsi), %r13\n"
    "sbbq    %rbx, %r13\n"
    "movq    48(%rsi), %r14\n"
    "sbbq    16(%rsi), %r14\n"
    "movq    56(%rsi), %rax\n"
    "sbbq    24(%rsi), %rax\n"
    "sbbq    %rdx, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %r8\n"
    "movq    %rdx, %r12\n"
    "andq    $-38, %r12\n"
    "addq    %r9, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    %rax, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    32(%rcx)\n"
    "movq    %rax, %r15\n"
    "movq    %r12, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r8, 8(%rsp)\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r8\n"
    "movq    %r10, 16(%rsp)\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    %r13, %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    32(%rcx), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %r12, %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r13, %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    %r14, %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    32(%rcx), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    56(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %r13\n"
    "setc    %r13b\n"
    "movq    %r14, %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r9, %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r14, %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %r14\n"
    "setc    %r14b\n"
    "movq    %r9, %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    56(%rcx), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    %r14, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r12\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rdi\n"
    "adcq    $0, %r12\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r8, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%r9,2), %rbx\n"
    "leaq    (%rbx,%rbx,8), %r9\n"
    "leaq    (%rbx,%r9,2), %r9\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+16(%rip), %r8\n"
    "addq    %r15, %r9\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %r8\n"
    "movq    64(%rsi), %rbx\n"
    "addq    64(%rsi), %rbx\n"
    "movq    72(%rsi), %r10\n"
    "adcq    72(%rsi), %r10\n"
    "movq    80(%rsi), %r13\n"
    "adcq    80(%rsi), %r13\n"
    "movq    88(%rsi), %r14\n"
    "adcq    %r14, %r14\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    %r14, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%r15,2), %rax\n"
    "leaq    (%rax,%rax,8), %r15\n"
    "leaq    (%rax,%r15,2), %r15\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+16(%rip), %r14\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %r15, %rbx\n"
    "subq    %r11, %rbx\n"
    "movq    %r10, %rax\n"
    "sbbq    %rbp, %rax\n"
    "movq    %r13, %rdx\n"
    "sbbq    16(%rsp), %rdx\n"
    "movq    %r8, 24(%rsp)\n"
    "movq    %r14, %r8\n"
    "sbbq    8(%rsp), %r8\n"
    "movq    %r12, 32(%rsp)\n"
    "sbbq    %r12, %r12\n"
    "movq    %rdi, 40(%rsp)\n"
    "movq    %r12, %rdi\n"
    "andq    $-38, %rdi\n"
    "addq    %rbx, %rdi\n"
    "adcq    %r12, %rax\n"
    "adcq    %r12, %rdx\n"
    "adcq    %r8, %r12\n"
    "movq    (%rsi), %rbx\n"
    "addq    32(%rsi), %rbx\n"
    "movq    40(%rsi), %r8\n"
    "adcq    8(%rsi), %r8\n"
    "movq    %r12, 48(%rsp)\n"
    "movq    16(%rsi), %r12\n"
    "adcq    48(%rsi), %r12\n"
    "movq    %rdx, 56(%rsp)\n"
    "movq    56(%rsi), %rdx\n"
    "adcq    24(%rsi), %rdx\n"
    "sbbq    %rsi, %rsi\n"
    "andq    $38, %rsi\n"
    "addq    %rbx, %rsi\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r11\n"
    "adcq    %rbp, %r10\n"
    "adcq    16(%rsp), %r13\n"
    "adcq    8(%rsp), %r14\n"
    "sbbq    %rbx, %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rdx\n"
    "andq    $38, %rbx\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %rsi, %rax\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    (%rcx)\n"
    "movq    %rbp, 64(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    %rsi, %rax\n"
    "movq    %r10, 72(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdi, 80(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r9, 88(%rsp)\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %r9\n"
    "setc    %r9b\n"
    "movq    %rsi, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    %r10, 96(%rsp)\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %r12, %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %rsi\n"
    "setc    %sil\n"
    "movq    %r8, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "leaq    (%r11,%rbx,1), %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    %r15, %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rbx\n"
    "addq    %r10, %r14\n"
    "adcq    %rsi, %r13\n"
    "adcq    $0, %rbx\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %r15\n"
    "movq    %rax, %r8\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r15\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %rbx, %r8\n"
    "adcq    %r10, %rsi\n"
    "movl    $38, %eax\n"
    "mulq    %r13\n"
    "addq    96(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r8\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %r9, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rbx,2), %rcx\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+16(%rip), %r9\n"
    "leaq    (%rcx,%rcx,8), %rbx\n"
    "leaq    (%rcx,%rbx,2), %rbx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    %rbp, %rcx\n"
    "subq    88(%rsp), %rcx\n"
    "movq    %r12, %rbx\n"
    "sbbq    40(%rsp), %rbx\n"
    "movq    %rdi, %rsi\n"
    "sbbq    32(%rsp), %rsi\n"
    "movq    %r9, %r8\n"
    "sbbq    24(%rsp), %r8\n"
    "sbbq    %r10, %r10\n"
    "movq    %r10, %r13\n"
    "andq    $-38, %r13\n"
    "addq    %rcx, %r13\n"
    "adcq    %r10, %rbx\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r8, %r10\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r11\n"
    "movq    %rax, %rcx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    80(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    %r10, 96(%rsp)\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    64(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r10\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r10\n"
    "movq    80(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rsi, 104(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    56(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "addq    88(%rsp), %rbp\n"
    "adcq    40(%rsp), %r12\n"
    "adcq    32(%rsp), %rdi\n"
    "adcq    24(%rsp), %r9\n"
    "sbbq    %rax, %rax\n"
    "andq    $38, %rax\n"
    "movq    %r9, 24(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    64(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "movq    %r11, 32(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    16(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "leaq    (%r9,%rbp,1), %rbp\n"
    "adcq    $0, %r11\n"
    "movq    72(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r11\n"
    "movq    8(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    48(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "movq    48(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "movq    %rax, %r9\n"
    "movq    %rsi, %rax\n"
    "movq    %rdi, 40(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r13\n"
    "addq    %r9, %r15\n"
    "adcq    $0, %rdi\n"
    "addq    %r14, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r10, %r15\n"
    "adcq    $0, %rdi\n"
    "movq    $0x7fffffffffffffff, %r9\n"
    "andq    %r15, %r9\n"
    "shrq    $63, %r15\n"
    "leaq    (%r15,%rdi,2), %r15\n"
    "imulq   $19, %r15, %r15\n"
    "addq    %r15, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %rdi\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r13\n"
    "movq    (%rsp), %r11\n"
    "movq    %r9, 88(%r11)\n"
    "movq    %r8, 72(%r11)\n"
    "movq    %rsi, 80(%r11)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %r13\n"
    "movq    %rax, %r9\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r12\n"
    "addq    %r9, %rsi\n"
    "movq    %rcx, 64(%r11)\n"
    "adcq    %r8, %r14\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rcx\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r13\n"
    "movq    %rax, %r8\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rcx\n"
    "movq    %r12, %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %r14, %r8\n"
    "adcq    %r9, %rcx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %rax, %r14\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %r8, %r14\n"
    "adcq    %rcx, %r15\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r9\n"
    "movq    %rbx, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    104(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    104(%rsp), %rax\n"
    "movq    %rbp, 88(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsp)\n"
    "addq    %r15, %r8\n"
    "adcq    %rbp, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rbp\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r12\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rcx\n"
    "addq    %r9, %rbp\n"
    "adcq    %r15, %rcx\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %r9\n"
    "setc    %r9b\n"
    "movq    40(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r9\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %rcx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r15\n"
    "addq    %rcx, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r15, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %r9, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rdx,2), %rcx\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+16(%rip), %r10\n"
    "leaq    (%rcx,%rcx,8), %r8\n"
    "leaq    (%rcx,%r8,2), %r8\n"
    "addq    %rdi, %r8\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %r8, 96(%r11)\n"
    "movq    %r13, %rax\n"
    "mulq    80(%rsp)\n"
    "movq    %r10, 120(%r11)\n"
    "movq    %rbp, 104(%r11)\n"
    "movq    %rax, %rcx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r13\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %r13, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movq    %rsi, 112(%r11)\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    64(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    80(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    %r13, %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    48(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    104(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    96(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    104(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    96(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "addq    %r10, %r9\n"
    "adcq    %r13, %rbx\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    48(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    %r9, %rax\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rbx, %r13\n"
    "adcq    %r10, %r14\n"
    "movq    %rax, %rbx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %rbp\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rbx, %rsi\n"
    "adcq    $0, %r9\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    $0x7fffffffffffffff, %rbx\n"
    "andq    %r8, %rbx\n"
    "shrq    $63, %r8\n"
    "leaq    (%r8,%r10,2), %r8\n"
    "leaq    (%r8,%r8,8), %rbp\n"
    "leaq    (%r8,%rbp,2), %rbp\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rsi, 8(%rcx)\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, (%rcx)\n"
    "movq    32(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rdx, %r15\n"
    "movq    %rbx, 24(%rcx)\n"
    "movq    %rdi, 16(%rcx)\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rbx\n"
    "movq    72(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    32(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %r12, %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    24(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    %r12, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    %r8, %rsi\n"
    "adcq    %r9, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %r12, %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    8(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    24(%rsp)\n"
    "addq    %rdi, %r9\n"
    "adcq    %r12, %r10\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %rdi\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r10\n"
    "adcq    %r8, %r12\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+8(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rdi\n"
    "adcq    $0, %r8\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "imulq   $19, %rax, %rax\n"
    "andq    .Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants+16(%rip), %r8\n"
    "addq    %rbx, %rax\n"
    "movq    %rax, 32(%rcx)\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %rsi, 40(%rcx)\n"
    "movq    %rdi, 48(%rcx)\n"
    "movq    %r8, 56(%rcx)\n"
    "addq    $112, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_add_affine_baseline_e82829ed1c8f")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_add_affine_baseline_e82829ed1c8f")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_add_affine_baseline_e82829ed1c8f_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "testq   %rdx, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    32(%rsi), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    56(%rsi), %r8\n"
    "movq    24(%rsi), %r9\n"
    "cmovnzq %r8, %r9\n"
    "cmovzq  32(%rsi), %rax\n"
    "movq    %rax, 32(%rdi)\n"
    "cmovnzq 24(%rsi), %r8\n"
    "movq    %rcx, (%rdi)\n"
    "movq    8(%rsi), %rax\n"
    "movq    40(%rsi), %rcx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    16(%rsi), %r10\n"
    "movq    48(%rsi), %r11\n"
    "cmovnzq %r10, %r11\n"
    "cmovzq  40(%rsi), %rax\n"
    "movq    %rax, 40(%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "cmovnzq 48(%rsi), %r10\n"
    "movq    $-38, %rax\n"
    "subq    64(%rsi), %rax\n"
    "movq    $-1, %r9\n"
    "sbbq    72(%rsi), %r9\n"
    "movq    %r8, 56(%rdi)\n"
    "movq    $-1, %r8\n"
    "sbbq    80(%rsi), %r8\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    $-1, %rcx\n"
    "sbbq    88(%rsi), %rcx\n"
    "movq    %r11, 48(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "movl    $63, %r10d\n"
    "shrxq   %r10, %rcx, %r11\n"
    "andq    .Lfs_x25519_edwards_negate_affine_adx_73f003b2fd63_constants(%rip), %rcx\n"
    "leaq    (%r11,%r11,8), %r10\n"
    "leaq    (%r11,%r10,2), %r10\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %r9\n"
    "adcxq   .Lfs_x25519_edwards_negate_affine_adx_73f003b2fd63_constants+8(%rip), %r8\n"
    "adcq    $0, %rcx\n"
    "testq   %rdx, %rdx\n"
    "cmovzq  72(%rsi), %r9\n"
    "cmovzq  64(%rsi), %r10\n"
    "cmovzq  88(%rsi), %rcx\n"
    "movq    %r10, 64(%rdi)\n"
    "cmovzq  80(%rsi), %r8\n"
    "movq    %r8, 80(%rdi)\n"
    "movq    %r9, 72(%rdi)\n"
    "movq    %rcx, 88(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_negate_affine_adx_73f003b2fd63")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_negate_affine_adx_73f003b2fd63")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_negate_affine_adx_73f003b2fd63_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_negate_affine_baseline_763f8828fda2", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    $-38, %rax\n"
    "subq    64(%rsi), %rax\n"
    "movq    $-1, %rcx\n"
    "sbbq    72(%rsi), %rcx\n"
    "movq    $-1, %r8\n"
    "sbbq    80(%rsi), %r8\n"
    "movq    $-1, %r9\n"
    "sbbq    88(%rsi), %r9\n"
    "movq    %r9, %r10\n"
    "shrq    $63, %r10\n"
    "andq    .Lfs_x25519_edwards_negate_affine_baseline_763f8828fda2_constants(%rip), %r9\n"
    "leaq    (%r10,%r10,8), %r11\n"
    "leaq    (%r10,%r11,2), %r11\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "testq   %rdx, %rdx\n"
    "cmovzq  64(%rsi), %r11\n"
    "movq    40(%rsi), %rax\n"
    "cmovnzq 8(%rsi), %rax\n"
    "cmovzq  80(%rsi), %r8\n"
    "cmovzq  72(%rsi), %rcx\n"
    "movq    %rcx, 72(%rdi)\n"
    "movq    40(%rsi), %rcx\n"
    "movq    %rax, 40(%rdi)\n"
    "cmovzq  88(%rsi), %r9\n"
    "movq    %r9, 88(%rdi)\n"
    "movq    32(%rsi), %rax\n"
    "movq    (%rsi), %r9\n"
    "cmovnzq %rax, %r9\n"
    "movq    %r11, 64(%rdi)\n"
    "movq    24(%rsi), %r10\n"
    "cmovnzq 56(%rsi), %r10\n"
    "cmovnzq (%rsi), %rax\n"
    "movq    %rax, 32(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "cmovnzq 48(%rsi), %rax\n"
    "movq    %r8, 80(%rdi)\n"
    "movq    24(%rsi), %r8\n"
    "cmovzq  56(%rsi), %r8\n"
    "movq    16(%rsi), %r9\n"
    "movq    %rax, 16(%rdi)\n"
    "cmovzq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "cmovzq  48(%rsi), %r9\n"
    "movq    %r9, 48(%rdi)\n"
    "movq    %r8, 56(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_negate_affine_baseline_763f8828fda2")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_negate_affine_baseline_763f8828fda2")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_negate_affine_baseline_763f8828fda2_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1 || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_double_adx_e1718b9d2a92", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 184", ".seh_stackalloc 128")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "addq    32(%rsi), %rax\n"
    "movq    8(%rsi), %rcx\n"
    "adcxq   40(%rsi), %rcx\n"
    "movq    16(%rsi), %r8\n"
    "adcq    48(%rsi), %r8\n"
    "movq    24(%rsi), %r9\n"
    "adcq    56(%rsi), %r9\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   48(%rsi), %r10, %r11\n"
    "sbbq    %rbx, %rbx\n"
    "andq    $38, %rbx\n"
    "addq    %rax, %rbx\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "mulxq   40(%rsi), %rax, %rbp\n"
    "clc\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   56(%rsi), %r10, %r12\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   40(%rsi), %r13, %r14\n"
    "movq    48(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   40(%rsi), %r15, %rdi\n"
    "adcxq   %r10, %r15\n"
    "adcxq   %rdi, %r13\n"
    "mulxq   56(%rsi), %rdi, %r10\n"
    "adcq    $0, %r14\n"
    "addq    %r11, %r15\n"
    "adcq    %r12, %r13\n"
    "adcq    %rdi, %r14\n"
    "adcq    $0, %r10\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rax, %rax\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   %rdx, %r11, %rdx\n"
    "adoxq   %rdx, %rax\n"
    "adcxq   %rbp, %rbp\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adoxq   %rdx, %rbp\n"
    "adcxq   %r15, %r15\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %r13, %r13\n"
    "adcxq   %r14, %r14\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adoxq   %rdx, %r13\n"
    "adoxq   %r14, %r12\n"
    "adcxq   %r10, %r10\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   %rdx, %r14, %rdx\n"
    "adcxq   %rdi, %rdx\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %r13, %r13, %rdi\n"
    "adoxq   %r10, %r14\n"
    "adoxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rsi\n"
    "mulxq   %rsi, %rsi, %r10\n"
    "clc\n"
    "adcxq   %rsi, %r15\n"
    "adcq    $0, %r10\n"
    "movq    %r15, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%r10,2), %rsi\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %r15\n"
    "adcxq   %r11, %r13\n"
    "mulxq   %r12, %r12, %r10\n"
    "leaq    (%rsi,%rsi,8), %r11\n"
    "leaq    (%rsi,%r11,2), %r11\n"
    "adcxq   %rax, %r12\n"
    "adoxq   %r13, %r11\n"
    "adoxq   %rdi, %r12\n"
    "mulxq   %r14, %r14, %rax\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rax\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %r8, %rbp, %rsi\n"
    "adoxq   %r14, %r10\n"
    "adoxq   %rax, %r15\n"
    "mulxq   %rcx, %rax, %rdi\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rdi, %rbp\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rcx, %rdi, %r14\n"
    "movq    %rbx, %rdx\n"
    "movq    %r15, 16(%rsp)\n"
    "movq    %r10, 24(%rsp)\n"
    "mulxq   %r9, %r15, %r10\n"
    "adcxq   %rdi, %r15\n"
    "adoxq   %rsi, %r15\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rcx, %rsi, %rdi\n"
    "adcxq   %r14, %rsi\n"
    "adoxq   %r10, %rsi\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   %r8, %r10, %r14\n"
    "adoxq   %rdi, %r10\n"
    "adoxq   %r13, %r14\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r15, %r15\n"
    "adcxq   %rsi, %rsi\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %rdx, %rbx, %rdx\n"
    "adoxq   %rdx, %rax\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adoxq   %rdx, %rbp\n"
    "adoxq   %r15, %rcx\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rdx, %rdx, %rdi\n"
    "adoxq   %rdx, %rsi\n"
    "adcxq   %r10, %r10\n"
    "adoxq   %r10, %rdi\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rdx, %rdx, %r8\n"
    "adcxq   %r14, %r14\n"
    "adoxq   %rdx, %r14\n"
    "movl    $38, %edx\n"
    "mulxq   %rsi, %rsi, %r9\n"
    "adcxq   %r13, %r8\n"
    "adoxq   %r13, %r8\n"
    "mulxq   %r8, %r8, %r10\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %r13, %r10\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "leaq    (%rdx,%r10,2), %rdx\n"
    "mulxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+24(%rip), %rcx, %rdx\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %r10\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %r15\n"
    "andq    %r15, %r8\n"
    "adoxq   %rsi, %rbx\n"
    "mulxq   %r14, %r14, %rsi\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rax, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rax), %rbx, %r15\n"
    "adoxq   %r14, %rbp\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r13, %rsi\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   %r8, %rsi\n"
    "mulxq   16(%rax), %rbp, %rdi\n"
    "movq    (%rax), %rdx\n"
    "mulxq   16(%rax), %r8, %r14\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r15, %r8\n"
    "movq    %rsi, 32(%rsp)\n"
    "mulxq   24(%rax), %r15, %rsi\n"
    "adcxq   %rbp, %r15\n"
    "movq    24(%rax), %rdx\n"
    "movq    8(%rax), %rbp\n"
    "movq    %r10, 40(%rsp)\n"
    "movq    %r9, 48(%rsp)\n"
    "mulxq   %rbp, %r10, %r9\n"
    "adcxq   %rdi, %r10\n"
    "adoxq   %r14, %r15\n"
    "adcxq   %r13, %r9\n"
    "mulxq   16(%rax), %rdi, %r14\n"
    "adoxq   %r10, %rsi\n"
    "adoxq   %rdi, %r9\n"
    "adoxq   %r13, %r14\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rdx, %rbp, %rdi\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %rbx, %rbx\n"
    "movq    (%rax), %rdx\n"
    "mulxq   %rdx, %r10, %rdx\n"
    "adoxq   %r8, %r8\n"
    "adcxq   %rdx, %rbx\n"
    "adoxq   %r15, %r15\n"
    "adoxq   %rsi, %rsi\n"
    "movq    24(%rax), %rdx\n"
    "movq    %rcx, 56(%rsp)\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "movq    %rdx, %r13\n"
    "movq    16(%rax), %rdx\n"
    "movq    %r12, 64(%rsp)\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %r9, %r9\n"
    "adcxq   %rdi, %r15\n"
    "adcxq   %rdx, %rsi\n"
    "adcxq   %r9, %r12\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %r12, %r12, %rbp\n"
    "adoxq   %r14, %r14\n"
    "adcxq   %r14, %r13\n"
    "adoxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rcx\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rcx\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rcx, %r15\n"
    "adcq    $0, %rdi\n"
    "shldq   $1, %r15, %rdi\n"
    "mulxq   %rsi, %rsi, %rcx\n"
    "leaq    (%rdi,%rdi,8), %r14\n"
    "leaq    (%rdi,%r14,2), %r14\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %r15\n"
    "movq    %rax, %rdi\n"
    "movq    %r13, %rax\n"
    "mulq    %rdx\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rsi, %r10\n"
    "adoxq   %r10, %r14\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r9, %rdx\n"
    "adoxq   %rbp, %r8\n"
    "adoxq   %rdx, %r15\n"
    "movq    %r14, %rax\n"
    "subq    %r11, %rax\n"
    "movq    %rcx, %rbx\n"
    "sbbq    64(%rsp), %rbx\n"
    "movq    %r8, %rbp\n"
    "sbbq    24(%rsp), %rbp\n"
    "movq    %r15, %rsi\n"
    "sbbq    16(%rsp), %rsi\n"
    "sbbq    %r10, %r10\n"
    "clc\n"
    "adcxq   %r14, %r11\n"
    "adcq    64(%rsp), %rcx\n"
    "adcxq   24(%rsp), %r8\n"
    "adcq    16(%rsp), %r15\n"
    "sbbq    %r12, %r12\n"
    "movq    %r10, %r13\n"
    "andq    $-38, %r13\n"
    "andq    $38, %r12\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rcx\n"
    "adcq    $0, %r8\n"
    "adcxq   %r9, %r15\n"
    "addq    %r13, %rax\n"
    "movq    64(%rdi), %rdx\n"
    "mulxq   80(%rdi), %r12, %r13\n"
    "movq    %r15, 16(%rsp)\n"
    "mulxq   72(%rdi), %r14, %r15\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %r10, %rsi\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   %r15, %r12\n"
    "mulxq   88(%rdi), %r10, %r15\n"
    "movq    72(%rdi), %rdx\n"
    "movq    %r8, 24(%rsp)\n"
    "movq    %rcx, 64(%rsp)\n"
    "mulxq   80(%rdi), %r8, %rcx\n"
    "adoxq   %r10, %r8\n"
    "movq    %r11, 72(%rsp)\n"
    "mulxq   88(%rdi), %r10, %r11\n"
    "adoxq   %r10, %rcx\n"
    "adcxq   %r13, %r8\n"
    "adoxq   %r9, %r11\n"
    "adcxq   %r15, %rcx\n"
    "movq    88(%rdi), %rdx\n"
    "mulxq   80(%rdi), %r10, %r13\n"
    "adcxq   %r11, %r10\n"
    "adcxq   %r9, %r13\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r14, %r14\n"
    "movq    64(%rdi), %rdx\n"
    "mulxq   %rdx, %r11, %r15\n"
    "adcxq   %r12, %r12\n"
    "adcxq   %r8, %r8\n"
    "movq    72(%rdi), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adoxq   %r15, %r14\n"
    "adoxq   %rdx, %r12\n"
    "adoxq   %r8, %r9\n"
    "movq    80(%rdi), %rdx\n"
    "mulxq   %rdx, %rdx, %r8\n"
    "adcxq   %rcx, %rcx\n"
    "adoxq   %rdx, %rcx\n"
    "movq    88(%rdi), %rdx\n"
    "mulxq   %rdx, %rdx, %r15\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %r13, %r13\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %rdx, %r13\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %r15\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rdi\n"
    "adoxq   %rdi, %r15\n"
    "movl    $38, %edx\n"
    "mulxq   %r15, %r15, %r8\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "clc\n"
    "adcxq   %r15, %r9\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %r8\n"
    "movl    $63, %r15d\n"
    "shrxq   %r15, %r9, %rdx\n"
    "leaq    (%rdx,%r8,2), %rdx\n"
    "leaq    (%rdx,%rdx,8), %r8\n"
    "leaq    (%rdx,%r8,2), %r8\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %r9\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %r13, %r13, %r15\n"
    "adcxq   %rcx, %r11\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r14, %rdi\n"
    "adcxq   %r13, %r12\n"
    "adoxq   %r12, %rcx\n"
    "movl    $0, %r10d\n"
    "adcxq   %r10, %r15\n"
    "clc\n"
    "movq    %rax, %r11\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r15, %r9\n"
    "movq    %rbx, %r12\n"
    "adcxq   %rdi, %r12\n"
    "movq    %rbp, %r13\n"
    "adcq    %rcx, %r13\n"
    "movq    %r9, %r14\n"
    "adcq    %rsi, %r14\n"
    "setc    %r10b\n"
    "addq    %r11, %r8\n"
    "adcq    %r12, %rdi\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %r14, %r9\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %r10\n"
    "movq    72(%rsp), %r11\n"
    "subq    56(%rsp), %r11\n"
    "movq    64(%rsp), %r12\n"
    "sbbq    48(%rsp), %r12\n"
    "movq    24(%rsp), %r13\n"
    "sbbq    40(%rsp), %r13\n"
    "movq    16(%rsp), %r14\n"
    "sbbq    32(%rsp), %r14\n"
    "movq    72(%rsp), %rdx\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   %rax, %r15, %rsi\n"
    "movq    %r15, 32(%rsp)\n"
    "sbbq    %r15, %r15\n"
    "movq    %r15, %rdx\n"
    "andq    $-38, %rdx\n"
    "adcxq   %rdx, %r11\n"
    "adcxq   %r15, %r12\n"
    "adcxq   %r15, %r13\n"
    "adcxq   %r14, %r15\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+32(%rip), %r14\n"
    "movq    %r13, 40(%rsp)\n"
    "bzhiq   %r14, %r9, %r13\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%r10,2), %r9\n"
    "leaq    (%r9,%r9,8), %r10\n"
    "leaq    (%r9,%r10,2), %r10\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r10, %r8\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   %rbx, %r10, %r14\n"
    "movq    %r15, 48(%rsp)\n"
    "movq    %r11, 56(%rsp)\n"
    "mulxq   %rbp, %r15, %r11\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r9, %rcx\n"
    "adoxq   %rsi, %r10\n"
    "movq    %r12, 80(%rsp)\n"
    "mulxq   8(%rsp), %rsi, %r12\n"
    "adoxq   %r14, %r15\n"
    "adoxq   %r11, %rsi\n"
    "adoxq   %r9, %r12\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rax, %r11, %r14\n"
    "adcq    $0, %r13\n"
    "movq    %r13, 88(%rsp)\n"
    "xorl    %r13d, %r13d\n"
    "mulxq   %rbx, %r9, %r13\n"
    "adcxq   %r10, %r11\n"
    "adcxq   %r15, %r9\n"
    "mulxq   %rbp, %r10, %r15\n"
    "adcxq   %r10, %rsi\n"
    "movq    %rcx, 96(%rsp)\n"
    "mulxq   8(%rsp), %r10, %rcx\n"
    "adoxq   %r14, %r9\n"
    "adoxq   %rsi, %r13\n"
    "adcxq   %r12, %r10\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   %rax, %rsi, %r12\n"
    "adoxq   %r15, %r10\n"
    "movl    $0, %r14d\n"
    "adcxq   %r14, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r9, %rsi\n"
    "mulxq   %rbp, %r9, %r15\n"
    "movq    %r8, 104(%rsp)\n"
    "mulxq   %rbx, %r14, %r8\n"
    "adcxq   %r14, %r13\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r12, %r13\n"
    "mulxq   8(%rsp), %r10, %r12\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %r8, %r9\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %r12\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   16(%rsp), %rcx, %r8\n"
    "movq    16(%rsp), %rdx\n"
    "movq    %rdi, 112(%rsp)\n"
    "mulxq   %rax, %r14, %rdi\n"
    "adoxq   %r10, %r15\n"
    "adoxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %r12\n"
    "movq    %rax, 120(%rsp)\n"
    "xorl    %eax, %eax\n"
    "mulxq   %rbx, %r10, %rax\n"
    "adoxq   %r14, %r13\n"
    "adoxq   %r10, %r9\n"
    "mulxq   %rbp, %r10, %r14\n"
    "adoxq   %r15, %r10\n"
    "adoxq   %r12, %rcx\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %rax, %r10\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rax\n"
    "adoxq   %rax, %r8\n"
    "adcxq   %rcx, %r14\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %r9, %r9, %rcx\n"
    "adcq    $0, %r8\n"
    "mulxq   %r8, %r8, %rdi\n"
    "addq    %r8, %r13\n"
    "adcq    $0, %rdi\n"
    "movl    $63, %r8d\n"
    "shrxq   %r8, %r13, %r12\n"
    "leaq    (%r12,%rdi,2), %r12\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %r13\n"
    "leaq    (%r12,%r12,8), %rdi\n"
    "leaq    (%r12,%rdi,2), %rdi\n"
    "mulxq   %r10, %r10, %r12\n"
    "adcxq   32(%rsp), %r9\n"
    "adoxq   %r9, %rdi\n"
    "adcxq   %r11, %r10\n"
    "mulxq   %r14, %r14, %r9\n"
    "adcxq   %rsi, %r14\n"
    "adoxq   %r10, %rcx\n"
    "adoxq   %r12, %r14\n"
    "adcxq   %rax, %r9\n"
    "movq    120(%rsp), %rdx\n"
    "mulxq   112(%rsp), %rsi, %r10\n"
    "adoxq   %r9, %r13\n"
    "mulxq   104(%rsp), %r9, %r11\n"
    "mulxq   96(%rsp), %r12, %r15\n"
    "mulxq   88(%rsp), %r8, %rdx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r11, %rsi\n"
    "adcxq   %r10, %r12\n"
    "adcxq   %r8, %r15\n"
    "movq    %rdx, %r8\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   %rbx, %r10, %r11\n"
    "adoxq   %r10, %rsi\n"
    "movq    %rbx, %rdx\n"
    "mulxq   112(%rsp), %rbx, %r10\n"
    "adoxq   %rbx, %r12\n"
    "movq    %rsi, 32(%rsp)\n"
    "mulxq   96(%rsp), %rbx, %rsi\n"
    "adoxq   %rbx, %r15\n"
    "movq    (%rsp), %rbx\n"
    "movq    %r14, 48(%rbx)\n"
    "mulxq   88(%rsp), %r14, %rdx\n"
    "adcxq   %rax, %r8\n"
    "clc\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %r8, %r14\n"
    "movq    %rdx, %r8\n"
    "movq    %rbp, %rdx\n"
    "mulxq   112(%rsp), %rbp, %r10\n"
    "adcxq   %rsi, %r14\n"
    "adoxq   %rax, %r8\n"
    "adcq    $0, %r8\n"
    "mulxq   104(%rsp), %rsi, %r11\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rsi, %r12\n"
    "adcxq   %rbp, %r15\n"
    "mulxq   96(%rsp), %rbp, %rsi\n"
    "movq    %rdi, 32(%rbx)\n"
    "mulxq   88(%rsp), %rdi, %rdx\n"
    "adcxq   %rbp, %r14\n"
    "adoxq   %r15, %r11\n"
    "adoxq   %r10, %r14\n"
    "movq    %rdx, %rbp\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   112(%rsp), %r10, %r15\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %rax, %rbp\n"
    "adoxq   %rdi, %rsi\n"
    "mulxq   104(%rsp), %rdi, %r8\n"
    "adoxq   %rax, %rbp\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r11, %rdi\n"
    "mulxq   88(%rsp), %r11, %rax\n"
    "movq    %r12, 120(%rsp)\n"
    "mulxq   96(%rsp), %r12, %rdx\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %r12, %rsi\n"
    "movq    %rcx, 40(%rbx)\n"
    "adcxq   %r11, %rbp\n"
    "movq    %r13, 56(%rbx)\n"
    "adoxq   %r8, %r10\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rax\n"
    "adoxq   %rsi, %r15\n"
    "adoxq   %rdx, %rbp\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rcx\n"
    "adoxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants(%rip), %rax\n"
    "mulxq   %rax, %rax, %rsi\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rdi, %rax\n"
    "adcq    $0, %rsi\n"
    "movq    %rax, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rsi,2), %rdi\n"
    "mulxq   %r15, %r15, %rsi\n"
    "mulxq   %r10, %r10, %r11\n"
    "leaq    (%rdi,%rdi,8), %r12\n"
    "leaq    (%rdi,%r12,2), %r12\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %rax\n"
    "adcxq   %r9, %r10\n"
    "adcxq   32(%rsp), %r15\n"
    "adcxq   120(%rsp), %rbp\n"
    "adoxq   %r10, %r12\n"
    "adoxq   %r15, %r11\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rdi, %r9\n"
    "movq    %r11, 72(%rbx)\n"
    "adoxq   %rsi, %rbp\n"
    "adcxq   %r8, %rcx\n"
    "movq    %r12, 64(%rbx)\n"
    "adoxq   %rax, %rcx\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   56(%rsp), %rax, %rsi\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %rsi, %rdi\n"
    "mulxq   48(%rsp), %rsi, %r10\n"
    "mulxq   40(%rsp), %r11, %rdx\n"
    "adoxq   %r11, %r9\n"
    "adoxq   %rdx, %rsi\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   112(%rsp), %r11, %r12\n"
    "adcxq   %r11, %rdi\n"
    "movq    %rcx, 88(%rbx)\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rcx, %r11\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   40(%rsp), %rcx, %r13\n"
    "adoxq   %r8, %r10\n"
    "adcxq   %rsi, %rcx\n"
    "mulxq   48(%rsp), %rsi, %r14\n"
    "adcq    %rsi, %r10\n"
    "movl    $1, %esi\n"
    "decl    %esi\n"
    "adoxq   %r12, %r9\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rsi, %r12\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %r8, %r14\n"
    "mulxq   56(%rsp), %r10, %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   %r11, %rcx\n"
    "mulxq   40(%rsp), %rsi, %r10\n"
    "adcxq   %rsi, %r13\n"
    "adoxq   %r13, %r12\n"
    "mulxq   48(%rsp), %rsi, %r11\n"
    "adcxq   %rsi, %r14\n"
    "adoxq   %r14, %r10\n"
    "movq    %rbp, 80(%rbx)\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   40(%rsp), %rbp, %rsi\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r8, %r11\n"
    "mulxq   56(%rsp), %r13, %r14\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   80(%rsp), %r13, %r15\n"
    "adoxq   %r13, %r12\n"
    "adcxq   %r12, %r14\n"
    "adoxq   %rbp, %r10\n"
    "mulxq   48(%rsp), %rbp, %r12\n"
    "adcxq   %r10, %r15\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   72(%rsp), %r10, %r13\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %r11, %rsi\n"
    "adoxq   %r8, %r12\n"
    "adcxq   %r8, %r12\n"
    "movl    $38, %edx\n"
    "mulxq   %r12, %r12, %rbp\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rcx, %r11\n"
    "shrq    $63, %r11\n"
    "leaq    (%r11,%rbp,2), %r11\n"
    "mulxq   %r14, %r14, %rbp\n"
    "leaq    (%r11,%r11,8), %r12\n"
    "leaq    (%r11,%r12,2), %r12\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %rcx\n"
    "adoxq   %r14, %rax\n"
    "adcxq   %rax, %r12\n"
    "mulxq   %r15, %r15, %rax\n"
    "adoxq   %rdi, %r15\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   %rsi, %rsi, %rdi\n"
    "adoxq   %rsi, %r9\n"
    "adcxq   %rax, %r9\n"
    "movq    %rbp, 8(%rbx)\n"
    "adoxq   %r8, %rdi\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   72(%rsp), %rax, %rbp\n"
    "movq    %r9, 16(%rbx)\n"
    "movq    %r12, (%rbx)\n"
    "adcq    %rcx, %rdi\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   56(%rsp), %rcx, %rsi\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rsi, %rax\n"
    "movq    %rdi, 24(%rbx)\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   48(%rsp), %rsi, %rdi\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   56(%rsp), %r9, %r10\n"
    "adcxq   %r13, %rsi\n"
    "mulxq   80(%rsp), %r11, %r12\n"
    "adoxq   %rax, %r9\n"
    "adoxq   %r11, %rbp\n"
    "adcxq   %r8, %rdi\n"
    "clc\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   40(%rsp), %rax, %r10\n"
    "adoxq   %rax, %rsi\n"
    "adcxq   %rsi, %r12\n"
    "mulxq   48(%rsp), %rax, %rdx\n"
    "adoxq   %rdi, %rax\n"
    "adoxq   %r8, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   40(%rsp), %rdi, %r11\n"
    "mulxq   56(%rsp), %r13, %r14\n"
    "adcxq   %r10, %rax\n"
    "adcxq   %r8, %rsi\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   80(%rsp), %r10, %r13\n"
    "adoxq   %r10, %r12\n"
    "adcxq   %r14, %r12\n"
    "adoxq   %rdi, %rax\n"
    "adcxq   %rax, %r13\n"
    "mulxq   48(%rsp), %rax, %rdx\n"
    "adoxq   %rax, %rsi\n"
    "adoxq   %r8, %rdx\n"
    "adcq    %r11, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rdi, %r10\n"
    "mulxq   56(%rsp), %r11, %r14\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %rdi, %r13\n"
    "mulxq   40(%rsp), %rdi, %r11\n"
    "adcxq   %rsi, %rdi\n"
    "adoxq   %r13, %r14\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   48(%rsp), %rsi, %rdx\n"
    "adcxq   %rax, %rsi\n"
    "adcxq   %r8, %rdx\n"
    "adoxq   %rsi, %r11\n"
    "adoxq   %r8, %rdx\n"
    "mulxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rax, %rdx\n"
    "clc\n"
    "adcxq   %rax, %r12\n"
    "adcxq   %r8, %rdx\n"
    "movq    %r12, %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rdx,2), %rax\n"
    "andq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+16(%rip), %r12\n"
    "movq    %r14, %rdx\n"
    "mulxq   .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rsi, %r10\n"
    "leaq    (%rax,%rax,8), %r13\n"
    "leaq    (%rax,%r13,2), %r13\n"
    "adcxq   %rcx, %rsi\n"
    "movq    .Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adoxq   %r13, %rsi\n"
    "mulxq   %r11, %r11, %rdx\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %rdi, %r10\n"
    "adcxq   %r8, %rdx\n"
    "adoxq   %rax, %rbp\n"
    "adoxq   %r12, %rdx\n"
    "movq    %rsi, 96(%rbx)\n"
    "movq    %rdx, 120(%rbx)\n"
    "movq    %r10, 104(%rbx)\n"
    "movq    %rbp, 112(%rbx)\n"
    "addq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_double_adx_e1718b9d2a92")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_double_adx_e1718b9d2a92")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_double_adx_e1718b9d2a92_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000013\n"
    ".quad 0x000000000000003f\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_double_adx_edf8be8b2827", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 184", ".seh_stackalloc 128")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%rsi), %rax, %rcx\n"
    "mulxq   16(%rsi), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   16(%rsi), %r8, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "mulxq   8(%rsi), %r12, %r13\n"
    "mulxq   16(%rsi), %r14, %r15\n"
    "adcxq   %r8, %rbx\n"
    "adcq    %r11, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rbx, %r9\n"
    "mulxq   %rdx, %rbx, %r8\n"
    "adcq    %r12, %rbp\n"
    "adcq    %r13, %r14\n"
    "adcq    $0, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %rax, %rax\n"
    "adoxq   %rcx, %rcx\n"
    "adoxq   %r9, %r9\n"
    "adoxq   %rbp, %rbp\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %r11, %r12\n"
    "adoxq   %r14, %r14\n"
    "adcxq   %rax, %r12\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rax, %r13\n"
    "adcxq   %rax, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rdx, %rax, %rdi\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r14, %rdi\n"
    "adoxq   %r15, %r15\n"
    "adoxq   %r10, %r8\n"
    "adcxq   %r15, %rbx\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   32(%rsi), %rbp, %r9\n"
    "adcxq   %r10, %r8\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %r8, %r8, %r14\n"
    "clc\n"
    "adcxq   %r8, %r13\n"
    "mulxq   %rax, %rax, %r8\n"
    "adcxq   %r10, %r14\n"
    "mulxq   %rbx, %rbx, %r15\n"
    "movq    %r13, %r10\n"
    "shrq    $63, %r10\n"
    "leaq    (%r10,%r14,2), %r10\n"
    "imulq   $19, %r10, %r10\n"
    "clc\n"
    "adcxq   %rax, %r11\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adcq    %rdi, %r12\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %r15\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   56(%rsi), %rbx, %rdi\n"
    "andq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+16(%rip), %r13\n"
    "adcxq   %r10, %r11\n"
    "adcq    %r8, %r12\n"
    "mulxq   48(%rsi), %r8, %r10\n"
    "adcq    %rcx, %rax\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   56(%rsi), %rcx, %r14\n"
    "adcxq   %r13, %r15\n"
    "movq    %r15, 8(%rsp)\n"
    "mulxq   48(%rsi), %r13, %r15\n"
    "addq    %r8, %r9\n"
    "adcxq   %rbx, %r13\n"
    "adcq    %r15, %rcx\n"
    "adcq    $0, %r14\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r13, %r10\n"
    "adcxq   %rdi, %rcx\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   48(%rsi), %rdi, %r8\n"
    "adcxq   %rdi, %r14\n"
    "adcxq   %rbx, %r8\n"
    "addq    %rbp, %rbp\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %r8, %r8\n"
    "mulxq   %rdx, %rdi, %r13\n"
    "movq    32(%rsi), %rdx\n"
    "movq    %rax, 16(%rsp)\n"
    "mulxq   %rdx, %r15, %rax\n"
    "adcxq   %rbx, %r13\n"
    "clc\n"
    "adcxq   %rax, %rbp\n"
    "movq    40(%rsi), %rdx\n"
    "movq    %r12, 24(%rsp)\n"
    "mulxq   %rdx, %rax, %r12\n"
    "adcq    %r9, %rax\n"
    "adcxq   %r10, %r12\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   %rdx, %r9, %r10\n"
    "adcxq   %r9, %rcx\n"
    "adcq    %r14, %r10\n"
    "adcq    %r8, %rdi\n"
    "adcq    $0, %r13\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %r13, %r13, %r8\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r13, %r12\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "mulxq   %r10, %r10, %r13\n"
    "movq    %r12, %r14\n"
    "shrq    $63, %r14\n"
    "leaq    (%r14,%r8,2), %r14\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+16(%rip), %r8\n"
    "andq    %r8, %r12\n"
    "mulxq   %rdi, %rdi, %r8\n"
    "imulq   $19, %r14, %r14\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r15, %rcx\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rcx, %r14\n"
    "adoxq   %rbp, %r9\n"
    "adcxq   %rdi, %rax\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   64(%rsi), %rcx, %rbp\n"
    "adcxq   %rbx, %r8\n"
    "adoxq   %rax, %r13\n"
    "adoxq   %r8, %r12\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   64(%rsi), %rax, %rdi\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   64(%rsi), %r8, %r10\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r10, %rax\n"
    "mulxq   80(%rsi), %r10, %r15\n"
    "adcq    %r10, %rcx\n"
    "movq    %r12, 32(%rsp)\n"
    "mulxq   88(%rsi), %r10, %r12\n"
    "adcq    %r10, %r15\n"
    "movq    88(%rsi), %rdx\n"
    "movq    %r13, 40(%rsp)\n"
    "mulxq   80(%rsi), %r10, %r13\n"
    "adcq    $0, %r12\n"
    "addq    %rcx, %rdi\n"
    "adcq    %rbp, %r15\n"
    "adcq    %r12, %r10\n"
    "adcq    $0, %r13\n"
    "addq    %r8, %r8\n"
    "adcq    %rax, %rax\n"
    "adcq    %rdi, %rdi\n"
    "mulxq   %rdx, %rcx, %rbp\n"
    "adcq    %r15, %r15\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %rdx\n"
    "movq    %r9, 48(%rsp)\n"
    "movq    %rdx, %r9\n"
    "movq    72(%rsi), %rdx\n"
    "movq    %r11, 56(%rsp)\n"
    "mulxq   %rdx, %rdx, %r11\n"
    "adcq    %r10, %r10\n"
    "adcq    %r13, %r13\n"
    "adcq    $0, %rbp\n"
    "addq    %r9, %r8\n"
    "adcxq   %rdx, %rax\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adcq    %r11, %rdi\n"
    "adcq    %rdx, %r15\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %r15, %r15, %r11\n"
    "adcxq   %r10, %r9\n"
    "adcq    %rcx, %r13\n"
    "mulxq   %r9, %r9, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %r12, %r15\n"
    "mulxq   %r13, %r13, %r10\n"
    "adcq    %r8, %r9\n"
    "adcxq   %rax, %r13\n"
    "adcq    $0, %r10\n"
    "movq    32(%rsi), %rax\n"
    "addq    (%rsi), %rax\n"
    "movq    40(%rsi), %r8\n"
    "adcq    8(%rsi), %r8\n"
    "movq    48(%rsi), %r12\n"
    "adcxq   16(%rsi), %r12\n"
    "movq    24(%rsi), %rbx\n"
    "adcxq   56(%rsi), %rbx\n"
    "sbbq    %rsi, %rsi\n"
    "movq    %r14, 64(%rsp)\n"
    "mulxq   %rbp, %rbp, %r14\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    %rbp, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%r14,2), %rdi\n"
    "movl    $63, %r14d\n"
    "bzhiq   %r14, %rbp, %rbp\n"
    "imulq   $19, %rdi, %rdi\n"
    "addq    %r15, %rdi\n"
    "adcxq   %r9, %r11\n"
    "adcq    %r13, %rcx\n"
    "adcq    %rbp, %r10\n"
    "andq    $38, %rsi\n"
    "adcxq   %rax, %rsi\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %r8\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %r12\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %rbx\n"
    "movq    64(%rsp), %rax\n"
    "addq    56(%rsp), %rax\n"
    "movq    24(%rsp), %rbp\n"
    "adcq    48(%rsp), %rbp\n"
    "movq    16(%rsp), %r9\n"
    "adcq    40(%rsp), %r9\n"
    "movq    8(%rsp), %r13\n"
    "adcq    32(%rsp), %r13\n"
    "sbbq    %r15, %r15\n"
    "andq    $38, %r15\n"
    "adcxq   %rax, %r15\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r13\n"
    "movq    56(%rsp), %rax\n"
    "subq    64(%rsp), %rax\n"
    "movq    24(%rsp), %r14\n"
    "sbbq    48(%rsp), %r14\n"
    "movq    %r13, 24(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "sbbq    40(%rsp), %r13\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "sbbq    32(%rsp), %r9\n"
    "sbbq    %rdx, %rdx\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "andq    $-38, %rbp\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   %rdx, %r14\n"
    "movq    %rdx, %rax\n"
    "movq    %r12, %rdx\n"
    "movq    %r14, 32(%rsp)\n"
    "movq    %r10, 40(%rsp)\n"
    "mulxq   %rsi, %r14, %r10\n"
    "adcq    %rax, %r13\n"
    "adcq    %rax, %r9\n"
    "movq    %rsi, %rax\n"
    "mulq    %r8\n"
    "clc\n"
    "adcxq   %rdx, %r14\n"
    "movq    %r12, %rdx\n"
    "movq    %r9, 48(%rsp)\n"
    "movq    %r13, 56(%rsp)\n"
    "mulxq   %r8, %r9, %r13\n"
    "movq    %rbx, %rdx\n"
    "movq    %rbp, 64(%rsp)\n"
    "mulxq   %rsi, %rbx, %rbp\n"
    "adcxq   %r9, %rbx\n"
    "movq    %r15, 72(%rsp)\n"
    "mulxq   %r8, %r9, %r15\n"
    "adcxq   %r9, %r13\n"
    "adcq    $0, %r15\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %rbx, %r10\n"
    "mulxq   %r12, %rbx, %r9\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %rax, %rax\n"
    "adoxq   %r14, %r14\n"
    "adoxq   %r10, %r10\n"
    "adoxq   %rbp, %rbp\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %r9\n"
    "adoxq   %r15, %r15\n"
    "adoxq   %r9, %r9\n"
    "mulxq   %rdx, %rbx, %r13\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %rdx, %rsi, %rdx\n"
    "clc\n"
    "adcxq   %rdx, %rax\n"
    "movq    %r8, %rdx\n"
    "mulxq   %rdx, %rdx, %r8\n"
    "adcxq   %rdx, %r14\n"
    "adoxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %r13\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adcq    %r10, %r8\n"
    "adcq    %rdx, %rbp\n"
    "adcq    %r12, %r15\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %r13\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %r13, %r13, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r13\n"
    "mulxq   %r15, %r15, %r8\n"
    "adcxq   %r10, %r9\n"
    "movq    %r13, %r12\n"
    "shrq    $63, %r12\n"
    "leaq    (%r12,%r9,2), %r12\n"
    "mulxq   %rbp, %rbp, %r9\n"
    "imulq   $19, %r12, %r12\n"
    "addq    %rsi, %rbp\n"
    "mulxq   %rbx, %rbx, %rsi\n"
    "adcq    %r15, %rax\n"
    "adcxq   %r14, %rbx\n"
    "adcq    $0, %rsi\n"
    "clc\n"
    "adcxq   %rdi, %rdi\n"
    "adcq    %r11, %r11\n"
    "adcxq   %rcx, %rcx\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   64(%rsp), %r14, %r15\n"
    "movq    %r14, 80(%rsp)\n"
    "movq    40(%rsp), %r14\n"
    "adcq    40(%rsp), %r14\n"
    "movq    %r15, 40(%rsp)\n"
    "sbbq    %r15, %r15\n"
    "andq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+16(%rip), %r13\n"
    "adcxq   %r12, %rbp\n"
    "adcxq   %r9, %rax\n"
    "adcq    %rbx, %r8\n"
    "adcxq   %r13, %rsi\n"
    "movq    %rdx, %rbx\n"
    "subq    %rbp, %rbx\n"
    "movq    8(%rsp), %rbp\n"
    "sbbq    %rax, %rbp\n"
    "mulxq   32(%rsp), %rax, %r9\n"
    "movq    16(%rsp), %r12\n"
    "sbbq    %r8, %r12\n"
    "movq    24(%rsp), %r8\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    %rsi, %rsi\n"
    "movq    %rsi, %r13\n"
    "andq    $-38, %r13\n"
    "andq    $38, %r15\n"
    "addq    %rbx, %r13\n"
    "adcq    %rsi, %rbp\n"
    "adcq    %rsi, %r12\n"
    "movq    %r12, 88(%rsp)\n"
    "mulxq   56(%rsp), %rbx, %r12\n"
    "adcq    %rsi, %r8\n"
    "addq    %rdi, %r15\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %rcx\n"
    "adcxq   %r10, %r14\n"
    "mulxq   48(%rsp), %rsi, %rdi\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %r8, 96(%rsp)\n"
    "movq    %rbp, 104(%rsp)\n"
    "mulxq   64(%rsp), %r8, %rbp\n"
    "movq    %r13, 112(%rsp)\n"
    "movq    %r14, 120(%rsp)\n"
    "mulxq   32(%rsp), %r13, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   40(%rsp), %rax\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   %r12, %rsi\n"
    "adoxq   %rax, %r8\n"
    "mulxq   48(%rsp), %rax, %r9\n"
    "movq    %rcx, 40(%rsp)\n"
    "mulxq   56(%rsp), %r12, %rcx\n"
    "adoxq   %rbx, %r13\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %rdi, %rax\n"
    "adoxq   %r10, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %r12, %r14\n"
    "adcxq   %rcx, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rcx, %rbx\n"
    "mulxq   64(%rsp), %rbp, %rsi\n"
    "adoxq   %rbp, %r13\n"
    "adcxq   %r10, %r9\n"
    "mulxq   56(%rsp), %rbp, %rdi\n"
    "adoxq   %rcx, %r14\n"
    "adoxq   %rax, %rbp\n"
    "mulxq   48(%rsp), %rax, %rcx\n"
    "adoxq   %rax, %r9\n"
    "adoxq   %r10, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rsi, %r14\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rax, %rsi\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r9, %rdi\n"
    "mulxq   32(%rsp), %rbp, %r9\n"
    "adcxq   %r10, %rcx\n"
    "clc\n"
    "adcxq   %r14, %rax\n"
    "mulxq   56(%rsp), %r12, %r14\n"
    "adcxq   %rbp, %rbx\n"
    "adcq    %r12, %rdi\n"
    "mulxq   48(%rsp), %rbp, %r12\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r10, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rsi\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %rcx, %r14\n"
    "adcxq   %r10, %r12\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %r12, %r12, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r12\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   %rsi, %rsi, %rax\n"
    "movq    %r12, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%rcx,2), %rbx\n"
    "mulxq   %r9, %r9, %rcx\n"
    "imulq   $19, %rbx, %rbx\n"
    "movl    $63, %ebp\n"
    "bzhiq   %rbp, %r12, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   80(%rsp), %rsi\n"
    "adcxq   %r9, %r8\n"
    "mulxq   %r14, %r14, %rdi\n"
    "adcxq   %r13, %r14\n"
    "adcxq   %r10, %rdi\n"
    "addq    64(%rsp), %r15\n"
    "adcq    32(%rsp), %r11\n"
    "movq    56(%rsp), %r9\n"
    "adcq    40(%rsp), %r9\n"
    "movq    48(%rsp), %r13\n"
    "adcxq   120(%rsp), %r13\n"
    "sbbq    %rbp, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rsi\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %rcx, %r14\n"
    "adcxq   %rdi, %r12\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rsi, 32(%rcx)\n"
    "andq    $38, %rbp\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   72(%rsp), %rbx, %rsi\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rdi, %r8\n"
    "movq    %rax, 40(%rcx)\n"
    "movq    %r12, 56(%rcx)\n"
    "adcxq   %rbp, %r15\n"
    "mulxq   96(%rsp), %rax, %rbp\n"
    "movq    %r14, 48(%rcx)\n"
    "mulxq   88(%rsp), %r12, %r14\n"
    "adcq    $0, %r11\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %r10, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rsi, %rdi\n"
    "adcq    %r8, %r12\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rsi, %r8\n"
    "adcq    %r14, %rax\n"
    "mulxq   112(%rsp), %r14, %rcx\n"
    "adcq    $0, %rbp\n"
    "addq    %r14, %rdi\n"
    "movq    %r13, 40(%rsp)\n"
    "mulxq   88(%rsp), %r14, %r13\n"
    "movq    %r9, 72(%rsp)\n"
    "mulxq   96(%rsp), %r9, %rdx\n"
    "adcxq   %r12, %rsi\n"
    "adcq    %rax, %r14\n"
    "adcq    %rbp, %r9\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rbp, %r12\n"
    "addq    %rsi, %rcx\n"
    "adcq    %r14, %r8\n"
    "adcxq   %r9, %r13\n"
    "mulxq   104(%rsp), %rsi, %r9\n"
    "movq    %r11, 8(%rsp)\n"
    "mulxq   88(%rsp), %r14, %r11\n"
    "movq    %r15, 80(%rsp)\n"
    "mulxq   112(%rsp), %r15, %rdx\n"
    "adcxq   %r10, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r15, %rcx\n"
    "adoxq   %r8, %rsi\n"
    "adoxq   %r14, %r13\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   %rdx, %rsi\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %rax, %r11\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   24(%rsp), %rax, %rbp\n"
    "adoxq   %r10, %r12\n"
    "adcxq   %r10, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rax, %r8\n"
    "mulxq   104(%rsp), %r9, %r14\n"
    "adcxq   %r13, %r9\n"
    "adcxq   %rax, %r11\n"
    "mulxq   96(%rsp), %rax, %r13\n"
    "adoxq   %rbp, %r9\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %r14, %r11\n"
    "adoxq   %r8, %rax\n"
    "movl    $38, %edx\n"
    "mulxq   %r11, %r11, %rbp\n"
    "adcxq   %r10, %r13\n"
    "mulxq   %rax, %rax, %r8\n"
    "adoxq   %r10, %r13\n"
    "mulxq   %r13, %r13, %r12\n"
    "mulxq   %r9, %r9, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rsi, %r13\n"
    "adcxq   %r10, %r12\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+24(%rip), %rsi\n"
    "shrxq   %rsi, %r13, %r15\n"
    "leaq    (%r15,%r12,2), %r15\n"
    "imulq   $19, %r15, %r15\n"
    "andq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+16(%rip), %r13\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %rdi, %r11\n"
    "adoxq   %r15, %r9\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %r14, %r11\n"
    "adoxq   %rcx, %rbp\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %r8, %r13\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   104(%rsp), %rax, %rcx\n"
    "mulxq   112(%rsp), %rbx, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rax\n"
    "movq    (%rsp), %rdi\n"
    "movq    %r11, 104(%rdi)\n"
    "mulxq   88(%rsp), %r8, %r11\n"
    "mulxq   96(%rsp), %r12, %r14\n"
    "adcq    %r8, %rcx\n"
    "movq    %r13, 120(%rdi)\n"
    "movq    %r9, 96(%rdi)\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   112(%rsp), %r8, %r9\n"
    "movq    %rbp, 112(%rdi)\n"
    "mulxq   104(%rsp), %rbp, %r13\n"
    "mulxq   88(%rsp), %r15, %rsi\n"
    "movq    %rbx, 16(%rsp)\n"
    "mulxq   96(%rsp), %rdi, %rbx\n"
    "adcxq   %r12, %r11\n"
    "adcxq   %r10, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r11, %r15\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rax, %rcx\n"
    "adoxq   %rbp, %r9\n"
    "mulxq   112(%rsp), %rbp, %r11\n"
    "adoxq   %r13, %r15\n"
    "adcxq   %rdi, %r14\n"
    "mulxq   104(%rsp), %rdi, %r12\n"
    "adoxq   %r14, %rsi\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   88(%rsp), %r13, %r14\n"
    "adoxq   %r10, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %r15, %rdi\n"
    "adoxq   %rdi, %r11\n"
    "adcxq   %r13, %rsi\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %rsi, %r12\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   40(%rsp), %rax, %rbp\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rsi, %rdi\n"
    "adoxq   %r14, %rbx\n"
    "adoxq   %r10, %rcx\n"
    "mulxq   104(%rsp), %r13, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r11, %rax\n"
    "adoxq   %r13, %r12\n"
    "adoxq   %rsi, %rbx\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %rbx, %r14\n"
    "mulxq   96(%rsp), %rbx, %rbp\n"
    "adoxq   %rcx, %rbx\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %r12, %r12, %rcx\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %r10, %rbp\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   %rbx, %rbx, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   16(%rsp), %r12\n"
    "mulxq   %r14, %r14, %rdi\n"
    "mulxq   %rbp, %rbp, %r11\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r10, %r11\n"
    "adoxq   %r8, %r14\n"
    "adoxq   %rbx, %r9\n"
    "adoxq   %r10, %rsi\n"
    "movq    %rax, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%r11,2), %rbx\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   8(%rsp), %rbp, %r8\n"
    "imulq   $19, %rbx, %rbx\n"
    "andq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+16(%rip), %rax\n"
    "adcxq   %rbx, %r12\n"
    "adcxq   %rcx, %r14\n"
    "adcq    %rdi, %r9\n"
    "mulxq   80(%rsp), %rcx, %rbx\n"
    "mulxq   72(%rsp), %rdi, %r11\n"
    "mulxq   40(%rsp), %r13, %r15\n"
    "adcxq   %rsi, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %r13, %r11\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rbx, %rsi\n"
    "mulxq   8(%rsp), %r8, %r13\n"
    "adoxq   %rbp, %rbx\n"
    "adoxq   %rdi, %r8\n"
    "movq    (%rsp), %rbp\n"
    "movq    %r14, 8(%rbp)\n"
    "mulxq   72(%rsp), %rdi, %r14\n"
    "adoxq   %r11, %rdi\n"
    "movq    %rax, 24(%rbp)\n"
    "mulxq   40(%rsp), %rax, %r11\n"
    "movq    %r12, (%rbp)\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %r15, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   8(%rsp), %r12, %r15\n"
    "movq    %r9, 16(%rbp)\n"
    "adoxq   %r10, %r11\n"
    "clc\n"
    "adcxq   %r8, %rsi\n"
    "adcq    %r13, %rdi\n"
    "adcxq   %rax, %r14\n"
    "mulxq   80(%rsp), %rax, %r8\n"
    "adcxq   %r10, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rsi\n"
    "mulxq   72(%rsp), %rax, %r9\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %rax, %r14\n"
    "mulxq   40(%rsp), %rax, %rdi\n"
    "adcq    %rax, %r11\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   72(%rsp), %rax, %r13\n"
    "adcxq   %r10, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r12\n"
    "mulxq   40(%rsp), %r8, %rbp\n"
    "adcxq   %r15, %r14\n"
    "mulxq   8(%rsp), %r15, %r10\n"
    "adcxq   %r11, %r9\n"
    "mulxq   80(%rsp), %r11, %rdx\n"
    "adoxq   %r11, %r12\n"
    "adoxq   %r14, %r15\n"
    "adoxq   %r9, %rax\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %rdi\n"
    "adoxq   %r8, %rdi\n"
    "clc\n"
    "adcxq   %rdx, %r15\n"
    "adoxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %rbp\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %r13, %rdi\n"
    "adcxq   .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+8(%rip), %rbp\n"
    "movq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rax\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r12, %rbp\n"
    "adcxq   %r8, %rax\n"
    "movq    %rbp, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rax,2), %r9\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "mulxq   %r10, %r10, %r11\n"
    "mulxq   %r15, %r15, %rdx\n"
    "addq    %r15, %rcx\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %rax, %r8\n"
    "andq    .Lfs_x25519_edwards_double_adx_edf8be8b2827_constants+16(%rip), %rbp\n"
    "leaq    (%r9,%r9,8), %rax\n"
    "leaq    (%r9,%rax,2), %rax\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %rdx, %r10\n"
    "adcxq   %r11, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rcx, 64(%rax)\n"
    "movq    %r10, 72(%rax)\n"
    "adcxq   %r8, %rbp\n"
    "movq    %rbp, 88(%rax)\n"
    "movq    %rsi, 80(%rax)\n"
    "addq    $128, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_double_adx_edf8be8b2827")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_double_adx_edf8be8b2827")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_double_adx_edf8be8b2827_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x000000000000003f\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_double_baseline_c8aac72524fa", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $120, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 176", ".seh_stackalloc 120")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    32(%rsi), %rax\n"
    "mulq    40(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    32(%rsi)\n"
    "movq    %rax, %r9\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rax\n"
    "movq    %rax, %r11\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    32(%rsi)\n"
    "movq    %rax, %rbp\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "movq    %rax, %r13\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    48(%rsi)\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    40(%rsi), %r12\n"
    "mulq    %r12\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    48(%rsi)\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r15, %r15\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    %r12, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rcx, %rbx\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    56(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %r8, %r13\n"
    "adcq    $0, %r14\n"
    "addq    %r15, %r14\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rbp\n"
    "adcq    $0, %rbp\n"
    "addq    %rbp, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r13\n"
    "movq    32(%rsi), %r8\n"
    "movq    (%rsi), %r13\n"
    "addq    %r8, %r13\n"
    "adcq    8(%rsi), %r12\n"
    "movq    16(%rsi), %r8\n"
    "adcq    48(%rsi), %r8\n"
    "movq    56(%rsi), %r15\n"
    "adcq    24(%rsi), %r15\n"
    "movq    %r9, 8(%rsp)\n"
    "sbbq    %r9, %r9\n"
    "andq    $38, %r9\n"
    "addq    %r9, %r13\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %r9\n"
    "movq    (%rsi), %rax\n"
    "movq    %r15, 16(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    8(%rsi)\n"
    "movq    %r8, 24(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %r12, 32(%rsp)\n"
    "movq    %rdx, %r12\n"
    "movq    %r13, 40(%rsp)\n"
    "movq    (%rsi), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r10\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r13\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsi)\n"
    "addq    %rcx, %r14\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r15\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "mulq    %r10\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rdx,2), %rcx\n"
    "imulq   $19, %rcx, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rsi)\n"
    "andq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %rdi\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rax\n"
    "addq    %r8, %r8\n"
    "adcq    %r12, %r12\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r9, %r9\n"
    "adcq    %r15, %r15\n"
    "adcq    %r10, %r10\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r11\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %r8\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r13\n"
    "adcq    $0, %r13\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %r14, 48(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %rbx\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    32(%rsp)\n"
    "addq    %rbx, %rbp\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %rsi, 64(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %r12, %r15\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "addq    %r10, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %r11\n"
    "movq    %rax, %r10\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rdi, %r10\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    32(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r9, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %rbp, %r9\n"
    "shrq    $63, %r9\n"
    "leaq    (%r9,%rdi,2), %r9\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %rax\n"
    "movq    %rax, %rdi\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsp)\n"
    "movq    %rcx, 32(%rsp)\n"
    "movq    $0x7fffffffffffffff, %rcx\n"
    "andq    %rcx, %rbp\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r9,%r9,8), %rax\n"
    "leaq    (%r9,%rax,2), %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rax\n"
    "addq    %rbx, %rbx\n"
    "adcq    %rsi, %rsi\n"
    "adcq    %r11, %r11\n"
    "adcq    %r14, %r14\n"
    "adcq    %r15, %r15\n"
    "adcq    %r9, %r9\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %edx\n"
    "setc    %dl\n"
    "movq    %rbp, 40(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rsp), %rax\n"
    "movq    %r13, 72(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    %rax\n"
    "addq    %rsi, %rdi\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rdi\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r11\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r12\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    %r15, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %rcx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r14\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %rsi, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    32(%rsp), %rsi\n"
    "addq    %r10, %rsi\n"
    "movq    56(%rsp), %r12\n"
    "adcq    %r8, %r12\n"
    "movq    72(%rsp), %r13\n"
    "adcq    48(%rsp), %r13\n"
    "movq    40(%rsp), %r14\n"
    "adcq    8(%rsp), %r14\n"
    "sbbq    %r15, %r15\n"
    "andq    $38, %r15\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rcx\n"
    "movq    64(%rsp), %r9\n"
    "movq    72(%r9), %rax\n"
    "mulq    64(%r9)\n"
    "addq    %rsi, %r15\n"
    "movq    %r11, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rcx,2), %rsi\n"
    "imulq   $19, %rsi, %rsi\n"
    "andq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %r11\n"
    "addq    %rsi, %rbp\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    %r15, %rcx\n"
    "subq    %rbp, %rcx\n"
    "movq    %r12, %rbp\n"
    "sbbq    %rbx, %rbp\n"
    "movq    %r13, %rbx\n"
    "sbbq    %rdi, %rbx\n"
    "movq    %r14, %rsi\n"
    "sbbq    %r11, %rsi\n"
    "sbbq    %rdi, %rdi\n"
    "movq    %rdi, %r11\n"
    "andq    $-38, %r11\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    80(%r9), %rax\n"
    "movq    %r13, 24(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%r9)\n"
    "addq    %r11, %rcx\n"
    "adcq    %rdi, %rbp\n"
    "adcq    %rdi, %rbx\n"
    "adcq    %rsi, %rdi\n"
    "subq    32(%rsp), %r10\n"
    "sbbq    56(%rsp), %r8\n"
    "movq    72(%rsp), %rsi\n"
    "sbbq    48(%rsp), %rsi\n"
    "movq    40(%rsp), %r11\n"
    "sbbq    8(%rsp), %r11\n"
    "movq    %rdi, 8(%rsp)\n"
    "sbbq    %rdi, %rdi\n"
    "movq    %rbx, 32(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    72(%r9), %rax\n"
    "movq    %rbp, 40(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "movq    %r12, 48(%rsp)\n"
    "movq    88(%r9), %r12\n"
    "mulq    %r12\n"
    "movq    %rcx, 56(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %r12, %rax\n"
    "movq    %r15, 72(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    64(%r9)\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    %rdi, %rbx\n"
    "andq    $-38, %rbx\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    80(%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    72(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rcx\n"
    "adcq    $0, %r15\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r15\n"
    "movq    88(%r9), %rax\n"
    "mulq    80(%r9)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    80(%r9), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %r10, %rbx\n"
    "adcq    %rdi, %r8\n"
    "adcq    %rdi, %rsi\n"
    "adcq    %rdi, %r11\n"
    "addq    %r14, %r14\n"
    "adcq    %r13, %r13\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %r15, %r15\n"
    "adcq    %r12, %r12\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    64(%r9), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rax\n"
    "movq    %r11, 80(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    72(%r9), %rax\n"
    "movq    %rsi, 88(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %rsi, %r14\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rsi\n"
    "adcq    $0, %rsi\n"
    "movq    88(%r9), %rax\n"
    "mulq    %rax\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    72(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    48(%rsp), %rax\n"
    "movq    %r8, 64(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %r9, 96(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    %r8, 104(%rsp)\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r8\n"
    "setc    %r8b\n"
    "addq    %r15, %r10\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    56(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %r12, %r15\n"
    "adcq    $0, %rsi\n"
    "leaq    (%rsi,%rdi,1), %rsi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "addq    %r11, %r11\n"
    "adcq    %r14, %r14\n"
    "adcq    %r13, %r13\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %r10, %r10\n"
    "adcq    %r15, %r15\n"
    "adcq    %rsi, %rsi\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    40(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rdi\n"
    "movl    $38, %eax\n"
    "mulq    %r10\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rbx, 112(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %r10, %r14\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    %r15, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    24(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "mulq    %rsi\n"
    "imulq   $38, %r12, %r12\n"
    "addq    %r13, %rbx\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    48(%rsp)\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    40(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %r12, %rsi\n"
    "addq    112(%rsp), %r11\n"
    "adcq    64(%rsp), %r14\n"
    "adcq    88(%rsp), %rbx\n"
    "adcq    80(%rsp), %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %rbp, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rsi,2), %rcx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    24(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    48(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    32(%rsp)\n"
    "andq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %rbp\n"
    "leaq    (%rcx,%rcx,8), %r15\n"
    "leaq    (%rcx,%r15,2), %r15\n"
    "addq    %r15, %r11\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    8(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rcx\n"
    "addq    %r12, %rsi\n"
    "adcq    %r13, %rcx\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "mulq    %r10\n"
    "movq    %rax, %r10\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    104(%rsp), %r10\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    56(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %r13, 104(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    %rdi\n"
    "addq    96(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %rcx\n"
    "movq    %rsi, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rcx,2), %rdi\n"
    "andq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %rsi\n"
    "leaq    (%rdi,%rdi,8), %rcx\n"
    "leaq    (%rdi,%rcx,2), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    (%rsp), %rdi\n"
    "movq    %rcx, 96(%rdi)\n"
    "adcq    $0, %r10\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    %r11, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rcx\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %r14, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r13\n"
    "movq    %r10, 104(%rdi)\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rbp, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %rbp, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r12\n"
    "adcq    $0, %r12\n"
    "movq    %r14, %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    %rbp, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r10\n"
    "movq    %rsi, 120(%rdi)\n"
    "adcq    %rdx, %r12\n"
    "movq    %r9, 112(%rdi)\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rsi\n"
    "adcq    $0, %rsi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    112(%rsp)\n"
    "movq    %rbx, 32(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %r14, 40(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    112(%rsp)\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r14\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rbx, %r9\n"
    "adcq    %rdi, %r14\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rbx\n"
    "setc    %bl\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    64(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    88(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    112(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r14, 96(%rsp)\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r14\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "mulq    %r10\n"
    "movq    %rax, %r10\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    %rsi\n"
    "addq    %r10, %r15\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %rsi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    104(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r8\n"
    "movq    %r12, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rbp, 104(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    88(%rsp)\n"
    "addq    %r12, %rbx\n"
    "adcq    %rdi, %rbp\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    80(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    88(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "addq    %rcx, %rsi\n"
    "adcq    $0, %r10\n"
    "addq    %r9, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %rcx\n"
    "andq    %rsi, %rcx\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%r10,2), %rsi\n"
    "movq    %r11, %rax\n"
    "mulq    88(%rsp)\n"
    "imulq   $19, %rsi, %rsi\n"
    "movq    %rax, %r9\n"
    "movq    112(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r11\n"
    "addq    %r8, %rsi\n"
    "adcq    $0, %r15\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    (%rsp), %r8\n"
    "movq    %r15, 8(%r8)\n"
    "movq    %rcx, 24(%r8)\n"
    "movq    %rax, %rcx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    %r11, %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    112(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r15\n"
    "movq    %r12, 48(%rsp)\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %r12\n"
    "setc    %r12b\n"
    "movq    16(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rcx, 72(%rsp)\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    80(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %r15, %r9\n"
    "adcq    %r12, %r10\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rcx\n"
    "movq    64(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    112(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "movq    %r13, 16(%r8)\n"
    "movq    %rax, %rbp\n"
    "movq    88(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r11\n"
    "movq    64(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r11\n"
    "movq    104(%rsp), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r11\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip)\n"
    "movq    %rax, %rdi\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r14\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    56(%rsp), %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    104(%rsp)\n"
    "movq    %rsi, (%r8)\n"
    "movq    %rax, %rsi\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    80(%rsp)\n"
    "addq    96(%rsp), %rdi\n"
    "adcq    $0, %r15\n"
    "addq    %rdi, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r11\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants(%rip), %rdi\n"
    "setc    %dil\n"
    "movq    32(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "addq    %rsi, %r12\n"
    "adcq    %r11, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    32(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r15, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rcx,2), %rsi\n"
    "leaq    (%rsi,%rsi,8), %rcx\n"
    "leaq    (%rsi,%rcx,2), %rcx\n"
    "movq    88(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "andq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %r15\n"
    "movq    104(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbp\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %r14\n"
    "adcq    $0, %r15\n"
    "movq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+8(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rdi\n"
    "movq    %rax, %rbx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %rsi\n"
    "movl    $38, %edi\n"
    "mulq    %rdi\n"
    "movq    %rax, %r8\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rdi\n"
    "addq    72(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    48(%rsp), %r8\n"
    "adcq    $0, %r11\n"
    "addq    %r8, %rdx\n"
    "adcq    $0, %r11\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rsi\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %rcx\n"
    "movq    %rsi, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rcx,2), %rdi\n"
    "leaq    (%rdi,%rdi,8), %rcx\n"
    "leaq    (%rdi,%rcx,2), %rcx\n"
    "andq    .Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants+16(%rip), %rsi\n"
    "addq    %rcx, %rax\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rax, 64(%rcx)\n"
    "adcq    $0, %rdx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbx, 80(%rcx)\n"
    "adcq    $0, %rsi\n"
    "movq    %rsi, 88(%rcx)\n"
    "movq    %rdx, 72(%rcx)\n"
    "movq    %r14, 48(%rcx)\n"
    "movq    %r13, 40(%rcx)\n"
    "movq    %r15, 56(%rcx)\n"
    "movq    %rbp, 32(%rcx)\n"
    "addq    $120, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_double_baseline_c8aac72524fa")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_double_baseline_c8aac72524fa")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_double_baseline_c8aac72524fa_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_edwards_double_baseline_8dec26678667", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $104, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 160", ".seh_stackalloc 104")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    32(%rsi), %rcx\n"
    "addq    (%rsi), %rcx\n"
    "movq    8(%rsi), %r8\n"
    "adcq    40(%rsi), %r8\n"
    "movq    48(%rsi), %r9\n"
    "adcq    16(%rsi), %r9\n"
    "movq    24(%rsi), %r10\n"
    "adcq    56(%rsi), %r10\n"
    "sbbq    %r11, %r11\n"
    "andq    $38, %r11\n"
    "movq    32(%rsi), %rax\n"
    "mulq    40(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%rsi)\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    56(%rsi)\n"
    "movq    %rax, %r12\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    48(%rsi)\n"
    "movq    %rax, %r14\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    32(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r11\n"
    "adcq    $0, %r15\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    48(%rsi), %rax\n"
    "mulq    56(%rsi)\n"
    "addq    %r12, %r15\n"
    "adcq    $0, %r13\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "movq    %rax, %r14\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r11, %r11\n"
    "adcq    %r15, %r15\n"
    "adcq    %r13, %r13\n"
    "adcq    %r12, %r12\n"
    "movq    %r10, 8(%rsp)\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "addq    %rdi, %rbx\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    48(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    56(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rax\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %r12, %r15\n"
    "adcq    $0, %r8\n"
    "addq    %r8, %r10\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %r8\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rdx,2), %rdi\n"
    "leaq    (%rdi,%rdi,8), %r10\n"
    "leaq    (%rdi,%r10,2), %r10\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %r8\n"
    "addq    %r14, %r10\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%rsi)\n"
    "movq    %rax, %rdi\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rdx, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r12\n"
    "movq    24(%rsi), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rsi)\n"
    "addq    %r14, %r13\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r12\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %r11, %r11\n"
    "adcq    %r13, %r13\n"
    "adcq    %r15, %r15\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    (%rsi), %rax\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rax\n"
    "addq    %rdx, %r12\n"
    "movq    %r9, 32(%rsp)\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %r8, 40(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "movq    %rbp, 48(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rbx, 56(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "addq    %r13, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %rdi, %rbp\n"
    "adcq    $0, %rbx\n"
    "addq    %rbx, %r15\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movq    %r14, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdi\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rdi\n"
    "movq    %rcx, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%rdi,2), %rbx\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %rcx\n"
    "imulq   $19, %rbx, %rbx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rbp\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rbx\n"
    "addq    %r10, %rbx\n"
    "movq    56(%rsp), %rdi\n"
    "adcq    %rbp, %rdi\n"
    "movq    48(%rsp), %r11\n"
    "adcq    %r9, %r11\n"
    "movq    40(%rsp), %r12\n"
    "adcq    %rcx, %r12\n"
    "sbbq    %r13, %r13\n"
    "movq    24(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rsp)\n"
    "movq    %r11, 64(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    8(%rsp), %rax\n"
    "movq    %r12, 72(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    32(%rsp)\n"
    "addq    %r14, %r12\n"
    "adcq    $0, %r15\n"
    "movq    %rax, %r14\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdi, 80(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rsi, 88(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "andq    $38, %r13\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rcx, 96(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    16(%rsp)\n"
    "leaq    (%rbx,%r13,1), %r13\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "addq    %r11, %r11\n"
    "adcq    %r12, %r12\n"
    "adcq    %r15, %r15\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %r14, %r14\n"
    "adcq    %rdi, %rdi\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r13, 24(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+16(%rip), %rsi\n"
    "adcq    $0, %rsi\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rdi\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r14\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rbx,%rsi,1), %rbx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rcx\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%rdx,2), %rbx\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %rcx\n"
    "leaq    (%rbx,%rbx,8), %rdi\n"
    "leaq    (%rbx,%rdi,2), %rdi\n"
    "addq    %r13, %rdi\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %rcx\n"
    "subq    %r10, %r8\n"
    "sbbq    56(%rsp), %rbp\n"
    "sbbq    48(%rsp), %r9\n"
    "movq    96(%rsp), %rbx\n"
    "sbbq    40(%rsp), %rbx\n"
    "sbbq    %r10, %r10\n"
    "movq    %r10, %r12\n"
    "andq    $-38, %r12\n"
    "addq    %r12, %r8\n"
    "adcq    %r10, %rbp\n"
    "adcq    %r10, %r9\n"
    "adcq    %rbx, %r10\n"
    "movq    88(%rsp), %rbx\n"
    "movq    64(%rbx), %rax\n"
    "mulq    72(%rbx)\n"
    "movq    %rax, %r12\n"
    "movq    64(%rbx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    80(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rbx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    88(%rbx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    88(%rbx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    72(%rbx)\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    80(%rbx), %rax\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    72(%rbx)\n"
    "addq    %rax, %r14\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r15, %rcx\n"
    "adcq    $0, %rsi\n"
    "btl     $0, %eax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rsi\n"
    "movq    80(%rbx), %rax\n"
    "mulq    88(%rbx)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %r14, %r14\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %rsi, %rsi\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    64(%rbx), %rax\n"
    "movq    %r11, 32(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rax\n"
    "addq    %rdx, %r12\n"
    "movq    %rdi, 40(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    %r10, 48(%rsp)\n"
    "movq    %rax, %r10\n"
    "movq    72(%rbx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rbx), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rdi, %r14\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    88(%rbx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "addq    %r10, %r10\n"
    "adcq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %r14, %r14\n"
    "adcq    %rcx, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "btl     $0, %ebx\n"
    "adcq    %rsi, %rsi\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %r15, %r15\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rsi, %r13\n"
    "adcq    $0, %rbx\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rbx\n"
    "adcq    $0, %rdx\n"
    "imulq   $38, %rcx, %rcx\n"
    "leaq    (%rcx,%rdx,1), %rcx\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %r8, %r10\n"
    "adcq    %rbp, %r12\n"
    "adcq    %r9, %r13\n"
    "adcq    48(%rsp), %rbx\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %rax, %rdi\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r8\n"
    "addq    %rdi, %r15\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %rdi\n"
    "movq    %rbp, %rax\n"
    "movq    %r14, 56(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r15, 88(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    %r8, %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movq    %r8, 96(%rsp)\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "btl     $0, %esi\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r8\n"
    "movq    72(%rsp), %rax\n"
    "mulq    %rbp\n"
    "movq    %rbx, %rsi\n"
    "shrq    $63, %rsi\n"
    "leaq    (%rsi,%rcx,2), %rsi\n"
    "leaq    (%rsi,%rsi,8), %rcx\n"
    "leaq    (%rsi,%rcx,2), %rcx\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %rbx\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %r13\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rcx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r9\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r8\n"
    "addq    %r15, %rdi\n"
    "adcq    %r14, %r8\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    64(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "movq    %r9, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "movq    48(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "addq    %r8, %rcx\n"
    "adcq    %r14, %rsi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %r9, %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    48(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    72(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    64(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "movq    48(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r14\n"
    "movq    %rsi, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "movq    %rax, %rsi\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    88(%rsp), %rsi\n"
    "adcq    $0, %r15\n"
    "addq    56(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsp), %rcx\n"
    "subq    40(%rsp), %rcx\n"
    "movq    %rbx, 40(%rsp)\n"
    "movq    80(%rsp), %rbx\n"
    "sbbq    32(%rsp), %rbx\n"
    "movq    %r13, 32(%rsp)\n"
    "movq    64(%rsp), %r13\n"
    "sbbq    16(%rsp), %r13\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    72(%rsp), %r9\n"
    "sbbq    8(%rsp), %r9\n"
    "movq    %r12, 8(%rsp)\n"
    "sbbq    %r12, %r12\n"
    "addq    %rdx, %rsi\n"
    "adcq    $0, %r15\n"
    "movq    %rbp, 56(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    %r8, %rax\n"
    "movq    %r9, 88(%rsp)\n"
    "movl    $38, %r9d\n"
    "mulq    %r9\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r9\n"
    "addq    %r15, %r11\n"
    "adcq    $0, %r8\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rdi\n"
    "shrq    $63, %rdi\n"
    "leaq    (%rdi,%rdx,2), %rdi\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %r8\n"
    "leaq    (%rdi,%rdi,8), %r14\n"
    "leaq    (%rdi,%r14,2), %r14\n"
    "addq    %rbp, %r14\n"
    "adcq    $0, %rsi\n"
    "adcq    $0, %r11\n"
    "adcq    $0, %r8\n"
    "movq    (%rsp), %rbp\n"
    "movq    %r14, 32(%rbp)\n"
    "movq    %r8, 56(%rbp)\n"
    "movq    %rsi, 40(%rbp)\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %r10\n"
    "movq    %r12, %rsi\n"
    "andq    $-38, %rsi\n"
    "addq    %rsi, %rcx\n"
    "adcq    %r12, %rbx\n"
    "adcq    %r12, %r13\n"
    "adcq    88(%rsp), %r12\n"
    "movq    %rax, %rsi\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r10\n"
    "movq    %rax, %r8\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%rsp)\n"
    "addq    %rdi, %r8\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r14\n"
    "movq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+16(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "movq    %r11, 48(%rbp)\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    56(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    32(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    %r10, %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    16(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    56(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    40(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    40(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    16(%rsp), %rax\n"
    "movq    %r12, 56(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rbp\n"
    "addq    %r11, %r9\n"
    "adcq    %r12, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    32(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    40(%rsp)\n"
    "addq    %r15, %r11\n"
    "adcq    %r12, %rbp\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    40(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movq    %r12, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rbp\n"
    "movq    %rax, %rbp\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %r15, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    %rdi, %rbp\n"
    "shrq    $63, %rbp\n"
    "leaq    (%rbp,%r12,2), %rbp\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %rdi\n"
    "movq    %rcx, %rax\n"
    "mulq    %r10\n"
    "imulq   $19, %rbp, %rbp\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rbx\n"
    "movq    %rax, %r15\n"
    "movq    32(%rsp), %rax\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    %rcx\n"
    "addq    %r15, %r11\n"
    "adcq    %r12, %r8\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    %rbx, %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r15\n"
    "addq    %rbp, %rsi\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r14\n"
    "movq    (%rsp), %rbp\n"
    "movq    %rsi, 64(%rbp)\n"
    "adcq    $0, %rdi\n"
    "movq    %rdi, 88(%rbp)\n"
    "movq    %rcx, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r12\n"
    "movq    %r9, 72(%rbp)\n"
    "adcq    %rdx, %r15\n"
    "movq    %rbx, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rax\n"
    "mulq    56(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r13\n"
    "movq    %r14, 80(%rbp)\n"
    "movq    %rax, %r10\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rbx\n"
    "addq    %rdi, %r12\n"
    "adcq    %r15, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rsi\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %r9, %r10\n"
    "adcq    %rsi, %r14\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %rax, %rdi\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    32(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rdi, %r14\n"
    "adcq    %r9, %rsi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    %r10, %rax\n"
    "mulq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants(%rip)\n"
    "addq    16(%rsp), %rax\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %rax, %r10\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r15\n"
    "movl    $38, %ebp\n"
    "mulq    %rbp\n"
    "btl     $0, %r9d\n"
    "adcq    $0, %r15\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rsi, %rax\n"
    "mulq    %rbp\n"
    "movq    %rax, %rsi\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rdi\n"
    "addq    %rax, %r12\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %r11\n"
    "btl     $0, %edi\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %r11\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rsi\n"
    "shrdq   $63, %rdx, %rsi\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %r12\n"
    "leaq    (%rsi,%rsi,8), %rdi\n"
    "leaq    (%rsi,%rdi,2), %rdi\n"
    "addq    %rdi, %r10\n"
    "adcq    $0, %r15\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r12\n"
    "movq    (%rsp), %rsi\n"
    "movq    %r15, 8(%rsi)\n"
    "movq    %r9, 16(%rsi)\n"
    "movq    %rcx, %rax\n"
    "mulq    80(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rcx\n"
    "addq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r9\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movq    %r12, 24(%rsi)\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    64(%rsp), %rax\n"
    "mulq    %rcx\n"
    "movq    %r10, (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    %rbx, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    %r13, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    %rcx, %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rbx, %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r11\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    72(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    24(%rsp)\n"
    "btl     $0, %r12d\n"
    "adcq    %r14, %r10\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rcx\n"
    "addq    %rbx, %r10\n"
    "adcq    %rcx, %r15\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r13, %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    %r13, %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    64(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r10, %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r10\n"
    "adcq    $0, %r12\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rbp\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %rcx\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rdx,2), %rcx\n"
    "andq    .Lfs_x25519_edwards_double_baseline_8dec26678667_constants+8(%rip), %rax\n"
    "leaq    (%rcx,%rcx,8), %rdx\n"
    "leaq    (%rcx,%rdx,2), %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    %r9, 96(%rsi)\n"
    "adcq    $0, %r10\n"
    "movq    %r10, 104(%rsi)\n"
    "adcq    $0, %r12\n"
    "adcq    $0, %rax\n"
    "movq    %rax, 120(%rsi)\n"
    "movq    %r12, 112(%rsi)\n"
    "addq    $104, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_edwards_double_baseline_8dec26678667")
    FS_X25519_ASM_CONSTANTS("fs_x25519_edwards_double_baseline_8dec26678667")
    ".p2align 3\n"
    ".Lfs_x25519_edwards_double_baseline_8dec26678667_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    ".quad 0x0000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_mul_adx_ea50e5219ddb", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   16(%rsi), %rcx, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rax), %r9, %r10\n"
    "addq    %r9, %rcx\n"
    "mulxq   8(%rax), %r9, %r11\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   16(%rsi), %rbx, %rbp\n"
    "adcxq   %r10, %r9\n"
    "adcq    $0, %r11\n"
    "mulxq   8(%rsi), %r10, %r12\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %r9\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   %r9, %r13, %r14\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %rbx, %r8\n"
    "adcq    %r11, %r13\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   24(%rax), %rbx, %r10\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %r8\n"
    "adcxq   %r13, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   8(%rsi), %r11, %r12\n"
    "addq    %rbx, %rcx\n"
    "adcq    %r8, %r11\n"
    "mulxq   %r9, %r9, %rbx\n"
    "mulxq   16(%rsi), %r8, %rdx\n"
    "adcxq   %rbp, %r8\n"
    "adcq    %r9, %r14\n"
    "adcq    $0, %rbx\n"
    "addq    %r10, %r11\n"
    "adcq    %r12, %r8\n"
    "adcxq   %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   (%rsi), %rbp, %r9\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   8(%rsi), %r10, %r12\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   %r13, %r12\n"
    "seto    %r13b\n"
    "mulxq   (%rsi), %rbp, %rdx\n"
    "addq    %rdx, %r10\n"
    "adcq    %rcx, %r12\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %rcx, %r9\n"
    "adcq    $0, %r13\n"
    "addq    %rbp, %rcx\n"
    "mulxq   16(%rsi), %rbp, %rax\n"
    "adcxq   %rbp, %r10\n"
    "adcq    $0, %rax\n"
    "mulxq   (%rsi), %rbp, %rdx\n"
    "xorl    %esi, %esi\n"
    "adoxq   %rdx, %rcx\n"
    "adoxq   %r10, %r9\n"
    "adoxq   %r12, %rax\n"
    "movl    $38, %edx\n"
    "mulxq   %rbx, %rbx, %r10\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %rsi, %r13\n"
    "adcxq   %r13, %r10\n"
    "movq    %rax, %rbx\n"
    "shrq    $63, %rbx\n"
    "leaq    (%rbx,%r10,2), %rbx\n"
    "leaq    (%rbx,%rbx,8), %r10\n"
    "leaq    (%rbx,%r10,2), %r10\n"
    "mulxq   %r14, %r14, %rbx\n"
    "mulxq   %r8, %r8, %r12\n"
    "mulxq   %r11, %r11, %rdx\n"
    "addq    %r11, %rbp\n"
    "adcxq   %r8, %rcx\n"
    "adcq    %r14, %r9\n"
    "adcxq   %rsi, %rbx\n"
    "andq    .Lfs_x25519_mul_adx_ea50e5219ddb_constants(%rip), %rax\n"
    "addq    %rbp, %r10\n"
    "adcq    %rcx, %rdx\n"
    "adcq    %r9, %r12\n"
    "adcxq   %rax, %rbx\n"
    "movq    %rdx, 8(%rdi)\n"
    "movq    %r10, (%rdi)\n"
    "movq    %r12, 16(%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_mul_adx_ea50e5219ddb")
    FS_X25519_ASM_CONSTANTS("fs_x25519_mul_adx_ea50e5219ddb")
    ".p2align 3\n"
    ".Lfs_x25519_mul_adx_ea50e5219ddb_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_mul_adx_498cdad52c58", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $24, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 80", ".seh_stackalloc 24")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "movq    24(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    8(%rsi), %r10\n"
    "mulxq   %r10, %r11, %rbx\n"
    "movq    (%rsi), %rbp\n"
    "mulxq   %rbp, %r12, %r13\n"
    "movq    16(%rsi), %r14\n"
    "mulxq   %r14, %r15, %rdx\n"
    "clc\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %r15, %rbx\n"
    "adcxq   %rdx, %r8\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   %rbp, %r13, %r15\n"
    "movl    $0, %esi\n"
    "adcxq   %rsi, %r9\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r11, %r13\n"
    "mulxq   %r10, %r11, %rsi\n"
    "adcxq   %rbx, %r11\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %r14, %rbx, %rdi\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   %rcx, %rbx, %rdx\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r15, %r11\n"
    "adoxq   %rsi, %r8\n"
    "movq    %rdx, %rbx\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   %r10, %rsi, %r15\n"
    "adoxq   %r9, %rdi\n"
    "movq    %r13, 8(%rsp)\n"
    "mulxq   %rbp, %r9, %r13\n"
    "adcxq   .Lfs_x25519_mul_adx_498cdad52c58_constants(%rip), %rbx\n"
    "movq    %r12, 16(%rsp)\n"
    "movq    .Lfs_x25519_mul_adx_498cdad52c58_constants(%rip), %r12\n"
    "adoxq   %r12, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r11, %r9\n"
    "mulxq   %rcx, %r11, %r12\n"
    "adoxq   %rsi, %r8\n"
    "adcxq   %r13, %r8\n"
    "mulxq   %r14, %rsi, %r13\n"
    "adoxq   %rsi, %rdi\n"
    "adoxq   %rbx, %r11\n"
    "movq    %rbp, %rdx\n"
    "mulxq   24(%rax), %rbx, %rbp\n"
    "adcxq   %r15, %rdi\n"
    "adoxq   .Lfs_x25519_mul_adx_498cdad52c58_constants(%rip), %r12\n"
    "adcxq   %r11, %r13\n"
    "movq    %r14, %rdx\n"
    "mulxq   24(%rax), %rsi, %r11\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   %rcx, %rcx, %r14\n"
    "adcq    $0, %r12\n"
    "mulxq   %r10, %r10, %rdx\n"
    "xorl    %eax, %eax\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %rdi, %rbp\n"
    "adcxq   %rsi, %r13\n"
    "adoxq   %rdx, %r13\n"
    "movq    .Lfs_x25519_mul_adx_498cdad52c58_constants+8(%rip), %rdx\n"
    "mulxq   %r13, %r13, %rbx\n"
    "adcxq   %rcx, %r12\n"
    "adcxq   %rax, %r14\n"
    "adoxq   %r11, %r12\n"
    "mulxq   %rbp, %rbp, %rcx\n"
    "adoxq   %rax, %r14\n"
    "xorl    %eax, %eax\n"
    "adoxq   16(%rsp), %rbp\n"
    "mulxq   %r14, %r14, %rsi\n"
    "adoxq   8(%rsp), %r13\n"
    "mulxq   %r12, %r12, %rdx\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %r14, %r8\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %rbx, %r12\n"
    "adoxq   %rax, %rsi\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %rax, %rsi\n"
    "movq    %r8, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rsi,2), %rcx\n"
    "andq    .Lfs_x25519_mul_adx_498cdad52c58_constants+16(%rip), %r8\n"
    "leaq    (%rcx,%rcx,8), %rdx\n"
    "leaq    (%rcx,%rdx,2), %rdx\n"
    "adcxq   %rbp, %rdx\n"
    "adcq    $0, %r13\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rdx, (%rcx)\n"
    "adcq    $0, %r12\n"
    "movq    %r13, 8(%rcx)\n"
    "adcq    $0, %r8\n"
    "movq    %r12, 16(%rcx)\n"
    "movq    %r8, 24(%rcx)\n"
    "addq    $24, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_mul_adx_498cdad52c58")
    FS_X25519_ASM_CONSTANTS("fs_x25519_mul_adx_498cdad52c58")
    ".p2align 3\n"
    ".Lfs_x25519_mul_adx_498cdad52c58_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_mul_baseline_a9c0ecab37ec", "6")
    "endbr64\n"
    "subq    $32, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40", ".seh_stackalloc 32")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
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
    "movq    (%rcx), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    8(%rsi), %rdi\n"
    "mulq    %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    %r9, 8(%rsp)\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "movq    %r11, 16(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    (%rcx), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    %r10, 24(%rsp)\n"
    "movq    8(%rcx), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r8\n"
    "movq    (%rcx), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r8\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    16(%rcx), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    %r10, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    16(%rcx), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    .Lfs_x25519_mul_baseline_a9c0ecab37ec_constants(%rip), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rdx,2), %rcx\n"
    "leaq    (%rcx,%rcx,8), %rsi\n"
    "leaq    (%rcx,%rsi,2), %rsi\n"
    "movq    .Lfs_x25519_mul_baseline_a9c0ecab37ec_constants(%rip), %rax\n"
    "mulq    %r11\n"
    "addq    16(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movl    $38, %eax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r8\n"
    "andq    .Lfs_x25519_mul_baseline_a9c0ecab37ec_constants+8(%rip), %r9\n"
    "addq    8(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    %rcx, 8(%r8)\n"
    "movq    %rdi, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    .Lfs_x25519_mul_baseline_a9c0ecab37ec_constants(%rip)\n"
    "addq    24(%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, (%r8)\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rdx,%r9,1), %rdx\n"
    "movq    %rdx, 24(%r8)\n"
    "movq    %rax, 16(%r8)\n"
    "addq    $32, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_mul_baseline_a9c0ecab37ec")
    FS_X25519_ASM_CONSTANTS("fs_x25519_mul_baseline_a9c0ecab37ec")
    ".p2align 3\n"
    ".Lfs_x25519_mul_baseline_a9c0ecab37ec_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_mul_baseline_c80623845492", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "movq    (%rcx), %r8\n"
    "mulq    %r8\n"
    "movq    %rax, %r9\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rcx), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rcx), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    16(%rcx), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    8(%rcx), %rax\n"
    "movq    16(%rsi), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    %r8, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    %r13, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r13\n"
    "movq    %r13, %rax\n"
    "mulq    .Lfs_x25519_mul_baseline_c80623845492_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rcx\n"
    "shrq    $63, %rcx\n"
    "leaq    (%rcx,%rdx,2), %rcx\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_x25519_mul_baseline_c80623845492_constants(%rip)\n"
    "movq    %rax, %rbp\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    .Lfs_x25519_mul_baseline_c80623845492_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "leaq    (%rcx,%rcx,8), %rbp\n"
    "leaq    (%rcx,%rbp,2), %rbp\n"
    "adcq    $0, %rsi\n"
    "andq    .Lfs_x25519_mul_baseline_c80623845492_constants+8(%rip), %rbx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rsi\n"
    "addq    %r10, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_mul_baseline_c80623845492_constants(%rip), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r8\n"
    "addq    %r11, %rax\n"
    "movq    %rbp, (%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rbx,%rdx,1), %rbx\n"
    "movq    %rcx, 16(%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_mul_baseline_c80623845492")
    FS_X25519_ASM_CONSTANTS("fs_x25519_mul_baseline_c80623845492")
    ".p2align 3\n"
    ".Lfs_x25519_mul_baseline_c80623845492_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_add_adx_cf1d1ee77a9e", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "xorl    %eax, %eax\n"
    "movq    (%rdx), %rcx\n"
    "movq    (%rsi), %r8\n"
    "adcxq   %rcx, %r8\n"
    "movq    8(%rsi), %rcx\n"
    "movq    8(%rdx), %r9\n"
    "adcxq   %rcx, %r9\n"
    "movq    16(%rsi), %rcx\n"
    "movq    16(%rdx), %r10\n"
    "adcxq   %rcx, %r10\n"
    "movq    24(%rsi), %rcx\n"
    "movq    24(%rdx), %r11\n"
    "adcxq   %rcx, %r11\n"
    "cmovcq  .Lfs_x25519_add_adx_cf1d1ee77a9e_constants(%rip), %rax\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %r9\n"
    "movq    .Lfs_x25519_add_adx_cf1d1ee77a9e_constants+8(%rip), %rcx\n"
    "adcxq   %rcx, %r10\n"
    "adcxq   %rcx, %r11\n"
    "cmovcq  .Lfs_x25519_add_adx_cf1d1ee77a9e_constants(%rip), %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %r11, 24(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_add_adx_cf1d1ee77a9e")
    FS_X25519_ASM_CONSTANTS("fs_x25519_add_adx_cf1d1ee77a9e")
    ".p2align 3\n"
    ".Lfs_x25519_add_adx_cf1d1ee77a9e_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x0000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_add_baseline_63f0d7fc7dc1", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rax\n"
    "movq    (%rsi), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rdx), %rax\n"
    "movq    8(%rsi), %r8\n"
    "adcq    %rax, %r8\n"
    "movq    16(%rsi), %rax\n"
    "movq    16(%rdx), %r9\n"
    "adcq    %rax, %r9\n"
    "movq    24(%rdx), %rax\n"
    "movq    24(%rsi), %r10\n"
    "adcq    %rax, %r10\n"
    "movq    .Lfs_x25519_add_baseline_63f0d7fc7dc1_constants(%rip), %rax\n"
    "cmovcq  .Lfs_x25519_add_baseline_63f0d7fc7dc1_constants+8(%rip), %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    $0, %r10\n"
    "movq    .Lfs_x25519_add_baseline_63f0d7fc7dc1_constants(%rip), %rax\n"
    "cmovcq  .Lfs_x25519_add_baseline_63f0d7fc7dc1_constants+8(%rip), %rax\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_add_baseline_63f0d7fc7dc1")
    FS_X25519_ASM_CONSTANTS("fs_x25519_add_baseline_63f0d7fc7dc1")
    ".p2align 3\n"
    ".Lfs_x25519_add_baseline_63f0d7fc7dc1_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_sub_adx_2d5820aed83f", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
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
    "movl    $0, %eax\n"
    "cmovcq  .Lfs_x25519_sub_adx_2d5820aed83f_constants(%rip), %rax\n"
    "subq    %rax, %rcx\n"
    "sbbq    $0, %r8\n"
    "sbbq    $0, %r9\n"
    "sbbq    $0, %r10\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    .Lfs_x25519_sub_adx_2d5820aed83f_constants+8(%rip), %rax\n"
    "cmovcq  .Lfs_x25519_sub_adx_2d5820aed83f_constants(%rip), %rax\n"
    "subq    %rax, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_sub_adx_2d5820aed83f")
    FS_X25519_ASM_CONSTANTS("fs_x25519_sub_adx_2d5820aed83f")
    ".p2align 3\n"
    ".Lfs_x25519_sub_adx_2d5820aed83f_constants:\n"
    ".quad 0x0000000000000026\n"
    ".quad 0x0000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_sub_baseline_b3723e797578", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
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
    "movl    $38, %eax\n"
    "cmovncq .Lfs_x25519_sub_baseline_b3723e797578_constants(%rip), %rax\n"
    "subq    %rax, %rcx\n"
    "sbbq    $0, %r8\n"
    "sbbq    $0, %r9\n"
    "sbbq    $0, %r10\n"
    "movl    $0, %eax\n"
    "cmovcq  .Lfs_x25519_sub_baseline_b3723e797578_constants+8(%rip), %rax\n"
    "subq    %rax, %rcx\n"
    "movq    %r10, 24(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r8, 8(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_sub_baseline_b3723e797578")
    FS_X25519_ASM_CONSTANTS("fs_x25519_sub_baseline_b3723e797578")
    ".p2align 3\n"
    ".Lfs_x25519_sub_baseline_b3723e797578_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000026\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_reduce_adx_d67a7805212a", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    .Lfs_x25519_reduce_adx_d67a7805212a_constants(%rip), %rax\n"
    "movq    24(%rsi), %rcx\n"
    "shrxq   %rax, %rcx, %rdx\n"
    "bzhiq   %rax, %rcx, %rcx\n"
    "leaq    (%rdx,%rdx,8), %rax\n"
    "leaq    (%rdx,%rax,2), %rax\n"
    "movq    (%rsi), %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_x25519_reduce_adx_d67a7805212a_constants+8(%rip), %r8\n"
    "movq    16(%rsi), %r9\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %rcx, %r8\n"
    "movq    %rax, %rcx\n"
    "subq    $-19, %rcx\n"
    "movq    %rdx, %rsi\n"
    "sbbq    $-1, %rsi\n"
    "movq    %r9, %r10\n"
    "sbbq    $-1, %r10\n"
    "movq    %r8, %r11\n"
    "sbbq    .Lfs_x25519_reduce_adx_d67a7805212a_constants+16(%rip), %r11\n"
    "cmovncq %r11, %r8\n"
    "cmovcq  %rdx, %rsi\n"
    "movq    %r8, 24(%rdi)\n"
    "cmovncq %rcx, %rax\n"
    "movq    %rsi, 8(%rdi)\n"
    "cmovncq %r10, %r9\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_reduce_adx_d67a7805212a")
    FS_X25519_ASM_CONSTANTS("fs_x25519_reduce_adx_d67a7805212a")
    ".p2align 3\n"
    ".Lfs_x25519_reduce_adx_d67a7805212a_constants:\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_reduce_baseline_96b61cfa7145", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lfs_x25519_reduce_baseline_96b61cfa7145_constants(%rip), %rax\n"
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
    "sbbq    .Lfs_x25519_reduce_baseline_96b61cfa7145_constants(%rip), %r11\n"
    "cmovncq %r11, %rax\n"
    "cmovcq  %r8, %r10\n"
    "cmovncq %r9, %rdx\n"
    "cmovncq %rsi, %rcx\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %rax, 24(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %rdx, 8(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_reduce_baseline_96b61cfa7145")
    FS_X25519_ASM_CONSTANTS("fs_x25519_reduce_baseline_96b61cfa7145")
    ".p2align 3\n"
    ".Lfs_x25519_reduce_baseline_96b61cfa7145_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_reduce_baseline_514107bde644", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    24(%rsi), %rax\n"
    "shrq    $63, %rax\n"
    "leaq    (%rax,%rax,8), %rcx\n"
    "leaq    (%rax,%rcx,2), %rcx\n"
    "movq    24(%rsi), %rax\n"
    "andq    .Lfs_x25519_reduce_baseline_514107bde644_constants(%rip), %rax\n"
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
    "cmovncq %rbx, %rax\n"
    "cmovcq  %rdx, %r9\n"
    "cmovcq  %r8, %r10\n"
    "movq    %rax, 24(%rdi)\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovncq %rsi, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_reduce_baseline_514107bde644")
    FS_X25519_ASM_CONSTANTS("fs_x25519_reduce_baseline_514107bde644")
    ".p2align 3\n"
    ".Lfs_x25519_reduce_baseline_514107bde644_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_adx_07c77d7d6642", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Lfs_x25519_divsteps_adx_07c77d7d6642_constants(%rip), %rax\n"
    "movq    16(%rsi), %rcx\n"
    "andq    $0xfffff, %rcx\n"
    "addq    .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+8(%rip), %rcx\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    (%rsi), %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r9, %rdx\n"
    "andq    %rcx, %r8\n"
    "movq    (%rsi), %rcx\n"
    "addq    $1, %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "testq   %r8, %r8\n"
    "cmovnzq %r10, %rcx\n"
    "cmovnzq %r9, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %rdx, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %rax, %rdx\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %rdx\n"
    "movq    %r8, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %rdx\n"
    "adcq    %r10, %rdx\n"
    "movq    %rcx, %r11\n"
    "negq    %r11\n"
    "addq    $1, %rcx\n"
    "andq    %r8, %r9\n"
    "cmovnzq %r11, %rcx\n"
    "cmovnzq %r10, %rax\n"
    "movq    $0x800001ffffefffff, %r8\n"
    "subq    %rax, %r8\n"
    "movq    %rcx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %rax, %r8\n"
    "movq    %rdx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_adx_07c77d7d6642_constants+16(%rip), %r8\n"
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
    "subq    $0xfffff, %rdx\n"
    "shrq    $42, %r8\n"
    "subq    $0x200000, %r8\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $1, %r9\n"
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
    "addq    %r10, %r9\n"
    "shrq    $20, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    24(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "movq    40(%rsi), %r10\n"
    "imulq   %rax, %r10\n"
    "addq    %r10, %r9\n"
    "movq    %r9, 24(%rdi)\n"
    "imulq   32(%rsi), %rcx\n"
    "imulq   48(%rsi), %rax\n"
    "addq    %rax, %rcx\n"
    "movq    %rcx, 32(%rdi)\n"
    "movq    24(%rsi), %rax\n"
    "imulq   %rdx, %rax\n"
    "movq    40(%rsi), %rcx\n"
    "imulq   %r8, %rcx\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, 40(%rdi)\n"
    "imulq   32(%rsi), %rdx\n"
    "imulq   48(%rsi), %r8\n"
    "addq    %r8, %rdx\n"
    "movq    %rdx, 48(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_adx_07c77d7d6642")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_adx_07c77d7d6642")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_adx_07c77d7d6642_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x400000fffff80000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_baseline_89220803e466", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "andq    $0x7ffff, %rax\n"
    "addq    .Lfs_x25519_divsteps_baseline_89220803e466_constants(%rip), %rax\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %rax, %rcx\n"
    "movq    (%rsi), %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %rax, %rcx\n"
    "movq    16(%rsi), %r8\n"
    "andq    $0xfffff, %r8\n"
    "addq    .Lfs_x25519_divsteps_baseline_89220803e466_constants+8(%rip), %r8\n"
    "movq    %r8, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "movq    (%rsi), %r10\n"
    "negq    %r10\n"
    "movq    (%rsi), %r11\n"
    "addq    $1, %r11\n"
    "andq    %rdx, %r8\n"
    "cmovzq  %rax, %r9\n"
    "cmovzq  %r11, %r10\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "addq    $1, %r10\n"
    "andq    %rdx, %rcx\n"
    "cmovnzq %r8, %r9\n"
    "cmovnzq %r11, %r10\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "leaq    1(%r10), %r8\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r11, %rcx\n"
    "negq    %r10\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r10, %r8\n"
    "cmovzq  %r9, %r11\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r11, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %r8, %r10\n"
    "negq    %r10\n"
    "leaq    1(%r8), %r8\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r8, %r10\n"
    "cmovzq  %r11, %r9\n"
    "movq    .Lfs_x25519_divsteps_baseline_89220803e466_constants+24(%rip), %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %r10, %r8\n"
    "negq    %r8\n"
    "movq    %rax, %r11\n"
    "shrq    $1, %r11\n"
    "leaq    1(%r10), %r10\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r11, %rcx\n"
    "andq    %rdx, %rax\n"
    "cmovnzq %r11, %r9\n"
    "cmovnzq %r8, %r10\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "andq    %rdx, %rcx\n"
    "leaq    1(%r10), %r10\n"
    "cmovzq  %r9, %r8\n"
    "cmovzq  %r10, %r11\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r8, %rcx\n"
    "movq    %r11, %rdx\n"
    "negq    %rdx\n"
    "movq    %r11, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %r8, %rcx\n"
    "movq    %rax, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r10, %rcx\n"
    "addq    $1, %r11\n"
    "andq    %rax, %r9\n"
    "cmovzq  %r11, %rdx\n"
    "cmovzq  %r8, %r10\n"
    "leaq    1(%rdx), %rax\n"
    "movq    .Lfs_x25519_divsteps_baseline_89220803e466_constants+24(%rip), %r8\n"
    "subq    %r10, %r8\n"
    "movq    %rdx, %r9\n"
    "shrq    $63, %r9\n"
    "cmovzq  %r10, %r8\n"
    "negq    %rdx\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %r8\n"
    "adcq    %r11, %r8\n"
    "andq    %r9, %rcx\n"
    "cmovnzq %rdx, %rax\n"
    "cmovnzq %r11, %r10\n"
    "movq    .Lfs_x25519_divsteps_baseline_89220803e466_constants+24(%rip), %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %rax, %rdx\n"
    "shrq    $63, %rdx\n"
    "leaq    1(%rax), %r9\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %r8, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r11, %rcx\n"
    "negq    %rax\n"
    "andq    %rdx, %r8\n"
    "cmovzq  %r9, %rax\n"
    "cmovnzq %r11, %r10\n"
    "movq    $0x800001ffffefffff, %rdx\n"
    "subq    %r10, %rdx\n"
    "movq    %rax, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %r10, %rdx\n"
    "leaq    1(%rax), %r9\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rdx\n"
    "adcq    %r11, %rdx\n"
    "negq    %rax\n"
    "andq    %rcx, %r8\n"
    "cmovnzq %rax, %r9\n"
    "cmovnzq %r11, %r10\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r10, %rax\n"
    "movq    %r9, %rcx\n"
    "shrq    $63, %rcx\n"
    "cmovzq  %r10, %rax\n"
    "movq    %r9, %r8\n"
    "negq    %r8\n"
    "movq    %rdx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r11, %rax\n"
    "andq    %rcx, %rdx\n"
    "leaq    1(%r9), %r9\n"
    "cmovzq  %r9, %r8\n"
    "cmovnzq %r11, %r10\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "leaq    1(%r8), %r11\n"
    "negq    %r8\n"
    "andq    %rdx, %rax\n"
    "cmovzq  %r10, %r9\n"
    "cmovzq  %r11, %r8\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r9, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "leaq    1(%r8), %r10\n"
    "cmovzq  %r9, %rax\n"
    "negq    %r8\n"
    "movq    %rcx, %r11\n"
    "shrq    $1, %r11\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r11, %rax\n"
    "andq    %rdx, %rcx\n"
    "cmovzq  %r10, %r8\n"
    "cmovzq  %r9, %r11\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r11, %rcx\n"
    "movq    %r8, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rcx\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "leaq    1(%r8), %r10\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "negq    %r8\n"
    "andq    %rax, %rdx\n"
    "cmovnzq %r8, %r10\n"
    "cmovnzq %r9, %r11\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r11, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r11, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $1, %r8\n"
    "leaq    1(%r10), %r9\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r8, %rax\n"
    "negq    %r10\n"
    "andq    %rcx, %rdx\n"
    "cmovnzq %r8, %r11\n"
    "cmovzq  %r9, %r10\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r11, %rcx\n"
    "leaq    1(%r10), %rdx\n"
    "movq    %r10, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %r11, %rcx\n"
    "negq    %r10\n"
    "movq    %rax, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r9, %rcx\n"
    "andq    %rax, %r8\n"
    "cmovnzq %r10, %rdx\n"
    "cmovnzq %r9, %r11\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r11, %rax\n"
    "movq    %rdx, %r8\n"
    "shrq    $63, %r8\n"
    "cmovzq  %r11, %rax\n"
    "movq    %rcx, %r9\n"
    "shrq    $1, %r9\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "negq    %r10\n"
    "andq    %r8, %rcx\n"
    "cmovzq  %r11, %r9\n"
    "leaq    1(%rdx), %rdx\n"
    "cmovzq  %rdx, %r10\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r9, %rcx\n"
    "movq    %r10, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r9, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r10, %r11\n"
    "negq    %r11\n"
    "leaq    1(%r10), %r10\n"
    "andq    %rdx, %rax\n"
    "cmovzq  %r9, %r8\n"
    "cmovzq  %r10, %r11\n"
    "movq    $0x800001ffffefffff, %rax\n"
    "subq    %r8, %rax\n"
    "movq    %r11, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r8, %rax\n"
    "movq    %r11, %r9\n"
    "negq    %r9\n"
    "movq    %rcx, %r10\n"
    "shrq    $1, %r10\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rax\n"
    "adcq    %r10, %rax\n"
    "addq    $1, %r11\n"
    "andq    %rcx, %rdx\n"
    "cmovzq  %r11, %r9\n"
    "cmovzq  %r8, %r10\n"
    "movq    $0x800001ffffefffff, %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    %r9, %rdx\n"
    "shrq    $63, %rdx\n"
    "cmovzq  %r10, %rcx\n"
    "movq    %rax, %r8\n"
    "shrq    $1, %r8\n"
    "cmovncq .Lfs_x25519_divsteps_baseline_89220803e466_constants+16(%rip), %rcx\n"
    "adcq    %r8, %rcx\n"
    "movq    %r9, %r11\n"
    "negq    %r11\n"
    "andq    %rax, %rdx\n"
    "leaq    1(%r9), %r9\n"
    "cmovzq  %r10, %r8\n"
    "cmovzq  %r9, %r11\n"
    "movq    %r8, %rax\n"
    "shrq    $20, %rax\n"
    "movq    %r11, (%rdi)\n"
    "shrq    $41, %r8\n"
    "movq    %rcx, %rdx\n"
    "shrq    $21, %rdx\n"
    "andq    $0x1fffff, %rdx\n"
    "andq    $0x1fffff, %rax\n"
    "subq    $0xfffff, %rdx\n"
    "subq    $0xfffff, %rax\n"
    "movq    8(%rsi), %r9\n"
    "shlq    $1, %r9\n"
    "leaq    1(%r9), %r9\n"
    "movq    %r9, %r10\n"
    "imulq   %rdx, %r10\n"
    "imulq   %rax, %r9\n"
    "subq    $0x200000, %r8\n"
    "shrq    $42, %rcx\n"
    "subq    $0x200000, %rcx\n"
    "movq    16(%rsi), %r11\n"
    "imulq   %r8, %r11\n"
    "leaq    (%r11,%r9,1), %r11\n"
    "movq    16(%rsi), %r9\n"
    "imulq   %rcx, %r9\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "movq    48(%rsi), %r10\n"
    "imulq   %rcx, %r10\n"
    "shrq    $21, %r11\n"
    "shrq    $20, %r9\n"
    "movq    24(%rsi), %rbx\n"
    "imulq   %rax, %rbx\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    48(%rsi), %r9\n"
    "imulq   %r8, %r9\n"
    "imulq   40(%rsi), %r8\n"
    "addq    %r8, %rbx\n"
    "movq    24(%rsi), %r8\n"
    "imulq   %rdx, %r8\n"
    "imulq   32(%rsi), %rax\n"
    "addq    %r9, %rax\n"
    "movq    %rax, 32(%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
    "movq    %r11, 8(%rdi)\n"
    "imulq   40(%rsi), %rcx\n"
    "addq    %rcx, %r8\n"
    "imulq   32(%rsi), %rdx\n"
    "movq    %r8, 40(%rdi)\n"
    "addq    %rdx, %r10\n"
    "movq    %r10, 48(%rdi)\n"
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_baseline_89220803e466")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_baseline_89220803e466")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_baseline_89220803e466_constants:\n"
    ".quad 0x400001fffff80000\n"
    ".quad 0xc00001fffff00000\n"
    ".quad 0x400000fffff80000\n"
    ".quad 0x800001ffffefffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_fg_adx_c70e9676feef", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "subq    $24, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 72", ".seh_stackalloc 24")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    %rdx, %rax\n"
    "movq    40(%rax), %rdx\n"
    "mulxq   8(%rsi), %rcx, %r8\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%rax), %r9, %r10\n"
    "mulxq   (%rax), %r11, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   8(%rax), %rbp, %r12\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   24(%rax), %rbp, %r13\n"
    "adoxq   %r12, %r9\n"
    "adoxq   %rbp, %r10\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   32(%rax), %rbp, %r12\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %rbx, %rcx\n"
    "mulxq   48(%rax), %rbx, %rbp\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   56(%rax), %rbx, %r14\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants(%rip), %r14\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants(%rip), %rbx\n"
    "adoxq   %rbx, %r13\n"
    "addq    %rcx, %r12\n"
    "adcq    %r8, %r9\n"
    "adcq    %rbp, %r10\n"
    "adcxq   %r13, %r14\n"
    "movq    $0x5000000000000000, %rcx\n"
    "subq    (%rsi), %rcx\n"
    "subq    %rdx, %rcx\n"
    "xorl    %ebx, %ebx\n"
    "movq    32(%rax), %rbp\n"
    "adoxq   (%rax), %rbp\n"
    "movq    8(%rax), %r8\n"
    "adoxq   40(%rax), %r8\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+8(%rip), %r13\n"
    "shlxq   %r13, %rcx, %rdx\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+16(%rip), %rbx\n"
    "shrxq   %rbx, %rcx, %rcx\n"
    "adcxq   %rdx, %r10\n"
    "adcxq   %r14, %rcx\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+24(%rip), %r14\n"
    "shrxq   %r14, %r11, %r11\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+32(%rip), %rdx\n"
    "shlxq   %rdx, %r12, %rbx\n"
    "leaq    (%r11,%rbx,1), %r11\n"
    "shrxq   %r14, %r10, %rbx\n"
    "shlxq   %rdx, %rcx, %rcx\n"
    "leaq    (%rbx,%rcx,1), %rbx\n"
    "movq    16(%rax), %rcx\n"
    "adoxq   48(%rax), %rcx\n"
    "shrxq   %r14, %r12, %r12\n"
    "shlxq   %rdx, %r9, %r13\n"
    "leaq    (%r12,%r13,1), %r12\n"
    "movq    24(%rax), %r13\n"
    "adoxq   56(%rax), %r13\n"
    "shrxq   %r14, %r9, %r9\n"
    "shlxq   %rdx, %r10, %r10\n"
    "addq    %r10, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   (%rax), %r10, %r14\n"
    "subq    %rbp, %r11\n"
    "sbbq    %r8, %r12\n"
    "sbbq    %rcx, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %rcx, (%rsp)\n"
    "mulxq   8(%rax), %r9, %rcx\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    24(%rax), %r8\n"
    "movq    %rbp, 16(%rsp)\n"
    "mulxq   %r8, %r8, %rbp\n"
    "sbbq    %r13, %rbx\n"
    "addq    %r9, %r14\n"
    "movq    %r12, 8(%rdi)\n"
    "movq    %r11, (%rdi)\n"
    "mulxq   16(%rax), %r9, %r11\n"
    "adcxq   %rcx, %r9\n"
    "adcq    %r11, %r8\n"
    "adcq    $0, %rbp\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+40(%rip), %rcx\n"
    "subq    %rdx, %rcx\n"
    "movq    24(%rsi), %rdx\n"
    "subq    %rdx, %rcx\n"
    "mulxq   32(%rax), %r11, %r12\n"
    "addq    %r11, %r10\n"
    "mulxq   40(%rax), %r11, %rsi\n"
    "adcq    %r14, %r11\n"
    "movq    %rbx, 24(%rdi)\n"
    "mulxq   48(%rax), %rbx, %r14\n"
    "adcq    %r9, %rbx\n"
    "mulxq   56(%rax), %r9, %rdx\n"
    "adcq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    %rbx, %rsi\n"
    "adcq    %r8, %r14\n"
    "adcq    %rbp, %rdx\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+24(%rip), %rax\n"
    "shrxq   %rax, %r10, %r10\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+32(%rip), %rbx\n"
    "shlxq   %rbx, %r11, %rbp\n"
    "addq    %rbp, %r10\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+8(%rip), %rbp\n"
    "shlxq   %rbp, %rcx, %r8\n"
    "movq    .Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants+16(%rip), %r9\n"
    "shrxq   %r9, %rcx, %rcx\n"
    "addq    %r8, %r14\n"
    "shrxq   %rax, %r11, %r11\n"
    "shlxq   %rbx, %rsi, %rbp\n"
    "leaq    (%r11,%rbp,1), %r11\n"
    "adcq    %rcx, %rdx\n"
    "shrxq   %rax, %r14, %rcx\n"
    "shlxq   %rbx, %rdx, %rdx\n"
    "addq    %rdx, %rcx\n"
    "subq    16(%rsp), %r10\n"
    "sbbq    8(%rsp), %r11\n"
    "movq    %r11, 40(%rdi)\n"
    "movq    %r10, 32(%rdi)\n"
    "shrxq   %rax, %rsi, %rsi\n"
    "shlxq   %rbx, %r14, %r14\n"
    "leaq    (%rsi,%r14,1), %rsi\n"
    "sbbq    (%rsp), %rsi\n"
    "sbbq    %r13, %rcx\n"
    "movq    %rsi, 48(%rdi)\n"
    "movq    %rcx, 56(%rdi)\n"
    "addq    $24, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_fg_adx_c70e9676feef")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_fg_adx_c70e9676feef")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_fg_adx_c70e9676feef_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x000000000000003f\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x000000000000003c\n"
    ".quad 0x0000000000000004\n"
    ".quad 0x5000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_fg_baseline_0500beee82ea", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    (%rcx), %r10\n"
    "mulq    %r10\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r11\n"
    "movq    40(%rcx), %rax\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "movq    (%rsi), %r12\n"
    "mulq    %r12\n"
    "movq    %rax, %r13\n"
    "movq    32(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r12\n"
    "addq    %r8, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsi), %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rbx, %r15\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %rbx\n"
    "movq    %r10, %rax\n"
    "mulq    16(%rsi)\n"
    "movq    $0x5000000000000000, %r8\n"
    "subq    %r12, %r8\n"
    "addq    %rbx, %r14\n"
    "subq    8(%rsi), %r8\n"
    "movq    %rax, %rbx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    16(%rsi)\n"
    "movq    %r8, %r12\n"
    "shlq    $63, %r12\n"
    "shrq    $1, %r8\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r13\n"
    "adcq    %r8, %r14\n"
    "movq    %r15, %r8\n"
    "shrq    $60, %r8\n"
    "movq    %rbp, %r12\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %r8\n"
    "shrq    $60, %r11\n"
    "shlq    $4, %r15\n"
    "addq    %r15, %r11\n"
    "shrq    $60, %rbp\n"
    "movq    %r13, %r12\n"
    "shlq    $4, %r12\n"
    "addq    %r12, %rbp\n"
    "shrq    $60, %r13\n"
    "shlq    $4, %r14\n"
    "addq    %r14, %r13\n"
    "addq    32(%rcx), %r10\n"
    "movq    40(%rcx), %r12\n"
    "adcq    8(%rcx), %r12\n"
    "movq    16(%rcx), %r14\n"
    "adcq    48(%rcx), %r14\n"
    "movq    24(%rcx), %r15\n"
    "adcq    56(%rcx), %r15\n"
    "subq    %r10, %r11\n"
    "sbbq    %r12, %r8\n"
    "sbbq    %r14, %rbp\n"
    "sbbq    %r15, %r13\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rbp, 16(%rdi)\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %rbx\n"
    "movq    %r13, 24(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, (%rdi)\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %r8\n"
    "shrq    $60, %rbx\n"
    "movq    %r11, %r9\n"
    "shlq    $4, %r9\n"
    "addq    %r9, %rbx\n"
    "movq    %rax, %r9\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsi), %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    56(%rcx)\n"
    "movq    .Lfs_x25519_divsteps_fg_baseline_0500beee82ea_constants(%rip), %rcx\n"
    "subq    16(%rsi), %rcx\n"
    "subq    24(%rsi), %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "shrq    $60, %r11\n"
    "movq    %rbp, %rsi\n"
    "shlq    $4, %rsi\n"
    "addq    %rsi, %r11\n"
    "addq    %r8, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movq    %rcx, %rax\n"
    "mulq    .Lfs_x25519_divsteps_fg_baseline_0500beee82ea_constants+8(%rip)\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %r13\n"
    "shrq    $60, %rbp\n"
    "movq    %rax, %rcx\n"
    "shlq    $4, %rcx\n"
    "addq    %rcx, %rbp\n"
    "shrq    $60, %rax\n"
    "shlq    $4, %r13\n"
    "addq    %r13, %rax\n"
    "subq    %r10, %rbx\n"
    "sbbq    %r12, %r11\n"
    "movq    %r11, 40(%rdi)\n"
    "sbbq    %r14, %rbp\n"
    "sbbq    %r15, %rax\n"
    "movq    %rbp, 48(%rdi)\n"
    "movq    %rax, 56(%rdi)\n"
    "movq    %rbx, 32(%rdi)\n"
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_fg_baseline_0500beee82ea")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_fg_baseline_0500beee82ea")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_fg_baseline_0500beee82ea_constants:\n"
    ".quad 0x5000000000000000\n"
    ".quad 0x8000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_de_adx_6b55d4ccd943", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $16, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 72", ".seh_stackalloc 16")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rax\n"
    "addq    32(%rdx), %rax\n"
    "movq    8(%rdx), %rcx\n"
    "adcxq   40(%rdx), %rcx\n"
    "movq    48(%rdx), %r8\n"
    "adcq    16(%rdx), %r8\n"
    "movq    56(%rdx), %r9\n"
    "adcxq   24(%rdx), %r9\n"
    "movq    .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants(%rip), %r10\n"
    "setc    %r10b\n"
    "movq    $-76, %r11\n"
    "subq    %rax, %r11\n"
    "movq    $-1, %rax\n"
    "sbbq    %rcx, %rax\n"
    "movq    .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+8(%rip), %rcx\n"
    "sbbq    %r8, %rcx\n"
    "movq    .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+8(%rip), %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+16(%rip), %r9\n"
    "sbbq    %r10, %r9\n"
    "movq    %rdx, %r10\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   16(%r10), %rbx, %rbp\n"
    "movq    %rax, %r12\n"
    "shrq    $4, %r12\n"
    "movq    %rcx, %r13\n"
    "shlq    $60, %r13\n"
    "clc\n"
    "adcxq   %r13, %r12\n"
    "movq    %r11, %r13\n"
    "shrq    $4, %r13\n"
    "shlq    $60, %rax\n"
    "addq    %rax, %r13\n"
    "shlq    $60, %r11\n"
    "mulxq   (%r10), %rax, %r14\n"
    "shrq    $4, %rcx\n"
    "movq    %r8, %r15\n"
    "shlq    $60, %r15\n"
    "addq    %r15, %rcx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   8(%r10), %r15, %rdi\n"
    "addq    %r11, %rax\n"
    "adcq    %r13, %r15\n"
    "adcq    %r12, %rbx\n"
    "movq    %r12, 8(%rsp)\n"
    "mulxq   24(%r10), %r12, %rdx\n"
    "adcq    %rcx, %r12\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %r8\n"
    "shlq    $60, %r9\n"
    "addq    %r9, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   %r15, %r14\n"
    "adcxq   %rdi, %rbx\n"
    "movq    %rdx, %rdi\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   32(%r10), %r15, %r9\n"
    "adoxq   %r15, %rax\n"
    "adcxq   %rbp, %r12\n"
    "mulxq   40(%r10), %rbp, %r15\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %r14, %rbp\n"
    "clc\n"
    "adcxq   %r9, %rbp\n"
    "mulxq   48(%r10), %r9, %r14\n"
    "adoxq   %r9, %rbx\n"
    "mulxq   56(%r10), %r9, %rdx\n"
    "adoxq   %r9, %r12\n"
    "adcxq   %r15, %rbx\n"
    "adoxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants(%rip), %rdx\n"
    "adcxq   %r14, %r12\n"
    "adcxq   %rdx, %rdi\n"
    "movq    (%r10), %rdx\n"
    "mulxq   (%rsi), %r9, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adoxq   %r11, %r9\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   8(%r10), %r11, %r15\n"
    "adoxq   %r13, %r11\n"
    "adcxq   %r11, %r14\n"
    "mulxq   16(%r10), %r11, %r13\n"
    "adoxq   8(%rsp), %r11\n"
    "adcxq   %r11, %r15\n"
    "mulxq   24(%r10), %r11, %rdx\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants(%rip), %rdx\n"
    "adcq    %rdx, %r8\n"
    "imulq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+24(%rip), %rax\n"
    "movq    8(%rsi), %rdx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   32(%r10), %rcx, %r11\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   40(%r10), %rcx, %rsi\n"
    "adcxq   %rcx, %r14\n"
    "adoxq   %r11, %r14\n"
    "mulxq   48(%r10), %rcx, %r11\n"
    "adcxq   %r15, %rcx\n"
    "mulxq   56(%r10), %r15, %rdx\n"
    "adcxq   %r13, %r15\n"
    "adoxq   %rcx, %rsi\n"
    "adcxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants(%rip), %rdx\n"
    "adoxq   %r15, %r11\n"
    "adoxq   %rdx, %r8\n"
    "imulq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+24(%rip), %r9\n"
    "movq    %rax, %rdx\n"
    "mulxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+32(%rip), %rcx, %rcx\n"
    "mulxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+40(%rip), %r10, %r13\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+32(%rip), %r15, %r15\n"
    "subq    %rcx, %rbp\n"
    "leaq    (%rdi,%rax,1), %rdi\n"
    "sbbq    $0, %rbx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbx, 40(%rax)\n"
    "movq    %rbp, 32(%rax)\n"
    "sbbq    %r10, %r12\n"
    "sbbq    %r13, %rdi\n"
    "addq    %r9, %r8\n"
    "mulxq   .Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants+40(%rip), %rcx, %rdx\n"
    "movq    %rdi, 56(%rax)\n"
    "movq    %r12, 48(%rax)\n"
    "subq    %r15, %r14\n"
    "sbbq    $0, %rsi\n"
    "movq    %r14, (%rax)\n"
    "sbbq    %rcx, %r11\n"
    "movq    %rsi, 8(%rax)\n"
    "movq    %r11, 16(%rax)\n"
    "sbbq    %rdx, %r8\n"
    "movq    %r8, 24(%rax)\n"
    "addq    $16, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_de_adx_6b55d4ccd943")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_de_adx_6b55d4ccd943")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_de_adx_6b55d4ccd943_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x86bca1af286bca1b\n"
    ".quad 0x0000000000000013\n"
    ".quad 0x8000000000000000\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_de_baseline_3d98da3804f6", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    "pushq   %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_offset %r13, -40", ".seh_pushreg %r13")
    "pushq   %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_offset %r14, -48", ".seh_pushreg %r14")
    "pushq   %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56\n.cfi_offset %r15, -56", ".seh_pushreg %r15")
    "subq    $24, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 80", ".seh_stackalloc 24")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rdx), %rcx\n"
    "movq    32(%rdx), %r8\n"
    "addq    %rcx, %r8\n"
    "movq    8(%rdx), %r9\n"
    "adcq    40(%rdx), %r9\n"
    "movq    16(%rdx), %rax\n"
    "movq    48(%rdx), %r10\n"
    "adcq    %rax, %r10\n"
    "movq    56(%rdx), %r11\n"
    "adcq    24(%rdx), %r11\n"
    "movq    .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants(%rip), %rbx\n"
    "setc    %bl\n"
    "movq    $-76, %rbp\n"
    "subq    %r8, %rbp\n"
    "movq    $-1, %r8\n"
    "sbbq    %r9, %r8\n"
    "movq    .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants+8(%rip), %r9\n"
    "sbbq    %r10, %r9\n"
    "movq    .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants+8(%rip), %r10\n"
    "sbbq    %r11, %r10\n"
    "movq    .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants+16(%rip), %r11\n"
    "sbbq    %rbx, %r11\n"
    "movq    %rbp, %rbx\n"
    "shlq    $60, %rbx\n"
    "movq    %r10, %r12\n"
    "shrq    $4, %r12\n"
    "shlq    $60, %r11\n"
    "addq    %r11, %r12\n"
    "movq    %rdx, %r11\n"
    "movq    (%rsi), %r13\n"
    "mulq    %r13\n"
    "movq    %rax, %r14\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %r13\n"
    "movq    %r9, %rcx\n"
    "shrq    $4, %rcx\n"
    "shlq    $60, %r10\n"
    "addq    %r10, %rcx\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %rbp\n"
    "movq    %r8, %r10\n"
    "shlq    $60, %r10\n"
    "addq    %r10, %rbp\n"
    "movq    %rax, %r10\n"
    "movq    8(%r11), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r13\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "shrq    $4, %r8\n"
    "shlq    $60, %r9\n"
    "addq    %r9, %r8\n"
    "addq    %r8, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    24(%r11), %rax\n"
    "mulq    %r13\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rdx,%r12,1), %r9\n"
    "movq    8(%rsi), %rax\n"
    "movq    32(%r11), %r13\n"
    "mulq    %r13\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    40(%r11), %rax\n"
    "movq    %rdx, %r13\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    8(%rsi), %r12\n"
    "mulq    %r12\n"
    "imulq   .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants+24(%rip), %r10\n"
    "addq    %rax, %rdi\n"
    "leaq    (%r9,%r10,1), %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    48(%r11)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    56(%r11)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r14\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "movq    %r10, %rax\n"
    "mulq    .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants+32(%rip)\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    (%r11)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%r11), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsi)\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    %r10, %rcx\n"
    "shlq    $63, %rcx\n"
    "shrq    $1, %r10\n"
    "subq    %r12, %rdi\n"
    "sbbq    $0, %r13\n"
    "sbbq    %rcx, %r14\n"
    "sbbq    %r10, %r9\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    8(%r11)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%r11)\n"
    "movq    %rax, %r10\n"
    "movq    32(%r11), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    16(%rsp), %r10\n"
    "adcq    $0, %r12\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %r12\n"
    "movq    $0x86bca1af286bca1b, %r10\n"
    "imulq   %r10, %rbx\n"
    "movq    (%rsp), %r10\n"
    "movq    %r9, 24(%r10)\n"
    "movq    40(%r11), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "movq    %r14, 16(%r10)\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    48(%r11)\n"
    "addq    8(%rsp), %r12\n"
    "addq    %rax, %r8\n"
    "movq    %rdi, (%r10)\n"
    "adcq    $0, %rdx\n"
    "movq    56(%r11), %rax\n"
    "movq    %rdx, %rdi\n"
    "movq    24(%rsi), %r15\n"
    "mulq    %r15\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r14, %r8\n"
    "adcq    $0, %rdi\n"
    "leaq    (%r12,%rbx,1), %r12\n"
    "addq    %rdi, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, 8(%r10)\n"
    "movq    %rbx, %rbp\n"
    "shlq    $63, %rbp\n"
    "movq    %rbx, %rsi\n"
    "shrq    $1, %rsi\n"
    "leaq    (%r12,%rdx,1), %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants+32(%rip)\n"
    "subq    %rdx, %r9\n"
    "sbbq    $0, %r8\n"
    "sbbq    %rbp, %rcx\n"
    "movq    %r9, 32(%r10)\n"
    "movq    %rcx, 48(%r10)\n"
    "sbbq    %rsi, %r12\n"
    "movq    %r12, 56(%r10)\n"
    "movq    %r8, 40(%r10)\n"
    "addq    $24, %rsp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 56", "")
    "popq    %r15\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 48\n.cfi_restore %r15", "")
    "popq    %r14\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 40\n.cfi_restore %r14", "")
    "popq    %r13\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_restore %r13", "")
    "popq    %r12\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_de_baseline_3d98da3804f6")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_de_baseline_3d98da3804f6")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_de_baseline_3d98da3804f6_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffffffffffff\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x86bca1af286bca1b\n"
    ".quad 0x0000000000000013\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_reduce_adx_bcb6468d4b76", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "subq    $-19, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lfs_x25519_divsteps_reduce_adx_bcb6468d4b76_constants(%rip), %r8\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovcq  24(%rsi), %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_reduce_adx_bcb6468d4b76")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_reduce_adx_bcb6468d4b76")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_reduce_adx_bcb6468d4b76_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_divsteps_reduce_baseline_0ae41af5b925", "6")
    "endbr64\n"
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "subq    $-19, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    $-1, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "sbbq    $-1, %rdx\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    .Lfs_x25519_divsteps_reduce_baseline_0ae41af5b925_constants(%rip), %r8\n"
    "cmovcq  (%rsi), %rax\n"
    "movq    %rax, (%rdi)\n"
    "cmovcq  8(%rsi), %rcx\n"
    "movq    %rcx, 8(%rdi)\n"
    "cmovcq  16(%rsi), %rdx\n"
    "movq    %rdx, 16(%rdi)\n"
    "cmovcq  24(%rsi), %r8\n"
    "movq    %r8, 24(%rdi)\n"
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_divsteps_reduce_baseline_0ae41af5b925")
    FS_X25519_ASM_CONSTANTS("fs_x25519_divsteps_reduce_baseline_0ae41af5b925")
    ".p2align 3\n"
    ".Lfs_x25519_divsteps_reduce_baseline_0ae41af5b925_constants:\n"
    ".quad 0x7fffffffffffffff\n"
    FS_X25519_ASM_END_CONSTANTS()
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* assembly */

#if defined(FS_X25519_USE_PORTABLE)
#define FS_X25519_RUN(kernel, ...) fs_x25519_##kernel##_portable(__VA_ARGS__)
#define FS_X25519_HAS_ADX 0
#define FS_X25519_HAS_AVX2 0
#define FS_X25519_CHOSEN "portable"
#elif defined(FS_X25519_USE_AVX2)
#define FS_X25519_RUN(kernel, ...) fs_x25519_##kernel##_adx(__VA_ARGS__)
#define FS_X25519_HAS_ADX 1
#define FS_X25519_HAS_AVX2 1
#define FS_X25519_CHOSEN "avx2"
#elif defined(FS_X25519_USE_ADX)
#define FS_X25519_RUN(kernel, ...) fs_x25519_##kernel##_adx(__VA_ARGS__)
#define FS_X25519_HAS_ADX 1
#define FS_X25519_HAS_AVX2 0
#define FS_X25519_CHOSEN "adx"
#elif defined(FS_X25519_USE_BASELINE)
#define FS_X25519_RUN(kernel, ...) fs_x25519_##kernel##_baseline(__VA_ARGS__)
#define FS_X25519_HAS_ADX 0
#define FS_X25519_HAS_AVX2 0
#define FS_X25519_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline, 2 for ADX and 3 for AVX2. */
#if defined(__ELF__)
FS_X25519_EXTERN int fs_x25519_cpu_class;
__attribute__((weak)) int fs_x25519_cpu_class = 0;
#else
static FS_X25519_SHARED int fs_x25519_cpu_class;
#endif

FS_X25519_RARE int fs_x25519_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  FS_X25519_CPUID(0, last_leaf, features, c, d);
  FS_X25519_CPUID(7, a, features, c, d);
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  if (found == 2 && (features & 1u << 5) != 0) { /* AVX2, if the system saves the xmm and ymm registers */
    FS_X25519_CPUID(1, a, features, c, d);
    if ((c >> 27 & 3) == 3) {
      FS_X25519_XGETBV(a, d);
      found += (a & 6) == 6;
    }
  }
  FS_X25519_STORE(fs_x25519_cpu_class, found);
  return found;
}

FS_X25519_INLINE int fs_x25519_detect_adx(void) {
  return fs_x25519_detect_class() >= 2;
}

FS_X25519_INLINE int fs_x25519_has_adx(void) {
  const int known = FS_X25519_LOAD(fs_x25519_cpu_class);
  if (FS_X25519_EXPECT(known >= 2, 1)) return 1;
  return FS_X25519_EXPECT(known == 0, 0) ? fs_x25519_detect_adx() : 0;
}

FS_X25519_INLINE int fs_x25519_detect_avx2(void) {
  return fs_x25519_detect_class() >= 3;
}

FS_X25519_INLINE int fs_x25519_has_avx2(void) {
  const int known = FS_X25519_LOAD(fs_x25519_cpu_class);
  if (FS_X25519_EXPECT(known >= 3, 1)) return 1;
  return FS_X25519_EXPECT(known == 0, 0) ? fs_x25519_detect_avx2() : 0;
}

#define FS_X25519_RUN(kernel, ...) fs_x25519_##kernel##_adx_or_baseline(__VA_ARGS__)
#define FS_X25519_HAS_ADX fs_x25519_has_adx()
#define FS_X25519_HAS_AVX2 fs_x25519_has_avx2()
#define FS_X25519_CHOSEN (fs_x25519_has_avx2() ? "avx2" : fs_x25519_has_adx() ? "adx" : "baseline")

#if !defined(FS_X25519_ENTRIES)
#define fs_x25519_look_up_scalar_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_look_up_scalar_adx __VA_ARGS__ : \
   fs_x25519_look_up_scalar_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_look_up_scalar_adx_or_baseline, (
    uint64_t out[12], const uint64_t table[192], const uint64_t index[1]), (out, table, index))
#define fs_x25519_ladder_step_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_ladder_step_adx_pick(__VA_ARGS__) : \
   fs_x25519_ladder_step_baseline_pick(__VA_ARGS__))
FS_X25519_DISPATCH(void, , fs_x25519_ladder_step_adx_or_baseline, (
    uint64_t state[16], const uint64_t x1[4], uint64_t swap), (state, x1, swap))
#define fs_x25519_edwards_add_affine_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_edwards_add_affine_adx_pick(__VA_ARGS__) : \
   fs_x25519_edwards_add_affine_baseline_pick(__VA_ARGS__))
FS_X25519_DISPATCH(void, , fs_x25519_edwards_add_affine_adx_or_baseline, (
    uint64_t result[16], const uint64_t point[16], const uint64_t other[12]), (result, point, other))
#define fs_x25519_edwards_negate_affine_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_edwards_negate_affine_adx __VA_ARGS__ : \
   fs_x25519_edwards_negate_affine_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_edwards_negate_affine_adx_or_baseline, (
    uint64_t result[12], const uint64_t entry[12], uint64_t negative), (result, entry, negative))
#define fs_x25519_edwards_double_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_edwards_double_adx_pick(__VA_ARGS__) : \
   fs_x25519_edwards_double_baseline_pick(__VA_ARGS__))
FS_X25519_DISPATCH(void, , fs_x25519_edwards_double_adx_or_baseline, (
    uint64_t result[16], const uint64_t point[12]), (result, point))
#define fs_x25519_mul_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_mul_adx_pick(__VA_ARGS__) : \
   fs_x25519_mul_baseline_pick(__VA_ARGS__))
FS_X25519_DISPATCH(void, , fs_x25519_mul_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define fs_x25519_add_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_add_adx __VA_ARGS__ : \
   fs_x25519_add_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_add_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define fs_x25519_sub_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_sub_adx __VA_ARGS__ : \
   fs_x25519_sub_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_sub_adx_or_baseline, (
    uint64_t out[4], const uint64_t a[4], const uint64_t b[4]), (out, a, b))
#define fs_x25519_reduce_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_reduce_adx __VA_ARGS__ : \
   fs_x25519_reduce_baseline_pick(__VA_ARGS__))
FS_X25519_DISPATCH(void, , fs_x25519_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#define fs_x25519_divsteps_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_divsteps_adx __VA_ARGS__ : \
   fs_x25519_divsteps_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_divsteps_adx_or_baseline, (
    uint64_t next[7], const uint64_t state[7]), (next, state))
#define fs_x25519_divsteps_fg_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_divsteps_fg_adx __VA_ARGS__ : \
   fs_x25519_divsteps_fg_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_divsteps_fg_adx_or_baseline, (
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]), (next, matrix, pair))
#define fs_x25519_divsteps_de_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_divsteps_de_adx __VA_ARGS__ : \
   fs_x25519_divsteps_de_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_divsteps_de_adx_or_baseline, (
    uint64_t next[8], const uint64_t matrix[4], const uint64_t pair[8]), (next, matrix, pair))
#define fs_x25519_divsteps_reduce_adx_or_baseline_pick(...) \
  (FS_X25519_HAS_ADX ? fs_x25519_divsteps_reduce_adx __VA_ARGS__ : \
   fs_x25519_divsteps_reduce_baseline __VA_ARGS__)
FS_X25519_DISPATCH(void, , fs_x25519_divsteps_reduce_adx_or_baseline, (uint64_t out[4], const uint64_t a[4]), (out, a))
#endif
#endif

#define fs_x25519_comb_glue_table_c43d0f07d2de_elements \
  0xdc1853d97b2ff5c2, 0xe89347c2d37c93ef, 0x14ab63b82798f9ed, 0x30a09b62723b9d24, \
  0xbf765eac14388fe7, 0x85274bbbb480bbd7, 0xcd6d0e207628b11e, 0x7bd595582e1efdfd, \
  0x3a5709d4c7e0d7ca, 0x65e517cec04f82a8, 0x782ed5e497eec16f, 0x2565b572517df811, \
  0xa3e63761fdce61ee, 0xd79db245ab57af88, 0x296b7918539a261a, 0x46d98b1c3e2c8e92, \
  0xd08baf3f60250233, 0x5c01a2d0ef7f65c4, 0xf141ea2ae067761f, 0x3405a0e2a248580, \
  0x38ecfe0be60eed6a, 0xfa607c10555736e2, 0x6d098cbf41e8f4a7, 0x41ca1977fa454f95, \
  0xb65ae0e64e9a2260, 0xe8bbc57d1c4f4dbf, 0xa83f28053070563b, 0x4e76e975ec4be7c5, \
  0xb6822cf81fd52852, 0xd0b1feea1c5cdff0, 0x7634d864929743f3, 0x2159eeb882942e74, \
  0x8455179622fc2c29, 0x6cbc408e87a2e287, 0x6b231c2b6facf8d1, 0x35cbf7af6a58ad3e, \
  0x6732567796a7ff4b, 0x7964645efa896dcf, 0x5282ca074cdb3f2a, 0x2f9199370cd77f38, \
  0xc914b57fd9455112, 0x542547a557b6ba85, 0x40801024962d1b41, 0x60de073327f61d08, \
  0xa4d206e7e331bc86, 0x919dc18864df9cd, 0x948ace46b8677bda, 0x3fb13cc4c29e30ce, \
  0xd2d6462086446235, 0x1c664cfcc5a80f9f, 0xc6364e4e7bd794ad, 0x36921032f11945c5, \
  0x97576a809d69d283, 0xf891b5c48fe1bb7c, 0x528fe677cdab0dbb, 0x2ae0009ed721e9ba, \
  0x73a38afde4a46948, 0xf084eb922d991b8, 0x2e402f5e1b184197, 0x2c8bbe400186ea7c, \
  0x986f004d4cd6d95, 0xf9d29a28d760906, 0xb18aa8c22dfd54f0, 0x2971d7bada26e6df, \
  0x8668f7948fbcf45c, 0x9946a09408f2963b, 0x733bb039291777b7, 0x74963deb1eb21864, \
  0xc7020f7662949d09, 0x2fed22016309c5ff, 0x4c765cd39658058, 0x3aa3d784ef616728, \
  0x766a0ea22bc38e33, 0x131dc152c7d39435, 0xa31e583b8836699a, 0x2e697023c1519ae3, \
  0x10cf80f164cad614, 0xcc9727f6388abb51, 0x57f8fb660d615aff, 0x24f0145aeb109819, \
  0xd9185c2d720d2e88, 0x47f2b3a92855e21e, 0x935b9d59befe629f, 0x3bdd72bc1fead42, \
  0xb2fef67fa1dda9ea, 0xf52d4a1437c9ed42, 0x46edae68b568b112, 0x281a7badf3a4971c, \
  0x48799ded0d364ee7, 0xe5f3e9d4c0a25585, 0x947ebaaecaf3910, 0x7fe0a8eb6ec1bfe5, \
  0x8ca9129f80909cdb, 0x46b1ce484ed12aad, 0xb01a0bab292a4663, 0x50421c14e8dd9d0f, \
  0xc38e35d5b573ddf5, 0xbb6afae67e4e1981, 0x2e8416fce6eb04b2, 0x44b38d059a1b82f8, \
  0xd92c1536a0185bf1, 0xc5b1b30bb3cc4df2, 0x296447ecc680dad5, 0x2007140259104a14, \
  0x856b9626be4fc6a6, 0xe3d7c8ebd9b6970d, 0x2ba49be9749269a, 0x12d219266373a8e4, \
  0x922ebef0f6bb7bad, 0xc001b469f1876274, 0x6d217bb3b33c0921, 0x62d3257085834cff, \
  0xb32d942ef875cb2, 0xdd2d00c546c3aaa0, 0xb055c5234af78389, 0x7faa8fcc1bd180fc, \
  0x8561e468c71ed28a, 0x11fbf7d0470fd0fb, 0xe37869c9c3e1b6e2, 0x5c9232586fd4a5bf, \
  0x97f9004bff186cf4, 0xdde581f037ebacac, 0x2c30821051cc2d63, 0x543c44d72bd7e3e4, \
  0x1a036a73a611302f, 0x27db4cc9929cc522, 0xc4e3c35b501bebae, 0xbaabe13637340c2, \
  0xab0390f7378259fb, 0xe39a24195b3ea64f, 0xf43cc6979b1be96b, 0x183a1281e42692ce, \
  0x450a6f4850d4a7d5, 0xac91c7365309ebf0, 0x3d97f39c3cc7429e, 0x6d0bb373a578c386, \
  0x2e769fa0c514a740, 0xf20821d59e015ba5, 0xf5e0fdcf78c2e5ea, 0x282c2012d16a02bb, \
  0x469e4b3d33278637, 0xd4f7f270d0807990, 0xb3070f75828d5a0, 0x44eebc1679a239, \
  0xbe50e12dc35beb6, 0xeaa761dc08a36286, 0x112cfeb8279cc91f, 0x194a1b451f7be595, \
  0x3e5cc52551b3cd2, 0x3c6a2907ff05747c, 0xd80754e491abadff, 0x76beeb58a1304b4c, \
  0xbd593063025acadb, 0xede3847f0482aec8, 0xed3faa7c7dbb8163, 0xe37ac149c0a92be, \
  0xa1bac892f21b68d9, 0x444e7246e89c9741, 0x8453295190c97355, 0x644a9ce90a4dca13, \
  0xcfb03223d41b807b, 0x18ba72a3215a6a61, 0x3e4dc7bbe418fcf9, 0xece9b6e5f4d3d8f, \
  0x94cf232a550943d8, 0xa2faa966a015d5cf, 0x627d39323a578585, 0x14346373f66b1b64, \
  0xe53e46293fa9807f, 0x63115a2e7007f7c, 0xad928e0b26fdd3e7, 0x554d3b5c9e1d8f6d, \
  0x3b2e173a2c27058e, 0x2997e219414d572, 0x1224c3cb61d02082, 0x17b74c9349237e4c, \
  0x7f1ec98e10a00ca2, 0x405339dd30808504, 0xd43443374df760f1, 0x4f77e488f0d93a0, \
  0xaae009db5c537ec, 0x3b6e7c7ffcf53280, 0xb5ce1ba8cb1a2f27, 0x4b8a42dd9d4ba7d0, \
  0x94361c68df956213, 0x16a7d211ed38d7c2, 0xd0c874fc579040c9, 0x3d295b8e5f59cc1, \
  0xa15558ef91c5fc7f, 0x55ae8d5f9500ed00, 0xa1936bce7f763e7f, 0x3dc627d1b94e6cc, \
  0xc6287e514fd0d09d, 0x14a5e3fb07000eb6, 0xe044a74c6442424d, 0xe0a93306db2359, \
  0x8dc8821256532fd9, 0xcc7c0265067e75a0, 0xde0139a88f17ebd6, 0x20bafdf6535047, \
  0x1fc1f6eb65ce8542, 0x7cc04556c5d7c50a, 0xedc5fee8b5d20287, 0x25064155a3d3136b, \
  0x1ca7a3e35ec79d25, 0xe8485f44b10eb1a5, 0x8d73b34396ed6bfc, 0xddbb87b0ec22d94, \
  0x69e7438903815bc1, 0x9732061040a1d310, 0xdc3f1f5f6c4edd61, 0x61f944c877c52727, \
  0x70ef92ea1a1ed7a1, 0x9d1a1bb1d4a67382, 0x781c75e18f405819, 0x4419d25812ccef76, \
  0x25e01b046a981d81, 0x20da67403c513828, 0x2722940a036035c3, 0x602e963468125905, \
  0x95f3035350d65d81, 0x45a3a266ead0f1c0, 0x9c72af2960b0b1e0, 0xa38a04d8fa51f93, \
  0x49b016523a20b818, 0xfcdc6706be708cf9, 0xf3cbbcefca094fad, 0x7aa6077557ca4700, \
  0xf54f0467e9fcd69, 0xcbb0fb87c85891d4, 0xce54e8617ff91a10, 0x1cf40e3518fdb76a, \
  0x9ea263db14b7b0d1, 0x5d6f6d17aff8942f, 0x6f0446cb347a2647, 0x3f0d281a96a2769a, \
  0xe95eeb74cd065f31, 0x333c8671bdd4a32, 0xaa9de7b316249306, 0x4ea2bf4177f423db, \
  0xb9468cf7a8d1478b, 0x54a33ed950825d26, 0xa4a2be07b73141d3, 0x5b34edda32968c04, \
  0x93b98e655a8a617f, 0xeb34c2e55bdf81ad, 0xf8d92caa3dbd516a, 0x7369f15d21247001, \
  0x6be62f4e2ec4600f, 0x109cb4d6bd2810ee, 0x7a9f18cf33c7b648, 0x50fc9add5c5c6173, \
  0xf67bcfe2f60642f1, 0xcd38347a149fcef9, 0x893fe3cdfab295cd, 0x28e5aef2565f0c3a, \
  0x6fe0bbdf8a10ebab, 0x4e600fe2ffaec9ca, 0xa78247719b2e3d5d, 0x39f2d18e1dbdf099, \
  0xbefbcfce16150f41, 0x914137e08205eb88, 0xab244b3f408aa339, 0x14b2341823f4670c, \
  0xc66305a10c37d709, 0x9593180c1929befb, 0x87440c24b9ba3a6e, 0xe1eb68da7287a3c, \
  0xe034a41d09bfec4c, 0x9ab59390b99febd1, 0xea9f494f72e902a8, 0x5be22e066194f13c, \
  0x55f5b0332822ddc3, 0xc974572abf1e80a1, 0xf482b5fac754f6bb, 0x1b61c8ad6045bc17, \
  0xeb72f82806925379, 0x7b7660651cc38b74, 0xb4ce0b33ed3734e5, 0x1bc9e87d650c2792, \
  0xbbef18be5e531737, 0x888968c1feb26252, 0x75d019d95084a17b, 0x3cf24c7bdf7e6e2b, \
  0xc8c7806cae308383, 0x3cb7f451951dd06a, 0x4718811a8e098718, 0xc2268dcb523d21c, \
  0x60e96eb13bbfbcd3, 0x53626cbda9e5e0d9, 0xcc093cc40aed7802, 0x79b02b61585d5952, \
  0xadeee2bf11500eb0, 0xbd916274f8f3d722, 0x19f1f2aebb9ca92a, 0x3a5c2972e80f6ce, \
  0xfd8b16fa5ae8ee2e, 0x34e6f066ea606b41, 0x1e39368444ee4bfd, 0x3196e03dadee0093, \
  0x62af34aa35302e3f, 0x970309ad2bdc4788, 0x57623f8742827148, 0x2871524f993cccf0, \
  0x79f098b0f3ccd97e, 0x9a12ac2f37ef9469, 0x670c2a6bddacd75c, 0x69c4e1b34a9bdfe5, \
  0x367bff1ed990d9d8, 0x744ef72e979875ef, 0x54efed90902be315, 0x277281fb928fe7f3, \
  0x1390f99343e9c71, 0x4070ae1cb5e9659a, 0xe423f7d0f8182743, 0x32d676c9e5ab87f4, \
  0xb3de4d913ee645bb, 0x14010ca42a88bcf6, 0x65e22bf07f742e5a, 0x36c1f220f2fab5c4, \
  0x174628cea13e307f, 0xad16d7bcb5f76f4c, 0x809e62284976b06e, 0x4fa8bb3be7c4ca56, \
  0xe03bb47c41fe6b85, 0xabdfcb4737d20682, 0x9a6880fba857d0fc, 0x6d76c4d30edcbc71, \
  0xfd0f0e43584eeabe, 0xb43d9f2ff5a49b5f, 0xe0af8b9933ca53ca, 0x1f01ab799b0007b8, \
  0xe3408a57ec9b58e6, 0x45bd0188b48f0b3a, 0x6f76ee49bbf695b0, 0x1819e5b4d013e5e, \
  0xa88d163864f615ff, 0xfe64deff8ae058d4, 0x27c839cbe545bad7, 0x33d9ec0dd2ee1d35, \
  0xfa204fb094f0577c, 0x9e1c8b0722aa3abc, 0x8927098a537801e9, 0xa8089b38df97aeb, \
  0x25fae44c20f15b33, 0xd9b39185c89c5885, 0x11a7016f5a093ca2, 0x5f1bb92b3b14c47f, \
  0x44cadb39275d7e2a, 0x8254b39a2da41179, 0x1d76daa1defed345, 0x23784bad0941ad7, \
  0x933d13bce6e094bc, 0xafbc747c7c44db3b, 0xf2008a0778f58d10, 0x73edafe54115fbe1, \
  0x7e32f1a4fccafbfd, 0x66e7df895d06d58a, 0x3dd257c00f0000c7, 0x2cac1578d342062d, \
  0xe0aff33ed408f3c9, 0xcd60b3afe9a2076b, 0xdc04531ea4408f11, 0x245adcfc15e33747, \
  0x8b08078a3c82e8af, 0x23aca3968992709a, 0x35c40bf48567dce, 0x77d365827c343857, \
  0x3c1866e8270822d9, 0xf9071358b6078e82, 0x597e9e032f82f90c, 0x1a04928ad4553c0a, \
  0x3e387662d0808de6, 0x71b02b45be384826, 0xc6a290ff08129953, 0x7b33d947a6172204, \
  0xc7a1c33ba78ac33a, 0x30a486c08d0f9c3a, 0xbed8c8c9981b8dbf, 0x755637ea89a881cf, \
  0xb9e765e0cef98f6c, 0x5523fe68a1687f07, 0x6be5ce3f58cce441, 0xd87401074a5574e, \
  0xa3824a6ff60d600e, 0x368cb88ab740f796, 0x847f482be16e68e1, 0x83c4993106b672a, \
  0xd5a56d4d7ac499ab, 0x11cce45e629b6b7, 0xd98b139f9f6f7368, 0x4a32b7ba78afabc2, \
  0x882928a0247bb646, 0x62d5e02e7e528d43, 0xf4dd1461a77358d, 0xea3eaf0815aa2, \
  0xa75acde470152623, 0xae384911ec704c55, 0x7c7ae89263082082, 0x392d67f99ed04f44, \
  0x8dd32bb35068f619, 0x3c016f27537efcc7, 0xdd1002c361d44e2a, 0x241114c85c9c37f3, \
  0xb6e1bf64ccfc17e3, 0xd411f35b13c37b89, 0x9c6ec5dc6e96eade, 0x1c91bd7cc0619815, \
  0x5570b79f7ae6c142, 0x9c3d93fdd67f3ff5, 0x4ea3bbaaa573d112, 0x7873fa9a63744e6f, \
  0x48f8ef626b91daa4, 0x5f194a09adef5be7, 0xe7dd0e0bd992eec1, 0x4fe567b7e3809835, \
  0xdc24a39a8228006b, 0x45e923adf50a885e, 0xd531be5a46b3431c, 0x63b2e78ef0f4b4e6, \
  0x5da98282c8c53d44, 0x942dd7553d10c36d, 0x613e2ffb6faf8751, 0x63de682507248c76, \
  0x7b904a29292acadd, 0xb618a8999a157288, 0x7bf7494882c5bf51, 0x70ff5606bfbaedb1, \
  0xb503dceb1ee04933, 0x2ab2c76bdf55ae88, 0xfaea1573c442e876, 0x5b3222ae80d4ebe, \
  0x5785efda8cebd607, 0x5e701556477cdb61, 0x6570fa549e5a210d, 0x104fb9748d10b94, \
  0xbec86d82f6bcb6e, 0x95f006ab4d0afcea, 0xe73c8bc56dac7086, 0x198b2a4b04db967a, \
  0x17448ef62c9dce59, 0x70d8d3b029695dc4, 0x79778aea7a7e6d67, 0x3262965562d95a4d, \
  0x4cc1b669d54b053e, 0x4f2d93e0ed42fb60, 0x8b56738eafe61df5, 0x2d2d284f1b67ad1b, \
  0x56359134bb70ed13, 0x269f0cdb05ee1a8f, 0x7622de49cb14c652, 0x75d6351c6cbf9ab8, \
  0xf31320bbccb974c, 0xe493e6176fa4751b, 0xa1b634befd08efd0, 0x7903db5d6f568320, \
  0xc5a06b0cee895fd, 0x2d76e5bb0688670, 0x72beab3a611662cf, 0x6f389700f2c49225, \
  0xabeba89ace4bddd9, 0xb558bb6030196004, 0x4063d642fc50161e, 0x32ba0a4c447673b, \
  0xa8f0e1b4a66e00ed, 0x139e0bf14dd5cf48, 0x78c7d84b7a272a5b, 0x606a071ae4ff8f, \
  0xafb3a961b6965040, 0x7146a8e9e5243911, 0x3bcf9f6c8ba81215, 0x6c3885f5688b611b, \
  0x1cb6073d927a8a95, 0xbaf04d2bbacb3bd2, 0xf5d1e24656fd0593, 0x43e2b2a0f466094d, \
  0xb0d21ad829862edf, 0x9b232eb6b19ae152, 0xda546f5365664d91, 0x6bfde7e8bef912e7, \
  0x1254904a32ec76b9, 0x94ba24cd80ff809f, 0x9814fb42953212e7, 0x18bb68c90b0acea6, \
  0x7c87517bd47e1f2f, 0x66b8167347a5833d, 0x9d9fd6d15652826e, 0xfa5cb6650f9c40b, \
  0xca4e1b3df0662c1c, 0x87771e29edec23bf, 0x51fd7bfd33b77a8d, 0x30561d59e1fd0148, \
  0xac47b031d70ee97b, 0x9d33fadaab88ea3b, 0x19b60124618a86ff, 0x7946c92593bfbfdf, \
  0xeccef84d5186de57, 0x8912d590c771c233, 0xfbd86ab830bc28ae, 0x50e81df08c67d0aa, \
  0x6d0a78ace5084e66, 0x788f2ee50a38bc15, 0x48a96ad6a6870083, 0x6fcd7a604d89addb, \
  0x8d3884a7d3685dfa, 0x6311f1420726fc67, 0xbc454705ec7aa087, 0x62ac30e8e240c005, \
  0xae9b1e5d15246f73, 0xd03eee94525d5fe8, 0xdf634dd08bcdaef1, 0x34af577a2d4a2d94, \
  0xe71e2151723b2726, 0x5a2ed8d9ff6696, 0xb039b934c778763, 0x21c31412f513b111, \
  0x8cad85508cd9e9f2, 0xd21d39eaafcbf12e, 0x118d732cf3d2a14, 0xf637b7cc365606a, \
  0xb0dfd9bf3524880d, 0x8e075e5825227ad1, 0x342ef2c0b4c513b0, 0x5f0195d2c28eb313, \
  0x68bb2ed30e8cea24, 0xf4ad59e44524148e, 0xe2009d3a2d45f561, 0x3e07a0bd9b88b2f5, \
  0x648c6c1543da7a5f, 0xd75b6e7432ed0021, 0x1cd80c1601665fff, 0xdbc00e68ffc4213, \
  0x6ceff82629374134, 0x682ff128f92a1520, 0xa2e12152c7130d25, 0x44ea47270c976702, \
  0xbdbbd005bdbd56bd, 0x3172396f7a4ee2f9, 0xbf12a869bf646609, 0x74b01423087623e3, \
  0xef92621abf2015f9, 0x8a66452f918de531, 0xc3bc67636b245475, 0xde9e490193f8691, \
  0xbad0f60cb0fc6e0a, 0x23854db0d3a982bb, 0xc2ec4335a0249f1a, 0x62100b9e32f36ff4, \
  0xf6acf44ab4fcd356, 0x95106caec59ea0e6, 0x8d063279557f5c43, 0xb55a65b0d83e141, \
  0xa4b842a21447b3f3, 0xcf261466b1a0311a, 0x6006f0cc586a9a1a, 0x6cfee8270d6c36c3, \
  0x684b15a175e9fb0d, 0x8b2d0aa45d4fec9f, 0x940fb8da6008ed55, 0xab223fb7db507d9, \
  0x8587f12bbae93878, 0x2fd497c24e4032d4, 0xbf985f21ae601548, 0x60e92561ae0e3098, \
  0x992897d3618d1291, 0x32686681179d4b31, 0x18bc764cdbb0a7a9, 0x51e907d36ed3e397, \
  0x42e8d1e5aa4a4bcd, 0xa24c282354b1e933, 0xaa5785fa10f7d9aa, 0x5617fb6e2a81cb4, \
  0xbb0abb3c7a4eef86, 0x9ff2ecf5bea24818, 0x53b593e0c7ded95c, 0x4c93cc361e6f9ae3, \
  0x20183ac0158df52f, 0xcc14bd944852fdf3, 0x745faa9f753cade3, 0x5cc6d893a167d9ae, \
  0xbd81d2083d48a9d5, 0xdf16672c00d35426, 0xd4cc84f4bafec050, 0xf68a1082b85d4a1, \
  0xa247b17b18247ceb, 0xf5af837ec8652b5, 0x7f25fe43d4b9ac2e, 0x4bd040e45ac9707c, \
  0xee33b9041612b1ce, 0x66b467782810e6b1, 0xcd5112e510fe3c2a, 0x188c9ea7f6f6c540, \
  0xa10348393de41da7, 0xe025b58a5b13666e, 0xe65f680e93f569df, 0x4e6678b8a371a56a, \
  0x3bc72e62679a63d8, 0x30523ed197fa95a7, 0x23b22cca699ab8de, 0x472947d49367b9d, \
  0x99a5c3a3280cc6cb, 0xa200e5fecb2657b5, 0xa1ff575d75226574, 0x76e302089e322881, \
  0xf427c00e4487d169, 0xe1fd8abaee15bf02, 0x706a54d1b52cb889, 0x4d5d2dbe7aa8e775, \
  0x76e213e05aa4f3c8, 0x10ba53ed0d51d3b3, 0x21179f25f09e4804, 0x28d0f0927e590508, \
  0xa14490dcae13cfb0, 0x60b7b0f1dd4ccc88, 0xb86d459758b50595, 0x7e9c4649afedbb9b, \
  0x919b0749e0c3ecdd, 0x2a3490c338db8b04, 0xfba98572c1660fe5, 0x1a9e5ffe6649d95c, \
  0x982bdf5fa961c5bc, 0x42a56b605340dd25, 0x75ad9dabe04b42e4, 0x63b5800f2af310c6, \
  0x7ff21458dc99460, 0x50f30a93d153b896, 0xd62bf60864e990ed, 0x52d0524949ca3750, \
  0x980b3b2486341c13, 0xad44fa8b24b5fa68, 0xe98674ac6819f997, 0x4c2747573669827a, \
  0x1ff43c86c03a364a, 0x72cb5cfddbe72c89, 0x679af74a4cc892eb, 0x5d8b61486b4617f7, \
  0xb8f614a20cbfb847, 0x5218d0a1ebcdf40b, 0x6ec147a606b66160, 0x258e950e2d4d47e1, \
  0xf8de7fbaa1b011eb, 0xd42e05018ab7eaa6, 0x6fc2a8c083292f98, 0x6619bb936918fba3, \
  0xef30860d6644448d, 0xb84f97c4b897aabc, 0x152485cf0722a2b8, 0x61e3da7e0c4bb2d3, \
  0x4f641d60a89fab9e, 0xa26c9f741b4b2c01, 0x737ad2984ec88789, 0x657dd6b7af047ff0, \
  0x420b4f92a9cd1f06, 0xc160c51808a684ad, 0x62fa2ab993858cc4, 0x746135e540ffaaf7, \
  0x2ca85449872c8ec4, 0x526b94e126fd1841, 0xbdfe3ad1df71f172, 0x410c213bdef98905, \
  0x53902161458bd393, 0xde25f02e4233be39, 0xddc4dabd8e20bf98, 0x3558b276a58c5d5a, \
  0xebbcf8645123c30f, 0xd9dc66eac743daba, 0x9b3c7fe3516d620f, 0x144b2dfcebe24f98, \
  0x67eaae16a0eae712, 0x9eed03b19111c0cf, 0x2a03b514a85d0ae6, 0x3c5f54fce065a4f7, \
  0x532f87291b631162, 0xbc9574652082a412, 0xaf95dbc1b80c20e9, 0x10cde88e0eadfe34, \
  0x12bbf11b93c173d1, 0xa6212f36a1c3faaa, 0x76ffbf871296b4b0, 0x1b81d750070d6161, \
  0x74c5ba2faa59289b, 0xbd927a45cc0c5dfb, 0xc2a2d0c39f525ede, 0x7c50a7eca625966b, \
  0x9c24cd7f2ae27a18, 0xf1fa652bb1f50ae9, 0x78ade7c04f08f696, 0x594084a55e40d1f, \
  0xcd24448d04aca10a, 0x3de23051c7183972, 0x647e30d277c785e9, 0x233f0cd5f4d3a370, \
  0xe49c0bb54fa22f6a, 0x295306089a2d476, 0xb4bf5658c8ab6949, 0x78de20e804f369de, \
  0xeab335bfa8d6123a, 0x98daf063f1d9e991, 0x3ca2dbc84e8c4738, 0x6dad12a2202f62e3, \
  0xccd4b3fa5287f748, 0xb3fdc3ea0de88df3, 0x72ad7950a74be321, 0x397e07796f83a44f, \
  0x30149c08be3e035d, 0xd735a62d8d8725d9, 0x5e446be9823469fc, 0x42c1c7d4fad775ac, \
  0x6744205552bfbeb2, 0xf11491df5632d42c, 0xf0c50a5621cef260, 0x36f472bc8e391eac, \
  0xeb55493895b33624, 0xd4b813525dbcecbd, 0xee8cc73111dee7ef, 0x137f8d190a7aa582, \
  0xf49aedada4413fcd, 0x417c88a297c6a195, 0x76909c8df4e878b0, 0x66a40095914cddd3, \
  0x17673ce1724a4e17, 0x3da970b5098875c7, 0xc12cc42d348e9917, 0x59e985d15af7aa7e, \
  0x4392a822be9b4222, 0x15299ddfc703d408, 0xe3b642d188bef673, 0x5fceef46c31297d2, \
  0x7e3d019d5a3ffa23, 0x7d12c9bcae317f38, 0x13dbbb7cbd5e0f17, 0x721369bb41aadb58, \
  0x982707a517089dce, 0x3ce59de19745d89e, 0x1b53bc64b54e5d3e, 0x1a4b526c6968f3f4, \
  0x707caa2bd39bd473, 0x619dbd23ba95fbb3, 0x2224de1460614ddd, 0x52b519fac54d9979, \
  0x7662c96692c03fd7, 0xa5a9ed45934c7744, 0x7e7276fd02ca384b, 0xb0451c23bd96944, \
  0xaf3ce976d0ae2783, 0x3eadb2dbf9c63033, 0x7b40b8c78abe6522, 0x678cd4543dbb14cc, \
  0xaf861f44ab1af991, 0xbddb04004cd8e3b0, 0x8c546aabcfbc8c67, 0x67aae52f2ead99fb, \
  0xd72df3bda3415ce, 0xebf8aefe1b29dd95, 0xd42d6a939761a3da, 0x77db36d4893c993b, \
  0x2e983edd6659b1e3, 0x2724b02082e002ec, 0xe552f0a3e10cb7d7, 0x47b0f6ec86536602, \
  0x6e8b29786a55b29c, 0xcf2a6de2161130c3, 0xdbe589dbfad42d9a, 0x46cabc4debb07bd5, \
  0x98d727aad582edc7, 0x4defdf9175a136a9, 0x90404d0a055791f7, 0x695d4fbf37b676d1, \
  0xbbff08d43d36635d, 0xe0b89c5596d5ae16, 0x8806bc490cfb12b5, 0x705dd278b502c5b7, \
  0xeabddc8d6dc8261c, 0x3c1398f5f8eefea, 0xdc9dd7ab8d50cf0c, 0x6dbf9e7b72ffd311, \
  0x98e4b86d4054f11c, 0xc5219d60edf04c7f, 0x4c348052f334501e, 0x61eb9bbedab7de53, \
  0x73cd080b37676c64, 0xa8a0050c82bc089e, 0x186e38d17894281a, 0x3bdc33585179c5c8, \
  0xf8298ee0138dc376, 0x60ddd30db333770b, 0x4baac11b32b179a8, 0x1fd2ff83a435875b, \
  0xe67f1032d3dd5ed6, 0x36a84c0c6cf80409, 0x86d498f1a08e8a82, 0x4bccc23cfc6ea779, \
  0xdce2e0dc3e82b8ee, 0x78e59d322d9e76f6, 0x27c004eb11935e8f, 0x489542ab897cfb8c, \
  0x51afe37aa6996932, 0x209ded856ad759c9, 0xb848d1814e893b2d, 0x5bfdd6af15ec5a3c, \
  0x6b6792307cd09715, 0x9ac340377b6c8f7b, 0x543930a5f55e955f, 0x3827d6f8c5bbea82, \
  0xc0da89e89f09baf7, 0xaf74f2e204fc4d3a, 0xa11be5c59811f20e, 0x2a2bd5183db093dd, \
  0xc9f16ea5c93e91f2, 0x808cbcda33294c7e, 0xf12f76c113696a4a, 0x2e649bf4fddf9dc8, \
  0x847b873906d111cc, 0xbd519fe09d0f496d, 0x517b2045a2dfd584, 0x7d129a0b12ccfc93, \
  0xdc742b84cf61658d, 0x3becee25e8eaabb8, 0x92c8e1ad219f0551, 0x4dfb75d898bf9261, \
  0x5329b75526ef79d, 0x4864901459159564, 0x43a6c6bc79843530, 0x68cbec1093fa10f3, \
  0x41661a7b28c1be96, 0x3759cb01960a3899, 0x616daf0482235543, 0x7c0e3accaaf7b6f3, \
  0x4abc97d527a2a40d, 0x7980bb2c6079492e, 0x777c92b954d479b2, 0x645ce9af6fea73cc, \
  0xe12c10aab9225889, 0xbdca0c0420017998, 0xcb7fe4981fe21762, 0x586e500358c462d, \
  0xcd73c6bac3dd8107, 0xdfeb07ea2140a18a, 0x67695969848b7ad6, 0x339181cc178b01f9, \
  0xe21e7a75996851dc, 0x30df9e06dee09576, 0x116554bb3f56c4f7, 0x20138dc7d554f268, \
  0xcfe47bd9c4edc2b3, 0x3b95e6a57d8df692, 0x2af2008bb11fe748, 0x7855d24859d6b61c, \
  0x4f98d93580510d17, 0x322e7fe1cd8c027e, 0x68688e5c2196d83b, 0x1a39be1d1f130f45, \
  0x8a69c0a14d46c1e0, 0xf0da0a706c946631, 0xfd64f126f179886a, 0x4a1d287402177855, \
  0xc00e62a40648b22d, 0x972fa652c7ff1e28, 0xec34c5874cb44fd8, 0x7e4293e7d841e7f8, \
  0x3d8bf8f93e0f8313, 0xde0afa18428105c9, 0x8fc853afda26fa53, 0x13ac8d5de7330b78, \
  0x33125058bada572d, 0xbc5fe98a872f5a19, 0x47557b8d83ca78f, 0x707d095bac5354c2, \
  0xb733fb856ef9f1cf, 0x67933e388f9542f7, 0x2dddf28961af139a, 0x14dbbf330b4c8d4d, \
  0xf1db2f52e592ec4e, 0xa34542df2b767c55, 0x32be9c63f2cb5733, 0x3a71f4c536377f62, \
  0xb2248762a5f8bf74, 0x63c1625c09a49537, 0x759488c9f31934e, 0xde671e59336c0c, \
  0xab74aae523b7825c, 0x9ddd3a8ff9838565, 0x9a8c621da7e68bf9, 0x3ff5d7bc26701269, \
  0x4266c8f68b084eea, 0x4432c84e379a8a41, 0x8057ff429f42e1c6, 0xa62cf16b1a55831, \
  0x27927054e425232e, 0x438176ed89252fb6, 0x415dac18be110902, 0x63aecab3b113b201, \
  0xcf0f01c7d44665f4, 0xb7e416e6afb076f5, 0xcae4845fb0fc4566, 0x45f80598ffe514ac, \
  0x1ea8b70f4dcd4897, 0xa518a3cd16b7e8ae, 0x56a10eb3dbb68249, 0x79d1ebf90994bf68, \
  0x66a24459db968e1, 0x3d7b8ad9370aecd, 0x9c3f35727ec25dec, 0x2a8eac9fe423f9e5, \
  0xe049d15014cc5177, 0xd6c91da5a8bff8b4, 0xd47b08cb02abe3a2, 0x2fcf6c8e295c2b5, \
  0xa1747d7148865ee6, 0xcf03c9eded153900, 0xcffeabe819b7a33e, 0x506c0d802c5af8e2, \
  0xbeeacdb610c0e978, 0xe38ed9e2c69d9158, 0xc4ac5ef06a23248e, 0x8ff28239faee325, \
  0x8b8793bec8972069, 0x26d36d7a2643019e, 0x6a794872662fd6c8, 0x17b72018f435ee06, \
  0xc17583008ef0e96e, 0xe4689a538fabd7fc, 0x8779d569cfcbad8e, 0x609171c577024ce, \
  0xd29b9a3d8da61986, 0xb9d4e7d6631e0359, 0x8bb4482d5f093c28, 0x4daf678daca40ec8, \
  0x372b1196d1df9534, 0xd3dedb5f65673121, 0x7a804c19a2f967c7, 0x4f513967f17b0da8, \
  0xdbe9cb9ba7c09a01, 0x3100e1b42960a8ef, 0xf869da1ce336ebaa, 0x72910c9b66e0a9c2, \
  0xe4deb201457eddc6, 0xb443299d539da30e, 0xa6d83de3b8cda3cc, 0x300bfc62e83c1911, \
  0x1a8acee92af1c16d, 0x139ae3ec6ff3fd1e, 0x899f5fd610db00ab, 0x250dc6a2be8d050e, \
  0xd35aecaf14fb806a, 0xe315d69868e1559, 0x6786d233171c7ef9, 0x5b25e167dba8af6, \
  0xb813dedf46bf60dc, 0xb51659eb2c6d4869, 0x78ad6d30e406b533, 0x1f66d3b1f6ae042d, \
  0xb2c3af20df20ea9c, 0xc445f4b3ae4505ef, 0xa7cf2fb507713e87, 0x58d0bc9a36c8b1b1, \
  0x15da04194da8ea6d, 0x8875a534f8b0055a, 0x8df477ceb7ef62ff, 0x569c76fadb8264b, \
  0x4a126c6bc2a2c244, 0x3996e750c5e8e7d3, 0x1b1542399a0ebc72, 0x7062e0f35cb92b9e, \
  0xdcec2607306a2036, 0xcbbbc34074b8955c, 0xbf5bd45edae4519b, 0x5b8e76ed988f9695, \
  0xc1037b7825a78c91, 0x5952f70693262e48, 0x8fa93f6134537dd0, 0x7ac8bfdfdb385258, \
  0x3bfb129961cf26d2, 0x3156be9d40d4b2ca, 0x1af36e6b131e9691, 0x1a85ea6599cddf11, \
  0xa8d5ddcafe7f048e, 0xce64114b4d6e402e, 0x736ed0152f13d05a, 0x78ee964adee13a86, \
  0x5bb040295425b3d2, 0x38c4f8f89d4ff3dd, 0xfa3f111f1546758b, 0x633f95deac0292e7, \
  0xffda56260a307bb6, 0x2018049e22d33153, 0x63364628e61fe36a, 0x462b58516be361a, \
  0xd3e33ffa8d8155ab, 0xb198ab2d7e2ffc55, 0x34d0822b905233c8, 0xc1731bf65e635b1, \
  0x7b6195df0c53c40, 0x82da79ad8e11bd4a, 0xe3e19d1a427961d3, 0x36452157bd599ba6, \
  0xea7c5bd48f2872, 0xbaa0cde9be5879e3, 0x33bc88df335f7c6c, 0x72a333d7d09734ee, \
  0xce4122c0af30bd21, 0x22e1edc22089b746, 0x2dc3ad3b723a2737, 0x36aeb88b06b0b32, \
  0x68c27029c6feffb1, 0xff441c8f04f01e18, 0x25be8be5afb6a186, 0x1bb5fe2b3c579e2f, \
  0x2642e70e979a5cfe, 0x9cbaa8e09974e7d6, 0x24b6cd426715043e, 0x474a09b7388a2047, \
  0x8f8341fc1395e222, 0x5813cb485d9b84eb, 0x7a056fd68f89d174, 0x3ae6d3757138f92e, \
  0x8687e304ce19ec1b, 0xe8cc236085d4d428, 0xa93636bb70701ec6, 0x74cf34f60802cb0e, \
  0x710ee3697734495f, 0xa4eae4be07927764, 0xfb8814dd77af5b9a, 0x533dc6302e9838ef, \
  0xe9ef0f1240ca45b0, 0xb33a8b301cab4f92, 0x39d1a1bf04766eeb, 0x3b3fd7359dcc5c39, \
  0x29fcb8bc295e3c96, 0x479dad7a2a8a03e3, 0xd5076c45fa695bb1, 0x32990566d543ed6a, \
  0xc06ca1bbb8b2698, 0x96f2297d35db6944, 0x26a5fed13e2d3c8f, 0x4dc183a0ffd1fadf, \
  0xd34d718d09346ed8, 0x773b91c5138fc23c, 0x63d28ff7b2a94b28, 0x36f9deeb132843e8, \
  0x22fdeb40c9b1b461, 0xba00fd7f7500b92d, 0x4a4304ba4db5294b, 0x6b75c83c895c4b8f, \
  0xf7784ad108d61033, 0x5f74e65e56d8b79c, 0xda142c0939745a4a, 0x2c0a237155432042, \
  0x9c4a965edba4477, 0x92d41d90e4a20a2b, 0x324b9f9226a9940a, 0x1d71cae3b6de732d, \
  0x70517db212274a1d, 0x42f4eeed57ecb29b, 0xa9362e80ba48b304, 0x74d5cfd0d1543ff4, \
  0xfc3d5d0ef930bba9, 0xc16f602212d42a1c, 0x923e995e580c2d98, 0x7667448e84a155cd, \
  0xc0f9b88243f7fb49, 0x1740b193de37fae0, 0xdc927a1865f63657, 0x4594009efad93dfa, \
  0xc2c21586dc6a4d40, 0x742c7cdd9114ebaf, 0x106a7fe3ddcd0988, 0x419ba030ecdbaab4, \
  0x5e014280ddf77e47, 0x3fa269917230181a, 0xd944cf2c7bcf65f, 0xbb8e53949d16b7e, \
  0xe8f2ec11adf2245f, 0x6421858abf3dda4c, 0xdec3e7b3d2c3309c, 0x499bc2d2cabcdf87, \
  0x6abbf790f6cc96f7, 0xc368b7a6563b369, 0x75c633fb4c06cad0, 0x72ad289f2dcdb729, \
  0xe4da806111cf1bd1, 0x8fd8227b161930ae, 0x500ef72ecf109449, 0x51c226791adae9ce, \
  0xafed37bf6bb920d5, 0x9fb1bb707ff73ac, 0x121acc74628b9dd3, 0x1244d3ef37c8bbb6, \
  0xf986fe5d251e2a70, 0x1176cdd58a92b8d9, 0x468dbab0de403a66, 0x28d2cddacfb81c5c, \
  0x34d3e0e76bf91e1e, 0x2f05ad35ecec6237, 0xdf4c637d098d8ea3, 0xadb100464a1f4bb, \
  0x53e6366147b71525, 0x9e93e0e5086c441b, 0xe7e9f429e4587878, 0x4db8a1e4fb04b099, \
  0x4b454ef63d43c4f0, 0xfc92f70548de35cb, 0xdbc6889a3e3e1391, 0x54c9ba9ce9fc7217, \
  0xe997d72e82bee543, 0x3a6f1d4129ef413, 0xd6793f90f3de89ec, 0x438e01376db94a16, \
  0x148766f83def6381, 0x38a99e140bd3e8bc, 0xf19b4c160978d42f, 0x4cd2c80bdaa0ea3a, \
  0x2d86e6273ec2db29, 0x24f741e93bd81162, 0xd0f054d29140a696, 0x55d5888b5b8dd7f, \
  0x233a0f7cbde2970c, 0x138b98c054178b2c, 0x8a99eb5cc43ed00b, 0x5676be7ab3096653, \
  0x8ae4e61b074cdcb7, 0xfd81e256afda5db, 0x7e19f7a6e60c657f, 0x67d90e027a116043, \
  0x6df0513c5e4097d3, 0x8b9fd3752a40945b, 0x156a507a2098171c, 0x78478c053a0c9b1a, \
  0x1fd59ab9b8728854, 0x2b76f73b5275d7c9, 0xd4ba7e8cda0aec64, 0x39893b89116aedb1, \
  0x32ca215feeb7e8ea, 0xcae47b5f02c7914b, 0xd8abfea44f134b73, 0x3c9d13f60a2893fb, \
  0x61b6a9153ba8d3d8, 0x7234419fc9b92a19, 0xde5f5bb0812d32d, 0x1a5e3645a8b289d, \
  0xb65888d6f6b039a6, 0x7e2dcdafd0a51cf3, 0xaa4b817b655b6977, 0x50998a8cbc5854ea, \
  0x5223b8f5f2b3de, 0xc6a6a6c45108e349, 0x19fde3539bd691b5, 0x2b05571379cbde7d, \
  0xcda4034a9bedd6e1, 0x12299afc640bb6b, 0x358653b83e2e939c, 0x4a2d47853d5f6595, \
  0x4ce397ef3ea6576, 0x4338fc02bb57503e, 0x26df304ada79cec8, 0x2dc3ef1a8a7a60ed, \
  0xb84ce56010f23b23, 0xd5a5a50ffce011dd, 0xccd34031f8abc243, 0xbcfc9d4d8b804aa, \
  0x6ceab54f712aabdd, 0xb0e96f733ac05f23, 0xb600f108a4002e55, 0x74b49cd7ca19d711, \
  0x4dab574508c09383, 0xa5716f5f49b19c98, 0x4007fc1ba0696b21, 0x7db2e83a30e1eaaf, \
  0xe9a20fe6c75b5624, 0x9e93887cbc2cc882, 0x1e907f8c0f561036, 0x552a374d1151b668, \
  0x7413c269e43319da, 0x2dbec48d92e4afcc, 0x8450b9baa410cffb, 0x6cb1bfcc5696fca7, \
  0x51d631feb3934704, 0x3886fece57743028, 0x37fbda2e143c1e25, 0x2818d7aaa82c42c8, \
  0x3143a5c574f18a6d, 0x8a6b659ad1750a1d, 0xfb93e5df82c02245, 0x37d6a6b219b98e96, \
  0x7d3624f9c866c5cb, 0x4ff5f236a2b93e3f, 0x7c30c458a08fc089, 0x31508a2025d73b18, \
  0x384957fd06862cb9, 0x4cc2f723119a0590, 0x3c5ef8af178c52e1, 0x5564341659701e98, \
  0x7e6edf2ac11017b9, 0xb81b861ccb1da440, 0x1af2aa06df04aa7b, 0x1147f7add3eb76c7, \
  0x51ecf21342fb5c97, 0x6e2aa6ec5a51d82b, 0x743055363c980f0a, 0x350f36679d865df1, \
  0x3e29d066dfab96fe, 0x99ff344af9be4c48, 0xd0148fab64f2e6ce, 0x57fedb9c8b74f070, \
  0x320c438ba2ad127d, 0xa72a6a75885b09f5, 0x682eed06620103bf, 0x197fcac424a727ee, \
  0xb3755dbc36683d96, 0x30863e0ae0015fa4, 0x1502aedb7e5b365d, 0x32d1eedc3662d66c, \
  0xf1057807ef911ac4, 0xd5dfb7d99c596dcc, 0xc77abcb898d5223c, 0x1a72f29e53e7122c, \
  0x9730e217480cba20, 0x200a5376f2db1bba, 0x9d8cdde9d09d5490, 0x4438055f161d1c4e, \
  0x712c15cb4fde705, 0xffb10b8b7ccb6808, 0x5e4dafa2206f55b8, 0x4e1e249a6e1edb32, \
  0xa2b6ad37322927fd, 0x1e711bab19ea0add, 0xc5749cd7a646b6e1, 0xd78bff6d775fc38, \
  0xd2e68f1fb05c7f01, 0xe58c9398ce55c7d7, 0xd472f113ef1fa7d3, 0x924a9b520b28bf7, \
  0xd586d5bf78345979, 0xfb7b001901740614, 0x2ce256aa0b703b66, 0x4948ff9ffce1d4cd, \
  0xcf4f81c6c0359ac7, 0x6a12463e0ef209b2, 0x49ef8aca8afb467c, 0x47548929c7baa930, \
  0x99f49997a65ec895, 0xf8adcc5dc15ae169, 0x57b3d732bc9fed, 0xf693271b252570b, \
  0x32b7c2f03ec6ab50, 0x9a0a203d4ba3d012, 0x40c6d35ada46d917, 0x6826f320f794c694, \
  0x5876ed2e113fc1ae, 0xc43e67965c76a20a, 0x1701f08ec1b7555c, 0x1045f5f6e9f35869, \
  0x9a10c4e42b84eebd, 0x9c9b9f2a015a96b1, 0xdbbbf61e24a26dbd, 0x32b78c5c8111686e, \
  0xb37888faf96fbf03, 0xd6304272affabf90, 0xdf4f36d23b1e370b, 0x6df2146f3c0ea54e, \
  0x320bce5a81bb3ac9, 0xe820ae5b5f896643, 0xd893735e238eb52e, 0x5922a9009a941442, \
  0xbfb532aebaac083b, 0xd4048dbe85a04b1d, 0x280e7fdace1a255d, 0x510b7ede722a0972, \
  0x2c5505d7be5b3a1e, 0xbec5817f60c922ba, 0xa9cc8a4a4ad8ac32, 0x2ed03407f8c5fbb8, \
  0x644d15788bb2b015, 0x89792f5cf2e8d971, 0x9003d953e183a945, 0x744d08ad0f9baf23, \
  0x2ae2fd6eb26f75e, 0xe882203fe6c8348e, 0x1f19b446418088b3, 0x780052f6fea5ec18, \
  0x5d13c1861c7eb871, 0x381b1dc883b3a792, 0xaa6c7e634557b78d, 0x163d55e919db0571, \
  0x27f58117297a0373, 0x9fce67bc7f27c5de, 0xbd245dc742337210, 0x3be7e0ba6d3135c7, \
  0x3518ea1c6d2e30b3, 0x7d2d96680f106a62, 0x663282de8375f112, 0x5df53e883d6366f9, \
  0x42870329e3f86ed4, 0x41a2f5d1f7e6281f, 0x557b2ff2f0262433, 0x1f4d43296f812d6d, \
  0x7d23f3df9ed6cdae, 0x6732ead8521b74d8, 0xd0bd6c02c22a9920, 0x1134d5bf6bad1f09, \
  0xc84bb1922c1d960f, 0xe147b9e4c0f78a6c, 0xcf83e29464435453, 0xd372362bd33ddd7, \
  0x7717036c6d1d0a66, 0x378138623840a1f5, 0x9ad80accd53a2a7d, 0x1af047dc30e25a10, \
  0xfc02e24d01feb6db, 0xa0fc6b956157507b, 0x775061827562d865, 0x2b4a3bd23cc57423, \
  0x470f25b79865e402, 0x4367b8d9a3b454ed, 0x9828248a91d7a8ba, 0x36a1efac0eff2e87, \
  0xaf2c543ffb83afb5, 0x2188ea551c090bea, 0x73f343e3ba3b0ee4, 0x685a49492c37737b, \
  0x459666d201e4dcb, 0xbb80adb1d2e98108, 0x72e2b6c4ca4b3022, 0x6adc15fbec0b1e51, \
  0x67b31a296f51adc2, 0xb2002f18dc9388d1, 0xce689395da572b96, 0x34a2ee078d203bf9, \
  0xe0168b629770bac7, 0xad389a00655146bd, 0x6306527122037dcc, 0x47fdf9c59e05f826, \
  0x6c4f1596fc21e84a, 0x133208e069c317c4, 0x2cec6f1df2467176, 0x1cf0099b1b5de592, \
  0x74b3fc65345532a9, 0x736ccb809d6f8577, 0xc348f86fe111a537, 0x6c75ce19d7fa3b7, \
  0x105f5fc50066937c, 0xf894606594f78505, 0xbcd98f6cc94ef0f, 0x1637d7d7aefbd79f, \
  0xb588805409c68eb4, 0xd52569f3d076a7b5, 0x4b1d9f04babf43, 0x2b798a399a645534, \
  0x54091d6d5e5aae44, 0x2ee834e9364f4d3d, 0x1ac92d3131ee0cbe, 0x30f9c8a933c31274, \
  0x24d57f19e6e46ce8, 0x74afea4687e7bd69, 0x6cdbdece54f0385d, 0x710875d6eb7e0ca8, \
  0x345870ad20f412bf, 0x1a8ce859b6c9f52, 0xd456a7786a8ec823, 0x3780f71669c1657d, \
  0x82db083ecc91a730, 0x6e0402316e65e847, 0x3b541d9dd3533be, 0x5260831867436a07, \
  0xe6f01e9d06c9907c, 0xb31d442b7e01b72f, 0xfa95e6252ec1b165, 0x625b656c3700ad6a, \
  0xd50fb677ba2955e9, 0x5e9e16baf88d772c, 0xa3ab06477fd6ba47, 0xaf05e65b35a65c0, \
  0xd282a00457e75b40, 0x45632684677bff01, 0x81cde69fc834e8dd, 0x6ed7ba3f1a1e29d6, \
  0x3ae431a9ad0a8830, 0xf93b90d0176f4345, 0x51601bcb5fbde706, 0x1235ccba3174213b, \
  0x1f16c00b5af63f09, 0x258b82b9e608b01e, 0x9e9c96d850433d6, 0x1297ec7b8612cf09, \
  0x51d247b831377d11, 0xf722b91e302f50a2, 0xafc54d1c062a693f, 0x1d60b32a21b1ffee, \
  0xe0ae9918cf3cbd39, 0x9306942b4aa272ec, 0xcf32e1933253a0e8, 0x76be478672fe0d0f, \
  0xcff90624798c1556, 0x4f96fd99c7f0986b, 0x7ef07fc14bc5db1b, 0x50e678011cd38ad1, \
  0x932273a8e45e177a, 0x45ab57e429398aff, 0xd2efcb0196c730f3, 0x10751bcd7a6c8a6b, \
  0xb7e5c22c3e1c848c, 0xcd9e72991ecc0572, 0x92885b77de49fc0e, 0x7786548325664f0c, \
  0x4bdc52e7a6ea08d3, 0x4f7407be31b5b315, 0x8cb106b61ae7ea96, 0x1b7d5573081d4235, \
  0x709b1e148942baae, 0x5b3e2ef4fcad1f8c, 0x701d2b5c674a0124, 0x143709e274968af2, \
  0x5bb55351cb260460, 0x2f1328559ed24cdb, 0x4b2e2005cbf29f5a, 0x210d610ffb59ea95, \
  0x25cef49cfb0616e0, 0x4e0afc99cecc77b8, 0xb846c1020cb942b, 0x513532cd57fbac90, \
  0x9d940f57f546bf2a, 0xa5ab7db67a8d5f1b, 0xa23998c0025e2e93, 0x1951fcdd9bd339e5, \
  0x45158193e1816af8, 0xaa6df6ca6b21cc44, 0xf9208971be381ac8, 0x72ced74123df22d2, \
  0x4d952066101774b6, 0x53b4be2cf3d14ad6, 0x6025bed369f3b86, 0x591a4fa30d55d80c, \
  0x17e37644db554ad7, 0x94fc6d13a8e1ba67, 0x5c072df071bf4932, 0xa186864a478755e, \
  0x683764caf76f667a, 0x20ee1decd9e34840, 0x93ad2a82894d3805, 0x79bd9f2cb0dbd1cc, \
  0xb7d9819c60821b39, 0x33a95e86759d0056, 0xd3241b9d4b2702bc, 0x7a7ca09c2c43635, \
  0x60d2bafdfd6800ab, 0xe9867b5981493688, 0xaffe0bf16ec425b4, 0x24f1aee87229c9fe, \
  0x433a40fa5d7779b, 0xa588d4102256c6e4, 0x10f066a0ad5a743e, 0x4afbccc6c9fdbb14, \
  0xe1701e9729d7bffd, 0x88cdd0f3f8c0d4b6, 0x450338afb6d0515a, 0x7e96dcdc9f38e318, \
  0x5399c778728192cb, 0xd2b8bba17ea8b4b6, 0xfcecafa62b0b8899, 0x218a0296e5221189, \
  0xbc74b3e97aa9048b, 0xeb8b50c2c145b407, 0x76fd82b9b6af423f, 0x30511af7fe5ad3aa, \
  0x6ebe691fead0e131, 0xd1a7349879dadaab, 0x7f98c4ae8c2f5d76, 0xd0e4e704b5219bb, \
  0x3ba3d0d2c8260d7c, 0xcd737560c1e02685, 0xac95156327c306c7, 0x652768cd4b4cb057, \
  0xeb33ba819262d103, 0x5ed89cff5e1f6706, 0x5b66644b09fd6727, 0x387efb67fc57d20c, \
  0xa743b248c0bb0ccd, 0xf3c93afbb2f87c66, 0xe29652090150bdc2, 0x4745baf0c30eb0c4, \
  0xb7fbba07d94ea6db, 0x361ab55fa5c56ac0, 0x952124b3535f73ad, 0x37349899e2ad6a28, \
  0x64cab39791466922, 0x588345ec8878dfbb, 0x9734a69bd2f73b4f, 0x70e0d3f6dfd666cb, \
  0x2d8725d2f810b9e8, 0xb150b4c3408cbb9, 0xcdfd59503b3779e, 0x6ae2b336d4d61c9e, \
  0x29e2f9df61c11e35, 0xd6f55a212a07a2a5, 0xf467ac495ad27b6, 0x5cab22c84d144dbf, \
  0x8d1f4f43b9e48fba, 0xb53a317b5610ca8b, 0x49b24200e32a9d6b, 0x3f62762b0372863d, \
  0x7d3f9074767a8bcf, 0x948f62dc0700bb63, 0xa30a060dc9c9f0cf, 0x4c72fdb1976c7fbe, \
  0xec99e63282f0cecc, 0x9bf5b945e579244b, 0x22df46ed04dde350, 0x66c5ed71de46d471, \
  0xd7bea980c18bf27b, 0xc8134f38b9fadf44, 0xea6159a7451c9b7d, 0x6a163dec5207cdde, \
  0xfccc454765902c79, 0x52cad7fa93ef101a, 0xf3101b2388c71d2b, 0x34e84de15479c312, \
  0x5b7000dd9155ac7f, 0x971e6c19e7623003, 0x1b67af4698a12808, 0x3544630a3a92c0cb, \
  0x40d5661d3c88b5b5, 0xb5a7c4847764115b, 0xe93dece8b5a10cdf, 0x83288cd5e1b7993, \
  0xbad786e71e97cca4, 0x833c385b40fd9731, 0x9c934ad8d446cf55, 0x5fd6a682c40b9702, \
  0x96ffa89a61025d4b, 0xe701c4326384304c, 0x132e88f3388c69ae, 0x7dea6a7279f0a99f, \
  0x2e2d35737c59ee52, 0xa3b1315a185cf37d, 0x48d3d148540edcfc, 0x3ef9ffef362ad79a, \
  0x5cd712fca0507fba, 0x40fa9be81c32f2a4, 0xa6eb6048ce8e7126, 0x1ed7fd6933fd62b, \
  0xcfe55d1b209176ec, 0x874531d965fc0253, 0x21b143a821145b11, 0x5a0845268eb87df1, \
  0x341ee697769eefb5, 0x153affdc8c089a76, 0xb08016f915cee2fe, 0x3a252f77a909291e, \
  0xc9b0f2900e4ae55e, 0x9eb8c2882a25a05a, 0xa676953f718e0901, 0x5bc7f37c7dd06593, \
  0x2d7da038095d6584, 0xd58fae350933f2dc, 0xad4c13010a91474e, 0x75675a9ff736337a, \
  0x1328bdfb32cddd69, 0x56c37b009642de1, 0xf687a2538d5c1717, 0x7498bf4df444dc85, \
  0x2825224781a62767, 0x91c4580c3f42e309, 0xbe902b5c0c0737bb, 0x523a0d0d93d0928e, \
  0x4731b8d79f10b51c, 0xf704d69f00247d8e, 0xf09a2375a87bd694, 0x2af1ba3f60a3eea3, \
  0x3e4a47274b8a406e, 0x1dd4875f9a8afbbc, 0x3d0f3b2d98d403cd, 0x66c472edf34c13fb, \
  0x27b70217569b539c, 0x173b9d23380e6dce, 0xc3829b41acfefb2c, 0x378877fba35dacef, \
  0xa1373a43c983d95e, 0x48b874e924b777e7, 0x9e95888cb062a0a9, 0x2d8d6933a166d8e0, \
  0x583594beee9a3840, 0xc92b6a287f5dd0d4, 0xf921f222cb3dbb5a, 0xe0c296c28afe8dc, \
  0x6efa162c4a003b3b, 0x9904ef01eeb08f7d, 0xd9fc8e26791f3321, 0x1d22f6dcb89eef8a, \
  0xa1541e3ed79f75a0, 0x5fc90dc7ec6da57e, 0x69205dd70b105683, 0x70a6b9ed35aca0ee, \
  0xdba8e902def4708e, 0xd9ffb8e439f42592, 0x32fe86f244f6eda6, 0x33c9959be173ac36, \
  0xa0fdc03d6ca123b3, 0xe1d0f6b8e6ebe896, 0x181ad5dbda90e6b2, 0x229e19c5b18b34fb, \
  0x3ce5d42f52a3f753, 0x823f12db8a97580, 0xdf5770b65b3c8576, 0x3df2f13e6a448d0c, \
  0xeb229b2949eabce2, 0xf8d4896186a173b2, 0x9357ed57b5f209f9, 0x57a4f373e78040eb, \
  0x913f97de2640a69c, 0x509180b9fcf97b97, 0xde95fcb151d2bacd, 0x1645402b905f2ee7, \
  0x35c62486f4f4b1df, 0xa954f437bb403f12, 0x8ceda21440a70522, 0xd793c7da5c734c3, \
  0x59b0d2ea4f73f229, 0xa8b49ae5ff18abc0, 0x5a41e7c1cbf74cf4, 0x7a0fedb7443f38b9, \
  0x8d9bbb2605f31a43, 0x7531205bc7362d08, 0x2837e6d10f45558e, 0x4a287f173e04c822, \
  0x1a0a74412780bfed, 0x1780e4dc0a3c5848, 0x165a71e843e2ccb7, 0x68f19e676afcf39d, \
  0x822179dfc14feb04, 0xc0dc1d7b28c5f76c, 0xe6f31901219465c4, 0x205a32d8bc5fea4d, \
  0x920029a5b1bd376a, 0x7ee0da0900436d5, 0xfcc90ebcc6c5f626, 0x14eb97a968befd2d, \
  0xbf413df352d6c8e6, 0x6d55a78e788839b6, 0xf88bf91430fb4ea7, 0x65efeda580c4d08, \
  0x663d383677eadda6, 0x3d4e93c4fccef433, 0xca22b4708baf44e4, 0x1fb53345eef6b19, \
  0xb8eaf6401f7db207, 0x7a22a959d6deff17, 0x37060aec517c8a53, 0x2a010bfc78320182, \
  0x2e55164841ad9459, 0x4ec1e0c8b3de7110, 0xbad812f3e574b6d5, 0x3453c506a5de3370, \
  0x143ea386a371ace7, 0x84b45369d66fc4b4, 0x607258cc01944577, 0x6f948a62c9200745, \
  0xbe980ee5ac5b02e7, 0xc0b8782805d62df2, 0xcf365e9efc45ef9d, 0x51342bf7b6afcf91, \
  0x139e30d77d568940, 0x2a48a17066b92f55, 0x2f65b330e96b4d55, 0x4a06918baa3df93d, \
  0x8b144273d0d1f160, 0x8923a9335b13e651, 0x5f11263b4e6dfa3e, 0x664be05379619358, \
  0x4313e1b32e6a5cb8, 0x24d4681d15d93d0a, 0x2afbdd91371e8fd4, 0x44bf43ce8daa1547, \
  0xdd5227de99476acc, 0xc9ce621bd1c230d1, 0x42ae7defd7de44fb, 0x21fca70ab3291681, \
  0x1a2f7b03ca01430f, 0xaf2e07782df5f6a1, 0xad3ed77df6f22050, 0x6c3b11f7382d1409, \
  0x57ab1a9606e1ce18, 0xcbdd1bca543b2639, 0x51fda6648422489d, 0x4b4038b30e5ad96d, \
  0xe9f50636a4fded68, 0x76d17f2067277101, 0x888e5b7a17800821, 0x42f27a74ab4633cc, \
  0xc858398077cf871b, 0x79be3943f8121767, 0xc35f0b8449436237, 0x6fc673ae39dd0c6a, \
  0x889913023dc65de5, 0x7423b52a4b11ea6f, 0xb45f915cd9745c2, 0x3ac44f574f7dc8a3, \
  0x5b7c4c72fcf26fc1, 0x74eb2b06d7b7884d, 0xfec31056fd06b408, 0x52385c7045ff1752, \
  0xad763fd0c51ecb90, 0xeb0a306cb216ddc6, 0x2ed06db53ccb3113, 0x56b9a0ddfbe4f8f7, \
  0xfd9abf8f790fe601, 0x608e062d7003b9d1, 0xe1b15fb8d97bd7cf, 0x6276ab01740cd426, \
  0x3d4fe1c52a618130, 0x4e62fff9ea9b0e5f, 0x15a6c0a7ea555784, 0x15debaeb54217bd2, \
  0xa07747a26e6809ae, 0x4877315d1fbcc92d, 0xea488558fcc808f0, 0x337e8029ffc9b3ab, \
  0xbce797a134c2c04a, 0xbc2c218753aee6e4, 0xcc53c129243c7207, 0x643902238fea1cfb, \
  0xa264cce43572d68d, 0xb53593e52dbc6f85, 0x8691ff6a44a43ce, 0x58e29995ac96eb40, \
  0x356768e63e14e9ac, 0xd7498049b8bf7c5b, 0x44e323d300b1c96e, 0x3eaf8319a0d28bfd, \
  0xd4ac219b4a73e2bf, 0xbc113ed21a223e3a, 0xdc9254bf92782d, 0x1d9bf06d2371999f, \
  0xc445d7fc26805f0, 0x4e68a3d5c8d42077, 0x4e2d3dd7af82acaa, 0x7a071fe8c6d36bc, \
  0x6580f51bfe58a30e, 0x50876e72a1b77447, 0x58742b8fe11ed315, 0x77cabe5590047298, \
  0x6516e6727ec86798, 0x7e57cabf39e60d63, 0xd834707caee25aca, 0xa8c996ce75a1f3, \
  0x83e6e64bff79709a, 0x853e7e3ce490a54a, 0x18b2913fc77b03d5, 0xe41ee174b42652a, \
  0xdebdba9b2e8de64c, 0xf2a4c7418505a04f, 0xe70e7d8ddc6c3ee0, 0x3e7c03016ac31d55, \
  0x9af6414cab14207e, 0xe31e8742afb1300, 0x596f1d903ac99f13, 0x1ff11b6140d538b9, \
  0xb03598b347e014ff, 0xb605349ff961eec8, 0xcef0e8e225a1ed0f, 0x4618ddd3002afb31, \
  0xece5c4d58931926, 0xb5159fbb15fca5d7, 0x8980faac6636ac37, 0x2cfaf4e198383ed7, \
  0x3eac1d2d2eb867be, 0x3d6e711518cf4fa3, 0x6586fd808cbc196e, 0x383f564c863bc4, \
  0xb944ea3dfdef3780, 0xf89408828a606b3d, 0x470d6c118c462ead, 0x7a87293e0fbcc7d8, \
  0x50e5f5c98d267ff6, 0x612074e4dd529635, 0x833ececca97e1cd8, 0x2772eb0d9ff34d88, \
  0x9d9abcac63d7ec9d, 0x2709d713554ef540, 0xf07a6fa2e9a50089, 0x36217de71451e0fc, \
  0xe4cc22d314598098, 0xd1c4aaefb2f5ee2a, 0xb7a0fa9df0104f46, 0x68c384f23dc999a8, \
  0x2d1cbdde0a848599, 0xae8812439d602a31, 0x6b194248389768d9, 0x4a6aafa2142032b0, \
  0x38fad765508ab177, 0x5b943ac03bfe9244, 0x3dd41fd52b54c241, 0x730f26d43c5be93d, \
  0x8295a5e38fed17ca, 0x232eadbe467ef853, 0xb3ef59b2d73bf8af, 0x4b898d75a21019be, \
  0xbff4f117a8b24bd6, 0x6ab499cf71952003, 0xb9017b091a5e5dde, 0xb24010345214d12, \
  0xe21fee8711a4f7fe, 0xa0904e2c243128e9, 0x9bf7a26f87f06c81, 0x6d610e9961ac60b8, \
  0xafbe35f352be778, 0x115883c9b7091a8f, 0x5656d55145353abd, 0x4f2c833fa17e4e85, \
  0xfee9f50b6b5db8ff, 0x99a389271c07915b, 0xe2eba1f658727621, 0x22fec275ae894ae, \
  0xe5969eb786041478, 0x9134bccf9f26aa09, 0xb72e6810c97f3ff9, 0x1767fca1c60a7069, \
  0x6477c23acd4b9b1b, 0xd14ded37bed5d4db, 0x36d2ee0ed70eb869, 0x673a20fe618b7c1f, \
  0x1a8c578e8f63a708, 0x19ef8d5d6ecdae1a, 0x72aaa76ce3d11797, 0x979e37b7265d1d0, \
  0xb01de9beb7fb7eb6, 0xbec40141a7f437a9, 0x1ccc7cccd50539f9, 0x12e2ea59c65b8bb8, \
  0xe6133368e17182dd, 0x61fa293a6bdd880, 0x33192f6a976047e5, 0x5f0378a4e52dea5c, \
  0xabddfcebb8453bcd, 0xc6842c1ed593bccf, 0x866a7f7129a88461, 0x6d7d27c634f3c80c, \
  0xb270927e41946f4, 0xce1f6e3007a51e4d, 0x68f26720512b98c2, 0x2df1f0de51a3d9e, \
  0xd35dc2f9c7934c59, 0xfdaf1c8f92b27dbc, 0x6441407c1ab08993, 0xe49d3c9787764b9, \
  0x6d11f7b92ed4f2c3, 0xd27c7cc94b4c47e4, 0xb49a50dd4b889af8, 0x32618b89f3487aba, \
  0x3fa4d513e21c0f0b, 0xda94457938b8b339, 0x9befe58033bcad00, 0x1fa0d554b7664f37, \
  0xece8180dd46fa567, 0xf93bb18c1f3f5e1, 0x41e4929f05f5f4f, 0x14e29b2ed8a0b2fe, \
  0x5b22ffe28488428, 0x67cfd719146c11ac, 0x8e9d95a423445c2, 0x6fce43e647385403, \
  0x64287e6d386bf318, 0x5d725df555d824a3, 0xa0621e3008a6086f, 0x375f8addfede1afc, \
  0xcecf49d05b7ba204, 0x8fbc54139c33d22b, 0x465555f5cc2a9dd7, 0x4d117f4ad278e78c, \
  0x33d02adae30c3e5a, 0x8a7e1f6d7a2600b4, 0x5eda5b305648b841, 0x3000fbd097ad0afd, \
  0x1c06e7a805266896, 0x73010950f1f72f50, 0x835170ce31073eb7, 0x1dbffbb8175044fe, \
  0xaea05224dc3267e9, 0x6d5e6cee1b46abf9, 0xcfdb030358feb56e, 0x7b24a8dd127228fe, \
  0x1b444fa024faed35, 0x2dac053df71b1da8, 0xd7ace043791b9ad7, 0x1623b0e52a7c90f0, \
  0xf3f67f7cd7656e2, 0xe54e6263610ebfd7, 0x97f9788826ac18fc, 0x6ca069452c1c5543, \
  0xa391edcebe8ff6a5, 0x73cdeefc1a73fb2c, 0xffbdafc494887c52, 0x22e6291ed6993322, \
  0x4f7c610f6e02b6b3, 0xa4b3d6a2aeb9bf1b, 0x7953806ba3df6fcb, 0x4fd362f86dc9768f, \
  0x224b5a4c275297de, 0x8fa1f8b45742a044, 0x1a5a8ab6e0484c47, 0x797d0107d1ea07ac, \
  0x312568f2c4cddb05, 0xf3302b985a8aee5b, 0xb8bd5597d6b24481, 0x6d1df9da2b9fccfc, \
  0xa9023674f7b6fedc, 0x938664a7a4c1738, 0x6ce73da8f75f7320, 0xb5da6b0aa5367aa, \
  0xbc8ab4ac2e58d126, 0x844d7b1e97502ce6, 0xd4d7f139b31b99af, 0x49c52909c1f15a11, \
  0xd8e1648e8a117091, 0xbc659dfed9d97273, 0x755e930cccca792f, 0x24c6ac5aeba16649, \
  0xd6d20f6892cc151c, 0xade13493b7262bc0, 0x242dbcd2ecae7f2, 0x519bf9c424f90260, \
  0xb7247bb927de5266, 0x9842dd4157e40b0a, 0x37663f68c33316ab, 0x5163a538b8b2c1a6, \
  0xd3a0c9dcb5c9b7cb, 0x76b3d4d073af5853, 0xb4b7fc536181367e, 0x7dd6eb4ff7583fbf, \
  0x8663152fdaa226ea, 0x1108171dfa1568c7, 0xf1c9caf0beeb685a, 0x7972373ae1fa9656, \
  0xa509d221597af409, 0xb3d9a761c3a9a9bc, 0x85fe1bc72589644b, 0x5537f3356dc03ab0, \
  0xcaec26508549e6a3, 0x6242aa7ac077c3e6, 0x5c8c5f3e7674489b, 0x2a49815d90b848f2, \
  0x4f1493eb5a85b4e7, 0xd5e2df019fe6c6de, 0xcb9b810b202b2406, 0x1e966c668871b4e3, \
  0x3c355a9bda3b7480, 0x79cca8bdfeed2fed, 0x8dd83a07e5f4df0e, 0xa8541221dbe12af, \
  0x679c6105c5ed28c3, 0xcde0d3f5185b9cba, 0xc95578225e3d61be, 0x725ebdfa8c6f1c76, \
  0x846fe330164bc000, 0x759e1bd69a475e74, 0x2367b0aea18b4b1f, 0x46bf02054d62e53b, \
  0xaee242ef7e538bc3, 0xf1b8e59a05808d06, 0xb4ff9d97e33c18cf, 0x68c4ff7d78ae5d0a, \
  0x9a79b1fae3b2c8f0, 0xa4cc29f47da970d7, 0xe98cee3107497725, 0x3954c87c7fb99c6a, \
  0xbd348d91a499abfd, 0x32224bf8d57e4774, 0x2c5da1686e1f7fa, 0x3821061a25a45f1, \
  0x1a7d927b601cbc00, 0x81dfcec75da0c305, 0xea6259503052142a, 0x4816b08d6fff1853, \
  0x827f339397212985, 0x42eefd61d080d91d, 0xdfea7a317bccf6c7, 0x7e1acf6221de59f7, \
  0x25784f0f6873a89e, 0x396b1e33500786dc, 0x6b25d12a29acb03c, 0x3317f9a78622e9ea, \
  0x31a1b7def7b63e0d, 0xa196669f428abdbb, 0xc621005be723f7e5, 0x20f3c19868d0807f, \
  0x3e59cc4a20bcacde, 0xbdd76580d965856b, 0xc302f644cfb60d96, 0x6d910c8b6dc9289e, \
  0x96873056e853ac9b, 0x6ffec5dad7f34966, 0x5c1eac280f211bec, 0x43958a2bf13a4f2a, \
  0x171bef4b3cff4aac, 0x7c623e25596acd9e, 0xf94179ed263d7427, 0x6725a4fd02042323, \
  0xf57e93bffc6d4ec3, 0xec7d085664c25ab4, 0xdae2bd0fa0c1ad54, 0x77fd39b7221fc81c, \
  0x1839e83b932b627e, 0x3b0a1bca52bfc139, 0x5770e74818d349ee, 0x61dc75264dbf6d68, \
  0x4a4f6c8c8453b57, 0x4c0fdfcc160e2084, 0xf6c3bf7a3004e747, 0x70b58eda9121807a, \
  0x61b93a0325c16e6e, 0x874ef06a616f345e, 0x200969f294117fa2, 0x3fb73b1e6a2a3c4c, \
  0x17ee134a5897aa33, 0xc7214ea0b529e47a, 0x3b86dfaef9165a6f, 0x5ca4882a7b4348de, \
  0x156e71d51638537c, 0xe2f59e03549fe423, 0x898273fd27e42a92, 0x56d7b0faaa9eddcf, \
  0x9d35f93262299f4d, 0x6ef03e2150f45583, 0xf5e55b3b86305353, 0x7ddae97ea697eb35, \
  0x2662be2d3f085994, 0xd3c6f390e0a40d5c, 0xe6abbe73e6417043, 0x72fa2224a0b80385, \
  0xe4d778242b314a45, 0x176cc5241fa0eae8, 0xd3e67a14e580977f, 0x56ece299b6895375, \
  0xda6ea821c343fddf, 0xaea12297fdc8dc19, 0x5767774f4b1d93e3, 0x505a3213951d4a71, \
  0x82b89eafc4b6fdce, 0x56a12749c469026f, 0x42784dd12bc3046a, 0x70f904e695e2d2ee, \
  0x690dbd99920f814f, 0xa8e4ee2140a0ca4c, 0xfd3ad4f79d728e6e, 0x7ac856c4d715a098, \
  0xfee1486c74210ff7, 0x9797636033aebd88, 0x4a8aa82b09f9183d, 0x656728168070b6d6, \
  0xffce00f52b2d02c4, 0xc97b0614ce49bf7c, 0xbc66afec6bd64e6b, 0x5bcf917079b1d1c9, \
  0x7dcbe94eac351a01, 0x4aeb6ca53d868570, 0xa2d79673fc25aab5, 0x63500585fa8644e8, \
  0xc70f74ec3343bbe7, 0x477baee1f43d32de, 0x81728fe325f714f3, 0xd4d395f730a865d, \
  0x53c2de75cd15d8bb, 0x738a2d1dd1a873de, 0x38de02976c7a51a4, 0x7e34e8c2e5198fcb, \
  0x64ec773dbd1aa260, 0x51b3bbaf36bb0b1, 0x7d28bb86f712ecf6, 0x72c4b4969b178f90, \
  0xc230ee798a2fd14, 0xd2e5a2ba068003dc, 0x1f9c88a491909e0e, 0x1079b28fb301ae2a, \
  0xe7bf15e6fd147705, 0xc212f559b870c364, 0x1e41947faae53cf3, 0x4ecc398aef894bb8, \
  0x5d90de8367cec9ba, 0xfe916662f427072, 0x84cc7a059e2de84a, 0x2b8da2abbef92d74, \
  0xb3b8922b187b0037, 0xa5a2309876847fc4, 0xd3e986d6f59665f6, 0x58332414d302df9c, \
  0x719c3749a7888f6b, 0xa3b83442ed7bed02, 0x46618442bcd0afa3, 0x4acb3c35ae9747a0, \
  0xede44f0877c37eed, 0x1331e6411b13c6e2, 0x1f26fb661b391118, 0x42c2f2b42e1ebeb5, \
  0x4c89428f8033e950, 0xfd864c7cfc8e4147, 0x4e4ed1677e279576, 0x38d50b17b29af326, \
  0x70865bce1a38de6b, 0xe30b7b191a1ee92c, 0x8b4e8ba26d5f28a6, 0x4bd9ba97da60eda6, \
  0x11bc1e5dd498b27d, 0xce05a5870f12c086, 0xb288a0792cc1f118, 0x7943d95f62ad11fc, \
  0xab49ff919f9bfa28, 0x3cec63a69fcae39b, 0x23e809fb8a13bdf1, 0x65a72bfb16a7a947, \
  0xccfa6be1fbef3c6e, 0x7758261b37da392d, 0xd8cd355ffd291faa, 0x5045b1df64d6e089, \
  0x6dfb4d484ea4ec02, 0x4a3b0c5bd4eef01a, 0xd55d42cc01b42e0f, 0x640d4f4615f92982, \
  0x5741a2cc4fa79c2e, 0x5da84066d7ae35f1, 0xf3aafdfb7573b87, 0x78ea08ac9e8bd6d6, \
  0x58fe650c889c797c, 0xec56a1441a18a041, 0x76dfe690ec3a8c49, 0x3e577185ead3a201, \
  0x93a34e19da67776b, 0x5d15e1d2c5f12d91, 0xa2857cb0613c9886, 0x53556a715bd24897, \
  0x2ba1ca4258b62537, 0xe53f3b3848b1eb6d, 0xb8bfd20a3d2e597b, 0x54e0775b047bb332, \
  0x950def34a2eaec76, 0x299fafc313d7d385, 0xf589d349be45cc3d, 0x3d6530feb9a531b9, \
  0x58ed28bf4731da00, 0x6fb1af88afa2a6f1, 0x22c0fef0e0b9f435, 0x23695a50d2c6c5de, \
  0x7a412ac4c23ab, 0x13d375b06177fbd1, 0x95260c26f6f7a81b, 0x74cc2c5b006f208e, \
  0x2fc08e861b9c5c07, 0x830f9e397c4254c7, 0xd147b2077488526, 0x372a8d0aacc25642, \
  0x6f82c9156813783, 0xddc2e1f91fc8e693, 0x756f8b28641a6b72, 0x174b78f3b1a00359, \
  0x48096ae4a585296f, 0xefe4ff8b0684f8a5, 0x2d296bd316b12be9, 0x53bd76e64af0ef61, \
  0x7531e3c03f6f0160, 0x6d51a024ef89293a, 0x14bce3e1956963e3, 0x28029d8ce7f4b65, \
  0x4256e6687a79d47c, 0x1460b5511ee1c0a6, 0x81a6560b60fe89e8, 0x7b942547f037007c, \
  0x7d21594e42c3e766, 0x2ea5d3af3352b918, 0x65e74c100b1d6410, 0x4bd1952a693b3826, \
  0x3081a1bc438ff2cc, 0xf615c36d551c10f4, 0xe2f0006f044ed7a2, 0x7d3110b72d2ac16e, \
  0x19a6b6dbc1153035, 0xeeca9eff8db78f67, 0x3aa1ef24dfcb3d6a, 0x13a33365d4387107, \
  0xa77b6e3908cdd4bd, 0x7c07a59d1a99670e, 0xbe47c90395e362fe, 0x75801e4103a55097, \
  0xc6cf842d72866f09, 0x1eb932e1f53f74c2, 0x685546cf252e7cad, 0x658aa0b90f1a039f, \
  0xe353f6ba1ae39afe, 0xf1d5ba09f25b05db, 0x1e5bf553b7390fe3, 0x17b0d09b2db1484e, \
  0x400a6ca5f28ce95, 0x34b713688882a289, 0xcc73394ac45fd4a3, 0x46f4f77705f6b54d, \
  0xa2c0005f51332829, 0x108c13aac801f9a9, 0x746508c575134349, 0x16ee33e2d164230e, \
  0xc3010213da3ef89a, 0x9d912cba897519c0, 0x77dffd37779e5d16, 0x5b3c38aa10f4f231, \
  0x19fc8e9c4a2a2646, 0xebdea3b4cf907b26, 0x56dcc24c5eb20981, 0x46cf20e6929e537b, \
  0xc8f5873314b7d17d, 0x34a74a9eb7d612a, 0xc907675ca93f2fd5, 0x5f11831b303cfdc3, \
  0xac381e26062d5ae6, 0x160afa16146920af, 0xb8e153b753115dea, 0x6da7f3e1bfb0634a, \
  0xaa329e9a415eb7c2, 0x8e5fc7dc46e58222, 0xdc0f7205e0f5382b, 0x377e0aa78039eb1d, \
  0x284e003e03269e03, 0x8dd6f3d54ea730d1, 0xca15475964d97724, 0x34cc941fbb25bac9, \
  0xc54f2cb4d032057c, 0xa37d6af00de9e2a6, 0xc8c82be32e47dba2, 0x4a25190659024508, \
  0x1680b81351ab31d5, 0x6a3d68a57041768e, 0x88f6f1434f459301, 0x39cb2b53bcfd6387, \
  0x54c9fd154962525e, 0xf9da155c0b8a0178, 0x8c48f6d0bc12bc71, 0x76c2f949abe290b3, \
  0x2c5b55a2a6c99590, 0x1337909d5f4064d5, 0xefbed8de625449da, 0x1f2d4913f415449b, \
  0xada7b85a517ed424, 0x4e2938a1452246fc, 0x40c506c6a34654bb, 0x754f4793bc798b26, \
  0xe700577d1142dfc8, 0xfcdf77b95ffaf021, 0xf3e4d4e4bc0a7c3e, 0x6b5adf9cd677701, \
  0x3efcfc5fe04914a7, 0x3903135a99b5b623, 0xbdcadc76005baa59, 0x1e2f09c8aa239c54, \
  0xf931cbd903ddbeb5, 0xc88c0794a7795654, 0x6f214eb8f681030c, 0x4d463a210104d476, \
  0x729d7bb9778a929f, 0x62398e86a45990e1, 0x1cba6a3acb5e5bd6, 0xcfae294f9bd166f, \
  0x38c087929f373884, 0xec3b70edbcedb224, 0xd50eed303adc9fab, 0x51f2201063ce6976, \
  0xc38bc869f6eef52c, 0x878e6596bf16627e, 0x6b3d8eafe1b6c522, 0x7230689f4031fc2, \
  0x3f3e9e3e1d77a616, 0xe64f2afe4d6c7059, 0x4c002d809bd14dfc, 0x685e11e8c39360bd, \
  0xc7e670b999addeba, 0xebc3983b3adf484a, 0xe5a567524c81bb38, 0xcf22cd325486e1f, \
  0x7e5239f77ab9fb60, 0x914f1940155aedef, 0xce062bb97c85eccf, 0x4f2726838506b5cc, \
  0x2b1471f9f725a515, 0x255925735448781f, 0x17af302aac0bd91e, 0x453508404747fa92, \
  0x425b15ce6d221b99, 0x739f3c247c3da95c, 0xbd389aeeb3046f15, 0x6e0e15d17c5575d0, \
  0x4d100e7b24fc1390, 0x4ebb98037dd37847, 0xb3ada4087fdbd515, 0x724953ddff16e1d8, \
  0x10ceef4d351438b8, 0xd41acf40de1df4fd, 0x9849591f9b730280, 0xa4b73cf3ab85431, \
  0x3b5801e94fb7040d, 0x107057adabc0ce0e, 0x6b51758544fc8616, 0x4b8012a40fa9aec4, \
  0xbfc7035ef80650dd, 0x689547814707a9e2, 0xdf5fc385f691fb09, 0x5042617d2e90b2e4, \
  0xffc8dea4a5de91cf, 0x6eb7557b3085e60d, 0x94ce8ec17dd1a7cb, 0x6a78eca6920d9e43, \
  0x7f0854a63ea0c120, 0x755f65fa7fa31407, 0x65c108b3a434e494, 0x6d83e8fcb62eea5f, \
  0x3f45c990fba89a0d, 0xdf9ef396999c5280, 0xc7f1ff22d31f1f35, 0xe3ab23b12ded853, \
  0x664238c35bdc9515, 0x534f16085b0ed277, 0x6a33b64388c9ffc6, 0x4a4b571939046c54, \
  0xa00105db95b1d13c, 0xa7635c664b598156, 0xc41fc0f3709bf1fc, 0x4e447bcbea28f6cc, \
  0x22d066463ecca103, 0xd9b14cf0d9a7bf3c, 0x14e0f56bf41f03b0, 0x5cf95802ff3350c5, \
  0xf59ea6e2319ac183, 0x5558f9ac5ca50923, 0x36347abf93ad8cd7, 0x195f45395defefe6, \
  0xc951bfe598deb6d8, 0xc2af13be0fe23608, 0x822a8e1ec96973be, 0x5b82c02ed49a7301, \
  0x2bbabbb18bc76baf, 0xedd4f6deac2ceb0f, 0xc5d0f04624aa7184, 0x1d20e775ee6a546b, \
  0x1c38e95c8de3f76c, 0xb7a978cbe3fb7624, 0xcc7582ba19f10d60, 0x14d342492575f17e, \
  0xbb92bf08b5d9ff7c, 0x8eb61a15b3f99997, 0xbe9d47807c31e8a7, 0x7d4a2019fad32431, \
  0x5d13b5617887b80e, 0xa2d53b863767ae1a, 0x6012cf2c60c6ad86, 0x257c3ff76623a65b, \
  0x94d06719267264ab, 0xec7372fe574bf6f8, 0xa37e23769b742655, 0x37523dc4ef6542c, \
  0x939ca31abd4d2ae5, 0x6a6918565c018b02, 0x135762edaf54b78e, 0x76eac66337848e9, \
  0xcc67641fab540ebd, 0x15cd30b2227da7b7, 0x3d1930c1f388266f, 0x312d7526fec9af95, \
  0x9e1cb520c2246750, 0x6cf8a81732dd6b96, 0x8191ac3b02bd6abe, 0xbbf86f014e65675, \
  0xe8a5ea3b40e1a876, 0xfbc0e6d97c50031d, 0xdf448a09db324a33, 0x36d30e7bda3785b8, \
  0xe16dabcd68dbf2e4, 0xaffe371f80b5e3bc, 0x8a4b28e7a08fa727, 0x60081214468b61c7, \
  0xe7ab40aee86266b, 0x546027c92bb293e1, 0xdf512b44c03f1a86, 0x3dc5fdee74a57f79, \
  0xc17f34747d6ac191, 0x6ca8b54028f39ef3, 0xac72fe7b45c72055, 0x423664ed2d10ce66, \
  0x39dba78f58ff561, 0x658dd75540aff4a2, 0x8d24a1f577c13bd3, 0xe84df07d25d1cb9, \
  0xabe1d609845271d4, 0xe18bdf4fed0342a2, 0x9692a0fe080273d6, 0x369c8c608dad6654, \
  0xe1d2b613ae900dce, 0xba83b7817402107d, 0x8984b274e0575c77, 0x5a8e88e3f224e0bc, \
  0xf5ea2619e4645f01, 0xe27500f44fb4467b, 0xb6958c16b0056125, 0x60a6055e17aa8cca, \
  0x56430910474aaa9, 0x53d159d7521ee0c, 0x84142b091856e27c, 0x5c15b930121bcdec, \
  0x380926a9e7cc9d71, 0x915308f40077acd2, 0x72135a6917c4eee2, 0x205631428a49011c, \
  0x41f45b2f39bf2524, 0xdc037223e355321e, 0xc392c16a0bf90f62, 0x2b60dc345778c00, \
  0x50e2108c78913583, 0xff6d3ad1f2d58940, 0xda22a8758f7acc1f, 0x702142a84d1828a1, \
  0x8bebea8cf6709919, 0x139696e74ff72e19, 0xd0041e86cb5cd76b, 0x4f48c1cf6c45b6d, \
  0x257a244f7d7976b7, 0xd0be70973a1a15d0, 0x6a0b3929b03f7eb8, 0x7c0cb6bd1c2f852a, \
  0x6b30595dda3ebd73, 0x25837ce14c736b43, 0x19a3c607d79168c8, 0x3a4c29d5dd33f9ea, \
  0x2ae30451b9ebd2e3, 0xd552ce31c1292d09, 0xb68a7d674f6ba906, 0x30bcc6efa6dba36d, \
  0xe1b9e520eccef667, 0x8e1678724c7dc41f, 0x64fd353aef761bed, 0x1fa25e17b64e1b94, \
  0x7661a70904d1ac3, 0x8a0a25a8f470b430, 0x6335df5933d1471c, 0x3c131a8500776c75, \
  0xf4802bdb4881f38b, 0xc79cacdd6537e8fd, 0x35e68911a557c29b, 0x3f3efa72504f72cc, \
  0x116f6d102137a3c5, 0xbe168bce8e6b418d, 0xfd5d81e8d529e561, 0x15a321ac4e8d40cd, \
  0x7f2e6c9785826574, 0xbd362ac55d67097a, 0x68cba4d6b3aa28c0, 0x7f8b32060af90c85, \
  0x41f80444dfaa65a2, 0x243cd9f1cf9ef52c, 0xcd8ba9eac21f2282, 0xa102d0a390666b9, \
  0x5fcd953f7b772577, 0x85fb8962ca5f31df, 0x1bd6f9feaec061fa, 0xbf1b1a56ddb7476, \
  0xa029ded7c0b4f1fe, 0x75243613710ea667, 0x86ebd4d2ff8a7df3, 0x3fdb1604fd24155c, \
  0xd522d9ef94212c06, 0x80a8b872a2f92ad7, 0x2871e301114f62e2, 0x41eaa17c090bff77, \
  0x9e59edcdd0d8c17a, 0xd3220e478864f3d5, 0x205e4fc399f0535d, 0x3e0592ce843fdcef, \
  0x3e7a6d677e20fa6d, 0xed8140ee57916b19, 0x94e99dd0eff291, 0x4a9f911e61b1c23d, \
  0xd46dd6bc5537f853, 0xbc68f72954d58231, 0x1741c1e4211b4755, 0x2a8d285159f33f53, \
  0xea7412b7863c0a4f, 0x323fd77e0289760c, 0xf242d473009b13f5, 0x40f9b0a720920dba, \
  0x5d2845a6acca49f3, 0xb1b09caaaa685b1c, 0x1bdc68904b16fb09, 0x533e138873323d35, \
  0xf984134f9de4016b, 0xa45c90dc17b21bc5, 0xb2631bce95929ed7, 0x3561de2009097dd7, \
  0xcc5c31272fc4f819, 0x2f329dab964b352e, 0x2a052600ed3f3d7, 0x5106662cfae01d95, \
  0x40b4a85560036a2a, 0xe17fa646f84a6146, 0x3dc1e53ac64348a, 0x286365a9893f054f

#define fs_x25519_comb_start_glue_table_7b80dea03067_elements \
  0x5d6247fae15174bd, 0xbacef622507f986c, 0xcc2a2ba74690f38b, 0x48993ab8df24326e, \
  0x1f47886d16bccefe, 0xf155ddefac9ce45a, 0xcb375337a3d7d47b, 0x7507be82c86719ad, \
  0x1, 0x0, 0x0, 0x0, \
  0x57145e2df591a2f7, 0x4d241551d88de37b, 0xc25c461a3f3017c6, 0x5204a8f63a725439

#if defined(FS_X25519_USE_PORTABLE) || defined(FS_X25519_EXTERNAL_ASSEMBLY)

FS_X25519_INLINE uint64_t fs_x25519_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

FS_X25519_INLINE uint64_t fs_x25519_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
FS_X25519_INLINE uint64_t fs_x25519_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? fs_x25519_barrier(x) : x;
}

/* Comparisons of secrets. */
FS_X25519_INLINE uint64_t fs_x25519_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)fs_x25519_sbb(&borrow, 0, a, b);
  return borrow;
}

FS_X25519_INLINE uint64_t fs_x25519_secret_same(uint64_t a, uint64_t b) {
  return fs_x25519_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
FS_X25519_LOCAL uint64_t fs_x25519_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= fs_x25519_mask(fs_x25519_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

FS_X25519_INLINE uint64_t fs_x25519_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define FS_X25519_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t fs_x25519_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t fs_x25519_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t fs_x25519_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
FS_X25519_INLINE size_t fs_x25519_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
FS_X25519_INLINE uint64_t fs_x25519_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(FS_X25519_LOOSE_WORDS)
  if (bytes == 8) return *(const fs_x25519_loose64 *)(start + at);
  if (bytes == 4) return *(const fs_x25519_loose32 *)(start + at);
  if (bytes == 2) return *(const fs_x25519_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[fs_x25519_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
FS_X25519_INLINE void fs_x25519_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(FS_X25519_LOOSE_WORDS)
  if (bytes == 8) *(volatile fs_x25519_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile fs_x25519_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile fs_x25519_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[fs_x25519_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define FS_X25519_ADVANCED(pointer, count) (fs_x25519_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define FS_X25519_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define FS_X25519_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define FS_X25519_TRAP() abort()
#define FS_X25519_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define FS_X25519_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define FS_X25519_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
FS_X25519_INLINE void fs_x25519_wipe_registers(void) {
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
typedef uint64_t fs_x25519_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t fs_x25519_chunk;
#endif

/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_X25519_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(FS_X25519_HAS_INT128) && !defined(__clang__)
#define FS_X25519_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(FS_X25519_HAS_INT128)
#define FS_X25519_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define FS_X25519_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif
#if defined(FS_X25519_USE_PORTABLE)
#define FS_X25519_BY_KERNELS(portable, assembly) portable
#else
#define FS_X25519_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
FS_X25519_INLINE void fs_x25519_wipe_chunks(volatile fs_x25519_chunk *at, size_t count) {
  const fs_x25519_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  fs_x25519_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define FS_X25519_DEFINE_WIPE(name, bytes) \
  FS_X25519_OUT_OF_LINE void name(void) { \
    fs_x25519_chunk used[(bytes + 63) / 64 * (64 / sizeof(fs_x25519_chunk))]; \
    fs_x25519_wipe_chunks(used, sizeof used / sizeof(fs_x25519_chunk)); \
  }

static const uint64_t fs_x25519_comb_glue_table_c43d0f07d2de_portable[] = {fs_x25519_comb_glue_table_c43d0f07d2de_elements};

static const uint64_t fs_x25519_comb_start_glue_table_7b80dea03067_portable[] = {fs_x25519_comb_start_glue_table_7b80dea03067_elements};

FS_X25519_LOCAL void fs_x25519_clamp_glue_portable(uint64_t *out, const uint8_t *bytes) {
  ((volatile uint64_t *)out)[0] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 0, 8)) >> 3)) << 3));
  ((volatile uint64_t *)out)[1] = fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 8, 8));
  ((volatile uint64_t *)out)[2] = fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 16, 8));
  ((volatile uint64_t *)out)[3] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 24, 8)) & UINT64_C(0x3fffffffffffffff))) + UINT64_C(0x4000000000000000)));
}

FS_X25519_LOCAL void fs_x25519_load_coordinate_glue_portable(uint64_t *out, const uint8_t *bytes) {
  ((volatile uint64_t *)out)[0] = fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 0, 8));
  ((volatile uint64_t *)out)[1] = fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 8, 8));
  ((volatile uint64_t *)out)[2] = fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 16, 8));
  ((volatile uint64_t *)out)[3] = fs_x25519_barrier((fs_x25519_barrier(fs_x25519_fetch(bytes, 1, 24, 8)) & UINT64_C(0x7fffffffffffffff)));
}

FS_X25519_OUT_OF_LINE void fs_x25519_invert_words_glue_portable(uint64_t *out, const uint64_t *x) {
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
  FS_X25519_KEEP(start);
  FS_X25519_KEEP(first);
  FS_X25519_KEEP(second);
  FS_X25519_KEEP(third);
  FS_X25519_KEEP(matrix);
  FS_X25519_KEEP(negative);
  FS_X25519_KEEP(fg);
  FS_X25519_KEEP(de);
  ((volatile uint64_t *)start)[0] = UINT64_C(0x8000000000000000);
  ((volatile uint64_t *)start)[1] = UINT64_C(0x7ffffffffffffff6);
  ((volatile uint64_t *)start)[2] = fs_x25519_barrier(x[0]);
  ((volatile uint64_t *)start)[3] = UINT64_C(1);
  ((volatile uint64_t *)start)[4] = UINT64_C(0);
  ((volatile uint64_t *)start)[5] = UINT64_C(0);
  ((volatile uint64_t *)start)[6] = UINT64_C(1);
  FS_X25519_RUN(divsteps, first, start);
  ((volatile uint64_t *)fg)[0] = UINT64_C(0xffffffffffffffed);
  ((volatile uint64_t *)fg)[1] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[2] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[3] = UINT64_C(0xffffffffffffffff);
  ((volatile uint64_t *)fg)[4] = fs_x25519_barrier(x[0]);
  ((volatile uint64_t *)fg)[5] = fs_x25519_barrier(x[1]);
  ((volatile uint64_t *)fg)[6] = fs_x25519_barrier(x[2]);
  ((volatile uint64_t *)fg)[7] = fs_x25519_barrier((fs_x25519_barrier(x[3]) + UINT64_C(0x8000000000000000)));
  FS_X25519_RUN(divsteps, second, first);
  ((volatile uint64_t *)de)[0] = UINT64_C(0);
  ((volatile uint64_t *)de)[1] = UINT64_C(0);
  ((volatile uint64_t *)de)[2] = UINT64_C(0);
  ((volatile uint64_t *)de)[3] = UINT64_C(0);
  ((volatile uint64_t *)de)[4] = UINT64_C(0x10000000000);
  ((volatile uint64_t *)de)[5] = UINT64_C(0);
  ((volatile uint64_t *)de)[6] = UINT64_C(0);
  ((volatile uint64_t *)de)[7] = UINT64_C(0);
  FS_X25519_RUN(divsteps, third, second);
  next = UINT64_C(64);
  round = UINT64_C(1);
  while (fs_x25519_opaque_if_narrow(fs_x25519_is_below(round, 10))) {
    ((volatile uint64_t *)matrix)[0] = fs_x25519_barrier((fs_x25519_barrier(third[3]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[1] = fs_x25519_barrier((fs_x25519_barrier(third[4]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[2] = fs_x25519_barrier((fs_x25519_barrier(third[5]) + UINT64_C(0x1000000000000000)));
    ((volatile uint64_t *)matrix)[3] = fs_x25519_barrier((fs_x25519_barrier(third[6]) + UINT64_C(0x1000000000000000)));
    FS_X25519_RUN(divsteps_fg, fg + (size_t)next / 8, matrix, fg + (size_t)now / 8);
    ((volatile uint64_t *)start)[0] = fs_x25519_barrier(third[0]);
    ((volatile uint64_t *)start)[1] = fs_x25519_barrier((fs_x25519_barrier(fg[(size_t)next / 8]) >> 1));
    ((volatile uint64_t *)start)[2] = fs_x25519_barrier(fg[(size_t)(next + 32) / 8]);
    FS_X25519_RUN(divsteps, first, start);
    FS_X25519_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
    FS_X25519_RUN(divsteps, second, first);
    FS_X25519_RUN(divsteps, third, second);
    now = next;
    next = (UINT64_C(64) - now);
    round = (round + 1);
  }
  ((volatile uint64_t *)negative)[0] = fs_x25519_barrier((UINT64_C(0) - fs_x25519_barrier((fs_x25519_barrier(third[1]) & 1))));
  ((volatile uint64_t *)matrix)[0] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(third[3]) ^ fs_x25519_barrier(negative[0]))) - fs_x25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[1] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(third[4]) ^ fs_x25519_barrier(negative[0]))) - fs_x25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[2] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(third[5]) ^ fs_x25519_barrier(negative[0]))) - fs_x25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  ((volatile uint64_t *)matrix)[3] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(third[6]) ^ fs_x25519_barrier(negative[0]))) - fs_x25519_barrier(negative[0]))) + UINT64_C(0x1000000000000000)));
  FS_X25519_RUN(divsteps_de, de + (size_t)next / 8, matrix, de + (size_t)now / 8);
  FS_X25519_RUN(divsteps_reduce, out, de + (size_t)next / 8);
}

FS_X25519_LOCAL void fs_x25519_invert_glue_portable(uint64_t *out, const uint64_t *a) {
  FS_X25519_RUN(reduce, out, a);
  fs_x25519_invert_words_glue_portable(out, out);
}

FS_X25519_OUT_OF_LINE void fs_x25519_store_quotient_glue_portable(uint8_t *out, const uint64_t *x, const uint64_t *z) {
  uint64_t u[4];
  FS_X25519_KEEP(u);
  fs_x25519_invert_glue_portable(u, z);
  FS_X25519_RUN(mul, u, u, x);
  FS_X25519_RUN(reduce, u, u);
  fs_x25519_put(out, 1, 0, 8, fs_x25519_barrier(u[0]));
  fs_x25519_put(out, 1, 8, 8, fs_x25519_barrier(u[1]));
  fs_x25519_put(out, 1, 16, 8, fs_x25519_barrier(u[2]));
  fs_x25519_put(out, 1, 24, 8, fs_x25519_barrier(u[3]));
}

FS_X25519_OUT_OF_LINE uint64_t fs_x25519_x25519_glue_portable_unwiped(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point) {
  uint64_t state[16];
  uint64_t u[4];
  uint64_t k[4];
  uint8_t bits[40];
  uint64_t bit = 0;
  FS_X25519_KEEP(state);
  FS_X25519_KEEP(u);
  FS_X25519_KEEP(k);
  FS_X25519_KEEP(bits);
  fs_x25519_clamp_glue_portable(k, scalar);
  fs_x25519_put(bits, 1, 0, 8, fs_x25519_barrier(k[0]));
  fs_x25519_put(bits, 1, 8, 8, fs_x25519_barrier(k[1]));
  fs_x25519_put(bits, 1, 16, 8, fs_x25519_barrier(k[2]));
  fs_x25519_put(bits, 1, 24, 8, fs_x25519_barrier(k[3]));
  fs_x25519_put(bits, 1, 32, 8, UINT64_C(0));
  fs_x25519_load_coordinate_glue_portable(u, point);
  ((volatile uint64_t *)state)[0] = UINT64_C(1);
  ((volatile uint64_t *)state)[1] = UINT64_C(0);
  ((volatile uint64_t *)state)[2] = UINT64_C(0);
  ((volatile uint64_t *)state)[3] = UINT64_C(0);
  ((volatile uint64_t *)state)[4] = UINT64_C(0);
  ((volatile uint64_t *)state)[5] = UINT64_C(0);
  ((volatile uint64_t *)state)[6] = UINT64_C(0);
  ((volatile uint64_t *)state)[7] = UINT64_C(0);
  ((volatile uint64_t *)state)[8] = fs_x25519_barrier(u[0]);
  ((volatile uint64_t *)state)[9] = fs_x25519_barrier(u[1]);
  ((volatile uint64_t *)state)[10] = fs_x25519_barrier(u[2]);
  ((volatile uint64_t *)state)[11] = fs_x25519_barrier(u[3]);
  ((volatile uint64_t *)state)[12] = UINT64_C(1);
  ((volatile uint64_t *)state)[13] = UINT64_C(0);
  ((volatile uint64_t *)state)[14] = UINT64_C(0);
  ((volatile uint64_t *)state)[15] = UINT64_C(0);
  bit = UINT64_C(0xff);
  while (fs_x25519_opaque_if_narrow(!fs_x25519_is_same(bit, 0))) {
    bit = (bit - 1);
    FS_X25519_RUN(ladder_step, state, u, fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(fs_x25519_fetch(bits, 1, (size_t)(bit >> 3), 4)) >> ((bit & 7) & 63))) & 3)) + 1)) >> 1)) & 1)));
  }
  fs_x25519_store_quotient_glue_portable(out, state, state + 4);
  return fs_x25519_barrier(fs_x25519_secret_below(UINT64_C(0), fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(fs_x25519_fetch(out, 1, 0, 8)) | fs_x25519_barrier(fs_x25519_fetch(out, 1, 8, 8)))) | fs_x25519_barrier(fs_x25519_fetch(out, 1, 16, 8)))) | fs_x25519_barrier(fs_x25519_fetch(out, 1, 24, 8))))));
}

FS_X25519_OUT_OF_LINE uint64_t fs_x25519_x25519_glue_portable_below_gap(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point) {
  uint64_t its_gap[4];
  FS_X25519_KEEP(its_gap);
  const uint64_t its_result = fs_x25519_x25519_glue_portable_unwiped(out, scalar, point);
  FS_X25519_KEEP(its_gap);
  return its_result;
}

FS_X25519_DEFINE_WIPE(fs_x25519_x25519_glue_portable_wipe, FS_X25519_BY_KERNELS(FS_X25519_STACK(1848, 846, 90), FS_X25519_STACK(2080, 0, 90)))

FS_X25519_LOCAL uint64_t fs_x25519_x25519_glue_portable(uint8_t *out, const uint8_t *scalar, const uint8_t *point) {
  const uint64_t its_result = fs_x25519_x25519_glue_portable_below_gap(out, scalar, point);
  fs_x25519_x25519_glue_portable_wipe();
  return its_result;
}

FS_X25519_OUT_OF_LINE void fs_x25519_multiply_base_glue_portable(uint64_t *point, const uint64_t *scalar) {
  uint64_t found[12];
  uint64_t entry[12];
  uint64_t teeth[1];
  uint64_t index[1];
  uint8_t bits[40];
  uint64_t step = 0;
  uint64_t block = 0;
  uint64_t row = 0;
  FS_X25519_KEEP(found);
  FS_X25519_KEEP(entry);
  FS_X25519_KEEP(teeth);
  FS_X25519_KEEP(index);
  FS_X25519_KEEP(bits);
  fs_x25519_put(bits, 1, 0, 8, fs_x25519_barrier(scalar[0]));
  fs_x25519_put(bits, 1, 8, 8, fs_x25519_barrier(scalar[1]));
  fs_x25519_put(bits, 1, 16, 8, fs_x25519_barrier(scalar[2]));
  fs_x25519_put(bits, 1, 24, 8, fs_x25519_barrier(scalar[3]));
  fs_x25519_put(bits, 1, 32, 8, UINT64_C(0));
  ((volatile uint64_t *)point)[0] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[0]);
  ((volatile uint64_t *)point)[1] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[1]);
  ((volatile uint64_t *)point)[2] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[2]);
  ((volatile uint64_t *)point)[3] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[3]);
  ((volatile uint64_t *)point)[4] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[4]);
  ((volatile uint64_t *)point)[5] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[5]);
  ((volatile uint64_t *)point)[6] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[6]);
  ((volatile uint64_t *)point)[7] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[7]);
  ((volatile uint64_t *)point)[8] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[8]);
  ((volatile uint64_t *)point)[9] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[9]);
  ((volatile uint64_t *)point)[10] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[10]);
  ((volatile uint64_t *)point)[11] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[11]);
  ((volatile uint64_t *)point)[12] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[12]);
  ((volatile uint64_t *)point)[13] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[13]);
  ((volatile uint64_t *)point)[14] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[14]);
  ((volatile uint64_t *)point)[15] = fs_x25519_barrier(fs_x25519_comb_start_glue_table_7b80dea03067_portable[15]);
  row = UINT64_C(3);
  while (fs_x25519_opaque_if_narrow(fs_x25519_is_below(step, 52))) {
    ((volatile uint64_t *)teeth)[0] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(fs_x25519_fetch(bits, 1, (size_t)(((UINT64_C(20) * block) + row) >> 3), 4)) >> ((((UINT64_C(20) * block) + row) & 7) & 63))) & UINT64_C(0x11111)));
    ((volatile uint64_t *)index)[0] = fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(fs_x25519_low_product(fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(teeth[0]) ^ fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(teeth[0]) >> 16)) - 1)))) & 0x1111)), 0x1248)) >> 12)) & 15));
    FS_X25519_RUN(look_up_scalar, found, fs_x25519_comb_glue_table_c43d0f07d2de_portable + (size_t)(UINT64_C(0x600) * block) / 8, index);
    if (!fs_x25519_is_same(step, 0)) {
      FS_X25519_RUN(edwards_add_affine, point, point, entry);
      if (!fs_x25519_is_same(block, 0)) {
      } else {
        FS_X25519_RUN(edwards_double, point, point);
      }
    }
    FS_X25519_RUN(edwards_negate_affine, entry, found, fs_x25519_barrier((fs_x25519_barrier((fs_x25519_barrier(teeth[0]) >> 16)) ^ 1)));
    step = (step + 1);
    if (fs_x25519_is_below(block, 12)) {
      block = (block + 1);
    } else {
      block = UINT64_C(0);
      row = (row - 1);
    }
  }
  FS_X25519_RUN(edwards_add_affine, point, point, entry);
}

FS_X25519_OUT_OF_LINE void fs_x25519_x25519_base_glue_portable_unwiped(uint8_t *out, const uint8_t *scalar) {
  uint64_t point[16];
  uint64_t k[4];
  uint64_t sum[4];
  uint64_t difference[4];
  FS_X25519_KEEP(point);
  FS_X25519_KEEP(k);
  FS_X25519_KEEP(sum);
  FS_X25519_KEEP(difference);
  fs_x25519_clamp_glue_portable(k, scalar);
  fs_x25519_multiply_base_glue_portable(point, k);
  FS_X25519_RUN(add, sum, point + 8, point + 4);
  FS_X25519_RUN(sub, difference, point + 8, point + 4);
  fs_x25519_store_quotient_glue_portable(out, sum, difference);
}

FS_X25519_OUT_OF_LINE void fs_x25519_x25519_base_glue_portable_below_gap(uint8_t *out, const uint8_t *scalar) {
  uint64_t its_gap[4];
  FS_X25519_KEEP(its_gap);
  fs_x25519_x25519_base_glue_portable_unwiped(out, scalar);
  FS_X25519_KEEP(its_gap);
}

FS_X25519_DEFINE_WIPE(fs_x25519_x25519_base_glue_portable_wipe, FS_X25519_BY_KERNELS(FS_X25519_STACK(1808, 715, 55), FS_X25519_STACK(2040, 0, 55)))

FS_X25519_LOCAL void fs_x25519_x25519_base_glue_portable(uint8_t *out, const uint8_t *scalar) {
  fs_x25519_x25519_base_glue_portable_below_gap(out, scalar);
  fs_x25519_x25519_base_glue_portable_wipe();
}

#define fs_x25519_x25519_glue fs_x25519_x25519_glue_portable
#define fs_x25519_x25519_base_glue fs_x25519_x25519_base_glue_portable

#else /* glue */

#if defined(FS_X25519_USE_AVX2) || defined(FS_X25519_USE_ADX) || defined(FS_X25519_USE_BASELINE)
#define FS_X25519_BY_SET FS_X25519_FIXED
#define FS_X25519_BY_SET_AND_CPU FS_X25519_BY_CPU
#else
#define FS_X25519_BY_SET FS_X25519_DISPATCH
#define FS_X25519_BY_SET_AND_CPU FS_X25519_DISPATCH
#endif

#define FS_X25519_LISTED(...) #__VA_ARGS__
#define FS_X25519_LIST(elements) FS_X25519_LISTED(elements)

#if defined(FS_X25519_ENTRIES)
#define fs_x25519_x25519_glue_baseline_110f865145b0 fs_x25519_x25519_glue_baseline_110f865145b0_win64
#define fs_x25519_x25519_base_glue_baseline_f6514bf49e3e fs_x25519_x25519_base_glue_baseline_f6514bf49e3e_win64
#define fs_x25519_x25519_glue_baseline_91e9adccbad4 fs_x25519_x25519_glue_baseline_91e9adccbad4_win64
#define fs_x25519_x25519_base_glue_baseline_ea9de991c8e4 fs_x25519_x25519_base_glue_baseline_ea9de991c8e4_win64
#define fs_x25519_x25519_glue_adx_f71cc05f2187 fs_x25519_x25519_glue_adx_f71cc05f2187_win64
#define fs_x25519_x25519_base_glue_adx_ad97f024cea4 fs_x25519_x25519_base_glue_adx_ad97f024cea4_win64
#define fs_x25519_x25519_glue_adx_7cdfd5eed9a4 fs_x25519_x25519_glue_adx_7cdfd5eed9a4_win64
#define fs_x25519_x25519_base_glue_adx_1edcce73bbe6 fs_x25519_x25519_base_glue_adx_1edcce73bbe6_win64
#define fs_x25519_x25519_glue_adx_1fa2f6ac7646 fs_x25519_x25519_glue_adx_1fa2f6ac7646_win64
#define fs_x25519_x25519_base_glue_adx_a234cbcc9de0 fs_x25519_x25519_base_glue_adx_a234cbcc9de0_win64
#define fs_x25519_x25519_glue_avx2_7b176c47390d fs_x25519_x25519_glue_avx2_7b176c47390d_win64
#define fs_x25519_x25519_base_glue_avx2_d2fffdda2881 fs_x25519_x25519_base_glue_avx2_d2fffdda2881_win64
#define fs_x25519_x25519_glue_avx2_d9592bef3828 fs_x25519_x25519_glue_avx2_d9592bef3828_win64
#define fs_x25519_x25519_base_glue_avx2_be7a1b3021a6 fs_x25519_x25519_base_glue_avx2_be7a1b3021a6_win64
#define fs_x25519_x25519_glue_avx2_f9f83bad9686 fs_x25519_x25519_glue_avx2_f9f83bad9686_win64
#define fs_x25519_x25519_base_glue_avx2_8f1cd8249efc fs_x25519_x25519_base_glue_avx2_8f1cd8249efc_win64
#endif

FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_baseline_110f865145b0(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_baseline_91e9adccbad4(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_adx_f71cc05f2187(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_adx_7cdfd5eed9a4(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_adx_1fa2f6ac7646(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_avx2_7b176c47390d(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_avx2_d9592bef3828(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
FS_X25519_EXTERN uint64_t fs_x25519_x25519_glue_avx2_f9f83bad9686(
    uint8_t *out, const uint8_t *scalar, const uint8_t *point);
#define fs_x25519_x25519_glue_pick(...) \
  (FS_X25519_HAS_AVX2 ? (FS_X25519_CPU == 2 ? fs_x25519_x25519_glue_avx2_f9f83bad9686 __VA_ARGS__ : \
     FS_X25519_CPU == 1 ? fs_x25519_x25519_glue_avx2_d9592bef3828 __VA_ARGS__ : \
     fs_x25519_x25519_glue_avx2_7b176c47390d __VA_ARGS__) : \
   FS_X25519_HAS_ADX ? (FS_X25519_CPU == 2 ? fs_x25519_x25519_glue_adx_1fa2f6ac7646 __VA_ARGS__ : \
     FS_X25519_CPU == 1 ? fs_x25519_x25519_glue_adx_7cdfd5eed9a4 __VA_ARGS__ : \
     fs_x25519_x25519_glue_adx_f71cc05f2187 __VA_ARGS__) : \
   (FS_X25519_CPU == 2 ? fs_x25519_x25519_glue_baseline_91e9adccbad4 __VA_ARGS__ : \
     fs_x25519_x25519_glue_baseline_110f865145b0 __VA_ARGS__))
FS_X25519_BY_SET_AND_CPU(uint64_t, return, fs_x25519_x25519_glue, (
    uint8_t *out, const uint8_t *scalar, const uint8_t *point), (out, scalar, point))

FS_X25519_EXTERN void fs_x25519_x25519_base_glue_baseline_f6514bf49e3e(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_baseline_ea9de991c8e4(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_adx_ad97f024cea4(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_adx_1edcce73bbe6(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_adx_a234cbcc9de0(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_avx2_d2fffdda2881(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_avx2_be7a1b3021a6(uint8_t *out, const uint8_t *scalar);
FS_X25519_EXTERN void fs_x25519_x25519_base_glue_avx2_8f1cd8249efc(uint8_t *out, const uint8_t *scalar);
#define fs_x25519_x25519_base_glue_pick(...) \
  (FS_X25519_HAS_AVX2 ? (FS_X25519_CPU == 2 ? fs_x25519_x25519_base_glue_avx2_8f1cd8249efc __VA_ARGS__ : \
     FS_X25519_CPU == 1 ? fs_x25519_x25519_base_glue_avx2_be7a1b3021a6 __VA_ARGS__ : \
     fs_x25519_x25519_base_glue_avx2_d2fffdda2881 __VA_ARGS__) : \
   FS_X25519_HAS_ADX ? (FS_X25519_CPU == 2 ? fs_x25519_x25519_base_glue_adx_a234cbcc9de0 __VA_ARGS__ : \
     FS_X25519_CPU == 1 ? fs_x25519_x25519_base_glue_adx_1edcce73bbe6 __VA_ARGS__ : \
     fs_x25519_x25519_base_glue_adx_ad97f024cea4 __VA_ARGS__) : \
   (FS_X25519_CPU == 2 ? fs_x25519_x25519_base_glue_baseline_ea9de991c8e4 __VA_ARGS__ : \
     fs_x25519_x25519_base_glue_baseline_f6514bf49e3e __VA_ARGS__))
FS_X25519_BY_SET_AND_CPU(void, , fs_x25519_x25519_base_glue, (uint8_t *out, const uint8_t *scalar), (out, scalar))

#if !defined(FS_X25519_MSVC_FILE)

#define FS_X25519_ENTRY_3BA2F72A(callee) \
  FS_X25519_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  FS_X25519_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  FS_X25519_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  FS_X25519_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_X25519_ASM_END_FUNCTION(callee "_win64") \
  FS_X25519_ASM_END()

#define FS_X25519_ENTRY_F3C9B47F(callee) \
  FS_X25519_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  FS_X25519_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  FS_X25519_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  FS_X25519_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_X25519_ASM_END_FUNCTION(callee "_win64") \
  FS_X25519_ASM_END()

#define FS_X25519_ENTRY_1AC9E642(callee) \
  FS_X25519_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "subq    $160, %rsp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_stackalloc 160") \
  "movq    %rsp, %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 176(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rdi, 176") \
  "movq    %rsi, 184(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rsi, 184") \
  "vmovdqu %xmm6, (%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm6, 0") \
  "vmovdqu %xmm7, 16(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm7, 16") \
  "vmovdqu %xmm8, 32(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm8, 32") \
  "vmovdqu %xmm9, 48(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm9, 48") \
  "vmovdqu %xmm10, 64(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm10, 64") \
  "vmovdqu %xmm11, 80(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm11, 80") \
  "vmovdqu %xmm12, 96(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm12, 96") \
  "vmovdqu %xmm13, 112(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm13, 112") \
  "vmovdqu %xmm14, 128(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm14, 128") \
  "vmovdqu %xmm15, 144(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm15, 144") \
  FS_X25519_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  FS_X25519_ASM_USE("callq   ", callee, "") \
  "vmovdqu (%rsp), %xmm6\n" \
  "vmovdqu 16(%rsp), %xmm7\n" \
  "vmovdqu 32(%rsp), %xmm8\n" \
  "vmovdqu 48(%rsp), %xmm9\n" \
  "vmovdqu 64(%rsp), %xmm10\n" \
  "vmovdqu 80(%rsp), %xmm11\n" \
  "vmovdqu 96(%rsp), %xmm12\n" \
  "vmovdqu 112(%rsp), %xmm13\n" \
  "vmovdqu 128(%rsp), %xmm14\n" \
  "vmovdqu 144(%rsp), %xmm15\n" \
  "movq    176(%rsp), %rdi\n" \
  "movq    184(%rsp), %rsi\n" \
  FS_X25519_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_stackalloc 160\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, (%rsp)\n" \
  "movq    $0, 8(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "movq    $0, 32(%rsp)\n" \
  "movq    $0, 40(%rsp)\n" \
  "movq    $0, 48(%rsp)\n" \
  "movq    $0, 56(%rsp)\n" \
  "movq    $0, 64(%rsp)\n" \
  "movq    $0, 72(%rsp)\n" \
  "movq    $0, 80(%rsp)\n" \
  "movq    $0, 88(%rsp)\n" \
  "movq    $0, 96(%rsp)\n" \
  "movq    $0, 104(%rsp)\n" \
  "movq    $0, 112(%rsp)\n" \
  "movq    $0, 120(%rsp)\n" \
  "movq    $0, 128(%rsp)\n" \
  "movq    $0, 136(%rsp)\n" \
  "movq    $0, 144(%rsp)\n" \
  "movq    $0, 152(%rsp)\n" \
  "movq    $0, 176(%rsp)\n" \
  "movq    $0, 184(%rsp)\n" \
  "leaq    160(%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_X25519_ASM_END_FUNCTION(callee "_win64") \
  FS_X25519_ASM_END()

#define FS_X25519_ENTRY_630B38D5(callee) \
  FS_X25519_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "subq    $160, %rsp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_stackalloc 160") \
  "movq    %rsp, %rbp\n" \
  FS_X25519_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 176(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rdi, 176") \
  "movq    %rsi, 184(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savereg %rsi, 184") \
  "vmovdqu %xmm6, (%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm6, 0") \
  "vmovdqu %xmm7, 16(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm7, 16") \
  "vmovdqu %xmm8, 32(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm8, 32") \
  "vmovdqu %xmm9, 48(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm9, 48") \
  "vmovdqu %xmm10, 64(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm10, 64") \
  "vmovdqu %xmm11, 80(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm11, 80") \
  "vmovdqu %xmm12, 96(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm12, 96") \
  "vmovdqu %xmm13, 112(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm13, 112") \
  "vmovdqu %xmm14, 128(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm14, 128") \
  "vmovdqu %xmm15, 144(%rsp)\n" \
  FS_X25519_ASM_UNWIND("", ".seh_savexmm %xmm15, 144") \
  FS_X25519_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  FS_X25519_ASM_USE("callq   ", callee, "") \
  "vmovdqu (%rsp), %xmm6\n" \
  "vmovdqu 16(%rsp), %xmm7\n" \
  "vmovdqu 32(%rsp), %xmm8\n" \
  "vmovdqu 48(%rsp), %xmm9\n" \
  "vmovdqu 64(%rsp), %xmm10\n" \
  "vmovdqu 80(%rsp), %xmm11\n" \
  "vmovdqu 96(%rsp), %xmm12\n" \
  "vmovdqu 112(%rsp), %xmm13\n" \
  "vmovdqu 128(%rsp), %xmm14\n" \
  "vmovdqu 144(%rsp), %xmm15\n" \
  "movq    176(%rsp), %rdi\n" \
  "movq    184(%rsp), %rsi\n" \
  FS_X25519_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_stackalloc 160\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, (%rsp)\n" \
  "movq    $0, 8(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "movq    $0, 32(%rsp)\n" \
  "movq    $0, 40(%rsp)\n" \
  "movq    $0, 48(%rsp)\n" \
  "movq    $0, 56(%rsp)\n" \
  "movq    $0, 64(%rsp)\n" \
  "movq    $0, 72(%rsp)\n" \
  "movq    $0, 80(%rsp)\n" \
  "movq    $0, 88(%rsp)\n" \
  "movq    $0, 96(%rsp)\n" \
  "movq    $0, 104(%rsp)\n" \
  "movq    $0, 112(%rsp)\n" \
  "movq    $0, 120(%rsp)\n" \
  "movq    $0, 128(%rsp)\n" \
  "movq    $0, 136(%rsp)\n" \
  "movq    $0, 144(%rsp)\n" \
  "movq    $0, 152(%rsp)\n" \
  "movq    $0, 176(%rsp)\n" \
  "movq    $0, 184(%rsp)\n" \
  "leaq    160(%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_X25519_ASM_END_FUNCTION(callee "_win64") \
  FS_X25519_ASM_END()

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
FS_X25519_ENTER_TEXT(fs_x25519_before_procedures)

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_TABLE("fs_x25519_comb_glue_table_c43d0f07d2de", "6")
    ".quad " FS_X25519_LIST(fs_x25519_comb_glue_table_c43d0f07d2de_elements) "\n"
    FS_X25519_ASM_END_TABLE("fs_x25519_comb_glue_table_c43d0f07d2de")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_TABLE("fs_x25519_comb_start_glue_table_7b80dea03067", "6")
    ".quad " FS_X25519_LIST(fs_x25519_comb_start_glue_table_7b80dea03067_elements) "\n"
    FS_X25519_ASM_END_TABLE("fs_x25519_comb_start_glue_table_7b80dea03067")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "shrq    $3, %rax\n"
    "shlq    $3, %rax\n"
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
    "movq    $0x3fffffffffffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    $0x4000000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_clamp_glue_baseline_5bd34d27ddfc")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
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
    "movq    $0x7fffffffffffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_invert_words_glue_baseline_1218ff120999", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_baseline_89220803e466", "")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_baseline_89220803e466", "")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_baseline_89220803e466", "")
    "movq    $64, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $10, %rax\n"
    "jae     21f\n"
    "22:\n"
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_fg_baseline_0500beee82ea", "")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_baseline_89220803e466", "")
    "movq    32(%rsp), %rdi\n"
    "leaq    480(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    480(%rsp,%rdx,1), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_de_baseline_3d98da3804f6", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_baseline_89220803e466", "")
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_baseline_89220803e466", "")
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
    "jb      22b\n"
    "21:\n"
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_de_baseline_3d98da3804f6", "")
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    480(%rsp,%rsi,1), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_reduce_baseline_0ae41af5b925", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_invert_words_glue_baseline_1218ff120999")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_invert_glue_baseline_7aa4a153b187", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_baseline_514107bde644", "")
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_words_glue_baseline_1218ff120999", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_invert_glue_baseline_7aa4a153b187")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_store_quotient_glue_baseline_79ffcc7c4c7f", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_glue_baseline_7aa4a153b187", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_mul_baseline_c80623845492", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_baseline_514107bde644", "")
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
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_store_quotient_glue_baseline_79ffcc7c4c7f")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_baseline_110f865145b0", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "andq    $63, %rax\n"
    "movq    %rdx, %r10\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rax\n"
    "cmovneq %rax, %rcx\n"
    "shrq    %cl, %r10\n"
    "cmpq    $0, %rax\n"
    "cmovneq %r10, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_baseline_2c7a4ab0960c", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_baseline_79ffcc7c4c7f", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1168(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1160(%rsp)\n"
    "movq    %rdx, 1152(%rsp)\n"
    "movl    $0x480, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_baseline_110f865145b0")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_3BA2F72A("fs_x25519_x25519_glue_baseline_110f865145b0"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_baseline_285eed5412d3", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_scalar_baseline_76b05a599831", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_baseline_e82829ed1c8f", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_baseline_8dec26678667", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_baseline_763f8828fda2", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_baseline_e82829ed1c8f", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_baseline_285eed5412d3")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_baseline_f6514bf49e3e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_baseline_285eed5412d3", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_baseline_63f0d7fc7dc1", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_baseline_b3723e797578", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_baseline_79ffcc7c4c7f", "")
    "leaq    -1056(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1048(%rsp)\n"
    "movq    %rdx, 1040(%rsp)\n"
    "movq    %rdx, 1032(%rsp)\n"
    "movq    %rdx, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_baseline_f6514bf49e3e")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_F3C9B47F("fs_x25519_x25519_base_glue_baseline_f6514bf49e3e"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_invert_glue_baseline_3cff13004648", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_baseline_96b61cfa7145", "")
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_words_glue_baseline_1218ff120999", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_invert_glue_baseline_3cff13004648")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_store_quotient_glue_baseline_1cff3003a558", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_glue_baseline_3cff13004648", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_mul_baseline_a9c0ecab37ec", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_baseline_96b61cfa7145", "")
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
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_store_quotient_glue_baseline_1cff3003a558")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_baseline_91e9adccbad4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "andq    $63, %rax\n"
    "movq    %rdx, %r10\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rax\n"
    "cmovneq %rax, %rcx\n"
    "shrq    %cl, %r10\n"
    "cmpq    $0, %rax\n"
    "cmovneq %r10, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_baseline_c6975c59a761", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_baseline_1cff3003a558", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1168(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1160(%rsp)\n"
    "movq    %rdx, 1152(%rsp)\n"
    "movl    $0x480, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_baseline_91e9adccbad4")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_3BA2F72A("fs_x25519_x25519_glue_baseline_91e9adccbad4"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_baseline_918a4861f017", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_scalar_baseline_76b05a599831", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_baseline_2154f3086e88", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_baseline_c8aac72524fa", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_baseline_763f8828fda2", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_baseline_2154f3086e88", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_baseline_918a4861f017")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_baseline_ea9de991c8e4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_baseline_918a4861f017", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_baseline_63f0d7fc7dc1", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_baseline_b3723e797578", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_baseline_1cff3003a558", "")
    "leaq    -1056(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1048(%rsp)\n"
    "movq    %rdx, 1040(%rsp)\n"
    "movq    %rdx, 1032(%rsp)\n"
    "movq    %rdx, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_baseline_ea9de991c8e4")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_F3C9B47F("fs_x25519_x25519_base_glue_baseline_ea9de991c8e4"))
#endif

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_invert_words_glue_adx_7007e781175a", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_adx_07c77d7d6642", "")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_adx_07c77d7d6642", "")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_adx_07c77d7d6642", "")
    "movq    $64, 32(%rsp)\n"
    "movq    $1, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $10, %rax\n"
    "jae     21f\n"
    "22:\n"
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_fg_adx_c70e9676feef", "")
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_adx_07c77d7d6642", "")
    "movq    32(%rsp), %rdi\n"
    "leaq    480(%rsp,%rdi,1), %rdi\n"
    "leaq    304(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    480(%rsp,%rdx,1), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_de_adx_6b55d4ccd943", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    112(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_adx_07c77d7d6642", "")
    "leaq    240(%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_adx_07c77d7d6642", "")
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
    "jb      22b\n"
    "21:\n"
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
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_de_adx_6b55d4ccd943", "")
    "movq    (%rsp), %rdi\n"
    "movq    32(%rsp), %rsi\n"
    "leaq    480(%rsp,%rsi,1), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_divsteps_reduce_adx_bcb6468d4b76", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_invert_words_glue_adx_7007e781175a")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_invert_glue_adx_e10c2b19848a", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_adx_d67a7805212a", "")
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_words_glue_adx_7007e781175a", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_invert_glue_adx_e10c2b19848a")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0 || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_store_quotient_glue_adx_7395d5dcad04", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_glue_adx_e10c2b19848a", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_mul_adx_498cdad52c58", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_adx_d67a7805212a", "")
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
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_store_quotient_glue_adx_7395d5dcad04")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_adx_f71cc05f2187", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_adx_c6944cff4680", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1160(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1152(%rsp)\n"
    "movl    $0x480, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_adx_f71cc05f2187")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_3BA2F72A("fs_x25519_x25519_glue_adx_f71cc05f2187"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_adx_05b2c91f84d1", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_scalar_adx_6c0384cef019", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_1d04a6421188", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_adx_edf8be8b2827", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_1d04a6421188", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_adx_05b2c91f84d1")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_adx_ad97f024cea4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_adx_05b2c91f84d1", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_adx_cf1d1ee77a9e", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_adx_2d5820aed83f", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "leaq    -1048(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1040(%rsp)\n"
    "movq    %rdx, 1032(%rsp)\n"
    "movq    %rdx, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_adx_ad97f024cea4")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_F3C9B47F("fs_x25519_x25519_base_glue_adx_ad97f024cea4"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_adx_7cdfd5eed9a4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_adx_4c123ecaf7e9", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1160(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1152(%rsp)\n"
    "movl    $0x480, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_adx_7cdfd5eed9a4")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_3BA2F72A("fs_x25519_x25519_glue_adx_7cdfd5eed9a4"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_adx_6ccedcce8bdb", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_scalar_adx_6c0384cef019", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_c3627a684627", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_adx_e1718b9d2a92", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_c3627a684627", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_adx_6ccedcce8bdb")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_adx_1edcce73bbe6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_adx_6ccedcce8bdb", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_adx_cf1d1ee77a9e", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_adx_2d5820aed83f", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "leaq    -1048(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1040(%rsp)\n"
    "movq    %rdx, 1032(%rsp)\n"
    "movq    %rdx, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_adx_1edcce73bbe6")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_F3C9B47F("fs_x25519_x25519_base_glue_adx_1edcce73bbe6"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_store_quotient_glue_adx_0e4c40004ab3", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "leaq    32(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_invert_glue_adx_e10c2b19848a", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_mul_adx_ea50e5219ddb", "")
    "leaq    32(%rsp), %rdi\n"
    "leaq    32(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_reduce_adx_d67a7805212a", "")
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
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_store_quotient_glue_adx_0e4c40004ab3")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_adx_1fa2f6ac7646", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_adx_c6944cff4680", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_0e4c40004ab3", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1160(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1152(%rsp)\n"
    "movl    $0x480, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_adx_1fa2f6ac7646")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_3BA2F72A("fs_x25519_x25519_glue_adx_1fa2f6ac7646"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_adx_6c3202a37c4d", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_scalar_adx_6c0384cef019", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_4e4b43160666", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_adx_e1718b9d2a92", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_4e4b43160666", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_adx_6c3202a37c4d")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_adx_a234cbcc9de0", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_adx_6c3202a37c4d", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_adx_cf1d1ee77a9e", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_adx_2d5820aed83f", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_0e4c40004ab3", "")
    "leaq    -1048(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
    "movq    %rdx, 1040(%rsp)\n"
    "movq    %rdx, 1032(%rsp)\n"
    "movq    %rdx, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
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
    "jne     20b\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_adx_a234cbcc9de0")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_F3C9B47F("fs_x25519_x25519_base_glue_adx_a234cbcc9de0"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_avx2_7b176c47390d", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_adx_c6944cff4680", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1184(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1152(%rsp)\n"
    "vmovdqu %ymm0, 1120(%rsp)\n"
    "vmovdqu %ymm0, 1088(%rsp)\n"
    "vmovdqu %ymm0, 1056(%rsp)\n"
    "vmovdqu %ymm0, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
    "subq    $0x100, %rcx\n"
    "vmovdqu %ymm0, 224(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 192(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 160(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 128(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 96(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 64(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 32(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "vzeroupper\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vpxor   %xmm1, %xmm1, %xmm1\n"
    "vpxor   %xmm2, %xmm2, %xmm2\n"
    "vpxor   %xmm3, %xmm3, %xmm3\n"
    "vpxor   %xmm4, %xmm4, %xmm4\n"
    "vpxor   %xmm5, %xmm5, %xmm5\n"
    "vpxor   %xmm6, %xmm6, %xmm6\n"
    "vpxor   %xmm7, %xmm7, %xmm7\n"
    "vpxor   %xmm8, %xmm8, %xmm8\n"
    "vpxor   %xmm9, %xmm9, %xmm9\n"
    "vpxor   %xmm10, %xmm10, %xmm10\n"
    "vpxor   %xmm11, %xmm11, %xmm11\n"
    "vpxor   %xmm12, %xmm12, %xmm12\n"
    "vpxor   %xmm13, %xmm13, %xmm13\n"
    "vpxor   %xmm14, %xmm14, %xmm14\n"
    "vpxor   %xmm15, %xmm15, %xmm15\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_avx2_7b176c47390d")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_1AC9E642("fs_x25519_x25519_glue_avx2_7b176c47390d"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_avx2_7700b0018bf0", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_avx2_d9af6195aed4", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_1d04a6421188", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_adx_edf8be8b2827", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_1d04a6421188", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_avx2_7700b0018bf0")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_avx2_d2fffdda2881", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_avx2_7700b0018bf0", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_adx_cf1d1ee77a9e", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_adx_2d5820aed83f", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "leaq    -1056(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
    "subq    $0x100, %rcx\n"
    "vmovdqu %ymm0, 224(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 192(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 160(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 128(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 96(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 64(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 32(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "vzeroupper\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vpxor   %xmm1, %xmm1, %xmm1\n"
    "vpxor   %xmm2, %xmm2, %xmm2\n"
    "vpxor   %xmm3, %xmm3, %xmm3\n"
    "vpxor   %xmm4, %xmm4, %xmm4\n"
    "vpxor   %xmm5, %xmm5, %xmm5\n"
    "vpxor   %xmm6, %xmm6, %xmm6\n"
    "vpxor   %xmm7, %xmm7, %xmm7\n"
    "vpxor   %xmm8, %xmm8, %xmm8\n"
    "vpxor   %xmm9, %xmm9, %xmm9\n"
    "vpxor   %xmm10, %xmm10, %xmm10\n"
    "vpxor   %xmm11, %xmm11, %xmm11\n"
    "vpxor   %xmm12, %xmm12, %xmm12\n"
    "vpxor   %xmm13, %xmm13, %xmm13\n"
    "vpxor   %xmm14, %xmm14, %xmm14\n"
    "vpxor   %xmm15, %xmm15, %xmm15\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_avx2_d2fffdda2881")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_630B38D5("fs_x25519_x25519_base_glue_avx2_d2fffdda2881"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_avx2_d9592bef3828", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_adx_4c123ecaf7e9", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1184(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1152(%rsp)\n"
    "vmovdqu %ymm0, 1120(%rsp)\n"
    "vmovdqu %ymm0, 1088(%rsp)\n"
    "vmovdqu %ymm0, 1056(%rsp)\n"
    "vmovdqu %ymm0, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
    "subq    $0x100, %rcx\n"
    "vmovdqu %ymm0, 224(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 192(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 160(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 128(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 96(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 64(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 32(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "vzeroupper\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vpxor   %xmm1, %xmm1, %xmm1\n"
    "vpxor   %xmm2, %xmm2, %xmm2\n"
    "vpxor   %xmm3, %xmm3, %xmm3\n"
    "vpxor   %xmm4, %xmm4, %xmm4\n"
    "vpxor   %xmm5, %xmm5, %xmm5\n"
    "vpxor   %xmm6, %xmm6, %xmm6\n"
    "vpxor   %xmm7, %xmm7, %xmm7\n"
    "vpxor   %xmm8, %xmm8, %xmm8\n"
    "vpxor   %xmm9, %xmm9, %xmm9\n"
    "vpxor   %xmm10, %xmm10, %xmm10\n"
    "vpxor   %xmm11, %xmm11, %xmm11\n"
    "vpxor   %xmm12, %xmm12, %xmm12\n"
    "vpxor   %xmm13, %xmm13, %xmm13\n"
    "vpxor   %xmm14, %xmm14, %xmm14\n"
    "vpxor   %xmm15, %xmm15, %xmm15\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_avx2_d9592bef3828")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_1AC9E642("fs_x25519_x25519_glue_avx2_d9592bef3828"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_avx2_dc770b79d7d7", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_avx2_d9af6195aed4", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_c3627a684627", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_adx_e1718b9d2a92", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_c3627a684627", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_avx2_dc770b79d7d7")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_avx2_be7a1b3021a6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_avx2_dc770b79d7d7", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_adx_cf1d1ee77a9e", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_adx_2d5820aed83f", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_7395d5dcad04", "")
    "leaq    -1056(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
    "subq    $0x100, %rcx\n"
    "vmovdqu %ymm0, 224(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 192(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 160(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 128(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 96(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 64(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 32(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "vzeroupper\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vpxor   %xmm1, %xmm1, %xmm1\n"
    "vpxor   %xmm2, %xmm2, %xmm2\n"
    "vpxor   %xmm3, %xmm3, %xmm3\n"
    "vpxor   %xmm4, %xmm4, %xmm4\n"
    "vpxor   %xmm5, %xmm5, %xmm5\n"
    "vpxor   %xmm6, %xmm6, %xmm6\n"
    "vpxor   %xmm7, %xmm7, %xmm7\n"
    "vpxor   %xmm8, %xmm8, %xmm8\n"
    "vpxor   %xmm9, %xmm9, %xmm9\n"
    "vpxor   %xmm10, %xmm10, %xmm10\n"
    "vpxor   %xmm11, %xmm11, %xmm11\n"
    "vpxor   %xmm12, %xmm12, %xmm12\n"
    "vpxor   %xmm13, %xmm13, %xmm13\n"
    "vpxor   %xmm14, %xmm14, %xmm14\n"
    "vpxor   %xmm15, %xmm15, %xmm15\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_avx2_be7a1b3021a6")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_630B38D5("fs_x25519_x25519_base_glue_avx2_be7a1b3021a6"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_glue_avx2_f9f83bad9686", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x130, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "leaq    224(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "movq    224(%rsp), %rax\n"
    "movq    %rax, 256(%rsp)\n"
    "movq    232(%rsp), %rax\n"
    "movq    %rax, 264(%rsp)\n"
    "movq    240(%rsp), %rax\n"
    "movq    %rax, 272(%rsp)\n"
    "movq    248(%rsp), %rax\n"
    "movq    %rax, 280(%rsp)\n"
    "movq    $0, 288(%rsp)\n"
    "leaq    192(%rsp), %rdi\n"
    "movq    16(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_load_coordinate_glue_baseline_0c73b1d2521c", "")
    "movq    $1, 64(%rsp)\n"
    "movq    $0, 72(%rsp)\n"
    "movq    $0, 80(%rsp)\n"
    "movq    $0, 88(%rsp)\n"
    "movq    $0, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "movq    $0, 112(%rsp)\n"
    "movq    $0, 120(%rsp)\n"
    "movq    192(%rsp), %rax\n"
    "movq    %rax, 128(%rsp)\n"
    "movq    200(%rsp), %rax\n"
    "movq    %rax, 136(%rsp)\n"
    "movq    208(%rsp), %rax\n"
    "movq    %rax, 144(%rsp)\n"
    "movq    216(%rsp), %rax\n"
    "movq    %rax, 152(%rsp)\n"
    "movq    $1, 160(%rsp)\n"
    "movq    $0, 168(%rsp)\n"
    "movq    $0, 176(%rsp)\n"
    "movq    $0, 184(%rsp)\n"
    "movq    $255, 24(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "leaq    192(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "shrq    $3, %rdx\n"
    "movl    256(%rsp,%rdx,1), %edx\n"
    "movq    24(%rsp), %rax\n"
    "andq    $7, %rax\n"
    "shrxq   %rax, %rdx, %rdx\n"
    "andq    $3, %rdx\n"
    "addq    $1, %rdx\n"
    "shrq    $1, %rdx\n"
    "andq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_ladder_step_adx_c6944cff4680", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "leaq    96(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_0e4c40004ab3", "")
    "movl    $0, %eax\n"
    "movq    (%rsp), %rdx\n"
    "movq    (%rdx), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     8(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     16(%rsi), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "orq     24(%rsi), %rdx\n"
    "cmpq    %rdx, %rax\n"
    "setb    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -1184(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1152(%rsp)\n"
    "vmovdqu %ymm0, 1120(%rsp)\n"
    "vmovdqu %ymm0, 1088(%rsp)\n"
    "vmovdqu %ymm0, 1056(%rsp)\n"
    "vmovdqu %ymm0, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
    "subq    $0x100, %rcx\n"
    "vmovdqu %ymm0, 224(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 192(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 160(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 128(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 96(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 64(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 32(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "vzeroupper\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vpxor   %xmm1, %xmm1, %xmm1\n"
    "vpxor   %xmm2, %xmm2, %xmm2\n"
    "vpxor   %xmm3, %xmm3, %xmm3\n"
    "vpxor   %xmm4, %xmm4, %xmm4\n"
    "vpxor   %xmm5, %xmm5, %xmm5\n"
    "vpxor   %xmm6, %xmm6, %xmm6\n"
    "vpxor   %xmm7, %xmm7, %xmm7\n"
    "vpxor   %xmm8, %xmm8, %xmm8\n"
    "vpxor   %xmm9, %xmm9, %xmm9\n"
    "vpxor   %xmm10, %xmm10, %xmm10\n"
    "vpxor   %xmm11, %xmm11, %xmm11\n"
    "vpxor   %xmm12, %xmm12, %xmm12\n"
    "vpxor   %xmm13, %xmm13, %xmm13\n"
    "vpxor   %xmm14, %xmm14, %xmm14\n"
    "vpxor   %xmm15, %xmm15, %xmm15\n"
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_glue_avx2_f9f83bad9686")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_1AC9E642("fs_x25519_x25519_glue_avx2_f9f83bad9686"))
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_multiply_base_glue_avx2_49f2d10710a4", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x180, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_glue_table_c43d0f07d2de", "(%rip), %rax")
    "movq    %rax, 360(%rsp)\n"
    FS_X25519_ASM_USE("leaq    ", "fs_x25519_comb_start_glue_table_7b80dea03067", "(%rip), %rax")
    "movq    %rax, 368(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 320(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 328(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    %rax, 336(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    %rax, 344(%rsp)\n"
    "movq    $0, 352(%rsp)\n"
    "movq    368(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, (%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 8(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 16(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    32(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    40(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    48(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    56(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    64(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    80(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 80(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    88(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 88(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    96(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 96(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    104(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 104(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    112(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 112(%rdx)\n"
    "movq    368(%rsp), %rax\n"
    "movq    120(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 120(%rdx)\n"
    "movq    $3, 32(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jae     21f\n"
    "22:\n"
    "movq    24(%rsp), %rax\n"
    "imulq   $20, %rax, %rax\n"
    "addq    32(%rsp), %rax\n"
    "shrq    $3, %rax\n"
    "movl    320(%rsp,%rax,1), %eax\n"
    "movq    24(%rsp), %rdx\n"
    "imulq   $20, %rdx, %rdx\n"
    "addq    32(%rsp), %rdx\n"
    "andq    $7, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "andq    $0x11111, %rax\n"
    "movq    %rax, 288(%rsp)\n"
    "movq    288(%rsp), %rax\n"
    "shrq    $16, %rax\n"
    "addq    $-1, %rax\n"
    "xorq    288(%rsp), %rax\n"
    "andq    $0x1111, %rax\n"
    "imulq   $0x1248, %rax, %rax\n"
    "shrq    $12, %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 296(%rsp)\n"
    "leaq    64(%rsp), %rdi\n"
    "movq    24(%rsp), %rsi\n"
    "imulq   $0x600, %rsi, %rsi\n"
    "addq    360(%rsp), %rsi\n"
    "leaq    296(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_look_up_avx2_83179ca047de", "")
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_4e4b43160666", "")
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_double_adx_e1718b9d2a92", "")
    "25:\n"
    "23:\n"
    "leaq    192(%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    288(%rsp), %rdx\n"
    "shrq    $16, %rdx\n"
    "xorq    $1, %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_negate_affine_adx_73f003b2fd63", "")
    "movq    16(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $12, %rax\n"
    "jae     27f\n"
    "movq    24(%rsp), %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    $-1, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $52, %rax\n"
    "jb      22b\n"
    "21:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    192(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_edwards_add_affine_adx_4e4b43160666", "")
    "leave\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_multiply_base_glue_avx2_49f2d10710a4")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
#endif

#if !defined(FS_X25519_PIN) || FS_X25519_PIN == 2
__asm__(
    ".att_syntax\n"
    FS_X25519_ASM_FUNCTION("fs_x25519_x25519_base_glue_avx2_8f1cd8249efc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_X25519_ASM_UNWIND("", ".seh_endprologue")
    "subq    $240, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "leaq    144(%rsp), %rdi\n"
    "movq    8(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_clamp_glue_baseline_5bd34d27ddfc", "")
    "leaq    16(%rsp), %rdi\n"
    "leaq    144(%rsp), %rsi\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_multiply_base_glue_avx2_49f2d10710a4", "")
    "leaq    176(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_add_adx_cf1d1ee77a9e", "")
    "leaq    208(%rsp), %rdi\n"
    "leaq    80(%rsp), %rsi\n"
    "leaq    48(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_sub_adx_2d5820aed83f", "")
    "movq    (%rsp), %rdi\n"
    "leaq    176(%rsp), %rsi\n"
    "leaq    208(%rsp), %rdx\n"
    FS_X25519_ASM_USE("callq   ", "fs_x25519_store_quotient_glue_adx_0e4c40004ab3", "")
    "leaq    -1056(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1024(%rsp)\n"
    "movl    $0x400, %ecx\n"
    "20:\n"
    "subq    $0x100, %rcx\n"
    "vmovdqu %ymm0, 224(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 192(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 160(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 128(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 96(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 64(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, 32(%rsp,%rcx,1)\n"
    "vmovdqu %ymm0, (%rsp,%rcx,1)\n"
    "cmpq    $0, %rcx\n"
    "jne     20b\n"
    "vzeroupper\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vpxor   %xmm1, %xmm1, %xmm1\n"
    "vpxor   %xmm2, %xmm2, %xmm2\n"
    "vpxor   %xmm3, %xmm3, %xmm3\n"
    "vpxor   %xmm4, %xmm4, %xmm4\n"
    "vpxor   %xmm5, %xmm5, %xmm5\n"
    "vpxor   %xmm6, %xmm6, %xmm6\n"
    "vpxor   %xmm7, %xmm7, %xmm7\n"
    "vpxor   %xmm8, %xmm8, %xmm8\n"
    "vpxor   %xmm9, %xmm9, %xmm9\n"
    "vpxor   %xmm10, %xmm10, %xmm10\n"
    "vpxor   %xmm11, %xmm11, %xmm11\n"
    "vpxor   %xmm12, %xmm12, %xmm12\n"
    "vpxor   %xmm13, %xmm13, %xmm13\n"
    "vpxor   %xmm14, %xmm14, %xmm14\n"
    "vpxor   %xmm15, %xmm15, %xmm15\n"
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
    FS_X25519_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_X25519_ASM_END_FUNCTION("fs_x25519_x25519_base_glue_avx2_8f1cd8249efc")
    FS_X25519_ASM_END()
    FS_X25519_RESTORE_SYNTAX);
FS_X25519_ENTRY(FS_X25519_ENTRY_630B38D5("fs_x25519_x25519_base_glue_avx2_8f1cd8249efc"))
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* glue */

FS_X25519_LOCAL int fieldsmith_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t point[32]) {
  return (int)fs_x25519_x25519_glue(out, scalar, point);
}

FS_X25519_LOCAL void fieldsmith_x25519_base(uint8_t out[32], const uint8_t scalar[32]) {
  fs_x25519_x25519_base_glue(out, scalar);
}

FS_X25519_LOCAL const char *fieldsmith_x25519_implementation(void) {
  return FS_X25519_CHOSEN;
}

#elif FS_X25519_INCLUDED != 0xa4c1d299c18d
#error "another version of fieldsmith/x25519.h is already included"
#endif
