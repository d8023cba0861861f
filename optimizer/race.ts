/** A race of finished functions, with an estimate of its own noise, to decide whether one should replace another. */

import type { Convention, Kernel } from "../ir/kernel.js";
import type { Argument } from "../ir/program.js";
import { requireRunnable } from "./host.js";
import type { Clock, Objective } from "./request.js";
import { Harness, type LinkedFunction } from "./timing/harness.js";
import { runHeats, type Standings } from "./timing/heats.js";
import type { Floored } from "./timing/stopwatch.js";
import { assemble } from "./x86/assemble.js";
import type { Image } from "./x86/encoder.js";
import { cycleFloor } from "./x86/floor.js";

/** A kernel, machine code, or a function of a shared object. It is run, so certify it first. */
export type Contestant = Kernel | Image | LinkedFunction;

export interface RaceRequest {
  readonly arguments: readonly Argument[];
  readonly objective: Objective;
  /** For the whole race. A tenth of a second for each contestant is plenty. */
  readonly seconds: number;
  readonly convention?: Convention;
}

export interface Race extends Standings {
  readonly clock: Clock;
}

export function encode(kernel: Kernel): Floored<Image> {
  return { ...assemble(kernel), floor: cycleFloor(kernel) };
}

export function raceKernels(contestants: readonly Contestant[], request: RaceRequest): Race {
  const kernels = contestants.filter((contestant) => "instructions" in contestant);
  for (const { instructionSet } of [{ instructionSet: "baseline" } as const, ...kernels])
    requireRunnable(instructionSet);
  const functions = contestants.map((contestant) => ("instructions" in contestant ? encode(contestant) : contestant));
  const convention = request.convention ?? kernels[0]?.frame.convention ?? "sysv";
  const harness = new Harness({ ...request, convention, patienceSeconds: 0.25 });
  try {
    return { ...runHeats(harness, functions, request.seconds, request.objective), clock: harness.clock };
  } finally {
    harness.close();
  }
}

/** Whether one contestant, by its index, is faster than another by more than the noise. */
export function isClearGain({ scores, noise }: Pick<Race, "scores" | "noise">, challenger: number, holder: number) {
  return scores[challenger] * (1 + noise) < scores[holder];
}
