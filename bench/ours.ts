/** Our own contestant: tuned by the `tune` command, then certified again from the file that it wrote. */

import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { withObject } from "../cli/assemble.js";
import { certify } from "../cli/certify.js";
import { NotCertifiedError, quoted, UsageError } from "../cli/errors.js";
import { type FieldInfo, fieldContract, synthesize } from "../cli/fields.js";
import { storedResultBeside } from "../cli/stored-result.js";
import type { Argument } from "../ir/program.js";
import type { BenchField, Operation } from "./fields.js";
import { assembleLibrary } from "./libraries.js";
import { projectRoot } from "./tools.js";

function nameOf(bench: BenchField): string {
  return bench.name.replaceAll("-", "_");
}

/** The high-water marks of a process and of its descendants that are still running, in bytes. */
function peakMemory(pid: number): number {
  try {
    const own = /^VmHWM:\s*(\d+) kB/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + peakMemory(Number(child)), Number(own) * 1024);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Writes the result into `folder`, and gives the peak memory of the whole command in bytes. */
export function tuneInto(folder: string, bench: BenchField, op: Operation, search: readonly string[]): Promise<number> {
  const field = [bench.prime, "--strategy", bench.strategy, "--name", nameOf(bench)];
  const args = [join(projectRoot, "dist/cli/main.js"), "tune", ...field, "--op", op, "--out", folder, ...search];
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
      else reject(new (status === 2 ? UsageError : NotCertifiedError)(`tuning ${bench.name} ${op} failed`));
    });
  });
}

/** What the stored result says about its search. */
const searchSchema = z.object({
  variant: z.string(),
  timing: z.object({ seconds: z.number(), evaluations: z.number() }).nullable(),
});

export interface Ours extends z.infer<typeof searchSchema> {
  readonly symbol: string;
  readonly library: string;
  readonly arguments: readonly Argument[];
  /** Synthesis of all the variants with their proofs, then assembly and certification of the tuned one. */
  readonly proofSeconds: number;
}

export function resultPath(folder: string, bench: BenchField, op: Operation, extension: "S" | "json"): string {
  return join(folder, `${nameOf(bench)}_${op}.${extension}`);
}

export function hasResult(folder: string, bench: BenchField, op: Operation): boolean {
  return existsSync(resultPath(folder, bench, op, "S")) && existsSync(resultPath(folder, bench, op, "json"));
}

/** The contract comes from the benchmark's field, never from the stored result. */
export async function loadOurs(folder: string, bench: BenchField, op: Operation, field: FieldInfo): Promise<Ours> {
  const path = resultPath(folder, bench, op, "S");
  const stored = await storedResultBeside(path);
  if (!stored) throw new UsageError(`${quoted(path)} has no stored result beside it`);
  const content = readFileSync(path);
  const symbol = `${nameOf(bench)}_${op}`;
  const contract = fieldContract(field, op);

  const start = performance.now();
  const synthesis = await synthesize(contract);
  const verdict = await withObject({ path, content }, (object) =>
    certify({ contract, object: object.path, symbol, convention: "sysv", instructionSet: "adx", hint: stored.hint }),
  );
  const proofSeconds = (performance.now() - start) / 1000;
  if (!verdict.certified) throw new NotCertifiedError(`${quoted(path)} is not certified: ${verdict.reason}`);

  const search = searchSchema.safeParse(JSON.parse(readFileSync(resultPath(folder, bench, op, "json"), "utf8")));
  if (!search.success) throw new UsageError(`the stored result beside ${quoted(path)} does not describe its search`);
  const library = await assembleLibrary({ path, content }, symbol);
  return { ...search.data, symbol, library, arguments: synthesis.arguments, proofSeconds };
}
