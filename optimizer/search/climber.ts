/**
 * Simulated annealing from one candidate. A step races a brood of mutants against their parent, which costs one round
 * trip to the harness, and a winner becomes the parent. The changes of the other winners are made to it together, and
 * race again in the next brood.
 */

import { type Candidate, cloneCandidate, copyCandidate, isSameCandidate, transplant } from "../candidate.js";
import { modelledScore } from "../model/mix.js";
import type { Random } from "../random.js";
import type { Objective } from "../request.js";
import type { Challenger, Stage, Stopwatch } from "../timing/stopwatch.js";
import type { Image } from "../x86/encoder.js";
import type { Lens, Sketch, Space, Stretch } from "./space.js";
import type { Tally } from "./tally.js";

export interface Climb {
  readonly candidate: Candidate;
  /** About what the function takes. */
  readonly cycles: number;
  /** The positions that may change. */
  readonly region: Stretch;
  /** Whether to move whole field operations, and nothing else. */
  readonly coarse: boolean;
  /** If present, what a mutant gains on the modelled cores, by this objective, counts as much as what it gains here. */
  readonly mix?: Objective;
}

const BROOD = 10;
const MOST_MERGED = 3;
/** The chance of one more mutation on top of the last. */
const COMPOUND = 0.15;
/** Each micro-op that a mutant adds multiplies its chance of being timed by this. */
const GROWTH_ODDS = 0.7;
/** What a mutant must gain for each micro-op that it adds, so that code does not grow for nothing. */
const CYCLES_PER_MICRO_OP = 0.1;
/** How much slower a mutant may be and still win, on average, at full heat. */
const SLACK_CYCLES = 0.45;
/** A mutant that would have to gain more than this here, to make up for its loss on the models, is not timed. */
const MOST_GAIN_CYCLES = 0.3;
/** Moving a field operation changes the size and the time by this many times as much as moving an instruction. */
const COARSENESS = 8;
/** A winner has met sixteen callers, one of each kind. Most mutants meet two. */
const STAGES: Stage[] = [
  { rounds: 2, batchCycles: 2500, margin: 0.02 },
  { rounds: 2, batchCycles: 3500, margin: 0.01 },
  { rounds: 4, batchCycles: 4000, margin: 0.004 },
  { rounds: 8, batchCycles: 4000, margin: 0 },
];
/** A function that is slower than this gets longer batches, since a cycle is a smaller part of it. */
const SHORT_CYCLES = 100;
const MOST_LENGTHENING = 3;

/** A candidate with more nodes than this is searched one window at a time. */
export const WIDEST_WINDOW = 128;
const NARROWEST_WINDOW = 32;
const BROODS_PER_WINDOW = 3;

/** After this many mutants in a row that were all seen before, there is taken to be nothing left to try. */
const MOST_REPEATS = 3000;
const MOST_TRIES_PER_PLACE = 8;

interface Mutant extends Challenger {
  readonly candidate: Candidate;
  readonly sketch: Sketch;
  readonly isMerger: boolean;
}

export class Climber {
  /** The parent of the next brood. */
  readonly current: Candidate;
  private sketch!: Sketch;
  private image!: Image;
  private modelled = 0;
  /** Candidates are mutated in place, one for each place in the brood. */
  private readonly pool: Candidate[];
  private merger?: Candidate;
  private readonly lens: Lens;
  private readonly stages: Stage[];
  private readonly windowed: boolean;
  private window: Stretch;
  private broods = 0;
  private repeats = 0;

  constructor(
    private readonly space: Space,
    private readonly climb: Climb,
    private readonly stopwatch: Stopwatch,
    private readonly tally: Tally,
    private readonly random: Random,
  ) {
    this.current = cloneCandidate(climb.candidate);
    this.pool = Array.from({ length: BROOD }, () => cloneCandidate(climb.candidate));
    this.lens = space.lens ?? wholeLens(space);
    this.windowed = hasWindows(space) && !climb.coarse;
    this.window = { from: 0, to: space.nodes };
    const longer = Math.max(1, Math.min(MOST_LENGTHENING, climb.cycles / SHORT_CYCLES));
    this.stages = STAGES.map(({ rounds, batchCycles, margin }) => ({
      rounds,
      batchCycles: batchCycles * longer,
      margin: margin / longer,
    }));
    this.focus();
  }

  get exhausted(): boolean {
    return this.repeats >= MOST_REPEATS;
  }

  /** The heat falls from 1 to 0 over a run. At most `room` new candidates are timed. */
  step(heat: number, room: number): void {
    if (this.windowed && this.broods++ % BROODS_PER_WINDOW === 0) this.moveWindow();
    const holder = this.image;
    const winners = this.winnersOf(holder, this.breed(heat, Math.min(BROOD, room)));
    const best = winners.find(({ isMerger }) => isMerger) ?? winners[0];
    if (best === undefined) return;
    const parent = cloneCandidate(this.current);
    copyCandidate(best.candidate, this.current);
    this.focus();
    // What was timed had its parent's code before the window. If the candidate's own differs, it must win too.
    const isSame = Buffer.compare(this.image.bytes, best.image.bytes) === 0;
    if (!isSame && this.winnersOf(holder, [{ ...best, image: this.image }]).length === 0) {
      copyCandidate(parent, this.current);
      this.focus();
      return;
    }
    this.tally.accepted++;
    const merger = cloneCandidate(this.current);
    const merged = winners
      .filter((other) => other !== best)
      .slice(0, MOST_MERGED)
      .filter((other) => transplant(parent, other.candidate, merger));
    this.merger = merged.length > 0 ? merger : undefined;
  }

  /** Best first. */
  private winnersOf(holder: Image, brood: readonly Mutant[]): Mutant[] {
    const outcomes = this.stopwatch.race(holder, brood, this.stages);
    this.tally.faults += outcomes.filter(({ verdict }) => verdict === "faulty").length;
    const lead = (i: number) => brood[i].slack - outcomes[i].score;
    const winners = [...brood.keys()].filter((i) => outcomes[i].verdict === "won");
    return winners.sort((a, b) => lead(b) - lead(a)).map((i) => brood[i]);
  }

  private moveWindow(): void {
    const { random } = this;
    const { from, to } = this.climb.region;
    const width = Math.floor(NARROWEST_WINDOW * (WIDEST_WINDOW / NARROWEST_WINDOW) ** random.fraction());
    const left = from + random.below(to - from) - (width >> 1);
    // The merger is still to be raced, so the window stays while there is one.
    if (this.merger !== undefined && random.chance(0.7)) return;
    this.merger = undefined;
    this.window = { from: Math.max(from, left), to: Math.min(to, left + width) };
    this.focus();
  }

  private focus(): void {
    this.sketch = this.lens.focus(this.current, this.window);
    this.image = copyOf(this.space.encode());
    this.modelled = this.model();
  }

  /** The logarithm of the modelled score of the code that was made last. */
  private model(): number {
    const { mix } = this.climb;
    return mix && this.space.simulate ? Math.log(modelledScore(this.space.simulate(), mix)) : 0;
  }

  private breed(heat: number, count: number): Mutant[] {
    const { random, lens, space } = this;
    const scale = this.climb.coarse ? COARSENESS : 1;
    const brood: Mutant[] = [];
    for (let tries = 0; brood.length < count && tries < MOST_TRIES_PER_PLACE * BROOD; tries++) {
      const candidate = this.pool[brood.length];
      const isMerger = this.merger !== undefined;
      copyCandidate(this.merger ?? this.current, candidate);
      this.merger = undefined;
      if (!isMerger) this.mutate(candidate);
      this.repeats++;
      if (isSameCandidate(candidate, this.current)) continue;
      const sketch = lens.sketch(candidate);
      const growth = sketch.microOps - this.sketch.microOps;
      if (sketch.hash === this.sketch.hash) {
        // A change that does not show in the code may yet matter to a later one.
        if (brood.length === 0 && !this.windowed) copyCandidate(candidate, this.current);
        continue;
      }
      if (brood.some((other) => other.sketch.hash === sketch.hash)) continue;
      if (!isMerger && !random.chance(GROWTH_ODDS ** (growth / scale - 0.5))) continue;
      lens.finish(candidate);
      const tolerance = -Math.log(1 - random.fraction()) * heat * SLACK_CYCLES * scale;
      const modelledGain = this.modelled - this.model();
      if (modelledGain + (tolerance + MOST_GAIN_CYCLES * scale) / this.climb.cycles < 0) continue;
      const image = copyOf(space.encode());
      if (this.tally.sees(hashOf(image))) this.repeats = 0;
      const slack = (tolerance - CYCLES_PER_MICRO_OP * growth) / this.climb.cycles + modelledGain;
      brood.push({ image, slack, candidate, sketch, isMerger });
    }
    return brood;
  }

  private mutate(candidate: Candidate): void {
    const { space, random } = this;
    if (this.climb.coarse) {
      space.reorder?.(candidate, random);
      return;
    }
    do space.mutate(candidate, random);
    while (random.chance(COMPOUND));
  }
}

export function hasWindows({ lens, nodes }: Space): boolean {
  return lens !== undefined && nodes > WIDEST_WINDOW;
}

/** For a space that always makes all of its code. */
function wholeLens(space: Space): Lens {
  const sketch = (candidate: Candidate) => ({ microOps: space.generate(candidate), hash: hashOf(space.encode()) });
  return { focus: sketch, sketch, finish: () => {} };
}

function copyOf({ bytes, entry }: Image): Image {
  const copy = Buffer.allocUnsafe(bytes.length);
  copy.set(bytes);
  return { bytes: copy, entry };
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
