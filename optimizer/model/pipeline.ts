/**
 * A stand-in for llvm-mca that is fast enough to rate every mutant. It has the same figures and,
 * like it, one register for all the flags and no dependencies through memory. llvm-mca itself rates the finalists.
 */

import { NONE } from "../graph.js";
import type { Cycles } from "../request.js";
import { baseOf, indexOf, isMemory, isRegister, RAX, RDX, ROW, type Rows, Tag, tagOf } from "../x86/listing.js";
import * as x86 from "../x86/opcodes.js";
import { Effect, OPCODES } from "../x86/opcodes.js";
import { CORES, type Core, DISPATCH_WIDTH, LOAD_LATENCY, type Use } from "./cores.js";
import { MODELLED_CORES, type Modelled } from "./mca.js";

/** After the registers and "no register". */
const FLAGS = 17;
/** No instruction, with its load, adds more cycles than this to a call. */
const MOST_CYCLES_EACH = 20;

class Pipeline {
  private readonly byOpcode: readonly Use[];
  private readonly load: Use;
  private readonly ready = new Int32Array(FLAGS + 1);
  /** By cycle: a bit for each port that is taken, and how many instructions start. */
  private taken = new Uint16Array(0);
  private started = new Uint8Array(0);
  /** In places of the dispatch. */
  private dispatched = 0;
  private waiting = 0;
  private finished = 0;

  constructor(private readonly core: Core) {
    this.byOpcode = OPCODES.map(({ mnemonic }) => this.use(mnemonic));
    this.load = { ...core.simple, latency: LOAD_LATENCY, ports: [core.loadPorts] };
  }

  run(code: Rows): Cycles {
    const most = (2 * MOST_CYCLES_EACH * (code.end - code.start)) / ROW;
    if (this.taken.length < most) [this.taken, this.started] = [new Uint16Array(2 * most), new Uint8Array(2 * most)];
    this.taken.fill(0, 0, this.finished + MOST_CYCLES_EACH);
    this.started.fill(0, 0, this.finished + MOST_CYCLES_EACH);
    this.dispatched = this.waiting = this.finished = 0;
    const latency = this.call(code);
    return { latency: Math.max(1, latency), throughput: Math.max(1, this.call(code) - latency) };
  }

  private use(name: string): Use {
    return this.core.uses[name] ?? this.core.simple;
  }

  /** Gives the cycle in which it is over. Setting the arguments takes a cycle's dispatch. */
  private call({ rows, start, end }: Rows): number {
    this.ready.fill(0);
    this.dispatched += DISPATCH_WIDTH;
    this.waiting -= this.started[(this.dispatched / DISPATCH_WIDTH) | 0];
    for (let at = start; at < end; at += ROW) {
      if (rows[at] !== x86.RET) this.execute(rows[at], rows[at + 2], rows[at + 3], rows[at + 4]);
    }
    return this.finished;
  }

  private execute(opcode: number, a: number, b: number, c: number): void {
    const { ready } = this;
    const { effect, readsFlags, writesFlags } = OPCODES[opcode];
    if (opcode === x86.PUSH || (opcode === x86.MOV && isMemory(a))) {
      this.issue(this.use("store"), Math.max(this.readyAt(a), this.readyAt(b)));
      return;
    }
    const source = isMemory(c) ? c : isMemory(b) ? b : isMemory(a) ? a : NONE;
    const loaded = source !== NONE || opcode === x86.POP ? this.issue(this.load, this.readyAt(source)) : 0;
    if (opcode === x86.POP || (opcode === x86.MOV && loaded > 0)) {
      ready[a] = loaded;
      return;
    }
    const isZero = opcode === x86.XOR && a === b;
    const isCopy = opcode === x86.MOV && isRegister(b);
    const use = isZero ? this.use("zero") : isCopy ? this.use("copy") : this.byOpcode[opcode];
    let time = Math.max(loaded, this.readyAt(c), readsFlags ? ready[FLAGS] : 0);
    if (effect & Effect.Reads) time = Math.max(time, this.readyAt(a));
    time = Math.max(time, opcode === x86.MULX ? ready[RDX] : opcode === x86.MUL ? ready[RAX] : this.readyAt(b));
    time = this.issue(use, isZero && use.latency === 0 ? 0 : time);
    if (writesFlags) ready[FLAGS] = time;
    if (opcode === x86.MUL) ready[RAX] = ready[RDX] = time;
    else if (opcode === x86.MULX) [ready[b], ready[a]] = [time, time + 1];
    else if (effect & Effect.Writes && isRegister(a)) ready[a] = time;
  }

  /** For memory, when its address is. */
  private readyAt(operand: number): number {
    if (isRegister(operand)) return this.ready[operand];
    const tag = tagOf(operand);
    if (tag !== Tag.Memory && tag !== Tag.Address) return 0;
    return Math.max(this.ready[baseOf(operand)], this.ready[indexOf(operand)]);
  }

  /** Gives the cycle in which the result is ready. */
  private issue({ latency, microOps, ports, cycles }: Use, operandsReady: number): number {
    const { taken, started } = this;
    let cycle = (this.dispatched / DISPATCH_WIDTH) | 0;
    while (this.waiting >= this.core.scheduler) {
      this.waiting -= started[++cycle];
      this.dispatched = cycle * DISPATCH_WIDTH;
    }
    let start = Math.max(cycle + 1, operandsReady);
    this.dispatched += microOps;
    if (((this.dispatched / DISPATCH_WIDTH) | 0) > cycle) this.waiting -= started[++cycle];
    for (let i = 0; i < ports.length; i++) {
      if (ports[i] & ~taken[start]) continue;
      start++;
      i = -1;
    }
    for (const set of ports) {
      for (let held = 0, at = start; held < cycles; at++) {
        const free = set & ~taken[at];
        taken[at] |= free & -free;
        if (free !== 0) held++;
      }
    }
    if (start > cycle) this.waiting++;
    started[start]++;
    this.finished = Math.max(this.finished, start + latency);
    return start + latency;
  }
}

const pipelines = MODELLED_CORES.map((core) => [core, new Pipeline(CORES[core])] as const);

export const simulate = (code: Rows): Modelled =>
  Object.fromEntries(pipelines.map(([core, pipeline]) => [core, pipeline.run(code)])) as Modelled;
