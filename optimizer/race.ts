/** A race of finished functions, with an estimate of its own noise, to decide whether one should replace another. */

import { provides } from "../ir/features.js";
import type { Convention, Kernel } from "../ir/kernel.js";
import type { Argument } from "../ir/program.js";
import { requireRunnable } from "./host.js";
import { type Clock, type Cycles, type Objective, score } from "./request.js";
import { Harness, type LinkedFunction } from "./timing/harness.js";
import type { Measurement } from "./timing/stopwatch.js";
import { VectorEncoder } from "./vector/encoder.js";
import { assemble } from "./x86/assemble.js";
import type { Image } from "./x86/encoder.js";

/** A kernel, machine code, or a function of a shared object. It is run, so certify it first. */
export type Contestant = Kernel | Image | LinkedFunction;

export interface RaceRequest {
  readonly arguments: readonly Argument[];
  readonly objective: Objective;
  /** For the whole race. A tenth of a second for each contestant is plenty. */
  readonly seconds: number;
  readonly convention?: Convention;
}

export interface Race extends Measurement {
  readonly clock: Clock;
  /** By contestant, in cycles. */
  readonly scores: readonly number[];
  /** Two scores that differ by less than this fraction cannot be told apart. */
  readonly noise: number;
}

const HEATS = 7;
/** Steady differences below this come from where the code happens to lie, and do not last from run to run. */
const LEAST_NOISE = 0.01;
/** A shared core can change the order of two functions by this much. */
const LEAST_BUSY_NOISE = 0.1;
const STANDARD_ERRORS = 4;

const median = (xs: readonly number[]): number => [...xs].sort((a, b) => a - b)[xs.length >> 1];

function encode(kernel: Kernel): Image {
  return provides(kernel.instructionSet, ["AVX2"]) ? new VectorEncoder().encode(kernel) : assemble(kernel);
}

export function raceKernels(contestants: readonly Contestant[], request: RaceRequest): Race {
  const kernels = contestants.filter((contestant) => "instructions" in contestant);
  for (const { instructionSet } of [{ instructionSet: "baseline" } as const, ...kernels])
    requireRunnable(instructionSet);
  const functions = contestants.map((contestant) => ("instructions" in contestant ? encode(contestant) : contestant));
  const convention = request.convention ?? kernels[0]?.frame.convention ?? "sysv";
  const harness = new Harness({ ...request, convention, patienceSeconds: 0.25 });
  try {
    const heats = Array.from({ length: HEATS }, (_, heat) => {
      // Each heat puts each function at another address.
      const shifted = functions.map((_, i) => functions[(i + heat) % functions.length]);
      const { cycles, quiet } = harness.measure(shifted, request.seconds / HEATS);
      return { quiet, cycles: cycles.map((_, i) => cycles[(i + heat * (cycles.length - 1)) % cycles.length]) };
    });
    return { ...summarize(heats, request.objective), clock: harness.clock };
  } finally {
    harness.close();
  }
}

export function summarize(heats: readonly Measurement[], objective: Objective): Omit<Race, "clock"> {
  const typical = (i: number, mode: keyof Cycles) => median(heats.map((heat) => heat.cycles[i][mode]));
  const cycles = heats[0].cycles.map((_, i) => ({
    latency: typical(i, "latency"),
    throughput: typical(i, "throughput"),
  }));
  const scores = cycles.map((each) => score(each, objective));
  // The median deviation of a normal variable is 0.674 of its standard one, and a median is 1.25 times as unsure as a mean.
  const errors = scores.map((middle, i) => {
    const deviation = median(heats.map((heat) => Math.abs(Math.log(score(heat.cycles[i], objective) / middle))));
    return ((deviation / 0.674) * 1.25) / Math.sqrt(heats.length);
  });
  const quiet = heats.filter((heat) => heat.quiet).length > heats.length / 2;
  const noise = Math.max(quiet ? LEAST_NOISE : LEAST_BUSY_NOISE, STANDARD_ERRORS * Math.SQRT2 * Math.max(0, ...errors));
  return { cycles, scores, noise, quiet };
}

/** Whether one contestant, by its index, is faster than another by more than the noise. */
export function isClearGain({ scores, noise }: Pick<Race, "scores" | "noise">, challenger: number, holder: number) {
  return scores[challenger] * (1 + noise) < scores[holder];
}
