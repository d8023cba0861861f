/** A static model of vector code. It ranks the starting points; live cycles decide the rest. */

import type { Instruction, Kernel, MachineOperand } from "../../ir/kernel.js";
import { type Costs, costOf, PipeTable } from "../x86/costs.js";
import { VECTOR_OPCODES } from "./opcodes.js";

/** What a memory operand adds to the size of an instruction. */
const LOAD_SIZE = 0.25;
const STORE_SIZE = 0.5;

const isMemory = ({ kind }: MachineOperand): boolean => kind === "memory" || kind === "constant";

/** How often the loop that ends with this jump turns: as its counter was set, or else once for each block. */
function turnsOf(instructions: readonly Instruction[], jump: number, head: number, blocks: number): number {
  const [counter] = instructions[jump - 1].operands;
  const [, count] = instructions[head - 1]?.operands ?? [];
  return counter.kind === "register" && counter.size === 4 && count?.kind === "immediate"
    ? Number(count.value)
    : blocks;
}

/** The instructions of a call on that many blocks, weighted a little for their memory operands. */
export function executedSize({ instructions }: Kernel, blocks: number): number {
  const before = new Float64Array(instructions.length + 1);
  for (let i = 0; i < instructions.length; i++) {
    const { operands } = instructions[i];
    const [first] = operands;
    before[i + 1] = before[i] + 1 + (first && isMemory(first) ? STORE_SIZE : operands.some(isMemory) ? LOAD_SIZE : 0);
    if (first?.kind !== "head") continue;
    const turn = before[i + 1] - before[first.instruction];
    before[i + 1] += turn * (turnsOf(instructions, i, first.instruction, blocks) - 1);
  }
  return before[instructions.length];
}

function* trace(instructions: readonly Instruction[], blocks: number): Generator<Instruction> {
  const turns = new Map<number, number>();
  for (let i = 0; i < instructions.length; i++) {
    yield instructions[i];
    const [target] = instructions[i].operands;
    if (target?.kind !== "head") continue;
    const turn = ((turns.get(i) ?? 0) + 1) % turnsOf(instructions, i, target.instruction, blocks);
    turns.set(i, turn);
    if (turn > 0) i = target.instruction - 1;
  }
}

/** Registers count from 0, and memory from 16. What is only read shares a number. */
function locationOf(operand: MachineOperand): number {
  if (operand.kind === "vector") return operand.register;
  return operand.kind === "memory" ? 16 + (operand.base ?? 0) + 16 * operand.displacement : -1;
}

/** Cycles of a call on that many blocks. */
export function estimate({ instructions }: Kernel, blocks: number, costs: Costs): number {
  const { dispatchWidth, window, loadLatency } = costs.vector;
  const pipes = new PipeTable();
  const readyAt = new Map<number, number>();
  const retired: number[] = [];
  let dispatched = 0;
  for (const { mnemonic, operands } of trace(instructions, blocks)) {
    dispatched = Math.max(dispatched + 1 / dispatchWidth, retired.at(-window) ?? 0);
    let done = Math.floor(dispatched);
    if (VECTOR_OPCODES.has(mnemonic) && operands.length > 0) {
      const delay = (source: MachineOperand) => (isMemory(source) ? loadLatency : 0);
      const arrivals = operands.slice(1).map((source) => (readyAt.get(locationOf(source)) ?? 0) + delay(source));
      const cost = costOf(costs, mnemonic);
      done = pipes.take(cost, Math.max(done, ...arrivals)) + cost.latency;
      readyAt.set(locationOf(operands[0]), done);
    }
    retired.push(Math.max(done, retired.at(-1) ?? 0));
  }
  return retired.at(-1) ?? 0;
}
