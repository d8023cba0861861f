/** The node that code is being made for, and the state of the machine before it. */

import { EXTENDED, FORM, FORM_SHIFT, SWAP } from "../candidate.js";
import { type Graph, NONE } from "../graph.js";
import { IMMEDIATE, type Listing } from "../x86/listing.js";
import type { Allocator } from "./allocator.js";
import type { Flags } from "./flags.js";
import type { GeneralRegisters } from "./general-registers.js";
import type { Plan } from "./plan.js";
import type { VectorRegisters } from "./vector-registers.js";

export class Site {
  position = 0;
  node = 0;
  choice = 0;
  count = 0;
  /** The node's inputs and outputs, as `Kind` describes them. */
  a = NONE;
  b = NONE;
  c = NONE;
  d = NONE;
  result = NONE;
  second = NONE;

  constructor(
    readonly graph: Graph,
    readonly plan: Plan,
    readonly listing: Listing,
    readonly registers: GeneralRegisters,
    readonly vectors: VectorRegisters,
    readonly flags: Flags,
    readonly adx: boolean,
  ) {}

  /** The registers of a value's class. */
  classOf(value: number): Allocator {
    return this.graph.isVector[value] ? this.vectors : this.registers;
  }

  get form(): number {
    return (this.choice & FORM) >> FORM_SHIFT;
  }

  get extended(): boolean {
    return this.adx && (this.choice & EXTENDED) !== 0;
  }

  /** Of two operands that commute, whether the second is the one to overwrite. */
  overwritesSecond(a: number, b: number): boolean {
    const lead = this.registers.overwriteCost(a) - this.registers.overwriteCost(b);
    return lead > 0 || (lead === 0 && (this.choice & SWAP) !== 0);
  }

  /** `result = a op b` by a two-operand instruction. Returns the register. */
  update(opcode: number, a: number, b: number, result: number, takesImmediate = true): number {
    const { registers } = this;
    const source = takesImmediate ? registers.sourceOrImmediate(b) : registers.source(b);
    const register = registers.destination(a, result);
    this.apply(opcode, register, source, b);
    registers.define(result, register);
    return register;
  }

  /** The same, for operands that commute. */
  updateEither(opcode: number, a: number, b: number, result: number, takesImmediate = true): number {
    const swaps = this.overwritesSecond(a, b);
    return this.update(opcode, swaps ? b : a, swaps ? a : b, result, takesImmediate);
  }

  /** Emits an instruction whose source operand stands for `value`. */
  apply(opcode: number, target: number, source: number, value: number): void {
    this.listing.add(opcode, target, source, NONE, source === IMMEDIATE ? this.registers.low32[value] : 0);
  }
}
