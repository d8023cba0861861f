/*
 * Diffie-Hellman on the curve P-256, as in RFC 5903 and SEC 1.
 *
 * No branch or address depends on the scalar, and each function clears the stack that it has used for it. Points are
 * taken to be public. An output may be the same array as an input.
 *
 * Written by Fieldsmith 0.3.0 from primitives/p256. Do not edit: `fieldsmith retune` makes it.
 *
 * No function uses the heap, or needs initialisation, and threads may call them all at once.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define FS_P256_FORCE_ADX,
 * FS_P256_FORCE_BASELINE or FS_P256_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on.
 *
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each assembly kernel, as this header compiles to it. The portable kernels, the C around the kernels and the
 * tables are tested and not proved.
 *
 * fs_p256_double
 *   Promises, modulo p:
 *     reads X1 in point[0..3], Y1 in point[4..7], Z1 in point[8..11]
 *     ZZ = Z1 * Z1
 *     YY = Y1 * Y1
 *     U = X1 - ZZ
 *     V = X1 + ZZ
 *     Z3 = Y1 * Z1
 *     M = U * V
 *     S = X1 * YY
 *     L = M + M / 2
 *     X3 = L * L - 2 * S
 *     Y3 = L * (S - X3) - YY * YY
 *     writes X3 in result[0..3], Y3 in result[4..7], Z3 in result[8..11]
 *   Promises of what is written: X3 < p; Y3 < p; Z3 < p
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192, and in the formula that divided by
 *     2^256
 *   Requires: X1 < p; Y1 < p; Z1 < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   result: output uint64_t[12]
 *   point: input uint64_t[12]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_add
 *   Promises, modulo p:
 *     reads X1 in point[0..3], Y1 in point[4..7], Z1 in point[8..11], X2 in other[0..3], Y2 in other[4..7], Z2 in
 *       other[8..11]
 *     Z1Z1 = Z1 * Z1
 *     Z2Z2 = Z2 * Z2
 *     W1 = Y1 * Z2
 *     W2 = Y2 * Z1
 *     U1 = X1 * Z2Z2
 *     H = X2 * Z1Z1 - U1
 *     S1 = W1 * Z2Z2
 *     R = W2 * Z1Z1 - S1
 *     ZZ = Z1 * Z2
 *     HH = H * H
 *     Z3 = ZZ * H
 *     V = U1 * HH
 *     HHH = H * HH
 *     X3 = R * R - HHH - 2 * V
 *     Y3 = R * (V - X3) - S1 * HHH
 *     writes X3 in result[0..3], Y3 in result[4..7], Z3 in result[8..11]
 *   Promises of what is written: X3 < p; Y3 < p; Z3 < p
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192, and in the formula that divided by
 *     2^256
 *   Requires: X1 < p; Y1 < p; Z1 < p; X2 < p; Y2 < p; Z2 < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   result: output uint64_t[12]
 *   point, other: input uint64_t[12]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_add_affine
 *   Promises, modulo p:
 *     reads X1 in point[0..3], Y1 in point[4..7], Z1 in point[8..11], x2 in other[0..3], y2 in other[4..7]
 *     ZZ = Z1 * Z1
 *     W = y2 * Z1
 *     H = x2 * ZZ - X1
 *     R = W * ZZ - Y1
 *     HH = H * H
 *     Z3 = Z1 * H
 *     V = X1 * HH
 *     HHH = H * HH
 *     X3 = R * R - HHH - 2 * V
 *     Y3 = R * (V - X3) - Y1 * HHH
 *     writes X3 in result[0..3], Y3 in result[4..7], Z3 in result[8..11]
 *   Promises of what is written: X3 < p; Y3 < p; Z3 < p
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192, and in the formula that divided by
 *     2^256
 *   Requires: X1 < p; Y1 < p; Z1 < p; x2 < p; y2 < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   result: output uint64_t[12]
 *   point: input uint64_t[12]
 *   other: input uint64_t[8]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_right_side
 *   Promises, modulo p:
 *     reads x in x[0..3]
 *     square = (x * x + (-(3))) * x + 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b
 *     writes square in square[0..3]
 *   Promises of what is written: square < p
 *   The value of each element x is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192, and in the formula that divided by
 *     2^256
 *   Requires: x < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   square: output uint64_t[4]
 *   x: input uint64_t[4]
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_mul
 *   Promises: out * 2^256 = a * b (mod p); out < p
 *   Requires: a < p; b < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a, b: input uint64_t[4]
 *   The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_square
 *   Promises: out * 2^256 = a * a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_neg
 *   Promises: out = -a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_to_montgomery
 *   Promises: out = a * 2^256 (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_p256_from_montgomery
 *   Promises: out * 2^256 = a (mod p); out < p
 *   Requires: a < p
 *   p = 2^256 - 2^224 + 2^192 + 2^96 - 1
 *   out: output uint64_t[4]
 *   a: input uint64_t[4]
 *   The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 */

#if !defined(FS_P256_INCLUDED)
#define FS_P256_INCLUDED 0x65cb4f91f830

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) || defined(__clang__)
#define FS_P256_LOCAL static __inline__ __attribute__((unused))
#else
#define FS_P256_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define FS_P256_INLINE FS_P256_LOCAL __attribute__((always_inline))
#else
#define FS_P256_INLINE FS_P256_LOCAL
#endif

#if defined(__GNUC__) || defined(__clang__)
#define FS_P256_CHECKED __attribute__((warn_unused_result))
#define FS_P256_OUT_OF_LINE static __attribute__((noinline, unused))
#define FS_P256_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define FS_P256_CHECKED
#define FS_P256_OUT_OF_LINE static __declspec(noinline)
#define FS_P256_ALIGNED __declspec(align(64))
#else
#define FS_P256_CHECKED
#define FS_P256_OUT_OF_LINE static
#define FS_P256_ALIGNED
#endif

#define FIELDSMITH_P256_SCALAR_BYTES 32
#define FIELDSMITH_P256_POINT_BYTES 65
#define FIELDSMITH_P256_SECRET_BYTES 32

/*
 * A scalar is a secret number from 1 to n - 1, where n is the order of the curve, in 32 big-endian bytes. To make one,
 * draw random bytes until fieldsmith_p256_public_key returns 1.
 *
 * A point is as SEC 1 has it: the byte 4 and then x and y, or the byte 2 + (y mod 2) and then x.
 */

/* out = the uncompressed public key of the scalar. Returns 1, or 0 with out all zeros if the scalar is out of range. */
FS_P256_LOCAL FS_P256_CHECKED int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]);

/* 1 if the bytes are a point of the curve other than infinity, with coordinates below p, and otherwise 0. */
FS_P256_LOCAL FS_P256_CHECKED int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length);

/*
 * out = the x of scalar * point, in big-endian bytes. Returns 1, or 0 with out all zeros if the point is not valid or
 * the scalar is out of range.
 */
FS_P256_LOCAL FS_P256_CHECKED int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point,
                                             size_t length);

/* The code in use: "avx2", "adx", "baseline" or "portable". */
FS_P256_LOCAL const char *fieldsmith_p256_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(FS_P256_FORCE_AVX2) + defined(FS_P256_FORCE_ADX) \
    + defined(FS_P256_FORCE_BASELINE) + defined(FS_P256_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FS_P256_FORCE_AVX2)
#define FS_P256_USE_AVX2
#elif defined(FS_P256_FORCE_ADX)
#define FS_P256_USE_ADX
#elif defined(FS_P256_FORCE_BASELINE)
#define FS_P256_USE_BASELINE
#elif defined(FS_P256_FORCE_PORTABLE)
#define FS_P256_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define FS_P256_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define FS_P256_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define FS_P256_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define FS_P256_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define FS_P256_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(FS_P256_EXTERNAL_ASSEMBLY))
#if defined(FS_P256_USE_AVX2) || defined(FS_P256_USE_ADX) || defined(FS_P256_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define FS_P256_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
FS_P256_INLINE uint64_t fs_p256_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
FS_P256_INLINE uint64_t fs_p256_mask(uint64_t bit) {
  return fs_p256_barrier(0 - bit);
}

/* 1 unless the word is zero. */
FS_P256_INLINE uint8_t fs_p256_is_nonzero(uint64_t word) {
  return (uint8_t)(fs_p256_barrier(word | fs_p256_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define FS_P256_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define FS_P256_HAS_INT128
__extension__ typedef unsigned __int128 fs_p256_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define FS_P256_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define FS_P256_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
FS_P256_INLINE uint64_t fs_p256_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(FS_P256_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(FS_P256_HAS_INT128)
  const fs_p256_double_word sum = (fs_p256_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = fs_p256_barrier(a + b + carry);
  *carry_out = fs_p256_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
FS_P256_INLINE uint64_t fs_p256_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(FS_P256_SBB)
  unsigned long long difference;
  *borrow_out = FS_P256_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = fs_p256_barrier(a - b - borrow);
  *borrow_out = fs_p256_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(FS_P256_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define FS_P256_APART(word) fs_p256_barrier(word)
#else
#define FS_P256_APART(word) (word)
#endif

#if defined(FS_P256_NO_MULTIPLIER)
FS_P256_LOCAL uint64_t fs_p256_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & fs_p256_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
FS_P256_LOCAL uint64_t fs_p256_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)fs_p256_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#else
FS_P256_INLINE uint64_t fs_p256_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
FS_P256_INLINE uint64_t fs_p256_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(FS_P256_HAS_INT128)
  const fs_p256_double_word product = (fs_p256_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = fs_p256_half_product(a0, b0);
  const uint64_t first = fs_p256_half_product(a1, b0) + (low >> 32);
  const uint64_t second = fs_p256_half_product(a0, b1) + (uint32_t)first;
  *high = fs_p256_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
FS_P256_INLINE uint64_t fs_p256_low_product(uint64_t a, uint64_t b) {
#if defined(FS_P256_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = fs_p256_half_product((uint32_t)(a >> 32), (uint32_t)b) + fs_p256_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return fs_p256_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(FS_P256_HAS_INT128)
#define FS_P256_PORTABLE static __attribute__((noinline, unused))
#else
#define FS_P256_PORTABLE FS_P256_LOCAL
#endif

#if defined(FS_P256_USE_PORTABLE)

FS_P256_PORTABLE void fs_p256_double_portable(uint64_t result[12], const uint64_t point[12]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, point[8], point[9]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, point[8], point[10]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, point[8], point[11]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, point[9], point[10]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, point[9], point[11]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = FS_P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, point[10], point[11]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = FS_P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = fs_p256_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, c22, x17, x17);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, point[8], point[8]);
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x18, h25);
  const uint64_t x27 = fs_p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = fs_p256_mulx(&h28, point[9], point[9]);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x28, x19);
  const uint64_t x30 = FS_P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, point[10], point[10]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = FS_P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, point[11], point[11]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = FS_P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = FS_P256_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = fs_p256_sbb(&c49, 0, x25, x48);
  uint64_t c50; const uint64_t x50 = fs_p256_sbb(&c50, c49, x25, h48);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x26, x48);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x31, h48);
  uint64_t c53; const uint64_t x53 = fs_p256_adc(&c53, c52, x33, x49);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, c53, 0, x50);
  uint64_t h55; const uint64_t x55 = fs_p256_mulx(&h55, x51, UINT64_C(0x100000000));
  uint64_t c56; const uint64_t x56 = fs_p256_sbb(&c56, 0, x51, x55);
  uint64_t c57; const uint64_t x57 = fs_p256_sbb(&c57, c56, x51, h55);
  uint64_t c58; const uint64_t x58 = fs_p256_adc(&c58, 0, x52, x55);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, c58, x53, h55);
  uint64_t c60; const uint64_t x60 = fs_p256_adc(&c60, c59, x54, x56);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, c60, 0, x57);
  uint64_t h62; const uint64_t x62 = fs_p256_mulx(&h62, x58, UINT64_C(0x100000000));
  uint64_t c63; const uint64_t x63 = fs_p256_sbb(&c63, 0, x58, x62);
  uint64_t c64; const uint64_t x64 = fs_p256_sbb(&c64, c63, x58, h62);
  uint64_t c65; const uint64_t x65 = fs_p256_adc(&c65, 0, x59, x62);
  uint64_t c66; const uint64_t x66 = fs_p256_adc(&c66, c65, x60, h62);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, c66, x61, x63);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, 0, x64);
  uint64_t h69; const uint64_t x69 = fs_p256_mulx(&h69, x65, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = fs_p256_sbb(&c70, 0, x65, x69);
  uint64_t c71; const uint64_t x71 = fs_p256_sbb(&c71, c70, x65, h69);
  uint64_t c72; const uint64_t x72 = fs_p256_adc(&c72, 0, x66, x69);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, c72, x67, h69);
  uint64_t c74; const uint64_t x74 = fs_p256_adc(&c74, c73, x68, x70);
  uint64_t c75; const uint64_t x75 = fs_p256_adc(&c75, c74, 0, x71);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x38, 1);
  uint64_t c77; const uint64_t x77 = fs_p256_adc(&c77, c76, x40, UINT64_C(0xffffffff00000000));
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, c77, x45, UINT64_C(0xffffffffffffffff));
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x47, UINT64_C(0xfffffffe));
  uint64_t c80; const uint64_t x80 = fs_p256_adc(&c80, 0, x38, x72);
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, c80, x40, x73);
  uint64_t c82; const uint64_t x82 = fs_p256_adc(&c82, c81, x45, x74);
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, c82, x47, x75);
  uint64_t c84; const uint64_t x84 = fs_p256_adc(&c84, 0, x76, x72);
  uint64_t c85; const uint64_t x85 = fs_p256_adc(&c85, c84, x77, x73);
  uint64_t c86; const uint64_t x86 = fs_p256_adc(&c86, c85, x78, x74);
  uint64_t c87; const uint64_t x87 = fs_p256_adc(&c87, c86, x79, x75);
  const uint64_t m88 = fs_p256_mask(c87);
  const uint64_t x89 = x80 ^ (m88 & (x80 ^ x84));
  const uint64_t x90 = x81 ^ (m88 & (x81 ^ x85));
  const uint64_t x91 = x82 ^ (m88 & (x82 ^ x86));
  const uint64_t x92 = x83 ^ (m88 & (x83 ^ x87));
  uint64_t h93; const uint64_t x93 = fs_p256_mulx(&h93, point[4], point[5]);
  uint64_t h94; const uint64_t x94 = fs_p256_mulx(&h94, point[4], point[6]);
  uint64_t c95; const uint64_t x95 = fs_p256_adc(&c95, 0, x94, h93);
  const uint64_t x96 = FS_P256_APART(h94 + c95);
  uint64_t h97; const uint64_t x97 = fs_p256_mulx(&h97, point[4], point[7]);
  uint64_t c98; const uint64_t x98 = fs_p256_adc(&c98, 0, x97, x96);
  const uint64_t x99 = FS_P256_APART(h97 + c98);
  uint64_t h100; const uint64_t x100 = fs_p256_mulx(&h100, point[5], point[6]);
  uint64_t c101; const uint64_t x101 = fs_p256_adc(&c101, 0, x100, x98);
  const uint64_t x102 = FS_P256_APART(h100 + c101);
  uint64_t h103; const uint64_t x103 = fs_p256_mulx(&h103, point[5], point[7]);
  uint64_t c104; const uint64_t x104 = fs_p256_adc(&c104, 0, x103, x99);
  const uint64_t x105 = FS_P256_APART(h103 + c104);
  uint64_t c106; const uint64_t x106 = fs_p256_adc(&c106, 0, x104, x102);
  uint64_t c107; const uint64_t x107 = fs_p256_adc(&c107, c106, x105, 0);
  uint64_t h108; const uint64_t x108 = fs_p256_mulx(&h108, point[6], point[7]);
  uint64_t c109; const uint64_t x109 = fs_p256_adc(&c109, 0, x108, x107);
  const uint64_t x110 = FS_P256_APART(h108 + c109);
  uint64_t c111; const uint64_t x111 = fs_p256_adc(&c111, 0, x93, x93);
  uint64_t c112; const uint64_t x112 = fs_p256_adc(&c112, c111, x95, x95);
  uint64_t c113; const uint64_t x113 = fs_p256_adc(&c113, c112, x101, x101);
  uint64_t c114; const uint64_t x114 = fs_p256_adc(&c114, c113, x106, x106);
  uint64_t c115; const uint64_t x115 = fs_p256_adc(&c115, c114, x109, x109);
  uint64_t c116; const uint64_t x116 = fs_p256_adc(&c116, c115, x110, x110);
  const uint64_t x117 = fs_p256_barrier(c116);
  uint64_t h118; const uint64_t x118 = fs_p256_mulx(&h118, point[4], point[4]);
  uint64_t c119; const uint64_t x119 = fs_p256_adc(&c119, 0, x111, h118);
  const uint64_t x120 = fs_p256_barrier(c119);
  uint64_t h121; const uint64_t x121 = fs_p256_mulx(&h121, point[5], point[5]);
  uint64_t c122; const uint64_t x122 = fs_p256_adc(&c122, 0, x121, x112);
  const uint64_t x123 = FS_P256_APART(h121 + c122);
  uint64_t c124; const uint64_t x124 = fs_p256_adc(&c124, 0, x122, x120);
  uint64_t c125; const uint64_t x125 = fs_p256_adc(&c125, c124, x123, 0);
  uint64_t c126; const uint64_t x126 = fs_p256_adc(&c126, 0, x113, x125);
  const uint64_t x127 = fs_p256_barrier(c126);
  uint64_t h128; const uint64_t x128 = fs_p256_mulx(&h128, point[6], point[6]);
  uint64_t c129; const uint64_t x129 = fs_p256_adc(&c129, 0, x128, x114);
  const uint64_t x130 = FS_P256_APART(h128 + c129);
  uint64_t c131; const uint64_t x131 = fs_p256_adc(&c131, 0, x129, x127);
  uint64_t c132; const uint64_t x132 = fs_p256_adc(&c132, c131, x130, 0);
  uint64_t c133; const uint64_t x133 = fs_p256_adc(&c133, 0, x115, x132);
  const uint64_t x134 = fs_p256_barrier(c133);
  uint64_t h135; const uint64_t x135 = fs_p256_mulx(&h135, point[7], point[7]);
  uint64_t c136; const uint64_t x136 = fs_p256_adc(&c136, 0, x135, x116);
  const uint64_t x137 = FS_P256_APART(h135 + c136);
  uint64_t c138; const uint64_t x138 = fs_p256_adc(&c138, 0, x136, x134);
  uint64_t c139; const uint64_t x139 = fs_p256_adc(&c139, c138, x137, 0);
  const uint64_t x140 = FS_P256_APART(x117 + x139);
  uint64_t h141; const uint64_t x141 = fs_p256_mulx(&h141, x118, UINT64_C(0x100000000));
  uint64_t c142; const uint64_t x142 = fs_p256_sbb(&c142, 0, x118, x141);
  uint64_t c143; const uint64_t x143 = fs_p256_sbb(&c143, c142, x118, h141);
  uint64_t c144; const uint64_t x144 = fs_p256_adc(&c144, 0, x119, x141);
  uint64_t c145; const uint64_t x145 = fs_p256_adc(&c145, c144, x124, h141);
  uint64_t c146; const uint64_t x146 = fs_p256_adc(&c146, c145, x126, x142);
  uint64_t c147; const uint64_t x147 = fs_p256_adc(&c147, c146, 0, x143);
  uint64_t h148; const uint64_t x148 = fs_p256_mulx(&h148, x144, UINT64_C(0x100000000));
  uint64_t c149; const uint64_t x149 = fs_p256_sbb(&c149, 0, x144, x148);
  uint64_t c150; const uint64_t x150 = fs_p256_sbb(&c150, c149, x144, h148);
  uint64_t c151; const uint64_t x151 = fs_p256_adc(&c151, 0, x145, x148);
  uint64_t c152; const uint64_t x152 = fs_p256_adc(&c152, c151, x146, h148);
  uint64_t c153; const uint64_t x153 = fs_p256_adc(&c153, c152, x147, x149);
  uint64_t c154; const uint64_t x154 = fs_p256_adc(&c154, c153, 0, x150);
  uint64_t h155; const uint64_t x155 = fs_p256_mulx(&h155, x151, UINT64_C(0x100000000));
  uint64_t c156; const uint64_t x156 = fs_p256_sbb(&c156, 0, x151, x155);
  uint64_t c157; const uint64_t x157 = fs_p256_sbb(&c157, c156, x151, h155);
  uint64_t c158; const uint64_t x158 = fs_p256_adc(&c158, 0, x152, x155);
  uint64_t c159; const uint64_t x159 = fs_p256_adc(&c159, c158, x153, h155);
  uint64_t c160; const uint64_t x160 = fs_p256_adc(&c160, c159, x154, x156);
  uint64_t c161; const uint64_t x161 = fs_p256_adc(&c161, c160, 0, x157);
  uint64_t h162; const uint64_t x162 = fs_p256_mulx(&h162, x158, UINT64_C(0x100000000));
  uint64_t c163; const uint64_t x163 = fs_p256_sbb(&c163, 0, x158, x162);
  uint64_t c164; const uint64_t x164 = fs_p256_sbb(&c164, c163, x158, h162);
  uint64_t c165; const uint64_t x165 = fs_p256_adc(&c165, 0, x159, x162);
  uint64_t c166; const uint64_t x166 = fs_p256_adc(&c166, c165, x160, h162);
  uint64_t c167; const uint64_t x167 = fs_p256_adc(&c167, c166, x161, x163);
  uint64_t c168; const uint64_t x168 = fs_p256_adc(&c168, c167, 0, x164);
  uint64_t c169; const uint64_t x169 = fs_p256_adc(&c169, 0, x131, x165);
  uint64_t c170; const uint64_t x170 = fs_p256_adc(&c170, c169, x133, x166);
  uint64_t c171; const uint64_t x171 = fs_p256_adc(&c171, c170, x138, x167);
  uint64_t c172; const uint64_t x172 = fs_p256_adc(&c172, c171, x140, x168);
  const uint64_t x173 = fs_p256_barrier(c172);
  uint64_t c174; const uint64_t x174 = fs_p256_sbb(&c174, x173, 0, 0);
  const uint64_t x175 = x174 & UINT64_C(0xffffffff);
  const uint64_t x176 = x174 & UINT64_C(0xffffffff00000001);
  uint64_t c177; const uint64_t x177 = fs_p256_sbb(&c177, 0, x169, x174);
  uint64_t c178; const uint64_t x178 = fs_p256_sbb(&c178, c177, x170, x175);
  uint64_t c179; const uint64_t x179 = fs_p256_sbb(&c179, c178, x171, 0);
  uint64_t c180; const uint64_t x180 = fs_p256_sbb(&c180, c179, x172, x176);
  uint64_t c181; const uint64_t x181 = fs_p256_sbb(&c181, 0, point[0], x89);
  uint64_t c182; const uint64_t x182 = fs_p256_sbb(&c182, c181, point[1], x90);
  uint64_t c183; const uint64_t x183 = fs_p256_sbb(&c183, c182, point[2], x91);
  uint64_t c184; const uint64_t x184 = fs_p256_sbb(&c184, c183, point[3], x92);
  const uint64_t x185 = fs_p256_barrier(c184);
  uint64_t c186; const uint64_t x186 = fs_p256_sbb(&c186, x185, 0, 0);
  const uint64_t x187 = x186 & UINT64_C(0xffffffff);
  const uint64_t x188 = x186 & UINT64_C(0xffffffff00000001);
  uint64_t c189; const uint64_t x189 = fs_p256_adc(&c189, 0, x181, x186);
  uint64_t c190; const uint64_t x190 = fs_p256_adc(&c190, c189, x182, x187);
  uint64_t c191; const uint64_t x191 = fs_p256_adc(&c191, c190, x183, 0);
  uint64_t c192; const uint64_t x192 = fs_p256_adc(&c192, c191, x184, x188);
  uint64_t c193; const uint64_t x193 = fs_p256_adc(&c193, 0, point[0], x89);
  uint64_t c194; const uint64_t x194 = fs_p256_adc(&c194, c193, point[1], x90);
  uint64_t c195; const uint64_t x195 = fs_p256_adc(&c195, c194, point[2], x91);
  uint64_t c196; const uint64_t x196 = fs_p256_adc(&c196, c195, point[3], x92);
  const uint64_t x197 = fs_p256_barrier(c196);
  uint64_t c198; const uint64_t x198 = fs_p256_sbb(&c198, x197, 0, 0);
  const uint64_t x199 = x198 & UINT64_C(0xffffffff);
  const uint64_t x200 = x198 & UINT64_C(0xffffffff00000001);
  uint64_t c201; const uint64_t x201 = fs_p256_sbb(&c201, 0, x193, x198);
  uint64_t c202; const uint64_t x202 = fs_p256_sbb(&c202, c201, x194, x199);
  uint64_t c203; const uint64_t x203 = fs_p256_sbb(&c203, c202, x195, 0);
  uint64_t c204; const uint64_t x204 = fs_p256_sbb(&c204, c203, x196, x200);
  uint64_t h205; const uint64_t x205 = fs_p256_mulx(&h205, point[4], point[8]);
  uint64_t h206; const uint64_t x206 = fs_p256_mulx(&h206, point[4], point[9]);
  uint64_t c207; const uint64_t x207 = fs_p256_adc(&c207, 0, h205, x206);
  const uint64_t x208 = FS_P256_APART(h206 + c207);
  uint64_t h209; const uint64_t x209 = fs_p256_mulx(&h209, point[5], point[8]);
  uint64_t c210; const uint64_t x210 = fs_p256_adc(&c210, 0, x207, x209);
  uint64_t c211; const uint64_t x211 = fs_p256_adc(&c211, c210, x208, h209);
  const uint64_t x212 = fs_p256_barrier(c211);
  uint64_t h213; const uint64_t x213 = fs_p256_mulx(&h213, point[4], point[10]);
  uint64_t c214; const uint64_t x214 = fs_p256_adc(&c214, 0, x211, x213);
  uint64_t c215; const uint64_t x215 = fs_p256_adc(&c215, c214, x212, h213);
  const uint64_t x216 = fs_p256_barrier(c215);
  uint64_t h217; const uint64_t x217 = fs_p256_mulx(&h217, point[5], point[9]);
  uint64_t c218; const uint64_t x218 = fs_p256_adc(&c218, 0, x214, x217);
  uint64_t c219; const uint64_t x219 = fs_p256_adc(&c219, c218, x215, h217);
  const uint64_t x220 = fs_p256_barrier(c219);
  const uint64_t x221 = FS_P256_APART(x216 + x220);
  uint64_t h222; const uint64_t x222 = fs_p256_mulx(&h222, point[6], point[8]);
  uint64_t c223; const uint64_t x223 = fs_p256_adc(&c223, 0, x218, x222);
  uint64_t c224; const uint64_t x224 = fs_p256_adc(&c224, c223, x219, h222);
  const uint64_t x225 = FS_P256_APART(x221 + c224);
  uint64_t h226; const uint64_t x226 = fs_p256_mulx(&h226, point[4], point[11]);
  uint64_t c227; const uint64_t x227 = fs_p256_adc(&c227, 0, x224, x226);
  uint64_t c228; const uint64_t x228 = fs_p256_adc(&c228, c227, x225, h226);
  uint64_t h229; const uint64_t x229 = fs_p256_mulx(&h229, point[5], point[10]);
  uint64_t c230; const uint64_t x230 = fs_p256_adc(&c230, 0, x227, x229);
  uint64_t c231; const uint64_t x231 = fs_p256_adc(&c231, c230, x228, h229);
  const uint64_t x232 = fs_p256_barrier(c231);
  uint64_t h233; const uint64_t x233 = fs_p256_mulx(&h233, point[6], point[9]);
  uint64_t c234; const uint64_t x234 = fs_p256_adc(&c234, 0, x230, x233);
  uint64_t c235; const uint64_t x235 = fs_p256_adc(&c235, c234, x231, h233);
  const uint64_t x236 = fs_p256_barrier(c235);
  const uint64_t x237 = FS_P256_APART(x232 + x236);
  uint64_t h238; const uint64_t x238 = fs_p256_mulx(&h238, point[7], point[8]);
  uint64_t c239; const uint64_t x239 = fs_p256_adc(&c239, 0, x234, x238);
  uint64_t c240; const uint64_t x240 = fs_p256_adc(&c240, c239, x235, h238);
  const uint64_t x241 = FS_P256_APART(x237 + c240);
  uint64_t h242; const uint64_t x242 = fs_p256_mulx(&h242, point[5], point[11]);
  uint64_t c243; const uint64_t x243 = fs_p256_adc(&c243, 0, x240, x242);
  uint64_t c244; const uint64_t x244 = fs_p256_adc(&c244, c243, x241, h242);
  uint64_t h245; const uint64_t x245 = fs_p256_mulx(&h245, point[6], point[10]);
  uint64_t c246; const uint64_t x246 = fs_p256_adc(&c246, 0, x243, x245);
  uint64_t c247; const uint64_t x247 = fs_p256_adc(&c247, c246, x244, h245);
  const uint64_t x248 = fs_p256_barrier(c247);
  uint64_t h249; const uint64_t x249 = fs_p256_mulx(&h249, point[7], point[9]);
  uint64_t c250; const uint64_t x250 = fs_p256_adc(&c250, 0, x246, x249);
  uint64_t c251; const uint64_t x251 = fs_p256_adc(&c251, c250, x247, h249);
  const uint64_t x252 = fs_p256_barrier(c251);
  const uint64_t x253 = FS_P256_APART(x248 + x252);
  uint64_t h254; const uint64_t x254 = fs_p256_mulx(&h254, point[6], point[11]);
  uint64_t c255; const uint64_t x255 = fs_p256_adc(&c255, 0, x251, x254);
  uint64_t c256; const uint64_t x256 = fs_p256_adc(&c256, c255, x253, h254);
  uint64_t h257; const uint64_t x257 = fs_p256_mulx(&h257, point[7], point[10]);
  uint64_t c258; const uint64_t x258 = fs_p256_adc(&c258, 0, x255, x257);
  uint64_t c259; const uint64_t x259 = fs_p256_adc(&c259, c258, x256, h257);
  const uint64_t x260 = fs_p256_barrier(c259);
  uint64_t h261; const uint64_t x261 = fs_p256_mulx(&h261, point[7], point[11]);
  uint64_t c262; const uint64_t x262 = fs_p256_adc(&c262, 0, x259, x261);
  uint64_t c263; const uint64_t x263 = fs_p256_adc(&c263, c262, x260, h261);
  uint64_t h264; const uint64_t x264 = fs_p256_mulx(&h264, x205, UINT64_C(0x100000000));
  uint64_t c265; const uint64_t x265 = fs_p256_sbb(&c265, 0, x205, x264);
  uint64_t c266; const uint64_t x266 = fs_p256_sbb(&c266, c265, x205, h264);
  uint64_t c267; const uint64_t x267 = fs_p256_adc(&c267, 0, x210, x264);
  uint64_t c268; const uint64_t x268 = fs_p256_adc(&c268, c267, x223, h264);
  uint64_t c269; const uint64_t x269 = fs_p256_adc(&c269, c268, x239, x265);
  uint64_t c270; const uint64_t x270 = fs_p256_adc(&c270, c269, 0, x266);
  uint64_t h271; const uint64_t x271 = fs_p256_mulx(&h271, x267, UINT64_C(0x100000000));
  uint64_t c272; const uint64_t x272 = fs_p256_sbb(&c272, 0, x267, x271);
  uint64_t c273; const uint64_t x273 = fs_p256_sbb(&c273, c272, x267, h271);
  uint64_t c274; const uint64_t x274 = fs_p256_adc(&c274, 0, x268, x271);
  uint64_t c275; const uint64_t x275 = fs_p256_adc(&c275, c274, x269, h271);
  uint64_t c276; const uint64_t x276 = fs_p256_adc(&c276, c275, x270, x272);
  uint64_t c277; const uint64_t x277 = fs_p256_adc(&c277, c276, 0, x273);
  uint64_t h278; const uint64_t x278 = fs_p256_mulx(&h278, x274, UINT64_C(0x100000000));
  uint64_t c279; const uint64_t x279 = fs_p256_sbb(&c279, 0, x274, x278);
  uint64_t c280; const uint64_t x280 = fs_p256_sbb(&c280, c279, x274, h278);
  uint64_t c281; const uint64_t x281 = fs_p256_adc(&c281, 0, x275, x278);
  uint64_t c282; const uint64_t x282 = fs_p256_adc(&c282, c281, x276, h278);
  uint64_t c283; const uint64_t x283 = fs_p256_adc(&c283, c282, x277, x279);
  uint64_t c284; const uint64_t x284 = fs_p256_adc(&c284, c283, 0, x280);
  uint64_t h285; const uint64_t x285 = fs_p256_mulx(&h285, x281, UINT64_C(0x100000000));
  uint64_t c286; const uint64_t x286 = fs_p256_sbb(&c286, 0, x281, x285);
  uint64_t c287; const uint64_t x287 = fs_p256_sbb(&c287, c286, x281, h285);
  uint64_t c288; const uint64_t x288 = fs_p256_adc(&c288, 0, x282, x285);
  uint64_t c289; const uint64_t x289 = fs_p256_adc(&c289, c288, x283, h285);
  uint64_t c290; const uint64_t x290 = fs_p256_adc(&c290, c289, x284, x286);
  uint64_t c291; const uint64_t x291 = fs_p256_adc(&c291, c290, 0, x287);
  uint64_t c292; const uint64_t x292 = fs_p256_adc(&c292, 0, x250, 1);
  uint64_t c293; const uint64_t x293 = fs_p256_adc(&c293, c292, x258, UINT64_C(0xffffffff00000000));
  uint64_t c294; const uint64_t x294 = fs_p256_adc(&c294, c293, x262, UINT64_C(0xffffffffffffffff));
  uint64_t c295; const uint64_t x295 = fs_p256_adc(&c295, c294, x263, UINT64_C(0xfffffffe));
  uint64_t c296; const uint64_t x296 = fs_p256_adc(&c296, 0, x250, x288);
  uint64_t c297; const uint64_t x297 = fs_p256_adc(&c297, c296, x258, x289);
  uint64_t c298; const uint64_t x298 = fs_p256_adc(&c298, c297, x262, x290);
  uint64_t c299; const uint64_t x299 = fs_p256_adc(&c299, c298, x263, x291);
  uint64_t c300; const uint64_t x300 = fs_p256_adc(&c300, 0, x292, x288);
  uint64_t c301; const uint64_t x301 = fs_p256_adc(&c301, c300, x293, x289);
  uint64_t c302; const uint64_t x302 = fs_p256_adc(&c302, c301, x294, x290);
  uint64_t c303; const uint64_t x303 = fs_p256_adc(&c303, c302, x295, x291);
  const uint64_t m304 = fs_p256_mask(c303);
  const uint64_t x305 = x296 ^ (m304 & (x296 ^ x300));
  const uint64_t x306 = x297 ^ (m304 & (x297 ^ x301));
  const uint64_t x307 = x298 ^ (m304 & (x298 ^ x302));
  const uint64_t x308 = x299 ^ (m304 & (x299 ^ x303));
  uint64_t h309; const uint64_t x309 = fs_p256_mulx(&h309, x189, x201);
  uint64_t h310; const uint64_t x310 = fs_p256_mulx(&h310, x189, x202);
  uint64_t c311; const uint64_t x311 = fs_p256_adc(&c311, 0, h309, x310);
  const uint64_t x312 = FS_P256_APART(h310 + c311);
  uint64_t h313; const uint64_t x313 = fs_p256_mulx(&h313, x190, x201);
  uint64_t c314; const uint64_t x314 = fs_p256_adc(&c314, 0, x311, x313);
  uint64_t c315; const uint64_t x315 = fs_p256_adc(&c315, c314, x312, h313);
  const uint64_t x316 = fs_p256_barrier(c315);
  uint64_t h317; const uint64_t x317 = fs_p256_mulx(&h317, x189, x203);
  uint64_t c318; const uint64_t x318 = fs_p256_adc(&c318, 0, x315, x317);
  uint64_t c319; const uint64_t x319 = fs_p256_adc(&c319, c318, x316, h317);
  const uint64_t x320 = fs_p256_barrier(c319);
  uint64_t h321; const uint64_t x321 = fs_p256_mulx(&h321, x190, x202);
  uint64_t c322; const uint64_t x322 = fs_p256_adc(&c322, 0, x318, x321);
  uint64_t c323; const uint64_t x323 = fs_p256_adc(&c323, c322, x319, h321);
  const uint64_t x324 = fs_p256_barrier(c323);
  const uint64_t x325 = FS_P256_APART(x320 + x324);
  uint64_t h326; const uint64_t x326 = fs_p256_mulx(&h326, x191, x201);
  uint64_t c327; const uint64_t x327 = fs_p256_adc(&c327, 0, x322, x326);
  uint64_t c328; const uint64_t x328 = fs_p256_adc(&c328, c327, x323, h326);
  const uint64_t x329 = FS_P256_APART(x325 + c328);
  uint64_t h330; const uint64_t x330 = fs_p256_mulx(&h330, x189, x204);
  uint64_t c331; const uint64_t x331 = fs_p256_adc(&c331, 0, x328, x330);
  uint64_t c332; const uint64_t x332 = fs_p256_adc(&c332, c331, x329, h330);
  const uint64_t x333 = fs_p256_barrier(c332);
  uint64_t h334; const uint64_t x334 = fs_p256_mulx(&h334, x190, x203);
  uint64_t c335; const uint64_t x335 = fs_p256_adc(&c335, 0, x331, x334);
  uint64_t c336; const uint64_t x336 = fs_p256_adc(&c336, c335, x332, h334);
  const uint64_t x337 = fs_p256_barrier(c336);
  const uint64_t x338 = FS_P256_APART(x333 + x337);
  uint64_t h339; const uint64_t x339 = fs_p256_mulx(&h339, x191, x202);
  uint64_t c340; const uint64_t x340 = fs_p256_adc(&c340, 0, x335, x339);
  uint64_t c341; const uint64_t x341 = fs_p256_adc(&c341, c340, x336, h339);
  const uint64_t x342 = FS_P256_APART(x338 + c341);
  uint64_t h343; const uint64_t x343 = fs_p256_mulx(&h343, x192, x201);
  uint64_t c344; const uint64_t x344 = fs_p256_adc(&c344, 0, x340, x343);
  uint64_t c345; const uint64_t x345 = fs_p256_adc(&c345, c344, x341, h343);
  const uint64_t x346 = FS_P256_APART(x342 + c345);
  uint64_t h347; const uint64_t x347 = fs_p256_mulx(&h347, x190, x204);
  uint64_t c348; const uint64_t x348 = fs_p256_adc(&c348, 0, x345, x347);
  uint64_t c349; const uint64_t x349 = fs_p256_adc(&c349, c348, x346, h347);
  const uint64_t x350 = fs_p256_barrier(c349);
  uint64_t h351; const uint64_t x351 = fs_p256_mulx(&h351, x191, x203);
  uint64_t c352; const uint64_t x352 = fs_p256_adc(&c352, 0, x348, x351);
  uint64_t c353; const uint64_t x353 = fs_p256_adc(&c353, c352, x349, h351);
  const uint64_t x354 = fs_p256_barrier(c353);
  const uint64_t x355 = FS_P256_APART(x350 + x354);
  uint64_t h356; const uint64_t x356 = fs_p256_mulx(&h356, x192, x202);
  uint64_t c357; const uint64_t x357 = fs_p256_adc(&c357, 0, x352, x356);
  uint64_t c358; const uint64_t x358 = fs_p256_adc(&c358, c357, x353, h356);
  const uint64_t x359 = FS_P256_APART(x355 + c358);
  uint64_t h360; const uint64_t x360 = fs_p256_mulx(&h360, x191, x204);
  uint64_t c361; const uint64_t x361 = fs_p256_adc(&c361, 0, x358, x360);
  uint64_t c362; const uint64_t x362 = fs_p256_adc(&c362, c361, x359, h360);
  const uint64_t x363 = fs_p256_barrier(c362);
  uint64_t h364; const uint64_t x364 = fs_p256_mulx(&h364, x192, x203);
  uint64_t c365; const uint64_t x365 = fs_p256_adc(&c365, 0, x361, x364);
  uint64_t c366; const uint64_t x366 = fs_p256_adc(&c366, c365, x362, h364);
  const uint64_t x367 = fs_p256_barrier(c366);
  const uint64_t x368 = FS_P256_APART(x363 + x367);
  uint64_t h369; const uint64_t x369 = fs_p256_mulx(&h369, x192, x204);
  uint64_t c370; const uint64_t x370 = fs_p256_adc(&c370, 0, x366, x369);
  uint64_t c371; const uint64_t x371 = fs_p256_adc(&c371, c370, x368, h369);
  uint64_t h372; const uint64_t x372 = fs_p256_mulx(&h372, x309, UINT64_C(0x100000000));
  uint64_t c373; const uint64_t x373 = fs_p256_sbb(&c373, 0, x309, x372);
  uint64_t c374; const uint64_t x374 = fs_p256_sbb(&c374, c373, x309, h372);
  uint64_t c375; const uint64_t x375 = fs_p256_adc(&c375, 0, x314, x372);
  uint64_t c376; const uint64_t x376 = fs_p256_adc(&c376, c375, x327, h372);
  uint64_t c377; const uint64_t x377 = fs_p256_adc(&c377, c376, x344, x373);
  uint64_t c378; const uint64_t x378 = fs_p256_adc(&c378, c377, 0, x374);
  uint64_t h379; const uint64_t x379 = fs_p256_mulx(&h379, x375, UINT64_C(0x100000000));
  uint64_t c380; const uint64_t x380 = fs_p256_sbb(&c380, 0, x375, x379);
  uint64_t c381; const uint64_t x381 = fs_p256_sbb(&c381, c380, x375, h379);
  uint64_t c382; const uint64_t x382 = fs_p256_adc(&c382, 0, x376, x379);
  uint64_t c383; const uint64_t x383 = fs_p256_adc(&c383, c382, x377, h379);
  uint64_t c384; const uint64_t x384 = fs_p256_adc(&c384, c383, x378, x380);
  uint64_t c385; const uint64_t x385 = fs_p256_adc(&c385, c384, 0, x381);
  uint64_t h386; const uint64_t x386 = fs_p256_mulx(&h386, x382, UINT64_C(0x100000000));
  uint64_t c387; const uint64_t x387 = fs_p256_sbb(&c387, 0, x382, x386);
  uint64_t c388; const uint64_t x388 = fs_p256_sbb(&c388, c387, x382, h386);
  uint64_t c389; const uint64_t x389 = fs_p256_adc(&c389, 0, x383, x386);
  uint64_t c390; const uint64_t x390 = fs_p256_adc(&c390, c389, x384, h386);
  uint64_t c391; const uint64_t x391 = fs_p256_adc(&c391, c390, x385, x387);
  uint64_t c392; const uint64_t x392 = fs_p256_adc(&c392, c391, 0, x388);
  uint64_t h393; const uint64_t x393 = fs_p256_mulx(&h393, x389, UINT64_C(0x100000000));
  uint64_t c394; const uint64_t x394 = fs_p256_sbb(&c394, 0, x389, x393);
  uint64_t c395; const uint64_t x395 = fs_p256_sbb(&c395, c394, x389, h393);
  uint64_t c396; const uint64_t x396 = fs_p256_adc(&c396, 0, x390, x393);
  uint64_t c397; const uint64_t x397 = fs_p256_adc(&c397, c396, x391, h393);
  uint64_t c398; const uint64_t x398 = fs_p256_adc(&c398, c397, x392, x394);
  uint64_t c399; const uint64_t x399 = fs_p256_adc(&c399, c398, 0, x395);
  uint64_t c400; const uint64_t x400 = fs_p256_adc(&c400, 0, x357, x396);
  uint64_t c401; const uint64_t x401 = fs_p256_adc(&c401, c400, x365, x397);
  uint64_t c402; const uint64_t x402 = fs_p256_adc(&c402, c401, x370, x398);
  uint64_t c403; const uint64_t x403 = fs_p256_adc(&c403, c402, x371, x399);
  const uint64_t x404 = fs_p256_barrier(c403);
  uint64_t c405; const uint64_t x405 = fs_p256_sbb(&c405, x404, 0, 0);
  const uint64_t x406 = x405 & UINT64_C(0xffffffff);
  const uint64_t x407 = x405 & UINT64_C(0xffffffff00000001);
  uint64_t c408; const uint64_t x408 = fs_p256_sbb(&c408, 0, x400, x405);
  uint64_t c409; const uint64_t x409 = fs_p256_sbb(&c409, c408, x401, x406);
  uint64_t c410; const uint64_t x410 = fs_p256_sbb(&c410, c409, x402, 0);
  uint64_t c411; const uint64_t x411 = fs_p256_sbb(&c411, c410, x403, x407);
  uint64_t h412; const uint64_t x412 = fs_p256_mulx(&h412, point[0], x177);
  uint64_t h413; const uint64_t x413 = fs_p256_mulx(&h413, point[0], x178);
  uint64_t c414; const uint64_t x414 = fs_p256_adc(&c414, 0, h412, x413);
  const uint64_t x415 = FS_P256_APART(h413 + c414);
  uint64_t h416; const uint64_t x416 = fs_p256_mulx(&h416, point[1], x177);
  uint64_t c417; const uint64_t x417 = fs_p256_adc(&c417, 0, x414, x416);
  uint64_t c418; const uint64_t x418 = fs_p256_adc(&c418, c417, x415, h416);
  const uint64_t x419 = fs_p256_barrier(c418);
  uint64_t h420; const uint64_t x420 = fs_p256_mulx(&h420, point[0], x179);
  uint64_t c421; const uint64_t x421 = fs_p256_adc(&c421, 0, x418, x420);
  uint64_t c422; const uint64_t x422 = fs_p256_adc(&c422, c421, x419, h420);
  const uint64_t x423 = fs_p256_barrier(c422);
  uint64_t h424; const uint64_t x424 = fs_p256_mulx(&h424, point[1], x178);
  uint64_t c425; const uint64_t x425 = fs_p256_adc(&c425, 0, x421, x424);
  uint64_t c426; const uint64_t x426 = fs_p256_adc(&c426, c425, x422, h424);
  const uint64_t x427 = fs_p256_barrier(c426);
  const uint64_t x428 = FS_P256_APART(x423 + x427);
  uint64_t h429; const uint64_t x429 = fs_p256_mulx(&h429, point[2], x177);
  uint64_t c430; const uint64_t x430 = fs_p256_adc(&c430, 0, x425, x429);
  uint64_t c431; const uint64_t x431 = fs_p256_adc(&c431, c430, x426, h429);
  const uint64_t x432 = FS_P256_APART(x428 + c431);
  uint64_t h433; const uint64_t x433 = fs_p256_mulx(&h433, point[0], x180);
  uint64_t c434; const uint64_t x434 = fs_p256_adc(&c434, 0, x431, x433);
  uint64_t c435; const uint64_t x435 = fs_p256_adc(&c435, c434, x432, h433);
  const uint64_t x436 = fs_p256_barrier(c435);
  uint64_t h437; const uint64_t x437 = fs_p256_mulx(&h437, point[1], x179);
  uint64_t c438; const uint64_t x438 = fs_p256_adc(&c438, 0, x434, x437);
  uint64_t c439; const uint64_t x439 = fs_p256_adc(&c439, c438, x435, h437);
  const uint64_t x440 = fs_p256_barrier(c439);
  const uint64_t x441 = FS_P256_APART(x436 + x440);
  uint64_t h442; const uint64_t x442 = fs_p256_mulx(&h442, point[2], x178);
  uint64_t c443; const uint64_t x443 = fs_p256_adc(&c443, 0, x438, x442);
  uint64_t c444; const uint64_t x444 = fs_p256_adc(&c444, c443, x439, h442);
  const uint64_t x445 = FS_P256_APART(x441 + c444);
  uint64_t h446; const uint64_t x446 = fs_p256_mulx(&h446, point[3], x177);
  uint64_t c447; const uint64_t x447 = fs_p256_adc(&c447, 0, x443, x446);
  uint64_t c448; const uint64_t x448 = fs_p256_adc(&c448, c447, x444, h446);
  const uint64_t x449 = FS_P256_APART(x445 + c448);
  uint64_t h450; const uint64_t x450 = fs_p256_mulx(&h450, point[1], x180);
  uint64_t c451; const uint64_t x451 = fs_p256_adc(&c451, 0, x448, x450);
  uint64_t c452; const uint64_t x452 = fs_p256_adc(&c452, c451, x449, h450);
  const uint64_t x453 = fs_p256_barrier(c452);
  uint64_t h454; const uint64_t x454 = fs_p256_mulx(&h454, point[2], x179);
  uint64_t c455; const uint64_t x455 = fs_p256_adc(&c455, 0, x451, x454);
  uint64_t c456; const uint64_t x456 = fs_p256_adc(&c456, c455, x452, h454);
  const uint64_t x457 = fs_p256_barrier(c456);
  const uint64_t x458 = FS_P256_APART(x453 + x457);
  uint64_t h459; const uint64_t x459 = fs_p256_mulx(&h459, point[3], x178);
  uint64_t c460; const uint64_t x460 = fs_p256_adc(&c460, 0, x455, x459);
  uint64_t c461; const uint64_t x461 = fs_p256_adc(&c461, c460, x456, h459);
  const uint64_t x462 = FS_P256_APART(x458 + c461);
  uint64_t h463; const uint64_t x463 = fs_p256_mulx(&h463, point[2], x180);
  uint64_t c464; const uint64_t x464 = fs_p256_adc(&c464, 0, x461, x463);
  uint64_t c465; const uint64_t x465 = fs_p256_adc(&c465, c464, x462, h463);
  const uint64_t x466 = fs_p256_barrier(c465);
  uint64_t h467; const uint64_t x467 = fs_p256_mulx(&h467, point[3], x179);
  uint64_t c468; const uint64_t x468 = fs_p256_adc(&c468, 0, x464, x467);
  uint64_t c469; const uint64_t x469 = fs_p256_adc(&c469, c468, x465, h467);
  const uint64_t x470 = fs_p256_barrier(c469);
  const uint64_t x471 = FS_P256_APART(x466 + x470);
  uint64_t h472; const uint64_t x472 = fs_p256_mulx(&h472, point[3], x180);
  uint64_t c473; const uint64_t x473 = fs_p256_adc(&c473, 0, x469, x472);
  uint64_t c474; const uint64_t x474 = fs_p256_adc(&c474, c473, x471, h472);
  uint64_t h475; const uint64_t x475 = fs_p256_mulx(&h475, x412, UINT64_C(0x100000000));
  uint64_t c476; const uint64_t x476 = fs_p256_sbb(&c476, 0, x412, x475);
  uint64_t c477; const uint64_t x477 = fs_p256_sbb(&c477, c476, x412, h475);
  uint64_t c478; const uint64_t x478 = fs_p256_adc(&c478, 0, x417, x475);
  uint64_t c479; const uint64_t x479 = fs_p256_adc(&c479, c478, x430, h475);
  uint64_t c480; const uint64_t x480 = fs_p256_adc(&c480, c479, x447, x476);
  uint64_t c481; const uint64_t x481 = fs_p256_adc(&c481, c480, 0, x477);
  uint64_t h482; const uint64_t x482 = fs_p256_mulx(&h482, x478, UINT64_C(0x100000000));
  uint64_t c483; const uint64_t x483 = fs_p256_sbb(&c483, 0, x478, x482);
  uint64_t c484; const uint64_t x484 = fs_p256_sbb(&c484, c483, x478, h482);
  uint64_t c485; const uint64_t x485 = fs_p256_adc(&c485, 0, x479, x482);
  uint64_t c486; const uint64_t x486 = fs_p256_adc(&c486, c485, x480, h482);
  uint64_t c487; const uint64_t x487 = fs_p256_adc(&c487, c486, x481, x483);
  uint64_t c488; const uint64_t x488 = fs_p256_adc(&c488, c487, 0, x484);
  uint64_t h489; const uint64_t x489 = fs_p256_mulx(&h489, x485, UINT64_C(0x100000000));
  uint64_t c490; const uint64_t x490 = fs_p256_sbb(&c490, 0, x485, x489);
  uint64_t c491; const uint64_t x491 = fs_p256_sbb(&c491, c490, x485, h489);
  uint64_t c492; const uint64_t x492 = fs_p256_adc(&c492, 0, x486, x489);
  uint64_t c493; const uint64_t x493 = fs_p256_adc(&c493, c492, x487, h489);
  uint64_t c494; const uint64_t x494 = fs_p256_adc(&c494, c493, x488, x490);
  uint64_t c495; const uint64_t x495 = fs_p256_adc(&c495, c494, 0, x491);
  uint64_t h496; const uint64_t x496 = fs_p256_mulx(&h496, x492, UINT64_C(0x100000000));
  uint64_t c497; const uint64_t x497 = fs_p256_sbb(&c497, 0, x492, x496);
  uint64_t c498; const uint64_t x498 = fs_p256_sbb(&c498, c497, x492, h496);
  uint64_t c499; const uint64_t x499 = fs_p256_adc(&c499, 0, x493, x496);
  uint64_t c500; const uint64_t x500 = fs_p256_adc(&c500, c499, x494, h496);
  uint64_t c501; const uint64_t x501 = fs_p256_adc(&c501, c500, x495, x497);
  uint64_t c502; const uint64_t x502 = fs_p256_adc(&c502, c501, 0, x498);
  uint64_t c503; const uint64_t x503 = fs_p256_adc(&c503, 0, x460, x499);
  uint64_t c504; const uint64_t x504 = fs_p256_adc(&c504, c503, x468, x500);
  uint64_t c505; const uint64_t x505 = fs_p256_adc(&c505, c504, x473, x501);
  uint64_t c506; const uint64_t x506 = fs_p256_adc(&c506, c505, x474, x502);
  const uint64_t x507 = fs_p256_barrier(c506);
  uint64_t c508; const uint64_t x508 = fs_p256_sbb(&c508, x507, 0, 0);
  const uint64_t x509 = x508 & UINT64_C(0xffffffff);
  const uint64_t x510 = x508 & UINT64_C(0xffffffff00000001);
  uint64_t c511; const uint64_t x511 = fs_p256_sbb(&c511, 0, x503, x508);
  uint64_t c512; const uint64_t x512 = fs_p256_sbb(&c512, c511, x504, x509);
  uint64_t c513; const uint64_t x513 = fs_p256_sbb(&c513, c512, x505, 0);
  uint64_t c514; const uint64_t x514 = fs_p256_sbb(&c514, c513, x506, x510);
  const uint64_t x515 = x408 & 1;
  const uint64_t x516 = fs_p256_barrier(x515);
  uint64_t c517; const uint64_t x517 = fs_p256_sbb(&c517, x516, 0, 0);
  const uint64_t x518 = x517 & UINT64_C(0xffffffff);
  const uint64_t x519 = x517 & UINT64_C(0xffffffff00000001);
  uint64_t c520; const uint64_t x520 = fs_p256_adc(&c520, 0, x408, x517);
  uint64_t c521; const uint64_t x521 = fs_p256_adc(&c521, c520, x409, x518);
  uint64_t c522; const uint64_t x522 = fs_p256_adc(&c522, c521, x410, 0);
  uint64_t c523; const uint64_t x523 = fs_p256_adc(&c523, c522, x411, x519);
  const uint64_t x524 = fs_p256_barrier(c523);
  const uint64_t x525 = FS_P256_APART((x520 >> 1) | (x521 << 63));
  const uint64_t x526 = FS_P256_APART((x521 >> 1) | (x522 << 63));
  const uint64_t x527 = FS_P256_APART((x522 >> 1) | (x523 << 63));
  const uint64_t x528 = FS_P256_APART((x523 >> 1) | (x524 << 63));
  uint64_t c529; const uint64_t x529 = fs_p256_adc(&c529, 0, x408, x525);
  uint64_t c530; const uint64_t x530 = fs_p256_adc(&c530, c529, x409, x526);
  uint64_t c531; const uint64_t x531 = fs_p256_adc(&c531, c530, x410, x527);
  uint64_t c532; const uint64_t x532 = fs_p256_adc(&c532, c531, x411, x528);
  const uint64_t x533 = fs_p256_barrier(c532);
  const uint64_t x534 = FS_P256_APART(x533 + 1);
  const uint64_t x535 = fs_p256_barrier(x534);
  const uint64_t x536 = FS_P256_APART(x535 << 32);
  uint64_t c537; const uint64_t x537 = fs_p256_sbb(&c537, 0, 0, x535);
  uint64_t c538; const uint64_t x538 = fs_p256_sbb(&c538, 1, x536, 0);
  uint64_t c539; const uint64_t x539 = fs_p256_sbb(&c539, 0, x534, x536);
  uint64_t c540; const uint64_t x540 = fs_p256_sbb(&c540, 0, x529, x537);
  uint64_t c541; const uint64_t x541 = fs_p256_sbb(&c541, c540, x530, x538);
  uint64_t c542; const uint64_t x542 = fs_p256_sbb(&c542, c541, x531, 0);
  uint64_t c543; const uint64_t x543 = fs_p256_sbb(&c543, c542, x532, x539);
  const uint64_t x544 = fs_p256_barrier(c543);
  uint64_t c545; const uint64_t x545 = fs_p256_sbb(&c545, x544, 0, 0);
  const uint64_t x546 = x545 & UINT64_C(0xffffffff);
  const uint64_t x547 = x545 & UINT64_C(0xffffffff00000001);
  uint64_t c548; const uint64_t x548 = fs_p256_adc(&c548, 0, x540, x545);
  uint64_t c549; const uint64_t x549 = fs_p256_adc(&c549, c548, x541, x546);
  uint64_t c550; const uint64_t x550 = fs_p256_adc(&c550, c549, x542, 0);
  uint64_t c551; const uint64_t x551 = fs_p256_adc(&c551, c550, x543, x547);
  uint64_t h552; const uint64_t x552 = fs_p256_mulx(&h552, x548, x549);
  uint64_t h553; const uint64_t x553 = fs_p256_mulx(&h553, x548, x550);
  uint64_t c554; const uint64_t x554 = fs_p256_adc(&c554, 0, x553, h552);
  const uint64_t x555 = FS_P256_APART(h553 + c554);
  uint64_t h556; const uint64_t x556 = fs_p256_mulx(&h556, x548, x551);
  uint64_t c557; const uint64_t x557 = fs_p256_adc(&c557, 0, x556, x555);
  const uint64_t x558 = FS_P256_APART(h556 + c557);
  uint64_t h559; const uint64_t x559 = fs_p256_mulx(&h559, x549, x550);
  uint64_t c560; const uint64_t x560 = fs_p256_adc(&c560, 0, x559, x557);
  const uint64_t x561 = FS_P256_APART(h559 + c560);
  uint64_t h562; const uint64_t x562 = fs_p256_mulx(&h562, x549, x551);
  uint64_t c563; const uint64_t x563 = fs_p256_adc(&c563, 0, x562, x558);
  const uint64_t x564 = FS_P256_APART(h562 + c563);
  uint64_t c565; const uint64_t x565 = fs_p256_adc(&c565, 0, x563, x561);
  uint64_t c566; const uint64_t x566 = fs_p256_adc(&c566, c565, x564, 0);
  uint64_t h567; const uint64_t x567 = fs_p256_mulx(&h567, x550, x551);
  uint64_t c568; const uint64_t x568 = fs_p256_adc(&c568, 0, x567, x566);
  const uint64_t x569 = FS_P256_APART(h567 + c568);
  uint64_t c570; const uint64_t x570 = fs_p256_adc(&c570, 0, x552, x552);
  uint64_t c571; const uint64_t x571 = fs_p256_adc(&c571, c570, x554, x554);
  uint64_t c572; const uint64_t x572 = fs_p256_adc(&c572, c571, x560, x560);
  uint64_t c573; const uint64_t x573 = fs_p256_adc(&c573, c572, x565, x565);
  uint64_t c574; const uint64_t x574 = fs_p256_adc(&c574, c573, x568, x568);
  uint64_t c575; const uint64_t x575 = fs_p256_adc(&c575, c574, x569, x569);
  const uint64_t x576 = fs_p256_barrier(c575);
  uint64_t h577; const uint64_t x577 = fs_p256_mulx(&h577, x548, x548);
  uint64_t c578; const uint64_t x578 = fs_p256_adc(&c578, 0, x570, h577);
  const uint64_t x579 = fs_p256_barrier(c578);
  uint64_t h580; const uint64_t x580 = fs_p256_mulx(&h580, x549, x549);
  uint64_t c581; const uint64_t x581 = fs_p256_adc(&c581, 0, x580, x571);
  const uint64_t x582 = FS_P256_APART(h580 + c581);
  uint64_t c583; const uint64_t x583 = fs_p256_adc(&c583, 0, x581, x579);
  uint64_t c584; const uint64_t x584 = fs_p256_adc(&c584, c583, x582, 0);
  uint64_t c585; const uint64_t x585 = fs_p256_adc(&c585, 0, x572, x584);
  const uint64_t x586 = fs_p256_barrier(c585);
  uint64_t h587; const uint64_t x587 = fs_p256_mulx(&h587, x550, x550);
  uint64_t c588; const uint64_t x588 = fs_p256_adc(&c588, 0, x587, x573);
  const uint64_t x589 = FS_P256_APART(h587 + c588);
  uint64_t c590; const uint64_t x590 = fs_p256_adc(&c590, 0, x588, x586);
  uint64_t c591; const uint64_t x591 = fs_p256_adc(&c591, c590, x589, 0);
  uint64_t c592; const uint64_t x592 = fs_p256_adc(&c592, 0, x574, x591);
  const uint64_t x593 = fs_p256_barrier(c592);
  uint64_t h594; const uint64_t x594 = fs_p256_mulx(&h594, x551, x551);
  uint64_t c595; const uint64_t x595 = fs_p256_adc(&c595, 0, x594, x575);
  const uint64_t x596 = FS_P256_APART(h594 + c595);
  uint64_t c597; const uint64_t x597 = fs_p256_adc(&c597, 0, x595, x593);
  uint64_t c598; const uint64_t x598 = fs_p256_adc(&c598, c597, x596, 0);
  const uint64_t x599 = FS_P256_APART(x576 + x598);
  uint64_t h600; const uint64_t x600 = fs_p256_mulx(&h600, x577, UINT64_C(0x100000000));
  uint64_t c601; const uint64_t x601 = fs_p256_sbb(&c601, 0, x577, x600);
  uint64_t c602; const uint64_t x602 = fs_p256_sbb(&c602, c601, x577, h600);
  uint64_t c603; const uint64_t x603 = fs_p256_adc(&c603, 0, x578, x600);
  uint64_t c604; const uint64_t x604 = fs_p256_adc(&c604, c603, x583, h600);
  uint64_t c605; const uint64_t x605 = fs_p256_adc(&c605, c604, x585, x601);
  uint64_t c606; const uint64_t x606 = fs_p256_adc(&c606, c605, 0, x602);
  uint64_t h607; const uint64_t x607 = fs_p256_mulx(&h607, x603, UINT64_C(0x100000000));
  uint64_t c608; const uint64_t x608 = fs_p256_sbb(&c608, 0, x603, x607);
  uint64_t c609; const uint64_t x609 = fs_p256_sbb(&c609, c608, x603, h607);
  uint64_t c610; const uint64_t x610 = fs_p256_adc(&c610, 0, x604, x607);
  uint64_t c611; const uint64_t x611 = fs_p256_adc(&c611, c610, x605, h607);
  uint64_t c612; const uint64_t x612 = fs_p256_adc(&c612, c611, x606, x608);
  uint64_t c613; const uint64_t x613 = fs_p256_adc(&c613, c612, 0, x609);
  uint64_t h614; const uint64_t x614 = fs_p256_mulx(&h614, x610, UINT64_C(0x100000000));
  uint64_t c615; const uint64_t x615 = fs_p256_sbb(&c615, 0, x610, x614);
  uint64_t c616; const uint64_t x616 = fs_p256_sbb(&c616, c615, x610, h614);
  uint64_t c617; const uint64_t x617 = fs_p256_adc(&c617, 0, x611, x614);
  uint64_t c618; const uint64_t x618 = fs_p256_adc(&c618, c617, x612, h614);
  uint64_t c619; const uint64_t x619 = fs_p256_adc(&c619, c618, x613, x615);
  uint64_t c620; const uint64_t x620 = fs_p256_adc(&c620, c619, 0, x616);
  uint64_t h621; const uint64_t x621 = fs_p256_mulx(&h621, x617, UINT64_C(0x100000000));
  uint64_t c622; const uint64_t x622 = fs_p256_sbb(&c622, 0, x617, x621);
  uint64_t c623; const uint64_t x623 = fs_p256_sbb(&c623, c622, x617, h621);
  uint64_t c624; const uint64_t x624 = fs_p256_adc(&c624, 0, x618, x621);
  uint64_t c625; const uint64_t x625 = fs_p256_adc(&c625, c624, x619, h621);
  uint64_t c626; const uint64_t x626 = fs_p256_adc(&c626, c625, x620, x622);
  uint64_t c627; const uint64_t x627 = fs_p256_adc(&c627, c626, 0, x623);
  uint64_t c628; const uint64_t x628 = fs_p256_adc(&c628, 0, x590, x624);
  uint64_t c629; const uint64_t x629 = fs_p256_adc(&c629, c628, x592, x625);
  uint64_t c630; const uint64_t x630 = fs_p256_adc(&c630, c629, x597, x626);
  uint64_t c631; const uint64_t x631 = fs_p256_adc(&c631, c630, x599, x627);
  uint64_t c632; const uint64_t x632 = fs_p256_adc(&c632, 0, x511, x511);
  uint64_t c633; const uint64_t x633 = fs_p256_adc(&c633, c632, x512, x512);
  uint64_t c634; const uint64_t x634 = fs_p256_adc(&c634, c633, x513, x513);
  uint64_t c635; const uint64_t x635 = fs_p256_adc(&c635, c634, x514, x514);
  uint64_t c636; const uint64_t x636 = fs_p256_sbb(&c636, 0, UINT64_C(0xfffffffffffffffd), x632);
  uint64_t c637; const uint64_t x637 = fs_p256_sbb(&c637, c636, UINT64_C(0x2ffffffff), x633);
  uint64_t c638; const uint64_t x638 = fs_p256_sbb(&c638, c637, 0, x634);
  uint64_t c639; const uint64_t x639 = fs_p256_sbb(&c639, c638, UINT64_C(0xfffffffd00000003), x635);
  const uint64_t x640 = fs_p256_barrier(c639);
  const uint64_t x641 = fs_p256_barrier(c635);
  uint64_t c642; const uint64_t x642 = fs_p256_sbb(&c642, x640, 2, x641);
  uint64_t c643; const uint64_t x643 = fs_p256_adc(&c643, 0, x628, x636);
  uint64_t c644; const uint64_t x644 = fs_p256_adc(&c644, c643, x629, x637);
  uint64_t c645; const uint64_t x645 = fs_p256_adc(&c645, c644, x630, x638);
  uint64_t c646; const uint64_t x646 = fs_p256_adc(&c646, c645, x631, x639);
  uint64_t c647; const uint64_t x647 = fs_p256_adc(&c647, c646, c631, x642);
  const uint64_t x648 = FS_P256_APART(x647 + 1);
  const uint64_t x649 = FS_P256_APART(x648 << 32);
  uint64_t c650; const uint64_t x650 = fs_p256_sbb(&c650, 0, 0, x648);
  uint64_t c651; const uint64_t x651 = fs_p256_sbb(&c651, 1, x649, 0);
  uint64_t c652; const uint64_t x652 = fs_p256_sbb(&c652, 0, x648, x649);
  uint64_t c653; const uint64_t x653 = fs_p256_sbb(&c653, 0, x643, x650);
  uint64_t c654; const uint64_t x654 = fs_p256_sbb(&c654, c653, x644, x651);
  uint64_t c655; const uint64_t x655 = fs_p256_sbb(&c655, c654, x645, 0);
  uint64_t c656; const uint64_t x656 = fs_p256_sbb(&c656, c655, x646, x652);
  const uint64_t x657 = fs_p256_barrier(c656);
  uint64_t c658; const uint64_t x658 = fs_p256_sbb(&c658, x657, 0, 0);
  const uint64_t x659 = x658 & UINT64_C(0xffffffff);
  const uint64_t x660 = x658 & UINT64_C(0xffffffff00000001);
  uint64_t c661; const uint64_t x661 = fs_p256_adc(&c661, 0, x653, x658);
  uint64_t c662; const uint64_t x662 = fs_p256_adc(&c662, c661, x654, x659);
  uint64_t c663; const uint64_t x663 = fs_p256_adc(&c663, c662, x655, 0);
  uint64_t c664; const uint64_t x664 = fs_p256_adc(&c664, c663, x656, x660);
  uint64_t c665; const uint64_t x665 = fs_p256_sbb(&c665, 0, x511, x661);
  uint64_t c666; const uint64_t x666 = fs_p256_sbb(&c666, c665, x512, x662);
  uint64_t c667; const uint64_t x667 = fs_p256_sbb(&c667, c666, x513, x663);
  uint64_t c668; const uint64_t x668 = fs_p256_sbb(&c668, c667, x514, x664);
  const uint64_t x669 = fs_p256_barrier(c668);
  uint64_t c670; const uint64_t x670 = fs_p256_sbb(&c670, x669, 0, 0);
  const uint64_t x671 = x670 & UINT64_C(0xffffffff);
  const uint64_t x672 = x670 & UINT64_C(0xffffffff00000001);
  uint64_t c673; const uint64_t x673 = fs_p256_adc(&c673, 0, x665, x670);
  uint64_t c674; const uint64_t x674 = fs_p256_adc(&c674, c673, x666, x671);
  uint64_t c675; const uint64_t x675 = fs_p256_adc(&c675, c674, x667, 0);
  uint64_t c676; const uint64_t x676 = fs_p256_adc(&c676, c675, x668, x672);
  uint64_t h677; const uint64_t x677 = fs_p256_mulx(&h677, x548, x673);
  uint64_t h678; const uint64_t x678 = fs_p256_mulx(&h678, x548, x674);
  uint64_t c679; const uint64_t x679 = fs_p256_adc(&c679, 0, h677, x678);
  const uint64_t x680 = FS_P256_APART(h678 + c679);
  uint64_t h681; const uint64_t x681 = fs_p256_mulx(&h681, x549, x673);
  uint64_t c682; const uint64_t x682 = fs_p256_adc(&c682, 0, x679, x681);
  uint64_t c683; const uint64_t x683 = fs_p256_adc(&c683, c682, x680, h681);
  const uint64_t x684 = fs_p256_barrier(c683);
  uint64_t h685; const uint64_t x685 = fs_p256_mulx(&h685, x548, x675);
  uint64_t c686; const uint64_t x686 = fs_p256_adc(&c686, 0, x683, x685);
  uint64_t c687; const uint64_t x687 = fs_p256_adc(&c687, c686, x684, h685);
  const uint64_t x688 = fs_p256_barrier(c687);
  uint64_t h689; const uint64_t x689 = fs_p256_mulx(&h689, x549, x674);
  uint64_t c690; const uint64_t x690 = fs_p256_adc(&c690, 0, x686, x689);
  uint64_t c691; const uint64_t x691 = fs_p256_adc(&c691, c690, x687, h689);
  const uint64_t x692 = fs_p256_barrier(c691);
  const uint64_t x693 = FS_P256_APART(x688 + x692);
  uint64_t h694; const uint64_t x694 = fs_p256_mulx(&h694, x550, x673);
  uint64_t c695; const uint64_t x695 = fs_p256_adc(&c695, 0, x690, x694);
  uint64_t c696; const uint64_t x696 = fs_p256_adc(&c696, c695, x691, h694);
  const uint64_t x697 = FS_P256_APART(x693 + c696);
  uint64_t h698; const uint64_t x698 = fs_p256_mulx(&h698, x548, x676);
  uint64_t c699; const uint64_t x699 = fs_p256_adc(&c699, 0, x696, x698);
  uint64_t c700; const uint64_t x700 = fs_p256_adc(&c700, c699, x697, h698);
  const uint64_t x701 = fs_p256_barrier(c700);
  uint64_t h702; const uint64_t x702 = fs_p256_mulx(&h702, x549, x675);
  uint64_t c703; const uint64_t x703 = fs_p256_adc(&c703, 0, x699, x702);
  uint64_t c704; const uint64_t x704 = fs_p256_adc(&c704, c703, x700, h702);
  const uint64_t x705 = fs_p256_barrier(c704);
  const uint64_t x706 = FS_P256_APART(x701 + x705);
  uint64_t h707; const uint64_t x707 = fs_p256_mulx(&h707, x550, x674);
  uint64_t c708; const uint64_t x708 = fs_p256_adc(&c708, 0, x703, x707);
  uint64_t c709; const uint64_t x709 = fs_p256_adc(&c709, c708, x704, h707);
  const uint64_t x710 = FS_P256_APART(x706 + c709);
  uint64_t h711; const uint64_t x711 = fs_p256_mulx(&h711, x551, x673);
  uint64_t c712; const uint64_t x712 = fs_p256_adc(&c712, 0, x708, x711);
  uint64_t c713; const uint64_t x713 = fs_p256_adc(&c713, c712, x709, h711);
  const uint64_t x714 = FS_P256_APART(x710 + c713);
  uint64_t h715; const uint64_t x715 = fs_p256_mulx(&h715, x549, x676);
  uint64_t c716; const uint64_t x716 = fs_p256_adc(&c716, 0, x713, x715);
  uint64_t c717; const uint64_t x717 = fs_p256_adc(&c717, c716, x714, h715);
  const uint64_t x718 = fs_p256_barrier(c717);
  uint64_t h719; const uint64_t x719 = fs_p256_mulx(&h719, x550, x675);
  uint64_t c720; const uint64_t x720 = fs_p256_adc(&c720, 0, x716, x719);
  uint64_t c721; const uint64_t x721 = fs_p256_adc(&c721, c720, x717, h719);
  const uint64_t x722 = fs_p256_barrier(c721);
  const uint64_t x723 = FS_P256_APART(x718 + x722);
  uint64_t h724; const uint64_t x724 = fs_p256_mulx(&h724, x551, x674);
  uint64_t c725; const uint64_t x725 = fs_p256_adc(&c725, 0, x720, x724);
  uint64_t c726; const uint64_t x726 = fs_p256_adc(&c726, c725, x721, h724);
  const uint64_t x727 = FS_P256_APART(x723 + c726);
  uint64_t h728; const uint64_t x728 = fs_p256_mulx(&h728, x550, x676);
  uint64_t c729; const uint64_t x729 = fs_p256_adc(&c729, 0, x726, x728);
  uint64_t c730; const uint64_t x730 = fs_p256_adc(&c730, c729, x727, h728);
  const uint64_t x731 = fs_p256_barrier(c730);
  uint64_t h732; const uint64_t x732 = fs_p256_mulx(&h732, x551, x675);
  uint64_t c733; const uint64_t x733 = fs_p256_adc(&c733, 0, x729, x732);
  uint64_t c734; const uint64_t x734 = fs_p256_adc(&c734, c733, x730, h732);
  const uint64_t x735 = fs_p256_barrier(c734);
  const uint64_t x736 = FS_P256_APART(x731 + x735);
  uint64_t h737; const uint64_t x737 = fs_p256_mulx(&h737, x551, x676);
  uint64_t c738; const uint64_t x738 = fs_p256_adc(&c738, 0, x734, x737);
  uint64_t c739; const uint64_t x739 = fs_p256_adc(&c739, c738, x736, h737);
  uint64_t h740; const uint64_t x740 = fs_p256_mulx(&h740, x177, x178);
  uint64_t h741; const uint64_t x741 = fs_p256_mulx(&h741, x177, x179);
  uint64_t c742; const uint64_t x742 = fs_p256_adc(&c742, 0, x741, h740);
  const uint64_t x743 = FS_P256_APART(h741 + c742);
  uint64_t h744; const uint64_t x744 = fs_p256_mulx(&h744, x177, x180);
  uint64_t c745; const uint64_t x745 = fs_p256_adc(&c745, 0, x744, x743);
  const uint64_t x746 = FS_P256_APART(h744 + c745);
  uint64_t h747; const uint64_t x747 = fs_p256_mulx(&h747, x178, x179);
  uint64_t c748; const uint64_t x748 = fs_p256_adc(&c748, 0, x747, x745);
  const uint64_t x749 = FS_P256_APART(h747 + c748);
  uint64_t h750; const uint64_t x750 = fs_p256_mulx(&h750, x178, x180);
  uint64_t c751; const uint64_t x751 = fs_p256_adc(&c751, 0, x750, x746);
  const uint64_t x752 = FS_P256_APART(h750 + c751);
  uint64_t c753; const uint64_t x753 = fs_p256_adc(&c753, 0, x751, x749);
  uint64_t c754; const uint64_t x754 = fs_p256_adc(&c754, c753, x752, 0);
  uint64_t h755; const uint64_t x755 = fs_p256_mulx(&h755, x179, x180);
  uint64_t c756; const uint64_t x756 = fs_p256_adc(&c756, 0, x755, x754);
  const uint64_t x757 = FS_P256_APART(h755 + c756);
  uint64_t c758; const uint64_t x758 = fs_p256_adc(&c758, 0, x740, x740);
  uint64_t c759; const uint64_t x759 = fs_p256_adc(&c759, c758, x742, x742);
  uint64_t c760; const uint64_t x760 = fs_p256_adc(&c760, c759, x748, x748);
  uint64_t c761; const uint64_t x761 = fs_p256_adc(&c761, c760, x753, x753);
  uint64_t c762; const uint64_t x762 = fs_p256_adc(&c762, c761, x756, x756);
  uint64_t c763; const uint64_t x763 = fs_p256_adc(&c763, c762, x757, x757);
  const uint64_t x764 = fs_p256_barrier(c763);
  uint64_t h765; const uint64_t x765 = fs_p256_mulx(&h765, x177, x177);
  uint64_t c766; const uint64_t x766 = fs_p256_adc(&c766, 0, x758, h765);
  const uint64_t x767 = fs_p256_barrier(c766);
  uint64_t h768; const uint64_t x768 = fs_p256_mulx(&h768, x178, x178);
  uint64_t c769; const uint64_t x769 = fs_p256_adc(&c769, 0, x768, x759);
  const uint64_t x770 = FS_P256_APART(h768 + c769);
  uint64_t c771; const uint64_t x771 = fs_p256_adc(&c771, 0, x769, x767);
  uint64_t c772; const uint64_t x772 = fs_p256_adc(&c772, c771, x770, 0);
  uint64_t c773; const uint64_t x773 = fs_p256_adc(&c773, 0, x760, x772);
  const uint64_t x774 = fs_p256_barrier(c773);
  uint64_t h775; const uint64_t x775 = fs_p256_mulx(&h775, x179, x179);
  uint64_t c776; const uint64_t x776 = fs_p256_adc(&c776, 0, x775, x761);
  const uint64_t x777 = FS_P256_APART(h775 + c776);
  uint64_t c778; const uint64_t x778 = fs_p256_adc(&c778, 0, x776, x774);
  uint64_t c779; const uint64_t x779 = fs_p256_adc(&c779, c778, x777, 0);
  uint64_t c780; const uint64_t x780 = fs_p256_adc(&c780, 0, x762, x779);
  const uint64_t x781 = fs_p256_barrier(c780);
  uint64_t h782; const uint64_t x782 = fs_p256_mulx(&h782, x180, x180);
  uint64_t c783; const uint64_t x783 = fs_p256_adc(&c783, 0, x782, x763);
  const uint64_t x784 = FS_P256_APART(h782 + c783);
  uint64_t c785; const uint64_t x785 = fs_p256_adc(&c785, 0, x783, x781);
  uint64_t c786; const uint64_t x786 = fs_p256_adc(&c786, c785, x784, 0);
  uint64_t c787; const uint64_t x787 = fs_p256_adc(&c787, 0, x764, x786);
  uint64_t c788; const uint64_t x788 = fs_p256_sbb(&c788, 0, 0, x765);
  uint64_t c789; const uint64_t x789 = fs_p256_sbb(&c789, c788, 0, x766);
  uint64_t c790; const uint64_t x790 = fs_p256_sbb(&c790, c789, 0, x771);
  uint64_t c791; const uint64_t x791 = fs_p256_sbb(&c791, c790, 0, x773);
  uint64_t c792; const uint64_t x792 = fs_p256_sbb(&c792, c791, UINT64_C(0xfffffffffffffffe), x778);
  uint64_t c793; const uint64_t x793 = fs_p256_sbb(&c793, c792, UINT64_C(0x1ffffffff), x780);
  uint64_t c794; const uint64_t x794 = fs_p256_sbb(&c794, c793, 0, x785);
  uint64_t c795; const uint64_t x795 = fs_p256_sbb(&c795, c794, UINT64_C(0xfffffffe00000002), x787);
  const uint64_t x796 = fs_p256_barrier(c795);
  uint64_t c797; const uint64_t x797 = fs_p256_sbb(&c797, x796, 1, 0);
  uint64_t c798; const uint64_t x798 = fs_p256_adc(&c798, 0, x677, x788);
  uint64_t c799; const uint64_t x799 = fs_p256_adc(&c799, c798, x682, x789);
  uint64_t c800; const uint64_t x800 = fs_p256_adc(&c800, c799, x695, x790);
  uint64_t c801; const uint64_t x801 = fs_p256_adc(&c801, c800, x712, x791);
  uint64_t c802; const uint64_t x802 = fs_p256_adc(&c802, c801, x725, x792);
  uint64_t c803; const uint64_t x803 = fs_p256_adc(&c803, c802, x733, x793);
  uint64_t c804; const uint64_t x804 = fs_p256_adc(&c804, c803, x738, x794);
  uint64_t c805; const uint64_t x805 = fs_p256_adc(&c805, c804, x739, x795);
  uint64_t c806; const uint64_t x806 = fs_p256_adc(&c806, c805, 0, x797);
  uint64_t h807; const uint64_t x807 = fs_p256_mulx(&h807, x798, UINT64_C(0x100000000));
  uint64_t c808; const uint64_t x808 = fs_p256_sbb(&c808, 0, x798, x807);
  uint64_t c809; const uint64_t x809 = fs_p256_sbb(&c809, c808, x798, h807);
  uint64_t c810; const uint64_t x810 = fs_p256_adc(&c810, 0, x799, x807);
  uint64_t c811; const uint64_t x811 = fs_p256_adc(&c811, c810, x800, h807);
  uint64_t c812; const uint64_t x812 = fs_p256_adc(&c812, c811, x801, x808);
  uint64_t c813; const uint64_t x813 = fs_p256_adc(&c813, c812, 0, x809);
  uint64_t h814; const uint64_t x814 = fs_p256_mulx(&h814, x810, UINT64_C(0x100000000));
  uint64_t c815; const uint64_t x815 = fs_p256_sbb(&c815, 0, x810, x814);
  uint64_t c816; const uint64_t x816 = fs_p256_sbb(&c816, c815, x810, h814);
  uint64_t c817; const uint64_t x817 = fs_p256_adc(&c817, 0, x811, x814);
  uint64_t c818; const uint64_t x818 = fs_p256_adc(&c818, c817, x812, h814);
  uint64_t c819; const uint64_t x819 = fs_p256_adc(&c819, c818, x813, x815);
  uint64_t c820; const uint64_t x820 = fs_p256_adc(&c820, c819, 0, x816);
  uint64_t h821; const uint64_t x821 = fs_p256_mulx(&h821, x817, UINT64_C(0x100000000));
  uint64_t c822; const uint64_t x822 = fs_p256_sbb(&c822, 0, x817, x821);
  uint64_t c823; const uint64_t x823 = fs_p256_sbb(&c823, c822, x817, h821);
  uint64_t c824; const uint64_t x824 = fs_p256_adc(&c824, 0, x818, x821);
  uint64_t c825; const uint64_t x825 = fs_p256_adc(&c825, c824, x819, h821);
  uint64_t c826; const uint64_t x826 = fs_p256_adc(&c826, c825, x820, x822);
  uint64_t c827; const uint64_t x827 = fs_p256_adc(&c827, c826, 0, x823);
  uint64_t h828; const uint64_t x828 = fs_p256_mulx(&h828, x824, UINT64_C(0x100000000));
  uint64_t c829; const uint64_t x829 = fs_p256_sbb(&c829, 0, x824, x828);
  uint64_t c830; const uint64_t x830 = fs_p256_sbb(&c830, c829, x824, h828);
  uint64_t c831; const uint64_t x831 = fs_p256_adc(&c831, 0, x825, x828);
  uint64_t c832; const uint64_t x832 = fs_p256_adc(&c832, c831, x826, h828);
  uint64_t c833; const uint64_t x833 = fs_p256_adc(&c833, c832, x827, x829);
  uint64_t c834; const uint64_t x834 = fs_p256_adc(&c834, c833, 0, x830);
  uint64_t c835; const uint64_t x835 = fs_p256_adc(&c835, 0, x802, x831);
  uint64_t c836; const uint64_t x836 = fs_p256_adc(&c836, c835, x803, x832);
  uint64_t c837; const uint64_t x837 = fs_p256_adc(&c837, c836, x804, x833);
  uint64_t c838; const uint64_t x838 = fs_p256_adc(&c838, c837, x805, x834);
  uint64_t c839; const uint64_t x839 = fs_p256_adc(&c839, c838, x806, 0);
  const uint64_t x840 = FS_P256_APART(x839 + 1);
  const uint64_t x841 = FS_P256_APART(x840 << 32);
  uint64_t c842; const uint64_t x842 = fs_p256_sbb(&c842, 0, 0, x840);
  uint64_t c843; const uint64_t x843 = fs_p256_sbb(&c843, 1, x841, 0);
  uint64_t c844; const uint64_t x844 = fs_p256_sbb(&c844, 0, x840, x841);
  uint64_t c845; const uint64_t x845 = fs_p256_sbb(&c845, 0, x835, x842);
  uint64_t c846; const uint64_t x846 = fs_p256_sbb(&c846, c845, x836, x843);
  uint64_t c847; const uint64_t x847 = fs_p256_sbb(&c847, c846, x837, 0);
  uint64_t c848; const uint64_t x848 = fs_p256_sbb(&c848, c847, x838, x844);
  const uint64_t x849 = fs_p256_barrier(c848);
  uint64_t c850; const uint64_t x850 = fs_p256_sbb(&c850, x849, 0, 0);
  const uint64_t x851 = x850 & UINT64_C(0xffffffff);
  const uint64_t x852 = x850 & UINT64_C(0xffffffff00000001);
  uint64_t c853; const uint64_t x853 = fs_p256_adc(&c853, 0, x845, x850);
  uint64_t c854; const uint64_t x854 = fs_p256_adc(&c854, c853, x846, x851);
  uint64_t c855; const uint64_t x855 = fs_p256_adc(&c855, c854, x847, 0);
  uint64_t c856; const uint64_t x856 = fs_p256_adc(&c856, c855, x848, x852);
  result[0] = x661;
  result[1] = x662;
  result[2] = x663;
  result[3] = x664;
  result[4] = x853;
  result[5] = x854;
  result[6] = x855;
  result[7] = x856;
  result[8] = x305;
  result[9] = x306;
  result[10] = x307;
  result[11] = x308;
}

FS_P256_PORTABLE void fs_p256_add_portable(uint64_t result[12], const uint64_t point[12], const uint64_t other[12]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, point[8], point[9]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, point[8], point[10]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, point[8], point[11]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, point[9], point[10]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, point[9], point[11]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = FS_P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, point[10], point[11]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = FS_P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = fs_p256_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, c22, x17, x17);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, point[8], point[8]);
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x18, h25);
  const uint64_t x27 = fs_p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = fs_p256_mulx(&h28, point[9], point[9]);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x28, x19);
  const uint64_t x30 = FS_P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, point[10], point[10]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = FS_P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, point[11], point[11]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = FS_P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = FS_P256_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = fs_p256_sbb(&c49, 0, x25, x48);
  uint64_t c50; const uint64_t x50 = fs_p256_sbb(&c50, c49, x25, h48);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x26, x48);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x31, h48);
  uint64_t c53; const uint64_t x53 = fs_p256_adc(&c53, c52, x33, x49);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, c53, 0, x50);
  uint64_t h55; const uint64_t x55 = fs_p256_mulx(&h55, x51, UINT64_C(0x100000000));
  uint64_t c56; const uint64_t x56 = fs_p256_sbb(&c56, 0, x51, x55);
  uint64_t c57; const uint64_t x57 = fs_p256_sbb(&c57, c56, x51, h55);
  uint64_t c58; const uint64_t x58 = fs_p256_adc(&c58, 0, x52, x55);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, c58, x53, h55);
  uint64_t c60; const uint64_t x60 = fs_p256_adc(&c60, c59, x54, x56);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, c60, 0, x57);
  uint64_t h62; const uint64_t x62 = fs_p256_mulx(&h62, x58, UINT64_C(0x100000000));
  uint64_t c63; const uint64_t x63 = fs_p256_sbb(&c63, 0, x58, x62);
  uint64_t c64; const uint64_t x64 = fs_p256_sbb(&c64, c63, x58, h62);
  uint64_t c65; const uint64_t x65 = fs_p256_adc(&c65, 0, x59, x62);
  uint64_t c66; const uint64_t x66 = fs_p256_adc(&c66, c65, x60, h62);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, c66, x61, x63);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, 0, x64);
  uint64_t h69; const uint64_t x69 = fs_p256_mulx(&h69, x65, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = fs_p256_sbb(&c70, 0, x65, x69);
  uint64_t c71; const uint64_t x71 = fs_p256_sbb(&c71, c70, x65, h69);
  uint64_t c72; const uint64_t x72 = fs_p256_adc(&c72, 0, x66, x69);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, c72, x67, h69);
  uint64_t c74; const uint64_t x74 = fs_p256_adc(&c74, c73, x68, x70);
  uint64_t c75; const uint64_t x75 = fs_p256_adc(&c75, c74, 0, x71);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x38, x72);
  uint64_t c77; const uint64_t x77 = fs_p256_adc(&c77, c76, x40, x73);
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, c77, x45, x74);
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x47, x75);
  const uint64_t x80 = fs_p256_barrier(c79);
  uint64_t c81; const uint64_t x81 = fs_p256_sbb(&c81, x80, 0, 0);
  const uint64_t x82 = x81 & UINT64_C(0xffffffff);
  const uint64_t x83 = x81 & UINT64_C(0xffffffff00000001);
  uint64_t c84; const uint64_t x84 = fs_p256_sbb(&c84, 0, x76, x81);
  uint64_t c85; const uint64_t x85 = fs_p256_sbb(&c85, c84, x77, x82);
  uint64_t c86; const uint64_t x86 = fs_p256_sbb(&c86, c85, x78, 0);
  uint64_t c87; const uint64_t x87 = fs_p256_sbb(&c87, c86, x79, x83);
  uint64_t h88; const uint64_t x88 = fs_p256_mulx(&h88, other[8], other[9]);
  uint64_t h89; const uint64_t x89 = fs_p256_mulx(&h89, other[8], other[10]);
  uint64_t c90; const uint64_t x90 = fs_p256_adc(&c90, 0, x89, h88);
  const uint64_t x91 = FS_P256_APART(h89 + c90);
  uint64_t h92; const uint64_t x92 = fs_p256_mulx(&h92, other[8], other[11]);
  uint64_t c93; const uint64_t x93 = fs_p256_adc(&c93, 0, x92, x91);
  const uint64_t x94 = FS_P256_APART(h92 + c93);
  uint64_t h95; const uint64_t x95 = fs_p256_mulx(&h95, other[9], other[10]);
  uint64_t c96; const uint64_t x96 = fs_p256_adc(&c96, 0, x95, x93);
  const uint64_t x97 = FS_P256_APART(h95 + c96);
  uint64_t h98; const uint64_t x98 = fs_p256_mulx(&h98, other[9], other[11]);
  uint64_t c99; const uint64_t x99 = fs_p256_adc(&c99, 0, x98, x94);
  const uint64_t x100 = FS_P256_APART(h98 + c99);
  uint64_t c101; const uint64_t x101 = fs_p256_adc(&c101, 0, x99, x97);
  uint64_t c102; const uint64_t x102 = fs_p256_adc(&c102, c101, x100, 0);
  uint64_t h103; const uint64_t x103 = fs_p256_mulx(&h103, other[10], other[11]);
  uint64_t c104; const uint64_t x104 = fs_p256_adc(&c104, 0, x103, x102);
  const uint64_t x105 = FS_P256_APART(h103 + c104);
  uint64_t c106; const uint64_t x106 = fs_p256_adc(&c106, 0, x88, x88);
  uint64_t c107; const uint64_t x107 = fs_p256_adc(&c107, c106, x90, x90);
  uint64_t c108; const uint64_t x108 = fs_p256_adc(&c108, c107, x96, x96);
  uint64_t c109; const uint64_t x109 = fs_p256_adc(&c109, c108, x101, x101);
  uint64_t c110; const uint64_t x110 = fs_p256_adc(&c110, c109, x104, x104);
  uint64_t c111; const uint64_t x111 = fs_p256_adc(&c111, c110, x105, x105);
  const uint64_t x112 = fs_p256_barrier(c111);
  uint64_t h113; const uint64_t x113 = fs_p256_mulx(&h113, other[8], other[8]);
  uint64_t c114; const uint64_t x114 = fs_p256_adc(&c114, 0, x106, h113);
  const uint64_t x115 = fs_p256_barrier(c114);
  uint64_t h116; const uint64_t x116 = fs_p256_mulx(&h116, other[9], other[9]);
  uint64_t c117; const uint64_t x117 = fs_p256_adc(&c117, 0, x116, x107);
  const uint64_t x118 = FS_P256_APART(h116 + c117);
  uint64_t c119; const uint64_t x119 = fs_p256_adc(&c119, 0, x117, x115);
  uint64_t c120; const uint64_t x120 = fs_p256_adc(&c120, c119, x118, 0);
  uint64_t c121; const uint64_t x121 = fs_p256_adc(&c121, 0, x108, x120);
  const uint64_t x122 = fs_p256_barrier(c121);
  uint64_t h123; const uint64_t x123 = fs_p256_mulx(&h123, other[10], other[10]);
  uint64_t c124; const uint64_t x124 = fs_p256_adc(&c124, 0, x123, x109);
  const uint64_t x125 = FS_P256_APART(h123 + c124);
  uint64_t c126; const uint64_t x126 = fs_p256_adc(&c126, 0, x124, x122);
  uint64_t c127; const uint64_t x127 = fs_p256_adc(&c127, c126, x125, 0);
  uint64_t c128; const uint64_t x128 = fs_p256_adc(&c128, 0, x110, x127);
  const uint64_t x129 = fs_p256_barrier(c128);
  uint64_t h130; const uint64_t x130 = fs_p256_mulx(&h130, other[11], other[11]);
  uint64_t c131; const uint64_t x131 = fs_p256_adc(&c131, 0, x130, x111);
  const uint64_t x132 = FS_P256_APART(h130 + c131);
  uint64_t c133; const uint64_t x133 = fs_p256_adc(&c133, 0, x131, x129);
  uint64_t c134; const uint64_t x134 = fs_p256_adc(&c134, c133, x132, 0);
  const uint64_t x135 = FS_P256_APART(x112 + x134);
  uint64_t h136; const uint64_t x136 = fs_p256_mulx(&h136, x113, UINT64_C(0x100000000));
  uint64_t c137; const uint64_t x137 = fs_p256_sbb(&c137, 0, x113, x136);
  uint64_t c138; const uint64_t x138 = fs_p256_sbb(&c138, c137, x113, h136);
  uint64_t c139; const uint64_t x139 = fs_p256_adc(&c139, 0, x114, x136);
  uint64_t c140; const uint64_t x140 = fs_p256_adc(&c140, c139, x119, h136);
  uint64_t c141; const uint64_t x141 = fs_p256_adc(&c141, c140, x121, x137);
  uint64_t c142; const uint64_t x142 = fs_p256_adc(&c142, c141, 0, x138);
  uint64_t h143; const uint64_t x143 = fs_p256_mulx(&h143, x139, UINT64_C(0x100000000));
  uint64_t c144; const uint64_t x144 = fs_p256_sbb(&c144, 0, x139, x143);
  uint64_t c145; const uint64_t x145 = fs_p256_sbb(&c145, c144, x139, h143);
  uint64_t c146; const uint64_t x146 = fs_p256_adc(&c146, 0, x140, x143);
  uint64_t c147; const uint64_t x147 = fs_p256_adc(&c147, c146, x141, h143);
  uint64_t c148; const uint64_t x148 = fs_p256_adc(&c148, c147, x142, x144);
  uint64_t c149; const uint64_t x149 = fs_p256_adc(&c149, c148, 0, x145);
  uint64_t h150; const uint64_t x150 = fs_p256_mulx(&h150, x146, UINT64_C(0x100000000));
  uint64_t c151; const uint64_t x151 = fs_p256_sbb(&c151, 0, x146, x150);
  uint64_t c152; const uint64_t x152 = fs_p256_sbb(&c152, c151, x146, h150);
  uint64_t c153; const uint64_t x153 = fs_p256_adc(&c153, 0, x147, x150);
  uint64_t c154; const uint64_t x154 = fs_p256_adc(&c154, c153, x148, h150);
  uint64_t c155; const uint64_t x155 = fs_p256_adc(&c155, c154, x149, x151);
  uint64_t c156; const uint64_t x156 = fs_p256_adc(&c156, c155, 0, x152);
  uint64_t h157; const uint64_t x157 = fs_p256_mulx(&h157, x153, UINT64_C(0x100000000));
  uint64_t c158; const uint64_t x158 = fs_p256_sbb(&c158, 0, x153, x157);
  uint64_t c159; const uint64_t x159 = fs_p256_sbb(&c159, c158, x153, h157);
  uint64_t c160; const uint64_t x160 = fs_p256_adc(&c160, 0, x154, x157);
  uint64_t c161; const uint64_t x161 = fs_p256_adc(&c161, c160, x155, h157);
  uint64_t c162; const uint64_t x162 = fs_p256_adc(&c162, c161, x156, x158);
  uint64_t c163; const uint64_t x163 = fs_p256_adc(&c163, c162, 0, x159);
  uint64_t c164; const uint64_t x164 = fs_p256_adc(&c164, 0, x126, x160);
  uint64_t c165; const uint64_t x165 = fs_p256_adc(&c165, c164, x128, x161);
  uint64_t c166; const uint64_t x166 = fs_p256_adc(&c166, c165, x133, x162);
  uint64_t c167; const uint64_t x167 = fs_p256_adc(&c167, c166, x135, x163);
  const uint64_t x168 = fs_p256_barrier(c167);
  uint64_t c169; const uint64_t x169 = fs_p256_sbb(&c169, x168, 0, 0);
  const uint64_t x170 = x169 & UINT64_C(0xffffffff);
  const uint64_t x171 = x169 & UINT64_C(0xffffffff00000001);
  uint64_t c172; const uint64_t x172 = fs_p256_sbb(&c172, 0, x164, x169);
  uint64_t c173; const uint64_t x173 = fs_p256_sbb(&c173, c172, x165, x170);
  uint64_t c174; const uint64_t x174 = fs_p256_sbb(&c174, c173, x166, 0);
  uint64_t c175; const uint64_t x175 = fs_p256_sbb(&c175, c174, x167, x171);
  uint64_t h176; const uint64_t x176 = fs_p256_mulx(&h176, point[4], other[8]);
  uint64_t h177; const uint64_t x177 = fs_p256_mulx(&h177, point[4], other[9]);
  uint64_t c178; const uint64_t x178 = fs_p256_adc(&c178, 0, h176, x177);
  const uint64_t x179 = FS_P256_APART(h177 + c178);
  uint64_t h180; const uint64_t x180 = fs_p256_mulx(&h180, point[5], other[8]);
  uint64_t c181; const uint64_t x181 = fs_p256_adc(&c181, 0, x178, x180);
  uint64_t c182; const uint64_t x182 = fs_p256_adc(&c182, c181, x179, h180);
  const uint64_t x183 = fs_p256_barrier(c182);
  uint64_t h184; const uint64_t x184 = fs_p256_mulx(&h184, point[4], other[10]);
  uint64_t c185; const uint64_t x185 = fs_p256_adc(&c185, 0, x182, x184);
  uint64_t c186; const uint64_t x186 = fs_p256_adc(&c186, c185, x183, h184);
  const uint64_t x187 = fs_p256_barrier(c186);
  uint64_t h188; const uint64_t x188 = fs_p256_mulx(&h188, point[5], other[9]);
  uint64_t c189; const uint64_t x189 = fs_p256_adc(&c189, 0, x185, x188);
  uint64_t c190; const uint64_t x190 = fs_p256_adc(&c190, c189, x186, h188);
  const uint64_t x191 = fs_p256_barrier(c190);
  const uint64_t x192 = FS_P256_APART(x187 + x191);
  uint64_t h193; const uint64_t x193 = fs_p256_mulx(&h193, point[6], other[8]);
  uint64_t c194; const uint64_t x194 = fs_p256_adc(&c194, 0, x189, x193);
  uint64_t c195; const uint64_t x195 = fs_p256_adc(&c195, c194, x190, h193);
  const uint64_t x196 = FS_P256_APART(x192 + c195);
  uint64_t h197; const uint64_t x197 = fs_p256_mulx(&h197, point[4], other[11]);
  uint64_t c198; const uint64_t x198 = fs_p256_adc(&c198, 0, x195, x197);
  uint64_t c199; const uint64_t x199 = fs_p256_adc(&c199, c198, x196, h197);
  uint64_t h200; const uint64_t x200 = fs_p256_mulx(&h200, point[5], other[10]);
  uint64_t c201; const uint64_t x201 = fs_p256_adc(&c201, 0, x198, x200);
  uint64_t c202; const uint64_t x202 = fs_p256_adc(&c202, c201, x199, h200);
  const uint64_t x203 = fs_p256_barrier(c202);
  uint64_t h204; const uint64_t x204 = fs_p256_mulx(&h204, point[6], other[9]);
  uint64_t c205; const uint64_t x205 = fs_p256_adc(&c205, 0, x201, x204);
  uint64_t c206; const uint64_t x206 = fs_p256_adc(&c206, c205, x202, h204);
  const uint64_t x207 = fs_p256_barrier(c206);
  const uint64_t x208 = FS_P256_APART(x203 + x207);
  uint64_t h209; const uint64_t x209 = fs_p256_mulx(&h209, point[7], other[8]);
  uint64_t c210; const uint64_t x210 = fs_p256_adc(&c210, 0, x205, x209);
  uint64_t c211; const uint64_t x211 = fs_p256_adc(&c211, c210, x206, h209);
  const uint64_t x212 = FS_P256_APART(x208 + c211);
  uint64_t h213; const uint64_t x213 = fs_p256_mulx(&h213, point[5], other[11]);
  uint64_t c214; const uint64_t x214 = fs_p256_adc(&c214, 0, x211, x213);
  uint64_t c215; const uint64_t x215 = fs_p256_adc(&c215, c214, x212, h213);
  uint64_t h216; const uint64_t x216 = fs_p256_mulx(&h216, point[6], other[10]);
  uint64_t c217; const uint64_t x217 = fs_p256_adc(&c217, 0, x214, x216);
  uint64_t c218; const uint64_t x218 = fs_p256_adc(&c218, c217, x215, h216);
  const uint64_t x219 = fs_p256_barrier(c218);
  uint64_t h220; const uint64_t x220 = fs_p256_mulx(&h220, point[7], other[9]);
  uint64_t c221; const uint64_t x221 = fs_p256_adc(&c221, 0, x217, x220);
  uint64_t c222; const uint64_t x222 = fs_p256_adc(&c222, c221, x218, h220);
  const uint64_t x223 = fs_p256_barrier(c222);
  const uint64_t x224 = FS_P256_APART(x219 + x223);
  uint64_t h225; const uint64_t x225 = fs_p256_mulx(&h225, point[6], other[11]);
  uint64_t c226; const uint64_t x226 = fs_p256_adc(&c226, 0, x222, x225);
  uint64_t c227; const uint64_t x227 = fs_p256_adc(&c227, c226, x224, h225);
  uint64_t h228; const uint64_t x228 = fs_p256_mulx(&h228, point[7], other[10]);
  uint64_t c229; const uint64_t x229 = fs_p256_adc(&c229, 0, x226, x228);
  uint64_t c230; const uint64_t x230 = fs_p256_adc(&c230, c229, x227, h228);
  const uint64_t x231 = fs_p256_barrier(c230);
  uint64_t h232; const uint64_t x232 = fs_p256_mulx(&h232, point[7], other[11]);
  uint64_t c233; const uint64_t x233 = fs_p256_adc(&c233, 0, x230, x232);
  uint64_t c234; const uint64_t x234 = fs_p256_adc(&c234, c233, x231, h232);
  uint64_t h235; const uint64_t x235 = fs_p256_mulx(&h235, x176, UINT64_C(0x100000000));
  uint64_t c236; const uint64_t x236 = fs_p256_sbb(&c236, 0, x176, x235);
  uint64_t c237; const uint64_t x237 = fs_p256_sbb(&c237, c236, x176, h235);
  uint64_t c238; const uint64_t x238 = fs_p256_adc(&c238, 0, x181, x235);
  uint64_t c239; const uint64_t x239 = fs_p256_adc(&c239, c238, x194, h235);
  uint64_t c240; const uint64_t x240 = fs_p256_adc(&c240, c239, x210, x236);
  uint64_t c241; const uint64_t x241 = fs_p256_adc(&c241, c240, 0, x237);
  uint64_t h242; const uint64_t x242 = fs_p256_mulx(&h242, x238, UINT64_C(0x100000000));
  uint64_t c243; const uint64_t x243 = fs_p256_sbb(&c243, 0, x238, x242);
  uint64_t c244; const uint64_t x244 = fs_p256_sbb(&c244, c243, x238, h242);
  uint64_t c245; const uint64_t x245 = fs_p256_adc(&c245, 0, x239, x242);
  uint64_t c246; const uint64_t x246 = fs_p256_adc(&c246, c245, x240, h242);
  uint64_t c247; const uint64_t x247 = fs_p256_adc(&c247, c246, x241, x243);
  uint64_t c248; const uint64_t x248 = fs_p256_adc(&c248, c247, 0, x244);
  uint64_t h249; const uint64_t x249 = fs_p256_mulx(&h249, x245, UINT64_C(0x100000000));
  uint64_t c250; const uint64_t x250 = fs_p256_sbb(&c250, 0, x245, x249);
  uint64_t c251; const uint64_t x251 = fs_p256_sbb(&c251, c250, x245, h249);
  uint64_t c252; const uint64_t x252 = fs_p256_adc(&c252, 0, x246, x249);
  uint64_t c253; const uint64_t x253 = fs_p256_adc(&c253, c252, x247, h249);
  uint64_t c254; const uint64_t x254 = fs_p256_adc(&c254, c253, x248, x250);
  uint64_t c255; const uint64_t x255 = fs_p256_adc(&c255, c254, 0, x251);
  uint64_t h256; const uint64_t x256 = fs_p256_mulx(&h256, x252, UINT64_C(0x100000000));
  uint64_t c257; const uint64_t x257 = fs_p256_sbb(&c257, 0, x252, x256);
  uint64_t c258; const uint64_t x258 = fs_p256_sbb(&c258, c257, x252, h256);
  uint64_t c259; const uint64_t x259 = fs_p256_adc(&c259, 0, x253, x256);
  uint64_t c260; const uint64_t x260 = fs_p256_adc(&c260, c259, x254, h256);
  uint64_t c261; const uint64_t x261 = fs_p256_adc(&c261, c260, x255, x257);
  uint64_t c262; const uint64_t x262 = fs_p256_adc(&c262, c261, 0, x258);
  uint64_t c263; const uint64_t x263 = fs_p256_adc(&c263, 0, x221, x259);
  uint64_t c264; const uint64_t x264 = fs_p256_adc(&c264, c263, x229, x260);
  uint64_t c265; const uint64_t x265 = fs_p256_adc(&c265, c264, x233, x261);
  uint64_t c266; const uint64_t x266 = fs_p256_adc(&c266, c265, x234, x262);
  const uint64_t x267 = fs_p256_barrier(c266);
  uint64_t c268; const uint64_t x268 = fs_p256_sbb(&c268, x267, 0, 0);
  const uint64_t x269 = x268 & UINT64_C(0xffffffff);
  const uint64_t x270 = x268 & UINT64_C(0xffffffff00000001);
  uint64_t c271; const uint64_t x271 = fs_p256_sbb(&c271, 0, x263, x268);
  uint64_t c272; const uint64_t x272 = fs_p256_sbb(&c272, c271, x264, x269);
  uint64_t c273; const uint64_t x273 = fs_p256_sbb(&c273, c272, x265, 0);
  uint64_t c274; const uint64_t x274 = fs_p256_sbb(&c274, c273, x266, x270);
  uint64_t h275; const uint64_t x275 = fs_p256_mulx(&h275, other[4], point[8]);
  uint64_t h276; const uint64_t x276 = fs_p256_mulx(&h276, other[4], point[9]);
  uint64_t c277; const uint64_t x277 = fs_p256_adc(&c277, 0, h275, x276);
  const uint64_t x278 = FS_P256_APART(h276 + c277);
  uint64_t h279; const uint64_t x279 = fs_p256_mulx(&h279, other[5], point[8]);
  uint64_t c280; const uint64_t x280 = fs_p256_adc(&c280, 0, x277, x279);
  uint64_t c281; const uint64_t x281 = fs_p256_adc(&c281, c280, x278, h279);
  const uint64_t x282 = fs_p256_barrier(c281);
  uint64_t h283; const uint64_t x283 = fs_p256_mulx(&h283, other[4], point[10]);
  uint64_t c284; const uint64_t x284 = fs_p256_adc(&c284, 0, x281, x283);
  uint64_t c285; const uint64_t x285 = fs_p256_adc(&c285, c284, x282, h283);
  const uint64_t x286 = fs_p256_barrier(c285);
  uint64_t h287; const uint64_t x287 = fs_p256_mulx(&h287, other[5], point[9]);
  uint64_t c288; const uint64_t x288 = fs_p256_adc(&c288, 0, x284, x287);
  uint64_t c289; const uint64_t x289 = fs_p256_adc(&c289, c288, x285, h287);
  const uint64_t x290 = fs_p256_barrier(c289);
  const uint64_t x291 = FS_P256_APART(x286 + x290);
  uint64_t h292; const uint64_t x292 = fs_p256_mulx(&h292, other[6], point[8]);
  uint64_t c293; const uint64_t x293 = fs_p256_adc(&c293, 0, x288, x292);
  uint64_t c294; const uint64_t x294 = fs_p256_adc(&c294, c293, x289, h292);
  const uint64_t x295 = FS_P256_APART(x291 + c294);
  uint64_t h296; const uint64_t x296 = fs_p256_mulx(&h296, other[4], point[11]);
  uint64_t c297; const uint64_t x297 = fs_p256_adc(&c297, 0, x294, x296);
  uint64_t c298; const uint64_t x298 = fs_p256_adc(&c298, c297, x295, h296);
  uint64_t h299; const uint64_t x299 = fs_p256_mulx(&h299, other[5], point[10]);
  uint64_t c300; const uint64_t x300 = fs_p256_adc(&c300, 0, x297, x299);
  uint64_t c301; const uint64_t x301 = fs_p256_adc(&c301, c300, x298, h299);
  const uint64_t x302 = fs_p256_barrier(c301);
  uint64_t h303; const uint64_t x303 = fs_p256_mulx(&h303, other[6], point[9]);
  uint64_t c304; const uint64_t x304 = fs_p256_adc(&c304, 0, x300, x303);
  uint64_t c305; const uint64_t x305 = fs_p256_adc(&c305, c304, x301, h303);
  const uint64_t x306 = fs_p256_barrier(c305);
  const uint64_t x307 = FS_P256_APART(x302 + x306);
  uint64_t h308; const uint64_t x308 = fs_p256_mulx(&h308, other[7], point[8]);
  uint64_t c309; const uint64_t x309 = fs_p256_adc(&c309, 0, x304, x308);
  uint64_t c310; const uint64_t x310 = fs_p256_adc(&c310, c309, x305, h308);
  const uint64_t x311 = FS_P256_APART(x307 + c310);
  uint64_t h312; const uint64_t x312 = fs_p256_mulx(&h312, other[5], point[11]);
  uint64_t c313; const uint64_t x313 = fs_p256_adc(&c313, 0, x310, x312);
  uint64_t c314; const uint64_t x314 = fs_p256_adc(&c314, c313, x311, h312);
  uint64_t h315; const uint64_t x315 = fs_p256_mulx(&h315, other[6], point[10]);
  uint64_t c316; const uint64_t x316 = fs_p256_adc(&c316, 0, x313, x315);
  uint64_t c317; const uint64_t x317 = fs_p256_adc(&c317, c316, x314, h315);
  const uint64_t x318 = fs_p256_barrier(c317);
  uint64_t h319; const uint64_t x319 = fs_p256_mulx(&h319, other[7], point[9]);
  uint64_t c320; const uint64_t x320 = fs_p256_adc(&c320, 0, x316, x319);
  uint64_t c321; const uint64_t x321 = fs_p256_adc(&c321, c320, x317, h319);
  const uint64_t x322 = fs_p256_barrier(c321);
  const uint64_t x323 = FS_P256_APART(x318 + x322);
  uint64_t h324; const uint64_t x324 = fs_p256_mulx(&h324, other[6], point[11]);
  uint64_t c325; const uint64_t x325 = fs_p256_adc(&c325, 0, x321, x324);
  uint64_t c326; const uint64_t x326 = fs_p256_adc(&c326, c325, x323, h324);
  uint64_t h327; const uint64_t x327 = fs_p256_mulx(&h327, other[7], point[10]);
  uint64_t c328; const uint64_t x328 = fs_p256_adc(&c328, 0, x325, x327);
  uint64_t c329; const uint64_t x329 = fs_p256_adc(&c329, c328, x326, h327);
  const uint64_t x330 = fs_p256_barrier(c329);
  uint64_t h331; const uint64_t x331 = fs_p256_mulx(&h331, other[7], point[11]);
  uint64_t c332; const uint64_t x332 = fs_p256_adc(&c332, 0, x329, x331);
  uint64_t c333; const uint64_t x333 = fs_p256_adc(&c333, c332, x330, h331);
  uint64_t h334; const uint64_t x334 = fs_p256_mulx(&h334, x275, UINT64_C(0x100000000));
  uint64_t c335; const uint64_t x335 = fs_p256_sbb(&c335, 0, x275, x334);
  uint64_t c336; const uint64_t x336 = fs_p256_sbb(&c336, c335, x275, h334);
  uint64_t c337; const uint64_t x337 = fs_p256_adc(&c337, 0, x280, x334);
  uint64_t c338; const uint64_t x338 = fs_p256_adc(&c338, c337, x293, h334);
  uint64_t c339; const uint64_t x339 = fs_p256_adc(&c339, c338, x309, x335);
  uint64_t c340; const uint64_t x340 = fs_p256_adc(&c340, c339, 0, x336);
  uint64_t h341; const uint64_t x341 = fs_p256_mulx(&h341, x337, UINT64_C(0x100000000));
  uint64_t c342; const uint64_t x342 = fs_p256_sbb(&c342, 0, x337, x341);
  uint64_t c343; const uint64_t x343 = fs_p256_sbb(&c343, c342, x337, h341);
  uint64_t c344; const uint64_t x344 = fs_p256_adc(&c344, 0, x338, x341);
  uint64_t c345; const uint64_t x345 = fs_p256_adc(&c345, c344, x339, h341);
  uint64_t c346; const uint64_t x346 = fs_p256_adc(&c346, c345, x340, x342);
  uint64_t c347; const uint64_t x347 = fs_p256_adc(&c347, c346, 0, x343);
  uint64_t h348; const uint64_t x348 = fs_p256_mulx(&h348, x344, UINT64_C(0x100000000));
  uint64_t c349; const uint64_t x349 = fs_p256_sbb(&c349, 0, x344, x348);
  uint64_t c350; const uint64_t x350 = fs_p256_sbb(&c350, c349, x344, h348);
  uint64_t c351; const uint64_t x351 = fs_p256_adc(&c351, 0, x345, x348);
  uint64_t c352; const uint64_t x352 = fs_p256_adc(&c352, c351, x346, h348);
  uint64_t c353; const uint64_t x353 = fs_p256_adc(&c353, c352, x347, x349);
  uint64_t c354; const uint64_t x354 = fs_p256_adc(&c354, c353, 0, x350);
  uint64_t h355; const uint64_t x355 = fs_p256_mulx(&h355, x351, UINT64_C(0x100000000));
  uint64_t c356; const uint64_t x356 = fs_p256_sbb(&c356, 0, x351, x355);
  uint64_t c357; const uint64_t x357 = fs_p256_sbb(&c357, c356, x351, h355);
  uint64_t c358; const uint64_t x358 = fs_p256_adc(&c358, 0, x352, x355);
  uint64_t c359; const uint64_t x359 = fs_p256_adc(&c359, c358, x353, h355);
  uint64_t c360; const uint64_t x360 = fs_p256_adc(&c360, c359, x354, x356);
  uint64_t c361; const uint64_t x361 = fs_p256_adc(&c361, c360, 0, x357);
  uint64_t c362; const uint64_t x362 = fs_p256_adc(&c362, 0, x320, x358);
  uint64_t c363; const uint64_t x363 = fs_p256_adc(&c363, c362, x328, x359);
  uint64_t c364; const uint64_t x364 = fs_p256_adc(&c364, c363, x332, x360);
  uint64_t c365; const uint64_t x365 = fs_p256_adc(&c365, c364, x333, x361);
  const uint64_t x366 = fs_p256_barrier(c365);
  uint64_t c367; const uint64_t x367 = fs_p256_sbb(&c367, x366, 0, 0);
  const uint64_t x368 = x367 & UINT64_C(0xffffffff);
  const uint64_t x369 = x367 & UINT64_C(0xffffffff00000001);
  uint64_t c370; const uint64_t x370 = fs_p256_sbb(&c370, 0, x362, x367);
  uint64_t c371; const uint64_t x371 = fs_p256_sbb(&c371, c370, x363, x368);
  uint64_t c372; const uint64_t x372 = fs_p256_sbb(&c372, c371, x364, 0);
  uint64_t c373; const uint64_t x373 = fs_p256_sbb(&c373, c372, x365, x369);
  uint64_t h374; const uint64_t x374 = fs_p256_mulx(&h374, point[0], x172);
  uint64_t h375; const uint64_t x375 = fs_p256_mulx(&h375, point[0], x173);
  uint64_t c376; const uint64_t x376 = fs_p256_adc(&c376, 0, h374, x375);
  const uint64_t x377 = FS_P256_APART(h375 + c376);
  uint64_t h378; const uint64_t x378 = fs_p256_mulx(&h378, point[1], x172);
  uint64_t c379; const uint64_t x379 = fs_p256_adc(&c379, 0, x376, x378);
  uint64_t c380; const uint64_t x380 = fs_p256_adc(&c380, c379, x377, h378);
  const uint64_t x381 = fs_p256_barrier(c380);
  uint64_t h382; const uint64_t x382 = fs_p256_mulx(&h382, point[0], x174);
  uint64_t c383; const uint64_t x383 = fs_p256_adc(&c383, 0, x380, x382);
  uint64_t c384; const uint64_t x384 = fs_p256_adc(&c384, c383, x381, h382);
  const uint64_t x385 = fs_p256_barrier(c384);
  uint64_t h386; const uint64_t x386 = fs_p256_mulx(&h386, point[1], x173);
  uint64_t c387; const uint64_t x387 = fs_p256_adc(&c387, 0, x383, x386);
  uint64_t c388; const uint64_t x388 = fs_p256_adc(&c388, c387, x384, h386);
  const uint64_t x389 = fs_p256_barrier(c388);
  const uint64_t x390 = FS_P256_APART(x385 + x389);
  uint64_t h391; const uint64_t x391 = fs_p256_mulx(&h391, point[2], x172);
  uint64_t c392; const uint64_t x392 = fs_p256_adc(&c392, 0, x387, x391);
  uint64_t c393; const uint64_t x393 = fs_p256_adc(&c393, c392, x388, h391);
  const uint64_t x394 = FS_P256_APART(x390 + c393);
  uint64_t h395; const uint64_t x395 = fs_p256_mulx(&h395, point[0], x175);
  uint64_t c396; const uint64_t x396 = fs_p256_adc(&c396, 0, x393, x395);
  uint64_t c397; const uint64_t x397 = fs_p256_adc(&c397, c396, x394, h395);
  const uint64_t x398 = fs_p256_barrier(c397);
  uint64_t h399; const uint64_t x399 = fs_p256_mulx(&h399, point[1], x174);
  uint64_t c400; const uint64_t x400 = fs_p256_adc(&c400, 0, x396, x399);
  uint64_t c401; const uint64_t x401 = fs_p256_adc(&c401, c400, x397, h399);
  const uint64_t x402 = fs_p256_barrier(c401);
  const uint64_t x403 = FS_P256_APART(x398 + x402);
  uint64_t h404; const uint64_t x404 = fs_p256_mulx(&h404, point[2], x173);
  uint64_t c405; const uint64_t x405 = fs_p256_adc(&c405, 0, x400, x404);
  uint64_t c406; const uint64_t x406 = fs_p256_adc(&c406, c405, x401, h404);
  const uint64_t x407 = FS_P256_APART(x403 + c406);
  uint64_t h408; const uint64_t x408 = fs_p256_mulx(&h408, point[3], x172);
  uint64_t c409; const uint64_t x409 = fs_p256_adc(&c409, 0, x405, x408);
  uint64_t c410; const uint64_t x410 = fs_p256_adc(&c410, c409, x406, h408);
  const uint64_t x411 = FS_P256_APART(x407 + c410);
  uint64_t h412; const uint64_t x412 = fs_p256_mulx(&h412, point[1], x175);
  uint64_t c413; const uint64_t x413 = fs_p256_adc(&c413, 0, x410, x412);
  uint64_t c414; const uint64_t x414 = fs_p256_adc(&c414, c413, x411, h412);
  const uint64_t x415 = fs_p256_barrier(c414);
  uint64_t h416; const uint64_t x416 = fs_p256_mulx(&h416, point[2], x174);
  uint64_t c417; const uint64_t x417 = fs_p256_adc(&c417, 0, x413, x416);
  uint64_t c418; const uint64_t x418 = fs_p256_adc(&c418, c417, x414, h416);
  const uint64_t x419 = fs_p256_barrier(c418);
  const uint64_t x420 = FS_P256_APART(x415 + x419);
  uint64_t h421; const uint64_t x421 = fs_p256_mulx(&h421, point[3], x173);
  uint64_t c422; const uint64_t x422 = fs_p256_adc(&c422, 0, x417, x421);
  uint64_t c423; const uint64_t x423 = fs_p256_adc(&c423, c422, x418, h421);
  const uint64_t x424 = FS_P256_APART(x420 + c423);
  uint64_t h425; const uint64_t x425 = fs_p256_mulx(&h425, point[2], x175);
  uint64_t c426; const uint64_t x426 = fs_p256_adc(&c426, 0, x423, x425);
  uint64_t c427; const uint64_t x427 = fs_p256_adc(&c427, c426, x424, h425);
  const uint64_t x428 = fs_p256_barrier(c427);
  uint64_t h429; const uint64_t x429 = fs_p256_mulx(&h429, point[3], x174);
  uint64_t c430; const uint64_t x430 = fs_p256_adc(&c430, 0, x426, x429);
  uint64_t c431; const uint64_t x431 = fs_p256_adc(&c431, c430, x427, h429);
  const uint64_t x432 = fs_p256_barrier(c431);
  const uint64_t x433 = FS_P256_APART(x428 + x432);
  uint64_t h434; const uint64_t x434 = fs_p256_mulx(&h434, point[3], x175);
  uint64_t c435; const uint64_t x435 = fs_p256_adc(&c435, 0, x431, x434);
  uint64_t c436; const uint64_t x436 = fs_p256_adc(&c436, c435, x433, h434);
  uint64_t h437; const uint64_t x437 = fs_p256_mulx(&h437, x374, UINT64_C(0x100000000));
  uint64_t c438; const uint64_t x438 = fs_p256_sbb(&c438, 0, x374, x437);
  uint64_t c439; const uint64_t x439 = fs_p256_sbb(&c439, c438, x374, h437);
  uint64_t c440; const uint64_t x440 = fs_p256_adc(&c440, 0, x379, x437);
  uint64_t c441; const uint64_t x441 = fs_p256_adc(&c441, c440, x392, h437);
  uint64_t c442; const uint64_t x442 = fs_p256_adc(&c442, c441, x409, x438);
  uint64_t c443; const uint64_t x443 = fs_p256_adc(&c443, c442, 0, x439);
  uint64_t h444; const uint64_t x444 = fs_p256_mulx(&h444, x440, UINT64_C(0x100000000));
  uint64_t c445; const uint64_t x445 = fs_p256_sbb(&c445, 0, x440, x444);
  uint64_t c446; const uint64_t x446 = fs_p256_sbb(&c446, c445, x440, h444);
  uint64_t c447; const uint64_t x447 = fs_p256_adc(&c447, 0, x441, x444);
  uint64_t c448; const uint64_t x448 = fs_p256_adc(&c448, c447, x442, h444);
  uint64_t c449; const uint64_t x449 = fs_p256_adc(&c449, c448, x443, x445);
  uint64_t c450; const uint64_t x450 = fs_p256_adc(&c450, c449, 0, x446);
  uint64_t h451; const uint64_t x451 = fs_p256_mulx(&h451, x447, UINT64_C(0x100000000));
  uint64_t c452; const uint64_t x452 = fs_p256_sbb(&c452, 0, x447, x451);
  uint64_t c453; const uint64_t x453 = fs_p256_sbb(&c453, c452, x447, h451);
  uint64_t c454; const uint64_t x454 = fs_p256_adc(&c454, 0, x448, x451);
  uint64_t c455; const uint64_t x455 = fs_p256_adc(&c455, c454, x449, h451);
  uint64_t c456; const uint64_t x456 = fs_p256_adc(&c456, c455, x450, x452);
  uint64_t c457; const uint64_t x457 = fs_p256_adc(&c457, c456, 0, x453);
  uint64_t h458; const uint64_t x458 = fs_p256_mulx(&h458, x454, UINT64_C(0x100000000));
  uint64_t c459; const uint64_t x459 = fs_p256_sbb(&c459, 0, x454, x458);
  uint64_t c460; const uint64_t x460 = fs_p256_sbb(&c460, c459, x454, h458);
  uint64_t c461; const uint64_t x461 = fs_p256_adc(&c461, 0, x455, x458);
  uint64_t c462; const uint64_t x462 = fs_p256_adc(&c462, c461, x456, h458);
  uint64_t c463; const uint64_t x463 = fs_p256_adc(&c463, c462, x457, x459);
  uint64_t c464; const uint64_t x464 = fs_p256_adc(&c464, c463, 0, x460);
  uint64_t c465; const uint64_t x465 = fs_p256_adc(&c465, 0, x422, x461);
  uint64_t c466; const uint64_t x466 = fs_p256_adc(&c466, c465, x430, x462);
  uint64_t c467; const uint64_t x467 = fs_p256_adc(&c467, c466, x435, x463);
  uint64_t c468; const uint64_t x468 = fs_p256_adc(&c468, c467, x436, x464);
  const uint64_t x469 = fs_p256_barrier(c468);
  uint64_t c470; const uint64_t x470 = fs_p256_sbb(&c470, x469, 0, 0);
  const uint64_t x471 = x470 & UINT64_C(0xffffffff);
  const uint64_t x472 = x470 & UINT64_C(0xffffffff00000001);
  uint64_t c473; const uint64_t x473 = fs_p256_sbb(&c473, 0, x465, x470);
  uint64_t c474; const uint64_t x474 = fs_p256_sbb(&c474, c473, x466, x471);
  uint64_t c475; const uint64_t x475 = fs_p256_sbb(&c475, c474, x467, 0);
  uint64_t c476; const uint64_t x476 = fs_p256_sbb(&c476, c475, x468, x472);
  uint64_t h477; const uint64_t x477 = fs_p256_mulx(&h477, other[0], x84);
  uint64_t h478; const uint64_t x478 = fs_p256_mulx(&h478, other[0], x85);
  uint64_t c479; const uint64_t x479 = fs_p256_adc(&c479, 0, h477, x478);
  const uint64_t x480 = FS_P256_APART(h478 + c479);
  uint64_t h481; const uint64_t x481 = fs_p256_mulx(&h481, other[1], x84);
  uint64_t c482; const uint64_t x482 = fs_p256_adc(&c482, 0, x479, x481);
  uint64_t c483; const uint64_t x483 = fs_p256_adc(&c483, c482, x480, h481);
  const uint64_t x484 = fs_p256_barrier(c483);
  uint64_t h485; const uint64_t x485 = fs_p256_mulx(&h485, other[0], x86);
  uint64_t c486; const uint64_t x486 = fs_p256_adc(&c486, 0, x483, x485);
  uint64_t c487; const uint64_t x487 = fs_p256_adc(&c487, c486, x484, h485);
  const uint64_t x488 = fs_p256_barrier(c487);
  uint64_t h489; const uint64_t x489 = fs_p256_mulx(&h489, other[1], x85);
  uint64_t c490; const uint64_t x490 = fs_p256_adc(&c490, 0, x486, x489);
  uint64_t c491; const uint64_t x491 = fs_p256_adc(&c491, c490, x487, h489);
  const uint64_t x492 = fs_p256_barrier(c491);
  const uint64_t x493 = FS_P256_APART(x488 + x492);
  uint64_t h494; const uint64_t x494 = fs_p256_mulx(&h494, other[2], x84);
  uint64_t c495; const uint64_t x495 = fs_p256_adc(&c495, 0, x490, x494);
  uint64_t c496; const uint64_t x496 = fs_p256_adc(&c496, c495, x491, h494);
  const uint64_t x497 = FS_P256_APART(x493 + c496);
  uint64_t h498; const uint64_t x498 = fs_p256_mulx(&h498, other[0], x87);
  uint64_t c499; const uint64_t x499 = fs_p256_adc(&c499, 0, x496, x498);
  uint64_t c500; const uint64_t x500 = fs_p256_adc(&c500, c499, x497, h498);
  const uint64_t x501 = fs_p256_barrier(c500);
  uint64_t h502; const uint64_t x502 = fs_p256_mulx(&h502, other[1], x86);
  uint64_t c503; const uint64_t x503 = fs_p256_adc(&c503, 0, x499, x502);
  uint64_t c504; const uint64_t x504 = fs_p256_adc(&c504, c503, x500, h502);
  const uint64_t x505 = fs_p256_barrier(c504);
  const uint64_t x506 = FS_P256_APART(x501 + x505);
  uint64_t h507; const uint64_t x507 = fs_p256_mulx(&h507, other[2], x85);
  uint64_t c508; const uint64_t x508 = fs_p256_adc(&c508, 0, x503, x507);
  uint64_t c509; const uint64_t x509 = fs_p256_adc(&c509, c508, x504, h507);
  const uint64_t x510 = FS_P256_APART(x506 + c509);
  uint64_t h511; const uint64_t x511 = fs_p256_mulx(&h511, other[3], x84);
  uint64_t c512; const uint64_t x512 = fs_p256_adc(&c512, 0, x508, x511);
  uint64_t c513; const uint64_t x513 = fs_p256_adc(&c513, c512, x509, h511);
  const uint64_t x514 = FS_P256_APART(x510 + c513);
  uint64_t h515; const uint64_t x515 = fs_p256_mulx(&h515, other[1], x87);
  uint64_t c516; const uint64_t x516 = fs_p256_adc(&c516, 0, x513, x515);
  uint64_t c517; const uint64_t x517 = fs_p256_adc(&c517, c516, x514, h515);
  const uint64_t x518 = fs_p256_barrier(c517);
  uint64_t h519; const uint64_t x519 = fs_p256_mulx(&h519, other[2], x86);
  uint64_t c520; const uint64_t x520 = fs_p256_adc(&c520, 0, x516, x519);
  uint64_t c521; const uint64_t x521 = fs_p256_adc(&c521, c520, x517, h519);
  const uint64_t x522 = fs_p256_barrier(c521);
  const uint64_t x523 = FS_P256_APART(x518 + x522);
  uint64_t h524; const uint64_t x524 = fs_p256_mulx(&h524, other[3], x85);
  uint64_t c525; const uint64_t x525 = fs_p256_adc(&c525, 0, x520, x524);
  uint64_t c526; const uint64_t x526 = fs_p256_adc(&c526, c525, x521, h524);
  const uint64_t x527 = FS_P256_APART(x523 + c526);
  uint64_t h528; const uint64_t x528 = fs_p256_mulx(&h528, other[2], x87);
  uint64_t c529; const uint64_t x529 = fs_p256_adc(&c529, 0, x526, x528);
  uint64_t c530; const uint64_t x530 = fs_p256_adc(&c530, c529, x527, h528);
  const uint64_t x531 = fs_p256_barrier(c530);
  uint64_t h532; const uint64_t x532 = fs_p256_mulx(&h532, other[3], x86);
  uint64_t c533; const uint64_t x533 = fs_p256_adc(&c533, 0, x529, x532);
  uint64_t c534; const uint64_t x534 = fs_p256_adc(&c534, c533, x530, h532);
  const uint64_t x535 = fs_p256_barrier(c534);
  const uint64_t x536 = FS_P256_APART(x531 + x535);
  uint64_t h537; const uint64_t x537 = fs_p256_mulx(&h537, other[3], x87);
  uint64_t c538; const uint64_t x538 = fs_p256_adc(&c538, 0, x534, x537);
  uint64_t c539; const uint64_t x539 = fs_p256_adc(&c539, c538, x536, h537);
  uint64_t h540; const uint64_t x540 = fs_p256_mulx(&h540, x477, UINT64_C(0x100000000));
  uint64_t c541; const uint64_t x541 = fs_p256_sbb(&c541, 0, x477, x540);
  uint64_t c542; const uint64_t x542 = fs_p256_sbb(&c542, c541, x477, h540);
  uint64_t c543; const uint64_t x543 = fs_p256_adc(&c543, 0, x482, x540);
  uint64_t c544; const uint64_t x544 = fs_p256_adc(&c544, c543, x495, h540);
  uint64_t c545; const uint64_t x545 = fs_p256_adc(&c545, c544, x512, x541);
  uint64_t c546; const uint64_t x546 = fs_p256_adc(&c546, c545, 0, x542);
  uint64_t h547; const uint64_t x547 = fs_p256_mulx(&h547, x543, UINT64_C(0x100000000));
  uint64_t c548; const uint64_t x548 = fs_p256_sbb(&c548, 0, x543, x547);
  uint64_t c549; const uint64_t x549 = fs_p256_sbb(&c549, c548, x543, h547);
  uint64_t c550; const uint64_t x550 = fs_p256_adc(&c550, 0, x544, x547);
  uint64_t c551; const uint64_t x551 = fs_p256_adc(&c551, c550, x545, h547);
  uint64_t c552; const uint64_t x552 = fs_p256_adc(&c552, c551, x546, x548);
  uint64_t c553; const uint64_t x553 = fs_p256_adc(&c553, c552, 0, x549);
  uint64_t h554; const uint64_t x554 = fs_p256_mulx(&h554, x550, UINT64_C(0x100000000));
  uint64_t c555; const uint64_t x555 = fs_p256_sbb(&c555, 0, x550, x554);
  uint64_t c556; const uint64_t x556 = fs_p256_sbb(&c556, c555, x550, h554);
  uint64_t c557; const uint64_t x557 = fs_p256_adc(&c557, 0, x551, x554);
  uint64_t c558; const uint64_t x558 = fs_p256_adc(&c558, c557, x552, h554);
  uint64_t c559; const uint64_t x559 = fs_p256_adc(&c559, c558, x553, x555);
  uint64_t c560; const uint64_t x560 = fs_p256_adc(&c560, c559, 0, x556);
  uint64_t h561; const uint64_t x561 = fs_p256_mulx(&h561, x557, UINT64_C(0x100000000));
  uint64_t c562; const uint64_t x562 = fs_p256_sbb(&c562, 0, x557, x561);
  uint64_t c563; const uint64_t x563 = fs_p256_sbb(&c563, c562, x557, h561);
  uint64_t c564; const uint64_t x564 = fs_p256_adc(&c564, 0, x558, x561);
  uint64_t c565; const uint64_t x565 = fs_p256_adc(&c565, c564, x559, h561);
  uint64_t c566; const uint64_t x566 = fs_p256_adc(&c566, c565, x560, x562);
  uint64_t c567; const uint64_t x567 = fs_p256_adc(&c567, c566, 0, x563);
  uint64_t c568; const uint64_t x568 = fs_p256_adc(&c568, 0, x525, x564);
  uint64_t c569; const uint64_t x569 = fs_p256_adc(&c569, c568, x533, x565);
  uint64_t c570; const uint64_t x570 = fs_p256_adc(&c570, c569, x538, x566);
  uint64_t c571; const uint64_t x571 = fs_p256_adc(&c571, c570, x539, x567);
  uint64_t c572; const uint64_t x572 = fs_p256_sbb(&c572, 0, x568, x473);
  uint64_t c573; const uint64_t x573 = fs_p256_sbb(&c573, c572, x569, x474);
  uint64_t c574; const uint64_t x574 = fs_p256_sbb(&c574, c573, x570, x475);
  uint64_t c575; const uint64_t x575 = fs_p256_sbb(&c575, c574, x571, x476);
  const uint64_t x576 = fs_p256_barrier(c575);
  const uint64_t x577 = fs_p256_barrier(c571);
  uint64_t c578; const uint64_t x578 = fs_p256_sbb(&c578, x576, x577, 0);
  const uint64_t x579 = fs_p256_barrier(c578);
  uint64_t c580; const uint64_t x580 = fs_p256_sbb(&c580, x579, 0, 0);
  const uint64_t x581 = x580 & UINT64_C(0xfffffffffffffffe);
  const uint64_t x582 = x580 & UINT64_C(0x1ffffffff);
  const uint64_t x583 = x580 & UINT64_C(0xfffffffe00000002);
  const uint64_t x584 = x580 & 1;
  const uint64_t x585 = fs_p256_barrier(x584);
  uint64_t c586; const uint64_t x586 = fs_p256_adc(&c586, 0, x572, x581);
  uint64_t c587; const uint64_t x587 = fs_p256_adc(&c587, c586, x573, x582);
  uint64_t c588; const uint64_t x588 = fs_p256_adc(&c588, c587, x574, 0);
  uint64_t c589; const uint64_t x589 = fs_p256_adc(&c589, c588, x575, x583);
  uint64_t c590; const uint64_t x590 = fs_p256_adc(&c590, c589, x578, x585);
  uint64_t c591; const uint64_t x591 = fs_p256_sbb(&c591, 0, 0, x590);
  const uint64_t x595 = x591 & UINT64_C(0xffffffff);
  const uint64_t x596 = x591 & UINT64_C(0xffffffff00000001);
  uint64_t c597; const uint64_t x597 = fs_p256_sbb(&c597, 0, x586, x591);
  uint64_t c598; const uint64_t x598 = fs_p256_sbb(&c598, c597, x587, x595);
  uint64_t c599; const uint64_t x599 = fs_p256_sbb(&c599, c598, x588, 0);
  uint64_t c600; const uint64_t x600 = fs_p256_sbb(&c600, c599, x589, x596);
  uint64_t h601; const uint64_t x601 = fs_p256_mulx(&h601, x271, x172);
  uint64_t h602; const uint64_t x602 = fs_p256_mulx(&h602, x271, x173);
  uint64_t c603; const uint64_t x603 = fs_p256_adc(&c603, 0, h601, x602);
  const uint64_t x604 = FS_P256_APART(h602 + c603);
  uint64_t h605; const uint64_t x605 = fs_p256_mulx(&h605, x272, x172);
  uint64_t c606; const uint64_t x606 = fs_p256_adc(&c606, 0, x603, x605);
  uint64_t c607; const uint64_t x607 = fs_p256_adc(&c607, c606, x604, h605);
  const uint64_t x608 = fs_p256_barrier(c607);
  uint64_t h609; const uint64_t x609 = fs_p256_mulx(&h609, x271, x174);
  uint64_t c610; const uint64_t x610 = fs_p256_adc(&c610, 0, x607, x609);
  uint64_t c611; const uint64_t x611 = fs_p256_adc(&c611, c610, x608, h609);
  const uint64_t x612 = fs_p256_barrier(c611);
  uint64_t h613; const uint64_t x613 = fs_p256_mulx(&h613, x272, x173);
  uint64_t c614; const uint64_t x614 = fs_p256_adc(&c614, 0, x610, x613);
  uint64_t c615; const uint64_t x615 = fs_p256_adc(&c615, c614, x611, h613);
  const uint64_t x616 = fs_p256_barrier(c615);
  const uint64_t x617 = FS_P256_APART(x612 + x616);
  uint64_t h618; const uint64_t x618 = fs_p256_mulx(&h618, x273, x172);
  uint64_t c619; const uint64_t x619 = fs_p256_adc(&c619, 0, x614, x618);
  uint64_t c620; const uint64_t x620 = fs_p256_adc(&c620, c619, x615, h618);
  const uint64_t x621 = FS_P256_APART(x617 + c620);
  uint64_t h622; const uint64_t x622 = fs_p256_mulx(&h622, x271, x175);
  uint64_t c623; const uint64_t x623 = fs_p256_adc(&c623, 0, x620, x622);
  uint64_t c624; const uint64_t x624 = fs_p256_adc(&c624, c623, x621, h622);
  const uint64_t x625 = fs_p256_barrier(c624);
  uint64_t h626; const uint64_t x626 = fs_p256_mulx(&h626, x272, x174);
  uint64_t c627; const uint64_t x627 = fs_p256_adc(&c627, 0, x623, x626);
  uint64_t c628; const uint64_t x628 = fs_p256_adc(&c628, c627, x624, h626);
  const uint64_t x629 = fs_p256_barrier(c628);
  const uint64_t x630 = FS_P256_APART(x625 + x629);
  uint64_t h631; const uint64_t x631 = fs_p256_mulx(&h631, x273, x173);
  uint64_t c632; const uint64_t x632 = fs_p256_adc(&c632, 0, x627, x631);
  uint64_t c633; const uint64_t x633 = fs_p256_adc(&c633, c632, x628, h631);
  const uint64_t x634 = FS_P256_APART(x630 + c633);
  uint64_t h635; const uint64_t x635 = fs_p256_mulx(&h635, x274, x172);
  uint64_t c636; const uint64_t x636 = fs_p256_adc(&c636, 0, x632, x635);
  uint64_t c637; const uint64_t x637 = fs_p256_adc(&c637, c636, x633, h635);
  const uint64_t x638 = FS_P256_APART(x634 + c637);
  uint64_t h639; const uint64_t x639 = fs_p256_mulx(&h639, x272, x175);
  uint64_t c640; const uint64_t x640 = fs_p256_adc(&c640, 0, x637, x639);
  uint64_t c641; const uint64_t x641 = fs_p256_adc(&c641, c640, x638, h639);
  const uint64_t x642 = fs_p256_barrier(c641);
  uint64_t h643; const uint64_t x643 = fs_p256_mulx(&h643, x273, x174);
  uint64_t c644; const uint64_t x644 = fs_p256_adc(&c644, 0, x640, x643);
  uint64_t c645; const uint64_t x645 = fs_p256_adc(&c645, c644, x641, h643);
  const uint64_t x646 = fs_p256_barrier(c645);
  const uint64_t x647 = FS_P256_APART(x642 + x646);
  uint64_t h648; const uint64_t x648 = fs_p256_mulx(&h648, x274, x173);
  uint64_t c649; const uint64_t x649 = fs_p256_adc(&c649, 0, x644, x648);
  uint64_t c650; const uint64_t x650 = fs_p256_adc(&c650, c649, x645, h648);
  const uint64_t x651 = FS_P256_APART(x647 + c650);
  uint64_t h652; const uint64_t x652 = fs_p256_mulx(&h652, x273, x175);
  uint64_t c653; const uint64_t x653 = fs_p256_adc(&c653, 0, x650, x652);
  uint64_t c654; const uint64_t x654 = fs_p256_adc(&c654, c653, x651, h652);
  const uint64_t x655 = fs_p256_barrier(c654);
  uint64_t h656; const uint64_t x656 = fs_p256_mulx(&h656, x274, x174);
  uint64_t c657; const uint64_t x657 = fs_p256_adc(&c657, 0, x653, x656);
  uint64_t c658; const uint64_t x658 = fs_p256_adc(&c658, c657, x654, h656);
  const uint64_t x659 = fs_p256_barrier(c658);
  const uint64_t x660 = FS_P256_APART(x655 + x659);
  uint64_t h661; const uint64_t x661 = fs_p256_mulx(&h661, x274, x175);
  uint64_t c662; const uint64_t x662 = fs_p256_adc(&c662, 0, x658, x661);
  uint64_t c663; const uint64_t x663 = fs_p256_adc(&c663, c662, x660, h661);
  uint64_t h664; const uint64_t x664 = fs_p256_mulx(&h664, x601, UINT64_C(0x100000000));
  uint64_t c665; const uint64_t x665 = fs_p256_sbb(&c665, 0, x601, x664);
  uint64_t c666; const uint64_t x666 = fs_p256_sbb(&c666, c665, x601, h664);
  uint64_t c667; const uint64_t x667 = fs_p256_adc(&c667, 0, x606, x664);
  uint64_t c668; const uint64_t x668 = fs_p256_adc(&c668, c667, x619, h664);
  uint64_t c669; const uint64_t x669 = fs_p256_adc(&c669, c668, x636, x665);
  uint64_t c670; const uint64_t x670 = fs_p256_adc(&c670, c669, 0, x666);
  uint64_t h671; const uint64_t x671 = fs_p256_mulx(&h671, x667, UINT64_C(0x100000000));
  uint64_t c672; const uint64_t x672 = fs_p256_sbb(&c672, 0, x667, x671);
  uint64_t c673; const uint64_t x673 = fs_p256_sbb(&c673, c672, x667, h671);
  uint64_t c674; const uint64_t x674 = fs_p256_adc(&c674, 0, x668, x671);
  uint64_t c675; const uint64_t x675 = fs_p256_adc(&c675, c674, x669, h671);
  uint64_t c676; const uint64_t x676 = fs_p256_adc(&c676, c675, x670, x672);
  uint64_t c677; const uint64_t x677 = fs_p256_adc(&c677, c676, 0, x673);
  uint64_t h678; const uint64_t x678 = fs_p256_mulx(&h678, x674, UINT64_C(0x100000000));
  uint64_t c679; const uint64_t x679 = fs_p256_sbb(&c679, 0, x674, x678);
  uint64_t c680; const uint64_t x680 = fs_p256_sbb(&c680, c679, x674, h678);
  uint64_t c681; const uint64_t x681 = fs_p256_adc(&c681, 0, x675, x678);
  uint64_t c682; const uint64_t x682 = fs_p256_adc(&c682, c681, x676, h678);
  uint64_t c683; const uint64_t x683 = fs_p256_adc(&c683, c682, x677, x679);
  uint64_t c684; const uint64_t x684 = fs_p256_adc(&c684, c683, 0, x680);
  uint64_t h685; const uint64_t x685 = fs_p256_mulx(&h685, x681, UINT64_C(0x100000000));
  uint64_t c686; const uint64_t x686 = fs_p256_sbb(&c686, 0, x681, x685);
  uint64_t c687; const uint64_t x687 = fs_p256_sbb(&c687, c686, x681, h685);
  uint64_t c688; const uint64_t x688 = fs_p256_adc(&c688, 0, x682, x685);
  uint64_t c689; const uint64_t x689 = fs_p256_adc(&c689, c688, x683, h685);
  uint64_t c690; const uint64_t x690 = fs_p256_adc(&c690, c689, x684, x686);
  uint64_t c691; const uint64_t x691 = fs_p256_adc(&c691, c690, 0, x687);
  uint64_t c692; const uint64_t x692 = fs_p256_adc(&c692, 0, x649, x688);
  uint64_t c693; const uint64_t x693 = fs_p256_adc(&c693, c692, x657, x689);
  uint64_t c694; const uint64_t x694 = fs_p256_adc(&c694, c693, x662, x690);
  uint64_t c695; const uint64_t x695 = fs_p256_adc(&c695, c694, x663, x691);
  const uint64_t x696 = fs_p256_barrier(c695);
  uint64_t c697; const uint64_t x697 = fs_p256_sbb(&c697, x696, 0, 0);
  const uint64_t x698 = x697 & UINT64_C(0xffffffff);
  const uint64_t x699 = x697 & UINT64_C(0xffffffff00000001);
  uint64_t c700; const uint64_t x700 = fs_p256_sbb(&c700, 0, x692, x697);
  uint64_t c701; const uint64_t x701 = fs_p256_sbb(&c701, c700, x693, x698);
  uint64_t c702; const uint64_t x702 = fs_p256_sbb(&c702, c701, x694, 0);
  uint64_t c703; const uint64_t x703 = fs_p256_sbb(&c703, c702, x695, x699);
  uint64_t h704; const uint64_t x704 = fs_p256_mulx(&h704, x370, x84);
  uint64_t h705; const uint64_t x705 = fs_p256_mulx(&h705, x370, x85);
  uint64_t c706; const uint64_t x706 = fs_p256_adc(&c706, 0, h704, x705);
  const uint64_t x707 = FS_P256_APART(h705 + c706);
  uint64_t h708; const uint64_t x708 = fs_p256_mulx(&h708, x371, x84);
  uint64_t c709; const uint64_t x709 = fs_p256_adc(&c709, 0, x706, x708);
  uint64_t c710; const uint64_t x710 = fs_p256_adc(&c710, c709, x707, h708);
  const uint64_t x711 = fs_p256_barrier(c710);
  uint64_t h712; const uint64_t x712 = fs_p256_mulx(&h712, x370, x86);
  uint64_t c713; const uint64_t x713 = fs_p256_adc(&c713, 0, x710, x712);
  uint64_t c714; const uint64_t x714 = fs_p256_adc(&c714, c713, x711, h712);
  const uint64_t x715 = fs_p256_barrier(c714);
  uint64_t h716; const uint64_t x716 = fs_p256_mulx(&h716, x371, x85);
  uint64_t c717; const uint64_t x717 = fs_p256_adc(&c717, 0, x713, x716);
  uint64_t c718; const uint64_t x718 = fs_p256_adc(&c718, c717, x714, h716);
  const uint64_t x719 = fs_p256_barrier(c718);
  const uint64_t x720 = FS_P256_APART(x715 + x719);
  uint64_t h721; const uint64_t x721 = fs_p256_mulx(&h721, x372, x84);
  uint64_t c722; const uint64_t x722 = fs_p256_adc(&c722, 0, x717, x721);
  uint64_t c723; const uint64_t x723 = fs_p256_adc(&c723, c722, x718, h721);
  const uint64_t x724 = FS_P256_APART(x720 + c723);
  uint64_t h725; const uint64_t x725 = fs_p256_mulx(&h725, x370, x87);
  uint64_t c726; const uint64_t x726 = fs_p256_adc(&c726, 0, x723, x725);
  uint64_t c727; const uint64_t x727 = fs_p256_adc(&c727, c726, x724, h725);
  const uint64_t x728 = fs_p256_barrier(c727);
  uint64_t h729; const uint64_t x729 = fs_p256_mulx(&h729, x371, x86);
  uint64_t c730; const uint64_t x730 = fs_p256_adc(&c730, 0, x726, x729);
  uint64_t c731; const uint64_t x731 = fs_p256_adc(&c731, c730, x727, h729);
  const uint64_t x732 = fs_p256_barrier(c731);
  const uint64_t x733 = FS_P256_APART(x728 + x732);
  uint64_t h734; const uint64_t x734 = fs_p256_mulx(&h734, x372, x85);
  uint64_t c735; const uint64_t x735 = fs_p256_adc(&c735, 0, x730, x734);
  uint64_t c736; const uint64_t x736 = fs_p256_adc(&c736, c735, x731, h734);
  const uint64_t x737 = FS_P256_APART(x733 + c736);
  uint64_t h738; const uint64_t x738 = fs_p256_mulx(&h738, x373, x84);
  uint64_t c739; const uint64_t x739 = fs_p256_adc(&c739, 0, x735, x738);
  uint64_t c740; const uint64_t x740 = fs_p256_adc(&c740, c739, x736, h738);
  const uint64_t x741 = FS_P256_APART(x737 + c740);
  uint64_t h742; const uint64_t x742 = fs_p256_mulx(&h742, x371, x87);
  uint64_t c743; const uint64_t x743 = fs_p256_adc(&c743, 0, x740, x742);
  uint64_t c744; const uint64_t x744 = fs_p256_adc(&c744, c743, x741, h742);
  const uint64_t x745 = fs_p256_barrier(c744);
  uint64_t h746; const uint64_t x746 = fs_p256_mulx(&h746, x372, x86);
  uint64_t c747; const uint64_t x747 = fs_p256_adc(&c747, 0, x743, x746);
  uint64_t c748; const uint64_t x748 = fs_p256_adc(&c748, c747, x744, h746);
  const uint64_t x749 = fs_p256_barrier(c748);
  const uint64_t x750 = FS_P256_APART(x745 + x749);
  uint64_t h751; const uint64_t x751 = fs_p256_mulx(&h751, x373, x85);
  uint64_t c752; const uint64_t x752 = fs_p256_adc(&c752, 0, x747, x751);
  uint64_t c753; const uint64_t x753 = fs_p256_adc(&c753, c752, x748, h751);
  const uint64_t x754 = FS_P256_APART(x750 + c753);
  uint64_t h755; const uint64_t x755 = fs_p256_mulx(&h755, x372, x87);
  uint64_t c756; const uint64_t x756 = fs_p256_adc(&c756, 0, x753, x755);
  uint64_t c757; const uint64_t x757 = fs_p256_adc(&c757, c756, x754, h755);
  const uint64_t x758 = fs_p256_barrier(c757);
  uint64_t h759; const uint64_t x759 = fs_p256_mulx(&h759, x373, x86);
  uint64_t c760; const uint64_t x760 = fs_p256_adc(&c760, 0, x756, x759);
  uint64_t c761; const uint64_t x761 = fs_p256_adc(&c761, c760, x757, h759);
  const uint64_t x762 = fs_p256_barrier(c761);
  const uint64_t x763 = FS_P256_APART(x758 + x762);
  uint64_t h764; const uint64_t x764 = fs_p256_mulx(&h764, x373, x87);
  uint64_t c765; const uint64_t x765 = fs_p256_adc(&c765, 0, x761, x764);
  uint64_t c766; const uint64_t x766 = fs_p256_adc(&c766, c765, x763, h764);
  uint64_t h767; const uint64_t x767 = fs_p256_mulx(&h767, x704, UINT64_C(0x100000000));
  uint64_t c768; const uint64_t x768 = fs_p256_sbb(&c768, 0, x704, x767);
  uint64_t c769; const uint64_t x769 = fs_p256_sbb(&c769, c768, x704, h767);
  uint64_t c770; const uint64_t x770 = fs_p256_adc(&c770, 0, x709, x767);
  uint64_t c771; const uint64_t x771 = fs_p256_adc(&c771, c770, x722, h767);
  uint64_t c772; const uint64_t x772 = fs_p256_adc(&c772, c771, x739, x768);
  uint64_t c773; const uint64_t x773 = fs_p256_adc(&c773, c772, 0, x769);
  uint64_t h774; const uint64_t x774 = fs_p256_mulx(&h774, x770, UINT64_C(0x100000000));
  uint64_t c775; const uint64_t x775 = fs_p256_sbb(&c775, 0, x770, x774);
  uint64_t c776; const uint64_t x776 = fs_p256_sbb(&c776, c775, x770, h774);
  uint64_t c777; const uint64_t x777 = fs_p256_adc(&c777, 0, x771, x774);
  uint64_t c778; const uint64_t x778 = fs_p256_adc(&c778, c777, x772, h774);
  uint64_t c779; const uint64_t x779 = fs_p256_adc(&c779, c778, x773, x775);
  uint64_t c780; const uint64_t x780 = fs_p256_adc(&c780, c779, 0, x776);
  uint64_t h781; const uint64_t x781 = fs_p256_mulx(&h781, x777, UINT64_C(0x100000000));
  uint64_t c782; const uint64_t x782 = fs_p256_sbb(&c782, 0, x777, x781);
  uint64_t c783; const uint64_t x783 = fs_p256_sbb(&c783, c782, x777, h781);
  uint64_t c784; const uint64_t x784 = fs_p256_adc(&c784, 0, x778, x781);
  uint64_t c785; const uint64_t x785 = fs_p256_adc(&c785, c784, x779, h781);
  uint64_t c786; const uint64_t x786 = fs_p256_adc(&c786, c785, x780, x782);
  uint64_t c787; const uint64_t x787 = fs_p256_adc(&c787, c786, 0, x783);
  uint64_t h788; const uint64_t x788 = fs_p256_mulx(&h788, x784, UINT64_C(0x100000000));
  uint64_t c789; const uint64_t x789 = fs_p256_sbb(&c789, 0, x784, x788);
  uint64_t c790; const uint64_t x790 = fs_p256_sbb(&c790, c789, x784, h788);
  uint64_t c791; const uint64_t x791 = fs_p256_adc(&c791, 0, x785, x788);
  uint64_t c792; const uint64_t x792 = fs_p256_adc(&c792, c791, x786, h788);
  uint64_t c793; const uint64_t x793 = fs_p256_adc(&c793, c792, x787, x789);
  uint64_t c794; const uint64_t x794 = fs_p256_adc(&c794, c793, 0, x790);
  uint64_t c795; const uint64_t x795 = fs_p256_adc(&c795, 0, x752, x791);
  uint64_t c796; const uint64_t x796 = fs_p256_adc(&c796, c795, x760, x792);
  uint64_t c797; const uint64_t x797 = fs_p256_adc(&c797, c796, x765, x793);
  uint64_t c798; const uint64_t x798 = fs_p256_adc(&c798, c797, x766, x794);
  uint64_t c799; const uint64_t x799 = fs_p256_sbb(&c799, 0, x795, x700);
  uint64_t c800; const uint64_t x800 = fs_p256_sbb(&c800, c799, x796, x701);
  uint64_t c801; const uint64_t x801 = fs_p256_sbb(&c801, c800, x797, x702);
  uint64_t c802; const uint64_t x802 = fs_p256_sbb(&c802, c801, x798, x703);
  const uint64_t x803 = fs_p256_barrier(c802);
  const uint64_t x804 = fs_p256_barrier(c798);
  uint64_t c805; const uint64_t x805 = fs_p256_sbb(&c805, x803, x804, 0);
  const uint64_t x806 = fs_p256_barrier(c805);
  uint64_t c807; const uint64_t x807 = fs_p256_sbb(&c807, x806, 0, 0);
  const uint64_t x808 = x807 & UINT64_C(0xfffffffffffffffe);
  const uint64_t x809 = x807 & UINT64_C(0x1ffffffff);
  const uint64_t x810 = x807 & UINT64_C(0xfffffffe00000002);
  const uint64_t x811 = x807 & 1;
  const uint64_t x812 = fs_p256_barrier(x811);
  uint64_t c813; const uint64_t x813 = fs_p256_adc(&c813, 0, x799, x808);
  uint64_t c814; const uint64_t x814 = fs_p256_adc(&c814, c813, x800, x809);
  uint64_t c815; const uint64_t x815 = fs_p256_adc(&c815, c814, x801, 0);
  uint64_t c816; const uint64_t x816 = fs_p256_adc(&c816, c815, x802, x810);
  uint64_t c817; const uint64_t x817 = fs_p256_adc(&c817, c816, x805, x812);
  uint64_t c818; const uint64_t x818 = fs_p256_sbb(&c818, 0, 0, x817);
  const uint64_t x822 = x818 & UINT64_C(0xffffffff);
  const uint64_t x823 = x818 & UINT64_C(0xffffffff00000001);
  uint64_t c824; const uint64_t x824 = fs_p256_sbb(&c824, 0, x813, x818);
  uint64_t c825; const uint64_t x825 = fs_p256_sbb(&c825, c824, x814, x822);
  uint64_t c826; const uint64_t x826 = fs_p256_sbb(&c826, c825, x815, 0);
  uint64_t c827; const uint64_t x827 = fs_p256_sbb(&c827, c826, x816, x823);
  uint64_t h828; const uint64_t x828 = fs_p256_mulx(&h828, point[8], other[8]);
  uint64_t h829; const uint64_t x829 = fs_p256_mulx(&h829, point[8], other[9]);
  uint64_t c830; const uint64_t x830 = fs_p256_adc(&c830, 0, h828, x829);
  const uint64_t x831 = FS_P256_APART(h829 + c830);
  uint64_t h832; const uint64_t x832 = fs_p256_mulx(&h832, point[9], other[8]);
  uint64_t c833; const uint64_t x833 = fs_p256_adc(&c833, 0, x830, x832);
  uint64_t c834; const uint64_t x834 = fs_p256_adc(&c834, c833, x831, h832);
  const uint64_t x835 = fs_p256_barrier(c834);
  uint64_t h836; const uint64_t x836 = fs_p256_mulx(&h836, point[8], other[10]);
  uint64_t c837; const uint64_t x837 = fs_p256_adc(&c837, 0, x834, x836);
  uint64_t c838; const uint64_t x838 = fs_p256_adc(&c838, c837, x835, h836);
  const uint64_t x839 = fs_p256_barrier(c838);
  uint64_t h840; const uint64_t x840 = fs_p256_mulx(&h840, point[9], other[9]);
  uint64_t c841; const uint64_t x841 = fs_p256_adc(&c841, 0, x837, x840);
  uint64_t c842; const uint64_t x842 = fs_p256_adc(&c842, c841, x838, h840);
  const uint64_t x843 = fs_p256_barrier(c842);
  const uint64_t x844 = FS_P256_APART(x839 + x843);
  uint64_t h845; const uint64_t x845 = fs_p256_mulx(&h845, point[10], other[8]);
  uint64_t c846; const uint64_t x846 = fs_p256_adc(&c846, 0, x841, x845);
  uint64_t c847; const uint64_t x847 = fs_p256_adc(&c847, c846, x842, h845);
  const uint64_t x848 = FS_P256_APART(x844 + c847);
  uint64_t h849; const uint64_t x849 = fs_p256_mulx(&h849, point[8], other[11]);
  uint64_t c850; const uint64_t x850 = fs_p256_adc(&c850, 0, x847, x849);
  uint64_t c851; const uint64_t x851 = fs_p256_adc(&c851, c850, x848, h849);
  uint64_t h852; const uint64_t x852 = fs_p256_mulx(&h852, point[9], other[10]);
  uint64_t c853; const uint64_t x853 = fs_p256_adc(&c853, 0, x850, x852);
  uint64_t c854; const uint64_t x854 = fs_p256_adc(&c854, c853, x851, h852);
  const uint64_t x855 = fs_p256_barrier(c854);
  uint64_t h856; const uint64_t x856 = fs_p256_mulx(&h856, point[10], other[9]);
  uint64_t c857; const uint64_t x857 = fs_p256_adc(&c857, 0, x853, x856);
  uint64_t c858; const uint64_t x858 = fs_p256_adc(&c858, c857, x854, h856);
  const uint64_t x859 = fs_p256_barrier(c858);
  const uint64_t x860 = FS_P256_APART(x855 + x859);
  uint64_t h861; const uint64_t x861 = fs_p256_mulx(&h861, point[11], other[8]);
  uint64_t c862; const uint64_t x862 = fs_p256_adc(&c862, 0, x857, x861);
  uint64_t c863; const uint64_t x863 = fs_p256_adc(&c863, c862, x858, h861);
  const uint64_t x864 = FS_P256_APART(x860 + c863);
  uint64_t h865; const uint64_t x865 = fs_p256_mulx(&h865, point[9], other[11]);
  uint64_t c866; const uint64_t x866 = fs_p256_adc(&c866, 0, x863, x865);
  uint64_t c867; const uint64_t x867 = fs_p256_adc(&c867, c866, x864, h865);
  uint64_t h868; const uint64_t x868 = fs_p256_mulx(&h868, point[10], other[10]);
  uint64_t c869; const uint64_t x869 = fs_p256_adc(&c869, 0, x866, x868);
  uint64_t c870; const uint64_t x870 = fs_p256_adc(&c870, c869, x867, h868);
  const uint64_t x871 = fs_p256_barrier(c870);
  uint64_t h872; const uint64_t x872 = fs_p256_mulx(&h872, point[11], other[9]);
  uint64_t c873; const uint64_t x873 = fs_p256_adc(&c873, 0, x869, x872);
  uint64_t c874; const uint64_t x874 = fs_p256_adc(&c874, c873, x870, h872);
  const uint64_t x875 = fs_p256_barrier(c874);
  const uint64_t x876 = FS_P256_APART(x871 + x875);
  uint64_t h877; const uint64_t x877 = fs_p256_mulx(&h877, point[10], other[11]);
  uint64_t c878; const uint64_t x878 = fs_p256_adc(&c878, 0, x874, x877);
  uint64_t c879; const uint64_t x879 = fs_p256_adc(&c879, c878, x876, h877);
  uint64_t h880; const uint64_t x880 = fs_p256_mulx(&h880, point[11], other[10]);
  uint64_t c881; const uint64_t x881 = fs_p256_adc(&c881, 0, x878, x880);
  uint64_t c882; const uint64_t x882 = fs_p256_adc(&c882, c881, x879, h880);
  const uint64_t x883 = fs_p256_barrier(c882);
  uint64_t h884; const uint64_t x884 = fs_p256_mulx(&h884, point[11], other[11]);
  uint64_t c885; const uint64_t x885 = fs_p256_adc(&c885, 0, x882, x884);
  uint64_t c886; const uint64_t x886 = fs_p256_adc(&c886, c885, x883, h884);
  uint64_t h887; const uint64_t x887 = fs_p256_mulx(&h887, x828, UINT64_C(0x100000000));
  uint64_t c888; const uint64_t x888 = fs_p256_sbb(&c888, 0, x828, x887);
  uint64_t c889; const uint64_t x889 = fs_p256_sbb(&c889, c888, x828, h887);
  uint64_t c890; const uint64_t x890 = fs_p256_adc(&c890, 0, x833, x887);
  uint64_t c891; const uint64_t x891 = fs_p256_adc(&c891, c890, x846, h887);
  uint64_t c892; const uint64_t x892 = fs_p256_adc(&c892, c891, x862, x888);
  uint64_t c893; const uint64_t x893 = fs_p256_adc(&c893, c892, 0, x889);
  uint64_t h894; const uint64_t x894 = fs_p256_mulx(&h894, x890, UINT64_C(0x100000000));
  uint64_t c895; const uint64_t x895 = fs_p256_sbb(&c895, 0, x890, x894);
  uint64_t c896; const uint64_t x896 = fs_p256_sbb(&c896, c895, x890, h894);
  uint64_t c897; const uint64_t x897 = fs_p256_adc(&c897, 0, x891, x894);
  uint64_t c898; const uint64_t x898 = fs_p256_adc(&c898, c897, x892, h894);
  uint64_t c899; const uint64_t x899 = fs_p256_adc(&c899, c898, x893, x895);
  uint64_t c900; const uint64_t x900 = fs_p256_adc(&c900, c899, 0, x896);
  uint64_t h901; const uint64_t x901 = fs_p256_mulx(&h901, x897, UINT64_C(0x100000000));
  uint64_t c902; const uint64_t x902 = fs_p256_sbb(&c902, 0, x897, x901);
  uint64_t c903; const uint64_t x903 = fs_p256_sbb(&c903, c902, x897, h901);
  uint64_t c904; const uint64_t x904 = fs_p256_adc(&c904, 0, x898, x901);
  uint64_t c905; const uint64_t x905 = fs_p256_adc(&c905, c904, x899, h901);
  uint64_t c906; const uint64_t x906 = fs_p256_adc(&c906, c905, x900, x902);
  uint64_t c907; const uint64_t x907 = fs_p256_adc(&c907, c906, 0, x903);
  uint64_t h908; const uint64_t x908 = fs_p256_mulx(&h908, x904, UINT64_C(0x100000000));
  uint64_t c909; const uint64_t x909 = fs_p256_sbb(&c909, 0, x904, x908);
  uint64_t c910; const uint64_t x910 = fs_p256_sbb(&c910, c909, x904, h908);
  uint64_t c911; const uint64_t x911 = fs_p256_adc(&c911, 0, x905, x908);
  uint64_t c912; const uint64_t x912 = fs_p256_adc(&c912, c911, x906, h908);
  uint64_t c913; const uint64_t x913 = fs_p256_adc(&c913, c912, x907, x909);
  uint64_t c914; const uint64_t x914 = fs_p256_adc(&c914, c913, 0, x910);
  uint64_t c915; const uint64_t x915 = fs_p256_adc(&c915, 0, x873, x911);
  uint64_t c916; const uint64_t x916 = fs_p256_adc(&c916, c915, x881, x912);
  uint64_t c917; const uint64_t x917 = fs_p256_adc(&c917, c916, x885, x913);
  uint64_t c918; const uint64_t x918 = fs_p256_adc(&c918, c917, x886, x914);
  const uint64_t x919 = fs_p256_barrier(c918);
  uint64_t c920; const uint64_t x920 = fs_p256_sbb(&c920, x919, 0, 0);
  const uint64_t x921 = x920 & UINT64_C(0xffffffff);
  const uint64_t x922 = x920 & UINT64_C(0xffffffff00000001);
  uint64_t c923; const uint64_t x923 = fs_p256_sbb(&c923, 0, x915, x920);
  uint64_t c924; const uint64_t x924 = fs_p256_sbb(&c924, c923, x916, x921);
  uint64_t c925; const uint64_t x925 = fs_p256_sbb(&c925, c924, x917, 0);
  uint64_t c926; const uint64_t x926 = fs_p256_sbb(&c926, c925, x918, x922);
  uint64_t h927; const uint64_t x927 = fs_p256_mulx(&h927, x597, x598);
  uint64_t h928; const uint64_t x928 = fs_p256_mulx(&h928, x597, x599);
  uint64_t c929; const uint64_t x929 = fs_p256_adc(&c929, 0, x928, h927);
  const uint64_t x930 = FS_P256_APART(h928 + c929);
  uint64_t h931; const uint64_t x931 = fs_p256_mulx(&h931, x597, x600);
  uint64_t c932; const uint64_t x932 = fs_p256_adc(&c932, 0, x931, x930);
  const uint64_t x933 = FS_P256_APART(h931 + c932);
  uint64_t h934; const uint64_t x934 = fs_p256_mulx(&h934, x598, x599);
  uint64_t c935; const uint64_t x935 = fs_p256_adc(&c935, 0, x934, x932);
  const uint64_t x936 = FS_P256_APART(h934 + c935);
  uint64_t h937; const uint64_t x937 = fs_p256_mulx(&h937, x598, x600);
  uint64_t c938; const uint64_t x938 = fs_p256_adc(&c938, 0, x937, x933);
  const uint64_t x939 = FS_P256_APART(h937 + c938);
  uint64_t c940; const uint64_t x940 = fs_p256_adc(&c940, 0, x938, x936);
  uint64_t c941; const uint64_t x941 = fs_p256_adc(&c941, c940, x939, 0);
  uint64_t h942; const uint64_t x942 = fs_p256_mulx(&h942, x599, x600);
  uint64_t c943; const uint64_t x943 = fs_p256_adc(&c943, 0, x942, x941);
  const uint64_t x944 = FS_P256_APART(h942 + c943);
  uint64_t c945; const uint64_t x945 = fs_p256_adc(&c945, 0, x927, x927);
  uint64_t c946; const uint64_t x946 = fs_p256_adc(&c946, c945, x929, x929);
  uint64_t c947; const uint64_t x947 = fs_p256_adc(&c947, c946, x935, x935);
  uint64_t c948; const uint64_t x948 = fs_p256_adc(&c948, c947, x940, x940);
  uint64_t c949; const uint64_t x949 = fs_p256_adc(&c949, c948, x943, x943);
  uint64_t c950; const uint64_t x950 = fs_p256_adc(&c950, c949, x944, x944);
  const uint64_t x951 = fs_p256_barrier(c950);
  uint64_t h952; const uint64_t x952 = fs_p256_mulx(&h952, x597, x597);
  uint64_t c953; const uint64_t x953 = fs_p256_adc(&c953, 0, x945, h952);
  const uint64_t x954 = fs_p256_barrier(c953);
  uint64_t h955; const uint64_t x955 = fs_p256_mulx(&h955, x598, x598);
  uint64_t c956; const uint64_t x956 = fs_p256_adc(&c956, 0, x955, x946);
  const uint64_t x957 = FS_P256_APART(h955 + c956);
  uint64_t c958; const uint64_t x958 = fs_p256_adc(&c958, 0, x956, x954);
  uint64_t c959; const uint64_t x959 = fs_p256_adc(&c959, c958, x957, 0);
  uint64_t c960; const uint64_t x960 = fs_p256_adc(&c960, 0, x947, x959);
  const uint64_t x961 = fs_p256_barrier(c960);
  uint64_t h962; const uint64_t x962 = fs_p256_mulx(&h962, x599, x599);
  uint64_t c963; const uint64_t x963 = fs_p256_adc(&c963, 0, x962, x948);
  const uint64_t x964 = FS_P256_APART(h962 + c963);
  uint64_t c965; const uint64_t x965 = fs_p256_adc(&c965, 0, x963, x961);
  uint64_t c966; const uint64_t x966 = fs_p256_adc(&c966, c965, x964, 0);
  uint64_t c967; const uint64_t x967 = fs_p256_adc(&c967, 0, x949, x966);
  const uint64_t x968 = fs_p256_barrier(c967);
  uint64_t h969; const uint64_t x969 = fs_p256_mulx(&h969, x600, x600);
  uint64_t c970; const uint64_t x970 = fs_p256_adc(&c970, 0, x969, x950);
  const uint64_t x971 = FS_P256_APART(h969 + c970);
  uint64_t c972; const uint64_t x972 = fs_p256_adc(&c972, 0, x970, x968);
  uint64_t c973; const uint64_t x973 = fs_p256_adc(&c973, c972, x971, 0);
  uint64_t c974; const uint64_t x974 = fs_p256_adc(&c974, 0, x951, x973);
  uint64_t h975; const uint64_t x975 = fs_p256_mulx(&h975, x952, UINT64_C(0x100000000));
  uint64_t c976; const uint64_t x976 = fs_p256_sbb(&c976, 0, x952, x975);
  uint64_t c977; const uint64_t x977 = fs_p256_sbb(&c977, c976, x952, h975);
  uint64_t c978; const uint64_t x978 = fs_p256_adc(&c978, 0, x953, x975);
  uint64_t c979; const uint64_t x979 = fs_p256_adc(&c979, c978, x958, h975);
  uint64_t c980; const uint64_t x980 = fs_p256_adc(&c980, c979, x960, x976);
  uint64_t c981; const uint64_t x981 = fs_p256_adc(&c981, c980, 0, x977);
  uint64_t h982; const uint64_t x982 = fs_p256_mulx(&h982, x978, UINT64_C(0x100000000));
  uint64_t c983; const uint64_t x983 = fs_p256_sbb(&c983, 0, x978, x982);
  uint64_t c984; const uint64_t x984 = fs_p256_sbb(&c984, c983, x978, h982);
  uint64_t c985; const uint64_t x985 = fs_p256_adc(&c985, 0, x979, x982);
  uint64_t c986; const uint64_t x986 = fs_p256_adc(&c986, c985, x980, h982);
  uint64_t c987; const uint64_t x987 = fs_p256_adc(&c987, c986, x981, x983);
  uint64_t c988; const uint64_t x988 = fs_p256_adc(&c988, c987, 0, x984);
  uint64_t h989; const uint64_t x989 = fs_p256_mulx(&h989, x985, UINT64_C(0x100000000));
  uint64_t c990; const uint64_t x990 = fs_p256_sbb(&c990, 0, x985, x989);
  uint64_t c991; const uint64_t x991 = fs_p256_sbb(&c991, c990, x985, h989);
  uint64_t c992; const uint64_t x992 = fs_p256_adc(&c992, 0, x986, x989);
  uint64_t c993; const uint64_t x993 = fs_p256_adc(&c993, c992, x987, h989);
  uint64_t c994; const uint64_t x994 = fs_p256_adc(&c994, c993, x988, x990);
  uint64_t c995; const uint64_t x995 = fs_p256_adc(&c995, c994, 0, x991);
  uint64_t h996; const uint64_t x996 = fs_p256_mulx(&h996, x992, UINT64_C(0x100000000));
  uint64_t c997; const uint64_t x997 = fs_p256_sbb(&c997, 0, x992, x996);
  uint64_t c998; const uint64_t x998 = fs_p256_sbb(&c998, c997, x992, h996);
  uint64_t c999; const uint64_t x999 = fs_p256_adc(&c999, 0, x993, x996);
  uint64_t c1000; const uint64_t x1000 = fs_p256_adc(&c1000, c999, x994, h996);
  uint64_t c1001; const uint64_t x1001 = fs_p256_adc(&c1001, c1000, x995, x997);
  uint64_t c1002; const uint64_t x1002 = fs_p256_adc(&c1002, c1001, 0, x998);
  uint64_t c1003; const uint64_t x1003 = fs_p256_adc(&c1003, 0, x965, x999);
  uint64_t c1004; const uint64_t x1004 = fs_p256_adc(&c1004, c1003, x967, x1000);
  uint64_t c1005; const uint64_t x1005 = fs_p256_adc(&c1005, c1004, x972, x1001);
  uint64_t c1006; const uint64_t x1006 = fs_p256_adc(&c1006, c1005, x974, x1002);
  const uint64_t x1007 = fs_p256_barrier(c1006);
  uint64_t c1008; const uint64_t x1008 = fs_p256_sbb(&c1008, x1007, 0, 0);
  const uint64_t x1009 = x1008 & UINT64_C(0xffffffff);
  const uint64_t x1010 = x1008 & UINT64_C(0xffffffff00000001);
  uint64_t c1011; const uint64_t x1011 = fs_p256_sbb(&c1011, 0, x1003, x1008);
  uint64_t c1012; const uint64_t x1012 = fs_p256_sbb(&c1012, c1011, x1004, x1009);
  uint64_t c1013; const uint64_t x1013 = fs_p256_sbb(&c1013, c1012, x1005, 0);
  uint64_t c1014; const uint64_t x1014 = fs_p256_sbb(&c1014, c1013, x1006, x1010);
  uint64_t h1015; const uint64_t x1015 = fs_p256_mulx(&h1015, x923, x597);
  uint64_t h1016; const uint64_t x1016 = fs_p256_mulx(&h1016, x923, x598);
  uint64_t c1017; const uint64_t x1017 = fs_p256_adc(&c1017, 0, h1015, x1016);
  const uint64_t x1018 = FS_P256_APART(h1016 + c1017);
  uint64_t h1019; const uint64_t x1019 = fs_p256_mulx(&h1019, x924, x597);
  uint64_t c1020; const uint64_t x1020 = fs_p256_adc(&c1020, 0, x1017, x1019);
  uint64_t c1021; const uint64_t x1021 = fs_p256_adc(&c1021, c1020, x1018, h1019);
  const uint64_t x1022 = fs_p256_barrier(c1021);
  uint64_t h1023; const uint64_t x1023 = fs_p256_mulx(&h1023, x923, x599);
  uint64_t c1024; const uint64_t x1024 = fs_p256_adc(&c1024, 0, x1021, x1023);
  uint64_t c1025; const uint64_t x1025 = fs_p256_adc(&c1025, c1024, x1022, h1023);
  const uint64_t x1026 = fs_p256_barrier(c1025);
  uint64_t h1027; const uint64_t x1027 = fs_p256_mulx(&h1027, x924, x598);
  uint64_t c1028; const uint64_t x1028 = fs_p256_adc(&c1028, 0, x1024, x1027);
  uint64_t c1029; const uint64_t x1029 = fs_p256_adc(&c1029, c1028, x1025, h1027);
  const uint64_t x1030 = fs_p256_barrier(c1029);
  const uint64_t x1031 = FS_P256_APART(x1026 + x1030);
  uint64_t h1032; const uint64_t x1032 = fs_p256_mulx(&h1032, x925, x597);
  uint64_t c1033; const uint64_t x1033 = fs_p256_adc(&c1033, 0, x1028, x1032);
  uint64_t c1034; const uint64_t x1034 = fs_p256_adc(&c1034, c1033, x1029, h1032);
  const uint64_t x1035 = FS_P256_APART(x1031 + c1034);
  uint64_t h1036; const uint64_t x1036 = fs_p256_mulx(&h1036, x923, x600);
  uint64_t c1037; const uint64_t x1037 = fs_p256_adc(&c1037, 0, x1034, x1036);
  uint64_t c1038; const uint64_t x1038 = fs_p256_adc(&c1038, c1037, x1035, h1036);
  const uint64_t x1039 = fs_p256_barrier(c1038);
  uint64_t h1040; const uint64_t x1040 = fs_p256_mulx(&h1040, x924, x599);
  uint64_t c1041; const uint64_t x1041 = fs_p256_adc(&c1041, 0, x1037, x1040);
  uint64_t c1042; const uint64_t x1042 = fs_p256_adc(&c1042, c1041, x1038, h1040);
  const uint64_t x1043 = fs_p256_barrier(c1042);
  const uint64_t x1044 = FS_P256_APART(x1039 + x1043);
  uint64_t h1045; const uint64_t x1045 = fs_p256_mulx(&h1045, x925, x598);
  uint64_t c1046; const uint64_t x1046 = fs_p256_adc(&c1046, 0, x1041, x1045);
  uint64_t c1047; const uint64_t x1047 = fs_p256_adc(&c1047, c1046, x1042, h1045);
  const uint64_t x1048 = FS_P256_APART(x1044 + c1047);
  uint64_t h1049; const uint64_t x1049 = fs_p256_mulx(&h1049, x926, x597);
  uint64_t c1050; const uint64_t x1050 = fs_p256_adc(&c1050, 0, x1046, x1049);
  uint64_t c1051; const uint64_t x1051 = fs_p256_adc(&c1051, c1050, x1047, h1049);
  const uint64_t x1052 = FS_P256_APART(x1048 + c1051);
  uint64_t h1053; const uint64_t x1053 = fs_p256_mulx(&h1053, x924, x600);
  uint64_t c1054; const uint64_t x1054 = fs_p256_adc(&c1054, 0, x1051, x1053);
  uint64_t c1055; const uint64_t x1055 = fs_p256_adc(&c1055, c1054, x1052, h1053);
  const uint64_t x1056 = fs_p256_barrier(c1055);
  uint64_t h1057; const uint64_t x1057 = fs_p256_mulx(&h1057, x925, x599);
  uint64_t c1058; const uint64_t x1058 = fs_p256_adc(&c1058, 0, x1054, x1057);
  uint64_t c1059; const uint64_t x1059 = fs_p256_adc(&c1059, c1058, x1055, h1057);
  const uint64_t x1060 = fs_p256_barrier(c1059);
  const uint64_t x1061 = FS_P256_APART(x1056 + x1060);
  uint64_t h1062; const uint64_t x1062 = fs_p256_mulx(&h1062, x926, x598);
  uint64_t c1063; const uint64_t x1063 = fs_p256_adc(&c1063, 0, x1058, x1062);
  uint64_t c1064; const uint64_t x1064 = fs_p256_adc(&c1064, c1063, x1059, h1062);
  const uint64_t x1065 = FS_P256_APART(x1061 + c1064);
  uint64_t h1066; const uint64_t x1066 = fs_p256_mulx(&h1066, x925, x600);
  uint64_t c1067; const uint64_t x1067 = fs_p256_adc(&c1067, 0, x1064, x1066);
  uint64_t c1068; const uint64_t x1068 = fs_p256_adc(&c1068, c1067, x1065, h1066);
  const uint64_t x1069 = fs_p256_barrier(c1068);
  uint64_t h1070; const uint64_t x1070 = fs_p256_mulx(&h1070, x926, x599);
  uint64_t c1071; const uint64_t x1071 = fs_p256_adc(&c1071, 0, x1067, x1070);
  uint64_t c1072; const uint64_t x1072 = fs_p256_adc(&c1072, c1071, x1068, h1070);
  const uint64_t x1073 = fs_p256_barrier(c1072);
  const uint64_t x1074 = FS_P256_APART(x1069 + x1073);
  uint64_t h1075; const uint64_t x1075 = fs_p256_mulx(&h1075, x926, x600);
  uint64_t c1076; const uint64_t x1076 = fs_p256_adc(&c1076, 0, x1072, x1075);
  uint64_t c1077; const uint64_t x1077 = fs_p256_adc(&c1077, c1076, x1074, h1075);
  uint64_t h1078; const uint64_t x1078 = fs_p256_mulx(&h1078, x1015, UINT64_C(0x100000000));
  uint64_t c1079; const uint64_t x1079 = fs_p256_sbb(&c1079, 0, x1015, x1078);
  uint64_t c1080; const uint64_t x1080 = fs_p256_sbb(&c1080, c1079, x1015, h1078);
  uint64_t c1081; const uint64_t x1081 = fs_p256_adc(&c1081, 0, x1020, x1078);
  uint64_t c1082; const uint64_t x1082 = fs_p256_adc(&c1082, c1081, x1033, h1078);
  uint64_t c1083; const uint64_t x1083 = fs_p256_adc(&c1083, c1082, x1050, x1079);
  uint64_t c1084; const uint64_t x1084 = fs_p256_adc(&c1084, c1083, 0, x1080);
  uint64_t h1085; const uint64_t x1085 = fs_p256_mulx(&h1085, x1081, UINT64_C(0x100000000));
  uint64_t c1086; const uint64_t x1086 = fs_p256_sbb(&c1086, 0, x1081, x1085);
  uint64_t c1087; const uint64_t x1087 = fs_p256_sbb(&c1087, c1086, x1081, h1085);
  uint64_t c1088; const uint64_t x1088 = fs_p256_adc(&c1088, 0, x1082, x1085);
  uint64_t c1089; const uint64_t x1089 = fs_p256_adc(&c1089, c1088, x1083, h1085);
  uint64_t c1090; const uint64_t x1090 = fs_p256_adc(&c1090, c1089, x1084, x1086);
  uint64_t c1091; const uint64_t x1091 = fs_p256_adc(&c1091, c1090, 0, x1087);
  uint64_t h1092; const uint64_t x1092 = fs_p256_mulx(&h1092, x1088, UINT64_C(0x100000000));
  uint64_t c1093; const uint64_t x1093 = fs_p256_sbb(&c1093, 0, x1088, x1092);
  uint64_t c1094; const uint64_t x1094 = fs_p256_sbb(&c1094, c1093, x1088, h1092);
  uint64_t c1095; const uint64_t x1095 = fs_p256_adc(&c1095, 0, x1089, x1092);
  uint64_t c1096; const uint64_t x1096 = fs_p256_adc(&c1096, c1095, x1090, h1092);
  uint64_t c1097; const uint64_t x1097 = fs_p256_adc(&c1097, c1096, x1091, x1093);
  uint64_t c1098; const uint64_t x1098 = fs_p256_adc(&c1098, c1097, 0, x1094);
  uint64_t h1099; const uint64_t x1099 = fs_p256_mulx(&h1099, x1095, UINT64_C(0x100000000));
  uint64_t c1100; const uint64_t x1100 = fs_p256_sbb(&c1100, 0, x1095, x1099);
  uint64_t c1101; const uint64_t x1101 = fs_p256_sbb(&c1101, c1100, x1095, h1099);
  uint64_t c1102; const uint64_t x1102 = fs_p256_adc(&c1102, 0, x1096, x1099);
  uint64_t c1103; const uint64_t x1103 = fs_p256_adc(&c1103, c1102, x1097, h1099);
  uint64_t c1104; const uint64_t x1104 = fs_p256_adc(&c1104, c1103, x1098, x1100);
  uint64_t c1105; const uint64_t x1105 = fs_p256_adc(&c1105, c1104, 0, x1101);
  uint64_t c1106; const uint64_t x1106 = fs_p256_adc(&c1106, 0, x1063, x1102);
  uint64_t c1107; const uint64_t x1107 = fs_p256_adc(&c1107, c1106, x1071, x1103);
  uint64_t c1108; const uint64_t x1108 = fs_p256_adc(&c1108, c1107, x1076, x1104);
  uint64_t c1109; const uint64_t x1109 = fs_p256_adc(&c1109, c1108, x1077, x1105);
  const uint64_t x1110 = fs_p256_barrier(c1109);
  const uint64_t x1111 = FS_P256_APART(x1110 + 1);
  const uint64_t x1112 = fs_p256_barrier(x1111);
  const uint64_t x1113 = FS_P256_APART(x1112 << 32);
  uint64_t c1114; const uint64_t x1114 = fs_p256_sbb(&c1114, 0, 0, x1112);
  uint64_t c1115; const uint64_t x1115 = fs_p256_sbb(&c1115, 1, x1113, 0);
  uint64_t c1116; const uint64_t x1116 = fs_p256_sbb(&c1116, 0, x1111, x1113);
  uint64_t c1117; const uint64_t x1117 = fs_p256_sbb(&c1117, 0, x1106, x1114);
  uint64_t c1118; const uint64_t x1118 = fs_p256_sbb(&c1118, c1117, x1107, x1115);
  uint64_t c1119; const uint64_t x1119 = fs_p256_sbb(&c1119, c1118, x1108, 0);
  uint64_t c1120; const uint64_t x1120 = fs_p256_sbb(&c1120, c1119, x1109, x1116);
  const uint64_t x1121 = fs_p256_barrier(c1120);
  uint64_t c1122; const uint64_t x1122 = fs_p256_sbb(&c1122, x1121, 0, 0);
  const uint64_t x1123 = x1122 & UINT64_C(0xffffffff);
  const uint64_t x1124 = x1122 & UINT64_C(0xffffffff00000001);
  uint64_t c1125; const uint64_t x1125 = fs_p256_adc(&c1125, 0, x1117, x1122);
  uint64_t c1126; const uint64_t x1126 = fs_p256_adc(&c1126, c1125, x1118, x1123);
  uint64_t c1127; const uint64_t x1127 = fs_p256_adc(&c1127, c1126, x1119, 0);
  uint64_t c1128; const uint64_t x1128 = fs_p256_adc(&c1128, c1127, x1120, x1124);
  uint64_t h1129; const uint64_t x1129 = fs_p256_mulx(&h1129, x473, x1011);
  uint64_t h1130; const uint64_t x1130 = fs_p256_mulx(&h1130, x473, x1012);
  uint64_t c1131; const uint64_t x1131 = fs_p256_adc(&c1131, 0, h1129, x1130);
  const uint64_t x1132 = FS_P256_APART(h1130 + c1131);
  uint64_t h1133; const uint64_t x1133 = fs_p256_mulx(&h1133, x474, x1011);
  uint64_t c1134; const uint64_t x1134 = fs_p256_adc(&c1134, 0, x1131, x1133);
  uint64_t c1135; const uint64_t x1135 = fs_p256_adc(&c1135, c1134, x1132, h1133);
  const uint64_t x1136 = fs_p256_barrier(c1135);
  uint64_t h1137; const uint64_t x1137 = fs_p256_mulx(&h1137, x473, x1013);
  uint64_t c1138; const uint64_t x1138 = fs_p256_adc(&c1138, 0, x1135, x1137);
  uint64_t c1139; const uint64_t x1139 = fs_p256_adc(&c1139, c1138, x1136, h1137);
  const uint64_t x1140 = fs_p256_barrier(c1139);
  uint64_t h1141; const uint64_t x1141 = fs_p256_mulx(&h1141, x474, x1012);
  uint64_t c1142; const uint64_t x1142 = fs_p256_adc(&c1142, 0, x1138, x1141);
  uint64_t c1143; const uint64_t x1143 = fs_p256_adc(&c1143, c1142, x1139, h1141);
  const uint64_t x1144 = fs_p256_barrier(c1143);
  const uint64_t x1145 = FS_P256_APART(x1140 + x1144);
  uint64_t h1146; const uint64_t x1146 = fs_p256_mulx(&h1146, x475, x1011);
  uint64_t c1147; const uint64_t x1147 = fs_p256_adc(&c1147, 0, x1142, x1146);
  uint64_t c1148; const uint64_t x1148 = fs_p256_adc(&c1148, c1147, x1143, h1146);
  const uint64_t x1149 = FS_P256_APART(x1145 + c1148);
  uint64_t h1150; const uint64_t x1150 = fs_p256_mulx(&h1150, x473, x1014);
  uint64_t c1151; const uint64_t x1151 = fs_p256_adc(&c1151, 0, x1148, x1150);
  uint64_t c1152; const uint64_t x1152 = fs_p256_adc(&c1152, c1151, x1149, h1150);
  const uint64_t x1153 = fs_p256_barrier(c1152);
  uint64_t h1154; const uint64_t x1154 = fs_p256_mulx(&h1154, x474, x1013);
  uint64_t c1155; const uint64_t x1155 = fs_p256_adc(&c1155, 0, x1151, x1154);
  uint64_t c1156; const uint64_t x1156 = fs_p256_adc(&c1156, c1155, x1152, h1154);
  const uint64_t x1157 = fs_p256_barrier(c1156);
  const uint64_t x1158 = FS_P256_APART(x1153 + x1157);
  uint64_t h1159; const uint64_t x1159 = fs_p256_mulx(&h1159, x475, x1012);
  uint64_t c1160; const uint64_t x1160 = fs_p256_adc(&c1160, 0, x1155, x1159);
  uint64_t c1161; const uint64_t x1161 = fs_p256_adc(&c1161, c1160, x1156, h1159);
  const uint64_t x1162 = FS_P256_APART(x1158 + c1161);
  uint64_t h1163; const uint64_t x1163 = fs_p256_mulx(&h1163, x476, x1011);
  uint64_t c1164; const uint64_t x1164 = fs_p256_adc(&c1164, 0, x1160, x1163);
  uint64_t c1165; const uint64_t x1165 = fs_p256_adc(&c1165, c1164, x1161, h1163);
  const uint64_t x1166 = FS_P256_APART(x1162 + c1165);
  uint64_t h1167; const uint64_t x1167 = fs_p256_mulx(&h1167, x474, x1014);
  uint64_t c1168; const uint64_t x1168 = fs_p256_adc(&c1168, 0, x1165, x1167);
  uint64_t c1169; const uint64_t x1169 = fs_p256_adc(&c1169, c1168, x1166, h1167);
  const uint64_t x1170 = fs_p256_barrier(c1169);
  uint64_t h1171; const uint64_t x1171 = fs_p256_mulx(&h1171, x475, x1013);
  uint64_t c1172; const uint64_t x1172 = fs_p256_adc(&c1172, 0, x1168, x1171);
  uint64_t c1173; const uint64_t x1173 = fs_p256_adc(&c1173, c1172, x1169, h1171);
  const uint64_t x1174 = fs_p256_barrier(c1173);
  const uint64_t x1175 = FS_P256_APART(x1170 + x1174);
  uint64_t h1176; const uint64_t x1176 = fs_p256_mulx(&h1176, x476, x1012);
  uint64_t c1177; const uint64_t x1177 = fs_p256_adc(&c1177, 0, x1172, x1176);
  uint64_t c1178; const uint64_t x1178 = fs_p256_adc(&c1178, c1177, x1173, h1176);
  const uint64_t x1179 = FS_P256_APART(x1175 + c1178);
  uint64_t h1180; const uint64_t x1180 = fs_p256_mulx(&h1180, x475, x1014);
  uint64_t c1181; const uint64_t x1181 = fs_p256_adc(&c1181, 0, x1178, x1180);
  uint64_t c1182; const uint64_t x1182 = fs_p256_adc(&c1182, c1181, x1179, h1180);
  const uint64_t x1183 = fs_p256_barrier(c1182);
  uint64_t h1184; const uint64_t x1184 = fs_p256_mulx(&h1184, x476, x1013);
  uint64_t c1185; const uint64_t x1185 = fs_p256_adc(&c1185, 0, x1181, x1184);
  uint64_t c1186; const uint64_t x1186 = fs_p256_adc(&c1186, c1185, x1182, h1184);
  const uint64_t x1187 = fs_p256_barrier(c1186);
  const uint64_t x1188 = FS_P256_APART(x1183 + x1187);
  uint64_t h1189; const uint64_t x1189 = fs_p256_mulx(&h1189, x476, x1014);
  uint64_t c1190; const uint64_t x1190 = fs_p256_adc(&c1190, 0, x1186, x1189);
  uint64_t c1191; const uint64_t x1191 = fs_p256_adc(&c1191, c1190, x1188, h1189);
  uint64_t h1192; const uint64_t x1192 = fs_p256_mulx(&h1192, x1129, UINT64_C(0x100000000));
  uint64_t c1193; const uint64_t x1193 = fs_p256_sbb(&c1193, 0, x1129, x1192);
  uint64_t c1194; const uint64_t x1194 = fs_p256_sbb(&c1194, c1193, x1129, h1192);
  uint64_t c1195; const uint64_t x1195 = fs_p256_adc(&c1195, 0, x1134, x1192);
  uint64_t c1196; const uint64_t x1196 = fs_p256_adc(&c1196, c1195, x1147, h1192);
  uint64_t c1197; const uint64_t x1197 = fs_p256_adc(&c1197, c1196, x1164, x1193);
  uint64_t c1198; const uint64_t x1198 = fs_p256_adc(&c1198, c1197, 0, x1194);
  uint64_t h1199; const uint64_t x1199 = fs_p256_mulx(&h1199, x1195, UINT64_C(0x100000000));
  uint64_t c1200; const uint64_t x1200 = fs_p256_sbb(&c1200, 0, x1195, x1199);
  uint64_t c1201; const uint64_t x1201 = fs_p256_sbb(&c1201, c1200, x1195, h1199);
  uint64_t c1202; const uint64_t x1202 = fs_p256_adc(&c1202, 0, x1196, x1199);
  uint64_t c1203; const uint64_t x1203 = fs_p256_adc(&c1203, c1202, x1197, h1199);
  uint64_t c1204; const uint64_t x1204 = fs_p256_adc(&c1204, c1203, x1198, x1200);
  uint64_t c1205; const uint64_t x1205 = fs_p256_adc(&c1205, c1204, 0, x1201);
  uint64_t h1206; const uint64_t x1206 = fs_p256_mulx(&h1206, x1202, UINT64_C(0x100000000));
  uint64_t c1207; const uint64_t x1207 = fs_p256_sbb(&c1207, 0, x1202, x1206);
  uint64_t c1208; const uint64_t x1208 = fs_p256_sbb(&c1208, c1207, x1202, h1206);
  uint64_t c1209; const uint64_t x1209 = fs_p256_adc(&c1209, 0, x1203, x1206);
  uint64_t c1210; const uint64_t x1210 = fs_p256_adc(&c1210, c1209, x1204, h1206);
  uint64_t c1211; const uint64_t x1211 = fs_p256_adc(&c1211, c1210, x1205, x1207);
  uint64_t c1212; const uint64_t x1212 = fs_p256_adc(&c1212, c1211, 0, x1208);
  uint64_t h1213; const uint64_t x1213 = fs_p256_mulx(&h1213, x1209, UINT64_C(0x100000000));
  uint64_t c1214; const uint64_t x1214 = fs_p256_sbb(&c1214, 0, x1209, x1213);
  uint64_t c1215; const uint64_t x1215 = fs_p256_sbb(&c1215, c1214, x1209, h1213);
  uint64_t c1216; const uint64_t x1216 = fs_p256_adc(&c1216, 0, x1210, x1213);
  uint64_t c1217; const uint64_t x1217 = fs_p256_adc(&c1217, c1216, x1211, h1213);
  uint64_t c1218; const uint64_t x1218 = fs_p256_adc(&c1218, c1217, x1212, x1214);
  uint64_t c1219; const uint64_t x1219 = fs_p256_adc(&c1219, c1218, 0, x1215);
  uint64_t c1220; const uint64_t x1220 = fs_p256_adc(&c1220, 0, x1177, x1216);
  uint64_t c1221; const uint64_t x1221 = fs_p256_adc(&c1221, c1220, x1185, x1217);
  uint64_t c1222; const uint64_t x1222 = fs_p256_adc(&c1222, c1221, x1190, x1218);
  uint64_t c1223; const uint64_t x1223 = fs_p256_adc(&c1223, c1222, x1191, x1219);
  const uint64_t x1224 = fs_p256_barrier(c1223);
  uint64_t c1225; const uint64_t x1225 = fs_p256_sbb(&c1225, x1224, 0, 0);
  const uint64_t x1226 = x1225 & UINT64_C(0xffffffff);
  const uint64_t x1227 = x1225 & UINT64_C(0xffffffff00000001);
  uint64_t c1228; const uint64_t x1228 = fs_p256_sbb(&c1228, 0, x1220, x1225);
  uint64_t c1229; const uint64_t x1229 = fs_p256_sbb(&c1229, c1228, x1221, x1226);
  uint64_t c1230; const uint64_t x1230 = fs_p256_sbb(&c1230, c1229, x1222, 0);
  uint64_t c1231; const uint64_t x1231 = fs_p256_sbb(&c1231, c1230, x1223, x1227);
  uint64_t h1232; const uint64_t x1232 = fs_p256_mulx(&h1232, x597, x1011);
  uint64_t h1233; const uint64_t x1233 = fs_p256_mulx(&h1233, x597, x1012);
  uint64_t c1234; const uint64_t x1234 = fs_p256_adc(&c1234, 0, h1232, x1233);
  const uint64_t x1235 = FS_P256_APART(h1233 + c1234);
  uint64_t h1236; const uint64_t x1236 = fs_p256_mulx(&h1236, x598, x1011);
  uint64_t c1237; const uint64_t x1237 = fs_p256_adc(&c1237, 0, x1234, x1236);
  uint64_t c1238; const uint64_t x1238 = fs_p256_adc(&c1238, c1237, x1235, h1236);
  const uint64_t x1239 = fs_p256_barrier(c1238);
  uint64_t h1240; const uint64_t x1240 = fs_p256_mulx(&h1240, x597, x1013);
  uint64_t c1241; const uint64_t x1241 = fs_p256_adc(&c1241, 0, x1238, x1240);
  uint64_t c1242; const uint64_t x1242 = fs_p256_adc(&c1242, c1241, x1239, h1240);
  const uint64_t x1243 = fs_p256_barrier(c1242);
  uint64_t h1244; const uint64_t x1244 = fs_p256_mulx(&h1244, x598, x1012);
  uint64_t c1245; const uint64_t x1245 = fs_p256_adc(&c1245, 0, x1241, x1244);
  uint64_t c1246; const uint64_t x1246 = fs_p256_adc(&c1246, c1245, x1242, h1244);
  const uint64_t x1247 = fs_p256_barrier(c1246);
  const uint64_t x1248 = FS_P256_APART(x1243 + x1247);
  uint64_t h1249; const uint64_t x1249 = fs_p256_mulx(&h1249, x599, x1011);
  uint64_t c1250; const uint64_t x1250 = fs_p256_adc(&c1250, 0, x1245, x1249);
  uint64_t c1251; const uint64_t x1251 = fs_p256_adc(&c1251, c1250, x1246, h1249);
  const uint64_t x1252 = FS_P256_APART(x1248 + c1251);
  uint64_t h1253; const uint64_t x1253 = fs_p256_mulx(&h1253, x597, x1014);
  uint64_t c1254; const uint64_t x1254 = fs_p256_adc(&c1254, 0, x1251, x1253);
  uint64_t c1255; const uint64_t x1255 = fs_p256_adc(&c1255, c1254, x1252, h1253);
  const uint64_t x1256 = fs_p256_barrier(c1255);
  uint64_t h1257; const uint64_t x1257 = fs_p256_mulx(&h1257, x598, x1013);
  uint64_t c1258; const uint64_t x1258 = fs_p256_adc(&c1258, 0, x1254, x1257);
  uint64_t c1259; const uint64_t x1259 = fs_p256_adc(&c1259, c1258, x1255, h1257);
  const uint64_t x1260 = fs_p256_barrier(c1259);
  const uint64_t x1261 = FS_P256_APART(x1256 + x1260);
  uint64_t h1262; const uint64_t x1262 = fs_p256_mulx(&h1262, x599, x1012);
  uint64_t c1263; const uint64_t x1263 = fs_p256_adc(&c1263, 0, x1258, x1262);
  uint64_t c1264; const uint64_t x1264 = fs_p256_adc(&c1264, c1263, x1259, h1262);
  const uint64_t x1265 = FS_P256_APART(x1261 + c1264);
  uint64_t h1266; const uint64_t x1266 = fs_p256_mulx(&h1266, x600, x1011);
  uint64_t c1267; const uint64_t x1267 = fs_p256_adc(&c1267, 0, x1263, x1266);
  uint64_t c1268; const uint64_t x1268 = fs_p256_adc(&c1268, c1267, x1264, h1266);
  const uint64_t x1269 = FS_P256_APART(x1265 + c1268);
  uint64_t h1270; const uint64_t x1270 = fs_p256_mulx(&h1270, x598, x1014);
  uint64_t c1271; const uint64_t x1271 = fs_p256_adc(&c1271, 0, x1268, x1270);
  uint64_t c1272; const uint64_t x1272 = fs_p256_adc(&c1272, c1271, x1269, h1270);
  const uint64_t x1273 = fs_p256_barrier(c1272);
  uint64_t h1274; const uint64_t x1274 = fs_p256_mulx(&h1274, x599, x1013);
  uint64_t c1275; const uint64_t x1275 = fs_p256_adc(&c1275, 0, x1271, x1274);
  uint64_t c1276; const uint64_t x1276 = fs_p256_adc(&c1276, c1275, x1272, h1274);
  const uint64_t x1277 = fs_p256_barrier(c1276);
  const uint64_t x1278 = FS_P256_APART(x1273 + x1277);
  uint64_t h1279; const uint64_t x1279 = fs_p256_mulx(&h1279, x600, x1012);
  uint64_t c1280; const uint64_t x1280 = fs_p256_adc(&c1280, 0, x1275, x1279);
  uint64_t c1281; const uint64_t x1281 = fs_p256_adc(&c1281, c1280, x1276, h1279);
  const uint64_t x1282 = FS_P256_APART(x1278 + c1281);
  uint64_t h1283; const uint64_t x1283 = fs_p256_mulx(&h1283, x599, x1014);
  uint64_t c1284; const uint64_t x1284 = fs_p256_adc(&c1284, 0, x1281, x1283);
  uint64_t c1285; const uint64_t x1285 = fs_p256_adc(&c1285, c1284, x1282, h1283);
  const uint64_t x1286 = fs_p256_barrier(c1285);
  uint64_t h1287; const uint64_t x1287 = fs_p256_mulx(&h1287, x600, x1013);
  uint64_t c1288; const uint64_t x1288 = fs_p256_adc(&c1288, 0, x1284, x1287);
  uint64_t c1289; const uint64_t x1289 = fs_p256_adc(&c1289, c1288, x1285, h1287);
  const uint64_t x1290 = fs_p256_barrier(c1289);
  const uint64_t x1291 = FS_P256_APART(x1286 + x1290);
  uint64_t h1292; const uint64_t x1292 = fs_p256_mulx(&h1292, x600, x1014);
  uint64_t c1293; const uint64_t x1293 = fs_p256_adc(&c1293, 0, x1289, x1292);
  uint64_t c1294; const uint64_t x1294 = fs_p256_adc(&c1294, c1293, x1291, h1292);
  uint64_t h1295; const uint64_t x1295 = fs_p256_mulx(&h1295, x1232, UINT64_C(0x100000000));
  uint64_t c1296; const uint64_t x1296 = fs_p256_sbb(&c1296, 0, x1232, x1295);
  uint64_t c1297; const uint64_t x1297 = fs_p256_sbb(&c1297, c1296, x1232, h1295);
  uint64_t c1298; const uint64_t x1298 = fs_p256_adc(&c1298, 0, x1237, x1295);
  uint64_t c1299; const uint64_t x1299 = fs_p256_adc(&c1299, c1298, x1250, h1295);
  uint64_t c1300; const uint64_t x1300 = fs_p256_adc(&c1300, c1299, x1267, x1296);
  uint64_t c1301; const uint64_t x1301 = fs_p256_adc(&c1301, c1300, 0, x1297);
  uint64_t h1302; const uint64_t x1302 = fs_p256_mulx(&h1302, x1298, UINT64_C(0x100000000));
  uint64_t c1303; const uint64_t x1303 = fs_p256_sbb(&c1303, 0, x1298, x1302);
  uint64_t c1304; const uint64_t x1304 = fs_p256_sbb(&c1304, c1303, x1298, h1302);
  uint64_t c1305; const uint64_t x1305 = fs_p256_adc(&c1305, 0, x1299, x1302);
  uint64_t c1306; const uint64_t x1306 = fs_p256_adc(&c1306, c1305, x1300, h1302);
  uint64_t c1307; const uint64_t x1307 = fs_p256_adc(&c1307, c1306, x1301, x1303);
  uint64_t c1308; const uint64_t x1308 = fs_p256_adc(&c1308, c1307, 0, x1304);
  uint64_t h1309; const uint64_t x1309 = fs_p256_mulx(&h1309, x1305, UINT64_C(0x100000000));
  uint64_t c1310; const uint64_t x1310 = fs_p256_sbb(&c1310, 0, x1305, x1309);
  uint64_t c1311; const uint64_t x1311 = fs_p256_sbb(&c1311, c1310, x1305, h1309);
  uint64_t c1312; const uint64_t x1312 = fs_p256_adc(&c1312, 0, x1306, x1309);
  uint64_t c1313; const uint64_t x1313 = fs_p256_adc(&c1313, c1312, x1307, h1309);
  uint64_t c1314; const uint64_t x1314 = fs_p256_adc(&c1314, c1313, x1308, x1310);
  uint64_t c1315; const uint64_t x1315 = fs_p256_adc(&c1315, c1314, 0, x1311);
  uint64_t h1316; const uint64_t x1316 = fs_p256_mulx(&h1316, x1312, UINT64_C(0x100000000));
  uint64_t c1317; const uint64_t x1317 = fs_p256_sbb(&c1317, 0, x1312, x1316);
  uint64_t c1318; const uint64_t x1318 = fs_p256_sbb(&c1318, c1317, x1312, h1316);
  uint64_t c1319; const uint64_t x1319 = fs_p256_adc(&c1319, 0, x1313, x1316);
  uint64_t c1320; const uint64_t x1320 = fs_p256_adc(&c1320, c1319, x1314, h1316);
  uint64_t c1321; const uint64_t x1321 = fs_p256_adc(&c1321, c1320, x1315, x1317);
  uint64_t c1322; const uint64_t x1322 = fs_p256_adc(&c1322, c1321, 0, x1318);
  uint64_t c1323; const uint64_t x1323 = fs_p256_adc(&c1323, 0, x1280, x1319);
  uint64_t c1324; const uint64_t x1324 = fs_p256_adc(&c1324, c1323, x1288, x1320);
  uint64_t c1325; const uint64_t x1325 = fs_p256_adc(&c1325, c1324, x1293, x1321);
  uint64_t c1326; const uint64_t x1326 = fs_p256_adc(&c1326, c1325, x1294, x1322);
  const uint64_t x1327 = fs_p256_barrier(c1326);
  uint64_t c1328; const uint64_t x1328 = fs_p256_sbb(&c1328, x1327, 0, 0);
  const uint64_t x1329 = x1328 & UINT64_C(0xffffffff);
  const uint64_t x1330 = x1328 & UINT64_C(0xffffffff00000001);
  uint64_t c1331; const uint64_t x1331 = fs_p256_sbb(&c1331, 0, x1323, x1328);
  uint64_t c1332; const uint64_t x1332 = fs_p256_sbb(&c1332, c1331, x1324, x1329);
  uint64_t c1333; const uint64_t x1333 = fs_p256_sbb(&c1333, c1332, x1325, 0);
  uint64_t c1334; const uint64_t x1334 = fs_p256_sbb(&c1334, c1333, x1326, x1330);
  uint64_t h1335; const uint64_t x1335 = fs_p256_mulx(&h1335, x824, x825);
  uint64_t h1336; const uint64_t x1336 = fs_p256_mulx(&h1336, x824, x826);
  uint64_t c1337; const uint64_t x1337 = fs_p256_adc(&c1337, 0, x1336, h1335);
  const uint64_t x1338 = FS_P256_APART(h1336 + c1337);
  uint64_t h1339; const uint64_t x1339 = fs_p256_mulx(&h1339, x824, x827);
  uint64_t c1340; const uint64_t x1340 = fs_p256_adc(&c1340, 0, x1339, x1338);
  const uint64_t x1341 = FS_P256_APART(h1339 + c1340);
  uint64_t h1342; const uint64_t x1342 = fs_p256_mulx(&h1342, x825, x826);
  uint64_t c1343; const uint64_t x1343 = fs_p256_adc(&c1343, 0, x1342, x1340);
  const uint64_t x1344 = FS_P256_APART(h1342 + c1343);
  uint64_t h1345; const uint64_t x1345 = fs_p256_mulx(&h1345, x825, x827);
  uint64_t c1346; const uint64_t x1346 = fs_p256_adc(&c1346, 0, x1345, x1341);
  const uint64_t x1347 = FS_P256_APART(h1345 + c1346);
  uint64_t c1348; const uint64_t x1348 = fs_p256_adc(&c1348, 0, x1346, x1344);
  uint64_t c1349; const uint64_t x1349 = fs_p256_adc(&c1349, c1348, x1347, 0);
  uint64_t h1350; const uint64_t x1350 = fs_p256_mulx(&h1350, x826, x827);
  uint64_t c1351; const uint64_t x1351 = fs_p256_adc(&c1351, 0, x1350, x1349);
  const uint64_t x1352 = FS_P256_APART(h1350 + c1351);
  uint64_t c1353; const uint64_t x1353 = fs_p256_adc(&c1353, 0, x1335, x1335);
  uint64_t c1354; const uint64_t x1354 = fs_p256_adc(&c1354, c1353, x1337, x1337);
  uint64_t c1355; const uint64_t x1355 = fs_p256_adc(&c1355, c1354, x1343, x1343);
  uint64_t c1356; const uint64_t x1356 = fs_p256_adc(&c1356, c1355, x1348, x1348);
  uint64_t c1357; const uint64_t x1357 = fs_p256_adc(&c1357, c1356, x1351, x1351);
  uint64_t c1358; const uint64_t x1358 = fs_p256_adc(&c1358, c1357, x1352, x1352);
  const uint64_t x1359 = fs_p256_barrier(c1358);
  uint64_t h1360; const uint64_t x1360 = fs_p256_mulx(&h1360, x824, x824);
  uint64_t c1361; const uint64_t x1361 = fs_p256_adc(&c1361, 0, x1353, h1360);
  const uint64_t x1362 = fs_p256_barrier(c1361);
  uint64_t h1363; const uint64_t x1363 = fs_p256_mulx(&h1363, x825, x825);
  uint64_t c1364; const uint64_t x1364 = fs_p256_adc(&c1364, 0, x1363, x1354);
  const uint64_t x1365 = FS_P256_APART(h1363 + c1364);
  uint64_t c1366; const uint64_t x1366 = fs_p256_adc(&c1366, 0, x1364, x1362);
  uint64_t c1367; const uint64_t x1367 = fs_p256_adc(&c1367, c1366, x1365, 0);
  uint64_t c1368; const uint64_t x1368 = fs_p256_adc(&c1368, 0, x1355, x1367);
  const uint64_t x1369 = fs_p256_barrier(c1368);
  uint64_t h1370; const uint64_t x1370 = fs_p256_mulx(&h1370, x826, x826);
  uint64_t c1371; const uint64_t x1371 = fs_p256_adc(&c1371, 0, x1370, x1356);
  const uint64_t x1372 = FS_P256_APART(h1370 + c1371);
  uint64_t c1373; const uint64_t x1373 = fs_p256_adc(&c1373, 0, x1371, x1369);
  uint64_t c1374; const uint64_t x1374 = fs_p256_adc(&c1374, c1373, x1372, 0);
  uint64_t c1375; const uint64_t x1375 = fs_p256_adc(&c1375, 0, x1357, x1374);
  const uint64_t x1376 = fs_p256_barrier(c1375);
  uint64_t h1377; const uint64_t x1377 = fs_p256_mulx(&h1377, x827, x827);
  uint64_t c1378; const uint64_t x1378 = fs_p256_adc(&c1378, 0, x1377, x1358);
  const uint64_t x1379 = FS_P256_APART(h1377 + c1378);
  uint64_t c1380; const uint64_t x1380 = fs_p256_adc(&c1380, 0, x1378, x1376);
  uint64_t c1381; const uint64_t x1381 = fs_p256_adc(&c1381, c1380, x1379, 0);
  uint64_t c1382; const uint64_t x1382 = fs_p256_adc(&c1382, 0, x1359, x1381);
  uint64_t h1383; const uint64_t x1383 = fs_p256_mulx(&h1383, x1360, UINT64_C(0x100000000));
  uint64_t c1384; const uint64_t x1384 = fs_p256_sbb(&c1384, 0, x1360, x1383);
  uint64_t c1385; const uint64_t x1385 = fs_p256_sbb(&c1385, c1384, x1360, h1383);
  uint64_t c1386; const uint64_t x1386 = fs_p256_adc(&c1386, 0, x1361, x1383);
  uint64_t c1387; const uint64_t x1387 = fs_p256_adc(&c1387, c1386, x1366, h1383);
  uint64_t c1388; const uint64_t x1388 = fs_p256_adc(&c1388, c1387, x1368, x1384);
  uint64_t c1389; const uint64_t x1389 = fs_p256_adc(&c1389, c1388, 0, x1385);
  uint64_t h1390; const uint64_t x1390 = fs_p256_mulx(&h1390, x1386, UINT64_C(0x100000000));
  uint64_t c1391; const uint64_t x1391 = fs_p256_sbb(&c1391, 0, x1386, x1390);
  uint64_t c1392; const uint64_t x1392 = fs_p256_sbb(&c1392, c1391, x1386, h1390);
  uint64_t c1393; const uint64_t x1393 = fs_p256_adc(&c1393, 0, x1387, x1390);
  uint64_t c1394; const uint64_t x1394 = fs_p256_adc(&c1394, c1393, x1388, h1390);
  uint64_t c1395; const uint64_t x1395 = fs_p256_adc(&c1395, c1394, x1389, x1391);
  uint64_t c1396; const uint64_t x1396 = fs_p256_adc(&c1396, c1395, 0, x1392);
  uint64_t h1397; const uint64_t x1397 = fs_p256_mulx(&h1397, x1393, UINT64_C(0x100000000));
  uint64_t c1398; const uint64_t x1398 = fs_p256_sbb(&c1398, 0, x1393, x1397);
  uint64_t c1399; const uint64_t x1399 = fs_p256_sbb(&c1399, c1398, x1393, h1397);
  uint64_t c1400; const uint64_t x1400 = fs_p256_adc(&c1400, 0, x1394, x1397);
  uint64_t c1401; const uint64_t x1401 = fs_p256_adc(&c1401, c1400, x1395, h1397);
  uint64_t c1402; const uint64_t x1402 = fs_p256_adc(&c1402, c1401, x1396, x1398);
  uint64_t c1403; const uint64_t x1403 = fs_p256_adc(&c1403, c1402, 0, x1399);
  uint64_t h1404; const uint64_t x1404 = fs_p256_mulx(&h1404, x1400, UINT64_C(0x100000000));
  uint64_t c1405; const uint64_t x1405 = fs_p256_sbb(&c1405, 0, x1400, x1404);
  uint64_t c1406; const uint64_t x1406 = fs_p256_sbb(&c1406, c1405, x1400, h1404);
  uint64_t c1407; const uint64_t x1407 = fs_p256_adc(&c1407, 0, x1401, x1404);
  uint64_t c1408; const uint64_t x1408 = fs_p256_adc(&c1408, c1407, x1402, h1404);
  uint64_t c1409; const uint64_t x1409 = fs_p256_adc(&c1409, c1408, x1403, x1405);
  uint64_t c1410; const uint64_t x1410 = fs_p256_adc(&c1410, c1409, 0, x1406);
  uint64_t c1411; const uint64_t x1411 = fs_p256_adc(&c1411, 0, x1373, x1407);
  uint64_t c1412; const uint64_t x1412 = fs_p256_adc(&c1412, c1411, x1375, x1408);
  uint64_t c1413; const uint64_t x1413 = fs_p256_adc(&c1413, c1412, x1380, x1409);
  uint64_t c1414; const uint64_t x1414 = fs_p256_adc(&c1414, c1413, x1382, x1410);
  uint64_t c1415; const uint64_t x1415 = fs_p256_adc(&c1415, 0, x1331, x1228);
  uint64_t c1416; const uint64_t x1416 = fs_p256_adc(&c1416, c1415, x1332, x1229);
  uint64_t c1417; const uint64_t x1417 = fs_p256_adc(&c1417, c1416, x1333, x1230);
  uint64_t c1418; const uint64_t x1418 = fs_p256_adc(&c1418, c1417, x1334, x1231);
  uint64_t c1419; const uint64_t x1419 = fs_p256_adc(&c1419, 0, x1415, x1228);
  uint64_t c1420; const uint64_t x1420 = fs_p256_adc(&c1420, c1419, x1416, x1229);
  uint64_t c1421; const uint64_t x1421 = fs_p256_adc(&c1421, c1420, x1417, x1230);
  uint64_t c1422; const uint64_t x1422 = fs_p256_adc(&c1422, c1421, x1418, x1231);
  const uint64_t x1423 = fs_p256_barrier(c1422);
  const uint64_t x1424 = fs_p256_barrier(c1418);
  const uint64_t x1425 = FS_P256_APART(x1424 + x1423);
  uint64_t c1426; const uint64_t x1426 = fs_p256_sbb(&c1426, 0, UINT64_C(0xfffffffffffffffc), x1419);
  uint64_t c1427; const uint64_t x1427 = fs_p256_sbb(&c1427, c1426, UINT64_C(0x3ffffffff), x1420);
  uint64_t c1428; const uint64_t x1428 = fs_p256_sbb(&c1428, c1427, 0, x1421);
  uint64_t c1429; const uint64_t x1429 = fs_p256_sbb(&c1429, c1428, UINT64_C(0xfffffffc00000004), x1422);
  uint64_t c1430; const uint64_t x1430 = fs_p256_sbb(&c1430, c1429, 3, x1425);
  uint64_t c1431; const uint64_t x1431 = fs_p256_adc(&c1431, 0, x1411, x1426);
  uint64_t c1432; const uint64_t x1432 = fs_p256_adc(&c1432, c1431, x1412, x1427);
  uint64_t c1433; const uint64_t x1433 = fs_p256_adc(&c1433, c1432, x1413, x1428);
  uint64_t c1434; const uint64_t x1434 = fs_p256_adc(&c1434, c1433, x1414, x1429);
  uint64_t c1435; const uint64_t x1435 = fs_p256_adc(&c1435, c1434, c1414, x1430);
  const uint64_t x1436 = FS_P256_APART(x1435 + 1);
  const uint64_t x1437 = FS_P256_APART(x1436 << 32);
  uint64_t c1438; const uint64_t x1438 = fs_p256_sbb(&c1438, 0, 0, x1436);
  uint64_t c1439; const uint64_t x1439 = fs_p256_sbb(&c1439, 1, x1437, 0);
  uint64_t c1440; const uint64_t x1440 = fs_p256_sbb(&c1440, 0, x1436, x1437);
  uint64_t c1441; const uint64_t x1441 = fs_p256_sbb(&c1441, 0, x1431, x1438);
  uint64_t c1442; const uint64_t x1442 = fs_p256_sbb(&c1442, c1441, x1432, x1439);
  uint64_t c1443; const uint64_t x1443 = fs_p256_sbb(&c1443, c1442, x1433, 0);
  uint64_t c1444; const uint64_t x1444 = fs_p256_sbb(&c1444, c1443, x1434, x1440);
  const uint64_t x1445 = fs_p256_barrier(c1444);
  uint64_t c1446; const uint64_t x1446 = fs_p256_sbb(&c1446, x1445, 0, 0);
  const uint64_t x1447 = x1446 & UINT64_C(0xffffffff);
  const uint64_t x1448 = x1446 & UINT64_C(0xffffffff00000001);
  uint64_t c1449; const uint64_t x1449 = fs_p256_adc(&c1449, 0, x1441, x1446);
  uint64_t c1450; const uint64_t x1450 = fs_p256_adc(&c1450, c1449, x1442, x1447);
  uint64_t c1451; const uint64_t x1451 = fs_p256_adc(&c1451, c1450, x1443, 0);
  uint64_t c1452; const uint64_t x1452 = fs_p256_adc(&c1452, c1451, x1444, x1448);
  uint64_t c1453; const uint64_t x1453 = fs_p256_sbb(&c1453, 0, x1228, x1449);
  uint64_t c1454; const uint64_t x1454 = fs_p256_sbb(&c1454, c1453, x1229, x1450);
  uint64_t c1455; const uint64_t x1455 = fs_p256_sbb(&c1455, c1454, x1230, x1451);
  uint64_t c1456; const uint64_t x1456 = fs_p256_sbb(&c1456, c1455, x1231, x1452);
  const uint64_t x1457 = fs_p256_barrier(c1456);
  uint64_t c1458; const uint64_t x1458 = fs_p256_sbb(&c1458, x1457, 0, 0);
  const uint64_t x1459 = x1458 & UINT64_C(0xffffffff);
  const uint64_t x1460 = x1458 & UINT64_C(0xffffffff00000001);
  uint64_t c1461; const uint64_t x1461 = fs_p256_adc(&c1461, 0, x1453, x1458);
  uint64_t c1462; const uint64_t x1462 = fs_p256_adc(&c1462, c1461, x1454, x1459);
  uint64_t c1463; const uint64_t x1463 = fs_p256_adc(&c1463, c1462, x1455, 0);
  uint64_t c1464; const uint64_t x1464 = fs_p256_adc(&c1464, c1463, x1456, x1460);
  uint64_t h1465; const uint64_t x1465 = fs_p256_mulx(&h1465, x824, x1461);
  uint64_t h1466; const uint64_t x1466 = fs_p256_mulx(&h1466, x824, x1462);
  uint64_t c1467; const uint64_t x1467 = fs_p256_adc(&c1467, 0, h1465, x1466);
  const uint64_t x1468 = FS_P256_APART(h1466 + c1467);
  uint64_t h1469; const uint64_t x1469 = fs_p256_mulx(&h1469, x825, x1461);
  uint64_t c1470; const uint64_t x1470 = fs_p256_adc(&c1470, 0, x1467, x1469);
  uint64_t c1471; const uint64_t x1471 = fs_p256_adc(&c1471, c1470, x1468, h1469);
  const uint64_t x1472 = fs_p256_barrier(c1471);
  uint64_t h1473; const uint64_t x1473 = fs_p256_mulx(&h1473, x824, x1463);
  uint64_t c1474; const uint64_t x1474 = fs_p256_adc(&c1474, 0, x1471, x1473);
  uint64_t c1475; const uint64_t x1475 = fs_p256_adc(&c1475, c1474, x1472, h1473);
  const uint64_t x1476 = fs_p256_barrier(c1475);
  uint64_t h1477; const uint64_t x1477 = fs_p256_mulx(&h1477, x825, x1462);
  uint64_t c1478; const uint64_t x1478 = fs_p256_adc(&c1478, 0, x1474, x1477);
  uint64_t c1479; const uint64_t x1479 = fs_p256_adc(&c1479, c1478, x1475, h1477);
  const uint64_t x1480 = fs_p256_barrier(c1479);
  const uint64_t x1481 = FS_P256_APART(x1476 + x1480);
  uint64_t h1482; const uint64_t x1482 = fs_p256_mulx(&h1482, x826, x1461);
  uint64_t c1483; const uint64_t x1483 = fs_p256_adc(&c1483, 0, x1478, x1482);
  uint64_t c1484; const uint64_t x1484 = fs_p256_adc(&c1484, c1483, x1479, h1482);
  const uint64_t x1485 = FS_P256_APART(x1481 + c1484);
  uint64_t h1486; const uint64_t x1486 = fs_p256_mulx(&h1486, x824, x1464);
  uint64_t c1487; const uint64_t x1487 = fs_p256_adc(&c1487, 0, x1484, x1486);
  uint64_t c1488; const uint64_t x1488 = fs_p256_adc(&c1488, c1487, x1485, h1486);
  const uint64_t x1489 = fs_p256_barrier(c1488);
  uint64_t h1490; const uint64_t x1490 = fs_p256_mulx(&h1490, x825, x1463);
  uint64_t c1491; const uint64_t x1491 = fs_p256_adc(&c1491, 0, x1487, x1490);
  uint64_t c1492; const uint64_t x1492 = fs_p256_adc(&c1492, c1491, x1488, h1490);
  const uint64_t x1493 = fs_p256_barrier(c1492);
  const uint64_t x1494 = FS_P256_APART(x1489 + x1493);
  uint64_t h1495; const uint64_t x1495 = fs_p256_mulx(&h1495, x826, x1462);
  uint64_t c1496; const uint64_t x1496 = fs_p256_adc(&c1496, 0, x1491, x1495);
  uint64_t c1497; const uint64_t x1497 = fs_p256_adc(&c1497, c1496, x1492, h1495);
  const uint64_t x1498 = FS_P256_APART(x1494 + c1497);
  uint64_t h1499; const uint64_t x1499 = fs_p256_mulx(&h1499, x827, x1461);
  uint64_t c1500; const uint64_t x1500 = fs_p256_adc(&c1500, 0, x1496, x1499);
  uint64_t c1501; const uint64_t x1501 = fs_p256_adc(&c1501, c1500, x1497, h1499);
  const uint64_t x1502 = FS_P256_APART(x1498 + c1501);
  uint64_t h1503; const uint64_t x1503 = fs_p256_mulx(&h1503, x825, x1464);
  uint64_t c1504; const uint64_t x1504 = fs_p256_adc(&c1504, 0, x1501, x1503);
  uint64_t c1505; const uint64_t x1505 = fs_p256_adc(&c1505, c1504, x1502, h1503);
  const uint64_t x1506 = fs_p256_barrier(c1505);
  uint64_t h1507; const uint64_t x1507 = fs_p256_mulx(&h1507, x826, x1463);
  uint64_t c1508; const uint64_t x1508 = fs_p256_adc(&c1508, 0, x1504, x1507);
  uint64_t c1509; const uint64_t x1509 = fs_p256_adc(&c1509, c1508, x1505, h1507);
  const uint64_t x1510 = fs_p256_barrier(c1509);
  const uint64_t x1511 = FS_P256_APART(x1506 + x1510);
  uint64_t h1512; const uint64_t x1512 = fs_p256_mulx(&h1512, x827, x1462);
  uint64_t c1513; const uint64_t x1513 = fs_p256_adc(&c1513, 0, x1508, x1512);
  uint64_t c1514; const uint64_t x1514 = fs_p256_adc(&c1514, c1513, x1509, h1512);
  const uint64_t x1515 = FS_P256_APART(x1511 + c1514);
  uint64_t h1516; const uint64_t x1516 = fs_p256_mulx(&h1516, x826, x1464);
  uint64_t c1517; const uint64_t x1517 = fs_p256_adc(&c1517, 0, x1514, x1516);
  uint64_t c1518; const uint64_t x1518 = fs_p256_adc(&c1518, c1517, x1515, h1516);
  const uint64_t x1519 = fs_p256_barrier(c1518);
  uint64_t h1520; const uint64_t x1520 = fs_p256_mulx(&h1520, x827, x1463);
  uint64_t c1521; const uint64_t x1521 = fs_p256_adc(&c1521, 0, x1517, x1520);
  uint64_t c1522; const uint64_t x1522 = fs_p256_adc(&c1522, c1521, x1518, h1520);
  const uint64_t x1523 = fs_p256_barrier(c1522);
  const uint64_t x1524 = FS_P256_APART(x1519 + x1523);
  uint64_t h1525; const uint64_t x1525 = fs_p256_mulx(&h1525, x827, x1464);
  uint64_t c1526; const uint64_t x1526 = fs_p256_adc(&c1526, 0, x1522, x1525);
  uint64_t c1527; const uint64_t x1527 = fs_p256_adc(&c1527, c1526, x1524, h1525);
  uint64_t h1528; const uint64_t x1528 = fs_p256_mulx(&h1528, x700, x1331);
  uint64_t h1529; const uint64_t x1529 = fs_p256_mulx(&h1529, x700, x1332);
  uint64_t c1530; const uint64_t x1530 = fs_p256_adc(&c1530, 0, h1528, x1529);
  const uint64_t x1531 = FS_P256_APART(h1529 + c1530);
  uint64_t h1532; const uint64_t x1532 = fs_p256_mulx(&h1532, x701, x1331);
  uint64_t c1533; const uint64_t x1533 = fs_p256_adc(&c1533, 0, x1530, x1532);
  uint64_t c1534; const uint64_t x1534 = fs_p256_adc(&c1534, c1533, x1531, h1532);
  const uint64_t x1535 = fs_p256_barrier(c1534);
  uint64_t h1536; const uint64_t x1536 = fs_p256_mulx(&h1536, x700, x1333);
  uint64_t c1537; const uint64_t x1537 = fs_p256_adc(&c1537, 0, x1534, x1536);
  uint64_t c1538; const uint64_t x1538 = fs_p256_adc(&c1538, c1537, x1535, h1536);
  const uint64_t x1539 = fs_p256_barrier(c1538);
  uint64_t h1540; const uint64_t x1540 = fs_p256_mulx(&h1540, x701, x1332);
  uint64_t c1541; const uint64_t x1541 = fs_p256_adc(&c1541, 0, x1537, x1540);
  uint64_t c1542; const uint64_t x1542 = fs_p256_adc(&c1542, c1541, x1538, h1540);
  const uint64_t x1543 = fs_p256_barrier(c1542);
  const uint64_t x1544 = FS_P256_APART(x1539 + x1543);
  uint64_t h1545; const uint64_t x1545 = fs_p256_mulx(&h1545, x702, x1331);
  uint64_t c1546; const uint64_t x1546 = fs_p256_adc(&c1546, 0, x1541, x1545);
  uint64_t c1547; const uint64_t x1547 = fs_p256_adc(&c1547, c1546, x1542, h1545);
  const uint64_t x1548 = FS_P256_APART(x1544 + c1547);
  uint64_t h1549; const uint64_t x1549 = fs_p256_mulx(&h1549, x700, x1334);
  uint64_t c1550; const uint64_t x1550 = fs_p256_adc(&c1550, 0, x1547, x1549);
  uint64_t c1551; const uint64_t x1551 = fs_p256_adc(&c1551, c1550, x1548, h1549);
  const uint64_t x1552 = fs_p256_barrier(c1551);
  uint64_t h1553; const uint64_t x1553 = fs_p256_mulx(&h1553, x701, x1333);
  uint64_t c1554; const uint64_t x1554 = fs_p256_adc(&c1554, 0, x1550, x1553);
  uint64_t c1555; const uint64_t x1555 = fs_p256_adc(&c1555, c1554, x1551, h1553);
  const uint64_t x1556 = fs_p256_barrier(c1555);
  const uint64_t x1557 = FS_P256_APART(x1552 + x1556);
  uint64_t h1558; const uint64_t x1558 = fs_p256_mulx(&h1558, x702, x1332);
  uint64_t c1559; const uint64_t x1559 = fs_p256_adc(&c1559, 0, x1554, x1558);
  uint64_t c1560; const uint64_t x1560 = fs_p256_adc(&c1560, c1559, x1555, h1558);
  const uint64_t x1561 = FS_P256_APART(x1557 + c1560);
  uint64_t h1562; const uint64_t x1562 = fs_p256_mulx(&h1562, x703, x1331);
  uint64_t c1563; const uint64_t x1563 = fs_p256_adc(&c1563, 0, x1559, x1562);
  uint64_t c1564; const uint64_t x1564 = fs_p256_adc(&c1564, c1563, x1560, h1562);
  const uint64_t x1565 = FS_P256_APART(x1561 + c1564);
  uint64_t h1566; const uint64_t x1566 = fs_p256_mulx(&h1566, x701, x1334);
  uint64_t c1567; const uint64_t x1567 = fs_p256_adc(&c1567, 0, x1564, x1566);
  uint64_t c1568; const uint64_t x1568 = fs_p256_adc(&c1568, c1567, x1565, h1566);
  const uint64_t x1569 = fs_p256_barrier(c1568);
  uint64_t h1570; const uint64_t x1570 = fs_p256_mulx(&h1570, x702, x1333);
  uint64_t c1571; const uint64_t x1571 = fs_p256_adc(&c1571, 0, x1567, x1570);
  uint64_t c1572; const uint64_t x1572 = fs_p256_adc(&c1572, c1571, x1568, h1570);
  const uint64_t x1573 = fs_p256_barrier(c1572);
  const uint64_t x1574 = FS_P256_APART(x1569 + x1573);
  uint64_t h1575; const uint64_t x1575 = fs_p256_mulx(&h1575, x703, x1332);
  uint64_t c1576; const uint64_t x1576 = fs_p256_adc(&c1576, 0, x1571, x1575);
  uint64_t c1577; const uint64_t x1577 = fs_p256_adc(&c1577, c1576, x1572, h1575);
  const uint64_t x1578 = FS_P256_APART(x1574 + c1577);
  uint64_t h1579; const uint64_t x1579 = fs_p256_mulx(&h1579, x702, x1334);
  uint64_t c1580; const uint64_t x1580 = fs_p256_adc(&c1580, 0, x1577, x1579);
  uint64_t c1581; const uint64_t x1581 = fs_p256_adc(&c1581, c1580, x1578, h1579);
  const uint64_t x1582 = fs_p256_barrier(c1581);
  uint64_t h1583; const uint64_t x1583 = fs_p256_mulx(&h1583, x703, x1333);
  uint64_t c1584; const uint64_t x1584 = fs_p256_adc(&c1584, 0, x1580, x1583);
  uint64_t c1585; const uint64_t x1585 = fs_p256_adc(&c1585, c1584, x1581, h1583);
  const uint64_t x1586 = fs_p256_barrier(c1585);
  const uint64_t x1587 = FS_P256_APART(x1582 + x1586);
  uint64_t h1588; const uint64_t x1588 = fs_p256_mulx(&h1588, x703, x1334);
  uint64_t c1589; const uint64_t x1589 = fs_p256_adc(&c1589, 0, x1585, x1588);
  uint64_t c1590; const uint64_t x1590 = fs_p256_adc(&c1590, c1589, x1587, h1588);
  uint64_t c1591; const uint64_t x1591 = fs_p256_sbb(&c1591, 0, 0, x1528);
  uint64_t c1592; const uint64_t x1592 = fs_p256_sbb(&c1592, c1591, 0, x1533);
  uint64_t c1593; const uint64_t x1593 = fs_p256_sbb(&c1593, c1592, 0, x1546);
  uint64_t c1594; const uint64_t x1594 = fs_p256_sbb(&c1594, c1593, 0, x1563);
  uint64_t c1595; const uint64_t x1595 = fs_p256_sbb(&c1595, c1594, UINT64_C(0xfffffffffffffffe), x1576);
  uint64_t c1596; const uint64_t x1596 = fs_p256_sbb(&c1596, c1595, UINT64_C(0x1ffffffff), x1584);
  uint64_t c1597; const uint64_t x1597 = fs_p256_sbb(&c1597, c1596, 0, x1589);
  uint64_t c1598; const uint64_t x1598 = fs_p256_sbb(&c1598, c1597, UINT64_C(0xfffffffe00000002), x1590);
  const uint64_t x1599 = fs_p256_barrier(c1598);
  uint64_t c1600; const uint64_t x1600 = fs_p256_sbb(&c1600, x1599, 1, 0);
  uint64_t c1601; const uint64_t x1601 = fs_p256_adc(&c1601, 0, x1465, x1591);
  uint64_t c1602; const uint64_t x1602 = fs_p256_adc(&c1602, c1601, x1470, x1592);
  uint64_t c1603; const uint64_t x1603 = fs_p256_adc(&c1603, c1602, x1483, x1593);
  uint64_t c1604; const uint64_t x1604 = fs_p256_adc(&c1604, c1603, x1500, x1594);
  uint64_t c1605; const uint64_t x1605 = fs_p256_adc(&c1605, c1604, x1513, x1595);
  uint64_t c1606; const uint64_t x1606 = fs_p256_adc(&c1606, c1605, x1521, x1596);
  uint64_t c1607; const uint64_t x1607 = fs_p256_adc(&c1607, c1606, x1526, x1597);
  uint64_t c1608; const uint64_t x1608 = fs_p256_adc(&c1608, c1607, x1527, x1598);
  uint64_t c1609; const uint64_t x1609 = fs_p256_adc(&c1609, c1608, 0, x1600);
  uint64_t h1610; const uint64_t x1610 = fs_p256_mulx(&h1610, x1601, UINT64_C(0x100000000));
  uint64_t c1611; const uint64_t x1611 = fs_p256_sbb(&c1611, 0, x1601, x1610);
  uint64_t c1612; const uint64_t x1612 = fs_p256_sbb(&c1612, c1611, x1601, h1610);
  uint64_t c1613; const uint64_t x1613 = fs_p256_adc(&c1613, 0, x1602, x1610);
  uint64_t c1614; const uint64_t x1614 = fs_p256_adc(&c1614, c1613, x1603, h1610);
  uint64_t c1615; const uint64_t x1615 = fs_p256_adc(&c1615, c1614, x1604, x1611);
  uint64_t c1616; const uint64_t x1616 = fs_p256_adc(&c1616, c1615, 0, x1612);
  uint64_t h1617; const uint64_t x1617 = fs_p256_mulx(&h1617, x1613, UINT64_C(0x100000000));
  uint64_t c1618; const uint64_t x1618 = fs_p256_sbb(&c1618, 0, x1613, x1617);
  uint64_t c1619; const uint64_t x1619 = fs_p256_sbb(&c1619, c1618, x1613, h1617);
  uint64_t c1620; const uint64_t x1620 = fs_p256_adc(&c1620, 0, x1614, x1617);
  uint64_t c1621; const uint64_t x1621 = fs_p256_adc(&c1621, c1620, x1615, h1617);
  uint64_t c1622; const uint64_t x1622 = fs_p256_adc(&c1622, c1621, x1616, x1618);
  uint64_t c1623; const uint64_t x1623 = fs_p256_adc(&c1623, c1622, 0, x1619);
  uint64_t h1624; const uint64_t x1624 = fs_p256_mulx(&h1624, x1620, UINT64_C(0x100000000));
  uint64_t c1625; const uint64_t x1625 = fs_p256_sbb(&c1625, 0, x1620, x1624);
  uint64_t c1626; const uint64_t x1626 = fs_p256_sbb(&c1626, c1625, x1620, h1624);
  uint64_t c1627; const uint64_t x1627 = fs_p256_adc(&c1627, 0, x1621, x1624);
  uint64_t c1628; const uint64_t x1628 = fs_p256_adc(&c1628, c1627, x1622, h1624);
  uint64_t c1629; const uint64_t x1629 = fs_p256_adc(&c1629, c1628, x1623, x1625);
  uint64_t c1630; const uint64_t x1630 = fs_p256_adc(&c1630, c1629, 0, x1626);
  uint64_t h1631; const uint64_t x1631 = fs_p256_mulx(&h1631, x1627, UINT64_C(0x100000000));
  uint64_t c1632; const uint64_t x1632 = fs_p256_sbb(&c1632, 0, x1627, x1631);
  uint64_t c1633; const uint64_t x1633 = fs_p256_sbb(&c1633, c1632, x1627, h1631);
  uint64_t c1634; const uint64_t x1634 = fs_p256_adc(&c1634, 0, x1628, x1631);
  uint64_t c1635; const uint64_t x1635 = fs_p256_adc(&c1635, c1634, x1629, h1631);
  uint64_t c1636; const uint64_t x1636 = fs_p256_adc(&c1636, c1635, x1630, x1632);
  uint64_t c1637; const uint64_t x1637 = fs_p256_adc(&c1637, c1636, 0, x1633);
  uint64_t c1638; const uint64_t x1638 = fs_p256_adc(&c1638, 0, x1605, x1634);
  uint64_t c1639; const uint64_t x1639 = fs_p256_adc(&c1639, c1638, x1606, x1635);
  uint64_t c1640; const uint64_t x1640 = fs_p256_adc(&c1640, c1639, x1607, x1636);
  uint64_t c1641; const uint64_t x1641 = fs_p256_adc(&c1641, c1640, x1608, x1637);
  uint64_t c1642; const uint64_t x1642 = fs_p256_adc(&c1642, c1641, x1609, 0);
  const uint64_t x1643 = FS_P256_APART(x1642 + 1);
  const uint64_t x1644 = FS_P256_APART(x1643 << 32);
  uint64_t c1645; const uint64_t x1645 = fs_p256_sbb(&c1645, 0, 0, x1643);
  uint64_t c1646; const uint64_t x1646 = fs_p256_sbb(&c1646, 1, x1644, 0);
  uint64_t c1647; const uint64_t x1647 = fs_p256_sbb(&c1647, 0, x1643, x1644);
  uint64_t c1648; const uint64_t x1648 = fs_p256_sbb(&c1648, 0, x1638, x1645);
  uint64_t c1649; const uint64_t x1649 = fs_p256_sbb(&c1649, c1648, x1639, x1646);
  uint64_t c1650; const uint64_t x1650 = fs_p256_sbb(&c1650, c1649, x1640, 0);
  uint64_t c1651; const uint64_t x1651 = fs_p256_sbb(&c1651, c1650, x1641, x1647);
  const uint64_t x1652 = fs_p256_barrier(c1651);
  uint64_t c1653; const uint64_t x1653 = fs_p256_sbb(&c1653, x1652, 0, 0);
  const uint64_t x1654 = x1653 & UINT64_C(0xffffffff);
  const uint64_t x1655 = x1653 & UINT64_C(0xffffffff00000001);
  uint64_t c1656; const uint64_t x1656 = fs_p256_adc(&c1656, 0, x1648, x1653);
  uint64_t c1657; const uint64_t x1657 = fs_p256_adc(&c1657, c1656, x1649, x1654);
  uint64_t c1658; const uint64_t x1658 = fs_p256_adc(&c1658, c1657, x1650, 0);
  uint64_t c1659; const uint64_t x1659 = fs_p256_adc(&c1659, c1658, x1651, x1655);
  result[0] = x1449;
  result[1] = x1450;
  result[2] = x1451;
  result[3] = x1452;
  result[4] = x1656;
  result[5] = x1657;
  result[6] = x1658;
  result[7] = x1659;
  result[8] = x1125;
  result[9] = x1126;
  result[10] = x1127;
  result[11] = x1128;
}

FS_P256_PORTABLE void fs_p256_add_affine_portable(
    uint64_t result[12], const uint64_t point[12], const uint64_t other[8]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, point[8], point[9]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, point[8], point[10]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, point[8], point[11]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, point[9], point[10]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, point[9], point[11]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = FS_P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, point[10], point[11]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = FS_P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = fs_p256_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, c22, x17, x17);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, point[8], point[8]);
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x18, h25);
  const uint64_t x27 = fs_p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = fs_p256_mulx(&h28, point[9], point[9]);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x28, x19);
  const uint64_t x30 = FS_P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, point[10], point[10]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = FS_P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, point[11], point[11]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = FS_P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = FS_P256_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = fs_p256_sbb(&c49, 0, x25, x48);
  uint64_t c50; const uint64_t x50 = fs_p256_sbb(&c50, c49, x25, h48);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x26, x48);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x31, h48);
  uint64_t c53; const uint64_t x53 = fs_p256_adc(&c53, c52, x33, x49);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, c53, 0, x50);
  uint64_t h55; const uint64_t x55 = fs_p256_mulx(&h55, x51, UINT64_C(0x100000000));
  uint64_t c56; const uint64_t x56 = fs_p256_sbb(&c56, 0, x51, x55);
  uint64_t c57; const uint64_t x57 = fs_p256_sbb(&c57, c56, x51, h55);
  uint64_t c58; const uint64_t x58 = fs_p256_adc(&c58, 0, x52, x55);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, c58, x53, h55);
  uint64_t c60; const uint64_t x60 = fs_p256_adc(&c60, c59, x54, x56);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, c60, 0, x57);
  uint64_t h62; const uint64_t x62 = fs_p256_mulx(&h62, x58, UINT64_C(0x100000000));
  uint64_t c63; const uint64_t x63 = fs_p256_sbb(&c63, 0, x58, x62);
  uint64_t c64; const uint64_t x64 = fs_p256_sbb(&c64, c63, x58, h62);
  uint64_t c65; const uint64_t x65 = fs_p256_adc(&c65, 0, x59, x62);
  uint64_t c66; const uint64_t x66 = fs_p256_adc(&c66, c65, x60, h62);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, c66, x61, x63);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, 0, x64);
  uint64_t h69; const uint64_t x69 = fs_p256_mulx(&h69, x65, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = fs_p256_sbb(&c70, 0, x65, x69);
  uint64_t c71; const uint64_t x71 = fs_p256_sbb(&c71, c70, x65, h69);
  uint64_t c72; const uint64_t x72 = fs_p256_adc(&c72, 0, x66, x69);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, c72, x67, h69);
  uint64_t c74; const uint64_t x74 = fs_p256_adc(&c74, c73, x68, x70);
  uint64_t c75; const uint64_t x75 = fs_p256_adc(&c75, c74, 0, x71);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x38, x72);
  uint64_t c77; const uint64_t x77 = fs_p256_adc(&c77, c76, x40, x73);
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, c77, x45, x74);
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x47, x75);
  const uint64_t x80 = fs_p256_barrier(c79);
  uint64_t c81; const uint64_t x81 = fs_p256_sbb(&c81, x80, 0, 0);
  const uint64_t x82 = x81 & UINT64_C(0xffffffff);
  const uint64_t x83 = x81 & UINT64_C(0xffffffff00000001);
  uint64_t c84; const uint64_t x84 = fs_p256_sbb(&c84, 0, x76, x81);
  uint64_t c85; const uint64_t x85 = fs_p256_sbb(&c85, c84, x77, x82);
  uint64_t c86; const uint64_t x86 = fs_p256_sbb(&c86, c85, x78, 0);
  uint64_t c87; const uint64_t x87 = fs_p256_sbb(&c87, c86, x79, x83);
  uint64_t h88; const uint64_t x88 = fs_p256_mulx(&h88, other[4], point[8]);
  uint64_t h89; const uint64_t x89 = fs_p256_mulx(&h89, other[4], point[9]);
  uint64_t c90; const uint64_t x90 = fs_p256_adc(&c90, 0, h88, x89);
  const uint64_t x91 = FS_P256_APART(h89 + c90);
  uint64_t h92; const uint64_t x92 = fs_p256_mulx(&h92, other[5], point[8]);
  uint64_t c93; const uint64_t x93 = fs_p256_adc(&c93, 0, x90, x92);
  uint64_t c94; const uint64_t x94 = fs_p256_adc(&c94, c93, x91, h92);
  const uint64_t x95 = fs_p256_barrier(c94);
  uint64_t h96; const uint64_t x96 = fs_p256_mulx(&h96, other[4], point[10]);
  uint64_t c97; const uint64_t x97 = fs_p256_adc(&c97, 0, x94, x96);
  uint64_t c98; const uint64_t x98 = fs_p256_adc(&c98, c97, x95, h96);
  const uint64_t x99 = fs_p256_barrier(c98);
  uint64_t h100; const uint64_t x100 = fs_p256_mulx(&h100, other[5], point[9]);
  uint64_t c101; const uint64_t x101 = fs_p256_adc(&c101, 0, x97, x100);
  uint64_t c102; const uint64_t x102 = fs_p256_adc(&c102, c101, x98, h100);
  const uint64_t x103 = fs_p256_barrier(c102);
  const uint64_t x104 = FS_P256_APART(x99 + x103);
  uint64_t h105; const uint64_t x105 = fs_p256_mulx(&h105, other[6], point[8]);
  uint64_t c106; const uint64_t x106 = fs_p256_adc(&c106, 0, x101, x105);
  uint64_t c107; const uint64_t x107 = fs_p256_adc(&c107, c106, x102, h105);
  const uint64_t x108 = FS_P256_APART(x104 + c107);
  uint64_t h109; const uint64_t x109 = fs_p256_mulx(&h109, other[4], point[11]);
  uint64_t c110; const uint64_t x110 = fs_p256_adc(&c110, 0, x107, x109);
  uint64_t c111; const uint64_t x111 = fs_p256_adc(&c111, c110, x108, h109);
  uint64_t h112; const uint64_t x112 = fs_p256_mulx(&h112, other[5], point[10]);
  uint64_t c113; const uint64_t x113 = fs_p256_adc(&c113, 0, x110, x112);
  uint64_t c114; const uint64_t x114 = fs_p256_adc(&c114, c113, x111, h112);
  const uint64_t x115 = fs_p256_barrier(c114);
  uint64_t h116; const uint64_t x116 = fs_p256_mulx(&h116, other[6], point[9]);
  uint64_t c117; const uint64_t x117 = fs_p256_adc(&c117, 0, x113, x116);
  uint64_t c118; const uint64_t x118 = fs_p256_adc(&c118, c117, x114, h116);
  const uint64_t x119 = fs_p256_barrier(c118);
  const uint64_t x120 = FS_P256_APART(x115 + x119);
  uint64_t h121; const uint64_t x121 = fs_p256_mulx(&h121, other[7], point[8]);
  uint64_t c122; const uint64_t x122 = fs_p256_adc(&c122, 0, x117, x121);
  uint64_t c123; const uint64_t x123 = fs_p256_adc(&c123, c122, x118, h121);
  const uint64_t x124 = FS_P256_APART(x120 + c123);
  uint64_t h125; const uint64_t x125 = fs_p256_mulx(&h125, other[5], point[11]);
  uint64_t c126; const uint64_t x126 = fs_p256_adc(&c126, 0, x123, x125);
  uint64_t c127; const uint64_t x127 = fs_p256_adc(&c127, c126, x124, h125);
  uint64_t h128; const uint64_t x128 = fs_p256_mulx(&h128, other[6], point[10]);
  uint64_t c129; const uint64_t x129 = fs_p256_adc(&c129, 0, x126, x128);
  uint64_t c130; const uint64_t x130 = fs_p256_adc(&c130, c129, x127, h128);
  const uint64_t x131 = fs_p256_barrier(c130);
  uint64_t h132; const uint64_t x132 = fs_p256_mulx(&h132, other[7], point[9]);
  uint64_t c133; const uint64_t x133 = fs_p256_adc(&c133, 0, x129, x132);
  uint64_t c134; const uint64_t x134 = fs_p256_adc(&c134, c133, x130, h132);
  const uint64_t x135 = fs_p256_barrier(c134);
  const uint64_t x136 = FS_P256_APART(x131 + x135);
  uint64_t h137; const uint64_t x137 = fs_p256_mulx(&h137, other[6], point[11]);
  uint64_t c138; const uint64_t x138 = fs_p256_adc(&c138, 0, x134, x137);
  uint64_t c139; const uint64_t x139 = fs_p256_adc(&c139, c138, x136, h137);
  uint64_t h140; const uint64_t x140 = fs_p256_mulx(&h140, other[7], point[10]);
  uint64_t c141; const uint64_t x141 = fs_p256_adc(&c141, 0, x138, x140);
  uint64_t c142; const uint64_t x142 = fs_p256_adc(&c142, c141, x139, h140);
  const uint64_t x143 = fs_p256_barrier(c142);
  uint64_t h144; const uint64_t x144 = fs_p256_mulx(&h144, other[7], point[11]);
  uint64_t c145; const uint64_t x145 = fs_p256_adc(&c145, 0, x142, x144);
  uint64_t c146; const uint64_t x146 = fs_p256_adc(&c146, c145, x143, h144);
  uint64_t h147; const uint64_t x147 = fs_p256_mulx(&h147, x88, UINT64_C(0x100000000));
  uint64_t c148; const uint64_t x148 = fs_p256_sbb(&c148, 0, x88, x147);
  uint64_t c149; const uint64_t x149 = fs_p256_sbb(&c149, c148, x88, h147);
  uint64_t c150; const uint64_t x150 = fs_p256_adc(&c150, 0, x93, x147);
  uint64_t c151; const uint64_t x151 = fs_p256_adc(&c151, c150, x106, h147);
  uint64_t c152; const uint64_t x152 = fs_p256_adc(&c152, c151, x122, x148);
  uint64_t c153; const uint64_t x153 = fs_p256_adc(&c153, c152, 0, x149);
  uint64_t h154; const uint64_t x154 = fs_p256_mulx(&h154, x150, UINT64_C(0x100000000));
  uint64_t c155; const uint64_t x155 = fs_p256_sbb(&c155, 0, x150, x154);
  uint64_t c156; const uint64_t x156 = fs_p256_sbb(&c156, c155, x150, h154);
  uint64_t c157; const uint64_t x157 = fs_p256_adc(&c157, 0, x151, x154);
  uint64_t c158; const uint64_t x158 = fs_p256_adc(&c158, c157, x152, h154);
  uint64_t c159; const uint64_t x159 = fs_p256_adc(&c159, c158, x153, x155);
  uint64_t c160; const uint64_t x160 = fs_p256_adc(&c160, c159, 0, x156);
  uint64_t h161; const uint64_t x161 = fs_p256_mulx(&h161, x157, UINT64_C(0x100000000));
  uint64_t c162; const uint64_t x162 = fs_p256_sbb(&c162, 0, x157, x161);
  uint64_t c163; const uint64_t x163 = fs_p256_sbb(&c163, c162, x157, h161);
  uint64_t c164; const uint64_t x164 = fs_p256_adc(&c164, 0, x158, x161);
  uint64_t c165; const uint64_t x165 = fs_p256_adc(&c165, c164, x159, h161);
  uint64_t c166; const uint64_t x166 = fs_p256_adc(&c166, c165, x160, x162);
  uint64_t c167; const uint64_t x167 = fs_p256_adc(&c167, c166, 0, x163);
  uint64_t h168; const uint64_t x168 = fs_p256_mulx(&h168, x164, UINT64_C(0x100000000));
  uint64_t c169; const uint64_t x169 = fs_p256_sbb(&c169, 0, x164, x168);
  uint64_t c170; const uint64_t x170 = fs_p256_sbb(&c170, c169, x164, h168);
  uint64_t c171; const uint64_t x171 = fs_p256_adc(&c171, 0, x165, x168);
  uint64_t c172; const uint64_t x172 = fs_p256_adc(&c172, c171, x166, h168);
  uint64_t c173; const uint64_t x173 = fs_p256_adc(&c173, c172, x167, x169);
  uint64_t c174; const uint64_t x174 = fs_p256_adc(&c174, c173, 0, x170);
  uint64_t c175; const uint64_t x175 = fs_p256_adc(&c175, 0, x133, x171);
  uint64_t c176; const uint64_t x176 = fs_p256_adc(&c176, c175, x141, x172);
  uint64_t c177; const uint64_t x177 = fs_p256_adc(&c177, c176, x145, x173);
  uint64_t c178; const uint64_t x178 = fs_p256_adc(&c178, c177, x146, x174);
  const uint64_t x179 = fs_p256_barrier(c178);
  uint64_t c180; const uint64_t x180 = fs_p256_sbb(&c180, x179, 0, 0);
  const uint64_t x181 = x180 & UINT64_C(0xffffffff);
  const uint64_t x182 = x180 & UINT64_C(0xffffffff00000001);
  uint64_t c183; const uint64_t x183 = fs_p256_sbb(&c183, 0, x175, x180);
  uint64_t c184; const uint64_t x184 = fs_p256_sbb(&c184, c183, x176, x181);
  uint64_t c185; const uint64_t x185 = fs_p256_sbb(&c185, c184, x177, 0);
  uint64_t c186; const uint64_t x186 = fs_p256_sbb(&c186, c185, x178, x182);
  uint64_t h187; const uint64_t x187 = fs_p256_mulx(&h187, other[0], x84);
  uint64_t h188; const uint64_t x188 = fs_p256_mulx(&h188, other[0], x85);
  uint64_t c189; const uint64_t x189 = fs_p256_adc(&c189, 0, h187, x188);
  const uint64_t x190 = FS_P256_APART(h188 + c189);
  uint64_t h191; const uint64_t x191 = fs_p256_mulx(&h191, other[1], x84);
  uint64_t c192; const uint64_t x192 = fs_p256_adc(&c192, 0, x189, x191);
  uint64_t c193; const uint64_t x193 = fs_p256_adc(&c193, c192, x190, h191);
  const uint64_t x194 = fs_p256_barrier(c193);
  uint64_t h195; const uint64_t x195 = fs_p256_mulx(&h195, other[0], x86);
  uint64_t c196; const uint64_t x196 = fs_p256_adc(&c196, 0, x193, x195);
  uint64_t c197; const uint64_t x197 = fs_p256_adc(&c197, c196, x194, h195);
  const uint64_t x198 = fs_p256_barrier(c197);
  uint64_t h199; const uint64_t x199 = fs_p256_mulx(&h199, other[1], x85);
  uint64_t c200; const uint64_t x200 = fs_p256_adc(&c200, 0, x196, x199);
  uint64_t c201; const uint64_t x201 = fs_p256_adc(&c201, c200, x197, h199);
  const uint64_t x202 = fs_p256_barrier(c201);
  const uint64_t x203 = FS_P256_APART(x198 + x202);
  uint64_t h204; const uint64_t x204 = fs_p256_mulx(&h204, other[2], x84);
  uint64_t c205; const uint64_t x205 = fs_p256_adc(&c205, 0, x200, x204);
  uint64_t c206; const uint64_t x206 = fs_p256_adc(&c206, c205, x201, h204);
  const uint64_t x207 = FS_P256_APART(x203 + c206);
  uint64_t h208; const uint64_t x208 = fs_p256_mulx(&h208, other[0], x87);
  uint64_t c209; const uint64_t x209 = fs_p256_adc(&c209, 0, x206, x208);
  uint64_t c210; const uint64_t x210 = fs_p256_adc(&c210, c209, x207, h208);
  const uint64_t x211 = fs_p256_barrier(c210);
  uint64_t h212; const uint64_t x212 = fs_p256_mulx(&h212, other[1], x86);
  uint64_t c213; const uint64_t x213 = fs_p256_adc(&c213, 0, x209, x212);
  uint64_t c214; const uint64_t x214 = fs_p256_adc(&c214, c213, x210, h212);
  const uint64_t x215 = fs_p256_barrier(c214);
  const uint64_t x216 = FS_P256_APART(x211 + x215);
  uint64_t h217; const uint64_t x217 = fs_p256_mulx(&h217, other[2], x85);
  uint64_t c218; const uint64_t x218 = fs_p256_adc(&c218, 0, x213, x217);
  uint64_t c219; const uint64_t x219 = fs_p256_adc(&c219, c218, x214, h217);
  const uint64_t x220 = FS_P256_APART(x216 + c219);
  uint64_t h221; const uint64_t x221 = fs_p256_mulx(&h221, other[3], x84);
  uint64_t c222; const uint64_t x222 = fs_p256_adc(&c222, 0, x218, x221);
  uint64_t c223; const uint64_t x223 = fs_p256_adc(&c223, c222, x219, h221);
  const uint64_t x224 = FS_P256_APART(x220 + c223);
  uint64_t h225; const uint64_t x225 = fs_p256_mulx(&h225, other[1], x87);
  uint64_t c226; const uint64_t x226 = fs_p256_adc(&c226, 0, x223, x225);
  uint64_t c227; const uint64_t x227 = fs_p256_adc(&c227, c226, x224, h225);
  const uint64_t x228 = fs_p256_barrier(c227);
  uint64_t h229; const uint64_t x229 = fs_p256_mulx(&h229, other[2], x86);
  uint64_t c230; const uint64_t x230 = fs_p256_adc(&c230, 0, x226, x229);
  uint64_t c231; const uint64_t x231 = fs_p256_adc(&c231, c230, x227, h229);
  const uint64_t x232 = fs_p256_barrier(c231);
  const uint64_t x233 = FS_P256_APART(x228 + x232);
  uint64_t h234; const uint64_t x234 = fs_p256_mulx(&h234, other[3], x85);
  uint64_t c235; const uint64_t x235 = fs_p256_adc(&c235, 0, x230, x234);
  uint64_t c236; const uint64_t x236 = fs_p256_adc(&c236, c235, x231, h234);
  const uint64_t x237 = FS_P256_APART(x233 + c236);
  uint64_t h238; const uint64_t x238 = fs_p256_mulx(&h238, other[2], x87);
  uint64_t c239; const uint64_t x239 = fs_p256_adc(&c239, 0, x236, x238);
  uint64_t c240; const uint64_t x240 = fs_p256_adc(&c240, c239, x237, h238);
  const uint64_t x241 = fs_p256_barrier(c240);
  uint64_t h242; const uint64_t x242 = fs_p256_mulx(&h242, other[3], x86);
  uint64_t c243; const uint64_t x243 = fs_p256_adc(&c243, 0, x239, x242);
  uint64_t c244; const uint64_t x244 = fs_p256_adc(&c244, c243, x240, h242);
  const uint64_t x245 = fs_p256_barrier(c244);
  const uint64_t x246 = FS_P256_APART(x241 + x245);
  uint64_t h247; const uint64_t x247 = fs_p256_mulx(&h247, other[3], x87);
  uint64_t c248; const uint64_t x248 = fs_p256_adc(&c248, 0, x244, x247);
  uint64_t c249; const uint64_t x249 = fs_p256_adc(&c249, c248, x246, h247);
  uint64_t h250; const uint64_t x250 = fs_p256_mulx(&h250, x187, UINT64_C(0x100000000));
  uint64_t c251; const uint64_t x251 = fs_p256_sbb(&c251, 0, x187, x250);
  uint64_t c252; const uint64_t x252 = fs_p256_sbb(&c252, c251, x187, h250);
  uint64_t c253; const uint64_t x253 = fs_p256_adc(&c253, 0, x192, x250);
  uint64_t c254; const uint64_t x254 = fs_p256_adc(&c254, c253, x205, h250);
  uint64_t c255; const uint64_t x255 = fs_p256_adc(&c255, c254, x222, x251);
  uint64_t c256; const uint64_t x256 = fs_p256_adc(&c256, c255, 0, x252);
  uint64_t h257; const uint64_t x257 = fs_p256_mulx(&h257, x253, UINT64_C(0x100000000));
  uint64_t c258; const uint64_t x258 = fs_p256_sbb(&c258, 0, x253, x257);
  uint64_t c259; const uint64_t x259 = fs_p256_sbb(&c259, c258, x253, h257);
  uint64_t c260; const uint64_t x260 = fs_p256_adc(&c260, 0, x254, x257);
  uint64_t c261; const uint64_t x261 = fs_p256_adc(&c261, c260, x255, h257);
  uint64_t c262; const uint64_t x262 = fs_p256_adc(&c262, c261, x256, x258);
  uint64_t c263; const uint64_t x263 = fs_p256_adc(&c263, c262, 0, x259);
  uint64_t h264; const uint64_t x264 = fs_p256_mulx(&h264, x260, UINT64_C(0x100000000));
  uint64_t c265; const uint64_t x265 = fs_p256_sbb(&c265, 0, x260, x264);
  uint64_t c266; const uint64_t x266 = fs_p256_sbb(&c266, c265, x260, h264);
  uint64_t c267; const uint64_t x267 = fs_p256_adc(&c267, 0, x261, x264);
  uint64_t c268; const uint64_t x268 = fs_p256_adc(&c268, c267, x262, h264);
  uint64_t c269; const uint64_t x269 = fs_p256_adc(&c269, c268, x263, x265);
  uint64_t c270; const uint64_t x270 = fs_p256_adc(&c270, c269, 0, x266);
  uint64_t h271; const uint64_t x271 = fs_p256_mulx(&h271, x267, UINT64_C(0x100000000));
  uint64_t c272; const uint64_t x272 = fs_p256_sbb(&c272, 0, x267, x271);
  uint64_t c273; const uint64_t x273 = fs_p256_sbb(&c273, c272, x267, h271);
  uint64_t c274; const uint64_t x274 = fs_p256_adc(&c274, 0, x268, x271);
  uint64_t c275; const uint64_t x275 = fs_p256_adc(&c275, c274, x269, h271);
  uint64_t c276; const uint64_t x276 = fs_p256_adc(&c276, c275, x270, x272);
  uint64_t c277; const uint64_t x277 = fs_p256_adc(&c277, c276, 0, x273);
  uint64_t c278; const uint64_t x278 = fs_p256_adc(&c278, 0, x235, x274);
  uint64_t c279; const uint64_t x279 = fs_p256_adc(&c279, c278, x243, x275);
  uint64_t c280; const uint64_t x280 = fs_p256_adc(&c280, c279, x248, x276);
  uint64_t c281; const uint64_t x281 = fs_p256_adc(&c281, c280, x249, x277);
  uint64_t c282; const uint64_t x282 = fs_p256_sbb(&c282, 0, x278, point[0]);
  uint64_t c283; const uint64_t x283 = fs_p256_sbb(&c283, c282, x279, point[1]);
  uint64_t c284; const uint64_t x284 = fs_p256_sbb(&c284, c283, x280, point[2]);
  uint64_t c285; const uint64_t x285 = fs_p256_sbb(&c285, c284, x281, point[3]);
  const uint64_t x286 = fs_p256_barrier(c285);
  const uint64_t x287 = fs_p256_barrier(c281);
  uint64_t c288; const uint64_t x288 = fs_p256_sbb(&c288, x286, x287, 0);
  const uint64_t x289 = fs_p256_barrier(c288);
  uint64_t c290; const uint64_t x290 = fs_p256_sbb(&c290, x289, 0, 0);
  const uint64_t x291 = x290 & UINT64_C(0xffffffff);
  const uint64_t x292 = x290 & UINT64_C(0xffffffff00000001);
  uint64_t c293; const uint64_t x293 = fs_p256_adc(&c293, 0, x282, x290);
  uint64_t c294; const uint64_t x294 = fs_p256_adc(&c294, c293, x283, x291);
  uint64_t c295; const uint64_t x295 = fs_p256_adc(&c295, c294, x284, 0);
  uint64_t c296; const uint64_t x296 = fs_p256_adc(&c296, c295, x285, x292);
  uint64_t c297; const uint64_t x297 = fs_p256_adc(&c297, c296, x288, 0);
  uint64_t c298; const uint64_t x298 = fs_p256_sbb(&c298, 0, 0, x297);
  const uint64_t x302 = x298 & UINT64_C(0xffffffff);
  const uint64_t x303 = x298 & UINT64_C(0xffffffff00000001);
  uint64_t c304; const uint64_t x304 = fs_p256_sbb(&c304, 0, x293, x298);
  uint64_t c305; const uint64_t x305 = fs_p256_sbb(&c305, c304, x294, x302);
  uint64_t c306; const uint64_t x306 = fs_p256_sbb(&c306, c305, x295, 0);
  uint64_t c307; const uint64_t x307 = fs_p256_sbb(&c307, c306, x296, x303);
  uint64_t h308; const uint64_t x308 = fs_p256_mulx(&h308, x183, x84);
  uint64_t h309; const uint64_t x309 = fs_p256_mulx(&h309, x183, x85);
  uint64_t c310; const uint64_t x310 = fs_p256_adc(&c310, 0, h308, x309);
  const uint64_t x311 = FS_P256_APART(h309 + c310);
  uint64_t h312; const uint64_t x312 = fs_p256_mulx(&h312, x184, x84);
  uint64_t c313; const uint64_t x313 = fs_p256_adc(&c313, 0, x310, x312);
  uint64_t c314; const uint64_t x314 = fs_p256_adc(&c314, c313, x311, h312);
  const uint64_t x315 = fs_p256_barrier(c314);
  uint64_t h316; const uint64_t x316 = fs_p256_mulx(&h316, x183, x86);
  uint64_t c317; const uint64_t x317 = fs_p256_adc(&c317, 0, x314, x316);
  uint64_t c318; const uint64_t x318 = fs_p256_adc(&c318, c317, x315, h316);
  const uint64_t x319 = fs_p256_barrier(c318);
  uint64_t h320; const uint64_t x320 = fs_p256_mulx(&h320, x184, x85);
  uint64_t c321; const uint64_t x321 = fs_p256_adc(&c321, 0, x317, x320);
  uint64_t c322; const uint64_t x322 = fs_p256_adc(&c322, c321, x318, h320);
  const uint64_t x323 = fs_p256_barrier(c322);
  const uint64_t x324 = FS_P256_APART(x319 + x323);
  uint64_t h325; const uint64_t x325 = fs_p256_mulx(&h325, x185, x84);
  uint64_t c326; const uint64_t x326 = fs_p256_adc(&c326, 0, x321, x325);
  uint64_t c327; const uint64_t x327 = fs_p256_adc(&c327, c326, x322, h325);
  const uint64_t x328 = FS_P256_APART(x324 + c327);
  uint64_t h329; const uint64_t x329 = fs_p256_mulx(&h329, x183, x87);
  uint64_t c330; const uint64_t x330 = fs_p256_adc(&c330, 0, x327, x329);
  uint64_t c331; const uint64_t x331 = fs_p256_adc(&c331, c330, x328, h329);
  const uint64_t x332 = fs_p256_barrier(c331);
  uint64_t h333; const uint64_t x333 = fs_p256_mulx(&h333, x184, x86);
  uint64_t c334; const uint64_t x334 = fs_p256_adc(&c334, 0, x330, x333);
  uint64_t c335; const uint64_t x335 = fs_p256_adc(&c335, c334, x331, h333);
  const uint64_t x336 = fs_p256_barrier(c335);
  const uint64_t x337 = FS_P256_APART(x332 + x336);
  uint64_t h338; const uint64_t x338 = fs_p256_mulx(&h338, x185, x85);
  uint64_t c339; const uint64_t x339 = fs_p256_adc(&c339, 0, x334, x338);
  uint64_t c340; const uint64_t x340 = fs_p256_adc(&c340, c339, x335, h338);
  const uint64_t x341 = FS_P256_APART(x337 + c340);
  uint64_t h342; const uint64_t x342 = fs_p256_mulx(&h342, x186, x84);
  uint64_t c343; const uint64_t x343 = fs_p256_adc(&c343, 0, x339, x342);
  uint64_t c344; const uint64_t x344 = fs_p256_adc(&c344, c343, x340, h342);
  const uint64_t x345 = FS_P256_APART(x341 + c344);
  uint64_t h346; const uint64_t x346 = fs_p256_mulx(&h346, x184, x87);
  uint64_t c347; const uint64_t x347 = fs_p256_adc(&c347, 0, x344, x346);
  uint64_t c348; const uint64_t x348 = fs_p256_adc(&c348, c347, x345, h346);
  const uint64_t x349 = fs_p256_barrier(c348);
  uint64_t h350; const uint64_t x350 = fs_p256_mulx(&h350, x185, x86);
  uint64_t c351; const uint64_t x351 = fs_p256_adc(&c351, 0, x347, x350);
  uint64_t c352; const uint64_t x352 = fs_p256_adc(&c352, c351, x348, h350);
  const uint64_t x353 = fs_p256_barrier(c352);
  const uint64_t x354 = FS_P256_APART(x349 + x353);
  uint64_t h355; const uint64_t x355 = fs_p256_mulx(&h355, x186, x85);
  uint64_t c356; const uint64_t x356 = fs_p256_adc(&c356, 0, x351, x355);
  uint64_t c357; const uint64_t x357 = fs_p256_adc(&c357, c356, x352, h355);
  const uint64_t x358 = FS_P256_APART(x354 + c357);
  uint64_t h359; const uint64_t x359 = fs_p256_mulx(&h359, x185, x87);
  uint64_t c360; const uint64_t x360 = fs_p256_adc(&c360, 0, x357, x359);
  uint64_t c361; const uint64_t x361 = fs_p256_adc(&c361, c360, x358, h359);
  const uint64_t x362 = fs_p256_barrier(c361);
  uint64_t h363; const uint64_t x363 = fs_p256_mulx(&h363, x186, x86);
  uint64_t c364; const uint64_t x364 = fs_p256_adc(&c364, 0, x360, x363);
  uint64_t c365; const uint64_t x365 = fs_p256_adc(&c365, c364, x361, h363);
  const uint64_t x366 = fs_p256_barrier(c365);
  const uint64_t x367 = FS_P256_APART(x362 + x366);
  uint64_t h368; const uint64_t x368 = fs_p256_mulx(&h368, x186, x87);
  uint64_t c369; const uint64_t x369 = fs_p256_adc(&c369, 0, x365, x368);
  uint64_t c370; const uint64_t x370 = fs_p256_adc(&c370, c369, x367, h368);
  uint64_t h371; const uint64_t x371 = fs_p256_mulx(&h371, x308, UINT64_C(0x100000000));
  uint64_t c372; const uint64_t x372 = fs_p256_sbb(&c372, 0, x308, x371);
  uint64_t c373; const uint64_t x373 = fs_p256_sbb(&c373, c372, x308, h371);
  uint64_t c374; const uint64_t x374 = fs_p256_adc(&c374, 0, x313, x371);
  uint64_t c375; const uint64_t x375 = fs_p256_adc(&c375, c374, x326, h371);
  uint64_t c376; const uint64_t x376 = fs_p256_adc(&c376, c375, x343, x372);
  uint64_t c377; const uint64_t x377 = fs_p256_adc(&c377, c376, 0, x373);
  uint64_t h378; const uint64_t x378 = fs_p256_mulx(&h378, x374, UINT64_C(0x100000000));
  uint64_t c379; const uint64_t x379 = fs_p256_sbb(&c379, 0, x374, x378);
  uint64_t c380; const uint64_t x380 = fs_p256_sbb(&c380, c379, x374, h378);
  uint64_t c381; const uint64_t x381 = fs_p256_adc(&c381, 0, x375, x378);
  uint64_t c382; const uint64_t x382 = fs_p256_adc(&c382, c381, x376, h378);
  uint64_t c383; const uint64_t x383 = fs_p256_adc(&c383, c382, x377, x379);
  uint64_t c384; const uint64_t x384 = fs_p256_adc(&c384, c383, 0, x380);
  uint64_t h385; const uint64_t x385 = fs_p256_mulx(&h385, x381, UINT64_C(0x100000000));
  uint64_t c386; const uint64_t x386 = fs_p256_sbb(&c386, 0, x381, x385);
  uint64_t c387; const uint64_t x387 = fs_p256_sbb(&c387, c386, x381, h385);
  uint64_t c388; const uint64_t x388 = fs_p256_adc(&c388, 0, x382, x385);
  uint64_t c389; const uint64_t x389 = fs_p256_adc(&c389, c388, x383, h385);
  uint64_t c390; const uint64_t x390 = fs_p256_adc(&c390, c389, x384, x386);
  uint64_t c391; const uint64_t x391 = fs_p256_adc(&c391, c390, 0, x387);
  uint64_t h392; const uint64_t x392 = fs_p256_mulx(&h392, x388, UINT64_C(0x100000000));
  uint64_t c393; const uint64_t x393 = fs_p256_sbb(&c393, 0, x388, x392);
  uint64_t c394; const uint64_t x394 = fs_p256_sbb(&c394, c393, x388, h392);
  uint64_t c395; const uint64_t x395 = fs_p256_adc(&c395, 0, x389, x392);
  uint64_t c396; const uint64_t x396 = fs_p256_adc(&c396, c395, x390, h392);
  uint64_t c397; const uint64_t x397 = fs_p256_adc(&c397, c396, x391, x393);
  uint64_t c398; const uint64_t x398 = fs_p256_adc(&c398, c397, 0, x394);
  uint64_t c399; const uint64_t x399 = fs_p256_adc(&c399, 0, x356, x395);
  uint64_t c400; const uint64_t x400 = fs_p256_adc(&c400, c399, x364, x396);
  uint64_t c401; const uint64_t x401 = fs_p256_adc(&c401, c400, x369, x397);
  uint64_t c402; const uint64_t x402 = fs_p256_adc(&c402, c401, x370, x398);
  uint64_t c403; const uint64_t x403 = fs_p256_sbb(&c403, 0, x399, point[4]);
  uint64_t c404; const uint64_t x404 = fs_p256_sbb(&c404, c403, x400, point[5]);
  uint64_t c405; const uint64_t x405 = fs_p256_sbb(&c405, c404, x401, point[6]);
  uint64_t c406; const uint64_t x406 = fs_p256_sbb(&c406, c405, x402, point[7]);
  const uint64_t x407 = fs_p256_barrier(c406);
  const uint64_t x408 = fs_p256_barrier(c402);
  uint64_t c409; const uint64_t x409 = fs_p256_sbb(&c409, x407, x408, 0);
  const uint64_t x410 = fs_p256_barrier(c409);
  uint64_t c411; const uint64_t x411 = fs_p256_sbb(&c411, x410, 0, 0);
  const uint64_t x412 = x411 & UINT64_C(0xffffffff);
  const uint64_t x413 = x411 & UINT64_C(0xffffffff00000001);
  uint64_t c414; const uint64_t x414 = fs_p256_adc(&c414, 0, x403, x411);
  uint64_t c415; const uint64_t x415 = fs_p256_adc(&c415, c414, x404, x412);
  uint64_t c416; const uint64_t x416 = fs_p256_adc(&c416, c415, x405, 0);
  uint64_t c417; const uint64_t x417 = fs_p256_adc(&c417, c416, x406, x413);
  uint64_t c418; const uint64_t x418 = fs_p256_adc(&c418, c417, x409, 0);
  uint64_t c419; const uint64_t x419 = fs_p256_sbb(&c419, 0, 0, x418);
  const uint64_t x423 = x419 & UINT64_C(0xffffffff);
  const uint64_t x424 = x419 & UINT64_C(0xffffffff00000001);
  uint64_t c425; const uint64_t x425 = fs_p256_sbb(&c425, 0, x414, x419);
  uint64_t c426; const uint64_t x426 = fs_p256_sbb(&c426, c425, x415, x423);
  uint64_t c427; const uint64_t x427 = fs_p256_sbb(&c427, c426, x416, 0);
  uint64_t c428; const uint64_t x428 = fs_p256_sbb(&c428, c427, x417, x424);
  uint64_t h429; const uint64_t x429 = fs_p256_mulx(&h429, x304, x305);
  uint64_t h430; const uint64_t x430 = fs_p256_mulx(&h430, x304, x306);
  uint64_t c431; const uint64_t x431 = fs_p256_adc(&c431, 0, x430, h429);
  const uint64_t x432 = FS_P256_APART(h430 + c431);
  uint64_t h433; const uint64_t x433 = fs_p256_mulx(&h433, x304, x307);
  uint64_t c434; const uint64_t x434 = fs_p256_adc(&c434, 0, x433, x432);
  const uint64_t x435 = FS_P256_APART(h433 + c434);
  uint64_t h436; const uint64_t x436 = fs_p256_mulx(&h436, x305, x306);
  uint64_t c437; const uint64_t x437 = fs_p256_adc(&c437, 0, x436, x434);
  const uint64_t x438 = FS_P256_APART(h436 + c437);
  uint64_t h439; const uint64_t x439 = fs_p256_mulx(&h439, x305, x307);
  uint64_t c440; const uint64_t x440 = fs_p256_adc(&c440, 0, x439, x435);
  const uint64_t x441 = FS_P256_APART(h439 + c440);
  uint64_t c442; const uint64_t x442 = fs_p256_adc(&c442, 0, x440, x438);
  uint64_t c443; const uint64_t x443 = fs_p256_adc(&c443, c442, x441, 0);
  uint64_t h444; const uint64_t x444 = fs_p256_mulx(&h444, x306, x307);
  uint64_t c445; const uint64_t x445 = fs_p256_adc(&c445, 0, x444, x443);
  const uint64_t x446 = FS_P256_APART(h444 + c445);
  uint64_t c447; const uint64_t x447 = fs_p256_adc(&c447, 0, x429, x429);
  uint64_t c448; const uint64_t x448 = fs_p256_adc(&c448, c447, x431, x431);
  uint64_t c449; const uint64_t x449 = fs_p256_adc(&c449, c448, x437, x437);
  uint64_t c450; const uint64_t x450 = fs_p256_adc(&c450, c449, x442, x442);
  uint64_t c451; const uint64_t x451 = fs_p256_adc(&c451, c450, x445, x445);
  uint64_t c452; const uint64_t x452 = fs_p256_adc(&c452, c451, x446, x446);
  const uint64_t x453 = fs_p256_barrier(c452);
  uint64_t h454; const uint64_t x454 = fs_p256_mulx(&h454, x304, x304);
  uint64_t c455; const uint64_t x455 = fs_p256_adc(&c455, 0, x447, h454);
  const uint64_t x456 = fs_p256_barrier(c455);
  uint64_t h457; const uint64_t x457 = fs_p256_mulx(&h457, x305, x305);
  uint64_t c458; const uint64_t x458 = fs_p256_adc(&c458, 0, x457, x448);
  const uint64_t x459 = FS_P256_APART(h457 + c458);
  uint64_t c460; const uint64_t x460 = fs_p256_adc(&c460, 0, x458, x456);
  uint64_t c461; const uint64_t x461 = fs_p256_adc(&c461, c460, x459, 0);
  uint64_t c462; const uint64_t x462 = fs_p256_adc(&c462, 0, x449, x461);
  const uint64_t x463 = fs_p256_barrier(c462);
  uint64_t h464; const uint64_t x464 = fs_p256_mulx(&h464, x306, x306);
  uint64_t c465; const uint64_t x465 = fs_p256_adc(&c465, 0, x464, x450);
  const uint64_t x466 = FS_P256_APART(h464 + c465);
  uint64_t c467; const uint64_t x467 = fs_p256_adc(&c467, 0, x465, x463);
  uint64_t c468; const uint64_t x468 = fs_p256_adc(&c468, c467, x466, 0);
  uint64_t c469; const uint64_t x469 = fs_p256_adc(&c469, 0, x451, x468);
  const uint64_t x470 = fs_p256_barrier(c469);
  uint64_t h471; const uint64_t x471 = fs_p256_mulx(&h471, x307, x307);
  uint64_t c472; const uint64_t x472 = fs_p256_adc(&c472, 0, x471, x452);
  const uint64_t x473 = FS_P256_APART(h471 + c472);
  uint64_t c474; const uint64_t x474 = fs_p256_adc(&c474, 0, x472, x470);
  uint64_t c475; const uint64_t x475 = fs_p256_adc(&c475, c474, x473, 0);
  uint64_t c476; const uint64_t x476 = fs_p256_adc(&c476, 0, x453, x475);
  uint64_t h477; const uint64_t x477 = fs_p256_mulx(&h477, x454, UINT64_C(0x100000000));
  uint64_t c478; const uint64_t x478 = fs_p256_sbb(&c478, 0, x454, x477);
  uint64_t c479; const uint64_t x479 = fs_p256_sbb(&c479, c478, x454, h477);
  uint64_t c480; const uint64_t x480 = fs_p256_adc(&c480, 0, x455, x477);
  uint64_t c481; const uint64_t x481 = fs_p256_adc(&c481, c480, x460, h477);
  uint64_t c482; const uint64_t x482 = fs_p256_adc(&c482, c481, x462, x478);
  uint64_t c483; const uint64_t x483 = fs_p256_adc(&c483, c482, 0, x479);
  uint64_t h484; const uint64_t x484 = fs_p256_mulx(&h484, x480, UINT64_C(0x100000000));
  uint64_t c485; const uint64_t x485 = fs_p256_sbb(&c485, 0, x480, x484);
  uint64_t c486; const uint64_t x486 = fs_p256_sbb(&c486, c485, x480, h484);
  uint64_t c487; const uint64_t x487 = fs_p256_adc(&c487, 0, x481, x484);
  uint64_t c488; const uint64_t x488 = fs_p256_adc(&c488, c487, x482, h484);
  uint64_t c489; const uint64_t x489 = fs_p256_adc(&c489, c488, x483, x485);
  uint64_t c490; const uint64_t x490 = fs_p256_adc(&c490, c489, 0, x486);
  uint64_t h491; const uint64_t x491 = fs_p256_mulx(&h491, x487, UINT64_C(0x100000000));
  uint64_t c492; const uint64_t x492 = fs_p256_sbb(&c492, 0, x487, x491);
  uint64_t c493; const uint64_t x493 = fs_p256_sbb(&c493, c492, x487, h491);
  uint64_t c494; const uint64_t x494 = fs_p256_adc(&c494, 0, x488, x491);
  uint64_t c495; const uint64_t x495 = fs_p256_adc(&c495, c494, x489, h491);
  uint64_t c496; const uint64_t x496 = fs_p256_adc(&c496, c495, x490, x492);
  uint64_t c497; const uint64_t x497 = fs_p256_adc(&c497, c496, 0, x493);
  uint64_t h498; const uint64_t x498 = fs_p256_mulx(&h498, x494, UINT64_C(0x100000000));
  uint64_t c499; const uint64_t x499 = fs_p256_sbb(&c499, 0, x494, x498);
  uint64_t c500; const uint64_t x500 = fs_p256_sbb(&c500, c499, x494, h498);
  uint64_t c501; const uint64_t x501 = fs_p256_adc(&c501, 0, x495, x498);
  uint64_t c502; const uint64_t x502 = fs_p256_adc(&c502, c501, x496, h498);
  uint64_t c503; const uint64_t x503 = fs_p256_adc(&c503, c502, x497, x499);
  uint64_t c504; const uint64_t x504 = fs_p256_adc(&c504, c503, 0, x500);
  uint64_t c505; const uint64_t x505 = fs_p256_adc(&c505, 0, x467, x501);
  uint64_t c506; const uint64_t x506 = fs_p256_adc(&c506, c505, x469, x502);
  uint64_t c507; const uint64_t x507 = fs_p256_adc(&c507, c506, x474, x503);
  uint64_t c508; const uint64_t x508 = fs_p256_adc(&c508, c507, x476, x504);
  const uint64_t x509 = fs_p256_barrier(c508);
  uint64_t c510; const uint64_t x510 = fs_p256_sbb(&c510, x509, 0, 0);
  const uint64_t x511 = x510 & UINT64_C(0xffffffff);
  const uint64_t x512 = x510 & UINT64_C(0xffffffff00000001);
  uint64_t c513; const uint64_t x513 = fs_p256_sbb(&c513, 0, x505, x510);
  uint64_t c514; const uint64_t x514 = fs_p256_sbb(&c514, c513, x506, x511);
  uint64_t c515; const uint64_t x515 = fs_p256_sbb(&c515, c514, x507, 0);
  uint64_t c516; const uint64_t x516 = fs_p256_sbb(&c516, c515, x508, x512);
  uint64_t h517; const uint64_t x517 = fs_p256_mulx(&h517, point[8], x304);
  uint64_t h518; const uint64_t x518 = fs_p256_mulx(&h518, point[8], x305);
  uint64_t c519; const uint64_t x519 = fs_p256_adc(&c519, 0, h517, x518);
  const uint64_t x520 = FS_P256_APART(h518 + c519);
  uint64_t h521; const uint64_t x521 = fs_p256_mulx(&h521, point[9], x304);
  uint64_t c522; const uint64_t x522 = fs_p256_adc(&c522, 0, x519, x521);
  uint64_t c523; const uint64_t x523 = fs_p256_adc(&c523, c522, x520, h521);
  const uint64_t x524 = fs_p256_barrier(c523);
  uint64_t h525; const uint64_t x525 = fs_p256_mulx(&h525, point[8], x306);
  uint64_t c526; const uint64_t x526 = fs_p256_adc(&c526, 0, x523, x525);
  uint64_t c527; const uint64_t x527 = fs_p256_adc(&c527, c526, x524, h525);
  const uint64_t x528 = fs_p256_barrier(c527);
  uint64_t h529; const uint64_t x529 = fs_p256_mulx(&h529, point[9], x305);
  uint64_t c530; const uint64_t x530 = fs_p256_adc(&c530, 0, x526, x529);
  uint64_t c531; const uint64_t x531 = fs_p256_adc(&c531, c530, x527, h529);
  const uint64_t x532 = fs_p256_barrier(c531);
  const uint64_t x533 = FS_P256_APART(x528 + x532);
  uint64_t h534; const uint64_t x534 = fs_p256_mulx(&h534, point[10], x304);
  uint64_t c535; const uint64_t x535 = fs_p256_adc(&c535, 0, x530, x534);
  uint64_t c536; const uint64_t x536 = fs_p256_adc(&c536, c535, x531, h534);
  const uint64_t x537 = FS_P256_APART(x533 + c536);
  uint64_t h538; const uint64_t x538 = fs_p256_mulx(&h538, point[8], x307);
  uint64_t c539; const uint64_t x539 = fs_p256_adc(&c539, 0, x536, x538);
  uint64_t c540; const uint64_t x540 = fs_p256_adc(&c540, c539, x537, h538);
  const uint64_t x541 = fs_p256_barrier(c540);
  uint64_t h542; const uint64_t x542 = fs_p256_mulx(&h542, point[9], x306);
  uint64_t c543; const uint64_t x543 = fs_p256_adc(&c543, 0, x539, x542);
  uint64_t c544; const uint64_t x544 = fs_p256_adc(&c544, c543, x540, h542);
  const uint64_t x545 = fs_p256_barrier(c544);
  const uint64_t x546 = FS_P256_APART(x541 + x545);
  uint64_t h547; const uint64_t x547 = fs_p256_mulx(&h547, point[10], x305);
  uint64_t c548; const uint64_t x548 = fs_p256_adc(&c548, 0, x543, x547);
  uint64_t c549; const uint64_t x549 = fs_p256_adc(&c549, c548, x544, h547);
  const uint64_t x550 = FS_P256_APART(x546 + c549);
  uint64_t h551; const uint64_t x551 = fs_p256_mulx(&h551, point[11], x304);
  uint64_t c552; const uint64_t x552 = fs_p256_adc(&c552, 0, x548, x551);
  uint64_t c553; const uint64_t x553 = fs_p256_adc(&c553, c552, x549, h551);
  const uint64_t x554 = FS_P256_APART(x550 + c553);
  uint64_t h555; const uint64_t x555 = fs_p256_mulx(&h555, point[9], x307);
  uint64_t c556; const uint64_t x556 = fs_p256_adc(&c556, 0, x553, x555);
  uint64_t c557; const uint64_t x557 = fs_p256_adc(&c557, c556, x554, h555);
  const uint64_t x558 = fs_p256_barrier(c557);
  uint64_t h559; const uint64_t x559 = fs_p256_mulx(&h559, point[10], x306);
  uint64_t c560; const uint64_t x560 = fs_p256_adc(&c560, 0, x556, x559);
  uint64_t c561; const uint64_t x561 = fs_p256_adc(&c561, c560, x557, h559);
  const uint64_t x562 = fs_p256_barrier(c561);
  const uint64_t x563 = FS_P256_APART(x558 + x562);
  uint64_t h564; const uint64_t x564 = fs_p256_mulx(&h564, point[11], x305);
  uint64_t c565; const uint64_t x565 = fs_p256_adc(&c565, 0, x560, x564);
  uint64_t c566; const uint64_t x566 = fs_p256_adc(&c566, c565, x561, h564);
  const uint64_t x567 = FS_P256_APART(x563 + c566);
  uint64_t h568; const uint64_t x568 = fs_p256_mulx(&h568, point[10], x307);
  uint64_t c569; const uint64_t x569 = fs_p256_adc(&c569, 0, x566, x568);
  uint64_t c570; const uint64_t x570 = fs_p256_adc(&c570, c569, x567, h568);
  const uint64_t x571 = fs_p256_barrier(c570);
  uint64_t h572; const uint64_t x572 = fs_p256_mulx(&h572, point[11], x306);
  uint64_t c573; const uint64_t x573 = fs_p256_adc(&c573, 0, x569, x572);
  uint64_t c574; const uint64_t x574 = fs_p256_adc(&c574, c573, x570, h572);
  const uint64_t x575 = fs_p256_barrier(c574);
  const uint64_t x576 = FS_P256_APART(x571 + x575);
  uint64_t h577; const uint64_t x577 = fs_p256_mulx(&h577, point[11], x307);
  uint64_t c578; const uint64_t x578 = fs_p256_adc(&c578, 0, x574, x577);
  uint64_t c579; const uint64_t x579 = fs_p256_adc(&c579, c578, x576, h577);
  uint64_t h580; const uint64_t x580 = fs_p256_mulx(&h580, x517, UINT64_C(0x100000000));
  uint64_t c581; const uint64_t x581 = fs_p256_sbb(&c581, 0, x517, x580);
  uint64_t c582; const uint64_t x582 = fs_p256_sbb(&c582, c581, x517, h580);
  uint64_t c583; const uint64_t x583 = fs_p256_adc(&c583, 0, x522, x580);
  uint64_t c584; const uint64_t x584 = fs_p256_adc(&c584, c583, x535, h580);
  uint64_t c585; const uint64_t x585 = fs_p256_adc(&c585, c584, x552, x581);
  uint64_t c586; const uint64_t x586 = fs_p256_adc(&c586, c585, 0, x582);
  uint64_t h587; const uint64_t x587 = fs_p256_mulx(&h587, x583, UINT64_C(0x100000000));
  uint64_t c588; const uint64_t x588 = fs_p256_sbb(&c588, 0, x583, x587);
  uint64_t c589; const uint64_t x589 = fs_p256_sbb(&c589, c588, x583, h587);
  uint64_t c590; const uint64_t x590 = fs_p256_adc(&c590, 0, x584, x587);
  uint64_t c591; const uint64_t x591 = fs_p256_adc(&c591, c590, x585, h587);
  uint64_t c592; const uint64_t x592 = fs_p256_adc(&c592, c591, x586, x588);
  uint64_t c593; const uint64_t x593 = fs_p256_adc(&c593, c592, 0, x589);
  uint64_t h594; const uint64_t x594 = fs_p256_mulx(&h594, x590, UINT64_C(0x100000000));
  uint64_t c595; const uint64_t x595 = fs_p256_sbb(&c595, 0, x590, x594);
  uint64_t c596; const uint64_t x596 = fs_p256_sbb(&c596, c595, x590, h594);
  uint64_t c597; const uint64_t x597 = fs_p256_adc(&c597, 0, x591, x594);
  uint64_t c598; const uint64_t x598 = fs_p256_adc(&c598, c597, x592, h594);
  uint64_t c599; const uint64_t x599 = fs_p256_adc(&c599, c598, x593, x595);
  uint64_t c600; const uint64_t x600 = fs_p256_adc(&c600, c599, 0, x596);
  uint64_t h601; const uint64_t x601 = fs_p256_mulx(&h601, x597, UINT64_C(0x100000000));
  uint64_t c602; const uint64_t x602 = fs_p256_sbb(&c602, 0, x597, x601);
  uint64_t c603; const uint64_t x603 = fs_p256_sbb(&c603, c602, x597, h601);
  uint64_t c604; const uint64_t x604 = fs_p256_adc(&c604, 0, x598, x601);
  uint64_t c605; const uint64_t x605 = fs_p256_adc(&c605, c604, x599, h601);
  uint64_t c606; const uint64_t x606 = fs_p256_adc(&c606, c605, x600, x602);
  uint64_t c607; const uint64_t x607 = fs_p256_adc(&c607, c606, 0, x603);
  uint64_t c608; const uint64_t x608 = fs_p256_adc(&c608, 0, x565, 1);
  uint64_t c609; const uint64_t x609 = fs_p256_adc(&c609, c608, x573, UINT64_C(0xffffffff00000000));
  uint64_t c610; const uint64_t x610 = fs_p256_adc(&c610, c609, x578, UINT64_C(0xffffffffffffffff));
  uint64_t c611; const uint64_t x611 = fs_p256_adc(&c611, c610, x579, UINT64_C(0xfffffffe));
  uint64_t c612; const uint64_t x612 = fs_p256_adc(&c612, 0, x565, x604);
  uint64_t c613; const uint64_t x613 = fs_p256_adc(&c613, c612, x573, x605);
  uint64_t c614; const uint64_t x614 = fs_p256_adc(&c614, c613, x578, x606);
  uint64_t c615; const uint64_t x615 = fs_p256_adc(&c615, c614, x579, x607);
  uint64_t c616; const uint64_t x616 = fs_p256_adc(&c616, 0, x608, x604);
  uint64_t c617; const uint64_t x617 = fs_p256_adc(&c617, c616, x609, x605);
  uint64_t c618; const uint64_t x618 = fs_p256_adc(&c618, c617, x610, x606);
  uint64_t c619; const uint64_t x619 = fs_p256_adc(&c619, c618, x611, x607);
  const uint64_t m620 = fs_p256_mask(c619);
  const uint64_t x621 = x612 ^ (m620 & (x612 ^ x616));
  const uint64_t x622 = x613 ^ (m620 & (x613 ^ x617));
  const uint64_t x623 = x614 ^ (m620 & (x614 ^ x618));
  const uint64_t x624 = x615 ^ (m620 & (x615 ^ x619));
  uint64_t h625; const uint64_t x625 = fs_p256_mulx(&h625, point[0], x513);
  uint64_t h626; const uint64_t x626 = fs_p256_mulx(&h626, point[0], x514);
  uint64_t c627; const uint64_t x627 = fs_p256_adc(&c627, 0, h625, x626);
  const uint64_t x628 = FS_P256_APART(h626 + c627);
  uint64_t h629; const uint64_t x629 = fs_p256_mulx(&h629, point[1], x513);
  uint64_t c630; const uint64_t x630 = fs_p256_adc(&c630, 0, x627, x629);
  uint64_t c631; const uint64_t x631 = fs_p256_adc(&c631, c630, x628, h629);
  const uint64_t x632 = fs_p256_barrier(c631);
  uint64_t h633; const uint64_t x633 = fs_p256_mulx(&h633, point[0], x515);
  uint64_t c634; const uint64_t x634 = fs_p256_adc(&c634, 0, x631, x633);
  uint64_t c635; const uint64_t x635 = fs_p256_adc(&c635, c634, x632, h633);
  const uint64_t x636 = fs_p256_barrier(c635);
  uint64_t h637; const uint64_t x637 = fs_p256_mulx(&h637, point[1], x514);
  uint64_t c638; const uint64_t x638 = fs_p256_adc(&c638, 0, x634, x637);
  uint64_t c639; const uint64_t x639 = fs_p256_adc(&c639, c638, x635, h637);
  const uint64_t x640 = fs_p256_barrier(c639);
  const uint64_t x641 = FS_P256_APART(x636 + x640);
  uint64_t h642; const uint64_t x642 = fs_p256_mulx(&h642, point[2], x513);
  uint64_t c643; const uint64_t x643 = fs_p256_adc(&c643, 0, x638, x642);
  uint64_t c644; const uint64_t x644 = fs_p256_adc(&c644, c643, x639, h642);
  const uint64_t x645 = FS_P256_APART(x641 + c644);
  uint64_t h646; const uint64_t x646 = fs_p256_mulx(&h646, point[0], x516);
  uint64_t c647; const uint64_t x647 = fs_p256_adc(&c647, 0, x644, x646);
  uint64_t c648; const uint64_t x648 = fs_p256_adc(&c648, c647, x645, h646);
  const uint64_t x649 = fs_p256_barrier(c648);
  uint64_t h650; const uint64_t x650 = fs_p256_mulx(&h650, point[1], x515);
  uint64_t c651; const uint64_t x651 = fs_p256_adc(&c651, 0, x647, x650);
  uint64_t c652; const uint64_t x652 = fs_p256_adc(&c652, c651, x648, h650);
  const uint64_t x653 = fs_p256_barrier(c652);
  const uint64_t x654 = FS_P256_APART(x649 + x653);
  uint64_t h655; const uint64_t x655 = fs_p256_mulx(&h655, point[2], x514);
  uint64_t c656; const uint64_t x656 = fs_p256_adc(&c656, 0, x651, x655);
  uint64_t c657; const uint64_t x657 = fs_p256_adc(&c657, c656, x652, h655);
  const uint64_t x658 = FS_P256_APART(x654 + c657);
  uint64_t h659; const uint64_t x659 = fs_p256_mulx(&h659, point[3], x513);
  uint64_t c660; const uint64_t x660 = fs_p256_adc(&c660, 0, x656, x659);
  uint64_t c661; const uint64_t x661 = fs_p256_adc(&c661, c660, x657, h659);
  const uint64_t x662 = FS_P256_APART(x658 + c661);
  uint64_t h663; const uint64_t x663 = fs_p256_mulx(&h663, point[1], x516);
  uint64_t c664; const uint64_t x664 = fs_p256_adc(&c664, 0, x661, x663);
  uint64_t c665; const uint64_t x665 = fs_p256_adc(&c665, c664, x662, h663);
  const uint64_t x666 = fs_p256_barrier(c665);
  uint64_t h667; const uint64_t x667 = fs_p256_mulx(&h667, point[2], x515);
  uint64_t c668; const uint64_t x668 = fs_p256_adc(&c668, 0, x664, x667);
  uint64_t c669; const uint64_t x669 = fs_p256_adc(&c669, c668, x665, h667);
  const uint64_t x670 = fs_p256_barrier(c669);
  const uint64_t x671 = FS_P256_APART(x666 + x670);
  uint64_t h672; const uint64_t x672 = fs_p256_mulx(&h672, point[3], x514);
  uint64_t c673; const uint64_t x673 = fs_p256_adc(&c673, 0, x668, x672);
  uint64_t c674; const uint64_t x674 = fs_p256_adc(&c674, c673, x669, h672);
  const uint64_t x675 = FS_P256_APART(x671 + c674);
  uint64_t h676; const uint64_t x676 = fs_p256_mulx(&h676, point[2], x516);
  uint64_t c677; const uint64_t x677 = fs_p256_adc(&c677, 0, x674, x676);
  uint64_t c678; const uint64_t x678 = fs_p256_adc(&c678, c677, x675, h676);
  const uint64_t x679 = fs_p256_barrier(c678);
  uint64_t h680; const uint64_t x680 = fs_p256_mulx(&h680, point[3], x515);
  uint64_t c681; const uint64_t x681 = fs_p256_adc(&c681, 0, x677, x680);
  uint64_t c682; const uint64_t x682 = fs_p256_adc(&c682, c681, x678, h680);
  const uint64_t x683 = fs_p256_barrier(c682);
  const uint64_t x684 = FS_P256_APART(x679 + x683);
  uint64_t h685; const uint64_t x685 = fs_p256_mulx(&h685, point[3], x516);
  uint64_t c686; const uint64_t x686 = fs_p256_adc(&c686, 0, x682, x685);
  uint64_t c687; const uint64_t x687 = fs_p256_adc(&c687, c686, x684, h685);
  uint64_t h688; const uint64_t x688 = fs_p256_mulx(&h688, x625, UINT64_C(0x100000000));
  uint64_t c689; const uint64_t x689 = fs_p256_sbb(&c689, 0, x625, x688);
  uint64_t c690; const uint64_t x690 = fs_p256_sbb(&c690, c689, x625, h688);
  uint64_t c691; const uint64_t x691 = fs_p256_adc(&c691, 0, x630, x688);
  uint64_t c692; const uint64_t x692 = fs_p256_adc(&c692, c691, x643, h688);
  uint64_t c693; const uint64_t x693 = fs_p256_adc(&c693, c692, x660, x689);
  uint64_t c694; const uint64_t x694 = fs_p256_adc(&c694, c693, 0, x690);
  uint64_t h695; const uint64_t x695 = fs_p256_mulx(&h695, x691, UINT64_C(0x100000000));
  uint64_t c696; const uint64_t x696 = fs_p256_sbb(&c696, 0, x691, x695);
  uint64_t c697; const uint64_t x697 = fs_p256_sbb(&c697, c696, x691, h695);
  uint64_t c698; const uint64_t x698 = fs_p256_adc(&c698, 0, x692, x695);
  uint64_t c699; const uint64_t x699 = fs_p256_adc(&c699, c698, x693, h695);
  uint64_t c700; const uint64_t x700 = fs_p256_adc(&c700, c699, x694, x696);
  uint64_t c701; const uint64_t x701 = fs_p256_adc(&c701, c700, 0, x697);
  uint64_t h702; const uint64_t x702 = fs_p256_mulx(&h702, x698, UINT64_C(0x100000000));
  uint64_t c703; const uint64_t x703 = fs_p256_sbb(&c703, 0, x698, x702);
  uint64_t c704; const uint64_t x704 = fs_p256_sbb(&c704, c703, x698, h702);
  uint64_t c705; const uint64_t x705 = fs_p256_adc(&c705, 0, x699, x702);
  uint64_t c706; const uint64_t x706 = fs_p256_adc(&c706, c705, x700, h702);
  uint64_t c707; const uint64_t x707 = fs_p256_adc(&c707, c706, x701, x703);
  uint64_t c708; const uint64_t x708 = fs_p256_adc(&c708, c707, 0, x704);
  uint64_t h709; const uint64_t x709 = fs_p256_mulx(&h709, x705, UINT64_C(0x100000000));
  uint64_t c710; const uint64_t x710 = fs_p256_sbb(&c710, 0, x705, x709);
  uint64_t c711; const uint64_t x711 = fs_p256_sbb(&c711, c710, x705, h709);
  uint64_t c712; const uint64_t x712 = fs_p256_adc(&c712, 0, x706, x709);
  uint64_t c713; const uint64_t x713 = fs_p256_adc(&c713, c712, x707, h709);
  uint64_t c714; const uint64_t x714 = fs_p256_adc(&c714, c713, x708, x710);
  uint64_t c715; const uint64_t x715 = fs_p256_adc(&c715, c714, 0, x711);
  uint64_t c716; const uint64_t x716 = fs_p256_adc(&c716, 0, x673, x712);
  uint64_t c717; const uint64_t x717 = fs_p256_adc(&c717, c716, x681, x713);
  uint64_t c718; const uint64_t x718 = fs_p256_adc(&c718, c717, x686, x714);
  uint64_t c719; const uint64_t x719 = fs_p256_adc(&c719, c718, x687, x715);
  const uint64_t x720 = fs_p256_barrier(c719);
  uint64_t c721; const uint64_t x721 = fs_p256_sbb(&c721, x720, 0, 0);
  const uint64_t x722 = x721 & UINT64_C(0xffffffff);
  const uint64_t x723 = x721 & UINT64_C(0xffffffff00000001);
  uint64_t c724; const uint64_t x724 = fs_p256_sbb(&c724, 0, x716, x721);
  uint64_t c725; const uint64_t x725 = fs_p256_sbb(&c725, c724, x717, x722);
  uint64_t c726; const uint64_t x726 = fs_p256_sbb(&c726, c725, x718, 0);
  uint64_t c727; const uint64_t x727 = fs_p256_sbb(&c727, c726, x719, x723);
  uint64_t h728; const uint64_t x728 = fs_p256_mulx(&h728, x304, x513);
  uint64_t h729; const uint64_t x729 = fs_p256_mulx(&h729, x304, x514);
  uint64_t c730; const uint64_t x730 = fs_p256_adc(&c730, 0, h728, x729);
  const uint64_t x731 = FS_P256_APART(h729 + c730);
  uint64_t h732; const uint64_t x732 = fs_p256_mulx(&h732, x305, x513);
  uint64_t c733; const uint64_t x733 = fs_p256_adc(&c733, 0, x730, x732);
  uint64_t c734; const uint64_t x734 = fs_p256_adc(&c734, c733, x731, h732);
  const uint64_t x735 = fs_p256_barrier(c734);
  uint64_t h736; const uint64_t x736 = fs_p256_mulx(&h736, x304, x515);
  uint64_t c737; const uint64_t x737 = fs_p256_adc(&c737, 0, x734, x736);
  uint64_t c738; const uint64_t x738 = fs_p256_adc(&c738, c737, x735, h736);
  const uint64_t x739 = fs_p256_barrier(c738);
  uint64_t h740; const uint64_t x740 = fs_p256_mulx(&h740, x305, x514);
  uint64_t c741; const uint64_t x741 = fs_p256_adc(&c741, 0, x737, x740);
  uint64_t c742; const uint64_t x742 = fs_p256_adc(&c742, c741, x738, h740);
  const uint64_t x743 = fs_p256_barrier(c742);
  const uint64_t x744 = FS_P256_APART(x739 + x743);
  uint64_t h745; const uint64_t x745 = fs_p256_mulx(&h745, x306, x513);
  uint64_t c746; const uint64_t x746 = fs_p256_adc(&c746, 0, x741, x745);
  uint64_t c747; const uint64_t x747 = fs_p256_adc(&c747, c746, x742, h745);
  const uint64_t x748 = FS_P256_APART(x744 + c747);
  uint64_t h749; const uint64_t x749 = fs_p256_mulx(&h749, x304, x516);
  uint64_t c750; const uint64_t x750 = fs_p256_adc(&c750, 0, x747, x749);
  uint64_t c751; const uint64_t x751 = fs_p256_adc(&c751, c750, x748, h749);
  const uint64_t x752 = fs_p256_barrier(c751);
  uint64_t h753; const uint64_t x753 = fs_p256_mulx(&h753, x305, x515);
  uint64_t c754; const uint64_t x754 = fs_p256_adc(&c754, 0, x750, x753);
  uint64_t c755; const uint64_t x755 = fs_p256_adc(&c755, c754, x751, h753);
  const uint64_t x756 = fs_p256_barrier(c755);
  const uint64_t x757 = FS_P256_APART(x752 + x756);
  uint64_t h758; const uint64_t x758 = fs_p256_mulx(&h758, x306, x514);
  uint64_t c759; const uint64_t x759 = fs_p256_adc(&c759, 0, x754, x758);
  uint64_t c760; const uint64_t x760 = fs_p256_adc(&c760, c759, x755, h758);
  const uint64_t x761 = FS_P256_APART(x757 + c760);
  uint64_t h762; const uint64_t x762 = fs_p256_mulx(&h762, x307, x513);
  uint64_t c763; const uint64_t x763 = fs_p256_adc(&c763, 0, x759, x762);
  uint64_t c764; const uint64_t x764 = fs_p256_adc(&c764, c763, x760, h762);
  const uint64_t x765 = FS_P256_APART(x761 + c764);
  uint64_t h766; const uint64_t x766 = fs_p256_mulx(&h766, x305, x516);
  uint64_t c767; const uint64_t x767 = fs_p256_adc(&c767, 0, x764, x766);
  uint64_t c768; const uint64_t x768 = fs_p256_adc(&c768, c767, x765, h766);
  const uint64_t x769 = fs_p256_barrier(c768);
  uint64_t h770; const uint64_t x770 = fs_p256_mulx(&h770, x306, x515);
  uint64_t c771; const uint64_t x771 = fs_p256_adc(&c771, 0, x767, x770);
  uint64_t c772; const uint64_t x772 = fs_p256_adc(&c772, c771, x768, h770);
  const uint64_t x773 = fs_p256_barrier(c772);
  const uint64_t x774 = FS_P256_APART(x769 + x773);
  uint64_t h775; const uint64_t x775 = fs_p256_mulx(&h775, x307, x514);
  uint64_t c776; const uint64_t x776 = fs_p256_adc(&c776, 0, x771, x775);
  uint64_t c777; const uint64_t x777 = fs_p256_adc(&c777, c776, x772, h775);
  const uint64_t x778 = FS_P256_APART(x774 + c777);
  uint64_t h779; const uint64_t x779 = fs_p256_mulx(&h779, x306, x516);
  uint64_t c780; const uint64_t x780 = fs_p256_adc(&c780, 0, x777, x779);
  uint64_t c781; const uint64_t x781 = fs_p256_adc(&c781, c780, x778, h779);
  const uint64_t x782 = fs_p256_barrier(c781);
  uint64_t h783; const uint64_t x783 = fs_p256_mulx(&h783, x307, x515);
  uint64_t c784; const uint64_t x784 = fs_p256_adc(&c784, 0, x780, x783);
  uint64_t c785; const uint64_t x785 = fs_p256_adc(&c785, c784, x781, h783);
  const uint64_t x786 = fs_p256_barrier(c785);
  const uint64_t x787 = FS_P256_APART(x782 + x786);
  uint64_t h788; const uint64_t x788 = fs_p256_mulx(&h788, x307, x516);
  uint64_t c789; const uint64_t x789 = fs_p256_adc(&c789, 0, x785, x788);
  uint64_t c790; const uint64_t x790 = fs_p256_adc(&c790, c789, x787, h788);
  uint64_t h791; const uint64_t x791 = fs_p256_mulx(&h791, x728, UINT64_C(0x100000000));
  uint64_t c792; const uint64_t x792 = fs_p256_sbb(&c792, 0, x728, x791);
  uint64_t c793; const uint64_t x793 = fs_p256_sbb(&c793, c792, x728, h791);
  uint64_t c794; const uint64_t x794 = fs_p256_adc(&c794, 0, x733, x791);
  uint64_t c795; const uint64_t x795 = fs_p256_adc(&c795, c794, x746, h791);
  uint64_t c796; const uint64_t x796 = fs_p256_adc(&c796, c795, x763, x792);
  uint64_t c797; const uint64_t x797 = fs_p256_adc(&c797, c796, 0, x793);
  uint64_t h798; const uint64_t x798 = fs_p256_mulx(&h798, x794, UINT64_C(0x100000000));
  uint64_t c799; const uint64_t x799 = fs_p256_sbb(&c799, 0, x794, x798);
  uint64_t c800; const uint64_t x800 = fs_p256_sbb(&c800, c799, x794, h798);
  uint64_t c801; const uint64_t x801 = fs_p256_adc(&c801, 0, x795, x798);
  uint64_t c802; const uint64_t x802 = fs_p256_adc(&c802, c801, x796, h798);
  uint64_t c803; const uint64_t x803 = fs_p256_adc(&c803, c802, x797, x799);
  uint64_t c804; const uint64_t x804 = fs_p256_adc(&c804, c803, 0, x800);
  uint64_t h805; const uint64_t x805 = fs_p256_mulx(&h805, x801, UINT64_C(0x100000000));
  uint64_t c806; const uint64_t x806 = fs_p256_sbb(&c806, 0, x801, x805);
  uint64_t c807; const uint64_t x807 = fs_p256_sbb(&c807, c806, x801, h805);
  uint64_t c808; const uint64_t x808 = fs_p256_adc(&c808, 0, x802, x805);
  uint64_t c809; const uint64_t x809 = fs_p256_adc(&c809, c808, x803, h805);
  uint64_t c810; const uint64_t x810 = fs_p256_adc(&c810, c809, x804, x806);
  uint64_t c811; const uint64_t x811 = fs_p256_adc(&c811, c810, 0, x807);
  uint64_t h812; const uint64_t x812 = fs_p256_mulx(&h812, x808, UINT64_C(0x100000000));
  uint64_t c813; const uint64_t x813 = fs_p256_sbb(&c813, 0, x808, x812);
  uint64_t c814; const uint64_t x814 = fs_p256_sbb(&c814, c813, x808, h812);
  uint64_t c815; const uint64_t x815 = fs_p256_adc(&c815, 0, x809, x812);
  uint64_t c816; const uint64_t x816 = fs_p256_adc(&c816, c815, x810, h812);
  uint64_t c817; const uint64_t x817 = fs_p256_adc(&c817, c816, x811, x813);
  uint64_t c818; const uint64_t x818 = fs_p256_adc(&c818, c817, 0, x814);
  uint64_t c819; const uint64_t x819 = fs_p256_adc(&c819, 0, x776, x815);
  uint64_t c820; const uint64_t x820 = fs_p256_adc(&c820, c819, x784, x816);
  uint64_t c821; const uint64_t x821 = fs_p256_adc(&c821, c820, x789, x817);
  uint64_t c822; const uint64_t x822 = fs_p256_adc(&c822, c821, x790, x818);
  const uint64_t x823 = fs_p256_barrier(c822);
  uint64_t c824; const uint64_t x824 = fs_p256_sbb(&c824, x823, 0, 0);
  const uint64_t x825 = x824 & UINT64_C(0xffffffff);
  const uint64_t x826 = x824 & UINT64_C(0xffffffff00000001);
  uint64_t c827; const uint64_t x827 = fs_p256_sbb(&c827, 0, x819, x824);
  uint64_t c828; const uint64_t x828 = fs_p256_sbb(&c828, c827, x820, x825);
  uint64_t c829; const uint64_t x829 = fs_p256_sbb(&c829, c828, x821, 0);
  uint64_t c830; const uint64_t x830 = fs_p256_sbb(&c830, c829, x822, x826);
  uint64_t h831; const uint64_t x831 = fs_p256_mulx(&h831, x425, x426);
  uint64_t h832; const uint64_t x832 = fs_p256_mulx(&h832, x425, x427);
  uint64_t c833; const uint64_t x833 = fs_p256_adc(&c833, 0, x832, h831);
  const uint64_t x834 = FS_P256_APART(h832 + c833);
  uint64_t h835; const uint64_t x835 = fs_p256_mulx(&h835, x425, x428);
  uint64_t c836; const uint64_t x836 = fs_p256_adc(&c836, 0, x835, x834);
  const uint64_t x837 = FS_P256_APART(h835 + c836);
  uint64_t h838; const uint64_t x838 = fs_p256_mulx(&h838, x426, x427);
  uint64_t c839; const uint64_t x839 = fs_p256_adc(&c839, 0, x838, x836);
  const uint64_t x840 = FS_P256_APART(h838 + c839);
  uint64_t h841; const uint64_t x841 = fs_p256_mulx(&h841, x426, x428);
  uint64_t c842; const uint64_t x842 = fs_p256_adc(&c842, 0, x841, x837);
  const uint64_t x843 = FS_P256_APART(h841 + c842);
  uint64_t c844; const uint64_t x844 = fs_p256_adc(&c844, 0, x842, x840);
  uint64_t c845; const uint64_t x845 = fs_p256_adc(&c845, c844, x843, 0);
  uint64_t h846; const uint64_t x846 = fs_p256_mulx(&h846, x427, x428);
  uint64_t c847; const uint64_t x847 = fs_p256_adc(&c847, 0, x846, x845);
  const uint64_t x848 = FS_P256_APART(h846 + c847);
  uint64_t c849; const uint64_t x849 = fs_p256_adc(&c849, 0, x831, x831);
  uint64_t c850; const uint64_t x850 = fs_p256_adc(&c850, c849, x833, x833);
  uint64_t c851; const uint64_t x851 = fs_p256_adc(&c851, c850, x839, x839);
  uint64_t c852; const uint64_t x852 = fs_p256_adc(&c852, c851, x844, x844);
  uint64_t c853; const uint64_t x853 = fs_p256_adc(&c853, c852, x847, x847);
  uint64_t c854; const uint64_t x854 = fs_p256_adc(&c854, c853, x848, x848);
  const uint64_t x855 = fs_p256_barrier(c854);
  uint64_t h856; const uint64_t x856 = fs_p256_mulx(&h856, x425, x425);
  uint64_t c857; const uint64_t x857 = fs_p256_adc(&c857, 0, x849, h856);
  const uint64_t x858 = fs_p256_barrier(c857);
  uint64_t h859; const uint64_t x859 = fs_p256_mulx(&h859, x426, x426);
  uint64_t c860; const uint64_t x860 = fs_p256_adc(&c860, 0, x859, x850);
  const uint64_t x861 = FS_P256_APART(h859 + c860);
  uint64_t c862; const uint64_t x862 = fs_p256_adc(&c862, 0, x860, x858);
  uint64_t c863; const uint64_t x863 = fs_p256_adc(&c863, c862, x861, 0);
  uint64_t c864; const uint64_t x864 = fs_p256_adc(&c864, 0, x851, x863);
  const uint64_t x865 = fs_p256_barrier(c864);
  uint64_t h866; const uint64_t x866 = fs_p256_mulx(&h866, x427, x427);
  uint64_t c867; const uint64_t x867 = fs_p256_adc(&c867, 0, x866, x852);
  const uint64_t x868 = FS_P256_APART(h866 + c867);
  uint64_t c869; const uint64_t x869 = fs_p256_adc(&c869, 0, x867, x865);
  uint64_t c870; const uint64_t x870 = fs_p256_adc(&c870, c869, x868, 0);
  uint64_t c871; const uint64_t x871 = fs_p256_adc(&c871, 0, x853, x870);
  const uint64_t x872 = fs_p256_barrier(c871);
  uint64_t h873; const uint64_t x873 = fs_p256_mulx(&h873, x428, x428);
  uint64_t c874; const uint64_t x874 = fs_p256_adc(&c874, 0, x873, x854);
  const uint64_t x875 = FS_P256_APART(h873 + c874);
  uint64_t c876; const uint64_t x876 = fs_p256_adc(&c876, 0, x874, x872);
  uint64_t c877; const uint64_t x877 = fs_p256_adc(&c877, c876, x875, 0);
  uint64_t c878; const uint64_t x878 = fs_p256_adc(&c878, 0, x855, x877);
  uint64_t h879; const uint64_t x879 = fs_p256_mulx(&h879, x856, UINT64_C(0x100000000));
  uint64_t c880; const uint64_t x880 = fs_p256_sbb(&c880, 0, x856, x879);
  uint64_t c881; const uint64_t x881 = fs_p256_sbb(&c881, c880, x856, h879);
  uint64_t c882; const uint64_t x882 = fs_p256_adc(&c882, 0, x857, x879);
  uint64_t c883; const uint64_t x883 = fs_p256_adc(&c883, c882, x862, h879);
  uint64_t c884; const uint64_t x884 = fs_p256_adc(&c884, c883, x864, x880);
  uint64_t c885; const uint64_t x885 = fs_p256_adc(&c885, c884, 0, x881);
  uint64_t h886; const uint64_t x886 = fs_p256_mulx(&h886, x882, UINT64_C(0x100000000));
  uint64_t c887; const uint64_t x887 = fs_p256_sbb(&c887, 0, x882, x886);
  uint64_t c888; const uint64_t x888 = fs_p256_sbb(&c888, c887, x882, h886);
  uint64_t c889; const uint64_t x889 = fs_p256_adc(&c889, 0, x883, x886);
  uint64_t c890; const uint64_t x890 = fs_p256_adc(&c890, c889, x884, h886);
  uint64_t c891; const uint64_t x891 = fs_p256_adc(&c891, c890, x885, x887);
  uint64_t c892; const uint64_t x892 = fs_p256_adc(&c892, c891, 0, x888);
  uint64_t h893; const uint64_t x893 = fs_p256_mulx(&h893, x889, UINT64_C(0x100000000));
  uint64_t c894; const uint64_t x894 = fs_p256_sbb(&c894, 0, x889, x893);
  uint64_t c895; const uint64_t x895 = fs_p256_sbb(&c895, c894, x889, h893);
  uint64_t c896; const uint64_t x896 = fs_p256_adc(&c896, 0, x890, x893);
  uint64_t c897; const uint64_t x897 = fs_p256_adc(&c897, c896, x891, h893);
  uint64_t c898; const uint64_t x898 = fs_p256_adc(&c898, c897, x892, x894);
  uint64_t c899; const uint64_t x899 = fs_p256_adc(&c899, c898, 0, x895);
  uint64_t h900; const uint64_t x900 = fs_p256_mulx(&h900, x896, UINT64_C(0x100000000));
  uint64_t c901; const uint64_t x901 = fs_p256_sbb(&c901, 0, x896, x900);
  uint64_t c902; const uint64_t x902 = fs_p256_sbb(&c902, c901, x896, h900);
  uint64_t c903; const uint64_t x903 = fs_p256_adc(&c903, 0, x897, x900);
  uint64_t c904; const uint64_t x904 = fs_p256_adc(&c904, c903, x898, h900);
  uint64_t c905; const uint64_t x905 = fs_p256_adc(&c905, c904, x899, x901);
  uint64_t c906; const uint64_t x906 = fs_p256_adc(&c906, c905, 0, x902);
  uint64_t c907; const uint64_t x907 = fs_p256_adc(&c907, 0, x869, x903);
  uint64_t c908; const uint64_t x908 = fs_p256_adc(&c908, c907, x871, x904);
  uint64_t c909; const uint64_t x909 = fs_p256_adc(&c909, c908, x876, x905);
  uint64_t c910; const uint64_t x910 = fs_p256_adc(&c910, c909, x878, x906);
  uint64_t c911; const uint64_t x911 = fs_p256_adc(&c911, 0, x827, x724);
  uint64_t c912; const uint64_t x912 = fs_p256_adc(&c912, c911, x828, x725);
  uint64_t c913; const uint64_t x913 = fs_p256_adc(&c913, c912, x829, x726);
  uint64_t c914; const uint64_t x914 = fs_p256_adc(&c914, c913, x830, x727);
  uint64_t c915; const uint64_t x915 = fs_p256_adc(&c915, 0, x911, x724);
  uint64_t c916; const uint64_t x916 = fs_p256_adc(&c916, c915, x912, x725);
  uint64_t c917; const uint64_t x917 = fs_p256_adc(&c917, c916, x913, x726);
  uint64_t c918; const uint64_t x918 = fs_p256_adc(&c918, c917, x914, x727);
  const uint64_t x919 = fs_p256_barrier(c918);
  const uint64_t x920 = fs_p256_barrier(c914);
  const uint64_t x921 = FS_P256_APART(x920 + x919);
  uint64_t c922; const uint64_t x922 = fs_p256_sbb(&c922, 0, UINT64_C(0xfffffffffffffffc), x915);
  uint64_t c923; const uint64_t x923 = fs_p256_sbb(&c923, c922, UINT64_C(0x3ffffffff), x916);
  uint64_t c924; const uint64_t x924 = fs_p256_sbb(&c924, c923, 0, x917);
  uint64_t c925; const uint64_t x925 = fs_p256_sbb(&c925, c924, UINT64_C(0xfffffffc00000004), x918);
  uint64_t c926; const uint64_t x926 = fs_p256_sbb(&c926, c925, 3, x921);
  uint64_t c927; const uint64_t x927 = fs_p256_adc(&c927, 0, x907, x922);
  uint64_t c928; const uint64_t x928 = fs_p256_adc(&c928, c927, x908, x923);
  uint64_t c929; const uint64_t x929 = fs_p256_adc(&c929, c928, x909, x924);
  uint64_t c930; const uint64_t x930 = fs_p256_adc(&c930, c929, x910, x925);
  uint64_t c931; const uint64_t x931 = fs_p256_adc(&c931, c930, c910, x926);
  const uint64_t x932 = FS_P256_APART(x931 + 1);
  const uint64_t x933 = FS_P256_APART(x932 << 32);
  uint64_t c934; const uint64_t x934 = fs_p256_sbb(&c934, 0, 0, x932);
  uint64_t c935; const uint64_t x935 = fs_p256_sbb(&c935, 1, x933, 0);
  uint64_t c936; const uint64_t x936 = fs_p256_sbb(&c936, 0, x932, x933);
  uint64_t c937; const uint64_t x937 = fs_p256_sbb(&c937, 0, x927, x934);
  uint64_t c938; const uint64_t x938 = fs_p256_sbb(&c938, c937, x928, x935);
  uint64_t c939; const uint64_t x939 = fs_p256_sbb(&c939, c938, x929, 0);
  uint64_t c940; const uint64_t x940 = fs_p256_sbb(&c940, c939, x930, x936);
  const uint64_t x941 = fs_p256_barrier(c940);
  uint64_t c942; const uint64_t x942 = fs_p256_sbb(&c942, x941, 0, 0);
  const uint64_t x943 = x942 & UINT64_C(0xffffffff);
  const uint64_t x944 = x942 & UINT64_C(0xffffffff00000001);
  uint64_t c945; const uint64_t x945 = fs_p256_adc(&c945, 0, x937, x942);
  uint64_t c946; const uint64_t x946 = fs_p256_adc(&c946, c945, x938, x943);
  uint64_t c947; const uint64_t x947 = fs_p256_adc(&c947, c946, x939, 0);
  uint64_t c948; const uint64_t x948 = fs_p256_adc(&c948, c947, x940, x944);
  uint64_t c949; const uint64_t x949 = fs_p256_sbb(&c949, 0, x724, x945);
  uint64_t c950; const uint64_t x950 = fs_p256_sbb(&c950, c949, x725, x946);
  uint64_t c951; const uint64_t x951 = fs_p256_sbb(&c951, c950, x726, x947);
  uint64_t c952; const uint64_t x952 = fs_p256_sbb(&c952, c951, x727, x948);
  const uint64_t x953 = fs_p256_barrier(c952);
  uint64_t c954; const uint64_t x954 = fs_p256_sbb(&c954, x953, 0, 0);
  const uint64_t x955 = x954 & UINT64_C(0xffffffff);
  const uint64_t x956 = x954 & UINT64_C(0xffffffff00000001);
  uint64_t c957; const uint64_t x957 = fs_p256_adc(&c957, 0, x949, x954);
  uint64_t c958; const uint64_t x958 = fs_p256_adc(&c958, c957, x950, x955);
  uint64_t c959; const uint64_t x959 = fs_p256_adc(&c959, c958, x951, 0);
  uint64_t c960; const uint64_t x960 = fs_p256_adc(&c960, c959, x952, x956);
  uint64_t h961; const uint64_t x961 = fs_p256_mulx(&h961, x425, x957);
  uint64_t h962; const uint64_t x962 = fs_p256_mulx(&h962, x425, x958);
  uint64_t c963; const uint64_t x963 = fs_p256_adc(&c963, 0, h961, x962);
  const uint64_t x964 = FS_P256_APART(h962 + c963);
  uint64_t h965; const uint64_t x965 = fs_p256_mulx(&h965, x426, x957);
  uint64_t c966; const uint64_t x966 = fs_p256_adc(&c966, 0, x963, x965);
  uint64_t c967; const uint64_t x967 = fs_p256_adc(&c967, c966, x964, h965);
  const uint64_t x968 = fs_p256_barrier(c967);
  uint64_t h969; const uint64_t x969 = fs_p256_mulx(&h969, x425, x959);
  uint64_t c970; const uint64_t x970 = fs_p256_adc(&c970, 0, x967, x969);
  uint64_t c971; const uint64_t x971 = fs_p256_adc(&c971, c970, x968, h969);
  const uint64_t x972 = fs_p256_barrier(c971);
  uint64_t h973; const uint64_t x973 = fs_p256_mulx(&h973, x426, x958);
  uint64_t c974; const uint64_t x974 = fs_p256_adc(&c974, 0, x970, x973);
  uint64_t c975; const uint64_t x975 = fs_p256_adc(&c975, c974, x971, h973);
  const uint64_t x976 = fs_p256_barrier(c975);
  const uint64_t x977 = FS_P256_APART(x972 + x976);
  uint64_t h978; const uint64_t x978 = fs_p256_mulx(&h978, x427, x957);
  uint64_t c979; const uint64_t x979 = fs_p256_adc(&c979, 0, x974, x978);
  uint64_t c980; const uint64_t x980 = fs_p256_adc(&c980, c979, x975, h978);
  const uint64_t x981 = FS_P256_APART(x977 + c980);
  uint64_t h982; const uint64_t x982 = fs_p256_mulx(&h982, x425, x960);
  uint64_t c983; const uint64_t x983 = fs_p256_adc(&c983, 0, x980, x982);
  uint64_t c984; const uint64_t x984 = fs_p256_adc(&c984, c983, x981, h982);
  const uint64_t x985 = fs_p256_barrier(c984);
  uint64_t h986; const uint64_t x986 = fs_p256_mulx(&h986, x426, x959);
  uint64_t c987; const uint64_t x987 = fs_p256_adc(&c987, 0, x983, x986);
  uint64_t c988; const uint64_t x988 = fs_p256_adc(&c988, c987, x984, h986);
  const uint64_t x989 = fs_p256_barrier(c988);
  const uint64_t x990 = FS_P256_APART(x985 + x989);
  uint64_t h991; const uint64_t x991 = fs_p256_mulx(&h991, x427, x958);
  uint64_t c992; const uint64_t x992 = fs_p256_adc(&c992, 0, x987, x991);
  uint64_t c993; const uint64_t x993 = fs_p256_adc(&c993, c992, x988, h991);
  const uint64_t x994 = FS_P256_APART(x990 + c993);
  uint64_t h995; const uint64_t x995 = fs_p256_mulx(&h995, x428, x957);
  uint64_t c996; const uint64_t x996 = fs_p256_adc(&c996, 0, x992, x995);
  uint64_t c997; const uint64_t x997 = fs_p256_adc(&c997, c996, x993, h995);
  const uint64_t x998 = FS_P256_APART(x994 + c997);
  uint64_t h999; const uint64_t x999 = fs_p256_mulx(&h999, x426, x960);
  uint64_t c1000; const uint64_t x1000 = fs_p256_adc(&c1000, 0, x997, x999);
  uint64_t c1001; const uint64_t x1001 = fs_p256_adc(&c1001, c1000, x998, h999);
  const uint64_t x1002 = fs_p256_barrier(c1001);
  uint64_t h1003; const uint64_t x1003 = fs_p256_mulx(&h1003, x427, x959);
  uint64_t c1004; const uint64_t x1004 = fs_p256_adc(&c1004, 0, x1000, x1003);
  uint64_t c1005; const uint64_t x1005 = fs_p256_adc(&c1005, c1004, x1001, h1003);
  const uint64_t x1006 = fs_p256_barrier(c1005);
  const uint64_t x1007 = FS_P256_APART(x1002 + x1006);
  uint64_t h1008; const uint64_t x1008 = fs_p256_mulx(&h1008, x428, x958);
  uint64_t c1009; const uint64_t x1009 = fs_p256_adc(&c1009, 0, x1004, x1008);
  uint64_t c1010; const uint64_t x1010 = fs_p256_adc(&c1010, c1009, x1005, h1008);
  const uint64_t x1011 = FS_P256_APART(x1007 + c1010);
  uint64_t h1012; const uint64_t x1012 = fs_p256_mulx(&h1012, x427, x960);
  uint64_t c1013; const uint64_t x1013 = fs_p256_adc(&c1013, 0, x1010, x1012);
  uint64_t c1014; const uint64_t x1014 = fs_p256_adc(&c1014, c1013, x1011, h1012);
  const uint64_t x1015 = fs_p256_barrier(c1014);
  uint64_t h1016; const uint64_t x1016 = fs_p256_mulx(&h1016, x428, x959);
  uint64_t c1017; const uint64_t x1017 = fs_p256_adc(&c1017, 0, x1013, x1016);
  uint64_t c1018; const uint64_t x1018 = fs_p256_adc(&c1018, c1017, x1014, h1016);
  const uint64_t x1019 = fs_p256_barrier(c1018);
  const uint64_t x1020 = FS_P256_APART(x1015 + x1019);
  uint64_t h1021; const uint64_t x1021 = fs_p256_mulx(&h1021, x428, x960);
  uint64_t c1022; const uint64_t x1022 = fs_p256_adc(&c1022, 0, x1018, x1021);
  uint64_t c1023; const uint64_t x1023 = fs_p256_adc(&c1023, c1022, x1020, h1021);
  uint64_t h1024; const uint64_t x1024 = fs_p256_mulx(&h1024, point[4], x827);
  uint64_t h1025; const uint64_t x1025 = fs_p256_mulx(&h1025, point[4], x828);
  uint64_t c1026; const uint64_t x1026 = fs_p256_adc(&c1026, 0, h1024, x1025);
  const uint64_t x1027 = FS_P256_APART(h1025 + c1026);
  uint64_t h1028; const uint64_t x1028 = fs_p256_mulx(&h1028, point[5], x827);
  uint64_t c1029; const uint64_t x1029 = fs_p256_adc(&c1029, 0, x1026, x1028);
  uint64_t c1030; const uint64_t x1030 = fs_p256_adc(&c1030, c1029, x1027, h1028);
  const uint64_t x1031 = fs_p256_barrier(c1030);
  uint64_t h1032; const uint64_t x1032 = fs_p256_mulx(&h1032, point[4], x829);
  uint64_t c1033; const uint64_t x1033 = fs_p256_adc(&c1033, 0, x1030, x1032);
  uint64_t c1034; const uint64_t x1034 = fs_p256_adc(&c1034, c1033, x1031, h1032);
  const uint64_t x1035 = fs_p256_barrier(c1034);
  uint64_t h1036; const uint64_t x1036 = fs_p256_mulx(&h1036, point[5], x828);
  uint64_t c1037; const uint64_t x1037 = fs_p256_adc(&c1037, 0, x1033, x1036);
  uint64_t c1038; const uint64_t x1038 = fs_p256_adc(&c1038, c1037, x1034, h1036);
  const uint64_t x1039 = fs_p256_barrier(c1038);
  const uint64_t x1040 = FS_P256_APART(x1035 + x1039);
  uint64_t h1041; const uint64_t x1041 = fs_p256_mulx(&h1041, point[6], x827);
  uint64_t c1042; const uint64_t x1042 = fs_p256_adc(&c1042, 0, x1037, x1041);
  uint64_t c1043; const uint64_t x1043 = fs_p256_adc(&c1043, c1042, x1038, h1041);
  const uint64_t x1044 = FS_P256_APART(x1040 + c1043);
  uint64_t h1045; const uint64_t x1045 = fs_p256_mulx(&h1045, point[4], x830);
  uint64_t c1046; const uint64_t x1046 = fs_p256_adc(&c1046, 0, x1043, x1045);
  uint64_t c1047; const uint64_t x1047 = fs_p256_adc(&c1047, c1046, x1044, h1045);
  const uint64_t x1048 = fs_p256_barrier(c1047);
  uint64_t h1049; const uint64_t x1049 = fs_p256_mulx(&h1049, point[5], x829);
  uint64_t c1050; const uint64_t x1050 = fs_p256_adc(&c1050, 0, x1046, x1049);
  uint64_t c1051; const uint64_t x1051 = fs_p256_adc(&c1051, c1050, x1047, h1049);
  const uint64_t x1052 = fs_p256_barrier(c1051);
  const uint64_t x1053 = FS_P256_APART(x1048 + x1052);
  uint64_t h1054; const uint64_t x1054 = fs_p256_mulx(&h1054, point[6], x828);
  uint64_t c1055; const uint64_t x1055 = fs_p256_adc(&c1055, 0, x1050, x1054);
  uint64_t c1056; const uint64_t x1056 = fs_p256_adc(&c1056, c1055, x1051, h1054);
  const uint64_t x1057 = FS_P256_APART(x1053 + c1056);
  uint64_t h1058; const uint64_t x1058 = fs_p256_mulx(&h1058, point[7], x827);
  uint64_t c1059; const uint64_t x1059 = fs_p256_adc(&c1059, 0, x1055, x1058);
  uint64_t c1060; const uint64_t x1060 = fs_p256_adc(&c1060, c1059, x1056, h1058);
  const uint64_t x1061 = FS_P256_APART(x1057 + c1060);
  uint64_t h1062; const uint64_t x1062 = fs_p256_mulx(&h1062, point[5], x830);
  uint64_t c1063; const uint64_t x1063 = fs_p256_adc(&c1063, 0, x1060, x1062);
  uint64_t c1064; const uint64_t x1064 = fs_p256_adc(&c1064, c1063, x1061, h1062);
  const uint64_t x1065 = fs_p256_barrier(c1064);
  uint64_t h1066; const uint64_t x1066 = fs_p256_mulx(&h1066, point[6], x829);
  uint64_t c1067; const uint64_t x1067 = fs_p256_adc(&c1067, 0, x1063, x1066);
  uint64_t c1068; const uint64_t x1068 = fs_p256_adc(&c1068, c1067, x1064, h1066);
  const uint64_t x1069 = fs_p256_barrier(c1068);
  const uint64_t x1070 = FS_P256_APART(x1065 + x1069);
  uint64_t h1071; const uint64_t x1071 = fs_p256_mulx(&h1071, point[7], x828);
  uint64_t c1072; const uint64_t x1072 = fs_p256_adc(&c1072, 0, x1067, x1071);
  uint64_t c1073; const uint64_t x1073 = fs_p256_adc(&c1073, c1072, x1068, h1071);
  const uint64_t x1074 = FS_P256_APART(x1070 + c1073);
  uint64_t h1075; const uint64_t x1075 = fs_p256_mulx(&h1075, point[6], x830);
  uint64_t c1076; const uint64_t x1076 = fs_p256_adc(&c1076, 0, x1073, x1075);
  uint64_t c1077; const uint64_t x1077 = fs_p256_adc(&c1077, c1076, x1074, h1075);
  const uint64_t x1078 = fs_p256_barrier(c1077);
  uint64_t h1079; const uint64_t x1079 = fs_p256_mulx(&h1079, point[7], x829);
  uint64_t c1080; const uint64_t x1080 = fs_p256_adc(&c1080, 0, x1076, x1079);
  uint64_t c1081; const uint64_t x1081 = fs_p256_adc(&c1081, c1080, x1077, h1079);
  const uint64_t x1082 = fs_p256_barrier(c1081);
  const uint64_t x1083 = FS_P256_APART(x1078 + x1082);
  uint64_t h1084; const uint64_t x1084 = fs_p256_mulx(&h1084, point[7], x830);
  uint64_t c1085; const uint64_t x1085 = fs_p256_adc(&c1085, 0, x1081, x1084);
  uint64_t c1086; const uint64_t x1086 = fs_p256_adc(&c1086, c1085, x1083, h1084);
  uint64_t c1087; const uint64_t x1087 = fs_p256_sbb(&c1087, 0, x961, x1024);
  uint64_t c1088; const uint64_t x1088 = fs_p256_sbb(&c1088, c1087, x966, x1029);
  uint64_t c1089; const uint64_t x1089 = fs_p256_sbb(&c1089, c1088, x979, x1042);
  uint64_t c1090; const uint64_t x1090 = fs_p256_sbb(&c1090, c1089, x996, x1059);
  uint64_t c1091; const uint64_t x1091 = fs_p256_sbb(&c1091, c1090, x1009, x1072);
  uint64_t c1092; const uint64_t x1092 = fs_p256_sbb(&c1092, c1091, x1017, x1080);
  uint64_t c1093; const uint64_t x1093 = fs_p256_sbb(&c1093, c1092, x1022, x1085);
  uint64_t c1094; const uint64_t x1094 = fs_p256_sbb(&c1094, c1093, x1023, x1086);
  const uint64_t x1095 = fs_p256_barrier(c1094);
  uint64_t c1096; const uint64_t x1096 = fs_p256_sbb(&c1096, x1095, 0, 0);
  const uint64_t x1097 = x1096 & UINT64_C(0xffffffff);
  const uint64_t x1098 = x1096 & UINT64_C(0xffffffff00000001);
  uint64_t c1099; const uint64_t x1099 = fs_p256_adc(&c1099, 0, x1091, x1096);
  uint64_t c1100; const uint64_t x1100 = fs_p256_adc(&c1100, c1099, x1092, x1097);
  uint64_t c1101; const uint64_t x1101 = fs_p256_adc(&c1101, c1100, x1093, 0);
  uint64_t c1102; const uint64_t x1102 = fs_p256_adc(&c1102, c1101, x1094, x1098);
  uint64_t h1103; const uint64_t x1103 = fs_p256_mulx(&h1103, x1087, UINT64_C(0x100000000));
  uint64_t c1104; const uint64_t x1104 = fs_p256_sbb(&c1104, 0, x1087, x1103);
  uint64_t c1105; const uint64_t x1105 = fs_p256_sbb(&c1105, c1104, x1087, h1103);
  uint64_t c1106; const uint64_t x1106 = fs_p256_adc(&c1106, 0, x1088, x1103);
  uint64_t c1107; const uint64_t x1107 = fs_p256_adc(&c1107, c1106, x1089, h1103);
  uint64_t c1108; const uint64_t x1108 = fs_p256_adc(&c1108, c1107, x1090, x1104);
  uint64_t c1109; const uint64_t x1109 = fs_p256_adc(&c1109, c1108, 0, x1105);
  uint64_t h1110; const uint64_t x1110 = fs_p256_mulx(&h1110, x1106, UINT64_C(0x100000000));
  uint64_t c1111; const uint64_t x1111 = fs_p256_sbb(&c1111, 0, x1106, x1110);
  uint64_t c1112; const uint64_t x1112 = fs_p256_sbb(&c1112, c1111, x1106, h1110);
  uint64_t c1113; const uint64_t x1113 = fs_p256_adc(&c1113, 0, x1107, x1110);
  uint64_t c1114; const uint64_t x1114 = fs_p256_adc(&c1114, c1113, x1108, h1110);
  uint64_t c1115; const uint64_t x1115 = fs_p256_adc(&c1115, c1114, x1109, x1111);
  uint64_t c1116; const uint64_t x1116 = fs_p256_adc(&c1116, c1115, 0, x1112);
  uint64_t h1117; const uint64_t x1117 = fs_p256_mulx(&h1117, x1113, UINT64_C(0x100000000));
  uint64_t c1118; const uint64_t x1118 = fs_p256_sbb(&c1118, 0, x1113, x1117);
  uint64_t c1119; const uint64_t x1119 = fs_p256_sbb(&c1119, c1118, x1113, h1117);
  uint64_t c1120; const uint64_t x1120 = fs_p256_adc(&c1120, 0, x1114, x1117);
  uint64_t c1121; const uint64_t x1121 = fs_p256_adc(&c1121, c1120, x1115, h1117);
  uint64_t c1122; const uint64_t x1122 = fs_p256_adc(&c1122, c1121, x1116, x1118);
  uint64_t c1123; const uint64_t x1123 = fs_p256_adc(&c1123, c1122, 0, x1119);
  uint64_t h1124; const uint64_t x1124 = fs_p256_mulx(&h1124, x1120, UINT64_C(0x100000000));
  uint64_t c1125; const uint64_t x1125 = fs_p256_sbb(&c1125, 0, x1120, x1124);
  uint64_t c1126; const uint64_t x1126 = fs_p256_sbb(&c1126, c1125, x1120, h1124);
  uint64_t c1127; const uint64_t x1127 = fs_p256_adc(&c1127, 0, x1121, x1124);
  uint64_t c1128; const uint64_t x1128 = fs_p256_adc(&c1128, c1127, x1122, h1124);
  uint64_t c1129; const uint64_t x1129 = fs_p256_adc(&c1129, c1128, x1123, x1125);
  uint64_t c1130; const uint64_t x1130 = fs_p256_adc(&c1130, c1129, 0, x1126);
  uint64_t c1131; const uint64_t x1131 = fs_p256_adc(&c1131, 0, x1099, x1127);
  uint64_t c1132; const uint64_t x1132 = fs_p256_adc(&c1132, c1131, x1100, x1128);
  uint64_t c1133; const uint64_t x1133 = fs_p256_adc(&c1133, c1132, x1101, x1129);
  uint64_t c1134; const uint64_t x1134 = fs_p256_adc(&c1134, c1133, x1102, x1130);
  const uint64_t x1135 = fs_p256_barrier(c1134);
  const uint64_t x1136 = FS_P256_APART(x1135 + 1);
  const uint64_t x1137 = fs_p256_barrier(x1136);
  const uint64_t x1138 = FS_P256_APART(x1137 << 32);
  uint64_t c1139; const uint64_t x1139 = fs_p256_sbb(&c1139, 0, 0, x1137);
  uint64_t c1140; const uint64_t x1140 = fs_p256_sbb(&c1140, 1, x1138, 0);
  uint64_t c1141; const uint64_t x1141 = fs_p256_sbb(&c1141, 0, x1136, x1138);
  uint64_t c1142; const uint64_t x1142 = fs_p256_sbb(&c1142, 0, x1131, x1139);
  uint64_t c1143; const uint64_t x1143 = fs_p256_sbb(&c1143, c1142, x1132, x1140);
  uint64_t c1144; const uint64_t x1144 = fs_p256_sbb(&c1144, c1143, x1133, 0);
  uint64_t c1145; const uint64_t x1145 = fs_p256_sbb(&c1145, c1144, x1134, x1141);
  const uint64_t x1146 = fs_p256_barrier(c1145);
  uint64_t c1147; const uint64_t x1147 = fs_p256_sbb(&c1147, x1146, 0, 0);
  const uint64_t x1148 = x1147 & UINT64_C(0xffffffff);
  const uint64_t x1149 = x1147 & UINT64_C(0xffffffff00000001);
  uint64_t c1150; const uint64_t x1150 = fs_p256_adc(&c1150, 0, x1142, x1147);
  uint64_t c1151; const uint64_t x1151 = fs_p256_adc(&c1151, c1150, x1143, x1148);
  uint64_t c1152; const uint64_t x1152 = fs_p256_adc(&c1152, c1151, x1144, 0);
  uint64_t c1153; const uint64_t x1153 = fs_p256_adc(&c1153, c1152, x1145, x1149);
  result[0] = x945;
  result[1] = x946;
  result[2] = x947;
  result[3] = x948;
  result[4] = x1150;
  result[5] = x1151;
  result[6] = x1152;
  result[7] = x1153;
  result[8] = x621;
  result[9] = x622;
  result[10] = x623;
  result[11] = x624;
}

FS_P256_PORTABLE void fs_p256_right_side_portable(uint64_t square[4], const uint64_t x[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, x[0], x[1]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, x[0], x[2]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, x[0], x[3]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, x[1], x[2]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, x[1], x[3]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = FS_P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, x[2], x[3]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = FS_P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = fs_p256_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, c22, x17, x17);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, x[0], x[0]);
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x18, h25);
  const uint64_t x27 = fs_p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = fs_p256_mulx(&h28, x[1], x[1]);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x28, x19);
  const uint64_t x30 = FS_P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, x[2], x[2]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = FS_P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, x[3], x[3]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = FS_P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = FS_P256_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = fs_p256_sbb(&c49, 0, x25, x48);
  uint64_t c50; const uint64_t x50 = fs_p256_sbb(&c50, c49, x25, h48);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x26, x48);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x31, h48);
  uint64_t c53; const uint64_t x53 = fs_p256_adc(&c53, c52, x33, x49);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, c53, 0, x50);
  uint64_t h55; const uint64_t x55 = fs_p256_mulx(&h55, x51, UINT64_C(0x100000000));
  uint64_t c56; const uint64_t x56 = fs_p256_sbb(&c56, 0, x51, x55);
  uint64_t c57; const uint64_t x57 = fs_p256_sbb(&c57, c56, x51, h55);
  uint64_t c58; const uint64_t x58 = fs_p256_adc(&c58, 0, x52, x55);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, c58, x53, h55);
  uint64_t c60; const uint64_t x60 = fs_p256_adc(&c60, c59, x54, x56);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, c60, 0, x57);
  uint64_t h62; const uint64_t x62 = fs_p256_mulx(&h62, x58, UINT64_C(0x100000000));
  uint64_t c63; const uint64_t x63 = fs_p256_sbb(&c63, 0, x58, x62);
  uint64_t c64; const uint64_t x64 = fs_p256_sbb(&c64, c63, x58, h62);
  uint64_t c65; const uint64_t x65 = fs_p256_adc(&c65, 0, x59, x62);
  uint64_t c66; const uint64_t x66 = fs_p256_adc(&c66, c65, x60, h62);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, c66, x61, x63);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, 0, x64);
  uint64_t h69; const uint64_t x69 = fs_p256_mulx(&h69, x65, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = fs_p256_sbb(&c70, 0, x65, x69);
  uint64_t c71; const uint64_t x71 = fs_p256_sbb(&c71, c70, x65, h69);
  uint64_t c72; const uint64_t x72 = fs_p256_adc(&c72, 0, x66, x69);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, c72, x67, h69);
  uint64_t c74; const uint64_t x74 = fs_p256_adc(&c74, c73, x68, x70);
  uint64_t c75; const uint64_t x75 = fs_p256_adc(&c75, c74, 0, x71);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x38, x72);
  uint64_t c77; const uint64_t x77 = fs_p256_adc(&c77, c76, x40, x73);
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, c77, x45, x74);
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x47, x75);
  uint64_t c80; const uint64_t x80 = fs_p256_adc(&c80, 0, x76, UINT64_C(0xfffffffffffffffc));
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, c80, x77, UINT64_C(0x3ffffffff));
  uint64_t c82; const uint64_t x82 = fs_p256_adc(&c82, c81, x78, 0);
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, c82, x79, UINT64_C(0xfffffffc00000004));
  const uint64_t x84 = fs_p256_barrier(c83);
  const uint64_t x85 = fs_p256_barrier(c79);
  const uint64_t x86 = FS_P256_APART(x85 + x84);
  const uint64_t x87 = FS_P256_APART(x86 + 1);
  const uint64_t x88 = FS_P256_APART(x87 << 32);
  uint64_t c89; const uint64_t x89 = fs_p256_sbb(&c89, 0, 0, x87);
  uint64_t c90; const uint64_t x90 = fs_p256_sbb(&c90, 1, x88, 0);
  uint64_t c91; const uint64_t x91 = fs_p256_sbb(&c91, 0, x87, x88);
  uint64_t c92; const uint64_t x92 = fs_p256_sbb(&c92, 0, x80, x89);
  uint64_t c93; const uint64_t x93 = fs_p256_sbb(&c93, c92, x81, x90);
  uint64_t c94; const uint64_t x94 = fs_p256_sbb(&c94, c93, x82, 0);
  uint64_t c95; const uint64_t x95 = fs_p256_sbb(&c95, c94, x83, x91);
  const uint64_t x96 = fs_p256_barrier(c95);
  uint64_t c97; const uint64_t x97 = fs_p256_sbb(&c97, x96, 0, 0);
  const uint64_t x98 = x97 & UINT64_C(0xffffffff);
  const uint64_t x99 = x97 & UINT64_C(0xffffffff00000001);
  uint64_t c100; const uint64_t x100 = fs_p256_adc(&c100, 0, x92, x97);
  uint64_t c101; const uint64_t x101 = fs_p256_adc(&c101, c100, x93, x98);
  uint64_t c102; const uint64_t x102 = fs_p256_adc(&c102, c101, x94, 0);
  uint64_t c103; const uint64_t x103 = fs_p256_adc(&c103, c102, x95, x99);
  uint64_t h104; const uint64_t x104 = fs_p256_mulx(&h104, x100, x[0]);
  uint64_t h105; const uint64_t x105 = fs_p256_mulx(&h105, x100, x[1]);
  uint64_t c106; const uint64_t x106 = fs_p256_adc(&c106, 0, h104, x105);
  const uint64_t x107 = FS_P256_APART(h105 + c106);
  uint64_t h108; const uint64_t x108 = fs_p256_mulx(&h108, x101, x[0]);
  uint64_t c109; const uint64_t x109 = fs_p256_adc(&c109, 0, x106, x108);
  uint64_t c110; const uint64_t x110 = fs_p256_adc(&c110, c109, x107, h108);
  const uint64_t x111 = fs_p256_barrier(c110);
  uint64_t h112; const uint64_t x112 = fs_p256_mulx(&h112, x100, x[2]);
  uint64_t c113; const uint64_t x113 = fs_p256_adc(&c113, 0, x110, x112);
  uint64_t c114; const uint64_t x114 = fs_p256_adc(&c114, c113, x111, h112);
  const uint64_t x115 = fs_p256_barrier(c114);
  uint64_t h116; const uint64_t x116 = fs_p256_mulx(&h116, x101, x[1]);
  uint64_t c117; const uint64_t x117 = fs_p256_adc(&c117, 0, x113, x116);
  uint64_t c118; const uint64_t x118 = fs_p256_adc(&c118, c117, x114, h116);
  const uint64_t x119 = fs_p256_barrier(c118);
  const uint64_t x120 = FS_P256_APART(x115 + x119);
  uint64_t h121; const uint64_t x121 = fs_p256_mulx(&h121, x102, x[0]);
  uint64_t c122; const uint64_t x122 = fs_p256_adc(&c122, 0, x117, x121);
  uint64_t c123; const uint64_t x123 = fs_p256_adc(&c123, c122, x118, h121);
  const uint64_t x124 = FS_P256_APART(x120 + c123);
  uint64_t h125; const uint64_t x125 = fs_p256_mulx(&h125, x100, x[3]);
  uint64_t c126; const uint64_t x126 = fs_p256_adc(&c126, 0, x123, x125);
  uint64_t c127; const uint64_t x127 = fs_p256_adc(&c127, c126, x124, h125);
  uint64_t h128; const uint64_t x128 = fs_p256_mulx(&h128, x101, x[2]);
  uint64_t c129; const uint64_t x129 = fs_p256_adc(&c129, 0, x126, x128);
  uint64_t c130; const uint64_t x130 = fs_p256_adc(&c130, c129, x127, h128);
  const uint64_t x131 = fs_p256_barrier(c130);
  uint64_t h132; const uint64_t x132 = fs_p256_mulx(&h132, x102, x[1]);
  uint64_t c133; const uint64_t x133 = fs_p256_adc(&c133, 0, x129, x132);
  uint64_t c134; const uint64_t x134 = fs_p256_adc(&c134, c133, x130, h132);
  const uint64_t x135 = fs_p256_barrier(c134);
  const uint64_t x136 = FS_P256_APART(x131 + x135);
  uint64_t h137; const uint64_t x137 = fs_p256_mulx(&h137, x103, x[0]);
  uint64_t c138; const uint64_t x138 = fs_p256_adc(&c138, 0, x133, x137);
  uint64_t c139; const uint64_t x139 = fs_p256_adc(&c139, c138, x134, h137);
  const uint64_t x140 = FS_P256_APART(x136 + c139);
  uint64_t h141; const uint64_t x141 = fs_p256_mulx(&h141, x101, x[3]);
  uint64_t c142; const uint64_t x142 = fs_p256_adc(&c142, 0, x139, x141);
  uint64_t c143; const uint64_t x143 = fs_p256_adc(&c143, c142, x140, h141);
  uint64_t h144; const uint64_t x144 = fs_p256_mulx(&h144, x102, x[2]);
  uint64_t c145; const uint64_t x145 = fs_p256_adc(&c145, 0, x142, x144);
  uint64_t c146; const uint64_t x146 = fs_p256_adc(&c146, c145, x143, h144);
  const uint64_t x147 = fs_p256_barrier(c146);
  uint64_t h148; const uint64_t x148 = fs_p256_mulx(&h148, x103, x[1]);
  uint64_t c149; const uint64_t x149 = fs_p256_adc(&c149, 0, x145, x148);
  uint64_t c150; const uint64_t x150 = fs_p256_adc(&c150, c149, x146, h148);
  const uint64_t x151 = fs_p256_barrier(c150);
  const uint64_t x152 = FS_P256_APART(x147 + x151);
  uint64_t h153; const uint64_t x153 = fs_p256_mulx(&h153, x102, x[3]);
  uint64_t c154; const uint64_t x154 = fs_p256_adc(&c154, 0, x150, x153);
  uint64_t c155; const uint64_t x155 = fs_p256_adc(&c155, c154, x152, h153);
  uint64_t h156; const uint64_t x156 = fs_p256_mulx(&h156, x103, x[2]);
  uint64_t c157; const uint64_t x157 = fs_p256_adc(&c157, 0, x154, x156);
  uint64_t c158; const uint64_t x158 = fs_p256_adc(&c158, c157, x155, h156);
  const uint64_t x159 = fs_p256_barrier(c158);
  uint64_t h160; const uint64_t x160 = fs_p256_mulx(&h160, x103, x[3]);
  uint64_t c161; const uint64_t x161 = fs_p256_adc(&c161, 0, x158, x160);
  uint64_t c162; const uint64_t x162 = fs_p256_adc(&c162, c161, x159, h160);
  uint64_t h163; const uint64_t x163 = fs_p256_mulx(&h163, x104, UINT64_C(0x100000000));
  uint64_t c164; const uint64_t x164 = fs_p256_sbb(&c164, 0, x104, x163);
  uint64_t c165; const uint64_t x165 = fs_p256_sbb(&c165, c164, x104, h163);
  uint64_t c166; const uint64_t x166 = fs_p256_adc(&c166, 0, x109, x163);
  uint64_t c167; const uint64_t x167 = fs_p256_adc(&c167, c166, x122, h163);
  uint64_t c168; const uint64_t x168 = fs_p256_adc(&c168, c167, x138, x164);
  uint64_t c169; const uint64_t x169 = fs_p256_adc(&c169, c168, 0, x165);
  uint64_t h170; const uint64_t x170 = fs_p256_mulx(&h170, x166, UINT64_C(0x100000000));
  uint64_t c171; const uint64_t x171 = fs_p256_sbb(&c171, 0, x166, x170);
  uint64_t c172; const uint64_t x172 = fs_p256_sbb(&c172, c171, x166, h170);
  uint64_t c173; const uint64_t x173 = fs_p256_adc(&c173, 0, x167, x170);
  uint64_t c174; const uint64_t x174 = fs_p256_adc(&c174, c173, x168, h170);
  uint64_t c175; const uint64_t x175 = fs_p256_adc(&c175, c174, x169, x171);
  uint64_t c176; const uint64_t x176 = fs_p256_adc(&c176, c175, 0, x172);
  uint64_t h177; const uint64_t x177 = fs_p256_mulx(&h177, x173, UINT64_C(0x100000000));
  uint64_t c178; const uint64_t x178 = fs_p256_sbb(&c178, 0, x173, x177);
  uint64_t c179; const uint64_t x179 = fs_p256_sbb(&c179, c178, x173, h177);
  uint64_t c180; const uint64_t x180 = fs_p256_adc(&c180, 0, x174, x177);
  uint64_t c181; const uint64_t x181 = fs_p256_adc(&c181, c180, x175, h177);
  uint64_t c182; const uint64_t x182 = fs_p256_adc(&c182, c181, x176, x178);
  uint64_t c183; const uint64_t x183 = fs_p256_adc(&c183, c182, 0, x179);
  uint64_t h184; const uint64_t x184 = fs_p256_mulx(&h184, x180, UINT64_C(0x100000000));
  uint64_t c185; const uint64_t x185 = fs_p256_sbb(&c185, 0, x180, x184);
  uint64_t c186; const uint64_t x186 = fs_p256_sbb(&c186, c185, x180, h184);
  uint64_t c187; const uint64_t x187 = fs_p256_adc(&c187, 0, x181, x184);
  uint64_t c188; const uint64_t x188 = fs_p256_adc(&c188, c187, x182, h184);
  uint64_t c189; const uint64_t x189 = fs_p256_adc(&c189, c188, x183, x185);
  uint64_t c190; const uint64_t x190 = fs_p256_adc(&c190, c189, 0, x186);
  uint64_t c191; const uint64_t x191 = fs_p256_adc(&c191, 0, x149, x187);
  uint64_t c192; const uint64_t x192 = fs_p256_adc(&c192, c191, x157, x188);
  uint64_t c193; const uint64_t x193 = fs_p256_adc(&c193, c192, x161, x189);
  uint64_t c194; const uint64_t x194 = fs_p256_adc(&c194, c193, x162, x190);
  uint64_t c195; const uint64_t x195 = fs_p256_adc(&c195, 0, x191, UINT64_C(0xd89cdf6229c4bddf));
  uint64_t c196; const uint64_t x196 = fs_p256_adc(&c196, c195, x192, UINT64_C(0xacf005cd78843090));
  uint64_t c197; const uint64_t x197 = fs_p256_adc(&c197, c196, x193, UINT64_C(0xe5a220abf7212ed6));
  uint64_t c198; const uint64_t x198 = fs_p256_adc(&c198, c197, x194, UINT64_C(0xdc30061d04874834));
  const uint64_t x199 = fs_p256_barrier(c198);
  const uint64_t x200 = fs_p256_barrier(c194);
  const uint64_t x201 = FS_P256_APART(x200 + x199);
  const uint64_t x202 = FS_P256_APART(x201 + 1);
  const uint64_t x203 = FS_P256_APART(x202 << 32);
  uint64_t c204; const uint64_t x204 = fs_p256_sbb(&c204, 0, 0, x202);
  uint64_t c205; const uint64_t x205 = fs_p256_sbb(&c205, 1, x203, 0);
  uint64_t c206; const uint64_t x206 = fs_p256_sbb(&c206, 0, x202, x203);
  uint64_t c207; const uint64_t x207 = fs_p256_sbb(&c207, 0, x195, x204);
  uint64_t c208; const uint64_t x208 = fs_p256_sbb(&c208, c207, x196, x205);
  uint64_t c209; const uint64_t x209 = fs_p256_sbb(&c209, c208, x197, 0);
  uint64_t c210; const uint64_t x210 = fs_p256_sbb(&c210, c209, x198, x206);
  const uint64_t x211 = fs_p256_barrier(c210);
  uint64_t c212; const uint64_t x212 = fs_p256_sbb(&c212, x211, 0, 0);
  const uint64_t x213 = x212 & UINT64_C(0xffffffff);
  const uint64_t x214 = x212 & UINT64_C(0xffffffff00000001);
  uint64_t c215; const uint64_t x215 = fs_p256_adc(&c215, 0, x207, x212);
  uint64_t c216; const uint64_t x216 = fs_p256_adc(&c216, c215, x208, x213);
  uint64_t c217; const uint64_t x217 = fs_p256_adc(&c217, c216, x209, 0);
  uint64_t c218; const uint64_t x218 = fs_p256_adc(&c218, c217, x210, x214);
  square[0] = x215;
  square[1] = x216;
  square[2] = x217;
  square[3] = x218;
}

FS_P256_PORTABLE void fs_p256_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, x0, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = fs_p256_sbb(&c11, 0, x0, x10);
  uint64_t c12; const uint64_t x12 = fs_p256_sbb(&c12, c11, x0, h10);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x2, x10);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x5, h10);
  uint64_t c15; const uint64_t x15 = fs_p256_adc(&c15, c14, x8, x11);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, c15, x9, x12);
  const uint64_t x17 = fs_p256_barrier(c16);
  uint64_t h18; const uint64_t x18 = fs_p256_mulx(&h18, b[1], a[0]);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, 0, x18, x13);
  const uint64_t x20 = FS_P256_APART(h18 + c19);
  uint64_t h21; const uint64_t x21 = fs_p256_mulx(&h21, b[1], a[1]);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, 0, x21, x14);
  const uint64_t x23 = FS_P256_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = fs_p256_adc(&c24, 0, x22, x20);
  uint64_t c25; const uint64_t x25 = fs_p256_adc(&c25, c24, x23, 0);
  uint64_t h26; const uint64_t x26 = fs_p256_mulx(&h26, b[1], a[2]);
  uint64_t c27; const uint64_t x27 = fs_p256_adc(&c27, 0, x26, x15);
  const uint64_t x28 = FS_P256_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x27, x25);
  uint64_t c30; const uint64_t x30 = fs_p256_adc(&c30, c29, x28, 0);
  uint64_t h31; const uint64_t x31 = fs_p256_mulx(&h31, b[1], a[3]);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, 0, x31, x16);
  const uint64_t x33 = FS_P256_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = fs_p256_adc(&c34, 0, x32, x30);
  uint64_t c35; const uint64_t x35 = fs_p256_adc(&c35, c34, x33, 0);
  const uint64_t x36 = FS_P256_APART(x17 + x35);
  uint64_t h37; const uint64_t x37 = fs_p256_mulx(&h37, x19, UINT64_C(0x100000000));
  uint64_t c38; const uint64_t x38 = fs_p256_sbb(&c38, 0, x19, x37);
  uint64_t c39; const uint64_t x39 = fs_p256_sbb(&c39, c38, x19, h37);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x24, x37);
  uint64_t c41; const uint64_t x41 = fs_p256_adc(&c41, c40, x29, h37);
  uint64_t c42; const uint64_t x42 = fs_p256_adc(&c42, c41, x34, x38);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, c42, x36, x39);
  const uint64_t x44 = fs_p256_barrier(c43);
  uint64_t h45; const uint64_t x45 = fs_p256_mulx(&h45, b[2], a[0]);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, 0, x45, x40);
  const uint64_t x47 = FS_P256_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, b[2], a[1]);
  uint64_t c49; const uint64_t x49 = fs_p256_adc(&c49, 0, x48, x41);
  const uint64_t x50 = FS_P256_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x49, x47);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x50, 0);
  uint64_t h53; const uint64_t x53 = fs_p256_mulx(&h53, b[2], a[2]);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = FS_P256_APART(h53 + c54);
  uint64_t c56; const uint64_t x56 = fs_p256_adc(&c56, 0, x54, x52);
  uint64_t c57; const uint64_t x57 = fs_p256_adc(&c57, c56, x55, 0);
  uint64_t h58; const uint64_t x58 = fs_p256_mulx(&h58, b[2], a[3]);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, 0, x58, x43);
  const uint64_t x60 = FS_P256_APART(h58 + c59);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, 0, x59, x57);
  uint64_t c62; const uint64_t x62 = fs_p256_adc(&c62, c61, x60, 0);
  const uint64_t x63 = FS_P256_APART(x44 + x62);
  uint64_t h64; const uint64_t x64 = fs_p256_mulx(&h64, x46, UINT64_C(0x100000000));
  uint64_t c65; const uint64_t x65 = fs_p256_sbb(&c65, 0, x46, x64);
  uint64_t c66; const uint64_t x66 = fs_p256_sbb(&c66, c65, x46, h64);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, 0, x51, x64);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, x56, h64);
  uint64_t c69; const uint64_t x69 = fs_p256_adc(&c69, c68, x61, x65);
  uint64_t c70; const uint64_t x70 = fs_p256_adc(&c70, c69, x63, x66);
  const uint64_t x71 = fs_p256_barrier(c70);
  uint64_t h72; const uint64_t x72 = fs_p256_mulx(&h72, b[3], a[0]);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, 0, x72, x67);
  const uint64_t x74 = FS_P256_APART(h72 + c73);
  uint64_t h75; const uint64_t x75 = fs_p256_mulx(&h75, b[3], a[1]);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x75, x68);
  const uint64_t x77 = FS_P256_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, 0, x76, x74);
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x77, 0);
  uint64_t h80; const uint64_t x80 = fs_p256_mulx(&h80, b[3], a[2]);
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, 0, x80, x69);
  const uint64_t x82 = FS_P256_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, 0, x81, x79);
  uint64_t c84; const uint64_t x84 = fs_p256_adc(&c84, c83, x82, 0);
  uint64_t h85; const uint64_t x85 = fs_p256_mulx(&h85, b[3], a[3]);
  uint64_t c86; const uint64_t x86 = fs_p256_adc(&c86, 0, x85, x70);
  const uint64_t x87 = FS_P256_APART(h85 + c86);
  uint64_t c88; const uint64_t x88 = fs_p256_adc(&c88, 0, x86, x84);
  uint64_t c89; const uint64_t x89 = fs_p256_adc(&c89, c88, x87, 0);
  const uint64_t x90 = FS_P256_APART(x71 + x89);
  uint64_t h91; const uint64_t x91 = fs_p256_mulx(&h91, x73, UINT64_C(0x100000000));
  uint64_t c92; const uint64_t x92 = fs_p256_sbb(&c92, 0, x73, x91);
  uint64_t c93; const uint64_t x93 = fs_p256_sbb(&c93, c92, x73, h91);
  uint64_t c94; const uint64_t x94 = fs_p256_adc(&c94, 0, x78, x91);
  uint64_t c95; const uint64_t x95 = fs_p256_adc(&c95, c94, x83, h91);
  uint64_t c96; const uint64_t x96 = fs_p256_adc(&c96, c95, x88, x92);
  uint64_t c97; const uint64_t x97 = fs_p256_adc(&c97, c96, x90, x93);
  const uint64_t x98 = fs_p256_barrier(c97);
  uint64_t c99; const uint64_t x99 = fs_p256_sbb(&c99, 0, x94, UINT64_C(0xffffffffffffffff));
  uint64_t c100; const uint64_t x100 = fs_p256_sbb(&c100, c99, x95, UINT64_C(0xffffffff));
  uint64_t c101; const uint64_t x101 = fs_p256_sbb(&c101, c100, x96, 0);
  uint64_t c102; const uint64_t x102 = fs_p256_sbb(&c102, c101, x97, UINT64_C(0xffffffff00000001));
  const uint64_t x103 = fs_p256_barrier(c102);
  uint64_t c104; (void)fs_p256_sbb(&c104, x103, x98, 0);
  const uint64_t m105 = fs_p256_mask(c104);
  const uint64_t x106 = x99 ^ (m105 & (x99 ^ x94));
  const uint64_t x107 = x100 ^ (m105 & (x100 ^ x95));
  const uint64_t x108 = x101 ^ (m105 & (x101 ^ x96));
  const uint64_t x109 = x102 ^ (m105 & (x102 ^ x97));
  out[0] = x106;
  out[1] = x107;
  out[2] = x108;
  out[3] = x109;
}

FS_P256_PORTABLE void fs_p256_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = FS_P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = FS_P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x0, x0);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, c18, x2, x2);
  uint64_t c20; const uint64_t x20 = fs_p256_adc(&c20, c19, x8, x8);
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, c20, x13, x13);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, c21, x16, x16);
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, c22, x17, x17);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, a[0], a[0]);
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x18, h25);
  const uint64_t x27 = fs_p256_barrier(c26);
  uint64_t h28; const uint64_t x28 = fs_p256_mulx(&h28, a[1], a[1]);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x28, x19);
  const uint64_t x30 = FS_P256_APART(h28 + c29);
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, a[2], a[2]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = FS_P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, a[3], a[3]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = FS_P256_APART(h42 + c43);
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = FS_P256_APART(x24 + x46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, x25, UINT64_C(0x100000000));
  uint64_t c49; const uint64_t x49 = fs_p256_sbb(&c49, 0, x25, x48);
  uint64_t c50; const uint64_t x50 = fs_p256_sbb(&c50, c49, x25, h48);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x26, x48);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x31, h48);
  uint64_t c53; const uint64_t x53 = fs_p256_adc(&c53, c52, x33, x49);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, c53, 0, x50);
  uint64_t h55; const uint64_t x55 = fs_p256_mulx(&h55, x51, UINT64_C(0x100000000));
  uint64_t c56; const uint64_t x56 = fs_p256_sbb(&c56, 0, x51, x55);
  uint64_t c57; const uint64_t x57 = fs_p256_sbb(&c57, c56, x51, h55);
  uint64_t c58; const uint64_t x58 = fs_p256_adc(&c58, 0, x52, x55);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, c58, x53, h55);
  uint64_t c60; const uint64_t x60 = fs_p256_adc(&c60, c59, x54, x56);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, c60, 0, x57);
  uint64_t h62; const uint64_t x62 = fs_p256_mulx(&h62, x58, UINT64_C(0x100000000));
  uint64_t c63; const uint64_t x63 = fs_p256_sbb(&c63, 0, x58, x62);
  uint64_t c64; const uint64_t x64 = fs_p256_sbb(&c64, c63, x58, h62);
  uint64_t c65; const uint64_t x65 = fs_p256_adc(&c65, 0, x59, x62);
  uint64_t c66; const uint64_t x66 = fs_p256_adc(&c66, c65, x60, h62);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, c66, x61, x63);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, 0, x64);
  uint64_t h69; const uint64_t x69 = fs_p256_mulx(&h69, x65, UINT64_C(0x100000000));
  uint64_t c70; const uint64_t x70 = fs_p256_sbb(&c70, 0, x65, x69);
  uint64_t c71; const uint64_t x71 = fs_p256_sbb(&c71, c70, x65, h69);
  uint64_t c72; const uint64_t x72 = fs_p256_adc(&c72, 0, x66, x69);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, c72, x67, h69);
  uint64_t c74; const uint64_t x74 = fs_p256_adc(&c74, c73, x68, x70);
  uint64_t c75; const uint64_t x75 = fs_p256_adc(&c75, c74, 0, x71);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x38, 1);
  uint64_t c77; const uint64_t x77 = fs_p256_adc(&c77, c76, x40, UINT64_C(0xffffffff00000000));
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, c77, x45, UINT64_C(0xffffffffffffffff));
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x47, UINT64_C(0xfffffffe));
  uint64_t c80; const uint64_t x80 = fs_p256_adc(&c80, 0, x38, x72);
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, c80, x40, x73);
  uint64_t c82; const uint64_t x82 = fs_p256_adc(&c82, c81, x45, x74);
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, c82, x47, x75);
  uint64_t c84; const uint64_t x84 = fs_p256_adc(&c84, 0, x76, x72);
  uint64_t c85; const uint64_t x85 = fs_p256_adc(&c85, c84, x77, x73);
  uint64_t c86; const uint64_t x86 = fs_p256_adc(&c86, c85, x78, x74);
  uint64_t c87; const uint64_t x87 = fs_p256_adc(&c87, c86, x79, x75);
  const uint64_t m88 = fs_p256_mask(c87);
  const uint64_t x89 = x80 ^ (m88 & (x80 ^ x84));
  const uint64_t x90 = x81 ^ (m88 & (x81 ^ x85));
  const uint64_t x91 = x82 ^ (m88 & (x82 ^ x86));
  const uint64_t x92 = x83 ^ (m88 & (x83 ^ x87));
  out[0] = x89;
  out[1] = x90;
  out[2] = x91;
  out[3] = x92;
}

FS_P256_PORTABLE void fs_p256_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = FS_P256_APART(UINT64_C(0xffffffffffffffff) - a[0]);
  uint64_t c1; const uint64_t x1 = fs_p256_sbb(&c1, 0, UINT64_C(0xffffffff), a[1]);
  uint64_t c2; const uint64_t x2 = fs_p256_sbb(&c2, c1, 0, a[2]);
  uint64_t c3; const uint64_t x3 = fs_p256_sbb(&c3, c2, UINT64_C(0xffffffff00000001), a[3]);
  const uint64_t x4 = a[0] | a[1];
  const uint64_t x5 = x4 | a[2];
  const uint64_t x6 = x5 | a[3];
  const uint64_t x7 = fs_p256_is_nonzero(x6);
  const uint64_t m8 = fs_p256_mask(x7);
  const uint64_t x9 = a[0] ^ (m8 & (a[0] ^ x0));
  const uint64_t x10 = a[1] ^ (m8 & (a[1] ^ x1));
  const uint64_t x11 = a[2] ^ (m8 & (a[2] ^ x2));
  const uint64_t x12 = a[3] ^ (m8 & (a[3] ^ x3));
  out[0] = x9;
  out[1] = x10;
  out[2] = x11;
  out[3] = x12;
}

FS_P256_PORTABLE void fs_p256_to_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, a[0], 3);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, a[0], UINT64_C(0xfffffffbffffffff));
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = FS_P256_APART(h1 + c2);
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, a[0], UINT64_C(0xfffffffffffffffe));
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = FS_P256_APART(h4 + c5);
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, a[0], UINT64_C(0x4fffffffd));
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = FS_P256_APART(h7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, x0, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = fs_p256_sbb(&c11, 0, x0, x10);
  uint64_t c12; const uint64_t x12 = fs_p256_sbb(&c12, c11, x0, h10);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x2, x10);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x5, h10);
  uint64_t c15; const uint64_t x15 = fs_p256_adc(&c15, c14, x8, x11);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, c15, x9, x12);
  const uint64_t x17 = fs_p256_barrier(c16);
  uint64_t h18; const uint64_t x18 = fs_p256_mulx(&h18, a[1], 3);
  uint64_t c19; const uint64_t x19 = fs_p256_adc(&c19, 0, x18, x13);
  const uint64_t x20 = FS_P256_APART(h18 + c19);
  uint64_t h21; const uint64_t x21 = fs_p256_mulx(&h21, a[1], UINT64_C(0xfffffffbffffffff));
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, 0, x21, x14);
  const uint64_t x23 = FS_P256_APART(h21 + c22);
  uint64_t c24; const uint64_t x24 = fs_p256_adc(&c24, 0, x22, x20);
  const uint64_t x25 = FS_P256_APART(x23 + c24);
  uint64_t h26; const uint64_t x26 = fs_p256_mulx(&h26, a[1], UINT64_C(0xfffffffffffffffe));
  uint64_t c27; const uint64_t x27 = fs_p256_adc(&c27, 0, x26, x15);
  const uint64_t x28 = FS_P256_APART(h26 + c27);
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x27, x25);
  const uint64_t x30 = FS_P256_APART(x28 + c29);
  uint64_t h31; const uint64_t x31 = fs_p256_mulx(&h31, a[1], UINT64_C(0x4fffffffd));
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, 0, x31, x16);
  const uint64_t x33 = FS_P256_APART(h31 + c32);
  uint64_t c34; const uint64_t x34 = fs_p256_adc(&c34, 0, x32, x30);
  const uint64_t x35 = FS_P256_APART(x33 + c34);
  const uint64_t x36 = FS_P256_APART(x17 + x35);
  uint64_t h37; const uint64_t x37 = fs_p256_mulx(&h37, x19, UINT64_C(0x100000000));
  uint64_t c38; const uint64_t x38 = fs_p256_sbb(&c38, 0, x19, x37);
  uint64_t c39; const uint64_t x39 = fs_p256_sbb(&c39, c38, x19, h37);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x24, x37);
  uint64_t c41; const uint64_t x41 = fs_p256_adc(&c41, c40, x29, h37);
  uint64_t c42; const uint64_t x42 = fs_p256_adc(&c42, c41, x34, x38);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, c42, x36, x39);
  const uint64_t x44 = fs_p256_barrier(c43);
  uint64_t h45; const uint64_t x45 = fs_p256_mulx(&h45, a[2], 3);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, 0, x45, x40);
  const uint64_t x47 = FS_P256_APART(h45 + c46);
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, a[2], UINT64_C(0xfffffffbffffffff));
  uint64_t c49; const uint64_t x49 = fs_p256_adc(&c49, 0, x48, x41);
  const uint64_t x50 = FS_P256_APART(h48 + c49);
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x49, x47);
  const uint64_t x52 = FS_P256_APART(x50 + c51);
  uint64_t h53; const uint64_t x53 = fs_p256_mulx(&h53, a[2], UINT64_C(0xfffffffffffffffe));
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = FS_P256_APART(h53 + c54);
  uint64_t c56; const uint64_t x56 = fs_p256_adc(&c56, 0, x54, x52);
  const uint64_t x57 = FS_P256_APART(x55 + c56);
  uint64_t h58; const uint64_t x58 = fs_p256_mulx(&h58, a[2], UINT64_C(0x4fffffffd));
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, 0, x58, x43);
  const uint64_t x60 = FS_P256_APART(h58 + c59);
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, 0, x59, x57);
  const uint64_t x62 = FS_P256_APART(x60 + c61);
  const uint64_t x63 = FS_P256_APART(x44 + x62);
  uint64_t h64; const uint64_t x64 = fs_p256_mulx(&h64, x46, UINT64_C(0x100000000));
  uint64_t c65; const uint64_t x65 = fs_p256_sbb(&c65, 0, x46, x64);
  uint64_t c66; const uint64_t x66 = fs_p256_sbb(&c66, c65, x46, h64);
  uint64_t c67; const uint64_t x67 = fs_p256_adc(&c67, 0, x51, x64);
  uint64_t c68; const uint64_t x68 = fs_p256_adc(&c68, c67, x56, h64);
  uint64_t c69; const uint64_t x69 = fs_p256_adc(&c69, c68, x61, x65);
  uint64_t c70; const uint64_t x70 = fs_p256_adc(&c70, c69, x63, x66);
  const uint64_t x71 = fs_p256_barrier(c70);
  uint64_t h72; const uint64_t x72 = fs_p256_mulx(&h72, a[3], 3);
  uint64_t c73; const uint64_t x73 = fs_p256_adc(&c73, 0, x72, x67);
  const uint64_t x74 = FS_P256_APART(h72 + c73);
  uint64_t h75; const uint64_t x75 = fs_p256_mulx(&h75, a[3], UINT64_C(0xfffffffbffffffff));
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x75, x68);
  const uint64_t x77 = FS_P256_APART(h75 + c76);
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, 0, x76, x74);
  const uint64_t x79 = FS_P256_APART(x77 + c78);
  uint64_t h80; const uint64_t x80 = fs_p256_mulx(&h80, a[3], UINT64_C(0xfffffffffffffffe));
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, 0, x80, x69);
  const uint64_t x82 = FS_P256_APART(h80 + c81);
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, 0, x81, x79);
  const uint64_t x84 = FS_P256_APART(x82 + c83);
  uint64_t h85; const uint64_t x85 = fs_p256_mulx(&h85, a[3], UINT64_C(0x4fffffffd));
  uint64_t c86; const uint64_t x86 = fs_p256_adc(&c86, 0, x85, x70);
  const uint64_t x87 = FS_P256_APART(h85 + c86);
  uint64_t c88; const uint64_t x88 = fs_p256_adc(&c88, 0, x86, x84);
  const uint64_t x89 = FS_P256_APART(x87 + c88);
  const uint64_t x90 = FS_P256_APART(x71 + x89);
  uint64_t h91; const uint64_t x91 = fs_p256_mulx(&h91, x73, UINT64_C(0x100000000));
  uint64_t c92; const uint64_t x92 = fs_p256_sbb(&c92, 0, x73, x91);
  uint64_t c93; const uint64_t x93 = fs_p256_sbb(&c93, c92, x73, h91);
  uint64_t c94; const uint64_t x94 = fs_p256_adc(&c94, 0, x78, x91);
  uint64_t c95; const uint64_t x95 = fs_p256_adc(&c95, c94, x83, h91);
  uint64_t c96; const uint64_t x96 = fs_p256_adc(&c96, c95, x88, x92);
  uint64_t c97; const uint64_t x97 = fs_p256_adc(&c97, c96, x90, x93);
  const uint64_t x98 = fs_p256_barrier(c97);
  uint64_t c99; const uint64_t x99 = fs_p256_sbb(&c99, 0, x94, UINT64_C(0xffffffffffffffff));
  uint64_t c100; const uint64_t x100 = fs_p256_sbb(&c100, c99, x95, UINT64_C(0xffffffff));
  uint64_t c101; const uint64_t x101 = fs_p256_sbb(&c101, c100, x96, 0);
  uint64_t c102; const uint64_t x102 = fs_p256_sbb(&c102, c101, x97, UINT64_C(0xffffffff00000001));
  const uint64_t x103 = fs_p256_barrier(c102);
  uint64_t c104; (void)fs_p256_sbb(&c104, x103, x98, 0);
  const uint64_t m105 = fs_p256_mask(c104);
  const uint64_t x106 = x99 ^ (m105 & (x99 ^ x94));
  const uint64_t x107 = x100 ^ (m105 & (x100 ^ x95));
  const uint64_t x108 = x101 ^ (m105 & (x101 ^ x96));
  const uint64_t x109 = x102 ^ (m105 & (x102 ^ x97));
  out[0] = x106;
  out[1] = x107;
  out[2] = x108;
  out[3] = x109;
}

FS_P256_PORTABLE void fs_p256_from_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = fs_p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = FS_P256_APART(h0 + c1);
  uint64_t c3; const uint64_t x3 = fs_p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = fs_p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = fs_p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = fs_p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = FS_P256_APART(h5 + c6);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = FS_P256_APART(x7 + c8);
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = FS_P256_APART(h10 + c11);
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = fs_p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = FS_P256_APART(h15 + c16);
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = FS_P256_APART(x17 + c18);
  uint64_t h20; const uint64_t x20 = fs_p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = FS_P256_APART(h20 + c21);
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = FS_P256_APART(h25 + c26);
  uint64_t c28; const uint64_t x28 = fs_p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = FS_P256_APART(x27 + c28);
  uint64_t h30; const uint64_t x30 = fs_p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = FS_P256_APART(h30 + c31);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = FS_P256_APART(h35 + c36);
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = FS_P256_APART(x37 + c38);
  out[0] = x31;
  out[1] = x33;
  out[2] = x38;
  out[3] = x39;
}

#else /* assembly */

#if defined(__ELF__) || defined(__APPLE__)
#define FS_P256_HIDDEN __attribute__((visibility("hidden")))
#else
#define FS_P256_HIDDEN
#endif
#if defined(__cplusplus)
#define FS_P256_EXTERN extern "C" FS_P256_HIDDEN
#else
#define FS_P256_EXTERN extern FS_P256_HIDDEN
#endif
#if defined(FS_P256_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define FS_P256_KERNEL FS_P256_EXTERN __attribute__((ms_abi))
#else
#define FS_P256_KERNEL FS_P256_EXTERN
#endif
#if !defined(FS_P256_EXTERNAL_ASSEMBLY)
#define FS_P256_SYMBOL(name, embedded) __asm__(#embedded)
#elif defined(FIELDSMITH_PREFIX)
#define FS_P256_QUOTE(text) #text
#define FS_P256_TEXT(macro) FS_P256_QUOTE(macro)
#define FS_P256_SYMBOL(name, embedded) __asm__(FS_P256_TEXT(__USER_LABEL_PREFIX__) FS_P256_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FS_P256_SYMBOL(name, embedded)
#endif

FS_P256_KERNEL void fs_p256_double_adx(uint64_t result[12], const uint64_t point[12])
    FS_P256_SYMBOL(fs_p256_double_adx, fs_p256_double_adx_5a5b91e71510);
FS_P256_KERNEL void fs_p256_double_baseline(uint64_t result[12], const uint64_t point[12])
    FS_P256_SYMBOL(fs_p256_double_baseline, fs_p256_double_baseline_285bc809ee00);
FS_P256_KERNEL void fs_p256_add_adx(uint64_t result[12], const uint64_t point[12], const uint64_t other[12])
    FS_P256_SYMBOL(fs_p256_add_adx, fs_p256_add_adx_da2dbbef745b);
FS_P256_KERNEL void fs_p256_add_baseline(uint64_t result[12], const uint64_t point[12], const uint64_t other[12])
    FS_P256_SYMBOL(fs_p256_add_baseline, fs_p256_add_baseline_9be4aeae80de);
FS_P256_KERNEL void fs_p256_add_affine_adx(uint64_t result[12], const uint64_t point[12], const uint64_t other[8])
    FS_P256_SYMBOL(fs_p256_add_affine_adx, fs_p256_add_affine_adx_e1ab43c39c1f);
FS_P256_KERNEL void fs_p256_add_affine_baseline(uint64_t result[12], const uint64_t point[12], const uint64_t other[8])
    FS_P256_SYMBOL(fs_p256_add_affine_baseline, fs_p256_add_affine_baseline_73e926ad44e2);
FS_P256_KERNEL void fs_p256_right_side_adx(uint64_t square[4], const uint64_t x[4])
    FS_P256_SYMBOL(fs_p256_right_side_adx, fs_p256_right_side_adx_341a1dad405b);
FS_P256_KERNEL void fs_p256_right_side_baseline(uint64_t square[4], const uint64_t x[4])
    FS_P256_SYMBOL(fs_p256_right_side_baseline, fs_p256_right_side_baseline_84c5869f687a);
FS_P256_KERNEL void fs_p256_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_P256_SYMBOL(fs_p256_mul_adx, fs_p256_mul_adx_416f66a26fa8);
FS_P256_KERNEL void fs_p256_mul_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_P256_SYMBOL(fs_p256_mul_baseline, fs_p256_mul_baseline_1f677d653ac9);
FS_P256_KERNEL void fs_p256_square_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_square_adx, fs_p256_square_adx_81a72f886c86);
FS_P256_KERNEL void fs_p256_square_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_square_baseline, fs_p256_square_baseline_00ca3d75c4df);
FS_P256_KERNEL void fs_p256_neg_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_neg_adx, fs_p256_neg_adx_5de6ecc401b6);
FS_P256_KERNEL void fs_p256_neg_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_neg_baseline, fs_p256_neg_baseline_913222a7e0a3);
FS_P256_KERNEL void fs_p256_to_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_to_montgomery_adx, fs_p256_to_montgomery_adx_fed855a43d97);
FS_P256_KERNEL void fs_p256_to_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_to_montgomery_baseline, fs_p256_to_montgomery_baseline_83435479de09);
FS_P256_KERNEL void fs_p256_from_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_from_montgomery_adx, fs_p256_from_montgomery_adx_22e229a033b2);
FS_P256_KERNEL void fs_p256_from_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_from_montgomery_baseline, fs_p256_from_montgomery_baseline_0319f9a6cc98);

#if !defined(FS_P256_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#define FS_P256_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define FS_P256_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_double_adx_5a5b91e71510\n"
    ".pushsection .text.fs_p256_double_adx_5a5b91e71510,\"axG\",@progbits,fs_p256_double_adx_5a5b91e71510,comdat\n"
    ".weak fs_p256_double_adx_5a5b91e71510\n"
    ".hidden fs_p256_double_adx_5a5b91e71510\n"
    ".type fs_p256_double_adx_5a5b91e71510, @function\n"
    ".p2align 6\n"
    "fs_p256_double_adx_5a5b91e71510:\n"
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
    "subq    $112, %rsp\n"
    ".cfi_def_cfa %rsp, 168\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   64(%rsi), %rax, %rcx\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   72(%rsi), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r9\n"
    "mulxq   88(%rsi), %rax, %r11\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   72(%rsi), %rbx, %rbp\n"
    "adcxq   %rbx, %rax\n"
    "movq    88(%rsi), %rdx\n"
    "movq    72(%rsi), %rbx\n"
    "mulxq   %rbx, %r12, %r13\n"
    "mulxq   %rdx, %r14, %r15\n"
    "adoxq   %r8, %r8\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %r10, %r13\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   80(%rsi), %rbp, %rdi\n"
    "clc\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   %r9, %r9\n"
    "adcxq   %r11, %r12\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   %rdx, %rcx, %r11\n"
    "adoxq   %rax, %rax\n"
    "movq    %rbx, %rdx\n"
    "movq    %r14, 8(%rsp)\n"
    "mulxq   %rdx, %r10, %r14\n"
    "adcxq   %r13, %rbp\n"
    "adoxq   %r12, %r12\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %r13\n"
    "adcxq   %r13, %rdi\n"
    "adoxq   %rbp, %rbp\n"
    "adoxq   %rdi, %rdi\n"
    "adoxq   %r13, %r15\n"
    "clc\n"
    "adcxq   %r8, %r11\n"
    "adcq    %r9, %r10\n"
    "adcq    %r14, %rax\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants+8(%rip), %r8\n"
    "shlxq   %r8, %rcx, %r9\n"
    "shrxq   %r8, %rcx, %r14\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   %rdx, %rbx, %r8\n"
    "adcxq   %r12, %rbx\n"
    "adcq    %r8, %rbp\n"
    "adcq    8(%rsp), %rdi\n"
    "adcq    $0, %r15\n"
    "movq    %rcx, %r8\n"
    "subq    %r9, %r8\n"
    "sbbq    %r14, %rcx\n"
    "clc\n"
    "adcxq   %r11, %r9\n"
    "adcxq   %r10, %r14\n"
    "adcxq   %r8, %rax\n"
    "movl    $32, %r8d\n"
    "shlxq   %r8, %r9, %r10\n"
    "shrxq   %r8, %r9, %r11\n"
    "adcq    $0, %rcx\n"
    "movq    %r9, %r12\n"
    "subq    %r10, %r12\n"
    "sbbq    %r11, %r9\n"
    "addq    %r14, %r10\n"
    "adcxq   %rax, %r11\n"
    "adcq    %rcx, %r12\n"
    "adcxq   %r13, %r9\n"
    "shlxq   %r8, %r10, %rax\n"
    "shrxq   %r8, %r10, %rcx\n"
    "movq    %r10, %r14\n"
    "subq    %rax, %r14\n"
    "sbbq    %rcx, %r10\n"
    "addq    %r11, %rax\n"
    "shlxq   %r8, %rax, %r11\n"
    "shrxq   %r8, %rax, %rdx\n"
    "adcq    %r12, %rcx\n"
    "adcq    %r9, %r14\n"
    "adcxq   %r13, %r10\n"
    "movq    %rax, %r9\n"
    "subq    %r11, %r9\n"
    "sbbq    %rdx, %rax\n"
    "addq    %rcx, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcxq   %r10, %r9\n"
    "adcq    $0, %rax\n"
    "addq    %rbx, %r11\n"
    "adcq    %r14, %rbp\n"
    "adcxq   %r9, %rdi\n"
    "adcq    %rax, %r15\n"
    "movq    %r13, %rax\n"
    "adcq    $0, %rax\n"
    "movq    %r11, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbp, %rbx\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+16(%rip), %rbx\n"
    "movq    %rdi, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %r15, %r10\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+24(%rip), %r10\n"
    "sbbq    $0, %rax\n"
    "cmovncq %r9, %rdi\n"
    "cmovcq  %r15, %r10\n"
    "cmovncq %rcx, %r11\n"
    "cmovncq %rbx, %rbp\n"
    "movq    (%rsi), %rax\n"
    "subq    %r11, %rax\n"
    "movq    8(%rsi), %rcx\n"
    "sbbq    %rbp, %rcx\n"
    "movq    16(%rsi), %rbx\n"
    "sbbq    %rdi, %rbx\n"
    "movq    24(%rsi), %r9\n"
    "sbbq    %r10, %r9\n"
    "sbbq    %r12, %r12\n"
    "movl    %r12d, %r14d\n"
    "movq    $0xffffffff00000001, %r15\n"
    "andq    %r12, %r15\n"
    "addq    %r12, %rax\n"
    "adcq    %rcx, %r14\n"
    "adcq    $0, %rbx\n"
    "adcxq   %r9, %r15\n"
    "addq    (%rsi), %r11\n"
    "adcxq   8(%rsi), %rbp\n"
    "adcq    16(%rsi), %rdi\n"
    "adcxq   24(%rsi), %r10\n"
    "sbbq    %rcx, %rcx\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rcx, %r9\n"
    "movl    %ecx, %r12d\n"
    "subq    %rcx, %r11\n"
    "sbbq    %r12, %rbp\n"
    "sbbq    $0, %rdi\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   48(%rsi), %rcx, %r12\n"
    "sbbq    %r9, %r10\n"
    "mulxq   40(%rsi), %r9, %r8\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rcx, %r8\n"
    "movq    %r10, 8(%rsp)\n"
    "mulxq   56(%rsi), %rcx, %r10\n"
    "movq    48(%rsi), %rdx\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    %r15, 24(%rsp)\n"
    "mulxq   40(%rsi), %rdi, %r15\n"
    "adcxq   %rcx, %rdi\n"
    "movq    56(%rsi), %rdx\n"
    "movq    40(%rsi), %rcx\n"
    "movq    %rbp, 32(%rsp)\n"
    "movq    %r14, 40(%rsp)\n"
    "mulxq   %rcx, %rbp, %r14\n"
    "adoxq   %rdi, %r12\n"
    "adcxq   %r15, %rbp\n"
    "movq    48(%rsi), %rdi\n"
    "movq    %rbx, 48(%rsp)\n"
    "mulxq   %rdi, %r15, %rbx\n"
    "adcxq   %r13, %r14\n"
    "adoxq   %r10, %rbp\n"
    "adoxq   %r15, %r14\n"
    "adoxq   %r13, %rbx\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %r9, %r9\n"
    "adoxq   %r8, %r8\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   %rdx, %r10, %r15\n"
    "adcxq   %r9, %r15\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdx, %r9, %r13\n"
    "adoxq   %r12, %r12\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %rbp, %rbp\n"
    "adoxq   %r14, %r14\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %rdx, %r8, %rcx\n"
    "adoxq   %rbx, %rbx\n"
    "adcxq   %r12, %r13\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r14, %rcx\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   %rdx, %r8, %r12\n"
    "adoxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %r12\n"
    "adcq    %r8, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants+8(%rip), %r8\n"
    "shlxq   %r8, %r10, %r14\n"
    "shrxq   %r8, %r10, %rdx\n"
    "movq    %r10, %rdi\n"
    "subq    %r14, %rdi\n"
    "sbbq    %rdx, %r10\n"
    "addq    %r15, %r14\n"
    "adcq    %rdx, %r9\n"
    "movq    $0x100000000, %rdx\n"
    "movq    %rsi, 56(%rsp)\n"
    "mulxq   %r14, %r15, %rsi\n"
    "adcxq   %r13, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %r14, %r13\n"
    "subq    %r15, %r13\n"
    "sbbq    %rsi, %r14\n"
    "clc\n"
    "adcxq   %r15, %r9\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r13, %r10\n"
    "adcq    $0, %r14\n"
    "shlxq   %r8, %r9, %rdi\n"
    "shrxq   %r8, %r9, %r13\n"
    "movq    %r9, %r15\n"
    "subq    %rdi, %r15\n"
    "sbbq    %r13, %r9\n"
    "addq    %rsi, %rdi\n"
    "adcq    %r10, %r13\n"
    "adcxq   %r14, %r15\n"
    "adcq    $0, %r9\n"
    "shlxq   %r8, %rdi, %rsi\n"
    "shrxq   %r8, %rdi, %r10\n"
    "movq    %rdi, %r14\n"
    "subq    %rsi, %r14\n"
    "sbbq    %r10, %rdi\n"
    "addq    %rsi, %r13\n"
    "adcxq   %r15, %r10\n"
    "adcxq   %r14, %r9\n"
    "adcxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %rdi\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r13, %rbp\n"
    "movq    %r11, %rdx\n"
    "mulxq   %rax, %r13, %r14\n"
    "adoxq   %r10, %rcx\n"
    "adoxq   %r9, %rbx\n"
    "adoxq   %r12, %rdi\n"
    "movl    $0, %r9d\n"
    "seto    %r9b\n"
    "movq    %rbp, %r10\n"
    "subq    $-1, %r10\n"
    "movq    %rcx, %r12\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+16(%rip), %r12\n"
    "movq    %rbx, %r15\n"
    "sbbq    $0, %r15\n"
    "movq    %rdi, %r8\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+24(%rip), %r8\n"
    "sbbq    $0, %r9\n"
    "cmovncq %r10, %rbp\n"
    "cmovncq %r12, %rcx\n"
    "cmovncq %r15, %rbx\n"
    "mulxq   48(%rsp), %r9, %r10\n"
    "mulxq   40(%rsp), %r12, %r15\n"
    "cmovncq %r8, %rdi\n"
    "addq    %r12, %r14\n"
    "movq    %rax, %rdx\n"
    "mulxq   32(%rsp), %r8, %r12\n"
    "adcxq   %r15, %r9\n"
    "movl    $32, %r15d\n"
    "movq    %rdi, 64(%rsp)\n"
    "shlxq   %r15, %r13, %rdi\n"
    "movq    %rbx, 72(%rsp)\n"
    "shrxq   %r15, %r13, %rbx\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rcx, 80(%rsp)\n"
    "mulxq   %r11, %r11, %rcx\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %r13, %r11\n"
    "subq    %rdi, %r11\n"
    "sbbq    %rbx, %r13\n"
    "addq    %rdi, %r14\n"
    "adcq    %r9, %rbx\n"
    "adcxq   %r10, %r11\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rdi, %r9\n"
    "adcq    %r13, %rcx\n"
    "movq    %rsi, %r10\n"
    "setc    %r10b\n"
    "movq    40(%rsp), %rdx\n"
    "movq    %rbp, 88(%rsp)\n"
    "mulxq   32(%rsp), %r13, %rbp\n"
    "xorl    %esi, %esi\n"
    "adoxq   %r8, %r14\n"
    "adoxq   %rbx, %r13\n"
    "adoxq   %r11, %rdi\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   24(%rsp), %rbx, %rdx\n"
    "adcxq   %r12, %r13\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %rbx, %rcx\n"
    "shlxq   %r15, %r14, %rbx\n"
    "shrxq   %r15, %r14, %rdi\n"
    "adoxq   %rsi, %r10\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %rdx, %r10\n"
    "movq    %r14, %rcx\n"
    "subq    %rbx, %rcx\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   24(%rsp), %r8, %r11\n"
    "sbbq    %rdi, %r14\n"
    "addq    %r13, %rbx\n"
    "adcq    %rbp, %rdi\n"
    "mulxq   %rax, %rbp, %r12\n"
    "adcxq   %rcx, %r9\n"
    "adcq    %r10, %r14\n"
    "movq    %rsi, %rcx\n"
    "setc    %cl\n"
    "xorl    %esi, %esi\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   40(%rsp), %rbp, %r10\n"
    "adoxq   %rbp, %rdi\n"
    "adcxq   %r12, %rdi\n"
    "mulxq   48(%rsp), %rbp, %rdx\n"
    "adoxq   %rbp, %r9\n"
    "adoxq   %r14, %r8\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %rdx, %r8\n"
    "adoxq   %rsi, %rcx\n"
    "adcxq   %r11, %rcx\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   %rax, %rbp, %r9\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rdx\n"
    "movq    %rdx, %r11\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   48(%rsp), %r12, %r13\n"
    "mulxq   24(%rsp), %r14, %rdx\n"
    "shlxq   %r15, %rbx, %rsi\n"
    "movq    %rdx, 8(%rsp)\n"
    "shrxq   %r15, %rbx, %rdx\n"
    "movq    %rbx, %r15\n"
    "subq    %rsi, %r15\n"
    "sbbq    %rdx, %rbx\n"
    "clc\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %rdx, %r10\n"
    "adcxq   %r8, %r15\n"
    "adcq    %rbx, %rcx\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "xorl    %esi, %esi\n"
    "adoxq   %rbp, %rdi\n"
    "adoxq   %rax, %r10\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %r15, %r11\n"
    "adoxq   %r14, %rcx\n"
    "adoxq   %rsi, %rbx\n"
    "adcq    %rcx, %r13\n"
    "adcq    8(%rsp), %rbx\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants+32(%rip), %rax\n"
    "mulq    %rdi\n"
    "movq    %rdi, %rcx\n"
    "subq    %rax, %rcx\n"
    "sbbq    %rdx, %rdi\n"
    "addq    %r9, %rax\n"
    "adcq    %rdx, %r11\n"
    "adcq    %r13, %rcx\n"
    "adcq    %rdi, %rbx\n"
    "movq    %rsi, %rbp\n"
    "setc    %bpl\n"
    "btl     $0, %ebp\n"
    "sbbq    %rdi, %rdi\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rdi, %rbp\n"
    "movl    %edi, %r8d\n"
    "subq    %rdi, %rax\n"
    "sbbq    %r8, %r11\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %rbp, %rbx\n"
    "movq    %rax, %rbp\n"
    "andq    $1, %rbp\n"
    "btl     $0, %ebp\n"
    "sbbq    %rdi, %rdi\n"
    "movl    %edi, %ebp\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rdi, %r8\n"
    "addq    %rax, %rdi\n"
    "adcxq   %r11, %rbp\n"
    "movq    %rsi, %r9\n"
    "adcxq   %rcx, %r9\n"
    "adcq    %rbx, %r8\n"
    "movq    %rsi, %r10\n"
    "adcxq   %r10, %r10\n"
    "movq    %r8, %r12\n"
    "shrq    $1, %r12\n"
    "shlq    $63, %r10\n"
    "addq    %r10, %r12\n"
    "movl    $1, %r10d\n"
    "shrxq   %r10, %rdi, %rdi\n"
    "movl    $63, %r13d\n"
    "shlxq   %r13, %rbp, %r14\n"
    "addq    %r14, %rdi\n"
    "addq    %rdi, %rax\n"
    "shrxq   %r10, %rbp, %rbp\n"
    "shlxq   %r13, %r9, %rdi\n"
    "leaq    (%rdi,%rbp,1), %rbp\n"
    "adcq    %rbp, %r11\n"
    "shrxq   %r10, %r9, %r9\n"
    "shlxq   %r13, %r8, %r8\n"
    "leaq    (%r9,%r8,1), %r9\n"
    "adcq    %r9, %rcx\n"
    "adcxq   %rbx, %r12\n"
    "adcxq   %rsi, %r10\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants+8(%rip), %rbx\n"
    "shlxq   %rbx, %r10, %rbp\n"
    "movq    %r10, %rdi\n"
    "subq    %rbp, %rdi\n"
    "movl    $1, %r8d\n"
    "btl     $0, %r8d\n"
    "sbbq    $0, %rbp\n"
    "negq    %r10\n"
    "subq    %r10, %rax\n"
    "sbbq    %rbp, %r11\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %rdi, %r12\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %edi\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rbp, %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    %r11, %rdi\n"
    "adcq    $0, %rcx\n"
    "adcxq   %r12, %r9\n"
    "movq    88(%rsp), %rdx\n"
    "movq    56(%rsp), %rax\n"
    "mulxq   (%rax), %r10, %r11\n"
    "mulxq   8(%rax), %r12, %r13\n"
    "addq    %r11, %r12\n"
    "mulxq   24(%rax), %r11, %r14\n"
    "mulxq   16(%rax), %r15, %r8\n"
    "adcq    %r13, %r15\n"
    "shlxq   %rbx, %r10, %r13\n"
    "shrxq   %rbx, %r10, %rdx\n"
    "adcxq   %r11, %r8\n"
    "adcq    $0, %r14\n"
    "movq    %r10, %r11\n"
    "subq    %r13, %r11\n"
    "sbbq    %rdx, %r10\n"
    "addq    %r12, %r13\n"
    "adcxq   %rdx, %r15\n"
    "adcxq   %r11, %r8\n"
    "movq    (%rax), %rdx\n"
    "mulxq   80(%rsp), %r11, %r12\n"
    "adcxq   %r10, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    80(%rsp), %rdx\n"
    "movq    %r9, 8(%rsp)\n"
    "xorl    %r9d, %r9d\n"
    "mulxq   8(%rax), %r10, %r9\n"
    "adcxq   %r11, %r13\n"
    "adcxq   %r15, %r10\n"
    "mulxq   16(%rax), %r11, %r15\n"
    "adcxq   %r8, %r11\n"
    "movq    %rcx, 16(%rsp)\n"
    "mulxq   24(%rax), %r8, %rcx\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r10, %r12\n"
    "adcxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %rsi\n"
    "adoxq   %r9, %r11\n"
    "adoxq   %r14, %r15\n"
    "adoxq   %rsi, %rcx\n"
    "shlxq   %rbx, %r13, %rsi\n"
    "shrxq   %rbx, %r13, %r8\n"
    "movq    %r13, %r9\n"
    "subq    %rsi, %r9\n"
    "sbbq    %r8, %r13\n"
    "addq    %r12, %rsi\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %r9, %r15\n"
    "adcxq   %r13, %rcx\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   (%rax), %r8, %r9\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r8, %rsi\n"
    "mulxq   8(%rax), %r8, %r13\n"
    "shlxq   %rbx, %rsi, %r14\n"
    "shrxq   %rbx, %rsi, %r12\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %r9, %r8\n"
    "mulxq   16(%rax), %r9, %r11\n"
    "adoxq   %r9, %r15\n"
    "adcxq   %r15, %r13\n"
    "mulxq   24(%rax), %r9, %r15\n"
    "adoxq   %r9, %rcx\n"
    "adcxq   %rcx, %r11\n"
    "movq    64(%rsp), %rdx\n"
    "movq    (%rax), %rcx\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "movl    $0, %ebx\n"
    "adoxq   %rbx, %r10\n"
    "adcq    %r15, %r10\n"
    "movq    %rsi, %r15\n"
    "subq    %r14, %r15\n"
    "sbbq    %r12, %rsi\n"
    "addq    %r8, %r14\n"
    "adcq    %r12, %r13\n"
    "mulxq   8(%rax), %r8, %r12\n"
    "adcxq   %r11, %r15\n"
    "adcq    %r10, %rsi\n"
    "setc    %bl\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %r14\n"
    "mulxq   16(%rax), %rcx, %r11\n"
    "adcxq   %r8, %r13\n"
    "adoxq   %r9, %r13\n"
    "adcxq   %rcx, %r15\n"
    "mulxq   24(%rax), %rcx, %r8\n"
    "adcxq   %rcx, %rsi\n"
    "adoxq   %r12, %r15\n"
    "adoxq   %rsi, %r11\n"
    "adcxq   %r10, %rbx\n"
    "movq    %r14, %rdx\n"
    "mulxq   .Lfs_p256_double_adx_5a5b91e71510_constants+32(%rip), %rcx, %rsi\n"
    "adoxq   %rbx, %r8\n"
    "movq    %r14, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rsi, %r14\n"
    "addq    %rcx, %r13\n"
    "adcq    %rsi, %r15\n"
    "adcq    %rbx, %r11\n"
    "adcq    %r14, %r8\n"
    "adcq    $0, %r10\n"
    "btl     $0, %r10d\n"
    "sbbq    %rcx, %rcx\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "andq    %rcx, %rbx\n"
    "subq    %rcx, %r13\n"
    "movl    %ecx, %ecx\n"
    "sbbq    %rcx, %r15\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rbx, %r8\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %rbp, %rcx, %rbx\n"
    "movq    %rax, %rsi\n"
    "movq    %rbp, %rax\n"
    "mulq    16(%rsp)\n"
    "movq    %rdx, %r9\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %rdi, %r10, %r12\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rax, %rbx\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   %rbp, %rax, %rsi\n"
    "adcxq   %r10, %rax\n"
    "movq    %r8, 24(%rsp)\n"
    "mulxq   16(%rsp), %r10, %r8\n"
    "adoxq   %r9, %rax\n"
    "movq    %r11, 32(%rsp)\n"
    "mulxq   %rdi, %r9, %r11\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %r14, %r11\n"
    "adoxq   %rsi, %r9\n"
    "adoxq   %r11, %r10\n"
    "adoxq   %r14, %r8\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %rbx, %rbx\n"
    "adcxq   %rax, %rax\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rdx, %rsi, %r11\n"
    "adoxq   %r11, %rcx\n"
    "movq    %rdi, %rdx\n"
    "mulxq   %rdx, %r11, %r12\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   %r12, %rax\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r10, %r10\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %rdx, %rbx, %r12\n"
    "adoxq   %r9, %rbx\n"
    "movq    8(%rsp), %rdx\n"
    "movq    %rdi, 40(%rsp)\n"
    "mulxq   %rdx, %r9, %rdi\n"
    "adoxq   %r12, %r10\n"
    "movl    $32, %r12d\n"
    "shlxq   %r12, %rsi, %rdx\n"
    "movq    %rbp, 48(%rsp)\n"
    "shrxq   %r12, %rsi, %rbp\n"
    "adcxq   %r8, %r8\n"
    "adoxq   %r8, %r9\n"
    "adcxq   %r14, %rdi\n"
    "adoxq   %r14, %rdi\n"
    "movq    %rsi, %r8\n"
    "subq    %rdx, %r8\n"
    "sbbq    %rbp, %rsi\n"
    "addq    %rdx, %rcx\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %r8, %rax\n"
    "shlxq   %r12, %rcx, %rbp\n"
    "shrxq   %r12, %rcx, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %r8, %rcx\n"
    "addq    %r11, %rbp\n"
    "adcxq   %r8, %rax\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rcx\n"
    "shlxq   %r12, %rbp, %r8\n"
    "shrxq   %r12, %rbp, %r11\n"
    "movq    %rbp, %rdx\n"
    "subq    %r8, %rdx\n"
    "sbbq    %r11, %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    %r11, %rsi\n"
    "adcq    %rdx, %rcx\n"
    "shlxq   %r12, %r8, %rax\n"
    "shrxq   %r12, %r8, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %r11, %r8\n"
    "addq    %rax, %rsi\n"
    "adcq    %r11, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "addq    %rbx, %rsi\n"
    "adcxq   %r10, %rcx\n"
    "adcq    %rbp, %r9\n"
    "adcq    %rdi, %r8\n"
    "movq    %r14, %rax\n"
    "adcq    $0, %rax\n"
    "movq    %r13, %rbx\n"
    "addq    %r13, %rbx\n"
    "movq    %r15, %rbp\n"
    "adcq    %r15, %rbp\n"
    "movq    32(%rsp), %rdi\n"
    "adcxq   32(%rsp), %rdi\n"
    "movq    24(%rsp), %r10\n"
    "adcxq   24(%rsp), %r10\n"
    "adcq    $0, %r14\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants+40(%rip), %r11\n"
    "subq    %rbx, %r11\n"
    "movq    $0x2ffffffff, %rbx\n"
    "sbbq    %rbp, %rbx\n"
    "movl    $0, %ebp\n"
    "sbbq    %rdi, %rbp\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants+48(%rip), %rdi\n"
    "sbbq    %r10, %rdi\n"
    "movl    $2, %r10d\n"
    "sbbq    %r14, %r10\n"
    "addq    %r11, %rsi\n"
    "adcxq   %rcx, %rbx\n"
    "adcq    %rbp, %r9\n"
    "adcq    %rdi, %r8\n"
    "adcq    %rax, %r10\n"
    "addq    $1, %r10\n"
    "movq    %r10, %rax\n"
    "negq    %rax\n"
    "shlxq   %r12, %r10, %rcx\n"
    "movl    $1, %ebp\n"
    "btl     $0, %ebp\n"
    "movq    %rcx, %rdi\n"
    "sbbq    $0, %rdi\n"
    "subq    %rcx, %r10\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdi, %rbx\n"
    "sbbq    $0, %r9\n"
    "sbbq    %r10, %r8\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rax, %rbp\n"
    "movq    56(%rsp), %rdi\n"
    "movq    40(%rdi), %rdx\n"
    "mulxq   64(%rdi), %r10, %r11\n"
    "addq    %rax, %rsi\n"
    "adcq    %rbx, %rcx\n"
    "adcq    $0, %r9\n"
    "adcq    %rbp, %r8\n"
    "subq    %rsi, %r13\n"
    "sbbq    %rcx, %r15\n"
    "movq    32(%rsp), %rbx\n"
    "sbbq    %r9, %rbx\n"
    "movq    (%rsp), %rbp\n"
    "movq    %r9, 16(%rbp)\n"
    "movq    24(%rsp), %r9\n"
    "sbbq    %r8, %r9\n"
    "sbbq    %r14, %r14\n"
    "movq    $0xffffffff00000001, %rax\n"
    "andq    %r14, %rax\n"
    "movq    %r8, 24(%rbp)\n"
    "addq    %r14, %r13\n"
    "movl    %r14d, %r14d\n"
    "movq    %rcx, 8(%rbp)\n"
    "adcq    %r14, %r15\n"
    "adcxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %rbx\n"
    "adcq    %rax, %r9\n"
    "movq    32(%rdi), %rax\n"
    "mulq    64(%rdi)\n"
    "shlxq   %r12, %rax, %rcx\n"
    "shrxq   %r12, %rax, %r8\n"
    "movq    %rdx, %r14\n"
    "movq    64(%rdi), %rdx\n"
    "movq    %r9, 24(%rsp)\n"
    "xorl    %r12d, %r12d\n"
    "mulxq   48(%rdi), %r9, %r12\n"
    "adcxq   %r10, %r14\n"
    "adcxq   %r9, %r11\n"
    "mulxq   56(%rdi), %r9, %rdx\n"
    "adcxq   %r9, %r12\n"
    "adcxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %rdx\n"
    "movq    %rax, %r9\n"
    "subq    %rcx, %r9\n"
    "sbbq    %r8, %rax\n"
    "clc\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %r9, %r12\n"
    "adcxq   %rdx, %rax\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    72(%rdi), %rdx\n"
    "mulxq   48(%rdi), %r9, %r10\n"
    "movq    %r15, 32(%rsp)\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   32(%rdi), %r14, %r15\n"
    "adoxq   %r14, %rcx\n"
    "movq    40(%rdi), %r14\n"
    "movq    %r13, 96(%rsp)\n"
    "movq    %rbx, 104(%rsp)\n"
    "mulxq   %r14, %r13, %rbx\n"
    "adoxq   %r11, %r13\n"
    "adoxq   %r9, %r12\n"
    "movl    $32, %r9d\n"
    "shlxq   %r9, %rcx, %r11\n"
    "shrxq   %r9, %rcx, %r14\n"
    "adcxq   %r13, %r15\n"
    "mulxq   56(%rdi), %r13, %rdx\n"
    "adoxq   %r13, %rax\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %r10, %rax\n"
    "movq    %rdx, %r10\n"
    "movq    80(%rdi), %rdx\n"
    "mulxq   32(%rdi), %r12, %r13\n"
    "movq    .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %r9\n"
    "adoxq   %r9, %r8\n"
    "adcq    %r8, %r10\n"
    "movq    %rcx, %r8\n"
    "subq    %r11, %r8\n"
    "movq    %rsi, (%rbp)\n"
    "sbbq    %r14, %rcx\n"
    "mulxq   48(%rdi), %rsi, %rbp\n"
    "addq    %r15, %r11\n"
    "adcxq   %r14, %rbx\n"
    "adcq    %r8, %rax\n"
    "adcq    %r10, %rcx\n"
    "setc    %r9b\n"
    "mulxq   40(%rdi), %r8, %r10\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %r11, %r12\n"
    "adoxq   %rbx, %r8\n"
    "adcxq   %r8, %r13\n"
    "mulxq   56(%rdi), %rbx, %r8\n"
    "movq    40(%rdi), %rdx\n"
    "movq    88(%rdi), %r11\n"
    "mulxq   %r11, %r15, %rdx\n"
    "adoxq   %rax, %rsi\n"
    "adoxq   %rbx, %rcx\n"
    "adcxq   %rsi, %r10\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, %r12, %rbx\n"
    "shrxq   %rax, %r12, %rsi\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r8, %r9\n"
    "movq    %r12, %rbp\n"
    "subq    %rbx, %rbp\n"
    "sbbq    %rsi, %r12\n"
    "clc\n"
    "adcxq   %r13, %rbx\n"
    "adcxq   %r10, %rsi\n"
    "adcxq   %rbp, %rcx\n"
    "adcq    %r9, %r12\n"
    "setc    %r14b\n"
    "movq    %rdx, %rbp\n"
    "movq    32(%rdi), %rdx\n"
    "mulxq   %r11, %r8, %r9\n"
    "movq    %r11, %rdx\n"
    "movq    56(%rdi), %r10\n"
    "mulxq   %r10, %r10, %r11\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %r8, %rbx\n"
    "adoxq   %r15, %rsi\n"
    "mulxq   48(%rdi), %r8, %rdx\n"
    "adoxq   %rcx, %r8\n"
    "adcxq   %rsi, %r9\n"
    "adoxq   %r12, %r10\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %rdx, %r10\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r11, %r14\n"
    "shlxq   %rax, %rbx, %rcx\n"
    "shrxq   %rax, %rbx, %rbp\n"
    "movq    %rbx, %rsi\n"
    "subq    %rcx, %rsi\n"
    "sbbq    %rbp, %rbx\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r9, %rcx\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %r10, %rsi\n"
    "adcxq   %r14, %rbx\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %rcx, %rdi\n"
    "subq    $-1, %rdi\n"
    "movq    %r8, %r9\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+16(%rip), %r9\n"
    "movq    %rsi, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    $0xffffffff00000001, %r11\n"
    "movq    %rbx, %r12\n"
    "sbbq    %r11, %r12\n"
    "sbbq    $0, %rbp\n"
    "cmovcq  %rbx, %r12\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   8(%rsp), %rbx, %rbp\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   48(%rsp), %r14, %r15\n"
    "mulxq   8(%rsp), %rax, %r11\n"
    "cmovncq %r10, %rsi\n"
    "cmovncq %r9, %r8\n"
    "mulxq   40(%rsp), %r9, %r10\n"
    "movq    32(%rsp), %rdx\n"
    "movq    %r14, 56(%rsp)\n"
    "mulxq   48(%rsp), %r14, %r13\n"
    "cmovncq %rdi, %rcx\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r9, %r15\n"
    "adoxq   %r14, %r15\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   16(%rsp), %r9, %rdx\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %rdx, %rax\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   40(%rsp), %r10, %r14\n"
    "movq    %r15, 96(%rsp)\n"
    "movq    (%rsp), %r15\n"
    "movq    %r12, 88(%r15)\n"
    "adoxq   %r10, %r9\n"
    "mulxq   16(%rsp), %r10, %r12\n"
    "adoxq   %r10, %rax\n"
    "movq    %rsi, 80(%r15)\n"
    "adcxq   %rdi, %r11\n"
    "clc\n"
    "adcxq   %r9, %r13\n"
    "mulxq   8(%rsp), %rsi, %r9\n"
    "adoxq   %r11, %rsi\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   16(%rsp), %r10, %r11\n"
    "adcxq   %rax, %r14\n"
    "adoxq   %rdi, %r9\n"
    "adcxq   %rsi, %r12\n"
    "movq    %rcx, 64(%r15)\n"
    "adcxq   %rdi, %r9\n"
    "movq    %r8, 72(%r15)\n"
    "mulxq   48(%rsp), %rax, %rcx\n"
    "mulxq   40(%rsp), %rsi, %rdx\n"
    "xorl    %edi, %edi\n"
    "adoxq   %r13, %rax\n"
    "adoxq   %rsi, %r14\n"
    "adcxq   %rcx, %r14\n"
    "adoxq   %r10, %r12\n"
    "adoxq   %r9, %rbx\n"
    "adoxq   %rdi, %rbp\n"
    "adcxq   %rdx, %r12\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   48(%rsp), %rcx, %rsi\n"
    "mulxq   16(%rsp), %r8, %r9\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %rdi, %rbp\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rcx, %r14\n"
    "mulxq   40(%rsp), %rcx, %rbx\n"
    "adcxq   %rcx, %r12\n"
    "adcxq   %r11, %r8\n"
    "mulxq   8(%rsp), %rcx, %r10\n"
    "adcxq   %rcx, %rbp\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   80(%rsp), %rcx, %r11\n"
    "adoxq   %r12, %rsi\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   64(%rsp), %r12, %r13\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   72(%rsp), %r15, %rsi\n"
    "adoxq   %rbx, %r8\n"
    "adoxq   %r9, %rbp\n"
    "adcxq   %rdi, %r10\n"
    "mulxq   80(%rsp), %rbx, %r9\n"
    "adoxq   %rdi, %r10\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r9, %r15\n"
    "adcxq   %r12, %rcx\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r9, %r12\n"
    "adoxq   %rcx, %rsi\n"
    "adcxq   %r11, %r9\n"
    "mulxq   72(%rsp), %rcx, %r11\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %r13, %r9\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   %rdx, %r13, %rdx\n"
    "adoxq   %r12, %rcx\n"
    "adoxq   %rdi, %r11\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rbx, %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "adcxq   %r15, %r15\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adoxq   %rdx, %r15\n"
    "adcxq   %rsi, %rsi\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rdi\n"
    "adcxq   %r9, %r9\n"
    "adoxq   %rsi, %r12\n"
    "adoxq   %rdx, %r9\n"
    "adcxq   %rcx, %rcx\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rsi\n"
    "adoxq   %rdi, %rcx\n"
    "adcxq   %r11, %r11\n"
    "adoxq   %rdx, %r11\n"
    "movl    $0, %edx\n"
    "adcxq   %rdx, %rsi\n"
    "adoxq   %rdx, %rsi\n"
    "movq    56(%rsp), %rdi\n"
    "subq    %r13, %rdi\n"
    "movq    96(%rsp), %r13\n"
    "sbbq    %rbx, %r13\n"
    "sbbq    %r15, %rax\n"
    "sbbq    %r12, %r14\n"
    "movq    8(%rsp), %rbx\n"
    "sbbq    %r9, %rbx\n"
    "sbbq    %rcx, %r8\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    %rsi, %r10\n"
    "sbbq    %rcx, %rcx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "movl    %ecx, %r9d\n"
    "movl    $32, %r11d\n"
    "shlxq   %r11, %rdi, %r12\n"
    "shrxq   %r11, %rdi, %r15\n"
    "movq    %rdi, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %r15, %rdi\n"
    "addq    %r13, %r12\n"
    "adcq    %r15, %rax\n"
    "shlxq   %r11, %r12, %r13\n"
    "shrxq   %r11, %r12, %r15\n"
    "adcxq   %r14, %rdx\n"
    "adcq    $0, %rdi\n"
    "movq    %r12, %r14\n"
    "subq    %r13, %r14\n"
    "sbbq    %r15, %r12\n"
    "addq    %r13, %rax\n"
    "adcxq   %r15, %rdx\n"
    "adcxq   %rdi, %r14\n"
    "adcxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %r12\n"
    "shlxq   %r11, %rax, %rdi\n"
    "shrxq   %r11, %rax, %r13\n"
    "movq    %rax, %r15\n"
    "subq    %rdi, %r15\n"
    "sbbq    %r13, %rax\n"
    "addq    %rdx, %rdi\n"
    "adcxq   %r13, %r14\n"
    "adcq    %r15, %r12\n"
    "shlxq   %r11, %rdi, %rdx\n"
    "shrxq   %r11, %rdi, %r13\n"
    "adcxq   .Lfs_p256_double_adx_5a5b91e71510_constants(%rip), %rax\n"
    "movq    %rdi, %r11\n"
    "subq    %rdx, %r11\n"
    "sbbq    %r13, %rdi\n"
    "addq    %r14, %rdx\n"
    "adcxq   %r12, %r13\n"
    "adcq    %rax, %r11\n"
    "adcq    $0, %rdi\n"
    "addq    %rbx, %rcx\n"
    "adcq    %r8, %r9\n"
    "adcq    $0, %rbp\n"
    "adcxq   %r10, %rsi\n"
    "addq    %rcx, %rdx\n"
    "adcq    %r9, %r13\n"
    "adcq    %r11, %rbp\n"
    "adcq    %rsi, %rdi\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rdx, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %r13, %rbx\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+16(%rip), %rbx\n"
    "movq    %rbp, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rdi, %r8\n"
    "sbbq    .Lfs_p256_double_adx_5a5b91e71510_constants+24(%rip), %r8\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rbp, %rsi\n"
    "cmovcq  %rdx, %rcx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 48(%rax)\n"
    "movq    %rcx, 32(%rax)\n"
    "cmovcq  %r13, %rbx\n"
    "cmovncq %r8, %rdi\n"
    "movq    %rdi, 56(%rax)\n"
    "movq    %rbx, 40(%rax)\n"
    "addq    $112, %rsp\n"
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
    ".size fs_p256_double_adx_5a5b91e71510, .-fs_p256_double_adx_5a5b91e71510\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_double_adx_5a5b91e71510,\"aG\",@progbits,fs_p256_double_adx_5a5b91e71510,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_double_adx_5a5b91e71510_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xfffffffffffffffd\n"
    ".quad 0xfffffffd00000003\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_double_baseline_285bc809ee00\n"
    ".pushsection .text.fs_p256_double_baseline_285bc809ee00,\"axG\",@progbits,fs_p256_double_baseline_285bc809ee00,comdat\n"
    ".weak fs_p256_double_baseline_285bc809ee00\n"
    ".hidden fs_p256_double_baseline_285bc809ee00\n"
    ".type fs_p256_double_baseline_285bc809ee00, @function\n"
    ".p2align 6\n"
    "fs_p256_double_baseline_285bc809ee00:\n"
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
    "subq    $80, %rsp\n"
    ".cfi_def_cfa %rsp, 136\n"
    "movq    64(%rsi), %rax\n"
    "mulq    80(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rax\n"
    "movq    %rax, %r9\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    64(%rsi)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %r11\n"
    "movq    64(%rsi), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "movq    80(%rsi), %rbp\n"
    "mulq    %rbp\n"
    "movq    %rax, %r12\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    88(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r11\n"
    "adcq    %rcx, %rcx\n"
    "adcq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %r11, %r10\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    %r9, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r9, %r15\n"
    "subq    %rax, %r15\n"
    "sbbq    %rdx, %r9\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "adcq    %r15, %r12\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %r15\n"
    "shlq    $32, %r15\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %rcx, %r15\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    88(%rsi), %rax\n"
    "mulq    %rax\n"
    "movq    %rax, %rcx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "addq    %r14, %rcx\n"
    "adcq    $0, %rdi\n"
    "movq    %r15, %r14\n"
    "shlq    $32, %r14\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %r14, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %rcx, %r11\n"
    "adcq    $0, %rdi\n"
    "addq    %r12, %r14\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    %r14, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r14, %r12\n"
    "shrq    $32, %r12\n"
    "movq    %r14, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %r12, %r14\n"
    "addq    %rcx, %r9\n"
    "adcq    %r12, %r10\n"
    "adcq    %rax, %r15\n"
    "adcq    $0, %r14\n"
    "movq    %r13, %rcx\n"
    "addq    $1, %rcx\n"
    "leaq    (%r8,%rdi,1), %r8\n"
    "movq    $0xffffffff00000000, %rdi\n"
    "adcq    %rbx, %rdi\n"
    "movq    %r11, %r12\n"
    "adcq    $-1, %r12\n"
    "movl    $0xfffffffe, %eax\n"
    "adcq    %r8, %rax\n"
    "addq    %r9, %rcx\n"
    "adcq    %r10, %rdi\n"
    "adcq    %r15, %r12\n"
    "adcq    %r14, %rax\n"
    "movl    $0, %edx\n"
    "setc    %dl\n"
    "addq    %r9, %r13\n"
    "adcq    %rbx, %r10\n"
    "adcq    %r15, %r11\n"
    "adcq    %r8, %r14\n"
    "testq   %rdx, %rdx\n"
    "cmovnzq %r12, %r11\n"
    "cmovzq  %r10, %rdi\n"
    "cmovzq  %r13, %rcx\n"
    "cmovnzq %rax, %r14\n"
    "movq    (%rsi), %rbx\n"
    "subq    %rcx, %rbx\n"
    "movq    8(%rsi), %r8\n"
    "sbbq    %rdi, %r8\n"
    "movq    16(%rsi), %r9\n"
    "sbbq    %r11, %r9\n"
    "movq    24(%rsi), %r10\n"
    "sbbq    %r14, %r10\n"
    "sbbq    %r12, %r12\n"
    "movl    %r12d, %r13d\n"
    "movq    $0xffffffff00000001, %r15\n"
    "andq    %r12, %r15\n"
    "addq    %r12, %rbx\n"
    "adcq    %r13, %r8\n"
    "adcq    $0, %r9\n"
    "adcq    %r15, %r10\n"
    "addq    (%rsi), %rcx\n"
    "adcq    8(%rsi), %rdi\n"
    "adcq    16(%rsi), %r11\n"
    "adcq    24(%rsi), %r14\n"
    "sbbq    %r12, %r12\n"
    "movl    %r12d, %r13d\n"
    "movq    $0xffffffff00000001, %r15\n"
    "andq    %r12, %r15\n"
    "subq    %r12, %rcx\n"
    "sbbq    %r13, %rdi\n"
    "sbbq    $0, %r11\n"
    "sbbq    %r15, %r14\n"
    "movq    32(%rsi), %rax\n"
    "mulq    48(%rsi)\n"
    "movq    %rax, %r12\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    32(%rsi)\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %r15\n"
    "movq    32(%rsi), %rax\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    40(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    40(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    $0, %r10\n"
    "movq    48(%rsi), %rax\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    56(%rsi), %r14\n"
    "mulq    %r14\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r15\n"
    "adcq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r10, %r10\n"
    "adcq    %rdx, %rdx\n"
    "movq    %r9, 24(%rsp)\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    32(%rsi), %rax\n"
    "movq    %r11, 32(%rsp)\n"
    "movq    %rdx, %r11\n"
    "mulq    %rax\n"
    "addq    %rdx, %r15\n"
    "movq    %r8, 40(%rsp)\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %rcx, 48(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    40(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    48(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    .Lfs_p256_double_baseline_285bc809ee00_constants(%rip), %rbp\n"
    "setc    %bpl\n"
    "movq    %r14, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rcx, %r14\n"
    "shrq    $32, %r14\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rbp\n"
    "subq    %rax, %rbp\n"
    "sbbq    %r14, %rcx\n"
    "addq    %rax, %r15\n"
    "adcq    %r12, %r14\n"
    "adcq    %rbp, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    %r15, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r15, %r12\n"
    "shrq    $32, %r12\n"
    "leaq    (%r9,%rdx,1), %r9\n"
    "movq    %r15, %rax\n"
    "subq    %rbp, %rax\n"
    "sbbq    %r12, %r15\n"
    "addq    %r14, %rbp\n"
    "adcq    %r12, %r13\n"
    "adcq    %rax, %rcx\n"
    "adcq    $0, %r15\n"
    "movq    %rbp, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbp, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %rbp, %rax\n"
    "subq    %r12, %rax\n"
    "sbbq    %r14, %rbp\n"
    "addq    %r12, %r13\n"
    "adcq    %rcx, %r14\n"
    "adcq    %rax, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    %r13, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r13, %r12\n"
    "shrq    $32, %r12\n"
    "movq    %r13, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %r12, %r13\n"
    "addq    %r14, %rcx\n"
    "adcq    %r12, %r15\n"
    "adcq    %rax, %rbp\n"
    "adcq    $0, %r13\n"
    "addq    %r8, %rcx\n"
    "adcq    %r10, %r15\n"
    "adcq    %r11, %rbp\n"
    "adcq    %r9, %r13\n"
    "sbbq    %r8, %r8\n"
    "movq    %rbx, %rax\n"
    "mulq    %rdi\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %r8, %r9\n"
    "subq    %r8, %rcx\n"
    "movl    %r8d, %r8d\n"
    "sbbq    %r8, %r15\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r9, %r13\n"
    "movq    %rax, %r8\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    48(%rsp)\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rax, %r10\n"
    "movq    48(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    32(%rsp)\n"
    "addq    %r8, %r11\n"
    "adcq    %r9, %r12\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rbx, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    40(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %rdi, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    24(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r14\n"
    "movq    %rdi, %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    8(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r10, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    %r10, %r13\n"
    "subq    %rax, %r13\n"
    "sbbq    %rdx, %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    %r13, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %r12, %r13\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %r13, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r13\n"
    "addq    %r8, %r12\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    %r12, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %r8, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %r8, %r10\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "addq    %r10, %r9\n"
    "adcq    %rbx, %r11\n"
    "adcq    %r13, %r14\n"
    "adcq    %rdi, %r12\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %edi\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbx, %r8\n"
    "subq    %rbx, %r9\n"
    "sbbq    %rdi, %r11\n"
    "sbbq    $0, %r14\n"
    "sbbq    %r8, %r12\n"
    "movq    %r9, %rbx\n"
    "andq    $1, %rbx\n"
    "btl     $0, %ebx\n"
    "sbbq    %rdi, %rdi\n"
    "movq    .Lfs_p256_double_baseline_285bc809ee00_constants+8(%rip), %rbx\n"
    "andq    %rdi, %rbx\n"
    "movl    %edi, %r8d\n"
    "addq    %r9, %rdi\n"
    "adcq    %r11, %r8\n"
    "movq    %r14, %r10\n"
    "adcq    $0, %r10\n"
    "adcq    %r12, %rbx\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %r8, %rax\n"
    "shrq    $1, %rax\n"
    "movq    %r10, %rdx\n"
    "shlq    $63, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $1, %rdx\n"
    "shlq    $63, %r13\n"
    "addq    %r13, %rdx\n"
    "shrq    $1, %r10\n"
    "shlq    $63, %rbx\n"
    "addq    %rbx, %r10\n"
    "shrq    $1, %rdi\n"
    "shlq    $63, %r8\n"
    "addq    %r8, %rdi\n"
    "addq    %rdi, %r9\n"
    "adcq    %rax, %r11\n"
    "adcq    %r10, %r14\n"
    "adcq    %rdx, %r12\n"
    "movl    $1, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rbx, %r8\n"
    "negq    %r8\n"
    "movl    $1, %r10d\n"
    "btl     $0, %r10d\n"
    "movq    %rdi, %r13\n"
    "sbbq    $0, %r13\n"
    "subq    %rdi, %rbx\n"
    "subq    %r8, %r9\n"
    "sbbq    %r13, %r11\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rbx, %r12\n"
    "sbbq    %rbx, %rbx\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "movl    %ebx, %edi\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbx, %r8\n"
    "movq    %rax, %r13\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r15\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    %rdi, %r11\n"
    "adcq    $0, %r14\n"
    "adcq    %r8, %r12\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movq    .Lfs_p256_double_baseline_285bc809ee00_constants(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "movq    %r15, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    8(%rsp), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    %r12, 16(%rsp)\n"
    "movq    .Lfs_p256_double_baseline_285bc809ee00_constants(%rip), %r12\n"
    "adcq    $0, %r12\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    %r15, %rax\n"
    "movq    %r14, 24(%rsp)\n"
    "movq    16(%rsi), %r14\n"
    "mulq    %r14\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    %rcx, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "movq    %rcx, 32(%rsp)\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    %r15, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsp), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r14\n"
    "movq    %r13, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r15, 40(%rsp)\n"
    "movq    %r13, %r15\n"
    "subq    %rax, %r15\n"
    "sbbq    %rdx, %r13\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "adcq    %r8, %r15\n"
    "adcq    $0, %r13\n"
    "movq    %r10, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %r8, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %r8, %rdi\n"
    "adcq    %rax, %r15\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r10\n"
    "movq    %rdi, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r8, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r15, %r8\n"
    "adcq    %rax, %r13\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %r15\n"
    "shlq    $32, %r15\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r13, %r15\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "addq    %r15, %r9\n"
    "adcq    %r12, %r10\n"
    "adcq    %rdi, %rcx\n"
    "adcq    %r8, %r14\n"
    "sbbq    %rdi, %rdi\n"
    "movl    %edi, %r8d\n"
    "movq    $0xffffffff00000001, %r12\n"
    "andq    %rdi, %r12\n"
    "subq    %rdi, %r9\n"
    "sbbq    %r8, %r10\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %r12, %r14\n"
    "movq    %r11, %rax\n"
    "mulq    %rbx\n"
    "movq    %rax, %rdi\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %r11\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rdi\n"
    "adcq    %r8, %r8\n"
    "adcq    %r12, %r12\n"
    "adcq    %r15, %r15\n"
    "adcq    %r13, %r13\n"
    "adcq    %rdx, %rdx\n"
    "movq    %rbp, 48(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %rbx, %rax\n"
    "movq    %rsi, 56(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %rdx, %rdi\n"
    "movq    %rbx, 64(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r14, 72(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %r11, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r12\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    %r14, %rax\n"
    "mulq    .Lfs_p256_double_baseline_285bc809ee00_constants+16(%rip)\n"
    "movq    %r14, %r15\n"
    "subq    %rax, %r15\n"
    "sbbq    %rdx, %r14\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    %r15, %r12\n"
    "adcq    $0, %r14\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lfs_p256_double_baseline_285bc809ee00_constants+16(%rip)\n"
    "movq    %rdi, %r15\n"
    "subq    %rax, %r15\n"
    "sbbq    %rdx, %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    %r15, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    .Lfs_p256_double_baseline_285bc809ee00_constants+16(%rip), %rax\n"
    "mulq    %r8\n"
    "movq    %r8, %r15\n"
    "subq    %rax, %r15\n"
    "sbbq    %rdx, %r8\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    %rdi, %r15\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rax\n"
    "mulq    .Lfs_p256_double_baseline_285bc809ee00_constants+16(%rip)\n"
    "movq    %r12, %rdi\n"
    "subq    %rax, %rdi\n"
    "sbbq    %rdx, %r12\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    %rdi, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %rbx, %r14\n"
    "adcq    %r15, %r13\n"
    "adcq    %r8, %rsi\n"
    "adcq    %r12, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    %r9, %rdi\n"
    "addq    %r9, %rdi\n"
    "movq    %r10, %r8\n"
    "adcq    %r10, %r8\n"
    "movq    %rcx, %r12\n"
    "adcq    %rcx, %r12\n"
    "movq    72(%rsp), %r15\n"
    "adcq    72(%rsp), %r15\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    $-3, %rdx\n"
    "subq    %rdi, %rdx\n"
    "movq    $0x2ffffffff, %rdi\n"
    "sbbq    %r8, %rdi\n"
    "movl    $0, %r8d\n"
    "sbbq    %r12, %r8\n"
    "movq    $0xfffffffd00000003, %r12\n"
    "sbbq    %r15, %r12\n"
    "movl    $2, %r15d\n"
    "sbbq    %rax, %r15\n"
    "addq    %rdx, %r14\n"
    "adcq    %rdi, %r13\n"
    "adcq    %r8, %rsi\n"
    "adcq    %r12, %rbp\n"
    "adcq    %rbx, %r15\n"
    "addq    $1, %r15\n"
    "movq    %r15, %rbx\n"
    "shlq    $32, %rbx\n"
    "movl    $1, %edi\n"
    "btl     $0, %edi\n"
    "movq    %rbx, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %r15, %r12\n"
    "subq    %rbx, %r12\n"
    "negq    %r15\n"
    "subq    %r15, %r14\n"
    "sbbq    %r8, %r13\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %r12, %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %r8d\n"
    "movq    $0xffffffff00000001, %r12\n"
    "andq    %rbx, %r12\n"
    "addq    %r14, %rbx\n"
    "adcq    %r13, %r8\n"
    "adcq    $0, %rsi\n"
    "movq    (%rsp), %r13\n"
    "movq    %r8, 8(%r13)\n"
    "adcq    %r12, %rbp\n"
    "movq    56(%rsp), %r12\n"
    "movq    64(%r12), %rax\n"
    "mulq    32(%r12)\n"
    "movq    %rax, %r14\n"
    "movq    72(%r12), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    32(%r12)\n"
    "movq    %rbx, (%r13)\n"
    "movq    %rsi, 16(%r13)\n"
    "movq    %rbp, 24(%r13)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "subq    %rbx, %r9\n"
    "sbbq    %r8, %r10\n"
    "sbbq    %rsi, %rcx\n"
    "movq    72(%rsp), %rbx\n"
    "sbbq    %rbp, %rbx\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %esi\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbp, %r8\n"
    "addq    %r9, %rbp\n"
    "adcq    %rsi, %r10\n"
    "adcq    $0, %rcx\n"
    "adcq    %rbx, %r8\n"
    "movq    40(%r12), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    64(%r12)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    32(%r12), %rax\n"
    "mulq    80(%r12)\n"
    "movq    %rax, %r9\n"
    "movq    40(%r12), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    72(%r12)\n"
    "addq    %r9, %rbx\n"
    "adcq    %rdi, %rsi\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    64(%r12), %rax\n"
    "mulq    48(%r12)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    88(%r12), %rax\n"
    "mulq    32(%r12)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movq    40(%r12), %rax\n"
    "mulq    80(%r12)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    48(%r12), %rax\n"
    "mulq    72(%r12)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    56(%r12), %rax\n"
    "mulq    64(%r12)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    40(%r12), %rax\n"
    "mulq    88(%r12)\n"
    "movq    %rax, %r13\n"
    "movq    48(%r12), %rax\n"
    "movq    %r8, 72(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    80(%r12)\n"
    "addq    %rdi, %r13\n"
    "adcq    %r9, %r8\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    56(%r12), %rax\n"
    "mulq    72(%r12)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    %r14, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %r14, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %r14\n"
    "addq    %r9, %r15\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r14\n"
    "movq    88(%r12), %rax\n"
    "mulq    48(%r12)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movq    80(%r12), %rax\n"
    "mulq    56(%r12)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    56(%r12), %rax\n"
    "mulq    88(%r12)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    %r15, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %rbx, %r12\n"
    "adcq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r12, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %rsi, %rbx\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    .Lfs_p256_double_baseline_285bc809ee00_constants+16(%rip)\n"
    "movq    %rbx, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdx, %rbx\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    %r12, %rsi\n"
    "adcq    $0, %rbx\n"
    "movq    %r14, %r12\n"
    "addq    %r13, %r12\n"
    "movq    %r8, %rax\n"
    "adcq    %r15, %rax\n"
    "movq    %rsi, %rdx\n"
    "adcq    %rdi, %rdx\n"
    "movq    %rcx, 56(%rsp)\n"
    "movq    %rbx, %rcx\n"
    "adcq    %r9, %rcx\n"
    "addq    $1, %r13\n"
    "adcq    .Lfs_p256_double_baseline_285bc809ee00_constants+24(%rip), %r8\n"
    "adcq    $-1, %rdi\n"
    "adcq    .Lfs_p256_double_baseline_285bc809ee00_constants+32(%rip), %r9\n"
    "addq    %r14, %r13\n"
    "adcq    %r15, %r8\n"
    "adcq    %rdi, %rsi\n"
    "adcq    %rbx, %r9\n"
    "cmovncq %rax, %r8\n"
    "cmovcq  %r13, %r12\n"
    "movq    (%rsp), %rbx\n"
    "movq    %r12, 64(%rbx)\n"
    "movq    %r8, 72(%rbx)\n"
    "cmovncq %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    %rbp, %rax\n"
    "mulq    64(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r10\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, 80(%rbx)\n"
    "testq   %rdi, %rdi\n"
    "cmovzq  %rcx, %r9\n"
    "movq    %r9, 88(%rbx)\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r11\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    64(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    %r11, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %r11, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    72(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    56(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    16(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r10\n"
    "movq    48(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    32(%rsp)\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %rbx\n"
    "movq    8(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsp), %rax\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdi, 24(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbx\n"
    "adcq    %r11, %r11\n"
    "adcq    %r13, %r13\n"
    "adcq    %r9, %r9\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %rdx, %rdx\n"
    "movq    %rsi, 56(%rsp)\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rcx, 64(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rax\n"
    "addq    %rdx, %rbx\n"
    "movq    %r12, 32(%rsp)\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    %r8, 72(%rsp)\n"
    "movq    %rax, %r8\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %r14, %rbp\n"
    "adcq    %r10, %r15\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rsi,%rdx,1), %rsi\n"
    "negq    %r8\n"
    "movl    $0, %ecx\n"
    "sbbq    %rbx, %rcx\n"
    "movl    $0, %ebx\n"
    "sbbq    %r11, %rbx\n"
    "movl    $0, %r10d\n"
    "sbbq    %r13, %r10\n"
    "movq    $-2, %r11\n"
    "sbbq    %r12, %r11\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "addq    72(%rsp), %r8\n"
    "adcq    32(%rsp), %rcx\n"
    "adcq    64(%rsp), %rbx\n"
    "adcq    56(%rsp), %r10\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "btl     $0, %r12d\n"
    "movq    $0x1ffffffff, %r14\n"
    "sbbq    %rdi, %r14\n"
    "movl    $0, %edi\n"
    "sbbq    %r9, %rdi\n"
    "movq    $0xfffffffe00000002, %r9\n"
    "sbbq    %rsi, %r9\n"
    "movl    $1, %esi\n"
    "sbbq    $0, %rsi\n"
    "btl     $0, %r13d\n"
    "adcq    24(%rsp), %r11\n"
    "adcq    16(%rsp), %r14\n"
    "adcq    %rdi, %rbp\n"
    "adcq    %r15, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r8, %r12\n"
    "shrq    $32, %r12\n"
    "movq    %r8, %r13\n"
    "subq    %rdi, %r13\n"
    "sbbq    %r12, %r8\n"
    "addq    %rcx, %rdi\n"
    "adcq    %rbx, %r12\n"
    "adcq    %r10, %r13\n"
    "adcq    $0, %r8\n"
    "movq    %rdi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rdi, %rbx\n"
    "shrq    $32, %rbx\n"
    "movq    %rdi, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %rbx, %rdi\n"
    "addq    %r12, %rcx\n"
    "adcq    %rbx, %r13\n"
    "adcq    %r10, %r8\n"
    "adcq    $0, %rdi\n"
    "movq    %rcx, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %rcx, %r12\n"
    "subq    %rbx, %r12\n"
    "sbbq    %r10, %rcx\n"
    "addq    %rbx, %r13\n"
    "adcq    %r8, %r10\n"
    "adcq    %r12, %rdi\n"
    "adcq    $0, %rcx\n"
    "movq    %r13, %rax\n"
    "mulq    .Lfs_p256_double_baseline_285bc809ee00_constants+16(%rip)\n"
    "movq    %r13, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rdx, %r13\n"
    "addq    %rax, %r10\n"
    "adcq    %rdi, %rdx\n"
    "adcq    %rbx, %rcx\n"
    "adcq    $0, %r13\n"
    "addq    %r11, %r10\n"
    "adcq    %r14, %rdx\n"
    "adcq    %rbp, %rcx\n"
    "adcq    %r9, %r13\n"
    "adcq    $0, %rsi\n"
    "addq    $1, %rsi\n"
    "movq    %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rsi, %rbx\n"
    "negq    %rbx\n"
    "movl    $1, %ebp\n"
    "btl     $0, %ebp\n"
    "movq    %rax, %rdi\n"
    "sbbq    $0, %rdi\n"
    "subq    %rax, %rsi\n"
    "subq    %rbx, %r10\n"
    "sbbq    %rdi, %rdx\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %rsi, %r13\n"
    "sbbq    %rax, %rax\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "andq    %rax, %rbx\n"
    "addq    %rax, %r10\n"
    "movl    %eax, %eax\n"
    "movq    (%rsp), %rbp\n"
    "movq    %r10, 32(%rbp)\n"
    "adcq    %rdx, %rax\n"
    "adcq    $0, %rcx\n"
    "adcq    %rbx, %r13\n"
    "movq    %r13, 56(%rbp)\n"
    "movq    %rax, 40(%rbp)\n"
    "movq    %rcx, 48(%rbp)\n"
    "addq    $80, %rsp\n"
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
    ".size fs_p256_double_baseline_285bc809ee00, .-fs_p256_double_baseline_285bc809ee00\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_double_baseline_285bc809ee00,\"aG\",@progbits,fs_p256_double_baseline_285bc809ee00,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_double_baseline_285bc809ee00_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_add_adx_da2dbbef745b\n"
    ".pushsection .text.fs_p256_add_adx_da2dbbef745b,\"axG\",@progbits,fs_p256_add_adx_da2dbbef745b,comdat\n"
    ".weak fs_p256_add_adx_da2dbbef745b\n"
    ".hidden fs_p256_add_adx_da2dbbef745b\n"
    ".type fs_p256_add_adx_da2dbbef745b, @function\n"
    ".p2align 6\n"
    "fs_p256_add_adx_da2dbbef745b:\n"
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
    "subq    $200, %rsp\n"
    ".cfi_def_cfa %rsp, 256\n"
    "movq    %rdx, %rax\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   64(%rax), %rcx, %r8\n"
    "movq    64(%rax), %rdx\n"
    "mulxq   64(%rsi), %r9, %r10\n"
    "mulxq   88(%rsi), %r11, %rbx\n"
    "mulxq   80(%rsi), %rbp, %r12\n"
    "addq    %r10, %rcx\n"
    "adcq    %r8, %rbp\n"
    "adcq    %r11, %r12\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %rbx\n"
    "movl    $32, %r8d\n"
    "shlxq   %r8, %r9, %r10\n"
    "shrxq   %r8, %r9, %r11\n"
    "movq    %r9, %r13\n"
    "subq    %r10, %r13\n"
    "sbbq    %r11, %r9\n"
    "clc\n"
    "adcxq   %rcx, %r10\n"
    "adcxq   %rbp, %r11\n"
    "adcq    %r12, %r13\n"
    "adcq    %r9, %rbx\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %rbp\n"
    "movq    72(%rbp), %rax\n"
    "movq    64(%rsi), %r9\n"
    "mulq    %r9\n"
    "movq    %rdx, %r12\n"
    "movq    72(%rsi), %rdx\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   72(%rbp), %r14, %r15\n"
    "adcxq   %rax, %r10\n"
    "movq    72(%rbp), %rdx\n"
    "movq    80(%rsi), %rax\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rax, %rdi, %r9\n"
    "adcxq   %r14, %r11\n"
    "movq    88(%rsi), %r14\n"
    "mulxq   %r14, %rax, %r8\n"
    "adoxq   %r11, %r12\n"
    "movl    $32, %r11d\n"
    "shlxq   %r11, %r10, %rdx\n"
    "shrxq   %r11, %r10, %r14\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r15, %r13\n"
    "adoxq   %r9, %rax\n"
    "movq    .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %rbx\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %r8, %rcx\n"
    "movq    %r10, %rdi\n"
    "subq    %rdx, %rdi\n"
    "sbbq    %r14, %r10\n"
    "clc\n"
    "adcxq   %rdx, %r12\n"
    "adcq    %r14, %r13\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   80(%rbp), %r8, %r9\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rcx, %r10\n"
    "movq    %rbx, %rax\n"
    "adcq    $0, %rax\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r8, %r12\n"
    "movq    80(%rbp), %rdx\n"
    "mulxq   72(%rsi), %rcx, %r8\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   %r9, %r13\n"
    "mulxq   80(%rsi), %rcx, %r9\n"
    "mulxq   88(%rsi), %r14, %r15\n"
    "adcxq   %rcx, %rdi\n"
    "adcxq   %r14, %r10\n"
    "adoxq   %rdi, %r8\n"
    "adoxq   %r10, %r9\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r15, %rax\n"
    "shlxq   %r11, %r12, %rcx\n"
    "shrxq   %r11, %r12, %rdi\n"
    "movq    %r12, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %rdi, %r12\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %rdi, %r8\n"
    "adcq    %r9, %r10\n"
    "adcxq   %rax, %r12\n"
    "setc    %bl\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   88(%rbp), %rax, %rdi\n"
    "movq    88(%rbp), %rdx\n"
    "movq    72(%rsi), %r9\n"
    "mulxq   %r9, %r13, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r13, %r8\n"
    "movq    80(%rsi), %rcx\n"
    "mulxq   %rcx, %r13, %r9\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %rdi, %r8\n"
    "movq    88(%rsi), %rdi\n"
    "mulxq   %rdi, %r13, %rcx\n"
    "adcxq   %r13, %r12\n"
    "adoxq   %r10, %r14\n"
    "adoxq   %r9, %r12\n"
    "adcxq   %r15, %rbx\n"
    "shlxq   %r11, %rax, %r9\n"
    "shrxq   %r11, %rax, %r10\n"
    "adoxq   %rcx, %rbx\n"
    "movq    %rax, %rcx\n"
    "subq    %r9, %rcx\n"
    "sbbq    %r10, %rax\n"
    "addq    %r8, %r9\n"
    "adcxq   %r14, %r10\n"
    "adcq    %r12, %rcx\n"
    "adcxq   %rbx, %rax\n"
    "movq    %r15, %rbx\n"
    "adcxq   %rbx, %rbx\n"
    "btl     $0, %ebx\n"
    "sbbq    %r8, %r8\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "andq    %r8, %rbx\n"
    "subq    %r8, %r9\n"
    "movl    %r8d, %r8d\n"
    "sbbq    %r8, %r10\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %rbx, %rax\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   40(%rbp), %rbx, %r8\n"
    "mulxq   32(%rbp), %r12, %r13\n"
    "clc\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   48(%rbp), %r13, %r14\n"
    "adcxq   %r8, %r13\n"
    "movq    %rax, 8(%rsp)\n"
    "mulxq   56(%rbp), %r8, %rax\n"
    "adcxq   %r8, %r14\n"
    "adcq    $0, %rax\n"
    "shlxq   %r11, %r12, %r8\n"
    "movq    %rcx, 16(%rsp)\n"
    "shrxq   %r11, %r12, %rcx\n"
    "movq    %r10, 24(%rsp)\n"
    "movq    %r12, %r10\n"
    "subq    %r8, %r10\n"
    "sbbq    %rcx, %r12\n"
    "xorl    %r15d, %r15d\n"
    "adoxq   %r8, %rbx\n"
    "adoxq   %r13, %rcx\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   32(%rbp), %r8, %r13\n"
    "adoxq   %r10, %r14\n"
    "adoxq   %rax, %r12\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   48(%rbp), %rax, %rbx\n"
    "movq    %r9, 32(%rsp)\n"
    "mulxq   40(%rbp), %r10, %r9\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %rax, %r14\n"
    "mulxq   56(%rbp), %rax, %r10\n"
    "adoxq   %r15, %r15\n"
    "adcxq   %rax, %r12\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r15\n"
    "addq    %r13, %rcx\n"
    "adcq    %r9, %r14\n"
    "adcxq   %rbx, %r12\n"
    "adcq    %r15, %r10\n"
    "shlxq   %r11, %r8, %rax\n"
    "shrxq   %r11, %r8, %rbx\n"
    "movq    %r8, %r9\n"
    "subq    %rax, %r9\n"
    "sbbq    %rbx, %r8\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r14, %rbx\n"
    "adcq    %r9, %r12\n"
    "adcxq   %r10, %r8\n"
    "setc    %r13b\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   32(%rbp), %rcx, %r9\n"
    "mulxq   40(%rbp), %r10, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %rbx, %r10\n"
    "mulxq   48(%rbp), %rax, %rbx\n"
    "adoxq   %r10, %r9\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %r14, %rax\n"
    "mulxq   56(%rbp), %r10, %r12\n"
    "adcxq   %r8, %r10\n"
    "adcxq   %r15, %r13\n"
    "adoxq   %rbx, %r10\n"
    "adoxq   %r12, %r13\n"
    "shlxq   %r11, %rcx, %rbx\n"
    "shrxq   %r11, %rcx, %r8\n"
    "movq    %rcx, %r12\n"
    "subq    %rbx, %r12\n"
    "sbbq    %r8, %rcx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r9, %rbx\n"
    "adcq    %r8, %rax\n"
    "adcq    %r10, %r12\n"
    "adcxq   %rcx, %r13\n"
    "movq    %r15, %rcx\n"
    "setc    %cl\n"
    "movq    %rdi, %rdx\n"
    "mulxq   32(%rbp), %r8, %r9\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r8, %rbx\n"
    "mulxq   40(%rbp), %r8, %r10\n"
    "adcxq   %rax, %r8\n"
    "adoxq   %r9, %r8\n"
    "mulxq   48(%rbp), %rax, %r9\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %rax, %r10\n"
    "movq    56(%rbp), %r12\n"
    "mulxq   %r12, %r12, %r14\n"
    "adcxq   %r13, %r12\n"
    "adoxq   %r9, %r12\n"
    "adcxq   %r15, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "shlxq   %r11, %rbx, %r9\n"
    "shrxq   %r11, %rbx, %r13\n"
    "movq    %rbx, %r14\n"
    "subq    %r9, %r14\n"
    "sbbq    %r13, %rbx\n"
    "addq    %r9, %r8\n"
    "adcq    %r10, %r13\n"
    "adcxq   %r12, %r14\n"
    "adcxq   %rcx, %rbx\n"
    "adcq    $0, %r15\n"
    "btl     $0, %r15d\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %r9d\n"
    "movq    64(%rbp), %rax\n"
    "mulq    72(%rbp)\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rcx, %r10\n"
    "subq    %rcx, %r8\n"
    "sbbq    %r9, %r13\n"
    "sbbq    $0, %r14\n"
    "sbbq    %r10, %rbx\n"
    "movq    %rdx, %rcx\n"
    "movq    80(%rbp), %rdx\n"
    "mulxq   64(%rbp), %r9, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   72(%rbp), %rcx, %r15\n"
    "movq    88(%rbp), %rdx\n"
    "movq    %rbx, 40(%rsp)\n"
    "movq    %r14, 48(%rsp)\n"
    "mulxq   64(%rbp), %rbx, %r14\n"
    "adcxq   %rcx, %rbx\n"
    "movq    %r8, 56(%rsp)\n"
    "mulxq   72(%rbp), %rcx, %r8\n"
    "adoxq   %rbx, %r10\n"
    "adcxq   %r15, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %r12, %r8\n"
    "movq    80(%rbp), %rbx\n"
    "mulxq   %rbx, %r14, %r15\n"
    "adoxq   %r8, %r14\n"
    "adoxq   %r12, %r15\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %r14, %r14\n"
    "movq    72(%rbp), %rdx\n"
    "movq    %r13, 64(%rsp)\n"
    "mulxq   %rdx, %r8, %r13\n"
    "adcxq   %r15, %r15\n"
    "movq    64(%rbp), %rdx\n"
    "mulxq   %rdx, %rdi, %r11\n"
    "adoxq   %rax, %r11\n"
    "adoxq   %r8, %r9\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %rdx, %rax, %r8\n"
    "adoxq   %r13, %r10\n"
    "adoxq   %rax, %rcx\n"
    "movq    88(%rbp), %rdx\n"
    "mulxq   %rdx, %rax, %r13\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %r8, %r14\n"
    "adoxq   %rax, %r15\n"
    "adoxq   %r12, %r13\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, %rdi, %r8\n"
    "shrxq   %rax, %rdi, %rdx\n"
    "movq    %rdi, %rbx\n"
    "subq    %r8, %rbx\n"
    "sbbq    %rdx, %rdi\n"
    "addq    %r11, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    %rbx, %r10\n"
    "adcq    $0, %rdi\n"
    "shlxq   %rax, %r8, %rbx\n"
    "shrxq   %rax, %r8, %r11\n"
    "movq    %r8, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %r11, %r8\n"
    "addq    %rbx, %r9\n"
    "adcq    %r10, %r11\n"
    "adcxq   %rdx, %rdi\n"
    "adcxq   %r12, %r8\n"
    "shlxq   %rax, %r9, %rbx\n"
    "shrxq   %rax, %r9, %r10\n"
    "movq    %r9, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %r10, %r9\n"
    "addq    %r11, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcxq   %r12, %r9\n"
    "shlxq   %rax, %rbx, %r10\n"
    "shrxq   %rax, %rbx, %r11\n"
    "movq    %rbx, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %rbx\n"
    "addq    %r10, %rdi\n"
    "adcq    %r8, %r11\n"
    "adcxq   %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "addq    %rdi, %rcx\n"
    "adcxq   %r14, %r11\n"
    "adcq    %r15, %r9\n"
    "adcq    %rbx, %r13\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "movl    %ebx, %r8d\n"
    "subq    %rbx, %rcx\n"
    "sbbq    %r8, %r11\n"
    "sbbq    $0, %r9\n"
    "sbbq    %rdi, %r13\n"
    "movq    64(%rbp), %rdx\n"
    "mulxq   32(%rsi), %rbx, %rdi\n"
    "mulxq   56(%rsi), %r8, %r10\n"
    "mulxq   40(%rsi), %r14, %r15\n"
    "addq    %r14, %rdi\n"
    "mulxq   48(%rsi), %r14, %rdx\n"
    "adcq    %r14, %r15\n"
    "adcxq   %rdx, %r8\n"
    "shlxq   %rax, %rbx, %r14\n"
    "shrxq   %rax, %rbx, %rdx\n"
    "adcxq   %r12, %r10\n"
    "movq    %r13, 72(%rsp)\n"
    "movq    %rbx, %r13\n"
    "subq    %r14, %r13\n"
    "sbbq    %rdx, %rbx\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rdi, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcxq   %r8, %r13\n"
    "adcq    %r10, %rbx\n"
    "movq    %r12, %rdi\n"
    "setc    %dil\n"
    "movq    72(%rbp), %rdx\n"
    "mulxq   32(%rsi), %r8, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r8, %r14\n"
    "movq    %r9, 80(%rsp)\n"
    "mulxq   40(%rsi), %r8, %r9\n"
    "adoxq   %r15, %r8\n"
    "adcxq   %r8, %r10\n"
    "mulxq   48(%rsi), %r8, %r15\n"
    "adoxq   %r8, %r13\n"
    "mulxq   56(%rsi), %r8, %rdx\n"
    "adcxq   %r13, %r9\n"
    "adoxq   %rbx, %r8\n"
    "shlxq   %rax, %r14, %rbx\n"
    "shrxq   %rax, %r14, %r13\n"
    "adoxq   %r12, %rdi\n"
    "adcxq   %r8, %r15\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r14, %r8\n"
    "subq    %rbx, %r8\n"
    "sbbq    %r13, %r14\n"
    "addq    %r10, %rbx\n"
    "adcq    %r9, %r13\n"
    "adcq    %r15, %r8\n"
    "adcq    %rdi, %r14\n"
    "movq    %r12, %rdi\n"
    "setc    %dil\n"
    "movq    80(%rbp), %rdx\n"
    "mulxq   32(%rsi), %r9, %r10\n"
    "movq    %r11, 88(%rsp)\n"
    "mulxq   40(%rsi), %r15, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %r13, %r15\n"
    "mulxq   48(%rsi), %rbx, %r13\n"
    "adcxq   %r8, %rbx\n"
    "mulxq   56(%rsi), %r8, %rdx\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r10, %r15\n"
    "adoxq   %rbx, %r11\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %r13, %r14\n"
    "adoxq   %rdx, %rdi\n"
    "shlxq   %rax, %r9, %rbx\n"
    "shrxq   %rax, %r9, %r8\n"
    "movq    %r9, %r10\n"
    "subq    %rbx, %r10\n"
    "sbbq    %r8, %r9\n"
    "clc\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %r11, %r8\n"
    "adcq    %r14, %r10\n"
    "adcq    %rdi, %r9\n"
    "movq    %r12, %rbx\n"
    "adcq    $0, %rbx\n"
    "movq    88(%rbp), %rdx\n"
    "mulxq   32(%rsi), %rdi, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rdi, %r15\n"
    "movq    40(%rsi), %rdi\n"
    "mulxq   %rdi, %rdi, %r13\n"
    "adcxq   %r8, %rdi\n"
    "mulxq   48(%rsi), %r8, %r14\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   %r8, %r13\n"
    "mulxq   56(%rsi), %rdi, %rdx\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r12, %rbx\n"
    "shlxq   %rax, %r15, %rdi\n"
    "shrxq   %rax, %r15, %r8\n"
    "adoxq   %r14, %r9\n"
    "adoxq   %rdx, %rbx\n"
    "movq    %r15, %r10\n"
    "subq    %rdi, %r10\n"
    "movl    $1, %r14d\n"
    "decl    %r14d\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   %r8, %r13\n"
    "adoxq   %r9, %r10\n"
    "movl    $0, %edi\n"
    "seto    %dil\n"
    "sbbq    %r8, %r15\n"
    "btl     $0, %edi\n"
    "adcq    %rbx, %r15\n"
    "movq    %r12, %rbx\n"
    "setc    %bl\n"
    "btl     $0, %ebx\n"
    "sbbq    %rdi, %rdi\n"
    "movq    .Lfs_p256_add_adx_da2dbbef745b_constants+8(%rip), %rbx\n"
    "andq    %rdi, %rbx\n"
    "movl    %edi, %r8d\n"
    "subq    %rdi, %r11\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   %rdx, %rdi, %r9\n"
    "sbbq    %r8, %r13\n"
    "sbbq    $0, %r10\n"
    "mulxq   80(%rsi), %r8, %r14\n"
    "sbbq    %rbx, %r15\n"
    "movq    %r11, 96(%rsp)\n"
    "mulxq   72(%rsi), %rbx, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %r11\n"
    "movq    72(%rsi), %rdx\n"
    "movq    %r10, 104(%rsp)\n"
    "mulxq   80(%rsi), %r8, %r10\n"
    "movq    88(%rsi), %rdx\n"
    "movq    %r13, 112(%rsp)\n"
    "movq    %r15, 120(%rsp)\n"
    "mulxq   64(%rsi), %r13, %r15\n"
    "adcxq   %r13, %r8\n"
    "adoxq   %r8, %r14\n"
    "mulxq   72(%rsi), %r8, %r13\n"
    "adcxq   %r8, %r10\n"
    "movq    %rbp, 128(%rsp)\n"
    "mulxq   80(%rsi), %r8, %rbp\n"
    "adoxq   %r10, %r15\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %r8, %r13\n"
    "adoxq   %r12, %rbp\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   %rdx, %r8, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rbx, %rbx\n"
    "adoxq   %r11, %r11\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %r14, %r14\n"
    "adoxq   %r15, %r15\n"
    "adoxq   %r13, %r13\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adcxq   %r11, %r8\n"
    "adcxq   %r10, %r14\n"
    "adcxq   %rdx, %r15\n"
    "adcxq   %r9, %r13\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r9\n"
    "adoxq   %rbp, %rbp\n"
    "adcxq   %rdx, %rbp\n"
    "adoxq   %r12, %r9\n"
    "adcxq   %r12, %r9\n"
    "shlxq   %rax, %rdi, %r10\n"
    "shrxq   %rax, %rdi, %r11\n"
    "movq    %rdi, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %rdi\n"
    "addq    %rbx, %r10\n"
    "adcq    %r11, %r8\n"
    "shlxq   %rax, %r10, %rbx\n"
    "shrxq   %rax, %r10, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    %r10, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %r11, %r10\n"
    "clc\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r11, %r14\n"
    "adcxq   %rdx, %rdi\n"
    "adcxq   %r12, %r10\n"
    "shlxq   %rax, %r8, %rbx\n"
    "shrxq   %rax, %r8, %r11\n"
    "movq    %r8, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %r11, %r8\n"
    "addq    %r14, %rbx\n"
    "adcq    %r11, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r8\n"
    "shlxq   %rax, %rbx, %r11\n"
    "shrxq   %rax, %rbx, %r14\n"
    "movq    %rbx, %rdx\n"
    "subq    %r11, %rdx\n"
    "sbbq    %r14, %rbx\n"
    "addq    %r11, %rdi\n"
    "adcq    %r10, %r14\n"
    "adcxq   %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "addq    %r15, %rdi\n"
    "adcxq   %r14, %r13\n"
    "adcq    %r8, %rbp\n"
    "adcq    %rbx, %r9\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbx, %r8\n"
    "subq    %rbx, %rdi\n"
    "movl    %ebx, %ebx\n"
    "sbbq    %rbx, %r13\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r8, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rcx\n"
    "movq    %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   16(%rsi), %r8, %r10\n"
    "movq    %rax, %r11\n"
    "movq    %rcx, %rax\n"
    "mulq    8(%rsi)\n"
    "movq    %rdx, %r14\n"
    "movq    %rcx, %rdx\n"
    "movq    %r9, 136(%rsp)\n"
    "mulxq   24(%rsi), %r15, %r9\n"
    "clc\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %r10, %r15\n"
    "adcxq   %r12, %r9\n"
    "movl    $32, %ebx\n"
    "shlxq   %rbx, %r11, %r8\n"
    "shrxq   %rbx, %r11, %r10\n"
    "movq    %r11, %rcx\n"
    "subq    %r8, %rcx\n"
    "sbbq    %r10, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rax, %r8\n"
    "adcq    %r14, %r10\n"
    "adcq    %r15, %rcx\n"
    "adcxq   %r11, %r9\n"
    "setc    %r12b\n"
    "movq    %rdx, %rax\n"
    "movq    88(%rsp), %rdx\n"
    "mulxq   (%rsi), %r11, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adoxq   %r11, %r8\n"
    "movq    %rax, 144(%rsp)\n"
    "mulxq   8(%rsi), %r11, %rax\n"
    "adoxq   %r11, %r10\n"
    "adcxq   %r14, %r10\n"
    "mulxq   16(%rsi), %r11, %r14\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   %rax, %rcx\n"
    "mulxq   24(%rsi), %rax, %r11\n"
    "adoxq   %r9, %rax\n"
    "adoxq   %r15, %r12\n"
    "adcxq   %r14, %rax\n"
    "shlxq   %rbx, %r8, %r9\n"
    "shrxq   %rbx, %r8, %r14\n"
    "adcxq   %r12, %r11\n"
    "movq    %r8, %r12\n"
    "subq    %r9, %r12\n"
    "sbbq    %r14, %r8\n"
    "addq    %r9, %r10\n"
    "adcxq   %r14, %rcx\n"
    "adcq    %rax, %r12\n"
    "adcq    %r11, %r8\n"
    "adcq    $0, %r15\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   (%rsi), %rax, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rax, %r10\n"
    "mulxq   8(%rsi), %rax, %r14\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   %rax, %r9\n"
    "mulxq   16(%rsi), %rax, %rcx\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %r14, %rax\n"
    "mulxq   24(%rsi), %r12, %r14\n"
    "adcxq   %r12, %r8\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   %r14, %r15\n"
    "shlxq   %rbx, %r10, %rcx\n"
    "shrxq   %rbx, %r10, %r12\n"
    "movq    %r10, %r14\n"
    "subq    %rcx, %r14\n"
    "sbbq    %r12, %r10\n"
    "addq    %rcx, %r9\n"
    "adcxq   %r12, %rax\n"
    "adcq    %r8, %r14\n"
    "adcq    %r10, %r15\n"
    "setc    %r11b\n"
    "movq    (%rsi), %rdx\n"
    "movq    72(%rsp), %rcx\n"
    "mulxq   %rcx, %r8, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r8, %r9\n"
    "movq    %rcx, %rdx\n"
    "movq    8(%rsi), %r8\n"
    "movq    %rbp, 152(%rsp)\n"
    "mulxq   %r8, %r8, %rbp\n"
    "adoxq   %r8, %rax\n"
    "adcxq   %r10, %rax\n"
    "movq    16(%rsi), %r8\n"
    "mulxq   %r8, %r8, %r10\n"
    "adoxq   %r8, %r14\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   24(%rsi), %r8, %r14\n"
    "adoxq   %r15, %r8\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %r12, %r11\n"
    "adcxq   %r14, %r11\n"
    "shlxq   %rbx, %r9, %rsi\n"
    "shrxq   %rbx, %r9, %r10\n"
    "movq    %r9, %r14\n"
    "subq    %rsi, %r14\n"
    "sbbq    %r10, %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    %rbp, %r10\n"
    "adcq    %r14, %r8\n"
    "adcxq   %r9, %r11\n"
    "movq    %r12, %rax\n"
    "adcxq   %rax, %rax\n"
    "btl     $0, %eax\n"
    "sbbq    %rbp, %rbp\n"
    "movq    $0xffffffff00000001, %rax\n"
    "andq    %rbp, %rax\n"
    "movq    128(%rsp), %r9\n"
    "movq    (%r9), %rdx\n"
    "mulxq   %rdi, %r14, %r15\n"
    "subq    %rbp, %rsi\n"
    "movl    %ebp, %ebp\n"
    "sbbq    %rbp, %r10\n"
    "sbbq    $0, %r8\n"
    "sbbq    %rax, %r11\n"
    "movq    %rdi, %rdx\n"
    "mulxq   8(%r9), %rax, %rbp\n"
    "addq    %r15, %rax\n"
    "mulxq   16(%r9), %r15, %rcx\n"
    "adcxq   %rbp, %r15\n"
    "movq    (%r9), %rdx\n"
    "movq    %r11, 160(%rsp)\n"
    "mulxq   %r13, %rbp, %r11\n"
    "movq    %rdi, %rdx\n"
    "movq    %r8, 168(%rsp)\n"
    "movq    %r10, 176(%rsp)\n"
    "mulxq   24(%r9), %r8, %r10\n"
    "adcq    %r8, %rcx\n"
    "adcq    $0, %r10\n"
    "shlxq   %rbx, %r14, %r8\n"
    "shrxq   %rbx, %r14, %rdx\n"
    "movq    %rdi, 184(%rsp)\n"
    "movq    %r14, %rdi\n"
    "subq    %r8, %rdi\n"
    "sbbq    %rdx, %r14\n"
    "addq    %r8, %rax\n"
    "adcq    %rdx, %r15\n"
    "adcq    %rcx, %rdi\n"
    "adcq    %r10, %r14\n"
    "movq    %r12, %rcx\n"
    "setc    %cl\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rbp, %rax\n"
    "movq    %r13, %rdx\n"
    "mulxq   8(%r9), %rbp, %r8\n"
    "adoxq   %r15, %rbp\n"
    "mulxq   16(%r9), %r10, %r15\n"
    "adoxq   %r10, %rdi\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r8, %rdi\n"
    "mulxq   24(%r9), %r8, %r10\n"
    "adoxq   %r14, %r8\n"
    "shlxq   %rbx, %rax, %r11\n"
    "shrxq   %rbx, %rax, %r14\n"
    "adcxq   %r15, %r8\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movl    $0, %edx\n"
    "seto    %dl\n"
    "movq    %r13, 192(%rsp)\n"
    "movq    %rax, %r13\n"
    "subq    %r11, %r13\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "btl     $0, %edx\n"
    "adcxq   %r12, %rcx\n"
    "btl     $0, %r15d\n"
    "adcxq   %rcx, %r10\n"
    "btl     $0, %ebx\n"
    "sbbq    %r14, %rax\n"
    "clc\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r14, %rdi\n"
    "adcxq   %r8, %r13\n"
    "adcxq   %r10, %rax\n"
    "movq    %r12, %rcx\n"
    "setc    %cl\n"
    "movq    152(%rsp), %rdx\n"
    "mulxq   (%r9), %rbx, %r8\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %rbp\n"
    "mulxq   8(%r9), %rbx, %r10\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   16(%r9), %rdi, %r8\n"
    "adcxq   %rdi, %r13\n"
    "movq    24(%r9), %rdi\n"
    "mulxq   %rdi, %r11, %r14\n"
    "adoxq   %r10, %r13\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   %r11, %r8\n"
    "adoxq   %r14, %rcx\n"
    "movl    $32, %r10d\n"
    "shlxq   %r10, %rbp, %r11\n"
    "shrxq   %r10, %rbp, %r14\n"
    "movq    %rbp, %r15\n"
    "subq    %r11, %r15\n"
    "sbbq    %r14, %rbp\n"
    "addq    %rbx, %r11\n"
    "adcxq   %r14, %r13\n"
    "adcq    %r15, %r8\n"
    "adcq    %rcx, %rbp\n"
    "movq    %r12, %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "movq    (%r9), %rax\n"
    "mulq    136(%rsp)\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r11, %rax\n"
    "movq    %rdx, %rbx\n"
    "movq    136(%rsp), %rdx\n"
    "mulxq   8(%r9), %r11, %r14\n"
    "mulxq   16(%r9), %r15, %r12\n"
    "adoxq   %r13, %r11\n"
    "adoxq   %r15, %r8\n"
    "adcxq   %rbx, %r11\n"
    "mulxq   %rdi, %rdi, %rbx\n"
    "adcxq   %r14, %r8\n"
    "adoxq   %rbp, %rdi\n"
    "shlxq   %r10, %rax, %rbp\n"
    "shrxq   %r10, %rax, %r9\n"
    "adoxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %rcx\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %rcx, %rbx\n"
    "movq    %rax, %rcx\n"
    "subq    %rbp, %rcx\n"
    "sbbq    %r9, %rax\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r9, %r8\n"
    "adcq    %rcx, %r12\n"
    "adcxq   %rax, %rbx\n"
    "movq    %rdi, %rax\n"
    "adcq    $0, %rax\n"
    "movq    $-2, %rcx\n"
    "subq    %rsi, %rcx\n"
    "movq    176(%rsp), %r9\n"
    "movq    $0x1ffffffff, %r11\n"
    "sbbq    %r9, %r11\n"
    "movq    %rdi, %r13\n"
    "sbbq    168(%rsp), %r13\n"
    "movq    $0xfffffffe00000002, %r14\n"
    "sbbq    160(%rsp), %r14\n"
    "movl    $1, %r15d\n"
    "sbbq    $0, %r15\n"
    "addq    %rbp, %rcx\n"
    "adcq    %r8, %r11\n"
    "adcq    %r12, %r13\n"
    "adcq    %r14, %rbx\n"
    "adcxq   %r15, %rax\n"
    "leaq    1(%rax), %rax\n"
    "shlxq   %r10, %rax, %rbp\n"
    "movq    %rax, %r8\n"
    "negq    %r8\n"
    "movl    $1, %r12d\n"
    "btl     $0, %r12d\n"
    "movq    %rbp, %r14\n"
    "sbbq    $0, %r14\n"
    "subq    %rbp, %rax\n"
    "subq    %r8, %rcx\n"
    "sbbq    %r14, %r11\n"
    "sbbq    $0, %r13\n"
    "sbbq    %rax, %rbx\n"
    "sbbq    %rax, %rax\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rax, %rbp\n"
    "movl    %eax, %r8d\n"
    "addq    %rax, %rcx\n"
    "adcq    %r8, %r11\n"
    "movq    144(%rsp), %rdx\n"
    "mulxq   120(%rsp), %rax, %r8\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rbp, %rbx\n"
    "mulxq   112(%rsp), %rbp, %r14\n"
    "mulxq   104(%rsp), %r15, %r12\n"
    "mulxq   96(%rsp), %r9, %rdx\n"
    "addq    %rdx, %rbp\n"
    "adcq    %r15, %r14\n"
    "adcxq   %rax, %r12\n"
    "adcq    $0, %r8\n"
    "shlxq   %r10, %r9, %r15\n"
    "shrxq   %r10, %r9, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %r9\n"
    "clc\n"
    "adcxq   %r15, %rbp\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    %r9, %r8\n"
    "movq    %rdi, %r9\n"
    "adcxq   %r9, %r9\n"
    "movq    96(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rax, %rbp\n"
    "movq    %rdx, %rax\n"
    "movq    88(%rsp), %rdx\n"
    "movq    %rsi, 128(%rsp)\n"
    "mulxq   112(%rsp), %r15, %rsi\n"
    "adcxq   %r14, %r15\n"
    "adoxq   %r15, %rax\n"
    "mulxq   104(%rsp), %r14, %r15\n"
    "adcxq   %r14, %r12\n"
    "adoxq   %r12, %rsi\n"
    "mulxq   120(%rsp), %r12, %rdx\n"
    "adcxq   %r12, %r8\n"
    "adoxq   %r8, %r15\n"
    "adcxq   %rdi, %r9\n"
    "shlxq   %r10, %rbp, %r8\n"
    "shrxq   %r10, %rbp, %r12\n"
    "adoxq   %rdx, %r9\n"
    "movl    $0, %r14d\n"
    "seto    %r14b\n"
    "movq    %rbp, %rdx\n"
    "subq    %r8, %rdx\n"
    "sbbq    %r12, %rbp\n"
    "addq    %rax, %r8\n"
    "adcxq   %rsi, %r12\n"
    "adcxq   %rdx, %r15\n"
    "adcxq   %r9, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rax, %rsi\n"
    "mulxq   112(%rsp), %r9, %r10\n"
    "addq    %rax, %r8\n"
    "adcxq   %r9, %r12\n"
    "mulxq   104(%rsp), %rax, %r9\n"
    "adcxq   %r15, %rax\n"
    "mulxq   120(%rsp), %r15, %rdx\n"
    "adcxq   %rbp, %r15\n"
    "adcq    $0, %r14\n"
    "addq    %r12, %rsi\n"
    "adcq    %r10, %rax\n"
    "adcxq   %r15, %r9\n"
    "adcq    %rdx, %r14\n"
    "movl    $32, %ebp\n"
    "shlxq   %rbp, %r8, %r10\n"
    "shrxq   %rbp, %r8, %r12\n"
    "movq    %rdi, %r15\n"
    "setc    %r15b\n"
    "movq    %r8, %rbp\n"
    "subq    %r10, %rbp\n"
    "sbbq    %r12, %r8\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r10, %rsi\n"
    "adcq    %r12, %rax\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   96(%rsp), %r10, %r12\n"
    "adcq    %rbp, %r9\n"
    "adcxq   %r8, %r14\n"
    "adcq    $0, %r15\n"
    "mulxq   112(%rsp), %rbp, %r8\n"
    "xorl    %edi, %edi\n"
    "adoxq   %r10, %rsi\n"
    "adoxq   %rax, %rbp\n"
    "mulxq   104(%rsp), %rax, %r10\n"
    "mulxq   120(%rsp), %rdi, %rdx\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %rbp, %r12\n"
    "adoxq   %rdi, %r14\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r14, %r10\n"
    "adoxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r15\n"
    "adcxq   %rdx, %r15\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, %rsi, %rbp\n"
    "shrxq   %rax, %rsi, %rdi\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %rsi, %r14\n"
    "subq    %rbp, %r14\n"
    "sbbq    %rdi, %rsi\n"
    "addq    %r12, %rbp\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %rsi, %r15\n"
    "adcq    $0, %r9\n"
    "negq    %r9\n"
    "movl    %r9d, %esi\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %r9, %r8\n"
    "subq    %r9, %rbp\n"
    "sbbq    %rsi, %rdi\n"
    "sbbq    $0, %r10\n"
    "sbbq    %r8, %r15\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %r13, %rsi, %r8\n"
    "mulxq   %r11, %r9, %r12\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r12, %rsi\n"
    "movq    %r11, %rdx\n"
    "movq    %r15, 72(%rsp)\n"
    "mulxq   %r13, %r12, %r15\n"
    "movq    %rbx, %rdx\n"
    "movq    %r10, 80(%rsp)\n"
    "movq    %rdi, 88(%rsp)\n"
    "mulxq   %rcx, %r10, %rdi\n"
    "adcxq   %r10, %r12\n"
    "movq    %rbp, 96(%rsp)\n"
    "mulxq   %r13, %r10, %rbp\n"
    "mulxq   %r11, %rax, %r14\n"
    "adcxq   %rax, %r15\n"
    "adoxq   %r12, %r8\n"
    "adoxq   %r15, %rdi\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r14\n"
    "adoxq   %r10, %r14\n"
    "adoxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %rbp\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %rsi, %rsi\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %rdi, %rdi\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %rbp, %rbp\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdx, %r10, %r12\n"
    "movq    %r11, %rdx\n"
    "movq    %rcx, 104(%rsp)\n"
    "mulxq   %rdx, %r15, %rcx\n"
    "adoxq   %r9, %r12\n"
    "adoxq   %r15, %rsi\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rdx, %r9, %r15\n"
    "adoxq   %r8, %rcx\n"
    "adoxq   %r9, %rdi\n"
    "movq    %rbx, %rdx\n"
    "mulxq   %rdx, %r8, %r9\n"
    "adoxq   %r15, %r14\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r8, %rbp\n"
    "adoxq   %rax, %r9\n"
    "movl    $32, %r8d\n"
    "shlxq   %r8, %r10, %r15\n"
    "shrxq   %r8, %r10, %rdx\n"
    "movq    %rbx, 112(%rsp)\n"
    "movq    %r10, %rbx\n"
    "subq    %r15, %rbx\n"
    "sbbq    %rdx, %r10\n"
    "addq    %r12, %r15\n"
    "adcq    %rdx, %rsi\n"
    "shlxq   %r8, %r15, %r12\n"
    "shrxq   %r8, %r15, %rdx\n"
    "adcxq   %rcx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    %r15, %rcx\n"
    "subq    %r12, %rcx\n"
    "sbbq    %rdx, %r15\n"
    "addq    %rsi, %r12\n"
    "adcxq   %rdx, %rbx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %r15\n"
    "shlxq   %r8, %r12, %rsi\n"
    "shrxq   %r8, %r12, %r10\n"
    "movq    %r12, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %r10, %r12\n"
    "addq    %rsi, %rbx\n"
    "adcq    %rcx, %r10\n"
    "adcq    %rdx, %r15\n"
    "shlxq   %r8, %rbx, %rcx\n"
    "shrxq   %r8, %rbx, %rsi\n"
    "adcq    $0, %r12\n"
    "movq    %rbx, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rsi, %rbx\n"
    "addq    %r10, %rcx\n"
    "adcxq   %r15, %rsi\n"
    "adcxq   %rdx, %r12\n"
    "adcxq   %rax, %rbx\n"
    "addq    %rdi, %rcx\n"
    "adcxq   %r14, %rsi\n"
    "adcq    %rbp, %r12\n"
    "adcxq   %r9, %rbx\n"
    "sbbq    %rbp, %rbp\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbp, %rdi\n"
    "movl    %ebp, %r9d\n"
    "subq    %rbp, %rcx\n"
    "sbbq    %r9, %rsi\n"
    "sbbq    $0, %r12\n"
    "movq    184(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rbp, %r9\n"
    "sbbq    %rdi, %rbx\n"
    "mulxq   56(%rsp), %rdi, %r10\n"
    "addq    %rbp, %r10\n"
    "mulxq   48(%rsp), %rbp, %r14\n"
    "adcq    %r9, %rbp\n"
    "mulxq   40(%rsp), %r9, %rdx\n"
    "adcxq   %r9, %r14\n"
    "adcq    $0, %rdx\n"
    "shlxq   %r8, %rdi, %r9\n"
    "shrxq   %r8, %rdi, %r15\n"
    "movq    %r11, 120(%rsp)\n"
    "movq    %rdi, %r11\n"
    "subq    %r9, %r11\n"
    "sbbq    %r15, %rdi\n"
    "addq    %r10, %r9\n"
    "adcxq   %rbp, %r15\n"
    "adcq    %r14, %r11\n"
    "adcq    %rdx, %rdi\n"
    "setc    %al\n"
    "movq    %rax, %rbp\n"
    "movq    192(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rax\n"
    "movq    %rdx, %r9\n"
    "movq    192(%rsp), %rdx\n"
    "movq    %r13, 144(%rsp)\n"
    "mulxq   64(%rsp), %r14, %r13\n"
    "adcxq   %r15, %r14\n"
    "adoxq   %r9, %r14\n"
    "mulxq   48(%rsp), %r9, %r15\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r13, %r11\n"
    "mulxq   40(%rsp), %r9, %rdx\n"
    "adcxq   %r9, %rdi\n"
    "adoxq   %rdi, %r15\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %rdx, %rbp\n"
    "movq    %r10, %rdi\n"
    "seto    %dil\n"
    "shlxq   %r8, %rax, %r9\n"
    "shrxq   %r8, %rax, %r13\n"
    "movq    %rax, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %r13, %rax\n"
    "addq    %r9, %r14\n"
    "adcxq   %r13, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcxq   %rax, %rbp\n"
    "movq    152(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rax, %r9\n"
    "adcq    $0, %rdi\n"
    "movq    %rbx, 184(%rsp)\n"
    "mulxq   56(%rsp), %r13, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %r14\n"
    "adcxq   %rax, %r11\n"
    "mulxq   48(%rsp), %rax, %r13\n"
    "adoxq   %r11, %rbx\n"
    "adcxq   %rax, %r15\n"
    "adoxq   %r9, %r15\n"
    "mulxq   40(%rsp), %rax, %rdx\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %rax, %r13\n"
    "adoxq   %rdx, %rdi\n"
    "shlxq   %r8, %r14, %rax\n"
    "shrxq   %r8, %r14, %rbp\n"
    "movl    $0, %r9d\n"
    "seto    %r9b\n"
    "movq    %r14, %r11\n"
    "subq    %rax, %r11\n"
    "sbbq    %rbp, %r14\n"
    "addq    %rbx, %rax\n"
    "adcq    %rbp, %r15\n"
    "adcq    %r13, %r11\n"
    "adcq    %rdi, %r14\n"
    "movq    136(%rsp), %rdx\n"
    "mulxq   56(%rsp), %rbx, %rbp\n"
    "adcq    $0, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rax\n"
    "mulxq   64(%rsp), %rbx, %rdi\n"
    "adcxq   %r15, %rbx\n"
    "adoxq   %rbx, %rbp\n"
    "mulxq   48(%rsp), %rbx, %r13\n"
    "adcxq   %rbx, %r11\n"
    "adoxq   %rdi, %r11\n"
    "mulxq   40(%rsp), %rbx, %rdx\n"
    "adcxq   %r14, %rbx\n"
    "adcxq   %r10, %r9\n"
    "shlxq   %r8, %rax, %rdi\n"
    "shrxq   %r8, %rax, %r14\n"
    "adoxq   %rbx, %r13\n"
    "adoxq   %rdx, %r9\n"
    "movq    %r10, %rbx\n"
    "adoxq   %rbx, %rbx\n"
    "movq    %rax, %r15\n"
    "subq    %rdi, %r15\n"
    "sbbq    %r14, %rax\n"
    "addq    %rbp, %rdi\n"
    "adcxq   %r14, %r11\n"
    "adcq    %r13, %r15\n"
    "adcq    %rax, %r9\n"
    "adcxq   %r10, %rbx\n"
    "subq    96(%rsp), %rdi\n"
    "sbbq    88(%rsp), %r11\n"
    "sbbq    80(%rsp), %r15\n"
    "sbbq    72(%rsp), %r9\n"
    "sbbq    $0, %rbx\n"
    "sbbq    %rax, %rax\n"
    "movl    $33, %ebp\n"
    "bzhiq   %rbp, %rax, %r13\n"
    "movq    %rax, %rbp\n"
    "andq    $-2, %rbp\n"
    "movq    $0xfffffffe00000002, %r14\n"
    "andq    %rax, %r14\n"
    "andq    $1, %rax\n"
    "addq    %rdi, %rbp\n"
    "adcq    %r11, %r13\n"
    "adcq    $0, %r15\n"
    "adcxq   %r14, %r9\n"
    "adcq    %rax, %rbx\n"
    "negq    %rbx\n"
    "movq    $0xffffffff00000001, %rax\n"
    "andq    %rbx, %rax\n"
    "movl    %ebx, %edi\n"
    "subq    %rbx, %rbp\n"
    "sbbq    %rdi, %r13\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rax, %r9\n"
    "movq    176(%rsp), %rdx\n"
    "mulxq   %rcx, %rbx, %rdi\n"
    "movq    %rcx, %rax\n"
    "mulq    168(%rsp)\n"
    "movq    %rdx, %r11\n"
    "movq    128(%rsp), %rdx\n"
    "movq    %r9, 40(%rsp)\n"
    "mulxq   %rcx, %r14, %r9\n"
    "movq    160(%rsp), %rdx\n"
    "movq    %r13, 48(%rsp)\n"
    "movq    %rbp, 56(%rsp)\n"
    "mulxq   %rcx, %r13, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %r9\n"
    "shlxq   %r8, %r14, %rbx\n"
    "movq    %r15, 64(%rsp)\n"
    "shrxq   %r8, %r14, %r15\n"
    "adcxq   %rdi, %rax\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %r10, %rbp\n"
    "movq    %r14, %rdi\n"
    "subq    %rbx, %rdi\n"
    "sbbq    %r15, %r14\n"
    "clc\n"
    "adcxq   %rbx, %r9\n"
    "adcq    %r15, %rax\n"
    "adcq    %r11, %rdi\n"
    "adcq    %rbp, %r14\n"
    "adcq    $0, %r10\n"
    "movq    %rsi, %rdx\n"
    "mulxq   176(%rsp), %rbx, %rbp\n"
    "mulxq   128(%rsp), %r11, %r13\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r11, %r9\n"
    "movq    %rcx, 136(%rsp)\n"
    "mulxq   168(%rsp), %r11, %rcx\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %r13, %rbx\n"
    "adoxq   %rdi, %rbp\n"
    "mulxq   160(%rsp), %rax, %rdi\n"
    "shlxq   %r8, %r9, %r11\n"
    "shrxq   %r8, %r9, %r13\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %r15, %r10\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   %rdi, %r10\n"
    "movl    $0, %eax\n"
    "seto    %al\n"
    "movq    %r9, %rdi\n"
    "subq    %r11, %rdi\n"
    "sbbq    %r13, %r9\n"
    "addq    %r11, %rbx\n"
    "movq    %r12, %rdx\n"
    "mulxq   128(%rsp), %r11, %r14\n"
    "adcq    %r13, %rbp\n"
    "adcq    %rcx, %rdi\n"
    "adcxq   %r10, %r9\n"
    "adcq    $0, %rax\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbx, %r11\n"
    "mulxq   176(%rsp), %rcx, %rbx\n"
    "adcxq   %rcx, %rbp\n"
    "mulxq   168(%rsp), %rcx, %r10\n"
    "adoxq   %r14, %rbp\n"
    "mulxq   160(%rsp), %r13, %r14\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %r15, %rax\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %rax, %r14\n"
    "movq    %r15, %rax\n"
    "adoxq   %rax, %rax\n"
    "shlxq   %r8, %r11, %rcx\n"
    "shrxq   %r8, %r11, %rdi\n"
    "movq    %r11, %r9\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rdi, %r11\n"
    "addq    %rcx, %rbp\n"
    "adcxq   %rdi, %rbx\n"
    "adcq    %r9, %r13\n"
    "adcq    %r14, %r11\n"
    "adcxq   %r15, %rax\n"
    "movq    128(%rsp), %rdx\n"
    "mulxq   184(%rsp), %rcx, %rdi\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbp, %rcx\n"
    "movq    184(%rsp), %rdx\n"
    "mulxq   168(%rsp), %rbp, %r9\n"
    "mulxq   176(%rsp), %r10, %r14\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %rbp, %r13\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   160(%rsp), %rbx, %rbp\n"
    "adcxq   %rbx, %r11\n"
    "adoxq   %r14, %r13\n"
    "adoxq   %r9, %r11\n"
    "adcxq   %r15, %rax\n"
    "shlxq   %r8, %rcx, %rbx\n"
    "shrxq   %r8, %rcx, %r9\n"
    "adoxq   %rax, %rbp\n"
    "movl    $0, %eax\n"
    "seto    %al\n"
    "movq    %rcx, %r10\n"
    "subq    %rbx, %r10\n"
    "sbbq    %r9, %rcx\n"
    "addq    %rbx, %rdi\n"
    "adcxq   %r9, %r13\n"
    "adcq    %r10, %r11\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r15, %rax\n"
    "negq    %rax\n"
    "movl    %eax, %ecx\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "andq    %rax, %rbx\n"
    "subq    %rax, %rdi\n"
    "sbbq    %rcx, %r13\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rbx, %rbp\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   136(%rsp), %rax, %rcx\n"
    "movq    144(%rsp), %rdx\n"
    "mulxq   136(%rsp), %rbx, %r9\n"
    "movq    136(%rsp), %rdx\n"
    "mulxq   120(%rsp), %r10, %r14\n"
    "addq    %rcx, %r10\n"
    "mulxq   112(%rsp), %rcx, %rdx\n"
    "adcxq   %r14, %rbx\n"
    "adcq    %r9, %rcx\n"
    "shlxq   %r8, %rax, %r9\n"
    "shrxq   %r8, %rax, %r14\n"
    "adcxq   %r15, %rdx\n"
    "movq    %rbp, 128(%rsp)\n"
    "movq    %rax, %rbp\n"
    "subq    %r9, %rbp\n"
    "sbbq    %r14, %rax\n"
    "clc\n"
    "adcxq   %r10, %r9\n"
    "adcq    %rbx, %r14\n"
    "adcq    %rbp, %rcx\n"
    "adcq    %rdx, %rax\n"
    "movq    %rsi, %rdx\n"
    "mulxq   104(%rsp), %rbx, %rbp\n"
    "movq    %r15, %rsi\n"
    "setc    %sil\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   120(%rsp), %rbx, %r10\n"
    "movq    %r11, 136(%rsp)\n"
    "movq    %r13, 152(%rsp)\n"
    "mulxq   144(%rsp), %r11, %r13\n"
    "adcxq   %r14, %rbx\n"
    "adoxq   %rbp, %rbx\n"
    "adcxq   %r11, %rcx\n"
    "mulxq   112(%rsp), %rbp, %rdx\n"
    "adoxq   %r10, %rcx\n"
    "adcxq   %rax, %rbp\n"
    "adoxq   %rbp, %r13\n"
    "adcxq   %r15, %rsi\n"
    "adoxq   %rdx, %rsi\n"
    "shlxq   %r8, %r9, %rax\n"
    "shrxq   %r8, %r9, %rbp\n"
    "movq    %r9, %r10\n"
    "subq    %rax, %r10\n"
    "sbbq    %rbp, %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    %rcx, %rbp\n"
    "adcq    %r13, %r10\n"
    "adcxq   %r9, %rsi\n"
    "movq    %r15, %rax\n"
    "adcq    $0, %rax\n"
    "movq    %r12, %rdx\n"
    "mulxq   120(%rsp), %rcx, %r9\n"
    "mulxq   104(%rsp), %r11, %r12\n"
    "xorl    %r15d, %r15d\n"
    "adoxq   %rbx, %r11\n"
    "adoxq   %rbp, %rcx\n"
    "mulxq   144(%rsp), %rbx, %rbp\n"
    "adcxq   %r12, %rcx\n"
    "mulxq   112(%rsp), %r12, %r13\n"
    "adoxq   %r10, %rbx\n"
    "adoxq   %rsi, %r12\n"
    "shlxq   %r8, %r11, %rsi\n"
    "shrxq   %r8, %r11, %r10\n"
    "adcxq   %rbx, %r9\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   184(%rsp), %rbx, %r14\n"
    "adoxq   %r15, %rax\n"
    "adcxq   %rbp, %r12\n"
    "adcq    %rax, %r13\n"
    "movq    %r11, %rbp\n"
    "subq    %rsi, %rbp\n"
    "sbbq    %r10, %r11\n"
    "addq    %rsi, %rcx\n"
    "adcxq   %r9, %r10\n"
    "adcq    %rbp, %r12\n"
    "adcq    %r11, %r13\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %rbp\n"
    "movq    104(%rsp), %rax\n"
    "mulq    184(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "movq    184(%rsp), %rdx\n"
    "mulxq   120(%rsp), %r9, %r11\n"
    "movq    %rdi, 160(%rsp)\n"
    "mulxq   144(%rsp), %rdi, %rdx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r9, %rsi\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %rbx, %r13\n"
    "adcxq   %r15, %rbp\n"
    "adoxq   %r11, %r12\n"
    "adoxq   %rdx, %r13\n"
    "shlxq   %r8, %rcx, %rax\n"
    "shrxq   %r8, %rcx, %rbx\n"
    "adoxq   %r14, %rbp\n"
    "movq    %rcx, %rdi\n"
    "subq    %rax, %rdi\n"
    "sbbq    %rbx, %rcx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rbx, %r12\n"
    "adcq    %rdi, %r13\n"
    "adcq    %rbp, %rcx\n"
    "adcq    $0, %r15\n"
    "btl     $0, %r15d\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rbx, %rbp\n"
    "subq    %rbx, %rax\n"
    "movl    %ebx, %ebx\n"
    "sbbq    %rbx, %r12\n"
    "sbbq    $0, %r13\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   56(%rsp), %rbx, %rsi\n"
    "sbbq    %rbp, %rcx\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   48(%rsp), %rbp, %rdi\n"
    "movq    %rax, %r9\n"
    "movq    48(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "movq    %rdx, %r10\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   56(%rsp), %r11, %r14\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbx, %rdi\n"
    "adcxq   %rax, %r11\n"
    "mulxq   48(%rsp), %rax, %rbx\n"
    "adcxq   %rax, %r10\n"
    "adoxq   %r11, %rsi\n"
    "adcxq   %r15, %rbx\n"
    "adoxq   %r14, %r10\n"
    "mulxq   64(%rsp), %rax, %r11\n"
    "adoxq   %rbx, %rax\n"
    "clc\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %rdi, %rdi\n"
    "adcxq   %rsi, %rsi\n"
    "adoxq   %r15, %r11\n"
    "adcq    %r10, %r10\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   %rdx, %rbx, %r14\n"
    "adcxq   %rax, %rax\n"
    "movl    $1, %edx\n"
    "decl    %edx\n"
    "adoxq   %rbp, %r14\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   %rdx, %rbp, %r8\n"
    "adcxq   %r11, %r11\n"
    "adoxq   %rbp, %rdi\n"
    "movq    64(%rsp), %rdx\n"
    "movq    %rcx, 168(%rsp)\n"
    "mulxq   %rdx, %rbp, %rcx\n"
    "adoxq   %r8, %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "movq    %r13, 176(%rsp)\n"
    "mulxq   %rdx, %r8, %r13\n"
    "adoxq   %r10, %rbp\n"
    "adoxq   %rcx, %rax\n"
    "adoxq   %r11, %r8\n"
    "adcxq   %r15, %r13\n"
    "adoxq   %r15, %r13\n"
    "movl    $32, %ecx\n"
    "shlxq   %rcx, %rbx, %r10\n"
    "shrxq   %rcx, %rbx, %r11\n"
    "movq    %rbx, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %rbx\n"
    "addq    %r10, %r14\n"
    "adcq    %r11, %rdi\n"
    "adcxq   %rdx, %rsi\n"
    "shlxq   %rcx, %r14, %r10\n"
    "shrxq   %rcx, %r14, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %r14, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %r14\n"
    "addq    %r10, %rdi\n"
    "shlxq   %rcx, %rdi, %r10\n"
    "shrxq   %rcx, %rdi, %r15\n"
    "adcq    %r11, %rsi\n"
    "adcq    %rdx, %rbx\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r14\n"
    "movq    %rdi, %r11\n"
    "subq    %r10, %r11\n"
    "sbbq    %r15, %rdi\n"
    "addq    %rsi, %r10\n"
    "adcq    %rbx, %r15\n"
    "adcq    %r14, %r11\n"
    "adcq    $0, %rdi\n"
    "shlxq   %rcx, %r10, %rbx\n"
    "shrxq   %rcx, %r10, %rsi\n"
    "movq    %r10, %r14\n"
    "subq    %rbx, %r14\n"
    "sbbq    %rsi, %r10\n"
    "clc\n"
    "adcxq   %r15, %rbx\n"
    "adcq    %rsi, %r11\n"
    "adcxq   %rdi, %r14\n"
    "adcq    $0, %r10\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rbx, %rbp\n"
    "adcq    %r11, %rax\n"
    "adcq    %r14, %r8\n"
    "adcq    %r13, %r10\n"
    "movq    %rsi, %rbx\n"
    "adcxq   %rbx, %rbx\n"
    "movq    160(%rsp), %rdi\n"
    "addq    %r9, %rdi\n"
    "movq    152(%rsp), %r11\n"
    "adcq    %r12, %r11\n"
    "movq    176(%rsp), %r13\n"
    "adcq    136(%rsp), %r13\n"
    "movq    168(%rsp), %r14\n"
    "adcq    128(%rsp), %r14\n"
    "movq    %rsi, %r15\n"
    "adcq    $0, %r15\n"
    "addq    160(%rsp), %rdi\n"
    "adcxq   152(%rsp), %r11\n"
    "adcq    136(%rsp), %r13\n"
    "adcq    128(%rsp), %r14\n"
    "adcq    $0, %r15\n"
    "movq    $-4, %rdx\n"
    "subq    %rdi, %rdx\n"
    "movq    $0x3ffffffff, %rdi\n"
    "sbbq    %r11, %rdi\n"
    "sbbq    %r13, %rsi\n"
    "movq    $0xfffffffc00000004, %r11\n"
    "sbbq    %r14, %r11\n"
    "movl    $3, %r13d\n"
    "sbbq    %r15, %r13\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rdx, %rbp\n"
    "adcq    %rdi, %rax\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r10, %r11\n"
    "adcxq   %r13, %rbx\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants+16(%rip), %rbx\n"
    "movq    %rbx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movl    $1, %edi\n"
    "btl     $0, %edi\n"
    "movq    %rsi, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %rbx, %r13\n"
    "negq    %r13\n"
    "subq    %rsi, %rbx\n"
    "subq    %r13, %rbp\n"
    "sbbq    %r10, %rax\n"
    "sbbq    $0, %r8\n"
    "sbbq    %rbx, %r11\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rbx, %rsi\n"
    "movl    %ebx, %r10d\n"
    "adcxq   %rbx, %rbp\n"
    "adcxq   %r10, %rax\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %rsi, %r11\n"
    "movq    160(%rsp), %rbx\n"
    "subq    %rbp, %rbx\n"
    "movq    152(%rsp), %rsi\n"
    "sbbq    %rax, %rsi\n"
    "movq    136(%rsp), %r10\n"
    "sbbq    %r8, %r10\n"
    "movq    128(%rsp), %r13\n"
    "sbbq    %r11, %r13\n"
    "sbbq    %r15, %r15\n"
    "movl    %r15d, %edx\n"
    "addq    %r15, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "movq    (%rsp), %rdx\n"
    "movq    %r8, 16(%rdx)\n"
    "movq    %rbp, (%rdx)\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "andq    .Lfs_p256_add_adx_da2dbbef745b_constants+8(%rip), %r15\n"
    "movq    %r11, 24(%rdx)\n"
    "btl     $0, %ebp\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %r13, %r15\n"
    "movq    104(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rbp, %r8\n"
    "mulxq   24(%rsp), %r11, %r13\n"
    "clc\n"
    "adcxq   %r8, %r11\n"
    "mulxq   16(%rsp), %r8, %rdi\n"
    "adcxq   %r8, %r13\n"
    "shlxq   %rcx, %rbp, %r8\n"
    "movq    %r12, 128(%rsp)\n"
    "shrxq   %rcx, %rbp, %r12\n"
    "movq    %r9, 136(%rsp)\n"
    "movq    (%rsp), %r9\n"
    "movq    %rax, 8(%r9)\n"
    "mulxq   8(%rsp), %rax, %rdx\n"
    "adcxq   %rdi, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %rdi\n"
    "subq    %r8, %rdi\n"
    "sbbq    %r12, %rbp\n"
    "addq    %r8, %r11\n"
    "adcq    %r13, %r12\n"
    "adcq    %rdi, %rax\n"
    "adcxq   %rdx, %rbp\n"
    "movq    %r14, %rdi\n"
    "setc    %dil\n"
    "movq    120(%rsp), %rdx\n"
    "mulxq   32(%rsp), %r8, %r13\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %r11, %r8\n"
    "mulxq   24(%rsp), %r11, %r9\n"
    "adoxq   %r11, %r12\n"
    "adcxq   %r13, %r12\n"
    "mulxq   16(%rsp), %r11, %r13\n"
    "adoxq   %r11, %rax\n"
    "mulxq   8(%rsp), %r11, %rdx\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %rbp, %r11\n"
    "adoxq   %r14, %rdi\n"
    "adcxq   %r13, %r11\n"
    "adcxq   %rdx, %rdi\n"
    "shlxq   %rcx, %r8, %rax\n"
    "shrxq   %rcx, %r8, %rbp\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %r8, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rbp, %r8\n"
    "addq    %r12, %rax\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rdx, %r11\n"
    "adcq    %rdi, %r8\n"
    "movq    144(%rsp), %rdx\n"
    "mulxq   32(%rsp), %rbp, %rdi\n"
    "adcxq   %r14, %r13\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rbp, %rax\n"
    "mulxq   24(%rsp), %rbp, %r12\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %rdi, %rbp\n"
    "mulxq   16(%rsp), %rdi, %r9\n"
    "adcxq   %r11, %rdi\n"
    "mulxq   8(%rsp), %r11, %rdx\n"
    "adoxq   %r12, %rdi\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r11, %r9\n"
    "adcxq   %r14, %r13\n"
    "shlxq   %rcx, %rax, %r8\n"
    "shrxq   %rcx, %rax, %r11\n"
    "adoxq   %rdx, %r13\n"
    "adoxq   %r14, %r14\n"
    "movq    %rax, %r12\n"
    "subq    %r8, %r12\n"
    "sbbq    %r11, %rax\n"
    "addq    %r8, %rbp\n"
    "adcxq   %r11, %rdi\n"
    "adcq    %r12, %r9\n"
    "adcxq   %r13, %rax\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   112(%rsp), %r8, %r11\n"
    "adcq    $0, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %rbp\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   24(%rsp), %r8, %r13\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %r11, %rdi\n"
    "mulxq   16(%rsp), %r8, %r11\n"
    "adcxq   %r8, %r9\n"
    "mulxq   8(%rsp), %r8, %rdx\n"
    "adcxq   %r8, %rax\n"
    "adoxq   %r9, %r13\n"
    "adoxq   %rax, %r11\n"
    "adcxq   %r12, %r14\n"
    "shlxq   %rcx, %rbp, %rax\n"
    "shrxq   %rcx, %rbp, %r8\n"
    "adoxq   %rdx, %r14\n"
    "movq    %rbp, %r9\n"
    "subq    %rax, %r9\n"
    "sbbq    %r8, %rbp\n"
    "addq    %rdi, %rax\n"
    "adcxq   %r13, %r8\n"
    "adcq    %r11, %r9\n"
    "adcq    %r14, %rbp\n"
    "movq    %r12, %rdi\n"
    "adcxq   %rdi, %rdi\n"
    "movq    %rax, %r11\n"
    "subq    $-1, %r11\n"
    "movq    %r8, %r13\n"
    "sbbq    .Lfs_p256_add_adx_da2dbbef745b_constants+24(%rip), %r13\n"
    "movq    %r9, %r14\n"
    "sbbq    $0, %r14\n"
    "movq    %rbp, %rcx\n"
    "sbbq    .Lfs_p256_add_adx_da2dbbef745b_constants+8(%rip), %rcx\n"
    "sbbq    $0, %rdi\n"
    "cmovncq %r11, %rax\n"
    "cmovncq %r14, %r9\n"
    "movq    (%rsp), %rdi\n"
    "movq    %r9, 80(%rdi)\n"
    "movq    %rbx, %rdx\n"
    "mulxq   56(%rsp), %rbx, %r9\n"
    "cmovncq %r13, %r8\n"
    "movq    %r8, 72(%rdi)\n"
    "mulxq   48(%rsp), %r8, %r11\n"
    "cmovcq  %rbp, %rcx\n"
    "mulxq   40(%rsp), %rbp, %r13\n"
    "addq    %r9, %r8\n"
    "mulxq   64(%rsp), %r9, %rdx\n"
    "adcxq   %r9, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r13\n"
    "movq    %rsi, %rdx\n"
    "mulxq   56(%rsp), %rsi, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %rsi\n"
    "movq    %rcx, 88(%rdi)\n"
    "mulxq   64(%rsp), %rcx, %r8\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   48(%rsp), %r14, %rsi\n"
    "adcxq   %r14, %r11\n"
    "mulxq   40(%rsp), %r14, %rdx\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r13, %r14\n"
    "adoxq   %r11, %r9\n"
    "movq    %rax, 64(%rdi)\n"
    "adoxq   %rsi, %rbp\n"
    "adcxq   %r12, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    %r10, %rdx\n"
    "mulxq   48(%rsp), %rcx, %rsi\n"
    "adoxq   %r8, %r14\n"
    "mulxq   56(%rsp), %r8, %r11\n"
    "adoxq   %r12, %rax\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r8, %r9\n"
    "adoxq   %rcx, %rbp\n"
    "mulxq   64(%rsp), %rcx, %r8\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %rsi, %rcx\n"
    "movq    %r15, %rdx\n"
    "mulxq   56(%rsp), %rsi, %r11\n"
    "mulxq   48(%rsp), %r13, %r14\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   %r10, %r10, %rdi\n"
    "adoxq   %r10, %rax\n"
    "adoxq   %r12, %rdi\n"
    "adcq    %r8, %rax\n"
    "mulxq   %r15, %r8, %r10\n"
    "adcq    $0, %rdi\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %rsi, %rbp\n"
    "adoxq   %r13, %rcx\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %r15, %r15, %rsi\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %rax, %r15\n"
    "movq    136(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rax, %rcx\n"
    "movq    96(%rsp), %rdx\n"
    "movq    %r11, 16(%rsp)\n"
    "mulxq   128(%rsp), %r13, %r11\n"
    "adoxq   %rdi, %r8\n"
    "adcxq   %r15, %r14\n"
    "mulxq   136(%rsp), %rdi, %r15\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %r12, %r10\n"
    "adcxq   %r12, %r10\n"
    "movq    136(%rsp), %rdx\n"
    "movq    %r10, 24(%rsp)\n"
    "mulxq   72(%rsp), %rsi, %r10\n"
    "movq    %r8, 32(%rsp)\n"
    "mulxq   80(%rsp), %r8, %rdx\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rax, %r15\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %rdx, %rsi\n"
    "adcxq   %r12, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r13, %r15\n"
    "movq    128(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rax, %rcx\n"
    "adcxq   %rax, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   80(%rsp), %rax, %r11\n"
    "adcxq   %rsi, %rax\n"
    "mulxq   72(%rsp), %rsi, %r13\n"
    "adcxq   %r10, %rsi\n"
    "adoxq   %rcx, %rax\n"
    "adoxq   %rsi, %r11\n"
    "movq    176(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rcx, %rsi\n"
    "movq    %r14, 40(%rsp)\n"
    "mulxq   88(%rsp), %r10, %r14\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %r12, %r13\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %rax, %r10\n"
    "movq    168(%rsp), %rdx\n"
    "mulxq   96(%rsp), %rax, %r8\n"
    "movq    80(%rsp), %rdx\n"
    "movq    %rbp, 48(%rsp)\n"
    "mulxq   176(%rsp), %r12, %rbp\n"
    "adoxq   %r10, %rsi\n"
    "adcxq   %r12, %r11\n"
    "adoxq   %r14, %r11\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   176(%rsp), %r10, %r12\n"
    "adcxq   %r10, %r13\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r12\n"
    "adoxq   %rbp, %r13\n"
    "adoxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r12\n"
    "xorl    %ebp, %ebp\n"
    "adoxq   %rsi, %rax\n"
    "movq    168(%rsp), %rdx\n"
    "mulxq   88(%rsp), %rsi, %r10\n"
    "adoxq   %r11, %rsi\n"
    "mulxq   80(%rsp), %r11, %r14\n"
    "adoxq   %r11, %r13\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %r13, %r10\n"
    "mulxq   72(%rsp), %r8, %rdx\n"
    "adoxq   %r12, %r8\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %rbp, %rdx\n"
    "adcxq   %rbp, %rdx\n"
    "negq    %rdi\n"
    "movq    %rbp, %r8\n"
    "sbbq    %r15, %r8\n"
    "movq    %rbp, %r11\n"
    "sbbq    %rcx, %r11\n"
    "movq    %rbp, %rcx\n"
    "sbbq    %rax, %rcx\n"
    "movq    $-2, %rax\n"
    "sbbq    %rsi, %rax\n"
    "movq    $0x1ffffffff, %rsi\n"
    "sbbq    %r10, %rsi\n"
    "sbbq    %r14, %rbp\n"
    "movq    $0xfffffffe00000002, %r10\n"
    "sbbq    %rdx, %r10\n"
    "movl    $1, %edx\n"
    "sbbq    $0, %rdx\n"
    "addq    %rdi, %rbx\n"
    "adcxq   8(%rsp), %r8\n"
    "adcq    %r11, %r9\n"
    "adcq    48(%rsp), %rcx\n"
    "adcq    16(%rsp), %rax\n"
    "adcq    40(%rsp), %rsi\n"
    "adcq    32(%rsp), %rbp\n"
    "adcq    24(%rsp), %r10\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %rdx\n"
    "movl    $32, %edi\n"
    "shlxq   %rdi, %rbx, %r11\n"
    "shrxq   %rdi, %rbx, %r12\n"
    "movq    %rbx, %r13\n"
    "subq    %r11, %r13\n"
    "sbbq    %r12, %rbx\n"
    "addq    %r8, %r11\n"
    "adcq    %r12, %r9\n"
    "adcq    %rcx, %r13\n"
    "adcq    $0, %rbx\n"
    "shlxq   %rdi, %r11, %rcx\n"
    "shrxq   %rdi, %r11, %r8\n"
    "movq    %r11, %r12\n"
    "subq    %rcx, %r12\n"
    "sbbq    %r8, %r11\n"
    "addq    %rcx, %r9\n"
    "shlxq   %rdi, %r9, %rcx\n"
    "shrxq   %rdi, %r9, %r14\n"
    "adcq    %r8, %r13\n"
    "adcq    %rbx, %r12\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r11\n"
    "movq    %r9, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %r14, %r9\n"
    "addq    %r13, %rcx\n"
    "adcq    %r12, %r14\n"
    "shlxq   %rdi, %rcx, %r8\n"
    "shrxq   %rdi, %rcx, %r12\n"
    "adcq    %rbx, %r11\n"
    "adcxq   .Lfs_p256_add_adx_da2dbbef745b_constants(%rip), %r9\n"
    "movq    %rcx, %rbx\n"
    "subq    %r8, %rbx\n"
    "sbbq    %r12, %rcx\n"
    "clc\n"
    "adcxq   %r8, %r14\n"
    "adcq    %r12, %r11\n"
    "adcq    %r9, %rbx\n"
    "adcq    $0, %rcx\n"
    "addq    %rax, %r14\n"
    "adcq    %rsi, %r11\n"
    "adcq    %rbx, %rbp\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "leaq    1(%rdx), %rdx\n"
    "shlxq   %rdi, %rdx, %rax\n"
    "movq    %rdx, %rbx\n"
    "negq    %rbx\n"
    "movl    $1, %esi\n"
    "btl     $0, %esi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "subq    %rax, %rdx\n"
    "subq    %rbx, %r14\n"
    "sbbq    %r8, %r11\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %rdx, %rcx\n"
    "sbbq    %rax, %rax\n"
    "movq    .Lfs_p256_add_adx_da2dbbef745b_constants+8(%rip), %rdx\n"
    "andq    %rax, %rdx\n"
    "movl    %eax, %ebx\n"
    "addq    %r14, %rax\n"
    "adcq    %rbx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rax, 32(%rbx)\n"
    "adcxq   %rdx, %rcx\n"
    "movq    %rbp, 48(%rbx)\n"
    "movq    %r11, 40(%rbx)\n"
    "movq    %rcx, 56(%rbx)\n"
    "addq    $200, %rsp\n"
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
    ".size fs_p256_add_adx_da2dbbef745b, .-fs_p256_add_adx_da2dbbef745b\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_add_adx_da2dbbef745b,\"aG\",@progbits,fs_p256_add_adx_da2dbbef745b,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_add_adx_da2dbbef745b_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_add_baseline_9be4aeae80de\n"
    ".pushsection .text.fs_p256_add_baseline_9be4aeae80de,\"axG\",@progbits,fs_p256_add_baseline_9be4aeae80de,comdat\n"
    ".weak fs_p256_add_baseline_9be4aeae80de\n"
    ".hidden fs_p256_add_baseline_9be4aeae80de\n"
    ".type fs_p256_add_baseline_9be4aeae80de, @function\n"
    ".p2align 6\n"
    "fs_p256_add_baseline_9be4aeae80de:\n"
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
    "subq    $192, %rsp\n"
    ".cfi_def_cfa %rsp, 248\n"
    "movq    64(%rdx), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    72(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rcx), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %r14\n"
    "movq    72(%rcx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    80(%rcx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    88(%rcx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    %r14, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r14, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r14\n"
    "addq    %r13, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    %r8, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r13, %r9\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r13, %r10\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %r13, %r14\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %r14, %r11\n"
    "adcq    %r8, %rbx\n"
    "adcq    %r9, %r12\n"
    "adcq    %r10, %rbp\n"
    "sbbq    %r8, %r8\n"
    "movl    %r8d, %r9d\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %r8, %r10\n"
    "subq    %r8, %r11\n"
    "sbbq    %r9, %rbx\n"
    "sbbq    $0, %r12\n"
    "sbbq    %r10, %rbp\n"
    "movq    32(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    32(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    40(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    48(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    32(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    40(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    56(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    40(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    48(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movq    %rdi, (%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    56(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rdi\n"
    "movq    48(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rdi\n"
    "movq    80(%rcx), %rax\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rbp, 8(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r12, 16(%rsp)\n"
    "movq    %r8, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rdx, %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    %r13, %r12\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    56(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "btl     $0, %r13d\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r13, %r10\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %r12, %r13\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    %r13, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, 24(%rsp)\n"
    "movq    %r13, %rbx\n"
    "subq    %r12, %rbx\n"
    "sbbq    %rax, %r13\n"
    "movq    %r11, 32(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    64(%rsi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %r12, %r8\n"
    "adcq    %r9, %r11\n"
    "adcq    %rbx, %r10\n"
    "adcq    $0, %r13\n"
    "addq    %r14, %r8\n"
    "adcq    %r11, %r15\n"
    "adcq    %rdi, %r10\n"
    "adcq    %r13, %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "movl    %ebx, %r9d\n"
    "subq    %rbx, %r8\n"
    "sbbq    %r9, %r15\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rdi, %rbp\n"
    "movq    %rax, %rbx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    32(%rcx)\n"
    "movq    %rax, %r9\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    32(%rcx), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    72(%rsi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    48(%rcx), %rax\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r12\n"
    "movq    88(%rsi), %rax\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "movq    80(%rsi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    48(%rcx), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    64(%rsi), %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    88(%rsi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    80(%rsi), %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    56(%rcx), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    88(%rsi), %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    80(%rsi), %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    %rbp, 40(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    56(%rcx), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r9, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r10, 48(%rsp)\n"
    "movq    %r9, %r10\n"
    "subq    %rax, %r10\n"
    "sbbq    %rdx, %r9\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    %rbx, %r10\n"
    "adcq    $0, %r9\n"
    "movq    %r11, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %rbx, %rdi\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    %rdi, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %rbx, %r10\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rdi\n"
    "movq    %r10, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %rbx, %r9\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "addq    %r9, %r12\n"
    "adcq    %r11, %r13\n"
    "adcq    %rdi, %r14\n"
    "adcq    %r10, %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %edi\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rbx, %r9\n"
    "subq    %rbx, %r12\n"
    "sbbq    %rdi, %r13\n"
    "sbbq    $0, %r14\n"
    "sbbq    %r9, %rbp\n"
    "movq    64(%rsi), %rax\n"
    "mulq    72(%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbx\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %rdx, %rdx\n"
    "movq    %rbp, 56(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    64(%rsi), %rax\n"
    "movq    %r14, 64(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rdx, %rbx\n"
    "movq    %r13, 72(%rsp)\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    %r12, 80(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    72(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    80(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    88(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movq    %r12, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %r13, %rbx\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    %rbx, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r13, %rdi\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %rdi, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r13, %r9\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    %r9, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r13, %r12\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "addq    %r12, %r10\n"
    "adcq    %rbx, %r11\n"
    "adcq    %rdi, %r14\n"
    "adcq    %r9, %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %edi\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rbx, %r9\n"
    "subq    %rbx, %r10\n"
    "sbbq    %rdi, %r11\n"
    "sbbq    $0, %r14\n"
    "sbbq    %r9, %rbp\n"
    "movq    32(%rsp), %rax\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %rbx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    16(%rsp), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    32(%rsp), %rax\n"
    "mulq    16(%rsi)\n"
    "movq    %r15, 88(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    24(%rsp), %rax\n"
    "movq    %r8, 96(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r15, %r9\n"
    "adcq    %r8, %r12\n"
    "adcq    $0, %r13\n"
    "movq    8(%rsp), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsp), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsp), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r8\n"
    "movq    32(%rsp), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r8\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    16(%rsp), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r15\n"
    "movq    %rbp, 104(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsp), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rbx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rsi, 112(%rsp)\n"
    "movq    %rbx, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdx, %rbx\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    %rsi, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %rdi, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %rsi, %r9\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    %r9, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r12, %rsi\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    %rsi, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %r12, %rbx\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %r13, %rbx\n"
    "adcq    %rdi, %r8\n"
    "adcq    %r9, %r15\n"
    "adcq    %rsi, %rbp\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %edi\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rsi, %r9\n"
    "subq    %rsi, %rbx\n"
    "sbbq    %rdi, %r8\n"
    "sbbq    $0, %r15\n"
    "sbbq    %r9, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %rsi\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r14, %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %r11, %rax\n"
    "movq    %rbp, 120(%rsp)\n"
    "movq    8(%rcx), %rbp\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r10, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    104(%rsp), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    %r15, 128(%rsp)\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants(%rip), %r15\n"
    "setc    %r15b\n"
    "movq    %r14, %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    %r11, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    %r10, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    %rbp, %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rcx), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    %r11, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    %r14, %rax\n"
    "mulq    24(%rcx)\n"
    "movq    %r14, 136(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    16(%rcx), %rax\n"
    "movq    %r10, 144(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r11, 152(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    104(%rsp), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %r15, %r14\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "movq    %rsi, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rsi, %r15\n"
    "shrq    $32, %r15\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "movq    %rsi, %rax\n"
    "subq    %r10, %rax\n"
    "sbbq    %r15, %rsi\n"
    "addq    %rdi, %r10\n"
    "adcq    %r15, %r9\n"
    "adcq    %rax, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    %r10, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r10, %r15\n"
    "shrq    $32, %r15\n"
    "movq    %r10, %rax\n"
    "subq    %rdi, %rax\n"
    "sbbq    %r15, %r10\n"
    "addq    %r9, %rdi\n"
    "adcq    %r15, %r12\n"
    "adcq    %rax, %rsi\n"
    "adcq    $0, %r10\n"
    "movq    %rdi, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rdi, %r15\n"
    "shrq    $32, %r15\n"
    "movq    %rdi, %rax\n"
    "subq    %r9, %rax\n"
    "sbbq    %r15, %rdi\n"
    "addq    %r9, %r12\n"
    "adcq    %rsi, %r15\n"
    "adcq    %rax, %r10\n"
    "adcq    $0, %rdi\n"
    "movq    %r12, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r12, %r9\n"
    "shrq    $32, %r9\n"
    "movq    96(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "movq    %rcx, 160(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    96(%rsp), %rax\n"
    "movq    %r8, 168(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    32(%rsp)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %r9, %r12\n"
    "addq    %r15, %rsi\n"
    "adcq    %r10, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r12\n"
    "addq    %r13, %rsi\n"
    "adcq    %r9, %r14\n"
    "adcq    %rbp, %rdi\n"
    "adcq    %r12, %r11\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "subq    %rbx, %rsi\n"
    "sbbq    168(%rsp), %r14\n"
    "sbbq    128(%rsp), %rdi\n"
    "sbbq    120(%rsp), %r11\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r9, %r9\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants+8(%rip), %r10\n"
    "andq    %r9, %r10\n"
    "movq    %r9, %r12\n"
    "andq    $1, %r12\n"
    "movq    $0xfffffffe00000002, %r13\n"
    "andq    %r9, %r13\n"
    "andq    $-2, %r9\n"
    "movq    %rax, %r15\n"
    "movq    88(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rbx, 176(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    16(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rcx, 184(%rsp)\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "addq    %rsi, %r9\n"
    "adcq    %r14, %r10\n"
    "adcq    $0, %rdi\n"
    "adcq    %r11, %r13\n"
    "adcq    %r12, %rbp\n"
    "negq    %rbp\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rbp, %rsi\n"
    "subq    %rbp, %r9\n"
    "movl    %ebp, %ebp\n"
    "sbbq    %rbp, %r10\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %rsi, %r13\n"
    "movq    24(%rsp), %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    48(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    96(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    88(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    48(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    32(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    88(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    48(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    40(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    16(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    40(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    8(%rsp), %rax\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "addq    %rbp, %r11\n"
    "adcq    %r12, %rsi\n"
    "adcq    $0, %rax\n"
    "addq    %rsi, %r14\n"
    "adcq    %rax, %r13\n"
    "movq    %r15, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r15, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r15, %r12\n"
    "subq    %rbp, %r12\n"
    "sbbq    %rsi, %r15\n"
    "addq    184(%rsp), %rbp\n"
    "adcq    %r8, %rsi\n"
    "adcq    %rbx, %r12\n"
    "adcq    $0, %r15\n"
    "movq    %rbp, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rbp, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %rbp, %rax\n"
    "subq    %rbx, %rax\n"
    "sbbq    %r8, %rbp\n"
    "addq    %rbx, %rsi\n"
    "adcq    %r8, %r12\n"
    "adcq    %rax, %r15\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rsi, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %rsi, %rax\n"
    "subq    %rbx, %rax\n"
    "sbbq    %r8, %rsi\n"
    "addq    %r12, %rbx\n"
    "adcq    %r8, %r15\n"
    "adcq    %rax, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %rbx, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %rbx, %r12\n"
    "shrq    $32, %r12\n"
    "movq    %rbx, %rax\n"
    "subq    %r8, %rax\n"
    "sbbq    %r12, %rbx\n"
    "addq    %r15, %r8\n"
    "adcq    %rbp, %r12\n"
    "adcq    %rax, %rsi\n"
    "adcq    $0, %rbx\n"
    "addq    %r8, %rcx\n"
    "adcq    %r11, %r12\n"
    "adcq    %r14, %rsi\n"
    "adcq    %rbx, %r13\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %ebp\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbx, %r8\n"
    "subq    %rbx, %rcx\n"
    "sbbq    %rbp, %r12\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %r8, %r13\n"
    "movq    152(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    144(%rsp)\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %r8\n"
    "movq    72(%rsp), %rax\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants(%rip), %r11\n"
    "adcq    $0, %r11\n"
    "movq    136(%rsp), %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    152(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r14\n"
    "movq    64(%rsp), %rax\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r14\n"
    "movq    104(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    104(%rsp), %rax\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    %rdx, %r10\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "movq    %rdi, 24(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    152(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    56(%rsp), %rax\n"
    "mulq    144(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    104(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r9, 32(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    64(%rsp), %rax\n"
    "mulq    136(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    152(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "addq    %rdi, %r15\n"
    "adcq    %r10, %r9\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    136(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rdi\n"
    "movq    104(%rsp), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r10, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r8\n"
    "movq    %rbx, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %rbp, %r10\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    %r10, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %r11, %rbp\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    %rbp, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r11, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r8, %r11\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rbp\n"
    "addq    %r11, %r14\n"
    "adcq    %r15, %rbx\n"
    "adcq    %r9, %r10\n"
    "adcq    %rbp, %rdi\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "subq    %rcx, %r14\n"
    "sbbq    %r12, %rbx\n"
    "sbbq    %rsi, %r10\n"
    "sbbq    %r13, %rdi\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r8, %r8\n"
    "movq    $0xfffffffe00000002, %r9\n"
    "andq    %r8, %r9\n"
    "movq    $0x1ffffffff, %r11\n"
    "andq    %r8, %r11\n"
    "movq    %r8, %r15\n"
    "andq    $-2, %r15\n"
    "andq    $1, %r8\n"
    "addq    %r15, %r14\n"
    "adcq    %rbx, %r11\n"
    "adcq    $0, %r10\n"
    "adcq    %r9, %rdi\n"
    "adcq    %r8, %rbp\n"
    "negq    %rbp\n"
    "movl    %ebp, %ebx\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbp, %r8\n"
    "subq    %rbp, %r14\n"
    "sbbq    %rbx, %r11\n"
    "sbbq    $0, %r10\n"
    "sbbq    %r8, %rdi\n"
    "movq    24(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    8(%rsp)\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %r8\n"
    "movq    32(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r15, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r9, %r9\n"
    "adcq    %r15, %r15\n"
    "adcq    %rdx, %rdx\n"
    "movq    %r13, 40(%rsp)\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rsi, 48(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "movq    %rcx, 56(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %r12, 64(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %r12, %r8\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movq    %rcx, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r12, %r8\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rbx, %r12\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %rbx, %rbp\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r12\n"
    "movq    %rbp, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbp\n"
    "addq    %rcx, %r9\n"
    "adcq    %r8, %r15\n"
    "adcq    %rsi, %r12\n"
    "adcq    %r13, %rbp\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rbx, %r15\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rsi, %rbp\n"
    "movq    112(%rsp), %rcx\n"
    "movq    64(%rcx), %rax\n"
    "movq    160(%rsp), %rbx\n"
    "mulq    64(%rbx)\n"
    "movq    %rax, %rsi\n"
    "movq    72(%rbx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%rbx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r13\n"
    "movq    %rdi, 72(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    64(%rcx), %rax\n"
    "mulq    80(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r11, 80(%rsp)\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    72(%rcx), %rax\n"
    "mulq    72(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    80(%rcx), %rax\n"
    "mulq    64(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r11\n"
    "movq    64(%rcx), %rax\n"
    "mulq    88(%rbx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "movq    72(%rcx), %rax\n"
    "mulq    80(%rbx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "movq    %r10, 88(%rsp)\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    80(%rcx), %rax\n"
    "mulq    72(%rbx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    64(%rbx), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r10\n"
    "movq    72(%rcx), %rax\n"
    "mulq    88(%rbx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "movq    80(%rcx), %rax\n"
    "mulq    80(%rbx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "movq    %r14, 96(%rsp)\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    88(%rcx), %rax\n"
    "mulq    72(%rbx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    80(%rcx), %rax\n"
    "mulq    88(%rbx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movq    88(%rcx), %rax\n"
    "mulq    80(%rbx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rbp, 104(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    88(%rcx), %rax\n"
    "mulq    88(%rbx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %rbx\n"
    "shrq    $32, %rbx\n"
    "movq    %rsi, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rbx, %rsi\n"
    "addq    %rcx, %r8\n"
    "adcq    %r13, %rbx\n"
    "adcq    %rax, %rdi\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %r13\n"
    "shrq    $32, %r13\n"
    "movq    %r8, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %r13, %r8\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rdi, %r13\n"
    "adcq    %rax, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rcx, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %rcx, %rax\n"
    "subq    %rbx, %rax\n"
    "sbbq    %rdi, %rcx\n"
    "addq    %rbx, %r13\n"
    "adcq    %rdi, %rsi\n"
    "adcq    %rax, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %r13, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r13, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %r13, %rax\n"
    "subq    %rbx, %rax\n"
    "sbbq    %rdi, %r13\n"
    "addq    %rbx, %rsi\n"
    "adcq    %rdi, %r8\n"
    "adcq    %rax, %rcx\n"
    "adcq    $0, %r13\n"
    "addq    %rsi, %r11\n"
    "adcq    %r8, %r10\n"
    "adcq    %rcx, %r14\n"
    "adcq    %r13, %rbp\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rbx, %r10\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rsi, %rbp\n"
    "movq    176(%rsp), %rax\n"
    "mulq    %r9\n"
    "movq    %rax, %rcx\n"
    "movq    176(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r15\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    168(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    176(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    168(%rsp), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    128(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    176(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    168(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "movq    128(%rsp), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "movq    120(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r13\n"
    "movq    168(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r13\n"
    "movq    %rbp, 112(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    128(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    120(%rsp), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    104(%rsp), %rax\n"
    "mulq    128(%rsp)\n"
    "movq    %r14, 128(%rsp)\n"
    "movq    %rcx, %r14\n"
    "shlq    $32, %r14\n"
    "movq    %r10, 136(%rsp)\n"
    "movq    %rcx, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %r11, 144(%rsp)\n"
    "movq    %rcx, %r11\n"
    "subq    %r14, %r11\n"
    "sbbq    %r10, %rcx\n"
    "addq    %r14, %rbx\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r11, %rdi\n"
    "adcq    $0, %rcx\n"
    "movq    %rax, %r10\n"
    "movq    120(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r12\n"
    "addq    %r13, %r10\n"
    "adcq    %rbp, %r11\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    120(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rbx, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %rbx, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %rbx, %rax\n"
    "subq    %r13, %rax\n"
    "sbbq    %r14, %rbx\n"
    "addq    %r13, %rsi\n"
    "adcq    %r14, %rdi\n"
    "adcq    %rax, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rsi, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %rsi, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %rsi, %rax\n"
    "subq    %r13, %rax\n"
    "sbbq    %r14, %rsi\n"
    "addq    %rdi, %r13\n"
    "adcq    %rcx, %r14\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rsi\n"
    "movq    %r13, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r13, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %r13, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rdi, %r13\n"
    "addq    %rcx, %r14\n"
    "adcq    %rdi, %rbx\n"
    "adcq    %rax, %rsi\n"
    "adcq    $0, %r13\n"
    "addq    %r14, %r8\n"
    "adcq    %rbx, %r10\n"
    "adcq    %rsi, %r11\n"
    "adcq    %r13, %rbp\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r8\n"
    "sbbq    %rbx, %r10\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rsi, %rbp\n"
    "movq    %r9, %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r15\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants(%rip), %rdi\n"
    "adcq    $0, %rdi\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r13\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r13\n"
    "movq    104(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    8(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r15\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    104(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rbp, 120(%rsp)\n"
    "movq    %rcx, %rbp\n"
    "subq    %rax, %rbp\n"
    "sbbq    %rdx, %rcx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rsi\n"
    "adcq    %rdi, %rbp\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %rdi, %rsi\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rsi, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %rbp, %rdi\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rsi\n"
    "movq    %rdi, %rax\n"
    "mulq    .Lfs_p256_add_baseline_9be4aeae80de_constants+16(%rip)\n"
    "movq    %rdi, %rbp\n"
    "subq    %rax, %rbp\n"
    "sbbq    %rdx, %rdi\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %rbp, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    %r15, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    104(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    104(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movq    88(%rsp), %rax\n"
    "mulq    96(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    96(%rsp)\n"
    "addq    %rdx, %r12\n"
    "adcq    $0, %r15\n"
    "addq    %r13, %rcx\n"
    "adcq    %rbx, %r14\n"
    "adcq    %r9, %rsi\n"
    "adcq    %rbp, %rdi\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rbx, %rbp\n"
    "movl    %ebx, %r9d\n"
    "subq    %rbx, %rcx\n"
    "sbbq    %r9, %r14\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %rbp, %rdi\n"
    "movq    %rax, %rbx\n"
    "movq    96(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    88(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbx\n"
    "adcq    %r12, %r12\n"
    "adcq    %r15, %r15\n"
    "adcq    %r9, %r9\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdi, 104(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rdx, %rbx\n"
    "movq    %rsi, 152(%rsp)\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants(%rip), %rsi\n"
    "adcq    $0, %rsi\n"
    "movq    %r11, 160(%rsp)\n"
    "movq    %rax, %r11\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants(%rip), %r12\n"
    "adcq    $0, %r12\n"
    "movq    88(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    72(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movq    %r11, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %rbx, %r12\n"
    "adcq    %rax, %rsi\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    %r12, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %rbx, %rsi\n"
    "adcq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r12\n"
    "movq    %rsi, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %rbx, %r15\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    %r15, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %r11, %rbx\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r15\n"
    "addq    %r9, %rbx\n"
    "adcq    %r12, %rbp\n"
    "adcq    %rsi, %rdi\n"
    "adcq    %r15, %r13\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %r9\n"
    "addq    %rcx, %r9\n"
    "movq    %r10, %r11\n"
    "adcq    %r14, %r11\n"
    "movq    152(%rsp), %r12\n"
    "adcq    160(%rsp), %r12\n"
    "movq    104(%rsp), %r15\n"
    "adcq    120(%rsp), %r15\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r8, %r9\n"
    "adcq    %r10, %r11\n"
    "adcq    160(%rsp), %r12\n"
    "adcq    120(%rsp), %r15\n"
    "adcq    $0, %rax\n"
    "movq    $-4, %rdx\n"
    "subq    %r9, %rdx\n"
    "movq    $0x3ffffffff, %r9\n"
    "sbbq    %r11, %r9\n"
    "movl    $0, %r11d\n"
    "sbbq    %r12, %r11\n"
    "movq    $0xfffffffc00000004, %r12\n"
    "sbbq    %r15, %r12\n"
    "movl    $3, %r15d\n"
    "sbbq    %rax, %r15\n"
    "addq    %rdx, %rbx\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r11, %rdi\n"
    "adcq    %r12, %r13\n"
    "adcq    %r15, %rsi\n"
    "addq    $1, %rsi\n"
    "movq    %rsi, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rsi, %r11\n"
    "negq    %r11\n"
    "movl    $1, %r12d\n"
    "btl     $0, %r12d\n"
    "movq    %r9, %r15\n"
    "sbbq    $0, %r15\n"
    "subq    %r9, %rsi\n"
    "subq    %r11, %rbx\n"
    "sbbq    %r15, %rbp\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %rsi, %r13\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %r9d\n"
    "movq    $0xffffffff00000001, %r11\n"
    "andq    %rsi, %r11\n"
    "addq    %rsi, %rbx\n"
    "movq    (%rsp), %rsi\n"
    "movq    %rbx, (%rsi)\n"
    "adcq    %r9, %rbp\n"
    "movq    %rbp, 8(%rsi)\n"
    "adcq    $0, %rdi\n"
    "adcq    %r11, %r13\n"
    "subq    %rbx, %r8\n"
    "sbbq    %rbp, %r10\n"
    "movq    160(%rsp), %rbx\n"
    "sbbq    %rdi, %rbx\n"
    "movq    120(%rsp), %rbp\n"
    "sbbq    %r13, %rbp\n"
    "sbbq    %r9, %r9\n"
    "movl    %r9d, %r11d\n"
    "movq    %rdi, 16(%rsi)\n"
    "movq    %r13, 24(%rsi)\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %r9, %rdi\n"
    "addq    %r9, %r8\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %rbx\n"
    "adcq    %rdi, %rbp\n"
    "movq    144(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    144(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    136(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    144(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    136(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    128(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    144(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    136(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r12\n"
    "movq    128(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r12\n"
    "movq    112(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    136(%rsp), %rax\n"
    "movq    %r14, 32(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    16(%rsp)\n"
    "addq    %rsi, %r13\n"
    "adcq    %r14, %r15\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    128(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    128(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    112(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r14\n"
    "movq    112(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "movq    %rdi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    %rdi, %rcx\n"
    "subq    %rax, %rcx\n"
    "sbbq    %rdx, %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    %rcx, %r13\n"
    "adcq    $0, %rdi\n"
    "movq    %r9, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rcx, %r11\n"
    "adcq    %rax, %r13\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "movq    %r11, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %rcx, %r13\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r11\n"
    "movq    %r13, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r13\n"
    "addq    %rcx, %rdi\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "addq    %rdi, %r15\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %r10\n"
    "btl     $0, %ecx\n"
    "adcq    %r12, %r9\n"
    "adcq    %r11, %rsi\n"
    "adcq    %r13, %r14\n"
    "movl    $1, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %rcx, %rdi\n"
    "negq    %rdi\n"
    "movq    %rcx, %r11\n"
    "shlq    $32, %r11\n"
    "movl    $1, %r12d\n"
    "btl     $0, %r12d\n"
    "movq    %r11, %r13\n"
    "sbbq    $0, %r13\n"
    "subq    %r11, %rcx\n"
    "subq    %rdi, %r15\n"
    "sbbq    %r13, %r9\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %rcx, %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %edi\n"
    "movq    $0xffffffff00000001, %r11\n"
    "andq    %rcx, %r11\n"
    "movq    %rax, %r13\n"
    "movq    96(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r8\n"
    "addq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r13, 24(%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %rcx, %r15\n"
    "adcq    %rdi, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    (%rsp), %rcx\n"
    "movq    %rsi, 80(%rcx)\n"
    "adcq    %r11, %r14\n"
    "movq    %r14, 88(%rcx)\n"
    "movq    %r15, 64(%rcx)\n"
    "movq    %rax, %rsi\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rax\n"
    "mulq    88(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rsi\n"
    "movq    96(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    %rbx, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    %r8\n"
    "movq    %rax, %r8\n"
    "movq    88(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %r10\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "addq    %r8, %r13\n"
    "adcq    %r11, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    88(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    88(%rsp), %rax\n"
    "mulq    %rbp\n"
    "movq    %rax, %r10\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rbx\n"
    "addq    %r10, %rdi\n"
    "adcq    %r8, %r11\n"
    "movq    %r9, 72(%rcx)\n"
    "movq    .Lfs_p256_add_baseline_9be4aeae80de_constants(%rip), %rbx\n"
    "setc    %bl\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    64(%rsp)\n"
    "addq    %rdi, %r8\n"
    "adcq    %r9, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rdi\n"
    "movq    72(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r10\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    56(%rsp), %rax\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    32(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r14\n"
    "movq    8(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r14\n"
    "movq    56(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    64(%rsp), %rax\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    8(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    64(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    152(%rsp), %rax\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    40(%rsp), %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    48(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "movq    %rbx, 8(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    40(%rsp), %rax\n"
    "mulq    152(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    40(%rsp), %rax\n"
    "mulq    104(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "negq    %rbp\n"
    "movl    $0, %eax\n"
    "sbbq    %r10, %rax\n"
    "movl    $0, %edx\n"
    "sbbq    %r9, %rdx\n"
    "movl    $0, %r9d\n"
    "sbbq    %rdi, %r9\n"
    "movq    $-2, %rdi\n"
    "sbbq    %r14, %rdi\n"
    "movq    $0x1ffffffff, %r10\n"
    "sbbq    %r15, %r10\n"
    "movl    $0, %r14d\n"
    "sbbq    %rcx, %r14\n"
    "movq    $0xfffffffe00000002, %rcx\n"
    "sbbq    %rbx, %rcx\n"
    "movl    $1, %ebx\n"
    "sbbq    $0, %rbx\n"
    "addq    16(%rsp), %rbp\n"
    "adcq    24(%rsp), %rax\n"
    "adcq    %r12, %rdx\n"
    "adcq    %r9, %r13\n"
    "adcq    %rdi, %rsi\n"
    "adcq    %r10, %r8\n"
    "adcq    %r14, %r11\n"
    "adcq    8(%rsp), %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rbp, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %rbp, %r10\n"
    "subq    %rdi, %r10\n"
    "sbbq    %r9, %rbp\n"
    "addq    %rdi, %rax\n"
    "adcq    %r9, %rdx\n"
    "adcq    %r10, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rax, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %rax, %r10\n"
    "subq    %rdi, %r10\n"
    "sbbq    %r9, %rax\n"
    "addq    %rdi, %rdx\n"
    "adcq    %r9, %r13\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %rax\n"
    "movq    %rdx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rdx, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %rdx, %r10\n"
    "subq    %rdi, %r10\n"
    "sbbq    %r9, %rdx\n"
    "addq    %rdi, %r13\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r13, %r9\n"
    "shrq    $32, %r9\n"
    "movq    %r13, %r10\n"
    "subq    %rdi, %r10\n"
    "sbbq    %r9, %r13\n"
    "addq    %rdi, %rbp\n"
    "adcq    %r9, %rax\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r13\n"
    "addq    %rbp, %rsi\n"
    "adcq    %rax, %r8\n"
    "adcq    %r10, %r11\n"
    "adcq    %rcx, %r13\n"
    "adcq    $0, %rbx\n"
    "addq    $1, %rbx\n"
    "movq    %rbx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbx, %rcx\n"
    "negq    %rcx\n"
    "movl    $1, %edx\n"
    "btl     $0, %edx\n"
    "movq    %rax, %rbp\n"
    "sbbq    $0, %rbp\n"
    "subq    %rax, %rbx\n"
    "subq    %rcx, %rsi\n"
    "sbbq    %rbp, %r8\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rbx, %r13\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "andq    %rax, %rdx\n"
    "addq    %rax, %rsi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rsi, 32(%rax)\n"
    "adcq    %r8, %rcx\n"
    "movq    %rcx, 40(%rax)\n"
    "adcq    $0, %r11\n"
    "movq    %r11, 48(%rax)\n"
    "adcq    %rdx, %r13\n"
    "movq    %r13, 56(%rax)\n"
    "addq    $192, %rsp\n"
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
    ".size fs_p256_add_baseline_9be4aeae80de, .-fs_p256_add_baseline_9be4aeae80de\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_add_baseline_9be4aeae80de,\"aG\",@progbits,fs_p256_add_baseline_9be4aeae80de,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_add_baseline_9be4aeae80de_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000001ffffffff\n"
    ".quad 0x0000000100000000\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_add_affine_adx_e1ab43c39c1f\n"
    ".pushsection .text.fs_p256_add_affine_adx_e1ab43c39c1f,\"axG\",@progbits,fs_p256_add_affine_adx_e1ab43c39c1f,comdat\n"
    ".weak fs_p256_add_affine_adx_e1ab43c39c1f\n"
    ".hidden fs_p256_add_affine_adx_e1ab43c39c1f\n"
    ".type fs_p256_add_affine_adx_e1ab43c39c1f, @function\n"
    ".p2align 6\n"
    "fs_p256_add_affine_adx_e1ab43c39c1f:\n"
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
    "subq    $128, %rsp\n"
    ".cfi_def_cfa %rsp, 184\n"
    "movq    %rdx, %rax\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   72(%rsi), %rcx, %r8\n"
    "mulxq   80(%rsi), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %r9\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   72(%rsi), %r8, %rbx\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   64(%rsi), %rbp, %r12\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   72(%rsi), %rbp, %r13\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %r11, %r13\n"
    "movq    80(%rsi), %rbp\n"
    "mulxq   %rbp, %r8, %r12\n"
    "adoxq   %r8, %r13\n"
    "adoxq   %r11, %r12\n"
    "clc\n"
    "adcxq   %rcx, %rcx\n"
    "adcq    %r9, %r9\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rbx, %rbx\n"
    "adcxq   %r13, %r13\n"
    "adcxq   %r12, %r12\n"
    "mulxq   %rdx, %r8, %r14\n"
    "adcq    $0, %r14\n"
    "movq    64(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rdx, %r15, %rdi\n"
    "clc\n"
    "adcxq   %rcx, %rdi\n"
    "movq    72(%rsi), %rdx\n"
    "movq    %rax, 8(%rsp)\n"
    "mulxq   %rdx, %rcx, %rax\n"
    "adcxq   %r9, %rcx\n"
    "adcxq   %rax, %r10\n"
    "movq    %rbp, %rdx\n"
    "mulxq   %rdx, %rax, %r9\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %r13, %r9\n"
    "adcxq   %r12, %r8\n"
    "adcxq   %r11, %r14\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %rbx\n"
    "shlxq   %rbx, %r15, %r12\n"
    "shrxq   %rbx, %r15, %r13\n"
    "movq    %r15, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %r13, %r15\n"
    "addq    %rdi, %r12\n"
    "adcq    %r13, %rcx\n"
    "adcq    %rdx, %r10\n"
    "shlxq   %rbx, %r12, %rdi\n"
    "shrxq   %rbx, %r12, %r13\n"
    "adcxq   %r11, %r15\n"
    "movq    %r12, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %r13, %r12\n"
    "addq    %rcx, %rdi\n"
    "adcxq   %r10, %r13\n"
    "adcxq   %rdx, %r15\n"
    "adcxq   %r11, %r12\n"
    "shlxq   %rbx, %rdi, %rcx\n"
    "shrxq   %rbx, %rdi, %r10\n"
    "movq    %rdi, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %r10, %rdi\n"
    "addq    %rcx, %r13\n"
    "adcq    %r15, %r10\n"
    "adcq    %rdx, %r12\n"
    "shlxq   %rbx, %r13, %rcx\n"
    "shrxq   %rbx, %r13, %r15\n"
    "adcq    $0, %rdi\n"
    "movq    %r13, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %r15, %r13\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %rcx\n"
    "adcxq   %r12, %r15\n"
    "adcxq   %rdx, %rdi\n"
    "adcxq   %r11, %r13\n"
    "clc\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r15, %r9\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r13, %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %edi\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rdi, %r9\n"
    "sbbq    $0, %r8\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "andq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %rcx\n"
    "btl     $0, %edi\n"
    "sbbq    %rcx, %r14\n"
    "movq    64(%rsi), %rdx\n"
    "movq    8(%rsp), %rcx\n"
    "mulxq   32(%rcx), %rdi, %r10\n"
    "mulxq   40(%rcx), %r12, %r13\n"
    "movq    %r14, 16(%rsp)\n"
    "mulxq   48(%rcx), %r15, %r14\n"
    "addq    %r10, %r12\n"
    "movq    %r8, 24(%rsp)\n"
    "mulxq   56(%rcx), %r10, %r8\n"
    "adcq    %r15, %r13\n"
    "adcq    %r10, %r14\n"
    "adcq    $0, %r8\n"
    "shlxq   %rbx, %rdi, %r10\n"
    "shrxq   %rbx, %rdi, %r15\n"
    "movq    %rdi, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r15, %rdi\n"
    "addq    %r12, %r10\n"
    "adcxq   %r15, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   40(%rcx), %r12, %r15\n"
    "adcq    %r8, %rdi\n"
    "movq    %r9, 32(%rsp)\n"
    "mulxq   32(%rcx), %r8, %r9\n"
    "adcq    $0, %r11\n"
    "testq   %r10, %r10\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %r12, %r13\n"
    "adcxq   %r9, %r13\n"
    "movq    48(%rcx), %r8\n"
    "mulxq   %r8, %r9, %r12\n"
    "adoxq   %r14, %r9\n"
    "movq    %rax, 40(%rsp)\n"
    "mulxq   56(%rcx), %r14, %rax\n"
    "adoxq   %rdi, %r14\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r11\n"
    "adcxq   %r9, %r15\n"
    "adcxq   %r12, %r14\n"
    "adcxq   %rax, %r11\n"
    "shlxq   %rbx, %r10, %rax\n"
    "shrxq   %rbx, %r10, %rdi\n"
    "movq    %r10, %r9\n"
    "subq    %rax, %r9\n"
    "sbbq    %rdi, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r13, %rax\n"
    "adcxq   %r15, %rdi\n"
    "movq    %rbp, %rdx\n"
    "mulxq   32(%rcx), %r13, %r15\n"
    "adcxq   %r9, %r14\n"
    "adoxq   %r13, %rax\n"
    "mulxq   40(%rcx), %r9, %r13\n"
    "adcxq   %r10, %r11\n"
    "mulxq   %r8, %r10, %rbx\n"
    "adoxq   %rdi, %r9\n"
    "adoxq   %r14, %r10\n"
    "mulxq   56(%rcx), %rdi, %r14\n"
    "setc    %r12b\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   40(%rcx), %rbp, %r8\n"
    "clc\n"
    "adcxq   %r15, %r9\n"
    "adoxq   %r11, %rdi\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r12\n"
    "adcq    %r13, %r10\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   32(%rcx), %rbx, %r11\n"
    "adcxq   %r14, %r12\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %r13\n"
    "shlxq   %r13, %rax, %r14\n"
    "shrxq   %r13, %rax, %r15\n"
    "movq    %rsi, 48(%rsp)\n"
    "movq    %rax, %rsi\n"
    "subq    %r14, %rsi\n"
    "sbbq    %r15, %rax\n"
    "testq   %r9, %r9\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %rbp, %r15\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %rax, %r12\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rax\n"
    "adcxq   %rax, %rax\n"
    "mulxq   48(%rcx), %rbx, %rbp\n"
    "movq    56(%rcx), %rsi\n"
    "mulxq   %rsi, %rsi, %r10\n"
    "adoxq   %rdi, %rbx\n"
    "adoxq   %r12, %rsi\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rax\n"
    "addq    %r15, %r11\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rbp, %rsi\n"
    "shlxq   %r13, %r9, %rbx\n"
    "shrxq   %r13, %r9, %rbp\n"
    "adcq    %rax, %r10\n"
    "movq    %r9, %rax\n"
    "subq    %rbx, %rax\n"
    "sbbq    %rbp, %r9\n"
    "addq    %rbx, %r11\n"
    "adcq    %rbp, %r8\n"
    "adcxq   %rax, %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   16(%rcx), %rax, %rbx\n"
    "adcxq   %r9, %r10\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rbp\n"
    "adcxq   %rbp, %rbp\n"
    "btl     $0, %ebp\n"
    "sbbq    %rdi, %rdi\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %rbp\n"
    "andq    %rdi, %rbp\n"
    "mulxq   (%rcx), %r9, %r12\n"
    "movq    %rax, %r14\n"
    "movq    %rdx, %rax\n"
    "mulq    8(%rcx)\n"
    "movl    %edi, %r15d\n"
    "subq    %rdi, %r11\n"
    "sbbq    %r15, %r8\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %rbp, %r10\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   24(%rcx), %rax, %rbp\n"
    "shlxq   %r13, %r9, %rdi\n"
    "shrxq   %r13, %r9, %r15\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rbp\n"
    "movq    %r9, %rbx\n"
    "subq    %rdi, %rbx\n"
    "sbbq    %r15, %r9\n"
    "clc\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %r15, %r14\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   %r9, %rbp\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rax\n"
    "setc    %al\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   (%rcx), %rdi, %r9\n"
    "xorl    %r15d, %r15d\n"
    "adoxq   %rdi, %r12\n"
    "movq    %r10, 56(%rsp)\n"
    "mulxq   8(%rcx), %rdi, %r10\n"
    "adoxq   %r14, %rdi\n"
    "adcxq   %r9, %rdi\n"
    "mulxq   16(%rcx), %r9, %r14\n"
    "adoxq   %rbx, %r9\n"
    "adcxq   %r9, %r10\n"
    "movq    24(%rcx), %rbx\n"
    "movq    %rsi, 64(%rsp)\n"
    "mulxq   %rbx, %r9, %rsi\n"
    "shlxq   %r13, %r12, %rdx\n"
    "movq    %r8, 72(%rsp)\n"
    "shrxq   %r13, %r12, %r8\n"
    "adoxq   %rbp, %r9\n"
    "adcxq   %r9, %r14\n"
    "adoxq   %r15, %rax\n"
    "adcq    %rax, %rsi\n"
    "movq    %r12, %rax\n"
    "subq    %rdx, %rax\n"
    "sbbq    %r8, %r12\n"
    "addq    %rdx, %rdi\n"
    "adcq    %r10, %r8\n"
    "adcq    %rax, %r14\n"
    "adcxq   %rsi, %r12\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   (%rcx), %rax, %rbp\n"
    "movq    %r15, %rsi\n"
    "adcq    $0, %rsi\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rdi, %rax\n"
    "mulxq   8(%rcx), %rdi, %r9\n"
    "adcxq   %rdi, %r8\n"
    "adoxq   %r8, %rbp\n"
    "mulxq   16(%rcx), %rdi, %r8\n"
    "adcxq   %r14, %rdi\n"
    "adoxq   %rdi, %r9\n"
    "mulxq   %rbx, %rdi, %r10\n"
    "adcxq   %r12, %rdi\n"
    "adcxq   %r15, %rsi\n"
    "adoxq   %rdi, %r8\n"
    "adoxq   %rsi, %r10\n"
    "shlxq   %r13, %rax, %rsi\n"
    "shrxq   %r13, %rax, %rdi\n"
    "movq    %rax, %r12\n"
    "subq    %rsi, %r12\n"
    "sbbq    %rdi, %rax\n"
    "clc\n"
    "adcxq   %rbp, %rsi\n"
    "adcq    %r9, %rdi\n"
    "adcq    %r8, %r12\n"
    "adcq    %rax, %r10\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   (%rcx), %rax, %rbp\n"
    "setc    %r15b\n"
    "xorl    %r8d, %r8d\n"
    "adoxq   %rax, %rsi\n"
    "mulxq   16(%rcx), %rax, %r9\n"
    "movq    8(%rcx), %r14\n"
    "movq    %r11, 80(%rsp)\n"
    "mulxq   %r14, %r14, %r11\n"
    "mulxq   %rbx, %rbx, %r13\n"
    "adoxq   %rdi, %r14\n"
    "adcxq   %rbp, %r14\n"
    "adoxq   %rax, %r12\n"
    "adoxq   %rbx, %r10\n"
    "adcxq   %r12, %r11\n"
    "adoxq   %r8, %r15\n"
    "adcq    %r9, %r10\n"
    "adcq    %r13, %r15\n"
    "movq    %rsi, %rdx\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+24(%rip), %rax\n"
    "mulxq   %rax, %rcx, %rbx\n"
    "movq    %rsi, %rbp\n"
    "subq    %rcx, %rbp\n"
    "sbbq    %rbx, %rsi\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %rbx, %r11\n"
    "adcq    %rbp, %r10\n"
    "adcq    %r15, %rsi\n"
    "movq    %r8, %rbx\n"
    "setc    %bl\n"
    "movq    48(%rsp), %rbp\n"
    "subq    (%rbp), %rcx\n"
    "sbbq    8(%rbp), %r11\n"
    "sbbq    16(%rbp), %r10\n"
    "movq    24(%rbp), %rdi\n"
    "sbbq    %rdi, %rsi\n"
    "sbbq    $0, %rbx\n"
    "sbbq    %r9, %r9\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r12\n"
    "andq    %r9, %r12\n"
    "addq    %r9, %rcx\n"
    "movl    %r9d, %r9d\n"
    "adcxq   %r9, %r11\n"
    "adcq    $0, %r10\n"
    "adcq    %r12, %rsi\n"
    "adcq    $0, %rbx\n"
    "negq    %rbx\n"
    "movl    %ebx, %r9d\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r12\n"
    "andq    %rbx, %r12\n"
    "subq    %rbx, %rcx\n"
    "sbbq    %r9, %r11\n"
    "sbbq    $0, %r10\n"
    "movq    %r11, %rdx\n"
    "mulxq   %r10, %rbx, %r9\n"
    "sbbq    %r12, %rsi\n"
    "mulxq   %rcx, %r12, %r13\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rsi, %r14, %r15\n"
    "mulxq   %r10, %rdi, %rbp\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %r14, %rbp\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %r11, %rbx, %rdi\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %r9, %r15\n"
    "mulxq   %r10, %rbx, %r9\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %rbx, %rdi\n"
    "adoxq   %r8, %r9\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r12, %r12\n"
    "adcxq   %r13, %r13\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r15, %r15\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdx, %rbx, %r14\n"
    "adoxq   %r14, %r12\n"
    "movq    %r11, %rdx\n"
    "movq    %rcx, 8(%rsp)\n"
    "mulxq   %rdx, %r14, %rcx\n"
    "adoxq   %r14, %r13\n"
    "adcxq   %rdi, %rdi\n"
    "adoxq   %rbp, %rcx\n"
    "movq    %r10, %rdx\n"
    "mulxq   %rdx, %rbp, %r14\n"
    "adoxq   %r15, %rbp\n"
    "adoxq   %r14, %rdi\n"
    "adcxq   %r9, %r9\n"
    "movq    %rsi, %rdx\n"
    "mulxq   %rdx, %r14, %r15\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %r9, %r14\n"
    "adoxq   %r8, %r15\n"
    "movl    $32, %r9d\n"
    "shlxq   %r9, %rbx, %rdx\n"
    "movq    %rsi, 88(%rsp)\n"
    "shrxq   %r9, %rbx, %rsi\n"
    "movq    %r10, 96(%rsp)\n"
    "movq    %rbx, %r10\n"
    "subq    %rdx, %r10\n"
    "sbbq    %rsi, %rbx\n"
    "addq    %rdx, %r12\n"
    "adcq    %rsi, %r13\n"
    "shlxq   %r9, %r12, %rsi\n"
    "shrxq   %r9, %r12, %rdx\n"
    "adcxq   %rcx, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    %r12, %rcx\n"
    "subq    %rsi, %rcx\n"
    "sbbq    %rdx, %r12\n"
    "clc\n"
    "adcxq   %rsi, %r13\n"
    "adcq    %rdx, %r10\n"
    "shlxq   %r9, %r13, %rsi\n"
    "shrxq   %r9, %r13, %rdx\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r8, %r12\n"
    "movq    %r13, %rcx\n"
    "subq    %rsi, %rcx\n"
    "sbbq    %rdx, %r13\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r10, %rsi\n"
    "shlxq   %r9, %rsi, %r10\n"
    "movq    %r11, 104(%rsp)\n"
    "shrxq   %r9, %rsi, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcxq   %rcx, %r12\n"
    "adcxq   %r8, %r13\n"
    "movq    %rsi, %rcx\n"
    "subq    %r10, %rcx\n"
    "sbbq    %r11, %rsi\n"
    "addq    %r10, %rbx\n"
    "adcxq   %r12, %r11\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %r8, %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r10, %r12\n"
    "clc\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %rcx, %r14\n"
    "adcxq   %r15, %rsi\n"
    "sbbq    %rcx, %rcx\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %rbp\n"
    "andq    %rcx, %rbp\n"
    "movl    %ecx, %r11d\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %r11, %rdi\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rbp, %rsi\n"
    "mulxq   72(%rsp), %rcx, %rbp\n"
    "clc\n"
    "adcxq   %rcx, %r12\n"
    "mulxq   64(%rsp), %rcx, %r11\n"
    "mulxq   56(%rsp), %r13, %rdx\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r11, %r13\n"
    "shlxq   %r9, %r10, %rcx\n"
    "shrxq   %r9, %r10, %r11\n"
    "adcxq   %r8, %rdx\n"
    "movq    %r10, %r15\n"
    "subq    %rcx, %r15\n"
    "sbbq    %r11, %r10\n"
    "clc\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   %r13, %r15\n"
    "adcxq   %rdx, %r10\n"
    "adcxq   %r8, %r8\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r11, %r12\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rcx, %r11\n"
    "movq    %rsi, 40(%rsp)\n"
    "mulxq   72(%rsp), %rcx, %rsi\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %rcx, %r12\n"
    "mulxq   64(%rsp), %rcx, %rbp\n"
    "adcxq   %rcx, %r15\n"
    "adoxq   %r15, %rsi\n"
    "mulxq   56(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %rbp, %r10\n"
    "adcxq   %r13, %r8\n"
    "adoxq   %rdx, %r8\n"
    "movq    %r13, %rcx\n"
    "adoxq   %rcx, %rcx\n"
    "shlxq   %r9, %r11, %rbp\n"
    "shrxq   %r9, %r11, %r15\n"
    "movq    %r11, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %r15, %r11\n"
    "addq    %r12, %rbp\n"
    "adcq    %r15, %rsi\n"
    "adcxq   %rdx, %r10\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %r13, %rcx\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   80(%rsp), %r8, %r12\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %r8, %rbp\n"
    "mulxq   72(%rsp), %r8, %r15\n"
    "adcxq   %r8, %rsi\n"
    "movq    %r14, 32(%rsp)\n"
    "mulxq   64(%rsp), %r8, %r14\n"
    "adoxq   %rsi, %r12\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r10, %r15\n"
    "mulxq   56(%rsp), %rsi, %rdx\n"
    "adcxq   %rsi, %r11\n"
    "adcxq   %r13, %rcx\n"
    "adoxq   %r11, %r14\n"
    "adoxq   %rdx, %rcx\n"
    "shlxq   %r9, %rbp, %rsi\n"
    "shrxq   %r9, %rbp, %r8\n"
    "movq    %r13, %r10\n"
    "adoxq   %r10, %r10\n"
    "movq    %rbp, %r11\n"
    "subq    %rsi, %r11\n"
    "sbbq    %r8, %rbp\n"
    "xorl    %r13d, %r13d\n"
    "adcxq   %rsi, %r12\n"
    "adcq    %r15, %r8\n"
    "adcq    %r11, %r14\n"
    "adcq    %rcx, %rbp\n"
    "adcxq   %r13, %r10\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   72(%rsp), %rcx, %rsi\n"
    "mulxq   56(%rsp), %r11, %r15\n"
    "movq    %rdi, 24(%rsp)\n"
    "mulxq   64(%rsp), %rdi, %r13\n"
    "xorl    %eax, %eax\n"
    "mulxq   80(%rsp), %rax, %rdx\n"
    "adcxq   %rax, %r12\n"
    "adcxq   %r8, %rcx\n"
    "adoxq   %rdx, %rcx\n"
    "adcxq   %r14, %rdi\n"
    "adcxq   %rbp, %r11\n"
    "shlxq   %r9, %r12, %rax\n"
    "shrxq   %r9, %r12, %rbp\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r10\n"
    "adoxq   %rdi, %rsi\n"
    "adoxq   %r11, %r13\n"
    "adoxq   %r15, %r10\n"
    "movl    $0, %edi\n"
    "seto    %dil\n"
    "movq    %r12, %r8\n"
    "subq    %rax, %r8\n"
    "sbbq    %rbp, %r12\n"
    "addq    %rax, %rcx\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %r13, %r8\n"
    "adcq    %r12, %r10\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdi\n"
    "movq    48(%rsp), %rax\n"
    "subq    32(%rax), %rcx\n"
    "movq    40(%rax), %rbp\n"
    "sbbq    %rbp, %rsi\n"
    "sbbq    48(%rax), %r8\n"
    "sbbq    56(%rax), %r10\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %r11, %r11\n"
    "movl    %r11d, %r12d\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r13\n"
    "andq    %r11, %r13\n"
    "addq    %r11, %rcx\n"
    "adcxq   %r12, %rsi\n"
    "adcq    $0, %r8\n"
    "adcxq   %r10, %r13\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdi\n"
    "negq    %rdi\n"
    "movl    %edi, %r10d\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r11\n"
    "andq    %rdi, %r11\n"
    "subq    %rdi, %rcx\n"
    "sbbq    %r10, %rsi\n"
    "sbbq    $0, %r8\n"
    "movq    %rbx, %rdx\n"
    "mulxq   8(%rsp), %rdi, %r10\n"
    "mulxq   104(%rsp), %r12, %r14\n"
    "sbbq    %r11, %r13\n"
    "movq    %rdi, %rdx\n"
    "mulxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+24(%rip), %r11, %r15\n"
    "clc\n"
    "adcxq   %r10, %r12\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   %rbx, %r10, %rbp\n"
    "adcxq   %r10, %r14\n"
    "movq    %rbx, %rdx\n"
    "movq    %r13, 16(%rsp)\n"
    "mulxq   88(%rsp), %r10, %r13\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r13\n"
    "movq    %rdi, %r10\n"
    "subq    %r11, %r10\n"
    "sbbq    %r15, %rdi\n"
    "clc\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %r14, %r15\n"
    "adcxq   %rbp, %r10\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   24(%rsp), %rbp, %r11\n"
    "adcxq   %rdi, %r13\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdi\n"
    "setc    %dil\n"
    "xorl    %r14d, %r14d\n"
    "adoxq   %rbp, %r12\n"
    "movq    104(%rsp), %rdx\n"
    "movq    %rsi, 56(%rsp)\n"
    "mulxq   24(%rsp), %rbp, %rsi\n"
    "adoxq   %rbp, %r15\n"
    "adcxq   %r11, %r15\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   24(%rsp), %rbp, %r11\n"
    "adoxq   %r10, %rbp\n"
    "adcxq   %rbp, %rsi\n"
    "shlxq   %r9, %r12, %rbp\n"
    "shrxq   %r9, %r12, %r10\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rcx, 64(%rsp)\n"
    "movq    %r8, 72(%rsp)\n"
    "mulxq   88(%rsp), %rcx, %r8\n"
    "adoxq   %rcx, %r13\n"
    "adcxq   %r13, %r11\n"
    "adoxq   %r14, %rdi\n"
    "adcq    %r8, %rdi\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %r12, %r8\n"
    "subq    %rbp, %r8\n"
    "sbbq    %r10, %r12\n"
    "clc\n"
    "adcxq   %r15, %rbp\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r8, %r11\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   8(%rsp), %r8, %r10\n"
    "adcxq   %r12, %rdi\n"
    "mulxq   88(%rsp), %r12, %r13\n"
    "adcq    $0, %rcx\n"
    "mulxq   96(%rsp), %r15, %r9\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   104(%rsp), %rbp, %r14\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %r11, %r15\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rcx\n"
    "xorl    %esi, %esi\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %r14, %r15\n"
    "adcxq   %r9, %r12\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   8(%rsp), %rdi, %r9\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %r10\n"
    "shlxq   %r10, %r8, %r11\n"
    "shrxq   %r10, %r8, %r14\n"
    "adcxq   %r13, %rcx\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %r8, %r10\n"
    "subq    %r11, %r10\n"
    "mulxq   96(%rsp), %rsi, %rax\n"
    "sbbq    %r14, %r8\n"
    "addq    %r11, %rbp\n"
    "adcq    %r14, %r15\n"
    "adcq    %r10, %r12\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   104(%rsp), %r8, %r10\n"
    "adcq    $0, %r13\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r15, %r8\n"
    "adoxq   %r9, %r8\n"
    "adcxq   %r12, %rsi\n"
    "mulxq   88(%rsp), %rbp, %r9\n"
    "adoxq   %r10, %rsi\n"
    "adcxq   %rcx, %rbp\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %rcx\n"
    "shlxq   %rcx, %rdi, %r10\n"
    "shrxq   %rcx, %rdi, %r12\n"
    "adcxq   %r11, %r13\n"
    "adoxq   %rbp, %rax\n"
    "movq    48(%rsp), %rbp\n"
    "movq    (%rbp), %rdx\n"
    "mulxq   %rbx, %r14, %r15\n"
    "adoxq   %r9, %r13\n"
    "movq    %r11, %r9\n"
    "seto    %r9b\n"
    "movq    %rdi, %rcx\n"
    "subq    %r10, %rcx\n"
    "sbbq    %r12, %rdi\n"
    "addq    %r10, %r8\n"
    "adcxq   %r12, %rsi\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r13, %rdi\n"
    "adcq    $0, %r9\n"
    "negq    %r9\n"
    "movq    %rbx, %rdx\n"
    "mulxq   16(%rbp), %rcx, %rbx\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r10\n"
    "andq    %r9, %r10\n"
    "movl    %r9d, %r12d\n"
    "mulxq   8(%rbp), %r13, %r11\n"
    "subq    %r9, %r8\n"
    "sbbq    %r12, %rsi\n"
    "sbbq    $0, %rax\n"
    "sbbq    %r10, %rdi\n"
    "mulxq   24(%rbp), %r9, %rdx\n"
    "clc\n"
    "adcxq   %r13, %r15\n"
    "adcxq   %rcx, %r11\n"
    "adcq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %rcx\n"
    "shlxq   %rcx, %r14, %rbx\n"
    "shrxq   %rcx, %r14, %r10\n"
    "movq    %r14, %r12\n"
    "subq    %rbx, %r12\n"
    "sbbq    %r10, %r14\n"
    "movq    %rdx, %r13\n"
    "movq    24(%rsp), %rdx\n"
    "movq    %rdi, 80(%rsp)\n"
    "movq    %rax, 112(%rsp)\n"
    "xorl    %eax, %eax\n"
    "mulxq   (%rbp), %rdi, %rax\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %r11, %r10\n"
    "adoxq   %r15, %rdi\n"
    "mulxq   8(%rbp), %rbx, %r11\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   16(%rbp), %r10, %r15\n"
    "adcxq   %r12, %r9\n"
    "adcxq   %r14, %r13\n"
    "adoxq   %r10, %r9\n"
    "mulxq   24(%rbp), %r10, %rdx\n"
    "adoxq   %r13, %r10\n"
    "movl    $0, %r12d\n"
    "adcxq   %r12, %r12\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r13\n"
    "adoxq   %r13, %r12\n"
    "addq    %rax, %rbx\n"
    "adcq    %r9, %r11\n"
    "shlxq   %rcx, %rdi, %r9\n"
    "shrxq   %rcx, %rdi, %r14\n"
    "adcq    %r10, %r15\n"
    "adcxq   %rdx, %r12\n"
    "movq    %rdi, %r10\n"
    "subq    %r9, %r10\n"
    "sbbq    %r14, %rdi\n"
    "clc\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %r14, %r11\n"
    "adcq    %r15, %r10\n"
    "adcxq   %r12, %rdi\n"
    "movq    %r13, %rbx\n"
    "setc    %bl\n"
    "movq    32(%rsp), %rax\n"
    "mulq    8(%rbp)\n"
    "movq    %rdx, %r12\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   (%rbp), %r14, %r15\n"
    "xorl    %r13d, %r13d\n"
    "adoxq   %r14, %r9\n"
    "adoxq   %rax, %r11\n"
    "mulxq   16(%rbp), %rax, %r14\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %rax, %r10\n"
    "movq    24(%rbp), %rax\n"
    "mulxq   %rax, %r11, %rdx\n"
    "adcxq   %r10, %r12\n"
    "adoxq   %r11, %rdi\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   %rdi, %r14\n"
    "shlxq   %rcx, %r9, %rdi\n"
    "shrxq   %rcx, %r9, %r10\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r9, %r11\n"
    "subq    %rdi, %r11\n"
    "sbbq    %r10, %r9\n"
    "addq    %r15, %rdi\n"
    "adcxq   %r12, %r10\n"
    "adcq    %r11, %r14\n"
    "adcxq   %r9, %rbx\n"
    "setc    %r13b\n"
    "movq    40(%rsp), %rdx\n"
    "movq    (%rbp), %r9\n"
    "mulxq   %r9, %r9, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adoxq   %r9, %rdi\n"
    "mulxq   8(%rbp), %r9, %r15\n"
    "adoxq   %r9, %r10\n"
    "adcxq   %r10, %r11\n"
    "mulxq   16(%rbp), %r9, %r10\n"
    "mulxq   %rax, %rax, %rdx\n"
    "adoxq   %r9, %r14\n"
    "adcxq   %r14, %r15\n"
    "adoxq   %rax, %rbx\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   %r12, %r13\n"
    "shlxq   %rcx, %rdi, %rax\n"
    "shrxq   %rcx, %rdi, %r9\n"
    "adcq    %rdx, %r13\n"
    "movq    %rdi, %r10\n"
    "subq    %rax, %r10\n"
    "sbbq    %r9, %rdi\n"
    "clc\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %r9, %r15\n"
    "adcxq   %r10, %rbx\n"
    "adcxq   %rdi, %r13\n"
    "adcq    $0, %r12\n"
    "btl     $0, %r12d\n"
    "sbbq    %rax, %rax\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rax, %rdi\n"
    "movl    %eax, %r9d\n"
    "subq    %rax, %r11\n"
    "sbbq    %r9, %r15\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rax, %r9\n"
    "sbbq    $0, %rbx\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   64(%rsp), %r10, %r12\n"
    "sbbq    %rdi, %r13\n"
    "xorl    %edi, %edi\n"
    "adoxq   %r12, %rax\n"
    "mulxq   72(%rsp), %r12, %r14\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rcx, %rbp\n"
    "adoxq   %rcx, %r12\n"
    "adcxq   %r9, %r12\n"
    "mulxq   56(%rsp), %rcx, %r9\n"
    "adoxq   %rcx, %r14\n"
    "adoxq   %rdi, %r9\n"
    "movq    %r13, 24(%rsp)\n"
    "mulxq   72(%rsp), %rcx, %r13\n"
    "adcxq   %rbp, %r14\n"
    "adcq    %rcx, %r9\n"
    "adcq    $0, %r13\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   %rdx, %rcx, %rbp\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r12, %r12\n"
    "adoxq   %r10, %rbp\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   %rdx, %r10, %rdi\n"
    "adoxq   %r10, %rax\n"
    "adoxq   %rdi, %r12\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %r9, %r9\n"
    "movq    72(%rsp), %rdx\n"
    "mulxq   %rdx, %rdi, %r10\n"
    "adoxq   %rdi, %r14\n"
    "adoxq   %r10, %r9\n"
    "movq    16(%rsp), %rdx\n"
    "mulxq   %rdx, %rdi, %r10\n"
    "adcxq   %r13, %r13\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r10\n"
    "adoxq   %rdi, %r13\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r10\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %rdi\n"
    "shlxq   %rdi, %rcx, %rdx\n"
    "movq    %rbx, 32(%rsp)\n"
    "shrxq   %rdi, %rcx, %rbx\n"
    "movq    %rcx, %rdi\n"
    "subq    %rdx, %rdi\n"
    "sbbq    %rbx, %rcx\n"
    "addq    %rdx, %rbp\n"
    "adcq    %rax, %rbx\n"
    "adcxq   %rdi, %r12\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rax, %rdi\n"
    "movq    %rbp, %rax\n"
    "mulq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+24(%rip)\n"
    "btl     $0, %edi\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %rdi\n"
    "subq    %rax, %rdi\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r12\n"
    "adcq    %rdi, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rbx, %rdx\n"
    "mulxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+24(%rip), %rax, %rdi\n"
    "movq    %rsi, 40(%rsp)\n"
    "movq    %rbx, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdi, %rbx\n"
    "clc\n"
    "adcxq   %rax, %r12\n"
    "adcq    %rdi, %rcx\n"
    "adcxq   %rsi, %rbp\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rax\n"
    "adcxq   %rax, %rbx\n"
    "movl    $32, %esi\n"
    "shlxq   %rsi, %r12, %rdi\n"
    "shrxq   %rsi, %r12, %rdx\n"
    "movq    %r12, %rsi\n"
    "subq    %rdi, %rsi\n"
    "sbbq    %rdx, %r12\n"
    "xorl    %eax, %eax\n"
    "adoxq   %rcx, %rdi\n"
    "adcxq   %rdi, %r14\n"
    "adoxq   %rdx, %rbp\n"
    "adoxq   %rbx, %rsi\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %rax, %r12\n"
    "adcq    %rsi, %r13\n"
    "adcq    %r12, %r10\n"
    "movq    %rax, %rcx\n"
    "setc    %cl\n"
    "movq    %r11, %rbx\n"
    "addq    %r8, %rbx\n"
    "movq    40(%rsp), %rsi\n"
    "adcq    %r15, %rsi\n"
    "movq    32(%rsp), %rdi\n"
    "adcq    112(%rsp), %rdi\n"
    "movq    24(%rsp), %r9\n"
    "adcq    80(%rsp), %r9\n"
    "movq    %rax, %r12\n"
    "setc    %r12b\n"
    "addq    %r11, %rbx\n"
    "adcq    %r15, %rsi\n"
    "adcq    32(%rsp), %rdi\n"
    "adcq    24(%rsp), %r9\n"
    "adcxq   %rax, %r12\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+32(%rip), %rdx\n"
    "subq    %rbx, %rdx\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+40(%rip), %rbx\n"
    "sbbq    %rsi, %rbx\n"
    "movq    %rax, %rsi\n"
    "sbbq    %rdi, %rsi\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+48(%rip), %rdi\n"
    "sbbq    %r9, %rdi\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+56(%rip), %r9\n"
    "sbbq    %r12, %r9\n"
    "clc\n"
    "adcxq   %rdx, %r14\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %rsi, %r13\n"
    "adcxq   %rdi, %r10\n"
    "adcxq   %rcx, %r9\n"
    "xorl    %eax, %eax\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+64(%rip), %r9\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %rcx\n"
    "shlxq   %rcx, %r9, %rbp\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+64(%rip), %rsi\n"
    "btl     $0, %esi\n"
    "movq    %rbp, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %r9, %r12\n"
    "negq    %r12\n"
    "subq    %rbp, %r9\n"
    "subq    %r12, %r14\n"
    "sbbq    %rdi, %rbx\n"
    "sbbq    $0, %r13\n"
    "sbbq    %r9, %r10\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %edi\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r9\n"
    "andq    %rbp, %r9\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   %rbx, %rdi\n"
    "adcxq   %rax, %r13\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rdi, 8(%rbx)\n"
    "movq    %r13, 16(%rbx)\n"
    "movq    %rbp, (%rbx)\n"
    "adcxq   %r9, %r10\n"
    "movq    %r10, 24(%rbx)\n"
    "subq    %rbp, %r11\n"
    "sbbq    %rdi, %r15\n"
    "movq    96(%rsp), %rdx\n"
    "movq    48(%rsp), %rbp\n"
    "mulxq   88(%rbp), %rdi, %r9\n"
    "movq    32(%rsp), %r12\n"
    "sbbq    %r13, %r12\n"
    "movq    24(%rsp), %r13\n"
    "sbbq    %r10, %r13\n"
    "sbbq    %r10, %r10\n"
    "movl    %r10d, %r14d\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %rsi\n"
    "andq    %r10, %rsi\n"
    "addq    %r10, %r11\n"
    "adcxq   %r15, %r14\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   72(%rbp), %r10, %r15\n"
    "adcxq   %rax, %r12\n"
    "movq    %r8, 24(%rsp)\n"
    "mulxq   64(%rbp), %rbx, %r8\n"
    "adcq    %r13, %rsi\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r10, %r8\n"
    "mulxq   80(%rbp), %r10, %r13\n"
    "adcq    %r15, %r10\n"
    "mulxq   88(%rbp), %r15, %rdx\n"
    "adcxq   %r15, %r13\n"
    "adcxq   %rax, %rdx\n"
    "shlxq   %rcx, %rbx, %r15\n"
    "movq    %rsi, 8(%rsp)\n"
    "shrxq   %rcx, %rbx, %rsi\n"
    "movq    %r12, 32(%rsp)\n"
    "movq    %rbx, %r12\n"
    "subq    %r15, %r12\n"
    "sbbq    %rsi, %rbx\n"
    "clc\n"
    "adcxq   %r8, %r15\n"
    "adcq    %rsi, %r10\n"
    "adcxq   %r12, %r13\n"
    "adcxq   %rdx, %rbx\n"
    "movq    %rax, %rsi\n"
    "adcxq   %rsi, %rsi\n"
    "movq    64(%rbp), %rdx\n"
    "mulxq   104(%rsp), %r8, %r12\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r15, %r8\n"
    "movq    104(%rsp), %rdx\n"
    "movq    %r14, 120(%rsp)\n"
    "mulxq   72(%rbp), %r15, %r14\n"
    "adcxq   %r15, %r10\n"
    "adoxq   %r12, %r10\n"
    "mulxq   80(%rbp), %r12, %r15\n"
    "adcxq   %r12, %r13\n"
    "mulxq   88(%rbp), %r12, %rdx\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r14, %r13\n"
    "adoxq   %rbx, %r15\n"
    "adoxq   %rdx, %rsi\n"
    "shlxq   %rcx, %r8, %rbx\n"
    "shrxq   %rcx, %r8, %r12\n"
    "movq    %r8, %r14\n"
    "subq    %rbx, %r14\n"
    "sbbq    %r12, %r8\n"
    "addq    %rbx, %r10\n"
    "adcxq   %r12, %r13\n"
    "movq    96(%rsp), %rdx\n"
    "mulxq   64(%rbp), %rbx, %r12\n"
    "adcxq   %r14, %r15\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %rax, %rax\n"
    "xorl    %r14d, %r14d\n"
    "mulxq   72(%rbp), %rsi, %r14\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   80(%rbp), %r10, %rdx\n"
    "adcxq   %rsi, %r13\n"
    "adcxq   %r10, %r15\n"
    "adcxq   %r8, %rdi\n"
    "adcq    $0, %rax\n"
    "addq    %r13, %r12\n"
    "adcq    %r14, %r15\n"
    "adcq    %rdx, %rdi\n"
    "adcxq   %r9, %rax\n"
    "shlxq   %rcx, %rbx, %rsi\n"
    "shrxq   %rcx, %rbx, %r8\n"
    "movq    %rbx, %r9\n"
    "subq    %rsi, %r9\n"
    "sbbq    %r8, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adoxq   %r12, %rsi\n"
    "adoxq   %r8, %r15\n"
    "movq    88(%rsp), %rdx\n"
    "movq    64(%rbp), %r8\n"
    "mulxq   %r8, %r8, %r12\n"
    "adoxq   %rdi, %r9\n"
    "mulxq   72(%rbp), %rdi, %r13\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %rdi, %r15\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   80(%rbp), %rax, %rsi\n"
    "movq    %r10, %rdi\n"
    "adoxq   %rdi, %rdi\n"
    "movq    88(%rbp), %r14\n"
    "mulxq   %r14, %r14, %rdx\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %r14, %rbx\n"
    "movl    $1, %eax\n"
    "decl    %eax\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r9, %r13\n"
    "adoxq   %rsi, %rbx\n"
    "adoxq   %rdx, %rdi\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+24(%rip), %rax, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r15\n"
    "adcxq   %rsi, %r13\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %r8, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rsi, %r8\n"
    "btl     $0, %r9d\n"
    "adcxq   %rbx, %r12\n"
    "adcxq   %rdi, %r8\n"
    "movq    %r10, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    %r15, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %r13, %rsi\n"
    "sbbq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+72(%rip), %rsi\n"
    "movq    %r12, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    %r8, %r9\n"
    "sbbq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r9\n"
    "sbbq    $0, %rax\n"
    "cmovncq %rdi, %r12\n"
    "movq    %r11, %rdx\n"
    "mulxq   56(%rsp), %rax, %rdi\n"
    "cmovncq %rbx, %r15\n"
    "movq    (%rsp), %rbx\n"
    "movq    %r12, 80(%rbx)\n"
    "cmovncq %r9, %r8\n"
    "mulxq   64(%rsp), %r9, %r11\n"
    "cmovcq  %r13, %rsi\n"
    "addq    %r11, %rax\n"
    "mulxq   72(%rsp), %r11, %r12\n"
    "adcq    %r11, %rdi\n"
    "movq    %r15, 64(%rbx)\n"
    "mulxq   16(%rsp), %r11, %r13\n"
    "movq    64(%rsp), %rdx\n"
    "mulxq   120(%rsp), %r14, %r15\n"
    "movq    %r8, 88(%rbx)\n"
    "movq    120(%rsp), %rdx\n"
    "mulxq   56(%rsp), %r8, %rcx\n"
    "adcq    %r12, %r11\n"
    "movq    %r9, 88(%rsp)\n"
    "mulxq   72(%rsp), %r12, %r9\n"
    "adcxq   %r10, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %rdi, %r8\n"
    "adoxq   %r15, %r8\n"
    "mulxq   16(%rsp), %rdi, %r14\n"
    "adcxq   %r12, %r11\n"
    "adcxq   %rdi, %r13\n"
    "adoxq   %rcx, %r11\n"
    "movq    32(%rsp), %rdx\n"
    "mulxq   64(%rsp), %rcx, %rdi\n"
    "adoxq   %r9, %r13\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r10, %r14\n"
    "clc\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   16(%rsp), %r8, %r9\n"
    "mulxq   72(%rsp), %r12, %r15\n"
    "movq    %rsi, 72(%rbx)\n"
    "mulxq   56(%rsp), %rsi, %rdx\n"
    "adcxq   %r11, %rsi\n"
    "adcxq   %r12, %r13\n"
    "adcq    %r8, %r14\n"
    "adcq    $0, %r9\n"
    "clc\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %rdx, %r13\n"
    "adcxq   %r14, %r15\n"
    "adcxq   %r10, %r9\n"
    "movq    %rax, %rsi\n"
    "movq    8(%rsp), %rax\n"
    "mulq    64(%rsp)\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rax\n"
    "movq    %rdx, %rdi\n"
    "movq    56(%rsp), %rdx\n"
    "mulxq   8(%rsp), %r8, %r11\n"
    "adcxq   %r13, %r8\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   72(%rsp), %r12, %r13\n"
    "adcxq   %r12, %r15\n"
    "adoxq   %rdi, %r8\n"
    "adoxq   %r11, %r15\n"
    "mulxq   16(%rsp), %rdi, %rdx\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r9, %r13\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   56(%rbp), %r9, %r11\n"
    "mulxq   32(%rbp), %r12, %r14\n"
    "adoxq   %r10, %rdi\n"
    "movq    %rdi, 8(%rsp)\n"
    "mulxq   40(%rbp), %rbx, %rdi\n"
    "movq    %r13, 16(%rsp)\n"
    "mulxq   48(%rbp), %r13, %rdx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rbx\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rdx, %r9\n"
    "adcxq   %r10, %r11\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   40(%rbp), %rdi, %r14\n"
    "movq    %r15, 24(%rsp)\n"
    "xorl    %r15d, %r15d\n"
    "mulxq   32(%rbp), %r10, %r15\n"
    "adoxq   %r10, %rbx\n"
    "movq    %r8, 32(%rsp)\n"
    "mulxq   48(%rbp), %r10, %r8\n"
    "adoxq   %rdi, %r13\n"
    "adcxq   %r13, %r15\n"
    "adoxq   %r9, %r10\n"
    "adcxq   %r10, %r14\n"
    "mulxq   56(%rbp), %rdi, %rdx\n"
    "adoxq   %rdi, %r11\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdx\n"
    "adcq    %r11, %r8\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    32(%rbp), %rdx\n"
    "mulxq   112(%rsp), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r15, %r9\n"
    "movq    112(%rsp), %rdx\n"
    "mulxq   40(%rbp), %r13, %r15\n"
    "movq    %rax, 40(%rsp)\n"
    "mulxq   48(%rbp), %r11, %rax\n"
    "adcxq   %r13, %r14\n"
    "adoxq   %r14, %r10\n"
    "movq    56(%rbp), %r13\n"
    "mulxq   %r13, %r14, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r11, %r15\n"
    "adcxq   %r14, %rdi\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdx\n"
    "adoxq   %rax, %rdi\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    80(%rsp), %rdx\n"
    "mulxq   40(%rbp), %r8, %r11\n"
    "movq    %rcx, 56(%rsp)\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   32(%rbp), %r14, %rcx\n"
    "adcxq   %r14, %r10\n"
    "adcxq   %r15, %r8\n"
    "mulxq   %r13, %r13, %r14\n"
    "mulxq   48(%rbp), %r15, %rdx\n"
    "adcxq   %rdi, %r15\n"
    "adcxq   %rax, %r13\n"
    "adoxq   %rcx, %r8\n"
    "adoxq   %r15, %r11\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r14\n"
    "adoxq   %rdx, %r13\n"
    "adoxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r14\n"
    "movq    88(%rsp), %rax\n"
    "subq    %r12, %rax\n"
    "sbbq    %rbx, %rsi\n"
    "movq    56(%rsp), %rcx\n"
    "sbbq    %r9, %rcx\n"
    "movq    40(%rsp), %rdx\n"
    "sbbq    %r10, %rdx\n"
    "movq    32(%rsp), %rbx\n"
    "sbbq    %r8, %rbx\n"
    "movq    24(%rsp), %rbp\n"
    "sbbq    %r11, %rbp\n"
    "movq    16(%rsp), %rdi\n"
    "sbbq    %r13, %rdi\n"
    "movq    8(%rsp), %r8\n"
    "sbbq    %r14, %r8\n"
    "sbbq    %r9, %r9\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %r10\n"
    "andq    %r9, %r10\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants(%rip), %r11\n"
    "shlxq   %r11, %rax, %r12\n"
    "shrxq   %r11, %rax, %r13\n"
    "movq    %rax, %r14\n"
    "subq    %r12, %r14\n"
    "sbbq    %r13, %rax\n"
    "addq    %r12, %rsi\n"
    "adcq    %r13, %rcx\n"
    "adcq    %r14, %rdx\n"
    "adcq    $0, %rax\n"
    "shlxq   %r11, %rsi, %r12\n"
    "shrxq   %r11, %rsi, %r13\n"
    "movq    %rsi, %r14\n"
    "subq    %r12, %r14\n"
    "sbbq    %r13, %rsi\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rcx, %r12\n"
    "adcxq   %r13, %rdx\n"
    "adcq    %rax, %r14\n"
    "adcq    $0, %rsi\n"
    "movl    %r9d, %eax\n"
    "shlxq   %r11, %r12, %rcx\n"
    "shrxq   %r11, %r12, %r13\n"
    "movq    %r12, %r15\n"
    "subq    %rcx, %r15\n"
    "sbbq    %r13, %r12\n"
    "clc\n"
    "adcxq   %rdx, %rcx\n"
    "adcxq   %r13, %r14\n"
    "shlxq   %r11, %rcx, %rdx\n"
    "shrxq   %r11, %rcx, %r13\n"
    "adcxq   %r15, %rsi\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r12\n"
    "movq    %rcx, %r15\n"
    "subq    %rdx, %r15\n"
    "sbbq    %r13, %rcx\n"
    "addq    %r14, %rdx\n"
    "adcxq   %rsi, %r13\n"
    "adcq    %r15, %r12\n"
    "adcq    $0, %rcx\n"
    "addq    %rbx, %r9\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %rdi\n"
    "adcq    %r10, %r8\n"
    "addq    %r9, %rdx\n"
    "adcq    %r13, %rbp\n"
    "adcq    %rdi, %r12\n"
    "adcq    %r8, %rcx\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+64(%rip), %rax\n"
    "adcq    $0, %rax\n"
    "shlxq   %r11, %rax, %rbx\n"
    "movq    %rax, %rsi\n"
    "negq    %rsi\n"
    "subq    %rbx, %rax\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+64(%rip), %rdi\n"
    "btl     $0, %edi\n"
    "sbbq    $0, %rbx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rbx, %rbp\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    %rax, %rax\n"
    "movq    .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+8(%rip), %rbx\n"
    "andq    %rax, %rbx\n"
    "movl    %eax, %esi\n"
    "addq    %rdx, %rax\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   .Lfs_p256_add_affine_adx_e1ab43c39c1f_constants+16(%rip), %r12\n"
    "movq    (%rsp), %rdx\n"
    "movq    %r12, 48(%rdx)\n"
    "movq    %rbp, 40(%rdx)\n"
    "movq    %rax, 32(%rdx)\n"
    "adcxq   %rbx, %rcx\n"
    "movq    %rcx, 56(%rdx)\n"
    "addq    $128, %rsp\n"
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
    ".size fs_p256_add_affine_adx_e1ab43c39c1f, .-fs_p256_add_affine_adx_e1ab43c39c1f\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_add_affine_adx_e1ab43c39c1f,\"aG\",@progbits,fs_p256_add_affine_adx_e1ab43c39c1f,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_add_affine_adx_e1ab43c39c1f_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000100000000\n"
    ".quad 0xfffffffffffffffc\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0xfffffffc00000004\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_add_affine_baseline_73e926ad44e2\n"
    ".pushsection .text.fs_p256_add_affine_baseline_73e926ad44e2,\"axG\",@progbits,fs_p256_add_affine_baseline_73e926ad44e2,comdat\n"
    ".weak fs_p256_add_affine_baseline_73e926ad44e2\n"
    ".hidden fs_p256_add_affine_baseline_73e926ad44e2\n"
    ".type fs_p256_add_affine_baseline_73e926ad44e2, @function\n"
    ".p2align 6\n"
    "fs_p256_add_affine_baseline_73e926ad44e2:\n"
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
    "subq    $136, %rsp\n"
    ".cfi_def_cfa %rsp, 192\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    72(%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    80(%rsi), %r10\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %r10\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r11, %r11\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    %rax\n"
    "movq    %rax, %r14\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "addq    %r8, %r15\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %r10, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbx\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r9, %rbx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "btl     $0, %eax\n"
    "adcq    $0, %rdx\n"
    "btl     $0, %r9d\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    88(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rdx\n"
    "leaq    (%r12,%rdx,1), %r12\n"
    "movq    %r14, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r14, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r14\n"
    "addq    %r13, %r15\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r14\n"
    "movq    %r15, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %r13, %r8\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r8, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r13, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r13, %r11\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r8\n"
    "movq    %r11, %rax\n"
    "mulq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants(%rip)\n"
    "movq    %r11, %r13\n"
    "subq    %rax, %r13\n"
    "sbbq    %rdx, %r11\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    %r8, %r13\n"
    "adcq    $0, %r11\n"
    "addq    %rbx, %r14\n"
    "adcq    %r15, %rbp\n"
    "adcq    %r13, %r9\n"
    "adcq    %r11, %r12\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbx, %r8\n"
    "movl    %ebx, %r11d\n"
    "subq    %rbx, %r14\n"
    "sbbq    %r11, %rbp\n"
    "sbbq    $0, %r9\n"
    "sbbq    %r8, %r12\n"
    "movq    %r14, %rax\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %rbx\n"
    "movq    %rbp, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    %rbp, %rax\n"
    "mulq    16(%rcx)\n"
    "movq    %rax, %r15\n"
    "movq    %r14, %rax\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    24(%rcx)\n"
    "movq    %rax, %r10\n"
    "movq    (%rcx), %rax\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r9\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants+8(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %rbp, %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r8\n"
    "movq    %r14, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r14, 24(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r14\n"
    "addq    %r13, %r15\n"
    "adcq    %rdi, %r8\n"
    "adcq    $0, %r14\n"
    "addq    %r15, %r10\n"
    "adcq    %r8, %rsi\n"
    "adcq    $0, %r14\n"
    "movq    %r12, %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    %r9, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    %r12, %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    %r9, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movq    %rbx, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %rbx, %r15\n"
    "shrq    $32, %r15\n"
    "movq    %rbx, %rax\n"
    "subq    %r13, %rax\n"
    "sbbq    %r15, %rbx\n"
    "addq    16(%rsp), %r13\n"
    "adcq    %r15, %r11\n"
    "adcq    %rax, %r10\n"
    "adcq    $0, %rbx\n"
    "movq    %r13, %r15\n"
    "shlq    $32, %r15\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %r13\n"
    "addq    %r11, %r15\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    %r15, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %r11, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %r10, %r11\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    %r11, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %r10, %rbx\n"
    "adcq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "addq    %rsi, %rbx\n"
    "adcq    %r14, %r13\n"
    "adcq    %rdi, %r15\n"
    "adcq    %r8, %r11\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    8(%rsp), %rdi\n"
    "subq    (%rdi), %rbx\n"
    "sbbq    8(%rdi), %r13\n"
    "sbbq    16(%rdi), %r15\n"
    "sbbq    24(%rdi), %r11\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %r8, %r8\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %r8, %r10\n"
    "movl    %r8d, %r14d\n"
    "addq    %r8, %rbx\n"
    "adcq    %r14, %r13\n"
    "adcq    $0, %r15\n"
    "adcq    %r10, %r11\n"
    "adcq    $0, %rsi\n"
    "movq    32(%rcx), %rax\n"
    "mulq    64(%rdi)\n"
    "movq    %rax, %r8\n"
    "movq    72(%rdi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    64(%rdi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movq    %r12, 16(%rsp)\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    32(%rcx), %rax\n"
    "mulq    80(%rdi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "movq    %r9, 32(%rsp)\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    72(%rdi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r9\n"
    "movq    64(%rdi), %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r9\n"
    "movq    88(%rdi), %rax\n"
    "mulq    32(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r9\n"
    "movq    40(%rcx), %rax\n"
    "mulq    80(%rdi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %rbp, 40(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    48(%rcx), %rax\n"
    "mulq    72(%rdi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "negq    %rsi\n"
    "movl    %esi, %eax\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "andq    %rsi, %rdx\n"
    "subq    %rsi, %rbx\n"
    "sbbq    %rax, %r13\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rdx, %r11\n"
    "movq    56(%rcx), %rax\n"
    "mulq    64(%rdi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    88(%rdi), %rax\n"
    "mulq    40(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movq    80(%rdi), %rax\n"
    "mulq    48(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    72(%rdi), %rax\n"
    "mulq    56(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    48(%rcx), %rax\n"
    "mulq    88(%rdi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movq    56(%rcx), %rax\n"
    "mulq    80(%rdi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movq    %r11, 48(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    88(%rdi), %rax\n"
    "mulq    56(%rcx)\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %r15, 56(%rsp)\n"
    "movq    %r8, %r15\n"
    "subq    %rcx, %r15\n"
    "sbbq    %rdi, %r8\n"
    "addq    %r10, %rcx\n"
    "adcq    %r14, %rdi\n"
    "adcq    %r12, %r15\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rcx, %r12\n"
    "shrq    $32, %r12\n"
    "movq    %rcx, %r14\n"
    "subq    %r10, %r14\n"
    "sbbq    %r12, %rcx\n"
    "addq    %rdi, %r10\n"
    "adcq    %r15, %r12\n"
    "adcq    %r14, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r10, %r14\n"
    "shrq    $32, %r14\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "movq    %r10, %r15\n"
    "subq    %rdi, %r15\n"
    "sbbq    %r14, %r10\n"
    "addq    %rdi, %r12\n"
    "adcq    %r8, %r14\n"
    "adcq    %r15, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    %r12, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r12, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r12, %r15\n"
    "subq    %rdi, %r15\n"
    "sbbq    %r8, %r12\n"
    "addq    %r14, %rdi\n"
    "adcq    %rcx, %r8\n"
    "adcq    %r15, %r10\n"
    "adcq    $0, %r12\n"
    "addq    %rdi, %r9\n"
    "adcq    %r8, %rbp\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r11, %r12\n"
    "sbbq    %rcx, %rcx\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rcx, %rdi\n"
    "subq    %rcx, %r9\n"
    "movl    %ecx, %ecx\n"
    "sbbq    %rcx, %rbp\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %rdi, %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    %r13\n"
    "movq    %rax, %rcx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r13\n"
    "movq    %rax, %r10\n"
    "movq    48(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    %rbx\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %r11\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    56(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    48(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %r8, %r8\n"
    "adcq    %r11, %r11\n"
    "adcq    %r10, %r10\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %edx\n"
    "setc    %dl\n"
    "movq    %rbx, 64(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    %r13, %rax\n"
    "movq    %r12, 72(%rsp)\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, 80(%rsp)\n"
    "movq    %rbx, %r13\n"
    "subq    %r11, %r13\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r11, %rcx\n"
    "adcq    %rax, %rdi\n"
    "adcq    %r13, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %rcx, %r13\n"
    "shrq    $32, %r13\n"
    "movq    %rcx, %rax\n"
    "subq    %r11, %rax\n"
    "sbbq    %r13, %rcx\n"
    "addq    %rdi, %r11\n"
    "adcq    %r8, %r13\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r11, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r11, %rax\n"
    "subq    %rdi, %rax\n"
    "sbbq    %r8, %r11\n"
    "addq    %rdi, %r13\n"
    "adcq    %r8, %rbx\n"
    "adcq    %rax, %rcx\n"
    "adcq    $0, %r11\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r13, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r13, %rax\n"
    "subq    %rdi, %rax\n"
    "sbbq    %r8, %r13\n"
    "addq    %rdi, %rbx\n"
    "adcq    %rcx, %r8\n"
    "adcq    %rax, %r11\n"
    "adcq    $0, %r13\n"
    "leaq    (%r14,%rdx,1), %r14\n"
    "addq    %r12, %rbx\n"
    "adcq    %r10, %r8\n"
    "adcq    %r15, %r11\n"
    "adcq    %r14, %r13\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %edi\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rcx, %r10\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rdi, %r8\n"
    "sbbq    $0, %r11\n"
    "sbbq    %r10, %r13\n"
    "movq    %r9, %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    24(%rsp)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rdi\n"
    "movq    %rax, %r10\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r9, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r14\n"
    "movq    %rsi, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r14\n"
    "movq    %r9, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rbp, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    72(%rsp), %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    %rbp, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    40(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "setc    %sil\n"
    "movq    %r10, %rax\n"
    "mulq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants(%rip)\n"
    "movq    %r10, %r15\n"
    "subq    %rax, %r15\n"
    "sbbq    %rdx, %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rdi\n"
    "adcq    %r15, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %rcx, %r15\n"
    "shlq    $32, %r15\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r15, %rdi\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %rcx\n"
    "movq    %rdi, %r15\n"
    "shlq    $32, %r15\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r15, %r12\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rdi\n"
    "movq    %r12, %r15\n"
    "shlq    $32, %r15\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %r15, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %r10, %r15\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r12\n"
    "addq    %r15, %r14\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    32(%rsp), %rax\n"
    "mulq    72(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    72(%rsp), %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "btl     $0, %r10d\n"
    "adcq    %r9, %rcx\n"
    "adcq    %rbp, %rdi\n"
    "adcq    %r12, %rsi\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    8(%rsp), %r9\n"
    "subq    32(%r9), %r14\n"
    "sbbq    40(%r9), %rcx\n"
    "sbbq    48(%r9), %rdi\n"
    "sbbq    56(%r9), %rsi\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r10, %r10\n"
    "movq    $0xffffffff00000001, %r12\n"
    "andq    %r10, %r12\n"
    "movl    %r10d, %r15d\n"
    "addq    %r14, %r10\n"
    "adcq    %rcx, %r15\n"
    "adcq    $0, %rdi\n"
    "adcq    %rsi, %r12\n"
    "adcq    $0, %rbp\n"
    "negq    %rbp\n"
    "movq    $0xffffffff00000001, %rcx\n"
    "andq    %rbp, %rcx\n"
    "movl    %ebp, %esi\n"
    "subq    %rbp, %r10\n"
    "sbbq    %rsi, %r15\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %rcx, %r12\n"
    "movq    %r8, %rax\n"
    "mulq    (%r9)\n"
    "movq    %rax, %rcx\n"
    "movq    (%r9), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rbx\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "movq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants+8(%rip), %r14\n"
    "adcq    $0, %r14\n"
    "movq    (%r9), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "movq    %r12, 16(%rsp)\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r8, %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r12\n"
    "movq    %rbx, %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r12\n"
    "movq    %r13, %rax\n"
    "mulq    (%r9)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "movq    %rdi, 24(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    %r11, %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rdi\n"
    "movq    %rbx, %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rdi\n"
    "movq    %r13, %rax\n"
    "mulq    8(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rdi\n"
    "movq    %r10, 32(%rsp)\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %r8, %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %r13, %rax\n"
    "mulq    16(%r9)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    %r15, 40(%rsp)\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    24(%r9), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rax\n"
    "mulq    24(%r9)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "movq    %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rsi, %r9\n"
    "subq    %rax, %r9\n"
    "sbbq    %rdx, %rsi\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    %r9, %r14\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %rbp, %r9\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rcx\n"
    "movq    %r9, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rbp, %r14\n"
    "adcq    %rax, %rsi\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r9\n"
    "movq    %r14, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r14, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r14\n"
    "addq    %rbp, %rsi\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %rsi, %r12\n"
    "adcq    %rcx, %rdi\n"
    "adcq    %r9, %r10\n"
    "adcq    %r14, %r15\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r12\n"
    "sbbq    %rbp, %rdi\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rsi, %r15\n"
    "movq    %r8, %rax\n"
    "mulq    64(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    64(%rsp)\n"
    "addq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rsi\n"
    "movq    %rbx, %rax\n"
    "mulq    80(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "movq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants+8(%rip), %r9\n"
    "adcq    $0, %r9\n"
    "movq    %r11, %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r14\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r15, 72(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    64(%rsp), %rax\n"
    "mulq    %r13\n"
    "btl     $0, %r15d\n"
    "adcq    $0, %r14\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r8, %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    80(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rbx\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rsp), %rax\n"
    "mulq    %r13\n"
    "movq    %rsi, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %r10, 88(%rsp)\n"
    "movq    %rsi, %r10\n"
    "shrq    $32, %r10\n"
    "movq    %rdi, 96(%rsp)\n"
    "movq    %rsi, %rdi\n"
    "subq    %r8, %rdi\n"
    "sbbq    %r10, %rsi\n"
    "addq    %rcx, %r8\n"
    "adcq    %rbp, %r10\n"
    "adcq    %rdi, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r8, %rdi\n"
    "subq    %rcx, %rdi\n"
    "sbbq    %rbp, %r8\n"
    "addq    %rcx, %r10\n"
    "adcq    %r9, %rbp\n"
    "adcq    %rdi, %rsi\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r10, %rdi\n"
    "shrq    $32, %rdi\n"
    "movq    %r10, %r9\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rdi, %r10\n"
    "addq    %rcx, %rbp\n"
    "adcq    %rdi, %rsi\n"
    "adcq    %r9, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %rbp, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rbp, %rdi\n"
    "shrq    $32, %rdi\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    48(%rsp), %rax\n"
    "mulq    %r13\n"
    "movq    %rbp, %r11\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rdi, %rbp\n"
    "addq    %rsi, %rcx\n"
    "adcq    %r8, %rdi\n"
    "adcq    %r11, %r10\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r9\n"
    "movq    32(%rsp), %rax\n"
    "mulq    40(%rsp)\n"
    "movq    %rax, %rsi\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %rcx\n"
    "adcq    %rdi, %r15\n"
    "adcq    %rbx, %r10\n"
    "adcq    %r9, %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "subq    %rbx, %rcx\n"
    "movl    %ebx, %ebx\n"
    "sbbq    %rbx, %r15\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rdi, %rbp\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rsi\n"
    "adcq    %r8, %r8\n"
    "adcq    %r11, %r11\n"
    "adcq    %r13, %r13\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %edi\n"
    "setc    %dil\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rax\n"
    "addq    %rdx, %rsi\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    %rbp, 104(%rsp)\n"
    "movq    %rax, %rbp\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movq    %rbp, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r9, %rsi\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %r14, %r9\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %r9, %r14\n"
    "shlq    $32, %r14\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r14, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r11, %r14\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r9\n"
    "movq    %r14, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %r14, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "subq    %r11, %rdx\n"
    "sbbq    %rax, %r14\n"
    "addq    %rbp, %r11\n"
    "adcq    %rax, %rsi\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r14\n"
    "addq    %r13, %r11\n"
    "adcq    %rsi, %rbx\n"
    "adcq    %r9, %r8\n"
    "adcq    %r14, %rdi\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %rcx, %rsi\n"
    "addq    %r12, %rsi\n"
    "movq    96(%rsp), %r9\n"
    "adcq    %r15, %r9\n"
    "movq    88(%rsp), %r13\n"
    "adcq    %r10, %r13\n"
    "movq    72(%rsp), %r14\n"
    "adcq    104(%rsp), %r14\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "addq    %r12, %rsi\n"
    "adcq    96(%rsp), %r9\n"
    "adcq    88(%rsp), %r13\n"
    "adcq    72(%rsp), %r14\n"
    "adcq    $0, %rax\n"
    "movq    $-4, %rdx\n"
    "subq    %rsi, %rdx\n"
    "movq    $0x3ffffffff, %rsi\n"
    "sbbq    %r9, %rsi\n"
    "movl    $0, %r9d\n"
    "sbbq    %r13, %r9\n"
    "movq    $0xfffffffc00000004, %r13\n"
    "sbbq    %r14, %r13\n"
    "movl    $3, %r14d\n"
    "sbbq    %rax, %r14\n"
    "addq    %rdx, %r11\n"
    "adcq    %rbx, %rsi\n"
    "adcq    %r8, %r9\n"
    "adcq    %r13, %rdi\n"
    "adcq    %rbp, %r14\n"
    "leaq    1(%r14), %r14\n"
    "movq    %r14, %rbx\n"
    "negq    %rbx\n"
    "movq    %r14, %rbp\n"
    "shlq    $32, %rbp\n"
    "subq    %rbp, %r14\n"
    "movl    $1, %r8d\n"
    "btl     $0, %r8d\n"
    "sbbq    $0, %rbp\n"
    "subq    %rbx, %r11\n"
    "sbbq    %rbp, %rsi\n"
    "sbbq    $0, %r9\n"
    "sbbq    %r14, %rdi\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %ebp\n"
    "movq    $0xffffffff00000001, %r13\n"
    "andq    %rbx, %r13\n"
    "addq    %rbx, %r11\n"
    "movq    (%rsp), %rbx\n"
    "movq    %r11, (%rbx)\n"
    "adcq    %rsi, %rbp\n"
    "movq    %rbp, 8(%rbx)\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 16(%rbx)\n"
    "adcq    %r13, %rdi\n"
    "movq    64(%rsp), %rax\n"
    "movq    8(%rsp), %rsi\n"
    "mulq    64(%rsi)\n"
    "movq    %rdi, 24(%rbx)\n"
    "movq    %rax, %r13\n"
    "movq    80(%rsp), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    64(%rsi), %rax\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r10, 112(%rsp)\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    80(%rsp), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    64(%rsp), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    48(%rsp), %rax\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "movq    %r15, 120(%rsp)\n"
    "movl    $0, %r15d\n"
    "setc    %r15b\n"
    "movq    56(%rsp), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    80(%rsp), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    88(%rsi), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    48(%rsp), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "movq    %rcx, 64(%rsp)\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    80(%rsp), %rax\n"
    "mulq    88(%rsi)\n"
    "movq    %rdi, 80(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    80(%rsi), %rax\n"
    "movq    %r9, 128(%rsp)\n"
    "movq    %rdx, %r9\n"
    "mulq    56(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "addq    %r10, %rdi\n"
    "adcq    %r9, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    48(%rsp), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    56(%rsp), %rax\n"
    "mulq    88(%rsi)\n"
    "movq    %rax, %r10\n"
    "movq    88(%rsi), %rax\n"
    "movq    %rbp, 56(%rsp)\n"
    "movq    %rdx, %rbp\n"
    "mulq    48(%rsp)\n"
    "addq    %r15, %r10\n"
    "adcq    %rbp, %rcx\n"
    "adcq    $0, %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r9\n"
    "movq    %r13, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r13, %r15\n"
    "shrq    $32, %r15\n"
    "movq    %r13, %rax\n"
    "subq    %rbp, %rax\n"
    "sbbq    %r15, %r13\n"
    "addq    %r14, %rbp\n"
    "adcq    %r15, %r8\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %r13\n"
    "movq    %rbp, %r14\n"
    "shlq    $32, %r14\n"
    "movq    %rbp, %r15\n"
    "shrq    $32, %r15\n"
    "movq    %rbp, %rax\n"
    "subq    %r14, %rax\n"
    "sbbq    %r15, %rbp\n"
    "addq    %r8, %r14\n"
    "adcq    %r15, %rbx\n"
    "adcq    %rax, %r13\n"
    "adcq    $0, %rbp\n"
    "movq    %r14, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %r14, %r15\n"
    "shrq    $32, %r15\n"
    "movq    %r14, %rax\n"
    "subq    %r8, %rax\n"
    "sbbq    %r15, %r14\n"
    "addq    %rbx, %r8\n"
    "adcq    %r15, %r13\n"
    "adcq    %rax, %rbp\n"
    "adcq    $0, %r14\n"
    "movq    %r8, %rax\n"
    "mulq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants(%rip)\n"
    "movq    %r8, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rdx, %r8\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rbp\n"
    "adcq    %rbx, %r14\n"
    "adcq    $0, %r8\n"
    "movq    %rdi, %rbx\n"
    "addq    $1, %rbx\n"
    "movq    $0xffffffff00000000, %r15\n"
    "adcq    %r10, %r15\n"
    "movq    %rcx, %rax\n"
    "adcq    $-1, %rax\n"
    "movl    $0xfffffffe, %edx\n"
    "adcq    %r9, %rdx\n"
    "addq    %r13, %rdi\n"
    "adcq    %rbp, %r10\n"
    "adcq    %r14, %rcx\n"
    "adcq    %r8, %r9\n"
    "addq    %rbx, %r13\n"
    "adcq    %r15, %rbp\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r8\n"
    "cmovcq  %r13, %rdi\n"
    "cmovcq  %rbp, %r10\n"
    "movq    (%rsp), %rbx\n"
    "movq    %rdi, 64(%rbx)\n"
    "movq    %r10, 72(%rbx)\n"
    "cmovcq  %r14, %rcx\n"
    "cmovcq  %r8, %r9\n"
    "movq    %r9, 88(%rbx)\n"
    "movq    %rcx, 80(%rbx)\n"
    "subq    %r11, %r12\n"
    "movq    96(%rsp), %rcx\n"
    "sbbq    56(%rsp), %rcx\n"
    "movq    88(%rsp), %rbp\n"
    "sbbq    128(%rsp), %rbp\n"
    "movq    72(%rsp), %rdi\n"
    "sbbq    80(%rsp), %rdi\n"
    "sbbq    %r8, %r8\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %r8, %r9\n"
    "movl    %r8d, %r10d\n"
    "addq    %r8, %r12\n"
    "adcq    %rcx, %r10\n"
    "adcq    $0, %rbp\n"
    "adcq    %r9, %rdi\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %r12\n"
    "movq    %rax, %rcx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r12, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r11d\n"
    "setc    %r11b\n"
    "movq    32(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r13d\n"
    "setc    %r13b\n"
    "movq    40(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    %r12, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r13\n"
    "movq    %rdi, %rax\n"
    "mulq    32(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    %rbp, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %r10, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    %rdi, %rax\n"
    "mulq    40(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r12\n"
    "movq    %r10, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    16(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %rdi, %rax\n"
    "mulq    16(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "movq    64(%rsp), %rax\n"
    "mulq    32(%rsi)\n"
    "movq    %rax, %rbp\n"
    "movq    120(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    32(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsp), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    40(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    112(%rsp), %rax\n"
    "mulq    32(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r10, 16(%rsp)\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    120(%rsp), %rax\n"
    "mulq    40(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    48(%rsi), %rax\n"
    "mulq    64(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r10\n"
    "movq    104(%rsp), %rax\n"
    "mulq    32(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "movq    %r12, 24(%rsp)\n"
    "movl    $0, %r12d\n"
    "setc    %r12b\n"
    "movq    40(%rsi), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    120(%rsp), %rax\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    64(%rsp), %rax\n"
    "mulq    56(%rsi)\n"
    "movq    %r14, 32(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    104(%rsp), %rax\n"
    "movq    %r13, 40(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    40(%rsi)\n"
    "addq    %r14, %rbx\n"
    "adcq    %r10, %r13\n"
    "adcq    $0, %r12\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r10d\n"
    "setc    %r10b\n"
    "movq    48(%rsi), %rax\n"
    "mulq    112(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    56(%rsi), %rax\n"
    "mulq    120(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    104(%rsp), %rax\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "movq    112(%rsp), %rax\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    104(%rsp), %rax\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "subq    %rbp, %rcx\n"
    "sbbq    %rdi, %r8\n"
    "sbbq    %r15, %r9\n"
    "sbbq    %rbx, %r11\n"
    "movq    40(%rsp), %rax\n"
    "sbbq    %r13, %rax\n"
    "movq    32(%rsp), %rdx\n"
    "sbbq    %r12, %rdx\n"
    "movq    24(%rsp), %rbx\n"
    "sbbq    %r10, %rbx\n"
    "movq    16(%rsp), %rbp\n"
    "sbbq    %r14, %rbp\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %edi\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rsi, %r10\n"
    "addq    %rsi, %rax\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %rbx\n"
    "adcq    %rbp, %r10\n"
    "movq    %rcx, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %rcx, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %rcx, %rsi\n"
    "subq    %rdx, %rsi\n"
    "sbbq    %rbp, %rcx\n"
    "addq    %rdx, %r8\n"
    "adcq    %rbp, %r9\n"
    "adcq    %r11, %rsi\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %r8, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r8, %r11\n"
    "subq    %rdx, %r11\n"
    "sbbq    %rbp, %r8\n"
    "addq    %rdx, %r9\n"
    "adcq    %rsi, %rbp\n"
    "adcq    %r11, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %r9, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r9, %r11\n"
    "subq    %rdx, %r11\n"
    "sbbq    %rsi, %r9\n"
    "addq    %rdx, %rbp\n"
    "adcq    %rcx, %rsi\n"
    "adcq    %r11, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rbp, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rbp, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rbp, %r11\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rsi, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    %r11, %r9\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rcx\n"
    "adcq    %r8, %rdi\n"
    "adcq    %rbx, %r9\n"
    "adcq    %rbp, %r10\n"
    "movl    $1, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rax, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %rax, %rbx\n"
    "subq    %rdx, %rbx\n"
    "negq    %rax\n"
    "movq    .Lfs_p256_add_affine_baseline_73e926ad44e2_constants+16(%rip), %rbp\n"
    "btl     $0, %ebp\n"
    "sbbq    $0, %rdx\n"
    "subq    %rax, %rcx\n"
    "sbbq    %rdx, %rdi\n"
    "sbbq    $0, %r9\n"
    "sbbq    %rbx, %r10\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %edx\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "andq    %rax, %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r9\n"
    "adcq    %rbx, %r10\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdi, 40(%rax)\n"
    "movq    %r10, 56(%rax)\n"
    "movq    %rcx, 32(%rax)\n"
    "movq    %r9, 48(%rax)\n"
    "addq    $136, %rsp\n"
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
    ".size fs_p256_add_affine_baseline_73e926ad44e2, .-fs_p256_add_affine_baseline_73e926ad44e2\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_add_affine_baseline_73e926ad44e2,\"aG\",@progbits,fs_p256_add_affine_baseline_73e926ad44e2,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_add_affine_baseline_73e926ad44e2_constants:\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_right_side_adx_341a1dad405b\n"
    ".pushsection .text.fs_p256_right_side_adx_341a1dad405b,\"axG\",@progbits,fs_p256_right_side_adx_341a1dad405b,comdat\n"
    ".weak fs_p256_right_side_adx_341a1dad405b\n"
    ".hidden fs_p256_right_side_adx_341a1dad405b\n"
    ".type fs_p256_right_side_adx_341a1dad405b, @function\n"
    ".p2align 6\n"
    "fs_p256_right_side_adx_341a1dad405b:\n"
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
    "movq    16(%rsi), %rdx\n"
    "movq    (%rsi), %rax\n"
    "mulxq   %rax, %rcx, %r8\n"
    "movq    8(%rsi), %r9\n"
    "mulq    %r9\n"
    "addq    %rdx, %rcx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %r9, %r10, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   %r9, %r10, %r12\n"
    "mulxq   16(%rsi), %r13, %r14\n"
    "adcxq   %r10, %r11\n"
    "adcxq   .Lfs_p256_right_side_adx_341a1dad405b_constants(%rip), %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %r12, %r13\n"
    "adoxq   %rax, %rax\n"
    "mulxq   %rdx, %rbx, %rbp\n"
    "adoxq   %rcx, %rcx\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r8, %r8\n"
    "adoxq   %r11, %r11\n"
    "adoxq   %r13, %r13\n"
    "adoxq   %r14, %r14\n"
    "adoxq   %r10, %rbp\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r15\n"
    "movq    %r9, %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %rdx, %rdi, %r10\n"
    "addq    %rax, %r15\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %rax, %r9\n"
    "adcq    %rdi, %rcx\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %rax, %r11\n"
    "adcxq   %r13, %r9\n"
    "adcq    %rbx, %r14\n"
    "adcq    $0, %rbp\n"
    "movl    $32, %eax\n"
    "shlxq   %rax, %r12, %rbx\n"
    "shrxq   %rax, %r12, %rdi\n"
    "movq    %r12, %r10\n"
    "subq    %rbx, %r10\n"
    "sbbq    %rdi, %r12\n"
    "addq    %rbx, %r15\n"
    "shlxq   %rax, %r15, %rbx\n"
    "shrxq   %rax, %r15, %r13\n"
    "adcq    %rdi, %rcx\n"
    "adcxq   %r8, %r10\n"
    "adcxq   .Lfs_p256_right_side_adx_341a1dad405b_constants(%rip), %r12\n"
    "movq    %r15, %rdi\n"
    "subq    %rbx, %rdi\n"
    "sbbq    %r13, %r15\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r13, %r10\n"
    "adcxq   %r12, %rdi\n"
    "shlxq   %rax, %rcx, %rbx\n"
    "shrxq   %rax, %rcx, %r12\n"
    "adcq    $0, %r15\n"
    "movq    %rcx, %r13\n"
    "subq    %rbx, %r13\n"
    "sbbq    %r12, %rcx\n"
    "addq    %rbx, %r10\n"
    "adcq    %rdi, %r12\n"
    "adcxq   %r15, %r13\n"
    "adcxq   %r8, %rcx\n"
    "shlxq   %rax, %r10, %rbx\n"
    "shrxq   %rax, %r10, %rdi\n"
    "movq    %r10, %r15\n"
    "subq    %rbx, %r15\n"
    "sbbq    %rdi, %r10\n"
    "addq    %rbx, %r12\n"
    "adcq    %r13, %rdi\n"
    "adcq    %r15, %rcx\n"
    "adcxq   %r8, %r10\n"
    "addq    %r12, %r11\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %r10, %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movq    .Lfs_p256_right_side_adx_341a1dad405b_constants+8(%rip), %r9\n"
    "andq    %rbx, %r9\n"
    "movl    %ebx, %r10d\n"
    "subq    %rbx, %r11\n"
    "sbbq    %r10, %rdi\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %r9, %rbp\n"
    "addq    $-4, %r11\n"
    "adcq    .Lfs_p256_right_side_adx_341a1dad405b_constants+16(%rip), %rdi\n"
    "adcxq   %r8, %rcx\n"
    "adcq    .Lfs_p256_right_side_adx_341a1dad405b_constants+24(%rip), %rbp\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %r9d\n"
    "movq    .Lfs_p256_right_side_adx_341a1dad405b_constants+8(%rip), %r10\n"
    "andq    %rbx, %r10\n"
    "subq    %rbx, %r11\n"
    "sbbq    %r9, %rdi\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdi, %rbx, %r9\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %r10, %rbp\n"
    "mulxq   %rbp, %r10, %r12\n"
    "mulxq   %rcx, %r13, %r14\n"
    "mulxq   %r11, %r15, %rdx\n"
    "clc\n"
    "adcxq   %rdx, %rbx\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %r10, %r14\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %r11, %r9, %r10\n"
    "adcxq   %r8, %r12\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %r9, %rbx\n"
    "mulxq   %rdi, %r9, %rax\n"
    "adcxq   %r9, %r13\n"
    "adoxq   %r10, %r13\n"
    "mulxq   %rcx, %r9, %r10\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %r9, %rax\n"
    "mulxq   %rbp, %r9, %r14\n"
    "adcxq   %r9, %r12\n"
    "movq    16(%rsi), %rdx\n"
    "movq    %rbx, 8(%rsp)\n"
    "mulxq   %r11, %r9, %rbx\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r10, %r12\n"
    "clc\n"
    "adcxq   %r13, %r9\n"
    "adoxq   %r8, %r14\n"
    "mulxq   %rcx, %r10, %r13\n"
    "movq    %r9, 16(%rsp)\n"
    "mulxq   %rdi, %r8, %r9\n"
    "adcxq   %r8, %rax\n"
    "mulxq   %rbp, %r8, %rdx\n"
    "adcxq   %r12, %r10\n"
    "adcq    %r14, %r8\n"
    "movl    $1, %r12d\n"
    "decl    %r12d\n"
    "adoxq   %rbx, %rax\n"
    "adcxq   %r12, %rdx\n"
    "adoxq   %r9, %r10\n"
    "movq    %rdx, %rbx\n"
    "movq    %r11, %rdx\n"
    "mulxq   24(%rsi), %r9, %r11\n"
    "clc\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r13, %r8\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "mulxq   %rbp, %rbp, %r10\n"
    "mulxq   %rcx, %rcx, %rdx\n"
    "adcq    %r8, %rcx\n"
    "adcxq   %rbp, %rbx\n"
    "movq    .Lfs_p256_right_side_adx_341a1dad405b_constants+32(%rip), %rbp\n"
    "shlxq   %rbp, %r15, %rsi\n"
    "shrxq   %rbp, %r15, %r8\n"
    "movl    $1, %r13d\n"
    "decl    %r13d\n"
    "adoxq   %r11, %rdi\n"
    "adcxq   %r12, %r10\n"
    "adoxq   %rax, %rcx\n"
    "adoxq   %rbx, %rdx\n"
    "adoxq   %r12, %r10\n"
    "movq    %r15, %rax\n"
    "subq    %rsi, %rax\n"
    "sbbq    %r8, %r15\n"
    "addq    8(%rsp), %rsi\n"
    "adcq    16(%rsp), %r8\n"
    "adcxq   %rax, %r9\n"
    "adcq    $0, %r15\n"
    "shlxq   %rbp, %rsi, %rax\n"
    "shrxq   %rbp, %rsi, %rbx\n"
    "movq    %rsi, %r11\n"
    "subq    %rax, %r11\n"
    "sbbq    %rbx, %rsi\n"
    "addq    %r8, %rax\n"
    "adcq    %rbx, %r9\n"
    "adcq    %r15, %r11\n"
    "adcq    $0, %rsi\n"
    "shlxq   %rbp, %rax, %rbx\n"
    "shrxq   %rbp, %rax, %r8\n"
    "movq    %rax, %r13\n"
    "subq    %rbx, %r13\n"
    "sbbq    %r8, %rax\n"
    "addq    %r9, %rbx\n"
    "adcxq   %r8, %r11\n"
    "adcq    %r13, %rsi\n"
    "adcxq   %r12, %rax\n"
    "shlxq   %rbp, %rbx, %r8\n"
    "shrxq   %rbp, %rbx, %r9\n"
    "movq    %rbx, %r13\n"
    "subq    %r8, %r13\n"
    "sbbq    %r9, %rbx\n"
    "addq    %r8, %r11\n"
    "adcxq   %r9, %rsi\n"
    "adcq    %rax, %r13\n"
    "adcxq   %r12, %rbx\n"
    "addq    %r11, %rdi\n"
    "adcxq   %rsi, %rcx\n"
    "adcq    %rdx, %r13\n"
    "adcq    %rbx, %r10\n"
    "sbbq    %rax, %rax\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "andq    %rax, %rdx\n"
    "subq    %rax, %rdi\n"
    "movl    %eax, %eax\n"
    "sbbq    %rax, %rcx\n"
    "sbbq    $0, %r13\n"
    "sbbq    %rdx, %r10\n"
    "addq    .Lfs_p256_right_side_adx_341a1dad405b_constants+40(%rip), %rdi\n"
    "adcxq   .Lfs_p256_right_side_adx_341a1dad405b_constants+48(%rip), %rcx\n"
    "movq    .Lfs_p256_right_side_adx_341a1dad405b_constants+56(%rip), %rax\n"
    "adcxq   %rax, %r13\n"
    "adcq    .Lfs_p256_right_side_adx_341a1dad405b_constants+64(%rip), %r10\n"
    "movq    %r12, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rcx, %rbx\n"
    "sbbq    .Lfs_p256_right_side_adx_341a1dad405b_constants+72(%rip), %rbx\n"
    "movq    %r13, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %r10, %rsi\n"
    "sbbq    .Lfs_p256_right_side_adx_341a1dad405b_constants+8(%rip), %rsi\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %r13, %rbp\n"
    "cmovcq  %r10, %rsi\n"
    "cmovcq  %rdi, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdx, (%rax)\n"
    "movq    %rsi, 24(%rax)\n"
    "movq    %rbp, 16(%rax)\n"
    "cmovcq  %rcx, %rbx\n"
    "movq    %rbx, 8(%rax)\n"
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
    ".size fs_p256_right_side_adx_341a1dad405b, .-fs_p256_right_side_adx_341a1dad405b\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_right_side_adx_341a1dad405b,\"aG\",@progbits,fs_p256_right_side_adx_341a1dad405b,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_right_side_adx_341a1dad405b_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0xfffffffc00000004\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xd89cdf6229c4bddf\n"
    ".quad 0xacf005cd78843090\n"
    ".quad 0xe5a220abf7212ed6\n"
    ".quad 0xdc30061d04874834\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_right_side_baseline_84c5869f687a\n"
    ".pushsection .text.fs_p256_right_side_baseline_84c5869f687a,\"axG\",@progbits,fs_p256_right_side_baseline_84c5869f687a,comdat\n"
    ".weak fs_p256_right_side_baseline_84c5869f687a\n"
    ".hidden fs_p256_right_side_baseline_84c5869f687a\n"
    ".type fs_p256_right_side_baseline_84c5869f687a, @function\n"
    ".p2align 6\n"
    "fs_p256_right_side_baseline_84c5869f687a:\n"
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
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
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
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r13, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r13\n"
    "addq    %r12, %rcx\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r13\n"
    "movq    %rcx, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r12, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r12, %r9\n"
    "adcq    %rax, %r13\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r12, %r13\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %r13, %r10\n"
    "adcq    %rcx, %r11\n"
    "adcq    %r8, %rbp\n"
    "adcq    %r9, %rbx\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "addq    $-4, %r10\n"
    "adcq    .Lfs_p256_right_side_baseline_84c5869f687a_constants(%rip), %r11\n"
    "adcq    $0, %rbp\n"
    "adcq    .Lfs_p256_right_side_baseline_84c5869f687a_constants+8(%rip), %rbx\n"
    "adcq    $0, %rcx\n"
    "addq    $1, %rcx\n"
    "movq    %rcx, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %rcx, %r9\n"
    "negq    %r9\n"
    "movl    $1, %r12d\n"
    "btl     $0, %r12d\n"
    "movq    %r8, %r13\n"
    "sbbq    $0, %r13\n"
    "subq    %r8, %rcx\n"
    "subq    %r9, %r10\n"
    "sbbq    %r13, %r11\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %rcx, %rbx\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %r8d\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rcx, %r9\n"
    "addq    %rcx, %r10\n"
    "adcq    %r8, %r11\n"
    "adcq    $0, %rbp\n"
    "adcq    %r9, %rbx\n"
    "movq    %r10, %rax\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    %r10, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    %rbp, %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    %r10, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "movq    %r11, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    %rbp, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %rbx, %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "movq    %rbp, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    %rbx, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %rbp, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    %rbx, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %rbx, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbp\n"
    "movq    %rcx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rcx, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rdx, %rcx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    %rbx, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r8, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rdx, %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r13\n"
    "adcq    %rbx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r9, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rdx, %r9\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %rcx\n"
    "adcq    %rbx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r13, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r13, %rbx\n"
    "subq    %rax, %rbx\n"
    "sbbq    %rdx, %r13\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    %rbx, %r9\n"
    "adcq    $0, %r13\n"
    "addq    %rcx, %r12\n"
    "adcq    %r8, %r10\n"
    "adcq    %r9, %r11\n"
    "adcq    %r13, %rbp\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "addq    .Lfs_p256_right_side_baseline_84c5869f687a_constants+16(%rip), %r12\n"
    "adcq    .Lfs_p256_right_side_baseline_84c5869f687a_constants+24(%rip), %r10\n"
    "adcq    .Lfs_p256_right_side_baseline_84c5869f687a_constants+32(%rip), %r11\n"
    "adcq    .Lfs_p256_right_side_baseline_84c5869f687a_constants+40(%rip), %rbp\n"
    "adcq    $0, %rax\n"
    "addq    $1, %rax\n"
    "movq    %rax, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rax, %rdx\n"
    "negq    %rdx\n"
    "movl    $1, %ebx\n"
    "btl     $0, %ebx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $0, %rsi\n"
    "subq    %rcx, %rax\n"
    "subq    %rdx, %r12\n"
    "sbbq    %rsi, %r10\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rax, %rbp\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "andq    %rax, %rdx\n"
    "addq    %rax, %r12\n"
    "movq    %r12, (%rdi)\n"
    "adcq    %rcx, %r10\n"
    "movq    %r10, 8(%rdi)\n"
    "adcq    $0, %r11\n"
    "movq    %r11, 16(%rdi)\n"
    "adcq    %rdx, %rbp\n"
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
    ".size fs_p256_right_side_baseline_84c5869f687a, .-fs_p256_right_side_baseline_84c5869f687a\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_right_side_baseline_84c5869f687a,\"aG\",@progbits,fs_p256_right_side_baseline_84c5869f687a,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_right_side_baseline_84c5869f687a_constants:\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0xfffffffc00000004\n"
    ".quad 0xd89cdf6229c4bddf\n"
    ".quad 0xacf005cd78843090\n"
    ".quad 0xe5a220abf7212ed6\n"
    ".quad 0xdc30061d04874834\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_mul_adx_416f66a26fa8\n"
    ".pushsection .text.fs_p256_mul_adx_416f66a26fa8,\"axG\",@progbits,fs_p256_mul_adx_416f66a26fa8,comdat\n"
    ".weak fs_p256_mul_adx_416f66a26fa8\n"
    ".hidden fs_p256_mul_adx_416f66a26fa8\n"
    ".type fs_p256_mul_adx_416f66a26fa8, @function\n"
    ".p2align 6\n"
    "fs_p256_mul_adx_416f66a26fa8:\n"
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
    "movq    8(%rsi), %rcx\n"
    "mulxq   %rcx, %r8, %r9\n"
    "movq    (%rsi), %r10\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   %r10, %r11, %rbx\n"
    "adcxq   %rbx, %r8\n"
    "movq    24(%rsi), %rbx\n"
    "mulxq   %rbx, %rbp, %r12\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   %r10, %r13, %r14\n"
    "movq    (%rax), %rdx\n"
    "movq    16(%rsi), %r15\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   %r15, %rdi, %rdx\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r13, %r8\n"
    "movq    %rdx, %rdi\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   %rcx, %r13, %rsi\n"
    "adoxq   %r13, %r9\n"
    "movq    %r8, 8(%rsp)\n"
    "mulxq   %r15, %r13, %r8\n"
    "adcxq   %rbp, %rdi\n"
    "adoxq   %r13, %rdi\n"
    "adcxq   .Lfs_p256_mul_adx_416f66a26fa8_constants(%rip), %r12\n"
    "clc\n"
    "adcxq   %r9, %r14\n"
    "mulxq   %rbx, %rbp, %r9\n"
    "adoxq   %r12, %rbp\n"
    "movq    16(%rax), %rdx\n"
    "mulxq   %rbx, %r12, %r13\n"
    "adoxq   .Lfs_p256_mul_adx_416f66a26fa8_constants(%rip), %r9\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r8, %rbp\n"
    "mulxq   %r10, %rdi, %r8\n"
    "adcq    $0, %r9\n"
    "testq   %r14, %r14\n"
    "adcxq   %r14, %rdi\n"
    "movq    %rdi, 16(%rsp)\n"
    "mulxq   %rcx, %r14, %rdi\n"
    "adcxq   %r14, %rsi\n"
    "adoxq   %r8, %rsi\n"
    "mulxq   %r15, %r8, %r14\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r12, %r9\n"
    "adcxq   .Lfs_p256_mul_adx_416f66a26fa8_constants(%rip), %r13\n"
    "movq    24(%rax), %rdx\n"
    "mulxq   %rcx, %rcx, %r8\n"
    "adoxq   %rbp, %rdi\n"
    "adoxq   %r14, %r9\n"
    "mulxq   %r10, %r10, %rbp\n"
    "clc\n"
    "adcxq   %rsi, %r10\n"
    "mulxq   %r15, %r15, %rsi\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   %rbx, %rbx, %rdx\n"
    "adoxq   .Lfs_p256_mul_adx_416f66a26fa8_constants(%rip), %r13\n"
    "adcxq   %r15, %r9\n"
    "adcq    %rbx, %r13\n"
    "movq    .Lfs_p256_mul_adx_416f66a26fa8_constants+8(%rip), %rax\n"
    "shlxq   %rax, %r11, %rbx\n"
    "shrxq   %rax, %r11, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r11, %r12\n"
    "subq    %rbx, %r12\n"
    "sbbq    %rdi, %r11\n"
    "addq    %rbp, %rcx\n"
    "adcq    %r8, %r9\n"
    "adcq    %rsi, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    8(%rsp), %rbx\n"
    "adcxq   16(%rsp), %rdi\n"
    "adcxq   %r12, %r10\n"
    "shlxq   %rax, %rbx, %rbp\n"
    "shrxq   %rax, %rbx, %rsi\n"
    "adcq    $0, %r11\n"
    "movq    %rbx, %r8\n"
    "subq    %rbp, %r8\n"
    "sbbq    %rsi, %rbx\n"
    "addq    %rdi, %rbp\n"
    "adcq    %rsi, %r10\n"
    "adcxq   %r11, %r8\n"
    "adcxq   .Lfs_p256_mul_adx_416f66a26fa8_constants(%rip), %rbx\n"
    "shlxq   %rax, %rbp, %rsi\n"
    "shrxq   %rax, %rbp, %rdi\n"
    "movq    %rbp, %r11\n"
    "subq    %rsi, %r11\n"
    "sbbq    %rdi, %rbp\n"
    "addq    %r10, %rsi\n"
    "adcq    %r8, %rdi\n"
    "adcxq   %r11, %rbx\n"
    "shlxq   %rax, %rsi, %r8\n"
    "shrxq   %rax, %rsi, %r10\n"
    "adcxq   .Lfs_p256_mul_adx_416f66a26fa8_constants(%rip), %rbp\n"
    "movq    %rsi, %rax\n"
    "subq    %r8, %rax\n"
    "sbbq    %r10, %rsi\n"
    "addq    %rdi, %r8\n"
    "adcq    %rbx, %r10\n"
    "adcq    %rbp, %rax\n"
    "adcq    $0, %rsi\n"
    "movq    %rcx, %rbx\n"
    "addq    %r8, %rbx\n"
    "movq    %r9, %rbp\n"
    "adcq    %r10, %rbp\n"
    "movq    %r13, %rdi\n"
    "adcq    %rax, %rdi\n"
    "movq    %rsi, %r11\n"
    "adcxq   %rdx, %r11\n"
    "addq    $1, %rcx\n"
    "adcxq   .Lfs_p256_mul_adx_416f66a26fa8_constants+16(%rip), %r9\n"
    "adcq    $-1, %r13\n"
    "adcq    .Lfs_p256_mul_adx_416f66a26fa8_constants+24(%rip), %rdx\n"
    "addq    %r8, %rcx\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %r13, %rax\n"
    "adcxq   %rdx, %rsi\n"
    "cmovcq  %rsi, %r11\n"
    "cmovcq  %r10, %rbp\n"
    "cmovncq %rbx, %rcx\n"
    "cmovcq  %rax, %rdi\n"
    "movq    (%rsp), %rax\n"
    "movq    %rbp, 8(%rax)\n"
    "movq    %r11, 24(%rax)\n"
    "movq    %rdi, 16(%rax)\n"
    "movq    %rcx, (%rax)\n"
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
    ".size fs_p256_mul_adx_416f66a26fa8, .-fs_p256_mul_adx_416f66a26fa8\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_mul_adx_416f66a26fa8,\"aG\",@progbits,fs_p256_mul_adx_416f66a26fa8,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_mul_adx_416f66a26fa8_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_mul_baseline_1f677d653ac9\n"
    ".pushsection .text.fs_p256_mul_baseline_1f677d653ac9,\"axG\",@progbits,fs_p256_mul_baseline_1f677d653ac9,comdat\n"
    ".weak fs_p256_mul_baseline_1f677d653ac9\n"
    ".hidden fs_p256_mul_baseline_1f677d653ac9\n"
    ".type fs_p256_mul_baseline_1f677d653ac9, @function\n"
    ".p2align 6\n"
    "fs_p256_mul_baseline_1f677d653ac9:\n"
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
    "movq    %rdx, %rcx\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %r8\n"
    "movq    (%rcx), %rax\n"
    "movq    %rdx, %r9\n"
    "movq    8(%rsi), %r10\n"
    "mulq    %r10\n"
    "movq    %rax, %r11\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    (%rcx)\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rbp, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rbp, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %r8, %r12\n"
    "adcq    %rbp, %r9\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rcx), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r13\n"
    "movq    %r11, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %r13, %rbp\n"
    "addq    %r12, %rbx\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    %rbp, %r11\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rcx), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r10\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %r13\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %r13\n"
    "shlq    $32, %r13\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %r11\n"
    "subq    %r13, %r11\n"
    "leaq    (%rdx,%rbp,1), %rbp\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r13, %r12\n"
    "adcq    %rax, %r9\n"
    "adcq    %r11, %r8\n"
    "adcq    %rbx, %rbp\n"
    "movl    $0, %ebx\n"
    "setc    %bl\n"
    "movq    24(%rcx), %rax\n"
    "mulq    %r10\n"
    "movq    %rax, %r10\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rcx)\n"
    "addq    %r9, %r10\n"
    "adcq    $0, %r11\n"
    "movq    %rax, %r9\n"
    "movq    24(%rcx), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %r13\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "adcq    $0, %r13\n"
    "leaq    (%rbx,%r13,1), %rbx\n"
    "movq    %r12, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r12, %rcx\n"
    "shrq    $32, %rcx\n"
    "movq    %r12, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rcx, %r12\n"
    "addq    %r10, %rax\n"
    "adcq    %rcx, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    %r12, %rbx\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "movq    %rax, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r8, %rbp\n"
    "sbbq    .Lfs_p256_mul_baseline_1f677d653ac9_constants(%rip), %rbp\n"
    "movq    %r9, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rbx, %r10\n"
    "sbbq    .Lfs_p256_mul_baseline_1f677d653ac9_constants+8(%rip), %r10\n"
    "sbbq    $0, %rcx\n"
    "cmovncq %rsi, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "cmovcq  %rax, %rdx\n"
    "cmovncq %r10, %rbx\n"
    "cmovncq %rbp, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %rbx, 24(%rdi)\n"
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
    ".size fs_p256_mul_baseline_1f677d653ac9, .-fs_p256_mul_baseline_1f677d653ac9\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_mul_baseline_1f677d653ac9,\"aG\",@progbits,fs_p256_mul_baseline_1f677d653ac9,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_mul_baseline_1f677d653ac9_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_square_adx_81a72f886c86\n"
    ".pushsection .text.fs_p256_square_adx_81a72f886c86,\"axG\",@progbits,fs_p256_square_adx_81a72f886c86,comdat\n"
    ".weak fs_p256_square_adx_81a72f886c86\n"
    ".hidden fs_p256_square_adx_81a72f886c86\n"
    ".type fs_p256_square_adx_81a72f886c86, @function\n"
    ".p2align 6\n"
    "fs_p256_square_adx_81a72f886c86:\n"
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
    "subq    $32, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %rax, %rcx\n"
    "mulxq   16(%rsi), %r8, %r9\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   8(%rsi), %r10, %r11\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rdi, (%rsp)\n"
    "mulxq   16(%rsi), %r12, %rdi\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    %rcx, 16(%rsp)\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   (%rsi), %rax, %rcx\n"
    "adoxq   %r8, %rcx\n"
    "adoxq   %r9, %rbx\n"
    "adcxq   %r12, %rbx\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   24(%rsi), %r8, %r9\n"
    "adoxq   .Lfs_p256_square_adx_81a72f886c86_constants(%rip), %rbp\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "addq    %rbp, %rdi\n"
    "adcxq   .Lfs_p256_square_adx_81a72f886c86_constants(%rip), %r11\n"
    "addq    %r11, %r8\n"
    "adcq    $0, %r9\n"
    "xorl    %ebp, %ebp\n"
    "adoxq   %rax, %rax\n"
    "adoxq   %rcx, %rcx\n"
    "adoxq   %rbx, %rbx\n"
    "adoxq   %rdi, %rdi\n"
    "adoxq   %r8, %r8\n"
    "adoxq   %r9, %r9\n"
    "mulxq   %rdx, %r10, %r11\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r12\n"
    "adcxq   16(%rsp), %rax\n"
    "adcxq   %rdx, %rcx\n"
    "adcxq   %r12, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "adcxq   %r8, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %r8\n"
    "adcxq   %rdx, %r9\n"
    "adoxq   %rbp, %r8\n"
    "adcxq   %rbp, %r8\n"
    "movl    $32, %edx\n"
    "shlxq   %rdx, 8(%rsp), %rsi\n"
    "shrxq   %rdx, 8(%rsp), %r10\n"
    "movq    8(%rsp), %r12\n"
    "subq    %rsi, %r12\n"
    "movq    8(%rsp), %rbp\n"
    "sbbq    %r10, %rbp\n"
    "addq    %rsi, %rax\n"
    "shlxq   %rdx, %rax, %rsi\n"
    "movq    %r8, 8(%rsp)\n"
    "shrxq   %rdx, %rax, %r8\n"
    "adcq    %rcx, %r10\n"
    "adcq    %r12, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rax, %rcx\n"
    "subq    %rsi, %rcx\n"
    "sbbq    %r8, %rax\n"
    "addq    %rsi, %r10\n"
    "adcq    %rbx, %r8\n"
    "shlxq   %rdx, %r10, %rbx\n"
    "shrxq   %rdx, %r10, %rsi\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   .Lfs_p256_square_adx_81a72f886c86_constants(%rip), %rax\n"
    "movq    %r10, %rbp\n"
    "subq    %rbx, %rbp\n"
    "sbbq    %rsi, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %rcx, %rsi\n"
    "adcq    %rbp, %rax\n"
    "shlxq   %rdx, %r8, %rcx\n"
    "shrxq   %rdx, %r8, %rbx\n"
    "adcxq   %r12, %r10\n"
    "movq    %r8, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rbx, %r8\n"
    "movq    %rdi, %rbp\n"
    "addq    $1, %rbp\n"
    "movq    $0xffffffff00000000, %r12\n"
    "adcq    %r11, %r12\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    %r9, %r11\n"
    "adcq    $-1, %r11\n"
    "movq    %r9, 24(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "adcq    .Lfs_p256_square_adx_81a72f886c86_constants+8(%rip), %r9\n"
    "addq    %rsi, %rcx\n"
    "adcxq   %rbx, %rax\n"
    "adcq    %r10, %rdx\n"
    "adcq    $0, %r8\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %rbp, %rcx\n"
    "adoxq   %rax, %r12\n"
    "adcxq   16(%rsp), %rax\n"
    "adoxq   %rdx, %r11\n"
    "adoxq   %r8, %r9\n"
    "cmovnoq %rdi, %rcx\n"
    "adcxq   24(%rsp), %rdx\n"
    "adcxq   8(%rsp), %r8\n"
    "cmovnoq %rdx, %r11\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rcx, (%rdx)\n"
    "cmovoq  %r9, %r8\n"
    "movq    %r11, 16(%rdx)\n"
    "movq    %r8, 24(%rdx)\n"
    "cmovoq  %r12, %rax\n"
    "movq    %rax, 8(%rdx)\n"
    "addq    $32, %rsp\n"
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
    ".size fs_p256_square_adx_81a72f886c86, .-fs_p256_square_adx_81a72f886c86\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_square_adx_81a72f886c86,\"aG\",@progbits,fs_p256_square_adx_81a72f886c86,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_square_adx_81a72f886c86_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_square_baseline_00ca3d75c4df\n"
    ".pushsection .text.fs_p256_square_baseline_00ca3d75c4df,\"axG\",@progbits,fs_p256_square_baseline_00ca3d75c4df,comdat\n"
    ".weak fs_p256_square_baseline_00ca3d75c4df\n"
    ".hidden fs_p256_square_baseline_00ca3d75c4df\n"
    ".type fs_p256_square_baseline_00ca3d75c4df, @function\n"
    ".p2align 6\n"
    "fs_p256_square_baseline_00ca3d75c4df:\n"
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
    "movq    8(%rsi), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rax, %r8\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r9\n"
    "movq    24(%rsi), %r10\n"
    "mulq    %r10\n"
    "movq    %rax, %r11\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    8(%rsi)\n"
    "movq    %rax, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rcx\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "addq    %rbp, %r11\n"
    "adcq    $0, %r12\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rax\n"
    "movq    %rax, %rbp\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r11, %r11\n"
    "adcq    %r12, %r12\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r14d\n"
    "setc    %r14b\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %r13\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %rax\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rbp, %rcx\n"
    "adcq    $0, %r13\n"
    "addq    %r11, %r13\n"
    "movl    $0, %ebp\n"
    "setc    %bpl\n"
    "movq    %rax, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %rax, %r15\n"
    "shrq    $32, %r15\n"
    "addq    %rbp, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    %rax, %rbp\n"
    "movq    %r10, %rax\n"
    "mulq    %rax\n"
    "addq    %r9, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rbp, %r9\n"
    "subq    %r11, %r9\n"
    "sbbq    %r15, %rbp\n"
    "addq    %r8, %r11\n"
    "adcq    %rcx, %r15\n"
    "adcq    %r13, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %r11, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r11, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r11, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %r8, %r11\n"
    "addq    %rcx, %r15\n"
    "adcq    %r8, %r9\n"
    "adcq    %r10, %rbp\n"
    "adcq    $0, %r11\n"
    "movq    %r15, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r15, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r15, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %r8, %r15\n"
    "addq    %rcx, %r9\n"
    "adcq    %r8, %rbp\n"
    "adcq    %r10, %r11\n"
    "adcq    $0, %r15\n"
    "movq    %r9, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r9, %r8\n"
    "shrq    $32, %r8\n"
    "movq    %r9, %r10\n"
    "subq    %rcx, %r10\n"
    "sbbq    %r8, %r9\n"
    "addq    %rbp, %rcx\n"
    "adcq    %r8, %r11\n"
    "adcq    %r15, %r10\n"
    "adcq    $0, %r9\n"
    "addq    %rsi, %rbx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "leaq    (%rdx,%r14,1), %rdx\n"
    "movq    %rcx, %rax\n"
    "addq    %r12, %rax\n"
    "movq    %rbx, %rsi\n"
    "adcq    %r11, %rsi\n"
    "movq    %r10, %r8\n"
    "adcq    %rbp, %r8\n"
    "movq    %rdx, %r13\n"
    "adcq    %r9, %r13\n"
    "addq    $1, %r12\n"
    "adcq    .Lfs_p256_square_baseline_00ca3d75c4df_constants(%rip), %rbx\n"
    "adcq    $-1, %rbp\n"
    "adcq    .Lfs_p256_square_baseline_00ca3d75c4df_constants+8(%rip), %rdx\n"
    "addq    %r12, %rcx\n"
    "adcq    %r11, %rbx\n"
    "adcq    %rbp, %r10\n"
    "adcq    %r9, %rdx\n"
    "cmovcq  %rcx, %rax\n"
    "cmovcq  %rdx, %r13\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r13, 24(%rdi)\n"
    "cmovncq %rsi, %rbx\n"
    "cmovcq  %r10, %r8\n"
    "movq    %r8, 16(%rdi)\n"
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
    ".size fs_p256_square_baseline_00ca3d75c4df, .-fs_p256_square_baseline_00ca3d75c4df\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_square_baseline_00ca3d75c4df,\"aG\",@progbits,fs_p256_square_baseline_00ca3d75c4df,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_square_baseline_00ca3d75c4df_constants:\n"
    ".quad 0xffffffff00000000\n"
    ".quad 0x00000000fffffffe\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_neg_adx_5de6ecc401b6\n"
    ".pushsection .text.fs_p256_neg_adx_5de6ecc401b6,\"axG\",@progbits,fs_p256_neg_adx_5de6ecc401b6,comdat\n"
    ".weak fs_p256_neg_adx_5de6ecc401b6\n"
    ".hidden fs_p256_neg_adx_5de6ecc401b6\n"
    ".type fs_p256_neg_adx_5de6ecc401b6, @function\n"
    ".p2align 6\n"
    "fs_p256_neg_adx_5de6ecc401b6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "movl    $0, %r8d\n"
    "sbbq    %rcx, %r8\n"
    "movq    24(%rsi), %rcx\n"
    "movq    .Lfs_p256_neg_adx_5de6ecc401b6_constants(%rip), %r9\n"
    "sbbq    %rcx, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "movl    %ecx, %r10d\n"
    "addq    %rax, %rcx\n"
    "adcxq   %rdx, %r10\n"
    "adcq    $0, %r8\n"
    "adcxq   %rsi, %r9\n"
    "movq    %rcx, (%rdi)\n"
    "movq    %r10, 8(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "movq    %r9, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_neg_adx_5de6ecc401b6, .-fs_p256_neg_adx_5de6ecc401b6\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_neg_adx_5de6ecc401b6,\"aG\",@progbits,fs_p256_neg_adx_5de6ecc401b6,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_neg_adx_5de6ecc401b6_constants:\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_neg_baseline_913222a7e0a3\n"
    ".pushsection .text.fs_p256_neg_baseline_913222a7e0a3,\"axG\",@progbits,fs_p256_neg_baseline_913222a7e0a3,comdat\n"
    ".weak fs_p256_neg_baseline_913222a7e0a3\n"
    ".hidden fs_p256_neg_baseline_913222a7e0a3\n"
    ".type fs_p256_neg_baseline_913222a7e0a3, @function\n"
    ".p2align 6\n"
    "fs_p256_neg_baseline_913222a7e0a3:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    (%rsi), %rax\n"
    "negq    %rax\n"
    "movq    8(%rsi), %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    %rcx, %rdx\n"
    "movq    16(%rsi), %rcx\n"
    "movq    .Lfs_p256_neg_baseline_913222a7e0a3_constants(%rip), %r8\n"
    "sbbq    %rcx, %r8\n"
    "movq    24(%rsi), %rcx\n"
    "movl    $0, %r9d\n"
    "sbbq    %rcx, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movq    .Lfs_p256_neg_baseline_913222a7e0a3_constants+8(%rip), %rsi\n"
    "andq    %rcx, %rsi\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "movl    %ecx, %ecx\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, 8(%rdi)\n"
    "adcq    %r9, %rsi\n"
    "movq    %rsi, 24(%rdi)\n"
    "movq    %r8, 16(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_neg_baseline_913222a7e0a3, .-fs_p256_neg_baseline_913222a7e0a3\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_neg_baseline_913222a7e0a3,\"aG\",@progbits,fs_p256_neg_baseline_913222a7e0a3,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_neg_baseline_913222a7e0a3_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_to_montgomery_adx_fed855a43d97\n"
    ".pushsection .text.fs_p256_to_montgomery_adx_fed855a43d97,\"axG\",@progbits,fs_p256_to_montgomery_adx_fed855a43d97,comdat\n"
    ".weak fs_p256_to_montgomery_adx_fed855a43d97\n"
    ".hidden fs_p256_to_montgomery_adx_fed855a43d97\n"
    ".type fs_p256_to_montgomery_adx_fed855a43d97, @function\n"
    ".p2align 6\n"
    "fs_p256_to_montgomery_adx_fed855a43d97:\n"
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
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+8(%rip), %r8, %r9\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+16(%rip), %r10, %r11\n"
    "clc\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+24(%rip), %r10, %rdx\n"
    "adcq    %r11, %r10\n"
    "adcq    %rdx, %r8\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+32(%rip), %rdx\n"
    "mulxq   %rax, %r11, %rbx\n"
    "movl    $0, %ebp\n"
    "adcxq   %rbp, %r9\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rax, %rdi\n"
    "subq    %r11, %rdi\n"
    "sbbq    %rbx, %rax\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r11, %rcx\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants(%rip), %r11, %rbp\n"
    "adoxq   %r11, %rcx\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+16(%rip), %r11, %rsi\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r11, %r10\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+24(%rip), %rax, %rbx\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+8(%rip), %r8\n"
    "mulxq   %r8, %r11, %rdx\n"
    "adoxq   %rax, %rdi\n"
    "adoxq   %r11, %r9\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movl    $0, %r11d\n"
    "adoxq   %r11, %rax\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %rbx, %r9\n"
    "adcxq   %rdx, %rax\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+40(%rip), %rbx\n"
    "shlxq   %rbx, %rcx, %rdi\n"
    "shrxq   %rbx, %rcx, %r10\n"
    "movq    8(%rsp), %rbx\n"
    "movq    16(%rbx), %rdx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants(%rip), %r8, %r11\n"
    "movq    %rcx, %rbx\n"
    "subq    %rdi, %rbx\n"
    "sbbq    %r10, %rcx\n"
    "clc\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r10, %rsi\n"
    "adcq    %rbx, %r9\n"
    "adcq    %rcx, %rax\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+24(%rip), %rcx, %rbx\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+48(%rip), %rdi\n"
    "setc    %dil\n"
    "movq    %rbx, 16(%rsp)\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+16(%rip), %r10, %rbx\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r10, %rsi\n"
    "adcxq   %r9, %rcx\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+8(%rip), %r8\n"
    "mulxq   %r8, %r9, %rdx\n"
    "adcq    %rax, %r9\n"
    "adcq    $0, %rdi\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r11, %rsi\n"
    "adcq    %rbx, %rcx\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+40(%rip), %rbx\n"
    "shlxq   %rbx, %rbp, %r10\n"
    "shrxq   %rbx, %rbp, %r11\n"
    "adcq    16(%rsp), %r9\n"
    "adcxq   %rdx, %rdi\n"
    "movq    %rbp, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %r11, %rbp\n"
    "addq    %rsi, %r10\n"
    "adcq    %rcx, %r11\n"
    "adcq    %rdx, %r9\n"
    "adcxq   %rbp, %rdi\n"
    "movq    8(%rsp), %rcx\n"
    "movq    24(%rcx), %rdx\n"
    "mulxq   %r8, %r8, %rbp\n"
    "adcxq   %rax, %rax\n"
    "xorl    %ecx, %ecx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants(%rip), %rsi, %rcx\n"
    "adoxq   %r10, %rsi\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+16(%rip), %r10, %rbx\n"
    "adoxq   %r10, %r11\n"
    "adcxq   %r11, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+24(%rip), %r10, %rdx\n"
    "adoxq   %r10, %r9\n"
    "adoxq   %rdi, %r8\n"
    "adoxq   .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+48(%rip), %rax\n"
    "adcq    %r9, %rbx\n"
    "adcq    %rdx, %r8\n"
    "adcq    %rax, %rbp\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+40(%rip), %rax\n"
    "shlxq   %rax, %rsi, %rdx\n"
    "shrxq   %rax, %rsi, %rdi\n"
    "movq    %rsi, %rax\n"
    "subq    %rdx, %rax\n"
    "sbbq    %rdi, %rsi\n"
    "addq    %rdx, %rcx\n"
    "adcq    %rdi, %rbx\n"
    "adcq    %rax, %r8\n"
    "adcq    %rsi, %rbp\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rbx, %rsi\n"
    "sbbq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+56(%rip), %rsi\n"
    "movq    %r8, %rdi\n"
    "sbbq    $0, %rdi\n"
    "movq    .Lfs_p256_to_montgomery_adx_fed855a43d97_constants+64(%rip), %r9\n"
    "movq    %rbp, %r10\n"
    "sbbq    %r9, %r10\n"
    "sbbq    $0, %rax\n"
    "cmovncq %r10, %rbp\n"
    "cmovcq  %rcx, %rdx\n"
    "cmovncq %rdi, %r8\n"
    "cmovncq %rsi, %rbx\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 16(%rax)\n"
    "movq    %rdx, (%rax)\n"
    "movq    %rbx, 8(%rax)\n"
    "movq    %rbp, 24(%rax)\n"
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
    ".size fs_p256_to_montgomery_adx_fed855a43d97, .-fs_p256_to_montgomery_adx_fed855a43d97\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_to_montgomery_adx_fed855a43d97,\"aG\",@progbits,fs_p256_to_montgomery_adx_fed855a43d97,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_to_montgomery_adx_fed855a43d97_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x0000000000000020\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_to_montgomery_baseline_83435479de09\n"
    ".pushsection .text.fs_p256_to_montgomery_baseline_83435479de09,\"axG\",@progbits,fs_p256_to_montgomery_baseline_83435479de09,comdat\n"
    ".weak fs_p256_to_montgomery_baseline_83435479de09\n"
    ".hidden fs_p256_to_montgomery_baseline_83435479de09\n"
    ".type fs_p256_to_montgomery_baseline_83435479de09, @function\n"
    ".p2align 6\n"
    "fs_p256_to_montgomery_baseline_83435479de09:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+24(%rip)\n"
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
    "adcq    %r10, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rbp\n"
    "subq    %rcx, %rbp\n"
    "sbbq    %rax, %r8\n"
    "addq    %rdx, %r10\n"
    "addq    %r11, %rcx\n"
    "adcq    %rax, %rbx\n"
    "adcq    %r9, %rbp\n"
    "adcq    %r8, %r10\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+8(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    $-2, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "movq    $0x4fffffffd, %r11\n"
    "mulq    %r11\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %rcx, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r9, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r10\n"
    "adcq    %r8, %rcx\n"
    "movl    $0, %r8d\n"
    "setc    %r8b\n"
    "movq    24(%rsi), %rax\n"
    "movq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants(%rip), %r9\n"
    "mulq    %r9\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    $0xfffffffbffffffff, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r11\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbx, %rsi\n"
    "shrq    $32, %rsi\n"
    "leaq    (%r8,%rdx,1), %r8\n"
    "movq    %rbx, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rsi, %rbx\n"
    "addq    %rax, %r9\n"
    "adcq    %rsi, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "adcq    %rbx, %r8\n"
    "movl    $0, %eax\n"
    "setc    %al\n"
    "movq    %r9, %rdx\n"
    "subq    $-1, %rdx\n"
    "movl    $0xffffffff, %ebx\n"
    "movq    %rbp, %rsi\n"
    "sbbq    %rbx, %rsi\n"
    "movq    %rcx, %rbx\n"
    "sbbq    $0, %rbx\n"
    "movq    %r8, %r10\n"
    "sbbq    .Lfs_p256_to_montgomery_baseline_83435479de09_constants+32(%rip), %r10\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rcx, %rbx\n"
    "cmovcq  %r9, %rdx\n"
    "cmovcq  %r8, %r10\n"
    "cmovcq  %rbp, %rsi\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %rdx, (%rdi)\n"
    "movq    %r10, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_to_montgomery_baseline_83435479de09, .-fs_p256_to_montgomery_baseline_83435479de09\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_to_montgomery_baseline_83435479de09,\"aG\",@progbits,fs_p256_to_montgomery_baseline_83435479de09,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_to_montgomery_baseline_83435479de09_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_from_montgomery_adx_22e229a033b2\n"
    ".pushsection .text.fs_p256_from_montgomery_adx_22e229a033b2,\"axG\",@progbits,fs_p256_from_montgomery_adx_22e229a033b2,comdat\n"
    ".weak fs_p256_from_montgomery_adx_22e229a033b2\n"
    ".hidden fs_p256_from_montgomery_adx_22e229a033b2\n"
    ".type fs_p256_from_montgomery_adx_22e229a033b2, @function\n"
    ".p2align 6\n"
    "fs_p256_from_montgomery_adx_22e229a033b2:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lfs_p256_from_montgomery_adx_22e229a033b2_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "shlxq   %rax, %rcx, %r8\n"
    "shrxq   %rax, %rcx, %r9\n"
    "clc\n"
    "movq    8(%rsi), %r10\n"
    "adcxq   %r10, %r8\n"
    "movq    16(%rsi), %r10\n"
    "adcxq   %r10, %r9\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "mulxq   %rcx, %rcx, %r10\n"
    "movq    24(%rsi), %r11\n"
    "adcxq   %r11, %rcx\n"
    "adcq    $0, %r10\n"
    "shlxq   %rax, %r8, %rsi\n"
    "shrxq   %rax, %r8, %r11\n"
    "addq    %r9, %rsi\n"
    "mulxq   %r8, %r8, %r9\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r10, %r8\n"
    "adcq    $0, %r9\n"
    "shlxq   %rax, %rsi, %r10\n"
    "shrxq   %rax, %rsi, %r11\n"
    "clc\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   %rsi, %rsi, %r10\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %r9, %rsi\n"
    "mulxq   %rcx, %r8, %rdx\n"
    "adcq    $0, %r10\n"
    "shlxq   %rax, %rcx, %r9\n"
    "shrxq   %rax, %rcx, %rcx\n"
    "addq    %r9, %r11\n"
    "adcxq   %rcx, %rsi\n"
    "adcq    %r8, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %r10, 16(%rdi)\n"
    "movq    %r11, (%rdi)\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_from_montgomery_adx_22e229a033b2, .-fs_p256_from_montgomery_adx_22e229a033b2\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_from_montgomery_adx_22e229a033b2,\"aG\",@progbits,fs_p256_from_montgomery_adx_22e229a033b2,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_from_montgomery_adx_22e229a033b2_constants:\n"
    ".quad 0x0000000000000020\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_from_montgomery_baseline_0319f9a6cc98\n"
    ".pushsection .text.fs_p256_from_montgomery_baseline_0319f9a6cc98,\"axG\",@progbits,fs_p256_from_montgomery_baseline_0319f9a6cc98,comdat\n"
    ".weak fs_p256_from_montgomery_baseline_0319f9a6cc98\n"
    ".hidden fs_p256_from_montgomery_baseline_0319f9a6cc98\n"
    ".type fs_p256_from_montgomery_baseline_0319f9a6cc98, @function\n"
    ".p2align 6\n"
    "fs_p256_from_montgomery_baseline_0319f9a6cc98:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lfs_p256_from_montgomery_baseline_0319f9a6cc98_constants(%rip), %rax\n"
    "movq    (%rsi), %rcx\n"
    "mulq    %rcx\n"
    "movq    %rcx, %r8\n"
    "shlq    $32, %r8\n"
    "shrq    $32, %rcx\n"
    "movq    8(%rsi), %r9\n"
    "addq    %r9, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    16(%rsi), %r9\n"
    "addq    %r9, %rcx\n"
    "movl    $0, %r9d\n"
    "setc    %r9b\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r8, %r11\n"
    "shrq    $32, %r11\n"
    "addq    %rcx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    24(%rsi), %rcx\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "movq    $0xffffffff00000001, %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    %r8\n"
    "addq    %rcx, %r9\n"
    "adcq    $0, %rsi\n"
    "addq    %r11, %r9\n"
    "movl    $0, %ecx\n"
    "setc    %cl\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    $0xffffffff00000001, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r10\n"
    "addq    %rsi, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rsi\n"
    "shlq    $32, %rsi\n"
    "shrq    $32, %r10\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rcx, %r10\n"
    "movq    .Lfs_p256_from_montgomery_baseline_0319f9a6cc98_constants+8(%rip), %rcx\n"
    "adcq    $0, %rcx\n"
    "addq    %rcx, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r9, %rsi\n"
    "shrq    $32, %rsi\n"
    "addq    %r10, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %r8, %rsi\n"
    "movq    .Lfs_p256_from_montgomery_baseline_0319f9a6cc98_constants+8(%rip), %r8\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_p256_from_montgomery_baseline_0319f9a6cc98_constants(%rip)\n"
    "addq    %r10, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "movq    %rsi, 8(%rdi)\n"
    "movq    %rcx, (%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_from_montgomery_baseline_0319f9a6cc98, .-fs_p256_from_montgomery_baseline_0319f9a6cc98\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_from_montgomery_baseline_0319f9a6cc98,\"aG\",@progbits,fs_p256_from_montgomery_baseline_0319f9a6cc98,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_from_montgomery_baseline_0319f9a6cc98_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

#if defined(__clang__)
#pragma clang diagnostic pop
#endif
#endif

#endif /* assembly */

#if defined(FS_P256_USE_PORTABLE)
#define FS_P256_RUN(kernel, ...) fs_p256_##kernel##_portable(__VA_ARGS__)
#define FS_P256_HAS_ADX 0
#define FS_P256_HAS_AVX2 0
#define FS_P256_CHOSEN "portable"
#elif defined(FS_P256_USE_AVX2)
#define FS_P256_RUN(kernel, ...) fs_p256_##kernel##_adx(__VA_ARGS__)
#define FS_P256_HAS_ADX 1
#define FS_P256_HAS_AVX2 0
#define FS_P256_CHOSEN "adx"
#elif defined(FS_P256_USE_ADX)
#define FS_P256_RUN(kernel, ...) fs_p256_##kernel##_adx(__VA_ARGS__)
#define FS_P256_HAS_ADX 1
#define FS_P256_HAS_AVX2 0
#define FS_P256_CHOSEN "adx"
#elif defined(FS_P256_USE_BASELINE)
#define FS_P256_RUN(kernel, ...) fs_p256_##kernel##_baseline(__VA_ARGS__)
#define FS_P256_HAS_ADX 0
#define FS_P256_HAS_AVX2 0
#define FS_P256_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
FS_P256_EXTERN int fs_p256_cpu_class;
__attribute__((weak)) int fs_p256_cpu_class = 0;
#else
static int fs_p256_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int fs_p256_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  __atomic_store_n(&fs_p256_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

FS_P256_INLINE int fs_p256_detect_adx(void) {
  return fs_p256_detect_class() >= 2;
}

FS_P256_INLINE int fs_p256_has_adx(void) {
  const int known = __atomic_load_n(&fs_p256_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? fs_p256_detect_adx() : 0;
}

#define FS_P256_RUN(kernel, ...) \
  (fs_p256_has_adx() ? fs_p256_##kernel##_adx(__VA_ARGS__) : fs_p256_##kernel##_baseline(__VA_ARGS__))
#define FS_P256_HAS_ADX fs_p256_has_adx()
#define FS_P256_HAS_AVX2 0
#define FS_P256_CHOSEN (fs_p256_has_adx() ? "adx" : "baseline")
#endif

/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */
#if defined(FS_P256_USE_PORTABLE)
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_P256_LINE_STACK 20
#elif !defined(FS_P256_HAS_INT128) && !defined(__clang__)
#define FS_P256_LINE_STACK 15
#else
#define FS_P256_LINE_STACK 2
#endif
#define FS_P256_KERNEL_STACK ((size_t)1668 * FS_P256_LINE_STACK)
#else
#define FS_P256_LINE_STACK 0
#define FS_P256_KERNEL_STACK ((size_t)256)
#endif

/*
 * Secrets lie in variables, and wherever a compiler or a kernel has spilled them. So a public function leaves its work
 * to a function that is out of line, and then clears the registers and all the stack that this may have used.
 *
 * Nothing here calls the C library, not even memcpy or memset: the first such call runs the dynamic linker, which
 * copies the registers far down the stack. A compiler makes those calls itself out of loops, initialisers and copies of
 * structures, unless the stores are volatile or the values come through fs_p256_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t fs_p256_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t fs_p256_chunk __attribute__((may_alias));
#endif
typedef fs_p256_chunk fs_p256_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t fs_p256_chunk;
typedef uint8_t fs_p256_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define FS_P256_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define FS_P256_KEEP(array) (*(volatile uint64_t *)(array) = 0)
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
FS_P256_INLINE void fs_p256_wipe_registers(void) {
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
#if !defined(FS_P256_USE_PORTABLE) && defined(__SSE2__) && !defined(__SEH__)
#define FS_P256_WIPES_WIDE
/* Clears 64 bytes or more, in half the stores. All but the first and the last of them are aligned. */
FS_P256_OUT_OF_LINE __attribute__((target("avx"))) void fs_p256_wipe_wide(uint8_t *start, uint8_t *end) {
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
FS_P256_INLINE void fs_p256_wipe_chunks(fs_p256_chunk *start, fs_p256_chunk *end) {
  const fs_p256_chunk zero = {0};
#if defined(FS_P256_WIPES_WIDE)
  if (FS_P256_HAS_AVX2) fs_p256_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile fs_p256_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  fs_p256_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_P256_STACK_MARGIN 2048
#elif defined(FS_P256_USE_PORTABLE)
#define FS_P256_STACK_MARGIN 512
#else
#define FS_P256_STACK_MARGIN 0
#endif

#define FS_P256_STACK_CHUNKS(bytes) (((bytes) + FS_P256_STACK_MARGIN + 63) / 64 * (64 / sizeof(fs_p256_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define FS_P256_DEFINE_STACK_WIPE(NAME, MOST) \
  FS_P256_OUT_OF_LINE void NAME(size_t bytes) { \
    fs_p256_chunk used[FS_P256_STACK_CHUNKS(MOST)]; \
    fs_p256_wipe_chunks(used + (FS_P256_STACK_CHUNKS(MOST) - FS_P256_STACK_CHUNKS(bytes)), used + FS_P256_STACK_CHUNKS(MOST)); \
  }

#define fs_p256_double(...) FS_P256_RUN(double, __VA_ARGS__)
#define fs_p256_add(...) FS_P256_RUN(add, __VA_ARGS__)
#define fs_p256_add_affine(...) FS_P256_RUN(add_affine, __VA_ARGS__)
#define fs_p256_right_side(...) FS_P256_RUN(right_side, __VA_ARGS__)
#define fs_p256_mul(...) FS_P256_RUN(mul, __VA_ARGS__)
#define fs_p256_square(...) FS_P256_RUN(square, __VA_ARGS__)
#define fs_p256_neg(...) FS_P256_RUN(neg, __VA_ARGS__)
#define fs_p256_to_montgomery(...) FS_P256_RUN(to_montgomery, __VA_ARGS__)
#define fs_p256_from_montgomery(...) FS_P256_RUN(from_montgomery, __VA_ARGS__)

FS_P256_LOCAL const char *fieldsmith_p256_implementation(void) {
  return FS_P256_CHOSEN;
}

/* More than the deepest function takes. */
#define FS_P256_MOST_STACK (3168 + FS_P256_KERNEL_STACK)
FS_P256_DEFINE_STACK_WIPE(fs_p256_wipe_stack, FS_P256_MOST_STACK)

/* The field of P-256, and points from bytes. An element is in Montgomery form, and below p. */

/* Bytes at any address, and words from and to them. None of this becomes a call of the C library. */

/* out may be in, and may not overlap it otherwise. */
FS_P256_INLINE void fs_p256_copy_bytes(void *out, const void *in, size_t length) {
  const size_t chunks = length / sizeof(fs_p256_loose_chunk);
  for (size_t i = 0; i < chunks; i++) ((volatile fs_p256_loose_chunk *)out)[i] = ((const fs_p256_loose_chunk *)in)[i];
  for (size_t i = chunks * sizeof(fs_p256_loose_chunk); i < length; i++) {
    ((volatile uint8_t *)out)[i] = ((const uint8_t *)in)[i];
  }
}

/* No compiler drops this, so it also serves to wipe a context. */
FS_P256_INLINE void fs_p256_zero_bytes(void *out, size_t length) {
  const fs_p256_loose_chunk zero = {0};
  const size_t chunks = length / sizeof zero;
  for (size_t i = 0; i < chunks; i++) ((volatile fs_p256_loose_chunk *)out)[i] = zero;
  for (size_t i = chunks * sizeof zero; i < length; i++) ((volatile uint8_t *)out)[i] = 0;
}

/* Marks a context or a key from its making to its wiping. Memory that was never set is unlikely to hold it. */
#define FS_P256_LIVE UINT32_C(0x6c1f9e35)

FS_P256_INLINE uint32_t fs_p256_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

FS_P256_INLINE uint64_t fs_p256_load64(const uint8_t *bytes) {
  return fs_p256_load32(bytes) | (uint64_t)fs_p256_load32(bytes + 4) << 32;
}

FS_P256_INLINE void fs_p256_store64(uint8_t *bytes, uint64_t word) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  typedef uint64_t loose_word __attribute__((may_alias, aligned(1)));
  *(volatile loose_word *)bytes = word;
#else
  for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(word >> 8 * i);
#endif
}

FS_P256_INLINE uint64_t fs_p256_reverse_bytes(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

/* The least significant byte and word come first. */
FS_P256_INLINE void fs_p256_load_words(uint64_t *words, const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) words[i] = fs_p256_barrier(fs_p256_load64(bytes + 8 * i));
}

FS_P256_INLINE void fs_p256_store_words(uint8_t *bytes, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) fs_p256_store64(bytes + 8 * i, words[i]);
}

FS_P256_INLINE int fs_p256_same_32_bytes(const void *a, const void *b) {
  uint64_t difference = 0;
  for (int i = 0; i < 32; i += 8) difference |= fs_p256_load64((const uint8_t *)a + i) ^ fs_p256_load64((const uint8_t *)b + i);
  return 1 - fs_p256_is_nonzero(difference);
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

#define FS_P256_DIVSTEP_WORDS 4
#define FS_P256_DIVSTEP_LIMBS 5
#define FS_P256_DIVSTEP_ROUNDS 10 /* of 60 steps; 590 steps suffice */
#define FS_P256_MODULUS_INVERSE UINT64_C(0xfffffffffffffff) /* modulo 2^60 */
static const int64_t fs_p256_divstep_modulus[FS_P256_DIVSTEP_LIMBS] = {
    -INT64_C(1), INT64_C(0x1000000000), INT64_C(0),
    -INT64_C(0xffffffff000), INT64_C(0x10000)};

#define FS_P256_LOW60 ((UINT64_C(1) << 60) - 1)

/*
 * Stands before a loop of at most 20 turns, whose count is a constant. Where a word takes two registers, gcc gives
 * every turn of an unrolled loop its own spills, which would need wiping.
 */
#if !defined(FS_P256_UNROLL)
#if defined(__clang__)
#define FS_P256_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__)
#define FS_P256_UNROLL _Pragma("GCC unroll 20")
#else
#define FS_P256_UNROLL
#endif
#endif

/* A signed sum of products. */
#if defined(FS_P256_HAS_INT128)
__extension__ typedef __int128 fs_p256_gcd_sum;

FS_P256_INLINE void fs_p256_gcd_clear(fs_p256_gcd_sum *sum) {
  *sum = 0;
}

FS_P256_INLINE void fs_p256_gcd_accumulate(fs_p256_gcd_sum *sum, int64_t a, int64_t b) {
  *sum += (fs_p256_gcd_sum)a * b;
}

FS_P256_INLINE int64_t fs_p256_gcd_low_word(const fs_p256_gcd_sum *sum) {
  return (int64_t)*sum;
}

FS_P256_INLINE void fs_p256_gcd_drop_limb(fs_p256_gcd_sum *sum) {
  *sum >>= 60;
}
#else
typedef struct {
  uint64_t low, high;
} fs_p256_gcd_sum;

FS_P256_INLINE void fs_p256_gcd_clear(fs_p256_gcd_sum *sum) {
  sum->low = sum->high = 0;
}

FS_P256_INLINE void fs_p256_gcd_accumulate(fs_p256_gcd_sum *sum, int64_t a, int64_t b) {
  uint64_t high, carry;
  const uint64_t x = (uint64_t)a, y = (uint64_t)b, low = fs_p256_mulx(&high, x, y);
  sum->low = fs_p256_adc(&carry, 0, sum->low, low);
  sum->high += high + carry - (x & fs_p256_mask(y >> 63)) - (y & fs_p256_mask(x >> 63));
}

FS_P256_INLINE int64_t fs_p256_gcd_low_word(const fs_p256_gcd_sum *sum) {
  return (int64_t)sum->low;
}

FS_P256_INLINE void fs_p256_gcd_drop_limb(fs_p256_gcd_sum *sum) {
  sum->low = sum->low >> 60 | sum->high << 4;
  sum->high = (uint64_t)((int64_t)sum->high >> 60);
}
#endif

/* u a + v b, modulo 2^64. */
FS_P256_INLINE int64_t fs_p256_gcd_dot(int64_t u, int64_t a, int64_t v, int64_t b) {
  return (int64_t)(fs_p256_low_product((uint64_t)u, (uint64_t)a) + fs_p256_low_product((uint64_t)v, (uint64_t)b));
}

/* n steps take (f, g) to (u f + v g, q f + r g) / 2^n. */
typedef struct {
  int64_t u, v, q, r;
} fs_p256_gcd_transition;

/* `twice_g` is 2g, so that its parity need not wait for the halving. `term` is f, negated if zeta < 0. */
FS_P256_INLINE void fs_p256_gcd_step(uint64_t *zeta, uint64_t *f, uint64_t *twice_g, uint64_t *term) {
#if !defined(FS_P256_USE_PORTABLE)
  /* Conditional moves, which C cannot ask for, shorten the chain from one step to the next. */
#define FS_P256_OP(mnemonic, to, from) #mnemonic " {%[" #from "], %[" #to "]|%[" #to "], %[" #from "]}\n\t"
  uint64_t odd, flipped;
  __asm__(FS_P256_OP(mov, odd, g) "sar %[g]\n\t"
          FS_P256_OP(mov, flipped, zeta) "not %[flipped]\n\t"
          "shl {$62, %[odd]|%[odd], 62}\n\t"
          FS_P256_OP(cmovns, term, zero)
          FS_P256_OP(test, zeta, odd) FS_P256_OP(cmovs, zeta, flipped) FS_P256_OP(cmovs, f, g)
          FS_P256_OP(add, g, term)
          FS_P256_OP(mov, term, f) "neg %[term]\n\t"
          "dec %[zeta]\n\t"
          FS_P256_OP(cmovns, term, f)
          : [zeta] "+&r"(*zeta), [f] "+&r"(*f), [g] "+&r"(*twice_g), [term] "+&r"(*term), [odd] "=&r"(odd),
            [flipped] "=&r"(flipped)
          : [zero] "r"(UINT64_C(0))
          : "cc");
#else
  const uint64_t g = (uint64_t)((int64_t)*twice_g >> 1), odd = fs_p256_mask(g & 1), swap = fs_p256_mask(*zeta >> 63) & odd;
  uint64_t sign;
  *twice_g = g + (*term & odd);
  *f ^= (*f ^ g) & swap;
  *zeta = (*zeta ^ swap) - 1;
  sign = fs_p256_mask(*zeta >> 63);
  *term = (*f ^ sign) - sign;
#endif
}

/*
 * Twenty steps depend on the low 20 bits of f and g. One word holds those, and from bits 21 and 42 that row of the
 * transition, negated and scaled to lie in [-2^20, 2^20). So one addition and one shift serve all three. After the
 * first step the row of g is strictly inside that range, which keeps 2g within a word.
 */
FS_P256_INLINE void fs_p256_twenty_divsteps(fs_p256_gcd_transition *t, uint64_t *zeta, uint64_t f, uint64_t g) {
  const uint64_t low = (1u << 20) - 1, bias = (UINT64_C(1) << 20) + (UINT64_C(1) << 41), sign = fs_p256_mask(*zeta >> 63);
  uint64_t term;
  f = (f & low) - (UINT64_C(1) << 41);
  g = 2 * ((g & low) - (UINT64_C(1) << 62));
  term = (f ^ sign) - sign;
  FS_P256_UNROLL
  for (int i = 0; i < 20; i++) fs_p256_gcd_step(zeta, &f, &g, &term);
  t->u = (int64_t)((f + (1u << 20)) << 22) >> 43;
  t->v = (int64_t)(f + bias) >> 42;
  t->q = (int64_t)((g + (1u << 21)) << 21) >> 43;
  t->r = (int64_t)(g + 2 * bias) >> 43;
}

/* The three negated transitions start from minus the identity. The low bits of f and g may change sign together. */
FS_P256_INLINE void fs_p256_sixty_divsteps(fs_p256_gcd_transition *all, uint64_t *zeta, uint64_t f, uint64_t g) {
  all->u = all->r = -1;
  all->v = all->q = 0;
  FS_P256_UNROLL
  for (int i = 0; i < 3; i++) {
    const int64_t u = all->u, v = all->v, q = all->q, r = all->r;
    fs_p256_gcd_transition t;
    fs_p256_twenty_divsteps(&t, zeta, f, g);
    const uint64_t next_f = (uint64_t)fs_p256_gcd_dot(t.u, (int64_t)f, t.v, (int64_t)g) >> 20;
    g = (uint64_t)fs_p256_gcd_dot(t.q, (int64_t)f, t.r, (int64_t)g) >> 20;
    f = next_f;
    all->u = fs_p256_gcd_dot(t.u, u, t.v, q);
    all->v = fs_p256_gcd_dot(t.u, v, t.v, r);
    all->q = fs_p256_gcd_dot(t.q, u, t.r, q);
    all->r = fs_p256_gcd_dot(t.q, v, t.r, r);
  }
}

/* out = (u a + v b + multiple * p) / 2^60, which must be an integer. */
FS_P256_INLINE void fs_p256_gcd_combine(
    int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b, int64_t multiple) {
  fs_p256_gcd_sum sum;
  fs_p256_gcd_clear(&sum);
  FS_P256_UNROLL
  for (int i = 0; i < FS_P256_DIVSTEP_LIMBS; i++) {
    fs_p256_gcd_accumulate(&sum, u, a[i]);
    fs_p256_gcd_accumulate(&sum, v, b[i]);
    fs_p256_gcd_accumulate(&sum, multiple, fs_p256_divstep_modulus[i]);
    if (i > 0) out[i - 1] = fs_p256_gcd_low_word(&sum) & (int64_t)FS_P256_LOW60;
    fs_p256_gcd_drop_limb(&sum);
  }
  out[FS_P256_DIVSTEP_LIMBS - 1] = fs_p256_gcd_low_word(&sum);
}

FS_P256_INLINE int64_t fs_p256_gcd_sign_mask(const int64_t *a) {
  return (int64_t)fs_p256_mask((uint64_t)a[FS_P256_DIVSTEP_LIMBS - 1] >> 63);
}

/*
 * out = (u a + v b) / 2^60 (mod p), for |u| + |v| <= 2^60. All three lie in (-2p, p): adding p to a negative a or b
 * brings it into (-p, p), and then fewer than 2^60 p are taken away to clear the low limb.
 */
FS_P256_INLINE void fs_p256_gcd_combine_modulo(int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b) {
  const int64_t added = (u & fs_p256_gcd_sign_mask(a)) + (v & fs_p256_gcd_sign_mask(b));
  const uint64_t low = fs_p256_low_product((uint64_t)fs_p256_gcd_dot(u, a[0], v, b[0]), FS_P256_MODULUS_INVERSE);
  fs_p256_gcd_combine(out, u, a, v, b, added - (int64_t)((low + (uint64_t)added) & FS_P256_LOW60));
}

/* Adds p to a negative a, and then negates it if `negate` is -1. */
FS_P256_INLINE void fs_p256_gcd_lift(int64_t *a, int64_t negate) {
  const int64_t negative = fs_p256_gcd_sign_mask(a);
  int64_t carry = 0;
  FS_P256_UNROLL
  for (int i = 0; i < FS_P256_DIVSTEP_LIMBS; i++) {
    carry += ((a[i] + (fs_p256_divstep_modulus[i] & negative)) ^ negate) - negate;
    a[i] = i + 1 < FS_P256_DIVSTEP_LIMBS ? carry & (int64_t)FS_P256_LOW60 : carry;
    carry >>= 60;
  }
}

/* x = 1 / x (mod p), or 0 for 0. x is below p before and after, in words with the least significant first. */
FS_P256_LOCAL void fs_p256_invert_words(uint64_t x[FS_P256_DIVSTEP_WORDS]) {
  /* Throughout, d x = f and e x = g (mod p). */
  struct {
    int64_t f[FS_P256_DIVSTEP_LIMBS], g[FS_P256_DIVSTEP_LIMBS], d[FS_P256_DIVSTEP_LIMBS], e[FS_P256_DIVSTEP_LIMBS];
  } states[2], *now = &states[0], *next;
  uint64_t zeta = ~UINT64_C(0);
  FS_P256_UNROLL
  for (int i = 0; i < FS_P256_DIVSTEP_LIMBS; i++) {
    const int word = 60 * i / 64, shift = 60 * i % 64;
    uint64_t bits = word < FS_P256_DIVSTEP_WORDS ? x[word] >> shift : 0;
    if (shift > 4 && word + 1 < FS_P256_DIVSTEP_WORDS) bits |= x[word + 1] << (64 - shift);
    now->f[i] = (int64_t)fs_p256_barrier((uint64_t)fs_p256_divstep_modulus[i]);
    now->g[i] = (int64_t)(bits & FS_P256_LOW60);
    now->d[i] = (int64_t)fs_p256_barrier(0);
    now->e[i] = (int64_t)fs_p256_barrier(i == 0);
  }
  for (int round = 1;; round++) {
    fs_p256_gcd_transition t;
    fs_p256_sixty_divsteps(&t, &zeta, (uint64_t)now->f[0], (uint64_t)now->g[0]);
    next = &states[round & 1];
    fs_p256_gcd_combine_modulo(next->d, t.u, now->d, t.v, now->e);
    fs_p256_gcd_combine(next->f, t.u, now->f, t.v, now->g, 0);
    if (round == FS_P256_DIVSTEP_ROUNDS) break;
    fs_p256_gcd_combine(next->g, t.q, now->f, t.r, now->g, 0);
    fs_p256_gcd_combine_modulo(next->e, t.q, now->d, t.r, now->e);
    now = next;
  }
  fs_p256_gcd_lift(next->d, fs_p256_gcd_sign_mask(next->f));
  fs_p256_gcd_lift(next->d, 0);
  FS_P256_UNROLL
  for (int i = 0; i < FS_P256_DIVSTEP_WORDS; i++) {
    const int limb = 64 * i / 60, shift = 64 * i % 60;
    x[i] = (uint64_t)next->d[limb] >> shift;
    if (limb + 1 < FS_P256_DIVSTEP_LIMBS) x[i] |= (uint64_t)next->d[limb + 1] << (60 - shift);
  }
}

static const uint64_t fs_p256_prime[4] = {
    UINT64_C(0xffffffffffffffff), UINT64_C(0xffffffff), UINT64_C(0),
    UINT64_C(0xffffffff00000001)};
static const uint64_t fs_p256_order[4] = {
    UINT64_C(0xf3b9cac2fc632551), UINT64_C(0xbce6faada7179e84), UINT64_C(0xffffffffffffffff),
    UINT64_C(0xffffffff00000000)};
static const uint64_t fs_p256_one[4] = {
    UINT64_C(1), UINT64_C(0xffffffff00000000), UINT64_C(0xffffffffffffffff),
    UINT64_C(0xfffffffe)};
FS_P256_ALIGNED static const uint64_t fs_p256_base_table[6536] = {
    UINT64_C(0x79e730d418a9143c), UINT64_C(0x75ba95fc5fedb601), UINT64_C(0x79fb732b77622510),
    UINT64_C(0x18905f76a53755c6), UINT64_C(0xddf25357ce95560a), UINT64_C(0x8b4ab8e4ba19e45c),
    UINT64_C(0xd2e88688dd21f325), UINT64_C(0x8571ff1825885d85), UINT64_C(0xffac3f904eebc127),
    UINT64_C(0xb027f84a087d81fb), UINT64_C(0x66ad77dd87cbbc98), UINT64_C(0x26936a3fb6ff747e),
    UINT64_C(0xb04c5c1fc983a7eb), UINT64_C(0x583e47ad0861fe1a), UINT64_C(0x788208311a2ee98e),
    UINT64_C(0xd5f06a29e587cc07), UINT64_C(0xbe1b8aaec45c61f5), UINT64_C(0x90ec649a94b9537d),
    UINT64_C(0x941cb5aad076c20c), UINT64_C(0xc9079605890523c8), UINT64_C(0xeb309b4ae7ba4f10),
    UINT64_C(0x73c568efe5eb882b), UINT64_C(0x3540a9877e7a1f68), UINT64_C(0x73a076bb2dd1e916),
    UINT64_C(0x746354ea0173b4f), UINT64_C(0x2bd20213d23c00f7), UINT64_C(0xf43eaab50c23bb08),
    UINT64_C(0x13ba5119c3123e03), UINT64_C(0x2847d0303f5b9d4d), UINT64_C(0x6742f2f25da67bdd),
    UINT64_C(0xef933bdc77c94195), UINT64_C(0xeaedd9156e240867), UINT64_C(0x75c96e8f264e20e8),
    UINT64_C(0xabe6bfed59a7a841), UINT64_C(0x2cc09c0444c8eb00), UINT64_C(0xe05b3080f0c4e16b),
    UINT64_C(0x1eb7777aa45f3314), UINT64_C(0x56af7bedce5d45e3), UINT64_C(0x2b6e019a88b12f1a),
    UINT64_C(0x86659cdfd835f9b), UINT64_C(0xea7d260a6245e404), UINT64_C(0x9de407956e7fdfe0),
    UINT64_C(0x1ff3a4158dac1ab5), UINT64_C(0x3e7090f1649c9073), UINT64_C(0x1a7685612b944e88),
    UINT64_C(0x250f939ee57f61c8), UINT64_C(0xc0daa891ead643d), UINT64_C(0x68930023e125b88e),
    UINT64_C(0xccc425634b2ed709), UINT64_C(0xe356769856fd30d), UINT64_C(0xbcbcd43f559e9811),
    UINT64_C(0x738477ac5395b759), UINT64_C(0x35752b90c00ee17f), UINT64_C(0x68748390742ed2e3),
    UINT64_C(0x7cd06422bd1f5bc1), UINT64_C(0xfbc08769c9e7b797), UINT64_C(0x72bcd8b7bc60055b),
    UINT64_C(0x3cc23ee56e27e4b), UINT64_C(0xee337424e4819370), UINT64_C(0xe2aa0e430ad3da09),
    UINT64_C(0x40b8524f6383c45d), UINT64_C(0xd766355442a41b25), UINT64_C(0x64efa6de778a4797),
    UINT64_C(0x2042170a7079adf4), UINT64_C(0x97091dcbd53c5c9d), UINT64_C(0xf17624b6ac0a177b),
    UINT64_C(0xb0f139752cfe2dff), UINT64_C(0xc1a35c0a6c7a574e), UINT64_C(0x227d314693e79987),
    UINT64_C(0x575bf30e89cb80e), UINT64_C(0x2f4e247f0d1883bb), UINT64_C(0xebd512263274c3d0),
    UINT64_C(0xfea912baa5659ae8), UINT64_C(0x68363aba25e1a16e), UINT64_C(0xb8842277752c41ac),
    UINT64_C(0xfe545c282897c3fc), UINT64_C(0x2d36e9e7dc4c696b), UINT64_C(0x5806244afba977c5),
    UINT64_C(0x85665e9be39508c1), UINT64_C(0xf720ee256d12597b), UINT64_C(0x562e4cecc135b208),
    UINT64_C(0x74e1b2654783f47d), UINT64_C(0x6d2a506c5a3f3b30), UINT64_C(0xecead9f4c16762fc),
    UINT64_C(0xf29dd4b2e286e5b9), UINT64_C(0x1b0fadc083bb3c61), UINT64_C(0x7a75023e7fac29a4),
    UINT64_C(0xc086d5f1c9477fa3), UINT64_C(0xf4f876532de45068), UINT64_C(0x37c7a7e89e2e1f6e),
    UINT64_C(0xd0825fa2a3584069), UINT64_C(0xaf2cea7c1727bf42), UINT64_C(0x360a4fb9e4785a9),
    UINT64_C(0xe5fda49c27299f4a), UINT64_C(0x48068e1371ac2f71), UINT64_C(0x83d0687b9077666f),
    UINT64_C(0xa4a319acd837879f), UINT64_C(0x6fc1b49eed6b67b0), UINT64_C(0xe395993332f1f3af),
    UINT64_C(0x966742eb65432a2e), UINT64_C(0x4b8dc9feb4966228), UINT64_C(0x96cc631243f43950),
    UINT64_C(0x12068859c9b731ee), UINT64_C(0x7b948dc356f79968), UINT64_C(0x42c2af497e2feb4),
    UINT64_C(0xd36a42d7aebf7313), UINT64_C(0x49d2c9eb084ffdd7), UINT64_C(0x9f8aa54b2ef7c76a),
    UINT64_C(0x9200b7ba09895e70), UINT64_C(0x3bd0c66fddb7fb58), UINT64_C(0x2d97d10878eb4cbb),
    UINT64_C(0x2d431068d84bde31), UINT64_C(0x5e5db46acb66e132), UINT64_C(0xf1be963a0d925880),
    UINT64_C(0x944a70270317b9e2), UINT64_C(0xe266f95948603d48), UINT64_C(0x98db66735c208899),
    UINT64_C(0x90472447a2fb18a3), UINT64_C(0x8a966939777c619f), UINT64_C(0x3798142a2a3be21b),
    UINT64_C(0xe2f73c696755ff89), UINT64_C(0xdd3cf7e7473017e6), UINT64_C(0x8ef5689d3cf7600d),
    UINT64_C(0x948dc4f8b1fc87b4), UINT64_C(0xd9e9fe814ea53299), UINT64_C(0x2d921ca298eb6028),
    UINT64_C(0xfaecedfd0c9803fc), UINT64_C(0xf38ae8914d7b4745), UINT64_C(0xd8c5fccfc5e3a3d8),
    UINT64_C(0xbefd904c4079dfbf), UINT64_C(0xbc6d6a58fead0197), UINT64_C(0x39227077695532a4),
    UINT64_C(0x9e23e6ddbef42f5), UINT64_C(0x7e449b64480a9908), UINT64_C(0x7b969c1aad9a2e40),
    UINT64_C(0x6231d7929591c2a4), UINT64_C(0x802b8d2333e12b70), UINT64_C(0x6d490a4b19dd329b),
    UINT64_C(0x14f356cc6abc354d), UINT64_C(0x11eddf7fd0a0da0d), UINT64_C(0x1e208328d87fd1d8),
    UINT64_C(0xfd2f4f8cfd025813), UINT64_C(0x3b48cc47c29bca2), UINT64_C(0x3f2a78b3241a2b71),
    UINT64_C(0xc04afa1ae3451a09), UINT64_C(0x7cc69103bc117423), UINT64_C(0x876be3aa51cf56ee),
    UINT64_C(0xe7577d57ad844a25), UINT64_C(0x266fed8cdb77f341), UINT64_C(0xcfa258dc23ae4a2a),
    UINT64_C(0x53a7a98cda782760), UINT64_C(0x4b48868ceaf7d4a), UINT64_C(0x82736d19c0859c3),
    UINT64_C(0x89ea5516b269386a), UINT64_C(0xf25071871aa87b33), UINT64_C(0xe9d82f5f704e8236),
    UINT64_C(0x7834612442e855f5), UINT64_C(0x209f50fe395e00d8), UINT64_C(0xcd9e03aae6e7e62b),
    UINT64_C(0xb4b4959e5e5be37b), UINT64_C(0x7966afbb10e6d950), UINT64_C(0x37e4a4c4e2bf970a),
    UINT64_C(0x23d0c8559d54ca2a), UINT64_C(0x13d62865fee39a10), UINT64_C(0x15f53c38d3bd15e9),
    UINT64_C(0x14b8bed84a80bcc), UINT64_C(0x10674c77bfd8f608), UINT64_C(0x4dfab986c93fbfef),
    UINT64_C(0x734c8b75b5498a7c), UINT64_C(0xaeccad8a29f64c2d), UINT64_C(0x95dd54fa295b1677),
    UINT64_C(0x383902a0b4c54968), UINT64_C(0x78cb276feb9d33a9), UINT64_C(0xaedca1af552869),
    UINT64_C(0xa01d14594c5c1630), UINT64_C(0xfeba17067cf7d50d), UINT64_C(0x1a1fffdcc01b0a46),
    UINT64_C(0x7ad675f83f843c2), UINT64_C(0xbcec2d076738e81a), UINT64_C(0x910aec75aa8b7da8),
    UINT64_C(0x13b4d740a4509ba7), UINT64_C(0x57010734c7b8216), UINT64_C(0x3d75c8f71591f1e5),
    UINT64_C(0x134c1b6f0dfe1d90), UINT64_C(0x39a7aeb9c56729fc), UINT64_C(0x21a59448e7a8bd85),
    UINT64_C(0xd7c6da5d049d10c6), UINT64_C(0x93a4c4a8c5197afb), UINT64_C(0xd185539c25933861),
    UINT64_C(0x4994bcba27494d9d), UINT64_C(0xef033de14ce7bfa9), UINT64_C(0x22e9b000321f9236),
    UINT64_C(0x8f0745ac2e58f36d), UINT64_C(0x24fe402860f74641), UINT64_C(0x4d7d261bece0ef88),
    UINT64_C(0xce8cf6026649c693), UINT64_C(0x85bdc69b36ffca0c), UINT64_C(0xca97162c1c9f800b),
    UINT64_C(0x34c2f2551f5e8af4), UINT64_C(0x27b419dd0c808ac8), UINT64_C(0x58527492befaca70),
    UINT64_C(0xcedb886db4d1c216), UINT64_C(0x3ea243f623e2d062), UINT64_C(0xd448adfd53970fbf),
    UINT64_C(0x24f5c10d4951bc0d), UINT64_C(0xf597c31649bed287), UINT64_C(0xdb32b92e19dc0937),
    UINT64_C(0x76a4737d28ad99ac), UINT64_C(0xe05aa6c23b74c7ab), UINT64_C(0x4bc712e68d3b58fc),
    UINT64_C(0xc0168594d2bce391), UINT64_C(0x352487aeaa76ef32), UINT64_C(0x9ae2ee2bf75552fc),
    UINT64_C(0x1c4591f2a4909276), UINT64_C(0xfd69413074a127a2), UINT64_C(0x9dc19d79d3f804ae),
    UINT64_C(0xde339e4238d7e36d), UINT64_C(0xb8674e0c3e84c0a1), UINT64_C(0x71e0165725b4f5b6),
    UINT64_C(0xda6c13b8afb6bafb), UINT64_C(0x9a6f8ce694c21330), UINT64_C(0xe70cf6bfc0e897a),
    UINT64_C(0xaffeb28574ee86a2), UINT64_C(0x8eae1f01ed2a567b), UINT64_C(0x372e9fab6aed6e9b),
    UINT64_C(0x43092af501ebd985), UINT64_C(0x2f15cbbbde24b3b0), UINT64_C(0x75c74c161eb62493),
    UINT64_C(0xaa53fff65aa135d7), UINT64_C(0x5b6d00ff4e747e3c), UINT64_C(0xcc2c30594017a8b8),
    UINT64_C(0xf2d50fe173ead73), UINT64_C(0x4169f4b8062e566f), UINT64_C(0xe364676a7abddf3b),
    UINT64_C(0xe7f1725bdb34a22d), UINT64_C(0xab1c71a3ff6bde50), UINT64_C(0xd596dcece4ee0292),
    UINT64_C(0x24bed8c4cb4fd23d), UINT64_C(0xd931762b713dbd6b), UINT64_C(0xc35d3b68be425a23),
    UINT64_C(0x99ef661742372165), UINT64_C(0xf599968c67b4bbc6), UINT64_C(0x91d97d6853537852),
    UINT64_C(0xf1f4d7a18b9fd558), UINT64_C(0x1f1a9ed530d63993), UINT64_C(0xf230668d3de754fe),
    UINT64_C(0x4aebca30e959e7a3), UINT64_C(0xe72c33641031703a), UINT64_C(0x4304b1b7aa174c72),
    UINT64_C(0xfb735d14ff610990), UINT64_C(0x9ec07fb792d7e8e7), UINT64_C(0xc0f50f002a93e334),
    UINT64_C(0x570454c3e3f69005), UINT64_C(0x8ce61e1a77320b46), UINT64_C(0x55a73efe7958d866),
    UINT64_C(0xccb5ff8f6cd98694), UINT64_C(0x4f7081e144cc3add), UINT64_C(0xd5ffa1d687be82cf),
    UINT64_C(0x89890b6c0edd6472), UINT64_C(0xada26e1a3ed17863), UINT64_C(0x276f271563483caa),
    UINT64_C(0xe6924cd92f6077fd), UINT64_C(0x5a7fe980a466e3c), UINT64_C(0xf1c794b0b1902d1f),
    UINT64_C(0x32027fe891e5d7d3), UINT64_C(0xf14b7d1773a07678), UINT64_C(0xf88497b3c0dfdd61),
    UINT64_C(0xf7c2eec02a8c4f48), UINT64_C(0xaa5573f43756e621), UINT64_C(0xc013a2401825b948),
    UINT64_C(0x1c03b34563878572), UINT64_C(0xa0472bea653a4184), UINT64_C(0x29ae2cf983dfedc9),
    UINT64_C(0xf84371348d87631a), UINT64_C(0xaf5717117429c8d2), UINT64_C(0x18d15867146d9272),
    UINT64_C(0x83053ecf69769bb7), UINT64_C(0xc55eb856c479ab82), UINT64_C(0x5ef7791c21b0f4b2),
    UINT64_C(0xaa5956ba3d491525), UINT64_C(0xe652533b3cef0d7d), UINT64_C(0xd94f7b182bbb4381),
    UINT64_C(0x838752be0e80f500), UINT64_C(0x8e6e24889e9c9bfb), UINT64_C(0xc975169716caca6a),
    UINT64_C(0x866c49d838531ad9), UINT64_C(0xc917e2397151ade1), UINT64_C(0x2d016ec16037c407),
    UINT64_C(0x903f6e3960e913af), UINT64_C(0xb2b58bee98bf140d), UINT64_C(0x9deff025354890b8),
    UINT64_C(0x155810068d2e924e), UINT64_C(0xb5755db493c95e5b), UINT64_C(0x3fac42f0dae20eb8),
    UINT64_C(0x9377c8c109b6d8e0), UINT64_C(0xa43e2b46ab47ceff), UINT64_C(0xcbde78dd5e22cbb2),
    UINT64_C(0xf449c85b76bb4391), UINT64_C(0x4289f357b6a4273b), UINT64_C(0x9fce23fd48e84a19),
    UINT64_C(0xcfc32730939eb3b4), UINT64_C(0x8b3d982c16c32280), UINT64_C(0x5ac234bad5f1346c),
    UINT64_C(0x781954b470769fc9), UINT64_C(0x4fdff805f57209b5), UINT64_C(0x9bd65ac3f952ac8d),
    UINT64_C(0x2a3abd3c7969a6f), UINT64_C(0x1359927ef523775f), UINT64_C(0xe09b463f88d2e861),
    UINT64_C(0x661d2199623287c3), UINT64_C(0x821e64495a70eb7a), UINT64_C(0xafbbb1dd67dc684),
    UINT64_C(0x5852104b87453b28), UINT64_C(0x73e8128b387344d), UINT64_C(0x300e78e4817cfc08),
    UINT64_C(0x3a82ed4799362088), UINT64_C(0xe222304c88de46a4), UINT64_C(0x666c94fd57fadf4a),
    UINT64_C(0x40b2d08ea0c8e108), UINT64_C(0x4b2955b909e050fa), UINT64_C(0xa75d08cf55a09e27),
    UINT64_C(0xe242b820bbefebb9), UINT64_C(0xddcf8ddf1ab40af9), UINT64_C(0xd3a7b240a472b22b),
    UINT64_C(0xed789cdca61413d9), UINT64_C(0xe87c7b5b82156cbf), UINT64_C(0x541581cbf7730115),
    UINT64_C(0x651c6fe501e2df51), UINT64_C(0x1a3588c6259f536c), UINT64_C(0x18979cf26aadc1e5),
    UINT64_C(0x1e4fdfaba9907ab7), UINT64_C(0x311f36c2df405176), UINT64_C(0x9b6797fce48e16a2),
    UINT64_C(0xa65198eadbd9f5e9), UINT64_C(0xc96219e4d2b25652), UINT64_C(0x6c68cf9789951b89),
    UINT64_C(0x6c89ac98c79665f7), UINT64_C(0xc630c7579c8bb837), UINT64_C(0x685309493d8f5942),
    UINT64_C(0x84ecbc0e51c280d0), UINT64_C(0x31575b9b024d3528), UINT64_C(0x6ed0468b98e0e36b),
    UINT64_C(0x1227e73347608371), UINT64_C(0xb7d925c69ead2882), UINT64_C(0x6e6892dcda78a399),
    UINT64_C(0xe696b08c108266e8), UINT64_C(0xc7d070fea27ab546), UINT64_C(0x338722957c3f88ee),
    UINT64_C(0x386a6e315bd91fa3), UINT64_C(0xaff4f272fb128f19), UINT64_C(0x2683cf937ffd9554),
    UINT64_C(0xcaa170aaa70aab6), UINT64_C(0x5c483cf8393acef7), UINT64_C(0x7c260dfe6bdff675),
    UINT64_C(0x68cfc9628f9556c3), UINT64_C(0xe4d05e7965947f3c), UINT64_C(0x83dc39d5147a933c),
    UINT64_C(0x4a37d79bb861cc07), UINT64_C(0x89f4c9b6d35de62), UINT64_C(0x96f8443775422ee0),
    UINT64_C(0xb04dd8eccbe409d1), UINT64_C(0x7522020e15f513), UINT64_C(0x13de03502183993),
    UINT64_C(0x3a083ef38ef5c741), UINT64_C(0xf4d281b84321819b), UINT64_C(0x4f621f0875291271),
    UINT64_C(0x6d2bdac7201a9a69), UINT64_C(0xed77baa08585d0ee), UINT64_C(0xa0a9c5d1e8f9edf1),
    UINT64_C(0x9814c26b6946cea3), UINT64_C(0xcbb47a37d8e6a08d), UINT64_C(0x517a3d9b2cba11b1),
    UINT64_C(0x94edc73dab43c540), UINT64_C(0x4fd0b82a753e552c), UINT64_C(0x419aab8bd14ae853),
    UINT64_C(0x94955f9ca68abad8), UINT64_C(0xfe8678b45cb837f3), UINT64_C(0x8b9057a2a9bc70df),
    UINT64_C(0x6b1c7a4e9f08da4e), UINT64_C(0xcd57b6b79ab352c0), UINT64_C(0x68cafde651d6b447),
    UINT64_C(0xd659436c672c0f76), UINT64_C(0x713e0722a4e39098), UINT64_C(0x82d193c988499949),
    UINT64_C(0x79b0fe623b36f9fd), UINT64_C(0x26543b23fde19fc0), UINT64_C(0x136e64a0958482ef),
    UINT64_C(0x23f637719b095825), UINT64_C(0x14cfd596b6a1142e), UINT64_C(0x5ea6aac6335aac0b),
    UINT64_C(0x86a0e8bdf3081dd5), UINT64_C(0x5fb89d79003dc12a), UINT64_C(0xda3a77e5522e6b69),
    UINT64_C(0x69c908c3bbcd6c18), UINT64_C(0x1f1b9e48d924fd56), UINT64_C(0x37c64e36aa4bb3f7),
    UINT64_C(0x5a4fdbdfee478d7d), UINT64_C(0xba75c8bc0193f7a0), UINT64_C(0x84bc1e8456cd16df),
    UINT64_C(0x1fb08f0846fad151), UINT64_C(0x48201b4b12cfe297), UINT64_C(0x3eee129c292f74e5),
    UINT64_C(0xe1fe114ec9e874e8), UINT64_C(0x899b055c92c5fc41), UINT64_C(0x4e477a643a39c8cf),
    UINT64_C(0x82f09efe78963cc9), UINT64_C(0x6fd3fd8fd333f863), UINT64_C(0x85132b2adc949c63),
    UINT64_C(0x766e072232398baa), UINT64_C(0x205fee425cfca031), UINT64_C(0xa49f53417a029cf2),
    UINT64_C(0xa88c68b84023890d), UINT64_C(0xbc2750417337aaa8), UINT64_C(0x9ed364ad0eb384f4),
    UINT64_C(0xe0816f8529aba92f), UINT64_C(0x2e9e194104e38a88), UINT64_C(0xecace1dda1887395),
    UINT64_C(0x40960f36932a65de), UINT64_C(0x9611ff5c3aa95529), UINT64_C(0xc58215b07c1e5a36),
    UINT64_C(0xd48c9b58f0e1a524), UINT64_C(0xb406856bf590dfb8), UINT64_C(0xc7605e049cd95662),
    UINT64_C(0xdd036eea33ecf82), UINT64_C(0xfe2893277946d3f9), UINT64_C(0xe132bd2407472273),
    UINT64_C(0xeeeb510c1eb6ae86), UINT64_C(0x777708c5f0595067), UINT64_C(0x18e2c8cd1297029e),
    UINT64_C(0x2c61095cbbf9305e), UINT64_C(0xe466c2586b85d6d9), UINT64_C(0x8ac06c36da1ea530),
    UINT64_C(0x871239ad653ae326), UINT64_C(0x14bcf72aa74cbb43), UINT64_C(0x8737650e20d4c083),
    UINT64_C(0x3df86536110ed4af), UINT64_C(0xd2d86fe7b53ca555), UINT64_C(0x688cb00dabd5d538),
    UINT64_C(0xcf81bda31ad38468), UINT64_C(0x7ccfe3ccf01167b6), UINT64_C(0x61fc181060a71676),
    UINT64_C(0xe852d1a8f66a8ad1), UINT64_C(0x172bbd656417231e), UINT64_C(0xd6de7bd3babb11f),
    UINT64_C(0x6fde6f88c8e347f8), UINT64_C(0x1c5875479bd99cc3), UINT64_C(0x78e54ed034076950),
    UINT64_C(0x97f0f334796e83ba), UINT64_C(0xfba28c8b6f0f7c50), UINT64_C(0xa8eba2b8854dcc6d),
    UINT64_C(0x5ff8e89a36b78642), UINT64_C(0x70c1c8ef6873adf), UINT64_C(0xbbd3c3716484d2e4),
    UINT64_C(0xfb78318f0d414129), UINT64_C(0x2621a39c6ad93b0b), UINT64_C(0x979d74c2a9e917f7),
    UINT64_C(0xb67aa163bea06444), UINT64_C(0x27e95bb2f724b6f2), UINT64_C(0x3c20e3e9d238c8ab),
    UINT64_C(0x1213754eddd6ae17), UINT64_C(0x8c431020716e0f74), UINT64_C(0x6679c82effc095c2),
    UINT64_C(0x2eb3adf4d0ac2932), UINT64_C(0x2cc970d301bb7a76), UINT64_C(0x5953c08b09d64c52),
    UINT64_C(0xa1b5e49ff5df9749), UINT64_C(0x336a8fb852735f7d), UINT64_C(0xb332b6db9add676b),
    UINT64_C(0x558b88a0b4511aa4), UINT64_C(0x9788752dbd5cc55), UINT64_C(0x16b43b9cd8cd52bd),
    UINT64_C(0x7f0bc5a0c2a2696b), UINT64_C(0x9ae1df737fb54dc2), UINT64_C(0x1f3e391b25963649),
    UINT64_C(0x242ec32afe055081), UINT64_C(0x5bd450ef8491c9bd), UINT64_C(0x367efc67981eb389),
    UINT64_C(0xed7e19283a0550d5), UINT64_C(0x362e776bab3ce75c), UINT64_C(0xe890e3081f24c523),
    UINT64_C(0x24c222a960167d92), UINT64_C(0x62f9d6f87529f18c), UINT64_C(0x412397c00353b114),
    UINT64_C(0x334d89dcef808043), UINT64_C(0xd9ec63ba2a4383ce), UINT64_C(0xcec8e9375cf92ba0),
    UINT64_C(0xfb8b4288c8be74c0), UINT64_C(0x67d6912f105d4391), UINT64_C(0x99270f81466265d7),
    UINT64_C(0xb15b6fe24df7adf0), UINT64_C(0xfe33b2d3f9738f7f), UINT64_C(0x48553ab9d6d70f95),
    UINT64_C(0x2cc72ac8c21e94db), UINT64_C(0x795ac38dbdc0bbee), UINT64_C(0xa1be4492e40478f),
    UINT64_C(0x81bd3394052bde55), UINT64_C(0xf01054174c7c15e0), UINT64_C(0x539bfb023a277c32),
    UINT64_C(0xe699268ef9dccf5f), UINT64_C(0x9f5796a50247a3bd), UINT64_C(0x8b839de84f157269),
    UINT64_C(0xc825c1e57a30196b), UINT64_C(0x6ef0aabcdc8a5a91), UINT64_C(0xf4a8ce6c498b7fe6),
    UINT64_C(0xff8c2466e48bdd), UINT64_C(0x2514f2f911ccd78e), UINT64_C(0xeba11f4fe1250603),
    UINT64_C(0x8a22cd41243fa156), UINT64_C(0xa4e58df4b283e4c6), UINT64_C(0x78c298598b39783f),
    UINT64_C(0x5235aee2a5259809), UINT64_C(0xc16284b50e0227dd), UINT64_C(0xa7a8746a584c5e20),
    UINT64_C(0x267e4ea1b9dc7035), UINT64_C(0x593a15cfb9548c9b), UINT64_C(0x5e6e21354bd012f3),
    UINT64_C(0xdf31cc6a8c8f936e), UINT64_C(0x8af84d04b5c241dc), UINT64_C(0x63990a6f345efb86),
    UINT64_C(0x6fef4e61b9b962cb), UINT64_C(0xf2efe23d442a8ad1), UINT64_C(0xc3816a7d06b9c164),
    UINT64_C(0xa9df2d8bdc0aa5e5), UINT64_C(0x191ae46f120a8e65), UINT64_C(0x83667f8700611c5b),
    UINT64_C(0x83171ed7ff109948), UINT64_C(0x33a2ecf8ca695952), UINT64_C(0xfa4a73eef48d1a13),
    UINT64_C(0x48fc4ed082dd1b6a), UINT64_C(0x5783a13867b703af), UINT64_C(0x2463cb9a005d6aaa),
    UINT64_C(0xd31ec55c706ecd43), UINT64_C(0x9f8ed33f8e9a7641), UINT64_C(0x625453ed098d9e7a),
    UINT64_C(0xa3beade4ec887493), UINT64_C(0x442b80505a795566), UINT64_C(0x46df582d3bfab839),
    UINT64_C(0x92474e042f8adade), UINT64_C(0x36a7766a147a1bc3), UINT64_C(0xb6940f540dc0f979),
    UINT64_C(0x44738ef2f2759f25), UINT64_C(0x9dd95789a719f4c6), UINT64_C(0x2859b7f40750c345),
    UINT64_C(0x5e788bf2b22180d5), UINT64_C(0xa839c9fdfd67ca25), UINT64_C(0x23e626860f2015c),
    UINT64_C(0x2414a7930e7b2a65), UINT64_C(0x92dbe372b13edcbb), UINT64_C(0xf64981ee64c2200f),
    UINT64_C(0x94fb9cdf8446f2f3), UINT64_C(0x1411a6a3f1367bb), UINT64_C(0x7985c1915a1e8331),
    UINT64_C(0xc8123c6037e2efea), UINT64_C(0x8d49b502034a96f6), UINT64_C(0x466a346b973e4a95),
    UINT64_C(0xf176b5bab7de00ff), UINT64_C(0x1c58fa3b82dfa945), UINT64_C(0x2eb27a9609e429ae),
    UINT64_C(0x57c67a67a12b187c), UINT64_C(0xb155ba82e2298bba), UINT64_C(0xf1a542073d99bcfa),
    UINT64_C(0x59db703ce8becf6d), UINT64_C(0x2e455142d2459569), UINT64_C(0xb0ee5143a901b910),
    UINT64_C(0xfc05d451e26d994f), UINT64_C(0x7a6062b41360caaf), UINT64_C(0xdf1ded5f4fa639b1),
    UINT64_C(0xaf930348d335b8b0), UINT64_C(0x3d8f248a21fd0861), UINT64_C(0xade3bd649bd5a4b6),
    UINT64_C(0xcb56c953c2e2a6bf), UINT64_C(0x699cd2b5287d6c5f), UINT64_C(0xdebce1be47d05e8f),
    UINT64_C(0x1a4fbb13a8f53732), UINT64_C(0x97163beaa5852b08), UINT64_C(0x92c49e6ceec6987a),
    UINT64_C(0x48cc82c592c60e66), UINT64_C(0x64c7f176daedc594), UINT64_C(0xccaa64a6085c6a4a),
    UINT64_C(0x2b00fb9816f5e01a), UINT64_C(0x3233d099d487af8a), UINT64_C(0xac0d63e9d44603d0),
    UINT64_C(0x23de19484183bd5d), UINT64_C(0xb51192cefa892d9c), UINT64_C(0x9a1bbfa646384f83),
    UINT64_C(0x18d9c6fbd307c4ee), UINT64_C(0x11a35453c02e76ee), UINT64_C(0x17bd50b502ac53c),
    UINT64_C(0x10e2865029fd361f), UINT64_C(0x2bc91f835ef98bcf), UINT64_C(0x36d459bcd336f52b),
    UINT64_C(0x1b05c746c4b10292), UINT64_C(0x75441cb9b3c2f0c2), UINT64_C(0x2305e276db87aa0c),
    UINT64_C(0x9b303d441b15ef99), UINT64_C(0x7cf7239b418ebc5f), UINT64_C(0xca59017e6bb609f1),
    UINT64_C(0x72565c537ac26028), UINT64_C(0x28589a5d4ab8a177), UINT64_C(0x4bf0cdb9435973a4),
    UINT64_C(0xa82663cdeca65db1), UINT64_C(0xd19b0e414d7b5c21), UINT64_C(0x77cf1adc6f73c8da),
    UINT64_C(0xb9351db7583cf69), UINT64_C(0x76ce05c8ce282b4f), UINT64_C(0x214ad9c302f6fb6d),
    UINT64_C(0x8fc76d150bb38a03), UINT64_C(0x9637a9226cfaa7db), UINT64_C(0xa0cc89cfe6caa4ac),
    UINT64_C(0xee18ec657546ae5e), UINT64_C(0xa476a9ba2bc59122), UINT64_C(0x76690ad371d4f50f),
    UINT64_C(0xefa64071f06f61ae), UINT64_C(0xaabf07c957e16bbf), UINT64_C(0x802321b5d7d6823c),
    UINT64_C(0x7327aa9bafc50c12), UINT64_C(0x2691c0a8af26e7e5), UINT64_C(0xd3b6575e527e0154),
    UINT64_C(0x10fe7d35a1b1b2d9), UINT64_C(0x8ed062a8f47a76), UINT64_C(0xfa84c67c2c0844b8),
    UINT64_C(0xad0ff3812a79a670), UINT64_C(0xbdfb21b748bbdaad), UINT64_C(0x61ed81b7e142b6c2),
    UINT64_C(0x45be41c751de0e7f), UINT64_C(0xbaf20542e13ba8), UINT64_C(0x3c8b0b1456d7b5ea),
    UINT64_C(0x936182aba3776bd0), UINT64_C(0xdd5d490786a670db), UINT64_C(0xeb5e00cfaf2291c8),
    UINT64_C(0x739eec624553a4de), UINT64_C(0x278503e1624a63cc), UINT64_C(0x851a16612a497576),
    UINT64_C(0x2536f457849ad3b), UINT64_C(0x88e401763ec068dc), UINT64_C(0x5123c8a6f0076b34),
    UINT64_C(0x784c32ae3fd5593c), UINT64_C(0xb51411a1bedcd922), UINT64_C(0x2570118deff1f6d0),
    UINT64_C(0x5cd238d6cb8070ee), UINT64_C(0x540234b22c11bb37), UINT64_C(0x2d0366dded4c74a3),
    UINT64_C(0xf9a968daeec5f25d), UINT64_C(0x3660106867b63142), UINT64_C(0x7cd6d2c68d7b6d4),
    UINT64_C(0xa8f74f090c842942), UINT64_C(0xe27514047768b1ee), UINT64_C(0x4b5f7e89fe62aee4),
    UINT64_C(0x47feeb6662b5f3af), UINT64_C(0xcefab5610abb3734), UINT64_C(0x449de60e19f35cb1),
    UINT64_C(0x39f8db14157f0eb9), UINT64_C(0xffaecc5b3c61bfd6), UINT64_C(0xa5a4d41d41216703),
    UINT64_C(0x7f8fabed224e1cc2), UINT64_C(0xd5a8186871ad953), UINT64_C(0xae2ad171656e8c3a),
    UINT64_C(0xc0e2a4631acd0705), UINT64_C(0x6f6a8aa0b6055c), UINT64_C(0xaf4513d72b65a26e),
    UINT64_C(0x3f549e14d616d5bc), UINT64_C(0x64ee395571253b1f), UINT64_C(0xe8b10bc1b8ce243a),
    UINT64_C(0xbcbeace5913a4e77), UINT64_C(0xec1ffc920133918d), UINT64_C(0x15d9bf5eb2c9ef97),
    UINT64_C(0x7885b542fc6cbb9a), UINT64_C(0x8abe64535720cf5d), UINT64_C(0x4e715dced4ec68ab),
    UINT64_C(0x57a67614279c24a3), UINT64_C(0x788ed52a31bb61cf), UINT64_C(0xaba82444f437a003),
    UINT64_C(0x6d883e66bd70a5e1), UINT64_C(0x9bd884c1d05de713), UINT64_C(0x48d9d445d4d8487d),
    UINT64_C(0x8440cd8b0eeae405), UINT64_C(0xa3cd0f293d26f83e), UINT64_C(0x3fd9453022a3c5e4),
    UINT64_C(0x63a078663ffa2ca7), UINT64_C(0xbfeadd2900d4a097), UINT64_C(0x765b993c3a7a4e0e),
    UINT64_C(0xfb8f4aef9d79d314), UINT64_C(0x5ea2c50e2a19eb24), UINT64_C(0x925016e5b891bc8c),
    UINT64_C(0x8f70afdc3ad1ece7), UINT64_C(0xabba84cf08fabe2), UINT64_C(0xa9922c815f6132b),
    UINT64_C(0x6c0213735d076d77), UINT64_C(0xfe65cbd98fceb047), UINT64_C(0xde872ef53f8b11a1),
    UINT64_C(0x9aba0d3d8fec802f), UINT64_C(0x139f1d329a9f381d), UINT64_C(0x721aed9c587958d),
    UINT64_C(0x66a015cb9f6a7da), UINT64_C(0x59ec4e3ed5d9d06), UINT64_C(0x144285716cbaca1f),
    UINT64_C(0xec1ab0130f8c2c99), UINT64_C(0x60e8968ff17725c2), UINT64_C(0xe1a4a593940a980b),
    UINT64_C(0x15ed15b020e9ccb1), UINT64_C(0x77d754cc64a00bec), UINT64_C(0x90d09c3341687382),
    UINT64_C(0x294fe02dc31fb651), UINT64_C(0x8372cd1a1c94ae53), UINT64_C(0x16893055811cf4bb),
    UINT64_C(0x580dd1e55aeb5027), UINT64_C(0xcaf47fba5ae3c71c), UINT64_C(0xde79698129ebbb07),
    UINT64_C(0xbed1db33d262cdd3), UINT64_C(0x78315e3748c7313b), UINT64_C(0xfc9561f02fe1368d),
    UINT64_C(0xe0209698ccacacc7), UINT64_C(0x25dfb09bc2b6f574), UINT64_C(0xa4529ca73c1d2a24),
    UINT64_C(0x903fd93091582931), UINT64_C(0xdac9592b08910e1a), UINT64_C(0x8027f7695ba808fd),
    UINT64_C(0x912152dfb65bb11e), UINT64_C(0x378ebde4e697d199), UINT64_C(0x82fe658a4f1aa04d),
    UINT64_C(0xfa88e748a85c2dea), UINT64_C(0x28ca7d3c3ca53195), UINT64_C(0xa2c416cd51da5366),
    UINT64_C(0x44697ed1d9687652), UINT64_C(0xb30b5c573589dc61), UINT64_C(0xe4a3971e7fd50d9a),
    UINT64_C(0x5249c15a4a8dae3e), UINT64_C(0xafab6c978e393f26), UINT64_C(0x5eb146c9d55c425),
    UINT64_C(0xe2b557ccbc62261f), UINT64_C(0x2a716301bd077089), UINT64_C(0x83a63c81e0527d02),
    UINT64_C(0x55ff7f8a0d9203b), UINT64_C(0x5d09f0525bf5a04), UINT64_C(0x2e44545fb3eb0b30),
    UINT64_C(0xed7c57c4d279a1ad), UINT64_C(0xf708ef5ff28f7bc8), UINT64_C(0xd2252cc091468ff),
    UINT64_C(0xab92c1a2205c3349), UINT64_C(0xb2411ffe101227f2), UINT64_C(0xd099897ec7838952),
    UINT64_C(0x51f054ce24b8760c), UINT64_C(0x3a4ef91882ee8851), UINT64_C(0x33bede7fc6b87d46),
    UINT64_C(0x7e622de7444b2ccf), UINT64_C(0x806bbb98911045f), UINT64_C(0x66104556bcd37f16),
    UINT64_C(0xe7d82d727a1e7d7), UINT64_C(0xeac12820fe8e9801), UINT64_C(0xdfefaaffb785a081),
    UINT64_C(0xbb36cf5a9424f3c9), UINT64_C(0x3792f4c7a75f4f04), UINT64_C(0x62abbf43687c10d1),
    UINT64_C(0x94c81a4bf7edc8df), UINT64_C(0x288783398982f0e2), UINT64_C(0xca268b740af19d4b),
    UINT64_C(0x8a9ec97326737fc6), UINT64_C(0x7bbd7082ac0d7ddc), UINT64_C(0xa3b9f45b095a41fd),
    UINT64_C(0x3314d8e7fd6364c3), UINT64_C(0xcaf8b5cf44bf5dcd), UINT64_C(0x8a87e1216a9493f4),
    UINT64_C(0xad11e22704e681b8), UINT64_C(0xf726462526b13cba), UINT64_C(0xcc2602227b6ab8ea),
    UINT64_C(0xa079472347c53a67), UINT64_C(0x9498246db1506a1c), UINT64_C(0x469e5a1416d6283c),
    UINT64_C(0x55d5c68da61a76fa), UINT64_C(0x598b441dca1554dc), UINT64_C(0xd39923b9773b279c),
    UINT64_C(0x33331d3c36bf9efc), UINT64_C(0x2d4c848e298de399), UINT64_C(0xcfdb8e77a1a27f56),
    UINT64_C(0x94c855ea57b8ab70), UINT64_C(0xdcdb9dae6f7879ba), UINT64_C(0xa14b1163c27901b4),
    UINT64_C(0xfd9236e0899b8bf3), UINT64_C(0x42b091eccbc6da0a), UINT64_C(0xbb1dac6f5ad1d297),
    UINT64_C(0x80e61d53a91cf76e), UINT64_C(0x4110a412d31f1ee7), UINT64_C(0x2d87c3ba13efcf77),
    UINT64_C(0x1f374bb4df450d76), UINT64_C(0x15e10a0a097e4403), UINT64_C(0xcb3d0a8619854665),
    UINT64_C(0x88d8e211d67d4826), UINT64_C(0xb39af66e0b9d2839), UINT64_C(0xa5f94588bd475ca8),
    UINT64_C(0xe06b7966c077b80b), UINT64_C(0xfedb1485da27c26c), UINT64_C(0xd290d33afe0fd5e0),
    UINT64_C(0xbf9075090c22b540), UINT64_C(0x2cde42aab7c267d4), UINT64_C(0xba18f9ed5ab0d693),
    UINT64_C(0x3ba62aa66e4660d9), UINT64_C(0xb24bf97bab9ea96a), UINT64_C(0x5d039642e3b60e32),
    UINT64_C(0x4e6a45067c4d9bd5), UINT64_C(0x666c5b9e7ed4a6a4), UINT64_C(0xae02a2f09b56ddbd),
    UINT64_C(0x1339b5ac8a2f1cf3), UINT64_C(0xf2b569c7839dff0d), UINT64_C(0xb0b9e864fee9a43d),
    UINT64_C(0x4ff8ca4177bb064e), UINT64_C(0x145a2812fd249f63), UINT64_C(0x3ab7beacf86f689a),
    UINT64_C(0x9bafec2701d35f5e), UINT64_C(0xb2e6b121fbabbe92), UINT64_C(0x281850fbe1330076),
    UINT64_C(0x93581ec97890015), UINT64_C(0x69b1dded75ff77f5), UINT64_C(0x7cf0b18fab105105),
    UINT64_C(0x953ced31a89ccfef), UINT64_C(0x3151f85feb914009), UINT64_C(0x3c9f1b8788ed48ad),
    UINT64_C(0xff7589494fde0c1f), UINT64_C(0xbf8a1abee5b6ec20), UINT64_C(0x702278fb87e1db6c),
    UINT64_C(0xc447ad7a35ed658f), UINT64_C(0x48d4aa3803d0ccf2), UINT64_C(0x80acb338819a7c03),
    UINT64_C(0x9bc7c89e6e17cecc), UINT64_C(0x46736b8b03be1d82), UINT64_C(0xe63f301f358bcdc0),
    UINT64_C(0x7689e990a9d47f8), UINT64_C(0x1f689e2f4f43d43a), UINT64_C(0x4d542a1690920904),
    UINT64_C(0xaea293d59ca0a707), UINT64_C(0xd061fe458ac68065), UINT64_C(0x1033bf1b0090008c),
    UINT64_C(0x29749558c08a6db6), UINT64_C(0x34c99e50a66e71cd), UINT64_C(0x1794f91575b713e9),
    UINT64_C(0x1e40de90e04557b9), UINT64_C(0x3c178c8b267d5618), UINT64_C(0x9062107dc97932ad),
    UINT64_C(0xa2201d5281311bd3), UINT64_C(0x35d65eebbc5bb79e), UINT64_C(0xef610fa6b75cf4d0),
    UINT64_C(0x3e40e5ecf614a37b), UINT64_C(0x74f29d0406fa74c2), UINT64_C(0x6afc95d861280d86),
    UINT64_C(0xbaeac702aef1089f), UINT64_C(0xe42a7d2b3466b4ab), UINT64_C(0x20f319d4c85dd595),
    UINT64_C(0xba48491ed4f5c254), UINT64_C(0xedc1dddb3331438a), UINT64_C(0x11ef9236c2436a05),
    UINT64_C(0x97633eb6e54b303d), UINT64_C(0xd2174994fd9e0cf1), UINT64_C(0x9511c14498d5eb8d),
    UINT64_C(0xe577fdc1e78c2e6c), UINT64_C(0x8df37401be4f6577), UINT64_C(0x3b1282a5d38156a7),
    UINT64_C(0xe07f96eb0716be53), UINT64_C(0x7ea34678d3b68256), UINT64_C(0x1fd4af594d90831),
    UINT64_C(0x7c914f2f6f2f9592), UINT64_C(0xba09d623f5b35508), UINT64_C(0x27bbdd74c1957c1a),
    UINT64_C(0xab2a5517d716d57c), UINT64_C(0xd3a4292d8f3f8552), UINT64_C(0x46979cb2c6047c50),
    UINT64_C(0xbccdde3e486d7938), UINT64_C(0xafb4c0ea81ea8f45), UINT64_C(0x3ef12a5cb2b552da),
    UINT64_C(0x6fe6a3783878eae2), UINT64_C(0x3fb853988d548f55), UINT64_C(0x47aaa3c5793c33af),
    UINT64_C(0x494e2d21115aab29), UINT64_C(0xd2adceba50beacde), UINT64_C(0xf567db5de7e4ddbc),
    UINT64_C(0xbe839b28e7613b63), UINT64_C(0x81cc77c67da6040d), UINT64_C(0x692b88fb234d1026),
    UINT64_C(0x6e9d35fad0593582), UINT64_C(0xc7413cfe56051b98), UINT64_C(0x3cceed5ef46b2352),
    UINT64_C(0xb76f16213aa45285), UINT64_C(0x87ddf5f7becc3c5e), UINT64_C(0x21feafa76d35f8b9),
    UINT64_C(0x41279c51751d77cf), UINT64_C(0x47c726eb6fc92b50), UINT64_C(0x4b18b7c84cfb54f4),
    UINT64_C(0xb0f88daba618cfee), UINT64_C(0x3f469a005c95e0c8), UINT64_C(0xcf1228f3d11839df),
    UINT64_C(0x7a08948e45c6a9d0), UINT64_C(0xb7293ce50c20d8b7), UINT64_C(0x715a572974670371),
    UINT64_C(0x6aa9e798ae724540), UINT64_C(0x79d5ebecf971b642), UINT64_C(0x6fd7b2bbaad498f3),
    UINT64_C(0xff46b6f93969d46b), UINT64_C(0xd7389ae329d2e155), UINT64_C(0xb2083a1222248acc),
    UINT64_C(0x1f6ec0ef3264e366), UINT64_C(0x5659b7045afdee28), UINT64_C(0x7a823a40e6430bb5),
    UINT64_C(0x24592a04e1900a79), UINT64_C(0xcde09d4ac9ee6576), UINT64_C(0x52b6463f4b5ea54a),
    UINT64_C(0x1efe9ed3d3ca65a7), UINT64_C(0x4481d067afd32acf), UINT64_C(0xd8f0fccae1f71ccf),
    UINT64_C(0xd208dd0cb596f2da), UINT64_C(0xd049d7309aad93f9), UINT64_C(0xc79f263d42ab580e),
    UINT64_C(0x9411bb123f707b4), UINT64_C(0x8cfde1ff835e0eda), UINT64_C(0x7270749090f03402),
    UINT64_C(0xbd9802e6c30fa92b), UINT64_C(0x5a70d96d9a552784), UINT64_C(0x9085c4ea3f83169b),
    UINT64_C(0xfa9423bb06908228), UINT64_C(0x2ffebe12fe97a5b9), UINT64_C(0x85da604971b99118),
    UINT64_C(0x9cbc2f7f63178846), UINT64_C(0xfd96bc709153218e), UINT64_C(0x730ba0ab0976505f),
    UINT64_C(0x567f6813095e2ec5), UINT64_C(0x470620106331ab71), UINT64_C(0x72cfa97741d22b9f),
    UINT64_C(0x33e55ead8a2373da), UINT64_C(0xa8d0d5f47ba45a68), UINT64_C(0xba1d8f9c03029d15),
    UINT64_C(0x8f34f1ccfc55b9f3), UINT64_C(0x94157d45300eb294), UINT64_C(0x2b2a656e169c1494),
    UINT64_C(0xc000dd76d3a47aa9), UINT64_C(0xa2864e4fa6243ea4), UINT64_C(0x82716c47db89842e),
    UINT64_C(0x12dfd7d761479fb7), UINT64_C(0x3b9a2c56e0b2f6dc), UINT64_C(0x46be862ad7f85d67),
    UINT64_C(0xbaa7d1242b48b99), UINT64_C(0x1bcb665d48424096), UINT64_C(0x8b847cd6ebfb5cfb),
    UINT64_C(0x87c2ae569ad4d10d), UINT64_C(0xf1cbb1220de36726), UINT64_C(0xe7043c683fdfbd21),
    UINT64_C(0x4bd0826a4e79d460), UINT64_C(0x11f5e5984bd1a2cb), UINT64_C(0xebb01102c1c24a3b),
    UINT64_C(0xca24e5681c161c1a), UINT64_C(0x103eea6936f00a4a), UINT64_C(0x9ad76ee876176c7b),
    UINT64_C(0x97451fc2538e0ff7), UINT64_C(0x94f898096604b3b0), UINT64_C(0x6311436e3249cfd7),
    UINT64_C(0x27b4a7bd41224f69), UINT64_C(0xc16025dd4ce4f152), UINT64_C(0x1f419a71f9df7c06),
    UINT64_C(0x6d5b221491e4bb14), UINT64_C(0xfc43c6cc839fb4ce), UINT64_C(0x49f06591925d6b2d),
    UINT64_C(0x4b37d9d362186598), UINT64_C(0x8c54a971d01b1629), UINT64_C(0xe1a9c29f51d50e05),
    UINT64_C(0xc82115d6c5a3ef16), UINT64_C(0x993eff9dba079221), UINT64_C(0xe4da2c5e4b5da81c),
    UINT64_C(0x9a89dbdb8033fd85), UINT64_C(0x60819ebf2b892891), UINT64_C(0x53902b215d14a4d5),
    UINT64_C(0x6ac35051d7fda421), UINT64_C(0xcc6ab88561c83284), UINT64_C(0xa6e21678968a6144),
    UINT64_C(0x54c1f77c07b31a1e), UINT64_C(0xd6bb787e5781fbe1), UINT64_C(0x61bd2ee0e31f1c4a),
    UINT64_C(0xf25aa1e9781105fc), UINT64_C(0x9cf2971f7b2f8e80), UINT64_C(0x26d15412cdff919b),
    UINT64_C(0x1db4ebe34bc896e), UINT64_C(0x185770e1d4a7a15b), UINT64_C(0x8f3587aeaac87e7),
    UINT64_C(0x352018db473133ea), UINT64_C(0x674ce71904fd30fc), UINT64_C(0x7b8d9835088b3e0e),
    UINT64_C(0x7a0356a95d0d47a1), UINT64_C(0x9d9e76596474a3c4), UINT64_C(0x61ea48a7ff66966c),
    UINT64_C(0xa1b91b2a442b0f5c), UINT64_C(0xb748e317cf997736), UINT64_C(0x8d1b62bfcee90e16),
    UINT64_C(0x907ae2710b2078c0), UINT64_C(0xdf31534b0c9bcddd), UINT64_C(0x43fb05439adce83),
    UINT64_C(0x99031043d826846a), UINT64_C(0x61a9c0d6b144f393), UINT64_C(0xa3d9b7f0a3738c29),
    UINT64_C(0xa2f235abc3250a3), UINT64_C(0x55e506f6445e4caf), UINT64_C(0x974f73d33475f7a),
    UINT64_C(0xd37dbba35ba2f5a8), UINT64_C(0x542c6e636af40066), UINT64_C(0x26d99b53c5d73e2c),
    UINT64_C(0x6060d7d6c3ca33e), UINT64_C(0x787d244d17d2d8c3), UINT64_C(0xeffc634570830684),
    UINT64_C(0x5ddb96dde4f73ae5), UINT64_C(0x8efb14b1172549a5), UINT64_C(0x6eb73eee2245ae7a),
    UINT64_C(0xbca4061eea11f13e), UINT64_C(0xb577421d30b01f5d), UINT64_C(0xaa688b24782e152c),
    UINT64_C(0xb05d70590fd3659a), UINT64_C(0x8927f30cbb7f2d9a), UINT64_C(0x4023d1ac8cf984d3),
    UINT64_C(0x32125ed302897a45), UINT64_C(0xfb572dad3d414205), UINT64_C(0x73000ef2e3fa82a9),
    UINT64_C(0x4c0868e9f10a5581), UINT64_C(0x5b61fc676b0b3ca5), UINT64_C(0x6cde738dc6c01120),
    UINT64_C(0x71db0813ae70e0db), UINT64_C(0x95fc064474afe18c), UINT64_C(0x34619053129e2be7),
    UINT64_C(0x80615ceadb2a3b15), UINT64_C(0xa49a19edb4c7073), UINT64_C(0xe1b84c88fd2d367),
    UINT64_C(0xd74bf462033fb8aa), UINT64_C(0x889f6d65533ef217), UINT64_C(0x7158c7e4c3ca2e87),
    UINT64_C(0xfb670dfbdc2b4167), UINT64_C(0x75910a01844c257f), UINT64_C(0xf336bf07cf88577d),
    UINT64_C(0x22245250e45e2ace), UINT64_C(0x2ed92e8d7ca23d85), UINT64_C(0x29f8be4c2b812f58),
    UINT64_C(0xc51e414351facc61), UINT64_C(0xbaf2647de68a25bc), UINT64_C(0x8f5271a00ff872ed),
    UINT64_C(0x8f32ef993d2d9659), UINT64_C(0xca12488c7593cbd4), UINT64_C(0xed266c5d02b82fab),
    UINT64_C(0xa2f78ad14eb3f16), UINT64_C(0xc34049484d47afe3), UINT64_C(0x9c1670209470496),
    UINT64_C(0xa489a5edebd23815), UINT64_C(0xc4dde4648edd4398), UINT64_C(0x3ca7b94a80111696),
    UINT64_C(0x3c385d682ad636a4), UINT64_C(0x6702702508dc5f1e), UINT64_C(0xc1965deafa21943),
    UINT64_C(0x18666e16610be69e), UINT64_C(0x45beb4ca2a604b3b), UINT64_C(0x56f651843a616762),
    UINT64_C(0xf52f5a70978b806e), UINT64_C(0x7aa3978711dc4480), UINT64_C(0xe13fac2a0e01fabc),
    UINT64_C(0x7c6ee8a5237d99f9), UINT64_C(0x251384ee05211ffe), UINT64_C(0x4ff6976d1bc9d3eb),
    UINT64_C(0xdde0492316e043a2), UINT64_C(0x98a452611dd3d209), UINT64_C(0xeaf9f61bd431ebe8),
    UINT64_C(0x919f4dbaf56abd), UINT64_C(0xe42417db6d8774b1), UINT64_C(0x5fc5279c58e0e309),
    UINT64_C(0x64aa40613adf81ea), UINT64_C(0xef419edabc627c7f), UINT64_C(0xfa24d0537a4af00f),
    UINT64_C(0x3f938926ca294614), UINT64_C(0xd700c183982182e), UINT64_C(0x801334434cc59947),
    UINT64_C(0xf0397106ec87c925), UINT64_C(0x62bd59fc0ed6665c), UINT64_C(0xe8414348c7cca8b5),
    UINT64_C(0x574c76209f9f0a30), UINT64_C(0x95be42e2bb8b6a07), UINT64_C(0x64be74eeca23f86a),
    UINT64_C(0xa73d74fd154ce470), UINT64_C(0x1c2d2857d8dc076a), UINT64_C(0xb1fa1c575a887868),
    UINT64_C(0x38df8e0b3de64818), UINT64_C(0xd88e52f9c34e8967), UINT64_C(0x274b4f018b4cc76c),
    UINT64_C(0x3f5c05b4f8b7559d), UINT64_C(0xbe4c7acfae29200), UINT64_C(0xdd6d3ef756532acc),
    UINT64_C(0xf6c3ed87eea7a285), UINT64_C(0xe463b0a8f46ec59b), UINT64_C(0x531d9b14ecea6c83),
    UINT64_C(0x3d6bdbafc2dc836b), UINT64_C(0x3ee501e92ab27f0b), UINT64_C(0x7b1a921ea6b3340b),
    UINT64_C(0x6d7c4d7d7438a53e), UINT64_C(0x2b9ef73c5bf71d8f), UINT64_C(0xb5f6e0182b167a7c),
    UINT64_C(0x5ada98ab0ce536a3), UINT64_C(0xee0f16f9e1fea850), UINT64_C(0xf6424e9d74f1c0c5),
    UINT64_C(0x4d00de0cd3d10b41), UINT64_C(0xd542f522a6533610), UINT64_C(0xfdde15a734ec439a),
    UINT64_C(0x696560fedc87dd0d), UINT64_C(0x69eab421e01fd05f), UINT64_C(0xca4febdc95cc5988),
    UINT64_C(0x839be396c44d92fb), UINT64_C(0x7bedff6daffe543b), UINT64_C(0xd2bb97296f6da43a),
    UINT64_C(0x5bc6dea80b8d0077), UINT64_C(0xb2adf5d1ea9c49ef), UINT64_C(0x7104c20eaafe8659),
    UINT64_C(0x1e3604f37866ee7e), UINT64_C(0xcfc7e7b3075c8c5), UINT64_C(0x5281d9bb639c5a2b),
    UINT64_C(0xcbdf42494bc44ee3), UINT64_C(0x835ab066655e9209), UINT64_C(0x78fbda4b90b94ffa),
    UINT64_C(0x447e52eb7beb993c), UINT64_C(0x920011bc92620d15), UINT64_C(0x7bad6ecf481fd396),
    UINT64_C(0xad3bd28ba989a09e), UINT64_C(0x20491784a3e62b78), UINT64_C(0xcdcd7096b07bd9ef),
    UINT64_C(0x9bf5bb7337d780ad), UINT64_C(0xbe911a71a976c8d4), UINT64_C(0xba0346743fdd778e),
    UINT64_C(0x2359e7434cf87ea1), UINT64_C(0x8dccf65f07ebb691), UINT64_C(0x6c2c18eb09746d87),
    UINT64_C(0x6a19945fd2ecc8fa), UINT64_C(0xc67121ff2ffa0339), UINT64_C(0x408c95ba9bd9fc31),
    UINT64_C(0xa317204bcaa5da39), UINT64_C(0xd390df7468bf53d7), UINT64_C(0x56de18b2dbd71c0d),
    UINT64_C(0xcb4d3bee75184779), UINT64_C(0x815a219499d920a5), UINT64_C(0x9e10fb4ecf3d3a64),
    UINT64_C(0x7fd4901dfe92e1ee), UINT64_C(0x5d86d10d3ab87b2e), UINT64_C(0x98e9136c878303e4),
    UINT64_C(0x2769e74fd1e65efd), UINT64_C(0x6154c545809da56e), UINT64_C(0x8c5d50a04301638c),
    UINT64_C(0x10f3d2068214b763), UINT64_C(0x2da9a2fc44df0644), UINT64_C(0xca912bab588a6fcd),
    UINT64_C(0xe9e82d9b227e1932), UINT64_C(0xcbdc4d66d080e55b), UINT64_C(0xad3f11e5b8f98d6b),
    UINT64_C(0x31bea68e18a32480), UINT64_C(0xdf1c6fd52c1bcf6e), UINT64_C(0xadcda7ee118a3f39),
    UINT64_C(0xbd02f857ac060d5f), UINT64_C(0xd2d0265d86631997), UINT64_C(0xb866a7d33818f2d4),
    UINT64_C(0x5ace5035ea6c3997), UINT64_C(0x54259aaac2610bef), UINT64_C(0xef18bb3f3c80dd39),
    UINT64_C(0x6910b95b5fc3fa39), UINT64_C(0xfce2f51043e09aee), UINT64_C(0xced56c9fa7675665),
    UINT64_C(0x10e265acd872db61), UINT64_C(0x6982812eae9fce69), UINT64_C(0xcc50ef6c872b4a60),
    UINT64_C(0xab2a34a44613521b), UINT64_C(0x39c5c190983e15d1), UINT64_C(0x61dde5df59905512),
    UINT64_C(0xe417f6219f2275f3), UINT64_C(0x750c8b6451d894b), UINT64_C(0x75b04ab978b0bdaa),
    UINT64_C(0x3bfd9fd4458589bd), UINT64_C(0xbd78148045ee2f40), UINT64_C(0x75e354af416b60cf),
    UINT64_C(0xde0b58a18d49a8c4), UINT64_C(0xe40e94e2fa359536), UINT64_C(0xbd4fa59f62accd76),
    UINT64_C(0x5cf466a8c762837), UINT64_C(0xb5abda99448c277b), UINT64_C(0x5a9e01bf48b13740),
    UINT64_C(0xef69a0c3d41d3bd3), UINT64_C(0xb533b8c907a26bde), UINT64_C(0xe2801d97db2edf9f),
    UINT64_C(0xdc4a8269e1877af0), UINT64_C(0x6c1c58513d590dbe), UINT64_C(0x84632f6bee4e9357),
    UINT64_C(0xd36d36b779b33374), UINT64_C(0xb46833e39bbca2e6), UINT64_C(0x8be4bb346ac9cb),
    UINT64_C(0x2e6cb02429811bb2), UINT64_C(0xa6ccc747f41540c1), UINT64_C(0xf119334efbf6de47),
    UINT64_C(0x4e6bffe9cc97fe6e), UINT64_C(0x7f4b578bf3d82883), UINT64_C(0x459db722753dd1c7),
    UINT64_C(0x5843cd82066b495), UINT64_C(0xd4f2031885e7a4af), UINT64_C(0x291bf9a0f7a6878d),
    UINT64_C(0xadd8b6eebd051913), UINT64_C(0x174f5124f36be034), UINT64_C(0x2ac3364527f60189),
    UINT64_C(0xd8902eed8b37ec73), UINT64_C(0x546166a11cfdb42e), UINT64_C(0x31c4e3b807076421),
    UINT64_C(0x5b5a089eb833eccb), UINT64_C(0xc1b3077a7bc51c79), UINT64_C(0xe581157f9fbe0e93),
    UINT64_C(0xab487d695b29b172), UINT64_C(0xc72551082222f24b), UINT64_C(0x338cd22cf6dd35df),
    UINT64_C(0x92010e6f5fc24afe), UINT64_C(0xf8298f15681d46ed), UINT64_C(0x9aaca8e974e75a2e),
    UINT64_C(0xcda6fc1eadac968f), UINT64_C(0x3f6651bf46306bef), UINT64_C(0xc7445e4ecb2ed7f9),
    UINT64_C(0x584a12d8d1571ac1), UINT64_C(0x684846c4daf3a679), UINT64_C(0xcfc622a9863fbc43),
    UINT64_C(0x2f9e101dea6814f2), UINT64_C(0x4124e8a58da01dc3), UINT64_C(0xa4d8a0d1237b11e0),
    UINT64_C(0xf991722b71158bac), UINT64_C(0x254466da1ec798ac), UINT64_C(0xbe23f4c1936d1e50),
    UINT64_C(0x807982304f49c675), UINT64_C(0xafc54eb2f66b8de2), UINT64_C(0xe3f57c89b6864932),
    UINT64_C(0x8855daf939410ca0), UINT64_C(0x3631a87a4317fe38), UINT64_C(0xe519f5e5a8249cc6),
    UINT64_C(0x1beaaf0271335ea3), UINT64_C(0x15af66cf9cb19b00), UINT64_C(0xb5ecdf199336224d),
    UINT64_C(0x751d77ebdb3a9d54), UINT64_C(0x4069e9a48d0a9f56), UINT64_C(0xb64f2dc122aaf937),
    UINT64_C(0xc95864d791fcec9e), UINT64_C(0x2b3930e611a20a8e), UINT64_C(0xe9fc2140e88ff692),
    UINT64_C(0x28d78a6a55e1bbf), UINT64_C(0x3d6f7fefbed40692), UINT64_C(0x96ef64983bca593),
    UINT64_C(0x7c81a47182578702), UINT64_C(0x246d576e5230a43d), UINT64_C(0x2e6ded3aa983c74d),
    UINT64_C(0x661294b68696323b), UINT64_C(0x65087e062575a8d0), UINT64_C(0x91bab7c01f963edd),
    UINT64_C(0x67eb4b04ca1f1130), UINT64_C(0x7735a9fbe4004aa9), UINT64_C(0x1ba64c51d60abcb5),
    UINT64_C(0x70115c1ecbef76dc), UINT64_C(0x35507d89c26d4134), UINT64_C(0xe9e669ffd1ba6bf5),
    UINT64_C(0x1ebec3d1cc45ede), UINT64_C(0x516cc6a45a71bcad), UINT64_C(0x8935de227d9d5348),
    UINT64_C(0xc00340c587ddff0a), UINT64_C(0x18b932a460460ea3), UINT64_C(0xe05808c41ffa9b50),
    UINT64_C(0x51bd58604a2d8e50), UINT64_C(0x8cb6439a66b06650), UINT64_C(0x2b9b17b5b9f07c6),
    UINT64_C(0xa5a2d29f8c991fb6), UINT64_C(0xe334b27e107295d9), UINT64_C(0x80cb981abb47d605),
    UINT64_C(0x67e7b5ccd2a711e3), UINT64_C(0x7a92fe5315b3ac8e), UINT64_C(0xaab3c90b7d7c7909),
    UINT64_C(0xc3869b8ab770a0ad), UINT64_C(0x16d3a4f81026a0ed), UINT64_C(0xfb58b72a8bafd1cf),
    UINT64_C(0xba796f08538af17c), UINT64_C(0x345147e18f837aa2), UINT64_C(0x6cb810e38070f044),
    UINT64_C(0x8ad5ce5ab1d83ab3), UINT64_C(0x5901ca736c59dbf5), UINT64_C(0xc2301435051dbfe1),
    UINT64_C(0xce67e31f377571b6), UINT64_C(0x452bdd67bc0bc51f), UINT64_C(0x2998c36de67fc4e0),
    UINT64_C(0xdccf00b7875b819c), UINT64_C(0x9f6058147e2dd837), UINT64_C(0x97b14f7ea90567e6),
    UINT64_C(0x513257b7b6ae5cb7), UINT64_C(0x85454a3c9f10903d), UINT64_C(0xd8d2c9ad69bc3724),
    UINT64_C(0x38da93246b29cb44), UINT64_C(0xb540a21d77c8cbac), UINT64_C(0x9bbfe43501918e42),
    UINT64_C(0xfffa707a56c3614e), UINT64_C(0x2ccbc583a4c506ec), UINT64_C(0x957ed188d1acfe97),
    UINT64_C(0x8baed83312f1aea2), UINT64_C(0xef2a6cb48325362d), UINT64_C(0x130dde428e195c43),
    UINT64_C(0xc842025a0e6050c6), UINT64_C(0x2da972a708686a5d), UINT64_C(0xb52999a1e508b4a8),
    UINT64_C(0xb11df8e1698e04cc), UINT64_C(0x877be203169005c8), UINT64_C(0x32749e8c4f3c6179),
    UINT64_C(0x2dbc9d0a7853fc05), UINT64_C(0x187d4f939454d937), UINT64_C(0xe682ce9db4800e1b),
    UINT64_C(0xa9129ad8165e68e8), UINT64_C(0xfe29735be7f785b), UINT64_C(0x20ac0351d598d710),
    UINT64_C(0x272c4166cb3a4da4), UINT64_C(0xdb82fe1aca71de1f), UINT64_C(0x746e79f2d8f54b0f),
    UINT64_C(0x6e7fc7364b573e9b), UINT64_C(0x75d03f46fd4b5040), UINT64_C(0x5c1cc36d0b98d87b),
    UINT64_C(0x513ba3f11f472da1), UINT64_C(0xdca3b70678a6513b), UINT64_C(0x92ea4a2a9edb1943),
    UINT64_C(0x2642216db6e2dd8), UINT64_C(0x9b45d0b49fd57894), UINT64_C(0x114e70dbc69d11ae),
    UINT64_C(0x1477dd194c57595f), UINT64_C(0xbc2208b4ec77c272), UINT64_C(0x95c5b4d7db68f59c),
    UINT64_C(0x9a75c80676cb2566), UINT64_C(0x8f76acb1b24892d9), UINT64_C(0x7ae7b9cc1f08fe45),
    UINT64_C(0x19ef73296a4907d8), UINT64_C(0x2db4ab715f228bf0), UINT64_C(0xf3cdea39817032d7),
    UINT64_C(0xb1f482edcabe3c0), UINT64_C(0x3baf76b4bb86325c), UINT64_C(0xc71e27bf8538a5c6),
    UINT64_C(0x195c63dd89abff17), UINT64_C(0xfd3152851b71e3da), UINT64_C(0x9cbdfda7fa680fa0),
    UINT64_C(0x9db876ca849d7eab), UINT64_C(0xebe2764b3c273271), UINT64_C(0x663357e3f208dcea),
    UINT64_C(0x8c5bd833565b1b70), UINT64_C(0xba5514df3fd165e8), UINT64_C(0x499fd6a9061f8811),
    UINT64_C(0x72cd1fe0bfef9f00), UINT64_C(0x120a4bb979ad7e8a), UINT64_C(0xf2ffd0955f4a5ac5),
    UINT64_C(0xcfd174f195a7a2f0), UINT64_C(0xd42301ba9d17baf1), UINT64_C(0xd2fa487a77f22089),
    UINT64_C(0xffd6dd984d6cb00b), UINT64_C(0xcef9c5cade2e8d7c), UINT64_C(0xa1bbf5d7641c7936),
    UINT64_C(0x1b95b230ee8f772e), UINT64_C(0xf765a92ee8ac25b1), UINT64_C(0xceb04cfc3a18b7c6),
    UINT64_C(0x27944cef0acc8966), UINT64_C(0xcbb3c957434c1004), UINT64_C(0x87dacf697e9bbcfb),
    UINT64_C(0x95d0c1d6e86d96e3), UINT64_C(0x65726e3c2d95a75c), UINT64_C(0x2c3c9001acd27f21),
    UINT64_C(0x1deab5616c973f57), UINT64_C(0x108b7e2ca5221643), UINT64_C(0x5fee9859c4ef79d4),
    UINT64_C(0xbd62b88a40d4b8c6), UINT64_C(0x5e61aee471d444b6), UINT64_C(0x211236bfc5084a1d),
    UINT64_C(0x7e15bc9a4fd3eaf6), UINT64_C(0x68df2c34ab622bf5), UINT64_C(0x9e674f0f59bf4f36),
    UINT64_C(0xf883669bd7f34d73), UINT64_C(0xc48ac1b831497b1d), UINT64_C(0x323b925d5106703b),
    UINT64_C(0x918cb57b67f8be10), UINT64_C(0x365d1a7c56ffa726), UINT64_C(0x2435c5046532de93),
    UINT64_C(0xc0fc5e102674cd02), UINT64_C(0x6e51fcf89cbbb142), UINT64_C(0x1d436e5aafc50692),
    UINT64_C(0x766bffff3fbcae22), UINT64_C(0x3148c2fdfd55d3b8), UINT64_C(0xbcf5bfd23b60c472),
    UINT64_C(0xaf4ef13ceb1d3049), UINT64_C(0x373f44fce13895c9), UINT64_C(0xf29b382f0cbc9822),
    UINT64_C(0x1bfcb85373efaef6), UINT64_C(0xcf56ac9ca8c96f40), UINT64_C(0xd7adf1097a191e24),
    UINT64_C(0x98035f44bf8a8dc2), UINT64_C(0x186b980392f14529), UINT64_C(0xd3d056cc63954df3),
    UINT64_C(0x2f03fd58175a46f6), UINT64_C(0x63e34ebe11558558), UINT64_C(0xe13fedee5b80cfa5),
    UINT64_C(0xe872a120d401dbd1), UINT64_C(0x52657616e8a9d667), UINT64_C(0xbc8da4b6e08d6693),
    UINT64_C(0x22b88a805616ee30), UINT64_C(0xfb09548fe7ab1083), UINT64_C(0x8ad6ab0d511270cd),
    UINT64_C(0x61f6c57a6924d9ab), UINT64_C(0xa0f7bf7290aecb08), UINT64_C(0x849f87c90df784a4),
    UINT64_C(0x27c79c15cfaf1d03), UINT64_C(0xbbf9f675c463face), UINT64_C(0x85131823b0ec7de),
    UINT64_C(0x1e1b822b58df05df), UINT64_C(0x5c14842fa5c3b683), UINT64_C(0x98fe977e3eba34ce),
    UINT64_C(0xfd2316c20d5e8873), UINT64_C(0xe48d839abd0d427d), UINT64_C(0x495b2218623fc961),
    UINT64_C(0x24ee56e7b46fba5e), UINT64_C(0x6233ea68c094dbb5), UINT64_C(0xb77d062ed968d410),
    UINT64_C(0x3e719bbc58b3002d), UINT64_C(0x68e7dd3d3dc49d58), UINT64_C(0x8d825740013a5e58),
    UINT64_C(0x213117473c9e3c1b), UINT64_C(0xcb0a2a77c99b6ab), UINT64_C(0x5c48a3b3c2f888f2),
    UINT64_C(0x5320fd610979e6b3), UINT64_C(0x1d0bd3e593d40723), UINT64_C(0xac006fcaa80bacc),
    UINT64_C(0xb1d9c60ed2002515), UINT64_C(0x610e7ed0af780b92), UINT64_C(0xf5bf446e80a9ce31),
    UINT64_C(0x441c011d3c20b54b), UINT64_C(0x77f76da1191596c3), UINT64_C(0x7a04d5429b6a42ea),
    UINT64_C(0xfa597e853daf41b9), UINT64_C(0x4c58ec27726b0b89), UINT64_C(0xed8eb16a030d43de),
    UINT64_C(0x65e1e5e1ec9dcf57), UINT64_C(0xb7a770c1697cff81), UINT64_C(0x1e6d918f9f6e2b22),
    UINT64_C(0x7c277a9ac64e82b7), UINT64_C(0x875e0c1da36cb47), UINT64_C(0xfdf5b7cb1e0210f0),
    UINT64_C(0x7e0c7e4d3a3787c8), UINT64_C(0xf043f5262b1c741f), UINT64_C(0x76df1b006d74d72d),
    UINT64_C(0x514df7338b45ba9), UINT64_C(0xaecf7c3e0a6b797a), UINT64_C(0x5e30b285ddeaac39),
    UINT64_C(0x15c78f7d605238a5), UINT64_C(0xe9d87842448496ab), UINT64_C(0xcfcf75d0d210acc1),
    UINT64_C(0x2948f2295c8c14e2), UINT64_C(0xe81fd76de8daf0cb), UINT64_C(0xd02d11e4a03be800),
    UINT64_C(0xc4df3518778d30c), UINT64_C(0x3482bc96965139cb), UINT64_C(0x56b6cf278a448bbc),
    UINT64_C(0xca898dfc85251da), UINT64_C(0x9082cad836e79b24), UINT64_C(0x2e7b9ed31a8e51a7),
    UINT64_C(0xdc7d318a43e1c802), UINT64_C(0x4750e523cbf8689d), UINT64_C(0x9887a072f0071b1a),
    UINT64_C(0x52090f87814bfdc1), UINT64_C(0x5bebf2196196bc6e), UINT64_C(0xe66736bef097efd),
    UINT64_C(0x1128f3b8ea87293a), UINT64_C(0x2998e4056addfcde), UINT64_C(0x55cc31b85d16c961),
    UINT64_C(0x87a434e12418f056), UINT64_C(0x2e94aaccdc9fe819), UINT64_C(0x94a486c1a56490c6),
    UINT64_C(0x1ff2385bde259ec8), UINT64_C(0xf6b0836a30f67b0d), UINT64_C(0x4cc65b006661cff),
    UINT64_C(0x467e6358d4230f5c), UINT64_C(0xce468c802dbed3d3), UINT64_C(0x7b984262f1920da6),
    UINT64_C(0x34d257421537479f), UINT64_C(0x5c8aa88c87bb8de1), UINT64_C(0x8efdb6a9b49fe806),
    UINT64_C(0xff7ebcad8c83949b), UINT64_C(0xbe82304943542850), UINT64_C(0x636fd7e05ade8e3f),
    UINT64_C(0x525acca17c1223be), UINT64_C(0x9ebfeeebc6dc968c), UINT64_C(0x5c9f10d8fedd9792),
    UINT64_C(0x99d09ce953f324b1), UINT64_C(0x19c445ab38834f5d), UINT64_C(0xfe55cd0b46719682),
    UINT64_C(0x8b602bf172b54776), UINT64_C(0x88b1002f83b2ccfc), UINT64_C(0x52b7c980f348aad5),
    UINT64_C(0x7ba049268d59219d), UINT64_C(0x9e0050bdbbd08086), UINT64_C(0x75b45f9386f8eb1a),
    UINT64_C(0xbe3ce1ead7d89420), UINT64_C(0xac9d84972fe2f404), UINT64_C(0x6646770a2034db94),
    UINT64_C(0x5b300cbfc47db5be), UINT64_C(0xdf2fa0a06b44119a), UINT64_C(0xcbaef22fbb3d8e3),
    UINT64_C(0xa331c8a9384401f1), UINT64_C(0xc7380dbfbae85c69), UINT64_C(0x8244e1462241c8d7),
    UINT64_C(0xe3b9df434f8a5da6), UINT64_C(0xc47788907b464344), UINT64_C(0xddaef68d919756b2),
    UINT64_C(0x983accd9dd56cf7c), UINT64_C(0x6d58fae3622b33), UINT64_C(0x2eee4850b56b1eef),
    UINT64_C(0xce26aaf43a53b5d8), UINT64_C(0x3e8eac67af0cbe37), UINT64_C(0xc46ab55db12afe96),
    UINT64_C(0xfccc51d96a0a9b37), UINT64_C(0xc76435e19b3001d9), UINT64_C(0x6f1a80a8c5528361),
    UINT64_C(0xf4de1edced738838), UINT64_C(0x416b93ae695ffcd2), UINT64_C(0xb0c5ad52ad6ada2a),
    UINT64_C(0xba54dd1d9d0cd6d0), UINT64_C(0x4c1d3f942c6edc1a), UINT64_C(0x425087a32e924700),
    UINT64_C(0x22d7ad26880b28f4), UINT64_C(0xa9fa01ef8dd1af5e), UINT64_C(0xacac10056343dcd6),
    UINT64_C(0xbb7fe74c2f34897e), UINT64_C(0x300007b850b3409a), UINT64_C(0xc506ecec8df83bb1),
    UINT64_C(0x93fed99d12014468), UINT64_C(0xd3c72bf988a30fba), UINT64_C(0x8e15accc1f4f329c),
    UINT64_C(0xea7d659ebcdea61b), UINT64_C(0xe1eb536159e1e8ed), UINT64_C(0xf93168797aa7342f),
    UINT64_C(0x7cb4101aa86609f1), UINT64_C(0x8452d6fb469bf0f6), UINT64_C(0xfa035844785cf270),
    UINT64_C(0xbd08939f8d18d602), UINT64_C(0x6d37fc421e58de4c), UINT64_C(0x90581fb50e935b54),
    UINT64_C(0xa55fb57b3726431e), UINT64_C(0x77a94ce69393b2f), UINT64_C(0x861174068d218828),
    UINT64_C(0x646f96796424c49b), UINT64_C(0xf888dfe867c241c9), UINT64_C(0xe12d4b9324f68b49),
    UINT64_C(0x9a6b62d8a571df20), UINT64_C(0x81b4b26d179483cb), UINT64_C(0x666f96329511fae2),
    UINT64_C(0xd281b3e4d53aa51f), UINT64_C(0x7f96a7657f3dbd16), UINT64_C(0xf167b4e0bdefdd4f),
    UINT64_C(0x69958465f366e401), UINT64_C(0x5aa368aba73bbec0), UINT64_C(0x121487097b240c21),
    UINT64_C(0x378c323318969006), UINT64_C(0xcb4d73cee1fe53d1), UINT64_C(0x5f50a80e130c4361),
    UINT64_C(0xd67f59517ef5212b), UINT64_C(0xeb4437434573eab0), UINT64_C(0x11570dfbd1ac6031),
    UINT64_C(0xf7d9b45b44dd9afd), UINT64_C(0xb8066add22067231), UINT64_C(0x15f92ad8f8a3f0b4),
    UINT64_C(0x9e0e4899e0ace2a2), UINT64_C(0xbdcd0aadfab38b80), UINT64_C(0x46506ae917020052),
    UINT64_C(0x5a059565352c4b5c), UINT64_C(0x49261531590bc3e2), UINT64_C(0x809f7521f66f9f5f),
    UINT64_C(0x2baef6bfc70a4a9b), UINT64_C(0xe7e6fa6509ed3561), UINT64_C(0x11370233984b230c),
    UINT64_C(0x2151659bd04cdc69), UINT64_C(0xbdb83c63f007d416), UINT64_C(0xcb35a1a85ca37ff0),
    UINT64_C(0xe1a04f1ccd2f1c8f), UINT64_C(0x238816ce15a26112), UINT64_C(0xe206a111095b177e),
    UINT64_C(0x3c10b6048a424149), UINT64_C(0xc6a3f56774752cfb), UINT64_C(0xbf16a37a47f1dbb8),
    UINT64_C(0x7c372f9ad31a3dfb), UINT64_C(0xf84b48f7864ac537), UINT64_C(0x4713409a6940d3d),
    UINT64_C(0x14db22d6174c7ae), UINT64_C(0xc73a1c438c213034), UINT64_C(0x18ac4ea5ffdd93ec),
    UINT64_C(0x724fc7576102783e), UINT64_C(0x9fe13fcc91c3e83f), UINT64_C(0x92a8c2c8f08f0bf5),
    UINT64_C(0xa72cf82ae255d7ec), UINT64_C(0x52025c23a460e204), UINT64_C(0x10ae542d7d5b0a44),
    UINT64_C(0xa85143109305aeda), UINT64_C(0x958315f5a14bbfe8), UINT64_C(0x3f361826385365fe),
    UINT64_C(0xc2b3a36b66d95040), UINT64_C(0x12c7b3347cf4eda2), UINT64_C(0xbdb9e57ca3d24f6a),
    UINT64_C(0x8a8246d7f345a763), UINT64_C(0x73bd2a6d98cfbb5f), UINT64_C(0x1dd8e85e86ed04db),
    UINT64_C(0x76f2da42c01f420b), UINT64_C(0x7ef0547364407bc7), UINT64_C(0x7e98ba7faff548f5),
    UINT64_C(0x6b7afbeefd30b64a), UINT64_C(0x67639eaeb2572f8), UINT64_C(0xb0cef632d70853ce),
    UINT64_C(0xd87f1f31e9989004), UINT64_C(0x94aa7236a26582c0), UINT64_C(0x4211b8e5b0c2c656),
    UINT64_C(0x5aaa79ba257414e), UINT64_C(0x672f841e0f09ab0), UINT64_C(0xa3c5f9bf3ec81c65),
    UINT64_C(0xa4a11bb60877b3a7), UINT64_C(0x244d11a62cd521a9), UINT64_C(0x464b19b7bff5c62c),
    UINT64_C(0x27f3eba79076657c), UINT64_C(0x483abf970c7581a9), UINT64_C(0x2ef108e0ae0b22f3),
    UINT64_C(0xd603f3665064bcd5), UINT64_C(0xcf4875a75bf5025e), UINT64_C(0xe05e91b162edc562),
    UINT64_C(0xb5e1fe7262bcd185), UINT64_C(0x1d526908b8105b19), UINT64_C(0xd11447e896bbb22),
    UINT64_C(0x647aaa492c2213f0), UINT64_C(0xf6c9f8c62e2fc14b), UINT64_C(0x90ca259abc4168c6),
    UINT64_C(0x3bb92762dd8e3461), UINT64_C(0x5c10b148f3deae70), UINT64_C(0x2044b536eabc433),
    UINT64_C(0x1e82790cfe63f18e), UINT64_C(0x2886b65aaa695ff1), UINT64_C(0x994fdf934627a4ed),
    UINT64_C(0xe9b4dec0872eb0b9), UINT64_C(0x4c0bec8d58f7a28f), UINT64_C(0xc30c4dedeaf9c5fe),
    UINT64_C(0x69f63538b65579cd), UINT64_C(0xd070605cadf933a1), UINT64_C(0x17e870583be9f6c),
    UINT64_C(0xe9442faab247b8a1), UINT64_C(0x54eeff9e540d3d68), UINT64_C(0x1f3edeabcae3be19),
    UINT64_C(0x95c528b07035311b), UINT64_C(0xb35d3ab796bcc0a7), UINT64_C(0xb4897d052106e16d),
    UINT64_C(0x85bbdf9b50a07f8c), UINT64_C(0x42632a3d6c49ffd7), UINT64_C(0xb7885e7c600720b8),
    UINT64_C(0x6fa47fdcdeb694ac), UINT64_C(0x384614f58ae0d179), UINT64_C(0x78fcba29bd124ab3),
    UINT64_C(0xbb113d9e748f12ea), UINT64_C(0xc3b013d0f38493fe), UINT64_C(0xa32cae9607baf718),
    UINT64_C(0x371da6c22095b3ba), UINT64_C(0x31c0abdb041909e), UINT64_C(0x11cc6dbe431a9e60),
    UINT64_C(0x7e9194765bf38f6e), UINT64_C(0xbe47f076462a4a33), UINT64_C(0x33b3c9df3041b830),
    UINT64_C(0x2653302e5053d70), UINT64_C(0x3c33e35bb8c6bfc9), UINT64_C(0xa72c4b409a021ee9),
    UINT64_C(0xe11b800d3f6527e4), UINT64_C(0x8fc1d44ab6dc37b5), UINT64_C(0x5d8606b5f580e474),
    UINT64_C(0xdf25754a87b5b0fa), UINT64_C(0xbaf50ce8bb692a5e), UINT64_C(0x27cc8b8fac61d9a),
    UINT64_C(0x7d25e062e3c6fe8a), UINT64_C(0xe08805bfe5bff503), UINT64_C(0x13271e6c6ff632f7),
    UINT64_C(0x55dca6c0232f76a5), UINT64_C(0x8957c32d701ef426), UINT64_C(0xee728bcba10a5178),
    UINT64_C(0x5ea60411b62c5173), UINT64_C(0x32865719a8afd30b), UINT64_C(0x867983288a826dce),
    UINT64_C(0xdf04e891c4a8fbe0), UINT64_C(0xbb6b6e1bebf56ad3), UINT64_C(0xa695b11471f1ff0),
    UINT64_C(0xd76c3389be15baf0), UINT64_C(0x18edb95be96c43e), UINT64_C(0xf2beaaf490794158),
    UINT64_C(0x87a7ebd1e0a1b12a), UINT64_C(0x1e4ef88d770ba95f), UINT64_C(0x8c33345cdc2ae9cb),
    UINT64_C(0xcecf127601cc8403), UINT64_C(0x687c012e1b39b80f), UINT64_C(0xfd90d0ad35c33ba4),
    UINT64_C(0xa3ef5a675c9661c2), UINT64_C(0x368fc88ee017429e), UINT64_C(0xb956970e2fdd23cc),
    UINT64_C(0xb80288bc5682e971), UINT64_C(0xe6e6d91e9ae86ebc), UINT64_C(0x564c83f8c9f1939),
    UINT64_C(0x551932a239560368), UINT64_C(0xe893752b049c28e2), UINT64_C(0xb03cee5a6a158c3),
    UINT64_C(0xe12d656b04964263), UINT64_C(0x4ed714576be5f7de), UINT64_C(0xd93006f8c2263c9e),
    UINT64_C(0xe073694ccacacb36), UINT64_C(0x2ff7a5b43ae118ab), UINT64_C(0x3cce53f1cd871236),
    UINT64_C(0xf156a39dc2aa6d52), UINT64_C(0x9cc5f271b198d76d), UINT64_C(0xbc615b6f81383d39),
    UINT64_C(0x67930af231f63950), UINT64_C(0xa77797c114caa2c9), UINT64_C(0x526e80ee27ac7e62),
    UINT64_C(0xe1e6e62658b28aec), UINT64_C(0x636178b0b3c9fef0), UINT64_C(0xaf7752e06d5f90be),
    UINT64_C(0x94ecaf18eece51cf), UINT64_C(0x2864d0edca806e1f), UINT64_C(0x17785b7799eb6df0),
    UINT64_C(0x26c3cc517386b779), UINT64_C(0x345ed9886417a48e), UINT64_C(0xe990b4e407d6ef31),
    UINT64_C(0xf456b7e2586abba), UINT64_C(0x239ca6a559c96e9a), UINT64_C(0xe327459ce2eb4206),
    UINT64_C(0x3a4c3313a002b90a), UINT64_C(0x3806b69b92222f1f), UINT64_C(0x5a2459ca6cf7ae70),
    UINT64_C(0x6789f69ca85217ee), UINT64_C(0x5f232b5ee3dc85ac), UINT64_C(0x660e3ec548e9e516),
    UINT64_C(0x124b4e473197eb31), UINT64_C(0x10a0cb13aafcca23), UINT64_C(0x7bd63ba48213224f),
    UINT64_C(0x34739f16cd7d9d89), UINT64_C(0x6daab4267ca080b5), UINT64_C(0x772086ff40e19f45),
    UINT64_C(0x43caa56118c61b42), UINT64_C(0xba3d4a8dbf365f1), UINT64_C(0xa0db435ee760ad97),
    UINT64_C(0xfd6f30d56916c59b), UINT64_C(0xab34cb5dafe12f5d), UINT64_C(0x7fc2eec2370e96bc),
    UINT64_C(0xa75c742ca47818f1), UINT64_C(0xe400359faed247be), UINT64_C(0xd0f355731dfbea09),
    UINT64_C(0xbb5caa0621b48efd), UINT64_C(0x10cb299b17c1a339), UINT64_C(0xb5efc708da66ddb2),
    UINT64_C(0x36af5a8e84f2840a), UINT64_C(0x228ac067a2e867be), UINT64_C(0xf7f663afd1ab5517),
    UINT64_C(0xeece1231eb7df71f), UINT64_C(0x3ee481655b4e5368), UINT64_C(0xeebb5062116fe5ff),
    UINT64_C(0xc8245b87540821d7), UINT64_C(0xcf9357e8a421bd11), UINT64_C(0x95b697f7fef9768c),
    UINT64_C(0xc2ef6a01be3e92d1), UINT64_C(0x1bce9c27282bd5dd), UINT64_C(0xf7e488f3adda0568),
    UINT64_C(0xd4f15fdb1af9bb8b), UINT64_C(0x8c490ade4da846ef), UINT64_C(0x76229da17f0b825e),
    UINT64_C(0xc8b812082a6711c6), UINT64_C(0x511f5e23b4c523aa), UINT64_C(0x8a8d05e1cfeb0f38),
    UINT64_C(0x9c1268e40ea20b45), UINT64_C(0xfbeb5f46c52dc97b), UINT64_C(0xfda353eff9612327),
    UINT64_C(0xe3a773fcdbc3ab23), UINT64_C(0xe750efd0c7192fdc), UINT64_C(0xe52341f753a41f76),
    UINT64_C(0x725fc915e8d6043f), UINT64_C(0xf921d5b5ef360868), UINT64_C(0xafa3e4e810996388),
    UINT64_C(0x5f3d5087aa01c563), UINT64_C(0x94327ed0eb5c2c53), UINT64_C(0xb7c9b4a95170c380),
    UINT64_C(0x335ec2b8206f5739), UINT64_C(0x3b8efe7ed915a37f), UINT64_C(0x3c509bc9fcf38bbe),
    UINT64_C(0xfa1b35908948f1d5), UINT64_C(0x2f06ffb36beb1ee), UINT64_C(0xe3c5636322d226),
    UINT64_C(0x955db5c5dc0ecaf4), UINT64_C(0x605272c6aae511d8), UINT64_C(0xc9eb4fb588fa9a70),
    UINT64_C(0xbead5925acdb9de5), UINT64_C(0x4828967bd9559c9f), UINT64_C(0xe2c58104698a7181),
    UINT64_C(0x5c67fd06bc50fa0e), UINT64_C(0xc6012bdb92cb6dca), UINT64_C(0x752989193cd135b0),
    UINT64_C(0x7fc39b26b09153de), UINT64_C(0x5ba7c222ded38af4), UINT64_C(0xd026ab98d5a615a6),
    UINT64_C(0x245c59a18131d9bb), UINT64_C(0xd53f5c7a3e6fced), UINT64_C(0xe8cbbdd5f45fbdeb),
    UINT64_C(0xf85c01df13339a70), UINT64_C(0xff71880142ceb81), UINT64_C(0x4c4e8774bd70437a),
    UINT64_C(0x5fb32891ba0bda6a), UINT64_C(0x1cdbebd2f18bd26e), UINT64_C(0x2f9526f103a9d522),
    UINT64_C(0xd4f8e3b4c72dfe67), UINT64_C(0xc416b0f690e19fdf), UINT64_C(0x18b9098d4c13bd35),
    UINT64_C(0xac11118a15b8cb9e), UINT64_C(0xf598a318f0062841), UINT64_C(0xbfe0602f89f356f4),
    UINT64_C(0x7ae3637e30177a0c), UINT64_C(0x3409774761136537), UINT64_C(0x97e5443f23885e5f),
    UINT64_C(0xf72f8f99e8433aab), UINT64_C(0xbd00b154e4d4e604), UINT64_C(0xd0b35e6ae5e173ff),
    UINT64_C(0x57b2a0489164722d), UINT64_C(0x3e3c665b88761ec8), UINT64_C(0x6bdd13973da83832),
    UINT64_C(0x3c8b1a1e73dafe3b), UINT64_C(0xba3a80a7b1fd2b0b), UINT64_C(0x9b3ad3965bec33e8),
    UINT64_C(0xb3868d6179743fb3), UINT64_C(0xcfd169fcfdb462fa), UINT64_C(0xd3b499d79ce0a6af),
    UINT64_C(0x55dc1cf1e42d3ff8), UINT64_C(0x4fb9e6cc6c3e1b2), UINT64_C(0x47e6961d6f69a474),
    UINT64_C(0x8cd1214550ca4247), UINT64_C(0xba1aa47ae7dd30aa), UINT64_C(0x2f81ddf1e58fee24),
    UINT64_C(0x3452936eec9b0e8), UINT64_C(0x8bdc3b81243aea96), UINT64_C(0x9a2919af15c3d0e5),
    UINT64_C(0x9ea640ec10948361), UINT64_C(0x5ac86d5b6e0bcccf), UINT64_C(0x97e15ba2157f2db3),
    UINT64_C(0xbda2fc8f8e28ca9c), UINT64_C(0x5d050da437b9f454), UINT64_C(0x3d57eb572379d72e),
    UINT64_C(0xe9b5eba2fb5ee997), UINT64_C(0x1648ca2e11538ca), UINT64_C(0x32bb76f6f6327974),
    UINT64_C(0x338f14b8ff3f4bb7), UINT64_C(0x1fe054b366b4be7a), UINT64_C(0x3f25a9de84a37a1e),
    UINT64_C(0xf39ef1ad78d75cd9), UINT64_C(0xd7b58f495062c1b5), UINT64_C(0x6f74f9a9ff563436),
    UINT64_C(0xf718ff29e8af51e7), UINT64_C(0x5234d31315e97fec), UINT64_C(0xb6a8e2b1292f1c0a),
    UINT64_C(0xb293ae0b3893d123), UINT64_C(0xf7b75783b15ee71c), UINT64_C(0x5aa3c61442a9468b),
    UINT64_C(0xd686123cdb15d744), UINT64_C(0x8c616891a7ab4116), UINT64_C(0x6fcd72c8a4e6a459),
    UINT64_C(0xac21911077e5fad7), UINT64_C(0xfb6a20e7704fa46b), UINT64_C(0x1b73bdceb1876262),
    UINT64_C(0x2b0d79f012af4ee9), UINT64_C(0x8bcf3b0bd46e1d07), UINT64_C(0x17d6af9de45d152f),
    UINT64_C(0x735204616d736451), UINT64_C(0x43cbbd9756b0bf5a), UINT64_C(0xb0833a5bd5999b9d),
    UINT64_C(0x702614f0eb72e398), UINT64_C(0xd56799971b4e598e), UINT64_C(0xf499ef1f06fe4b1d),
    UINT64_C(0x3978d3aefcb267c5), UINT64_C(0xb582b557235786d0), UINT64_C(0x32b3b2ca1715cb07),
    UINT64_C(0x4c3de6a28480241d), UINT64_C(0x63b5ffedcb571ecd), UINT64_C(0xeaf53900ed2fe9a9),
    UINT64_C(0xff0eb56759ad2877), UINT64_C(0x6f4546429865c754), UINT64_C(0xe6fe701a236e9a84),
    UINT64_C(0xc586ef1606e40fc3), UINT64_C(0x3f62b6e024bafad9), UINT64_C(0xc8b42bd264da906a),
    UINT64_C(0xc98e1eb4da3276a0), UINT64_C(0x30d0e5fc06cbf852), UINT64_C(0x3316f73cad3d97f9),
    UINT64_C(0x52bf3bb51f137455), UINT64_C(0x953eafeb09954e7c), UINT64_C(0xa721dfeddd732411),
    UINT64_C(0xb4929821141d4579), UINT64_C(0x3411321caa3bd435), UINT64_C(0xafb355aa17fa6015),
    UINT64_C(0xb4e7ef4a18e42f0e), UINT64_C(0x6a00f24e907a544b), UINT64_C(0xa7520dcb313da210),
    UINT64_C(0xfe939b7511e4994b), UINT64_C(0x918b6ba6bc275d70), UINT64_C(0xd3e5e0fc644be892),
    UINT64_C(0x707a9816fdaf6c42), UINT64_C(0x60145567f15c13fe), UINT64_C(0x4818ebaae130a54a),
    UINT64_C(0x68b4fb906e77de04), UINT64_C(0x7992bcf0f06dbb97), UINT64_C(0x896e6a13c417c01d),
    UINT64_C(0x8d96332cb956be01), UINT64_C(0x902fc93a413aa2b9), UINT64_C(0x99a4d915fc98c8a5),
    UINT64_C(0x52c29407565f1137), UINT64_C(0x4072690f21e4f281), UINT64_C(0xb9a67c2a40c251f8),
    UINT64_C(0x88cd5d87a2da44be), UINT64_C(0x437deb96e09b5423), UINT64_C(0x150467db64287dc1),
    UINT64_C(0xe161debbcdabb839), UINT64_C(0xa79e9742f1839a3e), UINT64_C(0xbb8dd3c2652d202b),
    UINT64_C(0x7b3e67f7e9f97d96), UINT64_C(0x3e6775b8519cce2c), UINT64_C(0xfc9af71fae13d863),
    UINT64_C(0x774a4a6f47c1605c), UINT64_C(0x46ba42452fd205e8), UINT64_C(0xa06feea4d3fd524d),
    UINT64_C(0x1e7246416de1acc2), UINT64_C(0xf53816f1334e2b42), UINT64_C(0x49e5918e922f0024),
    UINT64_C(0x439530b665c7322d), UINT64_C(0xcf12cc01b3c1b3fb), UINT64_C(0xc70b01860172f685),
    UINT64_C(0xb915ee221b58391d), UINT64_C(0x9afdf03ba317db24), UINT64_C(0x87dec65917b8ffc4),
    UINT64_C(0x7f46597be4d3d050), UINT64_C(0x80a1c1ed006500e7), UINT64_C(0x52cb8ac6c2babcc1),
    UINT64_C(0x4748d448fe81ae8d), UINT64_C(0x5844f03f80f1a711), UINT64_C(0x3db784b2f8df4ac4),
    UINT64_C(0xad918f122df1fe36), UINT64_C(0xe40f25b9f33cc7c0), UINT64_C(0x4700d0e73b5e5555),
    UINT64_C(0x5c28fa08b03326f9), UINT64_C(0x56dab1c8321a518c), UINT64_C(0xfd4439a68bce226f),
    UINT64_C(0xe0b30d194facb9fa), UINT64_C(0xb5052f307583571b), UINT64_C(0x1442641012afd476),
    UINT64_C(0xd02e417203fe624a), UINT64_C(0xfc394f65531c92e6), UINT64_C(0x16d4bf5ad4bc0b52),
    UINT64_C(0x120ad0bf5f8b8a84), UINT64_C(0xbfa00f36866f3ede), UINT64_C(0xa8c6064ec30ebc2c),
    UINT64_C(0xc39e40b823001e3b), UINT64_C(0x9614f7cde7b1cbab), UINT64_C(0xcd4420c704a56284),
    UINT64_C(0x8446a8f316857a19), UINT64_C(0x519b93b1e6f706cb), UINT64_C(0x3805e5b80863b664),
    UINT64_C(0x8be7ac6b3cabdb53), UINT64_C(0x9f7d70505dfeff91), UINT64_C(0x7dea8bd095896206),
    UINT64_C(0x28005a3b410e3c4e), UINT64_C(0x24a4f0e9bc603ebf), UINT64_C(0xcc4fd5ae4aec15d2),
    UINT64_C(0x4dc253f80f96641d), UINT64_C(0xea723ad1fbc82439), UINT64_C(0xc726868bf896e9fd),
    UINT64_C(0xd97c913c511c33ff), UINT64_C(0x8a3fa8e2e2114231), UINT64_C(0x2a6c0e5608445b3e),
    UINT64_C(0x2c4cd884f8d098d3), UINT64_C(0x7bf51faf2fea77d4), UINT64_C(0x709f208a7b1c4f71),
    UINT64_C(0x5b9e4843f45aac50), UINT64_C(0xc31e042e91eaaad0), UINT64_C(0x6e8c0b345a54eea0),
    UINT64_C(0xf0437b94962c7a57), UINT64_C(0xe4531ce8fe1d348b), UINT64_C(0xe1489378e3786432),
    UINT64_C(0xd5e19c4a3f510d38), UINT64_C(0x4df3f016ce348b00), UINT64_C(0xb805b445735e843c),
    UINT64_C(0x2a8e890d97379134), UINT64_C(0xebc7c10c52ab9f87), UINT64_C(0xcbb5e1ecb80a92b6),
    UINT64_C(0xd6ada2d9dc2c4efe), UINT64_C(0xfccf504eae8cc7bd), UINT64_C(0x650115acb2418a74),
    UINT64_C(0x8dd90e06c52bd80c), UINT64_C(0xd0f32176c5e14cc7), UINT64_C(0xd2f0128a3520dcd4),
    UINT64_C(0x5f4bc5e36694dd8a), UINT64_C(0xd961103dcccfa31e), UINT64_C(0x9a46ab4139e8c588),
    UINT64_C(0xfbf564a382bc2331), UINT64_C(0xb6f6796ba40e3353), UINT64_C(0xa0430d89e34544e),
    UINT64_C(0x9afae55d366eb139), UINT64_C(0x68984741464ce735), UINT64_C(0xc3b6cf016d481d13),
    UINT64_C(0x825a9d9c9fc88eb), UINT64_C(0x68e5ab2ad6b54ccf), UINT64_C(0xa4d559a591e1aee1),
    UINT64_C(0xc70f645c4aaaa682), UINT64_C(0xced7e206f479601f), UINT64_C(0x182f8f4cc10b17d0),
    UINT64_C(0x8799a4dafa4c5b1c), UINT64_C(0x829ecfa45a00ec0c), UINT64_C(0x56a2bd9b3cdbbbdd),
    UINT64_C(0x74acb459e4097559), UINT64_C(0xdec076f353e4b713), UINT64_C(0xe94c515f203c07c2),
    UINT64_C(0x565a6e5181e931dc), UINT64_C(0x65dcc5481c15de4c), UINT64_C(0x5f3fdd9b70814b24),
    UINT64_C(0xf3892c312698e595), UINT64_C(0x7249f0d56ad63c8f), UINT64_C(0x3c622770abb215fd),
    UINT64_C(0x98f6135732b71a41), UINT64_C(0x98813f21cee9e4e8), UINT64_C(0x4a0369c357e9b4fa),
    UINT64_C(0xb6c1ebc8d92bc818), UINT64_C(0x4f187a01330809b6), UINT64_C(0x278588aa12c81920),
    UINT64_C(0x1c0d65f2f1fa9b4c), UINT64_C(0xaef49753ff5d3dd4), UINT64_C(0x7e01382969e8605b),
    UINT64_C(0x97fc8b736758327b), UINT64_C(0x3ea7046f5e1324db), UINT64_C(0x672fa022205f7643),
    UINT64_C(0x45e61aca51de736d), UINT64_C(0xde4381dcd308d964), UINT64_C(0x214624e6647c6900),
    UINT64_C(0x7a74e66f813defdd), UINT64_C(0xdedd8b71e11bbdf5), UINT64_C(0x5647ae383024c489),
    UINT64_C(0xcc23b819b63fd12b), UINT64_C(0x36f8cd21531e026), UINT64_C(0x68a42fa5a37d3cd0),
    UINT64_C(0x3f3add69705918ce), UINT64_C(0x5bac481497ca64f5), UINT64_C(0x545b24e885e516ef),
    UINT64_C(0xce58c3d17e5d7499), UINT64_C(0x66e42575e7fbac19), UINT64_C(0xf9bdf452c3341f44),
    UINT64_C(0x3f57ea6b8dabf70), UINT64_C(0xad9e1ba25fd104c3), UINT64_C(0x7f94fc6514ff78b9),
    UINT64_C(0x5384a3a693b0b97a), UINT64_C(0x4a242cf2f6301f22), UINT64_C(0x1143421e29e3ed87),
    UINT64_C(0xf77fedf15df22645), UINT64_C(0x6f16dc7958c979d1), UINT64_C(0xe4050f1cf1c367ca),
    UINT64_C(0x9bc85a9bc90fbc7d), UINT64_C(0xa373c4a2e1a11032), UINT64_C(0xb64232b7ad0393a9),
    UINT64_C(0xf5577eb0167dad29), UINT64_C(0x1604f30194b78ab2), UINT64_C(0xbaa94afe829348b),
    UINT64_C(0x77fbd8dd41654342), UINT64_C(0xa2f7932c68af43ee), UINT64_C(0x5502468e703d00bd),
    UINT64_C(0xe5dc978f2fb061f5), UINT64_C(0xc9a1904a28c815ad), UINT64_C(0xd3af538d470c56a4),
    UINT64_C(0x159abc5f193d8ced), UINT64_C(0x2a37245f20108ef3), UINT64_C(0xfa17081e223f7178),
    UINT64_C(0x5c18acf88e2f7d90), UINT64_C(0xfdbf33d777be32cd), UINT64_C(0xa085cd7d2eb5ee9),
    UINT64_C(0x2d702cfbb3201115), UINT64_C(0xb6e0ebdb85c88ce8), UINT64_C(0x23a3ce3c1e01d617),
    UINT64_C(0x3041618e567333ac), UINT64_C(0x9dd0fd8f157edb6b), UINT64_C(0x516ff3a36fa6110c),
    UINT64_C(0x74fb1eb1fb93561f), UINT64_C(0x6c0c90478457522b), UINT64_C(0xcfd321046bb8bdc6),
    UINT64_C(0x2d6884a2cc80ad57), UINT64_C(0x7c27fc3586a9b637), UINT64_C(0x3461baedadf4e8cd),
    UINT64_C(0x1d56251a617242f0), UINT64_C(0x892c81a321175ec1), UINT64_C(0x9159a505ee018109),
    UINT64_C(0xc70130532d8be316), UINT64_C(0x76060c21426fa2e5), UINT64_C(0x74d2dfc6b6f0f22),
    UINT64_C(0x9725fc64ca01a671), UINT64_C(0x3f6679b92770bd8e), UINT64_C(0x8fe6604fd7c9b3fe),
    UINT64_C(0x71d530cc73204349), UINT64_C(0xc9df473d94a0679c), UINT64_C(0xc572f0014261e031),
    UINT64_C(0x9786b71f22f135fe), UINT64_C(0xed6505fa6b64e56f), UINT64_C(0xe2fb48e905219c46),
    UINT64_C(0xdbec45bedf53d71), UINT64_C(0xd7d782f2c589f406), UINT64_C(0x6513c8a446cd7f4),
    UINT64_C(0x158c423b906d52a6), UINT64_C(0x71503261c423866c), UINT64_C(0x4b96f57093c148ee),
    UINT64_C(0x5daf9cc7239a8523), UINT64_C(0x611b597695ac4b8b), UINT64_C(0xde3981db724bf7f6),
    UINT64_C(0x7e7d0f7867afc443), UINT64_C(0x3d1ab80c8ce59954), UINT64_C(0x742c5a9478222ac0),
    UINT64_C(0x3ddacbf894f878dd), UINT64_C(0xfc085117e7d54a99), UINT64_C(0xfb0f1dfa21e38ec2),
    UINT64_C(0x1c7b59cb16f4ff7f), UINT64_C(0x988752397ea888fe), UINT64_C(0x705d270cb10dc889),
    UINT64_C(0xd7c89ba1e7d1cefd), UINT64_C(0xcb33553a9a91e03d), UINT64_C(0xa01caaff59f01e54),
    UINT64_C(0x4a71c141de07def7), UINT64_C(0xe1616a4034d467d1), UINT64_C(0x6f395ab2e8ba8817),
    UINT64_C(0xf781ea64e45869ab), UINT64_C(0x8b9513bb7134f484), UINT64_C(0xb0ec9035948c135),
    UINT64_C(0xaee219539a990127), UINT64_C(0x9d15ba0eb185dda1), UINT64_C(0xd87bc2fb2c7d6802),
    UINT64_C(0x5a480307a82d7f8), UINT64_C(0x7b591ce4e7e11ec3), UINT64_C(0x14d4cc22a0e15fdb),
    UINT64_C(0xf2d4213576def955), UINT64_C(0xd56d69e4117a5f59), UINT64_C(0xcae6008a01286e97),
    UINT64_C(0x716a0a282dab13b0), UINT64_C(0xc821da99b3a8d2d0), UINT64_C(0x6898b66239c305e6),
    UINT64_C(0xe42d3394c8b61142), UINT64_C(0x54c1d2b253b16712), UINT64_C(0x3cec3953a01f4be6),
    UINT64_C(0x5bd1e3036951b85e), UINT64_C(0x1a73f1fb164d79a4), UINT64_C(0x6e77abd39fb22bc3),
    UINT64_C(0x8ae4c181b3d18dfd), UINT64_C(0xdd4226f5a6a14ed1), UINT64_C(0x620e111feb4e1d92),
    UINT64_C(0xffce6e59edca4fe8), UINT64_C(0x39f5fc053d0a717d), UINT64_C(0xef8fa78cd91aff44),
    UINT64_C(0x6f3f9749bdc03be7), UINT64_C(0x171545f8b8596075), UINT64_C(0xbe31a73e2af132ce),
    UINT64_C(0x5b4e174123884e1d), UINT64_C(0x4373357ea9fa75f0), UINT64_C(0x8dba2731bc06f49e),
    UINT64_C(0xa09aebc877fa6de8), UINT64_C(0xd4974e518293e18c), UINT64_C(0x1e4cfc5331ec0e8f),
    UINT64_C(0x80b4258325d40b1e), UINT64_C(0x5cfb73a2a85f7588), UINT64_C(0xe553efd204c0e00b),
    UINT64_C(0xdaa6750e9a48ac39), UINT64_C(0xf20936b00abda06a), UINT64_C(0xbfd3c7e4bf85771c),
    UINT64_C(0x3086643551138f2b), UINT64_C(0x1176d8e6108a36ba), UINT64_C(0xd78b3b400d4d4b66),
    UINT64_C(0x99ddd9bd956dbff1), UINT64_C(0x91dfe72822f08e5f), UINT64_C(0x7fd8cfe6a081ac4e),
    UINT64_C(0x8ebb278ed75285c2), UINT64_C(0x2335fe00ef457ac0), UINT64_C(0xe9d79c50f058191a),
    UINT64_C(0x6749c3b05d3183f8), UINT64_C(0x5edc2708dbfeb1ec), UINT64_C(0x2c18f93621275986),
    UINT64_C(0x3a093e1f0703389f), UINT64_C(0xdf065e4a3ef60f44), UINT64_C(0x6860e4df87e7c458),
    UINT64_C(0xdb22d96e8bfe4c7d), UINT64_C(0xab58b9105ca7d866), UINT64_C(0x582967e23adb3b34),
    UINT64_C(0x89ae4447cceac0bc), UINT64_C(0x919c667c7bf56af5), UINT64_C(0x9aec17b160f5dcd7),
    UINT64_C(0xec697b9fddcaadbc), UINT64_C(0xb98f341463467f5), UINT64_C(0xb187f1f7a967132f),
    UINT64_C(0xe8cb5eef9c053df7), UINT64_C(0x8de25b37b300ea6f), UINT64_C(0xdb03fa92c849cffb),
    UINT64_C(0x242e43a7e84169bb), UINT64_C(0xe4fa51f4dd6f958e), UINT64_C(0x6925a77ff4445a8d),
    UINT64_C(0xe6e72a50e90d8949), UINT64_C(0xc66648e32b1f6390), UINT64_C(0x699e4d2945c1dd53),
    UINT64_C(0xcadc5898231debb5), UINT64_C(0xdf49fcc7a77f00e0), UINT64_C(0x93057bbfa73e5a0e),
    UINT64_C(0x2f8b7ecd027a4cd1), UINT64_C(0x114734b3c614011a), UINT64_C(0xe7a01db767677c68),
    UINT64_C(0x89d9be5e7e273f4f), UINT64_C(0x4add4a2e649d4e57), UINT64_C(0xcd53a2b01917526e),
    UINT64_C(0xc526233020b44ac4), UINT64_C(0x4028746abaa2c31d), UINT64_C(0x5131839064291d4c),
    UINT64_C(0xbf48f151ee5ad909), UINT64_C(0xcce57f597b185681), UINT64_C(0x7c3ac1b04854d442),
    UINT64_C(0xc19972d0b611c24b), UINT64_C(0x1d468e6560a8f351), UINT64_C(0xeb7580697bcf6421),
    UINT64_C(0xec9dd0ee88fbc491), UINT64_C(0x5b59d2bf956c2e32), UINT64_C(0x73dc6864dcddf94e),
    UINT64_C(0xfd5e2321bcee7665), UINT64_C(0xa7b4f8ef5e9a06c4), UINT64_C(0x174e8f82d8d38a9b),
    UINT64_C(0x2e97c600e7de1391), UINT64_C(0xc5709850a1c175dd), UINT64_C(0x969041a032ae5035),
    UINT64_C(0xcbfd533b76a2086b), UINT64_C(0xd6bba71bd7c2e8fe), UINT64_C(0xb2d58ee6099dfb67),
    UINT64_C(0x3a8b342d064a85d9), UINT64_C(0x671ed8fc3b922bf8), UINT64_C(0xe4d8c0a04c29b133),
    UINT64_C(0x87eb12393b6e99c4), UINT64_C(0xaff3974c8793beba), UINT64_C(0x37494052c18df9b),
    UINT64_C(0xc5c3a29391007139), UINT64_C(0x6a77234fe37a0b95), UINT64_C(0x2c29a21b661c96b),
    UINT64_C(0x184de7d7cc5f4394), UINT64_C(0xb5551b5c4536e142), UINT64_C(0x2e89b212d34aa60a),
    UINT64_C(0x14a96feaf50051d5), UINT64_C(0x4e21ef740d12bb0b), UINT64_C(0xc522f02060b9677e),
    UINT64_C(0x8b12e4672df7731d), UINT64_C(0x39f803827b326d31), UINT64_C(0x7fd11ad51fb747d2),
    UINT64_C(0xab50f9593033762b), UINT64_C(0x2a7e711bfbefaf5a), UINT64_C(0xc73932783fef2bbf),
    UINT64_C(0xe29fa2440df6f9be), UINT64_C(0x9092757b71efd215), UINT64_C(0xee60e3114f3d6fd9),
    UINT64_C(0x338542d40acfb78b), UINT64_C(0x1b9733b1f0df9d4), UINT64_C(0x8cc2c5f3a2b5e4f3),
    UINT64_C(0x43053bfa3a304fd4), UINT64_C(0x8e87665c0a9f1aa7), UINT64_C(0x87f29ecd73dc965),
    UINT64_C(0x15ace4553e9023db), UINT64_C(0x2370e3092bce28b4), UINT64_C(0xf9723442b6b1e84a),
    UINT64_C(0x7a46d9c066d41870), UINT64_C(0xa50c20b14787ba09), UINT64_C(0x185e7e51e3d44635),
    UINT64_C(0xb3b3e08031e2d8dc), UINT64_C(0xbed1e558a179e9d9), UINT64_C(0x2daa3f7974a76781),
    UINT64_C(0x4372baf23a40864f), UINT64_C(0x46900c544fe75cb5), UINT64_C(0x5e179922774856f),
    UINT64_C(0x6e52fb056c1bf55f), UINT64_C(0xaeda4225e4f19e16), UINT64_C(0x70f4728aaf5ccb26),
    UINT64_C(0x5d2118d1b2947f22), UINT64_C(0xc827ea16281d6fb9), UINT64_C(0x8412328d8cf0eabd),
    UINT64_C(0x45ee9fb203ef9dcf), UINT64_C(0x143fe1f171684349), UINT64_C(0x36b4722e32e19b97),
    UINT64_C(0xdc05922790980aff), UINT64_C(0x175c9c889e13d674), UINT64_C(0xa7de5b226e6bfdb1),
    UINT64_C(0x5ea5b7b2bedb4b46), UINT64_C(0xd5570191d34a6e44), UINT64_C(0xfcf60d2ea24ff7e6),
    UINT64_C(0xc7ca306785c9a2db), UINT64_C(0xd6ae51526be8606f), UINT64_C(0x9dbcae6e14c651d),
    UINT64_C(0xc9536e239bc32f96), UINT64_C(0xa90535a934521b03), UINT64_C(0xf39c526c878756ff),
    UINT64_C(0x383172ec8aedf03c), UINT64_C(0x20a8075eefe0c034), UINT64_C(0x6068147f93102016),
    UINT64_C(0x12c5f65494d12576), UINT64_C(0xefb071a7c9bc6b91), UINT64_C(0x7c2da0c56e23ea95),
    UINT64_C(0xf4fd45b6d4a1dd5d), UINT64_C(0x3e7ad9b69122b13c), UINT64_C(0x342ca118e6f57a48),
    UINT64_C(0x1c2e94a706f8288f), UINT64_C(0xe8f65264ff112c32), UINT64_C(0x8a9c736d7b971fb2),
    UINT64_C(0xa4f194707b75080d), UINT64_C(0xfc3f2c5a8839c59b), UINT64_C(0x1d6c777e5aeb49c2),
    UINT64_C(0xf3db034dda1addfe), UINT64_C(0xd76fee5a5535affc), UINT64_C(0x853ac70b92251fd),
    UINT64_C(0x9894344f3a29467a), UINT64_C(0xde81e949c51eba6d), UINT64_C(0xdaea066ba5e5c2f2),
    UINT64_C(0x3fc8a61408c8c7b3), UINT64_C(0x7adff88f06d0de9f), UINT64_C(0xbbc11cf53b75ce0a),
    UINT64_C(0x9fbb7accfbbc87d5), UINT64_C(0xa1458e267badfde2), UINT64_C(0x2f5fad1e6ee7c983),
    UINT64_C(0xeb0f9d7cb41328f5), UINT64_C(0x9ba68b441d78d5f7), UINT64_C(0xa06b3b9e35bc726f),
    UINT64_C(0xa2550255593e1ff1), UINT64_C(0x552dd43ddfbec115), UINT64_C(0x2c48a7abbba8f046),
    UINT64_C(0xd4fc56a3ad0bf133), UINT64_C(0x62f21cefba04b5d1), UINT64_C(0x9a442707224c7352),
    UINT64_C(0xbf07966c33c6171f), UINT64_C(0xdb7ba8911e0816b0), UINT64_C(0x306fea59033745a9),
    UINT64_C(0x2aacf7e0c0a78f67), UINT64_C(0xb5aa3883ad251bf9), UINT64_C(0x345aede926bd7086),
    UINT64_C(0xdc1de17d98119f10), UINT64_C(0x74353c5d488c36a6), UINT64_C(0x14aaf33a3d8e23df),
    UINT64_C(0x31e075c078baf593), UINT64_C(0xf7ca03a46d1ca3c), UINT64_C(0x99c5e3ac47b660c7),
    UINT64_C(0x70d0241388fe2e59), UINT64_C(0x2e9a6be12a7ec005), UINT64_C(0xac449695241fbd6f),
    UINT64_C(0x67c9b170081c1223), UINT64_C(0x16868f21b56aac6f), UINT64_C(0x34bd8fa3f8bcb721),
    UINT64_C(0x6b6bd33b6691c76), UINT64_C(0x6c924766381a7973), UINT64_C(0x6a12444ca54078db),
    UINT64_C(0xd02e91a96d1051cc), UINT64_C(0x77379c00b33d3f8), UINT64_C(0x421883c67064e409),
    UINT64_C(0x2d0873d76c29c8f6), UINT64_C(0xbfa433a3d274c0c8), UINT64_C(0x56dc778f23a5891e),
    UINT64_C(0xd663bf6535e2de04), UINT64_C(0x488fdb485db517ce), UINT64_C(0xbba55e19b226c2),
    UINT64_C(0xedbbeee78a058fb6), UINT64_C(0xb9d19ddcfb09121a), UINT64_C(0xa41bb45bd34dddce),
    UINT64_C(0x2dbc80b900964bc4), UINT64_C(0x4ed9137d1d6cb654), UINT64_C(0x1b9016db483d01c5),
    UINT64_C(0x5fc501bc6528e22e), UINT64_C(0xb2d2f8816cad646b), UINT64_C(0x5e76fb2f286bad39),
    UINT64_C(0xbad9efe39dcad1e2), UINT64_C(0x60e75190edc7e904), UINT64_C(0x6a6f063e0fecb5a5),
    UINT64_C(0x5150ed85aed8acc3), UINT64_C(0xb56ccfbc6d20af6c), UINT64_C(0x7e0d1e982c69dbfa),
    UINT64_C(0xabf5628a7c7e10a9), UINT64_C(0x1d2164197408a2ab), UINT64_C(0xae55d5185928916a),
    UINT64_C(0xdf75684af3165eea), UINT64_C(0x538364d5d84eef59), UINT64_C(0xb54e201570563b1a),
    UINT64_C(0x74d9bba76b4cefff), UINT64_C(0xfcbecbd87a0682dc), UINT64_C(0xe00a402f193116c),
    UINT64_C(0x65f68985849fc416), UINT64_C(0x3c03a934cdbaa73c), UINT64_C(0x112f311bbfcb6647),
    UINT64_C(0x69c11340de4e93cd), UINT64_C(0xbd2458b966db537b), UINT64_C(0xf974b018885b07e7),
    UINT64_C(0x5db145a570c8d332), UINT64_C(0x30fdd0d1549b837b), UINT64_C(0x3e5c1d73512358b4),
    UINT64_C(0xcb5742b230bb99c9), UINT64_C(0x4a2e2fa83c2d031a), UINT64_C(0x371bc92bfb9878b8),
    UINT64_C(0x1ea71f9c8275656c), UINT64_C(0x14f794a21c0300a1), UINT64_C(0x8eae79826ea54e5),
    UINT64_C(0xcf5854e5171a54c6), UINT64_C(0x280afbb3b7ba3886), UINT64_C(0x8803a3e368934a8),
    UINT64_C(0xf980df6531f671ab), UINT64_C(0x90894aea1a724791), UINT64_C(0x545b66a98d1da350),
    UINT64_C(0x9df4fbbf411353a5), UINT64_C(0x1552743ca398088a), UINT64_C(0xd1c14cdeb82d5717),
    UINT64_C(0xb28d3afdf5c5ec83), UINT64_C(0x8d6af6c191049fad), UINT64_C(0x417964ffffbe1e1a),
    UINT64_C(0xbace9eeaf51c790a), UINT64_C(0x42022236b20f2979), UINT64_C(0x6b05b729765d3801),
    UINT64_C(0xbe0ee2006d6de3e7), UINT64_C(0xb96ed5011e01af3a), UINT64_C(0xef8762ece0edbc62),
    UINT64_C(0x33449828852773fb), UINT64_C(0x2c9b90f3c3ae3885), UINT64_C(0xd8191812731e56b2),
    UINT64_C(0x205d7e95736831f0), UINT64_C(0xc3818d48d641c15d), UINT64_C(0xc6b63839f43e157c),
    UINT64_C(0x5516044736ad51f0), UINT64_C(0x70bb7719bc407e6e), UINT64_C(0x231328efd84ceb41),
    UINT64_C(0x8bca6a1fc104bb20), UINT64_C(0xd6f4e425280b9071), UINT64_C(0xb41b95a292896a82),
    UINT64_C(0x735cf435fa34df67), UINT64_C(0xbc331a08d9d6d769), UINT64_C(0x579786052682747e),
    UINT64_C(0x698af74287f3b8be), UINT64_C(0x4f5d9d1ad1a1591d), UINT64_C(0x540fac3c0fe4ace1),
    UINT64_C(0x83a69b24c6894a7d), UINT64_C(0x935c07eead6feb46), UINT64_C(0xe02cbd887ff325fa),
    UINT64_C(0xe8f08c9dbcc6380b), UINT64_C(0x9c7ff40fa6e045ce), UINT64_C(0xb06b1244c5f95cd8),
    UINT64_C(0xda8c8af0f4ab95f4), UINT64_C(0x1bae59c2b9e5836d), UINT64_C(0x7d51e7e3acffffc),
    UINT64_C(0x1e15e6ac2ccbcda), UINT64_C(0x3bc1923f8528c3e0), UINT64_C(0x43324577a49fead4),
    UINT64_C(0x61a1b8842aa7a711), UINT64_C(0x172a5247d95ea168), UINT64_C(0x1758fada2970764a),
    UINT64_C(0xac803a511d978169), UINT64_C(0x299cfe2ede77e01b), UINT64_C(0x652a1e17b0a98927),
    UINT64_C(0x2e26e1d120014495), UINT64_C(0x7ae0af9f7175b56a), UINT64_C(0xc2e22a80d64b9f95),
    UINT64_C(0xafbfb1eda4f7e665), UINT64_C(0x403cce6aa23df8e7), UINT64_C(0xb49cc83f1312c2f4),
    UINT64_C(0xe1cc2366771a9c34), UINT64_C(0x7ab6a6c0db92faac), UINT64_C(0xacd15e0dec3befe1),
    UINT64_C(0x7f8ed988583a0f36), UINT64_C(0x1821de7705f9be09), UINT64_C(0x7b9722a5c5f26464),
    UINT64_C(0xca4c3dfba442809a), UINT64_C(0x7d10986723644810), UINT64_C(0x9e4951723c924f82),
    UINT64_C(0xef4a6968a2c5bc14), UINT64_C(0x750eac4f68de6b7a), UINT64_C(0x4e01884d52a2cbb5),
    UINT64_C(0xac40830af4a5f446), UINT64_C(0x8c54f1076103adf8), UINT64_C(0x2d813d6cbe8e9810),
    UINT64_C(0xb1466fa85fbd3c9b), UINT64_C(0x68c65d2240e1ca76), UINT64_C(0xb81baa40255f9164),
    UINT64_C(0x5b34c3eed1a864b2), UINT64_C(0x3602209b122ca141), UINT64_C(0xe7d7248e885badeb),
    UINT64_C(0xfd23e207a6469d43), UINT64_C(0xcb9f5f112f753a85), UINT64_C(0xde2625d4fbb5ca72),
    UINT64_C(0x82e4e54ab7b1c78b), UINT64_C(0x2cd0ca5378b9e814), UINT64_C(0xfcd44051125b817a),
    UINT64_C(0xb68f719f30cfd965), UINT64_C(0x31644719d848a974), UINT64_C(0x5045738f25f653f5),
    UINT64_C(0xe42b8cb83764f635), UINT64_C(0xb4f89406dc11ffc3), UINT64_C(0x99593144b6b3e4aa),
    UINT64_C(0x81c849f3c9740052), UINT64_C(0x2c9cf4c155ffc48b), UINT64_C(0x6299e52177f67a49),
    UINT64_C(0x5869f6e3c00c6c62), UINT64_C(0xb84186f75fe01576), UINT64_C(0x446e276cdea51395),
    UINT64_C(0xf3c5ef8105f3f8d4), UINT64_C(0x3d7f7df674f7f142), UINT64_C(0x7c69b565f9ef1656),
    UINT64_C(0x87efa4247c414ef6), UINT64_C(0xeb7e620d3d292060), UINT64_C(0x50b1de346eec21ae),
    UINT64_C(0x5e60af2127a74d2e), UINT64_C(0x6bdb4f9d7afb268), UINT64_C(0x137d34147b8411a2),
    UINT64_C(0xf7a70612ee74efc2), UINT64_C(0x8fc8ea42da84ae41), UINT64_C(0xd4ba1f604ded4185),
    UINT64_C(0xac7c83d020489f43), UINT64_C(0xac05e641fe2bea4c), UINT64_C(0xb0a0148f5dae3eea),
    UINT64_C(0xa46b64f766ba2b20), UINT64_C(0x42c2a5379bc02d37), UINT64_C(0x3fd777bb859185c6),
    UINT64_C(0xa06a80fac495db33), UINT64_C(0xd4ca286c6c6b2408), UINT64_C(0xd9ad2f27d48ebb95),
    UINT64_C(0x23f3e664c5effac9), UINT64_C(0x178b8c0dadf087c), UINT64_C(0xd6e8403930807fc1),
    UINT64_C(0x98db139658c3bfe4), UINT64_C(0xa064c65211e847d1), UINT64_C(0x1cd1b223a27fda6b),
    UINT64_C(0x1f835e07c60d5f91), UINT64_C(0x228fbb17bf8a78f4), UINT64_C(0x88187e93a2672622),
    UINT64_C(0x230acb3807ddc6e2), UINT64_C(0xf28387e94f34b6c8), UINT64_C(0xee0f2dbcf2e897c3),
    UINT64_C(0xd23f6233d736e972), UINT64_C(0x2906c1c292018381), UINT64_C(0x751577a5fe195d6e),
    UINT64_C(0x7e3e854492152a8f), UINT64_C(0xa57df47d8a5820a9), UINT64_C(0x2caea77009fc6dea),
    UINT64_C(0x5794815e846e8204), UINT64_C(0x577329a36136ec5b), UINT64_C(0x13d7c15dbaed694c),
    UINT64_C(0xedf08e0b099f7573), UINT64_C(0xa89a5f8dcb429340), UINT64_C(0x92f32bc77554552d),
    UINT64_C(0x60b95ed0dbbc300e), UINT64_C(0x7d240c09d6887409), UINT64_C(0x3a2587b19dd9e577),
    UINT64_C(0xbe5dae18fcb6ad0b), UINT64_C(0x70e42090b47c05ba), UINT64_C(0xa0db8d05cb72f4b),
    UINT64_C(0x6ff48b36c7ea6d38), UINT64_C(0xfad544706257a92a), UINT64_C(0x71ec6afe1a070e88),
    UINT64_C(0x316ac98e7939b074), UINT64_C(0x56dfed51e6a24d63), UINT64_C(0x64dade76f44e8427),
    UINT64_C(0x1dabbec10f26115a), UINT64_C(0x83ce851bab321489), UINT64_C(0x97e88958617a552),
    UINT64_C(0xcbd8a6c8cb7d3780), UINT64_C(0xe35d0270ac9bcb73), UINT64_C(0x7f8ea1037fdd54a0),
    UINT64_C(0xdeae6c535d415613), UINT64_C(0x9fb910787a9ceaad), UINT64_C(0x3c2a74f80678ad4),
    UINT64_C(0x96b8adf87f5da4a6), UINT64_C(0x9463dbb66e51df6f), UINT64_C(0x966cddf53656b7bb),
    UINT64_C(0xac2e5ad06a5646a2), UINT64_C(0xf893a5dc8de610b), UINT64_C(0xe8c515fb67e223ce),
    UINT64_C(0x7774bfa64ead6dc5), UINT64_C(0x89d20f95925c728f), UINT64_C(0x7a1e0966098583ce),
    UINT64_C(0xa2eedb9493f2a7d7), UINT64_C(0x1b2820974c304d4a), UINT64_C(0x842e3dac077282d),
    UINT64_C(0x5a3097befc15aa1e), UINT64_C(0x40d12548b54b0745), UINT64_C(0x5bad4706519a5f12),
    UINT64_C(0xed03f717a439dee6), UINT64_C(0x794bb6c4a02c499), UINT64_C(0xf725083dcffe71d2),
    UINT64_C(0x2cad75190f3adcaf), UINT64_C(0x7f68ea1c43729310), UINT64_C(0x9c806d8af7f91d0f),
    UINT64_C(0x3b61b0f1a82a5728), UINT64_C(0x4640032d94d76754), UINT64_C(0x273eb5de47d834c6),
    UINT64_C(0x2988abf77b4e4d53), UINT64_C(0xb7ce66bfde401777), UINT64_C(0x9fba6b32715071b3),
    UINT64_C(0x82413c24ad3a1a98), UINT64_C(0x69c435269be47be0), UINT64_C(0x323b7dd8cb28fea1),
    UINT64_C(0xfa5538ba3a6c67e5), UINT64_C(0xef921d701d378e46), UINT64_C(0xf92961fc3c4b880e),
    UINT64_C(0x3f6f914e98940a67), UINT64_C(0xa990eb0afef0ff39), UINT64_C(0xa6c2920ff0eeff9c),
    UINT64_C(0x70b63d32343bf1a9), UINT64_C(0x8fd3bd2837d1a6b1), UINT64_C(0x454879c316865b4),
    UINT64_C(0xee959ff6c458efa2), UINT64_C(0x461dcf89706dc3f), UINT64_C(0x737db0e2164e4b2e),
    UINT64_C(0x92626802f8843c8), UINT64_C(0x54498bbc7745e6f6), UINT64_C(0x4c1f428cd5f30851),
    UINT64_C(0x94dfed272a4f6630), UINT64_C(0x4df53772fc5d48a4), UINT64_C(0xdd2d5a2f933260ce),
    UINT64_C(0x574115bdd44cc7a5), UINT64_C(0x4ba6b20dbd12533a), UINT64_C(0x30e93cb8243057c9),
    UINT64_C(0x794c486a14de320e), UINT64_C(0xc232d97302f1cd1e), UINT64_C(0xce87eacb1dd212a4),
    UINT64_C(0x6e4c8c73e69802f7), UINT64_C(0x12ef02901fffddbd), UINT64_C(0x941ec74e1bcea6e2),
    UINT64_C(0xd0b540243cb92cbb), UINT64_C(0x809fb9d47e8f9d05), UINT64_C(0x3bf16159f2992aae),
    UINT64_C(0xbdb8e675b055cb40), UINT64_C(0x898f8e7b977b5167), UINT64_C(0xecc65651b82fb863),
    UINT64_C(0x565448146d88f01f), UINT64_C(0xb0928e95263a75a9), UINT64_C(0xcfb6836f1a22fcda),
    UINT64_C(0x651d14db3f3bd37c), UINT64_C(0x1d3837fbb6ad4664), UINT64_C(0xa1fe9cf1a378c0df),
    UINT64_C(0xf6af74007d8e9907), UINT64_C(0xbcdcb19ce98eed7b), UINT64_C(0x3096dbccdf97366),
    UINT64_C(0xdfddd8427337d182), UINT64_C(0x388f7c736f3586f5), UINT64_C(0x3ea5a436f2669df5),
    UINT64_C(0x31fc2026bb37176c), UINT64_C(0x11481a821554475b), UINT64_C(0x44a39c59194eb2c8),
    UINT64_C(0x41cde9e0118774a5), UINT64_C(0x85b5ed5739ffd48), UINT64_C(0x8b315da94ac9de12),
    UINT64_C(0x5b6614cced9bff87), UINT64_C(0x7709353601e471a3), UINT64_C(0xd61d6dfb5a1bb435),
    UINT64_C(0x1d5a02e062f7ab23), UINT64_C(0x5efe19ef8543ff8a), UINT64_C(0xbb1b9ed9cb0bc6ed),
    UINT64_C(0xdd39ce40b6f0396c), UINT64_C(0x568acb3e2c7cf13b), UINT64_C(0xecbd6775d0a64471),
    UINT64_C(0x3af6e5c7cf4ad49a), UINT64_C(0x8c0eb770a987d6b9), UINT64_C(0x3183b1fdef9ddf95),
    UINT64_C(0xa558488aa9cc3648), UINT64_C(0x4a8ada95c81fe849), UINT64_C(0x61eda26c7662e842),
    UINT64_C(0xaf20f8c27feef4c9), UINT64_C(0x4aea64196ca19293), UINT64_C(0x6be10fc05b0d8f89),
    UINT64_C(0x84972f138d25ff66), UINT64_C(0xd4a7fc6af28c493e), UINT64_C(0xd4a27458d6c40d79),
    UINT64_C(0xff708eef051eeafe), UINT64_C(0xe820786d21ad0480), UINT64_C(0x3555a0e9aef67a72),
    UINT64_C(0x544d549823bd19b4), UINT64_C(0xbaa70bc59bec07f7), UINT64_C(0xe2e490af7302dbd0),
    UINT64_C(0xa5704c2bae8bd113), UINT64_C(0xc20d4b20b742a07d), UINT64_C(0x3a96cad327054b82),
    UINT64_C(0x287da7030450aa1a), UINT64_C(0xdca42b5f29ea0c9c), UINT64_C(0x50142f080d0047e2),
    UINT64_C(0xe173d7f1cb8df1a9), UINT64_C(0xc6302f9607a1333e), UINT64_C(0x768a4b5dec0766f5),
    UINT64_C(0x59e71a8318b63ca6), UINT64_C(0x67683b2fe7fbff7e), UINT64_C(0x12ac72991f51bf14),
    UINT64_C(0x75c8b865dfb20e6), UINT64_C(0x4fb42d8609ab32fd), UINT64_C(0xba34d637d50d6fd),
    UINT64_C(0x5c1d8c5584f2921f), UINT64_C(0xbff994fb0dc0eaf2), UINT64_C(0x956359266fedbccc),
    UINT64_C(0xeaa2d7e028b3a574), UINT64_C(0x9b0985259fd621e8), UINT64_C(0xae4f1a48c2c4cc91),
    UINT64_C(0x442789c5e65741c8), UINT64_C(0x77500e29f263bdaa), UINT64_C(0x205f0b66ea0e1525),
    UINT64_C(0xefb2149e36f09ab0), UINT64_C(0x3f163ca4a10bb5b), UINT64_C(0xd029704506e20998),
    UINT64_C(0x56f0af001b5a3bab), UINT64_C(0x7af4cfec70880e0d), UINT64_C(0x7332a66fbe3d913f),
    UINT64_C(0x32e6c84a7eceb4bd), UINT64_C(0xedc4a79a9c228f55), UINT64_C(0x74519be7abded551),
    UINT64_C(0x3d358b8c8b74410), UINT64_C(0x4d00b10b0e10d9a9), UINT64_C(0x6392b0b128da52b7),
    UINT64_C(0x6744a2980b75c904), UINT64_C(0xc305b0aea8f7f96c), UINT64_C(0x42e421d182cf932),
    UINT64_C(0xf6fc5d509e4636ca), UINT64_C(0x6ca4f87e822e37be), UINT64_C(0x73f237b4253bda4e),
    UINT64_C(0xf747f3a241190aeb), UINT64_C(0xf06fa36f804cf284), UINT64_C(0xa6bbb6efc621c12),
    UINT64_C(0x5d624b6440b80ec6), UINT64_C(0x4b0724257ba556f3), UINT64_C(0x7fa0c3543e2d20a8),
    UINT64_C(0x3facdaaaffcdb463), UINT64_C(0x658bbc1a34a38b08), UINT64_C(0x12a801f8f1a9078d),
    UINT64_C(0x1567bcf96ab855de), UINT64_C(0xe08498e03572359b), UINT64_C(0xcf0353e58659e68b),
    UINT64_C(0xbb86e9c87d23807c), UINT64_C(0xbc08728d2198e8a2), UINT64_C(0xe1790e4bfc25419a),
    UINT64_C(0x364672034bff3cfd), UINT64_C(0xc8db638625b6e83f), UINT64_C(0x6cc69f236cad6fd2),
    UINT64_C(0x219e45a6bc68bb9), UINT64_C(0xe43d79b6297f7334), UINT64_C(0x7d445368465dc97c),
    UINT64_C(0x4b9eea322a0b949a), UINT64_C(0xc890bd73a6a5da60), UINT64_C(0x6f083da0dc4c9ff0),
    UINT64_C(0xf4e14d94f0536e57), UINT64_C(0xf9ee1edaaaec8243), UINT64_C(0x571241ec8bdcf8e7),
    UINT64_C(0xa5db82710b041e26), UINT64_C(0x9a0b9a99e3fff040), UINT64_C(0xcaaf21dd7c271202),
    UINT64_C(0xff0b13c3b9791a26), UINT64_C(0x960022dacdd58b16), UINT64_C(0xdbd55c9257aad2de),
    UINT64_C(0x3baaaaa3f30fe619), UINT64_C(0x9a4b23460d881efd), UINT64_C(0x506416c046325e2a),
    UINT64_C(0x91381e76035c18d4), UINT64_C(0xb3bb68bef27817b0), UINT64_C(0xf451105dbab093b3),
    UINT64_C(0x12f59b902839986), UINT64_C(0x8a9158023474a89c), UINT64_C(0x48c919c2de03e97),
    UINT64_C(0xc476a2b591071cd5), UINT64_C(0x791ed89a034970a5), UINT64_C(0x89bd9042e1b7994b),
    UINT64_C(0x8eaf5179a1057ffd), UINT64_C(0xe87771d8033f2876), UINT64_C(0xb0186ec67d5cc3db),
    UINT64_C(0x58e8bb803bc9bc1d), UINT64_C(0x4d1395cc6f6ef60e), UINT64_C(0xa73c62d6186244a0),
    UINT64_C(0x918e5f23110a5b53), UINT64_C(0xed4878ca741b7eab), UINT64_C(0x3038d71adbe03e51),
    UINT64_C(0x3fff36b60b846531), UINT64_C(0xba7e45e610a5e475), UINT64_C(0x84a1d10e4145b6c5),
    UINT64_C(0xf1f7f91a5e046d9d), UINT64_C(0x317a69244de90d7), UINT64_C(0x951a1d4af199c15e),
    UINT64_C(0x91f78046c9d73deb), UINT64_C(0x74c82828fab8224f), UINT64_C(0xc60a6d0a73fa9cb0),
    UINT64_C(0xedd3992e328bf5a9), UINT64_C(0xc380ddd0832c8c82), UINT64_C(0xd182d410a2a0bf50),
    UINT64_C(0x7d9d7438d9a528db), UINT64_C(0xe8b1a0e9caf53994), UINT64_C(0xddd6e5fe0e19987c),
    UINT64_C(0xacb8df03190b059d), UINT64_C(0x511f8bb997aee317), UINT64_C(0x812a4096e81536a8),
    UINT64_C(0x137dfe593ac09b9b), UINT64_C(0x682238fba8c9a7a), UINT64_C(0x7072ead6aeccb4bd),
    UINT64_C(0x6a34e9aa692ba633), UINT64_C(0xc82eaec26fff9d33), UINT64_C(0xfb7535121d4d2b62),
    UINT64_C(0x9b6cd380b2369f0f), UINT64_C(0x97d3a70d23c76151), UINT64_C(0x5f9dd6fc9862a9c6),
    UINT64_C(0x44c4ab212312f51), UINT64_C(0x35ea0fd834a2ddc), UINT64_C(0x49e6b862cc7b826d),
    UINT64_C(0xb03d688362fce490), UINT64_C(0x62f2497ab37e36e9), UINT64_C(0x9b5bec2a753aebcc),
    UINT64_C(0xdaf9f3dcc939eca5), UINT64_C(0xd6bc6833d095ad09), UINT64_C(0x98abdd51daa4d2fc),
    UINT64_C(0xd9840a318d168be5), UINT64_C(0xcf7c10e02325a23c), UINT64_C(0xa5c02aa07e6ecfaf),
    UINT64_C(0x2462e7e6b5bfdf18), UINT64_C(0xc5262dea521d0378), UINT64_C(0x802b8e0e05011c6f),
    UINT64_C(0x1ba19cbb0b4c19ea), UINT64_C(0x21db64b5ebf0aaec), UINT64_C(0x1f394ee970342f9d),
    UINT64_C(0x93a10aee1bc44a14), UINT64_C(0xa7eed31b3efd0baa), UINT64_C(0x6e7c824e1d154e65),
    UINT64_C(0x9a5a85a0fcff6a17), UINT64_C(0x9970a3f31eca7cee), UINT64_C(0xbb9f0d6bc9504be3),
    UINT64_C(0xe0c504beadd24ee2), UINT64_C(0x7e09d95677fcc2f4), UINT64_C(0xef1a522765bb5fc4),
    UINT64_C(0x145d4fb18b9286aa), UINT64_C(0x66fd0c5d6649028b), UINT64_C(0x98857ceb1bf4581c),
    UINT64_C(0xe635e186aca7b166), UINT64_C(0x278ddd22659722ac), UINT64_C(0xa0903c4c1db68007),
    UINT64_C(0x366e458948f21402), UINT64_C(0x31b49c14b96abda2), UINT64_C(0x329c4b09e0403190),
    UINT64_C(0x97197ca3d29f43fe), UINT64_C(0xfa32c79f439f29cf), UINT64_C(0x7bf321c04dd82a3b),
    UINT64_C(0xff127f54eaa2c1b1), UINT64_C(0xa8365f2df35e9618), UINT64_C(0x852d29024d0ef8dd),
    UINT64_C(0x395ce2c159228c4a), UINT64_C(0xb69f44e8215afed3), UINT64_C(0x16c1f898b27458e3),
    UINT64_C(0xdef29005dc453233), UINT64_C(0xc208c47a2fac4bcf), UINT64_C(0x6057a3feac3d55ac),
    UINT64_C(0x1723725d902c1207), UINT64_C(0x9c31c62733eb0fec), UINT64_C(0x4913ccdbbb3c63bb),
    UINT64_C(0x113e542b07305838), UINT64_C(0x9d48e72a310c2d97), UINT64_C(0xde09b349dfe39260),
    UINT64_C(0x984612f773549093), UINT64_C(0x7cede28167853b02), UINT64_C(0x7d809bb429d17703),
    UINT64_C(0x450b6bfb2756c4f0), UINT64_C(0xc59ff9ba93f02b80), UINT64_C(0x3e69545720ad9561),
    UINT64_C(0xc7cf0be3331e2c7), UINT64_C(0xced2d419362fb228), UINT64_C(0x894637c206aa0be4),
    UINT64_C(0x7a4fc55eb294b197), UINT64_C(0xd9cbac1cfd4ca1e8), UINT64_C(0x68b74800ccdb6ce),
    UINT64_C(0xca4c556580dfaa49), UINT64_C(0xe835382176033b78), UINT64_C(0x35db7525c5ce98a7),
    UINT64_C(0x402fa437bdc47fe4), UINT64_C(0x35bd25234f3751f0), UINT64_C(0x8c2281b7cf57d485),
    UINT64_C(0x50083ea58f607cb6), UINT64_C(0x6f41e480df6d730d), UINT64_C(0x1164e47e91bb06a2),
    UINT64_C(0xd9040c22391fb48a), UINT64_C(0xe12df251da23dda7), UINT64_C(0xf9cf2b5148f835b1),
    UINT64_C(0x4a70faf32adaaba8), UINT64_C(0xa0d2e24fed7beade), UINT64_C(0x2b1e4e6715f04032),
    UINT64_C(0xeadbc0b91fb3ceee), UINT64_C(0xb817b0863a54b0b4), UINT64_C(0x14a787257fd4a188),
    UINT64_C(0xff13304623482e60), UINT64_C(0x9509996f3ef143db), UINT64_C(0x9cf1e82e399378bc),
    UINT64_C(0xb59cd09b0b8ccc89), UINT64_C(0x64b4a2fc52cda6be), UINT64_C(0xd3bda8b31bcd55df),
    UINT64_C(0xfec4e87d2507cb37), UINT64_C(0x3d48a85eb610e49b), UINT64_C(0x2fbe1bd1f9cc445),
    UINT64_C(0x384118b4f634f986), UINT64_C(0x68a178236537b240), UINT64_C(0x6f88d63fc119bdc4),
    UINT64_C(0x17452b14101954a8), UINT64_C(0xa9444239f1220ba1), UINT64_C(0x28f22e03a6fe93ba),
    UINT64_C(0x9d362df956ee96bb), UINT64_C(0x91fb25b293ef9411), UINT64_C(0x44e78dbb191a5361),
    UINT64_C(0x3df695cdfeb364d2), UINT64_C(0x743f6b5658c1107), UINT64_C(0x6f487827ee827aa0),
    UINT64_C(0xb1b56ac3e2a0c117), UINT64_C(0x5a0fef81b81c7bb3), UINT64_C(0x621930b0ecb2b4b0),
    UINT64_C(0x689dc0f9b2aed402), UINT64_C(0x8ef6264ffd706ab1), UINT64_C(0x522398edb165f3b6),
    UINT64_C(0xb466e5e679242a67), UINT64_C(0xb009a61310b5c151), UINT64_C(0x80b1a79bdf1e2d91),
    UINT64_C(0x22bc32d783daeb39), UINT64_C(0x915166dbdb413a47), UINT64_C(0x9a919748f2411432),
    UINT64_C(0x5b87008ee3d9dff), UINT64_C(0x858ce18dbe5429d6), UINT64_C(0x97cebfe65a960069),
    UINT64_C(0x5b093d8852d09ffc), UINT64_C(0x9615eb167247078d), UINT64_C(0xfacbdedb505501cf),
    UINT64_C(0x5616d9bcb1e551fc), UINT64_C(0xb2e51f6f6aab27fd), UINT64_C(0x9ff4220423fdab2c),
    UINT64_C(0xcfd0ef556ca25e74), UINT64_C(0x3deb66f13e51a8ba), UINT64_C(0x3826b30eeccc11d2),
    UINT64_C(0x8d70d0c0996bbbeb), UINT64_C(0xed1ea8dbe0921706), UINT64_C(0x3d2bfc693723a3d5),
    UINT64_C(0x42b75c2bfc21f789), UINT64_C(0x3b313ab46018caef), UINT64_C(0x23bbf7bde5225cd6),
    UINT64_C(0x9545b158404438cc), UINT64_C(0xabfac277a13d4830), UINT64_C(0x10d549eb92c52cb),
    UINT64_C(0x2e4a5cd97d810249), UINT64_C(0x65df90d836d22dda), UINT64_C(0x7e324abe9847ab43),
    UINT64_C(0xb48ce17a9c240a74), UINT64_C(0xb22d2e0ae7e72aa4), UINT64_C(0xbce8fe961ae9847d),
    UINT64_C(0xe919a87d0ec00104), UINT64_C(0x1eb560325788bd21), UINT64_C(0xae19bf85f0a165d),
    UINT64_C(0x7c672302064deb0c), UINT64_C(0xd7c2a67bc030be3e), UINT64_C(0x3697bc57d89c258),
    UINT64_C(0x269ae0f67fe0de7b), UINT64_C(0x99b6ebb54e025296), UINT64_C(0x57d7cca3214f4d4a),
    UINT64_C(0xa81c88cd339a900c), UINT64_C(0x95a4ef052983cab), UINT64_C(0x3be473f8e261b171),
    UINT64_C(0xa0de97b31a5858a6), UINT64_C(0x60e2857080eb24a9), UINT64_C(0x7bedfb4d488e0cfd),
    UINT64_C(0x721ebbd7c259cdb8), UINT64_C(0xb0da855bc6390a9), UINT64_C(0x2b4d04dbde314c70),
    UINT64_C(0xcdbf1fbc6c32e846), UINT64_C(0x33833eabb162fc9e), UINT64_C(0x9939b48bb0dd3ab7),
    UINT64_C(0x5cfbbb22236f4a98), UINT64_C(0xb0c59e9066800bb), UINT64_C(0x4ac69a8f5a9a7774),
    UINT64_C(0x2b33f804d6bec948), UINT64_C(0xb372929532e6c466), UINT64_C(0x68956d0f4e599c73),
    UINT64_C(0xa47a249f155c31cc), UINT64_C(0x24d80f0de1ce284e), UINT64_C(0xb7e830e3dc09508b),
    UINT64_C(0xfaf6d2cf74317655), UINT64_C(0x72606cebdf690355), UINT64_C(0x48bb92b3d0c3ded6),
    UINT64_C(0x65b754845c7cf892), UINT64_C(0xf6cd7ac9d5d5f01f), UINT64_C(0xc2c30a5996401d69),
    UINT64_C(0x91268650ed921878), UINT64_C(0x752067f8ff81578e), UINT64_C(0x786221509045447d),
    UINT64_C(0xc0c22fcf0505aa6f), UINT64_C(0x1030f0a66bed1c77), UINT64_C(0x31f29f151f0bd739),
    UINT64_C(0x2d7989c7e6debe85), UINT64_C(0x5c070e728e677e98), UINT64_C(0xa817bd306e81fd5),
    UINT64_C(0x1c7e082e1539388), UINT64_C(0xfd286f30759a9c6b), UINT64_C(0x94581041176bacfb),
    UINT64_C(0xe580f07c3bc3de53), UINT64_C(0xdcdb6f75884d772f), UINT64_C(0xd75c3bb840bb9d4f),
    UINT64_C(0xdc6c2e4edb083011), UINT64_C(0xe18789a2cd9c298d), UINT64_C(0x5e20551311820d44),
    UINT64_C(0xc651bcc86c4473a), UINT64_C(0x1d230c2b9bd80eef), UINT64_C(0x42c4a1207515be5),
    UINT64_C(0x42517ca0bfe9e284), UINT64_C(0xe8f605782369827a), UINT64_C(0x184f04f01638699d),
    UINT64_C(0x174618edf2bc6d05), UINT64_C(0x7bfa1a4b9eca1c9f), UINT64_C(0x960bc1dc8ce5e535),
    UINT64_C(0xe267d9f317eec30a), UINT64_C(0x6fb89ef6c257d38), UINT64_C(0x2328999ad364a26d),
    UINT64_C(0x69b794cb26eaab58), UINT64_C(0xad28ab1fb85ba596), UINT64_C(0x5dcbff356d0aa94),
    UINT64_C(0x426c160f293c9f31), UINT64_C(0x8eb56333e864d7a7), UINT64_C(0xbe1164023ebbba30),
    UINT64_C(0x64c2bae32fd5a302), UINT64_C(0x800601e1265aff7b), UINT64_C(0x52d8a88066fd4b14),
    UINT64_C(0x5aba20e746075a9c), UINT64_C(0xdaa32bf87e1234c6), UINT64_C(0xb3c168d151007d0e),
    UINT64_C(0x66b4313d27b28f2c), UINT64_C(0xdbd02b019daf7ceb), UINT64_C(0x6dd94e3fba520598),
    UINT64_C(0x58b033ba323415c1), UINT64_C(0x39d04bbdb9665463), UINT64_C(0xa35829c22e67ea75),
    UINT64_C(0xa68bc9077aef2a97), UINT64_C(0x9762fe45e9167648), UINT64_C(0xea39c48c25fa3675),
    UINT64_C(0x186b5148fcc25445), UINT64_C(0x38024c974ccbf153), UINT64_C(0xb18c314f713f270c),
    UINT64_C(0xdd121df3680e0273), UINT64_C(0x13f71c74c3d4c1ed), UINT64_C(0xd8513d3dafc3e0e6),
    UINT64_C(0x51164dce5aea1599), UINT64_C(0xe7876f870972b5bf), UINT64_C(0xc3fafb35545508f7),
    UINT64_C(0x6bc0f355a1a260d5), UINT64_C(0xe2eb72214287e673), UINT64_C(0x37549032ec65dc54),
    UINT64_C(0xc2bc9b02ccdc284b), UINT64_C(0x9f2f5031ba6aabfa), UINT64_C(0x77070cbedc279b64),
    UINT64_C(0xb59015100d5606c5), UINT64_C(0x8f6045f72c3964a8), UINT64_C(0xb6c2220c002561fd),
    UINT64_C(0xc52b5b193302157c), UINT64_C(0xd2478e7f776e3e33), UINT64_C(0x59927250573c335c),
    UINT64_C(0xa174f1dbff97e9ed), UINT64_C(0x2122b5b60d2d60f3), UINT64_C(0x811c685c49e0b083),
    UINT64_C(0x140a97c38c3b789a), UINT64_C(0x21a6daa658e06de), UINT64_C(0x29c219cc9da0a02a),
    UINT64_C(0xbf9d6a8c550d44a0), UINT64_C(0xe110916612784e70), UINT64_C(0x9d30c37952ab7af5),
    UINT64_C(0xfa06035fc86a7b31), UINT64_C(0x5811b07ee12f9d2a), UINT64_C(0x66a74f6db7ebb370),
    UINT64_C(0x2b78502e9f86ad86), UINT64_C(0x7ffbefa5440ba085), UINT64_C(0xb18bd1e5cbb585c),
    UINT64_C(0x8f7a7231b6526809), UINT64_C(0xf1193326e8047f1d), UINT64_C(0x7a24ff6444142005),
    UINT64_C(0x5234bf0b93db31cc), UINT64_C(0xe76a0ea67ded4a5e), UINT64_C(0xcf6c3d0786268c8b),
    UINT64_C(0x7ef68fff2bebebc8), UINT64_C(0x24e9aa1f401045e), UINT64_C(0x48db23ef89aa8309),
    UINT64_C(0xe1798cea508db89a), UINT64_C(0x853e8cd62cc2df3a), UINT64_C(0x32e3223ef9311064),
    UINT64_C(0x348ca1c70bd05ced), UINT64_C(0xf3b3a62370b80889), UINT64_C(0x8ae9c8ac1e0b60a),
    UINT64_C(0xe385d8d6c4934f6f), UINT64_C(0xf05552133f316b07), UINT64_C(0xbabaec2b77039662),
    UINT64_C(0x3e0e5c9dd111f8ec), UINT64_C(0xbcc33f8db7c4e760), UINT64_C(0x702f9a91bd392a51),
    UINT64_C(0x7da4a795c132e92d), UINT64_C(0x1a0b0ae30bb1151b), UINT64_C(0x54febac802e32251),
    UINT64_C(0xea3a5082694e9e78), UINT64_C(0xe58ffec1e4fe40b8), UINT64_C(0x7b23c513516e19e4),
    UINT64_C(0x56e2e847c5c4d593), UINT64_C(0x9f727d735ce71ef6), UINT64_C(0x5b6304a6f79a44c5),
    UINT64_C(0x6638a7363ab7e433), UINT64_C(0x1adea470fe742f83), UINT64_C(0xe054b8545b7fc19f),
    UINT64_C(0xf935381aba1d0698), UINT64_C(0x55366b7d5846426f), UINT64_C(0xe7d09e89247d441d),
    UINT64_C(0x510b404d736fbf48), UINT64_C(0x7fa003d0e784bd7d), UINT64_C(0x25f7614f17fd9596),
    UINT64_C(0x49e0e0a135cb98db), UINT64_C(0x2c65957b2e83a76a), UINT64_C(0x5d40da8dcddbe0f8),
    UINT64_C(0x9fb3bba354530bb2), UINT64_C(0xbde3ef77cb0869ea), UINT64_C(0x89bc90460b431163),
    UINT64_C(0x4d03d7d2e4819a35), UINT64_C(0x33ae4f9e43b6a782), UINT64_C(0x216db3079c88a686),
    UINT64_C(0x91dd88e000ffedd9), UINT64_C(0xb280da9f12bd4840), UINT64_C(0xa37f3573f37f5937),
    UINT64_C(0xeb0f6c7dd1e4fca5), UINT64_C(0x2965a554ac8ab0fc), UINT64_C(0x17fbf56c274676ac),
    UINT64_C(0x2e2f6bd9acf7d720), UINT64_C(0x41fc8f8810224766), UINT64_C(0x517a14b385d53bef),
    UINT64_C(0xdae327a57d76a7d1), UINT64_C(0x43c41ac194d7d9b1), UINT64_C(0x5bafdd82c82e7f17),
    UINT64_C(0xdf0614c15fda0fca), UINT64_C(0x74b043a7a8ae37ad), UINT64_C(0x3ba6afa19e71734c),
    UINT64_C(0x15d5437e9c450f2e), UINT64_C(0x4a5883fe67e242b1), UINT64_C(0x5143bdc22c1953c2),
    UINT64_C(0xc676d7f2b1f3390b), UINT64_C(0x9f7a1b8ca5b61272), UINT64_C(0x4ebebfc9c2e127a9),
    UINT64_C(0x4602500c5dd997bf), UINT64_C(0x7f09771c4711230f), UINT64_C(0x58eb37c020f09c1),
    UINT64_C(0xab693d4bfee5e38b), UINT64_C(0x9289eb1f4653cbc0), UINT64_C(0x54da9dc7ab952578),
    UINT64_C(0xb5423df226e84d0b), UINT64_C(0xa8b64eeb9b872042), UINT64_C(0xac2057825990f6df),
    UINT64_C(0x4ff696eb21f4c77a), UINT64_C(0x1a79c3e4aab273af), UINT64_C(0x29bc922e9436b3f1),
    UINT64_C(0xff807ef8d6d9a27a), UINT64_C(0xe4ca688fd06f56c0), UINT64_C(0xa48af70ddf027972),
    UINT64_C(0x691f0f045e9a609d), UINT64_C(0xa9dd82cdee61270e), UINT64_C(0x8903ca63a0ef18d3),
    UINT64_C(0x9fb7ee353d6ca3bd), UINT64_C(0xa7b4a09cabf47d03), UINT64_C(0x4cdada011c67de8e),
    UINT64_C(0xac127dc1e038a675), UINT64_C(0x729deff38c5c6320), UINT64_C(0xb7df8fd4a90d2c53),
    UINT64_C(0x9b74b0ec681e7cd3), UINT64_C(0x5cb5a623dab407e5), UINT64_C(0xcdbd361576b340c6),
    UINT64_C(0xa184415a7d28392c), UINT64_C(0xc184c1d8e96f7830), UINT64_C(0x86a9303b2f7e85c3),
    UINT64_C(0x5fce462171988f9b), UINT64_C(0x5b935bf6c138acb5), UINT64_C(0x30ea7d6725661212),
    UINT64_C(0xef1eb5f4e51ab9a2), UINT64_C(0x587c98aae067c78), UINT64_C(0xb3ce1b3c77ca9ca6),
    UINT64_C(0x2a553d4d54b5f057), UINT64_C(0x2c7156e10b1894a0), UINT64_C(0x92034001d81c68c0),
    UINT64_C(0xed225d00c8b115b5), UINT64_C(0x237f9c2283b907f2), UINT64_C(0xea2f32f4470e2c0),
    UINT64_C(0xb725f7c158be4e95), UINT64_C(0xf1dcafab1ae5463), UINT64_C(0x59ed51871ba2fc04),
    UINT64_C(0xd1b0ccdec9520711), UINT64_C(0x55a9e4ed3c8b84bf), UINT64_C(0x9426bd39a1fef314),
    UINT64_C(0x4f5f638e6eb93f2b), UINT64_C(0xba2a1ed32bf9341b), UINT64_C(0xd63c13214d42d5a9),
    UINT64_C(0xd2964a89316dc7c5), UINT64_C(0xd1759606ca511851), UINT64_C(0xedf69feaf8c51187),
    UINT64_C(0x5bb67ec741e4da7), UINT64_C(0x47df0f3208114345), UINT64_C(0x56facb07bb9792b1),
    UINT64_C(0xf3e007e98f6229e4), UINT64_C(0x62d103f4526fba0f), UINT64_C(0x4f33bef7b0339d79),
    UINT64_C(0x9841357bb59bfec1), UINT64_C(0x830e6eea60dbac1f), UINT64_C(0x23d8c484da06a2f7),
    UINT64_C(0x896714b050ca535b), UINT64_C(0xdc8d3644ebd97a9b), UINT64_C(0x106ef9fab12177b4),
    UINT64_C(0xf79bf464534d5d9c), UINT64_C(0x2537a349a6ab360b), UINT64_C(0xc7c54253a00c744f),
    UINT64_C(0x24d661d168754ab0), UINT64_C(0x801fce1d6f429a76), UINT64_C(0xc068a85fa58ce769),
    UINT64_C(0xedc35c545d5eca2b), UINT64_C(0xea31276fa3f660d1), UINT64_C(0xa0184ebeb8fc7167),
    UINT64_C(0xf20f21a1d8db0ae), UINT64_C(0xd96d095f56c35e12), UINT64_C(0x3c2f0ba9b733aa5f),
    UINT64_C(0xdece47cbf05af235), UINT64_C(0xf8e3f715a2ac82a5), UINT64_C(0xc97ba6412203f18a),
    UINT64_C(0xc3af550409c11060), UINT64_C(0x56ea2c0546af512d), UINT64_C(0xfac28daff3f28146),
    UINT64_C(0x87fab43a959ef494), UINT64_C(0xfe756a5c97290293), UINT64_C(0xbf04a19cd388acbf),
    UINT64_C(0xfbbbb9cf5e916bda), UINT64_C(0xf489527391f93bec), UINT64_C(0xdee07ec32a5923d7),
    UINT64_C(0xc7bc949bfde0c370), UINT64_C(0xbd5121750419d8fc), UINT64_C(0x54f5d4763fdcc93f),
    UINT64_C(0xacda2ffcc5e62e9), UINT64_C(0x3b8b7d755edb02a4), UINT64_C(0xa700741c66120c76),
    UINT64_C(0xf77e847f7d974064), UINT64_C(0xd310678a5e3d464), UINT64_C(0xde68b1f346bf35a3),
    UINT64_C(0xcae83028d32f9043), UINT64_C(0x724e4717517cb0cb), UINT64_C(0xfae8563b4f3011db),
    UINT64_C(0xda33776536610c03), UINT64_C(0xad4f6f2a6381af0b), UINT64_C(0xc277984cd95378ec),
    UINT64_C(0x5ab0a10c5751d2b2), UINT64_C(0x70a18bb97a4bf3f4), UINT64_C(0x38d07ad4eae3caf3),
    UINT64_C(0xe8ef552fec430361), UINT64_C(0xedd0389a8391d54b), UINT64_C(0xdac74c08c8afe546),
    UINT64_C(0x8525a4ad5be60bbd), UINT64_C(0x2419ac9690ad7b87), UINT64_C(0x78a3a0277eee51b),
    UINT64_C(0xe86ecf367239768d), UINT64_C(0xcb0a259d8fd48035), UINT64_C(0x94db43cb9d29ca5b),
    UINT64_C(0x4fffa25b90f8550a), UINT64_C(0x254db3d31c8dae9d), UINT64_C(0x58cef963c1fbb232),
    UINT64_C(0xad1cb481a4bfdf0f), UINT64_C(0x84d26ea1958773c2), UINT64_C(0x58622664010114f1),
    UINT64_C(0xeadb3a87f051e67e), UINT64_C(0xf3185722b69e45c6), UINT64_C(0xe120c4f948a48e22),
    UINT64_C(0xf24977eed0335a96), UINT64_C(0x9af3442336151c7b), UINT64_C(0xe2815a7fd36648d8),
    UINT64_C(0xb4d2deba66e0a6b2), UINT64_C(0x783a84cf817515e8), UINT64_C(0x78424c0bff3ff24a),
    UINT64_C(0x12dd1bb638e1c5d9), UINT64_C(0xfcb0e9d8fdd41d98), UINT64_C(0x8be980c1bcc7c7fb),
    UINT64_C(0xa72e86506f8fa4d9), UINT64_C(0x356b14ad748cb88d), UINT64_C(0xfd9fccefea6178f2),
    UINT64_C(0xc84a620d78bb0e35), UINT64_C(0xbc75367c62f391a9), UINT64_C(0x6a83a5c623100c05),
    UINT64_C(0x71cc051756b9a23c), UINT64_C(0x518dcadbd0235101), UINT64_C(0xcef93aea424e0742),
    UINT64_C(0x65f393f3cd1d21c3), UINT64_C(0xd60184d36dad92ff), UINT64_C(0x56d704ca0cbf8967),
    UINT64_C(0xd557fd3a9e0ea19e), UINT64_C(0x6a4a7fd4f7ddf52a), UINT64_C(0x441027f0ed520ac2),
    UINT64_C(0x1877005109249276), UINT64_C(0xc82148dd39787400), UINT64_C(0x164f969886dda767),
    UINT64_C(0xcd9c9016d571afa5), UINT64_C(0x98b686d95aa59c77), UINT64_C(0xd5f50944b0a6693),
    UINT64_C(0x4b0578e204232cfc), UINT64_C(0x723f25f3ba30a4f4), UINT64_C(0x89cd716212c91900),
    UINT64_C(0x4c19e8d99fbfeadb), UINT64_C(0xe54f7133d5f166bb), UINT64_C(0x3a1158f0b01551b3),
    UINT64_C(0x6c12e11bedcba914), UINT64_C(0x1b50d055adcdc850), UINT64_C(0xc78d4e696ec27f5f),
    UINT64_C(0xb73e8cc52fdc56), UINT64_C(0xfe7dee31a3a85212), UINT64_C(0xe5d1a88443382941),
    UINT64_C(0x242620e7586b8a), UINT64_C(0xb37ecfe0b494b15a), UINT64_C(0xaea09d041e4c51a4),
    UINT64_C(0xc3fe5456648bf832), UINT64_C(0xf0a9e4768e5ae18a), UINT64_C(0x1db341a29f096749),
    UINT64_C(0x9d2d071359c9778d), UINT64_C(0x97391b87cad8032b), UINT64_C(0x128855b25646eb4c),
    UINT64_C(0xd258b1ecb4c347f4), UINT64_C(0x9a06b0947344d77d), UINT64_C(0x322451c203fbfa1f),
    UINT64_C(0x15d49081e184db31), UINT64_C(0x981c3359176497c9), UINT64_C(0xc4bbe0292a0de9e6),
    UINT64_C(0xa9f07251cde2fd1d), UINT64_C(0xc0a72d155628ac07), UINT64_C(0x35b92df418057deb),
    UINT64_C(0xe19681c3e06acaa6), UINT64_C(0xb2f1456fd7591eec), UINT64_C(0x92d469db26373b8f),
    UINT64_C(0x9f28dbc01d7caa84), UINT64_C(0xd15a451f00cce4e7), UINT64_C(0x764529a9b537fd73),
    UINT64_C(0x7a861fc32fcdc65f), UINT64_C(0x13d00b93dc48810e), UINT64_C(0xfb67c425fd57f48e),
    UINT64_C(0xbc60e75af887441c), UINT64_C(0x64afbf1b0c0d0877), UINT64_C(0xd57fc49fd6a584f2),
    UINT64_C(0xf8012232bc98b035), UINT64_C(0xf793284ebd68f4db), UINT64_C(0xa412c837bb3c4ed),
    UINT64_C(0x5a80efdb140a3f6e), UINT64_C(0xb5b2d485e12b0d04), UINT64_C(0x3ff442ecde91733a),
    UINT64_C(0x8d9ae39c48ca7fcf), UINT64_C(0xb4480f0441c23fa3), UINT64_C(0xb4712eb0c1989a2e),
    UINT64_C(0x3ccbba0f93a29ca7), UINT64_C(0x6e205c14d619428c), UINT64_C(0x90db7957b3641686),
    UINT64_C(0x432691d45ac8b4e), UINT64_C(0x7a759acf64e0350), UINT64_C(0x514d89c9c972517),
    UINT64_C(0x5066efb6d9790ed6), UINT64_C(0xa77a0cbca6aa793b), UINT64_C(0x1a915f3c223e042e),
    UINT64_C(0x1c5def0469c5874b), UINT64_C(0xe83007873b6c1da), UINT64_C(0x55cf85d2fcd8557a),
    UINT64_C(0xf7c7c760460f3b1), UINT64_C(0x87052acb46e58063), UINT64_C(0x16eab6a20d645fd6),
    UINT64_C(0x632cbd8df61d3148), UINT64_C(0xcc1bf7cf62079ae9), UINT64_C(0x257ee5c7f33eccbb),
    UINT64_C(0xbf6b34a81680ac73), UINT64_C(0xaa084e8872c77aa0), UINT64_C(0x7b5a864e05a0a1d1),
    UINT64_C(0x641f6db359a1b16), UINT64_C(0x1554d46da670ff1d), UINT64_C(0x24833d88cb97a1cc),
    UINT64_C(0x8fa6ab3cded97493), UINT64_C(0x215e037189926498), UINT64_C(0x549bd592e56d74ff),
    UINT64_C(0x58a8caf543b5e1ec), UINT64_C(0x3c6087a323e93cb9), UINT64_C(0x8b0549875648b83c),
    UINT64_C(0xc431a238013ff83b), UINT64_C(0x7c0018b2fad69d08), UINT64_C(0x99aeb52a4c9589ea),
    UINT64_C(0x121f41ab9b1cf19f), UINT64_C(0xcfbbcbaef0f5958), UINT64_C(0x8deb3aeb7be8fbdc),
    UINT64_C(0x12b954081f15aa31), UINT64_C(0x5acc09b34c0c06fd), UINT64_C(0xa98f42fa3d843d53),
    UINT64_C(0x33777cc613ef927a), UINT64_C(0xc440cdbecb84ca74), UINT64_C(0x8c22f9631dc7c5dd),
    UINT64_C(0x4bc82b70c8d94708), UINT64_C(0x7e0b43fcc814364f), UINT64_C(0x286d4e2486f59b7e),
    UINT64_C(0x1abc895e4d6bf4c4), UINT64_C(0x896d572337e440d7), UINT64_C(0x685c5fd9ade23f68),
    UINT64_C(0xb5b1a26dc2c64918), UINT64_C(0xb9390e30dad6580c), UINT64_C(0x87911c4e7dee5b9b),
    UINT64_C(0xb90c5053deb04f6e), UINT64_C(0x37b942a18f065aa6), UINT64_C(0x34acdf2a1ca0928d),
    UINT64_C(0x7872e34b3390ff23), UINT64_C(0x968ce4abde7d18ef), UINT64_C(0x9b4a745e627fe7b1),
    UINT64_C(0x9607b0a0caff3e2a), UINT64_C(0x1b05818eeb40e3a5), UINT64_C(0x6ac62204c0fa8d7a),
    UINT64_C(0xb5b9058571ed4809), UINT64_C(0xb2432ef0f7cb65f2), UINT64_C(0xad59a1f7a15bc88b),
    UINT64_C(0xd552002eb2129f2e), UINT64_C(0xcf3831ccdc045cd8), UINT64_C(0x1cf8c726c661c4c5),
    UINT64_C(0x11078a4d77b76007), UINT64_C(0xd689e8686fe5d5c9), UINT64_C(0xd91862bd445082bf),
    UINT64_C(0x7b3a15321bb5a75c), UINT64_C(0xdfa06f43af7eb16b), UINT64_C(0x5090b211fac8ab33),
    UINT64_C(0xdbe4ee264a91938f), UINT64_C(0x4ea099edbcfd0295), UINT64_C(0xf5ec352b9c65e4ff),
    UINT64_C(0x48d00641b4df6348), UINT64_C(0x48a2bce8214f6673), UINT64_C(0xe72fd246bc53138c),
    UINT64_C(0x63c8c54187d7dcf1), UINT64_C(0xc30f1007cf258c36), UINT64_C(0x48db93502b03fbb3),
    UINT64_C(0x6a4484280b727533), UINT64_C(0x15ce33ed05e7726a), UINT64_C(0x67658b9b9d3fcb2e),
    UINT64_C(0xfd82b16e82b8bf43), UINT64_C(0x8a41ef614d2ae654), UINT64_C(0x4af90de65f9c0ef),
    UINT64_C(0xf154eafab468a4b), UINT64_C(0xa90bd3692e395a4e), UINT64_C(0x58fc58496a02e07c),
    UINT64_C(0xed30c9bdac2e665b), UINT64_C(0x3af56099d9b201c9), UINT64_C(0x4e4217c1a185e0ec),
    UINT64_C(0x6c9f10dfec6badea), UINT64_C(0xf9f3778da7302dea), UINT64_C(0x180f51cc3e985869),
    UINT64_C(0x4340fc3e2b0d9026), UINT64_C(0x34a2b0caddf24002), UINT64_C(0xb2f156f321553637),
    UINT64_C(0x849417a0ac0530b8), UINT64_C(0xfd1374f65379dbf1), UINT64_C(0x7a60d0a630da11a),
    UINT64_C(0xcf42af559857f73c), UINT64_C(0x285f4c4ccbe93d8a), UINT64_C(0xb4b51dc7e4cf2710),
    UINT64_C(0xd16e55e4d9ceef35), UINT64_C(0xd99c34c539e7d0ee), UINT64_C(0x21fe5e29d551a88f),
    UINT64_C(0xcd40efe2aa491b9c), UINT64_C(0x7430ebe548649aed), UINT64_C(0x242da39e4e40466a),
    UINT64_C(0xc03cb184ac322b07), UINT64_C(0x776b744f9aaa10bf), UINT64_C(0xb80d9f14fe7d4bea),
    UINT64_C(0x75cd14308f9c4908), UINT64_C(0xa4e59ce9087b3d7a), UINT64_C(0x3bbdce598cdca614),
    UINT64_C(0x58c57113bc1a5df1), UINT64_C(0x8b5c62c5164dd192), UINT64_C(0xf2cb9f9796bda5fa),
    UINT64_C(0x96455e006ddbda53), UINT64_C(0xcd5ea7898e1d37a), UINT64_C(0x6b67b80aaf9cf649),
    UINT64_C(0xb7a28f6b55a35f0c), UINT64_C(0x3277de77fe770933), UINT64_C(0xa2a0c30093fdf40d),
    UINT64_C(0xfeb09740e2c2bf15), UINT64_C(0x627a2205a9e99704), UINT64_C(0xec8d73d0c2fbc565),
    UINT64_C(0x223eed8fc20c8de8), UINT64_C(0x1ee32583a8363b49), UINT64_C(0x1a0b6cb9c9c2b0a6),
    UINT64_C(0x49f7c3d290dbc85c), UINT64_C(0xa8dfbb971ef4c1ac), UINT64_C(0x42806b2da6dc1d29),
    UINT64_C(0xd3030009f871e144), UINT64_C(0xa1feb333aaf49276), UINT64_C(0xb5583b9ec70bc04b),
    UINT64_C(0x1db0be7895695f20), UINT64_C(0xfc84181189d012b5), UINT64_C(0x6409f27205f61643),
    UINT64_C(0x40d34174d5883128), UINT64_C(0x8c3c669c72ba075b), UINT64_C(0x89f78b55ba469015),
    UINT64_C(0x5706aade3e9f8ba8), UINT64_C(0x6d8bd565b32d7ed7), UINT64_C(0x25f4e63b805f08d6),
    UINT64_C(0x7f48200dc3bcc1b5), UINT64_C(0x4e801968b025d847), UINT64_C(0x74afac0487cbe0a8),
    UINT64_C(0x79732522cccc18ad), UINT64_C(0xaadf3f8df1a6e027), UINT64_C(0xf7382c9317c2354d),
    UINT64_C(0x5ce1680cd818b689), UINT64_C(0x359ebbfcd9ecbee9), UINT64_C(0x4330689c1cae62ac),
    UINT64_C(0xb55ce5b4c51ac38a), UINT64_C(0x7921dfeafe238ee8), UINT64_C(0x65994ddb0f5f27ca),
    UINT64_C(0xe85461fba80d59ff), UINT64_C(0xff05481a66601023), UINT64_C(0xc665427afc9ebbfb),
    UINT64_C(0xb0571a697587fd52), UINT64_C(0x935289f88d49efce), UINT64_C(0x61becc60ea420688),
    UINT64_C(0xb22639d913a786af), UINT64_C(0x264c76680448087c), UINT64_C(0xac30903f71432dae),
    UINT64_C(0x3851b26600f9bf47), UINT64_C(0x400ed3116cdd6d03), UINT64_C(0x45e79fef8fd2424),
    UINT64_C(0xfdfd974afa6da98b), UINT64_C(0x45c9f6410c1e673a), UINT64_C(0x76f2e7335b2c5168),
    UINT64_C(0x889e5acbc46d7ce1), UINT64_C(0x9a515bb78b085877), UINT64_C(0xfac1a03d0b7a5050),
    UINT64_C(0x7d3e738af2926035), UINT64_C(0x861cc2ce2a6cb0eb), UINT64_C(0x6f2e29558f7adc79),
    UINT64_C(0x61c4d45133016376), UINT64_C(0xd9fd2c805ad59090), UINT64_C(0x1888d65861a023ef),
    UINT64_C(0x1d72aab4b9e5246e), UINT64_C(0xa9a26348e5563ec0), UINT64_C(0xa0971963c3439a43),
    UINT64_C(0x567dd54badb9b5b7), UINT64_C(0x73fac1a1c45a524b), UINT64_C(0x8fe97ef7fe38e608),
    UINT64_C(0x608748d23f384f48), UINT64_C(0x8eba0d57f231fe3b), UINT64_C(0x7663f7380bca03de),
    UINT64_C(0x6d44a34db28a3343), UINT64_C(0x347b7dc9251e4cd3), UINT64_C(0xa6cfc13ab2d43012),
    UINT64_C(0xbce00aded5b7368a), UINT64_C(0x697ddc11f38f0a6b), UINT64_C(0xe908502bc1a4380a),
    UINT64_C(0xdd7b5874f0189db2), UINT64_C(0xc4eb970ae0d08916), UINT64_C(0x4ec442ce3fe744b2),
    UINT64_C(0x4263a71ee03d1282), UINT64_C(0xf351692abb3f144c), UINT64_C(0x506b98806e560f0f),
    UINT64_C(0x36f5bfd95100d7c1), UINT64_C(0xb088cb73d603ce42), UINT64_C(0x7a88b7da79f8c634),
    UINT64_C(0xe086abcf36ee0ddb), UINT64_C(0x8dd1e53cc2085e26), UINT64_C(0x71b558339fba9eef),
    UINT64_C(0x1b2ebb779444aa), UINT64_C(0x8a14bf02dac6314c), UINT64_C(0x399c776b144d5cd2),
    UINT64_C(0x892ec3b97b821eab), UINT64_C(0xa5b34d07772eb8aa), UINT64_C(0x3c52900e0a97d945),
    UINT64_C(0xf3cd50d0bdd49f10), UINT64_C(0x1515953dada16929), UINT64_C(0xf0182c26e304a012),
    UINT64_C(0xd04dda8146a3d90), UINT64_C(0x7bbd69a6e88c6bba), UINT64_C(0xf9c2b141d9c2dd14),
    UINT64_C(0x9889432494049f9b), UINT64_C(0xb4ea3fe3bb8a5220), UINT64_C(0xe608f5d76a901e7b),
    UINT64_C(0x1a1422357787cfbd), UINT64_C(0x9dac4542f896ab42), UINT64_C(0x3b13b1468eac566d),
    UINT64_C(0xd66d68660ba246ba), UINT64_C(0x1c55ec25fe338cdc), UINT64_C(0xd87fb312b2d6975b),
    UINT64_C(0xf6e54503108fb5c8), UINT64_C(0xcf72bb7e898a71fd), UINT64_C(0xc34c4a26ded4f2b0),
    UINT64_C(0x591f401154f22f2f), UINT64_C(0x9172162f3d94d4f1), UINT64_C(0xaf15e1863938d8c3),
    UINT64_C(0x860fd64f7ca0311f), UINT64_C(0xb80b8c22489d308), UINT64_C(0x8b2682a456e9b72f),
    UINT64_C(0x5a692a3dbc719bd), UINT64_C(0x69ccc59982197a3), UINT64_C(0x35747dc4ff6bde9),
    UINT64_C(0x9e337967f49afc51), UINT64_C(0xa25bc9b3d9a9932c), UINT64_C(0x67ad489479174d36),
    UINT64_C(0x6553e903b4ca914), UINT64_C(0x559571daa4f470e1), UINT64_C(0x550ee6fe54059bf8),
    UINT64_C(0x9f4f9c6752631694), UINT64_C(0xda728b2905302eb2), UINT64_C(0x52fd662f73099944),
    UINT64_C(0x276a071a723f3e3b), UINT64_C(0x79dc24235698c460), UINT64_C(0xef0a3fecfa181e69),
    UINT64_C(0x9ea02f8130d69a98), UINT64_C(0xb2e9cf8e66eab95d), UINT64_C(0x520f2beb24720021),
    UINT64_C(0x621c540a1df84361), UINT64_C(0x1203772171fa6d5d), UINT64_C(0x6e3c7b510ff5f6ff),
    UINT64_C(0x817a069babb2bef3), UINT64_C(0x8a10b53189e800ca), UINT64_C(0x50fe0c17145208fd),
    UINT64_C(0x9e43c0d3b714ba37), UINT64_C(0x427d200e34189acc), UINT64_C(0x5dee24fe616e2c0),
    UINT64_C(0x9c25f4c8ee1854c1), UINT64_C(0x4d3222a58f342a73), UINT64_C(0x807804fa027c952),
    UINT64_C(0x22c49ec9b809b7ce), UINT64_C(0x8a41486be2c72c2c), UINT64_C(0x813b9420fea0bf36),
    UINT64_C(0xb3d36ee9a66dac69), UINT64_C(0x6fddc08a328cc987), UINT64_C(0xa3bcd2c3a326461),
    UINT64_C(0x7103c49dd810dbba), UINT64_C(0xf9d81a284b78a4c4), UINT64_C(0x501d070cb98fe684),
    UINT64_C(0xd60fbe9a124a1458), UINT64_C(0xa45761c892bc6b3f), UINT64_C(0xf5384858fe6f27cb),
    UINT64_C(0x4b0271f7b59e763b), UINT64_C(0x3d4606a95b5a8e5e), UINT64_C(0x1eda5d9b05a48292),
    UINT64_C(0xda7731d0e6fec446), UINT64_C(0x70469b8295caabee), UINT64_C(0xde024ca5889501e3),
    UINT64_C(0x6bdadc06076ed265), UINT64_C(0xcb1236b5a0ef8b2), UINT64_C(0x4065ddbf0972ebf9),
    UINT64_C(0xf1dd387522aca432), UINT64_C(0xa88b97cf744aff76), UINT64_C(0xd1359afdfe8e3d24),
    UINT64_C(0xe8815ff62f93a675), UINT64_C(0xa6ec968405f48679), UINT64_C(0x6dcbb556358ae884),
    UINT64_C(0xaf61472e19e3873), UINT64_C(0x72334372a5f696be), UINT64_C(0xc65e57ea6f22fb70),
    UINT64_C(0x268da30c946cea90), UINT64_C(0x136a8a8765681b2a), UINT64_C(0x1192d9d493a3147a),
    UINT64_C(0x9f30a5dc9a565545), UINT64_C(0x90b1f9cb6ef07212), UINT64_C(0x299585460d87fc13),
    UINT64_C(0xd3323effc17db9ba), UINT64_C(0xcb18548ccb1644a8), UINT64_C(0x18a306d44f49ffbc),
    UINT64_C(0x28d658f14c2e8684), UINT64_C(0x83ccbe808c3bff36), UINT64_C(0x5a0bd25263e575),
    UINT64_C(0x460d7dda259bdcd1), UINT64_C(0x4a1c5642fa5cab6b), UINT64_C(0x2b7bdbb99fe4fc88),
    UINT64_C(0x9418e28cc97bbb5), UINT64_C(0xd8274fb4a12321ae), UINT64_C(0xb137007d5c87b64e),
    UINT64_C(0xfe48f575f8547be3), UINT64_C(0xa7033cda9e45f98), UINT64_C(0x4b45d3a918c50100),
    UINT64_C(0xb2a6cd6aa61d41da), UINT64_C(0x60bbb4f557933c6b), UINT64_C(0xa7538ebd2b0d7ffc),
    UINT64_C(0x9ea3ab8d8cd626b6), UINT64_C(0x8273a4843601625a), UINT64_C(0x7e3320eb34a9f7ae),
    UINT64_C(0xe5e8cf72d751efe4), UINT64_C(0x7ea003bcd9be2f37), UINT64_C(0xc0f551a0b6c08ef7),
    UINT64_C(0x56606268038f6725), UINT64_C(0x1dd38e356d92d3b6), UINT64_C(0x7dfce7cc3cbd686),
    UINT64_C(0x4e549e04651c5da8), UINT64_C(0x2a29ebfe6ddd505), UINT64_C(0x37064e74b50bed1a),
    UINT64_C(0x3f6bae65a7327d57), UINT64_C(0x3846f5f1f83920bc), UINT64_C(0x87c3749160df1b9b),
    UINT64_C(0x4cfb28952d1da29f), UINT64_C(0x10a478ca4ed1743c), UINT64_C(0x390c60303edd47c6),
    UINT64_C(0x4aeaf742580b1a01), UINT64_C(0xf080415d60423b79), UINT64_C(0xe12622cda7dea144),
    UINT64_C(0x49ea499659d62472), UINT64_C(0xb42991ef571f3913), UINT64_C(0x610f214f5b25a8a),
    UINT64_C(0x47adc58530b79e8f), UINT64_C(0xf90e3df607a065a2), UINT64_C(0xd3fb577157151692),
    UINT64_C(0xeb2721f8d98e1c44), UINT64_C(0xc050608732399be1), UINT64_C(0xda5a5511d979d8b8),
    UINT64_C(0x737ed55dc6f56780), UINT64_C(0xe20d30040dc7a7f4), UINT64_C(0x2ce7301f5941a03),
    UINT64_C(0x91ef5215ed30f83a), UINT64_C(0x665c228bf99c2471), UINT64_C(0xf2d8a11b191eb110),
    UINT64_C(0x4594f494d36d7024), UINT64_C(0x482ded8bcdcb25a1), UINT64_C(0xc958a9d8dadd4885),
    UINT64_C(0x7004477ef1d2b547), UINT64_C(0xa45f6ef2a0af550), UINT64_C(0x4fc739d62f8d6351),
    UINT64_C(0x5ad98ed583fa1e08), UINT64_C(0x7780d33ebeabd1fb), UINT64_C(0xe330513c903b1196),
    UINT64_C(0xba11de9ea47bc8c4), UINT64_C(0x684334da02c2d064), UINT64_C(0x7ecf360da48de23b),
    UINT64_C(0x57a1b4740a9089d8), UINT64_C(0xf28fa439ff36734c), UINT64_C(0x383f9ed9926fce43),
    UINT64_C(0x809dd1c704da2930), UINT64_C(0x30f6f5968a4cb227), UINT64_C(0xd700c7f73a56b38),
    UINT64_C(0x1825ea33ab64a065), UINT64_C(0xaab9b7351338df80), UINT64_C(0x1516100d9b63f57f),
    UINT64_C(0x2574395a27a6a634), UINT64_C(0xb5560fb6700a1acd), UINT64_C(0xe823fd73fd999681),
    UINT64_C(0xda915d1f6cb4e1ba), UINT64_C(0xd0301186ebe00a3), UINT64_C(0x744fb0c989fca8cd),
    UINT64_C(0x970d01dbf9da0e0b), UINT64_C(0xad8c5647931d76f), UINT64_C(0xb15737bff659b96a),
    UINT64_C(0xca442d5a2093c22a), UINT64_C(0xebd0bd31d5703aed), UINT64_C(0x308f2afd653287b6),
    UINT64_C(0x9bb88bac0d1bc8ba), UINT64_C(0xfbaf853875c1e3b2), UINT64_C(0xbd2ac950ca11447c),
    UINT64_C(0x286d816cea5c4c8d), UINT64_C(0xdc3aa80028dc3208), UINT64_C(0x26a43e41d07fa53d),
    UINT64_C(0x3154a78a74e35bc5), UINT64_C(0x7b768924e0da2f8c), UINT64_C(0xba964a2b23613f9a),
    UINT64_C(0x5a548d35ba1d16c4), UINT64_C(0x2e1bfed1fb54d057), UINT64_C(0xff992136bc640205),
    UINT64_C(0xf39cb9148156df29), UINT64_C(0xe4e31d271d91cf9d), UINT64_C(0xcb35d4fdb377b20a),
    UINT64_C(0x74de1e45055e1327), UINT64_C(0x3298e31b28703e75), UINT64_C(0x55087237de013339),
    UINT64_C(0x32cbf30123d101c6), UINT64_C(0xc70dba22e8aab0dc), UINT64_C(0x4a52623d3d155bb9),
    UINT64_C(0xdbf435acc85dcf57), UINT64_C(0x61745658c88f5415), UINT64_C(0x26367e9a17c55807),
    UINT64_C(0x22d077a5ca90c56f), UINT64_C(0xfbf72258a2e04e76), UINT64_C(0xba965d3e6e06e405),
    UINT64_C(0x5724d06fe3e6f954), UINT64_C(0x3e47d47581251a74), UINT64_C(0x4b9331f6641f82c9),
    UINT64_C(0xd97c7c54dffec756), UINT64_C(0xf5ee6d1f1a9158ab), UINT64_C(0x54493a385c3da7f),
    UINT64_C(0xa57a05f5eb7d96df), UINT64_C(0xa3afd447e4473a39), UINT64_C(0x42a4d9c488e16d55),
    UINT64_C(0x83e144f5f5f876ae), UINT64_C(0x50d8ae9559029aa6), UINT64_C(0xd74e292c5a4db2ed),
    UINT64_C(0xb9c3355848f373d), UINT64_C(0xec018db6ac45ab38), UINT64_C(0x1f44690269cc53a8),
    UINT64_C(0x8c4b628d1a879864), UINT64_C(0x1c743d284b13475e), UINT64_C(0xbf4a933873de19f6),
    UINT64_C(0xeb2e92d5f81f9567), UINT64_C(0x54cb95ea4d698470), UINT64_C(0x5f2acb28e04c81eb),
    UINT64_C(0x1c1ebfc4f8ceec64), UINT64_C(0x8f799fac06e07423), UINT64_C(0x72225f9937fa0c85),
    UINT64_C(0xb0cd861634f4db44), UINT64_C(0x5ec36159752c9091), UINT64_C(0x113e1189ff432945),
    UINT64_C(0x4a0d2c3d04e1106c), UINT64_C(0xcde487744f3597b1), UINT64_C(0x853b029174fa26ea),
    UINT64_C(0x2149e0ff02662e26), UINT64_C(0xb3181eaa5e6a030f), UINT64_C(0x86fc2159b006340),
    UINT64_C(0xa1df84a694a4e0bb), UINT64_C(0x2a097281b0b957a0), UINT64_C(0xf053d769693376d6),
    UINT64_C(0x2c221ebf66ba80b1), UINT64_C(0xbc15ed879563d1cd), UINT64_C(0x88a984a52b19d633),
    UINT64_C(0x5db8064248093783), UINT64_C(0x875e88d0c4e970ef), UINT64_C(0xd49faf52fe60d43b),
    UINT64_C(0x32289f7ac49eae84), UINT64_C(0xfa0a08a25405bef9), UINT64_C(0x8cb0aa2c38c9363f),
    UINT64_C(0xe80245d99fe7a639), UINT64_C(0x7a6df8109e0bb21c), UINT64_C(0xe8ff0df31adf68ba),
    UINT64_C(0x99bc5ea4b1154d9f), UINT64_C(0xf3b32ff36f31c679), UINT64_C(0x9c0daa63aa502800),
    UINT64_C(0x73c7959a1e15b9bd), UINT64_C(0xd0447bcb7ab10f6c), UINT64_C(0x5b8fbc8b8311bde),
    UINT64_C(0xa8a74be1915d5c4e), UINT64_C(0x38d41c1e0b7c0351), UINT64_C(0x5bb2d49ff52d6568),
    UINT64_C(0x6c48d8eed5e43593), UINT64_C(0x3b7f8482296189ee), UINT64_C(0x72553257993a144c),
    UINT64_C(0xa6d97d3dd6511e64), UINT64_C(0x4cdd23ca884bc211), UINT64_C(0xcb4d80273729e1ee),
    UINT64_C(0x9af80a6fcdc48a51), UINT64_C(0x9e1fc5ab8dabcd29), UINT64_C(0xef443bf817586c9),
    UINT64_C(0x5d0ded1e267a29c6), UINT64_C(0x1dd18de807bce129), UINT64_C(0xb0ee46d2c1a95b23),
    UINT64_C(0xec947571d5088122), UINT64_C(0xaf5609e5fe503163), UINT64_C(0x732c8bef2fba51cf),
    UINT64_C(0x953d61cc033432e1), UINT64_C(0xa1070c52286614f6), UINT64_C(0xf9619f91229e5a8c),
    UINT64_C(0x8a666e1212a3b0ac), UINT64_C(0x62af2578362da2d9), UINT64_C(0x60f23adf27567773),
    UINT64_C(0x3bba37c45e411cb7), UINT64_C(0x5e95a12c6340f601), UINT64_C(0x9ea7cbd8b415ea44),
    UINT64_C(0x23cdfb581b22d94a), UINT64_C(0x9ddb769e48eb5a85), UINT64_C(0x8b0ac2b522ce0dde),
    UINT64_C(0x22823caff638ff0e), UINT64_C(0xb98a0b577b2a91f0), UINT64_C(0x3ae640879373569b),
    UINT64_C(0xfe84942ba0ab7ddc), UINT64_C(0x18b0534f896c8cc6), UINT64_C(0xe951bef29670fcb8),
    UINT64_C(0x994f523a626332d5), UINT64_C(0x7bc388335561bb44), UINT64_C(0x5ed4b03d845ea2),
    UINT64_C(0xd39d3ee1c2a1f08a), UINT64_C(0x6561fdd3e7676b0d), UINT64_C(0x620e35fffb706017),
    UINT64_C(0x36ce424ff264f9a8), UINT64_C(0xc4c3419fda2681f7), UINT64_C(0x36d90ddaeb300f7a),
    UINT64_C(0x9dcf7dfcedb5e801), UINT64_C(0x645cb26874d5244c), UINT64_C(0xa127ee79348e3aa2),
    UINT64_C(0x488acc53575f1dbb), UINT64_C(0x95037e8580e6161e), UINT64_C(0x57e59283292650d0),
    UINT64_C(0xabe67d9914938216), UINT64_C(0xeb81aa377378058e), UINT64_C(0x41c746a104411154),
    UINT64_C(0xa10c73bcfb828ac7), UINT64_C(0x6439be919d972b29), UINT64_C(0x4bf3b4b043a2fbad),
    UINT64_C(0x39e6dadf82b5e840), UINT64_C(0x4f7164086397bd4c), UINT64_C(0xf7de5687f1eeccb),
    UINT64_C(0xd0a744878a429f4f), UINT64_C(0x649712bdb516609), UINT64_C(0xb826ba57e769b5df),
    UINT64_C(0x82335df21fc7aaf2), UINT64_C(0x2389f0675c93d995), UINT64_C(0x59ac367a68677be6),
    UINT64_C(0xa77985ff21d9951b), UINT64_C(0x38956fb85011cce), UINT64_C(0xd6ffdb942f6d0d97),
    UINT64_C(0x5c3ee41443b9373), UINT64_C(0xb2e541ebffd36db6), UINT64_C(0xb7415a96ce1dcc3e),
    UINT64_C(0xe383682e163aa2f6), UINT64_C(0x46febdd42f3af218), UINT64_C(0x90a0507ebafdbadb),
    UINT64_C(0x4ca8ab4dce52e21a), UINT64_C(0x92a6f2bc8fec5dec), UINT64_C(0xa71383ff84d6786c),
    UINT64_C(0x87588c06dbffa084), UINT64_C(0xd85f5ca6857e715), UINT64_C(0xe87311b3b6c774d4),
    UINT64_C(0x672357c84c3521a8), UINT64_C(0xe5fe74615b29fe0f), UINT64_C(0x2bc51105b7158cd),
    UINT64_C(0x824f5b284f973536), UINT64_C(0xb43e299ed35b04ea), UINT64_C(0xc72c88f74da03089),
    UINT64_C(0x8269d57a45a2e42c), UINT64_C(0x7c1e63fc6607b38e), UINT64_C(0xe89e2aaf29390b0c),
    UINT64_C(0xc7c740da1bee2869), UINT64_C(0x8556f6fcaf3fb974), UINT64_C(0xc253edc88be85c1d),
    UINT64_C(0xdd3d0e483ca09cb6), UINT64_C(0xb997f6879ae3055a), UINT64_C(0xc929ad007431dbf),
    UINT64_C(0xcef1621584d2db42), UINT64_C(0xb50df3ef078828cd), UINT64_C(0x4589da9d6dbd4b66),
    UINT64_C(0xbc4fd2e3d99c2b04), UINT64_C(0x9901a9ea6286bc77), UINT64_C(0x249dfe5869794db0),
    UINT64_C(0xc4370bbdbba6cd21), UINT64_C(0x718f813121fc5e6b), UINT64_C(0x9cdfedbd22c78b61),
    UINT64_C(0x4b313eecd9d43d71), UINT64_C(0x4144031f19bb1b22), UINT64_C(0x974973ab07a33158),
    UINT64_C(0xfa9e6edc8e805546), UINT64_C(0xc0e0e67882639840), UINT64_C(0x430858a4b7be643d),
    UINT64_C(0x1d42241418cf5f1e), UINT64_C(0x5990c629fef49af), UINT64_C(0x4846e0cd5ec31d32),
    UINT64_C(0x46db47a8babf85d4), UINT64_C(0x5f66c9f1aa759f7f), UINT64_C(0xb7392c8f50521507),
    UINT64_C(0xacb3914be5ef2e9d), UINT64_C(0x9a70b178ea446f85), UINT64_C(0xbd4c43a698d8c3ee),
    UINT64_C(0xa973bbe5844c0177), UINT64_C(0x299b274d062ab3ea), UINT64_C(0x26ba0e7c856adaaf),
    UINT64_C(0x139b9194765cb2b8), UINT64_C(0x4e118e6e343e6db6), UINT64_C(0x98bd555925b6993f),
    UINT64_C(0xb40dd514b32efa85), UINT64_C(0x7e3055807a24e3a1), UINT64_C(0x7dcc9550775857c3),
    UINT64_C(0x56311122c9bc1b0), UINT64_C(0x6eae85d502a5dce9), UINT64_C(0xe53fc9aa34eb4172),
    UINT64_C(0xf02d6ab1f89db521), UINT64_C(0x46f41afc650cedc6), UINT64_C(0xb1bc73961c8adf71),
    UINT64_C(0xd2147fcb7ebdb1b9), UINT64_C(0xcaaf0ef7c1080363), UINT64_C(0xf90b1af3d95c09c5),
    UINT64_C(0x7aafbfd4f6f44883), UINT64_C(0x9b64e0878a8d9b6d), UINT64_C(0x4aba30007e7a13a0),
    UINT64_C(0xf483bb4789bbaaf5), UINT64_C(0x7c0d50f69ffd273f), UINT64_C(0x7e63c191f4a4d692),
    UINT64_C(0x8bda344042f2d6e6), UINT64_C(0xd7cfcdc2938b72c6), UINT64_C(0xd28afbd26f6e54e9),
    UINT64_C(0xd40423b6c28b3fe5), UINT64_C(0x2e6916468a9ceccd), UINT64_C(0xcc92ebcc053a6da1),
    UINT64_C(0xa80076b8783a6b64), UINT64_C(0x42d0e8a0a5992fa2), UINT64_C(0xd9c71c537c56ec30),
    UINT64_C(0x388b6a966b6bc769), UINT64_C(0xa0c233abd3bf9fc7), UINT64_C(0xd0f55bd02fc45369),
    UINT64_C(0x3883fc682efead1f), UINT64_C(0xdd7224a1fc4d8d68), UINT64_C(0x5c4e844c9f1dafdd),
    UINT64_C(0x7f40d18e15119b7d), UINT64_C(0x79c6d14cb7c268eb), UINT64_C(0x65b4c855c2ae89e1),
    UINT64_C(0x3508bb997cb0d9a2), UINT64_C(0xbc2c635b2ec64a5b), UINT64_C(0xb828dd1a7cb1282c),
    UINT64_C(0xa08d7626be46973a), UINT64_C(0x6baf8d40e708d6b2), UINT64_C(0x72571fa14daeb3f3),
    UINT64_C(0x85b1732ff22dfd98), UINT64_C(0x87ab01a70087108d), UINT64_C(0xaaaafea85988207a),
    UINT64_C(0xccc832f869f00755), UINT64_C(0x94ab4700ec3128c2), UINT64_C(0x6c76d8628e383f49),
    UINT64_C(0xdc36b150c03024eb), UINT64_C(0xfb43947753daac69), UINT64_C(0xfc68764a8dc79623),
    UINT64_C(0x5b86995db440fbb2), UINT64_C(0xd66879bfccc5ee0d), UINT64_C(0x522894295aa8bd3),
    UINT64_C(0x5e7c3becee8314f3), UINT64_C(0x1c068aeddbea298f), UINT64_C(0x8d381f17c80acec),
    UINT64_C(0x3b56be8e330495b), UINT64_C(0xaeffb8f29222882d), UINT64_C(0x95ff38f6c4af8bf7),
    UINT64_C(0x50e32d351fc57d8c), UINT64_C(0x6635be5217b444f0), UINT64_C(0x174a9126cecdaa7a),
    UINT64_C(0xfc8c7e0e0b13247b), UINT64_C(0x29c110d23484c1c4), UINT64_C(0xf8eb8757831dfc3b),
    UINT64_C(0x22f0212c0067452), UINT64_C(0x3f6f69ee7b9b926c), UINT64_C(0x9032da0ef42daf4),
    UINT64_C(0x79f00ade83f80de4), UINT64_C(0xf8559ff4c1e99d81), UINT64_C(0x8e1a7d6a3c617c0),
    UINT64_C(0xb398fd43248c6ba7), UINT64_C(0x6ffedd91d1283794), UINT64_C(0x8a6a59d2d629d208),
    UINT64_C(0xa9d141d53490530e), UINT64_C(0x42f6fc1838505989), UINT64_C(0x9bf250d479d94ee),
    UINT64_C(0xec14f9e12cb7191e), UINT64_C(0x78ea1bd8e5b08ea6), UINT64_C(0x3c65aa9b46332bb9),
    UINT64_C(0x84cc22b3bf80ce25), UINT64_C(0x98e9e9d49d5bf1), UINT64_C(0xcd4ec1c619087da4),
    UINT64_C(0x3c9d07c5aef6e357), UINT64_C(0x839a02689f8f64b8), UINT64_C(0xf795643037577dd8),
    UINT64_C(0x83b82af429c5fe88), UINT64_C(0x9c1bea26cdbdc132), UINT64_C(0x589fa0869c04339e),
    UINT64_C(0x33e9538b13799df), UINT64_C(0x85fa8b21d295d034), UINT64_C(0xdf17f73fbd9ddcca),
    UINT64_C(0xf32bd122ddb66334), UINT64_C(0x4cc34ec13cf48283), UINT64_C(0xb09daa259c8a705e),
    UINT64_C(0xd1e9d0d05b7d4f84), UINT64_C(0x4df6ef64db38929d), UINT64_C(0xe16b0763aa21ba46),
    UINT64_C(0xc6b1d178a293f8fb), UINT64_C(0xff5b602d520aabf), UINT64_C(0x94d671bdc339397a),
    UINT64_C(0x1915d375ea3d62f2), UINT64_C(0xa17765a301c8977d), UINT64_C(0x7559710ae47b26f6),
    UINT64_C(0xe0bd29c8535077a5), UINT64_C(0x615f976d08d84858), UINT64_C(0x370dfe8569ced5c1),
    UINT64_C(0xbbc7503ca734fa56), UINT64_C(0xfbb9f1ec91ac4574), UINT64_C(0x38f0e09d73d17244),
    UINT64_C(0x3ede77468fc653f1), UINT64_C(0xae4459f5dc20e21c), UINT64_C(0xdb2ffa6a8599ea),
    UINT64_C(0x11682c3930cfd905), UINT64_C(0x4934d074a5c112a6), UINT64_C(0xbdf063c5568bfe95),
    UINT64_C(0x779a440a016c441a), UINT64_C(0x228e2048cfb9fad5), UINT64_C(0xbeaa386d240b76bd),
    UINT64_C(0x2d6681c890dad7bc), UINT64_C(0x3e553fc306d38f5e), UINT64_C(0xf27cdb9b9d5f9750),
    UINT64_C(0x3e85c52ad28c5b0e), UINT64_C(0x190795af5247c39b), UINT64_C(0x547831ebbddd6828),
    UINT64_C(0x5110d38b880d2dd), UINT64_C(0xa60f177b65930d57), UINT64_C(0x7da34a67f36235f5),
    UINT64_C(0x47f5e17c183816b9), UINT64_C(0xc7664b57db394af4), UINT64_C(0x39ba215d7036f789),
    UINT64_C(0x46d2ca0e2f27b472), UINT64_C(0xc42647eef73a84b7), UINT64_C(0x2a3ede22fd29dc76),
    UINT64_C(0x7fd32ed936f17260), UINT64_C(0xcadcf68284b4126), UINT64_C(0x63422f08a7951fc8),
    UINT64_C(0x562b24f40807e199), UINT64_C(0xfe9ce5d122ad4490), UINT64_C(0xc2f51b100db2b1b4),
    UINT64_C(0xeb3613ffe4541d0d), UINT64_C(0x56b7435d68afe8b4), UINT64_C(0x27f205406c0d8ea1),
    UINT64_C(0x12b77e1473186898), UINT64_C(0xdbc3dd467479490f), UINT64_C(0x951a9842c03b0c05),
    UINT64_C(0x8b1b3bb37921bc96), UINT64_C(0xa573b3462b202e0a), UINT64_C(0x77e4665d47254d56),
    UINT64_C(0xead21d05d73654ef), UINT64_C(0x68d1a9c413d78d74), UINT64_C(0x61e017086d4973a0),
    UINT64_C(0x83da350046e6d32a), UINT64_C(0x6a3dfca468ae0118), UINT64_C(0xa1b9a4c9d02da069),
    UINT64_C(0xb2ff9c7ebab8302), UINT64_C(0x98af07c3944ba436), UINT64_C(0xbe28e9f967365ef),
    UINT64_C(0x57300eb2e801f5c9), UINT64_C(0x93b8ac6ad583352f), UINT64_C(0xa2cf1f89cd05b2b7),
    UINT64_C(0x7c0c9b744dcc40cc), UINT64_C(0xfee38c45ada523fb), UINT64_C(0xb49a4dec1099cc4d),
    UINT64_C(0x325c377f69f069c6), UINT64_C(0xd433e50f6d3549cf), UINT64_C(0x6f33696ffacd665e),
    UINT64_C(0x695bfdacce11fcb4), UINT64_C(0x810ee252af7c9860), UINT64_C(0x65450fe17159bb2c),
    UINT64_C(0xf7dfbebe758b357b), UINT64_C(0x2b057e74d69fea72), UINT64_C(0xd485717a92731745),
    UINT64_C(0x6c8d0aa9b898fd52), UINT64_C(0x2fb38a57be9af1a7), UINT64_C(0xe1f2b9a93b4f03f8),
    UINT64_C(0x2b1aad44c3f0cc6f), UINT64_C(0x58b5332e7cf2c084), UINT64_C(0x1c57d96f0367d26d),
    UINT64_C(0x2297eabdfa6e4a8d), UINT64_C(0x65a947ee4a0e2b6a), UINT64_C(0xf535b616fdd5b854),
    UINT64_C(0x592549c85728719f), UINT64_C(0xe231468606921cad), UINT64_C(0x98c8ce34311b1ef8),
    UINT64_C(0x28b937e7e9090b36), UINT64_C(0x67fc3ab90bf7bbb7), UINT64_C(0x12337097a9d87974),
    UINT64_C(0x3e5adca1f970e3fe), UINT64_C(0xcdcc68a7b3f85ff0), UINT64_C(0xacd21cdd1a888044),
    UINT64_C(0xb6719b2e05dbe894), UINT64_C(0xfae1d3d88b8260d4), UINT64_C(0xedfedece8a1c5d92),
    UINT64_C(0xbca01a94dc52077e), UINT64_C(0xc085549c16dd13ed), UINT64_C(0xdc5c3bae495ebaad),
    UINT64_C(0xcc17063fbe7b643a), UINT64_C(0x7872e1c846085760), UINT64_C(0x86b0fffbb4214c9e),
    UINT64_C(0xb18bbc0e72bf3638), UINT64_C(0x8b17de0c722591c9), UINT64_C(0x1edeab1948c29e0c),
    UINT64_C(0x9fbfd98ef4304f20), UINT64_C(0x2d1dbb6b9c77ffb6), UINT64_C(0x255616d3c7141771),
    UINT64_C(0xa86691ab2f226b66), UINT64_C(0xda19fea4b3ca63a9), UINT64_C(0xfc05dc42ae672f2b),
    UINT64_C(0xa9c6e786718ba28f), UINT64_C(0x7b7995b9c66b984), UINT64_C(0xf434f551b3702f2),
    UINT64_C(0xd6f6212fda84eeff), UINT64_C(0x4b0e7987b5b41d78), UINT64_C(0xea7df9074bf0c4f8),
    UINT64_C(0xb4d03560fab80ecd), UINT64_C(0x6cf306f6fb1db7e5), UINT64_C(0xd59fb5689fd4773),
    UINT64_C(0xab254f4000f9be33), UINT64_C(0x18a09a9277352da4), UINT64_C(0xf81862f5641ea3ef),
    UINT64_C(0xb59b01579f759d01), UINT64_C(0xa2923d2f7eae4fde), UINT64_C(0x18327757690ba8c0),
    UINT64_C(0x4bf7e38b44f51443), UINT64_C(0xb6812563b413fc26), UINT64_C(0xedb7d36379e53b36),
    UINT64_C(0x4fa585c4c389f66d), UINT64_C(0x8e1adc3154bd3416), UINT64_C(0x971e9eedd5098497),
    UINT64_C(0x97692be63077d8a7), UINT64_C(0xb57e02ad79625a8a), UINT64_C(0x5e3d20f6a688ecd5),
    UINT64_C(0xa4431a28188f964d), UINT64_C(0xd4eb23bd5a11c1db), UINT64_C(0xfcda853eadc7446f),
    UINT64_C(0x9e2e98b593c94046), UINT64_C(0x4a649b66eddaa4f1), UINT64_C(0x35a04f185e690c50),
    UINT64_C(0x1639bdcff908bc53), UINT64_C(0xce6d525c121726e8), UINT64_C(0x70f34948902b402c),
    UINT64_C(0x3a40c6950e290579), UINT64_C(0x7b0ed90f469a0085), UINT64_C(0xecb979c60189c501),
    UINT64_C(0x847e2bde5cee8d07), UINT64_C(0x1bed198cd3340037), UINT64_C(0x439ffb3ce41586e3),
    UINT64_C(0x594980f1856f15b0), UINT64_C(0x22c3b86c6e9307c6), UINT64_C(0xf8b3ee08876382db),
    UINT64_C(0x850c628e628f3f30), UINT64_C(0x22ec0acb51ee3659), UINT64_C(0xa4052591efcef5a0),
    UINT64_C(0x82692a47106d55af), UINT64_C(0xdac3ea88e6ead453), UINT64_C(0xaa1368fcf3dfd875),
    UINT64_C(0x87bc688aa0c539ea), UINT64_C(0x905e206040b1de3e), UINT64_C(0x72240b8f1d52452),
    UINT64_C(0x3ebf0644d57b6580), UINT64_C(0x12109bcc07a0b2f8), UINT64_C(0x336f87d2ca23f14c),
    UINT64_C(0xb39ae282452a2ea2), UINT64_C(0x8e085f5bab59a500), UINT64_C(0xf7daeb69b63f015c),
    UINT64_C(0x44c555bcacb47b38), UINT64_C(0x96190454b623910a), UINT64_C(0x4b666e2255b41b70),
    UINT64_C(0xf146914eb53419fd), UINT64_C(0xd2109b07493e88bf), UINT64_C(0x30bf9cbccc54bcd5),
    UINT64_C(0xcf9ea59750e34a1f), UINT64_C(0x70ade8a59588591d), UINT64_C(0xf668be676b41c269),
    UINT64_C(0x3497c58f78df2e6b), UINT64_C(0xfad05cc71042b56), UINT64_C(0x709da836093aa5f6),
    UINT64_C(0x567a9becb4644ede), UINT64_C(0xae02a46044466b0c), UINT64_C(0xc80b237a407f1b3b),
    UINT64_C(0x451df45ab4168a98), UINT64_C(0xdc9b40ef24a3f7c9), UINT64_C(0x23593ef32671341d),
    UINT64_C(0x40f4533190b90faa), UINT64_C(0x7f97768e922f36e3), UINT64_C(0x936943f8491034a2),
    UINT64_C(0x72f6c17f21483753), UINT64_C(0x5489fa0cb2918619), UINT64_C(0x55b31aa59cc21a46),
    UINT64_C(0xde4cc71a8e54ab14), UINT64_C(0x942cb8be9eaff8b0), UINT64_C(0xe38f6116d1755231),
    UINT64_C(0xa6b5c9d646ac49d2), UINT64_C(0x42c77c0b83137aa9), UINT64_C(0x24d000fc68225a38),
    UINT64_C(0xf63cfc82fe1e907), UINT64_C(0x22d1b01bc6441f95), UINT64_C(0x7d38f719ec8e448f),
    UINT64_C(0x9b33fa5f787fb1ba), UINT64_C(0x94dcfda1190158df), UINT64_C(0x1778a2b599ff0f9),
    UINT64_C(0x68a923d78104fc6b), UINT64_C(0x5bfa44dfda694ff3), UINT64_C(0x4f7199dbf7667f12),
    UINT64_C(0xc06d8ff6e46f2a79), UINT64_C(0x8b5deade9f8131d), UINT64_C(0x2519a59abb4ce7c),
    UINT64_C(0xc4f710bcb42aec3e), UINT64_C(0x50549c748c878145), UINT64_C(0x67f14edf39c63565),
    UINT64_C(0x22ddf78c9bcf2d5e), UINT64_C(0xffaa842f68201d10), UINT64_C(0x47d94a9dd1b2de28),
    UINT64_C(0xc09c4be8054be414), UINT64_C(0xac80e178ca82755b), UINT64_C(0xe3251d105697c3bd),
    UINT64_C(0x2f6a5391035703cc), UINT64_C(0x9899bf6a40c7e24d), UINT64_C(0xc3f7f248bbfcbb9a),
    UINT64_C(0xf65027ded555875b), UINT64_C(0xa7a16b69ffff3b37), UINT64_C(0x67b6eb54145b4431),
    UINT64_C(0x19d7e1d249afd679), UINT64_C(0xbd819bab110fccdf), UINT64_C(0x3e708e703b9f0426),
    UINT64_C(0xe5b02fb60c84f17c), UINT64_C(0x2f4ff35be3b70a0b), UINT64_C(0x781b3c5f9b15565d),
    UINT64_C(0xe76c636a6e124c3a), UINT64_C(0xbde81eba8b496784), UINT64_C(0xa412f8e2443f0370),
    UINT64_C(0x15d42362999be45d), UINT64_C(0xd47f82d4a160bcfa), UINT64_C(0x258fb075b8ceb1f2),
    UINT64_C(0x4f818e8fdf5a8d25), UINT64_C(0x6685475e6fd31c9d), UINT64_C(0xcef6385ae1e9b13f),
    UINT64_C(0xe0a42594f0508bdb), UINT64_C(0x5ad7ae16aef1f90d), UINT64_C(0x45a155ef63f8a81e),
    UINT64_C(0x4c74d4470f33e712), UINT64_C(0x3cec1e0625a87cb0), UINT64_C(0x5cec0610e5962db4),
    UINT64_C(0xd971af1571a256aa), UINT64_C(0xa044c983a2ef4ac9), UINT64_C(0xcaa1da63d74e9d00),
    UINT64_C(0xfb972d834673d881), UINT64_C(0x50747c5a03a26c8b), UINT64_C(0x43f6cd67969d56af),
    UINT64_C(0x9e0d872cdfc58a8b), UINT64_C(0x401c1509a4e70377), UINT64_C(0x103d1a1308ad646c),
    UINT64_C(0x78ee37e9d062427), UINT64_C(0x4e69c5acb9bef78c), UINT64_C(0x521ec00136e66142),
    UINT64_C(0x8de1ecb2a634cd82), UINT64_C(0xa1caec2dd1ac330d), UINT64_C(0xe6119599a71e771b),
    UINT64_C(0x742a18d4136a255b), UINT64_C(0x616a885e68189ad5), UINT64_C(0x29fc7f8621e3db74),
    UINT64_C(0x8143274f77a208f2), UINT64_C(0xcb3261d2a0a6f33a), UINT64_C(0x47dbf42d6f664d7c),
    UINT64_C(0x8b5e04a096744919), UINT64_C(0xa06801c0c06f1fc9), UINT64_C(0xbf2f9ca920615f5b),
    UINT64_C(0x48f437ebd47cb535), UINT64_C(0x61621d64333397a), UINT64_C(0x4bd5f82e29ce3d19),
    UINT64_C(0x377ae08935451d4a), UINT64_C(0x535d19ced30d7895), UINT64_C(0x2adc8f7923e18fb6),
    UINT64_C(0x40c804e64730cd03), UINT64_C(0x9b7f7be29cdf5b93), UINT64_C(0x9c5f109252288d82),
    UINT64_C(0xc9435f9786f26f94), UINT64_C(0x47e4757c8ab1a3f7), UINT64_C(0x96a2bac7f5ece179),
    UINT64_C(0x3288b1b2076207cc), UINT64_C(0xd529c20d61304ae2), UINT64_C(0x217925d8e4cb1c39),
    UINT64_C(0x36cb5eb23b2ee4f6), UINT64_C(0xdabaa170c018eab5), UINT64_C(0xc9054bc96007f8f9),
    UINT64_C(0xa0a565b0a248dcf5), UINT64_C(0x4c0376aa653f20d1), UINT64_C(0x60d66ecb94feab33),
    UINT64_C(0x8f0e0990cf9b5bc9), UINT64_C(0xa9b68e38c57a635b), UINT64_C(0x91da2264b60f11f1),
    UINT64_C(0x3d42c53a7243981d), UINT64_C(0xa000ca3bf15e772f), UINT64_C(0x272d9c99fa3a0c0b),
    UINT64_C(0xd3e8900f7e9f1178), UINT64_C(0xfc36a6bfa8dad789), UINT64_C(0xa6541eb1a9dc136),
    UINT64_C(0x5000dca60d0c5621), UINT64_C(0x4ca1db37352aa1ed), UINT64_C(0xe05b458d9d152947),
    UINT64_C(0x42fb9263271cf67), UINT64_C(0x185a97ed4b8b5b24), UINT64_C(0x23e9d18f1501dc52),
    UINT64_C(0x874de2d8da969403), UINT64_C(0xd16f3f25c332a3f3), UINT64_C(0x3dc0b874330227d3),
    UINT64_C(0xc776e1a94bd5acd7), UINT64_C(0xfd9ca6bd5d278d23), UINT64_C(0xa3c4d5a533f83f62),
    UINT64_C(0x797d1afd956cd6ac), UINT64_C(0x6f145ea678eeb967), UINT64_C(0x8fad13180d9d9528),
    UINT64_C(0x1140b607a4c34524), UINT64_C(0x53fb00cad235f0fd), UINT64_C(0xaf921e1c84f82010),
    UINT64_C(0x3c281c512d95c242), UINT64_C(0x21c8bee1b1b82e9d), UINT64_C(0xa5f6d3d0704474b7),
    UINT64_C(0x80fa64f2ec25ae55), UINT64_C(0xc02f1c3e91a5cf4e), UINT64_C(0x43ed81b5c4e83d33),
    UINT64_C(0xd9f358795efd488b), UINT64_C(0x164a620f9deb4d0f), UINT64_C(0xc6927bdbac6a7394),
    UINT64_C(0x45c28df79f9e0f03), UINT64_C(0x2868661efcd7e1a9), UINT64_C(0x7cf4e8d0ffa348f1),
    UINT64_C(0x6bd4c284398538e0), UINT64_C(0xfb6836c327d02dcc), UINT64_C(0x5ad009827a68bcc2),
    UINT64_C(0x1b24b44c005e912d), UINT64_C(0xcc83d20f811fdcfe), UINT64_C(0x36527ec1666fba0c),
    UINT64_C(0x6994819714754635), UINT64_C(0xfcdcb1a8556da9c2), UINT64_C(0xa593426781a732b2),
    UINT64_C(0x63ee4cbd8088b454), UINT64_C(0xdb7f32f79a9e0c8a), UINT64_C(0xb377d4186b2447cb),
    UINT64_C(0xe3e982aad370219b), UINT64_C(0x6ccc1e4c2a2a593), UINT64_C(0x72c368650773f24f),
    UINT64_C(0xa13b4da795859423), UINT64_C(0x8bbf1d3375040c8f), UINT64_C(0xb1f0fb68d84d835d),
    UINT64_C(0xc90caf39861dc1e6), UINT64_C(0x12e5b0467594f8d7), UINT64_C(0x26897ae265012b92),
    UINT64_C(0xbcf68a08a4d6755d), UINT64_C(0x403ee41c0991fbda), UINT64_C(0x733e343e3bbf17e8),
    UINT64_C(0xd2c7980d679b3d65), UINT64_C(0x1e71c9a1deb8568b), UINT64_C(0xa35daea080fb3d32),
    UINT64_C(0xe8b6f2662cf8fb81), UINT64_C(0x6d51afe89490696a), UINT64_C(0x81beac6e51803a19),
    UINT64_C(0xe3d24b7f86219080), UINT64_C(0x727cfd9ddf6f463c), UINT64_C(0x8c6865ca72284ee8),
    UINT64_C(0xcddb27c17078c432), UINT64_C(0xe1961b9cb77fedb7), UINT64_C(0x1edc2f5cc2290570),
    UINT64_C(0x2c3fefca19cbd886), UINT64_C(0xcf880a36c2af389a), UINT64_C(0x96c610fdbda71cea),
    UINT64_C(0xf03977a932aa8463), UINT64_C(0x8eb7763f8586d90a), UINT64_C(0x91633f0ab2cf8940),
    UINT64_C(0x72b0b1786f948f51), UINT64_C(0x2d28dc30782653c8), UINT64_C(0x88829849db903a05),
    UINT64_C(0xb8095d0c6a19d2bb), UINT64_C(0x4b9e7f0c86f782cb), UINT64_C(0x7af739882d907064),
    UINT64_C(0xd12be0fe8b32643c), UINT64_C(0x491f1bc789a283b), UINT64_C(0x72d3ac3d880836f4),
    UINT64_C(0xaa1c5ea388e5402d), UINT64_C(0x1b192421d5cc473d), UINT64_C(0x5c0b99989dc84cac),
    UINT64_C(0xb0a8482d9c6e75b8), UINT64_C(0x639961d03a191ce2), UINT64_C(0xda3bc8656d837930),
    UINT64_C(0x57b33d0fae4f9e3d), UINT64_C(0xdf99b59c21803a01), UINT64_C(0x213571cbf0104cde),
    UINT64_C(0xea93aae840a2f608), UINT64_C(0xc921edd773ef6805), UINT64_C(0x9881f19858b4edc7),
    UINT64_C(0xd028f17d83419472), UINT64_C(0x1a1ba14a728e5c9b), UINT64_C(0x934ab698ef261b72),
    UINT64_C(0xa3ad3620e196e391), UINT64_C(0x84523f462d5f3767), UINT64_C(0xa2726772be66ee33),
    UINT64_C(0x70e53a54662b98b3), UINT64_C(0x9216ad637a7298dd), UINT64_C(0xd2ac7f8a92866132),
    UINT64_C(0x3ebd5ad851df604d), UINT64_C(0x6c306512d910be18), UINT64_C(0x91b89fca20406b20),
    UINT64_C(0xc6cc7ac4626e50f9), UINT64_C(0x422a289eca814612), UINT64_C(0xd2fcd37ccd662d7a),
    UINT64_C(0x1a8f22d16e0f3ab9), UINT64_C(0x4da673936b44dd02), UINT64_C(0xde577d9793b91ad8),
    UINT64_C(0x8ab7533688513f9e), UINT64_C(0xddac21b27652f5f2), UINT64_C(0xcfb04897f4f8efe9),
    UINT64_C(0xa4a3ae2f8a294263), UINT64_C(0xc724862e25c2fed6), UINT64_C(0x326c3482e3096146),
    UINT64_C(0xa19ca46f9873bb61), UINT64_C(0x7746263e31620ccd), UINT64_C(0x65b1d11fc21ce743),
    UINT64_C(0x50680110d8b2c80c), UINT64_C(0x9e07d5f26d73e6c5), UINT64_C(0xd1d2c049836b88a9),
    UINT64_C(0x3222c64d145898), UINT64_C(0xa71212fbb3b07a79), UINT64_C(0xdbbb60d63c98f891),
    UINT64_C(0x61a9372a926b627b), UINT64_C(0x3bf2b9a035e64f52), UINT64_C(0xb7dbdd9c81cdbd66),
    UINT64_C(0x2efbcc3dc3d33aa9), UINT64_C(0x99bcb66992d255b1), UINT64_C(0x2d488032ab05f881),
    UINT64_C(0x7087461e8aa40270), UINT64_C(0x4d035459d1a73fe4), UINT64_C(0xdd5adac5351a560b),
    UINT64_C(0xba6a9f84660326f5), UINT64_C(0x61c1e44161bc3e88), UINT64_C(0xfbf992a0bde85cf8),
    UINT64_C(0xe704dd1e6f8c8f5f), UINT64_C(0x231caa0ab1d7d486), UINT64_C(0xd10616d8891cd571),
    UINT64_C(0x2ddada75c008833c), UINT64_C(0x44337d6dad514c94), UINT64_C(0x34d5667c6ebefedf),
    UINT64_C(0x4258dbefbb28e0a0), UINT64_C(0xf05c80653b74222a), UINT64_C(0x38599af257546091),
    UINT64_C(0xbaf338606be930ec), UINT64_C(0xfeaffdd45adc4aee), UINT64_C(0xa80c9dc1f5063b74),
    UINT64_C(0xbdf3117ffe00aab5), UINT64_C(0xb0d1ed8452666a58), UINT64_C(0x4bcb6e00e6a9c3c2),
    UINT64_C(0x3c57411c26906408), UINT64_C(0xcfc2075513556400), UINT64_C(0xa08b1c505294dba3),
    UINT64_C(0xa30ba2868b7dd31e), UINT64_C(0xd70ba90e991eca74), UINT64_C(0x94e142ce762c2b9),
    UINT64_C(0xe5cfb066bb3fd30a), UINT64_C(0x429169daeff0354e), UINT64_C(0x809cf8523524e36c),
    UINT64_C(0x136f4fb30155be1d), UINT64_C(0x4826af011fbba712), UINT64_C(0x6ef0f0b4506ba1a1),
    UINT64_C(0xd9928b3177aea73e), UINT64_C(0xe2bf6af25eaa244e), UINT64_C(0x35ee94ce12ae381b),
    UINT64_C(0x3a7f176c86ccda90), UINT64_C(0xc63a657e4606eaca), UINT64_C(0x9ae5a38043cd04df),
    UINT64_C(0x9bec8d15ed251b46), UINT64_C(0x1f5d6d30caca5e64), UINT64_C(0x347b3b359ff20f07),
    UINT64_C(0x4d65f034f7e4b286), UINT64_C(0x9a3c0deea5ba5b0b), UINT64_C(0xe6a116ce42d05299),
    UINT64_C(0xae9775fee9b02d42), UINT64_C(0x72b05200a1545cb6), UINT64_C(0xbc506f7d31a3b4ea),
    UINT64_C(0xe58930788bbd9b32), UINT64_C(0xc8bc5f37e4b12a97), UINT64_C(0x6b000c064a73b671),
    UINT64_C(0x658a6051e4c79e9b), UINT64_C(0x1394cb73c66a9fea), UINT64_C(0x27f31ed5c6be7b23),
    UINT64_C(0xf4c88f365aa6f8fe), UINT64_C(0xfb0721f4aaa499e), UINT64_C(0x68b3a7d5e3fb2a6b),
    UINT64_C(0xa788097d3a92851d), UINT64_C(0x60e7f8ae96f4913), UINT64_C(0xb2dd097ebc1aa2b9),
    UINT64_C(0x788939337a0333a), UINT64_C(0x1cf55e7137a0db38), UINT64_C(0x2648487f792c1613),
    UINT64_C(0xdad013363fcef261), UINT64_C(0x6239c81d0eabf129), UINT64_C(0x8ee761de9d276be2),
    UINT64_C(0x406a7a341eda6ad3), UINT64_C(0xf133421e64bcb626), UINT64_C(0xaea638c826dee0b5),
    UINT64_C(0xd6e7680bb310346c), UINT64_C(0xe06f4097d5d4ced3), UINT64_C(0x99614527512a30b),
    UINT64_C(0xf3d867fde589a59a), UINT64_C(0x2e73254f52d0c180), UINT64_C(0x9063d8a3333c74ac),
    UINT64_C(0x1f3541640821ee4c), UINT64_C(0x1583eab40bc61992), UINT64_C(0x7490caf61d72879f),
    UINT64_C(0x998ad9f3f76ae7b2), UINT64_C(0x1e181950a41157f7), UINT64_C(0xa9d7e1e6e8da3a7e),
    UINT64_C(0x963784eb8426b95f), UINT64_C(0xee4ed6e542e2a10), UINT64_C(0xb4d880bfe1dc5c05),
    UINT64_C(0xd738addaeebeeb57), UINT64_C(0x6f0119d3df0fe6a3), UINT64_C(0x5c686e5566eaaf5a),
    UINT64_C(0x9cb10b50dfd0b7ec), UINT64_C(0xbdd0264b6a497c21), UINT64_C(0xfc0935148c546c96),
    UINT64_C(0x58a947fa79dbf42a), UINT64_C(0x368304f70bba85c), UINT64_C(0xad090da1a4a0d311),
    UINT64_C(0x7170e8702415eec1), UINT64_C(0xbfba35fe8461ea47), UINT64_C(0x6279019ac1e91938),
    UINT64_C(0xa47638f31afc415f), UINT64_C(0x36c65cbbbcba0e0f), UINT64_C(0x2160efb034e2c48),
    UINT64_C(0x1d98a9c1c8ed1f7a), UINT64_C(0x9e43bb5a81d5ff2), UINT64_C(0xd5f00f680da0794a),
    UINT64_C(0x412050d9661aa836), UINT64_C(0xa89f7c4e90747e40), UINT64_C(0x6dc05ebbb62a3686),
    UINT64_C(0xdf4de847308e3353), UINT64_C(0x53868fbb9fb53bb9), UINT64_C(0xaa780798b18bd1ff),
    UINT64_C(0x52c2e300afdd2905), UINT64_C(0xf27ea3d6434267cd), UINT64_C(0x8b96d16d15605b5f),
    UINT64_C(0x7bb310494b45706b), UINT64_C(0xe7f58b8e743d25f8), UINT64_C(0xe9b5e45b87f30076),
    UINT64_C(0xd19448d65d053d5a), UINT64_C(0x1b3a86bc49a2fac), UINT64_C(0x3b8420c03092e77a),
    UINT64_C(0x20573007d6fb556), UINT64_C(0x6941b2a1bff40a87), UINT64_C(0x140b63080658ff2a),
    UINT64_C(0x878043633424ab36), UINT64_C(0x253bd515751e299), UINT64_C(0xc75bcd76449c3e3a),
    UINT64_C(0xb0fc61f385f63cb), UINT64_C(0x41250c8422bdd127), UINT64_C(0x67d153f109e942c2),
    UINT64_C(0x60920d08c021ad5d), UINT64_C(0x229f5746724d81a5), UINT64_C(0xb7ffb8925bba3299),
    UINT64_C(0x518c51a1de413032), UINT64_C(0x2a9bfe773c2fd94c), UINT64_C(0x342508fc6b6af991),
    UINT64_C(0xd5271001b5cebbd), UINT64_C(0xb84740d0dd440dd7), UINT64_C(0x748ef841780162fd),
    UINT64_C(0xa8dbfe0edfc6fafb), UINT64_C(0xeadfdf05f7300f27), UINT64_C(0x7d06555ffeba4ec9),
    UINT64_C(0x12c56f839e25fa97), UINT64_C(0x80177f55e126d468), UINT64_C(0xed325f1f76748e09),
    UINT64_C(0x6116004acfa9bdc2), UINT64_C(0x2d8607e63a9fb468), UINT64_C(0xe573e276009d660),
    UINT64_C(0x3a525d2e8d10c5a1), UINT64_C(0xd26cb45c3b9009a0), UINT64_C(0xb6b0cdc0de9d7448),
    UINT64_C(0x949c9976e1337c26), UINT64_C(0x6faadebdd73d68e5), UINT64_C(0x9e158614f1b768d9),
    UINT64_C(0x22dfa5579cc4f069), UINT64_C(0xccd6da17be93c6d6), UINT64_C(0x24866c61a504f5b9),
    UINT64_C(0x2121353c8d694da1), UINT64_C(0x1c6ca5800140b8c6), UINT64_C(0xbd5660ed9aed9f40),
    UINT64_C(0x70ca6ad1532a8c99), UINT64_C(0xc4978bfb95c371ea), UINT64_C(0xe5464d0d7003109d),
    UINT64_C(0x1af32fdfd9e535ef), UINT64_C(0xabf57ea798c9185b), UINT64_C(0xed7a741712b42488),
    UINT64_C(0x8e0296a7e97286fa), UINT64_C(0x8b57416e1f017d5e), UINT64_C(0x375333967674e99b),
    UINT64_C(0x6e6d94c0e8f488a0), UINT64_C(0xb93a787adc16f95e), UINT64_C(0xc3ac51a2dcc99ccc),
    UINT64_C(0xc134b4139aa47c1d), UINT64_C(0xf28fcdafafdfd8d5), UINT64_C(0xd57bd8e10b831ed),
    UINT64_C(0xd2fcd2006c19d4c7), UINT64_C(0xa0f3c437e1b1e976), UINT64_C(0xf0545ff694f237e8),
    UINT64_C(0xdd10ec3fc0bf8bb1), UINT64_C(0x4f89696cac7cd3e1), UINT64_C(0xed3714ec5f24bfe6),
    UINT64_C(0x363eb1d85faf7706), UINT64_C(0xfcbd604dc027cc32), UINT64_C(0x16ce8eddc355363b),
    UINT64_C(0x4af2f70ff8820d6e), UINT64_C(0xcb7ed4d27661a508), UINT64_C(0x41d3444edd195472),
    UINT64_C(0x17fea2b438da9649), UINT64_C(0x9bf69356aeb4a200), UINT64_C(0xa13b5f916ab19c3d),
    UINT64_C(0xc0519c14dc9360a6), UINT64_C(0xde74e49ca70684d1), UINT64_C(0x3ae8766133e80c3d),
    UINT64_C(0x5984a2a916a5c34d), UINT64_C(0x9a83eccb8298c35), UINT64_C(0x9a19867caa4ca4c0),
    UINT64_C(0x2085610b375b8ff), UINT64_C(0xf296328bf70396dc), UINT64_C(0x9c9ddc4cde6fae63),
    UINT64_C(0x94683d260b083b6e), UINT64_C(0xa3752eb06f6a54d), UINT64_C(0x48bedc23752074dd),
    UINT64_C(0x637622fc3e822593), UINT64_C(0xea0005136be55d3b), UINT64_C(0x9f5e12f4324d006d),
    UINT64_C(0x529486a964fc0270), UINT64_C(0x9ba0d0c923399e6), UINT64_C(0xd3e926ab121550b3),
    UINT64_C(0xe4975e4ac147ce84), UINT64_C(0x7a8be0f95eff722a), UINT64_C(0x71e4702c6fd4f2a0),
    UINT64_C(0x13b92acf3cb7b280), UINT64_C(0xc588716d28272d73), UINT64_C(0x862c7bf3daa9fe5c),
    UINT64_C(0x78c008f2e2a79e42), UINT64_C(0xed5832c5f536fa1f), UINT64_C(0xe16f3f55928244a4),
    UINT64_C(0xf43a2621bf5be190), UINT64_C(0xf7d672c3ca2b6b2b), UINT64_C(0x64f86245827a5b83),
    UINT64_C(0xc1a109f500e97f72), UINT64_C(0xc259785ca47327bb), UINT64_C(0xdaf109e97f6a62b6),
    UINT64_C(0xcea3f5e91cc1d43a), UINT64_C(0x624acadb6a233af4), UINT64_C(0xc9df18a9d0efe7c2),
    UINT64_C(0xfe0d0be879ba79f3), UINT64_C(0xc74c5a56522ff5ea), UINT64_C(0x4ac379f06c7d514e),
    UINT64_C(0x64921404d70ea29f), UINT64_C(0x443ee5910269f270), UINT64_C(0x3874f443a61ea539),
    UINT64_C(0x90a3a311c206fedf), UINT64_C(0x962a7b5b0fbd8785), UINT64_C(0xfc37e97058c31c8b),
    UINT64_C(0xcdeb55385f1a1048), UINT64_C(0x5a2051228ccd6255), UINT64_C(0x9762d4969c4f1b8b),
    UINT64_C(0x213d8803d52f05de), UINT64_C(0xc89cd3a713c5f7f4), UINT64_C(0xd9cb54eac352eed),
    UINT64_C(0x462e7aee33b34788), UINT64_C(0x831af1437c998d9a), UINT64_C(0xed8802c911e04f87),
    UINT64_C(0x1ca1a00b1938d969), UINT64_C(0x52805bb47bbb9310), UINT64_C(0xcaa3cde431c16410),
    UINT64_C(0x2eb856d5390bc059), UINT64_C(0xc0eabd5f041312df), UINT64_C(0x7eef45df8636d67b),
    UINT64_C(0x6909e81fdfea7fb5), UINT64_C(0x628e8c5331da7737), UINT64_C(0x1b2f8be3755b55bc),
    UINT64_C(0x35ba0512137841d7), UINT64_C(0x59550359317ce57d), UINT64_C(0x34ef003b45575c1c),
    UINT64_C(0xdeb3e7a049c2fe0c), UINT64_C(0x48ec01df7149c63), UINT64_C(0x203869b9c79a986c),
    UINT64_C(0xcf7c40836c1e80ef), UINT64_C(0x210e17d58e294447), UINT64_C(0x2b507d2e1212601c),
    UINT64_C(0x98edd3fa5a17e279), UINT64_C(0x9bf42636e91d691d), UINT64_C(0xbcc32428fc07be4),
    UINT64_C(0x5b205cae69e9aa90), UINT64_C(0x6f69722b399cf75e), UINT64_C(0x3db059f679424235),
    UINT64_C(0x6b98b404a2205463), UINT64_C(0x68caf5e46f60f451), UINT64_C(0xe8f1fc66ad08939e),
    UINT64_C(0x1939fd67c776edf8), UINT64_C(0xd0847c70cb5c848a), UINT64_C(0x4ff553915ade03d1),
    UINT64_C(0x8fb54d83cfa9823e), UINT64_C(0xb308146ef10d4e04), UINT64_C(0x14a691b3b6cb2a36),
    UINT64_C(0x2f419b93c620657f), UINT64_C(0x4db7aaa2d3e1da7f), UINT64_C(0xae8317f4b0166f7a),
    UINT64_C(0xfbd3e3f7ceec74e6), UINT64_C(0xfdb516ace0874bfd), UINT64_C(0x3d846019c681f3a3),
    UINT64_C(0xb12ee5c7c1620b0), UINT64_C(0xba68b4dd2b63c501), UINT64_C(0xac03cd326668c51e),
    UINT64_C(0x2a6279f74e0bcb5b), UINT64_C(0x12536fea87baa627), UINT64_C(0x58c1fec1f72aa680),
    UINT64_C(0x6c29b637601e5dc9), UINT64_C(0x9e3c3c1cde9e01b9), UINT64_C(0xefc8127b2bcfe0b0),
    UINT64_C(0x351071022a12f50d), UINT64_C(0x6ccd6cb14879b397), UINT64_C(0xf792f804f8a82f21),
    UINT64_C(0xa3f4f521e447f2c4), UINT64_C(0x81b8da7a604291f0), UINT64_C(0xd680bc467d5926de),
    UINT64_C(0x84f21fd534a1202f), UINT64_C(0x1d1e31814e9df3d8), UINT64_C(0x1ca4861a39ab8d34),
    UINT64_C(0x809ddeec5b19aa4a), UINT64_C(0x59f72f7e4d329366), UINT64_C(0x3f39e67f906151e5),
    UINT64_C(0xcea27f5f55e10649), UINT64_C(0xdca1d4e1c17cf7b7), UINT64_C(0xc326d122fe2362d),
    UINT64_C(0x5f7ac337dd35df3), UINT64_C(0xc3b7639c396dbdf), UINT64_C(0x912f5ac03b7db1c),
    UINT64_C(0x9dea4b705c9ed4a9), UINT64_C(0x3e56fe5bdf53aad0), UINT64_C(0x51314de5e4604a67),
    UINT64_C(0x386ad98607a261a0), UINT64_C(0x8b7e021217afcc91), UINT64_C(0xcbf411273b72aec5),
    UINT64_C(0x13c85d05c4f9f509), UINT64_C(0xeda56845b6484b57), UINT64_C(0x13cb1642b3d0995b),
    UINT64_C(0xa607b3263e8f793c), UINT64_C(0xa541166ecde3b289), UINT64_C(0xf44ff2924a915b21),
    UINT64_C(0x68bea906b58ecda6), UINT64_C(0xd85b37b440292897), UINT64_C(0xd2a508ae4b768423),
    UINT64_C(0xd10bb79da413bbbe), UINT64_C(0x262f481061491f4), UINT64_C(0xfdfc9f63b7abad11),
    UINT64_C(0xc7ec3a9263a46189), UINT64_C(0x49ebee42f67037b7), UINT64_C(0x8247f504cdac1710),
    UINT64_C(0xfc518f8d397583e5), UINT64_C(0xe7d24de70c3f8c2e), UINT64_C(0x354832669c5edcb1),
    UINT64_C(0x94bba483f8c2cefc), UINT64_C(0xeba8976299da550c), UINT64_C(0xb2c1781a16baa042),
    UINT64_C(0x3068b082788c2f9d), UINT64_C(0xc0fa414594869a9e), UINT64_C(0x73bd9e39d50b693f),
    UINT64_C(0xb79e2a9c988e2c5e), UINT64_C(0xf1cb8de40f8f9f62), UINT64_C(0x415b04ee1ea50c7b),
    UINT64_C(0x58c8039ec19f866e), UINT64_C(0xc84c053e386c2644), UINT64_C(0xb3708ab049435704),
    UINT64_C(0x1b70c3c86fc47b24), UINT64_C(0x235582a27f095649), UINT64_C(0xd344b66673c9a9e),
    UINT64_C(0x777c9e71e2b00efd), UINT64_C(0x91691d6e5b877856), UINT64_C(0x7611903c4c4863b7),
    UINT64_C(0x4a0affbfcca3d592), UINT64_C(0x173f42b19a3404b7), UINT64_C(0xc8de15b4f63bb66b),
    UINT64_C(0x5a74be4c82a9bede), UINT64_C(0x9214b02656af2165), UINT64_C(0x47438e74cbc7414b),
    UINT64_C(0x7dd907c158a0315d), UINT64_C(0x113fc08ef2423d25), UINT64_C(0xc775f1f5bb3d4daf),
    UINT64_C(0x2b123cbe47d0a23b), UINT64_C(0x3cf90fe963754f11), UINT64_C(0x1203db80197d142),
    UINT64_C(0x76013ee04ffd20cc), UINT64_C(0x83cb460e8844fd07), UINT64_C(0xfe29a09ef2b4fcb3),
    UINT64_C(0x546dd4545739a62a), UINT64_C(0x353dc1422a30b836), UINT64_C(0x1462449d99cbd704),
    UINT64_C(0xda02d0772da69411), UINT64_C(0xcb115fe565b1a1ad), UINT64_C(0x395235f501230a22),
    UINT64_C(0x8ae630eed164d970), UINT64_C(0x60b679f0074e3a7e), UINT64_C(0xf56a8dfe51434f68),
    UINT64_C(0xcc25ca99d2acfc6f), UINT64_C(0xba11ddefa9abdc8c), UINT64_C(0x6b46aa279326d6f7),
    UINT64_C(0xdb7e3f048732239), UINT64_C(0x32691531fbd5af05), UINT64_C(0x56db5ce7ba34352f),
    UINT64_C(0x6b0b9b0ec2913f1c), UINT64_C(0xc0c71ebbdc6ec579), UINT64_C(0x5e00f8cfdcdbd917),
    UINT64_C(0x613e3779fb38c19e), UINT64_C(0x83876784c6341b3d), UINT64_C(0xbc1b33adeef16ac8),
    UINT64_C(0x8d051739a6a79290), UINT64_C(0x53fc874fcb3e65bf), UINT64_C(0x1487de79ec2b2939),
    UINT64_C(0x943cc5016c627f24), UINT64_C(0x47b2699c459ef5f4), UINT64_C(0x5e6afa15fd09fb86),
    UINT64_C(0x624c4b19d0c818d0), UINT64_C(0x7cac55a404505a7c), UINT64_C(0xbbbe29aa048caed2),
    UINT64_C(0x491ac9bb0d4e041f), UINT64_C(0x4743ffb75a088aa4), UINT64_C(0x9de0e9a4adcbc91),
    UINT64_C(0x79e82bb315dd31c9), UINT64_C(0x32e3e2a3ad95e0b7), UINT64_C(0x4e3cafbe7714b023),
    UINT64_C(0xbf2eec35ffeb1a51), UINT64_C(0x498608f18a3cb36d), UINT64_C(0x9e373675d2e56041),
    UINT64_C(0xfb491d23bba9b0fc), UINT64_C(0x8735728dc2c6ff70), UINT64_C(0x79d6122fc5dc2235),
    UINT64_C(0x23f5d00319e277f9), UINT64_C(0x7ee84e25dded8cc7), UINT64_C(0x91a8afb063cd880a),
    UINT64_C(0x3f3ea7c63574af60), UINT64_C(0xcfcdc8402de7f42), UINT64_C(0x62d0792fb31aa152),
    UINT64_C(0x1df165a434a35ea8), UINT64_C(0x3418e0f74d4412f6), UINT64_C(0x5af1f8af518836c3),
    UINT64_C(0x42ceef4d130e1965), UINT64_C(0x5560ca0b543a1957), UINT64_C(0xc33761e5886cb123),
    UINT64_C(0x66624b1ffe98ed30), UINT64_C(0xf772f4bf1090997d), UINT64_C(0xc507b6dd418e7ddd),
    UINT64_C(0x39888d93472f19d6), UINT64_C(0x7eae26be0c27eb4d), UINT64_C(0x17b53ed3fbabb884),
    UINT64_C(0xfc27021b2b01ae4f), UINT64_C(0x88462e87cf488682), UINT64_C(0xbee096ec215e2d87),
    UINT64_C(0xeb2fea9ad242e29b), UINT64_C(0xd38ab35ce7c42d4), UINT64_C(0x9fd493ef82feab10),
    UINT64_C(0x46056b6d82111b45), UINT64_C(0xda11dae173efc5c3), UINT64_C(0xdc7402785545a7fb),
    UINT64_C(0xbdb2601c40d507e6), UINT64_C(0x121dfeeb7066fa58), UINT64_C(0x214369a839ae8c2a),
    UINT64_C(0x8c0ed566d4312483), UINT64_C(0x5179a95d643e216f), UINT64_C(0xcc185fec17044493),
    UINT64_C(0xb306333954991a21), UINT64_C(0xd801ecdb0081a726), UINT64_C(0x149b0c64fa89bbb),
    UINT64_C(0xafe9065a4391b6b9), UINT64_C(0xedc92786d633f3a3), UINT64_C(0x9ae868a9e9adfe1c),
    UINT64_C(0x3984403d314e39bb), UINT64_C(0xb5875720f2fe378f), UINT64_C(0x33f901e0ba44a628),
    UINT64_C(0xea1125fe3652438c), UINT64_C(0xae9ec4e69dd1f20b), UINT64_C(0x1e740d9ebebf7fbd),
    UINT64_C(0x6dbd3ddc42dbe79c), UINT64_C(0x8a9443d77613aa81), UINT64_C(0x8010080085fe6584),
    UINT64_C(0x70fc4dbc7fb10288), UINT64_C(0xf58280d3e86beee8), UINT64_C(0x14fdd82f7c978c38),
    UINT64_C(0xdf1204c10de44d7b), UINT64_C(0xa08a1c844160252f), UINT64_C(0x591554cac17646a5),
    UINT64_C(0x34fc8820fbeee3f9), UINT64_C(0x93e5349049091afd), UINT64_C(0x764b9be59a31f35c),
    UINT64_C(0x71f3786457e3d924), UINT64_C(0x2fb34e0943aa75e), UINT64_C(0xa18c9c58ab8ff6e4),
    UINT64_C(0x80f31b133cf0d19), UINT64_C(0x5c9682db083518a7), UINT64_C(0x4936b1c038b27fe2),
    UINT64_C(0x63b6359baba402df), UINT64_C(0x40c0ea2f656bdbab), UINT64_C(0x9c992a896580c39c),
    UINT64_C(0x600e8f152a60aed1), UINT64_C(0xeb089ca4e0bf49df), UINT64_C(0x9c233d7d2d42d99a),
    UINT64_C(0x648d3f954c6bc2fa), UINT64_C(0x954ba308de02a53e), UINT64_C(0x2a6c060fd389f357),
    UINT64_C(0xe6cfcde8fbf40b66), UINT64_C(0x8e02fc56c6340ce1), UINT64_C(0xe495779573adb4ba),
    UINT64_C(0x7b86122ca7b03805), UINT64_C(0x63f835120c8e6fa6), UINT64_C(0x83660ea0057d7804),
    UINT64_C(0xf4337014d856ac25), UINT64_C(0x441bd9ddac524dca), UINT64_C(0x640b3d855f0499f5),
    UINT64_C(0x39cf84a9d5fda182), UINT64_C(0x4e7b055b2aa95a0), UINT64_C(0x29e33f0a0ddf1860),
    UINT64_C(0x82e74b5423f6b43), UINT64_C(0x217edeb90aaa2b0f), UINT64_C(0x3f59da0f4b3234da),
    UINT64_C(0xcf0b0235b4579ebe), UINT64_C(0x6d1cbb256d2476c7), UINT64_C(0x4f0837e69dc30f08),
    UINT64_C(0x9a4075bb906f6e98), UINT64_C(0x253bb434c761e7d1), UINT64_C(0xde2e645f6e73af10),
    UINT64_C(0xb89a40600c5f131c), UINT64_C(0x1dc19ea60200ec7d), UINT64_C(0xb6f4a3f90bce132b),
    UINT64_C(0xb8d5de90f13e27e0), UINT64_C(0xbaee5ef01fade16f), UINT64_C(0x6f406aaae4c6cf38),
    UINT64_C(0xab4cfe06d1369815), UINT64_C(0xdcffe87efd550c6), UINT64_C(0x9d4f59c775ff7d39),
    UINT64_C(0x55e38417e991f600), UINT64_C(0x2a91113e2981a934), UINT64_C(0xcbc9d64806b13bde),
    UINT64_C(0xb011b6ac0755ff44), UINT64_C(0x6f4cb518045ec613), UINT64_C(0x522d2d31c2f5930a),
    UINT64_C(0x5acae1af382e65de), UINT64_C(0x5764306727bc966f), UINT64_C(0x36f61c238319ade4),
    UINT64_C(0x766f287ade8cfdf8), UINT64_C(0x48821948346f3705), UINT64_C(0x49a7b85316e4f4a2),
    UINT64_C(0xb9b3f8a75cedadfd), UINT64_C(0x8f5628158db2a815), UINT64_C(0xc0b7d55401f68f95),
    UINT64_C(0x12971e27688a208e), UINT64_C(0xc006bba760430e54), UINT64_C(0x10a2d0d6da3289ab),
    UINT64_C(0x9c037a5dd7979c59), UINT64_C(0x4d1f3d3a116d944), UINT64_C(0x9ff224738a0983cd),
    UINT64_C(0x28e25b38c883cabb), UINT64_C(0xe968dba547a58995), UINT64_C(0x2c80b505774eebdf),
    UINT64_C(0xc492ec644cd8f64c), UINT64_C(0x58a2d790279d7b51), UINT64_C(0xced1fc51fc75256),
    UINT64_C(0x3e658aed8f433017), UINT64_C(0xb61942e05da59eb), UINT64_C(0xba3d60a30ddc3722),
    UINT64_C(0x7c311cd1742e7f87), UINT64_C(0x6473ffeef6b01b6e), UINT64_C(0xc035f697960eb8c7),
    UINT64_C(0xf1599f2ce2de04d3), UINT64_C(0x892450f8d2ad9228), UINT64_C(0x7d48129bb829c1ab),
    UINT64_C(0x24d785e13a50afc9), UINT64_C(0x2745ba2763a96ee0), UINT64_C(0x956534013bfb6d7b),
    UINT64_C(0x536202671bad2a42), UINT64_C(0xa691398a4a9eb3f0), UINT64_C(0x56c1dbff3b99a48f),
    UINT64_C(0x9a87e1b91b4b5b32), UINT64_C(0xad6396145378b5fe), UINT64_C(0x437a243ec26b5302),
    UINT64_C(0x275878c3ccb4c10), UINT64_C(0xe81e4a21de07015), UINT64_C(0xc6265c9850df3c0),
    UINT64_C(0xc8327149a8c25ff6), UINT64_C(0x29bf2556782e6569), UINT64_C(0x9012f5c6cd68fc38),
    UINT64_C(0x3e67e8bd3b982ad5), UINT64_C(0x5e3a75386ecdca88), UINT64_C(0xf297eaa6c1753a04),
    UINT64_C(0x10121e5405db3256), UINT64_C(0xab9697d4f0851055), UINT64_C(0xe5d27171f6bdf1bf),
    UINT64_C(0xb77b876facb0d8f), UINT64_C(0xda95471d8496a31b), UINT64_C(0x46a50dbb3f16b103),
    UINT64_C(0x2a4f3f977b865bff), UINT64_C(0x848195e66b1c198c), UINT64_C(0x491ad08821702ea6),
    UINT64_C(0x3f20b43749035228), UINT64_C(0xe6ec98093a69fc01), UINT64_C(0x7e20fecbfaa9dfc2),
    UINT64_C(0x5cfdbb07f56f2a55), UINT64_C(0xb1cd68680bbdbfdf), UINT64_C(0x247b4995986eb9ed),
    UINT64_C(0x74785bf53dd0955e), UINT64_C(0x88f74f61c0c7a201), UINT64_C(0x8861a15b5d01a80d),
    UINT64_C(0x54637e4182997cc1), UINT64_C(0x8c5a96ce3720c9c), UINT64_C(0x78bce01c11de5d45),
    UINT64_C(0x49d623e50dfdd75a), UINT64_C(0x8c72a4680fb2a3ac), UINT64_C(0xcc53bbff319c25af),
    UINT64_C(0x198eba7978a92421), UINT64_C(0xcd61f28ba3bdecf3), UINT64_C(0x23899fe8662595c2),
    UINT64_C(0x495d672711a80773), UINT64_C(0x86c971d2b0d1d43b), UINT64_C(0xb518637c93b7a65f),
    UINT64_C(0x30e453bad98c99ce), UINT64_C(0xba6e0d4a14d39f5b), UINT64_C(0xf7db02a6431ce415),
    UINT64_C(0xcd909c7cf6e1d823), UINT64_C(0x72d3f920a88e24d0), UINT64_C(0x9deaead109ba2336),
    UINT64_C(0x871283b5ca15582c), UINT64_C(0x63f6526616490d6a), UINT64_C(0xa671b34dffc9c496),
    UINT64_C(0xb717afea52c6d003), UINT64_C(0x9ac5a56e9667e595), UINT64_C(0xbe807b8b10f4af5b),
    UINT64_C(0xa4b781ba0dcfae1a), UINT64_C(0x278d8f9281f19af6), UINT64_C(0x8478cf2e8995d60),
    UINT64_C(0x67eb40a168e0e83), UINT64_C(0x4cfe758f3fabeb5b), UINT64_C(0x13701cb8d23b59c),
    UINT64_C(0x2db11f0c1c6da93d), UINT64_C(0xbfd66fd4a5e1a528), UINT64_C(0x588d5ec714308b8f),
    UINT64_C(0xac327f96a8ed115c), UINT64_C(0x88828cbdfa44c04), UINT64_C(0x8b165bcae045ae9),
    UINT64_C(0x4c24ce237250ccd3), UINT64_C(0xd576e5be7d8775bc), UINT64_C(0xd38b41dd9cb362de),
    UINT64_C(0xe4fd5bc8ff1219c8), UINT64_C(0xc9da03f82cfdd059), UINT64_C(0xfdf2711064de3aa5),
    UINT64_C(0xbdaf5e391006875c), UINT64_C(0x7a56a30c142e4290), UINT64_C(0x4d9d4e7c47c7003c),
    UINT64_C(0x727243411c50be88), UINT64_C(0x30c1af0d2767bd9), UINT64_C(0x15f384cbafe93746),
    UINT64_C(0x23638bf990e073ec), UINT64_C(0x3055bac86ff70712), UINT64_C(0x703c8b4b6f621c37),
    UINT64_C(0xafc862de574ee06), UINT64_C(0xe947bc00924c7684), UINT64_C(0xd1a68c9ea6179379),
    UINT64_C(0x28c2242d186aa25a), UINT64_C(0xf426fdad9c7ca1f6), UINT64_C(0x774ff5c4dab622dc),
    UINT64_C(0x306470abc80af53b), UINT64_C(0x2e5d6463af2b1124), UINT64_C(0x9031664540723cdb),
    UINT64_C(0x7f9bed4ccecfbe28), UINT64_C(0x5d3416e750564acf), UINT64_C(0x64018818bdeb1921),
    UINT64_C(0x14524603b9cfb967), UINT64_C(0x98858e2754e13a0d), UINT64_C(0x3569b54b2bbd980f),
    UINT64_C(0x823bd10df9745b1e), UINT64_C(0x1a3ea49906a4f30c), UINT64_C(0x347809a963043672),
    UINT64_C(0xfef521c089e105a3), UINT64_C(0xcf0df8babaf03392), UINT64_C(0x8f4a49ea4fb037c9),
    UINT64_C(0x4495695c456f5eb2), UINT64_C(0x2c752a1143167d0d), UINT64_C(0xfd130bebe5fcb1b6),
    UINT64_C(0x2778fbdfdf8c9aed), UINT64_C(0x8981ce85d5af263d), UINT64_C(0xa4f3ea860062851d),
    UINT64_C(0xad07646a73e2b5cf), UINT64_C(0x15859b198f0e66a3), UINT64_C(0x25914f7881fdad90),
    UINT64_C(0xcf638f560d2cf6ab), UINT64_C(0xb90bc03fcc054de5), UINT64_C(0x932811a718b06350),
    UINT64_C(0x2f00b3309bbd11ff), UINT64_C(0x76108a6fb4044974), UINT64_C(0x801bb9e0a851d266),
    UINT64_C(0xdd099bebf8990c1), UINT64_C(0xebd6a6777b0ac93d), UINT64_C(0xa6e37b0d78f5e0d7),
    UINT64_C(0x2516c09676f5492b), UINT64_C(0x1e4bf8889ac05f3a), UINT64_C(0xcdb42ce04df0ba2b),
    UINT64_C(0x935d5cfd5062341b), UINT64_C(0x8a30333382acac20), UINT64_C(0x429438c45198b00e),
    UINT64_C(0x6c626f56c1770616), UINT64_C(0x5351909e09da9a2d), UINT64_C(0xe58e6825a3730e45),
    UINT64_C(0x9d8c8bc003ef0a79), UINT64_C(0x543f78b6056becfd), UINT64_C(0x33f13253a090b36d),
    UINT64_C(0x82ad4997794432f9), UINT64_C(0x1386493c4721f502), UINT64_C(0xe566f400b008733a),
    UINT64_C(0xcba0697d512e1f57), UINT64_C(0x9537c2b240509cd0), UINT64_C(0x5f989c6957353d8c),
    UINT64_C(0x7dbec9724c3c2b2f), UINT64_C(0x90e02fa8ff031fa8), UINT64_C(0xf4d15c53cfd5d11f),
    UINT64_C(0xb3404fae48314dfc), UINT64_C(0xf02cc3a9f327a07f), UINT64_C(0xefb27a9b4490937d),
    UINT64_C(0x81451e96b1b3afa5), UINT64_C(0x67e24de891883be4), UINT64_C(0x1ad65d4770869e54),
    UINT64_C(0xd36291a464a3856a), UINT64_C(0x70a1abf7132e880), UINT64_C(0x9511d0a30e28dfdf),
    UINT64_C(0x9b185facc72a4be5), UINT64_C(0xf66de2364d848089), UINT64_C(0xba14d07c717afea9),
    UINT64_C(0x25bfbfc02d551c1c), UINT64_C(0x2cef0ecd4cdf3d88), UINT64_C(0x8cee2aa3647f73c4),
    UINT64_C(0xc10a7d3d722d67f7), UINT64_C(0x90037a294564a21), UINT64_C(0x6ac07bb84f3815c4),
    UINT64_C(0xddb9f6241aa9017e), UINT64_C(0x31e30228ca85720a), UINT64_C(0xe59d63f57cb75838),
    UINT64_C(0x69e18e777baad2d0), UINT64_C(0x2cfdb784d42f5d73), UINT64_C(0x25dd53df5774983),
    UINT64_C(0x2f80e7cee042cd52), UINT64_C(0x43f18d7f4d6ee4ab), UINT64_C(0xd3ac8cde9570c3dc),
    UINT64_C(0x527e49070b8c9b2a), UINT64_C(0x716709a7c5a4c0f1), UINT64_C(0x930852b0916a26b1),
    UINT64_C(0x3cc17fcf4e071177), UINT64_C(0x34f5e3d459694868), UINT64_C(0xee0341aba28f655d),
    UINT64_C(0x4b764317aa365220), UINT64_C(0x7a24affe68cc0355), UINT64_C(0x76732ed0ceb3df5e),
    UINT64_C(0x2ce1332aae096ed0), UINT64_C(0x89ce70a7b8adac9d), UINT64_C(0xfdddcf05b3fc85c8),
    UINT64_C(0xbd7b29c6f2ee8bfe), UINT64_C(0xa1effcb9457d50f3), UINT64_C(0x6053972dac953207),
    UINT64_C(0xc2ca9a8408ad12f6), UINT64_C(0x9ed6cd386ba36190), UINT64_C(0xa5b50a48539d18a4),
    UINT64_C(0xd9491347dbf18c2a), UINT64_C(0x2cdce4662e9697cf), UINT64_C(0x4e97db5ca9e31819),
    UINT64_C(0xfb02e2d4c044b74), UINT64_C(0x66a4dd414aa5e9dd), UINT64_C(0x6ec7576e64f6aeb9),
    UINT64_C(0x3f08ce06c7e980b5), UINT64_C(0x52fe9fd6c1a2aa7e), UINT64_C(0xfe46e6d95074326a),
    UINT64_C(0xd570ed734c126c1d), UINT64_C(0x86c7ec257217d55a), UINT64_C(0x3cb434057c3de2b2),
    UINT64_C(0x48e0295dcc9e79bf), UINT64_C(0x2419485693eb403d), UINT64_C(0x9386fb7709dd8194),
    UINT64_C(0xb6e89bb101a242f6), UINT64_C(0xc7994f3924d308d7), UINT64_C(0xf0fbc392de673d88),
    UINT64_C(0x43eed52ea11abb62), UINT64_C(0xc900f9d0c83e7fbe), UINT64_C(0x214a10dca8152891),
    UINT64_C(0xe6787b4c64f1abb2), UINT64_C(0x276333d9fa1a10ed), UINT64_C(0xc0e1c88e47dbccbc),
    UINT64_C(0x8a3c37c4849dd12e), UINT64_C(0x2144a8c8d86e109f), UINT64_C(0xbb6891f7286c140c),
    UINT64_C(0xb0b8c5e29cce5e6f), UINT64_C(0x3f9e0e3499753288), UINT64_C(0x6b26f1ebe559d93a),
    UINT64_C(0x647fe21d9841faf1), UINT64_C(0x48a4b6efa786ea02), UINT64_C(0x6e09cd22665a882d),
    UINT64_C(0x95390d81b63ccda6), UINT64_C(0x5b014db4b026a44a), UINT64_C(0x5b96efb22ad30ff1),
    UINT64_C(0x571c246bf009a690), UINT64_C(0x8fe54231ccd90d3a), UINT64_C(0x8adde6adfe173b79),
    UINT64_C(0x75d9a392b05a5e3b), UINT64_C(0x607f47b0d1bb3a84), UINT64_C(0xe4e3b472058e691a),
    UINT64_C(0xfc0f793bf3d956e3), UINT64_C(0x6a6730b605de54da), UINT64_C(0x4daf7f540d80aaa1),
    UINT64_C(0xc571d04c229c4574), UINT64_C(0x469e2da5fffca53d), UINT64_C(0x9fffe29513ff7f59),
    UINT64_C(0x2075da5a33a254f7), UINT64_C(0x769f33acd35e575d), UINT64_C(0x7b940d2c3d35001a),
    UINT64_C(0x2d606b57e34c95b7), UINT64_C(0x1c894849cb198ac7), UINT64_C(0xa884a93d0f264665),
    UINT64_C(0x2da964ef9b200678), UINT64_C(0x3c351b87009834e6), UINT64_C(0xafb2ef9fe2c4b44b),
    UINT64_C(0x580f6c473326790c), UINT64_C(0xb84805210b02264a), UINT64_C(0x8ba6f9e242a194e2),
    UINT64_C(0xb25101fb319d7682), UINT64_C(0xb02931290a982fee), UINT64_C(0x51c1c9b90261b344),
    UINT64_C(0xe008c5bbfd371fa), UINT64_C(0xd866dd1c0278ca33), UINT64_C(0x666f76a6e5aa53b1),
    UINT64_C(0xe5cfb7796013a2cf), UINT64_C(0x1d3a1aada3521836), UINT64_C(0xe781276638235d4e),
    UINT64_C(0x1c62bd67496e3298), UINT64_C(0x8378660c3f175bc8), UINT64_C(0x4d04e18917afdd4d),
    UINT64_C(0x32a8160185a8068c), UINT64_C(0xdb58e4e192b29a85), UINT64_C(0xe8a65b86c70d8a3b),
    UINT64_C(0x5f0e6f4e98a0403b), UINT64_C(0x3ea011a4e822f0d0), UINT64_C(0xbc647ad15a8704f8),
    UINT64_C(0xbb315b3550c6820f), UINT64_C(0x863dec3db7e76bec), UINT64_C(0x1ff5d3af017bfc7),
    UINT64_C(0x20054439976b8229), UINT64_C(0x67fca370bbd0d3b), UINT64_C(0xf63dde647f5e3d0f),
    UINT64_C(0xb510b3b56aa39dff), UINT64_C(0x59b43da29f8e4d8c), UINT64_C(0xa8ce31fd9e4c4b9f),
    UINT64_C(0xe20be26c1303c01), UINT64_C(0x18187182e8ee47c9), UINT64_C(0xd9687cdb7db98101),
    UINT64_C(0x7a520e4da1e14ff6), UINT64_C(0x429808ba8836d572), UINT64_C(0x26a42d69ea40dc3a),
    UINT64_C(0xdc84ad22aecc018f), UINT64_C(0x25c36c7b3270f04a), UINT64_C(0x46ba6d4750fa72ed),
    UINT64_C(0x6c37d1c593e58a8e), UINT64_C(0xa2394731120c088c), UINT64_C(0xc3be4263cb6e86da),
    UINT64_C(0x2c417d367126d038), UINT64_C(0xe07141fcaaa2902b), UINT64_C(0x539ad799e4f69ad3),
    UINT64_C(0xa6453f94813f9ffd), UINT64_C(0xc58d3c48375bc2f7), UINT64_C(0xb3326fad5dc64e96),
    UINT64_C(0x3aafcaa9b240e354), UINT64_C(0x1d1b0903aca1e7a9), UINT64_C(0x4ceb97671211b8a0),
    UINT64_C(0x919fca5fabfae1ca), UINT64_C(0x937afaac1a21459b), UINT64_C(0x9e0ca91c1f66a4d2),
    UINT64_C(0x194cc7f323ec1331), UINT64_C(0xad25143a8aa11690), UINT64_C(0xbe40ad8d09b59e08),
    UINT64_C(0x37d60d9be750860a), UINT64_C(0x6c53b008c6bf434c), UINT64_C(0x34d9360d9a6c2169),
    UINT64_C(0x53661edbfe0d5729), UINT64_C(0x9140e7aaad41ce62), UINT64_C(0x24e68327cb694412),
    UINT64_C(0xc2373b8d05ea303d), UINT64_C(0x6fb53124030832b2), UINT64_C(0x5f786c7d53be3dc7),
    UINT64_C(0x9299eef72a9df3cc), UINT64_C(0x511c3861f6ae3426), UINT64_C(0x2ca444e07d637e30),
    UINT64_C(0xd25f8c24b09c65c5), UINT64_C(0x3f65f79418d66561), UINT64_C(0xd4b11a8e101d3292),
    UINT64_C(0xa208acecea66388), UINT64_C(0xdf4c9ad3541b1646), UINT64_C(0x481fec913c7ee0aa),
    UINT64_C(0x8aa3723199285f2b), UINT64_C(0x4a0f3b322ae621c2), UINT64_C(0xe71233baa481ad69),
    UINT64_C(0x898b323fe29c2a36), UINT64_C(0xc71322ad767d94c3), UINT64_C(0x576b0182ea53190a),
    UINT64_C(0x3389a60d19cc944d), UINT64_C(0x436604c61696ff5a), UINT64_C(0x12e08b97903a5159),
    UINT64_C(0x4716c271705fe9ad), UINT64_C(0xf9a92c32ab2d25c), UINT64_C(0x2aa1c419fc63fc52),
    UINT64_C(0x6a35c9c8ba0382bb), UINT64_C(0x8b0786bdaa650db9), UINT64_C(0xa2cfd0b744ed3488),
    UINT64_C(0xce61dc804ccbde2f), UINT64_C(0x838b69d46e7779db), UINT64_C(0xf2da7d0b07f82ad7),
    UINT64_C(0x9ef9872586cb426e), UINT64_C(0x5db26af3cc4aec62), UINT64_C(0x7c4abdcba77c0afc),
    UINT64_C(0x86fd61f1c0446c65), UINT64_C(0x72eef81f9131f305), UINT64_C(0xd2ca502ab2ddc816),
    UINT64_C(0x3b8749bc05a3d51d), UINT64_C(0x68529b1a67fff521), UINT64_C(0x74a3d5a7aac96f69),
    UINT64_C(0xdb67e616842fe76a), UINT64_C(0xc2983f59db8b48fa), UINT64_C(0x49e67604fecd5c1),
    UINT64_C(0xfe6a33bfe24cd2a3), UINT64_C(0xf440ad46657527e8), UINT64_C(0xf5adbaac9e7e17cc),
    UINT64_C(0xd7ef26ee83d23b78), UINT64_C(0x558e69eba4227677), UINT64_C(0xcc773991caea728e),
    UINT64_C(0x1a53248ab7e0d830), UINT64_C(0xfab17fdb8c6cf8), UINT64_C(0x7f54fe3bec77099f),
    UINT64_C(0x3fb3d45481e97256), UINT64_C(0xd536bc633c14cdc5), UINT64_C(0xe1a899dd03086c7),
    UINT64_C(0xb00259aaf3d9f6b3), UINT64_C(0xd4a51cb46f83bdf7), UINT64_C(0x6172c94fae3d72f3),
    UINT64_C(0xbf02b25ed38c432d), UINT64_C(0xbc618b03cba5feeb), UINT64_C(0xe16add27cc54496c),
    UINT64_C(0xe5f649be9d8e68fd), UINT64_C(0xdb0f05331b044320), UINT64_C(0xf6fde9b3e0c33398),
    UINT64_C(0x92f4209b66c8cfae), UINT64_C(0xe9d1afcc1a739d4b), UINT64_C(0x9aea75fa28ab8de),
    UINT64_C(0x14375fb5eac6f1d0), UINT64_C(0x6420b560708f7aa5), UINT64_C(0xdede15e75e0dee6e),
    UINT64_C(0x74f24872dc628aa2), UINT64_C(0xd3e9c4fe7861bb93), UINT64_C(0x56d4822a6187b2e0),
    UINT64_C(0xb66417cfc59826f9), UINT64_C(0xca2609692408169e), UINT64_C(0xedf69d06c79ef885),
    UINT64_C(0x31f8adc7d138f), UINT64_C(0x30d78ea800ee11c1), UINT64_C(0xeb053cd4b5e3dd75),
    UINT64_C(0x9b65b13ed58c43c5), UINT64_C(0xc3ad49bdbd151663), UINT64_C(0x99fd8e41b6427990),
    UINT64_C(0x12cf15bd707eae1e), UINT64_C(0x29ad4f1b1aabb71e), UINT64_C(0x5143e74d07545d0e),
    UINT64_C(0xe5e3049a639fc6b), UINT64_C(0xe75c35d986003625), UINT64_C(0xcf35bd85dcc1646),
    UINT64_C(0x8bcaced26c26273a), UINT64_C(0xe22ecf1db5536742), UINT64_C(0x13dd8971a9e068b),
    UINT64_C(0x17f411cb8a7909c5), UINT64_C(0x5757ac98861dd506), UINT64_C(0xc7313e9cf36658f0),
    UINT64_C(0xc433ef1c71f8057e), UINT64_C(0x853262461b6a835a), UINT64_C(0xc8f053987c86394c),
    UINT64_C(0xff398cdfe983c4a1), UINT64_C(0xbf5e816203b7b931), UINT64_C(0x93193c46b7b9045b),
    UINT64_C(0x1e4ebf5da4a6e46b), UINT64_C(0xaec1a039e6d6f471), UINT64_C(0x14b2ba0f1198d12e),
    UINT64_C(0xebc1a1603aeee5ac), UINT64_C(0x401f4836e0b964ce), UINT64_C(0x2ee437964fd03f66),
    UINT64_C(0x3fdb4e49dd8f3f12), UINT64_C(0x6ef267f629380f18), UINT64_C(0x3e8e96708da64d16),
    UINT64_C(0x9e65fdfd0d4a9dcf), UINT64_C(0x7bc29e48944ddf12), UINT64_C(0xbc1a92d93c856866),
    UINT64_C(0x273c69056e98dfe2), UINT64_C(0x69fce418cdfaa6b8), UINT64_C(0x606bd8235061c69f),
    UINT64_C(0x42d495a06af75e27), UINT64_C(0x8ed3d5056d873a1f), UINT64_C(0x4b03c55b8e33787f),
    UINT64_C(0xef42f975a6384673), UINT64_C(0xff7304f75051b9f0), UINT64_C(0x18aca1dc741c87c2),
    UINT64_C(0x56f120a72d4bfe80), UINT64_C(0xfd823b3d053e732c), UINT64_C(0x11bccfe47537ca16),
    UINT64_C(0xdf6c9c741b5a996b), UINT64_C(0x27ba77a41d6178e7), UINT64_C(0xe4c80c4068a1ff8e),
    UINT64_C(0x750110990a13f63d), UINT64_C(0x7bf33521a61d46f3), UINT64_C(0xaff218e10b365bb),
    UINT64_C(0x810218040fd7ea75), UINT64_C(0x5a3fd8aa4b3a925), UINT64_C(0xb829e75f9b3db4e6),
    UINT64_C(0xa569ac30acde5e17), UINT64_C(0xd0f996d06852b4d7), UINT64_C(0xe51d4bb54609ae54),
    UINT64_C(0x3fa37d170daed061), UINT64_C(0x62a8868434b8fb41), UINT64_C(0x99a2acbd9efb64f1),
    UINT64_C(0xb75c1a5e6448e1f2), UINT64_C(0xfa99951a42b5a069), UINT64_C(0xe49c5de59fff8381),
    UINT64_C(0x110532325bbec894), UINT64_C(0xa0d051cc454d88c4), UINT64_C(0x4f6db89c1f8e531b),
    UINT64_C(0x34fe3fd6ca563a44), UINT64_C(0x7f5c221558da8ab9), UINT64_C(0x8445016d9474f0a1),
    UINT64_C(0x17d34d61cb7d8a0a), UINT64_C(0xed8ea9f6b7cb179a), UINT64_C(0xdc7b764db7934dcc),
    UINT64_C(0xfcb139405e09180d), UINT64_C(0x6629a6bfb47dc2dd), UINT64_C(0xbfc55e4e9f5a915e),
    UINT64_C(0xb1db9d376204441e), UINT64_C(0xf82d68cf930c5f53), UINT64_C(0x17d3a142cbb605b1),
    UINT64_C(0x95d8cef8ecd92af6), UINT64_C(0xe6b9fa7a6cd1745a), UINT64_C(0x3d546d3da325c3e4),
    UINT64_C(0x1f57691d9ae93aae), UINT64_C(0xe891f3fe9d2e1a33), UINT64_C(0xd430093fac063d35),
    UINT64_C(0xeda59b125513a327), UINT64_C(0xdc2134f35536f18f), UINT64_C(0x856139f299d0a422),
    UINT64_C(0x9ac3df65f456c6fb), UINT64_C(0xaddf65c6701f8bd6), UINT64_C(0x149f321e3758df87),
    UINT64_C(0xb1ecf714721b7eba), UINT64_C(0xe17df09831a3312a), UINT64_C(0xdb2fd6ecd5c4d581),
    UINT64_C(0xfd02996f8fcea1b3), UINT64_C(0xf58fecb16f640f62), UINT64_C(0xe274b92b39f51946),
    UINT64_C(0x7f4dfc046288af44), UINT64_C(0xa91f32aeac329e5), UINT64_C(0x43ad274bd6aaba31),
    UINT64_C(0x719a16400f6884f9), UINT64_C(0x685d29f6daf91e20), UINT64_C(0x5ec1cc3327e49d52),
    UINT64_C(0x15296981e7dfc8d6), UINT64_C(0x67cd44501fb5b94a), UINT64_C(0xec71cf10eddfd37),
    UINT64_C(0xc7e5eeb39a8eddc7), UINT64_C(0x2ac8e3d81d95028), UINT64_C(0x88f17270b0e35d),
    UINT64_C(0xec041fabe1881fe3), UINT64_C(0x62cf71b8d99e7faa), UINT64_C(0x5043dea7e0f222c2),
    UINT64_C(0x309d42ac72e65142), UINT64_C(0x94fe9ddd9216cd30), UINT64_C(0xd6539c7d0f87feec),
    UINT64_C(0x3c5a57c432ac7d7), UINT64_C(0x72692cf0327fda10), UINT64_C(0xec28c85f280698de),
    UINT64_C(0x2331fb467ec283b1), UINT64_C(0xc961b2f687500b96), UINT64_C(0x795510e72dcd9425),
    UINT64_C(0x308172978615433), UINT64_C(0xe5d0145465445029), UINT64_C(0x5bd13302bf690cbe),
    UINT64_C(0x44e48831731eca67), UINT64_C(0x73306bc72b8038a4), UINT64_C(0x351d151ebf57bf02),
    UINT64_C(0xf3d44e1f9a876441), UINT64_C(0x82bc0c14147a818d), UINT64_C(0x33ddc1170603edde),
    UINT64_C(0x77163f2e0a25f260), UINT64_C(0xb54c02caa3bfaa53), UINT64_C(0xbd1b2502e2256982),
    UINT64_C(0xc4e1728c1a6f37dc), UINT64_C(0xfe36c213814c94a5), UINT64_C(0xc1ffe2d490e31734),
    UINT64_C(0x91b1f1267fca007c), UINT64_C(0x5459b1d0ae3f77e8), UINT64_C(0x262b051d46425c88),
    UINT64_C(0xcf5c8f765c51e274), UINT64_C(0x997481e2304e6146), UINT64_C(0x6fc1198bd84046b5),
    UINT64_C(0x1cb0a6bbe7f7a6bd), UINT64_C(0xc4737ad11b7f30b0), UINT64_C(0x525ab2c63629dcf9),
    UINT64_C(0x963f4cc1186ae160), UINT64_C(0x8507671373e6b6e0), UINT64_C(0xd9be3180f6998bcf),
    UINT64_C(0x93d91da3b1c8d8d8), UINT64_C(0xf902ce661b8c0054), UINT64_C(0x47e7924d74a8a768),
    UINT64_C(0x323cfd177e19a46f), UINT64_C(0x948a7a786161156), UINT64_C(0x50d06b977e7d3363),
    UINT64_C(0x41c47ec1a702579d), UINT64_C(0x9455998e59e9260b), UINT64_C(0xc865e44446c24260),
    UINT64_C(0x393021ec13bc3744), UINT64_C(0x4981994ecd92a14a), UINT64_C(0x9766f264d66f51c0),
    UINT64_C(0x644317ab5d9ccea5), UINT64_C(0xa39b37bcd721e232), UINT64_C(0x98bdde0bb9daf737),
    UINT64_C(0xc2ecc758165166bd), UINT64_C(0x951a285a2802108), UINT64_C(0xe39fbf24997aa66f),
    UINT64_C(0x1a2f6862db62da27), UINT64_C(0xab651fc764465367), UINT64_C(0xe43870152b098f57),
    UINT64_C(0xa91d519d382376f), UINT64_C(0xb5afdb0a53cad929), UINT64_C(0x457e1875138d5523),
    UINT64_C(0xa92becae1aecacfb), UINT64_C(0x762f6e811484f49), UINT64_C(0x114b5c86dda16c2b),
    UINT64_C(0xc930323e3cf25730), UINT64_C(0xfeb6df25786bb4d4), UINT64_C(0x27e3deec81f96b4f),
    UINT64_C(0x8e1077965705c665), UINT64_C(0x2ece53ef6eea0766), UINT64_C(0x2757b471bb26e762),
    UINT64_C(0x3062f3bdaa0cb33e), UINT64_C(0xe0f6fcc8da70d62b), UINT64_C(0xba6979277fe4df8),
    UINT64_C(0x2d41796b6203637a), UINT64_C(0x721c5a7c95418801), UINT64_C(0x776a2466ad32ec04),
    UINT64_C(0x3921ee0e089610e3), UINT64_C(0xf5e8bbe6845ab45b), UINT64_C(0x86ab89047ac7675f),
    UINT64_C(0x5c484f5b402fe0dc), UINT64_C(0x10ac2fd729b15a4), UINT64_C(0x655f8c0420e707c2),
    UINT64_C(0x94bf35373aca624e), UINT64_C(0xad88b4800a4f98bc), UINT64_C(0x964f0420862c6f5c),
    UINT64_C(0x8264fb19da8d74a4), UINT64_C(0x13db9a4cdb9be745), UINT64_C(0xab1b6261639355c),
    UINT64_C(0x66e57aeb4583c34a), UINT64_C(0x9581e1b4a195d0b4), UINT64_C(0x3ae3ef3be7b2d78),
    UINT64_C(0x680edbd2fb5496c8), UINT64_C(0xaffee040a8e2899f), UINT64_C(0xf2d354bd4740fac1),
    UINT64_C(0x20a126d632291b7f), UINT64_C(0x865e577d0bde0372), UINT64_C(0x1d64b250cba31900),
    UINT64_C(0x4a9fa3a7a89bcacc), UINT64_C(0xc0412fe39825b1f6), UINT64_C(0x4d3c6bb11dc4e503),
    UINT64_C(0x309f427ff0ad049e), UINT64_C(0xf86294d71705e8d8), UINT64_C(0x95b2718af6dc10a7),
    UINT64_C(0x7ffcbed4714d81ea), UINT64_C(0x9a43e54f81d99873), UINT64_C(0xe842399acc4bfcca),
    UINT64_C(0xb736898bb653fad1), UINT64_C(0x27e48ce8e31c2ddb), UINT64_C(0x5a879ec4356707db),
    UINT64_C(0x544450a178864cb6), UINT64_C(0xa1687a0ac208e12c), UINT64_C(0xb7504e73269ef90c),
    UINT64_C(0x81c67c778d1c11af), UINT64_C(0x52a8051d443e26d6), UINT64_C(0x2630ca2dd3d3a4aa),
    UINT64_C(0x21f962a09c77e12f), UINT64_C(0x913eec931634fc73), UINT64_C(0xe0f9a806d1c5e4c7),
    UINT64_C(0x8cd500643f978fd1), UINT64_C(0xbb0e344004db7dbf), UINT64_C(0x10d8292ed4f2036a),
    UINT64_C(0xeb58f6871e7b2072), UINT64_C(0x6d80178f1edda476), UINT64_C(0x59c6ed2cfb71dd4f),
    UINT64_C(0xd81906eaad48f1f8), UINT64_C(0xede30c35a924359b), UINT64_C(0x14f66a616a0fbf90),
    UINT64_C(0xe83e073ace69446c), UINT64_C(0xdb567d6ac42bd6d2), UINT64_C(0x6df86468bb1f96ae),
    UINT64_C(0xefe5b1a4843b28e), UINT64_C(0x961bbb056379b240), UINT64_C(0xb6caf5f070a6a26b),
    UINT64_C(0x70686c0d328e6e39), UINT64_C(0x80da06cf895fc8d3), UINT64_C(0x804d8810b363fdc9),
    UINT64_C(0x14e49da11f17a34c), UINT64_C(0x5420ab39235a1456), UINT64_C(0xb76372412f50363b),
    UINT64_C(0x7b15d623c3fabb6e), UINT64_C(0xa0ef40b1e274e49c), UINT64_C(0x5cf5074496b1860a),
    UINT64_C(0xd6583fbf66afe5a4), UINT64_C(0x44240510f47e3e9a), UINT64_C(0xb5358b1e48ac2840),
    UINT64_C(0x18311294ecba9477), UINT64_C(0xda58f990a6946b43), UINT64_C(0x3098baf99ab41819),
    UINT64_C(0x66c4c1584198da52), UINT64_C(0xab4fc17c146bfd1b), UINT64_C(0x2f0a4c3cbf36a908),
    UINT64_C(0x2ae9e34b58cf7838), UINT64_C(0x417499e84a34f239), UINT64_C(0x15fdb83cb90402d5),
    UINT64_C(0xb75f46bf433aa832), UINT64_C(0xb61e15af63215db1), UINT64_C(0xaabe59d4a127f89a),
    UINT64_C(0x5d541e0c07e816da), UINT64_C(0xaaba0659a618b692), UINT64_C(0x5532773317266026),
    UINT64_C(0x23c155d3f6effc7), UINT64_C(0x1fbd69ff9c90f0c7), UINT64_C(0xe5d7da8abeec2c5d),
    UINT64_C(0x8813872bd7e86273), UINT64_C(0x9f3bc2c655f5e228), UINT64_C(0x11482869b0923b41),
    UINT64_C(0x65d75c741aa307ca), UINT64_C(0xda92c2577f24eee5), UINT64_C(0x8dd1028754c92e1),
    UINT64_C(0xca90b57acf0fef34), UINT64_C(0x1a9b84ac8af55919), UINT64_C(0xaa95e0e1ed93686b),
    UINT64_C(0x46737315167021a4), UINT64_C(0x6cb6a0da20d5ff98), UINT64_C(0xecc4801a1092e706),
    UINT64_C(0xedcab23a3c5e61a6), UINT64_C(0x7f1290fca06d107e), UINT64_C(0x697261fdb7661137),
    UINT64_C(0x1bb5be4e947b4b38), UINT64_C(0xb49826b63bb79130), UINT64_C(0x19ddfe85ba8bffb),
    UINT64_C(0xb1af79007e3fa8e4), UINT64_C(0x72e1bdf201bcfe7f), UINT64_C(0x2ed3ca8fd1169aea),
    UINT64_C(0xe17a9947d9de99a8), UINT64_C(0xc2e61b2dc93477bd), UINT64_C(0x57f684d41d19e287),
    UINT64_C(0x843c2122fe358135), UINT64_C(0xe2d3e2e904f7e8ab), UINT64_C(0xbf93ffe9b5f27aee),
    UINT64_C(0x29830d1d7b1858c4), UINT64_C(0xa8f449648106adbf), UINT64_C(0xe4f68e09ea39ff58),
    UINT64_C(0x529a6c01093f5747), UINT64_C(0x69504f5b89d3815e), UINT64_C(0x9e354edc178d50ef),
    UINT64_C(0xbaf10e717ffd934f), UINT64_C(0x3ccded216718fc09), UINT64_C(0xa2141853fab6ebc0),
    UINT64_C(0x4c6f6cece062d3db), UINT64_C(0xe450071612f040ac), UINT64_C(0x97e2dc6e81f403ce),
    UINT64_C(0xb7a60132a135d84), UINT64_C(0xea6bb391e0aeb332), UINT64_C(0xddd39eb5ddecd27c),
    UINT64_C(0x1160d45674186a8c), UINT64_C(0x9b5bfef1dae8e79c), UINT64_C(0x9c2af530cbbeb888),
    UINT64_C(0x3c2cf12ce6f1a8b4), UINT64_C(0x492b6425a8e11250), UINT64_C(0x10367ec10046b83f),
    UINT64_C(0xa434ff33b8f3ed80), UINT64_C(0xf5c5edf4a0ff3578), UINT64_C(0x4b2a5daa53491b25),
    UINT64_C(0xd260c25406d96030), UINT64_C(0xe683a5b411ee77f7), UINT64_C(0xbd2ed4e5d46da145),
    UINT64_C(0x69df49b64c054bc5), UINT64_C(0xde40cfeef3d7b2fd), UINT64_C(0x80aa0674f66c8b72),
    UINT64_C(0x34895b55bd856cf), UINT64_C(0x2362171c0c9f52a7), UINT64_C(0x31d0922d63848be4),
    UINT64_C(0x70f58d9694e18e3), UINT64_C(0xdf40adf8fb91f82), UINT64_C(0xe7fde72efecaed56),
    UINT64_C(0x458aeebc0c172b82), UINT64_C(0xc29825e877b1dba2), UINT64_C(0xf4c7612d55acca5),
    UINT64_C(0x244d5acda96018b), UINT64_C(0x47156df5333ea811), UINT64_C(0xae1b96346219e32c),
    UINT64_C(0x4caf2b4ed2e557cd), UINT64_C(0x70f317d0dc6b17bb), UINT64_C(0x965bae79492434bb),
    UINT64_C(0x15a7acecec046ab), UINT64_C(0xeb0756f2ac542cbf), UINT64_C(0xbb951a76086ecce0),
    UINT64_C(0x8ae57a4f059a0b92), UINT64_C(0x2d333620203a7409), UINT64_C(0x10baeb71a3316b4),
    UINT64_C(0x433792f5123cc15b), UINT64_C(0x828fbb9458112bc4), UINT64_C(0x2a935f89dc691ead),
    UINT64_C(0x631bc14331c39202), UINT64_C(0xb4ced9159a1525ff), UINT64_C(0x9bd706e96ed94fca),
    UINT64_C(0x6df7fbf749b1044b), UINT64_C(0x43582c6a7979676), UINT64_C(0xe9778e1923d181c8),
    UINT64_C(0x6595e1b6cc92c2c0), UINT64_C(0xea60c4dcafdea46e), UINT64_C(0xb6a34f3b4adc2531),
    UINT64_C(0xac3750d3293b93fb), UINT64_C(0xa88f5d600c49b911), UINT64_C(0xe43125876460f19d),
    UINT64_C(0xa004dcb3292a9287), UINT64_C(0xddc15cf677b092c7), UINT64_C(0x83a8464806c0605),
    UINT64_C(0x4a68df703db997b0), UINT64_C(0x9c134e4505bf7dd0), UINT64_C(0xa4e63d398ccf7f8c),
    UINT64_C(0xa6e6517f41b5f8af), UINT64_C(0xaa8b9342ad7bc1cc), UINT64_C(0xd6f800e07442f1d5),
    UINT64_C(0x475607d166e0e3ab), UINT64_C(0x82807f16b7c64047), UINT64_C(0x8858e1e3a749883d),
    UINT64_C(0x5859120b8231ee10), UINT64_C(0x1b80e7eb638a1ece), UINT64_C(0xcb72525ac6aa73a4),
    UINT64_C(0xa7cdea3d844423ac), UINT64_C(0xd2eb2cf152bfda05), UINT64_C(0xe0e4c4e96197b98c),
    UINT64_C(0x1d35076cf8a1726f), UINT64_C(0x6c06085b2db11e3d), UINT64_C(0x15c0c4d74463ba14),
    UINT64_C(0x9d292f830030238c), UINT64_C(0x1311ee8b3727536d), UINT64_C(0xfeea86efbeaedc1e),
    UINT64_C(0xfda853931a62cc26), UINT64_C(0x23c69b9650c0e052), UINT64_C(0xa227df15bfc633f3),
    UINT64_C(0x2ac788481bae7d48), UINT64_C(0x487878f9187d073d), UINT64_C(0x6c2be919967f807d),
    UINT64_C(0x765861d8336e6d8f), UINT64_C(0x88b8974cce528a43), UINT64_C(0x666ba2dccc78cf66),
    UINT64_C(0xb30181746fdbff77), UINT64_C(0x8d4dd0db168d4668), UINT64_C(0x259455d01dab3a2a),
    UINT64_C(0xf58564c5cde3acec), UINT64_C(0x7714192513adb276), UINT64_C(0x527d725d8a303f65),
    UINT64_C(0x55deb6c9e6f38f7b), UINT64_C(0xdcdacd0a1058a318), UINT64_C(0x369cf3f578053a9a),
    UINT64_C(0xc6c3de5031c68de2), UINT64_C(0x4653a5763c4b6d9f), UINT64_C(0x1688dd5aaa4e5c97),
    UINT64_C(0x5be80aa1b7ab3c74), UINT64_C(0x70cefe7cbc65c283), UINT64_C(0x57f95f1306867091),
    UINT64_C(0x1625360416df4285), UINT64_C(0xb0c9babbd0c56ae2), UINT64_C(0x73032b19cfc5cfc3),
    UINT64_C(0xe497e5c309752056), UINT64_C(0x12096bb4164bda96), UINT64_C(0x1ee42419a0b74da1),
    UINT64_C(0x8fc36243403826ba), UINT64_C(0xc8f0069dc09e660), UINT64_C(0xa395c36f35d33ae7),
    UINT64_C(0x200ea12350bb5a94), UINT64_C(0x20c789bd0bafe84b), UINT64_C(0x243ef52d0919276a),
    UINT64_C(0x3934c577e23ae233), UINT64_C(0xb93807afa460d1ec), UINT64_C(0xb72a53b1f8fa76a4),
    UINT64_C(0xd8914cb0c3ca4491), UINT64_C(0x2ca5a9d7c5ee30a1), UINT64_C(0xd1593635b909b729),
    UINT64_C(0x804ce9f3dadeff48), UINT64_C(0xec464751b07c30c3), UINT64_C(0x89d65ff39e49af6a),
    UINT64_C(0xf2d6238a6f3d01bc), UINT64_C(0x1095561e0bced843), UINT64_C(0x51789e12c8a13fd8),
    UINT64_C(0x1b5ee2fac7dcfcab), UINT64_C(0x650acfde9546e007), UINT64_C(0xc081b749b1b02e07),
    UINT64_C(0xda9e41a0f9eca03d), UINT64_C(0x13ba727175a54ab), UINT64_C(0xca0cd190ea5d8d10),
    UINT64_C(0x85ea52c095fd96a9), UINT64_C(0x2c591b9fbc5c3940), UINT64_C(0xd685ec85e0e60d84),
    UINT64_C(0x68037e301db7ee78), UINT64_C(0x5b65bdcd003c4d6e), UINT64_C(0x33e7363a93e29a6a),
    UINT64_C(0x995b3a6108d0756c), UINT64_C(0xd727f85c2faf134b), UINT64_C(0xfac6edf71d337823),
    UINT64_C(0x99b9aa500439b8b4), UINT64_C(0xbaaf75173b5a9ba6), UINT64_C(0xb9cbe1f612e51a51),
    UINT64_C(0xd88edae35e154897), UINT64_C(0xe4309c3c77b66ca0), UINT64_C(0xf5555805f67f3746),
    UINT64_C(0x85fc37baa36401ff), UINT64_C(0xdf86e2cad9499a53), UINT64_C(0x6270b2a3ecbc955b),
    UINT64_C(0xf20cf96e4901bbed), UINT64_C(0x6419c710f432a2bb), UINT64_C(0x57a0fbb9dfa9cd7d),
    UINT64_C(0x589111e400daa249), UINT64_C(0x19809a337b60554e), UINT64_C(0xea5f8887ede283a4),
    UINT64_C(0x2d713802503bfd35), UINT64_C(0x151bb0af585d2a53), UINT64_C(0x2480dfe6f546783f),
    UINT64_C(0xd38bc6da5a0a641e), UINT64_C(0xfb093cd12ede8965), UINT64_C(0x89654db4acb455cf),
    UINT64_C(0x413cbf9a26e1adee), UINT64_C(0x291f3764373294d4), UINT64_C(0x797257648083fe),
    UINT64_C(0x25f504d3208cc341), UINT64_C(0xefe6320df862eaac), UINT64_C(0x14419c6322c647dc),
    UINT64_C(0xe06707c4e46d428), UINT64_C(0xcb6c834f4a178f8f), UINT64_C(0xf993a45d30f917c),
    UINT64_C(0xd4c4b0499879afee), UINT64_C(0xb6142a1e70500063), UINT64_C(0x7c9b41c3a5d9d605),
    UINT64_C(0x3cd04be13e4b12ff), UINT64_C(0xc3aad9f92d88667c), UINT64_C(0xc52ddcf8248120cf),
    UINT64_C(0x985a892e2a389532), UINT64_C(0xfbb4b21b3bb85fa0), UINT64_C(0xf95375e08dfc6269),
    UINT64_C(0xfb4fb06c7ee2acea), UINT64_C(0x6785426e309c4d1f), UINT64_C(0x2bf5db47f23206d5),
    UINT64_C(0x2f6d34201d260152), UINT64_C(0x17b876533f8ff89a), UINT64_C(0x5157c30c378fa458),
    UINT64_C(0x7517c5c52d4fb936), UINT64_C(0xef22f7ace6518cdc), UINT64_C(0xdeb483e6bf847a64),
    UINT64_C(0xf508455892e0fa89), UINT64_C(0x8a33840a70c6ec4), UINT64_C(0x9e8819f7e0311195),
    UINT64_C(0xed209d96708ab202), UINT64_C(0x10d7c4e7ce943a27), UINT64_C(0x372fb317a29b49a1),
    UINT64_C(0x57a67fb346627d1f), UINT64_C(0xf912561e7cdf39ec), UINT64_C(0xfa3ce6f26f7c8f17),
    UINT64_C(0xfe7d7465653f3c5f), UINT64_C(0x283dd45ef040feb1), UINT64_C(0x91fe599bf3b7edfe),
    UINT64_C(0x5ff039ad80379311), UINT64_C(0xbf76995b4e96fa49), UINT64_C(0x2640b6b2a3e25094),
    UINT64_C(0x8b096341c1c83f74), UINT64_C(0xd2bec884fa560ac3), UINT64_C(0x2e4eb2a3cc53da66),
    UINT64_C(0x4708a71f17a9b4e), UINT64_C(0xdbfdc7b20de05b2c), UINT64_C(0x4cdc9aee4907a201),
    UINT64_C(0xe5cc8dfc6c475566), UINT64_C(0x2b83cbfb47be1691), UINT64_C(0x695833a74c05c3fd),
    UINT64_C(0xee938a7243b0deb0), UINT64_C(0x3b826205c6ffcfe6), UINT64_C(0x2eb31256aa39418a),
    UINT64_C(0xc4b4a9e1c18521fb), UINT64_C(0x48614dd8db610615), UINT64_C(0x4c362bbeea7475f),
    UINT64_C(0x916ab969a8ead162), UINT64_C(0x6a7975bc0310a876), UINT64_C(0xea4e7d11ecc77ec4),
    UINT64_C(0x6ef493c706ba8e6f), UINT64_C(0x5c07bf8123deffd), UINT64_C(0xcebf9b4d9c2b5a4f),
    UINT64_C(0xf958147e2d038e9c), UINT64_C(0x5af5cee03e5561c4), UINT64_C(0x8d0b5a7a794a6afc),
    UINT64_C(0x9de22df13772168b), UINT64_C(0xe5d249c5d84097fd), UINT64_C(0x74c70b4295c69248),
    UINT64_C(0x8813259dfed90303), UINT64_C(0xa3e330684b8cc87a), UINT64_C(0xe689371c111a7a95),
    UINT64_C(0x52bfbbf7fbbbc20b), UINT64_C(0x73a8543d65f9a6e2), UINT64_C(0x67bb2fdd7e413e6d),
    UINT64_C(0xa066b3efc5cf2032), UINT64_C(0xcf61b89c44f48971), UINT64_C(0xe2d700f76d660683),
    UINT64_C(0x72ef285cd1d431bd), UINT64_C(0x593b24e9bdebf4a), UINT64_C(0x4084bc5b0561f8a1),
    UINT64_C(0x84ce74d0aa16f256), UINT64_C(0x9cbc79d309f6d277), UINT64_C(0xa94fe2fe4139bdfe),
    UINT64_C(0x8016e6ce65fd5348), UINT64_C(0x7377aa3fd3b26409), UINT64_C(0xd5fbe8aea6cddc0c),
    UINT64_C(0x13c497d3b74e5400), UINT64_C(0xc465d5396b7f37f2), UINT64_C(0xe4b182ae3e19806),
    UINT64_C(0x23e5b2aa2bc93617), UINT64_C(0x5d0a505c21644200), UINT64_C(0x6ff36e27869c4084),
    UINT64_C(0xe4cbd212c81108f6), UINT64_C(0x944e83cd8bcde493), UINT64_C(0x1d00714174d1e193),
    UINT64_C(0x2315f5989e2133f6), UINT64_C(0x894a775a277b012), UINT64_C(0x24d1f0cd52b96ca6),
    UINT64_C(0xbaf247f3f9297b5), UINT64_C(0xa814ac2be645be83), UINT64_C(0xc16a0cde56a217ac),
    UINT64_C(0xee31b1f384600eb6), UINT64_C(0xaf2378389643aa31), UINT64_C(0x8f089cf76f1c23ea),
    UINT64_C(0xc44ffeb670bcf94d), UINT64_C(0x2096f8f6565aa9c0), UINT64_C(0xae8e4025d56b1d03),
    UINT64_C(0x5983069062dec23b), UINT64_C(0x6d93fe370ef20f94), UINT64_C(0xddd291344dfa565c),
    UINT64_C(0x843246de4eaa1ec2), UINT64_C(0x2d6637ca5f1fe626), UINT64_C(0xada7e67e4e9b66f1),
    UINT64_C(0xa3f05e1ebcf9b7e1), UINT64_C(0x26513d6723586913), UINT64_C(0x8195c2164b679e99),
    UINT64_C(0x84c4db09d8a5f58), UINT64_C(0x6b80edae6cb2ff04), UINT64_C(0xf5eb7fb1dc8110af),
    UINT64_C(0xddc0120da5ccbcc3), UINT64_C(0xe880a22045e65490), UINT64_C(0xcaa8d62fc54a02a2),
    UINT64_C(0x8b7370b86be45248), UINT64_C(0x9400cbe8a6cb67ca), UINT64_C(0x49385d92bc8c3f4),
    UINT64_C(0xc85c94f1e38b8fc3), UINT64_C(0xceb96dcf87c20c0f), UINT64_C(0xd7c19f3400a216b9),
    UINT64_C(0x9392b308c0829683), UINT64_C(0xd06c269cb13ef6da), UINT64_C(0x165ce77f2493700b),
    UINT64_C(0xb72ac2585a278faa), UINT64_C(0x50ac197d63029d9d), UINT64_C(0xc7e7a3f317a71c76),
    UINT64_C(0xf0d29472c2fa0f58), UINT64_C(0x530419f4df5e5ede), UINT64_C(0x75db849d84c49a6b),
    UINT64_C(0xf0aa617f08e7323c), UINT64_C(0x9dc41ed963bf7837), UINT64_C(0xc433209aa5870522),
    UINT64_C(0x57623d0b32cce639), UINT64_C(0xf123660f0a8d43c5), UINT64_C(0x4d132fcc6c25ca17),
    UINT64_C(0x892bc0c88282258b), UINT64_C(0xc8d5ce3e17f84190), UINT64_C(0xfee55015ed57764),
    UINT64_C(0x7b6ecdb5dbf10443), UINT64_C(0x549db2b5ef7d9289), UINT64_C(0x2480d4a8197f015a),
    UINT64_C(0x61d5590bc40493b6), UINT64_C(0x3a55b52e6f780331), UINT64_C(0x40eb8115309eadb0),
    UINT64_C(0xdea7de5a92e5c625), UINT64_C(0x64d631f0cc6a3d5a), UINT64_C(0x9d5e9d7c93e8dd61),
    UINT64_C(0xc925ff87aedbae9f), UINT64_C(0x7daf0eb936880a54), UINT64_C(0x9284ddf59c4d0e71),
    UINT64_C(0x1581cf93316f8cf5), UINT64_C(0x3eeca8873ac1f452), UINT64_C(0xb417fce9fb6aeffe),
    UINT64_C(0xa5918046eefb8dc3), UINT64_C(0x73d318ac02209400), UINT64_C(0xdd4a12d8e12b31f8),
    UINT64_C(0x577e29bc177736e6), UINT64_C(0x2353722ba88935e8), UINT64_C(0xca1d3729015f286d),
    UINT64_C(0x86c7b6a239a3e035), UINT64_C(0x6e5250bfd3b03a9f), UINT64_C(0x79d98930fd0d536e),
    UINT64_C(0x8c4cbbabfa0c3832), UINT64_C(0xafa26ccfaf64ecb6), UINT64_C(0xe6054f974bd72775),
    UINT64_C(0xbbcbab5b140f695a), UINT64_C(0xbc71b4a4e348efde), UINT64_C(0xfc2e52becc96d963),
    UINT64_C(0x150abf5f5e5d9018), UINT64_C(0xbd182fa604568771), UINT64_C(0x35b4c06170339f83),
    UINT64_C(0xc624a04e5f40ff52), UINT64_C(0x3611d7cffcd2914a), UINT64_C(0xb7e8b42b1fd3bfd6),
    UINT64_C(0x6cde40fdfa85063a), UINT64_C(0x7811c449178b7e5b), UINT64_C(0x4cb609312972cc13),
    UINT64_C(0xf579125e33b46135), UINT64_C(0xca102ef788a4e56e), UINT64_C(0xc535956640ac1807),
    UINT64_C(0xd4c1e56684da0b1e), UINT64_C(0xc4b33f97e0b82421), UINT64_C(0xd0bd23177b41be00),
    UINT64_C(0x53a4b42e147b72e1), UINT64_C(0xf8d39f5ff777104c), UINT64_C(0x36e64e64d3fb530d),
    UINT64_C(0xa7a6ba6756074fdd), UINT64_C(0x989fe84ebc6fab9f), UINT64_C(0xe70ce6b1c80f6474),
    UINT64_C(0xbe9ff3053b02a1bc), UINT64_C(0x12ef486699c0afd3), UINT64_C(0x22d957f9e3411a26),
    UINT64_C(0xb41d8817b485b98), UINT64_C(0x820e56d04ae20119), UINT64_C(0x81e3d01f328528e0),
    UINT64_C(0x1fa4ed0985e34160), UINT64_C(0xa26d7dc37a03cde2), UINT64_C(0x1dac0848fa84df2d),
    UINT64_C(0x5e9a28d61b697108), UINT64_C(0xa88004d914ea0ea1), UINT64_C(0xa8d154283ffe5520),
    UINT64_C(0x4f422dae639b139c), UINT64_C(0xeedccc0dd4b5a861), UINT64_C(0xe8c2effb7c343aad),
    UINT64_C(0x37f4c275f1514d8b), UINT64_C(0xbdd65dba1f291cff), UINT64_C(0x81cb980efcdbc626),
    UINT64_C(0x4b8bfc16fba958eb), UINT64_C(0x7dedafb9699988cc), UINT64_C(0xaa26822dab3628c0),
    UINT64_C(0xbd61ead5ca43472e), UINT64_C(0x18f87d5e0ae21df3), UINT64_C(0xf16ab0d827081e34),
    UINT64_C(0x827368c11968a6b), UINT64_C(0xe73ffcffddf74518), UINT64_C(0x851f4cd6c6cc1724),
    UINT64_C(0x3152a60570a7b553), UINT64_C(0xa22a8e018028bc60), UINT64_C(0xf8e3e0482bab3153),
    UINT64_C(0xbbce35197cb8c596), UINT64_C(0x5969f8fa75bafc93), UINT64_C(0xaf2973816ddb299e),
    UINT64_C(0xbc413020e7ba7752), UINT64_C(0xdf8c1e16e648e169), UINT64_C(0xbd3a2ff797b5945c),
    UINT64_C(0x167f4cfdb4cce13e), UINT64_C(0xbbc31948ba2a3bcf), UINT64_C(0x456c84a1c1c8c920),
    UINT64_C(0xc6c7092b1b4fbca4), UINT64_C(0xe2c08ec52555fa4d), UINT64_C(0x11e683cb43f28691),
    UINT64_C(0x15a30e9f1e546538), UINT64_C(0x6ce8c2d2e57bdbe5), UINT64_C(0x8ae65ce254e407b5),
    UINT64_C(0xe01a27975dda9fa1), UINT64_C(0x4ea853fd10cd9452), UINT64_C(0xf70fc9a6cfe601b2),
    UINT64_C(0x901f3f70ea8ad90b), UINT64_C(0xbf0d1cfef62e24ce), UINT64_C(0xbf5748e1fea3dc24),
    UINT64_C(0xb56f4045baa0fd4b), UINT64_C(0xd36f020d9062324e), UINT64_C(0x4ff950a0b34ed7be),
    UINT64_C(0x2e054333963c8dff), UINT64_C(0xd179f959f048f7d4), UINT64_C(0xcb10fd399c357c0f),
    UINT64_C(0xa0f9fc3c98838da9), UINT64_C(0xb6afced9732772e8), UINT64_C(0x22ec558bbfc52cba),
    UINT64_C(0x9ef787faef28c665), UINT64_C(0x5a3f6fc5de880f81), UINT64_C(0x49569bf4664ae131),
    UINT64_C(0x281dbe00c9108005), UINT64_C(0xf6bdfb44c8f1bffc), UINT64_C(0x99cf8291866b7f9f),
    UINT64_C(0xd2f2c0c07b3f33bb), UINT64_C(0xcdb7ac4584ea0fa9), UINT64_C(0x2de8d9a444dc2192),
    UINT64_C(0xd7294d3739f8c706), UINT64_C(0x913b171d68b6655b), UINT64_C(0x51db64a62cb41b2c),
    UINT64_C(0x9d41b1a1f28c206), UINT64_C(0xe9ebacd425f3f7ef), UINT64_C(0xa018563c9395e1b),
    UINT64_C(0x60e755aeb85c7e16), UINT64_C(0xd448ecc806093880), UINT64_C(0xc01673c3048b6f4d),
    UINT64_C(0x1083e2ea1f095615), UINT64_C(0xa28ad7714e68c33), UINT64_C(0x6bfc02523d8818be),
    UINT64_C(0xb585113af35850cd), UINT64_C(0x7d935f0b30df8aa1), UINT64_C(0xaddda07c4ab7e3ac),
    UINT64_C(0x92c34299552f00cb), UINT64_C(0xc33ed1de2909df6c), UINT64_C(0xabe7905a83cdd60e),
    UINT64_C(0x50602fb5a1170184), UINT64_C(0x689886cdb023642a), UINT64_C(0xd568d090a6e1fb00),
    UINT64_C(0x5b1922c70259217f), UINT64_C(0x93831cd9c43141e4), UINT64_C(0xdfca35870c95f86e),
    UINT64_C(0xdec2057a568ae828), UINT64_C(0x860d523d42e06189), UINT64_C(0xbf0779414e3aff13),
    UINT64_C(0xb616dcac1b20650), UINT64_C(0xe66dd6d12131300d), UINT64_C(0xd4a0fd67ff99abde),
    UINT64_C(0xc9903550c7aac50d), UINT64_C(0x22ecf8b7c46b2d7), UINT64_C(0x3333b1e83abf92af),
    UINT64_C(0xefecdef7be42a582), UINT64_C(0xd3fc608065046be6), UINT64_C(0xc9af13c809e8dba9),
    UINT64_C(0x1e6c9847641491ff), UINT64_C(0x3b574925d30c31f7), UINT64_C(0xb7eb72baac2a2122),
    UINT64_C(0x776a0dacef0859e7), UINT64_C(0x6fec31421900942), UINT64_C(0x7ec62fbbf4737f21),
    UINT64_C(0xd8dba5ab6209f5ac), UINT64_C(0x24b5d7a9a5f9adbe), UINT64_C(0x707d28f7a61dc768),
    UINT64_C(0x7711460bcaa999ea), UINT64_C(0xba7b174d1c92e4cc), UINT64_C(0x3c4bab6618d4bf2d),
    UINT64_C(0xb8f0c980eb8bd279), UINT64_C(0x28d675b2c0519a23), UINT64_C(0x9ebf94fe4f6952e3),
    UINT64_C(0xf28bb767a2294a8a), UINT64_C(0x85512b4dfe0af3f5), UINT64_C(0x18958ba899b16a0d),
    UINT64_C(0x95c2430cba7548a7), UINT64_C(0xb30d1b10a16be615), UINT64_C(0xe3ebbb9785bfb74c),
    UINT64_C(0x81eeb865d2fdca23), UINT64_C(0x5a15ee08cc8ef895), UINT64_C(0x768fa10a01905614),
    UINT64_C(0xeff5b8ef880ee19b), UINT64_C(0xf0c0cabbcb1c8a0e), UINT64_C(0x2e1ee9cdb8c838f9),
    UINT64_C(0x587d8b88a4a14c0), UINT64_C(0xf6f278962ff698e5), UINT64_C(0x9c4b646e9e2fce99),
    UINT64_C(0x68a210811e80857f), UINT64_C(0x6d54e443643b52a), UINT64_C(0xde8d6d630d8eb843),
    UINT64_C(0x7032156342146a0a), UINT64_C(0x8ba826f25eaa3622), UINT64_C(0x227a58bd86138787),
    UINT64_C(0x43b6c03c10281d37), UINT64_C(0x7aca2632f02fc0f0), UINT64_C(0xb92b337dc7f01c86),
    UINT64_C(0x624bc4bf5afbdc7d), UINT64_C(0x812b07bc4de21a5e), UINT64_C(0x29d137240b2090cc),
    UINT64_C(0x403c5095a1b2132), UINT64_C(0x1dca34d50e35e015), UINT64_C(0xf085ed7d3bbbb66f),
    UINT64_C(0xc27b98f9f781e865), UINT64_C(0x51e1f692994e1345), UINT64_C(0x807d516e19361ee),
    UINT64_C(0x13885ceffb998aef), UINT64_C(0xd223d5e92f0f8a17), UINT64_C(0x48672010e8d20280),
    UINT64_C(0x6f02fd60237eac98), UINT64_C(0xcc51bfad9ada7ee7), UINT64_C(0x2756bcdd1e09701d),
    UINT64_C(0x94e31db990d45c80), UINT64_C(0xb9e856a98566e584), UINT64_C(0x4f87d9deab10e3f3),
    UINT64_C(0x166ecb373ded9cb2), UINT64_C(0xfd14c7073f653d3e), UINT64_C(0x105d049b92aec425),
    UINT64_C(0x7f657e4909a42e11), UINT64_C(0xea6490076a159594), UINT64_C(0x3e424d6b1f97ce52),
    UINT64_C(0xac6df30a185e8ccb), UINT64_C(0xad56ec80517747bf), UINT64_C(0xf0935ccf4391fe93),
    UINT64_C(0x866b260f03811d40), UINT64_C(0x792047b99f7b9abe), UINT64_C(0xb1600bc88ee42d84),
    UINT64_C(0x2d97b3db7768a85f), UINT64_C(0x2b78f6334287e038), UINT64_C(0x86c947676f892bb1),
    UINT64_C(0x920bfb1ac0a9c200), UINT64_C(0x4292f6ec332041b2), UINT64_C(0xa30bb937c9989d54),
    UINT64_C(0x39f941ebc6d5879e), UINT64_C(0x76a450fcdfdbb187), UINT64_C(0x31256089ee430db6),
    UINT64_C(0xaece9bd8f6836f56), UINT64_C(0x484cfc4bfb85a046), UINT64_C(0xee1e3e2c1599b2b9),
    UINT64_C(0x7e3c38903d122eaf), UINT64_C(0xaa940ce0c770556c), UINT64_C(0x4802d6631b08fae8),
    UINT64_C(0xb08a85807f69f8ba), UINT64_C(0x4902f495b959b920), UINT64_C(0x13b0fdbdfca2d885),
    UINT64_C(0x41cbd9e7b6a2f0fa), UINT64_C(0xf9bdf11056430b87), UINT64_C(0xd705a223954d19b9),
    UINT64_C(0x74d0fc5c972a4fde), UINT64_C(0xcbcbfed6912977ea), UINT64_C(0x870611fdcc59a5af),
    UINT64_C(0xf4f19bd04089236a), UINT64_C(0x3b206c12313d0e0b), UINT64_C(0x73e70df303feaeb2),
    UINT64_C(0x9dba0eb9bd1efe0), UINT64_C(0x4c7fd532fc4e5305), UINT64_C(0xd792ffede93d787a),
    UINT64_C(0xc72dc4e2e4245010), UINT64_C(0xe7e0d47d0466bbbd), UINT64_C(0x6e85cb51566c5c43),
    UINT64_C(0xcff9c9193597f046), UINT64_C(0x9354e90c4994d94a), UINT64_C(0xe0a393322147927d),
    UINT64_C(0x8427fac10dc1eb2b), UINT64_C(0x88cfd8c22ff319fa), UINT64_C(0xe2d4e68401965274),
    UINT64_C(0xfa2e067d67aaa746), UINT64_C(0xec234772813b230d), UINT64_C(0x634d0f5f17344427),
    UINT64_C(0x11548ab1d77fc56a), UINT64_C(0x7fab1750ce06af77), UINT64_C(0xb62c10a74f7c4f83),
    UINT64_C(0xa7d2edc4220a67d9), UINT64_C(0x1c404170921209a0), UINT64_C(0xb9815a0face59f0),
    UINT64_C(0xdc7f938eb6357f37), UINT64_C(0xc5d00f792bd8aa62), UINT64_C(0xc878dcb92ca979fc),
    UINT64_C(0x37e83ed9eb023a99), UINT64_C(0x6b23e2731560bf3d), UINT64_C(0x1086e4591d0fae61),
    UINT64_C(0x782483169a9414bd), UINT64_C(0x1b956bc0f0ea9ea1), UINT64_C(0xdbc864392c422f7a),
    UINT64_C(0xfb635362ed348898), UINT64_C(0x83084668c45bfcd1), UINT64_C(0xc357c9e32b315e11),
    UINT64_C(0xb173b5405b2e5b8c), UINT64_C(0x7e946931e102b9a4), UINT64_C(0x17c890eb7b0fb199),
    UINT64_C(0xec225a83d61b662b), UINT64_C(0x281893c2bf29698), UINT64_C(0x91fc19a4d7ce7603),
    UINT64_C(0x75a5dca3ad9a558f), UINT64_C(0x40ceb3fa4d50bf77), UINT64_C(0x1baf6060bc9ba369),
    UINT64_C(0x927e1037597888c2), UINT64_C(0xd936bf1986a34c07), UINT64_C(0xd4cf10c1c34ae980),
    UINT64_C(0xf7a2bf0f72e3d5c1), UINT64_C(0x377174464f21439e), UINT64_C(0xfedcbf259ce30334),
    UINT64_C(0xe0030a787ce202f9), UINT64_C(0x6f2d9ebf1202e9ca), UINT64_C(0xe79dde6c75e6e591),
    UINT64_C(0xf52072aff1dac4f8), UINT64_C(0x6c8d087ebb9b404d), UINT64_C(0x9b1ec292e93fda29),
    UINT64_C(0x76bb6c17e97d91bc), UINT64_C(0x7509d95faface1e6), UINT64_C(0x3653fe47be855ae3),
    UINT64_C(0x73180b280f680e75), UINT64_C(0x75eefd1beeb6c26c), UINT64_C(0xa4cdf29fb66d4236),
    UINT64_C(0x2d70a9976b5821d8), UINT64_C(0x73cf65b8aad58135), UINT64_C(0x622c2119037aa5be),
    UINT64_C(0x79373b3f646fd6a0), UINT64_C(0xe029db50d3978cf), UINT64_C(0x8bdfc43794fba037),
    UINT64_C(0xaefbd687620797a6), UINT64_C(0x3fa5382bbd30d38e), UINT64_C(0x7627cfbf585d7464),
    UINT64_C(0x7ef4f2a34606074), UINT64_C(0x80fe7fe8a0f7047a), UINT64_C(0x3d1a8152e1a0e306),
    UINT64_C(0x32cf43d888da5222), UINT64_C(0xbf89a95f5f02ffe6), UINT64_C(0x3d9eb9a4806ad3ea),
    UINT64_C(0x12c17bb79c8e55e), UINT64_C(0xfdcd1a7499c81dac), UINT64_C(0x766ac6598baebdcf),
    UINT64_C(0x1a28ae0975df01e5), UINT64_C(0xb71283da375876d8), UINT64_C(0x4865a96d607b9800),
    UINT64_C(0x25dd1bcd237936b2), UINT64_C(0x332f4f4b60417494), UINT64_C(0xd0923d68370a2147),
    UINT64_C(0x497f5dfbdc842203), UINT64_C(0xa2ee15822f4fb344), UINT64_C(0xb8823450483fa6eb),
    UINT64_C(0x622d323d652c7749), UINT64_C(0xd8474a98beb0a15b), UINT64_C(0xe43c154d5d1c00d0),
    UINT64_C(0x7fd581d90e3e7aac), UINT64_C(0x2b44c6192525ddf8), UINT64_C(0x67a033ebb8ae9739),
    UINT64_C(0xcf914b5cd7b32c6e), UINT64_C(0x61a5a640eaf61814), UINT64_C(0x8dc3df8b208a1bbb),
    UINT64_C(0xef627fd6b6d79aa5), UINT64_C(0x44232ffcc4c86bc8), UINT64_C(0xe6f9231b061539fe),
    UINT64_C(0x1d04f25a958b9533), UINT64_C(0x180cf93449e8c885), UINT64_C(0xea32b29363a1483f),
    UINT64_C(0x89eabe717a248f96), UINT64_C(0x9c6231d3343157e5), UINT64_C(0x93a375e5df3c546d),
    UINT64_C(0xe76e93436a2afe69), UINT64_C(0xc4f89100e166c88e), UINT64_C(0x248efd0d4f872093),
    UINT64_C(0xae0eb3ea8fe0ea61), UINT64_C(0x6ad94a3dfddf7415), UINT64_C(0xf7fa13093f6e8d5a),
    UINT64_C(0xc4831d1de9957f75), UINT64_C(0x7de28501d5817447), UINT64_C(0x6f1d70789e2aeb6b),
    UINT64_C(0xba2b9ff4f67a53c2), UINT64_C(0x36963767df9defc3), UINT64_C(0x479deed30d38022c),
    UINT64_C(0x15dff651e9f05de9), UINT64_C(0xd40450692ce98ba9), UINT64_C(0x8466a7ae9b38024c),
    UINT64_C(0xb910e700e5a6b5ef), UINT64_C(0xae1c56eab3aa8f0d), UINT64_C(0xbab2a5077eee74a6),
    UINT64_C(0xdca11e24b4c4620), UINT64_C(0xfd896e2e4c47d1f4), UINT64_C(0x5a33cc3849ad467b),
    UINT64_C(0xefb48b6c0a7335f1), UINT64_C(0x14fb54a4b153a360), UINT64_C(0x604aa9d2b52469cc),
    UINT64_C(0x5e9dc486754e48e9), UINT64_C(0x693cb45537471e8e), UINT64_C(0xfb2fd7cd8d3b37b6),
    UINT64_C(0x63345e16cf09ff07), UINT64_C(0x9910ba6b23a5d896), UINT64_C(0x1fe19e357fe4364e),
    UINT64_C(0x6e1da8c39a33c677), UINT64_C(0x15b4488b29fd9fd0), UINT64_C(0x1f4392541a1f22bf),
    UINT64_C(0x920a8a70ab8163e8), UINT64_C(0x3fd1b24907e5658e), UINT64_C(0xf2c4f79cb6ec839b),
    UINT64_C(0xd3694e2ab20364e4), UINT64_C(0x62699718e770b20d), UINT64_C(0x6183291b6ed77d1c),
    UINT64_C(0x69aada7f6d6180a5), UINT64_C(0x51f9054bf185509b), UINT64_C(0xfd7e845678701077),
    UINT64_C(0xd6a2308a7fb96d8d), UINT64_C(0xd53e48d228dc87ee), UINT64_C(0x37071afbe8316c45),
    UINT64_C(0x982be4fd46700b8b), UINT64_C(0x8d5d177c64ff8578), UINT64_C(0x5ec40582c9a82fa7),
    UINT64_C(0x5518e37bcfa86678), UINT64_C(0x24e809f49f031284), UINT64_C(0x312f39604bbbb74c),
    UINT64_C(0xad4b4f6fc0c14de6), UINT64_C(0x9c34b650e16e05e9), UINT64_C(0x965a774094e74640),
    UINT64_C(0xa3fd22fbcea3f029), UINT64_C(0x1eb6a9688f95277c), UINT64_C(0x2520a63d7bad84f6),
    UINT64_C(0xad917201f58f2fee), UINT64_C(0xea92c1669b840d48), UINT64_C(0x12109c4aacef5cbd),
    UINT64_C(0xab293027aad991c1), UINT64_C(0x598d0bf8849be4b7), UINT64_C(0x8c94a21ab972da90),
    UINT64_C(0xada4cfdd7ecfa840), UINT64_C(0x93d4b9c0fbcec63a), UINT64_C(0x7ca617a203219a34),
    UINT64_C(0x900424eb6a652a55), UINT64_C(0xaf9346e9eb8562e0), UINT64_C(0x83766947d17d4e0b),
    UINT64_C(0xc5772beefdc3a47b), UINT64_C(0x765a50db1a6fd0ff), UINT64_C(0x17f904ba45b0995e),
    UINT64_C(0xcee643832883487e), UINT64_C(0xf56db7f3c270aaed), UINT64_C(0x6738d94f46cb1fd9),
    UINT64_C(0xc8fa426a142fd4d5), UINT64_C(0x8ed8febd56daf06), UINT64_C(0x8d98277b4a837f69),
    UINT64_C(0x9947c636a9b6e05a), UINT64_C(0x58c8a77ac0d58abd), UINT64_C(0xf45496a45f121e4f),
    UINT64_C(0x16cd67c71076d3d3), UINT64_C(0xecbd1958e3fb0c5d), UINT64_C(0xfbe185ec38e1eb47),
    UINT64_C(0xaea68626dc4ad4f4), UINT64_C(0x5dc516824ddbc0b6), UINT64_C(0xa76697bd602e9065),
    UINT64_C(0xbeeb3ea58c37888e), UINT64_C(0x1ec4a2f214569113), UINT64_C(0xe48b820ca35f4484),
    UINT64_C(0x9fb560949ae44df2), UINT64_C(0x6ca1346292cc09fd), UINT64_C(0x3d16740409d9735d),
    UINT64_C(0xbee5f33e85425bfe), UINT64_C(0xf2876026ea269465), UINT64_C(0x720d5901fc5cb4c4),
    UINT64_C(0x410357864dac8c11), UINT64_C(0x79e30056938b9bc5), UINT64_C(0x2b30b9649be40d54),
    UINT64_C(0x59af953a94d4d617), UINT64_C(0x8b002254c72340d5), UINT64_C(0xb88e7c47d8d42a02),
    UINT64_C(0x2bac283b351571b3), UINT64_C(0xffab5705044464f2), UINT64_C(0x9700dd41addda21f),
    UINT64_C(0xe40ef31b1a8c8ca8), UINT64_C(0x42e384cb8242f342), UINT64_C(0x6616e62a9c8552a9),
    UINT64_C(0xd334b37c4b8e12cb), UINT64_C(0xf1539d9e4c076aa9), UINT64_C(0x9d0a1f05fd8884e9),
    UINT64_C(0x91c3a88a5b6e8c27), UINT64_C(0xb92ea188ba7aa4a1), UINT64_C(0x33836e740b98d179),
    UINT64_C(0xd5e6b70871e075d9), UINT64_C(0x43c450343061cf41), UINT64_C(0x4fc56a1be50edb52),
    UINT64_C(0x4ff211619adcd4bb), UINT64_C(0x2ca3e0a1d449c100), UINT64_C(0xdeb035fcce7723a2),
    UINT64_C(0x6a90a818855d505), UINT64_C(0xd15d3b601d9c35c6), UINT64_C(0x3da1a02a95b3c970),
    UINT64_C(0xe3b01067868e00e9), UINT64_C(0x45ab2440e4c3c19f), UINT64_C(0xbddc1fd9d5a52b5d),
    UINT64_C(0x1c75d37565dfd734), UINT64_C(0xf1445d0741497441), UINT64_C(0x3fb416769d45f137),
    UINT64_C(0xef785a5b32643dc), UINT64_C(0x48d9cbd09098f9e9), UINT64_C(0xa3ff3123e96dfbb1),
    UINT64_C(0x53c474abad6c4e7b), UINT64_C(0xd56850cf6466696a), UINT64_C(0x9267af0a5dee21c6),
    UINT64_C(0x4d6eec323a1f89e9), UINT64_C(0x56dbf513573b08ba), UINT64_C(0xc7d35c308d9c659e),
    UINT64_C(0x67d3a4762229b54c), UINT64_C(0x3d620c8a7f89f8d1), UINT64_C(0xf58cec54e27d357),
    UINT64_C(0x8dcf2b70004539e), UINT64_C(0xb1ead64104f96709), UINT64_C(0x350fed185a914c72),
    UINT64_C(0x44f43523c5147854), UINT64_C(0x45f8b46f46d04ac7), UINT64_C(0x62c306869a449d51),
    UINT64_C(0xaacc0f0d9e66d9a3), UINT64_C(0x86d4cd28294b04f8), UINT64_C(0xabd1eb6c8fbb831a),
    UINT64_C(0xe6183976a85cf4ea), UINT64_C(0x114608474b9883e7), UINT64_C(0xa3185fe73caef54d),
    UINT64_C(0xcfb6c61aa4f3ea4), UINT64_C(0x4ce0258ea8f8753a), UINT64_C(0x686c24f9f2e55be2),
    UINT64_C(0x197dd46d95a7b1a2), UINT64_C(0x9c4e7ad63c6341fb), UINT64_C(0x426eca29484c2ece),
    UINT64_C(0x9211e489de7f4f8a), UINT64_C(0x14997f6ec78ef1f4), UINT64_C(0x2b2c091006574586),
    UINT64_C(0x17286a6e1c3eede8), UINT64_C(0x25f92e470f60e018)};

typedef uint64_t fs_p256_fe[4];

FS_P256_INLINE void fs_p256_copy(fs_p256_fe out, const fs_p256_fe a) {
  fs_p256_copy_bytes(out, a, sizeof(fs_p256_fe));
}

FS_P256_INLINE void fs_p256_load_number(uint64_t words[4], const uint8_t big_endian[32]) {
  for (int i = 0; i < 4; i++) words[i] = fs_p256_reverse_bytes(fs_p256_load64(big_endian + 24 - 8 * i));
}

/* 1 or 0, without a branch. */
FS_P256_INLINE uint64_t fs_p256_is_below(const uint64_t a[4], const uint64_t b[4]) {
  uint64_t carry = 1;
  for (int i = 0; i < 4; i++) fs_p256_adc(&carry, carry, a[i], ~b[i]);
  return 1 - carry;
}

/* Returns 0 if the number is not below p. */
FS_P256_LOCAL int fs_p256_load_element(fs_p256_fe out, const uint8_t bytes[32]) {
  fs_p256_load_number(out, bytes);
  if (!fs_p256_is_below(out, fs_p256_prime)) return 0;
  fs_p256_to_montgomery(out, out);
  return 1;
}

/* Writes zeros if the mask is zero. */
FS_P256_LOCAL void fs_p256_store_element(uint8_t bytes[32], const fs_p256_fe a, uint64_t mask) {
  fs_p256_fe plain;
  fs_p256_from_montgomery(plain, a);
  for (int i = 0; i < 4; i++) fs_p256_store64(bytes + 24 - 8 * i, fs_p256_reverse_bytes(plain[i] & mask));
}

/* out = 1 / a, or 0 for 0. */
FS_P256_LOCAL void fs_p256_invert(fs_p256_fe out, const fs_p256_fe a) {
  fs_p256_from_montgomery(out, a);
  fs_p256_invert_words(out);
  fs_p256_to_montgomery(out, out);
}

FS_P256_LOCAL void fs_p256_square_times(fs_p256_fe out, const fs_p256_fe a, int times) {
  fs_p256_square(out, a);
  while (--times > 0) fs_p256_square(out, out);
}

/* out = a^((p + 1) / 4), which is a square root of a if a has one. */
FS_P256_LOCAL void fs_p256_root(fs_p256_fe out, const fs_p256_fe a) {
  fs_p256_fe t[3];
  fs_p256_copy(t[0], a);
  fs_p256_square_times(t[1], t[0], 1);
  fs_p256_mul(t[1], t[1], t[0]);
  fs_p256_square_times(t[2], t[1], 2);
  fs_p256_mul(t[2], t[2], t[1]);
  fs_p256_square_times(t[1], t[2], 4);
  fs_p256_mul(t[1], t[1], t[2]);
  fs_p256_square_times(t[2], t[1], 8);
  fs_p256_mul(t[2], t[2], t[1]);
  fs_p256_square_times(t[1], t[2], 16);
  fs_p256_mul(t[1], t[1], t[2]);
  fs_p256_square_times(t[1], t[1], 32);
  fs_p256_mul(t[1], t[1], t[0]);
  fs_p256_square_times(t[1], t[1], 96);
  fs_p256_mul(t[1], t[1], t[0]);
  fs_p256_square_times(t[0], t[1], 94);
  fs_p256_copy(out, t[0]);
}

/* Returns 0 unless the bytes, which are public, are a point of the curve. With cofactor 1, that is all to check. */
FS_P256_OUT_OF_LINE int fs_p256_decode_point(fs_p256_fe x, fs_p256_fe y, const uint8_t *bytes, size_t length) {
  const int compressed = length == 33 && (bytes[0] == 2 || bytes[0] == 3);
  fs_p256_fe expected, t;
  if (!(compressed || (length == 65 && bytes[0] == 4)) || !fs_p256_load_element(x, bytes + 1)) return 0;
  fs_p256_right_side(expected, x);
  if (compressed) {
    fs_p256_root(y, expected);
    fs_p256_from_montgomery(t, y);
    if ((t[0] ^ bytes[0]) & 1) fs_p256_neg(y, y);
  } else if (!fs_p256_load_element(y, bytes + 33)) {
    return 0;
  }
  fs_p256_square(t, y);
  return fs_p256_same_32_bytes(t, expected);
}

/*
 * Multiples of a point of P-256, in constant time. A point is X, Y and Z, with x = X/Z^2 and y = Y/Z^3.
 *
 * The scalar is made odd and written in signed, odd digits of five bits. No digit is zero, and for a scalar from 1 to
 * n - 1 no addition meets equal points, opposite points or infinity: OddDigitsProof.v proves that of the
 * multipliers. The table's additions, of 2P to P, 3P and so on up to 29P, meet none because n is a large prime.
 */

/* Takes an entry at a secret index from a table, by reading all of them. */

/*
 * Stands before a loop of at most 20 turns, whose count is a constant. Where a word takes two registers, gcc gives
 * every turn of an unrolled loop its own spills, which would need wiping.
 */
#if !defined(FS_P256_UNROLL)
#if defined(__clang__)
#define FS_P256_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && defined(__SIZEOF_INT128__)
#define FS_P256_UNROLL _Pragma("GCC unroll 20")
#else
#define FS_P256_UNROLL
#endif
#endif

enum { FS_P256_ENTRY_WORDS = 12 };

/*
 * out = table[index], or zeros if the index is from `entries` to 2^63. An entry has an even number of `words`, and at
 * most FS_P256_ENTRY_WORDS. The table and out must be aligned to 16 bytes.
 */
FS_P256_INLINE void fs_p256_look_up(uint64_t *out, const uint64_t *table, int entries, int words, uint64_t index) {
  enum { CHUNKS = 8 * FS_P256_ENTRY_WORDS / sizeof(fs_p256_chunk) };
  const int used = 8 * words / (int)sizeof(fs_p256_chunk);
  const fs_p256_chunk *chunks = (const fs_p256_chunk *)(const void *)table;
  /* A compiler that knew the step could end the loop by a comparison with the countdown. */
  const fs_p256_chunk zero = {0}, one = zero + fs_p256_barrier(1);
  fs_p256_chunk kept[CHUNKS], countdown = zero + fs_p256_barrier(index), passed = zero;
  FS_P256_UNROLL
  for (int j = 0; j < CHUNKS; j++) kept[j] = zero;
  for (int i = 0; i < entries; i++, chunks += used) {
    /* The countdown turns negative at the wanted entry. */
    const fs_p256_chunk reached = (countdown -= one) >> 63, mask = passed - reached;
    passed = reached;
    FS_P256_UNROLL
    for (int j = 0; j < CHUNKS; j++) {
      if (j < used) kept[j] |= chunks[j] & mask;
    }
  }
  FS_P256_UNROLL
  for (int j = 0; j < CHUNKS; j++) {
    if (j < used) ((volatile fs_p256_chunk *)(void *)out)[j] = kept[j];
  }
}

enum { FS_P256_X = 0, FS_P256_Y = 4, FS_P256_Z = 8, FS_P256_AFFINE_WORDS = 8, FS_P256_POINT_WORDS = 12, FS_P256_DIGITS = 51, FS_P256_ODD_MULTIPLES = 16 };

/* Negates y if the mask is all ones. */
FS_P256_INLINE void fs_p256_negate_if(fs_p256_fe y, uint64_t mask) {
  fs_p256_fe negative;
  fs_p256_neg(negative, y);
  for (int i = 0; i < 4; i++) y[i] ^= (y[i] ^ negative[i]) & mask;
}

/* k = the scalar if that is odd, and otherwise n less the scalar. Returns all ones in the second case. */
FS_P256_INLINE uint64_t fs_p256_make_odd(uint64_t k[5], const uint64_t scalar[4]) {
  const uint64_t even = fs_p256_mask(~scalar[0] & 1);
  uint64_t carry = even & 1;
  for (int i = 0; i < 4; i++) k[i] = fs_p256_adc(&carry, carry, scalar[i] ^ even, fs_p256_order[i] & even);
  k[4] = 0;
  return even;
}

/* From a table of odd multiples, that of a digit of k: six bits with the lowest one set, less 32. */
FS_P256_INLINE void fs_p256_digit_multiple(uint64_t *entry, const uint64_t *table, int words, const uint64_t k[5], int digit) {
  const int word = 5 * digit / 64, shift = 5 * digit % 64;
  const uint64_t window = k[word] >> shift | k[word + 1] << 1 << (63 - shift);
  const uint64_t negative = fs_p256_mask(~window >> 5 & 1);
  fs_p256_look_up(entry, table, FS_P256_ODD_MULTIPLES, words, (window ^ negative) >> 1 & 15);
  fs_p256_negate_if(entry + FS_P256_Y, negative);
}

FS_P256_INLINE void fs_p256_from_affine(uint64_t out[FS_P256_POINT_WORDS], const uint64_t point[FS_P256_AFFINE_WORDS]) {
  fs_p256_copy_bytes(out, point, 8 * FS_P256_AFFINE_WORDS);
  fs_p256_copy(out + FS_P256_Z, fs_p256_one);
}

/* out = scalar * point. */
FS_P256_LOCAL void fs_p256_multiply(uint64_t out[FS_P256_POINT_WORDS], const uint64_t scalar[4], const uint64_t *point) {
  FS_P256_ALIGNED uint64_t table[FS_P256_ODD_MULTIPLES * FS_P256_POINT_WORDS], entry[FS_P256_POINT_WORDS];
  uint64_t k[5];
  const uint64_t negated = fs_p256_make_odd(k, scalar);
  fs_p256_from_affine(table, point);
  fs_p256_double(entry, table);
  for (int i = 1; i < FS_P256_ODD_MULTIPLES; i++) {
    fs_p256_add(table + i * FS_P256_POINT_WORDS, table + (i - 1) * FS_P256_POINT_WORDS, entry);
  }
  fs_p256_from_affine(out, point);
  for (int digit = FS_P256_DIGITS - 1; digit >= 0; digit--) {
    fs_p256_digit_multiple(entry, table, FS_P256_POINT_WORDS, k, digit);
    for (int i = 0; i < 5; i++) fs_p256_double(out, out);
    fs_p256_add(out, out, entry);
  }
  fs_p256_negate_if(out + FS_P256_Y, negated);
}

/* out = scalar * G. The sums are those above, times the power of 32 that the table has in place of the doublings. */
FS_P256_LOCAL void fs_p256_multiply_base(uint64_t out[FS_P256_POINT_WORDS], const uint64_t scalar[4]) {
  enum { BLOCK_WORDS = FS_P256_ODD_MULTIPLES * FS_P256_AFFINE_WORDS };
  FS_P256_ALIGNED uint64_t entry[FS_P256_AFFINE_WORDS];
  uint64_t k[5];
  const uint64_t negated = fs_p256_make_odd(k, scalar);
  fs_p256_from_affine(out, fs_p256_base_table + FS_P256_DIGITS * BLOCK_WORDS);
  for (int digit = FS_P256_DIGITS - 1; digit >= 0; digit--) {
    fs_p256_digit_multiple(entry, fs_p256_base_table + digit * BLOCK_WORDS, FS_P256_AFFINE_WORDS, k, digit);
    fs_p256_add_affine(out, out, entry);
  }
  fs_p256_negate_if(out + FS_P256_Y, negated);
}

/* 1 or 0, without a branch. A scalar out of range takes the same time as any other, and then gives zeros. */
FS_P256_INLINE uint64_t fs_p256_load_scalar(uint64_t k[4], const uint8_t scalar[32]) {
  fs_p256_load_number(k, scalar);
  return fs_p256_is_below(k, fs_p256_order) & (uint64_t)fs_p256_is_nonzero(k[0] | k[1] | k[2] | k[3]);
}

/* Writes x = X/Z^2, and if `count` is 2 then y = Y/Z^3. */
FS_P256_LOCAL void fs_p256_store_coordinates(uint8_t *out, size_t count, const uint64_t point[FS_P256_POINT_WORDS], uint64_t mask) {
  fs_p256_fe reciprocal, scale, coordinate;
  fs_p256_invert(reciprocal, point + FS_P256_Z);
  fs_p256_copy(scale, reciprocal);
  for (size_t i = 0; i < count; i++) {
    fs_p256_mul(scale, scale, reciprocal);
    fs_p256_mul(coordinate, point + 4 * i, scale);
    fs_p256_store_element(out + 32 * i, coordinate, mask);
  }
}

FS_P256_OUT_OF_LINE int fs_p256_public_key_unwiped(uint8_t out[65], const uint8_t scalar[32]) {
  uint64_t k[4], product[FS_P256_POINT_WORDS];
  const uint64_t valid = fs_p256_load_scalar(k, scalar);
  fs_p256_multiply_base(product, k);
  out[0] = (uint8_t)(4 * valid);
  fs_p256_store_coordinates(out + 1, 2, product, fs_p256_mask(valid));
  return (int)valid;
}

FS_P256_OUT_OF_LINE int fs_p256_public_key(uint8_t out[65], const uint8_t scalar[32]) {
  uint64_t gap[4];
  const int result = fs_p256_public_key_unwiped(out, scalar);
  FS_P256_KEEP(gap);
  return result;
}

FS_P256_OUT_OF_LINE int fs_p256_shared_secret_unwiped(uint8_t out[32], const uint8_t scalar[32], const uint64_t *point) {
  uint64_t k[4], product[FS_P256_POINT_WORDS];
  const uint64_t valid = fs_p256_load_scalar(k, scalar);
  fs_p256_multiply(product, k, point);
  fs_p256_store_coordinates(out, 1, product, fs_p256_mask(valid));
  return (int)valid;
}

FS_P256_OUT_OF_LINE int fs_p256_shared_secret(uint8_t out[32], const uint8_t scalar[32], const uint64_t *point) {
  uint64_t gap[4];
  const int result = fs_p256_shared_secret_unwiped(out, scalar, point);
  FS_P256_KEEP(gap);
  return result;
}

FS_P256_LOCAL int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]) {
  const int valid = fs_p256_public_key(out, scalar);
  fs_p256_wipe_stack(FS_P256_MOST_STACK);
  return valid;
}

FS_P256_LOCAL int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length) {
  fs_p256_fe x, y;
  return fs_p256_decode_point(x, y, point, length);
}

FS_P256_LOCAL int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point, size_t length) {
  uint64_t peer[FS_P256_AFFINE_WORDS];
  int valid = 0;
  if (fs_p256_decode_point(peer + FS_P256_X, peer + FS_P256_Y, point, length)) {
    valid = fs_p256_shared_secret(out, scalar, peer);
    fs_p256_wipe_stack(FS_P256_MOST_STACK);
  } else {
    fs_p256_zero_bytes(out, 32);
  }
  return valid;
}

#elif FS_P256_INCLUDED != 0x65cb4f91f830
#error "another version of fieldsmith/p256.h is already included"
#endif
