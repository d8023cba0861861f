/** How a header picks its instruction set: by macros when it is compiled, and else once from CPUID. */

import { featuresOf, hasAvx512, INSTRUCTION_SETS, type InstructionSet, provides } from "../../../ir/features.js";
import type { AssemblyFile } from "../../assembly/msvc.js";

/** `vectors` are the sets of the header's vector code. */
export function choiceRules(vectors: readonly InstructionSet[]): string[] {
  const forcing = [...vectors, "adx"].map((set) => `FIELD_FORCE_${set.toUpperCase()}`).join(", ");
  const leavingOut = " FIELD_NO_AVX512 or FIELDSMITH_NO_AVX512 leaves the AVX-512 code out.";
  return [
    "On x86-64 under gcc, clang or clang-cl (Linux, the BSDs, macOS, Windows), the first call asks CPUID and picks the " +
      "best assembly that can run. So it does under MSVC, if the header came with a file *_msvc.asm: link that, and define " +
      `FIELDSMITH_EXTERNAL_ASSEMBLY. Everywhere else the portable C is used. To force one, define ${forcing}, ` +
      "FIELD_FORCE_BASELINE or FIELD_FORCE_PORTABLE, or for every header FIELDSMITH_FORCE_ADX and so on." +
      (vectors.some(hasAvx512) ? leavingOut : ""),
  ];
}

/** A header that lacks the vector code that is forced runs the best that it has below that. */
const CHOICES = [...INSTRUCTION_SETS, "portable"].map((set) => set.toUpperCase());

const anyDefined = (stem: string) => CHOICES.map((choice) => `defined(${stem}_FORCE_${choice})`);
const count = (stem: string) =>
  anyDefined(stem)
    .join(" + ")
    .replace(/ (?=\+ \S+_BASELINE)/, " \\\n    ");

export const ASSEMBLY_IS_FORCED = INSTRUCTION_SETS.map((set) => `defined(FIELD_USE_${set.toUpperCase()})`).join(" || ");

/** The condition under which a header keeps code of that set, if it also needs `otherwise`. */
export function keptFor(set: InstructionSet, otherwise?: string): string | undefined {
  if (!hasAvx512(set)) return otherwise;
  return `!defined(FIELD_NO_AVX512)${otherwise === undefined ? "" : ` && (${otherwise})`}`;
}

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
#endif
#if defined(FIELDSMITH_NO_AVX512) && !defined(FIELD_NO_AVX512)
#define FIELD_NO_AVX512
#endif
#if defined(FIELD_USE_AVX512) && defined(FIELD_NO_AVX512)
#error "AVX-512 is both forced and left out"
#endif`;

const noAssembly = `#if ${ASSEMBLY_IS_FORCED}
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

/** What each set of vector code adds to the detection. `features` and `more` are ebx and ecx of CPUID's leaf 7. */
const VECTOR_TESTS: Partial<Record<InstructionSet, string>> = {
  avx2: `
  FIELD_CPUID(1, a, b, c, d);
  if ((c >> 27 & 3) == 3) FIELD_XGETBV(saved, d); /* OSXSAVE and AVX */
  found += found == 2 && (features & 1u << 5) != 0 && (saved & 6) == 6; /* AVX2, if the system saves xmm and ymm */`,
  avx512: `
  /* AVX-512's F, DQ, IFMA, BW, VL and VBMI2, if the system saves zmm and the masks */
  found += found == 3 && (features & 0xc0230000u) == 0xc0230000u && (more & 1u << 6) != 0 && (saved & 0xe0) == 0xe0;`,
};

/** `field_cpu_class` counts these from 1. */
const LEVELS = [...INSTRUCTION_SETS].reverse();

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
function detection(vectors: readonly InstructionSet[]): string {
  const levels = LEVELS.slice(0, 2 + vectors.length);
  return `/* 0 until CPUID has been asked; then ${levels.map((set, i) => `${i + 1} for ${set}`).join(", ")}. */
#if defined(__ELF__)
FIELD_EXTERN int field_cpu_class;
__attribute__((weak)) int field_cpu_class = 0;
#else
static FIELD_SHARED int field_cpu_class;
#endif

FIELD_RARE int field_detect_class(void) {
  const uint32_t needed = 1u << 3 | 1u << 8 | 1u << 19; /* BMI1, BMI2 and ADX */
  uint32_t last_leaf, features, more, a, b, c, d${vectors.length > 0 ? ", saved = 0" : ""};
  int found;
  FIELD_CPUID(0, last_leaf, b, c, d);
  FIELD_CPUID(7, a, features, more, d);
  found = 1 + (last_leaf >= 7 && (features & needed) == needed);${levels.map((set) => VECTOR_TESTS[set] ?? "").join("")}
  FIELD_STORE(field_cpu_class, found);
  return found;
}

${levels.flatMap((set, i) => (i > 0 ? levelTest(set, i + 1) : [])).join("\n\n")}`;
}

/**
 * Defines FIELD_RUN(kernel, ...), which calls the best scalar implementation, FIELD_CHOSEN, and the conditions
 * FIELD_HAS_ADX and so on. `vectors` are the sets of the header's vector code, best first. `choosers` defines each
 * `field_KERNEL_adx_or_baseline`, and `named` puts the library's name into the rest.
 */
export function runTimeChoice(
  vectors: readonly InstructionSet[],
  choosers: string,
  named: (text: string) => string,
): string {
  const optional = [...vectors, "adx" as const];
  const has = (set: InstructionSet) => `FIELD_HAS_${set.toUpperCase()}`;
  const forced = (choice: InstructionSet | "portable") => {
    const usable = optional.filter((set) => choice !== "portable" && provides(choice, featuresOf(set)));
    return [
      `#define FIELD_RUN(kernel, ...) field_##kernel##_${usable.at(-1) ?? choice}(__VA_ARGS__)`,
      ...optional.map((set) => `#define ${has(set)} ${Number(usable.includes(set))}`),
      `#define FIELD_CHOSEN "${usable[0] ?? choice}"`,
    ].join("\n");
  };
  const asked = (set: InstructionSet) => {
    const [definition, when] = [`#define ${has(set)} field_has_${set}()`, keptFor(set)];
    return when === undefined ? definition : `#if ${when}\n${definition}\n#else\n#define ${has(set)} 0\n#endif`;
  };
  const macros = `#if defined(FIELD_USE_PORTABLE)
${forced("portable")}
${INSTRUCTION_SETS.map((set) => `#elif defined(FIELD_USE_${set.toUpperCase()})\n${forced(set)}`).join("\n")}
#else
${detection(vectors)}

#define FIELD_RUN(kernel, ...) field_##kernel##_adx_or_baseline(__VA_ARGS__)
${optional.map(asked).join("\n")}
#define FIELD_CHOSEN (${optional.map((set) => `${has(set)} ? "${set}" : `).join("")}"baseline")`;
  return `${named(macros)}\n\n${choosers}\n#endif`;
}
