/** The word IR and function signatures. Their meaning is fixed by coq/Spec/Ir.v and coq/Spec/Contract.v. */

import type { Feature } from "./features.js";

export type Variable = number;

/** A variable, or a constant. In JSON a constant is a string: "0x13" or "-0x1". */
export type Operand = Variable | bigint;

/** Unsigned or signed with that many bits; "exact" never wraps and appears only in lifted code. */
export type WordType = `u${number}` | `i${number}` | "exact";

interface Assignment<Op, Args> {
  readonly op: Op;
  readonly dst: readonly [Variable];
  readonly type: WordType;
  readonly args: Args;
}

interface Split<Op, Args> {
  readonly op: Op;
  /** The low `bits` bits, then the carry, the borrow or the high part. */
  readonly dst: readonly [Variable, Variable];
  readonly bits: number;
  readonly args: Args;
}

export type Statement =
  | Assignment<"copy", readonly [Operand]>
  | Assignment<"add" | "sub" | "mul" | "and" | "or" | "xor", readonly [Operand, Operand]>
  | (Assignment<"shl" | "shr", readonly [Operand]> & { readonly count: number })
  | (Assignment<"funnel", readonly [high: Operand, low: Operand]> & { readonly bits: number; readonly count: number })
  | Assignment<"select", readonly [condition: Operand, ifZero: Operand, otherwise: Operand]>
  | Split<"addcarry" | "subborrow", readonly [carryIn: Operand, a: Operand, b: Operand]>
  | Split<"mulwide", readonly [Operand, Operand]>;

export interface Program {
  /** One variable for each element of each argument that is read, in order. */
  readonly inputs: readonly Variable[];
  readonly body: readonly Statement[];
  /** One operand for each element of each argument that is written, in order. */
  readonly outputs: readonly Operand[];
}

/** Both ends are included. */
export type Interval = readonly [lo: bigint, hi: bigint];

export interface Argument {
  readonly name: string;
  /** A scalar is an input passed by value; the others are pointers to arrays. */
  readonly passed: "scalar" | "in" | "out" | "inout";
  readonly elementBytes: 1 | 2 | 4 | 8;
  readonly public: boolean;
  /** One interval for each element. */
  readonly bounds: readonly Interval[];
}

/** One algorithm for an operation. The variants of an operation share a contract. */
export interface Variant {
  /** For people. Nothing follows from it. */
  readonly name: string;
  /** What its code needs to be fast, or for vector code to exist. Absent or empty if it suits any CPU, and C. */
  readonly features?: readonly Feature[];
  /** With the ghost words that its proof needs: what a stored result carries as its hint. */
  readonly program: Program;
  /** Without dead statements: what code is generated from. */
  readonly live: Program;
  /** Of a fused kernel: the plan that the checker needs in place of `program`, as opaque JSON. */
  readonly hint?: unknown;
  /** Of a fused kernel: how many statements of `live` each field operation has. The search reorders these as wholes. */
  readonly steps?: readonly number[];
}

export function isRead(argument: Pick<Argument, "passed">): boolean {
  return argument.passed !== "out";
}

export function isWritten(argument: Pick<Argument, "passed">): boolean {
  return argument.passed === "out" || argument.passed === "inout";
}
