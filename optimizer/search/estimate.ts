/** A rough model of a core running a listing. */

import { FIRST_MASK } from "../../ir/kernel.js";
import { NONE } from "../graph.js";
import type { Cycles } from "../request.js";
import { type Costs, costOf, type InstructionCost, PipeTable } from "../x86/costs.js";
import {
  baseOf,
  indexOf,
  isMemory,
  isRegister,
  payloadOf,
  RAX,
  RDX,
  ROW,
  type Rows,
  Tag,
  tagOf,
} from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { CARRY, Effect, isVectorOpcode, OPCODES, OVERFLOW } from "../x86/opcodes.js";

const INTERFERING = [x86.ADD, x86.ADC, x86.SUB, x86.SBB, x86.AND, x86.OR, x86.LEA];

/** What a memory operand adds to the size of an instruction. */
const [LOAD_SIZE, STORE_SIZE] = [0.25, 0.5];
/** In the table of times: after the general registers, "no register", CF and OF. */
const FIRST_VECTOR = 19;

const bitCount = (bits: number): number => (bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1)));

/** Loads, copies and zeroing are done without one. A store needs one for its data. */
function takesIntegerUnit(opcode: number, target: number, source: number): boolean {
  if (opcode === x86.MOV) return !isRegister(target) || tagOf(source) >= Tag.Immediate;
  return opcode !== x86.POP && opcode !== x86.CLC && !(opcode === x86.XOR && target === source);
}

export class CoreModel {
  private readonly core: Costs["scalar"];
  private readonly byOpcode: readonly InstructionCost[];

  constructor(
    private readonly costs: Costs,
    private readonly hasVectors: boolean,
    private readonly vectorBytes: number,
  ) {
    const { dispatchWidth, window } = costs.vector;
    this.core = hasVectors ? { ...costs.scalar, dispatchWidth, sustainedWidth: dispatchWidth, window } : costs.scalar;
    this.byOpcode = OPCODES.map(({ mnemonic }) => costOf(costs, mnemonic));
  }

  microOps({ rows, start, end }: Rows): number {
    let total = 0;
    for (let at = start; at < end; at += ROW) total += this.byOpcode[rows[at]].microOps;
    return total;
  }

  /** The instructions that a call runs, weighted a little for their memory operands. */
  executed({ rows, start, end }: Rows): number {
    const before = new Float64Array((end - start) / ROW + 1);
    for (let at = start, i = 0; at < end; at += ROW, i++) {
      const loads = isMemory(rows[at + 3]) || isMemory(rows[at + 4]);
      before[i + 1] = before[i] + 1 + (isMemory(rows[at + 2]) ? STORE_SIZE : loads ? LOAD_SIZE : 0);
      if (rows[at] !== x86.JNZ) continue;
      before[i + 1] += (before[i + 1] - before[(payloadOf(rows[at + 2]) - start) / ROW]) * (rows[at + 5] - 1);
    }
    return before[before.length - 1];
  }

  estimate({ rows, start, end }: Rows): Cycles {
    const { dispatchWidth, window, loadLatency, sustainedWidth, integerWidth, callCycles, interference } = this.core;
    const ready = new Float64Array(FIRST_VECTOR + FIRST_MASK + 8);
    const slots = new Map<number, number>();
    const [multipliers, lanes] = [new PipeTable(), new PipeTable()];
    const readyAt = (operand: number, delay = loadLatency): number => {
      if (operand === NONE || tagOf(operand) >= Tag.Immediate) return 0;
      if (isRegister(operand)) return ready[operand];
      if (tagOf(operand) === Tag.Vector) return ready[FIRST_VECTOR + payloadOf(operand)];
      if (tagOf(operand) === Tag.Address) return Math.max(ready[baseOf(operand)], ready[indexOf(operand)]);
      return delay + (slots.get(tagOf(operand) === Tag.VectorSlot ? operand & -this.vectorBytes : operand) ?? 0);
    };
    const turns = new Map<number, number>();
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
      if (opcode === x86.JNZ) {
        turns.set(at, ((turns.get(at) ?? 0) + 1) % rows[at + 5]);
        if (turns.get(at)) at = payloadOf(a) - ROW;
        continue;
      }
      if (isVectorOpcode(opcode)) {
        const delay = this.costs.vector.loadLatency;
        const isZeroing = b === c && OPCODES[opcode].code === OPCODES[x86.VPXOR].code;
        if (OPCODES[opcode].masked) time = Math.max(time, ready[FIRST_VECTOR + FIRST_MASK + rows[at + 5]]);
        if (effect & Effect.Reads) time = Math.max(time, readyAt(a));
        if (!isZeroing) time = lanes.take(cost, Math.ceil(Math.max(time, readyAt(b, delay), readyAt(c, delay))));
        started.push(time);
        time += cost.latency;
        if (tagOf(a) === Tag.Vector) ready[FIRST_VECTOR + payloadOf(a)] = time;
        else if (tagOf(a) === Tag.VectorSlot) slots.set(a, time);
        latency = Math.max(latency, time);
        continue;
      }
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
        slots.set(a, time);
      }
      latency = Math.max(latency, time);
    }
    // Of vector code, the next call overlaps only as much as the window holds.
    const waiting = this.hasVectors ? latency - window / dispatchWidth : 0;
    const throughput =
      callCycles +
      Math.max(dispatched / sustainedWidth, multiplying, computing, waiting) +
      interference * interferences;
    return { latency: Math.max(latency + interference * interferences, throughput), throughput };
  }
}
