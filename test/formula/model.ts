/** Formulas in big integers, apart from the checker, and the words of their arguments. */

import assert from "node:assert/strict";
import fc from "fast-check";
import { z } from "zod";
import { gnuFile } from "../../emitter/assembly/files.js";
import { type FieldInfo, synthesize } from "../../fields/contracts.js";
import type { FormulaContract } from "../../fields/formula/syntax.js";
import { modularPower } from "../../fields/primality.js";
import { evaluate } from "../../ir/evaluate.js";
import type { Argument, Program, Variant } from "../../ir/program.js";
import { tune } from "../../optimizer/index.js";
import { formulaInputs, formulaJudge } from "../../project/self-test/formulas.js";
import { digitsOf, mod, numberReader } from "../../project/self-test/operations.js";
import { Sampler } from "../../project/self-test/samples.js";
import { withObject } from "../../toolchain/assemble.js";
import { certify, type Verdict } from "../../toolchain/certify.js";
import { ask } from "../../toolchain/checker.js";

export { mod };

export const invert = (x: bigint, p: bigint): bigint => modularPower(mod(x, p), p - 2n, p);

function encode({ strategy, limbs, modulus, weights }: FieldInfo, x: bigint): bigint[] {
  return digitsOf(mod(strategy === "montgomery" ? x << BigInt(64 * limbs) : x, modulus), weights);
}

function elementsOf(field: FieldInfo, words: readonly bigint[]): bigint[][] {
  return Array.from({ length: words.length / field.limbs }, (_, i) =>
    words.slice(i * field.limbs, (i + 1) * field.limbs),
  );
}

/** Runs a word program on field elements, in order. */
export function runOnElements(field: FieldInfo, program: Program, elements: readonly bigint[]): bigint[] {
  const inputs = elements.flatMap((x) => encode(field, x));
  return elementsOf(field, evaluate(program, inputs)).map(numberReader(field));
}

/** Every variant gives what the formula says, within the promised bounds, on inputs at the edges of theirs. */
export async function assertComputes(field: FieldInfo, contract: FormulaContract, samples: number): Promise<void> {
  const { variants } = await synthesize(contract);
  const [sampler, isRight] = [new Sampler(field.modulus), formulaJudge(field, contract.formula)];
  for (const given of sampler.rounds(samples + 4, () => formulaInputs(sampler, field, contract.formula).flat())) {
    for (const { name, live } of variants) assert.ok(isRight(given, evaluate(live, given)), `${name} on ${given}`);
  }
}

/** What the checker says of the code that the optimizer starts from. */
export async function verdictOnStart(
  contract: FormulaContract,
  signature: readonly Argument[],
  variant: Variant,
  instructionSet: "adx" | "baseline" = "adx",
): Promise<Verdict> {
  const frame = { convention: "sysv", framePointer: false, redZone: true } as const;
  const search = { budget: { seconds: 0 }, seed: 0, objective: "balanced" } as const;
  const problem = { arguments: signature, inPlace: true, instructionSet, frame } as const;
  const { champions } = await tune({ ...search, ...problem, variants: [variant] });
  const content = gnuFile({ header: [], functions: [{ symbol: "f", kernel: champions[0].render(frame) }] });
  return withObject({ content, syntax: "gnu" }, ({ path }) =>
    certify({ contract, object: path, symbol: "f", convention: "sysv", instructionSet, hint: variant.hint }),
  );
}

/** The checker follows every plan, in each instruction set that suits it. */
export async function assertCertifiable(contract: FormulaContract): Promise<void> {
  const { arguments: signature, variants } = await synthesize(contract);
  for (const variant of variants) {
    for (const instructionSet of variant.features?.length ? ["adx"] : ["adx", "baseline"]) {
      const verdict = await verdictOnStart(contract, signature, variant, instructionSet);
      assert.ok(verdict.certified, `${variant.name}, ${instructionSet}: ${verdict.reason}`);
      assert.equal(verdict.method, "hint", variant.name);
    }
  }
}

/** The steps that a template offered and the algebra check could not prove. They cost speed, and nothing else. */
export async function unprovedSteps(contract: FormulaContract): Promise<unknown[]> {
  const schema = z.object({ unproved: z.object({ routines: z.array(z.object({ computes: z.unknown() })) }) });
  return (await ask({ request: "synthesize", contract }, schema)).unproved.routines.map(({ computes }) => computes);
}

const forms = fc.constantFrom("tight", "loose", "reduced", "narrow");
const constants = fc.constantFrom("2", "3", "-1", "8", "12", "-9", "121665", "(2^32 - 1)", "2^40", "(2^200 + 7)");

/** The text of a formula that mixes every kind of operation and form. */
export const arbitraryFormula: fc.Arbitrary<string> = fc
  .tuple(
    forms,
    forms,
    forms,
    fc.array(fc.tuple(fc.nat(9), fc.nat(), fc.nat(), constants), { minLength: 2, maxLength: 6 }),
  )
  .map(([first, second, third, choices]) => {
    const names = ["a", "b", "c"];
    const lines = choices.map(([kind, i, j, k], line) => {
      const [x, y, z] = [names[i % names.length], names[j % names.length], names[names.length - 1]];
      const linear = [`${z} + ${x}`, `${x} - ${z}`, `${k} * ${z} - ${y}`, `${z} / 2`, `s ? ${z} : ${x}`, `${k} - ${z}`];
      const products = [`${z} * ${x}`, `${z}^2 - 2*${y}`, `${x}*${y} - ${z}^2`, `${z}*${x} + ${k}*${y}`];
      names.push(`t${line}`);
      return `t${line} = ${[...linear, ...products][kind]}`;
    });
    const head = [`out r : ${first}`, `inout a : ${second}`, `in bc = b c : ${third}`, "bit s"];
    return [...head, ...lines, `r = ${names.at(-1)}`, `a = ${names.at(-2)}`].join("\n");
  });
