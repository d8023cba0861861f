/** How a header picks its instruction set: by macros when it is compiled, and else once from CPUID. */

import type { AssemblyFile } from "../../assembly/msvc.js";

export const choiceRules: readonly string[] = [
  "On x86-64 under gcc, clang or clang-cl (Linux, the BSDs, macOS, Windows), the first call asks CPUID and picks the " +
    "best assembly that can run. So it does under MSVC, if the header came with a file *_msvc.asm: link that, and define " +
    "FIELDSMITH_EXTERNAL_ASSEMBLY. Everywhere else the portable C is used. To force one, define FIELD_FORCE_ADX, " +
    "FIELD_FORCE_BASELINE or FIELD_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on.",
];

/** A header without vector code runs its ADX code when AVX2 is forced. */
const CHOICES = ["AVX2", "ADX", "BASELINE", "PORTABLE"];

const anyDefined = (stem: string) => CHOICES.map((choice) => `defined(${stem}_FORCE_${choice})`);
const count = (stem: string) =>
  anyDefined(stem)
    .join(" + ")
    .replace(/ (?=\+ \S+_BASELINE)/, " \\\n    ");

/** MSVC has no `__asm__`. Its file holds what other compilers find in the header. */
const msvcChoice = `#if defined(_MSC_VER) && !defined(__clang__) && defined(_M_X64) && !defined(_M_ARM64EC) && \\
    (defined(FIELDSMITH_EXTERNAL_ASSEMBLY) || defined(FIELD_EXTERNAL_ASSEMBLY))
#undef FIELD_EXTERNAL_ASSEMBLY
#define FIELD_MSVC_FILE
#endif`;

/**
 * FIELDSMITH_EXTERNAL_ASSEMBLY reaches every header of a program, so it counts only in one that has an assembly file
 * for the convention of the calls. FIELD_EXTERNAL_ASSEMBLY is this header's own, and always counts.
 */
export function externalChoice(assemblyFiles: readonly AssemblyFile[]): string[] {
  const [sysv, win64] = (["sysv", "win64"] as const).map((convention) => assemblyFiles.includes(convention));
  const forMsvc = assemblyFiles.includes("msvc") ? [msvcChoice] : [];
  if (!sysv && !win64) return forMsvc;
  const windows = "(defined(_WIN64) || defined(__CYGWIN__) || defined(FIELDSMITH_MS_ABI))";
  const suited = sysv && win64 ? "" : ` && \\\n    ${sysv ? "!" : ""}${windows}`;
  return [
    `#if defined(FIELDSMITH_EXTERNAL_ASSEMBLY) && !defined(FIELD_EXTERNAL_ASSEMBLY)${suited}
#define FIELD_EXTERNAL_ASSEMBLY
#endif`,
    ...forMsvc,
  ];
}

/** The embedded code follows System V, so on Windows C calls it through entries. */
const entryChoice = `#if defined(_WIN64) && !defined(FIELD_EXTERNAL_ASSEMBLY)
#define FIELD_ENTRIES
#endif
`;

const forcedChoice = `#if ${count("FIELD")} > 1
#error "more than one implementation is forced"
#elif ${count("FIELDSMITH")} > 1
#error "more than one implementation is forced"
${["FIELD", "FIELDSMITH"]
  .flatMap((stem) => anyDefined(stem).map((test, i) => `#elif ${test}\n#define FIELD_USE_${CHOICES[i]}`))
  .join("\n")}
#elif defined(__has_feature)
#if __has_feature(memory_sanitizer) /* It cannot see what assembly writes. */
#define FIELD_USE_PORTABLE
#endif
#endif`;

const noAssembly = `#if defined(FIELD_USE_AVX2) || defined(FIELD_USE_ADX) || defined(FIELD_USE_BASELINE)
#error "assembly is forced, but this target or compiler cannot use it"
#endif
#define FIELD_USE_PORTABLE`;

/** For kernels that have no assembly, in the place of both `compileTimeChoice` and `runTimeChoice`. */
export const portableChoice = `${forcedChoice}
${noAssembly}
#define FIELD_RUN(kernel, ...) field_##kernel##_portable(__VA_ARGS__)
#define FIELD_CHOSEN "portable"`;

/** Leaves at most one FIELD_USE_ macro defined; none means that CPUID decides. */
export const compileTimeChoice = (suitsWindows: boolean): string => `${forcedChoice}

${suitsWindows ? entryChoice : "#undef FIELD_MSVC_FILE\n"}#if !defined(FIELD_MSVC_FILE) && \\
    (!defined(__x86_64__) || defined(__ILP32__) || defined(__arm64ec__) || !(defined(__GNUC__) || defined(__clang__)) || \\
     !(defined(__ELF__) || defined(__APPLE__) || defined(FIELD_ENTRIES) || defined(FIELD_EXTERNAL_ASSEMBLY)))
${noAssembly}
#endif`;

/** CPUID's leaf 1 has OSXSAVE and AVX in bits 27 and 28 of ecx; leaf 7 has AVX2 in bit 5 of ebx. */
const vectorDetection = `
  if (found == 2 && (features & 1u << 5) != 0) { /* AVX2, if the system saves the xmm and ymm registers */
    FIELD_CPUID(1, a, features, c, d);
    if ((c >> 27 & 3) == 3) {
      FIELD_XGETBV(a, d);
      found += (a & 6) == 6;
    }
  }`;

function levelTest(name: string, level: number): string {
  return `FIELD_INLINE int field_detect_${name}(void) {
  return field_detect_class() >= ${level};
}

FIELD_INLINE int field_has_${name}(void) {
  const int known = FIELD_LOAD(field_cpu_class);
  if (FIELD_EXPECT(known >= ${level}, 1)) return 1;
  return FIELD_EXPECT(known == 0, 0) ? field_detect_${name}() : 0;
}`;
}

/** Leaf 7 of CPUID has BMI1, BMI2 and ADX in bits 3, 8 and 19 of ebx. None needs support from the operating system. */
function detection(vectors: boolean): string {
  return `/* 0 until CPUID has been asked; then 1 for the baseline${vectors ? ", 2 for ADX and 3 for AVX2" : " and 2 for ADX"}. */
#if defined(__ELF__)
FIELD_EXTERN int field_cpu_class;
__attribute__((weak)) int field_cpu_class = 0;
#else
static FIELD_SHARED int field_cpu_class;
#endif

FIELD_RARE int field_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, a, c, d;
  int found;
  FIELD_CPUID(0, last_leaf, features, c, d);
  FIELD_CPUID(7, a, features, c, d);
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);${vectors ? vectorDetection : ""}
  FIELD_STORE(field_cpu_class, found);
  return found;
}

${[levelTest("adx", 2), ...(vectors ? [levelTest("avx2", 3)] : [])].join("\n\n")}`;
}

/**
 * Defines FIELD_RUN(kernel, ...), which calls the best scalar implementation, FIELD_CHOSEN, and the conditions
 * FIELD_HAS_ADX and FIELD_HAS_AVX2. `vectors` says whether the header has any AVX2 code. `choosers` defines each
 * `field_KERNEL_adx_or_baseline`, and `named` puts the library's name into the rest.
 */
export function runTimeChoice(vectors: boolean, choosers: string, named: (text: string) => string): string {
  const forced = (
    scalar: string,
    avx2 = false,
  ) => `#define FIELD_RUN(kernel, ...) field_##kernel##_${scalar}(__VA_ARGS__)
#define FIELD_HAS_ADX ${Number(scalar === "adx")}
#define FIELD_HAS_AVX2 ${Number(avx2)}
#define FIELD_CHOSEN "${avx2 ? "avx2" : scalar}"`;
  const macros = `#if defined(FIELD_USE_PORTABLE)
${forced("portable")}
#elif defined(FIELD_USE_AVX2)
${forced("adx", vectors)}
#elif defined(FIELD_USE_ADX)
${forced("adx")}
#elif defined(FIELD_USE_BASELINE)
${forced("baseline")}
#else
${detection(vectors)}

#define FIELD_RUN(kernel, ...) field_##kernel##_adx_or_baseline(__VA_ARGS__)
#define FIELD_HAS_ADX field_has_adx()
#define FIELD_HAS_AVX2 ${vectors ? "field_has_avx2()" : "0"}
#define FIELD_CHOSEN (${vectors ? 'field_has_avx2() ? "avx2" : ' : ""}field_has_adx() ? "adx" : "baseline")`;
  return `${named(macros)}\n\n${choosers}\n#endif`;
}
