/** The benchmark's tables. */

import type { Operation } from "./fields.js";
import type { PeerKind } from "./peers.js";
import type { Race, Standing } from "./race.js";

export interface Result extends Race {
  readonly field: string;
  readonly op: Operation;
  readonly variant: string;
  /** Null for a function that was not searched for. */
  readonly candidatesPerSecond: number | null;
  /** Null for a ready result. */
  readonly peakMemoryBytes: number | null;
  readonly proofSeconds: number;
}

/** The first column is flush left and the others flush right. */
function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) => row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join("  "));
}

const SHOWN_FROM_FOLDERS = 3;

function fastest(result: Result, kind: PeerKind): Standing | undefined {
  return result.standings.find((standing) => standing.kind === kind);
}

export function resultLines(result: Result): string[] {
  const hidden = result.standings.filter(({ kind }) => kind === "folder").slice(SHOWN_FROM_FOLDERS);
  const rows = result.standings
    .filter((standing) => !hidden.includes(standing))
    .map(({ name, latency, throughput, score, ratio }) => [
      name,
      ...[latency, throughput, score].map((cycles) => cycles.toFixed(1)),
      ratio.toFixed(2),
    ]);
  const details = [
    ...table([["", "latency", "throughput", "score", "ratio"], ...rows]),
    ...(hidden.length > 0 ? [`and ${hidden.length} slower files`] : []),
    ...result.absent.map(({ name, reason }) => `Left out: ${name} (${reason})`),
    ...(result.quiet ? [] : ["The machine was busy, so these figures are less exact."]),
  ];
  return [`${result.field} ${result.op} (${result.variant})`, ...details.map((line) => `  ${line}`), ""];
}

export function summaryLines(results: readonly Result[], cpu: string): string[] {
  const heads = ["", "score", "compiler", "hand-written", "folder", "candidates/s", "peak MB", "proofs s"];
  const rows = results.map((result) => [
    `${result.field} ${result.op}`,
    result.standings[0].score.toFixed(1),
    ...(["compiler", "hand-written", "folder"] as const).map((kind) => fastest(result, kind)?.ratio.toFixed(2) ?? "-"),
    result.candidatesPerSecond?.toFixed(0) ?? "-",
    result.peakMemoryBytes ? (result.peakMemoryBytes / 1e6).toFixed(0) : "-",
    result.proofSeconds.toFixed(2),
  ]);
  const clock = results[0].clock === "counters" ? "the cycle counter" : "the calibrated time-stamp counter";
  return [
    ...table([heads, ...rows]),
    "",
    `Core cycles a call on ${cpu}, by ${clock}. A score is the geometric mean of latency and throughput.`,
    "A ratio is the score of the fastest peer of that kind over ours, so above 1 means that ours is faster.",
    "Proofs are synthesis plus certification.",
  ];
}
