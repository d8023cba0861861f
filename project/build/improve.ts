/** Tunes one function for one instruction set on this CPU: search on from the stored results, race, and decide. */

import { note } from "../../cli/output.js";
import { showProgress } from "../../cli/progress.js";
import { rounded } from "../../cli/tuned-files.js";
import { portableVariant } from "../../emitter/c/portable/function.js";
import type { Variant } from "../../ir/program.js";
import {
  type Champion,
  hostCpu,
  type Milestone,
  type Progress,
  type Race,
  raceArguments,
  type Tuned,
} from "../../optimizer/index.js";
import { withTemporaryFolder } from "../../toolchain/assemble.js";
import type { KernelJob } from "../recipe.js";
import { racesOf, resultFor, resultsOf } from "../store/choice.js";
import { kernelHash } from "../store/store.js";
import type { HistoryPoint, StoredFunction, StoredRace, StoredResult } from "../store/stored.js";
import { refusalOf } from "../verify/claims.js";
import type { CheckpointFile } from "./checkpoint.js";
import { type Contest, clearWinners, compiledRivals, type Rival, raceResults } from "./contest.js";
import { pauseForRaces } from "./hush.js";
import type { Task } from "./plan.js";
import { resultOf, searchJob } from "./search.js";

export interface Setting {
  readonly folder: string;
  readonly cpu: string;
  readonly seed: number;
  readonly cores: number;
  /** Whether this is the only search, and so may have the terminal. */
  readonly alone: boolean;
  readonly signal: AbortSignal;
}

export interface Outcome {
  /** "found" is new code, and "adopted" code that was stored already. "recorded" changes only the figures. */
  readonly kind: "found" | "adopted" | "recorded" | "kept";
  /** The cycles of the code that this CPU ran before, and of what it runs now. */
  readonly before: number;
  readonly after: number;
  readonly noise: number;
  /** What to join to the store. */
  readonly news?: { readonly race: StoredRace; readonly result: StoredResult };
}

const RACE_SECONDS = { hot: 0.1, other: 0.03 };
const MOST_PATIENCE_SECONDS = 20;
const CHECKPOINT_SECONDS = 1;
/** A search shorter than this gets no progress display. */
const WATCHED_SECONDS = 2;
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
    if (task.seconds > 0 && previous?.start === undefined) return false;
    return previous?.objective === task.objective && this.stored.every(({ id }) => id in previous.cycles);
  }

  /** Without a budget there is work only if another CPU has tuned the function. */
  get isNeeded(): boolean {
    return this.task.seconds > 0 || (racesOf(this.record, this.task.set).length > 0 && !this.isRecorded);
  }

  async run(variants: readonly Variant[], file: CheckpointFile): Promise<Outcome> {
    const { tuned, challengers } = this.task.seconds > 0 ? await this.search(variants, file) : { challengers: [] };
    const secondsEach = RACE_SECONDS[this.job.hot ? "hot" : "other"];
    const contest: Contest = {
      folder: this.setting.folder,
      arguments: raceArguments(variants[0], this.job.arguments),
      objective: this.task.objective,
      secondsEach,
      patienceSeconds: this.setting.signal.aborted ? 0 : Math.min(this.task.seconds / 2, MOST_PATIENCE_SECONDS),
    };
    // A CPU that has chosen already changes its code only for a gain that is worth a review.
    const minGain = this.previous?.objective === this.task.objective ? this.task.minGain : 0;

    let entrants = [...this.stored, ...challengers];
    let race = raceResults(contest, entrants);
    let winner = await this.firstCertified(clearWinners(race, entrants.length, minGain).map((i) => entrants[i]));
    if (winner === undefined && this.isRecorded) {
      return { kind: "kept", before: race.scores[0], after: race.scores[0], noise: race.noise };
    }

    let rivals: Rival[] = [];
    if (this.job.hot || (winner && this.previous)) {
      entrants = [...new Set([...this.stored, winner ?? this.stored[0]])];
      await withTemporaryFolder(async (folder) => {
        rivals = await this.rivals(folder, variants);
        race = raceResults(contest, entrants, rivals);
      });
      if (!clearWinners(race, entrants.length, minGain).some((i) => entrants[i] === winner)) winner = undefined;
    }
    return this.outcome(race, entrants, winner, rivals, tuned);
  }

  private outcome(
    race: Race,
    entrants: StoredResult[],
    winner: StoredResult | undefined,
    rivals: Rival[],
    tuned?: Tuned,
  ) {
    const result = winner ?? this.stored[0];
    const figures = { before: race.scores[0], after: race.scores[entrants.indexOf(result)], noise: race.noise };
    if (winner === undefined && this.isRecorded) return { kind: "kept", ...figures } as const;
    const lasting = [...new Set([...this.stored, result])];
    const [fastest] = rivals.map((_, i) => entrants.length + i).sort((a, b) => race.scores[a] - race.scores[b]);
    const start = tuned?.timing?.start ?? this.previous?.start;
    const recorded: StoredRace = {
      cpu: this.setting.cpu,
      model: hostCpu().model,
      instructionSet: this.task.set,
      generation: (this.previous?.generation ?? 0) + 1,
      clock: race.clock,
      objective: this.task.objective,
      quiet: race.quiet,
      winner: result.id,
      cycles: Object.fromEntries(lasting.map((each) => [each.id, rounded(race.cycles[entrants.indexOf(each)])])),
      start: start && rounded(start),
      compiled:
        fastest === undefined
          ? undefined
          : { compiler: rivals[fastest - entrants.length].compiler, cycles: rounded(race.cycles[fastest]) },
    };
    const kind = winner === undefined ? "recorded" : this.stored.includes(winner) ? "adopted" : "found";
    return { kind, ...figures, news: { race: recorded, result } } as const;
  }

  private async rivals(folder: string, variants: readonly Variant[]): Promise<Rival[]> {
    const [{ kernel }] = this.stored;
    if (!this.job.hot || kernel.loop || kernel.frame.convention !== "sysv") return [];
    return compiledRivals(folder, this.job.arguments, portableVariant(variants).live, this.task.set !== "baseline");
  }

  private async firstCertified(results: readonly StoredResult[]): Promise<StoredResult | undefined> {
    for (const result of results) {
      const refusal = await refusalOf(this.job, result);
      if (refusal === undefined) return result;
      note(`${this.label}: the checker refused a candidate, which is dropped: ${refusal}`);
    }
    return undefined;
  }

  private async search(variants: readonly Variant[], file: CheckpointFile) {
    const { job, task, setting } = this;
    const resumed = file.read();
    const seconds = Math.max(task.seconds - resumed.spent, LEAST_REMAINDER * task.seconds);
    if (resumed.spent > 0) note(`${this.label}: resuming after ${resumed.spent.toFixed(1)} s`);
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
    const display = setting.alone && seconds >= WATCHED_SECONDS ? showProgress(this.label, task.objective) : undefined;
    const onProgress = (progress: Progress) => {
      display?.update(progress);
      save(false);
      pauseForRaces(setting.folder);
    };

    const earlier = [resumed.best, ...this.stored].flatMap((each) =>
      each?.state === undefined ? [] : [{ state: each.state, program: each.program, hint: each.hint }],
    );
    const { seed, cores: jobs, signal, cpu } = setting;
    const { objective } = task;
    const settings = { budget: { seconds }, seed, objective, earlier, jobs, signal, onCheckpoint, onProgress };
    const tuned = await searchJob(job, variants, task.set, settings).finally(() => display?.stop());
    onCheckpoint(tuned.champions[0], tuned.history ?? []);
    save(true);
    if (tuned.faults > 0) note(`${this.label}: ${tuned.faults} candidates gave wrong results, and were dropped`);

    const { timing, evaluations } = tuned;
    const spent = +(resumed.spent + (timing?.seconds ?? 0)).toFixed(2);
    const search = { cpu, clock: timing?.clock ?? "tsc", seed, objective, seconds: spent, evaluations };
    const challengers = tuned.champions
      .slice(0, job.hot ? CHALLENGERS : 1)
      .map((champion) => resultOf(job, champion, { ...search, history: historyOf(tuned.history) }))
      .filter(({ sha256 }) => !this.stored.some(({ kernel }) => kernelHash(kernel) === sha256));
    return { tuned, challengers };
  }
}
