/** Links a function, and runs mutants of it through runner.c. */

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { outputOf } from "../scratch.js";
import type { Linked } from "./mutate.js";

const RUNNER = fileURLToPath(new URL("../../../build/mutant-runner", import.meta.url));

export const SYMBOL = "subject";

/**
 * `source` is GNU assembly that defines SYMBOL with its size. Its constants are those listed, or else lie at the symbol
 * `pool`. Linking leaves no relocation for the runner to apply.
 */
export function link(source: string, constants: readonly bigint[], folder: string): Linked {
  const [input, output] = [join(folder, "subject.S"), join(folder, "subject.so")];
  writeFileSync(input, source);
  outputOf("cc", ["-shared", "-nostdlib", "-Wl,-z,noseparate-code", input, "-o", output]);
  const symbols = outputOf("nm", ["--portability", "--radix=d", output]).split("\n");
  const find = (wanted: string) => symbols.map((line) => line.split(" ")).find(([name]) => name === wanted) ?? [];
  const [[, , entry, codeBytes], [, , poolStart, poolBytes]] = [find(SYMBOL), find("pool")];
  const bytes = readFileSync(output);
  const wanted = Buffer.from(BigUint64Array.from(constants).buffer);
  const pool = poolStart ? Number(poolStart) : bytes.indexOf(wanted, Number(entry) + Number(codeBytes));
  const words = poolStart ? Number(poolBytes) / 8 : constants.length;
  const constantOffsets = pool < 0 ? [] : Array.from({ length: words }, (_, i) => pool + 8 * i);
  return { bytes, entry: Number(entry), codeBytes: Number(codeBytes), constantOffsets };
}

export interface Behaviour {
  /** "registers" broke the calling convention, and "guard" wrote to the caller's stack or beyond the arena. */
  readonly ending: "returned" | "crashed" | "registers" | "guard";
  /** The trials that left other memory than expected. */
  readonly differences: readonly { readonly trial: number; readonly arena: Buffer }[];
}

/** One behaviour for each file. With "first" a mutant stops at its first difference. */
export async function runNatively(
  differences: "first" | "all",
  trialsPath: string,
  entry: number,
  files: readonly string[],
): Promise<Behaviour[]> {
  const args = [differences, trialsPath, String(entry), ...files];
  const { stdout } = await promisify(execFile)(RUNNER, args, { maxBuffer: 1 << 28 });
  return [...stdout.matchAll(/((?:\d+ [0-9a-f]+\n)*)(returned|crashed|registers|guard)\n/g)].map(
    ([, lines, ending]) => ({
      ending: ending as Behaviour["ending"],
      differences: [...lines.matchAll(/(\d+) (\w+)/g)].map(([, trial, hex]) => ({
        trial: Number(trial),
        arena: Buffer.from(hex, "hex"),
      })),
    }),
  );
}
