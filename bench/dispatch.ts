/**
 * What a call through a header costs beyond a direct call of the code that it picks: `make bench-dispatch`.
 *
 * The headers are the committed ones, printed with three codes for each instruction set. dispatch.c has the callers.
 * The exit status is 1 if any code costs more than the limit, in any caller of any build.
 */

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printLines } from "../cli/output.js";
import type { LibraryKernel } from "../emitter/kernels.js";
import { hostCpu } from "../optimizer/index.js";
import { median } from "../optimizer/timing/heats.js";
import { projectsAt } from "../project/open.js";
import type { KernelJob } from "../project/recipe.js";
import { headerKernel } from "../project/store/choice.js";
import { Snapshot } from "../project/store/store.js";
import type { StoredFunction } from "../project/store/stored.js";
import { buildFolder, projectRoot, runProgram } from "./tools.js";

const LIMIT_CYCLES = 1;
const SECONDS = 0.1;
/**
 * The pages that a program lands in can move one caller by a cycle, for as long as its file stays cached. So a figure
 * is the median of several processes, each from a copy of its own.
 */
const PROCESSES = 3;
const QUIET_SHARE = 0.25;
const FIELDS = ["curve25519", "p256"];
const CPUS = ["zen3", "zen5"];
const LINKAGES = { PIC: ["-fPIC", "-pie"], fixed: ["-fno-pic", "-no-pie"] };

/** A CPU without code of its own gets a copy of the general one, which an unused constant sets apart. */
function withEveryCpu(own: LibraryKernel): LibraryKernel {
  const special = own.assembly.flatMap((general) =>
    CPUS.map((cpu, i) => {
      const { kernel } = own.special?.find(
        (code) => code.kernel.instructionSet === general.instructionSet && code.cpus.includes(cpu),
      ) ?? { kernel: general };
      return { cpus: [cpu], kernel: { ...kernel, constants: [...kernel.constants, BigInt(i)] } };
    }),
  );
  return { ...own, special };
}

async function writeHeader(name: string): Promise<string> {
  const file = `${name}.h`;
  const [{ folder, parts }] = await projectsAt(join(projectRoot, "generated", file));
  const [{ recipe }] = parts.filter((part) => part.recipe.paths.includes(file));
  const snapshot = new Snapshot(folder, recipe.jobs);
  const storedOf = (job: KernelJob) => snapshot.stored(job) as StoredFunction;
  const files = await recipe.print((job, own) => withEveryCpu(headerKernel(job, storedOf(job), own)), storedOf, []);
  const path = join(buildFolder("dispatch"), file);
  writeFileSync(path, files.filter((each) => each.path === file)[0].text);
  return path;
}

const STRICT = ["-std=gnu11", "-O2", "-Wall", "-Wextra", "-Werror"];
const clock = join(buildFolder("dispatch"), "clock.o");
runProgram("cc", [...STRICT, "-fPIC", "-c", join(projectRoot, "optimizer/harness/clock.c"), "-o", clock]);

function build(name: string, header: string, compiler: string, options: readonly string[]): string[] {
  const program = join(buildFolder("dispatch"), [name, compiler, ...options].join(""));
  const inputs = ["-include", header, `-DNAME=${name}`, join(projectRoot, "bench/dispatch.c"), clock, "-lm"];
  runProgram(compiler, [...STRICT, ...options, ...inputs, "-o", program]);
  return Array.from({ length: PROCESSES }, (_, i) => {
    copyFileSync(program, `${program}.${i}`);
    return `${program}.${i}`;
  });
}

function measure(copies: readonly string[], code: string) {
  const runs = copies.map((program) =>
    runProgram(program, [`${SECONDS}`, code])
      .trim()
      .split("\n")
      .map((line) => line.split(" ")),
  );
  const typical = (line: number, column: number) => median(runs.map((lines) => Number(lines[line][column])));
  const callers = runs[0].slice(0, -1).map(([name], i) => ({ name, direct: typical(i, 1), extra: typical(i, 2) }));
  return { callers, quiet: typical(callers.length, 0) >= QUIET_SHARE };
}

const row = (first: string, cells: readonly string[]) =>
  first.padEnd(42) + cells.map((cell) => cell.padStart(13)).join("");
const signed = (cycles: number) => `${cycles < 0 ? "-" : "+"}${Math.abs(cycles).toFixed(2)}`;

const cpu = hostCpu();
const codes = cpu.instructionSets
  .filter((set) => set === "adx" || set === "baseline")
  .flatMap((set) => [...CPUS, "general"].map((each) => `${set}_${each}`));
printLines([`Cycles of a direct call, and the extra ones through the header, on ${cpu.model}`]);
const extras: { cycles: number; place: string }[] = [];
for (const name of FIELDS) {
  const header = await writeHeader(name);
  for (const compiler of ["gcc", "clang"]) {
    for (const [linkage, options] of Object.entries(LINKAGES)) {
      const copies = build(name, header, compiler, options);
      for (const code of codes) {
        const { callers, quiet } = measure(copies, code);
        const title = `${name} ${compiler} ${linkage} ${code}`;
        if (extras.length === 0)
          printLines([
            row(
              "",
              callers.map((caller) => caller.name),
            ),
          ]);
        const line = row(
          title,
          callers.map(({ direct, extra }) => `${direct.toFixed(1)} ${signed(extra)}`),
        );
        printLines([quiet ? line : `${line}  (the machine was busy)`]);
        extras.push(...callers.map((caller) => ({ cycles: caller.extra, place: `${title}, ${caller.name}` })));
      }
    }
  }
}
const [worst] = [...extras].sort((a, b) => b.cycles - a.cycles);
const mean = extras.reduce((sum, { cycles }) => sum + cycles, 0) / extras.length;
const isMet = worst.cycles <= LIMIT_CYCLES;
printLines([
  `Extra cycles: ${signed(mean)} on average, and ${signed(worst.cycles)} at worst (${worst.place}).`,
  `At most ${LIMIT_CYCLES} cycle more than a direct call: ${isMet ? "met" : "missed"}`,
]);
process.exitCode = isMet ? 0 : 1;
