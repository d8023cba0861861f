/** The program of a contest, for the WebAssembly module that its argument names. */

import { readFileSync } from "node:fs";

interface Exports {
  /** Gives the number of elements of the output. */
  run(entry: number, passes: number): number;
  element(index: number): bigint;
}

declare const WebAssembly: { instantiate(bytes: Buffer): Promise<{ instance: { exports: Exports } }> };

const { run, element } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance.exports;
const answers = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const [entry, passes] = line.split(" ").map(Number);
    const start = process.hrtime.bigint();
    const length = run(entry, passes);
    const nanoseconds = process.hrtime.bigint() - start;
    return [nanoseconds, ...Array.from({ length }, (_, i) => BigInt.asUintN(64, element(i)))].join(" ");
  });
process.stdout.write(`${answers.join("\n")}\n`);
