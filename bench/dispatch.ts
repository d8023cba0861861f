/**
 * What a call through a header costs beyond a direct call of its kernel: `make bench-dispatch`.
 *
 * Both are timed as a program makes them, in a run of calls from compiled C. The exit status is 1 if a call costs more
 * than the limit on the path that this CPU takes. On a CPU with ADX, the baseline rows set the header's flag as an older
 * one would; compilers put that path out of line, so it has two more jumps.
 */

import { join } from "node:path";
import { printLines } from "../cli/output.js";
import { describe, fieldContract } from "../fields/contracts.js";
import { parseField } from "../fields/modulus.js";
import { type Cycles, hostCpu, raceKernels } from "../optimizer/index.js";
import { buildFolder, projectRoot, runProgram } from "./tools.js";

const LIMIT_CYCLES = 3;
const CALLS = 8;
const SECONDS = 0.5;

/** The calls of "chained" each wait for the one before, and those of "apart" do not. */
function source(name: string, op: string, instructionSet: string): string {
  const runs = Object.entries({ bare: `${name}_${op}_${instructionSet}`, header: `${name}_${op}` }).flatMap(
    ([kind, callee]) =>
      Object.entries({ chained: "out", apart: "a" }).map(
        ([shape, operand]) =>
          `void ${kind}_${shape}(uint64_t *out, const uint64_t *a, const uint64_t *b) {
             ${callee}(out, a, b); ${`${callee}(out, ${operand}, b); `.repeat(CALLS - 1)} __asm__ __volatile__("");
           }`,
      ),
  );
  const flag = `__attribute__((constructor)) static void pretend(void) { ${name}_cpu_class = 1; }`;
  return [`#include "${name}.h"`, ...(instructionSet === "baseline" ? [flag] : []), ...runs].join("\n");
}

async function measure(name: string, op: string, instructionSet: string, compiler: string) {
  const library = join(buildFolder("dispatch"), `${name}-${op}-${instructionSet}-${compiler}.so`);
  const options = ["-O2", "-fPIC", "-shared", "-I", join(projectRoot, "generated"), "-x", "c", "-", "-o", library];
  runProgram(compiler, options, source(name, op, instructionSet));
  const signature = (await describe(fieldContract({ modulus: parseField(name).modulus }, op))).arguments;
  const symbols = ["bare_chained", "bare_apart", "header_chained", "header_apart"];
  const functions = symbols.map((symbol) => ({ library, symbol }));
  const { cycles, quiet } = raceKernels(functions, { arguments: signature, objective: "balanced", seconds: SECONDS });
  const perCall = (i: number): Cycles => ({
    latency: cycles[i].latency / CALLS,
    throughput: cycles[i + 1].throughput / CALLS,
  });
  return { bare: perCall(0), header: perCall(2), quiet };
}

const row = (...cells: string[]) =>
  cells.map((cell, i) => (i < 3 ? cell.padEnd(i ? 10 : 18) : cell.padStart(14))).join("");
const pair = ({ latency, throughput }: Cycles) => `${latency.toFixed(1)}/${throughput.toFixed(1)}`;

const cpu = hostCpu();
printLines([
  `Cycles a call, latency/throughput, on ${cpu.model}`,
  row("function", "code", "compiler", "bare", "header", "extra"),
]);
const scalarSets = cpu.instructionSets.filter((set) => set !== "avx2");
let worst = Number.NEGATIVE_INFINITY;
for (const name of ["curve25519", "p256"]) {
  for (const op of ["mul", "add"]) {
    for (const instructionSet of scalarSets) {
      for (const compiler of ["gcc", "clang"]) {
        const { bare, header, quiet } = await measure(name, op, instructionSet, compiler);
        const extra = { latency: header.latency - bare.latency, throughput: header.throughput - bare.throughput };
        if (instructionSet === scalarSets[0]) worst = Math.max(worst, extra.latency, extra.throughput);
        const line = row(`${name}_${op}`, instructionSet, compiler, pair(bare), pair(header), pair(extra));
        printLines([quiet ? line : `${line}  (the machine was busy)`]);
      }
    }
  }
}
printLines([`On this CPU's path a call costs at most ${worst.toFixed(1)} cycles more; the limit is ${LIMIT_CYCLES}.`]);
process.exitCode = worst <= LIMIT_CYCLES ? 0 : 1;
