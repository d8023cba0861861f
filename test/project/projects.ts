/** Small projects for tests, and made-up records of other CPUs. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resultFor } from "../../project/store/choice.js";
import { functionText, newResult } from "../../project/store/format.js";
import { joined } from "../../project/store/join.js";
import { parseInstruction } from "../../project/store/kernel-text.js";
import { functionPath, readFunction } from "../../project/store/store.js";
import type { StoredFunction, StoredRace, StoredResult } from "../../project/store/stored.js";
import { fieldsmith, mainScript, scratchFolder } from "../scratch.js";

const scratch = scratchFolder();
let folders = 0;
export const newPath = () => join(scratch, `project${folders++}`);

/** Two functions in one assembly file. Every x86-64 CPU can run them. */
export const SMALL = `[[field]]
name = "f"
prime = "2^127 - 1"
outputs = ["gnu"]
instruction_sets = ["baseline"]
`;

export function succeeds(...args: string[]) {
  const result = fieldsmith(args);
  assert.equal(result.status, 0, `${args.join(" ")}\n${result.stdout}${result.stderr}`);
  return result;
}

export const retune = (folder: string, ...args: string[]) => succeeds("retune", folder, "--jobs", "1", ...args);

export function newProject(manifest: string, files: Record<string, string> = {}): string {
  const folder = newPath();
  mkdirSync(folder);
  for (const [name, text] of Object.entries({ "fieldsmith.toml": manifest, ...files }))
    writeFileSync(join(folder, name), text);
  retune(folder, "--time", "0");
  return folder;
}

export function copyOf(folder: string): string {
  const copy = newPath();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export function edit(folder: string, name: string, change: (text: string) => string): string {
  const text = readFileSync(join(folder, name), "utf8");
  assert.notEqual(change(text), text);
  writeFileSync(join(folder, name), change(text));
  return folder;
}

/** Every file that git would see, by path. */
export function contentOf(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => !path.startsWith(".fieldsmith"),
  );
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export function start(args: readonly string[]) {
  const child = spawn(process.execPath, [mainScript, ...args]);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) child[stream].on("data", (chunk) => (output[stream] += chunk));
  return { child, ended: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })) };
}

/** The same function with more instructions before its `ret`. rdi is dead by then. */
export function padded(result: StoredResult, count: number, first = "mov edi, 0x3"): StoredResult {
  const { instructions } = result.kernel;
  const end =
    instructions.findLastIndex(
      ({ mnemonic, operands }) => mnemonic !== "ret" && mnemonic !== "pop" && operands[0]?.register !== 4,
    ) + 1;
  const extra = Array.from({ length: count }, (_, i) => parseInstruction(i === 0 ? first : "imul rdi, rdi"));
  const kernel = {
    ...result.kernel,
    instructions: [...instructions.slice(0, end), ...extra, ...instructions.slice(end)],
  };
  return newResult({ ...result, kernel });
}

export function madeUpRace(
  cpu: string,
  winner: StoredResult,
  scores: Record<string, number>,
  generation = 1,
): StoredRace {
  const cycles = Object.fromEntries(
    Object.entries(scores).map(([id, score]) => [id, { latency: score, throughput: score }]),
  );
  const { instructionSet, id } = winner;
  return {
    cpu,
    model: "made up",
    instructionSet,
    generation,
    clock: "tsc",
    objective: "balanced",
    quiet: true,
    winner: id,
    cycles,
  };
}

export function save(folder: string, stored: StoredFunction): void {
  writeFileSync(join(folder, functionPath(stored.symbol)), functionText(stored));
}

/** Stores code as if `cpu` had found it. `make` gets the general baseline code. */
export function plant(
  folder: string,
  symbol: string,
  cpu: string,
  make: (result: StoredResult) => StoredResult,
): StoredResult {
  const stored = readFunction(folder, symbol);
  const search = { cpu, clock: "tsc", seed: 1, objective: "balanced", seconds: 1, history: [] } as const;
  const result = newResult({ ...make(resultFor(stored, "baseline")), search });
  save(
    folder,
    joined(stored, { ...stored, results: [result], races: [madeUpRace(cpu, result, { [result.id]: 500 })] }),
  );
  return result;
}
