/** Formulas in big integers, apart from the checker, and the words of their arguments. */

import assert from "node:assert/strict";
import fc from "fast-check";
import { z } from "zod";
import { gnuFile } from "../../emitter/assembly/files.js";
import { type FieldInfo, synthesize } from "../../fields/contracts.js";
import type { Expression, FormulaContract } from "../../fields/formula/syntax.js";
import { evaluate } from "../../ir/evaluate.js";
import { integerSchema } from "../../ir/json.js";
import type { Argument, Interval, Program, Variant } from "../../ir/program.js";
import { tune } from "../../optimizer/index.js";
import { withObject } from "../../toolchain/assemble.js";
import { certify, type Verdict } from "../../toolchain/certify.js";
import { ask } from "../../toolchain/checker.js";

export const mod = (x: bigint, p: bigint): bigint => ((x % p) + p) % p;

export function power(x: bigint, exponent: bigint, p: bigint): bigint {
  if (exponent === 0n) return 1n;
  return mod(power((x * x) % p, exponent >> 1n, p) * (exponent & 1n ? x : 1n), p);
}

export const invert = (x: bigint, p: bigint): bigint => power(x, p - 2n, p);

function numberOf(e: Expression, values: ReadonlyMap<string, bigint>, p: bigint): bigint {
  if (typeof e === "string") return values.get(e) ?? integerSchema.parse(e);
  const [a, b, c] = e.slice(1).map((part) => numberOf(part, values, p));
  if (e[0] === "half") return (a % 2n === 0n ? a : a + p) / 2n;
  if (e[0] === "choose") return a === 0n ? b : c;
  return mod(e[0] === "+" ? a + b : e[0] === "-" ? a - b : a * b, p);
}

const radixOf = (field: FieldInfo): bigint => 1n << BigInt(64 * field.limbs);
const factorOf = (field: FieldInfo): bigint => (field.strategy === "montgomery" ? radixOf(field) : 1n);
const sumOf = (field: FieldInfo, words: readonly bigint[]) => words.reduce((s, x, i) => s + x * field.weights[i], 0n);

function wordsOf({ weights }: FieldInfo, sum: bigint): bigint[] {
  return weights.map((weight, i) => (i + 1 < weights.length ? sum % weights[i + 1] : sum) / weight);
}

export const encode = (field: FieldInfo, x: bigint): bigint[] =>
  wordsOf(field, mod(x * factorOf(field), field.modulus));

export function decode(field: FieldInfo, words: readonly bigint[]): bigint {
  const p = field.modulus;
  const unit = field.strategy === "montgomery" ? power((p + 1n) / 2n, BigInt(64 * field.limbs), p) : 1n;
  return mod(sumOf(field, words) * unit, p);
}

export function elementsOf(field: FieldInfo, words: readonly bigint[]): bigint[][] {
  return Array.from({ length: words.length / field.limbs }, (_, i) =>
    words.slice(i * field.limbs, (i + 1) * field.limbs),
  );
}

/** Runs a word program on field elements, in order. */
export function runOnElements(field: FieldInfo, program: Program, elements: readonly bigint[]): bigint[] {
  const inputs = elements.flatMap((x) => encode(field, x));
  return elementsOf(field, evaluate(program, inputs)).map((words) => decode(field, words));
}

/** The bounds of each word, and the largest weighted sum, as docs/formulas.md states them. */
function rangeOf(field: FieldInfo, form = "tight"): { words: readonly Interval[]; most: bigint } {
  const words = form === "loose" ? field.loose : field.tight;
  const r = radixOf(field);
  if (form === "reduced" || field.strategy === "montgomery") return { words, most: field.modulus - 1n };
  const halves = form === "narrow" && field.strategy === "saturated" && (r % field.modulus) % 2n === 0n;
  const highest = words.map(([, high]) => high);
  return { words, most: halves ? r / 2n + (r >> 32n) - 1n : sumOf(field, highest) };
}

function arbitraryElement(field: FieldInfo, form?: string): fc.Arbitrary<bigint[]> {
  const { words, most } = rangeOf(field, form);
  const edgy = words.map(([, high]) => fc.oneof(fc.constantFrom(0n, 1n, high - 1n, high, high), fc.bigInt(0n, high)));
  const within = (xs: bigint[]) =>
    form !== "reduced" && sumOf(field, xs) <= most ? xs : wordsOf(field, sumOf(field, xs) % (most + 1n));
  const landmarks = [0n, field.modulus - 1n, ...(field.tight[0][1] === 2n ** 64n - 1n ? [most] : [])];
  return fc.oneof(fc.tuple(...edgy).map(within), fc.constantFrom(...landmarks.map((sum) => wordsOf(field, sum))));
}

/** Every variant gives what the formula says, within the promised bounds, on inputs at the edges of theirs. */
export async function assertComputes(field: FieldInfo, contract: FormulaContract, samples: number): Promise<void> {
  const { variants } = await synthesize(contract);
  const flat = contract.formula.arguments.flatMap((a) => a.elements.map((name) => ({ ...a, name })));
  const sources = flat.filter(({ passed }) => passed !== "out");
  const results = flat.filter(({ passed }) => passed.endsWith("out"));
  const inputs = sources.map(({ passed, form }) =>
    passed === "scalar" ? fc.constantFrom([0n], [1n]) : arbitraryElement(field, form),
  );
  for (const given of fc.sample(fc.tuple(...inputs), { numRuns: samples, seed: 7 })) {
    const values = new Map(
      sources.map((s, i) => [s.name, s.passed === "scalar" ? given[i][0] : decode(field, given[i])]),
    );
    for (const [name, e] of contract.formula.lines)
      values.set(name, mod(numberOf(e, values, field.modulus), field.modulus));
    for (const { name, live } of variants) {
      const written = elementsOf(field, evaluate(live, given.flat()));
      const expected = results.map((result) => values.get(result.name));
      assert.deepEqual(
        written.map((words) => decode(field, words)),
        expected,
        name,
      );
      for (const [i, words] of written.entries()) {
        const range = rangeOf(field, results[i].form);
        assert.ok(sumOf(field, words) <= range.most && words.every((x, j) => x <= range.words[j][1]), name);
      }
    }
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
