/** Merges the loads and the stores of neighbouring bytes into those of words, in either byte order. */

import { Kind } from "../graph.js";
import { isConstant, type Operation, operand, producer, type Word, type WordBuilder } from "./words.js";

/** Byte order, as the change in shift from one byte to the next in memory. */
const LITTLE_ENDIAN = 8;
const BIG_ENDIAN = -8;

interface Run {
  readonly bytes: number;
  readonly step: number;
}

/** The widest access whose bytes all satisfy `follows(distance from the first, change in shift)`. */
function widestRun(follows: (distance: number, shift: number) => boolean): Run {
  for (const bytes of [8, 4, 2]) {
    for (const step of [LITTLE_ENDIAN, BIG_ENDIAN]) {
      if (step === BIG_ENDIAN && bytes === 2) continue;
      if (Array.from({ length: bytes }).every((_, i) => follows(i, i * step))) return { bytes, step };
    }
  }
  return { bytes: 1, step: LITTLE_ENDIAN };
}

function unshift(word: Word, kind: Kind): { base: Word; shift: number } {
  const shifted = producer(word, kind);
  return shifted ? { base: operand(shifted, 0), shift: shifted.count } : { base: word, shift: 0 };
}

/** The terms of a sum modulo 2^64, with each run of shifted input bytes replaced by one load. */
export function mergeLoads(builder: WordBuilder, terms: readonly Word[]): Word[] {
  const merged: Word[] = [];
  const pending = terms.flatMap((term) => {
    const { base, shift } = unshift(term, Kind.ShiftLeft);
    if (base.origin.kind === "element" && base.origin.bytes === 1) return [{ ...base.origin, term, base, shift }];
    merged.push(term);
    return [];
  });
  pending.sort((a, b) => a.pointer.id - b.pointer.id || a.offset - b.offset);
  while (pending.length > 0) {
    const { pointer, offset, shift, term } = pending[0];
    const { bytes, step } = widestRun(
      (i, change) =>
        pending[i]?.pointer === pointer && pending[i].offset === offset + i && pending[i].shift === shift + change,
    );
    const run = pending.splice(0, bytes);
    const hi = run.reduceRight((total, byte) => (total << 8n) + byte.base.hi, 0n);
    const loaded = builder.word({ kind: "element", pointer, offset, bytes }, [0n, hi]);
    if (bytes === 1) merged.push(term);
    else if (step === LITTLE_ENDIAN) merged.push(builder.shiftLeft(loaded, shift));
    else merged.push(builder.shiftLeft(builder.swapBytes(loaded, bytes), run[bytes - 1].shift));
  }
  return merged;
}

/** The stores that write an output array. */
export function storeElements(builder: WordBuilder, pointer: Word, size: number, words: readonly Word[]): Operation[] {
  if (size > 1) return words.map((word, i) => builder.store(pointer, i * size, size, word));
  const slices = words.map((word) => {
    const masked = producer(word, Kind.Mask);
    const bits = masked && masked.count >= 8 && operand(masked, 0).origin.kind !== "parameter";
    return unshift(bits ? operand(masked, 0) : word, Kind.ShiftRight);
  });
  const stores: Operation[] = [];
  for (let offset = 0; offset < slices.length; ) {
    const { base, shift } = slices[offset];
    const { bytes, step } = widestRun(
      (i, change) =>
        !isConstant(base) && slices[offset + i]?.base === base && slices[offset + i].shift === shift + change,
    );
    const lowest = builder.shiftRight(base, Math.min(shift, slices[offset + bytes - 1].shift));
    stores.push(builder.store(pointer, offset, bytes, step === BIG_ENDIAN ? builder.swapBytes(lowest, bytes) : lowest));
    offset += bytes;
  }
  return stores;
}
