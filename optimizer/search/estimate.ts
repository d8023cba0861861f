/** A rough model of a core running scalar code. */

import { NONE } from "../graph.js";
import type { Cycles } from "../request.js";
import { type Costs, costOf, type InstructionCost, PipeTable } from "../x86/costs.js";
import { baseOf, indexOf, isRegister, payloadOf, RAX, RDX, ROW, type Rows, Tag, tagOf } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { CARRY, Effect, OPCODES, OVERFLOW } from "../x86/opcodes.js";

const INTERFERING = [x86.ADD, x86.ADC, x86.SUB, x86.SBB, x86.AND, x86.OR, x86.LEA];

const bitCount = (bits: number): number => (bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1)));

/** Loads, copies and zeroing are done without one. A store needs one for its data. */
function takesIntegerUnit(opcode: number, target: number, source: number): boolean {
  if (opcode === x86.MOV) return !isRegister(target) || tagOf(source) >= Tag.Immediate;
  return opcode !== x86.POP && opcode !== x86.CLC && !(opcode === x86.XOR && target === source);
}

export class ScalarModel {
  private readonly core: Costs["scalar"];
  private readonly byOpcode: readonly InstructionCost[];

  constructor(costs: Costs) {
    this.core = costs.scalar;
    this.byOpcode = OPCODES.map(({ mnemonic }) => costOf(costs, mnemonic));
  }

  microOps({ rows, start, end }: Rows): number {
    let total = 0;
    for (let at = start; at < end; at += ROW) total += this.byOpcode[rows[at]].microOps;
    return total;
  }

  estimate({ rows, start, end }: Rows): Cycles {
    const { dispatchWidth, window, loadLatency, sustainedWidth, integerWidth, callCycles, interference } = this.core;
    // When each register is ready, then "no register", CF and OF.
    const ready = new Float64Array(19);
    const slots: number[] = [];
    const multipliers = new PipeTable();
    const readyAt = (operand: number): number => {
      if (operand === NONE || tagOf(operand) >= Tag.Immediate) return 0;
      if (isRegister(operand)) return ready[operand];
      if (tagOf(operand) === Tag.Address) return Math.max(ready[baseOf(operand)], ready[indexOf(operand)]);
      return loadLatency + (tagOf(operand) === Tag.Slot ? (slots[payloadOf(operand)] ?? 0) : 0);
    };
    const started: number[] = [];
    let entered = 0;
    let dispatched = 0;
    let multiplying = 0;
    let computing = 0;
    let interferences = 0;
    let undisturbed = false;
    let latency = 0;
    for (let at = start; at < end; at += ROW) {
      const [opcode, a, b, c] = [rows[at], rows[at + 2], rows[at + 3], rows[at + 4]];
      const { effect, readsFlags, writesFlags } = OPCODES[opcode];
      const cost = this.byOpcode[opcode];
      const ignoresOperands = a === b && (opcode === x86.XOR || opcode === x86.SBB);
      // An instruction enters the core no sooner than the one a window before it has started.
      let time = Math.max(entered, started[started.length - window] ?? 0);
      entered = time + cost.microOps / dispatchWidth;
      dispatched += cost.microOps;
      if (integerWidth !== undefined && takesIntegerUnit(opcode, a, b)) computing += cost.turns / integerWidth;
      if (effect & Effect.Reads && !ignoresOperands) time = Math.max(time, readyAt(a));
      if (opcode !== x86.MULX && !ignoresOperands) time = Math.max(time, readyAt(b));
      time = Math.max(time, readyAt(c), readsFlags ? ready[16 + readsFlags] : 0);
      if (opcode === x86.MUL || opcode === x86.MULX) time = Math.max(time, ready[opcode === x86.MUL ? RAX : RDX]);
      // Of the scalar pipes only the multipliers are scarce.
      if (cost.pipes !== 0) {
        time = multipliers.take(cost, Math.ceil(time));
        multiplying += cost.turns / bitCount(cost.pipes);
        undisturbed = true;
      } else if (undisturbed && INTERFERING.includes(opcode) && (isRegister(b) || tagOf(b) >= Tag.Address)) {
        interferences++;
        undisturbed = false;
      }
      started.push(time);
      time += cost.latency;
      if (writesFlags & CARRY) ready[16 + CARRY] = time;
      if (writesFlags & OVERFLOW) ready[16 + OVERFLOW] = time;
      if (opcode === x86.MUL || opcode === x86.MULX) {
        ready[opcode === x86.MUL ? RAX : b] = time;
        ready[opcode === x86.MUL ? RDX : a] = time + 1;
      } else if (effect & Effect.Writes && isRegister(a)) {
        ready[a] = time;
      } else if (tagOf(a) === Tag.Slot) {
        slots[payloadOf(a)] = time;
      }
      latency = Math.max(latency, time);
    }
    const throughput =
      callCycles + Math.max(dispatched / sustainedWidth, multiplying, computing) + interference * interferences;
    return { latency: Math.max(latency + interference * interferences, throughput), throughput };
  }
}
