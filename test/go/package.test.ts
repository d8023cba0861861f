/** One Go package in a user's module: under Go's tools and runtime, on other CPUs, and under `verify`. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { hostCpu } from "../../optimizer/host.js";
import { copyOf, edit } from "../project/projects.js";
import { fieldsmith } from "../scratch.js";
import { assertClean, Caller, goIn, runtimeModule, TWO_LIMBS } from "./packages.js";

const ASSEMBLY = "field/kernels_amd64.s";
const folder = runtimeModule();
const assembly = readFileSync(join(folder, ASSEMBLY), "utf8");
const caller = new Caller(folder, TWO_LIMBS.modulus);

function verified(...args: string[]) {
  const { status, stdout } = fieldsmith(["verify", ...args, "--json"]);
  const [library] = JSON.parse(stdout).libraries;
  return { status, ...(library as { functions: number; certified: number; problems: string[] }) };
}

/** The file with a change to one function, from its TEXT line to its last constant. */
function changed(text: string, kernel: string, from: RegExp, to: string): string {
  const [whole] = new RegExp(`^TEXT ·field_${kernel}_[\\da-f]{12}\\(.*?(?=^//|$(?!\\n))`, "ms").exec(text) ?? [""];
  assert.match(whole, from, kernel);
  return text.replace(whole, () => whole.replace(from, to));
}

test("gofmt and vet find nothing in the package, its tests or the benchmark's sources", () => {
  const source = (name: string) => readFileSync(join("bench/go", name), "utf8");
  const files = {
    "race/side/side.go": source("side.go").replace("FIELD", "user/field"),
    "race/race.go": source("race.go").replace(/OURS|PEER/g, "user/race/side"),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  assertClean(folder);
});

test("each kind of frame survives preemption, a moving stack, the profiler and the tracer", () => {
  assert.match(assembly, /^TEXT ·field_framed_baseline_\w+\(SB\), NOSPLIT, \$\d{2,3}-16$/m);
  assert.match(assembly, /^TEXT ·field_spilling_baseline_\w+\(SB\), NOSPLIT, \$[08]-\d{3,}$/m);
  assert.match(goIn(folder, ["test", "-vet=off", "."]), /^ok\s/);
});

test("the code is chosen by CPUID, and GODEBUG can turn ADX off", () => {
  assert.equal(caller.outcome(), hostCpu().instructionSets.includes("adx") ? "adx" : "baseline");
  assert.equal(caller.outcome([], { GODEBUG: "cpu.adx=off" }), "baseline");
  assert.equal(caller.outcome([], { GODEBUG: "cpu.avx512f=off" }), caller.outcome());
  // Haswell has BMI2 without ADX, and Nehalem has neither.
  for (const cpu of ["Haswell", "Nehalem"]) assert.equal(caller.outcome(["qemu-x86_64", "-cpu", cpu]), "baseline");
});

test("verify certifies the package, and its code in the user's program", () => {
  const { status, functions, certified, problems } = verified(folder);
  assert.deepEqual({ status, certified, problems }, { status: 0, certified: functions, problems: [] });
  assert.ok(functions >= assembly.match(/^TEXT ·field_/gm).length);
  const linked = verified(folder, "--program", caller.path);
  assert.deepEqual([linked.status, linked.certified], [0, linked.functions]);
  assert.ok(linked.functions >= 20);
});

const NEAR_MISSES: [kernel: string, from: RegExp, to: string, reason: RegExp][] = [
  ["framed_baseline", /NOSPLIT, \$\d+/, "NOSPLIT, $$16", /stack|return address/],
  ["framed_adx", /NOSPLIT, \$\d+/, "NOSPLIT, $$600", /stack/],
  ["square_adx", /\tRET/, "\tMOVQ AX, BP\n\tRET", /rbp/],
  ["cswap_baseline", /\tRET/, "\tMOVQ AX, -8(SP)\n\tRET", /stack/],
  ["mul_baseline", /ADCQ/, "ADDQ", /./],
  ["mul_small_baseline", /\tRET/, "\tADCXQ AX, AX\n\tRET", /ADX/],
  ["to_montgomery_adx", /\+16\(FP\)|\+8\(FP\)/, "+0(FP)", /./],
];

test("verify refuses each near miss by name, and reports an edit to the Go", () => {
  const copy = edit(copyOf(folder), ASSEMBLY, (text) =>
    NEAR_MISSES.reduce((so, [kernel, from, to]) => changed(so, kernel, from, to), text),
  );
  edit(copy, "field/element.go", (text) => text.replace("kernelSub(", "kernelAdd("));
  const { status, functions, certified, problems } = verified(copy);
  assert.deepEqual([status, functions - certified], [1, NEAR_MISSES.length], problems.join("\n"));
  for (const [kernel, , , reason] of NEAR_MISSES) {
    const refusal = problems.find((line) => new RegExp(`field_${kernel}_\\S+ is not certified`).test(line));
    assert.match(refusal?.split("is not certified")[1] ?? "", reason, kernel);
  }
  for (const path of [ASSEMBLY, "field/element.go"]) {
    assert.ok(problems.some((line) => line.startsWith(`${path} has changed`)));
  }
});

test("a program with one changed instruction fails the self-test's calls and verify --program", () => {
  const copy = edit(copyOf(folder), ASSEMBLY, (text) => changed(text, "mul_baseline", /ADCQ/, "ADDQ"));
  const wrong = new Caller(copy, TWO_LIMBS.modulus);
  assert.match(wrong.outcome([], { GODEBUG: "cpu.adx=off" }), /gives a wrong result/);
  const { status, problems } = verified(folder, "--program", wrong.path);
  assert.equal(status, 1);
  assert.match(problems.join("\n"), /^[^\n]*user\/field\.field_mul_baseline_\S+ is not certified[^\n]*$/);
});
