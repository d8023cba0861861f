/**
 * The dependency graph that the search works on, in flat arrays. A node is about one instruction. A value is a word,
 * a carry or a vector; nodes and values are known by their numbers.
 */

import type { VectorBytes } from "../ir/lanes.js";

export const NONE = -1;
/** The value that is the constant 0. */
export const ZERO = 0;
export const INPUTS = 4;
export const OUTPUTS = 2;

/** What a node computes: inputs, then outputs. Inputs in brackets are constants that only some instructions need. */
export enum Kind {
  /** a, b, carry in → sum, carry out. Either carry may be absent. */
  Add,
  /** a, b, borrow in → difference, borrow out. */
  Subtract,
  /** low a, low b, high a, high b → low, high. */
  AddWide,
  /** 0, nothing, carry → 0 or 1. */
  FlagToWord,
  /** a, b → low word. */
  MultiplyLow,
  /** a, b → low, high. When b is 2^count: a, b, [count], [64 - count]. */
  MultiplyWide,
  /** a, [count] → result. */
  ShiftLeft,
  ShiftRight,
  /** low, high, [count], [64 - count] → the low word of (high:low) >> count. */
  Funnel,
  /** a, [2^count - 1], [count] → the low `count` bits. */
  Mask,
  /** The count is 32 if the operands are below 2^32. */
  And,
  Or,
  Xor,
  Not,
  /** a, b → result modulo 2^32. */
  Add32,
  Subtract32,
  /** a → a rotated right by `count`. */
  Rotate32,
  Rotate64,
  /** if zero, otherwise, condition → result. */
  Select,
  /** a → its low `count` bytes, reversed. */
  SwapBytes,
  /** word, pointer. The count is the offset in bytes. */
  Store8,
  Store16,
  Store32,
  Store64,
  /** The first term of a sum, which is added to nothing. */
  Nothing,
  /** a → a >> 1, and the bit that falls out as a carry. */
  Halve,
  /**
   * a, b → a vector. b may be absent, or a word. An instruction that updates its target has that first, and one under a
   * mask also the two vectors to compare. `vectorCount` gives the count.
   */
  Vector,
  /** vector, pointer. These store its low 4, 8 or 16 bytes, all of it, or its second 16. */
  StoreVector4,
  StoreVector8,
  StoreVector16,
  StoreVector,
  StoreHigh,
  /** vector → the word or the half word at the offset `count`. */
  Extract32,
  Extract64,
  /** a → a, in either class of register. It costs nothing if it is the last use. */
  Copy,
  /** Has no code. Its form says whether a value is in a register at the head of the loop that follows. */
  Hold,
  /** The two ends of the loop whose number is the count. No node moves past one. */
  Enter,
  Leave,
}

export const vectorCount = (opcode: number, immediate = 0): number => opcode | (immediate << 8);

/** The form of a `Hold`, or of the `Copy` by which a value enters a loop, that puts it in a register. */
export const RESIDENT = 1;

/** Where a value is when the function starts. */
export enum Home {
  Nowhere,
  Constant,
  Parameter,
  Element,
}

/**
 * A sum has one node for each term, an `Add` or `AddWide` whose second operand is the term. They may run in any
 * order: each adds its term to the one before, and the last gives the result.
 */
export interface Sum {
  readonly nodes: readonly number[];
  /** The low and the high word. */
  readonly result: readonly [number, number];
}

/** A value that goes from turn to turn. `node` copies it to `first`, and `after` is no other's. */
export interface Carried<Value = number> {
  readonly node: number;
  readonly first: Value;
  readonly before: Value;
  readonly after: Value;
  readonly last: Value;
}

export interface Loop<Value = number> {
  /** How often it turns. For the loop over the blocks, that is in a timed call. */
  readonly turns: number;
  /** A parameter in the loop over the blocks. Any other starts at `turns`. */
  readonly counter: Value;
  readonly carried: readonly Carried<Value>[];
  /** The pointers that go on by so many bytes in each turn. */
  readonly moving: readonly { readonly pointer: Value; readonly stride: number }[];
  /** The values from outside that may be in registers at its head, each with its `Hold`. */
  readonly held: readonly { readonly node: number; readonly value: Value }[];
  /** The pointers that a turn uses. They are always in registers there. */
  readonly pointers: readonly Value[];
  /** All from outside that a turn reads, which must outlive it. */
  readonly needs: readonly Value[];
  /** Whether a turn computes in general registers. */
  readonly hasWords: boolean;
}

export interface Graph {
  readonly nodes: number;
  readonly kind: Uint8Array;
  readonly count: Int32Array;
  /** `INPUTS` and `OUTPUTS` values for each node. */
  readonly inputs: Int32Array;
  readonly outputs: Int32Array;
  readonly predecessors: readonly (readonly number[])[];
  readonly successors: readonly (readonly number[])[];
  readonly sums: readonly Sum[];
  readonly sumOf: Int32Array;
  /** The sets of nodes that pass carries to each other, in the order of the source program. */
  readonly chains: readonly (readonly number[])[];
  readonly chainOf: Int32Array;
  /** The field operation or the strand that a node belongs to. None comes before that of a predecessor. */
  readonly stepOf: Int32Array;
  readonly loops: readonly Loop[];
  readonly hasVectors: boolean;
  readonly vectorBytes: VectorBytes;

  readonly values: number;
  readonly home: Uint8Array;
  /** The constants are the first values. */
  readonly constants: readonly bigint[];
  /** The words of the vector constants. `offsetOf` gives the first of each. */
  readonly vectorWords: readonly bigint[];
  readonly isVector: Uint8Array;
  /** The value of each argument. */
  readonly parameters: readonly number[];
  /** The input elements, with the pointer, the offset and the size in bytes of each. */
  readonly elements: readonly number[];
  readonly pointerOf: Int32Array;
  readonly offsetOf: Int32Array;
  readonly bytesOf: Uint8Array;
  /** By element: whether an output may start at its array. */
  readonly exposed: Uint8Array;
}

/** Whether a node's second output is born in a flag. */
export function carriesOut(kind: Kind): boolean {
  return kind === Kind.Add || kind === Kind.Subtract || kind === Kind.Halve;
}

export const isVectorStore = (kind: Kind): boolean => kind >= Kind.StoreVector4 && kind <= Kind.StoreHigh;
export const isBarrier = (kind: Kind): boolean => kind === Kind.Enter || kind === Kind.Leave;

export function isStore(kind: Kind): boolean {
  return (kind >= Kind.Store8 && kind <= Kind.Store64) || isVectorStore(kind);
}

export function storeBytes({ kind: kinds, vectorBytes }: Graph, node: number): number {
  const kind = kinds[node];
  if (!isVectorStore(kind)) return 1 << (kind - Kind.Store8);
  return kind === Kind.StoreVector ? vectorBytes : kind === Kind.StoreHigh ? 16 : 4 << (kind - Kind.StoreVector4);
}

/** Whether a node's work is the vector units'. */
export function isOnVectors({ kind, isVector, inputs }: Graph, node: number): boolean {
  if (kind[node] === Kind.Copy) return isVector[inputs[node * INPUTS]] === 1;
  return kind[node] === Kind.Vector || isVectorStore(kind[node]);
}

/** Whether a store could overwrite an input element. With `inPlace`, the output may start where that input does. */
export function overwrites(graph: Graph, store: number, element: number, inPlace: boolean): boolean {
  const distance = graph.offsetOf[element] - graph.count[store];
  if (distance <= -graph.bytesOf[element] || distance >= storeBytes(graph, store)) return false;
  return (inPlace && graph.exposed[element] === 1) || graph.pointerOf[element] === graph.inputs[store * INPUTS + 1];
}

/** What an end of a loop reads. */
export function readAt({ kind, count, loops }: Graph, node: number): number[] {
  const { carried, needs, counter, pointers } = loops[count[node]];
  if (kind[node] === Kind.Enter) return carried.map(({ first }) => first);
  return [...carried.map(({ after }) => after), ...needs, ...pointers, counter];
}

/** The ranges of nodes between the ends of loops. Each node keeps to the positions of its range, in every order. */
export function stretches({ kind }: Pick<Graph, "kind">): { from: number; to: number }[] {
  const ends = [-1, ...[...kind.keys()].filter((node) => isBarrier(kind[node])), kind.length];
  return ends.slice(1).map((to, i) => ({ from: ends[i] + 1, to }));
}
