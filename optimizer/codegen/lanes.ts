/** The code of operations on vectors, and of the way from a lane to a general register. */

import { KEEP, SWAP } from "../candidate.js";
import { NONE } from "../graph.js";
import { payloadOf, Tag, tagOf, vector } from "../x86/listing.js";
import { Effect, Layout, OPCODES, VPSHRDQ } from "../x86/opcodes.js";
import type { Site } from "./site.js";

function lastSource({ graph, registers, vectors, choice }: Site, opcode: number, value: number): number {
  if (!graph.isVector[value]) return registers.load(value);
  const { layout, sizes } = OPCODES[opcode];
  const folds = layout === Layout.Lanes && !(choice & KEEP) && vectors.isFoldable(value, sizes.at(-1));
  return folds ? vectors.address(value) : vector(vectors.load(value));
}

/** The operands of two sources, of which the first may be absent, and their values in that order. */
function sources(
  site: Site,
  opcode: number,
  x: number,
  y: number,
): [first: number, last: number, a: number, b: number] {
  const { vectors } = site;
  const { commutes } = OPCODES[opcode];
  let [a, b] = y === NONE ? [NONE, x] : [x, y];
  if (commutes) {
    const [foldsA, foldsB] = [vectors.isFoldable(a), vectors.isFoldable(b)];
    if (foldsA === foldsB ? site.choice & SWAP : foldsA) [a, b] = [b, a];
  }
  const first = a === NONE ? NONE : vector(vectors.load(a));
  const last = lastSource(site, opcode, b);
  // A low register in the last place makes the instruction a byte shorter.
  const swaps = commutes && tagOf(last) === Tag.Vector && payloadOf(first) < payloadOf(last);
  return swaps ? [last, first, a, b] : [first, last, a, b];
}

/** The checker takes no memory operand under a mask. */
function underMask({ vectors, a, b, c, d, result }: Site, opcode: number): void {
  const mask = vectors.masks.below(c, d);
  const last = vectors.load(b);
  const updates = OPCODES[opcode].effect === Effect.Updates;
  const first = updates ? vectors.toUpdate(a, result) : vectors.load(a);
  const target = updates ? first : vectors.takeForResult(result, a, b);
  vectors.emit(opcode, vector(target), vector(first), vector(last), mask);
  vectors.define(result, target);
}

function update(site: Site, opcode: number): void {
  const { vectors, result } = site;
  const [first, last] = sources(site, opcode, site.b, site.c);
  const target = vectors.toUpdate(site.a, result);
  vectors.emit(opcode, vector(target), first, last);
  vectors.define(result, target);
}

/** On AMD's cores a double shift waits for what its target held, so that is a source or is cleared. */
function unawaited({ vectors, result }: Site, values: readonly number[]): number {
  const dying = values.find((value) => vectors.dies(value) && vectors.registerOf[value] !== NONE);
  if (dying !== undefined) return vectors.registerOf[dying];
  const target = vectors.take(result);
  vectors.clear(target);
  return target;
}

function assign(site: Site, opcode: number): void {
  const { vectors, count, result } = site;
  const [first, last, a, b] = sources(site, opcode, site.a, site.b);
  const target =
    opcode === VPSHRDQ ? unawaited(site, [a, b]) : vectors.takeForResult(result, a, site.graph.isVector[b] ? b : NONE);
  const [second, third] = first === NONE ? [last, NONE] : [first, last];
  site.listing.addSized(opcode, site.graph.vectorBytes, vector(target), second, third, count >> 8);
  vectors.define(result, target);
}

export function onVectors(site: Site): void {
  const opcode = site.count & 255;
  const { masked, effect } = OPCODES[opcode];
  (masked ? underMask : effect === Effect.Updates ? update : assign)(site, opcode);
}

/** By way of a slot: one store serves every lane, and takes no vector pipe for each. */
export function extract({ registers, vectors, a, count, result }: Site, bytes: number): void {
  if (!vectors.isSpilled(a)) {
    vectors.load(a);
    vectors.save(a);
  }
  const register = registers.take(result);
  registers.extend(register, vectors.address(a) + count, bytes);
  registers.define(result, register);
}
