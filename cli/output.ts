/** Results go to stdout, and everything else to stderr. */

import { stringify } from "../ir/json.js";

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
