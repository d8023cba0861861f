/** Temporary folders and child processes for tests. */

import assert from "node:assert/strict";
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const mainScript = fileURLToPath(new URL("../cli/main.js", import.meta.url));

/** A new folder that is removed when the test file ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fieldsmith-test-"));
  process.setMaxListeners(0).once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function run(command: string, args: readonly string[], options: SpawnSyncOptions = {}) {
  return spawnSync(command, args, { timeout: 300_000, maxBuffer: 1 << 28, ...options, encoding: "utf8" });
}

/** The standard output of a command that must succeed. */
export function outputOf(command: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  const result = run(command, args, options);
  assert.equal(result.status, 0, `${command} ${args.join(" ")}\n${result.error ?? result.stderr}`);
  return result.stdout;
}

export function fieldsmith(args: readonly string[], options: SpawnSyncOptions = {}) {
  return run(process.execPath, [mainScript, ...args], options);
}
