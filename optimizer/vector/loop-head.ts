/**
 * Allocation across the ends of a loop. On entry each carried vector gets a place, a register or a slot, and every
 * other live value is pinned to a register or left in memory. At the end of a turn the carried vectors go back there.
 */

import type { Candidate } from "../candidate.js";
import { NONE } from "../graph.js";
import { type Loop, RESIDENT, VECTOR_REGISTERS, type VectorGraph } from "./graph.js";
import { NEVER, type VectorRegisters } from "./registers.js";

/** An instruction needs three registers at most, and a fourth keeps the code from being all spills. */
const MOST_PINNED = VECTOR_REGISTERS - 4;

export class LoopHead {
  /** By carried vector. One of the two is `NONE`. */
  readonly places: readonly { readonly register: number; readonly slot: number }[];
  /** The number of the loop's first instruction is the caller's to note. */
  instruction = 0;
  private readonly outerPinned: number;
  private readonly outerClaims: Int32Array;

  constructor(
    private readonly loop: Loop,
    private readonly registers: VectorRegisters,
    choices: Candidate["choices"],
  ) {
    this.outerPinned = registers.pinned;
    this.outerClaims = registers.claimedAt.slice();
    const isResident = ({ node }: { node: number }) => (choices[node] & RESIDENT) !== 0;
    const outer = [...registers.holder].filter((value) => value !== NONE && registers.isPinned(value));
    const held = loop.held.filter(isResident).map(({ value }) => value);
    const pinned = [...new Set([...outer, ...held])].slice(0, MOST_PINNED);
    const carried = loop.carried.filter(isResident).map(({ first }) => first);
    const resident = [...pinned, ...carried].slice(0, VECTOR_REGISTERS);
    for (const value of registers.holder) if (value !== NONE && !resident.includes(value)) registers.evict(value);
    for (const value of resident) registers.load(value);
    for (const value of pinned) registers.pinned |= 1 << registers.registerOf[value];

    this.places = loop.carried.map(({ first }) => {
      const register = registers.registerOf[first];
      const slot = register === NONE ? registers.slotOf[first] : NONE;
      registers.release(first);
      if (slot !== NONE) registers.reservedSlots.add(slot);
      return { register, slot };
    });
    this.define("before");
  }

  /**
   * Steers the turn's results to their places. A value inherits the wish of the result that it is last used for, so
   * a chain of updates stays in one register. The loop's nodes lie at the positions after `from` and before `to`.
   */
  steer({ nodes, homes }: VectorGraph, order: Int32Array, from: number, to: number): void {
    const { wantedRegister, wantedSlot, claimedAt, lastUse } = this.registers;
    claimedAt.fill(NEVER);
    for (const [i, { after }] of this.loop.carried.entries()) {
      wantedRegister[after] = this.places[i].register;
      wantedSlot[after] = this.places[i].slot;
    }
    for (let position = to - 1; position > from; position--) {
      const node = nodes[order[position]];
      const wanted = "result" in node ? wantedRegister[node.result] : NONE;
      if (wanted === NONE) continue;
      if (claimedAt[wanted] === NEVER) claimedAt[wanted] = position;
      for (const value of node.inputs) if (lastUse[value] === position && !homes[value]) wantedRegister[value] = wanted;
    }
  }

  /** Ends a turn, and the loop. */
  close(): void {
    const { registers, loop, places } = this;
    const afters = loop.carried.map(({ after }) => after);
    for (const value of registers.holder) {
      if (value !== NONE && !registers.isPinned(value) && !afters.includes(value)) registers.evict(value);
    }
    const toSlots = afters.filter((_, i) => places[i].slot !== NONE);
    // Those in registers go first, which makes room for the others to pass through.
    for (const value of toSlots.sort((a, b) => registers.registerOf[b] - registers.registerOf[a])) {
      const { slot } = places[afters.indexOf(value)];
      if (registers.slotOf[value] !== slot) {
        registers.locked = 0;
        registers.load(value);
        registers.storeTo(slot, value);
      }
      registers.evict(value);
    }
    this.permute(afters.map((value, i) => ({ value, register: places[i].register })));
    for (const value of afters) registers.release(value);
    for (const { slot } of places) registers.reservedSlots.delete(slot);
    registers.pinned = this.outerPinned;
    registers.claimedAt.set(this.outerClaims);
    this.define("last");
    for (const { value } of loop.held) registers.releaseIfDead(value);
  }

  /** Moves values to their registers as if all at once. A cycle is broken through an empty register, or the stack. */
  private permute(moves: readonly { value: number; register: number }[]): void {
    const { registers } = this;
    for (;;) {
      const pending = moves.filter(({ value, register }) => register !== NONE && registers.holder[register] !== value);
      if (pending.length === 0) return;
      const ready = pending.find(({ register }) => registers.holder[register] === NONE);
      const [blocker, spare] = [registers.holder[pending[0].register], registers.holder.indexOf(NONE)];
      if (ready) registers.moveTo(ready.register, ready.value);
      else if (spare >= 0) registers.moveTo(spare, blocker);
      else registers.evict(blocker);
    }
  }

  private define(role: "before" | "last"): void {
    const { registers } = this;
    for (const [i, { register, slot }] of this.places.entries()) {
      const value = this.loop.carried[i][role];
      if (register === NONE) registers.occupy(slot, value);
      else registers.define(value, register);
      registers.releaseIfDead(value);
    }
  }
}
