/** Tunes one function for one instruction set on this CPU: search on from the stored results, race, and decide. */

import { portableVariant } from "../../emitter/c/portable/function.js";
import { featuresOf } from "../../ir/features.js";
import type { Variant } from "../../ir/program.js";
import {
  type Champion,
  type Cycles,
  hostCpu,
  type Milestone,
  type Progress,
  type Race,
  raceArguments,
  scaled,
  type Tuned,
} from "../../optimizer/index.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import { claimOf } from "../printing.js";
import type { Events } from "../project.js";
import type { KernelJob } from "../recipe.js";
import { racesOf, resultFor, resultsOf } from "../store/choice.js";
import { kernelHash } from "../store/format.js";
import type { HistoryPoint, StoredFunction, StoredRace, StoredResult } from "../store/stored.js";
import type { Subject } from "../workloads/course.js";
import { judgedInPrimitives } from "../workloads/finalists.js";
import type { CheckpointFile } from "./checkpoint.js";
import type { Workplace } from "./commit.js";
import { type Contest, clearWinners, compiledRivals, type Rival, raceResults } from "./contest.js";
import { generalWinners, modelled, wantsGeneral } from "./general.js";
import { pauseForRaces } from "./hush.js";
import type { Task } from "./plan.js";
import { resultOf, searchJob } from "./search.js";

/** What all the searches of a run share. */
export interface Terms {
  readonly cpu: string;
  readonly seed: number;
  /** Whether hot functions race compiled C too. */
  readonly compare: boolean;
  /** Whether this is the only search, and so may be watched. */
  readonly alone: boolean;
  /** Whether a search that gains nothing is recorded too. A manifest's files are committed, and should not churn. */
  readonly recordsAll: boolean;
  /** A folder that lasts for the run, and that its processes share. */
  readonly scratch: string;
}

export interface Setting extends Terms, Workplace {
  readonly signal: AbortSignal;
  readonly events: Events;
  /** Those that the run's functions are in. A hot kernel's races are decided inside them. */
  readonly primitives?: readonly Subject[];
}

export interface Outcome {
  /** "found" is new code, and "adopted" code that was stored already. "recorded" changes only the figures. */
  readonly kind: "found" | "adopted" | "recorded" | "kept";
  /** The cycles of the code that this CPU ran before, and of what it runs now. */
  readonly before: number;
  readonly after: number;
  readonly noise: number;
  /** What to join to the store, with its results. */
  readonly race?: StoredRace;
}

type Models = StoredRace["modelled"];

function rounded({ latency, throughput }: Cycles): Cycles {
  return { latency: Number(latency.toFixed(2)), throughput: Number(throughput.toFixed(2)) };
}

const RACE_SECONDS = { hot: 0.1, other: 0.03 };
const MOST_PATIENCE_SECONDS = 20;
const CHECKPOINT_SECONDS = 1;
/** A resumed search has at least this share of its budget, to time what it has. */
const LEAST_REMAINDER = 0.05;
const CHALLENGERS = 3;

export class Improvement {
  private readonly stored: StoredResult[];
  private readonly previous?: StoredRace;
  private readonly label: string;

  constructor(
    private readonly job: KernelJob,
    private readonly record: StoredFunction,
    private readonly task: Task,
    private readonly setting: Setting,
  ) {
    const holder = resultFor(record, task.set, setting.cpu);
    this.stored = resultsOf(record, task.set).sort((a, b) => Number(b === holder) - Number(a === holder));
    this.previous = racesOf(record, task.set).find(({ cpu }) => cpu === setting.cpu);
    this.label = `${job.symbol} ${task.set}`;
  }

  /** Whether this CPU's race has seen every stored result under today's objective, and has a search's figures. */
  private get isRecorded(): boolean {
    const { previous, task } = this;
    if (task.seconds > 0 && (previous?.start === undefined || this.setting.recordsAll)) return false;
    return previous?.objective === task.objective && this.stored.every(({ id }) => id in previous.cycles);
  }

  /** Without a budget there is work only if another CPU has tuned the function. */
  get isNeeded(): boolean {
    return this.task.seconds > 0 || (!this.isUntuned && !this.isRecorded);
  }

  private get isUntuned(): boolean {
    return racesOf(this.record, this.task.set).length === 0;
  }

  /**
   * A starting point gives way to anything faster. Tuned code gives way only beyond the noise, and a CPU's own choice
   * only for a gain that is worth a review.
   */
  private winners(race: Race, entrants: readonly StoredResult[]): StoredResult[] {
    const minGain = this.previous?.objective === this.task.objective ? this.task.minGain : 0;
    return clearWinners(this.isUntuned ? { ...race, noise: 0 } : race, entrants.length, minGain).map(
      (i) => entrants[i],
    );
  }

  /** `leader` has more code to go on from. */
  async run(
    variants: readonly Variant[],
    file: CheckpointFile,
    leader?: StoredFunction,
  ): Promise<Outcome & { results: StoredResult[] }> {
    const { job, task, setting } = this;
    const borrowed = leader ? resultsOf(leader, task.set) : [];
    const found = task.seconds > 0 ? await this.search(variants, file, borrowed) : undefined;
    const { tuned, challengers = [] } = found ?? {};
    const contest: Contest = {
      folder: setting.folder,
      arguments: raceArguments(variants[0], job.arguments),
      objective: task.objective,
      secondsEach: RACE_SECONDS[job.hot ? "hot" : "other"],
      patienceSeconds: setting.signal.aborted ? 0 : Math.min(task.seconds / 2, MOST_PATIENCE_SECONDS),
    };

    let entrants = [...this.stored, ...challengers];
    let race = await judgedInPrimitives(raceResults(contest, entrants), job, entrants, setting);
    let winner = await this.firstCertified(this.winners(race, entrants));
    const models = tuned?.generalists ? modelled(entrants) : this.previous?.modelled;
    const general = tuned?.generalists && (await this.general(race, entrants, winner, models));
    let rivals: Rival[] = [];
    if (winner ? job.hot || this.previous : job.hot && !this.isRecorded) {
      const best = winner ?? this.stored[0];
      entrants = [...new Set([...this.stored, best, general ?? best])];
      await withTemporaryFolder(async (folder) => {
        rivals = await this.rivals(folder, variants, best);
        race = await judgedInPrimitives(raceResults(contest, entrants, rivals), job, entrants, setting);
      });
      if (!this.winners(race, entrants).includes(best)) winner = undefined;
    }

    const result = winner ?? this.stored[0];
    const results = [...new Set([result, general ?? result])];
    const figures = {
      results,
      before: race.scores[0],
      after: race.scores[entrants.indexOf(result)],
      noise: race.noise,
    };
    if (winner === undefined && general === undefined && this.isRecorded) return { kind: "kept", ...figures };
    const kind = winner === undefined ? "recorded" : this.stored.includes(winner) ? "adopted" : "found";
    const recorded = this.recorded(race, entrants, results, models, rivals, tuned);
    return { kind, ...figures, race: { ...recorded, general: general?.id ?? this.previous?.general } };
  }

  /** New general code, if any of the entrants is clearly better for that than what is kept anyway. */
  private general(race: Race, entrants: StoredResult[], winner: StoredResult | undefined, models: Models) {
    const { record, task, setting } = this;
    const own = winner ?? this.stored[0];
    const others = racesOf(record, task.set).filter(({ cpu }) => cpu !== setting.cpu);
    const races = [...others, this.recorded(race, entrants, [own, ...entrants], models, [])];
    const kept = entrants.filter(
      ({ id }) => id === this.previous?.general || races.some((each) => [each.winner, each.general].includes(id)),
    );
    const newcomers = entrants.filter((each) => !kept.includes(each));
    return this.firstCertified(generalWinners(races, kept, newcomers, task.minGain));
  }

  /** The first of the `results` is the winner. */
  private recorded(
    race: Race,
    entrants: StoredResult[],
    results: readonly StoredResult[],
    models: Models,
    rivals: Rival[],
    tuned?: Tuned,
  ): StoredRace {
    const [result] = results;
    const lasting = [...new Set([...this.stored, ...results])];
    const [fastest] = rivals
      .map(({ compiler, variant }, i) => ({ compiler, variant, at: entrants.length + i }))
      .sort((a, b) => race.scores[a.at] - race.scores[b.at]);
    const start = tuned?.timing && this.isUntuned ? race.cycles[0] : (tuned?.timing?.start ?? this.previous?.start);
    const effort = tuned?.timing && {
      seconds: +tuned.timing.seconds.toFixed(2),
      evaluations: tuned.evaluations,
      interrupted: tuned.aborted,
    };
    return {
      cpu: this.setting.cpu,
      model: hostCpu().model,
      instructionSet: this.task.set,
      generation: (this.previous?.generation ?? 0) + 1,
      clock: race.clock,
      objective: this.task.objective,
      quiet: race.quiet,
      winner: result.id,
      cycles: Object.fromEntries(lasting.map((each) => [each.id, rounded(race.cycles[entrants.indexOf(each)])])),
      worst: rounded(race.worst[entrants.indexOf(result)]),
      modelled: models && Object.fromEntries(lasting.flatMap(({ id }) => (models[id] ? [[id, models[id]]] : []))),
      start: start && rounded(start),
      effort,
      compiled: fastest && {
        compiler: fastest.compiler,
        variant: fastest.variant,
        cycles: rounded(race.cycles[fastest.at]),
      },
    };
  }

  /** The C gets two chances: the variant of the best code, and the one that is meant for compilers. */
  private async rivals(
    folder: string,
    variants: readonly Variant[],
    { kernel, variant }: StoredResult,
  ): Promise<Rival[]> {
    const { job, task, setting } = this;
    if (!job.hot || !setting.compare || setting.signal.aborted || kernel.loop || kernel.frame.convention !== "sysv")
      return [];
    // Nobody would compile a batch as one function, and that takes a compiler minutes.
    if (["batch", "ladders"].includes(job.contract.kind)) return [];
    const chosen = new Set([portableVariant(variants), ...variants.filter(({ name }) => name === variant)]);
    return compiledRivals(folder, job.arguments, [...chosen], featuresOf(task.set).length > 0);
  }

  private async firstCertified(results: readonly StoredResult[]): Promise<StoredResult | undefined> {
    for (const result of results) {
      const [refusal] = await this.setting.ledger.refusalsOf([claimOf(this.job, result)]);
      if (refusal === undefined) return result;
      this.setting.events.warn(`${this.label}: the checker refused a candidate, which is dropped: ${refusal}`);
    }
    return undefined;
  }

  private async search(variants: readonly Variant[], file: CheckpointFile, borrowed: readonly StoredResult[]) {
    const { job, task, setting } = this;
    const resumed = file.read();
    const seconds = Math.max(task.seconds - resumed.spent, LEAST_REMAINDER * task.seconds);
    if (resumed.spent > 0) setting.events.tell?.(`${this.label}: resuming after ${resumed.spent.toFixed(1)} s`);
    const historyOf = (points: readonly Milestone[] = []): HistoryPoint[] => [
      ...resumed.history,
      ...points.map((point) => [+(resumed.spent + point.seconds).toFixed(2), +point.cycles.toFixed(2)] as const),
    ];

    let latest = { ...resumed, finished: false };
    let saved = 0;
    const began = performance.now();
    const save = (always: boolean) => {
      const elapsed = (performance.now() - began) / 1000;
      if (!always && elapsed - saved < CHECKPOINT_SECONDS) return;
      saved = elapsed;
      file.write({ ...latest, spent: resumed.spent + Math.min(elapsed, seconds) });
    };
    const onCheckpoint = ({ state, variant }: Champion, points: readonly Milestone[]) => {
      const best = { state, program: variant.program, hint: variant.hint };
      latest = { ...latest, best, history: historyOf(points) };
    };
    const display = setting.alone ? setting.events.search?.(this.label, task.objective, seconds) : undefined;
    const onProgress = (progress: Progress) => {
      display?.update(progress);
      save(false);
      pauseForRaces(setting.folder);
    };

    const earlier = [resumed.best, ...this.stored, ...borrowed].flatMap((each) =>
      each?.state === undefined ? [] : [{ state: each.state, program: each.program, hint: each.hint }],
    );
    const { seed, cores: jobs, signal, cpu } = setting;
    const { objective } = task;
    const settings = {
      budget: scaled(task.budget, seconds / task.seconds),
      seed,
      objective,
      earlier,
      general: wantsGeneral(job, task),
      jobs,
      signal,
      onCheckpoint,
      onProgress,
    };
    const tuned = await searchJob(job, variants, task.set, settings).finally(() => display?.stop());
    onCheckpoint(tuned.champions[0], tuned.history ?? []);
    save(true);
    if (tuned.faults > 0)
      setting.events.warn(`${this.label}: ${tuned.faults} candidates gave wrong results, and were dropped`);

    const { timing, evaluations } = tuned;
    const spent = +(resumed.spent + (timing?.seconds ?? 0)).toFixed(2);
    const search = { cpu, clock: timing?.clock ?? "tsc", seed, objective, seconds: spent, evaluations };
    const finalists = [...tuned.champions.slice(0, job.hot ? CHALLENGERS : 1), ...(tuned.generalists ?? [])];
    const known = new Set(this.stored.map(({ kernel }) => kernelHash(kernel)));
    const challengers = finalists
      .map((champion) => resultOf(job, champion, { ...search, history: historyOf(tuned.history) }))
      .filter(({ sha256 }) => !known.has(sha256) && known.add(sha256));
    return { tuned, challengers };
  }
}
