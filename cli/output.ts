/** Results go to stdout, and everything else to stderr. */

let printedJson = false;

/** JSON text in which each bigint is a string such as "0x13". */
export function jsonText(value: unknown, indent?: number): string {
  const hexadecimal = (n: bigint) => (n < 0n ? `-0x${(-n).toString(16)}` : `0x${n.toString(16)}`);
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? hexadecimal(item) : item), indent);
}

/** Prints the one object that `--json` promises. Later calls print nothing. */
export function printJson(value: object): void {
  if (!printedJson) process.stdout.write(`${jsonText(value)}\n`);
  printedJson = true;
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

export function note(message: string): void {
  process.stderr.write(`${message}\n`);
}
