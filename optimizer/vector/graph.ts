/**
 * The dependency graph of a lane program. A node is about one instruction. Constants and loads are not nodes: they
 * are values with a home in memory, which are folded into their users or fetched just before them.
 */

import type { Span } from "../../ir/lanes.js";
import type { VectorOpcode } from "./opcodes.js";

/** Exchanges the operands of an operation that commutes. */
export const SWAP = 1;
/** Loads a memory operand into a register, where it stays for later uses. */
export const KEEP = 2;
/** On the node by which a value enters a loop: it is in a register at the loop's head, and not in memory. */
export const RESIDENT = 4;

export const VECTOR_REGISTERS = 16;

export type Home = Span | { readonly constant: number };

export interface Loop {
  /** Absent for the loop over the blocks. */
  readonly count?: number;
  /** `first` and `after` are results of nodes, and no other carried vector's. `node` gives `first`. */
  readonly carried: { node: number; first: number; before: number; after: number; last: number }[];
  /** The values from outside that the loop uses or that outlive it, each with its "hold" node. */
  readonly held: { node: number; value: number }[];
}

export type Node = { readonly inputs: readonly number[] } & (
  | { readonly kind: "compute"; readonly opcode: VectorOpcode; readonly immediate?: number; readonly result: number }
  /** Costs nothing if it is its input's last use. */
  | { readonly kind: "copy"; readonly result: number }
  | { readonly kind: "store"; readonly span: Span; readonly high: boolean }
  /** Has no code, only a choice. */
  | { readonly kind: "hold" }
  /** The two ends of a loop. No node moves past one. */
  | { readonly kind: "enter" | "leave"; readonly loop: Loop }
);

export interface VectorGraph {
  /** In the order of the program, which is a valid one. */
  readonly nodes: readonly Node[];
  readonly predecessors: readonly (readonly number[])[];
  readonly successors: readonly (readonly number[])[];
  /** By value. */
  readonly homes: readonly (Home | undefined)[];
  /** Four words for each constant. */
  readonly constants: readonly bigint[];
  readonly loops: readonly Loop[];
}

export function isBarrier(node: Node): node is Extract<Node, { loop: Loop }> {
  return node.kind === "enter" || node.kind === "leave";
}

/** The ranges of nodes between the ends of loops. Each node keeps to the positions of its range, in every order. */
export function stretches({ nodes }: Pick<VectorGraph, "nodes">): { from: number; to: number }[] {
  const ends = [-1, ...nodes.flatMap((node, i) => (isBarrier(node) ? [i] : [])), nodes.length];
  return ends.slice(1).map((to, i) => ({ from: ends[i] + 1, to }));
}
