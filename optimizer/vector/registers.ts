/**
 * The allocator of ymm registers. It runs forward with the code generator, and when registers run out it gives up the
 * one whose value is needed last. A value can be at once in a register and in memory: a spill slot, or its home.
 */

import type { Instruction, MachineOperand } from "../../ir/kernel.js";
import { VECTOR_BYTES } from "../../ir/lanes.js";
import { NONE } from "../graph.js";
import { RSP } from "../x86/listing.js";
import { instruction, memory, type Surroundings, vector } from "./frame.js";
import { VECTOR_REGISTERS, type VectorGraph } from "./graph.js";
import { LOADS, VMOVDQA, VMOVDQU } from "./opcodes.js";

/** A position after every other. */
export const NEVER = 1 << 28;
export const YMM: readonly MachineOperand[] = Array.from({ length: VECTOR_REGISTERS }, (_, i) => vector(i));

export class VectorRegisters {
  code: Instruction[] = [];
  /** By register. */
  readonly holder = new Int32Array(VECTOR_REGISTERS);
  /** By register: the position at which the current loop wants it for a carried vector. */
  readonly claimedAt = new Int32Array(VECTOR_REGISTERS);
  /** By value. */
  readonly registerOf: Int8Array;
  readonly slotOf: Int16Array;
  readonly nextUse: Int32Array;
  readonly lastUse: Int32Array;
  /** By value: the register or the slot from which it gets to the loop's head without a move. */
  readonly wantedRegister: Int8Array;
  readonly wantedSlot: Int16Array;
  /** By slot: its value, and whether it is a carried vector's place at a loop's head. */
  slotHolder: number[] = [];
  reservedSlots = new Set<number>();
  /** Masks of registers: those that a loop holds, those that the current node reads, and all that were written. */
  pinned = 0;
  locked = 0;
  used = 0;
  position = 0;
  private readonly homeOperands: readonly (MachineOperand | undefined)[];
  /** By value: how many bytes there are to load. */
  private readonly widths: readonly (4 | 8 | 16 | 32)[];

  constructor(
    { homes }: VectorGraph,
    private readonly surroundings: Surroundings,
  ) {
    this.registerOf = new Int8Array(homes.length);
    this.slotOf = new Int16Array(homes.length);
    this.nextUse = new Int32Array(homes.length);
    this.lastUse = new Int32Array(homes.length);
    this.wantedRegister = new Int8Array(homes.length);
    this.wantedSlot = new Int16Array(homes.length);
    this.homeOperands = homes.map(
      (home) =>
        home &&
        ("constant" in home ? { kind: "constant", index: home.constant, size: 32 } : surroundings.address(home)),
    );
    this.widths = homes.map((home) => (home && "bytes" in home ? home.bytes : VECTOR_BYTES));
  }

  reset(): void {
    for (const table of [this.holder, this.registerOf, this.slotOf, this.wantedRegister, this.wantedSlot])
      table.fill(NONE);
    for (const table of [this.claimedAt, this.nextUse, this.lastUse]) table.fill(NEVER);
    this.code = [];
    this.slotHolder = [];
    this.pinned = this.locked = this.used = 0;
  }

  inRegister(value: number): boolean {
    return this.registerOf[value] !== NONE;
  }

  /** A register that holds `value`, and is locked. */
  load(value: number): number {
    if (!this.inRegister(value)) this.moveTo(this.take(value), value);
    this.locked |= 1 << this.registerOf[value];
    return this.registerOf[value];
  }

  /** The same, or a memory operand if the value is not in a register and is no broadcast. */
  source(value: number): MachineOperand {
    return this.isFoldable(value) ? this.inMemory(value) : YMM[this.load(value)];
  }

  isFoldable(value: number): boolean {
    return !this.inRegister(value) && this.widths[value] === VECTOR_BYTES;
  }

  /** Writes a copy of `value` to an empty register, and records nothing. */
  copyTo(register: number, value: number): void {
    const from = this.registerOf[value];
    const { mnemonic } = from === NONE ? LOADS[this.widths[value]] : VMOVDQA;
    this.code.push(instruction(mnemonic, YMM[register], from === NONE ? this.inMemory(value) : YMM[from]));
  }

  moveTo(register: number, value: number): void {
    this.copyTo(register, value);
    this.drop(value);
    this.define(value, register);
  }

  define(value: number, register: number): void {
    this.holder[register] = value;
    this.registerOf[value] = register;
    this.used |= 1 << register;
  }

  /** An empty register for `value`. One that is locked may be empty, but none is emptied. */
  take(value: number): number {
    const wanted = this.wantedRegister[value];
    if (wanted !== NONE && this.holder[wanted] === NONE) return wanted;
    let best = NONE;
    let bestMerit = -NEVER;
    for (let register = 0; register < VECTOR_REGISTERS; register++) {
      if (this.holder[register] !== NONE) continue;
      // The register that is claimed soonest after the value dies, or else the one that is claimed last.
      const claimed = this.claimedAt[register] < this.position ? NEVER : this.claimedAt[register];
      const merit = claimed >= this.lastUse[value] ? 3 * NEVER - claimed : claimed;
      if (merit > bestMerit) [best, bestMerit] = [register, merit];
    }
    if (best !== NONE) return best;
    const victim = this.victim();
    this.evict(this.holder[victim]);
    return victim;
  }

  /** Leaves `value` in memory only. */
  evict(value: number): void {
    if (!this.isSaved(value)) {
      const wanted = this.wantedSlot[value];
      this.storeTo(wanted !== NONE && this.slotHolder[wanted] === NONE ? wanted : this.emptySlot(), value);
    }
    this.drop(value);
  }

  storeTo(slot: number, value: number): void {
    this.code.push(instruction(VMOVDQU.mnemonic, this.slot(slot), YMM[this.registerOf[value]]));
    this.vacateSlot(value);
    this.occupy(slot, value);
  }

  occupy(slot: number, value: number): void {
    this.slotHolder[slot] = value;
    this.slotOf[value] = slot;
  }

  releaseIfDead(value: number): void {
    if (this.nextUse[value] === NEVER && !this.isPinned(value)) this.release(value);
  }

  release(value: number): void {
    this.drop(value);
    this.vacateSlot(value);
  }

  isPinned(value: number): boolean {
    return this.inRegister(value) && ((this.pinned >> this.registerOf[value]) & 1) === 1;
  }

  private drop(value: number): void {
    if (this.inRegister(value)) this.holder[this.registerOf[value]] = NONE;
    this.registerOf[value] = NONE;
  }

  private vacateSlot(value: number): void {
    if (this.slotOf[value] !== NONE) this.slotHolder[this.slotOf[value]] = NONE;
    this.slotOf[value] = NONE;
  }

  private isSaved(value: number): boolean {
    return this.slotOf[value] !== NONE || this.homeOperands[value] !== undefined;
  }

  private inMemory(value: number): MachineOperand {
    if (!this.isSaved(value)) throw new Error(`Vector ${value} is nowhere.`);
    return this.homeOperands[value] ?? this.slot(this.slotOf[value]);
  }

  private slot(slot: number): MachineOperand {
    return memory(RSP, this.surroundings.slotOffset(slot), VECTOR_BYTES);
  }

  private emptySlot(): number {
    const slot = this.slotHolder.findIndex((value, i) => value === NONE && !this.reservedSlots.has(i));
    return slot >= 0 ? slot : this.slotHolder.length;
  }

  /** A value that needs no store counts as much farther off than it is. */
  private victim(): number {
    let best = NONE;
    let bestDistance = -1;
    for (let register = 0; register < VECTOR_REGISTERS; register++) {
      if (((this.locked | this.pinned) >> register) & 1) continue;
      const value = this.holder[register];
      const ahead = this.nextUse[value] - this.position;
      const distance = this.isSaved(value) ? 4 * ahead + 16 : ahead;
      if (distance > bestDistance) [best, bestDistance] = [register, distance];
    }
    return best;
  }
}
