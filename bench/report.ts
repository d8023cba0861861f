/** The benchmark's tables, for the terminal and in Markdown, and its chart. */

import { barChart } from "../project/report/charts.js";
import { geometricMean } from "../project/report/findings.js";
import { markdownTable, markdownText } from "../project/report/markdown.js";
import { printable } from "../project/report/plain-text.js";
import type { Standing, Timed } from "./race.js";
import { fastest, groupNames, meanRatio, type Result, titleOf } from "./results.js";
import { isMain, type Target } from "./targets.js";

export interface Table {
  readonly title: string;
  readonly heads: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes?: readonly string[];
}

const NONE = "–";
const fixed = (value: number | null | undefined, digits: number): string => value?.toFixed(digits) ?? NONE;

/** Numbers are flush right, and text flush left. */
function aligned(heads: readonly string[], rows: Table["rows"]): string[] {
  const widths = heads.map((head, i) => Math.max(head.length, ...rows.map((row) => row[i].length)));
  const isNumber = heads.map((_, i) => rows.every((row) => /^[\d.,–]*$/.test(row[i])));
  const pad = (cell: string, i: number) => (isNumber[i] ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return [heads, ...rows].map((row) => printable(row.map(pad).join("  ").trimEnd()));
}

export function terminalLines(tables: readonly Table[]): string[] {
  return tables.flatMap(({ title, heads, rows, notes = [] }) => [title, ...aligned(heads, rows), ...notes, ""]);
}

export function markdownLines(tables: readonly Table[]): string[] {
  return tables.flatMap(({ title, heads, rows, notes = [] }) => [
    ...[`### ${markdownText(title)}`, "", ...markdownTable(heads, rows), ""],
    ...(notes.length > 0 ? [...notes.map(markdownText), ""] : []),
  ]);
}

export function resultLines(result: Result): string[] {
  const line = (name: string, { latency, throughput, score, ratio }: Timed, note = "") => [
    ...[name, ...[latency, throughput, score].map((cycles) => cycles.toFixed(1)), ratio.toFixed(2), note],
  ];
  const [ours, ...peers] = result.standings;
  const eliminated = peers.filter((peer) => peer.eliminated).length;
  const rows = [
    line(ours.name, ours, result.variant),
    line("  before the search", result.start),
    ...(result.like ? [line(`  for ${result.like.field}`, result.like)] : []),
    ...peers.filter((peer) => !peer.eliminated).map((peer) => line(peer.name, peer, peer.differs)),
  ];
  const details = [
    ...aligned(["", "latency", "throughput", "score", "ratio", ""], rows),
    ...(eliminated > 0 ? [`and ${eliminated} slower files`] : []),
    ...result.absent.map(({ name, reason }) => printable(`Left out: ${name} (${reason})`)),
    ...(result.quiet ? [] : ["The machine was busy, so these figures are less exact."]),
  ];
  return [`${titleOf(result)}: ${result.contract}`, ...details.map((text) => `  ${text}`), ""];
}

function speedTable(title: string, results: readonly Result[]): Table {
  const shown = groupNames.filter((group) => group === "Best peer" || meanRatio(results, group) !== undefined);
  const rows = results.map((result) => {
    const [{ latency, throughput }] = result.standings;
    const ratios = shown.map((group) => fixed(fastest(result, group)?.ratio, 2));
    const best = fastest(result, "Best peer");
    const name = best ? (best.from === "CryptOpt" ? best.from : best.name) : NONE;
    return [titleOf(result), result.contract, fixed(latency, 1), fixed(throughput, 1), ...ratios, name];
  });
  const means = ["Geometric mean", "", "", "", ...shown.map((group) => fixed(meanRatio(results, group), 2)), ""];
  const heads = ["Function", "Contract", "Latency", "Throughput", ...shown, "The best peer is"];
  return { title, heads, rows: [...rows, means] };
}

function searchTable(results: readonly Result[]): Table {
  const measured = results.some(({ peakMemoryBytes }) => peakMemoryBytes !== null);
  const rows = results.map((result) => {
    const [{ score }] = result.standings;
    const cycles = [fixed(result.start.score, 1), fixed(score, 1), fixed(result.start.ratio, 2)];
    const search = [fixed(result.searchSeconds, 0), fixed(result.candidatesPerSecond, 0)];
    const memory = measured ? [fixed(result.peakMemoryBytes && result.peakMemoryBytes / 1e6, 0)] : [];
    const perMultiply = fixed(result.multiplies > 0 ? score / result.multiplies : null, 2);
    return [
      titleOf(result),
      result.variant,
      ...cycles,
      perMultiply,
      ...search,
      ...memory,
      fixed(result.proofSeconds, 2),
    ];
  });
  const heads = ["Function", "Algorithm", "Start", "Result", "Gain", "Cycles/multiply", "Search s", "Candidates/s"];
  const gain = fixed(geometricMean(results.map(({ start }) => start.ratio)), 2);
  const notes = [`Start and result are scores. The search gains ${gain} times, by geometric mean.`];
  return {
    title: "What the search gains",
    heads: [...heads, ...(measured ? ["Peak MB"] : []), "Proofs s"],
    rows,
    notes,
  };
}

/** A row for each remark about a peer, with the functions to which it applies. */
function remarkTable(title: string, head: string, remarks: readonly (readonly [string, string, Result])[]): Table[] {
  const rows = new Map<string, { peer: string; remark: string; results: Set<Result> }>();
  for (const [peer, remark, result] of remarks) {
    const row = rows.get(`${peer}\n${remark}`) ?? { peer, remark, results: new Set<Result>() };
    rows.set(`${peer}\n${remark}`, { ...row, results: row.results.add(result) });
  }
  const where = (results: readonly Result[]) => [
    ...new Set(results.map((a) => (results.some((b) => b.field === a.field && b !== a) ? a.field : titleOf(a)))),
  ];
  const cells = [...rows.values()].map(({ peer, remark, results }) => [peer, remark, where([...results]).join(", ")]);
  return cells.length === 0 ? [] : [{ title, heads: ["Peer", head, "Functions"], rows: cells }];
}

export function targetTable(targets: readonly Target[]): Table {
  const rows = targets.map(({ target, verdict, measured }) => [target, verdict, measured]);
  return { title: "Targets", heads: ["Target", "Verdict", "Measured"], rows };
}

function clockOf(results: readonly Result[]): string {
  return results[0].clock === "counters" ? "the cycle counter" : "the calibrated time-stamp counter";
}

export function summaryTables(results: readonly Result[], targets: readonly Target[], cpu: string): Table[] {
  const busy = results.filter(({ quiet }) => !quiet).map(titleOf);
  const notes = [
    `Core cycles a call on ${cpu}, by ${clockOf(results)}. A score is the geometric mean of latency and throughput.`,
    "A ratio is the score of the fastest peer of that kind over ours, so above 1 means that ours is faster.",
    ...(busy.length > 0 ? [`The machine was busy, so these are less exact: ${busy.join(", ")}.`] : []),
  ];
  const parts = [
    ["Speed", results.filter(isMain)],
    ["Other primes", results.filter((result) => !isMain(result))],
  ] as const;
  const [first, ...rest] = parts.filter(([, some]) => some.length > 0).map(([title, some]) => speedTable(title, some));
  const differing = (result: Result, { name, differs }: Standing) =>
    differs ? [[name.replace(/ alt$/, ""), differs, result] as const] : [];
  const differences = results.flatMap((result) => result.standings.flatMap((peer) => differing(result, peer)));
  const absences = results.flatMap((result) =>
    result.absent.map(({ name, reason }) => [name, reason, result] as const),
  );
  return [
    ...[{ ...first, notes }, ...rest, searchTable(results)],
    ...remarkTable("Where a peer's contract differs", "Difference", differences),
    ...remarkTable("Left out", "Reason", absences),
    targetTable(targets),
  ];
}

export function speedChart(results: readonly Result[], cpu: string): string {
  const series = [
    ["Hand-written assembly", ["Hand-written"]],
    ["CryptOpt", ["CryptOpt"]],
    ["Fiat's C or Rust", ["C", "Rust"]],
  ] as const;
  const ratio = (result: Result, kinds: (typeof series)[number][1]) =>
    kinds.flatMap((kind) => fastest(result, kind)?.ratio ?? []).sort((a, b) => a - b)[0];
  const shown = series.filter(([, kinds]) => results.some((result) => ratio(result, kinds) !== undefined));
  return barChart({
    title: "How many times as fast as each peer",
    subtitle: `${cpu}, by ${clockOf(results)}`,
    axis: "The peer's cycles over ours: right of the line, Fieldsmith is faster",
    series: shown.map(([name]) => name),
    groups: results.map((result) => ({
      label: titleOf(result),
      values: shown.map(([, kinds]) => ratio(result, kinds)),
    })),
  });
}
