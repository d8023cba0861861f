/** ChaCha20 in lanes. The contracts are in ChaCha20Contracts.v. */

import { type LaneBuilder, type LoopTemplate, laneLoop, laneProgram, range } from "../../ir/lane-builder.js";
import { argumentBytes, type LaneVariant, type Vector, type VectorBytes } from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";

const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const DOUBLE_ROUNDS = 10;
const BLOCK_BYTES = 64;
/** Where the counter is in the argument `state`, after the key. The nonce follows it. */
const COUNTER = 32;

type Quarter = readonly [a: number, b: number, c: number, d: number];

/** Independent quarter rounds on the vectors at those positions, side by side. */
function quarterRounds(v: LaneBuilder, x: Vector[], quarters: readonly Quarter[]): void {
  for (const [half, count] of [16, 12, 8, 7].entries()) {
    const lines = quarters.map(([a, b, c, d]) => (half % 2 === 0 ? [a, b, d] : [c, d, b]));
    for (const [sum, term] of lines) x[sum] = v.add32(x[sum], x[term]);
    for (const [sum, , mixed] of lines) x[mixed] = v.xor(x[mixed], x[sum]);
    for (const [, , mixed] of lines) x[mixed] = v.rotl32(x[mixed], count);
  }
}

/**
 * A vector holds one row of two or four blocks, and the diagonals are lined up by turning rows. The second row is the
 * last to be ready and the first to be needed, so it stays and the other three turn. `counters` has those of each
 * vector's blocks in its first words. Gives the key stream, a vector at a time.
 */
function byRows(v: LaneBuilder, counters: readonly Vector[]): Vector[] {
  // Word by word, as the caller has just stored them: one wide load would wait for the stores to retire.
  const nonce = range(3).map((i) => v.load("state", COUNTER + 4 + 4 * i, 4));
  const nonces = v.blend32(v.blend32(nonce[0], nonce[1], 0x44), nonce[2], 0x88);
  const initial = counters.flatMap((own) => [
    v.constant32(...CONSTANTS),
    v.load("state", 0, 16),
    v.load("state", 16, 16),
    v.blend32(nonces, own, 0x11),
  ]);
  const quarters = counters.map((_, i): Quarter => [4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3]);
  const turned = (row: Vector, by: number) => v.shuffle32(row, [by % 4, (by + 1) % 4, (by + 2) % 4, (by + 3) % 4]);
  const mixed = v.repeat(DOUBLE_ROUNDS, initial, (x) => {
    for (const by of [1, 3]) {
      quarterRounds(v, x, quarters);
      for (const [a, , c, d] of quarters)
        [x[a], x[d], x[c]] = [turned(x[a], 4 - by), turned(x[d], 2), turned(x[c], by)];
    }
    return x;
  });
  const rows = mixed.map((row, i) => v.add32(row, initial[i]));
  return counters.flatMap((_, i) => inBlockOrder(v, rows.slice(4 * i, 4 * i + 4)));
}

/** From four vectors that each have 16 bytes of several blocks, to the blocks one after another. */
function inBlockOrder(v: LaneBuilder, [a, b, c, d]: readonly Vector[]): Vector[] {
  if (v.bytes === 32) {
    return [0, 1].flatMap((half) => [v.permute128(a, b, [half, half + 2]), v.permute128(c, d, [half, half + 2])]);
  }
  return [0, 2].flatMap((first) => {
    const parts = [first, first + 1, first + 4, first + 5];
    const [upper, lower] = [v.pick(a, b, parts), v.pick(c, d, parts)];
    return [v.pick(upper, lower, [0, 2, 4, 6]), v.pick(upper, lower, [1, 3, 5, 7])];
  });
}

function streamByRows(v: LaneBuilder, blocks: number): void {
  const [each, counter] = [v.bytes / 16, v.load("state", COUNTER, 4)];
  const steps = (first: number) => v.constant32(...range(each).flatMap((block) => [first + block, 0, 0, 0]));
  const counters = range(Math.ceil(blocks / each)).map((i) => v.add32(counter, steps(each * i)));
  const stream = byRows(v, counters).slice(0, (blocks * BLOCK_BYTES) / v.bytes);
  for (const [i, vector] of stream.entries()) v.store("stream", v.bytes * i, vector);
}

/**
 * A vector holds one row of one block, with the words 0, 2, 1 and 3 in its 64-bit lanes. Where a word fills both halves
 * of its lane, one shift rotates it, and a round waits for 12 instructions and not 14. Only the low half of the result
 * is right, but the byte rotations double a word for free, and there is time to double the second row.
 */
function byDoubledRows(v: LaneBuilder, byHalves: boolean): void {
  const LOW = [0, 0, 2, 2] as const;
  const spread = (row: Vector) => v.blend32(v.shuffle32(row, LOW), v.shuffle32(row, [1, 1, 3, 3]), 0xf0);
  const [counter, ...nonce] = range(4).map((i) => v.load("state", COUNTER + 4 * i, 4));
  const nonces = v.blend32(v.blend32(nonce[1], nonce[0], 0x30), nonce[2], 0xc0);
  const constants = v.constant32(...[0, 2, 1, 3].flatMap((i) => [CONSTANTS[i], CONSTANTS[i]]));
  const keys = [0, 16].map((offset) => spread(v.load("state", offset, 16)));
  const initial = [constants, ...keys, v.blend32(nonces, counter, 0x03)];
  const swapped = (row: Vector) => v.shuffle32(row, [2, 3, 0, 1]);
  // Where `vpermq` is slow, two instructions turn a row sooner.
  const forward = (row: Vector) =>
    byHalves ? v.permute128(row, swapped(row), [1, 2]) : v.permute64(row, [2, 3, 1, 0]);
  const backward = (row: Vector) =>
    byHalves ? v.permute128(swapped(row), row, [1, 2]) : v.permute64(row, [3, 2, 0, 1]);
  const halfRound = ([a, b, c, d]: readonly Vector[], bytes: 8 | 16, bits: number) => {
    const sum = v.add32(a, b);
    const doubled = v.shuffle32(b, LOW);
    const rotated = v.shufflerotl32(v.xor(d, sum), LOW, bytes);
    const other = v.add32(c, rotated);
    return [sum, v.shr64(v.xor(doubled, other), 32 - bits), other, rotated];
  };
  const round = (rows: readonly Vector[], turnA: typeof forward, turnC: typeof forward) => {
    const [a, b, c, d] = halfRound(halfRound(rows, 16, 12), 8, 7);
    return [turnA(a), b, turnC(c), swapped(d)];
  };
  const mixed = v.repeat(DOUBLE_ROUNDS, initial, (x) => round(round(x, backward, forward), forward, backward));
  const rows = mixed.map((row, i) => v.add32(row, initial[i]));
  for (const pair of [0, 1]) {
    const [even, odd] = [0, 1].map((half) => v.permute128(rows[2 * pair], rows[2 * pair + 1], [half, half + 2]));
    v.store("stream", 32 * pair, v.blend32(even, v.shuffle32(odd, LOW), 0xaa));
  }
}

export function chacha20StreamVariants(signature: readonly Argument[], blocks: number): LaneVariant[] {
  const variant = (name: string, write: (v: LaneBuilder) => void, bytes?: VectorBytes) =>
    laneVariant(name, laneProgram(signature, write, bytes));
  const rows = variant("rows", (v) => streamByRows(v, blocks));
  if (blocks > 2) return [variant("wide rows", (v) => streamByRows(v, blocks), 64), rows];
  if (blocks > 1) return [rows];
  return [
    variant("doubled rows", (v) => byDoubledRows(v, false)),
    variant("doubled rows, turned by halves", (v) => byDoubledRows(v, true)),
    rows,
  ];
}

/** Within each 16 bytes of the four vectors. */
function transposed(v: LaneBuilder, [a, b, c, d]: readonly Vector[]): Vector[] {
  return [v.unpacklo32, v.unpackhi32].flatMap((unpack) => {
    const [upper, lower] = [unpack(a, b), unpack(c, d)];
    return [v.unpacklo64(upper, lower), v.unpackhi64(upper, lower)];
  });
}

function encrypt(v: LaneBuilder, offset: number, stream: Vector): void {
  v.store("out", offset, v.xor(stream, v.load("in", offset)));
}

/** Adds the initial words to the mixed ones, and XORs the blocks into the message from `start` on. */
function encryptGroup(v: LaneBuilder, word: (i: number) => Vector, start: number): void {
  if (v.bytes === 64) {
    const rows = range(4).map((row) =>
      transposed(
        v,
        range(4).map((i) => word(4 * row + i)),
      ),
    );
    for (const i of range(4)) {
      for (const [part, block] of inBlockOrder(
        v,
        rows.map((row) => row[i]),
      ).entries())
        encrypt(v, start + BLOCK_BYTES * (i + 4 * part), block);
    }
    return;
  }
  for (const first of [0, 8]) {
    const [low, high] = [first, first + 4].map((from) => transposed(v, [from, from + 1, from + 2, from + 3].map(word)));
    for (const i of range(4)) {
      for (const half of [0, 1]) {
        const offset = start + BLOCK_BYTES * (i + 4 * half) + 4 * first;
        encrypt(v, offset, v.permute128(low[i], high[i], [half, half + 2]));
      }
    }
  }
}

/**
 * A vector holds one word of 8 or 16 blocks, and each vector of counters has a group of sixteen. One group alone leaves
 * the CPU too little to choose from. `width` quarter rounds are written side by side.
 */
function byWords(v: LaneBuilder, counters: readonly Vector[], width: number): void {
  const initial = (index: number) => {
    const i = index % 16;
    return i < 4 ? v.constant32(CONSTANTS[i]) : i === 12 ? counters[index >> 4] : v.load("state", 4 * (i - 4), 4);
  };
  const mixed = v.repeat(DOUBLE_ROUNDS, range(16 * counters.length).map(initial), (x) => {
    for (const slant of [0, 1]) {
      const quarters = range(4 * counters.length).map((i): Quarter => {
        const at = (row: number) => 16 * (i >> 2) + 4 * row + ((i + slant * row) % 4);
        return [at(0), at(1), at(2), at(3)];
      });
      for (let i = 0; i < quarters.length; i += width) quarterRounds(v, x, quarters.slice(i, i + width));
    }
    return x;
  });
  for (const group of counters.keys()) {
    encryptGroup(
      v,
      (i) => v.add32(mixed[16 * group + i], initial(16 * group + i)),
      (v.bytes / 4) * BLOCK_BYTES * group,
    );
  }
}

/** `blocks` is 8, 16 or 32. */
export function chacha20LoopVariants(fixed: readonly Argument[], blocks: number): LaneVariant[] {
  const variant = (bytes: VectorBytes, width: number) => {
    const lanes = bytes / 4;
    const groups = range(blocks / lanes);
    const shape: LoopTemplate = {
      arguments: fixed,
      block: { elementBytes: 4, elements: (blocks * BLOCK_BYTES) / 4, written: true },
      laneBits: groups.map(() => 32),
      kept: ["state"],
      setup: (v) =>
        groups.map((group) =>
          v.add32(v.load("state", COUNTER, 4), v.constant32(...range(lanes).map((i) => lanes * group + i))),
        ),
      step(v, counters) {
        byWords(v, counters, width);
        return counters.map((own) => v.add32(own, v.constant32(blocks)));
      },
      finish(v) {
        for (const offset of [0, 16, 32]) v.store("state", offset, v.load("state", offset, 16), 16);
      },
    };
    return laneVariant(`${bytes === 64 ? "wide " : ""}words, ${width} abreast`, laneLoop(shape, bytes));
  };
  if (blocks === 8) return [variant(32, 4), variant(32, 2)];
  return blocks === 16 ? [variant(64, 4), variant(32, 2), variant(32, 3)] : [variant(64, 4), variant(64, 8)];
}

/** The first argument is the XOR of the others, or a copy of the only other. */
export function xorVariants(signature: readonly Argument[]): LaneVariant[] {
  const [out, ...sources] = signature;
  const bytes = argumentBytes(out) < 32 ? 16 : 32;
  const lanes = laneProgram(signature, (v) => {
    for (let offset = 0; offset < argumentBytes(out); offset += bytes) {
      const vectors = sources.map(({ name }) => v.load(name, offset, bytes));
      v.store(out.name, offset, vectors.reduce(v.xor), bytes);
    }
  });
  return [laneVariant("in turn", lanes)];
}
