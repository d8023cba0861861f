/** The certified functions that the campaign mutates. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { gnuFile } from "../../emitter/assembly/files.js";
import {
  type Contract,
  type FieldContract,
  fieldContract,
  fieldInfo,
  type Strategy,
  synthesize,
} from "../../fields/contracts.js";
import { parseField } from "../../fields/modulus.js";
import type { Frame, InstructionSet } from "../../ir/kernel.js";
import { type Argument, isRead, isWritten, type Program } from "../../ir/program.js";
import { tune } from "../../optimizer/index.js";
import type { Random } from "../../optimizer/random.js";
import type { CertifyRequest } from "../../toolchain/certify.js";
import { assorted, chachaByRows, limbProducts, sampleSource } from "../check/vector-samples.js";
import { probeAll } from "../checker/probe.js";
import { scratchFolder } from "../scratch.js";
import type { Linked } from "./mutate.js";
import { link, SYMBOL } from "./native.js";
import { edgeInputs, edgeWord, encodeTrials, type Trial, trialsOn } from "./trials.js";

/** The E-graph against the IR, the algebra check against the field contract, or the first and then the second. */
export type Route = "equivalence" | "algebra" | "hint";

export interface FieldRecipe {
  readonly field: string;
  readonly strategy: Strategy;
  readonly op: string;
  readonly instructionSet: InstructionSet;
  readonly route: Route;
}

const SAMPLES = { "chacha-rounds": chachaByRows(2), "limb-products": limbProducts, assorted };

/** Vector code that is checked against its word program. */
export interface SampleRecipe {
  readonly sample: keyof typeof SAMPLES;
  readonly instructionSet: "avx2";
}

export type Recipe = FieldRecipe | SampleRecipe;

export interface Subject {
  readonly request: Omit<CertifyRequest, "object">;
  readonly signature: readonly Argument[];
  readonly linked: Linked;
  readonly trials: readonly Trial[];
  readonly trialsPath: string;
  readonly folder: string;
}

const FRAME: Frame = { convention: "sysv", framePointer: false, redZone: true };

export function recipeName(recipe: Recipe): string {
  if ("sample" in recipe) return `${recipe.sample} ${recipe.instructionSet} equivalence`;
  const { field, strategy, op, instructionSet, route } = recipe;
  return `${field} ${strategy} ${op} ${instructionSet} ${route}`;
}

export interface Call {
  readonly inputs: readonly bigint[];
  readonly outputs: readonly bigint[];
}

/** Whether the contract admits each call's inputs, and whether the outputs keep its promise. */
export async function judge(contract: Contract, calls: readonly Call[]) {
  const requests = calls.map((call) => ({ request: "judge", contract, ...call }));
  const replies = await probeAll(requests, z.object({ admitted: z.boolean(), fault: z.unknown() }));
  return replies.map(({ admitted, fault }) => ({ admitted, correct: fault === null }));
}

async function admittedInputs(contract: FieldContract, signature: readonly Argument[], count: number, random: Random) {
  const field = await fieldInfo(contract);
  const outputs = signature.filter(isWritten).flatMap(({ bounds }) => bounds.map(([lo]) => lo));
  const found: bigint[][] = [];
  while (found.length < count) {
    const calls = Array.from({ length: count }, () => ({ inputs: edgeInputs(signature, field, random), outputs }));
    const verdicts = await judge(contract, calls);
    found.push(...calls.filter((_, i) => verdicts[i].admitted).map(({ inputs }) => inputs));
  }
  return found.slice(0, count);
}

function withTrials(inputs: readonly bigint[][], signature: readonly Argument[], program: Program, random: Random) {
  const folder = scratchFolder();
  const trials = inputs.flatMap((xs) => trialsOn(xs, signature, program, random));
  const trialsPath = join(folder, "trials");
  writeFileSync(trialsPath, encodeTrials(trials, signature));
  return { signature, trials, trialsPath, folder };
}

const REQUEST = { symbol: SYMBOL, convention: "sysv", counterexample: false } as const;

function sampleSubject({ sample, instructionSet }: SampleRecipe, inputCount: number, random: Random): Subject {
  const { arguments: signature, program, code } = SAMPLES[sample];
  const draw = () => signature.filter(isRead).flatMap(({ bounds }) => bounds.map((range) => edgeWord(range, random)));
  const prepared = withTrials(Array.from({ length: inputCount }, draw), signature, program, random);
  const contract: Contract = { kind: "program", arguments: signature, program, inPlace: true };
  const linked = link(sampleSource(SYMBOL, code), [], prepared.folder);
  // A mutant of a loop's count may run for thousands of rounds.
  return { ...prepared, request: { ...REQUEST, contract, instructionSet, timeLimit: 1 }, linked };
}

/** A field's subject is the search's starting point, which is the same on every machine. */
export async function buildSubject(recipe: Recipe, inputCount: number, random: Random): Promise<Subject> {
  if ("sample" in recipe) return sampleSubject(recipe, inputCount, random);
  const { field, strategy, op, instructionSet, route } = recipe;
  const claims = fieldContract({ modulus: parseField(field).modulus, strategy }, op);
  const { arguments: signature, variants } = await synthesize(claims);
  const search = { budget: { seconds: 0 }, seed: 1, objective: "balanced" } as const;
  const { champions } = await tune({
    ...search,
    arguments: signature,
    inPlace: true,
    variants,
    instructionSet,
    frame: FRAME,
  });
  const [kernel, { program, live }] = [champions[0].render(FRAME), champions[0].variant];

  const source = gnuFile({ header: [recipeName(recipe)], functions: [{ symbol: SYMBOL, kernel }] });
  const inputs = await admittedInputs(claims, signature, inputCount, random);
  const prepared = withTrials(inputs, signature, live, random);

  const sameAs: Contract = { kind: "program", arguments: signature, program: live, inPlace: true };
  const contract = route === "equivalence" ? sameAs : claims;
  const hint = route === "hint" ? program : undefined;
  const request = { ...REQUEST, contract, hint, instructionSet };
  return { ...prepared, request, linked: link(source, kernel.constants, prepared.folder) };
}
