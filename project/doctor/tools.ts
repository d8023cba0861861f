/** The programs that the commands start, and whether each runs. */

import { execFile } from "node:child_process";
import { MCA } from "../../optimizer/model/mca.js";
import { reasonOf } from "../../system/failure.js";

export interface Tool {
  readonly name: string;
  readonly required: boolean;
  readonly purpose: string;
  /** Debian's. */
  readonly package: string;
}

/** Has either the first line of the tool's version, or the reason why it does not run. */
export interface Probed extends Tool {
  readonly version?: string;
  readonly problem?: string;
}

const tools: readonly Tool[] = [
  { name: "nasm", required: true, purpose: "assembles .asm files", package: "nasm" },
  { name: "cc", required: true, purpose: "preprocesses .S files and compiles headers", package: "gcc" },
  { name: "as", required: true, purpose: "assembles .S files", package: "binutils" },
  { name: "prlimit", required: true, purpose: "limits the assemblers", package: "util-linux" },
  { name: "taskset", required: true, purpose: "times a primitive on the large cores", package: "util-linux" },
  { name: "flock", required: true, purpose: "locks a project's folder", package: "util-linux" },
  { name: "mkfifo", required: true, purpose: "connects the search to its stopwatch", package: "coreutils" },
  { name: "addr2line", required: true, purpose: "finds the source line of a refusal", package: "binutils" },
  { name: "clang", required: false, purpose: "is a second compiler to race against", package: "clang" },
  { name: MCA, required: false, purpose: "tunes the general code for other cores", package: "llvm-19" },
];

const PROBE_MILLISECONDS = 20_000;

function probe(tool: Tool): Promise<Probed> {
  return new Promise((resolve) => {
    execFile(tool.name, ["--version"], { timeout: PROBE_MILLISECONDS }, (error, stdout) => {
      if (!error) resolve({ ...tool, version: stdout.split("\n")[0].trim() });
      else if (error.code === "ENOENT") resolve({ ...tool, problem: "is not installed" });
      else resolve({ ...tool, problem: `does not run (${reasonOf(error).split("\n")[0]})` });
    });
  });
}

export function probeTools(): Promise<Probed[]> {
  return Promise.all(tools.map(probe));
}
