/*
 * Poly1305 (RFC 8439): a one-time authenticator, in constant time.
 *
 * Written by Fieldsmith 0.4.0 from primitives/poly1305. Do not edit: `fieldsmith retune` makes it.
 *
 * No function uses the heap, or needs initialisation, and threads may call them all at once.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define FS_POLY1305_FORCE_AVX2,
 * FS_POLY1305_FORCE_ADX, FS_POLY1305_FORCE_BASELINE or FS_POLY1305_FORCE_PORTABLE, or for every header
 * FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen5. CPUID picks it there, and the general code elsewhere. To keep one
 * code only, define FS_POLY1305_PIN_ZEN5 and so on, or FS_POLY1305_PIN_GENERAL; or for every header, FIELDSMITH_PIN_
 * and the same.
 *
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each assembly kernel, as this header compiles to it. The portable kernels, the C around the kernels and the
 * tables are tested and not proved.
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
#define FS_POLY1305_INCLUDED 0xabd8039e4df1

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
#define FS_POLY1305_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define FS_POLY1305_CHECKED
#define FS_POLY1305_OUT_OF_LINE static __declspec(noinline)
#define FS_POLY1305_ALIGNED __declspec(align(64))
#else
#define FS_POLY1305_CHECKED
#define FS_POLY1305_OUT_OF_LINE static
#define FS_POLY1305_ALIGNED
#endif

#if !defined(__GNUC__) && !defined(__clang__)
#include <stdlib.h>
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
  uint64_t state[5], s[2];
  uint8_t pending[16];
  uint32_t pending_length, live;
} fieldsmith_poly1305_context;

FS_POLY1305_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]);

FS_POLY1305_LOCAL void fieldsmith_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length);

/* Writes the tag and wipes the context. */
FS_POLY1305_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]);

/* The code in use: "avx2", "adx", "baseline" or "portable". */
FS_POLY1305_LOCAL const char *fieldsmith_poly1305_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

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

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(FS_POLY1305_EXTERNAL_ASSEMBLY))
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
  out[0] = x23;
  out[1] = x24;
  out[2] = x25;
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
  tag[0] = x8;
  tag[1] = x9;
}

#else /* assembly */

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
static int fs_poly1305_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int fs_poly1305_detect_kind(void) {
  uint32_t vendor, family, model, a, b, c, d;
  int found = 0;
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(vendor), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1), "c"(0));
  family = a >> 8 & 15;
  model = (a >> 4 & 15) | (family >= 6 ? a >> 12 & 0xf0 : 0);
  family += family == 15 ? a >> 20 & 0xff : 0;
  (void)model;
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(0) <= UINT32_C(47)) found = 1; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(64) <= UINT32_C(15)) found = 1; /* zen5 */
  if (vendor == UINT32_C(0x68747541) && family == UINT32_C(26) && model - UINT32_C(96) <= UINT32_C(31)) found = 1; /* zen5 */
  __atomic_store_n(&fs_poly1305_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

FS_POLY1305_INLINE int fs_poly1305_which_cpu(void) {
  const int known = __atomic_load_n(&fs_poly1305_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : fs_poly1305_detect_kind();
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
#if !defined(FS_POLY1305_EXTERNAL_ASSEMBLY)
#define FS_POLY1305_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define FS_POLY1305_QUOTE(text) #text
#define FS_POLY1305_TEXT(macro) FS_POLY1305_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define FS_POLY1305_SYMBOL(name, embedded) __asm__(FS_POLY1305_TEXT(__USER_LABEL_PREFIX__) FS_POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FS_POLY1305_SYMBOL(name, embedded) __asm__(FS_POLY1305_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/* Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it. */
#define FS_POLY1305_FIXED(name, parameters, arguments) FS_POLY1305_INLINE void name parameters { name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(FS_POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define FS_POLY1305_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define FS_POLY1305_NO_POINTERS
#endif
#endif
#if defined(FS_POLY1305_NO_POINTERS)
#define FS_POLY1305_DISPATCH(name, parameters, arguments) FS_POLY1305_LOCAL void name parameters { name##_pick(arguments); }
#else
#define FS_POLY1305_DISPATCH(name, parameters, arguments) \
  typedef void name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  FS_POLY1305_INLINE void name parameters { __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static void name##_first parameters { \
    name##_type *const fs_poly1305_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, fs_poly1305_picked, __ATOMIC_RELAXED); \
    fs_poly1305_picked arguments; \
  }
#endif

FS_POLY1305_KERNEL void fs_poly1305_poly_block_adx_zen5(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_adx, fs_poly1305_poly_block_adx_8c9289dca8c4);
FS_POLY1305_KERNEL void fs_poly1305_poly_block_adx_general(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_adx, fs_poly1305_poly_block_adx_accc755066dc);
#define fs_poly1305_poly_block_adx_pick(call) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_block_adx_zen5 call : \
   fs_poly1305_poly_block_adx_general call)
FS_POLY1305_BY_CPU(fs_poly1305_poly_block_adx, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
FS_POLY1305_KERNEL void fs_poly1305_poly_block_baseline_zen5(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_baseline, fs_poly1305_poly_block_baseline_4974d52bbea7);
FS_POLY1305_KERNEL void fs_poly1305_poly_block_baseline_general(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_block_baseline, fs_poly1305_poly_block_baseline_00af8d7eb4d0);
#define fs_poly1305_poly_block_baseline_pick(call) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_block_baseline_zen5 call : \
   fs_poly1305_poly_block_baseline_general call)
FS_POLY1305_BY_CPU(fs_poly1305_poly_block_baseline, (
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
#define fs_poly1305_poly_table_avx2_pick(call) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_table_avx2_zen5 call : \
   fs_poly1305_poly_table_avx2_general call)
FS_POLY1305_BY_CPU(fs_poly1305_poly_table_avx2, (uint64_t table[108], const uint64_t powers[15]), (table, powers))
FS_POLY1305_KERNEL void fs_poly1305_poly_loop_avx2_zen5(
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_loop_avx2, fs_poly1305_poly_loop_avx2_12148845498e);
FS_POLY1305_KERNEL void fs_poly1305_poly_loop_avx2_general(
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count)
    FS_POLY1305_SYMBOL(fs_poly1305_poly_loop_avx2, fs_poly1305_poly_loop_avx2_b35bdaab6dab);
#define fs_poly1305_poly_loop_avx2_pick(call) \
  (FS_POLY1305_CPU == 1 ? fs_poly1305_poly_loop_avx2_zen5 call : \
   fs_poly1305_poly_loop_avx2_general call)
FS_POLY1305_BY_CPU(fs_poly1305_poly_loop_avx2, (
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count), (g, table, in, count))

#if !defined(FS_POLY1305_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#define FS_POLY1305_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define FS_POLY1305_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_block_adx_8c9289dca8c4\n"
    ".pushsection .text.fs_poly1305_poly_block_adx_8c9289dca8c4,\"axG\",@progbits,fs_poly1305_poly_block_adx_8c9289dca8c4,comdat\n"
    ".weak fs_poly1305_poly_block_adx_8c9289dca8c4\n"
    ".hidden fs_poly1305_poly_block_adx_8c9289dca8c4\n"
    ".type fs_poly1305_poly_block_adx_8c9289dca8c4, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_block_adx_8c9289dca8c4:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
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
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_block_adx_8c9289dca8c4, .-fs_poly1305_poly_block_adx_8c9289dca8c4\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_block_adx_accc755066dc\n"
    ".pushsection .text.fs_poly1305_poly_block_adx_accc755066dc,\"axG\",@progbits,fs_poly1305_poly_block_adx_accc755066dc,comdat\n"
    ".weak fs_poly1305_poly_block_adx_accc755066dc\n"
    ".hidden fs_poly1305_poly_block_adx_accc755066dc\n"
    ".type fs_poly1305_poly_block_adx_accc755066dc, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_block_adx_accc755066dc:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 40\n"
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
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_block_adx_accc755066dc, .-fs_poly1305_poly_block_adx_accc755066dc\n"
    ".popsection\n"
    ".pushsection .rodata.fs_poly1305_poly_block_adx_accc755066dc,\"aG\",@progbits,fs_poly1305_poly_block_adx_accc755066dc,comdat\n"
    ".p2align 3\n"
    ".Lfs_poly1305_poly_block_adx_accc755066dc_constants:\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_block_baseline_4974d52bbea7\n"
    ".pushsection .text.fs_poly1305_poly_block_baseline_4974d52bbea7,\"axG\",@progbits,fs_poly1305_poly_block_baseline_4974d52bbea7,comdat\n"
    ".weak fs_poly1305_poly_block_baseline_4974d52bbea7\n"
    ".hidden fs_poly1305_poly_block_baseline_4974d52bbea7\n"
    ".type fs_poly1305_poly_block_baseline_4974d52bbea7, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_block_baseline_4974d52bbea7:\n"
    ".cfi_startproc\n"
    "endbr64\n"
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
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_block_baseline_4974d52bbea7, .-fs_poly1305_poly_block_baseline_4974d52bbea7\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_block_baseline_00af8d7eb4d0\n"
    ".pushsection .text.fs_poly1305_poly_block_baseline_00af8d7eb4d0,\"axG\",@progbits,fs_poly1305_poly_block_baseline_00af8d7eb4d0,comdat\n"
    ".weak fs_poly1305_poly_block_baseline_00af8d7eb4d0\n"
    ".hidden fs_poly1305_poly_block_baseline_00af8d7eb4d0\n"
    ".type fs_poly1305_poly_block_baseline_00af8d7eb4d0, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_block_baseline_00af8d7eb4d0:\n"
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
    ".size fs_poly1305_poly_block_baseline_00af8d7eb4d0, .-fs_poly1305_poly_block_baseline_00af8d7eb4d0\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_four_adx_73fa98a426df\n"
    ".pushsection .text.fs_poly1305_poly_four_adx_73fa98a426df,\"axG\",@progbits,fs_poly1305_poly_four_adx_73fa98a426df,comdat\n"
    ".weak fs_poly1305_poly_four_adx_73fa98a426df\n"
    ".hidden fs_poly1305_poly_four_adx_73fa98a426df\n"
    ".type fs_poly1305_poly_four_adx_73fa98a426df, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_four_adx_73fa98a426df:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 72\n"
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
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_four_adx_73fa98a426df, .-fs_poly1305_poly_four_adx_73fa98a426df\n"
    ".popsection\n"
    ".pushsection .rodata.fs_poly1305_poly_four_adx_73fa98a426df,\"aG\",@progbits,fs_poly1305_poly_four_adx_73fa98a426df,comdat\n"
    ".p2align 3\n"
    ".Lfs_poly1305_poly_four_adx_73fa98a426df_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_four_baseline_ecdac386080c\n"
    ".pushsection .text.fs_poly1305_poly_four_baseline_ecdac386080c,\"axG\",@progbits,fs_poly1305_poly_four_baseline_ecdac386080c,comdat\n"
    ".weak fs_poly1305_poly_four_baseline_ecdac386080c\n"
    ".hidden fs_poly1305_poly_four_baseline_ecdac386080c\n"
    ".type fs_poly1305_poly_four_baseline_ecdac386080c, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_four_baseline_ecdac386080c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "pushq   %rbx\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_offset %rbx, -16\n"
    "pushq   %rbp\n"
    ".cfi_def_cfa %rsp, 24\n"
    ".cfi_offset %rbp, -24\n"
    "subq    $40, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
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
    ".cfi_def_cfa %rsp, 24\n"
    "popq    %rbp\n"
    ".cfi_def_cfa %rsp, 16\n"
    ".cfi_restore %rbp\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_four_baseline_ecdac386080c, .-fs_poly1305_poly_four_baseline_ecdac386080c\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_tag_adx_98dfcce1857f\n"
    ".pushsection .text.fs_poly1305_poly_tag_adx_98dfcce1857f,\"axG\",@progbits,fs_poly1305_poly_tag_adx_98dfcce1857f,comdat\n"
    ".weak fs_poly1305_poly_tag_adx_98dfcce1857f\n"
    ".hidden fs_poly1305_poly_tag_adx_98dfcce1857f\n"
    ".type fs_poly1305_poly_tag_adx_98dfcce1857f, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_tag_adx_98dfcce1857f:\n"
    ".cfi_startproc\n"
    "endbr64\n"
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
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_tag_adx_98dfcce1857f, .-fs_poly1305_poly_tag_adx_98dfcce1857f\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_tag_baseline_ba028460a261\n"
    ".pushsection .text.fs_poly1305_poly_tag_baseline_ba028460a261,\"axG\",@progbits,fs_poly1305_poly_tag_baseline_ba028460a261,comdat\n"
    ".weak fs_poly1305_poly_tag_baseline_ba028460a261\n"
    ".hidden fs_poly1305_poly_tag_baseline_ba028460a261\n"
    ".type fs_poly1305_poly_tag_baseline_ba028460a261, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_tag_baseline_ba028460a261:\n"
    ".cfi_startproc\n"
    "endbr64\n"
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
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_tag_baseline_ba028460a261, .-fs_poly1305_poly_tag_baseline_ba028460a261\n"
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_table_avx2_877dd494e83c\n"
    ".pushsection .text.fs_poly1305_poly_table_avx2_877dd494e83c,\"axG\",@progbits,fs_poly1305_poly_table_avx2_877dd494e83c,comdat\n"
    ".weak fs_poly1305_poly_table_avx2_877dd494e83c\n"
    ".hidden fs_poly1305_poly_table_avx2_877dd494e83c\n"
    ".type fs_poly1305_poly_table_avx2_877dd494e83c, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_table_avx2_877dd494e83c:\n"
    ".cfi_startproc\n"
    "endbr64\n"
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
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_table_avx2_877dd494e83c, .-fs_poly1305_poly_table_avx2_877dd494e83c\n"
    ".popsection\n"
    ".pushsection .rodata.fs_poly1305_poly_table_avx2_877dd494e83c,\"aG\",@progbits,fs_poly1305_poly_table_avx2_877dd494e83c,comdat\n"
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
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_table_avx2_03162a7b2668\n"
    ".pushsection .text.fs_poly1305_poly_table_avx2_03162a7b2668,\"axG\",@progbits,fs_poly1305_poly_table_avx2_03162a7b2668,comdat\n"
    ".weak fs_poly1305_poly_table_avx2_03162a7b2668\n"
    ".hidden fs_poly1305_poly_table_avx2_03162a7b2668\n"
    ".type fs_poly1305_poly_table_avx2_03162a7b2668, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_table_avx2_03162a7b2668:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $88, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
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
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_table_avx2_03162a7b2668, .-fs_poly1305_poly_table_avx2_03162a7b2668\n"
    ".popsection\n"
    ".pushsection .rodata.fs_poly1305_poly_table_avx2_03162a7b2668,\"aG\",@progbits,fs_poly1305_poly_table_avx2_03162a7b2668,comdat\n"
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
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_loop_avx2_12148845498e\n"
    ".pushsection .text.fs_poly1305_poly_loop_avx2_12148845498e,\"axG\",@progbits,fs_poly1305_poly_loop_avx2_12148845498e,comdat\n"
    ".weak fs_poly1305_poly_loop_avx2_12148845498e\n"
    ".hidden fs_poly1305_poly_loop_avx2_12148845498e\n"
    ".type fs_poly1305_poly_loop_avx2_12148845498e, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_loop_avx2_12148845498e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_12148845498e_constants(%rip), %ymm0\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+64(%rip), %ymm2, %ymm2\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm7\n"
    "vpand   %ymm1, %ymm7, %ymm1\n"
    "vpsllq  $12, %ymm2, %ymm2\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpand   %ymm4, %ymm7, %ymm4\n"
    "vpand   %ymm3, %ymm7, %ymm3\n"
    "vpaddq  %ymm0, %ymm6, %ymm0\n"
    "21:\n"
    "vmovdqu (%rdx), %ymm5\n"
    "vpunpcklqdq 32(%rdx), %ymm5, %ymm6\n"
    "vpunpckhqdq 32(%rdx), %ymm5, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm6, %ymm7\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+64(%rip), %ymm5, %ymm8\n"
    "vpsrlq  $26, %ymm6, %ymm6\n"
    "vmovdqu 64(%rdx), %ymm9\n"
    "vmovdqu 96(%rdx), %ymm10\n"
    "vpunpcklqdq %ymm10, %ymm9, %ymm11\n"
    "vpunpckhqdq %ymm10, %ymm9, %ymm9\n"
    "vpsrlq  $26, %ymm6, %ymm10\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm6, %ymm6\n"
    "vpmuludq 448(%rsi), %ymm6, %ymm12\n"
    "vpmuludq 416(%rsi), %ymm7, %ymm13\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+128(%rip), %ymm9, %ymm14\n"
    "vpsrlq  $40, %ymm9, %ymm9\n"
    "vpsrlq  $14, %ymm5, %ymm5\n"
    "vpaddq  .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+96(%rip), %ymm9, %ymm9\n"
    "vpsllq  $12, %ymm8, %ymm8\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+160(%rip), %ymm11, %ymm10\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm5, %ymm14\n"
    "vpaddq  %ymm6, %ymm12, %ymm6\n"
    "vpmuludq 416(%rsi), %ymm14, %ymm12\n"
    "vpaddq  %ymm8, %ymm9, %ymm8\n"
    "vpmuludq %ymm10, %ymm14, %ymm9\n"
    "vpmuludq %ymm14, %ymm15, %ymm10\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vpsrlq  $26, %ymm5, %ymm5\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+96(%rip), %ymm12\n"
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
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm12\n"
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
    "jnz     21b\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm6, %ymm6\n"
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
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+32(%rip), %ymm2\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+192(%rip), %ymm0, %ymm3\n"
    "vpsrlq  $26, %ymm1, %ymm5\n"
    "vpaddq  %ymm5, %ymm7, %ymm5\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_12148845498e_constants+224(%rip), %ymm6\n"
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
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_loop_avx2_12148845498e, .-fs_poly1305_poly_loop_avx2_12148845498e\n"
    ".popsection\n"
    ".pushsection .rodata.fs_poly1305_poly_loop_avx2_12148845498e,\"aG\",@progbits,fs_poly1305_poly_loop_avx2_12148845498e,comdat\n"
    ".p2align 5\n"
    ".Lfs_poly1305_poly_loop_avx2_12148845498e_constants:\n"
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
    ".popsection\n"
    ".endif\n"
    FS_POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_POLY1305_PIN) || FS_POLY1305_PIN == 0
__asm__(
    ".att_syntax\n"
    ".ifndef fs_poly1305_poly_loop_avx2_b35bdaab6dab\n"
    ".pushsection .text.fs_poly1305_poly_loop_avx2_b35bdaab6dab,\"axG\",@progbits,fs_poly1305_poly_loop_avx2_b35bdaab6dab,comdat\n"
    ".weak fs_poly1305_poly_loop_avx2_b35bdaab6dab\n"
    ".hidden fs_poly1305_poly_loop_avx2_b35bdaab6dab\n"
    ".type fs_poly1305_poly_loop_avx2_b35bdaab6dab, @function\n"
    ".p2align 6\n"
    "fs_poly1305_poly_loop_avx2_b35bdaab6dab:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $88, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants(%rip), %ymm0\n"
    "vpbroadcastq (%rdi), %ymm1\n"
    "vpblendd $192, %ymm1, %ymm0, %ymm1\n"
    "vpbroadcastq 8(%rdi), %ymm2\n"
    "vpblendd $192, %ymm2, %ymm0, %ymm2\n"
    "vpsrlq  $14, %ymm2, %ymm3\n"
    "vpbroadcastq 16(%rdi), %ymm4\n"
    "vpblendd $192, %ymm4, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm1, %ymm4\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+64(%rip), %ymm2, %ymm2\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm4, %ymm5\n"
    "vpsllq  $24, %ymm0, %ymm0\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm3, %ymm6\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpsllq  $12, %ymm2, %ymm2\n"
    "vpaddq  %ymm0, %ymm3, %ymm0\n"
    "vpsrlq  $26, %ymm4, %ymm3\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm1, %ymm1\n"
    "vpaddq  %ymm2, %ymm3, %ymm2\n"
    "20:\n"
    "vmovdqu (%rdx), %ymm3\n"
    "vpunpcklqdq 32(%rdx), %ymm3, %ymm4\n"
    "vpunpckhqdq 32(%rdx), %ymm3, %ymm3\n"
    "vpsrlq  $26, %ymm4, %ymm7\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm4, %ymm4\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+64(%rip), %ymm8\n"
    "vpand   %ymm3, %ymm8, %ymm8\n"
    "vmovdqu 64(%rdx), %ymm9\n"
    "vmovdqu 96(%rdx), %ymm10\n"
    "vpunpcklqdq %ymm10, %ymm9, %ymm11\n"
    "vpmuludq 416(%rsi), %ymm4, %ymm12\n"
    "vpmuludq 128(%rsi), %ymm1, %ymm13\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm7, %ymm14\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+160(%rip), %ymm11, %ymm10\n"
    "vpaddq  %ymm10, %ymm12, %ymm10\n"
    "vpsrlq  $40, %ymm9, %ymm12\n"
    "vpsrlq  $52, %ymm11, %ymm11\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+128(%rip), %ymm9, %ymm9\n"
    "vpaddq  .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+96(%rip), %ymm12, %ymm12\n"
    "vpsllq  $12, %ymm9, %ymm9\n"
    "vpsrlq  $14, %ymm3, %ymm3\n"
    "vpaddq  %ymm0, %ymm12, %ymm0\n"
    "vpmuludq 448(%rsi), %ymm4, %ymm12\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm3, %ymm10\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpmuludq 480(%rsi), %ymm4, %ymm4\n"
    "vpaddq  .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+96(%rip), %ymm3, %ymm3\n"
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
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm4\n"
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
    "jnz     20b\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm1, %ymm1\n"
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
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm4, %ymm4\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpshufd $78, %ymm0, %ymm5\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsrlq  $26, %ymm2, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm2, %ymm2\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsllq  $26, %ymm2, %ymm2\n"
    "vpsrlq  $26, %ymm0, %ymm5\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm3, %ymm3\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+32(%rip), %ymm6\n"
    "vpand   %ymm0, %ymm6, %ymm0\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vpand   .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+192(%rip), %ymm0, %ymm4\n"
    "vpsrlq  $12, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm3, %ymm5\n"
    "vpand   %ymm3, %ymm6, %ymm3\n"
    "vpsllq  $52, %ymm4, %ymm4\n"
    "vpaddq  %ymm1, %ymm5, %ymm1\n"
    "vpsllq  $14, %ymm3, %ymm3\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vmovdqu .Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants+224(%rip), %ymm4\n"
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
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_poly1305_poly_loop_avx2_b35bdaab6dab, .-fs_poly1305_poly_loop_avx2_b35bdaab6dab\n"
    ".popsection\n"
    ".pushsection .rodata.fs_poly1305_poly_loop_avx2_b35bdaab6dab,\"aG\",@progbits,fs_poly1305_poly_loop_avx2_b35bdaab6dab,comdat\n"
    ".p2align 5\n"
    ".Lfs_poly1305_poly_loop_avx2_b35bdaab6dab_constants:\n"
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
    ".popsection\n"
    ".endif\n"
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
static int fs_poly1305_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int fs_poly1305_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);
  if (found == 2 && (features & 1u << 5) != 0) { /* AVX2, if the system saves the xmm and ymm registers */
    __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(1), "c"(0));
    if ((c >> 27 & 3) == 3) {
      __asm__ __volatile__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
      found += (a & 6) == 6;
    }
  }
  __atomic_store_n(&fs_poly1305_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

FS_POLY1305_INLINE int fs_poly1305_detect_adx(void) {
  return fs_poly1305_detect_class() >= 2;
}

FS_POLY1305_INLINE int fs_poly1305_has_adx(void) {
  const int known = __atomic_load_n(&fs_poly1305_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? fs_poly1305_detect_adx() : 0;
}

FS_POLY1305_INLINE int fs_poly1305_detect_avx2(void) {
  return fs_poly1305_detect_class() >= 3;
}

FS_POLY1305_INLINE int fs_poly1305_has_avx2(void) {
  const int known = __atomic_load_n(&fs_poly1305_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 3, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? fs_poly1305_detect_avx2() : 0;
}

#define FS_POLY1305_RUN(kernel, ...) fs_poly1305_##kernel##_adx_or_baseline(__VA_ARGS__)
#define FS_POLY1305_HAS_ADX fs_poly1305_has_adx()
#define FS_POLY1305_HAS_AVX2 fs_poly1305_has_avx2()
#define FS_POLY1305_CHOSEN (fs_poly1305_has_avx2() ? "avx2" : fs_poly1305_has_adx() ? "adx" : "baseline")

#define fs_poly1305_poly_block_adx_or_baseline_pick(call) \
  (FS_POLY1305_HAS_ADX ? fs_poly1305_poly_block_adx_pick(call) : \
   fs_poly1305_poly_block_baseline_pick(call))
FS_POLY1305_DISPATCH(fs_poly1305_poly_block_adx_or_baseline, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
#define fs_poly1305_poly_four_adx_or_baseline_pick(call) \
  (FS_POLY1305_HAS_ADX ? fs_poly1305_poly_four_adx call : \
   fs_poly1305_poly_four_baseline call)
FS_POLY1305_DISPATCH(fs_poly1305_poly_four_adx_or_baseline, (
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low,
    uint64_t high, uint64_t pad), (g, r, blocks, low, high, pad))
#define fs_poly1305_poly_tag_adx_or_baseline_pick(call) \
  (FS_POLY1305_HAS_ADX ? fs_poly1305_poly_tag_adx call : \
   fs_poly1305_poly_tag_baseline call)
FS_POLY1305_DISPATCH(fs_poly1305_poly_tag_adx_or_baseline, (
    uint64_t tag[2], const uint64_t h[3], const uint64_t s[2]), (tag, h, s))
#endif

FS_POLY1305_INLINE size_t fs_poly1305_poly_vector_bytes(void) {
  return 512;
}

#if defined(FS_POLY1305_NUMBERS)
#define fs_poly1305_poly_vector_bytes() ((size_t)FS_POLY1305_NUMBERS[0])
#endif

/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */
#if defined(FS_POLY1305_USE_PORTABLE)
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_POLY1305_LINE_STACK 20
#elif !defined(FS_POLY1305_HAS_INT128) && !defined(__clang__)
#define FS_POLY1305_LINE_STACK 15
#else
#define FS_POLY1305_LINE_STACK 2
#endif
#define FS_POLY1305_POLY_KERNEL_STACK ((size_t)32 * FS_POLY1305_LINE_STACK)
#else
#define FS_POLY1305_LINE_STACK 0
#define FS_POLY1305_POLY_KERNEL_STACK ((size_t)184)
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
 * structures, unless the stores are volatile or the values come through fs_poly1305_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t fs_poly1305_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t fs_poly1305_chunk __attribute__((may_alias));
#endif
typedef fs_poly1305_chunk fs_poly1305_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t fs_poly1305_chunk;
typedef uint8_t fs_poly1305_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define FS_POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define FS_POLY1305_KEEP(array) (*(volatile uint64_t *)(array) = 0)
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

#if !defined(FS_POLY1305_USE_PORTABLE) && defined(__SSE2__)
#define FS_POLY1305_WIPES_WIDE
/*
 * Clears 128 bytes or more, in half the stores. All but the first and the last two are aligned. As C this would be a
 * call, since its caller may not use AVX. No upper half of a register is written, so SSE code pays nothing afterwards.
 */
FS_POLY1305_INLINE void fs_poly1305_wipe_wide(uint8_t *start, uint8_t *end) {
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
FS_POLY1305_INLINE void fs_poly1305_wipe_chunks(fs_poly1305_chunk *start, fs_poly1305_chunk *end) {
  const fs_poly1305_chunk zero = {0};
#if defined(FS_POLY1305_WIPES_WIDE)
  if (FS_POLY1305_HAS_AVX2) fs_poly1305_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile fs_poly1305_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  fs_poly1305_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_POLY1305_STACK_MARGIN 2048
#elif defined(FS_POLY1305_USE_PORTABLE)
#define FS_POLY1305_STACK_MARGIN 512
#else
#define FS_POLY1305_STACK_MARGIN 0
#endif

#define FS_POLY1305_STACK_CHUNKS(bytes) (((bytes) + FS_POLY1305_STACK_MARGIN + 63) / 64 * (64 / sizeof(fs_poly1305_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define FS_POLY1305_DEFINE_STACK_WIPE(NAME, MOST) \
  FS_POLY1305_OUT_OF_LINE void NAME(size_t bytes) { \
    fs_poly1305_chunk used[FS_POLY1305_STACK_CHUNKS(MOST)]; \
    fs_poly1305_wipe_chunks(used + (FS_POLY1305_STACK_CHUNKS(MOST) - FS_POLY1305_STACK_CHUNKS(bytes)), used + FS_POLY1305_STACK_CHUNKS(MOST)); \
  }

#define fs_poly1305_poly_block(...) FS_POLY1305_RUN(poly_block, __VA_ARGS__)
#define fs_poly1305_poly_tag(...) FS_POLY1305_RUN(poly_tag, __VA_ARGS__)

FS_POLY1305_LOCAL const char *fieldsmith_poly1305_implementation(void) {
  return FS_POLY1305_CHOSEN;
}

/* Bytes at any address, and words from and to them. None of this becomes a call of the C library. */

/* out may be in, and may not overlap it otherwise. */
FS_POLY1305_INLINE void fs_poly1305_copy_bytes(void *out, const void *in, size_t length) {
  const size_t chunks = length / sizeof(fs_poly1305_loose_chunk);
  for (size_t i = 0; i < chunks; i++) ((volatile fs_poly1305_loose_chunk *)out)[i] = ((const fs_poly1305_loose_chunk *)in)[i];
  for (size_t i = chunks * sizeof(fs_poly1305_loose_chunk); i < length; i++) {
    ((volatile uint8_t *)out)[i] = ((const uint8_t *)in)[i];
  }
}

/* No compiler drops this, so it also serves to wipe a context. */
FS_POLY1305_INLINE void fs_poly1305_zero_bytes(void *out, size_t length) {
  const fs_poly1305_loose_chunk zero = {0};
  const size_t chunks = length / sizeof zero;
  for (size_t i = 0; i < chunks; i++) ((volatile fs_poly1305_loose_chunk *)out)[i] = zero;
  for (size_t i = chunks * sizeof zero; i < length; i++) ((volatile uint8_t *)out)[i] = 0;
}

/* Marks a context or a key from its making to its wiping. Memory that was never set is unlikely to hold it. */
#define FS_POLY1305_LIVE UINT32_C(0x6c1f9e35)

FS_POLY1305_INLINE uint32_t fs_poly1305_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

FS_POLY1305_INLINE uint64_t fs_poly1305_load64(const uint8_t *bytes) {
  return fs_poly1305_load32(bytes) | (uint64_t)fs_poly1305_load32(bytes + 4) << 32;
}

FS_POLY1305_INLINE void fs_poly1305_store64(uint8_t *bytes, uint64_t word) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  typedef uint64_t loose_word __attribute__((may_alias, aligned(1)));
  *(volatile loose_word *)bytes = word;
#else
  for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(word >> 8 * i);
#endif
}

FS_POLY1305_INLINE uint64_t fs_poly1305_reverse_bytes(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

/* The least significant byte and word come first. */
FS_POLY1305_INLINE void fs_poly1305_load_words(uint64_t *words, const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) words[i] = fs_poly1305_barrier(fs_poly1305_load64(bytes + 8 * i));
}

FS_POLY1305_INLINE void fs_poly1305_store_words(uint8_t *bytes, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) fs_poly1305_store64(bytes + 8 * i, words[i]);
}

FS_POLY1305_INLINE int fs_poly1305_same_32_bytes(const void *a, const void *b) {
  uint64_t difference = 0;
  for (int i = 0; i < 32; i += 8) difference |= fs_poly1305_load64((const uint8_t *)a + i) ^ fs_poly1305_load64((const uint8_t *)b + i);
  return 1 - fs_poly1305_is_nonzero(difference);
}

/*
 * Poly1305 over whole blocks, in the order of calls that Poly1305ContractsProof.v proves right. Its state
 * is five words: the accumulator, which still lacks one multiplication by r, and then r.
 */

enum { FS_POLY1305_POLY_R = 3, FS_POLY1305_POLY_WORDS = 5, FS_POLY1305_POLY_TURN_BYTES = 128 };

FS_POLY1305_INLINE void fs_poly1305_poly_start(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t key[16]) {
  state[0] = state[1] = state[2] = 0;
  state[FS_POLY1305_POLY_R] = fs_poly1305_load64(key) & UINT64_C(0x0ffffffc0fffffff);
  state[FS_POLY1305_POLY_R + 1] = (fs_poly1305_load64(key + 8) & UINT64_C(0x0ffffffc0ffffffc)) >> 2;
}

FS_POLY1305_INLINE void fs_poly1305_poly_absorb(uint64_t state[FS_POLY1305_POLY_WORDS], uint64_t low, uint64_t high, uint64_t pad) {
  fs_poly1305_poly_block(state, state, state + FS_POLY1305_POLY_R, low, high, pad);
}

#if !defined(FS_POLY1305_USE_PORTABLE)
FS_POLY1305_OUT_OF_LINE void fs_poly1305_poly_turns(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t *blocks, size_t turns) {
  FS_POLY1305_ALIGNED uint64_t table[108];
  uint64_t powers[15];
  powers[0] = 1;
  powers[1] = powers[2] = powers[5] = 0;
  powers[3] = state[FS_POLY1305_POLY_R];
  powers[4] = 4 * state[FS_POLY1305_POLY_R + 1];
  for (int i = 3; i < 12; i += 3) fs_poly1305_poly_block(powers + i + 3, powers + i, state + FS_POLY1305_POLY_R, 0, 0, 0);
  fs_poly1305_poly_table_avx2(table, powers);
  fs_poly1305_poly_loop_avx2(state, table, (const uint64_t *)(const void *)blocks, turns);
}
#endif

/* The stack that absorbing that many bytes can take below the caller's frame. */
#define FS_POLY1305_POLY_TURNS_STACK (1216 + FS_POLY1305_POLY_KERNEL_STACK)

/* Shorter runs of blocks do not repay the table of powers that the vector code needs. Each CPU may have its own limit. */
FS_POLY1305_INLINE int fs_poly1305_poly_is_long(size_t length) {
#if defined(FIELDSMITH_POLY1305_VECTOR_BYTES)
  const size_t least = FIELDSMITH_POLY1305_VECTOR_BYTES;
  return length >= FS_POLY1305_POLY_TURN_BYTES && length >= least && FS_POLY1305_HAS_AVX2;
#else
  return length >= FS_POLY1305_POLY_TURN_BYTES && FS_POLY1305_HAS_AVX2 && length >= fs_poly1305_poly_vector_bytes();
#endif
}

FS_POLY1305_INLINE size_t fs_poly1305_poly_stack(size_t length) {
  return fs_poly1305_poly_is_long(length) ? FS_POLY1305_POLY_TURNS_STACK : FS_POLY1305_POLY_KERNEL_STACK;
}

/* From 1 to 15 bytes as a block. With `pad` they are a whole block that ends in zeros. */
FS_POLY1305_INLINE void fs_poly1305_poly_load_part(uint64_t block[2], const uint8_t *bytes, size_t count, uint64_t pad) {
  uint64_t word = 1 - pad;
  if (count < 8) {
    for (size_t i = 1; i <= count; i++) word = word << 8 | bytes[count - i];
    block[0] = word;
    block[1] = 0;
  } else {
    block[0] = fs_poly1305_load64(bytes);
    block[1] = (fs_poly1305_load64(bytes + count - 8) >> 8 | word << 56) >> 8 * (15 - count);
  }
}

/*
 * The functions below absorb a message from the byte `done` on. If it ends within a block, `pad` says whether zeros
 * make that a whole one. Those that may stop early give the place that they have reached.
 */

/* Into an accumulator of 0, the first block goes as it is. The vector code is left its whole turns. */
FS_POLY1305_INLINE size_t fs_poly1305_poly_first(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t *bytes, size_t length, uint64_t pad) {
  if (length == 0 || (length % FS_POLY1305_POLY_TURN_BYTES < 16 && fs_poly1305_poly_is_long(length))) return 0;
  if (length < 16) {
    fs_poly1305_poly_load_part(state, bytes, length, pad);
    state[2] = pad;
    return length;
  }
  fs_poly1305_load_words(state, bytes, 2);
  state[2] = 1;
  return 16;
}

#if !defined(FS_POLY1305_USE_PORTABLE)
/* Three blocks from memory, and one more. */
FS_POLY1305_INLINE void fs_poly1305_poly_absorb_four(uint64_t state[FS_POLY1305_POLY_WORDS], const void *three, uint64_t low, uint64_t high,
                                   uint64_t pad) {
  FS_POLY1305_RUN(poly_four, state, state + FS_POLY1305_POLY_R, (const uint64_t *)three, low, high, pad);
}

/* Leaves less than four blocks. */
FS_POLY1305_INLINE size_t fs_poly1305_poly_many(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length) {
  if (fs_poly1305_poly_is_long(length - done)) {
    fs_poly1305_poly_turns(state, bytes + done, (length - done) / FS_POLY1305_POLY_TURN_BYTES);
    done = length - (length - done) % FS_POLY1305_POLY_TURN_BYTES;
  }
  for (; length - done >= 64; done += 64) {
    fs_poly1305_poly_absorb_four(state, bytes + done, fs_poly1305_load64(bytes + done + 48), fs_poly1305_load64(bytes + done + 56), 1);
  }
  return done;
}
#endif

FS_POLY1305_INLINE void fs_poly1305_poly_few(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length, uint64_t pad) {
  uint64_t part[2];
  for (; length - done >= 16; done += 16) {
    fs_poly1305_poly_absorb(state, fs_poly1305_load64(bytes + done), fs_poly1305_load64(bytes + done + 8), 1);
  }
  if (done == length) return;
  fs_poly1305_poly_load_part(part, bytes + done, length - done, pad);
  fs_poly1305_poly_absorb(state, part[0], part[1], pad);
}

FS_POLY1305_INLINE void fs_poly1305_poly_bytes(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length, uint64_t pad) {
#if !defined(FS_POLY1305_USE_PORTABLE)
  done = fs_poly1305_poly_many(state, bytes, done, length);
#endif
  fs_poly1305_poly_few(state, bytes, done, length, pad);
}

/* The same, and then a block with that same `pad`, which may be the fourth of four. */
FS_POLY1305_INLINE void fs_poly1305_poly_bytes_then(uint64_t state[FS_POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length,
                                  uint64_t low, uint64_t high, uint64_t pad) {
#if !defined(FS_POLY1305_USE_PORTABLE)
  done = fs_poly1305_poly_many(state, bytes, done, length);
  if (length - done == 48) {
    fs_poly1305_poly_absorb_four(state, bytes + done, low, high, pad);
    return;
  }
#endif
  fs_poly1305_poly_few(state, bytes, done, length, pad);
  fs_poly1305_poly_absorb(state, low, high, pad);
}

FS_POLY1305_INLINE void fs_poly1305_poly_finish(uint64_t tag[2], uint64_t state[FS_POLY1305_POLY_WORDS], const uint64_t s[2]) {
  fs_poly1305_poly_absorb(state, 0, 0, 0);
  fs_poly1305_poly_tag(tag, state, s);
}

/* Whether the tag is the expected one. Only that answer depends on them: the time does not. */
FS_POLY1305_INLINE int fs_poly1305_tags_match(const uint64_t tag[2], const uint8_t expected[16]) {
  return 1 - fs_poly1305_is_nonzero((tag[0] ^ fs_poly1305_load64(expected)) | (tag[1] ^ fs_poly1305_load64(expected + 8)));
}

/* More than the frame of any function below. */
enum { FS_POLY1305_FRAME = 320 };
FS_POLY1305_DEFINE_STACK_WIPE(fs_poly1305_wipe_stack, FS_POLY1305_FRAME + FS_POLY1305_POLY_TURNS_STACK)

/* A wiped context has the key zero. Whatever tag it gave, or left in the caller's array, a forger could predict. */
FS_POLY1305_INLINE void fs_poly1305_require_live(const fieldsmith_poly1305_context *context) {
#if defined(__GNUC__) || defined(__clang__)
  if (context->live != FS_POLY1305_LIVE) __builtin_trap();
#else
  if (context->live != FS_POLY1305_LIVE) abort();
#endif
}

FS_POLY1305_INLINE void fs_poly1305_tag_words(uint64_t words[2], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t state[FS_POLY1305_POLY_WORDS], s[2];
  fs_poly1305_poly_start(state, key);
  fs_poly1305_load_words(s, key + 16, 2);
  fs_poly1305_poly_bytes_then(state, message, fs_poly1305_poly_first(state, message, length, 0), length, 0, 0, 0);
  fs_poly1305_poly_tag(words, state, s);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_authenticate_unwiped(
    uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t words[2];
  fs_poly1305_tag_words(words, message, length, key);
  fs_poly1305_store_words(tag, words, 2);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_authenticate(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t gap[4];
  FS_POLY1305_KEEP(gap);
  fs_poly1305_authenticate_unwiped(tag, message, length, key);
  FS_POLY1305_KEEP(gap);
}

FS_POLY1305_OUT_OF_LINE int fs_poly1305_verify_unwiped(
    const uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t words[2];
  fs_poly1305_tag_words(words, message, length, key);
  return fs_poly1305_tags_match(words, tag);
}

FS_POLY1305_OUT_OF_LINE int fs_poly1305_verify(const uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  uint64_t gap[4];
  FS_POLY1305_KEEP(gap);
  const int result = fs_poly1305_verify_unwiped(tag, message, length, key);
  FS_POLY1305_KEEP(gap);
  return result;
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_init_unwiped(fieldsmith_poly1305_context *context, const uint8_t key[32]) {
  fs_poly1305_poly_start(context->state, key);
  fs_poly1305_load_words(context->s, key + 16, 2);
  context->pending_length = 0;
  context->live = FS_POLY1305_LIVE;
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]) {
  uint64_t gap[4];
  FS_POLY1305_KEEP(gap);
  fs_poly1305_init_unwiped(context, key);
  FS_POLY1305_KEEP(gap);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_update_unwiped(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length) {
  if (context->pending_length > 0) {
    const size_t room = 16 - context->pending_length, taken = length < room ? length : room;
    fs_poly1305_copy_bytes(context->pending + context->pending_length, piece, taken);
    context->pending_length += (uint32_t)taken;
    if (taken < room) return;
    fs_poly1305_poly_absorb(context->state, fs_poly1305_load64(context->pending), fs_poly1305_load64(context->pending + 8), 1);
    piece += taken;
    length -= taken;
  }
  fs_poly1305_poly_bytes(context->state, piece, 0, length - length % 16, 0);
  context->pending_length = (uint32_t)(length % 16);
  fs_poly1305_copy_bytes(context->pending, piece + length - length % 16, length % 16);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length) {
  uint64_t gap[4];
  FS_POLY1305_KEEP(gap);
  fs_poly1305_update_unwiped(context, piece, length);
  FS_POLY1305_KEEP(gap);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_final_unwiped(fieldsmith_poly1305_context *context, uint8_t tag[16]) {
  uint64_t words[2];
  fs_poly1305_poly_few(context->state, context->pending, 0, context->pending_length % 16, 0);
  fs_poly1305_poly_finish(words, context->state, context->s);
  fs_poly1305_zero_bytes(context, sizeof *context);
  fs_poly1305_store_words(tag, words, 2);
}

FS_POLY1305_OUT_OF_LINE void fs_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]) {
  uint64_t gap[4];
  FS_POLY1305_KEEP(gap);
  fs_poly1305_final_unwiped(context, tag);
  FS_POLY1305_KEEP(gap);
}

FS_POLY1305_LOCAL void fieldsmith_poly1305(uint8_t tag[16], const uint8_t *message, size_t length, const uint8_t key[32]) {
  const size_t used = FS_POLY1305_FRAME + fs_poly1305_poly_stack(length);
  fs_poly1305_authenticate(tag, message, length, key);
  fs_poly1305_wipe_stack(used);
}

FS_POLY1305_LOCAL int fieldsmith_poly1305_verify(const uint8_t tag[16], const uint8_t *message, size_t length,
                                        const uint8_t key[32]) {
  const size_t used = FS_POLY1305_FRAME + fs_poly1305_poly_stack(length);
  const int matches = fs_poly1305_verify(tag, message, length, key);
  fs_poly1305_wipe_stack(used);
  return matches;
}

FS_POLY1305_LOCAL void fieldsmith_poly1305_init(fieldsmith_poly1305_context *context, const uint8_t key[32]) {
  fs_poly1305_init(context, key);
  fs_poly1305_wipe_stack(FS_POLY1305_FRAME + fs_poly1305_poly_stack(0));
}

FS_POLY1305_LOCAL void fieldsmith_poly1305_update(fieldsmith_poly1305_context *context, const uint8_t *piece, size_t length) {
  fs_poly1305_require_live(context);
  if (length == 0) return;
  const size_t used = FS_POLY1305_FRAME + fs_poly1305_poly_stack(length);
  fs_poly1305_update(context, piece, length);
  fs_poly1305_wipe_stack(used);
}

FS_POLY1305_LOCAL void fieldsmith_poly1305_final(fieldsmith_poly1305_context *context, uint8_t tag[16]) {
  fs_poly1305_require_live(context);
  fs_poly1305_final(context, tag);
  fs_poly1305_wipe_stack(FS_POLY1305_FRAME + fs_poly1305_poly_stack(0));
}

#elif FS_POLY1305_INCLUDED != 0xabd8039e4df1
#error "another version of fieldsmith/poly1305.h is already included"
#endif
