/** One core's part of a search: it climbs one leg after another, on a stopwatch of its own. */

import type { Candidate } from "../candidate.js";
import { Random } from "../random.js";
import { type TestCase, testCases } from "../timing/calls.js";
import type { Stopwatch } from "../timing/stopwatch.js";
import { type Climb, Climber } from "./climber.js";
import type { Space } from "./space.js";
import type { Problem } from "./starts.js";
import { Tally } from "./tally.js";

/** A climb that ends with its seconds or its evaluations, one of which is infinite. It is plain data. */
export interface Leg extends Climb {
  readonly seconds: number;
  readonly evaluations: number;
  /** At the start and at the end. */
  readonly heat: readonly [number, number];
  readonly seed: number;
}

export interface Counts {
  evaluations: number;
  accepted: number;
  faults: number;
}

export interface Arrival {
  readonly candidate: Candidate;
  /** Whether nothing new was left to try. */
  readonly exhausted: boolean;
  /** The share of the time in which the core was found to be shared. */
  readonly disturbed: number;
}

export interface Runner {
  /** Of all its legs so far. */
  readonly counts: Readonly<Counts>;
  climb(space: Space, leg: Leg): Promise<Arrival>;
}

const TEST_CASES = 6;
const PAUSE_SECONDS = 0.05;

export class LocalRunner implements Runner {
  readonly counts = new Tally();
  private readonly cases = new Map<Space, TestCase[]>();
  private paused = Number.NEGATIVE_INFINITY;

  /** `pause` is called about twenty times a second. */
  constructor(
    private readonly problem: Problem,
    private readonly stopwatch: Stopwatch,
    private readonly isAborted: () => boolean,
    private readonly pause: () => Promise<void> | void = () => {},
  ) {}

  async climb(space: Space, leg: Leg): Promise<Arrival> {
    const { problem, stopwatch, counts } = this;
    const random = new Random(leg.seed);
    const cases =
      this.cases.get(space) ??
      testCases(problem.arguments, space.variant.live, { inPlace: problem.inPlace, count: TEST_CASES, random });
    this.cases.set(space, cases);
    const began = { seconds: stopwatch.seconds(), evaluations: counts.evaluations, waited: stopwatch.waited ?? 0 };
    stopwatch.expect(cases);
    const climber = new Climber(space, leg, stopwatch, counts, random);
    for (;;) {
      const seconds = stopwatch.seconds() - began.seconds;
      const evaluations = counts.evaluations - began.evaluations;
      const done = Math.max(seconds / leg.seconds, evaluations / leg.evaluations);
      if (!(done < 1) || climber.exhausted || this.isAborted()) {
        const disturbed = ((stopwatch.waited ?? 0) - began.waited) / Math.max(seconds, PAUSE_SECONDS);
        return { candidate: climber.current, exhausted: climber.exhausted, disturbed };
      }
      climber.step(leg.heat[0] + done * (leg.heat[1] - leg.heat[0]), leg.evaluations - evaluations);
      if (stopwatch.seconds() - this.paused < PAUSE_SECONDS) continue;
      await this.pause();
      this.paused = stopwatch.seconds();
    }
  }
}
