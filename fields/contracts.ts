/** Fields, contracts and templates, as the checker knows them. Their meaning is fixed in coq/Spec/Operations.v. */

import { z } from "zod";
import { argumentSchema, integerSchema, intervalSchema, variantSchema } from "../ir/json.js";
import type { Argument, Interval, Program, Variant } from "../ir/program.js";
import { ask, askAll } from "../toolchain/checker.js";
import type { FormulaContract } from "./formula/syntax.js";

export const strategies = ["montgomery", "saturated", "unsaturated", "dettman"] as const;
export type Strategy = (typeof strategies)[number];

export const WORD_SIZES = [32, 64] as const;
export type WordBits = (typeof WORD_SIZES)[number];

/** The operations of every strategy. */
export const commonOperations = [
  ...["mul", "square", "mul_add", "mul_small", "add", "add_lazy", "sub", "sub_lazy", "neg", "neg_lazy"],
  ...["double", "double_lazy", "triple", "triple_lazy", "halve", "carry", "reduce", "reduce_wide"],
  ...["from_bytes", "to_bytes", "unpack", "is_canonical", "is_zero", "equal", "select", "cswap", "relax", "set_one"],
  ...["addcarryx", "subborrowx", "mulx", "cmovznz"],
] as readonly string[];

export const montgomeryOperations: readonly string[] = [
  "to_montgomery",
  "from_montgomery",
  "nonzero",
  "msat",
  "divstep",
  "divstep_precomp",
];

/** Operations on four independent elements at once, in AVX2 lanes. They have narrow limbs of their own. */
export const laneOperations: readonly string[] = "mul square add add_lazy sub sub_lazy neg neg_lazy carry"
  .split(" ")
  .map((op) => `${op}4`);

export function operationsOf(strategy: Strategy): readonly string[] {
  return strategy === "montgomery" ? [...commonOperations, ...montgomeryOperations] : commonOperations;
}

/** What is absent follows from the shape of the modulus. */
export interface FieldChoice {
  readonly modulus: bigint;
  readonly strategy?: Strategy;
  readonly limbs?: number;
  /** The size of a limb. Absent for 64 bits. */
  readonly word?: 32;
}

/** With nothing left to a default. */
export type SettledField = Required<Omit<FieldChoice, "word">> & Pick<FieldChoice, "word">;

export interface FieldInfo extends SettledField {
  readonly bits: number;
  readonly bytes: number;
  readonly weights: readonly bigint[];
  /** Montgomery elements are also below the modulus. */
  readonly tight: readonly Interval[];
  readonly loose: readonly Interval[];
}

export const namedForms = ["tight", "loose", "reduced", "unreduced"] as const;

/** The bounds of an element. `limbs` has the largest value of each limb, or one value for all. */
export type Form = (typeof namedForms)[number] | { readonly below: bigint } | { readonly limbs: readonly bigint[] };

export interface ContractSettings {
  /** One form for all the elements that are read, or one for each. */
  readonly input?: Form | readonly Form[];
  readonly output?: Form;
  /** Full limbs that hold x itself, and not x * R. */
  readonly plain?: boolean;
  /** mul and square require a * b <= R * p. */
  readonly productBound?: boolean;
  readonly bigEndian?: boolean;
  /** The multiplier of mul_small, in place of its last argument. */
  readonly constant?: bigint;
  /** The word width of addcarryx and subborrowx. */
  readonly bits?: number;
  /** True unless it is said to be false. */
  readonly inPlace?: boolean;
}

export interface FieldContract extends FieldChoice, ContractSettings {
  readonly kind: "field" | "lanes";
  readonly op: string;
}

export interface ProgramContract {
  readonly kind: "program";
  readonly arguments: readonly Argument[];
  readonly program: Program;
  readonly inPlace?: boolean;
}

/** A kernel of Poly1305 or ChaCha20, by its name in checker/trusted/symmetric_contract.ml. */
export interface SymmetricContract {
  readonly kind: "symmetric";
  readonly kernel: string;
  readonly inPlace: boolean;
}

/** A kernel of inversion, as coq/Spec/Divsteps.v has them. */
export type DivstepContract = { readonly kind: "divsteps"; readonly inPlace: boolean } & (
  | { readonly kernel: "batch" }
  | { readonly kernel: "exact"; readonly limbs: number }
  | { readonly kernel: "modular" | "reduction"; readonly limbs: number; readonly modulus: bigint }
);

/** A kernel on `width` elements at once, by its name in coq/Slices/Batches.v. */
export interface BatchContract extends SettledField {
  readonly kind: "batch";
  readonly batch: string;
  readonly width: number;
  readonly inPlace: boolean;
}

/** A step of so many ladders of X25519, as primitives/x25519/Ladders.v has it. */
export interface LaddersContract {
  readonly kind: "ladders";
  readonly width: number;
  readonly inPlace: boolean;
}

export type Contract =
  | FieldContract
  | FormulaContract
  | ProgramContract
  | SymmetricContract
  | DivstepContract
  | BatchContract
  | LaddersContract;

export interface Description {
  readonly arguments: readonly Argument[];
  /** The contract in words, one line each. */
  readonly text: readonly string[];
  /** One valid input. */
  readonly example: readonly bigint[];
}

export interface Synthesis extends Description {
  /** All proved, the best guess first. Never empty. */
  readonly variants: readonly (Variant & { readonly groups?: readonly (readonly number[])[] })[];
}

const fieldSchema = z.object({
  modulus: integerSchema,
  strategy: z.enum(strategies),
  limbs: z.int(),
  bits: z.int(),
  bytes: z.int(),
  weights: z.array(integerSchema),
  tight: z.array(intervalSchema),
  loose: z.array(intervalSchema),
  word: z.literal(32).optional(),
});

const descriptionSchema = z.object({
  arguments: z.array(argumentSchema),
  text: z.array(z.string()),
  example: z.array(integerSchema),
});

/** The ghost words of a fused kernel are in its hint. A batch also has the groups of its steps that are for lanes. */
const fusedSchema = variantSchema
  .omit({ program: true })
  .extend({ steps: z.array(z.int()), hint: z.looseObject({}), groups: z.array(z.array(z.int())).optional() })
  .transform((variant) => ({ ...variant, program: variant.live }));

const synthesisSchema = descriptionSchema.extend({ variants: z.array(z.union([fusedSchema, variantSchema])) });

/** The representation. A strategy or limb count that does not suit the modulus is a UsageError that says why. */
export function fieldInfo({ modulus, strategy, limbs, word }: FieldChoice, inLanes = false): Promise<FieldInfo> {
  return ask({ request: inLanes ? "lane_field" : "field", modulus, strategy, limbs, word }, fieldSchema);
}

export function fieldContract(field: FieldChoice, op: string, settings: ContractSettings = {}): FieldContract {
  const kind = laneOperations.includes(op) ? "lanes" : "field";
  const { modulus, strategy, limbs, word } = field;
  return { kind, modulus, strategy, limbs, ...(word && { word }), op, ...settings };
}

export function describe(contract: Contract): Promise<Description> {
  return ask({ request: "describe", contract }, descriptionSchema);
}

export function describeAll(contracts: readonly Contract[]): Promise<Description[]> {
  return askAll(
    contracts.map((contract) => ({ request: "describe", contract })),
    descriptionSchema,
  );
}

/** In one run of the checker. */
export function synthesizeAll(contracts: readonly (FieldContract | FormulaContract)[]): Promise<Synthesis[]> {
  return askAll(
    contracts.map((contract) => ({ request: "synthesize", contract })),
    synthesisSchema,
  );
}

/** With `avx512`, a batch is planned for those lanes. */
export function synthesize(contract: Exclude<Contract, ProgramContract>, avx512 = false): Promise<Synthesis> {
  return ask({ request: "synthesize", contract: { ...contract, ...(avx512 && { avx512 }) } }, synthesisSchema);
}

/** Whether the algebra check proves that a word program meets the contract. */
export async function proves(contract: FieldContract, program: Program): Promise<boolean> {
  return (await ask({ request: "prove", contract, program }, z.object({ proved: z.boolean() }))).proved;
}
