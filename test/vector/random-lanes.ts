/** Seeded random lane programs and loops, with enough live vectors to spill. */

import { type LaneBuilder, laneLoop, laneProgram } from "../../ir/lane-builder.js";
import { argumentBytes, type LaneLoop, type LaneProgram, streamArguments, type Vector } from "../../ir/lanes.js";
import { type Argument, isRead, isWritten } from "../../ir/program.js";
import type { Random } from "../../optimizer/random.js";

/** "mixed" programs treat lanes as 32-bit and as 64-bit in turn, which the E-graph need not see through. */
export type Width = 32 | 64 | "mixed";

const WIDTHS = [32, 16, 8, 4] as const;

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
        pool.push(...v.repeat(1 + random.below(3), firsts, turn));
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
      if (bytes === 16 && random.chance(0.5)) v.storeHigh(name, offset, vectors[count + i]);
      else v.store(name, offset, vectors[count + i], bytes);
    }
    return vectors.slice(0, count);
  }

  private span(room: number): (typeof WIDTHS)[number] {
    const fitting = WIDTHS.filter((bytes) => bytes <= room && (bytes > 4 || this.width !== 64));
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
    const either = [
      () => random.pick([v.and, v.andnot, v.or, v.xor, v.xor, v.unpacklo64, v.unpackhi64])(a, b),
      () => v.permute64(a, [lane(), lane(), lane(), lane()]),
      () => v.permute128(a, b, [lane(), lane()]),
    ];
    const narrow = [
      () => random.pick([v.add32, v.add32, v.sub32, v.unpacklo32, v.unpackhi32])(a, b),
      () => random.pick([v.shl32, v.shr32, v.rotl32, v.rotl32])(a, count(32)),
      () => v.shuffle32(a, [lane(), lane(), lane(), lane()]),
      () => v.shufflerotl32(a, [lane(), lane(), lane(), lane()], random.pick([8, 16, 24] as const)),
      () => v.blend32(a, b, random.below(256)),
    ];
    const wide = [
      () => random.pick([v.add64, v.add64, v.sub64, v.mul32])(a, b),
      () => random.pick([v.shl64, v.shr64])(a, count(64)),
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

export function randomProgram(random: Random, width: Width, size: number): LaneProgram {
  const signature = randomArguments(random, width, 2 + random.below(8));
  return laneProgram(signature, (v) => {
    new Writer(v, random, width, signature.filter(isRead)).fill(signature.filter(isWritten), [], 0, size);
  });
}

export function randomLoop(random: Random, width: Width, size: number): LaneLoop {
  const signature = randomArguments(random, width, 1 + random.below(6));
  const elementBytes = elementBytesFor(random, width);
  const block = {
    elementBytes,
    elements: (64 * (1 + random.below(1 + size / 12))) / elementBytes,
    written: random.chance(0.6),
  };
  const [input, ...output] = streamArguments(block, 1);
  const kept = signature.filter((argument) => isRead(argument) && random.chance(0.7));
  const laneBits = Array.from({ length: 1 + random.below(Math.min(20, size)) }, () =>
    width === "mixed" ? random.pick([32, 64] as const) : width,
  );
  const writer = (v: LaneBuilder, readable: readonly Argument[]) => new Writer(v, random, width, readable);
  return laneLoop({
    arguments: signature,
    block,
    laneBits,
    kept: kept.map(({ name }) => name),
    setup: (v) => writer(v, signature.filter(isRead)).vectors([], laneBits.length, size),
    step: (v, state) => writer(v, [...kept, input, input]).fill(output, state, laneBits.length, size),
    finish: (v, state) => {
      writer(v, kept).fill(signature.filter(isWritten), state, 0, size);
    },
  });
}
