/*
 * Diffie-Hellman on the curve P-256, as in RFC 5903 and SEC 1.
 *
 * No branch or address depends on the scalar, and each function clears the stack that it has used for it. Points are
 * taken to be public. An output may be the same array as an input.
 *
 * Written by Fieldsmith 0.1.0 from primitives/p256.h. Do not edit: `fieldsmith retune` makes it.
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
#define FS_P256_INCLUDED 0xa5fd782a8b8d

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
    !(defined(__ELF__) || defined(FIELDSMITH_EXTERNAL_ASSEMBLY))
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

#if defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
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
  const uint64_t sum = a + b + carry;
  *carry_out = ((a & b) | ((a | b) & ~sum)) >> 63;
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
  const uint64_t difference = a - b - borrow;
  *borrow_out = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
#endif
}

/* The low word of a * b. */
FS_P256_INLINE uint64_t fs_p256_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(FS_P256_HAS_INT128)
  const fs_p256_double_word product = (fs_p256_double_word)a * b;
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

#if defined(FS_P256_USE_PORTABLE)

FS_P256_LOCAL void fs_p256_double_portable(uint64_t result[12], const uint64_t point[12]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, point[8], point[9]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, point[8], point[10]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, point[8], point[11]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, point[9], point[10]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, point[9], point[11]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, point[10], point[11]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = h15 + c16;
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
  const uint64_t x30 = h28 + c29;
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, point[10], point[10]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, point[11], point[11]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = h42 + c43;
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = x24 + x46;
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
  const uint64_t x96 = h94 + c95;
  uint64_t h97; const uint64_t x97 = fs_p256_mulx(&h97, point[4], point[7]);
  uint64_t c98; const uint64_t x98 = fs_p256_adc(&c98, 0, x97, x96);
  const uint64_t x99 = h97 + c98;
  uint64_t h100; const uint64_t x100 = fs_p256_mulx(&h100, point[5], point[6]);
  uint64_t c101; const uint64_t x101 = fs_p256_adc(&c101, 0, x100, x98);
  const uint64_t x102 = h100 + c101;
  uint64_t h103; const uint64_t x103 = fs_p256_mulx(&h103, point[5], point[7]);
  uint64_t c104; const uint64_t x104 = fs_p256_adc(&c104, 0, x103, x99);
  const uint64_t x105 = h103 + c104;
  uint64_t c106; const uint64_t x106 = fs_p256_adc(&c106, 0, x104, x102);
  uint64_t c107; const uint64_t x107 = fs_p256_adc(&c107, c106, x105, 0);
  uint64_t h108; const uint64_t x108 = fs_p256_mulx(&h108, point[6], point[7]);
  uint64_t c109; const uint64_t x109 = fs_p256_adc(&c109, 0, x108, x107);
  const uint64_t x110 = h108 + c109;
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
  const uint64_t x123 = h121 + c122;
  uint64_t c124; const uint64_t x124 = fs_p256_adc(&c124, 0, x122, x120);
  uint64_t c125; const uint64_t x125 = fs_p256_adc(&c125, c124, x123, 0);
  uint64_t c126; const uint64_t x126 = fs_p256_adc(&c126, 0, x113, x125);
  const uint64_t x127 = fs_p256_barrier(c126);
  uint64_t h128; const uint64_t x128 = fs_p256_mulx(&h128, point[6], point[6]);
  uint64_t c129; const uint64_t x129 = fs_p256_adc(&c129, 0, x128, x114);
  const uint64_t x130 = h128 + c129;
  uint64_t c131; const uint64_t x131 = fs_p256_adc(&c131, 0, x129, x127);
  uint64_t c132; const uint64_t x132 = fs_p256_adc(&c132, c131, x130, 0);
  uint64_t c133; const uint64_t x133 = fs_p256_adc(&c133, 0, x115, x132);
  const uint64_t x134 = fs_p256_barrier(c133);
  uint64_t h135; const uint64_t x135 = fs_p256_mulx(&h135, point[7], point[7]);
  uint64_t c136; const uint64_t x136 = fs_p256_adc(&c136, 0, x135, x116);
  const uint64_t x137 = h135 + c136;
  uint64_t c138; const uint64_t x138 = fs_p256_adc(&c138, 0, x136, x134);
  uint64_t c139; const uint64_t x139 = fs_p256_adc(&c139, c138, x137, 0);
  const uint64_t x140 = x117 + x139;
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
  const uint64_t x208 = h206 + c207;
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
  const uint64_t x221 = x216 + x220;
  uint64_t h222; const uint64_t x222 = fs_p256_mulx(&h222, point[6], point[8]);
  uint64_t c223; const uint64_t x223 = fs_p256_adc(&c223, 0, x218, x222);
  uint64_t c224; const uint64_t x224 = fs_p256_adc(&c224, c223, x219, h222);
  const uint64_t x225 = x221 + c224;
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
  const uint64_t x237 = x232 + x236;
  uint64_t h238; const uint64_t x238 = fs_p256_mulx(&h238, point[7], point[8]);
  uint64_t c239; const uint64_t x239 = fs_p256_adc(&c239, 0, x234, x238);
  uint64_t c240; const uint64_t x240 = fs_p256_adc(&c240, c239, x235, h238);
  const uint64_t x241 = x237 + c240;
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
  const uint64_t x253 = x248 + x252;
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
  const uint64_t x312 = h310 + c311;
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
  const uint64_t x325 = x320 + x324;
  uint64_t h326; const uint64_t x326 = fs_p256_mulx(&h326, x191, x201);
  uint64_t c327; const uint64_t x327 = fs_p256_adc(&c327, 0, x322, x326);
  uint64_t c328; const uint64_t x328 = fs_p256_adc(&c328, c327, x323, h326);
  const uint64_t x329 = x325 + c328;
  uint64_t h330; const uint64_t x330 = fs_p256_mulx(&h330, x189, x204);
  uint64_t c331; const uint64_t x331 = fs_p256_adc(&c331, 0, x328, x330);
  uint64_t c332; const uint64_t x332 = fs_p256_adc(&c332, c331, x329, h330);
  const uint64_t x333 = fs_p256_barrier(c332);
  uint64_t h334; const uint64_t x334 = fs_p256_mulx(&h334, x190, x203);
  uint64_t c335; const uint64_t x335 = fs_p256_adc(&c335, 0, x331, x334);
  uint64_t c336; const uint64_t x336 = fs_p256_adc(&c336, c335, x332, h334);
  const uint64_t x337 = fs_p256_barrier(c336);
  const uint64_t x338 = x333 + x337;
  uint64_t h339; const uint64_t x339 = fs_p256_mulx(&h339, x191, x202);
  uint64_t c340; const uint64_t x340 = fs_p256_adc(&c340, 0, x335, x339);
  uint64_t c341; const uint64_t x341 = fs_p256_adc(&c341, c340, x336, h339);
  const uint64_t x342 = x338 + c341;
  uint64_t h343; const uint64_t x343 = fs_p256_mulx(&h343, x192, x201);
  uint64_t c344; const uint64_t x344 = fs_p256_adc(&c344, 0, x340, x343);
  uint64_t c345; const uint64_t x345 = fs_p256_adc(&c345, c344, x341, h343);
  const uint64_t x346 = x342 + c345;
  uint64_t h347; const uint64_t x347 = fs_p256_mulx(&h347, x190, x204);
  uint64_t c348; const uint64_t x348 = fs_p256_adc(&c348, 0, x345, x347);
  uint64_t c349; const uint64_t x349 = fs_p256_adc(&c349, c348, x346, h347);
  const uint64_t x350 = fs_p256_barrier(c349);
  uint64_t h351; const uint64_t x351 = fs_p256_mulx(&h351, x191, x203);
  uint64_t c352; const uint64_t x352 = fs_p256_adc(&c352, 0, x348, x351);
  uint64_t c353; const uint64_t x353 = fs_p256_adc(&c353, c352, x349, h351);
  const uint64_t x354 = fs_p256_barrier(c353);
  const uint64_t x355 = x350 + x354;
  uint64_t h356; const uint64_t x356 = fs_p256_mulx(&h356, x192, x202);
  uint64_t c357; const uint64_t x357 = fs_p256_adc(&c357, 0, x352, x356);
  uint64_t c358; const uint64_t x358 = fs_p256_adc(&c358, c357, x353, h356);
  const uint64_t x359 = x355 + c358;
  uint64_t h360; const uint64_t x360 = fs_p256_mulx(&h360, x191, x204);
  uint64_t c361; const uint64_t x361 = fs_p256_adc(&c361, 0, x358, x360);
  uint64_t c362; const uint64_t x362 = fs_p256_adc(&c362, c361, x359, h360);
  const uint64_t x363 = fs_p256_barrier(c362);
  uint64_t h364; const uint64_t x364 = fs_p256_mulx(&h364, x192, x203);
  uint64_t c365; const uint64_t x365 = fs_p256_adc(&c365, 0, x361, x364);
  uint64_t c366; const uint64_t x366 = fs_p256_adc(&c366, c365, x362, h364);
  const uint64_t x367 = fs_p256_barrier(c366);
  const uint64_t x368 = x363 + x367;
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
  const uint64_t x415 = h413 + c414;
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
  const uint64_t x428 = x423 + x427;
  uint64_t h429; const uint64_t x429 = fs_p256_mulx(&h429, point[2], x177);
  uint64_t c430; const uint64_t x430 = fs_p256_adc(&c430, 0, x425, x429);
  uint64_t c431; const uint64_t x431 = fs_p256_adc(&c431, c430, x426, h429);
  const uint64_t x432 = x428 + c431;
  uint64_t h433; const uint64_t x433 = fs_p256_mulx(&h433, point[0], x180);
  uint64_t c434; const uint64_t x434 = fs_p256_adc(&c434, 0, x431, x433);
  uint64_t c435; const uint64_t x435 = fs_p256_adc(&c435, c434, x432, h433);
  const uint64_t x436 = fs_p256_barrier(c435);
  uint64_t h437; const uint64_t x437 = fs_p256_mulx(&h437, point[1], x179);
  uint64_t c438; const uint64_t x438 = fs_p256_adc(&c438, 0, x434, x437);
  uint64_t c439; const uint64_t x439 = fs_p256_adc(&c439, c438, x435, h437);
  const uint64_t x440 = fs_p256_barrier(c439);
  const uint64_t x441 = x436 + x440;
  uint64_t h442; const uint64_t x442 = fs_p256_mulx(&h442, point[2], x178);
  uint64_t c443; const uint64_t x443 = fs_p256_adc(&c443, 0, x438, x442);
  uint64_t c444; const uint64_t x444 = fs_p256_adc(&c444, c443, x439, h442);
  const uint64_t x445 = x441 + c444;
  uint64_t h446; const uint64_t x446 = fs_p256_mulx(&h446, point[3], x177);
  uint64_t c447; const uint64_t x447 = fs_p256_adc(&c447, 0, x443, x446);
  uint64_t c448; const uint64_t x448 = fs_p256_adc(&c448, c447, x444, h446);
  const uint64_t x449 = x445 + c448;
  uint64_t h450; const uint64_t x450 = fs_p256_mulx(&h450, point[1], x180);
  uint64_t c451; const uint64_t x451 = fs_p256_adc(&c451, 0, x448, x450);
  uint64_t c452; const uint64_t x452 = fs_p256_adc(&c452, c451, x449, h450);
  const uint64_t x453 = fs_p256_barrier(c452);
  uint64_t h454; const uint64_t x454 = fs_p256_mulx(&h454, point[2], x179);
  uint64_t c455; const uint64_t x455 = fs_p256_adc(&c455, 0, x451, x454);
  uint64_t c456; const uint64_t x456 = fs_p256_adc(&c456, c455, x452, h454);
  const uint64_t x457 = fs_p256_barrier(c456);
  const uint64_t x458 = x453 + x457;
  uint64_t h459; const uint64_t x459 = fs_p256_mulx(&h459, point[3], x178);
  uint64_t c460; const uint64_t x460 = fs_p256_adc(&c460, 0, x455, x459);
  uint64_t c461; const uint64_t x461 = fs_p256_adc(&c461, c460, x456, h459);
  const uint64_t x462 = x458 + c461;
  uint64_t h463; const uint64_t x463 = fs_p256_mulx(&h463, point[2], x180);
  uint64_t c464; const uint64_t x464 = fs_p256_adc(&c464, 0, x461, x463);
  uint64_t c465; const uint64_t x465 = fs_p256_adc(&c465, c464, x462, h463);
  const uint64_t x466 = fs_p256_barrier(c465);
  uint64_t h467; const uint64_t x467 = fs_p256_mulx(&h467, point[3], x179);
  uint64_t c468; const uint64_t x468 = fs_p256_adc(&c468, 0, x464, x467);
  uint64_t c469; const uint64_t x469 = fs_p256_adc(&c469, c468, x465, h467);
  const uint64_t x470 = fs_p256_barrier(c469);
  const uint64_t x471 = x466 + x470;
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
  const uint64_t x525 = (x520 >> 1) | (x521 << 63);
  const uint64_t x526 = (x521 >> 1) | (x522 << 63);
  const uint64_t x527 = (x522 >> 1) | (x523 << 63);
  const uint64_t x528 = (x523 >> 1) | (x524 << 63);
  uint64_t c529; const uint64_t x529 = fs_p256_adc(&c529, 0, x408, x525);
  uint64_t c530; const uint64_t x530 = fs_p256_adc(&c530, c529, x409, x526);
  uint64_t c531; const uint64_t x531 = fs_p256_adc(&c531, c530, x410, x527);
  uint64_t c532; const uint64_t x532 = fs_p256_adc(&c532, c531, x411, x528);
  const uint64_t x533 = fs_p256_barrier(c532);
  const uint64_t x534 = x533 + 1;
  const uint64_t x535 = fs_p256_barrier(x534);
  const uint64_t x536 = x535 << 32;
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
  const uint64_t x555 = h553 + c554;
  uint64_t h556; const uint64_t x556 = fs_p256_mulx(&h556, x548, x551);
  uint64_t c557; const uint64_t x557 = fs_p256_adc(&c557, 0, x556, x555);
  const uint64_t x558 = h556 + c557;
  uint64_t h559; const uint64_t x559 = fs_p256_mulx(&h559, x549, x550);
  uint64_t c560; const uint64_t x560 = fs_p256_adc(&c560, 0, x559, x557);
  const uint64_t x561 = h559 + c560;
  uint64_t h562; const uint64_t x562 = fs_p256_mulx(&h562, x549, x551);
  uint64_t c563; const uint64_t x563 = fs_p256_adc(&c563, 0, x562, x558);
  const uint64_t x564 = h562 + c563;
  uint64_t c565; const uint64_t x565 = fs_p256_adc(&c565, 0, x563, x561);
  uint64_t c566; const uint64_t x566 = fs_p256_adc(&c566, c565, x564, 0);
  uint64_t h567; const uint64_t x567 = fs_p256_mulx(&h567, x550, x551);
  uint64_t c568; const uint64_t x568 = fs_p256_adc(&c568, 0, x567, x566);
  const uint64_t x569 = h567 + c568;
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
  const uint64_t x582 = h580 + c581;
  uint64_t c583; const uint64_t x583 = fs_p256_adc(&c583, 0, x581, x579);
  uint64_t c584; const uint64_t x584 = fs_p256_adc(&c584, c583, x582, 0);
  uint64_t c585; const uint64_t x585 = fs_p256_adc(&c585, 0, x572, x584);
  const uint64_t x586 = fs_p256_barrier(c585);
  uint64_t h587; const uint64_t x587 = fs_p256_mulx(&h587, x550, x550);
  uint64_t c588; const uint64_t x588 = fs_p256_adc(&c588, 0, x587, x573);
  const uint64_t x589 = h587 + c588;
  uint64_t c590; const uint64_t x590 = fs_p256_adc(&c590, 0, x588, x586);
  uint64_t c591; const uint64_t x591 = fs_p256_adc(&c591, c590, x589, 0);
  uint64_t c592; const uint64_t x592 = fs_p256_adc(&c592, 0, x574, x591);
  const uint64_t x593 = fs_p256_barrier(c592);
  uint64_t h594; const uint64_t x594 = fs_p256_mulx(&h594, x551, x551);
  uint64_t c595; const uint64_t x595 = fs_p256_adc(&c595, 0, x594, x575);
  const uint64_t x596 = h594 + c595;
  uint64_t c597; const uint64_t x597 = fs_p256_adc(&c597, 0, x595, x593);
  uint64_t c598; const uint64_t x598 = fs_p256_adc(&c598, c597, x596, 0);
  const uint64_t x599 = x576 + x598;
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
  const uint64_t x648 = x647 + 1;
  const uint64_t x649 = x648 << 32;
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
  const uint64_t x680 = h678 + c679;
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
  const uint64_t x693 = x688 + x692;
  uint64_t h694; const uint64_t x694 = fs_p256_mulx(&h694, x550, x673);
  uint64_t c695; const uint64_t x695 = fs_p256_adc(&c695, 0, x690, x694);
  uint64_t c696; const uint64_t x696 = fs_p256_adc(&c696, c695, x691, h694);
  const uint64_t x697 = x693 + c696;
  uint64_t h698; const uint64_t x698 = fs_p256_mulx(&h698, x548, x676);
  uint64_t c699; const uint64_t x699 = fs_p256_adc(&c699, 0, x696, x698);
  uint64_t c700; const uint64_t x700 = fs_p256_adc(&c700, c699, x697, h698);
  const uint64_t x701 = fs_p256_barrier(c700);
  uint64_t h702; const uint64_t x702 = fs_p256_mulx(&h702, x549, x675);
  uint64_t c703; const uint64_t x703 = fs_p256_adc(&c703, 0, x699, x702);
  uint64_t c704; const uint64_t x704 = fs_p256_adc(&c704, c703, x700, h702);
  const uint64_t x705 = fs_p256_barrier(c704);
  const uint64_t x706 = x701 + x705;
  uint64_t h707; const uint64_t x707 = fs_p256_mulx(&h707, x550, x674);
  uint64_t c708; const uint64_t x708 = fs_p256_adc(&c708, 0, x703, x707);
  uint64_t c709; const uint64_t x709 = fs_p256_adc(&c709, c708, x704, h707);
  const uint64_t x710 = x706 + c709;
  uint64_t h711; const uint64_t x711 = fs_p256_mulx(&h711, x551, x673);
  uint64_t c712; const uint64_t x712 = fs_p256_adc(&c712, 0, x708, x711);
  uint64_t c713; const uint64_t x713 = fs_p256_adc(&c713, c712, x709, h711);
  const uint64_t x714 = x710 + c713;
  uint64_t h715; const uint64_t x715 = fs_p256_mulx(&h715, x549, x676);
  uint64_t c716; const uint64_t x716 = fs_p256_adc(&c716, 0, x713, x715);
  uint64_t c717; const uint64_t x717 = fs_p256_adc(&c717, c716, x714, h715);
  const uint64_t x718 = fs_p256_barrier(c717);
  uint64_t h719; const uint64_t x719 = fs_p256_mulx(&h719, x550, x675);
  uint64_t c720; const uint64_t x720 = fs_p256_adc(&c720, 0, x716, x719);
  uint64_t c721; const uint64_t x721 = fs_p256_adc(&c721, c720, x717, h719);
  const uint64_t x722 = fs_p256_barrier(c721);
  const uint64_t x723 = x718 + x722;
  uint64_t h724; const uint64_t x724 = fs_p256_mulx(&h724, x551, x674);
  uint64_t c725; const uint64_t x725 = fs_p256_adc(&c725, 0, x720, x724);
  uint64_t c726; const uint64_t x726 = fs_p256_adc(&c726, c725, x721, h724);
  const uint64_t x727 = x723 + c726;
  uint64_t h728; const uint64_t x728 = fs_p256_mulx(&h728, x550, x676);
  uint64_t c729; const uint64_t x729 = fs_p256_adc(&c729, 0, x726, x728);
  uint64_t c730; const uint64_t x730 = fs_p256_adc(&c730, c729, x727, h728);
  const uint64_t x731 = fs_p256_barrier(c730);
  uint64_t h732; const uint64_t x732 = fs_p256_mulx(&h732, x551, x675);
  uint64_t c733; const uint64_t x733 = fs_p256_adc(&c733, 0, x729, x732);
  uint64_t c734; const uint64_t x734 = fs_p256_adc(&c734, c733, x730, h732);
  const uint64_t x735 = fs_p256_barrier(c734);
  const uint64_t x736 = x731 + x735;
  uint64_t h737; const uint64_t x737 = fs_p256_mulx(&h737, x551, x676);
  uint64_t c738; const uint64_t x738 = fs_p256_adc(&c738, 0, x734, x737);
  uint64_t c739; const uint64_t x739 = fs_p256_adc(&c739, c738, x736, h737);
  uint64_t h740; const uint64_t x740 = fs_p256_mulx(&h740, x177, x178);
  uint64_t h741; const uint64_t x741 = fs_p256_mulx(&h741, x177, x179);
  uint64_t c742; const uint64_t x742 = fs_p256_adc(&c742, 0, x741, h740);
  const uint64_t x743 = h741 + c742;
  uint64_t h744; const uint64_t x744 = fs_p256_mulx(&h744, x177, x180);
  uint64_t c745; const uint64_t x745 = fs_p256_adc(&c745, 0, x744, x743);
  const uint64_t x746 = h744 + c745;
  uint64_t h747; const uint64_t x747 = fs_p256_mulx(&h747, x178, x179);
  uint64_t c748; const uint64_t x748 = fs_p256_adc(&c748, 0, x747, x745);
  const uint64_t x749 = h747 + c748;
  uint64_t h750; const uint64_t x750 = fs_p256_mulx(&h750, x178, x180);
  uint64_t c751; const uint64_t x751 = fs_p256_adc(&c751, 0, x750, x746);
  const uint64_t x752 = h750 + c751;
  uint64_t c753; const uint64_t x753 = fs_p256_adc(&c753, 0, x751, x749);
  uint64_t c754; const uint64_t x754 = fs_p256_adc(&c754, c753, x752, 0);
  uint64_t h755; const uint64_t x755 = fs_p256_mulx(&h755, x179, x180);
  uint64_t c756; const uint64_t x756 = fs_p256_adc(&c756, 0, x755, x754);
  const uint64_t x757 = h755 + c756;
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
  const uint64_t x770 = h768 + c769;
  uint64_t c771; const uint64_t x771 = fs_p256_adc(&c771, 0, x769, x767);
  uint64_t c772; const uint64_t x772 = fs_p256_adc(&c772, c771, x770, 0);
  uint64_t c773; const uint64_t x773 = fs_p256_adc(&c773, 0, x760, x772);
  const uint64_t x774 = fs_p256_barrier(c773);
  uint64_t h775; const uint64_t x775 = fs_p256_mulx(&h775, x179, x179);
  uint64_t c776; const uint64_t x776 = fs_p256_adc(&c776, 0, x775, x761);
  const uint64_t x777 = h775 + c776;
  uint64_t c778; const uint64_t x778 = fs_p256_adc(&c778, 0, x776, x774);
  uint64_t c779; const uint64_t x779 = fs_p256_adc(&c779, c778, x777, 0);
  uint64_t c780; const uint64_t x780 = fs_p256_adc(&c780, 0, x762, x779);
  const uint64_t x781 = fs_p256_barrier(c780);
  uint64_t h782; const uint64_t x782 = fs_p256_mulx(&h782, x180, x180);
  uint64_t c783; const uint64_t x783 = fs_p256_adc(&c783, 0, x782, x763);
  const uint64_t x784 = h782 + c783;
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
  const uint64_t x840 = x839 + 1;
  const uint64_t x841 = x840 << 32;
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

FS_P256_LOCAL void fs_p256_add_portable(uint64_t result[12], const uint64_t point[12], const uint64_t other[12]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, point[8], point[9]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, point[8], point[10]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, point[8], point[11]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, point[9], point[10]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, point[9], point[11]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, point[10], point[11]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = h15 + c16;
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
  const uint64_t x30 = h28 + c29;
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, point[10], point[10]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, point[11], point[11]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = h42 + c43;
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = x24 + x46;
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
  const uint64_t x91 = h89 + c90;
  uint64_t h92; const uint64_t x92 = fs_p256_mulx(&h92, other[8], other[11]);
  uint64_t c93; const uint64_t x93 = fs_p256_adc(&c93, 0, x92, x91);
  const uint64_t x94 = h92 + c93;
  uint64_t h95; const uint64_t x95 = fs_p256_mulx(&h95, other[9], other[10]);
  uint64_t c96; const uint64_t x96 = fs_p256_adc(&c96, 0, x95, x93);
  const uint64_t x97 = h95 + c96;
  uint64_t h98; const uint64_t x98 = fs_p256_mulx(&h98, other[9], other[11]);
  uint64_t c99; const uint64_t x99 = fs_p256_adc(&c99, 0, x98, x94);
  const uint64_t x100 = h98 + c99;
  uint64_t c101; const uint64_t x101 = fs_p256_adc(&c101, 0, x99, x97);
  uint64_t c102; const uint64_t x102 = fs_p256_adc(&c102, c101, x100, 0);
  uint64_t h103; const uint64_t x103 = fs_p256_mulx(&h103, other[10], other[11]);
  uint64_t c104; const uint64_t x104 = fs_p256_adc(&c104, 0, x103, x102);
  const uint64_t x105 = h103 + c104;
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
  const uint64_t x118 = h116 + c117;
  uint64_t c119; const uint64_t x119 = fs_p256_adc(&c119, 0, x117, x115);
  uint64_t c120; const uint64_t x120 = fs_p256_adc(&c120, c119, x118, 0);
  uint64_t c121; const uint64_t x121 = fs_p256_adc(&c121, 0, x108, x120);
  const uint64_t x122 = fs_p256_barrier(c121);
  uint64_t h123; const uint64_t x123 = fs_p256_mulx(&h123, other[10], other[10]);
  uint64_t c124; const uint64_t x124 = fs_p256_adc(&c124, 0, x123, x109);
  const uint64_t x125 = h123 + c124;
  uint64_t c126; const uint64_t x126 = fs_p256_adc(&c126, 0, x124, x122);
  uint64_t c127; const uint64_t x127 = fs_p256_adc(&c127, c126, x125, 0);
  uint64_t c128; const uint64_t x128 = fs_p256_adc(&c128, 0, x110, x127);
  const uint64_t x129 = fs_p256_barrier(c128);
  uint64_t h130; const uint64_t x130 = fs_p256_mulx(&h130, other[11], other[11]);
  uint64_t c131; const uint64_t x131 = fs_p256_adc(&c131, 0, x130, x111);
  const uint64_t x132 = h130 + c131;
  uint64_t c133; const uint64_t x133 = fs_p256_adc(&c133, 0, x131, x129);
  uint64_t c134; const uint64_t x134 = fs_p256_adc(&c134, c133, x132, 0);
  const uint64_t x135 = x112 + x134;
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
  const uint64_t x179 = h177 + c178;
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
  const uint64_t x192 = x187 + x191;
  uint64_t h193; const uint64_t x193 = fs_p256_mulx(&h193, point[6], other[8]);
  uint64_t c194; const uint64_t x194 = fs_p256_adc(&c194, 0, x189, x193);
  uint64_t c195; const uint64_t x195 = fs_p256_adc(&c195, c194, x190, h193);
  const uint64_t x196 = x192 + c195;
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
  const uint64_t x208 = x203 + x207;
  uint64_t h209; const uint64_t x209 = fs_p256_mulx(&h209, point[7], other[8]);
  uint64_t c210; const uint64_t x210 = fs_p256_adc(&c210, 0, x205, x209);
  uint64_t c211; const uint64_t x211 = fs_p256_adc(&c211, c210, x206, h209);
  const uint64_t x212 = x208 + c211;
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
  const uint64_t x224 = x219 + x223;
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
  const uint64_t x278 = h276 + c277;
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
  const uint64_t x291 = x286 + x290;
  uint64_t h292; const uint64_t x292 = fs_p256_mulx(&h292, other[6], point[8]);
  uint64_t c293; const uint64_t x293 = fs_p256_adc(&c293, 0, x288, x292);
  uint64_t c294; const uint64_t x294 = fs_p256_adc(&c294, c293, x289, h292);
  const uint64_t x295 = x291 + c294;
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
  const uint64_t x307 = x302 + x306;
  uint64_t h308; const uint64_t x308 = fs_p256_mulx(&h308, other[7], point[8]);
  uint64_t c309; const uint64_t x309 = fs_p256_adc(&c309, 0, x304, x308);
  uint64_t c310; const uint64_t x310 = fs_p256_adc(&c310, c309, x305, h308);
  const uint64_t x311 = x307 + c310;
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
  const uint64_t x323 = x318 + x322;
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
  const uint64_t x377 = h375 + c376;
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
  const uint64_t x390 = x385 + x389;
  uint64_t h391; const uint64_t x391 = fs_p256_mulx(&h391, point[2], x172);
  uint64_t c392; const uint64_t x392 = fs_p256_adc(&c392, 0, x387, x391);
  uint64_t c393; const uint64_t x393 = fs_p256_adc(&c393, c392, x388, h391);
  const uint64_t x394 = x390 + c393;
  uint64_t h395; const uint64_t x395 = fs_p256_mulx(&h395, point[0], x175);
  uint64_t c396; const uint64_t x396 = fs_p256_adc(&c396, 0, x393, x395);
  uint64_t c397; const uint64_t x397 = fs_p256_adc(&c397, c396, x394, h395);
  const uint64_t x398 = fs_p256_barrier(c397);
  uint64_t h399; const uint64_t x399 = fs_p256_mulx(&h399, point[1], x174);
  uint64_t c400; const uint64_t x400 = fs_p256_adc(&c400, 0, x396, x399);
  uint64_t c401; const uint64_t x401 = fs_p256_adc(&c401, c400, x397, h399);
  const uint64_t x402 = fs_p256_barrier(c401);
  const uint64_t x403 = x398 + x402;
  uint64_t h404; const uint64_t x404 = fs_p256_mulx(&h404, point[2], x173);
  uint64_t c405; const uint64_t x405 = fs_p256_adc(&c405, 0, x400, x404);
  uint64_t c406; const uint64_t x406 = fs_p256_adc(&c406, c405, x401, h404);
  const uint64_t x407 = x403 + c406;
  uint64_t h408; const uint64_t x408 = fs_p256_mulx(&h408, point[3], x172);
  uint64_t c409; const uint64_t x409 = fs_p256_adc(&c409, 0, x405, x408);
  uint64_t c410; const uint64_t x410 = fs_p256_adc(&c410, c409, x406, h408);
  const uint64_t x411 = x407 + c410;
  uint64_t h412; const uint64_t x412 = fs_p256_mulx(&h412, point[1], x175);
  uint64_t c413; const uint64_t x413 = fs_p256_adc(&c413, 0, x410, x412);
  uint64_t c414; const uint64_t x414 = fs_p256_adc(&c414, c413, x411, h412);
  const uint64_t x415 = fs_p256_barrier(c414);
  uint64_t h416; const uint64_t x416 = fs_p256_mulx(&h416, point[2], x174);
  uint64_t c417; const uint64_t x417 = fs_p256_adc(&c417, 0, x413, x416);
  uint64_t c418; const uint64_t x418 = fs_p256_adc(&c418, c417, x414, h416);
  const uint64_t x419 = fs_p256_barrier(c418);
  const uint64_t x420 = x415 + x419;
  uint64_t h421; const uint64_t x421 = fs_p256_mulx(&h421, point[3], x173);
  uint64_t c422; const uint64_t x422 = fs_p256_adc(&c422, 0, x417, x421);
  uint64_t c423; const uint64_t x423 = fs_p256_adc(&c423, c422, x418, h421);
  const uint64_t x424 = x420 + c423;
  uint64_t h425; const uint64_t x425 = fs_p256_mulx(&h425, point[2], x175);
  uint64_t c426; const uint64_t x426 = fs_p256_adc(&c426, 0, x423, x425);
  uint64_t c427; const uint64_t x427 = fs_p256_adc(&c427, c426, x424, h425);
  const uint64_t x428 = fs_p256_barrier(c427);
  uint64_t h429; const uint64_t x429 = fs_p256_mulx(&h429, point[3], x174);
  uint64_t c430; const uint64_t x430 = fs_p256_adc(&c430, 0, x426, x429);
  uint64_t c431; const uint64_t x431 = fs_p256_adc(&c431, c430, x427, h429);
  const uint64_t x432 = fs_p256_barrier(c431);
  const uint64_t x433 = x428 + x432;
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
  const uint64_t x480 = h478 + c479;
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
  const uint64_t x493 = x488 + x492;
  uint64_t h494; const uint64_t x494 = fs_p256_mulx(&h494, other[2], x84);
  uint64_t c495; const uint64_t x495 = fs_p256_adc(&c495, 0, x490, x494);
  uint64_t c496; const uint64_t x496 = fs_p256_adc(&c496, c495, x491, h494);
  const uint64_t x497 = x493 + c496;
  uint64_t h498; const uint64_t x498 = fs_p256_mulx(&h498, other[0], x87);
  uint64_t c499; const uint64_t x499 = fs_p256_adc(&c499, 0, x496, x498);
  uint64_t c500; const uint64_t x500 = fs_p256_adc(&c500, c499, x497, h498);
  const uint64_t x501 = fs_p256_barrier(c500);
  uint64_t h502; const uint64_t x502 = fs_p256_mulx(&h502, other[1], x86);
  uint64_t c503; const uint64_t x503 = fs_p256_adc(&c503, 0, x499, x502);
  uint64_t c504; const uint64_t x504 = fs_p256_adc(&c504, c503, x500, h502);
  const uint64_t x505 = fs_p256_barrier(c504);
  const uint64_t x506 = x501 + x505;
  uint64_t h507; const uint64_t x507 = fs_p256_mulx(&h507, other[2], x85);
  uint64_t c508; const uint64_t x508 = fs_p256_adc(&c508, 0, x503, x507);
  uint64_t c509; const uint64_t x509 = fs_p256_adc(&c509, c508, x504, h507);
  const uint64_t x510 = x506 + c509;
  uint64_t h511; const uint64_t x511 = fs_p256_mulx(&h511, other[3], x84);
  uint64_t c512; const uint64_t x512 = fs_p256_adc(&c512, 0, x508, x511);
  uint64_t c513; const uint64_t x513 = fs_p256_adc(&c513, c512, x509, h511);
  const uint64_t x514 = x510 + c513;
  uint64_t h515; const uint64_t x515 = fs_p256_mulx(&h515, other[1], x87);
  uint64_t c516; const uint64_t x516 = fs_p256_adc(&c516, 0, x513, x515);
  uint64_t c517; const uint64_t x517 = fs_p256_adc(&c517, c516, x514, h515);
  const uint64_t x518 = fs_p256_barrier(c517);
  uint64_t h519; const uint64_t x519 = fs_p256_mulx(&h519, other[2], x86);
  uint64_t c520; const uint64_t x520 = fs_p256_adc(&c520, 0, x516, x519);
  uint64_t c521; const uint64_t x521 = fs_p256_adc(&c521, c520, x517, h519);
  const uint64_t x522 = fs_p256_barrier(c521);
  const uint64_t x523 = x518 + x522;
  uint64_t h524; const uint64_t x524 = fs_p256_mulx(&h524, other[3], x85);
  uint64_t c525; const uint64_t x525 = fs_p256_adc(&c525, 0, x520, x524);
  uint64_t c526; const uint64_t x526 = fs_p256_adc(&c526, c525, x521, h524);
  const uint64_t x527 = x523 + c526;
  uint64_t h528; const uint64_t x528 = fs_p256_mulx(&h528, other[2], x87);
  uint64_t c529; const uint64_t x529 = fs_p256_adc(&c529, 0, x526, x528);
  uint64_t c530; const uint64_t x530 = fs_p256_adc(&c530, c529, x527, h528);
  const uint64_t x531 = fs_p256_barrier(c530);
  uint64_t h532; const uint64_t x532 = fs_p256_mulx(&h532, other[3], x86);
  uint64_t c533; const uint64_t x533 = fs_p256_adc(&c533, 0, x529, x532);
  uint64_t c534; const uint64_t x534 = fs_p256_adc(&c534, c533, x530, h532);
  const uint64_t x535 = fs_p256_barrier(c534);
  const uint64_t x536 = x531 + x535;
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
  const uint64_t x604 = h602 + c603;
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
  const uint64_t x617 = x612 + x616;
  uint64_t h618; const uint64_t x618 = fs_p256_mulx(&h618, x273, x172);
  uint64_t c619; const uint64_t x619 = fs_p256_adc(&c619, 0, x614, x618);
  uint64_t c620; const uint64_t x620 = fs_p256_adc(&c620, c619, x615, h618);
  const uint64_t x621 = x617 + c620;
  uint64_t h622; const uint64_t x622 = fs_p256_mulx(&h622, x271, x175);
  uint64_t c623; const uint64_t x623 = fs_p256_adc(&c623, 0, x620, x622);
  uint64_t c624; const uint64_t x624 = fs_p256_adc(&c624, c623, x621, h622);
  const uint64_t x625 = fs_p256_barrier(c624);
  uint64_t h626; const uint64_t x626 = fs_p256_mulx(&h626, x272, x174);
  uint64_t c627; const uint64_t x627 = fs_p256_adc(&c627, 0, x623, x626);
  uint64_t c628; const uint64_t x628 = fs_p256_adc(&c628, c627, x624, h626);
  const uint64_t x629 = fs_p256_barrier(c628);
  const uint64_t x630 = x625 + x629;
  uint64_t h631; const uint64_t x631 = fs_p256_mulx(&h631, x273, x173);
  uint64_t c632; const uint64_t x632 = fs_p256_adc(&c632, 0, x627, x631);
  uint64_t c633; const uint64_t x633 = fs_p256_adc(&c633, c632, x628, h631);
  const uint64_t x634 = x630 + c633;
  uint64_t h635; const uint64_t x635 = fs_p256_mulx(&h635, x274, x172);
  uint64_t c636; const uint64_t x636 = fs_p256_adc(&c636, 0, x632, x635);
  uint64_t c637; const uint64_t x637 = fs_p256_adc(&c637, c636, x633, h635);
  const uint64_t x638 = x634 + c637;
  uint64_t h639; const uint64_t x639 = fs_p256_mulx(&h639, x272, x175);
  uint64_t c640; const uint64_t x640 = fs_p256_adc(&c640, 0, x637, x639);
  uint64_t c641; const uint64_t x641 = fs_p256_adc(&c641, c640, x638, h639);
  const uint64_t x642 = fs_p256_barrier(c641);
  uint64_t h643; const uint64_t x643 = fs_p256_mulx(&h643, x273, x174);
  uint64_t c644; const uint64_t x644 = fs_p256_adc(&c644, 0, x640, x643);
  uint64_t c645; const uint64_t x645 = fs_p256_adc(&c645, c644, x641, h643);
  const uint64_t x646 = fs_p256_barrier(c645);
  const uint64_t x647 = x642 + x646;
  uint64_t h648; const uint64_t x648 = fs_p256_mulx(&h648, x274, x173);
  uint64_t c649; const uint64_t x649 = fs_p256_adc(&c649, 0, x644, x648);
  uint64_t c650; const uint64_t x650 = fs_p256_adc(&c650, c649, x645, h648);
  const uint64_t x651 = x647 + c650;
  uint64_t h652; const uint64_t x652 = fs_p256_mulx(&h652, x273, x175);
  uint64_t c653; const uint64_t x653 = fs_p256_adc(&c653, 0, x650, x652);
  uint64_t c654; const uint64_t x654 = fs_p256_adc(&c654, c653, x651, h652);
  const uint64_t x655 = fs_p256_barrier(c654);
  uint64_t h656; const uint64_t x656 = fs_p256_mulx(&h656, x274, x174);
  uint64_t c657; const uint64_t x657 = fs_p256_adc(&c657, 0, x653, x656);
  uint64_t c658; const uint64_t x658 = fs_p256_adc(&c658, c657, x654, h656);
  const uint64_t x659 = fs_p256_barrier(c658);
  const uint64_t x660 = x655 + x659;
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
  const uint64_t x707 = h705 + c706;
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
  const uint64_t x720 = x715 + x719;
  uint64_t h721; const uint64_t x721 = fs_p256_mulx(&h721, x372, x84);
  uint64_t c722; const uint64_t x722 = fs_p256_adc(&c722, 0, x717, x721);
  uint64_t c723; const uint64_t x723 = fs_p256_adc(&c723, c722, x718, h721);
  const uint64_t x724 = x720 + c723;
  uint64_t h725; const uint64_t x725 = fs_p256_mulx(&h725, x370, x87);
  uint64_t c726; const uint64_t x726 = fs_p256_adc(&c726, 0, x723, x725);
  uint64_t c727; const uint64_t x727 = fs_p256_adc(&c727, c726, x724, h725);
  const uint64_t x728 = fs_p256_barrier(c727);
  uint64_t h729; const uint64_t x729 = fs_p256_mulx(&h729, x371, x86);
  uint64_t c730; const uint64_t x730 = fs_p256_adc(&c730, 0, x726, x729);
  uint64_t c731; const uint64_t x731 = fs_p256_adc(&c731, c730, x727, h729);
  const uint64_t x732 = fs_p256_barrier(c731);
  const uint64_t x733 = x728 + x732;
  uint64_t h734; const uint64_t x734 = fs_p256_mulx(&h734, x372, x85);
  uint64_t c735; const uint64_t x735 = fs_p256_adc(&c735, 0, x730, x734);
  uint64_t c736; const uint64_t x736 = fs_p256_adc(&c736, c735, x731, h734);
  const uint64_t x737 = x733 + c736;
  uint64_t h738; const uint64_t x738 = fs_p256_mulx(&h738, x373, x84);
  uint64_t c739; const uint64_t x739 = fs_p256_adc(&c739, 0, x735, x738);
  uint64_t c740; const uint64_t x740 = fs_p256_adc(&c740, c739, x736, h738);
  const uint64_t x741 = x737 + c740;
  uint64_t h742; const uint64_t x742 = fs_p256_mulx(&h742, x371, x87);
  uint64_t c743; const uint64_t x743 = fs_p256_adc(&c743, 0, x740, x742);
  uint64_t c744; const uint64_t x744 = fs_p256_adc(&c744, c743, x741, h742);
  const uint64_t x745 = fs_p256_barrier(c744);
  uint64_t h746; const uint64_t x746 = fs_p256_mulx(&h746, x372, x86);
  uint64_t c747; const uint64_t x747 = fs_p256_adc(&c747, 0, x743, x746);
  uint64_t c748; const uint64_t x748 = fs_p256_adc(&c748, c747, x744, h746);
  const uint64_t x749 = fs_p256_barrier(c748);
  const uint64_t x750 = x745 + x749;
  uint64_t h751; const uint64_t x751 = fs_p256_mulx(&h751, x373, x85);
  uint64_t c752; const uint64_t x752 = fs_p256_adc(&c752, 0, x747, x751);
  uint64_t c753; const uint64_t x753 = fs_p256_adc(&c753, c752, x748, h751);
  const uint64_t x754 = x750 + c753;
  uint64_t h755; const uint64_t x755 = fs_p256_mulx(&h755, x372, x87);
  uint64_t c756; const uint64_t x756 = fs_p256_adc(&c756, 0, x753, x755);
  uint64_t c757; const uint64_t x757 = fs_p256_adc(&c757, c756, x754, h755);
  const uint64_t x758 = fs_p256_barrier(c757);
  uint64_t h759; const uint64_t x759 = fs_p256_mulx(&h759, x373, x86);
  uint64_t c760; const uint64_t x760 = fs_p256_adc(&c760, 0, x756, x759);
  uint64_t c761; const uint64_t x761 = fs_p256_adc(&c761, c760, x757, h759);
  const uint64_t x762 = fs_p256_barrier(c761);
  const uint64_t x763 = x758 + x762;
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
  const uint64_t x831 = h829 + c830;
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
  const uint64_t x844 = x839 + x843;
  uint64_t h845; const uint64_t x845 = fs_p256_mulx(&h845, point[10], other[8]);
  uint64_t c846; const uint64_t x846 = fs_p256_adc(&c846, 0, x841, x845);
  uint64_t c847; const uint64_t x847 = fs_p256_adc(&c847, c846, x842, h845);
  const uint64_t x848 = x844 + c847;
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
  const uint64_t x860 = x855 + x859;
  uint64_t h861; const uint64_t x861 = fs_p256_mulx(&h861, point[11], other[8]);
  uint64_t c862; const uint64_t x862 = fs_p256_adc(&c862, 0, x857, x861);
  uint64_t c863; const uint64_t x863 = fs_p256_adc(&c863, c862, x858, h861);
  const uint64_t x864 = x860 + c863;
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
  const uint64_t x876 = x871 + x875;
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
  const uint64_t x930 = h928 + c929;
  uint64_t h931; const uint64_t x931 = fs_p256_mulx(&h931, x597, x600);
  uint64_t c932; const uint64_t x932 = fs_p256_adc(&c932, 0, x931, x930);
  const uint64_t x933 = h931 + c932;
  uint64_t h934; const uint64_t x934 = fs_p256_mulx(&h934, x598, x599);
  uint64_t c935; const uint64_t x935 = fs_p256_adc(&c935, 0, x934, x932);
  const uint64_t x936 = h934 + c935;
  uint64_t h937; const uint64_t x937 = fs_p256_mulx(&h937, x598, x600);
  uint64_t c938; const uint64_t x938 = fs_p256_adc(&c938, 0, x937, x933);
  const uint64_t x939 = h937 + c938;
  uint64_t c940; const uint64_t x940 = fs_p256_adc(&c940, 0, x938, x936);
  uint64_t c941; const uint64_t x941 = fs_p256_adc(&c941, c940, x939, 0);
  uint64_t h942; const uint64_t x942 = fs_p256_mulx(&h942, x599, x600);
  uint64_t c943; const uint64_t x943 = fs_p256_adc(&c943, 0, x942, x941);
  const uint64_t x944 = h942 + c943;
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
  const uint64_t x957 = h955 + c956;
  uint64_t c958; const uint64_t x958 = fs_p256_adc(&c958, 0, x956, x954);
  uint64_t c959; const uint64_t x959 = fs_p256_adc(&c959, c958, x957, 0);
  uint64_t c960; const uint64_t x960 = fs_p256_adc(&c960, 0, x947, x959);
  const uint64_t x961 = fs_p256_barrier(c960);
  uint64_t h962; const uint64_t x962 = fs_p256_mulx(&h962, x599, x599);
  uint64_t c963; const uint64_t x963 = fs_p256_adc(&c963, 0, x962, x948);
  const uint64_t x964 = h962 + c963;
  uint64_t c965; const uint64_t x965 = fs_p256_adc(&c965, 0, x963, x961);
  uint64_t c966; const uint64_t x966 = fs_p256_adc(&c966, c965, x964, 0);
  uint64_t c967; const uint64_t x967 = fs_p256_adc(&c967, 0, x949, x966);
  const uint64_t x968 = fs_p256_barrier(c967);
  uint64_t h969; const uint64_t x969 = fs_p256_mulx(&h969, x600, x600);
  uint64_t c970; const uint64_t x970 = fs_p256_adc(&c970, 0, x969, x950);
  const uint64_t x971 = h969 + c970;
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
  const uint64_t x1018 = h1016 + c1017;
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
  const uint64_t x1031 = x1026 + x1030;
  uint64_t h1032; const uint64_t x1032 = fs_p256_mulx(&h1032, x925, x597);
  uint64_t c1033; const uint64_t x1033 = fs_p256_adc(&c1033, 0, x1028, x1032);
  uint64_t c1034; const uint64_t x1034 = fs_p256_adc(&c1034, c1033, x1029, h1032);
  const uint64_t x1035 = x1031 + c1034;
  uint64_t h1036; const uint64_t x1036 = fs_p256_mulx(&h1036, x923, x600);
  uint64_t c1037; const uint64_t x1037 = fs_p256_adc(&c1037, 0, x1034, x1036);
  uint64_t c1038; const uint64_t x1038 = fs_p256_adc(&c1038, c1037, x1035, h1036);
  const uint64_t x1039 = fs_p256_barrier(c1038);
  uint64_t h1040; const uint64_t x1040 = fs_p256_mulx(&h1040, x924, x599);
  uint64_t c1041; const uint64_t x1041 = fs_p256_adc(&c1041, 0, x1037, x1040);
  uint64_t c1042; const uint64_t x1042 = fs_p256_adc(&c1042, c1041, x1038, h1040);
  const uint64_t x1043 = fs_p256_barrier(c1042);
  const uint64_t x1044 = x1039 + x1043;
  uint64_t h1045; const uint64_t x1045 = fs_p256_mulx(&h1045, x925, x598);
  uint64_t c1046; const uint64_t x1046 = fs_p256_adc(&c1046, 0, x1041, x1045);
  uint64_t c1047; const uint64_t x1047 = fs_p256_adc(&c1047, c1046, x1042, h1045);
  const uint64_t x1048 = x1044 + c1047;
  uint64_t h1049; const uint64_t x1049 = fs_p256_mulx(&h1049, x926, x597);
  uint64_t c1050; const uint64_t x1050 = fs_p256_adc(&c1050, 0, x1046, x1049);
  uint64_t c1051; const uint64_t x1051 = fs_p256_adc(&c1051, c1050, x1047, h1049);
  const uint64_t x1052 = x1048 + c1051;
  uint64_t h1053; const uint64_t x1053 = fs_p256_mulx(&h1053, x924, x600);
  uint64_t c1054; const uint64_t x1054 = fs_p256_adc(&c1054, 0, x1051, x1053);
  uint64_t c1055; const uint64_t x1055 = fs_p256_adc(&c1055, c1054, x1052, h1053);
  const uint64_t x1056 = fs_p256_barrier(c1055);
  uint64_t h1057; const uint64_t x1057 = fs_p256_mulx(&h1057, x925, x599);
  uint64_t c1058; const uint64_t x1058 = fs_p256_adc(&c1058, 0, x1054, x1057);
  uint64_t c1059; const uint64_t x1059 = fs_p256_adc(&c1059, c1058, x1055, h1057);
  const uint64_t x1060 = fs_p256_barrier(c1059);
  const uint64_t x1061 = x1056 + x1060;
  uint64_t h1062; const uint64_t x1062 = fs_p256_mulx(&h1062, x926, x598);
  uint64_t c1063; const uint64_t x1063 = fs_p256_adc(&c1063, 0, x1058, x1062);
  uint64_t c1064; const uint64_t x1064 = fs_p256_adc(&c1064, c1063, x1059, h1062);
  const uint64_t x1065 = x1061 + c1064;
  uint64_t h1066; const uint64_t x1066 = fs_p256_mulx(&h1066, x925, x600);
  uint64_t c1067; const uint64_t x1067 = fs_p256_adc(&c1067, 0, x1064, x1066);
  uint64_t c1068; const uint64_t x1068 = fs_p256_adc(&c1068, c1067, x1065, h1066);
  const uint64_t x1069 = fs_p256_barrier(c1068);
  uint64_t h1070; const uint64_t x1070 = fs_p256_mulx(&h1070, x926, x599);
  uint64_t c1071; const uint64_t x1071 = fs_p256_adc(&c1071, 0, x1067, x1070);
  uint64_t c1072; const uint64_t x1072 = fs_p256_adc(&c1072, c1071, x1068, h1070);
  const uint64_t x1073 = fs_p256_barrier(c1072);
  const uint64_t x1074 = x1069 + x1073;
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
  const uint64_t x1111 = x1110 + 1;
  const uint64_t x1112 = fs_p256_barrier(x1111);
  const uint64_t x1113 = x1112 << 32;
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
  const uint64_t x1132 = h1130 + c1131;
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
  const uint64_t x1145 = x1140 + x1144;
  uint64_t h1146; const uint64_t x1146 = fs_p256_mulx(&h1146, x475, x1011);
  uint64_t c1147; const uint64_t x1147 = fs_p256_adc(&c1147, 0, x1142, x1146);
  uint64_t c1148; const uint64_t x1148 = fs_p256_adc(&c1148, c1147, x1143, h1146);
  const uint64_t x1149 = x1145 + c1148;
  uint64_t h1150; const uint64_t x1150 = fs_p256_mulx(&h1150, x473, x1014);
  uint64_t c1151; const uint64_t x1151 = fs_p256_adc(&c1151, 0, x1148, x1150);
  uint64_t c1152; const uint64_t x1152 = fs_p256_adc(&c1152, c1151, x1149, h1150);
  const uint64_t x1153 = fs_p256_barrier(c1152);
  uint64_t h1154; const uint64_t x1154 = fs_p256_mulx(&h1154, x474, x1013);
  uint64_t c1155; const uint64_t x1155 = fs_p256_adc(&c1155, 0, x1151, x1154);
  uint64_t c1156; const uint64_t x1156 = fs_p256_adc(&c1156, c1155, x1152, h1154);
  const uint64_t x1157 = fs_p256_barrier(c1156);
  const uint64_t x1158 = x1153 + x1157;
  uint64_t h1159; const uint64_t x1159 = fs_p256_mulx(&h1159, x475, x1012);
  uint64_t c1160; const uint64_t x1160 = fs_p256_adc(&c1160, 0, x1155, x1159);
  uint64_t c1161; const uint64_t x1161 = fs_p256_adc(&c1161, c1160, x1156, h1159);
  const uint64_t x1162 = x1158 + c1161;
  uint64_t h1163; const uint64_t x1163 = fs_p256_mulx(&h1163, x476, x1011);
  uint64_t c1164; const uint64_t x1164 = fs_p256_adc(&c1164, 0, x1160, x1163);
  uint64_t c1165; const uint64_t x1165 = fs_p256_adc(&c1165, c1164, x1161, h1163);
  const uint64_t x1166 = x1162 + c1165;
  uint64_t h1167; const uint64_t x1167 = fs_p256_mulx(&h1167, x474, x1014);
  uint64_t c1168; const uint64_t x1168 = fs_p256_adc(&c1168, 0, x1165, x1167);
  uint64_t c1169; const uint64_t x1169 = fs_p256_adc(&c1169, c1168, x1166, h1167);
  const uint64_t x1170 = fs_p256_barrier(c1169);
  uint64_t h1171; const uint64_t x1171 = fs_p256_mulx(&h1171, x475, x1013);
  uint64_t c1172; const uint64_t x1172 = fs_p256_adc(&c1172, 0, x1168, x1171);
  uint64_t c1173; const uint64_t x1173 = fs_p256_adc(&c1173, c1172, x1169, h1171);
  const uint64_t x1174 = fs_p256_barrier(c1173);
  const uint64_t x1175 = x1170 + x1174;
  uint64_t h1176; const uint64_t x1176 = fs_p256_mulx(&h1176, x476, x1012);
  uint64_t c1177; const uint64_t x1177 = fs_p256_adc(&c1177, 0, x1172, x1176);
  uint64_t c1178; const uint64_t x1178 = fs_p256_adc(&c1178, c1177, x1173, h1176);
  const uint64_t x1179 = x1175 + c1178;
  uint64_t h1180; const uint64_t x1180 = fs_p256_mulx(&h1180, x475, x1014);
  uint64_t c1181; const uint64_t x1181 = fs_p256_adc(&c1181, 0, x1178, x1180);
  uint64_t c1182; const uint64_t x1182 = fs_p256_adc(&c1182, c1181, x1179, h1180);
  const uint64_t x1183 = fs_p256_barrier(c1182);
  uint64_t h1184; const uint64_t x1184 = fs_p256_mulx(&h1184, x476, x1013);
  uint64_t c1185; const uint64_t x1185 = fs_p256_adc(&c1185, 0, x1181, x1184);
  uint64_t c1186; const uint64_t x1186 = fs_p256_adc(&c1186, c1185, x1182, h1184);
  const uint64_t x1187 = fs_p256_barrier(c1186);
  const uint64_t x1188 = x1183 + x1187;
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
  const uint64_t x1235 = h1233 + c1234;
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
  const uint64_t x1248 = x1243 + x1247;
  uint64_t h1249; const uint64_t x1249 = fs_p256_mulx(&h1249, x599, x1011);
  uint64_t c1250; const uint64_t x1250 = fs_p256_adc(&c1250, 0, x1245, x1249);
  uint64_t c1251; const uint64_t x1251 = fs_p256_adc(&c1251, c1250, x1246, h1249);
  const uint64_t x1252 = x1248 + c1251;
  uint64_t h1253; const uint64_t x1253 = fs_p256_mulx(&h1253, x597, x1014);
  uint64_t c1254; const uint64_t x1254 = fs_p256_adc(&c1254, 0, x1251, x1253);
  uint64_t c1255; const uint64_t x1255 = fs_p256_adc(&c1255, c1254, x1252, h1253);
  const uint64_t x1256 = fs_p256_barrier(c1255);
  uint64_t h1257; const uint64_t x1257 = fs_p256_mulx(&h1257, x598, x1013);
  uint64_t c1258; const uint64_t x1258 = fs_p256_adc(&c1258, 0, x1254, x1257);
  uint64_t c1259; const uint64_t x1259 = fs_p256_adc(&c1259, c1258, x1255, h1257);
  const uint64_t x1260 = fs_p256_barrier(c1259);
  const uint64_t x1261 = x1256 + x1260;
  uint64_t h1262; const uint64_t x1262 = fs_p256_mulx(&h1262, x599, x1012);
  uint64_t c1263; const uint64_t x1263 = fs_p256_adc(&c1263, 0, x1258, x1262);
  uint64_t c1264; const uint64_t x1264 = fs_p256_adc(&c1264, c1263, x1259, h1262);
  const uint64_t x1265 = x1261 + c1264;
  uint64_t h1266; const uint64_t x1266 = fs_p256_mulx(&h1266, x600, x1011);
  uint64_t c1267; const uint64_t x1267 = fs_p256_adc(&c1267, 0, x1263, x1266);
  uint64_t c1268; const uint64_t x1268 = fs_p256_adc(&c1268, c1267, x1264, h1266);
  const uint64_t x1269 = x1265 + c1268;
  uint64_t h1270; const uint64_t x1270 = fs_p256_mulx(&h1270, x598, x1014);
  uint64_t c1271; const uint64_t x1271 = fs_p256_adc(&c1271, 0, x1268, x1270);
  uint64_t c1272; const uint64_t x1272 = fs_p256_adc(&c1272, c1271, x1269, h1270);
  const uint64_t x1273 = fs_p256_barrier(c1272);
  uint64_t h1274; const uint64_t x1274 = fs_p256_mulx(&h1274, x599, x1013);
  uint64_t c1275; const uint64_t x1275 = fs_p256_adc(&c1275, 0, x1271, x1274);
  uint64_t c1276; const uint64_t x1276 = fs_p256_adc(&c1276, c1275, x1272, h1274);
  const uint64_t x1277 = fs_p256_barrier(c1276);
  const uint64_t x1278 = x1273 + x1277;
  uint64_t h1279; const uint64_t x1279 = fs_p256_mulx(&h1279, x600, x1012);
  uint64_t c1280; const uint64_t x1280 = fs_p256_adc(&c1280, 0, x1275, x1279);
  uint64_t c1281; const uint64_t x1281 = fs_p256_adc(&c1281, c1280, x1276, h1279);
  const uint64_t x1282 = x1278 + c1281;
  uint64_t h1283; const uint64_t x1283 = fs_p256_mulx(&h1283, x599, x1014);
  uint64_t c1284; const uint64_t x1284 = fs_p256_adc(&c1284, 0, x1281, x1283);
  uint64_t c1285; const uint64_t x1285 = fs_p256_adc(&c1285, c1284, x1282, h1283);
  const uint64_t x1286 = fs_p256_barrier(c1285);
  uint64_t h1287; const uint64_t x1287 = fs_p256_mulx(&h1287, x600, x1013);
  uint64_t c1288; const uint64_t x1288 = fs_p256_adc(&c1288, 0, x1284, x1287);
  uint64_t c1289; const uint64_t x1289 = fs_p256_adc(&c1289, c1288, x1285, h1287);
  const uint64_t x1290 = fs_p256_barrier(c1289);
  const uint64_t x1291 = x1286 + x1290;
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
  const uint64_t x1338 = h1336 + c1337;
  uint64_t h1339; const uint64_t x1339 = fs_p256_mulx(&h1339, x824, x827);
  uint64_t c1340; const uint64_t x1340 = fs_p256_adc(&c1340, 0, x1339, x1338);
  const uint64_t x1341 = h1339 + c1340;
  uint64_t h1342; const uint64_t x1342 = fs_p256_mulx(&h1342, x825, x826);
  uint64_t c1343; const uint64_t x1343 = fs_p256_adc(&c1343, 0, x1342, x1340);
  const uint64_t x1344 = h1342 + c1343;
  uint64_t h1345; const uint64_t x1345 = fs_p256_mulx(&h1345, x825, x827);
  uint64_t c1346; const uint64_t x1346 = fs_p256_adc(&c1346, 0, x1345, x1341);
  const uint64_t x1347 = h1345 + c1346;
  uint64_t c1348; const uint64_t x1348 = fs_p256_adc(&c1348, 0, x1346, x1344);
  uint64_t c1349; const uint64_t x1349 = fs_p256_adc(&c1349, c1348, x1347, 0);
  uint64_t h1350; const uint64_t x1350 = fs_p256_mulx(&h1350, x826, x827);
  uint64_t c1351; const uint64_t x1351 = fs_p256_adc(&c1351, 0, x1350, x1349);
  const uint64_t x1352 = h1350 + c1351;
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
  const uint64_t x1365 = h1363 + c1364;
  uint64_t c1366; const uint64_t x1366 = fs_p256_adc(&c1366, 0, x1364, x1362);
  uint64_t c1367; const uint64_t x1367 = fs_p256_adc(&c1367, c1366, x1365, 0);
  uint64_t c1368; const uint64_t x1368 = fs_p256_adc(&c1368, 0, x1355, x1367);
  const uint64_t x1369 = fs_p256_barrier(c1368);
  uint64_t h1370; const uint64_t x1370 = fs_p256_mulx(&h1370, x826, x826);
  uint64_t c1371; const uint64_t x1371 = fs_p256_adc(&c1371, 0, x1370, x1356);
  const uint64_t x1372 = h1370 + c1371;
  uint64_t c1373; const uint64_t x1373 = fs_p256_adc(&c1373, 0, x1371, x1369);
  uint64_t c1374; const uint64_t x1374 = fs_p256_adc(&c1374, c1373, x1372, 0);
  uint64_t c1375; const uint64_t x1375 = fs_p256_adc(&c1375, 0, x1357, x1374);
  const uint64_t x1376 = fs_p256_barrier(c1375);
  uint64_t h1377; const uint64_t x1377 = fs_p256_mulx(&h1377, x827, x827);
  uint64_t c1378; const uint64_t x1378 = fs_p256_adc(&c1378, 0, x1377, x1358);
  const uint64_t x1379 = h1377 + c1378;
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
  const uint64_t x1425 = x1424 + x1423;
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
  const uint64_t x1436 = x1435 + 1;
  const uint64_t x1437 = x1436 << 32;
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
  const uint64_t x1468 = h1466 + c1467;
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
  const uint64_t x1481 = x1476 + x1480;
  uint64_t h1482; const uint64_t x1482 = fs_p256_mulx(&h1482, x826, x1461);
  uint64_t c1483; const uint64_t x1483 = fs_p256_adc(&c1483, 0, x1478, x1482);
  uint64_t c1484; const uint64_t x1484 = fs_p256_adc(&c1484, c1483, x1479, h1482);
  const uint64_t x1485 = x1481 + c1484;
  uint64_t h1486; const uint64_t x1486 = fs_p256_mulx(&h1486, x824, x1464);
  uint64_t c1487; const uint64_t x1487 = fs_p256_adc(&c1487, 0, x1484, x1486);
  uint64_t c1488; const uint64_t x1488 = fs_p256_adc(&c1488, c1487, x1485, h1486);
  const uint64_t x1489 = fs_p256_barrier(c1488);
  uint64_t h1490; const uint64_t x1490 = fs_p256_mulx(&h1490, x825, x1463);
  uint64_t c1491; const uint64_t x1491 = fs_p256_adc(&c1491, 0, x1487, x1490);
  uint64_t c1492; const uint64_t x1492 = fs_p256_adc(&c1492, c1491, x1488, h1490);
  const uint64_t x1493 = fs_p256_barrier(c1492);
  const uint64_t x1494 = x1489 + x1493;
  uint64_t h1495; const uint64_t x1495 = fs_p256_mulx(&h1495, x826, x1462);
  uint64_t c1496; const uint64_t x1496 = fs_p256_adc(&c1496, 0, x1491, x1495);
  uint64_t c1497; const uint64_t x1497 = fs_p256_adc(&c1497, c1496, x1492, h1495);
  const uint64_t x1498 = x1494 + c1497;
  uint64_t h1499; const uint64_t x1499 = fs_p256_mulx(&h1499, x827, x1461);
  uint64_t c1500; const uint64_t x1500 = fs_p256_adc(&c1500, 0, x1496, x1499);
  uint64_t c1501; const uint64_t x1501 = fs_p256_adc(&c1501, c1500, x1497, h1499);
  const uint64_t x1502 = x1498 + c1501;
  uint64_t h1503; const uint64_t x1503 = fs_p256_mulx(&h1503, x825, x1464);
  uint64_t c1504; const uint64_t x1504 = fs_p256_adc(&c1504, 0, x1501, x1503);
  uint64_t c1505; const uint64_t x1505 = fs_p256_adc(&c1505, c1504, x1502, h1503);
  const uint64_t x1506 = fs_p256_barrier(c1505);
  uint64_t h1507; const uint64_t x1507 = fs_p256_mulx(&h1507, x826, x1463);
  uint64_t c1508; const uint64_t x1508 = fs_p256_adc(&c1508, 0, x1504, x1507);
  uint64_t c1509; const uint64_t x1509 = fs_p256_adc(&c1509, c1508, x1505, h1507);
  const uint64_t x1510 = fs_p256_barrier(c1509);
  const uint64_t x1511 = x1506 + x1510;
  uint64_t h1512; const uint64_t x1512 = fs_p256_mulx(&h1512, x827, x1462);
  uint64_t c1513; const uint64_t x1513 = fs_p256_adc(&c1513, 0, x1508, x1512);
  uint64_t c1514; const uint64_t x1514 = fs_p256_adc(&c1514, c1513, x1509, h1512);
  const uint64_t x1515 = x1511 + c1514;
  uint64_t h1516; const uint64_t x1516 = fs_p256_mulx(&h1516, x826, x1464);
  uint64_t c1517; const uint64_t x1517 = fs_p256_adc(&c1517, 0, x1514, x1516);
  uint64_t c1518; const uint64_t x1518 = fs_p256_adc(&c1518, c1517, x1515, h1516);
  const uint64_t x1519 = fs_p256_barrier(c1518);
  uint64_t h1520; const uint64_t x1520 = fs_p256_mulx(&h1520, x827, x1463);
  uint64_t c1521; const uint64_t x1521 = fs_p256_adc(&c1521, 0, x1517, x1520);
  uint64_t c1522; const uint64_t x1522 = fs_p256_adc(&c1522, c1521, x1518, h1520);
  const uint64_t x1523 = fs_p256_barrier(c1522);
  const uint64_t x1524 = x1519 + x1523;
  uint64_t h1525; const uint64_t x1525 = fs_p256_mulx(&h1525, x827, x1464);
  uint64_t c1526; const uint64_t x1526 = fs_p256_adc(&c1526, 0, x1522, x1525);
  uint64_t c1527; const uint64_t x1527 = fs_p256_adc(&c1527, c1526, x1524, h1525);
  uint64_t h1528; const uint64_t x1528 = fs_p256_mulx(&h1528, x700, x1331);
  uint64_t h1529; const uint64_t x1529 = fs_p256_mulx(&h1529, x700, x1332);
  uint64_t c1530; const uint64_t x1530 = fs_p256_adc(&c1530, 0, h1528, x1529);
  const uint64_t x1531 = h1529 + c1530;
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
  const uint64_t x1544 = x1539 + x1543;
  uint64_t h1545; const uint64_t x1545 = fs_p256_mulx(&h1545, x702, x1331);
  uint64_t c1546; const uint64_t x1546 = fs_p256_adc(&c1546, 0, x1541, x1545);
  uint64_t c1547; const uint64_t x1547 = fs_p256_adc(&c1547, c1546, x1542, h1545);
  const uint64_t x1548 = x1544 + c1547;
  uint64_t h1549; const uint64_t x1549 = fs_p256_mulx(&h1549, x700, x1334);
  uint64_t c1550; const uint64_t x1550 = fs_p256_adc(&c1550, 0, x1547, x1549);
  uint64_t c1551; const uint64_t x1551 = fs_p256_adc(&c1551, c1550, x1548, h1549);
  const uint64_t x1552 = fs_p256_barrier(c1551);
  uint64_t h1553; const uint64_t x1553 = fs_p256_mulx(&h1553, x701, x1333);
  uint64_t c1554; const uint64_t x1554 = fs_p256_adc(&c1554, 0, x1550, x1553);
  uint64_t c1555; const uint64_t x1555 = fs_p256_adc(&c1555, c1554, x1551, h1553);
  const uint64_t x1556 = fs_p256_barrier(c1555);
  const uint64_t x1557 = x1552 + x1556;
  uint64_t h1558; const uint64_t x1558 = fs_p256_mulx(&h1558, x702, x1332);
  uint64_t c1559; const uint64_t x1559 = fs_p256_adc(&c1559, 0, x1554, x1558);
  uint64_t c1560; const uint64_t x1560 = fs_p256_adc(&c1560, c1559, x1555, h1558);
  const uint64_t x1561 = x1557 + c1560;
  uint64_t h1562; const uint64_t x1562 = fs_p256_mulx(&h1562, x703, x1331);
  uint64_t c1563; const uint64_t x1563 = fs_p256_adc(&c1563, 0, x1559, x1562);
  uint64_t c1564; const uint64_t x1564 = fs_p256_adc(&c1564, c1563, x1560, h1562);
  const uint64_t x1565 = x1561 + c1564;
  uint64_t h1566; const uint64_t x1566 = fs_p256_mulx(&h1566, x701, x1334);
  uint64_t c1567; const uint64_t x1567 = fs_p256_adc(&c1567, 0, x1564, x1566);
  uint64_t c1568; const uint64_t x1568 = fs_p256_adc(&c1568, c1567, x1565, h1566);
  const uint64_t x1569 = fs_p256_barrier(c1568);
  uint64_t h1570; const uint64_t x1570 = fs_p256_mulx(&h1570, x702, x1333);
  uint64_t c1571; const uint64_t x1571 = fs_p256_adc(&c1571, 0, x1567, x1570);
  uint64_t c1572; const uint64_t x1572 = fs_p256_adc(&c1572, c1571, x1568, h1570);
  const uint64_t x1573 = fs_p256_barrier(c1572);
  const uint64_t x1574 = x1569 + x1573;
  uint64_t h1575; const uint64_t x1575 = fs_p256_mulx(&h1575, x703, x1332);
  uint64_t c1576; const uint64_t x1576 = fs_p256_adc(&c1576, 0, x1571, x1575);
  uint64_t c1577; const uint64_t x1577 = fs_p256_adc(&c1577, c1576, x1572, h1575);
  const uint64_t x1578 = x1574 + c1577;
  uint64_t h1579; const uint64_t x1579 = fs_p256_mulx(&h1579, x702, x1334);
  uint64_t c1580; const uint64_t x1580 = fs_p256_adc(&c1580, 0, x1577, x1579);
  uint64_t c1581; const uint64_t x1581 = fs_p256_adc(&c1581, c1580, x1578, h1579);
  const uint64_t x1582 = fs_p256_barrier(c1581);
  uint64_t h1583; const uint64_t x1583 = fs_p256_mulx(&h1583, x703, x1333);
  uint64_t c1584; const uint64_t x1584 = fs_p256_adc(&c1584, 0, x1580, x1583);
  uint64_t c1585; const uint64_t x1585 = fs_p256_adc(&c1585, c1584, x1581, h1583);
  const uint64_t x1586 = fs_p256_barrier(c1585);
  const uint64_t x1587 = x1582 + x1586;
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
  const uint64_t x1643 = x1642 + 1;
  const uint64_t x1644 = x1643 << 32;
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

FS_P256_LOCAL void fs_p256_right_side_portable(uint64_t square[4], const uint64_t x[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, x[0], x[1]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, x[0], x[2]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, x[0], x[3]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, x[1], x[2]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, x[1], x[3]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, x[2], x[3]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = h15 + c16;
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
  const uint64_t x30 = h28 + c29;
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, x[2], x[2]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, x[3], x[3]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = h42 + c43;
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = x24 + x46;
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
  const uint64_t x86 = x85 + x84;
  const uint64_t x87 = x86 + 1;
  const uint64_t x88 = x87 << 32;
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
  const uint64_t x107 = h105 + c106;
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
  const uint64_t x120 = x115 + x119;
  uint64_t h121; const uint64_t x121 = fs_p256_mulx(&h121, x102, x[0]);
  uint64_t c122; const uint64_t x122 = fs_p256_adc(&c122, 0, x117, x121);
  uint64_t c123; const uint64_t x123 = fs_p256_adc(&c123, c122, x118, h121);
  const uint64_t x124 = x120 + c123;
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
  const uint64_t x136 = x131 + x135;
  uint64_t h137; const uint64_t x137 = fs_p256_mulx(&h137, x103, x[0]);
  uint64_t c138; const uint64_t x138 = fs_p256_adc(&c138, 0, x133, x137);
  uint64_t c139; const uint64_t x139 = fs_p256_adc(&c139, c138, x134, h137);
  const uint64_t x140 = x136 + c139;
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
  const uint64_t x152 = x147 + x151;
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
  const uint64_t x201 = x200 + x199;
  const uint64_t x202 = x201 + 1;
  const uint64_t x203 = x202 << 32;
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

FS_P256_LOCAL void fs_p256_mul_portable(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, b[0], a[0]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, b[0], a[1]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, b[0], a[2]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, b[0], a[3]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = h7 + c8;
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
  const uint64_t x20 = h18 + c19;
  uint64_t h21; const uint64_t x21 = fs_p256_mulx(&h21, b[1], a[1]);
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, 0, x21, x14);
  const uint64_t x23 = h21 + c22;
  uint64_t c24; const uint64_t x24 = fs_p256_adc(&c24, 0, x22, x20);
  uint64_t c25; const uint64_t x25 = fs_p256_adc(&c25, c24, x23, 0);
  uint64_t h26; const uint64_t x26 = fs_p256_mulx(&h26, b[1], a[2]);
  uint64_t c27; const uint64_t x27 = fs_p256_adc(&c27, 0, x26, x15);
  const uint64_t x28 = h26 + c27;
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x27, x25);
  uint64_t c30; const uint64_t x30 = fs_p256_adc(&c30, c29, x28, 0);
  uint64_t h31; const uint64_t x31 = fs_p256_mulx(&h31, b[1], a[3]);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, 0, x31, x16);
  const uint64_t x33 = h31 + c32;
  uint64_t c34; const uint64_t x34 = fs_p256_adc(&c34, 0, x32, x30);
  uint64_t c35; const uint64_t x35 = fs_p256_adc(&c35, c34, x33, 0);
  const uint64_t x36 = x17 + x35;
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
  const uint64_t x47 = h45 + c46;
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, b[2], a[1]);
  uint64_t c49; const uint64_t x49 = fs_p256_adc(&c49, 0, x48, x41);
  const uint64_t x50 = h48 + c49;
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x49, x47);
  uint64_t c52; const uint64_t x52 = fs_p256_adc(&c52, c51, x50, 0);
  uint64_t h53; const uint64_t x53 = fs_p256_mulx(&h53, b[2], a[2]);
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = h53 + c54;
  uint64_t c56; const uint64_t x56 = fs_p256_adc(&c56, 0, x54, x52);
  uint64_t c57; const uint64_t x57 = fs_p256_adc(&c57, c56, x55, 0);
  uint64_t h58; const uint64_t x58 = fs_p256_mulx(&h58, b[2], a[3]);
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, 0, x58, x43);
  const uint64_t x60 = h58 + c59;
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, 0, x59, x57);
  uint64_t c62; const uint64_t x62 = fs_p256_adc(&c62, c61, x60, 0);
  const uint64_t x63 = x44 + x62;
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
  const uint64_t x74 = h72 + c73;
  uint64_t h75; const uint64_t x75 = fs_p256_mulx(&h75, b[3], a[1]);
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x75, x68);
  const uint64_t x77 = h75 + c76;
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, 0, x76, x74);
  uint64_t c79; const uint64_t x79 = fs_p256_adc(&c79, c78, x77, 0);
  uint64_t h80; const uint64_t x80 = fs_p256_mulx(&h80, b[3], a[2]);
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, 0, x80, x69);
  const uint64_t x82 = h80 + c81;
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, 0, x81, x79);
  uint64_t c84; const uint64_t x84 = fs_p256_adc(&c84, c83, x82, 0);
  uint64_t h85; const uint64_t x85 = fs_p256_mulx(&h85, b[3], a[3]);
  uint64_t c86; const uint64_t x86 = fs_p256_adc(&c86, 0, x85, x70);
  const uint64_t x87 = h85 + c86;
  uint64_t c88; const uint64_t x88 = fs_p256_adc(&c88, 0, x86, x84);
  uint64_t c89; const uint64_t x89 = fs_p256_adc(&c89, c88, x87, 0);
  const uint64_t x90 = x71 + x89;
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

FS_P256_LOCAL void fs_p256_square_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, a[0], a[1]);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, a[0], a[2]);
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, a[0], a[3]);
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, a[1], a[2]);
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x5);
  const uint64_t x9 = h7 + c8;
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, a[1], a[3]);
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x6);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x11, x9);
  uint64_t c14; const uint64_t x14 = fs_p256_adc(&c14, c13, x12, 0);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, a[2], a[3]);
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x14);
  const uint64_t x17 = h15 + c16;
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
  const uint64_t x30 = h28 + c29;
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x29, x27);
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, c31, x30, 0);
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x20, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, a[2], a[2]);
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x21);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  uint64_t c39; const uint64_t x39 = fs_p256_adc(&c39, c38, x37, 0);
  uint64_t c40; const uint64_t x40 = fs_p256_adc(&c40, 0, x22, x39);
  const uint64_t x41 = fs_p256_barrier(c40);
  uint64_t h42; const uint64_t x42 = fs_p256_mulx(&h42, a[3], a[3]);
  uint64_t c43; const uint64_t x43 = fs_p256_adc(&c43, 0, x42, x23);
  const uint64_t x44 = h42 + c43;
  uint64_t c45; const uint64_t x45 = fs_p256_adc(&c45, 0, x43, x41);
  uint64_t c46; const uint64_t x46 = fs_p256_adc(&c46, c45, x44, 0);
  const uint64_t x47 = x24 + x46;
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

FS_P256_LOCAL void fs_p256_neg_portable(uint64_t out[4], const uint64_t a[4]) {
  const uint64_t x0 = UINT64_C(0xffffffffffffffff) - a[0];
  uint64_t c1; const uint64_t x1 = fs_p256_sbb(&c1, 0, UINT64_C(0xffffffff), a[1]);
  uint64_t c2; const uint64_t x2 = fs_p256_sbb(&c2, c1, 0, a[2]);
  uint64_t c3; const uint64_t x3 = fs_p256_sbb(&c3, c2, UINT64_C(0xffffffff00000001), a[3]);
  const uint64_t x4 = a[0] | a[1];
  const uint64_t x5 = x4 | a[2];
  const uint64_t x6 = x5 | a[3];
  const uint64_t m7 = fs_p256_mask((x6 | (0 - x6)) >> 63);
  const uint64_t x8 = a[0] ^ (m7 & (a[0] ^ x0));
  const uint64_t x9 = a[1] ^ (m7 & (a[1] ^ x1));
  const uint64_t x10 = a[2] ^ (m7 & (a[2] ^ x2));
  const uint64_t x11 = a[3] ^ (m7 & (a[3] ^ x3));
  out[0] = x8;
  out[1] = x9;
  out[2] = x10;
  out[3] = x11;
}

FS_P256_LOCAL void fs_p256_to_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, a[0], 3);
  uint64_t h1; const uint64_t x1 = fs_p256_mulx(&h1, a[0], UINT64_C(0xfffffffbffffffff));
  uint64_t c2; const uint64_t x2 = fs_p256_adc(&c2, 0, x1, h0);
  const uint64_t x3 = h1 + c2;
  uint64_t h4; const uint64_t x4 = fs_p256_mulx(&h4, a[0], UINT64_C(0xfffffffffffffffe));
  uint64_t c5; const uint64_t x5 = fs_p256_adc(&c5, 0, x4, x3);
  const uint64_t x6 = h4 + c5;
  uint64_t h7; const uint64_t x7 = fs_p256_mulx(&h7, a[0], UINT64_C(0x4fffffffd));
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x7, x6);
  const uint64_t x9 = h7 + c8;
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
  const uint64_t x20 = h18 + c19;
  uint64_t h21; const uint64_t x21 = fs_p256_mulx(&h21, a[1], UINT64_C(0xfffffffbffffffff));
  uint64_t c22; const uint64_t x22 = fs_p256_adc(&c22, 0, x21, x14);
  const uint64_t x23 = h21 + c22;
  uint64_t c24; const uint64_t x24 = fs_p256_adc(&c24, 0, x22, x20);
  const uint64_t x25 = x23 + c24;
  uint64_t h26; const uint64_t x26 = fs_p256_mulx(&h26, a[1], UINT64_C(0xfffffffffffffffe));
  uint64_t c27; const uint64_t x27 = fs_p256_adc(&c27, 0, x26, x15);
  const uint64_t x28 = h26 + c27;
  uint64_t c29; const uint64_t x29 = fs_p256_adc(&c29, 0, x27, x25);
  const uint64_t x30 = x28 + c29;
  uint64_t h31; const uint64_t x31 = fs_p256_mulx(&h31, a[1], UINT64_C(0x4fffffffd));
  uint64_t c32; const uint64_t x32 = fs_p256_adc(&c32, 0, x31, x16);
  const uint64_t x33 = h31 + c32;
  uint64_t c34; const uint64_t x34 = fs_p256_adc(&c34, 0, x32, x30);
  const uint64_t x35 = x33 + c34;
  const uint64_t x36 = x17 + x35;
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
  const uint64_t x47 = h45 + c46;
  uint64_t h48; const uint64_t x48 = fs_p256_mulx(&h48, a[2], UINT64_C(0xfffffffbffffffff));
  uint64_t c49; const uint64_t x49 = fs_p256_adc(&c49, 0, x48, x41);
  const uint64_t x50 = h48 + c49;
  uint64_t c51; const uint64_t x51 = fs_p256_adc(&c51, 0, x49, x47);
  const uint64_t x52 = x50 + c51;
  uint64_t h53; const uint64_t x53 = fs_p256_mulx(&h53, a[2], UINT64_C(0xfffffffffffffffe));
  uint64_t c54; const uint64_t x54 = fs_p256_adc(&c54, 0, x53, x42);
  const uint64_t x55 = h53 + c54;
  uint64_t c56; const uint64_t x56 = fs_p256_adc(&c56, 0, x54, x52);
  const uint64_t x57 = x55 + c56;
  uint64_t h58; const uint64_t x58 = fs_p256_mulx(&h58, a[2], UINT64_C(0x4fffffffd));
  uint64_t c59; const uint64_t x59 = fs_p256_adc(&c59, 0, x58, x43);
  const uint64_t x60 = h58 + c59;
  uint64_t c61; const uint64_t x61 = fs_p256_adc(&c61, 0, x59, x57);
  const uint64_t x62 = x60 + c61;
  const uint64_t x63 = x44 + x62;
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
  const uint64_t x74 = h72 + c73;
  uint64_t h75; const uint64_t x75 = fs_p256_mulx(&h75, a[3], UINT64_C(0xfffffffbffffffff));
  uint64_t c76; const uint64_t x76 = fs_p256_adc(&c76, 0, x75, x68);
  const uint64_t x77 = h75 + c76;
  uint64_t c78; const uint64_t x78 = fs_p256_adc(&c78, 0, x76, x74);
  const uint64_t x79 = x77 + c78;
  uint64_t h80; const uint64_t x80 = fs_p256_mulx(&h80, a[3], UINT64_C(0xfffffffffffffffe));
  uint64_t c81; const uint64_t x81 = fs_p256_adc(&c81, 0, x80, x69);
  const uint64_t x82 = h80 + c81;
  uint64_t c83; const uint64_t x83 = fs_p256_adc(&c83, 0, x81, x79);
  const uint64_t x84 = x82 + c83;
  uint64_t h85; const uint64_t x85 = fs_p256_mulx(&h85, a[3], UINT64_C(0x4fffffffd));
  uint64_t c86; const uint64_t x86 = fs_p256_adc(&c86, 0, x85, x70);
  const uint64_t x87 = h85 + c86;
  uint64_t c88; const uint64_t x88 = fs_p256_adc(&c88, 0, x86, x84);
  const uint64_t x89 = x87 + c88;
  const uint64_t x90 = x71 + x89;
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

FS_P256_LOCAL void fs_p256_from_montgomery_portable(uint64_t out[4], const uint64_t a[4]) {
  uint64_t h0; const uint64_t x0 = fs_p256_mulx(&h0, a[0], UINT64_C(0x100000000));
  uint64_t c1; const uint64_t x1 = fs_p256_adc(&c1, 0, x0, a[1]);
  const uint64_t x2 = h0 + c1;
  uint64_t c3; const uint64_t x3 = fs_p256_adc(&c3, 0, a[2], x2);
  const uint64_t x4 = fs_p256_barrier(c3);
  uint64_t h5; const uint64_t x5 = fs_p256_mulx(&h5, a[0], UINT64_C(0xffffffff00000001));
  uint64_t c6; const uint64_t x6 = fs_p256_adc(&c6, 0, x5, a[3]);
  const uint64_t x7 = h5 + c6;
  uint64_t c8; const uint64_t x8 = fs_p256_adc(&c8, 0, x6, x4);
  const uint64_t x9 = x7 + c8;
  uint64_t h10; const uint64_t x10 = fs_p256_mulx(&h10, x1, UINT64_C(0x100000000));
  uint64_t c11; const uint64_t x11 = fs_p256_adc(&c11, 0, x10, x3);
  const uint64_t x12 = h10 + c11;
  uint64_t c13; const uint64_t x13 = fs_p256_adc(&c13, 0, x8, x12);
  const uint64_t x14 = fs_p256_barrier(c13);
  uint64_t h15; const uint64_t x15 = fs_p256_mulx(&h15, x1, UINT64_C(0xffffffff00000001));
  uint64_t c16; const uint64_t x16 = fs_p256_adc(&c16, 0, x15, x9);
  const uint64_t x17 = h15 + c16;
  uint64_t c18; const uint64_t x18 = fs_p256_adc(&c18, 0, x16, x14);
  const uint64_t x19 = x17 + c18;
  uint64_t h20; const uint64_t x20 = fs_p256_mulx(&h20, x11, UINT64_C(0x100000000));
  uint64_t c21; const uint64_t x21 = fs_p256_adc(&c21, 0, x20, x13);
  const uint64_t x22 = h20 + c21;
  uint64_t c23; const uint64_t x23 = fs_p256_adc(&c23, 0, x18, x22);
  const uint64_t x24 = fs_p256_barrier(c23);
  uint64_t h25; const uint64_t x25 = fs_p256_mulx(&h25, x11, UINT64_C(0xffffffff00000001));
  uint64_t c26; const uint64_t x26 = fs_p256_adc(&c26, 0, x25, x19);
  const uint64_t x27 = h25 + c26;
  uint64_t c28; const uint64_t x28 = fs_p256_adc(&c28, 0, x26, x24);
  const uint64_t x29 = x27 + c28;
  uint64_t h30; const uint64_t x30 = fs_p256_mulx(&h30, x21, UINT64_C(0x100000000));
  uint64_t c31; const uint64_t x31 = fs_p256_adc(&c31, 0, x30, x23);
  const uint64_t x32 = h30 + c31;
  uint64_t c33; const uint64_t x33 = fs_p256_adc(&c33, 0, x28, x32);
  const uint64_t x34 = fs_p256_barrier(c33);
  uint64_t h35; const uint64_t x35 = fs_p256_mulx(&h35, x21, UINT64_C(0xffffffff00000001));
  uint64_t c36; const uint64_t x36 = fs_p256_adc(&c36, 0, x35, x29);
  const uint64_t x37 = h35 + c36;
  uint64_t c38; const uint64_t x38 = fs_p256_adc(&c38, 0, x36, x34);
  const uint64_t x39 = x37 + c38;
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
#if defined(FIELDSMITH_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define FS_P256_KERNEL FS_P256_EXTERN __attribute__((ms_abi))
#else
#define FS_P256_KERNEL FS_P256_EXTERN
#endif
#if !defined(FIELDSMITH_EXTERNAL_ASSEMBLY)
#define FS_P256_SYMBOL(name, embedded) __asm__(#embedded)
#elif defined(FIELDSMITH_PREFIX)
#define FS_P256_QUOTE(text) #text
#define FS_P256_TEXT(macro) FS_P256_QUOTE(macro)
#define FS_P256_SYMBOL(name, embedded) __asm__(FS_P256_TEXT(__USER_LABEL_PREFIX__) FS_P256_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FS_P256_SYMBOL(name, embedded)
#endif

FS_P256_KERNEL void fs_p256_double_adx(uint64_t result[12], const uint64_t point[12])
    FS_P256_SYMBOL(fs_p256_double_adx, fs_p256_double_adx_6aadc221fd98);
FS_P256_KERNEL void fs_p256_double_baseline(uint64_t result[12], const uint64_t point[12])
    FS_P256_SYMBOL(fs_p256_double_baseline, fs_p256_double_baseline_9040f3f4bd58);
FS_P256_KERNEL void fs_p256_add_adx(uint64_t result[12], const uint64_t point[12], const uint64_t other[12])
    FS_P256_SYMBOL(fs_p256_add_adx, fs_p256_add_adx_f709d282da1d);
FS_P256_KERNEL void fs_p256_add_baseline(uint64_t result[12], const uint64_t point[12], const uint64_t other[12])
    FS_P256_SYMBOL(fs_p256_add_baseline, fs_p256_add_baseline_d6a94a2413eb);
FS_P256_KERNEL void fs_p256_right_side_adx(uint64_t square[4], const uint64_t x[4])
    FS_P256_SYMBOL(fs_p256_right_side_adx, fs_p256_right_side_adx_49f5a1140616);
FS_P256_KERNEL void fs_p256_right_side_baseline(uint64_t square[4], const uint64_t x[4])
    FS_P256_SYMBOL(fs_p256_right_side_baseline, fs_p256_right_side_baseline_84c5869f687a);
FS_P256_KERNEL void fs_p256_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_P256_SYMBOL(fs_p256_mul_adx, fs_p256_mul_adx_ebb7dfd70d11);
FS_P256_KERNEL void fs_p256_mul_baseline(uint64_t out[4], const uint64_t a[4], const uint64_t b[4])
    FS_P256_SYMBOL(fs_p256_mul_baseline, fs_p256_mul_baseline_fb2140c935dd);
FS_P256_KERNEL void fs_p256_square_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_square_adx, fs_p256_square_adx_b3e491cc03c1);
FS_P256_KERNEL void fs_p256_square_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_square_baseline, fs_p256_square_baseline_f613663f90f7);
FS_P256_KERNEL void fs_p256_neg_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_neg_adx, fs_p256_neg_adx_16f8555978d5);
FS_P256_KERNEL void fs_p256_neg_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_neg_baseline, fs_p256_neg_baseline_877167ad671c);
FS_P256_KERNEL void fs_p256_to_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_to_montgomery_adx, fs_p256_to_montgomery_adx_2a909e575e0c);
FS_P256_KERNEL void fs_p256_to_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_to_montgomery_baseline, fs_p256_to_montgomery_baseline_c6e5f7838523);
FS_P256_KERNEL void fs_p256_from_montgomery_adx(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_from_montgomery_adx, fs_p256_from_montgomery_adx_44bd46600170);
FS_P256_KERNEL void fs_p256_from_montgomery_baseline(uint64_t out[4], const uint64_t a[4])
    FS_P256_SYMBOL(fs_p256_from_montgomery_baseline, fs_p256_from_montgomery_baseline_53363bb3d9d0);

#if !defined(FIELDSMITH_EXTERNAL_ASSEMBLY)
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
    ".ifndef fs_p256_double_adx_6aadc221fd98\n"
    ".pushsection .text.fs_p256_double_adx_6aadc221fd98,\"axG\",@progbits,fs_p256_double_adx_6aadc221fd98,comdat\n"
    ".weak fs_p256_double_adx_6aadc221fd98\n"
    ".hidden fs_p256_double_adx_6aadc221fd98\n"
    ".type fs_p256_double_adx_6aadc221fd98, @function\n"
    ".p2align 6\n"
    "fs_p256_double_adx_6aadc221fd98:\n"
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
    "movq    64(%rsi), %rdx\n"
    "mulxq   80(%rsi), %rax, %rcx\n"
    "mulxq   72(%rsi), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rax\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   80(%rsi), %r9, %r11\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   64(%rsi), %rbx, %rbp\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   72(%rsi), %rcx, %rbx\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   80(%rsi), %rcx, %rbp\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %r10, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %rbx, %rbx\n"
    "adcxq   %rbp, %rbp\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   %rdx, %rcx, %r12\n"
    "adoxq   %r12, %r8\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r13\n"
    "adoxq   %r12, %rax\n"
    "adoxq   %r13, %r9\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r13\n"
    "adoxq   %r12, %r11\n"
    "adoxq   %r13, %rbx\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r13\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r10, %r13\n"
    "adoxq   %r10, %r13\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants(%rip), %r12\n"
    "shlxq   %r12, %rcx, %r14\n"
    "shrxq   %r12, %rcx, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %r15, %rax\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %r14\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %r10, %r14\n"
    "shlxq   %r12, %r8, %rcx\n"
    "shrxq   %r12, %r8, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r15, %r9\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %r12, %rax, %r8\n"
    "shrxq   %r12, %rax, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %r15, %r14\n"
    "mulxq   %rax, %rax, %r8\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %r10, %r8\n"
    "shlxq   %r12, %r9, %rax\n"
    "shrxq   %r12, %r9, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r14\n"
    "adcxq   %r15, %rcx\n"
    "mulxq   %r9, %r9, %rax\n"
    "adcxq   %r9, %r8\n"
    "adcxq   %r10, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %r11\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %rax, %r13\n"
    "movq    %r10, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    %r11, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lfs_p256_double_adx_6aadc221fd98_constants+16(%rip), %r8\n"
    "movq    %rbp, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %r13, %r14\n"
    "sbbq    %rdx, %r14\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %r11, %rcx\n"
    "cmovcq  %rbx, %r8\n"
    "cmovcq  %rbp, %r9\n"
    "cmovcq  %r13, %r14\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   48(%rsi), %rax, %rbx\n"
    "mulxq   40(%rsi), %rbp, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %rax\n"
    "movq    40(%rsi), %rdx\n"
    "mulxq   48(%rsi), %r11, %r13\n"
    "movq    56(%rsi), %rdx\n"
    "movq    %rdi, -96(%rsp)\n"
    "mulxq   32(%rsi), %r15, %rdi\n"
    "adcxq   %r15, %r11\n"
    "adoxq   %rbx, %r11\n"
    "mulxq   40(%rsi), %rbx, %r15\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %rdi, %r13\n"
    "adcxq   %r10, %r15\n"
    "mulxq   48(%rsi), %rbx, %rdi\n"
    "adoxq   %rbx, %r15\n"
    "adoxq   %r10, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %r13, %r13\n"
    "adcxq   %r15, %r15\n"
    "adcxq   %rdi, %rdi\n"
    "movq    32(%rsi), %rdx\n"
    "mulxq   %rdx, %rbx, %r12\n"
    "adoxq   %r12, %rbp\n"
    "movq    40(%rsi), %rdx\n"
    "movq    %r14, -88(%rsp)\n"
    "mulxq   %rdx, %r12, %r14\n"
    "adoxq   %r12, %rax\n"
    "adoxq   %r14, %r11\n"
    "movq    48(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r14\n"
    "adoxq   %r12, %r13\n"
    "adoxq   %r14, %r15\n"
    "movq    56(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r14\n"
    "adoxq   %r12, %rdi\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r10, %r14\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants(%rip), %r12\n"
    "shlxq   %r12, %rbx, %rdx\n"
    "movq    %r9, -80(%rsp)\n"
    "shrxq   %r12, %rbx, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdx, %rbp\n"
    "adcxq   %r9, %rax\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "adcxq   %rbx, %r11\n"
    "adcxq   %r10, %r9\n"
    "shlxq   %r12, %rbp, %rbx\n"
    "shrxq   %r12, %rbp, %r10\n"
    "clc\n"
    "adcxq   %rbx, %rax\n"
    "adcxq   %r10, %r11\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rbx\n"
    "shlxq   %r12, %rax, %rbp\n"
    "shrxq   %r12, %rax, %r10\n"
    "clc\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %r10, %r9\n"
    "mulxq   %rax, %rax, %rbp\n"
    "adcxq   %rax, %rbx\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rbp\n"
    "shlxq   %r12, %r11, %rax\n"
    "shrxq   %r12, %r11, %r10\n"
    "clc\n"
    "adcxq   %rax, %r9\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   %r11, %r11, %rax\n"
    "adcxq   %r11, %rbp\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %rax, %r14\n"
    "movq    %r10, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    %r13, %rbx\n"
    "subq    $-1, %rbx\n"
    "movq    %r15, %rbp\n"
    "sbbq    .Lfs_p256_double_adx_6aadc221fd98_constants+16(%rip), %rbp\n"
    "movq    %rdi, %r9\n"
    "sbbq    $0, %r9\n"
    "movq    %r14, %r11\n"
    "sbbq    %rdx, %r11\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %r13, %rbx\n"
    "cmovcq  %r15, %rbp\n"
    "cmovcq  %rdi, %r9\n"
    "cmovcq  %r14, %r11\n"
    "movq    (%rsi), %rax\n"
    "subq    %rcx, %rax\n"
    "movq    8(%rsi), %rdi\n"
    "sbbq    %r8, %rdi\n"
    "movq    16(%rsi), %r13\n"
    "sbbq    -80(%rsp), %r13\n"
    "movq    24(%rsi), %r14\n"
    "sbbq    -88(%rsp), %r14\n"
    "sbbq    %r15, %r15\n"
    "movq    %r11, -72(%rsp)\n"
    "movl    %r15d, %r11d\n"
    "movq    %r9, -64(%rsp)\n"
    "movq    %r15, %r9\n"
    "andq    %rdx, %r9\n"
    "adcxq   %r15, %rax\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %r10, %r13\n"
    "adcxq   %r9, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   (%rsi), %rcx\n"
    "adcxq   8(%rsi), %r8\n"
    "movq    16(%rsi), %r9\n"
    "adcxq   -80(%rsp), %r9\n"
    "movq    24(%rsi), %r11\n"
    "adcxq   -88(%rsp), %r11\n"
    "sbbq    %r15, %r15\n"
    "movq    %rbp, -88(%rsp)\n"
    "movl    %r15d, %ebp\n"
    "movq    %r15, %r12\n"
    "andq    %rdx, %r12\n"
    "subq    %r15, %rcx\n"
    "sbbq    %rbp, %r8\n"
    "sbbq    $0, %r9\n"
    "sbbq    %r12, %r11\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   40(%rsi), %rbp, %r12\n"
    "movq    %rbx, -80(%rsp)\n"
    "mulxq   32(%rsi), %r15, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %rbp\n"
    "movq    %r11, -56(%rsp)\n"
    "mulxq   48(%rsi), %rbx, %r11\n"
    "adcxq   %r12, %rbx\n"
    "mulxq   56(%rsi), %r12, %rdx\n"
    "adcxq   %r11, %r12\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %r11\n"
    "movq    72(%rsi), %rdx\n"
    "movq    %r9, -48(%rsp)\n"
    "movq    %r8, -40(%rsp)\n"
    "mulxq   32(%rsi), %r9, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rbp\n"
    "movq    %r14, -32(%rsp)\n"
    "mulxq   40(%rsi), %r9, %r14\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   48(%rsi), %r8, %r9\n"
    "adcxq   %r8, %r12\n"
    "adoxq   %r14, %r12\n"
    "mulxq   56(%rsi), %r8, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adoxq   %r9, %r11\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   32(%rsi), %r9, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rbx\n"
    "movq    %r13, -24(%rsp)\n"
    "mulxq   40(%rsi), %r9, %r13\n"
    "adcxq   %r9, %r12\n"
    "adoxq   %r14, %r12\n"
    "mulxq   48(%rsi), %r9, %r14\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r13, %r11\n"
    "mulxq   56(%rsi), %r9, %rdx\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r14, %r8\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   32(%rsi), %r13, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %r12\n"
    "movq    %rax, -16(%rsp)\n"
    "mulxq   40(%rsi), %r13, %rax\n"
    "adcxq   %r13, %r11\n"
    "adoxq   %r14, %r11\n"
    "mulxq   48(%rsi), %r13, %r14\n"
    "adcxq   %r13, %r8\n"
    "adoxq   %rax, %r8\n"
    "mulxq   56(%rsi), %rax, %rdx\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants(%rip), %rax\n"
    "shlxq   %rax, %r15, %r13\n"
    "shrxq   %rax, %r15, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %rbp\n"
    "adcxq   %r14, %rbx\n"
    "movq    %rdx, %r13\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %r15, %r15, %r14\n"
    "adcxq   %r15, %r12\n"
    "adcxq   %r10, %r14\n"
    "shlxq   %rax, %rbp, %r15\n"
    "movq    %rsi, -8(%rsp)\n"
    "shrxq   %rax, %rbp, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r15, %rbx\n"
    "adcxq   %rsi, %r12\n"
    "mulxq   %rbp, %rbp, %rsi\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   %r10, %rsi\n"
    "shlxq   %rax, %rbx, %rbp\n"
    "shrxq   %rax, %rbx, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %r12\n"
    "adcxq   %r15, %r14\n"
    "mulxq   %rbx, %rbx, %rbp\n"
    "adcxq   %rbx, %rsi\n"
    "adcxq   %r10, %rbp\n"
    "shlxq   %rax, %r12, %rbx\n"
    "shrxq   %rax, %r12, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbx, %r14\n"
    "adcxq   %r15, %rsi\n"
    "mulxq   %r12, %r12, %rbx\n"
    "adcxq   %r12, %rbp\n"
    "adcxq   %r10, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %r11\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rbx, %r13\n"
    "movq    %r10, %rbx\n"
    "adcxq   %rbx, %rbx\n"
    "movq    %r11, %rbp\n"
    "subq    $-1, %rbp\n"
    "movq    %r8, %rsi\n"
    "sbbq    .Lfs_p256_double_adx_6aadc221fd98_constants+16(%rip), %rsi\n"
    "movq    %r9, %r12\n"
    "sbbq    $0, %r12\n"
    "movq    %r13, %r14\n"
    "sbbq    %rdx, %r14\n"
    "sbbq    $0, %rbx\n"
    "cmovcq  %r11, %rbp\n"
    "movq    -96(%rsp), %rbx\n"
    "movq    %rbp, 64(%rbx)\n"
    "cmovcq  %r8, %rsi\n"
    "movq    %rsi, 72(%rbx)\n"
    "cmovcq  %r9, %r12\n"
    "movq    %r12, 80(%rbx)\n"
    "cmovcq  %r13, %r14\n"
    "movq    %r14, 88(%rbx)\n"
    "movq    %rcx, %rdx\n"
    "mulxq   %rdi, %rcx, %rbp\n"
    "mulxq   -16(%rsp), %rsi, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   -24(%rsp), %r8, %r9\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   -32(%rsp), %rbp, %rdx\n"
    "adcxq   %r9, %rbp\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    -40(%rsp), %rdx\n"
    "mulxq   -16(%rsp), %r11, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %rcx\n"
    "mulxq   %rdi, %r11, %r13\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %r12, %r8\n"
    "mulxq   -24(%rsp), %r11, %r12\n"
    "adcxq   %r11, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   -32(%rsp), %r11, %rdx\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %r12, %r9\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %r11\n"
    "movq    -48(%rsp), %rdx\n"
    "mulxq   -16(%rsp), %r12, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %r8\n"
    "mulxq   %rdi, %r12, %r14\n"
    "adcxq   %r12, %rbp\n"
    "adoxq   %r13, %rbp\n"
    "mulxq   -24(%rsp), %r12, %r13\n"
    "adcxq   %r12, %r9\n"
    "adoxq   %r14, %r9\n"
    "mulxq   -32(%rsp), %r12, %rdx\n"
    "adcxq   %r12, %r11\n"
    "adoxq   %r13, %r11\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %r12\n"
    "movq    -56(%rsp), %rdx\n"
    "mulxq   -16(%rsp), %r13, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %rbp\n"
    "mulxq   %rdi, %rdi, %r13\n"
    "adcxq   %rdi, %r9\n"
    "adoxq   %r14, %r9\n"
    "mulxq   -24(%rsp), %rdi, %r14\n"
    "adcxq   %rdi, %r11\n"
    "adoxq   %r13, %r11\n"
    "mulxq   -32(%rsp), %rdi, %rdx\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %r14, %r12\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "shlxq   %rax, %rsi, %rdi\n"
    "shrxq   %rax, %rsi, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rcx\n"
    "adcxq   %r13, %r8\n"
    "movq    %rdx, %rdi\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %rsi, %rsi, %r13\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   %r10, %r13\n"
    "shlxq   %rax, %rcx, %rsi\n"
    "shrxq   %rax, %rcx, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r10, %rsi\n"
    "shlxq   %rax, %r8, %rcx\n"
    "shrxq   %rax, %r8, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r14, %r13\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %rax, %rbp, %r8\n"
    "shrxq   %rax, %rbp, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r13\n"
    "adcxq   %r14, %rsi\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r10, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %r9\n"
    "adcxq   %rsi, %r11\n"
    "adcxq   %rcx, %r12\n"
    "adcxq   %r8, %rdi\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    %rcx, %rsi\n"
    "andq    %rdx, %rsi\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rbp, %r11\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rsi, %rdi\n"
    "movq    -80(%rsp), %rdx\n"
    "movq    -8(%rsp), %rcx\n"
    "mulxq   8(%rcx), %rbp, %rsi\n"
    "mulxq   (%rcx), %r8, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %rbp\n"
    "mulxq   16(%rcx), %r13, %r14\n"
    "adcxq   %rsi, %r13\n"
    "mulxq   24(%rcx), %rsi, %r15\n"
    "adcxq   %r14, %rsi\n"
    "adcxq   %r10, %r15\n"
    "movq    -88(%rsp), %rdx\n"
    "mulxq   (%rcx), %r14, %rbx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   8(%rcx), %r14, %rax\n"
    "adcxq   %r14, %r13\n"
    "adoxq   %rbx, %r13\n"
    "mulxq   16(%rcx), %rbx, %r14\n"
    "adcxq   %rbx, %rsi\n"
    "adoxq   %rax, %rsi\n"
    "mulxq   24(%rcx), %rax, %rbx\n"
    "adcxq   %rax, %r15\n"
    "adoxq   %r14, %r15\n"
    "adcxq   %r10, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "movq    -64(%rsp), %rdx\n"
    "mulxq   (%rcx), %rax, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r13\n"
    "movq    %rdi, -56(%rsp)\n"
    "mulxq   8(%rcx), %rax, %rdi\n"
    "adcxq   %rax, %rsi\n"
    "adoxq   %r14, %rsi\n"
    "mulxq   16(%rcx), %rax, %r14\n"
    "adcxq   %rax, %r15\n"
    "adoxq   %rdi, %r15\n"
    "mulxq   24(%rcx), %rax, %rdi\n"
    "adcxq   %rax, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "movq    -72(%rsp), %rdx\n"
    "mulxq   (%rcx), %rax, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rsi\n"
    "mulxq   8(%rcx), %rax, %r10\n"
    "adcxq   %rax, %r15\n"
    "adoxq   %r14, %r15\n"
    "mulxq   16(%rcx), %rax, %r14\n"
    "adcxq   %rax, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   24(%rcx), %rax, %r10\n"
    "adcxq   %rax, %rdi\n"
    "adoxq   %r14, %rdi\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r10\n"
    "adoxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r10\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants(%rip), %rax\n"
    "shlxq   %rax, %r8, %rcx\n"
    "shrxq   %rax, %r8, %r14\n"
    "clc\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r14, %r13\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rcx\n"
    "shlxq   %rax, %rbp, %r8\n"
    "shrxq   %rax, %rbp, %r14\n"
    "clc\n"
    "adcxq   %r8, %r13\n"
    "adcxq   %r14, %rsi\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r8\n"
    "shlxq   %rax, %r13, %rbp\n"
    "shrxq   %rax, %r13, %r14\n"
    "clc\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %r14, %rcx\n"
    "mulxq   %r13, %r13, %rbp\n"
    "adcxq   %r13, %r8\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rbp\n"
    "shlxq   %rax, %rsi, %r13\n"
    "shrxq   %rax, %rsi, %r14\n"
    "clc\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %r14, %r8\n"
    "mulxq   %rsi, %rsi, %r13\n"
    "adcxq   %rsi, %rbp\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r13\n"
    "xorl    %esi, %esi\n"
    "adcxq   %rcx, %r15\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r13, %r10\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    %rcx, %r8\n"
    "andq    %rdx, %r8\n"
    "subq    %rcx, %r15\n"
    "sbbq    %rbp, %rbx\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %r8, %r10\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+32(%rip), %rcx\n"
    "bzhiq   %rcx, %r9, %rbp\n"
    "btl     $0, %ebp\n"
    "sbbq    %r8, %r8\n"
    "movl    %r8d, %ebp\n"
    "movq    %r8, %r13\n"
    "andq    %rdx, %r13\n"
    "adcxq   %r9, %r8\n"
    "adcxq   %r11, %rbp\n"
    "movq    %r12, %r14\n"
    "adcxq   %rsi, %r14\n"
    "adcxq   -56(%rsp), %r13\n"
    "adcxq   %rsi, %rsi\n"
    "shrxq   %rcx, %r8, %r8\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+40(%rip), %rdx\n"
    "movq    %r10, -48(%rsp)\n"
    "shlxq   %rdx, %rbp, %r10\n"
    "adoxq   %r10, %r8\n"
    "shrxq   %rcx, %rbp, %rbp\n"
    "shlxq   %rdx, %r14, %r10\n"
    "clc\n"
    "adcxq   %r10, %rbp\n"
    "shrxq   %rcx, %r14, %r14\n"
    "shlxq   %rdx, %r13, %r10\n"
    "clc\n"
    "adcxq   %r10, %r14\n"
    "shrxq   %rcx, %r13, %r13\n"
    "shlxq   %rdx, %rsi, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rsi, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %rbp, %r11\n"
    "adcxq   %r14, %r12\n"
    "adcxq   -56(%rsp), %r13\n"
    "movq    %rcx, %rbp\n"
    "adcxq   %r10, %rbp\n"
    "shlxq   %rax, %rbp, %rsi\n"
    "movq    %rbp, %r8\n"
    "negq    %r8\n"
    "btl     $0, %ecx\n"
    "movq    %rsi, %r14\n"
    "sbbq    $0, %r14\n"
    "subq    %rsi, %rbp\n"
    "subq    %r8, %r9\n"
    "sbbq    %r14, %r11\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rbp, %r13\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %esi\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %r8\n"
    "andq    %rbp, %r8\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rsi, %r11\n"
    "adcxq   %r10, %r12\n"
    "adcxq   %r8, %r13\n"
    "movq    %r9, %rdx\n"
    "mulxq   %r12, %rbp, %rsi\n"
    "mulxq   %r11, %r8, %r14\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rbp\n"
    "movq    %r11, %rdx\n"
    "mulxq   %r12, %r14, %rcx\n"
    "movq    %r13, %rdx\n"
    "movq    %rdi, -56(%rsp)\n"
    "mulxq   %r9, %rax, %rdi\n"
    "adcxq   %rax, %r14\n"
    "adoxq   %rsi, %r14\n"
    "mulxq   %r11, %rax, %rsi\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %rdi, %rcx\n"
    "adcxq   %r10, %rsi\n"
    "mulxq   %r12, %rax, %rdi\n"
    "adoxq   %rax, %rsi\n"
    "adoxq   %r10, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %rsi, %rsi\n"
    "adcxq   %rdi, %rdi\n"
    "movq    %r9, %rdx\n"
    "mulxq   %rdx, %rax, %r10\n"
    "adoxq   %r10, %r8\n"
    "movq    %r11, %rdx\n"
    "movq    %r9, -40(%rsp)\n"
    "mulxq   %rdx, %r10, %r9\n"
    "adoxq   %r10, %rbp\n"
    "adoxq   %r9, %r14\n"
    "movq    %r12, %rdx\n"
    "mulxq   %rdx, %r9, %r10\n"
    "adoxq   %r9, %rcx\n"
    "adoxq   %r10, %rsi\n"
    "movq    %r13, %rdx\n"
    "mulxq   %rdx, %r9, %r10\n"
    "adoxq   %r9, %rdi\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r10\n"
    "adoxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r10\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants(%rip), %r9\n"
    "shlxq   %r9, %rax, %rdx\n"
    "movq    %r13, -32(%rsp)\n"
    "shrxq   %r9, %rax, %r13\n"
    "clc\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %r13, %rbp\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %rax, %rax, %r13\n"
    "adcxq   %rax, %r14\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r13\n"
    "shlxq   %r9, %r8, %rax\n"
    "movq    %r12, -24(%rsp)\n"
    "shrxq   %r9, %r8, %r12\n"
    "clc\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   %r12, %r14\n"
    "mulxq   %r8, %r8, %rax\n"
    "adcxq   %r8, %r13\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rax\n"
    "shlxq   %r9, %rbp, %r8\n"
    "shrxq   %r9, %rbp, %r12\n"
    "clc\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %r12, %r13\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r8\n"
    "shlxq   %r9, %r14, %rbp\n"
    "shrxq   %r9, %r14, %r12\n"
    "clc\n"
    "adcxq   %rbp, %r13\n"
    "adcxq   %r12, %rax\n"
    "mulxq   %r14, %r14, %rbp\n"
    "adcxq   %r14, %r8\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rbp\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r13, %rcx\n"
    "adcxq   %rax, %rsi\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %rbp, %r10\n"
    "movq    %r12, %rax\n"
    "adcxq   %rax, %rax\n"
    "xorl    %r12d, %r12d\n"
    "movq    %r15, %rbp\n"
    "adcxq   %r15, %rbp\n"
    "movq    %rbx, %r8\n"
    "adcxq   %rbx, %r8\n"
    "movq    -56(%rsp), %r13\n"
    "adcxq   -56(%rsp), %r13\n"
    "movq    -48(%rsp), %r14\n"
    "adcxq   -48(%rsp), %r14\n"
    "adcxq   %r12, %r12\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+48(%rip), %rdx\n"
    "subq    %rbp, %rdx\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+56(%rip), %rbp\n"
    "sbbq    %r8, %rbp\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r8\n"
    "sbbq    %r13, %r8\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+64(%rip), %r13\n"
    "sbbq    %r14, %r13\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+72(%rip), %r14\n"
    "sbbq    %r12, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rdx, %rcx\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %r13, %r10\n"
    "adcxq   %r14, %rax\n"
    "adoxq   .Lfs_p256_double_adx_6aadc221fd98_constants+32(%rip), %rax\n"
    "shlxq   %r9, %rax, %rbp\n"
    "movq    %rax, %r8\n"
    "negq    %r8\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+32(%rip), %r13\n"
    "btl     $0, %r13d\n"
    "movq    %rbp, %r14\n"
    "sbbq    $0, %r14\n"
    "subq    %rbp, %rax\n"
    "subq    %r8, %rcx\n"
    "sbbq    %r14, %rsi\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %rax, %r10\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ebp\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %r8\n"
    "andq    %rax, %r8\n"
    "adcxq   %rax, %rcx\n"
    "movq    -96(%rsp), %rax\n"
    "movq    %rcx, (%rax)\n"
    "adcxq   %rbp, %rsi\n"
    "movq    %rsi, 8(%rax)\n"
    "adcxq   %r12, %rdi\n"
    "movq    %rdi, 16(%rax)\n"
    "adcxq   %r8, %r10\n"
    "movq    %r10, 24(%rax)\n"
    "subq    %rcx, %r15\n"
    "sbbq    %rsi, %rbx\n"
    "movq    -56(%rsp), %rcx\n"
    "sbbq    %rdi, %rcx\n"
    "movq    -48(%rsp), %rbp\n"
    "sbbq    %r10, %rbp\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %edi\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %r8\n"
    "andq    %rsi, %r8\n"
    "adcxq   %rsi, %r15\n"
    "adcxq   %rdi, %rbx\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r8, %rbp\n"
    "movq    %r15, %rdx\n"
    "mulxq   %r11, %rsi, %rdi\n"
    "mulxq   -40(%rsp), %r8, %r10\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r10, %rsi\n"
    "mulxq   -24(%rsp), %r10, %r13\n"
    "adcxq   %rdi, %r10\n"
    "mulxq   -32(%rsp), %rdi, %rdx\n"
    "adcxq   %r13, %rdi\n"
    "adcxq   %r12, %rdx\n"
    "movq    %rdx, %r13\n"
    "movq    %rbx, %rdx\n"
    "mulxq   -40(%rsp), %rbx, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbx, %rsi\n"
    "mulxq   %r11, %rbx, %r15\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r14, %r10\n"
    "mulxq   -24(%rsp), %rbx, %r14\n"
    "adcxq   %rbx, %rdi\n"
    "adoxq   %r15, %rdi\n"
    "mulxq   -32(%rsp), %rbx, %rdx\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %r14, %r13\n"
    "adcxq   %r12, %rdx\n"
    "adoxq   %r12, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "mulxq   -40(%rsp), %rcx, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rcx, %r10\n"
    "mulxq   %r11, %rcx, %r15\n"
    "adcxq   %rcx, %rdi\n"
    "adoxq   %r14, %rdi\n"
    "mulxq   -24(%rsp), %rcx, %r14\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   %r15, %r13\n"
    "mulxq   -32(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "adcxq   %r12, %rdx\n"
    "adoxq   %r12, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    %rbp, %rdx\n"
    "mulxq   -40(%rsp), %rbp, %r14\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rbp, %rdi\n"
    "mulxq   %r11, %r11, %rbp\n"
    "adcxq   %r11, %r13\n"
    "adoxq   %r14, %r13\n"
    "mulxq   -24(%rsp), %r11, %r14\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %rbp, %rbx\n"
    "mulxq   -32(%rsp), %rbp, %rdx\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %r12, %rdx\n"
    "adoxq   %r12, %rdx\n"
    "movq    %rdx, %rbp\n"
    "movq    -80(%rsp), %rdx\n"
    "mulxq   -64(%rsp), %r11, %r14\n"
    "mulxq   -88(%rsp), %r15, %r9\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r9, %r11\n"
    "movq    -88(%rsp), %rdx\n"
    "mulxq   -64(%rsp), %r9, %rax\n"
    "movq    -72(%rsp), %rdx\n"
    "movq    %rbp, -56(%rsp)\n"
    "mulxq   -80(%rsp), %r12, %rbp\n"
    "adcxq   %r12, %r9\n"
    "adoxq   %r14, %r9\n"
    "mulxq   -88(%rsp), %r12, %r14\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %rbp, %rax\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r14\n"
    "mulxq   -64(%rsp), %rbp, %r12\n"
    "adoxq   %rbp, %r14\n"
    "adoxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %r12\n"
    "xorl    %ebp, %ebp\n"
    "adcxq   %r15, %r15\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %r12, %r12\n"
    "movq    -80(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rbp\n"
    "adoxq   %rbp, %r15\n"
    "movq    %rdx, %rbp\n"
    "movq    -88(%rsp), %rdx\n"
    "movq    %rcx, -80(%rsp)\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adoxq   %rdx, %r11\n"
    "adoxq   %rcx, %r9\n"
    "movq    -64(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adoxq   %rdx, %rax\n"
    "adoxq   %rcx, %r14\n"
    "movq    -72(%rsp), %rdx\n"
    "mulxq   %rdx, %rdx, %rcx\n"
    "adoxq   %rdx, %r12\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rcx\n"
    "adoxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rcx\n"
    "subq    %rbp, %r8\n"
    "sbbq    %r15, %rsi\n"
    "sbbq    %r11, %r10\n"
    "sbbq    %r9, %rdi\n"
    "sbbq    %rax, %r13\n"
    "sbbq    %r14, %rbx\n"
    "movq    -80(%rsp), %rax\n"
    "sbbq    %r12, %rax\n"
    "movq    -56(%rsp), %rbp\n"
    "sbbq    %rcx, %rbp\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %r9d\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %r11\n"
    "andq    %rcx, %r11\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   .Lfs_p256_double_adx_6aadc221fd98_constants+24(%rip), %rax\n"
    "adcxq   %r11, %rbp\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants(%rip), %rcx\n"
    "shlxq   %rcx, %r8, %r9\n"
    "shrxq   %rcx, %r8, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %r11, %r10\n"
    "movq    .Lfs_p256_double_adx_6aadc221fd98_constants+8(%rip), %rdx\n"
    "mulxq   %r8, %r8, %r9\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %r12, %r9\n"
    "shlxq   %rcx, %rsi, %r8\n"
    "shrxq   %rcx, %rsi, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r8, %r10\n"
    "adcxq   %r11, %rdi\n"
    "mulxq   %rsi, %rsi, %r8\n"
    "adcxq   %rsi, %r9\n"
    "adcxq   %r12, %r8\n"
    "shlxq   %rcx, %r10, %rsi\n"
    "shrxq   %rcx, %r10, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %r11, %r9\n"
    "mulxq   %r10, %r10, %rsi\n"
    "adcxq   %r10, %r8\n"
    "adcxq   %r12, %rsi\n"
    "shlxq   %rcx, %rdi, %r10\n"
    "shrxq   %rcx, %rdi, %r11\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %r11, %r8\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r12, %rcx\n"
    "xorl    %r12d, %r12d\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %rcx, %rbp\n"
    "movq    %r12, %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "movq    %r13, %rsi\n"
    "subq    $-1, %rsi\n"
    "movq    %rbx, %rdi\n"
    "sbbq    .Lfs_p256_double_adx_6aadc221fd98_constants+16(%rip), %rdi\n"
    "movq    %rax, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %rbp, %r9\n"
    "sbbq    %rdx, %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r13, %rsi\n"
    "movq    -96(%rsp), %rcx\n"
    "movq    %rsi, 32(%rcx)\n"
    "cmovcq  %rbx, %rdi\n"
    "movq    %rdi, 40(%rcx)\n"
    "cmovcq  %rax, %r8\n"
    "movq    %r8, 48(%rcx)\n"
    "cmovcq  %rbp, %r9\n"
    "movq    %r9, 56(%rcx)\n"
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
    ".size fs_p256_double_adx_6aadc221fd98, .-fs_p256_double_adx_6aadc221fd98\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_double_adx_6aadc221fd98,\"aG\",@progbits,fs_p256_double_adx_6aadc221fd98,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_double_adx_6aadc221fd98_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x000000000000003f\n"
    ".quad 0xfffffffffffffffd\n"
    ".quad 0x00000002ffffffff\n"
    ".quad 0xfffffffd00000003\n"
    ".quad 0x0000000000000002\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_double_baseline_9040f3f4bd58\n"
    ".pushsection .text.fs_p256_double_baseline_9040f3f4bd58,\"axG\",@progbits,fs_p256_double_baseline_9040f3f4bd58,comdat\n"
    ".weak fs_p256_double_baseline_9040f3f4bd58\n"
    ".hidden fs_p256_double_baseline_9040f3f4bd58\n"
    ".type fs_p256_double_baseline_9040f3f4bd58, @function\n"
    ".p2align 6\n"
    "fs_p256_double_baseline_9040f3f4bd58:\n"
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
    "movq    64(%rsi), %rax\n"
    "mulq    72(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r8\n"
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
    "addq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rax\n"
    "addq    %rdx, %rcx\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %rax, %r13\n"
    "movq    72(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    80(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    88(%rsi), %rax\n"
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
    "movq    %r10, %r12\n"
    "addq    $1, %r12\n"
    "movq    $0xffffffff00000000, %rax\n"
    "adcq    %r11, %rax\n"
    "movq    %rbp, %rdx\n"
    "adcq    $-1, %rdx\n"
    "movl    $0xfffffffe, %r14d\n"
    "adcq    %rbx, %r14\n"
    "addq    %r13, %r10\n"
    "adcq    %rcx, %r11\n"
    "adcq    %r8, %rbp\n"
    "adcq    %r9, %rbx\n"
    "addq    %r13, %r12\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    %r9, %r14\n"
    "cmovcq  %r12, %r10\n"
    "cmovcq  %rcx, %r11\n"
    "cmovcq  %r8, %rbp\n"
    "cmovcq  %r14, %rbx\n"
    "movq    32(%rsi), %rax\n"
    "mulq    40(%rsi)\n"
    "movq    %rax, %rcx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    48(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    48(%rsi), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    56(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r12, %r12\n"
    "adcq    %r13, %r13\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "addq    %rdx, %rcx\n"
    "movq    %rdi, -88(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    %rbx, -80(%rsp)\n"
    "movq    %rax, %rbx\n"
    "movq    40(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    48(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    56(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movq    %rbx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %rdi, %rcx\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %rdi, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rdi, %r9\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rdi, %rbx\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rbx, %r12\n"
    "adcq    %rcx, %r13\n"
    "adcq    %r8, %r15\n"
    "adcq    %r9, %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rcx, %rdi\n"
    "subq    %rcx, %r12\n"
    "sbbq    %rbx, %r13\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rdi, %r14\n"
    "movq    (%rsi), %rcx\n"
    "subq    %r10, %rcx\n"
    "movq    8(%rsi), %rbx\n"
    "sbbq    %r11, %rbx\n"
    "movq    16(%rsi), %rdi\n"
    "sbbq    %rbp, %rdi\n"
    "movq    24(%rsi), %r8\n"
    "sbbq    -80(%rsp), %r8\n"
    "sbbq    %r9, %r9\n"
    "movl    %r9d, %eax\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "andq    %r9, %rdx\n"
    "addq    %r9, %rcx\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rdi\n"
    "adcq    %rdx, %r8\n"
    "addq    (%rsi), %r10\n"
    "adcq    8(%rsi), %r11\n"
    "adcq    16(%rsi), %rbp\n"
    "movq    24(%rsi), %r9\n"
    "adcq    -80(%rsp), %r9\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %edx\n"
    "movq    %r14, -80(%rsp)\n"
    "movq    $0xffffffff00000001, %r14\n"
    "andq    %rax, %r14\n"
    "subq    %rax, %r10\n"
    "sbbq    %rdx, %r11\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r14, %r9\n"
    "movq    32(%rsi), %rax\n"
    "mulq    64(%rsi)\n"
    "movq    %rax, %r14\n"
    "movq    32(%rsi), %rax\n"
    "movq    %r15, -72(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %r13, -64(%rsp)\n"
    "movq    %rdx, %r13\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r13\n"
    "movq    %r12, -56(%rsp)\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    32(%rsi), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "movq    %r8, -48(%rsp)\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    40(%rsi), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    48(%rsi), %rax\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    32(%rsi), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "movq    40(%rsi), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "movq    %r9, -40(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    48(%rsi), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    56(%rsi), %rax\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    40(%rsi), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    48(%rsi), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    %rdi, -32(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    56(%rsi), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rdi\n"
    "movq    48(%rsi), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "movq    56(%rsi), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rbp, -24(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    56(%rsi), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r14, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rsi, -16(%rsp)\n"
    "movq    %r14, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdx, %r14\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r13\n"
    "adcq    %rsi, %r12\n"
    "adcq    $0, %r14\n"
    "movq    %r15, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %rsi, %r13\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    %r13, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r13\n"
    "addq    %rsi, %r12\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r13\n"
    "movq    %r12, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %rsi, %r14\n"
    "adcq    %rax, %r15\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    %r8, %rsi\n"
    "addq    $1, %rsi\n"
    "movq    $0xffffffff00000000, %rax\n"
    "adcq    %r9, %rax\n"
    "movq    %rdi, %rdx\n"
    "adcq    $-1, %rdx\n"
    "movq    %rbx, -8(%rsp)\n"
    "movl    $0xfffffffe, %ebx\n"
    "adcq    %rbp, %rbx\n"
    "addq    %r14, %r8\n"
    "adcq    %r15, %r9\n"
    "adcq    %r13, %rdi\n"
    "adcq    %r12, %rbp\n"
    "addq    %r14, %rsi\n"
    "adcq    %rax, %r15\n"
    "adcq    %rdx, %r13\n"
    "adcq    %r12, %rbx\n"
    "cmovcq  %rsi, %r8\n"
    "movq    -88(%rsp), %rsi\n"
    "movq    %r8, 64(%rsi)\n"
    "cmovcq  %r15, %r9\n"
    "movq    %r9, 72(%rsi)\n"
    "cmovcq  %r13, %rdi\n"
    "movq    %rdi, 80(%rsi)\n"
    "cmovcq  %rbx, %rbp\n"
    "movq    %rbp, 88(%rsi)\n"
    "movq    %rcx, %rax\n"
    "mulq    %r10\n"
    "movq    %rax, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    -40(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    -40(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r10\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -40(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    -40(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movq    %rbx, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbx, %r13\n"
    "shrq    $32, %r13\n"
    "movq    %rbx, %r14\n"
    "subq    %r12, %r14\n"
    "sbbq    %r13, %rbx\n"
    "addq    %r12, %rbp\n"
    "adcq    %r13, %rdi\n"
    "adcq    %r14, %r8\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbp, %r13\n"
    "shrq    $32, %r13\n"
    "movq    %rbp, %r14\n"
    "subq    %r12, %r14\n"
    "sbbq    %r13, %rbp\n"
    "addq    %r12, %rdi\n"
    "adcq    %r13, %r8\n"
    "adcq    %r14, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rdi, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rdi, %r13\n"
    "shrq    $32, %r13\n"
    "movq    %rdi, %r14\n"
    "subq    %r12, %r14\n"
    "sbbq    %r13, %rdi\n"
    "addq    %r12, %r8\n"
    "adcq    %r13, %rbx\n"
    "adcq    %r14, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r8, %r13\n"
    "shrq    $32, %r13\n"
    "movq    %r8, %r14\n"
    "subq    %r12, %r14\n"
    "sbbq    %r13, %r8\n"
    "addq    %r12, %rbx\n"
    "adcq    %r13, %rbp\n"
    "adcq    %r14, %rdi\n"
    "adcq    $0, %r8\n"
    "addq    %rbx, %r9\n"
    "adcq    %rbp, %rcx\n"
    "adcq    %rdi, %r10\n"
    "adcq    %r8, %r11\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %ebp\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "subq    %rbx, %r9\n"
    "sbbq    %rbp, %rcx\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rdi, %r11\n"
    "movq    -56(%rsp), %rax\n"
    "movq    -16(%rsp), %rbx\n"
    "mulq    (%rbx)\n"
    "movq    %rax, %rbp\n"
    "movq    -64(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rbx)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    -56(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rbx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    (%rbx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    8(%rbx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    16(%rbx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    (%rbx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    8(%rbx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    16(%rbx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    24(%rbx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    8(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    16(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    24(%rbx)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    16(%rbx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    24(%rbx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    24(%rbx)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rsi\n"
    "movq    %rbp, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %rbx, %rdi\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbp\n"
    "movq    %rdi, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %rbx, %r8\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rbx, %r12\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r12, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %rbx, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %rbx, %rbp\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r12\n"
    "addq    %rbp, %r13\n"
    "adcq    %rdi, %r14\n"
    "adcq    %r8, %r15\n"
    "adcq    %r12, %rsi\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %ebp\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "subq    %rbx, %r13\n"
    "sbbq    %rbp, %r14\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rdi, %rsi\n"
    "movq    %r9, %rbx\n"
    "andq    $1, %rbx\n"
    "btl     $0, %ebx\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %ebx\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbp, %rdi\n"
    "addq    %r9, %rbp\n"
    "adcq    %rcx, %rbx\n"
    "movq    %r10, %r8\n"
    "adcq    $0, %r8\n"
    "adcq    %r11, %rdi\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "shrq    $1, %rbp\n"
    "movq    %rbx, %rax\n"
    "shlq    $63, %rax\n"
    "addq    %rax, %rbp\n"
    "shrq    $1, %rbx\n"
    "movq    %r8, %rax\n"
    "shlq    $63, %rax\n"
    "addq    %rax, %rbx\n"
    "shrq    $1, %r8\n"
    "movq    %rdi, %rax\n"
    "shlq    $63, %rax\n"
    "addq    %rax, %r8\n"
    "shrq    $1, %rdi\n"
    "shlq    $63, %r12\n"
    "addq    %r12, %rdi\n"
    "addq    %rbp, %r9\n"
    "adcq    %rbx, %rcx\n"
    "adcq    %r8, %r10\n"
    "adcq    %rdi, %r11\n"
    "movl    $1, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbx, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %rbx, %rdi\n"
    "negq    %rdi\n"
    "movl    $1, %r8d\n"
    "btl     $0, %r8d\n"
    "movq    %rbp, %r12\n"
    "sbbq    $0, %r12\n"
    "subq    %rbp, %rbx\n"
    "subq    %rdi, %r9\n"
    "sbbq    %r12, %rcx\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rbx, %r11\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %ebp\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "addq    %rbx, %r9\n"
    "adcq    %rbp, %rcx\n"
    "adcq    $0, %r10\n"
    "adcq    %rdi, %r11\n"
    "movq    %r9, %rax\n"
    "mulq    %rcx\n"
    "movq    %rax, %rbx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r10\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    %r11\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %r10\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r11\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r11\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %r12, %r12\n"
    "adcq    %r8, %r8\n"
    "adcq    %rdx, %rdx\n"
    "movq    %rsi, -48(%rsp)\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r9, %rax\n"
    "movq    %r15, -40(%rsp)\n"
    "movq    %rdx, %r15\n"
    "mulq    %rax\n"
    "addq    %rdx, %rbx\n"
    "movq    %r9, -32(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r14, -24(%rsp)\n"
    "movq    %rax, %r14\n"
    "movq    %rcx, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %rbp\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r12\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r11, %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %r9, %r15\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rsi\n"
    "movq    %r14, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %r14, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r14, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %r14\n"
    "addq    %r9, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r14\n"
    "movq    %rbx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r9, %rbp\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r9, %rdi\n"
    "adcq    %rax, %r14\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %rdi, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r9, %r14\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "addq    %r14, %r12\n"
    "adcq    %rbx, %r8\n"
    "adcq    %rbp, %r15\n"
    "adcq    %rdi, %rsi\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r13, %rbp\n"
    "addq    %r13, %rbp\n"
    "movq    -24(%rsp), %rdi\n"
    "adcq    -24(%rsp), %rdi\n"
    "movq    -40(%rsp), %r9\n"
    "adcq    -40(%rsp), %r9\n"
    "movq    -48(%rsp), %r14\n"
    "adcq    -48(%rsp), %r14\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    $-3, %rdx\n"
    "subq    %rbp, %rdx\n"
    "movq    $0x2ffffffff, %rbp\n"
    "sbbq    %rdi, %rbp\n"
    "movl    $0, %edi\n"
    "sbbq    %r9, %rdi\n"
    "movq    $0xfffffffd00000003, %r9\n"
    "sbbq    %r14, %r9\n"
    "movl    $2, %r14d\n"
    "sbbq    %rax, %r14\n"
    "addq    %rdx, %r12\n"
    "adcq    %rbp, %r8\n"
    "adcq    %rdi, %r15\n"
    "adcq    %r9, %rsi\n"
    "adcq    %r14, %rbx\n"
    "addq    $1, %rbx\n"
    "movq    %rbx, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %rbx, %rdi\n"
    "negq    %rdi\n"
    "movl    $1, %r9d\n"
    "btl     $0, %r9d\n"
    "movq    %rbp, %r14\n"
    "sbbq    $0, %r14\n"
    "subq    %rbp, %rbx\n"
    "subq    %rdi, %r12\n"
    "sbbq    %r14, %r8\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rbx, %rsi\n"
    "sbbq    %rbx, %rbx\n"
    "movl    %ebx, %ebp\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbx, %rdi\n"
    "addq    %rbx, %r12\n"
    "movq    -88(%rsp), %rbx\n"
    "movq    %r12, (%rbx)\n"
    "adcq    %rbp, %r8\n"
    "movq    %r8, 8(%rbx)\n"
    "adcq    $0, %r15\n"
    "movq    %r15, 16(%rbx)\n"
    "adcq    %rdi, %rsi\n"
    "movq    %rsi, 24(%rbx)\n"
    "subq    %r12, %r13\n"
    "movq    -24(%rsp), %rbp\n"
    "sbbq    %r8, %rbp\n"
    "movq    -40(%rsp), %rdi\n"
    "sbbq    %r15, %rdi\n"
    "movq    -48(%rsp), %r8\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %r12d\n"
    "movq    $0xffffffff00000001, %r14\n"
    "andq    %rsi, %r14\n"
    "addq    %rsi, %r13\n"
    "adcq    %r12, %rbp\n"
    "adcq    $0, %rdi\n"
    "adcq    %r14, %r8\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    %r13\n"
    "movq    %rax, %rsi\n"
    "movq    -32(%rsp), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    %r13\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %rcx, %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r9\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %r10, %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %r11, %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rbx\n"
    "movq    %rcx, %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r11, %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %r11, %rax\n"
    "mulq    %r8\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    -64(%rsp)\n"
    "movq    %rax, %rdi\n"
    "movq    -56(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    -72(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    -56(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    -64(%rsp), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    -72(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    -64(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    -72(%rsp), %rax\n"
    "movq    %rdx, %r13\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rdi\n"
    "adcq    %r8, %r8\n"
    "adcq    %r10, %r10\n"
    "adcq    %r11, %r11\n"
    "adcq    %r13, %r13\n"
    "adcq    %rdx, %rdx\n"
    "movq    %rbp, -48(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    -56(%rsp), %rax\n"
    "movq    %rcx, -40(%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    %rax\n"
    "addq    %rdx, %rdi\n"
    "movq    %rbx, -56(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    %r9, -32(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r13\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "negq    %r9\n"
    "movl    $0, %ecx\n"
    "sbbq    %rdi, %rcx\n"
    "movl    $0, %edx\n"
    "sbbq    %r8, %rdx\n"
    "movl    $0, %ebx\n"
    "sbbq    %r10, %rbx\n"
    "movq    $-2, %rdi\n"
    "sbbq    %r11, %rdi\n"
    "movq    $0x1ffffffff, %r8\n"
    "sbbq    %r13, %r8\n"
    "movl    $0, %r10d\n"
    "sbbq    %rax, %r10\n"
    "movq    $0xfffffffe00000002, %rax\n"
    "sbbq    %rbp, %rax\n"
    "movl    $1, %ebp\n"
    "sbbq    $0, %rbp\n"
    "addq    %r9, %rsi\n"
    "adcq    %rcx, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    %rbx, %r15\n"
    "adcq    -32(%rsp), %rdi\n"
    "adcq    -56(%rsp), %r8\n"
    "adcq    -40(%rsp), %r10\n"
    "adcq    -48(%rsp), %rax\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rsi, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rdx, %rsi\n"
    "addq    %rcx, %r12\n"
    "adcq    %rdx, %r14\n"
    "adcq    %rbx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    %r12, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r12, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r12, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rdx, %r12\n"
    "addq    %rcx, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    %rbx, %rsi\n"
    "adcq    $0, %r12\n"
    "movq    %r14, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r14, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r14, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rdx, %r14\n"
    "addq    %rcx, %r15\n"
    "adcq    %rdx, %rsi\n"
    "adcq    %rbx, %r12\n"
    "adcq    $0, %r14\n"
    "movq    %r15, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r15, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r15, %rbx\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rdx, %r15\n"
    "addq    %rcx, %rsi\n"
    "adcq    %rdx, %r12\n"
    "adcq    %rbx, %r14\n"
    "adcq    $0, %r15\n"
    "addq    %rsi, %rdi\n"
    "adcq    %r12, %r8\n"
    "adcq    %r14, %r10\n"
    "adcq    %r15, %rax\n"
    "adcq    $0, %rbp\n"
    "addq    $1, %rbp\n"
    "movq    %rbp, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rbp, %rdx\n"
    "negq    %rdx\n"
    "movl    $1, %ebx\n"
    "btl     $0, %ebx\n"
    "movq    %rcx, %rsi\n"
    "sbbq    $0, %rsi\n"
    "subq    %rcx, %rbp\n"
    "subq    %rdx, %rdi\n"
    "sbbq    %rsi, %r8\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rbp, %rax\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %edx\n"
    "movq    $0xffffffff00000001, %rbx\n"
    "andq    %rcx, %rbx\n"
    "addq    %rcx, %rdi\n"
    "movq    -88(%rsp), %rcx\n"
    "movq    %rdi, 32(%rcx)\n"
    "adcq    %rdx, %r8\n"
    "movq    %r8, 40(%rcx)\n"
    "adcq    $0, %r10\n"
    "movq    %r10, 48(%rcx)\n"
    "adcq    %rbx, %rax\n"
    "movq    %rax, 56(%rcx)\n"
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
    ".size fs_p256_double_baseline_9040f3f4bd58, .-fs_p256_double_baseline_9040f3f4bd58\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_add_adx_f709d282da1d\n"
    ".pushsection .text.fs_p256_add_adx_f709d282da1d,\"axG\",@progbits,fs_p256_add_adx_f709d282da1d,comdat\n"
    ".weak fs_p256_add_adx_f709d282da1d\n"
    ".hidden fs_p256_add_adx_f709d282da1d\n"
    ".type fs_p256_add_adx_f709d282da1d, @function\n"
    ".p2align 6\n"
    "fs_p256_add_adx_f709d282da1d:\n"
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
    "subq    $48, %rsp\n"
    ".cfi_def_cfa %rsp, 104\n"
    "movq    %rdx, %rax\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   80(%rsi), %rcx, %r8\n"
    "mulxq   72(%rsi), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %rcx\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   80(%rsi), %r10, %rbx\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   64(%rsi), %rbp, %r12\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r8, %r10\n"
    "mulxq   72(%rsi), %rbp, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %r12, %rbx\n"
    "adcxq   %r11, %r8\n"
    "mulxq   80(%rsi), %rbp, %r12\n"
    "adoxq   %rbp, %r8\n"
    "adoxq   %r11, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rbx, %rbx\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %r12, %r12\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   %rdx, %rbp, %r13\n"
    "adoxq   %r13, %r9\n"
    "movq    72(%rsi), %rdx\n"
    "mulxq   %rdx, %r13, %r14\n"
    "adoxq   %r13, %rcx\n"
    "adoxq   %r14, %r10\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   %rdx, %r13, %r14\n"
    "adoxq   %r13, %rbx\n"
    "adoxq   %r14, %r8\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   %rdx, %r13, %r14\n"
    "adoxq   %r13, %r12\n"
    "adcxq   %r11, %r14\n"
    "adoxq   %r11, %r14\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %r13\n"
    "shlxq   %r13, %rbp, %r15\n"
    "movq    %rdi, -128(%rsp)\n"
    "shrxq   %r13, %rbp, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r15, %r9\n"
    "adcxq   %rdi, %rcx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "adcxq   %rbp, %r10\n"
    "adcxq   %r11, %rdi\n"
    "shlxq   %r13, %r9, %rbp\n"
    "shrxq   %r13, %r9, %r15\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r15, %r10\n"
    "mulxq   %r9, %r9, %rbp\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r11, %rbp\n"
    "shlxq   %r13, %rcx, %r9\n"
    "shrxq   %r13, %rcx, %r15\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %r15, %rdi\n"
    "mulxq   %rcx, %rcx, %r9\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r11, %r9\n"
    "shlxq   %r13, %r10, %rcx\n"
    "shrxq   %r13, %r10, %r15\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %rdi\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adcxq   %r10, %r9\n"
    "adcxq   %r11, %rcx\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rbx\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %r9, %r12\n"
    "adcxq   %rcx, %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    %rcx, %rdi\n"
    "andq    %rdx, %rdi\n"
    "subq    %rcx, %rbx\n"
    "sbbq    %rbp, %r8\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rdi, %r14\n"
    "movq    64(%rax), %rdx\n"
    "mulxq   80(%rax), %rcx, %rbp\n"
    "mulxq   72(%rax), %rdi, %r9\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %rcx\n"
    "movq    72(%rax), %rdx\n"
    "mulxq   80(%rax), %r9, %r10\n"
    "movq    88(%rax), %rdx\n"
    "movq    %r14, -120(%rsp)\n"
    "mulxq   64(%rax), %r15, %r14\n"
    "adcxq   %r15, %r9\n"
    "adoxq   %rbp, %r9\n"
    "mulxq   72(%rax), %rbp, %r15\n"
    "adcxq   %rbp, %r10\n"
    "adoxq   %r14, %r10\n"
    "adcxq   %r11, %r15\n"
    "mulxq   80(%rax), %rbp, %r14\n"
    "adoxq   %rbp, %r15\n"
    "adoxq   %r11, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rdi\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %r15, %r15\n"
    "adcxq   %r14, %r14\n"
    "movq    64(%rax), %rdx\n"
    "movq    %r12, -112(%rsp)\n"
    "mulxq   %rdx, %rbp, %r12\n"
    "adoxq   %r12, %rdi\n"
    "movq    72(%rax), %rdx\n"
    "movq    %r8, -104(%rsp)\n"
    "mulxq   %rdx, %r12, %r8\n"
    "adoxq   %r12, %rcx\n"
    "adoxq   %r8, %r9\n"
    "movq    80(%rax), %rdx\n"
    "mulxq   %rdx, %r8, %r12\n"
    "adoxq   %r8, %r10\n"
    "adoxq   %r12, %r15\n"
    "movq    88(%rax), %rdx\n"
    "mulxq   %rdx, %r8, %r12\n"
    "adoxq   %r8, %r14\n"
    "adcxq   %r11, %r12\n"
    "adoxq   %r11, %r12\n"
    "shlxq   %r13, %rbp, %r8\n"
    "movq    %rbx, -96(%rsp)\n"
    "shrxq   %r13, %rbp, %rbx\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %rbx, %rcx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %r11, %rbx\n"
    "shlxq   %r13, %rdi, %rbp\n"
    "shrxq   %r13, %rdi, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r8, %r9\n"
    "mulxq   %rdi, %rdi, %rbp\n"
    "adcxq   %rdi, %rbx\n"
    "adcxq   %r11, %rbp\n"
    "shlxq   %r13, %rcx, %rdi\n"
    "shrxq   %r13, %rcx, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r8, %rbx\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %r11, %rdi\n"
    "shlxq   %r13, %r9, %rcx\n"
    "shrxq   %r13, %r9, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r8, %rbp\n"
    "mulxq   %r9, %r9, %rcx\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %r11, %rcx\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbx, %r10\n"
    "adcxq   %rbp, %r15\n"
    "adcxq   %rdi, %r14\n"
    "adcxq   %rcx, %r12\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    %rcx, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rcx, %r10\n"
    "sbbq    %rbx, %r15\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rbp, %r12\n"
    "movq    64(%rax), %rdx\n"
    "mulxq   40(%rsi), %rcx, %rbx\n"
    "mulxq   32(%rsi), %rbp, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   48(%rsi), %rdi, %r8\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   56(%rsi), %rbx, %r9\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %r11, %r9\n"
    "movq    72(%rax), %rdx\n"
    "movq    %r12, -88(%rsp)\n"
    "mulxq   32(%rsi), %r8, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "movq    %r14, -80(%rsp)\n"
    "mulxq   40(%rsi), %r8, %r14\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %r12, %rdi\n"
    "mulxq   48(%rsi), %r8, %r12\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "mulxq   56(%rsi), %r8, %r14\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r12, %r9\n"
    "adcxq   %r11, %r14\n"
    "adoxq   %r11, %r14\n"
    "movq    80(%rax), %rdx\n"
    "mulxq   32(%rsi), %r8, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rdi\n"
    "movq    %r15, -72(%rsp)\n"
    "mulxq   40(%rsi), %r8, %r15\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r12, %rbx\n"
    "mulxq   48(%rsi), %r8, %r12\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r15, %r9\n"
    "mulxq   56(%rsi), %r8, %r15\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r12, %r14\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %r11, %r15\n"
    "movq    88(%rax), %rdx\n"
    "mulxq   32(%rsi), %r8, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rbx\n"
    "movq    %r10, -64(%rsp)\n"
    "mulxq   40(%rsi), %r8, %r10\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r12, %r9\n"
    "mulxq   48(%rsi), %r8, %r12\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %r10, %r14\n"
    "mulxq   56(%rsi), %r8, %r10\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %r12, %r15\n"
    "adcxq   %r11, %r10\n"
    "adoxq   %r11, %r10\n"
    "shlxq   %r13, %rbp, %r8\n"
    "shrxq   %r13, %rbp, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %r12, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r11, %r8\n"
    "shlxq   %r13, %rcx, %rbp\n"
    "shrxq   %r13, %rcx, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r12, %rbx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %r11, %rbp\n"
    "shlxq   %r13, %rdi, %rcx\n"
    "shrxq   %r13, %rdi, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r12, %r8\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r11, %rcx\n"
    "shlxq   %r13, %rbx, %rdi\n"
    "shrxq   %r13, %rbx, %r12\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r12, %rbp\n"
    "mulxq   %rbx, %rbx, %rdi\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r11, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %r9\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   %rcx, %r15\n"
    "adcxq   %rdi, %r10\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    %rcx, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rbx, %r14\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rbp, %r10\n"
    "movq    64(%rsi), %rdx\n"
    "mulxq   40(%rax), %rcx, %rbx\n"
    "mulxq   32(%rax), %rbp, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   48(%rax), %rdi, %r8\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   56(%rax), %rbx, %r12\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %r11, %r12\n"
    "movq    72(%rsi), %rdx\n"
    "movq    %r10, -56(%rsp)\n"
    "mulxq   32(%rax), %r8, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "movq    %r15, -48(%rsp)\n"
    "mulxq   40(%rax), %r8, %r15\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   48(%rax), %r8, %r10\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r15, %rbx\n"
    "mulxq   56(%rax), %r8, %r15\n"
    "adcxq   %r8, %r12\n"
    "adoxq   %r10, %r12\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %r11, %r15\n"
    "movq    80(%rsi), %rdx\n"
    "mulxq   32(%rax), %r8, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rdi\n"
    "movq    %r9, -40(%rsp)\n"
    "mulxq   40(%rax), %r8, %r9\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "mulxq   48(%rax), %r8, %r10\n"
    "adcxq   %r8, %r12\n"
    "adoxq   %r9, %r12\n"
    "mulxq   56(%rax), %r8, %r9\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %r10, %r15\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %r11, %r9\n"
    "movq    88(%rsi), %rdx\n"
    "mulxq   32(%rax), %r8, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rbx\n"
    "movq    %r14, -32(%rsp)\n"
    "mulxq   40(%rax), %r8, %r14\n"
    "adcxq   %r8, %r12\n"
    "adoxq   %r10, %r12\n"
    "mulxq   48(%rax), %r8, %r10\n"
    "adcxq   %r8, %r15\n"
    "adoxq   %r14, %r15\n"
    "mulxq   56(%rax), %r8, %r14\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r10, %r9\n"
    "adcxq   %r11, %r14\n"
    "adoxq   %r11, %r14\n"
    "shlxq   %r13, %rbp, %r8\n"
    "shrxq   %r13, %rbp, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %r10, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r11, %r8\n"
    "shlxq   %r13, %rcx, %rbp\n"
    "shrxq   %r13, %rcx, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %r11, %rbp\n"
    "shlxq   %r13, %rdi, %rcx\n"
    "shrxq   %r13, %rdi, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r10, %r8\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r11, %rcx\n"
    "shlxq   %r13, %rbx, %rdi\n"
    "shrxq   %r13, %rbx, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r10, %rbp\n"
    "mulxq   %rbx, %rbx, %rdi\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r11, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %r12\n"
    "adcxq   %rbp, %r15\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %rdi, %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    %rcx, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rcx, %r12\n"
    "sbbq    %rbx, %r15\n"
    "sbbq    $0, %r9\n"
    "sbbq    %rbp, %r14\n"
    "movq    -64(%rsp), %rdx\n"
    "mulxq   8(%rsi), %rcx, %rbx\n"
    "mulxq   (%rsi), %rbp, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   16(%rsi), %rdi, %r8\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   24(%rsi), %rbx, %r10\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %r11, %r10\n"
    "movq    -72(%rsp), %rdx\n"
    "movq    %r14, -24(%rsp)\n"
    "mulxq   (%rsi), %r8, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "movq    %r9, -16(%rsp)\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %r14, %rdi\n"
    "mulxq   16(%rsi), %r8, %r14\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r9, %rbx\n"
    "mulxq   24(%rsi), %r8, %r9\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r14, %r10\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %r11, %r9\n"
    "movq    -80(%rsp), %rdx\n"
    "mulxq   (%rsi), %r8, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rdi\n"
    "movq    %r12, -8(%rsp)\n"
    "mulxq   8(%rsi), %r8, %r12\n"
    "adcxq   %r8, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "mulxq   16(%rsi), %r8, %r14\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r12, %r10\n"
    "mulxq   24(%rsi), %r8, %r12\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %r11, %r12\n"
    "adoxq   %r11, %r12\n"
    "movq    -88(%rsp), %rdx\n"
    "mulxq   (%rsi), %r8, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rbx\n"
    "movq    %r15, (%rsp)\n"
    "mulxq   8(%rsi), %r8, %r15\n"
    "adcxq   %r8, %r10\n"
    "adoxq   %r14, %r10\n"
    "mulxq   16(%rsi), %r8, %r14\n"
    "adcxq   %r8, %r9\n"
    "adoxq   %r15, %r9\n"
    "mulxq   24(%rsi), %r8, %r15\n"
    "adcxq   %r8, %r12\n"
    "adoxq   %r14, %r12\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %r11, %r15\n"
    "shlxq   %r13, %rbp, %r8\n"
    "shrxq   %r13, %rbp, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %r14, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r11, %r8\n"
    "shlxq   %r13, %rcx, %rbp\n"
    "shrxq   %r13, %rcx, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r14, %rbx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   %r11, %rbp\n"
    "shlxq   %r13, %rdi, %rcx\n"
    "shrxq   %r13, %rdi, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r14, %r8\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r11, %rcx\n"
    "shlxq   %r13, %rbx, %rdi\n"
    "shrxq   %r13, %rbx, %r14\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   %rbx, %rbx, %rdi\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r11, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %r10\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rcx, %r12\n"
    "adcxq   %rdi, %r15\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    %rcx, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rcx, %r10\n"
    "sbbq    %rbx, %r9\n"
    "sbbq    $0, %r12\n"
    "sbbq    %rbp, %r15\n"
    "movq    -96(%rsp), %rdx\n"
    "mulxq   8(%rax), %rcx, %rbx\n"
    "mulxq   (%rax), %rbp, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   16(%rax), %rdi, %r8\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   24(%rax), %rbx, %r14\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %r11, %r14\n"
    "movq    -104(%rsp), %rdx\n"
    "movq    %rsi, 8(%rsp)\n"
    "mulxq   (%rax), %r8, %rsi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   8(%rax), %r8, %r13\n"
    "adcxq   %r8, %rdi\n"
    "adoxq   %rsi, %rdi\n"
    "mulxq   16(%rax), %rsi, %r8\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "mulxq   24(%rax), %rsi, %r13\n"
    "adcxq   %rsi, %r14\n"
    "adoxq   %r8, %r14\n"
    "adcxq   %r11, %r13\n"
    "adoxq   %r11, %r13\n"
    "movq    -112(%rsp), %rdx\n"
    "mulxq   (%rax), %rsi, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rsi, %rdi\n"
    "movq    %r15, 16(%rsp)\n"
    "mulxq   8(%rax), %rsi, %r15\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %r8, %rbx\n"
    "mulxq   16(%rax), %rsi, %r8\n"
    "adcxq   %rsi, %r14\n"
    "adoxq   %r15, %r14\n"
    "mulxq   24(%rax), %rsi, %r15\n"
    "adcxq   %rsi, %r13\n"
    "adoxq   %r8, %r13\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %r11, %r15\n"
    "movq    -120(%rsp), %rdx\n"
    "mulxq   (%rax), %rsi, %r8\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rsi, %rbx\n"
    "mulxq   8(%rax), %rsi, %r11\n"
    "adcxq   %rsi, %r14\n"
    "adoxq   %r8, %r14\n"
    "mulxq   16(%rax), %rsi, %r8\n"
    "adcxq   %rsi, %r13\n"
    "adoxq   %r11, %r13\n"
    "mulxq   24(%rax), %rsi, %r11\n"
    "adcxq   %rsi, %r15\n"
    "adoxq   %r8, %r15\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r11\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r11\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %rsi\n"
    "shlxq   %rsi, %rbp, %r8\n"
    "shrxq   %rsi, %rbp, %rdx\n"
    "clc\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %rdx, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r8\n"
    "shlxq   %rsi, %rcx, %rbp\n"
    "movq    %rax, 24(%rsp)\n"
    "shrxq   %rsi, %rcx, %rax\n"
    "clc\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %rax, %rbx\n"
    "mulxq   %rcx, %rcx, %rax\n"
    "adcxq   %rcx, %r8\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rax\n"
    "shlxq   %rsi, %rdi, %rcx\n"
    "shrxq   %rsi, %rdi, %rbp\n"
    "clc\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rax\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rcx\n"
    "shlxq   %rsi, %rbx, %rbp\n"
    "shrxq   %rsi, %rbx, %rdi\n"
    "clc\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %rdi, %rax\n"
    "mulxq   %rbx, %rbx, %rbp\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbp\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %rax, %r13\n"
    "adcxq   %rcx, %r15\n"
    "adcxq   %rbp, %r11\n"
    "movq    %rbx, %rax\n"
    "adcxq   %rax, %rax\n"
    "subq    %r10, %r14\n"
    "sbbq    %r9, %r13\n"
    "sbbq    %r12, %r15\n"
    "sbbq    16(%rsp), %r11\n"
    "sbbq    $0, %rax\n"
    "sbbq    %rcx, %rcx\n"
    "movq    %rcx, %rbp\n"
    "andq    $-2, %rbp\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+24(%rip), %rdi\n"
    "andq    %rcx, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+32(%rip), %r8\n"
    "andq    %rcx, %r8\n"
    "andq    $1, %rcx\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %rcx, %rax\n"
    "negq    %rax\n"
    "movl    %eax, %ecx\n"
    "movq    %rax, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rax, %r14\n"
    "sbbq    %rcx, %r13\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rbp, %r11\n"
    "movq    -64(%rsp), %rdx\n"
    "mulxq   -32(%rsp), %rax, %rcx\n"
    "mulxq   -40(%rsp), %rbp, %rdi\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rdi, %rax\n"
    "mulxq   -48(%rsp), %rdi, %r8\n"
    "adcxq   %rcx, %rdi\n"
    "mulxq   -56(%rsp), %rcx, %rdx\n"
    "adcxq   %r8, %rcx\n"
    "adcxq   %rbx, %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    -72(%rsp), %rdx\n"
    "movq    %r12, -64(%rsp)\n"
    "movq    %r10, 32(%rsp)\n"
    "mulxq   -40(%rsp), %r12, %r10\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r12, %rax\n"
    "movq    %r9, 40(%rsp)\n"
    "mulxq   -32(%rsp), %r12, %r9\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "mulxq   -48(%rsp), %r10, %r12\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %r9, %rcx\n"
    "mulxq   -56(%rsp), %r9, %rdx\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r12, %r8\n"
    "adcxq   %rbx, %rdx\n"
    "adoxq   %rbx, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    -80(%rsp), %rdx\n"
    "mulxq   -40(%rsp), %r10, %r12\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r10, %rdi\n"
    "movq    %r11, -72(%rsp)\n"
    "mulxq   -32(%rsp), %r10, %r11\n"
    "adcxq   %r10, %rcx\n"
    "adoxq   %r12, %rcx\n"
    "mulxq   -48(%rsp), %r10, %r12\n"
    "adcxq   %r10, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   -56(%rsp), %r10, %rdx\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r12, %r9\n"
    "adcxq   %rbx, %rdx\n"
    "adoxq   %rbx, %rdx\n"
    "movq    %rdx, %r10\n"
    "movq    -88(%rsp), %rdx\n"
    "mulxq   -40(%rsp), %r11, %r12\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r11, %rcx\n"
    "movq    %r13, -80(%rsp)\n"
    "mulxq   -32(%rsp), %r11, %r13\n"
    "adcxq   %r11, %r8\n"
    "adoxq   %r12, %r8\n"
    "mulxq   -48(%rsp), %r11, %r12\n"
    "adcxq   %r11, %r9\n"
    "adoxq   %r13, %r9\n"
    "mulxq   -56(%rsp), %r11, %rdx\n"
    "adcxq   %r11, %r10\n"
    "adoxq   %r12, %r10\n"
    "adcxq   %rbx, %rdx\n"
    "adoxq   %rbx, %rdx\n"
    "shlxq   %rsi, %rbp, %r11\n"
    "shrxq   %rsi, %rbp, %r12\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %r12, %rdi\n"
    "movq    %rdx, %r11\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r12\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %rbx, %r12\n"
    "shlxq   %rsi, %rax, %rbp\n"
    "shrxq   %rsi, %rax, %r13\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r13, %rcx\n"
    "mulxq   %rax, %rax, %rbp\n"
    "adcxq   %rax, %r12\n"
    "adcxq   %rbx, %rbp\n"
    "shlxq   %rsi, %rdi, %rax\n"
    "shrxq   %rsi, %rdi, %r13\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %r13, %r12\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %rbx, %rax\n"
    "shlxq   %rsi, %rcx, %rdi\n"
    "shrxq   %rsi, %rcx, %r13\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %r13, %rbp\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %rbx, %rdi\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r12, %r8\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rax, %r10\n"
    "adcxq   %rdi, %r11\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    %rax, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rax, %r8\n"
    "sbbq    %rcx, %r9\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rbp, %r11\n"
    "movq    -96(%rsp), %rdx\n"
    "mulxq   (%rsp), %rax, %rcx\n"
    "mulxq   -8(%rsp), %rbp, %rdi\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rdi, %rax\n"
    "mulxq   -16(%rsp), %rdi, %r12\n"
    "adcxq   %rcx, %rdi\n"
    "mulxq   -24(%rsp), %rcx, %rdx\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %rbx, %rdx\n"
    "movq    %rdx, %r12\n"
    "movq    -104(%rsp), %rdx\n"
    "mulxq   -8(%rsp), %r13, %rsi\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r13, %rax\n"
    "movq    %r14, -96(%rsp)\n"
    "mulxq   (%rsp), %r13, %r14\n"
    "adcxq   %r13, %rdi\n"
    "adoxq   %rsi, %rdi\n"
    "mulxq   -16(%rsp), %rsi, %r13\n"
    "adcxq   %rsi, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "mulxq   -24(%rsp), %rsi, %rdx\n"
    "adcxq   %rsi, %r12\n"
    "adoxq   %r13, %r12\n"
    "adcxq   %rbx, %rdx\n"
    "adoxq   %rbx, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    -112(%rsp), %rdx\n"
    "mulxq   -8(%rsp), %r13, %r14\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r13, %rdi\n"
    "movq    %r15, -104(%rsp)\n"
    "mulxq   (%rsp), %r13, %r15\n"
    "adcxq   %r13, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "mulxq   -16(%rsp), %r13, %r14\n"
    "adcxq   %r13, %r12\n"
    "adoxq   %r15, %r12\n"
    "mulxq   -24(%rsp), %r13, %rdx\n"
    "adcxq   %r13, %rsi\n"
    "adoxq   %r14, %rsi\n"
    "adcxq   %rbx, %rdx\n"
    "adoxq   %rbx, %rdx\n"
    "movq    %rdx, %r13\n"
    "movq    -120(%rsp), %rdx\n"
    "mulxq   -8(%rsp), %r14, %r15\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %r14, %rcx\n"
    "mulxq   (%rsp), %r14, %rbx\n"
    "adcxq   %r14, %r12\n"
    "adoxq   %r15, %r12\n"
    "mulxq   -16(%rsp), %r14, %r15\n"
    "adcxq   %r14, %rsi\n"
    "adoxq   %rbx, %rsi\n"
    "mulxq   -24(%rsp), %rbx, %rdx\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %r15, %r13\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %rbx\n"
    "shlxq   %rbx, %rbp, %r14\n"
    "shrxq   %rbx, %rbp, %r15\n"
    "clc\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %r15, %rdi\n"
    "movq    %rdx, %r14\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r15\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r15\n"
    "shlxq   %rbx, %rax, %rbp\n"
    "shrxq   %rbx, %rax, %rdx\n"
    "clc\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %rdx, %rcx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rax, %rax, %rbp\n"
    "adcxq   %rax, %r15\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbp\n"
    "shlxq   %rbx, %rdi, %rax\n"
    "shrxq   %rbx, %rdi, %rdx\n"
    "clc\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %rdx, %r15\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rax\n"
    "shlxq   %rbx, %rcx, %rdi\n"
    "shrxq   %rbx, %rcx, %rdx\n"
    "clc\n"
    "adcxq   %rdi, %r15\n"
    "adcxq   %rdx, %rbp\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdi\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r15, %r12\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %rax, %r13\n"
    "adcxq   %rdi, %r14\n"
    "movq    %rcx, %rax\n"
    "adcxq   %rax, %rax\n"
    "subq    %r8, %r12\n"
    "sbbq    %r9, %rsi\n"
    "sbbq    %r10, %r13\n"
    "sbbq    %r11, %r14\n"
    "sbbq    $0, %rax\n"
    "sbbq    %rbp, %rbp\n"
    "movq    %rbp, %rdi\n"
    "andq    $-2, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+24(%rip), %r15\n"
    "andq    %rbp, %r15\n"
    "movq    %r11, -120(%rsp)\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+32(%rip), %r11\n"
    "andq    %rbp, %r11\n"
    "andq    $1, %rbp\n"
    "adcxq   %rdi, %r12\n"
    "adcxq   %r15, %rsi\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r11, %r14\n"
    "adcxq   %rbp, %rax\n"
    "negq    %rax\n"
    "movl    %eax, %ebp\n"
    "movq    %rax, %rdi\n"
    "andq    %rdx, %rdi\n"
    "subq    %rax, %r12\n"
    "sbbq    %rbp, %rsi\n"
    "sbbq    $0, %r13\n"
    "sbbq    %rdi, %r14\n"
    "movq    24(%rsp), %rax\n"
    "movq    64(%rax), %rdx\n"
    "movq    8(%rsp), %rbp\n"
    "mulxq   72(%rbp), %rdi, %r11\n"
    "movq    %r10, -112(%rsp)\n"
    "mulxq   64(%rbp), %r15, %r10\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r10, %rdi\n"
    "movq    %r8, -88(%rsp)\n"
    "mulxq   80(%rbp), %r10, %r8\n"
    "adcxq   %r11, %r10\n"
    "mulxq   88(%rbp), %r11, %rdx\n"
    "adcxq   %r8, %r11\n"
    "adcxq   %rcx, %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    72(%rax), %rdx\n"
    "movq    %r9, -56(%rsp)\n"
    "movq    %r14, -48(%rsp)\n"
    "mulxq   64(%rbp), %r9, %r14\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r9, %rdi\n"
    "movq    %rsi, -40(%rsp)\n"
    "mulxq   72(%rbp), %r9, %rsi\n"
    "adcxq   %r9, %r10\n"
    "adoxq   %r14, %r10\n"
    "mulxq   80(%rbp), %r9, %r14\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %rsi, %r11\n"
    "mulxq   88(%rbp), %rsi, %rdx\n"
    "adcxq   %rsi, %r8\n"
    "adoxq   %r14, %r8\n"
    "adcxq   %rcx, %rdx\n"
    "adoxq   %rcx, %rdx\n"
    "movq    %rdx, %rsi\n"
    "movq    80(%rax), %rdx\n"
    "mulxq   64(%rbp), %r9, %r14\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r9, %r10\n"
    "movq    %r12, -32(%rsp)\n"
    "mulxq   72(%rbp), %r9, %r12\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r14, %r11\n"
    "mulxq   80(%rbp), %r9, %r14\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r12, %r8\n"
    "mulxq   88(%rbp), %r9, %rdx\n"
    "adcxq   %r9, %rsi\n"
    "adoxq   %r14, %rsi\n"
    "adcxq   %rcx, %rdx\n"
    "adoxq   %rcx, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    88(%rax), %rdx\n"
    "mulxq   64(%rbp), %r12, %r14\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r12, %r11\n"
    "mulxq   72(%rbp), %r12, %rax\n"
    "adcxq   %r12, %r8\n"
    "adoxq   %r14, %r8\n"
    "mulxq   80(%rbp), %r12, %r14\n"
    "adcxq   %r12, %rsi\n"
    "adoxq   %rax, %rsi\n"
    "mulxq   88(%rbp), %rax, %rdx\n"
    "adcxq   %rax, %r9\n"
    "adoxq   %r14, %r9\n"
    "adcxq   %rcx, %rdx\n"
    "adoxq   %rcx, %rdx\n"
    "shlxq   %rbx, %r15, %rax\n"
    "shrxq   %rbx, %r15, %rbp\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %rbp, %r10\n"
    "movq    %rdx, %rax\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %r15, %r15, %rbp\n"
    "adcxq   %r15, %r11\n"
    "adcxq   %rcx, %rbp\n"
    "shlxq   %rbx, %rdi, %r12\n"
    "shrxq   %rbx, %rdi, %r14\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r12, %r10\n"
    "adcxq   %r14, %r11\n"
    "mulxq   %rdi, %rdi, %r12\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %rcx, %r12\n"
    "shlxq   %rbx, %r10, %rdi\n"
    "shrxq   %rbx, %r10, %r14\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   %r10, %r10, %rdi\n"
    "adcxq   %r10, %r12\n"
    "adcxq   %rcx, %rdi\n"
    "shlxq   %rbx, %r11, %r10\n"
    "shrxq   %rbx, %r11, %r14\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   %r14, %r12\n"
    "mulxq   %r11, %r11, %r10\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %rcx, %r10\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %r12, %rsi\n"
    "adcxq   %rdi, %r9\n"
    "adcxq   %r10, %rax\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %edi\n"
    "movq    %rbp, %r10\n"
    "andq    %rdx, %r10\n"
    "subq    %rbp, %r8\n"
    "sbbq    %rdi, %rsi\n"
    "sbbq    $0, %r9\n"
    "sbbq    %r10, %rax\n"
    "movq    -96(%rsp), %rdx\n"
    "mulxq   -104(%rsp), %rbp, %rdi\n"
    "mulxq   -80(%rsp), %r10, %r11\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r11, %rbp\n"
    "movq    -80(%rsp), %rdx\n"
    "mulxq   -104(%rsp), %r11, %r12\n"
    "movq    -72(%rsp), %rdx\n"
    "mulxq   -96(%rsp), %r14, %r15\n"
    "adcxq   %r14, %r11\n"
    "adoxq   %rdi, %r11\n"
    "mulxq   -80(%rsp), %rdi, %r14\n"
    "adcxq   %rdi, %r12\n"
    "adoxq   %r15, %r12\n"
    "adcxq   %rcx, %r14\n"
    "mulxq   -104(%rsp), %rdi, %r15\n"
    "adoxq   %rdi, %r14\n"
    "adoxq   %rcx, %r15\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %r10, %r10\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %r12, %r12\n"
    "adcxq   %r14, %r14\n"
    "adcxq   %r15, %r15\n"
    "movq    -96(%rsp), %rdx\n"
    "movq    %r13, -24(%rsp)\n"
    "mulxq   %rdx, %rdi, %r13\n"
    "adoxq   %r13, %r10\n"
    "movq    -80(%rsp), %rdx\n"
    "mulxq   %rdx, %r13, %rbx\n"
    "adoxq   %r13, %rbp\n"
    "adoxq   %rbx, %r11\n"
    "movq    -104(%rsp), %rdx\n"
    "mulxq   %rdx, %rbx, %r13\n"
    "adoxq   %rbx, %r12\n"
    "adoxq   %r13, %r14\n"
    "movq    -72(%rsp), %rdx\n"
    "mulxq   %rdx, %rbx, %r13\n"
    "adoxq   %rbx, %r15\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   %rcx, %r13\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %rbx\n"
    "shlxq   %rbx, %rdi, %rdx\n"
    "movq    %rax, -16(%rsp)\n"
    "shrxq   %rbx, %rdi, %rax\n"
    "xorl    %ecx, %ecx\n"
    "adcxq   %rdx, %r10\n"
    "adcxq   %rax, %rbp\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %rcx, %rax\n"
    "shlxq   %rbx, %r10, %rdi\n"
    "shrxq   %rbx, %r10, %rcx\n"
    "clc\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %rcx, %r11\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adcxq   %r10, %rax\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rcx\n"
    "shlxq   %rbx, %rbp, %rdi\n"
    "shrxq   %rbx, %rbp, %r10\n"
    "clc\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %r10, %rax\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdi\n"
    "shlxq   %rbx, %r11, %rbp\n"
    "shrxq   %rbx, %r11, %r10\n"
    "clc\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   %r11, %r11, %rbp\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %r12\n"
    "adcxq   %rcx, %r14\n"
    "adcxq   %rdi, %r15\n"
    "adcxq   %rbp, %r13\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    %rax, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rax, %r12\n"
    "sbbq    %rcx, %r14\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rbp, %r13\n"
    "movq    -96(%rsp), %rdx\n"
    "mulxq   %rsi, %rax, %rcx\n"
    "mulxq   %r8, %rbp, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rax\n"
    "mulxq   %r9, %rdi, %r11\n"
    "adcxq   %rcx, %rdi\n"
    "mulxq   -16(%rsp), %rcx, %rbx\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r10, %rbx\n"
    "movq    -80(%rsp), %rdx\n"
    "movq    %r13, -8(%rsp)\n"
    "mulxq   %r8, %r11, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %rax\n"
    "movq    %r15, (%rsp)\n"
    "mulxq   %rsi, %r11, %r15\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %r13, %rdi\n"
    "mulxq   %r9, %r11, %r13\n"
    "adcxq   %r11, %rcx\n"
    "adoxq   %r15, %rcx\n"
    "mulxq   -16(%rsp), %r11, %r15\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %r10, %r15\n"
    "movq    -104(%rsp), %rdx\n"
    "mulxq   %r8, %r11, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r11, %rdi\n"
    "movq    %r14, 8(%rsp)\n"
    "mulxq   %rsi, %r11, %r14\n"
    "adcxq   %r11, %rcx\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   %r9, %r11, %r13\n"
    "adcxq   %r11, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "mulxq   -16(%rsp), %r11, %r14\n"
    "adcxq   %r11, %r15\n"
    "adoxq   %r13, %r15\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r10, %r14\n"
    "movq    -72(%rsp), %rdx\n"
    "mulxq   %r8, %r8, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   %rsi, %rsi, %r8\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %r11, %rbx\n"
    "mulxq   %r9, %r9, %rsi\n"
    "adcxq   %r9, %r15\n"
    "adoxq   %r8, %r15\n"
    "mulxq   -16(%rsp), %r8, %r9\n"
    "adcxq   %r8, %r14\n"
    "adoxq   %rsi, %r14\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r10, %r9\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %rsi\n"
    "shlxq   %rsi, %rbp, %r8\n"
    "shrxq   %rsi, %rbp, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %r11, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r8\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %r10, %r8\n"
    "shlxq   %rsi, %rax, %rbp\n"
    "shrxq   %rsi, %rax, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r11, %rcx\n"
    "mulxq   %rax, %rax, %rbp\n"
    "adcxq   %rax, %r8\n"
    "adcxq   %r10, %rbp\n"
    "shlxq   %rsi, %rdi, %rax\n"
    "shrxq   %rsi, %rdi, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %r11, %r8\n"
    "mulxq   %rdi, %rdi, %rax\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r10, %rax\n"
    "shlxq   %rsi, %rcx, %rdi\n"
    "shrxq   %rsi, %rcx, %r11\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %r11, %rbp\n"
    "mulxq   %rcx, %rcx, %rdi\n"
    "adcxq   %rcx, %rax\n"
    "adcxq   %r10, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rbp, %r15\n"
    "adcxq   %rax, %r14\n"
    "adcxq   %rdi, %r9\n"
    "movq    %r10, %rax\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %rax\n"
    "shlxq   %rsi, %rax, %rcx\n"
    "movq    %rax, %rbp\n"
    "negq    %rbp\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %rdi\n"
    "btl     $0, %edi\n"
    "movq    %rcx, %r8\n"
    "sbbq    $0, %r8\n"
    "subq    %rcx, %rax\n"
    "subq    %rbp, %rbx\n"
    "sbbq    %r8, %r15\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rax, %r9\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    %rax, %rbp\n"
    "andq    %rdx, %rbp\n"
    "adcxq   %rax, %rbx\n"
    "movq    -128(%rsp), %rax\n"
    "movq    %rbx, 64(%rax)\n"
    "adcxq   %rcx, %r15\n"
    "movq    %r15, 72(%rax)\n"
    "adcxq   %r10, %r14\n"
    "movq    %r14, 80(%rax)\n"
    "adcxq   %rbp, %r9\n"
    "movq    %r9, 88(%rax)\n"
    "movq    %r12, %rdx\n"
    "mulxq   40(%rsp), %rcx, %rbx\n"
    "mulxq   32(%rsp), %rbp, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rcx\n"
    "mulxq   -64(%rsp), %r8, %r9\n"
    "adcxq   %rbx, %r8\n"
    "mulxq   16(%rsp), %rbx, %r11\n"
    "adcxq   %r9, %rbx\n"
    "adcxq   %r10, %r11\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   32(%rsp), %r9, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   40(%rsp), %r9, %r14\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r13, %r8\n"
    "mulxq   -64(%rsp), %r9, %r13\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %r14, %rbx\n"
    "mulxq   16(%rsp), %r9, %r14\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r13, %r11\n"
    "adcxq   %r10, %r14\n"
    "adoxq   %r10, %r14\n"
    "movq    (%rsp), %rdx\n"
    "mulxq   32(%rsp), %r9, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %r8\n"
    "mulxq   40(%rsp), %r9, %r15\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "mulxq   -64(%rsp), %r9, %r13\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r15, %r11\n"
    "mulxq   16(%rsp), %r9, %r15\n"
    "adcxq   %r9, %r14\n"
    "adoxq   %r13, %r14\n"
    "adcxq   %r10, %r15\n"
    "adoxq   %r10, %r15\n"
    "movq    -8(%rsp), %rdx\n"
    "mulxq   32(%rsp), %r9, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rbx\n"
    "mulxq   40(%rsp), %r9, %rdi\n"
    "adcxq   %r9, %r11\n"
    "adoxq   %r13, %r11\n"
    "mulxq   -64(%rsp), %r9, %r13\n"
    "adcxq   %r9, %r14\n"
    "adoxq   %rdi, %r14\n"
    "mulxq   16(%rsp), %rdi, %r9\n"
    "adcxq   %rdi, %r15\n"
    "adoxq   %r13, %r15\n"
    "adcxq   %r10, %r9\n"
    "adoxq   %r10, %r9\n"
    "shlxq   %rsi, %rbp, %rdi\n"
    "shrxq   %rsi, %rbp, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rcx\n"
    "adcxq   %r13, %r8\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rdi\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r10, %rdi\n"
    "shlxq   %rsi, %rcx, %rbp\n"
    "shrxq   %rsi, %rcx, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %r13, %rbx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %rcx, %rdi\n"
    "adcxq   %r10, %rbp\n"
    "shlxq   %rsi, %r8, %rcx\n"
    "shrxq   %rsi, %r8, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r13, %rdi\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcxq   %r8, %rbp\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %rsi, %rbx, %r8\n"
    "shrxq   %rsi, %rbx, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %rdi\n"
    "adcxq   %r13, %rbp\n"
    "mulxq   %rbx, %rbx, %r8\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r10, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %r11\n"
    "adcxq   %rbp, %r14\n"
    "adcxq   %rcx, %r15\n"
    "adcxq   %r8, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    %rcx, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rbx, %r14\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rbp, %r9\n"
    "movq    %r12, %rdx\n"
    "mulxq   -80(%rsp), %rcx, %rbx\n"
    "mulxq   -96(%rsp), %rbp, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rcx\n"
    "mulxq   -104(%rsp), %rdi, %r8\n"
    "adcxq   %rbx, %rdi\n"
    "mulxq   -72(%rsp), %rbx, %rdx\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %r8\n"
    "movq    8(%rsp), %rdx\n"
    "mulxq   -96(%rsp), %r12, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %rcx\n"
    "mulxq   -80(%rsp), %r12, %rax\n"
    "adcxq   %r12, %rdi\n"
    "adoxq   %r13, %rdi\n"
    "mulxq   -104(%rsp), %r12, %r13\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %rax, %rbx\n"
    "mulxq   -72(%rsp), %rax, %rdx\n"
    "adcxq   %rax, %r8\n"
    "adoxq   %r13, %r8\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "mulxq   -96(%rsp), %r12, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %rdi\n"
    "movq    %r9, -64(%rsp)\n"
    "mulxq   -80(%rsp), %r12, %r9\n"
    "adcxq   %r12, %rbx\n"
    "adoxq   %r13, %rbx\n"
    "mulxq   -104(%rsp), %r12, %r13\n"
    "adcxq   %r12, %r8\n"
    "adoxq   %r9, %r8\n"
    "mulxq   -72(%rsp), %r9, %rdx\n"
    "adcxq   %r9, %rax\n"
    "adoxq   %r13, %rax\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %r9\n"
    "movq    -8(%rsp), %rdx\n"
    "mulxq   -96(%rsp), %r12, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %rbx\n"
    "movq    %r15, -96(%rsp)\n"
    "mulxq   -80(%rsp), %r12, %r15\n"
    "adcxq   %r12, %r8\n"
    "adoxq   %r13, %r8\n"
    "mulxq   -104(%rsp), %r12, %r13\n"
    "adcxq   %r12, %rax\n"
    "adoxq   %r15, %rax\n"
    "mulxq   -72(%rsp), %r12, %rdx\n"
    "adcxq   %r12, %r9\n"
    "adoxq   %r13, %r9\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "shlxq   %rsi, %rbp, %r12\n"
    "shrxq   %rsi, %rbp, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %rcx\n"
    "adcxq   %r13, %rdi\n"
    "movq    %rdx, %r12\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %r13\n"
    "adcxq   %rbp, %rbx\n"
    "adcxq   %r10, %r13\n"
    "shlxq   %rsi, %rcx, %rbp\n"
    "shrxq   %rsi, %rcx, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %r15, %rbx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %rcx, %r13\n"
    "adcxq   %r10, %rbp\n"
    "shlxq   %rsi, %rdi, %rcx\n"
    "shrxq   %rsi, %rdi, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   %r15, %r13\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %rsi, %rbx, %rdi\n"
    "shrxq   %rsi, %rbx, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %r13\n"
    "adcxq   %r15, %rbp\n"
    "mulxq   %rbx, %rbx, %rdi\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %r10, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r13, %r8\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %rdi, %r12\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    %rcx, %rbp\n"
    "andq    %rdx, %rbp\n"
    "subq    %rcx, %r8\n"
    "sbbq    %rbx, %rax\n"
    "sbbq    $0, %r9\n"
    "sbbq    %rbp, %r12\n"
    "movq    -32(%rsp), %rdx\n"
    "mulxq   -24(%rsp), %rcx, %rbx\n"
    "mulxq   -40(%rsp), %rbp, %rdi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rdi, %rcx\n"
    "movq    -40(%rsp), %rdx\n"
    "mulxq   -24(%rsp), %rdi, %r13\n"
    "movq    -48(%rsp), %rdx\n"
    "mulxq   -32(%rsp), %r15, %rsi\n"
    "adcxq   %r15, %rdi\n"
    "adoxq   %rbx, %rdi\n"
    "mulxq   -40(%rsp), %rbx, %r15\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %rsi, %r13\n"
    "adcxq   %r10, %r15\n"
    "mulxq   -24(%rsp), %rbx, %rsi\n"
    "adoxq   %rbx, %r15\n"
    "adoxq   %r10, %rsi\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rbp, %rbp\n"
    "adcxq   %rcx, %rcx\n"
    "adcxq   %rdi, %rdi\n"
    "adcxq   %r13, %r13\n"
    "adcxq   %r15, %r15\n"
    "adcxq   %rsi, %rsi\n"
    "movq    -32(%rsp), %rdx\n"
    "mulxq   %rdx, %rbx, %r10\n"
    "adoxq   %r10, %rbp\n"
    "movq    -40(%rsp), %rdx\n"
    "movq    %r12, -104(%rsp)\n"
    "mulxq   %rdx, %r10, %r12\n"
    "adoxq   %r10, %rcx\n"
    "adoxq   %r12, %rdi\n"
    "movq    -24(%rsp), %rdx\n"
    "mulxq   %rdx, %r10, %r12\n"
    "adoxq   %r10, %r13\n"
    "adoxq   %r12, %r15\n"
    "movq    -48(%rsp), %rdx\n"
    "mulxq   %rdx, %r10, %r12\n"
    "adoxq   %r10, %rsi\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r12\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r12\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %r10\n"
    "shlxq   %r10, %rbx, %rdx\n"
    "movq    %r9, -80(%rsp)\n"
    "shrxq   %r10, %rbx, %r9\n"
    "clc\n"
    "adcxq   %rdx, %rbp\n"
    "adcxq   %r9, %rcx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbx, %rbx, %r9\n"
    "adcxq   %rbx, %rdi\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r9\n"
    "shlxq   %r10, %rbp, %rbx\n"
    "shrxq   %r10, %rbp, %rdx\n"
    "clc\n"
    "adcxq   %rbx, %rcx\n"
    "adcxq   %rdx, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbx\n"
    "shlxq   %r10, %rcx, %rbp\n"
    "shrxq   %r10, %rcx, %rdx\n"
    "clc\n"
    "adcxq   %rbp, %rdi\n"
    "adcxq   %rdx, %r9\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rcx, %rcx, %rbp\n"
    "adcxq   %rcx, %rbx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbp\n"
    "shlxq   %r10, %rdi, %rcx\n"
    "shrxq   %r10, %rdi, %rdx\n"
    "clc\n"
    "adcxq   %rcx, %r9\n"
    "adcxq   %rdx, %rbx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %rdi, %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rcx\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r9, %r13\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %rcx, %r12\n"
    "movq    %rdi, %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "xorl    %edi, %edi\n"
    "movq    %r8, %rbx\n"
    "adcxq   %r11, %rbx\n"
    "movq    %rax, %rbp\n"
    "adcxq   %r14, %rbp\n"
    "movq    -80(%rsp), %r9\n"
    "adcxq   -96(%rsp), %r9\n"
    "movq    -104(%rsp), %rdx\n"
    "adcxq   -64(%rsp), %rdx\n"
    "adcxq   %rdi, %rdi\n"
    "clc\n"
    "adcxq   %r11, %rbx\n"
    "adcxq   %r14, %rbp\n"
    "adcxq   -96(%rsp), %r9\n"
    "adcxq   -64(%rsp), %rdx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdi\n"
    "movq    %rax, -72(%rsp)\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+48(%rip), %rax\n"
    "subq    %rbx, %rax\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+56(%rip), %rbx\n"
    "sbbq    %rbp, %rbx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbp\n"
    "sbbq    %r9, %rbp\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+64(%rip), %r9\n"
    "sbbq    %rdx, %r9\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+72(%rip), %rdx\n"
    "sbbq    %rdi, %rdx\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rax, %r13\n"
    "adcxq   %rbx, %r15\n"
    "adcxq   %rbp, %rsi\n"
    "adcxq   %r9, %r12\n"
    "adcxq   %rdx, %rcx\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %rcx\n"
    "shlxq   %r10, %rcx, %rax\n"
    "movq    %rcx, %rbx\n"
    "negq    %rbx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %rbp\n"
    "btl     $0, %ebp\n"
    "movq    %rax, %r9\n"
    "sbbq    $0, %r9\n"
    "subq    %rax, %rcx\n"
    "subq    %rbx, %r13\n"
    "sbbq    %r9, %r15\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %rcx, %r12\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rbx\n"
    "andq    %rax, %rbx\n"
    "adcxq   %rax, %r13\n"
    "movq    -128(%rsp), %rax\n"
    "movq    %r13, (%rax)\n"
    "adcxq   %rcx, %r15\n"
    "movq    %r15, 8(%rax)\n"
    "adcxq   %rdi, %rsi\n"
    "movq    %rsi, 16(%rax)\n"
    "adcxq   %rbx, %r12\n"
    "movq    %r12, 24(%rax)\n"
    "subq    %r13, %r11\n"
    "sbbq    %r15, %r14\n"
    "movq    -96(%rsp), %rcx\n"
    "sbbq    %rsi, %rcx\n"
    "movq    -64(%rsp), %rbx\n"
    "sbbq    %r12, %rbx\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %r9d\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %r12\n"
    "andq    %rsi, %r12\n"
    "adcxq   %rsi, %r11\n"
    "adcxq   %r9, %r14\n"
    "adcxq   %rdi, %rcx\n"
    "adcxq   %r12, %rbx\n"
    "movq    %r11, %rdx\n"
    "mulxq   -40(%rsp), %rsi, %r9\n"
    "mulxq   -32(%rsp), %r11, %r12\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r12, %rsi\n"
    "mulxq   -24(%rsp), %r12, %r13\n"
    "adcxq   %r9, %r12\n"
    "mulxq   -48(%rsp), %r9, %rdx\n"
    "adcxq   %r13, %r9\n"
    "adcxq   %rdi, %rdx\n"
    "movq    %rdx, %r13\n"
    "movq    %r14, %rdx\n"
    "mulxq   -32(%rsp), %r14, %r15\n"
    "xorl    %edi, %edi\n"
    "adcxq   %r14, %rsi\n"
    "mulxq   -40(%rsp), %r14, %r10\n"
    "adcxq   %r14, %r12\n"
    "adoxq   %r15, %r12\n"
    "mulxq   -24(%rsp), %r14, %r15\n"
    "adcxq   %r14, %r9\n"
    "adoxq   %r10, %r9\n"
    "mulxq   -48(%rsp), %r10, %rdx\n"
    "adcxq   %r10, %r13\n"
    "adoxq   %r15, %r13\n"
    "adcxq   %rdi, %rdx\n"
    "adoxq   %rdi, %rdx\n"
    "movq    %rdx, %r10\n"
    "movq    %rcx, %rdx\n"
    "mulxq   -32(%rsp), %rcx, %r14\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rcx, %r12\n"
    "mulxq   -40(%rsp), %rcx, %r15\n"
    "adcxq   %rcx, %r9\n"
    "adoxq   %r14, %r9\n"
    "mulxq   -24(%rsp), %rcx, %r14\n"
    "adcxq   %rcx, %r13\n"
    "adoxq   %r15, %r13\n"
    "mulxq   -48(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %r10\n"
    "adoxq   %r14, %r10\n"
    "adcxq   %rdi, %rdx\n"
    "adoxq   %rdi, %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    %rbx, %rdx\n"
    "mulxq   -32(%rsp), %rbx, %r14\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rbx, %r9\n"
    "mulxq   -40(%rsp), %rbx, %r15\n"
    "adcxq   %rbx, %r13\n"
    "adoxq   %r14, %r13\n"
    "mulxq   -24(%rsp), %rbx, %r14\n"
    "adcxq   %rbx, %r10\n"
    "adoxq   %r15, %r10\n"
    "mulxq   -48(%rsp), %rbx, %rdx\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %r14, %rcx\n"
    "adcxq   %rdi, %rdx\n"
    "adoxq   %rdi, %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    %r8, %rdx\n"
    "mulxq   -56(%rsp), %r8, %r14\n"
    "mulxq   -88(%rsp), %r15, %rbp\n"
    "xorl    %edi, %edi\n"
    "adcxq   %rbp, %r8\n"
    "mulxq   -112(%rsp), %rbp, %rax\n"
    "adcxq   %r14, %rbp\n"
    "mulxq   -120(%rsp), %r14, %rdx\n"
    "adcxq   %rax, %r14\n"
    "adcxq   %rdi, %rdx\n"
    "movq    %rdx, %rax\n"
    "movq    -72(%rsp), %rdx\n"
    "movq    %rbx, -96(%rsp)\n"
    "xorl    %ebx, %ebx\n"
    "mulxq   -88(%rsp), %rdi, %rbx\n"
    "adcxq   %rdi, %r8\n"
    "movq    %rcx, -64(%rsp)\n"
    "mulxq   -56(%rsp), %rdi, %rcx\n"
    "adcxq   %rdi, %rbp\n"
    "adoxq   %rbx, %rbp\n"
    "mulxq   -112(%rsp), %rbx, %rdi\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %rcx, %r14\n"
    "mulxq   -120(%rsp), %rcx, %rdx\n"
    "adcxq   %rcx, %rax\n"
    "adoxq   %rdi, %rax\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "movq    %rdx, %rcx\n"
    "movq    -80(%rsp), %rdx\n"
    "xorl    %edi, %edi\n"
    "mulxq   -88(%rsp), %rbx, %rdi\n"
    "adcxq   %rbx, %rbp\n"
    "movq    %r10, -72(%rsp)\n"
    "mulxq   -56(%rsp), %rbx, %r10\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %rdi, %r14\n"
    "mulxq   -112(%rsp), %rbx, %rdi\n"
    "adcxq   %rbx, %rax\n"
    "adoxq   %r10, %rax\n"
    "mulxq   -120(%rsp), %rbx, %rdx\n"
    "adcxq   %rbx, %rcx\n"
    "adoxq   %rdi, %rcx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "movq    %rdx, %rbx\n"
    "movq    -104(%rsp), %rdx\n"
    "xorl    %r10d, %r10d\n"
    "mulxq   -88(%rsp), %rdi, %r10\n"
    "adcxq   %rdi, %r14\n"
    "movq    %r13, -88(%rsp)\n"
    "mulxq   -56(%rsp), %rdi, %r13\n"
    "adcxq   %rdi, %rax\n"
    "adoxq   %r10, %rax\n"
    "mulxq   -112(%rsp), %rdi, %r10\n"
    "adcxq   %rdi, %rcx\n"
    "adoxq   %r13, %rcx\n"
    "mulxq   -120(%rsp), %rdi, %rdx\n"
    "adcxq   %rdi, %rbx\n"
    "adoxq   %r10, %rbx\n"
    "adcxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdx\n"
    "negq    %r15\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rdi\n"
    "sbbq    %r8, %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %r8\n"
    "sbbq    %rbp, %r8\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rbp\n"
    "sbbq    %r14, %rbp\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+80(%rip), %r10\n"
    "sbbq    %rax, %r10\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+24(%rip), %rax\n"
    "sbbq    %rcx, %rax\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+16(%rip), %rcx\n"
    "sbbq    %rbx, %rcx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+32(%rip), %rbx\n"
    "sbbq    %rdx, %rbx\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %r13\n"
    "sbbq    $0, %r13\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r15, %r11\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r8, %r12\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   -88(%rsp), %r10\n"
    "adcxq   -72(%rsp), %rax\n"
    "adcxq   -64(%rsp), %rcx\n"
    "adcxq   -96(%rsp), %rbx\n"
    "adcxq   %r14, %r13\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants(%rip), %rbp\n"
    "shlxq   %rbp, %r11, %rdi\n"
    "shrxq   %rbp, %r11, %r8\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rdi, %rsi\n"
    "adcxq   %r8, %r12\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+8(%rip), %rdx\n"
    "mulxq   %r11, %r11, %rdi\n"
    "adcxq   %r11, %r9\n"
    "adcxq   %r14, %rdi\n"
    "shlxq   %rbp, %rsi, %r8\n"
    "shrxq   %rbp, %rsi, %r11\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r8, %r12\n"
    "adcxq   %r11, %r9\n"
    "mulxq   %rsi, %rsi, %r8\n"
    "adcxq   %rsi, %rdi\n"
    "adcxq   %r14, %r8\n"
    "shlxq   %rbp, %r12, %rsi\n"
    "shrxq   %rbp, %r12, %r11\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rsi, %r9\n"
    "adcxq   %r11, %rdi\n"
    "mulxq   %r12, %r12, %rsi\n"
    "adcxq   %r12, %r8\n"
    "adcxq   %r14, %rsi\n"
    "shlxq   %rbp, %r9, %r11\n"
    "shrxq   %rbp, %r9, %r12\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %r11, %rdi\n"
    "adcxq   %r12, %r8\n"
    "mulxq   %r9, %r9, %r11\n"
    "adcxq   %r9, %rsi\n"
    "adcxq   %r14, %r11\n"
    "xorl    %r14d, %r14d\n"
    "adcxq   %rdi, %r10\n"
    "adcxq   %r8, %rax\n"
    "adcxq   %rsi, %rcx\n"
    "adcxq   %r11, %rbx\n"
    "adcxq   %r14, %r13\n"
    "adoxq   .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %r13\n"
    "shlxq   %rbp, %r13, %rsi\n"
    "movq    %r13, %rdi\n"
    "negq    %rdi\n"
    "movq    .Lfs_p256_add_adx_f709d282da1d_constants+40(%rip), %r8\n"
    "btl     $0, %r8d\n"
    "movq    %rsi, %r9\n"
    "sbbq    $0, %r9\n"
    "subq    %rsi, %r13\n"
    "subq    %rdi, %r10\n"
    "sbbq    %r9, %rax\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %r13, %rbx\n"
    "sbbq    %rsi, %rsi\n"
    "movl    %esi, %edi\n"
    "andq    %rsi, %rdx\n"
    "adcxq   %rsi, %r10\n"
    "movq    -128(%rsp), %rbp\n"
    "movq    %r10, 32(%rbp)\n"
    "adcxq   %rdi, %rax\n"
    "movq    %rax, 40(%rbp)\n"
    "adcxq   %r14, %rcx\n"
    "movq    %rcx, 48(%rbp)\n"
    "adcxq   %rdx, %rbx\n"
    "movq    %rbx, 56(%rbp)\n"
    "addq    $48, %rsp\n"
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
    ".size fs_p256_add_adx_f709d282da1d, .-fs_p256_add_adx_f709d282da1d\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_add_adx_f709d282da1d,\"aG\",@progbits,fs_p256_add_adx_f709d282da1d,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_add_adx_f709d282da1d_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000001ffffffff\n"
    ".quad 0xfffffffe00000002\n"
    ".quad 0x0000000000000001\n"
    ".quad 0xfffffffffffffffc\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0xfffffffc00000004\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_add_baseline_d6a94a2413eb\n"
    ".pushsection .text.fs_p256_add_baseline_d6a94a2413eb,\"axG\",@progbits,fs_p256_add_baseline_d6a94a2413eb,comdat\n"
    ".weak fs_p256_add_baseline_d6a94a2413eb\n"
    ".hidden fs_p256_add_baseline_d6a94a2413eb\n"
    ".type fs_p256_add_baseline_d6a94a2413eb, @function\n"
    ".p2align 6\n"
    "fs_p256_add_baseline_d6a94a2413eb:\n"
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
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    72(%rsi)\n"
    "movq    %rax, %r8\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rbx, %r11\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rsi), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    88(%rsi)\n"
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
    "movq    64(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rax\n"
    "addq    %rdx, %r8\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    %rax, %r14\n"
    "movq    72(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    80(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %r13, %r11\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    88(%rsi), %rax\n"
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
    "movq    64(%rcx), %rax\n"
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
    "movq    %rdx, %r13\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %r14, %r13\n"
    "adcq    $0, %rdx\n"
    "movq    80(%rcx), %rax\n"
    "movq    %rdx, %r14\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r8, %r8\n"
    "adcq    %r9, %r9\n"
    "adcq    %r10, %r10\n"
    "adcq    %r13, %r13\n"
    "adcq    %r14, %r14\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdi, -128(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rdx, %r8\n"
    "movq    %rbp, -120(%rsp)\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    %r12, -112(%rsp)\n"
    "movq    %rax, %r12\n"
    "movq    72(%rcx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    80(%rcx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %r13\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    88(%rcx), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rbp, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r15\n"
    "movq    %r12, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %rbp, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    %r8, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rbp, %r9\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rbp, %r10\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %rbp, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %rbp, %r12\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %r12, %r13\n"
    "adcq    %r8, %r14\n"
    "adcq    %r9, %rdi\n"
    "adcq    %r10, %r15\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %r8d\n"
    "movq    $0xffffffff00000001, %r9\n"
    "andq    %rbp, %r9\n"
    "subq    %rbp, %r13\n"
    "sbbq    %r8, %r14\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %r9, %r15\n"
    "movq    32(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "movq    %rax, %rbp\n"
    "movq    32(%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    32(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    40(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    48(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r12\n"
    "movq    32(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    40(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbx, -104(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    48(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rsi), %rax\n"
    "mulq    64(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    40(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "movq    48(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, -96(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    56(%rsi), %rax\n"
    "mulq    72(%rcx)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    48(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movq    56(%rsi), %rax\n"
    "mulq    80(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movq    %r15, -88(%rsp)\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    56(%rsi), %rax\n"
    "mulq    88(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movq    %rbp, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rdi, -80(%rsp)\n"
    "movq    %rbp, %rdi\n"
    "subq    %rax, %rdi\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    %rdi, %r10\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rdi, %r9\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rdi, %r10\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rdi\n"
    "shlq    $32, %rdi\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r10, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %rax, %r10\n"
    "addq    %rdi, %rbp\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "addq    %rbp, %r12\n"
    "adcq    %r8, %rbx\n"
    "adcq    %r9, %r11\n"
    "adcq    %r10, %r15\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %edi\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbp, %r8\n"
    "subq    %rbp, %r12\n"
    "sbbq    %rdi, %rbx\n"
    "sbbq    $0, %r11\n"
    "sbbq    %r8, %r15\n"
    "movq    32(%rcx), %rax\n"
    "mulq    64(%rsi)\n"
    "movq    %rax, %rbp\n"
    "movq    32(%rcx), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    40(%rcx), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    32(%rcx), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    40(%rcx), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    48(%rcx), %rax\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    32(%rcx), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    40(%rcx), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    %r15, -72(%rsp)\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    48(%rcx), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    56(%rcx), %rax\n"
    "mulq    64(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r15\n"
    "movq    40(%rcx), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "movq    48(%rcx), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "movq    %r11, -64(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    56(%rcx), %rax\n"
    "mulq    72(%rsi)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    48(%rcx), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "movq    56(%rcx), %rax\n"
    "mulq    80(%rsi)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "movq    %rbx, -56(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    56(%rcx), %rax\n"
    "mulq    88(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rbp, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r12, -48(%rsp)\n"
    "movq    %rbp, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    %r12, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %rdi, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r12, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r12, %r9\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r12, %rbp\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rbp, %r10\n"
    "adcq    %rdi, %r15\n"
    "adcq    %r8, %r11\n"
    "adcq    %r9, %rbx\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %edi\n"
    "movq    $0xffffffff00000001, %r8\n"
    "andq    %rbp, %r8\n"
    "subq    %rbp, %r10\n"
    "sbbq    %rdi, %r15\n"
    "sbbq    $0, %r11\n"
    "sbbq    %r8, %rbx\n"
    "movq    %r13, %rax\n"
    "mulq    (%rsi)\n"
    "movq    %rax, %rbp\n"
    "movq    %r14, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    %r13, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r14, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    %r13, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r12\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "movq    %rbx, -40(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %r14, %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    %r13, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rbx\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, -32(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    %r14, %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    16(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movq    %r15, -24(%rsp)\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    24(%rsi)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movq    %rbp, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rsi, -16(%rsp)\n"
    "movq    %rbp, %rsi\n"
    "subq    %rax, %rsi\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    %rsi, %r9\n"
    "adcq    $0, %rbp\n"
    "movq    %rdi, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %rsi, %r8\n"
    "adcq    %rax, %r9\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rsi, %r9\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %rsi, %rbp\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rbp, %r12\n"
    "adcq    %rdi, %rbx\n"
    "adcq    %r8, %r11\n"
    "adcq    %r9, %r15\n"
    "sbbq    %rbp, %rbp\n"
    "movl    %ebp, %esi\n"
    "movq    $0xffffffff00000001, %rdi\n"
    "andq    %rbp, %rdi\n"
    "subq    %rbp, %r12\n"
    "sbbq    %rsi, %rbx\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rdi, %r15\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    (%rcx)\n"
    "movq    %rax, %rbp\n"
    "movq    -104(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    -96(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    %r10, -8(%rsp)\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %r10\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movq    %r14, (%rsp)\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movq    %r13, 8(%rsp)\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r13\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r13\n"
    "movq    %rbp, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    %rbp, %rcx\n"
    "subq    %rax, %rcx\n"
    "sbbq    %rdx, %rbp\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    %rcx, %r8\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %rcx, %rdi\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %rdi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %rcx, %r8\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rcx, %rbp\n"
    "adcq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "addq    %rbp, %r9\n"
    "adcq    %rsi, %r10\n"
    "adcq    %rdi, %r14\n"
    "adcq    %r8, %r13\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "subq    %r12, %r9\n"
    "sbbq    %rbx, %r10\n"
    "sbbq    %r11, %r14\n"
    "sbbq    %r15, %r13\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %rbp, %rbp\n"
    "movq    %rbp, %rsi\n"
    "andq    $-2, %rsi\n"
    "movq    $0x1ffffffff, %rdi\n"
    "andq    %rbp, %rdi\n"
    "movq    $0xfffffffe00000002, %r8\n"
    "andq    %rbp, %r8\n"
    "andq    $1, %rbp\n"
    "addq    %rsi, %r9\n"
    "adcq    %rdi, %r10\n"
    "adcq    $0, %r14\n"
    "adcq    %r8, %r13\n"
    "adcq    %rbp, %rcx\n"
    "negq    %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r9\n"
    "sbbq    %rbp, %r10\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rsi, %r13\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    -48(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -56(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    (%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    -88(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "movq    %r15, -48(%rsp)\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    (%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    8(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r15\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    -88(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r15\n"
    "movq    %r11, -56(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    (%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r11\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    -88(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "movq    %rbx, -64(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    -88(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rcx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r12, -88(%rsp)\n"
    "movq    %rcx, %r12\n"
    "subq    %rax, %r12\n"
    "sbbq    %rdx, %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    %r12, %rdi\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r12, %rsi\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %r12, %rdi\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %rdi, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r12, %rcx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "addq    %rcx, %r8\n"
    "adcq    %rbp, %r15\n"
    "adcq    %rsi, %r11\n"
    "adcq    %rdi, %rbx\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r8\n"
    "sbbq    %rbp, %r15\n"
    "sbbq    $0, %r11\n"
    "sbbq    %rsi, %rbx\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -24(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    -112(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r12\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "movq    %r13, -80(%rsp)\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    -112(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    %r14, -96(%rsp)\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -112(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r14\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "movq    %r9, -104(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    -112(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r9\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r9\n"
    "movq    %rcx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %r10, -120(%rsp)\n"
    "movq    %rcx, %r10\n"
    "subq    %rax, %r10\n"
    "sbbq    %rdx, %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    %r10, %rdi\n"
    "adcq    $0, %rcx\n"
    "movq    %rbp, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r10, %rsi\n"
    "adcq    %rax, %rdi\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbp\n"
    "movq    %rsi, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rsi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rsi, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %rsi\n"
    "addq    %r10, %rdi\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %rsi\n"
    "movq    %rdi, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rdi, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rdi, %rdx\n"
    "subq    %r10, %rdx\n"
    "sbbq    %rax, %rdi\n"
    "addq    %r10, %rcx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "addq    %rcx, %r12\n"
    "adcq    %rbp, %r13\n"
    "adcq    %rsi, %r14\n"
    "adcq    %rdi, %r9\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "subq    %r8, %r12\n"
    "sbbq    %r15, %r13\n"
    "sbbq    %r11, %r14\n"
    "sbbq    %rbx, %r9\n"
    "sbbq    $0, %rcx\n"
    "sbbq    %rbp, %rbp\n"
    "movq    %rbp, %rsi\n"
    "andq    $-2, %rsi\n"
    "movq    $0x1ffffffff, %rdi\n"
    "andq    %rbp, %rdi\n"
    "movq    $0xfffffffe00000002, %r10\n"
    "andq    %rbp, %r10\n"
    "andq    $1, %rbp\n"
    "addq    %rsi, %r12\n"
    "adcq    %rdi, %r13\n"
    "adcq    $0, %r14\n"
    "adcq    %r10, %r9\n"
    "adcq    %rbp, %rcx\n"
    "negq    %rcx\n"
    "movl    %ecx, %ebp\n"
    "movq    $0xffffffff00000001, %rsi\n"
    "andq    %rcx, %rsi\n"
    "subq    %rcx, %r12\n"
    "sbbq    %rbp, %r13\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rsi, %r9\n"
    "movq    -16(%rsp), %rcx\n"
    "movq    64(%rcx), %rax\n"
    "movq    16(%rsp), %rbp\n"
    "mulq    64(%rbp)\n"
    "movq    %rax, %rsi\n"
    "movq    64(%rcx), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    72(%rbp)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "movq    72(%rcx), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    64(%rbp)\n"
    "addq    %rax, %rdi\n"
    "adcq    %rdx, %r10\n"
    "movq    %rbx, -112(%rsp)\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    64(%rcx), %rax\n"
    "mulq    80(%rbp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "movq    %r11, -72(%rsp)\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    72(%rcx), %rax\n"
    "mulq    72(%rbp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    80(%rcx), %rax\n"
    "mulq    64(%rbp)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %r11\n"
    "movq    64(%rcx), %rax\n"
    "mulq    88(%rbp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movq    72(%rcx), %rax\n"
    "mulq    80(%rbp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "movq    %r15, -40(%rsp)\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    80(%rcx), %rax\n"
    "mulq    72(%rbp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    88(%rcx), %rax\n"
    "mulq    64(%rbp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    72(%rcx), %rax\n"
    "mulq    88(%rbp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movq    80(%rcx), %rax\n"
    "mulq    80(%rbp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movq    %r8, -32(%rsp)\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    88(%rcx), %rax\n"
    "mulq    72(%rbp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r8\n"
    "movq    80(%rcx), %rax\n"
    "mulq    88(%rbp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r8\n"
    "movq    88(%rcx), %rax\n"
    "mulq    80(%rbp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r8\n"
    "movq    %r9, -24(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    88(%rcx), %rax\n"
    "mulq    88(%rbp)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    %rsi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rsi, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %rsi, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rbp, %rsi\n"
    "addq    %rcx, %rdi\n"
    "adcq    %rbp, %r10\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rsi\n"
    "movq    %rdi, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rdi, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %rdi, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rbp, %rdi\n"
    "addq    %rcx, %r10\n"
    "adcq    %rbp, %rbx\n"
    "adcq    %rax, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    %r10, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r10, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %r10, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rbp, %r10\n"
    "addq    %rcx, %rbx\n"
    "adcq    %rbp, %rsi\n"
    "adcq    %rax, %rdi\n"
    "adcq    $0, %r10\n"
    "movq    %rbx, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rbx, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %rbx, %rax\n"
    "subq    %rcx, %rax\n"
    "sbbq    %rbp, %rbx\n"
    "addq    %rcx, %rsi\n"
    "adcq    %rbp, %rdi\n"
    "adcq    %rax, %r10\n"
    "adcq    $0, %rbx\n"
    "addq    %rsi, %r11\n"
    "adcq    %rdi, %r15\n"
    "adcq    %r10, %r8\n"
    "adcq    %rbx, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rcx, %rbp\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rbx, %r15\n"
    "sbbq    $0, %r8\n"
    "sbbq    %rbp, %r9\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    -104(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    -104(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -120(%rsp), %rax\n"
    "movq    %rdx, %rsi\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -120(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rsi\n"
    "adcq    $0, %rdx\n"
    "movq    -96(%rsp), %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %rsi, %rsi\n"
    "adcq    %rdi, %rdi\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r10d\n"
    "adcq    $0, %r10\n"
    "movq    -104(%rsp), %rax\n"
    "movq    %r14, -16(%rsp)\n"
    "movq    %rdx, %r14\n"
    "mulq    %rax\n"
    "addq    %rdx, %rcx\n"
    "movq    %r12, -8(%rsp)\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r13, (%rsp)\n"
    "movq    %rax, %r13\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %rsi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rdi\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %r12, %r14\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movq    %r13, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %r13, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r13, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %r13\n"
    "addq    %r12, %rcx\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r13\n"
    "movq    %rcx, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r12, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r12, %rbp\n"
    "adcq    %rax, %r13\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %r12\n"
    "shlq    $32, %r12\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r12, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r12, %r13\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %r13, %rsi\n"
    "adcq    %rcx, %rdi\n"
    "adcq    %rbx, %r14\n"
    "adcq    %rbp, %r10\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rcx, %rbp\n"
    "subq    %rcx, %rsi\n"
    "sbbq    %rbx, %rdi\n"
    "sbbq    $0, %r14\n"
    "sbbq    %rbp, %r10\n"
    "movq    %r11, %rax\n"
    "mulq    -104(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    %r11, %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    %r15, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    %r11, %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    %r15, %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r8, %rax\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    %r11, %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    %r15, %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    %r8, %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    %r9, %rax\n"
    "mulq    -104(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r11\n"
    "movq    %r15, %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    %r8, %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    %r9, %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r15\n"
    "movq    %r8, %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    -80(%rsp)\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r8\n"
    "movq    %rcx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %r9, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %r9, %rbp\n"
    "adcq    %rax, %r12\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %r9, %r12\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r12, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %r12, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r12, %rdx\n"
    "subq    %r9, %rdx\n"
    "sbbq    %rax, %r12\n"
    "addq    %r9, %rcx\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r12\n"
    "addq    %rcx, %r13\n"
    "adcq    %rbx, %r11\n"
    "adcq    %rbp, %r15\n"
    "adcq    %r12, %r8\n"
    "movl    $1, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %rcx, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rcx, %rbp\n"
    "negq    %rbp\n"
    "movl    $1, %r9d\n"
    "btl     $0, %r9d\n"
    "movq    %rbx, %r12\n"
    "sbbq    $0, %r12\n"
    "subq    %rbx, %rcx\n"
    "subq    %rbp, %r13\n"
    "sbbq    %r12, %r11\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rcx, %r8\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rcx, %rbp\n"
    "addq    %rcx, %r13\n"
    "movq    -128(%rsp), %rcx\n"
    "movq    %r13, 64(%rcx)\n"
    "adcq    %rbx, %r11\n"
    "movq    %r11, 72(%rcx)\n"
    "adcq    $0, %r15\n"
    "movq    %r15, 80(%rcx)\n"
    "adcq    %rbp, %r8\n"
    "movq    %r8, 88(%rcx)\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    %rsi\n"
    "movq    %rax, %rbx\n"
    "movq    -88(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rdi\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -64(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r12\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r12\n"
    "movq    -88(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -64(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r15\n"
    "movq    -56(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %r9\n"
    "movq    -48(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %r9\n"
    "movq    %rbx, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "shrq    $32, %rdx\n"
    "movq    %rbx, %rcx\n"
    "subq    %rax, %rcx\n"
    "sbbq    %rdx, %rbx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    %rcx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %rcx, %r8\n"
    "adcq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %rcx, %r11\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    %r11, %rcx\n"
    "shlq    $32, %rcx\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r11, %rdx\n"
    "subq    %rcx, %rdx\n"
    "sbbq    %rax, %r11\n"
    "addq    %rcx, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r11\n"
    "addq    %rbx, %r12\n"
    "adcq    %rbp, %r13\n"
    "adcq    %r8, %r15\n"
    "adcq    %r11, %r9\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rcx, %rbp\n"
    "subq    %rcx, %r12\n"
    "sbbq    %rbx, %r13\n"
    "sbbq    $0, %r15\n"
    "sbbq    %rbp, %r9\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    %rsi\n"
    "movq    %rax, %rcx\n"
    "movq    -104(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    %rdi\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    -120(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %rsi\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r11\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r11\n"
    "movq    -104(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "movq    %r9, -104(%rsp)\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    %rsi\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "movq    -120(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    %rdi\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rsi\n"
    "movq    -96(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    %r14\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %rdi\n"
    "movq    -80(%rsp), %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rcx, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rcx, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %rcx, %rax\n"
    "subq    %r10, %rax\n"
    "sbbq    %r14, %rcx\n"
    "addq    %r10, %rbx\n"
    "adcq    %r14, %rbp\n"
    "adcq    %rax, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rbx, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %rbx, %rax\n"
    "subq    %r10, %rax\n"
    "sbbq    %r14, %rbx\n"
    "addq    %r10, %rbp\n"
    "adcq    %r14, %r8\n"
    "adcq    %rax, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %rbp, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %rbp, %rax\n"
    "subq    %r10, %rax\n"
    "sbbq    %r14, %rbp\n"
    "addq    %r10, %r8\n"
    "adcq    %r14, %rcx\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %r10\n"
    "shlq    $32, %r10\n"
    "movq    %r8, %r14\n"
    "shrq    $32, %r14\n"
    "movq    %r8, %rax\n"
    "subq    %r10, %rax\n"
    "sbbq    %r14, %r8\n"
    "addq    %r10, %rcx\n"
    "adcq    %r14, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    $0, %r8\n"
    "addq    %rcx, %r11\n"
    "adcq    %rbx, %r9\n"
    "adcq    %rbp, %rsi\n"
    "adcq    %r8, %rdi\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rcx, %rbp\n"
    "subq    %rcx, %r11\n"
    "sbbq    %rbx, %r9\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %rbp, %rdi\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    (%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %rbx\n"
    "mulq    -16(%rsp)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    -16(%rsp)\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %r10, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    -16(%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    -24(%rsp)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rcx, %rcx\n"
    "adcq    %rbx, %rbx\n"
    "adcq    %rbp, %rbp\n"
    "adcq    %r8, %r8\n"
    "adcq    %r10, %r10\n"
    "adcq    %rdx, %rdx\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdi, -120(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    %rax\n"
    "addq    %rdx, %rcx\n"
    "movq    %rsi, -96(%rsp)\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    %r15, -88(%rsp)\n"
    "movq    %rax, %r15\n"
    "movq    (%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbp\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r10\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rdi\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r14\n"
    "movq    %r15, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %r15, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r15, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %r15\n"
    "addq    %rsi, %rcx\n"
    "adcq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r15\n"
    "movq    %rcx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rcx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rcx, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %rcx\n"
    "addq    %rsi, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rcx\n"
    "movq    %rbx, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rbx, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbx, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %rbx\n"
    "addq    %rsi, %rbp\n"
    "adcq    %rax, %r15\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %rbx\n"
    "movq    %rbp, %rsi\n"
    "shlq    $32, %rsi\n"
    "movq    %rbp, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %rax, %rbp\n"
    "addq    %rsi, %r15\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "addq    %r15, %r8\n"
    "adcq    %rcx, %r10\n"
    "adcq    %rbx, %rdi\n"
    "adcq    %rbp, %r14\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r11, %rbx\n"
    "addq    %r12, %rbx\n"
    "movq    %r9, %rbp\n"
    "adcq    %r13, %rbp\n"
    "movq    -96(%rsp), %rsi\n"
    "adcq    -88(%rsp), %rsi\n"
    "movq    -120(%rsp), %r15\n"
    "adcq    -104(%rsp), %r15\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "addq    %r12, %rbx\n"
    "adcq    %r13, %rbp\n"
    "adcq    -88(%rsp), %rsi\n"
    "adcq    -104(%rsp), %r15\n"
    "adcq    $0, %rax\n"
    "movq    $-4, %rdx\n"
    "subq    %rbx, %rdx\n"
    "movq    $0x3ffffffff, %rbx\n"
    "sbbq    %rbp, %rbx\n"
    "movl    $0, %ebp\n"
    "sbbq    %rsi, %rbp\n"
    "movq    $0xfffffffc00000004, %rsi\n"
    "sbbq    %r15, %rsi\n"
    "movl    $3, %r15d\n"
    "sbbq    %rax, %r15\n"
    "addq    %rdx, %r8\n"
    "adcq    %rbx, %r10\n"
    "adcq    %rbp, %rdi\n"
    "adcq    %rsi, %r14\n"
    "adcq    %r15, %rcx\n"
    "addq    $1, %rcx\n"
    "movq    %rcx, %rbx\n"
    "shlq    $32, %rbx\n"
    "movq    %rcx, %rbp\n"
    "negq    %rbp\n"
    "movl    $1, %esi\n"
    "btl     $0, %esi\n"
    "movq    %rbx, %r15\n"
    "sbbq    $0, %r15\n"
    "subq    %rbx, %rcx\n"
    "subq    %rbp, %r8\n"
    "sbbq    %r15, %r10\n"
    "sbbq    $0, %rdi\n"
    "sbbq    %rcx, %r14\n"
    "sbbq    %rcx, %rcx\n"
    "movl    %ecx, %ebx\n"
    "movq    $0xffffffff00000001, %rbp\n"
    "andq    %rcx, %rbp\n"
    "addq    %rcx, %r8\n"
    "movq    -128(%rsp), %rcx\n"
    "movq    %r8, (%rcx)\n"
    "adcq    %rbx, %r10\n"
    "movq    %r10, 8(%rcx)\n"
    "adcq    $0, %rdi\n"
    "movq    %rdi, 16(%rcx)\n"
    "adcq    %rbp, %r14\n"
    "movq    %r14, 24(%rcx)\n"
    "subq    %r8, %r12\n"
    "sbbq    %r10, %r13\n"
    "movq    -88(%rsp), %rbx\n"
    "sbbq    %rdi, %rbx\n"
    "movq    -104(%rsp), %rbp\n"
    "sbbq    %r14, %rbp\n"
    "sbbq    %rdi, %rdi\n"
    "movl    %edi, %r8d\n"
    "movq    $0xffffffff00000001, %r10\n"
    "andq    %rdi, %r10\n"
    "addq    %rdi, %r12\n"
    "adcq    %r8, %r13\n"
    "adcq    $0, %rbx\n"
    "adcq    %r10, %rbp\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    %r12\n"
    "movq    %rax, %rdi\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    %r13\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsp), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r12\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r14d\n"
    "adcq    $0, %r14\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "movl    $0, %r15d\n"
    "adcq    $0, %r15\n"
    "movq    (%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %r15\n"
    "movq    -8(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    (%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    %r12\n"
    "addq    %rax, %r14\n"
    "adcq    %rdx, %r15\n"
    "adcq    $0, %rsi\n"
    "movq    (%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r12\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    %r13\n"
    "addq    %rax, %r15\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r12\n"
    "movq    -16(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r12\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    %rbx\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %r13\n"
    "movq    -24(%rsp), %rax\n"
    "mulq    %rbp\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %r13\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    %r11\n"
    "movq    %rax, %rbx\n"
    "movq    -32(%rsp), %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    %r9\n"
    "addq    %rax, %rbp\n"
    "adcq    $0, %rdx\n"
    "movq    -40(%rsp), %rax\n"
    "movq    %rdx, %rcx\n"
    "mulq    %r11\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "movq    %r13, -104(%rsp)\n"
    "movl    $0, %r13d\n"
    "adcq    $0, %r13\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r13\n"
    "movq    %r12, -88(%rsp)\n"
    "movl    $0, %r12d\n"
    "adcq    $0, %r12\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r13\n"
    "adcq    $0, %r12\n"
    "movq    -32(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "movq    %rsi, -80(%rsp)\n"
    "movl    $0, %esi\n"
    "adcq    $0, %rsi\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    %r11\n"
    "addq    %rax, %r13\n"
    "adcq    %rdx, %r12\n"
    "adcq    $0, %rsi\n"
    "movq    -40(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r11\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    %r9\n"
    "addq    %rax, %r12\n"
    "adcq    %rdx, %rsi\n"
    "adcq    $0, %r11\n"
    "movq    -72(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    -96(%rsp)\n"
    "addq    %rax, %rsi\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %r9\n"
    "movq    -112(%rsp), %rax\n"
    "mulq    -120(%rsp)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %r9\n"
    "negq    %rbx\n"
    "movl    $0, %eax\n"
    "sbbq    %rbp, %rax\n"
    "movl    $0, %edx\n"
    "sbbq    %rcx, %rdx\n"
    "movl    $0, %ecx\n"
    "sbbq    %r13, %rcx\n"
    "movq    $-2, %rbp\n"
    "sbbq    %r12, %rbp\n"
    "movq    $0x1ffffffff, %r12\n"
    "sbbq    %rsi, %r12\n"
    "movl    $0, %esi\n"
    "sbbq    %r11, %rsi\n"
    "movq    $0xfffffffe00000002, %r11\n"
    "sbbq    %r9, %r11\n"
    "movl    $1, %r9d\n"
    "sbbq    $0, %r9\n"
    "addq    %rbx, %rdi\n"
    "adcq    %rax, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    %rcx, %r14\n"
    "adcq    %rbp, %r15\n"
    "adcq    -80(%rsp), %r12\n"
    "adcq    -88(%rsp), %rsi\n"
    "adcq    -104(%rsp), %r11\n"
    "adcq    $0, %r9\n"
    "movq    %rdi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %rdi, %rcx\n"
    "shrq    $32, %rcx\n"
    "movq    %rdi, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rcx, %rdi\n"
    "addq    %rax, %r8\n"
    "adcq    %rcx, %r10\n"
    "adcq    %rdx, %r14\n"
    "adcq    $0, %rdi\n"
    "movq    %r8, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r8, %rcx\n"
    "shrq    $32, %rcx\n"
    "movq    %r8, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rcx, %r8\n"
    "addq    %rax, %r10\n"
    "adcq    %rcx, %r14\n"
    "adcq    %rdx, %rdi\n"
    "adcq    $0, %r8\n"
    "movq    %r10, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r10, %rcx\n"
    "shrq    $32, %rcx\n"
    "movq    %r10, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rcx, %r10\n"
    "addq    %rax, %r14\n"
    "adcq    %rcx, %rdi\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r10\n"
    "movq    %r14, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r14, %rcx\n"
    "shrq    $32, %rcx\n"
    "movq    %r14, %rdx\n"
    "subq    %rax, %rdx\n"
    "sbbq    %rcx, %r14\n"
    "addq    %rax, %rdi\n"
    "adcq    %rcx, %r8\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r14\n"
    "addq    %rdi, %r15\n"
    "adcq    %r8, %r12\n"
    "adcq    %r10, %rsi\n"
    "adcq    %r14, %r11\n"
    "adcq    $0, %r9\n"
    "addq    $1, %r9\n"
    "movq    %r9, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r9, %rcx\n"
    "negq    %rcx\n"
    "movl    $1, %edx\n"
    "btl     $0, %edx\n"
    "movq    %rax, %rbx\n"
    "sbbq    $0, %rbx\n"
    "subq    %rax, %r9\n"
    "subq    %rcx, %r15\n"
    "sbbq    %rbx, %r12\n"
    "sbbq    $0, %rsi\n"
    "sbbq    %r9, %r11\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "andq    %rax, %rdx\n"
    "addq    %rax, %r15\n"
    "movq    -128(%rsp), %rax\n"
    "movq    %r15, 32(%rax)\n"
    "adcq    %rcx, %r12\n"
    "movq    %r12, 40(%rax)\n"
    "adcq    $0, %rsi\n"
    "movq    %rsi, 48(%rax)\n"
    "adcq    %rdx, %r11\n"
    "movq    %r11, 56(%rax)\n"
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
    ".size fs_p256_add_baseline_d6a94a2413eb, .-fs_p256_add_baseline_d6a94a2413eb\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_right_side_adx_49f5a1140616\n"
    ".pushsection .text.fs_p256_right_side_adx_49f5a1140616,\"axG\",@progbits,fs_p256_right_side_adx_49f5a1140616,comdat\n"
    ".weak fs_p256_right_side_adx_49f5a1140616\n"
    ".hidden fs_p256_right_side_adx_49f5a1140616\n"
    ".type fs_p256_right_side_adx_49f5a1140616, @function\n"
    ".p2align 6\n"
    "fs_p256_right_side_adx_49f5a1140616:\n"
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
    "mulxq   16(%rsi), %rax, %rcx\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   16(%rsi), %r9, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   8(%rsi), %rcx, %rbx\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   16(%rsi), %rcx, %rbp\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %r10, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %rbx, %rbx\n"
    "adcxq   %rbp, %rbp\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %rcx, %r12\n"
    "adoxq   %r12, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r13\n"
    "adoxq   %r12, %rax\n"
    "adoxq   %r13, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r13\n"
    "adoxq   %r12, %r11\n"
    "adoxq   %r13, %rbx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %r12, %r13\n"
    "adoxq   %r12, %rbp\n"
    "adcxq   %r10, %r13\n"
    "adoxq   %r10, %r13\n"
    "movq    .Lfs_p256_right_side_adx_49f5a1140616_constants(%rip), %r12\n"
    "shlxq   %r12, %rcx, %r14\n"
    "shrxq   %r12, %rcx, %r15\n"
    "movq    %rcx, %rdx\n"
    "subq    %r14, %rdx\n"
    "sbbq    %r15, %rcx\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %r8\n"
    "adcxq   %r15, %rax\n"
    "adcxq   %rdx, %r9\n"
    "adcxq   %r10, %rcx\n"
    "shlxq   %r12, %r8, %r14\n"
    "shrxq   %r12, %r8, %r15\n"
    "movq    %r8, %rdx\n"
    "subq    %r14, %rdx\n"
    "sbbq    %r15, %r8\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rax\n"
    "adcxq   %r15, %r9\n"
    "adcxq   %rdx, %rcx\n"
    "adcxq   %r10, %r8\n"
    "shlxq   %r12, %rax, %r14\n"
    "shrxq   %r12, %rax, %r15\n"
    "movq    %rax, %rdx\n"
    "subq    %r14, %rdx\n"
    "sbbq    %r15, %rax\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %r9\n"
    "adcxq   %r15, %rcx\n"
    "adcxq   %rdx, %r8\n"
    "adcxq   %r10, %rax\n"
    "shlxq   %r12, %r9, %r14\n"
    "shrxq   %r12, %r9, %r15\n"
    "movq    %r9, %rdx\n"
    "subq    %r14, %rdx\n"
    "sbbq    %r15, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %r15, %r8\n"
    "adcxq   %rdx, %rax\n"
    "adcxq   %r10, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %rcx, %r11\n"
    "adcxq   %r8, %rbx\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   %r9, %r13\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    .Lfs_p256_right_side_adx_49f5a1140616_constants+8(%rip), %r8\n"
    "andq    %rax, %r8\n"
    "subq    %rax, %r11\n"
    "sbbq    %rcx, %rbx\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r8, %r13\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+16(%rip), %r11\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+24(%rip), %rbx\n"
    "adcxq   %r10, %rbp\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+32(%rip), %r13\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    .Lfs_p256_right_side_adx_49f5a1140616_constants+8(%rip), %r8\n"
    "andq    %rax, %r8\n"
    "subq    %rax, %r11\n"
    "sbbq    %rcx, %rbx\n"
    "sbbq    $0, %rbp\n"
    "sbbq    %r8, %r13\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rbx, %rax, %rcx\n"
    "mulxq   %r11, %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rax\n"
    "mulxq   %rbp, %r9, %r14\n"
    "adcxq   %rcx, %r9\n"
    "mulxq   %r13, %rcx, %rdx\n"
    "adcxq   %r14, %rcx\n"
    "adcxq   %r10, %rdx\n"
    "movq    %rdx, %r14\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   %r11, %r15, %r12\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r15, %rax\n"
    "movq    %rdi, -8(%rsp)\n"
    "mulxq   %rbx, %r15, %rdi\n"
    "adcxq   %r15, %r9\n"
    "adoxq   %r12, %r9\n"
    "mulxq   %rbp, %r12, %r15\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   %rdi, %rcx\n"
    "mulxq   %r13, %rdi, %rdx\n"
    "adcxq   %rdi, %r14\n"
    "adoxq   %r15, %r14\n"
    "adcxq   %r10, %rdx\n"
    "adoxq   %r10, %rdx\n"
    "movq    %rdx, %rdi\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %r11, %r12, %r15\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r12, %r9\n"
    "mulxq   %rbx, %r12, %r10\n"
    "adcxq   %r12, %rcx\n"
    "adoxq   %r15, %rcx\n"
    "mulxq   %rbp, %r12, %r15\n"
    "adcxq   %r12, %r14\n"
    "adoxq   %r10, %r14\n"
    "mulxq   %r13, %r10, %rdx\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r15, %rdi\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+40(%rip), %rdx\n"
    "adoxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+40(%rip), %rdx\n"
    "movq    %rdx, %r10\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %r11, %r11, %r12\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r11, %rcx\n"
    "mulxq   %rbx, %rbx, %r11\n"
    "adcxq   %rbx, %r14\n"
    "adoxq   %r12, %r14\n"
    "mulxq   %rbp, %rbp, %rbx\n"
    "adcxq   %rbp, %rdi\n"
    "adoxq   %r11, %rdi\n"
    "mulxq   %r13, %r13, %rdx\n"
    "adcxq   %r13, %r10\n"
    "adoxq   %rbx, %r10\n"
    "adcxq   %r15, %rdx\n"
    "adoxq   %r15, %rdx\n"
    "movq    .Lfs_p256_right_side_adx_49f5a1140616_constants(%rip), %rbx\n"
    "shlxq   %rbx, %r8, %rbp\n"
    "shrxq   %rbx, %r8, %rsi\n"
    "movq    %r8, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    %rsi, %r8\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbp, %rax\n"
    "adcxq   %rsi, %r9\n"
    "adcxq   %r11, %rcx\n"
    "adcxq   %r15, %r8\n"
    "shlxq   %rbx, %rax, %rbp\n"
    "shrxq   %rbx, %rax, %rsi\n"
    "movq    %rax, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    %rsi, %rax\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbp, %r9\n"
    "adcxq   %rsi, %rcx\n"
    "adcxq   %r11, %r8\n"
    "adcxq   %r15, %rax\n"
    "shlxq   %rbx, %r9, %rbp\n"
    "shrxq   %rbx, %r9, %rsi\n"
    "movq    %r9, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    %rsi, %r9\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r11, %rax\n"
    "adcxq   %r15, %r9\n"
    "shlxq   %rbx, %rcx, %rbp\n"
    "shrxq   %rbx, %rcx, %rsi\n"
    "movq    %rcx, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    %rsi, %rcx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %rbp, %r8\n"
    "adcxq   %rsi, %rax\n"
    "adcxq   %r11, %r9\n"
    "adcxq   %r15, %rcx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   %r8, %r14\n"
    "adcxq   %rax, %rdi\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %rcx, %rdx\n"
    "sbbq    %rax, %rax\n"
    "movl    %eax, %ecx\n"
    "movq    .Lfs_p256_right_side_adx_49f5a1140616_constants+8(%rip), %rbx\n"
    "andq    %rax, %rbx\n"
    "subq    %rax, %r14\n"
    "sbbq    %rcx, %rdi\n"
    "sbbq    $0, %r10\n"
    "sbbq    %rbx, %rdx\n"
    "xorl    %r15d, %r15d\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+48(%rip), %r14\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+56(%rip), %rdi\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+64(%rip), %r10\n"
    "adcxq   .Lfs_p256_right_side_adx_49f5a1140616_constants+72(%rip), %rdx\n"
    "movq    %r15, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    %r14, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rdi, %rbx\n"
    "sbbq    .Lfs_p256_right_side_adx_49f5a1140616_constants+80(%rip), %rbx\n"
    "movq    %r10, %rbp\n"
    "sbbq    $0, %rbp\n"
    "movq    %rdx, %rsi\n"
    "sbbq    .Lfs_p256_right_side_adx_49f5a1140616_constants+8(%rip), %rsi\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %r14, %rcx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rcx, (%rax)\n"
    "cmovcq  %rdi, %rbx\n"
    "movq    %rbx, 8(%rax)\n"
    "cmovcq  %r10, %rbp\n"
    "movq    %rbp, 16(%rax)\n"
    "cmovcq  %rdx, %rsi\n"
    "movq    %rsi, 24(%rax)\n"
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
    ".size fs_p256_right_side_adx_49f5a1140616, .-fs_p256_right_side_adx_49f5a1140616\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_right_side_adx_49f5a1140616,\"aG\",@progbits,fs_p256_right_side_adx_49f5a1140616,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_right_side_adx_49f5a1140616_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0xfffffffffffffffc\n"
    ".quad 0x00000003ffffffff\n"
    ".quad 0xfffffffc00000004\n"
    ".quad 0x0000000000000000\n"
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
    ".ifndef fs_p256_mul_adx_ebb7dfd70d11\n"
    ".pushsection .text.fs_p256_mul_adx_ebb7dfd70d11,\"axG\",@progbits,fs_p256_mul_adx_ebb7dfd70d11,comdat\n"
    ".weak fs_p256_mul_adx_ebb7dfd70d11\n"
    ".hidden fs_p256_mul_adx_ebb7dfd70d11\n"
    ".type fs_p256_mul_adx_ebb7dfd70d11, @function\n"
    ".p2align 6\n"
    "fs_p256_mul_adx_ebb7dfd70d11:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    %rdx, %rax\n"
    "movq    (%rax), %rdx\n"
    "mulxq   8(%rsi), %rcx, %r8\n"
    "mulxq   (%rsi), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r10, %rcx\n"
    "mulxq   16(%rsi), %r10, %rbx\n"
    "adcxq   %r8, %r10\n"
    "mulxq   24(%rsi), %r8, %rdx\n"
    "adcxq   %rbx, %r8\n"
    "adcxq   %r11, %rdx\n"
    "movq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants(%rip), %rbx\n"
    "shlxq   %rbx, %r9, %rbp\n"
    "movq    %rdi, -8(%rsp)\n"
    "shrxq   %rbx, %r9, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %rcx\n"
    "adcxq   %rdi, %r10\n"
    "movq    %rdx, %rbp\n"
    "movq    %r9, %rdx\n"
    "mulxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+8(%rip), %rdi, %rdx\n"
    "adcxq   %rdi, %r8\n"
    "adcxq   %rdx, %rbp\n"
    "movq    %r11, %rdi\n"
    "adcxq   %rdi, %rdi\n"
    "movq    8(%rax), %rdx\n"
    "mulxq   (%rsi), %r9, %rbx\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   8(%rsi), %r9, %r11\n"
    "adcxq   %r9, %r10\n"
    "adoxq   %rbx, %r10\n"
    "mulxq   16(%rsi), %rbx, %r9\n"
    "adcxq   %rbx, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   24(%rsi), %rbx, %rdx\n"
    "adcxq   %rbx, %rbp\n"
    "adoxq   %r9, %rbp\n"
    "adcxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+16(%rip), %rdi\n"
    "adoxq   %rdx, %rdi\n"
    "movq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants(%rip), %rbx\n"
    "shlxq   %rbx, %rcx, %r9\n"
    "shrxq   %rbx, %rcx, %r11\n"
    "clc\n"
    "adcxq   %r9, %r10\n"
    "adcxq   %r11, %r8\n"
    "movq    %rcx, %rdx\n"
    "mulxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+8(%rip), %rcx, %rdx\n"
    "adcxq   %rcx, %rbp\n"
    "adcxq   %rdx, %rdi\n"
    "movq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants+16(%rip), %rcx\n"
    "adcxq   %rcx, %rcx\n"
    "movq    16(%rax), %rdx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   (%rsi), %r9, %r11\n"
    "adcxq   %r9, %r10\n"
    "mulxq   8(%rsi), %r9, %rbx\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r11, %r8\n"
    "mulxq   16(%rsi), %r9, %r11\n"
    "adcxq   %r9, %rbp\n"
    "adoxq   %rbx, %rbp\n"
    "mulxq   24(%rsi), %rbx, %rdx\n"
    "adcxq   %rbx, %rdi\n"
    "adoxq   %r11, %rdi\n"
    "adcxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+16(%rip), %rcx\n"
    "adoxq   %rdx, %rcx\n"
    "movq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants(%rip), %rbx\n"
    "shlxq   %rbx, %r10, %r9\n"
    "shrxq   %rbx, %r10, %r11\n"
    "clc\n"
    "adcxq   %r9, %r8\n"
    "adcxq   %r11, %rbp\n"
    "movq    %r10, %rdx\n"
    "mulxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+8(%rip), %r9, %rdx\n"
    "adcxq   %r9, %rdi\n"
    "adcxq   %rdx, %rcx\n"
    "movq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants+16(%rip), %r9\n"
    "adcxq   %r9, %r9\n"
    "movq    24(%rax), %rdx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   (%rsi), %r10, %r11\n"
    "adcxq   %r10, %r8\n"
    "mulxq   8(%rsi), %r10, %rax\n"
    "adcxq   %r10, %rbp\n"
    "adoxq   %r11, %rbp\n"
    "mulxq   16(%rsi), %r10, %r11\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %rax, %rdi\n"
    "mulxq   24(%rsi), %rax, %rdx\n"
    "adcxq   %rax, %rcx\n"
    "adoxq   %r11, %rcx\n"
    "adcxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+16(%rip), %r9\n"
    "adoxq   %rdx, %r9\n"
    "shlxq   %rbx, %r8, %rax\n"
    "shrxq   %rbx, %r8, %rsi\n"
    "xorl    %ebx, %ebx\n"
    "adcxq   %rax, %rbp\n"
    "adcxq   %rsi, %rdi\n"
    "movq    %r8, %rdx\n"
    "mulxq   .Lfs_p256_mul_adx_ebb7dfd70d11_constants+8(%rip), %rax, %rdx\n"
    "adcxq   %rax, %rcx\n"
    "adcxq   %rdx, %r9\n"
    "movq    %rbx, %rax\n"
    "adcxq   %rax, %rax\n"
    "movq    %rbp, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rdi, %rsi\n"
    "sbbq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants+24(%rip), %rsi\n"
    "movq    %rcx, %r8\n"
    "sbbq    $0, %r8\n"
    "movq    %r9, %r10\n"
    "sbbq    .Lfs_p256_mul_adx_ebb7dfd70d11_constants+8(%rip), %r10\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rbp, %rdx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rdx, (%rax)\n"
    "cmovcq  %rdi, %rsi\n"
    "movq    %rsi, 8(%rax)\n"
    "cmovcq  %rcx, %r8\n"
    "movq    %r8, 16(%rax)\n"
    "cmovcq  %r9, %r10\n"
    "movq    %r10, 24(%rax)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_mul_adx_ebb7dfd70d11, .-fs_p256_mul_adx_ebb7dfd70d11\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_mul_adx_ebb7dfd70d11,\"aG\",@progbits,fs_p256_mul_adx_ebb7dfd70d11,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_mul_adx_ebb7dfd70d11_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_mul_baseline_fb2140c935dd\n"
    ".pushsection .text.fs_p256_mul_baseline_fb2140c935dd,\"axG\",@progbits,fs_p256_mul_baseline_fb2140c935dd,comdat\n"
    ".weak fs_p256_mul_baseline_fb2140c935dd\n"
    ".hidden fs_p256_mul_baseline_fb2140c935dd\n"
    ".type fs_p256_mul_baseline_fb2140c935dd, @function\n"
    ".p2align 6\n"
    "fs_p256_mul_baseline_fb2140c935dd:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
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
    "mulq    (%rcx)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "movl    $0, %r11d\n"
    "adcq    $0, %r11\n"
    "movq    %r8, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "shrq    $32, %rdx\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r10\n"
    "adcq    $0, %r11\n"
    "movq    (%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    16(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %r9, %rax\n"
    "shlq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "shrq    $32, %rdx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    (%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "movl    $0, %ebp\n"
    "adcq    $0, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    24(%rsi), %rax\n"
    "mulq    (%rcx)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r8, %rax\n"
    "mulq    .Lfs_p256_mul_baseline_fb2140c935dd_constants(%rip)\n"
    "addq    %rax, %r11\n"
    "adcq    %rdx, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    %r10, %r8\n"
    "shlq    $32, %r8\n"
    "movq    %r10, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %r8, %r11\n"
    "adcq    %rax, %rbx\n"
    "adcq    $0, %rbp\n"
    "movq    8(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    16(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    8(%rcx)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rax\n"
    "mulq    .Lfs_p256_mul_baseline_fb2140c935dd_constants(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    %r11, %r9\n"
    "shlq    $32, %r9\n"
    "movq    %r11, %rax\n"
    "shrq    $32, %rax\n"
    "addq    %r9, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movq    24(%rsi), %rax\n"
    "mulq    16(%rcx)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    .Lfs_p256_mul_baseline_fb2140c935dd_constants(%rip)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsi), %rax\n"
    "mulq    24(%rcx)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    %r11, %rax\n"
    "mulq    .Lfs_p256_mul_baseline_fb2140c935dd_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %rbx, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbp, %rdx\n"
    "sbbq    .Lfs_p256_mul_baseline_fb2140c935dd_constants+8(%rip), %rdx\n"
    "movq    %r8, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %r9, %r10\n"
    "sbbq    .Lfs_p256_mul_baseline_fb2140c935dd_constants(%rip), %r10\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %rbx, %rcx\n"
    "movq    %rcx, (%rdi)\n"
    "cmovcq  %rbp, %rdx\n"
    "movq    %rdx, 8(%rdi)\n"
    "cmovcq  %r8, %rsi\n"
    "movq    %rsi, 16(%rdi)\n"
    "cmovcq  %r9, %r10\n"
    "movq    %r10, 24(%rdi)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_mul_baseline_fb2140c935dd, .-fs_p256_mul_baseline_fb2140c935dd\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_mul_baseline_fb2140c935dd,\"aG\",@progbits,fs_p256_mul_baseline_fb2140c935dd,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_mul_baseline_fb2140c935dd_constants:\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x00000000ffffffff\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_square_adx_b3e491cc03c1\n"
    ".pushsection .text.fs_p256_square_adx_b3e491cc03c1,\"axG\",@progbits,fs_p256_square_adx_b3e491cc03c1,comdat\n"
    ".weak fs_p256_square_adx_b3e491cc03c1\n"
    ".hidden fs_p256_square_adx_b3e491cc03c1\n"
    ".type fs_p256_square_adx_b3e491cc03c1, @function\n"
    ".p2align 6\n"
    "fs_p256_square_adx_b3e491cc03c1:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   16(%rsi), %rax, %rcx\n"
    "mulxq   8(%rsi), %r8, %r9\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r9, %rax\n"
    "movq    8(%rsi), %rdx\n"
    "mulxq   16(%rsi), %r9, %r11\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   (%rsi), %rbx, %rbp\n"
    "adcxq   %rbx, %r9\n"
    "adoxq   %rcx, %r9\n"
    "mulxq   8(%rsi), %rcx, %rbx\n"
    "adcxq   %rcx, %r11\n"
    "adoxq   %rbp, %r11\n"
    "adcxq   %r10, %rbx\n"
    "mulxq   16(%rsi), %rcx, %rbp\n"
    "adoxq   %rcx, %rbx\n"
    "adoxq   %r10, %rbp\n"
    "xorl    %r10d, %r10d\n"
    "adcxq   %r8, %r8\n"
    "adcxq   %rax, %rax\n"
    "adcxq   %r9, %r9\n"
    "adcxq   %r11, %r11\n"
    "adcxq   %rbx, %rbx\n"
    "adcxq   %rbp, %rbp\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %rdx, %rcx, %rdx\n"
    "adoxq   %rdx, %r8\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %rdi, -8(%rsp)\n"
    "mulxq   %rdx, %rdx, %rdi\n"
    "adoxq   %rdx, %rax\n"
    "adoxq   %rdi, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rdi\n"
    "adoxq   %rdx, %r11\n"
    "adoxq   %rdi, %rbx\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   %rdx, %rdx, %rdi\n"
    "adoxq   %rdx, %rbp\n"
    "adcxq   %r10, %rdi\n"
    "adoxq   %r10, %rdi\n"
    "movl    $32, %edx\n"
    "shlxq   %rdx, %rcx, %rsi\n"
    "shrxq   %rdx, %rcx, %r10\n"
    "movq    %rcx, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %r10, %rcx\n"
    "addq    %rsi, %r8\n"
    "adcq    %r10, %rax\n"
    "adcq    %rdx, %r9\n"
    "adcq    $0, %rcx\n"
    "movl    $32, %edx\n"
    "shlxq   %rdx, %r8, %rsi\n"
    "shrxq   %rdx, %r8, %r10\n"
    "movq    %r8, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %r10, %r8\n"
    "addq    %rsi, %rax\n"
    "adcq    %r10, %r9\n"
    "adcq    %rdx, %rcx\n"
    "adcq    $0, %r8\n"
    "movl    $32, %edx\n"
    "shlxq   %rdx, %rax, %rsi\n"
    "shrxq   %rdx, %rax, %r10\n"
    "movq    %rax, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %r10, %rax\n"
    "addq    %rsi, %r9\n"
    "adcq    %r10, %rcx\n"
    "adcq    %rdx, %r8\n"
    "adcq    $0, %rax\n"
    "movl    $32, %edx\n"
    "shlxq   %rdx, %r9, %rsi\n"
    "shrxq   %rdx, %r9, %r10\n"
    "movq    %r9, %rdx\n"
    "subq    %rsi, %rdx\n"
    "sbbq    %r10, %r9\n"
    "addq    %rsi, %rcx\n"
    "adcq    %r10, %r8\n"
    "adcq    %rdx, %rax\n"
    "adcq    $0, %r9\n"
    "addq    %rcx, %r11\n"
    "adcq    %r8, %rbx\n"
    "adcq    %rax, %rbp\n"
    "adcq    %r9, %rdi\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    %r11, %rcx\n"
    "subq    $-1, %rcx\n"
    "movq    %rbx, %rdx\n"
    "sbbq    .Lfs_p256_square_adx_b3e491cc03c1_constants(%rip), %rdx\n"
    "movq    %rbp, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rdi, %r8\n"
    "sbbq    .Lfs_p256_square_adx_b3e491cc03c1_constants+8(%rip), %r8\n"
    "sbbq    $0, %rax\n"
    "cmovcq  %r11, %rcx\n"
    "movq    -8(%rsp), %rax\n"
    "movq    %rcx, (%rax)\n"
    "cmovcq  %rbx, %rdx\n"
    "movq    %rdx, 8(%rax)\n"
    "cmovcq  %rbp, %rsi\n"
    "movq    %rsi, 16(%rax)\n"
    "cmovcq  %rdi, %r8\n"
    "movq    %r8, 24(%rax)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_square_adx_b3e491cc03c1, .-fs_p256_square_adx_b3e491cc03c1\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_square_adx_b3e491cc03c1,\"aG\",@progbits,fs_p256_square_adx_b3e491cc03c1,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_square_adx_b3e491cc03c1_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_square_baseline_f613663f90f7\n"
    ".pushsection .text.fs_p256_square_baseline_f613663f90f7,\"axG\",@progbits,fs_p256_square_baseline_f613663f90f7,comdat\n"
    ".weak fs_p256_square_baseline_f613663f90f7\n"
    ".hidden fs_p256_square_baseline_f613663f90f7\n"
    ".type fs_p256_square_baseline_f613663f90f7, @function\n"
    ".p2align 6\n"
    "fs_p256_square_baseline_f613663f90f7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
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
    "movq    %rdi, -16(%rsp)\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    %rcx, -8(%rsp)\n"
    "movq    %rax, %rcx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r8\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    16(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r11\n"
    "movl    $0, %edi\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rax\n"
    "mulq    %rax\n"
    "addq    %rbp, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdi, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %rcx, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %rcx, %rbp\n"
    "shrq    $32, %rbp\n"
    "movq    %rcx, %rsi\n"
    "subq    %rdx, %rsi\n"
    "sbbq    %rbp, %rcx\n"
    "addq    -8(%rsp), %rdx\n"
    "adcq    %rbp, %r8\n"
    "adcq    %rsi, %r9\n"
    "adcq    $0, %rcx\n"
    "movq    %rdx, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %rdx, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %rdx, %rdi\n"
    "subq    %rbp, %rdi\n"
    "sbbq    %rsi, %rdx\n"
    "addq    %rbp, %r8\n"
    "adcq    %rsi, %r9\n"
    "adcq    %rdi, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r8, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r8, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r8, %rdi\n"
    "subq    %rbp, %rdi\n"
    "sbbq    %rsi, %r8\n"
    "addq    %rbp, %r9\n"
    "adcq    %rsi, %rcx\n"
    "adcq    %rdi, %rdx\n"
    "adcq    $0, %r8\n"
    "movq    %r9, %rbp\n"
    "shlq    $32, %rbp\n"
    "movq    %r9, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r9, %rdi\n"
    "subq    %rbp, %rdi\n"
    "sbbq    %rsi, %r9\n"
    "addq    %rbp, %rcx\n"
    "adcq    %rsi, %rdx\n"
    "adcq    %rdi, %r8\n"
    "adcq    $0, %r9\n"
    "addq    %rcx, %r10\n"
    "adcq    %rdx, %r11\n"
    "adcq    %r8, %rax\n"
    "adcq    %r9, %rbx\n"
    "movl    $0, %ecx\n"
    "adcq    $0, %rcx\n"
    "movq    %r10, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %r11, %rbp\n"
    "sbbq    .Lfs_p256_square_baseline_f613663f90f7_constants(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rbx, %rdi\n"
    "sbbq    .Lfs_p256_square_baseline_f613663f90f7_constants+8(%rip), %rdi\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r10, %rdx\n"
    "movq    -16(%rsp), %rcx\n"
    "movq    %rdx, (%rcx)\n"
    "cmovcq  %r11, %rbp\n"
    "movq    %rbp, 8(%rcx)\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, 16(%rcx)\n"
    "cmovcq  %rbx, %rdi\n"
    "movq    %rdi, 24(%rcx)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_square_baseline_f613663f90f7, .-fs_p256_square_baseline_f613663f90f7\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_square_baseline_f613663f90f7,\"aG\",@progbits,fs_p256_square_baseline_f613663f90f7,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_square_baseline_f613663f90f7_constants:\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_neg_adx_16f8555978d5\n"
    ".pushsection .text.fs_p256_neg_adx_16f8555978d5,\"axG\",@progbits,fs_p256_neg_adx_16f8555978d5,comdat\n"
    ".weak fs_p256_neg_adx_16f8555978d5\n"
    ".hidden fs_p256_neg_adx_16f8555978d5\n"
    ".type fs_p256_neg_adx_16f8555978d5, @function\n"
    ".p2align 6\n"
    "fs_p256_neg_adx_16f8555978d5:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $0xffffffff, %eax\n"
    "subq    8(%rsi), %rax\n"
    "movl    $0, %ecx\n"
    "sbbq    16(%rsi), %rcx\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "sbbq    24(%rsi), %rdx\n"
    "movq    (%rsi), %r8\n"
    "orq     8(%rsi), %r8\n"
    "orq     16(%rsi), %r8\n"
    "orq     24(%rsi), %r8\n"
    "movq    (%rsi), %r9\n"
    "notq    %r9\n"
    "testq   %r8, %r8\n"
    "cmovzq  (%rsi), %r9\n"
    "movq    %r9, (%rdi)\n"
    "cmovzq  8(%rsi), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "cmovzq  16(%rsi), %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "cmovzq  24(%rsi), %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_neg_adx_16f8555978d5, .-fs_p256_neg_adx_16f8555978d5\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_neg_baseline_877167ad671c\n"
    ".pushsection .text.fs_p256_neg_baseline_877167ad671c,\"axG\",@progbits,fs_p256_neg_baseline_877167ad671c,comdat\n"
    ".weak fs_p256_neg_baseline_877167ad671c\n"
    ".hidden fs_p256_neg_baseline_877167ad671c\n"
    ".type fs_p256_neg_baseline_877167ad671c, @function\n"
    ".p2align 6\n"
    "fs_p256_neg_baseline_877167ad671c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movl    $0xffffffff, %eax\n"
    "subq    8(%rsi), %rax\n"
    "movl    $0, %ecx\n"
    "sbbq    16(%rsi), %rcx\n"
    "movq    $0xffffffff00000001, %rdx\n"
    "sbbq    24(%rsi), %rdx\n"
    "movq    (%rsi), %r8\n"
    "orq     8(%rsi), %r8\n"
    "orq     16(%rsi), %r8\n"
    "orq     24(%rsi), %r8\n"
    "movq    (%rsi), %r9\n"
    "notq    %r9\n"
    "testq   %r8, %r8\n"
    "cmovzq  (%rsi), %r9\n"
    "movq    %r9, (%rdi)\n"
    "cmovzq  8(%rsi), %rax\n"
    "movq    %rax, 8(%rdi)\n"
    "cmovzq  16(%rsi), %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "cmovzq  24(%rsi), %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_neg_baseline_877167ad671c, .-fs_p256_neg_baseline_877167ad671c\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_to_montgomery_adx_2a909e575e0c\n"
    ".pushsection .text.fs_p256_to_montgomery_adx_2a909e575e0c,\"axG\",@progbits,fs_p256_to_montgomery_adx_2a909e575e0c,comdat\n"
    ".weak fs_p256_to_montgomery_adx_2a909e575e0c\n"
    ".hidden fs_p256_to_montgomery_adx_2a909e575e0c\n"
    ".type fs_p256_to_montgomery_adx_2a909e575e0c, @function\n"
    ".p2align 6\n"
    "fs_p256_to_montgomery_adx_2a909e575e0c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants(%rip), %rax, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+8(%rip), %r8, %r9\n"
    "addq    %r9, %rax\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+16(%rip), %r9, %r10\n"
    "adcq    %rcx, %r9\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+24(%rip), %rcx, %rdx\n"
    "adcq    %r10, %rcx\n"
    "adcq    $0, %rdx\n"
    "movl    $32, %r10d\n"
    "shlxq   %r10, %r8, %r11\n"
    "shrxq   %r10, %r8, %rbx\n"
    "movq    %r8, %rbp\n"
    "subq    %r11, %rbp\n"
    "sbbq    %rbx, %r8\n"
    "addq    %r11, %rax\n"
    "adcq    %rbx, %r9\n"
    "adcq    %rbp, %rcx\n"
    "adcq    %rdx, %r8\n"
    "movl    $0, %ebx\n"
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rdx\n"
    "xorl    %r11d, %r11d\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+8(%rip), %rbp, %r11\n"
    "adcxq   %rbp, %rax\n"
    "movq    %rdi, -8(%rsp)\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants(%rip), %rbp, %rdi\n"
    "adcxq   %rbp, %r9\n"
    "adoxq   %r11, %r9\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+16(%rip), %rbp, %r11\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %rdi, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %r11, %r8\n"
    "adcxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+32(%rip), %rbx\n"
    "adoxq   %rdx, %rbx\n"
    "shlxq   %r10, %rax, %rbp\n"
    "shrxq   %r10, %rax, %rdi\n"
    "movq    %rax, %r11\n"
    "subq    %rbp, %r11\n"
    "sbbq    %rdi, %rax\n"
    "addq    %rbp, %r9\n"
    "adcq    %rdi, %rcx\n"
    "adcq    %r11, %r8\n"
    "adcq    %rax, %rbx\n"
    "movl    $0, %eax\n"
    "adcq    $0, %rax\n"
    "movq    16(%rsi), %rdx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+8(%rip), %rbp, %rdi\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %rbp, %r9\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants(%rip), %rbp, %r10\n"
    "adcxq   %rbp, %rcx\n"
    "adoxq   %rdi, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+16(%rip), %rbp, %rdi\n"
    "adcxq   %rbp, %r8\n"
    "adoxq   %r10, %r8\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+24(%rip), %rbp, %rdx\n"
    "adcxq   %rbp, %rbx\n"
    "adoxq   %rdi, %rbx\n"
    "adcxq   %r11, %rax\n"
    "adoxq   %rdx, %rax\n"
    "movl    $32, %ebp\n"
    "shlxq   %rbp, %r9, %rdi\n"
    "shrxq   %rbp, %r9, %r10\n"
    "movq    %r9, %rdx\n"
    "subq    %rdi, %rdx\n"
    "sbbq    %r10, %r9\n"
    "addq    %rdi, %rcx\n"
    "adcq    %r10, %r8\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %r9, %rax\n"
    "movq    %r11, %rdi\n"
    "adcq    $0, %rdi\n"
    "movq    24(%rsi), %rdx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+8(%rip), %r9, %r10\n"
    "xorl    %r11d, %r11d\n"
    "adcxq   %r9, %rcx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants(%rip), %r9, %rsi\n"
    "adcxq   %r9, %r8\n"
    "adoxq   %r10, %r8\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+16(%rip), %r9, %r10\n"
    "adcxq   %r9, %rbx\n"
    "adoxq   %rsi, %rbx\n"
    "mulxq   .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+24(%rip), %rsi, %rdx\n"
    "adcxq   %rsi, %rax\n"
    "adoxq   %r10, %rax\n"
    "adcxq   %r11, %rdi\n"
    "adoxq   %rdx, %rdi\n"
    "shlxq   %rbp, %rcx, %rdx\n"
    "shrxq   %rbp, %rcx, %rsi\n"
    "movq    %rcx, %rbp\n"
    "subq    %rdx, %rbp\n"
    "sbbq    %rsi, %rcx\n"
    "addq    %rdx, %r8\n"
    "adcq    %rsi, %rbx\n"
    "adcq    %rbp, %rax\n"
    "adcq    %rcx, %rdi\n"
    "movq    %r11, %rcx\n"
    "adcq    $0, %rcx\n"
    "movq    %r8, %rdx\n"
    "subq    $-1, %rdx\n"
    "movq    %rbx, %rbp\n"
    "sbbq    .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+40(%rip), %rbp\n"
    "movq    %rax, %rsi\n"
    "sbbq    $0, %rsi\n"
    "movq    %rdi, %r9\n"
    "sbbq    .Lfs_p256_to_montgomery_adx_2a909e575e0c_constants+48(%rip), %r9\n"
    "sbbq    $0, %rcx\n"
    "cmovcq  %r8, %rdx\n"
    "movq    -8(%rsp), %rcx\n"
    "movq    %rdx, (%rcx)\n"
    "cmovcq  %rbx, %rbp\n"
    "movq    %rbp, 8(%rcx)\n"
    "cmovcq  %rax, %rsi\n"
    "movq    %rsi, 16(%rcx)\n"
    "cmovcq  %rdi, %r9\n"
    "movq    %r9, 24(%rcx)\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_to_montgomery_adx_2a909e575e0c, .-fs_p256_to_montgomery_adx_2a909e575e0c\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_to_montgomery_adx_2a909e575e0c,\"aG\",@progbits,fs_p256_to_montgomery_adx_2a909e575e0c,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_to_montgomery_adx_2a909e575e0c_constants:\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_to_montgomery_baseline_c6e5f7838523\n"
    ".pushsection .text.fs_p256_to_montgomery_baseline_c6e5f7838523,\"axG\",@progbits,fs_p256_to_montgomery_baseline_c6e5f7838523,comdat\n"
    ".weak fs_p256_to_montgomery_baseline_c6e5f7838523\n"
    ".hidden fs_p256_to_montgomery_baseline_c6e5f7838523\n"
    ".type fs_p256_to_montgomery_baseline_c6e5f7838523, @function\n"
    ".p2align 6\n"
    "fs_p256_to_montgomery_baseline_c6e5f7838523:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "movq    (%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants(%rip)\n"
    "movq    %rax, %rcx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+8(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+16(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+24(%rip)\n"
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
    "adcq    $0, %rbx\n"
    "movq    8(%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants(%rip)\n"
    "addq    %rax, %r8\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+8(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+16(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+24(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %rbx\n"
    "movq    %r8, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %r8, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r8, %rdx\n"
    "subq    %r11, %rdx\n"
    "sbbq    %rax, %r8\n"
    "addq    %r11, %r9\n"
    "adcq    %rax, %r10\n"
    "adcq    %rdx, %rcx\n"
    "adcq    %r8, %rbx\n"
    "movl    $0, %r8d\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants(%rip)\n"
    "addq    %rax, %r9\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+8(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+16(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    16(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+24(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r8\n"
    "movq    %r9, %r11\n"
    "shlq    $32, %r11\n"
    "movq    %r9, %rax\n"
    "shrq    $32, %rax\n"
    "movq    %r9, %rdx\n"
    "subq    %r11, %rdx\n"
    "sbbq    %rax, %r9\n"
    "addq    %r11, %r10\n"
    "adcq    %rax, %rcx\n"
    "adcq    %rdx, %rbx\n"
    "adcq    %r9, %r8\n"
    "movl    $0, %r9d\n"
    "adcq    $0, %r9\n"
    "movq    24(%rsi), %rax\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants(%rip)\n"
    "addq    %rax, %r10\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+8(%rip)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+16(%rip)\n"
    "addq    %rax, %rbx\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rbx\n"
    "adcq    $0, %rdx\n"
    "movq    24(%rsi), %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+24(%rip)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %r11, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rdx, %r9\n"
    "movq    %r10, %rdx\n"
    "shlq    $32, %rdx\n"
    "movq    %r10, %rsi\n"
    "shrq    $32, %rsi\n"
    "movq    %r10, %r8\n"
    "subq    %rdx, %r8\n"
    "sbbq    %rsi, %r10\n"
    "addq    %rdx, %rcx\n"
    "adcq    %rsi, %rbx\n"
    "adcq    %r8, %rax\n"
    "adcq    %r10, %r9\n"
    "movl    $0, %edx\n"
    "adcq    $0, %rdx\n"
    "movq    %rcx, %rsi\n"
    "subq    $-1, %rsi\n"
    "movq    %rbx, %r8\n"
    "sbbq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+32(%rip), %r8\n"
    "movq    %rax, %r10\n"
    "sbbq    $0, %r10\n"
    "movq    %r9, %r11\n"
    "sbbq    .Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants+40(%rip), %r11\n"
    "sbbq    $0, %rdx\n"
    "cmovcq  %rcx, %rsi\n"
    "movq    %rsi, (%rdi)\n"
    "cmovcq  %rbx, %r8\n"
    "movq    %r8, 8(%rdi)\n"
    "cmovcq  %rax, %r10\n"
    "movq    %r10, 16(%rdi)\n"
    "cmovcq  %r9, %r11\n"
    "movq    %r11, 24(%rdi)\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_to_montgomery_baseline_c6e5f7838523, .-fs_p256_to_montgomery_baseline_c6e5f7838523\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_to_montgomery_baseline_c6e5f7838523,\"aG\",@progbits,fs_p256_to_montgomery_baseline_c6e5f7838523,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_to_montgomery_baseline_c6e5f7838523_constants:\n"
    ".quad 0x0000000000000003\n"
    ".quad 0xfffffffbffffffff\n"
    ".quad 0xfffffffffffffffe\n"
    ".quad 0x00000004fffffffd\n"
    ".quad 0x00000000ffffffff\n"
    ".quad 0xffffffff00000001\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_from_montgomery_adx_44bd46600170\n"
    ".pushsection .text.fs_p256_from_montgomery_adx_44bd46600170,\"axG\",@progbits,fs_p256_from_montgomery_adx_44bd46600170,comdat\n"
    ".weak fs_p256_from_montgomery_adx_44bd46600170\n"
    ".hidden fs_p256_from_montgomery_adx_44bd46600170\n"
    ".type fs_p256_from_montgomery_adx_44bd46600170, @function\n"
    ".p2align 6\n"
    "fs_p256_from_montgomery_adx_44bd46600170:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "movq    .Lfs_p256_from_montgomery_adx_44bd46600170_constants(%rip), %rax\n"
    "shlxq   %rax, (%rsi), %rcx\n"
    "shrxq   %rax, (%rsi), %r8\n"
    "xorl    %r9d, %r9d\n"
    "adcxq   8(%rsi), %rcx\n"
    "adcxq   16(%rsi), %r8\n"
    "movq    .Lfs_p256_from_montgomery_adx_44bd46600170_constants+8(%rip), %rdx\n"
    "mulxq   (%rsi), %r10, %r11\n"
    "adcxq   24(%rsi), %r10\n"
    "adcxq   %r9, %r11\n"
    "shlxq   %rax, %rcx, %rsi\n"
    "shrxq   %rax, %rcx, %r9\n"
    "clc\n"
    "adcxq   %rsi, %r8\n"
    "adcxq   %r9, %r10\n"
    "mulxq   %rcx, %rcx, %rsi\n"
    "adcxq   %rcx, %r11\n"
    "adcxq   .Lfs_p256_from_montgomery_adx_44bd46600170_constants+16(%rip), %rsi\n"
    "shlxq   %rax, %r8, %rcx\n"
    "shrxq   %rax, %r8, %r9\n"
    "clc\n"
    "adcxq   %rcx, %r10\n"
    "adcxq   %r9, %r11\n"
    "mulxq   %r8, %r8, %rcx\n"
    "adcxq   %r8, %rsi\n"
    "adcxq   .Lfs_p256_from_montgomery_adx_44bd46600170_constants+16(%rip), %rcx\n"
    "shlxq   %rax, %r10, %r8\n"
    "shrxq   %rax, %r10, %r9\n"
    "xorl    %eax, %eax\n"
    "adcxq   %r8, %r11\n"
    "movq    %r11, (%rdi)\n"
    "adcxq   %r9, %rsi\n"
    "movq    %rsi, 8(%rdi)\n"
    "mulxq   %r10, %r10, %rdx\n"
    "adcxq   %r10, %rcx\n"
    "movq    %rcx, 16(%rdi)\n"
    "adcxq   %rax, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_from_montgomery_adx_44bd46600170, .-fs_p256_from_montgomery_adx_44bd46600170\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_from_montgomery_adx_44bd46600170,\"aG\",@progbits,fs_p256_from_montgomery_adx_44bd46600170,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_from_montgomery_adx_44bd46600170_constants:\n"
    ".quad 0x0000000000000020\n"
    ".quad 0xffffffff00000001\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_P256_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_p256_from_montgomery_baseline_53363bb3d9d0\n"
    ".pushsection .text.fs_p256_from_montgomery_baseline_53363bb3d9d0,\"axG\",@progbits,fs_p256_from_montgomery_baseline_53363bb3d9d0,comdat\n"
    ".weak fs_p256_from_montgomery_baseline_53363bb3d9d0\n"
    ".hidden fs_p256_from_montgomery_baseline_53363bb3d9d0\n"
    ".type fs_p256_from_montgomery_baseline_53363bb3d9d0, @function\n"
    ".p2align 6\n"
    "fs_p256_from_montgomery_baseline_53363bb3d9d0:\n"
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
    "mulq    .Lfs_p256_from_montgomery_baseline_53363bb3d9d0_constants(%rip)\n"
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
    "mulq    .Lfs_p256_from_montgomery_baseline_53363bb3d9d0_constants(%rip)\n"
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
    "mulq    .Lfs_p256_from_montgomery_baseline_53363bb3d9d0_constants(%rip)\n"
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
    "mulq    .Lfs_p256_from_montgomery_baseline_53363bb3d9d0_constants(%rip)\n"
    "addq    %r8, %rax\n"
    "adcq    $0, %rdx\n"
    "addq    %rsi, %rax\n"
    "movq    %rax, 16(%rdi)\n"
    "adcq    $0, %rdx\n"
    "movq    %rdx, 24(%rdi)\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_p256_from_montgomery_baseline_53363bb3d9d0, .-fs_p256_from_montgomery_baseline_53363bb3d9d0\n"
    ".popsection\n"
    ".pushsection .rodata.fs_p256_from_montgomery_baseline_53363bb3d9d0,\"aG\",@progbits,fs_p256_from_montgomery_baseline_53363bb3d9d0,comdat\n"
    ".p2align 3\n"
    ".Lfs_p256_from_montgomery_baseline_53363bb3d9d0_constants:\n"
    ".quad 0xffffffff00000001\n"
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

FS_P256_INLINE int fs_p256_has_adx(void) {
  const int known = __atomic_load_n(&fs_p256_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? fs_p256_detect_class() >= 2 : 0;
}

#define FS_P256_RUN(kernel, ...) \
  (fs_p256_has_adx() ? fs_p256_##kernel##_adx(__VA_ARGS__) : fs_p256_##kernel##_baseline(__VA_ARGS__))
#define FS_P256_HAS_ADX fs_p256_has_adx()
#define FS_P256_HAS_AVX2 0
#define FS_P256_CHOSEN (fs_p256_has_adx() ? "adx" : "baseline")
#endif

#define fs_p256_double(...) FS_P256_RUN(double, __VA_ARGS__)
#define fs_p256_add(...) FS_P256_RUN(add, __VA_ARGS__)
#define fs_p256_right_side(...) FS_P256_RUN(right_side, __VA_ARGS__)
#define fs_p256_mul(...) FS_P256_RUN(mul, __VA_ARGS__)
#define fs_p256_square(...) FS_P256_RUN(square, __VA_ARGS__)
#define fs_p256_neg(...) FS_P256_RUN(neg, __VA_ARGS__)
#define fs_p256_to_montgomery(...) FS_P256_RUN(to_montgomery, __VA_ARGS__)
#define fs_p256_from_montgomery(...) FS_P256_RUN(from_montgomery, __VA_ARGS__)

FS_P256_LOCAL const char *fieldsmith_p256_implementation(void) {
  return FS_P256_CHOSEN;
}

/*
 * Secrets lie in variables, and wherever a compiler or a kernel has spilled them. So a public function leaves its work
 * to an FS_P256_OUT_OF_LINE function, and then clears all the stack that this may have used.
 */

/* A memset that no compiler drops. */
FS_P256_INLINE void fs_p256_wipe(void *bytes, size_t length) {
#if defined(__GNUC__) || defined(__clang__)
  memset(bytes, 0, length);
  __asm__ __volatile__("" : : "r"(bytes) : "memory");
#else
  for (size_t i = 0; i < length; i++) ((volatile uint8_t *)bytes)[i] = 0;
#endif
}

/* Clears the registers that a call may change, which a signal or the dynamic linker would copy to the stack. */
FS_P256_INLINE void fs_p256_wipe_registers(void) {
#if !defined(FS_P256_USE_PORTABLE)
#define FS_P256_CLEAR(r) "{xorl %%" #r ", %%" #r "|xor " #r ", " #r "}\n\t"
#define FS_P256_CLEAR_XMM(n) "{pxor %%xmm" #n ", %%xmm" #n "|pxor xmm" #n ", xmm" #n "}\n\t"
  __asm__ __volatile__(
      FS_P256_CLEAR(eax) FS_P256_CLEAR(ecx) FS_P256_CLEAR(edx) FS_P256_CLEAR(esi) FS_P256_CLEAR(edi)
      FS_P256_CLEAR(r8d) FS_P256_CLEAR(r9d) FS_P256_CLEAR(r10d) FS_P256_CLEAR(r11d)
      : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#if defined(__SSE2__)
  __asm__ __volatile__(
      FS_P256_CLEAR_XMM(0) FS_P256_CLEAR_XMM(1) FS_P256_CLEAR_XMM(2) FS_P256_CLEAR_XMM(3) FS_P256_CLEAR_XMM(4) FS_P256_CLEAR_XMM(5)
      FS_P256_CLEAR_XMM(6) FS_P256_CLEAR_XMM(7) FS_P256_CLEAR_XMM(8) FS_P256_CLEAR_XMM(9) FS_P256_CLEAR_XMM(10) FS_P256_CLEAR_XMM(11)
      FS_P256_CLEAR_XMM(12) FS_P256_CLEAR_XMM(13) FS_P256_CLEAR_XMM(14) FS_P256_CLEAR_XMM(15)
      : : : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12",
        "xmm13", "xmm14", "xmm15");
#endif
#endif
}

/*
 * Defines `void NAME(void)`, which clears the registers and BYTES bytes of the stack below its caller. The size is
 * hidden from the compiler, whose own memset for long arrays is slower than the library's.
 */
#define FS_P256_DEFINE_STACK_WIPE(NAME, BYTES) \
  FS_P256_OUT_OF_LINE void NAME(void) { \
    uint64_t used[(BYTES) / 8]; \
    fs_p256_wipe_registers(); \
    fs_p256_wipe(used, (size_t)fs_p256_barrier(sizeof used)); \
  }

/* More than the deepest function of a curve uses. Portable kernels have larger frames, most of all if not optimized. */
#if !defined(FS_P256_USE_PORTABLE)
FS_P256_DEFINE_STACK_WIPE(fs_p256_wipe_stack, 4096)
#elif defined(__OPTIMIZE__)
FS_P256_DEFINE_STACK_WIPE(fs_p256_wipe_stack, 12288)
#else
FS_P256_DEFINE_STACK_WIPE(fs_p256_wipe_stack, 65536)
#endif

/* The field of P-256, and points from bytes. An element is in Montgomery form, and below p. */

/* Words from and to bytes, at any address. Compilers make each of these one move. */

FS_P256_INLINE uint32_t fs_p256_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

FS_P256_INLINE uint64_t fs_p256_load64(const uint8_t *bytes) {
  return fs_p256_load32(bytes) | (uint64_t)fs_p256_load32(bytes + 4) << 32;
}

FS_P256_INLINE void fs_p256_store64(uint8_t *bytes, uint64_t word) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  memcpy(bytes, &word, 8);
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
  for (size_t i = 0; i < count; i++) words[i] = fs_p256_load64(bytes + 8 * i);
}

FS_P256_INLINE void fs_p256_store_words(uint8_t *bytes, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) fs_p256_store64(bytes + 8 * i, words[i]);
}

/* 1 unless the word is zero, without a branch. */
FS_P256_INLINE int fs_p256_is_nonzero(uint64_t word) {
  return (int)(fs_p256_barrier(word | (0 - word)) >> 63);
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
 * Numbers have limbs of 60 bits, and a signed last limb. Shifts of negative numbers are taken to be arithmetic.
 */

#define FS_P256_DIVSTEP_WORDS 4
#define FS_P256_DIVSTEP_LIMBS 5
#define FS_P256_DIVSTEP_ROUNDS 10 /* of 60 steps; 590 steps suffice */
#define FS_P256_MODULUS_INVERSE UINT64_C(0xfffffffffffffff) /* modulo 2^60 */
static const int64_t fs_p256_divstep_modulus[FS_P256_DIVSTEP_LIMBS] = {
    0xfffffffffffffff, 0xfffffffff, 0x0, 0xffff00000001000,
    0xffff};

#define FS_P256_LOW60 ((UINT64_C(1) << 60) - 1)

/* Stands before a loop of at most 20 turns, whose count is a constant. */
#if !defined(FS_P256_UNROLL)
#if defined(__clang__)
#define FS_P256_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define FS_P256_UNROLL _Pragma("GCC unroll 20")
#else
#define FS_P256_UNROLL
#endif
#endif

/* A signed sum of products. */
#if defined(FS_P256_HAS_INT128)
__extension__ typedef __int128 fs_p256_gcd_sum;
#define FS_P256_GCD_ZERO 0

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
#define FS_P256_GCD_ZERO {0, 0}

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

/* n steps take (f, g) to (u f + v g, q f + r g) / 2^n. */
typedef struct {
  int64_t u, v, q, r;
} fs_p256_gcd_transition;

/* `twice_g` is 2g, so that its parity need not wait for the halving. `term` is f, negated if zeta < 0. */
FS_P256_INLINE void fs_p256_divstep(uint64_t *zeta, uint64_t *f, uint64_t *twice_g, uint64_t *term) {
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
FS_P256_INLINE fs_p256_gcd_transition fs_p256_twenty_divsteps(uint64_t *zeta, uint64_t f, uint64_t g) {
  const uint64_t low = (1u << 20) - 1, bias = (UINT64_C(1) << 20) + (UINT64_C(1) << 41), sign = fs_p256_mask(*zeta >> 63);
  uint64_t term;
  fs_p256_gcd_transition t;
  f = (f & low) - (UINT64_C(1) << 41);
  g = 2 * ((g & low) - (UINT64_C(1) << 62));
  term = (f ^ sign) - sign;
  FS_P256_UNROLL
  for (int i = 0; i < 20; i++) fs_p256_divstep(zeta, &f, &g, &term);
  t.u = (int64_t)((f + (1u << 20)) << 22) >> 43;
  t.v = (int64_t)(f + bias) >> 42;
  t.q = (int64_t)((g + (1u << 21)) << 21) >> 43;
  t.r = (int64_t)(g + 2 * bias) >> 43;
  return t;
}

/* The three negated transitions start from minus the identity. The low bits of f and g may change sign together. */
FS_P256_INLINE fs_p256_gcd_transition fs_p256_sixty_divsteps(uint64_t *zeta, uint64_t f, uint64_t g) {
  fs_p256_gcd_transition all = {-1, 0, 0, -1};
  FS_P256_UNROLL
  for (int i = 0; i < 3; i++) {
    const fs_p256_gcd_transition t = fs_p256_twenty_divsteps(zeta, f, g), s = all;
    const uint64_t next_f = ((uint64_t)t.u * f + (uint64_t)t.v * g) >> 20;
    g = ((uint64_t)t.q * f + (uint64_t)t.r * g) >> 20;
    f = next_f;
    all.u = t.u * s.u + t.v * s.q;
    all.v = t.u * s.v + t.v * s.r;
    all.q = t.q * s.u + t.r * s.q;
    all.r = t.q * s.v + t.r * s.r;
  }
  return all;
}

/* out = (u a + v b + multiple * p) / 2^60, which must be an integer. */
FS_P256_INLINE void fs_p256_gcd_combine(
    int64_t *out, int64_t u, const int64_t *a, int64_t v, const int64_t *b, int64_t multiple) {
  fs_p256_gcd_sum sum = FS_P256_GCD_ZERO;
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
  const uint64_t low = (uint64_t)u * (uint64_t)a[0] + (uint64_t)v * (uint64_t)b[0];
  fs_p256_gcd_combine(out, u, a, v, b, added - (int64_t)((low * FS_P256_MODULUS_INVERSE + (uint64_t)added) & FS_P256_LOW60));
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
  } states[2], *now = &states[0];
  uint64_t zeta = ~UINT64_C(0);
  FS_P256_UNROLL
  for (int i = 0; i < FS_P256_DIVSTEP_LIMBS; i++) {
    const int word = 60 * i / 64, shift = 60 * i % 64;
    uint64_t bits = word < FS_P256_DIVSTEP_WORDS ? x[word] >> shift : 0;
    if (shift > 4 && word + 1 < FS_P256_DIVSTEP_WORDS) bits |= x[word + 1] << (64 - shift);
    now->f[i] = fs_p256_divstep_modulus[i];
    now->g[i] = (int64_t)(bits & FS_P256_LOW60);
    now->d[i] = 0;
    now->e[i] = i == 0;
  }
  for (int round = 1; round <= FS_P256_DIVSTEP_ROUNDS; round++) {
    const fs_p256_gcd_transition t = fs_p256_sixty_divsteps(&zeta, (uint64_t)now->f[0], (uint64_t)now->g[0]);
    fs_p256_gcd_combine_modulo(states[round & 1].d, t.u, now->d, t.v, now->e);
    fs_p256_gcd_combine_modulo(states[round & 1].e, t.q, now->d, t.r, now->e);
    fs_p256_gcd_combine(states[round & 1].f, t.u, now->f, t.v, now->g, 0);
    fs_p256_gcd_combine(states[round & 1].g, t.q, now->f, t.r, now->g, 0);
    now = &states[round & 1];
  }
  fs_p256_gcd_lift(now->d, fs_p256_gcd_sign_mask(now->f));
  fs_p256_gcd_lift(now->d, 0);
  FS_P256_UNROLL
  for (int i = 0; i < FS_P256_DIVSTEP_WORDS; i++) {
    const int limb = 64 * i / 60, shift = 64 * i % 60;
    x[i] = (uint64_t)now->d[limb] >> shift;
    if (limb + 1 < FS_P256_DIVSTEP_LIMBS) x[i] |= (uint64_t)now->d[limb + 1] << (60 - shift);
  }
}

static const uint64_t fs_p256_prime[4] = {
  0xffffffffffffffff, 0x00000000ffffffff, 0x0000000000000000, 0xffffffff00000001,
};
static const uint64_t fs_p256_order[4] = {
  0xf3b9cac2fc632551, 0xbce6faada7179e84, 0xffffffffffffffff, 0xffffffff00000000,
};
static const uint64_t fs_p256_one[4] = {
  0x0000000000000001, 0xffffffff00000000, 0xffffffffffffffff, 0x00000000fffffffe,
};
static const uint64_t fs_p256_base[8] = {
  0x79e730d418a9143c, 0x75ba95fc5fedb601, 0x79fb732b77622510, 0x18905f76a53755c6,
  0xddf25357ce95560a, 0x8b4ab8e4ba19e45c, 0xd2e88688dd21f325, 0x8571ff1825885d85,
};

typedef uint64_t fs_p256_fe[4];

FS_P256_INLINE void fs_p256_copy(fs_p256_fe out, const fs_p256_fe a) {
  memcpy(out, a, sizeof(fs_p256_fe));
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
  return memcmp(t, expected, sizeof t) == 0;
}

/*
 * Multiples of a point of P-256, in constant time. A point is X, Y and Z, with x = X/Z^2 and y = Y/Z^3.
 *
 * The scalar is made odd and written in signed, odd digits of five bits. No digit is zero, and for a scalar from 1 to
 * n - 1 no addition meets equal points, opposite points or infinity: coq/Formula/OddDigitsProof.v proves that of the
 * multipliers. The table's additions, of 2P to P, 3P and so on up to 29P, meet none because n is a large prime.
 */

/* Takes an entry at a secret index from a table, by reading all of them. */

/* Stands before a loop of at most 20 turns, whose count is a constant. */
#if !defined(FS_P256_UNROLL)
#if defined(__clang__)
#define FS_P256_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define FS_P256_UNROLL _Pragma("GCC unroll 20")
#else
#define FS_P256_UNROLL
#endif
#endif

enum { FS_P256_ENTRY_WORDS = 12 };

#if (defined(__GNUC__) || defined(__clang__)) && (defined(__SSE2__) || defined(__aarch64__))
typedef uint64_t fs_p256_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t fs_p256_chunk;
#endif

/* out = table[index], or zeros if the index is from `entries` to 2^63. The table must be aligned to 16 bytes. */
FS_P256_INLINE void fs_p256_look_up(uint64_t out[FS_P256_ENTRY_WORDS], const uint64_t *table, int entries, uint64_t index) {
  enum { CHUNKS = 8 * FS_P256_ENTRY_WORDS / sizeof(fs_p256_chunk) };
  const fs_p256_chunk *chunks = (const fs_p256_chunk *)(const void *)table;
  const fs_p256_chunk zero = {0};
  fs_p256_chunk kept[CHUNKS], countdown = zero + fs_p256_barrier(index), passed = zero;
  FS_P256_UNROLL
  for (int j = 0; j < CHUNKS; j++) kept[j] = zero;
  for (int i = 0; i < entries; i++, chunks += CHUNKS) {
    /* The countdown turns negative at the wanted entry. */
    const fs_p256_chunk reached = (countdown -= 1) >> 63, mask = passed - reached;
    passed = reached;
    FS_P256_UNROLL
    for (int j = 0; j < CHUNKS; j++) kept[j] |= chunks[j] & mask;
  }
  memcpy(out, kept, sizeof kept);
}

enum { FS_P256_X = 0, FS_P256_Y = 4, FS_P256_Z = 8, FS_P256_POINT_WORDS = 12, FS_P256_DIGITS = 51, FS_P256_ODD_MULTIPLES = 16 };

/* Negates y if the mask is all ones. */
FS_P256_INLINE void fs_p256_negate_if(fs_p256_fe y, uint64_t mask) {
  fs_p256_fe negative;
  fs_p256_neg(negative, y);
  for (int i = 0; i < 4; i++) y[i] ^= (y[i] ^ negative[i]) & mask;
}

/* out = scalar * (x, y). */
FS_P256_LOCAL void fs_p256_multiply(uint64_t out[FS_P256_POINT_WORDS], const uint64_t scalar[4], const fs_p256_fe x, const fs_p256_fe y) {
  FS_P256_ALIGNED uint64_t table[FS_P256_ODD_MULTIPLES * FS_P256_POINT_WORDS];
  uint64_t k[5], entry[FS_P256_POINT_WORDS];

  /* If k is even, n - k is odd, and k P = (n - k) (-P). */
  const uint64_t even = fs_p256_mask(~scalar[0] & 1);
  uint64_t carry = even & 1;
  for (int i = 0; i < 4; i++) k[i] = fs_p256_adc(&carry, carry, scalar[i] ^ even, fs_p256_order[i] & even);
  k[4] = 0;
  fs_p256_copy(table + FS_P256_X, x);
  fs_p256_copy(table + FS_P256_Y, y);
  fs_p256_copy(table + FS_P256_Z, fs_p256_one);
  fs_p256_negate_if(table + FS_P256_Y, even);

  fs_p256_double(entry, table);
  for (int i = 1; i < FS_P256_ODD_MULTIPLES; i++) {
    fs_p256_add(table + i * FS_P256_POINT_WORDS, table + (i - 1) * FS_P256_POINT_WORDS, entry);
  }

  memcpy(out, table, sizeof entry);
  for (int bit = 5 * (FS_P256_DIGITS - 1); bit >= 0; bit -= 5) {
    /* The digit is six bits with the lowest one set, less 32. */
    const uint64_t window = k[bit / 64] >> bit % 64 | k[bit / 64 + 1] << 1 << (63 - bit % 64);
    const uint64_t negative = fs_p256_mask(~window >> 5 & 1);
    fs_p256_look_up(entry, table, FS_P256_ODD_MULTIPLES, (window ^ negative) >> 1 & 15);
    fs_p256_negate_if(entry + FS_P256_Y, negative);
    for (int i = 0; i < 5; i++) fs_p256_double(out, out);
    fs_p256_add(out, out, entry);
  }
}

/* Writes the first `count` coordinates of scalar * point. A scalar out of range gives zeros, in the same time. */
FS_P256_OUT_OF_LINE int fs_p256_write_multiple(uint8_t *out, size_t count, const uint8_t scalar[32], const fs_p256_fe x,
                                     const fs_p256_fe y) {
  uint64_t k[4], product[FS_P256_POINT_WORDS];
  fs_p256_fe reciprocal, scale;
  fs_p256_load_number(k, scalar);
  const uint64_t valid = fs_p256_is_below(k, fs_p256_order) & (uint64_t)fs_p256_is_nonzero(k[0] | k[1] | k[2] | k[3]);
  fs_p256_multiply(product, k, x, y);
  fs_p256_invert(reciprocal, product + FS_P256_Z);
  fs_p256_copy(scale, reciprocal);
  for (size_t i = 0; i < count; i++) {
    /* x = X / Z^2 and y = Y / Z^3. */
    fs_p256_mul(scale, scale, reciprocal);
    fs_p256_mul(product + 4 * i, product + 4 * i, scale);
    fs_p256_store_element(out + 32 * i, product + 4 * i, fs_p256_mask(valid));
  }
  return (int)valid;
}

FS_P256_LOCAL int fieldsmith_p256_public_key(uint8_t out[65], const uint8_t scalar[32]) {
  const int valid = fs_p256_write_multiple(out + 1, 2, scalar, fs_p256_base, fs_p256_base + 4);
  out[0] = (uint8_t)(4 * valid);
  fs_p256_wipe_stack();
  return valid;
}

FS_P256_LOCAL int fieldsmith_p256_is_valid_point(const uint8_t *point, size_t length) {
  fs_p256_fe x, y;
  return fs_p256_decode_point(x, y, point, length);
}

FS_P256_LOCAL int fieldsmith_p256_ecdh(uint8_t out[32], const uint8_t scalar[32], const uint8_t *point, size_t length) {
  fs_p256_fe x, y;
  if (!fs_p256_decode_point(x, y, point, length)) {
    memset(out, 0, 32);
    return 0;
  }
  const int valid = fs_p256_write_multiple(out, 1, scalar, x, y);
  fs_p256_wipe_stack();
  return valid;
}

#elif FS_P256_INCLUDED != 0xa5fd782a8b8d
#error "another version of fieldsmith/p256.h is already included"
#endif
