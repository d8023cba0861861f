/** Runs and times code in the harness process. */

import type { Convention } from "../../ir/kernel.js";
import type { Argument } from "../../ir/program.js";
import { type Clock, type Cycles, type Objective, TuneError } from "../request.js";
import type { Image } from "../x86/encoder.js";
import { type Call, type TestCase, timingCalls } from "./calls.js";
import { Answer, Command, Field, MOST_ARGUMENTS, Pipe, Setting, SLOTS, STAGES, Status } from "./protocol.js";
import { FaultyCode, type Measurement, type Outcome, type Stage, type Stopwatch } from "./stopwatch.js";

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
}

const LATENCY_WEIGHTS: Record<Objective, number> = { balanced: 0.5, latency: 1, throughput: 0 };
/** Some functions run at one of two speeds depending on their address, so each is measured at several. */
const PLACEMENTS = 3;

export class Harness implements Stopwatch {
  readonly clock: Clock;
  private readonly pipe: Pipe;
  private holder = 0;

  constructor(private readonly options: HarnessOptions) {
    if (options.arguments.length > MOST_ARGUMENTS) {
      throw new TuneError(`Cannot time a function of more than ${MOST_ARGUMENTS} arguments.`);
    }
    this.pipe = new Pipe();
    this.pipe.settings[Setting.Patience] = options.patienceSeconds;
    this.pipe.settings[Setting.LatencyWeight] = LATENCY_WEIGHTS[options.objective];
    this.expect([]);
    this.clock = this.pipe.reply[Answer.HasCounters] ? "counters" : "tsc";
  }

  seconds(): number {
    return performance.now() / 1000;
  }

  expect(cases: readonly TestCase[]): void {
    const { arguments: signature, convention } = this.options;
    const { latency, throughput } = timingCalls(signature);
    const head = new Uint8Array(Uint32Array.of(Number(convention === "win64"), signature.length).buffer);
    this.ask(Command.Prepare, Buffer.concat([head, ...[...latency, ...throughput].map(packCall)]));
    for (const { call, before, after } of cases)
      this.ask(Command.AddCase, Buffer.concat([packCall(call), before, after]));
  }

  hold(image: Image): void {
    this.load(Command.Load, this.holder, image);
  }

  challenge(image: Image, stages: readonly Stage[]): Outcome {
    const { fields, settings, reply } = this.pipe;
    for (let i = 0; i < STAGES; i++) {
      const { rounds, limit } = stages[Math.min(i, stages.length - 1)];
      settings[Setting.Stages + 2 * i] = rounds;
      settings[Setting.Stages + 2 * i + 1] = limit;
    }
    fields[Field.Other] = this.holder;
    this.load(Command.Challenge, 1 - this.holder, image);
    const won = reply[Answer.Won] !== 0;
    if (won) this.holder = 1 - this.holder;
    return { won, score: reply[Answer.Score], cycles: this.cyclesAt(Answer.Latency) };
  }

  measure(functions: readonly (Image | LinkedFunction)[], seconds: number): Measurement {
    if (functions.length > SLOTS) {
      const share = (seconds * SLOTS) / functions.length;
      const first = this.measure(functions.slice(0, SLOTS), share);
      const rest = this.measure(functions.slice(SLOTS), seconds - share);
      return { cycles: [...first.cycles, ...rest.cycles], quiet: first.quiet && rest.quiet };
    }
    if (functions.length === 0) return { cycles: [], quiet: true };
    const { fields, settings, reply } = this.pipe;
    this.expect([]);
    let quiet = true;
    const trials = Array.from({ length: PLACEMENTS }, (_, placement) => {
      for (const [slot, code] of functions.entries()) {
        if ("symbol" in code) this.link(slot, code);
        else this.load(Command.Load, slot, code, placement);
      }
      fields[Field.Slot] = functions.length - 1;
      settings[Setting.Seconds] = seconds / PLACEMENTS;
      this.ask(Command.Measure, new Uint8Array(0));
      quiet &&= reply[Answer.Noisy] === 0;
      return functions.map((_, slot) => this.cyclesAt(Answer.Measured + 2 * slot));
    });
    const median = (slot: number, mode: keyof Cycles) =>
      trials.map((trial) => trial[slot][mode]).sort((a, b) => a - b)[PLACEMENTS >> 1];
    const cycles = functions.map((_, slot) => ({
      latency: median(slot, "latency"),
      throughput: median(slot, "throughput"),
    }));
    return { cycles, quiet };
  }

  close(): void {
    this.pipe.close();
  }

  private cyclesAt(place: number): Cycles {
    return { latency: this.pipe.reply[place], throughput: this.pipe.reply[place + 1] };
  }

  private load(command: Command, slot: number, { bytes, entry }: Image, placement = 0): void {
    const { fields } = this.pipe;
    fields[Field.Slot] = slot;
    fields[Field.Placement] = placement;
    fields[Field.Entry] = entry;
    this.ask(command, bytes);
  }

  private link(slot: number, { library, symbol }: LinkedFunction): void {
    this.pipe.fields[Field.Slot] = slot;
    this.pipe.fields[Field.Entry] = Buffer.byteLength(library) + 1;
    if (this.pipe.ask(Command.Link, Buffer.from(`${library}\0${symbol}\0`)) !== Status.Done) {
      throw new TuneError(`Cannot load ${symbol} from ${library}.`);
    }
  }

  private ask(command: Command, payload: Uint8Array): void {
    const status = this.pipe.ask(command, payload);
    if (status === Status.Wrong) throw new FaultyCode("The generated code gives other outputs than its IR.");
    if (status === Status.Crashed) throw new FaultyCode("The code crashed while it was being timed.");
    if (status === Status.IllegalInstruction) throw new TuneError("This CPU lacks an instruction that the code uses.");
    if (status !== Status.Done) throw new TuneError("The function or its arguments are too large to be timed.");
  }
}

function packCall(call: Call): Uint8Array {
  const words = new BigUint64Array(2 * MOST_ARGUMENTS);
  words.set(call.flatMap((argument) => [BigInt(argument), typeof argument === "number" ? 1n : 0n]));
  return new Uint8Array(words.buffer);
}
