/** What the benchmarks have built, kept under build/bench/cache by what it was made from. */

import { createHash } from "node:crypto";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hostCpu } from "../optimizer/index.js";
import { buildFolder, projectRoot, runProgram } from "./tools.js";

/** The name does not depend on where the project is, so the folder can be copied to another checkout. */
export function cachePath(recipe: readonly string[], extension: string): string {
  const hash = createHash("sha256").update(JSON.stringify(recipe).replaceAll(projectRoot, "")).digest("hex");
  return join(buildFolder("bench", "cache"), `${hash.slice(0, 16)}.${extension}`);
}

export function sourceFile(text: string, extension: string): string {
  const path = cachePath([text], extension);
  writeFileSync(path, text);
  return path;
}

/** Builds only what no earlier run has built from the same recipe. A build that is cut short does not count. */
export function cached(recipe: readonly string[], extension: string, build: (output: string) => void): string {
  const path = cachePath(recipe, extension);
  if (existsSync(path)) return path;
  const partial = `${path}.${process.pid}`;
  build(partial);
  renameSync(partial, path);
  return path;
}

const versions = new Map<string, string>();

/** What a compiler's output for the native CPU depends on, apart from its arguments. */
export function toolchain(compiler: string, question = "--version"): string {
  const version = versions.get(compiler) ?? `${runProgram(compiler, [question])} ${hostCpu().model}`;
  versions.set(compiler, version);
  return version;
}
