/** Races tuned code against what C compilers make of the same word programs. */

import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gnuLines } from "../emitter/assembly/files.js";
import { portableFile, portableVariant } from "../emitter/c/portable/function.js";
import { type Objective, raceKernels, score } from "../optimizer/index.js";
import { withObject } from "../toolchain/assemble.js";
import { runTool } from "../toolchain/tool.js";
import type { CertifiedKernel } from "./certified-kernel.js";
import type { Task } from "./tasks.js";
import type { Comparison } from "./tune-report.js";
import { rounded } from "./tuned-files.js";

export const compilers = ["cc", "clang"];
const raceSeconds = 0.5;

/** False if the compiler is not installed, or gives up. */
export async function buildLibrary(compiler: string, args: readonly string[], library: string): Promise<boolean> {
  const flags = ["-shared", "-fPIC", "-Wl,-Bsymbolic,-znoexecstack", "-o", library];
  const result = await runTool(compiler, [...flags, ...args], dirname(library)).catch(() => undefined);
  return result?.succeeded ?? false;
}

/** The C gets two chances, the variant that won and the one meant for compilers, under each compiler. */
export function raceCompiledC(task: Task, result: CertifiedKernel, objective: Objective): Promise<Comparison> {
  const variants = [...new Set([result.champion.variant, portableVariant(task.variants)])];
  const functions = variants.map(({ live }, i) => ({
    name: `rival${i}`,
    comment: [],
    arguments: task.arguments,
    program: live,
  }));
  const flags = ["-O3", result.kernel.instructionSet !== "baseline" ? "-march=native" : "-march=x86-64"];
  const content = [...gnuLines("hidden", result.kernel), ".globl tuned", ".set tuned, hidden", ""].join("\n");

  return withObject({ content, syntax: "gnu" }, async ({ path }) => {
    const beside = (name: string) => join(dirname(path), name);
    writeFileSync(beside("rivals.c"), portableFile({ prefix: "rival", comment: [], functions }));
    const [linked, ...built] = await Promise.all([
      buildLibrary("cc", [path], beside("tuned.so")),
      ...compilers.map((compiler) => buildLibrary(compiler, [...flags, beside("rivals.c")], beside(`${compiler}.so`))),
    ]);
    const rivals = compilers
      .filter((_, i) => built[i])
      .flatMap((compiler) =>
        variants.map(({ name }, i) => ({
          compiler,
          variant: name,
          library: beside(`${compiler}.so`),
          symbol: functions[i].name,
        })),
      );
    if (!linked || rivals.length === 0) throw new Error("no compiler built it within the time limit");

    const tuned = { library: beside("tuned.so"), symbol: "tuned" };
    const [tunedCycles, ...cycles] = raceKernels([tuned, ...rivals], {
      arguments: task.arguments,
      objective,
      seconds: raceSeconds,
    }).cycles.map(rounded);
    return rivals
      .map(({ compiler, variant }, i) => ({
        compiler: [compiler, ...flags].join(" "),
        variant,
        cycles: cycles[i],
        tunedCycles,
      }))
      .sort((a, b) => score(a.cycles, objective) - score(b.cycles, objective))[0];
  });
}
