/** ChaCha20 in AVX2 lanes. The contracts are in coq/Symmetric/ChaCha20Contracts.v. */

import { type LaneBuilder, laneLoop, laneProgram } from "../../ir/lane-builder.js";
import type { LaneVariant, Vector } from "../../ir/lanes.js";
import type { Argument } from "../../ir/program.js";
import { laneVariant } from "../../ir/scalarize.js";

const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const DOUBLE_ROUNDS = 10;
const BLOCK_BYTES = 64;
/** Where the counter is in the argument `state`, after the key. The nonce follows it. */
const COUNTER = 32;

type Quarter = readonly [a: number, b: number, c: number, d: number];

const range = (count: number) => Array.from({ length: count }, (_, i) => i);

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
 * A vector holds one row of two blocks, and the diagonals are lined up by turning rows. The second row is the last to
 * be ready and the first to be needed, so it stays and the other three turn.
 */
function byRows(v: LaneBuilder, blocks: number): void {
  const pairs = range(Math.ceil(blocks / 2));
  // Word by word, as the caller has just stored them: one wide load would wait for the stores to retire.
  const [counter, ...nonce] = range(4).map((i) => v.load("state", COUNTER + 4 * i, 4));
  const nonces = v.blend32(v.blend32(nonce[0], nonce[1], 0x44), nonce[2], 0x88);
  const initial = pairs.flatMap((pair) => [
    v.constant32(...CONSTANTS),
    v.load("state", 0, 16),
    v.load("state", 16, 16),
    v.blend32(nonces, v.add32(counter, v.constant32(2 * pair, 0, 0, 0, 2 * pair + 1, 0, 0, 0)), 0x11),
  ]);
  const quarters = pairs.map((pair): Quarter => [4 * pair, 4 * pair + 1, 4 * pair + 2, 4 * pair + 3]);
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
  for (const block of range(blocks)) {
    const half = block % 2;
    for (const row of [0, 2]) {
      const [first, second] = rows.slice(4 * (block >> 1) + row);
      v.store("stream", BLOCK_BYTES * block + 16 * row, v.permute128(first, second, [half, half + 2]));
    }
  }
}

export function chacha20StreamVariants(signature: readonly Argument[], blocks: number): LaneVariant[] {
  const lanes = laneProgram(signature, (v) => byRows(v, blocks));
  return [laneVariant("rows", lanes)];
}

/** Within each half of the four vectors. */
function transposed(v: LaneBuilder, [a, b, c, d]: readonly Vector[]): Vector[] {
  return [v.unpacklo32, v.unpackhi32].flatMap((unpack) => {
    const [upper, lower] = [unpack(a, b), unpack(c, d)];
    return [v.unpacklo64(upper, lower), v.unpackhi64(upper, lower)];
  });
}

/** A vector holds one word of eight blocks. `width` quarter rounds are written side by side. */
function byWords(v: LaneBuilder, counters: Vector, width: number): void {
  const initial = (i: number) =>
    i < 4 ? v.constant32(CONSTANTS[i]) : i === 12 ? counters : v.load("state", 4 * (i - 4), 4);
  const mixed = v.repeat(DOUBLE_ROUNDS, range(16).map(initial), (x) => {
    for (const slant of [0, 1]) {
      const at = (row: number, column: number) => 4 * row + ((column + slant * row) % 4);
      const quarters = range(4).map((i): Quarter => [at(0, i), at(1, i), at(2, i), at(3, i)]);
      for (let i = 0; i < 4; i += width) quarterRounds(v, x, quarters.slice(i, i + width));
    }
    return x;
  });
  for (const first of [0, 8]) {
    const [low, high] = [first, first + 4].map((from) =>
      transposed(
        v,
        range(4).map((i) => v.add32(mixed[from + i], initial(from + i))),
      ),
    );
    for (const i of range(4)) {
      for (const half of [0, 1]) {
        const offset = BLOCK_BYTES * (i + 4 * half) + 4 * first;
        v.store("out", offset, v.xor(v.permute128(low[i], high[i], [half, half + 2]), v.load("in", offset)));
      }
    }
  }
}

export function chacha20LoopVariants(fixed: readonly Argument[]): LaneVariant[] {
  return [4, 2].map((width) => {
    const lanes = laneLoop({
      arguments: fixed,
      block: { elementBytes: 4, elements: (8 * BLOCK_BYTES) / 4, written: true },
      laneBits: [32],
      kept: ["state"],
      setup: (v) => [v.add32(v.load("state", COUNTER, 4), v.constant32(...range(8)))],
      step(v, [counters]) {
        byWords(v, counters, width);
        return [v.add32(counters, v.constant32(8))];
      },
      finish(v) {
        for (const offset of [0, 16, 32]) v.store("state", offset, v.load("state", offset, 16), 16);
      },
    });
    return laneVariant(`words, ${width} abreast`, lanes);
  });
}
