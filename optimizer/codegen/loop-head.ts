/**
 * Allocation across the ends of a loop. On entry each carried value gets a place, a register or a slot, and every other
 * live value is either left in memory or pinned to a register. At the end of a turn all of them go back there.
 */

import type { Candidate } from "../candidate.js";
import { Home, INPUTS, Kind, type Loop, NONE, OUTPUTS, RESIDENT } from "../graph.js";
import { formOf } from "../search/choices.js";
import { IMMEDIATE, RAX, RDX, Tag, tagged } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import type { Allocator, Steering } from "./allocator.js";
import type { Site } from "./site.js";

/** So many registers are never pinned: an instruction needs three at most, and a fourth keeps the code from being all spills. */
const FEWEST_UNPINNED = 4;

/** One of `register` and `stack`, the offset from rsp, is `NONE`. */
export interface Residence {
  readonly register: number;
  readonly stack: number;
}

interface Place {
  readonly register: number;
  readonly slot: number;
}

/** The head of a loop, in one class of register. */
class ClassHead {
  /** By the number of a carried value of this class. */
  readonly places = new Map<number, Place>();
  /** The other values that are in registers. */
  private readonly kept = new Map<number, number>();
  private readonly outer: Pick<Allocator, "pinned" | "steering">;

  constructor(
    private readonly site: Site,
    private readonly loop: Loop,
    private readonly registers: Allocator,
  ) {
    this.outer = { pinned: registers.pinned, steering: registers.steering };
  }

  /** `required` values are in registers whatever the choices, and no value is in one of `avoided`. */
  enter({ choices }: Candidate, required: readonly number[], avoided: readonly number[], evicts: boolean): void {
    const { site, loop, registers } = this;
    const room = registers === site.registers ? site.registers.usable - avoided.length - 1 : registers.count;
    const isResident = (node: number, value: number) => formOf(choices[node]) === RESIDENT && this.owns(value);
    const outer = [...registers.holder].filter((value, i) => value !== NONE && (registers.pinned >>> i) & 1);
    const held = loop.held.flatMap(({ node, value }) => (isResident(node, value) ? value : []));
    const pinned = [...new Set([...required, ...outer, ...held])].slice(
      0,
      Math.max(required.length, room - FEWEST_UNPINNED),
    );
    const carried = loop.carried.flatMap(({ node, first }) => (isResident(node, first) ? first : []));
    const resident = [...pinned, ...carried].slice(0, Math.max(required.length, room));
    for (const [register, value] of registers.holder.entries()) {
      const stays = registers.registerOf[value] === register && (!evicts || resident.includes(value));
      if (value !== NONE && (!stays || avoided.includes(register))) registers.vacate(register);
    }
    for (const register of avoided) registers.lock(register);
    for (const value of resident) if (registers.registerOf[value] !== NONE) registers.load(value);
    for (const value of resident) registers.load(value);
    for (const value of pinned) registers.pinned |= 1 << registers.registerOf[value];
  }

  /** Notes where everything is, and gives the carried values their names for a turn. */
  settle(): void {
    const { loop, registers } = this;
    for (const [i, { first }] of loop.carried.entries()) {
      if (!this.owns(first)) continue;
      const register = registers.registerOf[first];
      const slot = register === NONE ? registers.slotOf[first] : NONE;
      this.places.set(i, { register, slot });
      registers.release(first);
      if (slot !== NONE) registers.reservedSlots.add(slot);
    }
    for (const [register, value] of registers.holder.entries()) if (value !== NONE) this.kept.set(value, register);
    this.define("before");
  }

  /** A value inherits the wish of the result that it is last used for, so a chain of updates stays in one register. */
  steer(order: Int32Array, from: number): void {
    const { graph, plan } = this.site;
    const [register, slot, lastUse, claimedAt] = [0, 1, 2, 3].map(() => new Map<number, number>());
    for (const [i, place] of this.places) {
      const { after } = this.loop.carried[i];
      if (place.register === NONE) slot.set(after, place.slot);
      else register.set(after, place.register);
    }
    const to = order.findIndex(
      (node) => graph.kind[node] === Kind.Leave && graph.loops[graph.count[node]] === this.loop,
    );
    for (const { after } of this.loop.carried) lastUse.set(after, to);
    for (let position = to - 1; position > from; position--) {
      const node = order[position];
      const wanted = register.get(plan.outputs[node * OUTPUTS]);
      if (wanted !== undefined && !claimedAt.has(wanted)) claimedAt.set(wanted, position);
      for (const value of plan.inputs.subarray(node * INPUTS, (node + 1) * INPUTS)) {
        if (value === NONE || !this.owns(value) || lastUse.has(value)) continue;
        lastUse.set(value, position);
        if (wanted !== undefined && graph.home[value] === Home.Nowhere) register.set(value, wanted);
      }
    }
    this.registers.steering = { register, slot, lastUse, claimedAt } satisfies Steering;
  }

  /** The carried values whose places are slots. They pass through a register, which may take a pointer's too. */
  storeCarried(): void {
    const { registers, loop } = this;
    const toSlots = [...this.places].flatMap(([i, { slot }]) => (slot === NONE ? [] : { ...loop.carried[i], slot }));
    // Those in registers go first, which makes room for the others.
    for (const { after, slot } of toSlots.sort(
      (a, b) => registers.registerOf[b.after] - registers.registerOf[a.after],
    )) {
      if (registers.slotOf[after] !== slot) {
        registers.load(after);
        registers.save(after, slot);
      }
      while (registers.registerOf[after] !== NONE) registers.vacate(registers.registerOf[after]);
      this.unlock();
    }
  }

  /** Moves values to their registers as if all at once. A cycle is broken through a free register, or the stack. */
  restore(): void {
    const { registers, loop } = this;
    const carried = [...this.places].map(([i, { register }]) => [loop.carried[i].after, register] as const);
    // An element's load needs its pointer, which is thus in place by then.
    const isElement = ([value]: readonly number[]) => Number(this.site.graph.home[value] === Home.Element);
    const moves = [...carried, ...this.kept].filter(([, register]) => register !== NONE);
    for (const [register, value] of registers.holder.entries()) {
      const isWanted = moves.some(([other]) => other === value) && registers.registerOf[value] === register;
      if (value !== NONE && !isWanted) registers.vacate(register);
    }
    for (;;) {
      const misplaced = moves.filter(([value, register]) => registers.holder[register] !== value);
      const pending = misplaced.filter((move) => isElement(move) === Math.min(...misplaced.map(isElement)));
      if (pending.length === 0) return;
      const ready = pending.find(([, register]) => registers.holder[register] === NONE);
      if (ready) registers.relocate(ready[0], ready[1]);
      else if (registers.spare === NONE) registers.vacate(pending[0][1]);
      else registers.relocate(registers.holder[pending[0][1]], registers.spare);
      this.unlock();
    }
  }

  finish(): void {
    const { registers, loop } = this;
    for (const [i, { slot }] of this.places) {
      registers.release(loop.carried[i].after);
      registers.reservedSlots.delete(slot);
    }
    Object.assign(registers, this.outer);
    this.define("last");
  }

  private owns(value: number): boolean {
    return this.site.classOf(value) === this.registers;
  }

  private unlock(): void {
    this.site.registers.endNode();
    this.site.vectors.endNode();
  }

  private define(role: "before" | "last"): void {
    const { registers } = this;
    for (const [i, { register, slot }] of this.places) {
      const value = this.loop.carried[i][role];
      if (register === NONE) registers.occupy(slot, value);
      else registers.define(value, register);
      registers.releaseIfDead(value);
    }
  }
}

export class LoopHead {
  /** The register that counts the turns. */
  readonly counter: number;
  /** Whether it is the loop over the blocks. */
  readonly isCounted: boolean;
  private readonly loop: Loop;
  private readonly words: ClassHead;
  private readonly vectors: ClassHead;
  private readonly row: number;

  /** Makes the code before the head, for the `Enter` at that position. */
  constructor(
    private readonly site: Site,
    candidate: Candidate,
    position: number,
  ) {
    const { graph, registers, listing } = site;
    const node = candidate.order[position];
    const loop = graph.loops[graph.count[node]];
    this.loop = loop;
    this.words = new ClassHead(site, loop, registers);
    this.vectors = new ClassHead(site, loop, site.vectors);
    this.vectors.enter(candidate, [], [], true);
    this.unlock();
    const isCounted = graph.home[loop.counter] === Home.Parameter;
    this.isCounted = isCounted;
    const required = [...loop.pointers, ...(isCounted ? [loop.counter] : [])];
    this.words.enter(candidate, required, loop.hasWords ? [RAX, RDX] : [], loop.hasWords);
    if (!isCounted) {
      registers.define(loop.counter, registers.take(loop.counter));
      listing.addSized(x86.MOV, 4, registers.registerOf[loop.counter], IMMEDIATE, NONE, loop.turns);
    }
    this.counter = registers.registerOf[loop.counter];
    registers.pinned |= 1 << this.counter;
    this.unlock();
    this.forgetStale();
    for (const head of [this.words, this.vectors]) {
      head.settle();
      head.steer(candidate.order, position);
    }
    this.row = listing.end;
    listing.fence = listing.end;
  }

  /** Ends a turn, and the loop. */
  leave(node: number): void {
    const { site, loop, words, vectors } = this;
    const { registers, listing } = site;
    for (const head of [vectors, words]) {
      head.storeCarried();
      head.restore();
    }
    for (const { pointer, stride } of loop.moving) {
      listing.add(x86.ADD, registers.registerOf[pointer], IMMEDIATE, NONE, stride);
    }
    listing.addSized(x86.DEC, this.isCounted ? 8 : 4, this.counter);
    listing.add(x86.JNZ, tagged(Tag.Head, this.row), NONE, NONE, loop.turns);
    listing.fence = listing.end;
    this.forgetStale();
    const uses = site.plan.usesAtEnds.get(node) ?? [];
    for (const [value, nextUse] of uses) registers.nextUse[value] = nextUse;
    for (const head of [vectors, words]) head.finish();
    for (const [value] of uses) site.classOf(value).releaseIfDead(value);
  }

  /** Of each carried value, once the frame is known. */
  residences(): Residence[] {
    return this.loop.carried.map(({ first }, i) => {
      const registers = this.site.classOf(first);
      const { register, slot } = (this.vectors.places.get(i) ?? this.words.places.get(i)) as Place;
      return { register, stack: slot === NONE ? NONE : this.site.listing.displacement(registers.slot(slot), 0) };
    });
  }

  /** The counter and the moving pointers change where they are. */
  private forgetStale(): void {
    const { counter, moving } = this.loop;
    for (const value of [counter, ...moving.map(({ pointer }) => pointer)]) this.site.registers.forgetCopies(value);
  }

  private unlock(): void {
    this.site.registers.endNode();
    this.site.vectors.endNode();
  }
}
