/*
 * Poly1305 (RFC 8439): a one-time authenticator, in constant time.
 *
 * Written by Fieldsmith 0.7.0 from primitives/poly1305. Do not edit: `fieldsmith retune` makes it.
 *
 * No function uses the heap, or needs initialisation, and threads may call them all at once.
 *
 * On x86-64 under gcc, clang or clang-cl (Linux, the BSDs, macOS, Windows), the first call asks CPUID and picks the
 * best assembly that can run. So it does under MSVC, if the header came with a file *_msvc.asm: link that, and
 * define FS_POLY1305_FORCE_AVX2, FIELDSMITH_EXTERNAL_ASSEMBLY. Everywhere else the portable C is used. To force one,
 * define FS_POLY1305_FORCE_ADX, FS_POLY1305_FORCE_BASELINE or FS_POLY1305_FORCE_PORTABLE, or for every header
 * FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen5. CPUID picks it there, and the general code elsewhere. To keep one
 * code only, define FS_POLY1305_PIN_ZEN5 and so on, or FS_POLY1305_PIN_GENERAL; or for every header, FIELDSMITH_PIN_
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
 * fs_poly1305_poly_block
 *   Promises: out = g * r + (low[0] + high[0]*2^64 + pad[0]*2^128) (mod p)
 *   p = 2^130 - 5
 *   out: output uint64_t[3], [0..1] at most 2^64 - 1, [2] at most 4
 *   g: input uint64_t[3], [0..1] at most 2^64 - 1, [2] at most 7
 *   r: input uint64_t[2], [0] at most 2^60 - 1, [1] at most 2^58 - 1
 *   low, high: input uint64_t
 *   pad: input uint64_t, at most 1
 *   The value of x = out, g is x[0] + x[1]*2^64 + x[2]*2^128
 *   The value of x = r is x[0] + x[1]*2^66
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_poly1305_poly_four
 *   Promises: new g = (((g * r + (blocks[0] + blocks[1]*2^64) + 2^128) * r + (blocks[2] + blocks[3]*2^64) + 2^128) *
 *     r + (blocks[4] + blocks[5]*2^64) + 2^128) * r + (low[0] + high[0]*2^64 + pad[0]*2^128) (mod p); new g[2] < 5
 *   p = 2^130 - 5
 *   g: input and output uint64_t[3], [0..1] at most 2^64 - 1, [2] at most 7
 *   r: input uint64_t[2], [0] at most 2^60 - 1, [1] at most 2^58 - 1
 *   blocks: input uint64_t[6]
 *   low, high: input uint64_t
 *   pad: input uint64_t, at most 1
 *   The value of x = g is x[0] + x[1]*2^64 + x[2]*2^128
 *   The value of x = r is x[0] + x[1]*2^66
 *   No output overlaps another argument
 *
 * fs_poly1305_poly_tag
 *   Promises:
 *     if h < 2^130 - 5, then tag = h + s (mod 2^128)
 *     if 2^130 - 5 <= h, then tag = h - (2^130 - 5) + s (mod 2^128)
 *   tag: output uint64_t[2]
 *   h: input uint64_t[3], [0..1] at most 2^64 - 1, [2] at most 4
 *   s: input uint64_t[2]
 *   The value of x = tag is x[0] + x[1]*2^64
 *   The value of x = h is x[0] + x[1]*2^64 + x[2]*2^128
 *   The value of x = s is x[0] + x[1]*2^64
 *   An output may start at the address of an input; otherwise no output overlaps an argument
 *
 * fs_poly1305_poly_table
 *   In full: table_contract in the Coq module Poly1305Contracts
 *   From r^0 to r^4, the multipliers for r^8, r^4 and r^3 down to r^0, in four lanes of 26-bit limbs
 *
 * fs_poly1305_poly_loop
 *   In full: poly1305_loop in the Coq module Poly1305Contracts
 *   With the table of r, for each of 8 * count blocks n: g = g * r + n + 2^128 (mod 2^130 - 5)
 */

#if !defined(FS_POLY1305_INCLUDED)
#define FS_POLY1305_INCLUDED 0xad1855720ea5

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) || defined(__clang__)
#define FS_POLY1305_LOCAL static __inline__ __attribute__((unused))
#else
#define FS_POLY1305_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define FS_POLY1305_INLINE FS_POLY1305_LOCAL __attribute__((always_inline))
#else
#define FS_POLY1305_INLINE FS_POLY1305_LOCAL
#endif
#if defined(__GNUC__) || defined(__clang__)
#define FS_POLY1305_CHECKED __attribute__((warn_unused_result))
#define FS_POLY1305_OUT_OF_LINE static __attribute__((noinline, unused))
#elif defined(_MSC_VER)
#define FS_POLY1305_CHECKED
#define FS_POLY1305_OUT_OF_LINE static __declspec(noinline)
#else
#define FS_POLY1305_CHECKED
#define FS_POLY1305_OUT_OF_LINE static
#endif

#define FIELDSMITH_POLY1305_KEY_BYTES 32
#define FIELDSMITH_POLY1305_TAG_BYTES 16

/* The tag of a message. A key may authenticate one message only. A pointer to no bytes may be null. */
FS_POLY1305_LOCAL void fieldsmith_poly1305(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]);

/* Returns 1 if the tag is that of the message, and 0 if not, in the same time. */
FS_POLY1305_LOCAL FS_POLY1305_CHECKED int fieldsmith_poly1305_verify(const uint8_t tag[16], const uint8_t *message, size_t length,
                                                   const uint8_t key[32]);

/*
 * The same for a message that comes in pieces. The members are private. A context may be copied, but tags from two
 * copies are two uses of its key. Giving update or final a context that is finished, or was never started, stops the
 * program with a trap.
 */
typedef struct {
  uint64_t words[10];
} fieldsmith_poly1305_context;

FS_POLY1305_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]);

FS_POLY1305_LOCAL void fieldsmith_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length);

/* Writes the tag and wipes the context. */
FS_POLY1305_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]);

/* The code in use: "avx2", "adx", "baseline" or "portable". */
FS_POLY1305_LOCAL const char *fieldsmith_poly1305_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(_MSC_VER) && !defined(__clang__) && defined(_M_X64) && !defined(_M_ARM64EC) && \
    (defined(FIELDSMITH_EXTERNAL_ASSEMBLY) || defined(FS_POLY1305_EXTERNAL_ASSEMBLY))
#undef FS_POLY1305_EXTERNAL_ASSEMBLY
#define FS_POLY1305_MSVC_FILE
#endif

#if defined(FS_POLY1305_FORCE_AVX2) + defined(FS_POLY1305_FORCE_ADX) \
    + defined(FS_POLY1305_FORCE_BASELINE) + defined(FS_POLY1305_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FS_POLY1305_FORCE_AVX2)
#define FS_POLY1305_USE_AVX2
#elif defined(FS_POLY1305_FORCE_ADX)
#define FS_POLY1305_USE_ADX
#elif defined(FS_POLY1305_FORCE_BASELINE)
#define FS_POLY1305_USE_BASELINE
#elif defined(FS_POLY1305_FORCE_PORTABLE)
#define FS_POLY1305_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define FS_POLY1305_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define FS_POLY1305_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define FS_POLY1305_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define FS_POLY1305_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define FS_POLY1305_USE_PORTABLE
#endif
#endif

#if defined(_WIN64) && !defined(FS_POLY1305_EXTERNAL_ASSEMBLY)
#define FS_POLY1305_ENTRIES
#endif
#if !defined(FS_POLY1305_MSVC_FILE) && \
    (!defined(__x86_64__) || defined(__ILP32__) || defined(__arm64ec__) || !(defined(__GNUC__) || defined(__clang__)) || \
     !(defined(__ELF__) || defined(__APPLE__) || defined(FS_POLY1305_ENTRIES) || defined(FS_POLY1305_EXTERNAL_ASSEMBLY)))
#if defined(FS_POLY1305_USE_AVX2) || defined(FS_POLY1305_USE_ADX) || defined(FS_POLY1305_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define FS_POLY1305_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
FS_POLY1305_INLINE uint64_t fs_poly1305_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
FS_POLY1305_INLINE uint64_t fs_poly1305_mask(uint64_t bit) {
  return fs_poly1305_barrier(0 - bit);
}

/* 1 unless the word is zero. */
FS_POLY1305_INLINE uint8_t fs_poly1305_is_nonzero(uint64_t word) {
  return (uint8_t)(fs_poly1305_barrier(word | fs_poly1305_barrier(0 - word)) >> 63);
}

/* gcc would work out an operand in the middle of a chain of carries, and have to save the flag. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__x86_64__) || defined(__i386__))
#define FS_POLY1305_EARLY(word) fs_poly1305_barrier(word)
#else
#define FS_POLY1305_EARLY(word) (word)
#endif

/* gcc would gather results from registers into a vector, which delays whatever reads them next. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2__)
#define FS_POLY1305_ALONE(element) (*(volatile __typeof__(element) *)&(element))
#else
#define FS_POLY1305_ALONE(element) element
#endif

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__))
typedef uint64_t fs_poly1305_unaligned __attribute__((may_alias, aligned(1)));
FS_POLY1305_INLINE uint64_t fs_poly1305_load_bytes(const uint8_t *at, int big_endian) {
  return big_endian ? __builtin_bswap64(*(const fs_poly1305_unaligned *)at) : *(const fs_poly1305_unaligned *)at;
}
FS_POLY1305_INLINE void fs_poly1305_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  *(fs_poly1305_unaligned *)at = big_endian ? __builtin_bswap64(x) : x;
}
#else
FS_POLY1305_INLINE uint64_t fs_poly1305_load_bytes(const uint8_t *at, int big_endian) {
  uint64_t x = 0;
  for (int i = 0; i <= 7; i++) x = x << 8 | at[big_endian ? i : 7 - i];
  return x;
}
FS_POLY1305_INLINE void fs_poly1305_store_bytes(uint8_t *at, int big_endian, uint64_t x) {
  for (int i = 0; i <= 7; i++, x >>= 8) at[big_endian ? 7 - i : i] = (uint8_t)x;
}
#endif

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define FS_POLY1305_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define FS_POLY1305_HAS_INT128
__extension__ typedef unsigned __int128 fs_poly1305_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define FS_POLY1305_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define FS_POLY1305_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
FS_POLY1305_INLINE uint64_t fs_poly1305_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(FS_POLY1305_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(FS_POLY1305_HAS_INT128)
  const fs_poly1305_double_word sum = (fs_poly1305_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = fs_poly1305_barrier(a + b + carry);
  *carry_out = fs_poly1305_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
FS_POLY1305_INLINE uint64_t fs_poly1305_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(FS_POLY1305_SBB)
  unsigned long long difference;
  *borrow_out = FS_POLY1305_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = fs_poly1305_barrier(a - b - borrow);
  *borrow_out = fs_poly1305_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(FS_POLY1305_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define FS_POLY1305_APART(word) fs_poly1305_barrier(word)
#else
#define FS_POLY1305_APART(word) (word)
#endif

#if defined(FS_POLY1305_NO_MULTIPLIER)
FS_POLY1305_LOCAL uint64_t fs_poly1305_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & fs_poly1305_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
FS_POLY1305_LOCAL uint64_t fs_poly1305_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)fs_poly1305_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
FS_POLY1305_INLINE uint64_t fs_poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)fs_poly1305_barrier(a) * (uint32_t)fs_poly1305_barrier(b);
}
#else
FS_POLY1305_INLINE uint64_t fs_poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
FS_POLY1305_INLINE uint64_t fs_poly1305_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(FS_POLY1305_HAS_INT128)
  const fs_poly1305_double_word product = (fs_poly1305_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = fs_poly1305_half_product(a0, b0);
  const uint64_t first = fs_poly1305_half_product(a1, b0) + (low >> 32);
  const uint64_t second = fs_poly1305_half_product(a0, b1) + (uint32_t)first;
  *high = fs_poly1305_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
FS_POLY1305_INLINE uint64_t fs_poly1305_low_product(uint64_t a, uint64_t b) {
#if defined(FS_POLY1305_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = fs_poly1305_half_product((uint32_t)(a >> 32), (uint32_t)b) + fs_poly1305_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return fs_poly1305_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(FS_POLY1305_HAS_INT128)
#define FS_POLY1305_PORTABLE static __attribute__((noinline, unused))
#else
#define FS_POLY1305_PORTABLE FS_POLY1305_LOCAL
#endif

#if defined(FS_POLY1305_USE_PORTABLE)

FS_POLY1305_PORTABLE void fs_poly1305_poly_block_portable(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad) {
  const uint64_t x0 = FS_POLY1305_APART(r[1] << 2);
  const uint64_t x1 = FS_POLY1305_APART(x0 + r[1]);
  uint64_t h2; const uint64_t x2 = fs_poly1305_mulx(&h2, g[0], r[0]);
  uint64_t h3; const uint64_t x3 = fs_poly1305_mulx(&h3, g[1], x1);
  uint64_t c4; const uint64_t x4 = fs_poly1305_adc(&c4, 0, x2, x3);
  const uint64_t x5 = FS_POLY1305_APART((h2 + h3) + c4);
  uint64_t h6; const uint64_t x6 = fs_poly1305_mulx(&h6, g[0], x0);
  uint64_t h7; const uint64_t x7 = fs_poly1305_mulx(&h7, g[1], r[0]);
  uint64_t c8; const uint64_t x8 = fs_poly1305_adc(&c8, 0, x6, x7);
  const uint64_t x9 = FS_POLY1305_APART((h6 + h7) + c8);
  const uint64_t x10 = fs_poly1305_low_product(g[2], x1);
  const uint64_t x11 = fs_poly1305_low_product(g[2], r[0]);
  uint64_t c12; const uint64_t x12 = fs_poly1305_adc(&c12, 0, high, x10);
  const uint64_t x13 = FS_POLY1305_APART((pad + x11) + c12);
  uint64_t c14; const uint64_t x14 = fs_poly1305_adc(&c14, 0, x8, x12);
  const uint64_t x15 = FS_POLY1305_APART((x9 + x13) + c14);
  uint64_t c16; const uint64_t x16 = fs_poly1305_adc(&c16, 0, x4, low);
  const uint64_t x17 = FS_POLY1305_APART(x5 + c16);
  uint64_t c18; const uint64_t x18 = fs_poly1305_adc(&c18, 0, x14, x17);
  const uint64_t x19 = FS_POLY1305_APART(x15 + c18);
  const uint64_t x20 = x19 >> 2;
  const uint64_t x21 = x19 & 3;
  const uint64_t x22 = fs_poly1305_low_product(x20, 5);
  uint64_t c23; const uint64_t x23 = fs_poly1305_adc(&c23, 0, x16, x22);
  uint64_t c24; const uint64_t x24 = fs_poly1305_adc(&c24, c23, x18, 0);
  const uint64_t x25 = FS_POLY1305_APART(x21 + c24);
  FS_POLY1305_ALONE(out[0]) = x23;
  FS_POLY1305_ALONE(out[1]) = x24;
  FS_POLY1305_ALONE(out[2]) = x25;
}

FS_POLY1305_PORTABLE void fs_poly1305_poly_four_portable(
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low, uint64_t high, uint64_t pad) {
  const uint64_t x0 = FS_POLY1305_APART(r[1] << 2);
  const uint64_t x1 = FS_POLY1305_APART(x0 + r[1]);
  uint64_t h2; const uint64_t x2 = fs_poly1305_mulx(&h2, g[0], x0);
  uint64_t c3; const uint64_t x3 = fs_poly1305_adc(&c3, 0, x2, blocks[1]);
  const uint64_t x4 = FS_POLY1305_APART((h2 + 1) + c3);
  uint64_t h5; const uint64_t x5 = fs_poly1305_mulx(&h5, g[0], r[0]);
  uint64_t c6; const uint64_t x6 = fs_poly1305_adc(&c6, 0, x5, blocks[0]);
  const uint64_t x7 = FS_POLY1305_APART(h5 + c6);
  uint64_t h8; const uint64_t x8 = fs_poly1305_mulx(&h8, g[1], r[0]);
  uint64_t c9; const uint64_t x9 = fs_poly1305_adc(&c9, 0, x3, x8);
  const uint64_t x10 = FS_POLY1305_APART((x4 + h8) + c9);
  const uint64_t x11 = fs_poly1305_low_product(g[2], x1);
  const uint64_t x12 = fs_poly1305_low_product(g[2], r[0]);
  uint64_t c13; const uint64_t x13 = fs_poly1305_adc(&c13, 0, x9, x11);
  const uint64_t x14 = FS_POLY1305_APART((x10 + x12) + c13);
  uint64_t h15; const uint64_t x15 = fs_poly1305_mulx(&h15, g[1], x1);
  uint64_t c16; const uint64_t x16 = fs_poly1305_adc(&c16, 0, x6, x15);
  const uint64_t x17 = FS_POLY1305_APART((x7 + h15) + c16);
  const uint64_t x18 = x14 >> 2;
  const uint64_t x19 = x14 & 3;
  const uint64_t x20 = fs_poly1305_low_product(x18, 5);
  uint64_t c21; const uint64_t x21 = fs_poly1305_adc(&c21, 0, x16, x20);
  uint64_t c22; const uint64_t x22 = fs_poly1305_adc(&c22, c21, x17, x13);
  const uint64_t x23 = FS_POLY1305_APART(x19 + c22);
  uint64_t h24; const uint64_t x24 = fs_poly1305_mulx(&h24, x21, x0);
  uint64_t c25; const uint64_t x25 = fs_poly1305_adc(&c25, 0, x24, blocks[3]);
  const uint64_t x26 = FS_POLY1305_APART((h24 + 1) + c25);
  uint64_t h27; const uint64_t x27 = fs_poly1305_mulx(&h27, x21, r[0]);
  uint64_t c28; const uint64_t x28 = fs_poly1305_adc(&c28, 0, x27, blocks[2]);
  const uint64_t x29 = FS_POLY1305_APART(h27 + c28);
  uint64_t h30; const uint64_t x30 = fs_poly1305_mulx(&h30, x22, r[0]);
  uint64_t c31; const uint64_t x31 = fs_poly1305_adc(&c31, 0, x25, x30);
  const uint64_t x32 = FS_POLY1305_APART((x26 + h30) + c31);
  const uint64_t x33 = fs_poly1305_low_product(x23, x1);
  const uint64_t x34 = fs_poly1305_low_product(x23, r[0]);
  uint64_t c35; const uint64_t x35 = fs_poly1305_adc(&c35, 0, x31, x33);
  const uint64_t x36 = FS_POLY1305_APART((x32 + x34) + c35);
  uint64_t h37; const uint64_t x37 = fs_poly1305_mulx(&h37, x22, x1);
  uint64_t c38; const uint64_t x38 = fs_poly1305_adc(&c38, 0, x28, x37);
  const uint64_t x39 = FS_POLY1305_APART((x29 + h37) + c38);
  const uint64_t x40 = x36 >> 2;
  const uint64_t x41 = x36 & 3;
  const uint64_t x42 = fs_poly1305_low_product(x40, 5);
  uint64_t c43; const uint64_t x43 = fs_poly1305_adc(&c43, 0, x38, x42);
  uint64_t c44; const uint64_t x44 = fs_poly1305_adc(&c44, c43, x39, x35);
  const uint64_t x45 = FS_POLY1305_APART(x41 + c44);
  uint64_t h46; const uint64_t x46 = fs_poly1305_mulx(&h46, x43, x0);
  uint64_t c47; const uint64_t x47 = fs_poly1305_adc(&c47, 0, x46, blocks[5]);
  const uint64_t x48 = FS_POLY1305_APART((h46 + 1) + c47);
  uint64_t h49; const uint64_t x49 = fs_poly1305_mulx(&h49, x43, r[0]);
  uint64_t c50; const uint64_t x50 = fs_poly1305_adc(&c50, 0, x49, blocks[4]);
  const uint64_t x51 = FS_POLY1305_APART(h49 + c50);
  uint64_t h52; const uint64_t x52 = fs_poly1305_mulx(&h52, x44, r[0]);
  uint64_t c53; const uint64_t x53 = fs_poly1305_adc(&c53, 0, x47, x52);
  const uint64_t x54 = FS_POLY1305_APART((x48 + h52) + c53);
  const uint64_t x55 = fs_poly1305_low_product(x45, x1);
  const uint64_t x56 = fs_poly1305_low_product(x45, r[0]);
  uint64_t c57; const uint64_t x57 = fs_poly1305_adc(&c57, 0, x53, x55);
  const uint64_t x58 = FS_POLY1305_APART((x54 + x56) + c57);
  uint64_t h59; const uint64_t x59 = fs_poly1305_mulx(&h59, x44, x1);
  uint64_t c60; const uint64_t x60 = fs_poly1305_adc(&c60, 0, x50, x59);
  const uint64_t x61 = FS_POLY1305_APART((x51 + h59) + c60);
  const uint64_t x62 = x58 >> 2;
  const uint64_t x63 = x58 & 3;
  const uint64_t x64 = fs_poly1305_low_product(x62, 5);
  uint64_t c65; const uint64_t x65 = fs_poly1305_adc(&c65, 0, x60, x64);
  uint64_t c66; const uint64_t x66 = fs_poly1305_adc(&c66, c65, x61, x57);
  const uint64_t x67 = FS_POLY1305_APART(x63 + c66);
  uint64_t h68; const uint64_t x68 = fs_poly1305_mulx(&h68, x65, x0);
  uint64_t c69; const uint64_t x69 = fs_poly1305_adc(&c69, 0, x68, high);
  const uint64_t x70 = FS_POLY1305_APART((h68 + pad) + c69);
  uint64_t h71; const uint64_t x71 = fs_poly1305_mulx(&h71, x65, r[0]);
  uint64_t c72; const uint64_t x72 = fs_poly1305_adc(&c72, 0, x71, low);
  const uint64_t x73 = FS_POLY1305_APART(h71 + c72);
  uint64_t h74; const uint64_t x74 = fs_poly1305_mulx(&h74, x66, r[0]);
  uint64_t c75; const uint64_t x75 = fs_poly1305_adc(&c75, 0, x69, x74);
  const uint64_t x76 = FS_POLY1305_APART((x70 + h74) + c75);
  const uint64_t x77 = fs_poly1305_low_product(x67, x1);
  const uint64_t x78 = fs_poly1305_low_product(x67, r[0]);
  uint64_t c79; const uint64_t x79 = fs_poly1305_adc(&c79, 0, x75, x77);
  const uint64_t x80 = FS_POLY1305_APART((x76 + x78) + c79);
  uint64_t h81; const uint64_t x81 = fs_poly1305_mulx(&h81, x66, x1);
  uint64_t c82; const uint64_t x82 = fs_poly1305_adc(&c82, 0, x72, x81);
  const uint64_t x83 = FS_POLY1305_APART((x73 + h81) + c82);
  const uint64_t x84 = x80 >> 2;
  const uint64_t x85 = x80 & 3;
  const uint64_t x86 = fs_poly1305_low_product(x84, 5);
  uint64_t c87; const uint64_t x87 = fs_poly1305_adc(&c87, 0, x82, x86);
  uint64_t c88; const uint64_t x88 = fs_poly1305_adc(&c88, c87, x83, x79);
  const uint64_t x89 = FS_POLY1305_APART(x85 + c88);
  FS_POLY1305_ALONE(g[0]) = x87;
  FS_POLY1305_ALONE(g[1]) = x88;
  FS_POLY1305_ALONE(g[2]) = x89;
}

FS_POLY1305_PORTABLE void fs_poly1305_poly_tag_portable(uint64_t tag[2], const uint64_t h[3], const uint64_t s[2]) {
  uint64_t c0; (void)fs_poly1305_adc(&c0, 0, h[0], 5);
  uint64_t c1; (void)fs_poly1305_adc(&c1, c0, h[1], 0);
  const uint64_t x2 = FS_POLY1305_APART(h[2] + c1);
  const uint64_t x3 = x2 >> 2;
  const uint64_t x4 = fs_poly1305_barrier(x3);
  const uint64_t x5 = fs_poly1305_low_product(x4, 5);
  uint64_t c6; const uint64_t x6 = fs_poly1305_adc(&c6, 0, h[0], s[0]);
  uint64_t c7; const uint64_t x7 = fs_poly1305_adc(&c7, c6, h[1], s[1]);
  uint64_t c8; const uint64_t x8 = fs_poly1305_adc(&c8, 0, x6, x5);
  uint64_t c9; const uint64_t x9 = fs_poly1305_adc(&c9, c8, x7, 0);
  FS_POLY1305_ALONE(tag[0]) = x8;
  FS_POLY1305_ALONE(tag[1]) = x9;
}

#else /* assembly */

#if defined(FS_POLY1305_MSVC_FILE)
#include <intrin.h>
#define FS_POLY1305_SHARED volatile
#define FS_POLY1305_LOAD(word) (word)
#define FS_POLY1305_STORE(word, value) (void)((word) = (value))
#define FS_POLY1305_EXPECT(condition, truth) (condition)
#define FS_POLY1305_RARE static __declspec(noinline)
#define FS_POLY1305_CPUID(leaf, a, b, c, d) do { \
    int fs_poly1305_words[4]; \
    __cpuidex(fs_poly1305_words, leaf, 0); \
    a = (uint32_t)fs_poly1305_words[0], b = (uint32_t)fs_poly1305_words[1]; \
    c = (uint32_t)fs_poly1305_words[2], d = (uint32_t)fs_poly1305_words[3]; \
    (void)a, (void)b, (void)c, (void)d; \
  } while (0)
#define FS_POLY1305_XGETBV(a, d) (void)(a = (uint32_t)_xgetbv(0))
#else
#define FS_POLY1305_SHARED
#define FS_POLY1305_LOAD(word) __atomic_load_n(&word, __ATOMIC_RELAXED)
#define FS_POLY1305_STORE(word, value) __atomic_store_n(&word, value, __ATOMIC_RELAXED)
#define FS_POLY1305_EXPECT(condition, truth) __builtin_expect(condition, truth)
#define FS_POLY1305_RARE static __attribute__((noinline, cold, unused))
#define FS_POLY1305_CPUID(leaf, a, b, c, d) \
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0))
#define FS_POLY1305_XGETBV(a, d) __asm__ __volatile__("xgetbv" : "=a"(a), "=d"(d) : "c"(0))
#endif

#if defined(FS_POLY1305_EXTERNAL_ASSEMBLY)
#define FS_POLY1305_PIN 0
#elif defined(FS_POLY1305_PIN_GENERAL)
#define FS_POLY1305_PIN 0
#elif defined(FS_POLY1305_PIN_ZEN3)
#define FS_POLY1305_PIN 0
#elif defined(FS_POLY1305_PIN_ZEN5)
#define FS_POLY1305_PIN 1
#elif defined(FIELDSMITH_PIN_GENERAL)
#define FS_POLY1305_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define FS_POLY1305_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN5)
#define FS_POLY1305_PIN 1
#endif

#if defined(FS_POLY1305_PIN)
#define FS_POLY1305_CPU FS_POLY1305_PIN
#define FS_POLY1305_BY_CPU FS_POLY1305_FIXED
#else
/* Negative until CPUID has been asked. */
static FS_POLY1305_SHARED int fs_poly1305_cpu_kind = -1;

FS_POLY1305_RARE int fs_poly1305_detect_kind(void) {
  uint32_t vendor, family, model, a, b, c, d;
  int found = 0;
  FS_POLY1305_CPUID(0, a, vendor, c, d);
  FS_POLY1305_CPUID(1, a, b, c, d);
  family = a >> 8 & 15;
  model = (a >> 4 & 15) | (family >= 6 ? a >> 12 & 0xf0 : 0);
  family += family == 15 ? a >> 20 & 0xff : 0;
  (void)model;
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(0) <= UINT32_C(47)) found = 1; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(64) <= UINT32_C(15)) found = 1; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(96) <= UINT32_C(31)) found = 1; /* zen5 */
  FS_POLY1305_STORE(fs_poly1305_cpu_kind, found);
  return found;
}

FS_POLY1305_INLINE int fs_poly1305_which_cpu(void) {
  const int known = FS_POLY1305_LOAD(fs_poly1305_cpu_kind);
  return FS_POLY1305_EXPECT(known >= 0, 1) ? known : fs_poly1305_detect_kind();
}

#define FS_POLY1305_CPU fs_poly1305_which_cpu()
#define FS_POLY1305_BY_CPU FS_POLY1305_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define FS_POLY1305_HIDDEN __attribute__((visibility("hidden")))
#else
#define FS_POLY1305_HIDDEN
#endif
#if defined(__cplusplus)
#define FS_POLY1305_EXTERN extern "C" FS_POLY1305_HIDDEN
#else
#define FS_POLY1305_EXTERN extern FS_POLY1305_HIDDEN
#endif
#if defined(FS_POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define FS_POLY1305_KERNEL FS_POLY1305_EXTERN __attribute__((ms_abi))
#else
#define FS_POLY1305_KERNEL FS_POLY1305_EXTERN
#endif
#define FS_POLY1305_QUOTE(text) #text
#define FS_POLY1305_TEXT(macro) FS_POLY1305_QUOTE(macro)
#if defined(FS_POLY1305_ENTRIES)
#define FS_POLY1305_SYMBOL(name, embedded)
#elif !defined(FS_POLY1305_EXTERNAL_ASSEMBLY)
#define FS_POLY1305_SYMBOL(name, embedded) __asm__(FS_POLY1305_TEXT(__USER_LABEL_PREFIX__) #embedded)
#elif defined(FIELDSMITH_PREFIX)
#define FS_POLY1305_SYMBOL(name, embedded) __asm__(FS_POLY1305_TEXT(__USER_LABEL_PREFIX__) FS_POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FS_POLY1305_SYMBOL(name, embedded) __asm__(FS_POLY1305_TEXT(__USER_LABEL_PREFIX__) #name)
#endif

/*
 * Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it.
 * GIVE is the word return, or nothing if the type is void.
 */
#define FS_POLY1305_FIXED(type, give, name, parameters, arguments) \
  FS_POLY1305_INLINE type name parameters { give name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(FS_POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define FS_POLY1305_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define FS_POLY1305_NO_POINTERS
#endif
#endif
#if defined(FS_POLY1305_NO_POINTERS)
#define FS_POLY1305_DISPATCH(type, give, name, parameters, arguments) \
  FS_POLY1305_LOCAL type name parameters { give name##_pick(arguments); }
#else
#define FS_POLY1305_DISPATCH(type, give, name, parameters, arguments) \
  typedef type name##_type parameters; \
  FS_POLY1305_RARE name##_type name##_first; \
  static name##_type *FS_POLY1305_SHARED name##_pointer = name##_first; \
  FS_POLY1305_INLINE type name parameters { give FS_POLY1305_LOAD(name##_pointer) arguments; } \
  static type name##_first parameters { \
    name##_type *const fs_poly1305_picked = name##_pick(); \
    FS_POLY1305_STORE(name##_pointer, fs_poly1305_picked); \
    give fs_poly1305_picked arguments; \
  }
#endif

#if defined(FS_POLY1305_ENTRIES)
#endif

#if !defined(FS_POLY1305_ENTRIES)
FS_POLY1305_KERNEL void fs_poly1305_poly_block_adx_zen5(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_adx, fs_poly1305_poly_block_adx_8c9289dca8c4);
FS_POLY1305_KERNEL void fs_poly1305_poly_block_adx_general(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_adx, fs_poly1305_poly_block_adx_accc755066dc);
#define fs_poly1305_poly_block_adx_pick(...) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_block_adx_zen5 __VA_ARGS__ : \
   fs_poly1305_poly_block_adx_general __VA_ARGS__)
FS_POLY1305_BY_CPU(void, , fs_poly1305_poly_block_adx, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
FS_POLY1305_KERNEL void fs_poly1305_poly_block_baseline_zen5(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_baseline, fs_poly1305_poly_block_baseline_4974d52bbea7);
FS_POLY1305_KERNEL void fs_poly1305_poly_block_baseline_general(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_baseline, fs_poly1305_poly_block_baseline_00af8d7eb4d0);
#define fs_poly1305_poly_block_baseline_pick(...) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_block_baseline_zen5 __VA_ARGS__ : \
   fs_poly1305_poly_block_baseline_general __VA_ARGS__)
FS_POLY1305_BY_CPU(void, , fs_poly1305_poly_block_baseline, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
FS_POLY1305_KERNEL void fs_poly1305_poly_four_adx(
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_four_adx, fs_poly1305_poly_four_adx_73fa98a426df);
FS_POLY1305_KERNEL void fs_poly1305_poly_four_baseline(
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_four_baseline, fs_poly1305_poly_four_baseline_ecdac386080c);
FS_POLY1305_KERNEL void fs_poly1305_poly_tag_adx(uint64_t tag[2], const uint64_t h[3], const uint64_t s[2])
    FS_POLY1305_SYMBOL(fs_poly1305_poly_tag_adx, fs_poly1305_poly_tag_adx_98dfcce1857f);
FS_POLY1305_KERNEL void fs_poly1305_poly_tag_baseline(uint64_t tag[2], const uint64_t h[3], const uint64_t s[2])
    FS_POLY1305_SYMBOL(fs_poly1305_poly_tag_baseline, fs_poly1305_poly_tag_baseline_ba028460a261);
FS_POLY1305_KERNEL void fs_poly1305_poly_table_avx2_zen5(uint64_t table[108], const uint64_t powers[15])
    FS_POLY1305_SYMBOL(fs_poly1305_poly_table_avx2, fs_poly1305_poly_table_avx2_877dd494e83c);
FS_POLY1305_KERNEL void fs_poly1305_poly_table_avx2_general(uint64_t table[108], const uint64_t powers[15])
    FS_POLY1305_SYMBOL(fs_poly1305_poly_table_avx2, fs_poly1305_poly_table_avx2_03162a7b2668);
#define fs_poly1305_poly_table_avx2_pick(...) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_table_avx2_zen5 __VA_ARGS__ : \
   fs_poly1305_poly_table_avx2_general __VA_ARGS__)
FS_POLY1305_BY_CPU(void, , fs_poly1305_poly_table_avx2, (
    uint64_t table[108], const uint64_t powers[15]), (table, powers))
FS_POLY1305_KERNEL void fs_poly1305_poly_loop_avx2_zen5(
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_loop_avx2, fs_poly1305_poly_loop_avx2_0944fa529e8a);
FS_POLY1305_KERNEL void fs_poly1305_poly_loop_avx2_general(
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_loop_avx2, fs_poly1305_poly_loop_avx2_98681aa98679);
#define fs_poly1305_poly_loop_avx2_pick(...) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_loop_avx2_zen5 __VA_ARGS__ : \
   fs_poly1305_poly_loop_avx2_general __VA_ARGS__)
FS_POLY1305_BY_CPU(void, , fs_poly1305_poly_loop_avx2, (
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count), (g, table, in, count))
#endif

#if !defined(FS_POLY1305_EXTERNAL_ASSEMBLY) && !defined(FS_POLY1305_MSVC_FILE)
#if defined(__ELF__)
#define FS_POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .text." symbol ",\"axG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @function\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".cfi_startproc\n"
#define FS_POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .text." symbol ",\"axG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @function\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".cfi_startproc\n"
#define FS_POLY1305_ASM_END_FUNCTION(symbol) \
  ".cfi_endproc\n" \
  ".size " symbol ", .-" symbol "\n" \
  ".popsection\n"
#define FS_POLY1305_ASM_CONSTANTS(symbol) ".pushsection .rodata." symbol ",\"aG\",@progbits," symbol ",comdat\n"
#define FS_POLY1305_ASM_END_CONSTANTS() ".popsection\n"
#define FS_POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".pushsection .rodata." symbol ",\"aG\",@progbits," symbol ",comdat\n" \
  ".weak " symbol "\n" \
  ".hidden " symbol "\n" \
  ".type " symbol ", @object\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define FS_POLY1305_ASM_END_TABLE(symbol) \
  ".size " symbol ", .-" symbol "\n" \
  ".popsection\n"
#define FS_POLY1305_ASM_END() ".endif\n"
#define FS_POLY1305_ASM_UNWIND(dwarf, seh) dwarf "\n"
#define FS_POLY1305_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#elif defined(__APPLE__)
#define FS_POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__text,regular,pure_instructions\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n" \
  ".cfi_startproc\n"
#define FS_POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__text,regular,pure_instructions\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n" \
  ".cfi_startproc\n"
#define FS_POLY1305_ASM_END_FUNCTION(symbol) \
  ".cfi_endproc\n" \
  ".popsection\n"
#define FS_POLY1305_ASM_CONSTANTS(symbol) ".pushsection __TEXT,__const\n"
#define FS_POLY1305_ASM_END_CONSTANTS() ".popsection\n"
#define FS_POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifndef _" symbol "\n" \
  ".pushsection __TEXT,__const\n" \
  ".private_extern _" symbol "\n" \
  ".weak_definition _" symbol "\n" \
  ".p2align " alignment "\n" \
  "_" symbol ":\n"
#define FS_POLY1305_ASM_END_TABLE(symbol) ".popsection\n"
#define FS_POLY1305_ASM_END() ".endif\n"
#define FS_POLY1305_ASM_UNWIND(dwarf, seh) dwarf "\n"
#define FS_POLY1305_ASM_USE(before, symbol, after) before "_" symbol "" after "\n"
#elif defined(__clang__)
#define FS_POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifdef \"@feat.00\"\n" \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\",discard," symbol "\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_POLY1305_ASM_ENTRY(symbol, alignment) \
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
#define FS_POLY1305_ASM_END_FUNCTION(symbol) \
  ".seh_endproc\n" \
  ".text\n"
#define FS_POLY1305_ASM_CONSTANTS(symbol) ".section .rdata$" symbol ",\"dr\",associative," symbol "\n"
#define FS_POLY1305_ASM_END_CONSTANTS() ".text\n"
#define FS_POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifdef \"@feat.00\"\n" \
  ".ifndef " symbol "\n" \
  ".section .rdata$" symbol ",\"dr\",discard," symbol "\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define FS_POLY1305_ASM_END_TABLE(symbol) ".text\n"
#define FS_POLY1305_ASM_END() \
  ".endif\n" \
  ".endif\n"
#define FS_POLY1305_ASM_UNWIND(dwarf, seh) seh "\n"
#define FS_POLY1305_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#else
#define FS_POLY1305_ASM_FUNCTION(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_POLY1305_ASM_ENTRY(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .text$" symbol ",\"xr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n" \
  ".def " symbol "; .scl 2; .type 32; .endef\n" \
  ".seh_proc " symbol "\n"
#define FS_POLY1305_ASM_END_FUNCTION(symbol) \
  ".seh_endproc\n" \
  ".text\n"
#define FS_POLY1305_ASM_CONSTANTS(symbol) \
  ".section .rdata$" symbol ",\"dr\"\n" \
  ".linkonce discard\n"
#define FS_POLY1305_ASM_END_CONSTANTS() ".text\n"
#define FS_POLY1305_ASM_TABLE(symbol, alignment) \
  ".ifndef " symbol "\n" \
  ".section .rdata$" symbol ",\"dr\"\n" \
  ".linkonce discard\n" \
  ".globl " symbol "\n" \
  ".p2align " alignment "\n" \
  symbol ":\n"
#define FS_POLY1305_ASM_END_TABLE(symbol) ".text\n"
#define FS_POLY1305_ASM_END() ".endif\n"
#define FS_POLY1305_ASM_UNWIND(dwarf, seh) seh "\n"
#define FS_POLY1305_ASM_USE(before, symbol, after) before "" symbol "" after "\n"
#endif

#if defined(__clang__) || defined(__ELF__) || defined(__APPLE__)
#define FS_POLY1305_ENTER_TEXT(name)
#else
#define FS_POLY1305_ENTER_TEXT(name) static __attribute__((used, no_reorder)) void name(void) {}
#endif
#if defined(__clang__) || defined(__APPLE__)
#define FS_POLY1305_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
FS_POLY1305_ENTER_TEXT(fs_poly1305_before_probe)
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
#if defined(__ELF__)
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
#else
    ".section .fieldsmith.probe,\"e\"\n"
#endif
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    ".endif\n");
#define FS_POLY1305_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if defined(FS_POLY1305_ENTRIES) || defined(FIELDSMITH_KEEP_ENTRIES)
#define FS_POLY1305_ENTRY(text) __asm__(".att_syntax\n" text FS_POLY1305_RESTORE_SYNTAX);
#else
#define FS_POLY1305_ENTRY(text)
#endif

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
FS_POLY1305_ENTER_TEXT(fs_poly1305_before_kernels)

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_block_adx_8c9289dca8c4", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rdx), %r10\n"
    "leaq    (,%r10,4), %rax\n"
    "addq    %rax, %r10\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    (%rsi), %rax\n"
    "movq    (%r11), %rbx\n"
    "mulq    %rbx\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcxq   %rdx, %r9\n"
    "movq    16(%rsi), %rax\n"
    "imulq   %r10, %rax\n"
    "imulq   16(%rsi), %rbx\n"
    "addq    %rax, %r8\n"
    "adcxq   %r9, %rbx\n"
    "movq    %rbx, %r9\n"
    "shrq    $2, %r9\n"
    "movq    %r10, %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %rcx\n"
    "adcxq   %rdx, %r11\n"
    "andq    $3, %rbx\n"
    "leaq    (%r9,%r9,4), %r9\n"
    "addq    %rcx, %r9\n"
    "adcq    %r8, %r11\n"
    "adcq    $0, %rbx\n"
    "movq    %rbx, 16(%rdi)\n"
    "movq    %r9, (%rdi)\n"
    "movq    %r11, 8(%rdi)\n"
    "popq    %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_block_adx_8c9289dca8c4")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_block_adx_accc755066dc", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "subq    $24, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 40", ".seh_stackalloc 24")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rdx), %rax\n"
    "leaq    (,%rax,4), %r10\n"
    "movq    %rdx, %r11\n"
    "movq    (%rsi), %rdx\n"
    "movq    (%r11), %rbx\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %r9, 8(%rsp)\n"
    "mulxq   %rbx, %rdi, %r9\n"
    "leaq    (%rax,%r10,1), %rax\n"
    "movq    8(%rsi), %rdx\n"
    "movq    %r8, 16(%rsp)\n"
    "mulxq   %rax, %r11, %r8\n"
    "addq    %rdi, %r11\n"
    "adcq    %r9, %r8\n"
    "addq    %r11, %rcx\n"
    "mulxq   %rbx, %rdi, %r9\n"
    "movq    (%rsi), %rdx\n"
    "mulxq   %r10, %r10, %rdx\n"
    "movq    16(%rsp), %r11\n"
    "adcq    %r11, %r8\n"
    "movq    8(%rsp), %r11\n"
    "adcq    $0, %r11\n"
    "addq    %r10, %rdi\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsi), %rdx\n"
    "imulq   %rdx, %rax\n"
    "imulq   %rbx, %rdx\n"
    "addq    %rax, %rdi\n"
    "adcxq   %r9, %rdx\n"
    "addq    %rdi, %r8\n"
    "adcq    %rdx, %r11\n"
    "movq    .Lfs_poly1305_poly_block_adx_accc755066dc_constants(%rip), %rax\n"
    "shrxq   %rax, %r11, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    $3, %r11\n"
    "addq    %rcx, %rdx\n"
    "adcq    $0, %r8\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 8(%rax)\n"
    "movq    %rdx, (%rax)\n"
    "adcxq   .Lfs_poly1305_poly_block_adx_accc755066dc_constants+8(%rip), %r11\n"
    "movq    %r11, 16(%rax)\n"
    "addq    $24, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16", "")
    "popq    %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_block_adx_accc755066dc")
    FS_POLY1305_ASM_CONSTANTS("fs_poly1305_poly_block_adx_accc755066dc")
    ".p2align 3\n"
    ".Lfs_poly1305_poly_block_adx_accc755066dc_constants:\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_block_baseline_4974d52bbea7", "6")
    "endbr64\n"
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rdx), %r10\n"
    "leaq    (,%r10,4), %rax\n"
    "leaq    (%r10,%rax,1), %r10\n"
    "movq    %rdx, %r11\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    (%r11), %rax\n"
    "mulq    8(%rsi)\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    16(%rsi), %rax\n"
    "imulq   %r10, %rax\n"
    "movq    (%r11), %rdx\n"
    "imulq   16(%rsi), %rdx\n"
    "addq    %rax, %r8\n"
    "adcq    %rdx, %r9\n"
    "movq    (%rsi), %rax\n"
    "mulq    (%r11)\n"
    "addq    %rax, %rcx\n"
    "adcq    $0, %rdx\n"
    "movq    %r10, %rax\n"
    "movq    %rdx, %r11\n"
    "mulq    8(%rsi)\n"
    "movq    %r9, %rsi\n"
    "shrq    $2, %rsi\n"
    "addq    %rcx, %rax\n"
    "adcq    %rdx, %r11\n"
    "andq    $3, %r9\n"
    "leaq    (%rsi,%rsi,4), %rsi\n"
    "addq    %rsi, %rax\n"
    "adcq    %r8, %r11\n"
    "adcq    $0, %r9\n"
    "movq    %rax, (%rdi)\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %r11, 8(%rdi)\n"
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_block_baseline_4974d52bbea7")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_block_baseline_00af8d7eb4d0", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "pushq   %r12\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 32\n.cfi_offset %r12, -32", ".seh_pushreg %r12")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "movq    (%r10), %r11\n"
    "mulq    %r11\n"
    "movq    8(%r10), %rbx\n"
    "leaq    (,%rbx,4), %rbp\n"
    "addq    %rbp, %rbx\n"
    "movq    %rax, %r10\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r12\n"
    "mulq    %rbx\n"
    "addq    %rax, %r10\n"
    "adcq    %rdx, %r12\n"
    "movq    (%rsi), %rax\n"
    "mulq    %rbp\n"
    "addq    %r10, %rcx\n"
    "adcq    %r8, %r12\n"
    "adcq    $0, %r9\n"
    "movq    16(%rsi), %rbp\n"
    "imulq   %rbp, %rbx\n"
    "imulq   %r11, %rbp\n"
    "movq    %rax, %r8\n"
    "movq    8(%rsi), %rax\n"
    "movq    %rdx, %r10\n"
    "mulq    %r11\n"
    "addq    %r8, %rax\n"
    "adcq    %r10, %rdx\n"
    "addq    %rax, %rbx\n"
    "adcq    %rbp, %rdx\n"
    "addq    %r12, %rbx\n"
    "adcq    %rdx, %r9\n"
    "movq    %r9, %rax\n"
    "shrq    $2, %rax\n"
    "andq    $3, %r9\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    $0, %rbx\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 16(%rdi)\n"
    "movq    %rbx, 8(%rdi)\n"
    "popq    %r12\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_restore %r12", "")
    "popq    %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_block_baseline_00af8d7eb4d0")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_four_adx_73fa98a426df", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "subq    $56, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 72", ".seh_stackalloc 56")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %rax\n"
    "leaq    (,%rax,4), %r10\n"
    "movq    %rdx, %r11\n"
    "movq    (%rdi), %rdx\n"
    "movq    %rcx, (%rsp)\n"
    "mulxq   %r10, %rbx, %rcx\n"
    "addq    8(%r11), %rbx\n"
    "adcxq   .Lfs_poly1305_poly_four_adx_73fa98a426df_constants(%rip), %rcx\n"
    "movq    (%rsi), %rdx\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %r8, 16(%rsp)\n"
    "mulxq   8(%rdi), %r9, %r8\n"
    "addq    %rbx, %r9\n"
    "leaq    (%rax,%r10,1), %rax\n"
    "adcxq   %rcx, %r8\n"
    "movq    16(%rdi), %rcx\n"
    "imulq   %rax, %rcx\n"
    "movq    16(%rdi), %rbx\n"
    "imulq   %rdx, %rbx\n"
    "movq    %r10, 24(%rsp)\n"
    "mulxq   (%rdi), %rsi, %r10\n"
    "addq    %r9, %rcx\n"
    "adcq    %rbx, %r8\n"
    "movq    %rdx, %rbx\n"
    "movq    8(%rdi), %rdx\n"
    "mulxq   %rax, %r9, %rdx\n"
    "movq    %rdi, 32(%rsp)\n"
    "movq    .Lfs_poly1305_poly_four_adx_73fa98a426df_constants+8(%rip), %rdi\n"
    "movq    %rbx, 40(%rsp)\n"
    "shrxq   %rdi, %r8, %rbx\n"
    "addq    (%r11), %rsi\n"
    "movq    .Lfs_poly1305_poly_four_adx_73fa98a426df_constants+16(%rip), %rdi\n"
    "adcxq   %rdi, %r10\n"
    "addq    %rsi, %r9\n"
    "adcxq   %rdx, %r10\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "andq    $3, %r8\n"
    "addq    %r9, %rbx\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   %rbx, %rsi, %r9\n"
    "adcxq   %rcx, %r10\n"
    "adcq    $0, %r8\n"
    "movq    %rax, %rcx\n"
    "imulq   %r8, %rcx\n"
    "addq    24(%r11), %rsi\n"
    "movq    40(%rsp), %rdx\n"
    "movq    %rax, 48(%rsp)\n"
    "mulxq   %r10, %rdi, %rax\n"
    "adcq    $1, %r9\n"
    "addq    %rsi, %rdi\n"
    "mulxq   %rbx, %rbx, %rsi\n"
    "adcxq   %rax, %r9\n"
    "imulq   %rdx, %r8\n"
    "addq    %rcx, %rdi\n"
    "adcxq   %r9, %r8\n"
    "movq    %r8, %rax\n"
    "shrq    $2, %rax\n"
    "addq    16(%r11), %rbx\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   %r10, %r10, %rcx\n"
    "adcq    $0, %rsi\n"
    "addq    %r10, %rbx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "adcq    %rsi, %rcx\n"
    "andq    $3, %r8\n"
    "addq    %rax, %rbx\n"
    "adcq    %rcx, %rdi\n"
    "movq    %rbx, %rdx\n"
    "mulxq   24(%rsp), %rax, %rcx\n"
    "adcxq   .Lfs_poly1305_poly_four_adx_73fa98a426df_constants+16(%rip), %r8\n"
    "movq    %rdi, %rdx\n"
    "mulxq   48(%rsp), %rsi, %rdi\n"
    "addq    40(%r11), %rax\n"
    "mulxq   40(%rsp), %r9, %rdx\n"
    "adcq    $1, %rcx\n"
    "movq    48(%rsp), %r10\n"
    "imulq   %r8, %r10\n"
    "imulq   40(%rsp), %r8\n"
    "clc\n"
    "adcxq   %r9, %rax\n"
    "adcxq   %rdx, %rcx\n"
    "addq    %rax, %r10\n"
    "adcq    %r8, %rcx\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   %rbx, %rbx, %rax\n"
    "movq    %rcx, %r8\n"
    "shrq    $2, %r8\n"
    "xorl    %r9d, %r9d\n"
    "adoxq   32(%r11), %rbx\n"
    "adcxq   %rsi, %rbx\n"
    "adoxq   %r9, %rax\n"
    "adcxq   %rdi, %rax\n"
    "andq    $3, %rcx\n"
    "leaq    (%r8,%r8,4), %r8\n"
    "addq    %r8, %rbx\n"
    "adcq    %r10, %rax\n"
    "movq    24(%rsp), %rdx\n"
    "mulxq   %rbx, %rsi, %rdi\n"
    "movq    40(%rsp), %rdx\n"
    "mulxq   %rax, %r8, %r10\n"
    "adcq    $0, %rcx\n"
    "mulxq   %rbx, %rbx, %r11\n"
    "movq    48(%rsp), %r9\n"
    "imulq   %rcx, %r9\n"
    "imulq   %rdx, %rcx\n"
    "addq    16(%rsp), %rsi\n"
    "adcxq   8(%rsp), %rdi\n"
    "movq    48(%rsp), %rdx\n"
    "mulxq   %rax, %rax, %rdx\n"
    "addq    %r8, %rsi\n"
    "adcq    %r10, %rdi\n"
    "addq    (%rsp), %rbx\n"
    "adcq    $0, %r11\n"
    "xorl    %r8d, %r8d\n"
    "adcxq   %rsi, %r9\n"
    "adcq    %rcx, %rdi\n"
    "movq    %rdi, %rcx\n"
    "andq    $3, %rcx\n"
    "addq    %rax, %rbx\n"
    "adcxq   %r11, %rdx\n"
    "shrq    $2, %rdi\n"
    "leaq    (%rdi,%rdi,4), %rdi\n"
    "addq    %rbx, %rdi\n"
    "adcxq   %r9, %rdx\n"
    "adcq    $0, %rcx\n"
    "movq    32(%rsp), %rax\n"
    "movq    %rdi, (%rax)\n"
    "movq    %rdx, 8(%rax)\n"
    "movq    %rcx, 16(%rax)\n"
    "addq    $56, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16", "")
    "popq    %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_four_adx_73fa98a426df")
    FS_POLY1305_ASM_CONSTANTS("fs_poly1305_poly_four_adx_73fa98a426df")
    ".p2align 3\n"
    ".Lfs_poly1305_poly_four_adx_73fa98a426df_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_four_baseline_ecdac386080c", "6")
    "endbr64\n"
    "pushq   %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbx, -16", ".seh_pushreg %rbx")
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24\n.cfi_offset %rbp, -24", ".seh_pushreg %rbp")
    "subq    $40, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 64", ".seh_stackalloc 40")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    8(%rsi), %r10\n"
    "leaq    (,%r10,4), %rax\n"
    "addq    %rax, %r10\n"
    "movq    %rax, %r11\n"
    "movq    %rdx, %rbx\n"
    "mulq    (%rdi)\n"
    "addq    8(%rbx), %rax\n"
    "adcq    $1, %rdx\n"
    "movq    %rax, %rbp\n"
    "movq    (%rdi), %rax\n"
    "movq    %rcx, (%rsp)\n"
    "movq    %rdx, %rcx\n"
    "mulq    (%rsi)\n"
    "addq    (%rbx), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    %rax, %r9\n"
    "movq    8(%rdi), %rax\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    %rdx, %r8\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "movq    16(%rdi), %rax\n"
    "imulq   %r10, %rax\n"
    "movq    16(%rdi), %rdx\n"
    "imulq   (%rsi), %rdx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rcx\n"
    "movq    %r10, %rax\n"
    "mulq    8(%rdi)\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %r8\n"
    "movq    %rcx, %rax\n"
    "shrq    $2, %rax\n"
    "andq    $3, %rcx\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %r9\n"
    "adcq    %rbp, %r8\n"
    "adcq    $0, %rcx\n"
    "movq    %r9, %rax\n"
    "mulq    %r11\n"
    "addq    24(%rbx), %rax\n"
    "adcq    $1, %rdx\n"
    "movq    %rax, %rbp\n"
    "movq    %r9, %rax\n"
    "movq    %rdi, 24(%rsp)\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rsi)\n"
    "addq    16(%rbx), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %r9\n"
    "movq    %r8, %rax\n"
    "movq    %rbx, 32(%rsp)\n"
    "movq    %rdx, %rbx\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rcx, %rax\n"
    "imulq   %r10, %rax\n"
    "imulq   (%rsi), %rcx\n"
    "addq    %rax, %rbp\n"
    "adcq    %rcx, %rdi\n"
    "movq    %r8, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %r9\n"
    "adcq    %rdx, %rbx\n"
    "movq    %rdi, %rcx\n"
    "shrq    $2, %rcx\n"
    "andq    $3, %rdi\n"
    "leaq    (%rcx,%rcx,4), %rcx\n"
    "addq    %rcx, %r9\n"
    "adcq    %rbp, %rbx\n"
    "adcq    $0, %rdi\n"
    "movq    %r9, %rax\n"
    "mulq    %r11\n"
    "movq    32(%rsp), %rcx\n"
    "addq    40(%rcx), %rax\n"
    "adcq    $1, %rdx\n"
    "movq    %rax, %rbp\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %r8\n"
    "mulq    (%rsi)\n"
    "addq    32(%rcx), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "movq    %rbx, %rax\n"
    "movq    %rdx, %r9\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdx, %r8\n"
    "movq    %rdi, %rax\n"
    "imulq   %r10, %rax\n"
    "imulq   (%rsi), %rdi\n"
    "addq    %rax, %rbp\n"
    "adcq    %rdi, %r8\n"
    "movq    %rbx, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %r9\n"
    "movq    %r8, %rbx\n"
    "shrq    $2, %rbx\n"
    "andq    $3, %r8\n"
    "leaq    (%rbx,%rbx,4), %rbx\n"
    "addq    %rbx, %rcx\n"
    "adcq    %rbp, %r9\n"
    "adcq    $0, %r8\n"
    "movq    %rcx, %rax\n"
    "mulq    %r11\n"
    "addq    16(%rsp), %rax\n"
    "adcq    8(%rsp), %rdx\n"
    "movq    %rax, %rbx\n"
    "movq    %rcx, %rax\n"
    "movq    %rdx, %rbp\n"
    "mulq    (%rsi)\n"
    "addq    (%rsp), %rax\n"
    "adcq    $0, %rdx\n"
    "movq    %rax, %rcx\n"
    "movq    %r9, %rax\n"
    "movq    %rdx, %rdi\n"
    "mulq    (%rsi)\n"
    "addq    %rax, %rbx\n"
    "adcq    %rdx, %rbp\n"
    "movq    %r8, %r11\n"
    "imulq   %r10, %r11\n"
    "imulq   (%rsi), %r8\n"
    "addq    %r11, %rbx\n"
    "adcq    %r8, %rbp\n"
    "movq    %r9, %rax\n"
    "mulq    %r10\n"
    "addq    %rax, %rcx\n"
    "adcq    %rdx, %rdi\n"
    "movq    %rbp, %rax\n"
    "shrq    $2, %rax\n"
    "andq    $3, %rbp\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rax, %rcx\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rcx, (%rax)\n"
    "adcq    %rbx, %rdi\n"
    "movq    %rdi, 8(%rax)\n"
    "adcq    $0, %rbp\n"
    "movq    %rbp, 16(%rax)\n"
    "addq    $40, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 24", "")
    "popq    %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_restore %rbp", "")
    "popq    %rbx\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbx", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_four_baseline_ecdac386080c")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_tag_adx_98dfcce1857f", "6")
    "endbr64\n"
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "movq    8(%rdx), %r9\n"
    "adcq    %r8, %r9\n"
    "addq    $5, %rax\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "adcq    $0, %rax\n"
    "shrq    $2, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rcx, %rax\n"
    "movq    %rax, (%rdi)\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_tag_adx_98dfcce1857f")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_tag_baseline_ba028460a261", "6")
    "endbr64\n"
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "movq    (%rsi), %rax\n"
    "movq    (%rdx), %rcx\n"
    "addq    %rax, %rcx\n"
    "movq    8(%rsi), %r8\n"
    "movq    8(%rdx), %r9\n"
    "adcq    %r8, %r9\n"
    "addq    $5, %rax\n"
    "adcq    $0, %r8\n"
    "movq    16(%rsi), %rax\n"
    "adcq    $0, %rax\n"
    "shrq    $2, %rax\n"
    "leaq    (%rax,%rax,4), %rax\n"
    "addq    %rcx, %rax\n"
    "adcq    $0, %r9\n"
    "movq    %r9, 8(%rdi)\n"
    "movq    %rax, (%rdi)\n"
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_tag_baseline_ba028460a261")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_table_avx2_877dd494e83c", "6")
    "endbr64\n"
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "vpbroadcastq 104(%rsi), %ymm0\n"
    "vpsrlq  $14, %ymm0, %ymm1\n"
    "vpsrlq  $26, %ymm1, %ymm2\n"
    "vpbroadcastq 112(%rsi), %ymm3\n"
    "vpsllq  $24, %ymm3, %ymm3\n"
    "vpbroadcastq 96(%rsi), %ymm4\n"
    "vpsrlq  $26, %ymm4, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants(%rip), %ymm5, %ymm6\n"
    "vpsrlq  $26, %ymm5, %ymm5\n"
    "vpaddq  %ymm2, %ymm3, %ymm2\n"
    "vpsllq  $2, %ymm2, %ymm3\n"
    "vpaddq  %ymm2, %ymm3, %ymm3\n"
    "vpmuludq %ymm3, %ymm6, %ymm7\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants+32(%rip), %ymm0, %ymm0\n"
    "vpsllq  $12, %ymm0, %ymm0\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants(%rip), %ymm1, %ymm1\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants(%rip), %ymm4, %ymm4\n"
    "vpmuludq %ymm4, %ymm6, %ymm8\n"
    "vpmuludq %ymm1, %ymm4, %ymm9\n"
    "vmovdqu %ymm4, 416(%rdi)\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpmuludq %ymm1, %ymm6, %ymm5\n"
    "vpmuludq %ymm0, %ymm4, %ymm10\n"
    "vpmuludq %ymm0, %ymm6, %ymm11\n"
    "vpmuludq %ymm0, %ymm4, %ymm12\n"
    "vpmuludq %ymm6, %ymm6, %ymm13\n"
    "vpaddq  %ymm12, %ymm13, %ymm12\n"
    "vpmuludq %ymm1, %ymm3, %ymm13\n"
    "vpaddq  %ymm9, %ymm11, %ymm9\n"
    "vpmuludq %ymm4, %ymm6, %ymm11\n"
    "vpaddq  %ymm10, %ymm12, %ymm10\n"
    "vpaddq  %ymm10, %ymm13, %ymm10\n"
    "vpsllq  $2, %ymm1, %ymm12\n"
    "vpbroadcastq 80(%rsi), %ymm13\n"
    "vpbroadcastq 32(%rsi), %ymm14\n"
    "vpblendd $12, %ymm14, %ymm13, %ymm13\n"
    "vmovdqu %ymm1, 512(%rdi)\n"
    "vpbroadcastq 56(%rsi), %ymm14\n"
    "vpblendd $48, %ymm14, %ymm13, %ymm13\n"
    "vpmuludq %ymm4, %ymm4, %ymm14\n"
    "vpbroadcastq 8(%rsi), %ymm15\n"
    "vpblendd $192, %ymm15, %ymm13, %ymm13\n"
    "vpaddq  %ymm7, %ymm14, %ymm7\n"
    "vpaddq  %ymm1, %ymm12, %ymm12\n"
    "vmovdqu %ymm0, 480(%rdi)\n"
    "vpaddq  %ymm8, %ymm11, %ymm8\n"
    "vpmuludq %ymm0, %ymm3, %ymm11\n"
    "vpmuludq %ymm0, %ymm12, %ymm14\n"
    "vpaddq  %ymm7, %ymm14, %ymm7\n"
    "vpmuludq %ymm0, %ymm6, %ymm14\n"
    "vpaddq  %ymm8, %ymm11, %ymm8\n"
    "vpaddq  %ymm9, %ymm14, %ymm9\n"
    "vpsllq  $2, %ymm0, %ymm11\n"
    "vpaddq  %ymm0, %ymm11, %ymm11\n"
    "vmovdqu %ymm3, 384(%rdi)\n"
    "vmovdqu %ymm11, 320(%rdi)\n"
    "vmovdqu %ymm6, 448(%rdi)\n"
    "vpsllq  $2, %ymm6, %ymm14\n"
    "vpmuludq %ymm1, %ymm11, %ymm15\n"
    "vpaddq  %ymm7, %ymm15, %ymm7\n"
    "vpmuludq %ymm1, %ymm12, %ymm15\n"
    "vpaddq  %ymm8, %ymm15, %ymm8\n"
    "vpmuludq %ymm1, %ymm4, %ymm15\n"
    "vpmuludq %ymm1, %ymm6, %ymm1\n"
    "vpaddq  %ymm6, %ymm14, %ymm6\n"
    "vpmuludq %ymm2, %ymm6, %ymm14\n"
    "vpaddq  %ymm7, %ymm14, %ymm7\n"
    "vpmuludq %ymm2, %ymm11, %ymm11\n"
    "vpaddq  %ymm9, %ymm15, %ymm9\n"
    "vpaddq  %ymm8, %ymm11, %ymm8\n"
    "vpmuludq %ymm2, %ymm4, %ymm11\n"
    "vmovdqu %ymm12, 352(%rdi)\n"
    "vpaddq  %ymm1, %ymm11, %ymm1\n"
    "vpmuludq %ymm0, %ymm0, %ymm0\n"
    "vpbroadcastq 72(%rsi), %ymm11\n"
    "vpbroadcastq 24(%rsi), %ymm14\n"
    "vpblendd $12, %ymm14, %ymm11, %ymm11\n"
    "vpbroadcastq 48(%rsi), %ymm14\n"
    "vpblendd $48, %ymm14, %ymm11, %ymm11\n"
    "vpbroadcastq (%rsi), %ymm14\n"
    "vpblendd $192, %ymm14, %ymm11, %ymm11\n"
    "vpmuludq %ymm2, %ymm3, %ymm3\n"
    "vpsrlq  $26, %ymm7, %ymm14\n"
    "vpaddq  %ymm8, %ymm14, %ymm8\n"
    "vmovdqu %ymm2, 544(%rdi)\n"
    "vmovdqu .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants+32(%rip), %ymm14\n"
    "vpand   %ymm13, %ymm14, %ymm14\n"
    "vpsrlq  $26, %ymm8, %ymm15\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpmuludq %ymm2, %ymm12, %ymm1\n"
    "vmovdqu %ymm6, 288(%rdi)\n"
    "vpaddq  %ymm3, %ymm9, %ymm3\n"
    "vpsrlq  $14, %ymm13, %ymm6\n"
    "vpsrlq  $26, %ymm6, %ymm9\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants(%rip), %ymm3, %ymm12\n"
    "vpaddq  %ymm1, %ymm10, %ymm1\n"
    "vpmuludq %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpaddq  %ymm0, %ymm2, %ymm0\n"
    "vpbroadcastq 88(%rsi), %ymm2\n"
    "vpbroadcastq 40(%rsi), %ymm4\n"
    "vpblendd $12, %ymm4, %ymm2, %ymm2\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants(%rip), %ymm6, %ymm4\n"
    "vpaddq  %ymm1, %ymm15, %ymm1\n"
    "vpsrlq  $26, %ymm1, %ymm5\n"
    "vpaddq  %ymm5, %ymm12, %ymm5\n"
    "vpsrlq  $26, %ymm11, %ymm6\n"
    "vpbroadcastq 64(%rsi), %ymm10\n"
    "vpblendd $48, %ymm10, %ymm2, %ymm2\n"
    "vpsrlq  $26, %ymm5, %ymm10\n"
    "vpsrlq  $26, %ymm6, %ymm12\n"
    "vpaddq  %ymm0, %ymm3, %ymm0\n"
    "vpbroadcastq 16(%rsi), %ymm3\n"
    "vpblendd $192, %ymm3, %ymm2, %ymm2\n"
    "vpsllq  $24, %ymm2, %ymm2\n"
    "vmovdqu .Lfs_poly1305_poly_table_avx2_877dd494e83c_constants(%rip), %ymm3\n"
    "vpand   %ymm3, %ymm6, %ymm6\n"
    "vpsrlq  $26, %ymm0, %ymm13\n"
    "vpsllq  $2, %ymm13, %ymm15\n"
    "vpaddq  %ymm2, %ymm9, %ymm2\n"
    "vpand   %ymm0, %ymm3, %ymm0\n"
    "vpsllq  $2, %ymm4, %ymm9\n"
    "vpaddq  %ymm0, %ymm10, %ymm0\n"
    "vpaddq  %ymm4, %ymm9, %ymm9\n"
    "vmovdqu %ymm9, 640(%rdi)\n"
    "vpsllq  $12, %ymm14, %ymm9\n"
    "vpsllq  $2, %ymm2, %ymm10\n"
    "vpaddq  %ymm2, %ymm10, %ymm10\n"
    "vpand   %ymm1, %ymm3, %ymm1\n"
    "vmovdqu %ymm10, 672(%rdi)\n"
    "vmovdqu %ymm1, 192(%rdi)\n"
    "vpsllq  $2, %ymm1, %ymm10\n"
    "vmovdqu %ymm6, 736(%rdi)\n"
    "vmovdqu %ymm0, 256(%rdi)\n"
    "vpand   %ymm3, %ymm11, %ymm11\n"
    "vpsllq  $2, %ymm6, %ymm14\n"
    "vpaddq  %ymm6, %ymm14, %ymm6\n"
    "vpaddq  %ymm9, %ymm12, %ymm9\n"
    "vpsllq  $2, %ymm9, %ymm12\n"
    "vmovdqu %ymm9, 768(%rdi)\n"
    "vpaddq  %ymm9, %ymm12, %ymm9\n"
    "vmovdqu %ymm9, 608(%rdi)\n"
    "vpand   %ymm3, %ymm7, %ymm7\n"
    "vpaddq  %ymm13, %ymm15, %ymm9\n"
    "vpaddq  %ymm7, %ymm9, %ymm7\n"
    "vpand   %ymm3, %ymm7, %ymm9\n"
    "vmovdqu %ymm9, 128(%rdi)\n"
    "vmovdqu %ymm6, 576(%rdi)\n"
    "vpand   %ymm3, %ymm8, %ymm6\n"
    "vmovdqu %ymm11, 704(%rdi)\n"
    "vpand   %ymm3, %ymm5, %ymm3\n"
    "vpsllq  $2, %ymm3, %ymm5\n"
    "vpaddq  %ymm3, %ymm5, %ymm5\n"
    "vpsllq  $2, %ymm0, %ymm8\n"
    "vmovdqu %ymm4, 800(%rdi)\n"
    "vpsrlq  $26, %ymm7, %ymm4\n"
    "vpaddq  %ymm0, %ymm8, %ymm0\n"
    "vpaddq  %ymm1, %ymm10, %ymm1\n"
    "vmovdqu %ymm1, 32(%rdi)\n"
    "vmovdqu %ymm2, 832(%rdi)\n"
    "vmovdqu %ymm5, 64(%rdi)\n"
    "vmovdqu %ymm0, 96(%rdi)\n"
    "vmovdqu %ymm3, 224(%rdi)\n"
    "vpaddq  %ymm4, %ymm6, %ymm0\n"
    "vpsllq  $2, %ymm0, %ymm1\n"
    "vmovdqu %ymm0, 160(%rdi)\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vmovdqu %ymm0, (%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_table_avx2_877dd494e83c")
    FS_POLY1305_ASM_CONSTANTS("fs_poly1305_poly_table_avx2_877dd494e83c")
    ".p2align 5\n"
    ".Lfs_poly1305_poly_table_avx2_877dd494e83c_constants:\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_table_avx2_03162a7b2668", "6")
    "endbr64\n"
    "subq    $88, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 96", ".seh_stackalloc 88")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "vpbroadcastq 96(%rsi), %ymm0\n"
    "vpsrlq  $26, %ymm0, %ymm1\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants(%rip), %ymm1, %ymm2\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants(%rip), %ymm0, %ymm0\n"
    "vpbroadcastq 104(%rsi), %ymm3\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants+32(%rip), %ymm3, %ymm4\n"
    "vpsllq  $12, %ymm4, %ymm4\n"
    "vpsrlq  $26, %ymm1, %ymm1\n"
    "vpaddq  %ymm1, %ymm4, %ymm1\n"
    "vpmuludq %ymm0, %ymm1, %ymm4\n"
    "vpmuludq %ymm2, %ymm2, %ymm5\n"
    "vpbroadcastq 72(%rsi), %ymm6\n"
    "vpbroadcastq 24(%rsi), %ymm7\n"
    "vpblendd $12, %ymm7, %ymm6, %ymm6\n"
    "vpbroadcastq 48(%rsi), %ymm7\n"
    "vpblendd $48, %ymm7, %ymm6, %ymm6\n"
    "vpsrlq  $14, %ymm3, %ymm3\n"
    "vpbroadcastq (%rsi), %ymm7\n"
    "vpblendd $192, %ymm7, %ymm6, %ymm6\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants(%rip), %ymm3, %ymm7\n"
    "vpsllq  $2, %ymm7, %ymm8\n"
    "vpaddq  %ymm7, %ymm8, %ymm8\n"
    "vpmuludq %ymm0, %ymm2, %ymm9\n"
    "vpmuludq %ymm0, %ymm2, %ymm10\n"
    "vpbroadcastq 112(%rsi), %ymm11\n"
    "vpsllq  $24, %ymm11, %ymm11\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpaddq  %ymm3, %ymm11, %ymm3\n"
    "vpsllq  $2, %ymm3, %ymm11\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants(%rip), %ymm6, %ymm12\n"
    "vpaddq  %ymm9, %ymm10, %ymm9\n"
    "vmovdqu %ymm12, 704(%rdi)\n"
    "vmovdqu %ymm8, 352(%rdi)\n"
    "vpsrlq  $26, %ymm6, %ymm6\n"
    "vpmuludq %ymm0, %ymm1, %ymm10\n"
    "vpbroadcastq 88(%rsi), %ymm12\n"
    "vpbroadcastq 40(%rsi), %ymm13\n"
    "vpblendd $12, %ymm13, %ymm12, %ymm12\n"
    "vmovdqu %ymm0, 416(%rdi)\n"
    "vpbroadcastq 64(%rsi), %ymm13\n"
    "vpblendd $48, %ymm13, %ymm12, %ymm12\n"
    "vpmuludq %ymm1, %ymm2, %ymm13\n"
    "vpmuludq %ymm1, %ymm2, %ymm14\n"
    "vpaddq  %ymm4, %ymm5, %ymm4\n"
    "vpmuludq %ymm0, %ymm7, %ymm5\n"
    "vpaddq  %ymm5, %ymm14, %ymm5\n"
    "vpaddq  %ymm4, %ymm10, %ymm4\n"
    "vpbroadcastq 80(%rsi), %ymm10\n"
    "vpbroadcastq 32(%rsi), %ymm14\n"
    "vpblendd $12, %ymm14, %ymm10, %ymm10\n"
    "vpaddq  %ymm3, %ymm11, %ymm11\n"
    "vpbroadcastq 56(%rsi), %ymm14\n"
    "vpblendd $48, %ymm14, %ymm10, %ymm10\n"
    "vpsllq  $2, %ymm1, %ymm14\n"
    "vpaddq  %ymm5, %ymm13, %ymm5\n"
    "vpmuludq %ymm0, %ymm0, %ymm13\n"
    "vpbroadcastq 16(%rsi), %ymm15\n"
    "vpblendd $192, %ymm15, %ymm12, %ymm12\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants(%rip), %ymm6, %ymm15\n"
    "vpsllq  $24, %ymm12, %ymm12\n"
    "vmovdqu %ymm4, (%rsp)\n"
    "vpbroadcastq 8(%rsi), %ymm4\n"
    "vpblendd $192, %ymm4, %ymm10, %ymm4\n"
    "vpsrlq  $14, %ymm4, %ymm10\n"
    "vmovdqu %ymm10, 32(%rsp)\n"
    "vpsrlq  $26, %ymm10, %ymm10\n"
    "vpaddq  %ymm10, %ymm12, %ymm10\n"
    "vpsllq  $2, %ymm15, %ymm12\n"
    "vpaddq  %ymm12, %ymm15, %ymm12\n"
    "vmovdqu %ymm12, 576(%rdi)\n"
    "vpmuludq %ymm0, %ymm7, %ymm12\n"
    "vmovdqu %ymm15, 736(%rdi)\n"
    "vmovdqu %ymm3, 544(%rdi)\n"
    "vpmuludq %ymm2, %ymm11, %ymm15\n"
    "vpaddq  %ymm13, %ymm15, %ymm13\n"
    "vpaddq  %ymm5, %ymm12, %ymm5\n"
    "vpaddq  %ymm1, %ymm14, %ymm12\n"
    "vpsllq  $2, %ymm10, %ymm14\n"
    "vpand   .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants+32(%rip), %ymm4, %ymm4\n"
    "vpaddq  %ymm10, %ymm14, %ymm14\n"
    "vmovdqu %ymm14, 672(%rdi)\n"
    "vpmuludq %ymm1, %ymm8, %ymm14\n"
    "vpmuludq %ymm7, %ymm12, %ymm15\n"
    "vpaddq  %ymm13, %ymm14, %ymm13\n"
    "vmovdqu %ymm12, 320(%rdi)\n"
    "vmovdqu %ymm10, 832(%rdi)\n"
    "vpmuludq %ymm3, %ymm12, %ymm10\n"
    "vpmuludq %ymm1, %ymm11, %ymm12\n"
    "vpmuludq %ymm7, %ymm8, %ymm14\n"
    "vpaddq  %ymm9, %ymm12, %ymm9\n"
    "vpaddq  %ymm9, %ymm14, %ymm9\n"
    "vpsllq  $2, %ymm2, %ymm12\n"
    "vpaddq  %ymm2, %ymm12, %ymm12\n"
    "vpaddq  %ymm13, %ymm15, %ymm13\n"
    "vpmuludq %ymm3, %ymm12, %ymm14\n"
    "vpaddq  %ymm9, %ymm10, %ymm9\n"
    "vpaddq  %ymm13, %ymm14, %ymm10\n"
    "vpsrlq  $26, %ymm6, %ymm6\n"
    "vpmuludq %ymm7, %ymm11, %ymm13\n"
    "vpmuludq %ymm0, %ymm3, %ymm14\n"
    "vpmuludq %ymm2, %ymm7, %ymm15\n"
    "vpaddq  %ymm14, %ymm15, %ymm14\n"
    "vpaddq  (%rsp), %ymm13, %ymm13\n"
    "vpsrlq  $26, %ymm10, %ymm15\n"
    "vmovdqu %ymm2, 448(%rdi)\n"
    "vpaddq  %ymm9, %ymm15, %ymm9\n"
    "vpsrlq  $26, %ymm9, %ymm15\n"
    "vpsllq  $12, %ymm4, %ymm4\n"
    "vpaddq  %ymm4, %ymm6, %ymm4\n"
    "vpmuludq %ymm3, %ymm8, %ymm6\n"
    "vmovdqu %ymm1, 480(%rdi)\n"
    "vpmuludq %ymm1, %ymm1, %ymm1\n"
    "vpaddq  %ymm6, %ymm13, %ymm6\n"
    "vpaddq  %ymm6, %ymm15, %ymm6\n"
    "vpsrlq  $26, %ymm6, %ymm8\n"
    "vpmuludq %ymm3, %ymm11, %ymm13\n"
    "vpaddq  %ymm5, %ymm13, %ymm5\n"
    "vmovdqu %ymm12, 288(%rdi)\n"
    "vpaddq  %ymm1, %ymm14, %ymm1\n"
    "vpmuludq %ymm2, %ymm7, %ymm2\n"
    "vpaddq  %ymm1, %ymm2, %ymm1\n"
    "vpsrlq  $26, %ymm5, %ymm2\n"
    "vpmuludq %ymm0, %ymm3, %ymm0\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpaddq  %ymm0, %ymm2, %ymm0\n"
    "vmovdqu .Lfs_poly1305_poly_table_avx2_03162a7b2668_constants(%rip), %ymm1\n"
    "vpand   %ymm1, %ymm5, %ymm2\n"
    "vpaddq  %ymm2, %ymm8, %ymm2\n"
    "vpand   %ymm0, %ymm1, %ymm3\n"
    "vpsrlq  $26, %ymm2, %ymm5\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vpsllq  $2, %ymm3, %ymm5\n"
    "vpand   32(%rsp), %ymm1, %ymm8\n"
    "vpsllq  $2, %ymm8, %ymm12\n"
    "vpand   %ymm1, %ymm6, %ymm6\n"
    "vpaddq  %ymm8, %ymm12, %ymm12\n"
    "vmovdqu %ymm12, 640(%rdi)\n"
    "vpsrlq  $26, %ymm0, %ymm0\n"
    "vmovdqu %ymm3, 256(%rdi)\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vmovdqu %ymm11, 384(%rdi)\n"
    "vpsllq  $2, %ymm0, %ymm5\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpand   %ymm1, %ymm9, %ymm5\n"
    "vmovdqu %ymm3, 96(%rdi)\n"
    "vmovdqu %ymm8, 800(%rdi)\n"
    "vpsllq  $2, %ymm4, %ymm3\n"
    "vpand   %ymm1, %ymm2, %ymm2\n"
    "vpsllq  $2, %ymm2, %ymm8\n"
    "vpsllq  $2, %ymm6, %ymm9\n"
    "vpaddq  %ymm6, %ymm9, %ymm9\n"
    "vmovdqu %ymm4, 768(%rdi)\n"
    "vpand   %ymm1, %ymm10, %ymm10\n"
    "vmovdqu %ymm9, 32(%rdi)\n"
    "vmovdqu %ymm2, 224(%rdi)\n"
    "vmovdqu %ymm6, 192(%rdi)\n"
    "vpaddq  %ymm3, %ymm4, %ymm3\n"
    "vmovdqu %ymm3, 608(%rdi)\n"
    "vpaddq  %ymm2, %ymm8, %ymm2\n"
    "vmovdqu %ymm7, 512(%rdi)\n"
    "vmovdqu %ymm2, 64(%rdi)\n"
    "vpaddq  %ymm0, %ymm10, %ymm0\n"
    "vpand   %ymm0, %ymm1, %ymm1\n"
    "vpsrlq  $26, %ymm0, %ymm0\n"
    "vmovdqu %ymm1, 128(%rdi)\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vmovdqu %ymm0, 160(%rdi)\n"
    "vpsllq  $2, %ymm0, %ymm1\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vmovdqu %ymm0, (%rdi)\n"
    "vzeroupper\n"
    "addq    $88, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_table_avx2_03162a7b2668")
    FS_POLY1305_ASM_CONSTANTS("fs_poly1305_poly_table_avx2_03162a7b2668")
    ".p2align 5\n"
    ".Lfs_poly1305_poly_table_avx2_03162a7b2668_constants:\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_loop_avx2_0944fa529e8a", "6")
    "endbr64\n"
    "subq    $56, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 64", ".seh_stackalloc 56")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants(%rip), %ymm0\n"
    "vpbroadcastq (%rdi), %ymm1\n"
    "vpblendd $192, %ymm1, %ymm0, %ymm1\n"
    "vpbroadcastq 8(%rdi), %ymm2\n"
    "vpblendd $192, %ymm2, %ymm0, %ymm2\n"
    "vpsrlq  $26, %ymm1, %ymm3\n"
    "vpsrlq  $14, %ymm2, %ymm4\n"
    "vpsrlq  $26, %ymm3, %ymm5\n"
    "vpbroadcastq 16(%rdi), %ymm6\n"
    "vpblendd $192, %ymm6, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm4, %ymm6\n"
    "vpsllq  $24, %ymm0, %ymm0\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+64(%rip), %ymm2, %ymm2\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm7\n"
    "vpand   %ymm1, %ymm7, %ymm1\n"
    "vpsllq  $12, %ymm2, %ymm2\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpand   %ymm4, %ymm7, %ymm4\n"
    "vpand   %ymm3, %ymm7, %ymm3\n"
    "vpaddq  %ymm0, %ymm6, %ymm0\n"
    "221:\n"
    "vmovdqu (%rdx), %ymm5\n"
    "vpunpcklqdq 32(%rdx), %ymm5, %ymm6\n"
    "vpunpckhqdq 32(%rdx), %ymm5, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm6, %ymm7\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+64(%rip), %ymm5, %ymm8\n"
    "vpsrlq  $26, %ymm6, %ymm6\n"
    "vmovdqu 64(%rdx), %ymm9\n"
    "vmovdqu 96(%rdx), %ymm10\n"
    "vpunpcklqdq %ymm10, %ymm9, %ymm11\n"
    "vpunpckhqdq %ymm10, %ymm9, %ymm9\n"
    "vpsrlq  $26, %ymm6, %ymm10\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm6, %ymm6\n"
    "vpmuludq 448(%rsi), %ymm6, %ymm12\n"
    "vpmuludq 416(%rsi), %ymm7, %ymm13\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+128(%rip), %ymm9, %ymm14\n"
    "vpsrlq  $40, %ymm9, %ymm9\n"
    "vpsrlq  $14, %ymm5, %ymm5\n"
    "vpaddq  .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+96(%rip), %ymm9, %ymm9\n"
    "vpsllq  $12, %ymm8, %ymm8\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+160(%rip), %ymm11, %ymm10\n"
    "vpmuludq 480(%rsi), %ymm7, %ymm15\n"
    "vpsrlq  $52, %ymm11, %ymm11\n"
    "vmovdqu %ymm0, (%rsp)\n"
    "vmovdqu 544(%rsi), %ymm0\n"
    "vpmuludq %ymm0, %ymm7, %ymm0\n"
    "vpsllq  $12, %ymm14, %ymm14\n"
    "vpaddq  %ymm11, %ymm14, %ymm11\n"
    "vpaddq  %ymm0, %ymm9, %ymm0\n"
    "vpaddq  %ymm11, %ymm15, %ymm9\n"
    "vmovdqu 512(%rsi), %ymm11\n"
    "vpmuludq %ymm6, %ymm11, %ymm14\n"
    "vpaddq  %ymm10, %ymm13, %ymm10\n"
    "vpaddq  %ymm9, %ymm12, %ymm9\n"
    "vpmuludq %ymm7, %ymm11, %ymm11\n"
    "vpaddq  %ymm0, %ymm14, %ymm0\n"
    "vpmuludq 352(%rsi), %ymm8, %ymm12\n"
    "vpmuludq 480(%rsi), %ymm6, %ymm13\n"
    "vpmuludq 416(%rsi), %ymm6, %ymm14\n"
    "vmovdqu 384(%rsi), %ymm15\n"
    "vpmuludq %ymm6, %ymm15, %ymm6\n"
    "vpaddq  %ymm6, %ymm10, %ymm6\n"
    "vmovdqu 448(%rsi), %ymm10\n"
    "vpmuludq %ymm7, %ymm10, %ymm7\n"
    "vpaddq  %ymm11, %ymm13, %ymm11\n"
    "vpmuludq %ymm8, %ymm10, %ymm13\n"
    "vpaddq  %ymm11, %ymm13, %ymm11\n"
    "vpmuludq 480(%rsi), %ymm8, %ymm13\n"
    "vpaddq  %ymm7, %ymm14, %ymm7\n"
    "vpmuludq %ymm8, %ymm15, %ymm14\n"
    "vpmuludq 416(%rsi), %ymm8, %ymm8\n"
    "vpaddq  %ymm7, %ymm14, %ymm7\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm5, %ymm14\n"
    "vpaddq  %ymm6, %ymm12, %ymm6\n"
    "vpmuludq 416(%rsi), %ymm14, %ymm12\n"
    "vpaddq  %ymm8, %ymm9, %ymm8\n"
    "vpmuludq %ymm10, %ymm14, %ymm9\n"
    "vpmuludq %ymm14, %ymm15, %ymm10\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vpsrlq  $26, %ymm5, %ymm5\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+96(%rip), %ymm12\n"
    "vpaddq  %ymm5, %ymm12, %ymm5\n"
    "vpmuludq %ymm5, %ymm15, %ymm12\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vpmuludq 352(%rsi), %ymm14, %ymm12\n"
    "vpmuludq 416(%rsi), %ymm5, %ymm13\n"
    "vmovdqu 352(%rsi), %ymm15\n"
    "vpmuludq %ymm5, %ymm15, %ymm15\n"
    "vpaddq  %ymm0, %ymm9, %ymm0\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vmovdqu 320(%rsi), %ymm9\n"
    "vpmuludq %ymm9, %ymm14, %ymm13\n"
    "vpaddq  %ymm6, %ymm13, %ymm6\n"
    "vpmuludq %ymm5, %ymm9, %ymm9\n"
    "vpmuludq 288(%rsi), %ymm5, %ymm5\n"
    "vmovdqu 256(%rsi), %ymm13\n"
    "vpmuludq %ymm1, %ymm13, %ymm13\n"
    "vpmuludq 224(%rsi), %ymm1, %ymm14\n"
    "vpaddq  %ymm11, %ymm14, %ymm11\n"
    "vpaddq  %ymm7, %ymm12, %ymm7\n"
    "vpaddq  %ymm5, %ymm6, %ymm5\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpmuludq 128(%rsi), %ymm1, %ymm6\n"
    "vpmuludq 160(%rsi), %ymm3, %ymm12\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpmuludq 192(%rsi), %ymm1, %ymm10\n"
    "vpmuludq 224(%rsi), %ymm3, %ymm13\n"
    "vpmuludq 192(%rsi), %ymm3, %ymm14\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpaddq  %ymm8, %ymm15, %ymm8\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpaddq  %ymm7, %ymm9, %ymm7\n"
    "vmovdqu 160(%rsi), %ymm9\n"
    "vpmuludq %ymm1, %ymm9, %ymm1\n"
    "vpaddq  %ymm11, %ymm14, %ymm10\n"
    "vpmuludq 192(%rsi), %ymm2, %ymm11\n"
    "vpmuludq %ymm4, %ymm9, %ymm13\n"
    "vpmuludq %ymm2, %ymm9, %ymm9\n"
    "vmovdqu 96(%rsi), %ymm14\n"
    "vpmuludq %ymm3, %ymm14, %ymm15\n"
    "vpaddq  %ymm9, %ymm10, %ymm9\n"
    "vpmuludq 32(%rsi), %ymm4, %ymm10\n"
    "vpmuludq 128(%rsi), %ymm3, %ymm3\n"
    "vpaddq  %ymm5, %ymm6, %ymm5\n"
    "vpaddq  %ymm1, %ymm7, %ymm1\n"
    "vpmuludq 64(%rsi), %ymm2, %ymm6\n"
    "vpaddq  %ymm5, %ymm15, %ymm5\n"
    "vpaddq  %ymm5, %ymm6, %ymm5\n"
    "vmovdqu (%rsp), %ymm6\n"
    "vpmuludq %ymm6, %ymm14, %ymm7\n"
    "vpmuludq 128(%rsi), %ymm4, %ymm15\n"
    "vpaddq  %ymm9, %ymm15, %ymm9\n"
    "vpaddq  %ymm7, %ymm9, %ymm7\n"
    "vpaddq  %ymm0, %ymm11, %ymm0\n"
    "vpmuludq 64(%rsi), %ymm4, %ymm9\n"
    "vpaddq  %ymm1, %ymm3, %ymm3\n"
    "vpmuludq %ymm2, %ymm14, %ymm1\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpmuludq 128(%rsi), %ymm6, %ymm11\n"
    "vpaddq  %ymm0, %ymm11, %ymm0\n"
    "vpmuludq (%rsi), %ymm6, %ymm11\n"
    "vpsrlq  $26, %ymm7, %ymm13\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpaddq  %ymm8, %ymm12, %ymm8\n"
    "vpaddq  %ymm1, %ymm3, %ymm3\n"
    "vpaddq  %ymm5, %ymm10, %ymm1\n"
    "vpsrlq  $26, %ymm0, %ymm5\n"
    "vpaddq  %ymm1, %ymm11, %ymm1\n"
    "vpsrlq  $26, %ymm1, %ymm10\n"
    "vpsllq  $2, %ymm5, %ymm11\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm12\n"
    "vpand   %ymm1, %ymm12, %ymm1\n"
    "vpaddq  %ymm5, %ymm11, %ymm5\n"
    "vpaddq  %ymm1, %ymm5, %ymm1\n"
    "vmovdqu 32(%rsi), %ymm5\n"
    "vpmuludq %ymm5, %ymm6, %ymm5\n"
    "vpsrlq  $26, %ymm1, %ymm11\n"
    "vpaddq  %ymm3, %ymm9, %ymm3\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vpaddq  %ymm3, %ymm10, %ymm3\n"
    "vpand   %ymm7, %ymm12, %ymm5\n"
    "vpmuludq 128(%rsi), %ymm2, %ymm2\n"
    "vpmuludq %ymm4, %ymm14, %ymm4\n"
    "vpsrlq  $26, %ymm3, %ymm7\n"
    "vpaddq  %ymm2, %ymm8, %ymm2\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vpmuludq 64(%rsi), %ymm6, %ymm4\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm2, %ymm7, %ymm4\n"
    "vpand   %ymm1, %ymm12, %ymm1\n"
    "vpand   %ymm3, %ymm12, %ymm3\n"
    "vpaddq  %ymm3, %ymm11, %ymm3\n"
    "vpand   %ymm4, %ymm12, %ymm2\n"
    "vpsrlq  $26, %ymm4, %ymm4\n"
    "vpand   %ymm0, %ymm12, %ymm0\n"
    "vpaddq  %ymm4, %ymm5, %ymm5\n"
    "vpand   %ymm5, %ymm12, %ymm4\n"
    "vpsrlq  $26, %ymm5, %ymm5\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "addq    $128, %rdx\n"
    "decq    %rcx\n"
    "jnz     221b\n"
    "vmovdqu 736(%rsi), %ymm5\n"
    "vpmuludq %ymm2, %ymm5, %ymm6\n"
    "vpmuludq 832(%rsi), %ymm1, %ymm7\n"
    "vpmuludq 800(%rsi), %ymm1, %ymm8\n"
    "vmovdqu 768(%rsi), %ymm9\n"
    "vpmuludq %ymm3, %ymm9, %ymm10\n"
    "vpmuludq 704(%rsi), %ymm3, %ymm11\n"
    "vpmuludq 704(%rsi), %ymm4, %ymm12\n"
    "vpmuludq %ymm2, %ymm9, %ymm13\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpmuludq 800(%rsi), %ymm3, %ymm10\n"
    "vpaddq  %ymm7, %ymm10, %ymm7\n"
    "vpaddq  %ymm7, %ymm13, %ymm7\n"
    "vpaddq  %ymm6, %ymm8, %ymm6\n"
    "vpaddq  %ymm6, %ymm12, %ymm6\n"
    "vpmuludq 672(%rsi), %ymm0, %ymm8\n"
    "vpmuludq 704(%rsi), %ymm0, %ymm10\n"
    "vpmuludq %ymm4, %ymm5, %ymm12\n"
    "vpmuludq %ymm1, %ymm5, %ymm13\n"
    "vpaddq  %ymm7, %ymm12, %ymm7\n"
    "vpaddq  %ymm7, %ymm10, %ymm7\n"
    "vpermq  $78, %ymm7, %ymm10\n"
    "vmovdqu 672(%rsi), %ymm12\n"
    "vpmuludq %ymm2, %ymm12, %ymm14\n"
    "vpmuludq %ymm3, %ymm12, %ymm15\n"
    "vpaddq  %ymm7, %ymm10, %ymm7\n"
    "vpaddq  %ymm11, %ymm13, %ymm10\n"
    "vpshufd $78, %ymm7, %ymm11\n"
    "vpaddq  %ymm10, %ymm14, %ymm10\n"
    "vpmuludq 608(%rsi), %ymm0, %ymm13\n"
    "vpmuludq 640(%rsi), %ymm4, %ymm14\n"
    "vpaddq  %ymm6, %ymm8, %ymm6\n"
    "vpermq  $78, %ymm6, %ymm8\n"
    "vpaddq  %ymm10, %ymm14, %ymm10\n"
    "vpaddq  %ymm6, %ymm8, %ymm6\n"
    "vpaddq  %ymm10, %ymm13, %ymm8\n"
    "vpshufd $78, %ymm6, %ymm10\n"
    "vpermq  $78, %ymm8, %ymm13\n"
    "vpaddq  %ymm8, %ymm13, %ymm8\n"
    "vpaddq  %ymm6, %ymm10, %ymm6\n"
    "vpshufd $78, %ymm8, %ymm10\n"
    "vpmuludq 608(%rsi), %ymm4, %ymm13\n"
    "vpaddq  %ymm7, %ymm11, %ymm7\n"
    "vpsrlq  $26, %ymm6, %ymm11\n"
    "vpaddq  %ymm7, %ymm11, %ymm7\n"
    "vpsrlq  $26, %ymm7, %ymm11\n"
    "vpmuludq 704(%rsi), %ymm1, %ymm14\n"
    "vpmuludq 640(%rsi), %ymm2, %ymm12\n"
    "vpaddq  %ymm14, %ymm15, %ymm14\n"
    "vpaddq  %ymm12, %ymm14, %ymm12\n"
    "vpaddq  %ymm12, %ymm13, %ymm12\n"
    "vpmuludq %ymm3, %ymm5, %ymm3\n"
    "vpmuludq 576(%rsi), %ymm0, %ymm5\n"
    "vpaddq  %ymm5, %ymm12, %ymm5\n"
    "vpermq  $78, %ymm5, %ymm12\n"
    "vpaddq  %ymm5, %ymm12, %ymm5\n"
    "vpmuludq 640(%rsi), %ymm0, %ymm0\n"
    "vpshufd $78, %ymm5, %ymm12\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm6, %ymm6\n"
    "vpaddq  %ymm5, %ymm12, %ymm5\n"
    "vpmuludq 704(%rsi), %ymm2, %ymm2\n"
    "vpsllq  $2, %ymm11, %ymm12\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vpmuludq %ymm1, %ymm9, %ymm1\n"
    "vpaddq  %ymm5, %ymm11, %ymm5\n"
    "vpsrlq  $26, %ymm5, %ymm9\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpaddq  %ymm8, %ymm9, %ymm8\n"
    "vpaddq  %ymm1, %ymm3, %ymm1\n"
    "vpmuludq 672(%rsi), %ymm4, %ymm3\n"
    "vpaddq  %ymm1, %ymm2, %ymm1\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+32(%rip), %ymm2\n"
    "vpand   %ymm2, %ymm5, %ymm4\n"
    "vpsrlq  $26, %ymm8, %ymm5\n"
    "vpand   %ymm2, %ymm8, %ymm8\n"
    "vpand   %ymm2, %ymm7, %ymm7\n"
    "vpsllq  $26, %ymm8, %ymm8\n"
    "vpaddq  %ymm4, %ymm8, %ymm4\n"
    "vpaddq  %ymm1, %ymm3, %ymm1\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpermq  $78, %ymm0, %ymm1\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpshufd $78, %ymm0, %ymm1\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsrlq  $26, %ymm0, %ymm1\n"
    "vpaddq  %ymm1, %ymm6, %ymm1\n"
    "vpand   %ymm0, %ymm2, %ymm0\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+192(%rip), %ymm0, %ymm3\n"
    "vpsrlq  $26, %ymm1, %ymm5\n"
    "vpaddq  %ymm5, %ymm7, %ymm5\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants+224(%rip), %ymm6\n"
    "vpand   %ymm5, %ymm6, %ymm6\n"
    "vpsllq  $52, %ymm3, %ymm3\n"
    "vpaddq  %ymm3, %ymm4, %ymm3\n"
    "vmovq   %xmm3, (%rdi)\n"
    "vpand   %ymm1, %ymm2, %ymm1\n"
    "vpsllq  $14, %ymm1, %ymm1\n"
    "vpsrlq  $24, %ymm5, %ymm2\n"
    "vmovq   %xmm2, 16(%rdi)\n"
    "vpsrlq  $12, %ymm0, %ymm0\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpsllq  $40, %ymm6, %ymm1\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vmovq   %xmm0, 8(%rdi)\n"
    "vzeroupper\n"
    "addq    $56, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_loop_avx2_0944fa529e8a")
    FS_POLY1305_ASM_CONSTANTS("fs_poly1305_poly_loop_avx2_0944fa529e8a")
    ".p2align 5\n"
    ".Lfs_poly1305_poly_loop_avx2_0944fa529e8a_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000ffffff\n"
    ".quad 0x0000000000ffffff\n"
    ".quad 0x0000000000ffffff\n"
    ".quad 0x0000000000ffffff\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_loop_avx2_98681aa98679", "6")
    "endbr64\n"
    "subq    $88, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 96", ".seh_stackalloc 88")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants(%rip), %ymm0\n"
    "vpbroadcastq (%rdi), %ymm1\n"
    "vpblendd $192, %ymm1, %ymm0, %ymm1\n"
    "vpbroadcastq 8(%rdi), %ymm2\n"
    "vpblendd $192, %ymm2, %ymm0, %ymm2\n"
    "vpsrlq  $14, %ymm2, %ymm3\n"
    "vpbroadcastq 16(%rdi), %ymm4\n"
    "vpblendd $192, %ymm4, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm1, %ymm4\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+64(%rip), %ymm2, %ymm2\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm4, %ymm5\n"
    "vpsllq  $24, %ymm0, %ymm0\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm3, %ymm6\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpsllq  $12, %ymm2, %ymm2\n"
    "vpaddq  %ymm0, %ymm3, %ymm0\n"
    "vpsrlq  $26, %ymm4, %ymm3\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm1, %ymm1\n"
    "vpaddq  %ymm2, %ymm3, %ymm2\n"
    "220:\n"
    "vmovdqu (%rdx), %ymm3\n"
    "vpunpcklqdq 32(%rdx), %ymm3, %ymm4\n"
    "vpunpckhqdq 32(%rdx), %ymm3, %ymm3\n"
    "vpsrlq  $26, %ymm4, %ymm7\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm4, %ymm4\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+64(%rip), %ymm8\n"
    "vpand   %ymm3, %ymm8, %ymm8\n"
    "vmovdqu 64(%rdx), %ymm9\n"
    "vmovdqu 96(%rdx), %ymm10\n"
    "vpunpcklqdq %ymm10, %ymm9, %ymm11\n"
    "vpmuludq 416(%rsi), %ymm4, %ymm12\n"
    "vpmuludq 128(%rsi), %ymm1, %ymm13\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm7, %ymm14\n"
    "vpmuludq 160(%rsi), %ymm1, %ymm15\n"
    "vpsrlq  $26, %ymm7, %ymm7\n"
    "vpsllq  $12, %ymm8, %ymm8\n"
    "vpunpckhqdq %ymm10, %ymm9, %ymm9\n"
    "vpmuludq 512(%rsi), %ymm4, %ymm10\n"
    "vmovdqu %ymm0, (%rsp)\n"
    "vpmuludq 544(%rsi), %ymm4, %ymm0\n"
    "vpaddq  %ymm7, %ymm8, %ymm7\n"
    "vpmuludq 384(%rsi), %ymm14, %ymm8\n"
    "vmovdqu %ymm6, 32(%rsp)\n"
    "vpmuludq 480(%rsi), %ymm14, %ymm6\n"
    "vpaddq  %ymm6, %ymm10, %ymm6\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+160(%rip), %ymm11, %ymm10\n"
    "vpaddq  %ymm10, %ymm12, %ymm10\n"
    "vpsrlq  $40, %ymm9, %ymm12\n"
    "vpsrlq  $52, %ymm11, %ymm11\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+128(%rip), %ymm9, %ymm9\n"
    "vpaddq  .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+96(%rip), %ymm12, %ymm12\n"
    "vpsllq  $12, %ymm9, %ymm9\n"
    "vpsrlq  $14, %ymm3, %ymm3\n"
    "vpaddq  %ymm0, %ymm12, %ymm0\n"
    "vpmuludq 448(%rsi), %ymm4, %ymm12\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm3, %ymm10\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpmuludq 480(%rsi), %ymm4, %ymm4\n"
    "vpaddq  .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+96(%rip), %ymm3, %ymm3\n"
    "vpaddq  %ymm9, %ymm11, %ymm9\n"
    "vpaddq  %ymm4, %ymm9, %ymm4\n"
    "vmovdqu 416(%rsi), %ymm9\n"
    "vpmuludq %ymm9, %ymm14, %ymm11\n"
    "vpmuludq 512(%rsi), %ymm14, %ymm9\n"
    "vpaddq  %ymm0, %ymm9, %ymm0\n"
    "vpmuludq 448(%rsi), %ymm14, %ymm9\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vpmuludq 352(%rsi), %ymm7, %ymm12\n"
    "vpmuludq 448(%rsi), %ymm7, %ymm14\n"
    "vpaddq  %ymm8, %ymm12, %ymm8\n"
    "vpmuludq 384(%rsi), %ymm7, %ymm12\n"
    "vpaddq  %ymm4, %ymm9, %ymm4\n"
    "vpmuludq 480(%rsi), %ymm7, %ymm9\n"
    "vpmuludq 416(%rsi), %ymm7, %ymm7\n"
    "vpaddq  %ymm6, %ymm14, %ymm6\n"
    "vpmuludq 320(%rsi), %ymm10, %ymm14\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vmovdqu 416(%rsi), %ymm12\n"
    "vpmuludq %ymm10, %ymm12, %ymm12\n"
    "vpaddq  %ymm0, %ymm9, %ymm0\n"
    "vpmuludq 352(%rsi), %ymm10, %ymm9\n"
    "vpaddq  %ymm4, %ymm7, %ymm4\n"
    "vpmuludq 448(%rsi), %ymm10, %ymm7\n"
    "vpaddq  %ymm8, %ymm14, %ymm8\n"
    "vpmuludq 288(%rsi), %ymm3, %ymm14\n"
    "vpaddq  %ymm6, %ymm12, %ymm6\n"
    "vpmuludq 384(%rsi), %ymm3, %ymm12\n"
    "vpaddq  %ymm9, %ymm11, %ymm9\n"
    "vpmuludq 320(%rsi), %ymm3, %ymm11\n"
    "vpmuludq 384(%rsi), %ymm10, %ymm10\n"
    "vpaddq  %ymm0, %ymm7, %ymm0\n"
    "vpmuludq 416(%rsi), %ymm3, %ymm7\n"
    "vpaddq  %ymm8, %ymm14, %ymm8\n"
    "vpmuludq 224(%rsi), %ymm1, %ymm14\n"
    "vpaddq  %ymm6, %ymm12, %ymm6\n"
    "vpmuludq 256(%rsi), %ymm1, %ymm12\n"
    "vpaddq  %ymm9, %ymm11, %ymm9\n"
    "vpaddq  %ymm8, %ymm13, %ymm8\n"
    "vmovdqu 96(%rsi), %ymm11\n"
    "vpmuludq %ymm5, %ymm11, %ymm13\n"
    "vpmuludq 192(%rsi), %ymm5, %ymm11\n"
    "vpaddq  %ymm0, %ymm7, %ymm0\n"
    "vpaddq  %ymm4, %ymm10, %ymm4\n"
    "vpmuludq 352(%rsi), %ymm3, %ymm3\n"
    "vpmuludq 128(%rsi), %ymm5, %ymm7\n"
    "vpmuludq 224(%rsi), %ymm5, %ymm10\n"
    "vpaddq  %ymm9, %ymm15, %ymm9\n"
    "vpaddq  %ymm6, %ymm14, %ymm6\n"
    "vpaddq  %ymm8, %ymm13, %ymm8\n"
    "vpmuludq 64(%rsi), %ymm2, %ymm13\n"
    "vpmuludq 160(%rsi), %ymm2, %ymm14\n"
    "vpaddq  %ymm0, %ymm12, %ymm0\n"
    "vpaddq  %ymm3, %ymm4, %ymm3\n"
    "vpmuludq 192(%rsi), %ymm1, %ymm1\n"
    "vpmuludq 96(%rsi), %ymm2, %ymm4\n"
    "vpaddq  %ymm6, %ymm11, %ymm6\n"
    "vpmuludq 192(%rsi), %ymm2, %ymm11\n"
    "vmovdqu 32(%rsp), %ymm12\n"
    "vpmuludq 32(%rsi), %ymm12, %ymm15\n"
    "vpaddq  %ymm7, %ymm9, %ymm7\n"
    "vpaddq  %ymm0, %ymm10, %ymm0\n"
    "vpmuludq 128(%rsi), %ymm12, %ymm9\n"
    "vpaddq  %ymm6, %ymm14, %ymm6\n"
    "vpmuludq 160(%rsi), %ymm5, %ymm5\n"
    "vpaddq  %ymm8, %ymm13, %ymm8\n"
    "vpmuludq 64(%rsi), %ymm12, %ymm10\n"
    "vpmuludq 160(%rsi), %ymm12, %ymm13\n"
    "vpaddq  %ymm1, %ymm3, %ymm1\n"
    "vpaddq  %ymm4, %ymm7, %ymm3\n"
    "vmovdqu (%rsp), %ymm4\n"
    "vpmuludq (%rsi), %ymm4, %ymm7\n"
    "vpmuludq 96(%rsi), %ymm4, %ymm14\n"
    "vpaddq  %ymm8, %ymm15, %ymm8\n"
    "vpmuludq 128(%rsi), %ymm2, %ymm2\n"
    "vpmuludq 32(%rsi), %ymm4, %ymm15\n"
    "vpaddq  %ymm3, %ymm10, %ymm3\n"
    "vpaddq  %ymm0, %ymm11, %ymm0\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpaddq  %ymm6, %ymm9, %ymm6\n"
    "vpaddq  %ymm1, %ymm5, %ymm1\n"
    "vpmuludq 128(%rsi), %ymm4, %ymm5\n"
    "vpmuludq 96(%rsi), %ymm12, %ymm9\n"
    "vpaddq  %ymm7, %ymm8, %ymm7\n"
    "vpaddq  %ymm6, %ymm14, %ymm6\n"
    "vpaddq  %ymm1, %ymm2, %ymm2\n"
    "vpsrlq  $26, %ymm6, %ymm1\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpsrlq  $26, %ymm0, %ymm1\n"
    "vpmuludq 64(%rsi), %ymm4, %ymm5\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm4\n"
    "vpand   %ymm4, %ymm7, %ymm8\n"
    "vpsllq  $2, %ymm1, %ymm10\n"
    "vpaddq  %ymm1, %ymm10, %ymm1\n"
    "vpaddq  %ymm1, %ymm8, %ymm1\n"
    "vpsrlq  $26, %ymm1, %ymm8\n"
    "vpand   %ymm1, %ymm4, %ymm1\n"
    "vpaddq  %ymm3, %ymm15, %ymm3\n"
    "vpsrlq  $26, %ymm7, %ymm7\n"
    "vpaddq  %ymm2, %ymm9, %ymm2\n"
    "vpaddq  %ymm3, %ymm7, %ymm3\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpsrlq  $26, %ymm3, %ymm5\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpand   %ymm0, %ymm4, %ymm0\n"
    "vpand   %ymm3, %ymm4, %ymm5\n"
    "vpand   %ymm4, %ymm6, %ymm6\n"
    "vpsrlq  $26, %ymm2, %ymm3\n"
    "vpand   %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm3, %ymm6, %ymm6\n"
    "vpsrlq  $26, %ymm6, %ymm3\n"
    "vpand   %ymm4, %ymm6, %ymm6\n"
    "vpaddq  %ymm0, %ymm3, %ymm0\n"
    "vpaddq  %ymm5, %ymm8, %ymm5\n"
    "addq    $128, %rdx\n"
    "decq    %rcx\n"
    "jnz     220b\n"
    "vpmuludq 800(%rsi), %ymm1, %ymm3\n"
    "vpmuludq 768(%rsi), %ymm5, %ymm4\n"
    "vpmuludq 832(%rsi), %ymm1, %ymm7\n"
    "vpmuludq 800(%rsi), %ymm5, %ymm8\n"
    "vpmuludq 736(%rsi), %ymm2, %ymm9\n"
    "vpmuludq 768(%rsi), %ymm2, %ymm10\n"
    "vpmuludq 704(%rsi), %ymm6, %ymm11\n"
    "vpaddq  %ymm3, %ymm4, %ymm3\n"
    "vpmuludq 736(%rsi), %ymm6, %ymm4\n"
    "vpmuludq 672(%rsi), %ymm0, %ymm12\n"
    "vpaddq  %ymm7, %ymm8, %ymm7\n"
    "vpaddq  %ymm3, %ymm9, %ymm3\n"
    "vpmuludq 704(%rsi), %ymm0, %ymm8\n"
    "vpaddq  %ymm7, %ymm10, %ymm7\n"
    "vpmuludq 704(%rsi), %ymm1, %ymm9\n"
    "vpmuludq 672(%rsi), %ymm5, %ymm10\n"
    "vpaddq  %ymm3, %ymm11, %ymm3\n"
    "vpmuludq 640(%rsi), %ymm2, %ymm11\n"
    "vpaddq  %ymm4, %ymm7, %ymm4\n"
    "vpaddq  %ymm3, %ymm12, %ymm3\n"
    "vpmuludq 736(%rsi), %ymm1, %ymm7\n"
    "vpmuludq 704(%rsi), %ymm5, %ymm12\n"
    "vpaddq  %ymm4, %ymm8, %ymm4\n"
    "vpermq  $78, %ymm3, %ymm8\n"
    "vpmuludq 608(%rsi), %ymm6, %ymm13\n"
    "vpaddq  %ymm9, %ymm10, %ymm9\n"
    "vpermq  $78, %ymm4, %ymm10\n"
    "vpmuludq 672(%rsi), %ymm2, %ymm14\n"
    "vpmuludq 768(%rsi), %ymm1, %ymm1\n"
    "vpaddq  %ymm9, %ymm11, %ymm9\n"
    "vpmuludq 576(%rsi), %ymm0, %ymm11\n"
    "vpmuludq 736(%rsi), %ymm5, %ymm5\n"
    "vpaddq  %ymm7, %ymm12, %ymm7\n"
    "vpmuludq 640(%rsi), %ymm6, %ymm12\n"
    "vpaddq  %ymm9, %ymm13, %ymm9\n"
    "vpmuludq 608(%rsi), %ymm0, %ymm13\n"
    "vpaddq  %ymm7, %ymm14, %ymm7\n"
    "vpmuludq 672(%rsi), %ymm6, %ymm6\n"
    "vpaddq  %ymm9, %ymm11, %ymm9\n"
    "vpaddq  %ymm1, %ymm5, %ymm1\n"
    "vpaddq  %ymm3, %ymm8, %ymm3\n"
    "vpaddq  %ymm7, %ymm12, %ymm5\n"
    "vpmuludq 704(%rsi), %ymm2, %ymm2\n"
    "vpmuludq 640(%rsi), %ymm0, %ymm0\n"
    "vpermq  $78, %ymm9, %ymm7\n"
    "vpaddq  %ymm1, %ymm2, %ymm1\n"
    "vpaddq  %ymm5, %ymm13, %ymm2\n"
    "vpaddq  %ymm4, %ymm10, %ymm4\n"
    "vpshufd $78, %ymm3, %ymm5\n"
    "vpaddq  %ymm1, %ymm6, %ymm1\n"
    "vpermq  $78, %ymm2, %ymm6\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vpshufd $78, %ymm4, %ymm5\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpaddq  %ymm4, %ymm5, %ymm1\n"
    "vpsrlq  $26, %ymm3, %ymm4\n"
    "vpermq  $78, %ymm0, %ymm5\n"
    "vpaddq  %ymm1, %ymm4, %ymm1\n"
    "vpsrlq  $26, %ymm1, %ymm4\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm1, %ymm1\n"
    "vpaddq  %ymm7, %ymm9, %ymm7\n"
    "vpsllq  $2, %ymm4, %ymm8\n"
    "vpshufd $78, %ymm7, %ymm9\n"
    "vpaddq  %ymm4, %ymm8, %ymm4\n"
    "vpaddq  %ymm2, %ymm6, %ymm2\n"
    "vpaddq  %ymm7, %ymm9, %ymm6\n"
    "vpshufd $78, %ymm2, %ymm7\n"
    "vpaddq  %ymm4, %ymm6, %ymm4\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpaddq  %ymm2, %ymm7, %ymm2\n"
    "vpsrlq  $26, %ymm4, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm4, %ymm4\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpshufd $78, %ymm0, %ymm5\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsrlq  $26, %ymm2, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm2, %ymm2\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsllq  $26, %ymm2, %ymm2\n"
    "vpsrlq  $26, %ymm0, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm3, %ymm3\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+32(%rip), %ymm6\n"
    "vpand   %ymm0, %ymm6, %ymm0\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+192(%rip), %ymm0, %ymm4\n"
    "vpsrlq  $12, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm3, %ymm5\n"
    "vpand   %ymm3, %ymm6, %ymm3\n"
    "vpsllq  $52, %ymm4, %ymm4\n"
    "vpaddq  %ymm1, %ymm5, %ymm1\n"
    "vpsllq  $14, %ymm3, %ymm3\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_98681aa98679_constants+224(%rip), %ymm4\n"
    "vpand   %ymm1, %ymm4, %ymm4\n"
    "vpaddq  %ymm0, %ymm3, %ymm0\n"
    "vpsrlq  $24, %ymm1, %ymm1\n"
    "vmovq   %xmm2, (%rdi)\n"
    "vpsllq  $40, %ymm4, %ymm2\n"
    "vmovq   %xmm1, 16(%rdi)\n"
    "vpaddq  %ymm0, %ymm2, %ymm0\n"
    "vmovq   %xmm0, 8(%rdi)\n"
    "vzeroupper\n"
    "addq    $88, %rsp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_loop_avx2_98681aa98679")
    FS_POLY1305_ASM_CONSTANTS("fs_poly1305_poly_loop_avx2_98681aa98679")
    ".p2align 5\n"
    ".Lfs_poly1305_poly_loop_avx2_98681aa98679_constants:\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000003ffffff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000000003fff\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x0000000001000000\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000000ffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x000fffffffffffff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000000fff\n"
    ".quad 0x0000000000ffffff\n"
    ".quad 0x0000000000ffffff\n"
    ".quad 0x0000000000ffffff\n"
    ".quad 0x0000000000ffffff\n"
    FS_POLY1305_ASM_END_CONSTANTS()
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* assembly */

#if defined(FS_POLY1305_USE_PORTABLE)
#define FS_POLY1305_RUN(kernel, ...) fs_poly1305_##kernel##_portable(__VA_ARGS__)
#define FS_POLY1305_HAS_ADX 0
#define FS_POLY1305_HAS_AVX2 0
#define FS_POLY1305_CHOSEN "portable"
#elif defined(FS_POLY1305_USE_AVX2)
#define FS_POLY1305_RUN(kernel, ...) fs_poly1305_##kernel##_adx(__VA_ARGS__)
#define FS_POLY1305_HAS_ADX 1
#define FS_POLY1305_HAS_AVX2 1
#define FS_POLY1305_CHOSEN "avx2"
#elif defined(FS_POLY1305_USE_ADX)
#define FS_POLY1305_RUN(kernel, ...) fs_poly1305_##kernel##_adx(__VA_ARGS__)
#define FS_POLY1305_HAS_ADX 1
#define FS_POLY1305_HAS_AVX2 0
#define FS_POLY1305_CHOSEN "adx"
#elif defined(FS_POLY1305_USE_BASELINE)
#define FS_POLY1305_RUN(kernel, ...) fs_poly1305_##kernel##_baseline(__VA_ARGS__)
#define FS_POLY1305_HAS_ADX 0
#define FS_POLY1305_HAS_AVX2 0
#define FS_POLY1305_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline, 2 for ADX and 3 for AVX2. */
#if defined(__ELF__)
FS_POLY1305_EXTERN int fs_poly1305_cpu_class;
__attribute__((weak)) int fs_poly1305_cpu_class = 0;
#else
static FS_POLY1305_SHARED int fs_poly1305_cpu_class;
#endif

FS_POLY1305_RARE int fs_poly1305_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  FS_POLY1305_CPUID(0, last_leaf, features, c, d);
  FS_POLY1305_CPUID(7, a, features, c, d);
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  if (found == 2 && (features & 1u << 5) != 0) { /* AVX2, if the system saves the xmm and ymm registers */
    FS_POLY1305_CPUID(1, a, features, c, d);
    if ((c >> 27 & 3) == 3) {
      FS_POLY1305_XGETBV(a, d);
      found += (a & 6) == 6;
    }
  }
  FS_POLY1305_STORE(fs_poly1305_cpu_class, found);
  return found;
}

FS_POLY1305_INLINE int fs_poly1305_detect_adx(void) {
  return fs_poly1305_detect_class() >= 2;
}

FS_POLY1305_INLINE int fs_poly1305_has_adx(void) {
  const int known = FS_POLY1305_LOAD(fs_poly1305_cpu_class);
  if (FS_POLY1305_EXPECT(known >= 2, 1)) return 1;
  return FS_POLY1305_EXPECT(known == 0, 0) ? fs_poly1305_detect_adx() : 0;
}

FS_POLY1305_INLINE int fs_poly1305_detect_avx2(void) {
  return fs_poly1305_detect_class() >= 3;
}

FS_POLY1305_INLINE int fs_poly1305_has_avx2(void) {
  const int known = FS_POLY1305_LOAD(fs_poly1305_cpu_class);
  if (FS_POLY1305_EXPECT(known >= 3, 1)) return 1;
  return FS_POLY1305_EXPECT(known == 0, 0) ? fs_poly1305_detect_avx2() : 0;
}

#define FS_POLY1305_RUN(kernel, ...) fs_poly1305_##kernel##_adx_or_baseline(__VA_ARGS__)
#define FS_POLY1305_HAS_ADX fs_poly1305_has_adx()
#define FS_POLY1305_HAS_AVX2 fs_poly1305_has_avx2()
#define FS_POLY1305_CHOSEN (fs_poly1305_has_avx2() ? "avx2" : fs_poly1305_has_adx() ? "adx" : "baseline")

#if !defined(FS_POLY1305_ENTRIES)
#define fs_poly1305_poly_block_adx_or_baseline_pick(...) \
  (FS_POLY1305_HAS_ADX ? fs_poly1305_poly_block_adx_pick(__VA_ARGS__) : \
   fs_poly1305_poly_block_baseline_pick(__VA_ARGS__))
FS_POLY1305_DISPATCH(void, , fs_poly1305_poly_block_adx_or_baseline, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
#define fs_poly1305_poly_four_adx_or_baseline_pick(...) \
  (FS_POLY1305_HAS_ADX ? fs_poly1305_poly_four_adx __VA_ARGS__ : \
   fs_poly1305_poly_four_baseline __VA_ARGS__)
FS_POLY1305_DISPATCH(void, , fs_poly1305_poly_four_adx_or_baseline, (
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low,
    uint64_t high, uint64_t pad), (g, r, blocks, low, high, pad))
#define fs_poly1305_poly_tag_adx_or_baseline_pick(...) \
  (FS_POLY1305_HAS_ADX ? fs_poly1305_poly_tag_adx __VA_ARGS__ : \
   fs_poly1305_poly_tag_baseline __VA_ARGS__)
FS_POLY1305_DISPATCH(void, , fs_poly1305_poly_tag_adx_or_baseline, (
    uint64_t tag[2], const uint64_t h[3], const uint64_t s[2]), (tag, h, s))
#endif
#endif

#if defined(FS_POLY1305_USE_PORTABLE) || defined(FS_POLY1305_EXTERNAL_ASSEMBLY)

FS_POLY1305_INLINE uint64_t fs_poly1305_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

FS_POLY1305_INLINE uint64_t fs_poly1305_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
FS_POLY1305_INLINE uint64_t fs_poly1305_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? fs_poly1305_barrier(x) : x;
}

/* Comparisons of secrets. */
FS_POLY1305_INLINE uint64_t fs_poly1305_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)fs_poly1305_sbb(&borrow, 0, a, b);
  return borrow;
}

FS_POLY1305_INLINE uint64_t fs_poly1305_secret_same(uint64_t a, uint64_t b) {
  return fs_poly1305_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
FS_POLY1305_LOCAL uint64_t fs_poly1305_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= fs_poly1305_mask(fs_poly1305_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

FS_POLY1305_INLINE uint64_t fs_poly1305_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define FS_POLY1305_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t fs_poly1305_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t fs_poly1305_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t fs_poly1305_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
FS_POLY1305_INLINE size_t fs_poly1305_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
FS_POLY1305_INLINE uint64_t fs_poly1305_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(FS_POLY1305_LOOSE_WORDS)
  if (bytes == 8) return *(const fs_poly1305_loose64 *)(start + at);
  if (bytes == 4) return *(const fs_poly1305_loose32 *)(start + at);
  if (bytes == 2) return *(const fs_poly1305_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[fs_poly1305_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
FS_POLY1305_INLINE void fs_poly1305_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(FS_POLY1305_LOOSE_WORDS)
  if (bytes == 8) *(volatile fs_poly1305_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile fs_poly1305_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile fs_poly1305_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[fs_poly1305_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define FS_POLY1305_ADVANCED(pointer, count) (fs_poly1305_is_same(count, 0) ? pointer : pointer + (count))

#if defined(__GNUC__) || defined(__clang__)
#define FS_POLY1305_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define FS_POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define FS_POLY1305_TRAP() abort()
#define FS_POLY1305_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define FS_POLY1305_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define FS_POLY1305_REVEAL(variable) (void)variable
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
FS_POLY1305_INLINE void fs_poly1305_wipe_registers(void) {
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
typedef uint64_t fs_poly1305_chunk __attribute__((vector_size(16)));
#else
typedef uint64_t fs_poly1305_chunk;
#endif

/* Unoptimized code keeps the words of every line in its frame, gcc without __int128 most of them, and other code few. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_POLY1305_STACK(bytes, lines, steps) (bytes + 2048 + (size_t)20 * (lines + steps))
#elif !defined(FS_POLY1305_HAS_INT128) && !defined(__clang__)
#define FS_POLY1305_STACK(bytes, lines, steps) (bytes + 512 + (size_t)15 * lines + 8 * steps)
#elif !defined(FS_POLY1305_HAS_INT128)
#define FS_POLY1305_STACK(bytes, lines, steps) (bytes + 256 + (size_t)6 * lines)
#else
#define FS_POLY1305_STACK(bytes, lines, steps) (bytes + 256 + (size_t)2 * lines)
#endif
#if defined(FS_POLY1305_USE_PORTABLE)
#define FS_POLY1305_BY_KERNELS(portable, assembly) portable
#else
#define FS_POLY1305_BY_KERNELS(portable, assembly) assembly
#endif

/* Clears a multiple of four chunks, and then the registers. */
FS_POLY1305_INLINE void fs_poly1305_wipe_chunks(volatile fs_poly1305_chunk *at, size_t count) {
  const fs_poly1305_chunk zero = {0};
  for (; count > 0; count -= 4, at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  fs_poly1305_wipe_registers();
}

/* Defines a function that does so for that many bytes of the stack below its caller. */
#define FS_POLY1305_DEFINE_WIPE(name, bytes) \
  FS_POLY1305_OUT_OF_LINE void name(void) { \
    fs_poly1305_chunk used[(bytes + 63) / 64 * (64 / sizeof(fs_poly1305_chunk))]; \
    fs_poly1305_wipe_chunks(used, sizeof used / sizeof(fs_poly1305_chunk)); \
  }

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_glue_portable_unwiped(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key) {
  uint64_t state[5];
  uint64_t part[2];
  uint64_t copy_0_64[6];
  uint64_t copy_1_64[2];
  uint64_t left = 0;
  FS_POLY1305_KEEP(state);
  FS_POLY1305_KEEP(part);
  FS_POLY1305_KEEP(copy_0_64);
  FS_POLY1305_KEEP(copy_1_64);
  ((volatile uint64_t *)state)[3] = fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 0, 8)) & UINT64_C(0xffffffc0fffffff)));
  ((volatile uint64_t *)state)[4] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 8, 8)) & UINT64_C(0xffffffc0ffffffc))) >> 2));
  if (fs_poly1305_is_below(UINT64_C(15), length)) {
    ((volatile uint64_t *)state)[0] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, 0, 8));
    ((volatile uint64_t *)state)[1] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, 8, 8));
    ((volatile uint64_t *)state)[2] = UINT64_C(1);
    left = (length - 16);
  } else {
    if (!fs_poly1305_is_same(length, 0)) {
      if (fs_poly1305_is_below(UINT64_C(7), length)) {
        ((volatile uint64_t *)state)[0] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - length), 8));
        ((volatile uint64_t *)state)[1] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 8), 8)) >> 8)) + UINT64_C(0x100000000000000))) >> ((UINT64_C(120) - fs_poly1305_opaque_if_narrow((length << 3))) & 63)));
      } else {
        if (fs_poly1305_is_below(UINT64_C(3), length)) {
          ((volatile uint64_t *)state)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 4), 4)) + UINT64_C(0x100000000))) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((length << 3))) & 63))) << 32)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - length), 4))));
          ((volatile uint64_t *)state)[1] = UINT64_C(0);
        } else {
          if (fs_poly1305_is_below(UINT64_C(1), length)) {
            ((volatile uint64_t *)state)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 2), 2)) + UINT64_C(0x10000))) >> ((UINT64_C(32) - fs_poly1305_opaque_if_narrow((length << 3))) & 63))) << 16)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - length), 2))));
            ((volatile uint64_t *)state)[1] = UINT64_C(0);
          } else {
            ((volatile uint64_t *)state)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(message[(size_t)(length - 1)]) + 0x100)) >> ((UINT64_C(16) - fs_poly1305_opaque_if_narrow((length << 3))) & 63))) << 8)) + fs_poly1305_barrier(message[(size_t)(length - length)])));
            ((volatile uint64_t *)state)[1] = UINT64_C(0);
          }
        }
      }
      ((volatile uint64_t *)state)[2] = UINT64_C(0);
      left = UINT64_C(0);
    } else {
      ((volatile uint64_t *)state)[0] = UINT64_C(0);
      ((volatile uint64_t *)state)[1] = UINT64_C(0);
      ((volatile uint64_t *)state)[2] = UINT64_C(0);
      left = length;
    }
  }
  while (fs_poly1305_opaque_if_narrow(fs_poly1305_is_below(UINT64_C(63), left))) {
    for (size_t copy_at = 0; copy_at < 6; copy_at++)
      ((volatile uint64_t *)copy_0_64)[copy_at] = fs_poly1305_fetch(message, 1, (size_t)(length - left) + 8 * copy_at, 8);
    FS_POLY1305_RUN(poly_four, state, state + 3, copy_0_64, fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)((length - left) + 48), 8)), fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)((length - left) + 56), 8)), UINT64_C(1));
    left = (left - 64);
  }
  if (fs_poly1305_is_same(left, 48)) {
    for (size_t copy_at = 0; copy_at < 6; copy_at++)
      ((volatile uint64_t *)copy_0_64)[copy_at] = fs_poly1305_fetch(message, 1, (size_t)(length - left) + 8 * copy_at, 8);
    FS_POLY1305_RUN(poly_four, state, state + 3, copy_0_64, UINT64_C(0), UINT64_C(0), UINT64_C(0));
  } else {
    while (fs_poly1305_opaque_if_narrow(fs_poly1305_is_below(UINT64_C(15), left))) {
      FS_POLY1305_RUN(poly_block, state, state, state + 3, fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 8)), fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)((length - left) + 8), 8)), UINT64_C(1));
      left = (left - 16);
    }
    if (!fs_poly1305_is_same(left, 0)) {
      if (fs_poly1305_is_below(UINT64_C(7), left)) {
        ((volatile uint64_t *)part)[0] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 8));
        ((volatile uint64_t *)part)[1] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 8), 8)) >> 8)) + UINT64_C(0x100000000000000))) >> ((UINT64_C(120) - fs_poly1305_opaque_if_narrow((left << 3))) & 63)));
      } else {
        if (fs_poly1305_is_below(UINT64_C(3), left)) {
          ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 4), 4)) + UINT64_C(0x100000000))) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 32)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 4))));
          ((volatile uint64_t *)part)[1] = UINT64_C(0);
        } else {
          if (fs_poly1305_is_below(UINT64_C(1), left)) {
            ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 2), 2)) + UINT64_C(0x10000))) >> ((UINT64_C(32) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 16)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 2))));
            ((volatile uint64_t *)part)[1] = UINT64_C(0);
          } else {
            ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(message[(size_t)(length - 1)]) + 0x100)) >> ((UINT64_C(16) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 8)) + fs_poly1305_barrier(message[(size_t)(length - left)])));
            ((volatile uint64_t *)part)[1] = UINT64_C(0);
          }
        }
      }
      FS_POLY1305_RUN(poly_block, state, state, state + 3, fs_poly1305_barrier(part[0]), fs_poly1305_barrier(part[1]), UINT64_C(0));
    }
    FS_POLY1305_RUN(poly_block, state, state, state + 3, UINT64_C(0), UINT64_C(0), UINT64_C(0));
  }
  for (size_t copy_at = 0; copy_at < 2; copy_at++)
    ((volatile uint64_t *)copy_1_64)[copy_at] = fs_poly1305_fetch(key, 1, 16 + 8 * copy_at, 8);
  FS_POLY1305_RUN(poly_tag, copy_0_64, state, copy_1_64);
  for (size_t copy_at = 0; copy_at < 2; copy_at++)
    fs_poly1305_put(tag, 1, 8 * copy_at, 8, copy_0_64[copy_at]);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_glue_portable_below_gap(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key) {
  uint64_t its_gap[4];
  FS_POLY1305_KEEP(its_gap);
  fs_poly1305_poly1305_glue_portable_unwiped(tag, message, length, key);
  FS_POLY1305_KEEP(its_gap);
}

FS_POLY1305_DEFINE_WIPE(fs_poly1305_poly1305_glue_portable_wipe, FS_POLY1305_BY_KERNELS(FS_POLY1305_STACK(552, 96, 106), FS_POLY1305_STACK(848, 0, 106)))

FS_POLY1305_LOCAL void fs_poly1305_poly1305_glue_portable(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key) {
  fs_poly1305_poly1305_glue_portable_below_gap(tag, message, length, key);
  fs_poly1305_poly1305_glue_portable_wipe();
}

FS_POLY1305_OUT_OF_LINE uint64_t fs_poly1305_poly1305_verify_glue_portable_unwiped(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key) {
  uint64_t state[5];
  uint64_t part[2];
  uint64_t copy_0_64[6];
  uint64_t left = 0;
  FS_POLY1305_KEEP(state);
  FS_POLY1305_KEEP(part);
  FS_POLY1305_KEEP(copy_0_64);
  ((volatile uint64_t *)state)[3] = fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 0, 8)) & UINT64_C(0xffffffc0fffffff)));
  ((volatile uint64_t *)state)[4] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 8, 8)) & UINT64_C(0xffffffc0ffffffc))) >> 2));
  if (fs_poly1305_is_below(UINT64_C(15), length)) {
    ((volatile uint64_t *)state)[0] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, 0, 8));
    ((volatile uint64_t *)state)[1] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, 8, 8));
    ((volatile uint64_t *)state)[2] = UINT64_C(1);
    left = (length - 16);
  } else {
    if (!fs_poly1305_is_same(length, 0)) {
      if (fs_poly1305_is_below(UINT64_C(7), length)) {
        ((volatile uint64_t *)state)[0] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - length), 8));
        ((volatile uint64_t *)state)[1] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 8), 8)) >> 8)) + UINT64_C(0x100000000000000))) >> ((UINT64_C(120) - fs_poly1305_opaque_if_narrow((length << 3))) & 63)));
      } else {
        if (fs_poly1305_is_below(UINT64_C(3), length)) {
          ((volatile uint64_t *)state)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 4), 4)) + UINT64_C(0x100000000))) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((length << 3))) & 63))) << 32)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - length), 4))));
          ((volatile uint64_t *)state)[1] = UINT64_C(0);
        } else {
          if (fs_poly1305_is_below(UINT64_C(1), length)) {
            ((volatile uint64_t *)state)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 2), 2)) + UINT64_C(0x10000))) >> ((UINT64_C(32) - fs_poly1305_opaque_if_narrow((length << 3))) & 63))) << 16)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - length), 2))));
            ((volatile uint64_t *)state)[1] = UINT64_C(0);
          } else {
            ((volatile uint64_t *)state)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(message[(size_t)(length - 1)]) + 0x100)) >> ((UINT64_C(16) - fs_poly1305_opaque_if_narrow((length << 3))) & 63))) << 8)) + fs_poly1305_barrier(message[(size_t)(length - length)])));
            ((volatile uint64_t *)state)[1] = UINT64_C(0);
          }
        }
      }
      ((volatile uint64_t *)state)[2] = UINT64_C(0);
      left = UINT64_C(0);
    } else {
      ((volatile uint64_t *)state)[0] = UINT64_C(0);
      ((volatile uint64_t *)state)[1] = UINT64_C(0);
      ((volatile uint64_t *)state)[2] = UINT64_C(0);
      left = length;
    }
  }
  while (fs_poly1305_opaque_if_narrow(fs_poly1305_is_below(UINT64_C(63), left))) {
    for (size_t copy_at = 0; copy_at < 6; copy_at++)
      ((volatile uint64_t *)copy_0_64)[copy_at] = fs_poly1305_fetch(message, 1, (size_t)(length - left) + 8 * copy_at, 8);
    FS_POLY1305_RUN(poly_four, state, state + 3, copy_0_64, fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)((length - left) + 48), 8)), fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)((length - left) + 56), 8)), UINT64_C(1));
    left = (left - 64);
  }
  if (fs_poly1305_is_same(left, 48)) {
    for (size_t copy_at = 0; copy_at < 6; copy_at++)
      ((volatile uint64_t *)copy_0_64)[copy_at] = fs_poly1305_fetch(message, 1, (size_t)(length - left) + 8 * copy_at, 8);
    FS_POLY1305_RUN(poly_four, state, state + 3, copy_0_64, UINT64_C(0), UINT64_C(0), UINT64_C(0));
  } else {
    while (fs_poly1305_opaque_if_narrow(fs_poly1305_is_below(UINT64_C(15), left))) {
      FS_POLY1305_RUN(poly_block, state, state, state + 3, fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 8)), fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)((length - left) + 8), 8)), UINT64_C(1));
      left = (left - 16);
    }
    if (!fs_poly1305_is_same(left, 0)) {
      if (fs_poly1305_is_below(UINT64_C(7), left)) {
        ((volatile uint64_t *)part)[0] = fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 8));
        ((volatile uint64_t *)part)[1] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 8), 8)) >> 8)) + UINT64_C(0x100000000000000))) >> ((UINT64_C(120) - fs_poly1305_opaque_if_narrow((left << 3))) & 63)));
      } else {
        if (fs_poly1305_is_below(UINT64_C(3), left)) {
          ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 4), 4)) + UINT64_C(0x100000000))) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 32)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 4))));
          ((volatile uint64_t *)part)[1] = UINT64_C(0);
        } else {
          if (fs_poly1305_is_below(UINT64_C(1), left)) {
            ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - 2), 2)) + UINT64_C(0x10000))) >> ((UINT64_C(32) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 16)) + fs_poly1305_barrier(fs_poly1305_fetch(message, 1, (size_t)(length - left), 2))));
            ((volatile uint64_t *)part)[1] = UINT64_C(0);
          } else {
            ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(message[(size_t)(length - 1)]) + 0x100)) >> ((UINT64_C(16) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 8)) + fs_poly1305_barrier(message[(size_t)(length - left)])));
            ((volatile uint64_t *)part)[1] = UINT64_C(0);
          }
        }
      }
      FS_POLY1305_RUN(poly_block, state, state, state + 3, fs_poly1305_barrier(part[0]), fs_poly1305_barrier(part[1]), UINT64_C(0));
    }
    FS_POLY1305_RUN(poly_block, state, state, state + 3, UINT64_C(0), UINT64_C(0), UINT64_C(0));
  }
  for (size_t copy_at = 0; copy_at < 2; copy_at++)
    ((volatile uint64_t *)copy_0_64)[copy_at] = fs_poly1305_fetch(key, 1, 16 + 8 * copy_at, 8);
  FS_POLY1305_RUN(poly_tag, part, state, copy_0_64);
  return fs_poly1305_barrier(fs_poly1305_secret_same(fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(part[0]) ^ fs_poly1305_barrier(fs_poly1305_fetch(tag, 1, 0, 8)))) | fs_poly1305_barrier((fs_poly1305_barrier(part[1]) ^ fs_poly1305_barrier(fs_poly1305_fetch(tag, 1, 8, 8)))))), 0));
}

FS_POLY1305_OUT_OF_LINE uint64_t fs_poly1305_poly1305_verify_glue_portable_below_gap(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key) {
  uint64_t its_gap[4];
  FS_POLY1305_KEEP(its_gap);
  const uint64_t its_result = fs_poly1305_poly1305_verify_glue_portable_unwiped(tag, message, length, key);
  FS_POLY1305_KEEP(its_gap);
  return its_result;
}

FS_POLY1305_DEFINE_WIPE(fs_poly1305_poly1305_verify_glue_portable_wipe, FS_POLY1305_BY_KERNELS(FS_POLY1305_STACK(536, 96, 115), FS_POLY1305_STACK(832, 0, 115)))

FS_POLY1305_LOCAL uint64_t fs_poly1305_poly1305_verify_glue_portable(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key) {
  const uint64_t its_result = fs_poly1305_poly1305_verify_glue_portable_below_gap(tag, message, length, key);
  fs_poly1305_poly1305_verify_glue_portable_wipe();
  return its_result;
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_init_glue_portable_unwiped(uint64_t *context, const uint8_t *key) {
  ((volatile uint64_t *)context)[0] = UINT64_C(0);
  ((volatile uint64_t *)context)[1] = UINT64_C(0);
  ((volatile uint64_t *)context)[2] = UINT64_C(0);
  ((volatile uint64_t *)context)[3] = fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 0, 8)) & UINT64_C(0xffffffc0fffffff)));
  ((volatile uint64_t *)context)[4] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 8, 8)) & UINT64_C(0xffffffc0ffffffc))) >> 2));
  ((volatile uint64_t *)context)[5] = fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 16, 8));
  ((volatile uint64_t *)context)[6] = fs_poly1305_barrier(fs_poly1305_fetch(key, 1, 24, 8));
  ((volatile uint64_t *)context)[9] = UINT64_C(0x6c1f9e3500000000);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_init_glue_portable_below_gap(uint64_t *context, const uint8_t *key) {
  uint64_t its_gap[4];
  FS_POLY1305_KEEP(its_gap);
  fs_poly1305_poly1305_init_glue_portable_unwiped(context, key);
  FS_POLY1305_KEEP(its_gap);
}

FS_POLY1305_DEFINE_WIPE(fs_poly1305_poly1305_init_glue_portable_wipe, FS_POLY1305_BY_KERNELS(FS_POLY1305_STACK(384, 0, 11), FS_POLY1305_STACK(384, 0, 11)))

FS_POLY1305_LOCAL void fs_poly1305_poly1305_init_glue_portable(uint64_t *context, const uint8_t *key) {
  fs_poly1305_poly1305_init_glue_portable_below_gap(context, key);
  fs_poly1305_poly1305_init_glue_portable_wipe();
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_update_glue_portable_unwiped(
    uint64_t *context, const uint8_t *piece, uint64_t length) {
  uint64_t part[2];
  uint64_t copy_0_64[6];
  uint64_t left = 0;
  uint64_t held = 0;
  uint64_t taken = 0;
  FS_POLY1305_KEEP(part);
  FS_POLY1305_KEEP(copy_0_64);
  held = fs_poly1305_barrier(context[9]);
  FS_POLY1305_REVEAL(held);
  if (fs_poly1305_is_same((held >> 32), UINT64_C(0x6c1f9e35))) {
    held = (held & 15);
  } else {
    FS_POLY1305_TRAP();
  }
  if (!fs_poly1305_is_same(length, 0)) {
    if (!fs_poly1305_is_same(held, 0)) {
      taken = (UINT64_C(16) - held);
      if (fs_poly1305_is_below(length, taken)) {
        taken = length;
      }
      if (fs_poly1305_is_below(UINT64_C(7), taken)) {
        ((volatile uint64_t *)part)[0] = fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(taken - taken), 8));
        ((volatile uint64_t *)part)[1] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(taken - 8), 8)) >> 8)) >> ((UINT64_C(120) - fs_poly1305_opaque_if_narrow((taken << 3))) & 63)));
      } else {
        if (fs_poly1305_is_below(UINT64_C(3), taken)) {
          ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(taken - 4), 4)) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((taken << 3))) & 63))) << 32)) + fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(taken - taken), 4))));
          ((volatile uint64_t *)part)[1] = UINT64_C(0);
        } else {
          if (fs_poly1305_is_below(UINT64_C(1), taken)) {
            ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(taken - 2), 2)) >> ((UINT64_C(32) - fs_poly1305_opaque_if_narrow((taken << 3))) & 63))) << 16)) + fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(taken - taken), 2))));
            ((volatile uint64_t *)part)[1] = UINT64_C(0);
          } else {
            ((volatile uint64_t *)part)[0] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(piece[(size_t)(taken - 1)]) >> ((UINT64_C(16) - fs_poly1305_opaque_if_narrow((taken << 3))) & 63))) << 8)) + fs_poly1305_barrier(piece[(size_t)(taken - taken)])));
            ((volatile uint64_t *)part)[1] = UINT64_C(0);
          }
        }
      }
      if (fs_poly1305_is_below(UINT64_C(7), held)) {
        ((volatile uint64_t *)context)[8] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(part[0]) << ((held << 3) & 63))) + fs_poly1305_barrier(context[8])));
      } else {
        ((volatile uint64_t *)context)[7] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(part[0]) << ((held << 3) & 63))) + fs_poly1305_barrier(context[7])));
        ((volatile uint64_t *)context)[8] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(part[0]) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((held << 3))) & 63))) + fs_poly1305_barrier((fs_poly1305_barrier(part[1]) << ((held << 3) & 63)))));
      }
      left = (length - taken);
      held = ((held + taken) & 15);
      if (!fs_poly1305_is_same(held, 0)) {
      } else {
        FS_POLY1305_RUN(poly_block, context, context, context + 3, fs_poly1305_barrier(context[7]), fs_poly1305_barrier(context[8]), UINT64_C(1));
      }
    } else {
      left = length;
    }
    if (!fs_poly1305_is_same(left, 0)) {
      while (fs_poly1305_opaque_if_narrow(fs_poly1305_is_below(UINT64_C(63), left))) {
        for (size_t copy_at = 0; copy_at < 6; copy_at++)
          ((volatile uint64_t *)copy_0_64)[copy_at] = fs_poly1305_fetch(piece, 1, (size_t)(length - left) + 8 * copy_at, 8);
        FS_POLY1305_RUN(poly_four, context, context + 3, copy_0_64, fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)((length - left) + 48), 8)), fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)((length - left) + 56), 8)), UINT64_C(1));
        left = (left - 64);
      }
      while (fs_poly1305_opaque_if_narrow(fs_poly1305_is_below(UINT64_C(15), left))) {
        FS_POLY1305_RUN(poly_block, context, context, context + 3, fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - left), 8)), fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)((length - left) + 8), 8)), UINT64_C(1));
        left = (left - 16);
      }
      held = left;
      if (!fs_poly1305_is_same(left, 0)) {
        if (fs_poly1305_is_below(UINT64_C(7), left)) {
          ((volatile uint64_t *)context)[7] = fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - left), 8));
          ((volatile uint64_t *)context)[8] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - 8), 8)) >> 8)) >> ((UINT64_C(120) - fs_poly1305_opaque_if_narrow((left << 3))) & 63)));
        } else {
          if (fs_poly1305_is_below(UINT64_C(3), left)) {
            ((volatile uint64_t *)context)[7] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - 4), 4)) >> ((UINT64_C(64) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 32)) + fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - left), 4))));
            ((volatile uint64_t *)context)[8] = UINT64_C(0);
          } else {
            if (fs_poly1305_is_below(UINT64_C(1), left)) {
              ((volatile uint64_t *)context)[7] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - 2), 2)) >> ((UINT64_C(32) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 16)) + fs_poly1305_barrier(fs_poly1305_fetch(piece, 1, (size_t)(length - left), 2))));
              ((volatile uint64_t *)context)[8] = UINT64_C(0);
            } else {
              ((volatile uint64_t *)context)[7] = fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier((fs_poly1305_barrier(piece[(size_t)(length - 1)]) >> ((UINT64_C(16) - fs_poly1305_opaque_if_narrow((left << 3))) & 63))) << 8)) + fs_poly1305_barrier(piece[(size_t)(length - left)])));
              ((volatile uint64_t *)context)[8] = UINT64_C(0);
            }
          }
        }
      }
    }
    ((volatile uint64_t *)context)[9] = (UINT64_C(0x6c1f9e3500000000) + held);
  }
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_update_glue_portable_below_gap(
    uint64_t *context, const uint8_t *piece, uint64_t length) {
  uint64_t its_gap[4];
  FS_POLY1305_KEEP(its_gap);
  fs_poly1305_poly1305_update_glue_portable_unwiped(context, piece, length);
  FS_POLY1305_KEEP(its_gap);
}

FS_POLY1305_DEFINE_WIPE(fs_poly1305_poly1305_update_glue_portable_wipe, FS_POLY1305_BY_KERNELS(FS_POLY1305_STACK(488, 96, 102), FS_POLY1305_STACK(784, 0, 102)))

FS_POLY1305_LOCAL void fs_poly1305_poly1305_update_glue_portable(
    uint64_t *context, const uint8_t *piece, uint64_t length) {
  fs_poly1305_poly1305_update_glue_portable_below_gap(context, piece, length);
  fs_poly1305_poly1305_update_glue_portable_wipe();
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_final_glue_portable_unwiped(uint64_t *context, uint8_t *tag) {
  uint64_t copy_0_64[2];
  uint64_t held = 0;
  FS_POLY1305_KEEP(copy_0_64);
  held = fs_poly1305_barrier(context[9]);
  FS_POLY1305_REVEAL(held);
  if (fs_poly1305_is_same((held >> 32), UINT64_C(0x6c1f9e35))) {
    held = (held & 15);
  } else {
    FS_POLY1305_TRAP();
  }
  if (!fs_poly1305_is_same(held, 0)) {
    if (fs_poly1305_is_below(UINT64_C(7), held)) {
      FS_POLY1305_RUN(poly_block, context, context, context + 3, fs_poly1305_barrier(context[7]), fs_poly1305_barrier(((UINT64_C(1) << ((held << 3) & 63)) + fs_poly1305_barrier(context[8]))), UINT64_C(0));
    } else {
      FS_POLY1305_RUN(poly_block, context, context, context + 3, fs_poly1305_barrier(((UINT64_C(1) << ((held << 3) & 63)) + fs_poly1305_barrier(context[7]))), UINT64_C(0), UINT64_C(0));
    }
  }
  FS_POLY1305_RUN(poly_block, context, context, context + 3, UINT64_C(0), UINT64_C(0), UINT64_C(0));
  FS_POLY1305_RUN(poly_tag, copy_0_64, context, context + 5);
  for (size_t copy_at = 0; copy_at < 2; copy_at++)
    fs_poly1305_put(tag, 1, 8 * copy_at, 8, copy_0_64[copy_at]);
  ((volatile uint64_t *)context)[0] = UINT64_C(0);
  ((volatile uint64_t *)context)[1] = UINT64_C(0);
  ((volatile uint64_t *)context)[2] = UINT64_C(0);
  ((volatile uint64_t *)context)[3] = UINT64_C(0);
  ((volatile uint64_t *)context)[4] = UINT64_C(0);
  ((volatile uint64_t *)context)[5] = UINT64_C(0);
  ((volatile uint64_t *)context)[6] = UINT64_C(0);
  ((volatile uint64_t *)context)[7] = UINT64_C(0);
  ((volatile uint64_t *)context)[8] = UINT64_C(0);
  ((volatile uint64_t *)context)[9] = UINT64_C(0);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly1305_final_glue_portable_below_gap(uint64_t *context, uint8_t *tag) {
  uint64_t its_gap[4];
  FS_POLY1305_KEEP(its_gap);
  fs_poly1305_poly1305_final_glue_portable_unwiped(context, tag);
  FS_POLY1305_KEEP(its_gap);
}

FS_POLY1305_DEFINE_WIPE(fs_poly1305_poly1305_final_glue_portable_wipe, FS_POLY1305_BY_KERNELS(FS_POLY1305_STACK(408, 32, 11), FS_POLY1305_STACK(680, 0, 11)))

FS_POLY1305_LOCAL void fs_poly1305_poly1305_final_glue_portable(uint64_t *context, uint8_t *tag) {
  fs_poly1305_poly1305_final_glue_portable_below_gap(context, tag);
  fs_poly1305_poly1305_final_glue_portable_wipe();
}

#define fs_poly1305_poly1305_glue fs_poly1305_poly1305_glue_portable
#define fs_poly1305_poly1305_verify_glue fs_poly1305_poly1305_verify_glue_portable
#define fs_poly1305_poly1305_init_glue fs_poly1305_poly1305_init_glue_portable
#define fs_poly1305_poly1305_update_glue fs_poly1305_poly1305_update_glue_portable
#define fs_poly1305_poly1305_final_glue fs_poly1305_poly1305_final_glue_portable

#else /* glue */

#if defined(FS_POLY1305_USE_AVX2) || defined(FS_POLY1305_USE_ADX) || defined(FS_POLY1305_USE_BASELINE)
#define FS_POLY1305_BY_SET FS_POLY1305_FIXED
#define FS_POLY1305_BY_SET_AND_CPU FS_POLY1305_BY_CPU
#else
#define FS_POLY1305_BY_SET FS_POLY1305_DISPATCH
#define FS_POLY1305_BY_SET_AND_CPU FS_POLY1305_DISPATCH
#endif

#define FS_POLY1305_LISTED(...) #__VA_ARGS__
#define FS_POLY1305_LIST(elements) FS_POLY1305_LISTED(elements)

#if defined(FS_POLY1305_ENTRIES)
#define fs_poly1305_poly1305_glue_baseline_0102eaea89a6 fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
#define fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
#define fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625 fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
#define fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
#define fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
#define fs_poly1305_poly1305_glue_baseline_16cbb5aa065a fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
#define fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
#define fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
#define fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
#define fs_poly1305_poly1305_glue_adx_5dbdde8d9488 fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
#define fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
#define fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
#define fs_poly1305_poly1305_final_glue_adx_34ae29336bbc fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
#define fs_poly1305_poly1305_glue_adx_626addde7f77 fs_poly1305_poly1305_glue_adx_626addde7f77_win64
#define fs_poly1305_poly1305_verify_glue_adx_99661a547328 fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
#define fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
#define fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
#define fs_poly1305_poly1305_glue_avx2_7080358aa8dc fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
#define fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
#define fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
#define fs_poly1305_poly1305_update_glue_avx2_188620e74517 fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
#define fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
#define fs_poly1305_poly1305_glue_avx2_59fb90c84a7d fs_poly1305_poly1305_glue_avx2_59fb90c84a7d_win64
#define fs_poly1305_poly1305_verify_glue_avx2_584623350793 fs_poly1305_poly1305_verify_glue_avx2_584623350793_win64
#define fs_poly1305_poly1305_update_glue_avx2_0364e77054eb fs_poly1305_poly1305_update_glue_avx2_0364e77054eb_win64
#define fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
#endif

FS_POLY1305_EXTERN void fs_poly1305_poly1305_glue_baseline_0102eaea89a6(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_glue_baseline_16cbb5aa065a(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_glue_adx_5dbdde8d9488(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_glue_adx_626addde7f77(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_glue_avx2_7080358aa8dc(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_glue_avx2_59fb90c84a7d(
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
#define fs_poly1305_poly1305_glue_pick(...) \
  (FS_POLY1305_HAS_AVX2 ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_glue_avx2_59fb90c84a7d __VA_ARGS__ : \
     fs_poly1305_poly1305_glue_avx2_7080358aa8dc __VA_ARGS__) : \
   FS_POLY1305_HAS_ADX ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_glue_adx_626addde7f77 __VA_ARGS__ : \
     fs_poly1305_poly1305_glue_adx_5dbdde8d9488 __VA_ARGS__) : \
   (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_glue_baseline_16cbb5aa065a __VA_ARGS__ : \
     fs_poly1305_poly1305_glue_baseline_0102eaea89a6 __VA_ARGS__))
FS_POLY1305_BY_SET_AND_CPU(void, , fs_poly1305_poly1305_glue, (
    uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key), (tag, message, length, key))

FS_POLY1305_EXTERN uint64_t fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN uint64_t fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN uint64_t fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN uint64_t fs_poly1305_poly1305_verify_glue_adx_99661a547328(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN uint64_t fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
FS_POLY1305_EXTERN uint64_t fs_poly1305_poly1305_verify_glue_avx2_584623350793(
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key);
#define fs_poly1305_poly1305_verify_glue_pick(...) \
  (FS_POLY1305_HAS_AVX2 ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_verify_glue_avx2_584623350793 __VA_ARGS__ : \
     fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe __VA_ARGS__) : \
   FS_POLY1305_HAS_ADX ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_verify_glue_adx_99661a547328 __VA_ARGS__ : \
     fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 __VA_ARGS__) : \
   (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c __VA_ARGS__ : \
     fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 __VA_ARGS__))
FS_POLY1305_BY_SET_AND_CPU(uint64_t, return, fs_poly1305_poly1305_verify_glue, (
    const uint8_t *tag, const uint8_t *message, uint64_t length, const uint8_t *key), (tag, message, length, key))

FS_POLY1305_EXTERN void fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625(uint64_t *context, const uint8_t *key);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc(uint64_t *context, const uint8_t *key);
#define fs_poly1305_poly1305_init_glue_pick(...) \
  (FS_POLY1305_HAS_AVX2 ? (fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc __VA_ARGS__) : \
   (fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625 __VA_ARGS__))
FS_POLY1305_BY_SET(void, , fs_poly1305_poly1305_init_glue, (uint64_t *context, const uint8_t *key), (context, key))

FS_POLY1305_EXTERN void fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19(
    uint64_t *context, const uint8_t *piece, uint64_t length);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_update_glue_baseline_28449cd1f284(
    uint64_t *context, const uint8_t *piece, uint64_t length);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79(
    uint64_t *context, const uint8_t *piece, uint64_t length);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_update_glue_adx_426a0b05edd6(
    uint64_t *context, const uint8_t *piece, uint64_t length);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_update_glue_avx2_188620e74517(
    uint64_t *context, const uint8_t *piece, uint64_t length);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_update_glue_avx2_0364e77054eb(
    uint64_t *context, const uint8_t *piece, uint64_t length);
#define fs_poly1305_poly1305_update_glue_pick(...) \
  (FS_POLY1305_HAS_AVX2 ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_update_glue_avx2_0364e77054eb __VA_ARGS__ : \
     fs_poly1305_poly1305_update_glue_avx2_188620e74517 __VA_ARGS__) : \
   FS_POLY1305_HAS_ADX ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 __VA_ARGS__ : \
     fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 __VA_ARGS__) : \
   (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 __VA_ARGS__ : \
     fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 __VA_ARGS__))
FS_POLY1305_BY_SET_AND_CPU(void, , fs_poly1305_poly1305_update_glue, (
    uint64_t *context, const uint8_t *piece, uint64_t length), (context, piece, length))

FS_POLY1305_EXTERN void fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9(uint64_t *context, uint8_t *tag);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8(uint64_t *context, uint8_t *tag);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_final_glue_adx_34ae29336bbc(uint64_t *context, uint8_t *tag);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1(uint64_t *context, uint8_t *tag);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c(uint64_t *context, uint8_t *tag);
FS_POLY1305_EXTERN void fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d(uint64_t *context, uint8_t *tag);
#define fs_poly1305_poly1305_final_glue_pick(...) \
  (FS_POLY1305_HAS_AVX2 ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d __VA_ARGS__ : \
     fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c __VA_ARGS__) : \
   FS_POLY1305_HAS_ADX ? (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 __VA_ARGS__ : \
     fs_poly1305_poly1305_final_glue_adx_34ae29336bbc __VA_ARGS__) : \
   (FS_POLY1305_CPU == 1 ? fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 __VA_ARGS__ : \
     fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 __VA_ARGS__))
FS_POLY1305_BY_SET_AND_CPU(void, , fs_poly1305_poly1305_final_glue, (uint64_t *context, uint8_t *tag), (context, tag))

#if !defined(FS_POLY1305_MSVC_FILE)

#define FS_POLY1305_ENTRY_026810BA(callee) \
  FS_POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  FS_POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  "movq    %r9, %rcx\n" \
  FS_POLY1305_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_POLY1305_ASM_END_FUNCTION(callee "_win64") \
  FS_POLY1305_ASM_END()

#define FS_POLY1305_ENTRY_512A718F(callee) \
  FS_POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  FS_POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  FS_POLY1305_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_POLY1305_ASM_END_FUNCTION(callee "_win64") \
  FS_POLY1305_ASM_END()

#define FS_POLY1305_ENTRY_E79D5912(callee) \
  FS_POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "movq    %rsp, %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 16(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 16") \
  "movq    %rsi, 24(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 24") \
  FS_POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  FS_POLY1305_ASM_USE("callq   ", callee, "") \
  "movq    16(%rsp), %rdi\n" \
  "movq    24(%rsp), %rsi\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_setframe %rbp, 0\n.seh_endprologue") \
  "movq    $0, -8(%rsp)\n" \
  "movq    $0, -16(%rsp)\n" \
  "movq    $0, 16(%rsp)\n" \
  "movq    $0, 24(%rsp)\n" \
  "leaq    (%rbp), %rsp\n" \
  "popq    %rbp\n" \
  "ret\n" \
  FS_POLY1305_ASM_END_FUNCTION(callee "_win64") \
  FS_POLY1305_ASM_END()

#define FS_POLY1305_ENTRY_DAC08B0F(callee) \
  FS_POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "subq    $160, %rsp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_stackalloc 160") \
  "movq    %rsp, %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 176(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 176") \
  "movq    %rsi, 184(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 184") \
  "vmovdqu %xmm6, (%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm6, 0") \
  "vmovdqu %xmm7, 16(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm7, 16") \
  "vmovdqu %xmm8, 32(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm8, 32") \
  "vmovdqu %xmm9, 48(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm9, 48") \
  "vmovdqu %xmm10, 64(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm10, 64") \
  "vmovdqu %xmm11, 80(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm11, 80") \
  "vmovdqu %xmm12, 96(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm12, 96") \
  "vmovdqu %xmm13, 112(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm13, 112") \
  "vmovdqu %xmm14, 128(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm14, 128") \
  "vmovdqu %xmm15, 144(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm15, 144") \
  FS_POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  "movq    %r9, %rcx\n" \
  FS_POLY1305_ASM_USE("callq   ", callee, "") \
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
  FS_POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_stackalloc 160\n.seh_setframe %rbp, 0\n.seh_endprologue") \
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
  FS_POLY1305_ASM_END_FUNCTION(callee "_win64") \
  FS_POLY1305_ASM_END()

#define FS_POLY1305_ENTRY_075EB48B(callee) \
  FS_POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "subq    $160, %rsp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_stackalloc 160") \
  "movq    %rsp, %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 176(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 176") \
  "movq    %rsi, 184(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 184") \
  "vmovdqu %xmm6, (%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm6, 0") \
  "vmovdqu %xmm7, 16(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm7, 16") \
  "vmovdqu %xmm8, 32(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm8, 32") \
  "vmovdqu %xmm9, 48(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm9, 48") \
  "vmovdqu %xmm10, 64(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm10, 64") \
  "vmovdqu %xmm11, 80(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm11, 80") \
  "vmovdqu %xmm12, 96(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm12, 96") \
  "vmovdqu %xmm13, 112(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm13, 112") \
  "vmovdqu %xmm14, 128(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm14, 128") \
  "vmovdqu %xmm15, 144(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm15, 144") \
  FS_POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  FS_POLY1305_ASM_USE("callq   ", callee, "") \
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
  FS_POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_stackalloc 160\n.seh_setframe %rbp, 0\n.seh_endprologue") \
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
  FS_POLY1305_ASM_END_FUNCTION(callee "_win64") \
  FS_POLY1305_ASM_END()

#define FS_POLY1305_ENTRY_1D0FC5ED(callee) \
  FS_POLY1305_ASM_ENTRY(callee "_win64", "5") \
  "endbr64\n" \
  "pushq   %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_pushreg %rbp") \
  "subq    $160, %rsp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_stackalloc 160") \
  "movq    %rsp, %rbp\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_setframe %rbp, 0") \
  "movq    %rdi, 176(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rdi, 176") \
  "movq    %rsi, 184(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savereg %rsi, 184") \
  "vmovdqu %xmm6, (%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm6, 0") \
  "vmovdqu %xmm7, 16(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm7, 16") \
  "vmovdqu %xmm8, 32(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm8, 32") \
  "vmovdqu %xmm9, 48(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm9, 48") \
  "vmovdqu %xmm10, 64(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm10, 64") \
  "vmovdqu %xmm11, 80(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm11, 80") \
  "vmovdqu %xmm12, 96(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm12, 96") \
  "vmovdqu %xmm13, 112(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm13, 112") \
  "vmovdqu %xmm14, 128(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm14, 128") \
  "vmovdqu %xmm15, 144(%rsp)\n" \
  FS_POLY1305_ASM_UNWIND("", ".seh_savexmm %xmm15, 144") \
  FS_POLY1305_ASM_UNWIND("", ".seh_endprologue") \
  "movq    %rcx, %rdi\n" \
  "movq    %rdx, %rsi\n" \
  "movq    %r8, %rdx\n" \
  FS_POLY1305_ASM_USE("callq   ", callee, "") \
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
  FS_POLY1305_ASM_UNWIND("", ".seh_endproc\n.L" callee "_win64_constants_rest:\n.seh_proc .L" callee "_win64_constants_rest\n.seh_pushreg %rbp\n.seh_stackalloc 160\n.seh_setframe %rbp, 0\n.seh_endprologue") \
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
  FS_POLY1305_ASM_END_FUNCTION(callee "_win64") \
  FS_POLY1305_ASM_END()

#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
FS_POLY1305_ENTER_TEXT(fs_poly1305_before_procedures)

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_glue_baseline_0102eaea89a6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "214:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_baseline_ba028460a261", "")
    "leaq    -176(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_glue_baseline_0102eaea89a6")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_glue_baseline_0102eaea89a6"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "214:\n"
    "leaq    96(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_baseline_ba028460a261", "")
    "movq    96(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "xorq    (%rdx), %rax\n"
    "movq    104(%rsp), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "xorq    8(%rsi), %rdx\n"
    "orq     %rdx, %rax\n"
    "cmpq    $0, %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -176(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8"))
#endif

__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    $0x6c1f9e3500000000, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "leaq    -16(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_512A718F("fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625"))

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    32(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movl    $16, %eax\n"
    "subq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "27:\n"
    "movl    $7, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     29f\n"
    "movq    40(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     211f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     213f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shlq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    64(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     216f\n"
    "215:\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shlq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    56(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "andq    $63, %rsi\n"
    "movq    %rdx, %rdi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rsi\n"
    "cmovneq %rsi, %rcx\n"
    "shlq    %cl, %rdi\n"
    "cmpq    $0, %rsi\n"
    "cmovneq %rdi, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "216:\n"
    "movq    16(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    40(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     217f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    64(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "217:\n"
    "jmp     26f\n"
    "25:\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "26:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      219f\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     223f\n"
    "224:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      224b\n"
    "223:\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      225f\n"
    "movl    $7, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $3, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     230f\n"
    "229:\n"
    "movl    $1, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     231f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     232f\n"
    "231:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "232:\n"
    "230:\n"
    "228:\n"
    "225:\n"
    "219:\n"
    "movq    32(%rsp), %rax\n"
    "movq    $0x6c1f9e3500000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "23:\n"
    "leaq    -128(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_E79D5912("fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $1, %r8d\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "andq    $63, %rax\n"
    "movq    %r8, %r10\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rax\n"
    "cmovneq %rax, %rcx\n"
    "shlq    %cl, %r10\n"
    "cmpq    $0, %rax\n"
    "cmovneq %r10, %r8\n"
    "movq    (%rsp), %rax\n"
    "addq    64(%rax), %r8\n"
    "movl    $0, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "jmp     26f\n"
    "25:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $1, %eax\n"
    "movq    16(%rsp), %r10\n"
    "shlq    $3, %r10\n"
    "andq    $63, %r10\n"
    "movq    %rax, %r11\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %r10\n"
    "cmovneq %r10, %rcx\n"
    "shlq    %cl, %r11\n"
    "cmpq    $0, %r10\n"
    "cmovneq %r11, %rax\n"
    "movq    (%rsp), %r10\n"
    "addq    56(%r10), %rax\n"
    "movq    %rax, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "26:\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_00af8d7eb4d0", "")
    "movq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    40(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_baseline_ba028460a261", "")
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 32(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 40(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 48(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 72(%rdx)\n"
    "leaq    -64(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_512A718F("fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_glue_baseline_16cbb5aa065a", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "214:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_baseline_ba028460a261", "")
    "leaq    -176(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_glue_baseline_16cbb5aa065a")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_glue_baseline_16cbb5aa065a"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "214:\n"
    "leaq    96(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_baseline_ba028460a261", "")
    "movq    96(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "xorq    (%rdx), %rax\n"
    "movq    104(%rsp), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "xorq    8(%rsi), %rdx\n"
    "orq     %rdx, %rax\n"
    "cmpq    $0, %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -176(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_update_glue_baseline_28449cd1f284", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    32(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movl    $16, %eax\n"
    "subq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "27:\n"
    "movl    $7, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     29f\n"
    "movq    40(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     211f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     213f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shlq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    64(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     216f\n"
    "215:\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shlq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    56(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "andq    $63, %rsi\n"
    "movq    %rdx, %rdi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rsi\n"
    "cmovneq %rsi, %rcx\n"
    "shlq    %cl, %rdi\n"
    "cmpq    $0, %rsi\n"
    "cmovneq %rdi, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "216:\n"
    "movq    16(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    40(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     217f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    64(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "217:\n"
    "jmp     26f\n"
    "25:\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "26:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      219f\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_baseline_ecdac386080c", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     223f\n"
    "224:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      224b\n"
    "223:\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      225f\n"
    "movl    $7, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $3, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     230f\n"
    "229:\n"
    "movl    $1, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     231f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     232f\n"
    "231:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "andq    $63, %rdx\n"
    "movq    %rax, %rsi\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rdx, %rcx\n"
    "shrq    %cl, %rsi\n"
    "cmpq    $0, %rdx\n"
    "cmovneq %rsi, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "232:\n"
    "230:\n"
    "228:\n"
    "225:\n"
    "219:\n"
    "movq    32(%rsp), %rax\n"
    "movq    $0x6c1f9e3500000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "23:\n"
    "leaq    -128(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_update_glue_baseline_28449cd1f284")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_E79D5912("fs_poly1305_poly1305_update_glue_baseline_28449cd1f284"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $1, %r8d\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "andq    $63, %rax\n"
    "movq    %r8, %r10\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %rax\n"
    "cmovneq %rax, %rcx\n"
    "shlq    %cl, %r10\n"
    "cmpq    $0, %rax\n"
    "cmovneq %r10, %r8\n"
    "movq    (%rsp), %rax\n"
    "addq    64(%rax), %r8\n"
    "movl    $0, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "jmp     26f\n"
    "25:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $1, %eax\n"
    "movq    16(%rsp), %r10\n"
    "shlq    $3, %r10\n"
    "andq    $63, %r10\n"
    "movq    %rax, %r11\n"
    "movl    $1, %ecx\n"
    "cmpq    $0, %r10\n"
    "cmovneq %r10, %rcx\n"
    "shlq    %cl, %r11\n"
    "cmpq    $0, %r10\n"
    "cmovneq %r11, %rax\n"
    "movq    (%rsp), %r10\n"
    "addq    56(%r10), %rax\n"
    "movq    %rax, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "26:\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_baseline_4974d52bbea7", "")
    "movq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    40(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_baseline_ba028460a261", "")
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 32(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 40(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 48(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 72(%rdx)\n"
    "leaq    -40(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_512A718F("fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_glue_adx_5dbdde8d9488", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "214:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "leaq    -184(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_glue_adx_5dbdde8d9488")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_glue_adx_5dbdde8d9488"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "214:\n"
    "leaq    96(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    96(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "xorq    (%rdx), %rax\n"
    "movq    104(%rsp), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "xorq    8(%rsi), %rdx\n"
    "orq     %rdx, %rax\n"
    "cmpq    $0, %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -184(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    32(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movl    $16, %eax\n"
    "subq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "27:\n"
    "movl    $7, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     29f\n"
    "movq    40(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     211f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     213f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    64(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     216f\n"
    "215:\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    56(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "shlxq   %rsi, %rdx, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "216:\n"
    "movq    16(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    40(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     217f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    64(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "217:\n"
    "jmp     26f\n"
    "25:\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "26:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      219f\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     223f\n"
    "224:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      224b\n"
    "223:\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      225f\n"
    "movl    $7, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $3, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     230f\n"
    "229:\n"
    "movl    $1, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     231f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     232f\n"
    "231:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "232:\n"
    "230:\n"
    "228:\n"
    "225:\n"
    "219:\n"
    "movq    32(%rsp), %rax\n"
    "movq    $0x6c1f9e3500000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "23:\n"
    "leaq    -136(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_E79D5912("fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_final_glue_adx_34ae29336bbc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $1, %r8d\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %r8, %r8\n"
    "movq    (%rsp), %rax\n"
    "addq    64(%rax), %r8\n"
    "movl    $0, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "jmp     26f\n"
    "25:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $1, %ecx\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %rcx, %rcx\n"
    "movq    (%rsp), %rax\n"
    "addq    56(%rax), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "26:\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    40(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 32(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 40(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 48(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 72(%rdx)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_final_glue_adx_34ae29336bbc")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_512A718F("fs_poly1305_poly1305_final_glue_adx_34ae29336bbc"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_glue_adx_626addde7f77", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "214:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "leaq    -184(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_glue_adx_626addde7f77")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_glue_adx_626addde7f77"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_verify_glue_adx_99661a547328", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "210:\n"
    "28:\n"
    "26:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     24f\n"
    "23:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "22:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     211f\n"
    "212:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      212b\n"
    "211:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     213f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     214f\n"
    "213:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "216:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      216b\n"
    "215:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      217f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     219f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     220f\n"
    "219:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     222f\n"
    "221:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     223f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     224f\n"
    "223:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "224:\n"
    "222:\n"
    "220:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "217:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "214:\n"
    "leaq    96(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    96(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "xorq    (%rdx), %rax\n"
    "movq    104(%rsp), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "xorq    8(%rsi), %rdx\n"
    "orq     %rdx, %rax\n"
    "cmpq    $0, %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -184(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    "xorl    %edx, %edx\n"
    "xorl    %esi, %esi\n"
    "xorl    %edi, %edi\n"
    "xorl    %r8d, %r8d\n"
    "xorl    %r9d, %r9d\n"
    "xorl    %r10d, %r10d\n"
    "xorl    %r11d, %r11d\n"
    "xorl    %ecx, %ecx\n"
    "leave\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_verify_glue_adx_99661a547328")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_026810BA("fs_poly1305_poly1305_verify_glue_adx_99661a547328"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_update_glue_adx_426a0b05edd6", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    32(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movl    $16, %eax\n"
    "subq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "27:\n"
    "movl    $7, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     29f\n"
    "movq    40(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     211f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     213f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    64(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     216f\n"
    "215:\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    56(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "shlxq   %rsi, %rdx, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "216:\n"
    "movq    16(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    40(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     217f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    64(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "217:\n"
    "jmp     26f\n"
    "25:\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "26:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      219f\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     223f\n"
    "224:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      224b\n"
    "223:\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      225f\n"
    "movl    $7, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $3, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     230f\n"
    "229:\n"
    "movl    $1, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     231f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     232f\n"
    "231:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "232:\n"
    "230:\n"
    "228:\n"
    "225:\n"
    "219:\n"
    "movq    32(%rsp), %rax\n"
    "movq    $0x6c1f9e3500000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "23:\n"
    "leaq    -136(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_update_glue_adx_426a0b05edd6")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_E79D5912("fs_poly1305_poly1305_update_glue_adx_426a0b05edd6"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $1, %r8d\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %r8, %r8\n"
    "movq    (%rsp), %rax\n"
    "addq    64(%rax), %r8\n"
    "movl    $0, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "jmp     26f\n"
    "25:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $1, %ecx\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %rcx, %rcx\n"
    "movq    (%rsp), %rax\n"
    "addq    56(%rax), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "26:\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    40(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 32(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 40(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 48(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 72(%rdx)\n"
    "leaq    -48(%rbp), %rsp\n"
    "xorl    %edx, %edx\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_512A718F("fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x440, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 984(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "shlq    $2, %rax\n"
    "movq    %rax, 992(%rsp)\n"
    "movq    $0, 1000(%rsp)\n"
    "movq    $1, 960(%rsp)\n"
    "movq    $0, 968(%rsp)\n"
    "movq    $0, 976(%rsp)\n"
    "leaq    1008(%rsp), %rdi\n"
    "leaq    984(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "leaq    1032(%rsp), %rdi\n"
    "leaq    1008(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "leaq    1056(%rsp), %rdi\n"
    "leaq    1032(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    960(%rsp), %rsi\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_table_avx2_03162a7b2668", "")
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_loop_avx2_98681aa98679", "")
    "leaq    -1248(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1216(%rsp)\n"
    "vmovdqu %ymm0, 1184(%rsp)\n"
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
    "leave\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_glue_avx2_7080358aa8dc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $112, %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "26:\n"
    "jmp     24f\n"
    "23:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      27f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     211f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     213f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "22:\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "shrq    $7, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e", "")
    "movq    32(%rsp), %rax\n"
    "andq    $127, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "215:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     217f\n"
    "218:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      218b\n"
    "217:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     219f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     220f\n"
    "219:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      223f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     225f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     226f\n"
    "225:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     230f\n"
    "229:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "230:\n"
    "228:\n"
    "226:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "223:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "220:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "leaq    -192(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 160(%rsp)\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_glue_avx2_7080358aa8dc")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_DAC08B0F("fs_poly1305_poly1305_glue_avx2_7080358aa8dc"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $112, %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "26:\n"
    "jmp     24f\n"
    "23:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      27f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     211f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     213f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "22:\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "shrq    $7, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e", "")
    "movq    32(%rsp), %rax\n"
    "andq    $127, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "215:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     217f\n"
    "218:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      218b\n"
    "217:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     219f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     220f\n"
    "219:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      223f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     225f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     226f\n"
    "225:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     230f\n"
    "229:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "230:\n"
    "228:\n"
    "226:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "223:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "220:\n"
    "leaq    96(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    96(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "xorq    (%rdx), %rax\n"
    "movq    104(%rsp), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "xorq    8(%rsi), %rdx\n"
    "orq     %rdx, %rax\n"
    "cmpq    $0, %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -192(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 160(%rsp)\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_DAC08B0F("fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe"))
#endif

__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $16, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 24(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 32(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    16(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 40(%rdx)\n"
    "movq    8(%rsp), %rax\n"
    "movq    24(%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 48(%rdx)\n"
    "movq    $0x6c1f9e3500000000, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "leaq    -32(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_075EB48B("fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc"))

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_update_glue_avx2_188620e74517", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    32(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movl    $16, %eax\n"
    "subq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "27:\n"
    "movl    $7, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     29f\n"
    "movq    40(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     211f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     213f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    64(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     216f\n"
    "215:\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    56(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "shlxq   %rsi, %rdx, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "216:\n"
    "movq    16(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    40(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     217f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    64(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "217:\n"
    "jmp     26f\n"
    "25:\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "26:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      219f\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     221f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    "shrq    $7, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e", "")
    "movq    24(%rsp), %rax\n"
    "andq    $127, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "221:\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     223f\n"
    "224:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      224b\n"
    "223:\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     225f\n"
    "226:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      226b\n"
    "225:\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      227f\n"
    "movl    $7, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     230f\n"
    "229:\n"
    "movl    $3, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     231f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     232f\n"
    "231:\n"
    "movl    $1, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     233f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     234f\n"
    "233:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "234:\n"
    "232:\n"
    "230:\n"
    "227:\n"
    "219:\n"
    "movq    32(%rsp), %rax\n"
    "movq    $0x6c1f9e3500000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "23:\n"
    "leaq    -160(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_update_glue_avx2_188620e74517")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_1D0FC5ED("fs_poly1305_poly1305_update_glue_avx2_188620e74517"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $1, %r8d\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %r8, %r8\n"
    "movq    (%rsp), %rax\n"
    "addq    64(%rax), %r8\n"
    "movl    $0, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "jmp     26f\n"
    "25:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $1, %ecx\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %rcx, %rcx\n"
    "movq    (%rsp), %rax\n"
    "addq    56(%rax), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "26:\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_accc755066dc", "")
    "movq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    40(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 32(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 40(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 48(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 72(%rdx)\n"
    "leaq    -96(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_075EB48B("fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $0x440, %rsp\n"
    "andq    $-64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 984(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "shlq    $2, %rax\n"
    "movq    %rax, 992(%rsp)\n"
    "movq    $0, 1000(%rsp)\n"
    "movq    $1, 960(%rsp)\n"
    "movq    $0, 968(%rsp)\n"
    "movq    $0, 976(%rsp)\n"
    "leaq    1008(%rsp), %rdi\n"
    "leaq    984(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "leaq    1032(%rsp), %rdi\n"
    "leaq    1008(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "leaq    1056(%rsp), %rdi\n"
    "leaq    1032(%rsp), %rsi\n"
    "movq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "leaq    64(%rsp), %rdi\n"
    "leaq    960(%rsp), %rsi\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_table_avx2_877dd494e83c", "")
    "movq    (%rsp), %rdi\n"
    "leaq    64(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_loop_avx2_0944fa529e8a", "")
    "leaq    -1216(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 1184(%rsp)\n"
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
    "leave\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_glue_avx2_59fb90c84a7d", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $112, %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "26:\n"
    "jmp     24f\n"
    "23:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      27f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     211f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     213f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "22:\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "shrq    $7, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b", "")
    "movq    32(%rsp), %rax\n"
    "andq    $127, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "215:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     217f\n"
    "218:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      218b\n"
    "217:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     219f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     220f\n"
    "219:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      223f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     225f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     226f\n"
    "225:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     230f\n"
    "229:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "230:\n"
    "228:\n"
    "226:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "223:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "220:\n"
    "movq    (%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "leaq    -192(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 160(%rsp)\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_glue_avx2_59fb90c84a7d")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_DAC08B0F("fs_poly1305_poly1305_glue_avx2_59fb90c84a7d"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_verify_glue_avx2_584623350793", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $112, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    %rcx, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    $0xffffffc0fffffff, %rdx\n"
    "andq    %rdx, %rax\n"
    "movq    %rax, 72(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    $0xffffffc0ffffffc, %rdx\n"
    "andq    %rdx, %rax\n"
    "shrq    $2, %rax\n"
    "movq    %rax, 80(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     21f\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     23f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $112, %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     26f\n"
    "25:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "26:\n"
    "jmp     24f\n"
    "23:\n"
    "movq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "movq    8(%rax), %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "movq    $1, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "24:\n"
    "jmp     22f\n"
    "21:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      27f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     29f\n"
    "movq    16(%rsp), %rax\n"
    "subq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     211f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     213f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    16(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    16(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movq    $0, 64(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "jmp     28f\n"
    "27:\n"
    "movq    $0, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "movq    $0, 64(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "28:\n"
    "22:\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    32(%rsp), %rcx\n"
    "shrq    $7, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b", "")
    "movq    32(%rsp), %rax\n"
    "andq    $127, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "215:\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     217f\n"
    "218:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      218b\n"
    "217:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $48, %rax\n"
    "jne     219f\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    72(%rsp), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "jmp     220f\n"
    "219:\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     221f\n"
    "222:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    32(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    32(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    32(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jb      222b\n"
    "221:\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      223f\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     225f\n"
    "movq    16(%rsp), %rax\n"
    "subq    32(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "movq    $0x100000000000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $120, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 104(%rsp)\n"
    "jmp     226f\n"
    "225:\n"
    "movl    $3, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     227f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "movq    $0x100000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     228f\n"
    "227:\n"
    "movl    $1, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0x10000, %rax\n"
    "movl    $32, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "jmp     230f\n"
    "229:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0x100, %rax\n"
    "movl    $16, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    32(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 96(%rsp)\n"
    "movq    $0, 104(%rsp)\n"
    "230:\n"
    "228:\n"
    "226:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movq    104(%rsp), %r8\n"
    "movl    $0, %r9d\n"
    "movq    96(%rsp), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "223:\n"
    "leaq    48(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "leaq    72(%rsp), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "220:\n"
    "leaq    96(%rsp), %rdi\n"
    "leaq    48(%rsp), %rsi\n"
    "movq    24(%rsp), %rdx\n"
    "leaq    16(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    96(%rsp), %rax\n"
    "movq    (%rsp), %rdx\n"
    "xorq    (%rdx), %rax\n"
    "movq    104(%rsp), %rdx\n"
    "movq    (%rsp), %rsi\n"
    "xorq    8(%rsi), %rdx\n"
    "orq     %rdx, %rax\n"
    "cmpq    $0, %rax\n"
    "sete    %al\n"
    "movzbl  %al, %eax\n"
    "leaq    -192(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 160(%rsp)\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_verify_glue_avx2_584623350793")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_DAC08B0F("fs_poly1305_poly1305_verify_glue_avx2_584623350793"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_update_glue_avx2_0364e77054eb", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $64, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    $0, 24(%rsp)\n"
    "movq    $0, 32(%rsp)\n"
    "movq    $0, 40(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    32(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      25f\n"
    "movl    $16, %eax\n"
    "subq    32(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     27f\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 40(%rsp)\n"
    "27:\n"
    "movl    $7, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     29f\n"
    "movq    40(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    %rax, 56(%rsp)\n"
    "jmp     210f\n"
    "29:\n"
    "movl    $3, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     211f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     212f\n"
    "211:\n"
    "movl    $1, %eax\n"
    "cmpq    40(%rsp), %rax\n"
    "jae     213f\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "jmp     214f\n"
    "213:\n"
    "movq    40(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    40(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    40(%rsp), %rdx\n"
    "subq    40(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    %rax, 48(%rsp)\n"
    "movq    $0, 56(%rsp)\n"
    "214:\n"
    "212:\n"
    "210:\n"
    "movl    $7, %eax\n"
    "cmpq    32(%rsp), %rax\n"
    "jae     215f\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    64(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     216f\n"
    "215:\n"
    "movq    48(%rsp), %rax\n"
    "movq    32(%rsp), %rdx\n"
    "shlq    $3, %rdx\n"
    "shlxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "addq    56(%rdx), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    48(%rsp), %rax\n"
    "movl    $64, %edx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    56(%rsp), %rdx\n"
    "movq    32(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "shlxq   %rsi, %rdx, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "216:\n"
    "movq    16(%rsp), %rax\n"
    "subq    40(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "addq    40(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    32(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "jne     217f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    (%rsp), %r8\n"
    "movq    64(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "217:\n"
    "jmp     26f\n"
    "25:\n"
    "movq    16(%rsp), %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "26:\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      219f\n"
    "movl    $0x1ff, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     221f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    24(%rsp), %rcx\n"
    "shrq    $7, %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b", "")
    "movq    24(%rsp), %rax\n"
    "andq    $127, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "221:\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     223f\n"
    "224:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "leaq    24(%rsi), %rsi\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    56(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    48(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_four_adx_73fa98a426df", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-64, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $63, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      224b\n"
    "223:\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     225f\n"
    "226:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movq    16(%rsp), %r8\n"
    "subq    24(%rsp), %r8\n"
    "addq    8(%rsp), %r8\n"
    "movq    8(%r8), %r8\n"
    "movl    $1, %r9d\n"
    "movq    16(%rsp), %rcx\n"
    "subq    24(%rsp), %rcx\n"
    "addq    8(%rsp), %rcx\n"
    "movq    (%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    24(%rsp), %rax\n"
    "addq    $-16, %rax\n"
    "movq    %rax, 24(%rsp)\n"
    "movl    $15, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jb      226b\n"
    "225:\n"
    "movq    24(%rsp), %rax\n"
    "movq    %rax, 32(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      227f\n"
    "movl    $7, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     229f\n"
    "movq    16(%rsp), %rax\n"
    "subq    24(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    (%rax), %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movq    -8(%rax), %rax\n"
    "shrq    $8, %rax\n"
    "addq    $0, %rax\n"
    "movl    $120, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 64(%rdx)\n"
    "jmp     230f\n"
    "229:\n"
    "movl    $3, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     231f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movl    -4(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $64, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $32, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movl    (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     232f\n"
    "231:\n"
    "movl    $1, %eax\n"
    "cmpq    24(%rsp), %rax\n"
    "jae     233f\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzwl  -2(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $32, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $16, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzwl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "jmp     234f\n"
    "233:\n"
    "movq    16(%rsp), %rax\n"
    "addq    8(%rsp), %rax\n"
    "movzbl  -1(%rax), %eax\n"
    "addq    $0, %rax\n"
    "movl    $16, %edx\n"
    "movq    24(%rsp), %rsi\n"
    "shlq    $3, %rsi\n"
    "subq    %rsi, %rdx\n"
    "shrxq   %rdx, %rax, %rax\n"
    "shlq    $8, %rax\n"
    "movq    16(%rsp), %rdx\n"
    "subq    24(%rsp), %rdx\n"
    "addq    8(%rsp), %rdx\n"
    "movzbl  (%rdx), %edx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "234:\n"
    "232:\n"
    "230:\n"
    "227:\n"
    "219:\n"
    "movq    32(%rsp), %rax\n"
    "movq    $0x6c1f9e3500000000, %rdx\n"
    "addq    %rdx, %rax\n"
    "movq    (%rsp), %rdx\n"
    "movq    %rax, 72(%rdx)\n"
    "23:\n"
    "leaq    -160(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_update_glue_avx2_0364e77054eb")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_1D0FC5ED("fs_poly1305_poly1305_update_glue_avx2_0364e77054eb"))
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    FS_POLY1305_ASM_FUNCTION("fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d", "6")
    "endbr64\n"
    "pushq   %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 16\n.cfi_offset %rbp, -16", ".seh_pushreg %rbp")
    "movq    %rsp, %rbp\n"
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rbp, 16", ".seh_setframe %rbp, 0")
    FS_POLY1305_ASM_UNWIND("", ".seh_endprologue")
    "subq    $32, %rsp\n"
    "movq    %rdi, (%rsp)\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    $0, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movq    72(%rax), %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "shrq    $32, %rax\n"
    "cmpq    $0x6c1f9e35, %rax\n"
    "jne     21f\n"
    "movq    16(%rsp), %rax\n"
    "andq    $15, %rax\n"
    "movq    %rax, 16(%rsp)\n"
    "jmp     22f\n"
    "21:\n"
    "ud2\n"
    "22:\n"
    "movq    16(%rsp), %rax\n"
    "cmpq    $0, %rax\n"
    "je      23f\n"
    "movl    $7, %eax\n"
    "cmpq    16(%rsp), %rax\n"
    "jae     25f\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $1, %r8d\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %r8, %r8\n"
    "movq    (%rsp), %rax\n"
    "addq    64(%rax), %r8\n"
    "movl    $0, %r9d\n"
    "movq    (%rsp), %rcx\n"
    "movq    56(%rcx), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "jmp     26f\n"
    "25:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $1, %ecx\n"
    "movq    16(%rsp), %rax\n"
    "shlq    $3, %rax\n"
    "shlxq   %rax, %rcx, %rcx\n"
    "movq    (%rsp), %rax\n"
    "addq    56(%rax), %rcx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "26:\n"
    "23:\n"
    "movq    (%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    24(%rdx), %rdx\n"
    "movl    $0, %r8d\n"
    "movl    $0, %r9d\n"
    "movl    $0, %ecx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_block_adx_8c9289dca8c4", "")
    "movq    8(%rsp), %rdi\n"
    "movq    (%rsp), %rsi\n"
    "movq    (%rsp), %rdx\n"
    "leaq    40(%rdx), %rdx\n"
    FS_POLY1305_ASM_USE("callq   ", "fs_poly1305_poly_tag_adx_98dfcce1857f", "")
    "movq    (%rsp), %rdx\n"
    "movq    $0, (%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 8(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 16(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 24(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 32(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 40(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 48(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 56(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 64(%rdx)\n"
    "movq    (%rsp), %rdx\n"
    "movq    $0, 72(%rdx)\n"
    "leaq    -64(%rbp), %rsp\n"
    "andq    $-32, %rsp\n"
    "vpxor   %xmm0, %xmm0, %xmm0\n"
    "vmovdqu %xmm0, -16(%rbp)\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vmovdqu %ymm0, (%rsp)\n"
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
    FS_POLY1305_ASM_UNWIND(".cfi_def_cfa %rsp, 8\n.cfi_restore %rbp", "")
    "ret\n"
    FS_POLY1305_ASM_END_FUNCTION("fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d")
    FS_POLY1305_ASM_END()
    FS_POLY1305_RESTORE_SYNTAX);
FS_POLY1305_ENTRY(FS_POLY1305_ENTRY_075EB48B("fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d"))
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif

#endif /* glue */

FS_POLY1305_LOCAL void fieldsmith_poly1305(
    uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  fs_poly1305_poly1305_glue(tag, message, (uint64_t)length, key);
}

FS_POLY1305_LOCAL int fieldsmith_poly1305_verify(
    const uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  return (int)fs_poly1305_poly1305_verify_glue(tag, message, (uint64_t)length, key);
}

FS_POLY1305_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]) {
  (void)sizeof(char[sizeof *context >= 80 ? 1 : -1]);
  fs_poly1305_poly1305_init_glue((uint64_t *)context, key);
}

FS_POLY1305_LOCAL void fieldsmith_poly1305_update(
    fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length) {
  (void)sizeof(char[sizeof *context >= 80 ? 1 : -1]);
  fs_poly1305_poly1305_update_glue((uint64_t *)context, piece, (uint64_t)length);
}

FS_POLY1305_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]) {
  (void)sizeof(char[sizeof *context >= 80 ? 1 : -1]);
  fs_poly1305_poly1305_final_glue((uint64_t *)context, tag);
}

FS_POLY1305_LOCAL const char *fieldsmith_poly1305_implementation(void) {
  return FS_POLY1305_CHOSEN;
}

#elif FS_POLY1305_INCLUDED != 0xad1855720ea5
#error "another version of fieldsmith/poly1305.h is already included"
#endif
