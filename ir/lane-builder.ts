/** Writing lane programs: each method adds a statement and gives its result. */

import type {
  LaneArithmetic,
  LaneLoop,
  LaneProgram,
  LaneShift,
  LaneStatement,
  LaneStore,
  LaneUnpack,
  Segment,
  Span,
  TurnStatement,
  Vector,
  VectorBytes,
  Word,
} from "./lanes.js";
import type { Argument, Program } from "./program.js";

type Unassigned<T> = T extends unknown ? Omit<T, "dst"> : never;

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

function packed(fields: readonly number[], bits: number): number {
  if (fields.some((field) => field >> bits !== 0)) throw new RangeError(`there is no lane among ${fields.join(", ")}`);
  return fields.reduce((control, field, i) => control | (field << (bits * i)), 0);
}

export class LaneBuilder {
  private vectors = 0;
  private readonly body: LaneStatement[] = [];
  private readonly stores: LaneStore[] = [];
  /** The body of the repetition that is being written. */
  private turn?: TurnStatement[];
  private known?: Map<string, Vector>;
  /** That of the statements from now on. */
  strand?: number;

  private constructor(readonly bytes: VectorBytes) {}

  /** The segment that `write` writes, given that many vectors. */
  static segment(
    bytes: VectorBytes,
    taken: number,
    write: (v: LaneBuilder, state: Vector[]) => readonly Vector[],
  ): Segment {
    const v = new LaneBuilder(bytes);
    const takes = Array.from({ length: taken }, () => v.vectors++);
    const gives = write(v, [...takes]);
    return { takes, body: v.body, stores: v.stores, gives };
  }

  /** From now on, an operation that is asked for again gives its earlier result. Not for use with `repeat`. */
  shareResults(): void {
    this.known = new Map();
  }

  /** One value for every lane, or a pattern that is repeated, lowest lane first. */
  constant64(...lanes: bigint[]): Vector {
    const words = range(this.bytes / 8).map((i) => BigInt.asUintN(64, lanes[i % lanes.length]));
    return this.add({ op: "constant", args: [], words });
  }

  constant32(...lanes: (bigint | number)[]): Vector {
    const lane = (i: number) => BigInt.asUintN(32, BigInt(lanes[i % lanes.length]));
    return this.constant64(...range(this.bytes / 8).map((i) => lane(2 * i) | (lane(2 * i + 1) << 32n)));
  }

  /** With fewer bytes than a vector has, a broadcast. */
  load(argument: string, offset: number, bytes: Span["bytes"] = this.bytes, stride?: number): Vector {
    return this.add({ op: "load", args: [], argument, offset, bytes, stride });
  }

  fetch(argument: string, offset: number, bytes: 4 | 8 = 8, stride?: number): Word {
    return this.add({ op: "fetch", args: [], argument, offset, bytes, stride });
  }

  extract(a: Vector, offset: number, bytes: 4 | 8, most = (1n << BigInt(8 * bytes)) - 1n): Word {
    return this.add({ op: "extract", args: [a], offset, bytes, most });
  }

  gather(words: readonly Word[]): Vector {
    return this.add({ op: "gather", args: words });
  }

  /** The outputs of a word program, which runs in the general registers. */
  words(program: Program, args: readonly Word[]): Word[] {
    const dst = program.outputs.map(() => this.vectors++);
    (this.turn ?? this.body).push({ op: "words", dst, args, program });
    return dst;
  }

  /** The low bytes of a vector or a word. */
  store(argument: string, offset: number, value: Vector, bytes: Span["bytes"] = this.bytes): void {
    this.stores.push({ argument, offset, bytes, value });
  }

  /** The second 16 bytes. */
  storeHigh(argument: string, offset: number, value: Vector): void {
    this.stores.push({ argument, offset, bytes: 16, value, high: true });
  }

  readonly add32 = this.binary("add32");
  readonly add64 = this.binary("add64");
  readonly sub32 = this.binary("sub32");
  readonly sub64 = this.binary("sub64");
  readonly mul32 = this.binary("mul32");
  readonly mullow32 = this.binary("mullow32");
  readonly min32 = this.binary("min32");
  readonly greater64 = this.binary("greater64");
  readonly and = this.binary("and");
  readonly andnot = this.binary("andnot");
  readonly or = this.binary("or");
  readonly xor = this.binary("xor");
  readonly unpacklo32 = this.binary("unpacklo32");
  readonly unpackhi32 = this.binary("unpackhi32");
  readonly unpacklo64 = this.binary("unpacklo64");
  readonly unpackhi64 = this.binary("unpackhi64");
  readonly shl32 = this.shift("shl32", 32);
  readonly shr32 = this.shift("shr32", 32);
  readonly rotl32 = this.shift("rotl32", 32);
  readonly shl64 = this.shift("shl64", 64);
  readonly shr64 = this.shift("shr64", 64);

  /** In each part of 128 bits, lane i of the result is lane `from[i]`. */
  shuffle32(a: Vector, from: readonly [number, number, number, number]): Vector {
    return this.add({ op: "shuffle32", args: [a], control: packed(from, 2) });
  }

  /** The same, with the first two lanes of each part from `a`, and the others from `b`. */
  select32(a: Vector, b: Vector, from: readonly [number, number, number, number]): Vector {
    return this.add({ op: "select32", args: [a, b], control: packed(from, 2) });
  }

  shufflerotl32(a: Vector, from: readonly [number, number, number, number], count: 8 | 16 | 24): Vector {
    return this.add({ op: "shufflerotl32", args: [a], control: packed(from, 2), count });
  }

  reverse64(a: Vector): Vector {
    return this.add({ op: "reverse64", args: [a] });
  }

  permute64(a: Vector, from: readonly [number, number, number, number]): Vector {
    return this.add({ op: "permute64", args: [a], control: packed(from, 2) });
  }

  /** The halves of `a` are 0 and 1, and those of `b` 2 and 3. */
  permute128(a: Vector, b: Vector, [low, high]: readonly [number, number]): Vector {
    return this.add({ op: "permute128", args: [a, b], control: packed([low], 2) | (packed([high], 2) << 4) });
  }

  /** Lane i comes from `b` if bit i of the mask is set, modulo 8. */
  blend32(a: Vector, b: Vector, mask: number): Vector {
    if (this.bytes === 32) return this.add({ op: "blend32", args: [a, b], control: packed([mask], 8) });
    return this.pick(
      a,
      b,
      range(16).map((i) => i + 16 * ((mask >> (i % 8)) & 1)),
    );
  }

  /** Lane i of the result is lane `from[i]` of `a` and then `b`. The lanes are as wide as their number makes them. */
  pick(a: Vector, b: Vector, from: readonly number[]): Vector {
    const each = this.bytes / 4 / from.length;
    const cells = from.flatMap((lane) => range(each).map((cell) => each * lane + cell));
    return cells.every((cell, i) => cell === i) ? a : this.add({ op: "pick", args: [a, b], cells });
  }

  madd52(half: "lo" | "hi", sum: Vector, a: Vector, b: Vector): Vector {
    return this.add({ op: `madd52${half}`, args: [sum, a, b] });
  }

  funnel64(low: Vector, high: Vector, count: number): Vector {
    return this.add({ op: "funnel64", args: [low, high], count });
  }

  selectbelow64(otherwise: Vector, ifBelow: Vector, lower: Vector, upper: Vector): Vector {
    return this.add({ op: "selectbelow64", args: [otherwise, ifBelow, lower, upper] });
  }

  addbelow64(sum: Vector, term: Vector, lower: Vector, upper: Vector): Vector {
    return this.add({ op: "addbelow64", args: [sum, term, lower, upper] });
  }

  /**
   * Applies `turn` to the values `count` times. It becomes a loop, so its code is made and tuned once. The last of them are
   * words, one for each of the `wordBounds`.
   */
  repeat(
    count: number,
    firsts: readonly Vector[],
    turn: (vectors: Vector[]) => readonly Vector[],
    wordBounds: readonly bigint[] = [],
  ): Vector[] {
    if (this.turn) throw new Error("repetitions do not nest");
    if (!Number.isInteger(count) || count < 1) throw new RangeError(`cannot repeat ${count} times`);
    const befores = firsts.map(() => this.vectors++);
    const body: TurnStatement[] = [];
    this.turn = body;
    const afters = turn([...befores]);
    this.turn = undefined;
    if (afters.length !== firsts.length) throw new Error("a turn must give as many vectors as it takes");
    const carried = firsts.map((first, i) => ({
      first,
      before: befores[i],
      after: afters[i],
      last: this.vectors++,
      most: wordBounds[i - firsts.length + wordBounds.length],
    }));
    this.body.push({ op: "repeat", count, carried, body });
    return carried.map(({ last }) => last);
  }

  private binary(op: LaneArithmetic | LaneUnpack): (a: Vector, b: Vector) => Vector {
    return (a, b) => this.add({ op, args: [a, b] });
  }

  private shift(op: LaneShift, bits: number): (a: Vector, count: number) => Vector {
    return (a, count) => {
      if (!Number.isInteger(count) || count < 0 || count >= bits) throw new RangeError(`cannot ${op} by ${count}`);
      return count === 0 ? a : this.add({ op, args: [a], count });
    };
  }

  private add(operation: Unassigned<Exclude<TurnStatement, { op: "words" }>>): Vector {
    const key = this.known ? Object.values(operation).join(" ") : "";
    const earlier = this.known?.get(key);
    if (earlier !== undefined) return earlier;
    const dst = this.vectors++;
    this.known?.set(key, dst);
    (this.turn ?? this.body).push({ ...operation, dst, strand: this.strand });
    return dst;
  }
}

export function laneProgram(
  signature: readonly Argument[],
  write: (v: LaneBuilder) => void,
  bytes: VectorBytes = 32,
): LaneProgram {
  const main = LaneBuilder.segment(bytes, 0, (v) => {
    write(v);
    return [];
  });
  return { kind: "program", bytes, arguments: signature, main };
}

export interface LoopTemplate extends Pick<LaneLoop, "arguments" | "block" | "laneBits" | "kept"> {
  setup(v: LaneBuilder): readonly Vector[];
  step(v: LaneBuilder, state: Vector[]): readonly Vector[];
  finish(v: LaneBuilder, state: Vector[]): void;
}

export function laneLoop({ setup, step, finish, ...shape }: LoopTemplate, bytes: VectorBytes = 32): LaneLoop {
  const count = shape.laneBits.length;
  return {
    kind: "loop",
    bytes,
    ...shape,
    setup: LaneBuilder.segment(bytes, 0, setup),
    step: LaneBuilder.segment(bytes, count, step),
    finish: LaneBuilder.segment(bytes, count, (v, state) => {
      finish(v, state);
      return [];
    }),
  };
}
