/** The search itself as the subject: how far seeds differ, how fast it goes, its memory, and the largest prime. */

import { checkPrimeSync, createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { note } from "../cli/output.js";
import { type Search, searchArguments } from "../project/command-line.js";
import { type BenchField, benchField, type Operation, type Row, rowOf } from "./fields.js";
import { certified } from "./ours.js";
import { bestPasses } from "./race.js";
import type { Table } from "./report.js";
import type { Target } from "./targets.js";
import { tunedEntry, tuneInto } from "./tuned.js";

const SEEDS = 5;
const SECONDS_A_LOOP = 0.03;

interface Run {
  readonly function: string;
  readonly seed: number;
  readonly variant: string;
  readonly seconds: number;
  readonly candidatesPerCoreSecond: number;
  readonly peakMemoryBytes: number;
  /** Cycles a product over the direct callers, from one race of all the seeds. */
  readonly score: number;
}

export interface SearchFigures {
  readonly cores: number;
  /** For each operation of P-256, a run for each seed. */
  readonly seeds: readonly (readonly Run[])[];
  readonly p434: Run;
  /** For `tune --time 0` to synthesise and certify `mul` modulo a dense prime of 1,024 bits. */
  readonly largePrimeSeconds: number;
}

async function runSeeds(row: Row, count: number, search: Search, folder: string): Promise<Run[]> {
  const name = `${row.bench.name} ${row.op}`;
  const runs = [];
  for (let seed = search.seed; runs.length < count; seed = (seed + 1) % 2 ** 32) {
    note(`Tuning ${name} with seed ${seed}`);
    const out = join(folder, `seed-${seed}`);
    const peakMemoryBytes = await tuneInto(out, row, searchArguments({ ...search, seed }));
    runs.push({ seed, peakMemoryBytes, ...(await certified(row, await tunedEntry(out, row))) });
  }
  const [{ timed }] = bestPasses([runs.map(({ entrant }) => entrant)], SECONDS_A_LOOP);
  return runs.map(({ seed, result: { variant, search: timing }, peakMemoryBytes }, i) => {
    const { seconds = 0, evaluations = 0 } = timing ?? {};
    const candidatesPerCoreSecond = evaluations && evaluations / seconds / availableParallelism();
    return { function: name, seed, variant, seconds, candidatesPerCoreSecond, peakMemoryBytes, score: timed[i].score };
  });
}

/** The first prime from a hash on, which has no shape to make use of. */
function largePrime(): BenchField {
  let p =
    BigInt(`0x${createHash("shake256", { outputLength: 128 }).update("prime").digest("hex")}`) | (1n << 1023n) | 1n;
  while (!checkPrimeSync(p)) p += 2n;
  return { name: "large", prime: `0x${p.toString(16)}`, strategy: "montgomery", handWritten: [] };
}

export async function measureSearch(ops: readonly Operation[], search: Search, folder: string): Promise<SearchFigures> {
  const seeds: Run[][] = [];
  for (const op of ops) seeds.push(await runSeeds(await rowOf(benchField("p256"), op), SEEDS, search, folder));
  const [p434] = await runSeeds(await rowOf(benchField("p434"), "mul"), 1, search, folder);
  note("Synthesising and certifying a product of 1,024 bits");
  const large = await rowOf(largePrime(), "mul");
  const start = performance.now();
  await tuneInto(folder, large, ["--time", "0"]);
  return { cores: availableParallelism(), seeds, p434, largePrimeSeconds: (performance.now() - start) / 1000 };
}

export function searchTargets({ seeds, p434, largePrimeSeconds }: SearchFigures): Target[] {
  const judged = (target: string, measured: string, met: boolean): Target => ({
    ...{ target, measured },
    verdict: met ? "met" : "missed",
  });
  const rate = (what: string, runs: readonly Run[], least: number) => {
    const lowest = Math.min(...runs.map(({ candidatesPerCoreSecond }) => candidatesPerCoreSecond));
    const measured = `${runs.length > 1 ? `lowest of ${runs.length}: ` : ""}${lowest.toFixed(0)}`;
    return judged(`${what}: ${least} candidates a second a core`, measured, lowest >= least);
  };
  const spreads = seeds.map((runs) => {
    const scores = runs.map(({ score }) => score);
    const spread = 100 * (Math.max(...scores) / Math.min(...scores) - 1);
    return judged(`${runs[0].function}: ${runs.length} seeds within 3%`, `${spread.toFixed(1)}%`, spread <= 3);
  });
  const megabytes = Math.max(...[...seeds.flat(), p434].map(({ peakMemoryBytes }) => peakMemoryBytes)) / 1e6;
  return [
    ...spreads,
    rate("Four limbs", seeds.flat(), 4000),
    rate("p434", [p434], 800),
    judged("Under 500 MB", `${megabytes.toFixed(0)} MB`, megabytes < 500),
    judged(
      "1,024 bits: synthesised and certified in 60 s",
      `${largePrimeSeconds.toFixed(1)} s`,
      largePrimeSeconds <= 60,
    ),
  ];
}

export function runTable({ cores, seeds, p434 }: SearchFigures, cpu: string): Table {
  const rows = [...seeds.flat(), p434].map((run) => [
    ...[run.function, `${run.seed}`, run.variant, run.score.toFixed(1), run.seconds.toFixed(0)],
    ...[run.candidatesPerCoreSecond.toFixed(0), (run.peakMemoryBytes / 1e6).toFixed(0)],
  ]);
  const heads = ["Function", "Seed", "Algorithm", "Score", "Search s", "Candidates/s a core", "Peak MB"];
  return { title: "Searches", heads, rows, notes: [`On ${cores} ${cores === 1 ? "core" : "cores"} of ${cpu}.`] };
}
