/**
 * The word operations that portable C is written in.
 *
 * None of them compares: on 32-bit targets and at -O0, compilers branch on a comparison of double words and on
 * `__builtin_add_overflow`. Carries come from the add-with-carry intrinsics, from `__int128`, or from bit logic.
 */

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

function masks(prefix: string, inline: string): string {
  return `/* Returns x, and hides from the compiler what it knew about x, so that it cannot turn a mask into a branch. */
${inline} uint64_t ${prefix}_barrier(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  __asm__("" : "+r"(x));
  return x;
#else
  volatile uint64_t hidden = x;
  return hidden;
#endif
}

/* All ones if bit is 1, and zero if it is 0. */
${inline} uint64_t ${prefix}_mask(uint64_t bit) {
  return ${prefix}_barrier(0 - bit);
}`;
}

function carries(prefix: string, inline: string): string {
  const macro = prefix.toUpperCase();
  return `#if defined(__SIZEOF_INT128__) && !defined(FIELDSMITH_NO_INT128)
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
  const uint64_t sum = a + b + carry;
  *carry_out = ((a & b) | ((a | b) & ~sum)) >> 63;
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
  const uint64_t difference = a - b - borrow;
  *borrow_out = ((~a & b) | ((~a | b) & difference)) >> 63;
  return difference;
#endif
}

/* The low word of a * b. */
${inline} uint64_t ${prefix}_mulx(uint64_t *high, uint64_t a, uint64_t b) {
#if defined(${macro}_HAS_INT128)
  const ${prefix}_double_word product = (${prefix}_double_word)a * b;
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
}`;
}

/** Goes once into each file, after `<stdint.h>` and the macros. Every name that it defines starts with the prefix. */
export function wordHelpers(prefix: string): string {
  const inline = `${prefix.toUpperCase()}_INLINE`;
  return `${masks(prefix, inline)}\n\n${carries(prefix, inline)}`;
}
