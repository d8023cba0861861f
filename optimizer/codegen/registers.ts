/**
 * The register allocator. It runs forward with the code generator, and when registers run out it gives up the one
 * whose value is needed last. It emits nothing but moves, so it never disturbs a flag.
 *
 * A value can be at once in a register, in a spill slot and at its home. A multiplier may have a second copy in rdx.
 * Every register that the current node has been given is locked until the node ends.
 */

import type { Frame } from "../../ir/kernel.js";
import { DROP, KEEP, LOAD_ONCE, POOLED } from "../candidate.js";
import { type Graph, Home, NONE } from "../graph.js";
import { IMMEDIATE, type Listing, memory, RAX, RBP, RDX, Tag, tagged } from "../x86/listing.js";
import { MOV, MOVZX8, MOVZX16 } from "../x86/opcodes.js";
import { CONVENTIONS } from "./conventions.js";
import { NEVER, type Plan } from "./plan.js";
import { Snapshot } from "./snapshot.js";

const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);

export class Registers {
  /** By register. */
  readonly holder = new Int32Array(16);
  /** By value. */
  readonly registerOf: Int8Array;
  readonly nextUse: Int32Array;
  private readonly slotOf: Int16Array;
  private readonly atHome: Uint8Array;
  /** By pointer: how many live elements may still be read through it. */
  private readonly dependants: Int32Array;
  private readonly slotTaken: Uint8Array;
  /** By constant: its low 32 bits, and whether they give it back when extended by their sign or by zeros. */
  readonly low32: Int32Array;
  private readonly isSigned32: Uint8Array;
  private readonly isUnsigned32: Uint8Array;

  /** The callee-saved registers in the order of use, of which the first `saved` have been used. */
  readonly calleeSaved: readonly number[];
  saved = 0;
  slots = 0;
  private mostSaved = 0;
  private free = 0;
  private locked = 0;
  /** The registers that the next multiplication will overwrite. */
  private reserved = 0;
  private position = 0;
  private choice = 0;
  private readonly tables: Snapshot;

  constructor(
    private readonly graph: Graph,
    private readonly plan: Plan,
    private readonly listing: Listing,
    private readonly frame: Frame,
    private readonly pinned = 0,
  ) {
    this.registerOf = new Int8Array(graph.values);
    this.nextUse = new Int32Array(graph.values);
    this.slotOf = new Int16Array(graph.values);
    this.atHome = new Uint8Array(graph.values);
    this.dependants = new Int32Array(graph.values);
    this.slotTaken = new Uint8Array(graph.values + 1);
    this.low32 = Int32Array.from(graph.constants, (x) => Number(BigInt.asIntN(32, x)));
    this.isSigned32 = Uint8Array.from(graph.constants, (x) => Number(BigInt.asIntN(32, x) === BigInt.asIntN(64, x)));
    this.isUnsigned32 = Uint8Array.from(graph.constants, (x) => Number(x >> 32n === 0n));
    this.calleeSaved = CONVENTIONS[frame.convention].calleeSaved.filter((r) => r !== RBP || !frame.framePointer);
    this.tables = new Snapshot([
      this.holder,
      this.registerOf,
      this.slotOf,
      this.atHome,
      this.dependants,
      this.slotTaken,
    ]);
  }

  /** Gives a way back to the present state, between two nodes. The plan must by then start from here. */
  mark(): () => void {
    const { saved, slots, free } = this;
    this.tables.save();
    return () => {
      this.tables.restore();
      this.nextUse.set(this.plan.firstUse);
      this.saved = saved;
      this.slots = slots;
      this.free = free;
    };
  }

  reset(mostSaved: number): void {
    const { graph } = this;
    const { argumentRegisters, volatile } = CONVENTIONS[this.frame.convention];
    this.holder.fill(NONE);
    this.registerOf.fill(NONE);
    this.slotOf.fill(NONE);
    this.slotTaken.fill(0, 0, this.slots);
    this.nextUse.set(this.plan.firstUse);
    this.atHome.set(graph.home);
    this.mostSaved = Math.min(mostSaved, this.calleeSaved.length);
    this.saved = this.slots = this.locked = 0;
    this.free = volatile;
    for (const parameter of graph.parameters) this.dependants[parameter] = 0;
    for (const element of graph.elements) this.dependants[graph.pointerOf[element]]++;
    for (let i = 0; i < graph.parameters.length && i < argumentRegisters.length; i++) {
      this.atHome[graph.parameters[i]] = 0;
      // One more dependant, which never leaves, keeps a pointer alive.
      this.dependants[graph.parameters[i]] += (this.pinned >> argumentRegisters[i]) & 1;
      this.define(graph.parameters[i], argumentRegisters[i]);
      this.releaseIfDead(graph.parameters[i]);
    }
  }

  beginNode(position: number, choice: number): void {
    const next = this.plan.nextProduct[position];
    this.position = position;
    this.choice = choice;
    this.reserved = next === NEVER ? 0 : (1 << RDX) | (1 << this.plan.implicit[next]);
  }

  /** Notes that the current node reads `value`, and when it is read next. */
  reads(value: number, nextUse: number): void {
    this.nextUse[value] = nextUse;
    if (this.registerOf[value] !== NONE) {
      this.locked |= 1 << this.registerOf[value];
    } else if (this.graph.home[value] === Home.Element && this.atHome[value]) {
      const pointer = this.registerOf[this.graph.pointerOf[value]];
      if (pointer !== NONE) this.locked |= 1 << pointer;
    }
  }

  endNode(): void {
    for (let rest = this.locked; rest !== 0; rest &= rest - 1) {
      if (this.holder[lowest(rest)] === NONE) this.free |= rest & -rest;
    }
    this.locked = 0;
  }

  releaseIfDead(value: number): void {
    if (this.nextUse[value] !== NEVER || this.dependants[value] > 0) return;
    if (this.holder[RDX] === value) this.empty(RDX);
    if (this.registerOf[value] !== NONE) this.empty(this.registerOf[value]);
    if (this.slotOf[value] !== NONE) this.slotTaken[this.slotOf[value]] = 0;
    this.slotOf[value] = NONE;
    if (this.graph.home[value] === Home.Element) this.leaveHome(value);
  }

  dies(value: number): boolean {
    return this.nextUse[value] === NEVER;
  }

  inMemory(value: number): boolean {
    return this.atHome[value] !== 0 || this.slotOf[value] !== NONE;
  }

  isSpilled(value: number): boolean {
    return this.slotOf[value] !== NONE;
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
    const { graph } = this;
    if (this.registerOf[value] !== NONE) return this.lock(this.registerOf[value]);
    if (this.slotOf[value] !== NONE) return tagged(Tag.Slot, this.slotOf[value]);
    if (!this.atHome[value]) throw new Error(`Value ${value} is nowhere.`);
    if (graph.home[value] === Home.Constant) return tagged(Tag.Pooled, value);
    if (graph.home[value] === Home.Element) return memory(this.load(graph.pointerOf[value]), graph.offsetOf[value]);
    const { argumentRegisters, stackArgumentsAt } = CONVENTIONS[this.frame.convention];
    return tagged(Tag.Stacked, stackArgumentsAt + 8 * (graph.parameters.indexOf(value) - argumentRegisters.length));
  }

  /** A register that holds `value`, and goes on doing so. */
  load(value: number): number {
    if (this.registerOf[value] === NONE) this.define(value, this.copy(value, value));
    return this.lock(this.registerOf[value]);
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

  /** A new register with a copy of `value`, meant for `result`. */
  copy(value: number, result: number): number {
    if (this.graph.home[value] === Home.Element && this.registerOf[value] === NONE) this.locate(value);
    const register = this.take(result);
    this.moveInto(register, value);
    return register;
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
    if (!this.hasSpare()) this.reclaimPointer();
    if (this.hasSpare()) return this.lock(lowest(this.free & ~this.reserved));
    const allowed = this.suitsReserved(value) ? 0xffff : ~this.reserved;
    if (this.free & allowed) return this.lock(lowest(this.free & allowed));
    const victim = this.saved < this.mostSaved ? NONE : this.victim(allowed);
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

  /** Records that `register` now holds `value`, which may be `NONE`. */
  define(value: number, register: number): void {
    this.detach(register);
    if (value === NONE) return;
    this.holder[register] = value;
    if (this.registerOf[value] === NONE) this.registerOf[value] = register;
    this.free &= ~(1 << register);
  }

  /** Gives up a value's own register when the copy in rdx is all that its remaining uses need. */
  keepOnlyCopy(value: number): void {
    if (this.registerOf[value] !== RDX) this.empty(this.registerOf[value]);
  }

  /** Makes sure that an input element survives a store to its home. */
  rescue(element: number): void {
    if (!this.atHome[element]) return;
    const { locked } = this;
    if (this.slotOf[element] === NONE) this.load(element);
    this.locked = locked;
    this.leaveHome(element);
  }

  lock(register: number): number {
    this.locked |= 1 << register;
    this.free &= ~(1 << register);
    return register;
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

  /** Forgets what is in a register, without freeing it. */
  private detach(register: number): void {
    const value = this.holder[register];
    if (value === NONE) return;
    this.holder[register] = NONE;
    if (this.registerOf[value] === register) this.registerOf[value] = this.holder[RDX] === value ? RDX : NONE;
  }

  private empty(register: number): void {
    this.detach(register);
    this.free |= 1 << register;
    this.locked &= ~(1 << register);
  }

  private evict(register: number): void {
    const value = this.holder[register];
    this.detach(register);
    if (this.registerOf[value] !== NONE || this.inMemory(value)) return;
    const slot = this.slotTaken.indexOf(0);
    this.slotTaken[slot] = 1;
    this.slotOf[value] = slot;
    this.slots = Math.max(this.slots, slot + 1);
    this.listing.add(MOV, tagged(Tag.Slot, slot), register);
  }

  private victim(allowed: number): number {
    let best = NONE;
    let bestDistance = -1;
    for (let rest = allowed & ~this.locked & ~this.pinned & 0xffff; rest !== 0; rest &= rest - 1) {
      const register = lowest(rest);
      if (this.holder[register] === NONE) continue;
      const distance = this.distance(this.holder[register]);
      if (distance > bestDistance) {
        best = register;
        bestDistance = distance;
      }
    }
    return best;
  }

  private isSoonerThanVictim(value: number): boolean {
    const victim = this.victim(~(1 << RDX) & ~(1 << RAX));
    return victim !== NONE && this.distance(value) < this.distance(this.holder[victim]);
  }

  /** How long a register could do without its value, stretched for a value that needs no store. */
  private distance(value: number): number {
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
      if (pointerOf[element] !== pointer || !this.atHome[element] || this.registerOf[element] !== NONE) continue;
      next = Math.min(next, this.dies(element) ? this.position : this.nextUse[element]);
    }
    return next;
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

  private leaveHome(element: number): void {
    if (!this.atHome[element]) return;
    const pointer = this.graph.pointerOf[element];
    this.atHome[element] = 0;
    this.dependants[pointer]--;
    if (!(this.locked & (1 << this.registerOf[pointer]))) this.releaseIfDead(pointer);
  }
}
