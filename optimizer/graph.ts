/**
 * The dependency graph that the search works on, in flat arrays. A node is about one instruction. A value is a word
 * or a carry; nodes and values are known by their numbers.
 */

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
}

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
  /** The field operation that a node belongs to. None comes before that of a predecessor. */
  readonly stepOf: Int32Array;

  readonly values: number;
  readonly home: Uint8Array;
  /** The constants are the first values. */
  readonly constants: readonly bigint[];
  /** The value of each argument. */
  readonly parameters: readonly number[];
  /** The input elements, with the pointer, the offset and the size in bytes of each. */
  readonly elements: readonly number[];
  readonly pointerOf: Int32Array;
  readonly offsetOf: Int32Array;
  readonly bytesOf: Uint8Array;
}

/** Whether a node's second output is born in a flag. */
export function carriesOut(kind: Kind): boolean {
  return kind === Kind.Add || kind === Kind.Subtract || kind === Kind.Halve;
}

export function isStore(kind: Kind): boolean {
  return kind >= Kind.Store8 && kind <= Kind.Store64;
}

export function storeBytes(kind: Kind): number {
  return 1 << (kind - Kind.Store8);
}

/** Whether a store could overwrite an input element, if the output starts where that input does. */
export function overwrites(graph: Graph, store: number, element: number): boolean {
  const distance = graph.offsetOf[element] - graph.count[store];
  return distance > -graph.bytesOf[element] && distance < storeBytes(graph.kind[store]);
}
