/**
 * A rough model of a recent core, closest to Zen 3. It ranks starting points where nothing may be timed, and spares the harness the
 * mutants that are plainly worse. Live cycles decide everything else.
 */

import { NONE } from "../graph.js";
import type { Cycles } from "../request.js";
import { baseOf, indexOf, isRegister, payloadOf, RAX, RDX, ROW, type Rows, Tag, tagOf } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { CARRY, Effect, OPCODES, OVERFLOW } from "../x86/opcodes.js";

const DISPATCH_WIDTH = 5;
const SUSTAINED_WIDTH = 4.5;
/** An instruction enters the core no sooner than the one that is this far before it has started. */
const WINDOW = 80;
const LOAD_LATENCY = 5;
const MULTIPLY_LATENCY = 3;
const CALL_CYCLES = 3;
/** What a multiplication loses when a plain arithmetic instruction comes before the next. */
const INTERFERENCE = 0.5;

const MULTIPLICATIONS = [x86.MUL, x86.MULX, x86.IMUL, x86.IMUL_BY];
const INTERFERING = [x86.ADD, x86.ADC, x86.SUB, x86.SBB, x86.AND, x86.OR, x86.LEA];
const MICRO_OPS = Uint8Array.from(OPCODES, (_, opcode) =>
  opcode === x86.SHLD || opcode === x86.SHRD ? 4 : opcode === x86.MUL || opcode === x86.MULX ? 2 : 1,
);
const LATENCY = Uint8Array.from(OPCODES, (_, opcode) =>
  MULTIPLICATIONS.includes(opcode) || opcode === x86.SHLD || opcode === x86.SHRD ? MULTIPLY_LATENCY : 1,
);

export function microOps({ rows, start, end }: Rows): number {
  let total = 0;
  for (let at = start; at < end; at += ROW) total += MICRO_OPS[rows[at]];
  return total;
}

export function estimate({ rows, start, end }: Rows): Cycles {
  // When each register is ready, then "no register", CF and OF.
  const ready = new Float64Array(19);
  const slots: number[] = [];
  const multiplierBusy: boolean[] = [];
  const readyAt = (operand: number): number => {
    if (operand === NONE || tagOf(operand) >= Tag.Immediate) return 0;
    if (isRegister(operand)) return ready[operand];
    if (tagOf(operand) === Tag.Address) return Math.max(ready[baseOf(operand)], ready[indexOf(operand)]);
    return LOAD_LATENCY + (tagOf(operand) === Tag.Slot ? (slots[payloadOf(operand)] ?? 0) : 0);
  };
  const started: number[] = [];
  let entered = 0;
  let dispatched = 0;
  let multiplications = 0;
  let interferences = 0;
  let undisturbed = false;
  let latency = 0;
  for (let at = start; at < end; at += ROW) {
    const [opcode, a, b, c] = [rows[at], rows[at + 2], rows[at + 3], rows[at + 4]];
    const { effect, readsFlags, writesFlags } = OPCODES[opcode];
    const ignoresOperands = a === b && (opcode === x86.XOR || opcode === x86.SBB);
    let time = Math.max(entered, started[started.length - WINDOW] ?? 0);
    entered = time + MICRO_OPS[opcode] / DISPATCH_WIDTH;
    dispatched += MICRO_OPS[opcode];
    if (effect & Effect.Reads && !ignoresOperands) time = Math.max(time, readyAt(a));
    if (opcode !== x86.MULX && !ignoresOperands) time = Math.max(time, readyAt(b));
    time = Math.max(time, readyAt(c), readsFlags ? ready[16 + readsFlags] : 0);
    if (opcode === x86.MUL || opcode === x86.MULX) time = Math.max(time, ready[opcode === x86.MUL ? RAX : RDX]);
    if (MULTIPLICATIONS.includes(opcode)) {
      for (time = Math.ceil(time); multiplierBusy[time]; ) time++;
      multiplierBusy[time] = true;
      multiplications++;
      undisturbed = true;
    } else if (undisturbed && INTERFERING.includes(opcode) && (isRegister(b) || tagOf(b) >= Tag.Address)) {
      interferences++;
      undisturbed = false;
    }
    started.push(time);
    time += opcode === x86.MOV ? 0 : LATENCY[opcode];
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
    CALL_CYCLES + Math.max(dispatched / SUSTAINED_WIDTH, multiplications) + INTERFERENCE * interferences;
  return { latency: Math.max(latency + INTERFERENCE * interferences, throughput), throughput };
}
