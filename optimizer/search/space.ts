/** All that the search knows about one variant: how its candidates begin, change and become code. */

import type { Frame, Kernel } from "../../ir/kernel.js";
import type { Variant } from "../../ir/program.js";
import type { Candidate } from "../candidate.js";
import type { Modelled } from "../model/mca.js";
import type { Random } from "../random.js";
import type { Floored } from "../timing/stopwatch.js";
import type { Image } from "../x86/encoder.js";

export interface Start {
  readonly space: Space;
  readonly candidate: Candidate;
  /** Cycles by the static model. */
  readonly estimate: number;
}

/** The positions of an order from `from` up to `to`, without it. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** The code of a stretch and of its surroundings. */
export interface Sketch {
  readonly microOps: number;
  readonly hash: number;
}

/** A way to try changes to one stretch of a long candidate without making all of its code. */
export interface Lens {
  /** Generates the whole candidate. From now on `mutate` stays within the stretch, until `generate` is called. */
  focus(candidate: Candidate, stretch: Stretch): Sketch;
  /** For a candidate that differs from the one in focus only within the stretch. */
  sketch(candidate: Candidate): Sketch;
  /**
   * Completes the last sketch, for `encode`. The code before the stretch is kept as it was, so the result is right
   * but need not be what `generate` gives.
   */
  finish(candidate: Candidate): void;
}

export interface Space {
  readonly variant: Variant;
  /** Equal for two spaces only if a candidate of one means the same in the other. */
  readonly fingerprint: string;
  readonly nodes: number;
  readonly lens?: Lens;
  starts(): Start[];
  /** A candidate that the static model cannot tell from this one, and so is timed beside it. */
  alternative?(candidate: Candidate): Candidate | undefined;
  /** Makes the code, and counts its micro-ops. */
  generate(candidate: Candidate): number;
  /** The code that was made last. It is valid until the next call. */
  encode(): Image;
  /** The `cycleFloor` of the code that was made last. */
  floor(): number;
  /** What other cores would make of the code that was made last, roughly. Only scalar code has models. */
  simulate?(): Modelled;
  mutate(candidate: Candidate, random: Random): void;
  /** Reorders whole field operations, if there are several. Finer changes to the order are lost. */
  readonly reorder?: (candidate: Candidate, random: Random) => void;
  /** Whether a candidate from a file, whose order is a permutation of the nodes, can be given to `generate`. */
  isValid(candidate: Candidate): boolean;
  kernel(candidate: Candidate, frame: Frame): Kernel;
}

export function imageOf({ space, candidate }: Pick<Start, "space" | "candidate">): Floored<Image> {
  space.generate(candidate);
  const { bytes, entry } = space.encode();
  return { bytes: Buffer.from(bytes), entry, floor: space.floor() };
}
