/** What the search needs from a clock. The harness is the real one; tests bring their own. */

import type { Clock, Cycles } from "../request.js";
import type { Image } from "../x86/encoder.js";
import type { TestCase } from "./calls.js";

/** A challenger goes on only if its score over these rounds and the earlier ones is at most its slack plus `margin`. */
export interface Stage {
  /** Each has a caller of its own. */
  readonly rounds: number;
  /** About how long each function runs in a round. */
  readonly batchCycles: number;
  readonly margin: number;
}

export interface Challenger {
  readonly image: Image;
  readonly slack: number;
}

export interface Outcome {
  /** A faulty challenger crashed or gave a wrong output. */
  readonly verdict: "won" | "lost" | "faulty";
  /** The logarithm of the challenger's time over the holder's. */
  readonly score: number;
}

/** Nothing that takes fewer cycles than `floor` was timed properly. */
export type Floored<Code> = Code & { readonly floor?: number };

/** Fresh callers were never used before. The held-out ones are always the same, and only judge finished code. */
export type Callers = "fresh" | "held out";

export interface Measurement {
  /** The geometric mean over the callers. */
  readonly cycles: readonly Cycles[];
  /** In the slowest of them. */
  readonly worst: readonly Cycles[];
  /** False if the core was shared, or if the timings did not agree with each other. */
  readonly quiet: boolean;
}

export interface Stopwatch {
  /** It changes when one is given up. */
  readonly clock: Clock;
  /** The seconds so far in which the core was found to be shared. */
  readonly waited?: number;
  /** Wall time. */
  seconds(): number;
  /** Sets the outputs that code must give in the races from now on. */
  expect(cases: readonly TestCase[]): void;
  /** From fresh callers. Throws if the holder is faulty. */
  race(holder: Image, challengers: readonly Challenger[], stages: readonly Stage[]): Outcome[];
  /** Times several functions side by side, and forgets the expected outputs. */
  measure(images: readonly Floored<Image>[], seconds: number, callers: Callers): Measurement;
}
