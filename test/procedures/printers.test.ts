/** Random procedures, as glue and as C, against a reference. FIELDSMITH_ROUNDS is the number of libraries. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/index.js";
import { Random } from "../../optimizer/random.js";
import { driverSource, type Trial } from "../../project/self-test/driver.js";
import { exercise, fileWith, forcing, scratchFile, WARNINGS } from "../library/libraries.js";
import { type Build, leaksOn } from "../library/small-cores/scan.js";
import { describe } from "../library/small-cores/subjects.js";
import { outputOf } from "../scratch.js";
import { headerOf, trialOf } from "./headers.js";
import { randomLibrary } from "./random-procedures.js";

const PORTABLE = forcing("portable");
const best = hostCpu().instructionSets.includes("adx") ? "adx" : "baseline";

/** Gives the implementation that ran. In C, a message of no bytes is a null pointer. */
function assertAgrees(
  trial: Trial,
  [compiler, ...options]: readonly string[],
  emulator: readonly string[] = [],
): string {
  const isC = !compiler.includes("++");
  const nulls = [...new Set(trial.calls.map((call) => call.function))].map(
    (name) =>
      `#define ${name}(out, in, message, length, ...) ${name}(out, in, length ? message : 0, length, __VA_ARGS__)`,
  );
  const source = fileWith([trial.text, ...(isC ? nulls : []), driverSource(trial)].join("\n"));
  const [program, language] = [scratchFile(), isC ? ["-std=c99"] : ["-std=c++11", "-x", "c++"]];
  outputOf(compiler, [...WARNINGS, "-Wshadow", ...options, ...language, source, "-o", program]);
  const { wrong, status, signal, stdout, stderr } = exercise(trial, [...emulator, program]);
  assert.equal(wrong, undefined, `${wrong}\n${stderr}`);
  assert.equal(status, 0, signal ?? stderr);
  return stdout;
}

const BUILDS = [
  [best, "gcc", "-O1"],
  ["baseline", "clang++", "-O0", forcing("baseline")],
  ["portable", "g++", "-O2", PORTABLE],
  ["portable", "clang-19", "-O0", PORTABLE, "-fsanitize=undefined", "-fsanitize-trap=all"],
];

const CORES: Build[] = [
  { core: "PowerPC", compiler: "gcc", level: "-O2" },
  { core: "Cortex-M0", compiler: "clang-19", level: "-O2" },
  { core: "RV32I", compiler: "gcc", level: "-Os" },
];

for (let seed = 1; seed <= Number(process.env.FIELDSMITH_ROUNDS ?? 1); seed++) {
  const random = new Random(seed);
  const library = randomLibrary(random, 8);
  const trial = trialOf(library, (await headerOf(library)).text, random, 12);

  for (const [implementation, ...command] of BUILDS) {
    test(`library ${seed} agrees with the reference under ${command.join(" ")}`, () => {
      assert.equal(assertAgrees(trial, command), implementation);
    });
  }

  for (const build of CORES) {
    test(`library ${seed} agrees, and keeps and clears its secrets, on ${describe(build)}`, () => {
      assert.deepEqual(leaksOn(build, { ...trial, calls: trial.calls.filter((_, i) => i % 12 < 4) }), []);
    });
  }
}

test("a CPU that can run no glue runs the printed C", async () => {
  const random = new Random(0);
  const library = randomLibrary(random, 2);
  const { text, procedures } = await headerOf(library, ["adx"]);
  assert.ok(procedures.length > 0 && procedures.every(({ instructionSet }) => instructionSet === "adx"));
  const trial = trialOf(library, text, random, 12);
  const on = (cpu: string) => assertAgrees(trial, ["gcc", "-O0"], ["qemu-x86_64", "-cpu", cpu]);
  assert.deepEqual(["Nehalem", "Broadwell"].map(on), ["baseline", "adx"]);
});

test("a store of the wrong size does not agree", async () => {
  const random = new Random(0);
  const library = randomLibrary(random, 2);
  const { text } = await headerOf(library);
  const trial = trialOf(library, text.replace(/movq( +)%rax, \(%rdx\)/g, "movl$1%eax, (%rdx)"), random, 4);
  assert.throws(() => assertAgrees(trial, ["gcc", "-O0"]), /gives a wrong result/);
});
