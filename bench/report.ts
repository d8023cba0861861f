/** The benchmark's tables, for the terminal and in Markdown, and its chart. */

import { MODELLED_CORES } from "../optimizer/model/mca.js";
import { barChart } from "../project/report/charts.js";
import { geometricMean } from "../project/report/findings.js";
import { markdownTable, markdownText } from "../project/report/markdown.js";
import { printable } from "../project/report/plain-text.js";
import { type Caller, callers, loopsOf } from "./callers/loops.js";
import type { Timed } from "./race.js";
import {
  coreNames,
  type Group,
  groupNames,
  hasManyAtOnce,
  type Lead,
  leadOf,
  modelledLead,
  type Result,
  type Standing,
  titleOf,
  unmodelledPeers,
} from "./results.js";
import type { Target } from "./targets.js";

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

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Over both compilers. */
const cyclesIn = ({ cycles }: Timed, caller: Caller) => geometricMean(loopsOf(caller).map((loop) => cycles[loop]));

export function resultLines(result: Result): string[] {
  const line = (name: string, timed: Timed, note = "") => [
    ...[name, ...callers.map((caller) => fixed(cyclesIn(timed, caller), 1)), fixed(timed.ratio, 2), note],
  ];
  const [ours, ...peers] = result.standings;
  const eliminated = peers.filter((peer) => peer.eliminated).length;
  const rows = [
    line(ours.name, ours, result.variant),
    line("  the general code", result.general),
    line("  before the search", result.start),
    ...(result.like ? [line(`  for ${result.like.field}`, result.like)] : []),
    ...peers.filter((peer) => !peer.eliminated).map((peer) => line(peer.name, peer, peer.differs)),
  ];
  const details = [
    ...aligned(["", ...callers, "ratio", ""], rows),
    ...(eliminated > 0 ? [`and ${eliminated} slower files`] : []),
    ...result.absent.map(({ name, reason }) => printable(`Left out: ${name} (${reason})`)),
    ...(result.quiet ? [] : ["The machine was busy, so these figures are less exact."]),
  ];
  return [`${titleOf(result)}: ${result.contract}`, ...details.map((text) => `  ${text}`), ""];
}

/** A column of ratios ends in their geometric mean. */
type Column =
  | { readonly head: string; text(result: Result): string | undefined }
  | { readonly head: string; ratio(result: Result): number | undefined };

/** A row for each function. A column that would be empty is left out. */
function functionTable(title: string, results: readonly Result[], all: readonly Column[], notes: string[]): Table {
  const valueIn = (column: Column, result: Result) => ("text" in column ? column.text(result) : column.ratio(result));
  const columns = all.filter((column) => results.some((result) => valueIn(column, result) !== undefined));
  const cell = (value: string | number | undefined) => (typeof value === "string" ? value : fixed(value, 2));
  const rows = results.map((result) => [titleOf(result), ...columns.map((column) => cell(valueIn(column, result)))]);
  const means = columns.map((column) => ("text" in column ? "" : cell(geometricMean(results.map(column.ratio)))));
  const heads = ["Function", ...columns.map(({ head }) => head)];
  return { title, heads, rows: [...rows, ["Geometric mean", ...means]], notes };
}

/** Without the compiler or the variant, which follow a comma, and without the name of CryptOpt's file. */
const shortName = ({ name, from }: Standing): string => (from === "CryptOpt" ? from : name.replace(/(, .*| alt)$/, ""));

/** Those that are best in some measure, the one that we lead least first. */
function bestPeers(margins: Lead<unknown>["margins"] = []): string | undefined {
  const sorted = [...margins].sort((a, b) => a.ratio - b.ratio);
  return [...new Set(sorted.map(({ peer }) => shortName(peer)))].join(", ") || undefined;
}

const groupColumn = (group: Group): Column => ({ head: group, ratio: (result) => leadOf(result, group)?.ratio });

function worstColumns(leadIn: (result: Result) => Lead | undefined, head = "Worst"): Column[] {
  const where = ({ worst }: Lead) => `${worst.measure}: ${shortName(worst.peer)}`;
  return [
    { head, ratio: (result) => leadIn(result)?.worst.ratio },
    { head: "Where, and against whom", text: (result) => [leadIn(result) ?? []].flat().map(where)[0] },
  ];
}

function speedTable(results: readonly Result[], cpu: string): Table {
  const busy = results.filter(({ quiet }) => !quiet).map(titleOf);
  const single = (result: Result) => leadOf(result, "One at a time");
  const columns: Column[] = [
    { head: "Contract", text: ({ contract }) => contract },
    { head: "Cycles", text: ({ standings }) => fixed(standings[0].score, 1) },
    groupColumn("Best peer"),
    ...worstColumns((result) => leadOf(result, "Best peer")),
    ...(hasManyAtOnce(results) ? [groupColumn("One at a time"), worstColumns(single, "Its worst")[0]] : []),
    groupColumn("Hand-written"),
  ];
  return functionTable("Speed", results, columns, [
    `Core cycles a product on ${cpu}, by ${clockOf(results)}, as the geometric mean over the callers.`,
    "A ratio is the geometric mean, over the callers, of the best peer's cycles in that caller over ours. Above 1, ours is faster.",
    ...(hasManyAtOnce(results) ? ['"One at a time" leaves out the peers that take whole arrays.'] : []),
    ...(busy.length > 0 ? [`The machine was busy, so these are less exact: ${busy.join(", ")}.`] : []),
  ]);
}

function callerTable(results: readonly Result[]): Table {
  const column = (head: string, caller: Caller, group: Group): Column => ({
    head,
    ratio(result) {
      const margins = leadOf(result, group)?.margins.filter(({ measure }) => loopsOf(caller).includes(measure));
      return geometricMean(margins?.map(({ ratio }) => ratio) ?? []);
    },
  });
  const columns: Column[] = [
    ...callers.map((caller) => column(capitalised(caller), caller, "Best peer")),
    ...(hasManyAtOnce(results) ? [column("Arrays, one at a time", "arrays", "One at a time")] : []),
    { head: "The best peers", text: (result) => bestPeers(leadOf(result, "Best peer")?.margins) },
  ];
  return functionTable("By caller", results, columns, [
    "The ratio to the best peer in each caller, over gcc and clang.",
  ]);
}

function kindTable(results: readonly Result[]): Table {
  const shown = groupNames
    .slice(groupNames.indexOf("Hand-written"))
    .filter((group) => group !== "Hand-written, one at a time" || hasManyAtOnce(results));
  return functionTable("By kind of peer", results, shown.map(groupColumn), ["C and Rust are Fiat Cryptography's."]);
}

function generalTable(results: readonly Result[], cpu: string): Table {
  const measured = (group: Group) => (result: Result) => leadOf(result, group, result.general);
  const ratioOf = (leadIn: (result: Result) => Lead<unknown> | undefined) => (result: Result) => leadIn(result)?.ratio;
  const columns: Column[] = [
    { head: "Measured", ratio: ratioOf(measured("Best peer")) },
    ...(hasManyAtOnce(results) ? [{ head: "One at a time", ratio: ratioOf(measured("One at a time")) }] : []),
    ...MODELLED_CORES.map((core) => ({
      head: `${coreNames[core]}, modelled`,
      ratio: ratioOf((result) => modelledLead(result, core)),
    })),
    {
      head: "The best modelled peers",
      text: (result) => bestPeers(MODELLED_CORES.flatMap((core) => modelledLead(result, core)?.margins ?? [])),
    },
  ];
  return functionTable("The general code", results, columns, [
    `What a CPU without results of its own gets, against the best peer. It was measured on ${cpu}.`,
    "A modelled figure is llvm-mca's, for one product at a time: the geometric mean of the ratios in latency and in throughput.",
  ]);
}

function unlistedTables(results: readonly Result[]): Table[] {
  const unlisted = results.filter(({ like }) => like);
  const columns: Column[] = [
    { head: "Nearest listed prime", text: ({ like }) => like?.field },
    { head: "Its cycles over these", ratio: ({ like }) => like?.ratio },
  ];
  return unlisted.length === 0 ? [] : [functionTable("Unlisted primes", unlisted, columns, [])];
}

function searchTable(results: readonly Result[]): Table {
  const measured = results.some(({ peakMemoryBytes }) => peakMemoryBytes !== null);
  const rows = results.map((result) => {
    const score = result.start.score / result.start.ratio;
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
  const notes = [
    `Start and result are cycles, over the callers without the header. The search gains ${gain} times, by geometric mean.`,
  ];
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
  const differing = (result: Result, peer: Standing) =>
    peer.differs ? [[shortName(peer), peer.differs, result] as const] : [];
  const differences = results.flatMap((result) => result.standings.flatMap((peer) => differing(result, peer)));
  const absences = results.flatMap((result) => [
    ...result.absent.map(({ name, reason }) => [name, reason, result] as const),
    ...unmodelledPeers(result).map(
      ({ name }) => [name, "of the models only, which lack an instruction", result] as const,
    ),
  ]);
  return [
    ...[speedTable(results, cpu), callerTable(results), kindTable(results), generalTable(results, cpu)],
    ...unlistedTables(results),
    searchTable(results),
    ...remarkTable("Where a peer's contract differs", "Difference", differences),
    ...remarkTable("Left out", "Reason", absences),
    targetTable(targets),
  ];
}

export function speedChart(results: readonly Result[], cpu: string): string {
  const series: [string, (result: Result) => number | undefined][] = [
    ["Over all callers", (result) => leadOf(result, "Best peer")?.ratio],
    ["In the worst caller", (result) => leadOf(result, "Best peer")?.worst.ratio],
  ];
  if (hasManyAtOnce(results))
    series.push(["One product at a time", (result) => leadOf(result, "One at a time")?.ratio]);
  return barChart({
    title: "How many times as fast as the best peer",
    subtitle: `${cpu}, by ${clockOf(results)}`,
    axis: "The peer's cycles over ours: right of the line, Fieldsmith is faster",
    series: series.map(([name]) => name),
    groups: results.map((result) => ({ label: titleOf(result), values: series.map(([, ratioOf]) => ratioOf(result)) })),
  });
}
