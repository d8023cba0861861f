/** The tables of a corpus run. */

import type { Case, Outcome } from "./case.js";

export interface Result extends Omit<Case, "run">, Outcome {
  /** Wall-clock time to read, assemble and check. */
  readonly milliseconds: number;
}

export interface Tally {
  readonly name: string;
  readonly total: number;
  readonly passed: number;
  readonly noAlias: number;
  readonly failed: number;
  readonly slowestMilliseconds: number;
}

export interface SuiteReport extends Tally {
  readonly groups: readonly Tally[];
  readonly results: readonly Result[];
}

function tally(name: string, results: readonly Result[]): Tally {
  const count = (status: Outcome["status"]) => results.filter((result) => result.status === status).length;
  const slowestMilliseconds = results.reduce((most, { milliseconds }) => Math.max(most, milliseconds), 0);
  const [passed, noAlias, failed] = [count("passed"), count("no-alias"), count("failed")];
  return { name, total: results.length, passed, noAlias, failed, slowestMilliseconds };
}

function groupedBy(key: "suite" | "group", results: readonly Result[]): [string, Result[]][] {
  const names = new Set(results.map((result) => result[key]));
  return [...names].map((name) => [name, results.filter((result) => result[key] === name)]);
}

export function suiteReports(all: readonly Result[]): SuiteReport[] {
  return groupedBy("suite", all).map(([suite, results]) => ({
    ...tally(suite, results),
    groups: groupedBy("group", results).map(([group, members]) => tally(group, members)),
    results,
  }));
}

export function resultLine({ name, status, milliseconds, reason }: Result): string {
  return `${name}: ${status} (${milliseconds} ms)${reason === undefined ? "" : `: ${reason}`}`;
}

/** The suite's table, then its failures or, with `everyResult`, all its results. */
export function reportLines(suite: SuiteReport, everyResult: boolean): string[] {
  const rows = [
    [suite.name, "total", "passed", "--no-alias only", "failed", "slowest"],
    ...[...suite.groups, { ...suite, name: "all" }].map((row) => [
      `  ${row.name}`,
      ...[row.total, row.passed, row.noAlias, row.failed].map(String),
      `${row.slowestMilliseconds} ms`,
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const aligned = (cell: string, column: number) => cell[column === 0 ? "padEnd" : "padStart"](widths[column]);
  const listed = suite.results.filter(({ status }) => everyResult || status === "failed");
  return [...rows.map((row) => row.map(aligned).join("  ")), ...listed.map((result) => `  ${resultLine(result)}`)];
}
