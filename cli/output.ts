/** Results go to stdout, and everything else to stderr. */

import { stringify } from "../ir/json.js";

export const exitStatus = { done: 0, notCertified: 1, usage: 2 } as const;

let printedJson = false;

/** Prints the one object that `--json` promises. Later calls print nothing. */
export function printJson(value: object): void {
  if (!printedJson) process.stdout.write(`${stringify(value)}\n`);
  printedJson = true;
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

export function note(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** The rows as lines in which the cells are aligned. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => `${row[column] ?? ""}`.length));
  return rows.map((row) =>
    row
      .map((cell, i) => `${cell}`.padEnd(width(i)))
      .join("  ")
      .trimEnd(),
  );
}
