/** The code of operations on vectors, and of the way from a lane to a general register. */

import { VECTOR_BYTES } from "../../ir/lanes.js";
import { KEEP, SWAP } from "../candidate.js";
import { NONE } from "../graph.js";
import { payloadOf, Tag, tagOf, vector } from "../x86/listing.js";
import { Layout, OPCODES } from "../x86/opcodes.js";
import type { Site } from "./site.js";

function lastSource({ graph, registers, vectors, choice }: Site, opcode: number, value: number): number {
  if (!graph.isVector[value]) return registers.load(value);
  const { layout, sizes } = OPCODES[opcode];
  const folds = layout === Layout.Lanes && !(choice & KEEP) && vectors.isFoldable(value, sizes.at(-1));
  return folds ? vectors.address(value) : vector(vectors.load(value));
}

export function onVectors(site: Site): void {
  const { vectors, count, result } = site;
  const opcode = count & 255;
  const { commutes } = OPCODES[opcode];
  let [a, b] = site.b === NONE ? [NONE, site.a] : [site.a, site.b];
  if (commutes) {
    const [foldsA, foldsB] = [vectors.isFoldable(a), vectors.isFoldable(b)];
    if (foldsA === foldsB ? site.choice & SWAP : foldsA) [a, b] = [b, a];
  }
  let first = a === NONE ? NONE : vector(vectors.load(a));
  let last = lastSource(site, opcode, b);
  // A low register in the last place makes the instruction a byte shorter.
  if (commutes && tagOf(last) === Tag.Vector && payloadOf(first) < payloadOf(last)) [first, last] = [last, first];
  const target = vectors.takeForResult(result, a, site.graph.isVector[b] ? b : NONE);
  const [second, third] = first === NONE ? [last, NONE] : [first, last];
  site.listing.addSized(opcode, VECTOR_BYTES, vector(target), second, third, count >> 8);
  vectors.define(result, target);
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
