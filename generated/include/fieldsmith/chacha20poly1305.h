/*
 * ChaCha20 and the AEAD ChaCha20-Poly1305 (RFC 8439), in constant time.
 *
 * Written by Fieldsmith 0.4.0 from primitives/chacha20poly1305. Do not edit: `fieldsmith retune` makes it.
 *
 * No function uses the heap, or needs initialisation, and threads may call them all at once.
 *
 * On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the best assembly
 * that can run. Everywhere else the portable C is used. To force one, define FS_CHACHA20POLY1305_FORCE_AVX2,
 * FS_CHACHA20POLY1305_FORCE_ADX, FS_CHACHA20POLY1305_FORCE_BASELINE or FS_CHACHA20POLY1305_FORCE_PORTABLE, or for
 * every header FIELDSMITH_FORCE_ADX and so on.
 *
 * Some kernels have code of their own for zen3, zen5. CPUID picks it there, and the general code elsewhere. To keep
 * one code only, define FS_CHACHA20POLY1305_PIN_ZEN3 and so on, or FS_CHACHA20POLY1305_PIN_GENERAL; or for every
 * header, FIELDSMITH_PIN_ and the same.
 *
 * The contracts of the kernels follow. The checker, extracted from Coq, has certified against them the machine code
 * of each assembly kernel, as this header compiles to it. The portable kernels, the C around the kernels and the
 * tables are tested and not proved.
 *
 * fs_chacha20poly1305_chacha_block
 *   In full: stream_contract 1 in the Coq module ChaCha20Contracts
 *   64 bytes of RFC 8439's key stream, from the key, the counter and the nonce in state
 *
 * fs_chacha20poly1305_chacha_rows1
 *   In full: stream_contract 1 in the Coq module ChaCha20Contracts
 *   64 bytes of RFC 8439's key stream, from the key, the counter and the nonce in state
 *
 * fs_chacha20poly1305_chacha_rows2
 *   In full: stream_contract 2 in the Coq module ChaCha20Contracts
 *   128 bytes of RFC 8439's key stream, from the key, the counter and the nonce in state
 *
 * fs_chacha20poly1305_chacha_rows4
 *   In full: stream_contract 4 in the Coq module ChaCha20Contracts
 *   256 bytes of RFC 8439's key stream, from the key, the counter and the nonce in state
 *
 * fs_chacha20poly1305_chacha_loop8
 *   In full: chacha20_loop 8 in the Coq module ChaCha20Contracts
 *   out is the 512 * count bytes of in, XOR RFC 8439's key stream; state is unchanged; out may be in
 *
 * fs_chacha20poly1305_chacha_loop16
 *   In full: chacha20_loop 16 in the Coq module ChaCha20Contracts
 *   out is the 1024 * count bytes of in, XOR RFC 8439's key stream; state is unchanged; out may be in
 *
 * fs_chacha20poly1305_poly_block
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
 * fs_chacha20poly1305_poly_four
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
 * fs_chacha20poly1305_poly_tag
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
 * fs_chacha20poly1305_poly_table
 *   In full: table_contract in the Coq module Poly1305Contracts
 *   From r^0 to r^4, the multipliers for r^8, r^4 and r^3 down to r^0, in four lanes of 26-bit limbs
 *
 * fs_chacha20poly1305_poly_loop
 *   In full: poly1305_loop in the Coq module Poly1305Contracts
 *   With the table of r, for each of 8 * count blocks n: g = g * r + n + 2^128 (mod 2^130 - 5)
 */

#if !defined(FS_CHACHA20POLY1305_INCLUDED)
#define FS_CHACHA20POLY1305_INCLUDED 0xec0c0b52a0f4

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) || defined(__clang__)
#define FS_CHACHA20POLY1305_LOCAL static __inline__ __attribute__((unused))
#else
#define FS_CHACHA20POLY1305_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define FS_CHACHA20POLY1305_INLINE FS_CHACHA20POLY1305_LOCAL __attribute__((always_inline))
#else
#define FS_CHACHA20POLY1305_INLINE FS_CHACHA20POLY1305_LOCAL
#endif

#if defined(__GNUC__) || defined(__clang__)
#define FS_CHACHA20POLY1305_CHECKED __attribute__((warn_unused_result))
#define FS_CHACHA20POLY1305_OUT_OF_LINE static __attribute__((noinline, unused))
#define FS_CHACHA20POLY1305_ALIGNED __attribute__((aligned(64)))
#elif defined(_MSC_VER)
#define FS_CHACHA20POLY1305_CHECKED
#define FS_CHACHA20POLY1305_OUT_OF_LINE static __declspec(noinline)
#define FS_CHACHA20POLY1305_ALIGNED __declspec(align(64))
#else
#define FS_CHACHA20POLY1305_CHECKED
#define FS_CHACHA20POLY1305_OUT_OF_LINE static
#define FS_CHACHA20POLY1305_ALIGNED
#endif

#define FIELDSMITH_CHACHA20_KEY_BYTES 32
#define FIELDSMITH_CHACHA20_NONCE_BYTES 12
#define FIELDSMITH_CHACHA20POLY1305_TAG_BYTES 16
/* The longest message of the AEAD: 2^32 - 1 blocks. */
#define FIELDSMITH_CHACHA20POLY1305_MAX_BYTES UINT64_C(274877906880)

/*
 * Throughout, an output may be the input itself, and may not overlap it otherwise. A pointer to no bytes may be null.
 * Never use a nonce twice with one key.
 */

/* Encrypts the plaintext, and authenticates it with the additional data. Returns 1, or 0 if it is too long. */
FS_CHACHA20POLY1305_LOCAL FS_CHACHA20POLY1305_CHECKED int fieldsmith_chacha20poly1305_encrypt(uint8_t *ciphertext, uint8_t tag[16],
                                                            const uint8_t *plaintext, size_t length,
                                                            const uint8_t *aad, size_t aad_length,
                                                            const uint8_t key[32], const uint8_t nonce[12]);

/* Returns 1, or 0 if the tag is wrong or the ciphertext too long. After 0 it has written nothing. */
FS_CHACHA20POLY1305_LOCAL FS_CHACHA20POLY1305_CHECKED int fieldsmith_chacha20poly1305_decrypt(uint8_t *plaintext, const uint8_t tag[16],
                                                            const uint8_t *ciphertext, size_t length,
                                                            const uint8_t *aad, size_t aad_length,
                                                            const uint8_t key[32], const uint8_t nonce[12]);

/*
 * ChaCha20 alone, which authenticates nothing: out is in XOR the key stream from the block `counter` on. Returns 1,
 * or 0, having written nothing, if the counter would pass 2^32 - 1.
 */
FS_CHACHA20POLY1305_LOCAL FS_CHACHA20POLY1305_CHECKED int fieldsmith_chacha20(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                                            const uint8_t nonce[12], uint32_t counter);

/* The same for a message that comes in pieces. The members are private. */
typedef struct {
  uint32_t state[12];
  uint8_t block[64];
  uint64_t bytes_left;
} fieldsmith_chacha20_context;

FS_CHACHA20POLY1305_LOCAL void fieldsmith_chacha20_init(fieldsmith_chacha20_context *context, const uint8_t key[32],
                                       const uint8_t nonce[12], uint32_t counter);

/* Returns 1, or 0 if the counter would pass 2^32 - 1. It has then changed nothing. */
FS_CHACHA20POLY1305_LOCAL FS_CHACHA20POLY1305_CHECKED int fieldsmith_chacha20_update(fieldsmith_chacha20_context *context, uint8_t *out,
                                                   const uint8_t *in, size_t length);

/* Wipes the context, which then refuses every byte. */
FS_CHACHA20POLY1305_LOCAL void fieldsmith_chacha20_final(fieldsmith_chacha20_context *context);

/* The code in use: "avx2", "adx", "baseline" or "portable". */
FS_CHACHA20POLY1305_LOCAL const char *fieldsmith_chacha20poly1305_implementation(void);

/* The API ends here. No name that first appears below is part of it. */

#if defined(FS_CHACHA20POLY1305_FORCE_AVX2) + defined(FS_CHACHA20POLY1305_FORCE_ADX) \
    + defined(FS_CHACHA20POLY1305_FORCE_BASELINE) + defined(FS_CHACHA20POLY1305_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FIELDSMITH_FORCE_AVX2) + defined(FIELDSMITH_FORCE_ADX) \
    + defined(FIELDSMITH_FORCE_BASELINE) + defined(FIELDSMITH_FORCE_PORTABLE) > 1
#error "more than one implementation is forced"
#elif defined(FS_CHACHA20POLY1305_FORCE_AVX2)
#define FS_CHACHA20POLY1305_USE_AVX2
#elif defined(FS_CHACHA20POLY1305_FORCE_ADX)
#define FS_CHACHA20POLY1305_USE_ADX
#elif defined(FS_CHACHA20POLY1305_FORCE_BASELINE)
#define FS_CHACHA20POLY1305_USE_BASELINE
#elif defined(FS_CHACHA20POLY1305_FORCE_PORTABLE)
#define FS_CHACHA20POLY1305_USE_PORTABLE
#elif defined(FIELDSMITH_FORCE_AVX2)
#define FS_CHACHA20POLY1305_USE_AVX2
#elif defined(FIELDSMITH_FORCE_ADX)
#define FS_CHACHA20POLY1305_USE_ADX
#elif defined(FIELDSMITH_FORCE_BASELINE)
#define FS_CHACHA20POLY1305_USE_BASELINE
#elif defined(FIELDSMITH_FORCE_PORTABLE)
#define FS_CHACHA20POLY1305_USE_PORTABLE
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define FS_CHACHA20POLY1305_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \
    !(defined(__ELF__) || defined(FS_CHACHA20POLY1305_EXTERNAL_ASSEMBLY))
#if defined(FS_CHACHA20POLY1305_USE_AVX2) || defined(FS_CHACHA20POLY1305_USE_ADX) || defined(FS_CHACHA20POLY1305_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define FS_CHACHA20POLY1305_USE_PORTABLE
#endif

/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_mask(uint64_t bit) {
  return fs_chacha20poly1305_barrier(0 - bit);
}

/* 1 unless the word is zero. */
FS_CHACHA20POLY1305_INLINE uint8_t fs_chacha20poly1305_is_nonzero(uint64_t word) {
  return (uint8_t)(fs_chacha20poly1305_barrier(word | fs_chacha20poly1305_barrier(0 - word)) >> 63);
}

#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define FS_CHACHA20POLY1305_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define FS_CHACHA20POLY1305_HAS_INT128
__extension__ typedef unsigned __int128 fs_chacha20poly1305_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define FS_CHACHA20POLY1305_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define FS_CHACHA20POLY1305_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(FS_CHACHA20POLY1305_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(FS_CHACHA20POLY1305_HAS_INT128)
  const fs_chacha20poly1305_double_word sum = (fs_chacha20poly1305_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = fs_chacha20poly1305_barrier(a + b + carry);
  *carry_out = fs_chacha20poly1305_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(FS_CHACHA20POLY1305_SBB)
  unsigned long long difference;
  *borrow_out = FS_CHACHA20POLY1305_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = fs_chacha20poly1305_barrier(a - b - borrow);
  *borrow_out = fs_chacha20poly1305_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}

/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(FS_CHACHA20POLY1305_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define FS_CHACHA20POLY1305_APART(word) fs_chacha20poly1305_barrier(word)
#else
#define FS_CHACHA20POLY1305_APART(word) (word)
#endif

#if defined(FS_CHACHA20POLY1305_NO_MULTIPLIER)
FS_CHACHA20POLY1305_LOCAL uint64_t fs_chacha20poly1305_half_product(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & fs_chacha20poly1305_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
FS_CHACHA20POLY1305_LOCAL uint64_t fs_chacha20poly1305_half_product(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)fs_chacha20poly1305_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)fs_chacha20poly1305_barrier(a) * (uint32_t)fs_chacha20poly1305_barrier(b);
}
#else
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_half_product(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(FS_CHACHA20POLY1305_HAS_INT128)
  const fs_chacha20poly1305_double_word product = (fs_chacha20poly1305_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = fs_chacha20poly1305_half_product(a0, b0);
  const uint64_t first = fs_chacha20poly1305_half_product(a1, b0) + (low >> 32);
  const uint64_t second = fs_chacha20poly1305_half_product(a0, b1) + (uint32_t)first;
  *high = fs_chacha20poly1305_half_product(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_low_product(uint64_t a, uint64_t b) {
#if defined(FS_CHACHA20POLY1305_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = fs_chacha20poly1305_half_product((uint32_t)(a >> 32), (uint32_t)b) + fs_chacha20poly1305_half_product((uint32_t)a, (uint32_t)(b >> 32));
  return fs_chacha20poly1305_half_product((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}

/* Without __int128, gcc gives each inlined kernel its own spills, which would be more than is wiped. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(FS_CHACHA20POLY1305_HAS_INT128)
#define FS_CHACHA20POLY1305_PORTABLE static __attribute__((noinline, unused))
#else
#define FS_CHACHA20POLY1305_PORTABLE FS_CHACHA20POLY1305_LOCAL
#endif

#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)

FS_CHACHA20POLY1305_PORTABLE void fs_chacha20poly1305_chacha_block_portable(
    uint32_t stream[16], const uint32_t state[12]) {
  const uint64_t x0 = FS_CHACHA20POLY1305_APART((UINT64_C(0x61707865) + (uint64_t)state[0]) & UINT64_C(0xffffffff));
  const uint64_t x1 = FS_CHACHA20POLY1305_APART((UINT64_C(0x3320646e) + (uint64_t)state[1]) & UINT64_C(0xffffffff));
  const uint64_t x2 = (uint64_t)state[8] ^ x0;
  const uint64_t x3 = (uint64_t)state[9] ^ x1;
  const uint64_t x4 = FS_CHACHA20POLY1305_APART(x2 << 32);
  const uint64_t x5 = FS_CHACHA20POLY1305_APART(x4 + x2);
  const uint64_t x6 = (x5 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x7 = FS_CHACHA20POLY1305_APART(x3 << 32);
  const uint64_t x8 = FS_CHACHA20POLY1305_APART(x7 + x3);
  const uint64_t x9 = (x8 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x10 = FS_CHACHA20POLY1305_APART(((uint64_t)state[4] + x6) & UINT64_C(0xffffffff));
  const uint64_t x11 = FS_CHACHA20POLY1305_APART(((uint64_t)state[5] + x9) & UINT64_C(0xffffffff));
  const uint64_t x12 = (uint64_t)state[0] ^ x10;
  const uint64_t x13 = (uint64_t)state[1] ^ x11;
  const uint64_t x14 = FS_CHACHA20POLY1305_APART(x12 << 32);
  const uint64_t x15 = FS_CHACHA20POLY1305_APART(x14 + x12);
  const uint64_t x16 = (x15 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x17 = FS_CHACHA20POLY1305_APART(x13 << 32);
  const uint64_t x18 = FS_CHACHA20POLY1305_APART(x17 + x13);
  const uint64_t x19 = (x18 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x20 = FS_CHACHA20POLY1305_APART((x0 + x16) & UINT64_C(0xffffffff));
  const uint64_t x21 = FS_CHACHA20POLY1305_APART((x1 + x19) & UINT64_C(0xffffffff));
  const uint64_t x22 = x6 ^ x20;
  const uint64_t x23 = x9 ^ x21;
  const uint64_t x24 = FS_CHACHA20POLY1305_APART(x22 << 32);
  const uint64_t x25 = FS_CHACHA20POLY1305_APART(x24 + x22);
  const uint64_t x26 = (x25 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x27 = FS_CHACHA20POLY1305_APART(x23 << 32);
  const uint64_t x28 = FS_CHACHA20POLY1305_APART(x27 + x23);
  const uint64_t x29 = (x28 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x30 = FS_CHACHA20POLY1305_APART((x10 + x26) & UINT64_C(0xffffffff));
  const uint64_t x31 = FS_CHACHA20POLY1305_APART((x11 + x29) & UINT64_C(0xffffffff));
  const uint64_t x32 = x16 ^ x30;
  const uint64_t x33 = x19 ^ x31;
  const uint64_t x34 = FS_CHACHA20POLY1305_APART(x32 << 32);
  const uint64_t x35 = FS_CHACHA20POLY1305_APART(x34 + x32);
  const uint64_t x36 = (x35 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x37 = FS_CHACHA20POLY1305_APART(x33 << 32);
  const uint64_t x38 = FS_CHACHA20POLY1305_APART(x37 + x33);
  const uint64_t x39 = (x38 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x40 = FS_CHACHA20POLY1305_APART((UINT64_C(0x79622d32) + (uint64_t)state[2]) & UINT64_C(0xffffffff));
  const uint64_t x41 = FS_CHACHA20POLY1305_APART((UINT64_C(0x6b206574) + (uint64_t)state[3]) & UINT64_C(0xffffffff));
  const uint64_t x42 = (uint64_t)state[10] ^ x40;
  const uint64_t x43 = (uint64_t)state[11] ^ x41;
  const uint64_t x44 = FS_CHACHA20POLY1305_APART(x42 << 32);
  const uint64_t x45 = FS_CHACHA20POLY1305_APART(x44 + x42);
  const uint64_t x46 = (x45 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x47 = FS_CHACHA20POLY1305_APART(x43 << 32);
  const uint64_t x48 = FS_CHACHA20POLY1305_APART(x47 + x43);
  const uint64_t x49 = (x48 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x50 = FS_CHACHA20POLY1305_APART(((uint64_t)state[6] + x46) & UINT64_C(0xffffffff));
  const uint64_t x51 = FS_CHACHA20POLY1305_APART(((uint64_t)state[7] + x49) & UINT64_C(0xffffffff));
  const uint64_t x52 = (uint64_t)state[2] ^ x50;
  const uint64_t x53 = (uint64_t)state[3] ^ x51;
  const uint64_t x54 = FS_CHACHA20POLY1305_APART(x52 << 32);
  const uint64_t x55 = FS_CHACHA20POLY1305_APART(x54 + x52);
  const uint64_t x56 = (x55 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x57 = FS_CHACHA20POLY1305_APART(x53 << 32);
  const uint64_t x58 = FS_CHACHA20POLY1305_APART(x57 + x53);
  const uint64_t x59 = (x58 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x60 = FS_CHACHA20POLY1305_APART((x40 + x56) & UINT64_C(0xffffffff));
  const uint64_t x61 = FS_CHACHA20POLY1305_APART((x41 + x59) & UINT64_C(0xffffffff));
  const uint64_t x62 = x46 ^ x60;
  const uint64_t x63 = x49 ^ x61;
  const uint64_t x64 = FS_CHACHA20POLY1305_APART(x62 << 32);
  const uint64_t x65 = FS_CHACHA20POLY1305_APART(x64 + x62);
  const uint64_t x66 = (x65 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x67 = FS_CHACHA20POLY1305_APART(x63 << 32);
  const uint64_t x68 = FS_CHACHA20POLY1305_APART(x67 + x63);
  const uint64_t x69 = (x68 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x70 = FS_CHACHA20POLY1305_APART((x50 + x66) & UINT64_C(0xffffffff));
  const uint64_t x71 = FS_CHACHA20POLY1305_APART((x51 + x69) & UINT64_C(0xffffffff));
  const uint64_t x72 = x56 ^ x70;
  const uint64_t x73 = x59 ^ x71;
  const uint64_t x74 = FS_CHACHA20POLY1305_APART(x72 << 32);
  const uint64_t x75 = FS_CHACHA20POLY1305_APART(x74 + x72);
  const uint64_t x76 = (x75 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x77 = FS_CHACHA20POLY1305_APART(x73 << 32);
  const uint64_t x78 = FS_CHACHA20POLY1305_APART(x77 + x73);
  const uint64_t x79 = (x78 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x80 = FS_CHACHA20POLY1305_APART((x20 + x39) & UINT64_C(0xffffffff));
  const uint64_t x81 = FS_CHACHA20POLY1305_APART((x21 + x76) & UINT64_C(0xffffffff));
  const uint64_t x82 = x69 ^ x80;
  const uint64_t x83 = x26 ^ x81;
  const uint64_t x84 = FS_CHACHA20POLY1305_APART(x82 << 32);
  const uint64_t x85 = FS_CHACHA20POLY1305_APART(x84 + x82);
  const uint64_t x86 = (x85 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x87 = FS_CHACHA20POLY1305_APART(x83 << 32);
  const uint64_t x88 = FS_CHACHA20POLY1305_APART(x87 + x83);
  const uint64_t x89 = (x88 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x90 = FS_CHACHA20POLY1305_APART((x70 + x86) & UINT64_C(0xffffffff));
  const uint64_t x91 = FS_CHACHA20POLY1305_APART((x71 + x89) & UINT64_C(0xffffffff));
  const uint64_t x92 = x39 ^ x90;
  const uint64_t x93 = x76 ^ x91;
  const uint64_t x94 = FS_CHACHA20POLY1305_APART(x92 << 32);
  const uint64_t x95 = FS_CHACHA20POLY1305_APART(x94 + x92);
  const uint64_t x96 = (x95 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x97 = FS_CHACHA20POLY1305_APART(x93 << 32);
  const uint64_t x98 = FS_CHACHA20POLY1305_APART(x97 + x93);
  const uint64_t x99 = (x98 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x100 = FS_CHACHA20POLY1305_APART((x80 + x96) & UINT64_C(0xffffffff));
  const uint64_t x101 = FS_CHACHA20POLY1305_APART((x81 + x99) & UINT64_C(0xffffffff));
  const uint64_t x102 = x86 ^ x100;
  const uint64_t x103 = x89 ^ x101;
  const uint64_t x104 = FS_CHACHA20POLY1305_APART(x102 << 32);
  const uint64_t x105 = FS_CHACHA20POLY1305_APART(x104 + x102);
  const uint64_t x106 = (x105 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x107 = FS_CHACHA20POLY1305_APART(x103 << 32);
  const uint64_t x108 = FS_CHACHA20POLY1305_APART(x107 + x103);
  const uint64_t x109 = (x108 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x110 = FS_CHACHA20POLY1305_APART((x90 + x106) & UINT64_C(0xffffffff));
  const uint64_t x111 = FS_CHACHA20POLY1305_APART((x91 + x109) & UINT64_C(0xffffffff));
  const uint64_t x112 = x96 ^ x110;
  const uint64_t x113 = x99 ^ x111;
  const uint64_t x114 = FS_CHACHA20POLY1305_APART(x112 << 32);
  const uint64_t x115 = FS_CHACHA20POLY1305_APART(x114 + x112);
  const uint64_t x116 = (x115 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x117 = FS_CHACHA20POLY1305_APART(x113 << 32);
  const uint64_t x118 = FS_CHACHA20POLY1305_APART(x117 + x113);
  const uint64_t x119 = (x118 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x120 = FS_CHACHA20POLY1305_APART((x60 + x79) & UINT64_C(0xffffffff));
  const uint64_t x121 = FS_CHACHA20POLY1305_APART((x61 + x36) & UINT64_C(0xffffffff));
  const uint64_t x122 = x29 ^ x120;
  const uint64_t x123 = x66 ^ x121;
  const uint64_t x124 = FS_CHACHA20POLY1305_APART(x122 << 32);
  const uint64_t x125 = FS_CHACHA20POLY1305_APART(x124 + x122);
  const uint64_t x126 = (x125 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x127 = FS_CHACHA20POLY1305_APART(x123 << 32);
  const uint64_t x128 = FS_CHACHA20POLY1305_APART(x127 + x123);
  const uint64_t x129 = (x128 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x130 = FS_CHACHA20POLY1305_APART((x30 + x126) & UINT64_C(0xffffffff));
  const uint64_t x131 = FS_CHACHA20POLY1305_APART((x31 + x129) & UINT64_C(0xffffffff));
  const uint64_t x132 = x79 ^ x130;
  const uint64_t x133 = x36 ^ x131;
  const uint64_t x134 = FS_CHACHA20POLY1305_APART(x132 << 32);
  const uint64_t x135 = FS_CHACHA20POLY1305_APART(x134 + x132);
  const uint64_t x136 = (x135 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x137 = FS_CHACHA20POLY1305_APART(x133 << 32);
  const uint64_t x138 = FS_CHACHA20POLY1305_APART(x137 + x133);
  const uint64_t x139 = (x138 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x140 = FS_CHACHA20POLY1305_APART((x120 + x136) & UINT64_C(0xffffffff));
  const uint64_t x141 = FS_CHACHA20POLY1305_APART((x121 + x139) & UINT64_C(0xffffffff));
  const uint64_t x142 = x126 ^ x140;
  const uint64_t x143 = x129 ^ x141;
  const uint64_t x144 = FS_CHACHA20POLY1305_APART(x142 << 32);
  const uint64_t x145 = FS_CHACHA20POLY1305_APART(x144 + x142);
  const uint64_t x146 = (x145 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x147 = FS_CHACHA20POLY1305_APART(x143 << 32);
  const uint64_t x148 = FS_CHACHA20POLY1305_APART(x147 + x143);
  const uint64_t x149 = (x148 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x150 = FS_CHACHA20POLY1305_APART((x130 + x146) & UINT64_C(0xffffffff));
  const uint64_t x151 = FS_CHACHA20POLY1305_APART((x131 + x149) & UINT64_C(0xffffffff));
  const uint64_t x152 = x136 ^ x150;
  const uint64_t x153 = x139 ^ x151;
  const uint64_t x154 = FS_CHACHA20POLY1305_APART(x152 << 32);
  const uint64_t x155 = FS_CHACHA20POLY1305_APART(x154 + x152);
  const uint64_t x156 = (x155 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x157 = FS_CHACHA20POLY1305_APART(x153 << 32);
  const uint64_t x158 = FS_CHACHA20POLY1305_APART(x157 + x153);
  const uint64_t x159 = (x158 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x160 = FS_CHACHA20POLY1305_APART((x100 + x159) & UINT64_C(0xffffffff));
  const uint64_t x161 = FS_CHACHA20POLY1305_APART((x101 + x116) & UINT64_C(0xffffffff));
  const uint64_t x162 = x109 ^ x160;
  const uint64_t x163 = x146 ^ x161;
  const uint64_t x164 = FS_CHACHA20POLY1305_APART(x162 << 32);
  const uint64_t x165 = FS_CHACHA20POLY1305_APART(x164 + x162);
  const uint64_t x166 = (x165 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x167 = FS_CHACHA20POLY1305_APART(x163 << 32);
  const uint64_t x168 = FS_CHACHA20POLY1305_APART(x167 + x163);
  const uint64_t x169 = (x168 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x170 = FS_CHACHA20POLY1305_APART((x150 + x166) & UINT64_C(0xffffffff));
  const uint64_t x171 = FS_CHACHA20POLY1305_APART((x151 + x169) & UINT64_C(0xffffffff));
  const uint64_t x172 = x159 ^ x170;
  const uint64_t x173 = x116 ^ x171;
  const uint64_t x174 = FS_CHACHA20POLY1305_APART(x172 << 32);
  const uint64_t x175 = FS_CHACHA20POLY1305_APART(x174 + x172);
  const uint64_t x176 = (x175 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x177 = FS_CHACHA20POLY1305_APART(x173 << 32);
  const uint64_t x178 = FS_CHACHA20POLY1305_APART(x177 + x173);
  const uint64_t x179 = (x178 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x180 = FS_CHACHA20POLY1305_APART((x160 + x176) & UINT64_C(0xffffffff));
  const uint64_t x181 = FS_CHACHA20POLY1305_APART((x161 + x179) & UINT64_C(0xffffffff));
  const uint64_t x182 = x166 ^ x180;
  const uint64_t x183 = x169 ^ x181;
  const uint64_t x184 = FS_CHACHA20POLY1305_APART(x182 << 32);
  const uint64_t x185 = FS_CHACHA20POLY1305_APART(x184 + x182);
  const uint64_t x186 = (x185 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x187 = FS_CHACHA20POLY1305_APART(x183 << 32);
  const uint64_t x188 = FS_CHACHA20POLY1305_APART(x187 + x183);
  const uint64_t x189 = (x188 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x190 = FS_CHACHA20POLY1305_APART((x170 + x186) & UINT64_C(0xffffffff));
  const uint64_t x191 = FS_CHACHA20POLY1305_APART((x171 + x189) & UINT64_C(0xffffffff));
  const uint64_t x192 = x176 ^ x190;
  const uint64_t x193 = x179 ^ x191;
  const uint64_t x194 = FS_CHACHA20POLY1305_APART(x192 << 32);
  const uint64_t x195 = FS_CHACHA20POLY1305_APART(x194 + x192);
  const uint64_t x196 = (x195 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x197 = FS_CHACHA20POLY1305_APART(x193 << 32);
  const uint64_t x198 = FS_CHACHA20POLY1305_APART(x197 + x193);
  const uint64_t x199 = (x198 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x200 = FS_CHACHA20POLY1305_APART((x140 + x119) & UINT64_C(0xffffffff));
  const uint64_t x201 = FS_CHACHA20POLY1305_APART((x141 + x156) & UINT64_C(0xffffffff));
  const uint64_t x202 = x149 ^ x200;
  const uint64_t x203 = x106 ^ x201;
  const uint64_t x204 = FS_CHACHA20POLY1305_APART(x202 << 32);
  const uint64_t x205 = FS_CHACHA20POLY1305_APART(x204 + x202);
  const uint64_t x206 = (x205 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x207 = FS_CHACHA20POLY1305_APART(x203 << 32);
  const uint64_t x208 = FS_CHACHA20POLY1305_APART(x207 + x203);
  const uint64_t x209 = (x208 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x210 = FS_CHACHA20POLY1305_APART((x110 + x206) & UINT64_C(0xffffffff));
  const uint64_t x211 = FS_CHACHA20POLY1305_APART((x111 + x209) & UINT64_C(0xffffffff));
  const uint64_t x212 = x119 ^ x210;
  const uint64_t x213 = x156 ^ x211;
  const uint64_t x214 = FS_CHACHA20POLY1305_APART(x212 << 32);
  const uint64_t x215 = FS_CHACHA20POLY1305_APART(x214 + x212);
  const uint64_t x216 = (x215 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x217 = FS_CHACHA20POLY1305_APART(x213 << 32);
  const uint64_t x218 = FS_CHACHA20POLY1305_APART(x217 + x213);
  const uint64_t x219 = (x218 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x220 = FS_CHACHA20POLY1305_APART((x200 + x216) & UINT64_C(0xffffffff));
  const uint64_t x221 = FS_CHACHA20POLY1305_APART((x201 + x219) & UINT64_C(0xffffffff));
  const uint64_t x222 = x206 ^ x220;
  const uint64_t x223 = x209 ^ x221;
  const uint64_t x224 = FS_CHACHA20POLY1305_APART(x222 << 32);
  const uint64_t x225 = FS_CHACHA20POLY1305_APART(x224 + x222);
  const uint64_t x226 = (x225 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x227 = FS_CHACHA20POLY1305_APART(x223 << 32);
  const uint64_t x228 = FS_CHACHA20POLY1305_APART(x227 + x223);
  const uint64_t x229 = (x228 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x230 = FS_CHACHA20POLY1305_APART((x210 + x226) & UINT64_C(0xffffffff));
  const uint64_t x231 = FS_CHACHA20POLY1305_APART((x211 + x229) & UINT64_C(0xffffffff));
  const uint64_t x232 = x216 ^ x230;
  const uint64_t x233 = x219 ^ x231;
  const uint64_t x234 = FS_CHACHA20POLY1305_APART(x232 << 32);
  const uint64_t x235 = FS_CHACHA20POLY1305_APART(x234 + x232);
  const uint64_t x236 = (x235 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x237 = FS_CHACHA20POLY1305_APART(x233 << 32);
  const uint64_t x238 = FS_CHACHA20POLY1305_APART(x237 + x233);
  const uint64_t x239 = (x238 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x240 = FS_CHACHA20POLY1305_APART((x180 + x199) & UINT64_C(0xffffffff));
  const uint64_t x241 = FS_CHACHA20POLY1305_APART((x181 + x236) & UINT64_C(0xffffffff));
  const uint64_t x242 = x229 ^ x240;
  const uint64_t x243 = x186 ^ x241;
  const uint64_t x244 = FS_CHACHA20POLY1305_APART(x242 << 32);
  const uint64_t x245 = FS_CHACHA20POLY1305_APART(x244 + x242);
  const uint64_t x246 = (x245 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x247 = FS_CHACHA20POLY1305_APART(x243 << 32);
  const uint64_t x248 = FS_CHACHA20POLY1305_APART(x247 + x243);
  const uint64_t x249 = (x248 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x250 = FS_CHACHA20POLY1305_APART((x230 + x246) & UINT64_C(0xffffffff));
  const uint64_t x251 = FS_CHACHA20POLY1305_APART((x231 + x249) & UINT64_C(0xffffffff));
  const uint64_t x252 = x199 ^ x250;
  const uint64_t x253 = x236 ^ x251;
  const uint64_t x254 = FS_CHACHA20POLY1305_APART(x252 << 32);
  const uint64_t x255 = FS_CHACHA20POLY1305_APART(x254 + x252);
  const uint64_t x256 = (x255 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x257 = FS_CHACHA20POLY1305_APART(x253 << 32);
  const uint64_t x258 = FS_CHACHA20POLY1305_APART(x257 + x253);
  const uint64_t x259 = (x258 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x260 = FS_CHACHA20POLY1305_APART((x240 + x256) & UINT64_C(0xffffffff));
  const uint64_t x261 = FS_CHACHA20POLY1305_APART((x241 + x259) & UINT64_C(0xffffffff));
  const uint64_t x262 = x246 ^ x260;
  const uint64_t x263 = x249 ^ x261;
  const uint64_t x264 = FS_CHACHA20POLY1305_APART(x262 << 32);
  const uint64_t x265 = FS_CHACHA20POLY1305_APART(x264 + x262);
  const uint64_t x266 = (x265 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x267 = FS_CHACHA20POLY1305_APART(x263 << 32);
  const uint64_t x268 = FS_CHACHA20POLY1305_APART(x267 + x263);
  const uint64_t x269 = (x268 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x270 = FS_CHACHA20POLY1305_APART((x250 + x266) & UINT64_C(0xffffffff));
  const uint64_t x271 = FS_CHACHA20POLY1305_APART((x251 + x269) & UINT64_C(0xffffffff));
  const uint64_t x272 = x256 ^ x270;
  const uint64_t x273 = x259 ^ x271;
  const uint64_t x274 = FS_CHACHA20POLY1305_APART(x272 << 32);
  const uint64_t x275 = FS_CHACHA20POLY1305_APART(x274 + x272);
  const uint64_t x276 = (x275 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x277 = FS_CHACHA20POLY1305_APART(x273 << 32);
  const uint64_t x278 = FS_CHACHA20POLY1305_APART(x277 + x273);
  const uint64_t x279 = (x278 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x280 = FS_CHACHA20POLY1305_APART((x220 + x239) & UINT64_C(0xffffffff));
  const uint64_t x281 = FS_CHACHA20POLY1305_APART((x221 + x196) & UINT64_C(0xffffffff));
  const uint64_t x282 = x189 ^ x280;
  const uint64_t x283 = x226 ^ x281;
  const uint64_t x284 = FS_CHACHA20POLY1305_APART(x282 << 32);
  const uint64_t x285 = FS_CHACHA20POLY1305_APART(x284 + x282);
  const uint64_t x286 = (x285 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x287 = FS_CHACHA20POLY1305_APART(x283 << 32);
  const uint64_t x288 = FS_CHACHA20POLY1305_APART(x287 + x283);
  const uint64_t x289 = (x288 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x290 = FS_CHACHA20POLY1305_APART((x190 + x286) & UINT64_C(0xffffffff));
  const uint64_t x291 = FS_CHACHA20POLY1305_APART((x191 + x289) & UINT64_C(0xffffffff));
  const uint64_t x292 = x239 ^ x290;
  const uint64_t x293 = x196 ^ x291;
  const uint64_t x294 = FS_CHACHA20POLY1305_APART(x292 << 32);
  const uint64_t x295 = FS_CHACHA20POLY1305_APART(x294 + x292);
  const uint64_t x296 = (x295 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x297 = FS_CHACHA20POLY1305_APART(x293 << 32);
  const uint64_t x298 = FS_CHACHA20POLY1305_APART(x297 + x293);
  const uint64_t x299 = (x298 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x300 = FS_CHACHA20POLY1305_APART((x280 + x296) & UINT64_C(0xffffffff));
  const uint64_t x301 = FS_CHACHA20POLY1305_APART((x281 + x299) & UINT64_C(0xffffffff));
  const uint64_t x302 = x286 ^ x300;
  const uint64_t x303 = x289 ^ x301;
  const uint64_t x304 = FS_CHACHA20POLY1305_APART(x302 << 32);
  const uint64_t x305 = FS_CHACHA20POLY1305_APART(x304 + x302);
  const uint64_t x306 = (x305 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x307 = FS_CHACHA20POLY1305_APART(x303 << 32);
  const uint64_t x308 = FS_CHACHA20POLY1305_APART(x307 + x303);
  const uint64_t x309 = (x308 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x310 = FS_CHACHA20POLY1305_APART((x290 + x306) & UINT64_C(0xffffffff));
  const uint64_t x311 = FS_CHACHA20POLY1305_APART((x291 + x309) & UINT64_C(0xffffffff));
  const uint64_t x312 = x296 ^ x310;
  const uint64_t x313 = x299 ^ x311;
  const uint64_t x314 = FS_CHACHA20POLY1305_APART(x312 << 32);
  const uint64_t x315 = FS_CHACHA20POLY1305_APART(x314 + x312);
  const uint64_t x316 = (x315 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x317 = FS_CHACHA20POLY1305_APART(x313 << 32);
  const uint64_t x318 = FS_CHACHA20POLY1305_APART(x317 + x313);
  const uint64_t x319 = (x318 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x320 = FS_CHACHA20POLY1305_APART((x260 + x319) & UINT64_C(0xffffffff));
  const uint64_t x321 = FS_CHACHA20POLY1305_APART((x261 + x276) & UINT64_C(0xffffffff));
  const uint64_t x322 = x269 ^ x320;
  const uint64_t x323 = x306 ^ x321;
  const uint64_t x324 = FS_CHACHA20POLY1305_APART(x322 << 32);
  const uint64_t x325 = FS_CHACHA20POLY1305_APART(x324 + x322);
  const uint64_t x326 = (x325 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x327 = FS_CHACHA20POLY1305_APART(x323 << 32);
  const uint64_t x328 = FS_CHACHA20POLY1305_APART(x327 + x323);
  const uint64_t x329 = (x328 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x330 = FS_CHACHA20POLY1305_APART((x310 + x326) & UINT64_C(0xffffffff));
  const uint64_t x331 = FS_CHACHA20POLY1305_APART((x311 + x329) & UINT64_C(0xffffffff));
  const uint64_t x332 = x319 ^ x330;
  const uint64_t x333 = x276 ^ x331;
  const uint64_t x334 = FS_CHACHA20POLY1305_APART(x332 << 32);
  const uint64_t x335 = FS_CHACHA20POLY1305_APART(x334 + x332);
  const uint64_t x336 = (x335 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x337 = FS_CHACHA20POLY1305_APART(x333 << 32);
  const uint64_t x338 = FS_CHACHA20POLY1305_APART(x337 + x333);
  const uint64_t x339 = (x338 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x340 = FS_CHACHA20POLY1305_APART((x320 + x336) & UINT64_C(0xffffffff));
  const uint64_t x341 = FS_CHACHA20POLY1305_APART((x321 + x339) & UINT64_C(0xffffffff));
  const uint64_t x342 = x326 ^ x340;
  const uint64_t x343 = x329 ^ x341;
  const uint64_t x344 = FS_CHACHA20POLY1305_APART(x342 << 32);
  const uint64_t x345 = FS_CHACHA20POLY1305_APART(x344 + x342);
  const uint64_t x346 = (x345 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x347 = FS_CHACHA20POLY1305_APART(x343 << 32);
  const uint64_t x348 = FS_CHACHA20POLY1305_APART(x347 + x343);
  const uint64_t x349 = (x348 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x350 = FS_CHACHA20POLY1305_APART((x330 + x346) & UINT64_C(0xffffffff));
  const uint64_t x351 = FS_CHACHA20POLY1305_APART((x331 + x349) & UINT64_C(0xffffffff));
  const uint64_t x352 = x336 ^ x350;
  const uint64_t x353 = x339 ^ x351;
  const uint64_t x354 = FS_CHACHA20POLY1305_APART(x352 << 32);
  const uint64_t x355 = FS_CHACHA20POLY1305_APART(x354 + x352);
  const uint64_t x356 = (x355 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x357 = FS_CHACHA20POLY1305_APART(x353 << 32);
  const uint64_t x358 = FS_CHACHA20POLY1305_APART(x357 + x353);
  const uint64_t x359 = (x358 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x360 = FS_CHACHA20POLY1305_APART((x300 + x279) & UINT64_C(0xffffffff));
  const uint64_t x361 = FS_CHACHA20POLY1305_APART((x301 + x316) & UINT64_C(0xffffffff));
  const uint64_t x362 = x309 ^ x360;
  const uint64_t x363 = x266 ^ x361;
  const uint64_t x364 = FS_CHACHA20POLY1305_APART(x362 << 32);
  const uint64_t x365 = FS_CHACHA20POLY1305_APART(x364 + x362);
  const uint64_t x366 = (x365 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x367 = FS_CHACHA20POLY1305_APART(x363 << 32);
  const uint64_t x368 = FS_CHACHA20POLY1305_APART(x367 + x363);
  const uint64_t x369 = (x368 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x370 = FS_CHACHA20POLY1305_APART((x270 + x366) & UINT64_C(0xffffffff));
  const uint64_t x371 = FS_CHACHA20POLY1305_APART((x271 + x369) & UINT64_C(0xffffffff));
  const uint64_t x372 = x279 ^ x370;
  const uint64_t x373 = x316 ^ x371;
  const uint64_t x374 = FS_CHACHA20POLY1305_APART(x372 << 32);
  const uint64_t x375 = FS_CHACHA20POLY1305_APART(x374 + x372);
  const uint64_t x376 = (x375 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x377 = FS_CHACHA20POLY1305_APART(x373 << 32);
  const uint64_t x378 = FS_CHACHA20POLY1305_APART(x377 + x373);
  const uint64_t x379 = (x378 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x380 = FS_CHACHA20POLY1305_APART((x360 + x376) & UINT64_C(0xffffffff));
  const uint64_t x381 = FS_CHACHA20POLY1305_APART((x361 + x379) & UINT64_C(0xffffffff));
  const uint64_t x382 = x366 ^ x380;
  const uint64_t x383 = x369 ^ x381;
  const uint64_t x384 = FS_CHACHA20POLY1305_APART(x382 << 32);
  const uint64_t x385 = FS_CHACHA20POLY1305_APART(x384 + x382);
  const uint64_t x386 = (x385 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x387 = FS_CHACHA20POLY1305_APART(x383 << 32);
  const uint64_t x388 = FS_CHACHA20POLY1305_APART(x387 + x383);
  const uint64_t x389 = (x388 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x390 = FS_CHACHA20POLY1305_APART((x370 + x386) & UINT64_C(0xffffffff));
  const uint64_t x391 = FS_CHACHA20POLY1305_APART((x371 + x389) & UINT64_C(0xffffffff));
  const uint64_t x392 = x376 ^ x390;
  const uint64_t x393 = x379 ^ x391;
  const uint64_t x394 = FS_CHACHA20POLY1305_APART(x392 << 32);
  const uint64_t x395 = FS_CHACHA20POLY1305_APART(x394 + x392);
  const uint64_t x396 = (x395 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x397 = FS_CHACHA20POLY1305_APART(x393 << 32);
  const uint64_t x398 = FS_CHACHA20POLY1305_APART(x397 + x393);
  const uint64_t x399 = (x398 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x400 = FS_CHACHA20POLY1305_APART((x340 + x359) & UINT64_C(0xffffffff));
  const uint64_t x401 = FS_CHACHA20POLY1305_APART((x341 + x396) & UINT64_C(0xffffffff));
  const uint64_t x402 = x389 ^ x400;
  const uint64_t x403 = x346 ^ x401;
  const uint64_t x404 = FS_CHACHA20POLY1305_APART(x402 << 32);
  const uint64_t x405 = FS_CHACHA20POLY1305_APART(x404 + x402);
  const uint64_t x406 = (x405 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x407 = FS_CHACHA20POLY1305_APART(x403 << 32);
  const uint64_t x408 = FS_CHACHA20POLY1305_APART(x407 + x403);
  const uint64_t x409 = (x408 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x410 = FS_CHACHA20POLY1305_APART((x390 + x406) & UINT64_C(0xffffffff));
  const uint64_t x411 = FS_CHACHA20POLY1305_APART((x391 + x409) & UINT64_C(0xffffffff));
  const uint64_t x412 = x359 ^ x410;
  const uint64_t x413 = x396 ^ x411;
  const uint64_t x414 = FS_CHACHA20POLY1305_APART(x412 << 32);
  const uint64_t x415 = FS_CHACHA20POLY1305_APART(x414 + x412);
  const uint64_t x416 = (x415 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x417 = FS_CHACHA20POLY1305_APART(x413 << 32);
  const uint64_t x418 = FS_CHACHA20POLY1305_APART(x417 + x413);
  const uint64_t x419 = (x418 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x420 = FS_CHACHA20POLY1305_APART((x400 + x416) & UINT64_C(0xffffffff));
  const uint64_t x421 = FS_CHACHA20POLY1305_APART((x401 + x419) & UINT64_C(0xffffffff));
  const uint64_t x422 = x406 ^ x420;
  const uint64_t x423 = x409 ^ x421;
  const uint64_t x424 = FS_CHACHA20POLY1305_APART(x422 << 32);
  const uint64_t x425 = FS_CHACHA20POLY1305_APART(x424 + x422);
  const uint64_t x426 = (x425 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x427 = FS_CHACHA20POLY1305_APART(x423 << 32);
  const uint64_t x428 = FS_CHACHA20POLY1305_APART(x427 + x423);
  const uint64_t x429 = (x428 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x430 = FS_CHACHA20POLY1305_APART((x410 + x426) & UINT64_C(0xffffffff));
  const uint64_t x431 = FS_CHACHA20POLY1305_APART((x411 + x429) & UINT64_C(0xffffffff));
  const uint64_t x432 = x416 ^ x430;
  const uint64_t x433 = x419 ^ x431;
  const uint64_t x434 = FS_CHACHA20POLY1305_APART(x432 << 32);
  const uint64_t x435 = FS_CHACHA20POLY1305_APART(x434 + x432);
  const uint64_t x436 = (x435 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x437 = FS_CHACHA20POLY1305_APART(x433 << 32);
  const uint64_t x438 = FS_CHACHA20POLY1305_APART(x437 + x433);
  const uint64_t x439 = (x438 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x440 = FS_CHACHA20POLY1305_APART((x380 + x399) & UINT64_C(0xffffffff));
  const uint64_t x441 = FS_CHACHA20POLY1305_APART((x381 + x356) & UINT64_C(0xffffffff));
  const uint64_t x442 = x349 ^ x440;
  const uint64_t x443 = x386 ^ x441;
  const uint64_t x444 = FS_CHACHA20POLY1305_APART(x442 << 32);
  const uint64_t x445 = FS_CHACHA20POLY1305_APART(x444 + x442);
  const uint64_t x446 = (x445 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x447 = FS_CHACHA20POLY1305_APART(x443 << 32);
  const uint64_t x448 = FS_CHACHA20POLY1305_APART(x447 + x443);
  const uint64_t x449 = (x448 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x450 = FS_CHACHA20POLY1305_APART((x350 + x446) & UINT64_C(0xffffffff));
  const uint64_t x451 = FS_CHACHA20POLY1305_APART((x351 + x449) & UINT64_C(0xffffffff));
  const uint64_t x452 = x399 ^ x450;
  const uint64_t x453 = x356 ^ x451;
  const uint64_t x454 = FS_CHACHA20POLY1305_APART(x452 << 32);
  const uint64_t x455 = FS_CHACHA20POLY1305_APART(x454 + x452);
  const uint64_t x456 = (x455 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x457 = FS_CHACHA20POLY1305_APART(x453 << 32);
  const uint64_t x458 = FS_CHACHA20POLY1305_APART(x457 + x453);
  const uint64_t x459 = (x458 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x460 = FS_CHACHA20POLY1305_APART((x440 + x456) & UINT64_C(0xffffffff));
  const uint64_t x461 = FS_CHACHA20POLY1305_APART((x441 + x459) & UINT64_C(0xffffffff));
  const uint64_t x462 = x446 ^ x460;
  const uint64_t x463 = x449 ^ x461;
  const uint64_t x464 = FS_CHACHA20POLY1305_APART(x462 << 32);
  const uint64_t x465 = FS_CHACHA20POLY1305_APART(x464 + x462);
  const uint64_t x466 = (x465 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x467 = FS_CHACHA20POLY1305_APART(x463 << 32);
  const uint64_t x468 = FS_CHACHA20POLY1305_APART(x467 + x463);
  const uint64_t x469 = (x468 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x470 = FS_CHACHA20POLY1305_APART((x450 + x466) & UINT64_C(0xffffffff));
  const uint64_t x471 = FS_CHACHA20POLY1305_APART((x451 + x469) & UINT64_C(0xffffffff));
  const uint64_t x472 = x456 ^ x470;
  const uint64_t x473 = x459 ^ x471;
  const uint64_t x474 = FS_CHACHA20POLY1305_APART(x472 << 32);
  const uint64_t x475 = FS_CHACHA20POLY1305_APART(x474 + x472);
  const uint64_t x476 = (x475 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x477 = FS_CHACHA20POLY1305_APART(x473 << 32);
  const uint64_t x478 = FS_CHACHA20POLY1305_APART(x477 + x473);
  const uint64_t x479 = (x478 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x480 = FS_CHACHA20POLY1305_APART((x420 + x479) & UINT64_C(0xffffffff));
  const uint64_t x481 = FS_CHACHA20POLY1305_APART((x421 + x436) & UINT64_C(0xffffffff));
  const uint64_t x482 = x429 ^ x480;
  const uint64_t x483 = x466 ^ x481;
  const uint64_t x484 = FS_CHACHA20POLY1305_APART(x482 << 32);
  const uint64_t x485 = FS_CHACHA20POLY1305_APART(x484 + x482);
  const uint64_t x486 = (x485 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x487 = FS_CHACHA20POLY1305_APART(x483 << 32);
  const uint64_t x488 = FS_CHACHA20POLY1305_APART(x487 + x483);
  const uint64_t x489 = (x488 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x490 = FS_CHACHA20POLY1305_APART((x470 + x486) & UINT64_C(0xffffffff));
  const uint64_t x491 = FS_CHACHA20POLY1305_APART((x471 + x489) & UINT64_C(0xffffffff));
  const uint64_t x492 = x479 ^ x490;
  const uint64_t x493 = x436 ^ x491;
  const uint64_t x494 = FS_CHACHA20POLY1305_APART(x492 << 32);
  const uint64_t x495 = FS_CHACHA20POLY1305_APART(x494 + x492);
  const uint64_t x496 = (x495 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x497 = FS_CHACHA20POLY1305_APART(x493 << 32);
  const uint64_t x498 = FS_CHACHA20POLY1305_APART(x497 + x493);
  const uint64_t x499 = (x498 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x500 = FS_CHACHA20POLY1305_APART((x480 + x496) & UINT64_C(0xffffffff));
  const uint64_t x501 = FS_CHACHA20POLY1305_APART((x481 + x499) & UINT64_C(0xffffffff));
  const uint64_t x502 = x486 ^ x500;
  const uint64_t x503 = x489 ^ x501;
  const uint64_t x504 = FS_CHACHA20POLY1305_APART(x502 << 32);
  const uint64_t x505 = FS_CHACHA20POLY1305_APART(x504 + x502);
  const uint64_t x506 = (x505 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x507 = FS_CHACHA20POLY1305_APART(x503 << 32);
  const uint64_t x508 = FS_CHACHA20POLY1305_APART(x507 + x503);
  const uint64_t x509 = (x508 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x510 = FS_CHACHA20POLY1305_APART((x490 + x506) & UINT64_C(0xffffffff));
  const uint64_t x511 = FS_CHACHA20POLY1305_APART((x491 + x509) & UINT64_C(0xffffffff));
  const uint64_t x512 = x496 ^ x510;
  const uint64_t x513 = x499 ^ x511;
  const uint64_t x514 = FS_CHACHA20POLY1305_APART(x512 << 32);
  const uint64_t x515 = FS_CHACHA20POLY1305_APART(x514 + x512);
  const uint64_t x516 = (x515 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x517 = FS_CHACHA20POLY1305_APART(x513 << 32);
  const uint64_t x518 = FS_CHACHA20POLY1305_APART(x517 + x513);
  const uint64_t x519 = (x518 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x520 = FS_CHACHA20POLY1305_APART((x460 + x439) & UINT64_C(0xffffffff));
  const uint64_t x521 = FS_CHACHA20POLY1305_APART((x461 + x476) & UINT64_C(0xffffffff));
  const uint64_t x522 = x469 ^ x520;
  const uint64_t x523 = x426 ^ x521;
  const uint64_t x524 = FS_CHACHA20POLY1305_APART(x522 << 32);
  const uint64_t x525 = FS_CHACHA20POLY1305_APART(x524 + x522);
  const uint64_t x526 = (x525 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x527 = FS_CHACHA20POLY1305_APART(x523 << 32);
  const uint64_t x528 = FS_CHACHA20POLY1305_APART(x527 + x523);
  const uint64_t x529 = (x528 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x530 = FS_CHACHA20POLY1305_APART((x430 + x526) & UINT64_C(0xffffffff));
  const uint64_t x531 = FS_CHACHA20POLY1305_APART((x431 + x529) & UINT64_C(0xffffffff));
  const uint64_t x532 = x439 ^ x530;
  const uint64_t x533 = x476 ^ x531;
  const uint64_t x534 = FS_CHACHA20POLY1305_APART(x532 << 32);
  const uint64_t x535 = FS_CHACHA20POLY1305_APART(x534 + x532);
  const uint64_t x536 = (x535 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x537 = FS_CHACHA20POLY1305_APART(x533 << 32);
  const uint64_t x538 = FS_CHACHA20POLY1305_APART(x537 + x533);
  const uint64_t x539 = (x538 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x540 = FS_CHACHA20POLY1305_APART((x520 + x536) & UINT64_C(0xffffffff));
  const uint64_t x541 = FS_CHACHA20POLY1305_APART((x521 + x539) & UINT64_C(0xffffffff));
  const uint64_t x542 = x526 ^ x540;
  const uint64_t x543 = x529 ^ x541;
  const uint64_t x544 = FS_CHACHA20POLY1305_APART(x542 << 32);
  const uint64_t x545 = FS_CHACHA20POLY1305_APART(x544 + x542);
  const uint64_t x546 = (x545 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x547 = FS_CHACHA20POLY1305_APART(x543 << 32);
  const uint64_t x548 = FS_CHACHA20POLY1305_APART(x547 + x543);
  const uint64_t x549 = (x548 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x550 = FS_CHACHA20POLY1305_APART((x530 + x546) & UINT64_C(0xffffffff));
  const uint64_t x551 = FS_CHACHA20POLY1305_APART((x531 + x549) & UINT64_C(0xffffffff));
  const uint64_t x552 = x536 ^ x550;
  const uint64_t x553 = x539 ^ x551;
  const uint64_t x554 = FS_CHACHA20POLY1305_APART(x552 << 32);
  const uint64_t x555 = FS_CHACHA20POLY1305_APART(x554 + x552);
  const uint64_t x556 = (x555 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x557 = FS_CHACHA20POLY1305_APART(x553 << 32);
  const uint64_t x558 = FS_CHACHA20POLY1305_APART(x557 + x553);
  const uint64_t x559 = (x558 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x560 = FS_CHACHA20POLY1305_APART((x500 + x519) & UINT64_C(0xffffffff));
  const uint64_t x561 = FS_CHACHA20POLY1305_APART((x501 + x556) & UINT64_C(0xffffffff));
  const uint64_t x562 = x549 ^ x560;
  const uint64_t x563 = x506 ^ x561;
  const uint64_t x564 = FS_CHACHA20POLY1305_APART(x562 << 32);
  const uint64_t x565 = FS_CHACHA20POLY1305_APART(x564 + x562);
  const uint64_t x566 = (x565 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x567 = FS_CHACHA20POLY1305_APART(x563 << 32);
  const uint64_t x568 = FS_CHACHA20POLY1305_APART(x567 + x563);
  const uint64_t x569 = (x568 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x570 = FS_CHACHA20POLY1305_APART((x550 + x566) & UINT64_C(0xffffffff));
  const uint64_t x571 = FS_CHACHA20POLY1305_APART((x551 + x569) & UINT64_C(0xffffffff));
  const uint64_t x572 = x519 ^ x570;
  const uint64_t x573 = x556 ^ x571;
  const uint64_t x574 = FS_CHACHA20POLY1305_APART(x572 << 32);
  const uint64_t x575 = FS_CHACHA20POLY1305_APART(x574 + x572);
  const uint64_t x576 = (x575 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x577 = FS_CHACHA20POLY1305_APART(x573 << 32);
  const uint64_t x578 = FS_CHACHA20POLY1305_APART(x577 + x573);
  const uint64_t x579 = (x578 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x580 = FS_CHACHA20POLY1305_APART((x560 + x576) & UINT64_C(0xffffffff));
  const uint64_t x581 = FS_CHACHA20POLY1305_APART((x561 + x579) & UINT64_C(0xffffffff));
  const uint64_t x582 = x566 ^ x580;
  const uint64_t x583 = x569 ^ x581;
  const uint64_t x584 = FS_CHACHA20POLY1305_APART(x582 << 32);
  const uint64_t x585 = FS_CHACHA20POLY1305_APART(x584 + x582);
  const uint64_t x586 = (x585 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x587 = FS_CHACHA20POLY1305_APART(x583 << 32);
  const uint64_t x588 = FS_CHACHA20POLY1305_APART(x587 + x583);
  const uint64_t x589 = (x588 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x590 = FS_CHACHA20POLY1305_APART((x570 + x586) & UINT64_C(0xffffffff));
  const uint64_t x591 = FS_CHACHA20POLY1305_APART((x571 + x589) & UINT64_C(0xffffffff));
  const uint64_t x592 = x576 ^ x590;
  const uint64_t x593 = x579 ^ x591;
  const uint64_t x594 = FS_CHACHA20POLY1305_APART(x592 << 32);
  const uint64_t x595 = FS_CHACHA20POLY1305_APART(x594 + x592);
  const uint64_t x596 = (x595 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x597 = FS_CHACHA20POLY1305_APART(x593 << 32);
  const uint64_t x598 = FS_CHACHA20POLY1305_APART(x597 + x593);
  const uint64_t x599 = (x598 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x600 = FS_CHACHA20POLY1305_APART((x540 + x559) & UINT64_C(0xffffffff));
  const uint64_t x601 = FS_CHACHA20POLY1305_APART((x541 + x516) & UINT64_C(0xffffffff));
  const uint64_t x602 = x509 ^ x600;
  const uint64_t x603 = x546 ^ x601;
  const uint64_t x604 = FS_CHACHA20POLY1305_APART(x602 << 32);
  const uint64_t x605 = FS_CHACHA20POLY1305_APART(x604 + x602);
  const uint64_t x606 = (x605 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x607 = FS_CHACHA20POLY1305_APART(x603 << 32);
  const uint64_t x608 = FS_CHACHA20POLY1305_APART(x607 + x603);
  const uint64_t x609 = (x608 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x610 = FS_CHACHA20POLY1305_APART((x510 + x606) & UINT64_C(0xffffffff));
  const uint64_t x611 = FS_CHACHA20POLY1305_APART((x511 + x609) & UINT64_C(0xffffffff));
  const uint64_t x612 = x559 ^ x610;
  const uint64_t x613 = x516 ^ x611;
  const uint64_t x614 = FS_CHACHA20POLY1305_APART(x612 << 32);
  const uint64_t x615 = FS_CHACHA20POLY1305_APART(x614 + x612);
  const uint64_t x616 = (x615 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x617 = FS_CHACHA20POLY1305_APART(x613 << 32);
  const uint64_t x618 = FS_CHACHA20POLY1305_APART(x617 + x613);
  const uint64_t x619 = (x618 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x620 = FS_CHACHA20POLY1305_APART((x600 + x616) & UINT64_C(0xffffffff));
  const uint64_t x621 = FS_CHACHA20POLY1305_APART((x601 + x619) & UINT64_C(0xffffffff));
  const uint64_t x622 = x606 ^ x620;
  const uint64_t x623 = x609 ^ x621;
  const uint64_t x624 = FS_CHACHA20POLY1305_APART(x622 << 32);
  const uint64_t x625 = FS_CHACHA20POLY1305_APART(x624 + x622);
  const uint64_t x626 = (x625 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x627 = FS_CHACHA20POLY1305_APART(x623 << 32);
  const uint64_t x628 = FS_CHACHA20POLY1305_APART(x627 + x623);
  const uint64_t x629 = (x628 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x630 = FS_CHACHA20POLY1305_APART((x610 + x626) & UINT64_C(0xffffffff));
  const uint64_t x631 = FS_CHACHA20POLY1305_APART((x611 + x629) & UINT64_C(0xffffffff));
  const uint64_t x632 = x616 ^ x630;
  const uint64_t x633 = x619 ^ x631;
  const uint64_t x634 = FS_CHACHA20POLY1305_APART(x632 << 32);
  const uint64_t x635 = FS_CHACHA20POLY1305_APART(x634 + x632);
  const uint64_t x636 = (x635 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x637 = FS_CHACHA20POLY1305_APART(x633 << 32);
  const uint64_t x638 = FS_CHACHA20POLY1305_APART(x637 + x633);
  const uint64_t x639 = (x638 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x640 = FS_CHACHA20POLY1305_APART((x580 + x639) & UINT64_C(0xffffffff));
  const uint64_t x641 = FS_CHACHA20POLY1305_APART((x581 + x596) & UINT64_C(0xffffffff));
  const uint64_t x642 = x589 ^ x640;
  const uint64_t x643 = x626 ^ x641;
  const uint64_t x644 = FS_CHACHA20POLY1305_APART(x642 << 32);
  const uint64_t x645 = FS_CHACHA20POLY1305_APART(x644 + x642);
  const uint64_t x646 = (x645 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x647 = FS_CHACHA20POLY1305_APART(x643 << 32);
  const uint64_t x648 = FS_CHACHA20POLY1305_APART(x647 + x643);
  const uint64_t x649 = (x648 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x650 = FS_CHACHA20POLY1305_APART((x630 + x646) & UINT64_C(0xffffffff));
  const uint64_t x651 = FS_CHACHA20POLY1305_APART((x631 + x649) & UINT64_C(0xffffffff));
  const uint64_t x652 = x639 ^ x650;
  const uint64_t x653 = x596 ^ x651;
  const uint64_t x654 = FS_CHACHA20POLY1305_APART(x652 << 32);
  const uint64_t x655 = FS_CHACHA20POLY1305_APART(x654 + x652);
  const uint64_t x656 = (x655 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x657 = FS_CHACHA20POLY1305_APART(x653 << 32);
  const uint64_t x658 = FS_CHACHA20POLY1305_APART(x657 + x653);
  const uint64_t x659 = (x658 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x660 = FS_CHACHA20POLY1305_APART((x640 + x656) & UINT64_C(0xffffffff));
  const uint64_t x661 = FS_CHACHA20POLY1305_APART((x641 + x659) & UINT64_C(0xffffffff));
  const uint64_t x662 = x646 ^ x660;
  const uint64_t x663 = x649 ^ x661;
  const uint64_t x664 = FS_CHACHA20POLY1305_APART(x662 << 32);
  const uint64_t x665 = FS_CHACHA20POLY1305_APART(x664 + x662);
  const uint64_t x666 = (x665 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x667 = FS_CHACHA20POLY1305_APART(x663 << 32);
  const uint64_t x668 = FS_CHACHA20POLY1305_APART(x667 + x663);
  const uint64_t x669 = (x668 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x670 = FS_CHACHA20POLY1305_APART((x650 + x666) & UINT64_C(0xffffffff));
  const uint64_t x671 = FS_CHACHA20POLY1305_APART((x651 + x669) & UINT64_C(0xffffffff));
  const uint64_t x672 = x656 ^ x670;
  const uint64_t x673 = x659 ^ x671;
  const uint64_t x674 = FS_CHACHA20POLY1305_APART(x672 << 32);
  const uint64_t x675 = FS_CHACHA20POLY1305_APART(x674 + x672);
  const uint64_t x676 = (x675 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x677 = FS_CHACHA20POLY1305_APART(x673 << 32);
  const uint64_t x678 = FS_CHACHA20POLY1305_APART(x677 + x673);
  const uint64_t x679 = (x678 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x680 = FS_CHACHA20POLY1305_APART((x620 + x599) & UINT64_C(0xffffffff));
  const uint64_t x681 = FS_CHACHA20POLY1305_APART((x621 + x636) & UINT64_C(0xffffffff));
  const uint64_t x682 = x629 ^ x680;
  const uint64_t x683 = x586 ^ x681;
  const uint64_t x684 = FS_CHACHA20POLY1305_APART(x682 << 32);
  const uint64_t x685 = FS_CHACHA20POLY1305_APART(x684 + x682);
  const uint64_t x686 = (x685 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x687 = FS_CHACHA20POLY1305_APART(x683 << 32);
  const uint64_t x688 = FS_CHACHA20POLY1305_APART(x687 + x683);
  const uint64_t x689 = (x688 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x690 = FS_CHACHA20POLY1305_APART((x590 + x686) & UINT64_C(0xffffffff));
  const uint64_t x691 = FS_CHACHA20POLY1305_APART((x591 + x689) & UINT64_C(0xffffffff));
  const uint64_t x692 = x599 ^ x690;
  const uint64_t x693 = x636 ^ x691;
  const uint64_t x694 = FS_CHACHA20POLY1305_APART(x692 << 32);
  const uint64_t x695 = FS_CHACHA20POLY1305_APART(x694 + x692);
  const uint64_t x696 = (x695 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x697 = FS_CHACHA20POLY1305_APART(x693 << 32);
  const uint64_t x698 = FS_CHACHA20POLY1305_APART(x697 + x693);
  const uint64_t x699 = (x698 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x700 = FS_CHACHA20POLY1305_APART((x680 + x696) & UINT64_C(0xffffffff));
  const uint64_t x701 = FS_CHACHA20POLY1305_APART((x681 + x699) & UINT64_C(0xffffffff));
  const uint64_t x702 = x686 ^ x700;
  const uint64_t x703 = x689 ^ x701;
  const uint64_t x704 = FS_CHACHA20POLY1305_APART(x702 << 32);
  const uint64_t x705 = FS_CHACHA20POLY1305_APART(x704 + x702);
  const uint64_t x706 = (x705 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x707 = FS_CHACHA20POLY1305_APART(x703 << 32);
  const uint64_t x708 = FS_CHACHA20POLY1305_APART(x707 + x703);
  const uint64_t x709 = (x708 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x710 = FS_CHACHA20POLY1305_APART((x690 + x706) & UINT64_C(0xffffffff));
  const uint64_t x711 = FS_CHACHA20POLY1305_APART((x691 + x709) & UINT64_C(0xffffffff));
  const uint64_t x712 = x696 ^ x710;
  const uint64_t x713 = x699 ^ x711;
  const uint64_t x714 = FS_CHACHA20POLY1305_APART(x712 << 32);
  const uint64_t x715 = FS_CHACHA20POLY1305_APART(x714 + x712);
  const uint64_t x716 = (x715 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x717 = FS_CHACHA20POLY1305_APART(x713 << 32);
  const uint64_t x718 = FS_CHACHA20POLY1305_APART(x717 + x713);
  const uint64_t x719 = (x718 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x720 = FS_CHACHA20POLY1305_APART((x660 + x679) & UINT64_C(0xffffffff));
  const uint64_t x721 = FS_CHACHA20POLY1305_APART((x661 + x716) & UINT64_C(0xffffffff));
  const uint64_t x722 = x709 ^ x720;
  const uint64_t x723 = x666 ^ x721;
  const uint64_t x724 = FS_CHACHA20POLY1305_APART(x722 << 32);
  const uint64_t x725 = FS_CHACHA20POLY1305_APART(x724 + x722);
  const uint64_t x726 = (x725 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x727 = FS_CHACHA20POLY1305_APART(x723 << 32);
  const uint64_t x728 = FS_CHACHA20POLY1305_APART(x727 + x723);
  const uint64_t x729 = (x728 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x730 = FS_CHACHA20POLY1305_APART((x710 + x726) & UINT64_C(0xffffffff));
  const uint64_t x731 = FS_CHACHA20POLY1305_APART((x711 + x729) & UINT64_C(0xffffffff));
  const uint64_t x732 = x679 ^ x730;
  const uint64_t x733 = x716 ^ x731;
  const uint64_t x734 = FS_CHACHA20POLY1305_APART(x732 << 32);
  const uint64_t x735 = FS_CHACHA20POLY1305_APART(x734 + x732);
  const uint64_t x736 = (x735 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x737 = FS_CHACHA20POLY1305_APART(x733 << 32);
  const uint64_t x738 = FS_CHACHA20POLY1305_APART(x737 + x733);
  const uint64_t x739 = (x738 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x740 = FS_CHACHA20POLY1305_APART((x720 + x736) & UINT64_C(0xffffffff));
  const uint64_t x741 = FS_CHACHA20POLY1305_APART((x721 + x739) & UINT64_C(0xffffffff));
  const uint64_t x742 = x726 ^ x740;
  const uint64_t x743 = x729 ^ x741;
  const uint64_t x744 = FS_CHACHA20POLY1305_APART(x742 << 32);
  const uint64_t x745 = FS_CHACHA20POLY1305_APART(x744 + x742);
  const uint64_t x746 = (x745 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x747 = FS_CHACHA20POLY1305_APART(x743 << 32);
  const uint64_t x748 = FS_CHACHA20POLY1305_APART(x747 + x743);
  const uint64_t x749 = (x748 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x750 = FS_CHACHA20POLY1305_APART((x730 + x746) & UINT64_C(0xffffffff));
  const uint64_t x751 = FS_CHACHA20POLY1305_APART((x731 + x749) & UINT64_C(0xffffffff));
  const uint64_t x752 = x736 ^ x750;
  const uint64_t x753 = x739 ^ x751;
  const uint64_t x754 = FS_CHACHA20POLY1305_APART(x752 << 32);
  const uint64_t x755 = FS_CHACHA20POLY1305_APART(x754 + x752);
  const uint64_t x756 = (x755 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x757 = FS_CHACHA20POLY1305_APART(x753 << 32);
  const uint64_t x758 = FS_CHACHA20POLY1305_APART(x757 + x753);
  const uint64_t x759 = (x758 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x760 = FS_CHACHA20POLY1305_APART((x700 + x719) & UINT64_C(0xffffffff));
  const uint64_t x761 = FS_CHACHA20POLY1305_APART((x701 + x676) & UINT64_C(0xffffffff));
  const uint64_t x762 = x669 ^ x760;
  const uint64_t x763 = x706 ^ x761;
  const uint64_t x764 = FS_CHACHA20POLY1305_APART(x762 << 32);
  const uint64_t x765 = FS_CHACHA20POLY1305_APART(x764 + x762);
  const uint64_t x766 = (x765 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x767 = FS_CHACHA20POLY1305_APART(x763 << 32);
  const uint64_t x768 = FS_CHACHA20POLY1305_APART(x767 + x763);
  const uint64_t x769 = (x768 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x770 = FS_CHACHA20POLY1305_APART((x670 + x766) & UINT64_C(0xffffffff));
  const uint64_t x771 = FS_CHACHA20POLY1305_APART((x671 + x769) & UINT64_C(0xffffffff));
  const uint64_t x772 = x719 ^ x770;
  const uint64_t x773 = x676 ^ x771;
  const uint64_t x774 = FS_CHACHA20POLY1305_APART(x772 << 32);
  const uint64_t x775 = FS_CHACHA20POLY1305_APART(x774 + x772);
  const uint64_t x776 = (x775 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x777 = FS_CHACHA20POLY1305_APART(x773 << 32);
  const uint64_t x778 = FS_CHACHA20POLY1305_APART(x777 + x773);
  const uint64_t x779 = (x778 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x780 = FS_CHACHA20POLY1305_APART((x760 + x776) & UINT64_C(0xffffffff));
  const uint64_t x781 = FS_CHACHA20POLY1305_APART((x761 + x779) & UINT64_C(0xffffffff));
  const uint64_t x782 = x766 ^ x780;
  const uint64_t x783 = x769 ^ x781;
  const uint64_t x784 = FS_CHACHA20POLY1305_APART(x782 << 32);
  const uint64_t x785 = FS_CHACHA20POLY1305_APART(x784 + x782);
  const uint64_t x786 = (x785 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x787 = FS_CHACHA20POLY1305_APART(x783 << 32);
  const uint64_t x788 = FS_CHACHA20POLY1305_APART(x787 + x783);
  const uint64_t x789 = (x788 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x790 = FS_CHACHA20POLY1305_APART((x770 + x786) & UINT64_C(0xffffffff));
  const uint64_t x791 = FS_CHACHA20POLY1305_APART((x771 + x789) & UINT64_C(0xffffffff));
  const uint64_t x792 = x776 ^ x790;
  const uint64_t x793 = x779 ^ x791;
  const uint64_t x794 = FS_CHACHA20POLY1305_APART(x792 << 32);
  const uint64_t x795 = FS_CHACHA20POLY1305_APART(x794 + x792);
  const uint64_t x796 = (x795 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x797 = FS_CHACHA20POLY1305_APART(x793 << 32);
  const uint64_t x798 = FS_CHACHA20POLY1305_APART(x797 + x793);
  const uint64_t x799 = (x798 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x800 = FS_CHACHA20POLY1305_APART((x740 + x799) & UINT64_C(0xffffffff));
  const uint64_t x801 = FS_CHACHA20POLY1305_APART((x741 + x756) & UINT64_C(0xffffffff));
  const uint64_t x802 = x749 ^ x800;
  const uint64_t x803 = x786 ^ x801;
  const uint64_t x804 = FS_CHACHA20POLY1305_APART(x802 << 32);
  const uint64_t x805 = FS_CHACHA20POLY1305_APART(x804 + x802);
  const uint64_t x806 = (x805 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x807 = FS_CHACHA20POLY1305_APART(x803 << 32);
  const uint64_t x808 = FS_CHACHA20POLY1305_APART(x807 + x803);
  const uint64_t x809 = (x808 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x810 = FS_CHACHA20POLY1305_APART((x790 + x806) & UINT64_C(0xffffffff));
  const uint64_t x811 = FS_CHACHA20POLY1305_APART((x791 + x809) & UINT64_C(0xffffffff));
  const uint64_t x812 = x799 ^ x810;
  const uint64_t x813 = x756 ^ x811;
  const uint64_t x814 = FS_CHACHA20POLY1305_APART(x812 << 32);
  const uint64_t x815 = FS_CHACHA20POLY1305_APART(x814 + x812);
  const uint64_t x816 = (x815 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x817 = FS_CHACHA20POLY1305_APART(x813 << 32);
  const uint64_t x818 = FS_CHACHA20POLY1305_APART(x817 + x813);
  const uint64_t x819 = (x818 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x820 = FS_CHACHA20POLY1305_APART((x800 + x816) & UINT64_C(0xffffffff));
  const uint64_t x821 = FS_CHACHA20POLY1305_APART((x801 + x819) & UINT64_C(0xffffffff));
  const uint64_t x822 = x806 ^ x820;
  const uint64_t x823 = x809 ^ x821;
  const uint64_t x824 = FS_CHACHA20POLY1305_APART(x822 << 32);
  const uint64_t x825 = FS_CHACHA20POLY1305_APART(x824 + x822);
  const uint64_t x826 = (x825 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x827 = FS_CHACHA20POLY1305_APART(x823 << 32);
  const uint64_t x828 = FS_CHACHA20POLY1305_APART(x827 + x823);
  const uint64_t x829 = (x828 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x830 = FS_CHACHA20POLY1305_APART((x810 + x826) & UINT64_C(0xffffffff));
  const uint64_t x831 = FS_CHACHA20POLY1305_APART((x811 + x829) & UINT64_C(0xffffffff));
  const uint64_t x832 = x816 ^ x830;
  const uint64_t x833 = x819 ^ x831;
  const uint64_t x834 = FS_CHACHA20POLY1305_APART(x832 << 32);
  const uint64_t x835 = FS_CHACHA20POLY1305_APART(x834 + x832);
  const uint64_t x836 = (x835 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x837 = FS_CHACHA20POLY1305_APART(x833 << 32);
  const uint64_t x838 = FS_CHACHA20POLY1305_APART(x837 + x833);
  const uint64_t x839 = (x838 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x840 = FS_CHACHA20POLY1305_APART((x780 + x759) & UINT64_C(0xffffffff));
  const uint64_t x841 = FS_CHACHA20POLY1305_APART((x781 + x796) & UINT64_C(0xffffffff));
  const uint64_t x842 = x789 ^ x840;
  const uint64_t x843 = x746 ^ x841;
  const uint64_t x844 = FS_CHACHA20POLY1305_APART(x842 << 32);
  const uint64_t x845 = FS_CHACHA20POLY1305_APART(x844 + x842);
  const uint64_t x846 = (x845 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x847 = FS_CHACHA20POLY1305_APART(x843 << 32);
  const uint64_t x848 = FS_CHACHA20POLY1305_APART(x847 + x843);
  const uint64_t x849 = (x848 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x850 = FS_CHACHA20POLY1305_APART((x750 + x846) & UINT64_C(0xffffffff));
  const uint64_t x851 = FS_CHACHA20POLY1305_APART((x751 + x849) & UINT64_C(0xffffffff));
  const uint64_t x852 = x759 ^ x850;
  const uint64_t x853 = x796 ^ x851;
  const uint64_t x854 = FS_CHACHA20POLY1305_APART(x852 << 32);
  const uint64_t x855 = FS_CHACHA20POLY1305_APART(x854 + x852);
  const uint64_t x856 = (x855 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x857 = FS_CHACHA20POLY1305_APART(x853 << 32);
  const uint64_t x858 = FS_CHACHA20POLY1305_APART(x857 + x853);
  const uint64_t x859 = (x858 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x860 = FS_CHACHA20POLY1305_APART((x840 + x856) & UINT64_C(0xffffffff));
  const uint64_t x861 = FS_CHACHA20POLY1305_APART((x841 + x859) & UINT64_C(0xffffffff));
  const uint64_t x862 = x846 ^ x860;
  const uint64_t x863 = x849 ^ x861;
  const uint64_t x864 = FS_CHACHA20POLY1305_APART(x862 << 32);
  const uint64_t x865 = FS_CHACHA20POLY1305_APART(x864 + x862);
  const uint64_t x866 = (x865 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x867 = FS_CHACHA20POLY1305_APART(x863 << 32);
  const uint64_t x868 = FS_CHACHA20POLY1305_APART(x867 + x863);
  const uint64_t x869 = (x868 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x870 = FS_CHACHA20POLY1305_APART((x850 + x866) & UINT64_C(0xffffffff));
  const uint64_t x871 = FS_CHACHA20POLY1305_APART((x851 + x869) & UINT64_C(0xffffffff));
  const uint64_t x872 = x856 ^ x870;
  const uint64_t x873 = x859 ^ x871;
  const uint64_t x874 = FS_CHACHA20POLY1305_APART(x872 << 32);
  const uint64_t x875 = FS_CHACHA20POLY1305_APART(x874 + x872);
  const uint64_t x876 = (x875 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x877 = FS_CHACHA20POLY1305_APART(x873 << 32);
  const uint64_t x878 = FS_CHACHA20POLY1305_APART(x877 + x873);
  const uint64_t x879 = (x878 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x880 = FS_CHACHA20POLY1305_APART((x820 + x839) & UINT64_C(0xffffffff));
  const uint64_t x881 = FS_CHACHA20POLY1305_APART((x821 + x876) & UINT64_C(0xffffffff));
  const uint64_t x882 = x869 ^ x880;
  const uint64_t x883 = x826 ^ x881;
  const uint64_t x884 = FS_CHACHA20POLY1305_APART(x882 << 32);
  const uint64_t x885 = FS_CHACHA20POLY1305_APART(x884 + x882);
  const uint64_t x886 = (x885 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x887 = FS_CHACHA20POLY1305_APART(x883 << 32);
  const uint64_t x888 = FS_CHACHA20POLY1305_APART(x887 + x883);
  const uint64_t x889 = (x888 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x890 = FS_CHACHA20POLY1305_APART((x870 + x886) & UINT64_C(0xffffffff));
  const uint64_t x891 = FS_CHACHA20POLY1305_APART((x871 + x889) & UINT64_C(0xffffffff));
  const uint64_t x892 = x839 ^ x890;
  const uint64_t x893 = x876 ^ x891;
  const uint64_t x894 = FS_CHACHA20POLY1305_APART(x892 << 32);
  const uint64_t x895 = FS_CHACHA20POLY1305_APART(x894 + x892);
  const uint64_t x896 = (x895 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x897 = FS_CHACHA20POLY1305_APART(x893 << 32);
  const uint64_t x898 = FS_CHACHA20POLY1305_APART(x897 + x893);
  const uint64_t x899 = (x898 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x900 = FS_CHACHA20POLY1305_APART((x880 + x896) & UINT64_C(0xffffffff));
  const uint64_t x901 = FS_CHACHA20POLY1305_APART((x881 + x899) & UINT64_C(0xffffffff));
  const uint64_t x902 = x886 ^ x900;
  const uint64_t x903 = x889 ^ x901;
  const uint64_t x904 = FS_CHACHA20POLY1305_APART(x902 << 32);
  const uint64_t x905 = FS_CHACHA20POLY1305_APART(x904 + x902);
  const uint64_t x906 = (x905 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x907 = FS_CHACHA20POLY1305_APART(x903 << 32);
  const uint64_t x908 = FS_CHACHA20POLY1305_APART(x907 + x903);
  const uint64_t x909 = (x908 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x910 = FS_CHACHA20POLY1305_APART((x890 + x906) & UINT64_C(0xffffffff));
  const uint64_t x911 = FS_CHACHA20POLY1305_APART((x891 + x909) & UINT64_C(0xffffffff));
  const uint64_t x912 = x896 ^ x910;
  const uint64_t x913 = x899 ^ x911;
  const uint64_t x914 = FS_CHACHA20POLY1305_APART(x912 << 32);
  const uint64_t x915 = FS_CHACHA20POLY1305_APART(x914 + x912);
  const uint64_t x916 = (x915 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x917 = FS_CHACHA20POLY1305_APART(x913 << 32);
  const uint64_t x918 = FS_CHACHA20POLY1305_APART(x917 + x913);
  const uint64_t x919 = (x918 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x920 = FS_CHACHA20POLY1305_APART((x860 + x879) & UINT64_C(0xffffffff));
  const uint64_t x921 = FS_CHACHA20POLY1305_APART((x861 + x836) & UINT64_C(0xffffffff));
  const uint64_t x922 = x829 ^ x920;
  const uint64_t x923 = x866 ^ x921;
  const uint64_t x924 = FS_CHACHA20POLY1305_APART(x922 << 32);
  const uint64_t x925 = FS_CHACHA20POLY1305_APART(x924 + x922);
  const uint64_t x926 = (x925 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x927 = FS_CHACHA20POLY1305_APART(x923 << 32);
  const uint64_t x928 = FS_CHACHA20POLY1305_APART(x927 + x923);
  const uint64_t x929 = (x928 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x930 = FS_CHACHA20POLY1305_APART((x830 + x926) & UINT64_C(0xffffffff));
  const uint64_t x931 = FS_CHACHA20POLY1305_APART((x831 + x929) & UINT64_C(0xffffffff));
  const uint64_t x932 = x879 ^ x930;
  const uint64_t x933 = x836 ^ x931;
  const uint64_t x934 = FS_CHACHA20POLY1305_APART(x932 << 32);
  const uint64_t x935 = FS_CHACHA20POLY1305_APART(x934 + x932);
  const uint64_t x936 = (x935 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x937 = FS_CHACHA20POLY1305_APART(x933 << 32);
  const uint64_t x938 = FS_CHACHA20POLY1305_APART(x937 + x933);
  const uint64_t x939 = (x938 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x940 = FS_CHACHA20POLY1305_APART((x920 + x936) & UINT64_C(0xffffffff));
  const uint64_t x941 = FS_CHACHA20POLY1305_APART((x921 + x939) & UINT64_C(0xffffffff));
  const uint64_t x942 = x926 ^ x940;
  const uint64_t x943 = x929 ^ x941;
  const uint64_t x944 = FS_CHACHA20POLY1305_APART(x942 << 32);
  const uint64_t x945 = FS_CHACHA20POLY1305_APART(x944 + x942);
  const uint64_t x946 = (x945 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x947 = FS_CHACHA20POLY1305_APART(x943 << 32);
  const uint64_t x948 = FS_CHACHA20POLY1305_APART(x947 + x943);
  const uint64_t x949 = (x948 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x950 = FS_CHACHA20POLY1305_APART((x930 + x946) & UINT64_C(0xffffffff));
  const uint64_t x951 = FS_CHACHA20POLY1305_APART((x931 + x949) & UINT64_C(0xffffffff));
  const uint64_t x952 = x936 ^ x950;
  const uint64_t x953 = x939 ^ x951;
  const uint64_t x954 = FS_CHACHA20POLY1305_APART(x952 << 32);
  const uint64_t x955 = FS_CHACHA20POLY1305_APART(x954 + x952);
  const uint64_t x956 = (x955 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x957 = FS_CHACHA20POLY1305_APART(x953 << 32);
  const uint64_t x958 = FS_CHACHA20POLY1305_APART(x957 + x953);
  const uint64_t x959 = (x958 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x960 = FS_CHACHA20POLY1305_APART((x900 + x959) & UINT64_C(0xffffffff));
  const uint64_t x961 = FS_CHACHA20POLY1305_APART((x901 + x916) & UINT64_C(0xffffffff));
  const uint64_t x962 = x909 ^ x960;
  const uint64_t x963 = x946 ^ x961;
  const uint64_t x964 = FS_CHACHA20POLY1305_APART(x962 << 32);
  const uint64_t x965 = FS_CHACHA20POLY1305_APART(x964 + x962);
  const uint64_t x966 = (x965 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x967 = FS_CHACHA20POLY1305_APART(x963 << 32);
  const uint64_t x968 = FS_CHACHA20POLY1305_APART(x967 + x963);
  const uint64_t x969 = (x968 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x970 = FS_CHACHA20POLY1305_APART((x950 + x966) & UINT64_C(0xffffffff));
  const uint64_t x971 = FS_CHACHA20POLY1305_APART((x951 + x969) & UINT64_C(0xffffffff));
  const uint64_t x972 = x959 ^ x970;
  const uint64_t x973 = x916 ^ x971;
  const uint64_t x974 = FS_CHACHA20POLY1305_APART(x972 << 32);
  const uint64_t x975 = FS_CHACHA20POLY1305_APART(x974 + x972);
  const uint64_t x976 = (x975 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x977 = FS_CHACHA20POLY1305_APART(x973 << 32);
  const uint64_t x978 = FS_CHACHA20POLY1305_APART(x977 + x973);
  const uint64_t x979 = (x978 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x980 = FS_CHACHA20POLY1305_APART((x960 + x976) & UINT64_C(0xffffffff));
  const uint64_t x981 = FS_CHACHA20POLY1305_APART((x961 + x979) & UINT64_C(0xffffffff));
  const uint64_t x982 = x966 ^ x980;
  const uint64_t x983 = x969 ^ x981;
  const uint64_t x984 = FS_CHACHA20POLY1305_APART(x982 << 32);
  const uint64_t x985 = FS_CHACHA20POLY1305_APART(x984 + x982);
  const uint64_t x986 = (x985 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x987 = FS_CHACHA20POLY1305_APART(x983 << 32);
  const uint64_t x988 = FS_CHACHA20POLY1305_APART(x987 + x983);
  const uint64_t x989 = (x988 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x990 = FS_CHACHA20POLY1305_APART((x970 + x986) & UINT64_C(0xffffffff));
  const uint64_t x991 = FS_CHACHA20POLY1305_APART((x971 + x989) & UINT64_C(0xffffffff));
  const uint64_t x992 = x976 ^ x990;
  const uint64_t x993 = x979 ^ x991;
  const uint64_t x994 = FS_CHACHA20POLY1305_APART(x992 << 32);
  const uint64_t x995 = FS_CHACHA20POLY1305_APART(x994 + x992);
  const uint64_t x996 = (x995 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x997 = FS_CHACHA20POLY1305_APART(x993 << 32);
  const uint64_t x998 = FS_CHACHA20POLY1305_APART(x997 + x993);
  const uint64_t x999 = (x998 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1000 = FS_CHACHA20POLY1305_APART((x940 + x919) & UINT64_C(0xffffffff));
  const uint64_t x1001 = FS_CHACHA20POLY1305_APART((x941 + x956) & UINT64_C(0xffffffff));
  const uint64_t x1002 = x949 ^ x1000;
  const uint64_t x1003 = x906 ^ x1001;
  const uint64_t x1004 = FS_CHACHA20POLY1305_APART(x1002 << 32);
  const uint64_t x1005 = FS_CHACHA20POLY1305_APART(x1004 + x1002);
  const uint64_t x1006 = (x1005 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1007 = FS_CHACHA20POLY1305_APART(x1003 << 32);
  const uint64_t x1008 = FS_CHACHA20POLY1305_APART(x1007 + x1003);
  const uint64_t x1009 = (x1008 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1010 = FS_CHACHA20POLY1305_APART((x910 + x1006) & UINT64_C(0xffffffff));
  const uint64_t x1011 = FS_CHACHA20POLY1305_APART((x911 + x1009) & UINT64_C(0xffffffff));
  const uint64_t x1012 = x919 ^ x1010;
  const uint64_t x1013 = x956 ^ x1011;
  const uint64_t x1014 = FS_CHACHA20POLY1305_APART(x1012 << 32);
  const uint64_t x1015 = FS_CHACHA20POLY1305_APART(x1014 + x1012);
  const uint64_t x1016 = (x1015 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1017 = FS_CHACHA20POLY1305_APART(x1013 << 32);
  const uint64_t x1018 = FS_CHACHA20POLY1305_APART(x1017 + x1013);
  const uint64_t x1019 = (x1018 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1020 = FS_CHACHA20POLY1305_APART((x1000 + x1016) & UINT64_C(0xffffffff));
  const uint64_t x1021 = FS_CHACHA20POLY1305_APART((x1001 + x1019) & UINT64_C(0xffffffff));
  const uint64_t x1022 = x1006 ^ x1020;
  const uint64_t x1023 = x1009 ^ x1021;
  const uint64_t x1024 = FS_CHACHA20POLY1305_APART(x1022 << 32);
  const uint64_t x1025 = FS_CHACHA20POLY1305_APART(x1024 + x1022);
  const uint64_t x1026 = (x1025 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1027 = FS_CHACHA20POLY1305_APART(x1023 << 32);
  const uint64_t x1028 = FS_CHACHA20POLY1305_APART(x1027 + x1023);
  const uint64_t x1029 = (x1028 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1030 = FS_CHACHA20POLY1305_APART((x1010 + x1026) & UINT64_C(0xffffffff));
  const uint64_t x1031 = FS_CHACHA20POLY1305_APART((x1011 + x1029) & UINT64_C(0xffffffff));
  const uint64_t x1032 = x1016 ^ x1030;
  const uint64_t x1033 = x1019 ^ x1031;
  const uint64_t x1034 = FS_CHACHA20POLY1305_APART(x1032 << 32);
  const uint64_t x1035 = FS_CHACHA20POLY1305_APART(x1034 + x1032);
  const uint64_t x1036 = (x1035 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1037 = FS_CHACHA20POLY1305_APART(x1033 << 32);
  const uint64_t x1038 = FS_CHACHA20POLY1305_APART(x1037 + x1033);
  const uint64_t x1039 = (x1038 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1040 = FS_CHACHA20POLY1305_APART((x980 + x999) & UINT64_C(0xffffffff));
  const uint64_t x1041 = FS_CHACHA20POLY1305_APART((x981 + x1036) & UINT64_C(0xffffffff));
  const uint64_t x1042 = x1029 ^ x1040;
  const uint64_t x1043 = x986 ^ x1041;
  const uint64_t x1044 = FS_CHACHA20POLY1305_APART(x1042 << 32);
  const uint64_t x1045 = FS_CHACHA20POLY1305_APART(x1044 + x1042);
  const uint64_t x1046 = (x1045 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1047 = FS_CHACHA20POLY1305_APART(x1043 << 32);
  const uint64_t x1048 = FS_CHACHA20POLY1305_APART(x1047 + x1043);
  const uint64_t x1049 = (x1048 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1050 = FS_CHACHA20POLY1305_APART((x1030 + x1046) & UINT64_C(0xffffffff));
  const uint64_t x1051 = FS_CHACHA20POLY1305_APART((x1031 + x1049) & UINT64_C(0xffffffff));
  const uint64_t x1052 = x999 ^ x1050;
  const uint64_t x1053 = x1036 ^ x1051;
  const uint64_t x1054 = FS_CHACHA20POLY1305_APART(x1052 << 32);
  const uint64_t x1055 = FS_CHACHA20POLY1305_APART(x1054 + x1052);
  const uint64_t x1056 = (x1055 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1057 = FS_CHACHA20POLY1305_APART(x1053 << 32);
  const uint64_t x1058 = FS_CHACHA20POLY1305_APART(x1057 + x1053);
  const uint64_t x1059 = (x1058 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1060 = FS_CHACHA20POLY1305_APART((x1040 + x1056) & UINT64_C(0xffffffff));
  const uint64_t x1061 = FS_CHACHA20POLY1305_APART((x1041 + x1059) & UINT64_C(0xffffffff));
  const uint64_t x1062 = x1046 ^ x1060;
  const uint64_t x1063 = x1049 ^ x1061;
  const uint64_t x1064 = FS_CHACHA20POLY1305_APART(x1062 << 32);
  const uint64_t x1065 = FS_CHACHA20POLY1305_APART(x1064 + x1062);
  const uint64_t x1066 = (x1065 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1067 = FS_CHACHA20POLY1305_APART(x1063 << 32);
  const uint64_t x1068 = FS_CHACHA20POLY1305_APART(x1067 + x1063);
  const uint64_t x1069 = (x1068 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1070 = FS_CHACHA20POLY1305_APART((x1050 + x1066) & UINT64_C(0xffffffff));
  const uint64_t x1071 = FS_CHACHA20POLY1305_APART((x1051 + x1069) & UINT64_C(0xffffffff));
  const uint64_t x1072 = x1056 ^ x1070;
  const uint64_t x1073 = x1059 ^ x1071;
  const uint64_t x1074 = FS_CHACHA20POLY1305_APART(x1072 << 32);
  const uint64_t x1075 = FS_CHACHA20POLY1305_APART(x1074 + x1072);
  const uint64_t x1076 = (x1075 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1077 = FS_CHACHA20POLY1305_APART(x1073 << 32);
  const uint64_t x1078 = FS_CHACHA20POLY1305_APART(x1077 + x1073);
  const uint64_t x1079 = (x1078 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1080 = FS_CHACHA20POLY1305_APART((x1020 + x1039) & UINT64_C(0xffffffff));
  const uint64_t x1081 = FS_CHACHA20POLY1305_APART((x1021 + x996) & UINT64_C(0xffffffff));
  const uint64_t x1082 = x989 ^ x1080;
  const uint64_t x1083 = x1026 ^ x1081;
  const uint64_t x1084 = FS_CHACHA20POLY1305_APART(x1082 << 32);
  const uint64_t x1085 = FS_CHACHA20POLY1305_APART(x1084 + x1082);
  const uint64_t x1086 = (x1085 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1087 = FS_CHACHA20POLY1305_APART(x1083 << 32);
  const uint64_t x1088 = FS_CHACHA20POLY1305_APART(x1087 + x1083);
  const uint64_t x1089 = (x1088 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1090 = FS_CHACHA20POLY1305_APART((x990 + x1086) & UINT64_C(0xffffffff));
  const uint64_t x1091 = FS_CHACHA20POLY1305_APART((x991 + x1089) & UINT64_C(0xffffffff));
  const uint64_t x1092 = x1039 ^ x1090;
  const uint64_t x1093 = x996 ^ x1091;
  const uint64_t x1094 = FS_CHACHA20POLY1305_APART(x1092 << 32);
  const uint64_t x1095 = FS_CHACHA20POLY1305_APART(x1094 + x1092);
  const uint64_t x1096 = (x1095 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1097 = FS_CHACHA20POLY1305_APART(x1093 << 32);
  const uint64_t x1098 = FS_CHACHA20POLY1305_APART(x1097 + x1093);
  const uint64_t x1099 = (x1098 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1100 = FS_CHACHA20POLY1305_APART((x1080 + x1096) & UINT64_C(0xffffffff));
  const uint64_t x1101 = FS_CHACHA20POLY1305_APART((x1081 + x1099) & UINT64_C(0xffffffff));
  const uint64_t x1102 = x1086 ^ x1100;
  const uint64_t x1103 = x1089 ^ x1101;
  const uint64_t x1104 = FS_CHACHA20POLY1305_APART(x1102 << 32);
  const uint64_t x1105 = FS_CHACHA20POLY1305_APART(x1104 + x1102);
  const uint64_t x1106 = (x1105 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1107 = FS_CHACHA20POLY1305_APART(x1103 << 32);
  const uint64_t x1108 = FS_CHACHA20POLY1305_APART(x1107 + x1103);
  const uint64_t x1109 = (x1108 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1110 = FS_CHACHA20POLY1305_APART((x1090 + x1106) & UINT64_C(0xffffffff));
  const uint64_t x1111 = FS_CHACHA20POLY1305_APART((x1091 + x1109) & UINT64_C(0xffffffff));
  const uint64_t x1112 = x1096 ^ x1110;
  const uint64_t x1113 = x1099 ^ x1111;
  const uint64_t x1114 = FS_CHACHA20POLY1305_APART(x1112 << 32);
  const uint64_t x1115 = FS_CHACHA20POLY1305_APART(x1114 + x1112);
  const uint64_t x1116 = (x1115 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1117 = FS_CHACHA20POLY1305_APART(x1113 << 32);
  const uint64_t x1118 = FS_CHACHA20POLY1305_APART(x1117 + x1113);
  const uint64_t x1119 = (x1118 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1120 = FS_CHACHA20POLY1305_APART((x1060 + x1119) & UINT64_C(0xffffffff));
  const uint64_t x1121 = FS_CHACHA20POLY1305_APART((x1061 + x1076) & UINT64_C(0xffffffff));
  const uint64_t x1122 = x1069 ^ x1120;
  const uint64_t x1123 = x1106 ^ x1121;
  const uint64_t x1124 = FS_CHACHA20POLY1305_APART(x1122 << 32);
  const uint64_t x1125 = FS_CHACHA20POLY1305_APART(x1124 + x1122);
  const uint64_t x1126 = (x1125 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1127 = FS_CHACHA20POLY1305_APART(x1123 << 32);
  const uint64_t x1128 = FS_CHACHA20POLY1305_APART(x1127 + x1123);
  const uint64_t x1129 = (x1128 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1130 = FS_CHACHA20POLY1305_APART((x1110 + x1126) & UINT64_C(0xffffffff));
  const uint64_t x1131 = FS_CHACHA20POLY1305_APART((x1111 + x1129) & UINT64_C(0xffffffff));
  const uint64_t x1132 = x1119 ^ x1130;
  const uint64_t x1133 = x1076 ^ x1131;
  const uint64_t x1134 = FS_CHACHA20POLY1305_APART(x1132 << 32);
  const uint64_t x1135 = FS_CHACHA20POLY1305_APART(x1134 + x1132);
  const uint64_t x1136 = (x1135 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1137 = FS_CHACHA20POLY1305_APART(x1133 << 32);
  const uint64_t x1138 = FS_CHACHA20POLY1305_APART(x1137 + x1133);
  const uint64_t x1139 = (x1138 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1140 = FS_CHACHA20POLY1305_APART((x1120 + x1136) & UINT64_C(0xffffffff));
  const uint64_t x1141 = FS_CHACHA20POLY1305_APART((x1121 + x1139) & UINT64_C(0xffffffff));
  const uint64_t x1142 = x1126 ^ x1140;
  const uint64_t x1143 = x1129 ^ x1141;
  const uint64_t x1144 = FS_CHACHA20POLY1305_APART(x1142 << 32);
  const uint64_t x1145 = FS_CHACHA20POLY1305_APART(x1144 + x1142);
  const uint64_t x1146 = (x1145 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1147 = FS_CHACHA20POLY1305_APART(x1143 << 32);
  const uint64_t x1148 = FS_CHACHA20POLY1305_APART(x1147 + x1143);
  const uint64_t x1149 = (x1148 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1150 = FS_CHACHA20POLY1305_APART((x1130 + x1146) & UINT64_C(0xffffffff));
  const uint64_t x1151 = FS_CHACHA20POLY1305_APART((x1131 + x1149) & UINT64_C(0xffffffff));
  const uint64_t x1152 = x1136 ^ x1150;
  const uint64_t x1153 = x1139 ^ x1151;
  const uint64_t x1154 = FS_CHACHA20POLY1305_APART(x1152 << 32);
  const uint64_t x1155 = FS_CHACHA20POLY1305_APART(x1154 + x1152);
  const uint64_t x1156 = (x1155 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1157 = FS_CHACHA20POLY1305_APART(x1153 << 32);
  const uint64_t x1158 = FS_CHACHA20POLY1305_APART(x1157 + x1153);
  const uint64_t x1159 = (x1158 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1160 = FS_CHACHA20POLY1305_APART((x1100 + x1079) & UINT64_C(0xffffffff));
  const uint64_t x1161 = FS_CHACHA20POLY1305_APART((x1101 + x1116) & UINT64_C(0xffffffff));
  const uint64_t x1162 = x1109 ^ x1160;
  const uint64_t x1163 = x1066 ^ x1161;
  const uint64_t x1164 = FS_CHACHA20POLY1305_APART(x1162 << 32);
  const uint64_t x1165 = FS_CHACHA20POLY1305_APART(x1164 + x1162);
  const uint64_t x1166 = (x1165 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1167 = FS_CHACHA20POLY1305_APART(x1163 << 32);
  const uint64_t x1168 = FS_CHACHA20POLY1305_APART(x1167 + x1163);
  const uint64_t x1169 = (x1168 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1170 = FS_CHACHA20POLY1305_APART((x1070 + x1166) & UINT64_C(0xffffffff));
  const uint64_t x1171 = FS_CHACHA20POLY1305_APART((x1071 + x1169) & UINT64_C(0xffffffff));
  const uint64_t x1172 = x1079 ^ x1170;
  const uint64_t x1173 = x1116 ^ x1171;
  const uint64_t x1174 = FS_CHACHA20POLY1305_APART(x1172 << 32);
  const uint64_t x1175 = FS_CHACHA20POLY1305_APART(x1174 + x1172);
  const uint64_t x1176 = (x1175 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1177 = FS_CHACHA20POLY1305_APART(x1173 << 32);
  const uint64_t x1178 = FS_CHACHA20POLY1305_APART(x1177 + x1173);
  const uint64_t x1179 = (x1178 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1180 = FS_CHACHA20POLY1305_APART((x1160 + x1176) & UINT64_C(0xffffffff));
  const uint64_t x1181 = FS_CHACHA20POLY1305_APART((x1161 + x1179) & UINT64_C(0xffffffff));
  const uint64_t x1182 = x1166 ^ x1180;
  const uint64_t x1183 = x1169 ^ x1181;
  const uint64_t x1184 = FS_CHACHA20POLY1305_APART(x1182 << 32);
  const uint64_t x1185 = FS_CHACHA20POLY1305_APART(x1184 + x1182);
  const uint64_t x1186 = (x1185 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1187 = FS_CHACHA20POLY1305_APART(x1183 << 32);
  const uint64_t x1188 = FS_CHACHA20POLY1305_APART(x1187 + x1183);
  const uint64_t x1189 = (x1188 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1190 = FS_CHACHA20POLY1305_APART((x1170 + x1186) & UINT64_C(0xffffffff));
  const uint64_t x1191 = FS_CHACHA20POLY1305_APART((x1171 + x1189) & UINT64_C(0xffffffff));
  const uint64_t x1192 = x1176 ^ x1190;
  const uint64_t x1193 = x1179 ^ x1191;
  const uint64_t x1194 = FS_CHACHA20POLY1305_APART(x1192 << 32);
  const uint64_t x1195 = FS_CHACHA20POLY1305_APART(x1194 + x1192);
  const uint64_t x1196 = (x1195 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1197 = FS_CHACHA20POLY1305_APART(x1193 << 32);
  const uint64_t x1198 = FS_CHACHA20POLY1305_APART(x1197 + x1193);
  const uint64_t x1199 = (x1198 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1200 = FS_CHACHA20POLY1305_APART((x1140 + x1159) & UINT64_C(0xffffffff));
  const uint64_t x1201 = FS_CHACHA20POLY1305_APART((x1141 + x1196) & UINT64_C(0xffffffff));
  const uint64_t x1202 = x1189 ^ x1200;
  const uint64_t x1203 = x1146 ^ x1201;
  const uint64_t x1204 = FS_CHACHA20POLY1305_APART(x1202 << 32);
  const uint64_t x1205 = FS_CHACHA20POLY1305_APART(x1204 + x1202);
  const uint64_t x1206 = (x1205 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1207 = FS_CHACHA20POLY1305_APART(x1203 << 32);
  const uint64_t x1208 = FS_CHACHA20POLY1305_APART(x1207 + x1203);
  const uint64_t x1209 = (x1208 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1210 = FS_CHACHA20POLY1305_APART((x1190 + x1206) & UINT64_C(0xffffffff));
  const uint64_t x1211 = FS_CHACHA20POLY1305_APART((x1191 + x1209) & UINT64_C(0xffffffff));
  const uint64_t x1212 = x1159 ^ x1210;
  const uint64_t x1213 = x1196 ^ x1211;
  const uint64_t x1214 = FS_CHACHA20POLY1305_APART(x1212 << 32);
  const uint64_t x1215 = FS_CHACHA20POLY1305_APART(x1214 + x1212);
  const uint64_t x1216 = (x1215 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1217 = FS_CHACHA20POLY1305_APART(x1213 << 32);
  const uint64_t x1218 = FS_CHACHA20POLY1305_APART(x1217 + x1213);
  const uint64_t x1219 = (x1218 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1220 = FS_CHACHA20POLY1305_APART((x1200 + x1216) & UINT64_C(0xffffffff));
  const uint64_t x1221 = FS_CHACHA20POLY1305_APART((x1201 + x1219) & UINT64_C(0xffffffff));
  const uint64_t x1222 = x1206 ^ x1220;
  const uint64_t x1223 = x1209 ^ x1221;
  const uint64_t x1224 = FS_CHACHA20POLY1305_APART(x1222 << 32);
  const uint64_t x1225 = FS_CHACHA20POLY1305_APART(x1224 + x1222);
  const uint64_t x1226 = (x1225 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1227 = FS_CHACHA20POLY1305_APART(x1223 << 32);
  const uint64_t x1228 = FS_CHACHA20POLY1305_APART(x1227 + x1223);
  const uint64_t x1229 = (x1228 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1230 = FS_CHACHA20POLY1305_APART((x1210 + x1226) & UINT64_C(0xffffffff));
  const uint64_t x1231 = FS_CHACHA20POLY1305_APART((x1211 + x1229) & UINT64_C(0xffffffff));
  const uint64_t x1232 = x1216 ^ x1230;
  const uint64_t x1233 = x1219 ^ x1231;
  const uint64_t x1234 = FS_CHACHA20POLY1305_APART(x1232 << 32);
  const uint64_t x1235 = FS_CHACHA20POLY1305_APART(x1234 + x1232);
  const uint64_t x1236 = (x1235 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1237 = FS_CHACHA20POLY1305_APART(x1233 << 32);
  const uint64_t x1238 = FS_CHACHA20POLY1305_APART(x1237 + x1233);
  const uint64_t x1239 = (x1238 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1240 = FS_CHACHA20POLY1305_APART((x1180 + x1199) & UINT64_C(0xffffffff));
  const uint64_t x1241 = FS_CHACHA20POLY1305_APART((x1181 + x1156) & UINT64_C(0xffffffff));
  const uint64_t x1242 = x1149 ^ x1240;
  const uint64_t x1243 = x1186 ^ x1241;
  const uint64_t x1244 = FS_CHACHA20POLY1305_APART(x1242 << 32);
  const uint64_t x1245 = FS_CHACHA20POLY1305_APART(x1244 + x1242);
  const uint64_t x1246 = (x1245 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1247 = FS_CHACHA20POLY1305_APART(x1243 << 32);
  const uint64_t x1248 = FS_CHACHA20POLY1305_APART(x1247 + x1243);
  const uint64_t x1249 = (x1248 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1250 = FS_CHACHA20POLY1305_APART((x1150 + x1246) & UINT64_C(0xffffffff));
  const uint64_t x1251 = FS_CHACHA20POLY1305_APART((x1151 + x1249) & UINT64_C(0xffffffff));
  const uint64_t x1252 = x1199 ^ x1250;
  const uint64_t x1253 = x1156 ^ x1251;
  const uint64_t x1254 = FS_CHACHA20POLY1305_APART(x1252 << 32);
  const uint64_t x1255 = FS_CHACHA20POLY1305_APART(x1254 + x1252);
  const uint64_t x1256 = (x1255 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1257 = FS_CHACHA20POLY1305_APART(x1253 << 32);
  const uint64_t x1258 = FS_CHACHA20POLY1305_APART(x1257 + x1253);
  const uint64_t x1259 = (x1258 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1260 = FS_CHACHA20POLY1305_APART((x1240 + x1256) & UINT64_C(0xffffffff));
  const uint64_t x1261 = FS_CHACHA20POLY1305_APART((x1241 + x1259) & UINT64_C(0xffffffff));
  const uint64_t x1262 = x1246 ^ x1260;
  const uint64_t x1263 = x1249 ^ x1261;
  const uint64_t x1264 = FS_CHACHA20POLY1305_APART(x1262 << 32);
  const uint64_t x1265 = FS_CHACHA20POLY1305_APART(x1264 + x1262);
  const uint64_t x1266 = (x1265 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1267 = FS_CHACHA20POLY1305_APART(x1263 << 32);
  const uint64_t x1268 = FS_CHACHA20POLY1305_APART(x1267 + x1263);
  const uint64_t x1269 = (x1268 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1270 = FS_CHACHA20POLY1305_APART((x1250 + x1266) & UINT64_C(0xffffffff));
  const uint64_t x1271 = FS_CHACHA20POLY1305_APART((x1251 + x1269) & UINT64_C(0xffffffff));
  const uint64_t x1272 = x1256 ^ x1270;
  const uint64_t x1273 = x1259 ^ x1271;
  const uint64_t x1274 = FS_CHACHA20POLY1305_APART(x1272 << 32);
  const uint64_t x1275 = FS_CHACHA20POLY1305_APART(x1274 + x1272);
  const uint64_t x1276 = (x1275 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1277 = FS_CHACHA20POLY1305_APART(x1273 << 32);
  const uint64_t x1278 = FS_CHACHA20POLY1305_APART(x1277 + x1273);
  const uint64_t x1279 = (x1278 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1280 = FS_CHACHA20POLY1305_APART((x1220 + x1279) & UINT64_C(0xffffffff));
  const uint64_t x1281 = FS_CHACHA20POLY1305_APART((x1221 + x1236) & UINT64_C(0xffffffff));
  const uint64_t x1282 = x1229 ^ x1280;
  const uint64_t x1283 = x1266 ^ x1281;
  const uint64_t x1284 = FS_CHACHA20POLY1305_APART(x1282 << 32);
  const uint64_t x1285 = FS_CHACHA20POLY1305_APART(x1284 + x1282);
  const uint64_t x1286 = (x1285 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1287 = FS_CHACHA20POLY1305_APART(x1283 << 32);
  const uint64_t x1288 = FS_CHACHA20POLY1305_APART(x1287 + x1283);
  const uint64_t x1289 = (x1288 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1290 = FS_CHACHA20POLY1305_APART((x1270 + x1286) & UINT64_C(0xffffffff));
  const uint64_t x1291 = FS_CHACHA20POLY1305_APART((x1271 + x1289) & UINT64_C(0xffffffff));
  const uint64_t x1292 = x1279 ^ x1290;
  const uint64_t x1293 = x1236 ^ x1291;
  const uint64_t x1294 = FS_CHACHA20POLY1305_APART(x1292 << 32);
  const uint64_t x1295 = FS_CHACHA20POLY1305_APART(x1294 + x1292);
  const uint64_t x1296 = (x1295 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1297 = FS_CHACHA20POLY1305_APART(x1293 << 32);
  const uint64_t x1298 = FS_CHACHA20POLY1305_APART(x1297 + x1293);
  const uint64_t x1299 = (x1298 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1300 = FS_CHACHA20POLY1305_APART((x1280 + x1296) & UINT64_C(0xffffffff));
  const uint64_t x1301 = FS_CHACHA20POLY1305_APART((x1281 + x1299) & UINT64_C(0xffffffff));
  const uint64_t x1302 = x1286 ^ x1300;
  const uint64_t x1303 = x1289 ^ x1301;
  const uint64_t x1304 = FS_CHACHA20POLY1305_APART(x1302 << 32);
  const uint64_t x1305 = FS_CHACHA20POLY1305_APART(x1304 + x1302);
  const uint64_t x1306 = (x1305 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1307 = FS_CHACHA20POLY1305_APART(x1303 << 32);
  const uint64_t x1308 = FS_CHACHA20POLY1305_APART(x1307 + x1303);
  const uint64_t x1309 = (x1308 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1310 = FS_CHACHA20POLY1305_APART((x1290 + x1306) & UINT64_C(0xffffffff));
  const uint64_t x1311 = FS_CHACHA20POLY1305_APART((x1291 + x1309) & UINT64_C(0xffffffff));
  const uint64_t x1312 = x1296 ^ x1310;
  const uint64_t x1313 = x1299 ^ x1311;
  const uint64_t x1314 = FS_CHACHA20POLY1305_APART(x1312 << 32);
  const uint64_t x1315 = FS_CHACHA20POLY1305_APART(x1314 + x1312);
  const uint64_t x1316 = (x1315 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1317 = FS_CHACHA20POLY1305_APART(x1313 << 32);
  const uint64_t x1318 = FS_CHACHA20POLY1305_APART(x1317 + x1313);
  const uint64_t x1319 = (x1318 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1320 = FS_CHACHA20POLY1305_APART((x1260 + x1239) & UINT64_C(0xffffffff));
  const uint64_t x1321 = FS_CHACHA20POLY1305_APART((x1261 + x1276) & UINT64_C(0xffffffff));
  const uint64_t x1322 = x1269 ^ x1320;
  const uint64_t x1323 = x1226 ^ x1321;
  const uint64_t x1324 = FS_CHACHA20POLY1305_APART(x1322 << 32);
  const uint64_t x1325 = FS_CHACHA20POLY1305_APART(x1324 + x1322);
  const uint64_t x1326 = (x1325 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1327 = FS_CHACHA20POLY1305_APART(x1323 << 32);
  const uint64_t x1328 = FS_CHACHA20POLY1305_APART(x1327 + x1323);
  const uint64_t x1329 = (x1328 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1330 = FS_CHACHA20POLY1305_APART((x1230 + x1326) & UINT64_C(0xffffffff));
  const uint64_t x1331 = FS_CHACHA20POLY1305_APART((x1231 + x1329) & UINT64_C(0xffffffff));
  const uint64_t x1332 = x1239 ^ x1330;
  const uint64_t x1333 = x1276 ^ x1331;
  const uint64_t x1334 = FS_CHACHA20POLY1305_APART(x1332 << 32);
  const uint64_t x1335 = FS_CHACHA20POLY1305_APART(x1334 + x1332);
  const uint64_t x1336 = (x1335 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1337 = FS_CHACHA20POLY1305_APART(x1333 << 32);
  const uint64_t x1338 = FS_CHACHA20POLY1305_APART(x1337 + x1333);
  const uint64_t x1339 = (x1338 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1340 = FS_CHACHA20POLY1305_APART((x1320 + x1336) & UINT64_C(0xffffffff));
  const uint64_t x1341 = FS_CHACHA20POLY1305_APART((x1321 + x1339) & UINT64_C(0xffffffff));
  const uint64_t x1342 = x1326 ^ x1340;
  const uint64_t x1343 = x1329 ^ x1341;
  const uint64_t x1344 = FS_CHACHA20POLY1305_APART(x1342 << 32);
  const uint64_t x1345 = FS_CHACHA20POLY1305_APART(x1344 + x1342);
  const uint64_t x1346 = (x1345 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1347 = FS_CHACHA20POLY1305_APART(x1343 << 32);
  const uint64_t x1348 = FS_CHACHA20POLY1305_APART(x1347 + x1343);
  const uint64_t x1349 = (x1348 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1350 = FS_CHACHA20POLY1305_APART((x1330 + x1346) & UINT64_C(0xffffffff));
  const uint64_t x1351 = FS_CHACHA20POLY1305_APART((x1331 + x1349) & UINT64_C(0xffffffff));
  const uint64_t x1352 = x1336 ^ x1350;
  const uint64_t x1353 = x1339 ^ x1351;
  const uint64_t x1354 = FS_CHACHA20POLY1305_APART(x1352 << 32);
  const uint64_t x1355 = FS_CHACHA20POLY1305_APART(x1354 + x1352);
  const uint64_t x1356 = (x1355 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1357 = FS_CHACHA20POLY1305_APART(x1353 << 32);
  const uint64_t x1358 = FS_CHACHA20POLY1305_APART(x1357 + x1353);
  const uint64_t x1359 = (x1358 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1360 = FS_CHACHA20POLY1305_APART((x1300 + x1319) & UINT64_C(0xffffffff));
  const uint64_t x1361 = FS_CHACHA20POLY1305_APART((x1301 + x1356) & UINT64_C(0xffffffff));
  const uint64_t x1362 = x1349 ^ x1360;
  const uint64_t x1363 = x1306 ^ x1361;
  const uint64_t x1364 = FS_CHACHA20POLY1305_APART(x1362 << 32);
  const uint64_t x1365 = FS_CHACHA20POLY1305_APART(x1364 + x1362);
  const uint64_t x1366 = (x1365 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1367 = FS_CHACHA20POLY1305_APART(x1363 << 32);
  const uint64_t x1368 = FS_CHACHA20POLY1305_APART(x1367 + x1363);
  const uint64_t x1369 = (x1368 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1370 = FS_CHACHA20POLY1305_APART((x1350 + x1366) & UINT64_C(0xffffffff));
  const uint64_t x1371 = FS_CHACHA20POLY1305_APART((x1351 + x1369) & UINT64_C(0xffffffff));
  const uint64_t x1372 = x1319 ^ x1370;
  const uint64_t x1373 = x1356 ^ x1371;
  const uint64_t x1374 = FS_CHACHA20POLY1305_APART(x1372 << 32);
  const uint64_t x1375 = FS_CHACHA20POLY1305_APART(x1374 + x1372);
  const uint64_t x1376 = (x1375 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1377 = FS_CHACHA20POLY1305_APART(x1373 << 32);
  const uint64_t x1378 = FS_CHACHA20POLY1305_APART(x1377 + x1373);
  const uint64_t x1379 = (x1378 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1380 = FS_CHACHA20POLY1305_APART((x1360 + x1376) & UINT64_C(0xffffffff));
  const uint64_t x1381 = FS_CHACHA20POLY1305_APART((x1361 + x1379) & UINT64_C(0xffffffff));
  const uint64_t x1382 = x1366 ^ x1380;
  const uint64_t x1383 = x1369 ^ x1381;
  const uint64_t x1384 = FS_CHACHA20POLY1305_APART(x1382 << 32);
  const uint64_t x1385 = FS_CHACHA20POLY1305_APART(x1384 + x1382);
  const uint64_t x1386 = (x1385 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1387 = FS_CHACHA20POLY1305_APART(x1383 << 32);
  const uint64_t x1388 = FS_CHACHA20POLY1305_APART(x1387 + x1383);
  const uint64_t x1389 = (x1388 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1390 = FS_CHACHA20POLY1305_APART((x1370 + x1386) & UINT64_C(0xffffffff));
  const uint64_t x1391 = FS_CHACHA20POLY1305_APART((x1371 + x1389) & UINT64_C(0xffffffff));
  const uint64_t x1392 = x1376 ^ x1390;
  const uint64_t x1393 = x1379 ^ x1391;
  const uint64_t x1394 = FS_CHACHA20POLY1305_APART(x1392 << 32);
  const uint64_t x1395 = FS_CHACHA20POLY1305_APART(x1394 + x1392);
  const uint64_t x1396 = (x1395 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1397 = FS_CHACHA20POLY1305_APART(x1393 << 32);
  const uint64_t x1398 = FS_CHACHA20POLY1305_APART(x1397 + x1393);
  const uint64_t x1399 = (x1398 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1400 = FS_CHACHA20POLY1305_APART((x1340 + x1359) & UINT64_C(0xffffffff));
  const uint64_t x1401 = FS_CHACHA20POLY1305_APART((x1341 + x1316) & UINT64_C(0xffffffff));
  const uint64_t x1402 = x1309 ^ x1400;
  const uint64_t x1403 = x1346 ^ x1401;
  const uint64_t x1404 = FS_CHACHA20POLY1305_APART(x1402 << 32);
  const uint64_t x1405 = FS_CHACHA20POLY1305_APART(x1404 + x1402);
  const uint64_t x1406 = (x1405 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1407 = FS_CHACHA20POLY1305_APART(x1403 << 32);
  const uint64_t x1408 = FS_CHACHA20POLY1305_APART(x1407 + x1403);
  const uint64_t x1409 = (x1408 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1410 = FS_CHACHA20POLY1305_APART((x1310 + x1406) & UINT64_C(0xffffffff));
  const uint64_t x1411 = FS_CHACHA20POLY1305_APART((x1311 + x1409) & UINT64_C(0xffffffff));
  const uint64_t x1412 = x1359 ^ x1410;
  const uint64_t x1413 = x1316 ^ x1411;
  const uint64_t x1414 = FS_CHACHA20POLY1305_APART(x1412 << 32);
  const uint64_t x1415 = FS_CHACHA20POLY1305_APART(x1414 + x1412);
  const uint64_t x1416 = (x1415 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1417 = FS_CHACHA20POLY1305_APART(x1413 << 32);
  const uint64_t x1418 = FS_CHACHA20POLY1305_APART(x1417 + x1413);
  const uint64_t x1419 = (x1418 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1420 = FS_CHACHA20POLY1305_APART((x1400 + x1416) & UINT64_C(0xffffffff));
  const uint64_t x1421 = FS_CHACHA20POLY1305_APART((x1401 + x1419) & UINT64_C(0xffffffff));
  const uint64_t x1422 = x1406 ^ x1420;
  const uint64_t x1423 = x1409 ^ x1421;
  const uint64_t x1424 = FS_CHACHA20POLY1305_APART(x1422 << 32);
  const uint64_t x1425 = FS_CHACHA20POLY1305_APART(x1424 + x1422);
  const uint64_t x1426 = (x1425 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1427 = FS_CHACHA20POLY1305_APART(x1423 << 32);
  const uint64_t x1428 = FS_CHACHA20POLY1305_APART(x1427 + x1423);
  const uint64_t x1429 = (x1428 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1430 = FS_CHACHA20POLY1305_APART((x1410 + x1426) & UINT64_C(0xffffffff));
  const uint64_t x1431 = FS_CHACHA20POLY1305_APART((x1411 + x1429) & UINT64_C(0xffffffff));
  const uint64_t x1432 = x1416 ^ x1430;
  const uint64_t x1433 = x1419 ^ x1431;
  const uint64_t x1434 = FS_CHACHA20POLY1305_APART(x1432 << 32);
  const uint64_t x1435 = FS_CHACHA20POLY1305_APART(x1434 + x1432);
  const uint64_t x1436 = (x1435 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1437 = FS_CHACHA20POLY1305_APART(x1433 << 32);
  const uint64_t x1438 = FS_CHACHA20POLY1305_APART(x1437 + x1433);
  const uint64_t x1439 = (x1438 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1440 = FS_CHACHA20POLY1305_APART((x1380 + x1439) & UINT64_C(0xffffffff));
  const uint64_t x1441 = FS_CHACHA20POLY1305_APART((x1381 + x1396) & UINT64_C(0xffffffff));
  const uint64_t x1442 = x1389 ^ x1440;
  const uint64_t x1443 = x1426 ^ x1441;
  const uint64_t x1444 = FS_CHACHA20POLY1305_APART(x1442 << 32);
  const uint64_t x1445 = FS_CHACHA20POLY1305_APART(x1444 + x1442);
  const uint64_t x1446 = (x1445 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1447 = FS_CHACHA20POLY1305_APART(x1443 << 32);
  const uint64_t x1448 = FS_CHACHA20POLY1305_APART(x1447 + x1443);
  const uint64_t x1449 = (x1448 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1450 = FS_CHACHA20POLY1305_APART((x1430 + x1446) & UINT64_C(0xffffffff));
  const uint64_t x1451 = FS_CHACHA20POLY1305_APART((x1431 + x1449) & UINT64_C(0xffffffff));
  const uint64_t x1452 = x1439 ^ x1450;
  const uint64_t x1453 = x1396 ^ x1451;
  const uint64_t x1454 = FS_CHACHA20POLY1305_APART(x1452 << 32);
  const uint64_t x1455 = FS_CHACHA20POLY1305_APART(x1454 + x1452);
  const uint64_t x1456 = (x1455 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1457 = FS_CHACHA20POLY1305_APART(x1453 << 32);
  const uint64_t x1458 = FS_CHACHA20POLY1305_APART(x1457 + x1453);
  const uint64_t x1459 = (x1458 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1460 = FS_CHACHA20POLY1305_APART((x1440 + x1456) & UINT64_C(0xffffffff));
  const uint64_t x1461 = FS_CHACHA20POLY1305_APART((x1441 + x1459) & UINT64_C(0xffffffff));
  const uint64_t x1462 = x1446 ^ x1460;
  const uint64_t x1463 = x1449 ^ x1461;
  const uint64_t x1464 = FS_CHACHA20POLY1305_APART(x1462 << 32);
  const uint64_t x1465 = FS_CHACHA20POLY1305_APART(x1464 + x1462);
  const uint64_t x1466 = (x1465 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1467 = FS_CHACHA20POLY1305_APART(x1463 << 32);
  const uint64_t x1468 = FS_CHACHA20POLY1305_APART(x1467 + x1463);
  const uint64_t x1469 = (x1468 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1470 = FS_CHACHA20POLY1305_APART((x1450 + x1466) & UINT64_C(0xffffffff));
  const uint64_t x1471 = FS_CHACHA20POLY1305_APART((x1451 + x1469) & UINT64_C(0xffffffff));
  const uint64_t x1472 = x1456 ^ x1470;
  const uint64_t x1473 = x1459 ^ x1471;
  const uint64_t x1474 = FS_CHACHA20POLY1305_APART(x1472 << 32);
  const uint64_t x1475 = FS_CHACHA20POLY1305_APART(x1474 + x1472);
  const uint64_t x1476 = (x1475 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1477 = FS_CHACHA20POLY1305_APART(x1473 << 32);
  const uint64_t x1478 = FS_CHACHA20POLY1305_APART(x1477 + x1473);
  const uint64_t x1479 = (x1478 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1480 = FS_CHACHA20POLY1305_APART((x1420 + x1399) & UINT64_C(0xffffffff));
  const uint64_t x1481 = FS_CHACHA20POLY1305_APART((x1421 + x1436) & UINT64_C(0xffffffff));
  const uint64_t x1482 = x1429 ^ x1480;
  const uint64_t x1483 = x1386 ^ x1481;
  const uint64_t x1484 = FS_CHACHA20POLY1305_APART(x1482 << 32);
  const uint64_t x1485 = FS_CHACHA20POLY1305_APART(x1484 + x1482);
  const uint64_t x1486 = (x1485 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1487 = FS_CHACHA20POLY1305_APART(x1483 << 32);
  const uint64_t x1488 = FS_CHACHA20POLY1305_APART(x1487 + x1483);
  const uint64_t x1489 = (x1488 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1490 = FS_CHACHA20POLY1305_APART((x1390 + x1486) & UINT64_C(0xffffffff));
  const uint64_t x1491 = FS_CHACHA20POLY1305_APART((x1391 + x1489) & UINT64_C(0xffffffff));
  const uint64_t x1492 = x1399 ^ x1490;
  const uint64_t x1493 = x1436 ^ x1491;
  const uint64_t x1494 = FS_CHACHA20POLY1305_APART(x1492 << 32);
  const uint64_t x1495 = FS_CHACHA20POLY1305_APART(x1494 + x1492);
  const uint64_t x1496 = (x1495 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1497 = FS_CHACHA20POLY1305_APART(x1493 << 32);
  const uint64_t x1498 = FS_CHACHA20POLY1305_APART(x1497 + x1493);
  const uint64_t x1499 = (x1498 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1500 = FS_CHACHA20POLY1305_APART((x1480 + x1496) & UINT64_C(0xffffffff));
  const uint64_t x1501 = FS_CHACHA20POLY1305_APART((x1481 + x1499) & UINT64_C(0xffffffff));
  const uint64_t x1502 = x1486 ^ x1500;
  const uint64_t x1503 = x1489 ^ x1501;
  const uint64_t x1504 = FS_CHACHA20POLY1305_APART(x1502 << 32);
  const uint64_t x1505 = FS_CHACHA20POLY1305_APART(x1504 + x1502);
  const uint64_t x1506 = (x1505 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1507 = FS_CHACHA20POLY1305_APART(x1503 << 32);
  const uint64_t x1508 = FS_CHACHA20POLY1305_APART(x1507 + x1503);
  const uint64_t x1509 = (x1508 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1510 = FS_CHACHA20POLY1305_APART((x1490 + x1506) & UINT64_C(0xffffffff));
  const uint64_t x1511 = FS_CHACHA20POLY1305_APART((x1491 + x1509) & UINT64_C(0xffffffff));
  const uint64_t x1512 = x1496 ^ x1510;
  const uint64_t x1513 = x1499 ^ x1511;
  const uint64_t x1514 = FS_CHACHA20POLY1305_APART(x1512 << 32);
  const uint64_t x1515 = FS_CHACHA20POLY1305_APART(x1514 + x1512);
  const uint64_t x1516 = (x1515 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1517 = FS_CHACHA20POLY1305_APART(x1513 << 32);
  const uint64_t x1518 = FS_CHACHA20POLY1305_APART(x1517 + x1513);
  const uint64_t x1519 = (x1518 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1520 = FS_CHACHA20POLY1305_APART((x1460 + x1479) & UINT64_C(0xffffffff));
  const uint64_t x1521 = FS_CHACHA20POLY1305_APART((x1461 + x1516) & UINT64_C(0xffffffff));
  const uint64_t x1522 = x1509 ^ x1520;
  const uint64_t x1523 = x1466 ^ x1521;
  const uint64_t x1524 = FS_CHACHA20POLY1305_APART(x1522 << 32);
  const uint64_t x1525 = FS_CHACHA20POLY1305_APART(x1524 + x1522);
  const uint64_t x1526 = (x1525 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1527 = FS_CHACHA20POLY1305_APART(x1523 << 32);
  const uint64_t x1528 = FS_CHACHA20POLY1305_APART(x1527 + x1523);
  const uint64_t x1529 = (x1528 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1530 = FS_CHACHA20POLY1305_APART((x1510 + x1526) & UINT64_C(0xffffffff));
  const uint64_t x1531 = FS_CHACHA20POLY1305_APART((x1511 + x1529) & UINT64_C(0xffffffff));
  const uint64_t x1532 = x1479 ^ x1530;
  const uint64_t x1533 = x1516 ^ x1531;
  const uint64_t x1534 = FS_CHACHA20POLY1305_APART(x1532 << 32);
  const uint64_t x1535 = FS_CHACHA20POLY1305_APART(x1534 + x1532);
  const uint64_t x1536 = (x1535 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1537 = FS_CHACHA20POLY1305_APART(x1533 << 32);
  const uint64_t x1538 = FS_CHACHA20POLY1305_APART(x1537 + x1533);
  const uint64_t x1539 = (x1538 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1540 = FS_CHACHA20POLY1305_APART((x1520 + x1536) & UINT64_C(0xffffffff));
  const uint64_t x1541 = FS_CHACHA20POLY1305_APART((x1521 + x1539) & UINT64_C(0xffffffff));
  const uint64_t x1542 = x1526 ^ x1540;
  const uint64_t x1543 = x1529 ^ x1541;
  const uint64_t x1544 = FS_CHACHA20POLY1305_APART(x1542 << 32);
  const uint64_t x1545 = FS_CHACHA20POLY1305_APART(x1544 + x1542);
  const uint64_t x1546 = (x1545 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1547 = FS_CHACHA20POLY1305_APART(x1543 << 32);
  const uint64_t x1548 = FS_CHACHA20POLY1305_APART(x1547 + x1543);
  const uint64_t x1549 = (x1548 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1550 = FS_CHACHA20POLY1305_APART((x1530 + x1546) & UINT64_C(0xffffffff));
  const uint64_t x1551 = FS_CHACHA20POLY1305_APART((x1531 + x1549) & UINT64_C(0xffffffff));
  const uint64_t x1552 = x1536 ^ x1550;
  const uint64_t x1553 = x1539 ^ x1551;
  const uint64_t x1554 = FS_CHACHA20POLY1305_APART(x1552 << 32);
  const uint64_t x1555 = FS_CHACHA20POLY1305_APART(x1554 + x1552);
  const uint64_t x1556 = (x1555 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1557 = FS_CHACHA20POLY1305_APART(x1553 << 32);
  const uint64_t x1558 = FS_CHACHA20POLY1305_APART(x1557 + x1553);
  const uint64_t x1559 = (x1558 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1560 = FS_CHACHA20POLY1305_APART((x1500 + x1519) & UINT64_C(0xffffffff));
  const uint64_t x1561 = FS_CHACHA20POLY1305_APART((x1501 + x1476) & UINT64_C(0xffffffff));
  const uint64_t x1562 = x1469 ^ x1560;
  const uint64_t x1563 = x1506 ^ x1561;
  const uint64_t x1564 = FS_CHACHA20POLY1305_APART(x1562 << 32);
  const uint64_t x1565 = FS_CHACHA20POLY1305_APART(x1564 + x1562);
  const uint64_t x1566 = (x1565 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1567 = FS_CHACHA20POLY1305_APART(x1563 << 32);
  const uint64_t x1568 = FS_CHACHA20POLY1305_APART(x1567 + x1563);
  const uint64_t x1569 = (x1568 >> 16) & UINT64_C(0xffffffff);
  const uint64_t x1570 = FS_CHACHA20POLY1305_APART((x1470 + x1566) & UINT64_C(0xffffffff));
  const uint64_t x1571 = FS_CHACHA20POLY1305_APART((x1471 + x1569) & UINT64_C(0xffffffff));
  const uint64_t x1572 = x1519 ^ x1570;
  const uint64_t x1573 = x1476 ^ x1571;
  const uint64_t x1574 = FS_CHACHA20POLY1305_APART(x1572 << 32);
  const uint64_t x1575 = FS_CHACHA20POLY1305_APART(x1574 + x1572);
  const uint64_t x1576 = (x1575 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1577 = FS_CHACHA20POLY1305_APART(x1573 << 32);
  const uint64_t x1578 = FS_CHACHA20POLY1305_APART(x1577 + x1573);
  const uint64_t x1579 = (x1578 >> 20) & UINT64_C(0xffffffff);
  const uint64_t x1580 = FS_CHACHA20POLY1305_APART((x1560 + x1576) & UINT64_C(0xffffffff));
  const uint64_t x1581 = FS_CHACHA20POLY1305_APART((x1561 + x1579) & UINT64_C(0xffffffff));
  const uint64_t x1582 = x1566 ^ x1580;
  const uint64_t x1583 = x1569 ^ x1581;
  const uint64_t x1584 = FS_CHACHA20POLY1305_APART(x1582 << 32);
  const uint64_t x1585 = FS_CHACHA20POLY1305_APART(x1584 + x1582);
  const uint64_t x1586 = (x1585 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1587 = FS_CHACHA20POLY1305_APART(x1583 << 32);
  const uint64_t x1588 = FS_CHACHA20POLY1305_APART(x1587 + x1583);
  const uint64_t x1589 = (x1588 >> 24) & UINT64_C(0xffffffff);
  const uint64_t x1590 = FS_CHACHA20POLY1305_APART((x1570 + x1586) & UINT64_C(0xffffffff));
  const uint64_t x1591 = FS_CHACHA20POLY1305_APART((x1571 + x1589) & UINT64_C(0xffffffff));
  const uint64_t x1592 = x1576 ^ x1590;
  const uint64_t x1593 = x1579 ^ x1591;
  const uint64_t x1594 = FS_CHACHA20POLY1305_APART(x1592 << 32);
  const uint64_t x1595 = FS_CHACHA20POLY1305_APART(x1594 + x1592);
  const uint64_t x1596 = (x1595 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1597 = FS_CHACHA20POLY1305_APART(x1593 << 32);
  const uint64_t x1598 = FS_CHACHA20POLY1305_APART(x1597 + x1593);
  const uint64_t x1599 = (x1598 >> 25) & UINT64_C(0xffffffff);
  const uint64_t x1600 = FS_CHACHA20POLY1305_APART((x1540 + UINT64_C(0x61707865)) & UINT64_C(0xffffffff));
  const uint64_t x1601 = FS_CHACHA20POLY1305_APART((x1541 + UINT64_C(0x3320646e)) & UINT64_C(0xffffffff));
  const uint64_t x1602 = FS_CHACHA20POLY1305_APART((x1580 + UINT64_C(0x79622d32)) & UINT64_C(0xffffffff));
  const uint64_t x1603 = FS_CHACHA20POLY1305_APART((x1581 + UINT64_C(0x6b206574)) & UINT64_C(0xffffffff));
  const uint64_t x1604 = FS_CHACHA20POLY1305_APART((x1599 + (uint64_t)state[0]) & UINT64_C(0xffffffff));
  const uint64_t x1605 = FS_CHACHA20POLY1305_APART((x1556 + (uint64_t)state[1]) & UINT64_C(0xffffffff));
  const uint64_t x1606 = FS_CHACHA20POLY1305_APART((x1559 + (uint64_t)state[2]) & UINT64_C(0xffffffff));
  const uint64_t x1607 = FS_CHACHA20POLY1305_APART((x1596 + (uint64_t)state[3]) & UINT64_C(0xffffffff));
  const uint64_t x1608 = FS_CHACHA20POLY1305_APART((x1590 + (uint64_t)state[4]) & UINT64_C(0xffffffff));
  const uint64_t x1609 = FS_CHACHA20POLY1305_APART((x1591 + (uint64_t)state[5]) & UINT64_C(0xffffffff));
  const uint64_t x1610 = FS_CHACHA20POLY1305_APART((x1550 + (uint64_t)state[6]) & UINT64_C(0xffffffff));
  const uint64_t x1611 = FS_CHACHA20POLY1305_APART((x1551 + (uint64_t)state[7]) & UINT64_C(0xffffffff));
  const uint64_t x1612 = FS_CHACHA20POLY1305_APART((x1549 + (uint64_t)state[8]) & UINT64_C(0xffffffff));
  const uint64_t x1613 = FS_CHACHA20POLY1305_APART((x1586 + (uint64_t)state[9]) & UINT64_C(0xffffffff));
  const uint64_t x1614 = FS_CHACHA20POLY1305_APART((x1589 + (uint64_t)state[10]) & UINT64_C(0xffffffff));
  const uint64_t x1615 = FS_CHACHA20POLY1305_APART((x1546 + (uint64_t)state[11]) & UINT64_C(0xffffffff));
  stream[0] = (uint32_t)x1600;
  stream[1] = (uint32_t)x1601;
  stream[2] = (uint32_t)x1602;
  stream[3] = (uint32_t)x1603;
  stream[4] = (uint32_t)x1604;
  stream[5] = (uint32_t)x1605;
  stream[6] = (uint32_t)x1606;
  stream[7] = (uint32_t)x1607;
  stream[8] = (uint32_t)x1608;
  stream[9] = (uint32_t)x1609;
  stream[10] = (uint32_t)x1610;
  stream[11] = (uint32_t)x1611;
  stream[12] = (uint32_t)x1612;
  stream[13] = (uint32_t)x1613;
  stream[14] = (uint32_t)x1614;
  stream[15] = (uint32_t)x1615;
}

FS_CHACHA20POLY1305_PORTABLE void fs_chacha20poly1305_poly_block_portable(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad) {
  const uint64_t x0 = FS_CHACHA20POLY1305_APART(r[1] << 2);
  const uint64_t x1 = FS_CHACHA20POLY1305_APART(x0 + r[1]);
  uint64_t h2; const uint64_t x2 = fs_chacha20poly1305_mulx(&h2, g[0], r[0]);
  uint64_t h3; const uint64_t x3 = fs_chacha20poly1305_mulx(&h3, g[1], x1);
  uint64_t c4; const uint64_t x4 = fs_chacha20poly1305_adc(&c4, 0, x2, x3);
  const uint64_t x5 = FS_CHACHA20POLY1305_APART((h2 + h3) + c4);
  uint64_t h6; const uint64_t x6 = fs_chacha20poly1305_mulx(&h6, g[0], x0);
  uint64_t h7; const uint64_t x7 = fs_chacha20poly1305_mulx(&h7, g[1], r[0]);
  uint64_t c8; const uint64_t x8 = fs_chacha20poly1305_adc(&c8, 0, x6, x7);
  const uint64_t x9 = FS_CHACHA20POLY1305_APART((h6 + h7) + c8);
  const uint64_t x10 = fs_chacha20poly1305_low_product(g[2], x1);
  const uint64_t x11 = fs_chacha20poly1305_low_product(g[2], r[0]);
  uint64_t c12; const uint64_t x12 = fs_chacha20poly1305_adc(&c12, 0, high, x10);
  const uint64_t x13 = FS_CHACHA20POLY1305_APART((pad + x11) + c12);
  uint64_t c14; const uint64_t x14 = fs_chacha20poly1305_adc(&c14, 0, x8, x12);
  const uint64_t x15 = FS_CHACHA20POLY1305_APART((x9 + x13) + c14);
  uint64_t c16; const uint64_t x16 = fs_chacha20poly1305_adc(&c16, 0, x4, low);
  const uint64_t x17 = FS_CHACHA20POLY1305_APART(x5 + c16);
  uint64_t c18; const uint64_t x18 = fs_chacha20poly1305_adc(&c18, 0, x14, x17);
  const uint64_t x19 = FS_CHACHA20POLY1305_APART(x15 + c18);
  const uint64_t x20 = x19 >> 2;
  const uint64_t x21 = x19 & 3;
  const uint64_t x22 = fs_chacha20poly1305_low_product(x20, 5);
  uint64_t c23; const uint64_t x23 = fs_chacha20poly1305_adc(&c23, 0, x16, x22);
  uint64_t c24; const uint64_t x24 = fs_chacha20poly1305_adc(&c24, c23, x18, 0);
  const uint64_t x25 = FS_CHACHA20POLY1305_APART(x21 + c24);
  out[0] = x23;
  out[1] = x24;
  out[2] = x25;
}

FS_CHACHA20POLY1305_PORTABLE void fs_chacha20poly1305_poly_tag_portable(
    uint64_t tag[2], const uint64_t h[3], const uint64_t s[2]) {
  uint64_t c0; (void)fs_chacha20poly1305_adc(&c0, 0, h[0], 5);
  uint64_t c1; (void)fs_chacha20poly1305_adc(&c1, c0, h[1], 0);
  const uint64_t x2 = FS_CHACHA20POLY1305_APART(h[2] + c1);
  const uint64_t x3 = x2 >> 2;
  const uint64_t x4 = fs_chacha20poly1305_barrier(x3);
  const uint64_t x5 = fs_chacha20poly1305_low_product(x4, 5);
  uint64_t c6; const uint64_t x6 = fs_chacha20poly1305_adc(&c6, 0, h[0], s[0]);
  uint64_t c7; const uint64_t x7 = fs_chacha20poly1305_adc(&c7, c6, h[1], s[1]);
  uint64_t c8; const uint64_t x8 = fs_chacha20poly1305_adc(&c8, 0, x6, x5);
  uint64_t c9; const uint64_t x9 = fs_chacha20poly1305_adc(&c9, c8, x7, 0);
  tag[0] = x8;
  tag[1] = x9;
}

#else /* assembly */

#if defined(FS_CHACHA20POLY1305_EXTERNAL_ASSEMBLY)
#define FS_CHACHA20POLY1305_PIN 0
#elif defined(FS_CHACHA20POLY1305_PIN_GENERAL)
#define FS_CHACHA20POLY1305_PIN 0
#elif defined(FS_CHACHA20POLY1305_PIN_ZEN3)
#define FS_CHACHA20POLY1305_PIN 1
#elif defined(FS_CHACHA20POLY1305_PIN_ZEN5)
#define FS_CHACHA20POLY1305_PIN 2
#elif defined(FIELDSMITH_PIN_GENERAL)
#define FS_CHACHA20POLY1305_PIN 0
#elif defined(FIELDSMITH_PIN_ZEN3)
#define FS_CHACHA20POLY1305_PIN 1
#elif defined(FIELDSMITH_PIN_ZEN5)
#define FS_CHACHA20POLY1305_PIN 2
#endif

#if defined(FS_CHACHA20POLY1305_PIN)
#define FS_CHACHA20POLY1305_CPU FS_CHACHA20POLY1305_PIN
#define FS_CHACHA20POLY1305_BY_CPU FS_CHACHA20POLY1305_FIXED
#else
/* Negative until CPUID has been asked. */
static int fs_chacha20poly1305_cpu_kind = -1;

static __attribute__((noinline, cold, unused)) int fs_chacha20poly1305_detect_kind(void) {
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
  __atomic_store_n(&fs_chacha20poly1305_cpu_kind, found, __ATOMIC_RELAXED);
  return found;
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_which_cpu(void) {
  const int known = __atomic_load_n(&fs_chacha20poly1305_cpu_kind, __ATOMIC_RELAXED);
  return __builtin_expect(known >= 0, 1) ? known : fs_chacha20poly1305_detect_kind();
}

#define FS_CHACHA20POLY1305_CPU fs_chacha20poly1305_which_cpu()
#define FS_CHACHA20POLY1305_BY_CPU FS_CHACHA20POLY1305_DISPATCH
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define FS_CHACHA20POLY1305_HIDDEN __attribute__((visibility("hidden")))
#else
#define FS_CHACHA20POLY1305_HIDDEN
#endif
#if defined(__cplusplus)
#define FS_CHACHA20POLY1305_EXTERN extern "C" FS_CHACHA20POLY1305_HIDDEN
#else
#define FS_CHACHA20POLY1305_EXTERN extern FS_CHACHA20POLY1305_HIDDEN
#endif
#if defined(FS_CHACHA20POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI)
#define FS_CHACHA20POLY1305_KERNEL FS_CHACHA20POLY1305_EXTERN __attribute__((ms_abi))
#else
#define FS_CHACHA20POLY1305_KERNEL FS_CHACHA20POLY1305_EXTERN
#endif
#if !defined(FS_CHACHA20POLY1305_EXTERNAL_ASSEMBLY)
#define FS_CHACHA20POLY1305_SYMBOL(name, embedded) __asm__(#embedded)
#else
#define FS_CHACHA20POLY1305_QUOTE(text) #text
#define FS_CHACHA20POLY1305_TEXT(macro) FS_CHACHA20POLY1305_QUOTE(macro)
#if defined(FIELDSMITH_PREFIX)
#define FS_CHACHA20POLY1305_SYMBOL(name, embedded) __asm__(FS_CHACHA20POLY1305_TEXT(__USER_LABEL_PREFIX__) FS_CHACHA20POLY1305_TEXT(FIELDSMITH_PREFIX) #name)
#else
#define FS_CHACHA20POLY1305_SYMBOL(name, embedded) __asm__(FS_CHACHA20POLY1305_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#endif

/* Each defines the function NAME, from NAME_pick(ARGUMENTS), which calls the right code, or with none names it. */
#define FS_CHACHA20POLY1305_FIXED(name, parameters, arguments) FS_CHACHA20POLY1305_INLINE void name parameters { name##_pick(arguments); }
#if defined(FIELDSMITH_DIRECT_CALLS) || (defined(FS_CHACHA20POLY1305_EXTERNAL_ASSEMBLY) && defined(FIELDSMITH_MS_ABI))
#define FS_CHACHA20POLY1305_NO_POINTERS
#elif defined(__has_feature)
#if __has_feature(kcfi)
#define FS_CHACHA20POLY1305_NO_POINTERS
#endif
#endif
#if defined(FS_CHACHA20POLY1305_NO_POINTERS)
#define FS_CHACHA20POLY1305_DISPATCH(name, parameters, arguments) FS_CHACHA20POLY1305_LOCAL void name parameters { name##_pick(arguments); }
#else
#define FS_CHACHA20POLY1305_DISPATCH(name, parameters, arguments) \
  typedef void name##_type parameters; \
  static __attribute__((cold)) name##_type name##_first; \
  static name##_type *name##_pointer = name##_first; \
  FS_CHACHA20POLY1305_INLINE void name parameters { __atomic_load_n(&name##_pointer, __ATOMIC_RELAXED) arguments; } \
  static void name##_first parameters { \
    name##_type *const fs_chacha20poly1305_picked = name##_pick(); \
    __atomic_store_n(&name##_pointer, fs_chacha20poly1305_picked, __ATOMIC_RELAXED); \
    fs_chacha20poly1305_picked arguments; \
  }
#endif

FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_block_adx_zen3(uint32_t stream[16], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_block_adx, fs_chacha20poly1305_chacha_block_adx_6e105ebede32);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_block_adx_general(
    uint32_t stream[16], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_block_adx, fs_chacha20poly1305_chacha_block_adx_f4be0a871093);
#define fs_chacha20poly1305_chacha_block_adx_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 1 ? fs_chacha20poly1305_chacha_block_adx_zen3 call : \
   fs_chacha20poly1305_chacha_block_adx_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_block_adx, (
    uint32_t stream[16], const uint32_t state[12]), (stream, state))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_block_baseline_zen5(
    uint32_t stream[16], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_block_baseline, fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_block_baseline_general(
    uint32_t stream[16], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_block_baseline, fs_chacha20poly1305_chacha_block_baseline_52926b4025ee);
#define fs_chacha20poly1305_chacha_block_baseline_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_chacha_block_baseline_zen5 call : \
   fs_chacha20poly1305_chacha_block_baseline_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_block_baseline, (
    uint32_t stream[16], const uint32_t state[12]), (stream, state))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_rows1_avx2_zen5(
    uint32_t stream[16], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_rows1_avx2, fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_rows1_avx2_general(
    uint32_t stream[16], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_rows1_avx2, fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a);
#define fs_chacha20poly1305_chacha_rows1_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_chacha_rows1_avx2_zen5 call : \
   fs_chacha20poly1305_chacha_rows1_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_rows1_avx2, (
    uint32_t stream[16], const uint32_t state[12]), (stream, state))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_rows2_avx2_zen5(
    uint32_t stream[32], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_rows2_avx2, fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_rows2_avx2_general(
    uint32_t stream[32], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_rows2_avx2, fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e);
#define fs_chacha20poly1305_chacha_rows2_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_chacha_rows2_avx2_zen5 call : \
   fs_chacha20poly1305_chacha_rows2_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_rows2_avx2, (
    uint32_t stream[32], const uint32_t state[12]), (stream, state))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_rows4_avx2_zen5(
    uint32_t stream[64], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_rows4_avx2, fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_rows4_avx2_general(
    uint32_t stream[64], const uint32_t state[12])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_rows4_avx2, fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73);
#define fs_chacha20poly1305_chacha_rows4_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_chacha_rows4_avx2_zen5 call : \
   fs_chacha20poly1305_chacha_rows4_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_rows4_avx2, (
    uint32_t stream[64], const uint32_t state[12]), (stream, state))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_loop8_avx2_zen5(
    uint32_t state[12], const uint32_t in[128], uint32_t out[128], uint64_t count)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_loop8_avx2, fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_loop8_avx2_general(
    uint32_t state[12], const uint32_t in[128], uint32_t out[128], uint64_t count)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_loop8_avx2, fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e);
#define fs_chacha20poly1305_chacha_loop8_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_chacha_loop8_avx2_zen5 call : \
   fs_chacha20poly1305_chacha_loop8_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_loop8_avx2, (
    uint32_t state[12], const uint32_t in[128], uint32_t out[128], uint64_t count), (state, in, out, count))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_loop16_avx2_zen5(
    uint32_t state[12], const uint32_t in[256], uint32_t out[256], uint64_t count)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_loop16_avx2, fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_chacha_loop16_avx2_general(
    uint32_t state[12], const uint32_t in[256], uint32_t out[256], uint64_t count)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_chacha_loop16_avx2, fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6);
#define fs_chacha20poly1305_chacha_loop16_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_chacha_loop16_avx2_zen5 call : \
   fs_chacha20poly1305_chacha_loop16_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_chacha_loop16_avx2, (
    uint32_t state[12], const uint32_t in[256], uint32_t out[256], uint64_t count), (state, in, out, count))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_block_adx_zen5(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_block_adx, fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_block_adx_general(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_block_adx, fs_chacha20poly1305_poly_block_adx_738430a6391d);
#define fs_chacha20poly1305_poly_block_adx_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_poly_block_adx_zen5 call : \
   fs_chacha20poly1305_poly_block_adx_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_poly_block_adx, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_block_baseline_zen5(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_block_baseline, fs_chacha20poly1305_poly_block_baseline_ccfc0627446b);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_block_baseline_general(
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low, uint64_t high, uint64_t pad)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_block_baseline, fs_chacha20poly1305_poly_block_baseline_54304b969829);
#define fs_chacha20poly1305_poly_block_baseline_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_poly_block_baseline_zen5 call : \
   fs_chacha20poly1305_poly_block_baseline_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_poly_block_baseline, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_four_adx(
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low, uint64_t high, uint64_t pad)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_four_adx, fs_chacha20poly1305_poly_four_adx_482909cd689d);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_four_baseline(
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low, uint64_t high, uint64_t pad)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_four_baseline, fs_chacha20poly1305_poly_four_baseline_f0a01f46162d);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_tag_adx(
    uint64_t tag[2], const uint64_t h[3], const uint64_t s[2])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_tag_adx, fs_chacha20poly1305_poly_tag_adx_89801648fa07);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_tag_baseline(
    uint64_t tag[2], const uint64_t h[3], const uint64_t s[2])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_tag_baseline, fs_chacha20poly1305_poly_tag_baseline_c42391241f69);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_table_avx2_zen5(uint64_t table[108], const uint64_t powers[15])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_table_avx2, fs_chacha20poly1305_poly_table_avx2_82c2d1908778);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_table_avx2_general(
    uint64_t table[108], const uint64_t powers[15])
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_table_avx2, fs_chacha20poly1305_poly_table_avx2_ce0f23885605);
#define fs_chacha20poly1305_poly_table_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_poly_table_avx2_zen5 call : \
   fs_chacha20poly1305_poly_table_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_poly_table_avx2, (
    uint64_t table[108], const uint64_t powers[15]), (table, powers))
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_loop_avx2_zen5(
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_loop_avx2, fs_chacha20poly1305_poly_loop_avx2_03179aa18617);
FS_CHACHA20POLY1305_KERNEL void fs_chacha20poly1305_poly_loop_avx2_general(
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count)
    FS_CHACHA20POLY1305_SYMBOL(fs_chacha20poly1305_poly_loop_avx2, fs_chacha20poly1305_poly_loop_avx2_83b247bbe961);
#define fs_chacha20poly1305_poly_loop_avx2_pick(call) \
  (FS_CHACHA20POLY1305_CPU == 2 ? fs_chacha20poly1305_poly_loop_avx2_zen5 call : \
   fs_chacha20poly1305_poly_loop_avx2_general call)
FS_CHACHA20POLY1305_BY_CPU(fs_chacha20poly1305_poly_loop_avx2, (
    uint64_t g[3], const uint64_t table[108], const uint64_t in[16], uint64_t count), (g, table, in, count))

#if !defined(FS_CHACHA20POLY1305_EXTERNAL_ASSEMBLY)
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#define FS_CHACHA20POLY1305_RESTORE_SYNTAX
#else
/* Finds out whether the compiler writes Intel syntax, in which this instruction has two bytes. */
__asm__(
    ".ifndef .Lfieldsmith_probe\n"
    ".pushsection .fieldsmith.probe,\"e\",@progbits\n"
    ".Lfieldsmith_probe: push 1\n"
    ".set .Lfieldsmith_probe_bytes, . - .Lfieldsmith_probe\n"
    ".popsection\n"
    ".endif\n");
#define FS_CHACHA20POLY1305_RESTORE_SYNTAX ".if .Lfieldsmith_probe_bytes == 2\n.intel_syntax noprefix\n.endif\n"
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_block_adx_6e105ebede32\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_block_adx_6e105ebede32,\"axG\",@progbits,fs_chacha20poly1305_chacha_block_adx_6e105ebede32,comdat\n"
    ".weak fs_chacha20poly1305_chacha_block_adx_6e105ebede32\n"
    ".hidden fs_chacha20poly1305_chacha_block_adx_6e105ebede32\n"
    ".type fs_chacha20poly1305_chacha_block_adx_6e105ebede32, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_block_adx_6e105ebede32:\n"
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
    "movl    (%rsi), %eax\n"
    "addl    $0x61707865, %eax\n"
    "movl    32(%rsi), %ecx\n"
    "xorl    %eax, %ecx\n"
    "movl    4(%rsi), %edx\n"
    "addl    $0x3320646e, %edx\n"
    "movl    36(%rsi), %r8d\n"
    "xorl    %edx, %r8d\n"
    "movl    8(%rsi), %r9d\n"
    "addl    $0x79622d32, %r9d\n"
    "movl    40(%rsi), %r10d\n"
    "xorl    %r9d, %r10d\n"
    "movl    12(%rsi), %r11d\n"
    "addl    $0x6b206574, %r11d\n"
    "movl    44(%rsi), %ebx\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorxl   $16, %r8d, %r8d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "movl    16(%rsi), %ebp\n"
    "addl    %ecx, %ebp\n"
    "movl    20(%rsi), %r12d\n"
    "addl    %r8d, %r12d\n"
    "movl    24(%rsi), %r13d\n"
    "addl    %r10d, %r13d\n"
    "movl    28(%rsi), %r14d\n"
    "addl    %ebx, %r14d\n"
    "movl    (%rsi), %r15d\n"
    "xorl    %ebp, %r15d\n"
    "movq    %rdi, (%rsp)\n"
    "movl    4(%rsi), %edi\n"
    "xorl    %r12d, %edi\n"
    "movq    %r12, 8(%rsp)\n"
    "movl    8(%rsi), %r12d\n"
    "xorl    %r13d, %r12d\n"
    "movq    %r13, 16(%rsp)\n"
    "movl    12(%rsi), %r13d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorxl   $20, %edi, %edi\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %eax\n"
    "addl    %edi, %edx\n"
    "addl    %r12d, %r9d\n"
    "addl    %r13d, %r11d\n"
    "xorl    %eax, %ecx\n"
    "xorl    %edx, %r8d\n"
    "xorl    %r9d, %r10d\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $24, %ecx, %ecx\n"
    "rorxl   $24, %r8d, %r8d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "addl    %ecx, %ebp\n"
    "movq    %rsi, 24(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %r8d, %esi\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "addl    %r10d, %r8d\n"
    "addl    %ebx, %r14d\n"
    "xorl    %ebp, %r15d\n"
    "xorl    %esi, %edi\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %edi, %edi\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %edi, %eax\n"
    "addl    %r12d, %edx\n"
    "addl    %r13d, %r9d\n"
    "addl    %r15d, %r11d\n"
    "xorl    %eax, %ebx\n"
    "xorl    %edx, %ecx\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "xorl    %r9d, %edx\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %ebx, %r8d\n"
    "addl    %ecx, %r14d\n"
    "addl    %edx, %ebp\n"
    "addl    %r10d, %esi\n"
    "xorl    %r8d, %edi\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %ebp, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %edi, %edi\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %edi, %eax\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    16(%rsp), %rdi\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %r9d\n"
    "addl    %r15d, %r11d\n"
    "xorl    %eax, %ebx\n"
    "xorl    %edi, %ecx\n"
    "xorl    %r9d, %edx\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %ecx, %ecx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %ebx, %r8d\n"
    "addl    %ecx, %r14d\n"
    "addl    %edx, %ebp\n"
    "addl    %r10d, %esi\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "xorl    %r8d, %ebx\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %ebp, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %ebx, %ebx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %eax\n"
    "addl    %ebx, %edi\n"
    "addl    %r12d, %r9d\n"
    "addl    %r13d, %r11d\n"
    "xorl    %eax, %ecx\n"
    "xorl    %edi, %edx\n"
    "xorl    %r9d, %r10d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "xorl    %r11d, %r9d\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "addl    %ecx, %ebp\n"
    "addl    %edx, %esi\n"
    "addl    %r10d, %r8d\n"
    "addl    %r9d, %r14d\n"
    "xorl    %ebp, %r15d\n"
    "xorl    %esi, %ebx\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorxl   $20, %ebx, %ebx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %eax\n"
    "addl    %ebx, %edi\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %r11d\n"
    "xorl    %eax, %ecx\n"
    "xorl    %edi, %edx\n"
    "xorl    %ebx, %r10d\n"
    "xorl    %r11d, %r9d\n"
    "rorxl   $24, %ecx, %ecx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %r9d, %r9d\n"
    "addl    %ecx, %ebp\n"
    "addl    %edx, %esi\n"
    "addl    %r10d, %r8d\n"
    "addl    %r9d, %r14d\n"
    "xorl    %ebp, %r15d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "xorl    %esi, %ebp\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %ebp, %ebp\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %ebp, %eax\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %r11d\n"
    "xorl    %eax, %r9d\n"
    "xorl    %edi, %ecx\n"
    "xorl    %ebx, %edx\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %r9d, %r8d\n"
    "addl    %ecx, %r14d\n"
    "xorl    %r14d, %r12d\n"
    "addl    %r10d, %esi\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "addl    %edx, %r14d\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $20, %ebp, %ebp\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %ebp, %eax\n"
    "addl    %r12d, %edi\n"
    "xorl    %eax, %r9d\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edi, %ecx\n"
    "xorl    %ebx, %edx\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %ecx, %ecx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %r9d, %r8d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "addl    %ecx, %r9d\n"
    "addl    %edx, %r14d\n"
    "addl    %r10d, %esi\n"
    "xorl    %r9d, %r12d\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %eax\n"
    "rorxl   $25, %ebp, %ebp\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %ebp, %edi\n"
    "xorl    %edi, %edx\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %r11d\n"
    "xorl    %eax, %ecx\n"
    "xorl    %ebx, %r10d\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %ecx, %r14d\n"
    "addl    %edx, %esi\n"
    "addl    %ebx, %r9d\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %esi, %ebp\n"
    "rorxl   $20, %ebp, %ebp\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorl    $20, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %eax\n"
    "addl    %ebp, %edi\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "addl    %r12d, %ebp\n"
    "addl    %r13d, %r11d\n"
    "xorl    %edi, %edx\n"
    "xorl    %eax, %ecx\n"
    "xorl    %ebp, %r10d\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $24, %ecx, %ecx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "addl    %ebx, %r9d\n"
    "addl    %edx, %esi\n"
    "addl    %ecx, %r14d\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r14d, %r15d\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "xorl    %esi, %r14d\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %r14d, %r14d\n"
    "addl    %r14d, %eax\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %ebp\n"
    "addl    %r15d, %r11d\n"
    "xorl    %eax, %ebx\n"
    "xorl    %ebp, %edx\n"
    "rorxl   $16, %ebx, %ebx\n"
    "xorl    %edi, %ecx\n"
    "rorxl   $16, %ecx, %ecx\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %ecx, %r9d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %ebx, %r8d\n"
    "xorl    %r9d, %r12d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "addl    %edx, %r9d\n"
    "addl    %r10d, %esi\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %r9d, %r13d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r14d, %r14d\n"
    "addl    %r14d, %eax\n"
    "xorl    %eax, %ebx\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %ebp\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r15d, %r11d\n"
    "xorl    %r11d, %r10d\n"
    "xorl    %ebp, %edx\n"
    "xorl    %edi, %ecx\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %ecx, %ecx\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    8(%rsp), %rbp\n"
    "addl    %ecx, %ebp\n"
    "rorl    $24, %r10d\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %r10d, %esi\n"
    "addl    %ebx, %r8d\n"
    "xorl    %r8d, %r14d\n"
    "rorxl   $25, %r14d, %r14d\n"
    "addl    %edx, %r9d\n"
    "addl    %r14d, %edi\n"
    "xorl    %ebp, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "rorl    $25, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %r15d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r15d, %eax\n"
    "xorl    %edi, %edx\n"
    "xorl    %eax, %ecx\n"
    "addl    %r13d, %r11d\n"
    "xorl    %r11d, %ebx\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    16(%rsp), %r11\n"
    "addl    %r12d, %r11d\n"
    "rorxl   $16, %edx, %edx\n"
    "xorl    %r11d, %r10d\n"
    "rorl    $16, %ecx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %r10d, %r8d\n"
    "rorl    $16, %ebx\n"
    "addl    %edx, %esi\n"
    "addl    %ecx, %r9d\n"
    "addl    %ebx, %ebp\n"
    "xorl    %esi, %r14d\n"
    "xorl    %r9d, %r15d\n"
    "xorl    %r8d, %r12d\n"
    "rorl    $20, %r15d\n"
    "xorl    %ebp, %r13d\n"
    "rorl    $20, %r14d\n"
    "rorl    $20, %r12d\n"
    "addl    %r15d, %eax\n"
    "rorl    $20, %r13d\n"
    "addl    %r14d, %edi\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "addl    %r13d, %r14d\n"
    "addl    %r12d, %r11d\n"
    "xorl    %eax, %ecx\n"
    "xorl    %edi, %edx\n"
    "rorxl   $24, %edx, %edx\n"
    "xorl    %r11d, %r10d\n"
    "xorl    %r14d, %ebx\n"
    "rorl    $24, %ecx\n"
    "addl    %edx, %esi\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "addl    %ecx, %r9d\n"
    "addl    %ebx, %ebp\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r9d, %r15d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "xorl    %esi, %r9d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %r14d\n"
    "xorl    %r14d, %r10d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "xorl    %ebp, %r13d\n"
    "xorl    %r8d, %r12d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r9d, %r9d\n"
    "addl    %r9d, %eax\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %r11d\n"
    "xorl    %edi, %ecx\n"
    "xorl    %eax, %ebx\n"
    "xorl    %r11d, %edx\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %ebx, %r8d\n"
    "addl    %ecx, %ebp\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "addl    %edx, %ecx\n"
    "addl    %r10d, %esi\n"
    "xorl    %r8d, %r9d\n"
    "xorl    %ebp, %r12d\n"
    "xorl    %ecx, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r9d, %r9d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r9d, %eax\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %r11d\n"
    "addl    %r15d, %r14d\n"
    "xorl    %eax, %ebx\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "xorl    %edi, %eax\n"
    "xorl    %r11d, %edx\n"
    "xorl    %r14d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %eax, %eax\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %ebx, %r8d\n"
    "addl    %eax, %ebp\n"
    "addl    %edx, %ecx\n"
    "addl    %r10d, %esi\n"
    "xorl    %r8d, %r9d\n"
    "xorl    %ebp, %r12d\n"
    "xorl    %ecx, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %r9d, %r9d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    8(%rsp), %rbp\n"
    "addl    %r15d, %ebp\n"
    "addl    %r9d, %edi\n"
    "addl    %r12d, %r11d\n"
    "addl    %r13d, %r14d\n"
    "xorl    %ebp, %eax\n"
    "xorl    %edi, %edx\n"
    "xorl    %r11d, %r10d\n"
    "xorl    %r14d, %ebx\n"
    "rorxl   $16, %eax, %eax\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %eax, %ecx\n"
    "addl    %edx, %esi\n"
    "addl    %r10d, %r8d\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    16(%rsp), %r10\n"
    "addl    %ebx, %r10d\n"
    "xorl    %ecx, %r15d\n"
    "xorl    %esi, %r9d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r10d, %r13d\n"
    "rorxl   $20, %r9d, %r9d\n"
    "rorl    $20, %r12d\n"
    "addl    %r15d, %ebp\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r9d, %edi\n"
    "addl    %r12d, %r11d\n"
    "addl    %r13d, %r14d\n"
    "xorl    %edi, %edx\n"
    "xorl    %ebp, %eax\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "xorl    %r11d, %edi\n"
    "rorxl   $24, %eax, %eax\n"
    "xorl    %r14d, %ebx\n"
    "rorxl   $24, %edi, %edi\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %eax, %ecx\n"
    "addl    %edx, %esi\n"
    "addl    %ebx, %r10d\n"
    "addl    %edi, %r8d\n"
    "xorl    %ecx, %r15d\n"
    "xorl    %esi, %r9d\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r10d, %r13d\n"
    "rorxl   $25, %r9d, %r9d\n"
    "addl    %r9d, %ebp\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "addl    %r12d, %r9d\n"
    "addl    %r15d, %r14d\n"
    "xorl    %ebp, %ebx\n"
    "xorl    %r9d, %eax\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r13d, %r11d\n"
    "xorl    %r11d, %edx\n"
    "xorl    %r14d, %edi\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %eax, %eax\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %eax, %r10d\n"
    "rorxl   $16, %edi, %edi\n"
    "addl    %ebx, %r8d\n"
    "addl    %edi, %esi\n"
    "addl    %edx, %ecx\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "xorl    %r8d, %eax\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ecx, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %eax, %eax\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorl    $20, %r13d\n"
    "addl    %eax, %ebp\n"
    "addl    %r12d, %r9d\n"
    "addl    %r13d, %r11d\n"
    "addl    %r15d, %r14d\n"
    "xorl    %ebp, %ebx\n"
    "xorl    %r11d, %edx\n"
    "xorl    %r14d, %edi\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    16(%rsp), %r14\n"
    "xorl    %r9d, %r14d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %r14d, %r14d\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %edi, %edi\n"
    "addl    %ebx, %r8d\n"
    "addl    %r14d, %r10d\n"
    "xorl    %r10d, %r12d\n"
    "addl    %edi, %esi\n"
    "addl    %edx, %ecx\n"
    "xorl    %r8d, %eax\n"
    "xorl    %ecx, %r13d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %eax\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorl    $25, %r13d\n"
    "addl    %r15d, %ebp\n"
    "addl    %r12d, %r11d\n"
    "addl    %eax, %r9d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "addl    %r13d, %eax\n"
    "xorl    %r11d, %edi\n"
    "xorl    %ebp, %r14d\n"
    "rorxl   $16, %edi, %edi\n"
    "addl    %edi, %r8d\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %r9d, %edx\n"
    "xorl    %eax, %ebx\n"
    "rorxl   $16, %r14d, %r14d\n"
    "rorxl   $16, %edx, %edx\n"
    "rorl    $16, %ebx\n"
    "addl    %r14d, %ecx\n"
    "addl    %edx, %esi\n"
    "xorl    %ecx, %r15d\n"
    "addl    %ebx, %r10d\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "xorl    %esi, %r8d\n"
    "rorxl   $20, %r8d, %r8d\n"
    "xorl    %r10d, %r13d\n"
    "rorl    $20, %r15d\n"
    "addl    %r15d, %ebp\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r8d, %r9d\n"
    "addl    %r12d, %r11d\n"
    "addl    %r13d, %eax\n"
    "xorl    %ebp, %r14d\n"
    "xorl    %r9d, %edx\n"
    "xorl    %r11d, %edi\n"
    "xorl    %eax, %ebx\n"
    "rorxl   $24, %r14d, %r14d\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %edi, %edi\n"
    "addl    %r14d, %ecx\n"
    "addl    %edx, %esi\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "addl    %edi, %edx\n"
    "addl    %ebx, %r10d\n"
    "xorl    %ecx, %r15d\n"
    "xorl    %esi, %r8d\n"
    "xorl    %edx, %r12d\n"
    "xorl    %r10d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %r8d, %r8d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r12d, %r9d\n"
    "addl    %r8d, %ebp\n"
    "addl    %r13d, %r11d\n"
    "addl    %r15d, %eax\n"
    "xorl    %ebp, %ebx\n"
    "xorl    %r9d, %r14d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "xorl    %r11d, %r9d\n"
    "xorl    %eax, %edi\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %r14d, %r14d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %edi, %edi\n"
    "addl    %ebx, %edx\n"
    "addl    %r14d, %r10d\n"
    "addl    %r9d, %ecx\n"
    "addl    %edi, %esi\n"
    "xorl    %edx, %r8d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ecx, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r8d, %r8d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r8d, %ebp\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "addl    %r12d, %r8d\n"
    "addl    %r13d, %r11d\n"
    "addl    %r15d, %eax\n"
    "xorl    %ebp, %ebx\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %r11d, %r9d\n"
    "xorl    %eax, %edi\n"
    "rorxl   $24, %ebx, %ebx\n"
    "rorxl   $24, %r14d, %r14d\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %edi, %edi\n"
    "addl    %ebx, %edx\n"
    "addl    %r14d, %r10d\n"
    "addl    %r9d, %ecx\n"
    "addl    %edi, %esi\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "xorl    %edx, %ebx\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ecx, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %ebx, %ebx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %ebp\n"
    "addl    %ebx, %r8d\n"
    "addl    %r12d, %r11d\n"
    "addl    %r13d, %eax\n"
    "xorl    %ebp, %r14d\n"
    "xorl    %r8d, %r9d\n"
    "xorl    %r11d, %edi\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    8(%rsp), %r11\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $16, %r14d, %r14d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %edi, %edi\n"
    "rorxl   $16, %r11d, %r11d\n"
    "addl    %r14d, %ecx\n"
    "addl    %r9d, %esi\n"
    "addl    %edi, %edx\n"
    "addl    %r11d, %r10d\n"
    "xorl    %ecx, %r15d\n"
    "xorl    %esi, %ebx\n"
    "xorl    %edx, %r12d\n"
    "xorl    %r10d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorxl   $20, %ebx, %ebx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %ebp\n"
    "addl    %ebx, %r8d\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %eax\n"
    "xorl    %ebp, %r14d\n"
    "xorl    %r8d, %r9d\n"
    "xorl    %ebx, %edi\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $24, %r14d, %r14d\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %edi, %edi\n"
    "rorxl   $24, %r11d, %r11d\n"
    "addl    %r14d, %ecx\n"
    "addl    %r9d, %esi\n"
    "addl    %edi, %edx\n"
    "addl    %r11d, %r10d\n"
    "xorl    %ecx, %r15d\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "xorl    %esi, %ecx\n"
    "xorl    %edx, %r12d\n"
    "xorl    %r10d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %ecx, %ecx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %ecx, %ebp\n"
    "addl    %r12d, %r8d\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %eax\n"
    "xorl    %ebp, %r11d\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %ebx, %r9d\n"
    "xorl    %eax, %edi\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %r14d, %r14d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %edi, %edi\n"
    "addl    %r11d, %edx\n"
    "addl    %r14d, %r10d\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    16(%rsp), %r14\n"
    "addl    %r9d, %r14d\n"
    "addl    %edi, %esi\n"
    "xorl    %edx, %ecx\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %ecx, %ecx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %ecx, %ebp\n"
    "addl    %r12d, %r8d\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %eax\n"
    "xorl    %ebp, %r11d\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    8(%rsp), %rbp\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %ebx, %r9d\n"
    "xorl    %eax, %edi\n"
    "rorxl   $24, %r11d, %r11d\n"
    "rorxl   $24, %ebp, %ebp\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %edi, %edi\n"
    "addl    %r11d, %edx\n"
    "addl    %ebp, %r10d\n"
    "addl    %r9d, %r14d\n"
    "addl    %edi, %esi\n"
    "xorl    %edx, %ecx\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %ecx, %ecx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    16(%rsp), %r10\n"
    "addl    %r15d, %r10d\n"
    "addl    %ecx, %r8d\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %eax\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r8d, %r9d\n"
    "xorl    %ebx, %edi\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %edi, %edi\n"
    "rorxl   $16, %r11d, %r11d\n"
    "addl    %ebp, %r14d\n"
    "addl    %r9d, %esi\n"
    "addl    %edi, %edx\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "addl    %r11d, %edi\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %esi, %ecx\n"
    "xorl    %edx, %r12d\n"
    "xorl    %edi, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorxl   $20, %ecx, %ecx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %r10d\n"
    "addl    %ecx, %r8d\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %eax\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r8d, %r9d\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "xorl    %ebx, %r8d\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $24, %ebp, %ebp\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %r8d, %r8d\n"
    "rorxl   $24, %r11d, %r11d\n"
    "addl    %ebp, %r14d\n"
    "addl    %r9d, %esi\n"
    "addl    %r8d, %edx\n"
    "addl    %r11d, %edi\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %esi, %ecx\n"
    "xorl    %edx, %r12d\n"
    "xorl    %edi, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %ecx, %ecx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %ecx, %r10d\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "addl    %r12d, %ecx\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %eax\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %ecx, %ebp\n"
    "xorl    %ebx, %r9d\n"
    "xorl    %eax, %r8d\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "rorl    $16, %r8d\n"
    "addl    %r11d, %edx\n"
    "addl    %ebp, %edi\n"
    "addl    %r8d, %esi\n"
    "addl    %r9d, %r14d\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "xorl    %edx, %r8d\n"
    "xorl    %edi, %r12d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r8d, %r8d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r12d, %ecx\n"
    "addl    %r8d, %r10d\n"
    "addl    %r15d, %eax\n"
    "xorl    %ecx, %ebp\n"
    "xorl    %r10d, %r11d\n"
    "addl    %r13d, %ebx\n"
    "rorxl   $24, %r11d, %r11d\n"
    "rorxl   $24, %ebp, %ebp\n"
    "xorl    %ebx, %r9d\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "xorl    %eax, %ebx\n"
    "addl    %ebp, %edi\n"
    "xorl    %edi, %r12d\n"
    "rorl    $24, %ebx\n"
    "addl    %r11d, %edx\n"
    "rorxl   $24, %r9d, %r9d\n"
    "addl    %ebx, %esi\n"
    "xorl    %edx, %r8d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %r8d, %r8d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r9d, %r14d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $25, %r15d\n"
    "addl    %r8d, %ecx\n"
    "addl    %r15d, %r10d\n"
    "xorl    %r10d, %ebp\n"
    "rorl    $25, %r13d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "addl    %r13d, %eax\n"
    "xorl    %ecx, %r9d\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addl    %r12d, %eax\n"
    "xorl    %eax, %ebx\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %ebp, %r14d\n"
    "rorxl   $16, %r11d, %r11d\n"
    "addl    %r9d, %esi\n"
    "addl    %ebx, %edx\n"
    "xorl    %esi, %r8d\n"
    "xorl    %r14d, %r15d\n"
    "addl    %r11d, %edi\n"
    "xorl    %edx, %r12d\n"
    "rorl    $20, %r15d\n"
    "xorl    %edi, %r13d\n"
    "rorl    $20, %r8d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "addl    %r15d, %r10d\n"
    "addl    %r8d, %ecx\n"
    "xorl    %ecx, %r9d\n"
    "addl    %r12d, %eax\n"
    "xorl    %r10d, %ebp\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "addl    %r13d, %ecx\n"
    "xorl    %ecx, %r11d\n"
    "xorl    %eax, %ebx\n"
    "rorl    $24, %r11d\n"
    "rorl    $24, %ebp\n"
    "rorl    $24, %r9d\n"
    "addl    %ebp, %r14d\n"
    "rorl    $24, %ebx\n"
    "addl    %r9d, %esi\n"
    "addl    %ebx, %edx\n"
    "addl    %r11d, %edi\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %esi, %r8d\n"
    "xorl    %edx, %r12d\n"
    "xorl    %edi, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %r8d, %r8d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r8d, %r10d\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "addl    %r12d, %r8d\n"
    "addl    %r13d, %eax\n"
    "addl    %r15d, %ecx\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %eax, %r9d\n"
    "xorl    %ecx, %ebx\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %r11d, %edx\n"
    "addl    %ebp, %edi\n"
    "addl    %r9d, %r14d\n"
    "addl    %ebx, %esi\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "xorl    %edx, %ebx\n"
    "xorl    %edi, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %ebx, %ebx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %ebx, %r10d\n"
    "addl    %r12d, %r8d\n"
    "addl    %r13d, %eax\n"
    "addl    %r15d, %ecx\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %eax, %r9d\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "xorl    %ecx, %eax\n"
    "rorxl   $24, %r11d, %r11d\n"
    "rorxl   $24, %ebp, %ebp\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %eax, %eax\n"
    "addl    %r9d, %r14d\n"
    "addl    %r11d, %edx\n"
    "addl    %ebp, %edi\n"
    "xorl    %edx, %ebx\n"
    "xorl    %edi, %r12d\n"
    "addl    %eax, %esi\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %ebx, %ebx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %r10d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %ebx, %r8d\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "addl    %r12d, %ebx\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r8d, %r9d\n"
    "addl    %r13d, %ecx\n"
    "xorl    %ebx, %eax\n"
    "xorl    %ecx, %r11d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "rorl    $16, %r11d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "addl    %ebp, %r14d\n"
    "addl    %r9d, %esi\n"
    "rorxl   $16, %eax, %eax\n"
    "addl    %eax, %edx\n"
    "addl    %r11d, %edi\n"
    "xorl    %r14d, %r15d\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    16(%rsp), %r14\n"
    "xorl    %esi, %r14d\n"
    "xorl    %edx, %r12d\n"
    "xorl    %edi, %r13d\n"
    "rorxl   $20, %r14d, %r14d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %r10d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r8d, %r9d\n"
    "addl    %r13d, %ecx\n"
    "addl    %r12d, %ebx\n"
    "xorl    %ecx, %r11d\n"
    "rorxl   $24, %ebp, %ebp\n"
    "rorxl   $24, %r9d, %r9d\n"
    "xorl    %ebx, %eax\n"
    "rorxl   $24, %eax, %eax\n"
    "rorxl   $24, %r11d, %r11d\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "addl    %ebp, %ecx\n"
    "addl    %r9d, %esi\n"
    "addl    %eax, %edx\n"
    "xorl    %ecx, %r15d\n"
    "addl    %r11d, %edi\n"
    "rorxl   $25, %r15d, %r15d\n"
    "xorl    %edi, %r13d\n"
    "xorl    %esi, %r14d\n"
    "xorl    %edx, %r12d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r14d, %r14d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r14d, %r10d\n"
    "addl    %r12d, %r8d\n"
    "addl    %r13d, %ebx\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "addl    %r15d, %r13d\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %ebx, %r9d\n"
    "xorl    %r13d, %eax\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %eax, %eax\n"
    "addl    %r11d, %edx\n"
    "addl    %ebp, %edi\n"
    "addl    %r9d, %ecx\n"
    "addl    %eax, %esi\n"
    "xorl    %edx, %r14d\n"
    "xorl    %edi, %r12d\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "xorl    %ecx, %edi\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $20, %r14d, %r14d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %edi, %edi\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r14d, %r10d\n"
    "addl    %r12d, %r8d\n"
    "addl    %edi, %ebx\n"
    "addl    %r15d, %r13d\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %r8d, %ebp\n"
    "xorl    %r13d, %eax\n"
    "rorxl   $24, %r11d, %r11d\n"
    "xorl    %ebx, %r9d\n"
    "rorxl   $24, %ebp, %ebp\n"
    "rorxl   $24, %r9d, %r9d\n"
    "rorxl   $24, %eax, %eax\n"
    "addl    %r11d, %edx\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    16(%rsp), %r11\n"
    "addl    %ebp, %r11d\n"
    "addl    %eax, %esi\n"
    "addl    %r9d, %ecx\n"
    "xorl    %edx, %r14d\n"
    "xorl    %r11d, %r12d\n"
    "addl    $0x79622d32, %ebx\n"
    "xorl    %ecx, %edi\n"
    "rorxl   $25, %edi, %edi\n"
    "xorl    %esi, %r15d\n"
    "rorxl   $25, %r14d, %r14d\n"
    "addl    $0x3320646e, %r8d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    (%rsp), %rax\n"
    "movl    %ebx, 8(%rax)\n"
    "movl    %r8d, 4(%rax)\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    $0x61707865, %r10d\n"
    "movl    %r10d, (%rax)\n"
    "addl    $0x6b206574, %r13d\n"
    "movl    %r13d, 12(%rax)\n"
    "movq    24(%rsp), %rbx\n"
    "addl    (%rbx), %r15d\n"
    "movl    %r15d, 16(%rax)\n"
    "addl    4(%rbx), %r14d\n"
    "movl    %r14d, 20(%rax)\n"
    "addl    20(%rbx), %esi\n"
    "movl    %esi, 36(%rax)\n"
    "addl    24(%rbx), %edx\n"
    "movl    %edx, 40(%rax)\n"
    "addl    8(%rbx), %r12d\n"
    "movq    8(%rsp), %rdx\n"
    "movl    44(%rbx), %esi\n"
    "addl    %edx, %esi\n"
    "addl    12(%rbx), %edi\n"
    "movl    %edi, 28(%rax)\n"
    "addl    16(%rbx), %ecx\n"
    "addl    28(%rbx), %r11d\n"
    "movl    %r11d, 44(%rax)\n"
    "addl    32(%rbx), %ebp\n"
    "movl    %ebp, 48(%rax)\n"
    "movl    %ecx, 32(%rax)\n"
    "addl    36(%rbx), %r9d\n"
    "movl    %r9d, 52(%rax)\n"
    "movq    16(%rsp), %rcx\n"
    "movl    40(%rbx), %edx\n"
    "addl    %ecx, %edx\n"
    "movl    %edx, 56(%rax)\n"
    "movl    %esi, 60(%rax)\n"
    "movl    %r12d, 24(%rax)\n"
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
    ".size fs_chacha20poly1305_chacha_block_adx_6e105ebede32, .-fs_chacha20poly1305_chacha_block_adx_6e105ebede32\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_block_adx_f4be0a871093\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_block_adx_f4be0a871093,\"axG\",@progbits,fs_chacha20poly1305_chacha_block_adx_f4be0a871093,comdat\n"
    ".weak fs_chacha20poly1305_chacha_block_adx_f4be0a871093\n"
    ".hidden fs_chacha20poly1305_chacha_block_adx_f4be0a871093\n"
    ".type fs_chacha20poly1305_chacha_block_adx_f4be0a871093, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_block_adx_f4be0a871093:\n"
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
    "movl    (%rsi), %eax\n"
    "addl    $0x61707865, %eax\n"
    "movl    4(%rsi), %ecx\n"
    "addl    $0x3320646e, %ecx\n"
    "movl    32(%rsi), %edx\n"
    "xorl    %eax, %edx\n"
    "movl    36(%rsi), %r8d\n"
    "xorl    %ecx, %r8d\n"
    "movl    8(%rsi), %r9d\n"
    "addl    $0x79622d32, %r9d\n"
    "movl    40(%rsi), %r10d\n"
    "xorl    %r9d, %r10d\n"
    "movl    12(%rsi), %r11d\n"
    "addl    $0x6b206574, %r11d\n"
    "movl    44(%rsi), %ebx\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $16, %r8d, %r8d\n"
    "rorxl   $16, %edx, %edx\n"
    "movl    16(%rsi), %ebp\n"
    "addl    %edx, %ebp\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "movl    20(%rsi), %r12d\n"
    "addl    %r8d, %r12d\n"
    "movl    24(%rsi), %r13d\n"
    "addl    %r10d, %r13d\n"
    "movl    28(%rsi), %r14d\n"
    "addl    %ebx, %r14d\n"
    "movl    (%rsi), %r15d\n"
    "xorl    %ebp, %r15d\n"
    "movq    %rdi, (%rsp)\n"
    "movl    4(%rsi), %edi\n"
    "xorl    %r12d, %edi\n"
    "rorxl   $20, %edi, %edi\n"
    "movq    %r12, 8(%rsp)\n"
    "movl    8(%rsi), %r12d\n"
    "xorl    %r13d, %r12d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "movq    %r13, 16(%rsp)\n"
    "movl    12(%rsi), %r13d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r15d, %eax\n"
    "addl    %r12d, %r9d\n"
    "addl    %r13d, %r11d\n"
    "addl    %edi, %ecx\n"
    "xorl    %eax, %edx\n"
    "xorl    %ecx, %r8d\n"
    "rorxl   $24, %r8d, %r8d\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %edx, %ebp\n"
    "xorl    %r9d, %r10d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "movq    %rsi, 24(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %r8d, %esi\n"
    "addl    %ebx, %r14d\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %esi, %edi\n"
    "rorxl   $25, %edi, %edi\n"
    "xorl    %ebp, %r15d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r12d, %ecx\n"
    "addl    %edi, %eax\n"
    "xorl    %ecx, %edx\n"
    "addl    %r13d, %r9d\n"
    "xorl    %eax, %ebx\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %r15d, %r11d\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "xorl    %r9d, %ecx\n"
    "xorl    %r11d, %r10d\n"
    "addl    %ebx, %r8d\n"
    "rorl    $16, %edx\n"
    "rorxl   $16, %ecx, %ecx\n"
    "rorl    $16, %r10d\n"
    "addl    %edx, %r14d\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %r8d, %edi\n"
    "addl    %r10d, %esi\n"
    "addl    %ecx, %ebp\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %edi, %edi\n"
    "xorl    %ebp, %r13d\n"
    "addl    %edi, %eax\n"
    "rorxl   $20, %r13d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    16(%rsp), %rsi\n"
    "addl    %r12d, %esi\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r15d, %r11d\n"
    "xorl    %eax, %ebx\n"
    "xorl    %r11d, %r10d\n"
    "xorl    %esi, %edx\n"
    "addl    %r13d, %r9d\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %ebx, %ebx\n"
    "xorl    %r9d, %ecx\n"
    "rorxl   $24, %ecx, %ecx\n"
    "addl    %edx, %r14d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %ebx, %r8d\n"
    "xorl    %r8d, %edi\n"
    "addl    %ecx, %ebp\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %r8d, %r15d\n"
    "rorxl   $25, %edi, %edi\n"
    "xorl    %ebp, %r13d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %edi, %esi\n"
    "addl    %r15d, %eax\n"
    "xorl    %eax, %edx\n"
    "addl    %r13d, %r11d\n"
    "addl    %r12d, %r9d\n"
    "xorl    %esi, %ecx\n"
    "xorl    %r9d, %r10d\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %edx, %ebp\n"
    "rorxl   $16, %ecx, %ecx\n"
    "addl    %ecx, %r8d\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    16(%rsp), %rcx\n"
    "addl    %r10d, %ecx\n"
    "xorl    %ebp, %r15d\n"
    "addl    %ebx, %r14d\n"
    "xorl    %r8d, %edi\n"
    "xorl    %ecx, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $20, %edi, %edi\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r15d, %eax\n"
    "addl    %edi, %esi\n"
    "addl    %r12d, %r9d\n"
    "addl    %r13d, %r11d\n"
    "xorl    %eax, %edx\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "xorl    %esi, %eax\n"
    "xorl    %r11d, %ebx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %eax, %eax\n"
    "xorl    %r9d, %r10d\n"
    "addl    %edx, %ebp\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %ebx, %ebx\n"
    "addl    %r10d, %ecx\n"
    "addl    %eax, %r8d\n"
    "addl    %ebx, %r14d\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %ebp, %r15d\n"
    "xorl    %r8d, %edi\n"
    "xorl    %ecx, %r12d\n"
    "rorxl   $25, %edi, %edi\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "addl    %edi, %ebp\n"
    "addl    %r12d, %esi\n"
    "xorl    %esi, %edx\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %r11d\n"
    "addl    %r13d, %r9d\n"
    "xorl    %ebp, %ebx\n"
    "xorl    %r9d, %eax\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $16, %eax, %eax\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %edx, %r14d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r14d, %r12d\n"
    "addl    %ebx, %ecx\n"
    "xorl    %ecx, %edi\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "addl    %eax, %r14d\n"
    "rorxl   $20, %edi, %edi\n"
    "rorxl   $20, %r12d, %r12d\n"
    "xorl    %r8d, %r15d\n"
    "addl    %edi, %ebp\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $20, %r13d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r12d, %esi\n"
    "xorl    %ebp, %ebx\n"
    "addl    %r13d, %r9d\n"
    "xorl    %esi, %edx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %ebx, %ebx\n"
    "xorl    %r9d, %eax\n"
    "rorxl   $24, %eax, %eax\n"
    "addl    %r15d, %r11d\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %ebx, %ecx\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "addl    %edx, %ebx\n"
    "xorl    %ebx, %r12d\n"
    "addl    %eax, %r14d\n"
    "xorl    %ecx, %edi\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $25, %edi, %edi\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %edi, %esi\n"
    "xorl    %esi, %eax\n"
    "addl    %r12d, %r9d\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r8d, %r15d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r13d, %r11d\n"
    "addl    %r15d, %ebp\n"
    "xorl    %ebp, %edx\n"
    "xorl    %r9d, %r10d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "xorl    %r11d, %r9d\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %edx, %r14d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "xorl    %r14d, %r15d\n"
    "rorxl   $16, %eax, %eax\n"
    "addl    %r10d, %ecx\n"
    "xorl    %ecx, %r12d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorl    $20, %r12d\n"
    "addl    %r9d, %ebx\n"
    "addl    %eax, %r8d\n"
    "xorl    %ebx, %r13d\n"
    "xorl    %r8d, %edi\n"
    "addl    %r15d, %ebp\n"
    "rorxl   $20, %edi, %edi\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %edi, %esi\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    16(%rsp), %rdi\n"
    "addl    %r12d, %edi\n"
    "xorl    %edi, %r10d\n"
    "xorl    %esi, %eax\n"
    "xorl    %ebp, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %eax, %eax\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %r13d, %r11d\n"
    "xorl    %r11d, %r9d\n"
    "rorxl   $24, %r9d, %r9d\n"
    "addl    %r9d, %ebx\n"
    "xorl    %ebx, %r13d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r13d, %edi\n"
    "addl    %r10d, %ecx\n"
    "addl    %eax, %r8d\n"
    "addl    %edx, %r14d\n"
    "xorl    %r14d, %r15d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    8(%rsp), %r13\n"
    "xorl    %r8d, %r13d\n"
    "xorl    %ecx, %r12d\n"
    "xorl    %edi, %eax\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $16, %eax, %eax\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r15d, %r11d\n"
    "addl    %r12d, %esi\n"
    "xorl    %r11d, %r10d\n"
    "xorl    %esi, %edx\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %edx, %ebx\n"
    "addl    %r13d, %ebp\n"
    "xorl    %ebp, %r9d\n"
    "rorxl   $16, %r9d, %r9d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %r9d, %ecx\n"
    "xorl    %ebx, %r12d\n"
    "addl    %eax, %r14d\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "xorl    %r14d, %ebx\n"
    "xorl    %ecx, %r13d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r8d, %r15d\n"
    "addl    %r13d, %ebp\n"
    "rorxl   $20, %r15d, %r15d\n"
    "rorxl   $20, %ebx, %ebx\n"
    "xorl    %ebp, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r15d, %r11d\n"
    "xorl    %r11d, %r10d\n"
    "addl    %ebx, %edi\n"
    "rorl    $24, %r10d\n"
    "addl    %r9d, %ecx\n"
    "addl    %r12d, %esi\n"
    "xorl    %edi, %eax\n"
    "xorl    %esi, %edx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %eax, %eax\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "addl    %edx, %r9d\n"
    "xorl    %r9d, %r12d\n"
    "addl    %r10d, %r8d\n"
    "addl    %eax, %r14d\n"
    "xorl    %ecx, %r13d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "xorl    %r8d, %r15d\n"
    "rorl    $25, %r15d\n"
    "xorl    %r14d, %ebx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorl    $25, %ebx\n"
    "addl    %r12d, %edi\n"
    "addl    %r15d, %ebp\n"
    "xorl    %ebp, %edx\n"
    "rorl    $16, %edx\n"
    "addl    %r13d, %esi\n"
    "xorl    %esi, %eax\n"
    "xorl    %edi, %r10d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %r10d, %ecx\n"
    "addl    %ebx, %r11d\n"
    "rorxl   $16, %eax, %eax\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    16(%rsp), %r10\n"
    "xorl    %r11d, %r10d\n"
    "addl    %eax, %r8d\n"
    "xorl    %r8d, %r13d\n"
    "rorl    $16, %r10d\n"
    "addl    %r10d, %r9d\n"
    "xorl    %ecx, %r12d\n"
    "rorl    $20, %r12d\n"
    "addl    %edx, %r14d\n"
    "xorl    %r14d, %r15d\n"
    "rorl    $20, %r15d\n"
    "xorl    %r9d, %ebx\n"
    "addl    %r15d, %ebp\n"
    "rorl    $20, %ebx\n"
    "rorl    $20, %r13d\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %esi\n"
    "xorl    %esi, %eax\n"
    "rorxl   $24, %eax, %eax\n"
    "addl    %ebx, %r11d\n"
    "addl    %eax, %r8d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "xorl    %edi, %eax\n"
    "rorxl   $24, %eax, %eax\n"
    "xorl    %ebp, %edx\n"
    "rorl    $24, %edx\n"
    "addl    %eax, %ecx\n"
    "xorl    %r11d, %r10d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %edx, %r14d\n"
    "xorl    %r8d, %r13d\n"
    "xorl    %r14d, %r15d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r15d, %r11d\n"
    "xorl    %ecx, %r12d\n"
    "xorl    %r11d, %eax\n"
    "addl    %r13d, %ebp\n"
    "addl    %r10d, %r9d\n"
    "rorxl   $16, %eax, %eax\n"
    "xorl    %r9d, %ebx\n"
    "rorxl   $25, %ebx, %ebx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r12d, %esi\n"
    "addl    %ebx, %edi\n"
    "xorl    %esi, %edx\n"
    "xorl    %ebp, %r10d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    16(%rsp), %r11\n"
    "xorl    %edi, %r11d\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %edx, %r9d\n"
    "addl    %r10d, %ecx\n"
    "xorl    %ecx, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "xorl    %r9d, %r12d\n"
    "addl    %r11d, %r14d\n"
    "addl    %eax, %r8d\n"
    "xorl    %r8d, %r15d\n"
    "xorl    %r14d, %ebx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "addl    %r12d, %esi\n"
    "rorxl   $20, %ebx, %ebx\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %ebx, %edi\n"
    "addl    %r13d, %ebp\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "addl    %r15d, %ebx\n"
    "xorl    %ebx, %eax\n"
    "xorl    %ebp, %r10d\n"
    "xorl    %esi, %edx\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "xorl    %edi, %r11d\n"
    "rorxl   $24, %r11d, %r11d\n"
    "rorxl   $24, %eax, %eax\n"
    "addl    %eax, %r8d\n"
    "addl    %r10d, %ecx\n"
    "xorl    %ecx, %r13d\n"
    "addl    %edx, %r9d\n"
    "xorl    %r8d, %r15d\n"
    "xorl    %r9d, %r12d\n"
    "addl    %r11d, %r14d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "xorl    %r14d, %r9d\n"
    "rorxl   $25, %r9d, %r9d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %ebp\n"
    "addl    %r13d, %esi\n"
    "addl    %r12d, %edi\n"
    "addl    %r9d, %ebx\n"
    "xorl    %ebp, %edx\n"
    "xorl    %esi, %r11d\n"
    "xorl    %edi, %eax\n"
    "xorl    %ebx, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %eax, %eax\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %eax, %ecx\n"
    "rorxl   $16, %r11d, %r11d\n"
    "addl    %r11d, %r8d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "addl    %r10d, %eax\n"
    "xorl    %eax, %r9d\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "xorl    %ecx, %r12d\n"
    "rorl    $20, %r12d\n"
    "rorxl   $20, %r9d, %r9d\n"
    "addl    %r13d, %esi\n"
    "addl    %edx, %r14d\n"
    "xorl    %r14d, %r15d\n"
    "rorxl   $20, %r15d, %r15d\n"
    "addl    %r15d, %ebp\n"
    "xorl    %ebp, %edx\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %r9d, %ebx\n"
    "addl    %r12d, %edi\n"
    "xorl    %esi, %r11d\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    16(%rsp), %rsi\n"
    "xorl    %edi, %esi\n"
    "xorl    %ebx, %r10d\n"
    "rorxl   $24, %esi, %esi\n"
    "addl    %edx, %r14d\n"
    "rorxl   $24, %r11d, %r11d\n"
    "addl    %esi, %ecx\n"
    "addl    %r11d, %r8d\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %r10d, %eax\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %ecx, %r12d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r13d, %ebp\n"
    "rorxl   $25, %r15d, %r15d\n"
    "addl    %r15d, %ebx\n"
    "xorl    %eax, %r9d\n"
    "movq    %r15, 16(%rsp)\n"
    "movq    8(%rsp), %r15\n"
    "addl    %r12d, %r15d\n"
    "xorl    %r15d, %edx\n"
    "rorxl   $25, %r9d, %r9d\n"
    "xorl    %ebp, %r10d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %edx, %eax\n"
    "addl    %r9d, %edi\n"
    "xorl    %ebx, %esi\n"
    "rorxl   $16, %esi, %esi\n"
    "xorl    %eax, %r12d\n"
    "xorl    %edi, %r11d\n"
    "rorxl   $16, %r11d, %r11d\n"
    "addl    %r11d, %r14d\n"
    "xorl    %r14d, %r9d\n"
    "rorl    $20, %r9d\n"
    "addl    %r10d, %ecx\n"
    "addl    %esi, %r8d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "xorl    %ecx, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r13d, %ebp\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r12d, %r15d\n"
    "addl    %r13d, %ebx\n"
    "xorl    %ebp, %r10d\n"
    "xorl    %r15d, %edx\n"
    "addl    %r9d, %edi\n"
    "xorl    %ebx, %esi\n"
    "rorxl   $24, %r10d, %r10d\n"
    "xorl    %edi, %r11d\n"
    "rorxl   $24, %r11d, %r11d\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %edx, %eax\n"
    "xorl    %eax, %r12d\n"
    "rorxl   $24, %esi, %esi\n"
    "rorl    $25, %r12d\n"
    "addl    %r11d, %r14d\n"
    "addl    %esi, %r8d\n"
    "xorl    %r14d, %r9d\n"
    "addl    %r10d, %ecx\n"
    "rorl    $25, %r9d\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "xorl    %ecx, %eax\n"
    "rorl    $25, %eax\n"
    "addl    %eax, %r15d\n"
    "addl    %r13d, %ebp\n"
    "addl    %r12d, %edi\n"
    "xorl    %edi, %esi\n"
    "xorl    %ebp, %edx\n"
    "rorxl   $16, %esi, %esi\n"
    "addl    %esi, %ecx\n"
    "xorl    %ecx, %r12d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "addl    %r9d, %ebx\n"
    "xorl    %ebx, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "xorl    %r15d, %r11d\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorl    $16, %r10d\n"
    "addl    %edx, %r14d\n"
    "xorl    %r14d, %r13d\n"
    "addl    %r11d, %r8d\n"
    "rorl    $20, %r13d\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    16(%rsp), %rcx\n"
    "addl    %r10d, %ecx\n"
    "xorl    %ecx, %r9d\n"
    "rorxl   $20, %r9d, %r9d\n"
    "xorl    %r8d, %eax\n"
    "rorxl   $20, %eax, %eax\n"
    "addl    %r13d, %ebp\n"
    "addl    %eax, %r15d\n"
    "xorl    %ebp, %edx\n"
    "addl    %r12d, %edi\n"
    "addl    %r9d, %ebx\n"
    "xorl    %r15d, %r11d\n"
    "xorl    %edi, %esi\n"
    "rorxl   $24, %esi, %esi\n"
    "rorxl   $24, %r11d, %r11d\n"
    "rorxl   $24, %edx, %edx\n"
    "xorl    %ebx, %r10d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %edx, %r14d\n"
    "addl    %r11d, %r8d\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    8(%rsp), %rbp\n"
    "addl    %esi, %ebp\n"
    "addl    %r10d, %ecx\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %ebp, %r12d\n"
    "xorl    %r8d, %eax\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %eax, %eax\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r12d, %r15d\n"
    "xorl    %r15d, %edx\n"
    "xorl    %ecx, %r9d\n"
    "rorxl   $25, %r9d, %r9d\n"
    "addl    %r13d, %ebx\n"
    "addl    %r9d, %edi\n"
    "xorl    %ebx, %esi\n"
    "rorxl   $16, %esi, %esi\n"
    "xorl    %edi, %r11d\n"
    "rorxl   $16, %edx, %edx\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "addl    %eax, %ebx\n"
    "xorl    %ebx, %r10d\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "addl    %edx, %ecx\n"
    "xorl    %ecx, %r12d\n"
    "addl    %r11d, %r14d\n"
    "addl    %esi, %r8d\n"
    "addl    %r10d, %ebp\n"
    "xorl    %r14d, %r9d\n"
    "rorxl   $20, %r9d, %r9d\n"
    "xorl    %ebp, %eax\n"
    "rorxl   $20, %eax, %eax\n"
    "rorxl   $20, %r12d, %r12d\n"
    "xorl    %r8d, %r13d\n"
    "addl    %r9d, %edi\n"
    "rorxl   $20, %r13d, %r13d\n"
    "addl    %r12d, %r15d\n"
    "addl    %eax, %ebx\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "addl    %r13d, %r9d\n"
    "xorl    %ebx, %r10d\n"
    "xorl    %r9d, %esi\n"
    "rorxl   $24, %esi, %esi\n"
    "rorxl   $24, %r10d, %r10d\n"
    "xorl    %edi, %r11d\n"
    "addl    %r10d, %ebp\n"
    "rorxl   $24, %r11d, %r11d\n"
    "xorl    %r15d, %edx\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %edx, %ecx\n"
    "addl    %r11d, %r14d\n"
    "addl    %esi, %r8d\n"
    "xorl    %ebp, %eax\n"
    "xorl    %ecx, %r12d\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    16(%rsp), %rcx\n"
    "xorl    %r14d, %ecx\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $25, %eax, %eax\n"
    "rorxl   $25, %ecx, %ecx\n"
    "rorxl   $25, %r13d, %r13d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r12d, %edi\n"
    "addl    %ecx, %r9d\n"
    "addl    %r13d, %ebx\n"
    "xorl    %ebx, %edx\n"
    "xorl    %r9d, %r10d\n"
    "addl    %eax, %r15d\n"
    "xorl    %r15d, %r11d\n"
    "xorl    %edi, %esi\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "rorxl   $16, %r11d, %r11d\n"
    "rorxl   $16, %esi, %esi\n"
    "addl    %edx, %r14d\n"
    "addl    %r11d, %r8d\n"
    "addl    %esi, %ebp\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %r10d, %esi\n"
    "xorl    %r8d, %eax\n"
    "xorl    %esi, %ecx\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $20, %ecx, %ecx\n"
    "xorl    %ebp, %r12d\n"
    "rorxl   $20, %eax, %eax\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "addl    %r13d, %ebx\n"
    "xorl    %ebx, %edx\n"
    "addl    %eax, %r15d\n"
    "addl    %r12d, %edi\n"
    "addl    %ecx, %r9d\n"
    "xorl    %r15d, %r11d\n"
    "movq    %r15, 8(%rsp)\n"
    "movq    16(%rsp), %r15\n"
    "xorl    %edi, %r15d\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %r11d, %r11d\n"
    "xorl    %r9d, %r10d\n"
    "rorxl   $24, %r15d, %r15d\n"
    "addl    %edx, %r14d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %r11d, %r8d\n"
    "xorl    %r8d, %eax\n"
    "addl    %r15d, %ebp\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "xorl    %ebp, %r12d\n"
    "rorxl   $25, %eax, %eax\n"
    "addl    %r10d, %esi\n"
    "rorxl   $25, %r12d, %r12d\n"
    "xorl    %esi, %ecx\n"
    "rorxl   $25, %ecx, %ecx\n"
    "addl    %eax, %ebx\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "addl    %r12d, %eax\n"
    "addl    %r13d, %r9d\n"
    "addl    %ecx, %edi\n"
    "xorl    %eax, %edx\n"
    "xorl    %r9d, %r15d\n"
    "xorl    %ebx, %r10d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %edx, %edx\n"
    "xorl    %edi, %r11d\n"
    "addl    %r10d, %ebp\n"
    "rorxl   $16, %r11d, %r11d\n"
    "addl    %edx, %esi\n"
    "addl    %r11d, %r14d\n"
    "rorxl   $16, %r15d, %r15d\n"
    "addl    %r15d, %r8d\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    16(%rsp), %r11\n"
    "xorl    %ebp, %r11d\n"
    "xorl    %r14d, %ecx\n"
    "xorl    %esi, %r12d\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %ecx, %ecx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %r11d, %r11d\n"
    "addl    %r11d, %ebx\n"
    "xorl    %ebx, %r10d\n"
    "addl    %r12d, %eax\n"
    "xorl    %eax, %edx\n"
    "addl    %r13d, %r9d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "xorl    %r9d, %r15d\n"
    "addl    %ecx, %edi\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "xorl    %edi, %eax\n"
    "rorxl   $24, %eax, %eax\n"
    "rorxl   $24, %r15d, %r15d\n"
    "addl    %r15d, %r8d\n"
    "rorxl   $24, %edx, %edx\n"
    "xorl    %r8d, %r13d\n"
    "addl    %eax, %r14d\n"
    "xorl    %r14d, %ecx\n"
    "addl    %edx, %esi\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %ebx\n"
    "rorxl   $25, %ecx, %ecx\n"
    "addl    %r10d, %ebp\n"
    "xorl    %ebp, %r11d\n"
    "xorl    %esi, %r12d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "rorxl   $25, %r11d, %r11d\n"
    "addl    %ecx, %r9d\n"
    "addl    %r12d, %edi\n"
    "xorl    %ebx, %edx\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "addl    %r11d, %ebx\n"
    "xorl    %edi, %r15d\n"
    "rorxl   $16, %r15d, %r15d\n"
    "rorxl   $16, %edx, %edx\n"
    "xorl    %r9d, %r10d\n"
    "rorl    $16, %r10d\n"
    "xorl    %ebx, %eax\n"
    "rorxl   $16, %eax, %eax\n"
    "addl    %eax, %r8d\n"
    "addl    %r15d, %ebp\n"
    "xorl    %r8d, %r11d\n"
    "rorxl   $20, %r11d, %r11d\n"
    "xorl    %ebp, %r12d\n"
    "addl    %edx, %r14d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "addl    %r10d, %esi\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %ecx\n"
    "rorxl   $20, %r13d, %r13d\n"
    "movq    %rbp, 16(%rsp)\n"
    "movq    8(%rsp), %rbp\n"
    "addl    %r13d, %ebp\n"
    "rorxl   $20, %ecx, %ecx\n"
    "addl    %ecx, %r9d\n"
    "xorl    %ebp, %edx\n"
    "xorl    %r9d, %r10d\n"
    "addl    %r11d, %ebx\n"
    "xorl    %ebx, %eax\n"
    "rorxl   $24, %edx, %edx\n"
    "addl    %r12d, %edi\n"
    "rorxl   $24, %eax, %eax\n"
    "rorxl   $24, %r10d, %r10d\n"
    "xorl    %edi, %r15d\n"
    "addl    %r10d, %esi\n"
    "rorxl   $24, %r15d, %r15d\n"
    "addl    %edx, %r14d\n"
    "addl    %eax, %r8d\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addl    %r15d, %eax\n"
    "xorl    %r8d, %r11d\n"
    "xorl    %esi, %ecx\n"
    "rorxl   $25, %ecx, %ecx\n"
    "xorl    %r14d, %r13d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %ecx, %edi\n"
    "rorxl   $25, %r11d, %r11d\n"
    "xorl    %eax, %r12d\n"
    "addl    %r11d, %ebp\n"
    "rorxl   $25, %r12d, %r12d\n"
    "xorl    %ebp, %r10d\n"
    "addl    %r12d, %ebx\n"
    "xorl    %ebx, %edx\n"
    "rorxl   $16, %edx, %edx\n"
    "addl    %r13d, %r9d\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "xorl    %edi, %ebx\n"
    "xorl    %r9d, %r15d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %edx, %esi\n"
    "xorl    %esi, %r12d\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorl    $16, %r15d\n"
    "addl    %r10d, %eax\n"
    "xorl    %eax, %r11d\n"
    "addl    %r15d, %r8d\n"
    "rorxl   $20, %r11d, %r11d\n"
    "addl    %ebx, %r14d\n"
    "xorl    %r14d, %ecx\n"
    "rorl    $20, %ecx\n"
    "xorl    %r8d, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorl    $20, %r12d\n"
    "addl    %r11d, %ebp\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    16(%rsp), %r14\n"
    "addl    %r12d, %r14d\n"
    "addl    %ecx, %edi\n"
    "addl    %r13d, %r9d\n"
    "xorl    %ebp, %r10d\n"
    "xorl    %r14d, %edx\n"
    "xorl    %edi, %ebx\n"
    "rorxl   $24, %r10d, %r10d\n"
    "rorxl   $24, %edx, %edx\n"
    "rorxl   $24, %ebx, %ebx\n"
    "addl    %edx, %esi\n"
    "xorl    %r9d, %r15d\n"
    "rorl    $24, %r15d\n"
    "addl    %r10d, %eax\n"
    "xorl    %esi, %r12d\n"
    "addl    %r15d, %r8d\n"
    "xorl    %eax, %r11d\n"
    "xorl    %r8d, %r13d\n"
    "rorl    $25, %r13d\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %ebx, %esi\n"
    "rorl    $25, %r11d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r13d, %ebp\n"
    "addl    %r11d, %r14d\n"
    "xorl    %esi, %ecx\n"
    "rorl    $25, %ecx\n"
    "addl    %ecx, %r9d\n"
    "xorl    %ebp, %edx\n"
    "rorxl   $16, %edx, %edx\n"
    "xorl    %r9d, %r10d\n"
    "addl    %edx, %esi\n"
    "xorl    %r14d, %ebx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "addl    %r12d, %edi\n"
    "xorl    %edi, %r15d\n"
    "addl    %ebx, %r8d\n"
    "rorxl   $16, %r15d, %r15d\n"
    "addl    %r15d, %eax\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $20, %r11d\n"
    "xorl    %esi, %r13d\n"
    "movq    %r8, 8(%rsp)\n"
    "movq    16(%rsp), %r8\n"
    "addl    %r10d, %r8d\n"
    "rorl    $20, %r13d\n"
    "xorl    %eax, %r12d\n"
    "rorl    $20, %r12d\n"
    "xorl    %r8d, %ecx\n"
    "addl    %r11d, %r14d\n"
    "rorl    $20, %ecx\n"
    "addl    %r12d, %edi\n"
    "xorl    %r14d, %ebx\n"
    "xorl    %edi, %r15d\n"
    "addl    %r13d, %ebp\n"
    "rorl    $24, %ebx\n"
    "xorl    %ebp, %edx\n"
    "addl    %ecx, %r9d\n"
    "xorl    %r9d, %r10d\n"
    "rorl    $24, %r10d\n"
    "rorl    $24, %r15d\n"
    "rorl    $24, %edx\n"
    "addl    %edx, %esi\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "addl    %ebx, %edx\n"
    "addl    %r15d, %eax\n"
    "xorl    %esi, %r13d\n"
    "xorl    %edx, %r11d\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r10d, %r8d\n"
    "rorxl   $25, %r11d, %r11d\n"
    "xorl    %eax, %r12d\n"
    "xorl    %r8d, %ecx\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r12d, %r14d\n"
    "addl    %r13d, %r9d\n"
    "addl    %r11d, %ebp\n"
    "rorxl   $25, %ecx, %ecx\n"
    "xorl    %ebp, %r10d\n"
    "addl    %ecx, %edi\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "xorl    %r14d, %ebp\n"
    "xorl    %edi, %ebx\n"
    "xorl    %r9d, %r15d\n"
    "rorxl   $16, %ebx, %ebx\n"
    "rorxl   $16, %r10d, %r10d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "addl    %ebp, %r8d\n"
    "addl    %r10d, %eax\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $20, %r11d, %r11d\n"
    "rorxl   $16, %r15d, %r15d\n"
    "addl    %r15d, %edx\n"
    "addl    %ebx, %esi\n"
    "xorl    %esi, %ecx\n"
    "xorl    %r8d, %r12d\n"
    "xorl    %edx, %r13d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "rorxl   $20, %ecx, %ecx\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "addl    %r11d, %edx\n"
    "addl    %r13d, %r9d\n"
    "xorl    %edx, %r10d\n"
    "addl    %ecx, %edi\n"
    "addl    %r12d, %r14d\n"
    "xorl    %r14d, %ebp\n"
    "rorl    $24, %r10d\n"
    "xorl    %edi, %ebx\n"
    "rorl    $24, %ebx\n"
    "rorl    $24, %ebp\n"
    "xorl    %r9d, %r15d\n"
    "addl    %r10d, %eax\n"
    "addl    %ebx, %esi\n"
    "addl    %ebp, %r8d\n"
    "xorl    %eax, %r11d\n"
    "rorl    $25, %r11d\n"
    "rorl    $24, %r15d\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addl    %r15d, %eax\n"
    "xorl    %r8d, %r12d\n"
    "rorl    $25, %r12d\n"
    "xorl    %esi, %ecx\n"
    "xorl    %eax, %r13d\n"
    "rorl    $25, %ecx\n"
    "addl    %ecx, %r9d\n"
    "addl    %r11d, %r14d\n"
    "xorl    %r14d, %ebx\n"
    "addl    %r12d, %edi\n"
    "xorl    %r9d, %r10d\n"
    "rorl    $16, %ebx\n"
    "xorl    %edi, %r15d\n"
    "rorl    $16, %r10d\n"
    "rorl    $16, %r15d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %edx\n"
    "xorl    %edx, %ebp\n"
    "rorl    $16, %ebp\n"
    "addl    %ebp, %esi\n"
    "addl    %ebx, %eax\n"
    "xorl    %esi, %r13d\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %r12d\n"
    "rorxl   $20, %r12d, %r12d\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $20, %r13d, %r13d\n"
    "rorxl   $20, %r11d, %r11d\n"
    "addl    %r11d, %r14d\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r8d, %ecx\n"
    "rorxl   $20, %ecx, %ecx\n"
    "addl    %ecx, %r9d\n"
    "addl    %r12d, %edi\n"
    "xorl    %r14d, %ebx\n"
    "addl    %r13d, %edx\n"
    "xorl    %edx, %ebp\n"
    "rorxl   $24, %ebx, %ebx\n"
    "xorl    %edi, %r15d\n"
    "rorxl   $24, %r15d, %r15d\n"
    "xorl    %r9d, %r10d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %ebx, %eax\n"
    "rorxl   $24, %ebp, %ebp\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "addl    %ebp, %ebx\n"
    "addl    %r15d, %esi\n"
    "xorl    %eax, %r11d\n"
    "rorxl   $25, %r11d, %r11d\n"
    "xorl    %ebx, %r13d\n"
    "addl    %r10d, %r8d\n"
    "xorl    %r8d, %ecx\n"
    "rorxl   $25, %r13d, %r13d\n"
    "addl    %r11d, %edx\n"
    "addl    %r13d, %r9d\n"
    "rorxl   $25, %ecx, %ecx\n"
    "xorl    %edx, %r10d\n"
    "xorl    %esi, %r12d\n"
    "rorxl   $25, %r12d, %r12d\n"
    "addl    %r12d, %r14d\n"
    "xorl    %r14d, %ebp\n"
    "addl    %ecx, %edi\n"
    "rorxl   $16, %r10d, %r10d\n"
    "movq    %r13, 16(%rsp)\n"
    "movq    8(%rsp), %r13\n"
    "xorl    %edi, %r13d\n"
    "xorl    %r9d, %r15d\n"
    "rorxl   $16, %r13d, %r13d\n"
    "rorxl   $16, %ebp, %ebp\n"
    "rorxl   $16, %r15d, %r15d\n"
    "addl    %ebp, %r8d\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %eax\n"
    "xorl    %r8d, %r12d\n"
    "addl    %r10d, %esi\n"
    "xorl    %esi, %r11d\n"
    "rorxl   $20, %r11d, %r11d\n"
    "addl    %r11d, %edx\n"
    "rorxl   $20, %r12d, %r12d\n"
    "xorl    %ebx, %ecx\n"
    "rorxl   $20, %ecx, %ecx\n"
    "addl    %r12d, %r14d\n"
    "xorl    %r14d, %ebp\n"
    "xorl    %edx, %r10d\n"
    "rorxl   $24, %r10d, %r10d\n"
    "addl    %ecx, %edi\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    16(%rsp), %rdx\n"
    "xorl    %eax, %edx\n"
    "rorxl   $24, %ebp, %ebp\n"
    "xorl    %edi, %r13d\n"
    "rorxl   $20, %edx, %edx\n"
    "addl    %ebp, %r8d\n"
    "xorl    %r8d, %r12d\n"
    "rorxl   $24, %r13d, %r13d\n"
    "addl    %r10d, %esi\n"
    "addl    %r13d, %ebx\n"
    "xorl    %esi, %r11d\n"
    "addl    $0x79622d32, %edi\n"
    "xorl    %ebx, %ecx\n"
    "rorxl   $25, %ecx, %ecx\n"
    "addl    %edx, %r9d\n"
    "rorxl   $25, %r11d, %r11d\n"
    "addl    $0x3320646e, %r14d\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    (%rsp), %r8\n"
    "movl    %edi, 8(%r8)\n"
    "rorxl   $25, %r12d, %r12d\n"
    "movl    %r14d, 4(%r8)\n"
    "xorl    %r9d, %r15d\n"
    "rorxl   $24, %r15d, %r15d\n"
    "addl    %r15d, %eax\n"
    "xorl    %eax, %edx\n"
    "rorxl   $25, %edx, %edx\n"
    "movq    8(%rsp), %rdi\n"
    "addl    $0x61707865, %edi\n"
    "movl    %edi, (%r8)\n"
    "addl    $0x6b206574, %r9d\n"
    "movl    %r9d, 12(%r8)\n"
    "movq    24(%rsp), %rdi\n"
    "addl    (%rdi), %edx\n"
    "movl    %edx, 16(%r8)\n"
    "addl    32(%rdi), %ebp\n"
    "addl    4(%rdi), %r11d\n"
    "addl    20(%rdi), %eax\n"
    "movl    %r11d, 20(%r8)\n"
    "movl    %eax, 36(%r8)\n"
    "addl    24(%rdi), %esi\n"
    "movl    %esi, 40(%r8)\n"
    "addl    8(%rdi), %r12d\n"
    "addl    44(%rdi), %r10d\n"
    "addl    12(%rdi), %ecx\n"
    "addl    36(%rdi), %r13d\n"
    "movl    %r13d, 52(%r8)\n"
    "movl    %ecx, 28(%r8)\n"
    "addl    16(%rdi), %ebx\n"
    "movq    16(%rsp), %rax\n"
    "movl    28(%rdi), %ecx\n"
    "addl    %eax, %ecx\n"
    "movl    %ecx, 44(%r8)\n"
    "movl    %ebp, 48(%r8)\n"
    "movl    %ebx, 32(%r8)\n"
    "addl    40(%rdi), %r15d\n"
    "movl    %r10d, 60(%r8)\n"
    "movl    %r12d, 24(%r8)\n"
    "movl    %r15d, 56(%r8)\n"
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
    ".size fs_chacha20poly1305_chacha_block_adx_f4be0a871093, .-fs_chacha20poly1305_chacha_block_adx_f4be0a871093\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c,\"axG\",@progbits,fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c,comdat\n"
    ".weak fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c\n"
    ".hidden fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c\n"
    ".type fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c:\n"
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
    "movl    8(%rsi), %eax\n"
    "addl    $0x79622d32, %eax\n"
    "movl    4(%rsi), %ecx\n"
    "addl    $0x3320646e, %ecx\n"
    "movl    (%rsi), %edx\n"
    "addl    $0x61707865, %edx\n"
    "movl    12(%rsi), %r8d\n"
    "addl    $0x6b206574, %r8d\n"
    "movl    36(%rsi), %r9d\n"
    "xorl    %ecx, %r9d\n"
    "movl    32(%rsi), %r10d\n"
    "xorl    %edx, %r10d\n"
    "movl    40(%rsi), %r11d\n"
    "xorl    %eax, %r11d\n"
    "rorl    $16, %r10d\n"
    "movl    44(%rsi), %ebx\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $16, %r11d\n"
    "rorl    $16, %r9d\n"
    "movl    16(%rsi), %ebp\n"
    "addl    %r10d, %ebp\n"
    "movl    24(%rsi), %r12d\n"
    "addl    %r11d, %r12d\n"
    "rorl    $16, %ebx\n"
    "movl    (%rsi), %r13d\n"
    "xorl    %ebp, %r13d\n"
    "movl    20(%rsi), %r14d\n"
    "addl    %r9d, %r14d\n"
    "movl    28(%rsi), %r15d\n"
    "addl    %ebx, %r15d\n"
    "movq    %rdi, (%rsp)\n"
    "movl    4(%rsi), %edi\n"
    "xorl    %r14d, %edi\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %edi\n"
    "movq    %rbp, 8(%rsp)\n"
    "movl    8(%rsi), %ebp\n"
    "xorl    %r12d, %ebp\n"
    "addl    %r13d, %edx\n"
    "rorl    $20, %ebp\n"
    "addl    %edi, %ecx\n"
    "xorl    %ecx, %r9d\n"
    "movq    %rcx, 16(%rsp)\n"
    "movl    12(%rsi), %ecx\n"
    "xorl    %r15d, %ecx\n"
    "rorl    $24, %r9d\n"
    "addl    %ebp, %eax\n"
    "rorl    $20, %ecx\n"
    "addl    %r9d, %r14d\n"
    "xorl    %r14d, %edi\n"
    "rorl    $25, %edi\n"
    "movq    %rsi, 24(%rsp)\n"
    "leal    (%rdi,%rdx,1), %esi\n"
    "xorl    %edx, %r10d\n"
    "addl    %ecx, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r15d\n"
    "xorl    %eax, %r11d\n"
    "rorl    $24, %r11d\n"
    "rorl    $24, %r10d\n"
    "addl    %r11d, %r12d\n"
    "movq    8(%rsp), %rdx\n"
    "addl    %r10d, %edx\n"
    "xorl    %r12d, %ebp\n"
    "xorl    %edx, %r13d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $16, %r11d\n"
    "addl    %r11d, %r14d\n"
    "xorl    %r15d, %ecx\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %esi, %ebx\n"
    "rorl    $25, %ecx\n"
    "addl    %ecx, %eax\n"
    "xorl    %eax, %r9d\n"
    "rorl    $25, %ebp\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addl    %ebp, %eax\n"
    "rorl    $16, %ebx\n"
    "xorl    %eax, %r10d\n"
    "rorl    $16, %r10d\n"
    "rorl    $20, %r13d\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %esi\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "xorl    %esi, %ebx\n"
    "addl    %r10d, %r15d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %r14d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %ecx\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $25, %r13d\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %eax\n"
    "xorl    %eax, %r10d\n"
    "rorl    $24, %r10d\n"
    "rorl    $24, %ebx\n"
    "addl    %r10d, %r15d\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r15d, %ebp\n"
    "xorl    %r12d, %edi\n"
    "rorl    $20, %ecx\n"
    "movq    %r10, 16(%rsp)\n"
    "movq    8(%rsp), %r10\n"
    "addl    %ecx, %r10d\n"
    "xorl    %r10d, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %ecx\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %eax\n"
    "xorl    %eax, %r9d\n"
    "rorl    $16, %r9d\n"
    "rorl    $25, %ecx\n"
    "addl    %ecx, %r8d\n"
    "addl    %r9d, %r14d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $25, %ebp\n"
    "addl    %r13d, %esi\n"
    "xorl    %r14d, %edi\n"
    "rorl    $16, %ebx\n"
    "rorl    $20, %edi\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $16, %r11d\n"
    "addl    %r11d, %r12d\n"
    "addl    %edi, %eax\n"
    "xorl    %eax, %r9d\n"
    "xorl    %r12d, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %ebx, %r15d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %r14d\n"
    "xorl    %r15d, %ecx\n"
    "rorl    $20, %ecx\n"
    "addl    %ecx, %r8d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "xorl    %esi, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %r13d\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $20, %r13d\n"
    "rorl    $24, %r11d\n"
    "addl    %r13d, %esi\n"
    "xorl    %esi, %r9d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "rorl    $24, %r9d\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r14d, %edi\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %esi\n"
    "xorl    %r12d, %ebp\n"
    "rorl    $25, %ebp\n"
    "addl    %ebp, %eax\n"
    "addl    %r9d, %edx\n"
    "xorl    %eax, %r9d\n"
    "addl    %ebx, %r15d\n"
    "xorl    %edx, %r13d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r15d, %ecx\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %r15d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $25, %ecx\n"
    "xorl    %esi, %ebx\n"
    "rorl    $16, %ebx\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %esi\n"
    "xorl    %esi, %ebx\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %eax\n"
    "xorl    %eax, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %r15d\n"
    "xorl    %r8d, %r11d\n"
    "addl    %ecx, %r10d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $25, %ebp\n"
    "movq    %r15, 16(%rsp)\n"
    "movq    8(%rsp), %r15\n"
    "xorl    %r10d, %r15d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %edx\n"
    "rorl    $16, %r11d\n"
    "xorl    %edx, %ecx\n"
    "rorl    $20, %ecx\n"
    "addl    %ecx, %r10d\n"
    "xorl    %r10d, %r15d\n"
    "rorl    $24, %r15d\n"
    "addl    %r11d, %r14d\n"
    "addl    %r15d, %edx\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $20, %r13d\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %eax\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %r14d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %esi\n"
    "xorl    %esi, %r9d\n"
    "xorl    %edx, %ecx\n"
    "rorl    $25, %ecx\n"
    "rorl    $16, %r9d\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %eax, %r15d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %r14d\n"
    "xorl    %r14d, %edi\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %eax\n"
    "xorl    %eax, %r15d\n"
    "rorl    $24, %r15d\n"
    "addl    %r15d, %r14d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %r13d\n"
    "rorl    $20, %r13d\n"
    "addl    %ecx, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $16, %ebx\n"
    "addl    %r13d, %esi\n"
    "xorl    %esi, %r9d\n"
    "rorl    $16, %r11d\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %ebp\n"
    "rorl    $20, %ebp\n"
    "movq    %r15, 8(%rsp)\n"
    "movq    16(%rsp), %r15\n"
    "addl    %ebx, %r15d\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r14d, %edi\n"
    "xorl    %r15d, %ecx\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $24, %r11d\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %esi\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %ebp\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %r13d\n"
    "rorl    $25, %ebp\n"
    "addl    %ebp, %eax\n"
    "rorl    $25, %r13d\n"
    "xorl    %eax, %r9d\n"
    "rorl    $20, %ecx\n"
    "addl    %ecx, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r15d\n"
    "xorl    %r15d, %ecx\n"
    "xorl    %esi, %ebx\n"
    "rorl    $16, %ebx\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $20, %edi\n"
    "rorl    $25, %ecx\n"
    "addl    %ecx, %r10d\n"
    "addl    %edi, %esi\n"
    "rorl    $16, %r9d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $16, %r11d\n"
    "addl    %r9d, %r15d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %r11d, %r14d\n"
    "addl    %ebp, %eax\n"
    "xorl    %r14d, %r13d\n"
    "xorl    %eax, %r9d\n"
    "rorl    $20, %r13d\n"
    "rorl    $24, %r9d\n"
    "xorl    %esi, %ebx\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "xorl    %r10d, %esi\n"
    "rorl    $16, %esi\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r12d\n"
    "addl    %esi, %edx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %edx, %ecx\n"
    "rorl    $20, %ecx\n"
    "addl    %r9d, %r15d\n"
    "addl    %ecx, %r10d\n"
    "xorl    %r10d, %esi\n"
    "xorl    %r15d, %ebp\n"
    "xorl    %r12d, %edi\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $25, %ebp\n"
    "rorl    $24, %r11d\n"
    "rorl    $25, %edi\n"
    "addl    %r11d, %r14d\n"
    "rorl    $24, %esi\n"
    "xorl    %r14d, %r13d\n"
    "addl    %ebp, %r10d\n"
    "addl    %esi, %edx\n"
    "xorl    %edx, %ecx\n"
    "addl    %edi, %eax\n"
    "rorl    $25, %ecx\n"
    "addl    %ecx, %r8d\n"
    "xorl    %eax, %esi\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $16, %r11d\n"
    "rorl    $25, %r13d\n"
    "movq    %rcx, 8(%rsp)\n"
    "movq    16(%rsp), %rcx\n"
    "addl    %r13d, %ecx\n"
    "xorl    %ecx, %r9d\n"
    "xorl    %r8d, %ebx\n"
    "addl    %r11d, %r12d\n"
    "rorl    $16, %esi\n"
    "addl    %esi, %r14d\n"
    "xorl    %r14d, %edi\n"
    "rorl    $20, %edi\n"
    "rorl    $16, %r9d\n"
    "addl    %edi, %eax\n"
    "rorl    $16, %ebx\n"
    "xorl    %eax, %esi\n"
    "addl    %r9d, %edx\n"
    "rorl    $24, %esi\n"
    "addl    %ebx, %r15d\n"
    "xorl    %edx, %r13d\n"
    "rorl    $20, %r13d\n"
    "addl    %esi, %r14d\n"
    "xorl    %r14d, %edi\n"
    "rorl    $25, %edi\n"
    "xorl    %r12d, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r10d, %r11d\n"
    "addl    %r13d, %ecx\n"
    "rorl    $24, %r11d\n"
    "xorl    %ecx, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %edx\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "xorl    %r15d, %r14d\n"
    "addl    %edi, %ecx\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r15d\n"
    "xorl    %r15d, %r14d\n"
    "xorl    %edx, %r13d\n"
    "rorl    $25, %r13d\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $16, %ebx\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %ebp\n"
    "addl    %r13d, %r8d\n"
    "rorl    $25, %ebp\n"
    "addl    %ebp, %eax\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %edi\n"
    "xorl    %eax, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %r15d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $20, %edi\n"
    "rorl    $25, %r14d\n"
    "addl    %r14d, %r10d\n"
    "xorl    %r10d, %esi\n"
    "rorl    $16, %esi\n"
    "addl    %esi, %edx\n"
    "xorl    %edx, %r14d\n"
    "rorl    $20, %r14d\n"
    "xorl    %r8d, %r11d\n"
    "addl    %edi, %ecx\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $24, %ebx\n"
    "rorl    $20, %ebp\n"
    "addl    %ebx, %r12d\n"
    "addl    %ebp, %eax\n"
    "xorl    %eax, %r9d\n"
    "rorl    $24, %r9d\n"
    "rorl    $16, %r11d\n"
    "addl    %r14d, %r10d\n"
    "xorl    %r10d, %esi\n"
    "rorl    $24, %esi\n"
    "xorl    %r12d, %edi\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    16(%rsp), %r12\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %r13d\n"
    "rorl    $20, %r13d\n"
    "addl    %esi, %edx\n"
    "xorl    %edx, %r14d\n"
    "rorl    $25, %r14d\n"
    "rorl    $25, %edi\n"
    "addl    %r9d, %r15d\n"
    "xorl    %r15d, %ebp\n"
    "addl    %r13d, %r8d\n"
    "rorl    $25, %ebp\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %r13d\n"
    "addl    %edi, %eax\n"
    "xorl    %eax, %esi\n"
    "rorl    $25, %r13d\n"
    "rorl    $16, %esi\n"
    "addl    %esi, %r12d\n"
    "addl    %r13d, %ecx\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r10d, %r11d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $20, %edi\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "xorl    %ecx, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %edi, %eax\n"
    "rorl    $16, %ebx\n"
    "addl    %ebx, %r15d\n"
    "rorl    $16, %r11d\n"
    "addl    %r9d, %edx\n"
    "xorl    %eax, %esi\n"
    "rorl    $24, %esi\n"
    "xorl    %r15d, %r14d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "addl    %r11d, %eax\n"
    "xorl    %edx, %r13d\n"
    "xorl    %eax, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %r10d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $24, %r11d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r15d\n"
    "xorl    %r15d, %r14d\n"
    "addl    %r11d, %eax\n"
    "addl    %esi, %r12d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $25, %edi\n"
    "rorl    $25, %r14d\n"
    "xorl    %eax, %ebp\n"
    "addl    %r13d, %ecx\n"
    "xorl    %ecx, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %r13d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $16, %r11d\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %r13d\n"
    "rorl    $20, %r13d\n"
    "rorl    $25, %ebp\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    16(%rsp), %r12\n"
    "addl    %ebp, %r12d\n"
    "addl    %edi, %ecx\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $16, %ebx\n"
    "addl    %ebx, %eax\n"
    "xorl    %eax, %edi\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "addl    %r14d, %r10d\n"
    "xorl    %r10d, %esi\n"
    "rorl    $16, %esi\n"
    "addl    %esi, %edx\n"
    "xorl    %edx, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r10d\n"
    "xorl    %r10d, %esi\n"
    "xorl    %r12d, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %r15d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %r12d\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %ecx\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $24, %ebx\n"
    "xorl    %r12d, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %r15d\n"
    "addl    %ebx, %eax\n"
    "xorl    %eax, %edi\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %r12d\n"
    "xorl    %r15d, %ebp\n"
    "rorl    $24, %esi\n"
    "movq    %r15, 16(%rsp)\n"
    "movq    %r12, %r15\n"
    "xorl    %esi, %r15d\n"
    "addl    %edx, %esi\n"
    "rorl    $24, %r11d\n"
    "movq    8(%rsp), %rdx\n"
    "addl    %r11d, %edx\n"
    "xorl    %edx, %r13d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %edx\n"
    "xorl    %edx, %edi\n"
    "rorl    $25, %r13d\n"
    "rorl    $20, %edi\n"
    "addl    %r13d, %ecx\n"
    "xorl    %esi, %r14d\n"
    "rorl    $25, %r14d\n"
    "addl    %r14d, %r8d\n"
    "rorl    $25, %ebp\n"
    "addl    %ebp, %r10d\n"
    "xorl    %ecx, %r9d\n"
    "xorl    %r10d, %r11d\n"
    "addl    %edi, %r12d\n"
    "rorl    $16, %r11d\n"
    "addl    %r11d, %eax\n"
    "xorl    %eax, %ebp\n"
    "rorl    $16, %r9d\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %r10d\n"
    "addl    %r9d, %esi\n"
    "xorl    %r12d, %r15d\n"
    "rorl    $24, %r15d\n"
    "addl    %r15d, %edx\n"
    "xorl    %edx, %edi\n"
    "xorl    %r8d, %ebx\n"
    "xorl    %esi, %r13d\n"
    "rorl    $25, %edi\n"
    "rorl    $20, %r13d\n"
    "addl    %r13d, %ecx\n"
    "xorl    %ecx, %r9d\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %eax\n"
    "xorl    %eax, %ebp\n"
    "rorl    $24, %r9d\n"
    "rorl    $16, %ebx\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    16(%rsp), %rdx\n"
    "addl    %ebx, %edx\n"
    "xorl    %edx, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "addl    %r9d, %esi\n"
    "addl    %edi, %ecx\n"
    "rorl    $25, %ebp\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %edx\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $16, %ebx\n"
    "xorl    %edx, %r14d\n"
    "addl    %ebx, %eax\n"
    "addl    %ebp, %r12d\n"
    "xorl    %r12d, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %edx\n"
    "xorl    %edx, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %r12d\n"
    "xorl    %eax, %edi\n"
    "rorl    $20, %edi\n"
    "xorl    %esi, %r13d\n"
    "rorl    $25, %r13d\n"
    "addl    %edi, %ecx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $25, %r14d\n"
    "addl    %r14d, %r10d\n"
    "rorl    $24, %ebx\n"
    "xorl    %r12d, %r9d\n"
    "xorl    %r10d, %r15d\n"
    "rorl    $16, %r15d\n"
    "rorl    $24, %r9d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r10d\n"
    "xorl    %r10d, %r15d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r15d\n"
    "addl    %ebx, %eax\n"
    "addl    %r15d, %esi\n"
    "addl    %r9d, %edx\n"
    "xorl    %eax, %edi\n"
    "rorl    $25, %edi\n"
    "xorl    %edx, %ebp\n"
    "rorl    $16, %r11d\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "addl    %r11d, %edx\n"
    "xorl    %edx, %r13d\n"
    "addl    %edi, %r12d\n"
    "xorl    %esi, %r14d\n"
    "rorl    $25, %ebp\n"
    "addl    %ebp, %r10d\n"
    "xorl    %r12d, %r15d\n"
    "rorl    $16, %r15d\n"
    "rorl    $20, %r13d\n"
    "rorl    $25, %r14d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %edx\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $16, %r11d\n"
    "xorl    %edx, %r13d\n"
    "rorl    $25, %r13d\n"
    "addl    %r11d, %eax\n"
    "xorl    %eax, %ebp\n"
    "rorl    $20, %ebp\n"
    "addl    %ebp, %r10d\n"
    "addl    %r13d, %ecx\n"
    "addl    %r15d, %edx\n"
    "xorl    %ecx, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %esi\n"
    "xorl    %edx, %edi\n"
    "xorl    %esi, %r13d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %r12d\n"
    "addl    %r13d, %ecx\n"
    "xorl    %r12d, %r15d\n"
    "xorl    %r10d, %r11d\n"
    "rorl    $24, %r11d\n"
    "rorl    $24, %r15d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %ecx, %r9d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $16, %ebx\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    16(%rsp), %r10\n"
    "addl    %ebx, %r10d\n"
    "rorl    $24, %r9d\n"
    "xorl    %r10d, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "addl    %r15d, %edx\n"
    "addl    %r9d, %esi\n"
    "xorl    %edx, %edi\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %ecx\n"
    "xorl    %esi, %r13d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r10d\n"
    "addl    %r11d, %eax\n"
    "xorl    %eax, %ebp\n"
    "rorl    $25, %ebp\n"
    "addl    %ebp, %r12d\n"
    "xorl    %r10d, %r14d\n"
    "xorl    %ecx, %ebx\n"
    "rorl    $16, %ebx\n"
    "xorl    %r12d, %r9d\n"
    "addl    %ebx, %eax\n"
    "rorl    $25, %r14d\n"
    "rorl    $25, %r13d\n"
    "xorl    %eax, %edi\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %ecx\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %r10d\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %ecx, %ebx\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "addl    %r14d, %ecx\n"
    "rorl    $20, %ebp\n"
    "xorl    %ecx, %r15d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %r14d\n"
    "addl    %ebp, %r12d\n"
    "xorl    %r12d, %r9d\n"
    "rorl    $24, %r9d\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %eax\n"
    "xorl    %eax, %edi\n"
    "addl    %r9d, %r10d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $25, %ebp\n"
    "rorl    $16, %r11d\n"
    "addl    %r11d, %edx\n"
    "xorl    %edx, %r13d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %ecx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %edx\n"
    "xorl    %ecx, %r15d\n"
    "rorl    $24, %r15d\n"
    "addl    %ebp, %ecx\n"
    "xorl    %edx, %r13d\n"
    "addl    %r15d, %esi\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %r12d\n"
    "xorl    %r12d, %r15d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "addl    %r13d, %ebp\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %edx\n"
    "xorl    %ebp, %r9d\n"
    "xorl    %edx, %edi\n"
    "rorl    $20, %edi\n"
    "xorl    %esi, %r14d\n"
    "rorl    $25, %r14d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "addl    %edi, %r12d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %esi\n"
    "rorl    $16, %ebx\n"
    "xorl    %ecx, %r11d\n"
    "xorl    %esi, %r13d\n"
    "rorl    $16, %r11d\n"
    "rorl    $20, %r13d\n"
    "addl    %r13d, %ebp\n"
    "xorl    %ebp, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %esi\n"
    "addl    %ebx, %r10d\n"
    "xorl    %r10d, %r14d\n"
    "xorl    %r12d, %r15d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "addl    %r11d, %eax\n"
    "rorl    $24, %r15d\n"
    "addl    %r15d, %edx\n"
    "xorl    %edx, %edi\n"
    "xorl    %esi, %r13d\n"
    "xorl    %r8d, %ebx\n"
    "movq    %rdx, 16(%rsp)\n"
    "movq    8(%rsp), %rdx\n"
    "xorl    %eax, %edx\n"
    "rorl    $24, %ebx\n"
    "addl    %ebx, %r10d\n"
    "rorl    $20, %edx\n"
    "rorl    $25, %edi\n"
    "addl    %edx, %ecx\n"
    "xorl    %r10d, %r14d\n"
    "addl    %edi, %ebp\n"
    "xorl    %ebp, %ebx\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r14d\n"
    "xorl    %ecx, %r11d\n"
    "addl    %r14d, %ecx\n"
    "rorl    $24, %r11d\n"
    "addl    %r11d, %eax\n"
    "xorl    %ecx, %r15d\n"
    "xorl    %eax, %edx\n"
    "rorl    $16, %r15d\n"
    "rorl    $25, %edx\n"
    "addl    %edx, %r12d\n"
    "xorl    %r12d, %r9d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $16, %r11d\n"
    "rorl    $16, %r9d\n"
    "movq    %rsi, 8(%rsp)\n"
    "movq    16(%rsp), %rsi\n"
    "addl    %r11d, %esi\n"
    "xorl    %esi, %r13d\n"
    "rorl    $20, %r13d\n"
    "addl    %r9d, %r10d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r11d\n"
    "rorl    $16, %ebx\n"
    "addl    %r11d, %esi\n"
    "addl    %ebx, %eax\n"
    "xorl    %esi, %r13d\n"
    "xorl    %r10d, %edx\n"
    "xorl    %eax, %edi\n"
    "rorl    $20, %edi\n"
    "rorl    $20, %edx\n"
    "addl    %edi, %ebp\n"
    "addl    %edx, %r12d\n"
    "xorl    %r12d, %r9d\n"
    "rorl    $25, %r13d\n"
    "xorl    %ebp, %ebx\n"
    "addl    %r14d, %ecx\n"
    "rorl    $24, %r9d\n"
    "xorl    %ecx, %r15d\n"
    "rorl    $24, %ebx\n"
    "addl    %r9d, %r10d\n"
    "xorl    %r10d, %edx\n"
    "rorl    $25, %edx\n"
    "rorl    $24, %r15d\n"
    "movq    %r10, 16(%rsp)\n"
    "movq    8(%rsp), %r10\n"
    "addl    %r15d, %r10d\n"
    "addl    %ebx, %eax\n"
    "addl    %edx, %ecx\n"
    "xorl    %eax, %edi\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %r12d\n"
    "xorl    %r12d, %r15d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %edi\n"
    "xorl    %ecx, %r11d\n"
    "rorl    $16, %r11d\n"
    "xorl    %r10d, %r14d\n"
    "rorl    $25, %r14d\n"
    "rorl    $20, %edi\n"
    "addl    %r14d, %r8d\n"
    "addl    %r13d, %ebp\n"
    "addl    %r11d, %eax\n"
    "xorl    %eax, %edx\n"
    "rorl    $20, %edx\n"
    "addl    %edi, %r12d\n"
    "xorl    %r12d, %r15d\n"
    "addl    %edx, %ecx\n"
    "xorl    %ecx, %r11d\n"
    "rorl    $24, %r11d\n"
    "xorl    %ebp, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %r10d\n"
    "xorl    %r10d, %r13d\n"
    "rorl    $20, %r13d\n"
    "rorl    $24, %r15d\n"
    "addl    %r11d, %eax\n"
    "addl    %r13d, %ebp\n"
    "xorl    %ebp, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %r10d\n"
    "xorl    %eax, %edx\n"
    "rorl    $25, %edx\n"
    "xorl    %r10d, %r13d\n"
    "addl    %edx, %r12d\n"
    "xorl    %r12d, %r9d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $16, %ebx\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    16(%rsp), %r12\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %edi\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %ebx\n"
    "rorl    $25, %edi\n"
    "addl    %edi, %ebp\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %r14d\n"
    "rorl    $25, %r14d\n"
    "addl    %r14d, %ecx\n"
    "xorl    %ecx, %r15d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %r10d\n"
    "xorl    %r10d, %r14d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %ecx\n"
    "xorl    %ebp, %ebx\n"
    "xorl    %ecx, %r15d\n"
    "rorl    $16, %ebx\n"
    "addl    %ebx, %eax\n"
    "xorl    %eax, %edi\n"
    "rorl    $20, %edi\n"
    "rorl    $16, %r9d\n"
    "addl    %edi, %ebp\n"
    "rorl    $16, %r11d\n"
    "xorl    %ebp, %ebx\n"
    "rorl    $24, %ebx\n"
    "addl    %r9d, %r12d\n"
    "addl    %ebx, %eax\n"
    "xorl    %r12d, %edx\n"
    "rorl    $24, %r15d\n"
    "addl    %r15d, %r10d\n"
    "xorl    %eax, %edi\n"
    "rorl    $20, %edx\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "addl    %edx, %eax\n"
    "xorl    %eax, %r9d\n"
    "xorl    %r10d, %r14d\n"
    "addl    %r11d, %esi\n"
    "rorl    $24, %r9d\n"
    "addl    %r9d, %r12d\n"
    "xorl    %r12d, %edx\n"
    "xorl    %esi, %r13d\n"
    "rorl    $20, %r13d\n"
    "addl    %r13d, %r8d\n"
    "rorl    $25, %edi\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %r11d\n"
    "rorl    $25, %r14d\n"
    "addl    %r14d, %r8d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $16, %ebx\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %r14d\n"
    "rorl    $25, %edx\n"
    "addl    %edi, %eax\n"
    "addl    %edx, %ecx\n"
    "addl    %r11d, %esi\n"
    "xorl    %esi, %r13d\n"
    "xorl    %eax, %r15d\n"
    "rorl    $25, %r13d\n"
    "addl    %r13d, %ebp\n"
    "xorl    %ebp, %r9d\n"
    "rorl    $16, %r9d\n"
    "xorl    %ecx, %r11d\n"
    "addl    %r9d, %r10d\n"
    "xorl    %r10d, %r13d\n"
    "rorl    $16, %r11d\n"
    "movq    %r12, 8(%rsp)\n"
    "movq    16(%rsp), %r12\n"
    "addl    %r11d, %r12d\n"
    "rorl    $16, %r15d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %edi\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %eax\n"
    "xorl    %eax, %r15d\n"
    "rorl    $24, %r15d\n"
    "addl    %r15d, %esi\n"
    "xorl    %esi, %edi\n"
    "xorl    %r12d, %edx\n"
    "addl    %r13d, %ebp\n"
    "xorl    %ebp, %r9d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %r8d\n"
    "rorl    $25, %edi\n"
    "rorl    $24, %r9d\n"
    "rorl    $20, %edx\n"
    "addl    %edx, %ecx\n"
    "addl    %edi, %ebp\n"
    "xorl    %ecx, %r11d\n"
    "addl    %r9d, %r10d\n"
    "rorl    $24, %r11d\n"
    "xorl    %r10d, %r13d\n"
    "addl    %r11d, %r12d\n"
    "xorl    %r12d, %edx\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $25, %edx\n"
    "rorl    $24, %ebx\n"
    "movq    %rsi, 16(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %ebx, %esi\n"
    "xorl    %esi, %r14d\n"
    "xorl    %ebp, %ebx\n"
    "rorl    $16, %ebx\n"
    "rorl    $25, %r14d\n"
    "addl    %edx, %eax\n"
    "xorl    %eax, %r9d\n"
    "rorl    $16, %r9d\n"
    "addl    %r9d, %esi\n"
    "xorl    %esi, %edx\n"
    "rorl    $20, %edx\n"
    "rorl    $25, %r13d\n"
    "addl    %ebx, %r12d\n"
    "addl    %edx, %eax\n"
    "movq    %r11, 8(%rsp)\n"
    "leal    857760878(%rax), %r11d\n"
    "xorl    %eax, %r9d\n"
    "rorl    $24, %r9d\n"
    "addl    %r14d, %ecx\n"
    "xorl    %r12d, %edi\n"
    "rorl    $20, %edi\n"
    "addl    %edi, %ebp\n"
    "addl    %r9d, %esi\n"
    "xorl    %esi, %edx\n"
    "xorl    %ecx, %r15d\n"
    "movq    (%rsp), %rax\n"
    "movl    %r11d, 4(%rax)\n"
    "leal    1634760805(%rbp), %r11d\n"
    "rorl    $16, %r15d\n"
    "xorl    %ebp, %ebx\n"
    "rorl    $24, %ebx\n"
    "movl    %r11d, (%rax)\n"
    "addl    %ebx, %r12d\n"
    "xorl    %r12d, %edi\n"
    "rorl    $25, %edi\n"
    "addl    %r13d, %r8d\n"
    "addl    %r15d, %r10d\n"
    "xorl    %r10d, %r14d\n"
    "rorl    $20, %r14d\n"
    "addl    %r14d, %ecx\n"
    "movq    8(%rsp), %rbp\n"
    "xorl    %r8d, %ebp\n"
    "rorl    $16, %ebp\n"
    "movq    24(%rsp), %r11\n"
    "addl    4(%r11), %edi\n"
    "movl    %edi, 20(%rax)\n"
    "movq    16(%rsp), %rdi\n"
    "addl    %ebp, %edi\n"
    "xorl    %ecx, %r15d\n"
    "xorl    %edi, %r13d\n"
    "rorl    $24, %r15d\n"
    "addl    %r15d, %r10d\n"
    "addl    $0x79622d32, %ecx\n"
    "rorl    $20, %r13d\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r8d, %ebp\n"
    "addl    $0x6b206574, %r8d\n"
    "rorl    $25, %edx\n"
    "addl    28(%r11), %esi\n"
    "xorl    %r10d, %r14d\n"
    "addl    8(%r11), %edx\n"
    "addl    16(%r11), %r10d\n"
    "rorl    $25, %r14d\n"
    "movl    %ecx, 8(%rax)\n"
    "rorl    $24, %ebp\n"
    "addl    %ebp, %edi\n"
    "movl    %edx, 24(%rax)\n"
    "xorl    %edi, %r13d\n"
    "movl    %r8d, 12(%rax)\n"
    "rorl    $25, %r13d\n"
    "addl    24(%r11), %r12d\n"
    "addl    (%r11), %r13d\n"
    "movl    %r13d, 16(%rax)\n"
    "addl    36(%r11), %r15d\n"
    "addl    32(%r11), %r9d\n"
    "movl    %r10d, 32(%rax)\n"
    "movl    %r9d, 48(%rax)\n"
    "movl    %r15d, 52(%rax)\n"
    "addl    20(%r11), %edi\n"
    "addl    12(%r11), %r14d\n"
    "movl    %r14d, 28(%rax)\n"
    "addl    40(%r11), %ebp\n"
    "movl    %ebp, 56(%rax)\n"
    "movl    %r12d, 40(%rax)\n"
    "movl    %edi, 36(%rax)\n"
    "addl    44(%r11), %ebx\n"
    "movl    %ebx, 60(%rax)\n"
    "movl    %esi, 44(%rax)\n"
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
    ".size fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c, .-fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_block_baseline_52926b4025ee\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_block_baseline_52926b4025ee,\"axG\",@progbits,fs_chacha20poly1305_chacha_block_baseline_52926b4025ee,comdat\n"
    ".weak fs_chacha20poly1305_chacha_block_baseline_52926b4025ee\n"
    ".hidden fs_chacha20poly1305_chacha_block_baseline_52926b4025ee\n"
    ".type fs_chacha20poly1305_chacha_block_baseline_52926b4025ee, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_block_baseline_52926b4025ee:\n"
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
    "movl    (%rsi), %eax\n"
    "addl    $0x61707865, %eax\n"
    "movl    4(%rsi), %ecx\n"
    "addl    $0x3320646e, %ecx\n"
    "movl    8(%rsi), %edx\n"
    "addl    $0x79622d32, %edx\n"
    "movl    12(%rsi), %r8d\n"
    "addl    $0x6b206574, %r8d\n"
    "movl    32(%rsi), %r9d\n"
    "xorl    %eax, %r9d\n"
    "movl    36(%rsi), %r10d\n"
    "xorl    %ecx, %r10d\n"
    "movl    40(%rsi), %r11d\n"
    "xorl    %edx, %r11d\n"
    "movl    44(%rsi), %ebx\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %r10d\n"
    "rorl    $16, %r11d\n"
    "rorl    $16, %ebx\n"
    "movl    16(%rsi), %ebp\n"
    "addl    %r9d, %ebp\n"
    "movl    20(%rsi), %r12d\n"
    "addl    %r10d, %r12d\n"
    "movl    24(%rsi), %r13d\n"
    "addl    %r11d, %r13d\n"
    "movl    28(%rsi), %r14d\n"
    "addl    %ebx, %r14d\n"
    "movl    (%rsi), %r15d\n"
    "xorl    %ebp, %r15d\n"
    "movq    %rdi, (%rsp)\n"
    "movl    4(%rsi), %edi\n"
    "xorl    %r12d, %edi\n"
    "movq    %r12, 8(%rsp)\n"
    "movl    8(%rsi), %r12d\n"
    "xorl    %r13d, %r12d\n"
    "movq    %r13, 16(%rsp)\n"
    "movl    12(%rsi), %r13d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %edi\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "addl    %r15d, %eax\n"
    "addl    %edi, %ecx\n"
    "addl    %r12d, %edx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %eax, %r9d\n"
    "xorl    %ecx, %r10d\n"
    "xorl    %edx, %r11d\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %r9d\n"
    "rorl    $24, %r10d\n"
    "rorl    $24, %r11d\n"
    "rorl    $24, %ebx\n"
    "addl    %r9d, %ebp\n"
    "movq    %rsi, 24(%rsp)\n"
    "movq    8(%rsp), %rsi\n"
    "addl    %r10d, %esi\n"
    "movq    %r10, 8(%rsp)\n"
    "movq    16(%rsp), %r10\n"
    "addl    %r11d, %r10d\n"
    "addl    %ebx, %r14d\n"
    "xorl    %ebp, %r15d\n"
    "xorl    %esi, %edi\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %edi\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "addl    %edi, %eax\n"
    "addl    %r12d, %ecx\n"
    "addl    %r13d, %edx\n"
    "addl    %r15d, %r8d\n"
    "xorl    %eax, %ebx\n"
    "xorl    %ecx, %r9d\n"
    "movq    %rcx, 16(%rsp)\n"
    "movq    8(%rsp), %rcx\n"
    "xorl    %edx, %ecx\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $16, %ebx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r11d\n"
    "addl    %ebx, %r10d\n"
    "addl    %r9d, %r14d\n"
    "addl    %ecx, %ebp\n"
    "addl    %r11d, %esi\n"
    "xorl    %r10d, %edi\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %ebp, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %edi\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r15d\n"
    "addl    %edi, %eax\n"
    "movq    %rdi, 8(%rsp)\n"
    "movq    16(%rsp), %rdi\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %edx\n"
    "addl    %r15d, %r8d\n"
    "xorl    %eax, %ebx\n"
    "xorl    %edi, %r9d\n"
    "xorl    %edx, %ecx\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %ebx\n"
    "rorl    $24, %r9d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r11d\n"
    "addl    %ebx, %r10d\n"
    "addl    %r9d, %r14d\n"
    "addl    %ecx, %ebp\n"
    "addl    %r11d, %esi\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "xorl    %r10d, %ebx\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %ebp, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %ebx\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %eax\n"
    "addl    %ebx, %edi\n"
    "addl    %r12d, %edx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %eax, %r9d\n"
    "xorl    %edi, %ecx\n"
    "xorl    %edx, %r11d\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    16(%rsp), %rdx\n"
    "xorl    %r8d, %edx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r11d\n"
    "rorl    $16, %edx\n"
    "addl    %r9d, %ebp\n"
    "addl    %ecx, %esi\n"
    "addl    %r11d, %r10d\n"
    "addl    %edx, %r14d\n"
    "xorl    %ebp, %r15d\n"
    "xorl    %esi, %ebx\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %ebx\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "addl    %r15d, %eax\n"
    "addl    %ebx, %edi\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %eax, %r9d\n"
    "xorl    %edi, %ecx\n"
    "xorl    %ebx, %r11d\n"
    "xorl    %r8d, %edx\n"
    "rorl    $24, %r9d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r11d\n"
    "rorl    $24, %edx\n"
    "addl    %r9d, %ebp\n"
    "addl    %ecx, %esi\n"
    "addl    %r11d, %r10d\n"
    "addl    %edx, %r14d\n"
    "xorl    %ebp, %r15d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "xorl    %esi, %ebp\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r14d, %r13d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %ebp\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "addl    %ebp, %eax\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %r8d\n"
    "xorl    %eax, %edx\n"
    "xorl    %edi, %r9d\n"
    "xorl    %ebx, %ecx\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r11d\n"
    "addl    %edx, %r10d\n"
    "addl    %r9d, %r14d\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "addl    %ecx, %r9d\n"
    "addl    %r11d, %esi\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %ebp\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r15d\n"
    "addl    %ebp, %eax\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %r8d\n"
    "xorl    %eax, %edx\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "xorl    %edi, %eax\n"
    "xorl    %ebx, %ecx\n"
    "xorl    %r8d, %r11d\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r11d\n"
    "addl    %edx, %r10d\n"
    "addl    %eax, %r14d\n"
    "addl    %ecx, %r9d\n"
    "addl    %r11d, %esi\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %r14d, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %ebp\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r15d\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "addl    %r15d, %r14d\n"
    "addl    %ebp, %edi\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r14d, %eax\n"
    "xorl    %edi, %ecx\n"
    "xorl    %ebx, %r11d\n"
    "xorl    %r8d, %edx\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r11d\n"
    "rorl    $16, %edx\n"
    "addl    %eax, %r9d\n"
    "addl    %ecx, %esi\n"
    "addl    %r11d, %r10d\n"
    "movq    %r11, 8(%rsp)\n"
    "movq    16(%rsp), %r11\n"
    "addl    %edx, %r11d\n"
    "xorl    %r9d, %r15d\n"
    "xorl    %esi, %ebp\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r11d, %r13d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %ebp\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "addl    %r15d, %r14d\n"
    "addl    %ebp, %edi\n"
    "addl    %r12d, %ebx\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r14d, %eax\n"
    "xorl    %edi, %ecx\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "xorl    %ebx, %edi\n"
    "xorl    %r8d, %edx\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %edi\n"
    "rorl    $24, %edx\n"
    "addl    %eax, %r9d\n"
    "addl    %ecx, %esi\n"
    "addl    %edi, %r10d\n"
    "addl    %edx, %r11d\n"
    "xorl    %r9d, %r15d\n"
    "xorl    %esi, %ebp\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r11d, %r13d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %ebp\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "addl    %ebp, %r14d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "addl    %r12d, %ebp\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %r8d\n"
    "xorl    %r14d, %edx\n"
    "xorl    %ebp, %eax\n"
    "xorl    %ebx, %ecx\n"
    "xorl    %r8d, %edi\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %edi\n"
    "addl    %edx, %r10d\n"
    "addl    %eax, %r11d\n"
    "addl    %ecx, %r9d\n"
    "addl    %edi, %esi\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "xorl    %r10d, %edi\n"
    "xorl    %r11d, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %edi\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r15d\n"
    "addl    %edi, %r14d\n"
    "addl    %r12d, %ebp\n"
    "addl    %r13d, %ebx\n"
    "addl    %r15d, %r8d\n"
    "xorl    %r14d, %edx\n"
    "xorl    %ebp, %eax\n"
    "xorl    %ebx, %ecx\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "xorl    %r8d, %ebx\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %ebx\n"
    "addl    %edx, %r10d\n"
    "addl    %eax, %r11d\n"
    "addl    %ecx, %r9d\n"
    "addl    %ebx, %esi\n"
    "xorl    %r10d, %edi\n"
    "xorl    %r11d, %r12d\n"
    "xorl    %r9d, %r13d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %edi\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %r14d\n"
    "addl    %edi, %ebp\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r14d, %eax\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %edi, %ebx\n"
    "xorl    %r8d, %edx\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %ebx\n"
    "rorl    $16, %edx\n"
    "addl    %eax, %r9d\n"
    "addl    %ecx, %esi\n"
    "addl    %ebx, %r10d\n"
    "addl    %edx, %r11d\n"
    "xorl    %r9d, %r15d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "xorl    %esi, %r9d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r11d, %r13d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %r9d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r13d\n"
    "addl    %r15d, %r14d\n"
    "addl    %r9d, %ebp\n"
    "addl    %r12d, %edi\n"
    "addl    %r13d, %r8d\n"
    "xorl    %r14d, %eax\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %edi, %ebx\n"
    "xorl    %r8d, %edx\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %ebx\n"
    "rorl    $24, %edx\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "addl    %eax, %r8d\n"
    "addl    %ecx, %esi\n"
    "addl    %ebx, %r10d\n"
    "addl    %edx, %r11d\n"
    "xorl    %r8d, %r15d\n"
    "xorl    %esi, %r9d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r11d, %r13d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %r9d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r13d\n"
    "addl    %r9d, %r14d\n"
    "addl    %r12d, %ebp\n"
    "addl    %r13d, %edi\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "addl    %r15d, %r13d\n"
    "xorl    %r14d, %edx\n"
    "xorl    %ebp, %eax\n"
    "xorl    %edi, %ecx\n"
    "xorl    %r13d, %ebx\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %ebx\n"
    "addl    %edx, %r10d\n"
    "addl    %eax, %r11d\n"
    "addl    %ecx, %r8d\n"
    "addl    %ebx, %esi\n"
    "xorl    %r10d, %r9d\n"
    "xorl    %r11d, %r12d\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    8(%rsp), %r11\n"
    "xorl    %r8d, %r11d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %r9d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r11d\n"
    "rorl    $20, %r15d\n"
    "addl    %r9d, %r14d\n"
    "addl    %r12d, %ebp\n"
    "addl    %r11d, %edi\n"
    "addl    %r15d, %r13d\n"
    "xorl    %r14d, %edx\n"
    "xorl    %ebp, %eax\n"
    "xorl    %edi, %ecx\n"
    "xorl    %r13d, %ebx\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %ebx\n"
    "addl    %edx, %r10d\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    16(%rsp), %rdx\n"
    "addl    %eax, %edx\n"
    "addl    %ecx, %r8d\n"
    "addl    %ebx, %esi\n"
    "xorl    %r10d, %r9d\n"
    "xorl    %edx, %r12d\n"
    "xorl    %r8d, %r11d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %r9d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r11d\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %r14d\n"
    "addl    %r9d, %ebp\n"
    "addl    %r12d, %edi\n"
    "addl    %r11d, %r13d\n"
    "xorl    %r14d, %eax\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %edi, %ebx\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "xorl    %r13d, %edi\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %ebx\n"
    "rorl    $16, %edi\n"
    "addl    %eax, %r8d\n"
    "addl    %ecx, %esi\n"
    "addl    %ebx, %r10d\n"
    "addl    %edi, %edx\n"
    "xorl    %r8d, %r15d\n"
    "xorl    %esi, %r9d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %edx, %r11d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %r9d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r11d\n"
    "addl    %r15d, %r14d\n"
    "addl    %r9d, %ebp\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "addl    %r12d, %r9d\n"
    "addl    %r11d, %r13d\n"
    "xorl    %r14d, %eax\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %r9d, %ebx\n"
    "xorl    %r13d, %edi\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %ebx\n"
    "rorl    $24, %edi\n"
    "addl    %eax, %r8d\n"
    "addl    %ecx, %esi\n"
    "addl    %ebx, %r10d\n"
    "addl    %edi, %edx\n"
    "xorl    %r8d, %r15d\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "xorl    %esi, %r8d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %edx, %r11d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %r8d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r11d\n"
    "addl    %r8d, %r14d\n"
    "addl    %r12d, %ebp\n"
    "addl    %r11d, %r9d\n"
    "addl    %r15d, %r13d\n"
    "xorl    %r14d, %edi\n"
    "xorl    %ebp, %eax\n"
    "xorl    %r9d, %ecx\n"
    "xorl    %r13d, %ebx\n"
    "rorl    $16, %edi\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %ebx\n"
    "addl    %edi, %r10d\n"
    "addl    %eax, %edx\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "addl    %ecx, %eax\n"
    "addl    %ebx, %esi\n"
    "xorl    %r10d, %r8d\n"
    "xorl    %edx, %r12d\n"
    "xorl    %eax, %r11d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %r8d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r11d\n"
    "rorl    $20, %r15d\n"
    "addl    %r8d, %r14d\n"
    "addl    %r12d, %ebp\n"
    "addl    %r11d, %r9d\n"
    "addl    %r15d, %r13d\n"
    "xorl    %r14d, %edi\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "xorl    %ebp, %r14d\n"
    "xorl    %r9d, %ecx\n"
    "xorl    %r13d, %ebx\n"
    "rorl    $24, %edi\n"
    "rorl    $24, %r14d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %ebx\n"
    "addl    %edi, %r10d\n"
    "addl    %r14d, %edx\n"
    "addl    %ecx, %eax\n"
    "addl    %ebx, %esi\n"
    "xorl    %r10d, %r8d\n"
    "xorl    %edx, %r12d\n"
    "xorl    %eax, %r11d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %r8d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r11d\n"
    "rorl    $25, %r15d\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    16(%rsp), %rdx\n"
    "addl    %r15d, %edx\n"
    "addl    %r8d, %ebp\n"
    "addl    %r12d, %r9d\n"
    "addl    %r11d, %r13d\n"
    "xorl    %edx, %r14d\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %r9d, %ebx\n"
    "xorl    %r13d, %edi\n"
    "rorl    $16, %r14d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %ebx\n"
    "rorl    $16, %edi\n"
    "addl    %r14d, %eax\n"
    "addl    %ecx, %esi\n"
    "addl    %ebx, %r10d\n"
    "movq    %rbx, 16(%rsp)\n"
    "movq    8(%rsp), %rbx\n"
    "addl    %edi, %ebx\n"
    "xorl    %eax, %r15d\n"
    "xorl    %esi, %r8d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ebx, %r11d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %r8d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r11d\n"
    "addl    %r15d, %edx\n"
    "addl    %r8d, %ebp\n"
    "addl    %r12d, %r9d\n"
    "addl    %r11d, %r13d\n"
    "xorl    %edx, %r14d\n"
    "xorl    %ebp, %ecx\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "xorl    %r9d, %ebp\n"
    "xorl    %r13d, %edi\n"
    "rorl    $24, %r14d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %ebp\n"
    "rorl    $24, %edi\n"
    "addl    %r14d, %eax\n"
    "addl    %ecx, %esi\n"
    "addl    %ebp, %r10d\n"
    "addl    %edi, %ebx\n"
    "xorl    %eax, %r15d\n"
    "xorl    %esi, %r8d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ebx, %r11d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %r8d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r11d\n"
    "addl    %r8d, %edx\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "addl    %r12d, %r8d\n"
    "addl    %r11d, %r9d\n"
    "addl    %r15d, %r13d\n"
    "xorl    %edx, %edi\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %r9d, %ecx\n"
    "xorl    %r13d, %ebp\n"
    "rorl    $16, %edi\n"
    "rorl    $16, %r14d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %ebp\n"
    "addl    %edi, %r10d\n"
    "addl    %r14d, %ebx\n"
    "addl    %ecx, %eax\n"
    "addl    %ebp, %esi\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %ebx, %r12d\n"
    "xorl    %eax, %r11d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %ebp\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r11d\n"
    "rorl    $20, %r15d\n"
    "addl    %ebp, %edx\n"
    "addl    %r12d, %r8d\n"
    "addl    %r11d, %r9d\n"
    "addl    %r15d, %r13d\n"
    "xorl    %edx, %edi\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %r9d, %ecx\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "xorl    %r13d, %r9d\n"
    "rorl    $24, %edi\n"
    "rorl    $24, %r14d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r9d\n"
    "addl    %edi, %r10d\n"
    "addl    %r14d, %ebx\n"
    "addl    %ecx, %eax\n"
    "addl    %r9d, %esi\n"
    "xorl    %r10d, %ebp\n"
    "xorl    %ebx, %r12d\n"
    "xorl    %eax, %r11d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %ebp\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r11d\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %edx\n"
    "addl    %ebp, %r8d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "addl    %r12d, %ebp\n"
    "addl    %r11d, %r13d\n"
    "xorl    %edx, %r14d\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %ebp, %r9d\n"
    "xorl    %r13d, %edi\n"
    "rorl    $16, %r14d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %edi\n"
    "addl    %r14d, %eax\n"
    "addl    %ecx, %esi\n"
    "addl    %r9d, %r10d\n"
    "addl    %edi, %ebx\n"
    "xorl    %eax, %r15d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "xorl    %esi, %eax\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ebx, %r11d\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %eax\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r11d\n"
    "addl    %r15d, %edx\n"
    "addl    %eax, %r8d\n"
    "addl    %r12d, %ebp\n"
    "addl    %r11d, %r13d\n"
    "xorl    %edx, %r14d\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %ebp, %r9d\n"
    "xorl    %r13d, %edi\n"
    "rorl    $24, %r14d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r9d\n"
    "rorl    $24, %edi\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "addl    %r14d, %r13d\n"
    "addl    %ecx, %esi\n"
    "addl    %r9d, %r10d\n"
    "addl    %edi, %ebx\n"
    "xorl    %r13d, %r15d\n"
    "xorl    %esi, %eax\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %ebx, %r11d\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %eax\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r11d\n"
    "addl    %eax, %edx\n"
    "addl    %r12d, %r8d\n"
    "addl    %r11d, %ebp\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    8(%rsp), %r11\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edx, %edi\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %r11d, %r9d\n"
    "rorl    $16, %edi\n"
    "rorl    $16, %r14d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r9d\n"
    "addl    %edi, %r10d\n"
    "addl    %r14d, %ebx\n"
    "addl    %ecx, %r13d\n"
    "addl    %r9d, %esi\n"
    "xorl    %r10d, %eax\n"
    "xorl    %ebx, %r12d\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "xorl    %r13d, %ebx\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %eax\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %ebx\n"
    "rorl    $20, %r15d\n"
    "addl    %eax, %edx\n"
    "addl    %r12d, %r8d\n"
    "addl    %ebx, %ebp\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edx, %edi\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %ebp, %ecx\n"
    "xorl    %r11d, %r9d\n"
    "rorl    $24, %edi\n"
    "rorl    $24, %r14d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r9d\n"
    "addl    %edi, %r10d\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "addl    %r14d, %edi\n"
    "addl    %ecx, %r13d\n"
    "addl    %r9d, %esi\n"
    "xorl    %r10d, %eax\n"
    "xorl    %edi, %r12d\n"
    "xorl    %r13d, %ebx\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %eax\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %ebx\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %edx\n"
    "addl    %eax, %r8d\n"
    "addl    %r12d, %ebp\n"
    "addl    %ebx, %r11d\n"
    "xorl    %edx, %r14d\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %ebp, %r9d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "xorl    %r11d, %ebp\n"
    "rorl    $16, %r14d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %ebp\n"
    "addl    %r14d, %r13d\n"
    "addl    %ecx, %esi\n"
    "addl    %r9d, %r10d\n"
    "addl    %ebp, %edi\n"
    "xorl    %r13d, %r15d\n"
    "xorl    %esi, %eax\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %edi, %ebx\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %eax\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %ebx\n"
    "addl    %r15d, %edx\n"
    "addl    %eax, %r8d\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    8(%rsp), %rax\n"
    "addl    %r12d, %eax\n"
    "addl    %ebx, %r11d\n"
    "xorl    %edx, %r14d\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %eax, %r9d\n"
    "xorl    %r11d, %ebp\n"
    "rorl    $24, %r14d\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r9d\n"
    "rorl    $24, %ebp\n"
    "addl    %r14d, %r13d\n"
    "addl    %ecx, %esi\n"
    "addl    %r9d, %r10d\n"
    "addl    %ebp, %edi\n"
    "xorl    %r13d, %r15d\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "xorl    %esi, %r13d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %edi, %ebx\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %ebx\n"
    "addl    %r13d, %edx\n"
    "addl    %r12d, %r8d\n"
    "addl    %ebx, %eax\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edx, %ebp\n"
    "xorl    %r8d, %r14d\n"
    "xorl    %eax, %ecx\n"
    "xorl    %r11d, %r9d\n"
    "rorl    $16, %ebp\n"
    "rorl    $16, %r14d\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r9d\n"
    "addl    %ebp, %r10d\n"
    "addl    %r14d, %edi\n"
    "movq    %r14, 16(%rsp)\n"
    "movq    8(%rsp), %r14\n"
    "addl    %ecx, %r14d\n"
    "addl    %r9d, %esi\n"
    "xorl    %r10d, %r13d\n"
    "xorl    %edi, %r12d\n"
    "xorl    %r14d, %ebx\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %ebx\n"
    "rorl    $20, %r15d\n"
    "addl    %r13d, %edx\n"
    "addl    %r12d, %r8d\n"
    "addl    %ebx, %eax\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edx, %ebp\n"
    "movq    %rdx, 8(%rsp)\n"
    "movq    16(%rsp), %rdx\n"
    "xorl    %r8d, %edx\n"
    "xorl    %eax, %ecx\n"
    "xorl    %r11d, %r9d\n"
    "rorl    $24, %ebp\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r9d\n"
    "addl    %ebp, %r10d\n"
    "addl    %edx, %edi\n"
    "addl    %ecx, %r14d\n"
    "addl    %r9d, %esi\n"
    "xorl    %r10d, %r13d\n"
    "xorl    %edi, %r12d\n"
    "xorl    %r14d, %ebx\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %ebx\n"
    "rorl    $25, %r15d\n"
    "movq    %rdi, 16(%rsp)\n"
    "movq    8(%rsp), %rdi\n"
    "addl    %r15d, %edi\n"
    "addl    %r13d, %r8d\n"
    "addl    %r12d, %eax\n"
    "addl    %ebx, %r11d\n"
    "xorl    %edi, %edx\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %eax, %r9d\n"
    "xorl    %r11d, %ebp\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r9d\n"
    "rorl    $16, %ebp\n"
    "addl    %edx, %r14d\n"
    "addl    %ecx, %esi\n"
    "addl    %r9d, %r10d\n"
    "movq    %r9, 8(%rsp)\n"
    "movq    16(%rsp), %r9\n"
    "addl    %ebp, %r9d\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %esi, %r13d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r9d, %ebx\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %r13d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %ebx\n"
    "addl    %r15d, %edi\n"
    "addl    %r13d, %r8d\n"
    "addl    %r12d, %eax\n"
    "addl    %ebx, %r11d\n"
    "xorl    %edi, %edx\n"
    "xorl    %r8d, %ecx\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "xorl    %eax, %r8d\n"
    "xorl    %r11d, %ebp\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %r8d\n"
    "rorl    $24, %ebp\n"
    "addl    %edx, %r14d\n"
    "addl    %ecx, %esi\n"
    "addl    %r8d, %r10d\n"
    "addl    %ebp, %r9d\n"
    "xorl    %r14d, %r15d\n"
    "xorl    %esi, %r13d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r9d, %ebx\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %r13d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %ebx\n"
    "addl    %r13d, %edi\n"
    "movq    %r13, 8(%rsp)\n"
    "movq    16(%rsp), %r13\n"
    "addl    %r12d, %r13d\n"
    "addl    %ebx, %eax\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edi, %ebp\n"
    "xorl    %r13d, %edx\n"
    "xorl    %eax, %ecx\n"
    "xorl    %r11d, %r8d\n"
    "rorl    $16, %ebp\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %r8d\n"
    "addl    %ebp, %r10d\n"
    "addl    %edx, %r9d\n"
    "addl    %ecx, %r14d\n"
    "addl    %r8d, %esi\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "xorl    %r10d, %r8d\n"
    "xorl    %r9d, %r12d\n"
    "xorl    %r14d, %ebx\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %r8d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %ebx\n"
    "rorl    $20, %r15d\n"
    "addl    %r8d, %edi\n"
    "addl    %r12d, %r13d\n"
    "addl    %ebx, %eax\n"
    "addl    %r15d, %r11d\n"
    "xorl    %edi, %ebp\n"
    "xorl    %r13d, %edx\n"
    "xorl    %eax, %ecx\n"
    "movq    %rax, 8(%rsp)\n"
    "movq    16(%rsp), %rax\n"
    "xorl    %r11d, %eax\n"
    "rorl    $24, %ebp\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %eax\n"
    "addl    %ebp, %r10d\n"
    "addl    %edx, %r9d\n"
    "addl    %ecx, %r14d\n"
    "addl    %eax, %esi\n"
    "xorl    %r10d, %r8d\n"
    "xorl    %r9d, %r12d\n"
    "xorl    %r14d, %ebx\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %r8d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %ebx\n"
    "rorl    $25, %r15d\n"
    "addl    %r15d, %edi\n"
    "addl    %r8d, %r13d\n"
    "movq    %r8, 16(%rsp)\n"
    "movq    8(%rsp), %r8\n"
    "addl    %r12d, %r8d\n"
    "addl    %ebx, %r11d\n"
    "xorl    %edi, %edx\n"
    "xorl    %r13d, %ecx\n"
    "xorl    %r8d, %eax\n"
    "xorl    %r11d, %ebp\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %eax\n"
    "rorl    $16, %ebp\n"
    "addl    %edx, %r14d\n"
    "addl    %ecx, %esi\n"
    "addl    %eax, %r10d\n"
    "addl    %ebp, %r9d\n"
    "xorl    %r14d, %r15d\n"
    "movq    %r14, 8(%rsp)\n"
    "movq    16(%rsp), %r14\n"
    "xorl    %esi, %r14d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r9d, %ebx\n"
    "rorl    $20, %r15d\n"
    "rorl    $20, %r14d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %ebx\n"
    "addl    %r15d, %edi\n"
    "addl    %r14d, %r13d\n"
    "addl    %r12d, %r8d\n"
    "addl    %ebx, %r11d\n"
    "xorl    %edi, %edx\n"
    "xorl    %r13d, %ecx\n"
    "xorl    %r8d, %eax\n"
    "xorl    %r11d, %ebp\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %eax\n"
    "rorl    $24, %ebp\n"
    "movq    %r11, 16(%rsp)\n"
    "movq    8(%rsp), %r11\n"
    "addl    %edx, %r11d\n"
    "addl    %ecx, %esi\n"
    "addl    %eax, %r10d\n"
    "addl    %ebp, %r9d\n"
    "xorl    %r11d, %r15d\n"
    "xorl    %esi, %r14d\n"
    "xorl    %r10d, %r12d\n"
    "xorl    %r9d, %ebx\n"
    "rorl    $25, %r15d\n"
    "rorl    $25, %r14d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %ebx\n"
    "addl    %r14d, %edi\n"
    "addl    %r12d, %r13d\n"
    "addl    %ebx, %r8d\n"
    "movq    %rbx, 8(%rsp)\n"
    "movq    16(%rsp), %rbx\n"
    "addl    %r15d, %ebx\n"
    "xorl    %edi, %ebp\n"
    "xorl    %r13d, %edx\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %ebx, %eax\n"
    "rorl    $16, %ebp\n"
    "rorl    $16, %edx\n"
    "rorl    $16, %ecx\n"
    "rorl    $16, %eax\n"
    "addl    %ebp, %r10d\n"
    "addl    %edx, %r9d\n"
    "addl    %ecx, %r11d\n"
    "addl    %eax, %esi\n"
    "xorl    %r10d, %r14d\n"
    "xorl    %r9d, %r12d\n"
    "movq    %r9, 16(%rsp)\n"
    "movq    8(%rsp), %r9\n"
    "xorl    %r11d, %r9d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $20, %r14d\n"
    "rorl    $20, %r12d\n"
    "rorl    $20, %r9d\n"
    "rorl    $20, %r15d\n"
    "addl    %r14d, %edi\n"
    "addl    %r12d, %r13d\n"
    "addl    %r9d, %r8d\n"
    "addl    %r15d, %ebx\n"
    "xorl    %edi, %ebp\n"
    "xorl    %r13d, %edx\n"
    "xorl    %r8d, %ecx\n"
    "xorl    %ebx, %eax\n"
    "rorl    $24, %ebp\n"
    "rorl    $24, %edx\n"
    "rorl    $24, %ecx\n"
    "rorl    $24, %eax\n"
    "addl    %ebp, %r10d\n"
    "movq    %rbp, 8(%rsp)\n"
    "movq    16(%rsp), %rbp\n"
    "addl    %edx, %ebp\n"
    "addl    %ecx, %r11d\n"
    "addl    %eax, %esi\n"
    "xorl    %r10d, %r14d\n"
    "xorl    %ebp, %r12d\n"
    "xorl    %r11d, %r9d\n"
    "xorl    %esi, %r15d\n"
    "rorl    $25, %r14d\n"
    "rorl    $25, %r12d\n"
    "rorl    $25, %r9d\n"
    "rorl    $25, %r15d\n"
    "addl    $0x61707865, %edi\n"
    "addl    $0x3320646e, %r13d\n"
    "addl    $0x79622d32, %r8d\n"
    "addl    $0x6b206574, %ebx\n"
    "movq    %rax, 16(%rsp)\n"
    "movq    24(%rsp), %rax\n"
    "addl    (%rax), %r15d\n"
    "addl    4(%rax), %r14d\n"
    "addl    8(%rax), %r12d\n"
    "addl    12(%rax), %r9d\n"
    "addl    16(%rax), %r11d\n"
    "addl    20(%rax), %esi\n"
    "addl    24(%rax), %r10d\n"
    "addl    28(%rax), %ebp\n"
    "movq    %rcx, 32(%rsp)\n"
    "movq    (%rsp), %rcx\n"
    "movl    %edi, (%rcx)\n"
    "movl    %r13d, 4(%rcx)\n"
    "movl    %r8d, 8(%rcx)\n"
    "movl    %ebx, 12(%rcx)\n"
    "movl    %r15d, 16(%rcx)\n"
    "movl    %r14d, 20(%rcx)\n"
    "movl    %r12d, 24(%rcx)\n"
    "movl    %r9d, 28(%rcx)\n"
    "movl    %r11d, 32(%rcx)\n"
    "movl    %esi, 36(%rcx)\n"
    "movl    %r10d, 40(%rcx)\n"
    "movl    %ebp, 44(%rcx)\n"
    "addl    32(%rax), %edx\n"
    "movq    32(%rsp), %rbx\n"
    "movl    36(%rax), %ebp\n"
    "addl    %ebx, %ebp\n"
    "movq    16(%rsp), %rbx\n"
    "movl    40(%rax), %esi\n"
    "addl    %ebx, %esi\n"
    "movq    8(%rsp), %rbx\n"
    "movl    44(%rax), %edi\n"
    "addl    %ebx, %edi\n"
    "movl    %edx, 48(%rcx)\n"
    "movl    %ebp, 52(%rcx)\n"
    "movl    %esi, 56(%rcx)\n"
    "movl    %edi, 60(%rcx)\n"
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
    ".size fs_chacha20poly1305_chacha_block_baseline_52926b4025ee, .-fs_chacha20poly1305_chacha_block_baseline_52926b4025ee\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28,\"axG\",@progbits,fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28,comdat\n"
    ".weak fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28\n"
    ".hidden fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28\n"
    ".type fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "vpbroadcastd 40(%rsi), %ymm0\n"
    "vpbroadcastd 36(%rsi), %ymm1\n"
    "vpblendd $48, %ymm1, %ymm0, %ymm0\n"
    "vbroadcasti128 (%rsi), %ymm1\n"
    "vpshufd $245, %ymm1, %ymm2\n"
    "vpshufd $160, %ymm1, %ymm1\n"
    "vbroadcasti128 16(%rsi), %ymm3\n"
    "vpshufd $160, %ymm3, %ymm4\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants(%rip), %ymm5\n"
    "vpbroadcastd 44(%rsi), %ymm6\n"
    "vpblendd $192, %ymm6, %ymm0, %ymm0\n"
    "vpshufd $245, %ymm3, %ymm3\n"
    "vpblendd $240, %ymm2, %ymm1, %ymm1\n"
    "vpbroadcastd 32(%rsi), %ymm2\n"
    "vpblendd $3, %ymm2, %ymm0, %ymm0\n"
    "vpblendd $240, %ymm3, %ymm4, %ymm2\n"
    "vmovdqa %ymm2, %ymm3\n"
    "vmovdqa %ymm0, %ymm4\n"
    "vmovdqa %ymm1, %ymm6\n"
    "movl    $10, %eax\n"
    "20:\n"
    "vpaddd  %ymm5, %ymm6, %ymm5\n"
    "vpxor   %ymm4, %ymm5, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants+32(%rip), %ymm4, %ymm4\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm3, %ymm6, %ymm6\n"
    "vpsrlq  $20, %ymm6, %ymm6\n"
    "vpaddd  %ymm5, %ymm6, %ymm5\n"
    "vpxor   %ymm4, %ymm5, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants+64(%rip), %ymm4, %ymm4\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpermq  $75, %ymm5, %ymm5\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm3, %ymm6, %ymm6\n"
    "vpsrlq  $25, %ymm6, %ymm6\n"
    "vpermq  $30, %ymm3, %ymm3\n"
    "vpshufd $78, %ymm4, %ymm4\n"
    "vpaddd  %ymm5, %ymm6, %ymm5\n"
    "vpxor   %ymm4, %ymm5, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants+32(%rip), %ymm4, %ymm4\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm3, %ymm6, %ymm6\n"
    "vpsrlq  $20, %ymm6, %ymm6\n"
    "vpaddd  %ymm5, %ymm6, %ymm5\n"
    "vpxor   %ymm4, %ymm5, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants+64(%rip), %ymm4, %ymm4\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpermq  $30, %ymm5, %ymm5\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm3, %ymm6, %ymm6\n"
    "vpsrlq  $25, %ymm6, %ymm6\n"
    "vpermq  $75, %ymm3, %ymm3\n"
    "vpshufd $78, %ymm4, %ymm4\n"
    "decl    %eax\n"
    "jnz     20b\n"
    "vpaddd  %ymm2, %ymm3, %ymm2\n"
    "vpaddd  %ymm0, %ymm4, %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants(%rip), %ymm5, %ymm3\n"
    "vpaddd  %ymm1, %ymm6, %ymm1\n"
    "vperm2i128 $49, %ymm1, %ymm3, %ymm4\n"
    "vpshufd $160, %ymm4, %ymm4\n"
    "vinserti128 $1, %xmm1, %ymm3, %ymm1\n"
    "vpblendd $170, %ymm4, %ymm1, %ymm1\n"
    "vmovdqu %ymm1, (%rdi)\n"
    "vperm2i128 $49, %ymm0, %ymm2, %ymm1\n"
    "vpshufd $160, %ymm1, %ymm1\n"
    "vinserti128 $1, %xmm0, %ymm2, %ymm0\n"
    "vpblendd $170, %ymm1, %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 32(%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28, .-fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28,\"aG\",@progbits,fs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_rows1_avx2_aa405af4df28_constants:\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x0100030201000302\n"
    ".quad 0x09080b0a09080b0a\n"
    ".quad 0x0100030201000302\n"
    ".quad 0x09080b0a09080b0a\n"
    ".quad 0x0201000302010003\n"
    ".quad 0x0a09080b0a09080b\n"
    ".quad 0x0201000302010003\n"
    ".quad 0x0a09080b0a09080b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a,\"axG\",@progbits,fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a,comdat\n"
    ".weak fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a\n"
    ".hidden fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a\n"
    ".type fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "vbroadcasti128 (%rsi), %ymm0\n"
    "vpshufd $160, %ymm0, %ymm1\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a_constants(%rip), %ymm2\n"
    "vpshufd $245, %ymm0, %ymm0\n"
    "vpbroadcastd 40(%rsi), %ymm3\n"
    "vpbroadcastd 36(%rsi), %ymm4\n"
    "vpblendd $48, %ymm4, %ymm3, %ymm3\n"
    "vbroadcasti128 16(%rsi), %ymm4\n"
    "vpshufd $245, %ymm4, %ymm5\n"
    "vpblendd $240, %ymm0, %ymm1, %ymm0\n"
    "vpbroadcastd 44(%rsi), %ymm1\n"
    "vpblendd $192, %ymm1, %ymm3, %ymm1\n"
    "vpbroadcastd 32(%rsi), %ymm3\n"
    "vpblendd $3, %ymm3, %ymm1, %ymm1\n"
    "vmovdqa %ymm1, %ymm3\n"
    "vmovdqa %ymm0, %ymm6\n"
    "vpshufd $160, %ymm4, %ymm4\n"
    "vpblendd $240, %ymm5, %ymm4, %ymm4\n"
    "vmovdqa %ymm4, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a_constants+32(%rip), %ymm7\n"
    "movl    $10, %eax\n"
    "21:\n"
    "vpaddd  %ymm2, %ymm6, %ymm2\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpshufb %ymm7, %ymm3, %ymm3\n"
    "vpaddd  %ymm3, %ymm5, %ymm5\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpsrlq  $20, %ymm6, %ymm6\n"
    "vpaddd  %ymm2, %ymm6, %ymm2\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpshufd $78, %ymm2, %ymm8\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a_constants+64(%rip), %ymm3, %ymm3\n"
    "vpaddd  %ymm3, %ymm5, %ymm5\n"
    "vperm2i128 $33, %ymm2, %ymm8, %ymm2\n"
    "vpshufd $78, %ymm5, %ymm8\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpsrlq  $25, %ymm6, %ymm6\n"
    "vperm2i128 $33, %ymm8, %ymm5, %ymm5\n"
    "vpaddd  %ymm2, %ymm6, %ymm2\n"
    "vpshufd $78, %ymm3, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpshufb %ymm7, %ymm3, %ymm3\n"
    "vpaddd  %ymm3, %ymm5, %ymm5\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpsrlq  $20, %ymm6, %ymm6\n"
    "vpaddd  %ymm2, %ymm6, %ymm2\n"
    "vpshufd $78, %ymm2, %ymm8\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a_constants+64(%rip), %ymm9\n"
    "vpshufb %ymm9, %ymm3, %ymm3\n"
    "vpaddd  %ymm3, %ymm5, %ymm9\n"
    "vperm2i128 $33, %ymm8, %ymm2, %ymm2\n"
    "vpshufd $160, %ymm6, %ymm6\n"
    "vpshufd $78, %ymm9, %ymm5\n"
    "vperm2i128 $33, %ymm9, %ymm5, %ymm5\n"
    "vpxor   %ymm6, %ymm9, %ymm6\n"
    "vpsrlq  $25, %ymm6, %ymm6\n"
    "vpshufd $78, %ymm3, %ymm3\n"
    "decl    %eax\n"
    "jnz     21b\n"
    "vpaddd  %ymm1, %ymm3, %ymm1\n"
    "vpaddd  %ymm0, %ymm6, %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a_constants(%rip), %ymm2, %ymm2\n"
    "vinserti128 $1, %xmm0, %ymm2, %ymm3\n"
    "vperm2i128 $49, %ymm0, %ymm2, %ymm0\n"
    "vpshufd $160, %ymm0, %ymm0\n"
    "vpaddd  %ymm4, %ymm5, %ymm2\n"
    "vperm2i128 $49, %ymm1, %ymm2, %ymm4\n"
    "vpshufd $160, %ymm4, %ymm4\n"
    "vinserti128 $1, %xmm1, %ymm2, %ymm1\n"
    "vpblendd $170, %ymm0, %ymm3, %ymm0\n"
    "vmovdqu %ymm0, (%rdi)\n"
    "vpblendd $170, %ymm4, %ymm1, %ymm0\n"
    "vmovdqu %ymm0, 32(%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a, .-fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a,\"aG\",@progbits,fs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_rows1_avx2_9ba077751d8a_constants:\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x0100030201000302\n"
    ".quad 0x09080b0a09080b0a\n"
    ".quad 0x0100030201000302\n"
    ".quad 0x09080b0a09080b0a\n"
    ".quad 0x0201000302010003\n"
    ".quad 0x0a09080b0a09080b\n"
    ".quad 0x0201000302010003\n"
    ".quad 0x0a09080b0a09080b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e,\"axG\",@progbits,fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e,comdat\n"
    ".weak fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e\n"
    ".hidden fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e\n"
    ".type fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "vpbroadcastd 36(%rsi), %ymm0\n"
    "vpbroadcastd 40(%rsi), %ymm1\n"
    "vpblendd $68, %ymm1, %ymm0, %ymm0\n"
    "vpbroadcastd 44(%rsi), %ymm1\n"
    "vpblendd $136, %ymm1, %ymm0, %ymm0\n"
    "vpbroadcastd 32(%rsi), %ymm1\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants+32(%rip), %ymm1, %ymm1\n"
    "vpblendd $17, %ymm1, %ymm0, %ymm0\n"
    "vbroadcasti128 16(%rsi), %ymm1\n"
    "vmovdqa %ymm0, %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants(%rip), %ymm3\n"
    "vbroadcasti128 (%rsi), %ymm4\n"
    "vmovdqu %ymm0, (%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants+96(%rip), %ymm0\n"
    "movl    $10, %eax\n"
    "16:\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants+64(%rip), %ymm2, %ymm2\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vpxor   %ymm1, %ymm4, %ymm4\n"
    "vpsrld  $20, %ymm4, %ymm5\n"
    "vpslld  $12, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb %ymm0, %ymm2, %ymm2\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vpshufd $147, %ymm3, %ymm3\n"
    "vpxor   %ymm1, %ymm4, %ymm4\n"
    "vpslld  $7, %ymm4, %ymm5\n"
    "vpshufd $78, %ymm2, %ymm2\n"
    "vpsrld  $25, %ymm4, %ymm4\n"
    "vpshufd $57, %ymm1, %ymm1\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants+64(%rip), %ymm2, %ymm2\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vpxor   %ymm1, %ymm4, %ymm4\n"
    "vpslld  $12, %ymm4, %ymm5\n"
    "vpsrld  $20, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb %ymm0, %ymm2, %ymm2\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vpshufd $57, %ymm3, %ymm3\n"
    "vpxor   %ymm1, %ymm4, %ymm4\n"
    "vpsrld  $25, %ymm4, %ymm5\n"
    "vpshufd $147, %ymm1, %ymm1\n"
    "vpslld  $7, %ymm4, %ymm4\n"
    "vpshufd $78, %ymm2, %ymm2\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "decl    %eax\n"
    "jnz     16b\n"
    "vpaddd  (%rsp), %ymm2, %ymm0\n"
    "vbroadcasti128 16(%rsi), %ymm2\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants(%rip), %ymm3, %ymm2\n"
    "vinserti128 $1, %xmm0, %ymm1, %ymm3\n"
    "vmovdqu %ymm3, 32(%rdi)\n"
    "vperm2i128 $49, %ymm0, %ymm1, %ymm0\n"
    "vmovdqu %ymm0, 96(%rdi)\n"
    "vbroadcasti128 (%rsi), %ymm0\n"
    "vpaddd  %ymm0, %ymm4, %ymm0\n"
    "vinserti128 $1, %xmm0, %ymm2, %ymm1\n"
    "vperm2i128 $49, %ymm0, %ymm2, %ymm0\n"
    "vmovdqu %ymm0, 64(%rdi)\n"
    "vmovdqu %ymm1, (%rdi)\n"
    "vzeroupper\n"
    "addq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e, .-fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e,\"aG\",@progbits,fs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_rows2_avx2_2227b38fc79e_constants:\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e,\"axG\",@progbits,fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e,comdat\n"
    ".weak fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e\n"
    ".hidden fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e\n"
    ".type fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "vbroadcasti128 16(%rsi), %ymm0\n"
    "vpbroadcastd 36(%rsi), %ymm1\n"
    "vpbroadcastd 40(%rsi), %ymm2\n"
    "vpblendd $68, %ymm2, %ymm1, %ymm1\n"
    "vpbroadcastd 44(%rsi), %ymm2\n"
    "vpblendd $136, %ymm2, %ymm1, %ymm1\n"
    "vpbroadcastd 32(%rsi), %ymm2\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants+32(%rip), %ymm2, %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants(%rip), %ymm3\n"
    "vpblendd $17, %ymm2, %ymm1, %ymm1\n"
    "vmovdqa %ymm1, %ymm2\n"
    "vbroadcasti128 (%rsi), %ymm4\n"
    "movl    $10, %eax\n"
    "13:\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants+64(%rip), %ymm5\n"
    "vpshufb %ymm5, %ymm2, %ymm2\n"
    "vpaddd  %ymm0, %ymm2, %ymm0\n"
    "vpxor   %ymm0, %ymm4, %ymm4\n"
    "vpslld  $12, %ymm4, %ymm6\n"
    "vpsrld  $20, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm6, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants+96(%rip), %ymm2, %ymm2\n"
    "vpaddd  %ymm0, %ymm2, %ymm0\n"
    "vpxor   %ymm0, %ymm4, %ymm4\n"
    "vpsrld  $25, %ymm4, %ymm6\n"
    "vpshufd $78, %ymm2, %ymm2\n"
    "vpshufd $147, %ymm3, %ymm3\n"
    "vpslld  $7, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm6, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb %ymm5, %ymm2, %ymm2\n"
    "vpshufd $57, %ymm0, %ymm0\n"
    "vpaddd  %ymm0, %ymm2, %ymm0\n"
    "vpxor   %ymm0, %ymm4, %ymm4\n"
    "vpslld  $12, %ymm4, %ymm5\n"
    "vpsrld  $20, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants+96(%rip), %ymm5\n"
    "vpshufb %ymm5, %ymm2, %ymm2\n"
    "vpaddd  %ymm0, %ymm2, %ymm0\n"
    "vpxor   %ymm0, %ymm4, %ymm4\n"
    "vpsrld  $25, %ymm4, %ymm5\n"
    "vpshufd $78, %ymm2, %ymm2\n"
    "vpshufd $57, %ymm3, %ymm3\n"
    "vpslld  $7, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm5, %ymm4\n"
    "vpshufd $147, %ymm0, %ymm0\n"
    "decl    %eax\n"
    "jnz     13b\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vbroadcasti128 16(%rsi), %ymm2\n"
    "vpaddd  %ymm0, %ymm2, %ymm0\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants(%rip), %ymm2\n"
    "vpaddd  %ymm2, %ymm3, %ymm2\n"
    "vinserti128 $1, %xmm1, %ymm0, %ymm3\n"
    "vbroadcasti128 (%rsi), %ymm5\n"
    "vpaddd  %ymm4, %ymm5, %ymm4\n"
    "vinserti128 $1, %xmm4, %ymm2, %ymm5\n"
    "vperm2i128 $49, %ymm1, %ymm0, %ymm0\n"
    "vmovdqu %ymm3, 32(%rdi)\n"
    "vmovdqu %ymm5, (%rdi)\n"
    "vmovdqu %ymm0, 96(%rdi)\n"
    "vperm2i128 $49, %ymm4, %ymm2, %ymm0\n"
    "vmovdqu %ymm0, 64(%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e, .-fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e,\"aG\",@progbits,fs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_rows2_avx2_9d826b762f3e_constants:\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8,\"axG\",@progbits,fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8,comdat\n"
    ".weak fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8\n"
    ".hidden fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8\n"
    ".type fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "vpbroadcastd 32(%rsi), %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+32(%rip), %ymm0, %ymm1\n"
    "vpbroadcastd 36(%rsi), %ymm2\n"
    "vpbroadcastd 40(%rsi), %ymm3\n"
    "vpblendd $68, %ymm3, %ymm2, %ymm2\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+64(%rip), %ymm0, %ymm0\n"
    "vpbroadcastd 44(%rsi), %ymm3\n"
    "vpblendd $136, %ymm3, %ymm2, %ymm2\n"
    "vpblendd $17, %ymm1, %ymm2, %ymm1\n"
    "vpblendd $17, %ymm0, %ymm2, %ymm0\n"
    "vmovdqa %ymm1, %ymm2\n"
    "vbroadcasti128 (%rsi), %ymm3\n"
    "vbroadcasti128 16(%rsi), %ymm4\n"
    "vmovdqa %ymm0, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants(%rip), %ymm6\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants(%rip), %ymm7\n"
    "vbroadcasti128 (%rsi), %ymm8\n"
    "vbroadcasti128 16(%rsi), %ymm9\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+128(%rip), %ymm10\n"
    "movl    $10, %eax\n"
    "20:\n"
    "vpaddd  %ymm3, %ymm6, %ymm6\n"
    "vpxor   %ymm2, %ymm6, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+96(%rip), %ymm2, %ymm2\n"
    "vpaddd  %ymm2, %ymm4, %ymm4\n"
    "vpxor   %ymm3, %ymm4, %ymm3\n"
    "vpslld  $12, %ymm3, %ymm11\n"
    "vpaddd  %ymm7, %ymm8, %ymm7\n"
    "vpxor   %ymm5, %ymm7, %ymm5\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+96(%rip), %ymm5, %ymm5\n"
    "vpaddd  %ymm5, %ymm9, %ymm9\n"
    "vpxor   %ymm8, %ymm9, %ymm8\n"
    "vpslld  $12, %ymm8, %ymm12\n"
    "vpsrld  $20, %ymm8, %ymm8\n"
    "vpsrld  $20, %ymm3, %ymm3\n"
    "vpor    %ymm8, %ymm12, %ymm8\n"
    "vpaddd  %ymm7, %ymm8, %ymm7\n"
    "vpshufd $147, %ymm7, %ymm12\n"
    "vpxor   %ymm5, %ymm7, %ymm7\n"
    "vpshufb %ymm10, %ymm7, %ymm7\n"
    "vpshufd $78, %ymm7, %ymm5\n"
    "vpaddd  %ymm7, %ymm9, %ymm7\n"
    "vpshufd $57, %ymm7, %ymm9\n"
    "vpxor   %ymm7, %ymm8, %ymm8\n"
    "vpslld  $7, %ymm8, %ymm7\n"
    "vpsrld  $25, %ymm8, %ymm8\n"
    "vpor    %ymm7, %ymm8, %ymm8\n"
    "vpaddd  %ymm8, %ymm12, %ymm7\n"
    "vpxor   %ymm5, %ymm7, %ymm5\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+96(%rip), %ymm5, %ymm5\n"
    "vpaddd  %ymm5, %ymm9, %ymm9\n"
    "vpxor   %ymm8, %ymm9, %ymm8\n"
    "vpsrld  $20, %ymm8, %ymm12\n"
    "vpslld  $12, %ymm8, %ymm8\n"
    "vpor    %ymm8, %ymm12, %ymm8\n"
    "vpaddd  %ymm7, %ymm8, %ymm7\n"
    "vpxor   %ymm5, %ymm7, %ymm5\n"
    "vpshufb %ymm10, %ymm5, %ymm5\n"
    "vpaddd  %ymm5, %ymm9, %ymm9\n"
    "vpor    %ymm3, %ymm11, %ymm3\n"
    "vpaddd  %ymm3, %ymm6, %ymm6\n"
    "vpxor   %ymm2, %ymm6, %ymm2\n"
    "vpshufb %ymm10, %ymm2, %ymm2\n"
    "vpaddd  %ymm2, %ymm4, %ymm4\n"
    "vpxor   %ymm3, %ymm4, %ymm3\n"
    "vpshufd $147, %ymm6, %ymm6\n"
    "vpslld  $7, %ymm3, %ymm11\n"
    "vpshufd $78, %ymm2, %ymm2\n"
    "vpsrld  $25, %ymm3, %ymm3\n"
    "vpor    %ymm3, %ymm11, %ymm3\n"
    "vpaddd  %ymm3, %ymm6, %ymm6\n"
    "vpxor   %ymm2, %ymm6, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants+96(%rip), %ymm2, %ymm2\n"
    "vpshufd $57, %ymm4, %ymm4\n"
    "vpaddd  %ymm2, %ymm4, %ymm4\n"
    "vpxor   %ymm3, %ymm4, %ymm3\n"
    "vpsrld  $20, %ymm3, %ymm11\n"
    "vpslld  $12, %ymm3, %ymm3\n"
    "vpor    %ymm3, %ymm11, %ymm3\n"
    "vpaddd  %ymm3, %ymm6, %ymm6\n"
    "vpxor   %ymm2, %ymm6, %ymm2\n"
    "vpshufb %ymm10, %ymm2, %ymm2\n"
    "vpxor   %ymm8, %ymm9, %ymm8\n"
    "vpaddd  %ymm2, %ymm4, %ymm4\n"
    "vpslld  $7, %ymm8, %ymm11\n"
    "vpxor   %ymm3, %ymm4, %ymm3\n"
    "vpsrld  $25, %ymm3, %ymm12\n"
    "vpsrld  $25, %ymm8, %ymm8\n"
    "vpshufd $57, %ymm7, %ymm7\n"
    "vpshufd $57, %ymm6, %ymm6\n"
    "vpshufd $78, %ymm2, %ymm2\n"
    "vpshufd $147, %ymm4, %ymm4\n"
    "vpshufd $147, %ymm9, %ymm9\n"
    "vpshufd $78, %ymm5, %ymm5\n"
    "vpslld  $7, %ymm3, %ymm3\n"
    "vpor    %ymm8, %ymm11, %ymm8\n"
    "vpor    %ymm3, %ymm12, %ymm3\n"
    "decl    %eax\n"
    "jnz     20b\n"
    "vbroadcasti128 16(%rsi), %ymm10\n"
    "vpaddd  %ymm4, %ymm10, %ymm4\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants(%rip), %ymm6, %ymm6\n"
    "vbroadcasti128 (%rsi), %ymm11\n"
    "vpaddd  %ymm3, %ymm11, %ymm3\n"
    "vinserti128 $1, %xmm3, %ymm6, %ymm12\n"
    "vmovdqu %ymm12, (%rdi)\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vinserti128 $1, %xmm1, %ymm4, %ymm2\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants(%rip), %ymm7, %ymm7\n"
    "vmovdqu %ymm2, 32(%rdi)\n"
    "vperm2i128 $49, %ymm3, %ymm6, %ymm2\n"
    "vmovdqu %ymm2, 64(%rdi)\n"
    "vpaddd  %ymm8, %ymm11, %ymm2\n"
    "vpaddd  %ymm0, %ymm5, %ymm0\n"
    "vinserti128 $1, %xmm2, %ymm7, %ymm3\n"
    "vpaddd  %ymm9, %ymm10, %ymm5\n"
    "vperm2i128 $49, %ymm0, %ymm5, %ymm6\n"
    "vmovdqu %ymm6, 224(%rdi)\n"
    "vinserti128 $1, %xmm0, %ymm5, %ymm0\n"
    "vmovdqu %ymm3, 128(%rdi)\n"
    "vperm2i128 $49, %ymm1, %ymm4, %ymm1\n"
    "vmovdqu %ymm1, 96(%rdi)\n"
    "vperm2i128 $49, %ymm2, %ymm7, %ymm1\n"
    "vmovdqu %ymm1, 192(%rdi)\n"
    "vmovdqu %ymm0, 160(%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8, .-fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8,\"aG\",@progbits,fs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_rows4_avx2_4cc9175ef2a8_constants:\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73,\"axG\",@progbits,fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73,comdat\n"
    ".weak fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73\n"
    ".hidden fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73\n"
    ".type fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "vpbroadcastd 36(%rsi), %ymm0\n"
    "vpbroadcastd 40(%rsi), %ymm1\n"
    "vpblendd $68, %ymm1, %ymm0, %ymm0\n"
    "vpbroadcastd 44(%rsi), %ymm1\n"
    "vpblendd $136, %ymm1, %ymm0, %ymm0\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants(%rip), %ymm1\n"
    "vbroadcasti128 16(%rsi), %ymm2\n"
    "vbroadcasti128 (%rsi), %ymm3\n"
    "vpbroadcastd 32(%rsi), %ymm4\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants+32(%rip), %ymm4, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants(%rip), %ymm6\n"
    "vbroadcasti128 (%rsi), %ymm7\n"
    "vbroadcasti128 16(%rsi), %ymm8\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants+64(%rip), %ymm4, %ymm4\n"
    "vpblendd $17, %ymm4, %ymm0, %ymm4\n"
    "vmovdqa %ymm4, %ymm9\n"
    "vpblendd $17, %ymm5, %ymm0, %ymm0\n"
    "vmovdqa %ymm0, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants+96(%rip), %ymm10\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants+128(%rip), %ymm11\n"
    "movl    $10, %eax\n"
    "21:\n"
    "vpaddd  %ymm6, %ymm7, %ymm6\n"
    "vpxor   %ymm6, %ymm9, %ymm9\n"
    "vpaddd  %ymm1, %ymm3, %ymm1\n"
    "vpshufb %ymm10, %ymm9, %ymm9\n"
    "vpaddd  %ymm8, %ymm9, %ymm8\n"
    "vpxor   %ymm1, %ymm5, %ymm5\n"
    "vpshufb %ymm10, %ymm5, %ymm5\n"
    "vpaddd  %ymm2, %ymm5, %ymm2\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpslld  $12, %ymm3, %ymm12\n"
    "vpsrld  $20, %ymm3, %ymm3\n"
    "vpor    %ymm3, %ymm12, %ymm3\n"
    "vpaddd  %ymm1, %ymm3, %ymm1\n"
    "vpxor   %ymm1, %ymm5, %ymm5\n"
    "vpshufb %ymm11, %ymm5, %ymm5\n"
    "vpaddd  %ymm2, %ymm5, %ymm2\n"
    "vpxor   %ymm7, %ymm8, %ymm7\n"
    "vpsrld  $20, %ymm7, %ymm12\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpslld  $7, %ymm3, %ymm13\n"
    "vpslld  $12, %ymm7, %ymm7\n"
    "vpor    %ymm7, %ymm12, %ymm7\n"
    "vpaddd  %ymm6, %ymm7, %ymm6\n"
    "vpxor   %ymm6, %ymm9, %ymm9\n"
    "vpshufb %ymm11, %ymm9, %ymm9\n"
    "vpaddd  %ymm8, %ymm9, %ymm8\n"
    "vpxor   %ymm7, %ymm8, %ymm7\n"
    "vpsrld  $25, %ymm3, %ymm3\n"
    "vpshufd $147, %ymm1, %ymm1\n"
    "vpor    %ymm3, %ymm13, %ymm3\n"
    "vpsrld  $25, %ymm7, %ymm12\n"
    "vpshufd $78, %ymm5, %ymm5\n"
    "vpaddd  %ymm1, %ymm3, %ymm1\n"
    "vpxor   %ymm1, %ymm5, %ymm5\n"
    "vpshufb %ymm10, %ymm5, %ymm5\n"
    "vpshufd $57, %ymm2, %ymm2\n"
    "vpshufd $147, %ymm6, %ymm6\n"
    "vpaddd  %ymm2, %ymm5, %ymm2\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpslld  $7, %ymm7, %ymm7\n"
    "vpslld  $12, %ymm3, %ymm13\n"
    "vpor    %ymm7, %ymm12, %ymm7\n"
    "vpaddd  %ymm6, %ymm7, %ymm6\n"
    "vpshufd $78, %ymm9, %ymm9\n"
    "vpshufd $57, %ymm8, %ymm8\n"
    "vpxor   %ymm6, %ymm9, %ymm9\n"
    "vpshufb %ymm10, %ymm9, %ymm9\n"
    "vpaddd  %ymm8, %ymm9, %ymm8\n"
    "vpxor   %ymm7, %ymm8, %ymm7\n"
    "vpslld  $12, %ymm7, %ymm12\n"
    "vpsrld  $20, %ymm3, %ymm3\n"
    "vpor    %ymm3, %ymm13, %ymm3\n"
    "vpaddd  %ymm1, %ymm3, %ymm1\n"
    "vpxor   %ymm1, %ymm5, %ymm5\n"
    "vpshufb %ymm11, %ymm5, %ymm5\n"
    "vpaddd  %ymm2, %ymm5, %ymm2\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpslld  $7, %ymm3, %ymm13\n"
    "vpsrld  $20, %ymm7, %ymm7\n"
    "vpor    %ymm7, %ymm12, %ymm7\n"
    "vpaddd  %ymm6, %ymm7, %ymm6\n"
    "vpxor   %ymm6, %ymm9, %ymm9\n"
    "vpshufb %ymm11, %ymm9, %ymm9\n"
    "vpaddd  %ymm8, %ymm9, %ymm8\n"
    "vpxor   %ymm7, %ymm8, %ymm7\n"
    "vpsrld  $25, %ymm7, %ymm12\n"
    "vpshufd $57, %ymm1, %ymm1\n"
    "vpsrld  $25, %ymm3, %ymm3\n"
    "vpshufd $78, %ymm5, %ymm5\n"
    "vpor    %ymm3, %ymm13, %ymm3\n"
    "vpshufd $147, %ymm2, %ymm2\n"
    "vpslld  $7, %ymm7, %ymm7\n"
    "vpshufd $57, %ymm6, %ymm6\n"
    "vpshufd $147, %ymm8, %ymm8\n"
    "vpshufd $78, %ymm9, %ymm9\n"
    "vpor    %ymm7, %ymm12, %ymm7\n"
    "decl    %eax\n"
    "jnz     21b\n"
    "vbroadcasti128 16(%rsi), %ymm10\n"
    "vpaddd  %ymm2, %ymm10, %ymm2\n"
    "vpaddd  %ymm0, %ymm5, %ymm0\n"
    "vinserti128 $1, %xmm0, %ymm2, %ymm5\n"
    "vmovdqu %ymm5, 32(%rdi)\n"
    "vperm2i128 $49, %ymm0, %ymm2, %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants(%rip), %ymm1, %ymm1\n"
    "vpaddd  %ymm8, %ymm10, %ymm2\n"
    "vbroadcasti128 (%rsi), %ymm5\n"
    "vpaddd  %ymm3, %ymm5, %ymm3\n"
    "vinserti128 $1, %xmm3, %ymm1, %ymm8\n"
    "vpaddd  %ymm5, %ymm7, %ymm5\n"
    "vperm2i128 $49, %ymm3, %ymm1, %ymm1\n"
    "vpaddd  %ymm4, %ymm9, %ymm3\n"
    "vperm2i128 $49, %ymm3, %ymm2, %ymm4\n"
    "vmovdqu %ymm1, 64(%rdi)\n"
    "vmovdqu %ymm4, 224(%rdi)\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants(%rip), %ymm6, %ymm1\n"
    "vinserti128 $1, %xmm5, %ymm1, %ymm4\n"
    "vmovdqu %ymm8, (%rdi)\n"
    "vmovdqu %ymm0, 96(%rdi)\n"
    "vinserti128 $1, %xmm3, %ymm2, %ymm0\n"
    "vperm2i128 $49, %ymm5, %ymm1, %ymm1\n"
    "vmovdqu %ymm1, 192(%rdi)\n"
    "vmovdqu %ymm0, 160(%rdi)\n"
    "vmovdqu %ymm4, 128(%rdi)\n"
    "vzeroupper\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73, .-fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73,\"aG\",@progbits,fs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_rows4_avx2_afe43c8f5a73_constants:\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x3320646e61707865\n"
    ".quad 0x6b20657479622d32\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0000000000000003\n"
    ".quad 0x0000000000000000\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9,\"axG\",@progbits,fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9,comdat\n"
    ".weak fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9\n"
    ".hidden fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9\n"
    ".type fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $152, %rsp\n"
    ".cfi_def_cfa %rsp, 160\n"
    "vpbroadcastd 32(%rdi), %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants(%rip), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, (%rsp)\n"
    "4:\n"
    "vpbroadcastd 12(%rdi), %ymm0\n"
    "vpbroadcastd 8(%rdi), %ymm1\n"
    "vpbroadcastd (%rdi), %ymm2\n"
    "vpbroadcastd 20(%rdi), %ymm3\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+128(%rip), %ymm4\n"
    "vpbroadcastd 4(%rdi), %ymm5\n"
    "vpbroadcastd 44(%rdi), %ymm6\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+32(%rip), %ymm7\n"
    "vpbroadcastd 24(%rdi), %ymm8\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+64(%rip), %ymm9\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+96(%rip), %ymm10\n"
    "vpbroadcastd 36(%rdi), %ymm11\n"
    "vpbroadcastd 16(%rdi), %ymm12\n"
    "vpbroadcastd 40(%rdi), %ymm13\n"
    "vmovdqu (%rsp), %ymm14\n"
    "vpbroadcastd 28(%rdi), %ymm15\n"
    "vmovdqu %ymm8, 32(%rsp)\n"
    "movl    $10, %eax\n"
    "22:\n"
    "vpaddd  %ymm2, %ymm7, %ymm7\n"
    "vpxor   %ymm7, %ymm14, %ymm14\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm14, %ymm14\n"
    "vpaddd  %ymm12, %ymm14, %ymm12\n"
    "vpxor   %ymm2, %ymm12, %ymm2\n"
    "vpslld  $12, %ymm2, %ymm8\n"
    "vpsrld  $20, %ymm2, %ymm2\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vpaddd  %ymm2, %ymm7, %ymm7\n"
    "vpxor   %ymm7, %ymm14, %ymm14\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm14, %ymm14\n"
    "vpaddd  %ymm12, %ymm14, %ymm12\n"
    "vpaddd  %ymm5, %ymm9, %ymm9\n"
    "vpxor   %ymm9, %ymm11, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm11, %ymm11\n"
    "vpaddd  %ymm3, %ymm11, %ymm3\n"
    "vpxor   %ymm3, %ymm5, %ymm5\n"
    "vpslld  $12, %ymm5, %ymm8\n"
    "vpsrld  $20, %ymm5, %ymm5\n"
    "vpor    %ymm5, %ymm8, %ymm5\n"
    "vpaddd  %ymm5, %ymm9, %ymm9\n"
    "vpxor   %ymm9, %ymm11, %ymm11\n"
    "vpxor   %ymm2, %ymm12, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm11, %ymm11\n"
    "vpaddd  %ymm3, %ymm11, %ymm3\n"
    "vpxor   %ymm3, %ymm5, %ymm5\n"
    "vpslld  $7, %ymm2, %ymm8\n"
    "vmovdqu %ymm3, 64(%rsp)\n"
    "vpslld  $7, %ymm5, %ymm3\n"
    "vpaddd  %ymm0, %ymm4, %ymm4\n"
    "vpsrld  $25, %ymm5, %ymm5\n"
    "vpxor   %ymm4, %ymm6, %ymm6\n"
    "vpaddd  %ymm1, %ymm10, %ymm10\n"
    "vpor    %ymm3, %ymm5, %ymm5\n"
    "vpsrld  $25, %ymm2, %ymm2\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vpxor   %ymm10, %ymm13, %ymm13\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm6, %ymm6\n"
    "vpaddd  %ymm5, %ymm7, %ymm7\n"
    "vpaddd  %ymm6, %ymm15, %ymm15\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm13, %ymm13\n"
    "vpaddd  32(%rsp), %ymm13, %ymm3\n"
    "vpxor   %ymm0, %ymm15, %ymm0\n"
    "vpsrld  $20, %ymm0, %ymm8\n"
    "vpslld  $12, %ymm0, %ymm0\n"
    "vpor    %ymm0, %ymm8, %ymm0\n"
    "vpaddd  %ymm0, %ymm4, %ymm4\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vpslld  $12, %ymm1, %ymm8\n"
    "vpsrld  $20, %ymm1, %ymm1\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpxor   %ymm4, %ymm6, %ymm6\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm6, %ymm6\n"
    "vpaddd  %ymm6, %ymm15, %ymm15\n"
    "vpaddd  %ymm1, %ymm10, %ymm10\n"
    "vpxor   %ymm10, %ymm13, %ymm13\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm8\n"
    "vpshufb %ymm8, %ymm13, %ymm13\n"
    "vpaddd  %ymm3, %ymm13, %ymm3\n"
    "vpxor   %ymm0, %ymm15, %ymm0\n"
    "vpxor   %ymm6, %ymm7, %ymm6\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vpsrld  $25, %ymm1, %ymm8\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm6, %ymm6\n"
    "vpslld  $7, %ymm1, %ymm1\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpaddd  %ymm1, %ymm9, %ymm9\n"
    "vpaddd  %ymm3, %ymm6, %ymm3\n"
    "vpxor   %ymm9, %ymm14, %ymm14\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm14, %ymm14\n"
    "vpxor   %ymm3, %ymm5, %ymm5\n"
    "vpsrld  $20, %ymm5, %ymm8\n"
    "vpaddd  %ymm14, %ymm15, %ymm15\n"
    "vpslld  $12, %ymm5, %ymm5\n"
    "vpxor   %ymm1, %ymm15, %ymm1\n"
    "vpor    %ymm5, %ymm8, %ymm5\n"
    "vpaddd  %ymm5, %ymm7, %ymm7\n"
    "vpxor   %ymm6, %ymm7, %ymm6\n"
    "vpslld  $12, %ymm1, %ymm8\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm6, %ymm6\n"
    "vpsrld  $20, %ymm1, %ymm1\n"
    "vmovdqu %ymm7, 96(%rsp)\n"
    "vpslld  $7, %ymm0, %ymm7\n"
    "vpaddd  %ymm3, %ymm6, %ymm3\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpaddd  %ymm1, %ymm9, %ymm9\n"
    "vpxor   %ymm9, %ymm14, %ymm14\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm8\n"
    "vpshufb %ymm8, %ymm14, %ymm14\n"
    "vpaddd  %ymm14, %ymm15, %ymm15\n"
    "vpxor   %ymm1, %ymm15, %ymm1\n"
    "vpsrld  $25, %ymm0, %ymm0\n"
    "vpsrld  $25, %ymm1, %ymm8\n"
    "vpor    %ymm0, %ymm7, %ymm0\n"
    "vpxor   %ymm3, %ymm5, %ymm5\n"
    "vpsrld  $25, %ymm5, %ymm7\n"
    "vpaddd  %ymm2, %ymm4, %ymm4\n"
    "vpslld  $7, %ymm5, %ymm5\n"
    "vpaddd  %ymm0, %ymm10, %ymm10\n"
    "vpxor   %ymm4, %ymm13, %ymm13\n"
    "vpslld  $7, %ymm1, %ymm1\n"
    "vpxor   %ymm10, %ymm11, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm11, %ymm11\n"
    "vpaddd  %ymm11, %ymm12, %ymm12\n"
    "vpor    %ymm5, %ymm7, %ymm5\n"
    "vpxor   %ymm0, %ymm12, %ymm0\n"
    "vpsrld  $20, %ymm0, %ymm7\n"
    "vpslld  $12, %ymm0, %ymm0\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+160(%rip), %ymm13, %ymm13\n"
    "vmovdqu %ymm3, 32(%rsp)\n"
    "vpaddd  64(%rsp), %ymm13, %ymm3\n"
    "vpor    %ymm1, %ymm8, %ymm1\n"
    "vpor    %ymm0, %ymm7, %ymm0\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpslld  $12, %ymm2, %ymm7\n"
    "vpaddd  %ymm0, %ymm10, %ymm10\n"
    "vpsrld  $20, %ymm2, %ymm2\n"
    "vpxor   %ymm10, %ymm11, %ymm11\n"
    "vpor    %ymm2, %ymm7, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm11, %ymm11\n"
    "vpaddd  %ymm2, %ymm4, %ymm4\n"
    "vpaddd  %ymm11, %ymm12, %ymm12\n"
    "vpxor   %ymm4, %ymm13, %ymm13\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+192(%rip), %ymm7\n"
    "vpshufb %ymm7, %ymm13, %ymm13\n"
    "vpaddd  %ymm3, %ymm13, %ymm3\n"
    "vpxor   %ymm0, %ymm12, %ymm0\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpslld  $7, %ymm0, %ymm7\n"
    "vpslld  $7, %ymm2, %ymm8\n"
    "vpsrld  $25, %ymm0, %ymm0\n"
    "vpsrld  $25, %ymm2, %ymm2\n"
    "vpor    %ymm0, %ymm7, %ymm0\n"
    "vpor    %ymm2, %ymm8, %ymm2\n"
    "vmovdqu 96(%rsp), %ymm7\n"
    "decl    %eax\n"
    "jnz     22b\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+64(%rip), %ymm9, %ymm8\n"
    "vpbroadcastd 8(%rdi), %ymm9\n"
    "vpaddd  %ymm1, %ymm9, %ymm1\n"
    "vpbroadcastd 12(%rdi), %ymm9\n"
    "vpaddd  %ymm0, %ymm9, %ymm0\n"
    "vpbroadcastd (%rdi), %ymm9\n"
    "vpaddd  %ymm2, %ymm9, %ymm2\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+128(%rip), %ymm4, %ymm4\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+32(%rip), %ymm7, %ymm7\n"
    "vpbroadcastd 4(%rdi), %ymm9\n"
    "vpaddd  %ymm5, %ymm9, %ymm5\n"
    "vpunpckhdq %ymm8, %ymm7, %ymm9\n"
    "vpunpckldq %ymm8, %ymm7, %ymm7\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+96(%rip), %ymm10, %ymm8\n"
    "vpunpckhdq %ymm0, %ymm1, %ymm10\n"
    "vpunpckldq %ymm0, %ymm1, %ymm0\n"
    "vpunpckldq %ymm4, %ymm8, %ymm1\n"
    "vpunpckhdq %ymm4, %ymm8, %ymm4\n"
    "vpunpckhdq %ymm5, %ymm2, %ymm8\n"
    "vpunpckldq %ymm5, %ymm2, %ymm2\n"
    "vpunpckhqdq %ymm10, %ymm8, %ymm5\n"
    "vpunpcklqdq %ymm10, %ymm8, %ymm8\n"
    "vpaddd  (%rsp), %ymm14, %ymm10\n"
    "vpbroadcastd 40(%rdi), %ymm14\n"
    "vpaddd  %ymm13, %ymm14, %ymm13\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants+224(%rip), %ymm14\n"
    "vpaddd  (%rsp), %ymm14, %ymm14\n"
    "vmovdqu %ymm14, (%rsp)\n"
    "vpunpckhqdq %ymm4, %ymm9, %ymm14\n"
    "vpunpcklqdq %ymm4, %ymm9, %ymm4\n"
    "vpunpckhqdq %ymm1, %ymm7, %ymm9\n"
    "vpunpcklqdq %ymm1, %ymm7, %ymm1\n"
    "vpunpcklqdq %ymm0, %ymm2, %ymm7\n"
    "vpunpckhqdq %ymm0, %ymm2, %ymm0\n"
    "vpbroadcastd 16(%rdi), %ymm2\n"
    "vpaddd  %ymm2, %ymm12, %ymm2\n"
    "vinserti128 $1, %xmm0, %ymm9, %ymm12\n"
    "vperm2i128 $49, %ymm0, %ymm9, %ymm0\n"
    "vperm2i128 $49, %ymm7, %ymm1, %ymm9\n"
    "vpxor   64(%rsi), %ymm12, %ymm12\n"
    "vpxor   320(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 320(%rdx)\n"
    "vmovdqu 256(%rsi), %ymm0\n"
    "vpxor   %ymm0, %ymm9, %ymm0\n"
    "vpbroadcastd 28(%rdi), %ymm9\n"
    "vpaddd  %ymm9, %ymm15, %ymm9\n"
    "vmovdqu %ymm0, 256(%rdx)\n"
    "vinserti128 $1, %xmm7, %ymm1, %ymm0\n"
    "vinserti128 $1, %xmm8, %ymm4, %ymm1\n"
    "vpxor   128(%rsi), %ymm1, %ymm1\n"
    "vpbroadcastd 20(%rdi), %ymm7\n"
    "vpaddd  %ymm3, %ymm7, %ymm3\n"
    "vpbroadcastd 24(%rdi), %ymm7\n"
    "vpaddd  32(%rsp), %ymm7, %ymm7\n"
    "vpbroadcastd 44(%rdi), %ymm15\n"
    "vpaddd  %ymm6, %ymm15, %ymm6\n"
    "vinserti128 $1, %xmm5, %ymm14, %ymm15\n"
    "vpxor   192(%rsi), %ymm15, %ymm15\n"
    "vperm2i128 $49, %ymm5, %ymm14, %ymm5\n"
    "vperm2i128 $49, %ymm8, %ymm4, %ymm4\n"
    "vpunpckhdq %ymm6, %ymm13, %ymm8\n"
    "vmovdqu %ymm15, 192(%rdx)\n"
    "vmovdqu %ymm1, 128(%rdx)\n"
    "vpxor   384(%rsi), %ymm4, %ymm1\n"
    "vpxor   (%rsi), %ymm0, %ymm0\n"
    "vpunpckldq %ymm9, %ymm7, %ymm4\n"
    "vpunpckldq %ymm3, %ymm2, %ymm14\n"
    "vpunpckhdq %ymm9, %ymm7, %ymm7\n"
    "vpunpckhqdq %ymm4, %ymm14, %ymm9\n"
    "vpxor   448(%rsi), %ymm5, %ymm5\n"
    "vmovdqu %ymm5, 448(%rdx)\n"
    "vpbroadcastd 36(%rdi), %ymm5\n"
    "vpaddd  %ymm5, %ymm11, %ymm5\n"
    "vpunpckldq %ymm5, %ymm10, %ymm11\n"
    "vpunpckldq %ymm6, %ymm13, %ymm6\n"
    "vpunpcklqdq %ymm6, %ymm11, %ymm13\n"
    "vpunpckhqdq %ymm6, %ymm11, %ymm6\n"
    "vmovdqu %ymm12, 64(%rdx)\n"
    "vpunpckhdq %ymm5, %ymm10, %ymm5\n"
    "vpunpckhqdq %ymm8, %ymm5, %ymm10\n"
    "vpunpcklqdq %ymm8, %ymm5, %ymm5\n"
    "vmovdqu %ymm0, (%rdx)\n"
    "vinserti128 $1, %xmm6, %ymm9, %ymm0\n"
    "vpunpckhdq %ymm3, %ymm2, %ymm2\n"
    "vpunpckhqdq %ymm7, %ymm2, %ymm3\n"
    "vinserti128 $1, %xmm10, %ymm3, %ymm8\n"
    "vpunpcklqdq %ymm7, %ymm2, %ymm2\n"
    "vperm2i128 $49, %ymm5, %ymm2, %ymm7\n"
    "vinserti128 $1, %xmm5, %ymm2, %ymm2\n"
    "vpunpcklqdq %ymm4, %ymm14, %ymm4\n"
    "vinserti128 $1, %xmm13, %ymm4, %ymm5\n"
    "vpxor   32(%rsi), %ymm5, %ymm5\n"
    "vmovdqu %ymm5, 32(%rdx)\n"
    "vperm2i128 $49, %ymm13, %ymm4, %ymm4\n"
    "vpxor   288(%rsi), %ymm4, %ymm4\n"
    "vmovdqu %ymm4, 288(%rdx)\n"
    "vpxor   416(%rsi), %ymm7, %ymm4\n"
    "vpxor   160(%rsi), %ymm2, %ymm2\n"
    "vmovdqu %ymm2, 160(%rdx)\n"
    "vpxor   224(%rsi), %ymm8, %ymm2\n"
    "vmovdqu %ymm4, 416(%rdx)\n"
    "vpxor   96(%rsi), %ymm0, %ymm0\n"
    "vperm2i128 $49, %ymm6, %ymm9, %ymm4\n"
    "vmovdqu %ymm1, 384(%rdx)\n"
    "vmovdqu %ymm2, 224(%rdx)\n"
    "vmovdqu %ymm0, 96(%rdx)\n"
    "vperm2i128 $49, %ymm10, %ymm3, %ymm0\n"
    "vpxor   480(%rsi), %ymm0, %ymm0\n"
    "vpxor   352(%rsi), %ymm4, %ymm1\n"
    "vmovdqu %ymm1, 352(%rdx)\n"
    "vmovdqu %ymm0, 480(%rdx)\n"
    "addq    $0x200, %rsi\n"
    "addq    $0x200, %rdx\n"
    "decq    %rcx\n"
    "jnz     4b\n"
    "vbroadcasti128 (%rdi), %ymm0\n"
    "vmovdqu %xmm0, (%rdi)\n"
    "vbroadcasti128 16(%rdi), %ymm0\n"
    "vbroadcasti128 32(%rdi), %ymm1\n"
    "vmovdqu %xmm1, 32(%rdi)\n"
    "vmovdqu %xmm0, 16(%rdi)\n"
    "vzeroupper\n"
    "addq    $152, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9, .-fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9,\"aG\",@progbits,fs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_loop8_avx2_d83170fefdb9_constants:\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x0000000300000002\n"
    ".quad 0x0000000500000004\n"
    ".quad 0x0000000700000006\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0000000800000008\n"
    ".quad 0x0000000800000008\n"
    ".quad 0x0000000800000008\n"
    ".quad 0x0000000800000008\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e,\"axG\",@progbits,fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e,comdat\n"
    ".weak fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e\n"
    ".hidden fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e\n"
    ".type fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $184, %rsp\n"
    ".cfi_def_cfa %rsp, 192\n"
    "vpbroadcastd 32(%rdi), %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants(%rip), %ymm0, %ymm0\n"
    "3:\n"
    "vpbroadcastd 40(%rdi), %ymm1\n"
    "vpbroadcastd 8(%rdi), %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+96(%rip), %ymm3\n"
    "vpbroadcastd 44(%rdi), %ymm4\n"
    "vpbroadcastd 20(%rdi), %ymm5\n"
    "vpbroadcastd 4(%rdi), %ymm6\n"
    "vmovdqa %ymm0, %ymm7\n"
    "vpbroadcastd 28(%rdi), %ymm8\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+128(%rip), %ymm9\n"
    "vpbroadcastd (%rdi), %ymm10\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+32(%rip), %ymm11\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+64(%rip), %ymm12\n"
    "vpbroadcastd 12(%rdi), %ymm13\n"
    "vpbroadcastd 36(%rdi), %ymm14\n"
    "vpbroadcastd 24(%rdi), %ymm15\n"
    "vmovdqu %ymm0, (%rsp)\n"
    "vpbroadcastd 16(%rdi), %ymm0\n"
    "movl    $10, %eax\n"
    "21:\n"
    "vpaddd  %ymm6, %ymm12, %ymm12\n"
    "vpaddd  %ymm2, %ymm3, %ymm3\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm1, %ymm1\n"
    "vpaddd  %ymm1, %ymm15, %ymm15\n"
    "vpxor   %ymm2, %ymm15, %ymm2\n"
    "vpxor   %ymm12, %ymm14, %ymm14\n"
    "vpaddd  %ymm10, %ymm11, %ymm11\n"
    "vpaddd  %ymm9, %ymm13, %ymm9\n"
    "vpxor   %ymm4, %ymm9, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm14, %ymm14\n"
    "vpxor   %ymm7, %ymm11, %ymm7\n"
    "vmovdqu %ymm9, 32(%rsp)\n"
    "vpslld  $12, %ymm2, %ymm9\n"
    "vpaddd  %ymm5, %ymm14, %ymm5\n"
    "vpsrld  $20, %ymm2, %ymm2\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpor    %ymm2, %ymm9, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm7, %ymm7\n"
    "vpaddd  %ymm0, %ymm7, %ymm0\n"
    "vpslld  $12, %ymm6, %ymm9\n"
    "vpsrld  $20, %ymm6, %ymm6\n"
    "vpaddd  %ymm2, %ymm3, %ymm3\n"
    "vpxor   %ymm0, %ymm10, %ymm10\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm4, %ymm4\n"
    "vpor    %ymm6, %ymm9, %ymm6\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm9\n"
    "vpshufb %ymm9, %ymm1, %ymm1\n"
    "vpsrld  $20, %ymm10, %ymm9\n"
    "vpslld  $12, %ymm10, %ymm10\n"
    "vpaddd  %ymm4, %ymm8, %ymm8\n"
    "vpxor   %ymm8, %ymm13, %ymm13\n"
    "vpaddd  %ymm6, %ymm12, %ymm12\n"
    "vpxor   %ymm12, %ymm14, %ymm14\n"
    "vpor    %ymm9, %ymm10, %ymm10\n"
    "vpaddd  %ymm1, %ymm15, %ymm15\n"
    "vpaddd  %ymm10, %ymm11, %ymm11\n"
    "vpxor   %ymm2, %ymm15, %ymm2\n"
    "vpslld  $12, %ymm13, %ymm9\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm14, %ymm14\n"
    "vpaddd  %ymm5, %ymm14, %ymm5\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpsrld  $20, %ymm13, %ymm13\n"
    "vpxor   %ymm7, %ymm11, %ymm7\n"
    "vmovdqu %ymm14, 64(%rsp)\n"
    "vpsrld  $25, %ymm2, %ymm14\n"
    "vpslld  $7, %ymm2, %ymm2\n"
    "vpor    %ymm2, %ymm14, %ymm2\n"
    "vpor    %ymm9, %ymm13, %ymm13\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm14\n"
    "vpshufb %ymm14, %ymm7, %ymm7\n"
    "vpaddd  32(%rsp), %ymm13, %ymm9\n"
    "vpxor   %ymm4, %ymm9, %ymm4\n"
    "vpshufb %ymm14, %ymm4, %ymm4\n"
    "vpslld  $7, %ymm6, %ymm14\n"
    "vpaddd  %ymm0, %ymm7, %ymm0\n"
    "vpxor   %ymm0, %ymm10, %ymm10\n"
    "vpsrld  $25, %ymm6, %ymm6\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vpslld  $7, %ymm10, %ymm0\n"
    "vpsrld  $25, %ymm10, %ymm10\n"
    "vpaddd  %ymm2, %ymm12, %ymm12\n"
    "vpaddd  %ymm4, %ymm8, %ymm8\n"
    "vpor    %ymm6, %ymm14, %ymm6\n"
    "vpxor   %ymm7, %ymm12, %ymm7\n"
    "vpxor   %ymm8, %ymm13, %ymm13\n"
    "vpor    %ymm0, %ymm10, %ymm10\n"
    "vpaddd  %ymm6, %ymm11, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm7, %ymm7\n"
    "vpxor   %ymm4, %ymm11, %ymm4\n"
    "vpaddd  %ymm9, %ymm10, %ymm9\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm14\n"
    "vpshufb %ymm14, %ymm4, %ymm4\n"
    "vpaddd  %ymm7, %ymm8, %ymm8\n"
    "vpsrld  $25, %ymm13, %ymm0\n"
    "vpslld  $7, %ymm13, %ymm13\n"
    "vpxor   %ymm1, %ymm9, %ymm1\n"
    "vpxor   %ymm2, %ymm8, %ymm2\n"
    "vpshufb %ymm14, %ymm1, %ymm1\n"
    "vpslld  $12, %ymm2, %ymm14\n"
    "vpsrld  $20, %ymm2, %ymm2\n"
    "vpaddd  %ymm4, %ymm15, %ymm15\n"
    "vpor    %ymm0, %ymm13, %ymm13\n"
    "vpxor   %ymm6, %ymm15, %ymm6\n"
    "vpaddd  %ymm3, %ymm13, %ymm3\n"
    "vpaddd  %ymm1, %ymm5, %ymm5\n"
    "vpor    %ymm2, %ymm14, %ymm2\n"
    "vpxor   %ymm5, %ymm10, %ymm10\n"
    "vpxor   64(%rsp), %ymm3, %ymm14\n"
    "vpaddd  %ymm2, %ymm12, %ymm12\n"
    "vpsrld  $20, %ymm6, %ymm0\n"
    "vpslld  $12, %ymm6, %ymm6\n"
    "vpor    %ymm0, %ymm6, %ymm6\n"
    "vpxor   %ymm7, %ymm12, %ymm7\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+160(%rip), %ymm0\n"
    "vpshufb %ymm0, %ymm14, %ymm14\n"
    "vmovdqu 32(%rsp), %ymm0\n"
    "vpaddd  %ymm0, %ymm14, %ymm0\n"
    "vpxor   %ymm0, %ymm13, %ymm13\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm7, %ymm7\n"
    "vpaddd  %ymm6, %ymm11, %ymm11\n"
    "vmovdqu %ymm12, 32(%rsp)\n"
    "vpsrld  $20, %ymm10, %ymm12\n"
    "vpslld  $12, %ymm10, %ymm10\n"
    "vpor    %ymm10, %ymm12, %ymm10\n"
    "vpaddd  %ymm7, %ymm8, %ymm8\n"
    "vpslld  $12, %ymm13, %ymm12\n"
    "vpsrld  $20, %ymm13, %ymm13\n"
    "vpxor   %ymm4, %ymm11, %ymm4\n"
    "vpor    %ymm12, %ymm13, %ymm13\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm4, %ymm4\n"
    "vpaddd  %ymm4, %ymm15, %ymm15\n"
    "vpxor   %ymm2, %ymm8, %ymm2\n"
    "vpaddd  %ymm9, %ymm10, %ymm9\n"
    "vpslld  $7, %ymm2, %ymm12\n"
    "vpsrld  $25, %ymm2, %ymm2\n"
    "vpor    %ymm2, %ymm12, %ymm2\n"
    "vpxor   %ymm1, %ymm9, %ymm1\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm12\n"
    "vpshufb %ymm12, %ymm1, %ymm1\n"
    "vpaddd  %ymm3, %ymm13, %ymm3\n"
    "vpxor   %ymm6, %ymm15, %ymm6\n"
    "vpsrld  $25, %ymm6, %ymm12\n"
    "vpxor   %ymm3, %ymm14, %ymm14\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+192(%rip), %ymm14, %ymm14\n"
    "vpslld  $7, %ymm6, %ymm6\n"
    "vpaddd  %ymm0, %ymm14, %ymm0\n"
    "vpor    %ymm6, %ymm12, %ymm6\n"
    "vpxor   %ymm0, %ymm13, %ymm13\n"
    "vpaddd  %ymm1, %ymm5, %ymm5\n"
    "vpxor   %ymm5, %ymm10, %ymm10\n"
    "vpslld  $7, %ymm10, %ymm12\n"
    "vpsrld  $25, %ymm10, %ymm10\n"
    "vpor    %ymm10, %ymm12, %ymm10\n"
    "vpsrld  $25, %ymm13, %ymm12\n"
    "vpslld  $7, %ymm13, %ymm13\n"
    "vpor    %ymm12, %ymm13, %ymm13\n"
    "vmovdqu 32(%rsp), %ymm12\n"
    "decl    %eax\n"
    "jnz     21b\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+32(%rip), %ymm11, %ymm11\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+96(%rip), %ymm3, %ymm3\n"
    "vmovdqu %ymm1, 32(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+64(%rip), %ymm1\n"
    "vpaddd  %ymm1, %ymm12, %ymm1\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+128(%rip), %ymm9, %ymm9\n"
    "vpunpckhdq %ymm9, %ymm3, %ymm12\n"
    "vmovdqu %ymm4, 64(%rsp)\n"
    "vpbroadcastd 8(%rdi), %ymm4\n"
    "vpaddd  %ymm2, %ymm4, %ymm2\n"
    "vpunpckhdq %ymm1, %ymm11, %ymm4\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vpunpcklqdq %ymm12, %ymm4, %ymm0\n"
    "vpunpckldq %ymm9, %ymm3, %ymm3\n"
    "vpbroadcastd (%rdi), %ymm9\n"
    "vpaddd  %ymm9, %ymm10, %ymm9\n"
    "vpbroadcastd 24(%rdi), %ymm10\n"
    "vpaddd  %ymm10, %ymm15, %ymm10\n"
    "vpunpckhqdq %ymm12, %ymm4, %ymm4\n"
    "vpunpckldq %ymm1, %ymm11, %ymm1\n"
    "vpbroadcastd 12(%rdi), %ymm11\n"
    "vpaddd  %ymm11, %ymm13, %ymm11\n"
    "vpbroadcastd 4(%rdi), %ymm12\n"
    "vpaddd  %ymm6, %ymm12, %ymm6\n"
    "vpunpckhdq %ymm11, %ymm2, %ymm12\n"
    "vpunpckhdq %ymm6, %ymm9, %ymm13\n"
    "vpunpckhqdq %ymm12, %ymm13, %ymm15\n"
    "vmovdqu %ymm4, 128(%rsp)\n"
    "vpunpcklqdq %ymm3, %ymm1, %ymm4\n"
    "vpunpckldq %ymm11, %ymm2, %ymm2\n"
    "vpunpckldq %ymm6, %ymm9, %ymm6\n"
    "vpunpcklqdq %ymm2, %ymm6, %ymm9\n"
    "vpunpcklqdq %ymm12, %ymm13, %ymm11\n"
    "vpbroadcastd 20(%rdi), %ymm12\n"
    "vpaddd  %ymm5, %ymm12, %ymm5\n"
    "vpunpckhqdq %ymm3, %ymm1, %ymm1\n"
    "vperm2i128 $49, %ymm9, %ymm4, %ymm3\n"
    "vpxor   256(%rsi), %ymm3, %ymm3\n"
    "vpaddd  (%rsp), %ymm7, %ymm7\n"
    "vpbroadcastd 28(%rdi), %ymm12\n"
    "vpaddd  %ymm8, %ymm12, %ymm8\n"
    "vpbroadcastd 36(%rdi), %ymm12\n"
    "vpaddd  %ymm12, %ymm14, %ymm12\n"
    "vpbroadcastd 16(%rdi), %ymm13\n"
    "vmovdqu 96(%rsp), %ymm14\n"
    "vpaddd  %ymm13, %ymm14, %ymm13\n"
    "vpunpckhqdq %ymm2, %ymm6, %ymm2\n"
    "vpunpckldq %ymm8, %ymm10, %ymm6\n"
    "vinserti128 $1, %xmm9, %ymm4, %ymm4\n"
    "vpunpckldq %ymm12, %ymm7, %ymm9\n"
    "vperm2i128 $49, %ymm2, %ymm1, %ymm14\n"
    "vmovdqu %ymm7, 96(%rsp)\n"
    "vpunpckhdq %ymm5, %ymm13, %ymm7\n"
    "vpunpckldq %ymm5, %ymm13, %ymm5\n"
    "vpunpckhdq %ymm8, %ymm10, %ymm8\n"
    "vpunpcklqdq %ymm8, %ymm7, %ymm10\n"
    "vpunpckhqdq %ymm8, %ymm7, %ymm7\n"
    "vperm2i128 $49, %ymm11, %ymm0, %ymm8\n"
    "vmovdqu (%rsi), %ymm13\n"
    "vpxor   %ymm4, %ymm13, %ymm4\n"
    "vmovdqu %ymm4, (%rdx)\n"
    "vpunpckhqdq %ymm6, %ymm5, %ymm4\n"
    "vpbroadcastd 44(%rdi), %ymm13\n"
    "vpaddd  64(%rsp), %ymm13, %ymm13\n"
    "vinserti128 $1, %xmm2, %ymm1, %ymm1\n"
    "vmovdqu %ymm3, 256(%rdx)\n"
    "vpxor   384(%rsi), %ymm8, %ymm2\n"
    "vmovdqu %ymm2, 384(%rdx)\n"
    "vpxor   64(%rsi), %ymm1, %ymm1\n"
    "vpbroadcastd 40(%rdi), %ymm2\n"
    "vpaddd  32(%rsp), %ymm2, %ymm2\n"
    "vpxor   320(%rsi), %ymm14, %ymm3\n"
    "vmovdqu 128(%rsp), %ymm8\n"
    "vperm2i128 $49, %ymm15, %ymm8, %ymm14\n"
    "vmovdqu %ymm3, 320(%rdx)\n"
    "vmovdqu 448(%rsi), %ymm3\n"
    "vpxor   %ymm3, %ymm14, %ymm3\n"
    "vmovdqu %ymm3, 448(%rdx)\n"
    "vinserti128 $1, %xmm11, %ymm0, %ymm0\n"
    "vpunpckldq %ymm13, %ymm2, %ymm3\n"
    "vpunpcklqdq %ymm3, %ymm9, %ymm11\n"
    "vpunpckhdq %ymm13, %ymm2, %ymm2\n"
    "vmovdqu 96(%rsp), %ymm13\n"
    "vpunpckhdq %ymm12, %ymm13, %ymm12\n"
    "vpunpcklqdq %ymm2, %ymm12, %ymm13\n"
    "vinserti128 $1, %xmm13, %ymm10, %ymm14\n"
    "vpxor   160(%rsi), %ymm14, %ymm14\n"
    "vpunpcklqdq %ymm6, %ymm5, %ymm5\n"
    "vinserti128 $1, %xmm11, %ymm5, %ymm6\n"
    "vpxor   32(%rsi), %ymm6, %ymm6\n"
    "vpxor   128(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm1, 64(%rdx)\n"
    "vperm2i128 $49, %ymm13, %ymm10, %ymm1\n"
    "vpxor   416(%rsi), %ymm1, %ymm1\n"
    "vperm2i128 $49, %ymm11, %ymm5, %ymm5\n"
    "vmovdqu %ymm6, 32(%rdx)\n"
    "vmovdqu 288(%rsi), %ymm6\n"
    "vpxor   %ymm5, %ymm6, %ymm5\n"
    "vmovdqu %ymm14, 160(%rdx)\n"
    "vmovdqu (%rsp), %ymm6\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants+224(%rip), %ymm10\n"
    "vpaddd  %ymm6, %ymm10, %ymm6\n"
    "vpunpckhqdq %ymm3, %ymm9, %ymm3\n"
    "vinserti128 $1, %xmm15, %ymm8, %ymm8\n"
    "vmovdqu %ymm5, 288(%rdx)\n"
    "vpxor   192(%rsi), %ymm8, %ymm5\n"
    "vperm2i128 $49, %ymm3, %ymm4, %ymm8\n"
    "vmovdqu %ymm1, 416(%rdx)\n"
    "vpunpckhqdq %ymm2, %ymm12, %ymm1\n"
    "vmovdqu %ymm5, 192(%rdx)\n"
    "vperm2i128 $49, %ymm1, %ymm7, %ymm2\n"
    "vmovdqu 480(%rsi), %ymm5\n"
    "vpxor   %ymm2, %ymm5, %ymm2\n"
    "vinserti128 $1, %xmm3, %ymm4, %ymm3\n"
    "vmovdqu %ymm2, 480(%rdx)\n"
    "vpxor   96(%rsi), %ymm3, %ymm2\n"
    "vmovdqu %ymm0, 128(%rdx)\n"
    "vpxor   352(%rsi), %ymm8, %ymm0\n"
    "vinserti128 $1, %xmm1, %ymm7, %ymm1\n"
    "vpxor   224(%rsi), %ymm1, %ymm1\n"
    "vmovdqu %ymm1, 224(%rdx)\n"
    "vmovdqu %ymm0, 352(%rdx)\n"
    "vmovdqu %ymm2, 96(%rdx)\n"
    "vmovdqa %ymm6, %ymm0\n"
    "addq    $0x200, %rsi\n"
    "addq    $0x200, %rdx\n"
    "decq    %rcx\n"
    "jnz     3b\n"
    "vbroadcasti128 (%rdi), %ymm0\n"
    "vmovdqu %xmm0, (%rdi)\n"
    "vbroadcasti128 16(%rdi), %ymm0\n"
    "vmovdqu %xmm0, 16(%rdi)\n"
    "vbroadcasti128 32(%rdi), %ymm0\n"
    "vmovdqu %xmm0, 32(%rdi)\n"
    "vzeroupper\n"
    "addq    $184, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e, .-fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e,\"aG\",@progbits,fs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_loop8_avx2_90bfadbef71e_constants:\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x0000000300000002\n"
    ".quad 0x0000000500000004\n"
    ".quad 0x0000000700000006\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0000000800000008\n"
    ".quad 0x0000000800000008\n"
    ".quad 0x0000000800000008\n"
    ".quad 0x0000000800000008\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d,\"axG\",@progbits,fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d,comdat\n"
    ".weak fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d\n"
    ".hidden fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d\n"
    ".type fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $0x4d8, %rsp\n"
    ".cfi_def_cfa %rsp, 1248\n"
    "vpbroadcastd 32(%rdi), %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+32(%rip), %ymm0, %ymm1\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants(%rip), %ymm0, %ymm0\n"
    "4:\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+64(%rip), %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+96(%rip), %ymm3\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+128(%rip), %ymm4\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+160(%rip), %ymm5\n"
    "vpbroadcastd (%rdi), %ymm6\n"
    "vpbroadcastd 4(%rdi), %ymm7\n"
    "vpbroadcastd 8(%rdi), %ymm8\n"
    "vpbroadcastd 12(%rdi), %ymm9\n"
    "vpbroadcastd 16(%rdi), %ymm10\n"
    "vpbroadcastd 20(%rdi), %ymm11\n"
    "vpbroadcastd 24(%rdi), %ymm12\n"
    "vpbroadcastd 28(%rdi), %ymm13\n"
    "vmovdqa %ymm0, %ymm14\n"
    "vpbroadcastd 36(%rdi), %ymm15\n"
    "vmovdqu %ymm0, (%rsp)\n"
    "vmovdqa %ymm1, %ymm0\n"
    "vmovdqu %ymm1, 32(%rsp)\n"
    "vpbroadcastd 40(%rdi), %ymm1\n"
    "vmovdqu %ymm0, 64(%rsp)\n"
    "vpbroadcastd 44(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+64(%rip), %ymm0\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+96(%rip), %ymm0\n"
    "vmovdqu %ymm0, 160(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+128(%rip), %ymm0\n"
    "vmovdqu %ymm0, 192(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+160(%rip), %ymm0\n"
    "vmovdqu %ymm0, 224(%rsp)\n"
    "vpbroadcastd 36(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 256(%rsp)\n"
    "vpbroadcastd 40(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 288(%rsp)\n"
    "vpbroadcastd 44(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 320(%rsp)\n"
    "vpbroadcastd (%rdi), %ymm0\n"
    "vmovdqu %ymm0, 352(%rsp)\n"
    "vpbroadcastd 4(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 384(%rsp)\n"
    "vpbroadcastd 8(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 416(%rsp)\n"
    "vpbroadcastd 12(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 448(%rsp)\n"
    "vpbroadcastd 16(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 480(%rsp)\n"
    "vpbroadcastd 20(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 512(%rsp)\n"
    "vpbroadcastd 24(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 544(%rsp)\n"
    "vpbroadcastd 28(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 576(%rsp)\n"
    "vmovdqu %ymm1, 608(%rsp)\n"
    "vmovdqu %ymm5, 640(%rsp)\n"
    "vmovdqu %ymm12, 672(%rsp)\n"
    "vmovdqu %ymm13, 704(%rsp)\n"
    "vmovdqu %ymm15, 736(%rsp)\n"
    "vmovdqu 192(%rsp), %ymm1\n"
    "vmovdqu 224(%rsp), %ymm0\n"
    "vmovdqu 352(%rsp), %ymm5\n"
    "vmovdqu 384(%rsp), %ymm12\n"
    "vmovdqu 416(%rsp), %ymm13\n"
    "vmovdqu 448(%rsp), %ymm15\n"
    "movl    $10, %eax\n"
    "67:\n"
    "vpaddd  %ymm2, %ymm6, %ymm2\n"
    "vpxor   %ymm2, %ymm14, %ymm14\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm14, %ymm14\n"
    "vpaddd  %ymm10, %ymm14, %ymm10\n"
    "vpaddd  %ymm3, %ymm7, %ymm3\n"
    "vpxor   %ymm6, %ymm10, %ymm6\n"
    "vmovdqu %ymm0, 192(%rsp)\n"
    "vpsrld  $20, %ymm6, %ymm0\n"
    "vpslld  $12, %ymm6, %ymm6\n"
    "vpor    %ymm0, %ymm6, %ymm6\n"
    "vpaddd  %ymm2, %ymm6, %ymm2\n"
    "vpxor   736(%rsp), %ymm3, %ymm0\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm0, %ymm0\n"
    "vpxor   %ymm2, %ymm14, %ymm14\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm14, %ymm14\n"
    "vpaddd  %ymm10, %ymm14, %ymm10\n"
    "vpaddd  %ymm4, %ymm8, %ymm4\n"
    "vmovdqu %ymm14, 224(%rsp)\n"
    "vmovdqu 608(%rsp), %ymm14\n"
    "vpxor   %ymm4, %ymm14, %ymm14\n"
    "vpaddd  %ymm0, %ymm11, %ymm11\n"
    "vpxor   %ymm7, %ymm11, %ymm7\n"
    "vmovdqu %ymm2, 352(%rsp)\n"
    "vpsrld  $20, %ymm7, %ymm2\n"
    "vpslld  $12, %ymm7, %ymm7\n"
    "vpor    %ymm2, %ymm7, %ymm7\n"
    "vpaddd  %ymm3, %ymm7, %ymm3\n"
    "vpxor   %ymm0, %ymm3, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm2, %ymm0\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm14, %ymm2\n"
    "vpaddd  %ymm0, %ymm11, %ymm11\n"
    "vpxor   %ymm6, %ymm10, %ymm6\n"
    "vpxor   %ymm7, %ymm11, %ymm7\n"
    "vpaddd  672(%rsp), %ymm2, %ymm14\n"
    "vpxor   %ymm8, %ymm14, %ymm8\n"
    "vmovdqu %ymm10, 384(%rsp)\n"
    "vpslld  $12, %ymm8, %ymm10\n"
    "vmovdqu %ymm0, 416(%rsp)\n"
    "vpaddd  128(%rsp), %ymm5, %ymm0\n"
    "vpsrld  $20, %ymm8, %ymm8\n"
    "vpor    %ymm8, %ymm10, %ymm8\n"
    "vpsrld  $25, %ymm6, %ymm10\n"
    "vpslld  $7, %ymm6, %ymm6\n"
    "vmovdqu %ymm11, 448(%rsp)\n"
    "vpaddd  640(%rsp), %ymm9, %ymm11\n"
    "vmovdqu %ymm3, 768(%rsp)\n"
    "vpxor   96(%rsp), %ymm11, %ymm3\n"
    "vpaddd  %ymm4, %ymm8, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm3, %ymm3\n"
    "vpor    %ymm6, %ymm10, %ymm6\n"
    "vpxor   64(%rsp), %ymm0, %ymm10\n"
    "vmovdqu %ymm6, 800(%rsp)\n"
    "vmovdqu 704(%rsp), %ymm6\n"
    "vpaddd  %ymm3, %ymm6, %ymm6\n"
    "vpaddd  %ymm1, %ymm13, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm10, %ymm10\n"
    "vpxor   %ymm6, %ymm9, %ymm9\n"
    "vmovdqu %ymm13, 832(%rsp)\n"
    "vpsrld  $20, %ymm9, %ymm13\n"
    "vpslld  $12, %ymm9, %ymm9\n"
    "vpxor   %ymm2, %ymm4, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm2, %ymm2\n"
    "vpaddd  %ymm2, %ymm14, %ymm14\n"
    "vpor    %ymm9, %ymm13, %ymm9\n"
    "vpaddd  %ymm9, %ymm11, %ymm11\n"
    "vpslld  $7, %ymm7, %ymm13\n"
    "vmovdqu %ymm4, 864(%rsp)\n"
    "vpaddd  160(%rsp), %ymm12, %ymm4\n"
    "vmovdqu %ymm2, 896(%rsp)\n"
    "vpxor   256(%rsp), %ymm4, %ymm2\n"
    "vpsrld  $25, %ymm7, %ymm7\n"
    "vpxor   %ymm3, %ymm11, %ymm3\n"
    "vmovdqu %ymm11, 928(%rsp)\n"
    "vpaddd  480(%rsp), %ymm10, %ymm11\n"
    "vpor    %ymm7, %ymm13, %ymm7\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm3, %ymm3\n"
    "vpaddd  %ymm3, %ymm6, %ymm6\n"
    "vpxor   %ymm6, %ymm9, %ymm9\n"
    "vpxor   %ymm5, %ymm11, %ymm5\n"
    "vpsrld  $25, %ymm9, %ymm13\n"
    "vpslld  $7, %ymm9, %ymm9\n"
    "vmovdqu %ymm6, 960(%rsp)\n"
    "vpxor   288(%rsp), %ymm1, %ymm6\n"
    "vpxor   %ymm8, %ymm14, %ymm8\n"
    "vpor    %ymm9, %ymm13, %ymm9\n"
    "vpslld  $12, %ymm5, %ymm13\n"
    "vpsrld  $20, %ymm5, %ymm5\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm2, %ymm2\n"
    "vpor    %ymm5, %ymm13, %ymm5\n"
    "vpaddd  512(%rsp), %ymm2, %ymm13\n"
    "vpaddd  %ymm0, %ymm5, %ymm0\n"
    "vpxor   %ymm0, %ymm10, %ymm10\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm10, %ymm10\n"
    "vpxor   %ymm12, %ymm13, %ymm12\n"
    "vmovdqu %ymm0, 992(%rsp)\n"
    "vpsrld  $20, %ymm12, %ymm0\n"
    "vpaddd  %ymm10, %ymm11, %ymm11\n"
    "vpslld  $12, %ymm12, %ymm12\n"
    "vpor    %ymm0, %ymm12, %ymm12\n"
    "vpaddd  192(%rsp), %ymm15, %ymm0\n"
    "vpaddd  %ymm4, %ymm12, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm6, %ymm6\n"
    "vpxor   %ymm2, %ymm4, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm2, %ymm2\n"
    "vmovdqu %ymm10, 192(%rsp)\n"
    "vpxor   320(%rsp), %ymm0, %ymm10\n"
    "vmovdqu %ymm4, 1024(%rsp)\n"
    "vpaddd  544(%rsp), %ymm6, %ymm4\n"
    "vpaddd  %ymm2, %ymm13, %ymm13\n"
    "vpxor   %ymm12, %ymm13, %ymm12\n"
    "vmovdqu %ymm13, 1056(%rsp)\n"
    "vpxor   832(%rsp), %ymm4, %ymm13\n"
    "vmovdqu %ymm2, 832(%rsp)\n"
    "vpslld  $12, %ymm13, %ymm2\n"
    "vpsrld  $20, %ymm13, %ymm13\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm10, %ymm10\n"
    "vpor    %ymm2, %ymm13, %ymm13\n"
    "vpaddd  352(%rsp), %ymm7, %ymm2\n"
    "vpaddd  %ymm1, %ymm13, %ymm1\n"
    "vpxor   %ymm1, %ymm6, %ymm6\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm6, %ymm6\n"
    "vmovdqu %ymm1, 352(%rsp)\n"
    "vpaddd  576(%rsp), %ymm10, %ymm1\n"
    "vpaddd  %ymm4, %ymm6, %ymm4\n"
    "vpxor   %ymm1, %ymm15, %ymm15\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm3, %ymm3\n"
    "vpaddd  %ymm3, %ymm14, %ymm14\n"
    "vpxor   %ymm7, %ymm14, %ymm7\n"
    "vmovdqu %ymm6, 1088(%rsp)\n"
    "vpslld  $12, %ymm7, %ymm6\n"
    "vpxor   %ymm4, %ymm13, %ymm13\n"
    "vmovdqu %ymm4, 1120(%rsp)\n"
    "vpslld  $7, %ymm8, %ymm4\n"
    "vpsrld  $25, %ymm8, %ymm8\n"
    "vmovdqu %ymm14, 1152(%rsp)\n"
    "vpslld  $12, %ymm15, %ymm14\n"
    "vpxor   %ymm5, %ymm11, %ymm5\n"
    "vpsrld  $20, %ymm15, %ymm15\n"
    "vmovdqu %ymm11, 1184(%rsp)\n"
    "vpslld  $7, %ymm5, %ymm11\n"
    "vpor    %ymm14, %ymm15, %ymm15\n"
    "vpaddd  %ymm0, %ymm15, %ymm0\n"
    "vpsrld  $20, %ymm7, %ymm7\n"
    "vpslld  $7, %ymm12, %ymm14\n"
    "vpor    %ymm4, %ymm8, %ymm8\n"
    "vpxor   %ymm0, %ymm10, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm4, %ymm10\n"
    "vpor    %ymm6, %ymm7, %ymm7\n"
    "vpaddd  %ymm2, %ymm7, %ymm2\n"
    "vpaddd  %ymm1, %ymm10, %ymm6\n"
    "vpxor   %ymm2, %ymm3, %ymm4\n"
    "vpaddd  768(%rsp), %ymm8, %ymm3\n"
    "vmovdqu 224(%rsp), %ymm1\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm1, %ymm1\n"
    "vmovdqu %ymm2, 224(%rsp)\n"
    "vpaddd  960(%rsp), %ymm1, %ymm2\n"
    "vpxor   %ymm6, %ymm15, %ymm15\n"
    "vmovdqu %ymm6, 768(%rsp)\n"
    "vpsrld  $25, %ymm15, %ymm6\n"
    "vpsrld  $25, %ymm5, %ymm5\n"
    "vpor    %ymm5, %ymm11, %ymm5\n"
    "vpxor   %ymm2, %ymm8, %ymm8\n"
    "vpslld  $12, %ymm8, %ymm11\n"
    "vpsrld  $20, %ymm8, %ymm8\n"
    "vpor    %ymm8, %ymm11, %ymm8\n"
    "vpaddd  %ymm3, %ymm8, %ymm3\n"
    "vpxor   %ymm1, %ymm3, %ymm11\n"
    "vpsrld  $25, %ymm12, %ymm12\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm11, %ymm1\n"
    "vmovdqu 800(%rsp), %ymm11\n"
    "vmovdqu %ymm3, 960(%rsp)\n"
    "vpaddd  928(%rsp), %ymm11, %ymm3\n"
    "vpaddd  %ymm1, %ymm2, %ymm2\n"
    "vpxor   %ymm2, %ymm8, %ymm8\n"
    "vmovdqu %ymm1, 928(%rsp)\n"
    "vmovdqu 896(%rsp), %ymm1\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vmovdqu %ymm2, 704(%rsp)\n"
    "vpsrld  $25, %ymm13, %ymm2\n"
    "vpslld  $7, %ymm8, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm1, %ymm1\n"
    "vpsrld  $25, %ymm8, %ymm8\n"
    "vpor    %ymm8, %ymm11, %ymm8\n"
    "vpor    %ymm12, %ymm14, %ymm12\n"
    "vpslld  $7, %ymm15, %ymm15\n"
    "vpor    %ymm6, %ymm15, %ymm15\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm4, %ymm14\n"
    "vpaddd  864(%rsp), %ymm9, %ymm4\n"
    "vpaddd  1152(%rsp), %ymm14, %ymm6\n"
    "vpaddd  448(%rsp), %ymm1, %ymm11\n"
    "vmovdqu %ymm8, 448(%rsp)\n"
    "vpxor   416(%rsp), %ymm4, %ymm8\n"
    "vpaddd  %ymm0, %ymm5, %ymm0\n"
    "vpxor   %ymm6, %ymm7, %ymm7\n"
    "vmovdqu %ymm6, 672(%rsp)\n"
    "vpslld  $7, %ymm7, %ymm6\n"
    "vpsrld  $25, %ymm7, %ymm7\n"
    "vpslld  $7, %ymm13, %ymm13\n"
    "vmovdqu %ymm14, 96(%rsp)\n"
    "vpxor   800(%rsp), %ymm11, %ymm14\n"
    "vpor    %ymm6, %ymm7, %ymm7\n"
    "vpor    %ymm2, %ymm13, %ymm13\n"
    "vpslld  $12, %ymm14, %ymm6\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm8, %ymm2\n"
    "vpsrld  $20, %ymm14, %ymm8\n"
    "vpaddd  384(%rsp), %ymm2, %ymm14\n"
    "vpxor   %ymm9, %ymm14, %ymm9\n"
    "vmovdqu %ymm7, 384(%rsp)\n"
    "vpxor   1088(%rsp), %ymm0, %ymm7\n"
    "vpor    %ymm6, %ymm8, %ymm6\n"
    "vpaddd  992(%rsp), %ymm12, %ymm8\n"
    "vpaddd  %ymm3, %ymm6, %ymm3\n"
    "vmovdqu %ymm0, 416(%rsp)\n"
    "vpsrld  $20, %ymm9, %ymm0\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vpslld  $12, %ymm9, %ymm9\n"
    "vpor    %ymm0, %ymm9, %ymm9\n"
    "vpaddd  %ymm4, %ymm9, %ymm4\n"
    "vpxor   %ymm2, %ymm4, %ymm0\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm2\n"
    "vpshufb %ymm2, %ymm0, %ymm0\n"
    "vpaddd  %ymm0, %ymm14, %ymm14\n"
    "vpshufb %ymm2, %ymm1, %ymm1\n"
    "vpxor   %ymm8, %ymm10, %ymm10\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm10, %ymm10\n"
    "vmovdqu %ymm0, 736(%rsp)\n"
    "vpaddd  1120(%rsp), %ymm10, %ymm0\n"
    "vpxor   %ymm0, %ymm12, %ymm12\n"
    "vmovdqu %ymm3, 640(%rsp)\n"
    "vpaddd  1024(%rsp), %ymm13, %ymm3\n"
    "vmovdqu %ymm4, 800(%rsp)\n"
    "vpsrld  $20, %ymm12, %ymm4\n"
    "vpslld  $12, %ymm12, %ymm12\n"
    "vpor    %ymm4, %ymm12, %ymm12\n"
    "vpaddd  %ymm1, %ymm11, %ymm11\n"
    "vpxor   %ymm6, %ymm11, %ymm6\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+192(%rip), %ymm4\n"
    "vpshufb %ymm4, %ymm7, %ymm7\n"
    "vpaddd  %ymm8, %ymm12, %ymm8\n"
    "vpxor   %ymm8, %ymm10, %ymm10\n"
    "vpshufb %ymm2, %ymm10, %ymm10\n"
    "vpxor   192(%rsp), %ymm3, %ymm2\n"
    "vpshufb %ymm4, %ymm2, %ymm2\n"
    "vpaddd  %ymm0, %ymm10, %ymm0\n"
    "vmovdqu %ymm1, 608(%rsp)\n"
    "vpaddd  768(%rsp), %ymm2, %ymm1\n"
    "vmovdqu %ymm8, 128(%rsp)\n"
    "vpaddd  352(%rsp), %ymm15, %ymm8\n"
    "vmovdqu %ymm10, 320(%rsp)\n"
    "vmovdqu 832(%rsp), %ymm10\n"
    "vpxor   %ymm8, %ymm10, %ymm10\n"
    "vpxor   %ymm0, %ymm12, %ymm12\n"
    "vmovdqu %ymm0, 544(%rsp)\n"
    "vpsrld  $25, %ymm6, %ymm0\n"
    "vpshufb %ymm4, %ymm10, %ymm4\n"
    "vpslld  $7, %ymm6, %ymm6\n"
    "vpxor   %ymm1, %ymm13, %ymm13\n"
    "vpsrld  $20, %ymm13, %ymm10\n"
    "vpslld  $12, %ymm13, %ymm13\n"
    "vpor    %ymm10, %ymm13, %ymm13\n"
    "vpaddd  %ymm3, %ymm13, %ymm3\n"
    "vpxor   %ymm2, %ymm3, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm2, %ymm2\n"
    "vpslld  $7, %ymm12, %ymm10\n"
    "vmovdqu %ymm3, 160(%rsp)\n"
    "vpaddd  1184(%rsp), %ymm4, %ymm3\n"
    "vpaddd  %ymm1, %ymm2, %ymm1\n"
    "vpxor   %ymm1, %ymm13, %ymm13\n"
    "vmovdqu %ymm1, 576(%rsp)\n"
    "vpsrld  $25, %ymm13, %ymm1\n"
    "vmovdqu %ymm2, 64(%rsp)\n"
    "vpaddd  1056(%rsp), %ymm7, %ymm2\n"
    "vpxor   %ymm2, %ymm5, %ymm5\n"
    "vpor    %ymm0, %ymm6, %ymm6\n"
    "vpxor   %ymm3, %ymm15, %ymm15\n"
    "vpslld  $7, %ymm13, %ymm13\n"
    "vpsrld  $25, %ymm12, %ymm12\n"
    "vpor    %ymm1, %ymm13, %ymm13\n"
    "vpslld  $12, %ymm5, %ymm1\n"
    "vpsrld  $20, %ymm15, %ymm0\n"
    "vpslld  $12, %ymm15, %ymm15\n"
    "vpor    %ymm0, %ymm15, %ymm15\n"
    "vpsrld  $20, %ymm5, %ymm5\n"
    "vpor    %ymm1, %ymm5, %ymm5\n"
    "vpaddd  %ymm8, %ymm15, %ymm1\n"
    "vpxor   %ymm1, %ymm4, %ymm0\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm0, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm3, %ymm15, %ymm15\n"
    "vpor    %ymm10, %ymm12, %ymm12\n"
    "vpsrld  $25, %ymm15, %ymm8\n"
    "vpslld  $7, %ymm15, %ymm15\n"
    "vpaddd  416(%rsp), %ymm5, %ymm0\n"
    "vpor    %ymm8, %ymm15, %ymm15\n"
    "vpxor   %ymm9, %ymm14, %ymm9\n"
    "vpxor   %ymm0, %ymm7, %ymm7\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+224(%rip), %ymm7, %ymm7\n"
    "vpsrld  $25, %ymm9, %ymm8\n"
    "vpaddd  %ymm2, %ymm7, %ymm2\n"
    "vpslld  $7, %ymm9, %ymm9\n"
    "vpor    %ymm8, %ymm9, %ymm9\n"
    "vpxor   %ymm2, %ymm5, %ymm5\n"
    "vpsrld  $25, %ymm5, %ymm8\n"
    "vpslld  $7, %ymm5, %ymm5\n"
    "vpor    %ymm5, %ymm8, %ymm5\n"
    "vmovdqu %ymm7, 288(%rsp)\n"
    "vmovdqu %ymm4, 256(%rsp)\n"
    "vmovdqu %ymm3, 480(%rsp)\n"
    "vmovdqu %ymm2, 512(%rsp)\n"
    "vmovdqu 224(%rsp), %ymm2\n"
    "vmovdqu 960(%rsp), %ymm3\n"
    "vmovdqu 800(%rsp), %ymm4\n"
    "vmovdqu 384(%rsp), %ymm7\n"
    "vmovdqu 448(%rsp), %ymm8\n"
    "vmovdqa %ymm14, %ymm10\n"
    "vmovdqu 928(%rsp), %ymm14\n"
    "decl    %eax\n"
    "jnz     67b\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+128(%rip), %ymm4, %ymm4\n"
    "vmovdqu %ymm15, 192(%rsp)\n"
    "vpbroadcastd 4(%rdi), %ymm15\n"
    "vpaddd  %ymm7, %ymm15, %ymm7\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+160(%rip), %ymm15\n"
    "vpaddd  640(%rsp), %ymm15, %ymm15\n"
    "vmovdqu %ymm13, 224(%rsp)\n"
    "vpbroadcastd (%rdi), %ymm13\n"
    "vpaddd  %ymm6, %ymm13, %ymm6\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+64(%rip), %ymm2, %ymm2\n"
    "vpbroadcastd 8(%rdi), %ymm13\n"
    "vpaddd  %ymm8, %ymm13, %ymm8\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+96(%rip), %ymm3, %ymm3\n"
    "vpbroadcastd 12(%rdi), %ymm13\n"
    "vpaddd  %ymm9, %ymm13, %ymm9\n"
    "vpunpckldq %ymm3, %ymm2, %ymm13\n"
    "vpunpckhdq %ymm3, %ymm2, %ymm2\n"
    "vpunpckldq %ymm15, %ymm4, %ymm3\n"
    "vpunpckhdq %ymm15, %ymm4, %ymm4\n"
    "vpunpcklqdq %ymm3, %ymm13, %ymm15\n"
    "vmovdqu %ymm12, 352(%rsp)\n"
    "vpunpcklqdq %ymm4, %ymm2, %ymm12\n"
    "vpunpckhqdq %ymm4, %ymm2, %ymm2\n"
    "vpunpckldq %ymm7, %ymm6, %ymm4\n"
    "vpunpckhdq %ymm7, %ymm6, %ymm6\n"
    "vpunpckldq %ymm9, %ymm8, %ymm7\n"
    "vpunpckhdq %ymm9, %ymm8, %ymm8\n"
    "vpunpckhqdq %ymm7, %ymm4, %ymm9\n"
    "vpunpcklqdq %ymm7, %ymm4, %ymm4\n"
    "vpunpcklqdq %ymm8, %ymm6, %ymm7\n"
    "vpunpckhqdq %ymm8, %ymm6, %ymm6\n"
    "vinserti128 $1, %xmm4, %ymm15, %ymm8\n"
    "vperm2i128 $49, %ymm4, %ymm15, %ymm4\n"
    "vpxor   (%rsi), %ymm8, %ymm8\n"
    "vpxor   256(%rsi), %ymm4, %ymm4\n"
    "vmovdqu %ymm4, 256(%rdx)\n"
    "vpunpckhqdq %ymm3, %ymm13, %ymm3\n"
    "vinserti128 $1, %xmm9, %ymm3, %ymm4\n"
    "vperm2i128 $49, %ymm9, %ymm3, %ymm3\n"
    "vperm2i128 $49, %ymm7, %ymm12, %ymm9\n"
    "vpxor   320(%rsi), %ymm3, %ymm3\n"
    "vpxor   64(%rsi), %ymm4, %ymm4\n"
    "vmovdqu %ymm4, 64(%rdx)\n"
    "vmovdqu %ymm3, 320(%rdx)\n"
    "vinserti128 $1, %xmm7, %ymm12, %ymm3\n"
    "vpbroadcastd 16(%rdi), %ymm4\n"
    "vpaddd  %ymm4, %ymm10, %ymm7\n"
    "vpbroadcastd 20(%rdi), %ymm10\n"
    "vpaddd  %ymm10, %ymm11, %ymm11\n"
    "vpbroadcastd 24(%rdi), %ymm12\n"
    "vpaddd  672(%rsp), %ymm12, %ymm13\n"
    "vpbroadcastd 28(%rdi), %ymm15\n"
    "vpaddd  704(%rsp), %ymm15, %ymm15\n"
    "vpxor   128(%rsi), %ymm3, %ymm3\n"
    "vmovdqu %ymm3, 128(%rdx)\n"
    "vpxor   384(%rsi), %ymm9, %ymm3\n"
    "vmovdqu %ymm3, 384(%rdx)\n"
    "vinserti128 $1, %xmm6, %ymm2, %ymm3\n"
    "vpbroadcastd 36(%rdi), %ymm9\n"
    "vpaddd  736(%rsp), %ymm9, %ymm9\n"
    "vperm2i128 $49, %ymm6, %ymm2, %ymm2\n"
    "vpxor   192(%rsi), %ymm3, %ymm3\n"
    "vpxor   448(%rsi), %ymm2, %ymm2\n"
    "vmovdqu %ymm3, 192(%rdx)\n"
    "vpaddd  (%rsp), %ymm14, %ymm3\n"
    "vmovdqu %ymm2, 448(%rdx)\n"
    "vpunpckldq %ymm11, %ymm7, %ymm2\n"
    "vpunpckhdq %ymm11, %ymm7, %ymm6\n"
    "vpunpckldq %ymm15, %ymm13, %ymm7\n"
    "vpunpcklqdq %ymm7, %ymm2, %ymm11\n"
    "vpbroadcastd 44(%rdi), %ymm14\n"
    "vpaddd  96(%rsp), %ymm14, %ymm14\n"
    "vpunpckhqdq %ymm7, %ymm2, %ymm2\n"
    "vpunpckhdq %ymm15, %ymm13, %ymm7\n"
    "vpbroadcastd 40(%rdi), %ymm13\n"
    "vpaddd  608(%rsp), %ymm13, %ymm15\n"
    "vpunpcklqdq %ymm7, %ymm6, %ymm13\n"
    "vpunpckhqdq %ymm7, %ymm6, %ymm6\n"
    "vpunpckldq %ymm9, %ymm3, %ymm7\n"
    "vpunpckldq %ymm14, %ymm15, %ymm12\n"
    "vpunpckhdq %ymm14, %ymm15, %ymm14\n"
    "vpunpcklqdq %ymm12, %ymm7, %ymm15\n"
    "vpunpckhqdq %ymm12, %ymm7, %ymm7\n"
    "vinserti128 $1, %xmm15, %ymm11, %ymm12\n"
    "vperm2i128 $49, %ymm15, %ymm11, %ymm11\n"
    "vpunpckhdq %ymm9, %ymm3, %ymm3\n"
    "vpunpcklqdq %ymm14, %ymm3, %ymm9\n"
    "vpunpckhqdq %ymm14, %ymm3, %ymm3\n"
    "vpxor   32(%rsi), %ymm12, %ymm12\n"
    "vpxor   288(%rsi), %ymm11, %ymm11\n"
    "vmovdqu %ymm11, 288(%rdx)\n"
    "vinserti128 $1, %xmm7, %ymm2, %ymm11\n"
    "vperm2i128 $49, %ymm7, %ymm2, %ymm2\n"
    "vpxor   96(%rsi), %ymm11, %ymm7\n"
    "vpxor   352(%rsi), %ymm2, %ymm2\n"
    "vmovdqu %ymm2, 352(%rdx)\n"
    "vmovdqu %ymm7, 96(%rdx)\n"
    "vpbroadcastd (%rdi), %ymm2\n"
    "vpaddd  %ymm2, %ymm5, %ymm2\n"
    "vinserti128 $1, %xmm9, %ymm13, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+64(%rip), %ymm7\n"
    "vpaddd  128(%rsp), %ymm7, %ymm7\n"
    "vmovdqu 160(%rsp), %ymm11\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+96(%rip), %ymm11, %ymm11\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+128(%rip), %ymm1, %ymm1\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+160(%rip), %ymm0, %ymm0\n"
    "vperm2i128 $49, %ymm9, %ymm13, %ymm9\n"
    "vpxor   416(%rsi), %ymm9, %ymm9\n"
    "vpxor   160(%rsi), %ymm5, %ymm5\n"
    "vmovdqu %ymm9, 416(%rdx)\n"
    "vmovdqu %ymm5, 160(%rdx)\n"
    "vinserti128 $1, %xmm3, %ymm6, %ymm5\n"
    "vperm2i128 $49, %ymm3, %ymm6, %ymm3\n"
    "vpbroadcastd 4(%rdi), %ymm6\n"
    "vpaddd  352(%rsp), %ymm6, %ymm6\n"
    "vpbroadcastd 8(%rdi), %ymm9\n"
    "vpaddd  224(%rsp), %ymm9, %ymm9\n"
    "vpbroadcastd 12(%rdi), %ymm13\n"
    "vpaddd  192(%rsp), %ymm13, %ymm13\n"
    "vpxor   480(%rsi), %ymm3, %ymm3\n"
    "vpxor   224(%rsi), %ymm5, %ymm5\n"
    "vmovdqu %ymm5, 224(%rdx)\n"
    "vmovdqu %ymm3, 480(%rdx)\n"
    "vpunpckldq %ymm11, %ymm7, %ymm3\n"
    "vpunpckhdq %ymm0, %ymm1, %ymm5\n"
    "vpunpckhdq %ymm11, %ymm7, %ymm7\n"
    "vpunpckldq %ymm0, %ymm1, %ymm1\n"
    "vpunpckhqdq %ymm1, %ymm3, %ymm0\n"
    "vpunpcklqdq %ymm5, %ymm7, %ymm11\n"
    "vpunpcklqdq %ymm1, %ymm3, %ymm1\n"
    "vpunpckhqdq %ymm5, %ymm7, %ymm3\n"
    "vpunpckldq %ymm6, %ymm2, %ymm5\n"
    "vpunpckhdq %ymm6, %ymm2, %ymm2\n"
    "vpunpckldq %ymm13, %ymm9, %ymm6\n"
    "vpunpckhdq %ymm13, %ymm9, %ymm7\n"
    "vpunpckhqdq %ymm6, %ymm5, %ymm9\n"
    "vpunpcklqdq %ymm7, %ymm2, %ymm13\n"
    "vpunpcklqdq %ymm6, %ymm5, %ymm5\n"
    "vinserti128 $1, %xmm5, %ymm1, %ymm6\n"
    "vperm2i128 $49, %ymm5, %ymm1, %ymm1\n"
    "vpxor   512(%rsi), %ymm6, %ymm5\n"
    "vmovdqu %ymm5, 512(%rdx)\n"
    "vpxor   768(%rsi), %ymm1, %ymm1\n"
    "vpunpckhqdq %ymm7, %ymm2, %ymm2\n"
    "vmovdqu %ymm1, 768(%rdx)\n"
    "vinserti128 $1, %xmm9, %ymm0, %ymm1\n"
    "vpxor   576(%rsi), %ymm1, %ymm1\n"
    "vpaddd  512(%rsp), %ymm10, %ymm5\n"
    "vmovdqu %ymm1, 576(%rdx)\n"
    "vpaddd  480(%rsp), %ymm4, %ymm1\n"
    "vpbroadcastd 24(%rdi), %ymm4\n"
    "vpaddd  544(%rsp), %ymm4, %ymm4\n"
    "vpbroadcastd 28(%rdi), %ymm6\n"
    "vpaddd  576(%rsp), %ymm6, %ymm6\n"
    "vmovdqu %ymm8, (%rdx)\n"
    "vperm2i128 $49, %ymm13, %ymm11, %ymm7\n"
    "vpxor   896(%rsi), %ymm7, %ymm7\n"
    "vpunpckldq %ymm5, %ymm1, %ymm8\n"
    "vpunpckhdq %ymm5, %ymm1, %ymm1\n"
    "vperm2i128 $49, %ymm9, %ymm0, %ymm0\n"
    "vinserti128 $1, %xmm13, %ymm11, %ymm5\n"
    "vpxor   832(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 832(%rdx)\n"
    "vpxor   640(%rsi), %ymm5, %ymm0\n"
    "vmovdqu %ymm0, 640(%rdx)\n"
    "vpunpckldq %ymm6, %ymm4, %ymm0\n"
    "vpunpckhdq %ymm6, %ymm4, %ymm4\n"
    "vmovdqu 32(%rsp), %ymm5\n"
    "vpaddd  64(%rsp), %ymm5, %ymm6\n"
    "vpbroadcastd 36(%rdi), %ymm9\n"
    "vpaddd  256(%rsp), %ymm9, %ymm9\n"
    "vpbroadcastd 40(%rdi), %ymm10\n"
    "vpaddd  288(%rsp), %ymm10, %ymm10\n"
    "vpbroadcastd 44(%rdi), %ymm11\n"
    "vpaddd  320(%rsp), %ymm11, %ymm11\n"
    "vpunpckhqdq %ymm0, %ymm8, %ymm13\n"
    "vpunpckldq %ymm9, %ymm6, %ymm14\n"
    "vperm2i128 $49, %ymm2, %ymm3, %ymm15\n"
    "vpxor   960(%rsi), %ymm15, %ymm15\n"
    "vmovdqu %ymm15, 960(%rdx)\n"
    "vmovdqu %ymm12, 32(%rdx)\n"
    "vpunpckhdq %ymm11, %ymm10, %ymm12\n"
    "vpunpckhdq %ymm9, %ymm6, %ymm6\n"
    "vpunpckldq %ymm11, %ymm10, %ymm9\n"
    "vpunpcklqdq %ymm9, %ymm14, %ymm10\n"
    "vpunpckhqdq %ymm9, %ymm14, %ymm9\n"
    "vpunpckhqdq %ymm4, %ymm1, %ymm11\n"
    "vpunpcklqdq %ymm12, %ymm6, %ymm14\n"
    "vpunpcklqdq %ymm0, %ymm8, %ymm0\n"
    "vpunpckhqdq %ymm12, %ymm6, %ymm6\n"
    "vpunpcklqdq %ymm4, %ymm1, %ymm1\n"
    "vmovdqu %ymm7, 896(%rdx)\n"
    "vinserti128 $1, %xmm2, %ymm3, %ymm2\n"
    "vperm2i128 $49, %ymm10, %ymm0, %ymm3\n"
    "vinserti128 $1, %xmm10, %ymm0, %ymm0\n"
    "vpxor   704(%rsi), %ymm2, %ymm2\n"
    "vinserti128 $1, %xmm9, %ymm13, %ymm4\n"
    "vperm2i128 $49, %ymm9, %ymm13, %ymm7\n"
    "vinserti128 $1, %xmm14, %ymm1, %ymm8\n"
    "vperm2i128 $49, %ymm14, %ymm1, %ymm1\n"
    "vpxor   800(%rsi), %ymm3, %ymm3\n"
    "vpxor   544(%rsi), %ymm0, %ymm0\n"
    "vpxor   864(%rsi), %ymm7, %ymm7\n"
    "vpxor   672(%rsi), %ymm8, %ymm8\n"
    "vpxor   928(%rsi), %ymm1, %ymm9\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+256(%rip), %ymm5, %ymm1\n"
    "vmovdqu %ymm0, 544(%rdx)\n"
    "vmovdqu %ymm7, 864(%rdx)\n"
    "vmovdqu %ymm3, 800(%rdx)\n"
    "vmovdqu %ymm9, 928(%rdx)\n"
    "vmovdqu %ymm2, 704(%rdx)\n"
    "vinserti128 $1, %xmm6, %ymm11, %ymm0\n"
    "vpxor   608(%rsi), %ymm4, %ymm2\n"
    "vperm2i128 $49, %ymm6, %ymm11, %ymm3\n"
    "vpxor   736(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm2, 608(%rdx)\n"
    "vpxor   992(%rsi), %ymm3, %ymm2\n"
    "vmovdqu %ymm0, 736(%rdx)\n"
    "vmovdqu %ymm2, 992(%rdx)\n"
    "vmovdqu (%rsp), %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants+256(%rip), %ymm0, %ymm0\n"
    "vmovdqu %ymm8, 672(%rdx)\n"
    "addq    $0x400, %rsi\n"
    "addq    $0x400, %rdx\n"
    "decq    %rcx\n"
    "jnz     4b\n"
    "vbroadcasti128 16(%rdi), %ymm0\n"
    "vmovdqu %xmm0, 16(%rdi)\n"
    "vbroadcasti128 (%rdi), %ymm0\n"
    "vmovdqu %xmm0, (%rdi)\n"
    "vbroadcasti128 32(%rdi), %ymm0\n"
    "vmovdqu %xmm0, 32(%rdi)\n"
    "vzeroupper\n"
    "addq    $0x4d8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d, .-fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d,\"aG\",@progbits,fs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_loop16_avx2_0eb8a296df6d_constants:\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x0000000300000002\n"
    ".quad 0x0000000500000004\n"
    ".quad 0x0000000700000006\n"
    ".quad 0x0000000900000008\n"
    ".quad 0x0000000b0000000a\n"
    ".quad 0x0000000d0000000c\n"
    ".quad 0x0000000f0000000e\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0000001000000010\n"
    ".quad 0x0000001000000010\n"
    ".quad 0x0000001000000010\n"
    ".quad 0x0000001000000010\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6\n"
    ".pushsection .text.fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6,\"axG\",@progbits,fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6,comdat\n"
    ".weak fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6\n"
    ".hidden fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6\n"
    ".type fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $0x4b8, %rsp\n"
    ".cfi_def_cfa %rsp, 1216\n"
    "vpbroadcastd 32(%rdi), %ymm0\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants(%rip), %ymm0, %ymm1\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+32(%rip), %ymm0, %ymm0\n"
    "4:\n"
    "vpbroadcastd 24(%rdi), %ymm2\n"
    "vpbroadcastd 28(%rdi), %ymm3\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+128(%rip), %ymm4\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+64(%rip), %ymm5\n"
    "vpbroadcastd 16(%rdi), %ymm6\n"
    "vpbroadcastd (%rdi), %ymm7\n"
    "vpbroadcastd 20(%rdi), %ymm8\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+96(%rip), %ymm9\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+160(%rip), %ymm10\n"
    "vmovdqa %ymm1, %ymm11\n"
    "vpbroadcastd 36(%rdi), %ymm12\n"
    "vpbroadcastd 4(%rdi), %ymm13\n"
    "vpbroadcastd 12(%rdi), %ymm14\n"
    "vpbroadcastd 8(%rdi), %ymm15\n"
    "vmovdqu %ymm1, (%rsp)\n"
    "vpbroadcastd 40(%rdi), %ymm1\n"
    "vmovdqu %ymm1, 32(%rsp)\n"
    "vpbroadcastd 44(%rdi), %ymm1\n"
    "vmovdqu %ymm1, 64(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+64(%rip), %ymm1\n"
    "vmovdqu %ymm1, 96(%rsp)\n"
    "vmovdqa %ymm0, %ymm1\n"
    "vmovdqu %ymm0, 128(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+96(%rip), %ymm0\n"
    "vmovdqu %ymm0, 160(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+128(%rip), %ymm0\n"
    "vmovdqu %ymm0, 192(%rsp)\n"
    "vpbroadcastd (%rdi), %ymm0\n"
    "vmovdqu %ymm0, 224(%rsp)\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+160(%rip), %ymm0\n"
    "vmovdqu %ymm0, 256(%rsp)\n"
    "vpbroadcastd 4(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 288(%rsp)\n"
    "vpbroadcastd 8(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 320(%rsp)\n"
    "vpbroadcastd 12(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 352(%rsp)\n"
    "vpbroadcastd 16(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 384(%rsp)\n"
    "vpbroadcastd 36(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 416(%rsp)\n"
    "vpbroadcastd 20(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 448(%rsp)\n"
    "vpbroadcastd 40(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 480(%rsp)\n"
    "vpbroadcastd 28(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 512(%rsp)\n"
    "vpbroadcastd 24(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 544(%rsp)\n"
    "vpbroadcastd 44(%rdi), %ymm0\n"
    "vmovdqu %ymm0, 576(%rsp)\n"
    "vmovdqu %ymm1, 608(%rsp)\n"
    "vmovdqu 32(%rsp), %ymm1\n"
    "vmovdqu 64(%rsp), %ymm0\n"
    "movl    $10, %eax\n"
    "59:\n"
    "vpaddd  %ymm4, %ymm15, %ymm4\n"
    "vpaddd  %ymm9, %ymm13, %ymm9\n"
    "vpxor   %ymm9, %ymm12, %ymm12\n"
    "vpxor   %ymm1, %ymm4, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm1, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm12, %ymm12\n"
    "vpaddd  %ymm5, %ymm7, %ymm5\n"
    "vpaddd  %ymm8, %ymm12, %ymm8\n"
    "vpxor   %ymm8, %ymm13, %ymm13\n"
    "vpxor   %ymm5, %ymm11, %ymm11\n"
    "vpaddd  %ymm1, %ymm2, %ymm2\n"
    "vpxor   %ymm2, %ymm15, %ymm15\n"
    "vmovdqu %ymm2, 32(%rsp)\n"
    "vpsrld  $20, %ymm13, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm11, %ymm11\n"
    "vpslld  $12, %ymm13, %ymm13\n"
    "vpor    %ymm2, %ymm13, %ymm13\n"
    "vpaddd  %ymm9, %ymm13, %ymm9\n"
    "vpaddd  %ymm10, %ymm14, %ymm10\n"
    "vpxor   %ymm9, %ymm12, %ymm12\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm12, %ymm12\n"
    "vpaddd  %ymm8, %ymm12, %ymm8\n"
    "vpaddd  %ymm6, %ymm11, %ymm6\n"
    "vpxor   %ymm6, %ymm7, %ymm7\n"
    "vpslld  $12, %ymm7, %ymm2\n"
    "vpsrld  $20, %ymm7, %ymm7\n"
    "vpor    %ymm2, %ymm7, %ymm7\n"
    "vpaddd  %ymm5, %ymm7, %ymm5\n"
    "vpxor   %ymm0, %ymm10, %ymm0\n"
    "vpslld  $12, %ymm15, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm0, %ymm0\n"
    "vpsrld  $20, %ymm15, %ymm15\n"
    "vpor    %ymm2, %ymm15, %ymm15\n"
    "vpaddd  %ymm0, %ymm3, %ymm3\n"
    "vpxor   %ymm8, %ymm13, %ymm13\n"
    "vpsrld  $25, %ymm13, %ymm2\n"
    "vpslld  $7, %ymm13, %ymm13\n"
    "vmovdqu %ymm8, 64(%rsp)\n"
    "vmovdqu 96(%rsp), %ymm8\n"
    "vpaddd  224(%rsp), %ymm8, %ymm8\n"
    "vpxor   %ymm5, %ymm11, %ymm11\n"
    "vmovdqu %ymm12, 640(%rsp)\n"
    "vpxor   608(%rsp), %ymm8, %ymm12\n"
    "vpor    %ymm2, %ymm13, %ymm13\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm12, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm11, %ymm11\n"
    "vpaddd  %ymm6, %ymm11, %ymm6\n"
    "vpxor   %ymm6, %ymm7, %ymm7\n"
    "vpaddd  %ymm4, %ymm15, %ymm4\n"
    "vpxor   %ymm1, %ymm4, %ymm1\n"
    "vpxor   %ymm3, %ymm14, %ymm14\n"
    "vmovdqu 160(%rsp), %ymm12\n"
    "vpaddd  288(%rsp), %ymm12, %ymm12\n"
    "vmovdqu %ymm6, 672(%rsp)\n"
    "vpxor   416(%rsp), %ymm12, %ymm6\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm6, %ymm6\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm1, %ymm1\n"
    "vmovdqu %ymm11, 704(%rsp)\n"
    "vpaddd  448(%rsp), %ymm6, %ymm11\n"
    "vmovdqu %ymm4, 736(%rsp)\n"
    "vpsrld  $20, %ymm14, %ymm4\n"
    "vpslld  $12, %ymm14, %ymm14\n"
    "vpor    %ymm4, %ymm14, %ymm14\n"
    "vpxor   288(%rsp), %ymm11, %ymm4\n"
    "vmovdqu %ymm9, 768(%rsp)\n"
    "vpaddd  384(%rsp), %ymm2, %ymm9\n"
    "vmovdqu %ymm5, 800(%rsp)\n"
    "vpsrld  $20, %ymm4, %ymm5\n"
    "vpslld  $12, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm5, %ymm5\n"
    "vpxor   224(%rsp), %ymm9, %ymm4\n"
    "vmovdqu %ymm1, 832(%rsp)\n"
    "vpaddd  32(%rsp), %ymm1, %ymm1\n"
    "vpaddd  %ymm10, %ymm14, %ymm10\n"
    "vpxor   %ymm1, %ymm15, %ymm15\n"
    "vmovdqu %ymm1, 32(%rsp)\n"
    "vpsrld  $25, %ymm7, %ymm1\n"
    "vpslld  $7, %ymm7, %ymm7\n"
    "vpor    %ymm1, %ymm7, %ymm7\n"
    "vpsrld  $25, %ymm15, %ymm1\n"
    "vpslld  $7, %ymm15, %ymm15\n"
    "vpaddd  %ymm5, %ymm12, %ymm12\n"
    "vmovdqu %ymm7, 864(%rsp)\n"
    "vpslld  $12, %ymm4, %ymm7\n"
    "vpor    %ymm1, %ymm15, %ymm15\n"
    "vpxor   %ymm0, %ymm10, %ymm0\n"
    "vmovdqu 192(%rsp), %ymm1\n"
    "vpaddd  320(%rsp), %ymm1, %ymm1\n"
    "vpxor   %ymm6, %ymm12, %ymm6\n"
    "vpsrld  $20, %ymm4, %ymm4\n"
    "vpor    %ymm4, %ymm7, %ymm4\n"
    "vpxor   480(%rsp), %ymm1, %ymm7\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm7, %ymm7\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm0, %ymm0\n"
    "vpaddd  %ymm4, %ymm8, %ymm8\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm6, %ymm6\n"
    "vmovdqu %ymm12, 896(%rsp)\n"
    "vmovdqu 256(%rsp), %ymm12\n"
    "vpaddd  352(%rsp), %ymm12, %ymm12\n"
    "vpxor   %ymm2, %ymm8, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm2, %ymm2\n"
    "vpaddd  %ymm2, %ymm9, %ymm9\n"
    "vpxor   %ymm4, %ymm9, %ymm4\n"
    "vmovdqu %ymm9, 928(%rsp)\n"
    "vpxor   576(%rsp), %ymm12, %ymm9\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm9, %ymm9\n"
    "vmovdqu %ymm2, 960(%rsp)\n"
    "vpaddd  512(%rsp), %ymm9, %ymm2\n"
    "vpaddd  %ymm0, %ymm3, %ymm3\n"
    "vpxor   %ymm3, %ymm14, %ymm14\n"
    "vmovdqu %ymm8, 992(%rsp)\n"
    "vpaddd  544(%rsp), %ymm7, %ymm8\n"
    "vmovdqu %ymm10, 1024(%rsp)\n"
    "vpxor   320(%rsp), %ymm8, %ymm10\n"
    "vmovdqu %ymm3, 1056(%rsp)\n"
    "vpxor   352(%rsp), %ymm2, %ymm3\n"
    "vpaddd  %ymm6, %ymm11, %ymm11\n"
    "vpxor   %ymm5, %ymm11, %ymm5\n"
    "vmovdqu %ymm11, 1088(%rsp)\n"
    "vpslld  $12, %ymm10, %ymm11\n"
    "vpsrld  $20, %ymm10, %ymm10\n"
    "vpor    %ymm10, %ymm11, %ymm11\n"
    "vpslld  $7, %ymm14, %ymm10\n"
    "vpsrld  $25, %ymm14, %ymm14\n"
    "vpor    %ymm10, %ymm14, %ymm14\n"
    "vpsrld  $20, %ymm3, %ymm10\n"
    "vmovdqu %ymm6, 1120(%rsp)\n"
    "vpsrld  $25, %ymm5, %ymm6\n"
    "vpslld  $7, %ymm5, %ymm5\n"
    "vpor    %ymm5, %ymm6, %ymm6\n"
    "vpaddd  %ymm1, %ymm11, %ymm1\n"
    "vpaddd  800(%rsp), %ymm13, %ymm5\n"
    "vpxor   %ymm0, %ymm5, %ymm0\n"
    "vpxor   %ymm1, %ymm7, %ymm7\n"
    "vpslld  $12, %ymm3, %ymm3\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm7, %ymm7\n"
    "vpaddd  %ymm7, %ymm8, %ymm8\n"
    "vpxor   %ymm8, %ymm11, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm0, %ymm0\n"
    "vmovdqu %ymm7, 800(%rsp)\n"
    "vpaddd  32(%rsp), %ymm0, %ymm7\n"
    "vpxor   %ymm7, %ymm13, %ymm13\n"
    "vmovdqu %ymm1, 32(%rsp)\n"
    "vpaddd  768(%rsp), %ymm15, %ymm1\n"
    "vpor    %ymm3, %ymm10, %ymm3\n"
    "vpaddd  %ymm3, %ymm12, %ymm10\n"
    "vpxor   %ymm9, %ymm10, %ymm9\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm9, %ymm12\n"
    "vpaddd  736(%rsp), %ymm14, %ymm9\n"
    "vpaddd  %ymm2, %ymm12, %ymm2\n"
    "vpxor   %ymm2, %ymm3, %ymm3\n"
    "vmovdqu %ymm10, 736(%rsp)\n"
    "vpslld  $7, %ymm11, %ymm10\n"
    "vpsrld  $25, %ymm11, %ymm11\n"
    "vpor    %ymm10, %ymm11, %ymm10\n"
    "vpslld  $7, %ymm3, %ymm11\n"
    "vpsrld  $25, %ymm3, %ymm3\n"
    "vmovdqu %ymm2, 768(%rsp)\n"
    "vpslld  $7, %ymm4, %ymm2\n"
    "vpsrld  $25, %ymm4, %ymm4\n"
    "vmovdqu %ymm8, 1152(%rsp)\n"
    "vpslld  $12, %ymm13, %ymm8\n"
    "vpsrld  $20, %ymm13, %ymm13\n"
    "vpor    %ymm8, %ymm13, %ymm13\n"
    "vpaddd  %ymm5, %ymm13, %ymm5\n"
    "vpxor   %ymm0, %ymm5, %ymm0\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm0, %ymm0\n"
    "vpor    %ymm3, %ymm11, %ymm8\n"
    "vpor    %ymm2, %ymm4, %ymm3\n"
    "vpxor   640(%rsp), %ymm9, %ymm11\n"
    "vpxor   704(%rsp), %ymm1, %ymm2\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm11, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm2, %ymm11\n"
    "vpaddd  1056(%rsp), %ymm11, %ymm2\n"
    "vmovdqu %ymm5, 640(%rsp)\n"
    "vpaddd  672(%rsp), %ymm4, %ymm5\n"
    "vpxor   %ymm2, %ymm15, %ymm15\n"
    "vmovdqu %ymm3, 672(%rsp)\n"
    "vpslld  $12, %ymm15, %ymm3\n"
    "vpsrld  $20, %ymm15, %ymm15\n"
    "vpor    %ymm3, %ymm15, %ymm15\n"
    "vpaddd  %ymm1, %ymm15, %ymm1\n"
    "vpxor   %ymm5, %ymm14, %ymm14\n"
    "vpslld  $12, %ymm14, %ymm3\n"
    "vpsrld  $20, %ymm14, %ymm14\n"
    "vpor    %ymm3, %ymm14, %ymm14\n"
    "vpxor   %ymm1, %ymm11, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm11, %ymm11\n"
    "vpaddd  %ymm0, %ymm7, %ymm7\n"
    "vpaddd  %ymm9, %ymm14, %ymm9\n"
    "vmovdqu 1024(%rsp), %ymm3\n"
    "vpaddd  864(%rsp), %ymm3, %ymm3\n"
    "vpxor   %ymm4, %ymm9, %ymm4\n"
    "vpaddd  %ymm2, %ymm11, %ymm2\n"
    "vpxor   %ymm2, %ymm15, %ymm15\n"
    "vmovdqu %ymm0, 704(%rsp)\n"
    "vpaddd  992(%rsp), %ymm6, %ymm0\n"
    "vmovdqu %ymm1, 992(%rsp)\n"
    "vpxor   832(%rsp), %ymm3, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm1, %ymm1\n"
    "vmovdqu %ymm2, 832(%rsp)\n"
    "vpaddd  64(%rsp), %ymm1, %ymm2\n"
    "vpxor   %ymm7, %ymm13, %ymm13\n"
    "vmovdqu %ymm7, 64(%rsp)\n"
    "vpaddd  896(%rsp), %ymm10, %ymm7\n"
    "vpxor   %ymm0, %ymm12, %ymm12\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm12, %ymm12\n"
    "vmovdqu %ymm9, 896(%rsp)\n"
    "vpxor   960(%rsp), %ymm7, %ymm9\n"
    "vmovdqu %ymm11, 960(%rsp)\n"
    "vpxor   864(%rsp), %ymm2, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm4, %ymm4\n"
    "vpaddd  %ymm4, %ymm5, %ymm5\n"
    "vpxor   %ymm5, %ymm14, %ymm14\n"
    "vmovdqu %ymm4, 864(%rsp)\n"
    "vpslld  $12, %ymm11, %ymm4\n"
    "vpsrld  $20, %ymm11, %ymm11\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm9, %ymm9\n"
    "vmovdqu %ymm5, 1024(%rsp)\n"
    "vpaddd  1152(%rsp), %ymm12, %ymm5\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpor    %ymm4, %ymm11, %ymm4\n"
    "vpaddd  %ymm3, %ymm4, %ymm3\n"
    "vpxor   %ymm1, %ymm3, %ymm1\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm1, %ymm1\n"
    "vpsrld  $20, %ymm6, %ymm11\n"
    "vpslld  $12, %ymm6, %ymm6\n"
    "vmovdqu %ymm3, 1056(%rsp)\n"
    "vpaddd  768(%rsp), %ymm9, %ymm3\n"
    "vpxor   %ymm3, %ymm10, %ymm10\n"
    "vmovdqu %ymm4, 768(%rsp)\n"
    "vpslld  $12, %ymm10, %ymm4\n"
    "vpsrld  $20, %ymm10, %ymm10\n"
    "vpor    %ymm4, %ymm10, %ymm4\n"
    "vpaddd  %ymm4, %ymm7, %ymm10\n"
    "vpxor   %ymm9, %ymm10, %ymm7\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm7, %ymm9\n"
    "vpor    %ymm6, %ymm11, %ymm7\n"
    "vpaddd  %ymm0, %ymm7, %ymm0\n"
    "vpaddd  32(%rsp), %ymm8, %ymm6\n"
    "vmovdqu 736(%rsp), %ymm11\n"
    "vpaddd  672(%rsp), %ymm11, %ymm11\n"
    "vmovdqu %ymm10, 160(%rsp)\n"
    "vpxor   1120(%rsp), %ymm6, %ymm10\n"
    "vmovdqu %ymm6, 32(%rsp)\n"
    "vpxor   800(%rsp), %ymm11, %ymm6\n"
    "vpxor   %ymm0, %ymm12, %ymm12\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm10, %ymm10\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm12, %ymm12\n"
    "vpaddd  %ymm5, %ymm12, %ymm5\n"
    "vmovdqu %ymm0, 96(%rsp)\n"
    "vpslld  $7, %ymm13, %ymm0\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+192(%rip), %ymm6, %ymm6\n"
    "vpaddd  %ymm1, %ymm2, %ymm2\n"
    "vmovdqu %ymm1, 736(%rsp)\n"
    "vpsrld  $25, %ymm15, %ymm1\n"
    "vmovdqu %ymm12, 576(%rsp)\n"
    "vpslld  $7, %ymm14, %ymm12\n"
    "vpsrld  $25, %ymm13, %ymm13\n"
    "vpor    %ymm0, %ymm13, %ymm13\n"
    "vpaddd  928(%rsp), %ymm10, %ymm0\n"
    "vpslld  $7, %ymm15, %ymm15\n"
    "vpsrld  $25, %ymm14, %ymm14\n"
    "vpor    %ymm1, %ymm15, %ymm15\n"
    "vpxor   %ymm0, %ymm8, %ymm1\n"
    "vpaddd  1088(%rsp), %ymm6, %ymm8\n"
    "vpxor   %ymm5, %ymm7, %ymm7\n"
    "vmovdqu %ymm5, 544(%rsp)\n"
    "vpxor   672(%rsp), %ymm8, %ymm5\n"
    "vpaddd  %ymm3, %ymm9, %ymm3\n"
    "vmovdqu %ymm9, 608(%rsp)\n"
    "vpslld  $12, %ymm1, %ymm9\n"
    "vpxor   %ymm3, %ymm4, %ymm4\n"
    "vmovdqu %ymm3, 512(%rsp)\n"
    "vpsrld  $25, %ymm7, %ymm3\n"
    "vpsrld  $20, %ymm1, %ymm1\n"
    "vpslld  $7, %ymm7, %ymm7\n"
    "vpor    %ymm3, %ymm7, %ymm3\n"
    "vpsrld  $20, %ymm5, %ymm7\n"
    "vpor    %ymm1, %ymm9, %ymm1\n"
    "vpslld  $12, %ymm5, %ymm5\n"
    "vpor    %ymm5, %ymm7, %ymm7\n"
    "vpaddd  %ymm7, %ymm11, %ymm5\n"
    "vpaddd  32(%rsp), %ymm1, %ymm9\n"
    "vpxor   %ymm5, %ymm6, %ymm6\n"
    "vpsrld  $25, %ymm4, %ymm11\n"
    "vpslld  $7, %ymm4, %ymm4\n"
    "vpxor   %ymm9, %ymm10, %ymm10\n"
    "vpor    %ymm4, %ymm11, %ymm4\n"
    "vpshufb .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm10, %ymm10\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+224(%rip), %ymm11\n"
    "vpshufb %ymm11, %ymm6, %ymm6\n"
    "vpaddd  %ymm6, %ymm8, %ymm8\n"
    "vpxor   %ymm7, %ymm8, %ymm7\n"
    "vpslld  $7, %ymm7, %ymm11\n"
    "vpsrld  $25, %ymm7, %ymm7\n"
    "vpor    %ymm7, %ymm11, %ymm11\n"
    "vpaddd  %ymm0, %ymm10, %ymm0\n"
    "vpxor   %ymm0, %ymm1, %ymm7\n"
    "vpslld  $7, %ymm7, %ymm1\n"
    "vpsrld  $25, %ymm7, %ymm7\n"
    "vpor    %ymm12, %ymm14, %ymm14\n"
    "vpor    %ymm1, %ymm7, %ymm1\n"
    "vpxor   768(%rsp), %ymm2, %ymm7\n"
    "vpslld  $7, %ymm7, %ymm12\n"
    "vpsrld  $25, %ymm7, %ymm7\n"
    "vpor    %ymm7, %ymm12, %ymm7\n"
    "vmovdqu %ymm11, 224(%rsp)\n"
    "vmovdqu %ymm10, 416(%rsp)\n"
    "vmovdqu %ymm9, 192(%rsp)\n"
    "vmovdqu %ymm8, 448(%rsp)\n"
    "vmovdqu %ymm6, 480(%rsp)\n"
    "vmovdqu %ymm5, 256(%rsp)\n"
    "vmovdqu %ymm4, 320(%rsp)\n"
    "vmovdqu %ymm3, 288(%rsp)\n"
    "vmovdqu %ymm1, 352(%rsp)\n"
    "vmovdqu %ymm0, 384(%rsp)\n"
    "vmovdqu 640(%rsp), %ymm5\n"
    "vmovdqu 992(%rsp), %ymm9\n"
    "vmovdqu 896(%rsp), %ymm4\n"
    "vmovdqu 1056(%rsp), %ymm10\n"
    "vmovdqu 1024(%rsp), %ymm6\n"
    "vmovdqa %ymm2, %ymm8\n"
    "vmovdqu 64(%rsp), %ymm2\n"
    "vmovdqu 832(%rsp), %ymm3\n"
    "vmovdqu 960(%rsp), %ymm11\n"
    "vmovdqu 864(%rsp), %ymm12\n"
    "vmovdqu 736(%rsp), %ymm1\n"
    "vmovdqu 704(%rsp), %ymm0\n"
    "decl    %eax\n"
    "jnz     59b\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+64(%rip), %ymm5, %ymm5\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+96(%rip), %ymm9, %ymm9\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+128(%rip), %ymm4, %ymm4\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+160(%rip), %ymm10, %ymm10\n"
    "vmovdqu %ymm0, 32(%rsp)\n"
    "vpbroadcastd (%rdi), %ymm0\n"
    "vpaddd  %ymm0, %ymm7, %ymm7\n"
    "vpbroadcastd 4(%rdi), %ymm0\n"
    "vpaddd  %ymm0, %ymm13, %ymm13\n"
    "vpbroadcastd 8(%rdi), %ymm0\n"
    "vpaddd  %ymm0, %ymm15, %ymm15\n"
    "vpbroadcastd 12(%rdi), %ymm0\n"
    "vpaddd  %ymm0, %ymm14, %ymm14\n"
    "vpunpckldq %ymm9, %ymm5, %ymm0\n"
    "vpunpckhdq %ymm9, %ymm5, %ymm5\n"
    "vpunpckldq %ymm10, %ymm4, %ymm9\n"
    "vpunpckhdq %ymm10, %ymm4, %ymm4\n"
    "vpunpcklqdq %ymm9, %ymm0, %ymm10\n"
    "vpunpckhqdq %ymm9, %ymm0, %ymm0\n"
    "vpunpcklqdq %ymm4, %ymm5, %ymm9\n"
    "vpunpckhqdq %ymm4, %ymm5, %ymm4\n"
    "vpunpckldq %ymm13, %ymm7, %ymm5\n"
    "vpunpckhdq %ymm13, %ymm7, %ymm7\n"
    "vpunpckldq %ymm14, %ymm15, %ymm13\n"
    "vpunpckhdq %ymm14, %ymm15, %ymm14\n"
    "vpunpcklqdq %ymm13, %ymm5, %ymm15\n"
    "vpunpckhqdq %ymm13, %ymm5, %ymm5\n"
    "vpunpcklqdq %ymm14, %ymm7, %ymm13\n"
    "vpunpckhqdq %ymm14, %ymm7, %ymm7\n"
    "vinserti128 $1, %xmm15, %ymm10, %ymm14\n"
    "vperm2i128 $49, %ymm15, %ymm10, %ymm10\n"
    "vpxor   (%rsi), %ymm14, %ymm14\n"
    "vpxor   256(%rsi), %ymm10, %ymm10\n"
    "vmovdqu %ymm10, 256(%rdx)\n"
    "vinserti128 $1, %xmm5, %ymm0, %ymm10\n"
    "vperm2i128 $49, %ymm5, %ymm0, %ymm0\n"
    "vpxor   64(%rsi), %ymm10, %ymm5\n"
    "vmovdqu %ymm5, 64(%rdx)\n"
    "vpxor   320(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 320(%rdx)\n"
    "vinserti128 $1, %xmm13, %ymm9, %ymm0\n"
    "vpbroadcastd 16(%rdi), %ymm5\n"
    "vpaddd  %ymm5, %ymm6, %ymm6\n"
    "vpbroadcastd 20(%rdi), %ymm10\n"
    "vpaddd  %ymm8, %ymm10, %ymm8\n"
    "vpbroadcastd 24(%rdi), %ymm15\n"
    "vpaddd  %ymm2, %ymm15, %ymm2\n"
    "vpbroadcastd 28(%rdi), %ymm15\n"
    "vpaddd  %ymm3, %ymm15, %ymm3\n"
    "vperm2i128 $49, %ymm13, %ymm9, %ymm9\n"
    "vpxor   128(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 128(%rdx)\n"
    "vpxor   384(%rsi), %ymm9, %ymm0\n"
    "vmovdqu %ymm0, 384(%rdx)\n"
    "vinserti128 $1, %xmm7, %ymm4, %ymm0\n"
    "vperm2i128 $49, %ymm7, %ymm4, %ymm4\n"
    "vpxor   192(%rsi), %ymm0, %ymm0\n"
    "vpaddd  (%rsp), %ymm11, %ymm7\n"
    "vpbroadcastd 36(%rdi), %ymm9\n"
    "vpaddd  %ymm9, %ymm12, %ymm11\n"
    "vpbroadcastd 40(%rdi), %ymm12\n"
    "vpaddd  %ymm1, %ymm12, %ymm1\n"
    "vmovdqu %ymm0, 192(%rdx)\n"
    "vpxor   448(%rsi), %ymm4, %ymm0\n"
    "vmovdqu %ymm0, 448(%rdx)\n"
    "vpunpckldq %ymm8, %ymm6, %ymm0\n"
    "vpunpckhdq %ymm8, %ymm6, %ymm4\n"
    "vpunpckhdq %ymm3, %ymm2, %ymm6\n"
    "vpunpckldq %ymm3, %ymm2, %ymm2\n"
    "vpunpcklqdq %ymm2, %ymm0, %ymm3\n"
    "vpunpckhqdq %ymm2, %ymm0, %ymm0\n"
    "vpunpcklqdq %ymm6, %ymm4, %ymm2\n"
    "vpbroadcastd 44(%rdi), %ymm8\n"
    "vpaddd  32(%rsp), %ymm8, %ymm13\n"
    "vpunpckhqdq %ymm6, %ymm4, %ymm4\n"
    "vpunpckldq %ymm11, %ymm7, %ymm6\n"
    "vpunpckhdq %ymm11, %ymm7, %ymm7\n"
    "vpunpckldq %ymm13, %ymm1, %ymm11\n"
    "vpunpckhdq %ymm13, %ymm1, %ymm1\n"
    "vpunpcklqdq %ymm11, %ymm6, %ymm13\n"
    "vpunpckhqdq %ymm11, %ymm6, %ymm6\n"
    "vpunpcklqdq %ymm1, %ymm7, %ymm11\n"
    "vpunpckhqdq %ymm1, %ymm7, %ymm1\n"
    "vinserti128 $1, %xmm13, %ymm3, %ymm7\n"
    "vperm2i128 $49, %ymm13, %ymm3, %ymm3\n"
    "vpxor   32(%rsi), %ymm7, %ymm7\n"
    "vpxor   288(%rsi), %ymm3, %ymm3\n"
    "vmovdqu %ymm3, 288(%rdx)\n"
    "vinserti128 $1, %xmm6, %ymm0, %ymm3\n"
    "vperm2i128 $49, %ymm6, %ymm0, %ymm0\n"
    "vpxor   96(%rsi), %ymm3, %ymm3\n"
    "vmovdqu %ymm3, 96(%rdx)\n"
    "vpxor   352(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 352(%rdx)\n"
    "vinserti128 $1, %xmm11, %ymm2, %ymm0\n"
    "vmovdqu 96(%rsp), %ymm3\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+64(%rip), %ymm3, %ymm3\n"
    "vmovdqu 160(%rsp), %ymm6\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+96(%rip), %ymm6, %ymm6\n"
    "vmovdqu 192(%rsp), %ymm13\n"
    "vpaddd  .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+128(%rip), %ymm13, %ymm13\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+160(%rip), %ymm8\n"
    "vpaddd  256(%rsp), %ymm8, %ymm8\n"
    "vperm2i128 $49, %ymm11, %ymm2, %ymm2\n"
    "vpxor   160(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 160(%rdx)\n"
    "vpxor   416(%rsi), %ymm2, %ymm0\n"
    "vmovdqu %ymm0, 416(%rdx)\n"
    "vinserti128 $1, %xmm1, %ymm4, %ymm0\n"
    "vperm2i128 $49, %ymm1, %ymm4, %ymm1\n"
    "vpxor   224(%rsi), %ymm0, %ymm0\n"
    "vpbroadcastd (%rdi), %ymm2\n"
    "vpaddd  224(%rsp), %ymm2, %ymm2\n"
    "vpbroadcastd 4(%rdi), %ymm4\n"
    "vpaddd  288(%rsp), %ymm4, %ymm4\n"
    "vpunpckhdq %ymm6, %ymm3, %ymm11\n"
    "vpunpckldq %ymm8, %ymm13, %ymm12\n"
    "vpunpckhdq %ymm8, %ymm13, %ymm8\n"
    "vpbroadcastd 8(%rdi), %ymm13\n"
    "vpaddd  320(%rsp), %ymm13, %ymm13\n"
    "vpbroadcastd 12(%rdi), %ymm9\n"
    "vpaddd  352(%rsp), %ymm9, %ymm9\n"
    "vmovdqu %ymm0, 224(%rdx)\n"
    "vpxor   480(%rsi), %ymm1, %ymm1\n"
    "vmovdqu %ymm1, 480(%rdx)\n"
    "vpunpckldq %ymm6, %ymm3, %ymm1\n"
    "vpunpcklqdq %ymm12, %ymm1, %ymm0\n"
    "vpunpckhqdq %ymm12, %ymm1, %ymm1\n"
    "vpunpcklqdq %ymm8, %ymm11, %ymm3\n"
    "vpunpckhqdq %ymm8, %ymm11, %ymm6\n"
    "vpunpckldq %ymm4, %ymm2, %ymm8\n"
    "vpunpckhdq %ymm4, %ymm2, %ymm2\n"
    "vpunpckldq %ymm9, %ymm13, %ymm4\n"
    "vpunpckhdq %ymm9, %ymm13, %ymm9\n"
    "vpunpcklqdq %ymm4, %ymm8, %ymm11\n"
    "vpunpckhqdq %ymm4, %ymm8, %ymm4\n"
    "vpunpcklqdq %ymm9, %ymm2, %ymm8\n"
    "vpunpckhqdq %ymm9, %ymm2, %ymm2\n"
    "vinserti128 $1, %xmm11, %ymm0, %ymm9\n"
    "vperm2i128 $49, %ymm11, %ymm0, %ymm0\n"
    "vpxor   512(%rsi), %ymm9, %ymm9\n"
    "vmovdqu %ymm9, 512(%rdx)\n"
    "vpxor   768(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 768(%rdx)\n"
    "vinserti128 $1, %xmm4, %ymm1, %ymm0\n"
    "vperm2i128 $49, %ymm4, %ymm1, %ymm1\n"
    "vpxor   576(%rsi), %ymm0, %ymm0\n"
    "vmovdqu %ymm0, 576(%rdx)\n"
    "vpxor   832(%rsi), %ymm1, %ymm1\n"
    "vmovdqu %ymm1, 832(%rdx)\n"
    "vinserti128 $1, %xmm8, %ymm3, %ymm1\n"
    "vpaddd  384(%rsp), %ymm5, %ymm0\n"
    "vpaddd  448(%rsp), %ymm10, %ymm4\n"
    "vpbroadcastd 24(%rdi), %ymm5\n"
    "vpaddd  544(%rsp), %ymm5, %ymm5\n"
    "vpaddd  512(%rsp), %ymm15, %ymm9\n"
    "vmovdqu %ymm14, (%rdx)\n"
    "vperm2i128 $49, %ymm8, %ymm3, %ymm3\n"
    "vpxor   640(%rsi), %ymm1, %ymm1\n"
    "vmovdqu %ymm1, 640(%rdx)\n"
    "vpunpckldq %ymm4, %ymm0, %ymm1\n"
    "vpunpckhdq %ymm4, %ymm0, %ymm0\n"
    "vpunpckldq %ymm9, %ymm5, %ymm4\n"
    "vpunpckhdq %ymm9, %ymm5, %ymm5\n"
    "vpunpcklqdq %ymm4, %ymm1, %ymm8\n"
    "vmovdqu 608(%rsp), %ymm9\n"
    "vpaddd  128(%rsp), %ymm9, %ymm9\n"
    "vpbroadcastd 36(%rdi), %ymm10\n"
    "vpaddd  416(%rsp), %ymm10, %ymm10\n"
    "vpbroadcastd 40(%rdi), %ymm11\n"
    "vpaddd  480(%rsp), %ymm11, %ymm11\n"
    "vpbroadcastd 44(%rdi), %ymm12\n"
    "vpaddd  576(%rsp), %ymm12, %ymm12\n"
    "vpunpckldq %ymm10, %ymm9, %ymm13\n"
    "vmovdqu %ymm7, 32(%rdx)\n"
    "vpunpckhqdq %ymm4, %ymm1, %ymm1\n"
    "vpunpckldq %ymm12, %ymm11, %ymm4\n"
    "vpxor   896(%rsi), %ymm3, %ymm3\n"
    "vpunpckhdq %ymm10, %ymm9, %ymm7\n"
    "vpunpckhdq %ymm12, %ymm11, %ymm9\n"
    "vpunpcklqdq %ymm5, %ymm0, %ymm10\n"
    "vpunpckhqdq %ymm5, %ymm0, %ymm5\n"
    "vpunpcklqdq %ymm4, %ymm13, %ymm0\n"
    "vpunpckhqdq %ymm4, %ymm13, %ymm4\n"
    "vmovdqu %ymm3, 896(%rdx)\n"
    "vpunpcklqdq %ymm9, %ymm7, %ymm3\n"
    "vpunpckhqdq %ymm9, %ymm7, %ymm7\n"
    "vperm2i128 $49, %ymm0, %ymm8, %ymm9\n"
    "vperm2i128 $49, %ymm2, %ymm6, %ymm11\n"
    "vinserti128 $1, %xmm2, %ymm6, %ymm2\n"
    "vinserti128 $1, %xmm0, %ymm8, %ymm0\n"
    "vpxor   704(%rsi), %ymm2, %ymm2\n"
    "vpxor   960(%rsi), %ymm11, %ymm6\n"
    "vperm2i128 $49, %ymm4, %ymm1, %ymm8\n"
    "vpxor   544(%rsi), %ymm0, %ymm0\n"
    "vpxor   800(%rsi), %ymm9, %ymm9\n"
    "vmovdqu %ymm2, 704(%rdx)\n"
    "vmovdqu %ymm6, 960(%rdx)\n"
    "vperm2i128 $49, %ymm3, %ymm10, %ymm2\n"
    "vmovdqu %ymm0, 544(%rdx)\n"
    "vmovdqu %ymm9, 800(%rdx)\n"
    "vinserti128 $1, %xmm4, %ymm1, %ymm1\n"
    "vinserti128 $1, %xmm3, %ymm10, %ymm3\n"
    "vpxor   608(%rsi), %ymm1, %ymm4\n"
    "vpxor   864(%rsi), %ymm8, %ymm6\n"
    "vperm2i128 $49, %ymm7, %ymm5, %ymm8\n"
    "vmovdqu (%rsp), %ymm1\n"
    "vmovdqu .Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants+256(%rip), %ymm0\n"
    "vpaddd  %ymm0, %ymm1, %ymm1\n"
    "vpaddd  128(%rsp), %ymm0, %ymm0\n"
    "vpxor   672(%rsi), %ymm3, %ymm3\n"
    "vpxor   928(%rsi), %ymm2, %ymm2\n"
    "vmovdqu %ymm4, 608(%rdx)\n"
    "vmovdqu %ymm6, 864(%rdx)\n"
    "vinserti128 $1, %xmm7, %ymm5, %ymm4\n"
    "vmovdqu %ymm3, 672(%rdx)\n"
    "vmovdqu %ymm2, 928(%rdx)\n"
    "vpxor   736(%rsi), %ymm4, %ymm2\n"
    "vpxor   992(%rsi), %ymm8, %ymm3\n"
    "vmovdqu %ymm2, 736(%rdx)\n"
    "vmovdqu %ymm3, 992(%rdx)\n"
    "addq    $0x400, %rsi\n"
    "addq    $0x400, %rdx\n"
    "decq    %rcx\n"
    "jnz     4b\n"
    "vbroadcasti128 (%rdi), %ymm0\n"
    "vbroadcasti128 16(%rdi), %ymm1\n"
    "vmovdqu %xmm0, (%rdi)\n"
    "vmovdqu %xmm1, 16(%rdi)\n"
    "vbroadcasti128 32(%rdi), %ymm0\n"
    "vmovdqu %xmm0, 32(%rdi)\n"
    "vzeroupper\n"
    "addq    $0x4b8, %rsp\n"
    ".cfi_def_cfa %rsp, 8\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6, .-fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6,\"aG\",@progbits,fs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_chacha_loop16_avx2_e29efbb7b8a6_constants:\n"
    ".quad 0x0000000100000000\n"
    ".quad 0x0000000300000002\n"
    ".quad 0x0000000500000004\n"
    ".quad 0x0000000700000006\n"
    ".quad 0x0000000900000008\n"
    ".quad 0x0000000b0000000a\n"
    ".quad 0x0000000d0000000c\n"
    ".quad 0x0000000f0000000e\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x6170786561707865\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x3320646e3320646e\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x79622d3279622d32\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x6b2065746b206574\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0504070601000302\n"
    ".quad 0x0d0c0f0e09080b0a\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0605040702010003\n"
    ".quad 0x0e0d0c0f0a09080b\n"
    ".quad 0x0000001000000010\n"
    ".quad 0x0000001000000010\n"
    ".quad 0x0000001000000010\n"
    ".quad 0x0000001000000010\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6\n"
    ".pushsection .text.fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6,\"axG\",@progbits,fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6,comdat\n"
    ".weak fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6\n"
    ".hidden fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6\n"
    ".type fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6:\n"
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
    ".size fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6, .-fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_block_adx_738430a6391d\n"
    ".pushsection .text.fs_chacha20poly1305_poly_block_adx_738430a6391d,\"axG\",@progbits,fs_chacha20poly1305_poly_block_adx_738430a6391d,comdat\n"
    ".weak fs_chacha20poly1305_poly_block_adx_738430a6391d\n"
    ".hidden fs_chacha20poly1305_poly_block_adx_738430a6391d\n"
    ".type fs_chacha20poly1305_poly_block_adx_738430a6391d, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_block_adx_738430a6391d:\n"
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
    "movq    .Lfs_chacha20poly1305_poly_block_adx_738430a6391d_constants(%rip), %rax\n"
    "shrxq   %rax, %r11, %rdx\n"
    "leaq    (%rdx,%rdx,4), %rdx\n"
    "andq    $3, %r11\n"
    "addq    %rcx, %rdx\n"
    "adcq    $0, %r8\n"
    "movq    (%rsp), %rax\n"
    "movq    %r8, 8(%rax)\n"
    "movq    %rdx, (%rax)\n"
    "adcxq   .Lfs_chacha20poly1305_poly_block_adx_738430a6391d_constants+8(%rip), %r11\n"
    "movq    %r11, 16(%rax)\n"
    "addq    $24, %rsp\n"
    ".cfi_def_cfa %rsp, 16\n"
    "popq    %rbx\n"
    ".cfi_def_cfa %rsp, 8\n"
    ".cfi_restore %rbx\n"
    "ret\n"
    ".cfi_endproc\n"
    ".size fs_chacha20poly1305_poly_block_adx_738430a6391d, .-fs_chacha20poly1305_poly_block_adx_738430a6391d\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_poly_block_adx_738430a6391d,\"aG\",@progbits,fs_chacha20poly1305_poly_block_adx_738430a6391d,comdat\n"
    ".p2align 3\n"
    ".Lfs_chacha20poly1305_poly_block_adx_738430a6391d_constants:\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_block_baseline_ccfc0627446b\n"
    ".pushsection .text.fs_chacha20poly1305_poly_block_baseline_ccfc0627446b,\"axG\",@progbits,fs_chacha20poly1305_poly_block_baseline_ccfc0627446b,comdat\n"
    ".weak fs_chacha20poly1305_poly_block_baseline_ccfc0627446b\n"
    ".hidden fs_chacha20poly1305_poly_block_baseline_ccfc0627446b\n"
    ".type fs_chacha20poly1305_poly_block_baseline_ccfc0627446b, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_block_baseline_ccfc0627446b:\n"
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
    ".size fs_chacha20poly1305_poly_block_baseline_ccfc0627446b, .-fs_chacha20poly1305_poly_block_baseline_ccfc0627446b\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_block_baseline_54304b969829\n"
    ".pushsection .text.fs_chacha20poly1305_poly_block_baseline_54304b969829,\"axG\",@progbits,fs_chacha20poly1305_poly_block_baseline_54304b969829,comdat\n"
    ".weak fs_chacha20poly1305_poly_block_baseline_54304b969829\n"
    ".hidden fs_chacha20poly1305_poly_block_baseline_54304b969829\n"
    ".type fs_chacha20poly1305_poly_block_baseline_54304b969829, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_block_baseline_54304b969829:\n"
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
    ".size fs_chacha20poly1305_poly_block_baseline_54304b969829, .-fs_chacha20poly1305_poly_block_baseline_54304b969829\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_four_adx_482909cd689d\n"
    ".pushsection .text.fs_chacha20poly1305_poly_four_adx_482909cd689d,\"axG\",@progbits,fs_chacha20poly1305_poly_four_adx_482909cd689d,comdat\n"
    ".weak fs_chacha20poly1305_poly_four_adx_482909cd689d\n"
    ".hidden fs_chacha20poly1305_poly_four_adx_482909cd689d\n"
    ".type fs_chacha20poly1305_poly_four_adx_482909cd689d, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_four_adx_482909cd689d:\n"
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
    "adcxq   .Lfs_chacha20poly1305_poly_four_adx_482909cd689d_constants(%rip), %rcx\n"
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
    "movq    .Lfs_chacha20poly1305_poly_four_adx_482909cd689d_constants+8(%rip), %rdi\n"
    "movq    %rbx, 40(%rsp)\n"
    "shrxq   %rdi, %r8, %rbx\n"
    "addq    (%r11), %rsi\n"
    "movq    .Lfs_chacha20poly1305_poly_four_adx_482909cd689d_constants+16(%rip), %rdi\n"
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
    "adcxq   .Lfs_chacha20poly1305_poly_four_adx_482909cd689d_constants+16(%rip), %r8\n"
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
    ".size fs_chacha20poly1305_poly_four_adx_482909cd689d, .-fs_chacha20poly1305_poly_four_adx_482909cd689d\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_poly_four_adx_482909cd689d,\"aG\",@progbits,fs_chacha20poly1305_poly_four_adx_482909cd689d,comdat\n"
    ".p2align 3\n"
    ".Lfs_chacha20poly1305_poly_four_adx_482909cd689d_constants:\n"
    ".quad 0x0000000000000001\n"
    ".quad 0x0000000000000002\n"
    ".quad 0x0000000000000000\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_four_baseline_f0a01f46162d\n"
    ".pushsection .text.fs_chacha20poly1305_poly_four_baseline_f0a01f46162d,\"axG\",@progbits,fs_chacha20poly1305_poly_four_baseline_f0a01f46162d,comdat\n"
    ".weak fs_chacha20poly1305_poly_four_baseline_f0a01f46162d\n"
    ".hidden fs_chacha20poly1305_poly_four_baseline_f0a01f46162d\n"
    ".type fs_chacha20poly1305_poly_four_baseline_f0a01f46162d, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_four_baseline_f0a01f46162d:\n"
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
    ".size fs_chacha20poly1305_poly_four_baseline_f0a01f46162d, .-fs_chacha20poly1305_poly_four_baseline_f0a01f46162d\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_tag_adx_89801648fa07\n"
    ".pushsection .text.fs_chacha20poly1305_poly_tag_adx_89801648fa07,\"axG\",@progbits,fs_chacha20poly1305_poly_tag_adx_89801648fa07,comdat\n"
    ".weak fs_chacha20poly1305_poly_tag_adx_89801648fa07\n"
    ".hidden fs_chacha20poly1305_poly_tag_adx_89801648fa07\n"
    ".type fs_chacha20poly1305_poly_tag_adx_89801648fa07, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_tag_adx_89801648fa07:\n"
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
    ".size fs_chacha20poly1305_poly_tag_adx_89801648fa07, .-fs_chacha20poly1305_poly_tag_adx_89801648fa07\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);

__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_tag_baseline_c42391241f69\n"
    ".pushsection .text.fs_chacha20poly1305_poly_tag_baseline_c42391241f69,\"axG\",@progbits,fs_chacha20poly1305_poly_tag_baseline_c42391241f69,comdat\n"
    ".weak fs_chacha20poly1305_poly_tag_baseline_c42391241f69\n"
    ".hidden fs_chacha20poly1305_poly_tag_baseline_c42391241f69\n"
    ".type fs_chacha20poly1305_poly_tag_baseline_c42391241f69, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_tag_baseline_c42391241f69:\n"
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
    ".size fs_chacha20poly1305_poly_tag_baseline_c42391241f69, .-fs_chacha20poly1305_poly_tag_baseline_c42391241f69\n"
    ".popsection\n"
    ".endif\n"
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_table_avx2_82c2d1908778\n"
    ".pushsection .text.fs_chacha20poly1305_poly_table_avx2_82c2d1908778,\"axG\",@progbits,fs_chacha20poly1305_poly_table_avx2_82c2d1908778,comdat\n"
    ".weak fs_chacha20poly1305_poly_table_avx2_82c2d1908778\n"
    ".hidden fs_chacha20poly1305_poly_table_avx2_82c2d1908778\n"
    ".type fs_chacha20poly1305_poly_table_avx2_82c2d1908778, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_table_avx2_82c2d1908778:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "vpbroadcastq 104(%rsi), %ymm0\n"
    "vpsrlq  $14, %ymm0, %ymm1\n"
    "vpsrlq  $26, %ymm1, %ymm2\n"
    "vpbroadcastq 112(%rsi), %ymm3\n"
    "vpsllq  $24, %ymm3, %ymm3\n"
    "vpbroadcastq 96(%rsi), %ymm4\n"
    "vpsrlq  $26, %ymm4, %ymm5\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants(%rip), %ymm5, %ymm6\n"
    "vpsrlq  $26, %ymm5, %ymm5\n"
    "vpaddq  %ymm2, %ymm3, %ymm2\n"
    "vpsllq  $2, %ymm2, %ymm3\n"
    "vpaddq  %ymm2, %ymm3, %ymm3\n"
    "vpmuludq %ymm3, %ymm6, %ymm7\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants+32(%rip), %ymm0, %ymm0\n"
    "vpsllq  $12, %ymm0, %ymm0\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants(%rip), %ymm1, %ymm1\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants(%rip), %ymm4, %ymm4\n"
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
    "vmovdqu .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants+32(%rip), %ymm14\n"
    "vpand   %ymm13, %ymm14, %ymm14\n"
    "vpsrlq  $26, %ymm8, %ymm15\n"
    "vpaddq  %ymm0, %ymm1, %ymm0\n"
    "vpmuludq %ymm2, %ymm12, %ymm1\n"
    "vmovdqu %ymm6, 288(%rdi)\n"
    "vpaddq  %ymm3, %ymm9, %ymm3\n"
    "vpsrlq  $14, %ymm13, %ymm6\n"
    "vpsrlq  $26, %ymm6, %ymm9\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants(%rip), %ymm3, %ymm12\n"
    "vpaddq  %ymm1, %ymm10, %ymm1\n"
    "vpmuludq %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpaddq  %ymm0, %ymm2, %ymm0\n"
    "vpbroadcastq 88(%rsi), %ymm2\n"
    "vpbroadcastq 40(%rsi), %ymm4\n"
    "vpblendd $12, %ymm4, %ymm2, %ymm2\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants(%rip), %ymm6, %ymm4\n"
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
    "vmovdqu .Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants(%rip), %ymm3\n"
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
    ".size fs_chacha20poly1305_poly_table_avx2_82c2d1908778, .-fs_chacha20poly1305_poly_table_avx2_82c2d1908778\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_poly_table_avx2_82c2d1908778,\"aG\",@progbits,fs_chacha20poly1305_poly_table_avx2_82c2d1908778,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_poly_table_avx2_82c2d1908778_constants:\n"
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
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_table_avx2_ce0f23885605\n"
    ".pushsection .text.fs_chacha20poly1305_poly_table_avx2_ce0f23885605,\"axG\",@progbits,fs_chacha20poly1305_poly_table_avx2_ce0f23885605,comdat\n"
    ".weak fs_chacha20poly1305_poly_table_avx2_ce0f23885605\n"
    ".hidden fs_chacha20poly1305_poly_table_avx2_ce0f23885605\n"
    ".type fs_chacha20poly1305_poly_table_avx2_ce0f23885605, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_table_avx2_ce0f23885605:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $88, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
    "vpbroadcastq 96(%rsi), %ymm0\n"
    "vpsrlq  $26, %ymm0, %ymm1\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants(%rip), %ymm1, %ymm2\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants(%rip), %ymm0, %ymm0\n"
    "vpbroadcastq 104(%rsi), %ymm3\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants+32(%rip), %ymm3, %ymm4\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants(%rip), %ymm3, %ymm7\n"
    "vpsllq  $2, %ymm7, %ymm8\n"
    "vpaddq  %ymm7, %ymm8, %ymm8\n"
    "vpmuludq %ymm0, %ymm2, %ymm9\n"
    "vpmuludq %ymm0, %ymm2, %ymm10\n"
    "vpbroadcastq 112(%rsi), %ymm11\n"
    "vpsllq  $24, %ymm11, %ymm11\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpaddq  %ymm3, %ymm11, %ymm3\n"
    "vpsllq  $2, %ymm3, %ymm11\n"
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants(%rip), %ymm6, %ymm12\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants(%rip), %ymm6, %ymm15\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants+32(%rip), %ymm4, %ymm4\n"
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
    "vmovdqu .Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants(%rip), %ymm1\n"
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
    ".size fs_chacha20poly1305_poly_table_avx2_ce0f23885605, .-fs_chacha20poly1305_poly_table_avx2_ce0f23885605\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_poly_table_avx2_ce0f23885605,\"aG\",@progbits,fs_chacha20poly1305_poly_table_avx2_ce0f23885605,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_poly_table_avx2_ce0f23885605_constants:\n"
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
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 2
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_loop_avx2_03179aa18617\n"
    ".pushsection .text.fs_chacha20poly1305_poly_loop_avx2_03179aa18617,\"axG\",@progbits,fs_chacha20poly1305_poly_loop_avx2_03179aa18617,comdat\n"
    ".weak fs_chacha20poly1305_poly_loop_avx2_03179aa18617\n"
    ".hidden fs_chacha20poly1305_poly_loop_avx2_03179aa18617\n"
    ".type fs_chacha20poly1305_poly_loop_avx2_03179aa18617, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_loop_avx2_03179aa18617:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $56, %rsp\n"
    ".cfi_def_cfa %rsp, 64\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants(%rip), %ymm0\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+64(%rip), %ymm2, %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm7\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm6, %ymm7\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+64(%rip), %ymm5, %ymm8\n"
    "vpsrlq  $26, %ymm6, %ymm6\n"
    "vmovdqu 64(%rdx), %ymm9\n"
    "vmovdqu 96(%rdx), %ymm10\n"
    "vpunpcklqdq %ymm10, %ymm9, %ymm11\n"
    "vpunpckhqdq %ymm10, %ymm9, %ymm9\n"
    "vpsrlq  $26, %ymm6, %ymm10\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm6, %ymm6\n"
    "vpmuludq 448(%rsi), %ymm6, %ymm12\n"
    "vpmuludq 416(%rsi), %ymm7, %ymm13\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+128(%rip), %ymm9, %ymm14\n"
    "vpsrlq  $40, %ymm9, %ymm9\n"
    "vpsrlq  $14, %ymm5, %ymm5\n"
    "vpaddq  .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+96(%rip), %ymm9, %ymm9\n"
    "vpsllq  $12, %ymm8, %ymm8\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+160(%rip), %ymm11, %ymm10\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm5, %ymm14\n"
    "vpaddq  %ymm6, %ymm12, %ymm6\n"
    "vpmuludq 416(%rsi), %ymm14, %ymm12\n"
    "vpaddq  %ymm8, %ymm9, %ymm8\n"
    "vpmuludq %ymm10, %ymm14, %ymm9\n"
    "vpmuludq %ymm14, %ymm15, %ymm10\n"
    "vpaddq  %ymm0, %ymm13, %ymm0\n"
    "vpaddq  %ymm11, %ymm12, %ymm11\n"
    "vpsrlq  $26, %ymm5, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+96(%rip), %ymm12\n"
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
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm12\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm6, %ymm6\n"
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
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+32(%rip), %ymm2\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+192(%rip), %ymm0, %ymm3\n"
    "vpsrlq  $26, %ymm1, %ymm5\n"
    "vpaddq  %ymm5, %ymm7, %ymm5\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants+224(%rip), %ymm6\n"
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
    ".size fs_chacha20poly1305_poly_loop_avx2_03179aa18617, .-fs_chacha20poly1305_poly_loop_avx2_03179aa18617\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_poly_loop_avx2_03179aa18617,\"aG\",@progbits,fs_chacha20poly1305_poly_loop_avx2_03179aa18617,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_poly_loop_avx2_03179aa18617_constants:\n"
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
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if !defined(FS_CHACHA20POLY1305_PIN) || FS_CHACHA20POLY1305_PIN == 0 || FS_CHACHA20POLY1305_PIN == 1
__asm__(
    ".att_syntax\n"
    ".ifndef fs_chacha20poly1305_poly_loop_avx2_83b247bbe961\n"
    ".pushsection .text.fs_chacha20poly1305_poly_loop_avx2_83b247bbe961,\"axG\",@progbits,fs_chacha20poly1305_poly_loop_avx2_83b247bbe961,comdat\n"
    ".weak fs_chacha20poly1305_poly_loop_avx2_83b247bbe961\n"
    ".hidden fs_chacha20poly1305_poly_loop_avx2_83b247bbe961\n"
    ".type fs_chacha20poly1305_poly_loop_avx2_83b247bbe961, @function\n"
    ".p2align 6\n"
    "fs_chacha20poly1305_poly_loop_avx2_83b247bbe961:\n"
    ".cfi_startproc\n"
    "endbr64\n"
    "subq    $88, %rsp\n"
    ".cfi_def_cfa %rsp, 96\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants(%rip), %ymm0\n"
    "vpbroadcastq (%rdi), %ymm1\n"
    "vpblendd $192, %ymm1, %ymm0, %ymm1\n"
    "vpbroadcastq 8(%rdi), %ymm2\n"
    "vpblendd $192, %ymm2, %ymm0, %ymm2\n"
    "vpsrlq  $14, %ymm2, %ymm3\n"
    "vpbroadcastq 16(%rdi), %ymm4\n"
    "vpblendd $192, %ymm4, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm1, %ymm4\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+64(%rip), %ymm2, %ymm2\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm4, %ymm5\n"
    "vpsllq  $24, %ymm0, %ymm0\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm3, %ymm6\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpsllq  $12, %ymm2, %ymm2\n"
    "vpaddq  %ymm0, %ymm3, %ymm0\n"
    "vpsrlq  $26, %ymm4, %ymm3\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm1, %ymm1\n"
    "vpaddq  %ymm2, %ymm3, %ymm2\n"
    "20:\n"
    "vmovdqu (%rdx), %ymm3\n"
    "vpunpcklqdq 32(%rdx), %ymm3, %ymm4\n"
    "vpunpckhqdq 32(%rdx), %ymm3, %ymm3\n"
    "vpsrlq  $26, %ymm4, %ymm7\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm4, %ymm4\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+64(%rip), %ymm8\n"
    "vpand   %ymm3, %ymm8, %ymm8\n"
    "vmovdqu 64(%rdx), %ymm9\n"
    "vmovdqu 96(%rdx), %ymm10\n"
    "vpunpcklqdq %ymm10, %ymm9, %ymm11\n"
    "vpmuludq 416(%rsi), %ymm4, %ymm12\n"
    "vpmuludq 128(%rsi), %ymm1, %ymm13\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm7, %ymm14\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+160(%rip), %ymm11, %ymm10\n"
    "vpaddq  %ymm10, %ymm12, %ymm10\n"
    "vpsrlq  $40, %ymm9, %ymm12\n"
    "vpsrlq  $52, %ymm11, %ymm11\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+128(%rip), %ymm9, %ymm9\n"
    "vpaddq  .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+96(%rip), %ymm12, %ymm12\n"
    "vpsllq  $12, %ymm9, %ymm9\n"
    "vpsrlq  $14, %ymm3, %ymm3\n"
    "vpaddq  %ymm0, %ymm12, %ymm0\n"
    "vpmuludq 448(%rsi), %ymm4, %ymm12\n"
    "vpaddq  %ymm8, %ymm10, %ymm8\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm3, %ymm10\n"
    "vpsrlq  $26, %ymm3, %ymm3\n"
    "vpmuludq 480(%rsi), %ymm4, %ymm4\n"
    "vpaddq  .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+96(%rip), %ymm3, %ymm3\n"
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
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm4\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm1, %ymm1\n"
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
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm4, %ymm4\n"
    "vpaddq  %ymm2, %ymm5, %ymm2\n"
    "vpshufd $78, %ymm0, %ymm5\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsrlq  $26, %ymm2, %ymm5\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm2, %ymm2\n"
    "vpaddq  %ymm0, %ymm5, %ymm0\n"
    "vpsllq  $26, %ymm2, %ymm2\n"
    "vpsrlq  $26, %ymm0, %ymm5\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm3, %ymm3\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+32(%rip), %ymm6\n"
    "vpand   %ymm0, %ymm6, %ymm0\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vpaddq  %ymm3, %ymm5, %ymm3\n"
    "vpand   .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+192(%rip), %ymm0, %ymm4\n"
    "vpsrlq  $12, %ymm0, %ymm0\n"
    "vpsrlq  $26, %ymm3, %ymm5\n"
    "vpand   %ymm3, %ymm6, %ymm3\n"
    "vpsllq  $52, %ymm4, %ymm4\n"
    "vpaddq  %ymm1, %ymm5, %ymm1\n"
    "vpsllq  $14, %ymm3, %ymm3\n"
    "vpaddq  %ymm2, %ymm4, %ymm2\n"
    "vmovdqu .Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants+224(%rip), %ymm4\n"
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
    ".size fs_chacha20poly1305_poly_loop_avx2_83b247bbe961, .-fs_chacha20poly1305_poly_loop_avx2_83b247bbe961\n"
    ".popsection\n"
    ".pushsection .rodata.fs_chacha20poly1305_poly_loop_avx2_83b247bbe961,\"aG\",@progbits,fs_chacha20poly1305_poly_loop_avx2_83b247bbe961,comdat\n"
    ".p2align 5\n"
    ".Lfs_chacha20poly1305_poly_loop_avx2_83b247bbe961_constants:\n"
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
    FS_CHACHA20POLY1305_RESTORE_SYNTAX);
#endif

#if defined(__clang__)
#pragma clang diagnostic pop
#endif
#endif

#endif /* assembly */

#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
#define FS_CHACHA20POLY1305_RUN(kernel, ...) fs_chacha20poly1305_##kernel##_portable(__VA_ARGS__)
#define FS_CHACHA20POLY1305_HAS_ADX 0
#define FS_CHACHA20POLY1305_HAS_AVX2 0
#define FS_CHACHA20POLY1305_CHOSEN "portable"
#elif defined(FS_CHACHA20POLY1305_USE_AVX2)
#define FS_CHACHA20POLY1305_RUN(kernel, ...) fs_chacha20poly1305_##kernel##_adx(__VA_ARGS__)
#define FS_CHACHA20POLY1305_HAS_ADX 1
#define FS_CHACHA20POLY1305_HAS_AVX2 1
#define FS_CHACHA20POLY1305_CHOSEN "avx2"
#elif defined(FS_CHACHA20POLY1305_USE_ADX)
#define FS_CHACHA20POLY1305_RUN(kernel, ...) fs_chacha20poly1305_##kernel##_adx(__VA_ARGS__)
#define FS_CHACHA20POLY1305_HAS_ADX 1
#define FS_CHACHA20POLY1305_HAS_AVX2 0
#define FS_CHACHA20POLY1305_CHOSEN "adx"
#elif defined(FS_CHACHA20POLY1305_USE_BASELINE)
#define FS_CHACHA20POLY1305_RUN(kernel, ...) fs_chacha20poly1305_##kernel##_baseline(__VA_ARGS__)
#define FS_CHACHA20POLY1305_HAS_ADX 0
#define FS_CHACHA20POLY1305_HAS_AVX2 0
#define FS_CHACHA20POLY1305_CHOSEN "baseline"
#else
/* 0 until CPUID has been asked; then 1 for the baseline, 2 for ADX and 3 for AVX2. */
#if defined(__ELF__)
FS_CHACHA20POLY1305_EXTERN int fs_chacha20poly1305_cpu_class;
__attribute__((weak)) int fs_chacha20poly1305_cpu_class = 0;
#else
static int fs_chacha20poly1305_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int fs_chacha20poly1305_detect_class(void) {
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
  __atomic_store_n(&fs_chacha20poly1305_cpu_class, found, __ATOMIC_RELAXED);
  return found;
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_detect_adx(void) {
  return fs_chacha20poly1305_detect_class() >= 2;
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_has_adx(void) {
  const int known = __atomic_load_n(&fs_chacha20poly1305_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? fs_chacha20poly1305_detect_adx() : 0;
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_detect_avx2(void) {
  return fs_chacha20poly1305_detect_class() >= 3;
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_has_avx2(void) {
  const int known = __atomic_load_n(&fs_chacha20poly1305_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known >= 3, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? fs_chacha20poly1305_detect_avx2() : 0;
}

#define FS_CHACHA20POLY1305_RUN(kernel, ...) fs_chacha20poly1305_##kernel##_adx_or_baseline(__VA_ARGS__)
#define FS_CHACHA20POLY1305_HAS_ADX fs_chacha20poly1305_has_adx()
#define FS_CHACHA20POLY1305_HAS_AVX2 fs_chacha20poly1305_has_avx2()
#define FS_CHACHA20POLY1305_CHOSEN (fs_chacha20poly1305_has_avx2() ? "avx2" : fs_chacha20poly1305_has_adx() ? "adx" : "baseline")

#define fs_chacha20poly1305_chacha_block_adx_or_baseline_pick(call) \
  (FS_CHACHA20POLY1305_HAS_ADX ? fs_chacha20poly1305_chacha_block_adx_pick(call) : \
   fs_chacha20poly1305_chacha_block_baseline_pick(call))
FS_CHACHA20POLY1305_DISPATCH(fs_chacha20poly1305_chacha_block_adx_or_baseline, (
    uint32_t stream[16], const uint32_t state[12]), (stream, state))
#define fs_chacha20poly1305_poly_block_adx_or_baseline_pick(call) \
  (FS_CHACHA20POLY1305_HAS_ADX ? fs_chacha20poly1305_poly_block_adx_pick(call) : \
   fs_chacha20poly1305_poly_block_baseline_pick(call))
FS_CHACHA20POLY1305_DISPATCH(fs_chacha20poly1305_poly_block_adx_or_baseline, (
    uint64_t out[3], const uint64_t g[3], const uint64_t r[2], uint64_t low,
    uint64_t high, uint64_t pad), (out, g, r, low, high, pad))
#define fs_chacha20poly1305_poly_four_adx_or_baseline_pick(call) \
  (FS_CHACHA20POLY1305_HAS_ADX ? fs_chacha20poly1305_poly_four_adx call : \
   fs_chacha20poly1305_poly_four_baseline call)
FS_CHACHA20POLY1305_DISPATCH(fs_chacha20poly1305_poly_four_adx_or_baseline, (
    uint64_t g[3], const uint64_t r[2], const uint64_t blocks[6], uint64_t low,
    uint64_t high, uint64_t pad), (g, r, blocks, low, high, pad))
#define fs_chacha20poly1305_poly_tag_adx_or_baseline_pick(call) \
  (FS_CHACHA20POLY1305_HAS_ADX ? fs_chacha20poly1305_poly_tag_adx call : \
   fs_chacha20poly1305_poly_tag_baseline call)
FS_CHACHA20POLY1305_DISPATCH(fs_chacha20poly1305_poly_tag_adx_or_baseline, (
    uint64_t tag[2], const uint64_t h[3], const uint64_t s[2]), (tag, h, s))
#endif

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_cipher_few(void) {
#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  return 1145320225;
#else
  static const uint32_t by_cpu[] = {1145320225, 1145320225, 1145320224};
  return by_cpu[FS_CHACHA20POLY1305_CPU];
#endif
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_cipher_many(void) {
#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  return 1413760068;
#else
  static const uint32_t by_cpu[] = {1413760068, 1413760068, 1431655764};
  return by_cpu[FS_CHACHA20POLY1305_CPU];
#endif
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_aead_few(void) {
#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  return 1145320225;
#else
  static const uint32_t by_cpu[] = {1145320225, 1145320225, 1145320208};
  return by_cpu[FS_CHACHA20POLY1305_CPU];
#endif
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_aead_many(void) {
#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  return 1413760068;
#else
  static const uint32_t by_cpu[] = {1413760068, 1413760068, 1431655764};
  return by_cpu[FS_CHACHA20POLY1305_CPU];
#endif
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_poly_vector_bytes(void) {
#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  return 512;
#else
  static const uint32_t by_cpu[] = {512, 512, 384};
  return by_cpu[FS_CHACHA20POLY1305_CPU];
#endif
}

#if defined(FS_CHACHA20POLY1305_NUMBERS)
#define fs_chacha20poly1305_cipher_few() ((size_t)FS_CHACHA20POLY1305_NUMBERS[0])
#define fs_chacha20poly1305_cipher_many() ((size_t)FS_CHACHA20POLY1305_NUMBERS[1])
#define fs_chacha20poly1305_aead_few() ((size_t)FS_CHACHA20POLY1305_NUMBERS[2])
#define fs_chacha20poly1305_aead_many() ((size_t)FS_CHACHA20POLY1305_NUMBERS[3])
#define fs_chacha20poly1305_poly_vector_bytes() ((size_t)FS_CHACHA20POLY1305_NUMBERS[4])
#endif

/* The most stack that a kernel takes, in bytes. For portable C it is estimated from the number of lines. */
#if defined(FS_CHACHA20POLY1305_USE_PORTABLE)
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_CHACHA20POLY1305_LINE_STACK 20
#elif !defined(FS_CHACHA20POLY1305_HAS_INT128) && !defined(__clang__)
#define FS_CHACHA20POLY1305_LINE_STACK 15
#else
#define FS_CHACHA20POLY1305_LINE_STACK 2
#endif
#define FS_CHACHA20POLY1305_POLY_KERNEL_STACK ((size_t)32 * FS_CHACHA20POLY1305_LINE_STACK)
#define FS_CHACHA20POLY1305_CHACHA_NARROW_STACK ((size_t)1635 * FS_CHACHA20POLY1305_LINE_STACK)
#define FS_CHACHA20POLY1305_CHACHA_LOOP_STACK ((size_t)0 * FS_CHACHA20POLY1305_LINE_STACK)
#else
#define FS_CHACHA20POLY1305_LINE_STACK 0
#define FS_CHACHA20POLY1305_POLY_KERNEL_STACK ((size_t)184)
#define FS_CHACHA20POLY1305_CHACHA_NARROW_STACK ((size_t)144)
#define FS_CHACHA20POLY1305_CHACHA_LOOP_STACK ((size_t)1328)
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
 * structures, unless the stores are volatile or the values come through fs_chacha20poly1305_barrier.
 */

/* The most that one instruction moves. A loose chunk may lie at any address, in an object of any type. */
#if defined(__GNUC__) || defined(__clang__)
#if defined(__SSE2__) || (defined(__aarch64__) && defined(__ARM_NEON))
typedef uint64_t fs_chacha20poly1305_chunk __attribute__((vector_size(16), may_alias));
#else
typedef uint64_t fs_chacha20poly1305_chunk __attribute__((may_alias));
#endif
typedef fs_chacha20poly1305_chunk fs_chacha20poly1305_loose_chunk __attribute__((aligned(1)));
#else
typedef uint64_t fs_chacha20poly1305_chunk;
typedef uint8_t fs_chacha20poly1305_loose_chunk;
#endif

/* Makes a function keep an array in its frame until this point. */
#if defined(__GNUC__) || defined(__clang__)
#define FS_CHACHA20POLY1305_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#define FS_CHACHA20POLY1305_KEEP(array) (*(volatile uint64_t *)(array) = 0)
#endif

/* Clears the registers that a call may change, which a later signal or call of the user's would copy to the stack. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_wipe_registers(void) {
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

#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE) && defined(__SSE2__)
#define FS_CHACHA20POLY1305_WIPES_WIDE
/*
 * Clears 128 bytes or more, in half the stores. All but the first and the last two are aligned. As C this would be a
 * call, since its caller may not use AVX. No upper half of a register is written, so SSE code pays nothing afterwards.
 */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_wipe_wide(uint8_t *start, uint8_t *end) {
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
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_wipe_chunks(fs_chacha20poly1305_chunk *start, fs_chacha20poly1305_chunk *end) {
  const fs_chacha20poly1305_chunk zero = {0};
#if defined(FS_CHACHA20POLY1305_WIPES_WIDE)
  if (FS_CHACHA20POLY1305_HAS_AVX2) fs_chacha20poly1305_wipe_wide((uint8_t *)start, (uint8_t *)end);
  else
#endif
  for (volatile fs_chacha20poly1305_chunk *at = start; at < end; at += 4) {
    at[0] = zero;
    at[1] = zero;
    at[2] = zero;
    at[3] = zero;
  }
  fs_chacha20poly1305_wipe_registers();
}

/* Callers give the frames of optimized C over assembly. Portable and unoptimized C take this much more. */
#if !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__)
#define FS_CHACHA20POLY1305_STACK_MARGIN 2048
#elif defined(FS_CHACHA20POLY1305_USE_PORTABLE)
#define FS_CHACHA20POLY1305_STACK_MARGIN 512
#else
#define FS_CHACHA20POLY1305_STACK_MARGIN 0
#endif

#define FS_CHACHA20POLY1305_STACK_CHUNKS(bytes) (((bytes) + FS_CHACHA20POLY1305_STACK_MARGIN + 63) / 64 * (64 / sizeof(fs_chacha20poly1305_chunk)))

/*
 * Defines `void NAME(size_t bytes)`, which clears the registers and that many bytes, at most MOST, of the stack below
 * its caller. A short message need not pay for what only a long one uses.
 */
#define FS_CHACHA20POLY1305_DEFINE_STACK_WIPE(NAME, MOST) \
  FS_CHACHA20POLY1305_OUT_OF_LINE void NAME(size_t bytes) { \
    fs_chacha20poly1305_chunk used[FS_CHACHA20POLY1305_STACK_CHUNKS(MOST)]; \
    fs_chacha20poly1305_wipe_chunks(used + (FS_CHACHA20POLY1305_STACK_CHUNKS(MOST) - FS_CHACHA20POLY1305_STACK_CHUNKS(bytes)), used + FS_CHACHA20POLY1305_STACK_CHUNKS(MOST)); \
  }

#define fs_chacha20poly1305_chacha_block(...) FS_CHACHA20POLY1305_RUN(chacha_block, __VA_ARGS__)
#define fs_chacha20poly1305_poly_block(...) FS_CHACHA20POLY1305_RUN(poly_block, __VA_ARGS__)
#define fs_chacha20poly1305_poly_tag(...) FS_CHACHA20POLY1305_RUN(poly_tag, __VA_ARGS__)

FS_CHACHA20POLY1305_LOCAL const char *fieldsmith_chacha20poly1305_implementation(void) {
  return FS_CHACHA20POLY1305_CHOSEN;
}

/* Bytes at any address, and words from and to them. None of this becomes a call of the C library. */

/* out may be in, and may not overlap it otherwise. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_copy_bytes(void *out, const void *in, size_t length) {
  const size_t chunks = length / sizeof(fs_chacha20poly1305_loose_chunk);
  for (size_t i = 0; i < chunks; i++) ((volatile fs_chacha20poly1305_loose_chunk *)out)[i] = ((const fs_chacha20poly1305_loose_chunk *)in)[i];
  for (size_t i = chunks * sizeof(fs_chacha20poly1305_loose_chunk); i < length; i++) {
    ((volatile uint8_t *)out)[i] = ((const uint8_t *)in)[i];
  }
}

/* No compiler drops this, so it also serves to wipe a context. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_zero_bytes(void *out, size_t length) {
  const fs_chacha20poly1305_loose_chunk zero = {0};
  const size_t chunks = length / sizeof zero;
  for (size_t i = 0; i < chunks; i++) ((volatile fs_chacha20poly1305_loose_chunk *)out)[i] = zero;
  for (size_t i = chunks * sizeof zero; i < length; i++) ((volatile uint8_t *)out)[i] = 0;
}

/* Marks a context or a key from its making to its wiping. Memory that was never set is unlikely to hold it. */
#define FS_CHACHA20POLY1305_LIVE UINT32_C(0x6c1f9e35)

FS_CHACHA20POLY1305_INLINE uint32_t fs_chacha20poly1305_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_load64(const uint8_t *bytes) {
  return fs_chacha20poly1305_load32(bytes) | (uint64_t)fs_chacha20poly1305_load32(bytes + 4) << 32;
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_store64(uint8_t *bytes, uint64_t word) {
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  typedef uint64_t loose_word __attribute__((may_alias, aligned(1)));
  *(volatile loose_word *)bytes = word;
#else
  for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(word >> 8 * i);
#endif
}

FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_reverse_bytes(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}

/* The least significant byte and word come first. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_load_words(uint64_t *words, const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) words[i] = fs_chacha20poly1305_barrier(fs_chacha20poly1305_load64(bytes + 8 * i));
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_store_words(uint8_t *bytes, const uint64_t *words, size_t count) {
  for (size_t i = 0; i < count; i++) fs_chacha20poly1305_store64(bytes + 8 * i, words[i]);
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_same_32_bytes(const void *a, const void *b) {
  uint64_t difference = 0;
  for (int i = 0; i < 32; i += 8) difference |= fs_chacha20poly1305_load64((const uint8_t *)a + i) ^ fs_chacha20poly1305_load64((const uint8_t *)b + i);
  return 1 - fs_chacha20poly1305_is_nonzero(difference);
}

/* ChaCha20 over its kernels. The state is twelve words: the key, the counter of the next block, and the nonce. */

enum { FS_CHACHA20POLY1305_COUNTER = 8, FS_CHACHA20POLY1305_CHACHA_WORDS = 12, FS_CHACHA20POLY1305_BLOCK_BYTES = 64, FS_CHACHA20POLY1305_ROWS_BYTES = 256, FS_CHACHA20POLY1305_TURN_BYTES = 1024 };

/* The kernels, numbered as in timing.ts. */
enum { FS_CHACHA20POLY1305_BLOCK, FS_CHACHA20POLY1305_ROWS1, FS_CHACHA20POLY1305_ROWS2, FS_CHACHA20POLY1305_ROWS4, FS_CHACHA20POLY1305_LOOP8, FS_CHACHA20POLY1305_LOOP16 };

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_bytes_of(unsigned kernel) {
  return kernel == FS_CHACHA20POLY1305_BLOCK ? (size_t)FS_CHACHA20POLY1305_BLOCK_BYTES : (size_t)FS_CHACHA20POLY1305_BLOCK_BYTES / 2 << kernel;
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_blocks_in(size_t length) {
  return (length + FS_CHACHA20POLY1305_BLOCK_BYTES - 1) / FS_CHACHA20POLY1305_BLOCK_BYTES;
}

/*
 * A plan says which kernel runs next, in four bits for each count of blocks that are left, from 1 to 16 or more. The
 * kernel makes fewer than twice that many. Each CPU may have its own plans, and without AVX2 they name only FS_CHACHA20POLY1305_BLOCK.
 */
#define FS_CHACHA20POLY1305_PLAN(few, many) (FS_CHACHA20POLY1305_HAS_AVX2 ? (uint64_t)(many) << 32 | (few) : 0)

/* `length` is not 0. */
FS_CHACHA20POLY1305_INLINE unsigned fs_chacha20poly1305_next_kernel(uint64_t plan, size_t length) {
  return (unsigned)(plan >> 4 * ((length < FS_CHACHA20POLY1305_TURN_BYTES ? length - 1 : FS_CHACHA20POLY1305_TURN_BYTES - 1) / FS_CHACHA20POLY1305_BLOCK_BYTES)) & 15;
}

/*
 * Room for key stream, which kernels write as words. It holds FS_CHACHA20POLY1305_TURN_BYTES, or else as many bytes as the message,
 * rounded up to a power of two. Callers make it FS_CHACHA20POLY1305_ALIGNED. That also aligns the stack for the loops, which spill whole
 * vectors and are a third slower if it is not.
 */
#define FS_CHACHA20POLY1305_STREAM(name, bytes) FS_CHACHA20POLY1305_ALIGNED uint32_t name[(bytes) / 4]

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_chacha_start(uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS], const uint8_t key[32], const uint8_t nonce[12],
                               uint32_t counter) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  fs_chacha20poly1305_copy_bytes(state, key, 32);
#else
  for (size_t i = 0; i < 8; i++) ((volatile uint32_t *)state)[i] = fs_chacha20poly1305_load32(key + 4 * i);
#endif
  state[FS_CHACHA20POLY1305_COUNTER] = counter;
  state[FS_CHACHA20POLY1305_COUNTER + 1] = fs_chacha20poly1305_load32(nonce);
  state[FS_CHACHA20POLY1305_COUNTER + 2] = fs_chacha20poly1305_load32(nonce + 4);
  state[FS_CHACHA20POLY1305_COUNTER + 3] = fs_chacha20poly1305_load32(nonce + 8);
}

/* Moves the counter past the blocks that hold `length` bytes. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_advance(uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS], size_t length) {
  state[FS_CHACHA20POLY1305_COUNTER] += (uint32_t)fs_chacha20poly1305_blocks_in(length);
}

/* The bytes of key stream from that block to the last that the counter can name. */
FS_CHACHA20POLY1305_INLINE uint64_t fs_chacha20poly1305_bytes_from(uint32_t counter) {
  return ((UINT64_C(1) << 32) - counter) * FS_CHACHA20POLY1305_BLOCK_BYTES;
}

#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_run_loop(unsigned kernel, uint32_t *state, const void *in, void *out, size_t turns) {
  if (kernel == FS_CHACHA20POLY1305_LOOP8) fs_chacha20poly1305_chacha_loop8_avx2(state, (const uint32_t *)in, (uint32_t *)out, turns);
  else fs_chacha20poly1305_chacha_loop16_avx2(state, (const uint32_t *)in, (uint32_t *)out, turns);
}
#endif

/* Makes all of a kernel's blocks, as bytes. `room` is a constant, by which the compiler drops the wider kernels. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_make_stream(uint32_t *stream, size_t room, uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS], unsigned kernel) {
#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  FS_CHACHA20POLY1305_ALIGNED static const uint32_t zeros[FS_CHACHA20POLY1305_TURN_BYTES / 4] = {0};
  if (kernel == FS_CHACHA20POLY1305_BLOCK) fs_chacha20poly1305_chacha_block(stream, state);
  else if (kernel == FS_CHACHA20POLY1305_ROWS1 || room == FS_CHACHA20POLY1305_BLOCK_BYTES) fs_chacha20poly1305_chacha_rows1_avx2(stream, state);
  else if (kernel == FS_CHACHA20POLY1305_ROWS2) fs_chacha20poly1305_chacha_rows2_avx2(stream, state);
  else if (kernel == FS_CHACHA20POLY1305_ROWS4 || room == FS_CHACHA20POLY1305_ROWS_BYTES) fs_chacha20poly1305_chacha_rows4_avx2(stream, state);
  else fs_chacha20poly1305_run_loop(kernel, state, zeros, stream, 1);
#else
  (void)room;
  (void)kernel;
  fs_chacha20poly1305_chacha_block(stream, state);
#if !defined(__BYTE_ORDER__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
  /* Reading each word's bytes as a little-endian number puts them in that order. */
  for (size_t i = 0; i < 16; i++) stream[i] = fs_chacha20poly1305_load32((const uint8_t *)(stream + i));
#endif
#endif
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_xor(uint8_t *out, const uint8_t *in, const uint8_t *stream, size_t length) {
  size_t done = 0;
  for (; length - done >= sizeof(fs_chacha20poly1305_loose_chunk); done += sizeof(fs_chacha20poly1305_loose_chunk)) {
    *(fs_chacha20poly1305_loose_chunk *)(out + done) = *(const fs_chacha20poly1305_loose_chunk *)(in + done) ^ *(const fs_chacha20poly1305_loose_chunk *)(stream + done);
  }
  for (; done < length; done++) out[done] = in[done] ^ stream[done];
}

/* If the message ends within a block, this gives that block's key stream. */
FS_CHACHA20POLY1305_INLINE const uint8_t *fs_chacha20poly1305_chacha_xor(uint64_t plan, uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS], uint32_t *stream, size_t room,
                                       uint8_t *out, const uint8_t *in, size_t length) {
  size_t count = 0;
  for (; length > 0; out += count, in += count, length -= count) {
    const unsigned kernel = fs_chacha20poly1305_next_kernel(plan, length);
    const size_t width = fs_chacha20poly1305_bytes_of(kernel);
#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
    if (room == FS_CHACHA20POLY1305_TURN_BYTES && kernel >= FS_CHACHA20POLY1305_LOOP8 && length >= width) {
      const size_t turns = kernel == FS_CHACHA20POLY1305_LOOP8 ? length / (FS_CHACHA20POLY1305_TURN_BYTES / 2) : length / FS_CHACHA20POLY1305_TURN_BYTES;
      fs_chacha20poly1305_run_loop(kernel, state, in, out, turns);
      count = turns * width;
      fs_chacha20poly1305_advance(state, count);
      continue;
    }
#endif
    count = length < width ? length : width;
    fs_chacha20poly1305_make_stream(stream, room, state, kernel);
    fs_chacha20poly1305_advance(state, count);
    fs_chacha20poly1305_xor(out, in, (const uint8_t *)stream, count);
  }
  return (const uint8_t *)stream + count % FS_CHACHA20POLY1305_TURN_BYTES / FS_CHACHA20POLY1305_BLOCK_BYTES * FS_CHACHA20POLY1305_BLOCK_BYTES;
}

/*
 * Poly1305 over whole blocks, in the order of calls that Poly1305ContractsProof.v proves right. Its state
 * is five words: the accumulator, which still lacks one multiplication by r, and then r.
 */

enum { FS_CHACHA20POLY1305_POLY_R = 3, FS_CHACHA20POLY1305_POLY_WORDS = 5, FS_CHACHA20POLY1305_POLY_TURN_BYTES = 128 };

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_start(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t key[16]) {
  state[0] = state[1] = state[2] = 0;
  state[FS_CHACHA20POLY1305_POLY_R] = fs_chacha20poly1305_load64(key) & UINT64_C(0x0ffffffc0fffffff);
  state[FS_CHACHA20POLY1305_POLY_R + 1] = (fs_chacha20poly1305_load64(key + 8) & UINT64_C(0x0ffffffc0ffffffc)) >> 2;
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_absorb(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], uint64_t low, uint64_t high, uint64_t pad) {
  fs_chacha20poly1305_poly_block(state, state, state + FS_CHACHA20POLY1305_POLY_R, low, high, pad);
}

#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_poly_turns(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t *blocks, size_t turns) {
  FS_CHACHA20POLY1305_ALIGNED uint64_t table[108];
  uint64_t powers[15];
  powers[0] = 1;
  powers[1] = powers[2] = powers[5] = 0;
  powers[3] = state[FS_CHACHA20POLY1305_POLY_R];
  powers[4] = 4 * state[FS_CHACHA20POLY1305_POLY_R + 1];
  for (int i = 3; i < 12; i += 3) fs_chacha20poly1305_poly_block(powers + i + 3, powers + i, state + FS_CHACHA20POLY1305_POLY_R, 0, 0, 0);
  fs_chacha20poly1305_poly_table_avx2(table, powers);
  fs_chacha20poly1305_poly_loop_avx2(state, table, (const uint64_t *)(const void *)blocks, turns);
}
#endif

/* The stack that absorbing that many bytes can take below the caller's frame. */
#define FS_CHACHA20POLY1305_POLY_TURNS_STACK (1216 + FS_CHACHA20POLY1305_POLY_KERNEL_STACK)

/* Shorter runs of blocks do not repay the table of powers that the vector code needs. Each CPU may have its own limit. */
FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_poly_is_long(size_t length) {
#if defined(FIELDSMITH_POLY1305_VECTOR_BYTES)
  const size_t least = FIELDSMITH_POLY1305_VECTOR_BYTES;
  return length >= FS_CHACHA20POLY1305_POLY_TURN_BYTES && length >= least && FS_CHACHA20POLY1305_HAS_AVX2;
#else
  return length >= FS_CHACHA20POLY1305_POLY_TURN_BYTES && FS_CHACHA20POLY1305_HAS_AVX2 && length >= fs_chacha20poly1305_poly_vector_bytes();
#endif
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_poly_stack(size_t length) {
  return fs_chacha20poly1305_poly_is_long(length) ? FS_CHACHA20POLY1305_POLY_TURNS_STACK : FS_CHACHA20POLY1305_POLY_KERNEL_STACK;
}

/* From 1 to 15 bytes as a block. With `pad` they are a whole block that ends in zeros. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_load_part(uint64_t block[2], const uint8_t *bytes, size_t count, uint64_t pad) {
  uint64_t word = 1 - pad;
  if (count < 8) {
    for (size_t i = 1; i <= count; i++) word = word << 8 | bytes[count - i];
    block[0] = word;
    block[1] = 0;
  } else {
    block[0] = fs_chacha20poly1305_load64(bytes);
    block[1] = (fs_chacha20poly1305_load64(bytes + count - 8) >> 8 | word << 56) >> 8 * (15 - count);
  }
}

/*
 * The functions below absorb a message from the byte `done` on. If it ends within a block, `pad` says whether zeros
 * make that a whole one. Those that may stop early give the place that they have reached.
 */

/* Into an accumulator of 0, the first block goes as it is. The vector code is left its whole turns. */
FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_poly_first(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t *bytes, size_t length, uint64_t pad) {
  if (length == 0 || (length % FS_CHACHA20POLY1305_POLY_TURN_BYTES < 16 && fs_chacha20poly1305_poly_is_long(length))) return 0;
  if (length < 16) {
    fs_chacha20poly1305_poly_load_part(state, bytes, length, pad);
    state[2] = pad;
    return length;
  }
  fs_chacha20poly1305_load_words(state, bytes, 2);
  state[2] = 1;
  return 16;
}

#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
/* Three blocks from memory, and one more. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_absorb_four(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const void *three, uint64_t low, uint64_t high,
                                   uint64_t pad) {
  FS_CHACHA20POLY1305_RUN(poly_four, state, state + FS_CHACHA20POLY1305_POLY_R, (const uint64_t *)three, low, high, pad);
}

/* Leaves less than four blocks. */
FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_poly_many(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length) {
  if (fs_chacha20poly1305_poly_is_long(length - done)) {
    fs_chacha20poly1305_poly_turns(state, bytes + done, (length - done) / FS_CHACHA20POLY1305_POLY_TURN_BYTES);
    done = length - (length - done) % FS_CHACHA20POLY1305_POLY_TURN_BYTES;
  }
  for (; length - done >= 64; done += 64) {
    fs_chacha20poly1305_poly_absorb_four(state, bytes + done, fs_chacha20poly1305_load64(bytes + done + 48), fs_chacha20poly1305_load64(bytes + done + 56), 1);
  }
  return done;
}
#endif

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_few(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length, uint64_t pad) {
  uint64_t part[2];
  for (; length - done >= 16; done += 16) {
    fs_chacha20poly1305_poly_absorb(state, fs_chacha20poly1305_load64(bytes + done), fs_chacha20poly1305_load64(bytes + done + 8), 1);
  }
  if (done == length) return;
  fs_chacha20poly1305_poly_load_part(part, bytes + done, length - done, pad);
  fs_chacha20poly1305_poly_absorb(state, part[0], part[1], pad);
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_bytes(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length, uint64_t pad) {
#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  done = fs_chacha20poly1305_poly_many(state, bytes, done, length);
#endif
  fs_chacha20poly1305_poly_few(state, bytes, done, length, pad);
}

/* The same, and then a block with that same `pad`, which may be the fourth of four. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_bytes_then(uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint8_t *bytes, size_t done, size_t length,
                                  uint64_t low, uint64_t high, uint64_t pad) {
#if !defined(FS_CHACHA20POLY1305_USE_PORTABLE)
  done = fs_chacha20poly1305_poly_many(state, bytes, done, length);
  if (length - done == 48) {
    fs_chacha20poly1305_poly_absorb_four(state, bytes + done, low, high, pad);
    return;
  }
#endif
  fs_chacha20poly1305_poly_few(state, bytes, done, length, pad);
  fs_chacha20poly1305_poly_absorb(state, low, high, pad);
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_poly_finish(uint64_t tag[2], uint64_t state[FS_CHACHA20POLY1305_POLY_WORDS], const uint64_t s[2]) {
  fs_chacha20poly1305_poly_absorb(state, 0, 0, 0);
  fs_chacha20poly1305_poly_tag(tag, state, s);
}

/* Whether the tag is the expected one. Only that answer depends on them: the time does not. */
FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_tags_match(const uint64_t tag[2], const uint8_t expected[16]) {
  return 1 - fs_chacha20poly1305_is_nonzero((tag[0] ^ fs_chacha20poly1305_load64(expected)) | (tag[1] ^ fs_chacha20poly1305_load64(expected + 8)));
}

/* More than the frames of the functions below, without their key stream. */
enum { FS_CHACHA20POLY1305_BLOCK_FRAME = 256, FS_CHACHA20POLY1305_CIPHER_FRAME = 448, FS_CHACHA20POLY1305_AEAD_FRAME = 768 };
FS_CHACHA20POLY1305_DEFINE_STACK_WIPE(fs_chacha20poly1305_wipe_stack, FS_CHACHA20POLY1305_AEAD_FRAME + FS_CHACHA20POLY1305_TURN_BYTES + FS_CHACHA20POLY1305_CHACHA_NARROW_STACK + FS_CHACHA20POLY1305_CHACHA_LOOP_STACK +
                                        FS_CHACHA20POLY1305_POLY_TURNS_STACK)

/* Tells a checker of secret dependence, such as valgrind, that these bytes are now public. */
#if !defined(FIELDSMITH_DECLASSIFY)
#define FIELDSMITH_DECLASSIFY(bytes, length) ((void)0)
#endif

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_larger(size_t a, size_t b) {
  return a > b ? a : b;
}

/* The stack that key stream takes, with the kernels that can fill its room. */
FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_chacha_stack(size_t room) {
  return room + fs_chacha20poly1305_larger(FS_CHACHA20POLY1305_CHACHA_NARROW_STACK, room == FS_CHACHA20POLY1305_TURN_BYTES && FS_CHACHA20POLY1305_HAS_AVX2 ? FS_CHACHA20POLY1305_CHACHA_LOOP_STACK : 0);
}

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_cipher_stack(size_t length) {
  return FS_CHACHA20POLY1305_CIPHER_FRAME + fs_chacha20poly1305_chacha_stack(length > FS_CHACHA20POLY1305_ROWS_BYTES ? FS_CHACHA20POLY1305_TURN_BYTES : FS_CHACHA20POLY1305_ROWS_BYTES);
}

/* Short messages have functions of their own, whose small frames are soon cleared. */
FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_cipher_block_unwiped(
    uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS], block[16];
  fs_chacha20poly1305_chacha_start(state, key, nonce, counter);
  fs_chacha20poly1305_make_stream(block, sizeof block, state, fs_chacha20poly1305_next_kernel(FS_CHACHA20POLY1305_PLAN(fs_chacha20poly1305_cipher_few(), 0), FS_CHACHA20POLY1305_BLOCK_BYTES));
  fs_chacha20poly1305_xor(out, in, (const uint8_t *)block, length);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_cipher_block(
    uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_cipher_block_unwiped(out, in, length, key, nonce, counter);
  FS_CHACHA20POLY1305_KEEP(gap);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_cipher_short_unwiped(
    uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_ROWS_BYTES);
  uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS];
  fs_chacha20poly1305_chacha_start(state, key, nonce, counter);
  fs_chacha20poly1305_chacha_xor(FS_CHACHA20POLY1305_PLAN(fs_chacha20poly1305_cipher_few(), 0), state, stream, sizeof stream, out, in, length);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_cipher_short(
    uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_cipher_short_unwiped(out, in, length, key, nonce, counter);
  FS_CHACHA20POLY1305_KEEP(gap);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_cipher_unwiped(
    uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_TURN_BYTES);
  uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS];
  fs_chacha20poly1305_chacha_start(state, key, nonce, counter);
  fs_chacha20poly1305_chacha_xor(FS_CHACHA20POLY1305_PLAN(fs_chacha20poly1305_cipher_few(), fs_chacha20poly1305_cipher_many()), state, stream, sizeof stream, out, in, length);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_cipher(
    uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_cipher_unwiped(out, in, length, key, nonce, counter);
  FS_CHACHA20POLY1305_KEEP(gap);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_init_unwiped(
    fieldsmith_chacha20_context *context, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  fs_chacha20poly1305_chacha_start(context->state, key, nonce, counter);
  context->bytes_left = fs_chacha20poly1305_bytes_from(counter);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_init(
    fieldsmith_chacha20_context *context, const uint8_t key[32], const uint8_t nonce[12], uint32_t counter) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_init_unwiped(context, key, nonce, counter);
  FS_CHACHA20POLY1305_KEEP(gap);
}

/* The stream ends with a block, so the bytes that are left of it also tell how many are left of the current block. */
FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_update_with(uint32_t *stream, size_t room, fieldsmith_chacha20_context *context, uint8_t *out,
                              const uint8_t *in, size_t length) {
  const uint64_t plan = FS_CHACHA20POLY1305_PLAN(fs_chacha20poly1305_cipher_few(), fs_chacha20poly1305_cipher_many());
  const size_t unused = (size_t)(context->bytes_left % FS_CHACHA20POLY1305_BLOCK_BYTES), taken = length < unused ? length : unused;
  const size_t rest = length - taken;
  const uint8_t *last_block;
  fs_chacha20poly1305_xor(out, in, context->block + FS_CHACHA20POLY1305_BLOCK_BYTES - unused, taken);
  last_block = fs_chacha20poly1305_chacha_xor(plan, context->state, stream, room, out + taken, in + taken, rest);
  if (rest % FS_CHACHA20POLY1305_BLOCK_BYTES > 0) fs_chacha20poly1305_copy_bytes(context->block, last_block, FS_CHACHA20POLY1305_BLOCK_BYTES);
  context->bytes_left -= length;
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_update_short_unwiped(
    fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in, size_t length) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_ROWS_BYTES);
  fs_chacha20poly1305_update_with(stream, sizeof stream, context, out, in, length);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_update_short(
    fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in, size_t length) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_update_short_unwiped(context, out, in, length);
  FS_CHACHA20POLY1305_KEEP(gap);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_update_unwiped(
    fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in, size_t length) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_TURN_BYTES);
  fs_chacha20poly1305_update_with(stream, sizeof stream, context, out, in, length);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_update(fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in, size_t length) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_update_unwiped(context, out, in, length);
  FS_CHACHA20POLY1305_KEEP(gap);
}

/*
 * The block that holds Poly1305's key comes almost free with a few more. So the kernel that the plan would run last,
 * on all the blocks, runs first. It makes that block and the `head` of the message's key stream.
 */
typedef struct {
  uint32_t state[FS_CHACHA20POLY1305_CHACHA_WORDS];
  uint64_t mac[FS_CHACHA20POLY1305_POLY_WORDS], s[2];
} fs_chacha20poly1305_aead;

FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_aead_start(fs_chacha20poly1305_aead *aead, uint64_t plan, uint32_t *stream, size_t room, size_t length,
                               const uint8_t key[32], const uint8_t nonce[12]) {
  size_t odd = FS_CHACHA20POLY1305_BLOCK_BYTES * (1 + (plan == 0 ? 0 : fs_chacha20poly1305_blocks_in(length) % (FS_CHACHA20POLY1305_TURN_BYTES / FS_CHACHA20POLY1305_BLOCK_BYTES)));
  unsigned kernel;
  while (fs_chacha20poly1305_bytes_of(kernel = fs_chacha20poly1305_next_kernel(plan, odd)) < odd) odd -= fs_chacha20poly1305_bytes_of(kernel);
  fs_chacha20poly1305_chacha_start(aead->state, key, nonce, 0);
  fs_chacha20poly1305_make_stream(stream, room, aead->state, kernel);
  fs_chacha20poly1305_advance(aead->state, odd);
  fs_chacha20poly1305_poly_start(aead->mac, (const uint8_t *)stream);
  fs_chacha20poly1305_load_words(aead->s, (const uint8_t *)stream + 16, 2);
  return length < odd - FS_CHACHA20POLY1305_BLOCK_BYTES ? length : odd - FS_CHACHA20POLY1305_BLOCK_BYTES;
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_aead_xor(fs_chacha20poly1305_aead *aead, uint64_t plan, uint32_t *stream, size_t room, size_t head, uint8_t *out,
                           const uint8_t *in, size_t length) {
  fs_chacha20poly1305_xor(out, in, (const uint8_t *)stream + FS_CHACHA20POLY1305_BLOCK_BYTES, head);
  if (length > head) fs_chacha20poly1305_chacha_xor(plan, aead->state, stream, room, out + head, in + head, length - head);
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_aead_finish(uint64_t tag[2], fs_chacha20poly1305_aead *aead, const uint8_t *text, size_t length, size_t aad_length) {
  fs_chacha20poly1305_poly_bytes_then(aead->mac, text, 0, length, aad_length, length, 1);
  fs_chacha20poly1305_poly_finish(tag, aead->mac, aead->s);
}

FS_CHACHA20POLY1305_INLINE void fs_chacha20poly1305_seal_with(uint32_t *stream, size_t room, uint8_t *out, uint8_t tag[16], const uint8_t *in,
                            size_t length, const uint8_t *aad, size_t aad_length, const uint8_t key[32],
                            const uint8_t nonce[12]) {
  const uint64_t plan = FS_CHACHA20POLY1305_PLAN(fs_chacha20poly1305_aead_few(), room == FS_CHACHA20POLY1305_TURN_BYTES ? fs_chacha20poly1305_aead_many() : 0);
  fs_chacha20poly1305_aead aead;
  uint64_t words[2];
  const size_t head = fs_chacha20poly1305_aead_start(&aead, plan, stream, room, length, key, nonce);
  fs_chacha20poly1305_poly_bytes(aead.mac, aad, fs_chacha20poly1305_poly_first(aead.mac, aad, aad_length, 1), aad_length, 1);
  fs_chacha20poly1305_aead_xor(&aead, plan, stream, room, head, out, in, length);
  fs_chacha20poly1305_aead_finish(words, &aead, out, length, aad_length);
  fs_chacha20poly1305_store_words(tag, words, 2);
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_open_with(uint32_t *stream, size_t room, uint8_t *out, const uint8_t tag[16], const uint8_t *in,
                           size_t length, const uint8_t *aad, size_t aad_length, const uint8_t key[32],
                           const uint8_t nonce[12]) {
  const uint64_t plan = FS_CHACHA20POLY1305_PLAN(fs_chacha20poly1305_aead_few(), room == FS_CHACHA20POLY1305_TURN_BYTES ? fs_chacha20poly1305_aead_many() : 0);
  fs_chacha20poly1305_aead aead;
  uint64_t words[2];
  const size_t head = fs_chacha20poly1305_aead_start(&aead, plan, stream, room, length, key, nonce);
  fs_chacha20poly1305_poly_bytes(aead.mac, aad, fs_chacha20poly1305_poly_first(aead.mac, aad, aad_length, 1), aad_length, 1);
  fs_chacha20poly1305_aead_finish(words, &aead, in, length, aad_length);
  int authentic = fs_chacha20poly1305_tags_match(words, tag);
  FIELDSMITH_DECLASSIFY(&authentic, sizeof authentic);
  if (authentic) fs_chacha20poly1305_aead_xor(&aead, plan, stream, room, head, out, in, length);
  return authentic;
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_seal_short_unwiped(
    uint8_t *out, uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_ROWS_BYTES);
  fs_chacha20poly1305_seal_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_seal_short(
    uint8_t *out, uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_seal_short_unwiped(out, tag, in, length, aad, aad_length, key, nonce);
  FS_CHACHA20POLY1305_KEEP(gap);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_seal_unwiped(
    uint8_t *out, uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_TURN_BYTES);
  fs_chacha20poly1305_seal_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_CHACHA20POLY1305_OUT_OF_LINE void fs_chacha20poly1305_seal(
    uint8_t *out, uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  fs_chacha20poly1305_seal_unwiped(out, tag, in, length, aad, aad_length, key, nonce);
  FS_CHACHA20POLY1305_KEEP(gap);
}

FS_CHACHA20POLY1305_OUT_OF_LINE int fs_chacha20poly1305_open_short_unwiped(
    uint8_t *out, const uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_ROWS_BYTES);
  return fs_chacha20poly1305_open_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_CHACHA20POLY1305_OUT_OF_LINE int fs_chacha20poly1305_open_short(
    uint8_t *out, const uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  const int result = fs_chacha20poly1305_open_short_unwiped(out, tag, in, length, aad, aad_length, key, nonce);
  FS_CHACHA20POLY1305_KEEP(gap);
  return result;
}

FS_CHACHA20POLY1305_OUT_OF_LINE int fs_chacha20poly1305_open_unwiped(
    uint8_t *out, const uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  FS_CHACHA20POLY1305_STREAM(stream, FS_CHACHA20POLY1305_TURN_BYTES);
  return fs_chacha20poly1305_open_with(stream, sizeof stream, out, tag, in, length, aad, aad_length, key, nonce);
}

FS_CHACHA20POLY1305_OUT_OF_LINE int fs_chacha20poly1305_open(
    uint8_t *out, const uint8_t tag[16], const uint8_t *in, size_t length, const uint8_t *aad, size_t aad_length,
    const uint8_t key[32], const uint8_t nonce[12]) {
  uint64_t gap[4];
  FS_CHACHA20POLY1305_KEEP(gap);
  const int result = fs_chacha20poly1305_open_unwiped(out, tag, in, length, aad, aad_length, key, nonce);
  FS_CHACHA20POLY1305_KEEP(gap);
  return result;
}

FS_CHACHA20POLY1305_INLINE int fs_chacha20poly1305_is_short(size_t length) {
  return length <= FS_CHACHA20POLY1305_ROWS_BYTES - FS_CHACHA20POLY1305_BLOCK_BYTES;
}

/* Poly1305's kernels lie below the key stream too. */
FS_CHACHA20POLY1305_INLINE size_t fs_chacha20poly1305_aead_stack(size_t length, size_t aad_length) {
  const size_t room = fs_chacha20poly1305_is_short(length) ? FS_CHACHA20POLY1305_ROWS_BYTES : FS_CHACHA20POLY1305_TURN_BYTES;
  return FS_CHACHA20POLY1305_AEAD_FRAME + fs_chacha20poly1305_larger(fs_chacha20poly1305_chacha_stack(room), room + fs_chacha20poly1305_poly_stack(fs_chacha20poly1305_larger(length, aad_length)));
}

FS_CHACHA20POLY1305_LOCAL int fieldsmith_chacha20poly1305_encrypt(uint8_t *ciphertext, uint8_t tag[16], const uint8_t *plaintext,
                                                 size_t length, const uint8_t *aad, size_t aad_length,
                                                 const uint8_t key[32], const uint8_t nonce[12]) {
  if (length > fs_chacha20poly1305_bytes_from(1)) return 0;
  const size_t used = fs_chacha20poly1305_aead_stack(length, aad_length);
  if (fs_chacha20poly1305_is_short(length)) fs_chacha20poly1305_seal_short(ciphertext, tag, plaintext, length, aad, aad_length, key, nonce);
  else fs_chacha20poly1305_seal(ciphertext, tag, plaintext, length, aad, aad_length, key, nonce);
  fs_chacha20poly1305_wipe_stack(used);
  return 1;
}

FS_CHACHA20POLY1305_LOCAL int fieldsmith_chacha20poly1305_decrypt(uint8_t *plaintext, const uint8_t tag[16], const uint8_t *ciphertext,
                                                 size_t length, const uint8_t *aad, size_t aad_length,
                                                 const uint8_t key[32], const uint8_t nonce[12]) {
  if (length > fs_chacha20poly1305_bytes_from(1)) return 0;
  const size_t used = fs_chacha20poly1305_aead_stack(length, aad_length);
  const int authentic = fs_chacha20poly1305_is_short(length)
                            ? fs_chacha20poly1305_open_short(plaintext, tag, ciphertext, length, aad, aad_length, key, nonce)
                            : fs_chacha20poly1305_open(plaintext, tag, ciphertext, length, aad, aad_length, key, nonce);
  fs_chacha20poly1305_wipe_stack(used);
  return authentic;
}

FS_CHACHA20POLY1305_LOCAL int fieldsmith_chacha20(uint8_t *out, const uint8_t *in, size_t length, const uint8_t key[32],
                                 const uint8_t nonce[12], uint32_t counter) {
  if (length > fs_chacha20poly1305_bytes_from(counter)) return 0;
  const size_t used = length <= FS_CHACHA20POLY1305_BLOCK_BYTES ? FS_CHACHA20POLY1305_BLOCK_FRAME + fs_chacha20poly1305_chacha_stack(FS_CHACHA20POLY1305_BLOCK_BYTES) : fs_chacha20poly1305_cipher_stack(length);
  if (length <= FS_CHACHA20POLY1305_BLOCK_BYTES) fs_chacha20poly1305_cipher_block(out, in, length, key, nonce, counter);
  else if (length <= FS_CHACHA20POLY1305_ROWS_BYTES) fs_chacha20poly1305_cipher_short(out, in, length, key, nonce, counter);
  else fs_chacha20poly1305_cipher(out, in, length, key, nonce, counter);
  fs_chacha20poly1305_wipe_stack(used);
  return 1;
}

FS_CHACHA20POLY1305_LOCAL void fieldsmith_chacha20_init(fieldsmith_chacha20_context *context, const uint8_t key[32],
                                       const uint8_t nonce[12], uint32_t counter) {
  fs_chacha20poly1305_init(context, key, nonce, counter);
  fs_chacha20poly1305_wipe_stack(FS_CHACHA20POLY1305_BLOCK_FRAME + FS_CHACHA20POLY1305_BLOCK_BYTES);
}

FS_CHACHA20POLY1305_LOCAL int fieldsmith_chacha20_update(fieldsmith_chacha20_context *context, uint8_t *out, const uint8_t *in,
                                        size_t length) {
  if (length > context->bytes_left) return 0;
  const size_t used = fs_chacha20poly1305_cipher_stack(length);
  if (length > FS_CHACHA20POLY1305_ROWS_BYTES) fs_chacha20poly1305_update(context, out, in, length);
  else if (length > 0) fs_chacha20poly1305_update_short(context, out, in, length);
  fs_chacha20poly1305_wipe_stack(used);
  return 1;
}

FS_CHACHA20POLY1305_LOCAL void fieldsmith_chacha20_final(fieldsmith_chacha20_context *context) {
  fs_chacha20poly1305_zero_bytes(context, sizeof *context);
}

#elif FS_CHACHA20POLY1305_INCLUDED != 0xec0c0b52a0f4
#error "another version of fieldsmith/chacha20poly1305.h is already included"
#endif
