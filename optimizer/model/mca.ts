/** What llvm-mca's models of other cores make of straight-line code. Such figures are modelled, never measured. */

import { spawnSync } from "node:child_process";
import { nasmInstruction } from "../../emitter/assembly/syntax.js";
import type { Instruction } from "../../ir/kernel.js";
import { Failure } from "../../system/failure.js";
import type { Cycles } from "../request.js";

/** One release, since stored figures are compared with new ones. */
export const MCA = "llvm-mca-19";

/** LLVM's name for each. Its newest Zen is Zen 4: `znver5` is the same model. */
const PROCESSORS = { skylake: "skylake", goldencove: "alderlake", zen4: "znver4" } as const;

export type ModelledCore = keyof typeof PROCESSORS;
export type Modelled = Readonly<Record<ModelledCore, Cycles>>;
export const MODELLED_CORES = Object.keys(PROCESSORS) as ModelledCore[];

/** Throughput is what each call after the first adds. */
const CALLS = 5;

/** Without this a call's pointers would wait for whatever the call before left in their registers. */
const SET_ARGUMENTS = ["edi", "esi", "edx", "ecx", "r8d", "r9d"].map((register) => `mov ${register}, 1`);

/** In a session of its own, the child does not get the terminal's Ctrl-C. */
const APART = { detached: true, encoding: "utf8" } as const;

export const hasModels = (): boolean => spawnSync(MCA, ["--version"], APART).status === 0;

/** In the Intel syntax that `modelCycles` takes. */
export function modelText(instructions: readonly Instruction[]): string[] {
  const labels = { pool: "pool", head: () => "head" };
  return instructions
    .filter(({ mnemonic }) => mnemonic !== "ret")
    .map((instruction) => nasmInstruction(instruction, labels))
    .map((line) =>
      line
        .replace(/(word|byte) \[/, "$1 ptr [")
        .replace("rel ", "rip+")
        .replace("nosplit ", ""),
    );
}

/**
 * Takes out three delays that the models have and the cores do not: a push or a pop waits for the one before, `clc`
 * waits for the flags, and some instructions start their load only when their other operands are ready. The load goes
 * through r16, which no real code uses.
 */
function withoutFalseDelays(line: string): string {
  return line
    .trim()
    .replace(/^push\s+(r\w+)$/, "mov [rsp-8], $1")
    .replace(/^pop\s+(r\w+)$/, "mov $1, [rsp-8]")
    .replace(/^clc$/, "test rsp, rsp")
    .replace(/^((?:adcx?|adox|sbb|cmov\w+|mulx)\s.*,)\s*(qword ptr .*)$/i, "mov r16, $2\n$1 r16");
}

function totalCycles(source: string, core: ModelledCore, calls: number): number[] {
  const options = [`-mcpu=${PROCESSORS[core]}`, `-iterations=${calls}`, "-all-views=0", "-summary-view"];
  const { error, status, stdout, stderr } = spawnSync(MCA, ["-mtriple=x86_64", ...options], {
    ...APART,
    input: source,
  });
  if (error) throw new Failure("machine", `cannot run ${MCA}; on Debian it is in the package llvm-19`);
  if (status !== 0) throw new Failure("machine", `${MCA} failed: ${stderr.split("\n", 2).join(" ")}`);
  return [...stdout.matchAll(/^Total Cycles: +(\d+)/gm)].map(([, cycles]) => Number(cycles));
}

/** Each function is its instructions in Intel's syntax, without the `ret`. Latency is that of a call by itself. */
export function modelCycles(functions: readonly (readonly string[])[]): Modelled[] {
  const regions = functions.flatMap((lines) => [
    "# LLVM-MCA-BEGIN",
    ...SET_ARGUMENTS,
    ...lines.map(withoutFalseDelays),
    "# LLVM-MCA-END",
  ]);
  const source = [".intel_syntax noprefix", ...regions, ""].join("\n");
  const runs = MODELLED_CORES.map((core) => ({
    core,
    one: totalCycles(source, core, 1),
    all: totalCycles(source, core, CALLS),
  }));
  return functions.map((_, i) => {
    const entries = runs.map(({ core, one, all }) => [
      core,
      { latency: one[i], throughput: Math.max(1, (all[i] - one[i]) / (CALLS - 1)) },
    ]);
    return Object.fromEntries(entries) as Modelled;
  });
}
