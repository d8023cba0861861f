/** Seeded random lane programs and loops, with enough live vectors to spill. */

import { type LaneBuilder, laneLoop, laneProgram } from "../../ir/lane-builder.js";
import {
  argumentBytes,
  type LaneLoop,
  type LaneProgram,
  streamArguments,
  type Vector,
  type Word,
} from "../../ir/lanes.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import type { Random } from "../../optimizer/random.js";

/** "mixed" programs treat lanes as 32-bit and as 64-bit in turn, which the E-graph need not see through. */
export type Width = 32 | 64 | "mixed";

/** Products and one chain of carries, which crowd the general registers. */
function wordProgram(count: number) {
  const inputs = Array.from({ length: count }, (_, i) => i);
  const body = inputs.flatMap((i) => {
    const [low, high, sum, carry] = [0, 1, 2, 3].map((k) => count + 4 * i + k);
    return [
      { op: "mulwide", dst: [low, high], bits: 64, args: [i, i % 3 === 2 ? 0x123456789abcdefn : (i + 1) % count] },
      { op: "addcarry", dst: [sum, carry], bits: 64, args: [i === 0 ? 0n : carry - 4, low, i === 0 ? i : high - 4] },
    ];
  });
  return { inputs, body, outputs: inputs.map((i) => count + 4 * i + 2) };
}

const WORD_MAX = 2n ** 64n - 1n;
const WIDTHS = [64, 32, 16, 8, 4] as const;

export function array(name: string, passed: Argument["passed"], elementBytes: 1 | 2 | 4 | 8, bytes: number): Argument {
  const bounds = Array.from({ length: bytes / elementBytes }, () => [0n, 2n ** BigInt(8 * elementBytes) - 1n] as const);
  return { name, passed, elementBytes, public: false, bounds };
}

class Writer {
  constructor(
    private readonly v: LaneBuilder,
    private readonly random: Random,
    private readonly width: Width,
    private readonly readable: readonly Argument[],
  ) {}

  /** Makes `count` vectors from the given ones, by about `size` operations. */
  vectors(given: readonly Vector[], count: number, size: number, mayRepeat = true): Vector[] {
    const { v, random } = this;
    const pool = [...given, this.leaf()];
    for (let i = 0; i < size; i++) {
      if (mayRepeat && random.chance(0.03)) {
        const firsts = Array.from({ length: 1 + random.below(20) }, () => random.pick(pool));
        const turn = (xs: Vector[]) => this.vectors([...pool.slice(-6), ...xs], xs.length, random.below(40), false);
        pool.push(
          ...(this.hasWords() ? this.repeatWithWords(firsts, turn) : v.repeat(1 + random.below(3), firsts, turn)),
        );
      } else if (random.chance(0.1) && this.hasWords()) {
        pool.push(this.gathered(this.words(random.pick(pool), 1 + random.below(14))));
      } else {
        pool.push(random.chance(0.2) ? this.leaf() : this.operation(random.pick(pool.slice(-24)), random.pick(pool)));
      }
    }
    return Array.from({ length: count }, () => random.pick(random.chance(0.8) ? pool.slice(-2 * count) : pool));
  }

  /** Fills the arrays, and gives `count` more vectors. */
  fill(arrays: readonly Argument[], given: readonly Vector[], count: number, size: number): Vector[] {
    const { v, random } = this;
    const stores = arrays.flatMap((argument) => {
      const spans = [];
      for (let offset = 0; offset < argumentBytes(argument); offset += spans.at(-1)?.bytes ?? 0) {
        spans.push({ name: argument.name, offset, bytes: this.span(argumentBytes(argument) - offset) });
      }
      return spans;
    });
    const vectors = this.vectors(given, count + stores.length, size);
    for (const [i, { name, offset, bytes }] of stores.entries()) {
      if (bytes <= 8 && this.hasWords(true)) v.store(name, offset, this.words(vectors[count + i], 2)[1], bytes);
      else if (bytes === 16 && random.chance(0.5)) v.storeHigh(name, offset, vectors[count + i]);
      else v.store(name, offset, vectors[count + i], bytes);
    }
    return vectors.slice(0, count);
  }

  /** From the lanes of a vector, from arguments and from other words. */
  words(from: Vector, count: number, given: readonly Word[] = []): Word[] {
    const { v, random } = this;
    const word = () => {
      const argument = random.pick(this.readable);
      if (argument === undefined || random.chance(0.5))
        return v.extract(from, 8 * random.below(v.bytes / 8), this.width === "mixed" ? random.pick([4, 8]) : 8);
      return v.fetch(argument.name, 8 * random.below(argumentBytes(argument) / 8));
    };
    return v.words(
      wordProgram(count),
      Array.from({ length: count }, (_, i) => given[i] ?? word()),
    );
  }

  gathered(words: readonly Word[]): Vector {
    return this.v.gather(Array.from({ length: 4 }, () => this.random.pick(words.slice(-5))));
  }

  /** Words cannot be gathered into 64 bytes. */
  private hasWords(onlyLeaving = false): boolean {
    return (onlyLeaving || this.v.bytes === 32) && this.width !== 32 && this.random.chance(0.5);
  }

  /** Some words go round too, and a turn reads on through an argument. */
  private repeatWithWords(firsts: readonly Vector[], turn: (vectors: Vector[]) => Vector[]): Vector[] {
    const { v, random } = this;
    const words = this.words(firsts[0], 1 + random.below(14));
    const long = this.readable.find((argument) => argumentBytes(argument) >= 24 && argument.name !== "in");
    const both = (values: Vector[]) => {
      const [vectors, own] = [values.slice(0, firsts.length), values.slice(firsts.length)];
      const read = long ? [v.fetch(long.name, 0, 8, 8)] : [];
      return [...turn(vectors), ...this.words(vectors[0], words.length + 1, [...read, ...own]).slice(1)];
    };
    const lasts = v.repeat(
      1 + random.below(3),
      [...firsts, ...words],
      both,
      words.map(() => WORD_MAX),
    );
    return [...lasts.slice(0, firsts.length), this.gathered(lasts.slice(firsts.length))];
  }

  private span(room: number): (typeof WIDTHS)[number] {
    const fitting = WIDTHS.filter(
      (bytes) =>
        bytes <= Math.min(room, this.v.bytes) &&
        (bytes !== 32 || this.v.bytes === 32) &&
        (bytes > 4 || this.width !== 64),
    );
    return this.random.chance(0.6) ? fitting[0] : this.random.pick(fitting);
  }

  private leaf(): Vector {
    const { v, random } = this;
    if (this.readable.length === 0 || random.chance(0.2)) return v.constant64(random.word(), random.word());
    const argument = random.pick(this.readable);
    const bytes = this.span(argumentBytes(argument));
    const step = this.width === 64 ? 8 : 4;
    return v.load(argument.name, step * random.below((argumentBytes(argument) - bytes) / step + 1), bytes);
  }

  private operation(a: Vector, b: Vector): Vector {
    const { v, random, width } = this;
    const lane = () => random.below(4);
    const count = (bits: number) => random.pick([1, 8, 16, 24, 1 + random.below(bits - 1)]);
    const isWide = v.bytes === 64;
    const picking =
      (lanes: number, sources = 2) =>
      () =>
        v.pick(
          a,
          random.pick([a, b]),
          Array.from({ length: lanes }, () => random.below(sources * lanes)),
        );
    const either = [
      () => random.pick([v.and, v.andnot, v.or, v.xor, v.xor, v.unpacklo64, v.unpackhi64])(a, b),
      isWide ? picking(8) : () => v.permute64(a, [lane(), lane(), lane(), lane()]),
      isWide ? picking(4) : () => v.permute128(a, b, [lane(), lane()]),
    ];
    const narrow = [
      () => random.pick([v.add32, v.add32, v.sub32, v.mullow32, v.min32, v.unpacklo32, v.unpackhi32])(a, b),
      () => random.pick([v.shl32, v.shr32, v.rotl32, v.rotl32])(a, count(32)),
      () => v.shuffle32(a, [lane(), lane(), lane(), lane()]),
      () => v.shufflerotl32(a, [lane(), lane(), lane(), lane()], random.pick([8, 16, 24] as const)),
      () => v.select32(a, b, [lane(), lane(), lane(), lane()]),
      () => v.blend32(a, b, random.below(256)),
      ...(isWide ? [picking(16), picking(16, 1)] : []),
    ];
    const wide = [
      () => random.pick([v.add64, v.add64, v.sub64, v.mul32, isWide ? v.sub64 : v.greater64])(a, b),
      () => random.pick([v.shl64, v.shr64])(a, count(64)),
      ...(isWide
        ? [
            () => v.madd52(random.pick(["lo", "hi"] as const), random.pick([a, this.leaf()]), a, b),
            () => v.funnel64(a, b, count(64)),
            () => (random.chance(0.5) ? v.addbelow64(a, b, this.leaf(), a) : v.selectbelow64(a, b, b, this.leaf())),
          ]
        : []),
    ];
    const mixed = width === "mixed" ? [() => v.reverse64(a)] : [];
    return random.pick([...either, ...(width === 64 ? [] : narrow), ...(width === 32 ? [] : wide), ...mixed])();
  }
}

function elementBytesFor(random: Random, width: Width): 1 | 2 | 4 | 8 {
  return width === "mixed" ? random.pick([1, 2, 4, 8] as const) : width === 32 ? 4 : 8;
}

function randomArguments(random: Random, width: Width, count: number): Argument[] {
  return Array.from({ length: count }, (_, i) => {
    const passed = i === 0 ? "out" : random.pick(["in", "in", "in", "inout", "out"] as const);
    return array(`x${i}`, passed, elementBytesFor(random, width), 8 * (1 + random.below(16)));
  });
}

export function randomProgram(random: Random, width: Width, size: number, bytes: 32 | 64 = 32): LaneProgram {
  const signature = randomArguments(random, width, 2 + random.below(8));
  const write = (v) =>
    new Writer(v, random, width, signature.filter(isRead)).fill(signature.filter(isWritten), [], 0, size);
  return laneProgram(signature, write, bytes);
}

export function randomLoop(random: Random, width: Width, size: number, bytes: 32 | 64 = 32): LaneLoop {
  const signature = randomArguments(random, width, 1 + random.below(6));
  const elementBytes = elementBytesFor(random, width);
  const block = {
    elementBytes,
    elements: (64 * (1 + random.below(1 + size / 12))) / elementBytes,
    written: random.chance(0.6),
  };
  const [input, ...output] = streamArguments(block, 1);
  const kept = signature.filter(
    (argument) => isRead(argument) && !(block.written && argument.passed === "in") && random.chance(0.7),
  );
  const laneBits = Array.from({ length: 1 + random.below(Math.min(20, size)) }, () =>
    width === "mixed" ? random.pick([32, 64] as const) : width,
  );
  const writer = (v: LaneBuilder, readable: readonly Argument[]) => new Writer(v, random, width, readable);
  const words = bytes === 32 && width !== 32 && random.chance(0.5) ? 1 + random.below(14) : 0;
  const withWords = (own: Writer, vectors: Vector[], given: Word[] = []) => [
    ...vectors,
    ...(words > 0 ? own.words(vectors[0], words, given) : []),
  ];
  const vectorsOf = (own: Writer, state: Vector[]) => [
    ...state.slice(0, laneBits.length),
    ...(words > 0 ? [own.gathered(state.slice(laneBits.length))] : []),
  ];
  return laneLoop(
    {
      arguments: signature,
      block,
      laneBits: [...laneBits, ...Array(words).fill(WORD_MAX)],
      kept: kept.map(({ name }) => name),
      setup: (v) => {
        const own = writer(v, signature.filter(isRead));
        return withWords(own, own.vectors([], laneBits.length, size));
      },
      step: (v, state) => {
        const own = writer(v, [...kept, input, input]);
        return withWords(
          own,
          own.fill(output, vectorsOf(own, state), laneBits.length, size),
          state.slice(laneBits.length),
        );
      },
      finish: (v, state) => {
        const own = writer(v, kept);
        own.fill(signature.filter(isWritten), vectorsOf(own, state), 0, size);
      },
    },
    bytes,
  );
}
