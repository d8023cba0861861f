/** The vector registers. Their instructions have a destination of their own, and read a whole vector from memory. */

import { vectorRegisters } from "../../ir/lanes.js";
import { type Graph, Home, NONE } from "../graph.js";
import { type Listing, Tag, tagged, vector } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { Allocator } from "./allocator.js";
import type { GeneralRegisters } from "./general-registers.js";
import { Masks } from "./masks.js";

/** By the number of bytes that are repeated to fill a vector. */
const BROADCASTS = new Map([
  [4, x86.VPBROADCASTD],
  [8, x86.VPBROADCASTQ],
  [16, x86.VBROADCASTI128],
]);

const firstVectorWord = ({ constants, vectorWords, vectorBytes }: Graph): number =>
  vectorWords.length === 0 ? constants.length : (vectorBytes / 8) * Math.ceil((8 * constants.length) / vectorBytes);

/** The words among the constants, then the vectors, which are aligned. */
export function poolOf(graph: Graph): bigint[] {
  const words = Array.from({ length: firstVectorWord(graph) }, (_, i) => graph.constants[i] ?? 0n);
  return [...words, ...graph.vectorWords];
}

export class VectorRegisters extends Allocator {
  readonly masks: Masks;
  private readonly all: number;

  constructor(
    graph: Graph,
    listing: Listing,
    protected readonly pointers: GeneralRegisters,
  ) {
    super(graph, listing, pointers.liveness, vectorRegisters(graph.vectorBytes));
    this.all = (-1 >>> (32 - this.count)) | 0;
    this.masks = new Masks(this);
    pointers.vectors = this;
    this.reset();
  }

  reset(): void {
    this.empties();
    this.free = this.all;
    this.masks.forget();
  }

  override mark(): () => void {
    const marks = [super.mark(), this.masks.mark()];
    return () => {
      for (const goBack of marks) goBack();
    };
  }

  /** Adds an instruction on whole vectors. */
  emit(opcode: number, a: number, b: number, c = NONE, immediate = 0): void {
    this.listing.addSized(x86.opcodeAt(opcode, this.graph.vectorBytes), this.graph.vectorBytes, a, b, c, immediate);
  }

  clear(register: number): void {
    this.emit(x86.VPXOR, vector(register), vector(register), vector(register));
  }

  /** Whether an instruction that reads so many bytes of `value` would take them from memory. */
  isFoldable(value: number, bytes: number = this.graph.vectorBytes): boolean {
    return this.registerOf[value] === NONE && (this.isSpilled(value) || this.graph.bytesOf[value] >= bytes);
  }

  moveInto(register: number, value: number): void {
    const { home, bytesOf, vectorWords, offsetOf } = this.graph;
    if (home[value] === Home.Constant && bytesOf[value] === 8 && vectorWords[offsetOf[value]] === 0n) {
      this.clear(register);
      return;
    }
    const from = this.registerOf[value];
    const load = (!this.isSpilled(value) && BROADCASTS.get(bytesOf[value])) || x86.VMOVDQU;
    const source = from === NONE ? this.address(value) : vector(from);
    this.emit(from === NONE ? load : x86.VMOVDQA, vector(register), source);
  }

  slot(slot: number): number {
    return tagged(Tag.VectorSlot, this.graph.vectorBytes * slot);
  }

  take(value: number): number {
    if (this.free !== 0) return this.lock(this.choose(value, this.free));
    const victim = this.victim(this.all);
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

  /** A register with `value`, which an instruction may update to `result`. */
  toUpdate(value: number, result: number): number {
    return this.dies(value) && this.registerOf[value] !== NONE ? this.registerOf[value] : this.copy(value, result);
  }

  protected spill(slot: number, register: number): void {
    this.emit(x86.VMOVDQU_STORE, this.slot(slot), vector(register));
  }

  protected homeOf(value: number): number {
    return tagged(Tag.Pooled, firstVectorWord(this.graph) + this.graph.offsetOf[value]);
  }

  protected distance(value: number): number {
    const ahead = this.nextUse[value] - this.position;
    return this.inMemory(value) ? 4 * ahead + 16 : ahead;
  }
}
