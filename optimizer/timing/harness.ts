/** Runs and times code in the harness process. */

import type { Convention } from "../../ir/kernel.js";
import type { Argument } from "../../ir/program.js";
import { badInput, Failure } from "../../system/failure.js";
import { hostCpu } from "../host.js";
import type { Clock, Cycles, Objective } from "../request.js";
import type { Image } from "../x86/encoder.js";
import { LEAST_CALL_CYCLES } from "../x86/floor.js";
import { type Call, type TestCase, timingCalls } from "./calls.js";
import {
  Answer,
  CLOCKS,
  Command,
  Field,
  MEASURED_CALLERS,
  MOST_ARGUMENTS,
  Pipe,
  Setting,
  SLOTS,
  SlotAnswer,
  Status,
} from "./protocol.js";
import type { Callers, Challenger, Floored, Measurement, Outcome, Stage, Stopwatch } from "./stopwatch.js";

/** A function of a shared object. */
export interface LinkedFunction {
  readonly library: string;
  readonly symbol: string;
}

export interface HarnessOptions {
  readonly arguments: readonly Argument[];
  readonly convention: Convention;
  readonly objective: Objective;
  /** How long to wait for a quiet core before making do with a shared one. */
  readonly patienceSeconds: number;
  /** What another harness has learnt of the contention probe. */
  readonly quietRatio?: number;
}

const LATENCY_WEIGHTS: Record<Objective, number> = { balanced: 0.5, latency: 1, throughput: 0 };
/** More rests on a measurement than on one race, so it waits this many times as long. */
const MEASURING_PATIENCE = 4;
const ENTRY_HEADER_BYTES = 24;

/** `struct function` of the harness. */
interface Entry extends Challenger {
  readonly linked?: true;
  readonly floor?: number;
}

/**
 * Every core with BMI2 and ADX has four adders, on which the probe gives about 1. So a core that is shared from start
 * to end is not taken for a quiet one.
 */
const FOUR_ADDERS_RATIO = 1.1;

/** The least that any harness of this thread has learnt, so that one which starts in a busy spell is not misled. */
let knownQuietRatio = Number.POSITIVE_INFINITY;

export class Harness implements Stopwatch {
  private readonly pipe: Pipe;
  /** The callers below this one are held out, or used up. */
  private nextCaller = MEASURED_CALLERS;

  constructor(private readonly options: HarnessOptions) {
    if (options.arguments.length > MOST_ARGUMENTS) {
      throw badInput(`cannot time a function of more than ${MOST_ARGUMENTS} arguments`);
    }
    this.pipe = new Pipe();
    this.pipe.settings[Setting.LatencyWeight] = LATENCY_WEIGHTS[options.objective];
    if (hostCpu().instructionSets.includes("adx")) knownQuietRatio = Math.min(knownQuietRatio, FOUR_ADDERS_RATIO);
    this.pipe.settings[Setting.QuietRatio] = Math.min(knownQuietRatio, options.quietRatio ?? knownQuietRatio);
    this.expect([]);
  }

  get clock(): Clock {
    return CLOCKS[this.pipe.reply[Answer.Clock]];
  }

  get quietRatio(): number {
    return this.pipe.reply[Answer.QuietRatio];
  }

  get waited(): number {
    return this.pipe.reply[Answer.Waited];
  }

  seconds(): number {
    return performance.now() / 1000;
  }

  expect(cases: readonly TestCase[]): void {
    const { arguments: signature, convention } = this.options;
    const { latency, throughput } = timingCalls(signature);
    const head = new Uint8Array(Uint32Array.of(Number(convention === "win64"), signature.length).buffer);
    this.ask(Command.Prepare, Buffer.concat([head, ...[...latency, ...throughput].flat().map(packCall)]));
    for (const { call, before, after } of cases)
      this.ask(Command.AddCase, Buffer.concat([packCall(call), before, after]));
  }

  race(holder: Image, challengers: readonly Challenger[], stages: readonly Stage[]): Outcome[] {
    const { settings } = this.pipe;
    const table = stages.flatMap(({ rounds, batchCycles, margin }) => [rounds, batchCycles, margin]);
    settings.fill(0, Setting.Stages).set(table, Setting.Stages);
    settings[Setting.Patience] = this.options.patienceSeconds;
    this.run(
      Command.Race,
      [{ image: holder, slack: 0 }, ...challengers],
      this.freshCallers(stages.reduce((sum, { rounds }) => sum + rounds, 0)),
    );
    return challengers.map((_, i) => {
      const faulty = this.answer(i + 1, SlotAnswer.Status) !== Status.Done;
      const verdict = faulty ? "faulty" : this.answer(i + 1, SlotAnswer.Won) ? "won" : "lost";
      return { verdict, score: this.answer(i + 1, SlotAnswer.Score) };
    });
  }

  measure(functions: readonly Floored<Image | LinkedFunction>[], seconds: number, callers: Callers): Measurement {
    const first = callers === "held out" ? 0 : this.freshCallers(MEASURED_CALLERS);
    const entries = functions.map((code) => ({
      ...("symbol" in code ? linkEntry(code) : { image: code, slack: 0 }),
      floor: code.floor ?? LEAST_CALL_CYCLES,
    }));
    this.expect([]);
    const found = { cycles: [] as Cycles[], worst: [] as Cycles[], quiet: true };
    for (let from = 0; from < entries.length; from += SLOTS) {
      const group = entries.slice(from, from + SLOTS);
      this.pipe.settings[Setting.Patience] = MEASURING_PATIENCE * this.options.patienceSeconds;
      this.pipe.settings[Setting.Seconds] = (seconds * group.length) / entries.length;
      this.run(Command.Measure, group, first);
      const figures = (latency: SlotAnswer, throughput: SlotAnswer) =>
        group.map((_, slot) => ({ latency: this.answer(slot, latency), throughput: this.answer(slot, throughput) }));
      found.cycles.push(...figures(SlotAnswer.Latency, SlotAnswer.Throughput));
      found.worst.push(...figures(SlotAnswer.WorstLatency, SlotAnswer.WorstThroughput));
      found.quiet &&= this.pipe.reply[Answer.Quiet] !== 0;
    }
    return found;
  }

  close(): void {
    // What a broken clock has learnt must not outlive it.
    if (this.pipe.reply[Answer.Clock] < CLOCKS.length) {
      knownQuietRatio = Math.min(knownQuietRatio, this.quietRatio || knownQuietRatio);
    }
    this.pipe.close();
  }

  /** Gives the first of that many callers that were not used yet. An odd step goes through all their kinds. */
  private freshCallers(count: number): number {
    const first = this.nextCaller;
    this.nextCaller += count | 1;
    return first;
  }

  private answer(slot: number, place: SlotAnswer): number {
    return this.pipe.reply[Answer.Slots + slot * SlotAnswer.Length + place];
  }

  private run(command: Command, entries: readonly Entry[], firstCaller: number): void {
    const room = ({ image }: Entry) => ENTRY_HEADER_BYTES + 8 * Math.ceil(image.bytes.length / 8);
    const payload = Buffer.allocUnsafe(entries.reduce((total, entry) => total + room(entry), 0));
    let at = 0;
    for (const entry of entries) {
      payload.writeDoubleLE(entry.slack, at);
      payload.writeUInt32LE(entry.image.bytes.length, at + 8);
      payload.writeUInt32LE(entry.image.entry, at + 12);
      payload.writeUInt32LE(entry.linked ? 1 : 0, at + 16);
      payload.writeFloatLE(entry.floor ?? 0, at + 20);
      payload.set(entry.image.bytes, at + ENTRY_HEADER_BYTES);
      at += room(entry);
    }
    this.pipe.fields[Field.Count] = entries.length;
    this.pipe.fields[Field.FirstCaller] = firstCaller;
    this.ask(command, payload);
  }

  private ask(command: Command, payload: Uint8Array): void {
    const status = this.pipe.ask(command, payload);
    if (status === Status.Wrong) throw new Error("The generated code gives other outputs than its IR.");
    if (status === Status.Crashed) throw new Error("The code crashed while it was being timed.");
    if (status === Status.IllegalInstruction)
      throw new Failure("machine", "this CPU lacks an instruction that the code uses");
    if (status === Status.NotLinked)
      throw new Failure("machine", "cannot load a function to time from its shared object");
    if (status === Status.NoClockLeft) {
      const reason = "neither the cycle counter nor the time-stamp counter times a chain of known length properly";
      throw new Failure("machine", `no clock works on this machine: ${reason}`);
    }
    if (status !== Status.Done) throw badInput("the function or its arguments are too large to be timed");
  }
}

function linkEntry({ library, symbol }: LinkedFunction): Entry {
  const image = { bytes: Buffer.from(`${library}\0${symbol}\0`), entry: Buffer.byteLength(library) + 1 };
  return { image, slack: 0, linked: true };
}

function packCall(call: Call): Uint8Array {
  const words = new BigUint64Array(2 * MOST_ARGUMENTS);
  words.set(call.flatMap((argument) => [BigInt(argument), typeof argument === "number" ? 1n : 0n]));
  return new Uint8Array(words.buffer);
}
