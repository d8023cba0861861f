/** The vector registers. Their instructions have a destination of their own, and read a whole vector from memory. */

import { VECTOR_BYTES, VECTOR_REGISTERS } from "../../ir/lanes.js";
import { type Graph, NONE } from "../graph.js";
import { type Listing, Tag, tagged, vector } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { Allocator } from "./allocator.js";
import type { GeneralRegisters } from "./general-registers.js";

const ALL = -1 >>> (32 - VECTOR_REGISTERS);

/** By the number of bytes that are repeated to fill a vector. */
const BROADCASTS = new Map([
  [4, x86.VPBROADCASTD],
  [8, x86.VPBROADCASTQ],
  [16, x86.VBROADCASTI128],
]);

const firstVectorWord = ({ constants, vectorWords }: Graph): number =>
  vectorWords.length === 0 ? constants.length : (VECTOR_BYTES / 8) * Math.ceil((8 * constants.length) / VECTOR_BYTES);

/** The words among the constants, then the vectors, which are aligned. */
export function poolOf(graph: Graph): bigint[] {
  const words = Array.from({ length: firstVectorWord(graph) }, (_, i) => graph.constants[i] ?? 0n);
  return [...words, ...graph.vectorWords];
}

export class VectorRegisters extends Allocator {
  constructor(
    graph: Graph,
    listing: Listing,
    protected readonly pointers: GeneralRegisters,
  ) {
    super(graph, listing, pointers.liveness, VECTOR_REGISTERS);
    pointers.vectors = this;
    this.reset();
  }

  reset(): void {
    this.empties();
    this.free = ALL;
  }

  /** Whether an instruction that reads so many bytes of `value` would take them from memory. */
  isFoldable(value: number, bytes = VECTOR_BYTES): boolean {
    return this.registerOf[value] === NONE && (this.isSpilled(value) || this.graph.bytesOf[value] >= bytes);
  }

  moveInto(register: number, value: number): void {
    const from = this.registerOf[value];
    const load = (!this.isSpilled(value) && BROADCASTS.get(this.graph.bytesOf[value])) || x86.VMOVDQU;
    const source = from === NONE ? this.address(value) : vector(from);
    this.listing.addSized(from === NONE ? load : x86.VMOVDQA, VECTOR_BYTES, vector(register), source);
  }

  slot(slot: number): number {
    return tagged(Tag.VectorSlot, VECTOR_BYTES * slot);
  }

  take(value: number): number {
    if (this.free !== 0) return this.lock(this.choose(value, this.free));
    const victim = this.victim(ALL);
    this.evict(victim);
    return this.lock(victim);
  }

  /** A result may overwrite a source, which is first spilled if it lives on. Slots that are about to be read stay taken. */
  takeForResult(result: number, a: number, b: number): number {
    for (const value of [a, b]) {
      if (value !== NONE && this.registerOf[value] !== NONE && this.dies(value)) this.empty(this.registerOf[value]);
    }
    this.endNode();
    return this.take(result);
  }

  protected spill(slot: number, register: number): void {
    this.listing.addSized(x86.VMOVDQU_STORE, VECTOR_BYTES, this.slot(slot), vector(register));
  }

  protected homeOf(value: number): number {
    return tagged(Tag.Pooled, firstVectorWord(this.graph) + this.graph.offsetOf[value]);
  }

  protected distance(value: number): number {
    const ahead = this.nextUse[value] - this.position;
    return this.inMemory(value) ? 4 * ahead + 16 : ahead;
  }
}
