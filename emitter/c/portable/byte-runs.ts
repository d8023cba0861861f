/**
 * Finds the words that a program joins from adjacent bytes, or cuts into them, so that each is one access. Compilers
 * find few of them: gcc none in a sum, and neither gcc nor clang any in a run of stores that it can make a vector of.
 */

import type { Operand, Program, Statement, Variable } from "../../../ir/program.js";

/** A word's bytes, from that position among all the elements that are read, or among those that are written. */
export interface Run {
  readonly first: number;
  readonly isBigEndian: boolean;
}

/** For each element, the array of bytes that it is in, if any. */
type Arrays = readonly (object | undefined)[];

/** `positions` has the lowest byte first. */
function runOf(positions: readonly (number | undefined)[], size: number): Run | undefined {
  const [start] = positions;
  if (start === undefined || positions.length !== size) return undefined;
  const step = [1, -1].find((each) => positions.every((position, i) => position === start + each * i));
  return step === undefined ? undefined : { first: step > 0 ? start : start - size + 1, isBigEndian: step < 0 };
}

const isInOneArray = (arrays: Arrays, first: number, size: number): boolean =>
  arrays[first] !== undefined && arrays[first] === arrays[first + size - 1];

/** Whether the result's type loses none of that many low bytes. */
function keeps(statement: Statement, bytes: number): boolean {
  if (!("type" in statement)) return false;
  return statement.type === "exact" || (statement.type.startsWith("u") && Number(statement.type.slice(1)) >= 8 * bytes);
}

/** The variables that hold a whole run of inputs, at the statements that make them. */
export function joinedWords({ inputs, body }: Program, arrays: Arrays, size: number): Map<Statement, Run> {
  /** The input that each byte of a variable is, where it is not zero. */
  const known = new Map<Operand, (number | undefined)[]>(
    inputs.flatMap((input, i) => (arrays[i] ? [[input, [i]]] : [])),
  );
  const bytesOf = (statement: Statement) => {
    const [a, b] = statement.args.map((operand) => known.get(operand));
    if (a && statement.op === "shl" && statement.count % 8 === 0) {
      return [...new Array<undefined>(statement.count / 8), ...a];
    }
    if (!a || !b || (statement.op !== "add" && statement.op !== "or")) return undefined;
    if (a.some((byte, i) => byte !== undefined && b[i] !== undefined)) return undefined;
    return (a.length > b.length ? a : b).map((_, i) => a[i] ?? b[i]);
  };
  const runs = new Map<Statement, Run>();
  for (const statement of known.size > 0 ? body : []) {
    const bytes = bytesOf(statement);
    for (const variable of statement.dst) known.delete(variable);
    if (bytes === undefined || !keeps(statement, bytes.length)) continue;
    known.set(statement.dst[0], bytes);
    const run = runOf(bytes, size);
    if (run && isInOneArray(arrays, run.first, size)) runs.set(statement, run);
  }
  return runs;
}

export interface CutWord extends Run {
  /** The word is this variable at the program's end, without that many low bytes. */
  readonly source: Variable;
  readonly skipped: number;
}

/** The runs of outputs that are bytes of one variable. No two overlap. */
export function cutWords({ inputs, body, outputs }: Program, arrays: Arrays, size: number): CutWord[] {
  if (!arrays.some(Boolean)) return [];
  const assigned = [...inputs, ...body.flatMap(({ dst }) => dst)];
  if (new Set(assigned).size < assigned.length) return [];
  const definitions = new Map<Operand, [Statement, number]>(
    body.map((statement, i) => [statement.dst[0], [statement, i]]),
  );
  const origin = (source: Operand, byte: number, before: number): readonly [Operand, number] | undefined => {
    const [statement, at = -1] = definitions.get(source) ?? [];
    if (at >= before) return undefined;
    if (statement === undefined || !keeps(statement, byte + 1)) return [source, byte];
    const [a, b] = statement.args;
    if (statement.op === "shr" && statement.count % 8 === 0) return origin(a, byte + statement.count / 8, at);
    const isUnmasked = statement.op === "and" && typeof b === "bigint" && ((b >> BigInt(8 * byte)) & 255n) === 255n;
    return isUnmasked || statement.op === "copy" ? origin(a, byte, at) : [source, byte];
  };
  const origins = outputs.map((output) => origin(output, 0, body.length));
  const words: CutWord[] = [];
  for (let first = 0; first + size <= outputs.length; first++) {
    const [source] = origins[first] ?? [];
    const bytes = origins.slice(first, first + size).map((each) => (each?.[0] === source ? each?.[1] : undefined));
    const run = runOf(bytes, size);
    if (run === undefined || typeof source !== "number" || !isInOneArray(arrays, first, size)) continue;
    words.push({ first, isBigEndian: run.isBigEndian, source, skipped: run.first });
    first += size - 1;
  }
  return words;
}
