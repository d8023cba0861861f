/** What a language supplies so that procedures can be printed in it. Every value is an unsigned 64-bit word. */

import type { ElementBytes, Formal, Operator, Table } from "../../ir/procedure.js";
import type { Word } from "./words.js";

/** An array as the language holds it. */
export interface Storage {
  readonly name: string;
  readonly bytes: ElementBytes;
  /** Absent for a slice. */
  readonly count?: number;
  /** An array of the function's or a table, or else a reference that it was given. */
  readonly held: "own" | "reads" | "writes";
}

/** `count` elements from `index` on, or all the rest. */
export interface Part {
  readonly storage: Storage;
  readonly index: Word;
  readonly count?: number;
}

export const isWhole = ({ storage, index, count }: Part): boolean => index === 0n && count === storage.count;

export type Parameter = Storage | { readonly name: string; readonly bytes: ElementBytes; readonly held: "value" };

export type Actual = { readonly kind: Formal["kind"] } & ({ readonly value: string } | Part);

export interface Definition {
  readonly name: string;
  readonly role: "root" | "inner" | "out-of-line";
  readonly parameters: readonly Parameter[];
  readonly returns: boolean;
  readonly body: readonly string[];
}

/** Conditions are in the language's own type for them. */
export interface Dialect {
  readonly reserved: ReadonlySet<string>;
  /** Whether an output and an input can be one array. If not, a callee is printed once more for such a call. */
  readonly allowsAliases: boolean;
  /** The private name of a function or a table, which ends in that number. */
  privateName(stem: string, index: number, kind: "function" | "table"): string;

  /** At least one operand is no constant, and a count is below 64. */
  operation(op: Exclude<Operator, "below" | "equal">, a: Word, b: Word): string;
  comparison(op: "<" | "==" | "!=" | ">=", a: Word, b: Word): string;
  /** 1 or 0. */
  wordOf(condition: string): string;
  byteSwap(a: Word): string;
  /** As an element of that size. */
  narrowed(a: Word, bytes: ElementBytes): string;
  /** Absent if the compiler makes no branches of its own. */
  barrier?(a: Word): string;
  element(storage: Storage, index: Word): string;
  /** Of two slices with elements of one size; needed only where aliases are allowed. */
  sameStart?(a: Part, b: Part): string;

  define(name: string, value: string): string;
  variable(name: string, value: Word, isAssigned: boolean): string;
  /** All zeros, or the one element that a parameter gives. */
  array(storage: Storage, isWritten: boolean, from?: string): string;
  ignore(name: string): string;
  assign(name: string, value: Word): string;
  store(storage: Storage, index: Word, value: Word): string;
  /** A name for `result` gets what the function returns, and `true` returns it at once. */
  call(name: string, actuals: readonly Actual[], fresh: () => string, result?: string | true): string[];
  kernelCall(name: string, actuals: readonly Actual[], fresh: () => string): string[];
  /** The line that opens a loop, which without a condition ends only by `leave`. */
  loop(condition?: string): string;
  readonly leave: string;
  readonly trap: string;
  indented(lines: readonly string[]): string[];
  result(value: Word): string;

  definition(definition: Definition): string;
  table(name: string, table: Table): string;
  /** A function that clears that many words of the stack below its caller. */
  wipe(name: string, words: number): string;
}
