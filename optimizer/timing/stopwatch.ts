/** What the search needs from a clock. The harness is the real one; tests bring their own. */

import type { Clock, Cycles } from "../request.js";
import type { Image } from "../x86/encoder.js";
import type { TestCase } from "./calls.js";

/** After `rounds` rounds in all, a challenger goes on only if its score is at most `limit`. */
export interface Stage {
  readonly rounds: number;
  readonly limit: number;
}

export interface Outcome {
  /** Whether the challenger passed every stage, and so is now the holder. */
  readonly won: boolean;
  /** The logarithm of the challenger's time over the holder's. */
  readonly score: number;
  readonly cycles: Cycles;
}

export interface Measurement {
  readonly cycles: readonly Cycles[];
  readonly quiet: boolean;
}

export interface Stopwatch {
  readonly clock: Clock;
  /** Wall time. */
  seconds(): number;
  /** Sets the outputs that code must give from now on. */
  expect(cases: readonly TestCase[]): void;
  /** Makes this code the one to beat. */
  hold(image: Image): void;
  challenge(image: Image, stages: readonly Stage[]): Outcome;
  /** Times several functions side by side, without checking their outputs. The holder is lost. */
  measure(images: readonly Image[], seconds: number): Measurement;
}

/** Thrown by a stopwatch for code that crashes or gives a wrong output. The stopwatch and its holder are unharmed. */
export class FaultyCode extends Error {
  override readonly name = "FaultyCode";
}
