/**
 * Bet-and-run. The starting points are timed, and the promising ones each climb for a short while. The slower half
 * is dropped, and so on until there is one for each core, to climb for the rest of the budget. Heat and noise let a
 * climber drift, so the best states are kept as champions and raced again at the end.
 */

import { setImmediate } from "node:timers/promises";
import { type Candidate, cloneCandidate, transplant } from "../candidate.js";
import type { Modelled } from "../model/mca.js";
import { mixedScore } from "../model/mix.js";
import { Random } from "../random.js";
import {
  type Cycles,
  EVALUATIONS_PER_SECOND,
  type Milestone,
  type Progress,
  score,
  type Timing,
  type TuneRequest,
} from "../request.js";
import { championOf } from "../state.js";
import { runHeats } from "../timing/heats.js";
import type { Stopwatch } from "../timing/stopwatch.js";
import { hasWindows, WIDEST_WINDOW } from "./climber.js";
import { type Errand, Relay } from "./relay.js";
import { type Counts, LocalRunner, type Runner } from "./runner.js";
import { imageOf, type Space, type Start, type Stretch } from "./space.js";
import { contenders } from "./starts.js";

export interface Entrant extends Start {
  readonly cycles: Cycles;
  /** Only in a search for general code. */
  readonly modelled?: Modelled;
}

export interface Findings {
  /** Best first. */
  readonly champions: readonly Entrant[];
  /** Where each of the bets ended. */
  readonly runnersUp: readonly Start[];
  readonly timing: Timing;
  readonly tally: Counts;
  readonly history: readonly Milestone[];
}

export interface Extras {
  /** The champions of earlier searches. */
  readonly resumed?: readonly Start[];
  /** Runners on other cores. */
  readonly crew?: readonly Runner[];
  /** Whether to rate by a mix of cores. The starts are then tuned code, which needs no outline. */
  readonly mixed?: boolean;
}

/** The shares of the budget at which the phases end. Only a fused kernel has an outline. */
const OUTLINE_END = 0.15;
const BETS_END = 0.3;
const RUN_END = 0.97;
const MOST_STARTS = 32;
const MOST_BETS = 16;
/** A start that is this many times slower than the best gets no bet. */
const HOPELESS = 1.3;
/** What a bet needs, for each of its nodes, to show its promise. */
const EVALUATIONS_PER_NODE = 4;
/** A bet ends cooler than it starts, so that it is not judged by a passing state. */
const LAST_BET_HEAT = 0.3;
const CHECKPOINTS = 24;
/** A climber that has drifted this far behind the best champion, and further at full heat, goes back to it. */
const DRIFT = 1.015;
const HOT_DRIFT = 0.1;
const CHAMPIONS = 5;

const rounded = (x: number): number => Math.round(100 * x) / 100;

export function search(request: TuneRequest, starts: readonly Start[], stopwatch: Stopwatch, extras: Extras = {}) {
  return new Search(request, stopwatch, extras).run(starts);
}

class Search {
  private readonly random: Random;
  private readonly relay: Relay;
  private readonly began: number;
  /** The budget in seconds, or a guess at it. */
  private readonly seconds: number;
  private phase: Progress["phase"] = "bets";
  private exhausted = false;
  private origin!: Entrant;
  /** Best first. */
  private champions: Entrant[] = [];
  private readonly history: Milestone[] = [];
  private saved?: Candidate;
  private readonly runnersUp = new Map<Space, Start>();

  constructor(
    private readonly request: TuneRequest,
    private readonly stopwatch: Stopwatch,
    private readonly extras: Extras,
  ) {
    const { budget, seed } = request;
    const pause = async () => {
      this.report();
      // Signals, and so aborts, arrive only through the event loop.
      await setImmediate();
    };
    this.relay = new Relay([new LocalRunner(request, stopwatch, () => this.aborted, pause), ...(extras.crew ?? [])]);
    this.random = new Random(seed);
    this.began = stopwatch.seconds();
    const rate = EVALUATIONS_PER_SECOND * this.relay.width;
    this.seconds = "seconds" in budget ? budget.seconds : budget.evaluations / rate;
  }

  async run(starts: readonly Start[]): Promise<Findings> {
    const fresh = contenders(starts, MOST_STARTS);
    const timed = this.time([...fresh, ...(this.extras.resumed ?? [])], 0.01);
    const defenders = this.ranked(timed.slice(fresh.length)).slice(0, CHAMPIONS);
    this.origin = timed[0];
    this.history.push({ seconds: 0, evaluations: 0, cycles: rounded(this.score(this.origin)) });
    this.champions = this.ranked(timed).slice(0, 1);
    const outlined = await this.outline(this.ranked(timed.slice(0, fresh.length)));
    const survivors = await this.bet(this.ranked([...defenders, ...outlined]));
    this.phase = "run";
    await this.climbToEnd(survivors);

    this.phase = "final";
    this.report();
    const all = [this.origin, ...defenders, ...this.champions];
    const finalists = [...new Map(all.map((one) => [one.candidate, one])).values()];
    const { stopwatch, request } = this;
    const seconds = this.secondsToTime(finalists, 1 - RUN_END);
    const { cycles, quiet } = runHeats(stopwatch, finalists.map(imageOf), seconds, request.objective);
    const champions = this.ranked(finalists.map((finalist, i) => ({ ...finalist, cycles: cycles[i] })));
    const timing = { clock: stopwatch.clock, start: cycles[0], quiet, seconds: stopwatch.seconds() - this.began };
    const runnersUp = [...this.runnersUp.values()];
    return { champions, runnersUp, timing, tally: this.relay.counts, history: this.history };
  }

  /** Finds a good order for the field operations of the best few starts. */
  private async outline(ranked: readonly Entrant[]): Promise<readonly Entrant[]> {
    if (ranked[0].space.reorder === undefined || this.extras.mixed) return ranked;
    const field = this.hopeful(ranked, OUTLINE_END / 2).filter(({ space }) => space.reorder);
    const errands = field.map((entrant) => ({ ...this.errand(entrant, [1, 0]), coarse: true }));
    return this.judge(await this.climb(field, errands, OUTLINE_END));
  }

  /** Gives the winners of the bets, the best first. */
  private async bet(ranked: readonly Entrant[]): Promise<readonly Entrant[]> {
    let field = this.hopeful(ranked, BETS_END - this.spent());
    const wanted = hasWindows(field[0].space) ? 1 : this.relay.width;
    for (let rounds = Math.ceil(Math.log2(field.length / wanted)); rounds > 0 && !this.aborted; rounds--) {
      const until = this.spent() + (BETS_END - this.spent()) / rounds;
      const errands = field.map((entrant) => this.errand(entrant, [1, LAST_BET_HEAT]));
      const judged = await this.judge(await this.climb(field, errands, until));
      for (const entrant of [...judged].reverse()) this.runnersUp.set(entrant.space, entrant);
      field = judged.slice(0, Math.max(wanted, Math.ceil(field.length / 2)));
    }
    return field;
  }

  /** As many of the best as that share of the budget can give a fair trial, and the same number for each core. */
  private hopeful(ranked: readonly Entrant[], share: number): Entrant[] {
    const { width } = this.relay;
    const [best] = ranked;
    const affordable = (this.seconds * share * EVALUATIONS_PER_SECOND) / (EVALUATIONS_PER_NODE * best.space.nodes);
    const each = Math.max(Math.ceil(2 / width), Math.floor(Math.min(MOST_BETS, affordable)));
    const hopeful = ranked.filter((entrant) => this.score(entrant) <= HOPELESS * this.score(best));
    const count = width * Math.min(each, Math.ceil(hopeful.length / width));
    return Array.from({ length: count }, (_, i) => hopeful[i % hopeful.length]);
  }

  private async climbToEnd(survivors: readonly Entrant[]): Promise<void> {
    let field = survivors;
    const from = this.spent();
    const checkpoints = Math.max(3, Math.min(CHECKPOINTS, Math.round(3 * this.seconds)));
    this.exhausted = false;
    for (let i = 1; i <= checkpoints && !this.aborted && !this.exhausted; i++) {
      const until = from + ((RUN_END - from) * i) / checkpoints;
      const heat = [1 - (i - 1) / checkpoints, 1 - i / checkpoints] as const;
      const [leader] = field;
      const team = Array.from({ length: this.relay.width }, (_, lane) => field[lane % field.length]);
      const climbed = hasWindows(leader.space)
        ? await this.climbInParts(leader, heat, until)
        : await this.climb(
            team,
            team.map((entrant) => this.errand(entrant, heat)),
            until,
          );
      const judged = await this.judge(climbed);
      const [best] = this.champions;
      const limit = (DRIFT + HOT_DRIFT * heat[1]) * this.score(best);
      field = this.ranked(judged.map((entrant) => (this.score(entrant) > limit ? best : entrant)));
    }
  }

  /** Each core takes a region of a long candidate. Gives what each found, and all of that together. */
  private async climbInParts(parent: Entrant, heat: Errand["heat"], until: number): Promise<Start[]> {
    const { nodes } = parent.space;
    const parts = Math.max(1, Math.min(this.relay.width, Math.floor(nodes / WIDEST_WINDOW)));
    const shift = this.random.fraction() / 2 - 0.25;
    const border = (i: number) => (i === 0 ? 0 : i === parts ? nodes : Math.round((nodes * (i + shift)) / parts));
    const regions = Array.from(
      { length: this.relay.width },
      (_, i): Stretch => ({ from: border(i % parts), to: border((i % parts) + 1) }),
    );
    const errands = regions.map((region) => ({ ...this.errand(parent, heat), region }));
    const climbed = await this.climb(
      regions.map(() => parent),
      errands,
      until,
    );
    if (parts === 1) return climbed;
    const candidate = cloneCandidate(parent.candidate);
    for (const part of climbed.slice(0, parts)) transplant(parent.candidate, part.candidate, candidate);
    return [{ ...parent, candidate }, ...climbed];
  }

  private errand(entrant: Entrant, heat: Errand["heat"]): Errand {
    const { space, candidate } = entrant;
    const { objective } = this.request;
    const region = { from: 0, to: space.nodes };
    return {
      space,
      candidate,
      cycles: score(entrant.cycles, objective),
      mix: this.extras.mixed ? objective : undefined,
      region,
      coarse: false,
      heat,
      seed: this.random.below(2 ** 32),
    };
  }

  /** Runs one errand for each start, until that share of the budget is spent. */
  private async climb(starts: readonly Start[], errands: readonly Errand[], until: number): Promise<Start[]> {
    const { budget } = this.request;
    const left = Math.max(0, until - this.spent());
    const arrivals = await this.relay.run(
      errands,
      "seconds" in budget
        ? { seconds: left * budget.seconds }
        : { evaluations: Math.round((left / RUN_END) * budget.evaluations) },
    );
    this.exhausted = arrivals.every(({ exhausted }) => exhausted);
    return starts.map((start, i) => ({ ...start, candidate: arrivals[i].candidate }));
  }

  /** Times the climbers beside the champions, and ranks them. */
  private async judge(climbed: readonly Start[]): Promise<Entrant[]> {
    const { history, request, stopwatch } = this;
    const [seconds, waited] = [stopwatch.seconds(), stopwatch.waited ?? 0];
    const timed = this.time([...climbed, ...this.champions], 0.001);
    this.relay.adapt(((stopwatch.waited ?? 0) - waited) / (stopwatch.seconds() - seconds));
    this.champions = this.ranked(timed).slice(0, CHAMPIONS);
    const [best] = this.champions;
    const cycles = Math.min(rounded(this.score(best)), history[history.length - 1].cycles);
    const { evaluations } = this.relay.counts;
    history.push({ seconds: rounded(stopwatch.seconds() - this.began), evaluations, cycles });
    if (best.candidate !== this.saved) await request.onCheckpoint?.(championOf(best), [...history]);
    this.saved = best.candidate;
    return this.ranked(timed.slice(0, climbed.length));
  }

  /** Times the entrants side by side, for about that share of the budget. */
  private time(entrants: readonly Start[], share: number): Entrant[] {
    const { cycles } = this.stopwatch.measure(entrants.map(imageOf), this.secondsToTime(entrants, share), "fresh");
    return entrants.map((entrant, i) => ({ ...entrant, cycles: cycles[i], modelled: this.model(entrant) }));
  }

  private model({ space, candidate }: Start): Modelled | undefined {
    if (!this.extras.mixed) return undefined;
    space.generate(candidate);
    return space.simulate?.();
  }

  private secondsToTime(entrants: readonly Start[], share: number): number {
    return Math.min(share * this.seconds, 0.03 * entrants.length);
  }

  private ranked(entrants: readonly Entrant[]): Entrant[] {
    return [...entrants].sort((a, b) => this.score(a) - this.score(b));
  }

  private score({ cycles, modelled }: Entrant): number {
    const { objective } = this.request;
    return modelled ? mixedScore(cycles, modelled, objective) : score(cycles, objective);
  }

  private get aborted(): boolean {
    return this.request.signal?.aborted === true;
  }

  private spent(): number {
    const { budget } = this.request;
    if ("seconds" in budget) return (this.stopwatch.seconds() - this.began) / budget.seconds;
    return (RUN_END * this.relay.counts.evaluations) / budget.evaluations;
  }

  private report(): void {
    const [{ space, cycles: best }] = this.champions;
    this.request.onProgress?.({
      phase: this.phase,
      fraction: Math.min(1, this.spent()),
      evaluations: this.relay.counts.evaluations,
      variant: space.variant.name,
      start: this.origin.cycles,
      best,
    });
  }
}
