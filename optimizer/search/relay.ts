/**
 * Shares out climbs among the runners. Two virtual CPUs may be hyperthreads of one core without the kernel knowing,
 * and then neither ever finds it quiet. So fewer run at once for a while if they seem to disturb each other.
 */

import type { Budget } from "../request.js";
import type { Arrival, Counts, Leg, Runner } from "./runner.js";
import type { Space } from "./space.js";

export type Errand = Omit<Leg, "seconds" | "evaluations"> & { readonly space: Space };

/** The runners are blamed if they were disturbed for more of the time than this, and one alone for less than that. */
const MOST_DISTURBED = 0.75;
const MOST_DISTURBED_ALONE = 0.5;

export class Relay {
  /** How many runners are used at present. */
  width: number;
  private calmRounds = 0;
  /** How many rounds pass before more runners are tried again. It doubles with each failure. */
  private probation = 1;
  private disturbed = 0;

  /** What the runners had done before. */
  private readonly earlier: readonly Counts[];

  constructor(private readonly runners: readonly Runner[]) {
    this.width = runners.length;
    this.earlier = runners.map(({ counts }) => ({ ...counts }));
  }

  get counts(): Counts {
    const total = (key: keyof Counts) =>
      this.runners.reduce((sum, { counts }, i) => sum + counts[key] - this.earlier[i][key], 0);
    return { evaluations: total("evaluations"), accepted: total("accepted"), faults: total("faults") };
  }

  /** Runs all the errands within one budget, each with an equal share. */
  async run(errands: readonly Errand[], budget: Budget): Promise<Arrival[]> {
    const { width } = this;
    const { length } = errands;
    const unlimited = Number.POSITIVE_INFINITY;
    const share = (i: number) =>
      "seconds" in budget
        ? { seconds: budget.seconds / Math.ceil(length / width), evaluations: unlimited }
        : { seconds: unlimited, evaluations: Math.floor((budget.evaluations + i) / length) };
    const arrivals: Arrival[] = [];
    const work = async (runner: Runner, first: number) => {
      for (let i = first; i < length; i += width) {
        const { space, ...errand } = errands[i];
        arrivals[i] = await runner.climb(space, { ...errand, ...share(i) });
      }
    };
    // The first runner shares this thread, so the others must be sent off before it starts.
    const lanes = [...this.runners.slice(0, width).entries()].reverse();
    const outcomes = await Promise.allSettled(lanes.map(([i, runner]) => work(runner, i)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    this.disturbed = arrivals.reduce((sum, { disturbed }) => sum + disturbed, 0) / length;
    return arrivals;
  }

  /** To be told, after a round, how disturbed one core was while the others were idle. */
  adapt(disturbedAlone: number): void {
    if (this.disturbed > MOST_DISTURBED && disturbedAlone < MOST_DISTURBED_ALONE && this.width > 1) {
      this.width = Math.ceil(this.width / 2);
      this.calmRounds = 0;
      this.probation *= 2;
    } else if (++this.calmRounds >= this.probation) {
      this.width = Math.min(this.runners.length, 2 * this.width);
    }
  }
}
