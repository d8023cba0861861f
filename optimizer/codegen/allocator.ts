/**
 * The register allocator, of which each class of register has one. It runs forward with the code generator, and when
 * registers run out it gives up the one whose value is needed last. It emits nothing but moves, so it never disturbs a flag.
 *
 * A value can be at once in a register, in a spill slot and at its home. Every register that the current node has been
 * given is locked until the node ends. Sets of registers are masks.
 */

import { type Graph, Home, NONE } from "../graph.js";
import { type Listing, memory } from "../x86/listing.js";
import { NEVER } from "./plan.js";
import { Snapshot } from "./snapshot.js";

export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** What the classes of register share, by value. */
export class Liveness {
  readonly nextUse: Int32Array;
  readonly atHome: Uint8Array;
  /** By pointer: how many live elements may still be read through it. */
  readonly dependants: Int32Array;

  constructor(values: number) {
    this.nextUse = new Int32Array(values);
    this.atHome = new Uint8Array(values);
    this.dependants = new Int32Array(values);
  }
}

/** How a loop would like its values placed, so that few moves are left at the end of a turn. */
export interface Steering {
  /** By value: the register or the slot from which it gets to the loop's head without a move. */
  readonly register: ReadonlyMap<number, number>;
  readonly slot: ReadonlyMap<number, number>;
  readonly lastUse: ReadonlyMap<number, number>;
  /** By register: the position at which a carried value needs it. */
  readonly claimedAt: ReadonlyMap<number, number>;
}

export abstract class Allocator {
  /** By register. */
  readonly holder: Int32Array;
  /** By value. */
  readonly registerOf: Int8Array;
  readonly slotOf: Int16Array;
  readonly nextUse: Int32Array;
  /** By slot. A loop reserves the places of its carried values. */
  readonly slotHolder: Int32Array;
  readonly reservedSlots = new Set<number>();
  slots = 0;
  /** The registers whose values a loop would rather keep, and all that have been written. */
  pinned = 0;
  used = 0;
  steering?: Steering;
  protected free = 0;
  protected locked = 0;
  protected position = 0;
  protected choice = 0;
  protected readonly atHome: Uint8Array;
  protected readonly dependants: Int32Array;
  /** The class that holds the pointers to this one's elements. */
  protected abstract readonly pointers: Allocator;
  private readonly tables: Snapshot;

  constructor(
    protected readonly graph: Graph,
    protected readonly listing: Listing,
    readonly liveness: Liveness,
    readonly count: number,
  ) {
    this.holder = new Int32Array(count);
    this.registerOf = new Int8Array(graph.values);
    this.slotOf = new Int16Array(graph.values);
    this.slotHolder = new Int32Array(graph.values + 1).fill(NONE);
    ({ nextUse: this.nextUse, atHome: this.atHome, dependants: this.dependants } = liveness);
    const own = [this.holder, this.registerOf, this.slotOf, this.slotHolder];
    this.tables = new Snapshot([...own, this.atHome, this.dependants]);
  }

  /** Copies `value` to a register, and records nothing. */
  abstract moveInto(register: number, value: number): void;
  /** The operand of a slot. */
  abstract slot(slot: number): number;
  /** An empty register for `value`, which is locked. */
  abstract take(value: number): number;
  protected abstract spill(slot: number, register: number): void;
  /** The operand of a constant or a parameter. */
  protected abstract homeOf(value: number): number;
  /** How long a register could do without its value, stretched for a value that needs no store. */
  protected abstract distance(value: number): number;

  /** Gives a way back to the present state, between two nodes. */
  mark(): () => void {
    const { slots, free, used } = this;
    this.tables.save();
    return () => {
      this.tables.restore();
      this.slots = slots;
      this.free = free;
      this.used = used;
    };
  }

  beginNode(position: number, choice: number): void {
    this.position = position;
    this.choice = choice;
  }

  /** Notes that the current node reads `value`, and when it is read next. */
  reads(value: number, nextUse: number): void {
    this.nextUse[value] = nextUse;
    if (this.registerOf[value] !== NONE) {
      this.locked |= 1 << this.registerOf[value];
    } else if (this.graph.home[value] === Home.Element && this.atHome[value]) {
      const pointer = this.pointers.registerOf[this.graph.pointerOf[value]];
      if (pointer !== NONE) this.pointers.locked |= 1 << pointer;
    }
  }

  endNode(): void {
    for (let rest = this.locked; rest !== 0; rest &= rest - 1) {
      if (this.holder[lowest(rest)] === NONE) this.free |= rest & -rest;
    }
    this.locked = 0;
  }

  releaseIfDead(value: number): void {
    if (this.nextUse[value] === NEVER && this.dependants[value] === 0) this.release(value);
  }

  release(value: number): void {
    while (this.registerOf[value] !== NONE) this.empty(this.registerOf[value]);
    this.vacateSlot(value);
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

  /** Where `value` is in memory. An element there may be narrower than a register. */
  address(value: number): number {
    const { graph } = this;
    if (this.slotOf[value] !== NONE) return this.slot(this.slotOf[value]);
    if (!this.atHome[value]) throw new Error(`Value ${value} is nowhere.`);
    if (graph.home[value] !== Home.Element) return this.homeOf(value);
    return memory(this.pointers.load(graph.pointerOf[value]), graph.offsetOf[value]);
  }

  /** A register that holds `value`, and goes on doing so. */
  load(value: number): number {
    if (this.registerOf[value] === NONE) this.define(value, this.copy(value, value));
    return this.lock(this.registerOf[value]);
  }

  /** A new register with a copy of `value`, meant for `result`. */
  copy(value: number, result: number): number {
    if (this.graph.home[value] === Home.Element && this.registerOf[value] === NONE) this.address(value);
    const register = this.take(result);
    this.moveInto(register, value);
    return register;
  }

  /** Records that `register` now holds `value`, which may be `NONE`. */
  define(value: number, register: number): void {
    this.detach(register);
    if (value === NONE) return;
    this.holder[register] = value;
    if (this.registerOf[value] === NONE) this.registerOf[value] = register;
    this.free &= ~(1 << register);
    this.used |= 1 << register;
  }

  /** Makes sure that an input element survives a store to its home. */
  rescue(element: number): void {
    if (!this.atHome[element]) return;
    const [{ locked }, { locked: pointers }] = [this, this.pointers];
    if (this.slotOf[element] === NONE) this.load(element);
    this.locked = locked;
    this.pointers.locked = pointers;
    this.leaveHome(element);
  }

  lock(register: number): number {
    this.locked |= 1 << register;
    this.free &= ~(1 << register);
    return register;
  }

  /** Frees a register, and keeps its value in memory unless it has another. */
  vacate(register: number): void {
    this.evict(register);
    this.empty(register);
  }

  /** Moves `value` to an empty register, and frees the one that it was in. */
  relocate(value: number, register: number): void {
    this.lock(register);
    this.moveInto(register, value);
    while (this.registerOf[value] !== NONE) this.empty(this.registerOf[value]);
    this.define(value, register);
  }

  /** A free register, if there is one. */
  get spare(): number {
    return this.free === 0 ? NONE : lowest(this.free);
  }

  /** Stores a value that is in a register, in that slot or else in any. */
  save(value: number, slot = this.slotFor(value)): void {
    this.spill(slot, this.registerOf[value]);
    this.occupy(slot, value);
  }

  occupy(slot: number, value: number): void {
    this.vacateSlot(value);
    this.slotHolder[slot] = value;
    this.slotOf[value] = slot;
    this.slots = Math.max(this.slots, slot + 1);
  }

  /** Leaves `value` only in its register, which is about to change. */
  forgetCopies(value: number): void {
    this.vacateSlot(value);
    this.atHome[value] = 0;
  }

  protected empties(): void {
    this.holder.fill(NONE);
    this.registerOf.fill(NONE);
    this.slotOf.fill(NONE);
    this.slotHolder.fill(NONE, 0, this.slots);
    this.slots = this.locked = this.pinned = this.used = 0;
  }

  /** Of some free registers: in a loop, the one that is claimed soonest after `value` dies, or else last. */
  protected choose(value: number, among: number): number {
    const { steering } = this;
    if (steering === undefined) return lowest(among);
    const wanted = steering.register.get(value);
    if (wanted !== undefined && (among >>> wanted) & 1) return wanted;
    const lastUse = steering.lastUse.get(value) ?? NEVER;
    let [best, bestMerit] = [NONE, -NEVER];
    for (let rest = among; rest !== 0; rest &= rest - 1) {
      const claim = steering.claimedAt.get(lowest(rest)) ?? NEVER;
      const claimed = claim < this.position ? NEVER : claim;
      const merit = claimed >= lastUse ? 3 * NEVER - claimed : claimed;
      if (merit > bestMerit) [best, bestMerit] = [lowest(rest), merit];
    }
    return best;
  }

  /** Forgets what is in a register, without freeing it. */
  protected detach(register: number): void {
    const value = this.holder[register];
    if (value === NONE) return;
    this.holder[register] = NONE;
    if (this.registerOf[value] === register) this.registerOf[value] = this.otherCopy(value);
  }

  /** A second register that holds `value`. */
  protected otherCopy(_value: number): number {
    return NONE;
  }

  protected empty(register: number): void {
    this.detach(register);
    this.free |= 1 << register;
    this.locked &= ~(1 << register);
  }

  protected evict(register: number): void {
    const value = this.holder[register];
    this.detach(register);
    if (this.registerOf[value] !== NONE || this.inMemory(value)) return;
    const slot = this.slotFor(value);
    this.occupy(slot, value);
    this.spill(slot, register);
  }

  /** A pinned one only if there is no other. */
  protected victim(allowed: number): number {
    let best = NONE;
    let bestDistance = -2 * NEVER;
    for (let rest = allowed & ~this.locked; rest !== 0; rest &= rest - 1) {
      const register = lowest(rest);
      if (this.holder[register] === NONE) continue;
      const distance = (this.pinned >>> register) & 1 ? -1 : this.distance(this.holder[register]);
      if (distance > bestDistance) {
        best = register;
        bestDistance = distance;
      }
    }
    return best;
  }

  protected leaveHome(element: number): void {
    if (!this.atHome[element]) return;
    const { pointers } = this;
    const pointer = this.graph.pointerOf[element];
    this.atHome[element] = 0;
    this.dependants[pointer]--;
    if (!(pointers.locked & (1 << pointers.registerOf[pointer]))) pointers.releaseIfDead(pointer);
  }

  private slotFor(value: number): number {
    const wanted = this.steering?.slot.get(value);
    if (wanted !== undefined && this.slotHolder[wanted] === NONE) return wanted;
    let slot = this.slotHolder.indexOf(NONE);
    while (this.reservedSlots.has(slot)) slot = this.slotHolder.indexOf(NONE, slot + 1);
    return slot;
  }

  private vacateSlot(value: number): void {
    if (this.slotOf[value] !== NONE) this.slotHolder[this.slotOf[value]] = NONE;
    this.slotOf[value] = NONE;
  }
}
