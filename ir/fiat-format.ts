/** What the reader and the writer of Fiat's JSON share: the format's values, and the range that a result can take. */

import { evaluateStatement } from "./evaluate.js";
import type { Argument, Interval, Program, Statement, WordType } from "./program.js";

export interface FiatFunction {
  readonly name: string;
  /** In the order of Fiat's C: the results, then the arguments. */
  readonly arguments: readonly Argument[];
  readonly program: Program;
}

/** The text is not in Fiat's format, or a program cannot be put in it. The message says where and why. */
export class FiatError extends Error {}

/** The types that Fiat has. */
export type SizedType = Exclude<WordType, "exact">;

export function typeBits(type: SizedType): number {
  return Number(type.slice(1));
}

export function typeRange(type: SizedType): Interval {
  const size = 1n << BigInt(typeBits(type));
  return type.startsWith("u") ? [0n, size - 1n] : [-size / 2n, size / 2n - 1n];
}

export function fits([lo, hi]: Interval, type: SizedType): boolean {
  const [least, greatest] = typeRange(type);
  return least <= lo && hi <= greatest;
}

function hull(values: readonly bigint[]): Interval {
  const sorted = [...values].sort((a, b) => Number(a > b) - Number(a < b));
  return [sorted[0], sorted[sorted.length - 1]];
}

/** The last result of a statement that is monotonic in each argument has its extremes where the arguments do. */
function rangeAtCorners(statement: Statement, ranges: readonly Interval[]): Interval {
  const corners = ranges.reduce<bigint[][]>((all, ends) => all.flatMap((xs) => ends.map((x) => [...xs, x])), [[]]);
  return hull(corners.flatMap((corner) => evaluateStatement(statement, corner).slice(-1)));
}

function exactRange(statement: Extract<Statement, { type: WordType }>, ranges: readonly Interval[]): Interval {
  switch (statement.op) {
    case "select":
      return hull([...ranges[1], ...ranges[2]]);
    case "and":
    case "or":
    case "xor": {
      const naturals = ranges.filter(([lo]) => lo >= 0n).map(([, hi]) => hi);
      if (statement.op === "and" && naturals.length > 0) return [0n, hull(naturals)[0]];
      const bits = Math.max(...ranges.flat().map((end) => end.toString(2).length));
      return typeRange(naturals.length === 2 ? `u${bits}` : `i${bits + 1}`);
    }
    default:
      return rangeAtCorners({ ...statement, type: "exact" }, ranges);
  }
}

/** Intervals that hold the results of a statement, from intervals that hold its arguments. */
export function resultRanges(statement: Statement, ranges: readonly Interval[]): Interval[] {
  if (!("type" in statement)) return [typeRange(`u${statement.bits}`), rangeAtCorners(statement, ranges)];
  const range = exactRange(statement, ranges);
  return [statement.type === "exact" || fits(range, statement.type) ? range : typeRange(statement.type)];
}
