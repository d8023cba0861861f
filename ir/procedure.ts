/** Procedures and libraries of them, as coq/Procedure/Language.v defines them and the checker describes them. */

import type { Instruction } from "./kernel.js";
import type { Argument } from "./program.js";

export type ElementBytes = Argument["elementBytes"];

/** A word is passed by value. An array has `count` elements, or so many for each that the public word `per` counts. */
export type Formal = { readonly name: string; readonly bytes: ElementBytes } & (
  | { readonly kind: "public" | "secret" }
  | { readonly kind: "reads" | "writes" | "updates"; readonly count: number; readonly per?: string }
);

export const OPERATORS = ["add", "sub", "mul", "and", "or", "xor", "shl", "shr", "below", "equal"] as const;

/** On unsigned 64-bit words. A shift takes its count modulo 64, and a comparison gives 1 or 0. */
export type Operator = (typeof OPERATORS)[number];

/** Offsets count bytes. Whatever an array's elements are, its bytes are theirs in little-endian order. */
export interface Address {
  readonly array: string;
  readonly offset: Expression;
}

export type Expression =
  | { readonly op: "constant"; readonly value: bigint }
  | { readonly op: "get"; readonly variable: string }
  | ({ readonly op: "fetch"; readonly bytes: ElementBytes } & Address)
  | { readonly op: Operator; readonly a: Expression; readonly b: Expression }
  | { readonly op: "byte-swap"; readonly a: Expression }
  | { readonly op: "same-start"; readonly output: string; readonly input: string };

export type Command =
  | { readonly kind: "set" | "reveal"; readonly variable: string; readonly value: Expression }
  | ({ readonly kind: "put"; readonly bytes: ElementBytes; readonly value: Expression } & Address)
  | { readonly kind: "call"; readonly callee: string; readonly actuals: readonly (Address | Expression)[] }
  | { readonly kind: "if"; readonly condition: Expression; readonly yes: Block; readonly no: Block }
  | { readonly kind: "while"; readonly condition: Expression; readonly body: Block }
  | { readonly kind: "trap" };

export type Block = readonly Command[];

export interface Local {
  readonly name: string;
  readonly bytes: ElementBytes;
  readonly count: number;
}

export interface Table {
  readonly name: string;
  readonly bytes: ElementBytes;
  readonly contents: readonly bigint[];
}

/** Its name is the key of its job in a recipe. */
export interface KernelRoutine {
  readonly kind: "kernel";
  readonly name: string;
  readonly formals: readonly Formal[];
}

export interface Procedure {
  readonly kind: "procedure";
  readonly name: string;
  readonly formals: readonly Formal[];
  /** Whether an array that it writes may start at one that it only reads. */
  readonly mayShare: boolean;
  readonly erases: "nothing" | "stack" | "stack-and-registers";
  /** These start at 0. */
  readonly variables: readonly string[];
  readonly locals: readonly Local[];
  readonly tables: readonly Table[];
  readonly aligned: boolean;
  readonly body: Block;
  /** Absent if it returns nothing. */
  readonly returned?: Expression;
}

export type Routine = KernelRoutine | Procedure;

/** A library of coq/Libraries.v with its options, as checker/trusted/library_json.ml reads it. */
export type LibraryChoice = { readonly name: string } & Readonly<Record<string, unknown>>;

export interface Library {
  readonly exported: readonly string[];
  /** All that those reach, by name, each after its callees. */
  readonly routines: ReadonlyMap<string, Routine>;
}

/**
 * A line of a procedure's machine code. A `head` operand is the `callee`, or else has the number of a label. A
 * `constant` operand is the start of the `table`.
 */
export type GlueLine =
  { readonly label: number } | (Instruction & { readonly callee?: string; readonly table?: string });

export interface CompiledProcedure {
  readonly lines: readonly GlueLine[];
  /** The stack that it takes below its return address, with that of its callees. */
  readonly stackBytes: number;
  /** What it clears below its frame pointer, if it erases. */
  readonly erasedBytes: number;
}

/** The machine code of a library's procedures, by name. */
export type Glue = ReadonlyMap<string, CompiledProcedure>;

export const isAddress = (actual: Address | Expression): actual is Address => !("op" in actual);

export const isOutput = ({ kind }: Formal): boolean => kind === "writes" || kind === "updates";

/** Those of the block and of the blocks within it. */
export function commandsIn(block: Block): Command[] {
  return block.flatMap((command) => {
    const inner =
      command.kind === "if" ? [...command.yes, ...command.no] : command.kind === "while" ? command.body : [];
    return [command, ...commandsIn(inner)];
  });
}

/** Whether the expression loads from an array. */
export function isSecret(e: Expression): boolean {
  return e.op === "fetch" || ("a" in e && isSecret(e.a)) || ("b" in e && isSecret(e.b));
}

export function routineIn({ routines }: Library, name: string): Routine {
  const routine = routines.get(name);
  if (routine === undefined) throw new Error(`the library has no routine ${name}`);
  return routine;
}

/** Those routines and all that they call, each after its callees. */
export function reachedFrom(library: Library, names: readonly string[]): Routine[] {
  const reached = new Set(names);
  for (const name of reached) {
    const routine = routineIn(library, name);
    for (const command of routine.kind === "kernel" ? [] : commandsIn(routine.body)) {
      if (command.kind === "call") reached.add(command.callee);
    }
  }
  return [...library.routines.values()].filter(({ name }) => reached.has(name));
}

export function operatorValue(op: Operator, a: bigint, b: bigint): bigint {
  const results: Record<Operator, () => bigint> = {
    add: () => a + b,
    sub: () => a - b,
    mul: () => a * b,
    and: () => a & b,
    or: () => a | b,
    xor: () => a ^ b,
    shl: () => a << (b % 64n),
    shr: () => a >> (b % 64n),
    below: () => BigInt(a < b),
    equal: () => BigInt(a === b),
  };
  return BigInt.asUintN(64, results[op]());
}
