/**
 * The general registers. Their instructions overwrite an operand, take immediates, and multiply in rax and rdx. A
 * multiplier may have a second copy in rdx. Callee-saved registers are pushed as they are needed.
 */

import type { Frame } from "../../ir/kernel.js";
import { DROP, KEEP, LOAD_ONCE, POOLED } from "../candidate.js";
import { type Graph, Home, NONE } from "../graph.js";
import { IMMEDIATE, type Listing, RAX, RBP, RDX, Tag, tagged } from "../x86/listing.js";
import { MOV, MOVZX8, MOVZX16 } from "../x86/opcodes.js";
import { Allocator, Liveness } from "./allocator.js";
import { CONVENTIONS } from "./conventions.js";
import { NEVER, type Plan } from "./plan.js";

const ALL = 0xffff;

export class GeneralRegisters extends Allocator {
  /** The class whose elements are read through these pointers too. */
  vectors?: Allocator;
  protected readonly pointers: Allocator = this;
  /** By constant: its low 32 bits, and whether they give it back when extended by their sign or by zeros. */
  readonly low32: Int32Array;
  private readonly isSigned32: Uint8Array;
  private readonly isUnsigned32: Uint8Array;

  /** The callee-saved registers in the order of use, of which the first `saved` have been used. */
  readonly calleeSaved: readonly number[];
  saved = 0;
  private mostSaved = 0;
  /** The registers that the next multiplication will overwrite. */
  private reserved = 0;

  constructor(
    graph: Graph,
    private readonly plan: Plan,
    listing: Listing,
    private readonly frame: Frame,
  ) {
    super(graph, listing, new Liveness(graph.values), 16);
    this.low32 = Int32Array.from(graph.constants, (x) => Number(BigInt.asIntN(32, x)));
    this.isSigned32 = Uint8Array.from(graph.constants, (x) => Number(BigInt.asIntN(32, x) === BigInt.asIntN(64, x)));
    this.isUnsigned32 = Uint8Array.from(graph.constants, (x) => Number(x >> 32n === 0n));
    this.calleeSaved = CONVENTIONS[frame.convention].calleeSaved.filter((r) => r !== RBP || !frame.framePointer);
  }

  /** All but rsp, and any frame pointer. */
  get usable(): number {
    return this.frame.framePointer ? 14 : 15;
  }

  /** The plan must by then start from here. */
  override mark(): () => void {
    const [{ saved }, goBack] = [this, super.mark()];
    return () => {
      goBack();
      this.nextUse.set(this.plan.firstUse);
      this.saved = saved;
    };
  }

  reset(mostSaved: number): void {
    const { graph } = this;
    const { argumentRegisters, volatile } = CONVENTIONS[this.frame.convention];
    this.empties();
    this.nextUse.set(this.plan.firstUse);
    this.atHome.set(graph.home);
    this.mostSaved = Math.min(mostSaved, this.calleeSaved.length);
    this.saved = 0;
    this.free = volatile;
    for (const element of graph.elements) this.dependants[graph.pointerOf[element]] = 0;
    for (const element of graph.elements) this.dependants[graph.pointerOf[element]]++;
    for (let i = 0; i < graph.parameters.length && i < argumentRegisters.length; i++) {
      this.atHome[graph.parameters[i]] = 0;
      this.define(graph.parameters[i], argumentRegisters[i]);
      this.releaseIfDead(graph.parameters[i]);
    }
  }

  override beginNode(position: number, choice: number): void {
    const next = this.plan.nextProduct[position];
    super.beginNode(position, choice);
    this.reserved = next === NEVER ? 0 : (1 << RDX) | (1 << this.plan.implicit[next]);
  }

  isImmediate(value: number): boolean {
    return value < this.isSigned32.length && this.isSigned32[value] === 1;
  }

  /** Whether a register can be had without pushing or spilling one. */
  hasSpare(): boolean {
    return (this.free & ~this.reserved) !== 0;
  }

  /** How bad it is to overwrite `value` with a result: 0 when its register is free for that, 2 or more for a move. */
  overwriteCost(value: number): number {
    const register = this.registerOf[value];
    if (register === NONE) return this.isImmediate(value) ? 4 : this.isNarrow(value) ? 1 : 2;
    return this.dies(value) ? (this.reserved >> register) & 1 : 3;
  }

  /** A register or a memory operand that holds `value`. */
  source(value: number): number {
    if (this.registerOf[value] !== NONE || this.choice & KEEP || this.isNarrow(value)) return this.load(value);
    return this.locate(value);
  }

  /** The same, or `IMMEDIATE`. */
  sourceOrImmediate(value: number): number {
    return this.isImmediate(value) ? IMMEDIATE : this.source(value);
  }

  /** Where `value` is, a register if possible. An element there may be narrower than a word. */
  locate(value: number): number {
    return this.registerOf[value] === NONE ? this.address(value) : this.lock(this.registerOf[value]);
  }

  slot(slot: number): number {
    return tagged(Tag.Slot, slot);
  }

  /** A register that holds `value` and may be overwritten with `result`. */
  destination(value: number, result: number): number {
    const register = this.registerOf[value];
    if (register === NONE) {
      if (this.choice & LOAD_ONCE && !this.dies(value) && this.graph.home[value] === Home.Element) this.load(value);
      return this.copy(value, result);
    }
    const drops = this.inMemory(value) && (this.choice & DROP || !this.hasRoom());
    const doubled = register !== RDX && this.holder[RDX] === value && this.plan.nextProduct[this.position] === NEVER;
    if (!this.dies(value) && !drops && !doubled) return this.copy(value, result);
    this.detach(register);
    return this.lock(register);
  }

  moveInto(register: number, value: number): void {
    const { listing } = this;
    if (this.registerOf[value] !== NONE || this.graph.home[value] !== Home.Constant) {
      this.extend(register, this.locate(value), this.isNarrow(value) ? this.graph.bytesOf[value] : 8);
    } else if (!(this.choice & POOLED) && (this.isUnsigned32[value] || this.isSigned32[value])) {
      listing.addSized(MOV, this.isUnsigned32[value] ? 4 : 8, register, IMMEDIATE, NONE, this.low32[value]);
    } else {
      listing.add(MOV, register, tagged(this.choice & POOLED ? Tag.Pooled : Tag.Literal, value));
    }
  }

  /** Moves the low bytes of an operand into a register and clears the others. */
  extend(register: number, operand: number, bytes: number): void {
    this.listing.addSized(bytes === 1 ? MOVZX8 : bytes === 2 ? MOVZX16 : MOV, Math.max(bytes, 4), register, operand);
  }

  /** The register of an operand that is read here for the last time, or else a new one. */
  takeOver(operand: number, result: number): number {
    const value = operand >= 0 && operand < 16 ? this.holder[operand] : NONE;
    if (value === NONE || !this.dies(value)) return this.take(result);
    const awkward = (this.reserved >> operand) & 1 ? !this.suitsReserved(result) : this.wanted(result) !== NONE;
    if (awkward && (this.hasRoom() || this.wanted(result) !== NONE)) return this.take(result, operand);
    this.detach(operand);
    return this.lock(operand);
  }

  /** An empty register for `value`, or for scratch if that is `NONE`. `spent` is a locked one that would do too. */
  take(value: number, spent = NONE): number {
    const wanted = this.wanted(value);
    if (wanted !== NONE && (wanted === spent || !(this.locked & (1 << wanted))) && this.isExpendable(wanted)) {
      this.detach(wanted);
      return this.lock(wanted);
    }
    if (spent !== NONE && !((this.reserved >> spent) & 1)) {
      this.detach(spent);
      return this.lock(spent);
    }
    if (!this.hasSpare() && this.steering === undefined) this.reclaimPointer();
    if (this.hasSpare()) return this.lock(this.choose(value, this.free & ~this.reserved));
    const allowed = this.suitsReserved(value) ? ALL : ALL & ~this.reserved;
    if (this.free & allowed) return this.lock(this.choose(value, this.free & allowed));
    const victim = this.saved < this.mostSaved ? NONE : this.victim(allowed);
    if (victim === NONE && this.saved === this.calleeSaved.length) return this.takeReserved();
    if (victim === NONE) return this.lock(this.calleeSaved[this.saved++]);
    this.evict(victim);
    return this.lock(victim);
  }

  /**
   * Empties and locks one particular register, leaving its bits as they are. Its value is kept elsewhere if a later
   * node needs it, or if it is `operand`, which the current node has yet to read.
   */
  clear(register: number, operand: number): void {
    const value = this.holder[register];
    this.lock(register);
    if (value === NONE) return;
    if (
      this.isExpendable(register) &&
      (value !== operand || this.inMemory(value) || this.registerOf[value] !== register)
    ) {
      this.detach(register);
    } else if (this.hasRoom() || value === operand || this.isSoonerThanVictim(value)) {
      const other = this.take(value);
      this.listing.add(MOV, other, register);
      this.detach(register);
      this.define(value, other);
    } else {
      this.evict(register);
    }
  }

  /** Gives up a value's own register when the copy in rdx is all that its remaining uses need. */
  keepOnlyCopy(value: number): void {
    if (this.registerOf[value] !== RDX) this.empty(this.registerOf[value]);
  }

  protected spill(slot: number, register: number): void {
    this.listing.add(MOV, this.slot(slot), register);
  }

  protected homeOf(value: number): number {
    const { graph } = this;
    if (graph.home[value] === Home.Constant) return tagged(Tag.Pooled, value);
    const { argumentRegisters, stackArgumentsAt } = CONVENTIONS[this.frame.convention];
    return tagged(Tag.Stacked, stackArgumentsAt + 8 * (graph.parameters.indexOf(value) - argumentRegisters.length));
  }

  protected override otherCopy(value: number): number {
    return this.holder[RDX] === value ? RDX : NONE;
  }

  /** When every other register is locked, as at the head of a crowded loop. */
  private takeReserved(): number {
    const register = this.spare === NONE ? this.victim(ALL) : this.spare;
    if (this.holder[register] !== NONE) this.evict(register);
    return this.lock(register);
  }

  private hasRoom(): boolean {
    return this.hasSpare() || this.saved < this.mostSaved;
  }

  private isNarrow(value: number): boolean {
    return this.graph.bytesOf[value] < 8 && this.registerOf[value] === NONE && this.slotOf[value] === NONE;
  }

  /** The register in which the next multiplication wants `value`, if it does. */
  private wanted(value: number): number {
    const next = this.plan.nextProduct[this.position];
    return next !== NEVER && this.plan.multiplier[next] === value ? this.plan.implicit[next] : NONE;
  }

  private suitsReserved(value: number): boolean {
    const next = this.plan.nextProduct[this.position];
    return value === NONE || this.nextUse[value] < next || this.wanted(value) !== NONE;
  }

  /** Whether nothing is lost by overwriting the register, after the current node has read it. */
  private isExpendable(register: number): boolean {
    const value = this.holder[register];
    if (value === NONE || this.registerOf[value] !== register) return true;
    return this.dependants[value] === 0 && (this.dies(value) || this.inMemory(value));
  }

  private isSoonerThanVictim(value: number): boolean {
    const victim = this.victim(ALL & ~(1 << RDX) & ~(1 << RAX));
    return victim !== NONE && this.distance(value) < this.distance(this.holder[victim]);
  }

  protected distance(value: number): number {
    const isPointer = this.dependants[value] > 0;
    const distance = (isPointer ? this.pointerUse(value) : this.nextUse[value]) - this.position;
    if (this.graph.home[value] === Home.Constant) return 4 * distance + 16;
    return this.inMemory(value) && !isPointer ? 2 * distance + 4 : distance;
  }

  /** When a pointer is needed next, for a store or for an element that is only in memory. */
  private pointerUse(pointer: number): number {
    const { elements, pointerOf } = this.graph;
    let next = this.nextUse[pointer];
    for (let i = 0; i < elements.length; i++) {
      const element = elements[i];
      if (pointerOf[element] !== pointer || !this.atHome[element] || this.isInRegister(element)) continue;
      next = Math.min(next, this.dies(element) ? this.position : this.nextUse[element]);
    }
    return next;
  }

  private isInRegister(value: number): boolean {
    return (this.graph.isVector[value] ? this.vectors : this)?.registerOf[value] !== NONE;
  }

  /** Frees a pointer whose live elements are all in registers. */
  private reclaimPointer(): void {
    const { parameters, elements, pointerOf } = this.graph;
    for (let i = 0; i < parameters.length; i++) {
      const pointer = parameters[i];
      const register = this.registerOf[pointer];
      if (register === NONE || this.locked & (1 << register) || this.dependants[pointer] === 0) continue;
      if (this.pointerUse(pointer) !== NEVER) continue;
      for (const element of elements) if (pointerOf[element] === pointer) this.leaveHome(element);
    }
  }
}
