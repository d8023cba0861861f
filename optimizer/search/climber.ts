/**
 * Random local search from one starting point. A step races a brood of mutants against their parent, which costs one
 * round trip to the harness, and the best winner becomes the parent. The changes of the other winners are carried
 * over to it, and race again in the next brood.
 */

import { type Candidate, cloneCandidate, copyCandidate, transplant } from "../candidate.js";
import type { Random } from "../random.js";
import type { TestCase } from "../timing/calls.js";
import type { Challenger, Stage, Stopwatch } from "../timing/stopwatch.js";
import { Encoder, type Image } from "../x86/encoder.js";
import { microOps } from "./estimate.js";
import { Mutator } from "./mutator.js";
import type { Start } from "./starts.js";
import type { Tally } from "./tally.js";

const BROOD = 16;
/** The chance of one more mutation on top of the last. */
const COMPOUND = 0.2;
/** Each micro-op that a mutant adds multiplies its chance of being timed by this. */
const GROWTH_ODDS = 0.5;
/** What a mutant must gain for each micro-op that it adds, so that code does not grow for nothing. */
const CYCLES_PER_MICRO_OP = 0.1;
/** How much slower a mutant may be and still win, on average, at full heat. */
const SLACK_CYCLES = 0.1;
/** A mispredicted branch can bias a batch by 20 cycles in every round alike, so later stages have longer batches. */
const STAGES: Stage[] = [
  { rounds: 1, batchCycles: 2500, margin: 0.022 },
  { rounds: 1, batchCycles: 6000, margin: 0.009 },
  { rounds: 3, batchCycles: 7000, margin: 0.003 },
  { rounds: 3, batchCycles: 14000, margin: 0 },
];

/** After this many mutants in a row that were all seen before, there is taken to be nothing left to try. */
const MOST_REPEATS = 3000;
const MOST_TRIES_PER_PLACE = 8;

interface Code {
  readonly image: Image;
  readonly hash: number;
  readonly size: number;
}

interface Mutant extends Code, Challenger {
  readonly candidate: Candidate;
}

export class Climber {
  /** The parent of the next brood. */
  readonly current: Candidate;
  private code: Code;
  /** Candidates are mutated in place, one for each place in the brood. */
  private readonly pool: Candidate[];
  private carriedOver: Candidate[] = [];
  private readonly mutator: Mutator;
  private readonly encoder: Encoder;
  private repeats = 0;

  constructor(
    readonly start: Start,
    private readonly cases: readonly TestCase[],
    adx: boolean,
    private readonly random: Random,
  ) {
    this.current = cloneCandidate(start.candidate);
    this.pool = Array.from({ length: BROOD }, () => cloneCandidate(start.candidate));
    this.mutator = new Mutator(start.graph, adx, random);
    this.encoder = new Encoder(start.generator.listing);
    this.code = this.encode(microOps(start.generator.generate(this.current)));
  }

  get exhausted(): boolean {
    return this.repeats >= MOST_REPEATS;
  }

  /** To be called before `step`, whenever the stopwatch has been used for anything else. */
  resume(stopwatch: Stopwatch): void {
    stopwatch.expect(this.cases);
  }

  /** The heat falls from 1 to 0 over a run; `cycles` is about what the function takes. */
  step(stopwatch: Stopwatch, tally: Tally, heat: number, cycles: number, room: number): void {
    const brood = this.breed(tally, heat, cycles, Math.min(BROOD, room));
    const outcomes = stopwatch.race(this.code.image, brood, STAGES);
    tally.faults += outcomes.filter(({ verdict }) => verdict === "faulty").length;
    const [best, ...others] = brood
      .map((mutant, i) => ({ ...outcomes[i], mutant }))
      .filter(({ verdict }) => verdict === "won")
      .sort((a, b) => a.score - a.mutant.slack - (b.score - b.mutant.slack));
    if (best === undefined) return;
    this.carriedOver = others.flatMap(({ mutant }) => {
      const both = cloneCandidate(best.mutant.candidate);
      return transplant(this.current, mutant.candidate, both) ? [both] : [];
    });
    copyCandidate(best.mutant.candidate, this.current);
    this.code = best.mutant;
    tally.accepted++;
  }

  private breed(tally: Tally, heat: number, cycles: number, count: number): Mutant[] {
    const { random } = this;
    const brood: Mutant[] = [];
    for (let tries = 0; brood.length < count && tries < MOST_TRIES_PER_PLACE * BROOD; tries++) {
      const candidate = this.pool[brood.length];
      const carried = this.carriedOver.pop();
      copyCandidate(carried ?? this.current, candidate);
      if (carried === undefined) {
        do this.mutator.mutate(candidate);
        while (random.chance(COMPOUND));
      }
      this.repeats++;
      const size = microOps(this.start.generator.generate(candidate));
      const growth = size - this.code.size;
      if (carried === undefined && !random.chance(GROWTH_ODDS ** (growth - 0.5))) continue;
      const code = this.encode(size);
      // A change that does not show in the code may yet matter to a later one.
      if (code.hash === this.code.hash && brood.length === 0) copyCandidate(candidate, this.current);
      if (code.hash === this.code.hash || brood.some(({ hash }) => hash === code.hash)) continue;
      if (tally.sees(code.hash)) this.repeats = 0;
      const slack = (-Math.log(1 - random.fraction()) * heat * SLACK_CYCLES - CYCLES_PER_MICRO_OP * growth) / cycles;
      brood.push({ ...code, candidate, slack });
    }
    return brood;
  }

  /** The code that was generated last. */
  private encode(size: number): Code {
    const { bytes, entry } = this.encoder.encode();
    const image = { bytes: Buffer.from(bytes), entry };
    return { image, hash: hashOf(image), size };
  }
}

/** 53 bits of two multiplicative hashes. */
function hashOf({ bytes, entry }: Image): number {
  let low = 0x811c9dc5 | 0;
  let high = 0;
  for (let i = entry; i < bytes.length; i++) {
    low = Math.imul(low ^ bytes[i], 0x01000193);
    high = Math.imul(high + bytes[i], 0x9e3779b1) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
