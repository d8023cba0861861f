/** Races patches inside a linked primitive, in heats, and says how sure the outcome is. timer.c runs each heat. */

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { timingCpus } from "../../optimizer/cpu.js";
import { hostCpu } from "../../optimizer/host.js";
import { median } from "../../optimizer/timing/heats.js";
import { Failure } from "../../system/failure.js";

const TIMER = fileURLToPath(new URL("../../../build/fieldsmith-workloads", import.meta.url));

/** A shared object with a room, and what to try in it. */
export interface Course {
  readonly library: string;
  /** Each has the size of the room. The first is what the room holds. */
  readonly patches: readonly Uint8Array[];
  readonly workloads: readonly { readonly symbol: string; readonly length: number }[];
}

export interface Timing {
  /** By patch, the geometric mean of the workloads' cycles. Infinite for one whose output is not the first's. */
  readonly cycles: readonly number[];
  /** The fraction by which a patch may differ from the first by chance. */
  readonly noise: number;
  /** Whether the core was left to the race. */
  readonly alone: boolean;
}

const heatSchema = z.object({
  quiet: z.boolean(),
  patches: z.array(z.array(z.object({ cycles: z.number().positive(), hash: z.int() }))),
});

export type Heat = z.infer<typeof heatSchema>;

/** Each is a process, with its own addresses for the code and the stack. */
const HEATS = 7;
/** A mean deviation is 0.8 of a standard one, and a median is 1.25 times as unsure as a mean. This is four errors. */
const NOISE_PER_DEVIATION = (4 * 1.25) / 0.8 / Math.sqrt(HEATS);
/** What the clock's probe gives at most on a quiet core with ADX. Without it, a heat learns the figure by itself. */
const QUIET_RATIO = 1.1;
const PROFILE_SECONDS = 0.04;
const LONGEST_HEAT_MS = 120_000;

const mean = (xs: readonly number[]): number => xs.reduce((sum, x) => sum + x, 0) / xs.length;

function runTimer({ library, workloads }: Course, count: number, seconds: number): unknown {
  const ratio = hostCpu().instructionSets.includes("adx") ? QUIET_RATIO : Number.POSITIVE_INFINITY;
  const calls = workloads.flatMap(({ symbol, length }) => [symbol, length]);
  const args = [library, `${library}.patches`, count, ratio, seconds, ...calls].map(String);
  // In a session of its own, the child does not get the terminal's Ctrl-C.
  const options = { timeout: LONGEST_HEAT_MS, detached: true };
  const pinned = ["--cpu-list", timingCpus().join(), TIMER, ...args];
  const { status, signal, error, stdout, stderr } = spawnSync("taskset", pinned, options);
  if (status === 0) return JSON.parse(`${stdout}`);
  throw new Failure("machine", `cannot time a primitive: ${error?.message ?? signal ?? `${stderr}`.trim()}`);
}

/** The part of the workloads' time, from 0 to 1, that is spent in the room. */
export function shareOf(course: Course): number {
  return mean(z.array(z.number()).parse(runTimer(course, 0, PROFILE_SECONDS)));
}

/** Patches are compared within a heat, so what slows a whole heat is no noise. The wildest heat is left out. */
export function timingOf(heats: readonly Heat[]): Timing {
  const logs = heats.map(({ patches }) => patches.map((own) => mean(own.map(({ cycles }) => Math.log(cycles)))));
  const base = median(logs.map(([first]) => first));
  const standings = heats[0].patches.map((_, i) => {
    const gaps = logs.map((heat) => heat[i] - heat[0]);
    const gap = median(gaps);
    const deviations = gaps.map((each) => Math.abs(each - gap)).sort((a, b) => a - b);
    const isRight = heats.every(({ patches }) => patches[i].every(({ hash }, j) => hash === patches[0][j].hash));
    return { gap: isRight ? gap : Number.POSITIVE_INFINITY, deviation: mean(deviations.slice(1, -1)) };
  });
  // How unsure a patch is matters only beyond what it loses by.
  const doubts = standings.map(({ gap, deviation }) => NOISE_PER_DEVIATION * deviation - Math.max(0, gap));
  return {
    cycles: standings.map(({ gap }) => Math.exp(base + gap)),
    noise: Math.max(...doubts),
    alone: 2 * heats.filter(({ quiet }) => quiet).length > heats.length,
  };
}

export function racePatches(course: Course, seconds: number): Timing {
  writeFileSync(`${course.library}.patches`, Buffer.concat(course.patches));
  const heat = () => heatSchema.parse(runTimer(course, course.patches.length, seconds / HEATS));
  return timingOf(Array.from({ length: HEATS }, heat));
}
