/** Functions from the `tune` command: running it, and reading the files that it writes. */

import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { recordFunctions, requestBeside } from "../project/store/record.js";
import { badInput, Failure, quoted } from "../system/failure.js";
import { readInput } from "../system/files.js";
import type { Row } from "./fields.js";
import type { Entry } from "./ours.js";
import { projectRoot } from "./tools.js";

/** The high-water marks of a process and of its descendants that are still running, in bytes. */
function peakMemory(pid: number): number {
  try {
    const own = /^VmHWM:\s*(\d+) kB/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
    const childrenOf = (thread: string) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g);
    const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) => childrenOf(thread) ?? []);
    return children.reduce((sum, child) => sum + peakMemory(Number(child)), Number(own) * 1024);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Writes the result into `folder`, and gives the peak memory of the whole command in bytes. */
export function tuneInto(folder: string, { bench, op, symbol }: Row, search: readonly string[]): Promise<number> {
  // A result that is there would be kept if it were faster, and the search would go on from it.
  rmSync(join(folder, `${symbol}.json`), { force: true });
  const field = [bench.prime, "--strategy", bench.strategy, "--name", bench.name.replaceAll("-", "_")];
  const args = [
    join(projectRoot, "dist/cli/main.js"),
    "tune",
    ...field,
    "--op",
    op,
    "--out",
    folder,
    "--no-compare",
    ...search,
  ];
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
    let peakBytes = 0;
    const watch = setInterval(() => {
      if (child.pid !== undefined) peakBytes = Math.max(peakBytes, peakMemory(child.pid));
    }, 250);
    child.on("error", reject);
    child.on("close", (status) => {
      clearInterval(watch);
      if (status === 0) resolve(peakBytes);
      else reject(new Failure(status === 2 ? "usage" : "not-certified", `tuning ${bench.name} ${op} failed`));
    });
  });
}

export async function tunedEntry(folder: string, { symbol }: Row): Promise<Entry> {
  const [path, record] = ["S", "json"].map((extension) => join(folder, `${symbol}.${extension}`));
  if (!existsSync(path) || !existsSync(record)) throw badInput(`--results lacks ${quoted(path)} or its .json`);
  const [stored] = requestBeside(path) ? recordFunctions(record, await readInput(record, 64 << 20)) : [];
  if (!stored) throw badInput(`${quoted(record)} is not the record of a search`);
  return { origin: path, stored, content: readFileSync(path) };
}
