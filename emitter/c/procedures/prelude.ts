/** What printed procedures are written in, beside the word operations of portable kernels. FIELD_ is the prefix. */

const accesses = `#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define FIELD_LOOSE_WORDS /* These may lie at any address, in an object of any type. */
typedef uint16_t field_loose16 __attribute__((may_alias, aligned(1)));
typedef uint32_t field_loose32 __attribute__((may_alias, aligned(1)));
typedef uint64_t field_loose64 __attribute__((may_alias, aligned(1)));
#endif

/* Where that byte of an array lies, if its elements of that size are counted as little-endian. */
FIELD_INLINE size_t field_byte_place(size_t size, size_t at) {
  static const uint64_t order = UINT64_C(0x0706050403020100);
  return at ^ (*(const uint8_t *)&order & (size - 1));
}

/* Reads 1, 2, 4 or 8 bytes at any offset of an array whose elements have that size. */
FIELD_INLINE uint64_t field_fetch(const void *array, size_t size, size_t at, size_t bytes) {
  const uint8_t *const start = (const uint8_t *)array;
  uint64_t word = 0;
#if defined(FIELD_LOOSE_WORDS)
  if (bytes == 8) return *(const field_loose64 *)(start + at);
  if (bytes == 4) return *(const field_loose32 *)(start + at);
  if (bytes == 2) return *(const field_loose16 *)(start + at);
#endif
  while (bytes-- > 0) word = word << 8 | start[field_byte_place(size, at + bytes)];
  return word;
}

/* Writes them. No compiler drops a volatile store, or makes a loop of them a call of the C library. */
FIELD_INLINE void field_put(void *array, size_t size, size_t at, size_t bytes, uint64_t word) {
  uint8_t *const start = (uint8_t *)array;
#if defined(FIELD_LOOSE_WORDS)
  if (bytes == 8) *(volatile field_loose64 *)(start + at) = word;
  else if (bytes == 4) *(volatile field_loose32 *)(start + at) = (uint32_t)word;
  else if (bytes == 2) *(volatile field_loose16 *)(start + at) = (uint16_t)word;
  else
#endif
  for (; bytes > 0; bytes--, word >>= 8) ((volatile uint8_t *)start)[field_byte_place(size, at++)] = (uint8_t)word;
}

/* A pointer to no elements may be null, and C cannot add even zero to that. */
#define FIELD_ADVANCED(pointer, count) (field_is_same(count, 0) ? pointer : pointer + (count))`;

/** As functions, comparisons draw no warning where a library's options make them constant. */
const operations = `FIELD_INLINE uint64_t field_is_below(uint64_t a, uint64_t b) {
  return a < b;
}

FIELD_INLINE uint64_t field_is_same(uint64_t a, uint64_t b) {
  return a == b;
}

/*
 * Hides a public word where it is wider than an address. There gcc would count turns of a loop that no array allows, and
 * warn. And clang would subtract a shifted word by a library's multiplication, with stale secrets for its upper halves.
 */
FIELD_INLINE uint64_t field_opaque_if_narrow(uint64_t x) {
  return sizeof(size_t) < 8 ? field_barrier(x) : x;
}

/* Comparisons of secrets. */
FIELD_INLINE uint64_t field_secret_below(uint64_t a, uint64_t b) {
  uint64_t borrow;
  (void)field_sbb(&borrow, 0, a, b);
  return borrow;
}

FIELD_INLINE uint64_t field_secret_same(uint64_t a, uint64_t b) {
  return field_is_nonzero(a ^ b) ^ UINT64_C(1);
}

/* Where a word takes two registers, a shift branches on its count. */
FIELD_LOCAL uint64_t field_secret_shift(uint64_t x, uint64_t count, int up) {
  for (int step = 1; step < 64; step *= 2, count >>= 1) {
    x ^= field_mask(field_barrier(count & 1)) & (x ^ (up ? x << step : x >> step));
  }
  return x;
}

FIELD_INLINE uint64_t field_byte_swap(uint64_t x) {
#if defined(__GNUC__) || defined(__clang__)
  return __builtin_bswap64(x);
#else
  x = (x & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (x >> 8 & UINT64_C(0x00ff00ff00ff00ff));
  x = (x & UINT64_C(0x0000ffff0000ffff)) << 16 | (x >> 16 & UINT64_C(0x0000ffff0000ffff));
  return x << 32 | x >> 32;
#endif
}`;

const effects = `#if defined(__GNUC__) || defined(__clang__)
#define FIELD_TRAP() __builtin_trap()
/* Makes a function keep an array in its frame until this point, and forget what it holds. */
#define FIELD_KEEP(array) __asm__ __volatile__("" : "=m"(array) : "r"(array) : "memory")
#else
#include <stdlib.h>
#define FIELD_TRAP() abort()
#define FIELD_KEEP(array) (*(volatile uint8_t *)(array) = 0)
#endif

/* Tells a checker of secret dependence, such as valgrind, that a variable is now public. */
#if defined(FIELDSMITH_DECLASSIFY)
#define FIELD_REVEAL(variable) FIELDSMITH_DECLASSIFY(&variable, sizeof variable)
#else
#define FIELD_REVEAL(variable) (void)variable
#endif`;

export const procedurePrelude = [operations, accesses, effects].join("\n\n");
