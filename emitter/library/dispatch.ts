/** How a header picks its implementation: by macros when it is compiled, and else once from CPUID. */

export const choiceRules: readonly string[] = [
  "On x86-64 with ELF (Linux, the BSDs), under gcc or clang, the first call asks CPUID and picks the ADX or the " +
    "baseline assembly. Everywhere else the portable C is used. To force one, define FIELD_FORCE_ADX, " +
    "FIELD_FORCE_BASELINE or FIELD_FORCE_PORTABLE, or for every field FIELDSMITH_FORCE_ADX and so on.",
];

const CHOICES = ["ADX", "BASELINE", "PORTABLE"];

const anyDefined = (stem: string) => CHOICES.map((choice) => `defined(${stem}_FORCE_${choice})`);

/** Leaves at most one FIELD_USE_ macro defined; none means that CPUID decides. */
export const compileTimeChoice = `#if ${anyDefined("FIELD").join(" + ")} > 1
#error "more than one implementation is forced"
#elif ${anyDefined("FIELDSMITH").join(" + ")} > 1
#error "more than one implementation is forced"
${["FIELD", "FIELDSMITH"]
  .flatMap((stem) => anyDefined(stem).map((test, i) => `#elif ${test}\n#define FIELD_USE_${CHOICES[i]}`))
  .join("\n")}
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define FIELD_USE_PORTABLE
#endif
#endif

#if !defined(__x86_64__) || defined(__ILP32__) || !(defined(__GNUC__) || defined(__clang__)) || \\
    !(defined(__ELF__) || defined(FIELDSMITH_EXTERNAL_ASSEMBLY))
#if defined(FIELD_USE_ADX) || defined(FIELD_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define FIELD_USE_PORTABLE
#endif`;

/**
 * Threads that race to fill in the flag all store the same value, so relaxed atomics are enough. Leaf 7 of CPUID has
 * BMI1, BMI2 and ADX in bits 3, 8 and 19 of ebx; none of them needs support from the operating system.
 */
const detection = `/* 0 until CPUID has been asked; then 1 for the baseline and 2 for ADX. */
#if defined(__ELF__)
FIELD_EXTERN int field_cpu_class;
__attribute__((weak)) int field_cpu_class = 0;
#else
static int field_cpu_class;
#endif

static __attribute__((noinline, cold, unused)) int field_detect_adx(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  __asm__ __volatile__("cpuid" : "=a"(last_leaf), "=b"(features), "=c"(c), "=d"(d) : "a"(0), "c"(0));
  __asm__ __volatile__("cpuid" : "=a"(a), "=b"(features), "=c"(c), "=d"(d) : "a"(7), "c"(0));
  found = last_leaf >= 7 && (features & needed) == needed;
  __atomic_store_n(&field_cpu_class, 1 + found, __ATOMIC_RELAXED);
  return found;
}

FIELD_INLINE int field_has_adx(void) {
  const int known = __atomic_load_n(&field_cpu_class, __ATOMIC_RELAXED);
  if (__builtin_expect(known == 2, 1)) return 1;
  return __builtin_expect(known == 0, 0) ? field_detect_adx() : 0;
}`;

const forced = (choice: string) =>
  `#define FIELD_RUN(kernel, ...) field_##kernel##_${choice}(__VA_ARGS__)\n#define FIELD_CHOSEN "${choice}"`;

export const runTimeChoice = `#if defined(FIELD_USE_PORTABLE)
${forced("portable")}
#elif defined(FIELD_USE_ADX)
${forced("adx")}
#elif defined(FIELD_USE_BASELINE)
${forced("baseline")}
#else
${detection}

#define FIELD_RUN(kernel, ...) \\
  (field_has_adx() ? field_##kernel##_adx(__VA_ARGS__) : field_##kernel##_baseline(__VA_ARGS__))
#define FIELD_CHOSEN (field_has_adx() ? "adx" : "baseline")
#endif`;
