/** What the choice of code needs from a compiler for x86-64, in the words of gcc and clang and in those of MSVC. */

/**
 * Threads that race to fill in a shared word all store the same value, so relaxed atomics are enough. MSVC reads and
 * writes an aligned volatile word at once.
 */
export const dialectMacros = `#if defined(FIELD_MSVC_FILE)
#include <intrin.h>
#define FIELD_SHARED volatile
#define FIELD_LOAD(word) (word)
#define FIELD_STORE(word, value) (void)((word) = (value))
#define FIELD_EXPECT(condition, truth) (condition)
#define FIELD_RARE static __declspec(noinline)
#define FIELD_CPUID(leaf, a, b, c, d) do { \\
    int field_words[4]; \\
    __cpuidex(field_words, leaf, 0); \\
    a = (uint32_t)field_words[0], b = (uint32_t)field_words[1]; \\
    c = (uint32_t)field_words[2], d = (uint32_t)field_words[3]; \\
    (void)a, (void)b, (void)c, (void)d; \\
  } while (0)
#define FIELD_XGETBV(a, d) (void)(a = (uint32_t)_xgetbv(0))
#else
#define FIELD_SHARED
#define FIELD_LOAD(word) __atomic_load_n(&word, __ATOMIC_RELAXED)
#define FIELD_STORE(word, value) __atomic_store_n(&word, value, __ATOMIC_RELAXED)
#define FIELD_EXPECT(condition, truth) __builtin_expect(condition, truth)
#define FIELD_RARE static __attribute__((noinline, cold, unused))
#define FIELD_CPUID(leaf, a, b, c, d) \\
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0))
#define FIELD_XGETBV(a, d) __asm__ __volatile__("xgetbv" : "=a"(a), "=d"(d) : "c"(0))
#endif`;
