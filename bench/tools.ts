/** The benchmark's folder, and the compilers and other programs that it runs. */

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { reasonOf } from "../system/failure.js";

export const projectRoot = fileURLToPath(new URL("../../", import.meta.url));

/** A folder under build/, made if need be. */
export function buildFolder(...path: readonly string[]): string {
  const folder = join(projectRoot, "build", ...path);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** A program is missing or has failed. A peer that needs it is left out, and the report says why. */
export class ToolError extends Error {}

/** The standard output of a program that must succeed. `variables` are added to its environment. */
export function runProgram(
  program: string,
  args: readonly string[],
  input: string | Uint8Array = "",
  folder?: string,
  variables: Readonly<Record<string, string>> = {},
): string {
  const limits = { timeout: 1_800_000, maxBuffer: 256 << 20 };
  const env = { ...process.env, ...variables };
  const result = spawnSync(program, args, { input, cwd: folder, env, encoding: "utf8", ...limits });
  // A program that has run may also leave an error, by not reading all its input.
  if (result.error && !result.pid) throw new ToolError(`cannot run ${program}: ${reasonOf(result.error)}`);
  if (result.status === 0) return result.stdout;
  const lines = result.stderr.trim().split("\n");
  const message = lines.find((line) => /error/i.test(line)) ?? lines[0];
  throw new ToolError(`${program} failed: ${message || (result.signal ?? `status ${result.status}`)}`);
}

/** Does the work on the first call only. Later calls get its result, or its error. */
export function once<T>(work: () => T): () => T {
  let outcome: { value: T } | { error: unknown } | undefined;
  return () => {
    try {
      outcome ??= { value: work() };
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  };
}
