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

const env = (name: string, x: number) => Number(process.env[name] ?? x);
const TEMP = env("TEMP0", 0.1);
const PEN = env("PEN", 0.1);
const FILTER = env("FILTER", 0.5);
const MORE = env("MORE", 0.2);
const BROOD = env("BROOD", 16);
const STAGES: Stage[] = [
  { rounds: env("R1", 1), margin: env("M1", 0.02) },
  { rounds: env("R2", 3), margin: env("M2", 0.007) },
  { rounds: env("R3", 8), margin: env("M3", 0.002) },
  { rounds: env("R4", 20), margin: 0 },
];
export const STATS: number[][] = Array.from({ length: 10 }, () => [0, 0, 0, 0, 0]);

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
  st: number[];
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
    best.mutant.st[2]++;
    if (best.score < -0.004) best.mutant.st[3]++;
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
      let st = STATS[9];
      if (carried === undefined) {
        do st = STATS[this.mutator.mutate(candidate)];
        while (random.chance(MORE));
      }
      st[0]++;
      this.repeats++;
      const size = microOps(this.start.generator.generate(candidate));
      const growth = size - this.code.size;
      if (carried === undefined && !random.chance(FILTER ** (growth - 0.5))) continue;
      const code = this.encode(size);
      // A change that does not show in the code may yet matter to a later one.
      if (code.hash === this.code.hash && brood.length === 0) copyCandidate(candidate, this.current);
      if (code.hash === this.code.hash || brood.some(({ hash }) => hash === code.hash)) continue;
      if (tally.sees(code.hash)) this.repeats = 0;
      st[1]++;
      const slack = (-Math.log(1 - random.fraction()) * heat * TEMP - PEN * growth) / cycles;
      brood.push({ ...code, candidate, slack, st });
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
