/** Random local search from one starting point: mutate, race the mutant against its parent, keep it or undo it. */

import { type Candidate, cloneCandidate, copyCandidate } from "../candidate.js";
import type { Random } from "../random.js";
import type { TestCase } from "../timing/calls.js";
import { FaultyCode, type Stage, type Stopwatch } from "../timing/stopwatch.js";
import { Encoder, type Image } from "../x86/encoder.js";
import { microOps } from "./estimate.js";
import { Mutator } from "./mutator.js";
import type { Start } from "./starts.js";
import type { Tally } from "./tally.js";

const env = (name: string, x: number) => Number(process.env[name] ?? x);
const TEMP = env("TEMP0", 0.1);
const PEN = env("PEN", 0.03);
const FILTER = env("FILTER", 0.5);
const MORE = env("MORE", 0.2);
const R1 = env("R1", 2);
const R2 = env("R2", 6);
const R3 = env("R3", 16);
const M1 = env("M1", 0.012);
const M2 = env("M2", 0.003);
export const STATS: number[][] = Array.from({ length: 8 }, () => [0, 0, 0, 0, 0]);

/** After this many mutants in a row that were all seen before, there is taken to be nothing left to try. */
const MOST_REPEATS = 3000;

export class Climber {
  /** The parent of the next mutant. */
  readonly current: Candidate;
  private readonly mutant: Candidate;
  private readonly mutator: Mutator;
  private readonly encoder: Encoder;
  private hash = 0;
  private size = 0;
  private repeats = 0;

  constructor(
    readonly start: Start,
    private readonly cases: readonly TestCase[],
    adx: boolean,
    private readonly random: Random,
  ) {
    this.current = cloneCandidate(start.candidate);
    this.mutant = cloneCandidate(start.candidate);
    this.mutator = new Mutator(start.graph, adx, random);
    this.encoder = new Encoder(start.generator.listing);
  }

  get exhausted(): boolean {
    return this.repeats >= MOST_REPEATS;
  }

  /** Gives the stopwatch this climber's parent. To be called before `step`, whenever it has held anything else. */
  resume(stopwatch: Stopwatch): void {
    this.size = microOps(this.start.generator.generate(this.current));
    const image = this.encoder.encode();
    this.hash = hashOf(image);
    copyCandidate(this.current, this.mutant);
    stopwatch.expect(this.cases);
    stopwatch.hold(image);
  }

  /** Tries one mutant. The heat falls from 1 to 0 over a run; `cycles` is about what the function takes. */
  step(stopwatch: Stopwatch, tally: Tally, heat: number, cycles: number): void {
    const { mutant, random } = this;
    const st = STATS[this.mutator.mutate(mutant)];
    st[0]++;
    while (random.chance(MORE)) this.mutator.mutate(mutant);
    this.repeats++;
    const size = microOps(this.start.generator.generate(mutant));
    const growth = size - this.size;
    let kept = false;
    if (random.chance(FILTER ** (growth - 0.5))) {
      const image = this.encoder.encode();
      const hash = hashOf(image);
      kept = hash === this.hash;
      if (!kept) {
        st[1]++;
        if (tally.sees(hash)) this.repeats = 0;
        const slack = (-Math.log(1 - random.fraction()) * heat * TEMP - PEN * growth) / cycles;
        kept = this.wins(stopwatch, tally, image, slack, st);
      }
      if (kept) [this.hash, this.size] = [hash, size];
    }
    if (kept) copyCandidate(mutant, this.current);
    else copyCandidate(this.current, mutant);
  }

  private wins(stopwatch: Stopwatch, tally: Tally, image: Image, slack: number, st: number[]): boolean {
    const stages: Stage[] = [
      { rounds: R1, limit: slack + M1 },
      { rounds: R2, limit: slack + M2 },
      { rounds: R3, limit: slack },
    ];
    try {
      const { won, score } = stopwatch.challenge(image, stages);
      if (won) {
        tally.accepted++;
        st[2]++;
        if (score < -0.004) st[3]++;
      }
      return won;
    } catch (error) {
      if (!(error instanceof FaultyCode)) throw error;
      tally.faults++;
      return false;
    }
  }
}

/** 53 bits of two multiplicative hashes. */
function hashOf({ bytes, entry }: Image): number {
  let [low, high] = [0x811c9dc5 | 0, 0];
  for (let i = entry; i < bytes.length; i++) {
    low = Math.imul(low ^ bytes[i], 0x01000193);
    high = Math.imul(high + bytes[i], 0x9e3779b1) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
