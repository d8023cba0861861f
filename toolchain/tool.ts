/** Runs an assembler on a user's file, within limits: macros can loop, and can fill memory or the disk. */

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { atExit } from "../system/at-exit.js";
import { Failure, reasonOf } from "../system/failure.js";

export const toolLimits = {
  cpuSeconds: 5,
  /** For a tool that waits without working, as on a named pipe. */
  wallSeconds: 60,
  memoryBytes: 1 << 30,
  fileBytes: 64 << 20,
  messageBytes: 1 << 20,
};

export const isInstalled = (tool: string): boolean =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, tool)));

type Limits = Readonly<typeof toolLimits>;

export interface ToolResult {
  readonly succeeded: boolean;
  /** Standard output and standard error. */
  readonly output: string;
  /** The limit that stopped the tool, in words. */
  readonly exceeded?: string;
}

const packages: Readonly<Record<string, string>> = { cc: "gcc", addr2line: "binutils" };

/** prlimit's exit status when it finds no such program. */
const NOT_FOUND = 127;

/** The compiler driver reports the signal that ended its assembler in words. */
function limitBehind(signal: NodeJS.Signals | null, output: string, limits: Limits): string | undefined {
  if (signal === "SIGXCPU" || /CPU time limit exceeded/.test(output)) return `ran for more than ${limits.cpuSeconds} s`;
  if (signal === "SIGXFSZ" || /File size limit exceeded/.test(output))
    return `wrote more than ${limits.fileBytes >> 20} MB`;
  if (/out of memory|memory exhausted/i.test(output)) return `needed more than ${limits.memoryBytes / 2 ** 20} MB`;
  return undefined;
}

/** `folder` takes the tool's own temporary files. */
export function runTool(
  tool: string,
  args: readonly string[],
  folder: string,
  given: Partial<Limits> = {},
): Promise<ToolResult> {
  const allowed = { ...toolLimits, ...given };
  const { cpuSeconds, wallSeconds, memoryBytes, fileBytes, messageBytes } = allowed;
  const limits = [`--cpu=${cpuSeconds}:${cpuSeconds + 1}`, `--as=${memoryBytes}`, `--fsize=${fileBytes}`, "--core=0"];
  return new Promise((resolve, reject) => {
    // Its own process group keeps Ctrl-C away from it, and lets one signal end its children too.
    const child = spawn("prlimit", [...limits, "--", tool, ...args], {
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
      env: { ...process.env, TMPDIR: folder, LC_ALL: "C", NASMENV: undefined },
    });
    let output = "";
    let exceeded: string | undefined;
    const kill = (): void => {
      try {
        if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    };
    const stop = (limit: string): void => {
      exceeded ??= limit;
      kill();
    };
    const timer = setTimeout(() => stop(`did not finish in ${wallSeconds} s`), wallSeconds * 1000);
    const forget = atExit(kill);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk: string) => {
        if (output.length <= messageBytes) output += chunk;
        else stop(`printed more than ${messageBytes >> 20} MB of messages`);
      });
    }
    child.on("error", (error) =>
      reject(new Failure("machine", `cannot run prlimit (from util-linux): ${reasonOf(error)}`)),
    );
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      forget();
      if (status === NOT_FOUND && output.startsWith("prlimit:"))
        reject(
          new Failure("machine", `${tool} is not installed; on Debian it is in the package ${packages[tool] ?? tool}`),
        );
      else if (status === 0 && !exceeded) resolve({ succeeded: true, output });
      else resolve({ succeeded: false, output, exceeded: exceeded ?? limitBehind(signal, output, allowed) });
    });
  });
}
