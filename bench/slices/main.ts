/**
 * Slices and transforms against the peers, at each size, on one core: `make bench-slices`. It draws them too.
 *
 * A missed target does not change the exit status.
 */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { note, printLines } from "../../cli/output.js";
import { hostCpu } from "../../optimizer/index.js";
import { lineChart } from "../../project/report/charts.js";
import { terminalLines } from "../report.js";
import { runCommand } from "../run.js";
import { buildFolder, runProgram, ToolError } from "../tools.js";
import { FIELDS, goRace, rustRace, writeLibraries } from "./programs.js";

interface Options {
  readonly fields: string;
  readonly tasks: string;
  readonly counts: string;
  readonly tune?: string;
  readonly keep?: boolean;
  readonly avx2?: boolean;
}

/** Cycles for an element, by side. */
type Timings = Map<string, number>;

const AXES = { x: { label: "elements", log: true }, y: { label: "cycles an element", log: true } };
const OURS = ["ours", "loop", "ours-in-Go"];

function timed(field: string, programs: readonly string[], races: readonly string[]): Map<string, Timings> {
  const results = new Map(races.map((race) => [race, new Map<string, number>()]));
  const args = races.map((race) => `${field},${race}`);
  for (const program of programs) {
    for (const line of runProgram(program, args, "", buildFolder(), { RAYON_NUM_THREADS: "1" }).trim().split("\n")) {
      const [, task, count, side, cycles] = line.split(" ");
      const timings = results.get(`${task},${count}`);
      timings?.set(side, Math.min(Number(cycles), timings.get(side) ?? Number.POSITIVE_INFINITY));
    }
  }
  return new Map([...results].filter(([, timings]) => timings.has("ours")));
}

const figure = (value?: number): string => (value ? value.toFixed(value < 10 ? 2 : 1) : "");

function row([race, timings]: [string, Timings]): string[] {
  const [peer = "", best = 0] =
    [...timings].filter(([side]) => !OURS.includes(side)).sort((a, b) => a[1] - b[1])[0] ?? [];
  const ratio = (other: number | undefined, own: string) => figure((other ?? 0) / (timings.get(own) ?? 0));
  const ratios = [
    ratio(best, "ours"),
    ratio(timings.get("loop"), "ours"),
    ratio(timings.get("gnark-crypto"), "ours-in-Go"),
  ];
  return [race.replace(",", " "), figure(timings.get("ours")), figure(best), peer, ...ratios];
}

function chart(field: string, results: ReadonlyMap<string, Timings>, tasks: readonly string[]): string {
  const panels = tasks.map((task) => {
    const own = [...results].filter(([race]) => race.startsWith(`${task},`));
    const sides = new Set(own.flatMap(([, timings]) => [...timings.keys()]));
    const pointsOf = (side: string) =>
      own.flatMap(([race, timings]) =>
        timings.has(side) ? [[Number(race.split(",")[1]), timings.get(side) ?? 0] as const] : [],
      );
    return { title: task, ...AXES, lines: [...sides].map((name) => ({ name, points: pointsOf(name) })) };
  });
  return lineChart({
    title: `Slices of ${field}`,
    subtitle: hostCpu().model,
    panels: panels.filter(({ lines }) => lines.length > 0),
  });
}

function main({ fields, tasks, counts, tune, keep, avx2 = false }: Options): void {
  if (avx2) process.env.GODEBUG = "cpu.avx512f=off";
  if (!keep) writeLibraries(tune ? ["--time", tune, "--other-time", "0"] : []);
  const inRust = rustRace(avx2);
  const programs = fields.split(",").map((field) => [field, [inRust, goRace(field, avx2) ?? []].flat()] as const);
  const races = tasks.split(",").flatMap((task) => counts.split(",").map((count) => `${task},${count}`));
  for (const [field, own] of programs) {
    const results = timed(field, own, races);
    const heads = ["", "ours", "best peer", "", "ratio", "to our loop", "Go to gnark-crypto"];
    printLines(
      terminalLines([
        { title: `${field}: cycles an element, on ${hostCpu().model}`, heads, rows: [...results].map(row) },
      ]),
    );
    const path = join(buildFolder("bench", "slices"), `${field}.svg`);
    writeFileSync(path, chart(field, results, tasks.split(",")));
    note(`Drew ${path}`);
  }
}

await runCommand(
  new Command("bench-slices")
    .option("--fields <list>", "", Object.keys(FIELDS).join())
    .option("--tasks <list>", "", "add,sub,mul,scale,dot,batch_inv,ntt")
    .option("--counts <list>", "", "1,2,4,8,16,64,256,1024,4096,65536,1048576")
    .option("--tune <duration>", "first search so long on each kernel of the slices")
    .option("--keep", "time the libraries as they were last written")
    .option("--avx2", "keep every side from AVX-512")
    .exitOverride()
    .action(main),
  [ToolError],
);
