/** A race means something only if everyone computes the same thing, so each contestant is first run and compared. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import type { FieldInfo } from "../fields/contracts.js";
import type { Operation } from "./fields.js";
import { ENTRY } from "./libraries.js";
import { buildFolder, projectRoot, runProgram } from "./tools.js";

/** Limbs with these weights hold x * factor. */
export interface Layout {
  readonly weights: readonly bigint[];
  readonly factor: bigint;
}

export function layoutOf(field: FieldInfo, plainWords = false): Layout {
  const words = Math.ceil(field.bits / 64);
  if (plainWords) return { weights: Array.from({ length: words }, (_, i) => 1n << BigInt(64 * i)), factor: 1n };
  return { weights: field.weights, factor: field.strategy === "montgomery" ? 1n << BigInt(64 * words) : 1n };
}

function toLimbs(value: bigint, weights: readonly bigint[]): bigint[] {
  return weights.map((weight, i) => (i + 1 < weights.length ? value % weights[i + 1] : value) / weight);
}

/** Values below p, which every contestant accepts: the ends, long runs of ones, and hashes. */
function sampleValues(p: bigint, bits: number): bigint[] {
  const runs = Array.from({ length: Math.floor((bits - 1) / 32) }, (_, i) => (1n << BigInt(32 * (i + 1))) - 1n);
  const hashes = Array.from({ length: 12 }, (_, i) =>
    BigInt(`0x${createHash("shake256", { outputLength: 160 }).update(`${i}`).digest("hex")}`),
  );
  return [0n, 1n, 2n, p - 1n, p - 2n, p / 2n, ...runs, ...hashes].map((value) => value % p);
}

let caller: string | undefined;

function callerProgram(): string {
  if (caller !== undefined) return caller;
  const program = join(buildFolder("bench"), "call");
  runProgram("cc", ["-O1", "-Wall", "-Wextra", "-Werror", join(projectRoot, "bench/call.c"), "-o", program, "-ldl"]);
  caller = program;
  return program;
}

/** The first input on which the library's function is not congruent to the exact product, in words. */
export function disagreement(library: string, op: Operation, field: FieldInfo, layout: Layout): string | undefined {
  const { weights, factor } = layout;
  const values = sampleValues(field.modulus, field.bits);
  const cases = op === "square" ? values.map((a) => [a]) : values.flatMap((a) => values.map((b) => [a, b]));
  const input = cases.flatMap((operands) => operands.flatMap((value) => toLimbs(value, weights)));
  const args = [library, ENTRY, `${weights.length}`, `${cases[0].length}`];
  const lines = runProgram(callerProgram(), args, input.map((word) => word.toString(16)).join("\n")).split("\n");
  const wrong = cases.find(([a, b = a], i) => {
    if (!lines[i]) return true;
    const result = lines[i].split(" ").reduce((sum, word, j) => sum + BigInt(word) * weights[j], 0n);
    return (result * factor - a * b) % field.modulus !== 0n;
  });
  return wrong && `wrong result for ${wrong.map((value) => `0x${value.toString(16)}`).join(" and ")}`;
}
