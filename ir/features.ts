/** The extensions of x86-64 that code may need, and the sets of them that have a name. */

/** As coq/Spec has them. */
export const FEATURES = ["BMI1", "BMI2", "ADX", "AVX2", "AVX512"] as const;
export type Feature = (typeof FEATURES)[number];

const AVX512_FLAGS = ["avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512ifma", "avx512_vbmi2"];

/** As /proc/cpuinfo has them. */
export const flagsOf = (feature: Feature): string[] => (feature === "AVX512" ? AVX512_FLAGS : [feature.toLowerCase()]);

/** Best first. The names appear in symbols, manifests and stored results. */
const SETS = {
  avx512: ["AVX512", "AVX2", "BMI1", "BMI2", "ADX"],
  avx2: ["AVX2", "BMI1", "BMI2", "ADX"],
  adx: ["BMI1", "BMI2", "ADX"],
  baseline: [],
} as const satisfies Record<string, readonly Feature[]>;

export type InstructionSet = keyof typeof SETS;

export const INSTRUCTION_SETS = Object.keys(SETS) as readonly InstructionSet[];

export const featuresOf = (set: InstructionSet): readonly Feature[] => SETS[set];

/** Whether code for that set may use all of these features. */
export function provides(set: InstructionSet, features: readonly Feature[] = []): boolean {
  return features.every((feature) => featuresOf(set).includes(feature));
}

/** The sets whose code runs on a processor with these features, best first. */
export function setsWithin(features: readonly Feature[]): InstructionSet[] {
  return INSTRUCTION_SETS.filter((set) => featuresOf(set).every((feature) => features.includes(feature)));
}

export const hasVectors = (set: InstructionSet): boolean => provides(set, ["AVX2"]);
export const hasAvx512 = (set: InstructionSet): boolean => provides(set, ["AVX512"]);

/** Best first. */
export const VECTOR_SETS = INSTRUCTION_SETS.filter(hasVectors);

/** What a field's library says that it runs: its vector code serves only the slices. */
export const scalarPart = (name: string): string => (VECTOR_SETS.some((set) => set === name) ? "adx" : name);
