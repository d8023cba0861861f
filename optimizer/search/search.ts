/**
 * Bet-and-run. The starting points are timed, and the promising ones each climb for a short while. The slower half
 * is dropped, and so on until one is left to climb for the rest of the budget. Noise lets a climber drift, so its
 * best states are kept as champions and raced again at the end.
 */

import { setImmediate } from "node:timers/promises";
import { type Candidate, cloneCandidate } from "../candidate.js";
import { Random } from "../random.js";
import { type Cycles, type Milestone, type Progress, score, type Timing, type TuneRequest } from "../request.js";
import { championOf } from "../state.js";
import { type TestCase, testCases } from "../timing/calls.js";
import type { Stopwatch } from "../timing/stopwatch.js";
import { Climber } from "./climber.js";
import { contenders, imageOf, type Start } from "./starts.js";
import { Tally } from "./tally.js";

export interface Entrant extends Start {
  readonly cycles: Cycles;
}

export interface Findings {
  /** Best first. */
  readonly champions: readonly Entrant[];
  readonly timing: Timing;
  readonly tally: Tally;
  readonly history: readonly Milestone[];
}

/** Shares of the budget: the bets end at the first, and the run at the second. */
const BETS_END = 0.25;
const RUN_END = 0.96;
const MOST_STARTS = 32;
const MOST_BETS = 16;
/** A start that is this many times slower than the best gets no bet. */
const HOPELESS = 1.3;
const EVALUATIONS_PER_BET = 300;
/** A guess, for planning only. */
const EVALUATIONS_PER_SECOND = 3000;
const CHECKPOINTS = 24;
/** A climber that has drifted this far behind the best champion goes back to it. */
const DRIFT = 1.015;
const CHAMPIONS = 5;
const TEST_CASES = 6;
const YIELD_SECONDS = 0.05;

const rounded = (x: number): number => Math.round(100 * x) / 100;

export function search(
  request: TuneRequest,
  starts: readonly Start[],
  stopwatch: Stopwatch,
  resumed: readonly Start[] = [],
): Promise<Findings> {
  return new Search(request, stopwatch).run(starts, resumed);
}

class Search {
  private readonly random: Random;
  private readonly tally = new Tally();
  private readonly cases = new Map<object, TestCase[]>();
  private readonly began: number;
  /** The budget in seconds, or a guess at it. */
  private readonly seconds: number;
  private yielded = Number.NEGATIVE_INFINITY;
  private quiet = true;
  private origin!: Entrant;
  private champions: Entrant[] = [];
  private readonly history: Milestone[] = [];
  private saved?: Candidate;

  constructor(
    private readonly request: TuneRequest,
    private readonly stopwatch: Stopwatch,
  ) {
    const { budget, seed } = request;
    this.random = new Random(seed);
    this.began = stopwatch.seconds();
    this.seconds = "seconds" in budget ? budget.seconds : budget.evaluations / EVALUATIONS_PER_SECOND;
  }

  async run(starts: readonly Start[], resumed: readonly Start[]): Promise<Findings> {
    const entrants = contenders(starts, this.request, MOST_STARTS);
    const timed = this.time([...entrants, ...resumed], 0.02);
    this.origin = timed[0];
    this.history.push({ seconds: 0, evaluations: 0, cycles: rounded(this.score(this.origin)) });
    const defenders = this.ranked(timed.slice(entrants.length)).slice(0, CHAMPIONS);
    await this.climbToEnd(await this.bet(this.ranked(timed)));

    this.report("final");
    const finalists = [this.origin, ...defenders, ...this.champions];
    const final = this.time([...new Map(finalists.map((one) => [one.candidate, one])).values()], 1 - RUN_END);
    const { clock } = this.stopwatch;
    const timing = { clock, start: final[0].cycles, quiet: this.quiet, seconds: this.stopwatch.seconds() - this.began };
    return { champions: this.ranked(final), timing, tally: this.tally, history: this.history };
  }

  /** Gives the winner of the bets. */
  private async bet(ranked: readonly Entrant[]): Promise<Entrant> {
    const affordable = (this.seconds * BETS_END * EVALUATIONS_PER_SECOND) / EVALUATIONS_PER_BET;
    const hopeful = ranked.filter((entrant) => this.score(entrant) <= HOPELESS * this.score(ranked[0]));
    let field = hopeful.slice(0, Math.max(2, Math.min(MOST_BETS, affordable)));
    this.champions = [field[0]];
    for (let rounds = Math.ceil(Math.log2(field.length)); rounds > 0 && !this.aborted; rounds--) {
      const from = this.spent();
      const share = (BETS_END - from) / rounds / field.length;
      const climbed: Start[] = [];
      for (const [i, entrant] of field.entries()) {
        const climber = this.climberFrom(entrant);
        await this.climb(climber, "bets", from + (i + 1) * share, () => 0.5);
        climbed.push({ ...entrant, candidate: climber.current });
      }
      const retimed = this.time([this.champions[0], ...climbed], 0.005);
      this.champions = this.ranked(retimed).slice(0, 1);
      await this.checkpoint();
      field = this.ranked(retimed.slice(1)).slice(0, Math.ceil(field.length / 2));
    }
    return this.champions[0];
  }

  private async climbToEnd(winner: Entrant): Promise<void> {
    let climber = this.climberFrom(winner);
    const from = this.spent();
    const checkpoints = Math.max(3, Math.min(CHECKPOINTS, Math.round(4 * this.seconds)));
    const heat = () => Math.max(0, (RUN_END - this.spent()) / (RUN_END - from));
    for (let i = 1; i <= checkpoints && !this.aborted && !climber.exhausted; i++) {
      await this.climb(climber, "run", from + ((RUN_END - from) * i) / checkpoints, heat);
      const latest = { ...climber.start, candidate: cloneCandidate(climber.current) };
      const retimed = this.time([latest, ...this.champions], 0.002);
      this.champions = this.ranked(retimed).slice(0, CHAMPIONS);
      await this.checkpoint();
      const [best] = this.champions;
      if (this.score(retimed[0]) > DRIFT * this.score(best)) climber = this.climberFrom(best);
    }
  }

  private async checkpoint(): Promise<void> {
    const { history, request } = this;
    const [best] = this.champions;
    const cycles = Math.min(rounded(this.score(best)), history[history.length - 1].cycles);
    history.push({
      seconds: rounded(this.stopwatch.seconds() - this.began),
      evaluations: this.tally.evaluations,
      cycles,
    });
    if (best.candidate !== this.saved) await request.onCheckpoint?.(championOf(best, request), [...history]);
    this.saved = best.candidate;
  }

  private async climb(climber: Climber, phase: Progress["phase"], until: number, heat: () => number): Promise<void> {
    const { stopwatch } = this;
    const cycles = this.score(this.champions[0]);
    climber.resume(stopwatch);
    while (this.spent() < until && this.room() > 0 && !climber.exhausted && !this.aborted) {
      climber.step(stopwatch, this.tally, heat(), cycles, this.room());
      if (stopwatch.seconds() - this.yielded < YIELD_SECONDS) continue;
      this.report(phase);
      // Signals, and so aborts, arrive only through the event loop.
      await setImmediate();
      this.yielded = stopwatch.seconds();
    }
  }

  private climberFrom(start: Start): Climber {
    const { request, random } = this;
    const cases =
      this.cases.get(start.variant) ??
      testCases(request.arguments, start.variant.live, { inPlace: request.inPlace, count: TEST_CASES, random });
    this.cases.set(start.variant, cases);
    return new Climber(start, cases, request.instructionSet === "adx", random);
  }

  /** Times the entrants side by side, for about that share of the budget. */
  private time(entrants: readonly Start[], share: number): Entrant[] {
    const seconds = Math.min(share * this.seconds, 0.03 * entrants.length);
    const { cycles, quiet } = this.stopwatch.measure(entrants.map(imageOf), seconds);
    this.quiet = quiet;
    return entrants.map((entrant, i) => ({ ...entrant, cycles: cycles[i] }));
  }

  private ranked(entrants: readonly Entrant[]): Entrant[] {
    return [...entrants].sort((a, b) => this.score(a) - this.score(b));
  }

  private score({ cycles }: Entrant): number {
    return score(cycles, this.request.objective);
  }

  private get aborted(): boolean {
    return this.request.signal?.aborted === true;
  }

  private spent(): number {
    const { budget } = this.request;
    if ("seconds" in budget) return (this.stopwatch.seconds() - this.began) / budget.seconds;
    return (RUN_END * this.tally.evaluations) / budget.evaluations;
  }

  /** How many more candidates may be timed. */
  private room(): number {
    const { budget } = this.request;
    return "seconds" in budget ? Number.POSITIVE_INFINITY : budget.evaluations - this.tally.evaluations;
  }

  private report(phase: Progress["phase"]): void {
    const [{ variant, cycles: best }] = this.champions;
    const { evaluations } = this.tally;
    const fraction = Math.min(1, this.spent());
    this.request.onProgress?.({
      phase,
      fraction,
      evaluations,
      variant: variant.name,
      start: this.origin.cycles,
      best,
    });
  }
}
