/** The extensions of x86-64 that code may need, and the sets of them that have a name. */

/** As coq/Spec has them. In lower case they are the flags of /proc/cpuinfo. */
export const FEATURES = ["BMI1", "BMI2", "ADX", "AVX2"] as const;
export type Feature = (typeof FEATURES)[number];

/** Best first. The names appear in symbols, manifests and stored results. */
const SETS = {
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
