/**
 * Tracks which carries are in CF and OF. A good schedule never overwrites one that is still needed; for any other,
 * the carry is saved as a word of 0 or 1 and later tested.
 */

import { NONE, ZERO } from "../graph.js";
import { IMMEDIATE, type Listing } from "../x86/listing.js";
import { BT, CARRY, MOV, OVERFLOW, SETC, SETO, TEST } from "../x86/opcodes.js";
import type { GeneralRegisters } from "./general-registers.js";

export class Flags {
  /** By flag: the value in it. That is `ZERO` for a flag known to be clear. */
  private readonly holder = new Int32Array(OVERFLOW + 1);
  /** The word that ZF describes. */
  private tested = NONE;

  constructor(
    private readonly registers: GeneralRegisters,
    private readonly listing: Listing,
  ) {}

  /** Gives a way back to the present state. */
  mark(): () => void {
    const { tested } = this;
    const [carry, overflow] = [this.holder[CARRY], this.holder[OVERFLOW]];
    return () => {
      this.setBoth(carry, overflow);
      this.tested = tested;
    };
  }

  /** The flag that holds a value, if any. */
  holding(value: number): number {
    return this.holder[CARRY] === value ? CARRY : this.holder[OVERFLOW] === value ? OVERFLOW : NONE;
  }

  isClear(flag: number): boolean {
    return this.holder[flag] === ZERO;
  }

  /** Whether a later node needs what is in the flag. */
  isBusy(flag: number): boolean {
    return this.holder[flag] > ZERO && !this.registers.dies(this.holder[flag]);
  }

  anyBusy(): boolean {
    return this.isBusy(CARRY) || this.isBusy(OVERFLOW);
  }

  /** Records what an instruction such as `adcx` leaves in one flag. */
  set(flag: number, value: number): void {
    this.holder[flag] = value;
    this.tested = NONE;
  }

  /** Records what an instruction leaves in both. */
  setBoth(carry: number, overflow = NONE): void {
    this.holder[CARRY] = carry;
    this.set(OVERFLOW, overflow);
  }

  /** To be called before an instruction that overwrites the flag. */
  save(flag: number): void {
    if (this.isBusy(flag)) this.store(flag);
  }

  /** To be called before an instruction that overwrites both and leaves nothing of use. */
  clobber(): void {
    this.save(CARRY);
    this.save(OVERFLOW);
    this.setBoth(NONE);
  }

  /** Brings a carry, or any word that is 0 or 1, into CF. */
  bringToCarry(value: number): void {
    if (this.holder[CARRY] === value) return;
    if (this.holder[OVERFLOW] === value) this.store(OVERFLOW);
    this.clobber();
    this.listing.addSized(BT, 4, this.registers.load(value), IMMEDIATE, NONE, 0);
    this.setBoth(value);
  }

  /** Records that the last instruction has set ZF from its result, which a selection then need not test. */
  describe(value: number): void {
    this.tested = value;
  }

  /** Sets ZF from a word. */
  test(value: number): void {
    if (this.tested === value) return;
    this.clobber();
    const register = this.registers.load(value);
    this.listing.add(TEST, register, register);
    this.setBoth(ZERO, ZERO);
    this.tested = value;
  }

  private store(flag: number): void {
    const { registers, listing } = this;
    const value = this.holder[flag];
    if (registers.registerOf[value] !== NONE || registers.inMemory(value)) return;
    const register = registers.take(value);
    listing.addSized(MOV, 4, register, IMMEDIATE, NONE, 0);
    listing.addSized(flag === CARRY ? SETC : SETO, 1, register);
    registers.define(value, register);
  }
}
