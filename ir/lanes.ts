/**
 * The lane IR: programs over vectors, and over words beside them. It has no meaning of its own in Coq. A lane program means what the word
 * program from scalarize.ts means, and that word program is the hint with which its machine code is certified.
 */

import type { Feature } from "./features.js";
import type { Argument, Program, Variant } from "./program.js";

/** A vector variable. Each is assigned once. */
export type Vector = number;
/** A variable for a general register. It is numbered among the vectors. */
export type Word = number;

/** The size of all the vectors of a program. Only AVX-512 has the larger, and twice as many registers for it. */
export type VectorBytes = 32 | 64;

export const vectorRegisters = (bytes: VectorBytes): number => bytes / 2;

const TIMED_BYTES = 1024;

/**
 * `mul32` multiplies the low halves of 64-bit lanes into whole lanes, and `mullow32` keeps the low half of a product.
 * `min32` is unsigned. `greater64` is signed, and gives all ones or zero. `andnot` is ~a & b.
 */
export type LaneArithmetic =
  | ("add32" | "add64" | "sub32" | "sub64" | "mul32" | "mullow32" | "min32" | "greater64")
  | ("and" | "andnot" | "or" | "xor");
export type LaneShift = "shl32" | "shr32" | "rotl32" | "shl64" | "shr64";
/** As `vpunpckldq` and its kin: they interleave within each part of 128 bits. */
export type LaneUnpack = "unpacklo32" | "unpackhi32" | "unpacklo64" | "unpackhi64";

/** Bytes of an array argument, by its name. A loop's blocks are called "in" and "out". */
export interface Span {
  readonly argument: string;
  /** In bytes, a multiple of 4 and of the size of an element. */
  readonly offset: number;
  readonly bytes: 4 | 8 | 16 | VectorBytes;
}

/** What a span held on entry. In a repetition it lies `stride` bytes further on in each turn. */
export type Reading = Span & { readonly stride?: number };

interface Operation<Op, Args> {
  readonly op: Op;
  readonly dst: Vector;
  readonly args: Args;
}

type One = readonly [Vector];
type Two = readonly [Vector, Vector];

export type LaneOperation =
  /** Its 64-bit words, lowest first. */
  | (Operation<"constant", readonly []> & { readonly words: readonly bigint[] })
  /** A span that is shorter than a vector is repeated to fill it. */
  | (Operation<"load", readonly []> & Reading)
  /** A word for each 64-bit lane. */
  | Operation<"gather", readonly Word[]>
  | Operation<LaneArithmetic | LaneUnpack, Two>
  | (Operation<LaneShift, One> & { readonly count: number })
  /** `shuffle32` and then `rotl32` by whole bytes, in one `vpshufb`. */
  | (Operation<"shufflerotl32", One> & { readonly control: number; readonly count: 8 | 16 | 24 })
  /** Reverses the bytes of each 64-bit lane. */
  | Operation<"reverse64", One>
  /** The control is the immediate of `vpshufd`, `vpermq`, `vperm2i128`, `vpblendd` or `vshufps`. */
  | (Operation<"shuffle32" | "permute64", One> & { readonly control: number })
  | (Operation<"permute128" | "blend32" | "select32", Two> & { readonly control: number })
  | WideOperation;

/** Only for vectors of 64 bytes. Those in turn lack `gather`, `greater64`, `permute64`, `permute128` and `blend32`. */
export type WideOperation =
  /** Each 32-bit cell is the one that `cells` names. Those of the second vector count on from the first's. */
  | (Operation<"pick", Two> & { readonly cells: readonly number[] })
  /** Adds the low or the high half of a product of the low 52 bits of two lanes. */
  | Operation<"madd52lo" | "madd52hi", readonly [sum: Vector, a: Vector, b: Vector]>
  /** The low 64 bits of high:low >> count. */
  | (Operation<"funnel64", readonly [low: Vector, high: Vector]> & { readonly count: number })
  /** Adds in the lanes where `lower` is below `upper`. */
  | Operation<"addbelow64", readonly [sum: Vector, term: Vector, lower: Vector, upper: Vector]>
  /** Takes the second in those lanes, and the first in the others. */
  | Operation<"selectbelow64", readonly [Vector, Vector, lower: Vector, upper: Vector]>;

export type WordOperation =
  /** Of 4 or 8 bytes. A scalar argument is a span of 8. */
  | (Operation<"fetch", readonly []> & Reading)
  /** The bytes of a vector from that offset on, whose value is at most `most`. */
  | (Operation<"extract", One> & { readonly offset: number; readonly bytes: 4 | 8; readonly most: bigint })
  | { readonly op: "words"; readonly dst: readonly Word[]; readonly args: readonly Word[]; readonly program: Program };

/** A `strand` tells the scheduler which statements belong to one of several independent computations. */
export type TurnStatement = (LaneOperation | WordOperation) & { readonly strand?: number };

/** A vector or a word that a repetition passes from turn to turn. */
export interface Carried {
  /** Only a word has this bound. */
  readonly most?: bigint;
  readonly first: Vector;
  /** Its names at the start of a turn, at the end of that turn, and after the last. */
  readonly before: Vector;
  readonly after: Vector;
  readonly last: Vector;
}

/** Runs its body `count` times, at least once. What the body assigns is not visible after it. */
export interface Repetition {
  readonly op: "repeat";
  readonly count: number;
  readonly carried: readonly Carried[];
  readonly body: readonly TurnStatement[];
}

export type LaneStatement = TurnStatement | Repetition;

/** Writes the low bytes of a word or of a vector or, with `high`, a vector's second 16. */
export interface LaneStore extends Span {
  readonly value: Vector;
  readonly high?: boolean;
}

/** Straight-line code. Its stores take effect after all its loads, and write each output byte once. */
export interface Segment {
  /** A loop's vectors, as the segment finds them and as it leaves them. */
  readonly takes: readonly Vector[];
  readonly body: readonly LaneStatement[];
  readonly stores: readonly LaneStore[];
  readonly gives: readonly Vector[];
}

export interface LaneProgram {
  readonly kind: "program";
  readonly bytes: VectorBytes;
  readonly arguments: readonly Argument[];
  readonly main: Segment;
}

/** The blocks of a counted loop. */
export interface Block {
  readonly elementBytes: 1 | 2 | 4 | 8;
  readonly elements: number;
  /** Whether there is an array `out` beside `in`. */
  readonly written: boolean;
}

/**
 * The function f(arguments..., in, [out,] count) of coq/Spec/Loop.v. Its state words are the lanes of the carried
 * values, then the elements of the `kept` arguments, which are the only ones that `step` and `finish` may load. Where
 * `out` could start at a kept argument, that must be an output too.
 */
export interface LaneLoop {
  readonly kind: "loop";
  readonly bytes: VectorBytes;
  readonly arguments: readonly Argument[];
  readonly block: Block;
  /** The width of the lanes of each carried vector, or the bound of a carried word. */
  readonly laneBits: readonly (32 | 64 | bigint)[];
  readonly kept: readonly string[];
  readonly setup: Segment;
  readonly step: Segment;
  readonly finish: Segment;
}

export type Lanes = LaneProgram | LaneLoop;

/** A variant that `tune` makes vector code of. Its word program is that of a call with `callArguments(lanes)`. */
export interface LaneVariant extends Variant {
  readonly lanes: Lanes;
}

export const laneFeatures = ({ bytes }: Lanes): Feature[] => (bytes === 64 ? ["AVX2", "AVX512"] : ["AVX2"]);

export function isLaneVariant(variant: Variant): variant is LaneVariant {
  return "lanes" in variant;
}

/** The arguments with which the code of a variant is timed: for a loop, those of a call on a few blocks. */
export function raceArguments(variant: Variant | undefined, signature: readonly Argument[]): readonly Argument[] {
  return variant && isLaneVariant(variant) ? callArguments(variant.lanes) : signature;
}

/** The arrays `in` and `out` of a loop, with room for `count` blocks. */
export function streamArguments({ elementBytes, elements, written }: Block, count: number): Argument[] {
  const bounds = Array.from({ length: count * elements }, () => [0n, (1n << BigInt(8 * elementBytes)) - 1n] as const);
  const stream = (name: "in" | "out"): Argument => ({ name, passed: name, elementBytes, public: false, bounds });
  return written ? [stream("in"), stream("out")] : [stream("in")];
}

/** How many blocks a loop is timed on: enough for its turns to outweigh its ends. */
export function timedBlocks({ elementBytes, elements }: Block): number {
  return Math.ceil(TIMED_BYTES / (elementBytes * elements));
}

/** All the arguments of the function. A loop's are those of a call on `count` blocks. */
export function callArguments(lanes: Lanes, count?: number): readonly Argument[] {
  if (lanes.kind === "program") return lanes.arguments;
  const blocks = count ?? timedBlocks(lanes.block);
  const bounds = [[BigInt(blocks), BigInt(blocks)] as const];
  const last: Argument = { name: "count", passed: "scalar", elementBytes: 8, public: true, bounds };
  return [...lanes.arguments, ...streamArguments(lanes.block, blocks), last];
}

export function argumentBytes({ bounds, elementBytes }: Argument): number {
  return bounds.length * elementBytes;
}
