/**
 * The word operations that portable C is written in.
 *
 * None of them compares: on 32-bit targets and at -O0, compilers branch on a comparison of double words and on
 * `__builtin_add_overflow`. Carries come from the add-with-carry intrinsics, from `__int128`, or from bit logic
 * between barriers, lest a compiler see a comparison in it or a choice in its result. Nor does one ask for a wider
 * product than the target has an instruction for: the runtime's helpers for those may branch.
 */

import type { WordBits } from "../../portable/words.js";

/** Defines PREFIX_LOCAL, for a function that is local to its file and may go unused, and PREFIX_INLINE. */
export function attributeMacros(prefix: string): string {
  const macro = prefix.toUpperCase();
  return `#if defined(__GNUC__) || defined(__clang__)
#define ${macro}_LOCAL static __inline__ __attribute__((unused))
#else
#define ${macro}_LOCAL static inline
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define ${macro}_INLINE ${macro}_LOCAL __attribute__((always_inline))
#else
#define ${macro}_INLINE ${macro}_LOCAL
#endif`;
}

function masks(prefix: string, inline: string, bits: WordBits = 64): string {
  const [word, suffix] = [`uint${bits}_t`, bits === 32 ? "32" : ""];
  const [barrier, early] = [`${prefix}_barrier${suffix}`, `${prefix.toUpperCase()}_EARLY${suffix}`];
  return `/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
${inline} ${word} ${barrier}(${word} x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile ${word} hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
${inline} ${word} ${prefix}_mask${suffix}(${word} bit) {
  return ${barrier}(0 - bit);
}

/* 1 unless the word is zero. */
${inline} uint8_t ${prefix}_is_nonzero${suffix}(${word} word) {
  return (uint8_t)(${barrier}(word | ${barrier}(0 - word)) >> ${bits - 1});
}

/* gcc would work out an operand in the middle of a chain of carries, and have to save the flag. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__x86_64__) || defined(__i386__))
#define ${early}(word) ${barrier}(word)
#else
#define ${early}(word) (word)
#endif`;
}

function stores(prefix: string): string {
  return `/* gcc would gather results from registers into a vector, which delays whatever reads them next. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2__)
#define ${prefix.toUpperCase()}_ALONE(element) (*(volatile __typeof__(element) *)&(element))
#else
#define ${prefix.toUpperCase()}_ALONE(element) element
#endif`;
}

/** Where a word must be aligned, its bytes go one by one. */
function byteAccesses(prefix: string, inline: string, bits: WordBits = 64): string {
  const [word, suffix, last] = [`uint${bits}_t`, bits === 32 ? "32" : "", bits / 8 - 1];
  const [load, store, unaligned] = ["load_bytes", "store_bytes", "unaligned"].map((own) => `${prefix}_${own}${suffix}`);
  const loading = `${inline} ${word} ${load}(const uint8_t *at, int big_endian) {`;
  const storing = `${inline} void ${store}(uint8_t *at, int big_endian, ${word} x) {`;
  return `#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && \\
    (defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) || defined(__wasm__))
typedef ${word} ${unaligned} __attribute__((may_alias, aligned(1)));
${loading}
  return big_endian ? __builtin_bswap${bits}(*(const ${unaligned} *)at) : *(const ${unaligned} *)at;
}
${storing}
  *(${unaligned} *)at = big_endian ? __builtin_bswap${bits}(x) : x;
}
#else
${loading}
  ${word} x = 0;
  for (int i = 0; i <= ${last}; i++) x = x << 8 | at[big_endian ? i : ${last} - i];
  return x;
}
${storing}
  for (int i = 0; i <= ${last}; i++, x >>= 8) at[big_endian ? ${last} - i : i] = (uint8_t)x;
}
#endif`;
}

function carries(prefix: string, inline: string): string {
  const macro = prefix.toUpperCase();
  return `#if defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)
#define ${macro}_NO_MULTIPLIER
#elif defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
#define ${macro}_HAS_INT128
__extension__ typedef unsigned __int128 ${prefix}_double_word;
#if defined(__x86_64__) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define ${macro}_SBB __builtin_ia32_subborrow_u64
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define ${macro}_SBB __builtin_ia32_sbb_u64
#endif
#endif
#endif

/* The low word of a + b + carry. Carries are 0 or 1. */
${inline} uint64_t ${prefix}_adc(uint64_t *carry_out, uint64_t carry, uint64_t a, uint64_t b) {
#if defined(${macro}_SBB)
  unsigned long long sum;
  *carry_out = __builtin_ia32_addcarryx_u64((unsigned char)carry, a, b, &sum);
  return sum;
#elif defined(${macro}_HAS_INT128)
  const ${prefix}_double_word sum = (${prefix}_double_word)a + b + carry;
  *carry_out = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t sum = ${prefix}_barrier(a + b + carry);
  *carry_out = ${prefix}_barrier(((a & b) | ((a | b) & ~sum)) >> 63);
  return sum;
#endif
}

/* The low word of a - b - borrow. Borrows are 0 or 1. */
${inline} uint64_t ${prefix}_sbb(uint64_t *borrow_out, uint64_t borrow, uint64_t a, uint64_t b) {
#if defined(${macro}_SBB)
  unsigned long long difference;
  *borrow_out = ${macro}_SBB((unsigned char)borrow, a, b, &difference);
  return difference;
#else
  const uint64_t difference = ${prefix}_barrier(a - b - borrow);
  *borrow_out = ${prefix}_barrier(((~a & b) | ((~a | b) & difference)) >> 63);
  return difference;
#endif
}`;
}

function products(prefix: string, inline: string): string {
  const macro = prefix.toUpperCase();
  const half = `${prefix}_half_product`;
  return `/* Where a product of words is a call, no compiler may join sums and shifts into one. */
#if defined(${macro}_NO_MULTIPLIER) || (defined(__thumb__) && !defined(__thumb2__))
#define ${macro}_APART(word) ${prefix}_barrier(word)
#else
#define ${macro}_APART(word) (word)
#endif

#if defined(${macro}_NO_MULTIPLIER)
${macro}_LOCAL uint64_t ${half}(uint32_t a, uint32_t b) {
  uint64_t sum = 0;
  for (int i = 31; i >= 0; i--) sum = (sum << 1) + (a & ${prefix}_mask(b >> i & 1));
  return sum;
}
#elif defined(__thumb__) && !defined(__thumb2__) /* Its products have only 32 bits. */
${macro}_LOCAL uint64_t ${half}(uint32_t a, uint32_t b) {
  const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
  const uint32_t low = (uint32_t)${prefix}_barrier(a0 * b0);
  const uint32_t first = a1 * b0 + (low >> 16);
  const uint32_t second = a0 * b1 + (first & 0xffff);
  return (uint64_t)(a1 * b1 + (first >> 16) + (second >> 16)) << 32 | second << 16 | (low & 0xffff);
}
#elif defined(__riscv) && defined(__clang__) /* clang 19 miscompiles some products by constants there. */
${inline} uint64_t ${half}(uint32_t a, uint32_t b) {
  return (uint64_t)(uint32_t)${prefix}_barrier(a) * (uint32_t)${prefix}_barrier(b);
}
#else
${inline} uint64_t ${half}(uint32_t a, uint32_t b) {
  return (uint64_t)a * b;
}
#endif

/* The low word of a * b. */
${inline} uint64_t ${prefix}_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(${macro}_HAS_INT128)
  const ${prefix}_double_word product = (${prefix}_double_word)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32), b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
  const uint64_t low = ${half}(a0, b0);
  const uint64_t first = ${half}(a1, b0) + (low >> 32);
  const uint64_t second = ${half}(a0, b1) + (uint32_t)first;
  *high = ${half}(a1, b1) + (first >> 32) + (second >> 32);
  return (second << 32) | (uint32_t)low;
#endif
}

/* The same, where the high word is not wanted. */
${inline} uint64_t ${prefix}_low_product(uint64_t a, uint64_t b) {
#if defined(${macro}_HAS_INT128)
  return a * b;
#else
  const uint64_t cross = ${half}((uint32_t)(a >> 32), (uint32_t)b) + ${half}((uint32_t)a, (uint32_t)(b >> 32));
  return ${half}((uint32_t)a, (uint32_t)b) + (cross << 32);
#endif
}`;
}

/** The same operations on 32-bit words, which follow those. Their wide product is `half_product`. */
function narrowWords(prefix: string, inline: string): string {
  const macro = prefix.toUpperCase();
  return `${masks(prefix, inline, 32)}

${byteAccesses(prefix, inline, 32)}

#if (defined(__i386__) || defined(__x86_64__)) && !defined(FIELDSMITH_NO_INTRINSICS)
#if defined(__clang__) && __clang_major__ >= 11
#define ${macro}_SBB32 __builtin_ia32_subborrow_u32
#elif !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define ${macro}_SBB32 __builtin_ia32_sbb_u32
#endif
#endif

${inline} uint32_t ${prefix}_adc32(uint32_t *carry_out, uint32_t carry, uint32_t a, uint32_t b) {
#if defined(${macro}_SBB32)
  unsigned sum;
  *carry_out = __builtin_ia32_addcarryx_u32((unsigned char)carry, a, b, &sum);
#else
  const uint64_t sum = ${prefix}_barrier((uint64_t)a + b + carry);
  *carry_out = (uint32_t)(sum >> 32);
#endif
  return (uint32_t)sum;
}

${inline} uint32_t ${prefix}_sbb32(uint32_t *borrow_out, uint32_t borrow, uint32_t a, uint32_t b) {
#if defined(${macro}_SBB32)
  unsigned difference;
  *borrow_out = ${macro}_SBB32((unsigned char)borrow, a, b, &difference);
#else
  const uint64_t difference = ${prefix}_barrier((uint64_t)a - b - borrow);
  *borrow_out = ${prefix}_barrier32((uint32_t)(difference >> 63));
#endif
  return (uint32_t)difference;
}

/* Keeps loads before stores, where an output starts at an input of another type. */
#if defined(__GNUC__) || defined(__clang__)
#define ${macro}_LOADED() __asm__ __volatile__("" : : : "memory")
#else
#define ${macro}_LOADED() ((void)0)
#endif

#if defined(${macro}_NO_MULTIPLIER)
#define ${macro}_APART32(word) ${prefix}_barrier32(word)
#else
#define ${macro}_APART32(word) (word)
#endif

${inline} uint32_t ${prefix}_low_product32(uint32_t a, uint32_t b) {
#if defined(${macro}_NO_MULTIPLIER)
  return (uint32_t)${prefix}_half_product(a, b);
#else
  return a * b;
#endif
}`;
}

/** Goes once into each file, after `<stdint.h>` and the macros. Every name that it defines starts with the prefix. */
export function wordHelpers(prefix: string, bits: WordBits = 64): string {
  const inline = `${prefix.toUpperCase()}_INLINE`;
  return [masks, stores, byteAccesses, carries, products, ...(bits === 32 ? [narrowWords] : [])]
    .map((part) => part(prefix, inline))
    .join("\n\n");
}
